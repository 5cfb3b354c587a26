# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_cauchy_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "cauchy.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_cauchy_logpdf"),
    """The log-density of the Cauchy distribution.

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
                "guarded_cauchy_logpdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_cauchy_logpdf(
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
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real difference_ = x - loc_;
    real square_ = fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real added_ = R(1.0) + square_ / square_scale_;
    real product_ = plus_zero_scale_ * added_;
    real ratio_ = R(0.3183098861837907) / product_;
    real log_ = fg_log(ratio_);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_ = !mask_scale_2;
    real magnitude_ = fg_magnitude(square_scale_);
    mask mask_2 = !(magnitude_ < FG_INF);
    mask mask_scale_3 = scale_ == R(0.0);
    mask mask_3 = !mask_scale_3;
    mask mask_4 = magnitude_ < TINY;
    mask mask_5 = mask_3 & mask_4;
    mask mask_6 = difference_ == R(0.0);
    mask mask_7 = (magnitude_ < R(0.00390625)) & !mask_6 & (fg_magnitude(square_) < TINY);
    mask mask_8 = plus_zero_scale_ == R(0.0);
    real magnitude_2 = fg_magnitude(product_);
    real magnitude_3 = fg_magnitude(log_);
    mask mask_9 = FULL_PRECISION & (magnitude_3 < R(5.960464477539063e-08) / SLACK);
    mask mask_10 = mask_scale_ | mask_ | mask_2 | mask_5 | mask_7 | (!mask_8 & (magnitude_2 < TINY)) | (fg_magnitude(ratio_) < TINY * R(524288.0)) | !(magnitude_2 < FG_INF) | mask_9 | !(magnitude_3 < FG_INF);
    real product_2 = square_scale_ * added_;
    real ratio_2 = R(2.0) * difference_ / product_2;
    real negated_ = -ratio_2;
    mask mask_11 = mask_3 & mask_4 & (fg_magnitude(added_) > R(256.0));
    real magnitude_4 = fg_magnitude(product_2);
    real product_3 = TINY * R(256.0);
    mask mask_12 = mask_3 & (magnitude_4 < product_3);
    mask mask_13 = !(magnitude_4 < FG_INF);
    mask mask_14 = mask_scale_ | mask_ | mask_2 | mask_5 | mask_7 | mask_11 | mask_12 | mask_13 | !(fg_magnitude(negated_) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_14 ? FG_NAN : (cotangent_ * negated_));
    mask mask_15 = mask_scale_ | mask_ | mask_2 | mask_5 | mask_7 | mask_11 | mask_12 | mask_13 | !(fg_magnitude(ratio_2) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_15 ? FG_NAN : (cotangent_ * ratio_2));
    real added_2 = scale_ - loc_ + x;
    real difference_2 = loc_ + scale_ - x;
    real product_4 = added_2 * difference_2;
    real added_3 = square_scale_ + square_;
    real product_5 = plus_zero_scale_ * added_3;
    real negated_2 = -(product_4 / product_5);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_16 = fg_magnitude(difference_2) * (R(16777216.0) * SLACK) < maximum_;
    real magnitude_5 = fg_magnitude(product_5);
    mask mask_17 = (fg_magnitude(product_4) < TINY) & !((added_2 == R(0.0)) | (difference_2 == R(0.0))) & (magnitude_5 < R(0.00390625));
    mask mask_18 = mask_scale_3 & mask_6;
    mask mask_19 = (TINY * R(1048576.0) < magnitude_) & (added_3 == R(0.0));
    mask mask_20 = (fg_magnitude(plus_zero_scale_) > R(256.0)) & (fg_magnitude(added_3) < TINY) & !(mask_18 | mask_19);
    mask mask_21 = (magnitude_5 < product_3) & !(mask_8 | mask_18 | mask_19);
    mask mask_22 = mask_scale_ | mask_ | (R(8.0) * SLACK * fg_magnitude(added_2) < maximum_) | (FULL_PRECISION & mask_16) | mask_17 | !(magnitude_5 < FG_INF) | mask_20 | mask_21 | !(fg_magnitude(negated_2) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_22 ? FG_NAN : (cotangent_ * negated_2));
    *value_ = mask_10 ? FG_NAN : log_;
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
                "attempt_cauchy_logpdf",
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
static inline void attempt_cauchy_logpdf(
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
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real difference_ = x - loc_;
    real square_ = fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real added_ = R(1.0) + square_ / square_scale_;
    real product_ = plus_zero_scale_ * added_;
    real ratio_ = R(0.3183098861837907) / product_;
    real log_ = fg_log(ratio_);
    real magnitude_ = fg_magnitude(log_);
    mask mask_ = fg_is_below(magnitude_, R(5.960464477539063e-08) / SLACK);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_2 = !(scale_ > R(0.0));
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_3 = fg_is_below(magnitude_2, R(0.00390625)) & fg_is_below(fg_magnitude(square_), TINY);
    real product_2 = TINY * R(524288.0);
    mask mask_4 = fg_is_below(fg_least(fg_least(ratio_, product_), square_scale_), product_2);
    real most_ = fg_most(fg_most(magnitude_, fg_magnitude(product_)), magnitude_2);
    mask mask_5 = mask_scale_ | mask_2 | mask_3 | mask_4 | fg_reaches(most_, FG_INF);
    real product_3 = square_scale_ * added_;
    real ratio_2 = R(2.0) * difference_ / product_3;
    real negated_ = -ratio_2;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_6 = fg_is_below(fg_least(product_3, square_scale_), product_2);
    real magnitude_3 = fg_magnitude(product_3);
    real most_2 = fg_most(fg_most(fg_magnitude(negated_), magnitude_3), magnitude_2);
    mask mask_7 = mask_scale_ | mask_2 | mask_3 | mask_6 | fg_reaches(most_2, FG_INF);
    real most_3 = fg_most(fg_most(fg_magnitude(ratio_2), magnitude_3), magnitude_2);
    mask mask_8 = mask_scale_ | mask_2 | mask_3 | mask_6 | fg_reaches(most_3, FG_INF);
    real added_2 = scale_ - loc_ + x;
    real difference_2 = loc_ + scale_ - x;
    real product_4 = added_2 * difference_2;
    real added_3 = square_scale_ + square_;
    real product_5 = plus_zero_scale_ * added_3;
    real negated_2 = -(product_4 / product_5);
    real most_4 = fg_most(fg_most(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_9 = fg_is_below(R(8.0) * SLACK * fg_magnitude(added_2), most_4);
    mask mask_10 = fg_is_below(fg_magnitude(difference_2) * (R(16777216.0) * SLACK), most_4);
    real checked_ = (mask_9 | (FULL_PRECISION & mask_10)) ? FG_NAN : (cotangent_ * negated_2);
    real least_ = fg_least(fg_least(product_5, added_3), fg_magnitude(product_4));
    real most_5 = fg_most(fg_magnitude(negated_2), fg_magnitude(product_5));
    mask mask_11 = mask_scale_ | mask_2 | fg_is_below(least_, product_2) | fg_reaches(most_5, FG_INF);
    *value_ = (FULL_PRECISION & mask_) ? FG_NAN : log_;
    *check_value_ = mask_5;
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * negated_);
    *check_grad_x_ = mask_7;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_2);
    *check_grad_loc_ = mask_8;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_scale_ = mask_11;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_cauchy_logpdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_cauchy_logpdf(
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
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball square_ = ball_square(difference_);
    ball square_scale_ = ball_square(ball_of(scale_));
    ball added_ = ball_plus(BALL(1.0), ball_divide(square_, square_scale_));
    ball ratio_ = ball_divide(ball_constant(0.3183098861837907, -1.9678676675182486e-17), ball_times(plus_zero_scale_, added_));
    verdict mask_ = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball product_ = ball_times(square_scale_, added_);
    ball ratio_2 = ball_divide(ball_times(BALL(2.0), difference_), product_);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_2)), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ratio_2), mask_);
    ball difference_2 = ball_minus(ball_divide(ball_times(BALL(2.0), square_), product_), BALL(1.0));
    ball product_2 = ball_times(ball_of(cotangent_), ball_divide(difference_2, plus_zero_scale_));
    ball cleared_ = ball_cleared(ball_void(product_2, mask_), mask_cotangent_);
    *value_ = ball_rounded(ball_void(ball_log(ratio_), mask_));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_);
}
""",
    ),
)
