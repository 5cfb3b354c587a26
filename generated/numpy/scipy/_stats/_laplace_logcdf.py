# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt
from ...._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "laplace.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_laplace_logcdf", __package__),
)
def _laplace_logcdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The log-distribution function of the Laplace distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio < 0.0
        difference_2 = ratio - 0.6931471805599453
        negated = -ratio
        product = 0.5 * np.exp(negated)
        negated_2 = -product
        log1p = np.log1p(negated_2)
        mask_scale_2 = scale < 0.0
        mask_2 = ~mask_scale
        magnitude = np.abs(ratio)
        mask_3 = ~(magnitude < np.inf)
        mask_4 = difference == 0.0
        mask_5 = ~mask_4 & (magnitude < call.tiny)
        product_2 = 16777216.0 * call.slack
        mask_6 = ~mask
        mask_7 = ~(np.abs(negated) < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_8 = mask | mask_6
        mask_9 = ratio <= 0.0
        mask_10 = np.abs(difference_2 - log1p) <= -(3.814697265625e-06 * log1p)
        mask_11 = (-log1p < np.inf) & mask_10
        mask_12 = mask_9 & mask_6 & mask_11
        mask_13 = mask | mask_12
        chosen = np.where(mask_13, np.where(mask_12, call.real(0.5), call.real(1.0)), 0.0)
        chosen_2 = np.where(mask_9 & mask_11, call.real(0.5), call.real(1.0))
        product_3 = product * chosen_2
        difference_3 = 1.0 - product
        chosen_3 = np.where(mask, 0.0, product_3 / difference_3)
        added = chosen + chosen_3
        mask_loc = np.isnan(loc)
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_14 = (mask_3 | mask_5) & mask_13
        magnitude_2 = np.abs(difference_3)
        product_4 = call.tiny * 1048576.0
        mask_15 = (product_4 < np.abs(call.real(1.0))) & (difference_3 == 0.0)
        mask_16 = call.full_precision & (product_2 * magnitude_2 < product)
        mask_17 = (magnitude_2 < 0.00390625) & (np.abs(product_3) < call.tiny)
        mask_18 = mask_3 | mask_5 | mask_7 | ~(magnitude_2 < np.inf) | ((magnitude_2 < call.tiny) & ~mask_15) | mask_16 | mask_17
        mask_19 = mask_6 & mask_18
        magnitude_3 = np.abs(added)
        mask_20 = 262144.0 * call.slack * magnitude_3 < np.abs(chosen_3)
        mask_21 = mask & (chosen == 0.0)
        mask_22 = (product_4 < np.abs(chosen)) & (added == 0.0)
        mask_23 = (magnitude_3 < call.tiny * 524288.0) & ~(mask_21 | mask_22)
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = added / scale
        mask_24 = mask_8 & (mask_3 | mask_5 | mask_14 | mask_19 | mask_20 | mask_23)
    if "value" in call.want:
        chosen_4 = np.where(mask, difference_2, log1p)
        mask_25 = call.full_precision & mask & (product_2 * np.abs(difference_2) < 0.6931471805599453)
        mask_26 = call.full_precision & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0)
        mask_27 = mask_scale_2 | mask_2 | mask_3 | mask_5 | mask_25 | (mask_6 & (mask_7 | mask_26)) | ~(np.abs(chosen_4) < np.inf)
        results["value"] = arrays.void(chosen_4, mask_27)
    if "grad x" in call.want:
        chosen_5 = np.where(mask_8, ratio_2, 0.0)
        mask_28 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_5 | ~(np.abs(chosen_5) < np.inf) | mask_24
        checked = arrays.void(arrays.weighted(cotangent, chosen_5), mask_28)
        results["grad x"] = checked
    if "grad loc" in call.want:
        chosen_6 = np.where(mask_8, -ratio_2, 0.0)
        mask_29 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_5 | ~(np.abs(chosen_6) < np.inf) | mask_24
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_29)
        results["grad loc"] = checked_2
    if "grad scale" in call.want:
        product_5 = difference * added
        square_scale = np.square(scale)
        chosen_7 = np.where(mask_8, -(product_5 / square_scale), 0.0)
        magnitude_4 = np.abs(square_scale)
        mask_30 = (magnitude_4 < 0.00390625) & (np.abs(product_5) < call.tiny) & ~(mask_4 | mask_21 | mask_22)
        mask_31 = ~(magnitude_4 < np.inf) | (~(scale == 0.0) & (magnitude_4 < call.tiny)) | mask_3 | mask_5 | mask_14 | mask_19 | mask_20 | mask_30 | mask_23
        mask_32 = mask_scale_2 | mask_loc | mask_scale_3 | mask_x | mask_2 | mask_3 | mask_5 | ~(np.abs(chosen_7) < np.inf) | (mask_8 & mask_31)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_7), mask_32)
        results["grad scale"] = checked_3
    if "assumptions" in call.want:
        results["assumptions"] = np.where(mask_scale, call.real(0.0), call.real(1.0))
    return results
