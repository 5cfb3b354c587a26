# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

selu = opencl.OpenCLKernel(
    rt.Signature("selu", (rt.Argument("x"),)),
    rt.Built("opencl", "nnet", "selu"),
    """The exponential linear unit, scaled so that a standard normal input leaves with mean 0 and variance 1.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-1.76, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_selu", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void guarded_selu(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    mask mask_x_ = x > R(0.0);
    real expm1_x_ = fg_expm1(x);
    real product_ = R(1.0507009873554805) * (mask_x_ ? x : (R(1.6732632423543772) * expm1_x_));
    mask mask_x_2 = x == R(0.0);
    real added_ = R(1.0507009873554805) * fg_magnitude(x) + R(1.7580993408473766) * fg_magnitude(expm1_x_);
    real difference_ = R(1.0507009873554805) * x - R(1.7580993408473766) * expm1_x_;
    mask mask_ = fg_magnitude(difference_) <= R(3.814697265625e-06) * added_;
    real exp_x_ = fg_exp(x);
    real chosen_ = mask_x_ ? R(1.0507009873554805) : (R(1.7580993408473766) * exp_x_);
    real chosen_2 = (mask_x_2 & (added_ < FG_INF) & mask_) ? (R(0.5253504936777402) + R(0.8790496704236883) * exp_x_) : chosen_;
    mask mask_2 = (mask_x_2 & fg_isnan(difference_)) | !(fg_magnitude(chosen_2) < FG_INF);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_2 ? FG_NAN : (cotangent_ * chosen_2));
    *value_ = product_;
    *grad_x_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_selu",
                ("in x", "in cotangent"),
                ("value", "grad x", "check grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_selu(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *memo, long fixed
) {
    mask mask_x_ = x > R(0.0);
    real product_ = R(1.0507009873554805) * (mask_x_ ? x : (R(1.6732632423543772) * fg_expm1(x)));
    real chosen_ = mask_x_ ? R(1.0507009873554805) : (R(1.7580993408473766) * fg_exp(x));
    *value_ = product_;
    *grad_x_ = (cotangent_ == R(0.0)) ? R(0.0) : (cotangent_ * chosen_);
    *check_grad_x_ = x == R(0.0);
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_selu", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void careful_selu(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    verdict mask_x_ = ball_less(BALL(0.0), ball_of(x));
    ball expm1_x_ = ball_expm1(ball_of(x));
    ball chosen_ = ball_where(mask_x_, ball_of(x), ball_times(BALL(1.6732632423543772), expm1_x_));
    verdict mask_x_2 = ball_equal(ball_of(x), BALL(0.0));
    ball product_ = ball_times(BALL(1.0507009873554805), ball_absolute(ball_of(x)));
    ball product_2 = ball_times(ball_constant(1.7580993408473766, 5.75014648756476e-17), ball_absolute(expm1_x_));
    ball added_ = ball_plus(product_, product_2);
    ball product_3 = ball_times(ball_constant(1.7580993408473766, 5.75014648756476e-17), expm1_x_);
    ball difference_ = ball_minus(ball_times(BALL(1.0507009873554805), ball_of(x)), product_3);
    verdict mask_ = ball_at_most(ball_absolute(difference_), ball_times(BALL(3.814697265625e-06), added_));
    verdict mask_2 = ball_and(ball_and(mask_x_2, ball_less(added_, ball_of(FG_INF))), mask_);
    ball exp_x_ = ball_exp(ball_of(x));
    ball product_4 = ball_times(ball_constant(0.8790496704236883, 2.87507324378238e-17), exp_x_);
    ball product_5 = ball_times(ball_constant(1.7580993408473766, 5.75014648756476e-17), exp_x_);
    ball chosen_2 = ball_where(mask_2, ball_plus(BALL(0.5253504936777402), product_4), ball_where(mask_x_, BALL(1.0507009873554805), product_5));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), chosen_2), ball_and(mask_x_2, ball_isnan(difference_)));
    ball cleared_ = ball_cleared(checked_, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ball_times(BALL(1.0507009873554805), chosen_));
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
