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
    real difference_error_ = error_ - R(0.5);
    mask mask_ = fg_magnitude(difference_error_) < R(0.25);
    real square_ = fg_square(difference_error_);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(R(-2922.4666449681913), square_, R(-204.7438437244729)), square_, R(-121.51560931816482)), square_, R(-36.393705708643786)), square_, R(-12.80191349130962)), square_, R(-5.333325677451227)), square_, R(-4.000000004972316)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-60592499.48510172), square_, R(10369200.59655039)), square_, R(-2452095.7581496546)), square_, R(-58797.609717023624)), square_, R(-62895.67092155845)), square_, R(-15129.076191179804)), square_, R(-4376.73674511934)), square_, R(-1260.1678592871856)), square_, R(-372.36535810913875)), square_, R(-113.77776409463388)), square_, R(-36.57142863638347)), square_, R(-12.799999999839454)), square_, R(-5.333333333333489)), square_, R(-4.0)));
    real log1p_ = ONCE(1, 0x1, fg_log1p(-error_));
    real log_error_ = ONCE(2, 0x1, fg_log(error_));
    real difference_ = log1p_ - log_error_;
    real added_ = log_ + (mask_ ? (difference_error_ * polynomial_) : difference_);
    mask mask_error_ = error_ < R(0.0);
    mask mask_error_2 = error_ > R(1.0);
    mask mask_classes_ = classes_ < R(2.0);
    real chosen_ = FULL_PRECISION ? R(4503599627370496.0) : (R(8388608.0) * SLACK);
    mask mask_2 = !(difference_error_ == R(0.0)) & mask_ & (fg_magnitude(square_) < TINY);
    real product_ = R(16777216.0) * SLACK;
    mask mask_3 = product_ * fg_magnitude(difference_) < fg_magnitude(log_error_);
    real magnitude_ = fg_magnitude(added_);
    mask mask_4 = mask_error_ | mask_error_2 | mask_classes_ | (chosen_ < fg_magnitude(classes_)) | mask_2 | (FULL_PRECISION & !mask_ & mask_3) | !(magnitude_ < FG_INF) | (FULL_PRECISION & (product_ * magnitude_ < log_));
    real added_2 = R(1.0) / fg_plus(error_, R(0.0)) + R(1.0) / (R(1.0) - error_);
    mask mask_5 = fg_isnan(classes_) | mask_error_ | mask_error_2 | mask_classes_;
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_5 ? FG_NAN : (cotangent_ * -added_2));
    *value_ = mask_4 ? FG_NAN : added_;
    *grad_error_ = cleared_;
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
    real difference_error_ = error_ - R(0.5);
    real magnitude_ = fg_magnitude(difference_error_);
    real square_ = fg_square(difference_error_);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(R(-2922.4666449681913), square_, R(-204.7438437244729)), square_, R(-121.51560931816482)), square_, R(-36.393705708643786)), square_, R(-12.80191349130962)), square_, R(-5.333325677451227)), square_, R(-4.000000004972316)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-60592499.48510172), square_, R(10369200.59655039)), square_, R(-2452095.7581496546)), square_, R(-58797.609717023624)), square_, R(-62895.67092155845)), square_, R(-15129.076191179804)), square_, R(-4376.73674511934)), square_, R(-1260.1678592871856)), square_, R(-372.36535810913875)), square_, R(-113.77776409463388)), square_, R(-36.57142863638347)), square_, R(-12.799999999839454)), square_, R(-5.333333333333489)), square_, R(-4.0)));
    real log1p_ = ONCE(1, 0x1, fg_log1p(-error_));
    real log_error_ = ONCE(2, 0x1, fg_log(error_));
    real difference_ = log1p_ - log_error_;
    real chosen_ = (magnitude_ < R(0.25)) ? (difference_error_ * polynomial_) : difference_;
    real added_ = log_ + chosen_;
    real product_ = R(16777216.0) * SLACK;
    mask mask_ = fg_is_below(product_ * fg_magnitude(difference_), -log_error_);
    real magnitude_2 = fg_magnitude(added_);
    mask mask_2 = FULL_PRECISION & fg_is_below(product_ * magnitude_2, log_);
    mask mask_3 = (FULL_PRECISION & fg_reaches(magnitude_, R(0.25)) & mask_) | mask_2;
    mask mask_error_ = fg_is_negative(error_);
    mask mask_error_2 = fg_is_below(R(1.0), error_);
    mask mask_classes_ = fg_is_below(classes_, R(2.0));
    real magnitude_classes_ = fg_magnitude(classes_);
    mask mask_4 = mask_error_ | mask_error_2 | mask_classes_ | fg_is_below(R(1048576.0), magnitude_classes_) | fg_is_below(square_, TINY * R(524288.0)) | fg_reaches(magnitude_2, FG_INF);
    real added_2 = R(1.0) / fg_plus(error_, R(0.0)) + R(1.0) / (R(1.0) - error_);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (cotangent_ * -added_2);
    mask mask_5 = mask_error_ | mask_error_2 | mask_classes_ | fg_exceeds(magnitude_classes_, FG_INF);
    *value_ = mask_3 ? FG_NAN : added_;
    *check_value_ = mask_4;
    *grad_error_ = cleared_;
    *check_grad_error_ = mask_5;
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
    ball plus_zero_error_ = ball_plus_zero(ball_of(error_));
    ball log_2 = BALL_ONCE(1, 0x1, ball_log(ball_divide(difference_error_, plus_zero_error_)));
    verdict mask_error_ = ball_less(ball_of(error_), BALL(0.0));
    verdict mask_error_2 = ball_less(BALL(1.0), ball_of(error_));
    verdict mask_classes_ = ball_less(ball_of(classes_), BALL(2.0));
    verdict mask_ = ball_or(ball_or(mask_error_, mask_error_2), mask_classes_);
    ball added_ = ball_plus(ball_divide(BALL(1.0), plus_zero_error_), ball_divide(BALL(1.0), difference_error_));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_isnan(ball_of(classes_)), mask_error_), mask_error_2), mask_classes_);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ball_negative(added_)), mask_2);
    ball cleared_ = ball_cleared(checked_, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ball_void(ball_plus(log_, log_2), mask_));
    *grad_error_ = ball_rounded(cleared_);
}
""",
    ),
)
