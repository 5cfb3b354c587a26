# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

absolute_error = opencl.OpenCLKernel(
    rt.Signature("absolute_error", (rt.Argument("output"), rt.Argument("target"))),
    rt.Built("opencl", "costs", "absolute_error"),
    """The magnitude of the difference.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_absolute_error",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output", "grad target"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_absolute_error(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_,
    real *memo, long fixed
) {
    real difference_ = output_ - target_;
    mask mask_ = difference_ == R(0.0);
    real sign_ = fg_sign(difference_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (mask_ ? R(0.0) : sign_));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (cotangent_ * (mask_ ? R(0.0) : (-sign_)));
    *value_ = fg_magnitude(difference_);
    *grad_output_ = cleared_;
    *grad_target_ = cleared_2;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_absolute_error",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output", "grad target"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_absolute_error(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_,
    real *memo, long fixed
) {
    real difference_ = output_ - target_;
    real sign_ = fg_sign(difference_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    *value_ = fg_magnitude(difference_);
    *grad_output_ = mask_cotangent_ ? R(0.0) : (cotangent_ * sign_);
    *grad_target_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -sign_);
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_absolute_error",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output", "grad target"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_absolute_error(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(output_), ball_of(target_));
    verdict mask_ = ball_equal(difference_, BALL(0.0));
    ball sign_ = ball_sign(difference_);
    ball product_ = ball_times(ball_of(cotangent_), ball_where(mask_, BALL(0.0), sign_));
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball product_2 = ball_times(ball_of(cotangent_), ball_where(mask_, BALL(0.0), ball_negative(sign_)));
    *value_ = ball_rounded(ball_absolute(difference_));
    *grad_output_ = ball_rounded(ball_cleared(product_, mask_cotangent_));
    *grad_target_ = ball_rounded(ball_cleared(product_2, mask_cotangent_));
}
""",
    ),
)
