# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_expon_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "expon.pdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_expon_pdf"),
    """The density of the exponential distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_expon_pdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_expon_pdf(
    real x,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    real negated_ = -ratio_;
    real exp_ = fg_exp(negated_);
    real ratio_2 = exp_ / plus_zero_scale_;
    real chosen_ = mask_ ? ratio_2 : R(0.0);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_3;
    mask mask_3 = fg_magnitude(scale_) == FG_INF;
    mask mask_4 = fg_isnan(ratio_);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_5 = !(difference_ == R(0.0)) & (magnitude_ < TINY);
    mask mask_6 = !(magnitude_ < FG_INF);
    mask mask_7 = !(fg_magnitude(negated_) < FG_INF);
    real magnitude_2 = fg_magnitude(exp_);
    mask mask_8 = magnitude_2 < TINY;
    mask mask_9 = (fg_magnitude(plus_zero_scale_) < R(0.00390625)) & mask_8;
    mask mask_10 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | !(fg_magnitude(chosen_) < FG_INF) | (mask_ & (mask_7 | mask_9));
    mask mask_11 = x == loc_;
    mask mask_12 = ratio_2 < FG_INF;
    mask mask_13 = ratio_2 <= R(3.814697265625e-06) * exp_ / plus_zero_scale_;
    mask mask_14 = mask_11 & mask_12 & mask_13;
    real product_ = R(0.5) * exp_;
    real square_scale_ = fg_square(scale_);
    real ratio_3 = product_ / square_scale_;
    real ratio_4 = exp_ / square_scale_;
    real chosen_2 = mask_14 ? (-ratio_3) : (mask_ ? (-ratio_4) : R(0.0));
    mask mask_15 = mask_11 & fg_isnan(ratio_2);
    real magnitude_3 = fg_magnitude(square_scale_);
    mask mask_16 = !(magnitude_3 < FG_INF);
    mask mask_17 = !(scale_ == R(0.0)) & (magnitude_3 < TINY);
    mask mask_18 = magnitude_3 < R(0.00390625);
    mask mask_19 = mask_16 | mask_17 | mask_7 | (mask_18 & (fg_magnitude(product_) < TINY));
    mask mask_20 = mask_11 & mask_12 & mask_13 & mask_19;
    mask mask_21 = mask_ & (mask_16 | mask_17 | mask_7 | (mask_18 & mask_8));
    mask mask_22 = !mask_14 & (mask_3 | mask_4 | mask_5 | mask_6 | mask_21);
    mask mask_23 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_15 | mask_20 | mask_22 | !(fg_magnitude(chosen_2) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_23 ? FG_NAN : (cotangent_ * chosen_2));
    real chosen_3 = mask_14 ? ratio_3 : (mask_ ? ratio_4 : R(0.0));
    mask mask_24 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_15 | mask_20 | mask_22 | !(fg_magnitude(chosen_3) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_24 ? FG_NAN : (cotangent_ * chosen_3));
    real difference_2 = ratio_ - R(1.0);
    real magnitude_4 = fg_magnitude(difference_2);
    real product_2 = R(1.5) * magnitude_4;
    mask mask_25 = product_2 < R(1.0);
    real difference_3 = loc_ + scale_ - x;
    real chosen_4 = mask_25 ? (-(difference_3 / plus_zero_scale_)) : difference_2;
    real product_3 = exp_ * chosen_4;
    real chosen_5 = mask_ ? (product_3 / square_scale_) : R(0.0);
    real product_4 = R(16777216.0) * SLACK;
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_26 = FULL_PRECISION & (fg_magnitude(difference_3) * product_4 < maximum_) & mask_25;
    real magnitude_5 = fg_magnitude(chosen_4);
    mask mask_27 = (TINY * R(1048576.0) < magnitude_) & (difference_2 == R(0.0)) & !mask_25;
    mask mask_28 = !(((difference_3 == R(0.0)) & mask_25) | mask_27);
    mask mask_29 = mask_18 & (fg_magnitude(product_3) < TINY * R(256.0)) & mask_28;
    mask mask_30 = (magnitude_2 > R(256.0)) & (magnitude_5 < TINY) & mask_28;
    mask mask_31 = mask_16 | mask_17 | mask_7 | mask_26 | (FULL_PRECISION & (product_4 * magnitude_4 < magnitude_)) | !(fg_magnitude(product_2) < FG_INF) | (mask_8 & (magnitude_5 > R(256.0))) | mask_29 | mask_30;
    mask mask_32 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | mask_15 | (mask_ & mask_31) | !(fg_magnitude(chosen_5) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_32 ? FG_NAN : (cotangent_ * chosen_5));
    *value_ = mask_10 ? FG_NAN : chosen_;
    *grad_x_ = cleared_;
    *grad_loc_ = cleared_2;
    *grad_scale_ = cleared_3;
    *assumptions_ = mask_scale_3 ? R(0.0) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_expon_pdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad loc",
                    "check grad loc",
                    "grad scale",
                    "check grad scale",
                ),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_expon_pdf(
    real x,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_loc_,
    mask *check_grad_loc_,
    real *grad_scale_,
    mask *check_grad_scale_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    real negated_ = -ratio_;
    real exp_ = fg_exp(negated_);
    real chosen_ = mask_ ? (exp_ / plus_zero_scale_) : R(0.0);
    mask mask_2 = scale_ == FG_INF;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = fg_exceeds(magnitude_, FG_INF);
    mask mask_4 = mask_2 | mask_3;
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_5 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_6 = !(scale_ > R(0.0));
    mask mask_7 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_8 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_9 = !(difference_ == R(0.0)) & fg_is_below(magnitude_, TINY);
    real product_ = TINY * R(524288.0);
    real magnitude_2 = fg_magnitude(negated_);
    real most_ = fg_most(fg_most(magnitude_2, fg_magnitude(chosen_)), magnitude_);
    mask mask_10 = mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | fg_is_below(exp_, product_) | fg_reaches(most_, FG_INF);
    real square_scale_ = fg_square(scale_);
    real ratio_2 = exp_ / square_scale_;
    real chosen_2 = mask_ ? (-ratio_2) : R(0.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_4 ? FG_NAN : (cotangent_ * chosen_2));
    mask mask_11 = x == loc_;
    mask mask_12 = fg_is_below(fg_least(exp_, square_scale_), product_);
    real magnitude_3 = fg_magnitude(square_scale_);
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_2), magnitude_3);
    mask mask_13 = mask_11 | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_12 | fg_reaches(fg_most(most_2, magnitude_), FG_INF);
    real chosen_3 = mask_ ? ratio_2 : R(0.0);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_4 ? FG_NAN : (cotangent_ * chosen_3));
    real most_3 = fg_most(fg_most(magnitude_2, magnitude_3), fg_magnitude(chosen_3));
    mask mask_14 = mask_11 | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_12 | fg_reaches(fg_most(most_3, magnitude_), FG_INF);
    real difference_2 = ratio_ - R(1.0);
    real magnitude_4 = fg_magnitude(difference_2);
    real product_2 = R(1.5) * magnitude_4;
    real difference_3 = loc_ + scale_ - x;
    real chosen_4 = (product_2 < R(1.0)) ? (-(difference_3 / plus_zero_scale_)) : difference_2;
    real product_3 = exp_ * chosen_4;
    real chosen_5 = mask_ ? (product_3 / square_scale_) : R(0.0);
    real product_4 = R(16777216.0) * SLACK;
    mask mask_15 = FULL_PRECISION & fg_is_below(product_4 * magnitude_4, magnitude_);
    mask mask_16 = fg_is_below(fg_magnitude(difference_3) * product_4, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_17 = FULL_PRECISION & mask_16 & fg_is_below(product_2, R(1.0));
    real checked_ = (mask_2 | mask_3 | (mask_ & (mask_15 | mask_17))) ? FG_NAN : (cotangent_ * chosen_5);
    real least_ = fg_least(fg_magnitude(chosen_4), fg_magnitude(product_3));
    mask mask_18 = fg_is_below(fg_least(fg_least(least_, exp_), square_scale_), product_);
    real most_4 = fg_most(fg_most(fg_magnitude(chosen_5), fg_magnitude(product_2)), magnitude_2);
    mask mask_19 = fg_reaches(fg_most(fg_most(most_4, magnitude_3), magnitude_), FG_INF);
    mask mask_20 = mask_11 | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_18 | mask_19;
    *value_ = mask_4 ? FG_NAN : chosen_;
    *check_value_ = mask_10;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_13;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_14;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_scale_ = mask_20;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_expon_pdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_expon_pdf(
    real x,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(ball_minus(ball_of(x), ball_of(loc_)), plus_zero_scale_);
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    ball exp_ = ball_exp(ball_negative(ratio_));
    ball ratio_2 = ball_divide(exp_, plus_zero_scale_);
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_3 = ball_is_unsure(ratio_);
    verdict mask_4 = ball_isnan(ratio_);
    verdict mask_5 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_6 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_7 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_5), mask_6), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_8 = ball_and(ball_equal(ratio_, BALL(0.0)), mask_7);
    verdict mask_9 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_8);
    verdict mask_10 = ball_equal(ball_of(x), ball_of(loc_));
    ball ratio_3 = ball_divide(ball_times(BALL(3.814697265625e-06), exp_), plus_zero_scale_);
    verdict mask_11 = ball_and(ball_and(mask_10, ball_less(ratio_2, ball_of(FG_INF))), ball_at_most(ratio_2, ratio_3));
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_4 = ball_divide(ball_times(BALL(0.5), exp_), square_scale_);
    ball ratio_5 = ball_divide(exp_, square_scale_);
    ball chosen_ = ball_where(mask_11, ball_negative(ratio_4), ball_where(mask_, ball_negative(ratio_5), BALL(0.0)));
    verdict mask_12 = ball_and(mask_10, ball_isnan(ratio_2));
    verdict mask_13 = ball_and(ball_or(ball_or(mask_3, mask_4), mask_8), ball_not(mask_11));
    verdict mask_14 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_loc_), mask_scale_2), mask_x_), mask_2), mask_12), mask_13);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), chosen_), mask_14);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball chosen_2 = ball_where(mask_11, ratio_4, ball_where(mask_, ratio_5, BALL(0.0)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_14);
    ball ratio_6 = ball_divide(ball_times(ball_minus(ratio_, BALL(1.0)), exp_), square_scale_);
    ball product_ = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_6, BALL(0.0)));
    verdict mask_15 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_8), mask_12);
    ball cleared_ = ball_cleared(ball_void(product_, mask_15), mask_cotangent_);
    *value_ = ball_rounded(ball_void(ball_where(mask_, ratio_2, BALL(0.0)), mask_9));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_);
}
""",
    ),
)
