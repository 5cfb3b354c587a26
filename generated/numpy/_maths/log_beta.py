# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "log_beta",
        (
            rt.Argument("a", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
        ),
    ),
    rt.Built("numpy", "maths", "log_beta"),
)
def log_beta(a: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The logarithm of the beta function.

    Arguments:
        a: shape (...), in (0, inf)
        b: shape (...), in (0, inf)

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    added = a + b
    mask_a = a < 0.0
    mask_b = b < 0.0
    product = 16777216.0 * call.slack
    plus_zero = np.add(added, 0.0)
    if call.want & {"value", "grad a"}:
        product_2 = 2.0 * call.slack
    if call.want & {"grad a", "grad b"}:
        plus_zero_2 = np.add(added, 0.0)
        polygamma = arrays.polygamma(plus_zero_2, 0)
        mask_a_2 = a == 0.0
        mask = ~mask_a_2
        mask_2 = ~(np.abs(plus_zero_2) < np.inf)
        mask_3 = np.abs(added * arrays.polygamma(plus_zero, 1)) <= product * np.abs(polygamma)
        mask_4 = call.full_precision & ~mask_3
        mask_b_2 = b == 0.0
        mask_5 = mask_b_2 & mask_a_2
        product_3 = call.tiny * 1048576.0
        product_4 = 262144.0 * call.slack
        mask_6 = ~mask_b_2
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        lgamma_a = arrays.lgamma(a)
        lgamma_b = arrays.lgamma(b)
        added_2 = a - 1.0 + b
        mask_7 = np.abs(added_2) < 0.25
        polynomial = arrays.polynomial(added_2, (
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
        added_3 = a - 2.0 + b
        mask_8 = np.abs(added_3) < 0.5
        polynomial_2 = arrays.polynomial(added_3, (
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
        lgamma = arrays.lgamma(added)
        chosen = arrays.where(mask_7, added_2 * polynomial, arrays.where(mask_8, added_3 * polynomial_2, lgamma))
        difference = lgamma_a + lgamma_b - chosen
        mask_9 = np.abs(added_2) * product < arrays.maximum(arrays.maximum(1.0, a), b)
        magnitude = np.abs(difference)
        maximum = arrays.maximum(arrays.maximum(np.abs(lgamma_a), np.abs(lgamma_b)), np.abs(chosen))
        mask_10 = np.abs(added_3) * product < arrays.maximum(arrays.maximum(2.0, a), b)
        mask_11 = np.abs(added * arrays.polygamma(plus_zero, 0)) <= product * np.abs(lgamma)
        mask_12 = (call.full_precision & mask_10) | (call.full_precision & ~mask_8 & ~mask_11)
        mask_13 = mask_a | mask_b | (call.full_precision & mask_9) | (product_2 * magnitude < maximum) | ~(magnitude < np.inf) | (~mask_7 & mask_12)
        results["value"] = arrays.void(difference, mask_13)
    if "grad a" in call.want:
        ratio_a = a / 12.0
        mask_14 = b < ratio_a
        product_b = 0.5 * b
        added_4 = a + product_b
        plus_zero_3 = np.add(added_4, 0.0)
        polygamma_2 = arrays.polygamma(plus_zero_3, 1)
        added_5 = a + 0.046910077030668004 * b
        plus_zero_4 = np.add(added_5, 0.0)
        polygamma_3 = arrays.polygamma(plus_zero_4, 1)
        added_6 = 0.5688888888888889 * polygamma_2 + 0.23692688505618908 * polygamma_3
        added_7 = a + 0.953089922969332 * b
        plus_zero_5 = np.add(added_7, 0.0)
        polygamma_4 = arrays.polygamma(plus_zero_5, 1)
        added_8 = a + 0.7692346550528415 * b
        plus_zero_6 = np.add(added_8, 0.0)
        polygamma_5 = arrays.polygamma(plus_zero_6, 1)
        added_9 = added_6 + 0.23692688505618908 * polygamma_4 + 0.47862867049936647 * polygamma_5
        added_10 = a + 0.23076534494715845 * b
        plus_zero_7 = np.add(added_10, 0.0)
        polygamma_6 = arrays.polygamma(plus_zero_7, 1)
        added_11 = added_9 + 0.47862867049936647 * polygamma_6
        polygamma_7 = arrays.polygamma(np.add(a, 0.0), 0)
        difference_2 = polygamma - polygamma_7
        chosen_2 = arrays.where(mask_14, product_b * added_11, difference_2)
        negated = -chosen_2
        mask_15 = mask_2 | (product_2 * np.abs(difference_2) < np.abs(polygamma_7)) | mask_4
        magnitude_2 = np.abs(plus_zero_3)
        magnitude_3 = np.abs(plus_zero_5)
        magnitude_4 = np.abs(plus_zero_7)
        magnitude_5 = np.abs(plus_zero_4)
        magnitude_6 = np.abs(plus_zero_6)
        mask_16 = product_3 < np.abs(a)
        mask_17 = (magnitude_3 < call.tiny) & ~(mask_5 | (mask_16 & (added_7 == 0.0)))
        mask_18 = (magnitude_6 < call.tiny) & ~(mask_5 | (mask_16 & (added_8 == 0.0)))
        mask_19 = (magnitude_2 < call.tiny) & ~(mask_5 | (mask_16 & (added_4 == 0.0)))
        mask_20 = (magnitude_5 < call.tiny) & ~(mask_5 | (mask_16 & (added_5 == 0.0)))
        mask_21 = (magnitude_4 < call.tiny) & ~(mask_5 | (mask_16 & (added_10 == 0.0)))
        magnitude_7 = np.abs(added_4 * arrays.polygamma(np.add(added_4, 0.0), 2))
        magnitude_8 = np.abs(added_10 * arrays.polygamma(np.add(added_10, 0.0), 2))
        magnitude_9 = np.abs(added_8 * arrays.polygamma(np.add(added_8, 0.0), 2))
        magnitude_10 = np.abs(added_7 * arrays.polygamma(np.add(added_7, 0.0), 2))
        magnitude_11 = np.abs(added_5 * arrays.polygamma(np.add(added_5, 0.0), 2))
        magnitude_12 = np.abs(product_b)
        magnitude_13 = np.abs(added_11)
        mask_22 = mask_6 & (magnitude_12 < call.tiny) & (magnitude_13 > 256.0)
        mask_23 = (magnitude_12 > 256.0) & (magnitude_13 < call.tiny) & ~((added_11 == 0.0) & (product_3 < np.abs(added_9)))
        mask_24 = ~(magnitude_2 < np.inf) | ~(magnitude_3 < np.inf) | ~(magnitude_4 < np.inf) | ~(magnitude_5 < np.inf) | ~(magnitude_6 < np.inf) | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | ~(magnitude_7 <= product_4 * np.abs(polygamma_2)) | ~(magnitude_8 <= product_4 * np.abs(polygamma_6)) | ~(magnitude_9 <= product_4 * np.abs(polygamma_5)) | ~(magnitude_10 <= product_4 * np.abs(polygamma_4)) | ~(magnitude_11 <= product_4 * np.abs(polygamma_3)) | mask_22 | mask_23
        mask_25 = mask_a | mask_b | (mask & (np.abs(ratio_a) < call.tiny)) | (~mask_14 & mask_15) | (mask_14 & mask_24) | ~(np.abs(negated) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * negated, mask_25), mask_cotangent)
        results["grad a"] = cleared
    if "grad b" in call.want:
        ratio_b = b / 12.0
        mask_26 = a < ratio_b
        product_a = 0.5 * a
        added_12 = product_a + b
        plus_zero_8 = np.add(added_12, 0.0)
        polygamma_8 = arrays.polygamma(plus_zero_8, 1)
        added_13 = b + 0.046910077030668004 * a
        plus_zero_9 = np.add(added_13, 0.0)
        polygamma_9 = arrays.polygamma(plus_zero_9, 1)
        added_14 = 0.5688888888888889 * polygamma_8 + 0.23692688505618908 * polygamma_9
        added_15 = b + 0.23076534494715845 * a
        plus_zero_10 = np.add(added_15, 0.0)
        polygamma_10 = arrays.polygamma(plus_zero_10, 1)
        added_16 = b + 0.7692346550528415 * a
        plus_zero_11 = np.add(added_16, 0.0)
        polygamma_11 = arrays.polygamma(plus_zero_11, 1)
        added_17 = added_14 + 0.47862867049936647 * polygamma_10 + 0.47862867049936647 * polygamma_11
        added_18 = b + 0.953089922969332 * a
        plus_zero_12 = np.add(added_18, 0.0)
        polygamma_12 = arrays.polygamma(plus_zero_12, 1)
        added_19 = added_17 + 0.23692688505618908 * polygamma_12
        polygamma_13 = arrays.polygamma(np.add(b, 0.0), 0)
        difference_3 = polygamma - polygamma_13
        chosen_3 = arrays.where(mask_26, product_a * added_19, difference_3)
        negated_2 = -chosen_3
        mask_27 = 1.5 * call.slack * np.abs(difference_3) < np.abs(polygamma_13)
        magnitude_14 = np.abs(plus_zero_9)
        magnitude_15 = np.abs(plus_zero_8)
        magnitude_16 = np.abs(plus_zero_10)
        magnitude_17 = np.abs(plus_zero_11)
        magnitude_18 = np.abs(plus_zero_12)
        mask_28 = product_3 < np.abs(b)
        mask_29 = (magnitude_16 < call.tiny) & ~(mask_5 | (mask_28 & (added_15 == 0.0)))
        mask_30 = (magnitude_17 < call.tiny) & ~(mask_5 | (mask_28 & (added_16 == 0.0)))
        mask_31 = (magnitude_18 < call.tiny) & ~(mask_5 | (mask_28 & (added_18 == 0.0)))
        mask_32 = (magnitude_14 < call.tiny) & ~(mask_5 | (mask_28 & (added_13 == 0.0)))
        magnitude_19 = np.abs(product_a)
        mask_33 = mask_5 | ((added_12 == 0.0) & (product_3 < magnitude_19))
        magnitude_20 = np.abs(added_15 * arrays.polygamma(np.add(added_15, 0.0), 2))
        magnitude_21 = np.abs(added_16 * arrays.polygamma(np.add(added_16, 0.0), 2))
        magnitude_22 = np.abs(added_18 * arrays.polygamma(np.add(added_18, 0.0), 2))
        magnitude_23 = np.abs(added_13 * arrays.polygamma(np.add(added_13, 0.0), 2))
        magnitude_24 = np.abs(added_12 * arrays.polygamma(np.add(added_12, 0.0), 2))
        magnitude_25 = np.abs(added_19)
        mask_34 = mask & (magnitude_19 < call.tiny) & (magnitude_25 > 256.0)
        mask_35 = (magnitude_19 > 256.0) & (magnitude_25 < call.tiny) & ~((product_3 < np.abs(added_17)) & (added_19 == 0.0))
        mask_36 = ~(magnitude_14 < np.inf) | ~(magnitude_15 < np.inf) | ~(magnitude_16 < np.inf) | ~(magnitude_17 < np.inf) | ~(magnitude_18 < np.inf) | mask_29 | mask_30 | mask_31 | mask_32 | ((magnitude_15 < call.tiny) & ~mask_33) | ~(magnitude_20 <= product_4 * np.abs(polygamma_10)) | ~(magnitude_21 <= product_4 * np.abs(polygamma_11)) | ~(magnitude_22 <= product_4 * np.abs(polygamma_12)) | ~(magnitude_23 <= product_4 * np.abs(polygamma_9)) | ~(magnitude_24 <= product_4 * np.abs(polygamma_8)) | mask_34 | mask_35
        mask_37 = mask_a | mask_b | (mask_6 & (np.abs(ratio_b) < call.tiny)) | (~mask_26 & (mask_2 | mask_27 | mask_4)) | (mask_26 & mask_36) | ~(np.abs(negated_2) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(cotangent * negated_2, mask_37), mask_cotangent)
        results["grad b"] = cleared_2
    return results


@log_beta.tries_first(minds_underflow=True)
def _(a: rt.Array, b: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    added = a + b
    product = 16777216.0 * call.slack
    arrays.expect_at_least(a, 0.0)
    arrays.expect_at_least(b, 0.0)
    if call.want & {"value", "grad a"}:
        product_2 = 2.0 * call.slack
    if call.want & {"grad a", "grad b"}:
        plus_zero = np.add(added, 0.0)
        polygamma = arrays.polygamma(plus_zero, 0)
        product_3 = 262144.0 * call.slack
        mask = added * arrays.polygamma(added, 1) <= product * np.abs(polygamma)
        mask_2 = call.full_precision & ~mask
        mask_cotangent = cotangent == 0.0
        arrays.expect_finite(plus_zero, sign=1)
        arrays.expect_finite(polygamma)
    if "value" in call.want:
        lgamma_a = arrays.lgamma(a)
        lgamma_b = arrays.lgamma(b)
        added_2 = a - 1.0 + b
        mask_3 = np.abs(added_2) < 0.25
        polynomial = arrays.polynomial(added_2, (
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
        added_3 = a - 2.0 + b
        mask_4 = np.abs(added_3) < 0.5
        polynomial_2 = arrays.polynomial(added_3, (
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
        mask_5 = ~mask_3
        only = arrays.only(mask_5, "lgamma", added)
        chosen = arrays.where(mask_3, added_2 * polynomial, arrays.where(mask_4, added_3 * polynomial_2, only))
        difference = lgamma_a + lgamma_b - chosen
        mask_6 = np.abs(added_2) * product < arrays.maximum(arrays.maximum(1.0, a), b)
        maximum = arrays.maximum(arrays.maximum(np.abs(lgamma_a), np.abs(lgamma_b)), np.abs(chosen))
        mask_7 = np.abs(added_3) * product < arrays.maximum(arrays.maximum(2.0, a), b)
        mask_8 = np.abs(added * arrays.polygamma(added, 0)) <= product * np.abs(only)
        mask_9 = (call.full_precision & mask_7) | (call.full_precision & ~mask_4 & ~mask_8)
        mask_10 = (call.full_precision & mask_6) | (product_2 * np.abs(difference) < maximum) | (mask_5 & mask_9)
        arrays.expect_finite(lgamma_a)
        arrays.expect_finite(lgamma_b)
        arrays.expect_finite(only)
        results["value"] = arrays.void(difference, mask_10)
    if "grad a" in call.want:
        mask_11 = b < a / 12.0
        product_b = 0.5 * b
        added_4 = a + product_b
        plus_zero_2 = np.add(added_4, 0.0)
        polygamma_2 = arrays.polygamma(plus_zero_2, 1)
        added_5 = a + 0.046910077030668004 * b
        plus_zero_3 = np.add(added_5, 0.0)
        polygamma_3 = arrays.polygamma(plus_zero_3, 1)
        added_6 = 0.5688888888888889 * polygamma_2 + 0.23692688505618908 * polygamma_3
        added_7 = a + 0.953089922969332 * b
        plus_zero_4 = np.add(added_7, 0.0)
        polygamma_4 = arrays.polygamma(plus_zero_4, 1)
        added_8 = a + 0.7692346550528415 * b
        plus_zero_5 = np.add(added_8, 0.0)
        polygamma_5 = arrays.polygamma(plus_zero_5, 1)
        added_9 = added_6 + 0.23692688505618908 * polygamma_4 + 0.47862867049936647 * polygamma_5
        added_10 = a + 0.23076534494715845 * b
        plus_zero_6 = np.add(added_10, 0.0)
        polygamma_6 = arrays.polygamma(plus_zero_6, 1)
        product_4 = product_b * (added_9 + 0.47862867049936647 * polygamma_6)
        polygamma_7 = arrays.polygamma(np.add(a, 0.0), 0)
        difference_2 = polygamma - polygamma_7
        product_5 = cotangent * -arrays.where(mask_11, product_4, difference_2)
        mask_12 = -(added_10 * arrays.polygamma(added_10, 2)) <= product_3 * np.abs(polygamma_6)
        mask_13 = -(added_4 * arrays.polygamma(added_4, 2)) <= product_3 * np.abs(polygamma_2)
        mask_14 = -(added_7 * arrays.polygamma(added_7, 2)) <= product_3 * np.abs(polygamma_4)
        mask_15 = -(added_5 * arrays.polygamma(added_5, 2)) <= product_3 * np.abs(polygamma_3)
        mask_16 = -(added_8 * arrays.polygamma(added_8, 2)) <= product_3 * np.abs(polygamma_5)
        mask_17 = mask_11 & (~mask_12 | ~mask_13 | ~mask_14 | ~mask_15 | ~mask_16)
        mask_18 = (product_2 * np.abs(difference_2) < np.abs(polygamma_7)) | mask_2
        cleared = arrays.cleared(arrays.void(product_5, mask_17 | (~mask_11 & mask_18)), mask_cotangent)
        arrays.expect_at_least(polygamma_3, call.tiny)
        arrays.expect_finite(polygamma_7)
        arrays.expect_at_least(polygamma_5, call.tiny)
        arrays.expect_at_least(polygamma_4, call.tiny)
        arrays.expect_at_least(polygamma_6, call.tiny)
        arrays.expect_at_least(polygamma_2, call.tiny)
        arrays.expect_finite(plus_zero_2, sign=1)
        arrays.expect_finite(plus_zero_4, sign=1)
        arrays.expect_finite(plus_zero_6, sign=1)
        arrays.expect_finite(plus_zero_3, sign=1)
        arrays.expect_finite(plus_zero_5, sign=1)
        arrays.expect_finite(polygamma_4, sign=1)
        arrays.expect_finite(polygamma_5, sign=1)
        arrays.expect_finite(polygamma_3, sign=1)
        arrays.expect_finite(polygamma_6, sign=1)
        arrays.expect_finite(polygamma_2, sign=1)
        results["grad a"] = cleared
    if "grad b" in call.want:
        mask_19 = a < b / 12.0
        product_a = 0.5 * a
        added_11 = product_a + b
        plus_zero_7 = np.add(added_11, 0.0)
        polygamma_8 = arrays.polygamma(plus_zero_7, 1)
        added_12 = b + 0.046910077030668004 * a
        plus_zero_8 = np.add(added_12, 0.0)
        polygamma_9 = arrays.polygamma(plus_zero_8, 1)
        added_13 = 0.5688888888888889 * polygamma_8 + 0.23692688505618908 * polygamma_9
        added_14 = b + 0.23076534494715845 * a
        plus_zero_9 = np.add(added_14, 0.0)
        polygamma_10 = arrays.polygamma(plus_zero_9, 1)
        added_15 = b + 0.7692346550528415 * a
        plus_zero_10 = np.add(added_15, 0.0)
        polygamma_11 = arrays.polygamma(plus_zero_10, 1)
        added_16 = added_13 + 0.47862867049936647 * polygamma_10 + 0.47862867049936647 * polygamma_11
        added_17 = b + 0.953089922969332 * a
        plus_zero_11 = np.add(added_17, 0.0)
        polygamma_12 = arrays.polygamma(plus_zero_11, 1)
        product_6 = product_a * (added_16 + 0.23692688505618908 * polygamma_12)
        polygamma_13 = arrays.polygamma(np.add(b, 0.0), 0)
        difference_3 = polygamma - polygamma_13
        product_7 = cotangent * -arrays.where(mask_19, product_6, difference_3)
        mask_20 = 1.5 * call.slack * np.abs(difference_3) < np.abs(polygamma_13)
        mask_21 = -(added_12 * arrays.polygamma(added_12, 2)) <= product_3 * np.abs(polygamma_9)
        mask_22 = -(added_11 * arrays.polygamma(added_11, 2)) <= product_3 * np.abs(polygamma_8)
        mask_23 = -(added_14 * arrays.polygamma(added_14, 2)) <= product_3 * np.abs(polygamma_10)
        mask_24 = -(added_17 * arrays.polygamma(added_17, 2)) <= product_3 * np.abs(polygamma_12)
        mask_25 = -(added_15 * arrays.polygamma(added_15, 2)) <= product_3 * np.abs(polygamma_11)
        mask_26 = mask_19 & (~mask_21 | ~mask_22 | ~mask_23 | ~mask_24 | ~mask_25)
        checked = arrays.void(product_7, (~mask_19 & (mask_20 | mask_2)) | mask_26)
        arrays.expect_at_least(polygamma_9, call.tiny)
        arrays.expect_at_least(polygamma_8, call.tiny)
        arrays.expect_at_least(polygamma_10, call.tiny)
        arrays.expect_finite(polygamma_13)
        arrays.expect_at_least(polygamma_11, call.tiny)
        arrays.expect_at_least(polygamma_12, call.tiny)
        arrays.expect_finite(plus_zero_8, sign=1)
        arrays.expect_finite(plus_zero_7, sign=1)
        arrays.expect_finite(plus_zero_9, sign=1)
        arrays.expect_finite(plus_zero_10, sign=1)
        arrays.expect_finite(plus_zero_11, sign=1)
        arrays.expect_finite(polygamma_12, sign=1)
        arrays.expect_finite(polygamma_8, sign=1)
        arrays.expect_finite(polygamma_11, sign=1)
        arrays.expect_finite(polygamma_10, sign=1)
        arrays.expect_finite(polygamma_9, sign=1)
        results["grad b"] = arrays.cleared(checked, mask_cotangent)
    return results
