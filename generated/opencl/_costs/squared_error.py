# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

squared_error = opencl.OpenCLKernel(
    rt.Signature("squared_error", (rt.Argument("output"), rt.Argument("target"))),
    rt.Built("opencl", "costs", "squared_error"),
    """The square of the difference.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_squared_error",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output", "grad target"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_squared_error(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_,
    real *memo, long fixed
) {
    real difference_ = output_ - target_;
    real product_ = R(2.0) * difference_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    *value_ = fg_square(difference_);
    *grad_output_ = mask_cotangent_ ? R(0.0) : (cotangent_ * product_);
    *grad_target_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -product_);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_squared_error",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output", "grad target"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_squared_error(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_,
    real *memo, long fixed
) {
    real difference_ = output_ - target_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (R(2.0) * difference_));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (cotangent_ * (-R(2.0) * difference_));
    *value_ = fg_square(difference_);
    *grad_output_ = cleared_;
    *grad_target_ = cleared_2;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_squared_error",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output", "grad target"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_squared_error(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(output_), ball_of(target_));
    ball product_ = ball_times(BALL(2.0), difference_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_times(ball_of(cotangent_), product_), mask_cotangent_);
    ball cleared_2 = ball_cleared(ball_times(ball_of(cotangent_), ball_negative(product_)), mask_cotangent_);
    *value_ = ball_rounded(ball_square(difference_));
    *grad_output_ = ball_rounded(cleared_);
    *grad_target_ = ball_rounded(cleared_2);
}
""",
    ),
)
