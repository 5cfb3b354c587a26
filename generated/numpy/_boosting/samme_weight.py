# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "samme_weight",
        (
            rt.Argument("error", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("classes", domain=rt.Domain(lo=2.0, ends="[)", integers=True)),
        ),
    ),
    rt.Built("numpy", "boosting", "samme_weight"),
)
def samme_weight(error: rt.Array, classes: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The vote of a SAMME stage with this weighted error. With two classes it is twice AdaBoost's.

    Arguments:
        error: shape (...), in [0, 1]
        classes: shape (...), in integers [2, inf)

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    difference_error = 1.0 - error
    mask_error = error < 0.0
    mask_error_2 = error > 1.0
    mask_classes = classes < 2.0
    if "value" in call.want:
        log = np.log(classes - 1.0)
        ratio = difference_error / error
        magnitude = np.abs(ratio - 1.0)
        mask = magnitude < 0.5
        negated = -((2.0 * error - 1.0) / error)
        log_2 = np.log(ratio)
        added = log + arrays.where(mask, arrays.log1p(negated), log_2)
        chosen = arrays.where(call.full_precision, 4503599627370496.0, 8388608.0 * call.slack)
        mask_2 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0) & mask
        product = 16777216.0 * call.slack
        mask_3 = call.full_precision & (np.abs(log_2) < 5.960464477539063e-08 / call.slack)
        mask_4 = (~(difference_error == 0.0) & (np.abs(ratio) < call.tiny)) | mask_3
        magnitude_2 = np.abs(added)
        mask_5 = mask_error | mask_error_2 | mask_classes | (chosen < np.abs(classes)) | mask_2 | (call.full_precision & (product * magnitude < ratio)) | (~mask & mask_4) | ~(magnitude_2 < np.inf) | (call.full_precision & (product * magnitude_2 < log))
        results["value"] = arrays.void(added, mask_5)
    if "grad error" in call.want:
        weighted = arrays.weighted(cotangent, -(1.0 / error + 1.0 / difference_error))
        mask_6 = np.isnan(classes) | mask_error | mask_error_2 | mask_classes
        results["grad error"] = arrays.void(weighted, mask_6)
    return results


@samme_weight.tries_first(minds_underflow=True)
def _(error: rt.Array, classes: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference_error = 1.0 - error
    arrays.expect_at_least(error, 0.0)
    arrays.expect_at_most(error, 1.0)
    arrays.expect_at_least(classes, 2.0)
    if "value" in call.want:
        log = np.log(classes - 1.0)
        ratio = difference_error / error
        magnitude = np.abs(ratio - 1.0)
        mask = magnitude < 0.5
        negated = -((2.0 * error - 1.0) / error)
        log_2 = np.log(ratio)
        added = log + arrays.where(mask, arrays.log1p(negated), log_2)
        mask_2 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0) & mask
        mask_3 = call.full_precision & (np.abs(log_2) < 5.960464477539063e-08 / call.slack) & ~mask
        product = 16777216.0 * call.slack
        mask_4 = mask_2 | mask_3 | (call.full_precision & (product * magnitude < ratio)) | (call.full_precision & (product * np.abs(added) < log))
        arrays.expect_at_most(np.abs(classes), 1048576.0)
        results["value"] = arrays.void(added, mask_4)
    if "grad error" in call.want:
        weighted = arrays.weighted(cotangent, -(1.0 / error + 1.0 / difference_error))
        arrays.expect_at_least(classes, -np.inf)
        results["grad error"] = weighted
    return results
