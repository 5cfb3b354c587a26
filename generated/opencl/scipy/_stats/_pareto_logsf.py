# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_pareto_logsf = opencl.OpenCLKernel(
    rt.Signature(
        "pareto.logsf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_pareto_logsf"),
    """The log-survival function of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_pareto_logsf",
                ("in x", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                1,
            ),
        ),
        source="""
static inline void guarded_pareto_logsf(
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
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real negated_2 = -fg_weighted(b, log1p_);
    real chosen_ = mask_ ? negated_2 : R(0.0);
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
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_6 = fg_magnitude(difference_2) * (R(16777216.0) * SLACK) < maximum_;
    mask mask_7 = FULL_PRECISION & mask_6;
    mask mask_8 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_9 = (fg_magnitude(b) > R(256.0)) & !(difference_2 == R(0.0)) & (fg_magnitude(log1p_) < TINY);
    mask mask_10 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | (mask_ & (mask_7 | mask_8 | mask_9)) | !(fg_magnitude(chosen_) < FG_INF);
    mask mask_11 = !(b == R(0.0));
    mask mask_12 = (ratio_ >= R(1.0)) & !mask_ & (negated_2 == R(0.0));
    mask mask_13 = mask_ | mask_12;
    mask mask_14 = mask_11 & mask_13;
    real product_ = b * (mask_12 ? R(0.5) : R(1.0));
    real ratio_2 = product_ / difference_;
    real magnitude_ = fg_magnitude(difference_);
    mask mask_15 = fg_magnitude(product_) < TINY;
    mask mask_16 = !(magnitude_ < FG_INF) | (mask_11 & (magnitude_ < R(0.00390625)) & mask_15);
    mask mask_17 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | (mask_11 & mask_13 & mask_16);
    real checked_ = mask_17 ? FG_NAN : fg_weighted(cotangent_, mask_14 ? (-ratio_2) : R(0.0));
    real chosen_3 = mask_ ? (-log1p_) : R(0.0);
    mask mask_18 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | (mask_ & (mask_7 | mask_8)) | !(fg_magnitude(chosen_3) < FG_INF);
    real checked_2 = mask_17 ? FG_NAN : fg_weighted(cotangent_, mask_14 ? ratio_2 : R(0.0));
    real weighted_ = fg_weighted(cotangent_, mask_14 ? (product_ / scale_) : R(0.0));
    mask mask_19 = mask_11 & (fg_magnitude(scale_) < R(0.00390625)) & mask_13 & mask_15;
    mask mask_20 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_19;
    *value_ = mask_10 ? FG_NAN : chosen_;
    *grad_x_ = checked_;
    *grad_b_ = mask_18 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *grad_loc_ = checked_2;
    *grad_scale_ = mask_20 ? FG_NAN : weighted_;
    *assumptions_ = mask_b_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_pareto_logsf",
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
static inline void attempt_pareto_logsf(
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
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real chosen_ = mask_ ? (-(b * log1p_)) : R(0.0);
    real chosen_2 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_2 = fg_is_below(chosen_2 * fg_magnitude(R(1.0) - ratio_), R(1.0));
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_3 = fg_is_below(fg_magnitude(difference_2) * (R(16777216.0) * SLACK), fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_4 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_5 = fg_is_below(R(1.0), ratio_) & ((FULL_PRECISION & mask_3) | (FULL_PRECISION & mask_4));
    mask mask_6 = mask_2 | mask_5;
    mask mask_b_ = fg_is_negative(b);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_7 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_8 = !(b > R(0.0));
    mask mask_9 = !(scale_ > R(0.0));
    mask mask_10 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_11 = fg_exceeds(magnitude_loc_, FG_INF);
    real magnitude_b_ = fg_magnitude(b);
    mask mask_12 = fg_exceeds(magnitude_b_, FG_INF);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_13 = fg_reaches(fg_most(fg_magnitude(chosen_), magnitude_), FG_INF);
    mask mask_14 = mask_b_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | fg_reaches(magnitude_b_, R(256.0)) | mask_12 | mask_13;
    real ratio_2 = b / difference_;
    real checked_ = mask_2 ? FG_NAN : fg_weighted(cotangent_, mask_ ? (-ratio_2) : R(0.0));
    mask mask_15 = ratio_ == R(1.0);
    mask mask_16 = fg_reaches(fg_most(magnitude_, fg_magnitude(difference_)), FG_INF);
    mask mask_17 = mask_b_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_15 | mask_16;
    real chosen_3 = mask_ ? (-log1p_) : R(0.0);
    mask mask_18 = fg_reaches(fg_most(fg_magnitude(chosen_3), magnitude_), FG_INF);
    mask mask_19 = mask_b_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_18;
    real checked_2 = mask_2 ? FG_NAN : fg_weighted(cotangent_, mask_ ? ratio_2 : R(0.0));
    real checked_3 = mask_2 ? FG_NAN : fg_weighted(cotangent_, mask_ ? (b / scale_) : R(0.0));
    mask mask_20 = mask_b_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_15 | fg_reaches(magnitude_, FG_INF);
    *value_ = mask_6 ? FG_NAN : chosen_;
    *check_value_ = mask_14;
    *grad_x_ = checked_;
    *check_grad_x_ = mask_17;
    *grad_b_ = mask_6 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *check_grad_b_ = mask_19;
    *grad_loc_ = checked_2;
    *check_grad_loc_ = mask_17;
    *grad_scale_ = checked_3;
    *check_grad_scale_ = mask_20;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_pareto_logsf",
                ("in x", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad b", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_pareto_logsf(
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
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball negated_ = ball_negative(ball_weighted(ball_of(b), log_));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(b))), ball_isnan(ball_of(loc_))), ball_less(ball_of(b), BALL(0.0))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(b)))), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball checked_ = ball_void(ball_where(mask_, negated_, BALL(0.0)), mask_2);
    verdict mask_3 = ball_and(ball_and(ball_at_most(BALL(1.0), ratio_), ball_not(mask_)), ball_equal(negated_, BALL(0.0)));
    verdict mask_4 = ball_and(ball_not(ball_equal(ball_of(b), BALL(0.0))), ball_or(mask_, mask_3));
    ball product_ = ball_times(ball_of(b), ball_where(mask_3, BALL(0.5), BALL(1.0)));
    ball ratio_2 = ball_divide(product_, difference_);
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_4, ball_negative(ratio_2), BALL(0.0)));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ball_negative(log_), BALL(0.0)));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_4, ratio_2, BALL(0.0)));
    ball chosen_ = ball_where(mask_4, ball_divide(product_, ball_of(scale_)), BALL(0.0));
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), chosen_), mask_2);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_b_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_loc_ = ball_rounded(ball_void(weighted_3, mask_2));
    *grad_scale_ = ball_rounded(checked_2);
}
""",
    ),
)
