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
    added = total + (total_2 - 1.0)
    if "value" in call.want:
        results["value"] = difference - arrays.log1p(added)
    if "grad z" in call.want:
        ratio = 1.0 / (1.0 + added)
        total_3 = arrays.total(arrays.where(mask, 0.0, cotangent), -1)
        total_4 = arrays.total(arrays.where(mask, cotangent, 0.0), -1)
        added_2 = total * cotangent - total_3 + (total_2 * cotangent - total_4)
        added_3 = total_4 + total_3
        product = added_3 * ratio
        chosen_2 = arrays.where(mask, ratio * added_2, cotangent - product * exp)
        mask_2 = ~mask
        mask_3 = (call.tiny * 1048576.0 < np.abs(chosen)).any(-1, keepdims=True)
        mask_4 = ~(mask_2.any(-1, keepdims=True)) | ((total == 0.0) & mask_3)
        mask_5 = (np.abs(cotangent) > 256.0) & mask & (np.abs(total) < call.tiny) & ~mask_4
        mask_6 = 16777216.0 * call.slack * np.abs(added_3) < np.abs(total_4)
        mask_7 = (call.full_precision & mask_6) | ((np.abs(exp) < call.tiny) & (np.abs(product) > 256.0))
        mask_8 = mask_5 | (mask_2 & mask_7) | ~(np.abs(chosen_2) < np.inf)
        cleared = arrays.cleared(arrays.void(chosen_2, mask_8), ~((~(cotangent == 0.0)).any(-1, keepdims=True)))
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
    added = total + (total_2 - 1.0)
    if "value" in call.want:
        results["value"] = difference - arrays.log1p(added)
    if "grad z" in call.want:
        ratio = 1.0 / (1.0 + added)
        total_3 = arrays.total(indicator * cotangent, -1)
        total_4 = arrays.total(indicator_2 * cotangent, -1)
        added_2 = total * cotangent - total_3 + (total_2 * cotangent - total_4)
        added_3 = total_4 + total_3
        chosen = arrays.where(mask, ratio * added_2, cotangent - added_3 * ratio * exp)
        mask_3 = 16777216.0 * call.slack * np.abs(added_3) < np.abs(total_4)
        checked = arrays.void(chosen, call.full_precision & mask_2 & mask_3)
        cleared = arrays.cleared(checked, ~((~(cotangent == 0.0)).any(-1, keepdims=True)))
        arrays.expect_at_least(exp, call.tiny)
        results["grad z"] = cleared
    return results
