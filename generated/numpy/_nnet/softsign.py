# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("softsign", (rt.Argument("x"),)),
    rt.Built("numpy", "nnet", "softsign"),
)
def softsign(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A squashing function whose tails flatten as a power, not exponentially.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-1, 1]
    """
    results: dict[str, object] = {}
    if "value" in call.want:
        results["value"] = x / (1.0 + np.abs(x))
    if "grad x" in call.want:
        sign_x = arrays.sign(x)
        product = x * sign_x
        added = 1.0 + product
        square_x = np.square(x)
        product_2 = 3.0 * square_x
        added_2 = 1.0 + product_2
        product_3 = square_x * x * sign_x
        added_3 = added_2 + product_3
        product_x = 3.0 * x
        product_4 = product_x * sign_x
        added_4 = added_3 + product_4
        product_5 = 262144.0 * call.slack
        magnitude = np.abs(added)
        mask = added_4 == 0.0
        magnitude_2 = np.abs(added_4)
        maximum = arrays.maximum(arrays.maximum(1.0, product_2), np.abs(product_3))
        mask_2 = product_5 * magnitude_2 < arrays.maximum(maximum, np.abs(product_4))
        product_6 = call.tiny * 1048576.0
        mask_3 = (magnitude < call.tiny) & ~((product_6 < np.abs(call.real(1.0))) & (added == 0.0)) & (magnitude_2 < 0.00390625)
        mask_4 = ((sign_x == 0.0) | (product_x == 0.0)) & (added_3 == 0.0) & (product_6 < np.abs(added_2))
        mask_5 = (magnitude_2 < call.tiny) & ~(mask_4 | (mask & (product_6 < np.abs(added_3))))
        mask_6 = (product_5 * magnitude < np.abs(product)) | mask | mask_2 | ~(magnitude_2 < np.inf) | mask_3 | mask_5
        cleared = arrays.cleared(arrays.void(cotangent * (added / added_4), mask_6), cotangent == 0.0)
        results["grad x"] = cleared
    return results


@softsign.tries_first(minds_underflow=True)
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if "value" in call.want:
        results["value"] = x / (1.0 + np.abs(x))
    if "grad x" in call.want:
        sign_x = arrays.sign(x)
        product = x * sign_x
        added = 1.0 + product
        square_x = np.square(x)
        product_2 = 3.0 * square_x
        product_3 = square_x * x * sign_x
        product_4 = 3.0 * x * sign_x
        added_2 = 1.0 + product_2 + product_3 + product_4
        product_5 = 262144.0 * call.slack
        maximum = arrays.maximum(arrays.maximum(1.0, product_2), np.abs(product_3))
        mask = product_5 * np.abs(added_2) < arrays.maximum(maximum, np.abs(product_4))
        checked = arrays.void(cotangent * (added / added_2), (product_5 * np.abs(added) < np.abs(product)) | mask)
        results["grad x"] = arrays.cleared(checked, cotangent == 0.0)
    return results
