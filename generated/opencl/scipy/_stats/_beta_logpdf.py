# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_beta_logpdf = opencl.OpenCLKernel(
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
    rt.Built("opencl", "scipy.stats", "_beta_logpdf"),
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
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_beta_logpdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                28,
            ),
        ),
        source="""
static inline void guarded_beta_logpdf(
    real x,
    real a,
    real b,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_a_,
    real *grad_b_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    mask mask_2 = ratio_ <= R(1.0);
    mask mask_3 = mask_ & mask_2;
    real added_ = a - R(2.0) + b;
    mask mask_4 = fg_magnitude(added_) < R(0.5);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.0002538618465087723), added_, R(0.0005703469213916325)), added_, R(-0.0011858376980732241)), added_, R(0.002878826909956992)), added_, R(-0.007386177637204783)), added_, R(0.020581630642947785)), added_, R(-0.06735228129865486)), added_, R(0.32246701788359344)), added_, R(0.4227843349991114)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-1.341570273460026e-07), added_, R(2.7880013392491846e-07)), added_, R(-4.303234692956732e-07)), added_, R(9.199898075671394e-07)), added_, R(-2.044935323180052e-06)), added_, R(4.3847319318293745e-06)), added_, R(-9.438454884054723e-06)), added_, R(2.0505584372896933e-05)), added_, R(-4.492635166770342e-05)), added_, R(9.945767440096764e-05)), added_, R(-0.00022315475069647703)), added_, R(0.0005096695153484373)), added_, R(-0.0011927539120033873)), added_, R(0.002890510331036772)), added_, R(-0.007385551028668096)), added_, R(0.020580808427780335)), added_, R(-0.06735230105319814)), added_, R(0.32246703342411326)), added_, R(0.42278433509846713)));
    real difference_a_ = a - R(1.0);
    real added_2 = difference_a_ + b;
    mask mask_5 = fg_magnitude(added_2) < R(0.25);
    real polynomial_2 = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.12688486902750065), added_2, R(0.14078876884436775)), added_2, R(-0.1431741185330215)), added_2, R(0.16882150058685721)), added_2, R(-0.20740538913445342)), added_2, R(0.2705937532114754)), added_2, R(-0.4006854780236203)), added_2, R(0.8224669722530077)), added_2, R(-0.5772156650981471)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.07030996155716233), added_2, R(0.07304339429060276)), added_2, R(-0.056344081644620625)), added_2, R(0.06019788585429478)), added_2, R(-0.06685609216883563)), added_2, R(0.07159453437190678)), added_2, R(-0.07692405232803841)), added_2, R(0.08334717234325495)), added_2, R(-0.09095425248131124)), added_2, R(0.10009962296800373)), added_2, R(-0.11133426189860494)), added_2, R(0.12550966712034345)), added_2, R(-0.14404989680725577)), added_2, R(0.16955717701629927)), added_2, R(-0.20738555102848558)), added_2, R(0.27058080842771715)), added_2, R(-0.40068563438653176)), added_2, R(0.8224670334241133)), added_2, R(-0.5772156649015329)));
    real added_3 = a + b;
    real lgamma_ = ONCE(0, 0x6, fg_lgamma(added_3));
    real chosen_ = mask_4 ? (added_ * polynomial_) : (mask_5 ? (added_2 * polynomial_2) : lgamma_);
    real lgamma_a_ = ONCE(1, 0x2, fg_lgamma(a));
    real lgamma_b_ = ONCE(2, 0x4, fg_lgamma(b));
    real log_scale_ = ONCE(3, 0x10, fg_log(scale_));
    real difference_b_ = b - R(1.0);
    real negated_ = -ratio_;
    mask mask_6 = negated_ < -R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real ratio_2 = difference_2 / plus_zero_scale_;
    real log_ = ONCE(4, 0x19, fg_log(ratio_2));
    real log1p_ = ONCE(5, 0x19, fg_log1p(negated_));
    real chosen_2 = mask_6 ? log_ : log1p_;
    real weighted_ = fg_weighted(difference_b_, chosen_2);
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_7 = magnitude_ < R(0.5);
    real negated_2 = -ratio_2;
    real log1p_2 = ONCE(6, 0x19, fg_log1p(negated_2));
    real log_2 = ONCE(7, 0x19, fg_log(ratio_));
    real chosen_3 = mask_7 ? log1p_2 : log_2;
    real weighted_2 = fg_weighted(difference_a_, chosen_3);
    real added_4 = chosen_ - lgamma_a_ - lgamma_b_ - log_scale_ + weighted_ + weighted_2;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_a_ = fg_isnan(a);
    mask mask_b_ = fg_isnan(b);
    mask mask_a_2 = a < R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_b_2 = b < R(0.0);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_b_3 = b > R(0.0);
    mask mask_8 = !mask_b_3;
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_9 = !mask_scale_3;
    mask mask_a_3 = a > R(0.0);
    mask mask_10 = !mask_a_3;
    mask mask_11 = fg_magnitude(scale_) == FG_INF;
    mask mask_12 = fg_isnan(ratio_);
    mask mask_13 = difference_ == R(0.0);
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_14 = !mask_13 & (magnitude_2 < TINY);
    mask mask_15 = !(magnitude_2 < FG_INF);
    mask mask_16 = mask_11 | mask_ | mask_12 | mask_14 | mask_15;
    real magnitude_3 = fg_magnitude(difference_);
    real added_5 = magnitude_3 / fg_magnitude(plus_zero_scale_) + magnitude_2;
    real chosen_4 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    mask mask_17 = added_5 + TINY <= fg_magnitude(ratio_ - R(1.0)) / (R(4.0) * chosen_4);
    mask mask_18 = !mask_17;
    mask mask_19 = mask_2 | mask_12 | mask_15 | mask_18;
    mask mask_20 = mask_16 & (mask_11 | mask_12 | mask_14 | mask_15 | mask_18) & mask_19;
    real magnitude_4 = fg_magnitude(added_4);
    mask mask_21 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_22 = !mask_6;
    mask mask_23 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0)) & mask_22;
    real product_ = R(16777216.0) * SLACK;
    mask mask_24 = fg_magnitude(added_) * product_ < fg_maximum(fg_maximum(R(2.0), a), b);
    mask mask_25 = !(fg_magnitude(magnitude_) < FG_INF);
    mask mask_26 = FULL_PRECISION & (product_ * magnitude_ < magnitude_2);
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    real maximum_ = fg_maximum(fg_maximum(scale_, magnitude_loc_), magnitude_x_);
    mask mask_27 = fg_magnitude(difference_2) * product_ < maximum_;
    mask mask_28 = FULL_PRECISION & mask_27;
    mask mask_29 = (negated_2 < R(1.9073486328125e-06) / SLACK - R(1.0)) | mask_28;
    mask mask_30 = mask_7 & mask_29;
    real magnitude_5 = fg_magnitude(log_);
    mask mask_31 = difference_2 == R(0.0);
    mask mask_32 = !mask_31 & (fg_magnitude(ratio_2) < TINY);
    mask mask_33 = mask_28 | (magnitude_5 < R(3.814697265625e-06) / SLACK) | mask_32;
    mask mask_34 = !mask_7;
    real ratio_3 = R(5.960464477539063e-08) / SLACK;
    mask mask_35 = mask_14 | (FULL_PRECISION & (fg_magnitude(log_2) < ratio_3));
    mask mask_36 = mask_34 & mask_35;
    real magnitude_6 = fg_magnitude(chosen_2);
    mask mask_37 = (fg_magnitude(difference_b_) > R(256.0)) & (magnitude_6 < TINY) & !((mask_6 & (log_ == R(0.0))) | (mask_13 & mask_22));
    real magnitude_7 = fg_magnitude(chosen_3);
    mask mask_38 = (fg_magnitude(difference_a_) > R(256.0)) & (magnitude_7 < TINY) & !((mask_31 & mask_7) | ((log_2 == R(0.0)) & mask_34));
    mask mask_39 = fg_magnitude(added_2) * product_ < fg_maximum(fg_maximum(R(1.0), a), b);
    real plus_zero_ = fg_plus(added_3, R(0.0));
    real polygamma_ = ONCE(8, 0x6, fg_polygamma(plus_zero_, 0));
    mask mask_40 = fg_magnitude(added_3 * polygamma_) <= product_ * fg_magnitude(lgamma_);
    mask mask_41 = (FULL_PRECISION & mask_39) | (FULL_PRECISION & !mask_5 & !mask_40);
    real product_2 = R(2.0) * SLACK;
    real maximum_2 = fg_maximum(fg_magnitude(lgamma_a_), fg_magnitude(log_scale_));
    real maximum_3 = fg_maximum(fg_maximum(maximum_2, fg_magnitude(lgamma_b_)), fg_magnitude(weighted_));
    real maximum_4 = fg_maximum(fg_maximum(maximum_3, fg_magnitude(chosen_)), fg_magnitude(weighted_2));
    mask mask_42 = mask_21 | mask_23 | (FULL_PRECISION & mask_24) | mask_25 | mask_26 | mask_30 | (mask_6 & mask_33) | mask_36 | mask_37 | mask_38 | (!mask_4 & mask_41) | (product_2 * magnitude_4 < maximum_4);
    mask mask_43 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_8 | mask_9 | mask_10 | mask_20 | (mask_ & mask_2 & !(magnitude_4 < FG_INF)) | (mask_ & mask_2 & mask_42);
    mask mask_44 = difference_a_ == R(0.0);
    mask mask_45 = mask_44 & !(ratio_ > R(0.0));
    mask mask_46 = !mask_45;
    mask mask_47 = difference_b_ == R(0.0);
    mask mask_48 = mask_47 & !(negated_ > -R(1.0));
    mask mask_49 = !mask_48;
    mask mask_50 = mask_46 | mask_49;
    mask mask_51 = mask_ & mask_2 & mask_50;
    real product_3 = scale_ * difference_a_;
    real chosen_5 = mask_45 ? R(0.0) : (product_3 / difference_);
    real difference_3 = R(1.0) - ratio_;
    real magnitude_8 = fg_magnitude(difference_3);
    real product_4 = R(1.5) * magnitude_8;
    mask mask_52 = product_4 < R(1.0);
    real chosen_6 = mask_52 ? ratio_2 : difference_3;
    real added_6 = chosen_5 + (mask_48 ? R(0.0) : (-(difference_b_ / chosen_6)));
    real ratio_4 = added_6 / plus_zero_scale_;
    real chosen_7 = mask_51 ? ratio_4 : R(0.0);
    mask mask_53 = mask_44 & (mask_14 | mask_15);
    real chosen_8 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_54 = mask_21 | (chosen_8 * fg_magnitude(-(R(1.0) + negated_)) < R(1.0));
    mask mask_55 = mask_47 & mask_54;
    mask mask_56 = mask_53 | mask_55;
    mask mask_57 = (mask_45 | mask_53) & mask_56 & (mask_48 | mask_55);
    mask mask_58 = mask_11 | mask_12 | mask_14 | mask_15 | mask_18 | mask_57;
    mask mask_59 = mask_16 & mask_19 & (mask_46 | mask_49 | mask_57) & mask_58;
    mask mask_60 = !(magnitude_3 < FG_INF);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_61 = mask_scale_4 | mask_44;
    mask mask_62 = (magnitude_3 < R(0.00390625)) & !mask_61 & (fg_magnitude(product_3) < TINY);
    mask mask_63 = ratio_ <= R(0.0);
    mask mask_64 = ratio_ == R(0.0);
    mask mask_65 = difference_3 <= R(0.0);
    mask mask_66 = difference_3 == R(0.0);
    real plus_zero_2 = fg_plus(added_3, R(0.0));
    real gamma_ = ONCE(9, 0x6, tgamma(plus_zero_2));
    real power_ = ONCE(10, 0x1b, pow(ratio_, difference_a_));
    real power_2 = ONCE(11, 0x1d, pow(difference_3, difference_b_));
    real plus_zero_a_ = fg_plus(a, R(0.0));
    real gamma_2 = ONCE(12, 0x2, tgamma(plus_zero_a_));
    real plus_zero_b_ = fg_plus(b, R(0.0));
    real gamma_3 = ONCE(13, 0x4, tgamma(plus_zero_b_));
    real ratio_5 = gamma_ * power_ * power_2 / (plus_zero_scale_ * gamma_2 * gamma_3);
    mask mask_67 = (mask_3 ? ratio_5 : R(0.0)) <= R(0.0);
    mask mask_68 = mask_13 & (mask_63 | mask_64 | mask_65 | mask_66 | mask_67);
    real magnitude_9 = fg_magnitude(chosen_6);
    real product_5 = TINY * R(1048576.0);
    mask mask_69 = (mask_31 & mask_52) | ((product_5 < fg_magnitude(R(1.0))) & mask_66 & !mask_52);
    mask mask_70 = (FULL_PRECISION & mask_27 & mask_52) | (FULL_PRECISION & (product_ * magnitude_8 < magnitude_2)) | !(fg_magnitude(product_4) < FG_INF) | (chosen_6 == R(0.0)) | !(magnitude_9 < FG_INF) | ((magnitude_9 < TINY) & !mask_69);
    mask mask_71 = mask_49 & mask_70;
    real magnitude_10 = fg_magnitude(added_6);
    real magnitude_11 = fg_magnitude(chosen_5);
    mask mask_72 = FULL_PRECISION & (product_ * magnitude_10 < magnitude_11);
    real product_6 = TINY * R(524288.0);
    mask mask_73 = (mask_45 | (mask_61 & mask_46)) & (mask_48 | (mask_47 & mask_49));
    mask mask_74 = (product_5 < magnitude_11) & (added_6 == R(0.0));
    mask mask_75 = (magnitude_10 < product_6) & !(mask_73 | mask_74);
    mask mask_76 = mask_53 | mask_55 | (mask_46 & (mask_60 | mask_62 | mask_68)) | mask_71 | mask_72 | mask_75;
    mask mask_77 = mask_ & mask_2 & mask_50 & mask_76;
    mask mask_78 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_8 | mask_9 | mask_10 | mask_59 | !(fg_magnitude(chosen_7) < FG_INF) | mask_77;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_78 ? FG_NAN : (cotangent_ * chosen_7));
    real polygamma_2 = ONCE(14, 0x6, fg_polygamma(plus_zero_2, 0));
    real polygamma_3 = ONCE(15, 0x2, fg_polygamma(plus_zero_a_, 0));
    real added_7 = polygamma_2 - polygamma_3 + chosen_3;
    real chosen_9 = mask_3 ? added_7 : R(0.0);
    mask mask_79 = !(fg_magnitude(plus_zero_2) < FG_INF);
    real polygamma_4 = ONCE(16, 0x6, fg_polygamma(plus_zero_, 1));
    real magnitude_12 = fg_magnitude(polygamma_2);
    mask mask_80 = fg_magnitude(added_3 * polygamma_4) <= product_ * magnitude_12;
    mask mask_81 = FULL_PRECISION & !mask_80;
    real maximum_5 = fg_maximum(fg_maximum(fg_magnitude(polygamma_3), magnitude_12), magnitude_7);
    mask mask_82 = mask_79 | mask_25 | mask_26 | mask_30 | mask_36 | mask_81 | (product_2 * fg_magnitude(added_7) < maximum_5);
    mask mask_83 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_8 | mask_9 | mask_10 | mask_20 | !(fg_magnitude(chosen_9) < FG_INF) | (mask_ & mask_2 & mask_82);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_83 ? FG_NAN : (cotangent_ * chosen_9));
    real ratio_b_ = b / R(12.0);
    mask mask_84 = a < ratio_b_;
    real product_a_ = R(0.5) * a;
    real added_8 = product_a_ + b;
    real plus_zero_3 = fg_plus(added_8, R(0.0));
    real polygamma_5 = ONCE(17, 0x6, fg_polygamma(plus_zero_3, 1));
    real added_9 = b + R(0.046910077030668004) * a;
    real plus_zero_4 = fg_plus(added_9, R(0.0));
    real polygamma_6 = ONCE(18, 0x6, fg_polygamma(plus_zero_4, 1));
    real added_10 = R(0.5688888888888889) * polygamma_5 + R(0.23692688505618908) * polygamma_6;
    real added_11 = b + R(0.23076534494715845) * a;
    real plus_zero_5 = fg_plus(added_11, R(0.0));
    real polygamma_7 = ONCE(19, 0x6, fg_polygamma(plus_zero_5, 1));
    real added_12 = b + R(0.7692346550528415) * a;
    real plus_zero_6 = fg_plus(added_12, R(0.0));
    real polygamma_8 = ONCE(20, 0x6, fg_polygamma(plus_zero_6, 1));
    real added_13 = added_10 + R(0.47862867049936647) * polygamma_7 + R(0.47862867049936647) * polygamma_8;
    real added_14 = b + R(0.953089922969332) * a;
    real plus_zero_7 = fg_plus(added_14, R(0.0));
    real polygamma_9 = ONCE(21, 0x6, fg_polygamma(plus_zero_7, 1));
    real added_15 = added_13 + R(0.23692688505618908) * polygamma_9;
    real polygamma_10 = ONCE(22, 0x4, fg_polygamma(plus_zero_b_, 0));
    real difference_4 = polygamma_2 - polygamma_10;
    real added_16 = chosen_2 + (mask_84 ? (product_a_ * added_15) : difference_4);
    real chosen_10 = mask_3 ? added_16 : R(0.0);
    mask mask_b_4 = b == R(0.0);
    mask mask_85 = mask_28 | mask_32 | (FULL_PRECISION & (magnitude_5 < ratio_3));
    mask mask_86 = R(1.5) * SLACK * fg_magnitude(difference_4) < fg_magnitude(polygamma_10);
    real magnitude_13 = fg_magnitude(plus_zero_4);
    real magnitude_14 = fg_magnitude(plus_zero_3);
    real magnitude_15 = fg_magnitude(plus_zero_5);
    real magnitude_16 = fg_magnitude(plus_zero_6);
    real magnitude_17 = fg_magnitude(plus_zero_7);
    mask mask_a_4 = a == R(0.0);
    mask mask_87 = mask_b_4 & mask_a_4;
    mask mask_88 = product_5 < fg_magnitude(b);
    mask mask_89 = (magnitude_15 < TINY) & !(mask_87 | (mask_88 & (added_11 == R(0.0))));
    mask mask_90 = (magnitude_16 < TINY) & !(mask_87 | (mask_88 & (added_12 == R(0.0))));
    mask mask_91 = (magnitude_17 < TINY) & !(mask_87 | (mask_88 & (added_14 == R(0.0))));
    mask mask_92 = (magnitude_13 < TINY) & !(mask_87 | (mask_88 & (added_9 == R(0.0))));
    real magnitude_18 = fg_magnitude(product_a_);
    mask mask_93 = mask_87 | ((added_8 == R(0.0)) & (product_5 < magnitude_18));
    real polygamma_11 = ONCE(23, 0x6, fg_polygamma(fg_plus(added_11, R(0.0)), 2));
    real product_7 = R(262144.0) * SLACK;
    mask mask_94 = fg_magnitude(added_11 * polygamma_11) <= product_7 * fg_magnitude(polygamma_7);
    real polygamma_12 = ONCE(24, 0x6, fg_polygamma(fg_plus(added_12, R(0.0)), 2));
    mask mask_95 = fg_magnitude(added_12 * polygamma_12) <= product_7 * fg_magnitude(polygamma_8);
    real polygamma_13 = ONCE(25, 0x6, fg_polygamma(fg_plus(added_14, R(0.0)), 2));
    mask mask_96 = fg_magnitude(added_14 * polygamma_13) <= product_7 * fg_magnitude(polygamma_9);
    real polygamma_14 = ONCE(26, 0x6, fg_polygamma(fg_plus(added_9, R(0.0)), 2));
    mask mask_97 = fg_magnitude(added_9 * polygamma_14) <= product_7 * fg_magnitude(polygamma_6);
    real polygamma_15 = ONCE(27, 0x6, fg_polygamma(fg_plus(added_8, R(0.0)), 2));
    mask mask_98 = fg_magnitude(added_8 * polygamma_15) <= product_7 * fg_magnitude(polygamma_5);
    real magnitude_19 = fg_magnitude(added_15);
    mask mask_99 = !mask_a_4 & (magnitude_18 < TINY) & (magnitude_19 > R(256.0));
    mask mask_100 = (product_5 < fg_magnitude(added_13)) & (added_15 == R(0.0));
    mask mask_101 = (magnitude_18 > R(256.0)) & (magnitude_19 < TINY) & !mask_100;
    mask mask_102 = !(magnitude_13 < FG_INF) | !(magnitude_14 < FG_INF) | !(magnitude_15 < FG_INF) | !(magnitude_16 < FG_INF) | !(magnitude_17 < FG_INF) | mask_89 | mask_90 | mask_91 | mask_92 | ((magnitude_14 < TINY) & !mask_93) | !mask_94 | !mask_95 | !mask_96 | !mask_97 | !mask_98 | mask_99 | mask_101;
    mask mask_103 = (!mask_b_4 & (fg_magnitude(ratio_b_) < TINY)) | mask_21 | mask_23 | (mask_6 & mask_85) | (!mask_84 & (mask_79 | mask_86 | mask_81)) | (mask_84 & mask_102) | (product_7 * fg_magnitude(added_16) < magnitude_6);
    mask mask_104 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_8 | mask_9 | mask_10 | mask_20 | !(fg_magnitude(chosen_10) < FG_INF) | (mask_ & mask_2 & mask_103);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_104 ? FG_NAN : (cotangent_ * chosen_10));
    real chosen_11 = mask_51 ? (-ratio_4) : R(0.0);
    mask mask_105 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_8 | mask_9 | mask_10 | mask_59 | !(fg_magnitude(chosen_11) < FG_INF) | mask_77;
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_105 ? FG_NAN : (cotangent_ * chosen_11));
    real product_8 = difference_ * added_6;
    real square_scale_ = fg_square(scale_);
    real ratio_6 = product_8 / square_scale_;
    real chosen_12 = mask_50 ? (-ratio_6) : R(0.0);
    real ratio_7 = R(1.0) / plus_zero_scale_;
    real difference_5 = chosen_12 - ratio_7;
    real magnitude_20 = fg_magnitude(difference_5);
    real product_9 = R(1.5) * magnitude_20;
    mask mask_106 = product_9 < ratio_7;
    mask mask_107 = mask_46 & mask_49;
    real product_10 = a * scale_;
    real added_17 = difference_ + product_10;
    real product_11 = a * x;
    real difference_6 = added_17 - product_11;
    real product_12 = a * loc_;
    real added_18 = difference_6 + product_12;
    real product_13 = b * x;
    real difference_7 = added_18 - product_13;
    real product_14 = b * loc_;
    real added_19 = difference_7 + product_14;
    real product_15 = plus_zero_scale_ * difference_2;
    real negated_3 = -(ratio_7 + ratio_6);
    real chosen_13 = mask_50 ? (mask_107 ? (-(added_19 / product_15)) : negated_3) : difference_5;
    real chosen_14 = mask_3 ? (mask_106 ? chosen_13 : difference_5) : R(0.0);
    mask mask_108 = (ratio_ == R(1.0)) & (-(difference_ / square_scale_) == R(0.0));
    real magnitude_21 = fg_magnitude(ratio_7);
    real magnitude_22 = fg_magnitude(square_scale_);
    mask mask_109 = !(magnitude_22 < FG_INF);
    mask mask_110 = !mask_scale_4 & (magnitude_22 < TINY);
    mask mask_111 = mask_46 & (mask_13 | mask_60 | mask_62);
    mask mask_112 = (magnitude_22 < R(0.00390625)) & (fg_magnitude(product_8) < TINY) & !(mask_13 | mask_73 | mask_74);
    mask mask_113 = mask_109 | mask_110 | mask_111 | mask_53 | mask_55 | mask_71 | mask_72 | mask_112 | mask_75;
    mask mask_114 = mask_50 & mask_113;
    mask mask_115 = (difference_5 == R(0.0)) & (product_5 < fg_magnitude(chosen_12));
    mask mask_116 = !mask_115;
    mask mask_117 = FULL_PRECISION & (product_ * magnitude_20 < ratio_7);
    real magnitude_23 = fg_magnitude(product_9);
    real magnitude_24 = fg_magnitude(product_15);
    mask mask_118 = !((plus_zero_scale_ == R(0.0)) | mask_31) & (magnitude_24 < TINY);
    mask mask_119 = mask_scale_4 | mask_63 | mask_64 | mask_65 | mask_66 | mask_67;
    real magnitude_25 = fg_magnitude(added_19);
    real maximum_6 = fg_maximum(fg_maximum(product_10, magnitude_loc_), magnitude_x_);
    real maximum_7 = fg_maximum(fg_maximum(maximum_6, fg_magnitude(product_12)), fg_magnitude(product_14));
    real maximum_8 = fg_maximum(fg_maximum(maximum_7, fg_magnitude(product_11)), fg_magnitude(product_13));
    mask mask_120 = (added_19 == R(0.0)) & (product_5 < fg_magnitude(difference_7));
    mask mask_loc_2 = loc_ == R(0.0);
    mask mask_121 = (product_5 < fg_magnitude(added_18)) & (difference_7 == R(0.0));
    mask mask_x_2 = x == R(0.0);
    mask mask_122 = (added_18 == R(0.0)) & (product_5 < fg_magnitude(difference_6));
    mask mask_123 = (product_5 < fg_magnitude(added_17)) & (difference_6 == R(0.0));
    mask mask_124 = ((mask_scale_4 | mask_a_4) & mask_13) | ((added_17 == R(0.0)) & (product_5 < magnitude_3));
    mask mask_125 = (mask_loc_2 | mask_a_4) & (mask_123 | ((mask_x_2 | mask_a_4) & mask_124));
    mask mask_126 = mask_121 | ((mask_x_2 | mask_b_4) & (mask_122 | mask_125));
    mask mask_127 = (magnitude_24 < R(0.00390625)) & (magnitude_25 < TINY) & !(mask_120 | ((mask_b_4 | mask_loc_2) & mask_126));
    mask mask_128 = mask_28 | !(magnitude_24 < FG_INF) | mask_118 | (mask_31 & mask_119) | (FULL_PRECISION & (product_ * magnitude_25 < maximum_8)) | mask_127;
    mask mask_129 = FULL_PRECISION & (product_ * fg_magnitude(negated_3) < ratio_7);
    mask mask_130 = mask_109 | mask_110 | mask_111 | mask_53 | mask_55 | mask_71 | mask_72 | mask_112 | mask_75 | mask_129;
    mask mask_131 = ((mask_46 | mask_53) & mask_56 & (mask_49 | mask_55)) | (mask_46 & mask_49 & mask_128) | (!mask_107 & mask_130);
    mask mask_132 = (!mask_50 & (mask_114 | mask_117)) | (mask_50 & mask_131);
    mask mask_133 = (magnitude_21 < TINY) | !(magnitude_21 < FG_INF) | mask_57 | mask_114 | ((fg_magnitude(magnitude_20) < product_6) & mask_116) | mask_117 | !(magnitude_23 < FG_INF) | (mask_116 & (magnitude_23 < TINY)) | (mask_106 & mask_132);
    mask mask_134 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_8 | mask_9 | mask_10 | mask_108 | mask_20 | !(fg_magnitude(chosen_14) < FG_INF) | (mask_ & mask_2 & mask_133);
    real cleared_5 = mask_cotangent_ ? R(0.0) : (mask_134 ? FG_NAN : (cotangent_ * chosen_14));
    real chosen_15 = mask_a_3 ? (mask_b_3 ? (mask_scale_3 ? R(0.0) : R(3.0)) : R(2.0)) : R(1.0);
    *value_ = mask_43 ? FG_NAN : (mask_3 ? added_4 : (-FG_INF));
    *grad_x_ = cleared_;
    *grad_a_ = cleared_2;
    *grad_b_ = cleared_3;
    *grad_loc_ = cleared_4;
    *grad_scale_ = cleared_5;
    *assumptions_ = chosen_15;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_beta_logpdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad a",
                    "check grad a",
                    "grad b",
                    "check grad b",
                    "grad loc",
                    "check grad loc",
                    "grad scale",
                    "check grad scale",
                ),
                True,
                (),
                4,
                28,
            ),
        ),
        source="""
static inline void attempt_beta_logpdf(
    real x,
    real a,
    real b,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_a_,
    mask *check_grad_a_,
    real *grad_b_,
    mask *check_grad_b_,
    real *grad_loc_,
    mask *check_grad_loc_,
    real *grad_scale_,
    mask *check_grad_scale_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    mask mask_2 = ratio_ <= R(1.0);
    mask mask_3 = mask_ & mask_2;
    real added_ = a - R(2.0) + b;
    real magnitude_ = fg_magnitude(added_);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.0002538618465087723), added_, R(0.0005703469213916325)), added_, R(-0.0011858376980732241)), added_, R(0.002878826909956992)), added_, R(-0.007386177637204783)), added_, R(0.020581630642947785)), added_, R(-0.06735228129865486)), added_, R(0.32246701788359344)), added_, R(0.4227843349991114)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-1.341570273460026e-07), added_, R(2.7880013392491846e-07)), added_, R(-4.303234692956732e-07)), added_, R(9.199898075671394e-07)), added_, R(-2.044935323180052e-06)), added_, R(4.3847319318293745e-06)), added_, R(-9.438454884054723e-06)), added_, R(2.0505584372896933e-05)), added_, R(-4.492635166770342e-05)), added_, R(9.945767440096764e-05)), added_, R(-0.00022315475069647703)), added_, R(0.0005096695153484373)), added_, R(-0.0011927539120033873)), added_, R(0.002890510331036772)), added_, R(-0.007385551028668096)), added_, R(0.020580808427780335)), added_, R(-0.06735230105319814)), added_, R(0.32246703342411326)), added_, R(0.42278433509846713)));
    real difference_a_ = a - R(1.0);
    real added_2 = difference_a_ + b;
    real magnitude_2 = fg_magnitude(added_2);
    real polynomial_2 = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.12688486902750065), added_2, R(0.14078876884436775)), added_2, R(-0.1431741185330215)), added_2, R(0.16882150058685721)), added_2, R(-0.20740538913445342)), added_2, R(0.2705937532114754)), added_2, R(-0.4006854780236203)), added_2, R(0.8224669722530077)), added_2, R(-0.5772156650981471)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.07030996155716233), added_2, R(0.07304339429060276)), added_2, R(-0.056344081644620625)), added_2, R(0.06019788585429478)), added_2, R(-0.06685609216883563)), added_2, R(0.07159453437190678)), added_2, R(-0.07692405232803841)), added_2, R(0.08334717234325495)), added_2, R(-0.09095425248131124)), added_2, R(0.10009962296800373)), added_2, R(-0.11133426189860494)), added_2, R(0.12550966712034345)), added_2, R(-0.14404989680725577)), added_2, R(0.16955717701629927)), added_2, R(-0.20738555102848558)), added_2, R(0.27058080842771715)), added_2, R(-0.40068563438653176)), added_2, R(0.8224670334241133)), added_2, R(-0.5772156649015329)));
    real added_3 = a + b;
    real lgamma_ = ONCE(0, 0x6, fg_lgamma(added_3));
    real chosen_ = (magnitude_2 < R(0.25)) ? (added_2 * polynomial_2) : lgamma_;
    real chosen_2 = (magnitude_ < R(0.5)) ? (added_ * polynomial_) : chosen_;
    real lgamma_a_ = ONCE(1, 0x2, fg_lgamma(a));
    real lgamma_b_ = ONCE(2, 0x4, fg_lgamma(b));
    real log_scale_ = ONCE(3, 0x10, fg_log(scale_));
    real difference_b_ = b - R(1.0);
    real negated_ = -ratio_;
    mask mask_4 = negated_ < -R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real ratio_2 = difference_2 / plus_zero_scale_;
    real log_ = ONCE(4, 0x19, fg_log(ratio_2));
    real log1p_ = ONCE(5, 0x19, fg_log1p(negated_));
    real chosen_3 = mask_4 ? log_ : log1p_;
    real product_ = difference_b_ * chosen_3;
    real magnitude_3 = fg_magnitude(ratio_ - R(1.0));
    real negated_2 = -ratio_2;
    real log1p_2 = ONCE(6, 0x19, fg_log1p(negated_2));
    real log_2 = ONCE(7, 0x19, fg_log(ratio_));
    real chosen_4 = (magnitude_3 < R(0.5)) ? log1p_2 : log_2;
    real product_2 = difference_a_ * chosen_4;
    real added_4 = chosen_2 - lgamma_a_ - lgamma_b_ - log_scale_ + product_ + product_2;
    mask mask_5 = scale_ == FG_INF;
    real magnitude_4 = fg_magnitude(ratio_);
    mask mask_6 = fg_exceeds(magnitude_4, FG_INF);
    mask mask_7 = mask_5 | mask_ | mask_6;
    real magnitude_5 = fg_magnitude(difference_);
    real added_5 = magnitude_5 / fg_magnitude(plus_zero_scale_) + magnitude_4;
    real chosen_5 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    mask mask_8 = added_5 + TINY <= fg_magnitude(ratio_ - R(1.0)) / (R(4.0) * chosen_5);
    mask mask_9 = !mask_8;
    mask mask_10 = mask_2 | mask_6 | mask_9;
    mask mask_11 = mask_7 & (mask_5 | mask_6 | mask_9) & mask_10;
    real product_3 = R(16777216.0) * SLACK;
    mask mask_12 = fg_is_below(fg_magnitude(added_) * product_3, fg_most(fg_most(R(2.0), a), b));
    mask mask_13 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_14 = FULL_PRECISION & mask_13 & !mask_4;
    real ratio_3 = R(5.960464477539063e-08) / SLACK;
    mask mask_15 = FULL_PRECISION & fg_is_below(fg_magnitude(log_2), ratio_3) & fg_reaches(magnitude_3, R(0.5));
    mask mask_16 = FULL_PRECISION & fg_is_below(product_3 * magnitude_3, magnitude_4);
    mask mask_17 = fg_is_below(negated_, -R(0.5));
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_18 = fg_is_below(fg_magnitude(difference_2) * product_3, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_19 = FULL_PRECISION & mask_18;
    real magnitude_6 = fg_magnitude(log_);
    mask mask_20 = mask_19 | fg_is_below(magnitude_6, R(3.814697265625e-06) / SLACK);
    mask mask_21 = fg_is_below(negated_2, R(1.9073486328125e-06) / SLACK - R(1.0));
    mask mask_22 = fg_is_below(magnitude_3, R(0.5)) & (mask_21 | mask_19);
    mask mask_23 = fg_is_below(fg_magnitude(added_2) * product_3, fg_most(fg_most(R(1.0), a), b));
    real plus_zero_ = fg_plus(added_3, R(0.0));
    real polygamma_ = ONCE(8, 0x6, fg_polygamma(plus_zero_, 0));
    mask mask_24 = fg_magnitude(added_3 * polygamma_) <= product_3 * fg_magnitude(lgamma_);
    mask mask_25 = FULL_PRECISION & fg_reaches(magnitude_2, R(0.25)) & !mask_24;
    mask mask_26 = fg_reaches(magnitude_, R(0.5)) & ((FULL_PRECISION & mask_23) | mask_25);
    real product_4 = R(2.0) * SLACK;
    real magnitude_7 = fg_magnitude(added_4);
    real most_ = fg_most(fg_magnitude(lgamma_a_), fg_magnitude(log_scale_));
    real most_2 = fg_most(fg_most(most_, fg_magnitude(lgamma_b_)), fg_magnitude(product_));
    real most_3 = fg_most(fg_most(most_2, fg_magnitude(chosen_2)), fg_magnitude(product_2));
    mask mask_27 = (FULL_PRECISION & mask_12) | mask_14 | mask_15 | mask_16 | (mask_17 & mask_20) | mask_22 | mask_26 | fg_is_below(product_4 * magnitude_7, most_3);
    real checked_ = (mask_11 | (mask_ & mask_2 & mask_27)) ? FG_NAN : (mask_3 ? added_4 : (-FG_INF));
    mask mask_a_ = fg_is_negative(a);
    mask mask_b_ = fg_is_negative(b);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_28 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_29 = !(b > R(0.0));
    mask mask_30 = !(scale_ > R(0.0));
    mask mask_31 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_32 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_33 = !(a > R(0.0));
    mask mask_34 = fg_exceeds(fg_magnitude(a), FG_INF);
    mask mask_35 = fg_exceeds(fg_magnitude(b), FG_INF);
    real magnitude_8 = fg_magnitude(magnitude_3);
    real magnitude_9 = fg_magnitude(negated_);
    mask mask_36 = fg_reaches(fg_most(fg_most(magnitude_8, magnitude_9), magnitude_4), FG_INF);
    real magnitude_10 = fg_magnitude(chosen_4);
    real magnitude_11 = fg_magnitude(chosen_3);
    real least_ = fg_least(fg_least(magnitude_10, magnitude_11), magnitude_4);
    real magnitude_12 = fg_magnitude(ratio_2);
    real product_5 = TINY * R(524288.0);
    mask mask_37 = mask_a_ | mask_b_ | mask_scale_ | mask_28 | mask_29 | mask_30 | mask_31 | mask_32 | mask_33 | mask_34 | mask_35 | mask_36 | fg_is_below(fg_least(least_, magnitude_12), product_5) | (mask_ & mask_2 & fg_reaches(magnitude_7, FG_INF));
    mask mask_38 = difference_a_ == R(0.0);
    mask mask_39 = !(ratio_ > R(0.0));
    mask mask_40 = mask_38 & mask_39;
    mask mask_41 = !mask_40;
    mask mask_42 = difference_b_ == R(0.0);
    mask mask_43 = mask_42 & !(negated_ > -R(1.0));
    mask mask_44 = !mask_43;
    mask mask_45 = mask_41 | mask_44;
    mask mask_46 = mask_ & mask_2 & mask_45;
    real product_6 = scale_ * difference_a_;
    real chosen_6 = mask_40 ? R(0.0) : (product_6 / difference_);
    real difference_3 = R(1.0) - ratio_;
    real magnitude_13 = fg_magnitude(difference_3);
    real product_7 = R(1.5) * magnitude_13;
    real chosen_7 = (product_7 < R(1.0)) ? ratio_2 : difference_3;
    real added_6 = chosen_6 + (mask_43 ? R(0.0) : (-(difference_b_ / chosen_7)));
    real ratio_4 = added_6 / plus_zero_scale_;
    real chosen_8 = mask_46 ? ratio_4 : R(0.0);
    real chosen_9 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_47 = fg_is_below(chosen_9 * fg_magnitude(R(1.0) + negated_), R(1.0));
    mask mask_48 = mask_42 & mask_38 & mask_39 & mask_47;
    mask mask_49 = mask_7 & mask_10 & (mask_5 | mask_6 | mask_9 | mask_48) & (mask_41 | mask_44 | mask_48);
    mask mask_50 = mask_42 & mask_47;
    mask mask_51 = difference_ == R(0.0);
    mask mask_52 = ratio_ <= R(0.0);
    mask mask_53 = ratio_ == R(0.0);
    mask mask_54 = difference_3 <= R(0.0);
    mask mask_55 = difference_3 == R(0.0);
    real plus_zero_2 = fg_plus(added_3, R(0.0));
    real gamma_ = ONCE(9, 0x6, tgamma(plus_zero_2));
    real power_ = ONCE(10, 0x1b, pow(ratio_, difference_a_));
    real power_2 = ONCE(11, 0x1d, pow(difference_3, difference_b_));
    real plus_zero_a_ = fg_plus(a, R(0.0));
    real gamma_2 = ONCE(12, 0x2, tgamma(plus_zero_a_));
    real plus_zero_b_ = fg_plus(b, R(0.0));
    real gamma_3 = ONCE(13, 0x4, tgamma(plus_zero_b_));
    real ratio_5 = gamma_ * power_ * power_2 / (plus_zero_scale_ * gamma_2 * gamma_3);
    mask mask_56 = (mask_3 ? ratio_5 : R(0.0)) <= R(0.0);
    mask mask_57 = mask_51 & mask_41 & (mask_52 | mask_53 | mask_54 | mask_55 | mask_56);
    mask mask_58 = FULL_PRECISION & mask_18 & fg_is_below(product_7, R(1.0));
    mask mask_59 = FULL_PRECISION & fg_is_below(product_3 * magnitude_13, magnitude_4);
    mask mask_60 = mask_44 & (mask_58 | mask_59 | (chosen_7 == R(0.0)));
    real magnitude_14 = fg_magnitude(added_6);
    mask mask_61 = fg_is_below(product_3 * magnitude_14, fg_magnitude(chosen_6));
    mask mask_62 = FULL_PRECISION & mask_61;
    mask mask_63 = mask_ & mask_2 & mask_45 & (mask_50 | mask_57 | mask_60 | mask_62);
    mask mask_64 = mask_49 | mask_63;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_64 ? FG_NAN : (cotangent_ * chosen_8));
    real magnitude_15 = fg_magnitude(chosen_7);
    real magnitude_16 = fg_magnitude(product_6);
    real least_2 = fg_least(fg_least(magnitude_14, magnitude_15), magnitude_16);
    mask mask_65 = fg_is_below(fg_least(least_2, magnitude_4), product_5);
    real magnitude_17 = fg_magnitude(product_7);
    real most_4 = fg_most(fg_most(magnitude_15, magnitude_17), magnitude_5);
    real most_5 = fg_most(fg_most(most_4, fg_magnitude(chosen_8)), magnitude_4);
    mask mask_66 = mask_a_ | mask_b_ | mask_scale_ | mask_28 | mask_29 | mask_30 | mask_31 | mask_32 | mask_33 | mask_34 | mask_42 | mask_35 | mask_38 | mask_65 | fg_reaches(most_5, FG_INF);
    real polygamma_2 = ONCE(14, 0x6, fg_polygamma(plus_zero_2, 0));
    real polygamma_3 = ONCE(15, 0x2, fg_polygamma(plus_zero_a_, 0));
    real added_7 = polygamma_2 - polygamma_3 + chosen_4;
    real chosen_10 = mask_3 ? added_7 : R(0.0);
    real polygamma_4 = ONCE(16, 0x6, fg_polygamma(plus_zero_, 1));
    real magnitude_18 = fg_magnitude(polygamma_2);
    mask mask_67 = FULL_PRECISION & !(added_3 * polygamma_4 <= product_3 * magnitude_18);
    real most_6 = fg_most(fg_most(fg_magnitude(polygamma_3), magnitude_18), magnitude_10);
    mask mask_68 = mask_15 | mask_16 | mask_67 | mask_22 | fg_is_below(product_4 * fg_magnitude(added_7), most_6);
    real checked_2 = (mask_11 | (mask_ & mask_2 & mask_68)) ? FG_NAN : (cotangent_ * chosen_10);
    real magnitude_19 = fg_magnitude(plus_zero_2);
    real most_7 = fg_most(fg_most(fg_magnitude(chosen_10), magnitude_8), magnitude_19);
    mask mask_69 = mask_a_ | mask_b_ | mask_scale_ | mask_28 | mask_29 | mask_30 | mask_31 | mask_32 | mask_33 | mask_34 | mask_35 | fg_is_below(magnitude_4, product_5) | fg_reaches(fg_most(most_7, magnitude_4), FG_INF);
    real ratio_b_ = b / R(12.0);
    mask mask_70 = a < ratio_b_;
    real product_a_ = R(0.5) * a;
    real added_8 = product_a_ + b;
    real plus_zero_3 = fg_plus(added_8, R(0.0));
    real polygamma_5 = ONCE(17, 0x6, fg_polygamma(plus_zero_3, 1));
    real added_9 = b + R(0.046910077030668004) * a;
    real plus_zero_4 = fg_plus(added_9, R(0.0));
    real polygamma_6 = ONCE(18, 0x6, fg_polygamma(plus_zero_4, 1));
    real added_10 = R(0.5688888888888889) * polygamma_5 + R(0.23692688505618908) * polygamma_6;
    real added_11 = b + R(0.23076534494715845) * a;
    real plus_zero_5 = fg_plus(added_11, R(0.0));
    real polygamma_7 = ONCE(19, 0x6, fg_polygamma(plus_zero_5, 1));
    real added_12 = b + R(0.7692346550528415) * a;
    real plus_zero_6 = fg_plus(added_12, R(0.0));
    real polygamma_8 = ONCE(20, 0x6, fg_polygamma(plus_zero_6, 1));
    real added_13 = added_10 + R(0.47862867049936647) * polygamma_7 + R(0.47862867049936647) * polygamma_8;
    real added_14 = b + R(0.953089922969332) * a;
    real plus_zero_7 = fg_plus(added_14, R(0.0));
    real polygamma_9 = ONCE(21, 0x6, fg_polygamma(plus_zero_7, 1));
    real added_15 = added_13 + R(0.23692688505618908) * polygamma_9;
    real polygamma_10 = ONCE(22, 0x4, fg_polygamma(plus_zero_b_, 0));
    real difference_4 = polygamma_2 - polygamma_10;
    real added_16 = chosen_3 + (mask_70 ? (product_a_ * added_15) : difference_4);
    real chosen_11 = mask_3 ? added_16 : R(0.0);
    mask mask_71 = mask_19 | (FULL_PRECISION & fg_is_below(magnitude_6, ratio_3));
    mask mask_72 = fg_is_below(R(1.5) * SLACK * fg_magnitude(difference_4), fg_magnitude(polygamma_10));
    real polygamma_11 = ONCE(23, 0x6, fg_polygamma(fg_plus(added_12, R(0.0)), 2));
    real product_8 = R(262144.0) * SLACK;
    mask mask_73 = -(added_12 * polygamma_11) <= product_8 * fg_magnitude(polygamma_8);
    real polygamma_12 = ONCE(24, 0x6, fg_polygamma(fg_plus(added_14, R(0.0)), 2));
    mask mask_74 = -(added_14 * polygamma_12) <= product_8 * fg_magnitude(polygamma_9);
    real polygamma_13 = ONCE(25, 0x6, fg_polygamma(fg_plus(added_11, R(0.0)), 2));
    mask mask_75 = -(added_11 * polygamma_13) <= product_8 * fg_magnitude(polygamma_7);
    real polygamma_14 = ONCE(26, 0x6, fg_polygamma(fg_plus(added_9, R(0.0)), 2));
    mask mask_76 = -(added_9 * polygamma_14) <= product_8 * fg_magnitude(polygamma_6);
    real polygamma_15 = ONCE(27, 0x6, fg_polygamma(fg_plus(added_8, R(0.0)), 2));
    mask mask_77 = -(added_8 * polygamma_15) <= product_8 * fg_magnitude(polygamma_5);
    mask mask_78 = fg_is_below(a, ratio_b_) & (!mask_73 | !mask_74 | !mask_75 | !mask_76 | !mask_77);
    mask mask_79 = fg_is_below(product_8 * fg_magnitude(added_16), magnitude_11);
    mask mask_80 = mask_14 | (mask_17 & mask_71) | (!mask_70 & (mask_72 | mask_67)) | mask_78 | mask_79;
    real checked_3 = (mask_11 | (mask_ & mask_2 & mask_80)) ? FG_NAN : (cotangent_ * chosen_11);
    real most_8 = fg_most(fg_magnitude(plus_zero_7), fg_magnitude(plus_zero_6));
    real most_9 = fg_most(fg_most(most_8, fg_magnitude(plus_zero_5)), fg_magnitude(plus_zero_3));
    real most_10 = fg_most(fg_most(most_9, fg_magnitude(plus_zero_4)), magnitude_19);
    real most_11 = fg_most(fg_most(most_10, magnitude_9), fg_magnitude(chosen_11));
    real least_3 = fg_least(fg_least(fg_least(added_15, product_a_), plus_zero_3), plus_zero_4);
    real least_4 = fg_least(fg_least(fg_least(least_3, plus_zero_7), plus_zero_6), plus_zero_5);
    mask mask_81 = fg_is_below(fg_least(fg_least(least_4, magnitude_12), ratio_b_), product_5);
    mask mask_82 = mask_a_ | mask_b_ | mask_scale_ | mask_28 | mask_29 | mask_30 | mask_31 | mask_32 | mask_33 | mask_34 | mask_35 | (!mask_51 & fg_is_below(magnitude_4, TINY)) | fg_reaches(fg_most(most_11, magnitude_4), FG_INF) | mask_81;
    real chosen_12 = mask_46 ? (-ratio_4) : R(0.0);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_64 ? FG_NAN : (cotangent_ * chosen_12));
    real most_12 = fg_most(fg_most(most_4, fg_magnitude(chosen_12)), magnitude_4);
    mask mask_83 = mask_a_ | mask_b_ | mask_scale_ | mask_28 | mask_29 | mask_30 | mask_31 | mask_32 | mask_33 | mask_34 | mask_42 | mask_35 | mask_38 | mask_65 | fg_reaches(most_12, FG_INF);
    real product_9 = difference_ * added_6;
    real square_scale_ = fg_square(scale_);
    real ratio_6 = product_9 / square_scale_;
    real ratio_7 = R(1.0) / plus_zero_scale_;
    real difference_5 = (mask_45 ? (-ratio_6) : R(0.0)) - ratio_7;
    real magnitude_20 = fg_magnitude(difference_5);
    real product_10 = R(1.5) * magnitude_20;
    mask mask_84 = mask_41 & mask_44;
    real product_11 = a * scale_;
    real product_12 = a * x;
    real product_13 = a * loc_;
    real product_14 = b * x;
    real difference_6 = difference_ + product_11 - product_12 + product_13 - product_14;
    real product_15 = b * loc_;
    real added_17 = difference_6 + product_15;
    real product_16 = plus_zero_scale_ * difference_2;
    real added_18 = ratio_7 + ratio_6;
    real chosen_13 = mask_45 ? (mask_84 ? (-(added_17 / product_16)) : (-added_18)) : difference_5;
    real chosen_14 = mask_3 ? ((product_10 < ratio_7) ? chosen_13 : difference_5) : R(0.0);
    mask mask_85 = mask_51 & mask_41;
    mask mask_86 = mask_45 & (mask_85 | mask_50 | mask_60 | mask_62);
    mask mask_87 = FULL_PRECISION & fg_is_below(product_3 * magnitude_20, ratio_7);
    mask mask_88 = !mask_45;
    real magnitude_21 = fg_magnitude(added_17);
    real most_13 = fg_most(fg_most(product_11, magnitude_loc_), magnitude_x_);
    real most_14 = fg_most(fg_most(most_13, fg_magnitude(product_13)), fg_magnitude(product_15));
    real most_15 = fg_most(fg_most(most_14, fg_magnitude(product_12)), fg_magnitude(product_14));
    mask mask_89 = FULL_PRECISION & fg_is_below(product_3 * magnitude_21, most_15);
    mask mask_90 = (scale_ == R(0.0)) | mask_52 | mask_53 | mask_54 | mask_55 | mask_56;
    mask mask_91 = mask_41 & mask_44 & (mask_19 | mask_89 | ((difference_2 == R(0.0)) & mask_90));
    mask mask_92 = !mask_84;
    mask mask_93 = FULL_PRECISION & fg_is_below(product_3 * fg_magnitude(added_18), ratio_7);
    mask mask_94 = mask_92 & (mask_85 | mask_50 | mask_60 | mask_62 | mask_93);
    mask mask_95 = mask_45 & ((mask_42 & mask_41 & mask_47) | mask_91 | mask_94);
    mask mask_96 = fg_is_below(product_10, ratio_7) & ((mask_88 & (mask_86 | mask_87)) | mask_95);
    mask mask_97 = mask_11 | (mask_ & mask_2 & (mask_48 | mask_86 | mask_87 | mask_96));
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_97 ? FG_NAN : (cotangent_ * chosen_14));
    real magnitude_22 = fg_magnitude(product_16);
    real least_5 = fg_least(fg_least(magnitude_21, magnitude_22), product_10);
    real least_6 = fg_least(fg_least(fg_least(least_5, magnitude_20), magnitude_14), fg_magnitude(product_9));
    real least_7 = fg_least(fg_least(fg_least(least_6, magnitude_15), magnitude_16), square_scale_);
    mask mask_98 = fg_is_below(fg_least(fg_least(least_7, ratio_7), magnitude_4), product_5);
    real most_16 = fg_most(fg_most(fg_magnitude(chosen_14), magnitude_22), fg_magnitude(product_10));
    real most_17 = fg_most(fg_most(fg_most(most_16, magnitude_15), magnitude_17), magnitude_5);
    real most_18 = fg_most(fg_most(most_17, fg_magnitude(square_scale_)), fg_magnitude(ratio_7));
    mask mask_99 = mask_a_ | mask_b_ | mask_scale_ | mask_28 | mask_29 | mask_30 | mask_31 | mask_32 | mask_33 | mask_34 | mask_42 | mask_35 | mask_38 | (ratio_ == R(1.0)) | mask_92 | mask_88 | mask_98 | fg_reaches(fg_most(most_18, magnitude_4), FG_INF);
    *value_ = checked_;
    *check_value_ = mask_37;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_66;
    *grad_a_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_a_ = mask_69;
    *grad_b_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_b_ = mask_82;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_83;
    *grad_scale_ = cleared_3;
    *check_grad_scale_ = mask_99;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_beta_logpdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale"),
                True,
                (),
                4,
                42,
            ),
        ),
        source="""
static inline void careful_beta_logpdf(
    real x,
    real a,
    real b,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_a_,
    real *grad_b_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    verdict mask_2 = ball_at_most(ratio_, BALL(1.0));
    verdict mask_3 = ball_and(mask_, mask_2);
    ball added_ = ball_plus(ball_of(a), ball_of(b));
    ball lgamma_ = BALL_ONCE(0, 0x6, ball_lgamma(added_));
    ball lgamma_a_ = BALL_ONCE(1, 0x2, ball_lgamma(ball_of(a)));
    ball lgamma_b_ = BALL_ONCE(2, 0x4, ball_lgamma(ball_of(b)));
    ball log_scale_ = BALL_ONCE(3, 0x10, ball_log(ball_of(scale_)));
    ball difference_2 = ball_minus(ball_minus(ball_minus(lgamma_, lgamma_a_), lgamma_b_), log_scale_);
    ball difference_a_ = ball_minus(ball_of(a), BALL(1.0));
    ball log_ = BALL_ONCE(4, 0x19, ball_log(ratio_));
    ball added_2 = ball_plus(difference_2, ball_weighted(difference_a_, log_));
    ball difference_b_ = ball_minus(ball_of(b), BALL(1.0));
    ball negated_ = ball_negative(ratio_);
    ball log1p_ = BALL_ONCE(5, 0x19, ball_log1p(negated_));
    ball chosen_ = ball_where(mask_3, ball_plus(added_2, ball_weighted(difference_b_, log1p_)), ball_negative(ball_of(FG_INF)));
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_a_ = ball_isnan(ball_of(a));
    verdict mask_b_ = ball_isnan(ball_of(b));
    verdict mask_a_2 = ball_less(ball_of(a), BALL(0.0));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_b_2 = ball_less(ball_of(b), BALL(0.0));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_4 = ball_not(ball_less(BALL(0.0), ball_of(b)));
    verdict mask_5 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_6 = ball_not(ball_less(BALL(0.0), ball_of(a)));
    verdict mask_7 = ball_is_unsure(ratio_);
    verdict mask_8 = ball_isnan(ratio_);
    verdict mask_9 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_10 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_11 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_9), mask_10), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_12 = ball_and(ball_equal(ratio_, BALL(0.0)), mask_11);
    verdict mask_13 = ball_or(ball_or(ball_or(mask_, mask_7), mask_8), mask_12);
    ball difference_3 = ball_minus(BALL(1.0), ratio_);
    verdict mask_14 = ball_is_unsure(difference_3);
    verdict mask_15 = ball_isnan(difference_3);
    verdict mask_16 = ball_and(ball_equal(difference_3, BALL(0.0)), mask_11);
    verdict mask_17 = ball_or(ball_or(ball_or(mask_2, mask_14), mask_15), mask_16);
    verdict mask_18 = ball_or(ball_or(ball_or(ball_or(ball_or(mask_7, mask_8), mask_14), mask_15), mask_12), mask_16);
    verdict mask_19 = ball_and(ball_and(mask_13, mask_17), mask_18);
    verdict mask_20 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_b_), mask_a_2), mask_loc_), mask_b_2), mask_scale_2), mask_x_), mask_4), mask_5), mask_6), mask_19);
    verdict mask_21 = ball_and(ball_equal(difference_a_, BALL(0.0)), ball_not(ball_less(BALL(0.0), ratio_)));
    verdict mask_22 = ball_not(mask_21);
    verdict mask_23 = ball_and(ball_equal(difference_b_, BALL(0.0)), ball_not(ball_less(BALL(-1.0), negated_)));
    verdict mask_24 = ball_not(mask_23);
    verdict mask_25 = ball_or(mask_22, mask_24);
    verdict mask_26 = ball_and(ball_and(mask_, mask_2), mask_25);
    ball ratio_2 = ball_divide(ball_times(ball_of(scale_), difference_a_), difference_);
    ball difference_4 = ball_minus(BALL(1.0), ratio_);
    ball chosen_2 = ball_where(mask_23, BALL(0.0), ball_negative(ball_divide(difference_b_, difference_4)));
    ball added_3 = ball_plus(ball_where(mask_21, BALL(0.0), ratio_2), chosen_2);
    ball ratio_3 = ball_divide(added_3, plus_zero_scale_);
    ball product_ = ball_times(ball_of(cotangent_), ball_where(mask_26, ratio_3, BALL(0.0)));
    verdict mask_27 = ball_and(ball_and(ball_and(mask_13, mask_17), mask_18), mask_25);
    verdict mask_28 = ball_equal(difference_4, BALL(0.0));
    ball plus_zero_ = ball_plus_zero(added_);
    ball gamma_ = BALL_ONCE(6, 0x6, ball_gamma(plus_zero_));
    ball power_ = BALL_ONCE(7, 0x1b, ball_power(ratio_, difference_a_));
    ball power_2 = BALL_ONCE(8, 0x1d, ball_power(difference_4, difference_b_));
    ball plus_zero_a_ = ball_plus_zero(ball_of(a));
    ball gamma_2 = BALL_ONCE(9, 0x2, ball_gamma(plus_zero_a_));
    ball plus_zero_b_ = ball_plus_zero(ball_of(b));
    ball gamma_3 = BALL_ONCE(10, 0x4, ball_gamma(plus_zero_b_));
    ball product_2 = ball_times(ball_times(plus_zero_scale_, gamma_2), gamma_3);
    ball ratio_4 = ball_divide(ball_times(ball_times(gamma_, power_), power_2), product_2);
    verdict mask_29 = ball_at_most(ball_where(mask_3, ratio_4, BALL(0.0)), BALL(0.0));
    verdict mask_30 = ball_or(ball_or(ball_or(ball_or(ball_at_most(ratio_, BALL(0.0)), ball_equal(ratio_, BALL(0.0))), ball_at_most(difference_4, BALL(0.0))), mask_28), mask_29);
    verdict mask_31 = ball_and(ball_and(ball_equal(difference_, BALL(0.0)), mask_22), mask_30);
    verdict mask_32 = ball_and(ball_and(ball_and(mask_, mask_2), mask_25), ball_or(ball_and(mask_28, mask_24), mask_31));
    verdict mask_33 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_b_), mask_a_2), mask_loc_), mask_b_2), mask_scale_2), mask_x_), mask_4), mask_5), mask_6), mask_27), mask_32);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_void(product_, mask_33), mask_cotangent_);
    ball polygamma_ = BALL_ONCE(11, 0x6, ball_polygamma(plus_zero_, 0));
    ball polygamma_2 = BALL_ONCE(12, 0x2, ball_polygamma(plus_zero_a_, 0));
    ball chosen_3 = ball_where(mask_3, ball_plus(ball_minus(polygamma_, polygamma_2), log_), BALL(0.0));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), chosen_3), mask_20);
    ball polygamma_3 = BALL_ONCE(13, 0x4, ball_polygamma(plus_zero_b_, 0));
    ball chosen_4 = ball_where(mask_3, ball_plus(ball_minus(polygamma_, polygamma_3), log1p_), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_4), mask_20);
    ball product_3 = ball_times(ball_of(cotangent_), ball_where(mask_26, ball_negative(ratio_3), BALL(0.0)));
    ball cleared_2 = ball_cleared(ball_void(product_3, mask_33), mask_cotangent_);
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_5 = ball_divide(ball_times(difference_, added_3), square_scale_);
    ball difference_5 = ball_minus(ball_where(mask_25, ball_negative(ratio_5), BALL(0.0)), ball_divide(BALL(1.0), plus_zero_scale_));
    ball product_4 = ball_times(ball_of(cotangent_), ball_where(mask_3, difference_5, BALL(0.0)));
    verdict mask_34 = ball_equal(ball_negative(ball_divide(difference_, square_scale_)), BALL(0.0));
    verdict mask_35 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_b_), mask_a_2), mask_loc_), mask_b_2), mask_scale_2), mask_x_), mask_4), mask_5), mask_6), ball_and(ball_equal(ratio_, BALL(1.0)), mask_34)), mask_19), mask_32);
    ball cleared_3 = ball_cleared(ball_void(product_4, mask_35), mask_cotangent_);
    *value_ = ball_rounded(ball_void(chosen_, mask_20));
    *grad_x_ = ball_rounded(cleared_);
    *grad_a_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_b_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_loc_ = ball_rounded(cleared_2);
    *grad_scale_ = ball_rounded(cleared_3);
}
""",
    ),
)
