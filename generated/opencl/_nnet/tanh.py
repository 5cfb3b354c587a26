# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

tanh = opencl.OpenCLKernel(
    rt.Signature("tanh", (rt.Argument("x"),)),
    rt.Built("opencl", "nnet", "tanh"),
    """The hyperbolic tangent.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-1, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_tanh", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void guarded_tanh(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real product_x_ = R(2.0) * x;
    real exp_ = fg_exp_nonpositive(-fg_magnitude(product_x_));
    real maximum_ = fg_maximum((-product_x_ > R(0.0)) ? R(1.0) : R(0.0), exp_);
    real added_ = R(1.0) + exp_;
    real maximum_2 = fg_maximum((product_x_ > R(0.0)) ? R(1.0) : R(0.0), exp_);
    real product_ = cotangent_ * (R(4.0) * (maximum_ / added_) * (maximum_2 / added_));
    *value_ = fg_tanh(x);
    *grad_x_ = (cotangent_ == R(0.0)) ? R(0.0) : product_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_tanh", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void attempt_tanh(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real product_x_ = R(2.0) * x;
    mask mask_ = product_x_ > R(0.0);
    real exp_ = fg_exp_nonpositive(-fg_magnitude(product_x_));
    real added_ = R(1.0) + exp_;
    real product_ = R(4.0) * ((mask_ ? exp_ : R(1.0)) / added_) * ((mask_ ? R(1.0) : exp_) / added_);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (cotangent_ * product_);
    *value_ = fg_tanh(x);
    *grad_x_ = cleared_;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_tanh", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void careful_tanh(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball product_x_ = ball_times(BALL(2.0), ball_of(x));
    ball indicator_ = ball_indicator(ball_less(BALL(0.0), ball_negative(product_x_)));
    ball exp_ = ball_exp(ball_negative(ball_absolute(product_x_)));
    ball added_ = ball_plus(BALL(1.0), exp_);
    ball product_ = ball_times(BALL(4.0), ball_divide(ball_maximum(indicator_, exp_), added_));
    ball maximum_ = ball_maximum(ball_indicator(ball_less(BALL(0.0), product_x_)), exp_);
    ball product_2 = ball_times(ball_of(cotangent_), ball_times(product_, ball_divide(maximum_, added_)));
    ball cleared_ = ball_cleared(product_2, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ball_tanh(ball_of(x)));
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
