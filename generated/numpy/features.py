# Written by formgen. Change the spec and build again, rather than editing this file.
"""Features: transforms of the inputs that have nothing to learn."""

from __future__ import annotations

import numpy as np

from .. import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "threshold_feature",
        (
            rt.Argument("x", axes=("k",)),
            rt.Argument("xi", axes=("k",)),
            rt.Argument("threshold"),
            rt.Argument(
                "sign",
                domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0)),
                default=1.0,
            ),
        ),
        sizes={"k": "n_k"},
        assumptions=("Sum(xi[k]**2, (k, 0, n_k - 1)) > 0",),
    ),
    rt.Built("numpy", "features", "threshold_feature"),
)
def threshold_feature(x: rt.Array, xi: rt.Array, threshold: rt.Array, sign: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """Whether x lies strictly beyond the threshold against the direction xi (1), along it (-1), or neither (0).

    The sign multiplies the result.

    Arguments:
        x: shape (..., k), in [-inf, inf]
        xi: shape (..., k), in [-inf, inf]
        threshold: shape (...), in [-inf, inf]
        sign: shape (...), in {-1, 1}, default 1

    Assumes: Sum(xi[k]**2, (k, 0, n_k - 1)) > 0

    Returns:
        shape (...), in {-1, 0, 1}
    """
    results: dict[str, object] = {}
    square_xi = np.square(xi)
    total = arrays.total(square_xi, -1)
    mask = total > 0.0
    if call.want & {"value", "grad x", "grad xi", "grad threshold"}:
        mask_threshold = np.isnan(threshold)
        mask_sign = sign > 1.0
        mask_sign_2 = sign < -1.0
        mask_2 = ~mask
    if call.want & {"value", "grad x", "grad xi"}:
        mask_xi = np.isnan(xi)
        mask_x = np.isnan(x)
    if call.want & {"grad x", "grad xi", "grad threshold"}:
        weighted_cotangent = arrays.weighted(cotangent, call.real(0.0))
        mask_sign_3 = np.isnan(sign)
    if call.want & {"grad x", "grad xi"}:
        mask_3 = mask_sign_3 | mask_threshold | mask_sign | mask_x | mask_xi | mask_sign_2 | mask_2
        checked = arrays.void(weighted_cotangent, mask_3)
    if "value" in call.want:
        product = x * xi
        total_2 = arrays.total(product, -1)
        sqrt = np.sqrt(total)
        ratio = total_2 / sqrt
        negated = -ratio
        difference = (threshold < negated).astype(call.real) - (threshold < ratio).astype(call.real)
        magnitude = np.abs(sqrt)
        magnitude_2 = np.abs(ratio)
        mask_xi_2 = xi == 0.0
        product_2 = call.tiny * 1048576.0
        mask_4 = (total == 0.0) & (product_2 < np.abs(square_xi)).any(-1, keepdims=True)
        mask_5 = (np.abs(total) < call.tiny) & ~(~((~mask_xi_2).any(-1, keepdims=True)) | mask_4)
        mask_6 = (total_2 == 0.0) & (product_2 < np.abs(product)).any(-1, keepdims=True)
        mask_7 = mask_6 | ~((~((x == 0.0) | mask_xi_2)).any(-1, keepdims=True))
        mask_8 = ~mask_7
        mask_9 = (np.abs(total_2) < call.tiny) & (magnitude < 0.00390625) & mask_8
        magnitude_3 = np.abs(negated)
        product_3 = call.tiny * 524288.0
        chosen = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        magnitude_threshold = np.abs(threshold)
        mask_10 = chosen * np.abs(threshold - negated) < magnitude_threshold
        mask_11 = mask_threshold | mask_sign | mask_sign_2 | mask_xi.any(-1, keepdims=True) | mask_x.any(-1, keepdims=True) | mask_2 | ~(magnitude < np.inf) | ~(magnitude_2 < np.inf) | mask_5 | mask_9 | ~(magnitude_3 < np.inf) | ((magnitude_3 < product_3) & mask_8) | ((magnitude_2 < product_3) & mask_8) | (chosen * np.abs(threshold - ratio) < magnitude_threshold) | mask_10
        results["value"] = arrays.void(sign * difference, mask_11)
    if "grad x" in call.want:
        results["grad x"] = checked
    if "grad xi" in call.want:
        results["grad xi"] = checked
    if "grad threshold" in call.want:
        mask_12 = mask_sign_3 | mask_threshold | mask_sign | mask_sign_2 | mask_2
        results["grad threshold"] = arrays.void(weighted_cotangent, mask_12)
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask, call.real(0.0), call.real(1.0))
    return results


@threshold_feature.tries_first(minds_underflow=True)
def _(x: rt.Array, xi: rt.Array, threshold: rt.Array, sign: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    total = arrays.total(np.square(xi), -1)
    arrays.expect_at_least(threshold, -np.inf)
    arrays.expect_at_most(sign, 1.0)
    arrays.expect_at_least(sign, -1.0)
    arrays.never(~(total > 0.0))
    if call.want & {"value", "grad x", "grad xi"}:
        arrays.expect_at_least(xi, -np.inf)
        arrays.expect_at_least(x, -np.inf)
    if call.want & {"grad x", "grad xi", "grad threshold"}:
        weighted_cotangent = arrays.weighted(cotangent, call.real(0.0))
        arrays.expect_at_least(sign, -np.inf)
    if "value" in call.want:
        ratio = arrays.total(x * xi, -1) / np.sqrt(total)
        negated = -ratio
        difference = (threshold < negated).astype(call.real) - (threshold < ratio).astype(call.real)
        chosen = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        magnitude_threshold = np.abs(threshold)
        mask = chosen * np.abs(threshold - negated) < magnitude_threshold
        mask_2 = (chosen * np.abs(threshold - ratio) < magnitude_threshold) | mask
        arrays.expect_finite(ratio)
        arrays.expect_finite(negated)
        results["value"] = arrays.void(sign * difference, mask_2)
    if "grad x" in call.want:
        results["grad x"] = weighted_cotangent
    if "grad xi" in call.want:
        results["grad xi"] = weighted_cotangent
    if "grad threshold" in call.want:
        results["grad threshold"] = weighted_cotangent
    return results


@rt.numpy_kernel(
    rt.Signature(
        "standardize",
        (
            rt.Argument("x"),
            rt.Argument("mean"),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()")),
        ),
    ),
    rt.Built("numpy", "features", "standardize"),
)
def standardize(x: rt.Array, mean: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """x in units of a scale about a mean, such as those of the training rows.

    Arguments:
        x: shape (...), in [-inf, inf]
        mean: shape (...), in [-inf, inf]
        scale: shape (...), in (0, inf)

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_scale = scale < 0.0
    if call.want & {"value", "grad scale"}:
        difference = x - mean
    if call.want & {"grad x", "grad mean"}:
        ratio_scale = 1.0 / scale
        mask = mask_scale | np.isnan(mean) | np.isnan(x)
    if "value" in call.want:
        ratio = difference / scale
        checked = arrays.void(ratio, mask_scale | ~(np.abs(ratio) < np.inf))
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(arrays.weighted(cotangent, ratio_scale), mask)
        results["grad x"] = checked_2
    if "grad mean" in call.want:
        checked_3 = arrays.void(arrays.weighted(cotangent, -ratio_scale), mask)
        results["grad mean"] = checked_3
    if "grad scale" in call.want:
        square_scale = np.square(scale)
        negated = -(difference / square_scale)
        magnitude = np.abs(square_scale)
        mask_2 = mask_scale | ~(magnitude < np.inf) | (~(scale == 0.0) & (magnitude < call.tiny)) | ~(np.abs(negated) < np.inf)
        results["grad scale"] = arrays.void(arrays.weighted(cotangent, negated), mask_2)
    return results


@standardize.tries_first(minds_underflow=True)
def _(x: rt.Array, mean: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(scale, 0.0)
    if call.want & {"value", "grad scale"}:
        difference = x - mean
    if call.want & {"grad x", "grad mean"}:
        ratio_scale = 1.0 / scale
        arrays.expect_at_least(mean, -np.inf)
        arrays.expect_at_least(x, -np.inf)
    if "value" in call.want:
        results["value"] = difference / scale
    if "grad x" in call.want:
        results["grad x"] = arrays.weighted(cotangent, ratio_scale)
    if "grad mean" in call.want:
        results["grad mean"] = arrays.weighted(cotangent, -ratio_scale)
    if "grad scale" in call.want:
        weighted = arrays.weighted(cotangent, -(difference / np.square(scale)))
        results["grad scale"] = weighted
    return results


@rt.numpy_kernel(
    rt.Signature(
        "zscore",
        (rt.Argument("x", axes=("k",)),),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.Built("numpy", "features", "zscore"),
)
def zscore(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A vector standardized by its own mean and standard deviation.

    Arguments:
        x: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k)
    """
    results: dict[str, object] = {}
    total_x = arrays.total(x, -1)
    ratio = total_x / call.size("n_k")
    difference = x - ratio
    square = np.square(difference)
    total = arrays.total(square, -1)
    ratio_2 = total / call.size("n_k")
    sqrt = np.sqrt(ratio_2)
    product = 8.0 * call.slack
    magnitude = np.abs(difference)
    magnitude_2 = np.abs(ratio)
    magnitude_3 = np.abs(total)
    magnitude_4 = np.abs(square)
    mask = magnitude_3 <= 4.0 * arrays.largest(magnitude_4, -1)
    mask_2 = magnitude < call.tiny
    mask_3 = (x == 0.0) & (total_x == 0.0)
    product_2 = call.tiny * 1048576.0
    mask_4 = (product_2 < np.abs(x)) & (difference == 0.0)
    mask_5 = ~(mask_3 | mask_4)
    magnitude_5 = np.abs(sqrt)
    mask_6 = ~(magnitude_5 < np.inf)
    magnitude_6 = np.abs(ratio_2)
    mask_7 = (total == 0.0) & (product_2 < magnitude_4).any(-1, keepdims=True)
    mask_8 = ~(mask_5.any(-1, keepdims=True))
    mask_9 = ~(mask_7 | mask_8)
    mask_10 = (magnitude_6 < call.tiny) & mask_9
    if "value" in call.want:
        ratio_3 = difference / sqrt
        mask_11 = product * magnitude < magnitude_2
        mask_12 = (mask_11.any(-1, keepdims=True) & mask) | (mask_11 & mask) | (mask_2 & mask_5 & (magnitude_5 < 0.00390625)) | mask_6 | ~(np.abs(ratio_3) < np.inf) | mask_10
        results["value"] = arrays.void(ratio_3, mask_12)
    if "grad x" in call.want:
        ratio_4 = cotangent / sqrt
        mask_13 = ratio_2 > 0.0
        product_3 = cotangent * difference
        total_2 = arrays.total(product_3, -1)
        product_4 = total * sqrt
        ratio_5 = total_2 / product_4
        chosen = arrays.where(mask_13, -(ratio_5 * difference), 0.0)
        ratio_6 = arrays.total(-(ratio_4 + chosen), -1) / call.size("n_k")
        added = ratio_6 + ratio_4 + chosen
        mask_14 = 4096.0 * call.slack * magnitude < magnitude_2
        mask_15 = mask_14 & mask
        magnitude_7 = np.abs(total_2)
        magnitude_8 = np.abs(product_3)
        mask_16 = 16.0 * call.slack * magnitude_7 < arrays.total(magnitude_8, -1)
        mask_17 = mask & mask_16
        magnitude_9 = np.abs(product_4)
        mask_18 = ~(magnitude_9 < np.inf)
        mask_19 = ((np.abs(cotangent) > 256.0) & mask_2 & mask_5) | mask_15
        mask_20 = mask_19.any(-1, keepdims=True)
        product_5 = call.tiny * 256.0
        mask_21 = (magnitude_9 < product_5) & ~((sqrt == 0.0) | mask_7 | mask_8)
        mask_22 = (total_2 == 0.0) & (product_2 < magnitude_8).any(-1, keepdims=True)
        mask_23 = (~((cotangent == 0.0) | mask_3 | mask_4)).any(-1, keepdims=True)
        mask_24 = ~(mask_22 | ~mask_23)
        mask_25 = (magnitude_7 < product_5) & (magnitude_9 < 0.00390625) & mask_24
        magnitude_10 = np.abs(ratio_5)
        mask_26 = (magnitude_10 < call.tiny * 524288.0) & mask_24
        mask_27 = (magnitude_3 < call.tiny) & (magnitude_5 > 256.0) & mask_9
        mask_28 = mask_2 & mask_5 & (magnitude_10 > 256.0)
        mask_29 = mask_15 | mask_17 | mask_18 | mask_20 | mask_21 | mask_25 | mask_26 | mask_27 | mask_28
        mask_30 = mask_17 | mask_18 | mask_20 | mask_21 | mask_25 | mask_26 | mask_27 | (mask_15 | mask_28).any(-1, keepdims=True)
        magnitude_11 = np.abs(added)
        maximum = arrays.maximum(arrays.maximum(np.abs(ratio_4), np.abs(chosen)), np.abs(ratio_6))
        mask_31 = (mask_14.any(-1, keepdims=True) & mask) | ~(magnitude_6 < np.inf) | mask_6 | mask_10 | (mask_13 & mask_29) | (mask_13 & mask_30) | ~(magnitude_11 < np.inf) | (mask & (product * magnitude_11 < maximum))
        results["grad x"] = arrays.void(added, mask_31)
    return results


@zscore.tries_first(minds_underflow=True)
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    ratio = arrays.total(x, -1) / call.size("n_k")
    difference = x - ratio
    square = np.square(difference)
    total = arrays.total(square, -1)
    ratio_2 = total / call.size("n_k")
    sqrt = np.sqrt(ratio_2)
    product = 8.0 * call.slack
    magnitude = np.abs(difference)
    magnitude_2 = np.abs(ratio)
    mask = total <= 4.0 * arrays.largest(np.abs(square), -1)
    if "value" in call.want:
        mask_2 = product * magnitude < magnitude_2
        checked = arrays.void(difference / sqrt, (mask_2.any(-1, keepdims=True) & mask) | (mask_2 & mask))
        results["value"] = checked
    if "grad x" in call.want:
        ratio_3 = cotangent / sqrt
        mask_3 = ratio_2 > 0.0
        product_2 = cotangent * difference
        total_2 = arrays.total(product_2, -1)
        chosen = arrays.where(mask_3, -(total_2 / (total * sqrt) * difference), 0.0)
        ratio_4 = arrays.total(-(ratio_3 + chosen), -1) / call.size("n_k")
        added = ratio_4 + ratio_3 + chosen
        mask_4 = 4096.0 * call.slack * magnitude < magnitude_2
        mask_5 = mask_4.any(-1, keepdims=True) & mask
        mask_6 = 16.0 * call.slack * np.abs(total_2) < arrays.total(np.abs(product_2), -1)
        mask_7 = mask_6 & mask
        maximum = arrays.maximum(arrays.maximum(np.abs(ratio_3), np.abs(chosen)), np.abs(ratio_4))
        mask_8 = mask_5 | (mask_3 & (mask_7 | (mask_4 & mask))) | (mask_3 & (mask_5 | mask_7)) | (mask & (product * np.abs(added) < maximum))
        arrays.expect_finite(ratio_2, sign=1)
        results["grad x"] = arrays.void(added, mask_8)
    return results


standardise = standardize
standard_score = zscore
