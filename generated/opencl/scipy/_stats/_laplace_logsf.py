# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_laplace_logsf = opencl.OpenCLKernel(
    rt.Signature(
        "laplace.logsf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_laplace_logsf"),
    """The log-survival function of the Laplace distribution.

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
                "guarded_laplace_logsf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_laplace_logsf(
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
    real product_ = R(0.5) * fg_exp(ratio_);
    real negated_ = -product_;
    real log1p_ = fg_log1p(negated_);
    real added_ = R(0.6931471805599453) + ratio_;
    real negated_2 = -added_;
    real chosen_ = mask_ ? log1p_ : negated_2;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_2;
    mask mask_3 = fg_magnitude(scale_) == FG_INF;
    mask mask_4 = fg_isnan(ratio_);
    mask mask_5 = !(difference_ == R(0.0));
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_6 = mask_5 & (magnitude_ < TINY);
    mask mask_7 = !(magnitude_ < FG_INF);
    mask mask_8 = FULL_PRECISION & mask_ & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_9 = !mask_;
    real product_2 = R(16777216.0) * SLACK;
    mask mask_10 = product_2 * fg_magnitude(negated_2) < R(0.6931471805599453);
    mask mask_11 = mask_scale_ | mask_2 | mask_3 | mask_4 | mask_6 | mask_7 | mask_8 | (FULL_PRECISION & mask_9 & mask_10) | !(fg_magnitude(chosen_) < FG_INF);
    mask mask_12 = x == loc_;
    real difference_2 = R(0.6931471805599453) + magnitude_ - log1p_;
    mask mask_13 = difference_2 < FG_INF;
    real negated_3 = -(added_ + log1p_);
    mask mask_14 = fg_magnitude(negated_3) <= R(3.814697265625e-06) * difference_2;
    mask mask_15 = mask_12 & mask_13 & mask_14;
    real difference_3 = R(1.0) - product_;
    real product_3 = plus_zero_scale_ * difference_3;
    real ratio_2 = R(0.5) / product_3;
    mask mask_16 = mask_ | mask_9;
    real chosen_2 = mask_ ? R(0.0) : (-R(1.0));
    real negated_4 = -(product_ / difference_3);
    real chosen_3 = mask_ ? negated_4 : R(0.0);
    real added_2 = chosen_2 + chosen_3;
    real ratio_3 = added_2 / plus_zero_scale_;
    real chosen_4 = mask_15 ? (-ratio_2) : (mask_16 ? ratio_3 : R(0.0));
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_3 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_17 = mask_12 & fg_isnan(negated_3);
    mask mask_18 = difference_3 == R(0.0);
    real magnitude_2 = fg_magnitude(product_3);
    real magnitude_3 = fg_magnitude(difference_3);
    mask mask_19 = FULL_PRECISION & (product_2 * magnitude_3 < product_);
    mask mask_20 = magnitude_3 < TINY;
    real product_4 = TINY * R(1048576.0);
    mask mask_21 = (product_4 < fg_magnitude(R(1.0))) & mask_18;
    mask mask_22 = !mask_21;
    mask mask_23 = (fg_magnitude(plus_zero_scale_) > R(256.0)) & mask_20 & mask_22;
    mask mask_24 = (magnitude_2 < TINY * R(256.0)) & !((plus_zero_scale_ == R(0.0)) | mask_21);
    mask mask_25 = mask_18 | !(magnitude_2 < FG_INF) | mask_19 | mask_23 | mask_24;
    mask mask_26 = mask_12 & mask_13 & mask_14 & mask_25;
    mask mask_27 = (fg_magnitude(product_) < TINY) & (magnitude_3 < R(0.00390625));
    mask mask_28 = mask_18 | mask_27 | !(magnitude_3 < FG_INF) | mask_19 | (mask_20 & mask_22);
    mask mask_29 = mask_ & mask_28;
    real magnitude_4 = fg_magnitude(added_2);
    mask mask_30 = R(262144.0) * SLACK * magnitude_4 < fg_magnitude(chosen_3);
    real product_5 = TINY * R(524288.0);
    mask mask_31 = (product_4 < fg_magnitude(chosen_2)) & (added_2 == R(0.0));
    mask mask_32 = (magnitude_4 < product_5) & !((mask_9 & (chosen_2 == R(0.0))) | mask_31);
    mask mask_33 = mask_3 | mask_4 | mask_6 | (mask_16 & (mask_29 | mask_30 | mask_32));
    mask mask_34 = !mask_15 & mask_33;
    mask mask_35 = mask_scale_ | mask_loc_ | mask_scale_3 | mask_x_ | mask_2 | mask_7 | mask_17 | mask_26 | !(fg_magnitude(chosen_4) < FG_INF) | mask_34;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_35 ? FG_NAN : (cotangent_ * chosen_4));
    real chosen_5 = mask_15 ? ratio_2 : (mask_16 ? (-ratio_3) : R(0.0));
    mask mask_36 = mask_scale_ | mask_loc_ | mask_scale_3 | mask_x_ | mask_2 | mask_7 | mask_17 | mask_26 | !(fg_magnitude(chosen_5) < FG_INF) | mask_34;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_36 ? FG_NAN : (cotangent_ * chosen_5));
    real chosen_6 = mask_ ? negated_4 : (-R(1.0));
    real product_6 = difference_ * chosen_6;
    real square_scale_ = fg_square(scale_);
    real negated_5 = -(product_6 / square_scale_);
    real magnitude_5 = fg_magnitude(square_scale_);
    mask mask_37 = (magnitude_5 < R(0.00390625)) & mask_5 & (fg_magnitude(product_6) < TINY);
    mask mask_38 = mask_scale_ | mask_2 | mask_3 | mask_4 | !(magnitude_5 < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_5 < TINY)) | mask_6 | mask_7 | (fg_magnitude(chosen_6) < product_5) | mask_17 | mask_29 | mask_37 | !(fg_magnitude(negated_5) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_38 ? FG_NAN : (cotangent_ * negated_5));
    *value_ = mask_11 ? FG_NAN : chosen_;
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
                "attempt_laplace_logsf",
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
static inline void attempt_laplace_logsf(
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
    real exp_ = fg_exp(ratio_);
    real product_ = -R(0.5) * exp_;
    real added_ = R(0.6931471805599453) + ratio_;
    real chosen_ = mask_ ? fg_log1p(product_) : (-added_);
    mask mask_2 = scale_ == FG_INF;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = fg_exceeds(magnitude_, FG_INF);
    mask mask_4 = fg_is_negative(ratio_);
    mask mask_5 = fg_is_below(product_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_6 = !mask_;
    real product_2 = R(16777216.0) * SLACK;
    mask mask_7 = fg_is_below(product_2 * fg_magnitude(added_), R(0.6931471805599453));
    mask mask_8 = mask_2 | mask_3 | (FULL_PRECISION & mask_4 & mask_5) | (FULL_PRECISION & mask_6 & mask_7);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_9 = !(scale_ > R(0.0));
    mask mask_10 = !(difference_ == R(0.0));
    mask mask_11 = mask_10 & fg_is_below(magnitude_, TINY);
    mask mask_12 = fg_reaches(fg_most(fg_magnitude(chosen_), magnitude_), FG_INF);
    real product_3 = R(0.5) * exp_;
    real difference_2 = R(1.0) - product_3;
    real chosen_2 = mask_ ? (-(product_3 / difference_2)) : (-R(1.0));
    real ratio_2 = chosen_2 / plus_zero_scale_;
    real magnitude_2 = fg_magnitude(difference_2);
    mask mask_13 = FULL_PRECISION & fg_is_below(product_2 * magnitude_2, product_3);
    mask mask_14 = (difference_2 == R(0.0)) | mask_13;
    mask mask_15 = mask_2 | mask_3 | (mask_4 & (mask_4 | mask_6) & mask_14);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_15 ? FG_NAN : (cotangent_ * ratio_2));
    mask mask_16 = x == loc_;
    mask mask_17 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_18 = fg_exceeds(fg_magnitude(loc_), FG_INF);
    mask mask_19 = mask_4 & fg_reaches(magnitude_2, FG_INF);
    real least_ = fg_least(fg_least(magnitude_2, product_3), fg_magnitude(chosen_2));
    real product_4 = TINY * R(524288.0);
    mask mask_20 = fg_is_below(least_, product_4);
    mask mask_21 = fg_reaches(fg_most(fg_magnitude(ratio_2), magnitude_), FG_INF);
    mask mask_22 = mask_16 | mask_scale_ | mask_17 | mask_9 | mask_18 | mask_11 | mask_19 | mask_20 | mask_21;
    real negated_ = -ratio_2;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_15 ? FG_NAN : (cotangent_ * negated_));
    mask mask_23 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
    mask mask_24 = mask_16 | mask_scale_ | mask_17 | mask_9 | mask_18 | mask_11 | mask_19 | mask_20 | mask_23;
    real product_5 = difference_ * chosen_2;
    real square_scale_ = fg_square(scale_);
    real negated_2 = -(product_5 / square_scale_);
    real checked_ = (mask_2 | mask_3 | (mask_4 & mask_14)) ? FG_NAN : (cotangent_ * negated_2);
    real most_ = fg_most(fg_most(fg_magnitude(negated_2), magnitude_), fg_magnitude(square_scale_));
    mask mask_25 = mask_16 | mask_scale_ | mask_9 | mask_11 | mask_19 | fg_is_below(fg_least(least_, square_scale_), product_4) | (mask_10 & fg_is_below(fg_magnitude(product_5), TINY)) | fg_reaches(most_, FG_INF);
    *value_ = mask_8 ? FG_NAN : chosen_;
    *check_value_ = mask_scale_ | mask_9 | mask_11 | mask_12;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_22;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_24;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_scale_ = mask_25;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_laplace_logsf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_laplace_logsf(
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
    ball product_ = ball_times(BALL(0.5), ball_exp(ratio_));
    ball log1p_ = ball_log1p(ball_negative(product_));
    ball added_ = ball_plus(ball_constant(0.6931471805599453, 2.3190468138462996e-17), ratio_);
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
    ball checked_ = ball_void(ball_where(mask_, log1p_, ball_negative(added_)), mask_9);
    verdict mask_10 = ball_equal(ball_of(x), ball_of(loc_));
    ball added_2 = ball_plus(ball_constant(0.6931471805599453, 2.3190468138462996e-17), magnitude_);
    ball difference_2 = ball_minus(added_2, log1p_);
    verdict mask_11 = ball_less(difference_2, ball_of(FG_INF));
    ball negated_2 = ball_negative(ball_plus(added_, log1p_));
    verdict mask_12 = ball_at_most(ball_absolute(negated_2), ball_times(BALL(3.814697265625e-06), difference_2));
    verdict mask_13 = ball_and(ball_and(mask_10, mask_11), mask_12);
    ball difference_3 = ball_minus(BALL(1.0), product_);
    ball ratio_2 = ball_divide(BALL(0.5), ball_times(plus_zero_scale_, difference_3));
    verdict mask_14 = ball_or(mask_, ball_not(mask_));
    ball negated_3 = ball_negative(ball_divide(product_, difference_3));
    ball added_3 = ball_plus(ball_where(mask_, BALL(0.0), BALL(-1.0)), ball_where(mask_, negated_3, BALL(0.0)));
    ball ratio_3 = ball_divide(added_3, plus_zero_scale_);
    ball chosen_ = ball_where(mask_13, ball_negative(ratio_2), ball_where(mask_14, ratio_3, BALL(0.0)));
    verdict mask_15 = ball_and(mask_10, ball_isnan(negated_2));
    verdict mask_16 = ball_equal(difference_3, BALL(0.0));
    verdict mask_17 = ball_and(ball_and(ball_and(mask_10, mask_16), mask_11), mask_12);
    verdict mask_18 = ball_or(ball_or(ball_or(mask_3, mask_4), mask_8), ball_and(ball_and(mask_, mask_14), mask_16));
    verdict mask_19 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, ball_isnan(ball_of(loc_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), mask_2), mask_15), mask_17), ball_and(mask_18, ball_not(mask_13)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_), mask_19);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball chosen_2 = ball_where(mask_13, ratio_2, ball_where(mask_14, ball_negative(ratio_3), BALL(0.0)));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_19);
    ball product_2 = ball_times(difference_, ball_where(mask_, negated_3, BALL(-1.0)));
    ball negated_4 = ball_negative(ball_divide(product_2, ball_square(ball_of(scale_))));
    verdict mask_20 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_2), mask_3), mask_4), mask_8), ball_and(mask_, mask_16)), mask_15);
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), negated_4), mask_20);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
}
""",
    ),
)
