# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _beta_logpdf(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_b = b > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    mask_a = a > wide.constant(0)
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        mask_2 = ratio <= wide.constant(1)
        mask_3 = (scale < wide.constant(0)) | wide.isnan(a) | wide.isnan(b) | (a < wide.constant(0)) | wide.isnan(loc) | (b < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_b | ~mask_scale | ~mask_a
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference_2 = wide.constant(1) - ratio
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_4 = mask & mask_2
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_a = a - wide.constant(1)
        difference_b = b - wide.constant(1)
    if call.want & {"value", "grad a", "grad b"}:
        added = a + b
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_5 = wide.equal(difference_a, wide.constant(0))
        mask_6 = wide.equal(difference_b, wide.constant(0))
        mask_7 = ~mask_5 | ~mask_6
        chosen = wide.where(mask_5, wide.constant(0), difference_a / ratio)
        chosen_2 = wide.where(mask_6, wide.constant(0), -(difference_b / difference_2))
        added_2 = chosen + chosen_2
    if call.want & {"value", "grad a"}:
        log = wide.log(ratio)
    if call.want & {"value", "grad b"}:
        log_2 = wide.log(difference_2)
    if call.want & {"grad x", "grad loc"}:
        mask_8 = mask & mask_2 & mask_7
        ratio_2 = added_2 / scale
    if call.want & {"grad a", "grad b"}:
        polygamma = wide.polygamma(added, 0)
    if "value" in call.want:
        difference_3 = wide.lgamma(added) - wide.lgamma(a) - wide.lgamma(b) - wide.log(scale)
        added_3 = difference_3 + wide.weighted(difference_a, log) + wide.weighted(difference_b, log_2)
        checked = wide.void(wide.where(mask_4, added_3, -wide.of([np.inf])), mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_8, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_3)
    if "grad a" in call.want:
        chosen_3 = wide.where(mask_4, polygamma - wide.polygamma(a, 0) + log, wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_3), mask_3)
    if "grad b" in call.want:
        chosen_4 = wide.where(mask_4, polygamma - wide.polygamma(b, 0) + log_2, wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen_4), mask_3)
    if "grad loc" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_8, -ratio_2, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_2, mask_3)
    if "grad scale" in call.want:
        chosen_5 = wide.where(mask_7, -(difference * added_2 / scale ** 2), wide.constant(0))
        chosen_6 = wide.where(mask_4, chosen_5 - wide.constant(1) / scale, wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_6), mask_3)
    if "assumptions" in call.want:
        chosen_7 = wide.where(mask_scale, wide.constant(0), wide.constant(3))
        chosen_8 = wide.where(mask_a, wide.where(mask_b, chosen_7, wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_8
    results["required"] = mask_a & mask_b & mask_scale
    return results


def __beta_logpdf_with_alternatives(x: rt.Balls, a: rt.Balls, b: rt.Balls, loc: rt.Balls, scale: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_b = b > wide.constant(0)
    mask_scale = scale > wide.constant(0)
    mask_a = a > wide.constant(0)
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= wide.constant(0)
        mask_2 = ratio <= wide.constant(1)
        mask_3 = (scale < wide.constant(0)) | wide.isnan(a) | wide.isnan(b) | (a < wide.constant(0)) | wide.isnan(loc) | (b < wide.constant(0)) | wide.isnan(scale) | wide.isnan(x) | ~mask_b | ~mask_scale | ~mask_a
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference_2 = wide.constant(1) - ratio
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_4 = mask & mask_2
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_a = a - wide.constant(1)
        difference_b = b - wide.constant(1)
    if call.want & {"value", "grad a", "grad b"}:
        added = a + b
        product = wide.constant(13) * wide.sqrt(wide.constant(70))
        added_2 = wide.constant(322) + product
        product_2 = wide.constant(2) * wide.sqrt(wide.constant(10, 7))
        ratio_2 = wide.sqrt(wide.constant(5) - product_2) / wide.constant(3)
        added_3 = wide.constant(1) + ratio_2
        difference_3 = wide.constant(322) - product
        ratio_3 = wide.sqrt(wide.constant(5) + product_2) / wide.constant(3)
        added_4 = wide.constant(1) + ratio_3
        difference_4 = wide.constant(1) - ratio_3
        difference_5 = wide.constant(1) - ratio_2
    if call.want & {"value", "grad b", "grad scale"}:
        square_scale = scale ** 2
        product_3 = a * scale
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_5 = wide.equal(difference_a, wide.constant(0))
        mask_6 = wide.equal(difference_b, wide.constant(0))
        mask_7 = ~mask_5 | ~mask_6
        chosen = wide.where(mask_5, wide.constant(0), difference_a / ratio)
        chosen_2 = wide.where(mask_6, wide.constant(0), -(difference_b / difference_2))
        added_5 = chosen + chosen_2
    if call.want & {"value", "grad a"}:
        log = wide.log(ratio)
    if call.want & {"value", "grad b"}:
        log_2 = wide.log(difference_2)
        mask_8 = a < b / wide.constant(12)
        product_a = wide.constant(1, 2) * a
        added_6 = product_a + b
        added_7 = b + product_a * added_3
        added_8 = b + product_a * added_4
        added_9 = b + product_a * difference_4
        added_10 = b + product_a * difference_5
        mask_9 = a / b <= wide.constant(1, 8)
        mask_10 = wide.absolute(-(difference / scale)) <= wide.constant(1, 8)
        square_a = a ** 2
        square = square_scale ** 2
        product_4 = square * scale
        square_2 = square_a ** 2
        product_5 = square_2 * a
        square_3 = difference ** 2
        square_4 = square_3 ** 2
        product_6 = square_4 * difference
        product_7 = square_a * a
        product_8 = square_3 * difference
        product_9 = square_scale * scale
    if call.want & {"grad x", "grad loc"}:
        mask_11 = mask & mask_2 & mask_7
        ratio_4 = added_5 / scale
    if call.want & {"grad a", "grad b"}:
        polygamma = wide.polygamma(added, 0)
    if "value" in call.want:
        lgamma = wide.lgamma(added)
        lgamma_a = wide.lgamma(a)
        lgamma_b = wide.lgamma(b)
        log_scale = wide.log(scale)
        weighted = wide.weighted(difference_a, log)
        weighted_2 = wide.weighted(difference_b, log_2)
        added_11 = lgamma - lgamma_a - lgamma_b - log_scale + weighted + weighted_2
        ratio_5 = added_2 * wide.polygamma(added_7, 0) / wide.constant(900)
        added_12 = wide.constant(128, 225) * wide.polygamma(added_6, 0) + ratio_5
        ratio_6 = difference_3 * wide.polygamma(added_8, 0) / wide.constant(900)
        ratio_7 = difference_3 * wide.polygamma(added_9, 0) / wide.constant(900)
        ratio_8 = added_2 * wide.polygamma(added_10, 0) / wide.constant(900)
        chosen_3 = wide.where(mask_8, product_a * (added_12 + ratio_6 + ratio_7 + ratio_8), lgamma - lgamma_b)
        best = wide.best(added_11, weighted - lgamma_a - log_scale + weighted_2 + chosen_3)
        product_10 = wide.constant(1, 2) * (wide.log(wide.constant(2)) + wide.log(wide.pi()))
        log_b = wide.log(b)
        product_11 = b * log_b
        mask_12 = wide.absolute(product_10 / product_11) <= wide.constant(1, 8)
        difference_6 = log_b - wide.constant(1)
        product_12 = b * difference_6
        mask_13 = wide.absolute(lgamma_a / product_12) <= wide.constant(1, 8)
        mask_14 = wide.absolute(log_scale / product_12) <= wide.constant(1, 8)
        mask_15 = wide.absolute(difference / (scale * difference_6)) <= wide.constant(1, 8)
        square_b = b ** 2
        product_13 = wide.constant(12) * square_b
        magnitude = wide.absolute(wide.constant(1) / (product_13 * difference_6))
        log_3 = wide.log(difference)
        magnitude_2 = wide.absolute(difference_a * (log_scale - log_3) / product_12)
        difference_7 = wide.constant(2) * square_a * product_4 - wide.constant(15) * square_2 * b * product_4
        added_13 = difference_7 + wide.constant(6) * product_5 * b * product_4
        product_14 = wide.constant(10) * square_2
        product_15 = square_b * b
        added_14 = added_13 - product_14 * product_4 + wide.constant(24) * product_15 ** 2 * product_6
        square_5 = square_b ** 2
        product_16 = square_5 * b
        product_17 = wide.constant(30) * product_16
        difference_8 = product_3 * log_scale + scale * lgamma_a - product_3 * log_b
        difference_9 = difference_8 + b * difference + scale * log_3 - product_3 * log_3
        ratio_9 = (added_14 - product_17 * scale * square_4) / (wide.constant(120) * product_16 * square * difference_9)
        added_15 = wide.constant(20) * product_7 * b * square - a * square + wide.constant(10) * product_7 * square
        added_16 = added_15 - product_14 * b * square + product_17 * square_4
        difference_10 = added_16 - wide.constant(40) * square_5 * scale * product_8
        ratio_10 = difference_10 / (wide.constant(120) * square_5 * product_9 * difference_9)
        added_17 = wide.absolute(ratio_9) + wide.absolute(ratio_10)
        mask_16 = mask_9 & (wide.constant(1) / b <= wide.constant(1, 8)) & (wide.constant(1, 2) / b <= wide.constant(1, 8)) & (difference >= wide.constant(0)) & mask_12 & mask_13 & mask_14 & mask_15 & mask_10 & (magnitude <= wide.constant(1, 8)) & (wide.absolute(-(a / product_11)) <= wide.constant(1, 8)) & (magnitude_2 <= wide.constant(1, 8)) & (added_17 <= wide.constant(1, 1048576))
        difference_11 = wide.constant(2) * product_7 * b * product_9 - wide.constant(3) * square_a * b * product_9
        product_18 = wide.constant(6) * product_15
        difference_12 = difference_11 - square_a * product_9 - product_18 * scale * square_3
        product_19 = wide.constant(12) * product_15 * square_scale * difference_9
        ratio_11 = (difference_12 + wide.constant(4) * square_5 * product_8) / product_19
        difference_13 = a * square_scale - wide.constant(6) * square_a * b * square_scale
        added_18 = difference_13 + wide.constant(6) * a * b * square_scale + product_18 * square_3
        product_20 = product_13 * scale
        ratio_12 = (added_18 - product_20 * difference) / (product_20 * difference_9)
        blur = wide.blur(wide.constant(1) + ratio_11 + ratio_12, added_17)
        chosen_4 = wide.where(mask_16, -(difference_9 * blur / scale), wide.of([np.nan]))
        chosen_5 = wide.where(mask_4, wide.best(best, chosen_4), -wide.of([np.inf]))
        results["value"] = wide.void(chosen_5, mask_3)
    if "grad x" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_11, ratio_4, wide.constant(0)))
        results["grad x"] = wide.void(weighted_3, mask_3)
    if "grad a" in call.want:
        difference_14 = polygamma - wide.polygamma(a, 0)
        product_b = wide.constant(1, 2) * b
        product_21 = wide.constant(128, 225) * wide.polygamma(a + product_b, 1)
        product_22 = difference_3 * wide.polygamma(a + product_b * difference_4, 1)
        product_23 = difference_3 * wide.polygamma(a + product_b * added_4, 1)
        added_19 = product_21 + product_22 / wide.constant(900) + product_23 / wide.constant(900)
        ratio_13 = added_2 * wide.polygamma(a + product_b * added_3, 1) / wide.constant(900)
        product_24 = added_2 * wide.polygamma(a + product_b * difference_5, 1)
        product_25 = product_b * (added_19 + ratio_13 + product_24 / wide.constant(900))
        chosen_6 = wide.where(b < a / wide.constant(12), product_25, difference_14)
        chosen_7 = wide.where(mask_4, wide.best(difference_14 + log, log + chosen_6), wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_7), mask_3)
    if "grad b" in call.want:
        polygamma_b = wide.polygamma(b, 0)
        difference_15 = polygamma - polygamma_b
        mask_17 = wide.absolute(difference / (scale * polygamma_b)) <= wide.constant(1, 8)
        difference_16 = wide.constant(24) * product_6 - product_5 * product_4 * wide.polygamma(b, 5)
        difference_17 = difference - product_3 * wide.polygamma(b, 1)
        ratio_14 = difference_16 / (wide.constant(120) * square * difference_17)
        difference_18 = wide.constant(6) * square_4 - square_2 * square * wide.polygamma(b, 4)
        ratio_15 = difference_18 / (wide.constant(24) * product_9 * difference_17)
        added_20 = wide.absolute(ratio_14) + wide.absolute(ratio_15)
        mask_18 = mask_9 & mask_17 & mask_10 & (added_20 <= wide.constant(1, 1048576))
        difference_19 = wide.constant(2) * product_8 - product_7 * product_9 * wide.polygamma(b, 3)
        ratio_16 = difference_19 / (wide.constant(6) * square_scale * difference_17)
        difference_20 = square_3 - square_a * square_scale * wide.polygamma(b, 2)
        ratio_17 = wide.constant(1, 2) * difference_20 / (scale * difference_17)
        blur_2 = wide.blur(wide.constant(1) + ratio_16 + ratio_17, added_20)
        chosen_8 = wide.where(mask_18, -(difference_17 * blur_2 / scale), wide.of([np.nan]))
        ratio_18 = difference_3 * wide.polygamma(added_9, 1) / wide.constant(900)
        added_21 = wide.constant(128, 225) * wide.polygamma(added_6, 1) + ratio_18
        ratio_19 = added_2 * wide.polygamma(added_10, 1) / wide.constant(900)
        ratio_20 = added_2 * wide.polygamma(added_7, 1) / wide.constant(900)
        ratio_21 = difference_3 * wide.polygamma(added_8, 1) / wide.constant(900)
        chosen_9 = wide.where(mask_8, product_a * (added_21 + ratio_19 + ratio_20 + ratio_21), difference_15)
        best_2 = wide.best(wide.best(difference_15 + log_2, chosen_8), log_2 + chosen_9)
        weighted_4 = wide.weighted(cotangent, wide.where(mask_4, best_2, wide.constant(0)))
        results["grad b"] = wide.void(weighted_4, mask_3)
    if "grad loc" in call.want:
        weighted_5 = wide.weighted(cotangent, wide.where(mask_11, -ratio_4, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_5, mask_3)
    if "grad scale" in call.want:
        chosen_10 = wide.where(mask_7, -(difference * added_5 / square_scale), wide.constant(0))
        difference_21 = loc + scale - x
        added_22 = difference_21 + scale * difference_a + loc * difference_a
        added_23 = added_22 - x * difference_a - x * difference_b + loc * difference_b
        product_26 = scale * difference_21
        best_3 = wide.best(chosen_10 - wide.constant(1) / scale, -(added_23 / product_26))
        added_24 = difference + product_3 - a * x + a * loc - b * x + b * loc
        chosen_11 = wide.where(mask_4, wide.best(best_3, -(added_24 / product_26)), wide.constant(0))
        results["grad scale"] = wide.void(wide.weighted(cotangent, chosen_11), mask_3)
    if "assumptions" in call.want:
        chosen_12 = wide.where(mask_scale, wide.constant(0), wide.constant(3))
        chosen_13 = wide.where(mask_a, wide.where(mask_b, chosen_12, wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_13
    results["required"] = mask_a & mask_b & mask_scale
    return results


_beta_logpdf.with_alternatives = __beta_logpdf_with_alternatives
_beta_logpdf.report = rt.Report(
    rewrites=("log space", "xlogy", "differences", "series", "common denominator", "log1p", "polynomial"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            10.0,
            0.19,
            0,
            worst_input={
                "x": -0.03229273776388601,
                "a": 0.007514327746654327,
                "b": 3.710844628550264e-05,
                "loc": -0.11633587180865185,
                "scale": 0.5622986178870941,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            283.0,
            0.18,
            0,
            worst_input={
                "x": -3.3143972039639595,
                "a": 0.4594345620422663,
                "b": 0.7283900271165797,
                "loc": -3.8119760216060334,
                "scale": 0.7430406484376195,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            11.0,
            0.27,
            0,
            worst_input={
                "x": -0.31160036,
                "a": 1.0387884,
                "b": 4.5414596,
                "loc": -0.99691665,
                "scale": 0.68921006,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            17.0,
            0.21,
            0,
            worst_input={
                "x": -0.398575,
                "a": 0.75714606,
                "b": 0.8359513,
                "loc": -0.76787066,
                "scale": 0.5906939,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            3.74,
            24,
            worst_input={
                "x": 0.00010727959461682548,
                "a": 916.0272413286843,
                "b": 0.022497021674762013,
                "loc": -1.221312339384217e-07,
                "scale": 0.3483909257511363,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            4.15,
            40,
            worst_input={
                "x": 0.00010727959461682548,
                "a": 916.0272413286843,
                "b": 0.022497021674762013,
                "loc": -1.221312339384217e-07,
                "scale": 0.3483909257511363,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            6.88,
            55,
            worst_input={
                "x": -0.002161812,
                "a": 0.21474864,
                "b": 53.071312,
                "loc": -0.24073204,
                "scale": 6.6837654,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            7.07,
            62,
            worst_input={
                "x": -0.002161812,
                "a": 0.21474864,
                "b": 53.071312,
                "loc": -0.24073204,
                "scale": 6.6837654,
            },
        ),
    ),
    careful_share=0.163,
)
