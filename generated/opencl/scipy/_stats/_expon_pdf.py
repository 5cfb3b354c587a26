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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    real negated_ = -ratio_;
    real exp_ = fg_exp(negated_);
    real ratio_2 = exp_ / scale_;
    real chosen_ = mask_ ? ratio_2 : R(0.0);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_3;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = !(magnitude_ < FG_INF);
    mask mask_4 = !(difference_ == R(0.0)) & (magnitude_ < TINY);
    mask mask_5 = !(fg_magnitude(negated_) < FG_INF);
    real magnitude_2 = fg_magnitude(exp_);
    mask mask_6 = magnitude_2 < TINY;
    mask mask_7 = mask_5 | ((fg_magnitude(scale_) < R(0.00390625)) & mask_6);
    mask mask_8 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | (mask_ & mask_7) | !(fg_magnitude(chosen_) < FG_INF);
    real chosen_2 = (!(ratio_ > R(0.0)) & (ratio_2 == R(0.0))) ? R(0.5) : R(1.0);
    real product_ = exp_ * chosen_2;
    real square_scale_ = fg_square(scale_);
    real ratio_3 = product_ / square_scale_;
    real chosen_3 = mask_ ? (-ratio_3) : R(0.0);
    real magnitude_3 = fg_magnitude(square_scale_);
    mask mask_9 = !(magnitude_3 < FG_INF);
    mask mask_10 = !(scale_ == R(0.0)) & (magnitude_3 < TINY);
    mask mask_11 = magnitude_3 < R(0.00390625);
    mask mask_12 = mask_9 | mask_10 | mask_5 | (mask_11 & (fg_magnitude(product_) < TINY));
    mask mask_13 = mask_ & mask_12;
    mask mask_14 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_13 | !(fg_magnitude(chosen_3) < FG_INF);
    real chosen_4 = mask_ ? ratio_3 : R(0.0);
    mask mask_15 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | !(fg_magnitude(chosen_4) < FG_INF) | mask_13;
    real difference_2 = ratio_ - R(1.0);
    real magnitude_4 = fg_magnitude(difference_2);
    real product_2 = R(1.5) * magnitude_4;
    mask mask_16 = product_2 < R(1.0);
    real difference_3 = loc_ + scale_ - x;
    real chosen_5 = mask_16 ? (-(difference_3 / scale_)) : difference_2;
    real product_3 = exp_ * chosen_5 * chosen_2;
    real chosen_6 = mask_ ? (product_3 / square_scale_) : R(0.0);
    real product_4 = R(16777216.0) * SLACK;
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_17 = FULL_PRECISION & (fg_magnitude(difference_3) * product_4 < maximum_) & mask_16;
    real magnitude_5 = fg_magnitude(chosen_5);
    mask mask_18 = (difference_2 == R(0.0)) & (TINY * R(1048576.0) < magnitude_) & !mask_16;
    mask mask_19 = !(((difference_3 == R(0.0)) & mask_16) | mask_18);
    mask mask_20 = (magnitude_2 > R(256.0)) & (magnitude_5 < TINY) & mask_19;
    mask mask_21 = mask_11 & mask_19 & (fg_magnitude(product_3) < TINY * R(256.0));
    mask mask_22 = mask_9 | mask_10 | mask_5 | mask_17 | (FULL_PRECISION & (product_4 * magnitude_4 < magnitude_)) | !(fg_magnitude(product_2) < FG_INF) | (mask_6 & (magnitude_5 > R(256.0))) | mask_20 | mask_21;
    mask mask_23 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | !(fg_magnitude(chosen_6) < FG_INF) | (mask_ & mask_22);
    *value_ = mask_8 ? FG_NAN : chosen_;
    *grad_x_ = mask_14 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *grad_loc_ = mask_15 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *grad_scale_ = mask_23 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    real negated_ = -ratio_;
    real exp_ = fg_exp(negated_);
    real chosen_ = mask_ ? (exp_ / scale_) : R(0.0);
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_2 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_3 = !(scale_ > R(0.0));
    mask mask_4 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_5 = fg_exceeds(magnitude_loc_, FG_INF);
    real product_ = TINY * R(524288.0);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_6 = !(difference_ == R(0.0)) & fg_is_below(magnitude_, TINY);
    real magnitude_2 = fg_magnitude(negated_);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_), magnitude_2), magnitude_);
    mask mask_7 = mask_scale_ | mask_2 | mask_3 | mask_4 | mask_5 | fg_is_below(exp_, product_) | mask_6 | fg_reaches(most_, FG_INF);
    real square_scale_ = fg_square(scale_);
    real ratio_2 = exp_ / square_scale_;
    real chosen_2 = mask_ ? (-ratio_2) : R(0.0);
    mask mask_8 = ratio_ == R(0.0);
    mask mask_9 = fg_is_below(fg_least(exp_, square_scale_), product_);
    real magnitude_3 = fg_magnitude(square_scale_);
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_2), magnitude_3);
    mask mask_10 = mask_scale_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_6 | mask_9 | fg_reaches(fg_most(most_2, magnitude_), FG_INF);
    real chosen_3 = mask_ ? ratio_2 : R(0.0);
    real most_3 = fg_most(fg_most(magnitude_2, magnitude_3), fg_magnitude(chosen_3));
    mask mask_11 = mask_scale_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_6 | mask_9 | fg_reaches(fg_most(most_3, magnitude_), FG_INF);
    real difference_2 = ratio_ - R(1.0);
    real magnitude_4 = fg_magnitude(difference_2);
    real product_2 = R(1.5) * magnitude_4;
    real difference_3 = loc_ + scale_ - x;
    real chosen_4 = (product_2 < R(1.0)) ? (-(difference_3 / scale_)) : difference_2;
    real product_3 = exp_ * chosen_4;
    real chosen_5 = mask_ ? (product_3 / square_scale_) : R(0.0);
    real product_4 = R(16777216.0) * SLACK;
    mask mask_12 = FULL_PRECISION & fg_is_below(product_4 * magnitude_4, magnitude_);
    mask mask_13 = fg_is_below(fg_magnitude(difference_3) * product_4, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_14 = FULL_PRECISION & mask_13 & fg_is_below(product_2, R(1.0));
    real checked_ = (mask_ & (mask_12 | mask_14)) ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    real least_ = fg_least(fg_magnitude(chosen_4), fg_magnitude(product_3));
    mask mask_15 = fg_is_below(fg_least(fg_least(least_, exp_), square_scale_), product_);
    real most_4 = fg_most(fg_most(fg_magnitude(chosen_5), fg_magnitude(product_2)), magnitude_2);
    mask mask_16 = fg_reaches(fg_most(fg_most(most_4, magnitude_3), magnitude_), FG_INF);
    mask mask_17 = mask_scale_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_6 | mask_15 | mask_16;
    *value_ = chosen_;
    *check_value_ = mask_7;
    *grad_x_ = fg_weighted(cotangent_, chosen_2);
    *check_grad_x_ = mask_10;
    *grad_loc_ = fg_weighted(cotangent_, chosen_3);
    *check_grad_loc_ = mask_11;
    *grad_scale_ = checked_;
    *check_grad_scale_ = mask_17;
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
    ball ratio_ = ball_divide(ball_minus(ball_of(x), ball_of(loc_)), ball_of(scale_));
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    ball exp_ = ball_exp(ball_negative(ratio_));
    ball ratio_2 = ball_divide(exp_, ball_of(scale_));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    verdict mask_3 = ball_and(ball_not(ball_less(BALL(0.0), ratio_)), ball_equal(ratio_2, BALL(0.0)));
    ball chosen_ = ball_where(mask_3, BALL(0.5), BALL(1.0));
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_3 = ball_divide(ball_times(exp_, chosen_), square_scale_);
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_3), BALL(0.0)));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_3, BALL(0.0)));
    ball product_ = ball_times(ball_times(ball_minus(ratio_, BALL(1.0)), exp_), chosen_);
    ball chosen_2 = ball_where(mask_, ball_divide(product_, square_scale_), BALL(0.0));
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), chosen_2), mask_2);
    *value_ = ball_rounded(ball_void(ball_where(mask_, ratio_2, BALL(0.0)), mask_2));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_scale_ = ball_rounded(checked_);
}
""",
    ),
)
