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
    real checked_ = (fg_isnan(weight_) | fg_isnan(step_)) ? FG_NAN : fg_weighted(cotangent_, R(1.0));
    *value_ = step_ + weight_;
    *grad_weight_ = checked_;
    *grad_step_ = checked_;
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
    real weighted_cotangent_ = fg_weighted(cotangent_, R(1.0));
    mask mask_ = fg_exceeds(fg_magnitude(weight_), FG_INF) | fg_exceeds(fg_magnitude(step_), FG_INF);
    *value_ = step_ + weight_;
    *grad_weight_ = weighted_cotangent_;
    *check_grad_weight_ = mask_;
    *grad_step_ = weighted_cotangent_;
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
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), BALL(1.0)), mask_);
    *value_ = ball_rounded(ball_plus(ball_of(step_), ball_of(weight_)));
    *grad_weight_ = ball_rounded(checked_);
    *grad_step_ = ball_rounded(checked_);
}
""",
    ),
)
