# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_laplace_logcdf = opencl.OpenCLKernel(
    rt.Signature(
        "laplace.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_laplace_logcdf"),
    """The log-distribution function of the Laplace distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_laplace_logcdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_laplace_logcdf(
    real x,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ < R(0.0);
    real difference_2 = ratio_ - R(0.6931471805599453);
    real negated_ = -ratio_;
    real product_ = R(0.5) * fg_exp(negated_);
    real negated_2 = -product_;
    real log1p_ = fg_log1p(negated_2);
    real chosen_ = mask_ ? difference_2 : log1p_;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_2;
    mask mask_3 = fg_magnitude(scale_) == FG_INF;
    mask mask_4 = fg_isnan(ratio_);
    mask mask_5 = !(difference_ == R(0.0));
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_6 = mask_5 & (magnitude_ < TINY);
    mask mask_7 = !(magnitude_ < FG_INF);
    real product_2 = R(16777216.0) * SLACK;
    mask mask_8 = product_2 * fg_magnitude(difference_2) < R(0.6931471805599453);
    mask mask_9 = !mask_;
    mask mask_10 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_11 = FULL_PRECISION & (negated_2 < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_12 = mask_scale_ | mask_2 | mask_3 | mask_4 | mask_6 | mask_7 | (FULL_PRECISION & mask_ & mask_8) | (mask_9 & (mask_10 | mask_11)) | !(fg_magnitude(chosen_) < FG_INF);
    mask mask_13 = x == loc_;
    real difference_3 = R(0.6931471805599453) + magnitude_ - log1p_;
    mask mask_14 = difference_3 < FG_INF;
    real added_ = R(0.6931471805599453) - ratio_ + log1p_;
    mask mask_15 = fg_magnitude(added_) <= R(3.814697265625e-06) * difference_3;
    mask mask_16 = mask_13 & mask_14 & mask_15;
    real difference_4 = R(1.0) - product_;
    real product_3 = plus_zero_scale_ * difference_4;
    real ratio_2 = R(0.5) / product_3;
    mask mask_17 = mask_ | mask_9;
    real indicator_ = mask_ ? R(1.0) : R(0.0);
    real ratio_3 = product_ / difference_4;
    real chosen_2 = mask_ ? R(0.0) : ratio_3;
    real added_2 = indicator_ + chosen_2;
    real ratio_4 = added_2 / plus_zero_scale_;
    real chosen_3 = mask_16 ? ratio_2 : (mask_17 ? ratio_4 : R(0.0));
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_3 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_18 = mask_13 & fg_isnan(added_);
    mask mask_19 = difference_4 == R(0.0);
    real magnitude_2 = fg_magnitude(difference_4);
    mask mask_20 = magnitude_2 < TINY;
    real product_4 = TINY * R(1048576.0);
    mask mask_21 = (product_4 < fg_magnitude(R(1.0))) & mask_19;
    mask mask_22 = !mask_21;
    mask mask_23 = (fg_magnitude(plus_zero_scale_) > R(256.0)) & mask_20 & mask_22;
    real magnitude_3 = fg_magnitude(product_3);
    mask mask_24 = FULL_PRECISION & (product_2 * magnitude_2 < product_);
    mask mask_25 = (magnitude_3 < TINY * R(256.0)) & !((plus_zero_scale_ == R(0.0)) | mask_21);
    mask mask_26 = mask_10 | mask_19 | mask_23 | !(magnitude_3 < FG_INF) | mask_24 | mask_25;
    mask mask_27 = mask_13 & mask_14 & mask_15 & mask_26;
    real magnitude_4 = fg_magnitude(added_2);
    mask mask_28 = R(262144.0) * SLACK * magnitude_4 < fg_magnitude(chosen_2);
    mask mask_29 = (fg_magnitude(product_) < TINY) & (magnitude_2 < R(0.00390625));
    mask mask_30 = mask_10 | mask_19 | mask_29 | !(magnitude_2 < FG_INF) | (mask_20 & mask_22) | mask_24;
    mask mask_31 = mask_9 & mask_30;
    real product_5 = TINY * R(524288.0);
    mask mask_32 = (product_4 < fg_magnitude(indicator_)) & (added_2 == R(0.0));
    mask mask_33 = (magnitude_4 < product_5) & !((mask_ & (indicator_ == R(0.0))) | mask_32);
    mask mask_34 = mask_3 | mask_4 | mask_6 | mask_7 | (mask_17 & (mask_28 | mask_31 | mask_33));
    mask mask_35 = !mask_16 & mask_34;
    mask mask_36 = mask_scale_ | mask_loc_ | mask_scale_3 | mask_x_ | mask_2 | mask_18 | mask_27 | !(fg_magnitude(chosen_3) < FG_INF) | mask_35;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_36 ? FG_NAN : (cotangent_ * chosen_3));
    real chosen_4 = mask_16 ? (-ratio_2) : (mask_17 ? (-ratio_4) : R(0.0));
    mask mask_37 = mask_scale_ | mask_loc_ | mask_scale_3 | mask_x_ | mask_2 | mask_18 | mask_27 | !(fg_magnitude(chosen_4) < FG_INF) | mask_35;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_37 ? FG_NAN : (cotangent_ * chosen_4));
    real chosen_5 = mask_ ? R(1.0) : ratio_3;
    real product_6 = difference_ * chosen_5;
    real square_scale_ = fg_square(scale_);
    real negated_3 = -(product_6 / square_scale_);
    real magnitude_5 = fg_magnitude(square_scale_);
    mask mask_38 = (magnitude_5 < R(0.00390625)) & mask_5 & (fg_magnitude(product_6) < TINY);
    mask mask_39 = mask_scale_ | mask_2 | mask_3 | mask_4 | !(magnitude_5 < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_5 < TINY)) | mask_6 | mask_7 | (fg_magnitude(chosen_5) < product_5) | mask_18 | mask_38 | mask_31 | !(fg_magnitude(negated_3) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_39 ? FG_NAN : (cotangent_ * negated_3));
    *value_ = mask_12 ? FG_NAN : chosen_;
    *grad_x_ = cleared_;
    *grad_loc_ = cleared_2;
    *grad_scale_ = cleared_3;
    *assumptions_ = mask_scale_2 ? R(0.0) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_laplace_logcdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad loc",
                    "check grad loc",
                    "grad scale",
                    "check grad scale",
                ),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_laplace_logcdf(
    real x,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_loc_,
    mask *check_grad_loc_,
    real *grad_scale_,
    mask *check_grad_scale_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ < R(0.0);
    real difference_2 = ratio_ - R(0.6931471805599453);
    real negated_ = -ratio_;
    real exp_ = fg_exp(negated_);
    real product_ = -R(0.5) * exp_;
    real chosen_ = mask_ ? difference_2 : fg_log1p(product_);
    mask mask_2 = scale_ == FG_INF;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = fg_exceeds(magnitude_, FG_INF);
    mask mask_4 = fg_is_negative(ratio_);
    real product_2 = R(16777216.0) * SLACK;
    mask mask_5 = fg_is_below(product_2 * fg_magnitude(difference_2), R(0.6931471805599453));
    mask mask_6 = !mask_;
    mask mask_7 = fg_is_below(product_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_8 = mask_2 | mask_3 | (FULL_PRECISION & mask_4 & mask_5) | (FULL_PRECISION & mask_6 & mask_7);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_9 = !(scale_ > R(0.0));
    mask mask_10 = !(difference_ == R(0.0));
    mask mask_11 = mask_10 & fg_is_below(magnitude_, TINY);
    real magnitude_2 = fg_magnitude(negated_);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_), magnitude_2), magnitude_);
    mask mask_12 = mask_scale_ | mask_9 | mask_11 | fg_reaches(most_, FG_INF);
    real product_3 = R(0.5) * exp_;
    real difference_3 = R(1.0) - product_3;
    real ratio_2 = product_3 / difference_3;
    real chosen_2 = mask_ ? R(0.0) : ratio_2;
    real added_ = (mask_ ? R(1.0) : R(0.0)) + chosen_2;
    real ratio_3 = added_ / plus_zero_scale_;
    real magnitude_3 = fg_magnitude(added_);
    mask mask_13 = fg_is_below(R(262144.0) * SLACK * magnitude_3, fg_magnitude(chosen_2));
    real magnitude_4 = fg_magnitude(difference_3);
    mask mask_14 = FULL_PRECISION & fg_is_below(product_2 * magnitude_4, product_3);
    mask mask_15 = mask_6 & ((difference_3 == R(0.0)) | mask_14);
    mask mask_16 = mask_2 | mask_3 | ((mask_4 | mask_6) & (mask_13 | mask_15));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_16 ? FG_NAN : (cotangent_ * ratio_3));
    mask mask_17 = x == loc_;
    mask mask_18 = mask_6 & fg_reaches(magnitude_4, FG_INF);
    real product_4 = TINY * R(524288.0);
    mask mask_19 = fg_is_below(fg_least(fg_least(magnitude_3, magnitude_4), product_3), product_4);
    real most_2 = fg_most(fg_most(fg_magnitude(ratio_3), magnitude_2), magnitude_);
    mask mask_20 = mask_17 | mask_scale_ | mask_9 | mask_11 | mask_18 | mask_19 | fg_reaches(most_2, FG_INF);
    real negated_2 = -ratio_3;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_16 ? FG_NAN : (cotangent_ * negated_2));
    real most_3 = fg_most(fg_most(fg_magnitude(negated_2), magnitude_2), magnitude_);
    mask mask_21 = mask_17 | mask_scale_ | mask_9 | mask_11 | mask_18 | mask_19 | fg_reaches(most_3, FG_INF);
    real chosen_3 = mask_ ? R(1.0) : ratio_2;
    real product_5 = difference_ * chosen_3;
    real square_scale_ = fg_square(scale_);
    real negated_3 = -(product_5 / square_scale_);
    real checked_ = (mask_2 | mask_3 | mask_15) ? FG_NAN : (cotangent_ * negated_3);
    real least_ = fg_least(fg_least(magnitude_4, product_3), fg_magnitude(chosen_3));
    real most_4 = fg_most(fg_most(fg_magnitude(negated_3), magnitude_2), magnitude_);
    mask mask_22 = fg_reaches(fg_most(most_4, fg_magnitude(square_scale_)), FG_INF);
    mask mask_23 = mask_17 | mask_scale_ | mask_9 | mask_11 | mask_18 | fg_is_below(fg_least(least_, square_scale_), product_4) | (mask_10 & fg_is_below(fg_magnitude(product_5), TINY)) | mask_22;
    *value_ = mask_8 ? FG_NAN : chosen_;
    *check_value_ = mask_12;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_20;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_21;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_scale_ = mask_23;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_laplace_logcdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_laplace_logcdf(
    real x,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_less(ratio_, BALL(0.0));
    ball difference_2 = ball_minus(ratio_, ball_constant(0.6931471805599453, 2.3190468138462996e-17));
    ball product_ = ball_times(BALL(0.5), ball_exp(ball_negative(ratio_)));
    ball log1p_ = ball_log1p(ball_negative(product_));
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    ball negated_ = ball_negative(ratio_);
    verdict mask_3 = ball_isnan(negated_);
    verdict mask_4 = ball_is_unsure(negated_);
    verdict mask_5 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_6 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    ball magnitude_ = ball_absolute(ratio_);
    verdict mask_7 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_5), mask_6), ball_equal(magnitude_, ball_of(FG_INF)));
    verdict mask_8 = ball_and(mask_7, ball_equal(negated_, BALL(0.0)));
    verdict mask_9 = ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_2), mask_3), mask_4), mask_8);
    ball checked_ = ball_void(ball_where(mask_, difference_2, log1p_), mask_9);
    verdict mask_10 = ball_equal(ball_of(x), ball_of(loc_));
    ball added_ = ball_plus(ball_constant(0.6931471805599453, 2.3190468138462996e-17), magnitude_);
    ball difference_3 = ball_minus(added_, log1p_);
    verdict mask_11 = ball_less(difference_3, ball_of(FG_INF));
    ball difference_4 = ball_minus(ball_constant(0.6931471805599453, 2.3190468138462996e-17), ratio_);
    ball added_2 = ball_plus(difference_4, log1p_);
    verdict mask_12 = ball_at_most(ball_absolute(added_2), ball_times(BALL(3.814697265625e-06), difference_3));
    verdict mask_13 = ball_and(ball_and(mask_10, mask_11), mask_12);
    ball difference_5 = ball_minus(BALL(1.0), product_);
    ball ratio_2 = ball_divide(BALL(0.5), ball_times(plus_zero_scale_, difference_5));
    verdict mask_14 = ball_not(mask_);
    verdict mask_15 = ball_or(mask_, mask_14);
    ball ratio_3 = ball_divide(product_, difference_5);
    ball added_3 = ball_plus(ball_indicator(mask_), ball_where(mask_, BALL(0.0), ratio_3));
    ball ratio_4 = ball_divide(added_3, plus_zero_scale_);
    ball chosen_ = ball_where(mask_13, ratio_2, ball_where(mask_15, ratio_4, BALL(0.0)));
    verdict mask_16 = ball_and(mask_10, ball_isnan(added_2));
    verdict mask_17 = ball_equal(difference_5, BALL(0.0));
    verdict mask_18 = ball_and(ball_and(ball_and(mask_10, mask_17), mask_11), mask_12);
    verdict mask_19 = ball_or(ball_or(ball_or(mask_3, mask_4), mask_8), ball_and(ball_and(mask_14, mask_15), mask_17));
    verdict mask_20 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, ball_isnan(ball_of(loc_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), mask_2), mask_16), mask_18), ball_and(mask_19, ball_not(mask_13)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_), mask_20);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball chosen_2 = ball_where(mask_13, ball_negative(ratio_2), ball_where(mask_15, ball_negative(ratio_4), BALL(0.0)));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_20);
    ball product_2 = ball_times(difference_, ball_where(mask_, BALL(1.0), ratio_3));
    ball negated_2 = ball_negative(ball_divide(product_2, ball_square(ball_of(scale_))));
    verdict mask_21 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_2), mask_3), mask_4), mask_8), ball_and(mask_14, mask_17)), mask_16);
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), negated_2), mask_21);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
}
""",
    ),
)
