# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of noise."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

salt_and_pepper = opencl.OpenCLKernel(
    rt.Signature(
        "salt_and_pepper",
        (
            rt.Argument("x"),
            rt.Argument("u", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("rate", domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
    ),
    rt.Built("opencl", "noise", "salt_and_pepper"),
    """x, or with probability rate a fair choice between 0 and 1.

    Arguments:
        x: shape (...), in [-inf, inf]
        u: shape (...), in [0, 1]
        rate: shape (...), in [0, 1]

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_salt_and_pepper",
                ("in x", "in u", "in rate", "in cotangent"),
                ("value", "grad x", "grad u", "grad rate"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_salt_and_pepper(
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
    mask mask_ = R(2.0) * u < rate_;
    mask mask_2 = u < rate_;
    real chosen_ = mask_2 ? R(1.0) : x;
    mask mask_u_ = u < R(0.0);
    mask mask_rate_ = fg_isnan(rate_);
    mask mask_rate_2 = rate_ < R(0.0);
    mask mask_rate_3 = rate_ > R(1.0);
    mask mask_u_2 = fg_isnan(u);
    mask mask_u_3 = u > R(1.0);
    mask mask_x_ = fg_isnan(x);
    mask mask_3 = mask_u_ | mask_rate_ | mask_rate_2 | mask_rate_3 | mask_u_2 | mask_u_3 | mask_x_;
    real checked_ = mask_3 ? FG_NAN : (cotangent_ * ((!mask_2 & !mask_) ? R(1.0) : R(0.0)));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_4 = u == rate_;
    mask mask_5 = u == R(0.5) * rate_;
    mask mask_6 = fg_isnan((mask_ ? R(0.0) : x) - (mask_ ? R(0.0) : R(1.0)));
    mask mask_7 = mask_u_ | mask_rate_ | mask_rate_2 | mask_rate_3 | mask_u_2 | mask_u_3 | mask_x_ | (mask_4 & mask_5) | (mask_5 & fg_isnan(chosen_)) | (mask_4 & mask_6);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_7 ? FG_NAN : (cotangent_ * R(0.0)));
    *value_ = mask_3 ? FG_NAN : (mask_ ? R(0.0) : chosen_);
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_;
    *grad_u_ = cleared_;
    *grad_rate_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_salt_and_pepper",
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
static inline void attempt_salt_and_pepper(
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
    mask mask_ = R(2.0) * u < rate_;
    mask mask_2 = u < rate_;
    mask mask_rate_ = fg_is_below(R(1.0), rate_);
    mask mask_u_ = fg_is_below(R(1.0), u);
    mask mask_u_2 = fg_is_negative(u);
    mask mask_rate_2 = fg_is_negative(rate_);
    mask mask_3 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_4 = fg_exceeds(fg_magnitude(u), FG_INF);
    mask mask_5 = fg_exceeds(fg_magnitude(rate_), FG_INF);
    mask mask_6 = mask_rate_ | mask_u_ | mask_u_2 | mask_rate_2 | mask_3 | mask_4 | mask_5;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ((!mask_2 & !mask_) ? R(1.0) : R(0.0)));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (cotangent_ * R(0.0));
    mask mask_7 = mask_rate_ | (u == rate_) | mask_u_ | mask_u_2 | mask_rate_2 | (u == R(0.5) * rate_) | mask_3 | mask_4 | mask_5;
    *value_ = mask_ ? R(0.0) : (mask_2 ? R(1.0) : x);
    *check_value_ = mask_6;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_6;
    *grad_u_ = cleared_2;
    *check_grad_u_ = mask_7;
    *grad_rate_ = cleared_2;
    *check_grad_rate_ = mask_7;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_salt_and_pepper",
                ("in x", "in u", "in rate", "in cotangent"),
                ("value", "grad x", "grad u", "grad rate"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_salt_and_pepper(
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
    verdict mask_ = ball_less(ball_times(BALL(2.0), ball_of(u)), ball_of(rate_));
    verdict mask_2 = ball_less(ball_of(u), ball_of(rate_));
    ball chosen_ = ball_where(mask_2, BALL(1.0), ball_of(x));
    verdict mask_u_ = ball_less(ball_of(u), BALL(0.0));
    verdict mask_rate_ = ball_isnan(ball_of(rate_));
    verdict mask_rate_2 = ball_less(ball_of(rate_), BALL(0.0));
    verdict mask_rate_3 = ball_less(BALL(1.0), ball_of(rate_));
    verdict mask_u_2 = ball_isnan(ball_of(u));
    verdict mask_u_3 = ball_less(BALL(1.0), ball_of(u));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_3 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_u_, mask_rate_), mask_rate_2), mask_rate_3), mask_u_2), mask_u_3), mask_x_);
    ball indicator_ = ball_indicator(ball_and(ball_not(mask_2), ball_not(mask_)));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), indicator_), mask_3);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    verdict mask_4 = ball_equal(ball_of(u), ball_of(rate_));
    verdict mask_5 = ball_equal(ball_of(u), ball_times(BALL(0.5), ball_of(rate_)));
    ball difference_ = ball_minus(ball_where(mask_, BALL(0.0), ball_of(x)), ball_where(mask_, BALL(0.0), BALL(1.0)));
    verdict mask_6 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_u_, mask_rate_), mask_rate_2), mask_rate_3), mask_u_2), mask_u_3), mask_x_), ball_and(mask_4, mask_5)), ball_and(mask_5, ball_isnan(chosen_))), ball_and(mask_4, ball_isnan(difference_)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), BALL(0.0)), mask_6);
    ball cleared_ = ball_cleared(checked_2, mask_cotangent_);
    *value_ = ball_rounded(ball_void(ball_where(mask_, BALL(0.0), chosen_), mask_3));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_u_ = ball_rounded(cleared_);
    *grad_rate_ = ball_rounded(cleared_);
}
""",
    ),
)
