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
                5,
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
    real plus_zero_output_ = fg_plus(output_, R(0.0));
    real power_ = ONCE(0, 0x5, pow(plus_zero_output_, gamma_));
    real difference_target_ = R(1.0) - target_;
    real product_ = power_ * difference_target_;
    real negated_output_ = -output_;
    real log1p_ = ONCE(1, 0x1, fg_log1p(negated_output_));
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
    mask mask_2 = fg_magnitude(log1p_) > R(256.0);
    mask mask_3 = difference_target_ == R(0.0);
    mask mask_4 = plus_zero_output_ == R(0.0);
    mask mask_5 = !(mask_3 | mask_4);
    mask mask_6 = fg_magnitude(product_) < TINY;
    mask mask_7 = fg_magnitude(log_output_) > R(256.0);
    mask mask_target_3 = target_ == R(0.0);
    mask mask_8 = difference_output_ == R(0.0);
    mask mask_9 = !mask_output_;
    mask mask_10 = mask_8 & mask_9;
    mask mask_11 = !(mask_target_3 | mask_10);
    mask mask_12 = fg_magnitude(product_2) < TINY;
    real product_3 = R(16777216.0) * SLACK;
    mask mask_13 = fg_magnitude(gamma_ * power_2) <= product_3 * fg_magnitude(power_2);
    mask mask_14 = mask_9 & (mask_ | (FULL_PRECISION & !mask_13));
    mask mask_15 = mask_gamma_ | mask_target_ | mask_output_2 | mask_output_3 | mask_gamma_2 | mask_target_2 | mask_ | (mask_2 & mask_5 & mask_6) | (mask_7 & mask_11 & mask_12) | mask_14;
    mask mask_16 = !(negated_output_ > -R(1.0));
    mask mask_17 = mask_16 & (product_ == R(0.0));
    mask mask_18 = !mask_17;
    mask mask_19 = !(output_ > R(0.0));
    mask mask_20 = mask_19 & (product_2 == R(0.0));
    mask mask_21 = !mask_20;
    mask mask_22 = mask_18 & mask_21;
    real product_4 = gamma_ * power_ * difference_target_;
    real product_5 = product_4 * difference_output_;
    real weighted_ = fg_weighted(product_5, log1p_);
    real product_6 = output_ * power_ * difference_target_;
    real difference_ = weighted_ - product_6;
    real product_7 = target_ * difference_output_ * chosen_;
    real added_2 = difference_ + product_7;
    real product_8 = gamma_ * output_ * target_;
    real product_9 = product_8 * chosen_;
    real weighted_2 = fg_weighted(product_9, log_output_);
    real difference_2 = added_2 - weighted_2;
    real product_10 = plus_zero_output_ * difference_output_;
    real chosen_2 = mask_17 ? R(0.0) : (product_ / difference_output_);
    real weighted_3 = fg_weighted(product_4, log1p_);
    real ratio_ = weighted_3 / plus_zero_output_;
    real product_11 = gamma_ * target_;
    real product_12 = product_11 * chosen_;
    real weighted_4 = fg_weighted(product_12, log_output_);
    real ratio_2 = weighted_4 / difference_output_;
    real chosen_3 = mask_20 ? R(0.0) : (-(product_2 / plus_zero_output_));
    real added_3 = chosen_2 - ratio_ + ratio_2 + chosen_3;
    real chosen_4 = mask_22 ? (-(difference_2 / product_10)) : added_3;
    mask mask_23 = !mask_4;
    mask mask_24 = fg_magnitude(power_) < TINY;
    mask mask_25 = mask_16 & (mask_ | (mask_5 & mask_6));
    mask mask_26 = mask_19 & ((mask_11 & mask_12) | mask_14);
    mask mask_27 = (mask_18 | mask_25) & (mask_25 | mask_26) & (mask_21 | mask_26);
    mask mask_gamma_3 = gamma_ == R(0.0);
    real product_13 = TINY * R(256.0);
    mask mask_28 = mask_2 & !(mask_gamma_3 | mask_3 | mask_4) & (fg_magnitude(product_4) < product_13);
    mask mask_29 = log1p_ == R(0.0);
    real product_14 = TINY * R(65536.0);
    mask mask_30 = !(mask_gamma_3 | mask_3 | mask_4 | mask_29) & (fg_magnitude(weighted_3) < product_14);
    mask mask_31 = (fg_magnitude(difference_output_) < R(0.00390625)) & mask_5 & mask_6;
    mask mask_32 = !mask_10;
    mask mask_33 = fg_magnitude(chosen_) < TINY;
    mask mask_34 = (fg_magnitude(product_11) > R(256.0)) & mask_32 & mask_33;
    mask mask_35 = mask_7 & !(mask_target_3 | mask_gamma_3 | mask_10) & (fg_magnitude(product_12) < product_13);
    mask mask_36 = log_output_ == R(0.0);
    mask mask_37 = !(mask_target_3 | mask_gamma_3 | mask_36 | mask_10) & (fg_magnitude(weighted_4) < product_14);
    mask mask_38 = (fg_magnitude(plus_zero_output_) < R(0.00390625)) & mask_11 & mask_12;
    real maximum_ = fg_maximum(fg_maximum(fg_magnitude(ratio_), chosen_2), fg_magnitude(ratio_2));
    mask mask_39 = product_3 * fg_magnitude(added_3) < fg_maximum(maximum_, fg_magnitude(chosen_3));
    mask mask_40 = mask_28 | mask_25 | mask_30 | (mask_18 & (mask_ | mask_31)) | mask_34 | mask_35 | mask_37 | (mask_21 & (mask_38 | mask_14)) | mask_26 | (FULL_PRECISION & mask_39);
    mask mask_41 = mask_2 & !(mask_gamma_3 | mask_8 | mask_3 | mask_4) & (fg_magnitude(product_5) < product_13);
    mask mask_output_4 = output_ == R(0.0);
    mask mask_42 = !(mask_target_3 | mask_output_4 | mask_gamma_3 | mask_10);
    mask mask_43 = mask_7 & mask_42 & (fg_magnitude(product_9) < product_13);
    real magnitude_ = fg_magnitude(difference_2);
    real magnitude_2 = fg_magnitude(weighted_);
    real maximum_2 = fg_maximum(fg_maximum(product_6, magnitude_2), product_7);
    mask mask_44 = product_3 * magnitude_ < fg_maximum(maximum_2, fg_magnitude(weighted_2));
    real product_15 = TINY * R(1048576.0);
    mask mask_45 = (product_15 < fg_magnitude(added_2)) & (difference_2 == R(0.0));
    mask mask_46 = mask_target_3 | mask_output_4 | mask_gamma_3 | mask_36 | mask_10;
    mask mask_47 = (product_15 < fg_magnitude(difference_)) & (added_2 == R(0.0));
    mask mask_48 = (mask_output_4 | mask_3 | mask_4) & (mask_gamma_3 | mask_8 | mask_3 | mask_4 | mask_29);
    mask mask_49 = mask_48 | ((product_15 < magnitude_2) & (difference_ == R(0.0)));
    mask mask_50 = mask_46 & (mask_47 | ((mask_target_3 | mask_8 | mask_10) & mask_49));
    mask mask_51 = (!(mask_8 | mask_4) & (fg_magnitude(product_10) < TINY)) | mask_41 | ((fg_magnitude(product_8) > R(256.0)) & mask_32 & mask_33) | mask_43 | (FULL_PRECISION & mask_44) | ((magnitude_ < product_14) & !(mask_45 | mask_50));
    mask mask_52 = mask_gamma_ | mask_target_ | mask_output_2 | mask_output_3 | mask_target_2 | mask_ | ((magnitude_gamma_ > R(256.0)) & mask_23 & mask_24) | mask_14 | mask_27 | !(fg_magnitude(chosen_4) < FG_INF) | (!mask_22 & mask_40) | (mask_18 & mask_21 & mask_51);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_52 ? FG_NAN : (cotangent_ * chosen_4));
    real weighted_5 = fg_weighted(power_, log1p_);
    real difference_3 = weighted_5 - fg_weighted(chosen_, log_output_);
    mask mask_53 = R(262144.0) * SLACK * fg_magnitude(difference_3) < fg_magnitude(weighted_5);
    mask mask_54 = mask_gamma_ | mask_target_ | mask_output_2 | fg_isnan(target_) | mask_output_3 | mask_gamma_2 | mask_target_2 | mask_ | (mask_23 & mask_2 & mask_24) | (mask_7 & mask_32 & mask_33) | mask_14 | mask_53;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_54 ? FG_NAN : (cotangent_ * difference_3));
    real product_16 = difference_target_ * fg_weighted(power_, log_output_);
    real product_17 = target_ * fg_weighted(chosen_, log1p_);
    real added_4 = fg_weighted(product_16, log1p_) + fg_weighted(product_17, log_output_);
    mask mask_55 = mask_2 & !(mask_36 | mask_3 | mask_4) & (fg_magnitude(product_16) < product_13);
    mask mask_56 = mask_7 & !(mask_target_3 | mask_29 | mask_10) & (fg_magnitude(product_17) < product_13);
    mask mask_57 = mask_gamma_ | mask_target_ | mask_output_2 | mask_output_3 | mask_gamma_2 | mask_target_2 | mask_ | (mask_23 & mask_7 & mask_24) | mask_55 | (mask_2 & mask_32 & mask_33) | mask_14 | mask_56;
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_57 ? FG_NAN : (cotangent_ * -added_4));
    *value_ = mask_15 ? FG_NAN : (-added_);
    *grad_output_ = cleared_;
    *grad_target_ = cleared_2;
    *grad_gamma_ = cleared_3;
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
                5,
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
    real plus_zero_output_ = fg_plus(output_, R(0.0));
    real power_ = ONCE(0, 0x5, pow(plus_zero_output_, gamma_));
    real difference_target_ = R(1.0) - target_;
    real product_ = power_ * difference_target_;
    real negated_output_ = -output_;
    real log1p_ = ONCE(1, 0x1, fg_log1p(negated_output_));
    mask mask_output_ = output_ < R(0.5);
    real exp_ = ONCE(2, 0x5, fg_exp_nonpositive(fg_weighted(gamma_, log1p_)));
    real difference_output_ = R(1.0) - output_;
    real power_2 = ONCE(3, 0x5, pow(difference_output_, gamma_));
    real chosen_ = mask_output_ ? exp_ : power_2;
    real product_2 = target_ * chosen_;
    real log_output_ = ONCE(4, 0x1, fg_log(output_));
    real negated_ = -(product_ * log1p_ + fg_weighted(product_2, log_output_));
    mask mask_ = !mask_output_;
    real product_3 = R(16777216.0) * SLACK;
    mask mask_2 = !(gamma_ * power_2 <= product_3 * fg_magnitude(power_2));
    mask mask_3 = FULL_PRECISION & mask_ & mask_2;
    mask mask_target_ = fg_is_below(R(1.0), target_);
    mask mask_output_2 = fg_is_below(R(1.0), output_);
    mask mask_gamma_ = fg_is_negative(gamma_);
    mask mask_target_2 = fg_is_negative(target_);
    mask mask_output_3 = fg_is_negative(output_);
    real magnitude_gamma_ = fg_magnitude(gamma_);
    mask mask_4 = fg_exceeds(magnitude_gamma_, FG_INF);
    mask mask_5 = fg_reaches(magnitude_gamma_, FG_INF);
    real magnitude_ = fg_magnitude(log1p_);
    mask mask_6 = fg_reaches(magnitude_, R(256.0));
    mask mask_target_3 = target_ == R(0.0);
    mask mask_7 = (difference_output_ == R(0.0)) & mask_;
    mask mask_8 = !(mask_target_3 | mask_7) & fg_is_below(fg_magnitude(product_2), TINY);
    mask mask_9 = mask_target_ | mask_output_2 | mask_gamma_ | mask_target_2 | mask_output_3 | mask_4 | mask_5 | mask_6 | mask_8;
    mask mask_10 = !(negated_output_ > -R(1.0));
    mask mask_11 = !(mask_10 & (product_ == R(0.0)));
    mask mask_12 = !(output_ > R(0.0));
    mask mask_13 = !(mask_12 & (product_2 == R(0.0)));
    mask mask_14 = mask_11 & mask_13;
    real product_4 = gamma_ * power_ * difference_target_;
    real product_5 = product_4 * difference_output_ * log1p_;
    real product_6 = output_ * power_ * difference_target_;
    real product_7 = target_ * difference_output_ * chosen_;
    real weighted_ = fg_weighted(gamma_ * output_ * target_ * chosen_, log_output_);
    real difference_ = product_5 - product_6 + product_7 - weighted_;
    real product_8 = plus_zero_output_ * difference_output_;
    real ratio_ = product_ / difference_output_;
    real ratio_2 = product_4 * log1p_ / plus_zero_output_;
    real ratio_3 = fg_weighted(gamma_ * target_ * chosen_, log_output_) / difference_output_;
    real ratio_4 = product_2 / plus_zero_output_;
    real difference_2 = ratio_ - ratio_2 + ratio_3 - ratio_4;
    real chosen_2 = mask_14 ? (-(difference_ / product_8)) : difference_2;
    real magnitude_2 = fg_magnitude(difference_);
    real most_ = fg_most(fg_most(product_6, fg_magnitude(product_5)), product_7);
    mask mask_15 = fg_is_below(product_3 * magnitude_2, fg_most(most_, fg_magnitude(weighted_)));
    mask mask_16 = !mask_14;
    real most_2 = fg_most(fg_most(fg_magnitude(ratio_2), ratio_), fg_magnitude(ratio_3));
    mask mask_17 = fg_is_below(product_3 * fg_magnitude(difference_2), fg_most(most_2, fg_magnitude(ratio_4)));
    mask mask_18 = (FULL_PRECISION & mask_12 & mask_ & mask_2) | (FULL_PRECISION & mask_ & mask_2 & mask_13) | (FULL_PRECISION & mask_17);
    mask mask_19 = (FULL_PRECISION & mask_12 & mask_ & mask_11 & mask_2) | mask_3 | (FULL_PRECISION & mask_11 & mask_13 & mask_15) | (mask_16 & mask_18);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_19 ? FG_NAN : (cotangent_ * chosen_2));
    real magnitude_3 = fg_magnitude(log_output_);
    real most_3 = fg_most(fg_most(magnitude_3, magnitude_), magnitude_gamma_);
    real product_9 = TINY * R(524288.0);
    mask mask_20 = mask_target_ | mask_output_2 | mask_gamma_ | mask_target_2 | mask_output_3 | mask_12 | mask_10 | fg_reaches(most_3, R(256.0)) | mask_16 | fg_is_below(fg_least(magnitude_2, product_8), product_9) | fg_reaches(fg_magnitude(chosen_2), FG_INF);
    real product_10 = power_ * log1p_;
    real difference_3 = product_10 - chosen_ * log_output_;
    mask mask_21 = fg_is_below(R(262144.0) * SLACK * fg_magnitude(difference_3), -product_10);
    real checked_ = (mask_3 | mask_21) ? FG_NAN : (cotangent_ * difference_3);
    mask mask_22 = mask_target_ | mask_output_2 | mask_gamma_ | mask_target_2 | mask_output_3 | mask_4 | fg_exceeds(fg_magnitude(target_), FG_INF) | mask_5 | mask_6 | fg_is_below(chosen_, product_9);
    real product_11 = difference_target_ * fg_weighted(power_, log_output_) * log1p_;
    real added_ = product_11 + fg_weighted(target_ * (chosen_ * log1p_), log_output_);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_3 ? FG_NAN : (cotangent_ * -added_));
    mask mask_23 = fg_is_below(R(256.0), magnitude_3);
    mask mask_24 = mask_target_ | mask_output_2 | mask_gamma_ | mask_target_2 | mask_output_3 | mask_4 | mask_5 | mask_6 | (!(plus_zero_output_ == R(0.0)) & mask_23) | (mask_23 & !(mask_target_3 | (log1p_ == R(0.0)) | mask_7));
    *value_ = mask_3 ? FG_NAN : negated_;
    *check_value_ = mask_9;
    *grad_output_ = cleared_;
    *check_grad_output_ = mask_20;
    *grad_target_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_target_ = mask_22;
    *grad_gamma_ = cleared_2;
    *check_grad_gamma_ = mask_24;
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
    ball plus_zero_output_ = ball_plus_zero(ball_of(output_));
    ball power_ = BALL_ONCE(0, 0x5, ball_power(plus_zero_output_, ball_of(gamma_)));
    ball difference_target_ = ball_minus(BALL(1.0), ball_of(target_));
    ball product_ = ball_times(power_, difference_target_);
    ball negated_output_ = ball_negative(ball_of(output_));
    ball log1p_ = BALL_ONCE(1, 0x1, ball_log1p(negated_output_));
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
    ball product_3 = ball_times(ball_times(ball_of(gamma_), ball_of(target_)), power_2);
    ball ratio_ = ball_divide(ball_weighted(product_3, log_output_), difference_output_);
    ball product_4 = ball_times(ball_times(ball_of(gamma_), power_), difference_target_);
    ball ratio_2 = ball_divide(ball_weighted(product_4, log1p_), plus_zero_output_);
    verdict mask_2 = ball_and(ball_not(ball_less(BALL(-1.0), negated_output_)), ball_equal(product_, BALL(0.0)));
    ball chosen_ = ball_where(mask_2, BALL(0.0), ball_divide(product_, difference_output_));
    verdict mask_3 = ball_and(ball_not(ball_less(BALL(0.0), ball_of(output_))), ball_equal(product_2, BALL(0.0)));
    ball chosen_2 = ball_where(mask_3, BALL(0.0), ball_negative(ball_divide(product_2, plus_zero_output_)));
    ball added_2 = ball_plus(ball_plus(ball_minus(ratio_, ratio_2), chosen_), chosen_2);
    verdict mask_4 = ball_or(ball_or(ball_or(ball_or(mask_gamma_, mask_target_), mask_output_), mask_output_2), mask_target_2);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), added_2), mask_4);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball difference_ = ball_minus(ball_weighted(power_, log1p_), ball_weighted(power_2, log_output_));
    verdict mask_5 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_gamma_, mask_target_), mask_output_), ball_isnan(ball_of(target_))), mask_output_2), mask_gamma_2), mask_target_2);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), difference_), mask_5);
    ball product_5 = ball_times(difference_target_, ball_weighted(power_, log_output_));
    ball product_6 = ball_times(ball_of(target_), ball_weighted(power_2, log1p_));
    ball added_3 = ball_plus(ball_weighted(product_5, log1p_), ball_weighted(product_6, log_output_));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ball_negative(added_3)), mask_);
    *value_ = ball_rounded(ball_void(ball_negative(added_), mask_));
    *grad_output_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_target_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_gamma_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
}
""",
    ),
)
