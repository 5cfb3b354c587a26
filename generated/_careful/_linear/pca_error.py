# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt


def pca_error(V: rt.Balls, x: rt.Balls, mu: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = x - mu
    dot = wide.total(difference * V, -1)
    added = mu - x + wide.total(dot * V, -2)
    if call.want & {"grad V", "grad x", "grad mu"}:
        dot_2 = wide.total(added * V, -1)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad mu"}:
        product = wide.constant(2) * wide.total(dot_2 * V, -2)
        product_2 = wide.constant(2) * added
    if "value" in call.want:
        results["value"] = wide.total(added ** 2, -1)
    if "grad V" in call.want:
        product_cotangent = wide.constant(2) * cotangent
        added_2 = product_cotangent * dot * added + product_cotangent * difference * dot_2
        results["grad V"] = wide.cleared(added_2, mask_cotangent)
    if "grad x" in call.want:
        cleared = wide.cleared(cotangent * (product - product_2), mask_cotangent)
        results["grad x"] = cleared
    if "grad mu" in call.want:
        cleared_2 = wide.cleared(cotangent * (product_2 - product), mask_cotangent)
        results["grad mu"] = cleared_2
    return results


def _pca_error_for_series(V: rt.Balls, x: rt.Balls, mu: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = x - mu
    dot = wide.total(difference * V, -1)
    added = mu - x + wide.total(dot * V, -2)
    if call.want & {"grad V", "grad x", "grad mu"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product_cotangent = wide.constant(2) * cotangent
        product = product_cotangent * added
        dot_2 = wide.total(product * V, -1)
    if call.want & {"grad x", "grad mu"}:
        dot_3 = wide.total(dot_2 * V, -2)
    if "value" in call.want:
        results["value"] = wide.total(added ** 2, -1)
    if "grad V" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), product_cotangent * dot * added + difference * dot_2)
        results["grad V"] = chosen
    if "grad x" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), dot_3 - product)
        results["grad x"] = chosen_2
    if "grad mu" in call.want:
        chosen_3 = wide.where(mask_cotangent, wide.constant(0), product - dot_3)
        results["grad mu"] = chosen_3
    return results


pca_error.for_series = _pca_error_for_series
pca_error.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            14.0,
            0.54,
            0,
            worst_input={
                "V": [
                    [-2.4215930153991702e-08, -0.0001198293611693826, -0.47993085842748123],
                    [7.329914611010745, -3.6747768362092685, -1.0996430024738508],
                    [14.194867784486544, -5.247138621054179, 0.052913807121954565],
                ],
                "x": [-0.14899681298288148, 2.5852629049209884e-07, -13.59484001201411],
                "mu": [-11.974886880758511, -31.547537425071717, -0.0013185797504742186],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1800000000.0,
            0.5,
            0,
            worst_input={
                "V": [
                    [0.33176925049569267, -0.3317692504956928, 0.3317692505337107],
                    [0.3319081218859028, -0.33176925049569267, -0.33176925049569433],
                    [0.33176925049569267, -0.3317692504956928, 0.3317692505337107],
                ],
                "x": [-0.5000000000000002, -1.036947391626805e+23, -1.4565383769866585e+41],
                "mu": [-1664509267552562.0, 6.4104746256974125e-208, 4.0398168395121657e-56],
                "repeats along n_k": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            104.0,
            0.56,
            0,
            worst_input={
                "V": [
                    [-37.692223, 0.9101783, -0.26911595],
                    [-1.1001555e-05, -0.73843426, -3.5096323e-06],
                    [-0.070120014, 0.38674834, -6.6551216e-08],
                ],
                "x": [-11.710061, -472.24, -0.00031609074],
                "mu": [0.025913706, 0.23927842, -63.538776],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            3500.0,
            0.52,
            0,
            worst_input={
                "V": [
                    [-0.18603344, -2.3136086e-05, 0.6184252],
                    [1.0958681, -0.8393449, 1.7380636e-08],
                    [1.904669, -0.5741141, 0.044460062],
                ],
                "x": [0.16389321, 177939.66, -0.85423374],
                "mu": [-45.279823, -1.6600799e-08, 0.08257558],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            5.06,
            16,
            worst_input={
                "V": [
                    [7.482622077383897e+223, 1.5018246521807893e-198, -2.0484480417606806e-226],
                    [-2.4493505226166008e+185, 3.5575735478154315e-12, 1.8951387761349818e-44],
                    [7.742799271940898e-162, 7.818864146562565e-96, 1.002435173309126e-108],
                ],
                "x": [1.4105654302429878e-126, -4.032305710815114e-149, -9.159815002764853e-278],
                "mu": [-3.4122460412525446e+154, -2.8016670856675343e-182, 1.035233468593221e+72],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            16.13,
            74,
            worst_input={
                "V": [
                    [1.706170285294263e-215, -2.216482511589104e+301, 3.805181913848995e-118],
                    [5.370380191251821e-108, -5.710539702754178e+72, -1.1571767494110938e+144],
                    [-1.8866921947224854e+60, 6.728254083577195e+287, 7.3304715937591665e-121],
                ],
                "x": [7.063122383293805e-304, -2.4652174872532284e-175, -8.445502177423739e+98],
                "mu": [-5.375547233104681e-117, -0.0003546987424943698, -2.508363048151951e+188],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4290000000.0,
            2.73,
            9,
            worst_input={
                "V": [
                    [1.8088359e-09, 4.56792e-39, -20914903000000.0],
                    [3.5402584e+27, -0.0007080838, 2.0144036e+27],
                    [-5.872154e+37, -1.2094877e-16, -1.9420666e-35],
                ],
                "x": [3.4711885e+16, -1.6741042e-25, 8.536315e-27],
                "mu": [-2.6713375e+23, -17.672855, 8.213378e-36],
                "repeats along n_j": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            7.95,
            41,
            worst_input={
                "V": [
                    [45025.8, -1.9313811e-29, -1.50288e-31],
                    [4.08722e+32, -3.2024538e-29, -0.46728486],
                    [-6.905922e+16, 3.9431562, -2.76524e+36],
                ],
                "x": [0.028694145, -5.004822e-05, -128.7428],
                "mu": [-3.6451093e-15, 5.3790777e+31, 8.9968354e-35],
            },
        ),
    ),
)
