# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

log_sigmoid = opencl.OpenCLKernel(
    rt.Signature("log_sigmoid", (rt.Argument("x"),)),
    rt.Built("opencl", "nnet", "log_sigmoid"),
    """A log-odds turned into a log-probability.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_log_sigmoid",
                ("in x", "in cotangent"),
                ("value", "grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_log_sigmoid(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real negated_x_ = -x;
    real exp_ = fg_exp_nonpositive(-fg_magnitude(x));
    real maximum_ = fg_maximum(exp_, (negated_x_ > R(0.0)) ? R(1.0) : R(0.0));
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (cotangent_ * (maximum_ / (R(1.0) + exp_)));
    *value_ = -(fg_maximum(R(0.0), negated_x_) + fg_log1p_unit(exp_));
    *grad_x_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_log_sigmoid",
                ("in x", "in cotangent"),
                ("value", "grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_log_sigmoid(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real exp_ = fg_exp_nonpositive(-fg_magnitude(x));
    real product_ = cotangent_ * (((x > R(0.0)) ? exp_ : R(1.0)) / (R(1.0) + exp_));
    *value_ = -(fg_maximum(R(0.0), -x) + fg_log1p_unit(exp_));
    *grad_x_ = (cotangent_ == R(0.0)) ? R(0.0) : product_;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_log_sigmoid",
                ("in x", "in cotangent"),
                ("value", "grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_log_sigmoid(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball negated_x_ = ball_negative(ball_of(x));
    ball exp_ = ball_exp(ball_negative(ball_absolute(ball_of(x))));
    ball added_ = ball_plus(ball_maximum(BALL(0.0), negated_x_), ball_log1p(exp_));
    ball maximum_ = ball_maximum(exp_, ball_indicator(ball_less(BALL(0.0), negated_x_)));
    ball product_ = ball_times(ball_of(cotangent_), ball_divide(maximum_, ball_plus(BALL(1.0), exp_)));
    ball cleared_ = ball_cleared(product_, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ball_negative(added_));
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
