# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "adaboost_update",
        (
            rt.Argument("w", axes=("i",), domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument(
                "wrong",
                axes=("i",),
                domain=rt.Domain(lo=0.0, hi=1.0, members=(0.0, 1.0)),
            ),
            rt.Argument("alpha"),
        ),
        outputs=(("i",),),
        sizes={"i": "n_i"},
    ),
    rt.Built("numpy", "boosting", "adaboost_update"),
)
def adaboost_update(w: rt.Array, wrong: rt.Array, alpha: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The sample weights after an AdaBoost stage with the vote alpha. They add up to 1.

    Arguments:
        w: shape (..., i), in [0, inf)
        wrong: shape (..., i), in {0, 1}
        alpha: shape (...), in [-inf, inf]

    Returns:
        shape (..., i), in [0, 1]
    """
    results: dict[str, object] = {}
    difference = 2.0 * wrong - 1.0
    product = alpha * difference
    mask_w = w == 0.0
    largest = arrays.largest(arrays.where(mask_w, -np.inf, product), -1)
    exp = np.exp(product - largest)
    weighted = arrays.weighted(w, exp)
    total = arrays.total(weighted, -1)
    mask = (w < 0.0).any(-1, keepdims=True)
    mask_2 = ((wrong > 1.0) | (wrong < 0.0)).any(-1, keepdims=True)
    mask_3 = 262144.0 * call.slack < np.abs(largest)
    magnitude = np.abs(exp)
    mask_4 = magnitude < call.tiny
    mask_5 = (np.abs(w) > 256.0) & mask_4
    mask_6 = mask_5.any(-1, keepdims=True)
    magnitude_2 = np.abs(total)
    mask_7 = ~(magnitude_2 < np.inf)
    mask_8 = ~mask_w
    magnitude_3 = np.abs(weighted)
    product_2 = call.tiny * 256.0
    mask_9 = magnitude_3 < product_2
    product_3 = call.tiny * 1048576.0
    mask_10 = (total == 0.0) & (product_3 < magnitude_3).any(-1, keepdims=True)
    mask_11 = (magnitude_2 < product_2) & ~(~(mask_8.any(-1, keepdims=True)) | mask_10)
    if call.want & {"value", "grad w"}:
        mask_12 = magnitude_2 < 0.00390625
    if call.want & {"grad w", "grad alpha"}:
        product_4 = cotangent * weighted
        total_2 = arrays.total(product_4, -1)
        ratio = total_2 / total
        difference_2 = cotangent - ratio
        magnitude_cotangent = np.abs(cotangent)
        mask_13 = mask_5 | (mask_8 & (magnitude_cotangent > 256.0) & mask_9)
        mask_14 = mask_13.any(-1, keepdims=True)
        magnitude_4 = np.abs(difference_2)
        mask_15 = magnitude_4 > 256.0
        mask_16 = magnitude_2 <= 4.0 * arrays.largest(magnitude_3, -1)
        product_5 = 8.0 * call.slack
        magnitude_5 = np.abs(ratio)
        product_6 = call.tiny * 65536.0
        mask_cotangent = cotangent == 0.0
        mask_17 = (total_2 == 0.0) & (product_3 < np.abs(product_4)).any(-1, keepdims=True)
        mask_18 = ~((~(mask_cotangent | mask_w)).any(-1, keepdims=True)) | mask_17
        mask_19 = (np.abs(total_2) < product_6) & ~mask_18
        mask_20 = (product_3 < magnitude_cotangent) & (difference_2 == 0.0)
        mask_21 = mask_cotangent & mask_18
        mask_22 = ~(mask_20 | mask_21)
        mask_23 = (magnitude_4 < call.tiny * 524288.0) & mask_22
    if "value" in call.want:
        ratio_2 = weighted / total
        mask_24 = mask | mask_2 | mask_3 | mask_5 | mask_6 | mask_7 | (mask_8 & mask_9 & mask_12) | ~(np.abs(ratio_2) < np.inf) | mask_11
        results["value"] = arrays.void(ratio_2, mask_24)
    if "grad w" in call.want:
        product_7 = exp * difference_2
        ratio_3 = product_7 / total
        mask_25 = mask | mask_2 | mask_3 | mask_6 | mask_7 | mask_14 | (mask_4 & mask_15) | mask_11 | (mask_16 & (product_5 * magnitude_4 < magnitude_5)) | mask_19 | ~(np.abs(ratio_3) < np.inf) | mask_23 | (mask_12 & (np.abs(product_7) < product_2) & mask_22)
        results["grad w"] = arrays.void(ratio_3, mask_25)
    if "grad alpha" in call.want:
        product_8 = w * difference
        product_9 = product_8 * exp
        product_10 = product_9 * difference_2
        ratio_4 = product_10 / total
        total_3 = arrays.total(ratio_4, -1)
        magnitude_6 = np.abs(total_3)
        mask_26 = product_5 * magnitude_6 < arrays.total(np.abs(ratio_4), -1)
        mask_27 = difference == 0.0
        mask_28 = ~(mask_w | mask_27)
        magnitude_7 = np.abs(product_8)
        mask_29 = mask_28 & (magnitude_7 < call.tiny) & (magnitude > 256.0)
        mask_30 = mask_16 & (16.0 * call.slack * magnitude_4 < magnitude_5)
        mask_31 = (np.abs(product_10) < product_6) & ~(mask_w | mask_27 | mask_20 | mask_21)
        mask_32 = mask_29 | ((magnitude_7 > 256.0) & mask_4) | (mask_28 & (np.abs(product_9) < product_2) & mask_15) | mask_30 | mask_23 | mask_31
        mask_33 = mask | mask_2 | mask_3 | mask_6 | mask_7 | mask_14 | mask_11 | mask_19 | ~(magnitude_6 < np.inf) | (mask_16 & mask_26) | mask_32.any(-1, keepdims=True)
        results["grad alpha"] = arrays.void(total_3, mask_33)
    return results


@adaboost_update.tries_first(minds_underflow=True)
def _(w: rt.Array, wrong: rt.Array, alpha: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = 2.0 * wrong - 1.0
    product = alpha * difference
    largest = arrays.largest(arrays.where(w == 0.0, -np.inf, product), -1)
    exp = np.exp(product - largest)
    product_2 = w * exp
    total = arrays.total(product_2, -1)
    arrays.expect_at_least(w, 0.0)
    arrays.expect_at_most(wrong, 1.0)
    arrays.expect_at_least(wrong, 0.0)
    arrays.expect_at_most(np.abs(largest), 262144.0)
    arrays.expect_at_least(exp, call.tiny)
    arrays.expect_finite(exp, sign=1)
    if call.want & {"grad w", "grad alpha"}:
        ratio = arrays.total(cotangent * product_2, -1) / total
        difference_2 = cotangent - ratio
        mask = total <= 4.0 * arrays.largest(np.abs(product_2), -1)
        product_3 = 8.0 * call.slack
        magnitude = np.abs(difference_2)
        magnitude_2 = np.abs(ratio)
    if "value" in call.want:
        results["value"] = product_2 / total
    if "grad w" in call.want:
        checked = arrays.void(exp * difference_2 / total, mask & (product_3 * magnitude < magnitude_2))
        results["grad w"] = checked
    if "grad alpha" in call.want:
        ratio_2 = w * difference * exp * difference_2 / total
        total_2 = arrays.total(ratio_2, -1)
        mask_2 = (16.0 * call.slack * magnitude < magnitude_2).any(-1, keepdims=True)
        mask_3 = product_3 * np.abs(total_2) < arrays.total(np.abs(ratio_2), -1)
        results["grad alpha"] = arrays.void(total_2, (mask & mask_2) | (mask & mask_3))
    return results
