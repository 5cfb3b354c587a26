# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt


def log_beta(a: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = a + b
    mask = (a < wide.constant(0)) | (b < wide.constant(0))
    if call.want & {"grad a", "grad b"}:
        polygamma = wide.polygamma(added, 0)
    if "value" in call.want:
        checked = wide.void(wide.lgamma(a) + wide.lgamma(b) - wide.lgamma(added), mask)
        results["value"] = checked
    if "grad a" in call.want:
        weighted = wide.weighted(cotangent, wide.polygamma(a, 0) - polygamma)
        results["grad a"] = wide.void(weighted, mask)
    if "grad b" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.polygamma(b, 0) - polygamma)
        results["grad b"] = wide.void(weighted_2, mask)
    return results


def _log_beta_with_alternatives(a: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = a + b
    product = wide.constant(13) * wide.sqrt(wide.constant(70))
    difference = wide.constant(322) - product
    product_2 = wide.constant(2) * wide.sqrt(wide.constant(10, 7))
    ratio = wide.sqrt(wide.constant(5) + product_2) / wide.constant(3)
    difference_2 = wide.constant(1) - ratio
    added_2 = wide.constant(1) + ratio
    added_3 = wide.constant(322) + product
    ratio_2 = wide.sqrt(wide.constant(5) - product_2) / wide.constant(3)
    difference_3 = wide.constant(1) - ratio_2
    added_4 = wide.constant(1) + ratio_2
    mask = (a < wide.constant(0)) | (b < wide.constant(0))
    if call.want & {"value", "grad a"}:
        mask_2 = b < a / wide.constant(12)
        product_b = wide.constant(1, 2) * b
        added_5 = a + product_b
        added_6 = a + product_b * difference_2
        added_7 = a + product_b * added_2
        added_8 = a + product_b * difference_3
        added_9 = a + product_b * added_4
    if call.want & {"value", "grad b"}:
        mask_3 = a < b / wide.constant(12)
        product_a = wide.constant(1, 2) * a
        added_10 = product_a + b
        added_11 = b + product_a * added_4
        added_12 = b + product_a * added_2
        added_13 = b + product_a * difference_2
        added_14 = b + product_a * difference_3
    if call.want & {"grad a", "grad b"}:
        polygamma = wide.polygamma(added, 0)
    if "value" in call.want:
        lgamma_a = wide.lgamma(a)
        lgamma_b = wide.lgamma(b)
        lgamma = wide.lgamma(added)
        ratio_3 = difference * wide.polygamma(added_6, 0) / wide.constant(900)
        added_15 = wide.constant(128, 225) * wide.polygamma(added_5, 0) + ratio_3
        ratio_4 = difference * wide.polygamma(added_7, 0) / wide.constant(900)
        ratio_5 = added_3 * wide.polygamma(added_8, 0) / wide.constant(900)
        ratio_6 = added_3 * wide.polygamma(added_9, 0) / wide.constant(900)
        chosen = wide.where(mask_2, product_b * (added_15 + ratio_4 + ratio_5 + ratio_6), lgamma - lgamma_a)
        best = wide.best(lgamma_a + lgamma_b - lgamma, lgamma_b - chosen)
        ratio_7 = added_3 * wide.polygamma(added_11, 0) / wide.constant(900)
        added_16 = wide.constant(128, 225) * wide.polygamma(added_10, 0) + ratio_7
        ratio_8 = difference * wide.polygamma(added_12, 0) / wide.constant(900)
        ratio_9 = difference * wide.polygamma(added_13, 0) / wide.constant(900)
        ratio_10 = added_3 * wide.polygamma(added_14, 0) / wide.constant(900)
        chosen_2 = wide.where(mask_3, product_a * (added_16 + ratio_8 + ratio_9 + ratio_10), lgamma - lgamma_b)
        results["value"] = wide.void(wide.best(best, lgamma_a - chosen_2), mask)
    if "grad a" in call.want:
        polygamma_a = wide.polygamma(a, 0)
        ratio_11 = difference * wide.polygamma(added_6, 1) / wide.constant(900)
        added_17 = wide.constant(128, 225) * wide.polygamma(added_5, 1) + ratio_11
        ratio_12 = difference * wide.polygamma(added_7, 1) / wide.constant(900)
        ratio_13 = added_3 * wide.polygamma(added_9, 1) / wide.constant(900)
        ratio_14 = added_3 * wide.polygamma(added_8, 1) / wide.constant(900)
        chosen_3 = wide.where(mask_2, product_b * (added_17 + ratio_12 + ratio_13 + ratio_14), polygamma - polygamma_a)
        weighted = wide.weighted(cotangent, wide.best(polygamma_a - polygamma, -chosen_3))
        results["grad a"] = wide.void(weighted, mask)
    if "grad b" in call.want:
        polygamma_b = wide.polygamma(b, 0)
        ratio_15 = difference * wide.polygamma(added_13, 1) / wide.constant(900)
        added_18 = wide.constant(128, 225) * wide.polygamma(added_10, 1) + ratio_15
        ratio_16 = added_3 * wide.polygamma(added_14, 1) / wide.constant(900)
        ratio_17 = added_3 * wide.polygamma(added_11, 1) / wide.constant(900)
        ratio_18 = difference * wide.polygamma(added_12, 1) / wide.constant(900)
        chosen_4 = wide.where(mask_3, product_a * (added_18 + ratio_16 + ratio_17 + ratio_18), polygamma - polygamma_b)
        weighted_2 = wide.weighted(cotangent, wide.best(polygamma_b - polygamma, -chosen_4))
        results["grad b"] = wide.void(weighted_2, mask)
    return results


log_beta.with_alternatives = _log_beta_with_alternatives
log_beta.report = rt.Report(
    rewrites=("log space", "differences", "polynomial"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            222000.0,
            0.61,
            0,
            worst_input={"a": 0.9999990555711703, "b": 0.9999990565396174},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            13.0,
            0.88,
            0,
            worst_input={"a": 5.721669858706373e+133, "b": 3.2696963834886254e+238},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            12.0,
            0.65,
            0,
            worst_input={"a": 13.1860075, "b": 1.4201103e-06},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            9.0,
            0.92,
            0,
            worst_input={"a": 2.996112, "b": 1.6229063},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            25.52,
            178,
            worst_input={"a": 396.12485684387195, "b": 7.814446562426374},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            7.6e+18,
            13.44,
            266,
            worst_input={"a": 3.416278431581996e-306, "b": 1.9358202229128463e-253},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            11.59,
            90,
            worst_input={"a": 3.86415, "b": 184.67513},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            1850000000.0,
            6.86,
            140,
            worst_input={"a": 5.743915e+25, "b": 1.3479373e+31},
        ),
    ),
    careful_share=0.472,
)
