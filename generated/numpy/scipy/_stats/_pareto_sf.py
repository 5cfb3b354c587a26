# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt
from ...._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "pareto.sf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_pareto_sf", __package__),
)
def _pareto_sf(x: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The survival function of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    mask_b = b > 0.0
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio > 1.0
        negated_b = -b
        power = np.power(ratio, negated_b)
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
        mask_6 = ~(np.abs(negated_b) < np.inf)
        mask_7 = difference == 0.0
        mask_8 = ~mask_7
        magnitude = np.abs(ratio)
        mask_9 = magnitude < call.tiny
        mask_10 = mask_8 & mask_9
        mask_11 = ~(magnitude < np.inf)
        chosen_2 = np.where(negated_b == 0.0, 0.0, negated_b * power / ratio)
        product = 16777216.0 * call.slack
        magnitude_2 = np.abs(power)
        mask_12 = call.full_precision & ~(np.abs(ratio * chosen_2) <= product * magnitude_2)
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        mask_13 = magnitude_2 < call.tiny
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_14 = ~(negated_b == 0.0)
        mask_15 = (ratio >= 1.0) & ~mask & (np.abs(power - 1.0) <= 3.814697265625e-06)
        mask_16 = mask | mask_15
        mask_17 = mask_14 & mask_16
        chosen_3 = np.where(mask_15, call.real(0.5), call.real(1.0))
        mask_scale_4 = scale == 0.0
        mask_18 = ~(mask_scale_4 | mask_7)
        product_2 = call.tiny * 256.0
        mask_19 = ~((b == 0.0) | mask_7)
    if call.want & {"grad x", "grad loc"}:
        product_3 = b * power * chosen_3
        product_4 = scale * ratio
        ratio_2 = product_3 / product_4
        magnitude_3 = np.abs(product_4)
        mask_20 = mask_19 & (magnitude_3 < 0.00390625) & (np.abs(product_3) < product_2)
        mask_21 = mask_6 | mask_4 | mask_10 | mask_11 | ((np.abs(scale) > 256.0) & mask_8 & mask_9) | ~(magnitude_3 < np.inf) | (mask_18 & (magnitude_3 < product_2)) | ((np.abs(b) > 256.0) & mask_8 & mask_13) | mask_5 | mask_12 | mask_20
        mask_22 = mask_14 & mask_16 & mask_21
    if call.want & {"grad b", "grad scale"}:
        mask_23 = magnitude_2 > 256.0
    if "value" in call.want:
        mask_24 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask & (mask_6 | mask_10 | mask_11 | mask_12))
        results["value"] = arrays.void(np.where(mask, power, 1.0), mask_24)
    if "grad x" in call.want:
        chosen_4 = np.where(mask_17, -ratio_2, 0.0)
        mask_25 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | mask_22 | ~(np.abs(chosen_4) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, chosen_4), mask_25)
        results["grad x"] = checked
    if "grad b" in call.want:
        difference_2 = loc + scale - x
        negated = -(difference_2 / scale)
        log1p = np.log1p(negated)
        chosen_5 = np.where(mask, -arrays.weighted(power, log1p), 0.0)
        mask_26 = np.abs(difference_2) * product < np.maximum(np.maximum(scale, np.abs(loc)), np.abs(x))
        mask_27 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0)
        magnitude_4 = np.abs(log1p)
        mask_28 = ~(difference_2 == 0.0) & mask_23 & (magnitude_4 < call.tiny)
        mask_29 = mask_6 | mask_10 | mask_11 | (call.full_precision & mask_26) | mask_27 | (mask_8 & mask_13 & (magnitude_4 > 256.0)) | mask_28 | mask_12
        mask_30 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | ~(np.abs(chosen_5) < np.inf) | (mask & mask_29)
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_30)
        results["grad b"] = checked_2
    if "grad loc" in call.want:
        chosen_6 = np.where(mask_17, ratio_2, 0.0)
        mask_31 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | ~(np.abs(chosen_6) < np.inf) | mask_22
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_31)
        results["grad loc"] = checked_3
    if "grad scale" in call.want:
        product_5 = b * difference
        product_6 = product_5 * power * chosen_3
        square_scale = np.square(scale)
        product_7 = square_scale * ratio
        chosen_7 = np.where(mask_17, product_6 / product_7, 0.0)
        magnitude_5 = np.abs(square_scale)
        mask_32 = ~mask_scale_4 & (magnitude_5 < call.tiny) & (magnitude > 256.0)
        magnitude_6 = np.abs(product_7)
        magnitude_7 = np.abs(product_5)
        mask_33 = mask_19 & (magnitude_6 < 0.00390625) & (np.abs(product_6) < product_2)
        mask_34 = mask_6 | mask_4 | mask_10 | mask_11 | ((magnitude_5 > 256.0) & mask_8 & mask_9) | mask_32 | (mask_18 & (magnitude_6 < product_2)) | ((magnitude_7 < call.tiny) & mask_19 & mask_23) | ~(magnitude_6 < np.inf) | (mask_8 & (magnitude_7 > 256.0) & mask_13) | mask_5 | mask_12 | mask_33
        mask_35 = mask_scale_2 | mask_b_2 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_4 | mask_5 | (mask_14 & mask_16 & mask_34) | ~(np.abs(chosen_7) < np.inf)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_7), mask_35)
        results["grad scale"] = checked_4
    if "assumptions" in call.want:
        chosen_8 = np.where(mask_b, np.where(mask_scale, call.real(0.0), call.real(2.0)), 1.0)
        results["assumptions"] = chosen_8
    return results
