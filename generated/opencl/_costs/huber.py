# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

huber = opencl.OpenCLKernel(
    rt.Signature(
        "huber",
        (
            rt.Argument("output"),
            rt.Argument("target"),
            rt.Argument("delta", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
    ),
    rt.Built("opencl", "costs", "huber"),
    """Half the squared error up to an error of delta, and a straight line beyond.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]
        delta: shape (...), in (0, inf), default 1

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_huber",
                ("in output", "in target", "in delta", "in cotangent"),
                ("value", "grad output", "grad target", "grad delta"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_huber(
    real output_,
    real target_,
    real delta_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_,
    real *grad_delta_,
    real *memo, long fixed
) {
    real difference_ = output_ - target_;
    real magnitude_ = fg_magnitude(difference_);
    mask mask_ = magnitude_ <= delta_;
    real product_ = R(0.5) * fg_square(difference_);
    real product_delta_ = R(0.5) * delta_;
    real difference_2 = magnitude_ - product_delta_;
    real product_2 = delta_ * difference_2;
    real chosen_ = mask_ ? product_ : product_2;
    mask mask_delta_ = delta_ < R(0.0);
    mask mask_2 = fg_isnan(magnitude_);
    mask mask_3 = !mask_;
    real product_3 = R(16777216.0) * SLACK;
    real magnitude_2 = fg_magnitude(difference_2);
    mask mask_4 = FULL_PRECISION & (product_3 * magnitude_2 < magnitude_);
    mask mask_5 = (difference_2 == R(0.0)) & (TINY * R(1048576.0) < fg_magnitude(magnitude_));
    mask mask_6 = !(((delta_ == R(0.0)) & (magnitude_ == R(0.0))) | mask_5);
    mask mask_7 = (fg_magnitude(delta_) > R(256.0)) & (magnitude_2 < TINY) & mask_6;
    mask mask_8 = mask_delta_ | mask_2 | !(fg_magnitude(chosen_) < FG_INF) | (mask_3 & (mask_4 | mask_7));
    mask mask_9 = magnitude_ == delta_;
    real sign_ = fg_sign(difference_);
    mask mask_10 = !(sign_ == R(0.0));
    real added_ = product_ + fg_magnitude(product_2);
    mask mask_11 = added_ < FG_INF;
    real difference_3 = product_2 - product_;
    mask mask_12 = fg_magnitude(difference_3) <= R(3.814697265625e-06) * added_;
    mask mask_13 = mask_9 & mask_10 & mask_11 & mask_12;
    real product_4 = R(0.5) * difference_;
    mask mask_14 = difference_ == R(0.0);
    real added_2 = product_4 + (mask_14 ? R(0.0) : (product_delta_ * sign_));
    mask mask_15 = !mask_14;
    mask mask_16 = mask_15 & mask_3;
    mask mask_17 = mask_ | mask_16;
    real chosen_2 = mask_ ? difference_ : R(0.0);
    real added_3 = chosen_2 + (mask_16 ? (delta_ * sign_) : R(0.0));
    real chosen_3 = mask_13 ? added_2 : (mask_17 ? added_3 : R(0.0));
    mask mask_output_ = fg_isnan(output_);
    mask mask_delta_2 = fg_isnan(delta_);
    mask mask_target_ = fg_isnan(target_);
    mask mask_18 = target_ == output_;
    mask mask_19 = mask_18 & mask_9;
    mask mask_20 = mask_9 & fg_isnan(difference_3);
    real product_5 = R(262144.0) * SLACK;
    real magnitude_3 = fg_magnitude(product_4);
    mask mask_21 = mask_9 & mask_10 & mask_11 & (product_5 * fg_magnitude(added_2) < magnitude_3) & mask_12;
    real difference_4 = magnitude_ - delta_;
    real magnitude_4 = fg_magnitude(difference_4);
    real chosen_4 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    mask mask_22 = !(magnitude_ <= magnitude_4 / (R(4.0) * chosen_4));
    mask mask_23 = mask_2 & mask_15;
    mask mask_24 = (mask_2 | mask_3) & (mask_2 | mask_23) & (mask_23 | !mask_16);
    real magnitude_5 = fg_magnitude(chosen_2);
    mask mask_25 = mask_2 | mask_23 | (product_5 * fg_magnitude(added_3) < magnitude_5);
    mask mask_26 = mask_delta_ | mask_output_ | mask_delta_2 | mask_target_ | mask_19 | (mask_18 & mask_9 & mask_10) | mask_20 | mask_21 | (mask_9 & mask_10 & mask_11 & mask_22 & mask_12) | !(fg_magnitude(chosen_3) < FG_INF) | (!mask_13 & (mask_24 | (mask_17 & mask_25)));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_26 ? FG_NAN : (cotangent_ * chosen_3));
    mask mask_27 = !(-sign_ == R(0.0));
    mask mask_28 = mask_9 & mask_27 & mask_11 & mask_12;
    real negated_ = -added_2;
    real negated_2 = -added_3;
    real chosen_5 = mask_28 ? negated_ : (mask_17 ? negated_2 : R(0.0));
    mask mask_29 = mask_9 & mask_27 & mask_11 & mask_12 & (product_5 * fg_magnitude(negated_) < magnitude_3);
    mask mask_30 = mask_2 | mask_23 | (product_5 * fg_magnitude(negated_2) < magnitude_5);
    mask mask_31 = mask_delta_ | mask_output_ | mask_delta_2 | mask_target_ | mask_19 | (mask_18 & mask_9 & mask_27) | mask_20 | (mask_9 & mask_27 & mask_11 & mask_22 & mask_12) | mask_29 | !(fg_magnitude(chosen_5) < FG_INF) | (!mask_28 & (mask_24 | (mask_17 & mask_30)));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_31 ? FG_NAN : (cotangent_ * chosen_5));
    mask mask_32 = mask_9 & mask_11 & mask_12;
    real product_6 = R(0.5) * difference_2;
    real difference_5 = product_6 - R(0.25) * delta_;
    real chosen_6 = mask_32 ? difference_5 : (mask_ ? R(0.0) : difference_4);
    mask mask_33 = FULL_PRECISION & mask_3 & (product_3 * magnitude_4 < magnitude_);
    mask mask_34 = product_3 * fg_magnitude(difference_5) < fg_magnitude(product_6);
    mask mask_35 = mask_9 & mask_11 & mask_12 & (mask_4 | (FULL_PRECISION & mask_34));
    mask mask_36 = mask_delta_ | mask_20 | (mask_9 & mask_11 & mask_22 & mask_12) | ((mask_2 | mask_33 | mask_22) & !mask_32) | mask_35 | !(fg_magnitude(chosen_6) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_36 ? FG_NAN : (cotangent_ * chosen_6));
    *value_ = mask_8 ? FG_NAN : chosen_;
    *grad_output_ = cleared_;
    *grad_target_ = cleared_2;
    *grad_delta_ = cleared_3;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_huber",
                ("in output", "in target", "in delta", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad output",
                    "check grad output",
                    "grad target",
                    "check grad target",
                    "grad delta",
                    "check grad delta",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_huber(
    real output_,
    real target_,
    real delta_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_output_,
    mask *check_grad_output_,
    real *grad_target_,
    mask *check_grad_target_,
    real *grad_delta_,
    mask *check_grad_delta_,
    real *memo, long fixed
) {
    real difference_ = output_ - target_;
    real magnitude_ = fg_magnitude(difference_);
    mask mask_ = magnitude_ <= delta_;
    real difference_2 = magnitude_ - R(0.5) * delta_;
    real chosen_ = mask_ ? (R(0.5) * fg_square(difference_)) : (delta_ * difference_2);
    mask mask_2 = fg_exceeds(fg_magnitude(magnitude_), FG_INF);
    mask mask_3 = !mask_;
    real product_ = R(16777216.0) * SLACK;
    real magnitude_2 = fg_magnitude(difference_2);
    mask mask_4 = FULL_PRECISION & mask_3 & fg_is_below(product_ * magnitude_2, magnitude_);
    mask mask_delta_ = fg_is_negative(delta_);
    mask mask_5 = mask_delta_ | fg_is_below(magnitude_2, TINY * R(524288.0)) | fg_reaches(fg_magnitude(chosen_), FG_INF);
    real chosen_2 = mask_ ? difference_ : (delta_ * fg_sign(difference_));
    mask mask_6 = !(difference_ == R(0.0));
    mask mask_7 = mask_6 & mask_2;
    mask mask_8 = mask_2 | mask_7;
    mask mask_9 = mask_6 & mask_3;
    mask mask_10 = (mask_8 & (mask_ | mask_9)) | ((mask_3 | mask_2) & mask_8 & (mask_7 | !mask_9));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_10 ? FG_NAN : (cotangent_ * chosen_2));
    mask mask_11 = magnitude_ == delta_;
    mask mask_12 = mask_delta_ | mask_11;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_10 ? FG_NAN : (cotangent_ * -chosen_2));
    real difference_3 = magnitude_ - delta_;
    real chosen_3 = mask_ ? R(0.0) : difference_3;
    real magnitude_3 = fg_magnitude(difference_3);
    mask mask_13 = FULL_PRECISION & mask_3 & fg_is_below(product_ * magnitude_3, magnitude_);
    real chosen_4 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    mask mask_14 = mask_2 | mask_13 | !(magnitude_ <= magnitude_3 / (R(4.0) * chosen_4));
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_14 ? FG_NAN : (cotangent_ * chosen_3));
    mask mask_15 = mask_delta_ | mask_11 | fg_reaches(fg_magnitude(chosen_3), FG_INF);
    *value_ = (mask_2 | mask_4) ? FG_NAN : chosen_;
    *check_value_ = mask_5;
    *grad_output_ = cleared_;
    *check_grad_output_ = mask_12;
    *grad_target_ = cleared_2;
    *check_grad_target_ = mask_12;
    *grad_delta_ = cleared_3;
    *check_grad_delta_ = mask_15;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_huber",
                ("in output", "in target", "in delta", "in cotangent"),
                ("value", "grad output", "grad target", "grad delta"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_huber(
    real output_,
    real target_,
    real delta_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_,
    real *grad_delta_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(output_), ball_of(target_));
    ball magnitude_ = ball_absolute(difference_);
    verdict mask_ = ball_at_most(magnitude_, ball_of(delta_));
    ball product_ = ball_times(BALL(0.5), ball_square(difference_));
    ball product_delta_ = ball_times(BALL(0.5), ball_of(delta_));
    ball difference_2 = ball_minus(magnitude_, product_delta_);
    ball product_2 = ball_times(ball_of(delta_), difference_2);
    verdict mask_delta_ = ball_less(ball_of(delta_), BALL(0.0));
    ball difference_3 = ball_minus(ball_of(delta_), magnitude_);
    verdict mask_2 = ball_isnan(difference_3);
    verdict mask_3 = ball_is_unsure(difference_3);
    verdict mask_4 = ball_equal(ball_absolute(ball_of(delta_)), ball_of(FG_INF));
    verdict mask_5 = ball_equal(ball_absolute(ball_of(output_)), ball_of(FG_INF));
    verdict mask_6 = ball_equal(ball_absolute(ball_of(target_)), ball_of(FG_INF));
    verdict mask_7 = ball_or(ball_or(ball_or(mask_4, mask_5), mask_6), ball_equal(ball_absolute(magnitude_), ball_of(FG_INF)));
    verdict mask_8 = ball_and(ball_equal(difference_3, BALL(0.0)), mask_7);
    verdict mask_9 = ball_or(ball_or(ball_or(mask_delta_, mask_2), mask_3), mask_8);
    ball checked_ = ball_void(ball_where(mask_, product_, product_2), mask_9);
    verdict mask_10 = ball_equal(magnitude_, ball_of(delta_));
    ball sign_ = ball_sign(difference_);
    verdict mask_11 = ball_not(ball_equal(sign_, BALL(0.0)));
    ball added_ = ball_plus(product_, ball_absolute(product_2));
    verdict mask_12 = ball_less(added_, ball_of(FG_INF));
    ball difference_4 = ball_minus(product_2, product_);
    verdict mask_13 = ball_at_most(ball_absolute(difference_4), ball_times(BALL(3.814697265625e-06), added_));
    verdict mask_14 = ball_and(ball_and(ball_and(mask_10, mask_11), mask_12), mask_13);
    verdict mask_15 = ball_equal(difference_, BALL(0.0));
    ball chosen_ = ball_where(mask_15, BALL(0.0), ball_times(product_delta_, sign_));
    ball added_2 = ball_plus(ball_times(BALL(0.5), difference_), chosen_);
    verdict mask_16 = ball_not(mask_15);
    verdict mask_17 = ball_not(mask_);
    verdict mask_18 = ball_and(mask_16, mask_17);
    verdict mask_19 = ball_or(mask_, mask_18);
    ball chosen_2 = ball_where(mask_18, ball_times(ball_of(delta_), sign_), BALL(0.0));
    ball added_3 = ball_plus(ball_where(mask_, difference_, BALL(0.0)), chosen_2);
    ball chosen_3 = ball_where(mask_14, added_2, ball_where(mask_19, added_3, BALL(0.0)));
    verdict mask_output_ = ball_isnan(ball_of(output_));
    verdict mask_delta_2 = ball_isnan(ball_of(delta_));
    verdict mask_target_ = ball_isnan(ball_of(target_));
    verdict mask_20 = ball_equal(ball_of(target_), ball_of(output_));
    verdict mask_21 = ball_and(mask_20, mask_10);
    verdict mask_22 = ball_and(mask_10, ball_isnan(difference_4));
    verdict mask_23 = ball_or(ball_or(mask_2, mask_3), mask_8);
    verdict mask_24 = ball_and(ball_and(ball_and(ball_and(mask_10, mask_11), mask_23), mask_12), mask_13);
    verdict mask_25 = ball_or(ball_or(ball_or(mask_2, mask_3), mask_17), mask_8);
    verdict mask_26 = ball_and(mask_16, mask_23);
    verdict mask_27 = ball_or(ball_or(ball_or(mask_2, mask_3), mask_8), mask_26);
    verdict mask_28 = ball_and(ball_and(mask_25, mask_27), ball_or(ball_not(mask_18), mask_26));
    verdict mask_29 = ball_or(mask_28, ball_and(mask_19, mask_27));
    verdict mask_30 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_delta_, mask_output_), mask_delta_2), mask_target_), mask_21), ball_and(ball_and(mask_20, mask_10), mask_11)), mask_22), mask_24), ball_and(ball_not(mask_14), mask_29));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_3), mask_30);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    verdict mask_31 = ball_not(ball_equal(ball_negative(sign_), BALL(0.0)));
    verdict mask_32 = ball_and(ball_and(ball_and(mask_10, mask_31), mask_12), mask_13);
    ball chosen_4 = ball_where(mask_32, ball_negative(added_2), ball_where(mask_19, ball_negative(added_3), BALL(0.0)));
    verdict mask_33 = ball_and(ball_and(ball_and(ball_and(mask_10, mask_31), mask_23), mask_12), mask_13);
    verdict mask_34 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_delta_, mask_output_), mask_delta_2), mask_target_), mask_21), ball_and(ball_and(mask_20, mask_10), mask_31)), mask_22), mask_33), ball_and(ball_not(mask_32), mask_29));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_4), mask_34);
    verdict mask_35 = ball_and(ball_and(mask_10, mask_12), mask_13);
    ball difference_5 = ball_minus(ball_times(BALL(0.5), difference_2), ball_times(BALL(0.25), ball_of(delta_)));
    ball chosen_5 = ball_where(mask_, BALL(0.0), ball_minus(magnitude_, ball_of(delta_)));
    ball product_3 = ball_times(ball_of(cotangent_), ball_where(mask_35, difference_5, chosen_5));
    verdict mask_36 = ball_and(ball_and(ball_and(mask_10, mask_23), mask_12), mask_13);
    verdict mask_37 = ball_or(ball_or(ball_or(mask_delta_, mask_22), mask_36), ball_and(mask_23, ball_not(mask_35)));
    ball cleared_ = ball_cleared(ball_void(product_3, mask_37), mask_cotangent_);
    *value_ = ball_rounded(checked_);
    *grad_output_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_target_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_delta_ = ball_rounded(cleared_);
}
""",
    ),
)
