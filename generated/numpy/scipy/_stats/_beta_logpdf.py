# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "beta.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("a", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("a > 0", "b > 0", "scale > 0"),
    ),
    rt.Built("numpy", "scipy.stats", "_beta_logpdf"),
)
def _beta_logpdf(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The log-density of the beta distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in (0, inf)
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: a > 0; b > 0; scale > 0

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    mask_b = b > 0.0
    mask_scale = scale > 0.0
    mask_a = a > 0.0
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        difference = x - loc
        ratio = difference / scale
        mask = ratio >= 0.0
        mask_2 = ratio <= 1.0
        difference_2 = loc + scale - x
        mask_scale_2 = scale < 0.0
        mask_a_2 = np.isnan(a)
        mask_b_2 = np.isnan(b)
        mask_a_3 = a < 0.0
        mask_loc = np.isnan(loc)
        mask_b_3 = b < 0.0
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_3 = ~mask_b
        mask_4 = ~mask_scale
        mask_5 = ~mask_a
        magnitude = np.abs(ratio)
        mask_6 = ~(magnitude < np.inf)
        mask_7 = difference == 0.0
        mask_8 = ~mask_7 & (magnitude < call.tiny)
        chosen = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_9 = chosen * np.abs(ratio - 1.0) < 1.0
        product = 16777216.0 * call.slack
        magnitude_loc = np.abs(loc)
        magnitude_x = np.abs(x)
        maximum = arrays.maximum(arrays.maximum(scale, magnitude_loc), magnitude_x)
        mask_10 = np.abs(difference_2) * product < maximum
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc"}:
        ratio_2 = difference_2 / scale
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        mask_11 = difference_2 == 0.0
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_12 = mask & mask_2
        mask_13 = call.full_precision & mask_10
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        product_2 = call.tiny * 1048576.0
    if call.want & {"value", "grad a", "grad b"}:
        added = a + b
        ratio_3 = 5.960464477539063e-08 / call.slack
    if call.want & {"value", "grad x", "grad loc"}:
        difference_a = a - 1.0
        difference_b = b - 1.0
    if call.want & {"grad x", "grad loc", "grad scale"}:
        magnitude_2 = np.abs(difference)
        mask_scale_4 = scale == 0.0
    if call.want & {"value", "grad b"}:
        negated = -ratio
        mask_14 = negated < -0.5
        log = np.log(ratio_2)
        chosen_2 = arrays.where(mask_14, log, arrays.log1p(negated))
        mask_15 = ~(np.abs(negated) < np.inf)
        mask_16 = ~mask_14
        mask_17 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0) & mask_16
        mask_18 = ~mask_11 & (np.abs(ratio_2) < call.tiny)
        magnitude_3 = np.abs(log)
        magnitude_4 = np.abs(chosen_2)
    if call.want & {"value", "grad a"}:
        magnitude_5 = np.abs(ratio - 1.0)
        mask_19 = magnitude_5 < 0.5
        negated_2 = -ratio_2
        log_2 = np.log(ratio)
        chosen_3 = arrays.where(mask_19, arrays.log1p(negated_2), log_2)
        mask_20 = call.full_precision & (product * magnitude_5 < magnitude)
        mask_21 = ~(np.abs(magnitude_5) < np.inf)
        mask_22 = ~mask_19
        mask_23 = mask_8 | (call.full_precision & (np.abs(log_2) < ratio_3))
        mask_24 = mask_22 & mask_23
        mask_25 = (negated_2 < 1.9073486328125e-06 / call.slack - 1.0) | mask_13
        mask_26 = mask_19 & mask_25
        magnitude_6 = np.abs(chosen_3)
    if call.want & {"grad x", "grad loc"}:
        mask_27 = difference_a == 0.0
        mask_28 = ~mask_27
        mask_29 = difference_b == 0.0
        mask_30 = ~mask_29
        mask_31 = mask_28 | mask_30
        mask_32 = mask & mask_2 & mask_31
        product_3 = scale * difference_a
        chosen_4 = arrays.where(mask_27, 0.0, product_3 / difference)
        difference_3 = 1.0 - ratio
        magnitude_7 = np.abs(difference_3)
        product_4 = 1.5 * magnitude_7
        mask_33 = product_4 < 1.0
        chosen_5 = arrays.where(mask_33, ratio_2, difference_3)
        added_2 = chosen_4 + arrays.where(mask_29, 0.0, -(difference_b / chosen_5))
        ratio_4 = added_2 / scale
        mask_34 = mask_scale_4 | mask_27
        mask_35 = (magnitude_2 < 0.00390625) & ~mask_34 & (np.abs(product_3) < call.tiny)
        mask_36 = call.full_precision & (product * magnitude_7 < magnitude)
        magnitude_8 = np.abs(chosen_5)
        mask_37 = (product_2 < np.abs(call.real(1.0))) & (difference_3 == 0.0) & ~mask_33
        mask_38 = (magnitude_8 < call.tiny) & ~((mask_11 & mask_33) | mask_37)
        mask_39 = (call.full_precision & mask_10 & mask_33) | mask_36 | ~(np.abs(product_4) < np.inf) | ~(magnitude_8 < np.inf) | mask_38
        magnitude_9 = np.abs(added_2)
        magnitude_10 = np.abs(chosen_4)
        mask_40 = call.full_precision & (product * magnitude_9 < magnitude_10)
        mask_41 = (mask_27 | (mask_28 & mask_34)) & (mask_29 | (mask_29 & mask_30))
        mask_42 = mask_41 | ((product_2 < magnitude_10) & (added_2 == 0.0))
        mask_43 = (mask_28 & (~(magnitude_2 < np.inf) | mask_35)) | (mask_30 & mask_39) | mask_40 | ((magnitude_9 < call.tiny * 524288.0) & ~mask_42)
        mask_44 = mask & mask_2 & mask_31 & mask_43
    if call.want & {"grad a", "grad b"}:
        polygamma = arrays.polygamma(added, 0)
        mask_45 = ~(np.abs(added) < np.inf)
        magnitude_11 = np.abs(polygamma)
        mask_46 = np.abs(added * arrays.polygamma(added, 1)) <= product * magnitude_11
        mask_47 = call.full_precision & ~mask_46
    if call.want & {"grad b", "grad scale"}:
        mask_b_4 = b == 0.0
        mask_a_4 = a == 0.0
    if "value" in call.want:
        added_3 = a - 2.0 + b
        mask_48 = np.abs(added_3) < 0.5
        polynomial = arrays.polynomial(added_3, (
                    (
                        0.4227843349991114,
                        0.32246701788359344,
                        -0.06735228129865486,
                        0.020581630642947785,
                        -0.007386177637204783,
                        0.002878826909956992,
                        -0.0011858376980732241,
                        0.0005703469213916325,
                        -0.0002538618465087723,
                    ),
                    (
                        0.42278433509846713,
                        0.32246703342411326,
                        -0.06735230105319814,
                        0.020580808427780335,
                        -0.007385551028668096,
                        0.002890510331036772,
                        -0.0011927539120033873,
                        0.0005096695153484373,
                        -0.00022315475069647703,
                        9.945767440096764e-05,
                        -4.492635166770342e-05,
                        2.0505584372896933e-05,
                        -9.438454884054723e-06,
                        4.3847319318293745e-06,
                        -2.044935323180052e-06,
                        9.199898075671394e-07,
                        -4.303234692956732e-07,
                        2.7880013392491846e-07,
                        -1.341570273460026e-07,
                    ),
                ))
        added_4 = difference_a + b
        mask_49 = np.abs(added_4) < 0.25
        polynomial_2 = arrays.polynomial(added_4, (
                    (
                        -0.5772156650981471,
                        0.8224669722530077,
                        -0.4006854780236203,
                        0.2705937532114754,
                        -0.20740538913445342,
                        0.16882150058685721,
                        -0.1431741185330215,
                        0.14078876884436775,
                        -0.12688486902750065,
                    ),
                    (
                        -0.5772156649015329,
                        0.8224670334241133,
                        -0.40068563438653176,
                        0.27058080842771715,
                        -0.20738555102848558,
                        0.16955717701629927,
                        -0.14404989680725577,
                        0.12550966712034345,
                        -0.11133426189860494,
                        0.10009962296800373,
                        -0.09095425248131124,
                        0.08334717234325495,
                        -0.07692405232803841,
                        0.07159453437190678,
                        -0.06685609216883563,
                        0.06019788585429478,
                        -0.056344081644620625,
                        0.07304339429060276,
                        -0.07030996155716233,
                    ),
                ))
        lgamma = arrays.lgamma(added)
        chosen_6 = arrays.where(mask_48, added_3 * polynomial, arrays.where(mask_49, added_4 * polynomial_2, lgamma))
        lgamma_a = arrays.lgamma(a)
        lgamma_b = arrays.lgamma(b)
        log_scale = np.log(scale)
        weighted = arrays.weighted(difference_b, chosen_2)
        weighted_2 = arrays.weighted(difference_a, chosen_3)
        added_5 = chosen_6 - lgamma_a - lgamma_b - log_scale + weighted + weighted_2
        magnitude_12 = np.abs(added_5)
        mask_50 = np.abs(added_3) * product < arrays.maximum(arrays.maximum(2.0, a), b)
        mask_51 = mask_13 | mask_18 | (magnitude_3 < 3.814697265625e-06 / call.slack)
        mask_52 = (np.abs(difference_b) > 256.0) & (magnitude_4 < call.tiny) & ~((mask_7 & mask_16) | (mask_14 & (log == 0.0)))
        mask_53 = np.abs(added_4) * product < arrays.maximum(arrays.maximum(1.0, a), b)
        mask_54 = np.abs(added * arrays.polygamma(added, 0)) <= product * np.abs(lgamma)
        mask_55 = (call.full_precision & mask_53) | (call.full_precision & ~mask_49 & ~mask_54)
        mask_56 = (np.abs(difference_a) > 256.0) & (magnitude_6 < call.tiny) & ~((mask_11 & mask_19) | ((log_2 == 0.0) & mask_22))
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(lgamma_a), np.abs(log_scale)), np.abs(lgamma_b))
        maximum_3 = arrays.maximum(arrays.maximum(maximum_2, np.abs(weighted)), np.abs(chosen_6))
        mask_57 = 3.0 * call.slack * magnitude_12 < arrays.maximum(maximum_3, np.abs(weighted_2))
        mask_58 = mask_15 | (call.full_precision & mask_50) | mask_17 | mask_20 | mask_21 | mask_24 | (mask_14 & mask_51) | mask_26 | mask_52 | (~mask_48 & mask_55) | mask_56 | mask_57
        mask_59 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | (mask & mask_2 & ~(magnitude_12 < np.inf)) | (mask & mask_2 & mask_58)
        checked = arrays.void(arrays.where(mask_12, added_5, -np.inf), mask_59)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_7 = arrays.where(mask_32, ratio_4, 0.0)
        mask_60 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | ~(np.abs(chosen_7) < np.inf) | mask_44
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_7), mask_60)
        results["grad x"] = checked_2
    if "grad a" in call.want:
        polygamma_a = arrays.polygamma(a, 0)
        added_6 = polygamma - polygamma_a + chosen_3
        chosen_8 = arrays.where(mask_12, added_6, 0.0)
        maximum_4 = arrays.maximum(arrays.maximum(np.abs(polygamma_a), magnitude_11), magnitude_6)
        mask_61 = mask_45 | mask_20 | mask_21 | mask_24 | mask_47 | mask_26 | (2.0 * call.slack * np.abs(added_6) < maximum_4)
        mask_62 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | ~(np.abs(chosen_8) < np.inf) | (mask & mask_2 & mask_61)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_8), mask_62)
        results["grad a"] = checked_3
    if "grad b" in call.want:
        ratio_b = b / 12.0
        mask_63 = a < ratio_b
        product_a = 0.5 * a
        added_7 = product_a + b
        polygamma_2 = arrays.polygamma(added_7, 1)
        added_8 = b + 0.046910077030668004 * a
        polygamma_3 = arrays.polygamma(added_8, 1)
        added_9 = 0.5688888888888889 * polygamma_2 + 0.23692688505618908 * polygamma_3
        added_10 = b + 0.23076534494715845 * a
        polygamma_4 = arrays.polygamma(added_10, 1)
        added_11 = b + 0.7692346550528415 * a
        polygamma_5 = arrays.polygamma(added_11, 1)
        added_12 = added_9 + 0.47862867049936647 * polygamma_4 + 0.47862867049936647 * polygamma_5
        added_13 = b + 0.953089922969332 * a
        polygamma_6 = arrays.polygamma(added_13, 1)
        added_14 = added_12 + 0.23692688505618908 * polygamma_6
        polygamma_b = arrays.polygamma(b, 0)
        difference_4 = polygamma - polygamma_b
        chosen_9 = arrays.where(mask_63, product_a * added_14, difference_4)
        added_15 = chosen_2 + chosen_9
        chosen_10 = arrays.where(mask_12, added_15, 0.0)
        mask_64 = mask_13 | mask_18 | (call.full_precision & (magnitude_3 < ratio_3))
        mask_65 = 1.5 * call.slack * np.abs(difference_4) < np.abs(polygamma_b)
        magnitude_13 = np.abs(added_11)
        magnitude_14 = np.abs(added_7)
        magnitude_15 = np.abs(added_8)
        magnitude_16 = np.abs(added_10)
        magnitude_17 = np.abs(added_13)
        mask_66 = mask_b_4 & mask_a_4
        mask_67 = product_2 < np.abs(b)
        mask_68 = (magnitude_13 < call.tiny) & ~(mask_66 | (mask_67 & (added_11 == 0.0)))
        mask_69 = (magnitude_17 < call.tiny) & ~(mask_66 | (mask_67 & (added_13 == 0.0)))
        magnitude_18 = np.abs(product_a)
        mask_70 = mask_66 | ((added_7 == 0.0) & (product_2 < magnitude_18))
        mask_71 = (magnitude_15 < call.tiny) & ~(mask_66 | (mask_67 & (added_8 == 0.0)))
        mask_72 = (magnitude_16 < call.tiny) & ~(mask_66 | (mask_67 & (added_10 == 0.0)))
        product_5 = 262144.0 * call.slack
        mask_73 = np.abs(added_10 * arrays.polygamma(added_10, 2)) <= product_5 * np.abs(polygamma_4)
        mask_74 = np.abs(added_13 * arrays.polygamma(added_13, 2)) <= product_5 * np.abs(polygamma_6)
        mask_75 = np.abs(added_11 * arrays.polygamma(added_11, 2)) <= product_5 * np.abs(polygamma_5)
        mask_76 = np.abs(added_8 * arrays.polygamma(added_8, 2)) <= product_5 * np.abs(polygamma_3)
        mask_77 = np.abs(added_7 * arrays.polygamma(added_7, 2)) <= product_5 * np.abs(polygamma_2)
        magnitude_19 = np.abs(added_14)
        mask_78 = ~mask_a_4 & (magnitude_18 < call.tiny) & (magnitude_19 > 256.0)
        mask_79 = (magnitude_18 > 256.0) & (magnitude_19 < call.tiny) & ~((added_14 == 0.0) & (product_2 < np.abs(added_12)))
        mask_80 = ~(magnitude_13 < np.inf) | ~(magnitude_14 < np.inf) | ~(magnitude_15 < np.inf) | ~(magnitude_16 < np.inf) | ~(magnitude_17 < np.inf) | mask_68 | mask_69 | ((magnitude_14 < call.tiny) & ~mask_70) | mask_71 | mask_72 | ~mask_73 | ~mask_74 | ~mask_75 | ~mask_76 | ~mask_77 | mask_78 | mask_79
        mask_81 = (~mask_b_4 & (np.abs(ratio_b) < call.tiny)) | mask_15 | mask_17 | (mask_14 & mask_64) | (~mask_63 & (mask_45 | mask_65 | mask_47)) | (mask_63 & mask_80) | (product_5 * np.abs(added_15) < magnitude_4)
        mask_82 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | ~(np.abs(chosen_10) < np.inf) | (mask & mask_2 & mask_81)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_10), mask_82)
        results["grad b"] = checked_4
    if "grad loc" in call.want:
        chosen_11 = arrays.where(mask_32, -ratio_4, 0.0)
        mask_83 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | ~(np.abs(chosen_11) < np.inf) | mask_44
        checked_5 = arrays.void(arrays.weighted(cotangent, chosen_11), mask_83)
        results["grad loc"] = checked_5
    if "grad scale" in call.want:
        product_6 = a * scale
        added_16 = difference + product_6
        product_7 = a * x
        difference_5 = added_16 - product_7
        product_8 = a * loc
        added_17 = difference_5 + product_8
        product_9 = b * x
        difference_6 = added_17 - product_9
        product_10 = b * loc
        added_18 = difference_6 + product_10
        product_11 = scale * difference_2
        chosen_12 = arrays.where(mask_12, -(added_18 / product_11), 0.0)
        magnitude_20 = np.abs(product_11)
        magnitude_21 = np.abs(added_18)
        maximum_5 = arrays.maximum(arrays.maximum(product_6, magnitude_loc), magnitude_x)
        maximum_6 = arrays.maximum(arrays.maximum(maximum_5, np.abs(product_8)), np.abs(product_10))
        maximum_7 = arrays.maximum(arrays.maximum(maximum_6, np.abs(product_7)), np.abs(product_9))
        mask_loc_2 = loc == 0.0
        mask_x_2 = x == 0.0
        mask_84 = ((mask_scale_4 | mask_a_4) & mask_7) | ((added_16 == 0.0) & (product_2 < magnitude_2))
        mask_85 = ((product_2 < np.abs(added_16)) & (difference_5 == 0.0)) | ((mask_x_2 | mask_a_4) & mask_84)
        mask_86 = ((added_17 == 0.0) & (product_2 < np.abs(difference_5))) | ((mask_loc_2 | mask_a_4) & mask_85)
        mask_87 = ((product_2 < np.abs(added_17)) & (difference_6 == 0.0)) | ((mask_x_2 | mask_b_4) & mask_86)
        mask_88 = ((added_18 == 0.0) & (product_2 < np.abs(difference_6))) | ((mask_b_4 | mask_loc_2) & mask_87)
        mask_89 = (magnitude_20 < 0.00390625) & (magnitude_21 < call.tiny) & ~mask_88
        mask_90 = mask_13 | ((magnitude_20 < call.tiny) & ~(mask_scale_4 | mask_11)) | ~(magnitude_20 < np.inf) | (16.0 * call.slack * magnitude_21 < maximum_7) | mask_89
        mask_91 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | ~(np.abs(chosen_12) < np.inf) | (mask & mask_2 & mask_90)
        checked_6 = arrays.void(arrays.weighted(cotangent, chosen_12), mask_91)
        results["grad scale"] = checked_6
    if "assumptions" in call.want:
        chosen_13 = arrays.where(mask_b, arrays.where(mask_scale, call.real(0.0), call.real(3.0)), 2.0)
        results["assumptions"] = arrays.where(mask_a, chosen_13, 1.0)
    return results


@_beta_logpdf.tries_first(minds_underflow=True)
def _(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio >= 0.0
    mask_2 = ratio <= 1.0
    mask_3 = mask & mask_2
    difference_2 = loc + scale - x
    chosen = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
    mask_4 = chosen * np.abs(ratio - 1.0) < 1.0
    product = 16777216.0 * call.slack
    magnitude_loc = np.abs(loc)
    magnitude_x = np.abs(x)
    maximum = arrays.maximum(arrays.maximum(scale, magnitude_loc), magnitude_x)
    mask_5 = np.abs(difference_2) * product < maximum
    arrays.expect_at_least(scale, 0.0)
    arrays.expect_at_least(a, -np.inf)
    arrays.expect_at_least(b, -np.inf)
    arrays.expect_at_least(a, 0.0)
    arrays.expect_at_least(loc, -np.inf)
    arrays.expect_at_least(b, 0.0)
    arrays.expect_at_least(scale, -np.inf)
    arrays.expect_at_least(x, -np.inf)
    arrays.never(~(b > 0.0))
    arrays.never(~(scale > 0.0))
    arrays.never(~(a > 0.0))
    arrays.expect_finite(ratio)
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc"}:
        ratio_2 = difference_2 / scale
    if call.want & {"value", "grad x", "grad a", "grad loc"}:
        magnitude = np.abs(ratio)
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_6 = call.full_precision & mask_5
    if call.want & {"value", "grad a", "grad b"}:
        added = a + b
        ratio_3 = 5.960464477539063e-08 / call.slack
    if call.want & {"value", "grad x", "grad loc"}:
        difference_a = a - 1.0
        difference_b = b - 1.0
    if call.want & {"value", "grad a"}:
        magnitude_2 = np.abs(ratio - 1.0)
        mask_7 = magnitude_2 < 0.5
        negated = -ratio_2
        log = np.log(ratio)
        chosen_2 = arrays.where(mask_7, arrays.log1p(negated), log)
        mask_8 = call.full_precision & (product * magnitude_2 < magnitude)
        mask_9 = call.full_precision & (np.abs(log) < ratio_3) & ~mask_7
        mask_10 = (negated < 1.9073486328125e-06 / call.slack - 1.0) | mask_6
        mask_11 = mask_7 & mask_10
        arrays.expect_finite(magnitude_2, sign=1)
    if call.want & {"value", "grad b"}:
        negated_2 = -ratio
        mask_12 = negated_2 < -0.5
        log_2 = np.log(ratio_2)
        chosen_3 = arrays.where(mask_12, log_2, arrays.log1p(negated_2))
        mask_13 = call.full_precision & (negated_2 < 2.9802322387695312e-08 / call.slack - 1.0) & ~mask_12
        magnitude_3 = np.abs(log_2)
        arrays.expect_finite(negated_2)
    if call.want & {"grad x", "grad loc"}:
        ratio_4 = scale * difference_a / difference
        difference_3 = 1.0 - ratio
        magnitude_4 = np.abs(difference_3)
        product_2 = 1.5 * magnitude_4
        mask_14 = product_2 < 1.0
        ratio_5 = difference_b / arrays.where(mask_14, ratio_2, difference_3)
        difference_4 = ratio_4 - ratio_5
        ratio_6 = difference_4 / scale
        mask_15 = ~(difference_b == 0.0)
        mask_16 = call.full_precision & (product * magnitude_4 < magnitude)
        mask_17 = mask_15 & ((call.full_precision & mask_5 & mask_14) | mask_16)
        mask_18 = call.full_precision & (product * np.abs(difference_4) < np.abs(ratio_4))
        mask_19 = mask & mask_2 & (~(difference_a == 0.0) | mask_15) & (mask_17 | mask_18)
        mask_20 = mask_4 | mask_19
        arrays.expect_finite(product_2, sign=1)
    if call.want & {"grad a", "grad b"}:
        polygamma = arrays.polygamma(added, 0)
        magnitude_5 = np.abs(polygamma)
        mask_21 = added * arrays.polygamma(added, 1) <= product * magnitude_5
        mask_22 = call.full_precision & ~mask_21
        arrays.expect_finite(added, sign=1)
        arrays.expect_finite(polygamma)
    if "value" in call.want:
        added_2 = a - 2.0 + b
        mask_23 = np.abs(added_2) < 0.5
        polynomial = arrays.polynomial(added_2, (
                    (
                        0.4227843349991114,
                        0.32246701788359344,
                        -0.06735228129865486,
                        0.020581630642947785,
                        -0.007386177637204783,
                        0.002878826909956992,
                        -0.0011858376980732241,
                        0.0005703469213916325,
                        -0.0002538618465087723,
                    ),
                    (
                        0.42278433509846713,
                        0.32246703342411326,
                        -0.06735230105319814,
                        0.020580808427780335,
                        -0.007385551028668096,
                        0.002890510331036772,
                        -0.0011927539120033873,
                        0.0005096695153484373,
                        -0.00022315475069647703,
                        9.945767440096764e-05,
                        -4.492635166770342e-05,
                        2.0505584372896933e-05,
                        -9.438454884054723e-06,
                        4.3847319318293745e-06,
                        -2.044935323180052e-06,
                        9.199898075671394e-07,
                        -4.303234692956732e-07,
                        2.7880013392491846e-07,
                        -1.341570273460026e-07,
                    ),
                ))
        added_3 = difference_a + b
        mask_24 = np.abs(added_3) < 0.25
        polynomial_2 = arrays.polynomial(added_3, (
                    (
                        -0.5772156650981471,
                        0.8224669722530077,
                        -0.4006854780236203,
                        0.2705937532114754,
                        -0.20740538913445342,
                        0.16882150058685721,
                        -0.1431741185330215,
                        0.14078876884436775,
                        -0.12688486902750065,
                    ),
                    (
                        -0.5772156649015329,
                        0.8224670334241133,
                        -0.40068563438653176,
                        0.27058080842771715,
                        -0.20738555102848558,
                        0.16955717701629927,
                        -0.14404989680725577,
                        0.12550966712034345,
                        -0.11133426189860494,
                        0.10009962296800373,
                        -0.09095425248131124,
                        0.08334717234325495,
                        -0.07692405232803841,
                        0.07159453437190678,
                        -0.06685609216883563,
                        0.06019788585429478,
                        -0.056344081644620625,
                        0.07304339429060276,
                        -0.07030996155716233,
                    ),
                ))
        only = arrays.only(mask_3, "lgamma", added)
        chosen_4 = arrays.where(mask_23, added_2 * polynomial, arrays.where(mask_24, added_3 * polynomial_2, only))
        only_2 = arrays.only(mask_3, "lgamma", a)
        only_3 = arrays.only(mask_3, "lgamma", b)
        log_scale = np.log(scale)
        product_3 = difference_b * chosen_3
        product_4 = difference_a * chosen_2
        added_4 = chosen_4 - only_2 - only_3 - log_scale + product_3 + product_4
        mask_25 = np.abs(added_2) * product < arrays.maximum(arrays.maximum(2.0, a), b)
        mask_26 = mask_12 & (mask_6 | (magnitude_3 < 3.814697265625e-06 / call.slack))
        mask_27 = np.abs(added_3) * product < arrays.maximum(arrays.maximum(1.0, a), b)
        mask_28 = np.abs(added * arrays.polygamma(added, 0)) <= product * np.abs(only)
        mask_29 = (call.full_precision & mask_27) | (call.full_precision & ~mask_24 & ~mask_28)
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(only_2), np.abs(log_scale)), np.abs(only_3))
        maximum_3 = arrays.maximum(arrays.maximum(maximum_2, np.abs(product_3)), np.abs(chosen_4))
        mask_30 = 3.0 * call.slack * np.abs(added_4) < arrays.maximum(maximum_3, np.abs(product_4))
        mask_31 = (call.full_precision & mask_25) | mask_13 | mask_8 | mask_9 | mask_26 | mask_11 | (~mask_23 & mask_29) | mask_30
        checked = arrays.void(arrays.where(mask_3, added_4, -np.inf), mask_4 | (mask & mask_2 & mask_31))
        arrays.expect_finite(only)
        arrays.expect_finite(only_2)
        arrays.expect_finite(only_3)
        results["value"] = checked
    if "grad x" in call.want:
        weighted = arrays.weighted(cotangent, arrays.where(mask_3, ratio_6, 0.0))
        results["grad x"] = arrays.void(weighted, mask_20)
    if "grad a" in call.want:
        polygamma_a = arrays.polygamma(a, 0)
        added_5 = polygamma - polygamma_a + chosen_2
        weighted_2 = arrays.weighted(cotangent, arrays.where(mask_3, added_5, 0.0))
        maximum_4 = arrays.maximum(arrays.maximum(np.abs(polygamma_a), magnitude_5), np.abs(chosen_2))
        mask_32 = mask_8 | mask_9 | mask_22 | mask_11 | (2.0 * call.slack * np.abs(added_5) < maximum_4)
        checked_2 = arrays.void(weighted_2, mask_4 | (mask & mask_2 & mask_32))
        arrays.expect_finite(polygamma_a)
        results["grad a"] = checked_2
    if "grad b" in call.want:
        mask_33 = a < b / 12.0
        product_a = 0.5 * a
        added_6 = product_a + b
        polygamma_2 = arrays.polygamma(added_6, 1)
        added_7 = b + 0.046910077030668004 * a
        polygamma_3 = arrays.polygamma(added_7, 1)
        added_8 = 0.5688888888888889 * polygamma_2 + 0.23692688505618908 * polygamma_3
        added_9 = b + 0.23076534494715845 * a
        polygamma_4 = arrays.polygamma(added_9, 1)
        added_10 = b + 0.7692346550528415 * a
        polygamma_5 = arrays.polygamma(added_10, 1)
        added_11 = added_8 + 0.47862867049936647 * polygamma_4 + 0.47862867049936647 * polygamma_5
        added_12 = b + 0.953089922969332 * a
        polygamma_6 = arrays.polygamma(added_12, 1)
        product_5 = product_a * (added_11 + 0.23692688505618908 * polygamma_6)
        polygamma_b = arrays.polygamma(b, 0)
        difference_5 = polygamma - polygamma_b
        added_13 = chosen_3 + arrays.where(mask_33, product_5, difference_5)
        weighted_3 = arrays.weighted(cotangent, arrays.where(mask_3, added_13, 0.0))
        mask_34 = mask_12 & (mask_6 | (call.full_precision & (magnitude_3 < ratio_3)))
        mask_35 = 1.5 * call.slack * np.abs(difference_5) < np.abs(polygamma_b)
        product_6 = 262144.0 * call.slack
        mask_36 = -(added_12 * arrays.polygamma(added_12, 2)) <= product_6 * np.abs(polygamma_6)
        mask_37 = -(added_9 * arrays.polygamma(added_9, 2)) <= product_6 * np.abs(polygamma_4)
        mask_38 = -(added_10 * arrays.polygamma(added_10, 2)) <= product_6 * np.abs(polygamma_5)
        mask_39 = -(added_7 * arrays.polygamma(added_7, 2)) <= product_6 * np.abs(polygamma_3)
        mask_40 = -(added_6 * arrays.polygamma(added_6, 2)) <= product_6 * np.abs(polygamma_2)
        mask_41 = mask_33 & (~mask_36 | ~mask_37 | ~mask_38 | ~mask_39 | ~mask_40)
        mask_42 = mask_13 | mask_34 | (~mask_33 & (mask_35 | mask_22)) | mask_41 | (product_6 * np.abs(added_13) < np.abs(chosen_3))
        checked_3 = arrays.void(weighted_3, mask_4 | (mask & mask_2 & mask_42))
        arrays.expect_finite(polygamma_b)
        arrays.expect_at_least(polygamma_4, call.tiny)
        arrays.expect_at_least(polygamma_2, call.tiny)
        arrays.expect_at_least(polygamma_6, call.tiny)
        arrays.expect_at_least(polygamma_5, call.tiny)
        arrays.expect_at_least(polygamma_3, call.tiny)
        arrays.expect_finite(added_10, sign=1)
        arrays.expect_finite(added_6, sign=1)
        arrays.expect_finite(added_7, sign=1)
        arrays.expect_finite(added_9, sign=1)
        arrays.expect_finite(added_12, sign=1)
        arrays.expect_finite(polygamma_5, sign=1)
        arrays.expect_finite(polygamma_6, sign=1)
        arrays.expect_finite(polygamma_4, sign=1)
        arrays.expect_finite(polygamma_2, sign=1)
        arrays.expect_finite(polygamma_3, sign=1)
        results["grad b"] = checked_3
    if "grad loc" in call.want:
        weighted_4 = arrays.weighted(cotangent, arrays.where(mask_3, -ratio_6, 0.0))
        results["grad loc"] = arrays.void(weighted_4, mask_20)
    if "grad scale" in call.want:
        product_7 = a * scale
        product_8 = a * x
        product_9 = a * loc
        product_10 = b * x
        difference_6 = difference + product_7 - product_8 + product_9 - product_10
        product_11 = b * loc
        added_14 = difference_6 + product_11
        chosen_5 = arrays.where(mask_3, -(added_14 / (scale * difference_2)), 0.0)
        maximum_5 = arrays.maximum(arrays.maximum(product_7, magnitude_loc), magnitude_x)
        maximum_6 = arrays.maximum(arrays.maximum(maximum_5, np.abs(product_9)), np.abs(product_11))
        maximum_7 = arrays.maximum(arrays.maximum(maximum_6, np.abs(product_8)), np.abs(product_10))
        mask_43 = mask_6 | (16.0 * call.slack * np.abs(added_14) < maximum_7)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_4 | (mask & mask_2 & mask_43))
        results["grad scale"] = checked_4
    return results
