# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

ndtr = opencl.OpenCLKernel(
    rt.Signature("ndtr", (rt.Argument("x"),)),
    rt.Built("opencl", "maths", "ndtr"),
    """The standard normal distribution function.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_ndtr", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void guarded_ndtr(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real negated_ = -(R(0.5) * fg_square(x));
    real product_ = cotangent_ * (R(0.3989422804014327) * fg_exp_nonpositive(negated_));
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : ((!(fg_magnitude(negated_) < FG_INF)) ? FG_NAN : product_);
    *value_ = R(0.5) * fg_erfc(-(R(0.7071067811865476) * x));
    *grad_x_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_ndtr",
                ("in x", "in cotangent"),
                ("value", "grad x", "check grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_ndtr(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *memo, long fixed
) {
    real product_ = -R(0.5) * fg_square(x);
    real product_2 = cotangent_ * (R(0.3989422804014327) * fg_exp_nonpositive(product_));
    *value_ = R(0.5) * fg_erfc(-R(0.7071067811865476) * x);
    *grad_x_ = (cotangent_ == R(0.0)) ? R(0.0) : product_2;
    *check_grad_x_ = fg_reaches(fg_magnitude(product_), FG_INF);
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_ndtr", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void careful_ndtr(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball product_x_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), ball_of(x));
    ball product_ = ball_times(BALL(0.5), ball_erfc(ball_negative(product_x_)));
    ball negated_ = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(x))));
    ball product_2 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), ball_exp(negated_));
    ball cleared_ = ball_cleared(ball_times(ball_of(cotangent_), product_2), ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(product_);
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
