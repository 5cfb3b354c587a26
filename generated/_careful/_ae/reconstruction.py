# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt


def reconstruction(W: rt.Balls, x: rt.Balls, b: rt.Balls, c: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = b + wide.total(x * W, -1)
    negated = -added
    exp = wide.exp(-wide.absolute(negated))
    maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    added_3 = c + wide.total(ratio * W, -2)
    exp_2 = wide.exp(-wide.absolute(added_3))
    maximum_2 = wide.maximum(wide.of((added_3 > wide.constant(0)) * 1.0), exp_2)
    added_4 = wide.constant(1) + exp_2
    ratio_2 = maximum_2 / added_4
    if call.want & {"grad W", "grad x", "grad b", "grad c"}:
        maximum_3 = wide.maximum(wide.of((-added_3 > wide.constant(0)) * 1.0), exp_2)
        ratio_3 = maximum_3 / added_4
        product = cotangent * ratio_3 * ratio_2
        mask = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_2 = ~mask
    if call.want & {"grad W", "grad x", "grad b"}:
        maximum_4 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        ratio_4 = maximum_4 / added_2
        dot = wide.total(product * W, -1)
    if call.want & {"grad x", "grad b"}:
        product_2 = ratio_4 * ratio * dot
    if "value" in call.want:
        results["value"] = ratio_2
    if "grad W" in call.want:
        added_5 = cotangent * ratio * ratio_3 * ratio_2 + x * ratio_4 * ratio * dot
        results["grad W"] = wide.cleared(added_5, mask_2)
    if "grad x" in call.want:
        results["grad x"] = wide.cleared(wide.total(product_2 * W, -2), mask_2)
    if "grad b" in call.want:
        results["grad b"] = wide.cleared(product_2, mask_2)
    if "grad c" in call.want:
        results["grad c"] = wide.cleared(product, mask_2)
    return results


def _reconstruction_for_series(W: rt.Balls, x: rt.Balls, b: rt.Balls, c: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-(b + wide.total(x * W, -1)))
    added = wide.constant(1) + exp
    exp_2 = wide.exp(-(c + wide.total((wide.constant(1) / added) * W, -2)))
    added_2 = wide.constant(1) + exp_2
    if call.want & {"grad W", "grad x", "grad b", "grad c"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product = cotangent * exp_2
        square = added_2 ** 2
    if call.want & {"grad W", "grad x", "grad b"}:
        mask = (~mask_cotangent).any(-1, keepdims=True)
        chosen = wide.where(mask_cotangent, wide.constant(0), -(product / (added ** 2 * square) * W))
        total = wide.total(chosen, -1)
    if call.want & {"grad x", "grad b"}:
        negated = -(exp * total)
    if "value" in call.want:
        results["value"] = wide.constant(1) / added_2
    if "grad W" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), product / (added * square))
        added_3 = chosen_2 + wide.where(mask, -(x * exp * total), wide.constant(0))
        results["grad W"] = added_3
    if "grad x" in call.want:
        chosen_3 = wide.where(mask, wide.total(negated * W, -2), wide.constant(0))
        results["grad x"] = chosen_3
    if "grad b" in call.want:
        results["grad b"] = wide.where(mask, negated, wide.constant(0))
    if "grad c" in call.want:
        chosen_4 = wide.where(mask_cotangent, wide.constant(0), product / square)
        results["grad c"] = chosen_4
    return results


reconstruction.for_series = _reconstruction_for_series
reconstruction.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            728.0,
            0.56,
            0,
            worst_input={
                "W": [
                    [-2.4874432812831744, -0.32364535266703576, 1.9570840322522522],
                    [-0.17025200724504452, 0.16112201315630542, 1.720011119204717],
                    [-1.1329060104599529, -2.9663386332437893, -0.16976664077970183],
                ],
                "x": [0.28323043022239824, 0.4042084578878481, 0.48580967943209596],
                "b": [0.7471461446367385, -1.682609900786407, 1.3725641663523547],
                "c": [0.2993742003067252, 0.16894512936861553, 0.1587585143233214],
                "cotangent": [0.0, 1.0, 0.0],
                "repeats along n_k": [1, 1, 998],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            4000000000.0,
            0.96,
            0,
            worst_input={
                "W": [
                    [-0.9999999769609557, -2.544458738593347, 0.8610499393362577],
                    [1.061686998863798, -2.937907663279498, 2.0000000000024025],
                    [0.4999999999824236, 1.201404053551519e+177, -1.5202242322428783e-261],
                ],
                "x": [-26.98962863259197, 0.23974189281982805, -0.500000000112051],
                "b": [-26.989629342393318, 0.23974189281982805, -0.49999994440019396],
                "c": [-3.7107411253720094e-193, 0.5, -2.3909226685581578e-181],
                "cotangent": [0.0, 0.0, 1.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            49.0,
            0.5,
            0,
            worst_input={
                "W": [
                    [0.8887408, -1.4672732e-07, 4.3730874],
                    [-3.712393e-07, -1.2760652, 4.721035e-08],
                    [1.411952, 0.14727837, -4.787402e-05],
                ],
                "x": [-0.7826965, -5.7057824, -0.00138224],
                "b": [0.38825595, -0.58361936, -1.707904],
                "c": [-72.2355, -43.3658, 5.8215785e-05],
                "cotangent": [1.767222, 0.3439294, 1.2982615],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1020.0,
            0.62,
            0,
            worst_input={
                "W": [
                    [0.84807724, -0.1659978, 0.29385245],
                    [-0.20934983, -0.17035274, 0.015341703],
                    [-0.9718389, 1.1992983, -1.5121737],
                ],
                "x": [-0.7381314, 0.60077524, 0.1717398],
                "b": [-0.33880928, -2.8967547, 1.4271898],
                "c": [0.98339075, 1.3770616, 2.670819],
                "cotangent": [0.8056253, 0.29438722, 0.89073807],
                "repeats along n_k": [1, 1, 10],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            630.0,
            0.7,
            0,
            worst_input={
                "W": [
                    [-3.2562863560543125, 2.696419671627547, 0.9053847653959566],
                    [0.28432511526893867, -2.925092666957061, -0.9203880110734433],
                    [-0.1818140108069006, 0.2001272311774851, -0.5491414689923415],
                ],
                "x": [-2.257144729358995, 0.3100988372931184, -0.3018619005082597],
                "b": [2.2908707117145433, 1.0381762160982446, 0.32165783483050314],
                "c": [1.263182798252581, 3.202674146083434, -1.7400736968263044],
                "cotangent": [0.0, 0.0, 1.0],
                "repeats along n_k": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            24.8,
            117,
            worst_input={
                "W": [
                    [-0.17631504306487314, 1.5195104419443821, -1.3765258345746636],
                    [-1.4839410295657811, 1.6746681273088497, -0.2240973210691693],
                    [0.525795743442379, -0.3454280535208599, 0.8096154580049744],
                ],
                "x": [0.28540064920798225, -3.6890034328680974, -0.6561392554137853],
                "b": [-2.583587799328244, 0.28914946721811396, 0.7539108645352919],
                "c": [0.8107474658135139, -0.16506127172094165, 3.2447236497976917],
                "cotangent": [1.0, 0.0, 0.0],
                "repeats along n_j": [1, 499, 500],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            44.0,
            0.54,
            0,
            worst_input={
                "W": [
                    [3.554691, -0.019231843, 17.492352],
                    [-1.1879658e-05, -0.89227927, 8.495907e-09],
                    [11.295616, 0.14736968, -0.00028804393],
                ],
                "x": [-0.7826965, -0.71322954, -0.0018243855],
                "b": [5.9858947, -0.29110593, -0.97498715],
                "c": [-72.2355, -0.6775906, 0.00027792723],
                "cotangent": [1.767222, 0.3439294, 1.2982615],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            14.89,
            84,
            worst_input={
                "W": [
                    [-0.36818698, 0.900002, -0.4107375],
                    [0.78124505, -0.46746686, 0.1496686],
                    [2.2081661, 0.6968626, -2.27438],
                ],
                "x": [0.14776672, 0.5242973, -0.20337398],
                "b": [-0.46271682, -1.109257, 1.3814799],
                "c": [-0.62573785, 1.8201094, 0.14952917],
                "cotangent": [-0.47374514, 0.34922495, 0.3872701],
                "repeats along n_k": [1, 499, 500],
            },
        ),
    ),
    careful_share=0.049,
)
