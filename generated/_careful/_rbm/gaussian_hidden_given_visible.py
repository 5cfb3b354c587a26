# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt


def gaussian_hidden_given_visible(W: rt.Balls, b: rt.Balls, v: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    plus_zero_sigma = wide.plus_zero(sigma)
    added = b + wide.total((v / plus_zero_sigma) * W, -1)
    negated = -added
    exp = wide.exp(-wide.absolute(negated))
    maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
    added_2 = wide.constant(1) + exp
    ratio = maximum / added_2
    mask = (sigma < wide.constant(0)).any(-1, keepdims=True)
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        maximum_2 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        ratio_2 = maximum_2 / added_2
        mask_2 = (~wide.equal(cotangent, wide.constant(0))).any(-2, keepdims=True)
        mask_3 = ~mask_2
    if call.want & {"grad b", "grad v", "grad sigma"}:
        product = cotangent * ratio * ratio_2
    if call.want & {"grad v", "grad sigma"}:
        dot = wide.total(product * W, -2)
    if "value" in call.want:
        results["value"] = wide.void(ratio, mask)
    if "grad W" in call.want:
        checked = wide.void(cotangent * v * ratio * ratio_2 / plus_zero_sigma, mask)
        results["grad W"] = wide.cleared(checked, mask_3)
    if "grad b" in call.want:
        results["grad b"] = wide.cleared(wide.void(product, mask), mask_3)
    if "grad v" in call.want:
        cleared = wide.cleared(wide.void(dot / plus_zero_sigma, mask), mask_3)
        results["grad v"] = cleared
    if "grad sigma" in call.want:
        cleared_2 = wide.cleared(wide.void(-(v * dot / sigma ** 2), mask), mask_3)
        results["grad sigma"] = cleared_2
    return results


def _gaussian_hidden_given_visible_for_series(W: rt.Balls, b: rt.Balls, v: rt.Balls, sigma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    exp = wide.exp(-(b + wide.total((v / sigma) * W, -1)))
    added = wide.constant(1) + exp
    if call.want & {"grad W", "grad b", "grad v", "grad sigma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        square = added ** 2
    if call.want & {"grad W", "grad sigma"}:
        product = cotangent * v * exp
    if call.want & {"grad W", "grad v"}:
        product_2 = sigma * square
    if call.want & {"grad b", "grad v"}:
        product_3 = cotangent * exp
    if call.want & {"grad v", "grad sigma"}:
        mask = (~mask_cotangent).any(-2, keepdims=True)
    if "value" in call.want:
        results["value"] = wide.constant(1) / added
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), product / product_2)
        results["grad W"] = chosen
    if "grad b" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), product_3 / square)
        results["grad b"] = chosen_2
    if "grad v" in call.want:
        chosen_3 = wide.where(mask_cotangent, wide.constant(0), product_3 / product_2 * W)
        chosen_4 = wide.where(mask, wide.total(chosen_3, -2), wide.constant(0))
        results["grad v"] = chosen_4
    if "grad sigma" in call.want:
        chosen_5 = wide.where(mask_cotangent, wide.constant(0), -(product / (sigma ** 2 * square) * W))
        chosen_6 = wide.where(mask, wide.total(chosen_5, -2), wide.constant(0))
        results["grad sigma"] = chosen_6
    return results


gaussian_hidden_given_visible.for_series = _gaussian_hidden_given_visible_for_series
gaussian_hidden_given_visible.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            612.0,
            0.54,
            0,
            worst_input={
                "W": [
                    [31.256773407252187, -40.89323817228551, -684.2302254909259],
                    [10.767909602715307, -11.594846817735512, 2.256828128650787],
                    [7.217159408639073e-07, 0.9649162456017645, 0.0007728987519503911],
                ],
                "b": [12.301802022140349, -0.6803166948679618, 0.018409213282967924],
                "v": [-0.8706018277589511, 58.41481933703107, 0.24290041324879622],
                "sigma": [126.72690441745786, 0.9769919663923281, 0.19169547129488526],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1010.0,
            0.71,
            0,
            worst_input={
                "W": [
                    [0.2115804457471498, 76.7369380316636, -9.488832299783034e-07],
                    [-1.0385921423002527e-07, 15.536038288238144, 6.041738996843369],
                    [-5.360540481175165e-06, -0.029092937464590695, 0.9966323384521121],
                ],
                "b": [-124.55674943253365, 0.007532322392821385, 42.29445929796686],
                "v": [-1.7153060286332083e-06, -1.5707935769013535, -0.9749787174689484],
                "sigma": [29.851079458959575, 0.21113691027726258, 1.3385741842407078e-05],
                "cotangent": [1.255287665356402, -0.4948846614683762, -1.535564837841525],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            78.0,
            0.37,
            0,
            worst_input={
                "W": [
                    [0.2233008, -1.276047, -1.6194308e-06],
                    [103.93923, 47.75656, 0.012318948],
                    [-0.7177095, -1.0668052e-08, 5.8721013],
                ],
                "b": [2.4304734e-07, 0.6389908, 241.88158],
                "v": [-0.96215165, -21.279697, 0.18842204],
                "sigma": [2.3983314, 5.742887, 1.34401025e-05],
                "cotangent": [-0.5722272, 0.35822505, 0.44621623],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            418.0,
            0.49,
            0,
            worst_input={
                "W": [
                    [0.20632702, -0.21306805, 0.21313357],
                    [0.2131336, 0.2131336, 0.21313356],
                    [0.21313357, 0.21313366, 0.21322396],
                ],
                "b": [-2.0340886, -1.3861438, -1.4269236],
                "v": [-1.3497519e-25, -4.147984e-07, -8.610052e-29],
                "sigma": [5.452918e-20, 0.2748214, 2.0000103],
                "cotangent": [-0.62132937, 0.47864264, -0.47950956],
                "repeats along n_k": [1, 5, 6],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            228,
            1.84e+19,
            1.37,
            8,
            worst_input={
                "W": [
                    [-2.8092257543700287e+228, 4.87477121567387e-130, -3.4820140984046767e-54],
                    [
                        -1.865077236088259e-230,
                        -2.4757673507164062e-228,
                        -2.7985848180438986e-185,
                    ],
                    [3.653694307952859e-204, 8.96043957957269e+260, 2.0887800231365743e+133],
                ],
                "b": [1.733158559065188e-257, -1.2314171332213328, -4.797212644751696e+132],
                "v": [2.60192217706584e+179, 3.769631872396496e+201, -7.666506628271339e+196],
                "sigma": [1.9841950759555723e-270, 1.2015875572113101e-230, 4.9055895328119073e+33],
                "cotangent": [-1.917273603291783, 0.35939498884574606, -0.338244043780033],
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            23.6,
            127,
            worst_input={
                "W": [
                    [-3.66612218817456e-07, -0.06022609777802551, -0.004526917874213342],
                    [1.580112213916189e-07, -16.25462881334066, -3.86792787906601],
                    [-42.811102073808584, -5.030525623559891e-06, 3.6395392415682437],
                ],
                "b": [-1.4896705347274053, -2.838512729300096e-08, -1.337609973157323e-08],
                "v": [0.02646128300274577, 452.5727082383371, 0.2510696551257692],
                "sigma": [9.178680885547234e-07, 1.264423391304851, 8.479109261115585],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            132,
            1070000000.0,
            0.38,
            1,
            worst_input={
                "W": [
                    [-6.463074e-28, -1.575081, -0.0028037108],
                    [-2.908514e+30, -1.0232381e+33, 4.540277e-20],
                    [2.4142126e-29, 22928853000.0, 1.1817559e+38],
                ],
                "b": [3.2557417e-37, 23845847000.0, -17008384000000.0],
                "v": [-8.896955e+18, -15.590017, 37339310000.0],
                "sigma": [4.7129517e-35, 1219863.4, 2.6472885e-11],
                "cotangent": [0.0, 1.0, 0.0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            11.68,
            73,
            worst_input={
                "W": [
                    [0.23683949, -0.7113584, -1.5895021],
                    [0.25612268, 0.20918249, -1.9190886],
                    [0.9134127, 0.47138005, -0.83017766],
                ],
                "b": [-0.6889333, 0.31898975, -0.6190392],
                "v": [-0.9116729, 0.73359394, -0.21739568],
                "sigma": [0.13689828, 0.3863076, 0.3994924],
                "cotangent": [0.0, 1.0, 0.0],
                "repeats along n_j": [1, 499, 500],
            },
        ),
    ),
    careful_share=0.059,
)
