# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_gumbel_r_logsf = opencl.OpenCLKernel(
    rt.Signature(
        "gumbel_r.logsf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_gumbel_r_logsf"),
    """The log-survival function of the Gumbel distribution of maxima.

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
                "guarded_gumbel_r_logsf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_gumbel_r_logsf(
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
    real negated_ = -(difference_ / plus_zero_scale_);
    real exp_ = fg_exp(negated_);
    real negated_2 = -exp_;
    mask mask_ = negated_2 < -R(0.75);
    real exp_2 = fg_exp_nonpositive(negated_2);
    real negated_3 = -exp_2;
    real negated_4 = -fg_expm1(negated_2);
    real log_ = fg_log(negated_4);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_2;
    mask mask_3 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_4 = FULL_PRECISION & mask_ & (negated_3 < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_5 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_6 = mask_scale_ | mask_2 | mask_3 | mask_4 | (!mask_ & ((fg_magnitude(negated_4) < TINY) | mask_5));
    real product_ = exp_ * exp_2;
    real negated_5 = -fg_plus(negated_4, R(0.0));
    real product_2 = plus_zero_scale_ * negated_5;
    real ratio_ = product_ / product_2;
    real magnitude_ = fg_magnitude(exp_);
    mask mask_7 = fg_magnitude(exp_2) < TINY;
    mask mask_8 = (magnitude_ > R(256.0)) & mask_7;
    mask mask_9 = fg_magnitude(negated_5) < TINY;
    mask mask_10 = (fg_magnitude(plus_zero_scale_) > R(256.0)) & mask_9;
    real product_3 = TINY * R(256.0);
    real magnitude_2 = fg_magnitude(product_2);
    mask mask_11 = (fg_magnitude(product_) < product_3) & (magnitude_2 < R(0.00390625));
    mask mask_12 = !(plus_zero_scale_ == R(0.0)) & (magnitude_2 < product_3);
    mask mask_13 = mask_scale_ | mask_2 | mask_3 | mask_8 | mask_10 | mask_11 | mask_12 | !(fg_magnitude(ratio_) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_13 ? FG_NAN : (cotangent_ * ratio_));
    real negated_6 = -ratio_;
    mask mask_14 = mask_scale_ | mask_2 | mask_3 | mask_8 | mask_10 | mask_11 | mask_12 | !(fg_magnitude(negated_6) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_14 ? FG_NAN : (cotangent_ * negated_6));
    real product_4 = difference_ * exp_;
    real product_5 = product_4 * exp_2;
    real square_scale_ = fg_square(scale_);
    real product_6 = square_scale_ * negated_5;
    real negated_7 = -(product_5 / product_6);
    mask mask_15 = (fg_magnitude(difference_) > R(256.0)) & (magnitude_ < TINY);
    real magnitude_3 = fg_magnitude(product_6);
    mask mask_16 = !(difference_ == R(0.0)) & (fg_magnitude(product_5) < product_3) & (magnitude_3 < R(0.00390625));
    mask mask_17 = mask_scale_ | mask_2 | mask_3 | mask_15 | ((fg_magnitude(product_4) > R(256.0)) & mask_7) | ((fg_magnitude(square_scale_) > R(256.0)) & mask_9) | !(magnitude_3 < FG_INF) | mask_16 | (!(scale_ == R(0.0)) & (magnitude_3 < product_3)) | !(fg_magnitude(negated_7) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_17 ? FG_NAN : (cotangent_ * negated_7));
    *value_ = mask_6 ? FG_NAN : (mask_ ? fg_log1p(negated_3) : log_);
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
                "attempt_gumbel_r_logsf",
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
static inline void attempt_gumbel_r_logsf(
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
    real negated_ = -(difference_ / plus_zero_scale_);
    real exp_ = fg_exp(negated_);
    real negated_2 = -exp_;
    mask mask_ = negated_2 < -R(0.75);
    real exp_2 = fg_exp_nonpositive(negated_2);
    real negated_3 = -exp_2;
    real negated_4 = -fg_expm1(negated_2);
    real log_ = fg_log(negated_4);
    mask mask_2 = fg_is_below(negated_3, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_3 = FULL_PRECISION & fg_is_below(negated_2, -R(0.75)) & mask_2;
    mask mask_4 = FULL_PRECISION & !mask_ & fg_is_below(-log_, R(5.960464477539063e-08) / SLACK);
    real checked_ = (mask_3 | mask_4) ? FG_NAN : (mask_ ? fg_log1p(negated_3) : log_);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_5 = !(scale_ > R(0.0));
    real magnitude_ = fg_magnitude(negated_);
    real product_ = TINY * R(524288.0);
    mask mask_6 = mask_scale_ | mask_5 | fg_reaches(magnitude_, FG_INF) | fg_is_below(negated_4, product_);
    real product_2 = exp_ * exp_2;
    real plus_zero_ = fg_plus(negated_4, R(0.0));
    real negated_5 = -plus_zero_;
    real product_3 = plus_zero_scale_ * negated_5;
    real ratio_ = product_2 / product_3;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_7 = fg_reaches(fg_magnitude(exp_), R(256.0));
    real product_4 = TINY * R(256.0);
    mask mask_8 = fg_is_below(fg_magnitude(product_2), product_4) & fg_is_below(fg_magnitude(product_3), R(0.00390625));
    mask mask_9 = fg_is_below(fg_least(-product_3, plus_zero_), product_);
    mask mask_10 = fg_reaches(fg_most(fg_magnitude(ratio_), magnitude_), FG_INF);
    mask mask_11 = mask_scale_ | mask_5 | mask_7 | mask_8 | mask_9 | mask_10;
    real negated_6 = -ratio_;
    mask mask_12 = fg_reaches(fg_most(fg_magnitude(negated_6), magnitude_), FG_INF);
    mask mask_13 = mask_scale_ | mask_5 | mask_7 | mask_8 | mask_9 | mask_12;
    real product_5 = difference_ * exp_;
    real product_6 = product_5 * exp_2;
    real product_7 = fg_square(scale_) * negated_5;
    real negated_7 = -(product_6 / product_7);
    mask mask_14 = fg_is_below(R(256.0), fg_magnitude(product_5)) & fg_is_below(fg_magnitude(exp_2), TINY);
    real magnitude_2 = fg_magnitude(product_7);
    mask mask_15 = fg_is_below(fg_magnitude(product_6), product_4) & fg_is_below(magnitude_2, R(0.00390625));
    real most_ = fg_most(fg_most(fg_magnitude(negated_7), magnitude_2), magnitude_);
    mask mask_16 = mask_scale_ | mask_5 | fg_reaches(fg_magnitude(difference_), R(256.0)) | mask_14 | fg_is_below(fg_least(-product_7, plus_zero_), product_) | mask_15 | fg_reaches(most_, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_6;
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_);
    *check_grad_x_ = mask_11;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : (cotangent_ * negated_6);
    *check_grad_loc_ = mask_13;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : (cotangent_ * negated_7);
    *check_grad_scale_ = mask_16;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_gumbel_r_logsf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_gumbel_r_logsf(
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
    ball negated_ = ball_negative(ball_divide(difference_, plus_zero_scale_));
    ball exp_ = ball_exp(negated_);
    ball negated_2 = ball_negative(exp_);
    ball exp_2 = ball_exp(negated_2);
    ball negated_3 = ball_negative(ball_expm1(negated_2));
    ball chosen_ = ball_where(ball_less(negated_2, BALL(-0.75)), ball_log1p(ball_negative(exp_2)), ball_log(negated_3));
    verdict mask_ = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball negated_4 = ball_negative(ball_plus_zero(negated_3));
    ball ratio_ = ball_divide(ball_times(exp_, exp_2), ball_times(plus_zero_scale_, negated_4));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ratio_), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_)), mask_);
    ball ratio_2 = ball_divide(ball_times(ball_times(difference_, exp_), exp_2), ball_times(ball_square(ball_of(scale_)), negated_4));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_2)), mask_);
    *value_ = ball_rounded(ball_void(chosen_, mask_));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
}
""",
    ),
)
