# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

elu = opencl.OpenCLKernel(
    rt.Signature("elu", (rt.Argument("x"), rt.Argument("alpha", default=1.0))),
    rt.Built("opencl", "nnet", "elu"),
    """The exponential linear unit, which levels off at -alpha.

    Arguments:
        x: shape (...), in [-inf, inf]
        alpha: shape (...), in [-inf, inf], default 1

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_elu",
                ("in x", "in alpha", "in cotangent"),
                ("value", "grad x", "grad alpha"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_elu(
    real x,
    real alpha_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_alpha_,
    real *memo, long fixed
) {
    mask mask_x_ = x > R(0.0);
    real expm1_x_ = ONCE(0, 0x1, fg_expm1(x));
    real product_ = alpha_ * expm1_x_;
    real chosen_ = mask_x_ ? x : product_;
    mask mask_alpha_ = fg_isnan(alpha_);
    real checked_ = (mask_alpha_ | !(fg_magnitude(chosen_) < FG_INF)) ? FG_NAN : chosen_;
    mask mask_x_2 = x == R(0.0);
    real added_ = fg_magnitude(x) + fg_magnitude(product_);
    mask mask_ = added_ < FG_INF;
    real difference_ = x - product_;
    mask mask_2 = fg_magnitude(difference_) <= R(3.814697265625e-06) * added_;
    mask mask_3 = mask_x_2 & mask_ & mask_2;
    real product_alpha_ = R(0.5) * alpha_;
    real exp_x_ = ONCE(1, 0x1, fg_exp(x));
    real product_2 = product_alpha_ * exp_x_;
    real added_2 = R(0.5) + product_2;
    real chosen_2 = mask_3 ? added_2 : (mask_x_ ? R(1.0) : (alpha_ * exp_x_));
    real magnitude_ = fg_magnitude(exp_x_);
    mask mask_4 = magnitude_ < TINY;
    mask mask_5 = (fg_magnitude(alpha_) > R(256.0)) & !mask_x_ & mask_4 & !mask_3;
    real magnitude_2 = fg_magnitude(product_alpha_);
    mask mask_6 = !(alpha_ == R(0.0)) & (magnitude_2 < TINY) & (magnitude_ > R(256.0));
    mask mask_7 = R(16777216.0) * SLACK * fg_magnitude(added_2) < fg_magnitude(product_2);
    mask mask_8 = (mask_4 & (magnitude_2 > R(256.0))) | mask_6 | (FULL_PRECISION & mask_7);
    mask mask_9 = mask_alpha_ | (mask_x_2 & fg_isnan(difference_)) | mask_5 | (mask_x_2 & mask_ & mask_2 & mask_8) | !(fg_magnitude(chosen_2) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_9 ? FG_NAN : (cotangent_ * chosen_2));
    real checked_2 = mask_alpha_ ? FG_NAN : (cotangent_ * (mask_x_ ? R(0.0) : expm1_x_));
    *value_ = checked_;
    *grad_x_ = cleared_;
    *grad_alpha_ = mask_cotangent_ ? R(0.0) : checked_2;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_elu",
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
                4,
                2,
            ),
        ),
        source="""
static inline void attempt_elu(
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
    real expm1_x_ = ONCE(0, 0x1, fg_expm1(x));
    real chosen_ = mask_x_ ? x : (alpha_ * expm1_x_);
    real magnitude_alpha_ = fg_magnitude(alpha_);
    mask mask_ = fg_exceeds(magnitude_alpha_, FG_INF);
    real exp_x_ = ONCE(1, 0x1, fg_exp(x));
    real chosen_2 = mask_x_ ? R(1.0) : (alpha_ * exp_x_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_2 = (x == R(0.0)) | mask_ | fg_reaches(magnitude_alpha_, R(256.0)) | fg_reaches(fg_magnitude(chosen_2), FG_INF);
    real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (mask_x_ ? R(0.0) : expm1_x_));
    *value_ = chosen_;
    *check_value_ = mask_ | fg_reaches(fg_magnitude(chosen_), FG_INF);
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * chosen_2);
    *check_grad_x_ = mask_2;
    *grad_alpha_ = cleared_;
    *check_grad_alpha_ = mask_;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_elu",
                ("in x", "in alpha", "in cotangent"),
                ("value", "grad x", "grad alpha"),
                True,
                (),
                4,
                6,
            ),
        ),
        source="""
static inline void careful_elu(
    real x,
    real alpha_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_alpha_,
    real *memo, long fixed
) {
    verdict mask_x_ = ball_less(BALL(0.0), ball_of(x));
    ball expm1_x_ = BALL_ONCE(0, 0x1, ball_expm1(ball_of(x)));
    ball product_ = ball_times(ball_of(alpha_), expm1_x_);
    verdict mask_alpha_ = ball_isnan(ball_of(alpha_));
    ball checked_ = ball_void(ball_where(mask_x_, ball_of(x), product_), mask_alpha_);
    verdict mask_x_2 = ball_equal(ball_of(x), BALL(0.0));
    ball added_ = ball_plus(ball_absolute(ball_of(x)), ball_absolute(product_));
    ball difference_ = ball_minus(ball_of(x), product_);
    verdict mask_ = ball_at_most(ball_absolute(difference_), ball_times(BALL(3.814697265625e-06), added_));
    verdict mask_2 = ball_and(ball_and(mask_x_2, ball_less(added_, ball_of(FG_INF))), mask_);
    ball exp_x_ = BALL_ONCE(1, 0x1, ball_exp(ball_of(x)));
    ball product_2 = ball_times(ball_times(BALL(0.5), ball_of(alpha_)), exp_x_);
    ball chosen_ = ball_where(mask_x_, BALL(1.0), ball_times(ball_of(alpha_), exp_x_));
    ball chosen_2 = ball_where(mask_2, ball_plus(BALL(0.5), product_2), chosen_);
    verdict mask_3 = ball_or(mask_alpha_, ball_and(mask_x_2, ball_isnan(difference_)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_3);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball product_3 = ball_times(ball_of(cotangent_), ball_where(mask_x_, BALL(0.0), expm1_x_));
    ball cleared_ = ball_cleared(ball_void(product_3, mask_alpha_), mask_cotangent_);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_alpha_ = ball_rounded(cleared_);
}
""",
    ),
)
