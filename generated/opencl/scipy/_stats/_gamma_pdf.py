# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_gamma_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "gamma.pdf",
        (
            rt.Argument("x"),
            rt.Argument("a", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("a > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_gamma_pdf"),
    """The density of the gamma distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: a > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_gamma_pdf",
                ("in x", "in a", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                5,
            ),
        ),
        source="""
static inline void guarded_gamma_pdf(
    real x,
    real a,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_a_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    real negated_ = -ratio_;
    real exp_ = ONCE(0, 0xd, fg_exp(negated_));
    real plus_zero_ = fg_plus(ratio_, R(0.0));
    real difference_a_ = a - R(1.0);
    real power_ = pow(plus_zero_, difference_a_);
    real product_ = exp_ * power_;
    real plus_zero_a_ = fg_plus(a, R(0.0));
    real gamma_ = ONCE(1, 0x2, tgamma(plus_zero_a_));
    real product_2 = plus_zero_scale_ * gamma_;
    real ratio_2 = product_ / product_2;
    real chosen_ = mask_ ? ratio_2 : R(0.0);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_a_ = fg_isnan(a);
    mask mask_a_2 = a < R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_3;
    mask mask_a_3 = a > R(0.0);
    mask mask_3 = !mask_a_3;
    mask mask_4 = fg_magnitude(scale_) == FG_INF;
    mask mask_5 = fg_isnan(ratio_);
    mask mask_6 = difference_ == R(0.0);
    mask mask_7 = !mask_6;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_8 = mask_7 & (magnitude_ < TINY);
    mask mask_9 = !(magnitude_ < FG_INF);
    mask mask_10 = !(fg_magnitude(difference_a_) < FG_INF);
    mask mask_11 = !(fg_magnitude(negated_) < FG_INF);
    real magnitude_2 = fg_magnitude(product_2);
    mask mask_12 = !(magnitude_2 < FG_INF);
    mask mask_13 = !(plus_zero_scale_ == R(0.0));
    mask mask_14 = mask_13 & (magnitude_2 < TINY);
    real magnitude_3 = fg_magnitude(plus_zero_);
    mask mask_15 = mask_7 & (magnitude_3 < TINY);
    mask mask_16 = !(magnitude_3 < FG_INF);
    real magnitude_4 = fg_magnitude(exp_);
    mask mask_17 = magnitude_4 < TINY;
    real magnitude_5 = fg_magnitude(power_);
    mask mask_18 = magnitude_5 > R(256.0);
    mask mask_19 = magnitude_4 > R(256.0);
    mask mask_20 = magnitude_5 < TINY;
    real product_3 = TINY * R(256.0);
    mask mask_21 = mask_7 & (magnitude_2 < R(0.00390625)) & (fg_magnitude(product_) < product_3);
    real log_ = ONCE(2, 0xd, fg_log(ratio_));
    real magnitude_6 = fg_magnitude(difference_a_ * fg_weighted(power_, log_));
    real product_4 = R(16.0) * SLACK * magnitude_5;
    mask mask_22 = !(magnitude_6 <= product_4);
    real magnitude_7 = fg_magnitude(scale_ * difference_a_ * ratio_ * power_ / difference_);
    mask mask_23 = !(magnitude_7 <= product_4);
    mask mask_24 = mask_10 | mask_11 | mask_12 | mask_14 | mask_15 | mask_16 | (mask_17 & mask_18) | (mask_7 & mask_19 & mask_20) | mask_21 | mask_22 | mask_23;
    mask mask_25 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | !(fg_magnitude(chosen_) < FG_INF) | (mask_ & mask_24);
    mask mask_26 = x == loc_;
    mask mask_27 = ratio_2 <= R(3.814697265625e-06) * exp_ * power_ / product_2;
    mask mask_28 = ratio_2 < FG_INF;
    mask mask_29 = mask_26 & mask_27 & mask_28;
    real product_5 = R(0.5) * difference_a_;
    real ratio_3 = product_5 / difference_;
    real ratio_4 = R(0.5) / plus_zero_scale_;
    real difference_2 = ratio_3 - ratio_4;
    real product_6 = difference_2 * exp_;
    real product_7 = product_6 * power_;
    real ratio_5 = product_7 / product_2;
    real ratio_6 = difference_a_ / difference_;
    real ratio_7 = R(1.0) / plus_zero_scale_;
    real difference_3 = ratio_6 - ratio_7;
    real product_8 = difference_3 * exp_;
    real product_9 = product_8 * power_;
    real ratio_8 = product_9 / product_2;
    real chosen_2 = mask_29 ? ratio_5 : (mask_ ? ratio_8 : R(0.0));
    mask mask_30 = mask_26 & fg_isnan(ratio_2);
    real magnitude_8 = fg_magnitude(difference_);
    mask mask_31 = !(magnitude_8 < FG_INF);
    mask mask_32 = !(difference_a_ == R(0.0)) & (magnitude_8 < R(0.00390625)) & (fg_magnitude(product_5) < TINY);
    mask mask_33 = mask_6 & ((ratio_ <= R(0.0)) | (ratio_ == R(0.0)));
    real magnitude_9 = fg_magnitude(difference_2);
    real product_10 = TINY * R(524288.0);
    real product_11 = TINY * R(1048576.0);
    mask mask_34 = (difference_2 == R(0.0)) & (product_11 < fg_magnitude(ratio_3));
    mask mask_35 = !mask_34;
    real magnitude_10 = fg_magnitude(product_6);
    real product_12 = R(16777216.0) * SLACK;
    real product_13 = TINY * R(65536.0);
    mask mask_36 = !(mask_6 | mask_34) & (fg_magnitude(product_7) < product_13);
    mask mask_37 = mask_31 | mask_10 | mask_32 | mask_33 | mask_11 | mask_12 | mask_14 | (mask_17 & (magnitude_9 > R(256.0))) | mask_15 | mask_16 | ((magnitude_9 < product_10) & mask_35) | (mask_18 & (magnitude_10 < product_3) & mask_35) | (mask_7 & (magnitude_10 > R(256.0)) & mask_20) | (FULL_PRECISION & (product_12 * magnitude_9 < ratio_4)) | mask_36 | mask_22 | mask_23;
    mask mask_38 = mask_26 & mask_27 & mask_28 & mask_37;
    real magnitude_11 = fg_magnitude(difference_3);
    mask mask_39 = (product_11 < fg_magnitude(ratio_6)) & (difference_3 == R(0.0));
    mask mask_40 = !mask_39;
    real magnitude_12 = fg_magnitude(product_8);
    mask mask_41 = !(mask_6 | mask_39) & (fg_magnitude(product_9) < product_13);
    mask mask_42 = mask_31 | mask_10 | mask_33 | mask_11 | mask_12 | mask_14 | (FULL_PRECISION & (product_12 * magnitude_11 < ratio_7)) | ((magnitude_11 < product_10) & mask_40) | ((magnitude_11 > R(256.0)) & mask_17) | mask_15 | mask_16 | (mask_40 & (magnitude_12 < product_3) & mask_18) | (mask_7 & (magnitude_12 > R(256.0)) & mask_20) | mask_41 | mask_22 | mask_23;
    mask mask_43 = !mask_29 & (mask_4 | mask_5 | mask_8 | mask_9 | (mask_ & mask_42));
    mask mask_44 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_30 | mask_38 | !(fg_magnitude(chosen_2) < FG_INF) | mask_43;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_44 ? FG_NAN : (cotangent_ * chosen_2));
    real magnitude_13 = fg_magnitude(ratio_ - R(1.0));
    mask mask_45 = magnitude_13 < R(0.5);
    real difference_4 = loc_ + scale_ - x;
    real negated_2 = -(difference_4 / plus_zero_scale_);
    real log1p_ = ONCE(3, 0xd, fg_log1p(negated_2));
    real chosen_3 = mask_45 ? log1p_ : log_;
    real weighted_ = fg_weighted(power_, chosen_3);
    real polygamma_ = ONCE(4, 0x2, fg_polygamma(plus_zero_a_, 0));
    real product_14 = polygamma_ * power_;
    real difference_5 = weighted_ - product_14;
    real product_15 = exp_ * difference_5;
    real chosen_4 = mask_ ? (product_15 / product_2) : R(0.0);
    mask mask_46 = FULL_PRECISION & (product_12 * magnitude_13 < magnitude_);
    real magnitude_14 = fg_magnitude(polygamma_);
    mask mask_47 = !mask_45;
    mask mask_48 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    real maximum_ = fg_maximum(fg_maximum(scale_, magnitude_loc_), magnitude_x_);
    mask mask_49 = FULL_PRECISION & (fg_magnitude(difference_4) * product_12 < maximum_);
    mask mask_50 = FULL_PRECISION & (negated_2 < R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_15 = fg_magnitude(chosen_3);
    mask mask_51 = (difference_4 == R(0.0)) & mask_45;
    mask mask_52 = (log_ == R(0.0)) & mask_47;
    real magnitude_16 = fg_magnitude(difference_5);
    mask mask_53 = FULL_PRECISION & (product_12 * magnitude_16 < fg_magnitude(product_14));
    mask mask_54 = (product_11 < fg_magnitude(weighted_)) & (difference_5 == R(0.0));
    mask mask_55 = !((mask_6 & (mask_6 | mask_51 | mask_52)) | mask_54);
    mask mask_56 = mask_10 | mask_11 | mask_12 | mask_14 | !(fg_magnitude(magnitude_13) < FG_INF) | mask_15 | mask_16 | mask_46 | ((magnitude_14 < TINY) & mask_18) | (mask_7 & (magnitude_14 > R(256.0)) & mask_20) | (mask_47 & (mask_8 | mask_48)) | (mask_45 & (mask_49 | mask_50)) | (mask_7 & mask_20 & (magnitude_15 > R(256.0))) | mask_22 | mask_23 | (mask_18 & (magnitude_15 < TINY) & !(mask_51 | mask_52)) | (mask_17 & (magnitude_16 > R(256.0))) | mask_53 | (mask_19 & (magnitude_16 < product_3) & mask_55) | ((fg_magnitude(product_15) < product_13) & mask_55);
    mask mask_57 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | !(fg_magnitude(chosen_4) < FG_INF) | (mask_ & mask_56);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_57 ? FG_NAN : (cotangent_ * chosen_4));
    real chosen_5 = mask_29 ? (-ratio_5) : (mask_ ? (-ratio_8) : R(0.0));
    mask mask_58 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_30 | mask_38 | !(fg_magnitude(chosen_5) < FG_INF) | mask_43;
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_58 ? FG_NAN : (cotangent_ * chosen_5));
    real difference_6 = loc_ - x;
    real product_16 = a * scale_;
    real added_ = difference_6 + product_16;
    real product_17 = added_ * exp_;
    real product_18 = product_17 * power_;
    real product_19 = fg_square(plus_zero_scale_) * plus_zero_scale_;
    real product_20 = product_19 * gamma_;
    real chosen_6 = mask_ ? (-(product_18 / product_20)) : R(0.0);
    real magnitude_17 = fg_magnitude(added_);
    real maximum_2 = fg_maximum(fg_maximum(product_16, magnitude_loc_), magnitude_x_);
    mask mask_59 = mask_13 & (fg_magnitude(gamma_) > R(256.0)) & (fg_magnitude(product_19) < TINY);
    real magnitude_18 = fg_magnitude(product_20);
    mask mask_60 = (difference_6 == R(0.0)) & ((scale_ == R(0.0)) | (a == R(0.0)));
    mask mask_61 = (product_11 < fg_magnitude(difference_6)) & (added_ == R(0.0));
    mask mask_62 = !(mask_60 | mask_61);
    real magnitude_19 = fg_magnitude(product_17);
    mask mask_63 = !(mask_6 | mask_60 | mask_61) & (fg_magnitude(product_18) < product_13);
    real product_21 = R(64.0) * SLACK * magnitude_5;
    mask mask_64 = mask_10 | (FULL_PRECISION & (product_12 * magnitude_17 < maximum_2)) | mask_11 | mask_59 | (mask_13 & (magnitude_18 < product_3)) | ((magnitude_17 > R(256.0)) & mask_17) | ((magnitude_17 < TINY) & mask_62 & mask_19) | mask_15 | !(magnitude_18 < FG_INF) | mask_16 | (mask_7 & (magnitude_19 > R(256.0)) & mask_20) | (mask_62 & (magnitude_19 < product_3) & mask_18) | mask_63 | !(magnitude_6 <= product_21) | !(magnitude_7 <= product_21);
    mask mask_65 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | mask_30 | !(fg_magnitude(chosen_6) < FG_INF) | (mask_ & mask_64);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_65 ? FG_NAN : (cotangent_ * chosen_6));
    *value_ = mask_25 ? FG_NAN : chosen_;
    *grad_x_ = cleared_;
    *grad_a_ = cleared_2;
    *grad_loc_ = cleared_3;
    *grad_scale_ = cleared_4;
    *assumptions_ = mask_a_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_gamma_pdf",
                ("in x", "in a", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad a",
                    "check grad a",
                    "grad loc",
                    "check grad loc",
                    "grad scale",
                    "check grad scale",
                ),
                True,
                (),
                4,
                5,
            ),
        ),
        source="""
static inline void attempt_gamma_pdf(
    real x,
    real a,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_a_,
    mask *check_grad_a_,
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
    real negated_ = -ratio_;
    real exp_ = ONCE(0, 0xd, fg_exp(negated_));
    real plus_zero_ = fg_plus(ratio_, R(0.0));
    real difference_a_ = a - R(1.0);
    real power_ = pow(plus_zero_, difference_a_);
    real plus_zero_a_ = fg_plus(a, R(0.0));
    real gamma_ = ONCE(1, 0x2, tgamma(plus_zero_a_));
    real product_ = plus_zero_scale_ * gamma_;
    real chosen_ = mask_ ? (exp_ * power_ / product_) : R(0.0);
    mask mask_2 = scale_ == FG_INF;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = fg_exceeds(magnitude_, FG_INF);
    real log_ = ONCE(2, 0xd, fg_log(ratio_));
    real magnitude_2 = fg_magnitude(difference_a_ * fg_weighted(power_, log_));
    real magnitude_3 = fg_magnitude(power_);
    real product_2 = R(16.0) * SLACK * magnitude_3;
    mask mask_4 = !(magnitude_2 <= product_2);
    real magnitude_4 = fg_magnitude(scale_ * difference_a_ * ratio_ * power_ / difference_);
    mask mask_5 = !(magnitude_4 <= product_2);
    real checked_ = (mask_2 | mask_3 | (mask_ & (mask_4 | mask_5))) ? FG_NAN : chosen_;
    mask mask_a_ = fg_is_negative(a);
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_6 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_7 = !(scale_ > R(0.0));
    mask mask_8 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_9 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_10 = !(a > R(0.0));
    mask mask_11 = fg_exceeds(fg_magnitude(a), FG_INF);
    real product_3 = TINY * R(524288.0);
    real magnitude_5 = fg_magnitude(product_);
    mask mask_12 = difference_ == R(0.0);
    mask mask_13 = !mask_12;
    mask mask_14 = mask_13 & fg_is_below(magnitude_, TINY);
    real magnitude_6 = fg_magnitude(plus_zero_);
    mask mask_15 = mask_13 & fg_is_below(magnitude_6, TINY);
    real magnitude_7 = fg_magnitude(exp_);
    mask mask_16 = fg_is_below(magnitude_7, TINY) & fg_is_below(R(256.0), magnitude_3);
    mask mask_17 = fg_is_below(R(256.0), magnitude_7);
    mask mask_18 = fg_is_below(magnitude_3, TINY);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_), magnitude_6), magnitude_5);
    real magnitude_8 = fg_magnitude(negated_);
    real magnitude_9 = fg_magnitude(difference_a_);
    real most_2 = fg_most(fg_most(fg_most(most_, magnitude_8), magnitude_9), magnitude_);
    mask mask_19 = mask_a_ | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | fg_is_below(product_, product_3) | fg_is_below(magnitude_5, R(0.00390625)) | mask_14 | mask_15 | mask_16 | (mask_17 & mask_18) | fg_reaches(most_2, FG_INF);
    real ratio_2 = R(1.0) / plus_zero_scale_;
    real difference_2 = difference_a_ / difference_ - ratio_2;
    real product_4 = difference_2 * exp_;
    real product_5 = product_4 * power_;
    real ratio_3 = product_5 / product_;
    real chosen_2 = mask_ ? ratio_3 : R(0.0);
    real product_6 = R(16777216.0) * SLACK;
    real magnitude_10 = fg_magnitude(difference_2);
    mask mask_20 = FULL_PRECISION & fg_is_below(product_6 * magnitude_10, ratio_2);
    mask mask_21 = (mask_12 & ((ratio_ <= R(0.0)) | (ratio_ == R(0.0)))) | mask_20 | mask_4 | mask_5;
    mask mask_22 = mask_2 | mask_3 | (mask_ & mask_21);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_22 ? FG_NAN : (cotangent_ * chosen_2));
    mask mask_23 = x == loc_;
    real most_3 = fg_most(fg_most(fg_most(magnitude_6, magnitude_5), magnitude_8), magnitude_9);
    real magnitude_11 = fg_magnitude(difference_);
    real most_4 = fg_most(fg_most(most_3, magnitude_11), fg_magnitude(chosen_2));
    real least_ = fg_least(fg_least(fg_magnitude(product_5), power_), fg_magnitude(product_4));
    real least_2 = fg_least(fg_least(fg_least(least_, plus_zero_), exp_), magnitude_10);
    mask mask_24 = fg_is_below(fg_least(fg_least(least_2, product_), magnitude_), product_3);
    mask mask_25 = mask_a_ | mask_23 | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | fg_reaches(fg_most(most_4, magnitude_), FG_INF) | mask_24;
    real magnitude_12 = fg_magnitude(ratio_ - R(1.0));
    mask mask_26 = magnitude_12 < R(0.5);
    real difference_3 = loc_ + scale_ - x;
    real negated_2 = -(difference_3 / plus_zero_scale_);
    real log1p_ = ONCE(3, 0xd, fg_log1p(negated_2));
    real chosen_3 = mask_26 ? log1p_ : log_;
    real weighted_ = fg_weighted(power_, chosen_3);
    real polygamma_ = ONCE(4, 0x2, fg_polygamma(plus_zero_a_, 0));
    real product_7 = polygamma_ * power_;
    real difference_4 = weighted_ - product_7;
    real product_8 = exp_ * difference_4;
    real chosen_4 = mask_ ? (product_8 / product_) : R(0.0);
    mask mask_27 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_28 = FULL_PRECISION & mask_27 & fg_reaches(magnitude_12, R(0.5));
    mask mask_29 = FULL_PRECISION & fg_is_below(product_6 * magnitude_12, magnitude_);
    mask mask_30 = fg_is_below(negated_2, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_31 = fg_is_below(fg_magnitude(difference_3) * product_6, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_32 = fg_is_below(magnitude_12, R(0.5)) & ((FULL_PRECISION & mask_30) | (FULL_PRECISION & mask_31));
    real magnitude_13 = fg_magnitude(difference_4);
    mask mask_33 = fg_is_below(product_6 * magnitude_13, fg_magnitude(product_7));
    mask mask_34 = mask_28 | mask_29 | mask_32 | mask_4 | mask_5 | (FULL_PRECISION & mask_33);
    real checked_2 = (mask_2 | mask_3 | (mask_ & mask_34)) ? FG_NAN : (cotangent_ * chosen_4);
    mask mask_35 = mask_13 & mask_18;
    real magnitude_14 = fg_magnitude(polygamma_);
    real least_3 = fg_least(fg_least(exp_, fg_magnitude(chosen_3)), magnitude_14);
    real product_9 = TINY * R(65536.0);
    mask mask_36 = mask_12 | ((difference_3 == R(0.0)) & mask_26) | ((log_ == R(0.0)) & !mask_26);
    real product_10 = TINY * R(1048576.0);
    mask mask_37 = (product_10 < fg_magnitude(weighted_)) & (difference_4 == R(0.0));
    mask mask_38 = fg_is_below(fg_magnitude(product_8), product_9) & !((mask_12 & mask_36) | mask_37);
    real most_5 = fg_most(fg_most(magnitude_6, fg_magnitude(magnitude_12)), magnitude_5);
    real most_6 = fg_most(fg_most(fg_most(most_5, magnitude_8), magnitude_9), fg_magnitude(chosen_4));
    mask mask_39 = mask_a_ | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_14 | mask_15 | mask_35 | (fg_is_below(R(256.0), magnitude_14) & mask_18) | (mask_17 & fg_is_below(magnitude_13, TINY * R(256.0))) | fg_is_below(fg_least(least_3, product_), product_3) | mask_38 | fg_reaches(fg_most(most_6, magnitude_), FG_INF);
    real chosen_5 = mask_ ? (-ratio_3) : R(0.0);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_22 ? FG_NAN : (cotangent_ * chosen_5));
    real most_7 = fg_most(fg_most(fg_magnitude(chosen_5), magnitude_6), magnitude_5);
    real most_8 = fg_most(fg_most(fg_most(most_7, magnitude_8), magnitude_9), magnitude_11);
    mask mask_40 = mask_a_ | mask_23 | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_24 | fg_reaches(fg_most(most_8, magnitude_), FG_INF);
    real difference_5 = loc_ - x;
    real product_11 = a * scale_;
    real added_ = difference_5 + product_11;
    real product_12 = added_ * exp_;
    real product_13 = product_12 * power_;
    real product_14 = fg_square(plus_zero_scale_) * plus_zero_scale_;
    real product_15 = product_14 * gamma_;
    real chosen_6 = mask_ ? (-(product_13 / product_15)) : R(0.0);
    real magnitude_15 = fg_magnitude(added_);
    real most_9 = fg_most(fg_most(product_11, magnitude_loc_), magnitude_x_);
    mask mask_41 = FULL_PRECISION & fg_is_below(product_6 * magnitude_15, most_9);
    real product_16 = R(64.0) * SLACK * magnitude_3;
    mask mask_42 = mask_41 | !(magnitude_2 <= product_16) | !(magnitude_4 <= product_16);
    real checked_3 = (mask_2 | mask_3 | (mask_ & mask_42)) ? FG_NAN : (cotangent_ * chosen_6);
    mask mask_43 = (difference_5 == R(0.0)) & ((scale_ == R(0.0)) | (a == R(0.0)));
    mask mask_44 = (product_10 < fg_magnitude(difference_5)) & (added_ == R(0.0));
    mask mask_45 = !(mask_12 | mask_43 | mask_44) & fg_is_below(fg_magnitude(product_13), product_9);
    real least_4 = fg_least(fg_least(fg_magnitude(product_12), magnitude_15), exp_);
    mask mask_46 = fg_is_below(fg_least(fg_least(least_4, product_15), product_14), product_3);
    real most_10 = fg_most(fg_most(fg_magnitude(chosen_6), magnitude_6), fg_magnitude(product_15));
    real most_11 = fg_most(fg_most(fg_most(most_10, magnitude_8), magnitude_9), magnitude_);
    mask mask_47 = mask_a_ | mask_23 | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_14 | mask_15 | mask_35 | mask_45 | mask_46 | fg_reaches(most_11, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_19;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_25;
    *grad_a_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_a_ = mask_39;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_40;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_scale_ = mask_47;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_gamma_pdf",
                ("in x", "in a", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad loc", "grad scale"),
                True,
                (),
                4,
                12,
            ),
        ),
        source="""
static inline void careful_gamma_pdf(
    real x,
    real a,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_a_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    ball exp_ = BALL_ONCE(0, 0xd, ball_exp(ball_negative(ratio_)));
    ball difference_a_ = ball_minus(ball_of(a), BALL(1.0));
    ball power_ = ball_power(ball_plus_zero(ratio_), difference_a_);
    ball product_ = ball_times(exp_, power_);
    ball plus_zero_a_ = ball_plus_zero(ball_of(a));
    ball gamma_ = BALL_ONCE(1, 0x2, ball_gamma(plus_zero_a_));
    ball product_2 = ball_times(plus_zero_scale_, gamma_);
    ball ratio_2 = ball_divide(product_, product_2);
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_a_ = ball_isnan(ball_of(a));
    verdict mask_a_2 = ball_less(ball_of(a), BALL(0.0));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_3 = ball_not(ball_less(BALL(0.0), ball_of(a)));
    verdict mask_4 = ball_is_unsure(ratio_);
    verdict mask_5 = ball_isnan(ratio_);
    verdict mask_6 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_7 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_8 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_6), mask_7), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_9 = ball_and(ball_equal(ratio_, BALL(0.0)), mask_8);
    verdict mask_10 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_a_2), mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9);
    ball checked_ = ball_void(ball_where(mask_, ratio_2, BALL(0.0)), mask_10);
    verdict mask_11 = ball_equal(ball_of(x), ball_of(loc_));
    ball product_3 = ball_times(ball_times(BALL(3.814697265625e-06), exp_), power_);
    verdict mask_12 = ball_at_most(ratio_2, ball_divide(product_3, product_2));
    verdict mask_13 = ball_less(ratio_2, ball_of(FG_INF));
    verdict mask_14 = ball_and(ball_and(mask_11, mask_12), mask_13);
    ball ratio_3 = ball_divide(ball_times(BALL(0.5), difference_a_), difference_);
    ball difference_2 = ball_minus(ratio_3, ball_divide(BALL(0.5), plus_zero_scale_));
    ball ratio_4 = ball_divide(ball_times(ball_times(difference_2, exp_), power_), product_2);
    ball difference_3 = ball_minus(ball_divide(difference_a_, difference_), ball_divide(BALL(1.0), plus_zero_scale_));
    ball ratio_5 = ball_divide(ball_times(ball_times(difference_3, exp_), power_), product_2);
    ball chosen_ = ball_where(mask_14, ratio_4, ball_where(mask_, ratio_5, BALL(0.0)));
    verdict mask_15 = ball_equal(difference_, BALL(0.0));
    verdict mask_16 = ball_or(ball_at_most(ratio_, BALL(0.0)), ball_equal(ratio_, BALL(0.0)));
    verdict mask_17 = ball_and(ball_and(ball_and(ball_and(mask_11, mask_15), mask_16), mask_12), mask_13);
    verdict mask_18 = ball_and(mask_11, ball_isnan(ratio_2));
    verdict mask_19 = ball_and(ball_and(mask_15, mask_), mask_16);
    verdict mask_20 = ball_or(ball_or(ball_or(mask_4, mask_5), mask_19), mask_9);
    verdict mask_21 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_a_2), mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_17), mask_18), ball_and(mask_20, ball_not(mask_14)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_), mask_21);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball log_ = BALL_ONCE(2, 0xd, ball_log(ratio_));
    ball polygamma_ = BALL_ONCE(3, 0x2, ball_polygamma(plus_zero_a_, 0));
    ball difference_4 = ball_minus(ball_weighted(power_, log_), ball_times(polygamma_, power_));
    ball chosen_2 = ball_where(mask_, ball_divide(ball_times(exp_, difference_4), product_2), BALL(0.0));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_10);
    ball chosen_3 = ball_where(mask_14, ball_negative(ratio_4), ball_where(mask_, ball_negative(ratio_5), BALL(0.0)));
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), chosen_3), mask_21);
    ball added_ = ball_plus(BALL(1.0), ball_times(difference_, difference_3));
    ball ratio_6 = ball_divide(ball_times(product_, ball_negative(added_)), ball_times(ball_square(ball_of(scale_)), gamma_));
    ball product_4 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_6, BALL(0.0)));
    verdict mask_22 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_a_2), mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_19), mask_9), mask_18);
    ball cleared_ = ball_cleared(ball_void(product_4, mask_22), mask_cotangent_);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_a_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_);
}
""",
    ),
)
