# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_beta_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "beta.pdf",
        (
            rt.Argument("x"),
            rt.Argument("a", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("a > 0", "b > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_beta_pdf"),
    """The density of the beta distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in (0, inf)
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: a > 0; b > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_beta_pdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                16,
            ),
        ),
        source="""
static inline void guarded_beta_pdf(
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
    real added_ = a + b;
    real plus_zero_ = fg_plus(added_, R(0.0));
    real gamma_ = ONCE(0, 0x6, tgamma(plus_zero_));
    real plus_zero_2 = fg_plus(ratio_, R(0.0));
    real difference_a_ = a - R(1.0);
    real power_ = ONCE(1, 0x1b, pow(plus_zero_2, difference_a_));
    real product_ = gamma_ * power_;
    real difference_2 = R(1.0) - ratio_;
    real magnitude_ = fg_magnitude(difference_2);
    real product_2 = R(1.5) * magnitude_;
    mask mask_4 = product_2 < R(1.0);
    real difference_3 = loc_ + scale_ - x;
    real ratio_2 = difference_3 / plus_zero_scale_;
    real chosen_ = mask_4 ? ratio_2 : difference_2;
    real plus_zero_3 = fg_plus(chosen_, R(0.0));
    real difference_b_ = b - R(1.0);
    real power_2 = ONCE(2, 0x1d, pow(plus_zero_3, difference_b_));
    real product_3 = product_ * power_2;
    real plus_zero_a_ = fg_plus(a, R(0.0));
    real gamma_2 = ONCE(3, 0x2, tgamma(plus_zero_a_));
    real product_4 = plus_zero_scale_ * gamma_2;
    real plus_zero_b_ = fg_plus(b, R(0.0));
    real gamma_3 = ONCE(4, 0x4, tgamma(plus_zero_b_));
    real product_5 = product_4 * gamma_3;
    real ratio_3 = product_3 / product_5;
    real chosen_2 = mask_3 ? ratio_3 : R(0.0);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_a_ = fg_isnan(a);
    mask mask_b_ = fg_isnan(b);
    mask mask_a_2 = a < R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_b_2 = b < R(0.0);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_b_3 = b > R(0.0);
    mask mask_5 = !mask_b_3;
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_6 = !mask_scale_3;
    mask mask_a_3 = a > R(0.0);
    mask mask_7 = !mask_a_3;
    mask mask_8 = fg_magnitude(scale_) == FG_INF;
    mask mask_9 = fg_isnan(ratio_);
    mask mask_10 = difference_ == R(0.0);
    mask mask_11 = !mask_10;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_12 = mask_11 & (magnitude_2 < TINY);
    mask mask_13 = !(magnitude_2 < FG_INF);
    mask mask_14 = mask_8 | mask_ | mask_9 | mask_12 | mask_13;
    real magnitude_3 = fg_magnitude(difference_);
    real magnitude_4 = fg_magnitude(plus_zero_scale_);
    real chosen_3 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    mask mask_15 = magnitude_3 / magnitude_4 + magnitude_2 + TINY <= fg_magnitude(ratio_ - R(1.0)) / (R(4.0) * chosen_3);
    mask mask_16 = !mask_15;
    mask mask_17 = mask_2 | mask_9 | mask_13 | mask_16;
    mask mask_18 = mask_14 & (mask_8 | mask_9 | mask_12 | mask_13 | mask_16) & mask_17;
    mask mask_19 = !(fg_magnitude(difference_a_) < FG_INF);
    mask mask_20 = !(fg_magnitude(difference_b_) < FG_INF);
    mask mask_21 = plus_zero_scale_ == R(0.0);
    mask mask_22 = !mask_21;
    mask mask_23 = fg_magnitude(gamma_3) > R(256.0);
    mask mask_24 = mask_22 & mask_23 & (fg_magnitude(product_4) < TINY);
    real magnitude_5 = fg_magnitude(product_5);
    real product_6 = TINY * R(256.0);
    mask mask_25 = mask_22 & (magnitude_5 < product_6);
    mask mask_26 = !(magnitude_5 < FG_INF);
    real magnitude_6 = fg_magnitude(difference_3);
    real product_7 = R(16777216.0) * SLACK;
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    real maximum_ = fg_maximum(fg_maximum(scale_, magnitude_loc_), magnitude_x_);
    mask mask_27 = magnitude_6 * product_7 < maximum_;
    mask mask_28 = FULL_PRECISION & mask_27 & mask_4;
    real magnitude_7 = fg_magnitude(plus_zero_2);
    mask mask_29 = mask_11 & (magnitude_7 < TINY);
    mask mask_30 = !(magnitude_7 < FG_INF);
    mask mask_31 = FULL_PRECISION & (product_7 * magnitude_ < magnitude_2);
    real plus_zero_4 = fg_plus(added_, R(0.0));
    real polygamma_ = ONCE(5, 0x6, fg_polygamma(plus_zero_4, 0));
    real product_8 = R(16.0) * SLACK;
    real magnitude_8 = fg_magnitude(gamma_);
    mask mask_32 = fg_magnitude(gamma_ * added_ * polygamma_) <= product_8 * magnitude_8;
    mask mask_33 = !mask_32;
    mask mask_34 = magnitude_8 > R(256.0);
    real magnitude_9 = fg_magnitude(power_);
    mask mask_35 = magnitude_9 < TINY;
    mask mask_36 = mask_11 & mask_34 & mask_35;
    mask mask_37 = !(fg_magnitude(product_2) < FG_INF);
    real log_ = ONCE(6, 0x19, fg_log(ratio_));
    real magnitude_10 = fg_magnitude(difference_a_ * fg_weighted(power_, log_));
    real product_9 = product_8 * magnitude_9;
    real magnitude_11 = fg_magnitude(scale_ * difference_a_ * ratio_ * power_ / difference_);
    mask mask_38 = difference_3 == R(0.0);
    mask mask_39 = mask_38 & mask_4;
    real product_10 = TINY * R(1048576.0);
    mask mask_40 = product_10 < fg_magnitude(R(1.0));
    mask mask_41 = difference_2 == R(0.0);
    mask mask_42 = mask_40 & mask_41 & !mask_4;
    mask mask_43 = !(mask_39 | mask_42);
    real magnitude_12 = fg_magnitude(plus_zero_3);
    mask mask_44 = mask_43 & (magnitude_12 < TINY);
    mask mask_45 = !(magnitude_12 < FG_INF);
    real magnitude_13 = fg_magnitude(product_);
    mask mask_46 = magnitude_13 < product_6;
    real magnitude_14 = fg_magnitude(power_2);
    mask mask_47 = magnitude_14 > R(256.0);
    mask mask_48 = mask_11 & mask_46 & mask_47;
    mask mask_49 = magnitude_13 > R(256.0);
    mask mask_50 = magnitude_14 < TINY;
    mask mask_51 = mask_49 & mask_43 & mask_50;
    real magnitude_15 = fg_magnitude(product_3);
    real product_11 = TINY * R(65536.0);
    mask mask_52 = !(mask_10 | mask_39 | mask_42) & (magnitude_15 < product_11);
    real magnitude_16 = fg_magnitude(difference_b_ * chosen_ * power_2 / chosen_);
    real product_12 = product_7 * magnitude_14;
    real log_2 = ONCE(7, 0x19, fg_log(chosen_));
    real magnitude_17 = fg_magnitude(difference_b_ * fg_weighted(power_2, log_2));
    mask mask_53 = !(magnitude_16 <= product_12) | !(magnitude_17 <= product_12);
    mask mask_54 = FULL_PRECISION & mask_53;
    mask mask_55 = mask_19 | mask_20 | mask_24 | mask_25 | mask_26 | mask_28 | mask_29 | mask_30 | mask_31 | mask_33 | mask_36 | mask_37 | !(magnitude_10 <= product_9) | !(magnitude_11 <= product_9) | mask_44 | mask_45 | mask_48 | mask_51 | mask_52 | mask_54;
    mask mask_56 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_5 | mask_6 | mask_7 | mask_18 | !(fg_magnitude(chosen_2) < FG_INF) | (mask_ & mask_2 & mask_55);
    mask mask_57 = ratio_ == R(1.0);
    real chosen_4 = mask_ ? ratio_3 : R(0.0);
    mask mask_58 = chosen_4 < FG_INF;
    mask mask_59 = chosen_4 <= R(3.814697265625e-06) * chosen_4;
    mask mask_60 = mask_57 & mask_58 & mask_59;
    mask mask_61 = !mask_60;
    mask mask_62 = x == loc_;
    real chosen_5 = mask_2 ? ratio_3 : R(0.0);
    mask mask_63 = chosen_5 < FG_INF;
    mask mask_64 = chosen_5 <= R(3.814697265625e-06) * chosen_5;
    mask mask_65 = mask_62 & mask_63 & mask_64;
    mask mask_66 = !mask_65;
    mask mask_67 = mask_ & mask_2 & mask_61 & mask_66;
    real ratio_4 = difference_a_ / difference_;
    real product_13 = plus_zero_scale_ * chosen_;
    real difference_4 = ratio_4 - difference_b_ / product_13;
    real product_14 = product_3 * difference_4;
    real ratio_5 = product_14 / product_5;
    real chosen_6 = mask_67 ? ratio_5 : R(0.0);
    real chosen_7 = mask_65 ? (mask_2 ? R(0.5) : R(0.0)) : ((mask_57 & mask_ & mask_58 & mask_59) ? R(0.5) : R(0.0));
    real product_15 = product_14 * chosen_7;
    real ratio_6 = product_15 / product_5;
    real added_2 = chosen_6 + ratio_6;
    mask mask_68 = !(magnitude_3 < FG_INF);
    mask mask_69 = ratio_ <= R(0.0);
    mask mask_70 = ratio_ == R(0.0);
    mask mask_71 = difference_2 <= R(0.0);
    mask mask_72 = mask_10 & (mask_69 | mask_70 | mask_71 | mask_41);
    mask mask_73 = chosen_ == R(0.0);
    real product_16 = R(64.0) * SLACK;
    real product_17 = product_16 * magnitude_9;
    mask mask_74 = !(magnitude_10 <= product_17);
    mask mask_75 = !(magnitude_11 <= product_17);
    real magnitude_18 = fg_magnitude(product_13);
    mask mask_76 = !(magnitude_18 < FG_INF);
    real power_3 = ONCE(8, 0x1d, pow(difference_2, difference_b_));
    real ratio_7 = product_ * power_3 / product_5;
    mask mask_77 = mask_62 & fg_isnan(mask_2 ? ratio_7 : R(0.0));
    mask mask_78 = (magnitude_18 < product_6) & !(mask_21 | mask_39 | mask_42);
    mask mask_79 = (magnitude_4 > R(256.0)) & (fg_magnitude(chosen_) < TINY) & mask_43;
    mask mask_80 = mask_57 & fg_isnan(-(mask_ ? ratio_7 : R(0.0)));
    real magnitude_19 = fg_magnitude(difference_4);
    real magnitude_20 = fg_magnitude(ratio_4);
    mask mask_81 = FULL_PRECISION & (product_7 * magnitude_19 < magnitude_20);
    real product_18 = TINY * R(524288.0);
    mask mask_82 = difference_b_ == R(0.0);
    mask mask_83 = difference_a_ == R(0.0);
    mask mask_84 = mask_82 & mask_83;
    mask mask_85 = (product_10 < magnitude_20) & (difference_4 == R(0.0));
    mask mask_86 = (magnitude_19 < product_18) & !(mask_84 | mask_85);
    mask mask_87 = mask_62 & (mask_9 | mask_13 | mask_16) & mask_63 & mask_64;
    mask mask_88 = mask_57 & mask_16 & mask_58 & mask_59;
    mask mask_89 = mask_14 & (mask_8 | mask_9 | mask_12 | mask_13 | mask_88) & mask_66 & (mask_88 | mask_60);
    mask mask_90 = mask_14 & mask_17 & (mask_8 | mask_9 | mask_12 | mask_13 | mask_16 | mask_88) & mask_66 & (mask_88 | mask_61);
    mask mask_91 = magnitude_5 < R(0.00390625);
    mask mask_92 = mask_91 & !(mask_10 | mask_84 | mask_39 | mask_42 | mask_85) & (fg_magnitude(product_14) < TINY);
    mask mask_93 = mask_68 | mask_19 | mask_20 | mask_72 | mask_24 | mask_25 | mask_26 | mask_28 | mask_29 | mask_30 | mask_31 | mask_33 | mask_36 | mask_37 | mask_73 | mask_74 | mask_75 | mask_76 | mask_78 | mask_79 | mask_44 | mask_45 | mask_48 | mask_51 | mask_52 | mask_81 | mask_92 | mask_86 | mask_54;
    mask mask_94 = mask_ & mask_2 & mask_61 & mask_66 & mask_93;
    mask mask_95 = mask_10 | mask_84 | mask_39 | mask_42 | mask_85 | (chosen_7 == R(0.0));
    mask mask_96 = mask_91 & !mask_95 & (fg_magnitude(product_15) < TINY);
    real product_19 = R(262144.0) * SLACK;
    real magnitude_21 = fg_magnitude(added_2);
    mask mask_97 = mask_scale_ | mask_a_2 | mask_b_2 | mask_5 | mask_6 | mask_7 | mask_68 | mask_19 | mask_20 | mask_72 | mask_24 | mask_25 | mask_26 | mask_28 | mask_29 | mask_30 | mask_31 | mask_33 | mask_36 | mask_37 | mask_73 | mask_74 | mask_75 | mask_76 | mask_77 | mask_78 | mask_79 | mask_80 | mask_44 | mask_45 | mask_48 | mask_51 | mask_52 | mask_81 | mask_86 | mask_87 | mask_54 | mask_89 | mask_90 | mask_94 | mask_96 | (product_19 * magnitude_21 < fg_magnitude(chosen_6)) | !(magnitude_21 < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_97 ? FG_NAN : (cotangent_ * added_2));
    real polygamma_2 = ONCE(9, 0x6, fg_polygamma(plus_zero_, 0));
    real product_20 = polygamma_2 * power_;
    real polygamma_3 = ONCE(10, 0x2, fg_polygamma(plus_zero_a_, 0));
    real product_21 = polygamma_3 * power_;
    real difference_5 = product_20 - product_21;
    real magnitude_22 = fg_magnitude(ratio_ - R(1.0));
    mask mask_98 = magnitude_22 < R(0.5);
    real negated_ = -ratio_2;
    real log1p_ = ONCE(11, 0x19, fg_log1p(negated_));
    real chosen_8 = mask_98 ? log1p_ : log_;
    real weighted_ = fg_weighted(power_, chosen_8);
    real added_3 = difference_5 + weighted_;
    real product_22 = gamma_ * added_3;
    real product_23 = product_22 * power_2;
    real chosen_9 = mask_3 ? (product_23 / product_5) : R(0.0);
    mask mask_99 = !(fg_magnitude(plus_zero_) < FG_INF);
    mask mask_100 = FULL_PRECISION & (product_7 * magnitude_22 < magnitude_2);
    real magnitude_23 = fg_magnitude(polygamma_3);
    mask mask_101 = magnitude_9 > R(256.0);
    real magnitude_24 = fg_magnitude(polygamma_2);
    mask mask_102 = magnitude_24 < TINY;
    mask mask_103 = !mask_98;
    mask mask_104 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_105 = FULL_PRECISION & mask_27;
    real difference_6 = R(2.9802322387695312e-08) / SLACK - R(1.0);
    mask mask_106 = mask_98 & (mask_105 | (FULL_PRECISION & (negated_ < difference_6)));
    mask mask_107 = magnitude_24 > R(256.0);
    real magnitude_25 = fg_magnitude(chosen_8);
    real polygamma_4 = ONCE(12, 0x6, fg_polygamma(plus_zero_4, 1));
    mask mask_108 = fg_magnitude(added_ * polygamma_4) <= product_7 * magnitude_24;
    mask mask_109 = FULL_PRECISION & !mask_108;
    real product_24 = R(8.0) * SLACK;
    real product_25 = product_24 * magnitude_9;
    mask mask_110 = mask_38 & mask_98;
    mask mask_111 = (log_ == R(0.0)) & mask_103;
    mask mask_112 = mask_101 & (magnitude_25 < TINY) & !(mask_110 | mask_111);
    real magnitude_26 = fg_magnitude(added_3);
    real magnitude_27 = fg_magnitude(product_20);
    real maximum_2 = fg_maximum(fg_maximum(fg_magnitude(product_21), magnitude_27), fg_magnitude(weighted_));
    real magnitude_28 = fg_magnitude(product_22);
    mask mask_113 = (added_3 == R(0.0)) & (product_10 < fg_magnitude(difference_5));
    mask mask_114 = mask_10 | ((difference_5 == R(0.0)) & (product_10 < magnitude_27));
    mask mask_115 = (mask_10 | mask_110 | mask_111) & mask_114;
    mask mask_116 = !(mask_113 | mask_115);
    mask mask_117 = mask_91 & (fg_magnitude(product_23) < product_6) & !(mask_39 | mask_42 | mask_113 | mask_115);
    mask mask_118 = mask_19 | mask_20 | mask_99 | mask_24 | mask_25 | mask_26 | mask_28 | !(fg_magnitude(magnitude_22) < FG_INF) | mask_29 | mask_30 | mask_31 | mask_100 | ((magnitude_23 < TINY) & mask_101) | (mask_102 & mask_101) | mask_33 | (mask_11 & (magnitude_23 > R(256.0)) & mask_35) | (mask_103 & (mask_12 | mask_104)) | mask_106 | mask_37 | (mask_11 & mask_107 & mask_35) | (mask_11 & mask_35 & (magnitude_25 > R(256.0))) | mask_109 | !(magnitude_10 <= product_25) | !(magnitude_11 <= product_25) | mask_112 | (R(4.0) * SLACK * magnitude_26 < maximum_2) | mask_44 | mask_45 | (mask_43 & (magnitude_28 > R(256.0)) & mask_50) | ((magnitude_28 < product_11) & mask_116) | (mask_34 & (magnitude_26 < product_6) & mask_116) | mask_117 | mask_54;
    mask mask_119 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_5 | mask_6 | mask_7 | mask_18 | !(fg_magnitude(chosen_9) < FG_INF) | (mask_ & mask_2 & mask_118);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_119 ? FG_NAN : (cotangent_ * chosen_9));
    real product_26 = polygamma_2 * power_2;
    real polygamma_5 = ONCE(13, 0x4, fg_polygamma(plus_zero_b_, 0));
    real product_27 = polygamma_5 * power_2;
    real difference_7 = product_26 - product_27;
    real negated_2 = -ratio_;
    mask mask_120 = negated_2 < -R(0.5);
    real log_3 = ONCE(14, 0x19, fg_log(ratio_2));
    real log1p_2 = ONCE(15, 0x19, fg_log1p(negated_2));
    real chosen_10 = mask_120 ? log_3 : log1p_2;
    real weighted_2 = fg_weighted(power_2, chosen_10);
    real added_4 = difference_7 + weighted_2;
    real product_28 = product_ * added_4;
    real chosen_11 = mask_3 ? (product_28 / product_5) : R(0.0);
    mask mask_121 = !mask_120;
    mask mask_122 = mask_105 | (fg_magnitude(log_3) < R(3.814697265625e-06) / SLACK) | (!mask_38 & (fg_magnitude(ratio_2) < TINY));
    real magnitude_29 = fg_magnitude(chosen_10);
    mask mask_123 = mask_120 & (log_3 == R(0.0));
    mask mask_124 = mask_10 & mask_121;
    real magnitude_30 = fg_magnitude(polygamma_5);
    real magnitude_31 = fg_magnitude(added_4);
    real magnitude_32 = fg_magnitude(product_26);
    real maximum_3 = fg_maximum(fg_maximum(fg_magnitude(product_27), magnitude_32), fg_magnitude(weighted_2));
    mask mask_125 = (product_10 < fg_magnitude(difference_7)) & (added_4 == R(0.0));
    mask mask_126 = mask_39 | mask_42 | ((difference_7 == R(0.0)) & (product_10 < magnitude_32));
    mask mask_127 = (mask_123 | mask_124 | mask_39 | mask_42) & mask_126;
    mask mask_128 = mask_49 & (magnitude_31 < product_6) & !(mask_125 | mask_127);
    mask mask_129 = (fg_magnitude(product_28) < product_11) & !(mask_10 | mask_125 | mask_127);
    mask mask_130 = mask_19 | mask_20 | mask_99 | !(fg_magnitude(negated_2) < FG_INF) | (FULL_PRECISION & (negated_2 < difference_6) & mask_121) | mask_24 | mask_25 | mask_26 | mask_28 | mask_29 | mask_30 | mask_31 | mask_33 | (mask_120 & mask_122) | mask_36 | mask_37 | mask_109 | mask_74 | mask_75 | mask_44 | mask_45 | (mask_102 & mask_47) | ((magnitude_29 < TINY) & !(mask_123 | mask_124) & mask_47) | ((magnitude_30 < TINY) & mask_47) | ((magnitude_30 > R(256.0)) & mask_43 & mask_50) | (mask_107 & mask_43 & mask_50) | ((magnitude_29 > R(256.0)) & mask_43 & mask_50) | (product_24 * magnitude_31 < maximum_3) | (mask_11 & mask_46 & (magnitude_31 > R(256.0))) | mask_54 | mask_128 | mask_129;
    mask mask_131 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_5 | mask_6 | mask_7 | mask_18 | !(fg_magnitude(chosen_11) < FG_INF) | (mask_ & mask_2 & mask_130);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_131 ? FG_NAN : (cotangent_ * chosen_11));
    real chosen_12 = mask_67 ? (-ratio_5) : R(0.0);
    real difference_8 = chosen_12 - ratio_6;
    real magnitude_33 = fg_magnitude(difference_8);
    mask mask_132 = mask_scale_ | mask_a_2 | mask_b_2 | mask_5 | mask_6 | mask_7 | mask_68 | mask_19 | mask_20 | mask_72 | mask_24 | mask_25 | mask_26 | mask_28 | mask_29 | mask_30 | mask_31 | mask_33 | mask_36 | mask_37 | mask_73 | mask_74 | mask_75 | mask_76 | mask_77 | mask_78 | mask_79 | mask_80 | mask_44 | mask_45 | mask_48 | mask_51 | mask_52 | mask_81 | mask_86 | mask_87 | mask_54 | mask_89 | mask_90 | mask_94 | mask_96 | !(magnitude_33 < FG_INF) | (product_19 * magnitude_33 < fg_magnitude(chosen_12));
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_132 ? FG_NAN : (cotangent_ * difference_8));
    real square_scale_ = fg_square(scale_);
    mask mask_133 = -(difference_ / square_scale_) == R(0.0);
    mask mask_134 = !mask_133;
    mask mask_135 = mask_57 & mask_134 & mask_58 & mask_59;
    real product_29 = R(0.5) * difference_a_;
    real ratio_8 = product_29 / difference_;
    real product_30 = R(0.5) * difference_b_;
    real difference_9 = ratio_8 - product_30 / product_13;
    real product_31 = difference_ * difference_9;
    real added_5 = R(0.5) + product_31;
    real negated_3 = -added_5;
    real product_32 = product_3 * negated_3;
    real product_33 = square_scale_ * gamma_2;
    real product_34 = product_33 * gamma_3;
    real product_35 = difference_ * difference_4;
    real added_6 = R(1.0) + product_35;
    real negated_4 = -added_6;
    real magnitude_34 = fg_magnitude(negated_4);
    real product_36 = R(1.5) * magnitude_34;
    mask mask_136 = product_36 < R(1.0);
    real product_37 = a * scale_;
    real added_7 = difference_ + product_37;
    real product_38 = a * x;
    real difference_10 = added_7 - product_38;
    real product_39 = a * loc_;
    real added_8 = difference_10 + product_39;
    real product_40 = b * x;
    real difference_11 = added_8 - product_40;
    real product_41 = b * loc_;
    real added_9 = difference_11 + product_41;
    real chosen_13 = mask_136 ? (-(added_9 / difference_3)) : negated_4;
    real product_42 = product_3 * chosen_13;
    real chosen_14 = mask_135 ? (mask_ ? (product_32 / product_34) : R(0.0)) : (mask_3 ? (product_42 / product_34) : R(0.0));
    mask mask_137 = !mask_83 & (magnitude_3 < R(0.00390625)) & (fg_magnitude(product_29) < TINY);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_138 = !mask_scale_4;
    mask mask_139 = mask_138 & (fg_magnitude(square_scale_) < TINY) & (fg_magnitude(gamma_2) > R(256.0));
    mask mask_140 = mask_138 & mask_23 & (fg_magnitude(product_33) < product_6);
    real magnitude_35 = fg_magnitude(product_34);
    mask mask_141 = !(magnitude_35 < FG_INF);
    mask mask_142 = mask_138 & (magnitude_35 < product_11);
    mask mask_143 = !mask_82 & (fg_magnitude(product_30) < TINY) & (magnitude_18 < R(0.00390625));
    real magnitude_36 = fg_magnitude(difference_9);
    real magnitude_37 = fg_magnitude(ratio_8);
    mask mask_144 = FULL_PRECISION & (product_7 * magnitude_36 < magnitude_37);
    mask mask_145 = mask_84 | ((product_10 < magnitude_37) & (difference_9 == R(0.0)));
    real magnitude_38 = fg_magnitude(negated_3);
    mask mask_146 = (product_10 < fg_magnitude(R(0.5))) & (added_5 == R(0.0));
    mask mask_147 = (magnitude_15 > R(256.0)) & (magnitude_38 < TINY) & !mask_146;
    mask mask_148 = FULL_PRECISION & (product_7 * magnitude_38 < fg_magnitude(product_31));
    mask mask_149 = magnitude_35 < R(0.00390625);
    mask mask_150 = mask_149 & (fg_magnitude(product_32) < product_6) & !(mask_10 | mask_39 | mask_42 | mask_146);
    mask mask_151 = mask_10 | mask_68 | mask_19 | mask_20 | mask_137 | mask_139 | mask_140 | mask_141 | mask_28 | mask_142 | mask_29 | mask_30 | mask_31 | mask_33 | mask_36 | mask_37 | mask_73 | mask_74 | mask_75 | mask_76 | mask_78 | mask_143 | mask_79 | mask_44 | mask_45 | mask_48 | mask_51 | mask_52 | mask_144 | ((magnitude_36 < product_18) & !mask_145) | mask_147 | mask_148 | mask_54 | mask_150;
    mask mask_152 = mask_57 & mask_134 & mask_58 & mask_59 & (mask_8 | mask_9 | mask_12 | mask_13 | (mask_ & mask_151));
    mask mask_153 = mask_38 & (mask_scale_4 | mask_69 | mask_70 | mask_71 | mask_41);
    real magnitude_39 = fg_magnitude(added_9);
    real maximum_4 = fg_maximum(fg_maximum(product_37, magnitude_loc_), magnitude_x_);
    real maximum_5 = fg_maximum(fg_maximum(maximum_4, fg_magnitude(product_39)), fg_magnitude(product_41));
    real maximum_6 = fg_maximum(fg_maximum(maximum_5, fg_magnitude(product_38)), fg_magnitude(product_40));
    mask mask_154 = (added_9 == R(0.0)) & (product_10 < fg_magnitude(difference_11));
    mask mask_b_4 = b == R(0.0);
    mask mask_loc_2 = loc_ == R(0.0);
    mask mask_155 = (product_10 < fg_magnitude(added_8)) & (difference_11 == R(0.0));
    mask mask_x_2 = x == R(0.0);
    mask mask_156 = (added_8 == R(0.0)) & (product_10 < fg_magnitude(difference_10));
    mask mask_a_4 = a == R(0.0);
    mask mask_157 = (product_10 < fg_magnitude(added_7)) & (difference_10 == R(0.0));
    mask mask_158 = ((mask_scale_4 | mask_a_4) & mask_10) | ((added_7 == R(0.0)) & (product_10 < magnitude_3));
    mask mask_159 = (mask_loc_2 | mask_a_4) & (mask_157 | ((mask_x_2 | mask_a_4) & mask_158));
    mask mask_160 = mask_155 | ((mask_x_2 | mask_b_4) & (mask_156 | mask_159));
    mask mask_161 = mask_154 | ((mask_b_4 | mask_loc_2) & mask_160);
    mask mask_162 = (magnitude_6 < R(0.00390625)) & (magnitude_39 < TINY) & !mask_161;
    mask mask_163 = !(magnitude_6 < FG_INF) | mask_105 | mask_153 | (product_16 * magnitude_39 < maximum_6) | mask_162;
    mask mask_164 = FULL_PRECISION & (product_7 * magnitude_34 < fg_magnitude(product_35));
    mask mask_165 = mask_161 & mask_136;
    mask mask_166 = mask_40 & (added_6 == R(0.0)) & !mask_136;
    mask mask_167 = (fg_magnitude(chosen_13) < product_18) & !(mask_165 | mask_166);
    mask mask_168 = mask_149 & !(mask_10 | mask_39 | mask_42 | mask_165 | mask_166) & (fg_magnitude(product_42) < TINY);
    mask mask_169 = mask_10 | mask_68 | mask_19 | mask_20 | mask_139 | mask_140 | mask_141 | mask_28 | mask_142 | mask_29 | mask_30 | mask_31 | mask_33 | mask_36 | mask_37 | mask_73 | mask_74 | mask_75 | mask_76 | mask_78 | mask_79 | mask_44 | mask_45 | mask_48 | mask_51 | mask_52 | mask_81 | mask_86 | mask_54 | (mask_136 & mask_163) | mask_164 | !(fg_magnitude(product_36) < FG_INF) | mask_167 | mask_168;
    mask mask_170 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_5 | mask_6 | mask_7 | (mask_57 & mask_133) | mask_77 | mask_80 | (mask_57 & mask_134 & mask_16 & mask_58 & mask_59) | mask_152 | !(fg_magnitude(chosen_14) < FG_INF) | (!mask_135 & (mask_18 | (mask_ & mask_2 & mask_169)));
    real cleared_5 = mask_cotangent_ ? R(0.0) : (mask_170 ? FG_NAN : (cotangent_ * chosen_14));
    real chosen_15 = mask_a_3 ? (mask_b_3 ? (mask_scale_3 ? R(0.0) : R(3.0)) : R(2.0)) : R(1.0);
    *value_ = mask_56 ? FG_NAN : chosen_2;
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
                "attempt_beta_pdf",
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
                15,
            ),
        ),
        source="""
static inline void attempt_beta_pdf(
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
    real added_ = a + b;
    real plus_zero_ = fg_plus(added_, R(0.0));
    real gamma_ = ONCE(0, 0x6, tgamma(plus_zero_));
    real plus_zero_2 = fg_plus(ratio_, R(0.0));
    real difference_a_ = a - R(1.0);
    real power_ = ONCE(1, 0x1b, pow(plus_zero_2, difference_a_));
    real product_ = gamma_ * power_;
    real difference_2 = R(1.0) - ratio_;
    real magnitude_ = fg_magnitude(difference_2);
    real product_2 = R(1.5) * magnitude_;
    mask mask_4 = product_2 < R(1.0);
    real difference_3 = loc_ + scale_ - x;
    real ratio_2 = difference_3 / plus_zero_scale_;
    real chosen_ = mask_4 ? ratio_2 : difference_2;
    real plus_zero_3 = fg_plus(chosen_, R(0.0));
    real difference_b_ = b - R(1.0);
    real power_2 = ONCE(2, 0x1d, pow(plus_zero_3, difference_b_));
    real product_3 = product_ * power_2;
    real plus_zero_a_ = fg_plus(a, R(0.0));
    real gamma_2 = ONCE(3, 0x2, tgamma(plus_zero_a_));
    real product_4 = plus_zero_scale_ * gamma_2;
    real plus_zero_b_ = fg_plus(b, R(0.0));
    real gamma_3 = ONCE(4, 0x4, tgamma(plus_zero_b_));
    real product_5 = product_4 * gamma_3;
    real chosen_2 = mask_3 ? (product_3 / product_5) : R(0.0);
    mask mask_5 = scale_ == FG_INF;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_6 = fg_exceeds(magnitude_2, FG_INF);
    real magnitude_3 = fg_magnitude(difference_);
    real added_2 = magnitude_3 / fg_magnitude(plus_zero_scale_) + magnitude_2;
    real chosen_3 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    mask mask_7 = added_2 + TINY <= fg_magnitude(ratio_ - R(1.0)) / (R(4.0) * chosen_3);
    mask mask_8 = !mask_7;
    mask mask_9 = (mask_5 | mask_ | mask_6) & (mask_5 | mask_6 | mask_8) & (mask_2 | mask_6 | mask_8);
    real magnitude_4 = fg_magnitude(difference_3);
    real product_6 = R(16777216.0) * SLACK;
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_10 = fg_is_below(magnitude_4 * product_6, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_11 = FULL_PRECISION & mask_10 & fg_is_below(product_2, R(1.0));
    mask mask_12 = FULL_PRECISION & fg_is_below(product_6 * magnitude_, magnitude_2);
    real plus_zero_4 = fg_plus(added_, R(0.0));
    real polygamma_ = ONCE(5, 0x6, fg_polygamma(plus_zero_4, 0));
    real product_7 = R(16.0) * SLACK;
    real magnitude_5 = fg_magnitude(gamma_);
    mask mask_13 = fg_magnitude(gamma_ * added_ * polygamma_) <= product_7 * magnitude_5;
    mask mask_14 = !mask_13;
    real log_ = ONCE(6, 0x19, fg_log(ratio_));
    real magnitude_6 = fg_magnitude(difference_a_ * fg_weighted(power_, log_));
    real magnitude_7 = fg_magnitude(power_);
    real product_8 = product_7 * magnitude_7;
    real magnitude_8 = fg_magnitude(scale_ * difference_a_ * ratio_ * power_ / difference_);
    real magnitude_9 = fg_magnitude(difference_b_ * chosen_ * power_2 / chosen_);
    real product_9 = product_6 * fg_magnitude(power_2);
    real log_2 = ONCE(7, 0x19, fg_log(chosen_));
    mask mask_15 = fg_magnitude(difference_b_ * (power_2 * log_2)) <= product_9;
    mask mask_16 = FULL_PRECISION & (!(magnitude_9 <= product_9) | !mask_15);
    mask mask_17 = mask_11 | mask_12 | mask_14 | !(magnitude_6 <= product_8) | !(magnitude_8 <= product_8) | mask_16;
    real checked_ = (mask_9 | (mask_ & mask_2 & mask_17)) ? FG_NAN : chosen_2;
    mask mask_a_ = fg_is_negative(a);
    mask mask_b_ = fg_is_negative(b);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_18 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_19 = !(b > R(0.0));
    mask mask_20 = !(scale_ > R(0.0));
    mask mask_21 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_22 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_23 = !(a > R(0.0));
    mask mask_24 = fg_exceeds(fg_magnitude(a), FG_INF);
    mask mask_25 = fg_exceeds(fg_magnitude(b), FG_INF);
    mask mask_26 = difference_ == R(0.0);
    mask mask_27 = !mask_26;
    mask mask_28 = mask_27 & fg_is_below(magnitude_2, TINY);
    real magnitude_10 = fg_magnitude(plus_zero_2);
    mask mask_29 = mask_27 & fg_is_below(magnitude_10, TINY);
    real magnitude_11 = fg_magnitude(product_5);
    mask mask_30 = mask_ & fg_reaches(magnitude_11, FG_INF);
    mask mask_31 = fg_is_below(magnitude_7, TINY);
    mask mask_32 = mask_27 & mask_31;
    real product_10 = TINY * R(256.0);
    mask mask_33 = mask_27 & fg_is_below(fg_magnitude(product_), product_10);
    real least_ = fg_least(power_2, plus_zero_3);
    real product_11 = TINY * R(524288.0);
    mask mask_34 = fg_is_below(fg_least(fg_least(least_, product_5), product_4), product_11);
    mask mask_35 = difference_3 == R(0.0);
    mask mask_36 = mask_35 & mask_4;
    real product_12 = TINY * R(1048576.0);
    mask mask_37 = difference_2 == R(0.0);
    mask mask_38 = (product_12 < fg_magnitude(R(1.0))) & mask_37 & !mask_4;
    real product_13 = TINY * R(65536.0);
    mask mask_39 = !(mask_26 | mask_36 | mask_38) & fg_is_below(fg_magnitude(product_3), product_13);
    real magnitude_12 = fg_magnitude(plus_zero_3);
    real magnitude_13 = fg_magnitude(product_2);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_12), magnitude_13);
    real magnitude_14 = fg_magnitude(difference_b_);
    real magnitude_15 = fg_magnitude(difference_a_);
    real most_2 = fg_most(fg_most(fg_most(most_, magnitude_10), magnitude_14), magnitude_15);
    mask mask_40 = mask_a_ | mask_b_ | mask_scale_ | mask_18 | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_24 | mask_25 | mask_28 | mask_29 | mask_30 | mask_32 | mask_33 | mask_34 | mask_39 | fg_reaches(fg_most(most_2, magnitude_2), FG_INF);
    real ratio_3 = difference_a_ / difference_;
    real product_14 = plus_zero_scale_ * chosen_;
    real difference_4 = ratio_3 - difference_b_ / product_14;
    real product_15 = product_3 * difference_4;
    real ratio_4 = product_15 / product_5;
    real chosen_4 = mask_3 ? ratio_4 : R(0.0);
    real ratio_5 = product_15 * R(0.0) / product_5;
    real added_3 = chosen_4 + ratio_5;
    mask mask_41 = ratio_ <= R(0.0);
    mask mask_42 = ratio_ == R(0.0);
    mask mask_43 = difference_2 <= R(0.0);
    mask mask_44 = mask_26 & (mask_41 | mask_42 | mask_43 | mask_37);
    mask mask_45 = chosen_ == R(0.0);
    real product_16 = R(64.0) * SLACK;
    real product_17 = product_16 * magnitude_7;
    mask mask_46 = !(magnitude_6 <= product_17);
    mask mask_47 = !(magnitude_8 <= product_17);
    real magnitude_16 = fg_magnitude(difference_4);
    mask mask_48 = fg_is_below(product_6 * magnitude_16, fg_magnitude(ratio_3));
    mask mask_49 = FULL_PRECISION & mask_48;
    real product_18 = R(262144.0) * SLACK;
    real magnitude_17 = fg_magnitude(added_3);
    mask mask_50 = fg_is_below(product_18 * magnitude_17, fg_magnitude(chosen_4));
    mask mask_51 = mask_44 | mask_11 | mask_12 | mask_14 | mask_45 | mask_46 | mask_47 | mask_49 | mask_16;
    mask mask_52 = mask_ & mask_2 & mask_51;
    mask mask_53 = mask_44 | mask_11 | mask_12 | mask_14 | mask_45 | mask_46 | mask_47 | mask_9 | mask_49 | mask_16 | mask_50 | mask_52;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_53 ? FG_NAN : (cotangent_ * added_3));
    mask mask_54 = x == loc_;
    mask mask_55 = ratio_ == R(1.0);
    mask mask_56 = fg_is_below(magnitude_11, R(0.00390625));
    real least_2 = fg_least(fg_least(fg_least(magnitude_16, product_3), power_2), product_);
    real magnitude_18 = fg_magnitude(chosen_);
    real magnitude_19 = fg_magnitude(product_14);
    real least_3 = fg_least(fg_least(fg_least(least_2, plus_zero_3), magnitude_18), magnitude_19);
    real least_4 = fg_least(fg_least(fg_least(least_3, power_), plus_zero_2), product_5);
    mask mask_57 = fg_is_below(fg_least(fg_least(least_4, product_4), magnitude_2), product_11);
    real most_3 = fg_most(fg_most(magnitude_17, magnitude_12), magnitude_19);
    real most_4 = fg_most(fg_most(fg_most(most_3, magnitude_13), magnitude_10), magnitude_11);
    real most_5 = fg_most(fg_most(fg_most(most_4, magnitude_14), magnitude_15), magnitude_3);
    mask mask_58 = mask_a_ | mask_b_ | mask_54 | mask_scale_ | mask_19 | mask_20 | mask_23 | mask_55 | mask_56 | mask_57 | fg_reaches(fg_most(most_5, magnitude_2), FG_INF);
    real polygamma_2 = ONCE(8, 0x6, fg_polygamma(plus_zero_, 0));
    real product_19 = polygamma_2 * power_;
    real polygamma_3 = ONCE(9, 0x2, fg_polygamma(plus_zero_a_, 0));
    real product_20 = polygamma_3 * power_;
    real difference_5 = product_19 - product_20;
    real magnitude_20 = fg_magnitude(ratio_ - R(1.0));
    mask mask_59 = magnitude_20 < R(0.5);
    real negated_ = -ratio_2;
    real log1p_ = ONCE(10, 0x19, fg_log1p(negated_));
    real chosen_5 = mask_59 ? log1p_ : log_;
    real weighted_ = fg_weighted(power_, chosen_5);
    real added_4 = difference_5 + weighted_;
    real product_21 = gamma_ * added_4;
    real chosen_6 = mask_3 ? (product_21 * power_2 / product_5) : R(0.0);
    mask mask_60 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_61 = FULL_PRECISION & mask_60 & fg_reaches(magnitude_20, R(0.5));
    mask mask_62 = FULL_PRECISION & fg_is_below(product_6 * magnitude_20, magnitude_2);
    real difference_6 = R(2.9802322387695312e-08) / SLACK - R(1.0);
    mask mask_63 = FULL_PRECISION & mask_10;
    mask mask_64 = (FULL_PRECISION & fg_is_below(negated_, difference_6)) | mask_63;
    real polygamma_4 = ONCE(11, 0x6, fg_polygamma(plus_zero_4, 1));
    real magnitude_21 = fg_magnitude(polygamma_2);
    mask mask_65 = FULL_PRECISION & !(added_ * polygamma_4 <= product_6 * magnitude_21);
    real product_22 = R(8.0) * SLACK;
    real product_23 = product_22 * magnitude_7;
    real magnitude_22 = fg_magnitude(added_4);
    real magnitude_23 = fg_magnitude(product_19);
    real most_6 = fg_most(fg_most(fg_magnitude(product_20), magnitude_23), fg_magnitude(weighted_));
    mask mask_66 = mask_61 | mask_11 | mask_62 | mask_12 | (fg_is_below(magnitude_20, R(0.5)) & mask_64) | mask_65 | mask_14 | !(magnitude_6 <= product_23) | !(magnitude_8 <= product_23) | fg_is_below(R(4.0) * SLACK * magnitude_22, most_6) | mask_16;
    real checked_2 = (mask_9 | (mask_ & mask_2 & mask_66)) ? FG_NAN : (cotangent_ * chosen_6);
    real magnitude_24 = fg_magnitude(polygamma_3);
    mask mask_67 = fg_is_below(R(256.0), magnitude_5) & fg_is_below(magnitude_22, product_10);
    mask mask_68 = (added_4 == R(0.0)) & (product_12 < fg_magnitude(difference_5));
    mask mask_69 = mask_26 | (mask_35 & mask_59) | ((log_ == R(0.0)) & !mask_59);
    mask mask_70 = mask_26 | ((difference_5 == R(0.0)) & (product_12 < magnitude_23));
    mask mask_71 = fg_is_below(fg_magnitude(product_21), product_13) & !(mask_68 | (mask_69 & mask_70));
    real least_5 = fg_least(fg_least(least_, fg_magnitude(chosen_5)), magnitude_21);
    real least_6 = fg_least(fg_least(fg_least(least_5, magnitude_24), product_5), product_4);
    real most_7 = fg_most(fg_most(magnitude_12, magnitude_13), magnitude_10);
    real magnitude_25 = fg_magnitude(plus_zero_);
    real most_8 = fg_most(fg_most(most_7, fg_magnitude(magnitude_20)), magnitude_25);
    real most_9 = fg_most(fg_most(fg_most(most_8, magnitude_14), magnitude_15), fg_magnitude(chosen_6));
    mask mask_72 = mask_a_ | mask_b_ | mask_scale_ | mask_18 | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_24 | mask_25 | fg_reaches(magnitude_21, R(256.0)) | mask_28 | mask_56 | mask_29 | mask_30 | mask_32 | (fg_is_below(R(256.0), magnitude_24) & mask_31) | mask_67 | mask_71 | fg_is_below(least_6, product_11) | fg_reaches(fg_most(most_9, magnitude_2), FG_INF);
    real product_24 = polygamma_2 * power_2;
    real polygamma_5 = ONCE(12, 0x4, fg_polygamma(plus_zero_b_, 0));
    real product_25 = polygamma_5 * power_2;
    real difference_7 = product_24 - product_25;
    real negated_2 = -ratio_;
    mask mask_73 = negated_2 < -R(0.5);
    real log_3 = ONCE(13, 0x19, fg_log(ratio_2));
    real log1p_2 = ONCE(14, 0x19, fg_log1p(negated_2));
    real chosen_7 = mask_73 ? log_3 : log1p_2;
    real product_26 = power_2 * chosen_7;
    real added_5 = difference_7 + product_26;
    real product_27 = product_ * added_5;
    real chosen_8 = mask_3 ? (product_27 / product_5) : R(0.0);
    mask mask_74 = !mask_73;
    mask mask_75 = FULL_PRECISION & fg_is_below(negated_2, difference_6) & mask_74;
    mask mask_76 = fg_is_below(fg_magnitude(log_3), R(3.814697265625e-06) / SLACK);
    real magnitude_26 = fg_magnitude(added_5);
    real magnitude_27 = fg_magnitude(product_24);
    real most_10 = fg_most(fg_most(fg_magnitude(product_25), magnitude_27), fg_magnitude(product_26));
    mask mask_77 = mask_75 | mask_11 | mask_12 | mask_65 | mask_14 | (fg_is_below(negated_2, -R(0.5)) & (mask_63 | mask_76)) | mask_46 | mask_47 | fg_is_below(product_22 * magnitude_26, most_10) | mask_16;
    real checked_3 = (mask_9 | (mask_ & mask_2 & mask_77)) ? FG_NAN : (cotangent_ * chosen_8);
    real magnitude_28 = fg_magnitude(chosen_7);
    mask mask_78 = mask_73 & (log_3 == R(0.0));
    mask mask_79 = mask_26 & mask_74;
    mask mask_80 = (product_12 < fg_magnitude(difference_7)) & (added_5 == R(0.0));
    mask mask_81 = mask_36 | mask_38 | ((difference_7 == R(0.0)) & (product_12 < magnitude_27));
    mask mask_82 = mask_26 | mask_80 | ((mask_78 | mask_79 | mask_36 | mask_38) & mask_81);
    mask mask_83 = fg_is_below(fg_magnitude(product_27), product_13) & !mask_82;
    real most_11 = fg_most(fg_most(most_7, fg_magnitude(negated_2)), magnitude_25);
    real most_12 = fg_most(fg_most(fg_most(most_11, magnitude_14), magnitude_15), fg_magnitude(chosen_8));
    real least_7 = fg_least(fg_least(magnitude_26, power_2), fg_magnitude(polygamma_5));
    real least_8 = fg_least(fg_least(fg_least(least_7, magnitude_21), plus_zero_3), product_5);
    real least_9 = fg_least(fg_least(least_8, product_4), fg_magnitude(ratio_2));
    mask mask_84 = mask_a_ | mask_b_ | mask_scale_ | mask_18 | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_24 | mask_25 | mask_28 | fg_reaches(magnitude_28, R(256.0)) | mask_29 | mask_30 | mask_32 | mask_33 | (fg_is_below(magnitude_28, TINY) & !(mask_78 | mask_79)) | mask_83 | fg_reaches(fg_most(most_12, magnitude_2), FG_INF) | fg_is_below(least_9, product_11);
    real chosen_9 = mask_3 ? (-ratio_4) : R(0.0);
    real difference_8 = chosen_9 - ratio_5;
    real magnitude_29 = fg_magnitude(difference_8);
    mask mask_85 = fg_is_below(product_18 * magnitude_29, fg_magnitude(chosen_9));
    mask mask_86 = mask_44 | mask_11 | mask_12 | mask_14 | mask_45 | mask_46 | mask_47 | mask_9 | mask_49 | mask_16 | mask_85 | mask_52;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_86 ? FG_NAN : (cotangent_ * difference_8));
    real most_13 = fg_most(fg_most(magnitude_29, magnitude_12), magnitude_19);
    real most_14 = fg_most(fg_most(fg_most(most_13, magnitude_13), magnitude_10), magnitude_11);
    real most_15 = fg_most(fg_most(fg_most(most_14, magnitude_14), magnitude_15), magnitude_3);
    mask mask_87 = mask_a_ | mask_b_ | mask_54 | mask_scale_ | mask_19 | mask_20 | mask_23 | mask_55 | mask_56 | mask_57 | fg_reaches(fg_most(most_15, magnitude_2), FG_INF);
    real product_28 = difference_ * difference_4;
    real added_6 = R(1.0) + product_28;
    real magnitude_30 = fg_magnitude(added_6);
    real product_29 = R(1.5) * magnitude_30;
    real product_30 = a * scale_;
    real product_31 = a * x;
    real product_32 = a * loc_;
    real product_33 = b * x;
    real difference_9 = difference_ + product_30 - product_31 + product_32 - product_33;
    real product_34 = b * loc_;
    real added_7 = difference_9 + product_34;
    real chosen_10 = (product_29 < R(1.0)) ? (-(added_7 / difference_3)) : (-added_6);
    real product_35 = product_3 * chosen_10;
    real square_scale_ = fg_square(scale_);
    real product_36 = square_scale_ * gamma_2;
    real product_37 = product_36 * gamma_3;
    real chosen_11 = mask_3 ? (product_35 / product_37) : R(0.0);
    mask mask_88 = fg_is_below(product_6 * magnitude_30, fg_magnitude(product_28));
    mask mask_89 = (scale_ == R(0.0)) | mask_41 | mask_42 | mask_43 | mask_37;
    real magnitude_31 = fg_magnitude(added_7);
    real most_16 = fg_most(fg_most(product_30, magnitude_loc_), magnitude_x_);
    real most_17 = fg_most(fg_most(most_16, fg_magnitude(product_32)), fg_magnitude(product_34));
    real most_18 = fg_most(fg_most(most_17, fg_magnitude(product_31)), fg_magnitude(product_33));
    mask mask_90 = mask_63 | (mask_35 & mask_89) | fg_is_below(product_16 * magnitude_31, most_18);
    mask mask_91 = mask_26 | mask_11 | mask_12 | mask_14 | mask_45 | mask_46 | mask_47 | mask_49 | (FULL_PRECISION & mask_88) | (mask_90 & fg_is_below(product_29, R(1.0))) | mask_16;
    real checked_4 = (mask_9 | (mask_ & mask_2 & mask_91)) ? FG_NAN : (cotangent_ * chosen_11);
    real most_19 = fg_most(fg_most(magnitude_4, fg_magnitude(product_29)), magnitude_12);
    real most_20 = fg_most(fg_most(fg_most(most_19, magnitude_19), magnitude_13), magnitude_10);
    real most_21 = fg_most(fg_most(fg_most(most_20, magnitude_14), magnitude_15), magnitude_3);
    real most_22 = fg_most(fg_most(most_21, fg_magnitude(chosen_11)), magnitude_2);
    real least_10 = fg_least(fg_magnitude(product_35), fg_magnitude(chosen_10));
    real least_11 = fg_least(fg_least(fg_least(least_10, magnitude_31), magnitude_16), product_3);
    real least_12 = fg_least(fg_least(fg_least(least_11, power_2), product_), plus_zero_3);
    real least_13 = fg_least(fg_least(fg_least(least_12, magnitude_18), magnitude_19), power_);
    real least_14 = fg_least(fg_least(fg_least(least_13, plus_zero_2), product_37), product_36);
    mask mask_92 = fg_is_below(fg_least(fg_least(least_14, square_scale_), magnitude_2), product_11);
    mask mask_93 = mask_a_ | mask_b_ | mask_54 | mask_scale_ | mask_18 | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_24 | mask_25 | mask_55 | (mask_ & fg_reaches(fg_magnitude(product_37), FG_INF)) | fg_reaches(most_22, FG_INF) | mask_92;
    *value_ = checked_;
    *check_value_ = mask_40;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_58;
    *grad_a_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_a_ = mask_72;
    *grad_b_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_b_ = mask_84;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_87;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_4;
    *check_grad_scale_ = mask_93;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_beta_pdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale"),
                True,
                (),
                4,
                30,
            ),
        ),
        source="""
static inline void careful_beta_pdf(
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
    ball plus_zero_ = ball_plus_zero(ball_plus(ball_of(a), ball_of(b)));
    ball gamma_ = BALL_ONCE(0, 0x6, ball_gamma(plus_zero_));
    ball difference_a_ = ball_minus(ball_of(a), BALL(1.0));
    ball power_ = BALL_ONCE(1, 0x1b, ball_power(ball_plus_zero(ratio_), difference_a_));
    ball product_ = ball_times(gamma_, power_);
    ball difference_2 = ball_minus(BALL(1.0), ratio_);
    ball difference_b_ = ball_minus(ball_of(b), BALL(1.0));
    ball power_2 = BALL_ONCE(2, 0x1d, ball_power(difference_2, difference_b_));
    ball product_2 = ball_times(product_, power_2);
    ball plus_zero_a_ = ball_plus_zero(ball_of(a));
    ball gamma_2 = BALL_ONCE(3, 0x2, ball_gamma(plus_zero_a_));
    ball plus_zero_b_ = ball_plus_zero(ball_of(b));
    ball gamma_3 = BALL_ONCE(4, 0x4, ball_gamma(plus_zero_b_));
    ball product_3 = ball_times(ball_times(plus_zero_scale_, gamma_2), gamma_3);
    ball ratio_2 = ball_divide(product_2, product_3);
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
    ball checked_ = ball_void(ball_where(mask_3, ratio_2, BALL(0.0)), mask_20);
    verdict mask_21 = ball_equal(ratio_, BALL(1.0));
    ball chosen_ = ball_where(mask_, ratio_2, BALL(0.0));
    verdict mask_22 = ball_less(chosen_, ball_of(FG_INF));
    verdict mask_23 = ball_at_most(chosen_, ball_times(BALL(3.814697265625e-06), chosen_));
    verdict mask_24 = ball_and(ball_and(mask_21, mask_22), mask_23);
    verdict mask_25 = ball_not(mask_24);
    verdict mask_26 = ball_equal(ball_of(x), ball_of(loc_));
    ball chosen_2 = ball_where(mask_2, ratio_2, BALL(0.0));
    verdict mask_27 = ball_less(chosen_2, ball_of(FG_INF));
    verdict mask_28 = ball_at_most(chosen_2, ball_times(BALL(3.814697265625e-06), chosen_2));
    verdict mask_29 = ball_and(ball_and(mask_26, mask_27), mask_28);
    verdict mask_30 = ball_not(mask_29);
    verdict mask_31 = ball_and(ball_and(ball_and(mask_, mask_2), mask_25), mask_30);
    ball product_4 = ball_times(plus_zero_scale_, difference_2);
    ball difference_4 = ball_minus(ball_divide(difference_a_, difference_), ball_divide(difference_b_, product_4));
    ball product_5 = ball_times(ball_times(product_, difference_4), power_2);
    ball ratio_3 = ball_divide(product_5, product_3);
    verdict mask_32 = ball_and(ball_and(ball_and(mask_21, mask_), mask_22), mask_23);
    ball chosen_3 = ball_where(mask_29, ball_where(mask_2, BALL(0.5), BALL(0.0)), ball_where(mask_32, BALL(0.5), BALL(0.0)));
    ball ratio_4 = ball_divide(ball_times(product_5, chosen_3), product_3);
    ball added_ = ball_plus(ball_where(mask_31, ratio_3, BALL(0.0)), ratio_4);
    verdict mask_33 = ball_equal(difference_2, BALL(0.0));
    verdict mask_34 = ball_or(ball_or(ball_or(ball_at_most(ratio_, BALL(0.0)), ball_equal(ratio_, BALL(0.0))), ball_at_most(difference_2, BALL(0.0))), mask_33);
    verdict mask_35 = ball_and(ball_equal(difference_, BALL(0.0)), mask_34);
    verdict mask_36 = ball_and(mask_26, ball_isnan(chosen_2));
    verdict mask_37 = ball_and(mask_21, ball_isnan(ball_negative(chosen_)));
    verdict mask_38 = ball_or(ball_or(mask_14, mask_15), mask_16);
    verdict mask_39 = ball_and(ball_and(ball_and(mask_26, mask_38), mask_27), mask_28);
    verdict mask_40 = ball_and(ball_and(ball_and(mask_21, mask_38), mask_22), mask_23);
    verdict mask_41 = ball_or(ball_or(ball_or(mask_7, mask_8), mask_12), mask_40);
    verdict mask_42 = ball_and(ball_and(ball_and(mask_13, mask_30), mask_41), ball_or(mask_24, mask_40));
    verdict mask_43 = ball_or(mask_33, mask_35);
    verdict mask_44 = ball_and(ball_and(ball_and(ball_and(mask_, mask_2), mask_43), mask_25), mask_30);
    verdict mask_45 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_7, mask_8), mask_14), mask_15), mask_12), mask_16), mask_40);
    verdict mask_46 = ball_and(ball_and(ball_and(ball_and(mask_13, mask_17), mask_30), mask_45), ball_or(mask_40, mask_25));
    verdict mask_47 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_2), mask_b_2), mask_4), mask_5), mask_6), mask_33), mask_35), mask_36), mask_37), mask_39), mask_42), mask_44), mask_46);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), added_), mask_47);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball log_ = BALL_ONCE(5, 0x19, ball_log(ratio_));
    ball polygamma_ = BALL_ONCE(6, 0x2, ball_polygamma(plus_zero_a_, 0));
    ball difference_5 = ball_minus(ball_weighted(power_, log_), ball_times(polygamma_, power_));
    ball polygamma_2 = BALL_ONCE(7, 0x6, ball_polygamma(plus_zero_, 0));
    ball product_6 = ball_times(ball_times(gamma_, power_2), ball_plus(difference_5, ball_times(polygamma_2, power_)));
    ball chosen_4 = ball_where(mask_3, ball_divide(product_6, product_3), BALL(0.0));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_4), mask_20);
    ball log1p_ = BALL_ONCE(8, 0x19, ball_log1p(ball_negative(ratio_)));
    ball added_2 = ball_plus(ball_times(polygamma_2, power_2), ball_weighted(power_2, log1p_));
    ball polygamma_3 = BALL_ONCE(9, 0x4, ball_polygamma(plus_zero_b_, 0));
    ball product_7 = ball_times(product_, ball_minus(added_2, ball_times(polygamma_3, power_2)));
    ball chosen_5 = ball_where(mask_3, ball_divide(product_7, product_3), BALL(0.0));
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), chosen_5), mask_20);
    ball difference_6 = ball_minus(ball_where(mask_31, ball_negative(ratio_3), BALL(0.0)), ratio_4);
    ball checked_5 = ball_void(ball_times(ball_of(cotangent_), difference_6), mask_47);
    ball square_scale_ = ball_square(ball_of(scale_));
    verdict mask_48 = ball_equal(ball_negative(ball_divide(difference_, square_scale_)), BALL(0.0));
    verdict mask_49 = ball_not(mask_48);
    verdict mask_50 = ball_and(ball_and(ball_and(mask_21, mask_49), mask_22), mask_23);
    ball ratio_5 = ball_divide(ball_times(BALL(0.5), difference_a_), difference_);
    ball ratio_6 = ball_divide(ball_times(BALL(0.5), difference_b_), product_4);
    ball added_3 = ball_plus(BALL(0.5), ball_times(difference_, ball_minus(ratio_5, ratio_6)));
    ball product_8 = ball_times(ball_times(square_scale_, gamma_2), gamma_3);
    ball ratio_7 = ball_divide(ball_times(product_2, ball_negative(added_3)), product_8);
    ball added_4 = ball_plus(BALL(1.0), ball_times(difference_, difference_4));
    ball ratio_8 = ball_divide(ball_times(product_2, ball_negative(added_4)), product_8);
    ball chosen_6 = ball_where(mask_50, ball_where(mask_, ratio_7, BALL(0.0)), ball_where(mask_3, ratio_8, BALL(0.0)));
    verdict mask_51 = ball_and(ball_and(ball_and(ball_and(mask_21, mask_49), mask_38), mask_22), mask_23);
    verdict mask_52 = ball_or(ball_or(ball_or(mask_7, mask_8), mask_12), ball_and(mask_, mask_43));
    verdict mask_53 = ball_and(ball_and(ball_and(ball_and(mask_21, mask_49), mask_52), mask_22), mask_23);
    verdict mask_54 = ball_or(ball_and(ball_and(mask_, mask_2), mask_43), mask_19);
    verdict mask_55 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_b_), mask_a_2), mask_loc_), mask_b_2), mask_scale_2), mask_x_), mask_4), mask_5), mask_6), ball_and(mask_21, mask_48)), mask_36), mask_51), mask_37), mask_53), ball_and(mask_54, ball_not(mask_50)));
    ball checked_6 = ball_void(ball_times(ball_of(cotangent_), chosen_6), mask_55);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_a_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_b_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_5, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_6, mask_cotangent_));
}
""",
    ),
)
