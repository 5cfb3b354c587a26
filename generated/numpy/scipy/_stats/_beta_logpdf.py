# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt
from ...._runtime import arrays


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
    rt.careful_twin("...._careful.scipy.stats", "_beta_logpdf", __package__),
)
def _beta_logpdf(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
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
        mask_8 = ~mask_7
        mask_9 = mask_8 & (magnitude < call.tiny)
        product = 262144.0 * call.slack
        product_2 = np.where(call.full_precision, 70368744177664.0, product) * np.abs(ratio - 1.0)
        mask_10 = product_2 < 1.0
        product_3 = 16777216.0 * call.slack
    if call.want & {"value", "grad x", "grad a", "grad loc", "grad scale"}:
        difference_2 = loc + scale - x
        magnitude_loc = np.abs(loc)
        magnitude_x = np.abs(x)
        maximum = np.maximum(np.maximum(scale, magnitude_loc), magnitude_x)
        mask_11 = np.abs(difference_2) * product_3 < maximum
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_12 = mask & mask_2
    if call.want & {"value", "grad x", "grad a", "grad loc"}:
        ratio_2 = difference_2 / scale
        magnitude_2 = np.abs(ratio)
        mask_13 = mask_8 & (magnitude_2 < call.tiny)
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        mask_14 = difference_2 == 0.0
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        product_4 = call.tiny * 1048576.0
    if call.want & {"value", "grad x", "grad loc"}:
        difference_b = b - 1.0
        difference_a = a - 1.0
    if call.want & {"value", "grad a", "grad b"}:
        added = a + b
    if call.want & {"value", "grad a", "grad scale"}:
        mask_15 = call.full_precision & mask_11
    if call.want & {"value", "grad b"}:
        difference_3 = loc - x
        ratio_3 = difference_3 / scale
        log1p = np.log1p(ratio_3)
        difference_4 = 2.9802322387695312e-08 / call.slack - 1.0
        mask_16 = call.full_precision & (ratio_3 < difference_4)
        magnitude_3 = np.abs(log1p)
    if call.want & {"value", "grad a"}:
        magnitude_4 = np.abs(ratio - 1.0)
        mask_17 = magnitude_4 < 0.5
        negated = -ratio_2
        log = np.log(ratio)
        chosen = np.where(mask_17, np.log1p(negated), log)
        mask_18 = call.full_precision & (product_3 * magnitude_4 < ratio)
        mask_19 = ~(np.abs(magnitude_4) < np.inf)
        mask_20 = ~mask_17
        mask_21 = call.full_precision & (np.abs(log) < 5.960464477539063e-08 / call.slack)
        mask_22 = mask_20 & (mask_13 | mask_21)
        magnitude_5 = np.abs(chosen)
        product_5 = 2.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        mask_23 = difference_a == 0.0
        mask_24 = ~mask_23
        mask_25 = difference_b == 0.0
        mask_26 = ~mask_25
        mask_27 = mask_24 | mask_26
        mask_28 = mask & mask_2 & mask_27
        chosen_2 = np.where(mask_23, 0.0, difference_a / ratio)
        difference_5 = 1.0 - ratio
        magnitude_6 = np.abs(difference_5)
        product_6 = 1.5 * magnitude_6
        mask_29 = product_6 < 1.0
        chosen_3 = np.where(mask_29, ratio_2, difference_5)
        added_2 = chosen_2 + np.where(mask_25, 0.0, -(difference_b / chosen_3))
        ratio_4 = added_2 / scale
        mask_30 = product_3 * magnitude_6 < magnitude
        mask_31 = ~mask_29
        mask_32 = (product_4 < np.abs(call.real(1.0))) & (difference_5 == 0.0) & mask_31
        magnitude_7 = np.abs(chosen_3)
        mask_33 = ~((mask_14 & mask_29) | mask_32) & (magnitude_7 < call.tiny)
        mask_34 = (call.full_precision & mask_11 & mask_29) | (call.full_precision & mask_30) | ~(np.abs(product_6) < np.inf) | (call.full_precision & mask_30 & mask_31) | mask_33 | ~(magnitude_7 < np.inf)
        magnitude_8 = np.abs(added_2)
        magnitude_9 = np.abs(chosen_2)
        mask_35 = call.full_precision & (product_3 * magnitude_8 < magnitude_9)
        mask_36 = (mask_25 | (mask_25 & mask_26)) & (mask_23 | (mask_23 & mask_24))
        mask_37 = ~(mask_36 | ((product_4 < magnitude_9) & (added_2 == 0.0)))
        mask_38 = (mask_24 & (mask_13 | ~(magnitude_2 < np.inf))) | (mask_26 & mask_34) | mask_35 | ((magnitude_8 < call.tiny * 524288.0) & mask_37)
        mask_39 = mask & mask_2 & mask_27 & mask_38
    if call.want & {"grad a", "grad b"}:
        polygamma = arrays.polygamma(added, 0)
        mask_40 = ~(np.abs(added) < np.inf)
        magnitude_10 = np.abs(polygamma)
        mask_41 = np.abs(added * arrays.polygamma(added, 1)) <= product_3 * magnitude_10
        mask_42 = call.full_precision & ~mask_41
    if call.want & {"grad b", "grad scale"}:
        mask_b_4 = b == 0.0
        mask_a_4 = a == 0.0
    if "value" in call.want:
        weighted = arrays.weighted(difference_b, log1p)
        lgamma_a = arrays.lgamma(a)
        lgamma_b = arrays.lgamma(b)
        log_scale = np.log(scale)
        added_3 = a - 2.0 + b
        mask_43 = np.abs(added_3) < 0.5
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
        mask_44 = np.abs(added_4) < 0.25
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
        chosen_4 = np.where(mask_43, added_3 * polynomial, np.where(mask_44, added_4 * polynomial_2, lgamma))
        weighted_2 = arrays.weighted(difference_a, chosen)
        added_5 = weighted - lgamma_a - lgamma_b - log_scale + chosen_4 + weighted_2
        magnitude_11 = np.abs(added_5)
        mask_45 = np.abs(added_3) * product_3 < np.maximum(np.maximum(2.0, a), b)
        mask_46 = (np.abs(difference_b) > 256.0) & ~(difference_3 == 0.0) & (magnitude_3 < call.tiny)
        mask_47 = mask_15 | (call.full_precision & (negated < difference_4))
        mask_48 = np.abs(added_4) * product_3 < np.maximum(np.maximum(1.0, a), b)
        mask_49 = np.abs(added * arrays.polygamma(added, 0)) <= product_3 * np.abs(lgamma)
        mask_50 = (call.full_precision & mask_48) | (call.full_precision & mask_44 & mask_48) | (call.full_precision & ~mask_44 & ~mask_49)
        mask_51 = (np.abs(difference_a) > 256.0) & (magnitude_5 < call.tiny) & ~((mask_14 & mask_17) | ((log == 0.0) & mask_20))
        maximum_2 = np.maximum(np.maximum(np.abs(lgamma_a), np.abs(log_scale)), np.abs(lgamma_b))
        maximum_3 = np.maximum(np.maximum(maximum_2, np.abs(weighted)), np.abs(chosen_4))
        mask_52 = product_5 * magnitude_11 < np.maximum(maximum_3, np.abs(weighted_2))
        mask_53 = mask_16 | (call.full_precision & mask_45) | (call.full_precision & mask_45 & mask_43) | mask_46 | (mask_17 & mask_47) | mask_18 | mask_19 | mask_22 | (~mask_43 & mask_50) | mask_51 | mask_52
        mask_54 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | (mask & mask_2 & ~(magnitude_11 < np.inf)) | (mask & mask_2 & mask_53)
        checked = arrays.void(np.where(mask_12, added_5, -np.inf), mask_54)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_5 = np.where(mask_28, ratio_4, 0.0)
        mask_55 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | ~(np.abs(chosen_5) < np.inf) | mask_39
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_5), mask_55)
        results["grad x"] = checked_2
    if "grad a" in call.want:
        polygamma_a = arrays.polygamma(a, 0)
        added_6 = polygamma - polygamma_a + chosen
        chosen_6 = np.where(mask_12, added_6, 0.0)
        mask_56 = (negated < 1.9073486328125e-06 / call.slack - 1.0) | mask_15
        maximum_4 = np.maximum(np.maximum(np.abs(polygamma_a), magnitude_10), magnitude_5)
        mask_57 = mask_40 | mask_42 | mask_18 | (mask_17 & mask_56) | mask_19 | mask_22 | (product_5 * np.abs(added_6) < maximum_4)
        mask_58 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | ~(np.abs(chosen_6) < np.inf) | (mask & mask_2 & mask_57)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_58)
        results["grad a"] = checked_3
    if "grad b" in call.want:
        ratio_b = b / 12.0
        mask_59 = a < ratio_b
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
        difference_6 = polygamma - polygamma_b
        added_15 = log1p + np.where(mask_59, product_a * added_14, difference_6)
        chosen_7 = np.where(mask_12, added_15, 0.0)
        mask_60 = 1.5 * call.slack * np.abs(difference_6) < np.abs(polygamma_b)
        magnitude_12 = np.abs(added_11)
        magnitude_13 = np.abs(added_7)
        magnitude_14 = np.abs(added_8)
        magnitude_15 = np.abs(added_10)
        magnitude_16 = np.abs(added_13)
        mask_61 = mask_b_4 & mask_a_4
        mask_62 = product_4 < np.abs(b)
        mask_63 = (magnitude_12 < call.tiny) & ~(mask_61 | (mask_62 & (added_11 == 0.0)))
        mask_64 = (magnitude_16 < call.tiny) & ~(mask_61 | (mask_62 & (added_13 == 0.0)))
        magnitude_17 = np.abs(product_a)
        mask_65 = mask_61 | ((added_7 == 0.0) & (product_4 < magnitude_17))
        mask_66 = (magnitude_14 < call.tiny) & ~(mask_61 | (mask_62 & (added_8 == 0.0)))
        mask_67 = (magnitude_15 < call.tiny) & ~(mask_61 | (mask_62 & (added_10 == 0.0)))
        mask_68 = np.abs(added_10 * arrays.polygamma(added_10, 2)) <= product * np.abs(polygamma_4)
        mask_69 = np.abs(added_13 * arrays.polygamma(added_13, 2)) <= product * np.abs(polygamma_6)
        mask_70 = np.abs(added_11 * arrays.polygamma(added_11, 2)) <= product * np.abs(polygamma_5)
        mask_71 = np.abs(added_8 * arrays.polygamma(added_8, 2)) <= product * np.abs(polygamma_3)
        mask_72 = np.abs(added_7 * arrays.polygamma(added_7, 2)) <= product * np.abs(polygamma_2)
        magnitude_18 = np.abs(added_14)
        mask_73 = ~mask_a_4 & (magnitude_17 < call.tiny) & (magnitude_18 > 256.0)
        mask_74 = (magnitude_17 > 256.0) & (magnitude_18 < call.tiny) & ~((added_14 == 0.0) & (product_4 < np.abs(added_12)))
        mask_75 = ~(magnitude_12 < np.inf) | ~(magnitude_13 < np.inf) | ~(magnitude_14 < np.inf) | ~(magnitude_15 < np.inf) | ~(magnitude_16 < np.inf) | mask_63 | mask_64 | ((magnitude_13 < call.tiny) & ~mask_65) | mask_66 | mask_67 | ~mask_68 | ~mask_69 | ~mask_70 | ~mask_71 | ~mask_72 | mask_73 | mask_74
        mask_76 = mask_16 | (~mask_b_4 & (np.abs(ratio_b) < call.tiny)) | (~mask_59 & (mask_40 | mask_60 | mask_42)) | (mask_59 & mask_75) | (product * np.abs(added_15) < magnitude_3)
        mask_77 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | ~(np.abs(chosen_7) < np.inf) | (mask & mask_2 & mask_76)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_7), mask_77)
        results["grad b"] = checked_4
    if "grad loc" in call.want:
        chosen_8 = np.where(mask_28, -ratio_4, 0.0)
        mask_78 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | ~(np.abs(chosen_8) < np.inf) | mask_39
        checked_5 = arrays.void(arrays.weighted(cotangent, chosen_8), mask_78)
        results["grad loc"] = checked_5
    if "grad scale" in call.want:
        product_7 = a * scale
        added_16 = difference + product_7
        product_8 = a * x
        difference_7 = added_16 - product_8
        product_9 = a * loc
        added_17 = difference_7 + product_9
        product_10 = b * x
        difference_8 = added_17 - product_10
        product_11 = b * loc
        added_18 = difference_8 + product_11
        product_12 = scale * difference_2
        chosen_9 = np.where(mask_12, -(added_18 / product_12), 0.0)
        magnitude_19 = np.abs(product_12)
        mask_scale_4 = scale == 0.0
        magnitude_20 = np.abs(added_18)
        maximum_5 = np.maximum(np.maximum(product_7, magnitude_loc), magnitude_x)
        maximum_6 = np.maximum(np.maximum(maximum_5, np.abs(product_9)), np.abs(product_11))
        maximum_7 = np.maximum(np.maximum(maximum_6, np.abs(product_8)), np.abs(product_10))
        mask_loc_2 = loc == 0.0
        mask_x_2 = x == 0.0
        mask_79 = ((mask_scale_4 | mask_a_4) & mask_7) | ((added_16 == 0.0) & (product_4 < np.abs(difference)))
        mask_80 = ((product_4 < np.abs(added_16)) & (difference_7 == 0.0)) | ((mask_x_2 | mask_a_4) & mask_79)
        mask_81 = ((added_17 == 0.0) & (product_4 < np.abs(difference_7))) | ((mask_loc_2 | mask_a_4) & mask_80)
        mask_82 = ((product_4 < np.abs(added_17)) & (difference_8 == 0.0)) | ((mask_x_2 | mask_b_4) & mask_81)
        mask_83 = ((added_18 == 0.0) & (product_4 < np.abs(difference_8))) | ((mask_b_4 | mask_loc_2) & mask_82)
        mask_84 = (magnitude_19 < 0.00390625) & (magnitude_20 < call.tiny) & ~mask_83
        mask_85 = mask_15 | ((magnitude_19 < call.tiny) & ~(mask_scale_4 | mask_14)) | ~(magnitude_19 < np.inf) | (16.0 * call.slack * magnitude_20 < maximum_7) | mask_84
        mask_86 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | ~(np.abs(chosen_9) < np.inf) | (mask & mask_2 & mask_85)
        checked_6 = arrays.void(arrays.weighted(cotangent, chosen_9), mask_86)
        results["grad scale"] = checked_6
    if "assumptions" in call.want:
        chosen_10 = np.where(mask_b, np.where(mask_scale, call.real(0.0), call.real(3.0)), 2.0)
        results["assumptions"] = np.where(mask_a, chosen_10, 1.0)
    return results
