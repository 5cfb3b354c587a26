# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_truncnorm_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "truncnorm.pdf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.Built("opencl", "scipy.stats", "_truncnorm_pdf"),
    """The density of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_truncnorm_pdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                9,
            ),
        ),
        source="""
static inline void guarded_truncnorm_pdf(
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
    mask mask_ = a <= ratio_;
    mask mask_2 = ratio_ <= b;
    mask mask_3 = mask_ & mask_2;
    real square_ = fg_square(difference_);
    real product_ = R(0.5) * square_;
    real square_scale_ = fg_square(scale_);
    real negated_ = -(product_ / square_scale_);
    real exp_ = ONCE(0, 0x19, fg_exp_nonpositive(negated_));
    real product_2 = R(0.7978845608028654) * exp_;
    real product_b_ = R(0.7071067811865476) * b;
    real negated_2 = -product_b_;
    real chosen_ = (negated_2 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_3 = -(product_b_ * chosen_);
    real product_a_ = R(0.7071067811865476) * a;
    real negated_4 = -(product_a_ * chosen_);
    mask mask_4 = fg_minimum(negated_3, negated_4) > R(0.5);
    real erfc_ = ONCE(1, 0x4, fg_erfc(negated_3));
    mask mask_5 = negated_4 > R(1.0);
    real product_3 = R(0.5) * fg_square(a);
    real square_2 = fg_square(chosen_);
    real negated_5 = -(product_3 * square_2);
    real exp_2 = ONCE(2, 0x6, fg_exp_nonpositive(negated_5));
    real erfcx_ = ONCE(3, 0x6, fg_erfcx_nonnegative(fg_magnitude(negated_4)));
    real erfc_2 = ONCE(4, 0x6, fg_erfc(negated_4));
    real difference_2 = erfc_ - (mask_5 ? (exp_2 * erfcx_) : erfc_2);
    real erf_ = ONCE(5, 0x2, fg_erf(-product_a_));
    real erf_2 = ONCE(6, 0x4, fg_erf(negated_2));
    real difference_3 = erf_ - erf_2;
    real chosen_2 = mask_4 ? (chosen_ * difference_2) : difference_3;
    real product_4 = plus_zero_scale_ * chosen_2;
    real ratio_2 = product_2 / product_4;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_a_ = fg_isnan(a);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_b_ = fg_isnan(b);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_6 = !mask_scale_3;
    mask mask_7 = a < b;
    mask mask_8 = !mask_7;
    mask mask_9 = fg_isnan(ratio_);
    mask mask_10 = difference_ == R(0.0);
    mask mask_11 = !mask_10;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_12 = mask_11 & (magnitude_ < TINY);
    mask mask_13 = !(magnitude_ < FG_INF);
    real magnitude_2 = fg_magnitude(plus_zero_scale_);
    real added_ = fg_magnitude(difference_) / magnitude_2 + magnitude_ + TINY;
    real chosen_3 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    real product_5 = R(4.0) * chosen_3;
    mask mask_14 = !(added_ <= fg_magnitude(ratio_ - b) / product_5);
    mask mask_15 = mask_2 | mask_9 | mask_12 | mask_13 | mask_14;
    mask mask_16 = !(added_ <= fg_magnitude(a - ratio_) / product_5);
    mask mask_17 = mask_ | mask_9 | mask_12 | mask_13 | mask_16;
    mask mask_18 = mask_15 & (mask_9 | mask_12 | mask_13 | mask_16 | mask_14) & mask_17;
    real magnitude_3 = fg_magnitude(square_scale_);
    mask mask_19 = !(magnitude_3 < FG_INF);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_20 = !mask_scale_4 & (magnitude_3 < TINY);
    mask mask_21 = !(b == R(0.0)) & (fg_magnitude(negated_2) < TINY);
    mask mask_22 = magnitude_3 < R(0.00390625);
    mask mask_23 = mask_22 & mask_11 & (fg_magnitude(product_) < TINY);
    mask mask_24 = !(fg_magnitude(negated_) < FG_INF);
    real product_6 = TINY * R(524288.0);
    real product_7 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(difference_3);
    real magnitude_4 = fg_magnitude(erf_);
    mask mask_25 = !mask_4;
    mask mask_26 = (product_7 < magnitude_4) & mask_25;
    mask mask_27 = chosen_2 == R(0.0);
    mask mask_28 = chosen_ == R(0.0);
    mask mask_29 = (fg_magnitude(product_3) > R(256.0)) & !mask_28 & (fg_magnitude(square_2) < TINY);
    real product_8 = R(16777216.0) * SLACK;
    mask mask_30 = FULL_PRECISION & (product_8 * fg_magnitude(difference_2) < erfc_);
    mask mask_31 = (mask_5 & (mask_29 | !(fg_magnitude(negated_5) < FG_INF))) | mask_30;
    mask mask_32 = mask_4 & mask_31;
    real product_9 = TINY * R(65536.0);
    real product_10 = TINY * R(1048576.0);
    mask mask_33 = (difference_3 == R(0.0)) & (product_10 < magnitude_4) & mask_25;
    mask mask_34 = (product_10 < fg_magnitude(erfc_)) & (difference_2 == R(0.0));
    mask mask_35 = mask_4 & (mask_28 | mask_34);
    mask mask_36 = !((plus_zero_scale_ == R(0.0)) | mask_33 | mask_35);
    mask mask_37 = magnitude_2 > R(256.0);
    real product_11 = TINY * R(256.0);
    mask mask_38 = fg_magnitude(chosen_2) < product_11;
    mask mask_39 = !(mask_33 | mask_35);
    mask mask_40 = mask_19 | mask_20 | mask_21 | mask_23 | mask_24 | (fg_magnitude(product_2) < product_6) | mask_26 | mask_27 | mask_32 | ((fg_magnitude(product_4) < product_9) & mask_36) | (mask_37 & mask_38 & mask_39);
    mask mask_41 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | mask_18 | (mask_ & mask_2 & mask_40);
    mask mask_42 = ratio_ == b;
    real chosen_4 = mask_ ? ratio_2 : R(0.0);
    real magnitude_5 = fg_magnitude(chosen_4);
    mask mask_43 = magnitude_5 < FG_INF;
    mask mask_44 = fg_magnitude(-chosen_4) <= R(3.814697265625e-06) * magnitude_5;
    mask mask_45 = mask_42 & mask_43 & mask_44;
    mask mask_46 = !mask_45;
    mask mask_47 = ratio_ == a;
    real magnitude_6 = fg_magnitude(mask_2 ? ratio_2 : R(0.0));
    mask mask_48 = magnitude_6 < FG_INF;
    mask mask_49 = magnitude_6 <= R(3.814697265625e-06) * magnitude_6;
    mask mask_50 = mask_47 & mask_48 & mask_49;
    mask mask_51 = !mask_50;
    mask mask_52 = mask_ & mask_2 & mask_46 & mask_51;
    real product_12 = R(0.7978845608028654) * difference_ * exp_;
    real product_13 = fg_square(plus_zero_scale_) * plus_zero_scale_;
    real product_14 = product_13 * chosen_2;
    real ratio_3 = product_12 / product_14;
    real chosen_5 = mask_52 ? (-ratio_3) : R(0.0);
    real chosen_6 = mask_2 ? R(0.5) : R(0.0);
    real chosen_7 = mask_50 ? chosen_6 : ((mask_ & mask_42 & mask_43 & mask_44) ? R(0.5) : R(0.0));
    real product_15 = product_12 * chosen_7;
    real ratio_4 = product_15 / product_14;
    real difference_4 = chosen_5 - ratio_4;
    mask mask_53 = mask_47 & mask_42;
    mask mask_54 = fg_magnitude(exp_) < product_6;
    real product_16 = plus_zero_scale_ * (mask_4 ? (chosen_ * (erfc_ - erfc_2)) : difference_3);
    real ratio_5 = product_2 / product_16;
    mask mask_55 = mask_47 & fg_isnan(mask_2 ? ratio_5 : R(0.0));
    mask mask_56 = mask_42 & fg_isnan(-(mask_ ? ratio_5 : R(0.0)));
    real magnitude_7 = fg_magnitude(product_14);
    mask mask_57 = !(magnitude_7 < FG_INF);
    mask mask_58 = (fg_magnitude(product_13) > R(256.0)) & mask_38 & mask_39;
    mask mask_59 = (magnitude_7 < product_9) & mask_36;
    mask mask_60 = mask_9 | mask_12 | mask_13 | mask_14;
    mask mask_61 = mask_47 & mask_60 & mask_48 & mask_49;
    mask mask_62 = !(added_ <= fg_magnitude(ratio_ - a) / product_5);
    mask mask_63 = mask_47 & mask_62 & mask_48 & mask_49;
    mask mask_64 = mask_42 & mask_14 & mask_43 & mask_44;
    mask mask_65 = mask_17 & mask_51 & (mask_9 | mask_12 | mask_13 | mask_16 | mask_64) & (mask_64 | mask_45);
    mask mask_66 = magnitude_7 < R(0.00390625);
    mask mask_67 = mask_19 | mask_20 | mask_21 | mask_23 | mask_24 | mask_54 | mask_26 | mask_27 | mask_32 | (mask_11 & (fg_magnitude(product_12) < TINY) & mask_66) | mask_57 | mask_58 | mask_59;
    mask mask_68 = mask_ & mask_2 & mask_67 & mask_46 & mask_51;
    mask mask_69 = mask_9 | mask_12 | mask_13 | mask_16 | mask_14 | mask_64 | mask_63;
    mask mask_70 = mask_15 & mask_17 & mask_69 & (mask_64 | mask_46) & (mask_63 | mask_51);
    mask mask_71 = mask_66 & !(mask_10 | (chosen_7 == R(0.0))) & (fg_magnitude(product_15) < TINY);
    real magnitude_8 = fg_magnitude(difference_4);
    real product_17 = R(262144.0) * SLACK;
    mask mask_72 = mask_scale_ | mask_6 | mask_8 | mask_19 | mask_53 | mask_20 | mask_21 | mask_23 | mask_24 | mask_54 | mask_26 | mask_27 | mask_55 | mask_56 | mask_32 | mask_57 | mask_58 | mask_59 | mask_61 | mask_63 | mask_65 | mask_68 | mask_70 | mask_71 | !(magnitude_8 < FG_INF) | (product_17 * magnitude_8 < fg_magnitude(chosen_5));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_72 ? FG_NAN : (cotangent_ * difference_4));
    real negated_6 = -product_3;
    real exp_3 = ONCE(7, 0x2, fg_exp_nonpositive(negated_6));
    real product_18 = R(0.3183098861837907) * exp_3 * exp_;
    real square_3 = fg_square(chosen_2);
    real product_19 = plus_zero_scale_ * square_3;
    real product_20 = R(0.6366197723675814) * exp_3 * exp_;
    real chosen_8 = mask_50 ? (mask_2 ? (product_18 / product_19) : R(0.0)) : (mask_3 ? (product_20 / product_19) : R(0.0));
    mask mask_73 = !(fg_magnitude(negated_6) < FG_INF);
    mask mask_74 = (fg_magnitude(product_19) < product_9) & mask_36;
    mask mask_75 = mask_37 & (fg_magnitude(square_3) < product_11) & mask_39;
    mask mask_76 = mask_19 | mask_20 | mask_21 | mask_73 | mask_23 | mask_24 | (fg_magnitude(product_20) < product_6) | mask_26 | mask_32 | mask_74 | mask_75;
    real product_21 = TINY * R(262144.0);
    mask mask_77 = mask_19 | mask_20 | mask_21 | mask_73 | mask_23 | mask_24 | (fg_magnitude(product_18) < product_21) | mask_26 | mask_32 | mask_74 | mask_75;
    mask mask_78 = mask_9 | mask_12 | mask_13 | mask_14 | (mask_2 & mask_77);
    mask mask_79 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | mask_55 | mask_63 | (mask_51 & (mask_18 | (mask_ & mask_2 & mask_76))) | (mask_47 & mask_48 & mask_49 & mask_78);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_79 ? FG_NAN : (cotangent_ * chosen_8));
    real negated_7 = -(R(0.5) * fg_square(b));
    real exp_4 = ONCE(8, 0x4, fg_exp_nonpositive(negated_7));
    real product_22 = R(0.3183098861837907) * exp_4 * exp_;
    real product_23 = R(0.6366197723675814) * exp_4 * exp_;
    real chosen_9 = mask_45 ? (mask_ ? (-(product_22 / product_19)) : R(0.0)) : (mask_3 ? (-(product_23 / product_19)) : R(0.0));
    mask mask_80 = !(fg_magnitude(negated_7) < FG_INF);
    mask mask_81 = mask_19 | mask_20 | mask_21 | mask_80 | mask_23 | mask_24 | (fg_magnitude(product_22) < product_21) | mask_26 | mask_32 | mask_74 | mask_75;
    mask mask_82 = mask_42 & mask_43 & mask_44 & (mask_9 | mask_12 | mask_13 | mask_16 | (mask_ & mask_81));
    mask mask_83 = mask_19 | mask_20 | mask_21 | mask_80 | mask_23 | mask_24 | (fg_magnitude(product_23) < product_6) | mask_26 | mask_32 | mask_74 | mask_75;
    mask mask_84 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | mask_56 | mask_64 | mask_82 | (mask_46 & (mask_18 | (mask_ & mask_2 & mask_83)));
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_84 ? FG_NAN : (cotangent_ * chosen_9));
    real chosen_10 = mask_52 ? ratio_3 : R(0.0);
    real added_2 = chosen_10 + ratio_4;
    real magnitude_9 = fg_magnitude(added_2);
    mask mask_85 = mask_scale_ | mask_6 | mask_8 | mask_19 | mask_53 | mask_20 | mask_21 | mask_23 | mask_24 | mask_54 | mask_26 | mask_27 | mask_55 | mask_56 | mask_32 | mask_57 | mask_58 | mask_59 | mask_61 | mask_63 | mask_65 | mask_68 | mask_70 | mask_71 | (product_17 * magnitude_9 < fg_magnitude(chosen_10)) | !(magnitude_9 < FG_INF);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_85 ? FG_NAN : (cotangent_ * added_2));
    mask mask_86 = -(difference_ / square_scale_) == R(0.0);
    mask mask_87 = !mask_86;
    mask mask_88 = mask_42 & mask_87 & mask_43 & mask_44;
    mask mask_89 = !mask_88;
    mask mask_90 = mask_47 & mask_87 & mask_48 & mask_49;
    mask mask_91 = !mask_90;
    real ratio_6 = square_ / square_scale_;
    real difference_5 = ratio_6 - R(1.0);
    real product_24 = R(0.7978845608028654) * difference_5 * exp_;
    real product_25 = square_scale_ * chosen_2;
    real chosen_11 = (mask_ & mask_2 & mask_89 & mask_91) ? (product_24 / product_25) : R(0.0);
    real chosen_12 = (mask_ & mask_42 & mask_87 & mask_43 & mask_44) ? R(0.5) : R(0.0);
    real chosen_13 = mask_90 ? chosen_6 : chosen_12;
    real product_26 = R(0.7978845608028654) * square_ * exp_ * chosen_13;
    real square_4 = fg_square(square_scale_);
    real product_27 = square_4 * chosen_2;
    real ratio_7 = product_26 / product_27;
    real product_28 = product_2 * chosen_13;
    real ratio_8 = product_28 / product_25;
    real difference_6 = chosen_11 + ratio_7 - ratio_8;
    real magnitude_10 = fg_magnitude(product_27);
    real magnitude_11 = fg_magnitude(product_25);
    mask mask_92 = !(magnitude_11 < FG_INF);
    mask mask_93 = !(mask_scale_4 | mask_33 | mask_35);
    mask mask_94 = (magnitude_3 > R(256.0)) & mask_38 & mask_39;
    mask mask_95 = (magnitude_11 < product_9) & mask_93;
    mask mask_96 = mask_47 & mask_87 & mask_62 & mask_48 & mask_49;
    mask mask_97 = FULL_PRECISION & (product_8 * fg_magnitude(difference_5) < ratio_6);
    mask mask_98 = (difference_5 == R(0.0)) & (product_10 < fg_magnitude(ratio_6));
    mask mask_99 = mask_19 | mask_20 | mask_21 | (mask_22 & mask_11 & (fg_magnitude(square_) < TINY)) | mask_23 | mask_24 | mask_54 | mask_97 | mask_26 | (!mask_98 & (fg_magnitude(product_24) < product_6)) | mask_27 | mask_92 | mask_32 | mask_94 | mask_95;
    mask mask_100 = mask_42 & mask_87 & mask_14 & mask_43 & mask_44;
    mask mask_101 = mask_17 & (mask_100 | mask_88) & mask_91 & (mask_9 | mask_12 | mask_13 | mask_16 | mask_100);
    mask mask_102 = mask_9 | mask_12 | mask_13 | mask_16 | mask_14 | mask_100 | mask_96;
    mask mask_103 = mask_15 & mask_17 & mask_102 & (mask_100 | mask_89) & (mask_96 | mask_91);
    mask mask_104 = chosen_13 == R(0.0);
    mask mask_105 = (magnitude_10 < R(0.00390625)) & !(mask_10 | mask_104) & (fg_magnitude(product_26) < TINY);
    real magnitude_12 = fg_magnitude(difference_6);
    real maximum_ = fg_maximum(fg_magnitude(chosen_11), fg_magnitude(ratio_7));
    mask mask_106 = product_17 * magnitude_12 < fg_maximum(maximum_, fg_magnitude(ratio_8));
    mask mask_107 = mask_scale_ | mask_6 | mask_8 | mask_19 | mask_20 | mask_21 | (mask_47 & mask_86) | (mask_42 & mask_86) | (mask_47 & mask_42 & mask_87) | mask_23 | mask_24 | mask_54 | mask_26 | mask_27 | mask_55 | mask_56 | !(magnitude_10 < FG_INF) | mask_92 | mask_32 | ((magnitude_10 < product_9) & mask_93) | mask_94 | ((fg_magnitude(square_4) > R(256.0)) & mask_38 & mask_39) | mask_95 | (mask_47 & mask_87 & mask_60 & mask_48 & mask_49) | mask_96 | (mask_ & mask_2 & mask_99 & mask_89 & mask_91) | mask_101 | mask_103 | mask_105 | (!mask_104 & (fg_magnitude(product_28) < product_21)) | mask_106 | !(magnitude_12 < FG_INF);
    real cleared_5 = mask_cotangent_ ? R(0.0) : (mask_107 ? FG_NAN : (cotangent_ * difference_6));
    *value_ = mask_41 ? FG_NAN : (mask_3 ? ratio_2 : R(0.0));
    *grad_x_ = cleared_;
    *grad_a_ = cleared_2;
    *grad_b_ = cleared_3;
    *grad_loc_ = cleared_4;
    *grad_scale_ = cleared_5;
    *assumptions_ = mask_scale_3 ? (mask_7 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_truncnorm_pdf",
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
                9,
            ),
        ),
        source="""
static inline void attempt_truncnorm_pdf(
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
    mask mask_ = a <= ratio_;
    mask mask_2 = ratio_ <= b;
    mask mask_3 = mask_ & mask_2;
    real square_ = fg_square(difference_);
    real product_ = R(0.5) * square_;
    real square_scale_ = fg_square(scale_);
    real negated_ = -(product_ / square_scale_);
    real exp_ = ONCE(0, 0x19, fg_exp_nonpositive(negated_));
    real product_2 = R(0.7978845608028654) * exp_;
    real product_b_ = -R(0.7071067811865476) * b;
    real chosen_ = (product_b_ < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_2 = -(R(0.7071067811865476) * b * chosen_);
    real product_3 = R(0.7071067811865476) * a * chosen_;
    real negated_3 = -product_3;
    real minimum_ = fg_minimum(negated_2, negated_3);
    mask mask_4 = minimum_ > R(0.5);
    real erfc_ = ONCE(1, 0x4, fg_erfc(negated_2));
    real square_a_ = fg_square(a);
    real square_2 = fg_square(chosen_);
    real negated_4 = -(R(0.5) * square_a_ * square_2);
    real exp_2 = ONCE(2, 0x6, fg_exp_nonpositive(negated_4));
    real erfcx_ = ONCE(3, 0x6, fg_erfcx_nonnegative(fg_magnitude(product_3)));
    real erfc_2 = ONCE(4, 0x6, fg_erfc(negated_3));
    real difference_2 = erfc_ - ((negated_3 > R(1.0)) ? (exp_2 * erfcx_) : erfc_2);
    real erf_ = ONCE(5, 0x2, fg_erf(-R(0.7071067811865476) * a));
    real erf_2 = ONCE(6, 0x4, fg_erf(product_b_));
    real difference_3 = erf_ - erf_2;
    real chosen_2 = mask_4 ? (chosen_ * difference_2) : difference_3;
    real product_4 = plus_zero_scale_ * chosen_2;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_5 = fg_exceeds(magnitude_, FG_INF);
    real magnitude_2 = fg_magnitude(plus_zero_scale_);
    real added_ = fg_magnitude(difference_) / magnitude_2 + magnitude_ + TINY;
    real chosen_3 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    real product_5 = R(4.0) * chosen_3;
    mask mask_6 = !(added_ <= fg_magnitude(a - ratio_) / product_5);
    mask mask_7 = !(added_ <= fg_magnitude(ratio_ - b) / product_5);
    mask mask_8 = (mask_ | mask_5 | mask_6) & (mask_5 | mask_6 | mask_7) & (mask_2 | mask_5 | mask_7);
    real product_6 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(difference_3);
    real magnitude_3 = fg_magnitude(erf_);
    mask mask_9 = !mask_4;
    mask mask_10 = fg_is_below(product_6, magnitude_3) & mask_9;
    mask mask_11 = chosen_2 == R(0.0);
    real product_7 = R(16777216.0) * SLACK;
    mask mask_12 = fg_is_below(product_7 * fg_magnitude(difference_2), erfc_);
    mask mask_13 = FULL_PRECISION & fg_is_below(R(0.5), minimum_) & mask_12;
    mask mask_14 = mask_ & mask_2 & (mask_10 | mask_11 | mask_13);
    real checked_ = (mask_8 | mask_14) ? FG_NAN : (mask_3 ? (product_2 / product_4) : R(0.0));
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_15 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_16 = fg_exceeds(fg_magnitude(a), FG_INF);
    mask mask_17 = !(scale_ > R(0.0));
    mask mask_18 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_19 = fg_exceeds(fg_magnitude(loc_), FG_INF);
    mask mask_20 = fg_exceeds(fg_magnitude(b), FG_INF);
    mask mask_21 = !(a < b);
    mask mask_22 = !(b == R(0.0)) & fg_is_below(fg_magnitude(product_b_), TINY);
    mask mask_23 = !(difference_ == R(0.0));
    mask mask_24 = mask_23 & fg_is_below(magnitude_, TINY);
    mask mask_25 = mask_23 & fg_is_below(fg_magnitude(product_), TINY);
    real product_8 = TINY * R(524288.0);
    mask mask_26 = mask_ & mask_2 & fg_is_below(fg_magnitude(product_2), product_8);
    real magnitude_4 = fg_magnitude(negated_4);
    real magnitude_5 = fg_magnitude(negated_);
    real most_ = fg_most(magnitude_4, magnitude_5);
    real magnitude_6 = fg_magnitude(square_scale_);
    mask mask_27 = fg_reaches(fg_most(fg_most(most_, magnitude_6), magnitude_), FG_INF);
    real magnitude_7 = fg_magnitude(chosen_2);
    real least_ = fg_least(fg_least(fg_magnitude(product_4), magnitude_7), square_2);
    mask mask_28 = mask_scale_ | mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | mask_22 | mask_24 | mask_25 | mask_26 | mask_27 | fg_is_below(fg_least(least_, square_scale_), product_8);
    real product_9 = R(0.7978845608028654) * difference_ * exp_;
    real product_10 = fg_square(plus_zero_scale_) * plus_zero_scale_ * chosen_2;
    real ratio_2 = product_9 / product_10;
    real chosen_4 = mask_3 ? (-ratio_2) : R(0.0);
    real ratio_3 = product_9 * R(0.0) / product_10;
    real difference_4 = chosen_4 - ratio_3;
    real product_11 = R(262144.0) * SLACK;
    real magnitude_8 = fg_magnitude(difference_4);
    mask mask_29 = fg_is_below(product_11 * magnitude_8, fg_magnitude(chosen_4));
    real checked_2 = (mask_10 | mask_8 | mask_11 | mask_13 | mask_14 | mask_29) ? FG_NAN : (cotangent_ * difference_4);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_30 = fg_is_below(magnitude_6, R(0.00390625));
    mask mask_31 = ratio_ == a;
    mask mask_32 = ratio_ == b;
    mask mask_33 = mask_23 & fg_is_below(fg_magnitude(product_9), TINY);
    real magnitude_9 = fg_magnitude(product_10);
    real least_2 = fg_least(fg_least(fg_least(magnitude_9, magnitude_7), square_2), exp_);
    mask mask_34 = fg_is_below(fg_least(least_2, square_scale_), product_8);
    real most_2 = fg_most(fg_most(fg_most(magnitude_8, magnitude_9), magnitude_4), magnitude_5);
    mask mask_35 = fg_reaches(fg_most(fg_most(most_2, magnitude_6), magnitude_), FG_INF);
    mask mask_36 = mask_scale_ | mask_17 | mask_21 | mask_30 | mask_31 | mask_32 | mask_22 | mask_24 | mask_33 | mask_34 | mask_35;
    real product_12 = -R(0.5) * square_a_;
    real exp_3 = ONCE(7, 0x2, fg_exp_nonpositive(product_12));
    real product_13 = R(0.6366197723675814) * exp_3 * exp_;
    real product_14 = plus_zero_scale_ * fg_square(chosen_2);
    real product_15 = cotangent_ * (mask_3 ? (product_13 / product_14) : R(0.0));
    mask mask_37 = mask_8 | (mask_ & mask_2 & (mask_10 | mask_13));
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_37 ? FG_NAN : product_15);
    mask mask_38 = fg_reaches(magnitude_2, R(256.0));
    mask mask_39 = fg_is_below(fg_least(square_2, square_scale_), product_8);
    mask mask_40 = mask_ & mask_2 & fg_is_below(fg_magnitude(product_13), product_8);
    real most_3 = fg_most(fg_most(most_, fg_magnitude(product_12)), magnitude_6);
    real product_16 = TINY * R(1048576.0);
    mask mask_41 = (product_16 < magnitude_3) & (difference_3 == R(0.0)) & mask_9;
    mask mask_42 = (product_16 < fg_magnitude(erfc_)) & (difference_2 == R(0.0));
    mask mask_43 = (plus_zero_scale_ == R(0.0)) | mask_41 | (mask_4 & ((chosen_ == R(0.0)) | mask_42));
    mask mask_44 = mask_ & mask_2 & fg_is_below(fg_magnitude(product_14), TINY * R(65536.0)) & !mask_43;
    mask mask_45 = mask_scale_ | mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | mask_31 | mask_38 | mask_22 | mask_24 | mask_25 | mask_39 | mask_40 | fg_reaches(fg_most(most_3, magnitude_), FG_INF) | mask_44;
    real product_17 = -R(0.5) * fg_square(b);
    real exp_4 = ONCE(8, 0x4, fg_exp_nonpositive(product_17));
    real product_18 = R(0.6366197723675814) * exp_4 * exp_;
    real product_19 = cotangent_ * (mask_3 ? (-(product_18 / product_14)) : R(0.0));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_37 ? FG_NAN : product_19);
    mask mask_46 = mask_ & mask_2 & fg_is_below(fg_magnitude(product_18), product_8);
    real most_4 = fg_most(fg_most(most_, fg_magnitude(product_17)), magnitude_6);
    mask mask_47 = mask_scale_ | mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | mask_38 | mask_32 | mask_22 | mask_24 | mask_25 | mask_39 | mask_46 | fg_reaches(fg_most(most_4, magnitude_), FG_INF) | mask_44;
    real chosen_5 = mask_3 ? ratio_2 : R(0.0);
    real added_2 = chosen_5 + ratio_3;
    real magnitude_10 = fg_magnitude(added_2);
    mask mask_48 = fg_is_below(product_11 * magnitude_10, fg_magnitude(chosen_5));
    real checked_3 = (mask_10 | mask_8 | mask_11 | mask_13 | mask_14 | mask_48) ? FG_NAN : (cotangent_ * added_2);
    real most_5 = fg_most(fg_most(fg_most(magnitude_9, magnitude_4), magnitude_5), magnitude_6);
    mask mask_49 = fg_reaches(fg_most(fg_most(most_5, magnitude_10), magnitude_), FG_INF);
    mask mask_50 = mask_scale_ | mask_17 | mask_21 | mask_30 | mask_31 | mask_32 | mask_22 | mask_24 | mask_33 | mask_34 | mask_49;
    real ratio_4 = square_ / square_scale_;
    real difference_5 = ratio_4 - R(1.0);
    real product_20 = R(0.7978845608028654) * difference_5 * exp_;
    real product_21 = square_scale_ * chosen_2;
    real chosen_6 = mask_3 ? (product_20 / product_21) : R(0.0);
    real product_22 = fg_square(square_scale_) * chosen_2;
    real ratio_5 = R(0.7978845608028654) * square_ * exp_ * R(0.0) / product_22;
    real ratio_6 = product_2 * R(0.0) / product_21;
    real difference_6 = chosen_6 + ratio_5 - ratio_6;
    mask mask_51 = fg_is_below(product_7 * fg_magnitude(difference_5), ratio_4);
    mask mask_52 = mask_ & mask_2 & ((FULL_PRECISION & mask_51) | mask_10 | mask_11 | mask_13);
    real magnitude_11 = fg_magnitude(difference_6);
    real most_6 = fg_most(fg_most(fg_magnitude(chosen_6), fg_magnitude(ratio_5)), fg_magnitude(ratio_6));
    mask mask_53 = mask_10 | mask_8 | mask_11 | mask_13 | mask_52 | fg_is_below(product_11 * magnitude_11, most_6);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_53 ? FG_NAN : (cotangent_ * difference_6));
    real magnitude_12 = fg_magnitude(product_21);
    real least_3 = fg_least(fg_least(fg_least(magnitude_7, magnitude_12), square_2), fg_magnitude(product_20));
    real magnitude_13 = fg_magnitude(product_22);
    real least_4 = fg_least(fg_least(fg_least(least_3, exp_), square_scale_), magnitude_13);
    real most_7 = fg_most(fg_most(magnitude_11, magnitude_12), magnitude_4);
    real most_8 = fg_most(fg_most(fg_most(most_7, magnitude_5), magnitude_6), magnitude_13);
    mask mask_54 = mask_scale_ | mask_17 | mask_21 | mask_30 | mask_31 | mask_32 | mask_22 | mask_24 | fg_is_below(least_4, product_8) | fg_reaches(fg_most(most_8, magnitude_), FG_INF);
    *value_ = checked_;
    *check_value_ = mask_28;
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_x_ = mask_36;
    *grad_a_ = cleared_;
    *check_grad_a_ = mask_45;
    *grad_b_ = cleared_2;
    *check_grad_b_ = mask_47;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_loc_ = mask_50;
    *grad_scale_ = cleared_3;
    *check_grad_scale_ = mask_54;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_truncnorm_pdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale"),
                True,
                (),
                4,
                21,
            ),
        ),
        source="""
static inline void careful_truncnorm_pdf(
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
    verdict mask_ = ball_at_most(ball_of(a), ratio_);
    verdict mask_2 = ball_at_most(ratio_, ball_of(b));
    verdict mask_3 = ball_and(mask_, mask_2);
    ball square_ = ball_square(difference_);
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_2 = ball_divide(ball_times(BALL(0.5), square_), square_scale_);
    ball exp_ = BALL_ONCE(0, 0x19, ball_exp(ball_negative(ratio_2)));
    ball product_ = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), exp_);
    ball product_b_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), ball_of(b));
    ball negated_ = ball_negative(product_b_);
    ball chosen_ = ball_where(ball_less(negated_, BALL(0.0)), BALL(-1.0), BALL(1.0));
    ball negated_2 = ball_negative(ball_times(product_b_, chosen_));
    ball product_a_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), ball_of(a));
    ball negated_3 = ball_negative(ball_times(product_a_, chosen_));
    ball erfc_ = BALL_ONCE(1, 0x4, ball_erfc(negated_2));
    ball erfc_2 = BALL_ONCE(2, 0x6, ball_erfc(negated_3));
    ball erf_ = BALL_ONCE(3, 0x2, ball_erf(ball_negative(product_a_)));
    ball erf_2 = BALL_ONCE(4, 0x4, ball_erf(negated_));
    ball chosen_2 = ball_where(ball_less(BALL(0.5), ball_minimum(negated_2, negated_3)), ball_times(chosen_, ball_minus(erfc_, erfc_2)), ball_minus(erf_, erf_2));
    ball ratio_3 = ball_divide(product_, ball_times(plus_zero_scale_, chosen_2));
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_a_ = ball_isnan(ball_of(a));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_b_ = ball_isnan(ball_of(b));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_4 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_5 = ball_not(ball_less(ball_of(a), ball_of(b)));
    ball difference_2 = ball_minus(ratio_, ball_of(a));
    verdict mask_6 = ball_isnan(difference_2);
    verdict mask_7 = ball_is_unsure(difference_2);
    verdict mask_8 = ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF));
    verdict mask_9 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_10 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_11 = ball_equal(ball_absolute(ratio_), ball_of(FG_INF));
    verdict mask_12 = ball_or(ball_or(ball_or(ball_or(mask_8, ball_equal(ball_absolute(ball_of(a)), ball_of(FG_INF))), mask_9), mask_10), mask_11);
    verdict mask_13 = ball_and(ball_equal(difference_2, BALL(0.0)), mask_12);
    verdict mask_14 = ball_or(ball_or(ball_or(mask_, mask_6), mask_7), mask_13);
    ball difference_3 = ball_minus(ball_of(b), ratio_);
    verdict mask_15 = ball_isnan(difference_3);
    verdict mask_16 = ball_is_unsure(difference_3);
    verdict mask_17 = ball_or(ball_or(ball_or(ball_or(mask_8, mask_9), mask_10), ball_equal(ball_absolute(ball_of(b)), ball_of(FG_INF))), mask_11);
    verdict mask_18 = ball_and(ball_equal(difference_3, BALL(0.0)), mask_17);
    verdict mask_19 = ball_or(ball_or(ball_or(ball_or(ball_or(mask_6, mask_7), mask_15), mask_16), mask_13), mask_18);
    verdict mask_20 = ball_or(ball_or(ball_or(mask_2, mask_15), mask_16), mask_18);
    verdict mask_21 = ball_equal(chosen_2, BALL(0.0));
    verdict mask_22 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_loc_), mask_b_), mask_scale_2), mask_x_), mask_4), mask_5), ball_and(ball_and(mask_14, mask_19), mask_20)), ball_and(ball_and(mask_, mask_2), mask_21));
    ball checked_ = ball_void(ball_where(mask_3, ratio_3, BALL(0.0)), mask_22);
    verdict mask_23 = ball_equal(ratio_, ball_of(b));
    ball chosen_3 = ball_where(mask_, ratio_3, BALL(0.0));
    ball magnitude_ = ball_absolute(chosen_3);
    verdict mask_24 = ball_less(magnitude_, ball_of(FG_INF));
    ball negated_4 = ball_negative(chosen_3);
    verdict mask_25 = ball_at_most(ball_absolute(negated_4), ball_times(BALL(3.814697265625e-06), magnitude_));
    verdict mask_26 = ball_and(ball_and(mask_23, mask_24), mask_25);
    verdict mask_27 = ball_not(mask_26);
    verdict mask_28 = ball_equal(ratio_, ball_of(a));
    ball chosen_4 = ball_where(mask_2, ratio_3, BALL(0.0));
    ball magnitude_2 = ball_absolute(chosen_4);
    verdict mask_29 = ball_less(magnitude_2, ball_of(FG_INF));
    verdict mask_30 = ball_at_most(magnitude_2, ball_times(BALL(3.814697265625e-06), magnitude_2));
    verdict mask_31 = ball_and(ball_and(mask_28, mask_29), mask_30);
    verdict mask_32 = ball_not(mask_31);
    verdict mask_33 = ball_and(ball_and(ball_and(mask_, mask_2), mask_27), mask_32);
    ball product_2 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), difference_);
    ball product_3 = ball_times(product_2, exp_);
    ball product_4 = ball_times(ball_square(plus_zero_scale_), plus_zero_scale_);
    ball product_5 = ball_times(product_4, chosen_2);
    ball ratio_4 = ball_divide(product_3, product_5);
    ball chosen_5 = ball_where(mask_2, BALL(0.5), BALL(0.0));
    verdict mask_34 = ball_and(ball_and(ball_and(mask_, mask_23), mask_24), mask_25);
    ball chosen_6 = ball_where(mask_31, chosen_5, ball_where(mask_34, BALL(0.5), BALL(0.0)));
    ball ratio_5 = ball_divide(ball_times(product_3, chosen_6), product_5);
    ball difference_4 = ball_minus(ball_where(mask_33, ball_negative(ratio_4), BALL(0.0)), ratio_5);
    verdict mask_35 = ball_and(mask_28, ball_isnan(chosen_4));
    verdict mask_36 = ball_and(mask_23, ball_isnan(negated_4));
    verdict mask_37 = ball_or(ball_or(mask_15, mask_16), mask_18);
    verdict mask_38 = ball_and(ball_and(ball_and(mask_28, mask_37), mask_29), mask_30);
    ball difference_5 = ball_minus(ball_of(a), ratio_);
    verdict mask_39 = ball_or(ball_or(ball_isnan(difference_5), ball_is_unsure(difference_5)), ball_and(ball_equal(difference_5, BALL(0.0)), mask_12));
    verdict mask_40 = ball_and(ball_and(ball_and(mask_28, mask_39), mask_29), mask_30);
    verdict mask_41 = ball_and(ball_and(ball_and(mask_23, mask_37), mask_24), mask_25);
    verdict mask_42 = ball_or(ball_or(ball_or(mask_6, mask_7), mask_13), mask_41);
    verdict mask_43 = ball_and(ball_and(ball_and(mask_14, mask_32), mask_42), ball_or(mask_26, mask_41));
    verdict mask_44 = ball_and(ball_and(ball_and(ball_and(mask_, mask_2), mask_21), mask_27), mask_32);
    verdict mask_45 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_6, mask_7), mask_15), mask_16), mask_13), mask_18), mask_40), mask_41);
    verdict mask_46 = ball_and(ball_and(ball_and(ball_and(mask_14, mask_20), mask_45), ball_or(mask_40, mask_32)), ball_or(mask_41, mask_27));
    verdict mask_47 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_4), mask_5), ball_and(mask_28, mask_23)), mask_21), mask_35), mask_36), mask_38), mask_40), mask_43), mask_44), mask_46);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), difference_4), mask_47);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball negated_5 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(a))));
    ball exp_2 = BALL_ONCE(5, 0x2, ball_exp(negated_5));
    ball product_6 = ball_times(ball_constant(0.3183098861837907, -1.9678676675182486e-17), exp_2);
    ball product_7 = ball_times(plus_zero_scale_, ball_square(chosen_2));
    ball chosen_7 = ball_where(mask_2, ball_divide(ball_times(product_6, exp_), product_7), BALL(0.0));
    ball product_8 = ball_times(ball_constant(0.6366197723675814, -3.935735335036497e-17), exp_2);
    ball chosen_8 = ball_where(mask_3, ball_divide(ball_times(product_8, exp_), product_7), BALL(0.0));
    ball product_9 = ball_times(ball_of(cotangent_), ball_where(mask_31, chosen_7, chosen_8));
    verdict mask_48 = ball_and(ball_and(ball_and(mask_14, mask_19), mask_20), mask_32);
    verdict mask_49 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_loc_), mask_b_), mask_scale_2), mask_x_), mask_4), mask_5), mask_35), mask_38), mask_40), mask_48);
    ball cleared_ = ball_cleared(ball_void(product_9, mask_49), mask_cotangent_);
    ball negated_6 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(b))));
    ball exp_3 = BALL_ONCE(6, 0x4, ball_exp(negated_6));
    ball product_10 = ball_times(ball_constant(0.3183098861837907, -1.9678676675182486e-17), exp_3);
    ball negated_7 = ball_negative(ball_divide(ball_times(product_10, exp_), product_7));
    ball product_11 = ball_times(ball_constant(0.6366197723675814, -3.935735335036497e-17), exp_3);
    ball negated_8 = ball_negative(ball_divide(ball_times(product_11, exp_), product_7));
    ball chosen_9 = ball_where(mask_26, ball_where(mask_, negated_7, BALL(0.0)), ball_where(mask_3, negated_8, BALL(0.0)));
    verdict mask_50 = ball_and(ball_and(ball_and(mask_23, ball_or(ball_or(mask_6, mask_7), mask_13)), mask_24), mask_25);
    verdict mask_51 = ball_and(ball_and(ball_and(mask_14, mask_19), mask_20), mask_27);
    verdict mask_52 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_loc_), mask_b_), mask_scale_2), mask_x_), mask_4), mask_5), mask_36), mask_50), mask_41), mask_51);
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_9), mask_52);
    ball added_ = ball_plus(ball_where(mask_33, ratio_4, BALL(0.0)), ratio_5);
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), added_), mask_47);
    verdict mask_53 = ball_equal(ball_negative(ball_divide(difference_, square_scale_)), BALL(0.0));
    verdict mask_54 = ball_not(mask_53);
    verdict mask_55 = ball_and(ball_and(ball_and(mask_28, mask_54), mask_29), mask_30);
    verdict mask_56 = ball_not(mask_55);
    verdict mask_57 = ball_and(ball_and(ball_and(mask_23, mask_54), mask_24), mask_25);
    verdict mask_58 = ball_not(mask_57);
    verdict mask_59 = ball_and(ball_and(ball_and(mask_, mask_2), mask_56), mask_58);
    ball difference_6 = ball_minus(ball_divide(square_, square_scale_), BALL(1.0));
    ball product_12 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), difference_6);
    ball product_13 = ball_times(square_scale_, chosen_2);
    ball chosen_10 = ball_where(mask_59, ball_divide(ball_times(product_12, exp_), product_13), BALL(0.0));
    verdict mask_60 = ball_and(ball_and(ball_and(ball_and(mask_, mask_23), mask_54), mask_24), mask_25);
    ball chosen_11 = ball_where(mask_55, chosen_5, ball_where(mask_60, BALL(0.5), BALL(0.0)));
    ball difference_7 = ball_minus(chosen_10, ball_divide(ball_times(product_, chosen_11), product_13));
    ball product_14 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), square_);
    ball ratio_6 = ball_divide(ball_times(ball_times(product_14, exp_), chosen_11), ball_times(ball_square(square_scale_), chosen_2));
    ball product_15 = ball_times(ball_of(cotangent_), ball_plus(difference_7, ratio_6));
    verdict mask_61 = ball_and(ball_and(ball_and(ball_and(mask_28, mask_54), mask_37), mask_29), mask_30);
    verdict mask_62 = ball_and(ball_and(ball_and(ball_and(mask_28, mask_54), mask_39), mask_29), mask_30);
    verdict mask_63 = ball_and(ball_and(ball_and(ball_and(mask_23, mask_54), mask_37), mask_24), mask_25);
    verdict mask_64 = ball_or(ball_or(ball_or(mask_6, mask_7), mask_13), mask_63);
    verdict mask_65 = ball_and(ball_and(ball_and(mask_14, mask_64), ball_or(mask_57, mask_63)), mask_56);
    verdict mask_66 = ball_and(ball_and(ball_and(ball_and(mask_, mask_2), mask_21), mask_56), mask_58);
    verdict mask_67 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_6, mask_7), mask_15), mask_16), mask_13), mask_18), mask_62), mask_63);
    verdict mask_68 = ball_and(ball_and(ball_and(ball_and(mask_14, mask_20), mask_67), ball_or(mask_62, mask_56)), ball_or(mask_63, mask_58));
    verdict mask_69 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_4), mask_5), ball_and(mask_28, mask_53)), ball_and(mask_23, mask_53)), ball_and(ball_and(mask_28, mask_23), mask_54)), mask_21), mask_35), mask_36), mask_61), mask_62), mask_65), mask_66), mask_68);
    ball cleared_2 = ball_cleared(ball_void(product_15, mask_69), mask_cotangent_);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_a_ = ball_rounded(cleared_);
    *grad_b_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_2);
}
""",
    ),
)
