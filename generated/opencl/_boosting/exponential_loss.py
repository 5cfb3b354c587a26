# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

exponential_loss = opencl.OpenCLKernel(
    rt.Signature(
        "exponential_loss",
        (
            rt.Argument("score"),
            rt.Argument("target", domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0))),
        ),
    ),
    rt.Built("opencl", "boosting", "exponential_loss"),
    """The loss that AdaBoost minimises.

    Arguments:
        score: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_exponential_loss",
                ("in score", "in target", "in cotangent"),
                ("value", "grad score"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_exponential_loss(
    real score_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_score_,
    real *memo, long fixed
) {
    real exp_ = fg_exp(-(score_ * target_));
    mask mask_target_ = target_ > R(1.0);
    mask mask_target_2 = target_ < -R(1.0);
    real negated_ = -(target_ * exp_);
    mask mask_ = mask_target_ | mask_target_2 | !(fg_magnitude(negated_) < FG_INF);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_ ? FG_NAN : (cotangent_ * negated_));
    *value_ = (mask_target_ | mask_target_2) ? FG_NAN : exp_;
    *grad_score_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_exponential_loss",
                ("in score", "in target", "in cotangent"),
                ("value", "check value", "grad score", "check grad score"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_exponential_loss(
    real score_,
    real target_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_score_,
    mask *check_grad_score_,
    real *memo, long fixed
) {
    real exp_ = fg_exp(-(score_ * target_));
    mask mask_target_ = fg_is_below(R(1.0), target_);
    mask mask_target_2 = fg_is_below(target_, -R(1.0));
    real negated_ = -(target_ * exp_);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (cotangent_ * negated_);
    mask mask_ = mask_target_ | mask_target_2 | fg_reaches(fg_magnitude(negated_), FG_INF);
    *value_ = exp_;
    *check_value_ = mask_target_ | mask_target_2;
    *grad_score_ = cleared_;
    *check_grad_score_ = mask_;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_exponential_loss",
                ("in score", "in target", "in cotangent"),
                ("value", "grad score"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_exponential_loss(
    real score_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_score_,
    real *memo, long fixed
) {
    ball negated_ = ball_negative(ball_times(ball_of(score_), ball_of(target_)));
    ball exp_ = ball_exp(negated_);
    verdict mask_ = ball_or(ball_less(BALL(1.0), ball_of(target_)), ball_less(ball_of(target_), BALL(-1.0)));
    ball product_ = ball_times(ball_of(cotangent_), ball_negative(ball_times(ball_of(target_), exp_)));
    ball cleared_ = ball_cleared(ball_void(product_, mask_), ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ball_void(exp_, mask_));
    *grad_score_ = ball_rounded(cleared_);
}
""",
    ),
)
