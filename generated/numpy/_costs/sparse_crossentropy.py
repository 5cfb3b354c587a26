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
    total = arrays.total(arrays.where(mask, 0.0, exp), -1)
    total_2 = arrays.total(mask.astype(call.real), -1)
    added = total + (total_2 - 1.0)
    mask_2 = (label >= 0.0) & (label < call.size("n_k")) & (label <= np.floor(label))
    mask_3 = (label < 0.0) | ~mask_2
    if "value" in call.want:
        negated = -arrays.pick(difference - arrays.log1p(added), label, -1)
        results["value"] = arrays.void(negated, mask_3)
    if "grad z" in call.want:
        ratio = 1.0 / (1.0 + added)
        chosen = arrays.where(label == call.index("k"), call.real(-1.0), call.real(0.0))
        picked = arrays.pick(arrays.where(mask, call.real(0.0), call.real(-1.0)), label, -1)
        picked_2 = arrays.pick(arrays.where(mask, call.real(-1.0), call.real(0.0)), label, -1)
        product = ratio * (total * chosen - picked + (total_2 * chosen - picked_2))
        chosen_2 = arrays.where(mask, product, chosen - (picked_2 + picked) * ratio * exp)
        cleared = arrays.cleared(arrays.void(cotangent * chosen_2, mask_3), cotangent == 0.0)
        results["grad z"] = cleared
    return results


@sparse_crossentropy.tries_first()
def _(z: rt.Array, label: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = z - arrays.largest(z, -1)
    mask = difference == 0.0
    exp = np.exp(difference)
    total = arrays.total((~mask).astype(call.real) * exp, -1)
    total_2 = arrays.total(mask.astype(call.real), -1)
    added = total + (total_2 - 1.0)
    arrays.expect_at_least(label, 0.0)
    mask_2 = (label >= 0.0) & (label < call.size("n_k")) & (label <= np.floor(label))
    arrays.never(~mask_2)
    if "value" in call.want:
        negated = -arrays.pick(difference - arrays.log1p(added), label, -1)
        results["value"] = negated
    if "grad z" in call.want:
        ratio = 1.0 / (1.0 + added)
        chosen = arrays.where(label == call.index("k"), call.real(-1.0), call.real(0.0))
        picked = arrays.pick(arrays.where(mask, call.real(0.0), call.real(-1.0)), label, -1)
        picked_2 = arrays.pick(arrays.where(mask, call.real(-1.0), call.real(0.0)), label, -1)
        product = ratio * (total * chosen - picked + (total_2 * chosen - picked_2))
        chosen_2 = arrays.where(mask, product, chosen - (picked_2 + picked) * ratio * exp)
        results["grad z"] = arrays.cleared(cotangent * chosen_2, cotangent == 0.0)
    return results
