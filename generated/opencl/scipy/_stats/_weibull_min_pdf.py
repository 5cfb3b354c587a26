# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_weibull_min_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "weibull_min.pdf",
        (
            rt.Argument("x"),
            rt.Argument("c", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("c > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_weibull_min_pdf"),
    """The density of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_weibull_min_pdf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad c", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_weibull_min_pdf(
    real x,
    real c,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_c_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    real plus_zero_ = fg_plus(ratio_, R(0.0));
    real difference_c_ = c - R(1.0);
    real power_ = pow(plus_zero_, difference_c_);
    real product_ = c * power_;
    real power_2 = pow(plus_zero_, c);
    real exp_ = fg_exp_nonpositive(-power_2);
    real product_2 = product_ * exp_;
    real ratio_2 = product_2 / plus_zero_scale_;
    real chosen_ = mask_ ? ratio_2 : R(0.0);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_c_ = c < R(0.0);
    mask mask_c_2 = fg_isnan(c);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_c_3 = c > R(0.0);
    mask mask_2 = !mask_c_3;
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_3 = !mask_scale_3;
    mask mask_4 = fg_magnitude(scale_) == FG_INF;
    mask mask_5 = fg_isnan(ratio_);
    mask mask_6 = difference_ == R(0.0);
    mask mask_7 = !mask_6;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_8 = mask_7 & (magnitude_ < TINY);
    mask mask_9 = !(magnitude_ < FG_INF);
    real magnitude_c_ = fg_magnitude(c);
    mask mask_10 = !(magnitude_c_ < FG_INF);
    real magnitude_2 = fg_magnitude(difference_c_);
    mask mask_11 = !(magnitude_2 < FG_INF);
    real magnitude_3 = fg_magnitude(plus_zero_);
    mask mask_12 = mask_7 & (magnitude_3 < TINY);
    mask mask_13 = !(magnitude_3 < FG_INF);
    mask mask_14 = magnitude_c_ > R(256.0);
    real magnitude_4 = fg_magnitude(power_);
    mask mask_15 = magnitude_4 < TINY;
    mask mask_16 = mask_14 & mask_7 & mask_15;
    real log_ = ONCE(0, 0xd, fg_log(ratio_));
    real magnitude_5 = fg_magnitude(difference_c_ * fg_weighted(power_, log_));
    real product_3 = R(16.0) * SLACK * magnitude_4;
    mask mask_17 = !(magnitude_5 <= product_3);
    real magnitude_6 = fg_magnitude(scale_ * difference_c_ * ratio_ * power_ / difference_);
    mask mask_18 = !(magnitude_6 <= product_3);
    real magnitude_7 = fg_magnitude(product_);
    mask mask_19 = magnitude_7 > R(256.0);
    mask mask_20 = fg_magnitude(exp_) < TINY;
    mask mask_21 = mask_19 & mask_20;
    real magnitude_8 = fg_magnitude(c * scale_ * ratio_ * power_2 / difference_);
    real product_4 = R(16777216.0) * SLACK;
    real magnitude_9 = fg_magnitude(power_2);
    mask mask_22 = FULL_PRECISION & !(magnitude_8 <= product_4 * magnitude_9);
    mask mask_c_4 = c == R(0.0);
    mask mask_23 = mask_c_4 | mask_6;
    mask mask_24 = !mask_23;
    real product_5 = TINY * R(256.0);
    mask mask_25 = fg_magnitude(product_2) < product_5;
    mask mask_26 = (fg_magnitude(plus_zero_scale_) < R(0.00390625)) & mask_24 & mask_25;
    mask mask_27 = mask_10 | mask_11 | mask_12 | mask_13 | mask_16 | mask_17 | mask_18 | mask_21 | mask_22 | mask_26;
    mask mask_28 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | !(fg_magnitude(chosen_) < FG_INF) | (mask_ & mask_27);
    mask mask_29 = x == loc_;
    mask mask_30 = ratio_2 < FG_INF;
    real ratio_3 = R(3.814697265625e-06) * c * power_ * exp_ / plus_zero_scale_;
    mask mask_31 = ratio_2 <= ratio_3;
    mask mask_32 = mask_29 & mask_30 & mask_31;
    real product_6 = R(0.5) * difference_c_;
    real product_c_ = R(0.5) * c;
    real difference_2 = product_6 - product_c_ * power_2;
    real product_7 = product_ * difference_2;
    real product_8 = product_7 * exp_;
    real product_9 = plus_zero_scale_ * difference_;
    real ratio_4 = product_8 / product_9;
    real product_10 = c * power_2;
    real difference_3 = difference_c_ - product_10;
    real product_11 = product_ * difference_3;
    real product_12 = product_11 * exp_;
    real ratio_5 = product_12 / product_9;
    real chosen_2 = mask_32 ? ratio_4 : (mask_ ? ratio_5 : R(0.0));
    mask mask_33 = mask_29 & fg_isnan(ratio_2);
    mask mask_34 = mask_6 & ((ratio_ <= R(0.0)) | (ratio_ == R(0.0)));
    real magnitude_10 = fg_magnitude(product_9);
    mask mask_35 = !(magnitude_10 < FG_INF);
    mask mask_36 = !((plus_zero_scale_ == R(0.0)) | mask_6) & (magnitude_10 < TINY);
    real magnitude_11 = fg_magnitude(product_c_);
    mask mask_37 = magnitude_9 > R(256.0);
    mask mask_38 = magnitude_9 < TINY;
    mask mask_39 = magnitude_7 < product_5;
    real magnitude_12 = fg_magnitude(difference_2);
    real magnitude_13 = fg_magnitude(product_6);
    mask mask_40 = (difference_c_ == R(0.0)) & mask_23;
    real product_13 = TINY * R(1048576.0);
    mask mask_41 = (product_13 < magnitude_13) & (difference_2 == R(0.0));
    real product_14 = TINY * R(65536.0);
    mask mask_42 = !(mask_c_4 | mask_6 | mask_40 | mask_41) & (fg_magnitude(product_8) < product_14);
    mask mask_43 = mask_19 & (magnitude_12 < product_5) & !(mask_40 | mask_41);
    mask mask_44 = mask_10 | mask_11 | mask_34 | mask_35 | mask_36 | mask_12 | mask_13 | mask_16 | (!mask_c_4 & (magnitude_11 < TINY) & mask_37) | ((magnitude_11 > R(256.0)) & mask_7 & mask_38) | mask_17 | mask_18 | (mask_24 & mask_39 & (magnitude_12 > R(256.0))) | (R(262144.0) * SLACK * magnitude_12 < magnitude_13) | mask_22 | (mask_20 & (fg_magnitude(product_7) > R(256.0))) | mask_42 | mask_43;
    mask mask_45 = mask_29 & mask_30 & mask_31 & mask_44;
    mask mask_46 = mask_14 & mask_7 & mask_38;
    real magnitude_14 = fg_magnitude(difference_3);
    mask mask_47 = product_4 * magnitude_14 < fg_maximum(fg_maximum(R(1.0), c), product_10);
    mask mask_48 = (product_13 < magnitude_2) & (difference_3 == R(0.0));
    mask mask_49 = mask_19 & (magnitude_14 < product_5) & !(mask_40 | mask_48);
    mask mask_50 = !(mask_c_4 | mask_6 | mask_40 | mask_48) & (fg_magnitude(product_12) < product_14);
    mask mask_51 = mask_10 | mask_11 | mask_34 | mask_35 | mask_36 | mask_12 | mask_13 | mask_16 | mask_46 | mask_17 | mask_18 | (mask_24 & mask_39 & (magnitude_14 > R(256.0))) | mask_22 | (FULL_PRECISION & mask_47) | (mask_20 & (fg_magnitude(product_11) > R(256.0))) | mask_49 | mask_50;
    mask mask_52 = !mask_32 & (mask_4 | mask_5 | mask_8 | mask_9 | (mask_ & mask_51));
    mask mask_53 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_33 | mask_45 | !(fg_magnitude(chosen_2) < FG_INF) | mask_52;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_53 ? FG_NAN : (cotangent_ * chosen_2));
    real magnitude_15 = fg_magnitude(ratio_ - R(1.0));
    mask mask_54 = magnitude_15 < R(0.5);
    real difference_4 = loc_ + scale_ - x;
    real negated_ = -(difference_4 / plus_zero_scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_));
    real chosen_3 = mask_54 ? log1p_ : log_;
    real weighted_ = fg_weighted(power_, chosen_3);
    real product_15 = c * weighted_;
    real added_ = power_ + product_15;
    real weighted_2 = fg_weighted(power_2, chosen_3);
    real product_16 = product_ * weighted_2;
    real difference_5 = added_ - product_16;
    real product_17 = exp_ * difference_5;
    real chosen_4 = mask_ ? (product_17 / plus_zero_scale_) : R(0.0);
    mask mask_55 = !(fg_magnitude(magnitude_15) < FG_INF);
    mask mask_56 = FULL_PRECISION & (product_4 * magnitude_15 < magnitude_);
    mask mask_57 = !mask_54;
    mask mask_58 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_59 = mask_57 & (mask_8 | mask_58);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_60 = FULL_PRECISION & (fg_magnitude(difference_4) * product_4 < maximum_);
    mask mask_61 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_62 = mask_54 & (mask_60 | mask_61);
    real magnitude_16 = fg_magnitude(chosen_3);
    mask mask_63 = magnitude_16 > R(256.0);
    mask mask_64 = magnitude_16 < TINY;
    mask mask_65 = (difference_4 == R(0.0)) & mask_54;
    mask mask_66 = (log_ == R(0.0)) & mask_57;
    mask mask_67 = !(mask_65 | mask_66);
    real magnitude_17 = fg_magnitude(weighted_2);
    mask mask_68 = !(mask_6 | mask_65 | mask_66);
    mask mask_69 = mask_14 & mask_68 & (fg_magnitude(weighted_) < product_5);
    real magnitude_18 = fg_magnitude(difference_5);
    real maximum_2 = fg_maximum(fg_maximum(power_, fg_magnitude(product_16)), fg_magnitude(product_15));
    mask mask_70 = (difference_5 == R(0.0)) & (product_13 < fg_magnitude(added_));
    mask mask_71 = mask_c_4 | mask_6 | mask_65 | mask_66;
    mask mask_72 = (mask_6 & mask_71) | ((product_13 < magnitude_4) & (added_ == R(0.0)));
    mask mask_73 = (fg_magnitude(product_17) < product_14) & !(mask_70 | (mask_71 & mask_72));
    mask mask_74 = mask_10 | mask_11 | mask_55 | mask_12 | mask_13 | mask_56 | mask_16 | mask_59 | mask_62 | (mask_7 & mask_38 & mask_63) | (mask_7 & mask_15 & mask_63) | ((magnitude_4 > R(256.0)) & mask_64 & mask_67) | mask_17 | mask_18 | (mask_24 & mask_39 & (magnitude_17 > R(256.0))) | (mask_37 & mask_64 & mask_67) | mask_69 | (mask_19 & mask_68 & (magnitude_17 < product_5)) | mask_22 | (mask_20 & (magnitude_18 > R(256.0))) | (FULL_PRECISION & (product_4 * magnitude_18 < maximum_2)) | mask_73;
    mask mask_75 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | !(fg_magnitude(chosen_4) < FG_INF) | (mask_ & mask_74);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_75 ? FG_NAN : (cotangent_ * chosen_4));
    real chosen_5 = mask_32 ? (-ratio_4) : (mask_ ? (-ratio_5) : R(0.0));
    mask mask_76 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_33 | mask_45 | mask_52 | !(fg_magnitude(chosen_5) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_76 ? FG_NAN : (cotangent_ * chosen_5));
    real difference_6 = product_10 - c;
    real magnitude_19 = fg_magnitude(difference_6);
    real product_18 = R(1.5) * magnitude_19;
    mask mask_77 = product_18 < c;
    real weighted_3 = fg_weighted(c, chosen_3);
    real expm1_ = fg_expm1(weighted_3);
    real chosen_6 = mask_77 ? (c * expm1_) : difference_6;
    real product_19 = product_2 * chosen_6;
    real square_scale_ = fg_square(scale_);
    real chosen_7 = mask_ ? (product_19 / square_scale_) : R(0.0);
    real magnitude_20 = fg_magnitude(square_scale_);
    real product_20 = R(64.0) * SLACK * magnitude_4;
    real magnitude_21 = fg_magnitude(product_18);
    mask mask_78 = (difference_6 == R(0.0)) & (product_13 < fg_magnitude(product_10));
    mask mask_79 = (mask_c_4 & mask_23) | mask_78;
    mask mask_80 = mask_c_4 | mask_65 | mask_66;
    mask mask_81 = mask_55 | mask_56 | mask_59 | mask_62 | !(fg_magnitude(weighted_3) < FG_INF) | (mask_14 & mask_64 & mask_67) | (mask_14 & !mask_80 & (fg_magnitude(expm1_) < product_5));
    real magnitude_22 = fg_magnitude(chosen_6);
    mask mask_82 = mask_80 & mask_77;
    mask mask_83 = mask_79 & !mask_77;
    mask mask_84 = !(mask_c_4 | mask_6 | mask_82 | mask_83) & (fg_magnitude(product_19) < product_14);
    mask mask_85 = mask_10 | !(magnitude_20 < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_20 < TINY)) | mask_11 | mask_12 | mask_13 | mask_16 | mask_46 | !(magnitude_6 <= product_20) | !(magnitude_5 <= product_20) | mask_21 | mask_22 | (FULL_PRECISION & (product_4 * magnitude_19 < product_10)) | !(magnitude_21 < FG_INF) | ((magnitude_21 < TINY * R(512.0)) & !mask_79) | (mask_77 & mask_81) | (mask_24 & mask_25 & (magnitude_22 > R(256.0))) | mask_84 | ((magnitude_22 < product_14) & !(mask_82 | mask_83));
    mask mask_86 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | mask_33 | !(fg_magnitude(chosen_7) < FG_INF) | (mask_ & mask_85);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_86 ? FG_NAN : (cotangent_ * chosen_7));
    *value_ = mask_28 ? FG_NAN : chosen_;
    *grad_x_ = cleared_;
    *grad_c_ = cleared_2;
    *grad_loc_ = cleared_3;
    *grad_scale_ = cleared_4;
    *assumptions_ = mask_c_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_weibull_min_pdf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad c",
                    "check grad c",
                    "grad loc",
                    "check grad loc",
                    "grad scale",
                    "check grad scale",
                ),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void attempt_weibull_min_pdf(
    real x,
    real c,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_c_,
    mask *check_grad_c_,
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
    real plus_zero_ = fg_plus(ratio_, R(0.0));
    real difference_c_ = c - R(1.0);
    real power_ = pow(plus_zero_, difference_c_);
    real product_ = c * power_;
    real power_2 = pow(plus_zero_, c);
    real exp_ = fg_exp_nonpositive(-power_2);
    real product_2 = product_ * exp_;
    real chosen_ = mask_ ? (product_2 / plus_zero_scale_) : R(0.0);
    mask mask_2 = scale_ == FG_INF;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = fg_exceeds(magnitude_, FG_INF);
    real log_ = ONCE(0, 0xd, fg_log(ratio_));
    real magnitude_2 = fg_magnitude(difference_c_ * fg_weighted(power_, log_));
    real magnitude_3 = fg_magnitude(power_);
    real product_3 = R(16.0) * SLACK * magnitude_3;
    mask mask_4 = !(magnitude_2 <= product_3);
    real magnitude_4 = fg_magnitude(scale_ * difference_c_ * ratio_ * power_ / difference_);
    mask mask_5 = !(magnitude_4 <= product_3);
    real magnitude_5 = fg_magnitude(c * scale_ * ratio_ * power_2 / difference_);
    real product_4 = R(16777216.0) * SLACK;
    real magnitude_6 = fg_magnitude(power_2);
    mask mask_6 = FULL_PRECISION & !(magnitude_5 <= product_4 * magnitude_6);
    real checked_ = (mask_2 | mask_3 | (mask_ & (mask_4 | mask_5 | mask_6))) ? FG_NAN : chosen_;
    mask mask_c_ = fg_is_negative(c);
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_7 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_8 = !(c > R(0.0));
    mask mask_9 = !(scale_ > R(0.0));
    mask mask_10 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_11 = fg_exceeds(magnitude_loc_, FG_INF);
    real magnitude_c_ = fg_magnitude(c);
    mask mask_12 = fg_exceeds(magnitude_c_, FG_INF);
    mask mask_13 = difference_ == R(0.0);
    mask mask_14 = !mask_13;
    mask mask_15 = mask_14 & fg_is_below(magnitude_, TINY);
    real magnitude_7 = fg_magnitude(plus_zero_);
    mask mask_16 = mask_14 & fg_is_below(magnitude_7, TINY);
    real most_ = fg_most(fg_magnitude(product_), magnitude_c_);
    mask mask_17 = fg_is_below(fg_magnitude(plus_zero_scale_), R(0.00390625));
    mask mask_18 = fg_is_below(fg_magnitude(product_2), TINY * R(256.0));
    real most_2 = fg_most(fg_most(magnitude_7, fg_magnitude(chosen_)), magnitude_);
    mask mask_19 = mask_c_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_15 | mask_16 | fg_reaches(most_, R(256.0)) | (mask_17 & mask_18) | fg_reaches(most_2, FG_INF);
    real product_5 = c * power_2;
    real difference_2 = difference_c_ - product_5;
    real product_6 = product_ * difference_2 * exp_;
    real product_7 = plus_zero_scale_ * difference_;
    real ratio_2 = product_6 / product_7;
    real chosen_2 = mask_ ? ratio_2 : R(0.0);
    real magnitude_8 = fg_magnitude(difference_2);
    mask mask_20 = fg_is_below(product_4 * magnitude_8, fg_most(fg_most(R(1.0), c), product_5));
    mask mask_21 = (mask_13 & ((ratio_ <= R(0.0)) | (ratio_ == R(0.0)))) | mask_4 | mask_5 | mask_6 | (FULL_PRECISION & mask_20);
    mask mask_22 = mask_2 | mask_3 | (mask_ & mask_21);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_22 ? FG_NAN : (cotangent_ * chosen_2));
    mask mask_23 = x == loc_;
    mask mask_24 = fg_reaches(magnitude_c_, R(256.0));
    real magnitude_9 = fg_magnitude(product_7);
    real most_3 = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_7), magnitude_9);
    real least_ = fg_least(fg_least(fg_magnitude(product_6), magnitude_8), exp_);
    real least_2 = fg_least(fg_least(fg_least(least_, product_), plus_zero_), magnitude_9);
    real product_8 = TINY * R(524288.0);
    mask mask_25 = fg_is_below(fg_least(least_2, magnitude_), product_8);
    mask mask_26 = mask_23 | mask_c_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_24 | fg_reaches(fg_most(most_3, magnitude_), FG_INF) | mask_25;
    real magnitude_10 = fg_magnitude(ratio_ - R(1.0));
    mask mask_27 = magnitude_10 < R(0.5);
    real difference_3 = loc_ + scale_ - x;
    real negated_ = -(difference_3 / plus_zero_scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_));
    real chosen_3 = mask_27 ? log1p_ : log_;
    real product_9 = c * fg_weighted(power_, chosen_3);
    real added_ = power_ + product_9;
    real weighted_ = fg_weighted(power_2, chosen_3);
    real product_10 = product_ * weighted_;
    real difference_4 = added_ - product_10;
    real product_11 = exp_ * difference_4;
    real chosen_4 = mask_ ? (product_11 / plus_zero_scale_) : R(0.0);
    mask mask_28 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_29 = FULL_PRECISION & mask_28 & fg_reaches(magnitude_10, R(0.5));
    mask mask_30 = FULL_PRECISION & fg_is_below(product_4 * magnitude_10, magnitude_);
    mask mask_31 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_32 = fg_is_below(fg_magnitude(difference_3) * product_4, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_33 = fg_is_below(magnitude_10, R(0.5)) & ((FULL_PRECISION & mask_31) | (FULL_PRECISION & mask_32));
    real most_4 = fg_most(fg_most(power_, fg_magnitude(product_10)), fg_magnitude(product_9));
    mask mask_34 = fg_is_below(product_4 * fg_magnitude(difference_4), most_4);
    mask mask_35 = mask_29 | mask_30 | mask_33 | mask_4 | mask_5 | mask_6 | (FULL_PRECISION & mask_34);
    real checked_2 = (mask_2 | mask_3 | (mask_ & mask_35)) ? FG_NAN : (cotangent_ * chosen_4);
    mask mask_36 = fg_is_below(fg_least(exp_, fg_magnitude(chosen_3)), product_8);
    real most_5 = fg_most(fg_most(most_, magnitude_6), fg_magnitude(weighted_));
    real product_12 = TINY * R(65536.0);
    real product_13 = TINY * R(1048576.0);
    mask mask_37 = (difference_4 == R(0.0)) & (product_13 < fg_magnitude(added_));
    mask mask_c_2 = c == R(0.0);
    mask mask_38 = (difference_3 == R(0.0)) & mask_27;
    mask mask_39 = (log_ == R(0.0)) & !mask_27;
    mask mask_40 = mask_c_2 | mask_13 | mask_38 | mask_39;
    mask mask_41 = (mask_13 & mask_40) | ((product_13 < magnitude_3) & (added_ == R(0.0)));
    mask mask_42 = fg_is_below(fg_magnitude(product_11), product_12) & !(mask_37 | (mask_40 & mask_41));
    real magnitude_11 = fg_magnitude(magnitude_10);
    real most_6 = fg_most(fg_most(magnitude_7, magnitude_11), fg_magnitude(chosen_4));
    mask mask_43 = mask_c_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_15 | mask_16 | (mask_14 & fg_is_below(magnitude_3, TINY)) | (mask_14 & fg_is_below(magnitude_6, TINY)) | mask_36 | fg_reaches(most_5, R(256.0)) | mask_42 | fg_reaches(fg_most(most_6, magnitude_), FG_INF);
    real chosen_5 = mask_ ? (-ratio_2) : R(0.0);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_22 ? FG_NAN : (cotangent_ * chosen_5));
    real most_7 = fg_most(fg_most(fg_magnitude(chosen_5), magnitude_7), magnitude_9);
    mask mask_44 = mask_23 | mask_c_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_24 | mask_25 | fg_reaches(fg_most(most_7, magnitude_), FG_INF);
    real difference_5 = product_5 - c;
    real magnitude_12 = fg_magnitude(difference_5);
    real product_14 = R(1.5) * magnitude_12;
    mask mask_45 = product_14 < c;
    real product_15 = c * chosen_3;
    real chosen_6 = mask_45 ? (c * fg_expm1(product_15)) : difference_5;
    real product_16 = product_2 * chosen_6;
    real square_scale_ = fg_square(scale_);
    real chosen_7 = mask_ ? (product_16 / square_scale_) : R(0.0);
    real product_17 = R(64.0) * SLACK * magnitude_3;
    mask mask_46 = FULL_PRECISION & fg_is_below(product_4 * magnitude_12, product_5);
    mask mask_47 = fg_is_below(product_14, c);
    mask mask_48 = !(magnitude_4 <= product_17) | !(magnitude_2 <= product_17) | mask_6 | mask_46 | ((mask_29 | mask_30 | mask_33) & mask_47);
    real checked_3 = (mask_2 | mask_3 | (mask_ & mask_48)) ? FG_NAN : (cotangent_ * chosen_7);
    mask mask_49 = mask_c_2 | mask_13;
    mask mask_50 = (difference_5 == R(0.0)) & (product_13 < fg_magnitude(product_5));
    mask mask_51 = mask_c_2 | mask_13 | ((mask_c_2 | mask_38 | mask_39) & mask_45) | (((mask_c_2 & mask_49) | mask_50) & !mask_45);
    mask mask_52 = !mask_51 & fg_is_below(fg_magnitude(product_16), product_12);
    real least_3 = fg_least(fg_least(fg_magnitude(chosen_6), product_14), exp_);
    real most_8 = fg_most(fg_most(fg_magnitude(chosen_7), magnitude_11), magnitude_7);
    real most_9 = fg_most(fg_most(most_8, fg_magnitude(square_scale_)), magnitude_);
    mask mask_53 = mask_23 | mask_c_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_24 | mask_15 | mask_16 | (!mask_49 & mask_18) | (fg_reaches(fg_magnitude(product_15), FG_INF) & mask_47) | (mask_ & fg_reaches(fg_magnitude(product_14), FG_INF)) | mask_52 | fg_is_below(fg_least(least_3, square_scale_), product_8) | fg_reaches(most_9, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_19;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_26;
    *grad_c_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_c_ = mask_43;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_44;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_scale_ = mask_53;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_weibull_min_pdf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad c", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_weibull_min_pdf(
    real x,
    real c,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_c_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    ball plus_zero_ = ball_plus_zero(ratio_);
    ball difference_c_ = ball_minus(ball_of(c), BALL(1.0));
    ball power_ = ball_power(plus_zero_, difference_c_);
    ball product_ = ball_times(ball_of(c), power_);
    ball power_2 = ball_power(plus_zero_, ball_of(c));
    ball exp_ = ball_exp(ball_negative(power_2));
    ball ratio_2 = ball_divide(ball_times(product_, exp_), plus_zero_scale_);
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_c_ = ball_less(ball_of(c), BALL(0.0));
    verdict mask_c_2 = ball_isnan(ball_of(c));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(c)));
    verdict mask_3 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_4 = ball_is_unsure(ratio_);
    verdict mask_5 = ball_isnan(ratio_);
    verdict mask_6 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_7 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_8 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_6), mask_7), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_9 = ball_and(ball_equal(ratio_, BALL(0.0)), mask_8);
    verdict mask_10 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_c_), mask_c_2), mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9);
    ball checked_ = ball_void(ball_where(mask_, ratio_2, BALL(0.0)), mask_10);
    verdict mask_11 = ball_equal(ball_of(x), ball_of(loc_));
    verdict mask_12 = ball_less(ratio_2, ball_of(FG_INF));
    ball product_2 = ball_times(ball_times(BALL(3.814697265625e-06), ball_of(c)), power_);
    ball ratio_3 = ball_divide(ball_times(product_2, exp_), plus_zero_scale_);
    verdict mask_13 = ball_at_most(ratio_2, ratio_3);
    verdict mask_14 = ball_and(ball_and(mask_11, mask_12), mask_13);
    ball difference_2 = ball_minus(ball_times(BALL(0.5), difference_c_), ball_times(ball_times(BALL(0.5), ball_of(c)), power_2));
    ball product_3 = ball_times(plus_zero_scale_, difference_);
    ball ratio_4 = ball_divide(ball_times(ball_times(product_, difference_2), exp_), product_3);
    ball product_4 = ball_times(ball_of(c), power_2);
    ball product_5 = ball_times(product_, ball_minus(difference_c_, product_4));
    ball ratio_5 = ball_divide(ball_times(product_5, exp_), product_3);
    ball chosen_ = ball_where(mask_14, ratio_4, ball_where(mask_, ratio_5, BALL(0.0)));
    verdict mask_15 = ball_and(mask_11, ball_isnan(ratio_2));
    verdict mask_16 = ball_equal(difference_, BALL(0.0));
    verdict mask_17 = ball_or(ball_at_most(ratio_, BALL(0.0)), ball_equal(ratio_, BALL(0.0)));
    verdict mask_18 = ball_and(ball_and(ball_and(ball_and(mask_11, mask_16), mask_17), mask_12), mask_13);
    verdict mask_19 = ball_or(ball_or(ball_or(mask_4, mask_5), ball_and(ball_and(mask_16, mask_), mask_17)), mask_9);
    verdict mask_20 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_c_), mask_c_2), mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_15), mask_18), ball_and(mask_19, ball_not(mask_14)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_), mask_20);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball added_ = ball_plus(power_, ball_times(ball_of(c), ball_weighted(power_, log_)));
    ball difference_3 = ball_minus(added_, ball_times(product_, ball_weighted(power_2, log_)));
    ball ratio_6 = ball_divide(ball_times(exp_, difference_3), plus_zero_scale_);
    ball product_6 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_6, BALL(0.0)));
    ball cleared_ = ball_cleared(ball_void(product_6, mask_10), mask_cotangent_);
    ball chosen_2 = ball_where(mask_14, ball_negative(ratio_4), ball_where(mask_, ball_negative(ratio_5), BALL(0.0)));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_20);
    ball product_7 = ball_times(ball_times(product_, ball_minus(product_4, ball_of(c))), exp_);
    ball chosen_3 = ball_where(mask_, ball_divide(product_7, ball_square(ball_of(scale_))), BALL(0.0));
    verdict mask_21 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_c_), mask_c_2), mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9), mask_15);
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), chosen_3), mask_21);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_c_ = ball_rounded(cleared_);
    *grad_loc_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
}
""",
    ),
)
