# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

logsubexp = opencl.OpenCLKernel(
    rt.Signature("logsubexp", (rt.Argument("a"), rt.Argument("b")), assumptions=("a > b",)),
    rt.Built("opencl", "maths", "logsubexp"),
    """The difference of two numbers that are held as logarithms.

    Arguments:
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]

    Assumes: a > b

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_logsubexp",
                ("in a", "in b", "in cotangent"),
                ("value", "grad a", "grad b", "assumptions"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void guarded_logsubexp(
    real a,
    real b,
    real cotangent_,
    real *value_,
    real *grad_a_,
    real *grad_b_,
    real *assumptions_,
    real *memo, long fixed
) {
    real expm1_a_ = ONCE(0, 0x1, fg_expm1(a));
    real exp_b_ = ONCE(1, 0x2, fg_exp(b));
    real difference_ = expm1_a_ - exp_b_;
    real magnitude_ = fg_magnitude(difference_);
    mask mask_ = magnitude_ < R(0.5);
    real exp_a_ = ONCE(2, 0x1, fg_exp(a));
    real expm1_ = fg_expm1(b - a);
    real product_ = exp_a_ * expm1_;
    real negated_ = -product_;
    real log_ = fg_log(negated_);
    real chosen_ = mask_ ? fg_log1p(difference_) : log_;
    mask mask_2 = a < b;
    mask mask_3 = FULL_PRECISION & (difference_ < R(2.9802322387695312e-08) / SLACK - R(1.0)) & mask_;
    mask mask_4 = R(16777216.0) * SLACK * magnitude_ < fg_magnitude(expm1_a_);
    mask mask_5 = (fg_magnitude(exp_a_) < TINY) & (fg_magnitude(expm1_) > R(256.0));
    mask mask_6 = expm1_ == R(0.0);
    mask mask_7 = !mask_6;
    real product_2 = TINY * R(256.0);
    mask mask_8 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_9 = mask_5 | (mask_7 & (fg_magnitude(negated_) < product_2)) | mask_8;
    mask mask_10 = mask_2 | mask_3 | (FULL_PRECISION & mask_4) | !(fg_magnitude(magnitude_) < FG_INF) | !(fg_magnitude(chosen_) < FG_INF) | (!mask_ & mask_9);
    real checked_ = (mask_2 | mask_6) ? FG_NAN : (cotangent_ * -(R(1.0) / expm1_));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real ratio_ = exp_b_ / product_;
    real magnitude_2 = fg_magnitude(product_);
    mask mask_11 = (fg_magnitude(exp_b_) < TINY) & (magnitude_2 < R(0.00390625));
    mask mask_12 = mask_2 | mask_6 | mask_5 | mask_11 | !(magnitude_2 < FG_INF) | (mask_7 & (magnitude_2 < product_2)) | !(fg_magnitude(ratio_) < FG_INF);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_12 ? FG_NAN : (cotangent_ * ratio_));
    *value_ = mask_10 ? FG_NAN : chosen_;
    *grad_a_ = mask_cotangent_ ? R(0.0) : checked_;
    *grad_b_ = cleared_;
    *assumptions_ = (b < a) ? R(0.0) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_logsubexp",
                ("in a", "in b", "in cotangent"),
                ("value", "check value", "grad a", "check grad a", "grad b", "check grad b"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void attempt_logsubexp(
    real a,
    real b,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_a_,
    mask *check_grad_a_,
    real *grad_b_,
    mask *check_grad_b_,
    real *memo, long fixed
) {
    real expm1_a_ = ONCE(0, 0x1, fg_expm1(a));
    real exp_b_ = ONCE(1, 0x2, fg_exp(b));
    real difference_ = expm1_a_ - exp_b_;
    real magnitude_ = fg_magnitude(difference_);
    real exp_a_ = ONCE(2, 0x1, fg_exp(a));
    real expm1_ = fg_expm1(b - a);
    real product_ = exp_a_ * expm1_;
    real negated_ = -product_;
    real log_ = fg_log(negated_);
    real chosen_ = (magnitude_ < R(0.5)) ? fg_log1p(difference_) : log_;
    mask mask_ = fg_is_below(difference_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_2 = fg_is_below(R(16777216.0) * SLACK * magnitude_, fg_magnitude(expm1_a_));
    mask mask_3 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_4 = (FULL_PRECISION & mask_ & fg_is_below(magnitude_, R(0.5))) | (FULL_PRECISION & mask_2) | (FULL_PRECISION & fg_reaches(magnitude_, R(0.5)) & mask_3);
    mask mask_5 = fg_is_below(a, b);
    real product_2 = TINY * R(524288.0);
    mask mask_6 = fg_is_below(fg_least(fg_magnitude(negated_), exp_a_), product_2);
    mask mask_7 = fg_reaches(fg_most(fg_magnitude(chosen_), fg_magnitude(magnitude_)), FG_INF);
    mask mask_8 = expm1_ == R(0.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_8 ? FG_NAN : (cotangent_ * -(R(1.0) / expm1_)));
    real ratio_ = exp_b_ / product_;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_8 ? FG_NAN : (cotangent_ * ratio_));
    real magnitude_2 = fg_magnitude(product_);
    mask mask_9 = fg_is_below(fg_least(fg_least(magnitude_2, exp_b_), exp_a_), product_2);
    mask mask_10 = fg_reaches(fg_most(fg_magnitude(ratio_), magnitude_2), FG_INF);
    *value_ = mask_4 ? FG_NAN : chosen_;
    *check_value_ = mask_5 | mask_6 | mask_7;
    *grad_a_ = cleared_;
    *check_grad_a_ = mask_5;
    *grad_b_ = cleared_2;
    *check_grad_b_ = mask_5 | mask_9 | mask_10;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_logsubexp",
                ("in a", "in b", "in cotangent"),
                ("value", "grad a", "grad b"),
                True,
                (),
                4,
                6,
            ),
        ),
        source="""
static inline void careful_logsubexp(
    real a,
    real b,
    real cotangent_,
    real *value_,
    real *grad_a_,
    real *grad_b_,
    real *memo, long fixed
) {
    ball exp_a_ = BALL_ONCE(0, 0x1, ball_exp(ball_of(a)));
    ball exp_b_ = BALL_ONCE(1, 0x2, ball_exp(ball_of(b)));
    ball difference_ = ball_minus(exp_a_, exp_b_);
    verdict mask_ = ball_less(ball_of(a), ball_of(b));
    ball product_ = ball_times(ball_of(cotangent_), ball_divide(exp_a_, difference_));
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_void(product_, mask_), mask_cotangent_);
    ball product_2 = ball_times(ball_of(cotangent_), ball_negative(ball_divide(exp_b_, difference_)));
    ball cleared_2 = ball_cleared(ball_void(product_2, mask_), mask_cotangent_);
    *value_ = ball_rounded(ball_void(ball_log(difference_), mask_));
    *grad_a_ = ball_rounded(cleared_);
    *grad_b_ = ball_rounded(cleared_2);
}
""",
    ),
)
