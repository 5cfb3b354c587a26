# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_logistic_logsf = opencl.OpenCLKernel(
    rt.Signature(
        "logistic.logsf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_logistic_logsf"),
    """The log-survival function of the logistic distribution.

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
                "guarded_logistic_logsf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_logistic_logsf(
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
    real magnitude_ = fg_magnitude(ratio_);
    real negated_ = -magnitude_;
    real exp_ = fg_exp_nonpositive(negated_);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_ = !mask_scale_2;
    mask mask_2 = !(magnitude_ < FG_INF);
    mask mask_3 = !(fg_magnitude(negated_) < FG_INF);
    real checked_ = (mask_scale_ | mask_ | mask_2 | mask_3) ? FG_NAN : (-(fg_maximum(R(0.0), ratio_) + fg_log1p_unit(exp_)));
    real ratio_2 = fg_maximum((ratio_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
    real ratio_3 = ratio_2 / plus_zero_scale_;
    mask mask_4 = !(difference_ == R(0.0));
    mask mask_5 = mask_4 & (magnitude_ < TINY);
    mask mask_6 = fg_magnitude(ratio_2) < TINY;
    mask mask_7 = (fg_magnitude(plus_zero_scale_) < R(0.00390625)) & mask_6;
    mask mask_8 = mask_scale_ | mask_ | mask_5 | mask_2 | mask_3 | mask_7;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_8 ? FG_NAN : (cotangent_ * -ratio_3));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_8 ? FG_NAN : (cotangent_ * ratio_3));
    real product_ = difference_ * ratio_2;
    real square_scale_ = fg_square(scale_);
    real ratio_4 = product_ / square_scale_;
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_9 = (magnitude_2 < R(0.00390625)) & mask_4 & (fg_magnitude(product_) < TINY * R(256.0));
    mask mask_10 = mask_scale_ | mask_ | !(magnitude_2 < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_2 < TINY)) | mask_5 | mask_2 | mask_3 | ((fg_magnitude(difference_) > R(256.0)) & mask_6) | mask_9 | !(fg_magnitude(ratio_4) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_10 ? FG_NAN : (cotangent_ * ratio_4));
    *value_ = checked_;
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
                "attempt_logistic_logsf",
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
static inline void attempt_logistic_logsf(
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
    real magnitude_ = fg_magnitude(ratio_);
    real negated_ = -magnitude_;
    real exp_ = fg_exp_nonpositive(negated_);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_ = !(scale_ > R(0.0));
    real magnitude_2 = fg_magnitude(negated_);
    mask mask_2 = fg_reaches(fg_most(magnitude_2, magnitude_), FG_INF);
    real ratio_2 = ((ratio_ > R(0.0)) ? R(1.0) : exp_) / (R(1.0) + exp_);
    real ratio_3 = ratio_2 / plus_zero_scale_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_3 = !(difference_ == R(0.0)) & fg_is_below(magnitude_, TINY);
    real product_ = TINY * R(524288.0);
    mask mask_4 = mask_scale_ | mask_ | mask_3 | mask_2 | fg_is_below(ratio_2, product_);
    real product_2 = difference_ * ratio_2;
    real square_scale_ = fg_square(scale_);
    real ratio_4 = product_2 / square_scale_;
    real magnitude_3 = fg_magnitude(square_scale_);
    mask mask_5 = fg_is_below(magnitude_3, R(0.00390625)) & fg_is_below(fg_magnitude(product_2), TINY * R(256.0));
    real most_ = fg_most(fg_most(fg_magnitude(ratio_4), magnitude_2), magnitude_);
    mask mask_6 = mask_scale_ | mask_ | mask_3 | fg_is_below(fg_least(ratio_2, square_scale_), product_) | mask_5 | fg_reaches(fg_most(most_, magnitude_3), FG_INF);
    *value_ = -(fg_maximum(R(0.0), ratio_) + fg_log1p_unit(exp_));
    *check_value_ = mask_scale_ | mask_ | mask_2;
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -ratio_3);
    *check_grad_x_ = mask_4;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_3);
    *check_grad_loc_ = mask_4;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_4);
    *check_grad_scale_ = mask_6;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_logistic_logsf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_logistic_logsf(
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
    ball exp_ = ball_exp(ball_negative(ball_absolute(ratio_)));
    ball added_ = ball_plus(ball_maximum(BALL(0.0), ratio_), ball_log1p(exp_));
    verdict mask_ = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball maximum_ = ball_maximum(ball_indicator(ball_less(BALL(0.0), ratio_)), exp_);
    ball ratio_2 = ball_divide(maximum_, ball_plus(BALL(1.0), exp_));
    ball ratio_3 = ball_divide(ratio_2, plus_zero_scale_);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_3)), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ratio_3), mask_);
    ball ratio_4 = ball_divide(ball_times(difference_, ratio_2), ball_square(ball_of(scale_)));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ratio_4), mask_);
    *value_ = ball_rounded(ball_void(ball_negative(added_), mask_));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
}
""",
    ),
)
