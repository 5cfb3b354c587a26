# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_weibull_min_logcdf = opencl.OpenCLKernel(
    rt.Signature(
        "weibull_min.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("c", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("c > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_weibull_min_logcdf"),
    """The log-distribution function of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_weibull_min_logcdf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad c", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_weibull_min_logcdf(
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
    mask mask_ = ratio_ > R(0.0);
    real plus_zero_ = fg_plus(ratio_, R(0.0));
    real power_ = pow(plus_zero_, c);
    real negated_ = -power_;
    mask mask_2 = negated_ < -R(0.75);
    real exp_ = fg_exp_nonpositive(negated_);
    real negated_2 = -exp_;
    real negated_3 = -fg_expm1(negated_);
    real log_ = fg_log(negated_3);
    real chosen_ = mask_ ? (mask_2 ? fg_log1p(negated_2) : log_) : (-FG_INF);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_c_ = c < R(0.0);
    mask mask_c_2 = fg_isnan(c);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_c_3 = c > R(0.0);
    mask mask_3 = !mask_c_3;
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_4 = !mask_scale_3;
    mask mask_5 = fg_magnitude(scale_) == FG_INF;
    mask mask_6 = fg_isnan(ratio_);
    mask mask_7 = difference_ == R(0.0);
    mask mask_8 = !mask_7;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_9 = mask_8 & (magnitude_ < TINY);
    mask mask_10 = !(magnitude_ < FG_INF);
    real magnitude_c_ = fg_magnitude(c);
    mask mask_11 = !(magnitude_c_ < FG_INF);
    real magnitude_2 = fg_magnitude(plus_zero_);
    mask mask_12 = mask_8 & (magnitude_2 < TINY);
    mask mask_13 = !(magnitude_2 < FG_INF);
    real difference_2 = R(2.9802322387695312e-08) / SLACK - R(1.0);
    real product_ = R(16777216.0) * SLACK;
    real magnitude_3 = fg_magnitude(power_);
    mask mask_14 = fg_magnitude(c * scale_ * ratio_ * power_ / difference_) <= product_ * magnitude_3;
    mask mask_15 = FULL_PRECISION & !mask_14;
    real ratio_2 = R(5.960464477539063e-08) / SLACK;
    mask mask_16 = (mask_8 & (fg_magnitude(negated_3) < TINY)) | (FULL_PRECISION & (fg_magnitude(log_) < ratio_2));
    mask mask_17 = mask_11 | mask_12 | mask_13 | (FULL_PRECISION & mask_2 & (negated_2 < difference_2)) | mask_15 | (!mask_2 & mask_16);
    mask mask_18 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | (mask_ & mask_17);
    real product_2 = c * power_;
    real product_3 = product_2 * exp_;
    real negated_4 = -fg_plus(negated_3, R(0.0));
    real product_4 = difference_ * negated_4;
    real ratio_3 = product_3 / product_4;
    real chosen_2 = mask_ ? (-ratio_3) : R(0.0);
    mask mask_19 = magnitude_3 < TINY;
    mask mask_20 = (magnitude_c_ > R(256.0)) & mask_8 & mask_19;
    mask mask_21 = fg_magnitude(exp_) < TINY;
    mask mask_22 = (fg_magnitude(product_2) > R(256.0)) & mask_21;
    mask mask_23 = (mask_ ? (R(1.0) - fg_exp(-pow(ratio_, c))) : R(0.0)) <= R(0.0);
    mask mask_24 = mask_7 & ((ratio_ <= R(0.0)) | (ratio_ == R(0.0)) | mask_23);
    real magnitude_4 = fg_magnitude(negated_4);
    mask mask_25 = magnitude_4 < TINY;
    mask mask_26 = (fg_magnitude(difference_) > R(256.0)) & mask_8 & mask_25;
    real magnitude_5 = fg_magnitude(product_4);
    real product_5 = TINY * R(256.0);
    mask mask_27 = !((c == R(0.0)) | mask_7);
    mask mask_28 = fg_magnitude(product_3) < product_5;
    mask mask_29 = mask_11 | mask_12 | mask_13 | mask_20 | mask_22 | mask_24 | mask_15 | mask_26 | (mask_8 & (magnitude_5 < product_5)) | (mask_27 & mask_28 & (magnitude_5 < R(0.00390625))) | !(magnitude_5 < FG_INF);
    mask mask_30 = mask_ & mask_29;
    mask mask_31 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | mask_30 | !(fg_magnitude(chosen_2) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_31 ? FG_NAN : (cotangent_ * chosen_2));
    real magnitude_6 = fg_magnitude(ratio_ - R(1.0));
    mask mask_32 = magnitude_6 < R(0.5);
    real difference_3 = loc_ + scale_ - x;
    real negated_5 = -(difference_3 / plus_zero_scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_5));
    real log_2 = ONCE(1, 0xd, fg_log(ratio_));
    real chosen_3 = mask_32 ? log1p_ : log_2;
    real weighted_ = fg_weighted(power_, chosen_3);
    real product_6 = exp_ * weighted_;
    real chosen_4 = mask_ ? (-(product_6 / negated_4)) : R(0.0);
    mask mask_33 = !mask_32;
    mask mask_34 = mask_9 | (FULL_PRECISION & (fg_magnitude(log_2) < ratio_2));
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_35 = FULL_PRECISION & (fg_magnitude(difference_3) * product_ < maximum_);
    mask mask_36 = mask_32 & (mask_35 | (FULL_PRECISION & (negated_5 < difference_2)));
    real magnitude_7 = fg_magnitude(chosen_3);
    mask mask_37 = (difference_3 == R(0.0)) & mask_32;
    mask mask_38 = (log_2 == R(0.0)) & mask_33;
    mask mask_39 = (magnitude_3 > R(256.0)) & (magnitude_7 < TINY) & !(mask_37 | mask_38);
    mask mask_40 = !(mask_7 | mask_37 | mask_38) & (fg_magnitude(product_6) < product_5) & (magnitude_4 < R(0.00390625));
    mask mask_41 = mask_11 | !(fg_magnitude(magnitude_6) < FG_INF) | mask_12 | mask_13 | (FULL_PRECISION & (product_ * magnitude_6 < magnitude_)) | (mask_33 & mask_34) | mask_36 | (mask_8 & mask_19 & (magnitude_7 > R(256.0))) | mask_39 | ((fg_magnitude(weighted_) > R(256.0)) & mask_21) | mask_15 | mask_40 | (mask_8 & mask_25);
    mask mask_42 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | (mask_ & mask_41) | !(fg_magnitude(chosen_4) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_42 ? FG_NAN : (cotangent_ * chosen_4));
    real chosen_5 = mask_ ? ratio_3 : R(0.0);
    mask mask_43 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | !(fg_magnitude(chosen_5) < FG_INF) | mask_30;
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_43 ? FG_NAN : (cotangent_ * chosen_5));
    real product_7 = plus_zero_scale_ * negated_4;
    real chosen_6 = mask_ ? (product_3 / product_7) : R(0.0);
    mask mask_44 = (fg_magnitude(plus_zero_scale_) > R(256.0)) & mask_8 & mask_25;
    real magnitude_8 = fg_magnitude(product_7);
    mask mask_45 = !((plus_zero_scale_ == R(0.0)) | mask_7) & (magnitude_8 < product_5);
    mask mask_46 = mask_11 | mask_12 | mask_13 | mask_20 | mask_22 | mask_15 | mask_44 | mask_45 | (mask_27 & mask_28 & (magnitude_8 < R(0.00390625)));
    mask mask_47 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | !(fg_magnitude(chosen_6) < FG_INF) | (mask_ & mask_46);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_47 ? FG_NAN : (cotangent_ * chosen_6));
    *value_ = mask_18 ? FG_NAN : chosen_;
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
                "attempt_weibull_min_logcdf",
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
static inline void attempt_weibull_min_logcdf(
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
    mask mask_ = ratio_ > R(0.0);
    real plus_zero_ = fg_plus(ratio_, R(0.0));
    real power_ = pow(plus_zero_, c);
    real negated_ = -power_;
    mask mask_2 = negated_ < -R(0.75);
    real exp_ = fg_exp_nonpositive(negated_);
    real negated_2 = -exp_;
    real negated_3 = -fg_expm1(negated_);
    real log_ = fg_log(negated_3);
    real chosen_ = mask_ ? (mask_2 ? fg_log1p(negated_2) : log_) : (-FG_INF);
    mask mask_3 = scale_ == FG_INF;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_4 = fg_exceeds(magnitude_, FG_INF);
    mask mask_5 = fg_is_below(R(0.0), ratio_);
    real difference_2 = R(2.9802322387695312e-08) / SLACK - R(1.0);
    mask mask_6 = FULL_PRECISION & fg_is_below(negated_, -R(0.75)) & fg_is_below(negated_2, difference_2);
    real product_ = R(16777216.0) * SLACK;
    real magnitude_2 = fg_magnitude(power_);
    mask mask_7 = fg_magnitude(c * scale_ * ratio_ * power_ / difference_) <= product_ * magnitude_2;
    mask mask_8 = !mask_7;
    mask mask_9 = FULL_PRECISION & mask_8;
    real ratio_2 = R(5.960464477539063e-08) / SLACK;
    mask mask_10 = mask_6 | mask_9 | (FULL_PRECISION & !mask_2 & fg_is_below(-log_, ratio_2));
    real checked_ = (mask_3 | mask_4 | (mask_5 & mask_10)) ? FG_NAN : chosen_;
    mask mask_c_ = fg_is_negative(c);
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_11 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_12 = !(c > R(0.0));
    mask mask_13 = !(scale_ > R(0.0));
    mask mask_14 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_15 = fg_exceeds(magnitude_loc_, FG_INF);
    real magnitude_c_ = fg_magnitude(c);
    mask mask_16 = fg_exceeds(magnitude_c_, FG_INF);
    mask mask_17 = difference_ == R(0.0);
    mask mask_18 = !mask_17;
    mask mask_19 = mask_18 & fg_is_below(magnitude_, TINY);
    real magnitude_3 = fg_magnitude(plus_zero_);
    mask mask_20 = mask_18 & fg_is_below(magnitude_3, TINY);
    mask mask_21 = fg_reaches(fg_most(fg_most(magnitude_3, magnitude_c_), magnitude_), FG_INF);
    mask mask_22 = mask_c_ | mask_scale_ | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_19 | mask_20 | mask_21 | (mask_18 & fg_is_below(fg_magnitude(negated_3), TINY));
    real product_2 = c * power_ * exp_;
    real negated_4 = -fg_plus(negated_3, R(0.0));
    real product_3 = difference_ * negated_4;
    real ratio_3 = product_2 / product_3;
    real chosen_2 = mask_ ? (-ratio_3) : R(0.0);
    mask mask_23 = (mask_ ? (R(1.0) - fg_exp(-pow(ratio_, c))) : R(0.0)) <= R(0.0);
    mask mask_24 = mask_17 & ((ratio_ <= R(0.0)) | (ratio_ == R(0.0)) | mask_23);
    mask mask_25 = mask_3 | mask_4 | (mask_5 & (mask_24 | mask_9));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_25 ? FG_NAN : (cotangent_ * chosen_2));
    mask mask_26 = fg_reaches(fg_most(fg_magnitude(difference_), magnitude_c_), R(256.0));
    real product_4 = TINY * R(524288.0);
    mask mask_27 = fg_is_below(exp_, product_4);
    real product_5 = TINY * R(256.0);
    mask mask_28 = fg_is_below(fg_magnitude(product_2), product_5);
    mask mask_29 = mask_5 & mask_28;
    real magnitude_4 = fg_magnitude(product_3);
    mask mask_30 = mask_5 & fg_reaches(magnitude_4, FG_INF);
    mask mask_31 = mask_18 & fg_is_below(magnitude_4, product_5);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_3), magnitude_);
    mask mask_32 = mask_c_ | mask_scale_ | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_26 | mask_19 | mask_20 | mask_27 | mask_29 | mask_30 | mask_31 | fg_reaches(most_, FG_INF);
    real magnitude_5 = fg_magnitude(ratio_ - R(1.0));
    mask mask_33 = magnitude_5 < R(0.5);
    real difference_3 = loc_ + scale_ - x;
    real negated_5 = -(difference_3 / plus_zero_scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_5));
    real log_2 = ONCE(1, 0xd, fg_log(ratio_));
    real chosen_3 = mask_33 ? log1p_ : log_2;
    real weighted_ = fg_weighted(power_, chosen_3);
    real product_6 = exp_ * weighted_;
    real chosen_4 = mask_ ? (-(product_6 / negated_4)) : R(0.0);
    mask mask_34 = FULL_PRECISION & fg_is_below(fg_magnitude(log_2), ratio_2) & fg_reaches(magnitude_5, R(0.5));
    mask mask_35 = FULL_PRECISION & fg_is_below(product_ * magnitude_5, magnitude_);
    mask mask_36 = fg_is_below(fg_magnitude(difference_3) * product_, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_37 = (FULL_PRECISION & fg_is_below(negated_5, difference_2)) | (FULL_PRECISION & mask_36);
    mask mask_38 = mask_34 | mask_35 | (fg_is_below(magnitude_5, R(0.5)) & mask_37) | mask_9;
    real checked_2 = (mask_3 | mask_4 | (mask_5 & mask_38)) ? FG_NAN : (cotangent_ * chosen_4);
    real magnitude_6 = fg_magnitude(negated_4);
    mask mask_39 = mask_17 | ((difference_3 == R(0.0)) & mask_33) | ((log_2 == R(0.0)) & !mask_33);
    mask mask_40 = !mask_39 & fg_is_below(fg_magnitude(product_6), product_5) & fg_is_below(magnitude_6, R(0.00390625));
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_4), magnitude_3), fg_magnitude(magnitude_5));
    mask mask_41 = fg_reaches(fg_most(fg_most(most_2, magnitude_c_), magnitude_), FG_INF);
    mask mask_42 = mask_c_ | mask_scale_ | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_19 | mask_20 | (mask_18 & fg_is_below(magnitude_2, TINY)) | fg_is_below(fg_magnitude(chosen_3), product_4) | fg_reaches(fg_magnitude(weighted_), R(256.0)) | (mask_18 & fg_is_below(magnitude_6, TINY)) | mask_40 | mask_41;
    real chosen_5 = mask_ ? ratio_3 : R(0.0);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_25 ? FG_NAN : (cotangent_ * chosen_5));
    real most_3 = fg_most(fg_most(fg_magnitude(chosen_5), magnitude_3), magnitude_);
    mask mask_43 = mask_c_ | mask_scale_ | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_26 | mask_19 | mask_20 | mask_27 | mask_29 | mask_30 | mask_31 | fg_reaches(most_3, FG_INF);
    real product_7 = plus_zero_scale_ * negated_4;
    real chosen_6 = mask_ ? (product_2 / product_7) : R(0.0);
    real checked_3 = (mask_3 | mask_4 | (FULL_PRECISION & mask_5 & mask_8)) ? FG_NAN : (cotangent_ * chosen_6);
    mask mask_44 = fg_reaches(fg_most(fg_magnitude(plus_zero_scale_), magnitude_c_), R(256.0));
    mask mask_45 = !((plus_zero_scale_ == R(0.0)) | mask_17) & fg_is_below(fg_magnitude(product_7), product_5);
    real most_4 = fg_most(fg_most(fg_magnitude(chosen_6), magnitude_3), magnitude_);
    mask mask_46 = mask_c_ | mask_scale_ | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_44 | mask_19 | mask_20 | mask_27 | (!((c == R(0.0)) | mask_17) & mask_28) | mask_45 | fg_reaches(most_4, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_22;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_32;
    *grad_c_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_c_ = mask_42;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_43;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_scale_ = mask_46;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_weibull_min_logcdf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad c", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_weibull_min_logcdf(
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
    verdict mask_ = ball_less(BALL(0.0), ratio_);
    ball power_ = ball_power(ball_plus_zero(ratio_), ball_of(c));
    ball negated_ = ball_negative(power_);
    ball exp_ = ball_exp(negated_);
    ball negated_2 = ball_negative(ball_expm1(negated_));
    ball chosen_ = ball_where(ball_less(negated_, BALL(-0.75)), ball_log1p(ball_negative(exp_)), ball_log(negated_2));
    ball chosen_2 = ball_where(mask_, chosen_, ball_negative(ball_of(FG_INF)));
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
    ball product_ = ball_times(ball_times(ball_of(c), power_), exp_);
    ball negated_3 = ball_negative(ball_plus_zero(negated_2));
    ball ratio_2 = ball_divide(product_, ball_times(difference_, negated_3));
    ball product_2 = ball_times(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_2), BALL(0.0)));
    ball difference_2 = ball_minus(BALL(1.0), ball_exp(ball_negative(ball_power(ratio_, ball_of(c)))));
    verdict mask_11 = ball_at_most(ball_where(mask_, difference_2, BALL(0.0)), BALL(0.0));
    verdict mask_12 = ball_or(ball_or(ball_at_most(ratio_, BALL(0.0)), ball_equal(ratio_, BALL(0.0))), mask_11);
    verdict mask_13 = ball_and(ball_and(ball_equal(difference_, BALL(0.0)), mask_), mask_12);
    verdict mask_14 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_c_), mask_c_2), mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9), mask_13);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_void(product_2, mask_14), mask_cotangent_);
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball ratio_3 = ball_divide(ball_times(ball_weighted(power_, log_), exp_), negated_3);
    ball product_3 = ball_times(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_3), BALL(0.0)));
    ball cleared_2 = ball_cleared(ball_void(product_3, mask_10), mask_cotangent_);
    ball product_4 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_2, BALL(0.0)));
    ball cleared_3 = ball_cleared(ball_void(product_4, mask_14), mask_cotangent_);
    ball ratio_4 = ball_divide(product_, ball_times(plus_zero_scale_, negated_3));
    ball product_5 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_4, BALL(0.0)));
    ball cleared_4 = ball_cleared(ball_void(product_5, mask_10), mask_cotangent_);
    *value_ = ball_rounded(ball_void(chosen_2, mask_10));
    *grad_x_ = ball_rounded(cleared_);
    *grad_c_ = ball_rounded(cleared_2);
    *grad_loc_ = ball_rounded(cleared_3);
    *grad_scale_ = ball_rounded(cleared_4);
}
""",
    ),
)
