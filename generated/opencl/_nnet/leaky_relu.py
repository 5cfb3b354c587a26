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
    mask mask_x_2 = x >= R(0.0);
    real magnitude_ = fg_magnitude(product_);
    mask mask_ = magnitude_ < FG_INF;
    mask mask_2 = fg_magnitude(x * (R(1.0) - alpha_)) <= R(3.814697265625e-06) * magnitude_;
    mask mask_3 = mask_x_2 & !mask_x_ & mask_ & mask_2;
    real chosen_ = mask_x_ ? R(0.0) : (alpha_ * ((mask_x_2 & mask_ & mask_2) ? R(0.5) : R(1.0)));
    real added_ = ((mask_x_ | mask_3) ? (mask_3 ? R(0.5) : R(1.0)) : R(0.0)) + chosen_;
    mask mask_4 = R(262144.0) * SLACK * fg_magnitude(added_) < fg_magnitude(chosen_);
    real checked_ = (mask_alpha_ | fg_isnan(x) | mask_4) ? FG_NAN : fg_weighted(cotangent_, added_);
    real checked_2 = mask_alpha_ ? FG_NAN : fg_weighted(cotangent_, mask_x_ ? R(0.0) : x);
    *value_ = mask_alpha_ ? FG_NAN : (mask_x_ ? x : product_);
    *grad_x_ = checked_;
    *grad_alpha_ = checked_2;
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
    mask mask_2 = (x == R(0.0)) | mask_ | fg_exceeds(fg_magnitude(x), FG_INF);
    *value_ = mask_x_ ? x : (alpha_ * x);
    *check_value_ = mask_;
    *grad_x_ = fg_weighted(cotangent_, mask_x_ ? R(1.0) : alpha_);
    *check_grad_x_ = mask_2;
    *grad_alpha_ = fg_weighted(cotangent_, mask_x_ ? R(0.0) : x);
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
    verdict mask_x_2 = ball_at_most(BALL(0.0), ball_of(x));
    ball magnitude_ = ball_absolute(product_);
    verdict mask_ = ball_less(magnitude_, ball_of(FG_INF));
    ball product_2 = ball_times(ball_of(x), ball_minus(BALL(1.0), ball_of(alpha_)));
    verdict mask_2 = ball_at_most(ball_absolute(product_2), ball_times(BALL(3.814697265625e-06), magnitude_));
    verdict mask_3 = ball_and(ball_and(ball_and(mask_x_2, ball_not(mask_x_)), mask_), mask_2);
    ball chosen_ = ball_where(ball_or(mask_x_, mask_3), ball_where(mask_3, BALL(0.5), BALL(1.0)), BALL(0.0));
    ball chosen_2 = ball_where(ball_and(ball_and(mask_x_2, mask_), mask_2), BALL(0.5), BALL(1.0));
    ball chosen_3 = ball_where(mask_x_, BALL(0.0), ball_times(ball_of(alpha_), chosen_2));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_plus(chosen_, chosen_3));
    ball checked_2 = ball_void(weighted_, ball_or(mask_alpha_, ball_isnan(ball_of(x))));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_x_, BALL(0.0), ball_of(x)));
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(checked_2);
    *grad_alpha_ = ball_rounded(ball_void(weighted_2, mask_alpha_));
}
""",
    ),
)
