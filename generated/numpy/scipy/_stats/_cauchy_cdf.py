# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "cauchy.cdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_cauchy_cdf"),
)
def _cauchy_cdf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The distribution function of the Cauchy distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    mask_scale = scale > 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference = x - loc
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        mask_2 = difference == 0.0
        mask_3 = ~(scale == 0.0)
    if call.want & {"value", "grad x", "grad loc"}:
        plus_zero_scale = np.add(scale, 0.0)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square = np.square(difference)
        square_scale = np.square(scale)
        added = 1.0 + square / square_scale
        magnitude = np.abs(square_scale)
        mask_4 = ~(magnitude < np.inf)
        mask_5 = magnitude < call.tiny
        mask_6 = mask_3 & mask_5
        mask_7 = ~mask_2
        mask_8 = (magnitude < 0.00390625) & mask_7 & (np.abs(square) < call.tiny)
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        product = plus_zero_scale * added
        ratio = 0.3183098861837907 / product
        magnitude_2 = np.abs(product)
        mask_9 = mask_scale_2 | mask | mask_4 | mask_6 | mask_8 | (~(plus_zero_scale == 0.0) & (magnitude_2 < call.tiny)) | ~(magnitude_2 < np.inf)
    if "value" in call.want:
        ratio_2 = difference / plus_zero_scale
        mask_10 = ratio_2 < -2.0
        ratio_3 = scale / difference
        polynomial = arrays.polynomial(ratio_3, (
                    (
                        -0.3183098869428732,
                        -1.730995028831924e-07,
                        0.10609720206520391,
                        -7.169042560050816e-05,
                        -0.06393381401344479,
                        0.0007448899272917895,
                        0.054763293989900166,
                        0.029085861907389394,
                    ),
                    (
                        -0.3183098861837907,
                        5.793205942376288e-16,
                        0.10610329539472493,
                        1.1238750066459925e-11,
                        -0.06366197671527288,
                        1.4761373221444201e-08,
                        0.04547311828342184,
                        3.653862196047438e-06,
                        -0.035332789152738645,
                        0.0002492224135401891,
                        0.030278958834345913,
                        0.005495256495203403,
                        -0.00738187069146468,
                        0.039994713755223475,
                        0.08956669181087275,
                        0.08023541041175221,
                        0.036003457546216665,
                        0.006762615757970008,
                    ),
                ))
        product_2 = scale * polynomial
        product_3 = 0.3183098861837907 * np.arctan(ratio_2)
        added_2 = 0.5 + product_3
        magnitude_3 = np.abs(difference)
        mask_11 = mask_3 & (magnitude_3 < 0.00390625) & (np.abs(product_2) < call.tiny)
        mask_12 = mask_2 | ~(magnitude_3 < np.inf) | (mask_3 & (np.abs(ratio_3) < call.tiny * 524288.0)) | mask_11
        chosen = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        mask_13 = ~mask_10 & (chosen * np.abs(added_2) < np.abs(product_3))
        mask_14 = mask_scale_2 | mask | ~(np.abs(ratio_2) < np.inf) | (mask_10 & mask_12) | mask_13
        checked = arrays.void(arrays.where(mask_10, product_2 / difference, added_2), mask_14)
        results["value"] = checked
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * ratio, mask_9), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * -ratio, mask_9), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_4 = 0.3183098861837907 * difference
        product_5 = square_scale * added
        negated = -(product_4 / product_5)
        magnitude_4 = np.abs(product_5)
        mask_15 = mask_7 & (np.abs(product_4) < call.tiny) & (magnitude_4 < 0.00390625)
        mask_16 = mask_scale_2 | mask | mask_4 | mask_6 | mask_8 | (mask_3 & mask_5 & (np.abs(added) > 256.0)) | (mask_3 & (magnitude_4 < call.tiny * 256.0)) | ~(magnitude_4 < np.inf) | mask_15 | ~(np.abs(negated) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * negated, mask_16), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_cauchy_cdf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = np.square(scale)
        added = 1.0 + np.square(difference) / square_scale
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        ratio = 0.3183098861837907 / (scale * added)
    if "value" in call.want:
        ratio_2 = difference / scale
        mask = ratio_2 < -2.0
        polynomial = arrays.polynomial(scale / difference, (
                    (
                        -0.3183098869428732,
                        -1.730995028831924e-07,
                        0.10609720206520391,
                        -7.169042560050816e-05,
                        -0.06393381401344479,
                        0.0007448899272917895,
                        0.054763293989900166,
                        0.029085861907389394,
                    ),
                    (
                        -0.3183098861837907,
                        5.793205942376288e-16,
                        0.10610329539472493,
                        1.1238750066459925e-11,
                        -0.06366197671527288,
                        1.4761373221444201e-08,
                        0.04547311828342184,
                        3.653862196047438e-06,
                        -0.035332789152738645,
                        0.0002492224135401891,
                        0.030278958834345913,
                        0.005495256495203403,
                        -0.00738187069146468,
                        0.039994713755223475,
                        0.08956669181087275,
                        0.08023541041175221,
                        0.036003457546216665,
                        0.006762615757970008,
                    ),
                ))
        product = 0.3183098861837907 * np.arctan(ratio_2)
        added_2 = 0.5 + product
        chosen = arrays.where(mask, scale * polynomial / difference, added_2)
        chosen_2 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        checked = arrays.void(chosen, ~mask & (chosen_2 * np.abs(added_2) < np.abs(product)))
        arrays.expect_finite(ratio_2)
        results["value"] = checked
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(cotangent * ratio, mask_cotangent)
    if "grad loc" in call.want:
        results["grad loc"] = arrays.cleared(cotangent * -ratio, mask_cotangent)
    if "grad scale" in call.want:
        negated = -(0.3183098861837907 * difference / (square_scale * added))
        results["grad scale"] = arrays.cleared(cotangent * negated, mask_cotangent)
    return results
