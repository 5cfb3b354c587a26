# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

momentum = opencl.OpenCLKernel(
    rt.Signature(
        "momentum",
        (
            rt.Argument("gradient"),
            rt.Argument("velocity"),
            rt.Argument("learning_rate", domain=rt.Domain(lo=0.0, ends="[)"), default=0.01),
            rt.Argument("decay", domain=rt.Domain(lo=0.0, hi=1.0, ends="[)"), default=0.9),
        ),
        outputs=((), ()),
        returns_tuple=True,
    ),
    rt.Built("opencl", "optim", "momentum"),
    """A step along a decaying sum of gradients, and that sum.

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
                "guarded_momentum",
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
static inline void guarded_momentum(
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
    real negated_ = -(learning_rate_ * added_);
    mask mask_decay_ = decay_ < R(0.0);
    mask mask_decay_2 = decay_ > R(1.0);
    mask mask_learning_rate_ = learning_rate_ < R(0.0);
    real magnitude_ = fg_magnitude(added_);
    mask mask_ = R(16777216.0) * SLACK * magnitude_ < fg_magnitude(product_);
    mask mask_2 = FULL_PRECISION & mask_;
    mask mask_3 = magnitude_ < TINY;
    mask mask_4 = (gradient_ == R(0.0)) & ((velocity_ == R(0.0)) | (decay_ == R(0.0)));
    real product_2 = TINY * R(1048576.0);
    mask mask_5 = (product_2 < fg_magnitude(gradient_)) & (added_ == R(0.0));
    mask mask_6 = !(mask_4 | mask_5);
    mask mask_7 = (fg_magnitude(learning_rate_) > R(256.0)) & mask_3 & mask_6;
    mask mask_8 = mask_decay_ | mask_decay_2 | mask_learning_rate_ | mask_2 | !(fg_magnitude(negated_) < FG_INF) | mask_7;
    real product_3 = cotangent_0 * learning_rate_;
    real difference_ = cotangent_1 - product_3;
    mask mask_decay_3 = fg_isnan(decay_);
    mask mask_velocity_ = fg_isnan(velocity_);
    mask mask_gradient_ = fg_isnan(gradient_);
    real magnitude_2 = fg_magnitude(difference_);
    mask mask_9 = R(262144.0) * SLACK * magnitude_2 < fg_magnitude(product_3);
    mask mask_10 = mask_decay_ | mask_decay_3 | mask_velocity_ | mask_decay_2 | mask_learning_rate_ | mask_gradient_ | mask_9 | !(magnitude_2 < FG_INF);
    mask mask_cotangent_1 = cotangent_1 == R(0.0);
    mask mask_cotangent_0 = cotangent_0 == R(0.0);
    mask mask_11 = mask_cotangent_1 & mask_cotangent_0;
    real product_4 = decay_ * difference_;
    mask mask_12 = mask_decay_ | mask_velocity_ | mask_decay_2 | mask_learning_rate_ | mask_gradient_ | mask_9 | !(fg_magnitude(product_4) < FG_INF);
    real negated_2 = -(cotangent_0 * added_);
    mask mask_13 = mask_decay_ | mask_decay_2 | fg_isnan(learning_rate_) | mask_learning_rate_ | mask_2 | ((fg_magnitude(cotangent_0) > R(256.0)) & mask_3 & mask_6) | !(fg_magnitude(negated_2) < FG_INF);
    real product_5 = velocity_ * difference_;
    mask mask_14 = mask_cotangent_1 & ((learning_rate_ == R(0.0)) | mask_cotangent_0);
    mask mask_15 = (product_2 < fg_magnitude(cotangent_1)) & (difference_ == R(0.0));
    mask mask_16 = (fg_magnitude(velocity_) > R(256.0)) & (magnitude_2 < TINY) & !(mask_14 | mask_15);
    mask mask_17 = mask_decay_ | mask_decay_3 | mask_decay_2 | mask_learning_rate_ | mask_gradient_ | mask_9 | !(fg_magnitude(product_5) < FG_INF) | mask_16;
    *value_0 = mask_8 ? FG_NAN : negated_;
    *value_1 = (mask_decay_ | mask_decay_2 | mask_2) ? FG_NAN : added_;
    *grad_gradient_ = mask_11 ? R(0.0) : (mask_10 ? FG_NAN : difference_);
    *grad_velocity_ = mask_11 ? R(0.0) : (mask_12 ? FG_NAN : product_4);
    *grad_learning_rate_ = mask_11 ? R(0.0) : (mask_13 ? FG_NAN : negated_2);
    *grad_decay_ = mask_11 ? R(0.0) : (mask_17 ? FG_NAN : product_5);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_momentum",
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
static inline void attempt_momentum(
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
    real negated_ = -(learning_rate_ * added_);
    mask mask_ = fg_is_below(R(16777216.0) * SLACK * fg_magnitude(added_), fg_magnitude(product_));
    mask mask_2 = FULL_PRECISION & mask_;
    mask mask_learning_rate_ = fg_is_negative(learning_rate_);
    mask mask_decay_ = fg_is_negative(decay_);
    mask mask_decay_2 = fg_is_below(R(1.0), decay_);
    real magnitude_learning_rate_ = fg_magnitude(learning_rate_);
    mask mask_3 = mask_learning_rate_ | mask_decay_ | mask_decay_2 | fg_reaches(magnitude_learning_rate_, R(256.0)) | fg_reaches(fg_magnitude(negated_), FG_INF);
    real product_2 = cotangent_0 * learning_rate_;
    real difference_ = cotangent_1 - product_2;
    real magnitude_ = fg_magnitude(difference_);
    mask mask_4 = fg_is_below(R(262144.0) * SLACK * magnitude_, fg_magnitude(product_2));
    mask mask_5 = (cotangent_1 == R(0.0)) & (cotangent_0 == R(0.0));
    mask mask_6 = fg_exceeds(fg_magnitude(gradient_), FG_INF);
    mask mask_7 = fg_exceeds(fg_magnitude(decay_), FG_INF);
    real magnitude_velocity_ = fg_magnitude(velocity_);
    mask mask_8 = fg_exceeds(magnitude_velocity_, FG_INF);
    mask mask_9 = mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_6 | mask_7 | mask_8 | fg_reaches(magnitude_, FG_INF);
    real product_3 = decay_ * difference_;
    mask mask_10 = mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_6 | mask_8 | fg_reaches(fg_magnitude(product_3), FG_INF);
    real negated_2 = -(cotangent_0 * added_);
    mask mask_11 = mask_learning_rate_ | mask_decay_ | mask_decay_2 | fg_exceeds(magnitude_learning_rate_, FG_INF) | fg_reaches(fg_magnitude(cotangent_0), R(256.0)) | fg_reaches(fg_magnitude(negated_2), FG_INF);
    real product_4 = velocity_ * difference_;
    mask mask_12 = mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_6 | mask_7 | fg_reaches(magnitude_velocity_, R(256.0)) | fg_reaches(fg_magnitude(product_4), FG_INF);
    *value_0 = mask_2 ? FG_NAN : negated_;
    *check_value_0 = mask_3;
    *value_1 = mask_2 ? FG_NAN : added_;
    *check_value_1 = mask_decay_ | mask_decay_2;
    *grad_gradient_ = mask_5 ? R(0.0) : (mask_4 ? FG_NAN : difference_);
    *check_grad_gradient_ = mask_9;
    *grad_velocity_ = mask_5 ? R(0.0) : (mask_4 ? FG_NAN : product_3);
    *check_grad_velocity_ = mask_10;
    *grad_learning_rate_ = mask_5 ? R(0.0) : (mask_2 ? FG_NAN : negated_2);
    *check_grad_learning_rate_ = mask_11;
    *grad_decay_ = mask_5 ? R(0.0) : (mask_4 ? FG_NAN : product_4);
    *check_grad_decay_ = mask_12;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_momentum",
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
static inline void careful_momentum(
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
    ball negated_ = ball_negative(ball_times(ball_of(learning_rate_), added_));
    verdict mask_decay_ = ball_less(ball_of(decay_), BALL(0.0));
    verdict mask_decay_2 = ball_less(BALL(1.0), ball_of(decay_));
    verdict mask_learning_rate_ = ball_less(ball_of(learning_rate_), BALL(0.0));
    verdict mask_ = ball_or(ball_or(mask_decay_, mask_decay_2), mask_learning_rate_);
    ball product_ = ball_times(ball_of(cotangent_0), ball_of(learning_rate_));
    ball difference_ = ball_minus(ball_of(cotangent_1), product_);
    verdict mask_decay_3 = ball_isnan(ball_of(decay_));
    verdict mask_velocity_ = ball_isnan(ball_of(velocity_));
    verdict mask_gradient_ = ball_isnan(ball_of(gradient_));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(mask_decay_, mask_decay_3), mask_velocity_), mask_decay_2), mask_learning_rate_), mask_gradient_);
    verdict mask_3 = ball_and(ball_equal(ball_of(cotangent_1), BALL(0.0)), ball_equal(ball_of(cotangent_0), BALL(0.0)));
    verdict mask_4 = ball_or(ball_or(ball_or(ball_or(mask_decay_, mask_velocity_), mask_decay_2), mask_learning_rate_), mask_gradient_);
    ball checked_ = ball_void(ball_times(ball_of(decay_), difference_), mask_4);
    verdict mask_5 = ball_or(ball_or(ball_or(mask_decay_, mask_decay_2), ball_isnan(ball_of(learning_rate_))), mask_learning_rate_);
    ball checked_2 = ball_void(ball_negative(ball_times(ball_of(cotangent_0), added_)), mask_5);
    verdict mask_6 = ball_or(ball_or(ball_or(ball_or(mask_decay_, mask_decay_3), mask_decay_2), mask_learning_rate_), mask_gradient_);
    ball checked_3 = ball_void(ball_times(ball_of(velocity_), difference_), mask_6);
    *value_0 = ball_rounded(ball_void(negated_, mask_));
    *value_1 = ball_rounded(ball_void(added_, ball_or(mask_decay_, mask_decay_2)));
    *grad_gradient_ = ball_rounded(ball_cleared(ball_void(difference_, mask_2), mask_3));
    *grad_velocity_ = ball_rounded(ball_cleared(checked_, mask_3));
    *grad_learning_rate_ = ball_rounded(ball_cleared(checked_2, mask_3));
    *grad_decay_ = ball_rounded(ball_cleared(checked_3, mask_3));
}
""",
    ),
)
