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
    real product_ = R(1.6732632423543772) * fg_expm1(x);
    mask mask_x_2 = x >= R(0.0);
    real magnitude_ = fg_magnitude(product_);
    mask mask_ = magnitude_ < FG_INF;
    mask mask_2 = fg_magnitude(x - product_) <= R(3.814697265625e-06) * magnitude_;
    mask mask_3 = mask_x_2 & !mask_x_ & mask_ & mask_2;
    real chosen_ = (mask_x_ | mask_3) ? (R(1.0507009873554805) * (mask_3 ? R(0.5) : R(1.0))) : R(0.0);
    real product_2 = R(1.7580993408473766) * fg_exp(x) * ((mask_x_2 & mask_ & mask_2) ? R(0.5) : R(1.0));
    real added_ = chosen_ + (mask_x_ ? R(0.0) : product_2);
    real checked_ = (!(fg_magnitude(added_) < FG_INF)) ? FG_NAN : fg_weighted(cotangent_, added_);
    *value_ = R(1.0507009873554805) * (mask_x_ ? x : product_);
    *grad_x_ = checked_;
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
    *grad_x_ = fg_weighted(cotangent_, chosen_);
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
    ball product_ = ball_times(BALL(1.6732632423543772), ball_expm1(ball_of(x)));
    ball product_2 = ball_times(BALL(1.0507009873554805), ball_where(mask_x_, ball_of(x), product_));
    verdict mask_x_2 = ball_at_most(BALL(0.0), ball_of(x));
    ball magnitude_ = ball_absolute(product_);
    verdict mask_ = ball_less(magnitude_, ball_of(FG_INF));
    verdict mask_2 = ball_at_most(ball_absolute(ball_minus(ball_of(x), product_)), ball_times(BALL(3.814697265625e-06), magnitude_));
    verdict mask_3 = ball_and(ball_and(ball_and(mask_x_2, ball_not(mask_x_)), mask_), mask_2);
    ball product_3 = ball_times(BALL(1.0507009873554805), ball_where(mask_3, BALL(0.5), BALL(1.0)));
    ball chosen_ = ball_where(ball_or(mask_x_, mask_3), product_3, BALL(0.0));
    ball product_4 = ball_times(ball_constant(1.7580993408473766, 5.75014648756476e-17), ball_exp(ball_of(x)));
    ball chosen_2 = ball_where(ball_and(ball_and(mask_x_2, mask_), mask_2), BALL(0.5), BALL(1.0));
    ball chosen_3 = ball_where(mask_x_, BALL(0.0), ball_times(product_4, chosen_2));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_plus(chosen_, chosen_3));
    *value_ = ball_rounded(product_2);
    *grad_x_ = ball_rounded(weighted_);
}
""",
    ),
)
