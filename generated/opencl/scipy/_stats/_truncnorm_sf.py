# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_truncnorm_sf = opencl.OpenCLKernel(
    rt.Signature(
        "truncnorm.sf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.Built("opencl", "scipy.stats", "_truncnorm_sf"),
    """The survival function of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_truncnorm_sf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                14,
            ),
        ),
        source="""
static inline void guarded_truncnorm_sf(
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
    real erfc_3 = ONCE(6, 0x4, fg_erfc(negated_7));
    mask mask_6 = negated_8 > R(1.0);
    real square_2 = fg_square(chosen_4);
    real negated_9 = -(product_3 * square_2);
    real exp_2 = ONCE(7, 0x6, fg_exp_nonpositive(negated_9));
    real erfcx_2 = ONCE(8, 0x6, fg_erfcx_nonnegative(fg_magnitude(negated_8)));
    real erfc_4 = ONCE(9, 0x6, fg_erfc(negated_8));
    real difference_4 = erfc_3 - (mask_6 ? (exp_2 * erfcx_2) : erfc_4);
    real erf_3 = ONCE(10, 0x4, fg_erf(negated_6));
    real difference_5 = erf_2 - erf_3;
    real chosen_5 = mask_5 ? (chosen_4 * difference_4) : difference_5;
    real ratio_2 = chosen_3 / chosen_5;
    real added_ = R(1.0) + ratio_2;
    real chosen_6 = mask_2 ? added_ : R(0.0);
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
    real added_2 = fg_magnitude(difference_) / magnitude_2 + magnitude_ + TINY;
    real chosen_7 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    real product_4 = R(4.0) * chosen_7;
    mask mask_15 = !(added_2 <= fg_magnitude(a - ratio_) / product_4);
    mask mask_16 = !(added_2 <= fg_magnitude(ratio_ - b) / product_4);
    mask mask_17 = !(b == R(0.0)) & (fg_magnitude(negated_6) < TINY);
    mask mask_18 = !(a == R(0.0)) & (fg_magnitude(negated_) < TINY);
    mask mask_19 = magnitude_2 < R(0.00390625);
    mask mask_20 = chosen_ == R(0.0);
    mask mask_21 = mask_19 & !(mask_11 | mask_20) & (fg_magnitude(product_2) < TINY);
    mask mask_22 = !(fg_magnitude(negated_3) < FG_INF);
    real product_5 = R(64.0) * SLACK;
    real product_6 = (FULL_PRECISION ? R(4096.0) : product_5) * fg_magnitude(difference_5);
    real magnitude_3 = fg_magnitude(erf_2);
    mask mask_23 = !mask_5;
    mask mask_24 = (product_6 < magnitude_3) & mask_23;
    mask mask_25 = !mask_3;
    real product_7 = R(16777216.0) * SLACK;
    mask mask_26 = FULL_PRECISION & (product_7 * fg_magnitude(difference_3) < magnitude_3);
    mask mask_27 = (mask_19 & mask_12 & (fg_magnitude(product_) < TINY)) | !(fg_magnitude(negated_5) < FG_INF) | mask_26;
    mask mask_28 = mask_25 & mask_27;
    mask mask_29 = chosen_5 == R(0.0);
    mask mask_30 = fg_magnitude(product_3) > R(256.0);
    mask mask_31 = (mask_30 & !mask_20 & (fg_magnitude(square_) < TINY)) | !(fg_magnitude(negated_4) < FG_INF);
    mask mask_32 = mask_4 & mask_31;
    real magnitude_4 = fg_magnitude(difference_2);
    mask mask_33 = mask_32 | (FULL_PRECISION & (product_7 * magnitude_4 < erfc_2));
    mask mask_34 = mask_3 & mask_33;
    mask mask_35 = chosen_4 == R(0.0);
    mask mask_36 = (mask_30 & !mask_35 & (fg_magnitude(square_2) < TINY)) | !(fg_magnitude(negated_9) < FG_INF);
    mask mask_37 = mask_6 & mask_36;
    real magnitude_5 = fg_magnitude(difference_4);
    mask mask_38 = mask_37 | (FULL_PRECISION & (product_7 * magnitude_5 < erfc_3));
    mask mask_39 = mask_5 & mask_38;
    real magnitude_6 = fg_magnitude(added_);
    real magnitude_7 = fg_magnitude(ratio_2);
    real product_8 = TINY * R(256.0);
    real magnitude_8 = fg_magnitude(chosen_5);
    mask mask_40 = magnitude_8 < R(0.00390625);
    real product_9 = TINY * R(1048576.0);
    mask mask_41 = (difference_3 == R(0.0)) & (product_9 < fg_magnitude(erf_)) & mask_25;
    mask mask_42 = (difference_2 == R(0.0)) & (product_9 < fg_magnitude(chosen_2));
    mask mask_43 = !(mask_41 | (mask_3 & (mask_20 | mask_42)));
    mask mask_44 = (fg_magnitude(chosen_3) < product_8) & mask_40 & mask_43;
    mask mask_45 = magnitude_8 < product_8;
    mask mask_46 = (difference_5 == R(0.0)) & (product_9 < magnitude_3) & mask_23;
    mask mask_47 = (product_9 < fg_magnitude(erfc_3)) & (difference_4 == R(0.0));
    mask mask_48 = mask_5 & (mask_35 | mask_47);
    mask mask_49 = !(mask_46 | mask_48);
    mask mask_50 = mask_45 & mask_49;
    mask mask_51 = mask_17 | mask_18 | mask_21 | mask_22 | mask_24 | mask_28 | mask_29 | mask_34 | mask_39 | (R(16.0) * SLACK * magnitude_6 < magnitude_7) | mask_44 | mask_50;
    mask mask_52 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_10 | mask_13 | mask_14 | mask_15 | (mask_ & (mask_16 | (mask_2 & mask_51)));
    mask mask_53 = ratio_ == b;
    real chosen_8 = mask_ ? R(0.0) : R(1.0);
    real chosen_9 = mask_ ? added_ : R(1.0);
    real added_3 = chosen_8 + fg_magnitude(chosen_9);
    mask mask_54 = added_3 < FG_INF;
    mask mask_55 = fg_magnitude(chosen_8 - chosen_9) <= R(3.814697265625e-06) * added_3;
    mask mask_56 = mask_53 & mask_54 & mask_55;
    mask mask_57 = !mask_56;
    mask mask_58 = ratio_ == a;
    real added_4 = R(1.0) + fg_magnitude(chosen_6);
    mask mask_59 = added_4 < FG_INF;
    mask mask_60 = fg_magnitude(mask_2 ? ratio_2 : (-R(1.0))) <= R(3.814697265625e-06) * added_4;
    mask mask_61 = mask_58 & mask_59 & mask_60;
    mask mask_62 = !mask_61;
    mask mask_63 = mask_2 & mask_ & mask_57 & mask_62;
    real product_10 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real negated_10 = -(product_10 / square_scale_);
    real exp_3 = ONCE(11, 0x19, fg_exp_nonpositive(negated_10));
    real product_11 = R(0.7978845608028654) * exp_3;
    real product_12 = plus_zero_scale_ * chosen_5;
    real ratio_3 = product_11 / product_12;
    real chosen_10 = mask_63 ? (-ratio_3) : R(0.0);
    real chosen_11 = mask_ ? R(0.5) : R(0.0);
    real chosen_12 = mask_56 ? chosen_11 : ((mask_2 & mask_58 & mask_59 & mask_60) ? R(0.5) : R(0.0));
    real product_13 = product_11 * chosen_12;
    real ratio_4 = product_13 / product_12;
    real difference_6 = chosen_10 - ratio_4;
    real magnitude_9 = fg_magnitude(square_scale_);
    mask mask_64 = !(magnitude_9 < FG_INF);
    mask mask_65 = mask_58 & mask_53;
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_66 = !mask_scale_4 & (magnitude_9 < TINY);
    mask mask_67 = (magnitude_9 < R(0.00390625)) & mask_12 & (fg_magnitude(product_10) < TINY);
    mask mask_68 = !(fg_magnitude(negated_10) < FG_INF);
    real ratio_5 = (mask_3 ? (chosen_ * (erfc_ - erfc_2)) : difference_3) / (mask_5 ? (chosen_4 * (erfc_3 - erfc_4)) : difference_5);
    mask mask_69 = mask_58 & fg_isnan(mask_2 ? ratio_5 : (-R(1.0)));
    mask mask_70 = fg_isnan(chosen_8 - (mask_ ? (R(1.0) + ratio_5) : R(1.0)));
    mask mask_71 = mask_53 & mask_70;
    real product_14 = TINY * R(65536.0);
    mask mask_72 = (fg_magnitude(product_12) < product_14) & !((plus_zero_scale_ == R(0.0)) | mask_46 | mask_48);
    mask mask_73 = (magnitude_2 > R(256.0)) & mask_45 & mask_49;
    mask mask_74 = mask_53 & mask_16 & mask_54 & mask_55;
    mask mask_75 = mask_10 | mask_13 | mask_14 | mask_15;
    mask mask_76 = mask_53 & mask_75 & mask_54 & mask_55;
    mask mask_77 = mask_2 | mask_10 | mask_13 | mask_14 | mask_16;
    mask mask_78 = !(added_2 <= fg_magnitude(ratio_ - a) / product_4);
    mask mask_79 = mask_58 & mask_78 & mask_59 & mask_60;
    mask mask_80 = mask_77 & mask_57 & (mask_10 | mask_13 | mask_14 | mask_16 | mask_79) & (mask_79 | mask_61);
    real product_15 = TINY * R(524288.0);
    mask mask_81 = mask_64 | mask_66 | mask_17 | mask_67 | mask_68 | (fg_magnitude(product_11) < product_15) | mask_24 | mask_29 | mask_39 | mask_72 | mask_73;
    mask mask_82 = mask_2 & mask_ & mask_81 & mask_57 & mask_62;
    mask mask_83 = mask_ | mask_10 | mask_13 | mask_14 | mask_15;
    mask mask_84 = mask_10 | mask_13 | mask_14 | mask_15 | mask_16 | mask_74 | mask_79;
    mask mask_85 = mask_83 & mask_77 & mask_84 & (mask_79 | mask_62) & (mask_74 | mask_57);
    mask mask_86 = !(chosen_12 == R(0.0)) & (fg_magnitude(product_13) < TINY * R(262144.0));
    real product_16 = R(262144.0) * SLACK;
    real magnitude_10 = fg_magnitude(difference_6);
    mask mask_87 = mask_scale_ | mask_7 | mask_9 | mask_64 | mask_65 | mask_66 | mask_17 | mask_67 | mask_68 | mask_24 | mask_29 | mask_69 | mask_39 | mask_71 | mask_72 | mask_73 | mask_74 | mask_76 | mask_80 | mask_82 | mask_85 | mask_86 | (product_16 * magnitude_10 < fg_magnitude(chosen_10)) | !(magnitude_10 < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_87 ? FG_NAN : (cotangent_ * difference_6));
    real negated_11 = -product_3;
    real exp_4 = ONCE(12, 0x2, fg_exp_nonpositive(negated_11));
    real product_17 = R(0.3989422804014327) * exp_4;
    real negated_12 = -added_;
    real product_18 = product_17 * negated_12;
    mask mask_88 = mask_2 & mask_;
    real product_19 = R(2.0) * chosen_3;
    real ratio_6 = product_19 / chosen_5;
    real added_5 = R(2.0) + ratio_6;
    real negated_13 = -added_5;
    real product_20 = product_17 * negated_13;
    real chosen_13 = mask_61 ? (mask_2 ? (-(product_18 / chosen_5)) : R(0.0)) : (mask_88 ? (-(product_20 / chosen_5)) : R(0.0));
    mask mask_89 = !(fg_magnitude(negated_11) < FG_INF);
    mask mask_90 = mask_3 & (mask_32 | (product_16 * magnitude_4 < erfc_2));
    mask mask_91 = mask_5 & (mask_37 | (product_16 * magnitude_5 < erfc_3));
    real magnitude_11 = fg_magnitude(negated_12);
    mask mask_92 = fg_magnitude(product_17) < TINY;
    mask mask_93 = !((product_9 < fg_magnitude(R(1.0))) & (added_ == R(0.0)));
    mask mask_94 = mask_17 | mask_18 | mask_89 | mask_21 | mask_22 | mask_24 | mask_28 | mask_29 | mask_90 | mask_91 | mask_44 | (product_16 * magnitude_6 < magnitude_7) | mask_50 | (product_16 * magnitude_11 < magnitude_7) | (mask_92 & (magnitude_11 > R(256.0))) | (mask_93 & (fg_magnitude(product_18) < TINY * R(32768.0)));
    mask mask_95 = mask_10 | mask_13 | mask_14 | mask_16 | (mask_2 & mask_94);
    mask mask_96 = mask_83 & (mask_10 | mask_13 | mask_14 | mask_15 | mask_16) & mask_77;
    mask mask_97 = mask_40 & (fg_magnitude(product_19) < TINY * R(512.0)) & mask_43;
    real magnitude_12 = fg_magnitude(negated_13);
    mask mask_98 = !((product_9 < fg_magnitude(R(2.0))) & (added_5 == R(0.0)));
    mask mask_99 = mask_17 | mask_18 | mask_89 | mask_21 | mask_22 | mask_24 | mask_28 | mask_29 | mask_90 | mask_91 | mask_97 | mask_50 | (product_5 * magnitude_12 < fg_magnitude(ratio_6)) | (mask_92 & (magnitude_12 > R(256.0))) | (mask_98 & (fg_magnitude(product_20) < product_14));
    mask mask_100 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_69 | mask_79 | (mask_58 & mask_59 & mask_60 & mask_95) | !(fg_magnitude(chosen_13) < FG_INF) | (mask_62 & (mask_96 | (mask_2 & mask_ & mask_99)));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_100 ? FG_NAN : (cotangent_ * chosen_13));
    real negated_14 = -(R(0.5) * fg_square(b));
    real exp_5 = ONCE(13, 0x4, fg_exp_nonpositive(negated_14));
    real product_21 = R(0.3989422804014327) * exp_5 * chosen_3;
    real square_3 = fg_square(chosen_5);
    real product_22 = R(0.7978845608028654) * exp_5 * chosen_3;
    real chosen_14 = mask_56 ? (mask_ ? (-(product_21 / square_3)) : R(0.0)) : (mask_88 ? (-(product_22 / square_3)) : R(0.0));
    mask mask_101 = !(fg_magnitude(negated_14) < FG_INF);
    real magnitude_13 = fg_magnitude(square_3);
    mask mask_102 = (magnitude_13 < product_8) & mask_49;
    mask mask_103 = magnitude_13 < R(0.00390625);
    mask mask_104 = (fg_magnitude(product_21) < TINY * R(128.0)) & mask_103 & mask_43;
    mask mask_105 = mask_17 | mask_18 | mask_101 | mask_21 | mask_22 | mask_24 | mask_28 | mask_34 | mask_39 | mask_102 | mask_104;
    mask mask_106 = mask_10 | mask_13 | mask_14 | mask_15 | (mask_ & mask_105);
    mask mask_107 = (fg_magnitude(product_22) < product_8) & mask_103 & mask_43;
    mask mask_108 = mask_17 | mask_18 | mask_101 | mask_21 | mask_22 | mask_24 | mask_28 | mask_34 | mask_39 | mask_102 | mask_107;
    mask mask_109 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_71 | mask_74 | (mask_53 & mask_54 & mask_55 & mask_106) | ((mask_96 | (mask_2 & mask_ & mask_108)) & mask_57);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_109 ? FG_NAN : (cotangent_ * chosen_14));
    real chosen_15 = mask_63 ? ratio_3 : R(0.0);
    real added_6 = chosen_15 + ratio_4;
    real magnitude_14 = fg_magnitude(added_6);
    mask mask_110 = mask_scale_ | mask_7 | mask_9 | mask_64 | mask_65 | mask_66 | mask_17 | mask_67 | mask_68 | mask_24 | mask_29 | mask_69 | mask_39 | mask_71 | mask_72 | mask_73 | mask_74 | mask_76 | mask_80 | mask_82 | mask_85 | mask_86 | !(magnitude_14 < FG_INF) | (product_16 * magnitude_14 < fg_magnitude(chosen_15));
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_110 ? FG_NAN : (cotangent_ * added_6));
    mask mask_111 = -(difference_ / square_scale_) == R(0.0);
    mask mask_112 = !mask_111;
    mask mask_113 = mask_58 & mask_112 & mask_59 & mask_60;
    mask mask_114 = !mask_113;
    mask mask_115 = mask_53 & mask_112 & mask_54 & mask_55;
    mask mask_116 = !mask_115;
    real product_23 = R(0.7978845608028654) * difference_ * exp_3;
    real product_24 = square_scale_ * chosen_5;
    real chosen_16 = (mask_2 & mask_ & mask_114 & mask_116) ? (product_23 / product_24) : R(0.0);
    real chosen_17 = (mask_2 & mask_58 & mask_112 & mask_59 & mask_60) ? R(0.5) : R(0.0);
    real chosen_18 = mask_115 ? chosen_11 : chosen_17;
    real product_25 = product_23 * chosen_18;
    real added_7 = chosen_16 + product_25 / product_24;
    mask mask_117 = fg_magnitude(exp_3) < product_15;
    real magnitude_15 = fg_magnitude(product_24);
    mask mask_118 = !(magnitude_15 < FG_INF);
    mask mask_119 = (magnitude_9 > R(256.0)) & mask_45 & mask_49;
    mask mask_120 = (magnitude_15 < product_14) & !(mask_scale_4 | mask_46 | mask_48);
    mask mask_121 = mask_53 & mask_112 & mask_16 & mask_54 & mask_55;
    mask mask_122 = mask_58 & mask_112 & mask_78 & mask_59 & mask_60;
    mask mask_123 = mask_77 & (mask_113 | mask_122) & (mask_10 | mask_13 | mask_14 | mask_16 | mask_122) & mask_116;
    mask mask_124 = magnitude_15 < R(0.00390625);
    mask mask_125 = mask_64 | mask_66 | mask_17 | mask_67 | mask_68 | mask_117 | mask_24 | mask_29 | mask_118 | mask_39 | (mask_12 & (fg_magnitude(product_23) < TINY) & mask_124) | mask_119 | mask_120;
    mask mask_126 = mask_10 | mask_13 | mask_14 | mask_15 | mask_16 | mask_122 | mask_121;
    mask mask_127 = mask_83 & mask_77 & mask_126 & (mask_122 | mask_114) & (mask_121 | mask_116);
    mask mask_128 = mask_124 & (fg_magnitude(product_25) < TINY) & !(mask_11 | (chosen_18 == R(0.0)));
    real magnitude_16 = fg_magnitude(added_7);
    mask mask_129 = mask_scale_ | mask_7 | mask_9 | mask_64 | mask_66 | mask_17 | (mask_58 & mask_111) | (mask_53 & mask_111) | (mask_58 & mask_53 & mask_112) | mask_67 | mask_68 | mask_117 | mask_24 | mask_29 | mask_69 | mask_118 | mask_39 | mask_71 | mask_119 | mask_120 | (mask_53 & mask_112 & mask_75 & mask_54 & mask_55) | mask_121 | mask_123 | (mask_2 & mask_ & mask_125 & mask_114 & mask_116) | mask_127 | mask_128 | !(magnitude_16 < FG_INF) | (product_16 * magnitude_16 < fg_magnitude(chosen_16));
    real cleared_5 = mask_cotangent_ ? R(0.0) : (mask_129 ? FG_NAN : (cotangent_ * added_7));
    *value_ = mask_52 ? FG_NAN : (mask_ ? chosen_6 : R(1.0));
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
                "attempt_truncnorm_sf",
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
static inline void attempt_truncnorm_sf(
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
    real product_4 = R(0.5) * square_a_;
    real square_ = fg_square(chosen_);
    real negated_3 = -(product_4 * square_);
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
    real negated_5 = -(R(0.7071067811865476) * b * chosen_3);
    real product_5 = product_a_ * chosen_3;
    real negated_6 = -product_5;
    real minimum_2 = fg_minimum(negated_5, negated_6);
    mask mask_4 = minimum_2 > R(0.5);
    real erfc_3 = ONCE(6, 0x4, fg_erfc(negated_5));
    real square_2 = fg_square(chosen_3);
    real negated_7 = -(product_4 * square_2);
    real exp_2 = ONCE(7, 0x6, fg_exp_nonpositive(negated_7));
    real erfcx_2 = ONCE(8, 0x6, fg_erfcx_nonnegative(fg_magnitude(product_5)));
    real erfc_4 = ONCE(9, 0x6, fg_erfc(negated_6));
    real difference_4 = erfc_3 - ((negated_6 > R(1.0)) ? (exp_2 * erfcx_2) : erfc_4);
    real erf_3 = ONCE(10, 0x4, fg_erf(product_b_));
    real difference_5 = erf_2 - erf_3;
    real chosen_4 = mask_4 ? (chosen_3 * difference_4) : difference_5;
    real ratio_2 = chosen_2 / chosen_4;
    real added_ = R(1.0) + ratio_2;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_5 = fg_exceeds(magnitude_, FG_INF);
    real ratio_3 = fg_magnitude(difference_) / fg_magnitude(plus_zero_scale_);
    real added_2 = ratio_3 + magnitude_ + TINY;
    real chosen_5 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    real product_6 = R(4.0) * chosen_5;
    mask mask_6 = !(added_2 <= fg_magnitude(a - ratio_) / product_6);
    mask mask_7 = fg_is_below(a, ratio_);
    mask mask_8 = !(added_2 <= fg_magnitude(ratio_ - b) / product_6);
    mask mask_9 = fg_is_below(ratio_, b);
    real product_7 = R(64.0) * SLACK;
    real product_8 = (FULL_PRECISION ? R(4096.0) : product_7) * fg_magnitude(difference_5);
    real magnitude_2 = fg_magnitude(erf_2);
    mask mask_10 = !mask_4;
    mask mask_11 = fg_is_below(product_8, magnitude_2) & mask_10;
    real product_9 = R(16777216.0) * SLACK;
    mask mask_12 = fg_is_below(product_9 * fg_magnitude(difference_3), magnitude_2);
    mask mask_13 = FULL_PRECISION & mask_12 & !mask_3;
    mask mask_14 = chosen_4 == R(0.0);
    mask mask_15 = fg_is_below(R(0.5), minimum_2);
    real magnitude_3 = fg_magnitude(difference_4);
    mask mask_16 = FULL_PRECISION & mask_15 & fg_is_below(product_9 * magnitude_3, erfc_3);
    mask mask_17 = fg_is_below(R(0.5), minimum_);
    real magnitude_4 = fg_magnitude(difference_2);
    mask mask_18 = FULL_PRECISION & mask_17 & fg_is_below(product_9 * magnitude_4, erfc_2);
    mask mask_19 = fg_is_below(R(16.0) * SLACK * fg_magnitude(added_), fg_magnitude(ratio_2));
    mask mask_20 = mask_11 | mask_13 | mask_14 | mask_16 | mask_18 | mask_19;
    mask mask_21 = mask_5 | mask_6 | (mask_7 & (mask_8 | (mask_9 & mask_20)));
    real checked_ = mask_21 ? FG_NAN : (mask_ ? (mask_2 ? added_ : R(0.0)) : R(1.0));
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_22 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_23 = fg_exceeds(fg_magnitude(a), FG_INF);
    mask mask_24 = !(scale_ > R(0.0));
    mask mask_25 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_26 = fg_exceeds(fg_magnitude(loc_), FG_INF);
    mask mask_27 = fg_exceeds(fg_magnitude(b), FG_INF);
    mask mask_28 = !(a < b);
    mask mask_29 = !(b == R(0.0)) & fg_is_below(fg_magnitude(product_b_), TINY);
    mask mask_30 = !(a == R(0.0)) & fg_is_below(fg_magnitude(product_a_2), TINY);
    mask mask_31 = difference_ == R(0.0);
    mask mask_32 = !mask_31;
    mask mask_33 = mask_32 & fg_is_below(magnitude_, TINY);
    mask mask_34 = mask_32 & fg_is_below(fg_magnitude(product_2), TINY);
    mask mask_35 = fg_is_below(fg_magnitude(product_3), TINY) & !(mask_31 | (chosen_ == R(0.0)));
    real magnitude_5 = fg_magnitude(negated_7);
    real magnitude_6 = fg_magnitude(negated_3);
    real magnitude_7 = fg_magnitude(negated_4);
    real magnitude_8 = fg_magnitude(negated_2);
    real most_ = fg_most(fg_most(fg_most(magnitude_5, magnitude_6), magnitude_7), magnitude_8);
    real product_10 = TINY * R(256.0);
    real magnitude_9 = fg_magnitude(chosen_4);
    mask mask_36 = fg_is_below(magnitude_9, R(0.00390625));
    mask mask_37 = fg_is_below(fg_magnitude(chosen_2), product_10) & mask_36;
    real product_11 = TINY * R(524288.0);
    mask mask_38 = fg_is_below(fg_least(fg_least(magnitude_9, square_2), square_), product_11);
    mask mask_39 = mask_scale_ | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_28 | mask_29 | mask_30 | mask_33 | mask_34 | mask_35 | fg_reaches(fg_most(most_, magnitude_), FG_INF) | mask_37 | mask_38;
    mask mask_40 = mask_2 & mask_;
    real product_12 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real negated_8 = -(product_12 / square_scale_);
    real exp_3 = ONCE(11, 0x19, fg_exp_nonpositive(negated_8));
    real product_13 = R(0.7978845608028654) * exp_3;
    real product_14 = plus_zero_scale_ * chosen_4;
    real ratio_4 = product_13 / product_14;
    real chosen_6 = mask_40 ? (-ratio_4) : R(0.0);
    real ratio_5 = product_13 * R(0.0) / product_14;
    real difference_6 = chosen_6 - ratio_5;
    mask mask_41 = (mask_7 | mask_5 | mask_6) & (mask_9 | mask_5 | mask_8) & (mask_5 | mask_6 | mask_8);
    mask mask_42 = mask_9 & mask_7 & (mask_11 | mask_14 | mask_16);
    real product_15 = R(262144.0) * SLACK;
    mask mask_43 = fg_is_below(product_15 * fg_magnitude(difference_6), fg_magnitude(chosen_6));
    mask mask_44 = mask_11 | mask_41 | mask_14 | mask_16 | mask_42 | mask_43;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_44 ? FG_NAN : (cotangent_ * difference_6));
    mask mask_45 = ratio_ == a;
    mask mask_46 = ratio_ == b;
    mask mask_47 = mask_9 & mask_7 & fg_is_below(fg_magnitude(product_13), product_11);
    real magnitude_10 = fg_magnitude(negated_8);
    real magnitude_11 = fg_magnitude(square_scale_);
    real most_2 = fg_most(fg_most(magnitude_5, magnitude_10), magnitude_11);
    real least_ = fg_least(fg_least(fg_magnitude(product_14), magnitude_9), square_2);
    mask mask_48 = mask_scale_ | mask_24 | mask_28 | mask_45 | mask_46 | mask_29 | mask_33 | (mask_32 & fg_is_below(fg_magnitude(product_12), TINY)) | mask_47 | fg_reaches(fg_most(most_2, magnitude_), FG_INF) | fg_is_below(fg_least(least_, square_scale_), product_11);
    real product_16 = -R(0.5) * square_a_;
    real exp_4 = ONCE(12, 0x2, fg_exp_nonpositive(product_16));
    real product_17 = R(0.3989422804014327) * exp_4;
    real product_18 = R(2.0) * chosen_2;
    real ratio_6 = product_18 / chosen_4;
    real added_3 = R(2.0) + ratio_6;
    real negated_9 = -added_3;
    real product_19 = product_17 * negated_9;
    real chosen_7 = mask_40 ? (-(product_19 / chosen_4)) : R(0.0);
    mask mask_49 = fg_is_below(product_7 * fg_magnitude(added_3), fg_magnitude(ratio_6));
    mask mask_50 = mask_11 | mask_13 | mask_14 | (mask_17 & fg_is_below(product_15 * magnitude_4, erfc_2)) | (mask_15 & fg_is_below(product_15 * magnitude_3, erfc_3)) | mask_49;
    real checked_2 = (mask_41 | (mask_9 & mask_7 & mask_50)) ? FG_NAN : (cotangent_ * chosen_7);
    mask mask_51 = mask_36 & fg_is_below(fg_magnitude(product_18), TINY * R(512.0));
    mask mask_52 = mask_9 & mask_7 & fg_is_below(fg_magnitude(product_17), TINY) & fg_is_below(R(256.0), fg_magnitude(negated_9));
    real product_20 = TINY * R(1048576.0);
    mask mask_53 = (product_20 < fg_magnitude(R(2.0))) & (added_3 == R(0.0));
    mask mask_54 = mask_9 & mask_7 & !mask_53 & fg_is_below(fg_magnitude(product_19), TINY * R(65536.0));
    real most_3 = fg_most(fg_most(fg_magnitude(chosen_7), magnitude_5), magnitude_6);
    real most_4 = fg_most(fg_most(fg_most(most_3, magnitude_7), magnitude_8), fg_magnitude(product_16));
    mask mask_55 = mask_scale_ | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_28 | mask_45 | mask_29 | mask_30 | mask_33 | mask_34 | mask_35 | mask_51 | mask_38 | mask_52 | mask_54 | fg_reaches(fg_most(most_4, magnitude_), FG_INF);
    real product_21 = -R(0.5) * fg_square(b);
    real exp_5 = ONCE(13, 0x4, fg_exp_nonpositive(product_21));
    real product_22 = R(0.7978845608028654) * exp_5 * chosen_2;
    real square_3 = fg_square(chosen_4);
    real product_23 = cotangent_ * (mask_40 ? (-(product_22 / square_3)) : R(0.0));
    mask mask_56 = mask_9 & mask_7 & (mask_11 | mask_13 | mask_16 | mask_18);
    real cleared_2 = mask_cotangent_ ? R(0.0) : ((mask_41 | mask_56) ? FG_NAN : product_23);
    real most_5 = fg_most(fg_most(most_, fg_magnitude(product_21)), magnitude_);
    real magnitude_12 = fg_magnitude(square_3);
    mask mask_57 = fg_is_below(fg_magnitude(product_22), product_10) & fg_is_below(magnitude_12, R(0.00390625));
    mask mask_58 = (product_20 < magnitude_2) & (difference_5 == R(0.0)) & mask_10;
    mask mask_59 = (product_20 < fg_magnitude(erfc_3)) & (difference_4 == R(0.0));
    mask mask_60 = mask_9 & mask_7 & fg_is_below(magnitude_12, product_10) & !(mask_58 | (mask_4 & ((chosen_3 == R(0.0)) | mask_59)));
    mask mask_61 = mask_scale_ | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_28 | mask_46 | mask_29 | mask_30 | mask_33 | mask_34 | fg_is_below(fg_least(square_2, square_), product_11) | mask_35 | fg_reaches(most_5, FG_INF) | mask_57 | mask_60;
    real chosen_8 = mask_40 ? ratio_4 : R(0.0);
    real added_4 = chosen_8 + ratio_5;
    mask mask_62 = fg_is_below(product_15 * fg_magnitude(added_4), fg_magnitude(chosen_8));
    mask mask_63 = mask_11 | mask_41 | mask_14 | mask_16 | mask_42 | mask_62;
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_63 ? FG_NAN : (cotangent_ * added_4));
    real product_24 = R(0.7978845608028654) * difference_ * exp_3;
    real product_25 = square_scale_ * chosen_4;
    real chosen_9 = mask_40 ? (product_24 / product_25) : R(0.0);
    real added_5 = chosen_9 + product_24 * R(0.0) / product_25;
    real magnitude_13 = fg_magnitude(added_5);
    mask mask_64 = fg_is_below(product_15 * magnitude_13, fg_magnitude(chosen_9));
    mask mask_65 = mask_11 | mask_41 | mask_14 | mask_16 | mask_42 | mask_64;
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_65 ? FG_NAN : (cotangent_ * added_5));
    real magnitude_14 = fg_magnitude(product_25);
    real least_2 = fg_least(fg_least(fg_least(magnitude_9, magnitude_14), square_2), exp_3);
    mask mask_66 = fg_is_below(fg_least(least_2, square_scale_), product_11);
    real most_6 = fg_most(fg_most(magnitude_14, magnitude_5), magnitude_10);
    real most_7 = fg_most(fg_most(fg_most(most_6, magnitude_11), magnitude_13), magnitude_);
    mask mask_67 = mask_scale_ | mask_24 | mask_28 | fg_is_below(magnitude_11, R(0.00390625)) | mask_45 | mask_46 | mask_29 | mask_33 | (mask_32 & fg_is_below(fg_magnitude(product_24), TINY)) | mask_66 | fg_reaches(most_7, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_39;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_48;
    *grad_a_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_a_ = mask_55;
    *grad_b_ = cleared_2;
    *check_grad_b_ = mask_61;
    *grad_loc_ = cleared_3;
    *check_grad_loc_ = mask_48;
    *grad_scale_ = cleared_4;
    *check_grad_scale_ = mask_67;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_truncnorm_sf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale"),
                True,
                (),
                4,
                30,
            ),
        ),
        source="""
static inline void careful_truncnorm_sf(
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
    ball added_ = ball_plus(BALL(1.0), ratio_3);
    ball chosen_5 = ball_where(mask_2, added_, BALL(0.0));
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
    ball checked_ = ball_void(ball_where(mask_, chosen_5, BALL(1.0)), mask_19);
    verdict mask_20 = ball_equal(ratio_, ball_of(b));
    ball chosen_6 = ball_where(mask_, BALL(0.0), BALL(1.0));
    ball chosen_7 = ball_where(mask_, added_, BALL(1.0));
    ball added_2 = ball_plus(chosen_6, ball_absolute(chosen_7));
    verdict mask_21 = ball_less(added_2, ball_of(FG_INF));
    ball difference_4 = ball_minus(chosen_6, chosen_7);
    verdict mask_22 = ball_at_most(ball_absolute(difference_4), ball_times(BALL(3.814697265625e-06), added_2));
    verdict mask_23 = ball_and(ball_and(mask_20, mask_21), mask_22);
    verdict mask_24 = ball_not(mask_23);
    verdict mask_25 = ball_equal(ratio_, ball_of(a));
    ball added_3 = ball_plus(BALL(1.0), ball_absolute(chosen_5));
    verdict mask_26 = ball_less(added_3, ball_of(FG_INF));
    ball chosen_8 = ball_where(mask_2, ratio_3, BALL(-1.0));
    verdict mask_27 = ball_at_most(ball_absolute(chosen_8), ball_times(BALL(3.814697265625e-06), added_3));
    verdict mask_28 = ball_and(ball_and(mask_25, mask_26), mask_27);
    verdict mask_29 = ball_not(mask_28);
    verdict mask_30 = ball_and(ball_and(ball_and(mask_2, mask_), mask_24), mask_29);
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_4 = ball_divide(ball_times(BALL(0.5), ball_square(difference_)), square_scale_);
    ball exp_ = BALL_ONCE(7, 0x19, ball_exp(ball_negative(ratio_4)));
    ball product_2 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), exp_);
    ball product_3 = ball_times(plus_zero_scale_, chosen_4);
    ball ratio_5 = ball_divide(product_2, product_3);
    ball chosen_9 = ball_where(mask_, BALL(0.5), BALL(0.0));
    verdict mask_31 = ball_and(ball_and(ball_and(mask_2, mask_25), mask_26), mask_27);
    ball chosen_10 = ball_where(mask_23, chosen_9, ball_where(mask_31, BALL(0.5), BALL(0.0)));
    ball ratio_6 = ball_divide(ball_times(product_2, chosen_10), product_3);
    ball difference_5 = ball_minus(ball_where(mask_30, ball_negative(ratio_5), BALL(0.0)), ratio_6);
    verdict mask_32 = ball_and(mask_25, ball_isnan(chosen_8));
    verdict mask_33 = ball_and(mask_20, ball_isnan(difference_4));
    verdict mask_34 = ball_or(ball_or(mask_5, mask_6), mask_12);
    verdict mask_35 = ball_and(ball_and(ball_and(mask_20, mask_34), mask_21), mask_22);
    verdict mask_36 = ball_or(ball_or(mask_13, mask_14), mask_16);
    verdict mask_37 = ball_and(ball_and(ball_and(mask_20, mask_36), mask_21), mask_22);
    verdict mask_38 = ball_and(ball_and(ball_and(ball_and(mask_2, mask_), mask_17), mask_24), mask_29);
    verdict mask_39 = ball_or(ball_or(ball_or(mask_2, mask_13), mask_14), mask_16);
    ball difference_6 = ball_minus(ball_of(a), ratio_);
    verdict mask_40 = ball_or(ball_or(ball_isnan(difference_6), ball_is_unsure(difference_6)), ball_and(ball_equal(difference_6, BALL(0.0)), mask_11));
    verdict mask_41 = ball_and(ball_and(ball_and(mask_25, mask_40), mask_26), mask_27);
    verdict mask_42 = ball_or(ball_or(ball_or(mask_13, mask_14), mask_16), mask_41);
    verdict mask_43 = ball_and(ball_and(ball_and(mask_39, mask_24), ball_or(mask_41, mask_28)), mask_42);
    verdict mask_44 = ball_or(ball_or(ball_or(mask_, mask_5), mask_6), mask_12);
    verdict mask_45 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_5, mask_6), mask_13), mask_14), mask_12), mask_16), mask_41), mask_37);
    verdict mask_46 = ball_and(ball_and(ball_and(ball_and(mask_39, mask_44), mask_45), ball_or(mask_37, mask_24)), ball_or(mask_41, mask_29));
    verdict mask_47 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_3), mask_4), ball_and(mask_25, mask_20)), mask_17), mask_32), mask_33), mask_35), mask_37), mask_38), mask_43), mask_46);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), difference_5), mask_47);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball negated_7 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(a))));
    ball exp_2 = BALL_ONCE(8, 0x2, ball_exp(negated_7));
    ball product_4 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), exp_2);
    ball ratio_7 = ball_divide(ball_times(product_4, ball_negative(added_)), chosen_4);
    verdict mask_48 = ball_and(mask_2, mask_);
    ball added_4 = ball_plus(BALL(2.0), ball_divide(ball_times(BALL(2.0), chosen_2), chosen_4));
    ball ratio_8 = ball_divide(ball_times(product_4, ball_negative(added_4)), chosen_4);
    ball chosen_11 = ball_where(mask_28, ball_where(mask_2, ball_negative(ratio_7), BALL(0.0)), ball_where(mask_48, ball_negative(ratio_8), BALL(0.0)));
    verdict mask_49 = ball_and(ball_and(ball_and(mask_25, mask_18), mask_26), mask_27);
    verdict mask_50 = ball_or(ball_or(ball_or(ball_or(ball_or(mask_5, mask_6), mask_13), mask_14), mask_12), mask_16);
    verdict mask_51 = ball_or(ball_and(ball_and(mask_39, mask_44), mask_50), ball_and(ball_and(mask_2, mask_), mask_17));
    verdict mask_52 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_loc_), mask_b_), mask_scale_2), mask_x_), mask_3), mask_4), mask_32), mask_41), mask_49), ball_and(mask_51, mask_29));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_11), mask_52);
    ball negated_8 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(b))));
    ball exp_3 = BALL_ONCE(9, 0x4, ball_exp(negated_8));
    ball product_5 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), exp_3);
    ball square_ = ball_square(chosen_4);
    ball negated_9 = ball_negative(ball_divide(ball_times(product_5, chosen_2), square_));
    ball product_6 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), exp_3);
    ball negated_10 = ball_negative(ball_divide(ball_times(product_6, chosen_2), square_));
    ball chosen_12 = ball_where(mask_23, ball_where(mask_, negated_9, BALL(0.0)), ball_where(mask_48, negated_10, BALL(0.0)));
    verdict mask_53 = ball_and(ball_and(ball_and(mask_39, mask_44), mask_50), mask_24);
    verdict mask_54 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_loc_), mask_b_), mask_scale_2), mask_x_), mask_3), mask_4), mask_33), mask_35), mask_37), mask_53);
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), chosen_12), mask_54);
    ball added_5 = ball_plus(ball_where(mask_30, ratio_5, BALL(0.0)), ratio_6);
    ball checked_5 = ball_void(ball_times(ball_of(cotangent_), added_5), mask_47);
    verdict mask_55 = ball_equal(ball_negative(ball_divide(difference_, square_scale_)), BALL(0.0));
    verdict mask_56 = ball_not(mask_55);
    verdict mask_57 = ball_and(ball_and(ball_and(mask_20, mask_56), mask_21), mask_22);
    verdict mask_58 = ball_not(mask_57);
    verdict mask_59 = ball_and(ball_and(ball_and(mask_25, mask_56), mask_26), mask_27);
    verdict mask_60 = ball_not(mask_59);
    verdict mask_61 = ball_and(ball_and(ball_and(mask_2, mask_), mask_58), mask_60);
    ball product_7 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), difference_);
    ball product_8 = ball_times(product_7, exp_);
    ball product_9 = ball_times(square_scale_, chosen_4);
    ball chosen_13 = ball_where(mask_61, ball_divide(product_8, product_9), BALL(0.0));
    verdict mask_62 = ball_and(ball_and(ball_and(ball_and(mask_2, mask_25), mask_56), mask_26), mask_27);
    ball chosen_14 = ball_where(mask_57, chosen_9, ball_where(mask_62, BALL(0.5), BALL(0.0)));
    ball added_6 = ball_plus(chosen_13, ball_divide(ball_times(product_8, chosen_14), product_9));
    verdict mask_63 = ball_and(ball_and(ball_and(ball_and(mask_20, mask_56), mask_34), mask_21), mask_22);
    verdict mask_64 = ball_and(ball_and(ball_and(ball_and(mask_20, mask_56), mask_36), mask_21), mask_22);
    verdict mask_65 = ball_and(ball_and(ball_and(ball_and(mask_25, mask_56), mask_40), mask_26), mask_27);
    verdict mask_66 = ball_or(ball_or(ball_or(mask_13, mask_14), mask_16), mask_65);
    verdict mask_67 = ball_and(ball_and(ball_and(mask_39, mask_58), mask_66), ball_or(mask_65, mask_59));
    verdict mask_68 = ball_and(ball_and(ball_and(ball_and(mask_2, mask_), mask_17), mask_58), mask_60);
    verdict mask_69 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_5, mask_6), mask_13), mask_14), mask_12), mask_16), mask_65), mask_64);
    verdict mask_70 = ball_and(ball_and(ball_and(ball_and(mask_39, mask_44), mask_69), ball_or(mask_64, mask_58)), ball_or(mask_65, mask_60));
    verdict mask_71 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_3), mask_4), ball_and(mask_25, mask_55)), ball_and(mask_20, mask_55)), ball_and(ball_and(mask_25, mask_20), mask_56)), mask_17), mask_32), mask_33), mask_63), mask_64), mask_67), mask_68), mask_70);
    ball checked_6 = ball_void(ball_times(ball_of(cotangent_), added_6), mask_71);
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
