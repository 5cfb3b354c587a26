# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

moved = opencl.OpenCLKernel(
    rt.Signature("moved", (rt.Argument("weight"), rt.Argument("step"))),
    rt.Built("opencl", "optim", "moved"),
    """A weight after a step.

    Arguments:
        weight: shape (...), in [-inf, inf]
        step: shape (...), in [-inf, inf]

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_moved",
                ("in weight", "in step", "in cotangent"),
                ("value", "grad weight", "grad step"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_moved(
    real weight_,
    real step_,
    real cotangent_,
    real *value_,
    real *grad_weight_,
    real *grad_step_,
    real *memo, long fixed
) {
    real checked_ = (fg_isnan(weight_) | fg_isnan(step_)) ? FG_NAN : (cotangent_ * R(1.0));
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : checked_;
    *value_ = step_ + weight_;
    *grad_weight_ = cleared_;
    *grad_step_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_moved",
                ("in weight", "in step", "in cotangent"),
                ("value", "grad weight", "check grad weight", "grad step", "check grad step"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_moved(
    real weight_,
    real step_,
    real cotangent_,
    real *value_,
    real *grad_weight_,
    mask *check_grad_weight_,
    real *grad_step_,
    mask *check_grad_step_,
    real *memo, long fixed
) {
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : cotangent_;
    mask mask_ = fg_exceeds(fg_magnitude(weight_), FG_INF) | fg_exceeds(fg_magnitude(step_), FG_INF);
    *value_ = step_ + weight_;
    *grad_weight_ = cleared_;
    *check_grad_weight_ = mask_;
    *grad_step_ = cleared_;
    *check_grad_step_ = mask_;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_moved",
                ("in weight", "in step", "in cotangent"),
                ("value", "grad weight", "grad step"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_moved(
    real weight_,
    real step_,
    real cotangent_,
    real *value_,
    real *grad_weight_,
    real *grad_step_,
    real *memo, long fixed
) {
    verdict mask_ = ball_or(ball_isnan(ball_of(weight_)), ball_isnan(ball_of(step_)));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), BALL(1.0)), mask_);
    ball cleared_ = ball_cleared(checked_, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ball_plus(ball_of(step_), ball_of(weight_)));
    *grad_weight_ = ball_rounded(cleared_);
    *grad_step_ = ball_rounded(cleared_);
}
""",
    ),
)
