# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

log_ndtr = opencl.OpenCLKernel(
    rt.Signature("log_ndtr", (rt.Argument("x"),)),
    rt.Built("opencl", "maths", "log_ndtr"),
    """The logarithm of the standard normal distribution function.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_log_ndtr", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void guarded_log_ndtr(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real negated_ = -(R(0.7071067811865476) * x);
    mask mask_ = negated_ > R(0.0);
    real magnitude_ = fg_magnitude(negated_);
    real erfcx_ = fg_erfcx_nonnegative(magnitude_);
    real product_ = R(0.5) * erfcx_;
    real log_ = fg_log(product_);
    real product_2 = R(0.5) * fg_square(x);
    real difference_ = log_ - product_2;
    real negated_2 = -product_2;
    real exp_ = fg_exp_nonpositive(negated_2);
    real product_3 = R(0.5) * exp_ * erfcx_;
    real negated_3 = -product_3;
    real chosen_ = mask_ ? difference_ : fg_log1p(negated_3);
    mask mask_2 = !(x == R(0.0)) & (magnitude_ < TINY);
    mask mask_3 = !mask_;
    mask mask_4 = !(fg_magnitude(negated_2) < FG_INF);
    mask mask_5 = mask_4 | (negated_3 < R(1.9073486328125e-06) / SLACK - R(1.0));
    real product_4 = R(262144.0) * SLACK;
    mask mask_6 = (fg_magnitude(log_) < R(3.814697265625e-06) / SLACK) & (product_4 * fg_magnitude(difference_) < R(2.0));
    mask mask_7 = mask_2 | (mask_3 & mask_5) | !(fg_magnitude(chosen_) < FG_INF) | (mask_ & ((fg_magnitude(product_) < TINY) | mask_6));
    real product_5 = R(0.3989422804014327) * (mask_ ? R(1.0) : exp_);
    real difference_2 = R(1.0) - product_3;
    real plus_zero_ = fg_plus(mask_ ? product_ : difference_2, R(0.0));
    real magnitude_2 = fg_magnitude(plus_zero_);
    mask mask_8 = mask_4 | (product_4 * fg_magnitude(difference_2) < product_3);
    mask mask_9 = (fg_magnitude(product_5) < TINY) & (magnitude_2 < R(0.00390625));
    mask mask_10 = mask_2 | (mask_3 & mask_4) | (magnitude_2 < TINY) | (mask_3 & mask_8) | mask_9;
    real checked_ = mask_10 ? FG_NAN : (cotangent_ * (product_5 / plus_zero_));
    *value_ = mask_7 ? FG_NAN : chosen_;
    *grad_x_ = (cotangent_ == R(0.0)) ? R(0.0) : checked_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_log_ndtr",
                ("in x", "in cotangent"),
                ("value", "check value", "grad x", "check grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_log_ndtr(
    real x,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *memo, long fixed
) {
    real product_x_ = -R(0.7071067811865476) * x;
    mask mask_ = product_x_ > R(0.0);
    real magnitude_ = fg_magnitude(product_x_);
    real erfcx_ = fg_erfcx_nonnegative(magnitude_);
    real product_ = R(0.5) * erfcx_;
    real square_x_ = fg_square(x);
    real product_2 = -R(0.5) * square_x_;
    real exp_ = fg_exp_nonpositive(product_2);
    real product_3 = R(0.5) * exp_ * erfcx_;
    real chosen_ = mask_ ? (fg_log(product_) - R(0.5) * square_x_) : fg_log1p(-product_3);
    mask mask_2 = !(x == R(0.0)) & fg_is_below(magnitude_, TINY);
    real product_4 = TINY * R(524288.0);
    real magnitude_2 = fg_magnitude(product_2);
    mask mask_3 = fg_reaches(fg_most(fg_magnitude(chosen_), magnitude_2), FG_INF);
    real plus_zero_ = fg_plus(mask_ ? product_ : (R(1.0) - product_3), R(0.0));
    real ratio_ = R(0.3989422804014327) * (mask_ ? R(1.0) : exp_) / plus_zero_;
    mask mask_4 = fg_reaches(magnitude_2, FG_INF) | mask_2 | fg_is_below(plus_zero_, product_4) | fg_is_below(fg_magnitude(plus_zero_), R(0.00390625));
    *value_ = chosen_;
    *check_value_ = mask_2 | fg_is_below(product_, product_4) | mask_3;
    *grad_x_ = (cotangent_ == R(0.0)) ? R(0.0) : (cotangent_ * ratio_);
    *check_grad_x_ = mask_4;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_log_ndtr", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void careful_log_ndtr(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball product_x_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), ball_of(x));
    ball negated_ = ball_negative(product_x_);
    verdict mask_ = ball_less(BALL(0.0), negated_);
    ball erfcx_ = ball_erfcx(ball_absolute(negated_));
    ball product_ = ball_times(BALL(0.5), erfcx_);
    ball product_2 = ball_times(BALL(0.5), ball_square(ball_of(x)));
    ball exp_ = ball_exp(ball_negative(product_2));
    ball product_3 = ball_times(ball_times(BALL(0.5), exp_), erfcx_);
    ball chosen_ = ball_where(mask_, ball_minus(ball_log(product_), product_2), ball_log1p(ball_negative(product_3)));
    ball product_4 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), ball_where(mask_, BALL(1.0), exp_));
    ball chosen_2 = ball_where(mask_, product_, ball_minus(BALL(1.0), product_3));
    ball product_5 = ball_times(ball_of(cotangent_), ball_divide(product_4, ball_plus_zero(chosen_2)));
    ball cleared_ = ball_cleared(product_5, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(chosen_);
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
