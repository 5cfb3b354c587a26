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
    mask mask_x_2 = x >= R(0.0);
    mask mask_ = !mask_x_;
    real magnitude_ = fg_magnitude(product_);
    mask mask_2 = magnitude_ < FG_INF;
    mask mask_3 = fg_magnitude(x - product_) <= R(3.814697265625e-06) * magnitude_;
    mask mask_4 = mask_x_2 & mask_ & mask_2 & mask_3;
    real exp_x_ = ONCE(1, 0x1, fg_exp(x));
    real product_2 = alpha_ * exp_x_ * ((mask_x_2 & mask_2 & mask_3) ? R(0.5) : R(1.0));
    real chosen_2 = mask_x_ ? R(0.0) : product_2;
    real added_ = ((mask_x_ | mask_4) ? (mask_4 ? R(0.5) : R(1.0)) : R(0.0)) + chosen_2;
    mask mask_5 = (fg_magnitude(alpha_) > R(256.0)) & mask_ & (fg_magnitude(exp_x_) < TINY);
    real magnitude_2 = fg_magnitude(added_);
    mask mask_6 = R(262144.0) * SLACK * magnitude_2 < fg_magnitude(chosen_2);
    real checked_2 = (mask_alpha_ | mask_5 | !(magnitude_2 < FG_INF) | mask_6) ? FG_NAN : fg_weighted(cotangent_, added_);
    real checked_3 = mask_alpha_ ? FG_NAN : fg_weighted(cotangent_, mask_x_ ? R(0.0) : expm1_x_);
    *value_ = checked_;
    *grad_x_ = checked_2;
    *grad_alpha_ = checked_3;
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
    mask mask_2 = (x == R(0.0)) | mask_ | fg_reaches(magnitude_alpha_, R(256.0)) | fg_reaches(fg_magnitude(chosen_2), FG_INF);
    *value_ = chosen_;
    *check_value_ = mask_ | fg_reaches(fg_magnitude(chosen_), FG_INF);
    *grad_x_ = fg_weighted(cotangent_, chosen_2);
    *check_grad_x_ = mask_2;
    *grad_alpha_ = fg_weighted(cotangent_, mask_x_ ? R(0.0) : expm1_x_);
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
    verdict mask_x_2 = ball_at_most(BALL(0.0), ball_of(x));
    ball magnitude_ = ball_absolute(product_);
    verdict mask_ = ball_less(magnitude_, ball_of(FG_INF));
    verdict mask_2 = ball_at_most(ball_absolute(ball_minus(ball_of(x), product_)), ball_times(BALL(3.814697265625e-06), magnitude_));
    verdict mask_3 = ball_and(ball_and(ball_and(mask_x_2, ball_not(mask_x_)), mask_), mask_2);
    ball chosen_ = ball_where(ball_or(mask_x_, mask_3), ball_where(mask_3, BALL(0.5), BALL(1.0)), BALL(0.0));
    ball exp_x_ = BALL_ONCE(1, 0x1, ball_exp(ball_of(x)));
    ball chosen_2 = ball_where(ball_and(ball_and(mask_x_2, mask_), mask_2), BALL(0.5), BALL(1.0));
    ball product_2 = ball_times(ball_times(ball_of(alpha_), exp_x_), chosen_2);
    ball added_ = ball_plus(chosen_, ball_where(mask_x_, BALL(0.0), product_2));
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), added_), mask_alpha_);
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_x_, BALL(0.0), expm1_x_));
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(checked_2);
    *grad_alpha_ = ball_rounded(ball_void(weighted_, mask_alpha_));
}
""",
    ),
)
