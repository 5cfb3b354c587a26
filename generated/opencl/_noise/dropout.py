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
    real weighted_ = fg_weighted(cotangent_, mask_ ? R(0.0) : (R(1.0) / difference_rate_));
    mask mask_3 = mask_u_ | fg_isnan(rate_) | mask_rate_ | mask_rate_2 | mask_u_2 | mask_u_3 | mask_x_;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_4 = fg_magnitude(-ratio_) <= R(3.814697265625e-06) * magnitude_;
    real chosen_ = ((u <= rate_) & (magnitude_ < FG_INF) & mask_4) ? R(0.5) : R(1.0);
    real product_ = x * chosen_;
    real square_ = fg_square(difference_rate_);
    real weighted_2 = fg_weighted(cotangent_, mask_ ? R(0.0) : (product_ / square_));
    real magnitude_2 = fg_magnitude(square_);
    mask mask_5 = !(x == R(0.0)) & (magnitude_2 < R(0.00390625)) & (fg_magnitude(product_) < TINY);
    mask mask_6 = (!(difference_rate_ == R(0.0)) & (magnitude_2 < TINY)) | mask_5;
    mask mask_7 = mask_u_ | mask_rate_ | mask_rate_2 | mask_u_2 | mask_u_3 | mask_x_ | (!mask_ & mask_6);
    *value_ = mask_2 ? FG_NAN : (mask_ ? R(0.0) : ratio_);
    *grad_x_ = mask_2 ? FG_NAN : weighted_;
    *grad_u_ = mask_3 ? FG_NAN : fg_weighted(cotangent_, R(0.0));
    *grad_rate_ = mask_7 ? FG_NAN : weighted_2;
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
    real weighted_ = fg_weighted(cotangent_, mask_ ? R(0.0) : (R(1.0) / difference_rate_));
    mask mask_5 = mask_rate_ | mask_u_ | mask_u_2 | mask_rate_2 | mask_2 | mask_3 | fg_exceeds(fg_magnitude(rate_), FG_INF);
    real square_ = fg_square(difference_rate_);
    mask mask_6 = mask_rate_ | (u == rate_) | mask_u_ | mask_u_2 | mask_rate_2 | mask_2 | mask_3 | fg_is_below(square_, TINY * R(524288.0));
    *value_ = mask_ ? R(0.0) : (x / difference_rate_);
    *check_value_ = mask_4;
    *grad_x_ = weighted_;
    *check_grad_x_ = mask_4;
    *grad_u_ = fg_weighted(cotangent_, R(0.0));
    *check_grad_u_ = mask_5;
    *grad_rate_ = fg_weighted(cotangent_, mask_ ? R(0.0) : (x / square_));
    *check_grad_rate_ = mask_6;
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
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), chosen_), mask_2);
    verdict mask_3 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_u_, ball_isnan(ball_of(rate_))), mask_rate_), mask_rate_2), mask_u_2), mask_u_3), mask_x_);
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), BALL(0.0)), mask_3);
    ball magnitude_ = ball_absolute(ratio_);
    verdict mask_4 = ball_at_most(ball_absolute(ball_negative(ratio_)), ball_times(BALL(3.814697265625e-06), magnitude_));
    verdict mask_5 = ball_and(ball_and(ball_at_most(ball_of(u), ball_of(rate_)), ball_less(magnitude_, ball_of(FG_INF))), mask_4);
    ball product_ = ball_times(ball_of(x), ball_where(mask_5, BALL(0.5), BALL(1.0)));
    ball chosen_2 = ball_where(mask_, BALL(0.0), ball_divide(product_, ball_square(difference_rate_)));
    ball checked_3 = ball_void(ball_weighted(ball_of(cotangent_), chosen_2), mask_2);
    *value_ = ball_rounded(ball_void(ball_where(mask_, BALL(0.0), ratio_), mask_2));
    *grad_x_ = ball_rounded(checked_);
    *grad_u_ = ball_rounded(checked_2);
    *grad_rate_ = ball_rounded(checked_3);
}
""",
    ),
)
