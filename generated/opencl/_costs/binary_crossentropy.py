# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

binary_crossentropy = opencl.OpenCLKernel(
    rt.Signature(
        "binary_crossentropy",
        (
            rt.Argument("output", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
    ),
    rt.Built("opencl", "costs", "binary_crossentropy"),
    """The cross-entropy between a binary target and the probability predicted for it.

    Arguments:
        output: shape (...), in [0, 1]
        target: shape (...), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_binary_crossentropy",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output", "grad target"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_binary_crossentropy(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_,
    real *memo, long fixed
) {
    real log_output_ = ONCE(0, 0x1, fg_log(output_));
    real difference_target_ = R(1.0) - target_;
    real negated_output_ = -output_;
    real log1p_ = ONCE(1, 0x1, fg_log1p(negated_output_));
    real added_ = fg_weighted(target_, log_output_) + fg_weighted(difference_target_, log1p_);
    mask mask_target_ = target_ > R(1.0);
    mask mask_output_ = output_ > R(1.0);
    mask mask_output_2 = output_ < R(0.0);
    mask mask_target_2 = target_ < R(0.0);
    mask mask_ = mask_target_ | mask_output_ | mask_output_2 | mask_target_2;
    mask mask_2 = (target_ == R(0.0)) & !(output_ > R(0.0));
    mask mask_3 = !mask_2;
    mask mask_4 = (difference_target_ == R(0.0)) & !(negated_output_ > -R(1.0));
    mask mask_5 = !mask_4;
    mask mask_6 = mask_3 & mask_5;
    real plus_zero_output_ = fg_plus(output_, R(0.0));
    real difference_output_ = R(1.0) - output_;
    real negated_ = -difference_output_;
    real product_ = plus_zero_output_ * negated_;
    real chosen_ = mask_2 ? R(0.0) : (-(target_ / plus_zero_output_));
    real chosen_2 = mask_4 ? R(0.0) : (-((target_ - R(1.0)) / difference_output_));
    real added_2 = chosen_ + chosen_2;
    real chosen_3 = mask_6 ? (-((output_ - target_) / product_)) : added_2;
    mask mask_target_3 = fg_isnan(target_);
    mask mask_7 = mask_3 & (fg_magnitude(product_) < TINY) & !((plus_zero_output_ == R(0.0)) | (negated_ == R(0.0))) & mask_5;
    real product_2 = R(16777216.0) * SLACK;
    mask mask_8 = product_2 * fg_magnitude(added_2) < fg_magnitude(chosen_);
    mask mask_9 = mask_target_ | mask_output_ | mask_target_3 | fg_isnan(output_) | mask_output_2 | mask_target_2 | mask_7 | !(fg_magnitude(chosen_3) < FG_INF) | (FULL_PRECISION & !mask_6 & mask_8);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_9 ? FG_NAN : (cotangent_ * chosen_3));
    real difference_output_2 = output_ - R(0.5);
    mask mask_10 = fg_magnitude(difference_output_2) < R(0.25);
    real square_ = fg_square(difference_output_2);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(R(-2922.4666449681913), square_, R(-204.7438437244729)), square_, R(-121.51560931816482)), square_, R(-36.393705708643786)), square_, R(-12.80191349130962)), square_, R(-5.333325677451227)), square_, R(-4.000000004972316)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-60592499.48510172), square_, R(10369200.59655039)), square_, R(-2452095.7581496546)), square_, R(-58797.609717023624)), square_, R(-62895.67092155845)), square_, R(-15129.076191179804)), square_, R(-4376.73674511934)), square_, R(-1260.1678592871856)), square_, R(-372.36535810913875)), square_, R(-113.77776409463388)), square_, R(-36.57142863638347)), square_, R(-12.799999999839454)), square_, R(-5.333333333333489)), square_, R(-4.0)));
    real difference_ = log1p_ - log_output_;
    real chosen_4 = mask_10 ? (difference_output_2 * polynomial_) : difference_;
    mask mask_11 = !(difference_output_2 == R(0.0)) & mask_10 & (fg_magnitude(square_) < TINY);
    mask mask_12 = product_2 * fg_magnitude(difference_) < fg_magnitude(log_output_);
    mask mask_13 = mask_target_ | mask_output_ | mask_target_3 | mask_output_2 | mask_target_2 | mask_11 | (FULL_PRECISION & !mask_10 & mask_12);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_13 ? FG_NAN : (cotangent_ * chosen_4));
    *value_ = mask_ ? FG_NAN : (-added_);
    *grad_output_ = cleared_;
    *grad_target_ = cleared_2;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_binary_crossentropy",
                ("in output", "in target", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad output",
                    "check grad output",
                    "grad target",
                    "check grad target",
                ),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void attempt_binary_crossentropy(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_output_,
    mask *check_grad_output_,
    real *grad_target_,
    mask *check_grad_target_,
    real *memo, long fixed
) {
    real log_output_ = ONCE(0, 0x1, fg_log(output_));
    real difference_target_ = R(1.0) - target_;
    real negated_output_ = -output_;
    real log1p_ = ONCE(1, 0x1, fg_log1p(negated_output_));
    real added_ = fg_weighted(target_, log_output_) + difference_target_ * log1p_;
    mask mask_target_ = fg_is_below(R(1.0), target_);
    mask mask_output_ = fg_is_below(R(1.0), output_);
    mask mask_target_2 = fg_is_negative(target_);
    mask mask_output_2 = fg_is_negative(output_);
    mask mask_ = mask_target_ | mask_output_ | mask_target_2 | mask_output_2;
    mask mask_2 = (difference_target_ == R(0.0)) & !(negated_output_ > -R(1.0));
    mask mask_3 = !((target_ == R(0.0)) & !(output_ > R(0.0))) & !mask_2;
    real plus_zero_output_ = fg_plus(output_, R(0.0));
    real difference_output_ = R(1.0) - output_;
    real product_ = plus_zero_output_ * -difference_output_;
    real chosen_ = mask_2 ? R(0.0) : (-((target_ - R(1.0)) / difference_output_));
    real ratio_ = target_ / plus_zero_output_;
    real difference_ = chosen_ - ratio_;
    real chosen_2 = mask_3 ? (-((output_ - target_) / product_)) : difference_;
    real product_2 = R(16777216.0) * SLACK;
    mask mask_4 = fg_is_below(product_2 * fg_magnitude(difference_), ratio_);
    real checked_ = (FULL_PRECISION & !mask_3 & mask_4) ? FG_NAN : (cotangent_ * chosen_2);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_3 = TINY * R(524288.0);
    mask mask_5 = mask_target_ | mask_output_ | mask_target_2 | mask_output_2 | fg_is_below(-product_, product_3) | fg_reaches(fg_magnitude(chosen_2), FG_INF);
    real difference_output_2 = output_ - R(0.5);
    real magnitude_ = fg_magnitude(difference_output_2);
    real square_ = fg_square(difference_output_2);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(R(-2922.4666449681913), square_, R(-204.7438437244729)), square_, R(-121.51560931816482)), square_, R(-36.393705708643786)), square_, R(-12.80191349130962)), square_, R(-5.333325677451227)), square_, R(-4.000000004972316)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-60592499.48510172), square_, R(10369200.59655039)), square_, R(-2452095.7581496546)), square_, R(-58797.609717023624)), square_, R(-62895.67092155845)), square_, R(-15129.076191179804)), square_, R(-4376.73674511934)), square_, R(-1260.1678592871856)), square_, R(-372.36535810913875)), square_, R(-113.77776409463388)), square_, R(-36.57142863638347)), square_, R(-12.799999999839454)), square_, R(-5.333333333333489)), square_, R(-4.0)));
    real difference_2 = log1p_ - log_output_;
    real chosen_3 = (magnitude_ < R(0.25)) ? (difference_output_2 * polynomial_) : difference_2;
    mask mask_6 = fg_is_below(product_2 * fg_magnitude(difference_2), -log_output_);
    mask mask_7 = FULL_PRECISION & fg_reaches(magnitude_, R(0.25)) & mask_6;
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_7 ? FG_NAN : (cotangent_ * chosen_3));
    mask mask_8 = mask_target_ | mask_output_ | mask_target_2 | mask_output_2 | fg_exceeds(fg_magnitude(target_), FG_INF) | fg_is_below(square_, product_3);
    *value_ = -added_;
    *check_value_ = mask_;
    *grad_output_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_output_ = mask_5;
    *grad_target_ = cleared_;
    *check_grad_target_ = mask_8;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_binary_crossentropy",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output", "grad target"),
                True,
                (),
                4,
                6,
            ),
        ),
        source="""
static inline void careful_binary_crossentropy(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_,
    real *memo, long fixed
) {
    ball log_output_ = BALL_ONCE(0, 0x1, ball_log(ball_of(output_)));
    ball difference_target_ = ball_minus(BALL(1.0), ball_of(target_));
    ball negated_output_ = ball_negative(ball_of(output_));
    ball log1p_ = BALL_ONCE(1, 0x1, ball_log1p(negated_output_));
    ball added_ = ball_plus(ball_weighted(ball_of(target_), log_output_), ball_weighted(difference_target_, log1p_));
    verdict mask_target_ = ball_less(BALL(1.0), ball_of(target_));
    verdict mask_output_ = ball_less(BALL(1.0), ball_of(output_));
    verdict mask_output_2 = ball_less(ball_of(output_), BALL(0.0));
    verdict mask_target_2 = ball_less(ball_of(target_), BALL(0.0));
    verdict mask_ = ball_or(ball_or(ball_or(mask_target_, mask_output_), mask_output_2), mask_target_2);
    verdict mask_2 = ball_and(ball_equal(ball_of(target_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(output_))));
    ball ratio_ = ball_divide(ball_of(target_), ball_plus_zero(ball_of(output_)));
    verdict mask_3 = ball_and(ball_equal(difference_target_, BALL(0.0)), ball_not(ball_less(BALL(-1.0), negated_output_)));
    ball ratio_2 = ball_divide(ball_minus(ball_of(target_), BALL(1.0)), ball_minus(BALL(1.0), ball_of(output_)));
    ball added_2 = ball_plus(ball_where(mask_2, BALL(0.0), ball_negative(ratio_)), ball_where(mask_3, BALL(0.0), ball_negative(ratio_2)));
    verdict mask_target_3 = ball_isnan(ball_of(target_));
    verdict mask_4 = ball_or(ball_or(ball_or(ball_or(ball_or(mask_target_, mask_output_), mask_target_3), ball_isnan(ball_of(output_))), mask_output_2), mask_target_2);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), added_2), mask_4);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball product_ = ball_times(ball_of(cotangent_), ball_minus(log1p_, log_output_));
    verdict mask_5 = ball_or(ball_or(ball_or(ball_or(mask_target_, mask_output_), mask_target_3), mask_output_2), mask_target_2);
    ball cleared_ = ball_cleared(ball_void(product_, mask_5), mask_cotangent_);
    *value_ = ball_rounded(ball_void(ball_negative(added_), mask_));
    *grad_output_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_target_ = ball_rounded(cleared_);
}
""",
    ),
)
