# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

focal = opencl.OpenCLKernel(
    rt.Signature(
        "focal",
        (
            rt.Argument("output", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("gamma", domain=rt.Domain(lo=0.0, ends="[)"), default=2.0),
        ),
    ),
    rt.Built("opencl", "costs", "focal"),
    """Binary cross-entropy of a probability, with less weight on the examples that are already predicted well.

    Arguments:
        output: shape (...), in [0, 1]
        target: shape (...), in [0, 1]
        gamma: shape (...), in [0, inf), default 2

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_focal",
                ("in output", "in target", "in gamma", "in cotangent"),
                ("value", "grad output", "grad target", "grad gamma"),
                True,
                (),
                4,
                6,
            ),
        ),
        source="""
static inline void guarded_focal(
    real output_,
    real target_,
    real gamma_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_,
    real *grad_gamma_,
    real *memo, long fixed
) {
    real power_ = ONCE(0, 0x5, pow(output_, gamma_));
    real difference_target_ = R(1.0) - target_;
    real product_ = power_ * difference_target_;
    real log1p_ = ONCE(1, 0x1, fg_log1p(-output_));
    mask mask_output_ = output_ < R(0.5);
    real exp_ = ONCE(2, 0x5, fg_exp_nonpositive(fg_weighted(gamma_, log1p_)));
    real difference_output_ = R(1.0) - output_;
    real power_2 = ONCE(3, 0x5, pow(difference_output_, gamma_));
    real chosen_ = mask_output_ ? exp_ : power_2;
    real product_2 = target_ * chosen_;
    real log_output_ = ONCE(4, 0x1, fg_log(output_));
    real added_ = fg_weighted(product_, log1p_) + fg_weighted(product_2, log_output_);
    mask mask_gamma_ = gamma_ < R(0.0);
    mask mask_target_ = target_ > R(1.0);
    mask mask_output_2 = output_ > R(1.0);
    mask mask_output_3 = output_ < R(0.0);
    mask mask_gamma_2 = fg_isnan(gamma_);
    mask mask_target_2 = target_ < R(0.0);
    real magnitude_gamma_ = fg_magnitude(gamma_);
    mask mask_ = !(magnitude_gamma_ < FG_INF);
    mask mask_2 = fg_magnitude(product_) < TINY;
    mask mask_3 = fg_magnitude(log1p_) > R(256.0);
    mask mask_output_4 = output_ == R(0.0);
    mask mask_4 = difference_target_ == R(0.0);
    mask mask_5 = !(mask_output_4 | mask_4);
    mask mask_6 = fg_magnitude(log_output_) > R(256.0);
    mask mask_target_3 = target_ == R(0.0);
    mask mask_7 = !mask_output_;
    mask mask_8 = (difference_output_ == R(0.0)) & mask_7;
    mask mask_9 = !(mask_target_3 | mask_8);
    mask mask_10 = fg_magnitude(product_2) < TINY;
    mask mask_gamma_3 = gamma_ == R(0.0);
    real chosen_2 = mask_gamma_3 ? R(0.0) : (gamma_ * power_2 / difference_output_);
    real product_3 = R(16777216.0) * SLACK;
    mask mask_11 = fg_magnitude(difference_output_ * chosen_2) <= product_3 * fg_magnitude(power_2);
    mask mask_12 = mask_7 & (mask_ | (FULL_PRECISION & !mask_11));
    mask mask_13 = mask_gamma_ | mask_target_ | mask_output_2 | mask_output_3 | mask_gamma_2 | mask_target_2 | mask_ | (mask_2 & mask_3 & mask_5) | (mask_6 & mask_9 & mask_10) | mask_12;
    mask mask_14 = product_ == R(0.0);
    real chosen_3 = mask_14 ? R(0.0) : (product_ / difference_output_);
    mask mask_15 = product_2 == R(0.0);
    real chosen_4 = mask_15 ? R(0.0) : (-(product_2 / output_));
    real product_4 = gamma_ * target_;
    real product_5 = product_4 * chosen_;
    real weighted_ = fg_weighted(product_5, log_output_);
    real product_6 = gamma_ * power_ * difference_target_;
    real weighted_2 = fg_weighted(product_6, log1p_);
    real ratio_ = weighted_2 / output_;
    real difference_ = weighted_ / difference_output_ - ratio_;
    real chosen_5 = mask_gamma_3 ? R(0.0) : difference_;
    real added_2 = chosen_3 + chosen_4 + chosen_5;
    mask mask_16 = (fg_magnitude(difference_output_) < R(0.00390625)) & mask_2 & !mask_14 & mask_5;
    mask mask_17 = (fg_magnitude(output_) < R(0.00390625)) & mask_9 & !mask_15 & mask_10;
    mask mask_18 = !mask_output_4;
    mask mask_19 = fg_magnitude(power_) < TINY;
    real product_7 = TINY * R(256.0);
    mask mask_20 = mask_3 & !(mask_output_4 | mask_gamma_3 | mask_4) & (fg_magnitude(product_6) < product_7);
    mask mask_21 = mask_output_4 | mask_gamma_3 | mask_4 | (log1p_ == R(0.0));
    real product_8 = TINY * R(65536.0);
    mask mask_22 = !mask_8;
    mask mask_23 = fg_magnitude(chosen_) < TINY;
    mask mask_24 = mask_6 & !(mask_target_3 | mask_gamma_3 | mask_8) & (fg_magnitude(product_5) < product_7);
    mask mask_25 = log_output_ == R(0.0);
    mask mask_26 = !(mask_target_3 | mask_gamma_3 | mask_25 | mask_8) & (fg_magnitude(weighted_) < product_8);
    real product_9 = R(262144.0) * SLACK;
    mask mask_27 = product_9 * fg_magnitude(difference_) < fg_magnitude(ratio_);
    mask mask_28 = mask_ | (mask_18 & (magnitude_gamma_ > R(256.0)) & mask_19) | mask_20 | (!mask_21 & (fg_magnitude(weighted_2) < product_8)) | ((fg_magnitude(product_4) > R(256.0)) & mask_22 & mask_23) | mask_24 | mask_26 | mask_12 | mask_27;
    real magnitude_ = fg_magnitude(added_2);
    real maximum_ = fg_maximum(fg_maximum(chosen_3, fg_magnitude(chosen_4)), fg_magnitude(chosen_5));
    mask mask_29 = mask_gamma_ | mask_target_ | mask_output_2 | fg_isnan(output_) | mask_output_3 | mask_target_2 | mask_ | (mask_2 & mask_5) | mask_16 | (mask_9 & mask_10) | mask_17 | mask_12 | (!mask_gamma_3 & mask_28) | !(magnitude_ < FG_INF) | (FULL_PRECISION & (product_3 * magnitude_ < maximum_));
    real weighted_3 = fg_weighted(power_, log1p_);
    real difference_2 = weighted_3 - fg_weighted(chosen_, log_output_);
    mask mask_30 = product_9 * fg_magnitude(difference_2) < fg_magnitude(weighted_3);
    mask mask_31 = mask_gamma_ | mask_target_ | mask_output_2 | fg_isnan(target_) | mask_output_3 | mask_gamma_2 | mask_target_2 | mask_ | (mask_18 & mask_19 & mask_3) | (mask_6 & mask_22 & mask_23) | mask_30 | mask_12;
    real exp_2 = ONCE(5, 0x5, fg_exp_nonpositive(fg_weighted(gamma_, log_output_)));
    real product_10 = target_ * exp_2;
    real difference_3 = product_10 - exp_2;
    real product_11 = target_ * exp_;
    real difference_4 = difference_3 - product_11;
    real weighted_4 = fg_weighted(difference_4, log_output_);
    real weighted_5 = fg_weighted(weighted_4, log1p_);
    real magnitude_2 = fg_magnitude(difference_4);
    real product_12 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * magnitude_2;
    mask mask_32 = product_12 < fg_maximum(fg_maximum(exp_2, product_10), product_11);
    real product_13 = TINY * R(1048576.0);
    mask mask_33 = mask_target_3 & (product_13 < fg_magnitude(product_10)) & (difference_3 == R(0.0));
    mask mask_34 = (product_13 < fg_magnitude(difference_3)) & (difference_4 == R(0.0));
    mask mask_35 = mask_3 & (fg_magnitude(weighted_4) < product_7) & !(mask_25 | mask_33 | mask_34);
    mask mask_36 = mask_gamma_ | mask_target_ | mask_output_2 | mask_output_3 | mask_target_2 | mask_32 | mask_35 | (mask_6 & (magnitude_2 < TINY) & !(mask_33 | mask_34)) | !(fg_magnitude(weighted_5) < FG_INF);
    *value_ = mask_13 ? FG_NAN : (-added_);
    *grad_output_ = mask_29 ? FG_NAN : fg_weighted(cotangent_, added_2);
    *grad_target_ = mask_31 ? FG_NAN : fg_weighted(cotangent_, difference_2);
    *grad_gamma_ = mask_36 ? FG_NAN : fg_weighted(cotangent_, weighted_5);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_focal",
                ("in output", "in target", "in gamma", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad output",
                    "check grad output",
                    "grad target",
                    "check grad target",
                    "grad gamma",
                    "check grad gamma",
                ),
                True,
                (),
                4,
                6,
            ),
        ),
        source="""
static inline void attempt_focal(
    real output_,
    real target_,
    real gamma_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_output_,
    mask *check_grad_output_,
    real *grad_target_,
    mask *check_grad_target_,
    real *grad_gamma_,
    mask *check_grad_gamma_,
    real *memo, long fixed
) {
    real power_ = ONCE(0, 0x5, pow(output_, gamma_));
    real difference_target_ = R(1.0) - target_;
    real product_ = power_ * difference_target_;
    real log1p_ = ONCE(1, 0x1, fg_log1p(-output_));
    mask mask_output_ = output_ < R(0.5);
    real exp_ = ONCE(2, 0x5, fg_exp_nonpositive(fg_weighted(gamma_, log1p_)));
    real difference_output_ = R(1.0) - output_;
    real power_2 = ONCE(3, 0x5, pow(difference_output_, gamma_));
    real chosen_ = mask_output_ ? exp_ : power_2;
    real product_2 = target_ * chosen_;
    real log_output_ = ONCE(4, 0x1, fg_log(output_));
    real negated_ = -(product_ * log1p_ + fg_weighted(product_2, log_output_));
    mask mask_ = !mask_output_;
    real product_3 = difference_output_ * (gamma_ * power_2 / difference_output_);
    real product_4 = R(16777216.0) * SLACK;
    mask mask_2 = FULL_PRECISION & mask_ & !(product_3 <= product_4 * fg_magnitude(power_2));
    mask mask_target_ = fg_is_below(R(1.0), target_);
    mask mask_output_2 = fg_is_below(R(1.0), output_);
    mask mask_gamma_ = fg_is_negative(gamma_);
    mask mask_target_2 = fg_is_negative(target_);
    mask mask_output_3 = fg_is_negative(output_);
    real magnitude_gamma_ = fg_magnitude(gamma_);
    mask mask_3 = fg_exceeds(magnitude_gamma_, FG_INF);
    mask mask_4 = fg_reaches(magnitude_gamma_, FG_INF);
    real magnitude_ = fg_magnitude(log1p_);
    mask mask_5 = fg_reaches(magnitude_, R(256.0));
    mask mask_target_3 = target_ == R(0.0);
    mask mask_6 = (difference_output_ == R(0.0)) & mask_;
    mask mask_7 = !(mask_target_3 | mask_6) & fg_is_below(fg_magnitude(product_2), TINY);
    mask mask_8 = mask_target_ | mask_output_2 | mask_gamma_ | mask_target_2 | mask_output_3 | mask_3 | mask_4 | mask_5 | mask_7;
    real ratio_ = product_ / difference_output_;
    real ratio_2 = product_2 / output_;
    real weighted_ = fg_weighted(gamma_ * target_ * chosen_, log_output_);
    real product_5 = gamma_ * power_ * difference_target_ * log1p_;
    real ratio_3 = product_5 / output_;
    real difference_ = weighted_ / difference_output_ - ratio_3;
    real added_ = ratio_ - ratio_2 + difference_;
    real magnitude_2 = fg_magnitude(added_);
    real magnitude_3 = fg_magnitude(difference_);
    real most_ = fg_most(fg_most(ratio_, fg_magnitude(ratio_2)), magnitude_3);
    mask mask_9 = FULL_PRECISION & fg_is_below(product_4 * magnitude_2, most_);
    mask mask_gamma_2 = gamma_ == R(0.0);
    real product_6 = R(262144.0) * SLACK;
    mask mask_10 = !mask_gamma_2 & (mask_2 | fg_is_below(product_6 * magnitude_3, -ratio_3));
    real checked_ = (mask_2 | mask_9 | mask_10) ? FG_NAN : fg_weighted(cotangent_, added_);
    real product_7 = TINY * R(524288.0);
    real most_2 = fg_most(fg_magnitude(log_output_), magnitude_);
    mask mask_11 = (output_ == R(0.0)) | mask_gamma_2 | (difference_target_ == R(0.0)) | (log1p_ == R(0.0));
    real product_8 = TINY * R(65536.0);
    mask mask_12 = !mask_11 & fg_is_below(fg_magnitude(product_5), product_8);
    mask mask_13 = mask_target_3 | mask_gamma_2 | (log_output_ == R(0.0)) | mask_6;
    mask mask_14 = !mask_13 & fg_is_below(fg_magnitude(weighted_), product_8);
    mask mask_15 = mask_target_ | mask_output_2 | mask_gamma_ | mask_target_2 | mask_output_3 | fg_is_below(product_, product_7) | fg_reaches(fg_most(most_2, magnitude_gamma_), R(256.0)) | mask_12 | mask_7 | mask_14 | fg_reaches(magnitude_2, FG_INF);
    real product_9 = power_ * log1p_;
    real difference_2 = product_9 - chosen_ * log_output_;
    mask mask_16 = fg_is_below(product_6 * fg_magnitude(difference_2), -product_9);
    real checked_2 = (mask_2 | mask_16) ? FG_NAN : fg_weighted(cotangent_, difference_2);
    mask mask_17 = mask_target_ | mask_output_2 | mask_gamma_ | mask_target_2 | mask_output_3 | mask_3 | fg_exceeds(fg_magnitude(target_), FG_INF) | mask_4 | mask_5 | fg_is_below(chosen_, product_7);
    real exp_2 = ONCE(5, 0x5, fg_exp_nonpositive(fg_weighted(gamma_, log_output_)));
    real product_10 = target_ * exp_2;
    real product_11 = target_ * exp_;
    real difference_3 = product_10 - exp_2 - product_11;
    real product_12 = fg_weighted(difference_3, log_output_) * log1p_;
    real product_13 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(difference_3);
    mask mask_18 = fg_is_below(product_13, fg_most(fg_most(exp_2, product_10), product_11));
    mask mask_19 = mask_target_ | mask_output_2 | mask_gamma_ | mask_target_2 | mask_output_3 | fg_reaches(most_2, R(256.0)) | fg_reaches(fg_magnitude(product_12), FG_INF);
    *value_ = mask_2 ? FG_NAN : negated_;
    *check_value_ = mask_8;
    *grad_output_ = checked_;
    *check_grad_output_ = mask_15;
    *grad_target_ = checked_2;
    *check_grad_target_ = mask_17;
    *grad_gamma_ = mask_18 ? FG_NAN : fg_weighted(cotangent_, product_12);
    *check_grad_gamma_ = mask_19;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_focal",
                ("in output", "in target", "in gamma", "in cotangent"),
                ("value", "grad output", "grad target", "grad gamma"),
                True,
                (),
                4,
                12,
            ),
        ),
        source="""
static inline void careful_focal(
    real output_,
    real target_,
    real gamma_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_,
    real *grad_gamma_,
    real *memo, long fixed
) {
    ball power_ = BALL_ONCE(0, 0x5, ball_power(ball_of(output_), ball_of(gamma_)));
    ball difference_target_ = ball_minus(BALL(1.0), ball_of(target_));
    ball product_ = ball_times(power_, difference_target_);
    ball log1p_ = BALL_ONCE(1, 0x1, ball_log1p(ball_negative(ball_of(output_))));
    ball difference_output_ = ball_minus(BALL(1.0), ball_of(output_));
    ball power_2 = BALL_ONCE(2, 0x5, ball_power(difference_output_, ball_of(gamma_)));
    ball product_2 = ball_times(ball_of(target_), power_2);
    ball log_output_ = BALL_ONCE(3, 0x1, ball_log(ball_of(output_)));
    ball added_ = ball_plus(ball_weighted(product_, log1p_), ball_weighted(product_2, log_output_));
    verdict mask_gamma_ = ball_less(ball_of(gamma_), BALL(0.0));
    verdict mask_target_ = ball_less(BALL(1.0), ball_of(target_));
    verdict mask_output_ = ball_less(BALL(1.0), ball_of(output_));
    verdict mask_output_2 = ball_less(ball_of(output_), BALL(0.0));
    verdict mask_gamma_2 = ball_isnan(ball_of(gamma_));
    verdict mask_target_2 = ball_less(ball_of(target_), BALL(0.0));
    verdict mask_ = ball_or(ball_or(ball_or(ball_or(ball_or(mask_gamma_, mask_target_), mask_output_), mask_output_2), mask_gamma_2), mask_target_2);
    ball chosen_ = ball_where(ball_equal(product_, BALL(0.0)), BALL(0.0), ball_divide(product_, difference_output_));
    ball chosen_2 = ball_where(ball_equal(product_2, BALL(0.0)), BALL(0.0), ball_negative(ball_divide(product_2, ball_of(output_))));
    ball product_3 = ball_times(ball_times(ball_of(gamma_), ball_of(target_)), power_2);
    ball ratio_ = ball_divide(ball_weighted(product_3, log_output_), difference_output_);
    ball product_4 = ball_times(ball_times(ball_of(gamma_), power_), difference_target_);
    ball ratio_2 = ball_divide(ball_weighted(product_4, log1p_), ball_of(output_));
    ball chosen_3 = ball_where(ball_equal(ball_of(gamma_), BALL(0.0)), BALL(0.0), ball_minus(ratio_, ratio_2));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_plus(ball_plus(chosen_, chosen_2), chosen_3));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(mask_gamma_, mask_target_), mask_output_), ball_isnan(ball_of(output_))), mask_output_2), mask_target_2);
    ball difference_ = ball_minus(ball_weighted(power_, log1p_), ball_weighted(power_2, log_output_));
    verdict mask_3 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_gamma_, mask_target_), mask_output_), ball_isnan(ball_of(target_))), mask_output_2), mask_gamma_2), mask_target_2);
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), difference_), mask_3);
    ball product_5 = ball_times(difference_target_, ball_weighted(power_, log_output_));
    ball product_6 = ball_times(ball_of(target_), ball_weighted(power_2, log1p_));
    ball added_2 = ball_plus(ball_weighted(product_5, log1p_), ball_weighted(product_6, log_output_));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_negative(added_2));
    *value_ = ball_rounded(ball_void(ball_negative(added_), mask_));
    *grad_output_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_target_ = ball_rounded(checked_);
    *grad_gamma_ = ball_rounded(ball_void(weighted_2, mask_));
}
""",
    ),
)
