# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of noise."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

dropout = opencl.OpenCLKernel(
    rt.Signature(
        "dropout",
        (
            rt.Argument("x"),
            rt.Argument("u", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("rate", domain=rt.Domain(lo=0.0, hi=1.0), default=0.5),
        ),
    ),
    rt.Built("opencl", "noise", "dropout"),
    """Masking noise, scaled so that the mean stays x.

    Arguments:
        x: shape (...), in [-inf, inf]
        u: shape (...), in [0, 1]
        rate: shape (...), in [0, 1], default 0.5

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_dropout",
                ("in x", "in u", "in rate", "in cotangent"),
                ("value", "grad x", "grad u", "grad rate"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_dropout(
    real x,
    real u,
    real rate_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_u_,
    real *grad_rate_,
    real *memo, long fixed
) {
    mask mask_ = u < rate_;
    real difference_rate_ = R(1.0) - rate_;
    real ratio_ = x / difference_rate_;
    mask mask_u_ = u < R(0.0);
    mask mask_rate_ = rate_ < R(0.0);
    mask mask_rate_2 = rate_ > R(1.0);
    mask mask_u_2 = fg_isnan(u);
    mask mask_u_3 = u > R(1.0);
    mask mask_x_ = fg_isnan(x);
    mask mask_2 = mask_u_ | mask_rate_ | mask_rate_2 | mask_u_2 | mask_u_3 | mask_x_;
    real product_ = cotangent_ * (mask_ ? R(0.0) : (R(1.0) / difference_rate_));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_3 = u == rate_;
    mask mask_4 = mask_3 & fg_isnan(ratio_);
    mask mask_5 = mask_u_ | fg_isnan(rate_) | mask_rate_ | mask_rate_2 | mask_u_2 | mask_u_3 | mask_x_ | mask_4;
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_5 ? FG_NAN : (cotangent_ * R(0.0)));
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_6 = magnitude_ < FG_INF;
    mask mask_7 = magnitude_ <= R(3.814697265625e-06) * magnitude_;
    mask mask_8 = mask_3 & mask_6 & mask_7;
    real product_x_ = R(0.5) * x;
    real square_ = fg_square(difference_rate_);
    real chosen_ = mask_8 ? (product_x_ / square_) : (mask_ ? R(0.0) : (x / square_));
    real magnitude_2 = fg_magnitude(square_);
    mask mask_9 = !(x == R(0.0)) & (fg_magnitude(product_x_) < TINY) & (magnitude_2 < R(0.00390625));
    mask mask_10 = !(difference_rate_ == R(0.0));
    mask mask_11 = magnitude_2 < TINY;
    mask mask_12 = mask_3 & mask_6 & mask_7 & (mask_9 | (mask_10 & mask_11));
    mask mask_13 = mask_u_ | mask_rate_ | mask_rate_2 | mask_u_2 | mask_u_3 | mask_x_ | mask_4 | mask_12 | (!mask_ & mask_10 & mask_11 & !mask_8);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_13 ? FG_NAN : (cotangent_ * chosen_));
    *value_ = mask_2 ? FG_NAN : (mask_ ? R(0.0) : ratio_);
    *grad_x_ = mask_cotangent_ ? R(0.0) : (mask_2 ? FG_NAN : product_);
    *grad_u_ = cleared_;
    *grad_rate_ = cleared_2;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_dropout",
                ("in x", "in u", "in rate", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad u",
                    "check grad u",
                    "grad rate",
                    "check grad rate",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_dropout(
    real x,
    real u,
    real rate_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_u_,
    mask *check_grad_u_,
    real *grad_rate_,
    mask *check_grad_rate_,
    real *memo, long fixed
) {
    mask mask_ = u < rate_;
    real difference_rate_ = R(1.0) - rate_;
    mask mask_rate_ = fg_is_below(R(1.0), rate_);
    mask mask_u_ = fg_is_below(R(1.0), u);
    mask mask_u_2 = fg_is_negative(u);
    mask mask_rate_2 = fg_is_negative(rate_);
    mask mask_2 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_3 = fg_exceeds(fg_magnitude(u), FG_INF);
    mask mask_4 = mask_rate_ | mask_u_ | mask_u_2 | mask_rate_2 | mask_2 | mask_3;
    real product_ = cotangent_ * (mask_ ? R(0.0) : (R(1.0) / difference_rate_));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_5 = u == rate_;
    mask mask_6 = mask_rate_ | mask_5 | mask_u_ | mask_u_2 | mask_rate_2 | mask_2 | mask_3 | fg_exceeds(fg_magnitude(rate_), FG_INF);
    real square_ = fg_square(difference_rate_);
    real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (mask_ ? R(0.0) : (x / square_)));
    mask mask_7 = mask_rate_ | mask_5 | mask_u_ | mask_u_2 | mask_rate_2 | mask_2 | mask_3 | fg_is_below(square_, TINY * R(524288.0));
    *value_ = mask_ ? R(0.0) : (x / difference_rate_);
    *check_value_ = mask_4;
    *grad_x_ = mask_cotangent_ ? R(0.0) : product_;
    *check_grad_x_ = mask_4;
    *grad_u_ = mask_cotangent_ ? R(0.0) : (cotangent_ * R(0.0));
    *check_grad_u_ = mask_6;
    *grad_rate_ = cleared_;
    *check_grad_rate_ = mask_7;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_dropout",
                ("in x", "in u", "in rate", "in cotangent"),
                ("value", "grad x", "grad u", "grad rate"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_dropout(
    real x,
    real u,
    real rate_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_u_,
    real *grad_rate_,
    real *memo, long fixed
) {
    verdict mask_ = ball_less(ball_of(u), ball_of(rate_));
    ball difference_rate_ = ball_minus(BALL(1.0), ball_of(rate_));
    ball ratio_ = ball_divide(ball_of(x), difference_rate_);
    verdict mask_u_ = ball_less(ball_of(u), BALL(0.0));
    verdict mask_rate_ = ball_less(ball_of(rate_), BALL(0.0));
    verdict mask_rate_2 = ball_less(BALL(1.0), ball_of(rate_));
    verdict mask_u_2 = ball_isnan(ball_of(u));
    verdict mask_u_3 = ball_less(BALL(1.0), ball_of(u));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(mask_u_, mask_rate_), mask_rate_2), mask_u_2), mask_u_3), mask_x_);
    ball chosen_ = ball_where(mask_, BALL(0.0), ball_divide(BALL(1.0), difference_rate_));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), chosen_), mask_2);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    verdict mask_3 = ball_equal(ball_of(u), ball_of(rate_));
    verdict mask_4 = ball_and(mask_3, ball_isnan(ratio_));
    verdict mask_5 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_u_, ball_isnan(ball_of(rate_))), mask_rate_), mask_rate_2), mask_u_2), mask_u_3), mask_x_), mask_4);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), BALL(0.0)), mask_5);
    ball magnitude_ = ball_absolute(ratio_);
    verdict mask_6 = ball_at_most(magnitude_, ball_times(BALL(3.814697265625e-06), magnitude_));
    verdict mask_7 = ball_and(ball_and(mask_3, ball_less(magnitude_, ball_of(FG_INF))), mask_6);
    ball square_ = ball_square(difference_rate_);
    ball chosen_2 = ball_where(mask_, BALL(0.0), ball_divide(ball_of(x), square_));
    ball chosen_3 = ball_where(mask_7, ball_divide(ball_times(BALL(0.5), ball_of(x)), square_), chosen_2);
    verdict mask_8 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_u_, mask_rate_), mask_rate_2), mask_u_2), mask_u_3), mask_x_), mask_4);
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_3), mask_8);
    *value_ = ball_rounded(ball_void(ball_where(mask_, BALL(0.0), ratio_), mask_2));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_u_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_rate_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
}
""",
    ),
)
