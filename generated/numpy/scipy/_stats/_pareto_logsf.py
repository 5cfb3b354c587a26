# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt
from ...._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "pareto.logsf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_pareto_logsf", __package__),
)
def _pareto_logsf(x: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The log-survival function of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """
    results: dict[str, object] = {}
    mask_b = b > 0.0
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > 1.0
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        log1p = np.log1p(negated)
        mask_scale_2 = scale < 0.0
        mask_b_2 = np.isnan(b)
        mask_loc = np.isnan(loc)
        mask_b_3 = b < 0.0
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_2 = ~mask_b
        mask_3 = ~mask_scale
        mask_4 = ~(np.abs(ratio) < np.inf)
        chosen = np.where(call.full_precision, 70368744177664.0, 262144.0 * call.slack)
        mask_5 = chosen * np.abs(1.0 - ratio) < 1.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        negated_2 = -arrays.weighted(b, log1p)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_b_4 = b == 0.0
        mask_6 = ~mask_b_4
        mask_7 = (ratio >= 1.0) & ~mask & (negated_2 == 0.0)
        mask_8 = mask | mask_7
        mask_9 = mask_6 & mask_8
        chosen_2 = np.where(mask_7, call.real(0.5), call.real(1.0))
        mask_10 = difference == 0.0
        mask_11 = ~mask_10
        magnitude = np.abs(ratio)
        mask_12 = magnitude < call.tiny
        mask_scale_4 = scale == 0.0
        mask_13 = ~(mask_scale_4 | mask_10)
        product = call.tiny * 256.0
    if call.want & {"value", "grad b"}:
        mask_14 = np.abs(difference_2) * (16777216.0 * call.slack) < np.maximum(np.maximum(scale, np.abs(loc)), np.abs(x))
        mask_15 = call.full_precision & mask_14
        mask_16 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
    if call.want & {"grad x", "grad loc"}:
        product_2 = b * chosen_2
        product_3 = scale * ratio
        ratio_2 = product_2 / product_3
        magnitude_2 = np.abs(product_3)
        mask_17 = mask_6 & (magnitude_2 < 0.00390625) & (np.abs(product_2) < call.tiny)
        mask_18 = mask_4 | ((np.abs(scale) > 256.0) & mask_11 & mask_12) | ~(magnitude_2 < np.inf) | (mask_13 & (magnitude_2 < product)) | mask_5 | mask_17
        mask_19 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask_6 & mask_8 & mask_18)
    if "value" in call.want:
        chosen_3 = np.where(mask, negated_2, 0.0)
        mask_20 = (np.abs(b) > 256.0) & ~(difference_2 == 0.0) & (np.abs(log1p) < call.tiny)
        mask_21 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask & (mask_15 | mask_16 | mask_20)) | ~(np.abs(chosen_3) < np.inf)
        results["value"] = arrays.void(chosen_3, mask_21)
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, np.where(mask_9, -ratio_2, 0.0))
        results["grad x"] = arrays.void(weighted, mask_19)
    if "grad b" in call.want:
        chosen_4 = np.where(mask, -log1p, 0.0)
        mask_22 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask & (mask_15 | mask_16)) | ~(np.abs(chosen_4) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen_4), mask_22)
        results["grad b"] = checked
    if "grad loc" in call.want:
        weighted_2 = arrays.weighted(cotangent, np.where(mask_9, ratio_2, 0.0))
        results["grad loc"] = arrays.void(weighted_2, mask_19)
    if "grad scale" in call.want:
        product_4 = b * difference * chosen_2
        square_scale = np.square(scale)
        product_5 = square_scale * ratio
        chosen_5 = np.where(mask_9, product_4 / product_5, 0.0)
        magnitude_3 = np.abs(square_scale)
        mask_23 = ~mask_scale_4 & (magnitude_3 < call.tiny) & (magnitude > 256.0)
        magnitude_4 = np.abs(product_5)
        mask_24 = ~(mask_b_4 | mask_10) & (magnitude_4 < 0.00390625) & (np.abs(product_4) < call.tiny)
        mask_25 = mask_4 | ((magnitude_3 > 256.0) & mask_11 & mask_12) | mask_23 | (mask_13 & (magnitude_4 < product)) | ~(magnitude_4 < np.inf) | mask_5 | mask_24
        mask_26 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask_6 & mask_8 & mask_25) | ~(np.abs(chosen_5) < np.inf)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_26)
        results["grad scale"] = checked_2
    if "assumptions" in call.want:
        chosen_6 = np.where(mask_b, np.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_6
    return results
