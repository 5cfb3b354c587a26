# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_expon_sf = opencl.OpenCLKernel(
    rt.Signature(
        "expon.sf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_expon_sf"),
    """The survival function of the exponential distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_expon_sf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_expon_sf(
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
    mask mask_ = ratio_ > R(0.0);
    real negated_ = -ratio_;
    real exp_ = fg_exp(negated_);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_3;
    mask mask_3 = fg_magnitude(scale_) == FG_INF;
    mask mask_4 = fg_isnan(ratio_);
    mask mask_5 = !(difference_ == R(0.0));
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_6 = mask_5 & (magnitude_ < TINY);
    mask mask_7 = !(magnitude_ < FG_INF);
    mask mask_8 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_9 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_6 | mask_7 | (mask_ & mask_8);
    mask mask_10 = x == loc_;
    real added_ = R(1.0) + exp_;
    mask mask_11 = added_ < FG_INF;
    real expm1_ = fg_expm1(negated_);
    mask mask_12 = fg_magnitude(expm1_) <= R(3.814697265625e-06) * added_;
    mask mask_13 = mask_10 & mask_11 & mask_12;
    real product_ = R(0.5) * exp_;
    real ratio_2 = product_ / plus_zero_scale_;
    real ratio_3 = exp_ / plus_zero_scale_;
    real chosen_ = mask_13 ? (-ratio_2) : (mask_ ? (-ratio_3) : R(0.0));
    mask mask_14 = mask_10 & fg_isnan(expm1_);
    mask mask_15 = fg_magnitude(plus_zero_scale_) < R(0.00390625);
    mask mask_16 = mask_10 & mask_11 & mask_12 & (mask_8 | (mask_15 & (fg_magnitude(product_) < TINY)));
    mask mask_17 = fg_magnitude(exp_) < TINY;
    mask mask_18 = mask_3 | mask_4 | mask_6 | mask_7 | (mask_ & (mask_8 | (mask_15 & mask_17)));
    mask mask_19 = !mask_13 & mask_18;
    mask mask_20 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_14 | mask_16 | mask_19 | !(fg_magnitude(chosen_) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_20 ? FG_NAN : (cotangent_ * chosen_));
    real chosen_2 = mask_13 ? ratio_2 : (mask_ ? ratio_3 : R(0.0));
    mask mask_21 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_14 | mask_16 | mask_19 | !(fg_magnitude(chosen_2) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_21 ? FG_NAN : (cotangent_ * chosen_2));
    real product_2 = difference_ * exp_;
    real square_scale_ = fg_square(scale_);
    real chosen_3 = mask_ ? (product_2 / square_scale_) : R(0.0);
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_22 = (magnitude_2 < R(0.00390625)) & mask_5 & (fg_magnitude(product_2) < TINY * R(256.0));
    mask mask_23 = !(magnitude_2 < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_2 < TINY)) | mask_8 | ((fg_magnitude(difference_) > R(256.0)) & mask_17) | mask_22;
    mask mask_24 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_6 | mask_7 | mask_14 | (mask_ & mask_23) | !(fg_magnitude(chosen_3) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_24 ? FG_NAN : (cotangent_ * chosen_3));
    *value_ = mask_9 ? FG_NAN : (mask_ ? exp_ : R(1.0));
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
                "attempt_expon_sf",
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
static inline void attempt_expon_sf(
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
    mask mask_ = ratio_ > R(0.0);
    real negated_ = -ratio_;
    real exp_ = fg_exp(negated_);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_2 = (scale_ == FG_INF) | fg_exceeds(magnitude_, FG_INF);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_3 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_4 = !(scale_ > R(0.0));
    mask mask_5 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_6 = fg_exceeds(fg_magnitude(loc_), FG_INF);
    mask mask_7 = !(difference_ == R(0.0)) & fg_is_below(magnitude_, TINY);
    real magnitude_2 = fg_magnitude(negated_);
    mask mask_8 = mask_scale_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_7 | fg_reaches(fg_most(magnitude_2, magnitude_), FG_INF);
    real ratio_2 = exp_ / plus_zero_scale_;
    real chosen_ = mask_ ? (-ratio_2) : R(0.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_2 ? FG_NAN : (cotangent_ * chosen_));
    mask mask_9 = x == loc_;
    real product_ = TINY * R(524288.0);
    mask mask_10 = fg_is_below(exp_, product_);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_), magnitude_2), magnitude_);
    mask mask_11 = mask_9 | mask_scale_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | fg_reaches(most_, FG_INF);
    real chosen_2 = mask_ ? ratio_2 : R(0.0);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_2 ? FG_NAN : (cotangent_ * chosen_2));
    real most_2 = fg_most(fg_most(magnitude_2, fg_magnitude(chosen_2)), magnitude_);
    mask mask_12 = mask_9 | mask_scale_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_7 | mask_10 | fg_reaches(most_2, FG_INF);
    real product_2 = difference_ * exp_;
    real square_scale_ = fg_square(scale_);
    real chosen_3 = mask_ ? (product_2 / square_scale_) : R(0.0);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_2 ? FG_NAN : (cotangent_ * chosen_3));
    real magnitude_3 = fg_magnitude(square_scale_);
    mask mask_13 = fg_is_below(magnitude_3, R(0.00390625)) & fg_is_below(fg_magnitude(product_2), TINY * R(256.0));
    real most_3 = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_2), magnitude_3);
    mask mask_14 = mask_9 | mask_scale_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_7 | fg_is_below(fg_least(exp_, square_scale_), product_) | mask_13 | fg_reaches(fg_most(most_3, magnitude_), FG_INF);
    *value_ = mask_2 ? FG_NAN : (mask_ ? exp_ : R(1.0));
    *check_value_ = mask_8;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_11;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_12;
    *grad_scale_ = cleared_3;
    *check_grad_scale_ = mask_14;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_expon_sf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_expon_sf(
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
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_less(BALL(0.0), ratio_);
    ball negated_ = ball_negative(ratio_);
    ball exp_ = ball_exp(negated_);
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
    ball added_ = ball_plus(BALL(1.0), exp_);
    ball expm1_ = ball_expm1(negated_);
    verdict mask_11 = ball_at_most(ball_absolute(expm1_), ball_times(BALL(3.814697265625e-06), added_));
    verdict mask_12 = ball_and(ball_and(mask_10, ball_less(added_, ball_of(FG_INF))), mask_11);
    ball ratio_2 = ball_divide(ball_times(BALL(0.5), exp_), plus_zero_scale_);
    ball ratio_3 = ball_divide(exp_, plus_zero_scale_);
    ball chosen_ = ball_where(mask_12, ball_negative(ratio_2), ball_where(mask_, ball_negative(ratio_3), BALL(0.0)));
    verdict mask_13 = ball_and(mask_10, ball_isnan(expm1_));
    verdict mask_14 = ball_and(ball_or(ball_or(mask_3, mask_4), mask_8), ball_not(mask_12));
    verdict mask_15 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_loc_), mask_scale_2), mask_x_), mask_2), mask_13), mask_14);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), chosen_), mask_15);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball chosen_2 = ball_where(mask_12, ratio_2, ball_where(mask_, ratio_3, BALL(0.0)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_15);
    ball ratio_4 = ball_divide(ball_times(difference_, exp_), ball_square(ball_of(scale_)));
    ball product_ = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_4, BALL(0.0)));
    verdict mask_16 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_8), mask_13);
    ball cleared_ = ball_cleared(ball_void(product_, mask_16), mask_cotangent_);
    *value_ = ball_rounded(ball_void(ball_where(mask_, exp_, BALL(1.0)), mask_9));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_);
}
""",
    ),
)
