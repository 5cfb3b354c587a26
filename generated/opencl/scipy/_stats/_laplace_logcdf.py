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
    real ratio_ = difference_ / scale_;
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
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = !(magnitude_ < FG_INF);
    mask mask_4 = difference_ == R(0.0);
    mask mask_5 = !mask_4 & (magnitude_ < TINY);
    real product_2 = R(16777216.0) * SLACK;
    mask mask_6 = product_2 * fg_magnitude(difference_2) < R(0.6931471805599453);
    mask mask_7 = !mask_;
    mask mask_8 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_9 = FULL_PRECISION & (negated_2 < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_10 = mask_scale_ | mask_2 | mask_3 | mask_5 | (FULL_PRECISION & mask_ & mask_6) | (mask_7 & (mask_8 | mask_9)) | !(fg_magnitude(chosen_) < FG_INF);
    mask mask_11 = mask_ | mask_7;
    mask mask_12 = ratio_ <= R(0.0);
    mask mask_13 = -log1p_ < FG_INF;
    mask mask_14 = fg_magnitude(difference_2 - log1p_) <= -(R(3.814697265625e-06) * log1p_);
    mask mask_15 = mask_12 & mask_7 & mask_13 & mask_14;
    real chosen_2 = (mask_ | mask_15) ? (mask_15 ? R(0.5) : R(1.0)) : R(0.0);
    real product_3 = product_ * ((mask_12 & mask_13 & mask_14) ? R(0.5) : R(1.0));
    real difference_3 = R(1.0) - product_;
    real chosen_3 = mask_ ? R(0.0) : (product_3 / difference_3);
    real added_ = chosen_2 + chosen_3;
    real ratio_2 = added_ / scale_;
    real chosen_4 = mask_11 ? ratio_2 : R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_3 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    real magnitude_2 = fg_magnitude(difference_3);
    real product_4 = TINY * R(1048576.0);
    mask mask_16 = (product_4 < fg_magnitude(R(1.0))) & (difference_3 == R(0.0));
    mask mask_17 = (magnitude_2 < R(0.00390625)) & (fg_magnitude(product_3) < TINY);
    mask mask_18 = mask_8 | !(magnitude_2 < FG_INF) | ((magnitude_2 < TINY) & !mask_16) | (FULL_PRECISION & (product_2 * magnitude_2 < product_)) | mask_17;
    mask mask_19 = mask_7 & mask_18;
    real magnitude_3 = fg_magnitude(added_);
    mask mask_20 = R(262144.0) * SLACK * magnitude_3 < fg_magnitude(chosen_3);
    mask mask_21 = mask_ & (chosen_2 == R(0.0));
    mask mask_22 = (product_4 < fg_magnitude(chosen_2)) & (added_ == R(0.0));
    mask mask_23 = (magnitude_3 < TINY * R(524288.0)) & !(mask_21 | mask_22);
    mask mask_24 = mask_11 & (mask_19 | mask_20 | mask_23);
    mask mask_25 = mask_scale_ | mask_loc_ | mask_scale_3 | mask_x_ | mask_2 | mask_3 | mask_5 | !(fg_magnitude(chosen_4) < FG_INF) | mask_24;
    real chosen_5 = mask_11 ? (-ratio_2) : R(0.0);
    mask mask_26 = mask_scale_ | mask_loc_ | mask_scale_3 | mask_x_ | mask_2 | mask_3 | mask_5 | !(fg_magnitude(chosen_5) < FG_INF) | mask_24;
    real product_5 = difference_ * added_;
    real square_scale_ = fg_square(scale_);
    real chosen_6 = mask_11 ? (-(product_5 / square_scale_)) : R(0.0);
    real magnitude_4 = fg_magnitude(square_scale_);
    mask mask_27 = (magnitude_4 < R(0.00390625)) & (fg_magnitude(product_5) < TINY) & !(mask_4 | mask_21 | mask_22);
    mask mask_28 = !(magnitude_4 < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_4 < TINY)) | mask_19 | mask_20 | mask_27 | mask_23;
    mask mask_29 = mask_scale_ | mask_loc_ | mask_scale_3 | mask_x_ | mask_2 | mask_3 | mask_5 | !(fg_magnitude(chosen_6) < FG_INF) | (mask_11 & mask_28);
    *value_ = mask_10 ? FG_NAN : chosen_;
    *grad_x_ = mask_25 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *grad_loc_ = mask_26 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_scale_ = mask_29 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ < R(0.0);
    real difference_2 = ratio_ - R(0.6931471805599453);
    real negated_ = -ratio_;
    real exp_ = fg_exp(negated_);
    real product_ = -R(0.5) * exp_;
    real chosen_ = mask_ ? difference_2 : fg_log1p(product_);
    mask mask_2 = !mask_;
    mask mask_3 = fg_is_below(product_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_4 = fg_is_negative(ratio_);
    real product_2 = R(16777216.0) * SLACK;
    mask mask_5 = fg_is_below(product_2 * fg_magnitude(difference_2), R(0.6931471805599453));
    mask mask_6 = (FULL_PRECISION & mask_2 & mask_3) | (FULL_PRECISION & mask_4 & mask_5);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_7 = !(scale_ > R(0.0));
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_8 = !(difference_ == R(0.0)) & fg_is_below(magnitude_, TINY);
    real magnitude_2 = fg_magnitude(negated_);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_), magnitude_2), magnitude_);
    mask mask_9 = mask_scale_ | mask_7 | mask_8 | fg_reaches(most_, FG_INF);
    real product_3 = R(0.5) * exp_;
    real difference_3 = R(1.0) - product_3;
    real chosen_2 = mask_ ? R(1.0) : (product_3 / difference_3);
    real ratio_2 = chosen_2 / scale_;
    real magnitude_3 = fg_magnitude(difference_3);
    mask mask_10 = FULL_PRECISION & mask_2 & (mask_4 | mask_2) & fg_is_below(product_2 * magnitude_3, product_3);
    mask mask_11 = ratio_ == R(0.0);
    mask mask_12 = mask_2 & fg_reaches(magnitude_3, FG_INF);
    real least_ = fg_least(fg_least(magnitude_3, product_3), fg_magnitude(chosen_2));
    real product_4 = TINY * R(524288.0);
    mask mask_13 = fg_is_below(least_, product_4);
    real most_2 = fg_most(fg_most(magnitude_2, fg_magnitude(ratio_2)), magnitude_);
    mask mask_14 = mask_scale_ | mask_7 | mask_11 | mask_8 | mask_12 | mask_13 | fg_reaches(most_2, FG_INF);
    real negated_2 = -ratio_2;
    real most_3 = fg_most(fg_most(fg_magnitude(negated_2), magnitude_2), magnitude_);
    mask mask_15 = mask_scale_ | mask_7 | mask_11 | mask_8 | mask_12 | mask_13 | fg_reaches(most_3, FG_INF);
    real product_5 = difference_ * chosen_2;
    real square_scale_ = fg_square(scale_);
    real negated_3 = -(product_5 / square_scale_);
    real magnitude_4 = fg_magnitude(square_scale_);
    mask mask_16 = fg_is_below(magnitude_4, R(0.00390625)) & fg_is_below(fg_magnitude(product_5), TINY);
    real most_4 = fg_most(fg_most(fg_magnitude(negated_3), magnitude_2), magnitude_);
    mask mask_17 = mask_scale_ | mask_7 | mask_11 | mask_8 | mask_12 | mask_16 | fg_is_below(fg_least(least_, square_scale_), product_4) | fg_reaches(fg_most(most_4, magnitude_4), FG_INF);
    *value_ = mask_6 ? FG_NAN : chosen_;
    *check_value_ = mask_9;
    *grad_x_ = mask_10 ? FG_NAN : fg_weighted(cotangent_, ratio_2);
    *check_grad_x_ = mask_14;
    *grad_loc_ = mask_10 ? FG_NAN : fg_weighted(cotangent_, negated_2);
    *check_grad_loc_ = mask_15;
    *grad_scale_ = mask_10 ? FG_NAN : fg_weighted(cotangent_, negated_3);
    *check_grad_scale_ = mask_17;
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
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    verdict mask_ = ball_less(ratio_, BALL(0.0));
    ball difference_2 = ball_minus(ratio_, ball_constant(0.6931471805599453, 2.3190468138462996e-17));
    ball product_ = ball_times(BALL(0.5), ball_exp(ball_negative(ratio_)));
    ball log1p_ = ball_log1p(ball_negative(product_));
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    ball checked_ = ball_void(ball_where(mask_, difference_2, log1p_), ball_or(mask_scale_, mask_2));
    verdict mask_3 = ball_not(mask_);
    verdict mask_4 = ball_or(mask_, mask_3);
    verdict mask_5 = ball_at_most(ratio_, BALL(0.0));
    verdict mask_6 = ball_less(ball_negative(log1p_), ball_of(FG_INF));
    ball negated_ = ball_negative(ball_times(BALL(3.814697265625e-06), log1p_));
    verdict mask_7 = ball_at_most(ball_absolute(ball_minus(difference_2, log1p_)), negated_);
    verdict mask_8 = ball_and(ball_and(ball_and(mask_5, mask_3), mask_6), mask_7);
    ball chosen_ = ball_where(ball_or(mask_, mask_8), ball_where(mask_8, BALL(0.5), BALL(1.0)), BALL(0.0));
    ball chosen_2 = ball_where(ball_and(ball_and(mask_5, mask_6), mask_7), BALL(0.5), BALL(1.0));
    ball ratio_2 = ball_divide(ball_times(product_, chosen_2), ball_minus(BALL(1.0), product_));
    ball added_ = ball_plus(chosen_, ball_where(mask_, BALL(0.0), ratio_2));
    ball ratio_3 = ball_divide(added_, ball_of(scale_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_4, ratio_3, BALL(0.0)));
    verdict mask_9 = ball_or(ball_or(ball_or(ball_or(mask_scale_, ball_isnan(ball_of(loc_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), mask_2);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_4, ball_negative(ratio_3), BALL(0.0)));
    ball ratio_4 = ball_divide(ball_times(difference_, added_), ball_square(ball_of(scale_)));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_4, ball_negative(ratio_4), BALL(0.0)));
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_9));
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_9));
    *grad_scale_ = ball_rounded(ball_void(weighted_3, mask_9));
}
""",
    ),
)
