# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of features."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def threshold_feature(x: rt.Balls, xi: rt.Balls, threshold: rt.Balls, sign: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    square_xi = xi ** 2
    total = wide.total(square_xi, -1)
    mask = total > wide.constant(0)
    if call.want & {"value", "grad x", "grad xi", "grad threshold"}:
        product = x * xi
        total_2 = wide.total(product, -1)
        sqrt = wide.sqrt(total)
        ratio = total_2 / sqrt
        negated = -ratio
        mask_2 = threshold < negated
        mask_3 = threshold < ratio
        mask_threshold = wide.isnan(threshold)
        mask_sign = sign > wide.constant(1)
        mask_sign_2 = sign < wide.constant(-1)
        mask_4 = ~mask
    if call.want & {"value", "grad x", "grad xi"}:
        mask_xi = wide.isnan(xi)
        mask_x = wide.isnan(x)
    if call.want & {"grad x", "grad xi", "grad threshold"}:
        product_cotangent = cotangent * wide.constant(0)
        mask_sign_3 = wide.isnan(sign)
        mask_5 = wide.equal(ratio, -threshold)
        mask_6 = wide.equal(ratio, threshold)
        added = wide.where(mask_3, sign, wide.constant(0)) + wide.where(mask_3, wide.constant(0), sign)
        mask_7 = mask_5 & wide.isnan(-added)
        product_2 = sign * wide.where(mask_2, wide.constant(0), wide.constant(-1))
        mask_8 = wide.isnan(product_2 - wide.where(mask_2, sign, wide.constant(0)))
        mask_9 = mask_6 & mask_8
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad xi"}:
        added_2 = wide.constant(1) + wide.of(call.index("k"))
    if "value" in call.want:
        product_3 = sign * (wide.of((mask_2) * 1.0) - wide.of((mask_3) * 1.0))
        difference = ratio - threshold
        difference_2 = negated - threshold
        mask_10 = wide.equal(wide.absolute(x), wide.of([np.inf])).any(-1, keepdims=True)
        mask_11 = wide.equal(wide.absolute(xi), wide.of([np.inf])).any(-1, keepdims=True)
        mask_12 = wide.equal(wide.absolute(square_xi), wide.of([np.inf])).any(-1, keepdims=True)
        mask_13 = wide.equal(wide.absolute(product), wide.of([np.inf])).any(-1, keepdims=True)
        mask_14 = wide.equal(wide.absolute(threshold), wide.of([np.inf])) | mask_10 | mask_11 | wide.equal(wide.absolute(total_2), wide.of([np.inf])) | mask_12 | wide.equal(wide.absolute(total), wide.of([np.inf])) | mask_13 | wide.equal(wide.absolute(sqrt), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_15 = mask_threshold | mask_sign | mask_sign_2 | mask_xi.any(-1, keepdims=True) | mask_x.any(-1, keepdims=True) | mask_4 | wide.is_unsure(difference) | wide.isnan(difference) | wide.isnan(difference_2) | (wide.equal(difference, wide.constant(0)) & mask_14) | wide.is_unsure(difference_2) | (mask_14 & wide.equal(difference_2, wide.constant(0)))
        results["value"] = wide.void(product_3, mask_15)
    if "grad x" in call.want:
        product_4 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * wide.total(wide.absolute(xi * added_2), -1)
        mask_16 = mask_5 & mask_6 & ~wide.equal(product_4 / sqrt, wide.constant(0))
        mask_17 = mask_sign_3 | mask_threshold | mask_sign | mask_x | mask_xi | mask_sign_2 | mask_4 | mask_16 | mask_7 | mask_9
        cleared = wide.cleared(wide.void(product_cotangent, mask_17), mask_cotangent)
        results["grad x"] = cleared
    if "grad xi" in call.want:
        total_3 = wide.total(wide.absolute(wide.constant(2) * xi * added_2), -1)
        chosen = wide.where(mask, wide.constant(1, 2) / sqrt, wide.constant(0))
        difference_3 = wide.total(wide.absolute(x * added_2), -1) / sqrt - total_2 * total_3 * chosen / total
        product_5 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * difference_3
        mask_18 = wide.equal(product_5, wide.constant(0))
        mask_19 = mask_sign_3 | mask_threshold | mask_sign | mask_x | mask_xi | mask_sign_2 | mask_4 | mask_7 | mask_9 | (mask_5 & mask_18) | (mask_6 & mask_18) | (mask_5 & mask_6 & ~mask_18)
        cleared_2 = wide.cleared(wide.void(product_cotangent, mask_19), mask_cotangent)
        results["grad xi"] = cleared_2
    if "grad threshold" in call.want:
        mask_20 = mask_sign_3 | mask_threshold | mask_sign | mask_sign_2 | mask_4 | (mask_5 & mask_6) | mask_7 | mask_9
        cleared_3 = wide.cleared(wide.void(product_cotangent, mask_20), mask_cotangent)
        results["grad threshold"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = wide.where(mask, wide.constant(0), wide.constant(1))
    results["required"] = mask
    return results


def _threshold_feature_for_series(x: rt.Balls, xi: rt.Balls, threshold: rt.Balls, sign: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    total = wide.total(xi ** 2, -1)
    if "value" in call.want:
        ratio = wide.total(x * xi, -1) / wide.sqrt(total)
        difference = wide.of((threshold < -ratio) * 1.0) - wide.of((threshold < ratio) * 1.0)
        results["value"] = sign * difference
    if "grad x" in call.want:
        results["grad x"] = wide.constant(0)
    if "grad xi" in call.want:
        results["grad xi"] = wide.constant(0)
    if "grad threshold" in call.want:
        results["grad threshold"] = wide.constant(0)
    results["admitted"] = ~(total < wide.constant(0))
    return results


def _threshold_feature_with_alternatives(x: rt.Balls, xi: rt.Balls, threshold: rt.Balls, sign: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    square_xi = xi ** 2
    total = wide.total(square_xi, -1)
    mask = total > wide.constant(0)
    if call.want & {"value", "grad x", "grad xi", "grad threshold"}:
        product = x * xi
        total_2 = wide.total(product, -1)
        sqrt = wide.sqrt(total)
        ratio = total_2 / sqrt
        negated = -ratio
        mask_2 = threshold < negated
        mask_3 = threshold < ratio
        mask_threshold = wide.isnan(threshold)
        mask_sign = sign > wide.constant(1)
        mask_sign_2 = sign < wide.constant(-1)
        mask_4 = ~mask
    if call.want & {"value", "grad x", "grad xi"}:
        mask_xi = wide.isnan(xi)
        mask_x = wide.isnan(x)
    if call.want & {"grad x", "grad xi", "grad threshold"}:
        product_cotangent = cotangent * wide.constant(0)
        mask_sign_3 = wide.isnan(sign)
        mask_5 = wide.equal(ratio, -threshold)
        mask_6 = wide.equal(ratio, threshold)
        added = wide.where(mask_3, sign, wide.constant(0)) + wide.where(mask_3, wide.constant(0), sign)
        mask_7 = mask_5 & wide.isnan(-added)
        product_2 = sign * wide.where(mask_2, wide.constant(0), wide.constant(-1))
        mask_8 = wide.isnan(product_2 - wide.where(mask_2, sign, wide.constant(0)))
        mask_9 = mask_6 & mask_8
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad x", "grad xi"}:
        added_2 = wide.constant(1) + wide.of(call.index("k"))
    if "value" in call.want:
        product_3 = sign * (wide.of((mask_2) * 1.0) - wide.of((mask_3) * 1.0))
        difference = ratio - threshold
        difference_2 = negated - threshold
        mask_10 = wide.equal(wide.absolute(x), wide.of([np.inf])).any(-1, keepdims=True)
        mask_11 = wide.equal(wide.absolute(xi), wide.of([np.inf])).any(-1, keepdims=True)
        mask_12 = wide.equal(wide.absolute(square_xi), wide.of([np.inf])).any(-1, keepdims=True)
        mask_13 = wide.equal(wide.absolute(product), wide.of([np.inf])).any(-1, keepdims=True)
        mask_14 = wide.equal(wide.absolute(threshold), wide.of([np.inf])) | mask_10 | mask_11 | wide.equal(wide.absolute(total_2), wide.of([np.inf])) | mask_12 | wide.equal(wide.absolute(total), wide.of([np.inf])) | mask_13 | wide.equal(wide.absolute(sqrt), wide.of([np.inf])) | wide.equal(wide.absolute(ratio), wide.of([np.inf]))
        mask_15 = mask_threshold | mask_sign | mask_sign_2 | mask_xi.any(-1, keepdims=True) | mask_x.any(-1, keepdims=True) | mask_4 | wide.is_unsure(difference) | wide.isnan(difference) | wide.isnan(difference_2) | (wide.equal(difference, wide.constant(0)) & mask_14) | wide.is_unsure(difference_2) | (mask_14 & wide.equal(difference_2, wide.constant(0)))
        results["value"] = wide.void(product_3, mask_15)
    if "grad x" in call.want:
        ratio_2 = wide.total(wide.absolute(xi * added_2), -1) / (wide.pi() * sqrt)
        mask_16 = mask_sign_3 | mask_threshold | mask_sign | mask_x | mask_xi | mask_sign_2 | mask_4 | (mask_5 & mask_6 & ~wide.equal(ratio_2, wide.constant(0))) | mask_7 | mask_9
        cleared = wide.cleared(wide.void(product_cotangent, mask_16), mask_cotangent)
        results["grad x"] = cleared
    if "grad xi" in call.want:
        total_3 = wide.total(wide.absolute(wide.constant(2) * xi * added_2), -1)
        chosen = wide.where(mask, wide.constant(1, 2) / sqrt, wide.constant(0))
        difference_3 = wide.total(wide.absolute(x * added_2), -1) / sqrt - total_2 * total_3 * chosen / total
        mask_17 = wide.equal(difference_3 / wide.pi(), wide.constant(0))
        mask_18 = mask_sign_3 | mask_threshold | mask_sign | mask_x | mask_xi | mask_sign_2 | mask_4 | mask_7 | (mask_6 & mask_17) | mask_9 | (mask_5 & mask_17) | (mask_5 & mask_6 & ~mask_17)
        cleared_2 = wide.cleared(wide.void(product_cotangent, mask_18), mask_cotangent)
        results["grad xi"] = cleared_2
    if "grad threshold" in call.want:
        mask_19 = mask_sign_3 | mask_threshold | mask_sign | mask_sign_2 | mask_4 | (mask_5 & mask_6) | mask_7 | mask_9
        cleared_3 = wide.cleared(wide.void(product_cotangent, mask_19), mask_cotangent)
        results["grad threshold"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = wide.where(mask, wide.constant(0), wide.constant(1))
    results["required"] = mask
    return results


threshold_feature.for_series = _threshold_feature_for_series
threshold_feature.with_alternatives = _threshold_feature_with_alternatives
threshold_feature.report = rt.Report(
    rewrites=("hypot",),
    accuracy=(
        rt.Accuracy("value", "float64", 1805, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 1805, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 1056, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            452,
            4.61e+18,
            5.76,
            42,
            worst_input={
                "x": [3.5002209873027595e+275, -1.660142863867699e-07, 4.089337135752966e+249],
                "xi": [1.0390612708403654e-219, -1.3818022906641804e+170, 8.047312990055639e+135],
                "threshold": -7.712215598913619e-267,
                "sign": 1.0,
            },
        ),
        rt.Accuracy("gradient", "float64", 452, 0.0, 0.0, 0),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1070000000.0,
            1.82,
            16,
            worst_input={
                "x": [-1.3062622e-15, 1.451886e-06, -4.5515163e+36],
                "xi": [-1627511200.0, 1.2364259e+31, -2.2751208e-10],
                "threshold": -3.124557e-36,
                "sign": -1.0,
                "repeats along n_k": [1, 5, 6],
            },
        ),
        rt.Accuracy("gradient", "float32", 264, 0.0, 0.0, 0),
    ),
)
