# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "pca_error",
        (
            rt.Argument("V", axes=("k", "j")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("mu", axes=("j",), default=0.0),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "linear", "pca_error"),
    contracts=True,
)
def pca_error(V: rt.Array, x: rt.Array, mu: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The squared distance between x and the reconstruction of its projection.

    Arguments:
        V: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        mu: shape (..., j), in [-inf, inf], default 0

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    difference = mu - x
    difference_2 = x - mu
    dot = arrays.contract(difference_2, V, -1)
    added = difference + arrays.contract(dot, V, -2)
    mask = (~(np.abs(difference_2) < np.inf)).any(-1, keepdims=True)
    magnitude = np.abs(dot)
    mask_2 = (~(magnitude < np.inf)).any(-2, keepdims=True)
    mask_3 = np.abs(V) > 256.0
    mask_4 = mask_3.any(-2, keepdims=True)
    mask_5 = magnitude < call.tiny
    mask_6 = mask_5.any(-2, keepdims=True)
    mask_7 = mask_4.any(-1, keepdims=True) & mask_6
    if call.want & {"grad V", "grad x", "grad mu"}:
        magnitude_2 = np.abs(added)
        mask_8 = (~(magnitude_2 < np.inf)).any(-1, keepdims=True)
        product = call.tiny * 256.0
        mask_9 = magnitude_2 < product
        product_2 = call.tiny * 1048576.0
        mask_10 = ~((product_2 < np.abs(difference)) & (added == 0.0))
        mask_cotangent = cotangent == 0.0
        mask_11 = mask_4 & mask_6
        dot_2 = arrays.contract(added, V, -1)
        magnitude_3 = np.abs(dot_2)
        mask_12 = magnitude_3 < call.tiny * 65536.0
        mask_13 = ~(magnitude_3 < np.inf)
        mask_14 = mask_3.any(-1, keepdims=True)
        mask_15 = (mask_9 & mask_10).any(-1, keepdims=True)
    if call.want & {"grad x", "grad mu"}:
        product_3 = 2.0 * arrays.contract(dot_2, V, -2)
        product_4 = 2.0 * added
        mask_16 = mask_12.any(-2, keepdims=True)
        mask_17 = mask_13.any(-2, keepdims=True)
        mask_18 = mask_14.any(-2, keepdims=True) & mask_15
        mask_19 = np.abs(cotangent) > 256.0
        product_5 = call.tiny * 512.0
    if "value" in call.want:
        total = arrays.total(np.square(added), -1)
        checked = arrays.void(total, mask | mask_2 | mask_7 | ~(np.abs(total) < np.inf))
        results["value"] = checked
    if "grad V" in call.want:
        product_cotangent = 2.0 * cotangent
        product_6 = product_cotangent * dot
        magnitude_4 = np.abs(product_6)
        mask_20 = product_cotangent == 0.0
        mask_21 = ~mask_20 & (magnitude_4 < product) & (magnitude_2 > 256.0)
        mask_22 = (mask_21 | ((magnitude_4 > 256.0) & mask_9 & mask_10)).any(-1, keepdims=True)
        mask_23 = ((np.abs(product_cotangent) > 256.0) & mask_5) | mask | ~(magnitude_4 < np.inf) | mask_8 | mask_22
        cleared = arrays.cleared(arrays.void(product_6, mask_23), mask_cotangent)
        cleared_2 = arrays.cleared(arrays.void(added, mask | mask_2 | mask_11), mask_cotangent)
        product_7 = product_cotangent * difference_2
        magnitude_5 = np.abs(product_7)
        mask_24 = (magnitude_5 < call.tiny) & ~((difference_2 == 0.0) | mask_20) & (magnitude_3 > 256.0).any(-2, keepdims=True)
        mask_25 = ~(magnitude_5 < np.inf) | mask_24 | (mask_12 | mask_13).any(-2, keepdims=True)
        cleared_3 = arrays.cleared(arrays.void(product_7, mask_25), mask_cotangent)
        checked_2 = arrays.void(dot_2, mask | mask_2 | mask_7 | mask_8 | (mask_14 & mask_15))
        outer = arrays.Outer(cleared_3, arrays.cleared(checked_2, mask_cotangent))
        results["grad V"] = (arrays.Outer(cleared, cleared_2), outer,)
    if "grad x" in call.want:
        difference_3 = product_3 - product_4
        product_8 = cotangent * difference_3
        mask_26 = ~((product_2 < np.abs(product_3)) & (difference_3 == 0.0))
        mask_27 = mask | mask_2 | mask_7 | mask_11 | mask_8 | mask_16 | mask_17 | mask_18 | (mask_19 & (np.abs(difference_3) < product_5) & mask_26) | ~(np.abs(product_8) < np.inf)
        cleared_4 = arrays.cleared(arrays.void(product_8, mask_27), mask_cotangent)
        results["grad x"] = cleared_4
    if "grad mu" in call.want:
        difference_4 = product_4 - product_3
        product_9 = cotangent * difference_4
        mask_28 = ~((product_2 < np.abs(product_4)) & (difference_4 == 0.0))
        mask_29 = mask | mask_2 | mask_7 | mask_11 | mask_8 | mask_16 | mask_17 | mask_18 | ~(np.abs(product_9) < np.inf) | (mask_19 & (np.abs(difference_4) < product_5) & mask_28)
        cleared_5 = arrays.cleared(arrays.void(product_9, mask_29), mask_cotangent)
        results["grad mu"] = cleared_5
    return results


@pca_error.tries_first(minds_underflow=True)
def _(V: rt.Array, x: rt.Array, mu: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - mu
    dot = arrays.contract(difference, V, -1)
    dot_2 = arrays.contract(dot, V, -2)
    added = mu - x + dot_2
    arrays.expect_finite(dot_2)
    arrays.expect_at_least(np.abs(dot), call.tiny)
    arrays.expect_finite(dot)
    if call.want & {"grad V", "grad x", "grad mu"}:
        mask_cotangent = cotangent == 0.0
        dot_3 = arrays.contract(added, V, -1)
        arrays.expect_at_least(np.abs(dot_2), call.tiny)
        arrays.expect_at_least(np.abs(dot_3), call.tiny)
        arrays.expect_finite(dot_3)
    if call.want & {"grad x", "grad mu"}:
        dot_4 = arrays.contract(dot_3, V, -2)
        product = 2.0 * dot_4
        product_2 = 2.0 * added
        arrays.expect_at_least(np.abs(dot_4), call.tiny)
        arrays.expect_finite(dot_4)
    if "value" in call.want:
        results["value"] = arrays.total(np.square(added), -1)
    if "grad V" in call.want:
        product_cotangent = 2.0 * cotangent
        outer = arrays.Outer(arrays.cleared(product_cotangent * dot, mask_cotangent), arrays.cleared(added, mask_cotangent))
        cleared = arrays.cleared(product_cotangent * difference, mask_cotangent)
        outer_2 = arrays.Outer(cleared, arrays.cleared(dot_3, mask_cotangent))
        results["grad V"] = (outer, outer_2,)
    if "grad x" in call.want:
        cleared_2 = arrays.cleared(cotangent * (product - product_2), mask_cotangent)
        results["grad x"] = cleared_2
    if "grad mu" in call.want:
        cleared_3 = arrays.cleared(cotangent * (product_2 - product), mask_cotangent)
        results["grad mu"] = cleared_3
    return results
