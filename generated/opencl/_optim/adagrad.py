# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

adagrad = opencl.OpenCLKernel(
    rt.Signature(
        "adagrad",
        (
            rt.Argument("gradient"),
            rt.Argument("squares", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("learning_rate", domain=rt.Domain(lo=0.0, ends="[)"), default=0.01),
            rt.Argument("epsilon", domain=rt.Domain(lo=0.0, ends="()"), default=1e-10),
        ),
        outputs=((), ()),
        returns_tuple=True,
    ),
    rt.Built("opencl", "optim", "adagrad"),
    """A step scaled by the root of the sum of all squared gradients, and that sum.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        squares: shape (...), in [0, inf)
        learning_rate: shape (...), in [0, inf), default 0.01
        epsilon: shape (...), in (0, inf), default 1e-10

    Returns:
        shape (...)
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_adagrad",
                (
                    "in gradient",
                    "in squares",
                    "in learning_rate",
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
                    "grad epsilon",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_adagrad(
    real gradient_,
    real squares_,
    real learning_rate_,
    real epsilon_,
    real cotangent_0,
    real cotangent_1,
    real *value_0,
    real *value_1,
    real *grad_gradient_,
    real *grad_squares_,
    real *grad_learning_rate_,
    real *grad_epsilon_,
    real *memo, long fixed
) {
    real product_ = gradient_ * learning_rate_;
    real added_ = squares_ + fg_square(gradient_);
    real sqrt_ = sqrt(added_);
    real added_2 = epsilon_ + sqrt_;
    real negated_ = -(product_ / added_2);
    mask mask_epsilon_ = epsilon_ < R(0.0);
    mask mask_squares_ = squares_ < R(0.0);
    mask mask_learning_rate_ = learning_rate_ < R(0.0);
    mask mask_learning_rate_2 = learning_rate_ == R(0.0);
    mask mask_gradient_ = gradient_ == R(0.0);
    real magnitude_ = fg_magnitude(added_2);
    mask mask_ = magnitude_ < R(0.00390625);
    mask mask_2 = (fg_magnitude(product_) < TINY) & !(mask_learning_rate_2 | mask_gradient_) & mask_;
    real product_2 = TINY * R(1048576.0);
    mask mask_3 = (product_2 < fg_magnitude(squares_)) & (added_ == R(0.0));
    mask mask_4 = (fg_magnitude(added_) < TINY) & !(((squares_ == R(0.0)) & mask_gradient_) | mask_3);
    mask mask_5 = !(magnitude_ < FG_INF);
    mask mask_6 = mask_epsilon_ | mask_squares_ | mask_learning_rate_ | mask_2 | mask_4 | mask_5 | !(fg_magnitude(negated_) < FG_INF);
    real product_cotangent_0 = R(0.5) * cotangent_0;
    real product_3 = product_cotangent_0 * gradient_;
    real product_4 = product_3 * learning_rate_;
    real square_ = fg_square(added_2);
    real product_5 = sqrt_ * square_;
    real ratio_ = product_4 / product_5;
    real added_3 = cotangent_1 + ratio_;
    real product_6 = cotangent_0 * learning_rate_;
    real ratio_2 = product_6 / added_2;
    real difference_ = R(2.0) * gradient_ * added_3 - ratio_2;
    mask mask_cotangent_0 = cotangent_0 == R(0.0);
    mask mask_7 = (fg_magnitude(gradient_) > R(256.0)) & !mask_cotangent_0 & (fg_magnitude(product_cotangent_0) < TINY);
    mask mask_8 = fg_magnitude(learning_rate_) > R(256.0);
    mask mask_9 = !(mask_gradient_ | mask_cotangent_0);
    real product_7 = TINY * R(256.0);
    mask mask_10 = mask_8 & mask_9 & (fg_magnitude(product_3) < product_7);
    mask mask_11 = mask_learning_rate_2 | mask_gradient_ | mask_cotangent_0;
    mask mask_12 = !mask_11;
    mask mask_13 = mask_12 & (fg_magnitude(product_4) < TINY * R(65536.0));
    mask mask_14 = !(mask_learning_rate_2 | mask_cotangent_0) & (fg_magnitude(product_6) < TINY) & mask_;
    mask mask_15 = added_2 == R(0.0);
    mask mask_16 = !mask_15;
    real magnitude_2 = fg_magnitude(square_);
    mask mask_17 = magnitude_2 < TINY;
    mask mask_18 = (fg_magnitude(sqrt_) > R(256.0)) & mask_16 & mask_17;
    real magnitude_3 = fg_magnitude(product_5);
    mask mask_19 = !((sqrt_ == R(0.0)) | mask_15) & (magnitude_3 < product_7);
    mask mask_20 = !(magnitude_3 < FG_INF);
    real magnitude_4 = fg_magnitude(added_3);
    mask mask_21 = R(262144.0) * SLACK * magnitude_4 < fg_magnitude(ratio_);
    real magnitude_5 = fg_magnitude(difference_);
    mask mask_cotangent_1 = cotangent_1 == R(0.0);
    mask mask_22 = (product_2 < fg_magnitude(cotangent_1)) & (added_3 == R(0.0));
    mask mask_23 = (magnitude_4 < TINY * R(524288.0)) & !((mask_cotangent_1 & mask_11) | mask_22);
    mask mask_24 = mask_epsilon_ | mask_squares_ | mask_learning_rate_ | mask_7 | mask_10 | mask_13 | mask_4 | mask_14 | mask_5 | mask_18 | mask_19 | mask_20 | mask_21 | !(magnitude_5 < FG_INF) | mask_23 | (R(8.0) * SLACK * magnitude_5 < fg_magnitude(ratio_2));
    mask mask_25 = mask_cotangent_1 & mask_cotangent_0;
    mask mask_26 = mask_epsilon_ | mask_squares_ | mask_learning_rate_ | mask_7 | mask_10 | mask_13 | mask_4 | mask_18 | mask_19 | mask_20 | !(magnitude_4 < FG_INF) | mask_21;
    real product_8 = cotangent_0 * gradient_;
    real negated_2 = -(product_8 / added_2);
    mask mask_27 = fg_magnitude(product_8) < TINY;
    mask mask_28 = mask_epsilon_ | mask_squares_ | fg_isnan(learning_rate_) | mask_learning_rate_ | (mask_9 & mask_27 & mask_) | mask_4 | mask_5 | !(fg_magnitude(negated_2) < FG_INF);
    real product_9 = product_8 * learning_rate_;
    real ratio_3 = product_9 / square_;
    mask mask_29 = mask_12 & (fg_magnitude(product_9) < product_7) & (magnitude_2 < R(0.00390625));
    mask mask_30 = mask_epsilon_ | mask_squares_ | mask_learning_rate_ | (mask_8 & mask_9 & mask_27) | mask_4 | (mask_16 & mask_17) | mask_29 | !(magnitude_2 < FG_INF) | !(fg_magnitude(ratio_3) < FG_INF);
    *value_0 = mask_6 ? FG_NAN : negated_;
    *value_1 = mask_squares_ ? FG_NAN : added_;
    *grad_gradient_ = mask_25 ? R(0.0) : (mask_24 ? FG_NAN : difference_);
    *grad_squares_ = mask_25 ? R(0.0) : (mask_26 ? FG_NAN : added_3);
    *grad_learning_rate_ = mask_25 ? R(0.0) : (mask_28 ? FG_NAN : negated_2);
    *grad_epsilon_ = mask_25 ? R(0.0) : (mask_30 ? FG_NAN : ratio_3);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_adagrad",
                (
                    "in gradient",
                    "in squares",
                    "in learning_rate",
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
static inline void attempt_adagrad(
    real gradient_,
    real squares_,
    real learning_rate_,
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
    real *grad_epsilon_,
    mask *check_grad_epsilon_,
    real *memo, long fixed
) {
    real added_ = squares_ + fg_square(gradient_);
    real sqrt_ = sqrt(added_);
    real added_2 = epsilon_ + sqrt_;
    real negated_ = -(gradient_ * learning_rate_ / added_2);
    mask mask_learning_rate_ = fg_is_negative(learning_rate_);
    mask mask_epsilon_ = fg_is_negative(epsilon_);
    mask mask_squares_ = fg_is_negative(squares_);
    real magnitude_ = fg_magnitude(added_2);
    mask mask_ = fg_is_below(magnitude_, R(0.00390625));
    mask mask_gradient_ = gradient_ == R(0.0);
    real product_ = TINY * R(1048576.0);
    mask mask_2 = ((squares_ == R(0.0)) & mask_gradient_) | ((product_ < fg_magnitude(squares_)) & (added_ == R(0.0)));
    mask mask_3 = fg_is_below(fg_magnitude(added_), TINY) & !mask_2;
    mask mask_4 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
    mask mask_5 = mask_learning_rate_ | mask_epsilon_ | mask_squares_ | mask_ | mask_3 | mask_4;
    real product_2 = R(0.5) * cotangent_0 * gradient_ * learning_rate_;
    real square_ = fg_square(added_2);
    real product_3 = sqrt_ * square_;
    real ratio_ = product_2 / product_3;
    real added_3 = cotangent_1 + ratio_;
    real ratio_2 = cotangent_0 * learning_rate_ / added_2;
    real difference_ = R(2.0) * gradient_ * added_3 - ratio_2;
    real magnitude_2 = fg_magnitude(added_3);
    mask mask_6 = fg_is_below(R(262144.0) * SLACK * magnitude_2, fg_magnitude(ratio_));
    real magnitude_3 = fg_magnitude(difference_);
    mask mask_7 = fg_is_below(R(8.0) * SLACK * magnitude_3, fg_magnitude(ratio_2));
    mask mask_cotangent_1 = cotangent_1 == R(0.0);
    mask mask_cotangent_0 = cotangent_0 == R(0.0);
    mask mask_8 = mask_cotangent_1 & mask_cotangent_0;
    real cleared_ = mask_8 ? R(0.0) : ((mask_6 | mask_7) ? FG_NAN : difference_);
    real magnitude_learning_rate_ = fg_magnitude(learning_rate_);
    real most_ = fg_most(magnitude_learning_rate_, fg_magnitude(gradient_));
    mask mask_9 = fg_reaches(most_, R(256.0));
    mask mask_10 = (learning_rate_ == R(0.0)) | mask_gradient_ | mask_cotangent_0;
    mask mask_11 = !mask_10 & fg_is_below(fg_magnitude(product_2), TINY * R(65536.0));
    real product_4 = TINY * R(524288.0);
    mask mask_12 = fg_is_below(fg_least(fg_least(product_3, square_), added_), product_4);
    mask mask_13 = (product_ < fg_magnitude(cotangent_1)) & (added_3 == R(0.0));
    mask mask_14 = fg_is_below(magnitude_2, product_4) & !((mask_cotangent_1 & mask_10) | mask_13);
    real magnitude_4 = fg_magnitude(product_3);
    mask mask_15 = fg_reaches(fg_most(fg_most(magnitude_3, magnitude_4), magnitude_), FG_INF);
    mask mask_16 = mask_learning_rate_ | mask_epsilon_ | mask_squares_ | mask_9 | mask_11 | mask_ | mask_12 | mask_14 | mask_15;
    mask mask_17 = mask_learning_rate_ | mask_epsilon_ | mask_squares_ | mask_9 | mask_11 | mask_12 | fg_reaches(fg_most(magnitude_2, magnitude_4), FG_INF);
    real product_5 = cotangent_0 * gradient_;
    real negated_2 = -(product_5 / added_2);
    mask mask_18 = fg_reaches(fg_most(fg_magnitude(negated_2), magnitude_), FG_INF);
    mask mask_19 = mask_learning_rate_ | mask_epsilon_ | mask_squares_ | fg_exceeds(magnitude_learning_rate_, FG_INF) | mask_ | mask_3 | mask_18;
    real ratio_3 = product_5 * learning_rate_ / square_;
    real magnitude_5 = fg_magnitude(square_);
    mask mask_20 = fg_reaches(fg_most(fg_magnitude(ratio_3), magnitude_5), FG_INF);
    mask mask_21 = mask_learning_rate_ | mask_epsilon_ | mask_squares_ | fg_reaches(magnitude_learning_rate_, R(256.0)) | fg_is_below(square_, product_4) | mask_3 | fg_is_below(magnitude_5, R(0.00390625)) | mask_20;
    *value_0 = negated_;
    *check_value_0 = mask_5;
    *value_1 = added_;
    *check_value_1 = mask_squares_;
    *grad_gradient_ = cleared_;
    *check_grad_gradient_ = mask_16;
    *grad_squares_ = mask_8 ? R(0.0) : (mask_6 ? FG_NAN : added_3);
    *check_grad_squares_ = mask_17;
    *grad_learning_rate_ = mask_8 ? R(0.0) : negated_2;
    *check_grad_learning_rate_ = mask_19;
    *grad_epsilon_ = mask_8 ? R(0.0) : ratio_3;
    *check_grad_epsilon_ = mask_21;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_adagrad",
                (
                    "in gradient",
                    "in squares",
                    "in learning_rate",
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
                    "grad epsilon",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_adagrad(
    real gradient_,
    real squares_,
    real learning_rate_,
    real epsilon_,
    real cotangent_0,
    real cotangent_1,
    real *value_0,
    real *value_1,
    real *grad_gradient_,
    real *grad_squares_,
    real *grad_learning_rate_,
    real *grad_epsilon_,
    real *memo, long fixed
) {
    ball added_ = ball_plus(ball_of(squares_), ball_square(ball_of(gradient_)));
    ball sqrt_ = ball_sqrt(added_);
    ball added_2 = ball_plus(ball_of(epsilon_), sqrt_);
    ball ratio_ = ball_divide(ball_times(ball_of(gradient_), ball_of(learning_rate_)), added_2);
    verdict mask_epsilon_ = ball_less(ball_of(epsilon_), BALL(0.0));
    verdict mask_squares_ = ball_less(ball_of(squares_), BALL(0.0));
    verdict mask_learning_rate_ = ball_less(ball_of(learning_rate_), BALL(0.0));
    verdict mask_ = ball_or(ball_or(mask_epsilon_, mask_squares_), mask_learning_rate_);
    ball product_ = ball_times(ball_times(BALL(0.5), ball_of(cotangent_0)), ball_of(gradient_));
    ball square_ = ball_square(added_2);
    ball ratio_2 = ball_divide(ball_times(product_, ball_of(learning_rate_)), ball_times(sqrt_, square_));
    ball added_3 = ball_plus(ball_of(cotangent_1), ratio_2);
    ball product_2 = ball_times(ball_times(BALL(2.0), ball_of(gradient_)), added_3);
    ball product_3 = ball_times(ball_of(cotangent_0), ball_of(learning_rate_));
    ball checked_ = ball_void(ball_minus(product_2, ball_divide(product_3, added_2)), mask_);
    verdict mask_2 = ball_and(ball_equal(ball_of(cotangent_1), BALL(0.0)), ball_equal(ball_of(cotangent_0), BALL(0.0)));
    ball product_4 = ball_times(ball_of(cotangent_0), ball_of(gradient_));
    verdict mask_3 = ball_or(ball_or(ball_or(mask_epsilon_, mask_squares_), ball_isnan(ball_of(learning_rate_))), mask_learning_rate_);
    ball checked_2 = ball_void(ball_negative(ball_divide(product_4, added_2)), mask_3);
    ball ratio_3 = ball_divide(ball_times(product_4, ball_of(learning_rate_)), square_);
    *value_0 = ball_rounded(ball_void(ball_negative(ratio_), mask_));
    *value_1 = ball_rounded(ball_void(added_, mask_squares_));
    *grad_gradient_ = ball_rounded(ball_cleared(checked_, mask_2));
    *grad_squares_ = ball_rounded(ball_cleared(ball_void(added_3, mask_), mask_2));
    *grad_learning_rate_ = ball_rounded(ball_cleared(checked_2, mask_2));
    *grad_epsilon_ = ball_rounded(ball_cleared(ball_void(ratio_3, mask_), mask_2));
}
""",
    ),
)
