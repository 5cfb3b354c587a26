# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "samme_update",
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
    rt.Built("numpy", "boosting", "samme_update"),
)
def samme_update(w: rt.Array, wrong: rt.Array, alpha: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The sample weights after a SAMME stage with the vote alpha. They add up to 1.

    Arguments:
        w: shape (..., i), in [0, inf)
        wrong: shape (..., i), in {0, 1}
        alpha: shape (...), in [-inf, inf]

    Returns:
        shape (..., i), in [0, 1]
    """
    results: dict[str, object] = {}
    product = alpha * wrong
    mask_w = w == 0.0
    largest = arrays.largest(arrays.where(mask_w, -np.inf, product), -1)
    exp = np.exp(product - largest)
    weighted = arrays.weighted(w, exp)
    total = arrays.total(weighted, -1)
    plus_zero = np.add(total, 0.0)
    mask = (w < 0.0).any(-1, keepdims=True)
    mask_2 = ((wrong > 1.0) | (wrong < 0.0)).any(-1, keepdims=True)
    mask_3 = 262144.0 * call.slack < np.abs(largest)
    magnitude = np.abs(exp)
    mask_4 = magnitude < call.tiny
    mask_5 = (np.abs(w) > 256.0) & mask_4
    mask_6 = mask_5.any(-1, keepdims=True)
    magnitude_2 = np.abs(plus_zero)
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
        ratio = total_2 / plus_zero
        difference = cotangent - ratio
        magnitude_cotangent = np.abs(cotangent)
        mask_13 = mask_5 | (mask_8 & (magnitude_cotangent > 256.0) & mask_9)
        mask_14 = mask_13.any(-1, keepdims=True)
        magnitude_4 = np.abs(difference)
        mask_15 = magnitude_4 > 256.0
        product_5 = call.tiny * 65536.0
        mask_cotangent = cotangent == 0.0
        mask_16 = (total_2 == 0.0) & (product_3 < np.abs(product_4)).any(-1, keepdims=True)
        mask_17 = ~((~(mask_cotangent | mask_w)).any(-1, keepdims=True)) | mask_16
        mask_18 = (np.abs(total_2) < product_5) & ~mask_17
        mask_19 = np.abs(total) <= 4.0 * arrays.largest(magnitude_3, -1)
        magnitude_5 = np.abs(ratio)
        mask_20 = (product_3 < magnitude_cotangent) & (difference == 0.0)
        mask_21 = mask_cotangent & mask_17
        mask_22 = ~(mask_20 | mask_21)
        mask_23 = (magnitude_4 < call.tiny * 524288.0) & mask_22
        mask_24 = ~((~mask_cotangent).any(-1, keepdims=True))
    if "value" in call.want:
        ratio_2 = weighted / plus_zero
        mask_25 = mask | mask_2 | mask_3 | mask_5 | mask_6 | mask_7 | (mask_8 & mask_9 & mask_12) | ~(np.abs(ratio_2) < np.inf) | mask_11
        results["value"] = arrays.void(ratio_2, mask_25)
    if "grad w" in call.want:
        product_6 = exp * difference
        ratio_3 = product_6 / plus_zero
        mask_26 = mask | mask_2 | mask_3 | mask_6 | mask_14 | mask_7 | mask_11 | (mask_4 & mask_15) | mask_18 | (mask_19 & (8.0 * call.slack * magnitude_4 < magnitude_5)) | ~(np.abs(ratio_3) < np.inf) | (mask_12 & (np.abs(product_6) < product_2) & mask_22) | mask_23
        results["grad w"] = arrays.cleared(arrays.void(ratio_3, mask_26), mask_24)
    if "grad alpha" in call.want:
        product_7 = w * wrong
        product_8 = product_7 * exp
        product_9 = product_8 * difference
        ratio_4 = product_9 / plus_zero
        total_3 = arrays.total(ratio_4, -1)
        magnitude_6 = np.abs(total_3)
        total_4 = arrays.total(np.abs(ratio_4), -1)
        magnitude_7 = np.abs(product_7)
        mask_wrong = wrong == 0.0
        mask_27 = ~(mask_wrong | mask_w)
        mask_28 = (magnitude_7 < call.tiny) & mask_27 & (magnitude > 256.0)
        mask_29 = 16.0 * call.slack * magnitude_4 < magnitude_5
        mask_30 = (np.abs(product_9) < product_5) & ~(mask_wrong | mask_w | mask_20 | mask_21)
        mask_31 = 0.4 * call.size("n_i") < arrays.total(mask_29.astype(call.real), -1)
        mask_32 = mask_28 | ((magnitude_7 > 256.0) & mask_4) | (mask_27 & (np.abs(product_8) < product_2) & mask_15) | (mask_19 & mask_29) | mask_23 | mask_30 | (mask_29 & mask_31)
        mask_33 = mask | mask_2 | mask_3 | mask_6 | mask_14 | mask_7 | mask_11 | mask_18 | ~(magnitude_6 < np.inf) | (64.0 * call.slack * magnitude_6 < total_4) | (mask_19 & (2.0 * call.slack * magnitude_6 < total_4)) | mask_32.any(-1, keepdims=True)
        results["grad alpha"] = arrays.cleared(arrays.void(total_3, mask_33), mask_24)
    return results


@samme_update.tries_first(minds_underflow=True)
def _(w: rt.Array, wrong: rt.Array, alpha: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    product = alpha * wrong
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
        difference = cotangent - ratio
        mask = total <= 4.0 * arrays.largest(np.abs(product_2), -1)
        magnitude = np.abs(difference)
        magnitude_2 = np.abs(ratio)
        mask_2 = ~((~(cotangent == 0.0)).any(-1, keepdims=True))
    if "value" in call.want:
        results["value"] = product_2 / total
    if "grad w" in call.want:
        checked = arrays.void(exp * difference / total, mask & (8.0 * call.slack * magnitude < magnitude_2))
        results["grad w"] = arrays.cleared(checked, mask_2)
    if "grad alpha" in call.want:
        ratio_2 = w * wrong * exp * difference / total
        total_2 = arrays.total(ratio_2, -1)
        magnitude_3 = np.abs(total_2)
        total_3 = arrays.total(np.abs(ratio_2), -1)
        mask_3 = 16.0 * call.slack * magnitude < magnitude_2
        mask_4 = 0.4 * call.size("n_i") < arrays.total(mask_3.astype(call.real), -1)
        mask_5 = ((mask & mask_3) | (mask_3 & mask_4)).any(-1, keepdims=True)
        mask_6 = (64.0 * call.slack * magnitude_3 < total_3) | (mask & (2.0 * call.slack * magnitude_3 < total_3)) | mask_5
        results["grad alpha"] = arrays.cleared(arrays.void(total_2, mask_6), mask_2)
    return results
