# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

softplus = opencl.OpenCLKernel(
    rt.Signature("softplus", (rt.Argument("x"),)),
    rt.Built("opencl", "nnet", "softplus"),
    """A smooth rectifier.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_softplus", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void guarded_softplus(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real exp_ = fg_exp_nonpositive(-fg_magnitude(x));
    real ratio_ = fg_maximum((x > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
    *value_ = fg_maximum(R(0.0), x) + fg_log1p_unit(exp_);
    *grad_x_ = (cotangent_ == R(0.0)) ? R(0.0) : (cotangent_ * ratio_);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_softplus", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void attempt_softplus(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real exp_ = fg_exp_nonpositive(-fg_magnitude(x));
    real product_ = cotangent_ * (((x > R(0.0)) ? R(1.0) : exp_) / (R(1.0) + exp_));
    *value_ = fg_maximum(R(0.0), x) + fg_log1p_unit(exp_);
    *grad_x_ = (cotangent_ == R(0.0)) ? R(0.0) : product_;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_softplus", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void careful_softplus(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball exp_ = ball_exp(ball_negative(ball_absolute(ball_of(x))));
    ball added_ = ball_plus(ball_maximum(BALL(0.0), ball_of(x)), ball_log1p(exp_));
    ball maximum_ = ball_maximum(ball_indicator(ball_less(BALL(0.0), ball_of(x))), exp_);
    ball product_ = ball_times(ball_of(cotangent_), ball_divide(maximum_, ball_plus(BALL(1.0), exp_)));
    ball cleared_ = ball_cleared(product_, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(added_);
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
