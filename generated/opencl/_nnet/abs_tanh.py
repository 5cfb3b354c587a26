# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

abs_tanh = opencl.OpenCLKernel(
    rt.Signature("abs_tanh", (rt.Argument("x"),)),
    rt.Built("opencl", "nnet", "abs_tanh"),
    """The magnitude of the hyperbolic tangent.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_abs_tanh", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void guarded_abs_tanh(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real tanh_x_ = fg_tanh(x);
    real product_x_ = R(2.0) * x;
    real exp_ = fg_exp_nonpositive(-fg_magnitude(product_x_));
    real maximum_ = fg_maximum((-product_x_ > R(0.0)) ? R(1.0) : R(0.0), exp_);
    real added_ = R(1.0) + exp_;
    real maximum_2 = fg_maximum((product_x_ > R(0.0)) ? R(1.0) : R(0.0), exp_);
    real product_ = R(4.0) * (maximum_ / added_) * fg_sign(tanh_x_) * (maximum_2 / added_);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (cotangent_ * product_);
    *value_ = fg_magnitude(tanh_x_);
    *grad_x_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_abs_tanh", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void attempt_abs_tanh(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real tanh_x_ = fg_tanh(x);
    real product_x_ = R(2.0) * x;
    mask mask_ = product_x_ > R(0.0);
    real exp_ = fg_exp_nonpositive(-fg_magnitude(product_x_));
    real added_ = R(1.0) + exp_;
    real product_ = R(4.0) * ((mask_ ? exp_ : R(1.0)) / added_) * fg_sign(tanh_x_);
    real product_2 = cotangent_ * (product_ * ((mask_ ? R(1.0) : exp_) / added_));
    *value_ = fg_magnitude(tanh_x_);
    *grad_x_ = (cotangent_ == R(0.0)) ? R(0.0) : product_2;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_abs_tanh", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void careful_abs_tanh(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball tanh_x_ = ball_tanh(ball_of(x));
    ball product_x_ = ball_times(BALL(2.0), ball_of(x));
    ball indicator_ = ball_indicator(ball_less(BALL(0.0), ball_negative(product_x_)));
    ball exp_ = ball_exp(ball_negative(ball_absolute(product_x_)));
    ball added_ = ball_plus(BALL(1.0), exp_);
    ball product_ = ball_times(BALL(4.0), ball_divide(ball_maximum(indicator_, exp_), added_));
    ball maximum_ = ball_maximum(ball_indicator(ball_less(BALL(0.0), product_x_)), exp_);
    ball product_2 = ball_times(ball_times(product_, ball_sign(tanh_x_)), ball_divide(maximum_, added_));
    ball cleared_ = ball_cleared(ball_times(ball_of(cotangent_), product_2), ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ball_absolute(tanh_x_));
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
