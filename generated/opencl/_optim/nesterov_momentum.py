# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

nesterov_momentum = opencl.OpenCLKernel(
    rt.Signature(
        "nesterov_momentum",
        (
            rt.Argument("gradient"),
            rt.Argument("velocity"),
            rt.Argument("learning_rate", domain=rt.Domain(lo=0.0, ends="[)"), default=0.01),
            rt.Argument("decay", domain=rt.Domain(lo=0.0, hi=1.0, ends="[)"), default=0.9),
        ),
        outputs=((), ()),
        returns_tuple=True,
    ),
    rt.Built("opencl", "optim", "nesterov_momentum"),
    """As momentum, with the step looking one update ahead.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        velocity: shape (...), in [-inf, inf]
        learning_rate: shape (...), in [0, inf), default 0.01
        decay: shape (...), in [0, 1), default 0.9

    Returns:
        shape (...)
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_nesterov_momentum",
                (
                    "in gradient",
                    "in velocity",
                    "in learning_rate",
                    "in decay",
                    "in cotangent_0",
                    "in cotangent_1",
                ),
                (
                    "value 0",
                    "value 1",
                    "grad gradient",
                    "grad velocity",
                    "grad learning_rate",
                    "grad decay",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_nesterov_momentum(
    real gradient_,
    real velocity_,
    real learning_rate_,
    real decay_,
    real cotangent_0,
    real cotangent_1,
    real *value_0,
    real *value_1,
    real *grad_gradient_,
    real *grad_velocity_,
    real *grad_learning_rate_,
    real *grad_decay_,
    real *memo, long fixed
) {
    real product_ = decay_ * velocity_;
    real added_ = gradient_ + product_;
    real product_2 = decay_ * added_;
    real added_2 = gradient_ + product_2;
    real negated_ = -(learning_rate_ * added_2);
    mask mask_decay_ = decay_ < R(0.0);
    mask mask_decay_2 = decay_ > R(1.0);
    mask mask_learning_rate_ = learning_rate_ < R(0.0);
    real magnitude_ = fg_magnitude(added_);
    mask mask_ = R(16777216.0) * SLACK * magnitude_ < fg_magnitude(product_);
    mask mask_2 = FULL_PRECISION & mask_;
    real product_3 = R(262144.0) * SLACK;
    real magnitude_2 = fg_magnitude(added_2);
    mask mask_3 = product_3 * magnitude_2 < fg_magnitude(product_2);
    mask mask_4 = fg_magnitude(learning_rate_) > R(256.0);
    mask mask_5 = magnitude_2 < TINY;
    real product_4 = TINY * R(1048576.0);
    mask mask_6 = product_4 < fg_magnitude(gradient_);
    mask mask_gradient_ = gradient_ == R(0.0);
    mask mask_decay_3 = decay_ == R(0.0);
    mask mask_7 = mask_gradient_ & ((velocity_ == R(0.0)) | mask_decay_3);
    mask mask_8 = mask_6 & (added_ == R(0.0));
    mask mask_9 = (mask_6 & (added_2 == R(0.0))) | (mask_gradient_ & (mask_decay_3 | mask_7 | mask_8));
    mask mask_10 = !mask_9;
    mask mask_11 = mask_decay_ | mask_decay_2 | mask_learning_rate_ | mask_2 | mask_3 | (mask_4 & mask_5 & mask_10) | !(fg_magnitude(negated_) < FG_INF);
    real product_5 = cotangent_0 * learning_rate_;
    real product_6 = cotangent_0 * decay_;
    real product_7 = product_6 * learning_rate_;
    real difference_ = cotangent_1 - product_5 - product_7;
    mask mask_velocity_ = fg_isnan(velocity_);
    mask mask_gradient_2 = fg_isnan(gradient_);
    mask mask_cotangent_0 = cotangent_0 == R(0.0);
    mask mask_12 = mask_4 & (fg_magnitude(product_6) < TINY) & !(mask_decay_3 | mask_cotangent_0);
    real magnitude_3 = fg_magnitude(difference_);
    real magnitude_cotangent_1 = fg_magnitude(cotangent_1);
    real magnitude_4 = fg_magnitude(product_7);
    real magnitude_5 = fg_magnitude(product_5);
    real maximum_ = fg_maximum(fg_maximum(magnitude_cotangent_1, magnitude_4), magnitude_5);
    mask mask_13 = mask_decay_ | mask_velocity_ | mask_decay_2 | mask_learning_rate_ | mask_gradient_2 | mask_12 | (product_3 * magnitude_3 < maximum_) | !(magnitude_3 < FG_INF);
    mask mask_cotangent_1 = cotangent_1 == R(0.0);
    mask mask_14 = mask_cotangent_1 & mask_cotangent_0;
    real difference_2 = cotangent_1 - product_7;
    real product_8 = decay_ * difference_2;
    real magnitude_6 = fg_magnitude(difference_2);
    mask mask_15 = product_3 * magnitude_6 < magnitude_4;
    mask mask_16 = mask_decay_ | mask_velocity_ | mask_decay_2 | mask_learning_rate_ | mask_gradient_2 | mask_12 | mask_15 | !(fg_magnitude(product_8) < FG_INF);
    real negated_2 = -(cotangent_0 * added_2);
    mask mask_17 = (fg_magnitude(cotangent_0) > R(256.0)) & mask_5 & mask_10;
    mask mask_18 = mask_decay_ | mask_decay_2 | fg_isnan(learning_rate_) | mask_learning_rate_ | mask_2 | mask_3 | !(fg_magnitude(negated_2) < FG_INF) | mask_17;
    real product_9 = product_5 * added_;
    real difference_3 = velocity_ * difference_2 - product_9;
    mask mask_learning_rate_2 = learning_rate_ == R(0.0);
    mask mask_19 = !(mask_learning_rate_2 | mask_cotangent_0) & (magnitude_5 < TINY) & (magnitude_ > R(256.0));
    mask mask_20 = (magnitude_5 > R(256.0)) & (magnitude_ < TINY) & !(mask_7 | mask_8);
    mask mask_21 = mask_cotangent_1 & (mask_decay_3 | mask_learning_rate_2 | mask_cotangent_0);
    mask mask_22 = (product_4 < magnitude_cotangent_1) & (difference_2 == R(0.0));
    mask mask_23 = (fg_magnitude(velocity_) > R(256.0)) & (magnitude_6 < TINY * R(256.0)) & !(mask_21 | mask_22);
    real magnitude_7 = fg_magnitude(difference_3);
    mask mask_24 = mask_decay_ | mask_decay_2 | mask_learning_rate_ | mask_12 | mask_19 | mask_2 | mask_15 | mask_20 | mask_23 | (product_3 * magnitude_7 < fg_magnitude(product_9)) | !(magnitude_7 < FG_INF);
    *value_0 = mask_11 ? FG_NAN : negated_;
    *value_1 = (mask_decay_ | mask_decay_2 | mask_2) ? FG_NAN : added_;
    *grad_gradient_ = mask_14 ? R(0.0) : (mask_13 ? FG_NAN : difference_);
    *grad_velocity_ = mask_14 ? R(0.0) : (mask_16 ? FG_NAN : product_8);
    *grad_learning_rate_ = mask_14 ? R(0.0) : (mask_18 ? FG_NAN : negated_2);
    *grad_decay_ = mask_14 ? R(0.0) : (mask_24 ? FG_NAN : difference_3);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_nesterov_momentum",
                (
                    "in gradient",
                    "in velocity",
                    "in learning_rate",
                    "in decay",
                    "in cotangent_0",
                    "in cotangent_1",
                ),
                (
                    "value 0",
                    "check value 0",
                    "value 1",
                    "check value 1",
                    "grad gradient",
                    "check grad gradient",
                    "grad velocity",
                    "check grad velocity",
                    "grad learning_rate",
                    "check grad learning_rate",
                    "grad decay",
                    "check grad decay",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_nesterov_momentum(
    real gradient_,
    real velocity_,
    real learning_rate_,
    real decay_,
    real cotangent_0,
    real cotangent_1,
    real *value_0,
    mask *check_value_0,
    real *value_1,
    mask *check_value_1,
    real *grad_gradient_,
    mask *check_grad_gradient_,
    real *grad_velocity_,
    mask *check_grad_velocity_,
    real *grad_learning_rate_,
    mask *check_grad_learning_rate_,
    real *grad_decay_,
    mask *check_grad_decay_,
    real *memo, long fixed
) {
    real product_ = decay_ * velocity_;
    real added_ = gradient_ + product_;
    real product_2 = decay_ * added_;
    real added_2 = gradient_ + product_2;
    real negated_ = -(learning_rate_ * added_2);
    real magnitude_ = fg_magnitude(added_);
    mask mask_ = fg_is_below(R(16777216.0) * SLACK * magnitude_, fg_magnitude(product_));
    mask mask_2 = FULL_PRECISION & mask_;
    real product_3 = R(262144.0) * SLACK;
    mask mask_3 = fg_is_below(product_3 * fg_magnitude(added_2), fg_magnitude(product_2));
    mask mask_4 = mask_2 | mask_3;
    mask mask_learning_rate_ = fg_is_negative(learning_rate_);
    mask mask_decay_ = fg_is_negative(decay_);
    mask mask_decay_2 = fg_is_below(R(1.0), decay_);
    real magnitude_learning_rate_ = fg_magnitude(learning_rate_);
    mask mask_5 = fg_reaches(magnitude_learning_rate_, R(256.0));
    mask mask_6 = mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_5 | fg_reaches(fg_magnitude(negated_), FG_INF);
    real product_4 = cotangent_0 * learning_rate_;
    real product_5 = cotangent_0 * decay_ * learning_rate_;
    real difference_ = cotangent_1 - product_4 - product_5;
    real magnitude_2 = fg_magnitude(difference_);
    real magnitude_3 = fg_magnitude(product_5);
    real magnitude_4 = fg_magnitude(product_4);
    real most_ = fg_most(fg_most(fg_magnitude(cotangent_1), magnitude_3), magnitude_4);
    real checked_ = fg_is_below(product_3 * magnitude_2, most_) ? FG_NAN : difference_;
    mask mask_7 = (cotangent_1 == R(0.0)) & (cotangent_0 == R(0.0));
    mask mask_8 = fg_exceeds(fg_magnitude(gradient_), FG_INF);
    real magnitude_velocity_ = fg_magnitude(velocity_);
    mask mask_9 = fg_exceeds(magnitude_velocity_, FG_INF);
    mask mask_10 = mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_5 | mask_8 | mask_9 | fg_reaches(magnitude_2, FG_INF);
    real difference_2 = cotangent_1 - product_5;
    real product_6 = decay_ * difference_2;
    mask mask_11 = fg_is_below(product_3 * fg_magnitude(difference_2), magnitude_3);
    mask mask_12 = mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_5 | mask_8 | mask_9 | fg_reaches(fg_magnitude(product_6), FG_INF);
    real negated_2 = -(cotangent_0 * added_2);
    mask mask_13 = mask_learning_rate_ | mask_decay_ | mask_decay_2 | fg_exceeds(magnitude_learning_rate_, FG_INF) | fg_reaches(fg_magnitude(cotangent_0), R(256.0)) | fg_reaches(fg_magnitude(negated_2), FG_INF);
    real product_7 = product_4 * added_;
    real difference_3 = velocity_ * difference_2 - product_7;
    real magnitude_5 = fg_magnitude(difference_3);
    mask mask_14 = fg_is_below(product_3 * magnitude_5, fg_magnitude(product_7));
    real cleared_ = mask_7 ? R(0.0) : ((mask_2 | mask_11 | mask_14) ? FG_NAN : difference_3);
    real most_2 = fg_most(fg_most(magnitude_velocity_, magnitude_4), magnitude_);
    mask mask_15 = fg_reaches(fg_most(most_2, magnitude_learning_rate_), R(256.0));
    mask mask_16 = mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_15 | fg_reaches(magnitude_5, FG_INF);
    *value_0 = mask_4 ? FG_NAN : negated_;
    *check_value_0 = mask_6;
    *value_1 = mask_2 ? FG_NAN : added_;
    *check_value_1 = mask_decay_ | mask_decay_2;
    *grad_gradient_ = mask_7 ? R(0.0) : checked_;
    *check_grad_gradient_ = mask_10;
    *grad_velocity_ = mask_7 ? R(0.0) : (mask_11 ? FG_NAN : product_6);
    *check_grad_velocity_ = mask_12;
    *grad_learning_rate_ = mask_7 ? R(0.0) : (mask_4 ? FG_NAN : negated_2);
    *check_grad_learning_rate_ = mask_13;
    *grad_decay_ = cleared_;
    *check_grad_decay_ = mask_16;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_nesterov_momentum",
                (
                    "in gradient",
                    "in velocity",
                    "in learning_rate",
                    "in decay",
                    "in cotangent_0",
                    "in cotangent_1",
                ),
                (
                    "value 0",
                    "value 1",
                    "grad gradient",
                    "grad velocity",
                    "grad learning_rate",
                    "grad decay",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_nesterov_momentum(
    real gradient_,
    real velocity_,
    real learning_rate_,
    real decay_,
    real cotangent_0,
    real cotangent_1,
    real *value_0,
    real *value_1,
    real *grad_gradient_,
    real *grad_velocity_,
    real *grad_learning_rate_,
    real *grad_decay_,
    real *memo, long fixed
) {
    ball added_ = ball_plus(ball_of(gradient_), ball_times(ball_of(decay_), ball_of(velocity_)));
    ball added_2 = ball_plus(ball_of(gradient_), ball_times(ball_of(decay_), added_));
    ball negated_ = ball_negative(ball_times(ball_of(learning_rate_), added_2));
    verdict mask_decay_ = ball_less(ball_of(decay_), BALL(0.0));
    verdict mask_decay_2 = ball_less(BALL(1.0), ball_of(decay_));
    verdict mask_learning_rate_ = ball_less(ball_of(learning_rate_), BALL(0.0));
    verdict mask_ = ball_or(ball_or(mask_decay_, mask_decay_2), mask_learning_rate_);
    ball product_ = ball_times(ball_of(cotangent_0), ball_of(learning_rate_));
    ball product_2 = ball_times(ball_times(ball_of(cotangent_0), ball_of(decay_)), ball_of(learning_rate_));
    ball difference_ = ball_minus(ball_minus(ball_of(cotangent_1), product_), product_2);
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(mask_decay_, ball_isnan(ball_of(velocity_))), mask_decay_2), mask_learning_rate_), ball_isnan(ball_of(gradient_)));
    verdict mask_3 = ball_and(ball_equal(ball_of(cotangent_1), BALL(0.0)), ball_equal(ball_of(cotangent_0), BALL(0.0)));
    ball difference_2 = ball_minus(ball_of(cotangent_1), product_2);
    ball checked_ = ball_void(ball_times(ball_of(decay_), difference_2), mask_2);
    verdict mask_4 = ball_or(ball_or(ball_or(mask_decay_, mask_decay_2), ball_isnan(ball_of(learning_rate_))), mask_learning_rate_);
    ball checked_2 = ball_void(ball_negative(ball_times(ball_of(cotangent_0), added_2)), mask_4);
    ball difference_3 = ball_minus(ball_times(ball_of(velocity_), difference_2), ball_times(product_, added_));
    *value_0 = ball_rounded(ball_void(negated_, mask_));
    *value_1 = ball_rounded(ball_void(added_, ball_or(mask_decay_, mask_decay_2)));
    *grad_gradient_ = ball_rounded(ball_cleared(ball_void(difference_, mask_2), mask_3));
    *grad_velocity_ = ball_rounded(ball_cleared(checked_, mask_3));
    *grad_learning_rate_ = ball_rounded(ball_cleared(checked_2, mask_3));
    *grad_decay_ = ball_rounded(ball_cleared(ball_void(difference_3, mask_), mask_3));
}
""",
    ),
)
