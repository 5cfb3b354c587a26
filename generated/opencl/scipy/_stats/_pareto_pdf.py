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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(1.0);
    real negated_ = -(R(1.0) + b);
    real power_ = pow(ratio_, negated_);
    real product_ = b * power_;
    real ratio_2 = product_ / scale_;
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
    mask mask_4 = !(fg_magnitude(ratio_) < FG_INF);
    real chosen_2 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_5 = chosen_2 * fg_magnitude(R(1.0) - ratio_) < R(1.0);
    mask mask_6 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_7 = difference_ == R(0.0);
    mask mask_8 = !mask_7;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_9 = mask_8 & (magnitude_ < TINY);
    mask mask_10 = !(magnitude_ < FG_INF);
    mask mask_11 = fg_magnitude(b) > R(256.0);
    real magnitude_2 = fg_magnitude(power_);
    mask mask_12 = magnitude_2 < TINY;
    mask mask_b_4 = b == R(0.0);
    mask mask_13 = !(mask_b_4 | mask_7);
    real product_2 = TINY * R(256.0);
    mask mask_14 = (fg_magnitude(scale_) < R(0.00390625)) & mask_13 & (fg_magnitude(product_) < product_2);
    real log_ = ONCE(0, 0xd, fg_log(ratio_));
    real magnitude_3 = fg_magnitude(negated_ * fg_weighted(power_, log_));
    real product_3 = R(16.0) * SLACK * magnitude_2;
    mask mask_15 = !(magnitude_3 <= product_3);
    real chosen_3 = (negated_ == R(0.0)) ? R(0.0) : (scale_ * negated_ * power_ / difference_);
    real magnitude_4 = fg_magnitude(ratio_ * chosen_3);
    mask mask_16 = !(magnitude_4 <= product_3);
    mask mask_17 = mask_6 | mask_9 | mask_10 | (mask_11 & mask_8 & mask_12) | mask_14 | mask_15 | mask_16;
    mask mask_18 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | !(fg_magnitude(chosen_) < FG_INF) | (mask_ & mask_17);
    real product_4 = b * negated_;
    real chosen_4 = (!(ratio_ > R(1.0)) & (ratio_2 == R(0.0))) ? R(0.5) : R(1.0);
    real product_5 = product_4 * power_ * chosen_4;
    real product_6 = scale_ * difference_;
    real ratio_3 = product_5 / product_6;
    real chosen_5 = mask_ ? ratio_3 : R(0.0);
    real magnitude_5 = fg_magnitude(product_6);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_19 = !mask_b_4;
    real magnitude_6 = fg_magnitude(product_4);
    mask mask_20 = magnitude_2 > R(256.0);
    real product_7 = R(64.0) * SLACK * magnitude_2;
    mask mask_21 = !(magnitude_3 <= product_7);
    mask mask_22 = !(magnitude_4 <= product_7);
    mask mask_23 = (magnitude_5 < R(0.00390625)) & mask_13 & (fg_magnitude(product_5) < product_2);
    mask mask_24 = !(magnitude_5 < FG_INF) | (!(mask_scale_4 | mask_7) & (magnitude_5 < TINY)) | mask_6 | mask_9 | mask_10 | (mask_19 & (magnitude_6 < TINY) & mask_20) | (mask_8 & (magnitude_6 > R(256.0)) & mask_12) | mask_21 | mask_22 | mask_23;
    mask mask_25 = mask_ & mask_24;
    mask mask_26 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | !(fg_magnitude(chosen_5) < FG_INF) | mask_25;
    real difference_2 = loc_ + scale_ - x;
    real negated_2 = -(difference_2 / scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_2));
    real weighted_ = fg_weighted(power_, log1p_);
    real difference_3 = power_ - b * weighted_;
    real chosen_6 = mask_ ? (difference_3 / scale_) : R(0.0);
    real product_8 = R(16777216.0) * SLACK;
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_27 = FULL_PRECISION & (fg_magnitude(difference_2) * product_8 < maximum_);
    mask mask_28 = FULL_PRECISION & (negated_2 < R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_7 = fg_magnitude(log1p_);
    mask mask_29 = difference_2 == R(0.0);
    mask mask_30 = mask_11 & !(mask_7 | mask_29) & (fg_magnitude(weighted_) < product_2);
    real magnitude_8 = fg_magnitude(difference_3);
    mask mask_31 = (TINY * R(1048576.0) < magnitude_2) & (difference_3 == R(0.0));
    mask mask_32 = (magnitude_8 < TINY * R(65536.0)) & !((mask_7 & (mask_b_4 | mask_7 | mask_29)) | mask_31);
    mask mask_33 = mask_6 | mask_9 | mask_10 | mask_27 | mask_28 | (mask_8 & mask_12 & (magnitude_7 > R(256.0))) | (!mask_29 & mask_20 & (magnitude_7 < TINY)) | mask_15 | mask_30 | mask_16 | (FULL_PRECISION & (product_8 * magnitude_8 < power_)) | mask_32;
    mask mask_34 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | !(fg_magnitude(chosen_6) < FG_INF) | (mask_ & mask_33);
    real chosen_7 = mask_ ? (-ratio_3) : R(0.0);
    mask mask_35 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_25 | !(fg_magnitude(chosen_7) < FG_INF);
    real square_b_ = fg_square(b);
    real product_9 = square_b_ * power_ * chosen_4;
    real square_scale_ = fg_square(scale_);
    real chosen_8 = mask_ ? (product_9 / square_scale_) : R(0.0);
    real magnitude_9 = fg_magnitude(square_scale_);
    real magnitude_10 = fg_magnitude(square_b_);
    mask mask_36 = (magnitude_9 < R(0.00390625)) & mask_13 & (fg_magnitude(product_9) < product_2);
    mask mask_37 = !(magnitude_9 < FG_INF) | (!mask_scale_4 & (magnitude_9 < TINY)) | mask_6 | mask_9 | mask_10 | (mask_19 & (magnitude_10 < TINY) & mask_20) | ((magnitude_10 > R(256.0)) & mask_8 & mask_12) | mask_21 | mask_22 | mask_36;
    mask mask_38 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | (mask_ & mask_37) | !(fg_magnitude(chosen_8) < FG_INF);
    *value_ = mask_18 ? FG_NAN : chosen_;
    *grad_x_ = mask_26 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_b_ = mask_34 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    *grad_loc_ = mask_35 ? FG_NAN : fg_weighted(cotangent_, chosen_7);
    *grad_scale_ = mask_38 ? FG_NAN : fg_weighted(cotangent_, chosen_8);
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(1.0);
    real negated_ = -(R(1.0) + b);
    real power_ = pow(ratio_, negated_);
    real product_ = b * power_;
    real chosen_ = mask_ ? (product_ / scale_) : R(0.0);
    real chosen_2 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_2 = fg_is_below(chosen_2 * fg_magnitude(R(1.0) - ratio_), R(1.0));
    real log_ = ONCE(0, 0xd, fg_log(ratio_));
    real magnitude_ = fg_magnitude(negated_ * (power_ * log_));
    real magnitude_2 = fg_magnitude(power_);
    real product_2 = R(16.0) * SLACK * magnitude_2;
    mask mask_3 = !(magnitude_ <= product_2);
    real magnitude_3 = fg_magnitude(ratio_ * (scale_ * negated_ * power_ / difference_));
    mask mask_4 = !(magnitude_3 <= product_2);
    real checked_ = (mask_2 | (mask_ & (mask_3 | mask_4))) ? FG_NAN : chosen_;
    mask mask_b_ = fg_is_negative(b);
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_5 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_6 = !(b > R(0.0));
    mask mask_7 = !(scale_ > R(0.0));
    mask mask_8 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_9 = fg_exceeds(magnitude_loc_, FG_INF);
    real magnitude_b_ = fg_magnitude(b);
    mask mask_10 = fg_reaches(magnitude_b_, R(256.0));
    mask mask_11 = fg_exceeds(magnitude_b_, FG_INF);
    real product_3 = TINY * R(524288.0);
    mask mask_12 = difference_ == R(0.0);
    real magnitude_4 = fg_magnitude(ratio_);
    mask mask_13 = !mask_12 & fg_is_below(magnitude_4, TINY);
    real magnitude_5 = fg_magnitude(ratio_);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_), magnitude_4), magnitude_5);
    mask mask_14 = mask_b_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | fg_is_below(product_, product_3) | mask_13 | fg_reaches(most_, FG_INF);
    real product_4 = b * negated_;
    real product_5 = product_4 * power_;
    real product_6 = scale_ * difference_;
    real ratio_2 = product_5 / product_6;
    real chosen_3 = mask_ ? ratio_2 : R(0.0);
    real product_7 = R(64.0) * SLACK * magnitude_2;
    mask mask_15 = mask_ & (!(magnitude_ <= product_7) | !(magnitude_3 <= product_7));
    mask mask_16 = mask_2 | mask_15;
    mask mask_17 = ratio_ == R(1.0);
    real magnitude_6 = fg_magnitude(product_6);
    mask mask_18 = !((scale_ == R(0.0)) | mask_12) & fg_is_below(magnitude_6, TINY);
    mask mask_19 = fg_is_below(fg_least(fg_least(-product_5, power_), -product_4), product_3);
    real magnitude_7 = fg_magnitude(negated_);
    real most_2 = fg_most(magnitude_4, magnitude_7);
    real most_3 = fg_most(fg_most(most_2, magnitude_6), fg_magnitude(chosen_3));
    mask mask_20 = mask_b_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_11 | mask_17 | mask_18 | mask_13 | mask_19 | fg_reaches(fg_most(most_3, magnitude_5), FG_INF);
    real difference_2 = loc_ + scale_ - x;
    real negated_2 = -(difference_2 / scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_2));
    real difference_3 = power_ - b * (power_ * log1p_);
    real chosen_4 = mask_ ? (difference_3 / scale_) : R(0.0);
    real product_8 = R(16777216.0) * SLACK;
    mask mask_21 = fg_is_below(fg_magnitude(difference_2) * product_8, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_22 = fg_is_below(negated_2, R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_8 = fg_magnitude(difference_3);
    mask mask_23 = FULL_PRECISION & fg_is_below(product_8 * magnitude_8, power_);
    mask mask_24 = (FULL_PRECISION & mask_21) | (FULL_PRECISION & mask_22) | mask_3 | mask_4 | mask_23;
    real checked_2 = (mask_2 | (mask_ & mask_24)) ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    real least_ = fg_least(fg_least(magnitude_8, fg_magnitude(log1p_)), power_);
    real most_4 = fg_most(fg_most(magnitude_4, fg_magnitude(chosen_4)), magnitude_5);
    mask mask_25 = mask_b_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_13 | fg_is_below(least_, product_3) | fg_reaches(most_4, FG_INF);
    real chosen_5 = mask_ ? (-ratio_2) : R(0.0);
    real most_5 = fg_most(fg_most(fg_magnitude(chosen_5), magnitude_4), magnitude_7);
    mask mask_26 = fg_reaches(fg_most(fg_most(most_5, magnitude_6), magnitude_5), FG_INF);
    mask mask_27 = mask_b_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_11 | mask_17 | mask_18 | mask_13 | mask_19 | mask_26;
    real square_b_ = fg_square(b);
    real product_9 = square_b_ * power_;
    real square_scale_ = fg_square(scale_);
    real chosen_6 = mask_ ? (product_9 / square_scale_) : R(0.0);
    real least_2 = fg_least(fg_least(fg_least(product_9, power_), square_b_), square_scale_);
    real most_6 = fg_most(fg_most(most_2, fg_magnitude(square_scale_)), fg_magnitude(chosen_6));
    mask mask_28 = mask_b_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_11 | mask_17 | mask_13 | fg_is_below(least_2, product_3) | fg_reaches(fg_most(most_6, magnitude_5), FG_INF);
    *value_ = checked_;
    *check_value_ = mask_14;
    *grad_x_ = mask_16 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *check_grad_x_ = mask_20;
    *grad_b_ = checked_2;
    *check_grad_b_ = mask_25;
    *grad_loc_ = mask_16 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *check_grad_loc_ = mask_27;
    *grad_scale_ = mask_16 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    *check_grad_scale_ = mask_28;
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
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    verdict mask_ = ball_at_most(BALL(1.0), ratio_);
    ball negated_ = ball_negative(ball_plus(BALL(1.0), ball_of(b)));
    ball power_ = ball_power(ratio_, negated_);
    ball ratio_2 = ball_divide(ball_times(ball_of(b), power_), ball_of(scale_));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(b))), ball_isnan(ball_of(loc_))), ball_less(ball_of(b), BALL(0.0))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(b)))), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    verdict mask_3 = ball_and(ball_not(ball_less(BALL(1.0), ratio_)), ball_equal(ratio_2, BALL(0.0)));
    ball chosen_ = ball_where(mask_3, BALL(0.5), BALL(1.0));
    ball product_ = ball_times(ball_times(ball_times(ball_of(b), negated_), power_), chosen_);
    ball ratio_3 = ball_divide(product_, ball_times(ball_of(scale_), difference_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_3, BALL(0.0)));
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball difference_2 = ball_minus(power_, ball_times(ball_of(b), ball_weighted(power_, log_)));
    ball chosen_2 = ball_where(mask_, ball_divide(difference_2, ball_of(scale_)), BALL(0.0));
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), chosen_2), mask_2);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_3), BALL(0.0)));
    ball product_2 = ball_times(ball_times(ball_square(ball_of(b)), power_), chosen_);
    ball chosen_3 = ball_where(mask_, ball_divide(product_2, ball_square(ball_of(scale_))), BALL(0.0));
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), chosen_3), mask_2);
    *value_ = ball_rounded(ball_void(ball_where(mask_, ratio_2, BALL(0.0)), mask_2));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_b_ = ball_rounded(checked_);
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_scale_ = ball_rounded(checked_2);
}
""",
    ),
)
