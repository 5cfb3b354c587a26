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
        plus_zero_scale = np.add(scale, 0.0)
        ratio = difference / plus_zero_scale
        mask = ratio >= 0.0
        mask_2 = ratio <= 1.0
        mask_3 = mask & mask_2
        added = a + b
        difference_2 = loc + scale - x
        ratio_2 = difference_2 / plus_zero_scale
        mask_scale_2 = scale < 0.0
        mask_a_2 = np.isnan(a)
        mask_b_2 = np.isnan(b)
        mask_a_3 = a < 0.0
        mask_loc = np.isnan(loc)
        mask_b_3 = b < 0.0
        mask_scale_3 = np.isnan(scale)
        mask_x = np.isnan(x)
        mask_4 = ~mask_b
        mask_5 = ~mask_scale
        mask_6 = ~mask_a
        mask_7 = np.abs(scale) == np.inf
        mask_8 = np.isnan(ratio)
        mask_9 = difference == 0.0
        magnitude = np.abs(ratio)
        mask_10 = ~mask_9 & (magnitude < call.tiny)
        mask_11 = ~(magnitude < np.inf)
        mask_12 = mask_7 | mask | mask_8 | mask_10 | mask_11
        magnitude_2 = np.abs(difference)
        added_2 = magnitude_2 / np.abs(plus_zero_scale) + magnitude + call.tiny
        chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
        mask_13 = ~(added_2 <= np.abs(ratio - 1.0) / (4.0 * chosen))
        mask_14 = mask_2 | mask_8 | mask_11 | mask_13
        product = 16777216.0 * call.slack
        magnitude_loc = np.abs(loc)
        magnitude_x = np.abs(x)
        maximum = arrays.maximum(arrays.maximum(scale, magnitude_loc), magnitude_x)
        mask_15 = np.abs(difference_2) * product < maximum
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        negated = -ratio
        mask_16 = ~(np.abs(negated) < np.inf)
        mask_17 = difference_2 == 0.0
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        plus_zero = np.add(added, 0.0)
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_a = a - 1.0
        difference_b = b - 1.0
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_18 = mask_12 & (mask_7 | mask_8 | mask_10 | mask_11 | mask_13) & mask_14
        mask_19 = call.full_precision & mask_15
    if call.want & {"grad x", "grad b", "grad loc", "grad scale"}:
        plus_zero_b = np.add(b, 0.0)
        product_2 = call.tiny * 1048576.0
    if call.want & {"grad x", "grad a", "grad loc", "grad scale"}:
        plus_zero_a = np.add(a, 0.0)
    if call.want & {"value", "grad a", "grad b"}:
        ratio_3 = 5.960464477539063e-08 / call.slack
        plus_zero_2 = np.add(added, 0.0)
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_20 = difference_a == 0.0
        mask_21 = mask_20 & ~(ratio > 0.0)
        mask_22 = ~mask_21
        mask_23 = difference_b == 0.0
        mask_24 = mask_23 & ~(negated > -1.0)
        mask_25 = ~mask_24
        mask_26 = mask_22 | mask_25
        product_3 = scale * difference_a
        chosen_2 = arrays.where(mask_21, 0.0, product_3 / difference)
        difference_3 = 1.0 - ratio
        magnitude_3 = np.abs(difference_3)
        product_4 = 1.5 * magnitude_3
        mask_27 = product_4 < 1.0
        chosen_3 = arrays.where(mask_27, ratio_2, difference_3)
        added_3 = chosen_2 + arrays.where(mask_24, 0.0, -(difference_b / chosen_3))
        mask_28 = mask_20 & (mask_10 | mask_11)
        chosen_4 = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_29 = mask_23 & (mask_16 | (chosen_4 * np.abs(-(1.0 + negated)) < 1.0))
        mask_30 = mask_28 | mask_29
        mask_31 = (mask_21 | mask_28) & mask_30 & (mask_24 | mask_29)
        mask_32 = ~(magnitude_2 < np.inf)
        mask_scale_4 = scale == 0.0
        mask_33 = mask_scale_4 | mask_20
        mask_34 = (magnitude_2 < 0.00390625) & ~mask_33 & (np.abs(product_3) < call.tiny)
        mask_35 = ratio <= 0.0
        mask_36 = ratio == 0.0
        mask_37 = difference_3 <= 0.0
        mask_38 = difference_3 == 0.0
        product_5 = arrays.gamma(plus_zero) * np.power(ratio, difference_a) * np.power(difference_3, difference_b)
        product_6 = plus_zero_scale * arrays.gamma(plus_zero_a) * arrays.gamma(plus_zero_b)
        mask_39 = arrays.where(mask_3, product_5 / product_6, 0.0) <= 0.0
        mask_40 = call.full_precision & (product * magnitude_3 < magnitude)
        magnitude_4 = np.abs(chosen_3)
        mask_41 = (product_2 < np.abs(call.real(1.0))) & mask_38 & ~mask_27
        mask_42 = (magnitude_4 < call.tiny) & ~((mask_17 & mask_27) | mask_41)
        mask_43 = (call.full_precision & mask_15 & mask_27) | mask_40 | ~(np.abs(product_4) < np.inf) | (chosen_3 == 0.0) | ~(magnitude_4 < np.inf) | mask_42
        mask_44 = mask_25 & mask_43
        magnitude_5 = np.abs(added_3)
        magnitude_6 = np.abs(chosen_2)
        mask_45 = call.full_precision & (product * magnitude_5 < magnitude_6)
        product_7 = call.tiny * 524288.0
        mask_46 = (mask_21 | (mask_33 & mask_22)) & (mask_24 | (mask_23 & mask_25))
        mask_47 = (product_2 < magnitude_6) & (added_3 == 0.0)
        mask_48 = (magnitude_5 < product_7) & ~(mask_46 | mask_47)
    if call.want & {"value", "grad b"}:
        mask_49 = negated < -0.5
        log = np.log(ratio_2)
        chosen_5 = arrays.where(mask_49, log, arrays.log1p(negated))
        mask_50 = ~mask_49
        mask_51 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0) & mask_50
        magnitude_7 = np.abs(log)
        mask_52 = ~mask_17 & (np.abs(ratio_2) < call.tiny)
        magnitude_8 = np.abs(chosen_5)
    if call.want & {"value", "grad a"}:
        magnitude_9 = np.abs(ratio - 1.0)
        mask_53 = magnitude_9 < 0.5
        negated_2 = -ratio_2
        log_2 = np.log(ratio)
        chosen_6 = arrays.where(mask_53, arrays.log1p(negated_2), log_2)
        mask_54 = ~(np.abs(magnitude_9) < np.inf)
        mask_55 = call.full_precision & (product * magnitude_9 < magnitude)
        mask_56 = (negated_2 < 1.9073486328125e-06 / call.slack - 1.0) | mask_19
        mask_57 = mask_53 & mask_56
        mask_58 = ~mask_53
        mask_59 = mask_10 | (call.full_precision & (np.abs(log_2) < ratio_3))
        mask_60 = mask_58 & mask_59
        magnitude_10 = np.abs(chosen_6)
        product_8 = 2.0 * call.slack
    if call.want & {"grad x", "grad loc"}:
        mask_61 = mask & mask_2 & mask_26
        ratio_4 = added_3 / plus_zero_scale
        mask_62 = mask_12 & mask_14 & (mask_22 | mask_25 | mask_31) & (mask_7 | mask_8 | mask_10 | mask_11 | mask_13 | mask_31)
        mask_63 = mask_9 & (mask_35 | mask_36 | mask_37 | mask_38 | mask_39)
        mask_64 = mask_28 | mask_29 | (mask_22 & (mask_32 | mask_34 | mask_63)) | mask_44 | mask_45 | mask_48
        mask_65 = mask & mask_2 & mask_26 & mask_64
    if call.want & {"grad a", "grad b"}:
        polygamma = arrays.polygamma(plus_zero, 0)
        mask_66 = ~(np.abs(plus_zero) < np.inf)
        magnitude_11 = np.abs(polygamma)
        mask_67 = np.abs(added * arrays.polygamma(plus_zero_2, 1)) <= product * magnitude_11
        mask_68 = call.full_precision & ~mask_67
    if call.want & {"grad b", "grad scale"}:
        mask_b_4 = b == 0.0
        mask_a_4 = a == 0.0
    if "value" in call.want:
        added_4 = a - 2.0 + b
        mask_69 = np.abs(added_4) < 0.5
        polynomial = arrays.polynomial(added_4, (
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
        added_5 = difference_a + b
        mask_70 = np.abs(added_5) < 0.25
        polynomial_2 = arrays.polynomial(added_5, (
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
        chosen_7 = arrays.where(mask_69, added_4 * polynomial, arrays.where(mask_70, added_5 * polynomial_2, lgamma))
        lgamma_a = arrays.lgamma(a)
        lgamma_b = arrays.lgamma(b)
        log_scale = np.log(scale)
        weighted = arrays.weighted(difference_b, chosen_5)
        weighted_2 = arrays.weighted(difference_a, chosen_6)
        added_6 = chosen_7 - lgamma_a - lgamma_b - log_scale + weighted + weighted_2
        magnitude_12 = np.abs(added_6)
        mask_71 = np.abs(added_4) * product < arrays.maximum(arrays.maximum(2.0, a), b)
        mask_72 = mask_19 | (magnitude_7 < 3.814697265625e-06 / call.slack) | mask_52
        mask_73 = (np.abs(difference_b) > 256.0) & (magnitude_8 < call.tiny) & ~((mask_49 & (log == 0.0)) | (mask_9 & mask_50))
        mask_74 = (np.abs(difference_a) > 256.0) & (magnitude_10 < call.tiny) & ~((mask_17 & mask_53) | ((log_2 == 0.0) & mask_58))
        mask_75 = np.abs(added_5) * product < arrays.maximum(arrays.maximum(1.0, a), b)
        mask_76 = np.abs(added * arrays.polygamma(plus_zero_2, 0)) <= product * np.abs(lgamma)
        mask_77 = (call.full_precision & mask_75) | (call.full_precision & ~mask_70 & ~mask_76)
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(lgamma_a), np.abs(log_scale)), np.abs(lgamma_b))
        maximum_3 = arrays.maximum(arrays.maximum(maximum_2, np.abs(weighted)), np.abs(chosen_7))
        mask_78 = product_8 * magnitude_12 < arrays.maximum(maximum_3, np.abs(weighted_2))
        mask_79 = mask_16 | mask_51 | (call.full_precision & mask_71) | mask_54 | mask_55 | mask_57 | (mask_49 & mask_72) | mask_60 | mask_73 | mask_74 | (~mask_69 & mask_77) | mask_78
        mask_80 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_18 | (mask & mask_2 & ~(magnitude_12 < np.inf)) | (mask & mask_2 & mask_79)
        checked = arrays.void(arrays.where(mask_3, added_6, -np.inf), mask_80)
        results["value"] = checked
    if "grad x" in call.want:
        chosen_8 = arrays.where(mask_61, ratio_4, 0.0)
        mask_81 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_62 | ~(np.abs(chosen_8) < np.inf) | mask_65
        cleared = arrays.cleared(arrays.void(cotangent * chosen_8, mask_81), mask_cotangent)
        results["grad x"] = cleared
    if "grad a" in call.want:
        polygamma_2 = arrays.polygamma(plus_zero_a, 0)
        added_7 = polygamma - polygamma_2 + chosen_6
        chosen_9 = arrays.where(mask_3, added_7, 0.0)
        maximum_4 = arrays.maximum(arrays.maximum(np.abs(polygamma_2), magnitude_11), magnitude_10)
        mask_82 = mask_66 | mask_54 | mask_55 | mask_57 | mask_60 | mask_68 | (product_8 * np.abs(added_7) < maximum_4)
        mask_83 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_18 | ~(np.abs(chosen_9) < np.inf) | (mask & mask_2 & mask_82)
        cleared_2 = arrays.cleared(arrays.void(cotangent * chosen_9, mask_83), mask_cotangent)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        ratio_b = b / 12.0
        mask_84 = a < ratio_b
        product_a = 0.5 * a
        added_8 = product_a + b
        plus_zero_3 = np.add(added_8, 0.0)
        polygamma_3 = arrays.polygamma(plus_zero_3, 1)
        added_9 = b + 0.046910077030668004 * a
        plus_zero_4 = np.add(added_9, 0.0)
        polygamma_4 = arrays.polygamma(plus_zero_4, 1)
        added_10 = 0.5688888888888889 * polygamma_3 + 0.23692688505618908 * polygamma_4
        added_11 = b + 0.23076534494715845 * a
        plus_zero_5 = np.add(added_11, 0.0)
        polygamma_5 = arrays.polygamma(plus_zero_5, 1)
        added_12 = b + 0.7692346550528415 * a
        plus_zero_6 = np.add(added_12, 0.0)
        polygamma_6 = arrays.polygamma(plus_zero_6, 1)
        added_13 = added_10 + 0.47862867049936647 * polygamma_5 + 0.47862867049936647 * polygamma_6
        added_14 = b + 0.953089922969332 * a
        plus_zero_7 = np.add(added_14, 0.0)
        polygamma_7 = arrays.polygamma(plus_zero_7, 1)
        added_15 = added_13 + 0.23692688505618908 * polygamma_7
        polygamma_8 = arrays.polygamma(plus_zero_b, 0)
        difference_4 = polygamma - polygamma_8
        chosen_10 = arrays.where(mask_84, product_a * added_15, difference_4)
        added_16 = chosen_5 + chosen_10
        chosen_11 = arrays.where(mask_3, added_16, 0.0)
        mask_85 = mask_19 | mask_52 | (call.full_precision & (magnitude_7 < ratio_3))
        mask_86 = 1.5 * call.slack * np.abs(difference_4) < np.abs(polygamma_8)
        magnitude_13 = np.abs(plus_zero_4)
        magnitude_14 = np.abs(plus_zero_3)
        magnitude_15 = np.abs(plus_zero_5)
        magnitude_16 = np.abs(plus_zero_6)
        magnitude_17 = np.abs(plus_zero_7)
        mask_87 = mask_b_4 & mask_a_4
        mask_88 = product_2 < np.abs(b)
        mask_89 = (magnitude_15 < call.tiny) & ~(mask_87 | (mask_88 & (added_11 == 0.0)))
        mask_90 = (magnitude_16 < call.tiny) & ~(mask_87 | (mask_88 & (added_12 == 0.0)))
        mask_91 = (magnitude_17 < call.tiny) & ~(mask_87 | (mask_88 & (added_14 == 0.0)))
        mask_92 = (magnitude_13 < call.tiny) & ~(mask_87 | (mask_88 & (added_9 == 0.0)))
        magnitude_18 = np.abs(product_a)
        mask_93 = mask_87 | ((added_8 == 0.0) & (product_2 < magnitude_18))
        magnitude_19 = np.abs(added_11 * arrays.polygamma(np.add(added_11, 0.0), 2))
        product_9 = 262144.0 * call.slack
        magnitude_20 = np.abs(added_12 * arrays.polygamma(np.add(added_12, 0.0), 2))
        magnitude_21 = np.abs(added_14 * arrays.polygamma(np.add(added_14, 0.0), 2))
        magnitude_22 = np.abs(added_9 * arrays.polygamma(np.add(added_9, 0.0), 2))
        magnitude_23 = np.abs(added_8 * arrays.polygamma(np.add(added_8, 0.0), 2))
        magnitude_24 = np.abs(added_15)
        mask_94 = ~mask_a_4 & (magnitude_18 < call.tiny) & (magnitude_24 > 256.0)
        mask_95 = (magnitude_18 > 256.0) & (magnitude_24 < call.tiny) & ~((product_2 < np.abs(added_13)) & (added_15 == 0.0))
        mask_96 = ~(magnitude_13 < np.inf) | ~(magnitude_14 < np.inf) | ~(magnitude_15 < np.inf) | ~(magnitude_16 < np.inf) | ~(magnitude_17 < np.inf) | mask_89 | mask_90 | mask_91 | mask_92 | ((magnitude_14 < call.tiny) & ~mask_93) | ~(magnitude_19 <= product_9 * np.abs(polygamma_5)) | ~(magnitude_20 <= product_9 * np.abs(polygamma_6)) | ~(magnitude_21 <= product_9 * np.abs(polygamma_7)) | ~(magnitude_22 <= product_9 * np.abs(polygamma_4)) | ~(magnitude_23 <= product_9 * np.abs(polygamma_3)) | mask_94 | mask_95
        mask_97 = (~mask_b_4 & (np.abs(ratio_b) < call.tiny)) | mask_16 | mask_51 | (mask_49 & mask_85) | (~mask_84 & (mask_66 | mask_86 | mask_68)) | (mask_84 & mask_96) | (product_9 * np.abs(added_16) < magnitude_8)
        mask_98 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_18 | ~(np.abs(chosen_11) < np.inf) | (mask & mask_2 & mask_97)
        cleared_3 = arrays.cleared(arrays.void(cotangent * chosen_11, mask_98), mask_cotangent)
        results["grad b"] = cleared_3
    if "grad loc" in call.want:
        chosen_12 = arrays.where(mask_61, -ratio_4, 0.0)
        mask_99 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | mask_62 | ~(np.abs(chosen_12) < np.inf) | mask_65
        cleared_4 = arrays.cleared(arrays.void(cotangent * chosen_12, mask_99), mask_cotangent)
        results["grad loc"] = cleared_4
    if "grad scale" in call.want:
        product_10 = difference * added_3
        square_scale = np.square(scale)
        ratio_5 = product_10 / square_scale
        chosen_13 = arrays.where(mask_26, -ratio_5, 0.0)
        ratio_6 = 1.0 / plus_zero_scale
        difference_5 = chosen_13 - ratio_6
        magnitude_25 = np.abs(difference_5)
        product_11 = 1.5 * magnitude_25
        mask_100 = product_11 < ratio_6
        mask_101 = mask_22 & mask_25
        product_12 = a * scale
        added_17 = difference + product_12
        product_13 = a * x
        difference_6 = added_17 - product_13
        product_14 = a * loc
        added_18 = difference_6 + product_14
        product_15 = b * x
        difference_7 = added_18 - product_15
        product_16 = b * loc
        added_19 = difference_7 + product_16
        product_17 = plus_zero_scale * difference_2
        negated_3 = -(ratio_6 + ratio_5)
        chosen_14 = arrays.where(mask_101, -(added_19 / product_17), negated_3)
        chosen_15 = arrays.where(mask_100, arrays.where(mask_26, chosen_14, difference_5), difference_5)
        chosen_16 = arrays.where(mask_3, chosen_15, 0.0)
        magnitude_26 = np.abs(ratio_6)
        magnitude_27 = np.abs(square_scale)
        mask_102 = ~(magnitude_27 < np.inf)
        mask_103 = ~mask_scale_4 & (magnitude_27 < call.tiny)
        mask_104 = mask_22 & (mask_9 | mask_32 | mask_34)
        mask_105 = (magnitude_27 < 0.00390625) & (np.abs(product_10) < call.tiny) & ~(mask_9 | mask_46 | mask_47)
        mask_106 = mask_102 | mask_103 | mask_104 | mask_28 | mask_29 | mask_44 | mask_45 | mask_105 | mask_48
        mask_107 = mask_26 & mask_106
        mask_108 = ~((difference_5 == 0.0) & (product_2 < np.abs(chosen_13)))
        mask_109 = call.full_precision & (product * magnitude_25 < ratio_6)
        magnitude_28 = np.abs(product_11)
        magnitude_29 = np.abs(product_17)
        mask_110 = ~((plus_zero_scale == 0.0) | mask_17) & (magnitude_29 < call.tiny)
        mask_111 = mask_scale_4 | mask_35 | mask_36 | mask_37 | mask_38 | mask_39
        magnitude_30 = np.abs(added_19)
        maximum_5 = arrays.maximum(arrays.maximum(product_12, magnitude_loc), magnitude_x)
        maximum_6 = arrays.maximum(arrays.maximum(maximum_5, np.abs(product_14)), np.abs(product_16))
        maximum_7 = arrays.maximum(arrays.maximum(maximum_6, np.abs(product_13)), np.abs(product_15))
        mask_112 = call.full_precision & (product * magnitude_30 < maximum_7)
        mask_loc_2 = loc == 0.0
        mask_x_2 = x == 0.0
        mask_113 = ((mask_scale_4 | mask_a_4) & mask_9) | ((added_17 == 0.0) & (product_2 < magnitude_2))
        mask_114 = ((product_2 < np.abs(added_17)) & (difference_6 == 0.0)) | ((mask_x_2 | mask_a_4) & mask_113)
        mask_115 = ((added_18 == 0.0) & (product_2 < np.abs(difference_6))) | ((mask_loc_2 | mask_a_4) & mask_114)
        mask_116 = ((product_2 < np.abs(added_18)) & (difference_7 == 0.0)) | ((mask_x_2 | mask_b_4) & mask_115)
        mask_117 = ((added_19 == 0.0) & (product_2 < np.abs(difference_7))) | ((mask_b_4 | mask_loc_2) & mask_116)
        mask_118 = (magnitude_29 < 0.00390625) & (magnitude_30 < call.tiny) & ~mask_117
        mask_119 = mask_19 | ~(magnitude_29 < np.inf) | mask_110 | (mask_17 & mask_111) | mask_112 | mask_118
        mask_120 = call.full_precision & (product * np.abs(negated_3) < ratio_6)
        mask_121 = mask_102 | mask_103 | mask_104 | mask_28 | mask_29 | mask_44 | mask_45 | mask_105 | mask_48 | mask_120
        mask_122 = ((mask_22 | mask_28) & mask_30 & (mask_25 | mask_29)) | (mask_22 & mask_25 & mask_119) | (~mask_101 & mask_121)
        mask_123 = (~mask_26 & (mask_107 | mask_109)) | (mask_26 & mask_122)
        mask_124 = (magnitude_26 < call.tiny) | ~(magnitude_26 < np.inf) | mask_31 | mask_107 | ((np.abs(magnitude_25) < product_7) & mask_108) | mask_109 | ~(magnitude_28 < np.inf) | (mask_108 & (magnitude_28 < call.tiny)) | (mask_100 & mask_123)
        mask_125 = mask_scale_2 | mask_a_2 | mask_b_2 | mask_a_3 | mask_loc | mask_b_3 | mask_scale_3 | mask_x | mask_4 | mask_5 | mask_6 | ((ratio == 1.0) & (-(difference / square_scale) == 0.0)) | mask_18 | ~(np.abs(chosen_16) < np.inf) | (mask & mask_2 & mask_124)
        cleared_5 = arrays.cleared(arrays.void(cotangent * chosen_16, mask_125), mask_cotangent)
        results["grad scale"] = cleared_5
    if "assumptions" in call.want:
        chosen_17 = arrays.where(mask_b, arrays.where(mask_scale, call.real(0.0), call.real(3.0)), 2.0)
        results["assumptions"] = arrays.where(mask_a, chosen_17, 1.0)
    return results


@_beta_logpdf.tries_first(minds_underflow=True)
def _(x: rt.Array, a: rt.Array, b: rt.Array, loc: rt.Array, scale: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    difference = x - loc
    ratio = difference / scale
    mask = ratio >= 0.0
    mask_2 = ratio <= 1.0
    difference_2 = loc + scale - x
    ratio_2 = difference_2 / scale
    mask_3 = scale == np.inf
    mask_4 = mask_3 | mask
    magnitude = np.abs(ratio)
    added = np.abs(difference) / np.abs(scale) + magnitude + call.tiny
    chosen = arrays.where(call.full_precision, 2.220446049250313e-16, 1.1920928955078125e-07 / np.square(call.slack))
    mask_5 = ~(added <= np.abs(ratio - 1.0) / (4.0 * chosen))
    mask_6 = mask_2 | mask_5
    product = 16777216.0 * call.slack
    magnitude_loc = np.abs(loc)
    magnitude_x = np.abs(x)
    maximum = arrays.maximum(arrays.maximum(scale, magnitude_loc), magnitude_x)
    mask_7 = np.abs(difference_2) * product < maximum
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
    if call.want & {"value", "grad x", "grad b", "grad loc", "grad scale"}:
        negated = -ratio
        arrays.expect_finite(negated)
    if call.want & {"grad x", "grad a", "grad b", "grad loc", "grad scale"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad a", "grad b", "grad scale"}:
        mask_8 = mask & mask_2
        mask_9 = mask_4 & mask_6 & (mask_3 | mask_5)
        mask_10 = call.full_precision & mask_7
    if call.want & {"value", "grad x", "grad loc", "grad scale"}:
        difference_a = a - 1.0
        difference_b = b - 1.0
    if call.want & {"value", "grad a", "grad b"}:
        added_2 = a + b
        ratio_3 = 5.960464477539063e-08 / call.slack
    if call.want & {"grad x", "grad loc", "grad scale"}:
        mask_11 = difference_a == 0.0
        mask_12 = ~(ratio > 0.0)
        mask_13 = ~(mask_11 & mask_12)
        mask_14 = difference_b == 0.0
        mask_15 = ~(mask_14 & ~(negated > -1.0))
        mask_16 = mask_13 | mask_15
        ratio_4 = scale * difference_a / difference
        difference_3 = 1.0 - ratio
        magnitude_2 = np.abs(difference_3)
        product_2 = 1.5 * magnitude_2
        mask_17 = product_2 < 1.0
        ratio_5 = difference_b / arrays.where(mask_17, ratio_2, difference_3)
        difference_4 = ratio_4 - ratio_5
        chosen_2 = arrays.where(call.full_precision, 281474976710656.0, 1048576.0 * call.slack)
        mask_18 = chosen_2 * np.abs(1.0 + negated) < 1.0
        mask_19 = mask_14 & mask_11 & mask_12 & mask_18
        mask_20 = call.full_precision & (product * magnitude_2 < magnitude)
        mask_21 = mask_15 & ((call.full_precision & mask_7 & mask_17) | mask_20)
        mask_22 = mask_14 & mask_18
        mask_23 = call.full_precision & (product * np.abs(difference_4) < np.abs(ratio_4))
        mask_24 = mask_21 | mask_22 | mask_23
        arrays.expect_finite(product_2, sign=1)
    if call.want & {"value", "grad a"}:
        magnitude_3 = np.abs(ratio - 1.0)
        mask_25 = magnitude_3 < 0.5
        negated_2 = -ratio_2
        log = np.log(ratio)
        chosen_3 = arrays.where(mask_25, arrays.log1p(negated_2), log)
        mask_26 = call.full_precision & (product * magnitude_3 < magnitude)
        mask_27 = call.full_precision & (np.abs(log) < ratio_3) & ~mask_25
        mask_28 = (negated_2 < 1.9073486328125e-06 / call.slack - 1.0) | mask_10
        mask_29 = mask_25 & mask_28
        product_3 = 2.0 * call.slack
        arrays.expect_finite(magnitude_3, sign=1)
    if call.want & {"value", "grad b"}:
        mask_30 = negated < -0.5
        log_2 = np.log(ratio_2)
        chosen_4 = arrays.where(mask_30, log_2, arrays.log1p(negated))
        mask_31 = call.full_precision & (negated < 2.9802322387695312e-08 / call.slack - 1.0) & ~mask_30
        magnitude_4 = np.abs(log_2)
    if call.want & {"grad x", "grad loc"}:
        mask_32 = mask & mask_2 & mask_16
        ratio_6 = difference_4 / scale
        mask_33 = mask_4 & mask_6 & (mask_3 | mask_5 | mask_19) & (mask_13 | mask_15 | mask_19)
        mask_34 = mask_33 | (mask & mask_2 & mask_16 & mask_24)
    if call.want & {"grad a", "grad b"}:
        plus_zero = np.add(added_2, 0.0)
        polygamma = arrays.polygamma(plus_zero, 0)
        magnitude_5 = np.abs(polygamma)
        mask_35 = added_2 * arrays.polygamma(added_2, 1) <= product * magnitude_5
        mask_36 = call.full_precision & ~mask_35
        arrays.expect_finite(plus_zero, sign=1)
        arrays.expect_finite(polygamma)
    if "value" in call.want:
        added_3 = a - 2.0 + b
        mask_37 = np.abs(added_3) < 0.5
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
        mask_38 = np.abs(added_4) < 0.25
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
        only = arrays.only(mask_8, "lgamma", added_2)
        chosen_5 = arrays.where(mask_37, added_3 * polynomial, arrays.where(mask_38, added_4 * polynomial_2, only))
        only_2 = arrays.only(mask_8, "lgamma", a)
        only_3 = arrays.only(mask_8, "lgamma", b)
        log_scale = np.log(scale)
        product_4 = difference_b * chosen_4
        product_5 = difference_a * chosen_3
        added_5 = chosen_5 - only_2 - only_3 - log_scale + product_4 + product_5
        mask_39 = np.abs(added_3) * product < arrays.maximum(arrays.maximum(2.0, a), b)
        mask_40 = mask_10 | (magnitude_4 < 3.814697265625e-06 / call.slack)
        mask_41 = np.abs(added_4) * product < arrays.maximum(arrays.maximum(1.0, a), b)
        mask_42 = np.abs(added_2 * arrays.polygamma(added_2, 0)) <= product * np.abs(only)
        mask_43 = (call.full_precision & mask_41) | (call.full_precision & ~mask_38 & ~mask_42)
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(only_2), np.abs(log_scale)), np.abs(only_3))
        maximum_3 = arrays.maximum(arrays.maximum(maximum_2, np.abs(product_4)), np.abs(chosen_5))
        mask_44 = product_3 * np.abs(added_5) < arrays.maximum(maximum_3, np.abs(product_5))
        mask_45 = (call.full_precision & mask_39) | mask_31 | mask_26 | mask_27 | (mask_30 & mask_40) | mask_29 | (~mask_37 & mask_43) | mask_44
        checked = arrays.void(arrays.where(mask_8, added_5, -np.inf), mask_9 | (mask & mask_2 & mask_45))
        arrays.expect_finite(only)
        arrays.expect_finite(only_2)
        arrays.expect_finite(only_3)
        results["value"] = checked
    if "grad x" in call.want:
        checked_2 = arrays.void(cotangent * arrays.where(mask_32, ratio_6, 0.0), mask_34)
        results["grad x"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad a" in call.want:
        polygamma_2 = arrays.polygamma(np.add(a, 0.0), 0)
        added_6 = polygamma - polygamma_2 + chosen_3
        maximum_4 = arrays.maximum(arrays.maximum(np.abs(polygamma_2), magnitude_5), np.abs(chosen_3))
        mask_46 = mask_26 | mask_27 | mask_36 | mask_29 | (product_3 * np.abs(added_6) < maximum_4)
        checked_3 = arrays.void(cotangent * arrays.where(mask_8, added_6, 0.0), mask_9 | (mask & mask_2 & mask_46))
        arrays.expect_finite(polygamma_2)
        results["grad a"] = arrays.cleared(checked_3, mask_cotangent)
    if "grad b" in call.want:
        mask_47 = a < b / 12.0
        product_a = 0.5 * a
        added_7 = product_a + b
        plus_zero_2 = np.add(added_7, 0.0)
        polygamma_3 = arrays.polygamma(plus_zero_2, 1)
        added_8 = b + 0.046910077030668004 * a
        plus_zero_3 = np.add(added_8, 0.0)
        polygamma_4 = arrays.polygamma(plus_zero_3, 1)
        added_9 = 0.5688888888888889 * polygamma_3 + 0.23692688505618908 * polygamma_4
        added_10 = b + 0.23076534494715845 * a
        plus_zero_4 = np.add(added_10, 0.0)
        polygamma_5 = arrays.polygamma(plus_zero_4, 1)
        added_11 = b + 0.7692346550528415 * a
        plus_zero_5 = np.add(added_11, 0.0)
        polygamma_6 = arrays.polygamma(plus_zero_5, 1)
        added_12 = added_9 + 0.47862867049936647 * polygamma_5 + 0.47862867049936647 * polygamma_6
        added_13 = b + 0.953089922969332 * a
        plus_zero_6 = np.add(added_13, 0.0)
        polygamma_7 = arrays.polygamma(plus_zero_6, 1)
        product_6 = product_a * (added_12 + 0.23692688505618908 * polygamma_7)
        polygamma_8 = arrays.polygamma(np.add(b, 0.0), 0)
        difference_5 = polygamma - polygamma_8
        added_14 = chosen_4 + arrays.where(mask_47, product_6, difference_5)
        mask_48 = mask_10 | (call.full_precision & (magnitude_4 < ratio_3))
        mask_49 = 1.5 * call.slack * np.abs(difference_5) < np.abs(polygamma_8)
        product_7 = 262144.0 * call.slack
        mask_50 = -(added_8 * arrays.polygamma(added_8, 2)) <= product_7 * np.abs(polygamma_4)
        mask_51 = -(added_7 * arrays.polygamma(added_7, 2)) <= product_7 * np.abs(polygamma_3)
        mask_52 = -(added_10 * arrays.polygamma(added_10, 2)) <= product_7 * np.abs(polygamma_5)
        mask_53 = -(added_13 * arrays.polygamma(added_13, 2)) <= product_7 * np.abs(polygamma_7)
        mask_54 = -(added_11 * arrays.polygamma(added_11, 2)) <= product_7 * np.abs(polygamma_6)
        mask_55 = mask_47 & (~mask_50 | ~mask_51 | ~mask_52 | ~mask_53 | ~mask_54)
        mask_56 = mask_31 | (mask_30 & mask_48) | (~mask_47 & (mask_49 | mask_36)) | mask_55 | (product_7 * np.abs(added_14) < np.abs(chosen_4))
        checked_4 = arrays.void(cotangent * arrays.where(mask_8, added_14, 0.0), mask_9 | (mask & mask_2 & mask_56))
        arrays.expect_at_least(polygamma_4, call.tiny)
        arrays.expect_at_least(polygamma_3, call.tiny)
        arrays.expect_at_least(polygamma_5, call.tiny)
        arrays.expect_finite(polygamma_8)
        arrays.expect_at_least(polygamma_6, call.tiny)
        arrays.expect_at_least(polygamma_7, call.tiny)
        arrays.expect_finite(plus_zero_3, sign=1)
        arrays.expect_finite(plus_zero_2, sign=1)
        arrays.expect_finite(plus_zero_4, sign=1)
        arrays.expect_finite(plus_zero_5, sign=1)
        arrays.expect_finite(plus_zero_6, sign=1)
        arrays.expect_finite(polygamma_7, sign=1)
        arrays.expect_finite(polygamma_3, sign=1)
        arrays.expect_finite(polygamma_6, sign=1)
        arrays.expect_finite(polygamma_5, sign=1)
        arrays.expect_finite(polygamma_4, sign=1)
        results["grad b"] = arrays.cleared(checked_4, mask_cotangent)
    if "grad loc" in call.want:
        checked_5 = arrays.void(cotangent * arrays.where(mask_32, -ratio_6, 0.0), mask_34)
        results["grad loc"] = arrays.cleared(checked_5, mask_cotangent)
    if "grad scale" in call.want:
        ratio_7 = difference * difference_4 / np.square(scale)
        ratio_scale = 1.0 / scale
        difference_6 = -ratio_7 - ratio_scale
        magnitude_6 = np.abs(difference_6)
        product_8 = 1.5 * magnitude_6
        mask_57 = product_8 < ratio_scale
        mask_58 = mask_13 & mask_15
        product_9 = a * scale
        product_10 = a * x
        product_11 = a * loc
        product_12 = b * x
        difference_7 = difference + product_9 - product_10 + product_11 - product_12
        product_13 = b * loc
        added_15 = difference_7 + product_13
        added_16 = ratio_scale + ratio_7
        chosen_6 = arrays.where(mask_58, -(added_15 / (scale * difference_2)), -added_16)
        chosen_7 = arrays.where(mask_57, arrays.where(mask_16, chosen_6, difference_6), difference_6)
        mask_59 = mask_16 & mask_24
        mask_60 = call.full_precision & (product * magnitude_6 < ratio_scale)
        maximum_5 = arrays.maximum(arrays.maximum(product_9, magnitude_loc), magnitude_x)
        maximum_6 = arrays.maximum(arrays.maximum(maximum_5, np.abs(product_11)), np.abs(product_13))
        maximum_7 = arrays.maximum(arrays.maximum(maximum_6, np.abs(product_10)), np.abs(product_12))
        mask_61 = call.full_precision & (product * np.abs(added_15) < maximum_7)
        mask_62 = call.full_precision & (product * np.abs(added_16) < ratio_scale)
        mask_63 = (mask_14 & mask_13 & mask_18) | (mask_13 & mask_15 & (mask_10 | mask_61)) | (~mask_58 & (mask_21 | mask_22 | mask_23 | mask_62))
        mask_64 = mask_57 & ((~mask_16 & (mask_59 | mask_60)) | (mask_16 & mask_63))
        mask_65 = mask_9 | (mask & mask_2 & (mask_19 | mask_59 | mask_60 | mask_64))
        checked_6 = arrays.void(cotangent * arrays.where(mask_8, chosen_7, 0.0), mask_65)
        arrays.never(ratio == 1.0)
        arrays.expect_finite(ratio_scale, sign=1)
        arrays.expect_finite(product_8, sign=1)
        results["grad scale"] = arrays.cleared(checked_6, mask_cotangent)
    return results
