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
    ratio = p / np.add(q, 0.0)
    mask_q = q > 1.0
    mask_q_2 = q < 0.0
    mask_p = p < 0.0
    mask_p_2 = p > 1.0
    mask_p_3 = p == 0.0
    mask = ~mask_p_3
    mask_2 = np.abs(ratio) < call.tiny
    if call.want & {"value", "grad p"}:
        log = np.log(ratio)
        mask_3 = mask & mask_2
    if call.want & {"grad p", "grad q"}:
        mask_4 = mask_p_3 & ~(ratio > 0.0)
        mask_5 = mask_p_3 & mask & mask_2
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        total = arrays.total(arrays.weighted(p, log), -1)
        mask_6 = (mask_q | mask_q_2).any(-1, keepdims=True) | (mask_p | mask_p_2).any(-1, keepdims=True) | mask_3.any(-1, keepdims=True) | ~(np.abs(total) < np.inf)
        results["value"] = arrays.void(total, mask_6)
    if "grad p" in call.want:
        added = log + arrays.where(mask_4, call.real(0.0), call.real(1.0))
        mask_7 = mask_q | mask_q_2 | mask_p | mask_p_2 | mask_5 | mask_3 | ~(np.abs(added) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * added, mask_7), mask_cotangent)
        results["grad p"] = cleared
    if "grad q" in call.want:
        mask_8 = mask_q | mask_q_2 | mask_p | np.isnan(q) | mask_p_2 | np.isnan(p) | mask_5
        checked = arrays.void(cotangent * arrays.where(mask_4, 0.0, -ratio), mask_8)
        results["grad q"] = arrays.cleared(checked, mask_cotangent)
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
    if call.want & {"grad p", "grad q"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        results["value"] = arrays.total(p * log, -1)
    if "grad p" in call.want:
        chosen = arrays.where((p == 0.0) & ~(ratio > 0.0), call.real(0.0), call.real(1.0))
        cleared = arrays.cleared(cotangent * (log + chosen), mask_cotangent)
        results["grad p"] = cleared
    if "grad q" in call.want:
        results["grad q"] = arrays.cleared(cotangent * -ratio, mask_cotangent)
    return results
