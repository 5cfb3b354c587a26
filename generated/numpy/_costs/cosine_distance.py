# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "cosine_distance",
        (rt.Argument("a", axes=("k",)), rt.Argument("b", axes=("k",))),
        sizes={"k": "n_k"},
    ),
    rt.Built("numpy", "costs", "cosine_distance"),
)
def cosine_distance(a: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """1 less the cosine of the angle between two vectors.

    Arguments:
        a: shape (..., k), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, 2]
    """
    results: dict[str, object] = {}
    product = a * b
    total = arrays.total(product, -1)
    square_b = np.square(b)
    total_2 = arrays.total(square_b, -1)
    sqrt = np.sqrt(total_2)
    square_a = np.square(a)
    total_3 = arrays.total(square_a, -1)
    sqrt_2 = np.sqrt(total_3)
    product_2 = sqrt * sqrt_2
    magnitude = np.abs(product_2)
    mask = sqrt_2 == 0.0
    mask_2 = sqrt == 0.0
    mask_3 = (magnitude < call.tiny) & ~(mask | mask_2)
    mask_4 = ~(magnitude < np.inf)
    mask_5 = np.abs(total) < call.tiny
    product_3 = call.tiny * 1048576.0
    mask_6 = (total == 0.0) & (product_3 < np.abs(product)).any(-1, keepdims=True)
    mask_b = b == 0.0
    mask_a = a == 0.0
    mask_7 = ~(mask_6 | ~((~(mask_b | mask_a)).any(-1, keepdims=True)))
    magnitude_2 = np.abs(total_2)
    mask_8 = magnitude_2 < call.tiny
    mask_9 = ~((~mask_b).any(-1, keepdims=True))
    magnitude_3 = np.abs(square_b)
    mask_10 = (total_2 == 0.0) & (product_3 < magnitude_3).any(-1, keepdims=True)
    mask_11 = ~(mask_9 | mask_10)
    mask_12 = mask_8 & mask_11
    magnitude_4 = np.abs(total_3)
    mask_13 = magnitude_4 < call.tiny
    mask_14 = ~((~mask_a).any(-1, keepdims=True))
    magnitude_5 = np.abs(square_a)
    mask_15 = (total_3 == 0.0) & (product_3 < magnitude_5).any(-1, keepdims=True)
    mask_16 = ~(mask_14 | mask_15)
    mask_17 = mask_13 & mask_16
    product_4 = 8.0 * call.slack
    if call.want & {"grad a", "grad b"}:
        mask_18 = np.abs(sqrt_2) > 256.0
        product_5 = call.tiny * 256.0
        product_6 = call.tiny * 65536.0
        mask_19 = np.abs(sqrt) > 256.0
        product_7 = call.tiny * 524288.0
        mask_20 = (magnitude_4 <= 4.0 * arrays.largest(magnitude_5, -1)) | (magnitude_2 <= 4.0 * arrays.largest(magnitude_3, -1))
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        ratio = total / product_2
        difference = 1.0 - ratio
        magnitude_6 = np.abs(difference)
        mask_21 = mask_3 | mask_4 | (mask_5 & (magnitude < 0.00390625) & mask_7) | mask_12 | mask_17 | ~(magnitude_6 < np.inf) | (product_4 * magnitude_6 < np.abs(ratio))
        results["value"] = arrays.void(difference, mask_21)
    if "grad a" in call.want:
        mask_22 = total_3 > 0.0
        product_8 = total_3 * sqrt
        product_9 = product_8 * sqrt_2
        ratio_2 = total / product_9
        ratio_3 = b / product_2
        difference_2 = arrays.where(mask_22, ratio_2 * a, 0.0) - ratio_3
        mask_23 = mask_18 & (np.abs(product_8) < product_5) & ~(mask_2 | mask_14 | mask_15)
        magnitude_7 = np.abs(product_9)
        mask_24 = (magnitude_7 < product_6) & ~(mask | mask_2 | mask_14 | mask_15)
        mask_25 = mask_23 | mask_12 | ~(magnitude_7 < np.inf) | mask_24 | (mask_5 & mask_7 & (magnitude_7 < 0.00390625)) | (mask_13 & mask_19 & mask_16) | (mask_7 & (np.abs(ratio_2) < product_7))
        magnitude_8 = np.abs(difference_2)
        mask_26 = mask_3 | mask_4 | mask_12 | mask_17 | (mask_22 & mask_25) | ~(magnitude_8 < np.inf) | (mask_20 & (product_4 * magnitude_8 < np.abs(ratio_3)))
        cleared = arrays.cleared(arrays.void(cotangent * difference_2, mask_26), mask_cotangent)
        results["grad a"] = cleared
    if "grad b" in call.want:
        mask_27 = total_2 > 0.0
        product_10 = total_2 * sqrt
        product_11 = product_10 * sqrt_2
        ratio_4 = total / product_11
        ratio_5 = a / product_2
        difference_3 = arrays.where(mask_27, ratio_4 * b, 0.0) - ratio_5
        magnitude_9 = np.abs(product_11)
        mask_28 = ~(mask | mask_9 | mask_2 | mask_10) & (magnitude_9 < product_6)
        mask_29 = mask_18 & (np.abs(product_10) < product_5) & ~(mask_9 | mask_2 | mask_10)
        mask_30 = ~(magnitude_9 < np.inf) | mask_28 | (mask_8 & mask_19 & mask_11) | mask_29 | (mask_5 & mask_7 & (magnitude_9 < 0.00390625)) | mask_17 | (mask_7 & (np.abs(ratio_4) < product_7))
        magnitude_10 = np.abs(difference_3)
        mask_31 = mask_3 | mask_4 | mask_12 | mask_17 | (mask_27 & mask_30) | ~(magnitude_10 < np.inf) | (mask_20 & (product_4 * magnitude_10 < np.abs(ratio_5)))
        cleared_2 = arrays.cleared(arrays.void(cotangent * difference_3, mask_31), mask_cotangent)
        results["grad b"] = cleared_2
    return results


@cosine_distance.tries_first(minds_underflow=True)
def _(a: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    total = arrays.total(a * b, -1)
    square_b = np.square(b)
    total_2 = arrays.total(square_b, -1)
    sqrt = np.sqrt(total_2)
    square_a = np.square(a)
    total_3 = arrays.total(square_a, -1)
    sqrt_2 = np.sqrt(total_3)
    product = sqrt * sqrt_2
    product_2 = 8.0 * call.slack
    if call.want & {"grad a", "grad b"}:
        mask = (total_3 <= 4.0 * arrays.largest(np.abs(square_a), -1)) | (total_2 <= 4.0 * arrays.largest(np.abs(square_b), -1))
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        ratio = total / product
        difference = 1.0 - ratio
        checked = arrays.void(difference, product_2 * np.abs(difference) < np.abs(ratio))
        results["value"] = checked
    if "grad a" in call.want:
        chosen = arrays.where(total_3 > 0.0, total / (total_3 * sqrt * sqrt_2) * a, 0.0)
        ratio_2 = b / product
        difference_2 = chosen - ratio_2
        mask_2 = mask & (product_2 * np.abs(difference_2) < np.abs(ratio_2))
        cleared = arrays.cleared(arrays.void(cotangent * difference_2, mask_2), mask_cotangent)
        results["grad a"] = cleared
    if "grad b" in call.want:
        chosen_2 = arrays.where(total_2 > 0.0, total / (total_2 * sqrt * sqrt_2) * b, 0.0)
        ratio_3 = a / product
        difference_3 = chosen_2 - ratio_3
        mask_3 = mask & (product_2 * np.abs(difference_3) < np.abs(ratio_3))
        cleared_2 = arrays.cleared(arrays.void(cotangent * difference_3, mask_3), mask_cotangent)
        results["grad b"] = cleared_2
    return results
