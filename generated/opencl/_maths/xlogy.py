# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

xlogy = opencl.OpenCLKernel(
    rt.Signature(
        "xlogy",
        (rt.Argument("x"), rt.Argument("y", domain=rt.Domain(lo=0.0, ends="[)"))),
    ),
    rt.Built("opencl", "maths", "xlogy"),
    """x times the logarithm of y, which is 0 where x is.

    Arguments:
        x: shape (...), in [-inf, inf]
        y: shape (...), in [0, inf)

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_xlogy",
                ("in x", "in y", "in cotangent"),
                ("value", "grad x", "grad y"),
                True,
                (),
                4,
                1,
            ),
        ),
        source="""
static inline void guarded_xlogy(
    real x,
    real y,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_y_,
    real *memo, long fixed
) {
    real log_y_ = ONCE(0, 0x2, fg_log(y));
    mask mask_y_ = y < R(0.0);
    mask mask_x_ = fg_isnan(x);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : ((mask_y_ | mask_x_) ? FG_NAN : (cotangent_ * log_y_));
    real chosen_ = ((x == R(0.0)) & !(y > R(0.0))) ? R(0.0) : (x / fg_plus(y, R(0.0)));
    real checked_ = (mask_y_ | mask_x_ | fg_isnan(y)) ? FG_NAN : (cotangent_ * chosen_);
    *value_ = mask_y_ ? FG_NAN : fg_weighted(x, log_y_);
    *grad_x_ = cleared_;
    *grad_y_ = mask_cotangent_ ? R(0.0) : checked_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_xlogy",
                ("in x", "in y", "in cotangent"),
                ("value", "check value", "grad x", "check grad x", "grad y", "check grad y"),
                True,
                (),
                4,
                1,
            ),
        ),
        source="""
static inline void attempt_xlogy(
    real x,
    real y,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_y_,
    mask *check_grad_y_,
    real *memo, long fixed
) {
    real log_y_ = ONCE(0, 0x2, fg_log(y));
    mask mask_y_ = fg_is_negative(y);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (x / fg_plus(y, R(0.0))));
    *value_ = fg_weighted(x, log_y_);
    *check_value_ = mask_y_;
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * log_y_);
    *check_grad_x_ = mask_y_ | fg_exceeds(fg_magnitude(x), FG_INF);
    *grad_y_ = cleared_;
    *check_grad_y_ = mask_y_;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_xlogy",
                ("in x", "in y", "in cotangent"),
                ("value", "grad x", "grad y"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_xlogy(
    real x,
    real y,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_y_,
    real *memo, long fixed
) {
    ball log_y_ = BALL_ONCE(0, 0x2, ball_log(ball_of(y)));
    verdict mask_y_ = ball_less(ball_of(y), BALL(0.0));
    verdict mask_x_ = ball_isnan(ball_of(x));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), log_y_), ball_or(mask_y_, mask_x_));
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    verdict mask_ = ball_and(ball_equal(ball_of(x), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(y))));
    ball chosen_ = ball_where(mask_, BALL(0.0), ball_divide(ball_of(x), ball_plus_zero(ball_of(y))));
    verdict mask_2 = ball_or(ball_or(mask_y_, mask_x_), ball_isnan(ball_of(y)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_), mask_2);
    *value_ = ball_rounded(ball_void(ball_weighted(ball_of(x), log_y_), mask_y_));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_y_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
}
""",
    ),
)
