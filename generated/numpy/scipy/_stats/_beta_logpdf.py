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
        product = 262144.0 * call.slack
        product_2 = np.where(call.full_precision, 70368744177664.0, product) * np.abs(ratio - 1.0)
        mask_9 = product_2 < 1.0
        product_3 = 16777216.0 * call.slack
        magnitude_loc = np.abs(loc)
        magnitude_x = np.abs(x)
        maximum = np.maximum(np.maximum(scale, magnitude_loc), magnitude_x)
        mask_10 = np.abs(difference_2) * product_3 < maximum
    if call.want & {"value", "grad x", "grad a", "grad b", "grad loc"}:
        ratio_2 = difference_2 / scale
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        mask_11 = difference_2 == 0.0
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_12 = mask & mask_2
        mask_13 = call.full_precision & mask_10
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        product_4 = call.tiny * 1048576.0
    if call.want & {"value", "grad a", "grad b"}:
        added = a + b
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
        chosen = np.where(mask_14, log, np.log1p(negated))
        mask_15 = ~(np.abs(negated) < np.inf)
        mask_16 = ~mask_14
        mask_17 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0) & mask_16
        mask_18 = mask_13 | (~mask_11 & (np.abs(ratio_2) < call.tiny)) | (np.abs(log) < 3.814697265625e-06 / call.slack)
        mask_19 = mask_14 & mask_18
        magnitude_3 = np.abs(chosen)
    if call.want & {"value", "grad a"}:
        magnitude_4 = np.abs(ratio - 1.0)
        mask_20 = magnitude_4 < 0.5
        negated_2 = -ratio_2
        log_2 = np.log(ratio)
        chosen_2 = np.where(mask_20, np.log1p(negated_2), log_2)
        mask_21 = call.full_precision & (product_3 * magnitude_4 < magnitude)
        mask_22 = ~(np.abs(magnitude_4) < np.inf)
        mask_23 = ~mask_20
        mask_24 = call.full_precision & (np.abs(log_2) < 5.960464477539063e-08 / call.slack)
        mask_25 = mask_23 & (mask_8 | mask_24)
        mask_26 = (negated_2 < 1.9073486328125e-06 / call.slack - 1.0) | mask_13
        mask_27 = mask_20 & mask_26
        magnitude_5 = np.abs(chosen_2)
    if call.want & {"grad x", "grad loc"}:
        mask_28 = difference_a == 0.0
        mask_29 = ~mask_28
        mask_30 = difference_b == 0.0
        mask_31 = ~mask_30
        mask_32 = mask_29 | mask_31
        mask_33 = mask & mask_2 & mask_32
        product_5 = scale * difference_a
        chosen_3 = np.where(mask_28, 0.0, product_5 / difference)
        difference_3 = 1.0 - ratio
        magnitude_6 = np.abs(difference_3)
        product_6 = 1.5 * magnitude_6
        mask_34 = product_6 < 1.0
        chosen_4 = np.where(mask_34, ratio_2, difference_3)
        added_2 = chosen_3 + np.where(mask_30, 0.0, -(difference_b / chosen_4))
        ratio_3 = added_2 / scale
        mask_35 = mask_scale_4 | mask_28
        mask_36 = (magnitude_2 < 0.00390625) & ~mask_35 & (np.abs(product_5) < call.tiny)
        mask_37 = product_3 * magnitude_6 < magnitude
        mask_38 = ~mask_34
        magnitude_7 = np.abs(chosen_4)
        mask_39 = (product_4 < np.abs(call.real(1.0))) & (difference_3 == 0.0) & mask_38
        mask_40 = (magnitude_7 < call.tiny) & ~((mask_11 & mask_34) | mask_39)
        mask_41 = (call.full_precision & mask_10 & mask_34) | (call.full_precision & mask_37) | ~(np.abs(product_6) < np.inf) | (call.full_precision & mask_37 & mask_38) | ~(magnitude_7 < np.inf) | mask_40
        magnitude_8 = np.abs(added_2)
        magnitude_9 = np.abs(chosen_3)
        mask_42 = call.full_precision & (product_3 * magnitude_8 < magnitude_9)
        mask_43 = (mask_28 | (mask_29 & mask_35)) & (mask_30 | (mask_30 & mask_31))
        mask_44 = ~(mask_43 | ((product_4 < magnitude_9) & (added_2 == 0.0)))
        mask_45 = (mask_29 & (~(magnitude_2 < np.inf) | mask_36)) | (mask_31 & mask_41) | mask_42 | ((magnitude_8 < call.tiny * 524288.0) & mask_44)
        mask_46 = mask & mask_2 & mask_32 & mask_45
    if call.want & {"grad a", "grad b"}:
        polygamma = arrays.polygamma(added, 0)
        mask_47 = ~(np.abs(added) < np.inf)
        magnitude_10 = np.abs(polygamma)
        mask_48 = np.abs(added * arrays.polygamma(added, 1)) <= product_3 * magnitude_10
        mask_49 = call.full_precision & ~mask_48
    if call.want & {"grad b", "grad scale"}:
        mask_b_4 = b == 0.0
        mask_a_4 = a == 0.0
    if "value" in call.want:
        added_3 = a - 2.0 + b
        mask_50 = np.abs(added_3) < 0.5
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
        mask_51 = np.abs(added_4) < 0.25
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
        chosen_5 = np.where(mask_50, added_3 * polynomial, np.where(mask_51, added_4 * polynomial_2, lgamma))
        lgamma_a = arrays.lgamma(a)
        lgamma_b = arrays.lgamma(b)
        log_scale = np.log(scale)
        weighted = arrays.weighted(difference_b, chosen)
        weighted_2 = arrays.weighted(difference_a, chosen_2)
        added_5 = chosen_5 - lgamma_a - lgamma_b - log_scale + weighted + weighted_2
        magnitude_11 = np.abs(added_5)
        mask_52 = np.abs(added_3) * product_3 < np.maximum(np.maximum(2.0, a), b)
        mask_53 = (np.abs(difference_b) > 256.0) & (magnitude_3 < call.tiny) & ~((mask_7 & mask_16) | (mask_14 & (log == 0.0)))
        mask_54 = np.abs(added_4) * product_3 < np.maximum(np.maximum(1.0, a), b)
        mask_55 = np.abs(added * arrays.polygamma(added, 0)) <= product_3 * np.abs(lgamma)
        mask_56 = (call.full_precision & mask_54) | (call.full_precision & mask_51 & mask_54) | (call.full_precision & ~mask_51 & ~mask_55)
        mask_57 = (np.abs(difference_a) > 256.0) & (magnitude_5 < call.tiny) & ~((mask_11 & mask_20) | ((log_2 == 0.0) & mask_23))
        maximum_2 = np.maximum(np.maximum(np.abs(lgamma_a), np.abs(log_scale)), np.abs(lgamma_b))
        maximum_3 = np.maximum(np.maximum(maximum_2, np.abs(weighted)), np.abs(chosen_5))
        mask_58 = 3.0 * call.slack * magnitude_11 < np.maximum(maximum_3, np.abs(weighted_2))
        mask_59 = mask_15 | (call.full_precision & mask_52) | mask_17 | (call.full_precision & mask_52 & mask_50) | mask_21 | mask_22 | mask_25 | mask_19 | mask_27 | mask_53 | (~mask_50 & mask_56) | mask_57 | mask_58
        mask_60 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | (mask & mask_2 & ~(magnitude_11 < np.inf)) | (mask & mask_2 & mask_59)
        checked = arrays.void(np.where(mask_12, added_5, -np.inf), mask_60)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_6 = np.where(mask_33, ratio_3, 0.0)
        mask_61 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | ~(np.abs(chosen_6) < np.inf) | mask_46
        checked_2 = arrays.void(arrays.weighted(cotangent, chosen_6), mask_61)
        results["grad x"] = checked_2
    if "grad a" in call.want:
        polygamma_a = arrays.polygamma(a, 0)
        added_6 = polygamma - polygamma_a + chosen_2
        chosen_7 = np.where(mask_12, added_6, 0.0)
        maximum_4 = np.maximum(np.maximum(np.abs(polygamma_a), magnitude_10), magnitude_5)
        mask_62 = mask_47 | mask_21 | mask_22 | mask_25 | mask_49 | mask_27 | (2.0 * call.slack * np.abs(added_6) < maximum_4)
        mask_63 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | ~(np.abs(chosen_7) < np.inf) | (mask & mask_2 & mask_62)
        checked_3 = arrays.void(arrays.weighted(cotangent, chosen_7), mask_63)
        results["grad a"] = checked_3
    if "grad b" in call.want:
        ratio_b = b / 12.0
        mask_64 = a < ratio_b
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
        added_15 = chosen + np.where(mask_64, product_a * added_14, difference_4)
        chosen_8 = np.where(mask_12, added_15, 0.0)
        mask_65 = 1.5 * call.slack * np.abs(difference_4) < np.abs(polygamma_b)
        magnitude_12 = np.abs(added_11)
        magnitude_13 = np.abs(added_7)
        magnitude_14 = np.abs(added_8)
        magnitude_15 = np.abs(added_10)
        magnitude_16 = np.abs(added_13)
        mask_66 = mask_b_4 & mask_a_4
        mask_67 = product_4 < np.abs(b)
        mask_68 = (magnitude_12 < call.tiny) & ~(mask_66 | (mask_67 & (added_11 == 0.0)))
        mask_69 = (magnitude_16 < call.tiny) & ~(mask_66 | (mask_67 & (added_13 == 0.0)))
        magnitude_17 = np.abs(product_a)
        mask_70 = mask_66 | ((added_7 == 0.0) & (product_4 < magnitude_17))
        mask_71 = (magnitude_14 < call.tiny) & ~(mask_66 | (mask_67 & (added_8 == 0.0)))
        mask_72 = (magnitude_15 < call.tiny) & ~(mask_66 | (mask_67 & (added_10 == 0.0)))
        mask_73 = np.abs(added_10 * arrays.polygamma(added_10, 2)) <= product * np.abs(polygamma_4)
        mask_74 = np.abs(added_13 * arrays.polygamma(added_13, 2)) <= product * np.abs(polygamma_6)
        mask_75 = np.abs(added_11 * arrays.polygamma(added_11, 2)) <= product * np.abs(polygamma_5)
        mask_76 = np.abs(added_8 * arrays.polygamma(added_8, 2)) <= product * np.abs(polygamma_3)
        mask_77 = np.abs(added_7 * arrays.polygamma(added_7, 2)) <= product * np.abs(polygamma_2)
        magnitude_18 = np.abs(added_14)
        mask_78 = ~mask_a_4 & (magnitude_17 < call.tiny) & (magnitude_18 > 256.0)
        mask_79 = (magnitude_17 > 256.0) & (magnitude_18 < call.tiny) & ~((added_14 == 0.0) & (product_4 < np.abs(added_12)))
        mask_80 = ~(magnitude_12 < np.inf) | ~(magnitude_13 < np.inf) | ~(magnitude_14 < np.inf) | ~(magnitude_15 < np.inf) | ~(magnitude_16 < np.inf) | mask_68 | mask_69 | ((magnitude_13 < call.tiny) & ~mask_70) | mask_71 | mask_72 | ~mask_73 | ~mask_74 | ~mask_75 | ~mask_76 | ~mask_77 | mask_78 | mask_79
        mask_81 = (~mask_b_4 & (np.abs(ratio_b) < call.tiny)) | mask_15 | mask_17 | mask_19 | (~mask_64 & (mask_47 | mask_65 | mask_49)) | (mask_64 & mask_80) | (product * np.abs(added_15) < magnitude_3)
        mask_82 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | ~(np.abs(chosen_8) < np.inf) | (mask & mask_2 & mask_81)
        checked_4 = arrays.void(arrays.weighted(cotangent, chosen_8), mask_82)
        results["grad b"] = checked_4
    if "grad loc" in call.want:
        chosen_9 = np.where(mask_33, -ratio_3, 0.0)
        mask_83 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | ~(np.abs(chosen_9) < np.inf) | mask_46
        checked_5 = arrays.void(arrays.weighted(cotangent, chosen_9), mask_83)
        results["grad loc"] = checked_5
    if "grad scale" in call.want:
        product_7 = a * scale
        added_16 = difference + product_7
        product_8 = a * x
        difference_5 = added_16 - product_8
        product_9 = a * loc
        added_17 = difference_5 + product_9
        product_10 = b * x
        difference_6 = added_17 - product_10
        product_11 = b * loc
        added_18 = difference_6 + product_11
        product_12 = scale * difference_2
        chosen_10 = np.where(mask_12, -(added_18 / product_12), 0.0)
        magnitude_19 = np.abs(product_12)
        magnitude_20 = np.abs(added_18)
        maximum_5 = np.maximum(np.maximum(product_7, magnitude_loc), magnitude_x)
        maximum_6 = np.maximum(np.maximum(maximum_5, np.abs(product_9)), np.abs(product_11))
        maximum_7 = np.maximum(np.maximum(maximum_6, np.abs(product_8)), np.abs(product_10))
        mask_loc_2 = loc == 0.0
        mask_x_2 = x == 0.0
        mask_84 = ((mask_scale_4 | mask_a_4) & mask_7) | ((added_16 == 0.0) & (product_4 < magnitude_2))
        mask_85 = ((product_4 < np.abs(added_16)) & (difference_5 == 0.0)) | ((mask_x_2 | mask_a_4) & mask_84)
        mask_86 = ((added_17 == 0.0) & (product_4 < np.abs(difference_5))) | ((mask_loc_2 | mask_a_4) & mask_85)
        mask_87 = ((product_4 < np.abs(added_17)) & (difference_6 == 0.0)) | ((mask_x_2 | mask_b_4) & mask_86)
        mask_88 = ((added_18 == 0.0) & (product_4 < np.abs(difference_6))) | ((mask_b_4 | mask_loc_2) & mask_87)
        mask_89 = (magnitude_19 < 0.00390625) & (magnitude_20 < call.tiny) & ~mask_88
        mask_90 = mask_13 | ((magnitude_19 < call.tiny) & ~(mask_scale_4 | mask_11)) | ~(magnitude_19 < np.inf) | (16.0 * call.slack * magnitude_20 < maximum_7) | mask_89
        mask_91 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | ~(np.abs(chosen_10) < np.inf) | (mask & mask_2 & mask_90)
        checked_6 = arrays.void(arrays.weighted(cotangent, chosen_10), mask_91)
        results["grad scale"] = checked_6
    if "assumptions" in call.want:
        chosen_11 = np.where(mask_b, np.where(mask_scale, call.real(0.0), call.real(3.0)), 2.0)
        results["assumptions"] = np.where(mask_a, chosen_11, 1.0)
    return results
