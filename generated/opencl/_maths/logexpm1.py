# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

logexpm1 = opencl.OpenCLKernel(
    rt.Signature("logexpm1", (rt.Argument("x", domain=rt.Domain(lo=0.0, ends="[)")),)),
    rt.Built("opencl", "maths", "logexpm1"),
    """The inverse of softplus.

    Arguments:
        x: shape (...), in [0, inf)

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_logexpm1", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void guarded_logexpm1(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real expm1_x_ = fg_expm1(x);
    real log_ = fg_log(expm1_x_);
    mask mask_x_ = x < R(0.0);
    real magnitude_ = fg_magnitude(log_);
    mask mask_ = FULL_PRECISION & (magnitude_ < R(5.960464477539063e-08) / SLACK);
    real checked_ = (mask_x_ | !(magnitude_ < FG_INF) | mask_) ? FG_NAN : log_;
    real plus_zero_ = fg_plus(expm1_x_, R(0.0));
    real ratio_ = fg_exp(x) / plus_zero_;
    mask mask_2 = mask_x_ | !(fg_magnitude(plus_zero_) < FG_INF) | !(fg_magnitude(ratio_) < FG_INF);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_2 ? FG_NAN : (cotangent_ * ratio_));
    *value_ = checked_;
    *grad_x_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_logexpm1",
                ("in x", "in cotangent"),
                ("value", "check value", "grad x", "check grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_logexpm1(
    real x,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *memo, long fixed
) {
    real expm1_x_ = fg_expm1(x);
    real log_ = fg_log(expm1_x_);
    real magnitude_ = fg_magnitude(log_);
    mask mask_ = fg_is_below(magnitude_, R(5.960464477539063e-08) / SLACK);
    mask mask_x_ = fg_is_negative(x);
    real plus_zero_ = fg_plus(expm1_x_, R(0.0));
    real ratio_ = fg_exp(x) / plus_zero_;
    mask mask_2 = fg_reaches(fg_most(fg_magnitude(ratio_), fg_magnitude(plus_zero_)), FG_INF);
    *value_ = (FULL_PRECISION & mask_) ? FG_NAN : log_;
    *check_value_ = mask_x_ | fg_reaches(magnitude_, FG_INF);
    *grad_x_ = (cotangent_ == R(0.0)) ? R(0.0) : (cotangent_ * ratio_);
    *check_grad_x_ = mask_x_ | mask_2;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_logexpm1", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void careful_logexpm1(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball expm1_x_ = ball_expm1(ball_of(x));
    verdict mask_x_ = ball_less(ball_of(x), BALL(0.0));
    ball ratio_ = ball_divide(ball_exp(ball_of(x)), ball_plus_zero(expm1_x_));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ratio_), mask_x_);
    ball cleared_ = ball_cleared(checked_, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ball_void(ball_log(expm1_x_), mask_x_));
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
