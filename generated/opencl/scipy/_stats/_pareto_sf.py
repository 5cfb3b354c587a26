# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_pareto_sf = opencl.OpenCLKernel(
    rt.Signature(
        "pareto.sf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_pareto_sf"),
    """The survival function of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_pareto_sf",
                ("in x", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                1,
            ),
        ),
        source="""
static inline void guarded_pareto_sf(
    real x,
    real b,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_b_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ > R(1.0);
    real plus_zero_ = fg_plus(ratio_, R(0.0));
    real negated_b_ = -b;
    real power_ = pow(plus_zero_, negated_b_);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_b_ = fg_isnan(b);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_b_2 = b < R(0.0);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_b_3 = b > R(0.0);
    mask mask_2 = !mask_b_3;
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_3 = !mask_scale_3;
    mask mask_4 = fg_isnan(ratio_);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_5 = !(magnitude_ < FG_INF);
    real magnitude_2 = fg_magnitude(difference_);
    real magnitude_3 = fg_magnitude(plus_zero_scale_);
    real added_ = magnitude_2 / magnitude_3 + magnitude_ + TINY;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    real product_ = R(4.0) * chosen_;
    mask mask_6 = !(added_ <= fg_magnitude(R(1.0) - ratio_) / product_);
    mask mask_7 = !(fg_magnitude(negated_b_) < FG_INF);
    mask mask_8 = difference_ == R(0.0);
    mask mask_9 = !mask_8;
    real magnitude_4 = fg_magnitude(plus_zero_);
    mask mask_10 = mask_9 & (magnitude_4 < TINY);
    mask mask_11 = !(magnitude_4 < FG_INF);
    real magnitude_5 = fg_magnitude(scale_ * negated_b_ * ratio_ * power_ / difference_);
    real product_2 = R(16777216.0) * SLACK;
    real magnitude_6 = fg_magnitude(power_);
    mask mask_12 = FULL_PRECISION & !(magnitude_5 <= product_2 * magnitude_6);
    mask mask_13 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | (mask_ & (mask_7 | mask_10 | mask_11 | mask_12));
    mask mask_14 = ratio_ == R(1.0);
    real added_2 = R(1.0) + power_;
    mask mask_15 = added_2 < FG_INF;
    real difference_2 = power_ - R(1.0);
    mask mask_16 = fg_magnitude(difference_2) <= R(3.814697265625e-06) * added_2;
    mask mask_17 = mask_14 & mask_15 & mask_16;
    real product_b_ = R(0.5) * b;
    real product_3 = product_b_ * power_;
    real ratio_2 = product_3 / difference_;
    real product_4 = b * power_;
    real ratio_3 = product_4 / difference_;
    real chosen_2 = mask_17 ? (-ratio_2) : (mask_ ? (-ratio_3) : R(0.0));
    mask mask_18 = mask_14 & fg_isnan(difference_2);
    mask mask_19 = !(added_ <= fg_magnitude(ratio_ - R(1.0)) / product_);
    mask mask_20 = mask_14 & mask_15 & mask_16 & mask_19;
    mask mask_21 = !(magnitude_2 < FG_INF);
    mask mask_22 = mask_8 & ((ratio_ <= R(0.0)) | (ratio_ - R(1.0) == R(0.0)));
    mask mask_b_4 = b == R(0.0);
    real magnitude_7 = fg_magnitude(product_b_);
    mask mask_23 = magnitude_6 > R(256.0);
    mask mask_24 = !mask_b_4 & (magnitude_7 < TINY) & mask_23;
    mask mask_25 = magnitude_6 < TINY;
    mask mask_26 = mask_9 & (magnitude_7 > R(256.0)) & mask_25;
    mask mask_27 = magnitude_2 < R(0.00390625);
    mask mask_28 = !(mask_b_4 | mask_8);
    real product_5 = TINY * R(256.0);
    mask mask_29 = fg_magnitude(product_3) < product_5;
    mask mask_30 = mask_21 | mask_7 | mask_22 | mask_10 | mask_11 | mask_24 | mask_26 | (mask_27 & mask_28 & mask_29) | mask_12;
    mask mask_31 = mask_14 & mask_15 & mask_16 & mask_30;
    mask mask_32 = (fg_magnitude(b) > R(256.0)) & mask_9 & mask_25;
    mask mask_33 = fg_magnitude(product_4) < product_5;
    mask mask_34 = mask_21 | mask_7 | mask_22 | mask_10 | mask_11 | mask_32 | (mask_27 & mask_28 & mask_33) | mask_12;
    mask mask_35 = !mask_17 & (mask_4 | mask_5 | mask_6 | (mask_ & mask_34));
    mask mask_36 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_18 | mask_20 | mask_31 | !(fg_magnitude(chosen_2) < FG_INF) | mask_35;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_36 ? FG_NAN : (cotangent_ * chosen_2));
    real difference_3 = loc_ + scale_ - x;
    real negated_ = -(difference_3 / plus_zero_scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real chosen_3 = mask_ ? (-fg_weighted(power_, log1p_)) : R(0.0);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_37 = FULL_PRECISION & (fg_magnitude(difference_3) * product_2 < maximum_);
    mask mask_38 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_8 = fg_magnitude(log1p_);
    mask mask_39 = !(difference_3 == R(0.0)) & (magnitude_8 < TINY) & mask_23;
    mask mask_40 = mask_7 | mask_37 | mask_38 | mask_10 | mask_11 | mask_39 | (mask_9 & (magnitude_8 > R(256.0)) & mask_25) | mask_12;
    mask mask_41 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | !(fg_magnitude(chosen_3) < FG_INF) | (mask_ & mask_40);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_41 ? FG_NAN : (cotangent_ * chosen_3));
    real chosen_4 = mask_17 ? ratio_2 : (mask_ ? ratio_3 : R(0.0));
    mask mask_42 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_18 | mask_20 | !(fg_magnitude(chosen_4) < FG_INF) | mask_31 | mask_35;
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_42 ? FG_NAN : (cotangent_ * chosen_4));
    mask mask_43 = -(difference_ / fg_square(scale_)) == R(0.0);
    mask mask_44 = !mask_43;
    mask mask_45 = mask_14 & mask_44 & mask_15 & mask_16;
    real chosen_5 = mask_45 ? (product_3 / plus_zero_scale_) : (mask_ ? (product_4 / plus_zero_scale_) : R(0.0));
    mask mask_46 = magnitude_3 < R(0.00390625);
    mask mask_47 = mask_7 | mask_10 | mask_11 | mask_24 | mask_26 | (mask_46 & mask_28 & mask_29) | mask_12;
    mask mask_48 = mask_7 | mask_10 | mask_11 | mask_32 | (mask_46 & mask_28 & mask_33) | mask_12;
    mask mask_49 = !mask_45 & (mask_4 | mask_5 | mask_6 | (mask_ & mask_48));
    mask mask_50 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | (mask_14 & mask_43) | mask_18 | (mask_14 & mask_44 & mask_15 & mask_16 & mask_19) | !(fg_magnitude(chosen_5) < FG_INF) | (mask_14 & mask_44 & mask_15 & mask_16 & mask_47) | mask_49;
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_50 ? FG_NAN : (cotangent_ * chosen_5));
    *value_ = mask_13 ? FG_NAN : (mask_ ? power_ : R(1.0));
    *grad_x_ = cleared_;
    *grad_b_ = cleared_2;
    *grad_loc_ = cleared_3;
    *grad_scale_ = cleared_4;
    *assumptions_ = mask_b_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_pareto_sf",
                ("in x", "in b", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad b",
                    "check grad b",
                    "grad loc",
                    "check grad loc",
                    "grad scale",
                    "check grad scale",
                ),
                True,
                (),
                4,
                1,
            ),
        ),
        source="""
static inline void attempt_pareto_sf(
    real x,
    real b,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_b_,
    mask *check_grad_b_,
    real *grad_loc_,
    mask *check_grad_loc_,
    real *grad_scale_,
    mask *check_grad_scale_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ > R(1.0);
    real plus_zero_ = fg_plus(ratio_, R(0.0));
    real negated_b_ = -b;
    real power_ = pow(plus_zero_, negated_b_);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_2 = fg_exceeds(magnitude_, FG_INF);
    real magnitude_2 = fg_magnitude(difference_);
    real added_ = magnitude_2 / fg_magnitude(plus_zero_scale_) + magnitude_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    mask mask_3 = added_ + TINY <= fg_magnitude(R(1.0) - ratio_) / (R(4.0) * chosen_);
    mask mask_4 = !mask_3;
    mask mask_5 = fg_is_below(R(1.0), ratio_);
    real magnitude_3 = fg_magnitude(scale_ * negated_b_ * ratio_ * power_ / difference_);
    real product_ = R(16777216.0) * SLACK;
    mask mask_6 = !(magnitude_3 <= product_ * fg_magnitude(power_));
    mask mask_7 = mask_2 | mask_4 | (FULL_PRECISION & mask_5 & mask_6);
    mask mask_b_ = fg_is_negative(b);
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_8 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_9 = !(b > R(0.0));
    mask mask_10 = !(scale_ > R(0.0));
    mask mask_11 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_12 = fg_exceeds(magnitude_loc_, FG_INF);
    real magnitude_b_ = fg_magnitude(b);
    mask mask_13 = fg_exceeds(magnitude_b_, FG_INF);
    mask mask_14 = difference_ == R(0.0);
    real magnitude_4 = fg_magnitude(plus_zero_);
    mask mask_15 = !mask_14 & fg_is_below(magnitude_4, TINY);
    real magnitude_5 = fg_magnitude(negated_b_);
    mask mask_16 = fg_reaches(fg_most(fg_most(magnitude_4, magnitude_5), magnitude_), FG_INF);
    mask mask_17 = mask_b_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_15 | mask_16;
    real product_2 = b * power_;
    real ratio_2 = product_2 / difference_;
    real chosen_2 = mask_ ? (-ratio_2) : R(0.0);
    mask mask_18 = mask_14 & ((ratio_ <= R(0.0)) | (ratio_ - R(1.0) == R(0.0)));
    mask mask_19 = FULL_PRECISION & mask_6;
    mask mask_20 = mask_2 | mask_4 | (mask_5 & (mask_18 | mask_19));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_20 ? FG_NAN : (cotangent_ * chosen_2));
    mask mask_21 = fg_reaches(magnitude_b_, R(256.0));
    mask mask_22 = ratio_ == R(1.0);
    real product_3 = TINY * R(524288.0);
    mask mask_23 = fg_is_below(product_2, product_3);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_4), magnitude_2);
    mask mask_24 = mask_b_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_21 | mask_13 | mask_22 | mask_15 | mask_23 | fg_reaches(fg_most(most_, magnitude_), FG_INF);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / plus_zero_scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real chosen_3 = mask_ ? (-(power_ * log1p_)) : R(0.0);
    mask mask_25 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_26 = fg_is_below(fg_magnitude(difference_2) * product_, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_27 = (FULL_PRECISION & mask_25) | (FULL_PRECISION & mask_26) | mask_19;
    real checked_ = (mask_2 | mask_4 | (mask_5 & mask_27)) ? FG_NAN : (cotangent_ * chosen_3);
    mask mask_28 = fg_is_below(fg_least(power_, fg_magnitude(log1p_)), product_3);
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_4), magnitude_5);
    mask mask_29 = mask_b_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_15 | mask_28 | fg_reaches(fg_most(most_2, magnitude_), FG_INF);
    real chosen_4 = mask_ ? ratio_2 : R(0.0);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_20 ? FG_NAN : (cotangent_ * chosen_4));
    real most_3 = fg_most(fg_most(fg_magnitude(chosen_4), magnitude_4), magnitude_2);
    mask mask_30 = mask_b_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_21 | mask_13 | mask_22 | mask_15 | mask_23 | fg_reaches(fg_most(most_3, magnitude_), FG_INF);
    real chosen_5 = mask_ ? (product_2 / plus_zero_scale_) : R(0.0);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_7 ? FG_NAN : (cotangent_ * chosen_5));
    real most_4 = fg_most(fg_most(fg_magnitude(chosen_5), magnitude_4), magnitude_);
    mask mask_31 = mask_b_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_21 | mask_13 | mask_22 | mask_15 | mask_23 | fg_reaches(most_4, FG_INF);
    *value_ = mask_7 ? FG_NAN : (mask_ ? power_ : R(1.0));
    *check_value_ = mask_17;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_24;
    *grad_b_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_b_ = mask_29;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_30;
    *grad_scale_ = cleared_3;
    *check_grad_scale_ = mask_31;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_pareto_sf",
                ("in x", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad b", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_pareto_sf(
    real x,
    real b,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_b_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_less(BALL(1.0), ratio_);
    ball power_ = ball_power(ball_plus_zero(ratio_), ball_negative(ball_of(b)));
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_b_ = ball_isnan(ball_of(b));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_b_2 = ball_less(ball_of(b), BALL(0.0));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(b)));
    verdict mask_3 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    ball difference_2 = ball_minus(ratio_, BALL(1.0));
    verdict mask_4 = ball_is_unsure(difference_2);
    verdict mask_5 = ball_isnan(difference_2);
    verdict mask_6 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_7 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_8 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_6), mask_7), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_9 = ball_and(mask_8, ball_equal(difference_2, BALL(0.0)));
    verdict mask_10 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_b_), mask_loc_), mask_b_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9);
    verdict mask_11 = ball_equal(ratio_, BALL(1.0));
    ball added_ = ball_plus(BALL(1.0), power_);
    verdict mask_12 = ball_less(added_, ball_of(FG_INF));
    ball difference_3 = ball_minus(power_, BALL(1.0));
    verdict mask_13 = ball_at_most(ball_absolute(difference_3), ball_times(BALL(3.814697265625e-06), added_));
    verdict mask_14 = ball_and(ball_and(mask_11, mask_12), mask_13);
    ball product_ = ball_times(ball_times(BALL(0.5), ball_of(b)), power_);
    ball ratio_2 = ball_divide(product_, difference_);
    ball product_2 = ball_times(ball_of(b), power_);
    ball ratio_3 = ball_divide(product_2, difference_);
    ball chosen_ = ball_where(mask_14, ball_negative(ratio_2), ball_where(mask_, ball_negative(ratio_3), BALL(0.0)));
    verdict mask_15 = ball_and(mask_11, ball_isnan(difference_3));
    ball difference_4 = ball_minus(BALL(1.0), ratio_);
    verdict mask_16 = ball_or(ball_or(ball_is_unsure(difference_4), ball_isnan(difference_4)), ball_and(ball_equal(difference_4, BALL(0.0)), mask_8));
    verdict mask_17 = ball_and(ball_and(ball_and(mask_11, mask_12), mask_16), mask_13);
    verdict mask_18 = ball_equal(difference_, BALL(0.0));
    verdict mask_19 = ball_or(ball_at_most(ratio_, BALL(0.0)), ball_equal(ball_minus(ratio_, BALL(1.0)), BALL(0.0)));
    verdict mask_20 = ball_and(ball_and(ball_and(ball_and(mask_18, mask_11), mask_19), mask_12), mask_13);
    verdict mask_21 = ball_or(ball_or(ball_or(mask_4, mask_5), ball_and(ball_and(mask_18, mask_), mask_19)), mask_9);
    verdict mask_22 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_b_), mask_loc_), mask_b_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_15), mask_17), mask_20), ball_and(mask_21, ball_not(mask_14)));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), chosen_), mask_22);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball chosen_2 = ball_where(mask_, ball_negative(ball_weighted(power_, log_)), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_10);
    ball chosen_3 = ball_where(mask_14, ratio_2, ball_where(mask_, ratio_3, BALL(0.0)));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_3), mask_22);
    ball negated_ = ball_negative(ball_divide(difference_, ball_square(ball_of(scale_))));
    verdict mask_23 = ball_equal(negated_, BALL(0.0));
    verdict mask_24 = ball_not(mask_23);
    verdict mask_25 = ball_and(ball_and(ball_and(mask_11, mask_24), mask_12), mask_13);
    ball chosen_4 = ball_where(mask_, ball_divide(product_2, plus_zero_scale_), BALL(0.0));
    ball chosen_5 = ball_where(mask_25, ball_divide(product_, plus_zero_scale_), chosen_4);
    verdict mask_26 = ball_and(ball_and(ball_and(ball_and(mask_11, mask_24), mask_12), mask_16), mask_13);
    verdict mask_27 = ball_and(ball_or(ball_or(mask_4, mask_5), mask_9), ball_not(mask_25));
    verdict mask_28 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_b_), mask_loc_), mask_b_2), mask_scale_2), mask_x_), mask_2), mask_3), ball_and(mask_11, mask_23)), mask_15), mask_26), mask_27);
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), chosen_5), mask_28);
    *value_ = ball_rounded(ball_void(ball_where(mask_, power_, BALL(1.0)), mask_10));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_b_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
}
""",
    ),
)
