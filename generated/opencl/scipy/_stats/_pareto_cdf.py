# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_pareto_cdf = opencl.OpenCLKernel(
    rt.Signature(
        "pareto.cdf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_pareto_cdf"),
    """The distribution function of the Pareto distribution.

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
                "guarded_pareto_cdf",
                ("in x", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_pareto_cdf(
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
    real log_ = ONCE(0, 0xd, fg_log(ratio_));
    real negated_ = -fg_weighted(b, log_);
    real negated_2 = -fg_expm1(negated_);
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
    mask mask_7 = difference_ == R(0.0);
    mask mask_8 = !mask_7;
    mask mask_9 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_10 = (mask_8 & (magnitude_ < TINY)) | mask_9 | !(fg_magnitude(negated_) < FG_INF);
    mask mask_11 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | (mask_ & mask_10);
    mask mask_12 = ratio_ == R(1.0);
    real plus_zero_ = fg_plus(ratio_, R(0.0));
    real negated_b_ = -b;
    real power_ = pow(plus_zero_, negated_b_);
    real added_2 = R(1.0) + power_;
    mask mask_13 = added_2 < FG_INF;
    mask mask_14 = fg_magnitude(negated_2) <= R(3.814697265625e-06) * added_2;
    mask mask_15 = mask_12 & mask_13 & mask_14;
    real product_b_ = R(0.5) * b;
    real product_2 = product_b_ * power_;
    real ratio_2 = product_2 / difference_;
    real product_3 = b * power_;
    real ratio_3 = product_3 / difference_;
    real chosen_2 = mask_15 ? ratio_2 : (mask_ ? ratio_3 : R(0.0));
    mask mask_16 = mask_12 & fg_isnan(R(1.0) - power_);
    mask mask_17 = !(added_ <= fg_magnitude(ratio_ - R(1.0)) / product_);
    mask mask_18 = mask_12 & mask_13 & mask_17 & mask_14;
    mask mask_19 = !(magnitude_2 < FG_INF);
    mask mask_20 = !(fg_magnitude(negated_b_) < FG_INF);
    mask mask_21 = mask_7 & ((ratio_ <= R(0.0)) | (ratio_ - R(1.0) == R(0.0)));
    real magnitude_4 = fg_magnitude(plus_zero_);
    mask mask_22 = mask_8 & (magnitude_4 < TINY);
    mask mask_23 = !(magnitude_4 < FG_INF);
    mask mask_b_4 = b == R(0.0);
    real magnitude_5 = fg_magnitude(product_b_);
    real magnitude_6 = fg_magnitude(power_);
    mask mask_24 = magnitude_6 > R(256.0);
    mask mask_25 = !mask_b_4 & (magnitude_5 < TINY) & mask_24;
    mask mask_26 = magnitude_6 < TINY;
    mask mask_27 = mask_8 & (magnitude_5 > R(256.0)) & mask_26;
    mask mask_28 = magnitude_2 < R(0.00390625);
    mask mask_29 = !(mask_b_4 | mask_7);
    real product_4 = TINY * R(256.0);
    mask mask_30 = fg_magnitude(product_2) < product_4;
    real magnitude_7 = fg_magnitude(scale_ * negated_b_ * ratio_ * power_ / difference_);
    real product_5 = R(16777216.0) * SLACK;
    mask mask_31 = FULL_PRECISION & !(magnitude_7 <= product_5 * magnitude_6);
    mask mask_32 = mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_25 | mask_27 | (mask_28 & mask_29 & mask_30) | mask_31;
    mask mask_33 = mask_12 & mask_13 & mask_14 & mask_32;
    mask mask_34 = (fg_magnitude(b) > R(256.0)) & mask_8 & mask_26;
    mask mask_35 = fg_magnitude(product_3) < product_4;
    mask mask_36 = mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_34 | (mask_28 & mask_29 & mask_35) | mask_31;
    mask mask_37 = !mask_15 & (mask_4 | mask_5 | mask_6 | (mask_ & mask_36));
    mask mask_38 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_16 | mask_18 | mask_33 | !(fg_magnitude(chosen_2) < FG_INF) | mask_37;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_38 ? FG_NAN : (cotangent_ * chosen_2));
    real difference_2 = loc_ + scale_ - x;
    real negated_3 = -(difference_2 / plus_zero_scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_3));
    real chosen_3 = mask_ ? fg_weighted(power_, log1p_) : R(0.0);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_39 = FULL_PRECISION & (fg_magnitude(difference_2) * product_5 < maximum_);
    mask mask_40 = FULL_PRECISION & (negated_3 < R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_8 = fg_magnitude(log1p_);
    mask mask_41 = !(difference_2 == R(0.0)) & (magnitude_8 < TINY) & mask_24;
    mask mask_42 = mask_20 | mask_39 | mask_40 | mask_22 | mask_23 | mask_41 | (mask_8 & (magnitude_8 > R(256.0)) & mask_26) | mask_31;
    mask mask_43 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | !(fg_magnitude(chosen_3) < FG_INF) | (mask_ & mask_42);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_43 ? FG_NAN : (cotangent_ * chosen_3));
    real chosen_4 = mask_15 ? (-ratio_2) : (mask_ ? (-ratio_3) : R(0.0));
    mask mask_44 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_16 | mask_18 | mask_33 | !(fg_magnitude(chosen_4) < FG_INF) | mask_37;
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_44 ? FG_NAN : (cotangent_ * chosen_4));
    mask mask_45 = -(difference_ / fg_square(scale_)) == R(0.0);
    mask mask_46 = !mask_45;
    mask mask_47 = mask_12 & mask_46 & mask_13 & mask_14;
    real chosen_5 = mask_47 ? (-(product_2 / plus_zero_scale_)) : (mask_ ? (-(product_3 / plus_zero_scale_)) : R(0.0));
    mask mask_48 = magnitude_3 < R(0.00390625);
    mask mask_49 = mask_20 | mask_22 | mask_23 | mask_25 | mask_27 | (mask_48 & mask_29 & mask_30) | mask_31;
    mask mask_50 = mask_20 | mask_22 | mask_23 | mask_34 | (mask_48 & mask_29 & mask_35) | mask_31;
    mask mask_51 = !mask_47 & (mask_4 | mask_5 | mask_6 | (mask_ & mask_50));
    mask mask_52 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | (mask_12 & mask_45) | mask_16 | (mask_12 & mask_46 & mask_13 & mask_17 & mask_14) | (mask_12 & mask_46 & mask_13 & mask_14 & mask_49) | !(fg_magnitude(chosen_5) < FG_INF) | mask_51;
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_52 ? FG_NAN : (cotangent_ * chosen_5));
    *value_ = mask_11 ? FG_NAN : (mask_ ? negated_2 : R(0.0));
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
                "attempt_pareto_cdf",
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
                2,
            ),
        ),
        source="""
static inline void attempt_pareto_cdf(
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
    real log_ = ONCE(0, 0xd, fg_log(ratio_));
    real negated_ = -(b * log_);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_2 = fg_exceeds(magnitude_, FG_INF);
    mask mask_3 = fg_is_below(R(1.0), ratio_);
    mask mask_4 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    real magnitude_2 = fg_magnitude(difference_);
    real added_ = magnitude_2 / fg_magnitude(plus_zero_scale_) + magnitude_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    mask mask_5 = added_ + TINY <= fg_magnitude(R(1.0) - ratio_) / (R(4.0) * chosen_);
    mask mask_6 = !mask_5;
    real checked_ = (mask_2 | (FULL_PRECISION & mask_3 & mask_4) | mask_6) ? FG_NAN : (mask_ ? (-fg_expm1(negated_)) : R(0.0));
    mask mask_b_ = fg_is_negative(b);
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_7 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_8 = !(b > R(0.0));
    mask mask_9 = !(scale_ > R(0.0));
    mask mask_10 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_11 = fg_exceeds(magnitude_loc_, FG_INF);
    real magnitude_b_ = fg_magnitude(b);
    mask mask_12 = fg_exceeds(magnitude_b_, FG_INF);
    mask mask_13 = difference_ == R(0.0);
    mask mask_14 = !mask_13;
    mask mask_15 = mask_b_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | fg_reaches(magnitude_, FG_INF) | (mask_14 & fg_is_below(magnitude_, TINY)) | (mask_3 & fg_reaches(fg_magnitude(negated_), FG_INF));
    real plus_zero_ = fg_plus(ratio_, R(0.0));
    real negated_b_ = -b;
    real power_ = pow(plus_zero_, negated_b_);
    real product_ = b * power_;
    real ratio_2 = product_ / difference_;
    real chosen_2 = mask_ ? ratio_2 : R(0.0);
    mask mask_16 = mask_13 & ((ratio_ <= R(0.0)) | (ratio_ - R(1.0) == R(0.0)));
    real magnitude_3 = fg_magnitude(scale_ * negated_b_ * ratio_ * power_ / difference_);
    real product_2 = R(16777216.0) * SLACK;
    mask mask_17 = !(magnitude_3 <= product_2 * fg_magnitude(power_));
    mask mask_18 = FULL_PRECISION & mask_17;
    mask mask_19 = mask_2 | mask_6 | (mask_3 & (mask_16 | mask_18));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_19 ? FG_NAN : (cotangent_ * chosen_2));
    mask mask_20 = fg_reaches(magnitude_b_, R(256.0));
    mask mask_21 = ratio_ == R(1.0);
    real magnitude_4 = fg_magnitude(plus_zero_);
    mask mask_22 = mask_14 & fg_is_below(magnitude_4, TINY);
    real product_3 = TINY * R(524288.0);
    mask mask_23 = fg_is_below(product_, product_3);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_4), magnitude_2);
    mask mask_24 = mask_b_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_20 | mask_12 | mask_21 | mask_22 | mask_23 | fg_reaches(fg_most(most_, magnitude_), FG_INF);
    real difference_2 = loc_ + scale_ - x;
    real negated_2 = -(difference_2 / plus_zero_scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_2));
    real chosen_3 = mask_ ? (power_ * log1p_) : R(0.0);
    mask mask_25 = fg_is_below(negated_2, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_26 = fg_is_below(fg_magnitude(difference_2) * product_2, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_27 = (FULL_PRECISION & mask_25) | (FULL_PRECISION & mask_26) | mask_18;
    real checked_2 = (mask_2 | mask_6 | (mask_3 & mask_27)) ? FG_NAN : (cotangent_ * chosen_3);
    mask mask_28 = fg_is_below(fg_least(power_, fg_magnitude(log1p_)), product_3);
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_4), fg_magnitude(negated_b_));
    mask mask_29 = mask_b_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_22 | mask_28 | fg_reaches(fg_most(most_2, magnitude_), FG_INF);
    real chosen_4 = mask_ ? (-ratio_2) : R(0.0);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_19 ? FG_NAN : (cotangent_ * chosen_4));
    real most_3 = fg_most(fg_most(fg_magnitude(chosen_4), magnitude_4), magnitude_2);
    mask mask_30 = mask_b_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_20 | mask_12 | mask_21 | mask_22 | mask_23 | fg_reaches(fg_most(most_3, magnitude_), FG_INF);
    real chosen_5 = mask_ ? (-(product_ / plus_zero_scale_)) : R(0.0);
    real checked_3 = (mask_2 | mask_6 | (FULL_PRECISION & mask_3 & mask_17)) ? FG_NAN : (cotangent_ * chosen_5);
    real most_4 = fg_most(fg_most(fg_magnitude(chosen_5), magnitude_4), magnitude_);
    mask mask_31 = mask_b_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_20 | mask_12 | mask_21 | mask_22 | mask_23 | fg_reaches(most_4, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_15;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_24;
    *grad_b_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_b_ = mask_29;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_30;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_scale_ = mask_31;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_pareto_cdf",
                ("in x", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad b", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_pareto_cdf(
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
    ball difference_2 = ball_minus(BALL(1.0), power_);
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_b_ = ball_isnan(ball_of(b));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_b_2 = ball_less(ball_of(b), BALL(0.0));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(b)));
    verdict mask_3 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    ball difference_3 = ball_minus(ratio_, BALL(1.0));
    verdict mask_4 = ball_is_unsure(difference_3);
    verdict mask_5 = ball_isnan(difference_3);
    verdict mask_6 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_7 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_8 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_6), mask_7), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_9 = ball_and(mask_8, ball_equal(difference_3, BALL(0.0)));
    verdict mask_10 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_b_), mask_loc_), mask_b_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9);
    ball checked_ = ball_void(ball_where(mask_, difference_2, BALL(0.0)), mask_10);
    verdict mask_11 = ball_equal(ratio_, BALL(1.0));
    ball added_ = ball_plus(BALL(1.0), power_);
    verdict mask_12 = ball_less(added_, ball_of(FG_INF));
    verdict mask_13 = ball_at_most(ball_absolute(difference_2), ball_times(BALL(3.814697265625e-06), added_));
    verdict mask_14 = ball_and(ball_and(mask_11, mask_12), mask_13);
    ball product_ = ball_times(ball_times(BALL(0.5), ball_of(b)), power_);
    ball ratio_2 = ball_divide(product_, difference_);
    ball product_2 = ball_times(ball_of(b), power_);
    ball ratio_3 = ball_divide(product_2, difference_);
    ball chosen_ = ball_where(mask_14, ratio_2, ball_where(mask_, ratio_3, BALL(0.0)));
    verdict mask_15 = ball_and(mask_11, ball_isnan(difference_2));
    verdict mask_16 = ball_equal(difference_, BALL(0.0));
    verdict mask_17 = ball_or(ball_at_most(ratio_, BALL(0.0)), ball_equal(ball_minus(ratio_, BALL(1.0)), BALL(0.0)));
    verdict mask_18 = ball_and(ball_and(ball_and(ball_and(mask_16, mask_11), mask_17), mask_12), mask_13);
    ball difference_4 = ball_minus(BALL(1.0), ratio_);
    verdict mask_19 = ball_or(ball_or(ball_is_unsure(difference_4), ball_isnan(difference_4)), ball_and(ball_equal(difference_4, BALL(0.0)), mask_8));
    verdict mask_20 = ball_and(ball_and(ball_and(mask_11, mask_12), mask_19), mask_13);
    verdict mask_21 = ball_or(ball_or(ball_or(mask_4, mask_5), ball_and(ball_and(mask_16, mask_), mask_17)), mask_9);
    verdict mask_22 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_b_), mask_loc_), mask_b_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_15), mask_18), mask_20), ball_and(mask_21, ball_not(mask_14)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_), mask_22);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball chosen_2 = ball_where(mask_, ball_weighted(power_, log_), BALL(0.0));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_10);
    ball chosen_3 = ball_where(mask_14, ball_negative(ratio_2), ball_where(mask_, ball_negative(ratio_3), BALL(0.0)));
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), chosen_3), mask_22);
    ball negated_ = ball_negative(ball_divide(difference_, ball_square(ball_of(scale_))));
    verdict mask_23 = ball_equal(negated_, BALL(0.0));
    verdict mask_24 = ball_not(mask_23);
    verdict mask_25 = ball_and(ball_and(ball_and(mask_11, mask_24), mask_12), mask_13);
    ball chosen_4 = ball_where(mask_, ball_negative(ball_divide(product_2, plus_zero_scale_)), BALL(0.0));
    ball chosen_5 = ball_where(mask_25, ball_negative(ball_divide(product_, plus_zero_scale_)), chosen_4);
    verdict mask_26 = ball_and(ball_and(ball_and(ball_and(mask_11, mask_24), mask_12), mask_19), mask_13);
    verdict mask_27 = ball_and(ball_or(ball_or(mask_4, mask_5), mask_9), ball_not(mask_25));
    verdict mask_28 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_b_), mask_loc_), mask_b_2), mask_scale_2), mask_x_), mask_2), mask_3), ball_and(mask_11, mask_23)), mask_15), mask_26), mask_27);
    ball checked_5 = ball_void(ball_times(ball_of(cotangent_), chosen_5), mask_28);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_b_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_5, mask_cotangent_));
}
""",
    ),
)
