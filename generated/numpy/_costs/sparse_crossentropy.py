# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "sparse_crossentropy",
        (
            rt.Argument("z", axes=("k",)),
            rt.Argument("label", domain=rt.Domain(lo=0.0, ends="[)", integers=True)),
        ),
        sizes={"k": "n_k"},
        counts=True,
    ),
    rt.Built("numpy", "costs", "sparse_crossentropy"),
)
def sparse_crossentropy(z: rt.Array, label: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """Categorical cross-entropy against the number of the right class, counted from 0.

    Arguments:
        z: shape (..., k), in [-inf, inf]
        label: shape (...), in integers [0, inf)

    Returns:
        shape (...), in [0, inf]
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
    mask_label = label < 0.0
    mask_2 = (label >= 0.0) & (label < call.size("n_k")) & (label <= np.floor(label))
    mask_3 = ~mask_2
    magnitude = np.abs(chosen)
    ratio = 1.0 / (1.0 + added)
    if "value" in call.want:
        log1p = arrays.log1p(added)
        difference_3 = difference - log1p
        picked = arrays.pick(difference_3, label, -1)
        magnitude_2 = np.abs(difference)
        chosen_2 = arrays.where(mask, 0.0, magnitude_2 * exp + exp + call.tiny)
        added_2 = arrays.total(chosen_2 + magnitude, -1) + (total_2 + np.abs(difference_2))
        added_3 = (added_2 + np.abs(added)) * np.abs(ratio) + np.abs(log1p)
        added_4 = magnitude_2 + (added_3 + call.tiny) + np.abs(difference_3)
        added_5 = 1048576.0 * call.slack * np.abs(picked) + call.tiny * 524288.0
        mask_4 = mask_label | mask_3 | ~(arrays.pick(added_4, label, -1) < added_5)
        results["value"] = arrays.void(-picked, mask_4)
    if "grad z" in call.want:
        chosen_3 = arrays.where(label == call.index("k"), call.real(-1.0), call.real(0.0))
        picked_2 = arrays.pick(arrays.where(mask, call.real(0.0), call.real(-1.0)), label, -1)
        picked_3 = arrays.pick(arrays.where(mask, call.real(-1.0), call.real(0.0)), label, -1)
        added_6 = total * chosen_3 - picked_2 + (total_2 * chosen_3 - picked_3)
        product = (picked_3 + picked_2) * ratio * exp
        difference_4 = chosen_3 - product
        product_2 = cotangent * arrays.where(mask, ratio * added_6, difference_4)
        mask_5 = 64.0 * call.slack < np.abs(difference)
        mask_6 = ~mask
        mask_7 = np.abs(total) <= 4.0 * arrays.largest(magnitude, -1)
        mask_8 = 4096.0 * call.slack * np.abs(difference_4) < np.abs(product)
        mask_9 = mask_label | mask_3 | ((mask_5 & mask_6).any(-1, keepdims=True) & mask_7) | (mask_6 & ((mask_5 & mask_7) | (mask_7 & mask_8)))
        cleared = arrays.cleared(arrays.void(product_2, mask_9), cotangent == 0.0)
        results["grad z"] = cleared
    return results


@sparse_crossentropy.tries_first()
def _(z: rt.Array, label: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = z - arrays.largest(z, -1)
    mask = difference == 0.0
    mask_2 = ~mask
    exp = np.exp(difference)
    total = arrays.total(mask_2.astype(call.real) * exp, -1)
    total_2 = arrays.total(mask.astype(call.real), -1)
    difference_2 = total_2 - 1.0
    added = total + difference_2
    magnitude = np.abs(arrays.where(mask, 0.0, exp))
    ratio = 1.0 / (1.0 + added)
    arrays.expect_at_least(label, 0.0)
    mask_3 = (label >= 0.0) & (label < call.size("n_k")) & (label <= np.floor(label))
    arrays.never(~mask_3)
    if "value" in call.want:
        log1p = arrays.log1p(added)
        difference_3 = difference - log1p
        picked = arrays.pick(difference_3, label, -1)
        magnitude_2 = np.abs(difference)
        chosen = arrays.where(mask, 0.0, magnitude_2 * exp + exp + call.tiny)
        added_2 = arrays.total(chosen + magnitude, -1) + (total_2 + np.abs(difference_2))
        added_3 = (added_2 + np.abs(added)) * np.abs(ratio) + np.abs(log1p)
        added_4 = magnitude_2 + (added_3 + call.tiny) + np.abs(difference_3)
        added_5 = 1048576.0 * call.slack * np.abs(picked) + call.tiny * 524288.0
        checked = arrays.void(-picked, ~(arrays.pick(added_4, label, -1) < added_5))
        results["value"] = checked
    if "grad z" in call.want:
        chosen_2 = arrays.where(label == call.index("k"), call.real(-1.0), call.real(0.0))
        picked_2 = arrays.pick(arrays.where(mask, call.real(0.0), call.real(-1.0)), label, -1)
        picked_3 = arrays.pick(arrays.where(mask, call.real(-1.0), call.real(0.0)), label, -1)
        added_6 = total * chosen_2 - picked_2 + (total_2 * chosen_2 - picked_3)
        product = (picked_3 + picked_2) * ratio * exp
        difference_4 = chosen_2 - product
        product_2 = cotangent * arrays.where(mask, ratio * added_6, difference_4)
        mask_4 = 64.0 * call.slack < -difference
        mask_5 = total <= 4.0 * arrays.largest(magnitude, -1)
        mask_6 = mask_5 & (4096.0 * call.slack * np.abs(difference_4) < -product)
        mask_7 = ((mask_2 & mask_4).any(-1, keepdims=True) & mask_5) | (mask_2 & ((mask_4 & mask_5) | mask_6))
        cleared = arrays.cleared(arrays.void(product_2, mask_7), cotangent == 0.0)
        results["grad z"] = cleared
    return results
