# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

relu = opencl.OpenCLKernel(
    rt.Signature("relu", (rt.Argument("x"),)),
    rt.Built("opencl", "nnet", "relu"),
    """The rectified linear unit.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_relu", ("in x", "in cotangent"), ("value", "grad x"), True, (), 1, 0),
        ),
        source="""
static inline void guarded_relu(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real chosen_ = (x >= R(0.0)) ? ((x == R(0.0)) ? R(0.5) : R(1.0)) : R(0.0);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (fg_isnan(x) ? FG_NAN : (cotangent_ * chosen_));
    *value_ = fg_maximum(R(0.0), x);
    *grad_x_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_relu",
                ("in x", "in cotangent"),
                ("value", "grad x", "check grad x"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_relu(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *memo, long fixed
) {
    real chosen_ = (x >= R(0.0)) ? ((x == R(0.0)) ? R(0.5) : R(1.0)) : R(0.0);
    *value_ = fg_maximum(R(0.0), x);
    *grad_x_ = (cotangent_ == R(0.0)) ? R(0.0) : (cotangent_ * chosen_);
    *check_grad_x_ = fg_exceeds(fg_magnitude(x), FG_INF);
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_relu", ("in x", "in cotangent"), ("value", "grad x"), True, (), 1, 0),
        ),
        source="""
static inline void careful_relu(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball chosen_ = ball_where(ball_equal(ball_of(x), BALL(0.0)), BALL(0.5), BALL(1.0));
    ball chosen_2 = ball_where(ball_at_most(BALL(0.0), ball_of(x)), chosen_, BALL(0.0));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), chosen_2), ball_isnan(ball_of(x)));
    ball cleared_ = ball_cleared(checked_, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ball_maximum(BALL(0.0), ball_of(x)));
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
