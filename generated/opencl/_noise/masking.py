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
    mask mask_2 = (u < R(0.0)) | fg_isnan(rate_) | (rate_ < R(0.0)) | (rate_ > R(1.0)) | fg_isnan(u) | (u > R(1.0)) | fg_isnan(x);
    real checked_ = mask_2 ? FG_NAN : fg_weighted(cotangent_, mask_ ? R(0.0) : R(1.0));
    real checked_2 = mask_2 ? FG_NAN : fg_weighted(cotangent_, R(0.0));
    *value_ = mask_2 ? FG_NAN : (mask_ ? R(0.0) : x);
    *grad_x_ = checked_;
    *grad_u_ = checked_2;
    *grad_rate_ = checked_2;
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
    mask mask_2 = fg_is_below(R(1.0), rate_) | fg_is_below(R(1.0), u) | fg_is_negative(u) | fg_is_negative(rate_) | fg_exceeds(fg_magnitude(x), FG_INF) | fg_exceeds(fg_magnitude(u), FG_INF) | fg_exceeds(fg_magnitude(rate_), FG_INF);
    real weighted_cotangent_ = fg_weighted(cotangent_, R(0.0));
    *value_ = mask_ ? R(0.0) : x;
    *check_value_ = mask_2;
    *grad_x_ = fg_weighted(cotangent_, mask_ ? R(0.0) : R(1.0));
    *check_grad_x_ = mask_2;
    *grad_u_ = weighted_cotangent_;
    *check_grad_u_ = mask_2;
    *grad_rate_ = weighted_cotangent_;
    *check_grad_rate_ = mask_2;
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
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(u), BALL(0.0)), ball_isnan(ball_of(rate_))), ball_less(ball_of(rate_), BALL(0.0))), ball_less(BALL(1.0), ball_of(rate_))), ball_isnan(ball_of(u))), ball_less(BALL(1.0), ball_of(u))), ball_isnan(ball_of(x)));
    ball checked_ = ball_void(ball_where(mask_, BALL(0.0), ball_of(x)), mask_2);
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_, BALL(0.0), BALL(1.0)));
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), BALL(0.0)), mask_2);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_u_ = ball_rounded(checked_2);
    *grad_rate_ = ball_rounded(checked_2);
}
""",
    ),
)
