# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "log_softmax",
        (rt.Argument("z", axes=("k",)),),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.Built("numpy", "nnet", "log_softmax"),
)
def log_softmax(z: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """Scores turned into log-probabilities.

    Arguments:
        z: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [-inf, 0]
    """
    results: dict[str, object] = {}
    difference = z - arrays.largest(z, -1)
    mask = difference == 0.0
    exp = np.exp(difference)
    chosen = arrays.where(mask, 0.0, exp)
    total = arrays.total(chosen, -1)
    total_2 = arrays.total(mask.astype(call.real), -1)
    difference_2 = total_2 - 1.0
    added = total + difference_2
    magnitude = np.abs(chosen)
    ratio = 1.0 / (1.0 + added)
    if "value" in call.want:
        log1p = arrays.log1p(added)
        difference_3 = difference - log1p
        magnitude_2 = np.abs(difference)
        chosen_2 = arrays.where(mask, 0.0, magnitude_2 * exp + exp + call.tiny)
        added_2 = arrays.total(chosen_2 + magnitude, -1) + (total_2 + np.abs(difference_2))
        added_3 = (added_2 + np.abs(added)) * np.abs(ratio) + np.abs(log1p)
        magnitude_3 = np.abs(difference_3)
        added_4 = 1048576.0 * call.slack * magnitude_3 + call.tiny * 524288.0
        mask_2 = magnitude_2 + (added_3 + call.tiny) + magnitude_3 < added_4
        results["value"] = arrays.void(difference_3, ~mask_2)
    if "grad z" in call.want:
        total_3 = arrays.total(arrays.where(mask, 0.0, cotangent), -1)
        total_4 = arrays.total(arrays.where(mask, cotangent, 0.0), -1)
        added_5 = total * cotangent - total_3 + (total_2 * cotangent - total_4)
        added_6 = total_4 + total_3
        product = added_6 * ratio
        chosen_3 = arrays.where(mask, ratio * added_5, cotangent - product * exp)
        mask_3 = ~mask
        mask_4 = (call.tiny * 1048576.0 < magnitude).any(-1, keepdims=True)
        mask_5 = ~(mask_3.any(-1, keepdims=True)) | ((total == 0.0) & mask_4)
        mask_6 = (np.abs(cotangent) > 256.0) & mask & (np.abs(total) < call.tiny) & ~mask_5
        mask_7 = 16777216.0 * call.slack * np.abs(added_6) < np.abs(total_4)
        mask_8 = (call.full_precision & mask_7) | ((np.abs(exp) < call.tiny) & (np.abs(product) > 256.0))
        mask_9 = mask_6 | (mask_3 & mask_8) | ~(np.abs(chosen_3) < np.inf)
        cleared = arrays.cleared(arrays.void(chosen_3, mask_9), ~((~(cotangent == 0.0)).any(-1, keepdims=True)))
        results["grad z"] = cleared
    return results


@log_softmax.tries_first(minds_underflow=True)
def _(z: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = z - arrays.largest(z, -1)
    mask = difference == 0.0
    mask_2 = ~mask
    indicator = mask_2.astype(call.real)
    exp = np.exp(difference)
    total = arrays.total(indicator * exp, -1)
    indicator_2 = mask.astype(call.real)
    total_2 = arrays.total(indicator_2, -1)
    difference_2 = total_2 - 1.0
    added = total + difference_2
    ratio = 1.0 / (1.0 + added)
    if "value" in call.want:
        log1p = arrays.log1p(added)
        difference_3 = difference - log1p
        magnitude = np.abs(difference)
        chosen = arrays.where(mask, 0.0, magnitude * exp + exp + call.tiny)
        total_3 = arrays.total(chosen + np.abs(arrays.where(mask, 0.0, exp)), -1)
        added_2 = total_3 + (total_2 + np.abs(difference_2)) + np.abs(added)
        added_3 = magnitude + (added_2 * np.abs(ratio) + np.abs(log1p) + call.tiny)
        magnitude_2 = np.abs(difference_3)
        added_4 = 1048576.0 * call.slack * magnitude_2 + call.tiny * 524288.0
        checked = arrays.void(difference_3, ~(added_3 + magnitude_2 < added_4))
        results["value"] = checked
    if "grad z" in call.want:
        total_4 = arrays.total(indicator * cotangent, -1)
        total_5 = arrays.total(indicator_2 * cotangent, -1)
        added_5 = total * cotangent - total_4 + (total_2 * cotangent - total_5)
        added_6 = total_5 + total_4
        chosen_2 = arrays.where(mask, ratio * added_5, cotangent - added_6 * ratio * exp)
        mask_3 = 16777216.0 * call.slack * np.abs(added_6) < np.abs(total_5)
        checked_2 = arrays.void(chosen_2, call.full_precision & mask_2 & mask_3)
        cleared = arrays.cleared(checked_2, ~((~(cotangent == 0.0)).any(-1, keepdims=True)))
        arrays.expect_at_least(exp, call.tiny)
        results["grad z"] = cleared
    return results
