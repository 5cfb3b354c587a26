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
    real ratio_ = difference_ / scale_;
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
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_4 = !(magnitude_ < FG_INF);
    real chosen_ = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_5 = chosen_ * fg_magnitude(R(1.0) - ratio_) < R(1.0);
    mask mask_6 = difference_ == R(0.0);
    mask mask_7 = !mask_6;
    mask mask_8 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_9 = (mask_7 & (magnitude_ < TINY)) | mask_8 | !(fg_magnitude(negated_) < FG_INF);
    mask mask_10 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | (mask_ & mask_9);
    real negated_b_ = -b;
    mask mask_11 = !(negated_b_ == R(0.0));
    mask mask_12 = (ratio_ >= R(1.0)) & !mask_ & (negated_2 == R(0.0));
    mask mask_13 = mask_ | mask_12;
    mask mask_14 = mask_11 & mask_13;
    real power_ = pow(ratio_, negated_b_);
    real product_ = b * power_ * (mask_12 ? R(0.5) : R(1.0));
    real ratio_2 = product_ / difference_;
    real chosen_2 = mask_14 ? ratio_2 : R(0.0);
    real magnitude_2 = fg_magnitude(difference_);
    mask mask_15 = !(fg_magnitude(negated_b_) < FG_INF);
    real magnitude_3 = fg_magnitude(ratio_);
    mask mask_16 = mask_7 & (magnitude_3 < TINY);
    mask mask_17 = !(magnitude_3 < FG_INF);
    real magnitude_4 = fg_magnitude(power_);
    mask mask_18 = magnitude_4 < TINY;
    mask mask_19 = (fg_magnitude(b) > R(256.0)) & mask_7 & mask_18;
    real chosen_3 = (negated_b_ == R(0.0)) ? R(0.0) : (scale_ * negated_b_ * power_ / difference_);
    real product_2 = R(16777216.0) * SLACK;
    mask mask_20 = fg_magnitude(ratio_ * chosen_3) <= product_2 * magnitude_4;
    mask mask_21 = FULL_PRECISION & !mask_20;
    mask mask_22 = !((b == R(0.0)) | mask_6);
    mask mask_23 = fg_magnitude(product_) < TINY * R(256.0);
    mask mask_24 = !(magnitude_2 < FG_INF) | mask_15 | mask_16 | mask_17 | mask_19 | mask_21 | ((magnitude_2 < R(0.00390625)) & mask_22 & mask_23);
    mask mask_25 = mask_11 & mask_13 & mask_24;
    mask mask_26 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_25 | !(fg_magnitude(chosen_2) < FG_INF);
    real difference_2 = loc_ + scale_ - x;
    real negated_3 = -(difference_2 / scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_3));
    real chosen_4 = mask_ ? fg_weighted(power_, log1p_) : R(0.0);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_27 = FULL_PRECISION & (fg_magnitude(difference_2) * product_2 < maximum_);
    mask mask_28 = FULL_PRECISION & (negated_3 < R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_5 = fg_magnitude(log1p_);
    mask mask_29 = !(difference_2 == R(0.0)) & (magnitude_4 > R(256.0)) & (magnitude_5 < TINY);
    mask mask_30 = mask_15 | mask_16 | mask_17 | mask_27 | mask_28 | (mask_7 & mask_18 & (magnitude_5 > R(256.0))) | mask_29 | mask_21;
    mask mask_31 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | !(fg_magnitude(chosen_4) < FG_INF) | (mask_ & mask_30);
    real chosen_5 = mask_14 ? (-ratio_2) : R(0.0);
    mask mask_32 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_25 | !(fg_magnitude(chosen_5) < FG_INF);
    real chosen_6 = mask_14 ? (-(product_ / scale_)) : R(0.0);
    mask mask_33 = (fg_magnitude(scale_) < R(0.00390625)) & mask_22 & mask_23;
    mask mask_34 = mask_15 | mask_16 | mask_17 | mask_19 | mask_21 | mask_33;
    mask mask_35 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | (mask_11 & mask_13 & mask_34) | !(fg_magnitude(chosen_6) < FG_INF);
    *value_ = mask_10 ? FG_NAN : (mask_ ? negated_2 : R(0.0));
    *grad_x_ = mask_26 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *grad_b_ = mask_31 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *grad_loc_ = mask_32 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_scale_ = mask_35 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ > R(1.0);
    real log_ = ONCE(0, 0xd, fg_log(ratio_));
    real negated_ = -(b * log_);
    mask mask_2 = fg_is_below(R(1.0), ratio_);
    mask mask_3 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    real chosen_ = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_4 = fg_is_below(chosen_ * fg_magnitude(R(1.0) - ratio_), R(1.0));
    real checked_ = ((FULL_PRECISION & mask_2 & mask_3) | mask_4) ? FG_NAN : (mask_ ? (-fg_expm1(negated_)) : R(0.0));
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
    mask mask_10 = fg_exceeds(magnitude_b_, FG_INF);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_11 = mask_b_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | fg_reaches(magnitude_, FG_INF) | (mask_2 & fg_is_below(magnitude_, TINY)) | (mask_2 & fg_reaches(fg_magnitude(negated_), FG_INF));
    mask mask_12 = !(b == R(0.0));
    mask mask_13 = mask_12 & mask_;
    real negated_b_ = -b;
    real power_ = pow(ratio_, negated_b_);
    real product_ = b * power_;
    real ratio_2 = product_ / difference_;
    real chosen_2 = mask_13 ? ratio_2 : R(0.0);
    real magnitude_2 = fg_magnitude(ratio_ * (scale_ * negated_b_ * power_ / difference_));
    real product_2 = R(16777216.0) * SLACK;
    mask mask_14 = !(magnitude_2 <= product_2 * fg_magnitude(power_));
    mask mask_15 = mask_4 | (FULL_PRECISION & mask_12 & mask_2 & mask_14);
    mask mask_16 = fg_reaches(magnitude_b_, R(256.0));
    mask mask_17 = ratio_ == R(1.0);
    real magnitude_3 = fg_magnitude(ratio_);
    mask mask_18 = !(difference_ == R(0.0)) & fg_is_below(magnitude_3, TINY);
    real product_3 = TINY * R(524288.0);
    mask mask_19 = fg_is_below(product_, product_3);
    real magnitude_4 = fg_magnitude(difference_);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_3), magnitude_4);
    mask mask_20 = mask_b_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_16 | mask_10 | mask_17 | mask_18 | mask_19 | fg_reaches(fg_most(most_, magnitude_), FG_INF);
    real difference_2 = loc_ + scale_ - x;
    real negated_2 = -(difference_2 / scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_2));
    real chosen_3 = mask_ ? (power_ * log1p_) : R(0.0);
    mask mask_21 = fg_is_below(fg_magnitude(difference_2) * product_2, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_22 = fg_is_below(negated_2, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_23 = (FULL_PRECISION & mask_21) | (FULL_PRECISION & mask_22) | (FULL_PRECISION & mask_14);
    real checked_2 = (mask_4 | (mask_2 & mask_23)) ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    mask mask_24 = fg_is_below(fg_least(fg_magnitude(log1p_), power_), product_3);
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_3), fg_magnitude(negated_b_));
    mask mask_25 = mask_b_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_18 | mask_24 | fg_reaches(fg_most(most_2, magnitude_), FG_INF);
    real chosen_4 = mask_13 ? (-ratio_2) : R(0.0);
    real most_3 = fg_most(fg_most(fg_magnitude(chosen_4), magnitude_3), magnitude_4);
    mask mask_26 = mask_b_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_16 | mask_10 | mask_17 | mask_18 | mask_19 | fg_reaches(fg_most(most_3, magnitude_), FG_INF);
    real chosen_5 = mask_13 ? (-(product_ / scale_)) : R(0.0);
    real most_4 = fg_most(fg_most(fg_magnitude(chosen_5), magnitude_3), magnitude_);
    mask mask_27 = mask_b_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_16 | mask_10 | mask_17 | mask_18 | mask_19 | fg_reaches(most_4, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_11;
    *grad_x_ = mask_15 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *check_grad_x_ = mask_20;
    *grad_b_ = checked_2;
    *check_grad_b_ = mask_25;
    *grad_loc_ = mask_15 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *check_grad_loc_ = mask_26;
    *grad_scale_ = mask_15 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *check_grad_scale_ = mask_27;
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
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    verdict mask_ = ball_less(BALL(1.0), ratio_);
    ball negated_b_ = ball_negative(ball_of(b));
    ball power_ = ball_power(ratio_, negated_b_);
    ball difference_2 = ball_minus(BALL(1.0), power_);
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(b))), ball_isnan(ball_of(loc_))), ball_less(ball_of(b), BALL(0.0))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(b)))), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball checked_ = ball_void(ball_where(mask_, difference_2, BALL(0.0)), mask_2);
    verdict mask_3 = ball_and(ball_and(ball_at_most(BALL(1.0), ratio_), ball_not(mask_)), ball_equal(difference_2, BALL(0.0)));
    verdict mask_4 = ball_and(ball_not(ball_equal(negated_b_, BALL(0.0))), ball_or(mask_, mask_3));
    ball product_ = ball_times(ball_times(ball_of(b), power_), ball_where(mask_3, BALL(0.5), BALL(1.0)));
    ball ratio_2 = ball_divide(product_, difference_);
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_4, ratio_2, BALL(0.0)));
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball chosen_ = ball_where(mask_, ball_weighted(power_, log_), BALL(0.0));
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), chosen_), mask_2);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_4, ball_negative(ratio_2), BALL(0.0)));
    ball chosen_2 = ball_where(mask_4, ball_negative(ball_divide(product_, ball_of(scale_))), BALL(0.0));
    ball checked_3 = ball_void(ball_weighted(ball_of(cotangent_), chosen_2), mask_2);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_b_ = ball_rounded(checked_2);
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_scale_ = ball_rounded(checked_3);
}
""",
    ),
)
