# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "cauchy.logsf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("numpy", "scipy.stats", "_cauchy_logsf"),
)
def _cauchy_logsf(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-survival function of the Cauchy distribution.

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
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        ratio_2 = scale / difference
        product = 0.3183098861837907 * np.arctan(ratio)
        difference_2 = 0.5 - product
        mask_scale_2 = scale < 0.0
        mask = ~mask_scale
        mask_2 = ~(np.abs(ratio) < np.inf)
        mask_3 = difference == 0.0
        magnitude = np.abs(difference)
        mask_4 = ~(magnitude < np.inf)
        mask_scale_3 = scale == 0.0
        mask_5 = ~mask_scale_3
        product_2 = call.tiny * 524288.0
        mask_6 = mask_5 & (np.abs(ratio_2) < product_2)
        mask_7 = magnitude < 0.00390625
        magnitude_2 = np.abs(difference_2)
        magnitude_3 = np.abs(product)
        mask_8 = call.tiny * 1048576.0 < np.abs(call.real(0.5))
        mask_9 = difference_2 == 0.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square = np.square(difference)
        square_scale = np.square(scale)
        added = 1.0 + square / square_scale
        mask_10 = ratio > 2.0
        polynomial = arrays.polynomial(ratio_2, (
                    (
                        0.3183098869428732,
                        -1.730995028831924e-07,
                        -0.10609720206520391,
                        -7.169042560050816e-05,
                        0.06393381401344479,
                        0.0007448899272917895,
                        -0.054763293989900166,
                        0.029085861907389394,
                    ),
                    (
                        0.3183098861837907,
                        5.793205942376288e-16,
                        -0.10610329539472493,
                        1.1238750066459925e-11,
                        0.06366197671527288,
                        1.4761373221444201e-08,
                        -0.04547311828342184,
                        3.653862196047438e-06,
                        0.035332789152738645,
                        0.0002492224135401891,
                        -0.030278958834345913,
                        0.005495256495203403,
                        0.00738187069146468,
                        0.039994713755223475,
                        -0.08956669181087275,
                        0.08023541041175221,
                        -0.036003457546216665,
                        0.006762615757970008,
                    ),
                ))
        product_3 = scale * polynomial
        chosen = arrays.where(mask_10, product_3 / difference, difference_2)
        magnitude_4 = np.abs(square_scale)
        mask_11 = ~(magnitude_4 < np.inf)
        mask_12 = magnitude_4 < call.tiny
        mask_13 = mask_5 & mask_12
        mask_14 = ~mask_3
        mask_15 = (magnitude_4 < 0.00390625) & mask_14 & (np.abs(square) < call.tiny)
        mask_16 = chosen == 0.0
        mask_17 = mask_3 | mask_4 | mask_6 | (mask_5 & mask_7 & (np.abs(product_3) < call.tiny))
        mask_18 = mask_10 & mask_17
        mask_19 = ~mask_10
        chosen_2 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        mask_20 = mask_19 & (chosen_2 * magnitude_2 < magnitude_3)
        magnitude_5 = np.abs(chosen)
        mask_21 = magnitude_5 > 256.0
        mask_22 = mask_scale_3 & mask_10
        mask_23 = mask_8 & mask_19 & mask_9
        mask_24 = (magnitude_5 < product_2) & ~(mask_22 | mask_23)
        product_4 = call.tiny * 256.0
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        product_5 = plus_zero_scale * added
        product_6 = product_5 * chosen
        ratio_3 = 0.3183098861837907 / product_6
        mask_25 = plus_zero_scale == 0.0
        magnitude_6 = np.abs(product_6)
        mask_26 = (magnitude_6 < product_4) & ~(mask_25 | mask_22 | mask_23)
        mask_27 = mask_scale_2 | mask | mask_11 | mask_13 | mask_2 | mask_15 | mask_16 | mask_18 | mask_20 | (~mask_25 & (np.abs(product_5) < call.tiny) & mask_21) | mask_24 | ~(magnitude_6 < np.inf) | mask_26
    if "value" in call.want:
        mask_28 = ratio < -2.0
        polynomial_2 = arrays.polynomial(ratio_2, (
                    (
                        0.31830988538921784,
                        -0.05066081561256205,
                        -0.09536327777074982,
                        0.031016265439991253,
                        0.05181712607493316,
                        -0.03160868371889419,
                        -0.06301569242641118,
                        -0.02510814369378488,
                    ),
                    (
                        0.3183098861837907,
                        -0.05066059182116757,
                        -0.09535278391663304,
                        0.031207232332671614,
                        0.05356501901918421,
                        -0.022644547211724778,
                        -0.03648086895821368,
                        0.0177992082344766,
                        0.02733415400088546,
                        -0.014722292419014427,
                        -0.022151710123613673,
                        0.009979323190839875,
                        0.008709597565925991,
                        -0.03419973498719919,
                        -0.05561337111499454,
                        -0.034302452177693926,
                        -0.008200273997232563,
                    ),
                ))
        product_7 = scale * polynomial_2
        log = np.log(difference_2)
        mask_29 = mask_3 | mask_4 | mask_6 | (mask_3 & (difference_2 <= 0.0)) | (mask_5 & mask_7 & (np.abs(product_7) < call.tiny))
        mask_30 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_31 = (16.0 * call.slack * magnitude_2 < magnitude_3) | ((magnitude_2 < call.tiny) & ~(mask_8 & mask_9)) | mask_30
        mask_32 = mask_scale_2 | mask | mask_2 | (mask_28 & mask_29) | (~mask_28 & mask_31)
        checked = arrays.void(arrays.where(mask_28, product_7 / difference, log), mask_32)
        results["value"] = checked
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * -ratio_3, mask_27), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * ratio_3, mask_27), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        product_8 = 0.3183098861837907 * difference
        product_9 = square_scale * added
        product_10 = product_9 * chosen
        ratio_4 = product_8 / product_10
        magnitude_7 = np.abs(product_10)
        mask_33 = ~(mask_scale_3 | mask_22 | mask_23) & (magnitude_7 < call.tiny * 65536.0)
        mask_34 = mask_14 & (np.abs(product_8) < call.tiny) & (magnitude_7 < 0.00390625)
        mask_35 = mask_scale_2 | mask | mask_11 | mask_13 | mask_2 | mask_15 | mask_16 | (mask_5 & mask_12 & (np.abs(added) > 256.0)) | mask_18 | mask_20 | (mask_5 & (np.abs(product_9) < product_4) & mask_21) | mask_24 | mask_33 | ~(magnitude_7 < np.inf) | mask_34 | ~(np.abs(ratio_4) < np.inf)
        cleared_3 = arrays.cleared(arrays.void(cotangent * ratio_4, mask_35), mask_cotangent)
        results["grad scale"] = cleared_3
    if "assumptions" in call.want:
        results["assumptions"] = arrays.where(mask_scale, call.real(0.0), call.real(1.0))
    return results


@_cauchy_logsf.tries_first(minds_underflow=True)
def _(x: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    ratio_2 = scale / difference
    product = 0.3183098861837907 * np.arctan(ratio)
    difference_2 = 0.5 - product
    magnitude = np.abs(difference_2)
    magnitude_2 = np.abs(product)
    arrays.expect_at_least(scale, 0.0)
    arrays.never(~(scale > 0.0))
    arrays.expect_finite(ratio)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        square_scale = np.square(scale)
        added = 1.0 + np.square(difference) / square_scale
        mask = ratio > 2.0
        polynomial = arrays.polynomial(ratio_2, (
                    (
                        0.3183098869428732,
                        -1.730995028831924e-07,
                        -0.10609720206520391,
                        -7.169042560050816e-05,
                        0.06393381401344479,
                        0.0007448899272917895,
                        -0.054763293989900166,
                        0.029085861907389394,
                    ),
                    (
                        0.3183098861837907,
                        5.793205942376288e-16,
                        -0.10610329539472493,
                        1.1238750066459925e-11,
                        0.06366197671527288,
                        1.4761373221444201e-08,
                        -0.04547311828342184,
                        3.653862196047438e-06,
                        0.035332789152738645,
                        0.0002492224135401891,
                        -0.030278958834345913,
                        0.005495256495203403,
                        0.00738187069146468,
                        0.039994713755223475,
                        -0.08956669181087275,
                        0.08023541041175221,
                        -0.036003457546216665,
                        0.006762615757970008,
                    ),
                ))
        chosen = arrays.where(mask, scale * polynomial / difference, difference_2)
        chosen_2 = arrays.where(call.full_precision, 4096.0, 64.0 * call.slack)
        mask_2 = ~mask & (chosen_2 * magnitude < magnitude_2)
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad loc"}:
        ratio_3 = 0.3183098861837907 / (scale * added * chosen)
    if "value" in call.want:
        mask_3 = ratio < -2.0
        polynomial_2 = arrays.polynomial(ratio_2, (
                    (
                        0.31830988538921784,
                        -0.05066081561256205,
                        -0.09536327777074982,
                        0.031016265439991253,
                        0.05181712607493316,
                        -0.03160868371889419,
                        -0.06301569242641118,
                        -0.02510814369378488,
                    ),
                    (
                        0.3183098861837907,
                        -0.05066059182116757,
                        -0.09535278391663304,
                        0.031207232332671614,
                        0.05356501901918421,
                        -0.022644547211724778,
                        -0.03648086895821368,
                        0.0177992082344766,
                        0.02733415400088546,
                        -0.014722292419014427,
                        -0.022151710123613673,
                        0.009979323190839875,
                        0.008709597565925991,
                        -0.03419973498719919,
                        -0.05561337111499454,
                        -0.034302452177693926,
                        -0.008200273997232563,
                    ),
                ))
        log = np.log(difference_2)
        chosen_3 = arrays.where(mask_3, scale * polynomial_2 / difference, log)
        mask_4 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_5 = ~mask_3 & ((16.0 * call.slack * magnitude < magnitude_2) | mask_4)
        results["value"] = arrays.void(chosen_3, mask_5)
    if "grad x" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * -ratio_3, mask_2), mask_cotangent)
        results["grad x"] = cleared
    if "grad loc" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * ratio_3, mask_2), mask_cotangent)
        results["grad loc"] = cleared_2
    if "grad scale" in call.want:
        ratio_4 = 0.3183098861837907 * difference / (square_scale * added * chosen)
        cleared_3 = arrays.cleared(arrays.void(cotangent * ratio_4, mask_2), mask_cotangent)
        results["grad scale"] = cleared_3
    return results
