# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

log_beta = opencl.OpenCLKernel(
    rt.Signature(
        "log_beta",
        (
            rt.Argument("a", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
        ),
    ),
    rt.Built("opencl", "maths", "log_beta"),
    """The logarithm of the beta function.

    Arguments:
        a: shape (...), in (0, inf)
        b: shape (...), in (0, inf)

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_log_beta",
                ("in a", "in b", "in cotangent"),
                ("value", "grad a", "grad b"),
                True,
                (),
                4,
                4,
            ),
        ),
        source="""
static inline void guarded_log_beta(
    real a,
    real b,
    real cotangent_,
    real *value_,
    real *grad_a_,
    real *grad_b_,
    real *memo, long fixed
) {
    real lgamma_a_ = ONCE(0, 0x1, fg_lgamma(a));
    real lgamma_b_ = ONCE(1, 0x2, fg_lgamma(b));
    real added_ = a - R(1.0) + b;
    mask mask_ = fg_magnitude(added_) < R(0.25);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.12688486902750065), added_, R(0.14078876884436775)), added_, R(-0.1431741185330215)), added_, R(0.16882150058685721)), added_, R(-0.20740538913445342)), added_, R(0.2705937532114754)), added_, R(-0.4006854780236203)), added_, R(0.8224669722530077)), added_, R(-0.5772156650981471)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.07030996155716233), added_, R(0.07304339429060276)), added_, R(-0.056344081644620625)), added_, R(0.06019788585429478)), added_, R(-0.06685609216883563)), added_, R(0.07159453437190678)), added_, R(-0.07692405232803841)), added_, R(0.08334717234325495)), added_, R(-0.09095425248131124)), added_, R(0.10009962296800373)), added_, R(-0.11133426189860494)), added_, R(0.12550966712034345)), added_, R(-0.14404989680725577)), added_, R(0.16955717701629927)), added_, R(-0.20738555102848558)), added_, R(0.27058080842771715)), added_, R(-0.40068563438653176)), added_, R(0.8224670334241133)), added_, R(-0.5772156649015329)));
    real added_2 = a - R(2.0) + b;
    mask mask_2 = fg_magnitude(added_2) < R(0.5);
    real polynomial_2 = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.0002538618465087723), added_2, R(0.0005703469213916325)), added_2, R(-0.0011858376980732241)), added_2, R(0.002878826909956992)), added_2, R(-0.007386177637204783)), added_2, R(0.020581630642947785)), added_2, R(-0.06735228129865486)), added_2, R(0.32246701788359344)), added_2, R(0.4227843349991114)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-1.341570273460026e-07), added_2, R(2.7880013392491846e-07)), added_2, R(-4.303234692956732e-07)), added_2, R(9.199898075671394e-07)), added_2, R(-2.044935323180052e-06)), added_2, R(4.3847319318293745e-06)), added_2, R(-9.438454884054723e-06)), added_2, R(2.0505584372896933e-05)), added_2, R(-4.492635166770342e-05)), added_2, R(9.945767440096764e-05)), added_2, R(-0.00022315475069647703)), added_2, R(0.0005096695153484373)), added_2, R(-0.0011927539120033873)), added_2, R(0.002890510331036772)), added_2, R(-0.007385551028668096)), added_2, R(0.020580808427780335)), added_2, R(-0.06735230105319814)), added_2, R(0.32246703342411326)), added_2, R(0.42278433509846713)));
    real added_3 = a + b;
    real lgamma_ = fg_lgamma(added_3);
    real chosen_ = mask_ ? (added_ * polynomial_) : (mask_2 ? (added_2 * polynomial_2) : lgamma_);
    real difference_ = lgamma_a_ + lgamma_b_ - chosen_;
    mask mask_a_ = a < R(0.0);
    mask mask_b_ = b < R(0.0);
    real product_ = R(16777216.0) * SLACK;
    mask mask_3 = fg_magnitude(added_) * product_ < fg_maximum(fg_maximum(R(1.0), a), b);
    real product_2 = R(2.0) * SLACK;
    real magnitude_ = fg_magnitude(difference_);
    real maximum_ = fg_maximum(fg_magnitude(lgamma_a_), fg_magnitude(lgamma_b_));
    mask mask_4 = product_2 * magnitude_ < fg_maximum(maximum_, fg_magnitude(chosen_));
    mask mask_5 = fg_magnitude(added_2) * product_ < fg_maximum(fg_maximum(R(2.0), a), b);
    real plus_zero_ = fg_plus(added_3, R(0.0));
    mask mask_6 = fg_magnitude(added_3 * fg_polygamma(plus_zero_, 0)) <= product_ * fg_magnitude(lgamma_);
    mask mask_7 = (FULL_PRECISION & mask_5) | (FULL_PRECISION & !mask_2 & !mask_6);
    mask mask_8 = mask_a_ | mask_b_ | (FULL_PRECISION & mask_3) | mask_4 | !(magnitude_ < FG_INF) | (!mask_ & mask_7);
    real ratio_a_ = a / R(12.0);
    mask mask_9 = b < ratio_a_;
    real product_b_ = R(0.5) * b;
    real added_4 = a + product_b_;
    real plus_zero_2 = fg_plus(added_4, R(0.0));
    real polygamma_ = fg_polygamma(plus_zero_2, 1);
    real added_5 = a + R(0.046910077030668004) * b;
    real plus_zero_3 = fg_plus(added_5, R(0.0));
    real polygamma_2 = fg_polygamma(plus_zero_3, 1);
    real added_6 = R(0.5688888888888889) * polygamma_ + R(0.23692688505618908) * polygamma_2;
    real added_7 = a + R(0.953089922969332) * b;
    real plus_zero_4 = fg_plus(added_7, R(0.0));
    real polygamma_3 = fg_polygamma(plus_zero_4, 1);
    real added_8 = a + R(0.7692346550528415) * b;
    real plus_zero_5 = fg_plus(added_8, R(0.0));
    real polygamma_4 = fg_polygamma(plus_zero_5, 1);
    real added_9 = added_6 + R(0.23692688505618908) * polygamma_3 + R(0.47862867049936647) * polygamma_4;
    real added_10 = a + R(0.23076534494715845) * b;
    real plus_zero_6 = fg_plus(added_10, R(0.0));
    real polygamma_5 = fg_polygamma(plus_zero_6, 1);
    real added_11 = added_9 + R(0.47862867049936647) * polygamma_5;
    real plus_zero_7 = fg_plus(added_3, R(0.0));
    real polygamma_6 = fg_polygamma(plus_zero_7, 0);
    real polygamma_7 = ONCE(2, 0x1, fg_polygamma(fg_plus(a, R(0.0)), 0));
    real difference_2 = polygamma_6 - polygamma_7;
    real negated_ = -(mask_9 ? (product_b_ * added_11) : difference_2);
    mask mask_a_2 = a == R(0.0);
    mask mask_10 = !mask_a_2;
    mask mask_11 = !(fg_magnitude(plus_zero_7) < FG_INF);
    mask mask_12 = product_2 * fg_magnitude(difference_2) < fg_magnitude(polygamma_7);
    mask mask_13 = fg_magnitude(added_3 * fg_polygamma(plus_zero_, 1)) <= product_ * fg_magnitude(polygamma_6);
    mask mask_14 = FULL_PRECISION & !mask_13;
    real magnitude_2 = fg_magnitude(plus_zero_2);
    real magnitude_3 = fg_magnitude(plus_zero_4);
    real magnitude_4 = fg_magnitude(plus_zero_6);
    real magnitude_5 = fg_magnitude(plus_zero_3);
    real magnitude_6 = fg_magnitude(plus_zero_5);
    mask mask_b_2 = b == R(0.0);
    mask mask_15 = mask_b_2 & mask_a_2;
    real product_3 = TINY * R(1048576.0);
    mask mask_16 = product_3 < fg_magnitude(a);
    mask mask_17 = (magnitude_3 < TINY) & !(mask_15 | (mask_16 & (added_7 == R(0.0))));
    mask mask_18 = (magnitude_6 < TINY) & !(mask_15 | (mask_16 & (added_8 == R(0.0))));
    mask mask_19 = (magnitude_2 < TINY) & !(mask_15 | (mask_16 & (added_4 == R(0.0))));
    mask mask_20 = (magnitude_5 < TINY) & !(mask_15 | (mask_16 & (added_5 == R(0.0))));
    mask mask_21 = (magnitude_4 < TINY) & !(mask_15 | (mask_16 & (added_10 == R(0.0))));
    real magnitude_7 = fg_magnitude(added_4 * fg_polygamma(fg_plus(added_4, R(0.0)), 2));
    real product_4 = R(262144.0) * SLACK;
    real magnitude_8 = fg_magnitude(added_10 * fg_polygamma(fg_plus(added_10, R(0.0)), 2));
    real magnitude_9 = fg_magnitude(added_8 * fg_polygamma(fg_plus(added_8, R(0.0)), 2));
    real magnitude_10 = fg_magnitude(added_7 * fg_polygamma(fg_plus(added_7, R(0.0)), 2));
    real magnitude_11 = fg_magnitude(added_5 * fg_polygamma(fg_plus(added_5, R(0.0)), 2));
    mask mask_22 = !mask_b_2;
    real magnitude_12 = fg_magnitude(product_b_);
    real magnitude_13 = fg_magnitude(added_11);
    mask mask_23 = mask_22 & (magnitude_12 < TINY) & (magnitude_13 > R(256.0));
    mask mask_24 = (added_11 == R(0.0)) & (product_3 < fg_magnitude(added_9));
    mask mask_25 = (magnitude_12 > R(256.0)) & (magnitude_13 < TINY) & !mask_24;
    mask mask_26 = !(magnitude_2 < FG_INF) | !(magnitude_3 < FG_INF) | !(magnitude_4 < FG_INF) | !(magnitude_5 < FG_INF) | !(magnitude_6 < FG_INF) | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | !(magnitude_7 <= product_4 * fg_magnitude(polygamma_)) | !(magnitude_8 <= product_4 * fg_magnitude(polygamma_5)) | !(magnitude_9 <= product_4 * fg_magnitude(polygamma_4)) | !(magnitude_10 <= product_4 * fg_magnitude(polygamma_3)) | !(magnitude_11 <= product_4 * fg_magnitude(polygamma_2)) | mask_23 | mask_25;
    mask mask_27 = mask_a_ | mask_b_ | (mask_10 & (fg_magnitude(ratio_a_) < TINY)) | (!mask_9 & (mask_11 | mask_12 | mask_14)) | (mask_9 & mask_26) | !(fg_magnitude(negated_) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_27 ? FG_NAN : (cotangent_ * negated_));
    real ratio_b_ = b / R(12.0);
    mask mask_28 = a < ratio_b_;
    real product_a_ = R(0.5) * a;
    real added_12 = product_a_ + b;
    real plus_zero_8 = fg_plus(added_12, R(0.0));
    real polygamma_8 = fg_polygamma(plus_zero_8, 1);
    real added_13 = b + R(0.046910077030668004) * a;
    real plus_zero_9 = fg_plus(added_13, R(0.0));
    real polygamma_9 = fg_polygamma(plus_zero_9, 1);
    real added_14 = R(0.5688888888888889) * polygamma_8 + R(0.23692688505618908) * polygamma_9;
    real added_15 = b + R(0.23076534494715845) * a;
    real plus_zero_10 = fg_plus(added_15, R(0.0));
    real polygamma_10 = fg_polygamma(plus_zero_10, 1);
    real added_16 = b + R(0.7692346550528415) * a;
    real plus_zero_11 = fg_plus(added_16, R(0.0));
    real polygamma_11 = fg_polygamma(plus_zero_11, 1);
    real added_17 = added_14 + R(0.47862867049936647) * polygamma_10 + R(0.47862867049936647) * polygamma_11;
    real added_18 = b + R(0.953089922969332) * a;
    real plus_zero_12 = fg_plus(added_18, R(0.0));
    real polygamma_12 = fg_polygamma(plus_zero_12, 1);
    real added_19 = added_17 + R(0.23692688505618908) * polygamma_12;
    real polygamma_13 = ONCE(3, 0x2, fg_polygamma(fg_plus(b, R(0.0)), 0));
    real difference_3 = polygamma_6 - polygamma_13;
    real negated_2 = -(mask_28 ? (product_a_ * added_19) : difference_3);
    mask mask_29 = R(1.5) * SLACK * fg_magnitude(difference_3) < fg_magnitude(polygamma_13);
    real magnitude_14 = fg_magnitude(plus_zero_9);
    real magnitude_15 = fg_magnitude(plus_zero_8);
    real magnitude_16 = fg_magnitude(plus_zero_10);
    real magnitude_17 = fg_magnitude(plus_zero_11);
    real magnitude_18 = fg_magnitude(plus_zero_12);
    mask mask_30 = product_3 < fg_magnitude(b);
    mask mask_31 = (magnitude_16 < TINY) & !(mask_15 | (mask_30 & (added_15 == R(0.0))));
    mask mask_32 = (magnitude_17 < TINY) & !(mask_15 | (mask_30 & (added_16 == R(0.0))));
    mask mask_33 = (magnitude_18 < TINY) & !(mask_15 | (mask_30 & (added_18 == R(0.0))));
    mask mask_34 = (magnitude_14 < TINY) & !(mask_15 | (mask_30 & (added_13 == R(0.0))));
    real magnitude_19 = fg_magnitude(product_a_);
    mask mask_35 = mask_15 | ((added_12 == R(0.0)) & (product_3 < magnitude_19));
    real magnitude_20 = fg_magnitude(added_15 * fg_polygamma(fg_plus(added_15, R(0.0)), 2));
    mask mask_36 = !(magnitude_20 <= product_4 * fg_magnitude(polygamma_10));
    real magnitude_21 = fg_magnitude(added_16 * fg_polygamma(fg_plus(added_16, R(0.0)), 2));
    mask mask_37 = !(magnitude_21 <= product_4 * fg_magnitude(polygamma_11));
    real magnitude_22 = fg_magnitude(added_18 * fg_polygamma(fg_plus(added_18, R(0.0)), 2));
    mask mask_38 = !(magnitude_22 <= product_4 * fg_magnitude(polygamma_12));
    real magnitude_23 = fg_magnitude(added_13 * fg_polygamma(fg_plus(added_13, R(0.0)), 2));
    real magnitude_24 = fg_magnitude(added_12 * fg_polygamma(fg_plus(added_12, R(0.0)), 2));
    real magnitude_25 = fg_magnitude(added_19);
    mask mask_39 = mask_10 & (magnitude_19 < TINY) & (magnitude_25 > R(256.0));
    mask mask_40 = (product_3 < fg_magnitude(added_17)) & (added_19 == R(0.0));
    mask mask_41 = (magnitude_19 > R(256.0)) & (magnitude_25 < TINY) & !mask_40;
    mask mask_42 = !(magnitude_14 < FG_INF) | !(magnitude_15 < FG_INF) | !(magnitude_16 < FG_INF) | !(magnitude_17 < FG_INF) | !(magnitude_18 < FG_INF) | mask_31 | mask_32 | mask_33 | mask_34 | ((magnitude_15 < TINY) & !mask_35) | mask_36 | mask_37 | mask_38 | !(magnitude_23 <= product_4 * fg_magnitude(polygamma_9)) | !(magnitude_24 <= product_4 * fg_magnitude(polygamma_8)) | mask_39 | mask_41;
    mask mask_43 = mask_a_ | mask_b_ | (mask_22 & (fg_magnitude(ratio_b_) < TINY)) | (!mask_28 & (mask_11 | mask_29 | mask_14)) | (mask_28 & mask_42) | !(fg_magnitude(negated_2) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_43 ? FG_NAN : (cotangent_ * negated_2));
    *value_ = mask_8 ? FG_NAN : difference_;
    *grad_a_ = cleared_;
    *grad_b_ = cleared_2;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_log_beta",
                ("in a", "in b", "in cotangent"),
                ("value", "check value", "grad a", "check grad a", "grad b", "check grad b"),
                True,
                (),
                4,
                4,
            ),
        ),
        source="""
static inline void attempt_log_beta(
    real a,
    real b,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_a_,
    mask *check_grad_a_,
    real *grad_b_,
    mask *check_grad_b_,
    real *memo, long fixed
) {
    real lgamma_a_ = ONCE(0, 0x1, fg_lgamma(a));
    real lgamma_b_ = ONCE(1, 0x2, fg_lgamma(b));
    real added_ = a - R(1.0) + b;
    real magnitude_ = fg_magnitude(added_);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.12688486902750065), added_, R(0.14078876884436775)), added_, R(-0.1431741185330215)), added_, R(0.16882150058685721)), added_, R(-0.20740538913445342)), added_, R(0.2705937532114754)), added_, R(-0.4006854780236203)), added_, R(0.8224669722530077)), added_, R(-0.5772156650981471)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.07030996155716233), added_, R(0.07304339429060276)), added_, R(-0.056344081644620625)), added_, R(0.06019788585429478)), added_, R(-0.06685609216883563)), added_, R(0.07159453437190678)), added_, R(-0.07692405232803841)), added_, R(0.08334717234325495)), added_, R(-0.09095425248131124)), added_, R(0.10009962296800373)), added_, R(-0.11133426189860494)), added_, R(0.12550966712034345)), added_, R(-0.14404989680725577)), added_, R(0.16955717701629927)), added_, R(-0.20738555102848558)), added_, R(0.27058080842771715)), added_, R(-0.40068563438653176)), added_, R(0.8224670334241133)), added_, R(-0.5772156649015329)));
    real added_2 = a - R(2.0) + b;
    real magnitude_2 = fg_magnitude(added_2);
    real polynomial_2 = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.0002538618465087723), added_2, R(0.0005703469213916325)), added_2, R(-0.0011858376980732241)), added_2, R(0.002878826909956992)), added_2, R(-0.007386177637204783)), added_2, R(0.020581630642947785)), added_2, R(-0.06735228129865486)), added_2, R(0.32246701788359344)), added_2, R(0.4227843349991114)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-1.341570273460026e-07), added_2, R(2.7880013392491846e-07)), added_2, R(-4.303234692956732e-07)), added_2, R(9.199898075671394e-07)), added_2, R(-2.044935323180052e-06)), added_2, R(4.3847319318293745e-06)), added_2, R(-9.438454884054723e-06)), added_2, R(2.0505584372896933e-05)), added_2, R(-4.492635166770342e-05)), added_2, R(9.945767440096764e-05)), added_2, R(-0.00022315475069647703)), added_2, R(0.0005096695153484373)), added_2, R(-0.0011927539120033873)), added_2, R(0.002890510331036772)), added_2, R(-0.007385551028668096)), added_2, R(0.020580808427780335)), added_2, R(-0.06735230105319814)), added_2, R(0.32246703342411326)), added_2, R(0.42278433509846713)));
    real added_3 = a + b;
    real lgamma_ = fg_lgamma(added_3);
    real chosen_ = (magnitude_2 < R(0.5)) ? (added_2 * polynomial_2) : lgamma_;
    real chosen_2 = (magnitude_ < R(0.25)) ? (added_ * polynomial_) : chosen_;
    real difference_ = lgamma_a_ + lgamma_b_ - chosen_2;
    real product_ = R(16777216.0) * SLACK;
    mask mask_ = fg_is_below(fg_magnitude(added_) * product_, fg_most(fg_most(R(1.0), a), b));
    real product_2 = R(2.0) * SLACK;
    real magnitude_3 = fg_magnitude(difference_);
    real most_ = fg_most(fg_magnitude(lgamma_a_), fg_magnitude(lgamma_b_));
    mask mask_2 = fg_is_below(product_2 * magnitude_3, fg_most(most_, fg_magnitude(chosen_2)));
    mask mask_3 = fg_is_below(fg_magnitude(added_2) * product_, fg_most(fg_most(R(2.0), a), b));
    real plus_zero_ = fg_plus(added_3, R(0.0));
    mask mask_4 = fg_magnitude(added_3 * fg_polygamma(plus_zero_, 0)) <= product_ * fg_magnitude(lgamma_);
    mask mask_5 = FULL_PRECISION & fg_reaches(magnitude_2, R(0.5)) & !mask_4;
    mask mask_6 = fg_reaches(magnitude_, R(0.25)) & ((FULL_PRECISION & mask_3) | mask_5);
    real checked_ = ((FULL_PRECISION & mask_) | mask_2 | mask_6) ? FG_NAN : difference_;
    mask mask_a_ = fg_is_negative(a);
    mask mask_b_ = fg_is_negative(b);
    real ratio_a_ = a / R(12.0);
    mask mask_7 = b < ratio_a_;
    real product_b_ = R(0.5) * b;
    real added_4 = a + product_b_;
    real plus_zero_2 = fg_plus(added_4, R(0.0));
    real polygamma_ = fg_polygamma(plus_zero_2, 1);
    real added_5 = a + R(0.046910077030668004) * b;
    real plus_zero_3 = fg_plus(added_5, R(0.0));
    real polygamma_2 = fg_polygamma(plus_zero_3, 1);
    real added_6 = R(0.5688888888888889) * polygamma_ + R(0.23692688505618908) * polygamma_2;
    real added_7 = a + R(0.953089922969332) * b;
    real plus_zero_4 = fg_plus(added_7, R(0.0));
    real polygamma_3 = fg_polygamma(plus_zero_4, 1);
    real added_8 = a + R(0.7692346550528415) * b;
    real plus_zero_5 = fg_plus(added_8, R(0.0));
    real polygamma_4 = fg_polygamma(plus_zero_5, 1);
    real added_9 = added_6 + R(0.23692688505618908) * polygamma_3 + R(0.47862867049936647) * polygamma_4;
    real added_10 = a + R(0.23076534494715845) * b;
    real plus_zero_6 = fg_plus(added_10, R(0.0));
    real polygamma_5 = fg_polygamma(plus_zero_6, 1);
    real added_11 = added_9 + R(0.47862867049936647) * polygamma_5;
    real plus_zero_7 = fg_plus(added_3, R(0.0));
    real polygamma_6 = fg_polygamma(plus_zero_7, 0);
    real polygamma_7 = ONCE(2, 0x1, fg_polygamma(fg_plus(a, R(0.0)), 0));
    real difference_2 = polygamma_6 - polygamma_7;
    real negated_ = -(mask_7 ? (product_b_ * added_11) : difference_2);
    mask mask_8 = fg_is_below(product_2 * fg_magnitude(difference_2), fg_magnitude(polygamma_7));
    mask mask_9 = added_3 * fg_polygamma(plus_zero_, 1) <= product_ * fg_magnitude(polygamma_6);
    mask mask_10 = FULL_PRECISION & !mask_9;
    real product_3 = R(262144.0) * SLACK;
    mask mask_11 = -(added_7 * fg_polygamma(fg_plus(added_7, R(0.0)), 2)) <= product_3 * fg_magnitude(polygamma_3);
    mask mask_12 = -(added_5 * fg_polygamma(fg_plus(added_5, R(0.0)), 2)) <= product_3 * fg_magnitude(polygamma_2);
    mask mask_13 = -(added_4 * fg_polygamma(fg_plus(added_4, R(0.0)), 2)) <= product_3 * fg_magnitude(polygamma_);
    mask mask_14 = -(added_8 * fg_polygamma(fg_plus(added_8, R(0.0)), 2)) <= product_3 * fg_magnitude(polygamma_4);
    mask mask_15 = -(added_10 * fg_polygamma(fg_plus(added_10, R(0.0)), 2)) <= product_3 * fg_magnitude(polygamma_5);
    mask mask_16 = fg_is_below(b, ratio_a_) & (!mask_11 | !mask_12 | !mask_13 | !mask_14 | !mask_15);
    real checked_2 = ((!mask_7 & (mask_8 | mask_10)) | mask_16) ? FG_NAN : (cotangent_ * negated_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real least_ = fg_least(fg_least(fg_least(added_11, product_b_), plus_zero_6), plus_zero_3);
    real least_2 = fg_least(fg_least(fg_least(least_, plus_zero_2), plus_zero_5), plus_zero_4);
    real product_4 = TINY * R(524288.0);
    real most_2 = fg_most(fg_magnitude(negated_), fg_magnitude(plus_zero_5));
    real most_3 = fg_most(fg_most(most_2, fg_magnitude(plus_zero_3)), fg_magnitude(plus_zero_6));
    real most_4 = fg_most(fg_most(most_3, fg_magnitude(plus_zero_4)), fg_magnitude(plus_zero_2));
    real magnitude_4 = fg_magnitude(plus_zero_7);
    mask mask_17 = mask_a_ | mask_b_ | fg_is_below(fg_least(least_2, ratio_a_), product_4) | fg_reaches(fg_most(most_4, magnitude_4), FG_INF);
    real ratio_b_ = b / R(12.0);
    mask mask_18 = a < ratio_b_;
    real product_a_ = R(0.5) * a;
    real added_12 = product_a_ + b;
    real plus_zero_8 = fg_plus(added_12, R(0.0));
    real polygamma_8 = fg_polygamma(plus_zero_8, 1);
    real added_13 = b + R(0.046910077030668004) * a;
    real plus_zero_9 = fg_plus(added_13, R(0.0));
    real polygamma_9 = fg_polygamma(plus_zero_9, 1);
    real added_14 = R(0.5688888888888889) * polygamma_8 + R(0.23692688505618908) * polygamma_9;
    real added_15 = b + R(0.23076534494715845) * a;
    real plus_zero_10 = fg_plus(added_15, R(0.0));
    real polygamma_10 = fg_polygamma(plus_zero_10, 1);
    real added_16 = b + R(0.7692346550528415) * a;
    real plus_zero_11 = fg_plus(added_16, R(0.0));
    real polygamma_11 = fg_polygamma(plus_zero_11, 1);
    real added_17 = added_14 + R(0.47862867049936647) * polygamma_10 + R(0.47862867049936647) * polygamma_11;
    real added_18 = b + R(0.953089922969332) * a;
    real plus_zero_12 = fg_plus(added_18, R(0.0));
    real polygamma_12 = fg_polygamma(plus_zero_12, 1);
    real added_19 = added_17 + R(0.23692688505618908) * polygamma_12;
    real polygamma_13 = ONCE(3, 0x2, fg_polygamma(fg_plus(b, R(0.0)), 0));
    real difference_3 = polygamma_6 - polygamma_13;
    real negated_2 = -(mask_18 ? (product_a_ * added_19) : difference_3);
    mask mask_19 = fg_is_below(R(1.5) * SLACK * fg_magnitude(difference_3), fg_magnitude(polygamma_13));
    mask mask_20 = -(added_16 * fg_polygamma(fg_plus(added_16, R(0.0)), 2)) <= product_3 * fg_magnitude(polygamma_11);
    mask mask_21 = -(added_18 * fg_polygamma(fg_plus(added_18, R(0.0)), 2)) <= product_3 * fg_magnitude(polygamma_12);
    mask mask_22 = -(added_15 * fg_polygamma(fg_plus(added_15, R(0.0)), 2)) <= product_3 * fg_magnitude(polygamma_10);
    mask mask_23 = -(added_13 * fg_polygamma(fg_plus(added_13, R(0.0)), 2)) <= product_3 * fg_magnitude(polygamma_9);
    mask mask_24 = -(added_12 * fg_polygamma(fg_plus(added_12, R(0.0)), 2)) <= product_3 * fg_magnitude(polygamma_8);
    mask mask_25 = fg_is_below(a, ratio_b_) & (!mask_20 | !mask_21 | !mask_22 | !mask_23 | !mask_24);
    real checked_3 = ((!mask_18 & (mask_19 | mask_10)) | mask_25) ? FG_NAN : (cotangent_ * negated_2);
    real most_5 = fg_most(fg_magnitude(plus_zero_12), fg_magnitude(plus_zero_11));
    real most_6 = fg_most(fg_most(most_5, fg_magnitude(plus_zero_10)), fg_magnitude(plus_zero_8));
    real most_7 = fg_most(fg_most(most_6, fg_magnitude(plus_zero_9)), fg_magnitude(negated_2));
    real least_3 = fg_least(fg_least(fg_least(added_19, product_a_), plus_zero_8), plus_zero_9);
    real least_4 = fg_least(fg_least(fg_least(least_3, plus_zero_12), plus_zero_11), plus_zero_10);
    mask mask_26 = mask_a_ | mask_b_ | fg_reaches(fg_most(most_7, magnitude_4), FG_INF) | fg_is_below(fg_least(least_4, ratio_b_), product_4);
    *value_ = checked_;
    *check_value_ = mask_a_ | mask_b_ | fg_reaches(magnitude_3, FG_INF);
    *grad_a_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_a_ = mask_17;
    *grad_b_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_b_ = mask_26;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_log_beta",
                ("in a", "in b", "in cotangent"),
                ("value", "grad a", "grad b"),
                True,
                (),
                4,
                12,
            ),
        ),
        source="""
static inline void careful_log_beta(
    real a,
    real b,
    real cotangent_,
    real *value_,
    real *grad_a_,
    real *grad_b_,
    real *memo, long fixed
) {
    ball lgamma_a_ = BALL_ONCE(0, 0x1, ball_lgamma(ball_of(a)));
    ball lgamma_b_ = BALL_ONCE(1, 0x2, ball_lgamma(ball_of(b)));
    ball added_ = ball_plus(ball_of(a), ball_of(b));
    ball difference_ = ball_minus(ball_plus(lgamma_a_, lgamma_b_), ball_lgamma(added_));
    verdict mask_ = ball_or(ball_less(ball_of(a), BALL(0.0)), ball_less(ball_of(b), BALL(0.0)));
    ball polygamma_ = BALL_ONCE(2, 0x1, ball_polygamma(ball_plus_zero(ball_of(a)), 0));
    ball polygamma_2 = ball_polygamma(ball_plus_zero(added_), 0);
    ball product_ = ball_times(ball_of(cotangent_), ball_minus(polygamma_, polygamma_2));
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_void(product_, mask_), mask_cotangent_);
    ball polygamma_3 = BALL_ONCE(3, 0x2, ball_polygamma(ball_plus_zero(ball_of(b)), 0));
    ball product_2 = ball_times(ball_of(cotangent_), ball_minus(polygamma_3, polygamma_2));
    ball cleared_2 = ball_cleared(ball_void(product_2, mask_), mask_cotangent_);
    *value_ = ball_rounded(ball_void(difference_, mask_));
    *grad_a_ = ball_rounded(cleared_);
    *grad_b_ = ball_rounded(cleared_2);
}
""",
    ),
)
