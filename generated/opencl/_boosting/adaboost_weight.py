# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

adaboost_weight = opencl.OpenCLKernel(
    rt.Signature("adaboost_weight", (rt.Argument("error", domain=rt.Domain(lo=0.0, hi=1.0)),)),
    rt.Built("opencl", "boosting", "adaboost_weight"),
    """The vote of an AdaBoost stage with this weighted error.

    Arguments:
        error: shape (...), in [0, 1]

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_adaboost_weight",
                ("in error", "in cotangent"),
                ("value", "grad error"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_adaboost_weight(
    real error_,
    real cotangent_,
    real *value_,
    real *grad_error_,
    real *memo, long fixed
) {
    real difference_error_ = R(1.0) - error_;
    real ratio_ = difference_error_ / error_;
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_ = magnitude_ < R(0.5);
    real negated_ = -((R(2.0) * error_ - R(1.0)) / error_);
    real log_ = fg_log(ratio_);
    real product_ = R(0.5) * (mask_ ? fg_log1p(negated_) : log_);
    mask mask_error_ = error_ < R(0.0);
    mask mask_error_2 = error_ > R(1.0);
    mask mask_2 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0)) & mask_;
    mask mask_3 = FULL_PRECISION & (R(16777216.0) * SLACK * magnitude_ < ratio_);
    mask mask_4 = !(difference_error_ == R(0.0)) & (fg_magnitude(ratio_) < TINY);
    mask mask_5 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_6 = mask_error_ | mask_error_2 | mask_2 | mask_3 | (!mask_ & (mask_4 | mask_5)) | !(fg_magnitude(product_) < FG_INF);
    real weighted_ = fg_weighted(cotangent_, -(R(0.5) / error_ + R(0.5) / difference_error_));
    *value_ = mask_6 ? FG_NAN : product_;
    *grad_error_ = (mask_error_ | mask_error_2) ? FG_NAN : weighted_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_adaboost_weight",
                ("in error", "in cotangent"),
                ("value", "check value", "grad error", "check grad error"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_adaboost_weight(
    real error_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_error_,
    mask *check_grad_error_,
    real *memo, long fixed
) {
    real difference_error_ = R(1.0) - error_;
    real ratio_ = difference_error_ / error_;
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    real negated_ = -((R(2.0) * error_ - R(1.0)) / error_);
    real log_ = fg_log(ratio_);
    real product_ = R(0.5) * ((magnitude_ < R(0.5)) ? fg_log1p(negated_) : log_);
    mask mask_ = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_2 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_3 = FULL_PRECISION & fg_is_below(R(16777216.0) * SLACK * magnitude_, ratio_);
    mask mask_4 = (FULL_PRECISION & fg_is_below(magnitude_, R(0.5)) & mask_) | (FULL_PRECISION & fg_reaches(magnitude_, R(0.5)) & mask_2) | mask_3;
    mask mask_error_ = fg_is_negative(error_);
    mask mask_error_2 = fg_is_below(R(1.0), error_);
    mask mask_5 = mask_error_ | mask_error_2 | fg_is_below(ratio_, TINY * R(524288.0)) | fg_reaches(fg_magnitude(product_), FG_INF);
    real weighted_ = fg_weighted(cotangent_, -(R(0.5) / error_ + R(0.5) / difference_error_));
    *value_ = mask_4 ? FG_NAN : product_;
    *check_value_ = mask_5;
    *grad_error_ = weighted_;
    *check_grad_error_ = mask_error_ | mask_error_2;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_adaboost_weight",
                ("in error", "in cotangent"),
                ("value", "grad error"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_adaboost_weight(
    real error_,
    real cotangent_,
    real *value_,
    real *grad_error_,
    real *memo, long fixed
) {
    ball difference_error_ = ball_minus(BALL(1.0), ball_of(error_));
    ball log_ = ball_log(ball_divide(difference_error_, ball_of(error_)));
    verdict mask_ = ball_or(ball_less(ball_of(error_), BALL(0.0)), ball_less(BALL(1.0), ball_of(error_)));
    ball added_ = ball_plus(ball_divide(BALL(0.5), ball_of(error_)), ball_divide(BALL(0.5), difference_error_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_negative(added_));
    *value_ = ball_rounded(ball_void(ball_times(BALL(0.5), log_), mask_));
    *grad_error_ = ball_rounded(ball_void(weighted_, mask_));
}
""",
    ),
)
