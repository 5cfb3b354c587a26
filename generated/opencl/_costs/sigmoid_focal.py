# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

sigmoid_focal = opencl.OpenCLKernel(
    rt.Signature(
        "sigmoid_focal",
        (
            rt.Argument("x"),
            rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("gamma", domain=rt.Domain(lo=0.0, ends="[)"), default=2.0),
        ),
    ),
    rt.Built("opencl", "costs", "sigmoid_focal"),
    """The focal cost of a score, which is the log-odds of the prediction.

    Arguments:
        x: shape (...), in [-inf, inf]
        target: shape (...), in [0, 1]
        gamma: shape (...), in [0, inf), default 2

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_sigmoid_focal",
                ("in x", "in target", "in gamma", "in cotangent"),
                ("value", "grad x", "grad target", "grad gamma"),
                True,
                (),
                4,
                5,
            ),
        ),
        source="""
static inline void guarded_sigmoid_focal(
    real x,
    real target_,
    real gamma_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_target_,
    real *grad_gamma_,
    real *memo, long fixed
) {
    real negated_x_ = -x;
    real maximum_ = fg_maximum(R(0.0), negated_x_);
    real exp_ = ONCE(0, 0x1, fg_exp_nonpositive(-fg_magnitude(x)));
    real log1p_ = ONCE(1, 0x1, fg_log1p_unit(exp_));
    real added_ = maximum_ + log1p_;
    real weighted_ = fg_weighted(target_, added_);
    real maximum_x_ = fg_maximum(R(0.0), x);
    real added_2 = maximum_x_ + log1p_;
    real negated_ = -fg_weighted(gamma_, added_2);
    real exp_2 = ONCE(2, 0x5, fg_exp_nonpositive(negated_));
    real difference_target_ = R(1.0) - target_;
    real weighted_2 = fg_weighted(difference_target_, added_2);
    real exp_3 = ONCE(3, 0x5, fg_exp_nonpositive(-fg_weighted(gamma_, added_)));
    mask mask_gamma_ = gamma_ < R(0.0);
    mask mask_target_ = target_ > R(1.0);
    mask mask_target_2 = target_ < R(0.0);
    mask mask_ = fg_magnitude(gamma_) > R(256.0);
    real magnitude_ = fg_magnitude(added_2);
    mask mask_2 = magnitude_ < TINY;
    real product_ = TINY * R(1048576.0);
    mask mask_3 = (product_ < fg_magnitude(maximum_x_)) & (added_2 == R(0.0));
    mask mask_4 = !mask_3;
    mask mask_5 = mask_ & mask_2 & mask_4;
    real magnitude_2 = fg_magnitude(added_);
    mask mask_6 = magnitude_2 < TINY;
    mask mask_7 = (product_ < fg_magnitude(maximum_)) & (added_ == R(0.0));
    mask mask_8 = !mask_7;
    mask mask_9 = mask_ & mask_6 & mask_8;
    real magnitude_3 = fg_magnitude(weighted_);
    mask mask_10 = magnitude_3 > R(256.0);
    real product_2 = TINY * R(256.0);
    mask mask_11 = fg_magnitude(exp_2) < product_2;
    real magnitude_4 = fg_magnitude(weighted_2);
    mask mask_12 = fg_magnitude(exp_3) < product_2;
    mask mask_13 = mask_gamma_ | mask_target_ | mask_target_2 | mask_5 | mask_9 | (mask_10 & mask_11) | ((magnitude_4 > R(256.0)) & mask_12);
    real checked_ = mask_13 ? FG_NAN : (weighted_ * exp_2 + weighted_2 * exp_3);
    real product_3 = gamma_ * weighted_2;
    real maximum_2 = fg_maximum(exp_, (negated_x_ > R(0.0)) ? R(1.0) : R(0.0));
    real added_3 = R(1.0) + exp_;
    real ratio_ = maximum_2 / added_3;
    real product_4 = product_3 * ratio_;
    real product_5 = product_4 * exp_3;
    real product_6 = target_ * ratio_ * exp_2;
    real ratio_2 = fg_maximum((x > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_3;
    real product_7 = gamma_ * ratio_2;
    real product_8 = product_7 * weighted_;
    real product_9 = product_8 * exp_2;
    real product_10 = difference_target_ * ratio_2 * exp_3;
    real added_4 = product_5 - product_6 - product_9 + product_10;
    mask mask_gamma_2 = gamma_ == R(0.0);
    real magnitude_5 = fg_magnitude(product_7);
    mask mask_14 = mask_ & (magnitude_4 < TINY) & !((difference_target_ == R(0.0)) | mask_3);
    mask mask_15 = (fg_magnitude(ratio_) < TINY) & (fg_magnitude(product_3) > R(256.0));
    mask mask_target_3 = target_ == R(0.0);
    mask mask_16 = (magnitude_3 < TINY) & (magnitude_5 > R(256.0)) & !(mask_target_3 | mask_7);
    real magnitude_6 = fg_magnitude(added_4);
    real product_11 = R(16.0) * SLACK;
    real maximum_3 = fg_maximum(fg_maximum(fg_maximum(product_6, product_9), product_5), product_10);
    mask mask_17 = mask_gamma_ | mask_target_ | mask_target_2 | mask_5 | mask_9 | (mask_ & (fg_magnitude(ratio_2) < TINY)) | (!mask_gamma_2 & mask_10 & (magnitude_5 < product_2)) | mask_14 | mask_15 | mask_16 | ((fg_magnitude(product_8) > R(256.0)) & mask_11) | (mask_12 & (fg_magnitude(product_4) > R(256.0))) | !(magnitude_6 < FG_INF) | (product_11 * magnitude_6 < maximum_3);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_17 ? FG_NAN : (cotangent_ * added_4));
    real product_12 = gamma_ * x;
    real expm1_ = ONCE(4, 0x5, fg_expm1(product_12));
    real product_13 = added_2 * expm1_;
    real added_5 = x + product_13;
    real negated_2 = -(added_5 * exp_2);
    real magnitude_7 = fg_magnitude(expm1_);
    mask mask_18 = magnitude_ > R(256.0);
    mask mask_19 = !((x == R(0.0)) | mask_gamma_2) & (magnitude_7 < TINY) & mask_18;
    real magnitude_8 = fg_magnitude(added_5);
    mask mask_20 = R(262144.0) * SLACK * magnitude_8 < fg_magnitude(product_13);
    mask mask_21 = mask_gamma_ | mask_target_ | fg_isnan(target_) | mask_target_2 | (R(8.0) * SLACK < product_12) | mask_19 | mask_5 | (product_11 < fg_magnitude(negated_)) | ((magnitude_7 > R(256.0)) & mask_2 & mask_4) | mask_20 | ((magnitude_8 > R(256.0)) & mask_11) | !(fg_magnitude(negated_2) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_21 ? FG_NAN : (cotangent_ * negated_2));
    real product_14 = added_2 * added_;
    real product_15 = target_ * exp_2;
    real added_6 = product_15 + exp_3;
    real product_16 = target_ * exp_3;
    real difference_ = added_6 - product_16;
    real negated_3 = -(product_14 * difference_);
    real magnitude_9 = fg_magnitude(difference_);
    real product_17 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * magnitude_9;
    mask mask_22 = product_17 < fg_maximum(fg_maximum(product_15, exp_3), product_16);
    mask mask_23 = mask_target_3 & (added_6 == R(0.0)) & (product_ < fg_magnitude(product_15));
    mask mask_24 = (product_ < fg_magnitude(added_6)) & (difference_ == R(0.0));
    mask mask_25 = (fg_magnitude(product_14) > R(256.0)) & (magnitude_9 < product_2) & !(mask_23 | mask_24);
    mask mask_26 = mask_gamma_ | mask_target_ | mask_target_2 | mask_5 | (mask_2 & (magnitude_2 > R(256.0)) & mask_4) | mask_9 | (mask_6 & mask_18 & mask_8) | mask_22 | mask_25 | !(fg_magnitude(negated_3) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_26 ? FG_NAN : (cotangent_ * negated_3));
    *value_ = checked_;
    *grad_x_ = cleared_;
    *grad_target_ = cleared_2;
    *grad_gamma_ = cleared_3;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_sigmoid_focal",
                ("in x", "in target", "in gamma", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad target",
                    "check grad target",
                    "grad gamma",
                    "check grad gamma",
                ),
                True,
                (),
                4,
                5,
            ),
        ),
        source="""
static inline void attempt_sigmoid_focal(
    real x,
    real target_,
    real gamma_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_target_,
    mask *check_grad_target_,
    real *grad_gamma_,
    mask *check_grad_gamma_,
    real *memo, long fixed
) {
    real exp_ = ONCE(0, 0x1, fg_exp_nonpositive(-fg_magnitude(x)));
    real log1p_ = ONCE(1, 0x1, fg_log1p_unit(exp_));
    real added_ = fg_maximum(R(0.0), -x) + log1p_;
    real product_ = target_ * added_;
    real added_2 = fg_maximum(R(0.0), x) + log1p_;
    real product_2 = gamma_ * added_2;
    real exp_2 = ONCE(2, 0x5, fg_exp_nonpositive(-product_2));
    real difference_target_ = R(1.0) - target_;
    real product_3 = difference_target_ * added_2;
    real exp_3 = ONCE(3, 0x5, fg_exp_nonpositive(-(gamma_ * added_)));
    mask mask_target_ = fg_is_below(R(1.0), target_);
    mask mask_gamma_ = fg_is_negative(gamma_);
    mask mask_target_2 = fg_is_negative(target_);
    real magnitude_ = fg_magnitude(product_);
    real magnitude_gamma_ = fg_magnitude(gamma_);
    real most_ = fg_most(fg_most(fg_magnitude(product_3), magnitude_), magnitude_gamma_);
    mask mask_ = mask_target_ | mask_gamma_ | mask_target_2 | fg_reaches(most_, R(256.0));
    real product_4 = gamma_ * product_3;
    mask mask_x_ = x > R(0.0);
    real added_3 = R(1.0) + exp_;
    real ratio_ = (mask_x_ ? exp_ : R(1.0)) / added_3;
    real product_5 = product_4 * ratio_;
    real product_6 = product_5 * exp_3;
    real product_7 = target_ * ratio_ * exp_2;
    real ratio_2 = (mask_x_ ? R(1.0) : exp_) / added_3;
    real product_8 = gamma_ * ratio_2;
    real product_9 = product_8 * product_;
    real product_10 = product_9 * exp_2;
    real product_11 = difference_target_ * ratio_2 * exp_3;
    real added_4 = product_6 - product_7 - product_10 + product_11;
    real product_12 = R(16.0) * SLACK;
    real magnitude_2 = fg_magnitude(added_4);
    real most_2 = fg_most(fg_most(fg_most(product_7, product_10), product_6), product_11);
    real checked_ = fg_is_below(product_12 * magnitude_2, most_2) ? FG_NAN : (cotangent_ * added_4);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real most_3 = fg_most(fg_magnitude(product_5), fg_magnitude(product_9));
    real most_4 = fg_most(fg_most(most_3, fg_magnitude(product_4)), magnitude_gamma_);
    real most_5 = fg_most(fg_most(most_4, magnitude_), fg_magnitude(product_8));
    mask mask_2 = mask_target_ | mask_gamma_ | mask_target_2 | fg_reaches(magnitude_2, FG_INF) | fg_reaches(most_5, R(256.0));
    real product_13 = gamma_ * x;
    real expm1_ = ONCE(4, 0x5, fg_expm1(product_13));
    real product_14 = added_2 * expm1_;
    real added_5 = x + product_14;
    real negated_ = -(added_5 * exp_2);
    mask mask_3 = fg_is_below(R(262144.0) * SLACK * fg_magnitude(added_5), fg_magnitude(product_14));
    mask mask_4 = fg_is_below(R(8.0) * SLACK, product_13) | fg_is_below(product_12, product_2) | mask_3;
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_4 ? FG_NAN : (cotangent_ * negated_));
    real magnitude_3 = fg_magnitude(added_2);
    mask mask_5 = fg_reaches(fg_most(magnitude_gamma_, magnitude_3), R(256.0));
    mask mask_6 = fg_is_below(fg_least(exp_2, added_2), TINY * R(524288.0));
    mask mask_7 = mask_target_ | mask_gamma_ | mask_target_2 | fg_exceeds(fg_magnitude(target_), FG_INF) | mask_5 | mask_6 | fg_reaches(fg_magnitude(negated_), FG_INF);
    real product_15 = added_2 * added_;
    real product_16 = target_ * exp_2;
    real product_17 = target_ * exp_3;
    real difference_ = product_16 + exp_3 - product_17;
    real product_18 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(difference_);
    mask mask_8 = fg_is_below(product_18, fg_most(fg_most(product_16, exp_3), product_17));
    real checked_2 = mask_8 ? FG_NAN : (cotangent_ * -(product_15 * difference_));
    real most_6 = fg_most(fg_most(fg_magnitude(product_15), magnitude_3), magnitude_gamma_);
    mask mask_9 = fg_reaches(fg_most(most_6, fg_magnitude(added_)), R(256.0));
    *value_ = product_ * exp_2 + product_3 * exp_3;
    *check_value_ = mask_;
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_x_ = mask_2;
    *grad_target_ = cleared_;
    *check_grad_target_ = mask_7;
    *grad_gamma_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_gamma_ = mask_target_ | mask_gamma_ | mask_target_2 | mask_9;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_sigmoid_focal",
                ("in x", "in target", "in gamma", "in cotangent"),
                ("value", "grad x", "grad target", "grad gamma"),
                True,
                (),
                4,
                15,
            ),
        ),
        source="""
static inline void careful_sigmoid_focal(
    real x,
    real target_,
    real gamma_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_target_,
    real *grad_gamma_,
    real *memo, long fixed
) {
    ball exp_ = BALL_ONCE(0, 0x1, ball_exp(ball_negative(ball_absolute(ball_of(x)))));
    ball negated_x_ = ball_negative(ball_of(x));
    ball maximum_ = ball_maximum(exp_, ball_indicator(ball_less(BALL(0.0), negated_x_)));
    ball added_ = ball_plus(BALL(1.0), exp_);
    ball ratio_ = ball_divide(maximum_, added_);
    ball power_ = BALL_ONCE(1, 0x5, ball_power(ball_plus_zero(ratio_), ball_of(gamma_)));
    ball log1p_ = BALL_ONCE(2, 0x1, ball_log1p(exp_));
    ball added_2 = ball_plus(ball_maximum(BALL(0.0), negated_x_), log1p_);
    ball weighted_ = ball_weighted(ball_of(target_), added_2);
    ball difference_target_ = ball_minus(BALL(1.0), ball_of(target_));
    ball added_3 = ball_plus(ball_maximum(BALL(0.0), ball_of(x)), log1p_);
    ball weighted_2 = ball_weighted(difference_target_, added_3);
    ball exp_2 = BALL_ONCE(3, 0x1, ball_exp(negated_x_));
    ball power_2 = BALL_ONCE(4, 0x5, ball_power(ball_plus(BALL(1.0), exp_2), ball_negative(ball_of(gamma_))));
    ball added_4 = ball_plus(ball_times(power_, weighted_), ball_times(weighted_2, power_2));
    verdict mask_gamma_ = ball_less(ball_of(gamma_), BALL(0.0));
    verdict mask_target_ = ball_less(BALL(1.0), ball_of(target_));
    verdict mask_gamma_2 = ball_isnan(ball_of(gamma_));
    verdict mask_target_2 = ball_less(ball_of(target_), BALL(0.0));
    verdict mask_ = ball_or(ball_or(ball_or(mask_gamma_, mask_target_), mask_gamma_2), mask_target_2);
    ball maximum_2 = ball_maximum(ball_indicator(ball_less(BALL(0.0), ball_of(x))), exp_);
    ball ratio_2 = ball_divide(maximum_2, added_);
    ball product_ = ball_times(ball_times(difference_target_, ratio_2), power_2);
    ball product_2 = ball_times(ball_times(ball_times(ball_of(gamma_), ratio_2), power_), weighted_);
    ball difference_ = ball_minus(ball_minus(product_, product_2), ball_times(ball_times(ball_of(target_), ratio_), power_));
    ball product_3 = ball_times(ball_times(ball_of(gamma_), weighted_2), ratio_);
    ball product_4 = ball_times(ball_of(cotangent_), ball_plus(difference_, ball_times(product_3, power_2)));
    verdict mask_2 = ball_or(ball_or(mask_gamma_, mask_target_), mask_target_2);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_void(product_4, mask_2), mask_cotangent_);
    ball difference_2 = ball_minus(ball_times(added_2, power_), ball_times(added_3, power_2));
    verdict mask_3 = ball_or(ball_or(ball_or(ball_or(mask_gamma_, mask_target_), ball_isnan(ball_of(target_))), mask_gamma_2), mask_target_2);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), difference_2), mask_3);
    ball product_5 = ball_times(weighted_, ball_weighted(power_, ball_negative(added_3)));
    ball difference_3 = ball_minus(product_5, ball_times(weighted_2, ball_weighted(power_2, added_2)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), difference_3), mask_);
    *value_ = ball_rounded(ball_void(added_4, mask_));
    *grad_x_ = ball_rounded(cleared_);
    *grad_target_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_gamma_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
}
""",
    ),
)
