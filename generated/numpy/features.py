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
        product = x * xi
        total_2 = arrays.total(product, -1)
        sqrt = np.sqrt(total)
        ratio = total_2 / sqrt
        negated = -ratio
        mask_2 = threshold < negated
        mask_3 = threshold < ratio
        mask_threshold = np.isnan(threshold)
        mask_sign = sign > 1.0
        mask_sign_2 = sign < -1.0
        mask_4 = ~mask
    if call.want & {"value", "grad x", "grad xi"}:
        mask_xi = np.isnan(xi)
        mask_x = np.isnan(x)
    if call.want & {"grad x", "grad xi", "grad threshold"}:
        product_cotangent = cotangent * 0.0
        mask_sign_3 = np.isnan(sign)
        mask_5 = ratio == -threshold
        mask_6 = ratio == threshold
        added = arrays.where(mask_3, sign, 0.0) + arrays.where(mask_3, 0.0, sign)
        mask_7 = mask_5 & np.isnan(-added)
        product_2 = sign * arrays.where(mask_2, call.real(0.0), call.real(-1.0))
        mask_8 = mask_6 & np.isnan(product_2 - arrays.where(mask_2, sign, 0.0))
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad xi"}:
        added_2 = 1.0 + call.index("k")
    if "value" in call.want:
        product_3 = sign * (mask_2.astype(call.real) - mask_3.astype(call.real))
        magnitude = np.abs(sqrt)
        magnitude_2 = np.abs(ratio)
        mask_xi_2 = xi == 0.0
        product_4 = call.tiny * 1048576.0
        mask_9 = (total == 0.0) & (product_4 < np.abs(square_xi)).any(-1, keepdims=True)
        mask_10 = (np.abs(total) < call.tiny) & ~(~((~mask_xi_2).any(-1, keepdims=True)) | mask_9)
        magnitude_3 = np.abs(product)
        mask_11 = (total_2 == 0.0) & (product_4 < magnitude_3).any(-1, keepdims=True)
        mask_12 = mask_11 | ~((~((x == 0.0) | mask_xi_2)).any(-1, keepdims=True))
        mask_13 = ~mask_12
        mask_14 = (np.abs(total_2) < call.tiny) & (magnitude < 0.00390625) & mask_13
        magnitude_4 = np.abs(negated)
        product_5 = call.tiny * 524288.0
        product_6 = arrays.total(square_xi + call.tiny + square_xi, -1) * np.abs(0.5 / np.add(sqrt, 0.0))
        added_3 = arrays.total(magnitude_3 + call.tiny + magnitude_3, -1) + (product_6 + sqrt + call.tiny) * magnitude_2
        added_4 = added_3 / sqrt + magnitude_2 + call.tiny
        chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        product_7 = 4.0 * chosen
        mask_15 = mask_threshold | mask_sign | mask_sign_2 | mask_xi.any(-1, keepdims=True) | mask_x.any(-1, keepdims=True) | mask_4 | np.isnan(ratio) | ~(magnitude < np.inf) | np.isnan(negated) | ~(magnitude_2 < np.inf) | mask_10 | mask_14 | ~(magnitude_4 < np.inf) | ((magnitude_4 < product_5) & mask_13) | ((magnitude_2 < product_5) & mask_13) | ~(added_4 <= np.abs(threshold - negated) / product_7) | ~(added_4 <= np.abs(threshold - ratio) / product_7)
        results["value"] = arrays.void(product_3, mask_15)
    if "grad x" in call.want:
        product_8 = 0.3183098861837907 * arrays.total(np.abs(xi * added_2), -1)
        mask_16 = mask_sign_3 | mask_threshold | mask_sign | mask_x | mask_xi | mask_sign_2 | mask_4 | (mask_5 & mask_6 & ~(product_8 / sqrt == 0.0)) | mask_7 | mask_8
        cleared = arrays.cleared(arrays.void(product_cotangent, mask_16), mask_cotangent)
        results["grad x"] = cleared
    if "grad xi" in call.want:
        product_9 = total_2 * arrays.total(np.abs(2.0 * xi * added_2), -1) * arrays.where(mask, 0.5 / sqrt, 0.0)
        difference = arrays.total(np.abs(x * added_2), -1) / sqrt - product_9 / total
        mask_17 = 0.3183098861837907 * difference == 0.0
        mask_18 = mask_sign_3 | mask_threshold | mask_sign | mask_x | mask_xi | mask_sign_2 | mask_4 | mask_7 | mask_8 | (mask_5 & mask_17) | (mask_6 & mask_17) | (mask_5 & mask_6 & ~mask_17)
        cleared_2 = arrays.cleared(arrays.void(product_cotangent, mask_18), mask_cotangent)
        results["grad xi"] = cleared_2
    if "grad threshold" in call.want:
        mask_19 = mask_sign_3 | mask_threshold | mask_sign | mask_sign_2 | mask_4 | (mask_5 & mask_6) | mask_7 | mask_8
        cleared_3 = arrays.cleared(arrays.void(product_cotangent, mask_19), mask_cotangent)
        results["grad threshold"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask, call.real(0.0), call.real(1.0))
    return results


@threshold_feature.tries_first(minds_underflow=True)
def _(x: rt.Array, xi: rt.Array, threshold: rt.Array, sign: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    product = x * xi
    square_xi = np.square(xi)
    total = arrays.total(square_xi, -1)
    sqrt = np.sqrt(total)
    ratio = arrays.total(product, -1) / sqrt
    arrays.expect_at_least(threshold, -np.inf)
    arrays.expect_at_most(sign, 1.0)
    arrays.expect_at_least(sign, -1.0)
    arrays.never(~(total > 0.0))
    if call.want & {"value", "grad x", "grad xi"}:
        arrays.expect_at_least(xi, -np.inf)
        arrays.expect_at_least(x, -np.inf)
    if call.want & {"grad x", "grad xi", "grad threshold"}:
        cleared = arrays.cleared(cotangent * 0.0, cotangent == 0.0)
        arrays.expect_at_least(sign, -np.inf)
        arrays.never(ratio == -threshold)
        arrays.never(ratio == threshold)
    if "value" in call.want:
        negated = -ratio
        difference = (threshold < negated).astype(call.real) - (threshold < ratio).astype(call.real)
        magnitude = np.abs(product)
        product_2 = arrays.total(square_xi + call.tiny + square_xi, -1) * np.abs(0.5 / sqrt)
        magnitude_2 = np.abs(ratio)
        added = arrays.total(magnitude + call.tiny + magnitude, -1) + (product_2 + sqrt + call.tiny) * magnitude_2
        added_2 = added / sqrt + magnitude_2 + call.tiny
        chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        product_3 = 4.0 * chosen
        mask = ~(added_2 <= np.abs(threshold - ratio) / product_3) | ~(added_2 <= np.abs(threshold - negated) / product_3)
        arrays.expect_finite(ratio)
        arrays.expect_finite(negated)
        results["value"] = arrays.void(sign * difference, mask)
    if "grad x" in call.want:
        results["grad x"] = cleared
    if "grad xi" in call.want:
        results["grad xi"] = cleared
    if "grad threshold" in call.want:
        results["grad threshold"] = cleared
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
    if call.want & {"value", "grad x", "grad mean"}:
        plus_zero_scale = np.add(scale, 0.0)
    if call.want & {"grad x", "grad mean", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad scale"}:
        difference = x - mean
    if call.want & {"grad x", "grad mean"}:
        ratio = 1.0 / plus_zero_scale
        mask = mask_scale | np.isnan(mean) | np.isnan(x)
    if "value" in call.want:
        ratio_2 = difference / plus_zero_scale
        checked = arrays.void(ratio_2, mask_scale | ~(np.abs(ratio_2) < np.inf))
        results["value"] = checked
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * ratio, mask), mask_cotangent)
        results["grad x"] = cleared
    if "grad mean" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * -ratio, mask), mask_cotangent)
        results["grad mean"] = cleared_2
    if "grad scale" in call.want:
        square_scale = np.square(scale)
        negated = -(difference / square_scale)
        magnitude = np.abs(square_scale)
        mask_2 = mask_scale | ~(magnitude < np.inf) | (~(scale == 0.0) & (magnitude < call.tiny)) | ~(np.abs(negated) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * negated, mask_2), mask_cotangent)
        results["grad scale"] = cleared_3
    return results


@standardize.tries_first(minds_underflow=True)
def _(x: rt.Array, mean: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(scale, 0.0)
    if call.want & {"grad x", "grad mean", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad scale"}:
        difference = x - mean
    if call.want & {"grad x", "grad mean"}:
        ratio_scale = 1.0 / scale
        arrays.expect_at_least(mean, -np.inf)
        arrays.expect_at_least(x, -np.inf)
    if "value" in call.want:
        results["value"] = difference / scale
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * ratio_scale, mask_cotangent)
    if "grad mean" in call.want:
        results["grad mean"] = arrays.cleared(cotangent * -ratio_scale, mask_cotangent)
    if "grad scale" in call.want:
        cleared = arrays.cleared(cotangent * -(difference / np.square(scale)), mask_cotangent)
        results["grad scale"] = cleared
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
    mask_8 = ~(mask_7 | ~(mask_5.any(-1, keepdims=True)))
    mask_9 = (magnitude_6 < call.tiny) & mask_8
    if "value" in call.want:
        ratio_3 = difference / sqrt
        mask_10 = product * magnitude < magnitude_2
        mask_11 = (mask_10.any(-1, keepdims=True) & mask) | (mask_10 & mask) | (mask_2 & mask_5 & (magnitude_5 < 0.00390625)) | mask_6 | ~(np.abs(ratio_3) < np.inf) | mask_9
        results["value"] = arrays.void(ratio_3, mask_11)
    if "grad x" in call.want:
        product_3 = cotangent * difference
        total_2 = arrays.total(product_3, -1)
        product_4 = 2.0 * total_2
        mask_12 = ratio_2 > 0.0
        chosen = arrays.where(mask_12, 0.5 / sqrt, 0.0)
        product_5 = product_4 * chosen
        ratio_4 = product_5 / total
        product_6 = ratio_4 * difference
        ratio_5 = cotangent / sqrt
        ratio_6 = arrays.total(product_6 - ratio_5, -1) / call.size("n_k")
        difference_2 = ratio_6 + ratio_5 - product_6
        mask_13 = 16.0 * call.slack * magnitude < magnitude_2
        mask_14 = mask_13 & mask
        product_7 = 64.0 * call.slack
        magnitude_7 = np.abs(product_3)
        mask_15 = product_7 * np.abs(total_2) < arrays.total(magnitude_7, -1)
        mask_16 = ((np.abs(cotangent) > 256.0) & mask_2 & mask_5) | mask_14
        magnitude_8 = np.abs(chosen)
        product_8 = call.tiny * 524288.0
        mask_17 = (total_2 == 0.0) & (product_2 < magnitude_7).any(-1, keepdims=True)
        mask_cotangent = cotangent == 0.0
        mask_18 = (~(mask_cotangent | mask_3 | mask_4)).any(-1, keepdims=True)
        mask_19 = ~mask_18
        mask_20 = (np.abs(product_4) < call.tiny * 512.0) & (magnitude_8 > 256.0) & ~(mask_17 | mask_19)
        mask_21 = ~(mask_17 | ~mask_12 | mask_19)
        magnitude_9 = np.abs(ratio_4)
        mask_22 = mask_2 & mask_5 & (magnitude_9 > 256.0)
        magnitude_10 = np.abs(difference_2)
        magnitude_11 = np.abs(ratio_5)
        maximum = arrays.maximum(arrays.maximum(magnitude_11, np.abs(product_6)), np.abs(ratio_6))
        mask_23 = product_7 * (magnitude_11 + magnitude_10) < maximum
        mask_24 = 0.4 * call.size("n_k") < arrays.total(mask_23.astype(call.real), -1)
        mask_25 = ~(magnitude_3 < np.inf) | (mask_13.any(-1, keepdims=True) & mask) | mask_14 | (mask_15 & mask) | ~(magnitude_6 < np.inf) | mask_6 | (mask_12 & mask_6) | mask_16.any(-1, keepdims=True) | mask_9 | (mask_12 & (magnitude_8 < product_8)) | mask_20 | ((magnitude_3 < call.tiny) & mask_8) | (mask_21 & (np.abs(product_5) < call.tiny * 131072.0)) | (mask_21 & (magnitude_9 < product_8)) | mask_22 | (mask_14 | mask_22).any(-1, keepdims=True) | ~(magnitude_10 < np.inf) | (mask & (product * magnitude_10 < maximum)) | (mask_23 & mask_24)
        cleared = arrays.cleared(arrays.void(difference_2, mask_25), ~((~mask_cotangent).any(-1, keepdims=True)))
        results["grad x"] = cleared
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
        product_2 = cotangent * difference
        total_2 = arrays.total(product_2, -1)
        product_3 = 2.0 * total_2 * arrays.where(ratio_2 > 0.0, 0.5 / sqrt, 0.0)
        product_4 = product_3 / total * difference
        ratio_3 = cotangent / sqrt
        ratio_4 = arrays.total(product_4 - ratio_3, -1) / call.size("n_k")
        difference_2 = ratio_4 + ratio_3 - product_4
        mask_3 = 16.0 * call.slack * magnitude < magnitude_2
        product_5 = 64.0 * call.slack
        mask_4 = product_5 * np.abs(total_2) < arrays.total(np.abs(product_2), -1)
        magnitude_3 = np.abs(difference_2)
        magnitude_4 = np.abs(ratio_3)
        maximum = arrays.maximum(arrays.maximum(magnitude_4, np.abs(product_4)), np.abs(ratio_4))
        mask_5 = product_5 * (magnitude_4 + magnitude_3) < maximum
        mask_6 = 0.4 * call.size("n_k") < arrays.total(mask_5.astype(call.real), -1)
        mask_7 = (mask_3 & mask) | (mask_4 & mask) | (mask_3.any(-1, keepdims=True) & mask) | (mask & (product * magnitude_3 < maximum)) | (mask_5 & mask_6)
        cleared = arrays.cleared(arrays.void(difference_2, mask_7), ~((~(cotangent == 0.0)).any(-1, keepdims=True)))
        arrays.expect_finite(ratio_2, sign=1)
        results["grad x"] = cleared
    return results


standardise = standardize
standard_score = zscore
