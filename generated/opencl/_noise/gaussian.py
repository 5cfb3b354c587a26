# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of noise."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gaussian = opencl.OpenCLKernel(
    rt.Signature(
        "gaussian",
        (
            rt.Argument("x"),
            rt.Argument("epsilon"),
            rt.Argument("sigma", domain=rt.Domain(lo=0.0, ends="[)"), default=1.0),
        ),
    ),
    rt.Built("opencl", "noise", "gaussian"),
    """x with normal noise of standard deviation sigma.

    Arguments:
        x: shape (...), in [-inf, inf]
        epsilon: shape (...), in [-inf, inf]
        sigma: shape (...), in [0, inf), default 1

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_gaussian",
                ("in x", "in epsilon", "in sigma", "in cotangent"),
                ("value", "grad x", "grad epsilon", "grad sigma"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_gaussian(
    real x,
    real epsilon_,
    real sigma_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_epsilon_,
    real *grad_sigma_,
    real *memo, long fixed
) {
    real product_ = epsilon_ * sigma_;
    real added_ = x + product_;
    mask mask_sigma_ = sigma_ < R(0.0);
    real magnitude_ = fg_magnitude(added_);
    mask mask_ = R(16777216.0) * SLACK * magnitude_ < fg_magnitude(product_);
    mask mask_2 = mask_sigma_ | !(magnitude_ < FG_INF) | (FULL_PRECISION & mask_);
    mask mask_epsilon_ = fg_isnan(epsilon_);
    mask mask_sigma_2 = fg_isnan(sigma_);
    mask mask_x_ = fg_isnan(x);
    real checked_ = (mask_epsilon_ | mask_sigma_2 | mask_sigma_ | mask_x_) ? FG_NAN : (cotangent_ * R(1.0));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real checked_2 = (mask_epsilon_ | mask_sigma_ | mask_x_) ? FG_NAN : (cotangent_ * sigma_);
    real checked_3 = (mask_sigma_2 | mask_sigma_ | mask_x_) ? FG_NAN : (cotangent_ * epsilon_);
    *value_ = mask_2 ? FG_NAN : added_;
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_;
    *grad_epsilon_ = mask_cotangent_ ? R(0.0) : checked_2;
    *grad_sigma_ = mask_cotangent_ ? R(0.0) : checked_3;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_gaussian",
                ("in x", "in epsilon", "in sigma", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad epsilon",
                    "check grad epsilon",
                    "grad sigma",
                    "check grad sigma",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_gaussian(
    real x,
    real epsilon_,
    real sigma_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_epsilon_,
    mask *check_grad_epsilon_,
    real *grad_sigma_,
    mask *check_grad_sigma_,
    real *memo, long fixed
) {
    real product_ = epsilon_ * sigma_;
    real added_ = x + product_;
    real magnitude_ = fg_magnitude(added_);
    mask mask_ = fg_is_below(R(16777216.0) * SLACK * magnitude_, fg_magnitude(product_));
    mask mask_sigma_ = fg_is_negative(sigma_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_2 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_3 = fg_exceeds(fg_magnitude(sigma_), FG_INF);
    mask mask_4 = fg_exceeds(fg_magnitude(epsilon_), FG_INF);
    *value_ = (FULL_PRECISION & mask_) ? FG_NAN : added_;
    *check_value_ = mask_sigma_ | fg_reaches(magnitude_, FG_INF);
    *grad_x_ = mask_cotangent_ ? R(0.0) : cotangent_;
    *check_grad_x_ = mask_sigma_ | mask_2 | mask_3 | mask_4;
    *grad_epsilon_ = mask_cotangent_ ? R(0.0) : (cotangent_ * sigma_);
    *check_grad_epsilon_ = mask_sigma_ | mask_2 | mask_4;
    *grad_sigma_ = mask_cotangent_ ? R(0.0) : (cotangent_ * epsilon_);
    *check_grad_sigma_ = mask_sigma_ | mask_2 | mask_3;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_gaussian",
                ("in x", "in epsilon", "in sigma", "in cotangent"),
                ("value", "grad x", "grad epsilon", "grad sigma"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_gaussian(
    real x,
    real epsilon_,
    real sigma_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_epsilon_,
    real *grad_sigma_,
    real *memo, long fixed
) {
    ball added_ = ball_plus(ball_of(x), ball_times(ball_of(epsilon_), ball_of(sigma_)));
    verdict mask_sigma_ = ball_less(ball_of(sigma_), BALL(0.0));
    verdict mask_epsilon_ = ball_isnan(ball_of(epsilon_));
    verdict mask_sigma_2 = ball_isnan(ball_of(sigma_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_ = ball_or(ball_or(ball_or(mask_epsilon_, mask_sigma_2), mask_sigma_), mask_x_);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), BALL(1.0)), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ball_of(sigma_)), ball_or(ball_or(mask_epsilon_, mask_sigma_), mask_x_));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ball_of(epsilon_)), ball_or(ball_or(mask_sigma_2, mask_sigma_), mask_x_));
    *value_ = ball_rounded(ball_void(added_, mask_sigma_));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_epsilon_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_sigma_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
}
""",
    ),
)
