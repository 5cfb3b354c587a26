# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "kl_divergence",
        (
            rt.Argument("p", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("q", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        sizes={"k": "n_k"},
    ),
    rt.Built("numpy", "costs", "kl_divergence"),
)
def kl_divergence(p: rt.Array, q: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The Kullback-Leibler divergence of the distribution p from q, in nats.

    Arguments:
        p: shape (..., k), in [0, 1]
        q: shape (..., k), in [0, 1]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    ratio = p / q
    mask_q = q > 1.0
    mask_q_2 = q < 0.0
    mask_p = p < 0.0
    mask_p_2 = p > 1.0
    mask_p_3 = p == 0.0
    if call.want & {"value", "grad p"}:
        log = np.log(ratio)
        mask = ~mask_p_3 & (np.abs(ratio) < call.tiny)
    if "value" in call.want:
        total = arrays.total(arrays.weighted(p, log), -1)
        mask_2 = (mask_q | mask_q_2).any(-1, keepdims=True) | (mask_p | mask_p_2).any(-1, keepdims=True) | mask.any(-1, keepdims=True) | ~(np.abs(total) < np.inf)
        results["value"] = arrays.void(total, mask_2)
    if "grad p" in call.want:
        added = arrays.where(mask_p_3, call.real(0.0), call.real(1.0)) + log
        mask_3 = mask_q | mask_q_2 | mask_p | mask_p_2 | mask | ~(np.abs(added) < np.inf)
        results["grad p"] = arrays.void(arrays.weighted(cotangent, added), mask_3)
    if "grad q" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_p_3, 0.0, -ratio))
        checked = arrays.void(weighted, mask_q | mask_q_2 | mask_p | np.isnan(q) | mask_p_2)
        results["grad q"] = checked
    return results


@kl_divergence.tries_first(minds_underflow=True)
def _(p: rt.Array, q: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    ratio = p / q
    arrays.expect_at_most(q, 1.0)
    arrays.expect_at_least(q, 0.0)
    arrays.expect_at_least(p, 0.0)
    arrays.expect_at_most(p, 1.0)
    if call.want & {"value", "grad p"}:
        log = np.log(ratio)
    if "value" in call.want:
        results["value"] = arrays.total(p * log, -1)
    if "grad p" in call.want:
        added = arrays.where(p == 0.0, call.real(0.0), call.real(1.0)) + log
        results["grad p"] = arrays.weighted(cotangent, added)
    if "grad q" in call.want:
        results["grad q"] = arrays.weighted(cotangent, -ratio)
    return results
