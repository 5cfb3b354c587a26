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
                23,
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
    real ratio_ = difference_ / scale_;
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
    real ratio_2 = difference_2 / scale_;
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
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_11 = !(magnitude_2 < FG_INF);
    mask mask_12 = difference_ == R(0.0);
    mask mask_13 = !mask_12 & (magnitude_2 < TINY);
    real chosen_4 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_14 = chosen_4 * fg_magnitude(ratio_ - R(1.0)) < R(1.0);
    real magnitude_3 = fg_magnitude(added_4);
    mask mask_15 = !(fg_magnitude(negated_) < FG_INF);
    real product_ = R(16777216.0) * SLACK;
    mask mask_16 = fg_magnitude(added_) * product_ < fg_maximum(fg_maximum(R(2.0), a), b);
    mask mask_17 = !mask_6;
    mask mask_18 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0)) & mask_17;
    mask mask_19 = FULL_PRECISION & (product_ * magnitude_ < magnitude_2);
    mask mask_20 = !(fg_magnitude(magnitude_) < FG_INF);
    mask mask_21 = !mask_7;
    real ratio_3 = R(5.960464477539063e-08) / SLACK;
    mask mask_22 = mask_13 | (FULL_PRECISION & (fg_magnitude(log_2) < ratio_3));
    mask mask_23 = mask_21 & mask_22;
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    real maximum_ = fg_maximum(fg_maximum(scale_, magnitude_loc_), magnitude_x_);
    mask mask_24 = fg_magnitude(difference_2) * product_ < maximum_;
    mask mask_25 = FULL_PRECISION & mask_24;
    mask mask_26 = difference_2 == R(0.0);
    mask mask_27 = !mask_26 & (fg_magnitude(ratio_2) < TINY);
    real magnitude_4 = fg_magnitude(log_);
    mask mask_28 = mask_25 | mask_27 | (magnitude_4 < R(3.814697265625e-06) / SLACK);
    mask mask_29 = (negated_2 < R(1.9073486328125e-06) / SLACK - R(1.0)) | mask_25;
    mask mask_30 = mask_7 & mask_29;
    real magnitude_5 = fg_magnitude(chosen_2);
    mask mask_31 = (fg_magnitude(difference_b_) > R(256.0)) & (magnitude_5 < TINY) & !((mask_12 & mask_17) | (mask_6 & (log_ == R(0.0))));
    mask mask_32 = fg_magnitude(added_2) * product_ < fg_maximum(fg_maximum(R(1.0), a), b);
    real polygamma_ = ONCE(8, 0x6, fg_polygamma(added_3, 0));
    mask mask_33 = fg_magnitude(added_3 * polygamma_) <= product_ * fg_magnitude(lgamma_);
    mask mask_34 = (FULL_PRECISION & mask_32) | (FULL_PRECISION & !mask_5 & !mask_33);
    real magnitude_6 = fg_magnitude(chosen_3);
    mask mask_35 = (fg_magnitude(difference_a_) > R(256.0)) & (magnitude_6 < TINY) & !((mask_26 & mask_7) | ((log_2 == R(0.0)) & mask_21));
    real maximum_2 = fg_maximum(fg_magnitude(lgamma_a_), fg_magnitude(log_scale_));
    real maximum_3 = fg_maximum(fg_maximum(maximum_2, fg_magnitude(lgamma_b_)), fg_magnitude(weighted_));
    real maximum_4 = fg_maximum(fg_maximum(maximum_3, fg_magnitude(chosen_)), fg_magnitude(weighted_2));
    mask mask_36 = mask_15 | (FULL_PRECISION & mask_16) | mask_18 | mask_19 | mask_20 | mask_23 | (mask_6 & mask_28) | mask_30 | mask_31 | (!mask_4 & mask_34) | mask_35 | (R(3.0) * SLACK * magnitude_3 < maximum_4);
    mask mask_37 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_13 | mask_14 | (mask_ & mask_2 & !(magnitude_3 < FG_INF)) | (mask_ & mask_2 & mask_36);
    mask mask_38 = difference_a_ == R(0.0);
    mask mask_39 = !mask_38;
    mask mask_40 = difference_b_ == R(0.0);
    mask mask_41 = !mask_40;
    mask mask_42 = mask_39 | mask_41;
    mask mask_43 = mask_ & mask_2 & mask_42;
    real product_2 = scale_ * difference_a_;
    real chosen_5 = mask_38 ? R(0.0) : (product_2 / difference_);
    real difference_3 = R(1.0) - ratio_;
    real magnitude_7 = fg_magnitude(difference_3);
    real product_3 = R(1.5) * magnitude_7;
    mask mask_44 = product_3 < R(1.0);
    real chosen_6 = mask_44 ? ratio_2 : difference_3;
    real added_5 = chosen_5 + (mask_40 ? R(0.0) : (-(difference_b_ / chosen_6)));
    real ratio_4 = added_5 / scale_;
    real chosen_7 = mask_43 ? ratio_4 : R(0.0);
    real magnitude_8 = fg_magnitude(difference_);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_45 = mask_scale_4 | mask_38;
    mask mask_46 = (magnitude_8 < R(0.00390625)) & !mask_45 & (fg_magnitude(product_2) < TINY);
    real magnitude_9 = fg_magnitude(chosen_6);
    real product_4 = TINY * R(1048576.0);
    mask mask_47 = (product_4 < fg_magnitude(R(1.0))) & (difference_3 == R(0.0)) & !mask_44;
    mask mask_48 = (FULL_PRECISION & mask_24 & mask_44) | (FULL_PRECISION & (product_ * magnitude_7 < magnitude_2)) | !(fg_magnitude(product_3) < FG_INF) | !(magnitude_9 < FG_INF) | ((magnitude_9 < TINY) & !((mask_26 & mask_44) | mask_47));
    real magnitude_10 = fg_magnitude(added_5);
    real magnitude_11 = fg_magnitude(chosen_5);
    mask mask_49 = FULL_PRECISION & (product_ * magnitude_10 < magnitude_11);
    mask mask_50 = (mask_38 | (mask_39 & mask_45)) & (mask_40 | (mask_40 & mask_41));
    mask mask_51 = mask_50 | ((product_4 < magnitude_11) & (added_5 == R(0.0)));
    mask mask_52 = (mask_39 & (!(magnitude_8 < FG_INF) | mask_46)) | (mask_41 & mask_48) | mask_49 | ((magnitude_10 < TINY * R(524288.0)) & !mask_51);
    mask mask_53 = mask_ & mask_2 & mask_42 & mask_52;
    mask mask_54 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_13 | mask_14 | !(fg_magnitude(chosen_7) < FG_INF) | mask_53;
    real polygamma_2 = ONCE(9, 0x6, fg_polygamma(added_3, 0));
    real polygamma_a_ = ONCE(10, 0x2, fg_polygamma(a, 0));
    real added_6 = polygamma_2 - polygamma_a_ + chosen_3;
    real chosen_8 = mask_3 ? added_6 : R(0.0);
    mask mask_55 = !(fg_magnitude(added_3) < FG_INF);
    real polygamma_3 = ONCE(11, 0x6, fg_polygamma(added_3, 1));
    real magnitude_12 = fg_magnitude(polygamma_2);
    mask mask_56 = fg_magnitude(added_3 * polygamma_3) <= product_ * magnitude_12;
    mask mask_57 = FULL_PRECISION & !mask_56;
    real maximum_5 = fg_maximum(fg_maximum(fg_magnitude(polygamma_a_), magnitude_12), magnitude_6);
    mask mask_58 = mask_55 | mask_19 | mask_20 | mask_23 | mask_57 | mask_30 | (R(2.0) * SLACK * fg_magnitude(added_6) < maximum_5);
    mask mask_59 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_13 | mask_14 | !(fg_magnitude(chosen_8) < FG_INF) | (mask_ & mask_2 & mask_58);
    real ratio_b_ = b / R(12.0);
    mask mask_60 = a < ratio_b_;
    real product_a_ = R(0.5) * a;
    real added_7 = product_a_ + b;
    real polygamma_4 = ONCE(12, 0x6, fg_polygamma(added_7, 1));
    real added_8 = b + R(0.046910077030668004) * a;
    real polygamma_5 = ONCE(13, 0x6, fg_polygamma(added_8, 1));
    real added_9 = R(0.5688888888888889) * polygamma_4 + R(0.23692688505618908) * polygamma_5;
    real added_10 = b + R(0.23076534494715845) * a;
    real polygamma_6 = ONCE(14, 0x6, fg_polygamma(added_10, 1));
    real added_11 = b + R(0.7692346550528415) * a;
    real polygamma_7 = ONCE(15, 0x6, fg_polygamma(added_11, 1));
    real added_12 = added_9 + R(0.47862867049936647) * polygamma_6 + R(0.47862867049936647) * polygamma_7;
    real added_13 = b + R(0.953089922969332) * a;
    real polygamma_8 = ONCE(16, 0x6, fg_polygamma(added_13, 1));
    real added_14 = added_12 + R(0.23692688505618908) * polygamma_8;
    real polygamma_b_ = ONCE(17, 0x4, fg_polygamma(b, 0));
    real difference_4 = polygamma_2 - polygamma_b_;
    real added_15 = chosen_2 + (mask_60 ? (product_a_ * added_14) : difference_4);
    real chosen_9 = mask_3 ? added_15 : R(0.0);
    mask mask_b_4 = b == R(0.0);
    mask mask_61 = mask_25 | mask_27 | (FULL_PRECISION & (magnitude_4 < ratio_3));
    mask mask_62 = R(1.5) * SLACK * fg_magnitude(difference_4) < fg_magnitude(polygamma_b_);
    real magnitude_13 = fg_magnitude(added_11);
    real magnitude_14 = fg_magnitude(added_7);
    real magnitude_15 = fg_magnitude(added_8);
    real magnitude_16 = fg_magnitude(added_10);
    real magnitude_17 = fg_magnitude(added_13);
    mask mask_a_4 = a == R(0.0);
    mask mask_63 = mask_b_4 & mask_a_4;
    mask mask_64 = product_4 < fg_magnitude(b);
    mask mask_65 = (magnitude_13 < TINY) & !(mask_63 | (mask_64 & (added_11 == R(0.0))));
    mask mask_66 = (magnitude_17 < TINY) & !(mask_63 | (mask_64 & (added_13 == R(0.0))));
    real magnitude_18 = fg_magnitude(product_a_);
    mask mask_67 = mask_63 | ((added_7 == R(0.0)) & (product_4 < magnitude_18));
    mask mask_68 = (magnitude_15 < TINY) & !(mask_63 | (mask_64 & (added_8 == R(0.0))));
    mask mask_69 = (magnitude_16 < TINY) & !(mask_63 | (mask_64 & (added_10 == R(0.0))));
    real polygamma_9 = ONCE(18, 0x6, fg_polygamma(added_10, 2));
    real product_5 = R(262144.0) * SLACK;
    mask mask_70 = fg_magnitude(added_10 * polygamma_9) <= product_5 * fg_magnitude(polygamma_6);
    real polygamma_10 = ONCE(19, 0x6, fg_polygamma(added_13, 2));
    mask mask_71 = fg_magnitude(added_13 * polygamma_10) <= product_5 * fg_magnitude(polygamma_8);
    real polygamma_11 = ONCE(20, 0x6, fg_polygamma(added_11, 2));
    mask mask_72 = fg_magnitude(added_11 * polygamma_11) <= product_5 * fg_magnitude(polygamma_7);
    real polygamma_12 = ONCE(21, 0x6, fg_polygamma(added_8, 2));
    mask mask_73 = fg_magnitude(added_8 * polygamma_12) <= product_5 * fg_magnitude(polygamma_5);
    real polygamma_13 = ONCE(22, 0x6, fg_polygamma(added_7, 2));
    mask mask_74 = fg_magnitude(added_7 * polygamma_13) <= product_5 * fg_magnitude(polygamma_4);
    real magnitude_19 = fg_magnitude(added_14);
    mask mask_75 = !mask_a_4 & (magnitude_18 < TINY) & (magnitude_19 > R(256.0));
    mask mask_76 = (added_14 == R(0.0)) & (product_4 < fg_magnitude(added_12));
    mask mask_77 = (magnitude_18 > R(256.0)) & (magnitude_19 < TINY) & !mask_76;
    mask mask_78 = !(magnitude_13 < FG_INF) | !(magnitude_14 < FG_INF) | !(magnitude_15 < FG_INF) | !(magnitude_16 < FG_INF) | !(magnitude_17 < FG_INF) | mask_65 | mask_66 | ((magnitude_14 < TINY) & !mask_67) | mask_68 | mask_69 | !mask_70 | !mask_71 | !mask_72 | !mask_73 | !mask_74 | mask_75 | mask_77;
    mask mask_79 = (!mask_b_4 & (fg_magnitude(ratio_b_) < TINY)) | mask_15 | mask_18 | (mask_6 & mask_61) | (!mask_60 & (mask_55 | mask_62 | mask_57)) | (mask_60 & mask_78) | (product_5 * fg_magnitude(added_15) < magnitude_5);
    mask mask_80 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_13 | mask_14 | !(fg_magnitude(chosen_9) < FG_INF) | (mask_ & mask_2 & mask_79);
    real chosen_10 = mask_43 ? (-ratio_4) : R(0.0);
    mask mask_81 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_13 | mask_14 | !(fg_magnitude(chosen_10) < FG_INF) | mask_53;
    real product_6 = a * scale_;
    real added_16 = difference_ + product_6;
    real product_7 = a * x;
    real difference_5 = added_16 - product_7;
    real product_8 = a * loc_;
    real added_17 = difference_5 + product_8;
    real product_9 = b * x;
    real difference_6 = added_17 - product_9;
    real product_10 = b * loc_;
    real added_18 = difference_6 + product_10;
    real product_11 = scale_ * difference_2;
    real chosen_11 = mask_3 ? (-(added_18 / product_11)) : R(0.0);
    real magnitude_20 = fg_magnitude(product_11);
    real magnitude_21 = fg_magnitude(added_18);
    real maximum_6 = fg_maximum(fg_maximum(product_6, magnitude_loc_), magnitude_x_);
    real maximum_7 = fg_maximum(fg_maximum(maximum_6, fg_magnitude(product_8)), fg_magnitude(product_10));
    real maximum_8 = fg_maximum(fg_maximum(maximum_7, fg_magnitude(product_7)), fg_magnitude(product_9));
    mask mask_82 = (added_18 == R(0.0)) & (product_4 < fg_magnitude(difference_6));
    mask mask_loc_2 = loc_ == R(0.0);
    mask mask_83 = (product_4 < fg_magnitude(added_17)) & (difference_6 == R(0.0));
    mask mask_x_2 = x == R(0.0);
    mask mask_84 = (added_17 == R(0.0)) & (product_4 < fg_magnitude(difference_5));
    mask mask_85 = (product_4 < fg_magnitude(added_16)) & (difference_5 == R(0.0));
    mask mask_86 = ((mask_scale_4 | mask_a_4) & mask_12) | ((added_16 == R(0.0)) & (product_4 < magnitude_8));
    mask mask_87 = (mask_loc_2 | mask_a_4) & (mask_85 | ((mask_x_2 | mask_a_4) & mask_86));
    mask mask_88 = (mask_b_4 | mask_loc_2) & (mask_83 | ((mask_x_2 | mask_b_4) & (mask_84 | mask_87)));
    mask mask_89 = (magnitude_20 < R(0.00390625)) & (magnitude_21 < TINY) & !(mask_82 | mask_88);
    mask mask_90 = mask_25 | ((magnitude_20 < TINY) & !(mask_scale_4 | mask_26)) | !(magnitude_20 < FG_INF) | (R(16.0) * SLACK * magnitude_21 < maximum_8) | mask_89;
    mask mask_91 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_13 | mask_14 | !(fg_magnitude(chosen_11) < FG_INF) | (mask_ & mask_2 & mask_90);
    real chosen_12 = mask_a_3 ? (mask_b_3 ? (mask_scale_3 ? R(0.0) : R(3.0)) : R(2.0)) : R(1.0);
    *value_ = mask_37 ? FG_NAN : (mask_3 ? added_4 : (-FG_INF));
    *grad_x_ = mask_54 ? FG_NAN : fg_weighted(cotangent_, chosen_7);
    *grad_a_ = mask_59 ? FG_NAN : fg_weighted(cotangent_, chosen_8);
    *grad_b_ = mask_80 ? FG_NAN : fg_weighted(cotangent_, chosen_9);
    *grad_loc_ = mask_81 ? FG_NAN : fg_weighted(cotangent_, chosen_10);
    *grad_scale_ = mask_91 ? FG_NAN : fg_weighted(cotangent_, chosen_11);
    *assumptions_ = chosen_12;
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
                23,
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
    real ratio_ = difference_ / scale_;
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
    real ratio_2 = difference_2 / scale_;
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
    real chosen_5 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_5 = fg_is_below(chosen_5 * fg_magnitude(ratio_ - R(1.0)), R(1.0));
    real product_3 = R(16777216.0) * SLACK;
    mask mask_6 = fg_is_below(fg_magnitude(added_) * product_3, fg_most(fg_most(R(2.0), a), b));
    real ratio_3 = R(5.960464477539063e-08) / SLACK;
    mask mask_7 = FULL_PRECISION & fg_is_below(fg_magnitude(log_2), ratio_3) & fg_reaches(magnitude_3, R(0.5));
    mask mask_8 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_9 = FULL_PRECISION & mask_8 & !mask_4;
    real magnitude_4 = fg_magnitude(ratio_);
    mask mask_10 = FULL_PRECISION & fg_is_below(product_3 * magnitude_3, magnitude_4);
    mask mask_11 = fg_is_below(negated_, -R(0.5));
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_12 = fg_is_below(fg_magnitude(difference_2) * product_3, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_13 = FULL_PRECISION & mask_12;
    real magnitude_5 = fg_magnitude(log_);
    mask mask_14 = mask_13 | fg_is_below(magnitude_5, R(3.814697265625e-06) / SLACK);
    mask mask_15 = fg_is_below(negated_2, R(1.9073486328125e-06) / SLACK - R(1.0));
    mask mask_16 = fg_is_below(magnitude_3, R(0.5)) & (mask_15 | mask_13);
    mask mask_17 = fg_is_below(fg_magnitude(added_2) * product_3, fg_most(fg_most(R(1.0), a), b));
    real polygamma_ = ONCE(8, 0x6, fg_polygamma(added_3, 0));
    mask mask_18 = fg_magnitude(added_3 * polygamma_) <= product_3 * fg_magnitude(lgamma_);
    mask mask_19 = FULL_PRECISION & fg_reaches(magnitude_2, R(0.25)) & !mask_18;
    mask mask_20 = fg_reaches(magnitude_, R(0.5)) & ((FULL_PRECISION & mask_17) | mask_19);
    real magnitude_6 = fg_magnitude(added_4);
    real most_ = fg_most(fg_magnitude(lgamma_a_), fg_magnitude(log_scale_));
    real most_2 = fg_most(fg_most(most_, fg_magnitude(lgamma_b_)), fg_magnitude(product_));
    real most_3 = fg_most(fg_most(most_2, fg_magnitude(chosen_2)), fg_magnitude(product_2));
    mask mask_21 = (FULL_PRECISION & mask_6) | mask_7 | mask_9 | mask_10 | (mask_11 & mask_14) | mask_16 | mask_20 | fg_is_below(R(3.0) * SLACK * magnitude_6, most_3);
    real checked_ = (mask_5 | (mask_ & mask_2 & mask_21)) ? FG_NAN : (mask_3 ? added_4 : (-FG_INF));
    mask mask_a_ = fg_is_negative(a);
    mask mask_b_ = fg_is_negative(b);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_22 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_23 = !(b > R(0.0));
    mask mask_24 = !(scale_ > R(0.0));
    mask mask_25 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_26 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_27 = !(a > R(0.0));
    mask mask_28 = fg_exceeds(fg_magnitude(a), FG_INF);
    mask mask_29 = fg_exceeds(fg_magnitude(b), FG_INF);
    real magnitude_7 = fg_magnitude(magnitude_3);
    real magnitude_8 = fg_magnitude(negated_);
    mask mask_30 = fg_reaches(fg_most(fg_most(magnitude_7, magnitude_8), magnitude_4), FG_INF);
    real magnitude_9 = fg_magnitude(chosen_4);
    real magnitude_10 = fg_magnitude(chosen_3);
    real least_ = fg_least(fg_least(magnitude_9, magnitude_10), magnitude_4);
    real magnitude_11 = fg_magnitude(ratio_2);
    real product_4 = TINY * R(524288.0);
    mask mask_31 = mask_a_ | mask_b_ | mask_scale_ | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_28 | mask_29 | mask_30 | fg_is_below(fg_least(least_, magnitude_11), product_4) | (mask_ & mask_2 & fg_reaches(magnitude_6, FG_INF));
    real product_5 = scale_ * difference_a_;
    real ratio_4 = product_5 / difference_;
    real difference_3 = R(1.0) - ratio_;
    real magnitude_12 = fg_magnitude(difference_3);
    real product_6 = R(1.5) * magnitude_12;
    real chosen_6 = (product_6 < R(1.0)) ? ratio_2 : difference_3;
    real difference_4 = ratio_4 - difference_b_ / chosen_6;
    real ratio_5 = difference_4 / scale_;
    real chosen_7 = mask_3 ? ratio_5 : R(0.0);
    mask mask_32 = !(difference_b_ == R(0.0));
    mask mask_33 = FULL_PRECISION & mask_12 & fg_is_below(product_6, R(1.0));
    mask mask_34 = FULL_PRECISION & fg_is_below(product_3 * magnitude_12, magnitude_4);
    real magnitude_13 = fg_magnitude(difference_4);
    mask mask_35 = fg_is_below(product_3 * magnitude_13, fg_magnitude(ratio_4));
    mask mask_36 = (mask_32 & (mask_33 | mask_34)) | (FULL_PRECISION & mask_35);
    mask mask_37 = mask_ & mask_2 & (!(difference_a_ == R(0.0)) | mask_32) & mask_36;
    mask mask_38 = mask_5 | mask_37;
    real magnitude_14 = fg_magnitude(chosen_6);
    real least_2 = fg_least(fg_least(magnitude_13, magnitude_14), fg_magnitude(product_5));
    mask mask_39 = fg_is_below(fg_least(least_2, magnitude_4), product_4);
    real most_4 = fg_most(fg_most(magnitude_14, fg_magnitude(product_6)), fg_magnitude(difference_));
    real most_5 = fg_most(fg_most(most_4, fg_magnitude(chosen_7)), magnitude_4);
    mask mask_40 = mask_a_ | mask_b_ | mask_scale_ | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_28 | mask_29 | mask_39 | fg_reaches(most_5, FG_INF);
    real polygamma_2 = ONCE(9, 0x6, fg_polygamma(added_3, 0));
    real polygamma_a_ = ONCE(10, 0x2, fg_polygamma(a, 0));
    real added_5 = polygamma_2 - polygamma_a_ + chosen_4;
    real chosen_8 = mask_3 ? added_5 : R(0.0);
    real polygamma_3 = ONCE(11, 0x6, fg_polygamma(added_3, 1));
    real magnitude_15 = fg_magnitude(polygamma_2);
    mask mask_41 = FULL_PRECISION & !(added_3 * polygamma_3 <= product_3 * magnitude_15);
    real most_6 = fg_most(fg_most(fg_magnitude(polygamma_a_), magnitude_15), magnitude_9);
    mask mask_42 = fg_is_below(R(2.0) * SLACK * fg_magnitude(added_5), most_6);
    mask mask_43 = mask_ & mask_2 & (mask_7 | mask_41 | mask_10 | mask_16 | mask_42);
    real checked_2 = (mask_5 | mask_43) ? FG_NAN : fg_weighted(cotangent_, chosen_8);
    real magnitude_16 = fg_magnitude(added_3);
    real most_7 = fg_most(fg_most(fg_magnitude(chosen_8), magnitude_7), magnitude_16);
    mask mask_44 = mask_a_ | mask_b_ | mask_scale_ | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_28 | mask_29 | fg_is_below(magnitude_4, product_4) | fg_reaches(fg_most(most_7, magnitude_4), FG_INF);
    real ratio_b_ = b / R(12.0);
    mask mask_45 = a < ratio_b_;
    real product_a_ = R(0.5) * a;
    real added_6 = product_a_ + b;
    real polygamma_4 = ONCE(12, 0x6, fg_polygamma(added_6, 1));
    real added_7 = b + R(0.046910077030668004) * a;
    real polygamma_5 = ONCE(13, 0x6, fg_polygamma(added_7, 1));
    real added_8 = R(0.5688888888888889) * polygamma_4 + R(0.23692688505618908) * polygamma_5;
    real added_9 = b + R(0.23076534494715845) * a;
    real polygamma_6 = ONCE(14, 0x6, fg_polygamma(added_9, 1));
    real added_10 = b + R(0.7692346550528415) * a;
    real polygamma_7 = ONCE(15, 0x6, fg_polygamma(added_10, 1));
    real added_11 = added_8 + R(0.47862867049936647) * polygamma_6 + R(0.47862867049936647) * polygamma_7;
    real added_12 = b + R(0.953089922969332) * a;
    real polygamma_8 = ONCE(16, 0x6, fg_polygamma(added_12, 1));
    real added_13 = added_11 + R(0.23692688505618908) * polygamma_8;
    real polygamma_b_ = ONCE(17, 0x4, fg_polygamma(b, 0));
    real difference_5 = polygamma_2 - polygamma_b_;
    real added_14 = chosen_3 + (mask_45 ? (product_a_ * added_13) : difference_5);
    real chosen_9 = mask_3 ? added_14 : R(0.0);
    mask mask_46 = mask_13 | (FULL_PRECISION & fg_is_below(magnitude_5, ratio_3));
    mask mask_47 = fg_is_below(R(1.5) * SLACK * fg_magnitude(difference_5), fg_magnitude(polygamma_b_));
    real polygamma_9 = ONCE(18, 0x6, fg_polygamma(added_12, 2));
    real product_7 = R(262144.0) * SLACK;
    mask mask_48 = -(added_12 * polygamma_9) <= product_7 * fg_magnitude(polygamma_8);
    real polygamma_10 = ONCE(19, 0x6, fg_polygamma(added_9, 2));
    mask mask_49 = -(added_9 * polygamma_10) <= product_7 * fg_magnitude(polygamma_6);
    real polygamma_11 = ONCE(20, 0x6, fg_polygamma(added_10, 2));
    mask mask_50 = -(added_10 * polygamma_11) <= product_7 * fg_magnitude(polygamma_7);
    real polygamma_12 = ONCE(21, 0x6, fg_polygamma(added_7, 2));
    mask mask_51 = -(added_7 * polygamma_12) <= product_7 * fg_magnitude(polygamma_5);
    real polygamma_13 = ONCE(22, 0x6, fg_polygamma(added_6, 2));
    mask mask_52 = -(added_6 * polygamma_13) <= product_7 * fg_magnitude(polygamma_4);
    mask mask_53 = fg_is_below(a, ratio_b_) & (!mask_48 | !mask_49 | !mask_50 | !mask_51 | !mask_52);
    mask mask_54 = fg_is_below(product_7 * fg_magnitude(added_14), magnitude_10);
    mask mask_55 = mask_9 | (mask_11 & mask_46) | (!mask_45 & (mask_47 | mask_41)) | mask_53 | mask_54;
    real checked_3 = (mask_5 | (mask_ & mask_2 & mask_55)) ? FG_NAN : fg_weighted(cotangent_, chosen_9);
    mask mask_56 = !(difference_ == R(0.0)) & fg_is_below(magnitude_4, TINY);
    real most_8 = fg_most(fg_most(fg_magnitude(added_12), fg_magnitude(added_9)), fg_magnitude(added_7));
    real most_9 = fg_most(fg_most(most_8, fg_magnitude(added_6)), fg_magnitude(added_10));
    real most_10 = fg_most(fg_most(fg_most(most_9, magnitude_8), magnitude_16), fg_magnitude(chosen_9));
    real least_3 = fg_least(fg_least(fg_least(added_13, product_a_), added_9), added_7);
    real least_4 = fg_least(fg_least(fg_least(least_3, added_6), added_12), added_10);
    mask mask_57 = fg_is_below(fg_least(fg_least(least_4, magnitude_11), ratio_b_), product_4);
    mask mask_58 = mask_a_ | mask_b_ | mask_scale_ | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_28 | mask_29 | mask_56 | fg_reaches(fg_most(most_10, magnitude_4), FG_INF) | mask_57;
    real chosen_10 = mask_3 ? (-ratio_5) : R(0.0);
    real most_11 = fg_most(fg_most(most_4, fg_magnitude(chosen_10)), magnitude_4);
    mask mask_59 = mask_a_ | mask_b_ | mask_scale_ | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_28 | mask_29 | mask_39 | fg_reaches(most_11, FG_INF);
    real product_8 = a * scale_;
    real product_9 = a * x;
    real product_10 = a * loc_;
    real product_11 = b * x;
    real difference_6 = difference_ + product_8 - product_9 + product_10 - product_11;
    real product_12 = b * loc_;
    real added_15 = difference_6 + product_12;
    real product_13 = scale_ * difference_2;
    real chosen_11 = mask_3 ? (-(added_15 / product_13)) : R(0.0);
    real magnitude_17 = fg_magnitude(added_15);
    real most_12 = fg_most(fg_most(product_8, magnitude_loc_), magnitude_x_);
    real most_13 = fg_most(fg_most(most_12, fg_magnitude(product_10)), fg_magnitude(product_12));
    real most_14 = fg_most(fg_most(most_13, fg_magnitude(product_9)), fg_magnitude(product_11));
    mask mask_60 = mask_13 | fg_is_below(R(16.0) * SLACK * magnitude_17, most_14);
    real checked_4 = (mask_5 | (mask_ & mask_2 & mask_60)) ? FG_NAN : fg_weighted(cotangent_, chosen_11);
    real magnitude_18 = fg_magnitude(product_13);
    mask mask_61 = fg_is_below(fg_least(magnitude_17, magnitude_18), product_4);
    real most_15 = fg_most(fg_most(magnitude_18, fg_magnitude(chosen_11)), magnitude_4);
    mask mask_62 = mask_a_ | mask_b_ | mask_scale_ | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_28 | mask_29 | mask_56 | mask_61 | fg_reaches(most_15, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_31;
    *grad_x_ = mask_38 ? FG_NAN : fg_weighted(cotangent_, chosen_7);
    *check_grad_x_ = mask_40;
    *grad_a_ = checked_2;
    *check_grad_a_ = mask_44;
    *grad_b_ = checked_3;
    *check_grad_b_ = mask_58;
    *grad_loc_ = mask_38 ? FG_NAN : fg_weighted(cotangent_, chosen_10);
    *check_grad_loc_ = mask_59;
    *grad_scale_ = checked_4;
    *check_grad_scale_ = mask_62;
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
                27,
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
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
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
    ball log1p_ = BALL_ONCE(5, 0x19, ball_log1p(ball_negative(ratio_)));
    ball chosen_ = ball_where(mask_3, ball_plus(added_2, ball_weighted(difference_b_, log1p_)), ball_negative(ball_of(FG_INF)));
    verdict mask_4 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(a))), ball_isnan(ball_of(b))), ball_less(ball_of(a), BALL(0.0))), ball_isnan(ball_of(loc_))), ball_less(ball_of(b), BALL(0.0))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(b)))), ball_not(ball_less(BALL(0.0), ball_of(scale_)))), ball_not(ball_less(BALL(0.0), ball_of(a))));
    verdict mask_5 = ball_equal(difference_a_, BALL(0.0));
    verdict mask_6 = ball_equal(difference_b_, BALL(0.0));
    verdict mask_7 = ball_or(ball_not(mask_5), ball_not(mask_6));
    verdict mask_8 = ball_and(ball_and(mask_, mask_2), mask_7);
    ball ratio_2 = ball_divide(ball_times(ball_of(scale_), difference_a_), difference_);
    ball ratio_3 = ball_divide(difference_b_, ball_minus(BALL(1.0), ratio_));
    ball added_3 = ball_plus(ball_where(mask_5, BALL(0.0), ratio_2), ball_where(mask_6, BALL(0.0), ball_negative(ratio_3)));
    ball ratio_4 = ball_divide(added_3, ball_of(scale_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_8, ratio_4, BALL(0.0)));
    ball polygamma_ = BALL_ONCE(6, 0x6, ball_polygamma(added_, 0));
    ball polygamma_a_ = BALL_ONCE(7, 0x2, ball_polygamma(ball_of(a), 0));
    ball chosen_2 = ball_where(mask_3, ball_plus(ball_minus(polygamma_, polygamma_a_), log_), BALL(0.0));
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), chosen_2), mask_4);
    ball polygamma_b_ = BALL_ONCE(8, 0x4, ball_polygamma(ball_of(b), 0));
    ball chosen_3 = ball_where(mask_3, ball_plus(ball_minus(polygamma_, polygamma_b_), log1p_), BALL(0.0));
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), chosen_3), mask_4);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_8, ball_negative(ratio_4), BALL(0.0)));
    ball ratio_5 = ball_divide(ball_times(difference_, added_3), ball_square(ball_of(scale_)));
    ball difference_3 = ball_minus(ball_where(mask_7, ball_negative(ratio_5), BALL(0.0)), ball_divide(BALL(1.0), ball_of(scale_)));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_3, difference_3, BALL(0.0)));
    *value_ = ball_rounded(ball_void(chosen_, mask_4));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_4));
    *grad_a_ = ball_rounded(checked_);
    *grad_b_ = ball_rounded(checked_2);
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_4));
    *grad_scale_ = ball_rounded(ball_void(weighted_3, mask_4));
}
""",
    ),
)
