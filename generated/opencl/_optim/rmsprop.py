# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

rmsprop = opencl.OpenCLKernel(
    rt.Signature(
        "rmsprop",
        (
            rt.Argument("gradient"),
            rt.Argument("squares", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("learning_rate", domain=rt.Domain(lo=0.0, ends="[)"), default=0.01),
            rt.Argument("decay", domain=rt.Domain(lo=0.0, hi=1.0, ends="[)"), default=0.99),
            rt.Argument("epsilon", domain=rt.Domain(lo=0.0, ends="()"), default=1e-08),
        ),
        outputs=((), ()),
        returns_tuple=True,
    ),
    rt.Built("opencl", "optim", "rmsprop"),
    """A step scaled by the root of a running mean of squared gradients, and that mean.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        squares: shape (...), in [0, inf)
        learning_rate: shape (...), in [0, inf), default 0.01
        decay: shape (...), in [0, 1), default 0.99
        epsilon: shape (...), in (0, inf), default 1e-08

    Returns:
        shape (...)
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_rmsprop",
                (
                    "in gradient",
                    "in squares",
                    "in learning_rate",
                    "in decay",
                    "in epsilon",
                    "in cotangent_0",
                    "in cotangent_1",
                ),
                (
                    "value 0",
                    "value 1",
                    "grad gradient",
                    "grad squares",
                    "grad learning_rate",
                    "grad decay",
                    "grad epsilon",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_rmsprop(
    real gradient_,
    real squares_,
    real learning_rate_,
    real decay_,
    real epsilon_,
    real cotangent_0,
    real cotangent_1,
    real *value_0,
    real *value_1,
    real *grad_gradient_,
    real *grad_squares_,
    real *grad_learning_rate_,
    real *grad_decay_,
    real *grad_epsilon_,
    real *memo, long fixed
) {
    real product_ = gradient_ * learning_rate_;
    real product_2 = decay_ * squares_;
    real square_gradient_ = fg_square(gradient_);
    real difference_decay_ = R(1.0) - decay_;
    real added_ = product_2 + square_gradient_ * difference_decay_;
    real sqrt_ = sqrt(added_);
    real added_2 = epsilon_ + sqrt_;
    real negated_ = -(product_ / added_2);
    mask mask_decay_ = decay_ < R(0.0);
    mask mask_epsilon_ = epsilon_ < R(0.0);
    mask mask_squares_ = squares_ < R(0.0);
    mask mask_decay_2 = decay_ > R(1.0);
    mask mask_learning_rate_ = learning_rate_ < R(0.0);
    mask mask_learning_rate_2 = learning_rate_ == R(0.0);
    mask mask_gradient_ = gradient_ == R(0.0);
    real magnitude_ = fg_magnitude(added_2);
    mask mask_ = magnitude_ < R(0.00390625);
    mask mask_2 = (fg_magnitude(product_) < TINY) & !(mask_learning_rate_2 | mask_gradient_) & mask_;
    mask mask_3 = !(magnitude_ < FG_INF);
    real magnitude_2 = fg_magnitude(added_);
    mask mask_squares_2 = squares_ == R(0.0);
    mask mask_4 = difference_decay_ == R(0.0);
    mask mask_5 = ((decay_ == R(0.0)) | mask_squares_2) & (mask_gradient_ | mask_4);
    real product_3 = TINY * R(1048576.0);
    mask mask_6 = (product_3 < fg_magnitude(product_2)) & (added_ == R(0.0));
    mask mask_7 = (magnitude_2 < TINY) & !(mask_5 | mask_6);
    mask mask_8 = mask_decay_ | mask_epsilon_ | mask_squares_ | mask_decay_2 | mask_learning_rate_ | mask_2 | mask_3 | mask_7 | !(fg_magnitude(negated_) < FG_INF);
    mask mask_9 = mask_decay_ | mask_squares_ | mask_decay_2 | !(magnitude_2 < FG_INF);
    real product_gradient_ = R(2.0) * gradient_;
    real product_4 = product_gradient_ * difference_decay_;
    real product_cotangent_0 = R(0.5) * cotangent_0;
    real product_5 = product_cotangent_0 * gradient_;
    real product_6 = product_5 * learning_rate_;
    real square_ = fg_square(added_2);
    real product_7 = sqrt_ * square_;
    real ratio_ = product_6 / product_7;
    real added_3 = cotangent_1 + ratio_;
    real product_8 = cotangent_0 * learning_rate_;
    real ratio_2 = product_8 / added_2;
    real difference_ = product_4 * added_3 - ratio_2;
    mask mask_cotangent_0 = cotangent_0 == R(0.0);
    mask mask_10 = (fg_magnitude(gradient_) > R(256.0)) & !mask_cotangent_0 & (fg_magnitude(product_cotangent_0) < TINY);
    mask mask_11 = fg_magnitude(learning_rate_) > R(256.0);
    mask mask_12 = !(mask_gradient_ | mask_cotangent_0);
    real product_9 = TINY * R(256.0);
    mask mask_13 = mask_11 & mask_12 & (fg_magnitude(product_5) < product_9);
    mask mask_14 = mask_learning_rate_2 | mask_gradient_ | mask_cotangent_0;
    mask mask_15 = !mask_14;
    mask mask_16 = mask_15 & (fg_magnitude(product_6) < TINY * R(65536.0));
    mask mask_17 = !(mask_learning_rate_2 | mask_cotangent_0) & (fg_magnitude(product_8) < TINY) & mask_;
    mask mask_18 = added_2 == R(0.0);
    mask mask_19 = !mask_18;
    real magnitude_3 = fg_magnitude(square_);
    mask mask_20 = magnitude_3 < TINY;
    mask mask_21 = (fg_magnitude(sqrt_) > R(256.0)) & mask_19 & mask_20;
    real magnitude_4 = fg_magnitude(product_7);
    mask mask_22 = !((sqrt_ == R(0.0)) | mask_18) & (magnitude_4 < product_9);
    mask mask_23 = !(magnitude_4 < FG_INF);
    real magnitude_5 = fg_magnitude(added_3);
    mask mask_24 = magnitude_5 > R(256.0);
    mask mask_25 = !(mask_4 | (product_gradient_ == R(0.0))) & (fg_magnitude(product_4) < TINY) & mask_24;
    mask mask_26 = R(262144.0) * SLACK * magnitude_5 < fg_magnitude(ratio_);
    real magnitude_6 = fg_magnitude(difference_);
    mask mask_cotangent_1 = cotangent_1 == R(0.0);
    mask mask_27 = (product_3 < fg_magnitude(cotangent_1)) & (added_3 == R(0.0));
    mask mask_28 = (magnitude_5 < TINY * R(524288.0)) & !((mask_cotangent_1 & mask_14) | mask_27);
    mask mask_29 = mask_decay_ | mask_epsilon_ | mask_squares_ | mask_decay_2 | mask_learning_rate_ | mask_10 | mask_13 | mask_16 | mask_17 | mask_3 | mask_7 | mask_21 | mask_22 | mask_23 | mask_25 | mask_26 | (R(8.0) * SLACK * magnitude_6 < fg_magnitude(ratio_2)) | !(magnitude_6 < FG_INF) | mask_28;
    mask mask_30 = mask_cotangent_1 & mask_cotangent_0;
    real product_10 = decay_ * added_3;
    mask mask_31 = mask_decay_ | mask_epsilon_ | mask_squares_ | mask_decay_2 | mask_learning_rate_ | mask_10 | mask_13 | mask_16 | mask_7 | mask_21 | mask_22 | mask_23 | mask_26 | !(fg_magnitude(product_10) < FG_INF);
    real product_11 = cotangent_0 * gradient_;
    real negated_2 = -(product_11 / added_2);
    mask mask_32 = fg_magnitude(product_11) < TINY;
    mask mask_33 = mask_decay_ | mask_epsilon_ | mask_squares_ | mask_decay_2 | fg_isnan(learning_rate_) | mask_learning_rate_ | (mask_12 & mask_32 & mask_) | mask_3 | mask_7 | !(fg_magnitude(negated_2) < FG_INF);
    real difference_2 = squares_ - square_gradient_;
    real product_12 = difference_2 * added_3;
    real magnitude_7 = fg_magnitude(difference_2);
    mask mask_34 = FULL_PRECISION & (R(16777216.0) * SLACK * magnitude_7 < square_gradient_);
    mask mask_35 = (product_3 < fg_magnitude(squares_)) & (difference_2 == R(0.0));
    mask mask_36 = (magnitude_7 < TINY) & !((mask_squares_2 & mask_gradient_) | mask_35) & mask_24;
    mask mask_37 = mask_decay_ | mask_epsilon_ | mask_squares_ | mask_decay_2 | mask_learning_rate_ | mask_10 | mask_13 | mask_34 | mask_16 | mask_7 | mask_21 | mask_22 | mask_23 | mask_26 | mask_36 | !(fg_magnitude(product_12) < FG_INF) | mask_28;
    real product_13 = product_11 * learning_rate_;
    real ratio_3 = product_13 / square_;
    mask mask_38 = mask_15 & (fg_magnitude(product_13) < product_9) & (magnitude_3 < R(0.00390625));
    mask mask_39 = mask_decay_ | mask_epsilon_ | mask_squares_ | mask_decay_2 | mask_learning_rate_ | (mask_11 & mask_12 & mask_32) | mask_7 | !(magnitude_3 < FG_INF) | (mask_19 & mask_20) | mask_38 | !(fg_magnitude(ratio_3) < FG_INF);
    *value_0 = mask_8 ? FG_NAN : negated_;
    *value_1 = mask_9 ? FG_NAN : added_;
    *grad_gradient_ = mask_30 ? R(0.0) : (mask_29 ? FG_NAN : difference_);
    *grad_squares_ = mask_30 ? R(0.0) : (mask_31 ? FG_NAN : product_10);
    *grad_learning_rate_ = mask_30 ? R(0.0) : (mask_33 ? FG_NAN : negated_2);
    *grad_decay_ = mask_30 ? R(0.0) : (mask_37 ? FG_NAN : product_12);
    *grad_epsilon_ = mask_30 ? R(0.0) : (mask_39 ? FG_NAN : ratio_3);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_rmsprop",
                (
                    "in gradient",
                    "in squares",
                    "in learning_rate",
                    "in decay",
                    "in epsilon",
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
                    "grad squares",
                    "check grad squares",
                    "grad learning_rate",
                    "check grad learning_rate",
                    "grad decay",
                    "check grad decay",
                    "grad epsilon",
                    "check grad epsilon",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_rmsprop(
    real gradient_,
    real squares_,
    real learning_rate_,
    real decay_,
    real epsilon_,
    real cotangent_0,
    real cotangent_1,
    real *value_0,
    mask *check_value_0,
    real *value_1,
    mask *check_value_1,
    real *grad_gradient_,
    mask *check_grad_gradient_,
    real *grad_squares_,
    mask *check_grad_squares_,
    real *grad_learning_rate_,
    mask *check_grad_learning_rate_,
    real *grad_decay_,
    mask *check_grad_decay_,
    real *grad_epsilon_,
    mask *check_grad_epsilon_,
    real *memo, long fixed
) {
    real product_ = decay_ * squares_;
    real square_gradient_ = fg_square(gradient_);
    real difference_decay_ = R(1.0) - decay_;
    real added_ = product_ + square_gradient_ * difference_decay_;
    real sqrt_ = sqrt(added_);
    real added_2 = epsilon_ + sqrt_;
    real negated_ = -(gradient_ * learning_rate_ / added_2);
    mask mask_learning_rate_ = fg_is_negative(learning_rate_);
    mask mask_decay_ = fg_is_negative(decay_);
    mask mask_decay_2 = fg_is_below(R(1.0), decay_);
    mask mask_epsilon_ = fg_is_negative(epsilon_);
    mask mask_squares_ = fg_is_negative(squares_);
    real magnitude_ = fg_magnitude(added_2);
    mask mask_ = fg_is_below(magnitude_, R(0.00390625));
    real magnitude_2 = fg_magnitude(added_);
    mask mask_gradient_ = gradient_ == R(0.0);
    mask mask_2 = ((decay_ == R(0.0)) | (squares_ == R(0.0))) & (mask_gradient_ | (difference_decay_ == R(0.0)));
    real product_2 = TINY * R(1048576.0);
    mask mask_3 = (product_2 < fg_magnitude(product_)) & (added_ == R(0.0));
    mask mask_4 = fg_is_below(magnitude_2, TINY) & !(mask_2 | mask_3);
    mask mask_5 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
    mask mask_6 = mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_epsilon_ | mask_squares_ | mask_ | mask_4 | mask_5;
    mask mask_7 = mask_decay_ | mask_decay_2 | mask_squares_ | fg_reaches(magnitude_2, FG_INF);
    real product_3 = R(0.5) * cotangent_0 * gradient_ * learning_rate_;
    real square_ = fg_square(added_2);
    real product_4 = sqrt_ * square_;
    real ratio_ = product_3 / product_4;
    real added_3 = cotangent_1 + ratio_;
    real ratio_2 = cotangent_0 * learning_rate_ / added_2;
    real difference_ = R(2.0) * gradient_ * difference_decay_ * added_3 - ratio_2;
    real magnitude_3 = fg_magnitude(added_3);
    mask mask_8 = fg_is_below(R(262144.0) * SLACK * magnitude_3, fg_magnitude(ratio_));
    real magnitude_4 = fg_magnitude(difference_);
    mask mask_9 = fg_is_below(R(8.0) * SLACK * magnitude_4, fg_magnitude(ratio_2));
    mask mask_cotangent_1 = cotangent_1 == R(0.0);
    mask mask_cotangent_0 = cotangent_0 == R(0.0);
    mask mask_10 = mask_cotangent_1 & mask_cotangent_0;
    real cleared_ = mask_10 ? R(0.0) : ((mask_8 | mask_9) ? FG_NAN : difference_);
    mask mask_11 = (learning_rate_ == R(0.0)) | mask_gradient_ | mask_cotangent_0;
    mask mask_12 = !mask_11 & fg_is_below(fg_magnitude(product_3), TINY * R(65536.0));
    real product_5 = TINY * R(524288.0);
    mask mask_13 = fg_is_below(fg_least(fg_least(product_4, square_), added_), product_5);
    real magnitude_learning_rate_ = fg_magnitude(learning_rate_);
    real magnitude_gradient_ = fg_magnitude(gradient_);
    real most_ = fg_most(fg_most(magnitude_3, magnitude_learning_rate_), magnitude_gradient_);
    mask mask_14 = (product_2 < fg_magnitude(cotangent_1)) & (added_3 == R(0.0));
    mask mask_15 = fg_is_below(magnitude_3, product_5) & !((mask_cotangent_1 & mask_11) | mask_14);
    real magnitude_5 = fg_magnitude(product_4);
    mask mask_16 = fg_reaches(fg_most(fg_most(magnitude_4, magnitude_5), magnitude_), FG_INF);
    mask mask_17 = mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_epsilon_ | mask_squares_ | mask_12 | mask_ | mask_13 | fg_reaches(most_, R(256.0)) | mask_15 | mask_16;
    real product_6 = decay_ * added_3;
    mask mask_18 = fg_reaches(fg_most(magnitude_learning_rate_, magnitude_gradient_), R(256.0));
    mask mask_19 = fg_reaches(fg_most(fg_magnitude(product_6), magnitude_5), FG_INF);
    mask mask_20 = mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_epsilon_ | mask_squares_ | mask_18 | mask_12 | mask_13 | mask_19;
    real product_7 = cotangent_0 * gradient_;
    real negated_2 = -(product_7 / added_2);
    mask mask_21 = fg_reaches(fg_most(fg_magnitude(negated_2), magnitude_), FG_INF);
    mask mask_22 = mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_epsilon_ | mask_squares_ | fg_exceeds(magnitude_learning_rate_, FG_INF) | mask_ | mask_4 | mask_21;
    real difference_2 = squares_ - square_gradient_;
    real product_8 = difference_2 * added_3;
    real magnitude_6 = fg_magnitude(difference_2);
    mask mask_23 = fg_is_below(R(16777216.0) * SLACK * magnitude_6, square_gradient_);
    real checked_ = ((FULL_PRECISION & mask_23) | mask_8) ? FG_NAN : product_8;
    real least_ = fg_least(fg_least(fg_least(magnitude_6, product_4), square_), added_);
    mask mask_24 = fg_reaches(fg_most(fg_magnitude(product_8), magnitude_5), FG_INF);
    mask mask_25 = mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_epsilon_ | mask_squares_ | mask_18 | mask_12 | fg_is_below(least_, product_5) | mask_24 | mask_15;
    real ratio_3 = product_7 * learning_rate_ / square_;
    real magnitude_7 = fg_magnitude(square_);
    mask mask_26 = fg_reaches(fg_most(fg_magnitude(ratio_3), magnitude_7), FG_INF);
    mask mask_27 = mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_epsilon_ | mask_squares_ | fg_reaches(magnitude_learning_rate_, R(256.0)) | fg_is_below(square_, product_5) | mask_4 | fg_is_below(magnitude_7, R(0.00390625)) | mask_26;
    *value_0 = negated_;
    *check_value_0 = mask_6;
    *value_1 = added_;
    *check_value_1 = mask_7;
    *grad_gradient_ = cleared_;
    *check_grad_gradient_ = mask_17;
    *grad_squares_ = mask_10 ? R(0.0) : (mask_8 ? FG_NAN : product_6);
    *check_grad_squares_ = mask_20;
    *grad_learning_rate_ = mask_10 ? R(0.0) : negated_2;
    *check_grad_learning_rate_ = mask_22;
    *grad_decay_ = mask_10 ? R(0.0) : checked_;
    *check_grad_decay_ = mask_25;
    *grad_epsilon_ = mask_10 ? R(0.0) : ratio_3;
    *check_grad_epsilon_ = mask_27;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_rmsprop",
                (
                    "in gradient",
                    "in squares",
                    "in learning_rate",
                    "in decay",
                    "in epsilon",
                    "in cotangent_0",
                    "in cotangent_1",
                ),
                (
                    "value 0",
                    "value 1",
                    "grad gradient",
                    "grad squares",
                    "grad learning_rate",
                    "grad decay",
                    "grad epsilon",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_rmsprop(
    real gradient_,
    real squares_,
    real learning_rate_,
    real decay_,
    real epsilon_,
    real cotangent_0,
    real cotangent_1,
    real *value_0,
    real *value_1,
    real *grad_gradient_,
    real *grad_squares_,
    real *grad_learning_rate_,
    real *grad_decay_,
    real *grad_epsilon_,
    real *memo, long fixed
) {
    ball square_gradient_ = ball_square(ball_of(gradient_));
    ball difference_decay_ = ball_minus(BALL(1.0), ball_of(decay_));
    ball added_ = ball_plus(ball_times(ball_of(decay_), ball_of(squares_)), ball_times(square_gradient_, difference_decay_));
    ball sqrt_ = ball_sqrt(added_);
    ball added_2 = ball_plus(ball_of(epsilon_), sqrt_);
    ball ratio_ = ball_divide(ball_times(ball_of(gradient_), ball_of(learning_rate_)), added_2);
    verdict mask_decay_ = ball_less(ball_of(decay_), BALL(0.0));
    verdict mask_epsilon_ = ball_less(ball_of(epsilon_), BALL(0.0));
    verdict mask_squares_ = ball_less(ball_of(squares_), BALL(0.0));
    verdict mask_decay_2 = ball_less(BALL(1.0), ball_of(decay_));
    verdict mask_learning_rate_ = ball_less(ball_of(learning_rate_), BALL(0.0));
    verdict mask_ = ball_or(ball_or(ball_or(ball_or(mask_decay_, mask_epsilon_), mask_squares_), mask_decay_2), mask_learning_rate_);
    verdict mask_2 = ball_or(ball_or(mask_decay_, mask_squares_), mask_decay_2);
    ball product_ = ball_times(ball_times(BALL(2.0), ball_of(gradient_)), difference_decay_);
    ball product_2 = ball_times(ball_times(BALL(0.5), ball_of(cotangent_0)), ball_of(gradient_));
    ball square_ = ball_square(added_2);
    ball ratio_2 = ball_divide(ball_times(product_2, ball_of(learning_rate_)), ball_times(sqrt_, square_));
    ball added_3 = ball_plus(ball_of(cotangent_1), ratio_2);
    ball product_3 = ball_times(ball_of(cotangent_0), ball_of(learning_rate_));
    ball difference_ = ball_minus(ball_times(product_, added_3), ball_divide(product_3, added_2));
    verdict mask_3 = ball_and(ball_equal(ball_of(cotangent_1), BALL(0.0)), ball_equal(ball_of(cotangent_0), BALL(0.0)));
    ball cleared_ = ball_cleared(ball_void(ball_times(ball_of(decay_), added_3), mask_), mask_3);
    ball product_4 = ball_times(ball_of(cotangent_0), ball_of(gradient_));
    verdict mask_4 = ball_or(ball_or(ball_or(ball_or(ball_or(mask_decay_, mask_epsilon_), mask_squares_), mask_decay_2), ball_isnan(ball_of(learning_rate_))), mask_learning_rate_);
    ball checked_ = ball_void(ball_negative(ball_divide(product_4, added_2)), mask_4);
    ball product_5 = ball_times(ball_minus(ball_of(squares_), square_gradient_), added_3);
    ball ratio_3 = ball_divide(ball_times(product_4, ball_of(learning_rate_)), square_);
    *value_0 = ball_rounded(ball_void(ball_negative(ratio_), mask_));
    *value_1 = ball_rounded(ball_void(added_, mask_2));
    *grad_gradient_ = ball_rounded(ball_cleared(ball_void(difference_, mask_), mask_3));
    *grad_squares_ = ball_rounded(cleared_);
    *grad_learning_rate_ = ball_rounded(ball_cleared(checked_, mask_3));
    *grad_decay_ = ball_rounded(ball_cleared(ball_void(product_5, mask_), mask_3));
    *grad_epsilon_ = ball_rounded(ball_cleared(ball_void(ratio_3, mask_), mask_3));
}
""",
    ),
)
