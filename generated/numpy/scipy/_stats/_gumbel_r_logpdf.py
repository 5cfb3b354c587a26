# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gumbel_r.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_gumbel_r_logpdf"),
)
def _gumbel_r_logpdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-density of the Gumbel distribution of maxima.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        negated = -ratio
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        mask_2 = ~(np.abs(negated) < np.inf)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        expm1 = np.expm1(negated)
        mask_3 = np.abs(plus_zero_scale) < 0.00390625
        mask_4 = ~(difference == 0.0)
        mask_5 = np.abs(expm1) < call.tiny
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad scale"}:
        product = 16777216.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = expm1 / plus_zero_scale
        mask_6 = mask_3 & mask_4 & mask_5
    if "value" in call.want:
        log_scale = np.log(scale)
        exp = np.exp(negated)
        negated_2 = -(log_scale + ratio + exp)
        magnitude = np.abs(negated_2)
        maximum = arrays.maximum(arrays.maximum(np.abs(log_scale), np.abs(ratio)), exp)
        mask_7 = mask_scale_2 | mask | mask_2 | ~(magnitude < np.inf) | (call.full_precision & (product * magnitude < maximum))
        results["value"] = arrays.void(negated_2, mask_7)
    if "grad x" in call.want:
        mask_8 = mask_scale_2 | mask | mask_2 | mask_6 | ~(np.abs(ratio_2) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * ratio_2, mask_8), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        negated_3 = -ratio_2
        mask_9 = mask_scale_2 | mask | mask_2 | mask_6 | ~(np.abs(negated_3) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * negated_3, mask_9), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_2 = difference * expm1
        ratio_3 = product_2 / plus_zero_scale
        added = 1.0 + ratio_3
        negated_4 = -added
        ratio_4 = negated_4 / plus_zero_scale
        mask_10 = mask_3 & mask_4 & (np.abs(product_2) < call.tiny * 256.0)
        magnitude_2 = np.abs(negated_4)
        mask_11 = (call.tiny * 1048576.0 < np.abs(call.real(1.0))) & (added == 0.0)
        mask_12 = call.full_precision & (product * magnitude_2 < np.abs(ratio_3))
        mask_13 = mask_scale_2 | mask | mask_2 | ((np.abs(difference) > 256.0) & mask_4 & mask_5) | mask_10 | ((magnitude_2 < call.tiny * 65536.0) & ~mask_11) | mask_12 | ~(np.abs(ratio_4) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * ratio_4, mask_13), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_gumbel_r_logpdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    negated = -ratio
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        expm1 = np.expm1(negated)
        mask_cotangent = cotangent == 0.0
        arrays.expect_finite(expm1)
    if call.want & {"value", "grad scale"}:
        product = 16777216.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        ratio_2 = expm1 / scale
    if "value" in call.want:
        log_scale = np.log(scale)
        exp = np.exp(negated)
        added = log_scale + ratio + exp
        maximum = arrays.maximum(arrays.maximum(np.abs(log_scale), np.abs(ratio)), exp)
        mask = call.full_precision & (product * np.abs(added) < maximum)
        arrays.expect_finite(exp, sign=1)
        results["value"] = arrays.void(-added, mask)
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * ratio_2, mask_cotangent)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * -ratio_2, mask_cotangent)
    if "grad scale" in call.want:
        ratio_3 = difference * expm1 / scale
        added_2 = 1.0 + ratio_3
        mask_2 = call.full_precision & (product * np.abs(added_2) < np.abs(ratio_3))
        cleared = arrays.cleared(arrays.void(cotangent * (-added_2 / scale), mask_2), mask_cotangent)
        results["grad scale"] = cleared
    return results
