# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

boxcox = opencl.OpenCLKernel(
    rt.Signature(
        "boxcox",
        (rt.Argument("x", domain=rt.Domain(lo=0.0, ends="()")), rt.Argument("lmbda")),
    ),
    rt.Built("opencl", "maths", "boxcox"),
    """The Box-Cox power transform.

    Arguments:
        x: shape (...), in (0, inf)
        lmbda: shape (...), in [-inf, inf]

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_boxcox",
                ("in x", "in lmbda", "in cotangent"),
                ("value", "grad x", "grad lmbda"),
                True,
                (),
                4,
                1,
            ),
        ),
        source="""
static inline void guarded_boxcox(
    real x,
    real lmbda_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_lmbda_,
    real *memo, long fixed
) {
    mask mask_lmbda_ = lmbda_ == R(0.0);
    real log_x_ = ONCE(0, 0x1, fg_log(x));
    real plus_zero_x_ = fg_plus(x, R(0.0));
    real power_ = pow(plus_zero_x_, lmbda_);
    real difference_ = power_ - R(1.0);
    real magnitude_ = fg_magnitude(difference_);
    mask mask_ = R(1.5) * magnitude_ < R(1.0);
    real chosen_ = mask_ ? fg_expm1(fg_weighted(lmbda_, log_x_)) : difference_;
    real chosen_2 = mask_lmbda_ ? log_x_ : (chosen_ / lmbda_);
    mask mask_x_ = x < R(0.0);
    mask mask_2 = !mask_lmbda_;
    real magnitude_lmbda_ = fg_magnitude(lmbda_);
    mask mask_3 = !(magnitude_lmbda_ < FG_INF);
    real magnitude_2 = fg_magnitude(plus_zero_x_);
    mask mask_4 = !(magnitude_2 < FG_INF);
    mask mask_5 = FULL_PRECISION & (R(16777216.0) * SLACK * magnitude_ < power_);
    mask mask_6 = log_x_ == R(0.0);
    mask mask_7 = mask_lmbda_ | mask_6;
    real product_ = TINY * R(1048576.0);
    real magnitude_3 = fg_magnitude(power_);
    mask mask_8 = (difference_ == R(0.0)) & (product_ < magnitude_3) & !mask_;
    mask mask_9 = (magnitude_lmbda_ < R(0.00390625)) & (fg_magnitude(chosen_) < TINY) & !((mask_7 & mask_) | mask_8);
    mask mask_10 = fg_isnan(x) | mask_x_ | !(fg_magnitude(chosen_2) < FG_INF) | (mask_2 & (mask_3 | mask_4 | mask_5 | mask_9));
    real chosen_3 = mask_lmbda_ ? (R(1.0) / plus_zero_x_) : (power_ / plus_zero_x_);
    mask mask_11 = (magnitude_2 < R(0.00390625)) & !(plus_zero_x_ == R(0.0)) & (magnitude_3 < TINY);
    mask mask_12 = mask_x_ | fg_isnan(lmbda_) | (mask_2 & (mask_3 | mask_4 | mask_11)) | !(fg_magnitude(chosen_3) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_12 ? FG_NAN : (cotangent_ * chosen_3));
    real product_2 = lmbda_ * log_x_;
    real magnitude_4 = fg_magnitude(product_2);
    mask mask_13 = magnitude_4 < R(1.0);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(2.5381890270424425e-06), product_2, R(2.261620025676117e-05)), product_2, R(0.00017356015339785612)), product_2, R(0.0011900467576797704)), product_2, R(0.006944462676049818)), product_2, R(0.03333345285324381)), product_2, R(0.12499999771861445)), product_2, R(0.3333333243588389)), product_2, R(0.5000000000456603)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(7.276176737874913e-13), product_2, R(1.087598036387876e-11)), product_2, R(1.4910227092761364e-10)), product_2, R(1.9268297003678455e-09)), product_2, R(2.2964447445466138e-08)), product_2, R(2.505212793161436e-07)), product_2, R(2.480158723235681e-06)), product_2, R(2.204585529916758e-05)), product_2, R(0.00017361111111287417)), product_2, R(0.0011904761904930033)), product_2, R(0.006944444444444224)), product_2, R(0.03333333333333178)), product_2, R(0.125)), product_2, R(0.33333333333333337)), product_2, R(0.5)));
    real exp_ = fg_exp(product_2);
    real product_3 = product_2 * exp_;
    real expm1_ = fg_expm1(product_2);
    real difference_2 = product_3 - expm1_;
    real chosen_4 = mask_13 ? (fg_square(product_2) * polynomial_) : difference_2;
    real square_lmbda_ = fg_square(lmbda_);
    real ratio_ = chosen_4 / square_lmbda_;
    real magnitude_5 = fg_magnitude(square_lmbda_);
    mask mask_14 = !mask_7;
    mask mask_15 = magnitude_4 < TINY;
    mask mask_16 = !mask_13;
    real magnitude_6 = fg_magnitude(exp_);
    real product_4 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(difference_2);
    mask mask_17 = (mask_14 & mask_15 & (magnitude_6 > R(256.0))) | ((magnitude_4 > R(256.0)) & (magnitude_6 < TINY)) | (product_4 < fg_magnitude(expm1_));
    mask mask_18 = (difference_2 == R(0.0)) & (product_ < fg_magnitude(product_3));
    mask mask_19 = (mask_7 & mask_13) | (mask_16 & (mask_lmbda_ | mask_6 | mask_18));
    mask mask_20 = (magnitude_5 < R(0.00390625)) & (fg_magnitude(chosen_4) < TINY * R(256.0)) & !mask_19;
    mask mask_21 = mask_x_ | (mask_2 & (magnitude_5 < TINY)) | !(magnitude_5 < FG_INF) | (mask_14 & mask_13 & mask_15) | (mask_16 & mask_17) | !(fg_magnitude(ratio_) < FG_INF) | mask_20;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_21 ? FG_NAN : (cotangent_ * ratio_));
    *value_ = mask_10 ? FG_NAN : chosen_2;
    *grad_x_ = cleared_;
    *grad_lmbda_ = cleared_2;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_boxcox",
                ("in x", "in lmbda", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad lmbda",
                    "check grad lmbda",
                ),
                True,
                (),
                4,
                1,
            ),
        ),
        source="""
static inline void attempt_boxcox(
    real x,
    real lmbda_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_lmbda_,
    mask *check_grad_lmbda_,
    real *memo, long fixed
) {
    mask mask_lmbda_ = lmbda_ == R(0.0);
    real log_x_ = ONCE(0, 0x1, fg_log(x));
    real plus_zero_x_ = fg_plus(x, R(0.0));
    real power_ = pow(plus_zero_x_, lmbda_);
    real difference_ = power_ - R(1.0);
    real magnitude_ = fg_magnitude(difference_);
    mask mask_ = R(1.5) * magnitude_ < R(1.0);
    real product_ = lmbda_ * log_x_;
    real chosen_ = mask_ ? fg_expm1(product_) : difference_;
    real chosen_2 = mask_lmbda_ ? log_x_ : (chosen_ / lmbda_);
    mask mask_2 = FULL_PRECISION & !mask_lmbda_ & fg_is_below(R(16777216.0) * SLACK * magnitude_, power_);
    mask mask_x_ = fg_is_negative(x);
    mask mask_3 = (difference_ == R(0.0)) & (TINY * R(1048576.0) < fg_magnitude(power_)) & !mask_;
    mask mask_4 = fg_is_below(fg_magnitude(chosen_), TINY) & !(((mask_lmbda_ | (log_x_ == R(0.0))) & mask_) | mask_3);
    real magnitude_2 = fg_magnitude(plus_zero_x_);
    real magnitude_lmbda_ = fg_magnitude(lmbda_);
    real most_ = fg_most(fg_most(magnitude_2, magnitude_lmbda_), fg_magnitude(chosen_2));
    mask mask_5 = mask_x_ | fg_exceeds(fg_magnitude(x), FG_INF) | mask_4 | fg_reaches(most_, FG_INF);
    real chosen_3 = mask_lmbda_ ? (R(1.0) / plus_zero_x_) : (power_ / plus_zero_x_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_2 = TINY * R(524288.0);
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_2), magnitude_lmbda_);
    mask mask_6 = mask_x_ | fg_exceeds(magnitude_lmbda_, FG_INF) | fg_is_below(power_, product_2) | fg_reaches(most_2, FG_INF);
    real magnitude_3 = fg_magnitude(product_);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(2.5381890270424425e-06), product_, R(2.261620025676117e-05)), product_, R(0.00017356015339785612)), product_, R(0.0011900467576797704)), product_, R(0.006944462676049818)), product_, R(0.03333345285324381)), product_, R(0.12499999771861445)), product_, R(0.3333333243588389)), product_, R(0.5000000000456603)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(7.276176737874913e-13), product_, R(1.087598036387876e-11)), product_, R(1.4910227092761364e-10)), product_, R(1.9268297003678455e-09)), product_, R(2.2964447445466138e-08)), product_, R(2.505212793161436e-07)), product_, R(2.480158723235681e-06)), product_, R(2.204585529916758e-05)), product_, R(0.00017361111111287417)), product_, R(0.0011904761904930033)), product_, R(0.006944444444444224)), product_, R(0.03333333333333178)), product_, R(0.125)), product_, R(0.33333333333333337)), product_, R(0.5)));
    real expm1_ = fg_expm1(product_);
    real difference_2 = product_ * fg_exp(product_) - expm1_;
    real chosen_4 = (magnitude_3 < R(1.0)) ? (fg_square(product_) * polynomial_) : difference_2;
    real square_lmbda_ = fg_square(lmbda_);
    real ratio_ = chosen_4 / square_lmbda_;
    real product_3 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(difference_2);
    mask mask_7 = fg_reaches(magnitude_3, R(1.0)) & fg_is_below(product_3, fg_magnitude(expm1_));
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_7 ? FG_NAN : (cotangent_ * ratio_));
    real most_3 = fg_most(fg_magnitude(ratio_), fg_magnitude(square_lmbda_));
    real least_ = fg_least(fg_least(fg_magnitude(chosen_4), magnitude_3), square_lmbda_);
    mask mask_8 = mask_x_ | fg_reaches(magnitude_3, R(256.0)) | fg_reaches(most_3, FG_INF) | fg_is_below(least_, product_2);
    *value_ = mask_2 ? FG_NAN : chosen_2;
    *check_value_ = mask_5;
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * chosen_3);
    *check_grad_x_ = mask_6;
    *grad_lmbda_ = cleared_;
    *check_grad_lmbda_ = mask_8;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_boxcox",
                ("in x", "in lmbda", "in cotangent"),
                ("value", "grad x", "grad lmbda"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_boxcox(
    real x,
    real lmbda_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_lmbda_,
    real *memo, long fixed
) {
    verdict mask_lmbda_ = ball_equal(ball_of(lmbda_), BALL(0.0));
    ball log_x_ = BALL_ONCE(0, 0x1, ball_log(ball_of(x)));
    ball plus_zero_x_ = ball_plus_zero(ball_of(x));
    ball power_ = ball_power(plus_zero_x_, ball_of(lmbda_));
    ball ratio_ = ball_divide(ball_minus(power_, BALL(1.0)), ball_of(lmbda_));
    verdict mask_x_ = ball_less(ball_of(x), BALL(0.0));
    ball checked_ = ball_void(ball_where(mask_lmbda_, log_x_, ratio_), ball_or(ball_isnan(ball_of(x)), mask_x_));
    ball chosen_ = ball_where(mask_lmbda_, ball_divide(BALL(1.0), plus_zero_x_), ball_divide(power_, plus_zero_x_));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_), ball_or(mask_x_, ball_isnan(ball_of(lmbda_))));
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball ratio_2 = ball_divide(ball_minus(ball_weighted(power_, log_x_), ratio_), ball_of(lmbda_));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ratio_2), mask_x_);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_lmbda_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
}
""",
    ),
)
