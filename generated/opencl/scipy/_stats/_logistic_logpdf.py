# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_logistic_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "logistic.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_logistic_logpdf"),
    """The log-density of the logistic distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_logistic_logpdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                1,
            ),
        ),
        source="""
static inline void guarded_logistic_logpdf(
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
    real log_scale_ = ONCE(0, 0x4, fg_log(scale_));
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    real magnitude_ = fg_magnitude(ratio_);
    real negated_ = -magnitude_;
    real log1p_ = fg_log1p_unit(fg_exp_nonpositive(negated_));
    real added_ = fg_maximum(R(0.0), ratio_) + log1p_;
    real negated_2 = -ratio_;
    real added_2 = fg_maximum(R(0.0), negated_2) + log1p_;
    real negated_3 = -(log_scale_ + added_ + added_2);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_ = !mask_scale_2;
    real magnitude_2 = fg_magnitude(negated_3);
    real maximum_ = fg_maximum(fg_maximum(fg_magnitude(log_scale_), added_), added_2);
    mask mask_2 = mask_scale_ | mask_ | !(magnitude_ < FG_INF) | !(fg_magnitude(negated_2) < FG_INF) | !(fg_magnitude(negated_) < FG_INF) | (R(262144.0) * SLACK * magnitude_2 < maximum_) | !(magnitude_2 < FG_INF);
    real product_ = R(0.5) * difference_;
    real negated_4 = -(product_ / plus_zero_scale_);
    real tanh_ = fg_tanh(negated_4);
    real ratio_2 = tanh_ / plus_zero_scale_;
    mask mask_3 = fg_magnitude(plus_zero_scale_) < R(0.00390625);
    mask mask_4 = difference_ == R(0.0);
    mask mask_5 = !mask_4;
    mask mask_6 = mask_3 & mask_5 & (fg_magnitude(product_) < TINY);
    mask mask_7 = !(fg_magnitude(negated_4) < FG_INF);
    mask mask_8 = fg_magnitude(tanh_) < TINY * R(256.0);
    mask mask_9 = mask_scale_ | mask_ | mask_6 | mask_7 | (mask_3 & mask_5 & mask_8);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_9 ? FG_NAN : (cotangent_ * ratio_2));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_9 ? FG_NAN : (cotangent_ * -ratio_2));
    real product_2 = difference_ * tanh_;
    real added_3 = scale_ + product_2;
    real square_scale_ = fg_square(scale_);
    real negated_5 = -(added_3 / square_scale_);
    real magnitude_3 = fg_magnitude(square_scale_);
    mask mask_scale_3 = scale_ == R(0.0);
    real magnitude_4 = fg_magnitude(added_3);
    mask mask_10 = R(16777216.0) * SLACK * magnitude_4 < fg_magnitude(product_2);
    mask mask_11 = (TINY * R(1048576.0) < fg_magnitude(scale_)) & (added_3 == R(0.0));
    mask mask_12 = (magnitude_4 < TINY * R(65536.0)) & !((mask_scale_3 & mask_4) | mask_11);
    mask mask_13 = mask_scale_ | mask_ | !(magnitude_3 < FG_INF) | (!mask_scale_3 & (magnitude_3 < TINY)) | mask_6 | mask_7 | ((fg_magnitude(difference_) > R(256.0)) & mask_5 & mask_8) | (FULL_PRECISION & mask_10) | !(fg_magnitude(negated_5) < FG_INF) | mask_12;
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_13 ? FG_NAN : (cotangent_ * negated_5));
    *value_ = mask_2 ? FG_NAN : negated_3;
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
                "attempt_logistic_logpdf",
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
                1,
            ),
        ),
        source="""
static inline void attempt_logistic_logpdf(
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
    real log_scale_ = ONCE(0, 0x4, fg_log(scale_));
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    real magnitude_ = fg_magnitude(ratio_);
    real negated_ = -magnitude_;
    real log1p_ = fg_log1p_unit(fg_exp_nonpositive(negated_));
    real added_ = fg_maximum(R(0.0), ratio_) + log1p_;
    real negated_2 = -ratio_;
    real added_2 = fg_maximum(R(0.0), negated_2) + log1p_;
    real added_3 = log_scale_ + added_ + added_2;
    real negated_3 = -added_3;
    real most_ = fg_most(fg_most(fg_magnitude(log_scale_), added_), added_2);
    mask mask_ = fg_is_below(R(262144.0) * SLACK * fg_magnitude(added_3), most_);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_2 = !(scale_ > R(0.0));
    real most_2 = fg_most(fg_most(fg_magnitude(negated_3), fg_magnitude(negated_)), fg_magnitude(negated_2));
    mask mask_3 = mask_scale_ | mask_2 | fg_reaches(fg_most(most_2, magnitude_), FG_INF);
    real product_ = R(0.5) * difference_;
    real negated_4 = -(product_ / plus_zero_scale_);
    real tanh_ = fg_tanh(negated_4);
    real ratio_2 = tanh_ / plus_zero_scale_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_4 = !(difference_ == R(0.0));
    mask mask_5 = mask_4 & fg_is_below(fg_magnitude(product_), TINY);
    real magnitude_2 = fg_magnitude(negated_4);
    mask mask_6 = mask_4 & fg_is_below(fg_magnitude(tanh_), TINY * R(256.0));
    mask mask_7 = mask_scale_ | mask_2 | mask_5 | fg_reaches(magnitude_2, FG_INF) | mask_6;
    real product_2 = difference_ * tanh_;
    real added_4 = scale_ + product_2;
    real square_scale_ = fg_square(scale_);
    real negated_5 = -(added_4 / square_scale_);
    real magnitude_3 = fg_magnitude(added_4);
    mask mask_8 = fg_is_below(R(16777216.0) * SLACK * magnitude_3, fg_magnitude(product_2));
    real checked_ = (FULL_PRECISION & mask_8) ? FG_NAN : (cotangent_ * negated_5);
    mask mask_9 = fg_is_below(fg_least(magnitude_3, square_scale_), TINY * R(524288.0));
    real most_3 = fg_most(fg_most(fg_magnitude(negated_5), magnitude_2), fg_magnitude(square_scale_));
    mask mask_10 = mask_scale_ | mask_2 | fg_reaches(fg_magnitude(difference_), R(256.0)) | mask_5 | mask_9 | fg_reaches(most_3, FG_INF);
    *value_ = mask_ ? FG_NAN : negated_3;
    *check_value_ = mask_3;
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_2);
    *check_grad_x_ = mask_7;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -ratio_2);
    *check_grad_loc_ = mask_7;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_scale_ = mask_10;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_logistic_logpdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_logistic_logpdf(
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
    ball log_scale_ = BALL_ONCE(0, 0x4, ball_log(ball_of(scale_)));
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    ball log1p_ = ball_log1p(ball_exp(ball_negative(ball_absolute(ratio_))));
    ball added_ = ball_plus(log_scale_, ball_plus(ball_maximum(BALL(0.0), ratio_), log1p_));
    ball added_2 = ball_plus(ball_maximum(BALL(0.0), ball_negative(ratio_)), log1p_);
    verdict mask_ = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball checked_ = ball_void(ball_negative(ball_plus(added_, added_2)), mask_);
    ball ratio_2 = ball_divide(ball_times(BALL(0.5), difference_), plus_zero_scale_);
    ball tanh_ = ball_tanh(ball_negative(ratio_2));
    ball ratio_3 = ball_divide(tanh_, plus_zero_scale_);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ratio_3), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_3)), mask_);
    ball ratio_4 = ball_divide(ball_times(difference_, tanh_), plus_zero_scale_);
    ball ratio_5 = ball_divide(ball_negative(ball_plus(BALL(1.0), ratio_4)), plus_zero_scale_);
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), ratio_5), mask_);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
}
""",
    ),
)
