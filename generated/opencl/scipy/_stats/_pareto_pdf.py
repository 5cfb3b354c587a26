# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_pareto_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "pareto.pdf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_pareto_pdf"),
    """The density of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_pareto_pdf",
                ("in x", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_pareto_pdf(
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
    mask mask_ = ratio_ >= R(1.0);
    real plus_zero_ = fg_plus(ratio_, R(0.0));
    real negated_ = -(R(1.0) + b);
    real power_ = pow(plus_zero_, negated_);
    real product_ = b * power_;
    real ratio_2 = product_ / plus_zero_scale_;
    real chosen_ = mask_ ? ratio_2 : R(0.0);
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
    real magnitude_2 = fg_magnitude(plus_zero_scale_);
    real added_ = fg_magnitude(difference_) / magnitude_2 + magnitude_ + TINY;
    real chosen_2 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    real product_2 = R(4.0) * chosen_2;
    mask mask_6 = !(added_ <= fg_magnitude(R(1.0) - ratio_) / product_2);
    real magnitude_3 = fg_magnitude(negated_);
    mask mask_7 = !(magnitude_3 < FG_INF);
    mask mask_8 = difference_ == R(0.0);
    mask mask_9 = !mask_8;
    real magnitude_4 = fg_magnitude(plus_zero_);
    mask mask_10 = mask_9 & (magnitude_4 < TINY);
    mask mask_11 = !(magnitude_4 < FG_INF);
    mask mask_12 = fg_magnitude(b) > R(256.0);
    real magnitude_5 = fg_magnitude(power_);
    mask mask_13 = magnitude_5 < TINY;
    mask mask_b_4 = b == R(0.0);
    mask mask_14 = !(mask_b_4 | mask_8);
    real product_3 = TINY * R(256.0);
    mask mask_15 = (magnitude_2 < R(0.00390625)) & mask_14 & (fg_magnitude(product_) < product_3);
    real log_ = ONCE(0, 0xd, fg_log(ratio_));
    real magnitude_6 = fg_magnitude(negated_ * fg_weighted(power_, log_));
    real product_4 = R(16.0) * SLACK * magnitude_5;
    mask mask_16 = !(magnitude_6 <= product_4);
    real magnitude_7 = fg_magnitude(scale_ * negated_ * ratio_ * power_ / difference_);
    mask mask_17 = !(magnitude_7 <= product_4);
    mask mask_18 = mask_7 | mask_10 | mask_11 | (mask_12 & mask_9 & mask_13) | mask_15 | mask_16 | mask_17;
    mask mask_19 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | !(fg_magnitude(chosen_) < FG_INF) | (mask_ & mask_18);
    mask mask_20 = ratio_ == R(1.0);
    mask mask_21 = ratio_2 < FG_INF;
    mask mask_22 = ratio_2 <= R(3.814697265625e-06) * b * power_ / plus_zero_scale_;
    mask mask_23 = mask_20 & mask_21 & mask_22;
    real product_b_ = R(0.5) * b;
    real product_5 = product_b_ * negated_;
    real product_6 = product_5 * power_;
    real product_7 = plus_zero_scale_ * difference_;
    real ratio_3 = product_6 / product_7;
    real product_8 = b * negated_;
    real product_9 = product_8 * power_;
    real ratio_4 = product_9 / product_7;
    real chosen_3 = mask_23 ? ratio_3 : (mask_ ? ratio_4 : R(0.0));
    mask mask_24 = mask_20 & fg_isnan(ratio_2);
    mask mask_25 = !(added_ <= fg_magnitude(ratio_ - R(1.0)) / product_2);
    mask mask_26 = mask_20 & mask_21 & mask_22 & mask_25;
    mask mask_27 = !mask_b_4;
    mask mask_28 = mask_27 & (fg_magnitude(product_b_) < TINY) & (magnitude_3 > R(256.0));
    real magnitude_8 = fg_magnitude(product_7);
    mask mask_29 = !(magnitude_8 < FG_INF);
    mask mask_30 = !((plus_zero_scale_ == R(0.0)) | mask_8) & (magnitude_8 < TINY);
    mask mask_31 = mask_8 & ((ratio_ <= R(0.0)) | (ratio_ - R(1.0) == R(0.0)));
    real magnitude_9 = fg_magnitude(product_5);
    mask mask_32 = magnitude_5 > R(256.0);
    real product_10 = TINY * R(65536.0);
    real product_11 = R(64.0) * SLACK;
    real product_12 = product_11 * magnitude_5;
    mask mask_33 = !(magnitude_7 <= product_12);
    mask mask_34 = !(magnitude_6 <= product_12);
    mask mask_35 = mask_28 | mask_7 | mask_29 | mask_30 | mask_31 | mask_10 | mask_11 | (mask_9 & (magnitude_9 > R(256.0)) & mask_13) | (mask_27 & (magnitude_9 < product_3) & mask_32) | (mask_14 & (fg_magnitude(product_6) < product_10)) | mask_33 | mask_34;
    mask mask_36 = mask_20 & mask_21 & mask_22 & mask_35;
    real magnitude_10 = fg_magnitude(product_8);
    mask mask_37 = (magnitude_8 < R(0.00390625)) & mask_14 & (fg_magnitude(product_9) < product_3);
    mask mask_38 = mask_7 | mask_29 | mask_30 | mask_31 | mask_10 | mask_11 | (mask_9 & (magnitude_10 > R(256.0)) & mask_13) | (mask_27 & (magnitude_10 < TINY) & mask_32) | mask_37 | mask_33 | mask_34;
    mask mask_39 = !mask_23 & (mask_4 | mask_5 | mask_6 | (mask_ & mask_38));
    mask mask_40 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_24 | mask_26 | mask_36 | !(fg_magnitude(chosen_3) < FG_INF) | mask_39;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_40 ? FG_NAN : (cotangent_ * chosen_3));
    real difference_2 = loc_ + scale_ - x;
    real negated_2 = -(difference_2 / plus_zero_scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_2));
    real weighted_ = fg_weighted(power_, log1p_);
    real difference_3 = power_ - b * weighted_;
    real chosen_4 = mask_ ? (difference_3 / plus_zero_scale_) : R(0.0);
    real product_13 = R(16777216.0) * SLACK;
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_41 = FULL_PRECISION & (fg_magnitude(difference_2) * product_13 < maximum_);
    mask mask_42 = FULL_PRECISION & (negated_2 < R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_11 = fg_magnitude(log1p_);
    mask mask_43 = difference_2 == R(0.0);
    mask mask_44 = mask_12 & !(mask_8 | mask_43) & (fg_magnitude(weighted_) < product_3);
    real magnitude_12 = fg_magnitude(difference_3);
    mask mask_45 = (TINY * R(1048576.0) < magnitude_5) & (difference_3 == R(0.0));
    mask mask_46 = (magnitude_12 < product_10) & !((mask_8 & (mask_b_4 | mask_8 | mask_43)) | mask_45);
    mask mask_47 = mask_7 | mask_41 | mask_42 | mask_10 | mask_11 | (mask_9 & (magnitude_11 > R(256.0)) & mask_13) | (!mask_43 & (magnitude_11 < TINY) & mask_32) | mask_44 | mask_16 | mask_17 | (FULL_PRECISION & (product_13 * magnitude_12 < power_)) | mask_46;
    mask mask_48 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | !(fg_magnitude(chosen_4) < FG_INF) | (mask_ & mask_47);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_48 ? FG_NAN : (cotangent_ * chosen_4));
    real chosen_5 = mask_23 ? (-ratio_3) : (mask_ ? (-ratio_4) : R(0.0));
    mask mask_49 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_24 | mask_26 | mask_36 | !(fg_magnitude(chosen_5) < FG_INF) | mask_39;
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_49 ? FG_NAN : (cotangent_ * chosen_5));
    real square_scale_ = fg_square(scale_);
    mask mask_50 = -(difference_ / square_scale_) == R(0.0);
    mask mask_51 = !mask_50;
    mask mask_52 = mask_20 & mask_51 & mask_21 & mask_22;
    real product_14 = R(0.5) * negated_;
    real negated_3 = -(R(0.5) + product_14);
    real product_15 = b * negated_3;
    real product_16 = product_15 * power_;
    real square_b_ = fg_square(b);
    real product_17 = square_b_ * power_;
    real chosen_6 = mask_52 ? (product_16 / square_scale_) : (mask_ ? (product_17 / square_scale_) : R(0.0));
    real magnitude_13 = fg_magnitude(square_scale_);
    mask mask_53 = !(magnitude_13 < FG_INF);
    mask mask_54 = !(scale_ == R(0.0)) & (magnitude_13 < TINY);
    real product_18 = (FULL_PRECISION ? R(4096.0) : product_11) * fg_magnitude(negated_3);
    real magnitude_14 = fg_magnitude(product_15);
    mask mask_55 = negated_3 == R(0.0);
    mask mask_56 = magnitude_13 < R(0.00390625);
    mask mask_57 = mask_56 & !(mask_b_4 | mask_8 | mask_55) & (fg_magnitude(product_16) < product_3);
    mask mask_58 = mask_53 | mask_54 | mask_7 | mask_10 | mask_11 | (product_18 < fg_magnitude(product_14)) | (mask_32 & (magnitude_14 < TINY) & !(mask_b_4 | mask_55)) | (mask_9 & mask_13 & (magnitude_14 > R(256.0))) | mask_33 | mask_34 | mask_57;
    real magnitude_15 = fg_magnitude(square_b_);
    mask mask_59 = mask_56 & mask_14 & (fg_magnitude(product_17) < product_3);
    mask mask_60 = mask_53 | mask_54 | mask_7 | mask_10 | mask_11 | ((magnitude_15 > R(256.0)) & mask_9 & mask_13) | (mask_27 & (magnitude_15 < TINY) & mask_32) | mask_59 | mask_33 | mask_34;
    mask mask_61 = !mask_52 & (mask_4 | mask_5 | mask_6 | (mask_ & mask_60));
    mask mask_62 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | (mask_20 & mask_50) | mask_24 | (mask_20 & mask_51 & mask_21 & mask_22 & mask_25) | (mask_20 & mask_51 & mask_21 & mask_22 & mask_58) | !(fg_magnitude(chosen_6) < FG_INF) | mask_61;
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_62 ? FG_NAN : (cotangent_ * chosen_6));
    *value_ = mask_19 ? FG_NAN : chosen_;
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
                "attempt_pareto_pdf",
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
static inline void attempt_pareto_pdf(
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
    mask mask_ = ratio_ >= R(1.0);
    real plus_zero_ = fg_plus(ratio_, R(0.0));
    real negated_ = -(R(1.0) + b);
    real power_ = pow(plus_zero_, negated_);
    real product_ = b * power_;
    real chosen_ = mask_ ? (product_ / plus_zero_scale_) : R(0.0);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_2 = fg_exceeds(magnitude_, FG_INF);
    real ratio_2 = fg_magnitude(difference_) / fg_magnitude(plus_zero_scale_);
    real chosen_2 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    mask mask_3 = ratio_2 + magnitude_ + TINY <= fg_magnitude(R(1.0) - ratio_) / (R(4.0) * chosen_2);
    mask mask_4 = !mask_3;
    real log_ = ONCE(0, 0xd, fg_log(ratio_));
    real magnitude_2 = fg_magnitude(negated_ * (power_ * log_));
    real magnitude_3 = fg_magnitude(power_);
    real product_2 = R(16.0) * SLACK * magnitude_3;
    mask mask_5 = !(magnitude_2 <= product_2);
    real magnitude_4 = fg_magnitude(scale_ * negated_ * ratio_ * power_ / difference_);
    mask mask_6 = !(magnitude_4 <= product_2);
    real checked_ = (mask_2 | mask_4 | (mask_ & (mask_5 | mask_6))) ? FG_NAN : chosen_;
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
    mask mask_12 = fg_reaches(magnitude_b_, R(256.0));
    mask mask_13 = fg_exceeds(magnitude_b_, FG_INF);
    mask mask_14 = difference_ == R(0.0);
    real magnitude_5 = fg_magnitude(plus_zero_);
    mask mask_15 = !mask_14 & fg_is_below(magnitude_5, TINY);
    real product_3 = TINY * R(524288.0);
    real most_ = fg_most(fg_most(magnitude_5, fg_magnitude(chosen_)), magnitude_);
    mask mask_16 = mask_b_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_15 | fg_is_below(product_, product_3) | fg_reaches(most_, FG_INF);
    real product_4 = b * negated_;
    real product_5 = product_4 * power_;
    real product_6 = plus_zero_scale_ * difference_;
    real ratio_3 = product_5 / product_6;
    real chosen_3 = mask_ ? ratio_3 : R(0.0);
    mask mask_17 = mask_14 & ((ratio_ <= R(0.0)) | (ratio_ - R(1.0) == R(0.0)));
    real product_7 = R(64.0) * SLACK * magnitude_3;
    mask mask_18 = !(magnitude_2 <= product_7);
    mask mask_19 = !(magnitude_4 <= product_7);
    mask mask_20 = mask_2 | mask_4 | (mask_ & (mask_17 | mask_18 | mask_19));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_20 ? FG_NAN : (cotangent_ * chosen_3));
    mask mask_21 = ratio_ == R(1.0);
    real magnitude_6 = fg_magnitude(product_6);
    mask mask_22 = !((plus_zero_scale_ == R(0.0)) | mask_14) & fg_is_below(magnitude_6, TINY);
    mask mask_23 = fg_is_below(fg_least(fg_least(-product_5, -product_4), power_), product_3);
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_5), magnitude_6);
    real magnitude_7 = fg_magnitude(negated_);
    mask mask_24 = fg_reaches(fg_most(fg_most(most_2, magnitude_7), magnitude_), FG_INF);
    mask mask_25 = mask_b_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_13 | mask_21 | mask_22 | mask_15 | mask_23 | mask_24;
    real difference_2 = loc_ + scale_ - x;
    real negated_2 = -(difference_2 / plus_zero_scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_2));
    real difference_3 = power_ - b * (power_ * log1p_);
    real chosen_4 = mask_ ? (difference_3 / plus_zero_scale_) : R(0.0);
    mask mask_26 = fg_is_below(negated_2, R(2.9802322387695312e-08) / SLACK - R(1.0));
    real product_8 = R(16777216.0) * SLACK;
    mask mask_27 = fg_is_below(fg_magnitude(difference_2) * product_8, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    real magnitude_8 = fg_magnitude(difference_3);
    mask mask_28 = FULL_PRECISION & fg_is_below(product_8 * magnitude_8, power_);
    mask mask_29 = (FULL_PRECISION & mask_26) | (FULL_PRECISION & mask_27) | mask_5 | mask_6 | mask_28;
    real checked_2 = (mask_2 | mask_4 | (mask_ & mask_29)) ? FG_NAN : (cotangent_ * chosen_4);
    real least_ = fg_least(fg_least(magnitude_8, fg_magnitude(log1p_)), power_);
    real most_3 = fg_most(fg_most(magnitude_5, fg_magnitude(chosen_4)), magnitude_);
    mask mask_30 = mask_b_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_15 | fg_is_below(least_, product_3) | fg_reaches(most_3, FG_INF);
    real chosen_5 = mask_ ? (-ratio_3) : R(0.0);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_20 ? FG_NAN : (cotangent_ * chosen_5));
    real most_4 = fg_most(fg_most(fg_magnitude(chosen_5), magnitude_5), magnitude_6);
    mask mask_31 = fg_reaches(fg_most(fg_most(most_4, magnitude_7), magnitude_), FG_INF);
    mask mask_32 = mask_b_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_13 | mask_21 | mask_22 | mask_15 | mask_23 | mask_31;
    real square_b_ = fg_square(b);
    real product_9 = square_b_ * power_;
    real square_scale_ = fg_square(scale_);
    real chosen_6 = mask_ ? (product_9 / square_scale_) : R(0.0);
    real checked_3 = (mask_2 | mask_4 | (mask_ & (mask_18 | mask_19))) ? FG_NAN : (cotangent_ * chosen_6);
    real least_2 = fg_least(fg_least(fg_least(product_9, square_b_), power_), square_scale_);
    real most_5 = fg_most(fg_most(fg_magnitude(chosen_6), magnitude_5), magnitude_7);
    real most_6 = fg_most(fg_most(most_5, fg_magnitude(square_scale_)), magnitude_);
    mask mask_33 = mask_b_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_13 | mask_21 | mask_15 | fg_is_below(least_2, product_3) | fg_reaches(most_6, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_16;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_25;
    *grad_b_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_b_ = mask_30;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_32;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_scale_ = mask_33;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_pareto_pdf",
                ("in x", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad b", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_pareto_pdf(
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
    verdict mask_ = ball_at_most(BALL(1.0), ratio_);
    ball negated_ = ball_negative(ball_plus(BALL(1.0), ball_of(b)));
    ball power_ = ball_power(ball_plus_zero(ratio_), negated_);
    ball ratio_2 = ball_divide(ball_times(ball_of(b), power_), plus_zero_scale_);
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
    ball checked_ = ball_void(ball_where(mask_, ratio_2, BALL(0.0)), mask_10);
    verdict mask_11 = ball_equal(ratio_, BALL(1.0));
    verdict mask_12 = ball_less(ratio_2, ball_of(FG_INF));
    ball product_ = ball_times(ball_times(BALL(3.814697265625e-06), ball_of(b)), power_);
    verdict mask_13 = ball_at_most(ratio_2, ball_divide(product_, plus_zero_scale_));
    verdict mask_14 = ball_and(ball_and(mask_11, mask_12), mask_13);
    ball product_2 = ball_times(ball_times(ball_times(BALL(0.5), ball_of(b)), negated_), power_);
    ball product_3 = ball_times(plus_zero_scale_, difference_);
    ball ratio_3 = ball_divide(product_2, product_3);
    ball ratio_4 = ball_divide(ball_times(ball_times(ball_of(b), negated_), power_), product_3);
    ball chosen_ = ball_where(mask_14, ratio_3, ball_where(mask_, ratio_4, BALL(0.0)));
    verdict mask_15 = ball_and(mask_11, ball_isnan(ratio_2));
    verdict mask_16 = ball_equal(difference_, BALL(0.0));
    verdict mask_17 = ball_or(ball_at_most(ratio_, BALL(0.0)), ball_equal(ball_minus(ratio_, BALL(1.0)), BALL(0.0)));
    verdict mask_18 = ball_and(ball_and(ball_and(ball_and(mask_16, mask_11), mask_17), mask_12), mask_13);
    ball difference_3 = ball_minus(BALL(1.0), ratio_);
    verdict mask_19 = ball_or(ball_or(ball_is_unsure(difference_3), ball_isnan(difference_3)), ball_and(ball_equal(difference_3, BALL(0.0)), mask_8));
    verdict mask_20 = ball_and(ball_and(ball_and(mask_11, mask_19), mask_12), mask_13);
    verdict mask_21 = ball_or(ball_or(ball_or(mask_4, mask_5), mask_9), ball_and(ball_and(mask_16, mask_), mask_17));
    verdict mask_22 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_b_), mask_loc_), mask_b_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_15), mask_18), mask_20), ball_and(mask_21, ball_not(mask_14)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_), mask_22);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball difference_4 = ball_minus(power_, ball_times(ball_of(b), ball_weighted(power_, log_)));
    ball chosen_2 = ball_where(mask_, ball_divide(difference_4, plus_zero_scale_), BALL(0.0));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_10);
    ball chosen_3 = ball_where(mask_14, ball_negative(ratio_3), ball_where(mask_, ball_negative(ratio_4), BALL(0.0)));
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), chosen_3), mask_22);
    ball square_scale_ = ball_square(ball_of(scale_));
    verdict mask_23 = ball_equal(ball_negative(ball_divide(difference_, square_scale_)), BALL(0.0));
    verdict mask_24 = ball_not(mask_23);
    verdict mask_25 = ball_and(ball_and(ball_and(mask_11, mask_24), mask_12), mask_13);
    ball negated_2 = ball_negative(ball_plus(BALL(0.5), ball_times(BALL(0.5), negated_)));
    ball ratio_5 = ball_divide(ball_times(ball_times(ball_of(b), negated_2), power_), square_scale_);
    ball ratio_6 = ball_divide(ball_times(ball_square(ball_of(b)), power_), square_scale_);
    ball chosen_4 = ball_where(mask_25, ratio_5, ball_where(mask_, ratio_6, BALL(0.0)));
    verdict mask_26 = ball_and(ball_and(ball_and(ball_and(mask_11, mask_24), mask_19), mask_12), mask_13);
    verdict mask_27 = ball_and(ball_or(ball_or(mask_4, mask_5), mask_9), ball_not(mask_25));
    verdict mask_28 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_b_), mask_loc_), mask_b_2), mask_scale_2), mask_x_), mask_2), mask_3), ball_and(mask_11, mask_23)), mask_15), mask_26), mask_27);
    ball checked_5 = ball_void(ball_times(ball_of(cotangent_), chosen_4), mask_28);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_b_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_5, mask_cotangent_));
}
""",
    ),
)
