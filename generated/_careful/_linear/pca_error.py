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
            17.0,
            0.54,
            0,
            worst_input={
                "V": [
                    [-0.5887067352657257, -0.5887067352657257, -0.5887067352657257],
                    [-0.6537583536084746, -0.6537583536084746, -0.6537583536084746],
                    [0.5325491070372084, 0.5325491070372084, 0.5325491070372084],
                ],
                "x": [-0.0163896105907156, -0.0163896105907156, -0.0163896105907156],
                "mu": [2.812031450179986, 2.812031450179986, 2.812031450179986],
                "repeats along n_j": [1, 0, 0],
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
            44.0,
            0.56,
            0,
            worst_input={
                "V": [
                    [0.6964878, -0.9999714, 0.6964878],
                    [0.89040065, 0.25967586, 0.89040065],
                    [0.99999946, 0.16077588, 0.99999946],
                ],
                "x": [0.9443796, 3.5630977, 0.9443796],
                "mu": [0.01015502, -0.4843395, 0.01015502],
                "repeats along n_j": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            26800.0,
            0.51,
            0,
            worst_input={
                "V": [
                    [3.9880536, 3.562381, -1.2061697],
                    [-0.7113142, -3.7550578, 0.27170372],
                    [0.42710444, -0.8945773, -0.8995982],
                ],
                "x": [-0.9755215, 2.0447447, -0.29776335],
                "mu": [0.14684199, -0.022765305, -0.34993976],
                "repeats along n_j": [1, 5, 6],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            5.6,
            18,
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
            16.63,
            75,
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
            2.93,
            10,
            worst_input={
                "V": [
                    [1.8088359e-09, 4.56792e-39, -20914903000000.0],
                    [3.5402584e+27, -0.0007080838, 2.0144036e+27],
                    [-5.872154e+37, -1.2094877e-16, -1.9420666e-35],
                ],
                "x": [3.4711885e+16, -1.6741042e-25, 8.536315e-27],
                "mu": [-2.6713375e+23, -17.672855, 8.213378e-36],
                "repeats along n_j": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            8.11,
            44,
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
