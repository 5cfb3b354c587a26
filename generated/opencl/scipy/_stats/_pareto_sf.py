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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ > R(1.0);
    real negated_b_ = -b;
    real power_ = pow(ratio_, negated_b_);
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
    real chosen_ = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_5 = chosen_ * fg_magnitude(R(1.0) - ratio_) < R(1.0);
    mask mask_6 = !(fg_magnitude(negated_b_) < FG_INF);
    mask mask_7 = difference_ == R(0.0);
    mask mask_8 = !mask_7;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_9 = mask_8 & (magnitude_ < TINY);
    mask mask_10 = !(magnitude_ < FG_INF);
    real chosen_2 = (negated_b_ == R(0.0)) ? R(0.0) : (scale_ * negated_b_ * power_ / difference_);
    real product_ = R(16777216.0) * SLACK;
    real magnitude_2 = fg_magnitude(power_);
    mask mask_11 = fg_magnitude(ratio_ * chosen_2) <= product_ * magnitude_2;
    mask mask_12 = FULL_PRECISION & !mask_11;
    mask mask_13 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | (mask_ & (mask_6 | mask_9 | mask_10 | mask_12));
    mask mask_14 = !(negated_b_ == R(0.0));
    mask mask_15 = (ratio_ >= R(1.0)) & !mask_ & (fg_magnitude(power_ - R(1.0)) <= R(3.814697265625e-06));
    mask mask_16 = mask_ | mask_15;
    mask mask_17 = mask_14 & mask_16;
    real product_2 = b * power_ * (mask_15 ? R(0.5) : R(1.0));
    real ratio_2 = product_2 / difference_;
    real chosen_3 = mask_17 ? (-ratio_2) : R(0.0);
    real magnitude_3 = fg_magnitude(difference_);
    mask mask_18 = magnitude_2 < TINY;
    mask mask_19 = (fg_magnitude(b) > R(256.0)) & mask_8 & mask_18;
    mask mask_20 = !((b == R(0.0)) | mask_7);
    mask mask_21 = fg_magnitude(product_2) < TINY * R(256.0);
    mask mask_22 = !(magnitude_3 < FG_INF) | mask_6 | mask_9 | mask_10 | mask_19 | mask_12 | ((magnitude_3 < R(0.00390625)) & mask_20 & mask_21);
    mask mask_23 = mask_14 & mask_16 & mask_22;
    mask mask_24 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_23 | !(fg_magnitude(chosen_3) < FG_INF);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real chosen_4 = mask_ ? (-fg_weighted(power_, log1p_)) : R(0.0);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_25 = FULL_PRECISION & (fg_magnitude(difference_2) * product_ < maximum_);
    mask mask_26 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_4 = fg_magnitude(log1p_);
    mask mask_27 = !(difference_2 == R(0.0)) & (magnitude_2 > R(256.0)) & (magnitude_4 < TINY);
    mask mask_28 = mask_6 | mask_9 | mask_10 | mask_25 | mask_26 | (mask_8 & mask_18 & (magnitude_4 > R(256.0))) | mask_27 | mask_12;
    mask mask_29 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | !(fg_magnitude(chosen_4) < FG_INF) | (mask_ & mask_28);
    real chosen_5 = mask_17 ? ratio_2 : R(0.0);
    mask mask_30 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | !(fg_magnitude(chosen_5) < FG_INF) | mask_23;
    real chosen_6 = mask_17 ? (product_2 / scale_) : R(0.0);
    mask mask_31 = (fg_magnitude(scale_) < R(0.00390625)) & mask_20 & mask_21;
    mask mask_32 = mask_14 & mask_16 & (mask_6 | mask_9 | mask_10 | mask_19 | mask_12 | mask_31);
    mask mask_33 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_32 | !(fg_magnitude(chosen_6) < FG_INF);
    *value_ = mask_13 ? FG_NAN : (mask_ ? power_ : R(1.0));
    *grad_x_ = mask_24 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *grad_b_ = mask_29 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *grad_loc_ = mask_30 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_scale_ = mask_33 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ > R(1.0);
    real negated_b_ = -b;
    real power_ = pow(ratio_, negated_b_);
    real chosen_ = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_2 = fg_is_below(chosen_ * fg_magnitude(R(1.0) - ratio_), R(1.0));
    mask mask_3 = fg_is_below(R(1.0), ratio_);
    real magnitude_ = fg_magnitude(ratio_ * (scale_ * negated_b_ * power_ / difference_));
    real product_ = R(16777216.0) * SLACK;
    mask mask_4 = !(magnitude_ <= product_ * fg_magnitude(power_));
    real checked_ = (mask_2 | (FULL_PRECISION & mask_3 & mask_4)) ? FG_NAN : (mask_ ? power_ : R(1.0));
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
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_11 = !(difference_ == R(0.0)) & fg_is_below(magnitude_2, TINY);
    real magnitude_3 = fg_magnitude(negated_b_);
    real magnitude_4 = fg_magnitude(ratio_);
    mask mask_12 = fg_reaches(fg_most(fg_most(magnitude_2, magnitude_3), magnitude_4), FG_INF);
    mask mask_13 = mask_b_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12;
    mask mask_14 = !(b == R(0.0));
    mask mask_15 = mask_14 & mask_;
    real product_2 = b * power_;
    real ratio_2 = product_2 / difference_;
    real chosen_2 = mask_15 ? (-ratio_2) : R(0.0);
    mask mask_16 = mask_2 | (FULL_PRECISION & mask_14 & mask_3 & mask_4);
    mask mask_17 = fg_reaches(magnitude_b_, R(256.0));
    mask mask_18 = ratio_ == R(1.0);
    real product_3 = TINY * R(524288.0);
    mask mask_19 = fg_is_below(product_2, product_3);
    real magnitude_5 = fg_magnitude(difference_);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_2), magnitude_5);
    mask mask_20 = mask_b_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_17 | mask_10 | mask_18 | mask_11 | mask_19 | fg_reaches(fg_most(most_, magnitude_4), FG_INF);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real chosen_3 = mask_ ? (-(power_ * log1p_)) : R(0.0);
    mask mask_21 = fg_is_below(fg_magnitude(difference_2) * product_, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_22 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_23 = (FULL_PRECISION & mask_21) | (FULL_PRECISION & mask_22) | (FULL_PRECISION & mask_4);
    real checked_2 = (mask_2 | (mask_3 & mask_23)) ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    mask mask_24 = fg_is_below(fg_least(fg_magnitude(log1p_), power_), product_3);
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_2), magnitude_3);
    mask mask_25 = mask_b_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_24 | fg_reaches(fg_most(most_2, magnitude_4), FG_INF);
    real chosen_4 = mask_15 ? ratio_2 : R(0.0);
    real most_3 = fg_most(fg_most(fg_magnitude(chosen_4), magnitude_2), magnitude_5);
    mask mask_26 = mask_b_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_17 | mask_10 | mask_18 | mask_11 | mask_19 | fg_reaches(fg_most(most_3, magnitude_4), FG_INF);
    real chosen_5 = mask_15 ? (product_2 / scale_) : R(0.0);
    real most_4 = fg_most(fg_most(fg_magnitude(chosen_5), magnitude_2), magnitude_4);
    mask mask_27 = mask_b_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_17 | mask_10 | mask_18 | mask_11 | mask_19 | fg_reaches(most_4, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_13;
    *grad_x_ = mask_16 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *check_grad_x_ = mask_20;
    *grad_b_ = checked_2;
    *check_grad_b_ = mask_25;
    *grad_loc_ = mask_16 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *check_grad_loc_ = mask_26;
    *grad_scale_ = mask_16 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *check_grad_scale_ = mask_27;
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
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    verdict mask_ = ball_less(BALL(1.0), ratio_);
    ball negated_b_ = ball_negative(ball_of(b));
    ball power_ = ball_power(ratio_, negated_b_);
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(b))), ball_isnan(ball_of(loc_))), ball_less(ball_of(b), BALL(0.0))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(b)))), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    verdict mask_3 = ball_at_most(ball_absolute(ball_minus(power_, BALL(1.0))), BALL(3.814697265625e-06));
    verdict mask_4 = ball_and(ball_and(ball_at_most(BALL(1.0), ratio_), ball_not(mask_)), mask_3);
    verdict mask_5 = ball_and(ball_not(ball_equal(negated_b_, BALL(0.0))), ball_or(mask_, mask_4));
    ball product_ = ball_times(ball_times(ball_of(b), power_), ball_where(mask_4, BALL(0.5), BALL(1.0)));
    ball ratio_2 = ball_divide(product_, difference_);
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_5, ball_negative(ratio_2), BALL(0.0)));
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball chosen_ = ball_where(mask_, ball_negative(ball_weighted(power_, log_)), BALL(0.0));
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), chosen_), mask_2);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_5, ratio_2, BALL(0.0)));
    ball chosen_2 = ball_where(mask_5, ball_divide(product_, ball_of(scale_)), BALL(0.0));
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), chosen_2), mask_2);
    *value_ = ball_rounded(ball_void(ball_where(mask_, power_, BALL(1.0)), mask_2));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_b_ = ball_rounded(checked_);
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_scale_ = ball_rounded(checked_2);
}
""",
    ),
)
