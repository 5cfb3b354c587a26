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
    mask mask_3 = (u < R(0.0)) | fg_isnan(rate_) | (rate_ < R(0.0)) | (rate_ > R(1.0)) | fg_isnan(u) | (u > R(1.0)) | fg_isnan(x);
    real checked_ = mask_3 ? FG_NAN : (mask_ ? R(0.0) : (mask_2 ? R(1.0) : x));
    real weighted_ = fg_weighted(cotangent_, (!mask_2 & !mask_) ? R(1.0) : R(0.0));
    real checked_2 = mask_3 ? FG_NAN : fg_weighted(cotangent_, R(0.0));
    *value_ = checked_;
    *grad_x_ = mask_3 ? FG_NAN : weighted_;
    *grad_u_ = checked_2;
    *grad_rate_ = checked_2;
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
    mask mask_3 = fg_is_below(R(1.0), rate_) | fg_is_below(R(1.0), u) | fg_is_negative(u) | fg_is_negative(rate_) | fg_exceeds(fg_magnitude(x), FG_INF) | fg_exceeds(fg_magnitude(u), FG_INF) | fg_exceeds(fg_magnitude(rate_), FG_INF);
    real weighted_ = fg_weighted(cotangent_, (!mask_2 & !mask_) ? R(1.0) : R(0.0));
    real weighted_cotangent_ = fg_weighted(cotangent_, R(0.0));
    *value_ = mask_ ? R(0.0) : (mask_2 ? R(1.0) : x);
    *check_value_ = mask_3;
    *grad_x_ = weighted_;
    *check_grad_x_ = mask_3;
    *grad_u_ = weighted_cotangent_;
    *check_grad_u_ = mask_3;
    *grad_rate_ = weighted_cotangent_;
    *check_grad_rate_ = mask_3;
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
    ball chosen_ = ball_where(mask_, BALL(0.0), ball_where(mask_2, BALL(1.0), ball_of(x)));
    verdict mask_3 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(u), BALL(0.0)), ball_isnan(ball_of(rate_))), ball_less(ball_of(rate_), BALL(0.0))), ball_less(BALL(1.0), ball_of(rate_))), ball_isnan(ball_of(u))), ball_less(BALL(1.0), ball_of(u))), ball_isnan(ball_of(x)));
    ball indicator_ = ball_indicator(ball_and(ball_not(mask_2), ball_not(mask_)));
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), indicator_), mask_3);
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), BALL(0.0)), mask_3);
    *value_ = ball_rounded(ball_void(chosen_, mask_3));
    *grad_x_ = ball_rounded(checked_);
    *grad_u_ = ball_rounded(checked_2);
    *grad_rate_ = ball_rounded(checked_2);
}
""",
    ),
)
