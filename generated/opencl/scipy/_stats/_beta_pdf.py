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
                15,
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    mask mask_2 = ratio_ <= R(1.0);
    mask mask_3 = mask_ & mask_2;
    real added_ = a + b;
    real gamma_ = ONCE(0, 0x6, tgamma(added_));
    real difference_a_ = a - R(1.0);
    real power_ = ONCE(1, 0x1b, pow(ratio_, difference_a_));
    real product_ = gamma_ * power_;
    real difference_2 = R(1.0) - ratio_;
    real magnitude_ = fg_magnitude(difference_2);
    real product_2 = R(1.5) * magnitude_;
    mask mask_4 = product_2 < R(1.0);
    real difference_3 = loc_ + scale_ - x;
    real ratio_2 = difference_3 / scale_;
    real chosen_ = mask_4 ? ratio_2 : difference_2;
    real difference_b_ = b - R(1.0);
    real power_2 = ONCE(2, 0x1d, pow(chosen_, difference_b_));
    real product_3 = product_ * power_2;
    real gamma_a_ = ONCE(3, 0x2, tgamma(a));
    real product_4 = scale_ * gamma_a_;
    real gamma_b_ = ONCE(4, 0x4, tgamma(b));
    real product_5 = product_4 * gamma_b_;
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
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_8 = !(magnitude_2 < FG_INF);
    mask mask_9 = difference_ == R(0.0);
    mask mask_10 = !mask_9;
    mask mask_11 = mask_10 & (magnitude_2 < TINY);
    real chosen_3 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_12 = chosen_3 * fg_magnitude(ratio_ - R(1.0)) < R(1.0);
    mask mask_13 = !(fg_magnitude(difference_a_) < FG_INF);
    mask mask_14 = !(fg_magnitude(difference_b_) < FG_INF);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_15 = !mask_scale_4;
    mask mask_16 = fg_magnitude(gamma_b_) > R(256.0);
    mask mask_17 = mask_15 & mask_16 & (fg_magnitude(product_4) < TINY);
    real magnitude_3 = fg_magnitude(product_5);
    real product_6 = TINY * R(256.0);
    mask mask_18 = magnitude_3 < product_6;
    mask mask_19 = mask_15 & mask_18;
    real magnitude_4 = fg_magnitude(ratio_);
    mask mask_20 = mask_10 & (magnitude_4 < TINY);
    mask mask_21 = !(magnitude_4 < FG_INF);
    mask mask_22 = !(magnitude_3 < FG_INF);
    real product_7 = R(16777216.0) * SLACK;
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_23 = fg_magnitude(difference_3) * product_7 < maximum_;
    mask mask_24 = FULL_PRECISION & mask_23 & mask_4;
    mask mask_25 = FULL_PRECISION & (product_7 * magnitude_ < magnitude_2);
    real polygamma_ = ONCE(5, 0x6, fg_polygamma(added_, 0));
    real product_8 = R(16.0) * SLACK;
    real magnitude_5 = fg_magnitude(gamma_);
    mask mask_26 = fg_magnitude(gamma_ * added_ * polygamma_) <= product_8 * magnitude_5;
    mask mask_27 = !mask_26;
    mask mask_28 = magnitude_5 > R(256.0);
    real magnitude_6 = fg_magnitude(power_);
    mask mask_29 = magnitude_6 < TINY;
    mask mask_30 = mask_10 & mask_28 & mask_29;
    mask mask_31 = !(fg_magnitude(product_2) < FG_INF);
    real log_ = ONCE(6, 0x19, fg_log(ratio_));
    real magnitude_7 = fg_magnitude(difference_a_ * fg_weighted(power_, log_));
    real product_9 = product_8 * magnitude_6;
    real chosen_4 = (difference_a_ == R(0.0)) ? R(0.0) : (scale_ * difference_a_ * power_ / difference_);
    real magnitude_8 = fg_magnitude(ratio_ * chosen_4);
    mask mask_32 = difference_3 == R(0.0);
    mask mask_33 = mask_32 & mask_4;
    real product_10 = TINY * R(1048576.0);
    mask mask_34 = (product_10 < fg_magnitude(R(1.0))) & (difference_2 == R(0.0)) & !mask_4;
    mask mask_35 = !(mask_33 | mask_34);
    real magnitude_9 = fg_magnitude(chosen_);
    mask mask_36 = mask_35 & (magnitude_9 < TINY);
    mask mask_37 = !(magnitude_9 < FG_INF);
    real magnitude_10 = fg_magnitude(product_);
    mask mask_38 = magnitude_10 > R(256.0);
    real magnitude_11 = fg_magnitude(power_2);
    mask mask_39 = magnitude_11 < TINY;
    mask mask_40 = mask_38 & mask_35 & mask_39;
    mask mask_41 = magnitude_10 < product_6;
    mask mask_42 = magnitude_11 > R(256.0);
    mask mask_43 = mask_10 & mask_41 & mask_42;
    mask mask_44 = !(mask_9 | mask_33 | mask_34);
    real product_11 = TINY * R(65536.0);
    real log_2 = ONCE(7, 0x19, fg_log(chosen_));
    real magnitude_12 = fg_magnitude(difference_b_ * fg_weighted(power_2, log_2));
    real product_12 = product_7 * magnitude_11;
    real chosen_5 = (difference_b_ == R(0.0)) ? R(0.0) : (difference_b_ * power_2 / chosen_);
    mask mask_45 = !(magnitude_12 <= product_12) | !(fg_magnitude(chosen_ * chosen_5) <= product_12);
    mask mask_46 = FULL_PRECISION & mask_45;
    mask mask_47 = mask_13 | mask_14 | mask_17 | mask_19 | mask_20 | mask_21 | mask_22 | mask_24 | mask_25 | mask_27 | mask_30 | mask_31 | !(magnitude_7 <= product_9) | !(magnitude_8 <= product_9) | mask_36 | mask_37 | mask_40 | mask_43 | (mask_44 & (fg_magnitude(product_3) < product_11)) | mask_46;
    mask mask_48 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_11 | mask_12 | !(fg_magnitude(chosen_2) < FG_INF) | (mask_ & mask_2 & mask_47);
    mask mask_49 = difference_a_ == R(0.0);
    mask mask_50 = !mask_49;
    mask mask_51 = difference_b_ == R(0.0);
    mask mask_52 = !mask_51;
    mask mask_53 = mask_50 | mask_52;
    mask mask_54 = mask_ & mask_2 & mask_53;
    real product_13 = difference_a_ * gamma_;
    real product_14 = product_13 * power_;
    mask mask_55 = !((ratio_ > R(0.0)) & (ratio_ < R(1.0))) & (ratio_3 == R(0.0));
    real chosen_6 = mask_55 ? R(0.5) : R(1.0);
    real product_15 = product_14 * power_2 * chosen_6;
    real product_16 = gamma_a_ * gamma_b_ * difference_;
    real chosen_7 = mask_49 ? R(0.0) : (product_15 / product_16);
    real product_17 = difference_b_ * gamma_;
    real product_18 = product_17 * power_;
    real product_19 = product_18 * power_2 * chosen_6;
    real product_20 = product_5 * chosen_;
    real added_2 = chosen_7 + (mask_51 ? R(0.0) : (-(product_19 / product_20)));
    real ratio_4 = added_2 / scale_;
    real chosen_8 = mask_54 ? ratio_4 : R(0.0);
    real magnitude_13 = fg_magnitude(product_17);
    mask mask_56 = magnitude_6 > R(256.0);
    mask mask_57 = mask_52 & (magnitude_13 < TINY) & mask_56;
    mask mask_58 = mask_10 & (magnitude_13 > R(256.0)) & mask_29;
    real product_21 = R(64.0) * SLACK * magnitude_6;
    mask mask_59 = !(magnitude_7 <= product_21);
    real magnitude_14 = fg_magnitude(chosen_);
    mask mask_60 = mask_15 & mask_18 & (magnitude_14 > R(256.0));
    real magnitude_15 = fg_magnitude(product_20);
    mask mask_61 = !(mask_scale_4 | mask_33 | mask_34) & (magnitude_15 < product_11);
    mask mask_62 = (magnitude_3 > R(256.0)) & (magnitude_14 < TINY) & mask_35;
    mask mask_63 = !(magnitude_15 < FG_INF);
    mask mask_64 = !(magnitude_8 <= product_21);
    real magnitude_16 = fg_magnitude(product_18);
    mask mask_65 = (magnitude_16 > R(256.0)) & mask_35 & mask_39;
    mask mask_66 = !(mask_51 | mask_9) & (magnitude_16 < product_6) & mask_42;
    mask mask_67 = mask_51 | mask_9 | mask_33 | mask_34;
    mask mask_68 = !mask_67 & (fg_magnitude(product_19) < product_11);
    mask mask_69 = mask_13 | mask_14 | mask_17 | mask_8 | mask_11 | mask_20 | mask_21 | mask_24 | mask_57 | mask_25 | mask_12 | mask_27 | mask_58 | mask_31 | mask_59 | mask_60 | mask_61 | mask_62 | mask_36 | mask_63 | mask_64 | mask_37 | mask_65 | mask_66 | mask_68 | mask_46;
    real magnitude_17 = fg_magnitude(product_16);
    mask mask_70 = mask_10 & (magnitude_17 < TINY);
    mask mask_71 = !(magnitude_17 < FG_INF);
    real magnitude_18 = fg_magnitude(product_13);
    mask mask_72 = mask_50 & (magnitude_18 < TINY) & mask_56;
    mask mask_73 = mask_10 & (magnitude_18 > R(256.0)) & mask_29;
    real magnitude_19 = fg_magnitude(product_14);
    mask mask_74 = !(mask_9 | mask_49) & (magnitude_19 < product_6) & mask_42;
    mask mask_75 = (magnitude_19 > R(256.0)) & mask_35 & mask_39;
    mask mask_76 = mask_9 | mask_49 | mask_33 | mask_34;
    mask mask_77 = !mask_76 & (fg_magnitude(product_15) < product_11);
    mask mask_78 = mask_13 | mask_14 | mask_8 | mask_11 | mask_20 | mask_70 | mask_21 | mask_71 | mask_72 | mask_24 | mask_25 | mask_12 | mask_27 | mask_73 | mask_31 | mask_59 | mask_36 | mask_64 | mask_37 | mask_74 | mask_75 | mask_77 | mask_46;
    real magnitude_20 = fg_magnitude(added_2);
    real magnitude_21 = fg_magnitude(chosen_7);
    mask mask_79 = R(262144.0) * SLACK * magnitude_20 < magnitude_21;
    mask mask_80 = (mask_51 | (mask_52 & mask_67)) & (mask_49 | (mask_50 & mask_76));
    mask mask_81 = (product_10 < magnitude_21) & (added_2 == R(0.0));
    mask mask_82 = (magnitude_20 < TINY * R(524288.0)) & !(mask_80 | mask_81);
    mask mask_83 = (mask_52 & mask_69) | (mask_50 & mask_78) | mask_79 | mask_82;
    mask mask_84 = mask_ & mask_2 & mask_53 & mask_83;
    mask mask_85 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_11 | mask_12 | !(fg_magnitude(chosen_8) < FG_INF) | mask_84;
    real polygamma_2 = ONCE(8, 0x6, fg_polygamma(added_, 0));
    real product_22 = polygamma_2 * power_;
    real polygamma_a_ = ONCE(9, 0x2, fg_polygamma(a, 0));
    real product_23 = polygamma_a_ * power_;
    real difference_4 = product_22 - product_23;
    real magnitude_22 = fg_magnitude(ratio_ - R(1.0));
    mask mask_86 = magnitude_22 < R(0.5);
    real negated_ = -ratio_2;
    real log1p_ = ONCE(10, 0x19, fg_log1p(negated_));
    real chosen_9 = mask_86 ? log1p_ : log_;
    real weighted_ = fg_weighted(power_, chosen_9);
    real added_3 = difference_4 + weighted_;
    real product_24 = gamma_ * added_3;
    real product_25 = product_24 * power_2;
    real chosen_10 = mask_3 ? (product_25 / product_5) : R(0.0);
    mask mask_87 = !(fg_magnitude(added_) < FG_INF);
    real magnitude_23 = fg_magnitude(polygamma_a_);
    mask mask_88 = FULL_PRECISION & (product_7 * magnitude_22 < magnitude_2);
    real magnitude_24 = fg_magnitude(polygamma_2);
    mask mask_89 = magnitude_24 > R(256.0);
    mask mask_90 = magnitude_24 < TINY;
    mask mask_91 = !mask_86;
    real ratio_5 = R(5.960464477539063e-08) / SLACK;
    mask mask_92 = mask_11 | (FULL_PRECISION & (fg_magnitude(log_) < ratio_5));
    mask mask_93 = FULL_PRECISION & mask_23;
    real difference_5 = R(2.9802322387695312e-08) / SLACK - R(1.0);
    mask mask_94 = mask_86 & (mask_93 | (FULL_PRECISION & (negated_ < difference_5)));
    real polygamma_3 = ONCE(11, 0x6, fg_polygamma(added_, 1));
    real magnitude_25 = fg_magnitude(added_ * polygamma_3);
    mask mask_95 = FULL_PRECISION & !(magnitude_25 <= product_7 * magnitude_24);
    real magnitude_26 = fg_magnitude(chosen_9);
    real product_26 = R(4.0) * SLACK;
    real product_27 = product_26 * magnitude_6;
    mask mask_96 = mask_32 & mask_86;
    mask mask_97 = (log_ == R(0.0)) & mask_91;
    real magnitude_27 = fg_magnitude(added_3);
    real magnitude_28 = fg_magnitude(product_22);
    real maximum_2 = fg_maximum(fg_maximum(fg_magnitude(product_23), magnitude_28), fg_magnitude(weighted_));
    real magnitude_29 = fg_magnitude(product_24);
    mask mask_98 = mask_9 | ((product_10 < magnitude_28) & (difference_4 == R(0.0)));
    mask mask_99 = (mask_9 | mask_96 | mask_97) & mask_98;
    mask mask_100 = (product_10 < fg_magnitude(difference_4)) & (added_3 == R(0.0));
    mask mask_101 = !(mask_99 | mask_100);
    mask mask_102 = (magnitude_3 < R(0.00390625)) & (fg_magnitude(product_25) < product_6) & !(mask_33 | mask_34 | mask_99 | mask_100);
    mask mask_103 = mask_13 | mask_87 | mask_14 | mask_17 | mask_19 | mask_20 | mask_21 | mask_22 | ((magnitude_23 > R(256.0)) & mask_10 & mask_29) | mask_88 | ((magnitude_23 < TINY) & mask_56) | mask_24 | (mask_10 & mask_89 & mask_29) | mask_25 | !(fg_magnitude(magnitude_22) < FG_INF) | mask_27 | (mask_90 & mask_56) | (mask_91 & mask_92) | mask_94 | mask_31 | mask_95 | (mask_10 & mask_29 & (magnitude_26 > R(256.0))) | !(magnitude_7 <= product_27) | (mask_56 & (magnitude_26 < TINY) & !(mask_96 | mask_97)) | mask_36 | !(magnitude_8 <= product_27) | (R(8.0) * SLACK * magnitude_27 < maximum_2) | mask_37 | (mask_35 & mask_39 & (magnitude_29 > R(256.0))) | ((magnitude_29 < product_11) & mask_101) | (mask_28 & (magnitude_27 < product_6) & mask_101) | mask_102 | mask_46;
    mask mask_104 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_11 | mask_12 | !(fg_magnitude(chosen_10) < FG_INF) | (mask_ & mask_2 & mask_103);
    real product_28 = polygamma_2 * power_2;
    real polygamma_b_ = ONCE(12, 0x4, fg_polygamma(b, 0));
    real product_29 = polygamma_b_ * power_2;
    real difference_6 = product_28 - product_29;
    real negated_2 = -ratio_;
    mask mask_105 = negated_2 < -R(0.5);
    real log_3 = ONCE(13, 0x19, fg_log(ratio_2));
    real log1p_2 = ONCE(14, 0x19, fg_log1p(negated_2));
    real chosen_11 = mask_105 ? log_3 : log1p_2;
    real weighted_2 = fg_weighted(power_2, chosen_11);
    real added_4 = difference_6 + weighted_2;
    real product_30 = product_ * added_4;
    real chosen_12 = mask_3 ? (product_30 / product_5) : R(0.0);
    mask mask_106 = !mask_105;
    mask mask_107 = mask_93 | (!mask_32 & (fg_magnitude(ratio_2) < TINY)) | (FULL_PRECISION & (fg_magnitude(log_3) < ratio_5));
    real magnitude_30 = fg_magnitude(polygamma_b_);
    real magnitude_31 = fg_magnitude(chosen_11);
    mask mask_108 = mask_9 & mask_106;
    mask mask_109 = mask_105 & (log_3 == R(0.0));
    real magnitude_32 = fg_magnitude(added_4);
    real magnitude_33 = fg_magnitude(product_28);
    real maximum_3 = fg_maximum(fg_maximum(fg_magnitude(product_29), magnitude_33), fg_magnitude(weighted_2));
    mask mask_110 = (product_10 < fg_magnitude(difference_6)) & (added_4 == R(0.0));
    mask mask_111 = mask_33 | mask_34 | ((product_10 < magnitude_33) & (difference_6 == R(0.0)));
    mask mask_112 = (mask_108 | mask_109 | mask_33 | mask_34) & mask_111;
    mask mask_113 = mask_38 & (magnitude_32 < product_6) & !(mask_110 | mask_112);
    mask mask_114 = (fg_magnitude(product_30) < product_11) & !(mask_9 | mask_110 | mask_112);
    mask mask_115 = mask_13 | mask_87 | mask_14 | mask_17 | mask_19 | mask_20 | !(fg_magnitude(negated_2) < FG_INF) | mask_21 | mask_22 | (FULL_PRECISION & (negated_2 < difference_5) & mask_106) | !(magnitude_25 <= product_8 * magnitude_24) | mask_24 | mask_25 | mask_27 | mask_30 | mask_31 | mask_59 | (mask_105 & mask_107) | mask_36 | mask_64 | mask_37 | ((magnitude_30 < TINY) & mask_42) | ((magnitude_31 < TINY) & !(mask_108 | mask_109) & mask_42) | (mask_89 & mask_35 & mask_39) | ((magnitude_31 > R(256.0)) & mask_35 & mask_39) | (mask_90 & mask_42) | ((magnitude_30 > R(256.0)) & mask_35 & mask_39) | (mask_10 & mask_41 & (magnitude_32 > R(256.0))) | (R(3.0) * SLACK * magnitude_32 < maximum_3) | mask_113 | mask_114 | mask_46;
    mask mask_116 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_11 | mask_12 | !(fg_magnitude(chosen_12) < FG_INF) | (mask_ & mask_2 & mask_115);
    real chosen_13 = mask_54 ? (-ratio_4) : R(0.0);
    mask mask_117 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_11 | mask_12 | !(fg_magnitude(chosen_13) < FG_INF) | mask_84;
    real product_31 = difference_ * added_2;
    real square_scale_ = fg_square(scale_);
    real product_32 = product_3 * chosen_6;
    real product_33 = square_scale_ * gamma_a_;
    real product_34 = product_33 * gamma_b_;
    real ratio_6 = product_32 / product_34;
    real difference_7 = (mask_53 ? (-(product_31 / square_scale_)) : R(0.0)) - ratio_6;
    real chosen_14 = mask_3 ? difference_7 : R(0.0);
    real magnitude_34 = fg_magnitude(square_scale_);
    mask mask_118 = magnitude_34 < TINY;
    mask mask_119 = mask_15 & mask_16 & (fg_magnitude(product_33) < product_6);
    real magnitude_35 = fg_magnitude(product_34);
    real product_35 = product_7 * magnitude_6;
    mask mask_120 = !(magnitude_7 <= product_35) | !(magnitude_8 <= product_35);
    mask mask_121 = FULL_PRECISION & mask_120;
    mask mask_122 = mask_13 | mask_14 | mask_17 | mask_8 | mask_11 | mask_20 | mask_21 | mask_24 | mask_57 | mask_25 | mask_12 | mask_27 | mask_58 | mask_31 | mask_60 | mask_61 | mask_62 | mask_36 | mask_63 | mask_37 | mask_65 | mask_66 | mask_121 | mask_68 | mask_46;
    mask mask_123 = mask_13 | mask_14 | mask_8 | mask_11 | mask_20 | mask_70 | mask_21 | mask_71 | mask_72 | mask_24 | mask_25 | mask_12 | mask_27 | mask_73 | mask_31 | mask_36 | mask_37 | mask_74 | mask_75 | mask_121 | mask_77 | mask_46;
    mask mask_124 = (magnitude_34 < R(0.00390625)) & (fg_magnitude(product_31) < TINY) & !(mask_9 | mask_80 | mask_81);
    mask mask_125 = !(magnitude_34 < FG_INF) | (mask_15 & mask_118) | (mask_52 & mask_122) | (mask_50 & mask_123) | mask_79 | mask_82 | mask_124;
    mask mask_126 = mask_13 | mask_14 | (mask_15 & (fg_magnitude(gamma_a_) > R(256.0)) & mask_118) | mask_119 | mask_20 | mask_21 | (mask_15 & (magnitude_35 < product_11)) | !(magnitude_35 < FG_INF) | mask_24 | mask_25 | mask_27 | mask_30 | mask_31 | mask_36 | mask_37 | mask_40 | mask_43 | mask_121 | (mask_44 & (fg_magnitude(product_32) < product_11)) | mask_46 | (mask_53 & mask_125) | (product_26 * fg_magnitude(difference_7) < ratio_6);
    mask mask_127 = mask_scale_ | mask_a_ | mask_b_ | mask_a_2 | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_11 | mask_12 | !(fg_magnitude(chosen_14) < FG_INF) | (mask_ & mask_2 & mask_126);
    real chosen_15 = mask_a_3 ? (mask_b_3 ? (mask_scale_3 ? R(0.0) : R(3.0)) : R(2.0)) : R(1.0);
    *value_ = mask_48 ? FG_NAN : chosen_2;
    *grad_x_ = mask_85 ? FG_NAN : fg_weighted(cotangent_, chosen_8);
    *grad_a_ = mask_104 ? FG_NAN : fg_weighted(cotangent_, chosen_10);
    *grad_b_ = mask_116 ? FG_NAN : fg_weighted(cotangent_, chosen_12);
    *grad_loc_ = mask_117 ? FG_NAN : fg_weighted(cotangent_, chosen_13);
    *grad_scale_ = mask_127 ? FG_NAN : fg_weighted(cotangent_, chosen_14);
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    mask mask_2 = ratio_ <= R(1.0);
    mask mask_3 = mask_ & mask_2;
    real added_ = a + b;
    real gamma_ = ONCE(0, 0x6, tgamma(added_));
    real difference_a_ = a - R(1.0);
    real power_ = ONCE(1, 0x1b, pow(ratio_, difference_a_));
    real product_ = gamma_ * power_;
    real difference_2 = R(1.0) - ratio_;
    real magnitude_ = fg_magnitude(difference_2);
    real product_2 = R(1.5) * magnitude_;
    mask mask_4 = product_2 < R(1.0);
    real difference_3 = loc_ + scale_ - x;
    real ratio_2 = difference_3 / scale_;
    real chosen_ = mask_4 ? ratio_2 : difference_2;
    real difference_b_ = b - R(1.0);
    real power_2 = ONCE(2, 0x1d, pow(chosen_, difference_b_));
    real product_3 = product_ * power_2;
    real gamma_a_ = ONCE(3, 0x2, tgamma(a));
    real product_4 = scale_ * gamma_a_;
    real gamma_b_ = ONCE(4, 0x4, tgamma(b));
    real product_5 = product_4 * gamma_b_;
    real chosen_2 = mask_3 ? (product_3 / product_5) : R(0.0);
    real chosen_3 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_5 = fg_is_below(chosen_3 * fg_magnitude(ratio_ - R(1.0)), R(1.0));
    real product_6 = R(16777216.0) * SLACK;
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_6 = fg_is_below(fg_magnitude(difference_3) * product_6, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_7 = FULL_PRECISION & mask_6 & fg_is_below(product_2, R(1.0));
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_8 = FULL_PRECISION & fg_is_below(product_6 * magnitude_, magnitude_2);
    real polygamma_ = ONCE(5, 0x6, fg_polygamma(added_, 0));
    real product_7 = R(16.0) * SLACK;
    real magnitude_3 = fg_magnitude(gamma_);
    mask mask_9 = fg_magnitude(gamma_ * added_ * polygamma_) <= product_7 * magnitude_3;
    mask mask_10 = !mask_9;
    real log_ = ONCE(6, 0x19, fg_log(ratio_));
    real magnitude_4 = fg_magnitude(difference_a_ * fg_weighted(power_, log_));
    real magnitude_5 = fg_magnitude(power_);
    real product_8 = product_7 * magnitude_5;
    real magnitude_6 = fg_magnitude(ratio_ * (scale_ * difference_a_ * power_ / difference_));
    real log_2 = ONCE(7, 0x19, fg_log(chosen_));
    real product_9 = product_6 * fg_magnitude(power_2);
    mask mask_11 = fg_magnitude(difference_b_ * (power_2 * log_2)) <= product_9;
    real magnitude_7 = fg_magnitude(chosen_ * (difference_b_ * power_2 / chosen_));
    mask mask_12 = FULL_PRECISION & (!mask_11 | !(magnitude_7 <= product_9));
    mask mask_13 = mask_7 | mask_8 | mask_10 | !(magnitude_4 <= product_8) | !(magnitude_6 <= product_8) | mask_12;
    real checked_ = (mask_5 | (mask_ & mask_2 & mask_13)) ? FG_NAN : chosen_2;
    mask mask_a_ = fg_is_negative(a);
    mask mask_b_ = fg_is_negative(b);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_14 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_15 = !(b > R(0.0));
    mask mask_16 = !(scale_ > R(0.0));
    mask mask_17 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_18 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_19 = !(a > R(0.0));
    mask mask_20 = fg_exceeds(fg_magnitude(a), FG_INF);
    mask mask_21 = fg_exceeds(fg_magnitude(b), FG_INF);
    mask mask_22 = difference_ == R(0.0);
    mask mask_23 = !mask_22;
    mask mask_24 = mask_23 & fg_is_below(magnitude_2, TINY);
    real magnitude_8 = fg_magnitude(product_5);
    mask mask_25 = mask_ & fg_reaches(magnitude_8, FG_INF);
    real magnitude_9 = fg_magnitude(ratio_);
    mask mask_26 = mask_23 & fg_is_below(magnitude_9, TINY);
    mask mask_27 = mask_23 & fg_is_below(magnitude_5, TINY);
    real product_10 = TINY * R(256.0);
    mask mask_28 = mask_23 & fg_is_below(fg_magnitude(product_), product_10);
    mask mask_29 = difference_3 == R(0.0);
    mask mask_30 = mask_29 & mask_4;
    real product_11 = TINY * R(1048576.0);
    mask mask_31 = (product_11 < fg_magnitude(R(1.0))) & (difference_2 == R(0.0)) & !mask_4;
    real product_12 = TINY * R(65536.0);
    mask mask_32 = !(mask_22 | mask_30 | mask_31) & fg_is_below(fg_magnitude(product_3), product_12);
    real least_ = fg_least(power_2, chosen_);
    real product_13 = TINY * R(524288.0);
    mask mask_33 = fg_is_below(fg_least(fg_least(least_, product_5), product_4), product_13);
    real magnitude_10 = fg_magnitude(chosen_);
    real magnitude_11 = fg_magnitude(product_2);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_10), magnitude_11);
    real magnitude_12 = fg_magnitude(difference_b_);
    real magnitude_13 = fg_magnitude(difference_a_);
    real most_2 = fg_most(fg_most(fg_most(most_, magnitude_9), magnitude_12), magnitude_13);
    mask mask_34 = mask_a_ | mask_b_ | mask_scale_ | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | mask_24 | mask_25 | mask_26 | mask_27 | mask_28 | mask_32 | mask_33 | fg_reaches(fg_most(most_2, magnitude_2), FG_INF);
    real product_14 = difference_a_ * gamma_;
    real product_15 = product_14 * power_;
    real product_16 = product_15 * power_2;
    real product_17 = gamma_a_ * gamma_b_ * difference_;
    real ratio_3 = product_16 / product_17;
    real product_18 = difference_b_ * gamma_;
    real product_19 = product_18 * power_;
    real product_20 = product_19 * power_2;
    real product_21 = product_5 * chosen_;
    real difference_4 = ratio_3 - product_20 / product_21;
    real ratio_4 = difference_4 / scale_;
    real chosen_4 = mask_3 ? ratio_4 : R(0.0);
    mask mask_35 = !(difference_a_ == R(0.0));
    mask mask_36 = !(difference_b_ == R(0.0));
    mask mask_37 = mask_35 | mask_36;
    real magnitude_14 = fg_magnitude(difference_4);
    mask mask_38 = fg_is_below(R(262144.0) * SLACK * magnitude_14, fg_magnitude(ratio_3));
    real product_22 = R(64.0) * SLACK * magnitude_5;
    mask mask_39 = !(magnitude_4 <= product_22);
    mask mask_40 = !(magnitude_6 <= product_22);
    mask mask_41 = mask_7 | mask_5 | mask_8 | mask_10 | mask_39 | mask_40 | mask_12;
    mask mask_42 = mask_ & mask_2 & mask_37 & (mask_38 | (mask_36 & mask_41) | (mask_35 & mask_41));
    mask mask_43 = mask_5 | mask_42;
    mask mask_44 = ratio_ == R(1.0);
    mask mask_45 = ratio_ == R(0.0);
    real magnitude_15 = fg_magnitude(product_17);
    mask mask_46 = mask_ & fg_reaches(magnitude_15, FG_INF);
    real magnitude_16 = fg_magnitude(product_21);
    mask mask_47 = mask_ & fg_reaches(magnitude_16, FG_INF);
    real most_3 = fg_most(magnitude_10, magnitude_11);
    real most_4 = fg_most(most_3, magnitude_9);
    real most_5 = fg_most(fg_most(most_4, magnitude_12), magnitude_13);
    real most_6 = fg_most(fg_most(most_5, fg_magnitude(chosen_4)), magnitude_2);
    real magnitude_17 = fg_magnitude(product_16);
    real magnitude_18 = fg_magnitude(product_20);
    real least_2 = fg_least(fg_least(magnitude_14, magnitude_17), magnitude_18);
    real magnitude_19 = fg_magnitude(product_19);
    real magnitude_20 = fg_magnitude(product_15);
    real least_3 = fg_least(fg_least(fg_least(least_2, power_2), magnitude_19), magnitude_20);
    real magnitude_21 = fg_magnitude(chosen_);
    real least_4 = fg_least(fg_least(fg_least(least_3, chosen_), magnitude_21), magnitude_16);
    real magnitude_22 = fg_magnitude(product_18);
    real least_5 = fg_least(fg_least(fg_least(least_4, product_5), power_), magnitude_22);
    real magnitude_23 = fg_magnitude(product_14);
    real least_6 = fg_least(fg_least(fg_least(least_5, magnitude_23), magnitude_15), ratio_);
    mask mask_48 = fg_is_below(fg_least(fg_least(least_6, product_4), magnitude_2), product_13);
    mask mask_49 = mask_a_ | mask_b_ | mask_scale_ | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | mask_44 | mask_45 | mask_46 | mask_47 | fg_reaches(most_6, FG_INF) | mask_48;
    real polygamma_2 = ONCE(8, 0x6, fg_polygamma(added_, 0));
    real product_23 = polygamma_2 * power_;
    real polygamma_a_ = ONCE(9, 0x2, fg_polygamma(a, 0));
    real product_24 = polygamma_a_ * power_;
    real difference_5 = product_23 - product_24;
    real magnitude_24 = fg_magnitude(ratio_ - R(1.0));
    mask mask_50 = magnitude_24 < R(0.5);
    real negated_ = -ratio_2;
    real log1p_ = ONCE(10, 0x19, fg_log1p(negated_));
    real chosen_5 = mask_50 ? log1p_ : log_;
    real weighted_ = fg_weighted(power_, chosen_5);
    real added_2 = difference_5 + weighted_;
    real product_25 = gamma_ * added_2;
    real chosen_6 = mask_3 ? (product_25 * power_2 / product_5) : R(0.0);
    real ratio_5 = R(5.960464477539063e-08) / SLACK;
    mask mask_51 = FULL_PRECISION & fg_is_below(fg_magnitude(log_), ratio_5) & fg_reaches(magnitude_24, R(0.5));
    real polygamma_3 = ONCE(11, 0x6, fg_polygamma(added_, 1));
    real product_26 = added_ * polygamma_3;
    real magnitude_25 = fg_magnitude(polygamma_2);
    mask mask_52 = FULL_PRECISION & !(product_26 <= product_6 * magnitude_25);
    mask mask_53 = FULL_PRECISION & fg_is_below(product_6 * magnitude_24, magnitude_2);
    mask mask_54 = FULL_PRECISION & mask_6;
    real difference_6 = R(2.9802322387695312e-08) / SLACK - R(1.0);
    mask mask_55 = mask_54 | (FULL_PRECISION & fg_is_below(negated_, difference_6));
    real product_27 = R(4.0) * SLACK;
    real product_28 = product_27 * magnitude_5;
    real magnitude_26 = fg_magnitude(added_2);
    real magnitude_27 = fg_magnitude(product_23);
    real most_7 = fg_most(fg_most(fg_magnitude(product_24), magnitude_27), fg_magnitude(weighted_));
    mask mask_56 = mask_51 | mask_7 | mask_8 | mask_52 | mask_10 | mask_53 | (fg_is_below(magnitude_24, R(0.5)) & mask_55) | !(magnitude_4 <= product_28) | !(magnitude_6 <= product_28) | fg_is_below(R(8.0) * SLACK * magnitude_26, most_7) | mask_12;
    real checked_2 = (mask_5 | (mask_ & mask_2 & mask_56)) ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    mask mask_57 = fg_is_below(R(256.0), magnitude_3) & fg_is_below(magnitude_26, product_10);
    mask mask_58 = mask_22 | (mask_29 & mask_50) | ((log_ == R(0.0)) & !mask_50);
    mask mask_59 = mask_22 | ((product_11 < magnitude_27) & (difference_5 == R(0.0)));
    mask mask_60 = (product_11 < fg_magnitude(difference_5)) & (added_2 == R(0.0));
    mask mask_61 = fg_is_below(fg_magnitude(product_25), product_12) & !((mask_58 & mask_59) | mask_60);
    real least_7 = fg_least(fg_least(least_, fg_magnitude(chosen_5)), magnitude_25);
    real least_8 = fg_least(fg_least(least_7, fg_magnitude(polygamma_a_)), product_5);
    real most_8 = fg_most(fg_most(most_3, fg_magnitude(magnitude_24)), magnitude_9);
    real magnitude_28 = fg_magnitude(added_);
    real most_9 = fg_most(fg_most(fg_most(most_8, magnitude_12), magnitude_28), magnitude_13);
    real most_10 = fg_most(fg_most(most_9, fg_magnitude(chosen_6)), magnitude_2);
    mask mask_62 = mask_a_ | mask_b_ | mask_scale_ | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | fg_reaches(magnitude_25, R(256.0)) | mask_24 | fg_is_below(magnitude_8, R(0.00390625)) | mask_25 | mask_26 | mask_27 | mask_57 | mask_61 | fg_is_below(fg_least(least_8, product_4), product_13) | fg_reaches(most_10, FG_INF);
    real product_29 = polygamma_2 * power_2;
    real polygamma_b_ = ONCE(12, 0x4, fg_polygamma(b, 0));
    real product_30 = polygamma_b_ * power_2;
    real difference_7 = product_29 - product_30;
    real negated_2 = -ratio_;
    mask mask_63 = negated_2 < -R(0.5);
    real log_3 = ONCE(13, 0x19, fg_log(ratio_2));
    real log1p_2 = ONCE(14, 0x19, fg_log1p(negated_2));
    real chosen_7 = mask_63 ? log_3 : log1p_2;
    real product_31 = power_2 * chosen_7;
    real added_3 = difference_7 + product_31;
    real product_32 = product_ * added_3;
    real chosen_8 = mask_3 ? (product_32 / product_5) : R(0.0);
    mask mask_64 = !mask_63;
    mask mask_65 = FULL_PRECISION & fg_is_below(negated_2, difference_6) & mask_64;
    mask mask_66 = FULL_PRECISION & fg_is_below(fg_magnitude(log_3), ratio_5);
    real magnitude_29 = fg_magnitude(added_3);
    real magnitude_30 = fg_magnitude(product_29);
    real most_11 = fg_most(fg_most(fg_magnitude(product_30), magnitude_30), fg_magnitude(product_31));
    mask mask_67 = !(product_26 <= product_7 * magnitude_25) | mask_65 | mask_7 | mask_8 | mask_10 | mask_39 | (fg_is_below(negated_2, -R(0.5)) & (mask_54 | mask_66)) | mask_40 | fg_is_below(R(3.0) * SLACK * magnitude_29, most_11) | mask_12;
    real checked_3 = (mask_5 | (mask_ & mask_2 & mask_67)) ? FG_NAN : fg_weighted(cotangent_, chosen_8);
    real magnitude_31 = fg_magnitude(chosen_7);
    mask mask_68 = mask_22 & mask_64;
    mask mask_69 = mask_63 & (log_3 == R(0.0));
    mask mask_70 = (product_11 < fg_magnitude(difference_7)) & (added_3 == R(0.0));
    mask mask_71 = mask_30 | mask_31 | ((product_11 < magnitude_30) & (difference_7 == R(0.0)));
    mask mask_72 = mask_22 | mask_70 | ((mask_68 | mask_69 | mask_30 | mask_31) & mask_71);
    mask mask_73 = fg_is_below(fg_magnitude(product_32), product_12) & !mask_72;
    real most_12 = fg_most(fg_most(most_4, fg_magnitude(negated_2)), magnitude_12);
    real most_13 = fg_most(fg_most(fg_most(most_12, magnitude_28), magnitude_13), fg_magnitude(chosen_8));
    real least_9 = fg_least(fg_least(fg_least(magnitude_29, power_2), magnitude_25), fg_magnitude(polygamma_b_));
    real least_10 = fg_least(fg_least(least_9, chosen_), fg_magnitude(ratio_2));
    mask mask_74 = fg_is_below(fg_least(fg_least(least_10, product_5), product_4), product_13);
    mask mask_75 = mask_a_ | mask_b_ | mask_scale_ | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | mask_24 | mask_25 | mask_26 | mask_27 | fg_reaches(magnitude_31, R(256.0)) | mask_28 | (fg_is_below(magnitude_31, TINY) & !(mask_68 | mask_69)) | mask_73 | fg_reaches(fg_most(most_13, magnitude_2), FG_INF) | mask_74;
    real chosen_9 = (mask_ & mask_2 & mask_37) ? (-ratio_4) : R(0.0);
    real most_14 = fg_most(fg_most(most_5, fg_magnitude(chosen_9)), magnitude_2);
    mask mask_76 = mask_a_ | mask_b_ | mask_scale_ | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | mask_44 | mask_45 | mask_46 | mask_47 | fg_reaches(most_14, FG_INF) | mask_48;
    real product_33 = difference_ * difference_4;
    real square_scale_ = fg_square(scale_);
    real product_34 = square_scale_ * gamma_a_;
    real product_35 = product_34 * gamma_b_;
    real ratio_6 = product_3 / product_35;
    real difference_8 = (mask_37 ? (-(product_33 / square_scale_)) : R(0.0)) - ratio_6;
    real chosen_10 = mask_3 ? difference_8 : R(0.0);
    real product_36 = product_6 * magnitude_5;
    mask mask_77 = !(magnitude_4 <= product_36) | !(magnitude_6 <= product_36);
    mask mask_78 = FULL_PRECISION & mask_77;
    mask mask_79 = fg_is_below(product_27 * fg_magnitude(difference_8), ratio_6);
    mask mask_80 = mask_7 | mask_5 | mask_8 | mask_10 | mask_78 | mask_12;
    mask mask_81 = mask_37 & (mask_38 | (mask_35 & mask_80) | (mask_36 & mask_80));
    mask mask_82 = mask_7 | mask_8 | mask_10 | mask_78 | mask_12 | mask_79 | mask_81;
    real checked_4 = (mask_5 | (mask_ & mask_2 & mask_82)) ? FG_NAN : fg_weighted(cotangent_, chosen_10);
    real most_15 = fg_most(fg_most(fg_magnitude(chosen_10), magnitude_10), magnitude_11);
    real most_16 = fg_most(fg_most(fg_most(most_15, magnitude_9), magnitude_12), magnitude_13);
    real most_17 = fg_most(fg_most(most_16, fg_magnitude(square_scale_)), magnitude_2);
    real least_11 = fg_least(fg_least(magnitude_14, fg_magnitude(product_33)), magnitude_17);
    real least_12 = fg_least(fg_least(fg_least(least_11, magnitude_18), power_2), magnitude_19);
    real least_13 = fg_least(fg_least(fg_least(least_12, magnitude_20), chosen_), magnitude_21);
    real least_14 = fg_least(fg_least(fg_least(least_13, magnitude_16), product_5), power_);
    real least_15 = fg_least(fg_least(fg_least(least_14, magnitude_22), magnitude_23), magnitude_15);
    real least_16 = fg_least(fg_least(fg_least(least_15, ratio_), product_4), square_scale_);
    real least_17 = fg_least(fg_least(fg_least(least_16, product_3), product_), product_35);
    mask mask_83 = fg_is_below(fg_least(fg_least(least_17, product_34), magnitude_2), product_13);
    mask mask_84 = mask_a_ | mask_b_ | mask_scale_ | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | mask_44 | mask_45 | (mask_ & fg_reaches(fg_magnitude(product_35), FG_INF)) | mask_46 | mask_47 | fg_reaches(most_17, FG_INF) | mask_83;
    *value_ = checked_;
    *check_value_ = mask_34;
    *grad_x_ = mask_43 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *check_grad_x_ = mask_49;
    *grad_a_ = checked_2;
    *check_grad_a_ = mask_62;
    *grad_b_ = checked_3;
    *check_grad_b_ = mask_75;
    *grad_loc_ = mask_43 ? FG_NAN : fg_weighted(cotangent_, chosen_9);
    *check_grad_loc_ = mask_76;
    *grad_scale_ = checked_4;
    *check_grad_scale_ = mask_84;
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
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    verdict mask_2 = ball_at_most(ratio_, BALL(1.0));
    verdict mask_3 = ball_and(mask_, mask_2);
    ball added_ = ball_plus(ball_of(a), ball_of(b));
    ball gamma_ = BALL_ONCE(0, 0x6, ball_gamma(added_));
    ball difference_a_ = ball_minus(ball_of(a), BALL(1.0));
    ball power_ = BALL_ONCE(1, 0x1b, ball_power(ratio_, difference_a_));
    ball product_ = ball_times(gamma_, power_);
    ball difference_2 = ball_minus(BALL(1.0), ratio_);
    ball difference_b_ = ball_minus(ball_of(b), BALL(1.0));
    ball power_2 = BALL_ONCE(2, 0x1d, ball_power(difference_2, difference_b_));
    ball product_2 = ball_times(product_, power_2);
    ball gamma_a_ = BALL_ONCE(3, 0x2, ball_gamma(ball_of(a)));
    ball gamma_b_ = BALL_ONCE(4, 0x4, ball_gamma(ball_of(b)));
    ball product_3 = ball_times(ball_times(ball_of(scale_), gamma_a_), gamma_b_);
    ball ratio_2 = ball_divide(product_2, product_3);
    verdict mask_4 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(a))), ball_isnan(ball_of(b))), ball_less(ball_of(a), BALL(0.0))), ball_isnan(ball_of(loc_))), ball_less(ball_of(b), BALL(0.0))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(b)))), ball_not(ball_less(BALL(0.0), ball_of(scale_)))), ball_not(ball_less(BALL(0.0), ball_of(a))));
    ball checked_ = ball_void(ball_where(mask_3, ratio_2, BALL(0.0)), mask_4);
    verdict mask_5 = ball_equal(difference_a_, BALL(0.0));
    verdict mask_6 = ball_equal(difference_b_, BALL(0.0));
    verdict mask_7 = ball_or(ball_not(mask_5), ball_not(mask_6));
    verdict mask_8 = ball_and(ball_and(mask_, mask_2), mask_7);
    ball product_4 = ball_times(ball_times(ball_times(difference_a_, gamma_), power_), power_2);
    verdict mask_9 = ball_and(ball_less(BALL(0.0), ratio_), ball_less(ratio_, BALL(1.0)));
    verdict mask_10 = ball_and(ball_not(mask_9), ball_equal(ratio_2, BALL(0.0)));
    ball chosen_ = ball_where(mask_10, BALL(0.5), BALL(1.0));
    ball ratio_3 = ball_divide(ball_times(product_4, chosen_), ball_times(ball_times(gamma_a_, gamma_b_), difference_));
    ball product_5 = ball_times(ball_times(ball_times(difference_b_, gamma_), power_), power_2);
    ball ratio_4 = ball_divide(ball_times(product_5, chosen_), ball_times(product_3, difference_2));
    ball added_2 = ball_plus(ball_where(mask_5, BALL(0.0), ratio_3), ball_where(mask_6, BALL(0.0), ball_negative(ratio_4)));
    ball ratio_5 = ball_divide(added_2, ball_of(scale_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_8, ratio_5, BALL(0.0)));
    ball log_ = BALL_ONCE(5, 0x19, ball_log(ratio_));
    ball polygamma_a_ = BALL_ONCE(6, 0x2, ball_polygamma(ball_of(a), 0));
    ball difference_3 = ball_minus(ball_weighted(power_, log_), ball_times(polygamma_a_, power_));
    ball polygamma_ = BALL_ONCE(7, 0x6, ball_polygamma(added_, 0));
    ball product_6 = ball_times(ball_times(gamma_, power_2), ball_plus(difference_3, ball_times(polygamma_, power_)));
    ball chosen_2 = ball_where(mask_3, ball_divide(product_6, product_3), BALL(0.0));
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), chosen_2), mask_4);
    ball log1p_ = BALL_ONCE(8, 0x19, ball_log1p(ball_negative(ratio_)));
    ball added_3 = ball_plus(ball_times(polygamma_, power_2), ball_weighted(power_2, log1p_));
    ball polygamma_b_ = BALL_ONCE(9, 0x4, ball_polygamma(ball_of(b), 0));
    ball product_7 = ball_times(product_, ball_minus(added_3, ball_times(polygamma_b_, power_2)));
    ball chosen_3 = ball_where(mask_3, ball_divide(product_7, product_3), BALL(0.0));
    ball checked_3 = ball_void(ball_weighted(ball_of(cotangent_), chosen_3), mask_4);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_8, ball_negative(ratio_5), BALL(0.0)));
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_6 = ball_divide(ball_times(difference_, added_2), square_scale_);
    ball product_8 = ball_times(ball_times(square_scale_, gamma_a_), gamma_b_);
    ball difference_4 = ball_minus(ball_where(mask_7, ball_negative(ratio_6), BALL(0.0)), ball_divide(ball_times(product_2, chosen_), product_8));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_3, difference_4, BALL(0.0)));
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_4));
    *grad_a_ = ball_rounded(checked_2);
    *grad_b_ = ball_rounded(checked_3);
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_4));
    *grad_scale_ = ball_rounded(ball_void(weighted_3, mask_4));
}
""",
    ),
)
