# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

sgd = opencl.OpenCLKernel(
    rt.Signature(
        "sgd",
        (
            rt.Argument("gradient"),
            rt.Argument("learning_rate", domain=rt.Domain(lo=0.0, ends="[)"), default=0.1),
        ),
    ),
    rt.Built("opencl", "optim", "sgd"),
    """A step straight down the gradient.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        learning_rate: shape (...), in [0, inf), default 0.1

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_sgd",
                ("in gradient", "in learning_rate", "in cotangent"),
                ("value", "grad gradient", "grad learning_rate"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_sgd(
    real gradient_,
    real learning_rate_,
    real cotangent_,
    real *value_,
    real *grad_gradient_,
    real *grad_learning_rate_,
    real *memo, long fixed
) {
    mask mask_learning_rate_ = learning_rate_ < R(0.0);
    real checked_ = mask_learning_rate_ ? FG_NAN : (-(gradient_ * learning_rate_));
    real checked_2 = (mask_learning_rate_ | fg_isnan(gradient_)) ? FG_NAN : (cotangent_ * -learning_rate_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real checked_3 = (fg_isnan(learning_rate_) | mask_learning_rate_) ? FG_NAN : (cotangent_ * -gradient_);
    *value_ = checked_;
    *grad_gradient_ = mask_cotangent_ ? R(0.0) : checked_2;
    *grad_learning_rate_ = mask_cotangent_ ? R(0.0) : checked_3;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_sgd",
                ("in gradient", "in learning_rate", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad gradient",
                    "check grad gradient",
                    "grad learning_rate",
                    "check grad learning_rate",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_sgd(
    real gradient_,
    real learning_rate_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_gradient_,
    mask *check_grad_gradient_,
    real *grad_learning_rate_,
    mask *check_grad_learning_rate_,
    real *memo, long fixed
) {
    mask mask_learning_rate_ = fg_is_negative(learning_rate_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -learning_rate_);
    mask mask_ = mask_learning_rate_ | fg_exceeds(fg_magnitude(gradient_), FG_INF);
    mask mask_2 = mask_learning_rate_ | fg_exceeds(fg_magnitude(learning_rate_), FG_INF);
    *value_ = -(gradient_ * learning_rate_);
    *check_value_ = mask_learning_rate_;
    *grad_gradient_ = cleared_;
    *check_grad_gradient_ = mask_;
    *grad_learning_rate_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -gradient_);
    *check_grad_learning_rate_ = mask_2;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_sgd",
                ("in gradient", "in learning_rate", "in cotangent"),
                ("value", "grad gradient", "grad learning_rate"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_sgd(
    real gradient_,
    real learning_rate_,
    real cotangent_,
    real *value_,
    real *grad_gradient_,
    real *grad_learning_rate_,
    real *memo, long fixed
) {
    ball negated_ = ball_negative(ball_times(ball_of(gradient_), ball_of(learning_rate_)));
    verdict mask_learning_rate_ = ball_less(ball_of(learning_rate_), BALL(0.0));
    ball product_ = ball_times(ball_of(cotangent_), ball_negative(ball_of(learning_rate_)));
    verdict mask_ = ball_or(mask_learning_rate_, ball_isnan(ball_of(gradient_)));
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_void(product_, mask_), mask_cotangent_);
    ball product_2 = ball_times(ball_of(cotangent_), ball_negative(ball_of(gradient_)));
    verdict mask_2 = ball_or(ball_isnan(ball_of(learning_rate_)), mask_learning_rate_);
    ball cleared_2 = ball_cleared(ball_void(product_2, mask_2), mask_cotangent_);
    *value_ = ball_rounded(ball_void(negated_, mask_learning_rate_));
    *grad_gradient_ = ball_rounded(cleared_);
    *grad_learning_rate_ = ball_rounded(cleared_2);
}
""",
    ),
)
