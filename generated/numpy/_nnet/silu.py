# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("silu", (rt.Argument("x"),)),
    rt.Built("numpy", "nnet", "silu"),
)
def silu(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The sigmoid-weighted linear unit.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.28, inf]
    """
    results: dict[str, object] = {}
    magnitude_x = np.abs(x)
    exp = np.exp(-magnitude_x)
    added = 1.0 + exp
    ratio = arrays.maximum((x > 0.0).astype(call.real), exp) / added
    mask = magnitude_x > 256.0
    mask_2 = np.abs(ratio) < call.tiny
    if "value" in call.want:
        results["value"] = arrays.void(x * ratio, mask & mask_2)
    if "grad x" in call.want:
        ratio_2 = arrays.maximum(exp, (-x > 0.0).astype(call.real)) / added
        product = x * ratio_2
        added_2 = 1.0 + product
        magnitude = np.abs(added_2)
        mask_3 = call.full_precision & (16777216.0 * call.slack * magnitude < np.abs(product))
        mask_4 = (mask & (np.abs(ratio_2) < call.tiny)) | (mask_2 & (magnitude > 256.0)) | mask_3
        cleared = arrays.cleared(arrays.void(cotangent * (ratio * added_2), mask_4), cotangent == 0.0)
        results["grad x"] = cleared
    return results


@silu.tries_first(minds_underflow=True)
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    exp = np.exp(-x)
    added = 1.0 + exp
    ratio = 1.0 / added
    arrays.expect_at_least(exp, call.tiny)
    if "value" in call.want:
        results["value"] = x * ratio
    if "grad x" in call.want:
        product = x * (exp / added)
        added_2 = 1.0 + product
        mask = 16777216.0 * call.slack * np.abs(added_2) < np.abs(product)
        checked = arrays.void(cotangent * (ratio * added_2), call.full_precision & mask)
        arrays.expect_finite(exp, sign=1)
        results["grad x"] = arrays.cleared(checked, cotangent == 0.0)
    return results
