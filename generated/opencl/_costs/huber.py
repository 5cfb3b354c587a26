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
    real difference_2 = magnitude_ - R(0.5) * delta_;
    real product_2 = delta_ * difference_2;
    real chosen_ = mask_ ? product_ : product_2;
    mask mask_delta_ = delta_ < R(0.0);
    mask mask_2 = !mask_;
    real product_3 = R(16777216.0) * SLACK;
    real magnitude_2 = fg_magnitude(difference_2);
    real magnitude_delta_ = fg_magnitude(delta_);
    mask mask_3 = (difference_2 == R(0.0)) & (TINY * R(1048576.0) < fg_magnitude(magnitude_));
    mask mask_4 = !(((delta_ == R(0.0)) & (magnitude_ == R(0.0))) | mask_3);
    mask mask_5 = (magnitude_delta_ > R(256.0)) & (magnitude_2 < TINY) & mask_4;
    mask mask_6 = (FULL_PRECISION & (product_3 * magnitude_2 < magnitude_)) | mask_5;
    mask mask_7 = mask_delta_ | !(fg_magnitude(chosen_) < FG_INF) | (mask_2 & mask_6);
    mask mask_8 = !(magnitude_ < delta_);
    real magnitude_3 = fg_magnitude(product_2);
    mask mask_9 = magnitude_3 < FG_INF;
    mask mask_10 = fg_magnitude(product_ - product_2) <= R(3.814697265625e-06) * magnitude_3;
    mask mask_11 = mask_ & mask_8 & mask_9 & mask_10;
    mask mask_12 = mask_2 | mask_11;
    mask mask_13 = !(difference_ == R(0.0)) & mask_12;
    mask mask_14 = mask_ | mask_13;
    real product_4 = difference_ * ((mask_8 & mask_9 & mask_10) ? R(0.5) : R(1.0));
    real chosen_2 = mask_ ? product_4 : R(0.0);
    real chosen_3 = mask_11 ? R(0.5) : R(1.0);
    real chosen_4 = mask_13 ? (delta_ * fg_sign(difference_) * chosen_3) : R(0.0);
    real added_ = chosen_2 + chosen_4;
    real chosen_5 = mask_14 ? added_ : R(0.0);
    mask mask_output_ = fg_isnan(output_);
    mask mask_delta_2 = fg_isnan(delta_);
    mask mask_target_ = fg_isnan(target_);
    real product_5 = R(262144.0) * SLACK;
    real magnitude_4 = fg_magnitude(chosen_2);
    mask mask_15 = mask_14 & (product_5 * fg_magnitude(added_) < magnitude_4);
    mask mask_16 = mask_delta_ | mask_output_ | mask_delta_2 | mask_target_ | mask_15 | !(fg_magnitude(chosen_5) < FG_INF);
    real negated_ = -added_;
    real chosen_6 = mask_14 ? negated_ : R(0.0);
    mask mask_17 = mask_14 & (product_5 * fg_magnitude(negated_) < magnitude_4);
    mask mask_18 = mask_delta_ | mask_output_ | mask_delta_2 | mask_target_ | !(fg_magnitude(chosen_6) < FG_INF) | mask_17;
    real difference_3 = magnitude_ - delta_;
    real chosen_7 = mask_12 ? (difference_3 * chosen_3) : R(0.0);
    real chosen_8 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    real magnitude_5 = fg_magnitude(difference_3);
    mask mask_19 = FULL_PRECISION & (product_3 * magnitude_5 < magnitude_) & mask_12;
    mask mask_20 = mask_delta_ | mask_output_ | mask_delta_2 | mask_target_ | (chosen_8 * magnitude_5 < magnitude_delta_) | mask_19 | !(fg_magnitude(chosen_7) < FG_INF);
    *value_ = mask_7 ? FG_NAN : chosen_;
    *grad_output_ = mask_16 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_target_ = mask_18 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    *grad_delta_ = mask_20 ? FG_NAN : fg_weighted(cotangent_, chosen_7);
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
    mask mask_2 = !mask_;
    real product_ = R(16777216.0) * SLACK;
    real magnitude_2 = fg_magnitude(difference_2);
    mask mask_3 = FULL_PRECISION & mask_2 & fg_is_below(product_ * magnitude_2, magnitude_);
    mask mask_delta_ = fg_is_negative(delta_);
    mask mask_4 = mask_delta_ | fg_is_below(magnitude_2, TINY * R(524288.0)) | fg_reaches(fg_magnitude(chosen_), FG_INF);
    real chosen_2 = mask_ ? difference_ : (delta_ * fg_sign(difference_));
    mask mask_5 = magnitude_ == delta_;
    mask mask_6 = mask_delta_ | mask_5;
    real difference_3 = magnitude_ - delta_;
    real chosen_3 = mask_ ? R(0.0) : difference_3;
    real chosen_4 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    real magnitude_3 = fg_magnitude(difference_3);
    mask mask_7 = FULL_PRECISION & mask_2 & fg_is_below(product_ * magnitude_3, magnitude_);
    real checked_ = (fg_is_below(chosen_4 * magnitude_3, delta_) | mask_7) ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    mask mask_8 = mask_delta_ | mask_5 | fg_reaches(fg_magnitude(chosen_3), FG_INF);
    *value_ = mask_3 ? FG_NAN : chosen_;
    *check_value_ = mask_4;
    *grad_output_ = fg_weighted(cotangent_, chosen_2);
    *check_grad_output_ = mask_6;
    *grad_target_ = fg_weighted(cotangent_, -chosen_2);
    *check_grad_target_ = mask_6;
    *grad_delta_ = checked_;
    *check_grad_delta_ = mask_8;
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
    ball difference_2 = ball_minus(magnitude_, ball_times(BALL(0.5), ball_of(delta_)));
    ball product_2 = ball_times(ball_of(delta_), difference_2);
    verdict mask_delta_ = ball_less(ball_of(delta_), BALL(0.0));
    ball checked_ = ball_void(ball_where(mask_, product_, product_2), mask_delta_);
    verdict mask_2 = ball_not(ball_less(magnitude_, ball_of(delta_)));
    ball magnitude_2 = ball_absolute(product_2);
    verdict mask_3 = ball_less(magnitude_2, ball_of(FG_INF));
    verdict mask_4 = ball_at_most(ball_absolute(ball_minus(product_, product_2)), ball_times(BALL(3.814697265625e-06), magnitude_2));
    verdict mask_5 = ball_and(ball_and(ball_and(mask_, mask_2), mask_3), mask_4);
    verdict mask_6 = ball_or(ball_not(mask_), mask_5);
    verdict mask_7 = ball_and(ball_not(ball_equal(difference_, BALL(0.0))), mask_6);
    verdict mask_8 = ball_or(mask_, mask_7);
    ball chosen_ = ball_where(ball_and(ball_and(mask_2, mask_3), mask_4), BALL(0.5), BALL(1.0));
    ball chosen_2 = ball_where(mask_, ball_times(difference_, chosen_), BALL(0.0));
    ball chosen_3 = ball_where(mask_5, BALL(0.5), BALL(1.0));
    ball product_3 = ball_times(ball_times(ball_of(delta_), ball_sign(difference_)), chosen_3);
    ball added_ = ball_plus(chosen_2, ball_where(mask_7, product_3, BALL(0.0)));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_8, added_, BALL(0.0)));
    verdict mask_9 = ball_or(ball_or(ball_or(mask_delta_, ball_isnan(ball_of(output_))), ball_isnan(ball_of(delta_))), ball_isnan(ball_of(target_)));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_8, ball_negative(added_), BALL(0.0)));
    ball product_4 = ball_times(ball_minus(magnitude_, ball_of(delta_)), chosen_3);
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_6, product_4, BALL(0.0)));
    *value_ = ball_rounded(checked_);
    *grad_output_ = ball_rounded(ball_void(weighted_, mask_9));
    *grad_target_ = ball_rounded(ball_void(weighted_2, mask_9));
    *grad_delta_ = ball_rounded(ball_void(weighted_3, mask_9));
}
""",
    ),
)
