# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

samme_weight = opencl.OpenCLKernel(
    rt.Signature(
        "samme_weight",
        (
            rt.Argument("error", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("classes", domain=rt.Domain(lo=2.0, ends="[)", integers=True)),
        ),
    ),
    rt.Built("opencl", "boosting", "samme_weight"),
    """The vote of a SAMME stage with this weighted error. With two classes it is twice AdaBoost's.

    Arguments:
        error: shape (...), in [0, 1]
        classes: shape (...), in integers [2, inf)

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_samme_weight",
                ("in error", "in classes", "in cotangent"),
                ("value", "grad error"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void guarded_samme_weight(
    real error_,
    real classes_,
    real cotangent_,
    real *value_,
    real *grad_error_,
    real *memo, long fixed
) {
    real log_ = ONCE(0, 0x2, fg_log(classes_ - R(1.0)));
    real difference_error_ = R(1.0) - error_;
    real ratio_ = difference_error_ / error_;
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_ = magnitude_ < R(0.5);
    real negated_ = -((R(2.0) * error_ - R(1.0)) / error_);
    real log1p_ = ONCE(1, 0x1, fg_log1p(negated_));
    real log_2 = ONCE(2, 0x1, fg_log(ratio_));
    real added_ = log_ + (mask_ ? log1p_ : log_2);
    mask mask_error_ = error_ < R(0.0);
    mask mask_error_2 = error_ > R(1.0);
    mask mask_classes_ = classes_ < R(2.0);
    real chosen_ = FULL_PRECISION ? R(4503599627370496.0) : (R(8388608.0) * SLACK);
    mask mask_2 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0)) & mask_;
    real product_ = R(16777216.0) * SLACK;
    mask mask_3 = !(difference_error_ == R(0.0)) & (fg_magnitude(ratio_) < TINY);
    mask mask_4 = FULL_PRECISION & (fg_magnitude(log_2) < R(5.960464477539063e-08) / SLACK);
    real magnitude_2 = fg_magnitude(added_);
    mask mask_5 = mask_error_ | mask_error_2 | mask_classes_ | (chosen_ < fg_magnitude(classes_)) | mask_2 | (FULL_PRECISION & (product_ * magnitude_ < ratio_)) | (!mask_ & (mask_3 | mask_4)) | !(magnitude_2 < FG_INF) | (FULL_PRECISION & (product_ * magnitude_2 < log_));
    real weighted_ = fg_weighted(cotangent_, -(R(1.0) / error_ + R(1.0) / difference_error_));
    mask mask_6 = fg_isnan(classes_) | mask_error_ | mask_error_2 | mask_classes_;
    *value_ = mask_5 ? FG_NAN : added_;
    *grad_error_ = mask_6 ? FG_NAN : weighted_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_samme_weight",
                ("in error", "in classes", "in cotangent"),
                ("value", "check value", "grad error", "check grad error"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void attempt_samme_weight(
    real error_,
    real classes_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_error_,
    mask *check_grad_error_,
    real *memo, long fixed
) {
    real log_ = ONCE(0, 0x2, fg_log(classes_ - R(1.0)));
    real difference_error_ = R(1.0) - error_;
    real ratio_ = difference_error_ / error_;
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    real negated_ = -((R(2.0) * error_ - R(1.0)) / error_);
    real log1p_ = ONCE(1, 0x1, fg_log1p(negated_));
    real log_2 = ONCE(2, 0x1, fg_log(ratio_));
    real added_ = log_ + ((magnitude_ < R(0.5)) ? log1p_ : log_2);
    mask mask_ = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_2 = fg_is_below(fg_magnitude(log_2), R(5.960464477539063e-08) / SLACK);
    real product_ = R(16777216.0) * SLACK;
    mask mask_3 = FULL_PRECISION & fg_is_below(product_ * magnitude_, ratio_);
    real magnitude_2 = fg_magnitude(added_);
    mask mask_4 = FULL_PRECISION & fg_is_below(product_ * magnitude_2, log_);
    mask mask_5 = (FULL_PRECISION & fg_is_below(magnitude_, R(0.5)) & mask_) | (FULL_PRECISION & fg_reaches(magnitude_, R(0.5)) & mask_2) | mask_3 | mask_4;
    mask mask_error_ = fg_is_negative(error_);
    mask mask_error_2 = fg_is_below(R(1.0), error_);
    mask mask_classes_ = fg_is_below(classes_, R(2.0));
    real magnitude_classes_ = fg_magnitude(classes_);
    mask mask_6 = mask_error_ | mask_error_2 | mask_classes_ | fg_is_below(R(1048576.0), magnitude_classes_) | fg_is_below(ratio_, TINY * R(524288.0)) | fg_reaches(magnitude_2, FG_INF);
    real weighted_ = fg_weighted(cotangent_, -(R(1.0) / error_ + R(1.0) / difference_error_));
    mask mask_7 = mask_error_ | mask_error_2 | mask_classes_ | fg_exceeds(magnitude_classes_, FG_INF);
    *value_ = mask_5 ? FG_NAN : added_;
    *check_value_ = mask_6;
    *grad_error_ = weighted_;
    *check_grad_error_ = mask_7;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_samme_weight",
                ("in error", "in classes", "in cotangent"),
                ("value", "grad error"),
                True,
                (),
                4,
                6,
            ),
        ),
        source="""
static inline void careful_samme_weight(
    real error_,
    real classes_,
    real cotangent_,
    real *value_,
    real *grad_error_,
    real *memo, long fixed
) {
    ball log_ = BALL_ONCE(0, 0x2, ball_log(ball_minus(ball_of(classes_), BALL(1.0))));
    ball difference_error_ = ball_minus(BALL(1.0), ball_of(error_));
    ball log_2 = BALL_ONCE(1, 0x1, ball_log(ball_divide(difference_error_, ball_of(error_))));
    verdict mask_error_ = ball_less(ball_of(error_), BALL(0.0));
    verdict mask_error_2 = ball_less(BALL(1.0), ball_of(error_));
    verdict mask_classes_ = ball_less(ball_of(classes_), BALL(2.0));
    verdict mask_ = ball_or(ball_or(mask_error_, mask_error_2), mask_classes_);
    ball added_ = ball_plus(ball_divide(BALL(1.0), ball_of(error_)), ball_divide(BALL(1.0), difference_error_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_negative(added_));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_isnan(ball_of(classes_)), mask_error_), mask_error_2), mask_classes_);
    *value_ = ball_rounded(ball_void(ball_plus(log_, log_2), mask_));
    *grad_error_ = ball_rounded(ball_void(weighted_, mask_2));
}
""",
    ),
)
