# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "multiclass_hinge",
        (
            rt.Argument("z", axes=("k",)),
            rt.Argument("label", domain=rt.Domain(lo=0.0, ends="[)", integers=True)),
        ),
        sizes={"k": "n_k"},
        counts=True,
    ),
    rt.Built("numpy", "costs", "multiclass_hinge"),
)
def multiclass_hinge(z: rt.Array, label: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """How far the right class's score falls short of leading its best rival by 1.

    Arguments:
        z: shape (..., k), in [-inf, inf]
        label: shape (...), in integers [0, inf)

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    picked = arrays.pick(z, label, -1)
    mask = call.index("k") == label
    chosen = arrays.where(mask, -np.inf, z)
    largest = arrays.largest(chosen, -1)
    added = 1.0 - picked + largest
    mask_label = label < 0.0
    mask_2 = (label >= 0.0) & (label < call.size("n_k")) & (label <= np.floor(label))
    mask_3 = ~mask_2
    maximum = arrays.maximum(arrays.maximum(1.0, np.abs(largest)), np.abs(picked))
    mask_4 = call.full_precision & (16777216.0 * call.slack * np.abs(added) < maximum)
    if "value" in call.want:
        checked = arrays.void(arrays.maximum(0.0, added), mask_label | mask_3 | mask_4)
        results["value"] = checked
    if "grad z" in call.want:
        mask_5 = added >= 0.0
        mask_6 = label == call.index("k")
        mask_7 = added == 0.0
        chosen_2 = arrays.where(mask_7, call.real(0.5), call.real(1.0))
        mask_8 = ~mask
        mask_9 = chosen == largest
        total = arrays.total(mask_9.astype(call.real), -1)
        added_2 = arrays.where(mask_6, -chosen_2, 0.0) + arrays.where(mask_8 & mask_9, chosen_2 / total, 0.0)
        mask_10 = np.isnan(added)
        mask_11 = np.isnan(chosen - largest)
        mask_12 = mask_8 & mask_9 & (mask_10 | mask_11.any(-1, keepdims=True) | mask_4)
        mask_13 = (mask_8 & mask_11) | mask_12 | (mask_6 & (mask_10 | mask_4))
        mask_14 = mask_label | np.isnan(z) | np.isnan(label) | mask_3 | mask_10 | (mask_7 & (total > 1.0)) | mask_4 | (mask_5 & mask_13)
        checked_2 = arrays.void(cotangent * arrays.where(mask_5, added_2, 0.0), mask_14)
        results["grad z"] = arrays.cleared(checked_2, cotangent == 0.0)
    return results


@multiclass_hinge.tries_first()
def _(z: rt.Array, label: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    picked = arrays.pick(z, label, -1)
    mask = call.index("k") == label
    chosen = arrays.where(mask, -np.inf, z)
    largest = arrays.largest(chosen, -1)
    added = 1.0 - picked + largest
    maximum = arrays.maximum(arrays.maximum(1.0, np.abs(largest)), np.abs(picked))
    mask_2 = 16777216.0 * call.slack * np.abs(added) < maximum
    mask_3 = call.full_precision & mask_2
    arrays.expect_at_least(label, 0.0)
    mask_4 = (label >= 0.0) & (label < call.size("n_k")) & (label <= np.floor(label))
    arrays.never(~mask_4)
    if "value" in call.want:
        results["value"] = arrays.void(arrays.maximum(0.0, added), mask_3)
    if "grad z" in call.want:
        mask_5 = added >= 0.0
        mask_6 = label == call.index("k")
        mask_7 = added == 0.0
        chosen_2 = arrays.where(mask_7, call.real(0.5), call.real(1.0))
        mask_8 = ~mask
        mask_9 = chosen == largest
        chosen_3 = arrays.where(mask_8 & mask_9, chosen_2 / arrays.total(mask_9.astype(call.real), -1), 0.0)
        chosen_4 = arrays.where(mask_5, arrays.where(mask_6, -chosen_2, 0.0) + chosen_3, 0.0)
        mask_10 = np.isnan(chosen - largest)
        mask_11 = mask_8 & mask_9 & (mask_10.any(-1, keepdims=True) | mask_3)
        mask_12 = (mask_8 & mask_10) | (call.full_precision & mask_6 & mask_2) | mask_11
        checked = arrays.void(cotangent * chosen_4, mask_3 | (mask_5 & mask_12))
        arrays.expect_at_least(label, -np.inf)
        arrays.expect_at_least(z, -np.inf)
        arrays.never(mask_7)
        results["grad z"] = arrays.cleared(checked, cotangent == 0.0)
    return results
