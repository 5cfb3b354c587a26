# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "masked_softmax",
        (
            rt.Argument("z", axes=("k",)),
            rt.Argument(
                "mask",
                axes=("k",),
                domain=rt.Domain(lo=0.0, hi=1.0, members=(0.0, 1.0)),
            ),
        ),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.Built("numpy", "nnet", "masked_softmax"),
)
def masked_softmax(z: rt.Array, mask: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The softmax of the scores whose mask is 1. The others get 0, as does a row with no score left.

    Arguments:
        z: shape (..., k), in [-inf, inf]
        mask: shape (..., k), in {0, 1}

    Returns:
        shape (..., k), in [0, 1]
    """
    results: dict[str, object] = {}
    mask_mask = mask > 0.0
    negated = -np.inf
    chosen = arrays.where(mask_mask, z, negated)
    largest = arrays.largest(chosen, -1)
    difference = chosen - largest
    exp = np.exp(difference)
    mask_2 = difference == 0.0
    chosen_2 = arrays.where(mask_2, 0.0, exp)
    total = arrays.total(chosen_2, -1)
    added = total + (arrays.total(mask_2.astype(call.real), -1) - 1.0)
    ratio = exp / (1.0 + added)
    mask_z = np.isnan(z)
    mask_mask_2 = np.isnan(mask)
    mask_3 = ((mask > 1.0) | (mask < 0.0)).any(-1, keepdims=True)
    if "value" in call.want:
        checked = arrays.void(arrays.where(mask_mask, ratio, 0.0), mask_z | mask_mask_2 | mask_3)
        results["value"] = checked
    if "grad z" in call.want:
        mask_4 = mask_mask.any(-1, keepdims=True)
        chosen_3 = arrays.where(mask_mask, cotangent, 0.0)
        largest_2 = arrays.largest(arrays.where(chosen == largest, chosen_3, negated), -1)
        difference_2 = cotangent - largest_2
        difference_3 = chosen_3 - largest_2
        difference_4 = difference_2 - arrays.total(arrays.weighted(ratio, difference_3), -1)
        chosen_4 = arrays.where(mask_mask & mask_4, arrays.weighted(ratio, difference_4), 0.0)
        mask_5 = np.abs(ratio) < call.tiny
        mask_6 = ((np.abs(difference_3) > 256.0) & mask_5).any(-1, keepdims=True)
        magnitude = np.abs(difference_4)
        mask_7 = np.abs(total) <= 4.0 * arrays.largest(np.abs(chosen_2), -1)
        magnitude_2 = np.abs(difference_2)
        mask_8 = 64.0 * call.slack * magnitude < magnitude_2
        mask_9 = 0.4 * call.size("n_k") < arrays.total(mask_8.astype(call.real), -1)
        mask_10 = mask_6 | (mask_5 & (magnitude > 256.0)) | (mask_7 & (8.0 * call.slack * magnitude < magnitude_2)) | (mask_8 & mask_9)
        mask_11 = mask_z | mask_mask_2 | mask_3 | ~(np.abs(chosen_4) < np.inf) | (mask_mask & mask_4 & mask_10)
        cleared = arrays.cleared(arrays.void(chosen_4, mask_11), ~((~(cotangent == 0.0)).any(-1, keepdims=True)))
        results["grad z"] = cleared
    return results


@masked_softmax.tries_first(minds_underflow=True)
def _(z: rt.Array, mask: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    mask_mask = mask > 0.0
    negated = -np.inf
    chosen = arrays.where(mask_mask, z, negated)
    largest = arrays.largest(chosen, -1)
    difference = chosen - largest
    exp = np.exp(difference)
    mask_2 = difference == 0.0
    total = arrays.total((~mask_2).astype(call.real) * exp, -1)
    added = total + (arrays.total(mask_2.astype(call.real), -1) - 1.0)
    ratio = exp / (1.0 + added)
    arrays.expect_at_least(z, -np.inf)
    arrays.expect_at_least(mask, -np.inf)
    arrays.expect_at_most(mask, 1.0)
    arrays.expect_at_least(mask, 0.0)
    if "value" in call.want:
        results["value"] = arrays.where(mask_mask, ratio, 0.0)
    if "grad z" in call.want:
        mask_3 = mask_mask.any(-1, keepdims=True)
        chosen_2 = arrays.where(mask_mask, cotangent, 0.0)
        largest_2 = arrays.largest(arrays.where(chosen == largest, chosen_2, negated), -1)
        difference_2 = cotangent - largest_2
        difference_3 = difference_2 - arrays.total(ratio * (chosen_2 - largest_2), -1)
        chosen_3 = arrays.where(mask_mask & mask_3, ratio * difference_3, 0.0)
        largest_3 = arrays.largest(np.abs(arrays.where(mask_2, 0.0, exp)), -1)
        magnitude = np.abs(difference_3)
        magnitude_2 = np.abs(difference_2)
        mask_4 = (total <= 4.0 * largest_3) & (8.0 * call.slack * magnitude < magnitude_2)
        mask_5 = 64.0 * call.slack * magnitude < magnitude_2
        mask_6 = 0.4 * call.size("n_k") < arrays.total(mask_5.astype(call.real), -1)
        checked = arrays.void(chosen_3, mask_mask & mask_3 & (mask_4 | (mask_5 & mask_6)))
        cleared = arrays.cleared(checked, ~((~(cotangent == 0.0)).any(-1, keepdims=True)))
        arrays.expect_at_least(exp, call.tiny)
        results["grad z"] = cleared
    return results
