# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

logistic_loss = opencl.OpenCLKernel(
    rt.Signature(
        "logistic_loss",
        (
            rt.Argument("score"),
            rt.Argument("target", domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0))),
        ),
    ),
    rt.Built("opencl", "boosting", "logistic_loss"),
    """The loss that LogitBoost minimises. The score is the log-odds of the target 1.

    Arguments:
        score: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_logistic_loss",
                ("in score", "in target", "in cotangent"),
                ("value", "grad score"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_logistic_loss(
    real score_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_score_,
    real *memo, long fixed
) {
    real product_ = score_ * target_;
    real negated_ = -product_;
    real exp_ = fg_exp_nonpositive(-fg_magnitude(product_));
    mask mask_target_ = target_ > R(1.0);
    mask mask_target_2 = target_ < -R(1.0);
    real checked_ = (mask_target_ | mask_target_2) ? FG_NAN : (fg_maximum(R(0.0), negated_) + fg_log1p_unit(exp_));
    real ratio_ = fg_maximum(exp_, (negated_ > R(0.0)) ? R(1.0) : R(0.0)) / (R(1.0) + exp_);
    mask mask_ = !((score_ == R(0.0)) | (target_ == R(0.0))) & (fg_magnitude(negated_) < TINY);
    real checked_2 = (mask_target_ | mask_target_2 | mask_) ? FG_NAN : (cotangent_ * -(target_ * ratio_));
    *value_ = checked_;
    *grad_score_ = (cotangent_ == R(0.0)) ? R(0.0) : checked_2;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_logistic_loss",
                ("in score", "in target", "in cotangent"),
                ("value", "check value", "grad score", "check grad score"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_logistic_loss(
    real score_,
    real target_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_score_,
    mask *check_grad_score_,
    real *memo, long fixed
) {
    real product_ = score_ * target_;
    real magnitude_ = fg_magnitude(product_);
    real exp_ = fg_exp_nonpositive(-magnitude_);
    mask mask_target_ = fg_is_below(R(1.0), target_);
    mask mask_target_2 = fg_is_below(target_, -R(1.0));
    real product_2 = target_ * (((product_ > R(0.0)) ? exp_ : R(1.0)) / (R(1.0) + exp_));
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (cotangent_ * -product_2);
    mask mask_ = fg_is_below(magnitude_, TINY) & !((score_ == R(0.0)) | (target_ == R(0.0)));
    *value_ = fg_maximum(R(0.0), -product_) + fg_log1p_unit(exp_);
    *check_value_ = mask_target_ | mask_target_2;
    *grad_score_ = cleared_;
    *check_grad_score_ = mask_target_ | mask_target_2 | mask_;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_logistic_loss",
                ("in score", "in target", "in cotangent"),
                ("value", "grad score"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_logistic_loss(
    real score_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_score_,
    real *memo, long fixed
) {
    ball product_ = ball_times(ball_of(score_), ball_of(target_));
    ball negated_ = ball_negative(product_);
    ball exp_ = ball_exp(ball_negative(ball_absolute(product_)));
    ball added_ = ball_plus(ball_maximum(BALL(0.0), negated_), ball_log1p(exp_));
    verdict mask_ = ball_or(ball_less(BALL(1.0), ball_of(target_)), ball_less(ball_of(target_), BALL(-1.0)));
    ball maximum_ = ball_maximum(exp_, ball_indicator(ball_less(BALL(0.0), negated_)));
    ball product_2 = ball_times(ball_of(target_), ball_divide(maximum_, ball_plus(BALL(1.0), exp_)));
    ball product_3 = ball_times(ball_of(cotangent_), ball_negative(product_2));
    ball cleared_ = ball_cleared(ball_void(product_3, mask_), ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ball_void(added_, mask_));
    *grad_score_ = ball_rounded(cleared_);
}
""",
    ),
)
