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
    added = p + q
    mask_q = q > 1.0
    mask_q_2 = q < 0.0
    mask_p = p < 0.0
    mask_p_2 = p > 1.0
    if call.want & {"value", "grad q"}:
        product_q = 2.0 * q
        ratio = product_q / added
        mask = np.abs(ratio - 1.0) < 0.5
        chosen = arrays.where(mask, arrays.log1p((q - p) / added), np.log(ratio))
        mask_2 = ~(product_q == 0.0) & (np.abs(ratio) < call.tiny) & ~mask
    if call.want & {"value", "grad p"}:
        product_p = 2.0 * p
        ratio_2 = product_p / added
        mask_3 = np.abs(ratio_2 - 1.0) < 0.5
        chosen_2 = arrays.where(mask_3, arrays.log1p((p - q) / added), np.log(ratio_2))
        mask_4 = ~(product_p == 0.0) & (np.abs(ratio_2) < call.tiny) & ~mask_3
    if call.want & {"grad p", "grad q"}:
        mask_p_3 = p == 0.0
        mask_q_3 = q == 0.0
        mask_5 = ~mask_q_3
        mask_6 = ~mask_p_3
        mask_7 = mask_5 | mask_6
        product_p_2 = 0.5 * p
        product_q_2 = 0.5 * q
        added_2 = arrays.where(mask_p_3, 0.0, -(product_p_2 / added)) + arrays.where(mask_q_3, 0.0, -(product_q_2 / added))
        chosen_3 = arrays.where(mask_7, added_2, 0.0)
        mask_8 = np.abs(added) < 0.00390625
        mask_9 = (mask_6 & mask_8 & (np.abs(product_p_2) < call.tiny)) | (mask_5 & mask_8 & (np.abs(product_q_2) < call.tiny))
        mask_10 = mask_7 & mask_9
    if "value" in call.want:
        total = arrays.total(arrays.weighted(q, chosen), -1)
        total_2 = arrays.total(arrays.weighted(p, chosen_2), -1)
        added_3 = total + total_2
        product = 0.5 * added_3
        magnitude = np.abs(product)
        chosen_4 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        magnitude_2 = np.abs(total)
        mask_11 = chosen_4 * magnitude < arrays.maximum(magnitude_2, np.abs(total_2))
        mask_12 = (mask_q | mask_q_2).any(-1, keepdims=True) | (mask_p | mask_p_2).any(-1, keepdims=True) | mask_4.any(-1, keepdims=True) | mask_2.any(-1, keepdims=True) | ~(magnitude < np.inf) | ((chosen_4 * np.abs(added_3) < magnitude_2) & mask_11)
        results["value"] = arrays.void(product, mask_12)
    if "grad p" in call.want:
        added_4 = arrays.where(mask_p_3, call.real(0.0), call.real(0.5)) + chosen_3
        added_5 = added_4 + 0.5 * chosen_2
        mask_13 = mask_q | mask_q_2 | mask_p | mask_p_2 | mask_10 | mask_4 | ~(np.abs(added_5) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, added_5), mask_13)
        results["grad p"] = checked
    if "grad q" in call.want:
        added_6 = arrays.where(mask_q_3, call.real(0.0), call.real(0.5)) + 0.5 * chosen
        added_7 = added_6 + chosen_3
        mask_14 = mask_q | mask_q_2 | mask_p | mask_p_2 | mask_10 | mask_2 | ~(np.abs(added_7) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, added_7), mask_14)
        results["grad q"] = checked_2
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
    if "value" in call.want:
        total = arrays.total(q * chosen, -1)
        total_2 = arrays.total(p * chosen_2, -1)
        added_2 = total + total_2
        product = 0.5 * added_2
        chosen_3 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        magnitude = np.abs(total)
        mask = chosen_3 * np.abs(product) < arrays.maximum(magnitude, np.abs(total_2))
        checked = arrays.void(product, (chosen_3 * np.abs(added_2) < magnitude) & mask)
        results["value"] = checked
    if "grad p" in call.want:
        added_3 = arrays.where(p == 0.0, call.real(0.0), call.real(0.5)) + difference
        results["grad p"] = arrays.weighted(cotangent, added_3 + 0.5 * chosen_2)
    if "grad q" in call.want:
        added_4 = arrays.where(q == 0.0, call.real(0.0), call.real(0.5)) + 0.5 * chosen
        results["grad q"] = arrays.weighted(cotangent, added_4 + difference)
    return results
