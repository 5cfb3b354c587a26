# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_laplace_sf = opencl.OpenCLKernel(
    rt.Signature(
        "laplace.sf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_laplace_sf"),
    """The survival function of the Laplace distribution.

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
                "guarded_laplace_sf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_laplace_sf(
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
    mask mask_ = ratio_ < R(0.0);
    real exp_ = fg_exp(ratio_);
    real product_ = R(0.5) * exp_;
    real difference_2 = R(1.0) - product_;
    real negated_ = -ratio_;
    real exp_2 = fg_exp(negated_);
    real product_2 = R(0.5) * exp_2;
    real chosen_ = mask_ ? difference_2 : product_2;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_2;
    mask mask_3 = fg_magnitude(scale_) == FG_INF;
    mask mask_4 = fg_isnan(ratio_);
    mask mask_5 = !(difference_ == R(0.0));
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_6 = mask_5 & (magnitude_ < TINY);
    mask mask_7 = !(magnitude_ < FG_INF);
    mask mask_8 = !mask_;
    mask mask_9 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_10 = mask_8 & mask_9;
    mask mask_11 = R(16777216.0) * SLACK * fg_magnitude(difference_2) < product_;
    mask mask_12 = mask_scale_ | mask_2 | mask_3 | mask_4 | mask_6 | mask_7 | mask_10 | !(fg_magnitude(chosen_) < FG_INF) | (FULL_PRECISION & mask_ & mask_11);
    mask mask_13 = x == loc_;
    real added_ = R(1.0) + product_ + product_2;
    mask mask_14 = added_ < FG_INF;
    real added_2 = product_ - R(1.0) + product_2;
    mask mask_15 = fg_magnitude(added_2) <= R(3.814697265625e-06) * added_;
    mask mask_16 = mask_13 & mask_14 & mask_15;
    real product_3 = R(0.25) * exp_;
    real added_3 = product_3 + R(0.25) * exp_2;
    real negated_2 = -added_3;
    real ratio_2 = negated_2 / plus_zero_scale_;
    mask mask_17 = mask_ | mask_8;
    real negated_3 = -product_;
    real chosen_2 = mask_ ? negated_3 : R(0.0);
    real negated_4 = -product_2;
    real added_4 = chosen_2 + (mask_ ? R(0.0) : negated_4);
    real ratio_3 = added_4 / plus_zero_scale_;
    real chosen_3 = mask_16 ? ratio_2 : (mask_17 ? ratio_3 : R(0.0));
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_3 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_18 = mask_13 & fg_isnan(added_2);
    mask mask_19 = fg_magnitude(plus_zero_scale_) < R(0.00390625);
    real product_4 = TINY * R(1048576.0);
    mask mask_20 = (product_4 < fg_magnitude(product_3)) & (added_3 == R(0.0));
    mask mask_21 = mask_9 | (mask_19 & (fg_magnitude(negated_2) < TINY) & !mask_20);
    mask mask_22 = mask_13 & mask_14 & mask_15 & mask_21;
    mask mask_23 = (product_4 < fg_magnitude(chosen_2)) & (added_4 == R(0.0));
    mask mask_24 = mask_19 & (fg_magnitude(added_4) < TINY) & !((mask_ & mask_8) | mask_23);
    mask mask_25 = mask_3 | mask_4 | mask_6 | (mask_17 & (mask_10 | mask_24));
    mask mask_26 = !mask_16 & mask_25;
    mask mask_27 = mask_scale_ | mask_loc_ | mask_scale_3 | mask_x_ | mask_2 | mask_7 | mask_18 | mask_22 | !(fg_magnitude(chosen_3) < FG_INF) | mask_26;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_27 ? FG_NAN : (cotangent_ * chosen_3));
    real chosen_4 = mask_16 ? (-ratio_2) : (mask_17 ? (-ratio_3) : R(0.0));
    mask mask_28 = mask_scale_ | mask_loc_ | mask_scale_3 | mask_x_ | mask_2 | mask_7 | mask_18 | mask_22 | !(fg_magnitude(chosen_4) < FG_INF) | mask_26;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_28 ? FG_NAN : (cotangent_ * chosen_4));
    real chosen_5 = mask_ ? negated_3 : negated_4;
    real product_5 = difference_ * chosen_5;
    real square_scale_ = fg_square(scale_);
    real negated_5 = -(product_5 / square_scale_);
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_29 = (fg_magnitude(difference_) > R(256.0)) & (fg_magnitude(chosen_5) < TINY);
    mask mask_30 = (magnitude_2 < R(0.00390625)) & mask_5 & (fg_magnitude(product_5) < TINY * R(256.0));
    mask mask_31 = mask_scale_ | mask_2 | mask_3 | mask_4 | !(magnitude_2 < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_2 < TINY)) | mask_6 | mask_7 | mask_10 | mask_18 | mask_29 | mask_30 | !(fg_magnitude(negated_5) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_31 ? FG_NAN : (cotangent_ * negated_5));
    *value_ = mask_12 ? FG_NAN : chosen_;
    *grad_x_ = cleared_;
    *grad_loc_ = cleared_2;
    *grad_scale_ = cleared_3;
    *assumptions_ = mask_scale_2 ? R(0.0) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_laplace_sf",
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
static inline void attempt_laplace_sf(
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
    mask mask_ = ratio_ < R(0.0);
    real exp_ = fg_exp(ratio_);
    real product_ = R(0.5) * exp_;
    real difference_2 = R(1.0) - product_;
    real negated_ = -ratio_;
    real exp_2 = fg_exp(negated_);
    real chosen_ = mask_ ? difference_2 : (R(0.5) * exp_2);
    mask mask_2 = scale_ == FG_INF;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = fg_exceeds(magnitude_, FG_INF);
    mask mask_4 = fg_is_below(R(16777216.0) * SLACK * fg_magnitude(difference_2), product_);
    mask mask_5 = mask_2 | mask_3 | (FULL_PRECISION & fg_is_negative(ratio_) & mask_4);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_6 = !(scale_ > R(0.0));
    mask mask_7 = !(difference_ == R(0.0)) & fg_is_below(magnitude_, TINY);
    real magnitude_2 = fg_magnitude(negated_);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_), magnitude_2), magnitude_);
    mask mask_8 = mask_scale_ | mask_6 | mask_7 | fg_reaches(most_, FG_INF);
    real chosen_2 = mask_ ? (-R(0.5) * exp_) : (-R(0.5) * exp_2);
    real ratio_2 = chosen_2 / plus_zero_scale_;
    mask mask_9 = mask_2 | mask_3;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_9 ? FG_NAN : (cotangent_ * ratio_2));
    mask mask_10 = x == loc_;
    mask mask_11 = fg_is_below(fg_magnitude(plus_zero_scale_), R(0.00390625));
    real most_2 = fg_most(fg_most(fg_magnitude(ratio_2), magnitude_2), magnitude_);
    mask mask_12 = mask_10 | mask_scale_ | mask_6 | mask_11 | mask_7 | fg_reaches(most_2, FG_INF);
    real negated_2 = -ratio_2;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_9 ? FG_NAN : (cotangent_ * negated_2));
    real most_3 = fg_most(fg_most(fg_magnitude(negated_2), magnitude_2), magnitude_);
    mask mask_13 = mask_10 | mask_scale_ | mask_6 | mask_11 | mask_7 | fg_reaches(most_3, FG_INF);
    real square_scale_ = fg_square(scale_);
    real negated_3 = -(difference_ * chosen_2 / square_scale_);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_9 ? FG_NAN : (cotangent_ * negated_3));
    real magnitude_3 = fg_magnitude(square_scale_);
    real most_4 = fg_most(fg_most(fg_magnitude(negated_3), magnitude_2), magnitude_);
    mask mask_14 = mask_10 | mask_scale_ | mask_6 | fg_is_below(square_scale_, TINY * R(524288.0)) | fg_is_below(magnitude_3, R(0.00390625)) | fg_reaches(fg_magnitude(difference_), R(256.0)) | mask_7 | fg_reaches(fg_most(most_4, magnitude_3), FG_INF);
    *value_ = mask_5 ? FG_NAN : chosen_;
    *check_value_ = mask_8;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_12;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_13;
    *grad_scale_ = cleared_3;
    *check_grad_scale_ = mask_14;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_laplace_sf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_laplace_sf(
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
    verdict mask_ = ball_less(ratio_, BALL(0.0));
    ball exp_ = ball_exp(ratio_);
    ball product_ = ball_times(BALL(0.5), exp_);
    ball exp_2 = ball_exp(ball_negative(ratio_));
    ball product_2 = ball_times(BALL(0.5), exp_2);
    ball chosen_ = ball_where(mask_, ball_minus(BALL(1.0), product_), product_2);
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    ball negated_ = ball_negative(ratio_);
    verdict mask_3 = ball_isnan(negated_);
    verdict mask_4 = ball_is_unsure(negated_);
    verdict mask_5 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_6 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_7 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_5), mask_6), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_8 = ball_and(mask_7, ball_equal(negated_, BALL(0.0)));
    verdict mask_9 = ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_2), mask_3), mask_4), mask_8);
    verdict mask_10 = ball_equal(ball_of(x), ball_of(loc_));
    ball added_ = ball_plus(ball_plus(BALL(1.0), product_), product_2);
    ball added_2 = ball_plus(ball_minus(product_, BALL(1.0)), product_2);
    verdict mask_11 = ball_at_most(ball_absolute(added_2), ball_times(BALL(3.814697265625e-06), added_));
    verdict mask_12 = ball_and(ball_and(mask_10, ball_less(added_, ball_of(FG_INF))), mask_11);
    ball added_3 = ball_plus(ball_times(BALL(0.25), exp_), ball_times(BALL(0.25), exp_2));
    ball ratio_2 = ball_divide(ball_negative(added_3), plus_zero_scale_);
    verdict mask_13 = ball_or(mask_, ball_not(mask_));
    ball negated_2 = ball_negative(product_);
    ball negated_3 = ball_negative(product_2);
    ball added_4 = ball_plus(ball_where(mask_, negated_2, BALL(0.0)), ball_where(mask_, BALL(0.0), negated_3));
    ball ratio_3 = ball_divide(added_4, plus_zero_scale_);
    ball chosen_2 = ball_where(mask_12, ratio_2, ball_where(mask_13, ratio_3, BALL(0.0)));
    verdict mask_14 = ball_and(mask_10, ball_isnan(added_2));
    verdict mask_15 = ball_and(ball_or(ball_or(mask_3, mask_4), mask_8), ball_not(mask_12));
    verdict mask_16 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, ball_isnan(ball_of(loc_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), mask_2), mask_14), mask_15);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_16);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball chosen_3 = ball_where(mask_12, ball_negative(ratio_2), ball_where(mask_13, ball_negative(ratio_3), BALL(0.0)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_3), mask_16);
    ball product_3 = ball_times(difference_, ball_where(mask_, negated_2, negated_3));
    ball negated_4 = ball_negative(ball_divide(product_3, ball_square(ball_of(scale_))));
    verdict mask_17 = ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_2), mask_3), mask_4), mask_8), mask_14);
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), negated_4), mask_17);
    *value_ = ball_rounded(ball_void(chosen_, mask_9));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
}
""",
    ),
)
