# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt


def log_beta(a: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = a + b
    mask = (a < wide.constant(0)) | (b < wide.constant(0))
    if call.want & {"grad a", "grad b"}:
        polygamma = wide.polygamma(wide.plus_zero(added), 0)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        checked = wide.void(wide.lgamma(a) + wide.lgamma(b) - wide.lgamma(added), mask)
        results["value"] = checked
    if "grad a" in call.want:
        product = cotangent * (wide.polygamma(wide.plus_zero(a), 0) - polygamma)
        results["grad a"] = wide.cleared(wide.void(product, mask), mask_cotangent)
    if "grad b" in call.want:
        product_2 = cotangent * (wide.polygamma(wide.plus_zero(b), 0) - polygamma)
        results["grad b"] = wide.cleared(wide.void(product_2, mask), mask_cotangent)
    return results


def _log_beta_for_series(a: rt.Balls, b: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = a + b
    if call.want & {"grad a", "grad b"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product = cotangent * wide.polygamma(added, 0)
    if "value" in call.want:
        log = wide.log(wide.gamma(a) * wide.gamma(b) / wide.gamma(added))
        results["value"] = log
    if "grad a" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent * wide.polygamma(a, 0) - product)
        results["grad a"] = chosen
    if "grad b" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), cotangent * wide.polygamma(b, 0) - product)
        results["grad b"] = chosen_2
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
        plus_zero = wide.plus_zero(a + product_b)
        plus_zero_2 = wide.plus_zero(a + product_b * difference_2)
        plus_zero_3 = wide.plus_zero(a + product_b * added_2)
        plus_zero_4 = wide.plus_zero(a + product_b * difference_3)
        plus_zero_5 = wide.plus_zero(a + product_b * added_4)
    if call.want & {"value", "grad b"}:
        mask_3 = a < b / wide.constant(12)
        product_a = wide.constant(1, 2) * a
        plus_zero_6 = wide.plus_zero(product_a + b)
        plus_zero_7 = wide.plus_zero(b + product_a * added_4)
        plus_zero_8 = wide.plus_zero(b + product_a * added_2)
        plus_zero_9 = wide.plus_zero(b + product_a * difference_2)
        plus_zero_10 = wide.plus_zero(b + product_a * difference_3)
    if call.want & {"grad a", "grad b"}:
        polygamma = wide.polygamma(wide.plus_zero(added), 0)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        lgamma_a = wide.lgamma(a)
        lgamma_b = wide.lgamma(b)
        lgamma = wide.lgamma(added)
        ratio_3 = wide.constant(128) * wide.polygamma(plus_zero, 0) / wide.constant(225)
        ratio_4 = difference * wide.polygamma(plus_zero_2, 0) / wide.constant(900)
        ratio_5 = difference * wide.polygamma(plus_zero_3, 0) / wide.constant(900)
        ratio_6 = added_3 * wide.polygamma(plus_zero_4, 0) / wide.constant(900)
        ratio_7 = added_3 * wide.polygamma(plus_zero_5, 0) / wide.constant(900)
        product_3 = product_b * (ratio_3 + ratio_4 + ratio_5 + ratio_6 + ratio_7)
        difference_4 = lgamma_b - wide.where(mask_2, product_3, lgamma - lgamma_a)
        ratio_8 = wide.constant(128) * wide.polygamma(plus_zero_6, 0) / wide.constant(225)
        ratio_9 = added_3 * wide.polygamma(plus_zero_7, 0) / wide.constant(900)
        ratio_10 = difference * wide.polygamma(plus_zero_8, 0) / wide.constant(900)
        ratio_11 = difference * wide.polygamma(plus_zero_9, 0) / wide.constant(900)
        ratio_12 = added_3 * wide.polygamma(plus_zero_10, 0) / wide.constant(900)
        product_4 = product_a * (ratio_8 + ratio_9 + ratio_10 + ratio_11 + ratio_12)
        difference_5 = lgamma_a - wide.where(mask_3, product_4, lgamma - lgamma_b)
        best = wide.best(wide.best(lgamma_a + lgamma_b - lgamma, difference_4), difference_5)
        results["value"] = wide.void(best, mask)
    if "grad a" in call.want:
        polygamma_2 = wide.polygamma(wide.plus_zero(a), 0)
        ratio_13 = wide.constant(128) * wide.polygamma(plus_zero, 1) / wide.constant(225)
        ratio_14 = difference * wide.polygamma(plus_zero_2, 1) / wide.constant(900)
        ratio_15 = difference * wide.polygamma(plus_zero_3, 1) / wide.constant(900)
        ratio_16 = added_3 * wide.polygamma(plus_zero_5, 1) / wide.constant(900)
        ratio_17 = added_3 * wide.polygamma(plus_zero_4, 1) / wide.constant(900)
        product_5 = product_b * (ratio_13 + ratio_14 + ratio_15 + ratio_16 + ratio_17)
        best_2 = wide.best(polygamma_2 - polygamma, -wide.where(mask_2, product_5, polygamma - polygamma_2))
        cleared = wide.cleared(wide.void(cotangent * best_2, mask), mask_cotangent)
        results["grad a"] = cleared
    if "grad b" in call.want:
        polygamma_3 = wide.polygamma(wide.plus_zero(b), 0)
        ratio_18 = wide.constant(128) * wide.polygamma(plus_zero_6, 1) / wide.constant(225)
        ratio_19 = difference * wide.polygamma(plus_zero_9, 1) / wide.constant(900)
        ratio_20 = added_3 * wide.polygamma(plus_zero_10, 1) / wide.constant(900)
        ratio_21 = added_3 * wide.polygamma(plus_zero_7, 1) / wide.constant(900)
        ratio_22 = difference * wide.polygamma(plus_zero_8, 1) / wide.constant(900)
        product_6 = product_a * (ratio_18 + ratio_19 + ratio_20 + ratio_21 + ratio_22)
        best_3 = wide.best(polygamma_3 - polygamma, -wide.where(mask_3, product_6, polygamma - polygamma_3))
        cleared_2 = wide.cleared(wide.void(cotangent * best_3, mask), mask_cotangent)
        results["grad b"] = cleared_2
    return results


log_beta.for_series = _log_beta_for_series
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
