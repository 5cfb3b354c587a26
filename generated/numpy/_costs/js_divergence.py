# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "js_divergence",
        (
            rt.Argument("p", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("q", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        sizes={"k": "n_k"},
    ),
    rt.Built("numpy", "costs", "js_divergence"),
)
def js_divergence(p: rt.Array, q: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The Jensen-Shannon divergence, in nats: the mean divergence of two distributions from their mixture.

    Arguments:
        p: shape (..., k), in [0, 1]
        q: shape (..., k), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    product_q = 2.0 * q
    plus_zero = np.add(p + q, 0.0)
    ratio = product_q / plus_zero
    product_p = 2.0 * p
    ratio_2 = product_p / plus_zero
    mask_q = q > 1.0
    mask_q_2 = q < 0.0
    mask_p = p < 0.0
    mask_p_2 = p > 1.0
    mask = ~(product_p == 0.0)
    mask_2 = np.abs(ratio_2) < call.tiny
    mask_3 = ~(product_q == 0.0)
    mask_4 = np.abs(ratio) < call.tiny
    if call.want & {"value", "grad q"}:
        mask_5 = np.abs(ratio - 1.0) < 0.5
        chosen = arrays.where(mask_5, arrays.log1p((q - p) / plus_zero), np.log(ratio))
        mask_6 = mask_3 & mask_4 & ~mask_5
    if call.want & {"value", "grad p"}:
        mask_7 = np.abs(ratio_2 - 1.0) < 0.5
        chosen_2 = arrays.where(mask_7, arrays.log1p((p - q) / plus_zero), np.log(ratio_2))
        mask_8 = mask & mask_2 & ~mask_7
    if call.want & {"grad p", "grad q"}:
        mask_p_3 = p == 0.0
        mask_9 = mask_p_3 & ~(ratio_2 > 0.0)
        mask_10 = ~mask_9
        mask_q_3 = q == 0.0
        mask_11 = mask_q_3 & ~(ratio > 0.0)
        mask_12 = ~mask_11
        mask_13 = mask_10 | mask_12
        product_p_2 = 0.5 * p
        product_q_2 = 0.5 * q
        added = arrays.where(mask_9, 0.0, -(product_p_2 / plus_zero)) + arrays.where(mask_11, 0.0, -(product_q_2 / plus_zero))
        chosen_3 = arrays.where(mask_13, added, 0.0)
        mask_14 = mask_p_3 & mask & mask_2
        mask_15 = mask_q_3 & mask_3 & mask_4
        mask_16 = (mask_14 | mask_15) & (mask_9 | mask_14) & (mask_11 | mask_15)
        mask_17 = np.abs(plus_zero) < 0.00390625
        mask_18 = ~mask_p_3 & (np.abs(product_p_2) < call.tiny) & mask_17 & mask_10
        mask_19 = ~mask_q_3 & (np.abs(product_q_2) < call.tiny) & mask_17 & mask_12
        mask_20 = mask_13 & (mask_14 | mask_15 | mask_18 | mask_19)
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        weighted = arrays.weighted(q, chosen)
        total = arrays.total(weighted, -1)
        total_2 = arrays.total(arrays.weighted(p, chosen_2), -1)
        added_2 = total + total_2
        product = 0.5 * added_2
        product_2 = 64.0 * call.slack
        magnitude = np.abs(total)
        mask_21 = product_2 * magnitude < arrays.total(np.abs(weighted), -1)
        magnitude_2 = np.abs(product)
        chosen_4 = arrays.where(call.full_precision, 4096.0, product_2)
        mask_22 = chosen_4 * magnitude_2 < arrays.maximum(magnitude, np.abs(total_2))
        mask_23 = (mask_q | mask_q_2).any(-1, keepdims=True) | (mask_p | mask_p_2).any(-1, keepdims=True) | mask_8.any(-1, keepdims=True) | mask_6.any(-1, keepdims=True) | mask_21 | ~(magnitude_2 < np.inf) | ((chosen_4 * np.abs(added_2) < magnitude) & mask_22)
        results["value"] = arrays.void(product, mask_23)
    if "grad p" in call.want:
        added_3 = 0.5 * chosen_2 + arrays.where(mask_9, call.real(0.0), call.real(0.5))
        added_4 = added_3 + chosen_3
        mask_24 = mask_q | mask_q_2 | mask_p | mask_p_2 | mask_14 | mask_16 | mask_8 | mask_20 | ~(np.abs(added_4) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * added_4, mask_24), mask_cotangent)
        results["grad p"] = cleared
    if "grad q" in call.want:
        added_5 = 0.5 * chosen + arrays.where(mask_11, call.real(0.0), call.real(0.5))
        added_6 = added_5 + chosen_3
        mask_25 = mask_q | mask_q_2 | mask_p | mask_p_2 | mask_15 | mask_6 | mask_16 | mask_20 | ~(np.abs(added_6) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * added_6, mask_25), mask_cotangent)
        results["grad q"] = cleared_2
    return results


@js_divergence.tries_first(minds_underflow=True)
def _(p: rt.Array, q: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    added = p + q
    arrays.expect_at_most(q, 1.0)
    arrays.expect_at_least(q, 0.0)
    arrays.expect_at_least(p, 0.0)
    arrays.expect_at_most(p, 1.0)
    if call.want & {"value", "grad q"}:
        ratio = 2.0 * q / added
        chosen = arrays.where(np.abs(ratio - 1.0) < 0.5, arrays.log1p((q - p) / added), np.log(ratio))
    if call.want & {"value", "grad p"}:
        ratio_2 = 2.0 * p / added
        chosen_2 = arrays.where(np.abs(ratio_2 - 1.0) < 0.5, arrays.log1p((p - q) / added), np.log(ratio_2))
    if call.want & {"grad p", "grad q"}:
        difference = -(0.5 * p / added) - 0.5 * q / added
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        product = q * chosen
        total = arrays.total(product, -1)
        total_2 = arrays.total(p * chosen_2, -1)
        added_2 = total + total_2
        product_2 = 0.5 * added_2
        product_3 = 64.0 * call.slack
        magnitude = np.abs(total)
        mask = product_3 * magnitude < arrays.total(np.abs(product), -1)
        chosen_3 = arrays.where(call.full_precision, 4096.0, product_3)
        mask_2 = chosen_3 * np.abs(product_2) < arrays.maximum(magnitude, np.abs(total_2))
        mask_3 = mask | ((chosen_3 * np.abs(added_2) < magnitude) & mask_2)
        results["value"] = arrays.void(product_2, mask_3)
    if "grad p" in call.want:
        chosen_4 = arrays.where((p == 0.0) & ~(ratio_2 > 0.0), call.real(0.0), call.real(0.5))
        cleared = arrays.cleared(cotangent * (0.5 * chosen_2 + chosen_4 + difference), mask_cotangent)
        results["grad p"] = cleared
    if "grad q" in call.want:
        chosen_5 = arrays.where((q == 0.0) & ~(ratio > 0.0), call.real(0.0), call.real(0.5))
        cleared_2 = arrays.cleared(cotangent * (0.5 * chosen + chosen_5 + difference), mask_cotangent)
        results["grad q"] = cleared_2
    return results
