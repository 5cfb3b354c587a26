# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("adaboost_weight", (rt.Argument("error", domain=rt.Domain(lo=0.0, hi=1.0)),)),
    rt.Built("numpy", "boosting", "adaboost_weight"),
)
def adaboost_weight(error: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The vote of an AdaBoost stage with this weighted error.

    Arguments:
        error: shape (...), in [0, 1]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    difference_error = 1.0 - error
    mask_error = error < 0.0
    mask_error_2 = error > 1.0
    if "value" in call.want:
        ratio = difference_error / error
        magnitude = np.abs(ratio - 1.0)
        mask = magnitude < 0.5
        negated = -((2.0 * error - 1.0) / error)
        log = np.log(ratio)
        product = 0.5 * arrays.where(mask, arrays.log1p(negated), log)
        mask_2 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0) & mask
        mask_3 = call.full_precision & (16777216.0 * call.slack * magnitude < ratio)
        mask_4 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_5 = (~(difference_error == 0.0) & (np.abs(ratio) < call.tiny)) | mask_4
        mask_6 = mask_error | mask_error_2 | mask_2 | mask_3 | (~mask & mask_5) | ~(np.abs(product) < np.inf)
        results["value"] = arrays.void(product, mask_6)
    if "grad error" in call.want:
        weighted = arrays.weighted(cotangent, -(0.5 / error + 0.5 / difference_error))
        results["grad error"] = arrays.void(weighted, mask_error | mask_error_2)
    return results


@adaboost_weight.tries_first(minds_underflow=True)
def _(error: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference_error = 1.0 - error
    arrays.expect_at_least(error, 0.0)
    arrays.expect_at_most(error, 1.0)
    if "value" in call.want:
        ratio = difference_error / error
        magnitude = np.abs(ratio - 1.0)
        mask = magnitude < 0.5
        negated = -((2.0 * error - 1.0) / error)
        log = np.log(ratio)
        mask_2 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0) & mask
        mask_3 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack) & ~mask
        mask_4 = call.full_precision & (16777216.0 * call.slack * magnitude < ratio)
        checked = arrays.void(0.5 * arrays.where(mask, arrays.log1p(negated), log), mask_2 | mask_3 | mask_4)
        results["value"] = checked
    if "grad error" in call.want:
        weighted = arrays.weighted(cotangent, -(0.5 / error + 0.5 / difference_error))
        results["grad error"] = weighted
    return results
