# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt


def gaussian_free_energy(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_sigma = sigma < wide.constant(0)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sigma"}:
        plus_zero_sigma = wide.plus_zero(sigma)
        added = b + wide.total((v / plus_zero_sigma) * W, -1)
        exp = wide.exp(-wide.absolute(-added))
        mask = mask_sigma.any(-1, keepdims=True)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad sigma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad a", "grad v", "grad sigma"}:
        difference = v - a
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
        ratio = maximum / (wide.constant(1) + exp)
    if call.want & {"value", "grad a", "grad sigma"}:
        square_sigma = sigma ** 2
    if call.want & {"value", "grad sigma"}:
        square = difference ** 2
    if call.want & {"grad v", "grad sigma"}:
        dot = wide.total(ratio * W, -2)
    if "value" in call.want:
        product = wide.constant(1, 2) * wide.total(square / square_sigma, -1)
        total = wide.total(wide.maximum(wide.constant(0), added) + wide.log1p(exp), -2)
        results["value"] = wide.void(product - total, mask)
    if "grad W" in call.want:
        checked = wide.void(-(cotangent * v * ratio / plus_zero_sigma), wide.isnan(a) | mask)
        results["grad W"] = wide.cleared(checked, mask_cotangent)
    if "grad a" in call.want:
        checked_2 = wide.void(-(cotangent * difference / square_sigma), mask_sigma)
        results["grad a"] = wide.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        cleared = wide.cleared(wide.void(-(cotangent * ratio), mask), mask_cotangent)
        results["grad b"] = cleared
    if "grad v" in call.want:
        ratio_2 = cotangent * (difference / plus_zero_sigma - dot) / plus_zero_sigma
        results["grad v"] = wide.cleared(wide.void(ratio_2, mask), mask_cotangent)
    if "grad sigma" in call.want:
        ratio_3 = cotangent * (v * dot - square / plus_zero_sigma) / square_sigma
        results["grad sigma"] = wide.cleared(wide.void(ratio_3, mask), mask_cotangent)
    return results


def _gaussian_free_energy_for_series(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sigma"}:
        exp = wide.exp(b + wide.total((v / sigma) * W, -1))
        added = wide.constant(1) + exp
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad sigma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad a", "grad v", "grad sigma"}:
        difference = v - a
        square_sigma = sigma ** 2
    if call.want & {"value", "grad sigma"}:
        square = difference ** 2
    if call.want & {"grad W", "grad sigma"}:
        product = cotangent * v * exp
    if call.want & {"grad W", "grad v"}:
        product_2 = sigma * added
    if call.want & {"grad a", "grad v"}:
        ratio = cotangent * difference / square_sigma
    if call.want & {"grad b", "grad v"}:
        product_3 = cotangent * exp
    if "value" in call.want:
        total = wide.total(wide.constant(1, 2) * square / square_sigma, -1)
        results["value"] = total - wide.log(wide.product(added, -2))
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), -(product / product_2))
        results["grad W"] = chosen
    if "grad a" in call.want:
        results["grad a"] = wide.where(mask_cotangent, wide.constant(0), -ratio)
    if "grad b" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), -(product_3 / added))
        results["grad b"] = chosen_2
    if "grad v" in call.want:
        chosen_3 = wide.where(mask_cotangent, wide.constant(0), ratio + wide.total(-(product_3 / product_2 * W), -2))
        results["grad v"] = chosen_3
    if "grad sigma" in call.want:
        difference_2 = wide.total(product / (square_sigma * added) * W, -2) - cotangent * square / (square_sigma * sigma)
        chosen_4 = wide.where(mask_cotangent, wide.constant(0), difference_2)
        results["grad sigma"] = chosen_4
    return results


gaussian_free_energy.for_series = _gaussian_free_energy_for_series
gaussian_free_energy.report = rt.Report(
    rewrites=("log space", "log-sum-exp", "softplus"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            14100.0,
            0.48,
            0,
            worst_input={
                "W": [
                    [-0.24670327448621185, -0.01783286358015501, -0.4332215192146788],
                    [-0.760012628602324, 5.232620541720003, -0.6939364846863143],
                    [0.1536439587495883, 3.3906042121836366, 0.6482248610033231],
                ],
                "a": [0.15329080199990866, -2.2533586680421283, -0.6859022184977945],
                "b": [-0.25533402811402095, -0.2169108168294221, 0.9015486302725051],
                "v": [1.0855654953453386, 3.6483966715293707, 0.6614141336474114],
                "sigma": [0.26711404311196685, 0.666157130950001, 1.7753039449528254],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1160.0,
            0.46,
            0,
            worst_input={
                "W": [
                    [-0.14382890565194206, 0.14061498568643804, -2.7465977604695375],
                    [-0.6190869255044635, -0.1387183052877586, -2.065824235438673],
                    [0.9950268076775537, 0.9549882201918689, 0.5204138006964315],
                ],
                "a": [0.1757135791120143, -2.8696075302287265, 0.5740691242433836],
                "b": [-0.6475386965198859, 2.026557838563786, -0.19273792307559445],
                "v": [-1.0751044311612983, -4.769705128419497, -0.20989484119189555],
                "sigma": [1.8961634888556334, 0.3861598797963057, 0.3944358669333416],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            94.0,
            0.53,
            0,
            worst_input={
                "W": [
                    [0.14767347, -0.7348297, 0.9960839],
                    [0.03231632, 0.6854968, -1.3343123],
                    [0.7027915, 1.8644924, -2.4158435],
                ],
                "a": [-0.54079074, -0.3303889, -0.49432027],
                "b": [-0.43358272, -0.67045563, -0.5667184],
                "v": [-0.070670955, -0.9895455, -3.2581918],
                "sigma": [0.7392114, 0.5356964, 1.8295892],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            154.0,
            0.39,
            0,
            worst_input={
                "W": [
                    [-0.13720423, -0.68820304, 0.364098],
                    [-3.7833707, -0.7096268, -2.5298243],
                    [-0.50992936, 0.32218856, 3.5614483],
                ],
                "a": [0.9151071, 3.4654791, -0.2457542],
                "b": [-0.13062602, 0.32958883, 0.94881696],
                "v": [0.12779693, 0.1749366, -0.96764326],
                "sigma": [3.5589943, 0.15500398, 0.21618088],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            36.22,
            129,
            worst_input={
                "W": [
                    [-1.9858057061893563e+114, 4.759221273864368e-285, -4.694274185248007e-49],
                    [6.277325799472312e-144, -1.4043464890991386e+154, -1.33706084466424e-117],
                    [-6.602587867782969e-94, -2.8283151396478585e+47, -4.2560340756868516e+181],
                ],
                "a": [3.1187257936902267e+117, -3.933029176368868e-128, 1.3833896418366796e+277],
                "b": [-2.258122927738368e+241, 1.0496909902299549e+304, 4.481024571124652e+86],
                "v": [-2.5660296963794488e+48, -1.1636461194182681e-95, -7.621819893851817e-30],
                "sigma": [3.518104369339786e+303, 3.537574240603352e+254, 2.8909256755383807e-159],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            31.48,
            134,
            worst_input={
                "W": [
                    [-0.9473579310980867, 0.17783961336817966, 0.397375515521012],
                    [0.5122453387466817, 0.41836497178823473, -0.2398860774542278],
                    [0.22835316619459012, -1.8855202667099467, -0.20754442256506542],
                ],
                "a": [-2.2053948428083885, 0.7963972351536803, 1.8936856558871042],
                "b": [-0.7870811124804626, -3.707765150030953, -0.2458835980662843],
                "v": [-0.4724492749780128, 0.2344184871894342, 0.8388673090600649],
                "sigma": [0.17790173178649282, 0.25427736937684275, 0.24792947908367755],
                "repeats along n_j": [1, 1, 998],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            4290000000.0,
            18.4,
            76,
            worst_input={
                "W": [
                    [4.6981575e+31, 1632642000000.0, -5852922000.0],
                    [0.112749055, -3.8446803e+16, -2.8984633e+19],
                    [2.924187e-18, 1.2568049e+20, 7.5429277e-31],
                ],
                "a": [-6.935754e-18, 2.4465852e+16, 7.0610696e-19],
                "b": [-1.2965423e-23, 4.9551475e+23, -182647490000.0],
                "v": [33563167000000.0, -3.6216556e+17, -1.4943997e-37],
                "sigma": [2.3730151e-23, 1.7683923e-13, 3.2404123e+27],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            15.36,
            85,
            worst_input={
                "W": [
                    [3.0236433, -0.4876159, -0.5720798],
                    [0.24358118, -0.16397893, -2.846653],
                    [0.45692566, 1.4091991, -0.19369921],
                ],
                "a": [-0.20028837, -0.12943426, -0.7137186],
                "b": [3.9047108, 0.34561038, -2.9176607],
                "v": [-0.37329262, 1.4002098, 0.22942775],
                "sigma": [0.14406894, 1.8968171, 0.31057665],
                "repeats along n_j": [1, 499, 500],
            },
        ),
    ),
    careful_share=0.066,
)
