# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

logistic_newton = opencl.OpenCLKernel(
    rt.Signature(
        "logistic_newton",
        (
            rt.Argument("score"),
            rt.Argument("target", domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0))),
        ),
        outputs=((), ()),
        returns_tuple=True,
    ),
    rt.Built("opencl", "boosting", "logistic_newton"),
    """The first and second derivatives of the logistic loss in the score.

    Arguments:
        score: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [-1, 1]
        shape (...), in [0, 0.25]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_logistic_newton",
                ("in score", "in target", "in cotangent_0", "in cotangent_1"),
                ("value 0", "value 1", "grad score"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_logistic_newton(
    real score_,
    real target_,
    real cotangent_0,
    real cotangent_1,
    real *value_0,
    real *value_1,
    real *grad_score_,
    real *memo, long fixed
) {
    real product_ = score_ * target_;
    real magnitude_ = fg_magnitude(product_);
    real exp_ = fg_exp_nonpositive(-magnitude_);
    real negated_ = -product_;
    real added_ = R(1.0) + exp_;
    real ratio_ = fg_maximum(exp_, (negated_ > R(0.0)) ? R(1.0) : R(0.0)) / added_;
    mask mask_target_ = target_ > R(1.0);
    mask mask_target_2 = target_ < -R(1.0);
    mask mask_target_3 = target_ == R(0.0);
    mask mask_ = !((score_ == R(0.0)) | mask_target_3);
    mask mask_2 = mask_ & (fg_magnitude(negated_) < TINY);
    real checked_ = (mask_target_ | mask_target_2 | mask_2) ? FG_NAN : (-(target_ * ratio_));
    real ratio_2 = fg_maximum((product_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_;
    real product_2 = fg_square(target_) * ratio_2 * ratio_;
    mask mask_3 = mask_ & (magnitude_ < TINY);
    real checked_2 = (mask_target_ | mask_target_2 | mask_3 | mask_2) ? FG_NAN : product_2;
    real product_3 = cotangent_1 * target_;
    real tanh_ = fg_tanh(-(R(0.5) * score_ * target_));
    real product_4 = product_3 * tanh_;
    real added_2 = cotangent_0 + product_4;
    real product_5 = product_2 * added_2;
    mask mask_4 = (fg_magnitude(product_3) > R(256.0)) & mask_ & (fg_magnitude(tanh_) < TINY);
    real magnitude_2 = fg_magnitude(added_2);
    mask mask_5 = R(16777216.0) * SLACK * magnitude_2 < fg_magnitude(product_4);
    mask mask_6 = !mask_target_3 & (magnitude_2 > R(256.0)) & (fg_magnitude(product_2) < TINY);
    mask mask_7 = mask_target_ | mask_target_2 | mask_3 | mask_2 | mask_4 | (FULL_PRECISION & mask_5) | mask_6 | !(fg_magnitude(product_5) < FG_INF);
    real cleared_ = ((cotangent_1 == R(0.0)) & (cotangent_0 == R(0.0))) ? R(0.0) : (mask_7 ? FG_NAN : product_5);
    *value_0 = checked_;
    *value_1 = checked_2;
    *grad_score_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_logistic_newton",
                ("in score", "in target", "in cotangent_0", "in cotangent_1"),
                (
                    "value 0",
                    "check value 0",
                    "value 1",
                    "check value 1",
                    "grad score",
                    "check grad score",
                ),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_logistic_newton(
    real score_,
    real target_,
    real cotangent_0,
    real cotangent_1,
    real *value_0,
    mask *check_value_0,
    real *value_1,
    mask *check_value_1,
    real *grad_score_,
    mask *check_grad_score_,
    real *memo, long fixed
) {
    real product_ = score_ * target_;
    mask mask_ = product_ > R(0.0);
    real magnitude_ = fg_magnitude(product_);
    real exp_ = fg_exp_nonpositive(-magnitude_);
    real added_ = R(1.0) + exp_;
    real ratio_ = (mask_ ? exp_ : R(1.0)) / added_;
    mask mask_target_ = fg_is_below(R(1.0), target_);
    mask mask_target_2 = fg_is_below(target_, -R(1.0));
    mask mask_2 = fg_is_below(magnitude_, TINY) & !((score_ == R(0.0)) | (target_ == R(0.0)));
    mask mask_3 = mask_target_ | mask_target_2 | mask_2;
    real product_2 = fg_square(target_) * ((mask_ ? R(1.0) : exp_) / added_) * ratio_;
    real product_3 = cotangent_1 * target_;
    real product_4 = product_3 * fg_tanh(-(R(0.5) * score_ * target_));
    real added_2 = cotangent_0 + product_4;
    real product_5 = product_2 * added_2;
    real magnitude_2 = fg_magnitude(added_2);
    mask mask_4 = fg_is_below(R(16777216.0) * SLACK * magnitude_2, fg_magnitude(product_4));
    real cleared_ = ((cotangent_1 == R(0.0)) & (cotangent_0 == R(0.0))) ? R(0.0) : ((FULL_PRECISION & mask_4) ? FG_NAN : product_5);
    mask mask_5 = fg_reaches(fg_most(magnitude_2, fg_magnitude(product_3)), R(256.0));
    mask mask_6 = mask_target_ | mask_target_2 | mask_2 | mask_5 | fg_reaches(fg_magnitude(product_5), FG_INF);
    *value_0 = -(target_ * ratio_);
    *check_value_0 = mask_3;
    *value_1 = product_2;
    *check_value_1 = mask_3;
    *grad_score_ = cleared_;
    *check_grad_score_ = mask_6;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_logistic_newton",
                ("in score", "in target", "in cotangent_0", "in cotangent_1"),
                ("value 0", "value 1", "grad score"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_logistic_newton(
    real score_,
    real target_,
    real cotangent_0,
    real cotangent_1,
    real *value_0,
    real *value_1,
    real *grad_score_,
    real *memo, long fixed
) {
    ball product_ = ball_times(ball_of(score_), ball_of(target_));
    ball exp_ = ball_exp(ball_negative(ball_absolute(product_)));
    ball indicator_ = ball_indicator(ball_less(BALL(0.0), ball_negative(product_)));
    ball added_ = ball_plus(BALL(1.0), exp_);
    ball ratio_ = ball_divide(ball_maximum(exp_, indicator_), added_);
    verdict mask_ = ball_or(ball_less(BALL(1.0), ball_of(target_)), ball_less(ball_of(target_), BALL(-1.0)));
    ball checked_ = ball_void(ball_negative(ball_times(ball_of(target_), ratio_)), mask_);
    ball maximum_ = ball_maximum(ball_indicator(ball_less(BALL(0.0), product_)), exp_);
    ball product_2 = ball_times(ball_square(ball_of(target_)), ball_divide(maximum_, added_));
    ball product_3 = ball_times(product_2, ratio_);
    ball product_4 = ball_times(ball_times(BALL(0.5), ball_of(score_)), ball_of(target_));
    ball product_5 = ball_times(ball_times(ball_of(cotangent_1), ball_of(target_)), ball_tanh(ball_negative(product_4)));
    ball product_6 = ball_times(product_3, ball_plus(ball_of(cotangent_0), product_5));
    verdict mask_2 = ball_and(ball_equal(ball_of(cotangent_1), BALL(0.0)), ball_equal(ball_of(cotangent_0), BALL(0.0)));
    *value_0 = ball_rounded(checked_);
    *value_1 = ball_rounded(ball_void(product_3, mask_));
    *grad_score_ = ball_rounded(ball_cleared(ball_void(product_6, mask_), mask_2));
}
""",
    ),
)
