# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt


def dense(W: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad W", "grad x", "grad b"}:
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-2, keepdims=True)
        mask_2 = ~mask
    if call.want & {"grad W", "grad b"}:
        mask_b = wide.isnan(b)
    if "value" in call.want:
        results["value"] = b + wide.total(x * W, -1)
    if "grad W" in call.want:
        cleared = wide.cleared(wide.void(cotangent * x, mask_b | wide.isnan(W)), mask_2)
        results["grad W"] = cleared
    if "grad x" in call.want:
        cleared_2 = wide.cleared(wide.void(wide.total(cotangent * W, -2), wide.isnan(x)), mask_2)
        results["grad x"] = cleared_2
    if "grad b" in call.want:
        results["grad b"] = wide.cleared(wide.void(cotangent, mask_b), mask_2)
    return results


def _dense_for_series(W: rt.Balls, x: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad W", "grad x", "grad b"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        results["value"] = b + wide.total(x * W, -1)
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * x)
        results["grad W"] = chosen
    if "grad x" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), cotangent * W)
        chosen_3 = wide.where((~mask_cotangent).any(-2, keepdims=True), wide.total(chosen_2, -2), wide.constant(0))
        results["grad x"] = chosen_3
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask_cotangent, wide.constant(0), cotangent)
    return results


dense.for_series = _dense_for_series
dense.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            673.0,
            0.18,
            0,
            worst_input={
                "W": [
                    [0.733333269842805, 0.45747282029023717, -0.3812451238621331],
                    [1.9554694638281596, 0.21457597921653365, -0.4780263152460038],
                    [-0.4855901330771636, -0.9011230781590294, -1.1223675465955067],
                ],
                "x": [-2.705283807101048, -0.8165400575243761, 0.7115689542162918],
                "b": [3.2286066590728, 1.8215311110061372, -1.2512213977425384],
                "cotangent": [0.7853438099509258, 0.5097054726294881, -0.25596646669879375],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            93.0,
            0.0,
            0,
            worst_input={
                "W": [
                    [0.00022242316090513082, 5.848924584152021e-05, -1.5199748934918747e-06],
                    [18.125370379767126, -0.9575142341203786, 0.34616848396192396],
                    [-0.05690679812324338, -0.0009203846235418913, -0.5701892629030975],
                ],
                "x": [-2.1300339142425737e-07, 0.3366537751685242, -0.0008517207697522795],
                "b": [-0.8509121072577623, -0.04270260284377985, 0.009007599985291154],
                "cotangent": [-0.37254478753871434, 1.2909095661644512, 0.7804869056047405],
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            251.0,
            0.2,
            0,
            worst_input={
                "W": [
                    [7.0581083, 5.4474397e+18, -0.3431451],
                    [-6.763806, -3.4972608e-11, -2.0756065e-08],
                    [-0.8035537, -3.2121682, -289363100.0],
                ],
                "x": [-0.010163573, -2.7068322, -0.45022196],
                "b": [1.2532929e-09, -0.06864728, 20.073528],
                "cotangent": [-0.8229037, -1.5738857, 0.62727016],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            14.0,
            0.01,
            0,
            worst_input={
                "W": [
                    [7.398915e+20, -1.5746045e+21, -2.4395332e+21],
                    [-1430410.2, -3.2209967e+21, 3.2209975e+21],
                    [-3.2209857e+21, -3.2209975e+21, -2.4627943e+21],
                ],
                "x": [88930370000.0, 0.0033319974, -1.8913486e-08],
                "b": [2707230000.0, -0.3195603, 0.63355875],
                "cotangent": [-0.5235104, -0.31691685, -0.27448216],
                "repeats along n_k": [1, 5, 6],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            8.0,
            0.2,
            0,
            worst_input={
                "W": [
                    [1.5722891842830293, 1.4552914594104416, 2.0178987072844206],
                    [-0.7595913805785774, -2.252737246372493, -0.2512764198870385],
                    [-0.22452842379805332, 0.9553265057264508, 1.0723200974103522],
                ],
                "x": [3.8894060283103293, -1.2973425907157143, -0.7261340777776799],
                "b": [-1.8553626300323565, -0.15735691040079816, 1.3226615572358211],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            2.0,
            0.0,
            0,
            worst_input={
                "W": [
                    [2.6640868238501514, 0.8905952510381892, 2.6776848193215326],
                    [2.8452567928495625, -0.3922818799036585, 1.0868148722148938],
                    [0.21355234461423325, 1.7891546237051466, 0.8995981898580574],
                ],
                "x": [2.8788530367563014, -0.5706030795559119, 2.100636503087754],
                "b": [-0.9214758522177761, -2.6000245119661263, -1.0731625070560038],
                "cotangent": [-0.3128224745068799, -0.29243386954782535, 0.43025821187383206],
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            3.0,
            0.22,
            0,
            worst_input={
                "W": [
                    [-0.87138706, 1.4262709e-05, 2.8813952e-06],
                    [-0.0100706825, 1.014267e-06, -32.45486],
                    [-0.0035368225, -86.38003, 211.77315],
                ],
                "x": [-1.0014232, -0.0026776372, -0.8894093],
                "b": [-0.78018063, -5.1494385e-07, 3.2398958e-08],
                "cotangent": [-0.25883648, 0.28306842, 0.2678042],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            2.0,
            0.0,
            0,
            worst_input={
                "W": [
                    [-0.8530547, -0.1015913, -0.49904552],
                    [-0.7734331, 0.49890223, 0.46340853],
                    [0.500017, 0.31460726, -1.2336261],
                ],
                "x": [-0.01107928, -0.67059886, -0.0104781175],
                "b": [0.011077506, -0.010411774, -0.670599],
                "cotangent": [-0.6658171, -1.823626, -1.2581875],
                "repeats along n_k": [1, 5, 6],
            },
        ),
    ),
)
