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
    real difference_error_ = error_ - R(0.5);
    mask mask_ = fg_magnitude(difference_error_) < R(0.25);
    real square_ = fg_square(difference_error_);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(R(-1461.2333224840957), square_, R(-102.37192186223645)), square_, R(-60.75780465908241)), square_, R(-18.196852854321893)), square_, R(-6.40095674565481)), square_, R(-2.6666628387256135)), square_, R(-2.000000002486158)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-30296249.74255086), square_, R(5184600.298275195)), square_, R(-1226047.8790748273)), square_, R(-29398.804858511812)), square_, R(-31447.835460779224)), square_, R(-7564.538095589902)), square_, R(-2188.36837255967)), square_, R(-630.0839296435928)), square_, R(-186.18267905456938)), square_, R(-56.88888204731694)), square_, R(-18.285714318191737)), square_, R(-6.399999999919727)), square_, R(-2.6666666666667447)), square_, R(-2.0)));
    real log1p_ = fg_log1p(-error_);
    real log_error_ = fg_log(error_);
    real difference_ = log1p_ - log_error_;
    real product_ = R(0.5) * difference_;
    real chosen_ = mask_ ? (difference_error_ * polynomial_) : product_;
    mask mask_error_ = error_ < R(0.0);
    mask mask_error_2 = error_ > R(1.0);
    mask mask_2 = !(difference_error_ == R(0.0)) & mask_ & (fg_magnitude(square_) < TINY);
    real product_2 = R(16777216.0) * SLACK;
    real magnitude_ = fg_magnitude(log_error_);
    mask mask_3 = product_2 * fg_magnitude(product_) < fg_maximum(magnitude_, fg_magnitude(log1p_));
    mask mask_4 = FULL_PRECISION & !mask_ & (product_2 * fg_magnitude(difference_) < magnitude_) & mask_3;
    mask mask_5 = mask_error_ | mask_error_2 | mask_2 | mask_4 | !(fg_magnitude(chosen_) < FG_INF);
    real added_ = R(0.5) / fg_plus(error_, R(0.0)) + R(0.5) / (R(1.0) - error_);
    real checked_ = (mask_error_ | mask_error_2) ? FG_NAN : (cotangent_ * -added_);
    *value_ = mask_5 ? FG_NAN : chosen_;
    *grad_error_ = (cotangent_ == R(0.0)) ? R(0.0) : checked_;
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
    real difference_error_ = error_ - R(0.5);
    real magnitude_ = fg_magnitude(difference_error_);
    real square_ = fg_square(difference_error_);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(R(-1461.2333224840957), square_, R(-102.37192186223645)), square_, R(-60.75780465908241)), square_, R(-18.196852854321893)), square_, R(-6.40095674565481)), square_, R(-2.6666628387256135)), square_, R(-2.000000002486158)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-30296249.74255086), square_, R(5184600.298275195)), square_, R(-1226047.8790748273)), square_, R(-29398.804858511812)), square_, R(-31447.835460779224)), square_, R(-7564.538095589902)), square_, R(-2188.36837255967)), square_, R(-630.0839296435928)), square_, R(-186.18267905456938)), square_, R(-56.88888204731694)), square_, R(-18.285714318191737)), square_, R(-6.399999999919727)), square_, R(-2.6666666666667447)), square_, R(-2.0)));
    real log1p_ = fg_log1p(-error_);
    real log_error_ = fg_log(error_);
    real difference_ = log1p_ - log_error_;
    real product_ = R(0.5) * difference_;
    real chosen_ = (magnitude_ < R(0.25)) ? (difference_error_ * polynomial_) : product_;
    real product_2 = R(16777216.0) * SLACK;
    mask mask_ = fg_is_below(product_2 * fg_magnitude(difference_), -log_error_);
    mask mask_2 = fg_is_below(product_2 * fg_magnitude(product_), fg_most(fg_magnitude(log_error_), fg_magnitude(log1p_)));
    mask mask_3 = FULL_PRECISION & fg_reaches(magnitude_, R(0.25)) & mask_ & mask_2;
    mask mask_error_ = fg_is_negative(error_);
    mask mask_error_2 = fg_is_below(R(1.0), error_);
    mask mask_4 = mask_error_ | mask_error_2 | fg_is_below(square_, TINY * R(524288.0)) | fg_reaches(fg_magnitude(chosen_), FG_INF);
    real added_ = R(0.5) / fg_plus(error_, R(0.0)) + R(0.5) / (R(1.0) - error_);
    *value_ = mask_3 ? FG_NAN : chosen_;
    *check_value_ = mask_4;
    *grad_error_ = (cotangent_ == R(0.0)) ? R(0.0) : (cotangent_ * -added_);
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
    ball plus_zero_error_ = ball_plus_zero(ball_of(error_));
    ball log_ = ball_log(ball_divide(difference_error_, plus_zero_error_));
    verdict mask_ = ball_or(ball_less(ball_of(error_), BALL(0.0)), ball_less(BALL(1.0), ball_of(error_)));
    ball added_ = ball_plus(ball_divide(BALL(0.5), plus_zero_error_), ball_divide(BALL(0.5), difference_error_));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ball_negative(added_)), mask_);
    ball cleared_ = ball_cleared(checked_, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ball_void(ball_times(BALL(0.5), log_), mask_));
    *grad_error_ = ball_rounded(cleared_);
}
""",
    ),
)
