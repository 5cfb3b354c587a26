# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt


def gaussian_hidden_given_visible(W: rt.Balls, b: rt.Balls, v: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(v / sigma * W, -1)
    negated = -added
    exp = wide.exp(-wide.absolute(negated))
    maximum = wide.maximum(wide.of(added > wide.constant(0) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    mask = (sigma < wide.constant(0)).any(-1, keepdims=True)
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        maximum_2 = wide.maximum(wide.of(negated > wide.constant(0) * 1.0), exp)
        ratio_2 = maximum_2 / added_2
    if call.want & {"grad b", "grad v", "grad sigma"}:
        product = cotangent * ratio * ratio_2
    if call.want & {"grad v", "grad sigma"}:
        dot = wide.total(product * W, -2)
    if "value" in call.want:
        results["value"] = wide.void(ratio, mask)
    if "grad W" in call.want:
        results["grad W"] = wide.void(cotangent * v * ratio * ratio_2 / sigma, mask)
    if "grad b" in call.want:
        results["grad b"] = wide.void(product, mask)
    if "grad v" in call.want:
        results["grad v"] = wide.void(dot / sigma, mask)
    if "grad sigma" in call.want:
        results["grad sigma"] = wide.void(-(v * dot / sigma ** 2), mask)
    return results


gaussian_hidden_given_visible.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            716.0,
            0.5,
            0,
            worst_input={
                "W": [
                    [-0.00029784517653573225, -0.3832356919257647, 1.172873009060928],
                    [-53.57755731794927, -0.7481535949857021, -17.79097067331645],
                    [-0.09702060553075592, -0.06672288402868215, 98.74475536336774],
                ],
                "b": [0.7834310602715833, 0.06945131013332606, 553.1293614960683],
                "v": [1976.4370107257112, 4.122698985535306, 1.5276766699673638],
                "sigma": [181.0214745362431, 0.33708323609779217, 472.8609150391452],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            746.0,
            0.65,
            0,
            worst_input={
                "W": [
                    [0.9553651422101279, 2.262204313880062, -215.14593193148644],
                    [6.049261125078367, 8.786440748207427, -47.33328535133066],
                    [-11.022358677993857, -2.4745357090341515e-07, -1.0910283678576427],
                ],
                "b": [0.5461811069758467, 27.938436634614888, 0.29343774850438653],
                "v": [59.16276539452436, -0.6147296978860997, 0.9503078884821329],
                "sigma": [0.9763510202272424, 21.450377817410313, 66.82845314632435],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            60.0,
            0.4,
            0,
            worst_input={
                "W": [
                    [-0.77199936, 8.7966764e-05, 0.6143956],
                    [-0.8780957, 58.71922, 1585.7],
                    [-0.8108811, 4.5298036e-11, -0.7354528],
                ],
                "b": [-1.827205, 0.2116342, 0.0010416887],
                "v": [2.0000308, -0.500066, 75.14251],
                "sigma": [124.60374, 0.5018564, 2.4817682e+20],
                "cotangent": [-1.2667228, 0.7371522, 1.6580288],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            990.0,
            0.48,
            0,
            worst_input={
                "W": [
                    [-0.06345647, 11.937201, -6.043088e-05],
                    [-0.21906283, -0.40936208, -126.86546],
                    [0.32721615, -110.20431, 0.40315288],
                ],
                "b": [-0.008564712, -15.365804, 4.9084905e-05],
                "v": [-0.1893338, -0.059363488, -1.9844254],
                "sigma": [0.47081238, 1.6081277, 46.874523],
                "cotangent": [-0.7871212, 1.5877203, -1.0691732],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            1.25,
            6,
            worst_input={
                "W": [
                    [6.463849716785489e-101, -9.128362657478256e+88, -2.0560115663833122e+26],
                    [2.4281557728980283e+36, 7.97059274615677e+104, -2.2990648629243317e+174],
                    [2.692861080056651e+214, 3821.6673478057533, 9.721449884123305e-71],
                ],
                "b": [-6.592163867409059e+136, 3.584559361357878e+297, -1.6128622954841816e-118],
                "v": [3.98488249913611e+248, -3.645056590679642e-161, 1.2652664642838045e+126],
                "sigma": [6.996321240940104e-115, 6.188237962139799e+100, 3.708758344948879e-197],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            22.2,
            121,
            worst_input={
                "W": [
                    [-1.2966815785010095e-08, 9.865728221842618, 0.002264298528022035],
                    [1.4865228536002924e-07, -3.8015280379867077e-06, -46.7687969111948],
                    [-0.09688145966898662, 0.9604356142173225, -5.639371743395414],
                ],
                "b": [515.0416548643209, -2.6151496740867895e-08, 2.212169094986088],
                "v": [38.56145265079691, 2.982794163659583, 0.439254402939686],
                "sigma": [0.6818158148281427, 0.4218134005803161, 1.4546768668293545e-06],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4290000000.0,
            0.99,
            5,
            worst_input={
                "W": [
                    [-410.44403, -1772.6587, 7.810512e+19],
                    [3.3539766e+33, 6.3305585e+16, -2.9556328e-25],
                    [1.1365576e-15, -9.760697e+29, -8.4313344e+23],
                ],
                "b": [-4980571000000000.0, -375083970.0, 3.153833e-06],
                "v": [-5.268746e+26, 6.963696e+31, -7.5206784e+37],
                "sigma": [0.013162251, 3.808267e-14, 2.998603e-06],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            12.39,
            80,
            worst_input={
                "W": [
                    [0.40172446, 42.353584, -4.451506],
                    [7.0306516, 0.44581917, -7.487016e-06],
                    [-7.335694, 60.774654, 1.4758172e-07],
                ],
                "b": [-609.4587, 0.028194036, 3.3965685],
                "v": [0.6722496, -14.047075, -13.527775],
                "sigma": [98.166954, 0.0014695415, 0.4127039],
                "cotangent": [0.38366598, 0.64275396, 0.3070334],
            },
        ),
    ),
    careful_share=0.003,
)
