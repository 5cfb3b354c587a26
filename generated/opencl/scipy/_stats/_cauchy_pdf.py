# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_cauchy_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "cauchy.pdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_cauchy_pdf"),
    """The density of the Cauchy distribution.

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
                "guarded_cauchy_pdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_cauchy_pdf(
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
    mask mask_7 = !mask_6;
    mask mask_8 = (magnitude_ < R(0.00390625)) & mask_7 & (fg_magnitude(square_) < TINY);
    mask mask_9 = !(plus_zero_scale_ == R(0.0));
    real magnitude_2 = fg_magnitude(product_);
    mask mask_10 = mask_scale_ | mask_ | mask_2 | mask_5 | mask_8 | (mask_9 & (magnitude_2 < TINY)) | !(magnitude_2 < FG_INF);
    real product_2 = R(0.6366197723675814) * difference_;
    real product_3 = fg_square(plus_zero_scale_) * plus_zero_scale_;
    real square_2 = fg_square(added_);
    real product_4 = product_3 * square_2;
    real ratio_ = product_2 / product_4;
    real negated_ = -ratio_;
    mask mask_11 = mask_9 & (fg_magnitude(product_3) < TINY) & (fg_magnitude(square_2) > R(256.0));
    real magnitude_3 = fg_magnitude(product_4);
    real product_5 = TINY * R(256.0);
    mask mask_12 = mask_9 & (magnitude_3 < product_5);
    mask mask_13 = !(magnitude_3 < FG_INF);
    mask mask_14 = mask_7 & (fg_magnitude(product_2) < TINY) & (magnitude_3 < R(0.00390625));
    mask mask_15 = mask_scale_ | mask_ | mask_2 | mask_5 | mask_8 | mask_11 | mask_12 | mask_13 | mask_14 | !(fg_magnitude(negated_) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_15 ? FG_NAN : (cotangent_ * negated_));
    mask mask_16 = mask_scale_ | mask_ | mask_2 | mask_5 | mask_8 | mask_11 | mask_12 | mask_13 | mask_14 | !(fg_magnitude(ratio_) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_16 ? FG_NAN : (cotangent_ * ratio_));
    real added_2 = scale_ - loc_ + x;
    real product_6 = R(0.3183098861837907) * added_2;
    real difference_2 = loc_ + scale_ - x;
    real product_7 = product_6 * difference_2;
    real product_8 = square_scale_ * added_;
    real added_3 = square_scale_ + square_;
    real product_9 = product_8 * added_3;
    real negated_2 = -(product_7 / product_9);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    real magnitude_4 = fg_magnitude(difference_2);
    mask mask_17 = FULL_PRECISION & (magnitude_4 * (R(16777216.0) * SLACK) < maximum_);
    mask mask_18 = added_2 == R(0.0);
    mask mask_19 = (magnitude_4 > R(256.0)) & !mask_18 & (fg_magnitude(product_6) < TINY);
    real magnitude_5 = fg_magnitude(added_3);
    mask mask_20 = mask_scale_3 & mask_6;
    mask mask_21 = (TINY * R(1048576.0) < magnitude_) & (added_3 == R(0.0));
    real magnitude_6 = fg_magnitude(product_8);
    mask mask_22 = (magnitude_5 < TINY) & !(mask_20 | mask_21) & (magnitude_6 > R(256.0));
    mask mask_23 = mask_3 & (magnitude_5 > R(256.0)) & (magnitude_6 < product_5);
    real magnitude_7 = fg_magnitude(product_9);
    mask mask_24 = !(mask_scale_3 | mask_20 | mask_21) & (magnitude_7 < TINY * R(65536.0));
    mask mask_25 = !(mask_18 | (difference_2 == R(0.0))) & (fg_magnitude(product_7) < product_5) & (magnitude_7 < R(0.00390625));
    mask mask_26 = mask_scale_ | mask_ | mask_2 | mask_5 | (R(8.0) * SLACK * fg_magnitude(added_2) < maximum_) | mask_8 | mask_17 | mask_19 | (mask_3 & mask_4 & (fg_magnitude(added_) > R(256.0))) | mask_22 | mask_23 | mask_24 | mask_25 | !(magnitude_7 < FG_INF) | !(fg_magnitude(negated_2) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_26 ? FG_NAN : (cotangent_ * negated_2));
    *value_ = mask_10 ? FG_NAN : (R(0.3183098861837907) / product_);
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
                "attempt_cauchy_pdf",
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
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_cauchy_pdf(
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
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_ = !(scale_ > R(0.0));
    real magnitude_ = fg_magnitude(square_scale_);
    mask mask_2 = fg_is_below(magnitude_, R(0.00390625)) & fg_is_below(fg_magnitude(square_), TINY);
    real product_2 = TINY * R(524288.0);
    mask mask_3 = fg_is_below(fg_least(product_, square_scale_), product_2);
    mask mask_4 = fg_reaches(fg_most(fg_magnitude(product_), magnitude_), FG_INF);
    real product_3 = R(0.6366197723675814) * difference_;
    real product_4 = fg_square(plus_zero_scale_) * plus_zero_scale_;
    real product_5 = product_4 * fg_square(added_);
    real ratio_ = product_3 / product_5;
    real negated_ = -ratio_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_5 = !(difference_ == R(0.0)) & fg_is_below(fg_magnitude(product_3), TINY);
    mask mask_6 = fg_is_below(fg_least(fg_least(product_5, product_4), square_scale_), product_2);
    real magnitude_2 = fg_magnitude(product_5);
    real most_ = fg_most(fg_most(fg_magnitude(negated_), magnitude_2), magnitude_);
    mask mask_7 = mask_scale_ | mask_ | mask_5 | mask_2 | mask_6 | fg_reaches(most_, FG_INF);
    real most_2 = fg_most(fg_most(fg_magnitude(ratio_), magnitude_2), magnitude_);
    mask mask_8 = mask_scale_ | mask_ | mask_5 | mask_2 | mask_6 | fg_reaches(most_2, FG_INF);
    real added_2 = scale_ - loc_ + x;
    real product_6 = R(0.3183098861837907) * added_2;
    real difference_2 = loc_ + scale_ - x;
    real product_7 = product_6 * difference_2;
    real product_8 = square_scale_ * added_;
    real added_3 = square_scale_ + square_;
    real product_9 = product_8 * added_3;
    real negated_2 = -(product_7 / product_9);
    real most_3 = fg_most(fg_most(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_9 = fg_is_below(R(8.0) * SLACK * fg_magnitude(added_2), most_3);
    mask mask_10 = fg_is_below(fg_magnitude(difference_2) * (R(16777216.0) * SLACK), most_3);
    real checked_ = (mask_9 | (FULL_PRECISION & mask_10)) ? FG_NAN : (cotangent_ * negated_2);
    real most_4 = fg_most(fg_magnitude(negated_2), fg_magnitude(product_9));
    real least_ = fg_least(fg_least(fg_magnitude(product_7), product_9), product_8);
    real least_2 = fg_least(fg_least(fg_least(least_, added_3), square_scale_), fg_magnitude(product_6));
    mask mask_11 = mask_scale_ | mask_ | mask_2 | fg_reaches(fg_most(most_4, magnitude_), FG_INF) | fg_is_below(least_2, product_2);
    *value_ = R(0.3183098861837907) / product_;
    *check_value_ = mask_scale_ | mask_ | mask_2 | mask_3 | mask_4;
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * negated_);
    *check_grad_x_ = mask_7;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_);
    *check_grad_loc_ = mask_8;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_scale_ = mask_11;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_cauchy_pdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_cauchy_pdf(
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
    ball product_ = ball_times(ball_constant(0.6366197723675814, -3.935735335036497e-17), difference_);
    ball product_2 = ball_times(ball_square(plus_zero_scale_), plus_zero_scale_);
    ball ratio_2 = ball_divide(product_, ball_times(product_2, ball_square(added_)));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_2)), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ratio_2), mask_);
    ball product_3 = ball_times(square_scale_, added_);
    ball difference_2 = ball_minus(ball_divide(ball_times(BALL(2.0), square_), product_3), BALL(1.0));
    ball product_4 = ball_times(ball_constant(0.3183098861837907, -1.9678676675182486e-17), difference_2);
    ball product_5 = ball_times(ball_of(cotangent_), ball_divide(product_4, product_3));
    ball cleared_ = ball_cleared(ball_void(product_5, mask_), mask_cotangent_);
    *value_ = ball_rounded(ball_void(ratio_, mask_));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_);
}
""",
    ),
)
