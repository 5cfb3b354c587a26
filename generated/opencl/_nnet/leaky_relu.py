# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

leaky_relu = opencl.OpenCLKernel(
    rt.Signature("leaky_relu", (rt.Argument("x"), rt.Argument("alpha", default=0.01))),
    rt.Built("opencl", "nnet", "leaky_relu"),
    """A rectifier with the slope alpha below 0.

    Arguments:
        x: shape (...), in [-inf, inf]
        alpha: shape (...), in [-inf, inf], default 0.01

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_leaky_relu",
                ("in x", "in alpha", "in cotangent"),
                ("value", "grad x", "grad alpha"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_leaky_relu(
    real x,
    real alpha_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_alpha_,
    real *memo, long fixed
) {
    mask mask_x_ = x > R(0.0);
    real product_ = alpha_ * x;
    mask mask_alpha_ = fg_isnan(alpha_);
    mask mask_x_2 = x == R(0.0);
    real added_ = fg_magnitude(x) + fg_magnitude(product_);
    real product_2 = x * (R(1.0) - alpha_);
    mask mask_ = fg_magnitude(product_2) <= R(3.814697265625e-06) * added_;
    real chosen_ = (mask_x_2 & (added_ < FG_INF) & mask_) ? (R(0.5) + R(0.5) * alpha_) : (mask_x_ ? R(1.0) : alpha_);
    mask mask_2 = mask_alpha_ | fg_isnan(x) | (mask_x_2 & fg_isnan(product_2));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_2 ? FG_NAN : (cotangent_ * chosen_));
    real checked_ = mask_alpha_ ? FG_NAN : (cotangent_ * (mask_x_ ? R(0.0) : x));
    *value_ = mask_alpha_ ? FG_NAN : (mask_x_ ? x : product_);
    *grad_x_ = cleared_;
    *grad_alpha_ = mask_cotangent_ ? R(0.0) : checked_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_leaky_relu",
                ("in x", "in alpha", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad alpha",
                    "check grad alpha",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_leaky_relu(
    real x,
    real alpha_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_alpha_,
    mask *check_grad_alpha_,
    real *memo, long fixed
) {
    mask mask_x_ = x > R(0.0);
    mask mask_ = fg_exceeds(fg_magnitude(alpha_), FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (mask_x_ ? R(1.0) : alpha_));
    mask mask_2 = (x == R(0.0)) | mask_ | fg_exceeds(fg_magnitude(x), FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (cotangent_ * (mask_x_ ? R(0.0) : x));
    *value_ = mask_x_ ? x : (alpha_ * x);
    *check_value_ = mask_;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_2;
    *grad_alpha_ = cleared_2;
    *check_grad_alpha_ = mask_;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_leaky_relu",
                ("in x", "in alpha", "in cotangent"),
                ("value", "grad x", "grad alpha"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_leaky_relu(
    real x,
    real alpha_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_alpha_,
    real *memo, long fixed
) {
    verdict mask_x_ = ball_less(BALL(0.0), ball_of(x));
    ball product_ = ball_times(ball_of(alpha_), ball_of(x));
    verdict mask_alpha_ = ball_isnan(ball_of(alpha_));
    ball checked_ = ball_void(ball_where(mask_x_, ball_of(x), product_), mask_alpha_);
    verdict mask_x_2 = ball_equal(ball_of(x), BALL(0.0));
    ball added_ = ball_plus(ball_absolute(ball_of(x)), ball_absolute(product_));
    ball product_2 = ball_times(ball_of(x), ball_minus(BALL(1.0), ball_of(alpha_)));
    verdict mask_ = ball_at_most(ball_absolute(product_2), ball_times(BALL(3.814697265625e-06), added_));
    verdict mask_2 = ball_and(ball_and(mask_x_2, ball_less(added_, ball_of(FG_INF))), mask_);
    ball added_2 = ball_plus(BALL(0.5), ball_times(BALL(0.5), ball_of(alpha_)));
    ball chosen_ = ball_where(mask_2, added_2, ball_where(mask_x_, BALL(1.0), ball_of(alpha_)));
    verdict mask_3 = ball_or(ball_or(mask_alpha_, ball_isnan(ball_of(x))), ball_and(mask_x_2, ball_isnan(product_2)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_), mask_3);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball product_3 = ball_times(ball_of(cotangent_), ball_where(mask_x_, BALL(0.0), ball_of(x)));
    ball cleared_ = ball_cleared(ball_void(product_3, mask_alpha_), mask_cotangent_);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_alpha_ = ball_rounded(cleared_);
}
""",
    ),
)
