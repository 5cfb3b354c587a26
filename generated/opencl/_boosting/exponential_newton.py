# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

exponential_newton = opencl.OpenCLKernel(
    rt.Signature(
        "exponential_newton",
        (
            rt.Argument("score"),
            rt.Argument("target", domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0))),
        ),
        outputs=((), ()),
        returns_tuple=True,
    ),
    rt.Built("opencl", "boosting", "exponential_newton"),
    """The first and second derivatives of the exponential loss in the score.

    Arguments:
        score: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [-inf, inf]
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_exponential_newton",
                ("in score", "in target", "in cotangent_0", "in cotangent_1"),
                ("value 0", "value 1", "grad score"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_exponential_newton(
    real score_,
    real target_,
    real cotangent_0,
    real cotangent_1,
    real *value_0,
    real *value_1,
    real *grad_score_,
    real *memo, long fixed
) {
    real exp_ = fg_exp(-(score_ * target_));
    real negated_ = -(target_ * exp_);
    mask mask_target_ = target_ > R(1.0);
    mask mask_target_2 = target_ < -R(1.0);
    mask mask_ = mask_target_ | mask_target_2 | !(fg_magnitude(negated_) < FG_INF);
    real square_target_ = fg_square(target_);
    real product_ = square_target_ * exp_;
    mask mask_target_3 = target_ == R(0.0);
    mask mask_2 = !mask_target_3;
    mask mask_3 = fg_magnitude(square_target_) < TINY;
    real magnitude_ = fg_magnitude(exp_);
    mask mask_4 = magnitude_ > R(256.0);
    mask mask_5 = mask_target_ | mask_target_2 | (mask_2 & mask_3 & mask_4) | !(fg_magnitude(product_) < FG_INF);
    real product_2 = cotangent_1 * target_;
    real difference_ = product_2 - cotangent_0;
    real product_3 = square_target_ * difference_;
    real negated_2 = -(product_3 * exp_);
    real magnitude_2 = fg_magnitude(difference_);
    real magnitude_3 = fg_magnitude(product_2);
    mask mask_6 = FULL_PRECISION & (R(16777216.0) * SLACK * magnitude_2 < magnitude_3);
    real magnitude_4 = fg_magnitude(product_3);
    mask mask_cotangent_0 = cotangent_0 == R(0.0);
    mask mask_cotangent_1 = cotangent_1 == R(0.0);
    mask mask_7 = (TINY * R(1048576.0) < magnitude_3) & (difference_ == R(0.0));
    mask mask_8 = mask_target_3 | (mask_cotangent_0 & (mask_target_3 | mask_cotangent_1)) | mask_7;
    mask mask_9 = mask_target_ | mask_target_2 | (mask_2 & mask_3 & (magnitude_2 > R(256.0))) | mask_6 | ((magnitude_ < TINY) & (magnitude_4 > R(256.0))) | ((magnitude_4 < TINY * R(256.0)) & mask_4 & !mask_8) | !(fg_magnitude(negated_2) < FG_INF);
    real cleared_ = (mask_cotangent_1 & mask_cotangent_0) ? R(0.0) : (mask_9 ? FG_NAN : negated_2);
    *value_0 = mask_ ? FG_NAN : negated_;
    *value_1 = mask_5 ? FG_NAN : product_;
    *grad_score_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_exponential_newton",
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
static inline void attempt_exponential_newton(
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
    real exp_ = fg_exp(-(score_ * target_));
    real negated_ = -(target_ * exp_);
    mask mask_target_ = fg_is_below(R(1.0), target_);
    mask mask_target_2 = fg_is_below(target_, -R(1.0));
    mask mask_ = mask_target_ | mask_target_2 | fg_reaches(fg_magnitude(negated_), FG_INF);
    real square_target_ = fg_square(target_);
    real product_ = square_target_ * exp_;
    mask mask_2 = fg_is_below(square_target_, TINY * R(524288.0));
    mask mask_3 = mask_target_ | mask_target_2 | mask_2 | fg_reaches(fg_magnitude(product_), FG_INF);
    real product_2 = cotangent_1 * target_;
    real difference_ = product_2 - cotangent_0;
    real product_3 = square_target_ * difference_;
    real negated_2 = -(product_3 * exp_);
    mask mask_4 = fg_is_below(R(16777216.0) * SLACK * fg_magnitude(difference_), fg_magnitude(product_2));
    real cleared_ = ((cotangent_1 == R(0.0)) & (cotangent_0 == R(0.0))) ? R(0.0) : ((FULL_PRECISION & mask_4) ? FG_NAN : negated_2);
    real magnitude_ = fg_magnitude(product_3);
    mask mask_5 = fg_is_below(magnitude_, TINY * R(256.0)) & fg_is_below(R(256.0), fg_magnitude(exp_));
    mask mask_6 = mask_target_ | mask_target_2 | mask_2 | fg_reaches(magnitude_, R(256.0)) | mask_5 | fg_reaches(fg_magnitude(negated_2), FG_INF);
    *value_0 = negated_;
    *check_value_0 = mask_;
    *value_1 = product_;
    *check_value_1 = mask_3;
    *grad_score_ = cleared_;
    *check_grad_score_ = mask_6;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_exponential_newton",
                ("in score", "in target", "in cotangent_0", "in cotangent_1"),
                ("value 0", "value 1", "grad score"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_exponential_newton(
    real score_,
    real target_,
    real cotangent_0,
    real cotangent_1,
    real *value_0,
    real *value_1,
    real *grad_score_,
    real *memo, long fixed
) {
    ball negated_ = ball_negative(ball_times(ball_of(score_), ball_of(target_)));
    ball exp_ = ball_exp(negated_);
    verdict mask_ = ball_or(ball_less(BALL(1.0), ball_of(target_)), ball_less(ball_of(target_), BALL(-1.0)));
    ball checked_ = ball_void(ball_negative(ball_times(ball_of(target_), exp_)), mask_);
    ball square_target_ = ball_square(ball_of(target_));
    ball difference_ = ball_minus(ball_times(ball_of(cotangent_1), ball_of(target_)), ball_of(cotangent_0));
    ball product_ = ball_times(ball_times(square_target_, difference_), exp_);
    verdict mask_2 = ball_and(ball_equal(ball_of(cotangent_1), BALL(0.0)), ball_equal(ball_of(cotangent_0), BALL(0.0)));
    ball cleared_ = ball_cleared(ball_void(ball_negative(product_), mask_), mask_2);
    *value_0 = ball_rounded(checked_);
    *value_1 = ball_rounded(ball_void(ball_times(square_target_, exp_), mask_));
    *grad_score_ = ball_rounded(cleared_);
}
""",
    ),
)
