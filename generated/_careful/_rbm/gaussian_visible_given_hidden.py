# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt


def gaussian_visible_given_hidden(W: rt.Balls, a: rt.Balls, h: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_sigma = sigma < wide.constant(0)
    if call.want & {"grad W", "grad a", "grad h", "grad sigma"}:
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_2 = ~mask
    if call.want & {"value", "grad h", "grad sigma"}:
        mask_3 = mask_sigma.any(-1, keepdims=True)
    if call.want & {"grad W", "grad a", "grad sigma"}:
        mask_a = wide.isnan(a)
    if call.want & {"value", "grad sigma"}:
        dot = wide.total(h * W, -2)
    if call.want & {"grad a", "grad sigma"}:
        mask_sigma_2 = wide.isnan(sigma)
    if "value" in call.want:
        results["value"] = wide.void(a + sigma * dot, mask_3)
    if "grad W" in call.want:
        checked = wide.void(cotangent * h * sigma, mask_a | mask_sigma | wide.isnan(W))
        results["grad W"] = wide.cleared(checked, mask_2)
    if "grad a" in call.want:
        cleared = wide.cleared(wide.void(cotangent, mask_a | mask_sigma | mask_sigma_2), mask_2)
        results["grad a"] = cleared
    if "grad h" in call.want:
        checked_2 = wide.void(wide.total((cotangent * sigma) * W, -1), wide.isnan(h) | mask_3)
        results["grad h"] = wide.cleared(checked_2, mask_2)
    if "grad sigma" in call.want:
        checked_3 = wide.void(cotangent * dot, mask_a | mask_sigma_2 | mask_3)
        results["grad sigma"] = wide.cleared(checked_3, mask_2)
    return results


def _gaussian_visible_given_hidden_for_series(W: rt.Balls, a: rt.Balls, h: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad W", "grad a", "grad h", "grad sigma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad sigma"}:
        dot = wide.total(h * W, -2)
    if "value" in call.want:
        results["value"] = a + sigma * dot
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * h * sigma)
        results["grad W"] = chosen
    if "grad a" in call.want:
        results["grad a"] = wide.where(mask_cotangent, wide.constant(0), cotangent)
    if "grad h" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), cotangent * sigma * W)
        chosen_3 = wide.where((~mask_cotangent).any(-1, keepdims=True), wide.total(chosen_2, -1), wide.constant(0))
        results["grad h"] = chosen_3
    if "grad sigma" in call.want:
        chosen_4 = wide.where(mask_cotangent, wide.constant(0), cotangent * dot)
        results["grad sigma"] = chosen_4
    return results


gaussian_visible_given_hidden.for_series = _gaussian_visible_given_hidden_for_series
gaussian_visible_given_hidden.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            276.0,
            0.26,
            0,
            worst_input={
                "W": [
                    [-2.630376935434179, 0.8597895123282341, 1.035325131608289],
                    [-2.071847308874326, 2.0897805868436645, -3.7368896665157028],
                    [-1.3337324396609849, -1.3187398327715119, -3.5866876421003013],
                ],
                "a": [1.011293908088255, 0.43689006765262006, -1.7640568991220533],
                "h": [0.4773536086463814, -2.9068741168944525, 3.645832252493617],
                "sigma": [2.5059381173228283, 2.9762862248906576, 0.23691491767769007],
                "cotangent": [0.0, 1.0, 0.0],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            267.0,
            0.12,
            0,
            worst_input={
                "W": [
                    [-0.9056342240919688, 0.905628941516594, 0.9056342417374821],
                    [0.9056342240919679, -0.8523322754421278, -0.90512205577653],
                    [-0.9056342240919688, 0.905628941516594, 0.9056342417374821],
                ],
                "a": [-3.681520749250636e+270, -3.6743513618543467e+270, -3.903567222227056e+270],
                "h": [1.41674765150293e-05, 2.1050519485380494, 1.41674765150293e-05],
                "sigma": [3.6815207492506293e+270, 3.4640295939533445e+270, 3.9035672222270655e+270],
                "cotangent": [1.7758527675528546, 0.34104431569389126, 1.3761349710550483],
                "repeats along n_k": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            11100.0,
            0.25,
            0,
            worst_input={
                "W": [
                    [-2.8074425e-19, 4.421853e-24, -451323.56],
                    [2.5592633e-13, -0.9999998, 1.0000005],
                    [-8856549000.0, -9.6622336e-14, -0.008730685],
                ],
                "a": [-0.77502775, -0.77907556, -0.9524899],
                "h": [0.77511173, -0.7791058, -0.9524883],
                "sigma": [0.27302775, 1.0, 16.69201],
                "cotangent": [0.0, 1.0, 0.0],
                "repeats along n_k": [1, 1, 10],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            52.0,
            0.11,
            0,
            worst_input={
                "W": [
                    [-0.4707693, -0.041899797, 0.1780772],
                    [-2.5046067, 0.5615859, 0.05237204],
                    [-0.18759413, 0.2825176, 1.0005571],
                ],
                "a": [-0.53002065, -0.958953, -0.63975525],
                "h": [-0.7232226, -2.1723602, 0.7179999],
                "sigma": [1.3311995, 0.2597375, 14.756207],
                "cotangent": [-0.381331, 1.1372855, -1.8309071],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.78e+19,
            1.91,
            13,
            worst_input={
                "W": [
                    [-1.2251766782857565e-226, -4.689601472994781e+216, -5.008190258043338e+211],
                    [7.690141532425394e+158, -6.221669699422401e-164, -9.138145473616278e+98],
                    [1.6367585217374048e+17, 5.107543259559418e-182, -3.91762554267314e+218],
                ],
                "a": [2.3493375544888283e+286, -52217043063.62302, 2.7227697619728884e+265],
                "h": [4.8928514963307516e+36, 4.344586200957637e+218, 1.3765515832176353e-37],
                "sigma": [5.933403950352021e+113, 7.695472876698627e+98, 2.7800948560708583e-73],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            0.5,
            16,
            worst_input={
                "W": [
                    [1.2668191123250258e+270, 2.578990043834027e-73, 5.091719681056253e+239],
                    [6.896680815112125e+47, 1.600648295347091e-124, 9.438665304515187e-49],
                    [-3.285012016258506e+205, 1.1157868737025896e-206, 1.1572018720056846e+243],
                ],
                "a": [-1.635547147995527e+39, 3.3026611027706225e-122, 6.848421662001327e-267],
                "h": [-5.6266052916987864e-272, -2.1189262739139365e+307, -1.2567559718930237e+306],
                "sigma": [2.2665763526328947e+241, 3.4590543884372004e+218, 1.0965021315018145e+194],
                "cotangent": [1.0, 0.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4230000000.0,
            1.47,
            13,
            worst_input={
                "W": [
                    [-1.187659e-19, -3.6868057e-24, -0.03990227],
                    [-2.6167465e+30, -6.527306e-32, 5.6963554e-15],
                    [-2286860300.0, 1.3728732e+23, 4.808672e-22],
                ],
                "a": [64945852.0, -4.9869352e+36, -78843384.0],
                "h": [-13943497000.0, -0.02222441, 6.709826e+23],
                "sigma": [1.9209605e-09, 5.1890207e-12, 6.242078e-14],
                "cotangent": [-0.31910473, -1.6266049, -0.50419915],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            0.23,
            6,
            worst_input={
                "W": [
                    [-6.463074e-28, -1.575081, -0.0028037108],
                    [-2.908514e+30, -1.0232381e+33, 4.540277e-20],
                    [2.4142126e-29, 22928853000.0, 1.1817559e+38],
                ],
                "a": [3.2557417e-37, 23845847000.0, -17008384000000.0],
                "h": [-8.896955e+18, -15.590017, 37339310000.0],
                "sigma": [4.7129517e-35, 1219863.4, 2.6472885e-11],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
    ),
)
