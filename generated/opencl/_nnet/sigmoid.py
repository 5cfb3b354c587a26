# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

sigmoid = opencl.OpenCLKernel(
    rt.Signature("sigmoid", (rt.Argument("x"),)),
    rt.Built("opencl", "nnet", "sigmoid"),
    """The logistic function: a log-odds turned into a probability.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_sigmoid", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void guarded_sigmoid(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real exp_ = fg_exp_nonpositive(-fg_magnitude(x));
    real added_ = R(1.0) + exp_;
    real ratio_ = fg_maximum((x > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_;
    real ratio_2 = fg_maximum(exp_, (-x > R(0.0)) ? R(1.0) : R(0.0)) / added_;
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (cotangent_ * (ratio_ * ratio_2));
    *value_ = ratio_;
    *grad_x_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_sigmoid", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void attempt_sigmoid(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    mask mask_x_ = x > R(0.0);
    real exp_ = fg_exp_nonpositive(-fg_magnitude(x));
    real added_ = R(1.0) + exp_;
    real ratio_ = (mask_x_ ? R(1.0) : exp_) / added_;
    real product_ = cotangent_ * (ratio_ * ((mask_x_ ? exp_ : R(1.0)) / added_));
    *value_ = ratio_;
    *grad_x_ = (cotangent_ == R(0.0)) ? R(0.0) : product_;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_sigmoid", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void careful_sigmoid(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball exp_ = ball_exp(ball_negative(ball_absolute(ball_of(x))));
    ball maximum_ = ball_maximum(ball_indicator(ball_less(BALL(0.0), ball_of(x))), exp_);
    ball added_ = ball_plus(BALL(1.0), exp_);
    ball ratio_ = ball_divide(maximum_, added_);
    ball indicator_ = ball_indicator(ball_less(BALL(0.0), ball_negative(ball_of(x))));
    ball product_ = ball_times(ratio_, ball_divide(ball_maximum(exp_, indicator_), added_));
    ball cleared_ = ball_cleared(ball_times(ball_of(cotangent_), product_), ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ratio_);
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
