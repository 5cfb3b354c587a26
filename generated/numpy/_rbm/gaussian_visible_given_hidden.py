# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gaussian_visible_given_hidden",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("h", axes=("k",)),
            rt.Argument("sigma", axes=("j",), domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        outputs=(("j",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "rbm", "gaussian_visible_given_hidden"),
    contracts=True,
)
def gaussian_visible_given_hidden(W: rt.Array, a: rt.Array, h: rt.Array, sigma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The mean of each Gaussian visible unit.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        h: shape (..., k), in [-inf, inf]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (..., j)
    """
    results: dict[str, object] = {}
    mask_sigma = sigma < 0.0
    if call.want & {"grad W", "grad a", "grad h", "grad sigma"}:
        mask_cotangent = cotangent == 0.0
        mask = ~((~mask_cotangent).any(-1, keepdims=True))
    if call.want & {"value", "grad h", "grad sigma"}:
        mask_2 = mask_sigma.any(-1, keepdims=True)
    if call.want & {"grad W", "grad a", "grad sigma"}:
        mask_a = np.isnan(a)
    if call.want & {"value", "grad sigma"}:
        dot = arrays.contract(h, W, -2)
        mask_3 = np.abs(dot) < call.tiny
    if call.want & {"grad W", "grad h"}:
        product = cotangent * sigma
        magnitude = np.abs(product)
        mask_4 = ~(magnitude < np.inf)
        mask_5 = magnitude < call.tiny
        mask_6 = ~((sigma == 0.0) | mask_cotangent)
    if call.want & {"grad a", "grad sigma"}:
        mask_sigma_2 = np.isnan(sigma)
    if "value" in call.want:
        added = a + sigma * dot
        mask_7 = mask_2 | ((np.abs(sigma) > 256.0) & mask_3) | ~(np.abs(added) < np.inf)
        results["value"] = arrays.void(added, mask_7)
    if "grad W" in call.want:
        mask_8 = (np.abs(h) > 256.0).any(-2, keepdims=True) & mask_5 & mask_6
        checked = arrays.void(product, mask_a | mask_sigma | mask_4 | mask_8)
        outer = arrays.Outer(arrays.cleared(checked, mask), arrays.cleared(h, mask))
        results["grad W"] = (outer,)
    if "grad a" in call.want:
        checked_2 = arrays.void(cotangent, mask_a | mask_sigma | mask_sigma_2)
        results["grad a"] = arrays.cleared(checked_2, mask)
    if "grad h" in call.want:
        dot_2 = arrays.contract(product, W, -1)
        mask_9 = (np.abs(W) > 256.0).any(-1, keepdims=True) & (mask_5 & mask_6).any(-1, keepdims=True)
        mask_10 = np.isnan(h) | mask_2 | mask_4.any(-1, keepdims=True) | ~(np.abs(dot_2) < np.inf) | mask_9
        results["grad h"] = arrays.cleared(arrays.void(dot_2, mask_10), mask)
    if "grad sigma" in call.want:
        product_2 = cotangent * dot
        mask_11 = mask_a | mask_sigma_2 | mask_2 | ((np.abs(cotangent) > 256.0) & mask_3) | ~(np.abs(product_2) < np.inf)
        results["grad sigma"] = arrays.cleared(arrays.void(product_2, mask_11), mask)
    return results


@gaussian_visible_given_hidden.tries_first(minds_underflow=True)
def _(W: rt.Array, a: rt.Array, h: rt.Array, sigma: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(sigma, 0.0)
    if call.want & {"grad W", "grad a", "grad h", "grad sigma"}:
        mask = ~((~(cotangent == 0.0)).any(-1, keepdims=True))
    if call.want & {"grad W", "grad a", "grad sigma"}:
        arrays.expect_at_least(a, -np.inf)
    if call.want & {"value", "grad sigma"}:
        dot = arrays.contract(h, W, -2)
        arrays.expect_at_least(np.abs(dot), call.tiny)
        arrays.expect_finite(dot)
    if call.want & {"grad W", "grad h"}:
        product = cotangent * sigma
    if call.want & {"grad a", "grad sigma"}:
        arrays.expect_at_least(sigma, -np.inf)
    if "value" in call.want:
        results["value"] = a + sigma * dot
    if "grad W" in call.want:
        outer = arrays.Outer(arrays.cleared(product, mask), arrays.cleared(h, mask))
        results["grad W"] = (outer,)
    if "grad a" in call.want:
        results["grad a"] = arrays.cleared(cotangent, mask)
    if "grad h" in call.want:
        dot_2 = arrays.contract(product, W, -1)
        arrays.expect_at_least(h, -np.inf)
        arrays.expect_finite(dot_2)
        results["grad h"] = arrays.cleared(dot_2, mask)
    if "grad sigma" in call.want:
        results["grad sigma"] = arrays.cleared(cotangent * dot, mask)
    return results
