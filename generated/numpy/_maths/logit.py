# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("logit", (rt.Argument("p", domain=rt.Domain(lo=0.0, hi=1.0)),)),
    rt.Built("numpy", "maths", "logit"),
)
def logit(p: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A probability turned into a log-odds.

    Arguments:
        p: shape (...), in [0, 1]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    difference_p = 1.0 - p
    mask_p = p < 0.0
    mask_p_2 = p > 1.0
    if "value" in call.want:
        ratio = p / difference_p
        magnitude = np.abs(ratio - 1.0)
        mask = magnitude < 0.5
        negated = -((2.0 * p - 1.0) / -difference_p)
        log = np.log(ratio)
        chosen = arrays.where(mask, arrays.log1p(negated), log)
        mask_2 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0) & mask
        mask_3 = call.full_precision & (16777216.0 * call.slack * magnitude < ratio)
        mask_4 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_5 = ~mask & ((~(p == 0.0) & (np.abs(ratio) < call.tiny)) | mask_4)
        mask_6 = mask_p | mask_p_2 | mask_2 | mask_3 | mask_5 | ~(np.abs(chosen) < np.inf)
        results["value"] = arrays.void(chosen, mask_6)
    if "grad p" in call.want:
        checked = arrays.void(arrays.weighted(cotangent, 1.0 / p + 1.0 / difference_p), mask_p | mask_p_2)
        results["grad p"] = checked
    return results


@logit.tries_first(minds_underflow=True)
def _(p: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference_p = 1.0 - p
    arrays.expect_at_least(p, 0.0)
    arrays.expect_at_most(p, 1.0)
    if "value" in call.want:
        ratio = p / difference_p
        magnitude = np.abs(ratio - 1.0)
        mask = magnitude < 0.5
        negated = -((2.0 * p - 1.0) / -difference_p)
        log = np.log(ratio)
        mask_2 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0) & mask
        mask_3 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & ~mask
        mask_4 = call.full_precision & (16777216.0 * call.slack * magnitude < ratio)
        checked = arrays.void(arrays.where(mask, arrays.log1p(negated), log), mask_2 | mask_3 | mask_4)
        results["value"] = checked
    if "grad p" in call.want:
        results["grad p"] = arrays.weighted(cotangent, 1.0 / p + 1.0 / difference_p)
    return results
