# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_truncnorm_logcdf = opencl.OpenCLKernel(
    rt.Signature(
        "truncnorm.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.Built("opencl", "scipy.stats", "_truncnorm_logcdf"),
    """The log-distribution function of the normal distribution cut to the standardised interval from a to b.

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
                "guarded_truncnorm_logcdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                16,
            ),
        ),
        source="""
static inline void guarded_truncnorm_logcdf(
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
    real product_ = product_a_ * chosen_;
    real negated_2 = -product_;
    real product_2 = R(0.7071067811865476) * difference_;
    real product_3 = product_2 * chosen_;
    real negated_3 = -(product_3 / plus_zero_scale_);
    mask mask_3 = fg_minimum(negated_2, negated_3) > R(0.5);
    real chosen_2 = (negated_2 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real product_4 = product_3 * chosen_2;
    real negated_4 = -(product_4 / plus_zero_scale_);
    real negated_5 = -(product_ * chosen_2);
    mask mask_4 = fg_minimum(negated_4, negated_5) > R(0.5);
    real erfc_ = ONCE(0, 0x2, fg_erfc(negated_5));
    real erfc_2 = ONCE(1, 0x1b, fg_erfc(negated_4));
    real difference_2 = erfc_ - erfc_2;
    real erf_ = ONCE(2, 0x1b, fg_erf(negated_3));
    real erf_2 = ONCE(3, 0x2, fg_erf(negated_2));
    real difference_3 = erf_ - erf_2;
    real product_5 = chosen_ * (mask_4 ? (chosen_2 * difference_2) : difference_3);
    real negated_6 = -(product_2 / plus_zero_scale_);
    real erf_3 = ONCE(4, 0x19, fg_erf(negated_6));
    real erf_4 = ONCE(5, 0x2, fg_erf(negated_));
    real difference_4 = erf_3 - erf_4;
    real chosen_3 = mask_3 ? product_5 : difference_4;
    real product_b_ = R(0.7071067811865476) * b;
    real negated_7 = -product_b_;
    real chosen_4 = (negated_7 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_8 = -(product_b_ * chosen_4);
    real negated_9 = -(product_a_ * chosen_4);
    mask mask_5 = fg_minimum(negated_8, negated_9) > R(0.5);
    real erfc_3 = ONCE(6, 0x4, fg_erfc(negated_8));
    real erfc_4 = ONCE(7, 0x6, fg_erfc(negated_9));
    real difference_5 = erfc_3 - erfc_4;
    real erf_5 = ONCE(8, 0x4, fg_erf(negated_7));
    real difference_6 = erf_4 - erf_5;
    real chosen_5 = mask_5 ? (chosen_4 * difference_5) : difference_6;
    real negated_10 = -(chosen_3 / chosen_5);
    real log_ = fg_log(negated_10);
    real chosen_6 = mask_2 ? log_ : R(0.0);
    real negated_11 = -FG_INF;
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
    real chosen_7 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    real product_6 = R(4.0) * chosen_7;
    mask mask_14 = !(added_ <= fg_magnitude(a - ratio_) / product_6);
    mask mask_15 = !(added_ <= fg_magnitude(ratio_ - b) / product_6);
    mask mask_16 = !(b == R(0.0)) & (fg_magnitude(negated_7) < TINY);
    mask mask_a_2 = a == R(0.0);
    mask mask_17 = !mask_a_2 & (fg_magnitude(negated_) < TINY);
    mask mask_18 = magnitude_2 < R(0.00390625);
    mask mask_19 = chosen_ == R(0.0);
    mask mask_20 = mask_18 & !(mask_10 | mask_19) & (fg_magnitude(product_3) < TINY);
    mask mask_21 = !(fg_magnitude(negated_3) < FG_INF);
    real product_7 = R(64.0) * SLACK;
    real product_8 = (FULL_PRECISION ? R(4096.0) : product_7) * fg_magnitude(difference_6);
    real magnitude_3 = fg_magnitude(erf_4);
    mask mask_22 = !mask_5;
    mask mask_23 = (product_8 < magnitude_3) & mask_22;
    mask mask_24 = chosen_5 == R(0.0);
    mask mask_25 = !mask_3;
    real product_9 = R(16777216.0) * SLACK;
    mask mask_26 = FULL_PRECISION & (product_9 * fg_magnitude(difference_4) < magnitude_3);
    mask mask_27 = (mask_18 & mask_11 & (fg_magnitude(product_2) < TINY)) | !(fg_magnitude(negated_6) < FG_INF) | mask_26;
    mask mask_28 = mask_25 & mask_27;
    real magnitude_4 = fg_magnitude(difference_5);
    mask mask_29 = product_9 * magnitude_4 < erfc_4;
    real magnitude_5 = fg_magnitude(chosen_5);
    real product_10 = TINY * R(1048576.0);
    mask mask_30 = (difference_6 == R(0.0)) & (product_10 < magnitude_3) & mask_22;
    real magnitude_6 = fg_magnitude(erfc_3);
    mask mask_31 = (chosen_4 == R(0.0)) | ((product_10 < magnitude_6) & (difference_5 == R(0.0)));
    mask mask_32 = (magnitude_5 < TINY) & !(mask_30 | (mask_5 & mask_31));
    mask mask_33 = !(mask_a_2 | mask_19) & (fg_magnitude(negated_2) < TINY);
    mask mask_34 = chosen_2 == R(0.0);
    mask mask_35 = mask_18 & !(mask_10 | mask_19 | mask_34) & (fg_magnitude(product_4) < TINY);
    mask mask_36 = !(fg_magnitude(negated_4) < FG_INF);
    real magnitude_7 = fg_magnitude(erf_);
    mask mask_37 = FULL_PRECISION & (product_9 * fg_magnitude(difference_3) < magnitude_7);
    mask mask_38 = !mask_4;
    mask mask_39 = (mask_20 | mask_21 | mask_37) & mask_38;
    real magnitude_8 = fg_magnitude(difference_2);
    mask mask_40 = product_9 * magnitude_8 < erfc_2;
    mask mask_41 = mask_33 | mask_35 | mask_36 | mask_39 | (FULL_PRECISION & mask_4 & mask_40);
    mask mask_42 = (difference_4 == R(0.0)) & (product_10 < fg_magnitude(erf_3)) & mask_25;
    mask mask_43 = (product_10 < magnitude_7) & (difference_3 == R(0.0)) & mask_38;
    mask mask_44 = (product_10 < fg_magnitude(erfc_)) & (difference_2 == R(0.0));
    mask mask_45 = mask_3 & (mask_19 | mask_43 | (mask_4 & (mask_34 | mask_44)));
    mask mask_46 = !(mask_42 | mask_45);
    real product_11 = TINY * R(65536.0);
    mask mask_47 = magnitude_5 < R(0.00390625);
    mask mask_48 = fg_magnitude(chosen_3) < TINY * R(256.0);
    mask mask_49 = mask_16 | mask_17 | mask_20 | mask_21 | mask_23 | mask_24 | mask_28 | (FULL_PRECISION & mask_5 & mask_29) | mask_32 | (mask_3 & mask_41) | (mask_46 & (fg_magnitude(negated_10) < product_11)) | (fg_magnitude(log_) < R(0.0625) / SLACK) | (mask_47 & mask_48 & mask_46);
    mask mask_50 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | mask_9 | mask_12 | mask_13 | mask_14 | (mask_ & !(fg_magnitude(chosen_6) < FG_INF)) | (mask_ & (mask_15 | (mask_2 & mask_49)));
    mask mask_51 = ratio_ == b;
    real chosen_8 = mask_ ? log_ : negated_11;
    real chosen_9 = mask_ ? R(0.0) : negated_11;
    real difference_7 = fg_magnitude(chosen_8) - chosen_9;
    mask mask_52 = difference_7 < FG_INF;
    mask mask_53 = fg_magnitude(chosen_9 - chosen_8) <= R(3.814697265625e-06) * difference_7;
    mask mask_54 = mask_51 & mask_52 & mask_53;
    real product_12 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real negated_12 = -(product_12 / square_scale_);
    real exp_ = ONCE(9, 0x19, fg_exp_nonpositive(negated_12));
    real product_13 = R(0.3989422804014327) * exp_;
    real product_14 = plus_zero_scale_ * chosen_3;
    real ratio_2 = product_13 / product_14;
    mask mask_55 = mask_2 & mask_;
    real product_15 = R(0.7978845608028654) * exp_;
    real ratio_3 = product_15 / product_14;
    real chosen_10 = mask_54 ? (mask_ ? (-ratio_2) : R(0.0)) : (mask_55 ? (-ratio_3) : R(0.0));
    mask mask_56 = ratio_ == a;
    real erfc_5 = ONCE(10, 0x2, fg_erfc(negated_2));
    real erfc_6 = ONCE(11, 0x1b, fg_erfc(negated_3));
    real ratio_4 = (mask_3 ? (chosen_ * (erfc_5 - erfc_6)) : difference_4) / chosen_5;
    mask mask_57 = fg_isnan(chosen_9 - (mask_ ? fg_log(-ratio_4) : negated_11));
    mask mask_58 = mask_51 & mask_57;
    mask mask_59 = mask_51 & mask_15 & mask_52 & mask_53;
    mask mask_60 = (mask_ | mask_9 | mask_12 | mask_13 | mask_14) & (mask_9 | mask_12 | mask_13 | mask_14 | mask_15) & (mask_2 | mask_9 | mask_12 | mask_13 | mask_15);
    real magnitude_9 = fg_magnitude(square_scale_);
    mask mask_61 = !(magnitude_9 < FG_INF);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_62 = !mask_scale_4 & (magnitude_9 < TINY);
    mask mask_63 = (magnitude_9 < R(0.00390625)) & mask_11 & (fg_magnitude(product_12) < TINY);
    mask mask_64 = !(fg_magnitude(negated_12) < FG_INF);
    real product_16 = TINY * R(524288.0);
    mask mask_65 = chosen_3 == R(0.0);
    mask mask_66 = (magnitude_2 > R(256.0)) & mask_48 & mask_46;
    mask mask_67 = (fg_magnitude(product_14) < product_11) & !((plus_zero_scale_ == R(0.0)) | mask_42 | mask_45);
    real exp_2 = ONCE(12, 0x1b, fg_exp_nonpositive(-fg_square(negated_4)));
    real magnitude_10 = fg_magnitude(-(R(1.1283791670955126) * negated_4 * exp_2));
    real product_17 = R(16.0) * SLACK;
    mask mask_68 = (FULL_PRECISION & mask_40) | !(magnitude_10 <= product_17 * fg_magnitude(erfc_2));
    mask mask_69 = mask_33 | mask_35 | mask_36 | mask_39 | (mask_4 & mask_68);
    mask mask_70 = mask_3 & mask_69;
    mask mask_71 = mask_61 | mask_62 | mask_17 | mask_63 | mask_64 | mask_20 | (fg_magnitude(product_15) < product_16) | mask_21 | mask_28 | mask_65 | mask_66 | mask_67 | mask_70;
    mask mask_72 = !mask_54;
    mask mask_73 = mask_61 | mask_62 | mask_17 | mask_63 | mask_64 | mask_20 | (fg_magnitude(product_13) < TINY * R(262144.0)) | mask_21 | mask_28 | mask_65 | mask_66 | mask_67 | mask_70;
    mask mask_74 = mask_51 & mask_52 & mask_53 & (mask_9 | mask_12 | mask_13 | mask_14 | (mask_ & mask_73));
    mask mask_75 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | (mask_56 & mask_51) | mask_58 | mask_59 | ((mask_60 | (mask_2 & mask_ & mask_71)) & mask_72) | mask_74;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_75 ? FG_NAN : (cotangent_ * chosen_10));
    real negated_13 = -(R(0.5) * fg_square(a));
    real exp_3 = ONCE(13, 0x2, fg_exp_nonpositive(negated_13));
    real product_18 = R(0.3989422804014327) * exp_3;
    real ratio_5 = R(2.0) / chosen_5;
    real negated_14 = -(ratio_5 + R(2.0) / chosen_3);
    real chosen_11 = mask_55 ? (-(product_18 * negated_14)) : R(0.0);
    real product_19 = R(262144.0) * SLACK;
    mask mask_76 = mask_33 | mask_35 | mask_36 | mask_39 | (mask_4 & (product_19 * magnitude_8 < erfc_2));
    real magnitude_11 = fg_magnitude(negated_14);
    mask mask_77 = (fg_magnitude(product_18) < TINY) & (magnitude_11 > R(256.0));
    mask mask_78 = mask_16 | mask_17 | !(fg_magnitude(negated_13) < FG_INF) | mask_20 | mask_21 | mask_23 | mask_24 | mask_28 | (mask_5 & (product_19 * magnitude_4 < erfc_4)) | mask_32 | mask_65 | (mask_3 & mask_76) | (mask_48 & mask_46) | (product_7 * magnitude_11 < fg_magnitude(ratio_5)) | mask_77;
    mask mask_79 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | mask_60 | (mask_2 & mask_ & mask_78) | !(fg_magnitude(chosen_11) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_79 ? FG_NAN : (cotangent_ * chosen_11));
    real negated_15 = -(R(0.5) * fg_square(b));
    real exp_4 = ONCE(14, 0x4, fg_exp_nonpositive(negated_15));
    real product_20 = R(0.3989422804014327) * exp_4;
    real product_21 = R(0.7978845608028654) * exp_4;
    real chosen_12 = mask_54 ? (mask_ ? (-(product_20 / chosen_5)) : R(0.0)) : (mask_55 ? (-(product_21 / chosen_5)) : R(0.0));
    real magnitude_12 = fg_magnitude(negated_15);
    mask mask_80 = product_17 < magnitude_12;
    mask mask_81 = !(magnitude_12 < FG_INF);
    real exp_5 = ONCE(15, 0x4, fg_exp_nonpositive(-fg_square(negated_8)));
    real magnitude_13 = fg_magnitude(-(R(1.1283791670955126) * negated_8 * exp_5));
    mask mask_82 = (FULL_PRECISION & mask_29) | !(magnitude_13 <= product_7 * magnitude_6);
    mask mask_83 = mask_5 & mask_82;
    mask mask_84 = mask_16 | mask_80 | mask_81 | mask_23 | mask_24 | ((fg_magnitude(product_20) < TINY) & mask_47) | mask_32 | mask_83;
    mask mask_85 = mask_51 & (mask_9 | mask_12 | mask_13 | mask_14 | (mask_ & mask_84)) & mask_52 & mask_53;
    mask mask_86 = mask_16 | mask_80 | mask_81 | mask_23 | mask_24 | ((fg_magnitude(product_21) < TINY) & mask_47) | mask_32 | mask_83;
    mask mask_87 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | mask_58 | mask_59 | mask_85 | ((mask_60 | (mask_2 & mask_ & mask_86)) & mask_72);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_87 ? FG_NAN : (cotangent_ * chosen_12));
    real chosen_13 = mask_54 ? (mask_ ? ratio_2 : R(0.0)) : (mask_55 ? ratio_3 : R(0.0));
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_75 ? FG_NAN : (cotangent_ * chosen_13));
    mask mask_88 = -(difference_ / square_scale_) == R(0.0);
    mask mask_89 = !mask_88;
    mask mask_90 = mask_51 & mask_89 & mask_52 & mask_53;
    real product_22 = R(0.3989422804014327) * difference_ * exp_;
    real product_23 = square_scale_ * chosen_3;
    real product_24 = R(0.7978845608028654) * difference_ * exp_;
    real chosen_14 = mask_90 ? (mask_ ? (product_22 / product_23) : R(0.0)) : (mask_55 ? (product_24 / product_23) : R(0.0));
    mask mask_91 = fg_magnitude(exp_) < product_16;
    real magnitude_14 = fg_magnitude(product_23);
    mask mask_92 = magnitude_14 < R(0.00390625);
    mask mask_93 = !(magnitude_14 < FG_INF);
    mask mask_94 = (magnitude_14 < product_11) & !(mask_scale_4 | mask_42 | mask_45);
    mask mask_95 = (magnitude_9 > R(256.0)) & mask_48 & mask_46;
    mask mask_96 = mask_61 | mask_62 | mask_17 | mask_63 | mask_64 | mask_20 | mask_91 | mask_21 | mask_28 | mask_65 | (mask_11 & (fg_magnitude(product_24) < TINY) & mask_92) | mask_93 | mask_94 | mask_95 | mask_70;
    mask mask_97 = mask_61 | mask_62 | mask_17 | mask_63 | mask_64 | mask_20 | mask_91 | mask_21 | mask_28 | mask_65 | (mask_11 & (fg_magnitude(product_22) < TINY) & mask_92) | mask_93 | mask_94 | mask_95 | mask_70;
    mask mask_98 = mask_51 & mask_89 & mask_52 & mask_53 & (mask_9 | mask_12 | mask_13 | mask_14 | (mask_ & mask_97));
    mask mask_99 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | (mask_56 & mask_88) | (mask_51 & mask_88) | (mask_56 & mask_51 & mask_89) | mask_58 | (mask_51 & mask_89 & mask_15 & mask_52 & mask_53) | ((mask_60 | (mask_2 & mask_ & mask_96)) & !mask_90) | mask_98 | !(fg_magnitude(chosen_14) < FG_INF);
    real cleared_5 = mask_cotangent_ ? R(0.0) : (mask_99 ? FG_NAN : (cotangent_ * chosen_14));
    *value_ = mask_50 ? FG_NAN : (mask_ ? chosen_6 : negated_11);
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
                "attempt_truncnorm_logcdf",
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
static inline void attempt_truncnorm_logcdf(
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
    real chosen_2 = (product_ > R(0.0)) ? (-R(1.0)) : R(1.0);
    real product_4 = product_3 * chosen_2;
    real negated_3 = -(product_4 / plus_zero_scale_);
    real negated_4 = -(product_ * chosen_2);
    real minimum_2 = fg_minimum(negated_3, negated_4);
    mask mask_4 = minimum_2 > R(0.5);
    real erfc_ = ONCE(0, 0x2, fg_erfc(negated_4));
    real erfc_2 = ONCE(1, 0x1b, fg_erfc(negated_3));
    real difference_2 = erfc_ - erfc_2;
    real erf_ = ONCE(2, 0x1b, fg_erf(negated_2));
    real erf_2 = ONCE(3, 0x2, fg_erf(negated_));
    real difference_3 = erf_ - erf_2;
    real product_5 = chosen_ * (mask_4 ? (chosen_2 * difference_2) : difference_3);
    real negated_5 = -(product_2 / plus_zero_scale_);
    real erf_3 = ONCE(4, 0x19, fg_erf(negated_5));
    real erf_4 = ONCE(5, 0x2, fg_erf(product_a_2));
    real difference_4 = erf_3 - erf_4;
    real chosen_3 = mask_3 ? product_5 : difference_4;
    real product_b_ = -R(0.7071067811865476) * b;
    real chosen_4 = (product_b_ < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_6 = -(R(0.7071067811865476) * b * chosen_4);
    real negated_7 = -(product_a_ * chosen_4);
    real minimum_3 = fg_minimum(negated_6, negated_7);
    mask mask_5 = minimum_3 > R(0.5);
    real erfc_3 = ONCE(6, 0x4, fg_erfc(negated_6));
    real erfc_4 = ONCE(7, 0x6, fg_erfc(negated_7));
    real difference_5 = erfc_3 - erfc_4;
    real erf_5 = ONCE(8, 0x4, fg_erf(product_b_));
    real difference_6 = erf_4 - erf_5;
    real chosen_5 = mask_5 ? (chosen_4 * difference_5) : difference_6;
    real negated_8 = -(chosen_3 / chosen_5);
    real log_ = fg_log(negated_8);
    real chosen_6 = mask_2 ? log_ : R(0.0);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_6 = fg_exceeds(magnitude_, FG_INF);
    real magnitude_2 = fg_magnitude(plus_zero_scale_);
    real added_ = fg_magnitude(difference_) / magnitude_2 + magnitude_ + TINY;
    real chosen_7 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    real product_6 = R(4.0) * chosen_7;
    mask mask_7 = !(added_ <= fg_magnitude(a - ratio_) / product_6);
    mask mask_8 = fg_is_below(a, ratio_);
    mask mask_9 = !(added_ <= fg_magnitude(ratio_ - b) / product_6);
    mask mask_10 = fg_is_below(ratio_, b);
    real product_7 = R(64.0) * SLACK;
    real product_8 = (FULL_PRECISION ? R(4096.0) : product_7) * fg_magnitude(difference_6);
    real magnitude_3 = fg_magnitude(erf_4);
    mask mask_11 = fg_is_below(product_8, magnitude_3) & !mask_5;
    real product_9 = R(16777216.0) * SLACK;
    mask mask_12 = fg_is_below(product_9 * fg_magnitude(difference_4), magnitude_3);
    mask mask_13 = FULL_PRECISION & mask_12 & !mask_3;
    mask mask_14 = chosen_5 == R(0.0);
    mask mask_15 = fg_is_below(R(0.5), minimum_3);
    real magnitude_4 = fg_magnitude(difference_5);
    mask mask_16 = fg_is_below(product_9 * magnitude_4, erfc_4);
    mask mask_17 = fg_is_below(R(0.5), minimum_);
    mask mask_18 = fg_is_below(product_9 * fg_magnitude(difference_3), fg_magnitude(erf_));
    mask mask_19 = FULL_PRECISION & mask_18 & !mask_4;
    mask mask_20 = fg_is_below(R(0.5), minimum_2);
    real magnitude_5 = fg_magnitude(difference_2);
    mask mask_21 = fg_is_below(product_9 * magnitude_5, erfc_2);
    mask mask_22 = mask_17 & (mask_19 | (FULL_PRECISION & mask_20 & mask_21));
    mask mask_23 = mask_11 | mask_13 | mask_14 | (FULL_PRECISION & mask_15 & mask_16) | mask_22 | fg_is_below(fg_magnitude(log_), R(0.0625) / SLACK);
    mask mask_24 = mask_6 | mask_7 | (mask_8 & (mask_9 | (mask_10 & mask_23)));
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_25 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_26 = fg_exceeds(fg_magnitude(a), FG_INF);
    mask mask_27 = !(scale_ > R(0.0));
    mask mask_28 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_29 = fg_exceeds(fg_magnitude(loc_), FG_INF);
    mask mask_30 = fg_exceeds(fg_magnitude(b), FG_INF);
    mask mask_31 = !(a < b);
    mask mask_32 = !(b == R(0.0)) & fg_is_below(fg_magnitude(product_b_), TINY);
    mask mask_a_ = a == R(0.0);
    mask mask_33 = !mask_a_ & fg_is_below(fg_magnitude(product_a_2), TINY);
    mask mask_34 = difference_ == R(0.0);
    mask mask_35 = !mask_34;
    mask mask_36 = mask_35 & fg_is_below(magnitude_, TINY);
    mask mask_37 = mask_35 & fg_is_below(fg_magnitude(product_2), TINY);
    mask mask_38 = chosen_ == R(0.0);
    mask mask_39 = fg_is_below(fg_magnitude(product_), TINY) & !(mask_a_ | mask_38);
    mask mask_40 = fg_is_below(fg_magnitude(product_3), TINY) & !(mask_34 | mask_38);
    mask mask_41 = !(mask_34 | mask_38 | (chosen_2 == R(0.0))) & fg_is_below(fg_magnitude(product_4), TINY);
    real magnitude_6 = fg_magnitude(chosen_5);
    real product_10 = TINY * R(524288.0);
    mask mask_42 = fg_is_below(magnitude_6, product_10);
    real magnitude_7 = fg_magnitude(negated_2);
    real magnitude_8 = fg_magnitude(negated_3);
    real magnitude_9 = fg_magnitude(negated_5);
    real most_ = fg_most(fg_most(magnitude_7, magnitude_8), magnitude_9);
    mask mask_43 = fg_is_below(magnitude_6, R(0.00390625));
    mask mask_44 = fg_is_below(fg_magnitude(chosen_3), TINY * R(256.0));
    real product_11 = TINY * R(65536.0);
    mask mask_45 = mask_8 & fg_is_below(fg_magnitude(negated_8), product_11);
    mask mask_46 = mask_scale_ | mask_25 | mask_26 | mask_27 | mask_28 | mask_29 | mask_30 | mask_31 | mask_32 | mask_33 | mask_36 | mask_37 | mask_39 | mask_40 | mask_41 | mask_42 | fg_reaches(fg_most(most_, magnitude_), FG_INF) | (mask_43 & mask_44) | mask_45 | (mask_8 & fg_reaches(fg_magnitude(chosen_6), FG_INF));
    mask mask_47 = mask_2 & mask_;
    real product_12 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real negated_9 = -(product_12 / square_scale_);
    real exp_ = ONCE(9, 0x19, fg_exp_nonpositive(negated_9));
    real product_13 = R(0.7978845608028654) * exp_;
    real product_14 = plus_zero_scale_ * chosen_3;
    real ratio_2 = product_13 / product_14;
    mask mask_48 = (mask_8 | mask_6 | mask_7) & (mask_10 | mask_6 | mask_9) & (mask_6 | mask_7 | mask_9);
    mask mask_49 = chosen_3 == R(0.0);
    real exp_2 = ONCE(10, 0x1b, fg_exp_nonpositive(-fg_square(negated_3)));
    real product_15 = R(16.0) * SLACK;
    mask mask_50 = fg_magnitude(R(1.1283791670955126) * negated_3 * exp_2) <= product_15 * fg_magnitude(erfc_2);
    mask mask_51 = mask_19 | (mask_20 & ((FULL_PRECISION & mask_21) | !mask_50));
    mask mask_52 = mask_10 & mask_8 & (mask_13 | mask_49 | (mask_17 & mask_51));
    mask mask_53 = mask_48 | mask_52;
    real checked_ = mask_53 ? FG_NAN : (cotangent_ * (mask_47 ? (-ratio_2) : R(0.0)));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_54 = fg_is_below(square_scale_, product_10);
    mask mask_55 = ratio_ == a;
    mask mask_56 = ratio_ == b;
    mask mask_57 = mask_35 & fg_is_below(fg_magnitude(product_12), TINY);
    mask mask_58 = mask_10 & mask_8 & fg_is_below(fg_magnitude(product_13), product_10);
    real magnitude_10 = fg_magnitude(negated_9);
    real magnitude_11 = fg_magnitude(square_scale_);
    real most_2 = fg_most(fg_most(fg_most(most_, magnitude_10), magnitude_11), magnitude_);
    mask mask_59 = mask_8 & fg_is_below(fg_magnitude(product_14), product_11);
    mask mask_60 = mask_scale_ | mask_25 | mask_26 | mask_27 | mask_28 | mask_29 | mask_30 | mask_31 | mask_54 | mask_55 | fg_reaches(magnitude_2, R(256.0)) | mask_56 | mask_33 | mask_36 | mask_37 | mask_57 | mask_39 | mask_40 | mask_41 | mask_58 | fg_reaches(most_2, FG_INF) | mask_59;
    real product_16 = -R(0.5) * fg_square(a);
    real exp_3 = ONCE(11, 0x2, fg_exp_nonpositive(product_16));
    real product_17 = R(0.3989422804014327) * exp_3;
    real ratio_3 = R(2.0) / chosen_5;
    real added_2 = ratio_3 + R(2.0) / chosen_3;
    real negated_10 = -added_2;
    real chosen_8 = mask_47 ? (-(product_17 * negated_10)) : R(0.0);
    real product_18 = R(262144.0) * SLACK;
    mask mask_61 = mask_19 | (mask_20 & fg_is_below(product_18 * magnitude_5, erfc_2));
    mask mask_62 = fg_is_below(product_7 * fg_magnitude(added_2), fg_magnitude(ratio_3));
    mask mask_63 = mask_11 | mask_13 | mask_14 | (mask_15 & fg_is_below(product_18 * magnitude_4, erfc_4)) | mask_49 | (mask_17 & mask_61) | mask_62;
    real checked_2 = (mask_48 | (mask_10 & mask_8 & mask_63)) ? FG_NAN : (cotangent_ * chosen_8);
    mask mask_64 = mask_10 & mask_8 & fg_is_below(fg_magnitude(product_17), TINY) & fg_is_below(R(256.0), fg_magnitude(negated_10));
    real most_3 = fg_most(fg_most(fg_magnitude(chosen_8), magnitude_7), magnitude_8);
    real most_4 = fg_most(fg_most(most_3, magnitude_9), fg_magnitude(product_16));
    mask mask_65 = mask_scale_ | mask_25 | mask_26 | mask_27 | mask_28 | mask_29 | mask_30 | mask_31 | mask_32 | mask_33 | mask_36 | mask_37 | mask_39 | mask_40 | mask_41 | mask_42 | (mask_8 & mask_44) | mask_64 | fg_reaches(fg_most(most_4, magnitude_), FG_INF);
    real square_b_ = fg_square(b);
    real product_19 = -R(0.5) * square_b_;
    real exp_4 = ONCE(12, 0x4, fg_exp_nonpositive(product_19));
    real product_20 = R(0.7978845608028654) * exp_4;
    real product_21 = cotangent_ * (mask_47 ? (-(product_20 / chosen_5)) : R(0.0));
    real exp_5 = ONCE(13, 0x4, fg_exp_nonpositive(-fg_square(negated_6)));
    mask mask_66 = fg_magnitude(R(1.1283791670955126) * negated_6 * exp_5) <= product_7 * fg_magnitude(erfc_3);
    mask mask_67 = fg_is_below(product_15, R(0.5) * square_b_) | mask_11 | mask_14 | (mask_15 & ((FULL_PRECISION & mask_16) | !mask_66));
    real checked_3 = (mask_48 | (mask_10 & mask_8 & mask_67)) ? FG_NAN : product_21;
    mask mask_68 = fg_reaches(fg_most(fg_magnitude(product_19), magnitude_), FG_INF);
    mask mask_69 = mask_scale_ | mask_25 | mask_26 | mask_27 | mask_28 | mask_29 | mask_30 | mask_31 | mask_56 | mask_32 | mask_36 | mask_68 | mask_42 | (fg_is_below(fg_magnitude(product_20), TINY) & mask_43);
    real checked_4 = mask_53 ? FG_NAN : (cotangent_ * (mask_47 ? ratio_2 : R(0.0)));
    real product_22 = R(0.7978845608028654) * difference_ * exp_;
    real product_23 = square_scale_ * chosen_3;
    real chosen_9 = mask_47 ? (product_22 / product_23) : R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_53 ? FG_NAN : (cotangent_ * chosen_9));
    mask mask_70 = mask_10 & mask_8 & fg_is_below(fg_magnitude(exp_), product_10);
    real magnitude_12 = fg_magnitude(product_23);
    mask mask_71 = mask_10 & mask_8 & mask_35 & fg_is_below(fg_magnitude(product_22), TINY) & fg_is_below(magnitude_12, R(0.00390625));
    real most_5 = fg_most(fg_most(fg_most(magnitude_12, magnitude_7), magnitude_8), magnitude_9);
    real most_6 = fg_most(fg_most(fg_most(most_5, magnitude_10), magnitude_11), fg_magnitude(chosen_9));
    mask mask_72 = mask_scale_ | mask_25 | mask_26 | mask_27 | mask_28 | mask_29 | mask_30 | mask_31 | mask_54 | mask_55 | mask_56 | mask_33 | mask_36 | mask_37 | mask_57 | mask_39 | mask_40 | mask_70 | mask_41 | (fg_is_below(R(256.0), magnitude_11) & mask_44) | mask_71 | (mask_8 & fg_is_below(magnitude_12, product_11)) | fg_reaches(fg_most(most_6, magnitude_), FG_INF);
    *value_ = mask_24 ? FG_NAN : (mask_ ? chosen_6 : (-FG_INF));
    *check_value_ = mask_46;
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_x_ = mask_60;
    *grad_a_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_a_ = mask_65;
    *grad_b_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_b_ = mask_69;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : checked_4;
    *check_grad_loc_ = mask_60;
    *grad_scale_ = cleared_;
    *check_grad_scale_ = mask_72;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_truncnorm_logcdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale"),
                True,
                (),
                4,
                30,
            ),
        ),
        source="""
static inline void careful_truncnorm_logcdf(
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
    ball log_ = ball_log(ball_negative(ball_divide(chosen_2, chosen_4)));
    ball negated_7 = ball_negative(ball_of(FG_INF));
    ball chosen_5 = ball_where(mask_, ball_where(mask_2, log_, BALL(0.0)), negated_7);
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
    verdict mask_20 = ball_equal(ratio_, ball_of(b));
    ball chosen_6 = ball_where(mask_, log_, negated_7);
    ball chosen_7 = ball_where(mask_, BALL(0.0), negated_7);
    ball difference_4 = ball_minus(ball_absolute(chosen_6), chosen_7);
    verdict mask_21 = ball_less(difference_4, ball_of(FG_INF));
    ball difference_5 = ball_minus(chosen_7, chosen_6);
    verdict mask_22 = ball_at_most(ball_absolute(difference_5), ball_times(BALL(3.814697265625e-06), difference_4));
    verdict mask_23 = ball_and(ball_and(mask_20, mask_21), mask_22);
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_3 = ball_divide(ball_times(BALL(0.5), ball_square(difference_)), square_scale_);
    ball exp_ = BALL_ONCE(7, 0x19, ball_exp(ball_negative(ratio_3)));
    ball product_2 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), exp_);
    ball product_3 = ball_times(plus_zero_scale_, chosen_2);
    ball ratio_4 = ball_divide(product_2, product_3);
    verdict mask_24 = ball_and(mask_2, mask_);
    ball product_4 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), exp_);
    ball ratio_5 = ball_divide(product_4, product_3);
    ball chosen_8 = ball_where(mask_23, ball_where(mask_, ball_negative(ratio_4), BALL(0.0)), ball_where(mask_24, ball_negative(ratio_5), BALL(0.0)));
    verdict mask_25 = ball_equal(ratio_, ball_of(a));
    verdict mask_26 = ball_and(mask_20, ball_isnan(difference_5));
    verdict mask_27 = ball_equal(chosen_2, BALL(0.0));
    verdict mask_28 = ball_or(ball_or(ball_or(mask_5, mask_6), mask_12), ball_and(mask_, mask_27));
    verdict mask_29 = ball_and(ball_and(ball_and(mask_20, mask_28), mask_21), mask_22);
    verdict mask_30 = ball_or(ball_or(mask_13, mask_14), mask_16);
    verdict mask_31 = ball_and(ball_and(ball_and(mask_20, mask_30), mask_21), mask_22);
    verdict mask_32 = ball_or(ball_or(ball_or(mask_2, mask_13), mask_14), mask_16);
    verdict mask_33 = ball_or(ball_or(ball_or(mask_, mask_5), mask_6), mask_12);
    verdict mask_34 = ball_or(ball_or(ball_or(ball_or(ball_or(mask_5, mask_6), mask_13), mask_14), mask_12), mask_16);
    verdict mask_35 = ball_and(ball_and(mask_32, mask_33), mask_34);
    verdict mask_36 = ball_or(mask_35, ball_and(ball_and(mask_2, mask_), mask_27));
    verdict mask_37 = ball_not(mask_23);
    verdict mask_38 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_loc_), mask_b_), mask_scale_2), mask_x_), mask_3), mask_4), ball_and(mask_25, mask_20)), mask_26), mask_29), mask_31), ball_and(mask_36, mask_37));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), chosen_8), mask_38);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball negated_8 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(a))));
    ball exp_2 = BALL_ONCE(8, 0x2, ball_exp(negated_8));
    ball product_5 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), exp_2);
    ball added_ = ball_plus(ball_divide(BALL(2.0), chosen_2), ball_divide(BALL(2.0), chosen_4));
    ball negated_9 = ball_negative(ball_times(product_5, ball_negative(added_)));
    ball product_6 = ball_times(ball_of(cotangent_), ball_where(mask_24, negated_9, BALL(0.0)));
    verdict mask_39 = ball_and(ball_and(mask_2, mask_), ball_or(mask_17, mask_27));
    verdict mask_40 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_loc_), mask_b_), mask_scale_2), mask_x_), mask_3), mask_4), mask_35), mask_39);
    ball cleared_ = ball_cleared(ball_void(product_6, mask_40), mask_cotangent_);
    ball negated_10 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(b))));
    ball exp_3 = BALL_ONCE(9, 0x4, ball_exp(negated_10));
    ball product_7 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), exp_3);
    ball chosen_9 = ball_where(mask_, ball_negative(ball_divide(product_7, chosen_4)), BALL(0.0));
    ball product_8 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), exp_3);
    ball chosen_10 = ball_where(mask_24, ball_negative(ball_divide(product_8, chosen_4)), BALL(0.0));
    ball product_9 = ball_times(ball_of(cotangent_), ball_where(mask_23, chosen_9, chosen_10));
    verdict mask_41 = ball_or(ball_or(ball_or(mask_5, mask_6), mask_12), ball_and(mask_, mask_17));
    verdict mask_42 = ball_and(ball_and(ball_and(mask_20, mask_41), mask_21), mask_22);
    verdict mask_43 = ball_or(mask_35, ball_and(ball_and(mask_2, mask_), mask_17));
    verdict mask_44 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_loc_), mask_b_), mask_scale_2), mask_x_), mask_3), mask_4), mask_26), mask_42), mask_31), ball_and(mask_43, mask_37));
    ball cleared_2 = ball_cleared(ball_void(product_9, mask_44), mask_cotangent_);
    ball chosen_11 = ball_where(mask_23, ball_where(mask_, ratio_4, BALL(0.0)), ball_where(mask_24, ratio_5, BALL(0.0)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_11), mask_38);
    verdict mask_45 = ball_equal(ball_negative(ball_divide(difference_, square_scale_)), BALL(0.0));
    verdict mask_46 = ball_not(mask_45);
    verdict mask_47 = ball_and(ball_and(ball_and(mask_20, mask_46), mask_21), mask_22);
    ball product_10 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), difference_);
    ball product_11 = ball_times(square_scale_, chosen_2);
    ball chosen_12 = ball_where(mask_, ball_divide(ball_times(product_10, exp_), product_11), BALL(0.0));
    ball product_12 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), difference_);
    ball chosen_13 = ball_where(mask_24, ball_divide(ball_times(product_12, exp_), product_11), BALL(0.0));
    ball product_13 = ball_times(ball_of(cotangent_), ball_where(mask_47, chosen_12, chosen_13));
    verdict mask_48 = ball_and(ball_and(ball_and(ball_and(mask_20, mask_46), mask_28), mask_21), mask_22);
    verdict mask_49 = ball_and(ball_and(ball_and(ball_and(mask_20, mask_46), mask_30), mask_21), mask_22);
    verdict mask_50 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_loc_), mask_b_), mask_scale_2), mask_x_), mask_3), mask_4), ball_and(mask_25, mask_45)), ball_and(mask_20, mask_45)), ball_and(ball_and(mask_25, mask_20), mask_46)), mask_26), mask_48), mask_49), ball_and(mask_36, ball_not(mask_47)));
    ball cleared_3 = ball_cleared(ball_void(product_13, mask_50), mask_cotangent_);
    *value_ = ball_rounded(ball_void(chosen_5, mask_19));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_a_ = ball_rounded(cleared_);
    *grad_b_ = ball_rounded(cleared_2);
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_3);
}
""",
    ),
)
