# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "weighted_error",
        (
            rt.Argument("w", axes=("i",), domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument(
                "wrong",
                axes=("i",),
                domain=rt.Domain(lo=0.0, hi=1.0, members=(0.0, 1.0)),
            ),
        ),
        sizes={"i": "n_i"},
    ),
    rt.Built("numpy", "boosting", "weighted_error"),
)
def weighted_error(w: rt.Array, wrong: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The share of the sample weights w that a stage gets wrong.

    Arguments:
        w: shape (..., i), in [0, inf)
        wrong: shape (..., i), in {0, 1}

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    product = w * wrong
    total = arrays.total(product, -1)
    total_w = arrays.total(w, -1)
    plus_zero = np.add(total_w, 0.0)
    ratio = total / plus_zero
    mask = (w < 0.0).any(-1, keepdims=True)
    mask_2 = ((wrong > 1.0) | (wrong < 0.0)).any(-1, keepdims=True)
    magnitude = np.abs(plus_zero)
    mask_3 = ~(magnitude < np.inf)
    magnitude_2 = np.abs(total)
    mask_wrong = wrong == 0.0
    product_2 = call.tiny * 1048576.0
    magnitude_3 = np.abs(product)
    mask_4 = (total == 0.0) & (product_2 < magnitude_3).any(-1, keepdims=True)
    mask_5 = ~((~(mask_wrong | (w == 0.0))).any(-1, keepdims=True)) | mask_4
    mask_6 = (magnitude_2 < call.tiny) & (magnitude < 0.00390625) & ~mask_5
    if "value" in call.want:
        mask_7 = mask | mask_2 | mask_3 | ~(np.abs(ratio) < np.inf) | mask_6
        results["value"] = arrays.void(ratio, mask_7)
    if "grad w" in call.want:
        difference = wrong - ratio
        ratio_2 = difference / plus_zero
        mask_8 = (np.abs(total_w) <= 4.0 * arrays.largest(np.abs(w), -1)) | (magnitude_2 <= 4.0 * arrays.largest(magnitude_3, -1))
        magnitude_4 = np.abs(difference)
        mask_9 = 8.0 * call.slack * magnitude_4 < ratio
        mask_10 = ((product_2 < np.abs(wrong)) & (difference == 0.0)) | (mask_wrong & mask_5)
        mask_11 = 0.4 * call.size("n_i") < arrays.total(mask_9.astype(call.real), -1)
        mask_12 = mask | mask_2 | mask_3 | ~(np.abs(ratio_2) < np.inf) | mask_6 | (mask_8 & mask_9) | ((magnitude_4 < call.tiny * 524288.0) & ~mask_10) | (mask_9 & mask_11)
        cleared = arrays.cleared(arrays.void(cotangent * ratio_2, mask_12), cotangent == 0.0)
        results["grad w"] = cleared
    return results


@weighted_error.tries_first(minds_underflow=True)
def _(w: rt.Array, wrong: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    product = w * wrong
    total = arrays.total(product, -1)
    total_w = arrays.total(w, -1)
    ratio = total / total_w
    arrays.expect_at_least(w, 0.0)
    arrays.expect_at_most(wrong, 1.0)
    arrays.expect_at_least(wrong, 0.0)
    if "value" in call.want:
        results["value"] = ratio
    if "grad w" in call.want:
        difference = wrong - ratio
        mask = (total_w <= 4.0 * arrays.largest(np.abs(w), -1)) | (total <= 4.0 * arrays.largest(np.abs(product), -1))
        mask_2 = 8.0 * call.slack * np.abs(difference) < ratio
        mask_3 = 0.4 * call.size("n_i") < arrays.total(mask_2.astype(call.real), -1)
        checked = arrays.void(cotangent * (difference / total_w), (mask & mask_2) | (mask_2 & mask_3))
        results["grad w"] = arrays.cleared(checked, cotangent == 0.0)
    return results
