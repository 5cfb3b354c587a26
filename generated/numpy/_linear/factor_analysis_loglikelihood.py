# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "factor_analysis_loglikelihood",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("h", axes=("k",)),
            rt.Argument("mu", axes=("j",)),
            rt.Argument("psi", axes=("j",), domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("x", axes=("j",)),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "linear", "factor_analysis_loglikelihood"),
    contracts=True,
)
def factor_analysis_loglikelihood(W: rt.Array, h: rt.Array, mu: rt.Array, psi: rt.Array, x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-likelihood of x given the factors h, where each feature has its own noise variance psi.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        h: shape (..., k), in [-inf, inf]
        mu: shape (..., j), in [-inf, inf]
        psi: shape (..., j), in (0, inf)
        x: shape (..., j), in [-inf, inf]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    difference = mu - x
    added = difference + arrays.contract(h, W, -2)
    plus_zero_psi = np.add(psi, 0.0)
    mask = (psi < 0.0).any(-1, keepdims=True)
    mask_2 = np.abs(plus_zero_psi) < 0.00390625
    product = call.tiny * 1048576.0
    mask_3 = (added == 0.0) & (product < np.abs(difference))
    mask_4 = ~mask_3
    if call.want & {"grad W", "grad h", "grad mu", "grad psi", "grad x"}:
        product_2 = call.tiny * 256.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad W", "grad h", "grad mu", "grad x"}:
        mask_5 = np.abs(added) < call.tiny
    if call.want & {"grad mu", "grad psi", "grad x"}:
        mask_6 = np.abs(cotangent) > 256.0
    if call.want & {"value", "grad psi"}:
        product_3 = 0.5 * np.square(added)
        ratio = product_3 / plus_zero_psi
        mask_7 = mask_2 & mask_4 & (np.abs(product_3) < call.tiny)
    if call.want & {"grad W", "grad h"}:
        ratio_2 = added / plus_zero_psi
        magnitude = np.abs(ratio_2)
        mask_8 = (~(magnitude < np.inf)).any(-1, keepdims=True)
        mask_9 = magnitude < product_2
        mask_10 = mask_2 & mask_5 & mask_4
    if call.want & {"grad h", "grad psi"}:
        product_4 = call.tiny * 65536.0
    if call.want & {"grad mu", "grad x"}:
        product_5 = cotangent * added
        ratio_3 = product_5 / plus_zero_psi
        mask_11 = mask_6 & mask_5 & mask_4
        mask_12 = mask_2 & (np.abs(product_5) < product_2) & ~(mask_cotangent | mask_3)
    if "value" in call.want:
        ratio_4 = 0.3989422804014327 / np.add(np.sqrt(psi), 0.0)
        negated = -arrays.total(ratio - np.log(ratio_4), -1)
        mask_13 = ((np.abs(ratio_4) < call.tiny) | mask_7).any(-1, keepdims=True)
        checked = arrays.void(negated, mask | mask_13 | ~(np.abs(negated) < np.inf))
        results["value"] = checked
    if "grad W" in call.want:
        negated_2 = -(cotangent * h)
        magnitude_2 = np.abs(negated_2)
        mask_14 = ~((h == 0.0) | mask_cotangent) & (magnitude_2 < call.tiny) & (magnitude > 256.0)
        mask_15 = (((magnitude_2 > 256.0) & mask_4 & mask_9) | mask_14).any(-1, keepdims=True)
        checked_2 = arrays.void(negated_2, ~(magnitude_2 < np.inf) | mask_8 | mask_15)
        cleared = arrays.cleared(arrays.void(ratio_2, mask | mask_10), mask_cotangent)
        outer = arrays.Outer(arrays.cleared(checked_2, mask_cotangent), cleared)
        results["grad W"] = (outer,)
    if "grad h" in call.want:
        dot = arrays.contract(ratio_2, W, -1)
        negated_3 = -(cotangent * dot)
        mask_16 = (np.abs(W) > 256.0).any(-1, keepdims=True) & (mask_4 & mask_9).any(-1, keepdims=True)
        mask_17 = mask | (np.abs(dot) < product_4) | mask_8 | mask_10.any(-1, keepdims=True) | mask_16 | ~(np.abs(negated_3) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(negated_3, mask_17), mask_cotangent)
        results["grad h"] = cleared_2
    if "grad mu" in call.want:
        negated_4 = -ratio_3
        checked_3 = arrays.void(negated_4, mask | mask_11 | mask_12 | ~(np.abs(negated_4) < np.inf))
        results["grad mu"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad psi" in call.want:
        difference_2 = ratio - 0.5
        product_6 = cotangent * difference_2
        ratio_5 = product_6 / plus_zero_psi
        mask_18 = (product < np.abs(ratio)) & (difference_2 == 0.0)
        mask_19 = (np.abs(product_6) < product_4) & ~(mask_cotangent | mask_18)
        mask_20 = mask | mask_7 | (mask_6 & (np.abs(difference_2) < product_2) & ~mask_18) | mask_19 | ~(np.abs(ratio_5) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(ratio_5, mask_20), mask_cotangent)
        results["grad psi"] = cleared_3
    if "grad x" in call.want:
        checked_4 = arrays.void(ratio_3, mask | mask_11 | mask_12 | ~(np.abs(ratio_3) < np.inf))
        results["grad x"] = arrays.cleared(checked_4, mask_cotangent)
    return results


@factor_analysis_loglikelihood.tries_first(minds_underflow=True)
def _(W: rt.Array, h: rt.Array, mu: rt.Array, psi: rt.Array, x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    dot = arrays.contract(h, W, -2)
    added = mu - x + dot
    arrays.expect_at_least(psi, 0.0)
    arrays.expect_at_least(np.abs(dot), call.tiny)
    arrays.expect_finite(dot)
    if call.want & {"grad W", "grad h", "grad mu", "grad psi", "grad x"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad psi"}:
        ratio = 0.5 * np.square(added) / psi
    if call.want & {"grad W", "grad h"}:
        ratio_2 = added / psi
    if call.want & {"grad mu", "grad x"}:
        ratio_3 = cotangent * added / psi
    if "value" in call.want:
        total = arrays.total(ratio - np.log(0.3989422804014327 / np.sqrt(psi)), -1)
        results["value"] = -total
    if "grad W" in call.want:
        outer = arrays.Outer(arrays.cleared(-(cotangent * h), mask_cotangent), arrays.cleared(ratio_2, mask_cotangent))
        results["grad W"] = (outer,)
    if "grad h" in call.want:
        dot_2 = arrays.contract(ratio_2, W, -1)
        arrays.expect_at_least(np.abs(dot_2), call.tiny)
        arrays.expect_finite(dot_2)
        results["grad h"] = arrays.cleared(-(cotangent * dot_2), mask_cotangent)
    if "grad mu" in call.want:
        results["grad mu"] = arrays.cleared(-ratio_3, mask_cotangent)
    if "grad psi" in call.want:
        cleared = arrays.cleared(cotangent * (ratio - 0.5) / psi, mask_cotangent)
        results["grad psi"] = cleared
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(ratio_3, mask_cotangent)
    return results
