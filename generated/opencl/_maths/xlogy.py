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
    real checked_ = (mask_y_ | fg_isnan(x)) ? FG_NAN : fg_weighted(cotangent_, log_y_);
    real weighted_ = fg_weighted(cotangent_, (x == R(0.0)) ? R(0.0) : (x / y));
    *value_ = mask_y_ ? FG_NAN : fg_weighted(x, log_y_);
    *grad_x_ = checked_;
    *grad_y_ = (mask_y_ | fg_isnan(y)) ? FG_NAN : weighted_;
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
    *value_ = fg_weighted(x, log_y_);
    *check_value_ = mask_y_;
    *grad_x_ = fg_weighted(cotangent_, log_y_);
    *check_grad_x_ = mask_y_ | fg_exceeds(fg_magnitude(x), FG_INF);
    *grad_y_ = fg_weighted(cotangent_, x / y);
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
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), log_y_), ball_or(mask_y_, ball_isnan(ball_of(x))));
    ball chosen_ = ball_where(ball_equal(ball_of(x), BALL(0.0)), BALL(0.0), ball_divide(ball_of(x), ball_of(y)));
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), chosen_), ball_or(mask_y_, ball_isnan(ball_of(y))));
    *value_ = ball_rounded(ball_void(ball_weighted(ball_of(x), log_y_), mask_y_));
    *grad_x_ = ball_rounded(checked_);
    *grad_y_ = ball_rounded(checked_2);
}
""",
    ),
)
