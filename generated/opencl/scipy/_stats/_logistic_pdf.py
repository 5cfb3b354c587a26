# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_logistic_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "logistic.pdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_logistic_pdf"),
    """The density of the logistic distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_logistic_pdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_logistic_pdf(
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
    real added_ = R(1.0) + exp_;
    real ratio_2 = fg_maximum((ratio_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_;
    real negated_2 = -ratio_;
    real ratio_3 = fg_maximum((negated_2 > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_;
    real product_ = ratio_2 * ratio_3;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_ = !mask_scale_2;
    mask mask_2 = difference_ == R(0.0);
    mask mask_3 = !mask_2;
    mask mask_4 = mask_3 & (magnitude_ < TINY);
    mask mask_5 = !(magnitude_ < FG_INF);
    real magnitude_2 = fg_magnitude(negated_2);
    mask mask_6 = mask_3 & (magnitude_2 < TINY);
    mask mask_7 = !(magnitude_2 < FG_INF);
    mask mask_8 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_9 = fg_magnitude(plus_zero_scale_) < R(0.00390625);
    mask mask_10 = fg_magnitude(product_) < TINY;
    mask mask_11 = mask_scale_ | mask_ | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | (mask_9 & mask_10);
    real product_2 = R(0.5) * difference_;
    real negated_3 = -(product_2 / plus_zero_scale_);
    real tanh_ = fg_tanh(negated_3);
    real product_3 = product_ * tanh_;
    real square_scale_ = fg_square(scale_);
    real ratio_4 = product_3 / square_scale_;
    mask mask_scale_3 = scale_ == R(0.0);
    real magnitude_3 = fg_magnitude(square_scale_);
    mask mask_12 = mask_9 & mask_3 & (fg_magnitude(product_2) < TINY);
    mask mask_13 = !(fg_magnitude(negated_3) < FG_INF);
    real product_4 = TINY * R(256.0);
    mask mask_14 = (magnitude_3 < R(0.00390625)) & mask_3 & (fg_magnitude(product_3) < product_4);
    mask mask_15 = mask_scale_ | mask_ | (!mask_scale_3 & (magnitude_3 < TINY)) | mask_4 | mask_5 | mask_12 | mask_6 | mask_7 | mask_8 | mask_13 | mask_14;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_15 ? FG_NAN : (cotangent_ * ratio_4));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_15 ? FG_NAN : (cotangent_ * -ratio_4));
    real product_5 = difference_ * tanh_;
    real added_2 = scale_ + product_5;
    real product_6 = product_ * added_2;
    real product_7 = fg_square(plus_zero_scale_) * plus_zero_scale_;
    real negated_4 = -(product_6 / product_7);
    real magnitude_4 = fg_magnitude(product_7);
    mask mask_16 = (fg_magnitude(difference_) > R(256.0)) & mask_3 & (fg_magnitude(tanh_) < product_4);
    real magnitude_5 = fg_magnitude(added_2);
    mask mask_17 = R(16777216.0) * SLACK * magnitude_5 < fg_magnitude(product_5);
    mask mask_18 = (TINY * R(1048576.0) < fg_magnitude(scale_)) & (added_2 == R(0.0));
    mask mask_19 = !((mask_scale_3 & mask_2) | mask_18) & (fg_magnitude(product_6) < TINY * R(65536.0));
    mask mask_20 = mask_scale_ | mask_ | mask_4 | mask_5 | mask_12 | mask_6 | mask_7 | !(magnitude_4 < FG_INF) | (!(plus_zero_scale_ == R(0.0)) & (magnitude_4 < TINY)) | mask_8 | mask_13 | mask_16 | (FULL_PRECISION & mask_17) | ((magnitude_5 > R(256.0)) & mask_10) | mask_19 | !(fg_magnitude(negated_4) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_20 ? FG_NAN : (cotangent_ * negated_4));
    *value_ = mask_11 ? FG_NAN : (product_ / plus_zero_scale_);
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
                "attempt_logistic_pdf",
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
static inline void attempt_logistic_pdf(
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
    mask mask_ = ratio_ > R(0.0);
    real magnitude_ = fg_magnitude(ratio_);
    real negated_ = -magnitude_;
    real exp_ = fg_exp_nonpositive(negated_);
    real added_ = R(1.0) + exp_;
    real product_ = (mask_ ? R(1.0) : exp_) / added_ * ((mask_ ? exp_ : R(1.0)) / added_);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_2 = !(scale_ > R(0.0));
    mask mask_3 = fg_is_below(fg_magnitude(plus_zero_scale_), R(0.00390625));
    mask mask_4 = !(difference_ == R(0.0)) & fg_is_below(magnitude_, TINY);
    real magnitude_2 = fg_magnitude(negated_);
    mask mask_5 = mask_scale_ | mask_2 | mask_3 | mask_4 | fg_reaches(fg_most(magnitude_2, magnitude_), FG_INF);
    real negated_2 = -(R(0.5) * difference_ / plus_zero_scale_);
    real tanh_ = fg_tanh(negated_2);
    real square_scale_ = fg_square(scale_);
    real ratio_2 = product_ * tanh_ / square_scale_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_2 = TINY * R(524288.0);
    real magnitude_3 = fg_magnitude(negated_2);
    mask mask_6 = fg_reaches(fg_most(fg_most(magnitude_2, magnitude_3), magnitude_), FG_INF);
    mask mask_7 = mask_scale_ | mask_2 | fg_is_below(square_scale_, product_2) | fg_is_below(fg_magnitude(square_scale_), R(0.00390625)) | mask_3 | mask_4 | mask_6;
    real product_3 = difference_ * tanh_;
    real added_2 = scale_ + product_3;
    real product_4 = product_ * added_2;
    real product_5 = fg_square(plus_zero_scale_) * plus_zero_scale_;
    real negated_3 = -(product_4 / product_5);
    mask mask_8 = fg_is_below(R(16777216.0) * SLACK * fg_magnitude(added_2), fg_magnitude(product_3));
    real checked_ = (FULL_PRECISION & mask_8) ? FG_NAN : (cotangent_ * negated_3);
    real least_ = fg_least(fg_least(fg_magnitude(product_4), product_), product_5);
    real most_ = fg_most(fg_most(fg_magnitude(negated_3), magnitude_2), magnitude_3);
    real most_2 = fg_most(fg_most(most_, fg_magnitude(product_5)), magnitude_);
    mask mask_9 = mask_scale_ | mask_2 | fg_reaches(fg_magnitude(difference_), R(256.0)) | mask_3 | mask_4 | fg_is_below(least_, product_2) | fg_reaches(most_2, FG_INF);
    *value_ = product_ / plus_zero_scale_;
    *check_value_ = mask_5;
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_2);
    *check_grad_x_ = mask_7;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -ratio_2);
    *check_grad_loc_ = mask_7;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_scale_ = mask_9;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_logistic_pdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_logistic_pdf(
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
    ball maximum_ = ball_maximum(ball_indicator(ball_less(BALL(0.0), ratio_)), exp_);
    ball added_ = ball_plus(BALL(1.0), exp_);
    ball indicator_ = ball_indicator(ball_less(BALL(0.0), ball_negative(ratio_)));
    ball product_ = ball_times(ball_divide(maximum_, added_), ball_divide(ball_maximum(indicator_, exp_), added_));
    verdict mask_ = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball checked_ = ball_void(ball_divide(product_, plus_zero_scale_), mask_);
    ball ratio_2 = ball_divide(ball_times(BALL(0.5), difference_), plus_zero_scale_);
    ball tanh_ = ball_tanh(ball_negative(ratio_2));
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_3 = ball_divide(ball_times(product_, tanh_), square_scale_);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ratio_3), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_3)), mask_);
    ball ratio_4 = ball_divide(ball_times(difference_, tanh_), plus_zero_scale_);
    ball product_2 = ball_times(product_, ball_negative(ball_plus(BALL(1.0), ratio_4)));
    ball product_3 = ball_times(ball_of(cotangent_), ball_divide(product_2, square_scale_));
    ball cleared_ = ball_cleared(ball_void(product_3, mask_), mask_cotangent_);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_);
}
""",
    ),
)
