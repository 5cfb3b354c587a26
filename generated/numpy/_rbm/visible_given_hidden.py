# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "visible_given_hidden",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("h", axes=("k",)),
        ),
        outputs=(("j",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "rbm", "visible_given_hidden"),
    contracts=True,
)
def visible_given_hidden(W: rt.Array, a: rt.Array, h: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The probability that each visible unit is on.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        h: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., j), in [0, 1]
    """
    results: dict[str, object] = {}
    dot = arrays.contract(h, W, -2)
    added = a + dot
    negated = -added
    magnitude = np.abs(negated)
    negated_2 = -magnitude
    exp = np.exp(negated_2)
    added_2 = 1.0 + exp
    ratio = arrays.maximum((added > 0.0).astype(call.real), exp) / added_2
    magnitude_2 = np.abs(added)
    mask = ~(magnitude_2 < np.inf)
    magnitude_3 = np.abs(dot)
    mask_2 = 262144.0 * (1.0 + magnitude_2) < magnitude_3
    mask_3 = ~(np.abs(negated_2) < np.inf)
    if call.want & {"grad W", "grad a", "grad h"}:
        product = cotangent * ratio
        ratio_2 = arrays.maximum((negated > 0.0).astype(call.real), exp) / added_2
        product_2 = product * ratio_2
        mask_4 = ~(magnitude < np.inf)
        mask_5 = 262144.0 * (1.0 + magnitude) < magnitude_3
        mask_6 = (np.abs(cotangent) > 256.0) & (np.abs(ratio) < call.tiny)
        mask_7 = (np.abs(ratio_2) < call.tiny) & (np.abs(product) > 256.0)
        mask_8 = ~(cotangent == 0.0)
        mask_9 = ~(mask_8.any(-1, keepdims=True))
    if call.want & {"grad W", "grad h"}:
        mask_10 = np.abs(product_2) < call.tiny * 256.0
    if call.want & {"grad a", "grad h"}:
        mask_11 = mask | mask_4 | mask_2 | mask_5 | mask_3 | mask_6 | mask_7
    if "value" in call.want:
        results["value"] = arrays.void(ratio, mask | mask_2 | mask_3)
    if "grad W" in call.want:
        mask_12 = mask_8 & (np.abs(h) > 256.0).any(-2, keepdims=True) & mask_10
        mask_13 = mask | mask_4 | mask_2 | mask_5 | mask_3 | mask_6 | mask_7 | mask_12
        outer = arrays.Outer(arrays.cleared(arrays.void(product_2, mask_13), mask_9), arrays.cleared(h, mask_9))
        results["grad W"] = (outer,)
    if "grad a" in call.want:
        results["grad a"] = arrays.cleared(arrays.void(product_2, mask_11), mask_9)
    if "grad h" in call.want:
        dot_2 = arrays.contract(product_2, W, -1)
        mask_14 = (np.abs(W) > 256.0).any(-1, keepdims=True) & (mask_8 & mask_10).any(-1, keepdims=True)
        mask_15 = ~(np.abs(dot_2) < np.inf) | mask_11.any(-1, keepdims=True) | mask_14
        results["grad h"] = arrays.cleared(arrays.void(dot_2, mask_15), mask_9)
    return results


@visible_given_hidden.tries_first(minds_underflow=True)
def _(W: rt.Array, a: rt.Array, h: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    dot = arrays.contract(h, W, -2)
    exp = np.exp(-(a + dot))
    added = 1.0 + exp
    ratio = 1.0 / added
    magnitude = np.abs(dot)
    arrays.expect_at_most(magnitude, 262144.0)
    arrays.expect_finite(dot)
    if call.want & {"grad W", "grad a", "grad h"}:
        product = cotangent * ratio * (exp / added)
        mask = ~((~(cotangent == 0.0)).any(-1, keepdims=True))
        arrays.expect_at_least(magnitude, call.tiny)
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(exp, sign=1)
    if call.want & {"grad W", "grad a"}:
        cleared = arrays.cleared(product, mask)
    if "value" in call.want:
        results["value"] = ratio
    if "grad W" in call.want:
        results["grad W"] = (arrays.Outer(cleared, arrays.cleared(h, mask)),)
    if "grad a" in call.want:
        results["grad a"] = cleared
    if "grad h" in call.want:
        dot_2 = arrays.contract(product, W, -1)
        arrays.expect_finite(dot_2)
        results["grad h"] = arrays.cleared(dot_2, mask)
    return results
