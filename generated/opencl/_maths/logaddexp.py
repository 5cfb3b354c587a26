# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

logaddexp = opencl.OpenCLKernel(
    rt.Signature("logaddexp", (rt.Argument("a"), rt.Argument("b"))),
    rt.Built("opencl", "maths", "logaddexp"),
    """The sum of two numbers that are held as logarithms.

    Arguments:
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_logaddexp",
                ("in a", "in b", "in cotangent"),
                ("value", "grad a", "grad b"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_logaddexp(
    real a,
    real b,
    real cotangent_,
    real *value_,
    real *grad_a_,
    real *grad_b_,
    real *memo, long fixed
) {
    real difference_ = a - b;
    real exp_ = fg_exp_nonpositive(-fg_magnitude(difference_));
    real log1p_ = fg_log1p_unit(exp_);
    real added_ = fg_maximum(a, b) + log1p_;
    real checked_ = (R(262144.0) * SLACK * fg_magnitude(added_) < log1p_) ? FG_NAN : added_;
    real maximum_ = fg_maximum((difference_ > R(0.0)) ? R(1.0) : R(0.0), exp_);
    real added_2 = R(1.0) + exp_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (maximum_ / added_2));
    real ratio_ = fg_maximum((b - a > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
    *value_ = checked_;
    *grad_a_ = cleared_;
    *grad_b_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_logaddexp",
                ("in a", "in b", "in cotangent"),
                ("value", "grad a", "grad b"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_logaddexp(
    real a,
    real b,
    real cotangent_,
    real *value_,
    real *grad_a_,
    real *grad_b_,
    real *memo, long fixed
) {
    real difference_ = a - b;
    real exp_ = fg_exp_nonpositive(-fg_magnitude(difference_));
    real log1p_ = fg_log1p_unit(exp_);
    real added_ = fg_maximum(a, b) + log1p_;
    mask mask_ = fg_is_below(R(262144.0) * SLACK * fg_magnitude(added_), log1p_);
    mask mask_2 = difference_ > R(0.0);
    real added_2 = R(1.0) + exp_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ((mask_2 ? R(1.0) : exp_) / added_2));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (cotangent_ * ((mask_2 ? exp_ : R(1.0)) / added_2));
    *value_ = mask_ ? FG_NAN : added_;
    *grad_a_ = cleared_;
    *grad_b_ = cleared_2;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_logaddexp",
                ("in a", "in b", "in cotangent"),
                ("value", "grad a", "grad b"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_logaddexp(
    real a,
    real b,
    real cotangent_,
    real *value_,
    real *grad_a_,
    real *grad_b_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(a), ball_of(b));
    ball exp_ = ball_exp(ball_negative(ball_absolute(difference_)));
    ball added_ = ball_plus(ball_maximum(ball_of(a), ball_of(b)), ball_log1p(exp_));
    ball maximum_ = ball_maximum(ball_indicator(ball_less(BALL(0.0), difference_)), exp_);
    ball added_2 = ball_plus(BALL(1.0), exp_);
    ball product_ = ball_times(ball_of(cotangent_), ball_divide(maximum_, added_2));
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball indicator_ = ball_indicator(ball_less(BALL(0.0), ball_minus(ball_of(b), ball_of(a))));
    ball product_2 = ball_times(ball_of(cotangent_), ball_divide(ball_maximum(indicator_, exp_), added_2));
    *value_ = ball_rounded(added_);
    *grad_a_ = ball_rounded(ball_cleared(product_, mask_cotangent_));
    *grad_b_ = ball_rounded(ball_cleared(product_2, mask_cotangent_));
}
""",
    ),
)
