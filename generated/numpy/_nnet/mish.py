# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt
from ..._runtime import arrays


@rt.numpy_kernel(
    rt.Signature("mish", (rt.Argument("x"),)),
    rt.careful_twin("..._careful.nnet", "mish", __package__),
)
def mish(x: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """A smooth, self-gated activation.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.31, inf]
    """
    results: dict[str, object] = {}
    maximum_x = np.maximum(0.0, x)
    magnitude_x = np.abs(x)
    exp = np.exp(-magnitude_x)
    added = maximum_x + arrays.log1p(exp)
    tanh = np.tanh(added)
    mask = (call.tiny * 1048576.0 < np.abs(maximum_x)) & (added == 0.0)
    mask_2 = ~mask
    if "value" in call.want:
        mask_3 = (magnitude_x > 256.0) & mask_2 & (np.abs(tanh) < call.tiny)
        results["value"] = arrays.void(x * tanh, mask_3)
    if "grad x" in call.want:
        product_x = 4.0 * x
        ratio = np.maximum((x > 0.0).astype(call.real), exp) / (1.0 + exp)
        product = product_x * ratio
        product_2 = 2.0 * added
        negated = -product_2
        magnitude = np.abs(product_2)
        exp_2 = np.exp(-magnitude)
        added_2 = 1.0 + exp_2
        ratio_2 = np.maximum((negated > 0.0).astype(call.real), exp_2) / added_2
        product_3 = product * ratio_2
        ratio_3 = np.maximum((product_2 > 0.0).astype(call.real), exp_2) / added_2
        added_3 = tanh + product_3 * ratio_3
        mask_4 = (np.abs(product_x) > 256.0) & (np.abs(ratio) < call.tiny)
        product_4 = call.tiny * 2.0
        mask_5 = (np.abs(product) > 256.0) & (np.abs(ratio_2) < product_4)
        mask_6 = (np.abs(ratio_3) < product_4) & (np.abs(product_3) > 256.0)
        magnitude_2 = np.abs(added_3)
        mask_7 = call.full_precision & (16777216.0 * call.slack * magnitude_2 < tanh)
        mask_8 = mask_4 | (mask_2 & (magnitude < product_4)) | (mask_2 & (np.abs(negated) < product_4)) | mask_5 | mask_6 | ~(magnitude_2 < np.inf) | mask_7
        results["grad x"] = arrays.void(arrays.weighted(cotangent, added_3), mask_8)
    return results


@mish.tries_first
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    results: dict[str, object] = {}
    normal = arrays.normal(np.exp(-np.abs(x)))
    added = np.maximum(0.0, x) + arrays.log1p(normal)
    tanh = np.tanh(added)
    if "value" in call.want:
        results["value"] = x * tanh
    if "grad x" in call.want:
        ratio = np.maximum((x > 0.0).astype(call.real), normal) / (1.0 + normal)
        product = 2.0 * added
        normal_2 = arrays.normal(np.exp(-np.abs(product)))
        added_2 = 1.0 + normal_2
        ratio_2 = np.maximum((-product > 0.0).astype(call.real), normal_2) / added_2
        ratio_3 = np.maximum((product > 0.0).astype(call.real), normal_2) / added_2
        added_3 = tanh + 4.0 * x * ratio * ratio_2 * ratio_3
        mask = ((16777216.0 * np.abs(added_3) < tanh) if call.full_precision else np.False_)
        results["grad x"] = arrays.void(arrays.weighted(cotangent, added_3), mask)
    return results
