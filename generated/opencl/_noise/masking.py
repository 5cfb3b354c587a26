# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of noise."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

masking = opencl.OpenCLKernel(
    rt.Signature(
        "masking",
        (
            rt.Argument("x"),
            rt.Argument("u", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("rate", domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
    ),
    rt.Built("opencl", "noise", "masking"),
    """x, or 0 with probability rate.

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
                "guarded_masking",
                ("in x", "in u", "in rate", "in cotangent"),
                ("value", "grad x", "grad u", "grad rate"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_masking(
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
    mask mask_u_ = u < R(0.0);
    mask mask_rate_ = fg_isnan(rate_);
    mask mask_rate_2 = rate_ < R(0.0);
    mask mask_rate_3 = rate_ > R(1.0);
    mask mask_u_2 = fg_isnan(u);
    mask mask_u_3 = u > R(1.0);
    mask mask_x_ = fg_isnan(x);
    mask mask_2 = mask_u_ | mask_rate_ | mask_rate_2 | mask_rate_3 | mask_u_2 | mask_u_3 | mask_x_;
    real checked_ = mask_2 ? FG_NAN : (cotangent_ * (mask_ ? R(0.0) : R(1.0)));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_3 = mask_u_ | mask_rate_ | mask_rate_2 | mask_rate_3 | mask_u_2 | mask_u_3 | mask_x_ | ((u == rate_) & mask_x_);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_3 ? FG_NAN : (cotangent_ * R(0.0)));
    *value_ = mask_2 ? FG_NAN : (mask_ ? R(0.0) : x);
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_;
    *grad_u_ = cleared_;
    *grad_rate_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_masking",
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
static inline void attempt_masking(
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
    mask mask_rate_ = fg_is_below(R(1.0), rate_);
    mask mask_u_ = fg_is_below(R(1.0), u);
    mask mask_u_2 = fg_is_negative(u);
    mask mask_rate_2 = fg_is_negative(rate_);
    mask mask_2 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_3 = fg_exceeds(fg_magnitude(u), FG_INF);
    mask mask_4 = fg_exceeds(fg_magnitude(rate_), FG_INF);
    mask mask_5 = mask_rate_ | mask_u_ | mask_u_2 | mask_rate_2 | mask_2 | mask_3 | mask_4;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (mask_ ? R(0.0) : R(1.0)));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (cotangent_ * R(0.0));
    mask mask_6 = mask_rate_ | (u == rate_) | mask_u_ | mask_u_2 | mask_rate_2 | mask_2 | mask_3 | mask_4;
    *value_ = mask_ ? R(0.0) : x;
    *check_value_ = mask_5;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_5;
    *grad_u_ = cleared_2;
    *check_grad_u_ = mask_6;
    *grad_rate_ = cleared_2;
    *check_grad_rate_ = mask_6;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_masking",
                ("in x", "in u", "in rate", "in cotangent"),
                ("value", "grad x", "grad u", "grad rate"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_masking(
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
    verdict mask_u_ = ball_less(ball_of(u), BALL(0.0));
    verdict mask_rate_ = ball_isnan(ball_of(rate_));
    verdict mask_rate_2 = ball_less(ball_of(rate_), BALL(0.0));
    verdict mask_rate_3 = ball_less(BALL(1.0), ball_of(rate_));
    verdict mask_u_2 = ball_isnan(ball_of(u));
    verdict mask_u_3 = ball_less(BALL(1.0), ball_of(u));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_u_, mask_rate_), mask_rate_2), mask_rate_3), mask_u_2), mask_u_3), mask_x_);
    ball checked_ = ball_void(ball_where(mask_, BALL(0.0), ball_of(x)), mask_2);
    ball product_ = ball_times(ball_of(cotangent_), ball_where(mask_, BALL(0.0), BALL(1.0)));
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_void(product_, mask_2), mask_cotangent_);
    verdict mask_3 = ball_and(ball_equal(ball_of(u), ball_of(rate_)), mask_x_);
    verdict mask_4 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_u_, mask_rate_), mask_rate_2), mask_rate_3), mask_u_2), mask_u_3), mask_x_), mask_3);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), BALL(0.0)), mask_4);
    ball cleared_2 = ball_cleared(checked_2, mask_cotangent_);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(cleared_);
    *grad_u_ = ball_rounded(cleared_2);
    *grad_rate_ = ball_rounded(cleared_2);
}
""",
    ),
)
