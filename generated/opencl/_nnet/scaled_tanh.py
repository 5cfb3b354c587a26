# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

scaled_tanh = opencl.OpenCLKernel(
    rt.Signature("scaled_tanh", (rt.Argument("x"),)),
    rt.Built("opencl", "nnet", "scaled_tanh"),
    """LeCun's hyperbolic tangent, scaled to take 1 to about 1.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-1.7159, 1.7159]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_scaled_tanh",
                ("in x", "in cotangent"),
                ("value", "grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_scaled_tanh(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real product_x_ = R(1.3333333333333333) * x;
    real negated_ = -product_x_;
    real magnitude_ = fg_magnitude(product_x_);
    real exp_ = fg_exp_nonpositive(-magnitude_);
    real added_ = R(1.0) + exp_;
    real ratio_ = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_;
    real maximum_ = fg_maximum((product_x_ > R(0.0)) ? R(1.0) : R(0.0), exp_);
    real product_ = cotangent_ * (R(4.575733333333333) * ratio_ * (maximum_ / added_));
    mask mask_ = !(x == R(0.0));
    mask mask_2 = (mask_ & (magnitude_ < TINY)) | (mask_ & (fg_magnitude(negated_) < TINY));
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_2 ? FG_NAN : product_);
    *value_ = R(1.7159) * fg_tanh(R(0.6666666666666666) * x);
    *grad_x_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_scaled_tanh",
                ("in x", "in cotangent"),
                ("value", "grad x", "check grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_scaled_tanh(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *memo, long fixed
) {
    real product_x_ = R(1.3333333333333333) * x;
    mask mask_ = product_x_ > R(0.0);
    real magnitude_ = fg_magnitude(product_x_);
    real exp_ = fg_exp_nonpositive(-magnitude_);
    real added_ = R(1.0) + exp_;
    real product_ = R(4.575733333333333) * ((mask_ ? exp_ : R(1.0)) / added_);
    real product_2 = cotangent_ * (product_ * ((mask_ ? R(1.0) : exp_) / added_));
    *value_ = R(1.7159) * fg_tanh(R(0.6666666666666666) * x);
    *grad_x_ = (cotangent_ == R(0.0)) ? R(0.0) : product_2;
    *check_grad_x_ = !(x == R(0.0)) & fg_is_below(magnitude_, TINY);
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_scaled_tanh",
                ("in x", "in cotangent"),
                ("value", "grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_scaled_tanh(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball product_x_ = ball_times(ball_constant(0.6666666666666666, 3.700743415417188e-17), ball_of(x));
    ball product_ = ball_times(ball_constant(1.7159, 1.9184653865522706e-17), ball_tanh(product_x_));
    ball product_x_2 = ball_times(ball_constant(1.3333333333333333, 7.401486830834377e-17), ball_of(x));
    ball indicator_ = ball_indicator(ball_less(BALL(0.0), ball_negative(product_x_2)));
    ball exp_ = ball_exp(ball_negative(ball_absolute(product_x_2)));
    ball added_ = ball_plus(BALL(1.0), exp_);
    ball product_2 = ball_times(ball_constant(4.575733333333333, 3.472185502081023e-16), ball_divide(ball_maximum(indicator_, exp_), added_));
    ball maximum_ = ball_maximum(ball_indicator(ball_less(BALL(0.0), product_x_2)), exp_);
    ball product_3 = ball_times(ball_of(cotangent_), ball_times(product_2, ball_divide(maximum_, added_)));
    ball cleared_ = ball_cleared(product_3, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(product_);
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
