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
        chosen = wide.where(mask_5, wide.constant(0), scale * difference_a / difference)
        chosen_2 = wide.where(mask_6, wide.constant(0), -(difference_b / (wide.constant(1) - ratio)))
        added_2 = chosen + chosen_2
    if call.want & {"value", "grad a"}:
        log = wide.log(ratio)
    if call.want & {"value", "grad b"}:
        log1p = wide.log1p(-ratio)
    if call.want & {"grad x", "grad loc"}:
        mask_8 = mask & mask_2 & mask_7
        ratio_2 = added_2 / scale
    if call.want & {"grad a", "grad b"}:
        polygamma = wide.polygamma(added, 0)
    if "value" in call.want:
        difference_2 = wide.lgamma(added) - wide.lgamma(a) - wide.lgamma(b) - wide.log(scale)
        added_3 = difference_2 + wide.weighted(difference_a, log) + wide.weighted(difference_b, log1p)
        checked = wide.void(wide.where(mask_4, added_3, -wide.of([np.inf])), mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_8, ratio_2, wide.constant(0)))
        results["grad x"] = wide.void(weighted, mask_3)
    if "grad a" in call.want:
        chosen_3 = wide.where(mask_4, polygamma - wide.polygamma(a, 0) + log, wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_3), mask_3)
    if "grad b" in call.want:
        chosen_4 = wide.where(mask_4, polygamma - wide.polygamma(b, 0) + log1p, wide.constant(0))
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
        difference_2 = wide.constant(322) - product
        ratio_3 = wide.sqrt(wide.constant(5) + product_2) / wide.constant(3)
        added_4 = wide.constant(1) + ratio_3
        difference_3 = wide.constant(1) - ratio_3
        difference_4 = wide.constant(1) - ratio_2
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_5 = wide.equal(difference_a, wide.constant(0))
        mask_6 = wide.equal(difference_b, wide.constant(0))
        mask_7 = ~mask_5 | ~mask_6
        chosen = wide.where(mask_5, wide.constant(0), scale * difference_a / difference)
        chosen_2 = wide.where(mask_6, wide.constant(0), -(difference_b / (wide.constant(1) - ratio)))
        added_5 = chosen + chosen_2
    if call.want & {"value", "grad a"}:
        log = wide.log(ratio)
    if call.want & {"value", "grad b"}:
        log1p = wide.log1p(-ratio)
        mask_8 = a < b / wide.constant(12)
        product_a = wide.constant(1, 2) * a
        added_6 = product_a + b
        added_7 = b + product_a * added_3
        added_8 = b + product_a * added_4
        added_9 = b + product_a * difference_3
        added_10 = b + product_a * difference_4
    if call.want & {"grad x", "grad loc"}:
        mask_9 = mask & mask_2 & mask_7
        ratio_4 = added_5 / scale
    if call.want & {"grad a", "grad b"}:
        polygamma = wide.polygamma(added, 0)
    if "value" in call.want:
        lgamma = wide.lgamma(added)
        lgamma_a = wide.lgamma(a)
        lgamma_b = wide.lgamma(b)
        log_scale = wide.log(scale)
        weighted = wide.weighted(difference_a, log)
        weighted_2 = wide.weighted(difference_b, log1p)
        added_11 = lgamma - lgamma_a - lgamma_b - log_scale + weighted + weighted_2
        ratio_5 = added_2 * wide.polygamma(added_7, 0) / wide.constant(900)
        added_12 = wide.constant(128, 225) * wide.polygamma(added_6, 0) + ratio_5
        ratio_6 = difference_2 * wide.polygamma(added_8, 0) / wide.constant(900)
        ratio_7 = difference_2 * wide.polygamma(added_9, 0) / wide.constant(900)
        ratio_8 = added_2 * wide.polygamma(added_10, 0) / wide.constant(900)
        chosen_3 = wide.where(mask_8, product_a * (added_12 + ratio_6 + ratio_7 + ratio_8), lgamma - lgamma_b)
        best = wide.best(added_11, weighted - lgamma_a - log_scale + weighted_2 + chosen_3)
        checked = wide.void(wide.where(mask_4, best, -wide.of([np.inf])), mask_3)
        results["value"] = checked
    if "grad x" in call.want:
        weighted_3 = wide.weighted(cotangent, wide.where(mask_9, ratio_4, wide.constant(0)))
        results["grad x"] = wide.void(weighted_3, mask_3)
    if "grad a" in call.want:
        difference_5 = polygamma - wide.polygamma(a, 0)
        product_b = wide.constant(1, 2) * b
        product_3 = wide.constant(128, 225) * wide.polygamma(a + product_b, 1)
        product_4 = difference_2 * wide.polygamma(a + product_b * difference_3, 1)
        product_5 = difference_2 * wide.polygamma(a + product_b * added_4, 1)
        added_13 = product_3 + product_4 / wide.constant(900) + product_5 / wide.constant(900)
        ratio_9 = added_2 * wide.polygamma(a + product_b * added_3, 1) / wide.constant(900)
        product_6 = added_2 * wide.polygamma(a + product_b * difference_4, 1)
        product_7 = product_b * (added_13 + ratio_9 + product_6 / wide.constant(900))
        chosen_4 = wide.where(b < a / wide.constant(12), product_7, difference_5)
        chosen_5 = wide.where(mask_4, wide.best(difference_5 + log, log + chosen_4), wide.constant(0))
        results["grad a"] = wide.void(wide.weighted(cotangent, chosen_5), mask_3)
    if "grad b" in call.want:
        difference_6 = polygamma - wide.polygamma(b, 0)
        ratio_10 = difference_2 * wide.polygamma(added_9, 1) / wide.constant(900)
        added_14 = wide.constant(128, 225) * wide.polygamma(added_6, 1) + ratio_10
        ratio_11 = added_2 * wide.polygamma(added_10, 1) / wide.constant(900)
        ratio_12 = added_2 * wide.polygamma(added_7, 1) / wide.constant(900)
        ratio_13 = difference_2 * wide.polygamma(added_8, 1) / wide.constant(900)
        chosen_6 = wide.where(mask_8, product_a * (added_14 + ratio_11 + ratio_12 + ratio_13), difference_6)
        chosen_7 = wide.where(mask_4, wide.best(difference_6 + log1p, log1p + chosen_6), wide.constant(0))
        results["grad b"] = wide.void(wide.weighted(cotangent, chosen_7), mask_3)
    if "grad loc" in call.want:
        weighted_4 = wide.weighted(cotangent, wide.where(mask_9, -ratio_4, wide.constant(0)))
        results["grad loc"] = wide.void(weighted_4, mask_3)
    if "grad scale" in call.want:
        chosen_8 = wide.where(mask_7, -(difference * added_5 / scale ** 2), wide.constant(0))
        added_15 = difference + a * scale - a * x + a * loc - b * x + b * loc
        best_2 = wide.best(chosen_8 - wide.constant(1) / scale, -(added_15 / (scale * (loc + scale - x))))
        weighted_5 = wide.weighted(cotangent, wide.where(mask_4, best_2, wide.constant(0)))
        results["grad scale"] = wide.void(weighted_5, mask_3)
    if "assumptions" in call.want:
        chosen_9 = wide.where(mask_scale, wide.constant(0), wide.constant(3))
        chosen_10 = wide.where(mask_a, wide.where(mask_b, chosen_9, wide.constant(2)), wide.constant(1))
        results["assumptions"] = chosen_10
    results["required"] = mask_a & mask_b & mask_scale
    return results


_beta_logpdf.with_alternatives = __beta_logpdf_with_alternatives
_beta_logpdf.report = rt.Report(
    rewrites=("log space", "log1p", "xlogy", "differences", "common denominator", "polynomial"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            11.0,
            0.23,
            0,
            worst_input={
                "x": 0.4593175269335875,
                "a": 45.615718347846325,
                "b": 49.319084364883665,
                "loc": -21.864009035574988,
                "scale": 22.901873708416602,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            49.0,
            0.17,
            0,
            worst_input={
                "x": 2.00000000026741,
                "a": 0.9999999982045655,
                "b": 0.9999999982045649,
                "loc": 0.19808034994954443,
                "scale": 2.955640558224898,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            16.0,
            0.29,
            0,
            worst_input={
                "x": 1.9662289e+26,
                "a": 8.2966326e+20,
                "b": 1.3323718e+20,
                "loc": -1.9379177e-05,
                "scale": 8.3116554e+35,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            344.0,
            0.21,
            0,
            worst_input={"x": 3.163025, "a": 2.9854329, "b": 1.372403, "loc": 0.40646556, "scale": 3.271374},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            3.99,
            26,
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
            4.85,
            52,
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
            6.37,
            51,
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
            6.55,
            56,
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
