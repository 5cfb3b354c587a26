# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_truncnorm_logsf = opencl.OpenCLKernel(
    rt.Signature(
        "truncnorm.logsf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.Built("opencl", "scipy.stats", "_truncnorm_logsf"),
    """The log-survival function of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_truncnorm_logsf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                14,
            ),
        ),
        source="""
static inline void guarded_truncnorm_logsf(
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
    mask mask_ = a < ratio_;
    mask mask_2 = ratio_ < b;
    real product_a_ = R(0.7071067811865476) * a;
    real negated_ = -product_a_;
    real chosen_ = (negated_ < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_2 = -(product_a_ * chosen_);
    real product_ = R(0.7071067811865476) * difference_;
    real product_2 = product_ * chosen_;
    real negated_3 = -(product_2 / plus_zero_scale_);
    mask mask_3 = fg_minimum(negated_2, negated_3) > R(0.5);
    mask mask_4 = negated_2 > R(1.0);
    real product_3 = R(0.5) * fg_square(a);
    real square_ = fg_square(chosen_);
    real negated_4 = -(product_3 * square_);
    real exp_ = ONCE(0, 0x2, fg_exp_nonpositive(negated_4));
    real erfcx_ = ONCE(1, 0x2, fg_erfcx_nonnegative(fg_magnitude(negated_2)));
    real erfc_ = ONCE(2, 0x2, fg_erfc(negated_2));
    real chosen_2 = mask_4 ? (exp_ * erfcx_) : erfc_;
    real erfc_2 = ONCE(3, 0x1b, fg_erfc(negated_3));
    real difference_2 = chosen_2 - erfc_2;
    real negated_5 = -(product_ / plus_zero_scale_);
    real erf_ = ONCE(4, 0x19, fg_erf(negated_5));
    real erf_2 = ONCE(5, 0x2, fg_erf(negated_));
    real difference_3 = erf_ - erf_2;
    real chosen_3 = mask_3 ? (chosen_ * difference_2) : difference_3;
    real product_b_ = R(0.7071067811865476) * b;
    real negated_6 = -product_b_;
    real chosen_4 = (negated_6 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_7 = -(product_b_ * chosen_4);
    real negated_8 = -(product_a_ * chosen_4);
    mask mask_5 = fg_minimum(negated_7, negated_8) > R(0.5);
    mask mask_6 = negated_7 > R(1.0);
    real product_4 = R(0.5) * fg_square(b);
    real square_2 = fg_square(chosen_4);
    real negated_9 = -(product_4 * square_2);
    real exp_2 = ONCE(6, 0x4, fg_exp_nonpositive(negated_9));
    real erfcx_2 = ONCE(7, 0x4, fg_erfcx_nonnegative(fg_magnitude(negated_7)));
    real erfc_3 = ONCE(8, 0x4, fg_erfc(negated_7));
    real chosen_5 = mask_6 ? (exp_2 * erfcx_2) : erfc_3;
    real erfc_4 = ONCE(9, 0x6, fg_erfc(negated_8));
    real difference_4 = chosen_5 - erfc_4;
    real erf_3 = ONCE(10, 0x4, fg_erf(negated_6));
    real difference_5 = erf_2 - erf_3;
    real chosen_6 = mask_5 ? (chosen_4 * difference_4) : difference_5;
    real ratio_2 = chosen_3 / chosen_6;
    real log1p_ = fg_log1p(ratio_2);
    real negated_10 = -FG_INF;
    real chosen_7 = mask_2 ? log1p_ : negated_10;
    real chosen_8 = mask_ ? chosen_7 : R(0.0);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_a_ = fg_isnan(a);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_b_ = fg_isnan(b);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_7 = !mask_scale_3;
    mask mask_8 = a < b;
    mask mask_9 = !mask_8;
    mask mask_10 = fg_isnan(ratio_);
    mask mask_11 = difference_ == R(0.0);
    mask mask_12 = !mask_11;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_13 = mask_12 & (magnitude_ < TINY);
    mask mask_14 = !(magnitude_ < FG_INF);
    real magnitude_2 = fg_magnitude(plus_zero_scale_);
    real added_ = fg_magnitude(difference_) / magnitude_2 + magnitude_ + TINY;
    real chosen_9 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    real product_5 = R(4.0) * chosen_9;
    mask mask_15 = !(added_ <= fg_magnitude(a - ratio_) / product_5);
    mask mask_16 = !(added_ <= fg_magnitude(ratio_ - b) / product_5);
    mask mask_17 = !(b == R(0.0)) & (fg_magnitude(negated_6) < TINY);
    mask mask_18 = !(a == R(0.0)) & (fg_magnitude(negated_) < TINY);
    mask mask_19 = magnitude_2 < R(0.00390625);
    mask mask_20 = chosen_ == R(0.0);
    mask mask_21 = mask_19 & !(mask_11 | mask_20) & (fg_magnitude(product_2) < TINY);
    mask mask_22 = !(fg_magnitude(negated_3) < FG_INF);
    real product_6 = R(64.0) * SLACK;
    real product_7 = (FULL_PRECISION ? R(4096.0) : product_6) * fg_magnitude(difference_5);
    real magnitude_3 = fg_magnitude(erf_2);
    mask mask_23 = !mask_5;
    mask mask_24 = (product_7 < magnitude_3) & mask_23;
    mask mask_25 = !mask_3;
    real product_8 = R(16777216.0) * SLACK;
    mask mask_26 = FULL_PRECISION & (product_8 * fg_magnitude(difference_3) < magnitude_3);
    mask mask_27 = (mask_19 & mask_12 & (fg_magnitude(product_) < TINY)) | !(fg_magnitude(negated_5) < FG_INF) | mask_26;
    mask mask_28 = mask_25 & mask_27;
    mask mask_29 = chosen_6 == R(0.0);
    mask mask_30 = chosen_4 == R(0.0);
    mask mask_31 = (fg_magnitude(product_4) > R(256.0)) & !mask_30 & (fg_magnitude(square_2) < TINY);
    mask mask_32 = FULL_PRECISION & (product_8 * fg_magnitude(difference_4) < erfc_4);
    mask mask_33 = (mask_6 & (mask_31 | !(fg_magnitude(negated_9) < FG_INF))) | mask_32;
    mask mask_34 = mask_5 & mask_33;
    mask mask_35 = (fg_magnitude(product_3) > R(256.0)) & !mask_20 & (fg_magnitude(square_) < TINY);
    mask mask_36 = FULL_PRECISION & (product_8 * fg_magnitude(difference_2) < erfc_2);
    mask mask_37 = (mask_4 & (mask_35 | !(fg_magnitude(negated_4) < FG_INF))) | mask_36;
    mask mask_38 = mask_3 & mask_37;
    real magnitude_4 = fg_magnitude(chosen_6);
    real product_9 = TINY * R(256.0);
    mask mask_39 = magnitude_4 < product_9;
    real product_10 = TINY * R(1048576.0);
    mask mask_40 = (difference_5 == R(0.0)) & (product_10 < magnitude_3) & mask_23;
    mask mask_41 = (difference_4 == R(0.0)) & (product_10 < fg_magnitude(chosen_5));
    mask mask_42 = mask_5 & (mask_30 | mask_41);
    mask mask_43 = !(mask_40 | mask_42);
    mask mask_44 = mask_39 & mask_43;
    mask mask_45 = magnitude_4 < R(0.00390625);
    mask mask_46 = (difference_3 == R(0.0)) & (product_10 < fg_magnitude(erf_)) & mask_25;
    mask mask_47 = (difference_2 == R(0.0)) & (product_10 < fg_magnitude(chosen_2));
    mask mask_48 = !(mask_46 | (mask_3 & (mask_20 | mask_47)));
    mask mask_49 = (fg_magnitude(chosen_3) < product_9) & mask_45 & mask_48;
    mask mask_50 = mask_17 | mask_18 | mask_21 | mask_22 | mask_24 | mask_28 | mask_29 | (ratio_2 < R(0.0625) / SLACK - R(1.0)) | mask_34 | mask_38 | mask_44 | mask_49;
    mask mask_51 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_10 | mask_13 | mask_14 | mask_15 | !(fg_magnitude(chosen_8) < FG_INF) | (mask_ & (mask_16 | (mask_2 & mask_50)));
    mask mask_52 = ratio_ == a;
    real magnitude_5 = fg_magnitude(chosen_7);
    mask mask_53 = magnitude_5 < FG_INF;
    mask mask_54 = magnitude_5 <= R(3.814697265625e-06) * magnitude_5;
    mask mask_55 = mask_52 & mask_53 & mask_54;
    mask mask_56 = !mask_55;
    mask mask_57 = ratio_ == b;
    real chosen_10 = mask_ ? log1p_ : R(0.0);
    real chosen_11 = mask_ ? negated_10 : R(0.0);
    real difference_6 = fg_magnitude(chosen_10) - chosen_11;
    mask mask_58 = difference_6 < FG_INF;
    mask mask_59 = fg_magnitude(chosen_11 - chosen_10) <= R(3.814697265625e-06) * difference_6;
    mask mask_60 = mask_57 & mask_58 & mask_59;
    mask mask_61 = !mask_60;
    mask mask_62 = mask_2 & mask_ & mask_56 & mask_61;
    real product_11 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real negated_11 = -(product_11 / square_scale_);
    real exp_3 = ONCE(11, 0x19, fg_exp_nonpositive(negated_11));
    real product_12 = R(0.7978845608028654) * exp_3;
    real product_13 = plus_zero_scale_ * chosen_6;
    real added_2 = R(1.0) + ratio_2;
    real product_14 = product_13 * added_2;
    real ratio_3 = product_12 / product_14;
    real chosen_12 = mask_ ? R(0.5) : R(0.0);
    real chosen_13 = mask_60 ? chosen_12 : ((mask_2 & mask_52 & mask_53 & mask_54) ? R(0.5) : R(0.0));
    real product_15 = product_12 * chosen_13;
    real ratio_4 = product_15 / product_14;
    real difference_7 = (mask_62 ? (-ratio_3) : R(0.0)) - ratio_4;
    real magnitude_6 = fg_magnitude(square_scale_);
    mask mask_63 = !(magnitude_6 < FG_INF);
    mask mask_64 = mask_52 & mask_57;
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_65 = !mask_scale_4 & (magnitude_6 < TINY);
    mask mask_66 = (magnitude_6 < R(0.00390625)) & mask_12 & (fg_magnitude(product_11) < TINY);
    mask mask_67 = !(fg_magnitude(negated_11) < FG_INF);
    mask mask_68 = added_2 == R(0.0);
    real ratio_5 = (mask_3 ? (chosen_ * (erfc_ - erfc_2)) : difference_3) / (mask_5 ? (chosen_4 * (erfc_3 - erfc_4)) : difference_5);
    real log1p_2 = fg_log1p(ratio_5);
    mask mask_69 = mask_52 & fg_isnan(mask_2 ? log1p_2 : negated_10);
    mask mask_70 = mask_57 & fg_isnan(chosen_11 - (mask_ ? log1p_2 : R(0.0)));
    real magnitude_7 = fg_magnitude(added_2);
    real magnitude_8 = fg_magnitude(ratio_2);
    mask mask_71 = R(16.0) * SLACK * magnitude_7 < magnitude_8;
    real product_16 = TINY * R(65536.0);
    mask mask_72 = plus_zero_scale_ == R(0.0);
    mask mask_73 = (fg_magnitude(product_13) < product_16) & !(mask_72 | mask_40 | mask_42);
    mask mask_74 = (magnitude_2 > R(256.0)) & mask_39 & mask_43;
    real magnitude_9 = fg_magnitude(product_14);
    mask mask_75 = !(magnitude_9 < FG_INF);
    mask mask_76 = (product_10 < fg_magnitude(R(1.0))) & mask_68;
    mask mask_77 = !mask_76;
    mask mask_78 = (magnitude_7 < product_16) & mask_77;
    mask mask_79 = (magnitude_9 < TINY) & !(mask_72 | mask_40 | mask_42 | mask_76);
    mask mask_80 = mask_10 | mask_13 | mask_14 | mask_15;
    mask mask_81 = mask_57 & mask_80 & mask_58 & mask_59;
    mask mask_82 = mask_57 & mask_16 & mask_58 & mask_59;
    mask mask_83 = mask_2 | mask_10 | mask_13 | mask_14 | mask_16;
    mask mask_84 = !(added_ <= fg_magnitude(ratio_ - a) / product_5);
    mask mask_85 = mask_52 & mask_84 & mask_53 & mask_54;
    mask mask_86 = mask_83 & (mask_85 | mask_55) & (mask_10 | mask_13 | mask_14 | mask_16 | mask_85) & mask_61;
    real product_17 = TINY * R(524288.0);
    mask mask_87 = mask_63 | mask_65 | mask_17 | mask_18 | mask_66 | mask_67 | mask_21 | (fg_magnitude(product_12) < product_17) | mask_22 | mask_24 | mask_28 | mask_29 | mask_68 | mask_34 | mask_38 | mask_44 | mask_71 | mask_49 | mask_73 | mask_74 | mask_75 | mask_78 | mask_79;
    mask mask_88 = mask_2 & mask_ & mask_87 & mask_56 & mask_61;
    mask mask_89 = mask_ | mask_10 | mask_13 | mask_14 | mask_15;
    mask mask_90 = mask_10 | mask_13 | mask_14 | mask_15 | mask_16 | mask_85 | mask_82;
    mask mask_91 = mask_89 & mask_83 & mask_90 & (mask_85 | mask_56) & (mask_82 | mask_61);
    real product_18 = TINY * R(262144.0);
    mask mask_92 = !(chosen_13 == R(0.0)) & (fg_magnitude(product_15) < product_18);
    real magnitude_10 = fg_magnitude(difference_7);
    real product_19 = R(262144.0) * SLACK;
    real magnitude_11 = fg_magnitude(ratio_4);
    mask mask_93 = mask_scale_ | mask_7 | mask_9 | mask_63 | mask_64 | mask_65 | mask_17 | mask_18 | mask_66 | mask_67 | mask_21 | mask_22 | mask_24 | mask_28 | mask_29 | mask_68 | mask_69 | mask_34 | mask_38 | mask_70 | mask_44 | mask_71 | mask_49 | mask_73 | mask_74 | mask_75 | mask_78 | mask_79 | mask_81 | mask_82 | mask_86 | mask_88 | mask_91 | mask_92 | !(magnitude_10 < FG_INF) | (product_19 * magnitude_10 < magnitude_11);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_93 ? FG_NAN : (cotangent_ * difference_7));
    real negated_12 = -product_3;
    real exp_4 = ONCE(12, 0x2, fg_exp_nonpositive(negated_12));
    real product_20 = R(0.3989422804014327) * exp_4;
    real negated_13 = -added_2;
    real product_21 = product_20 * negated_13;
    real product_22 = chosen_6 * added_2;
    mask mask_94 = mask_2 & mask_;
    real product_23 = R(2.0) * chosen_3;
    real ratio_6 = product_23 / chosen_6;
    real added_3 = R(2.0) + ratio_6;
    real negated_14 = -added_3;
    real product_24 = product_20 * negated_14;
    real chosen_14 = mask_55 ? (mask_2 ? (-(product_21 / product_22)) : R(0.0)) : (mask_94 ? (-(product_24 / product_22)) : R(0.0));
    mask mask_95 = !(fg_magnitude(negated_12) < FG_INF);
    mask mask_96 = magnitude_7 > R(256.0);
    mask mask_97 = mask_39 & mask_43 & mask_96;
    mask mask_98 = product_6 * magnitude_7 < magnitude_8;
    mask mask_99 = fg_magnitude(product_20) < TINY;
    real magnitude_12 = fg_magnitude(negated_13);
    real magnitude_13 = fg_magnitude(product_22);
    mask mask_100 = !(magnitude_13 < FG_INF);
    mask mask_101 = !(mask_40 | mask_42 | mask_76);
    mask mask_102 = (magnitude_13 < TINY * R(131072.0)) & mask_101;
    mask mask_103 = FULL_PRECISION & (product_8 * magnitude_12 < magnitude_8);
    mask mask_104 = mask_17 | mask_18 | mask_95 | mask_21 | mask_22 | mask_24 | mask_28 | mask_29 | mask_68 | mask_34 | mask_38 | mask_44 | mask_49 | mask_97 | mask_98 | (mask_99 & (magnitude_12 > R(256.0))) | mask_100 | mask_102 | mask_103 | (mask_77 & (fg_magnitude(product_21) < TINY * R(32768.0)));
    mask mask_105 = mask_10 | mask_13 | mask_14 | mask_16 | (mask_2 & mask_104);
    mask mask_106 = mask_89 & (mask_10 | mask_13 | mask_14 | mask_15 | mask_16) & mask_83;
    mask mask_107 = mask_45 & (fg_magnitude(product_23) < TINY * R(512.0)) & mask_48;
    real magnitude_14 = fg_magnitude(negated_14);
    mask mask_108 = (product_10 < fg_magnitude(R(2.0))) & (added_3 == R(0.0));
    mask mask_109 = FULL_PRECISION & (product_8 * magnitude_14 < fg_magnitude(ratio_6));
    mask mask_110 = mask_17 | mask_18 | mask_95 | mask_21 | mask_22 | mask_24 | mask_28 | mask_29 | mask_68 | mask_34 | mask_38 | mask_44 | mask_49 | mask_107 | mask_97 | mask_98 | mask_100 | mask_102 | (mask_99 & (magnitude_14 > R(256.0))) | (!mask_108 & (fg_magnitude(product_24) < product_16)) | mask_109;
    mask mask_111 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_69 | mask_85 | (mask_52 & mask_53 & mask_54 & mask_105) | (mask_56 & (mask_106 | (mask_2 & mask_ & mask_110))) | !(fg_magnitude(chosen_14) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_111 ? FG_NAN : (cotangent_ * chosen_14));
    real negated_15 = -product_4;
    real exp_5 = ONCE(13, 0x4, fg_exp_nonpositive(negated_15));
    real product_25 = R(0.3989422804014327) * exp_5 * chosen_3;
    real square_3 = fg_square(chosen_6);
    real product_26 = square_3 * added_2;
    real product_27 = R(0.7978845608028654) * exp_5 * chosen_3;
    real chosen_15 = mask_60 ? (mask_ ? (-(product_25 / product_26)) : R(0.0)) : (mask_94 ? (-(product_27 / product_26)) : R(0.0));
    mask mask_112 = !(fg_magnitude(negated_15) < FG_INF);
    mask mask_113 = (fg_magnitude(square_3) < product_9) & mask_43 & mask_96;
    real magnitude_15 = fg_magnitude(product_26);
    mask mask_114 = !(magnitude_15 < FG_INF);
    mask mask_115 = magnitude_15 < R(0.00390625);
    mask mask_116 = (fg_magnitude(product_25) < TINY * R(128.0)) & mask_48 & mask_115;
    mask mask_117 = (magnitude_15 < product_18) & mask_101;
    mask mask_118 = mask_17 | mask_18 | mask_112 | mask_21 | mask_22 | mask_24 | mask_28 | mask_29 | mask_68 | mask_34 | mask_38 | mask_44 | mask_71 | mask_49 | mask_113 | mask_114 | mask_116 | mask_117;
    mask mask_119 = mask_10 | mask_13 | mask_14 | mask_15 | (mask_ & mask_118);
    mask mask_120 = (fg_magnitude(product_27) < product_9) & mask_48 & mask_115;
    mask mask_121 = mask_17 | mask_18 | mask_112 | mask_21 | mask_22 | mask_24 | mask_28 | mask_29 | mask_68 | mask_34 | mask_38 | mask_44 | mask_71 | mask_49 | mask_113 | mask_114 | mask_120 | mask_117;
    mask mask_122 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_70 | mask_82 | (mask_57 & mask_58 & mask_59 & mask_119) | (mask_61 & (mask_106 | (mask_2 & mask_ & mask_121)));
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_122 ? FG_NAN : (cotangent_ * chosen_15));
    real added_4 = ratio_4 + (mask_62 ? ratio_3 : R(0.0));
    real magnitude_16 = fg_magnitude(added_4);
    mask mask_123 = mask_scale_ | mask_7 | mask_9 | mask_63 | mask_64 | mask_65 | mask_17 | mask_18 | mask_66 | mask_67 | mask_21 | mask_22 | mask_24 | mask_28 | mask_29 | mask_68 | mask_69 | mask_34 | mask_38 | mask_70 | mask_44 | mask_71 | mask_49 | mask_73 | mask_74 | mask_75 | mask_78 | mask_79 | mask_81 | mask_82 | mask_86 | mask_88 | mask_91 | mask_92 | !(magnitude_16 < FG_INF) | (product_19 * magnitude_16 < magnitude_11);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_123 ? FG_NAN : (cotangent_ * added_4));
    mask mask_124 = -(difference_ / square_scale_) == R(0.0);
    mask mask_125 = !mask_124;
    mask mask_126 = mask_52 & mask_125 & mask_53 & mask_54;
    mask mask_127 = !mask_126;
    mask mask_128 = mask_57 & mask_125 & mask_58 & mask_59;
    mask mask_129 = !mask_128;
    real product_28 = R(0.7978845608028654) * difference_ * exp_3;
    real product_29 = square_scale_ * chosen_6;
    real product_30 = product_29 * added_2;
    real chosen_16 = (mask_2 & mask_ & mask_127 & mask_129) ? (product_28 / product_30) : R(0.0);
    real chosen_17 = (mask_2 & mask_52 & mask_125 & mask_53 & mask_54) ? R(0.5) : R(0.0);
    real chosen_18 = mask_128 ? chosen_12 : chosen_17;
    real product_31 = product_28 * chosen_18;
    real added_5 = chosen_16 + product_31 / product_30;
    mask mask_130 = fg_magnitude(exp_3) < product_17;
    mask mask_131 = (fg_magnitude(product_29) < product_16) & !(mask_scale_4 | mask_40 | mask_42);
    mask mask_132 = (magnitude_6 > R(256.0)) & mask_39 & mask_43;
    real magnitude_17 = fg_magnitude(product_30);
    mask mask_133 = !(magnitude_17 < FG_INF);
    mask mask_134 = (magnitude_17 < TINY) & !(mask_scale_4 | mask_40 | mask_42 | mask_76);
    mask mask_135 = mask_57 & mask_125 & mask_16 & mask_58 & mask_59;
    mask mask_136 = mask_52 & mask_125 & mask_84 & mask_53 & mask_54;
    mask mask_137 = mask_83 & (mask_10 | mask_13 | mask_14 | mask_16 | mask_136) & (mask_136 | mask_126) & mask_129;
    mask mask_138 = magnitude_17 < R(0.00390625);
    mask mask_139 = mask_63 | mask_65 | mask_17 | mask_18 | mask_66 | mask_67 | mask_21 | mask_130 | mask_22 | mask_24 | mask_28 | mask_29 | mask_68 | mask_34 | mask_38 | mask_44 | mask_71 | mask_131 | mask_132 | mask_49 | (mask_12 & (fg_magnitude(product_28) < TINY) & mask_138) | mask_78 | mask_133 | mask_134;
    mask mask_140 = mask_10 | mask_13 | mask_14 | mask_15 | mask_16 | mask_136 | mask_135;
    mask mask_141 = mask_89 & mask_83 & (mask_136 | mask_127) & mask_140 & (mask_135 | mask_129);
    mask mask_142 = mask_138 & !(mask_11 | (chosen_18 == R(0.0))) & (fg_magnitude(product_31) < TINY);
    real magnitude_18 = fg_magnitude(added_5);
    mask mask_143 = mask_scale_ | mask_7 | mask_9 | mask_63 | mask_65 | mask_17 | mask_18 | (mask_52 & mask_124) | (mask_57 & mask_124) | (mask_52 & mask_57 & mask_125) | mask_66 | mask_67 | mask_21 | mask_130 | mask_22 | mask_24 | mask_28 | mask_29 | mask_68 | mask_69 | mask_34 | mask_38 | mask_70 | mask_44 | mask_71 | mask_131 | mask_132 | mask_49 | mask_78 | mask_133 | mask_134 | (mask_57 & mask_125 & mask_80 & mask_58 & mask_59) | mask_135 | mask_137 | (mask_2 & mask_ & mask_139 & mask_127 & mask_129) | mask_141 | mask_142 | !(magnitude_18 < FG_INF) | (product_19 * magnitude_18 < fg_magnitude(chosen_16));
    real cleared_5 = mask_cotangent_ ? R(0.0) : (mask_143 ? FG_NAN : (cotangent_ * added_5));
    *value_ = mask_51 ? FG_NAN : chosen_8;
    *grad_x_ = cleared_;
    *grad_a_ = cleared_2;
    *grad_b_ = cleared_3;
    *grad_loc_ = cleared_4;
    *grad_scale_ = cleared_5;
    *assumptions_ = mask_scale_3 ? (mask_8 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_truncnorm_logsf",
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
                14,
            ),
        ),
        source="""
static inline void attempt_truncnorm_logsf(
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
    mask mask_ = a < ratio_;
    mask mask_2 = ratio_ < b;
    real product_a_ = R(0.7071067811865476) * a;
    real product_a_2 = -R(0.7071067811865476) * a;
    real chosen_ = (product_a_2 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real product_ = product_a_ * chosen_;
    real negated_ = -product_;
    real product_2 = R(0.7071067811865476) * difference_;
    real product_3 = product_2 * chosen_;
    real negated_2 = -(product_3 / plus_zero_scale_);
    real minimum_ = fg_minimum(negated_, negated_2);
    mask mask_3 = minimum_ > R(0.5);
    real square_a_ = fg_square(a);
    real square_ = fg_square(chosen_);
    real negated_3 = -(R(0.5) * square_a_ * square_);
    real exp_ = ONCE(0, 0x2, fg_exp_nonpositive(negated_3));
    real erfcx_ = ONCE(1, 0x2, fg_erfcx_nonnegative(fg_magnitude(product_)));
    real erfc_ = ONCE(2, 0x2, fg_erfc(negated_));
    real erfc_2 = ONCE(3, 0x1b, fg_erfc(negated_2));
    real difference_2 = ((negated_ > R(1.0)) ? (exp_ * erfcx_) : erfc_) - erfc_2;
    real negated_4 = -(product_2 / plus_zero_scale_);
    real erf_ = ONCE(4, 0x19, fg_erf(negated_4));
    real erf_2 = ONCE(5, 0x2, fg_erf(product_a_2));
    real difference_3 = erf_ - erf_2;
    real chosen_2 = mask_3 ? (chosen_ * difference_2) : difference_3;
    real product_b_ = -R(0.7071067811865476) * b;
    real chosen_3 = (product_b_ < R(0.0)) ? (-R(1.0)) : R(1.0);
    real product_4 = R(0.7071067811865476) * b * chosen_3;
    real negated_5 = -product_4;
    real negated_6 = -(product_a_ * chosen_3);
    real minimum_2 = fg_minimum(negated_5, negated_6);
    mask mask_4 = minimum_2 > R(0.5);
    real square_b_ = fg_square(b);
    real square_2 = fg_square(chosen_3);
    real negated_7 = -(R(0.5) * square_b_ * square_2);
    real exp_2 = ONCE(6, 0x4, fg_exp_nonpositive(negated_7));
    real erfcx_2 = ONCE(7, 0x4, fg_erfcx_nonnegative(fg_magnitude(product_4)));
    real erfc_3 = ONCE(8, 0x4, fg_erfc(negated_5));
    real chosen_4 = (negated_5 > R(1.0)) ? (exp_2 * erfcx_2) : erfc_3;
    real erfc_4 = ONCE(9, 0x6, fg_erfc(negated_6));
    real difference_4 = chosen_4 - erfc_4;
    real erf_3 = ONCE(10, 0x4, fg_erf(product_b_));
    real difference_5 = erf_2 - erf_3;
    real chosen_5 = mask_4 ? (chosen_3 * difference_4) : difference_5;
    real ratio_2 = chosen_2 / chosen_5;
    real chosen_6 = mask_ ? (mask_2 ? fg_log1p(ratio_2) : (-FG_INF)) : R(0.0);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_5 = fg_exceeds(magnitude_, FG_INF);
    real magnitude_2 = fg_magnitude(plus_zero_scale_);
    real added_ = fg_magnitude(difference_) / magnitude_2 + magnitude_ + TINY;
    real chosen_7 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    real product_5 = R(4.0) * chosen_7;
    mask mask_6 = !(added_ <= fg_magnitude(a - ratio_) / product_5);
    mask mask_7 = fg_is_below(a, ratio_);
    mask mask_8 = !(added_ <= fg_magnitude(ratio_ - b) / product_5);
    mask mask_9 = fg_is_below(ratio_, b);
    real product_6 = R(64.0) * SLACK;
    real product_7 = (FULL_PRECISION ? R(4096.0) : product_6) * fg_magnitude(difference_5);
    real magnitude_3 = fg_magnitude(erf_2);
    mask mask_10 = !mask_4;
    mask mask_11 = fg_is_below(product_7, magnitude_3) & mask_10;
    real product_8 = R(16777216.0) * SLACK;
    mask mask_12 = fg_is_below(product_8 * fg_magnitude(difference_3), magnitude_3);
    mask mask_13 = FULL_PRECISION & mask_12 & !mask_3;
    mask mask_14 = chosen_5 == R(0.0);
    mask mask_15 = fg_is_below(product_8 * fg_magnitude(difference_4), erfc_4);
    mask mask_16 = FULL_PRECISION & fg_is_below(R(0.5), minimum_2) & mask_15;
    mask mask_17 = fg_is_below(product_8 * fg_magnitude(difference_2), erfc_2);
    mask mask_18 = FULL_PRECISION & fg_is_below(R(0.5), minimum_) & mask_17;
    mask mask_19 = mask_11 | mask_13 | mask_14 | mask_16 | fg_is_below(ratio_2, R(0.0625) / SLACK - R(1.0)) | mask_18;
    mask mask_20 = mask_5 | mask_6 | (mask_7 & (mask_8 | (mask_9 & mask_19)));
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_21 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_22 = fg_exceeds(fg_magnitude(a), FG_INF);
    mask mask_23 = !(scale_ > R(0.0));
    mask mask_24 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_25 = fg_exceeds(fg_magnitude(loc_), FG_INF);
    mask mask_26 = fg_exceeds(fg_magnitude(b), FG_INF);
    mask mask_27 = !(a < b);
    mask mask_28 = fg_is_below(magnitude_2, R(0.00390625));
    mask mask_29 = !(b == R(0.0)) & fg_is_below(fg_magnitude(product_b_), TINY);
    mask mask_30 = !(a == R(0.0)) & fg_is_below(fg_magnitude(product_a_2), TINY);
    mask mask_31 = difference_ == R(0.0);
    mask mask_32 = !mask_31;
    mask mask_33 = mask_32 & fg_is_below(magnitude_, TINY);
    real product_9 = TINY * R(256.0);
    real magnitude_4 = fg_magnitude(chosen_5);
    mask mask_34 = fg_is_below(magnitude_4, R(0.00390625));
    mask mask_35 = fg_is_below(fg_magnitude(chosen_2), product_9) & mask_34;
    real product_10 = TINY * R(524288.0);
    mask mask_36 = fg_is_below(fg_least(fg_least(magnitude_4, square_2), square_), product_10);
    real magnitude_5 = fg_magnitude(negated_7);
    real magnitude_6 = fg_magnitude(negated_3);
    real magnitude_7 = fg_magnitude(negated_4);
    real magnitude_8 = fg_magnitude(negated_2);
    real most_ = fg_most(fg_most(fg_most(magnitude_5, magnitude_6), magnitude_7), magnitude_8);
    real most_2 = fg_most(fg_most(most_, fg_magnitude(chosen_6)), magnitude_);
    mask mask_37 = mask_scale_ | mask_21 | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_28 | mask_29 | mask_30 | mask_33 | mask_35 | mask_36 | fg_reaches(most_2, FG_INF);
    mask mask_38 = mask_2 & mask_;
    real product_11 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real negated_8 = -(product_11 / square_scale_);
    real exp_3 = ONCE(11, 0x19, fg_exp_nonpositive(negated_8));
    real product_12 = R(0.7978845608028654) * exp_3;
    real product_13 = plus_zero_scale_ * chosen_5;
    real added_2 = R(1.0) + ratio_2;
    real product_14 = product_13 * added_2;
    real ratio_3 = product_12 / product_14;
    real ratio_4 = product_12 * R(0.0) / product_14;
    mask mask_39 = (mask_7 | mask_5 | mask_6) & (mask_9 | mask_5 | mask_8) & (mask_5 | mask_6 | mask_8);
    mask mask_40 = added_2 == R(0.0);
    real magnitude_9 = fg_magnitude(added_2);
    real magnitude_10 = fg_magnitude(ratio_2);
    mask mask_41 = fg_is_below(R(16.0) * SLACK * magnitude_9, magnitude_10);
    mask mask_42 = mask_11 | mask_13 | mask_14 | mask_16 | mask_18 | mask_40 | mask_41;
    mask mask_43 = mask_9 & mask_7 & mask_42;
    mask mask_44 = mask_11 | mask_13 | mask_39 | mask_14 | mask_16 | mask_18 | mask_40 | mask_41 | mask_43;
    real checked_ = mask_44 ? FG_NAN : (cotangent_ * ((mask_38 ? (-ratio_3) : R(0.0)) - ratio_4));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_45 = ratio_ == a;
    mask mask_46 = ratio_ == b;
    mask mask_47 = mask_32 & fg_is_below(fg_magnitude(product_2), TINY);
    mask mask_48 = fg_is_below(fg_magnitude(product_3), TINY) & !(mask_31 | (chosen_ == R(0.0)));
    mask mask_49 = mask_9 & mask_7 & fg_is_below(fg_magnitude(product_12), product_10);
    real product_15 = TINY * R(65536.0);
    real product_16 = TINY * R(1048576.0);
    mask mask_50 = (product_16 < fg_magnitude(R(1.0))) & mask_40;
    real magnitude_11 = fg_magnitude(product_14);
    mask mask_51 = (product_16 < magnitude_3) & (difference_5 == R(0.0)) & mask_10;
    mask mask_52 = (product_16 < fg_magnitude(chosen_4)) & (difference_4 == R(0.0));
    mask mask_53 = mask_4 & ((chosen_3 == R(0.0)) | mask_52);
    mask mask_54 = (plus_zero_scale_ == R(0.0)) | mask_51 | mask_53 | mask_50;
    real least_ = fg_least(fg_least(fg_magnitude(product_13), magnitude_4), square_2);
    mask mask_55 = fg_is_below(fg_least(fg_least(least_, square_), square_scale_), product_10);
    real most_3 = fg_most(fg_most(fg_most(magnitude_11, magnitude_5), magnitude_6), magnitude_7);
    real magnitude_12 = fg_magnitude(negated_8);
    real magnitude_13 = fg_magnitude(square_scale_);
    real most_4 = fg_most(fg_most(fg_most(most_3, magnitude_8), magnitude_12), magnitude_13);
    mask mask_56 = mask_scale_ | mask_23 | mask_27 | mask_45 | mask_46 | mask_29 | mask_30 | mask_33 | mask_47 | (mask_32 & fg_is_below(fg_magnitude(product_11), TINY)) | mask_48 | mask_49 | mask_35 | (fg_is_below(magnitude_9, product_15) & !mask_50) | (fg_is_below(magnitude_11, TINY) & !mask_54) | mask_55 | fg_reaches(fg_most(most_4, magnitude_), FG_INF);
    real product_17 = -R(0.5) * square_a_;
    real exp_4 = ONCE(12, 0x2, fg_exp_nonpositive(product_17));
    real product_18 = R(0.3989422804014327) * exp_4;
    real product_19 = R(2.0) * chosen_2;
    real ratio_5 = product_19 / chosen_5;
    real added_3 = R(2.0) + ratio_5;
    real negated_9 = -added_3;
    real product_20 = product_18 * negated_9;
    real product_21 = chosen_5 * added_2;
    real chosen_8 = mask_38 ? (-(product_20 / product_21)) : R(0.0);
    mask mask_57 = fg_is_below(product_8 * fg_magnitude(added_3), fg_magnitude(ratio_5));
    mask mask_58 = mask_11 | mask_13 | mask_14 | mask_16 | mask_18 | mask_40 | fg_is_below(product_6 * magnitude_9, magnitude_10) | (FULL_PRECISION & mask_57);
    real checked_2 = (mask_39 | (mask_9 & mask_7 & mask_58)) ? FG_NAN : (cotangent_ * chosen_8);
    mask mask_59 = mask_34 & fg_is_below(fg_magnitude(product_19), TINY * R(512.0));
    real magnitude_14 = fg_magnitude(product_21);
    mask mask_60 = mask_9 & mask_7 & fg_is_below(fg_magnitude(product_18), TINY) & fg_is_below(R(256.0), fg_magnitude(negated_9));
    mask mask_61 = (product_16 < fg_magnitude(R(2.0))) & (added_3 == R(0.0));
    mask mask_62 = mask_9 & mask_7 & !mask_61 & fg_is_below(fg_magnitude(product_20), product_15);
    real most_5 = fg_most(fg_most(fg_magnitude(chosen_8), magnitude_14), magnitude_5);
    real most_6 = fg_most(fg_most(fg_most(most_5, magnitude_6), magnitude_7), magnitude_8);
    real most_7 = fg_most(fg_most(most_6, fg_magnitude(product_17)), magnitude_);
    mask mask_63 = mask_scale_ | mask_21 | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_45 | mask_29 | mask_30 | mask_33 | mask_47 | mask_48 | mask_35 | mask_59 | mask_36 | (mask_9 & fg_is_below(magnitude_14, TINY * R(131072.0))) | mask_60 | mask_62 | fg_reaches(most_7, FG_INF);
    real product_22 = -R(0.5) * square_b_;
    real exp_5 = ONCE(13, 0x4, fg_exp_nonpositive(product_22));
    real product_23 = R(0.7978845608028654) * exp_5 * chosen_2;
    real square_3 = fg_square(chosen_5);
    real product_24 = square_3 * added_2;
    real product_25 = cotangent_ * (mask_38 ? (-(product_23 / product_24)) : R(0.0));
    real cleared_ = mask_cotangent_ ? R(0.0) : ((mask_39 | mask_43) ? FG_NAN : product_25);
    mask mask_64 = mask_9 & mask_7 & fg_is_below(fg_magnitude(square_3), product_9) & fg_is_below(R(256.0), magnitude_9) & !(mask_51 | mask_53);
    real magnitude_15 = fg_magnitude(product_24);
    mask mask_65 = fg_is_below(fg_magnitude(product_23), product_9) & fg_is_below(magnitude_15, R(0.00390625));
    mask mask_66 = mask_9 & mask_7 & fg_is_below(magnitude_15, TINY * R(262144.0)) & !(mask_51 | mask_53 | mask_50);
    real most_8 = fg_most(fg_most(fg_most(magnitude_15, magnitude_5), magnitude_6), magnitude_7);
    real most_9 = fg_most(fg_most(most_8, magnitude_8), fg_magnitude(product_22));
    mask mask_67 = mask_scale_ | mask_21 | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_46 | mask_29 | mask_30 | mask_33 | mask_47 | mask_48 | mask_35 | mask_36 | mask_64 | mask_65 | mask_66 | fg_reaches(fg_most(most_9, magnitude_), FG_INF);
    real checked_3 = mask_44 ? FG_NAN : (cotangent_ * (ratio_4 + (mask_38 ? ratio_3 : R(0.0))));
    real product_26 = R(0.7978845608028654) * difference_ * exp_3;
    real product_27 = square_scale_ * chosen_5;
    real product_28 = product_27 * added_2;
    real chosen_9 = mask_38 ? (product_26 / product_28) : R(0.0);
    real added_4 = chosen_9 + product_26 * R(0.0) / product_28;
    real magnitude_16 = fg_magnitude(added_4);
    mask mask_68 = fg_is_below(R(262144.0) * SLACK * magnitude_16, fg_magnitude(chosen_9));
    mask mask_69 = mask_11 | mask_13 | mask_39 | mask_14 | mask_16 | mask_18 | mask_40 | mask_41 | mask_43 | mask_68;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_69 ? FG_NAN : (cotangent_ * added_4));
    real magnitude_17 = fg_magnitude(product_28);
    real least_2 = fg_least(fg_least(magnitude_17, magnitude_9), magnitude_4);
    real least_3 = fg_least(fg_least(least_2, fg_magnitude(product_27)), square_2);
    real least_4 = fg_least(fg_least(fg_least(least_3, square_), exp_3), square_scale_);
    real most_10 = fg_most(fg_most(fg_most(magnitude_17, magnitude_5), magnitude_6), magnitude_7);
    real most_11 = fg_most(fg_most(fg_most(most_10, magnitude_8), magnitude_12), magnitude_13);
    mask mask_70 = fg_reaches(fg_most(fg_most(most_11, magnitude_16), magnitude_), FG_INF);
    mask mask_71 = mask_scale_ | mask_23 | mask_27 | fg_is_below(magnitude_13, R(0.00390625)) | mask_28 | mask_45 | mask_46 | mask_29 | mask_30 | mask_33 | (mask_32 & fg_is_below(fg_magnitude(product_26), TINY)) | mask_35 | fg_is_below(least_4, product_10) | mask_70;
    *value_ = mask_20 ? FG_NAN : chosen_6;
    *check_value_ = mask_37;
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_x_ = mask_56;
    *grad_a_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_a_ = mask_63;
    *grad_b_ = cleared_;
    *check_grad_b_ = mask_67;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_loc_ = mask_56;
    *grad_scale_ = cleared_2;
    *check_grad_scale_ = mask_71;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_truncnorm_logsf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale"),
                True,
                (),
                4,
                30,
            ),
        ),
        source="""
static inline void careful_truncnorm_logsf(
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
    verdict mask_ = ball_less(ball_of(a), ratio_);
    verdict mask_2 = ball_less(ratio_, ball_of(b));
    ball product_a_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), ball_of(a));
    ball negated_ = ball_negative(product_a_);
    ball chosen_ = ball_where(ball_less(negated_, BALL(0.0)), BALL(-1.0), BALL(1.0));
    ball negated_2 = ball_negative(ball_times(product_a_, chosen_));
    ball product_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), difference_);
    ball ratio_2 = ball_divide(ball_times(product_, chosen_), plus_zero_scale_);
    ball negated_3 = ball_negative(ratio_2);
    ball erfc_ = BALL_ONCE(0, 0x2, ball_erfc(negated_2));
    ball erfc_2 = BALL_ONCE(1, 0x1b, ball_erfc(negated_3));
    ball erf_ = BALL_ONCE(2, 0x19, ball_erf(ball_negative(ball_divide(product_, plus_zero_scale_))));
    ball erf_2 = BALL_ONCE(3, 0x2, ball_erf(negated_));
    ball chosen_2 = ball_where(ball_less(BALL(0.5), ball_minimum(negated_2, negated_3)), ball_times(chosen_, ball_minus(erfc_, erfc_2)), ball_minus(erf_, erf_2));
    ball product_b_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), ball_of(b));
    ball negated_4 = ball_negative(product_b_);
    ball chosen_3 = ball_where(ball_less(negated_4, BALL(0.0)), BALL(-1.0), BALL(1.0));
    ball negated_5 = ball_negative(ball_times(product_b_, chosen_3));
    ball negated_6 = ball_negative(ball_times(product_a_, chosen_3));
    ball erfc_3 = BALL_ONCE(4, 0x4, ball_erfc(negated_5));
    ball erfc_4 = BALL_ONCE(5, 0x6, ball_erfc(negated_6));
    ball erf_3 = BALL_ONCE(6, 0x4, ball_erf(negated_4));
    ball chosen_4 = ball_where(ball_less(BALL(0.5), ball_minimum(negated_5, negated_6)), ball_times(chosen_3, ball_minus(erfc_3, erfc_4)), ball_minus(erf_2, erf_3));
    ball ratio_3 = ball_divide(chosen_2, chosen_4);
    ball log1p_ = ball_log1p(ratio_3);
    ball negated_7 = ball_negative(ball_of(FG_INF));
    ball chosen_5 = ball_where(mask_2, log1p_, negated_7);
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_a_ = ball_isnan(ball_of(a));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_b_ = ball_isnan(ball_of(b));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_3 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_4 = ball_not(ball_less(ball_of(a), ball_of(b)));
    ball difference_2 = ball_minus(ratio_, ball_of(a));
    verdict mask_5 = ball_isnan(difference_2);
    verdict mask_6 = ball_is_unsure(difference_2);
    verdict mask_7 = ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF));
    verdict mask_8 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_9 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_10 = ball_equal(ball_absolute(ratio_), ball_of(FG_INF));
    verdict mask_11 = ball_or(ball_or(ball_or(ball_or(mask_7, ball_equal(ball_absolute(ball_of(a)), ball_of(FG_INF))), mask_8), mask_9), mask_10);
    verdict mask_12 = ball_and(ball_equal(difference_2, BALL(0.0)), mask_11);
    ball difference_3 = ball_minus(ball_of(b), ratio_);
    verdict mask_13 = ball_isnan(difference_3);
    verdict mask_14 = ball_is_unsure(difference_3);
    verdict mask_15 = ball_or(ball_or(ball_or(ball_or(mask_7, mask_8), mask_9), ball_equal(ball_absolute(ball_of(b)), ball_of(FG_INF))), mask_10);
    verdict mask_16 = ball_and(ball_equal(difference_3, BALL(0.0)), mask_15);
    verdict mask_17 = ball_equal(chosen_4, BALL(0.0));
    verdict mask_18 = ball_or(ball_or(ball_or(mask_13, mask_14), mask_16), ball_and(mask_2, mask_17));
    verdict mask_19 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_loc_), mask_b_), mask_scale_2), mask_x_), mask_3), mask_4), mask_5), mask_6), mask_12), ball_and(mask_, mask_18));
    ball checked_ = ball_void(ball_where(mask_, chosen_5, BALL(0.0)), mask_19);
    verdict mask_20 = ball_equal(ratio_, ball_of(a));
    ball magnitude_ = ball_absolute(chosen_5);
    verdict mask_21 = ball_less(magnitude_, ball_of(FG_INF));
    verdict mask_22 = ball_at_most(magnitude_, ball_times(BALL(3.814697265625e-06), magnitude_));
    verdict mask_23 = ball_and(ball_and(mask_20, mask_21), mask_22);
    verdict mask_24 = ball_not(mask_23);
    verdict mask_25 = ball_equal(ratio_, ball_of(b));
    ball chosen_6 = ball_where(mask_, log1p_, BALL(0.0));
    ball chosen_7 = ball_where(mask_, negated_7, BALL(0.0));
    ball difference_4 = ball_minus(ball_absolute(chosen_6), chosen_7);
    verdict mask_26 = ball_less(difference_4, ball_of(FG_INF));
    ball difference_5 = ball_minus(chosen_7, chosen_6);
    verdict mask_27 = ball_at_most(ball_absolute(difference_5), ball_times(BALL(3.814697265625e-06), difference_4));
    verdict mask_28 = ball_and(ball_and(mask_25, mask_26), mask_27);
    verdict mask_29 = ball_not(mask_28);
    verdict mask_30 = ball_and(ball_and(ball_and(mask_2, mask_), mask_24), mask_29);
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_4 = ball_divide(ball_times(BALL(0.5), ball_square(difference_)), square_scale_);
    ball exp_ = BALL_ONCE(7, 0x19, ball_exp(ball_negative(ratio_4)));
    ball product_2 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), exp_);
    ball added_ = ball_plus(BALL(1.0), ratio_3);
    ball product_3 = ball_times(ball_times(plus_zero_scale_, chosen_4), added_);
    ball ratio_5 = ball_divide(product_2, product_3);
    ball chosen_8 = ball_where(mask_, BALL(0.5), BALL(0.0));
    verdict mask_31 = ball_and(ball_and(ball_and(mask_2, mask_20), mask_21), mask_22);
    ball chosen_9 = ball_where(mask_28, chosen_8, ball_where(mask_31, BALL(0.5), BALL(0.0)));
    ball ratio_6 = ball_divide(ball_times(product_2, chosen_9), product_3);
    ball difference_6 = ball_minus(ball_where(mask_30, ball_negative(ratio_5), BALL(0.0)), ratio_6);
    verdict mask_32 = ball_equal(added_, BALL(0.0));
    verdict mask_33 = ball_and(mask_20, ball_isnan(chosen_5));
    verdict mask_34 = ball_and(mask_25, ball_isnan(difference_5));
    verdict mask_35 = ball_or(ball_or(mask_13, mask_14), mask_16);
    verdict mask_36 = ball_and(ball_and(ball_and(mask_25, mask_35), mask_26), mask_27);
    verdict mask_37 = ball_or(ball_or(mask_5, mask_6), mask_12);
    verdict mask_38 = ball_and(ball_and(ball_and(mask_25, mask_37), mask_26), mask_27);
    verdict mask_39 = ball_or(ball_or(ball_or(mask_2, mask_13), mask_14), mask_16);
    ball difference_7 = ball_minus(ball_of(a), ratio_);
    verdict mask_40 = ball_or(ball_or(ball_isnan(difference_7), ball_is_unsure(difference_7)), ball_and(ball_equal(difference_7, BALL(0.0)), mask_11));
    verdict mask_41 = ball_and(ball_and(ball_and(mask_20, mask_40), mask_21), mask_22);
    verdict mask_42 = ball_or(ball_or(ball_or(mask_13, mask_14), mask_16), mask_41);
    verdict mask_43 = ball_and(ball_and(ball_and(mask_39, ball_or(mask_23, mask_41)), mask_42), mask_29);
    verdict mask_44 = ball_or(mask_17, mask_32);
    verdict mask_45 = ball_and(ball_and(ball_and(ball_and(mask_2, mask_), mask_44), mask_24), mask_29);
    verdict mask_46 = ball_or(ball_or(ball_or(mask_, mask_5), mask_6), mask_12);
    verdict mask_47 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_5, mask_6), mask_13), mask_14), mask_12), mask_16), mask_41), mask_36);
    verdict mask_48 = ball_and(ball_and(ball_and(ball_and(mask_39, mask_46), mask_47), ball_or(mask_41, mask_24)), ball_or(mask_36, mask_29));
    verdict mask_49 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_3), mask_4), ball_and(mask_20, mask_25)), mask_17), mask_32), mask_33), mask_34), mask_36), mask_38), mask_43), mask_45), mask_48);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), difference_6), mask_49);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball negated_8 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(a))));
    ball exp_2 = BALL_ONCE(8, 0x2, ball_exp(negated_8));
    ball product_4 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), exp_2);
    ball product_5 = ball_times(chosen_4, added_);
    ball ratio_7 = ball_divide(ball_times(product_4, ball_negative(added_)), product_5);
    verdict mask_50 = ball_and(mask_2, mask_);
    ball added_2 = ball_plus(BALL(2.0), ball_divide(ball_times(BALL(2.0), chosen_2), chosen_4));
    ball ratio_8 = ball_divide(ball_times(product_4, ball_negative(added_2)), product_5);
    ball chosen_10 = ball_where(mask_23, ball_where(mask_2, ball_negative(ratio_7), BALL(0.0)), ball_where(mask_50, ball_negative(ratio_8), BALL(0.0)));
    verdict mask_51 = ball_or(ball_or(ball_or(mask_13, mask_14), mask_16), ball_and(mask_2, mask_44));
    verdict mask_52 = ball_and(ball_and(ball_and(mask_20, mask_21), mask_51), mask_22);
    verdict mask_53 = ball_or(ball_or(ball_or(ball_or(ball_or(mask_5, mask_6), mask_13), mask_14), mask_12), mask_16);
    verdict mask_54 = ball_or(ball_and(ball_and(mask_39, mask_46), mask_53), ball_and(ball_and(mask_2, mask_), mask_44));
    verdict mask_55 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_loc_), mask_b_), mask_scale_2), mask_x_), mask_3), mask_4), mask_33), mask_52), mask_41), ball_and(mask_54, mask_24));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_10), mask_55);
    ball negated_9 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(b))));
    ball exp_3 = BALL_ONCE(9, 0x4, ball_exp(negated_9));
    ball product_6 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), exp_3);
    ball product_7 = ball_times(ball_square(chosen_4), added_);
    ball negated_10 = ball_negative(ball_divide(ball_times(product_6, chosen_2), product_7));
    ball product_8 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), exp_3);
    ball negated_11 = ball_negative(ball_divide(ball_times(product_8, chosen_2), product_7));
    ball chosen_11 = ball_where(mask_28, ball_where(mask_, negated_10, BALL(0.0)), ball_where(mask_50, negated_11, BALL(0.0)));
    verdict mask_56 = ball_or(ball_or(ball_or(mask_5, mask_6), mask_12), ball_and(mask_, mask_44));
    verdict mask_57 = ball_and(ball_and(ball_and(mask_25, mask_56), mask_26), mask_27);
    verdict mask_58 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_loc_), mask_b_), mask_scale_2), mask_x_), mask_3), mask_4), mask_34), mask_36), mask_57), ball_and(mask_54, mask_29));
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), chosen_11), mask_58);
    ball added_3 = ball_plus(ratio_6, ball_where(mask_30, ratio_5, BALL(0.0)));
    ball checked_5 = ball_void(ball_times(ball_of(cotangent_), added_3), mask_49);
    verdict mask_59 = ball_equal(ball_negative(ball_divide(difference_, square_scale_)), BALL(0.0));
    verdict mask_60 = ball_not(mask_59);
    verdict mask_61 = ball_and(ball_and(ball_and(mask_20, mask_60), mask_21), mask_22);
    verdict mask_62 = ball_not(mask_61);
    verdict mask_63 = ball_and(ball_and(ball_and(mask_25, mask_60), mask_26), mask_27);
    verdict mask_64 = ball_not(mask_63);
    verdict mask_65 = ball_and(ball_and(ball_and(mask_2, mask_), mask_62), mask_64);
    ball product_9 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), difference_);
    ball product_10 = ball_times(product_9, exp_);
    ball product_11 = ball_times(ball_times(square_scale_, chosen_4), added_);
    ball chosen_12 = ball_where(mask_65, ball_divide(product_10, product_11), BALL(0.0));
    verdict mask_66 = ball_and(ball_and(ball_and(ball_and(mask_2, mask_20), mask_60), mask_21), mask_22);
    ball chosen_13 = ball_where(mask_63, chosen_8, ball_where(mask_66, BALL(0.5), BALL(0.0)));
    ball ratio_9 = ball_divide(ball_times(product_10, chosen_13), product_11);
    ball product_12 = ball_times(ball_of(cotangent_), ball_plus(chosen_12, ratio_9));
    verdict mask_67 = ball_and(ball_and(ball_and(ball_and(mask_25, mask_60), mask_37), mask_26), mask_27);
    verdict mask_68 = ball_and(ball_and(ball_and(ball_and(mask_25, mask_60), mask_35), mask_26), mask_27);
    verdict mask_69 = ball_and(ball_and(ball_and(ball_and(mask_2, mask_), mask_44), mask_62), mask_64);
    verdict mask_70 = ball_and(ball_and(ball_and(ball_and(mask_20, mask_60), mask_40), mask_21), mask_22);
    verdict mask_71 = ball_or(ball_or(ball_or(mask_13, mask_14), mask_16), mask_70);
    verdict mask_72 = ball_and(ball_and(ball_and(mask_39, ball_or(mask_70, mask_61)), mask_71), mask_64);
    verdict mask_73 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_5, mask_6), mask_13), mask_14), mask_12), mask_16), mask_70), mask_68);
    verdict mask_74 = ball_and(ball_and(ball_and(ball_and(mask_39, mask_46), mask_73), ball_or(mask_70, mask_62)), ball_or(mask_68, mask_64));
    verdict mask_75 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_3), mask_4), ball_and(mask_20, mask_59)), ball_and(mask_25, mask_59)), ball_and(ball_and(mask_20, mask_25), mask_60)), mask_17), mask_32), mask_33), mask_34), mask_67), mask_68), mask_69), mask_72), mask_74);
    ball cleared_ = ball_cleared(ball_void(product_12, mask_75), mask_cotangent_);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_a_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_b_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_5, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_);
}
""",
    ),
)
