# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np
from scipy import special

from .... import _runtime as rt
from ...._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "norm.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_norm_logcdf", __package__),
)
def _norm_logcdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The log-distribution function of the normal distribution.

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
        product = 0.7071067811865476 * difference
        negated = -(product / scale)
        magnitude = np.abs(negated)
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        mask_2 = ~(scale == 0.0)
        magnitude_scale = np.abs(scale)
        mask_3 = ~(difference == 0.0)
        mask_4 = (magnitude_scale < 0.00390625) & mask_3 & (np.abs(product) < call.tiny)
        product_2 = call.tiny * 256.0
        mask_5 = ~(magnitude < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        erfcx = special.erfcx(negated)
        magnitude_2 = np.abs(erfcx)
        mask_6 = magnitude_2 < product_2
        product_3 = call.tiny * 65536.0
    if call.want & {"value", "grad scale"}:
        square_scale = np.square(scale)
        magnitude_3 = np.abs(square_scale)
        mask_7 = magnitude_3 < call.tiny
    if call.want & {"grad x", "grad loc"}:
        product_4 = scale * erfcx
        ratio = 0.7978845608028654 / product_4
        magnitude_4 = np.abs(product_4)
        mask_8 = mask_scale_2 | mask | mask_4 | mask_5 | ((magnitude_scale > 256.0) & mask_6) | (mask_2 & (magnitude_4 < product_3)) | ~(magnitude_4 < np.inf)
    if "value" in call.want:
        mask_9 = negated > 0.0
        erfcx_2 = special.erfcx(magnitude)
        product_5 = 0.5 * erfcx_2
        log = np.log(product_5)
        product_6 = 0.5 * np.square(difference)
        ratio_2 = product_6 / square_scale
        difference_2 = log - ratio_2
        negated_2 = -ratio_2
        negated_3 = -(0.5 * np.exp(negated_2) * erfcx_2)
        chosen = np.where(mask_9, difference_2, np.log1p(negated_3))
        mask_10 = (magnitude_3 < 0.00390625) & mask_3 & (np.abs(product_6) < call.tiny)
        mask_11 = ~(np.abs(negated_2) < np.inf) | (negated_3 < 1.9073486328125e-06 / call.slack - 1.0)
        mask_12 = (np.abs(log) < 3.814697265625e-06 / call.slack) & (262144.0 * call.slack * np.abs(difference_2) < 2.0)
        mask_13 = mask_9 & ((np.abs(product_5) < call.tiny * 128.0) | mask_12)
        mask_14 = mask_scale_2 | mask | ~(magnitude_3 < np.inf) | (mask_2 & mask_7) | mask_4 | mask_10 | (mask_3 & (magnitude < product_2)) | mask_5 | ~(np.abs(magnitude) < np.inf) | (~mask_9 & mask_11) | ~(np.abs(chosen) < np.inf) | mask_13
        results["value"] = arrays.void(chosen, mask_14)
    if "grad x" in call.want:
        results["grad x"] = arrays.void(arrays.weighted(cotangent, ratio), mask_8)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.void(arrays.weighted(cotangent, -ratio), mask_8)
    if "grad scale" in call.want:
        product_7 = 0.7978845608028654 * difference
        product_8 = square_scale * erfcx
        negated_4 = -(product_7 / product_8)
        magnitude_5 = np.abs(product_8)
        mask_15 = mask_3 & (np.abs(product_7) < call.tiny) & (magnitude_5 < 0.00390625)
        mask_16 = mask_scale_2 | mask | mask_4 | mask_5 | ((magnitude_3 > 256.0) & mask_6) | (mask_2 & mask_7 & (magnitude_2 > 256.0)) | mask_15 | (mask_2 & (magnitude_5 < product_3)) | ~(magnitude_5 < np.inf) | ~(np.abs(negated_4) < np.inf)
        checked = arrays.void(arrays.weighted(cotangent, negated_4), mask_16)
        results["grad scale"] = checked
    if "assumptions" in call.want:
        results["assumptions"] = np.where(mask_scale, call.real(0.0), call.real(1.0))
    return results
