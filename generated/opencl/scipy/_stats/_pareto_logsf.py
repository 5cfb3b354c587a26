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
                2,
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
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ > R(1.0);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / plus_zero_scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real weighted_ = fg_weighted(b, log1p_);
    real negated_2 = -weighted_;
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
    mask mask_4 = fg_isnan(ratio_);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_5 = !(magnitude_ < FG_INF);
    real magnitude_2 = fg_magnitude(difference_);
    real magnitude_3 = fg_magnitude(plus_zero_scale_);
    real added_ = magnitude_2 / magnitude_3 + magnitude_ + TINY;
    real chosen_2 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    real product_ = R(4.0) * chosen_2;
    mask mask_6 = !(added_ <= fg_magnitude(R(1.0) - ratio_) / product_);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_7 = fg_magnitude(difference_2) * (R(16777216.0) * SLACK) < maximum_;
    mask mask_8 = FULL_PRECISION & mask_7;
    mask mask_9 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_10 = (fg_magnitude(b) > R(256.0)) & !(difference_2 == R(0.0)) & (fg_magnitude(log1p_) < TINY);
    mask mask_11 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | (mask_ & (mask_8 | mask_9 | mask_10)) | !(fg_magnitude(chosen_) < FG_INF);
    mask mask_12 = ratio_ == R(1.0);
    real magnitude_4 = fg_magnitude(weighted_);
    mask mask_13 = magnitude_4 < FG_INF;
    mask mask_14 = fg_magnitude(negated_2) <= R(3.814697265625e-06) * magnitude_4;
    mask mask_15 = mask_12 & mask_13 & mask_14;
    mask mask_b_4 = b == R(0.0);
    mask mask_16 = mask_b_4 & !(ratio_ > R(0.0));
    real product_b_ = R(0.5) * b;
    real ratio_2 = product_b_ / difference_;
    mask mask_17 = !mask_16;
    mask mask_18 = mask_ & mask_17;
    real ratio_3 = b / difference_;
    real chosen_3 = mask_15 ? (mask_16 ? R(0.0) : (-ratio_2)) : (mask_18 ? (-ratio_3) : R(0.0));
    real log_ = ONCE(1, 0xd, fg_log(ratio_));
    mask mask_19 = mask_12 & fg_isnan(-fg_weighted(b, log_));
    mask mask_20 = !(added_ <= fg_magnitude(ratio_ - R(1.0)) / product_);
    mask mask_21 = difference_ == R(0.0);
    mask mask_22 = mask_b_4 & ((!mask_21 & (magnitude_ < TINY)) | mask_5);
    mask mask_23 = mask_17 | mask_22;
    mask mask_24 = mask_ | mask_4 | mask_5 | mask_6;
    mask mask_25 = mask_4 | mask_5 | mask_22 | mask_6;
    mask mask_26 = !(magnitude_2 < FG_INF);
    mask mask_27 = R(1.0) - (mask_ ? (R(1.0) - pow(ratio_, -b)) : R(0.0)) <= R(0.0);
    mask mask_28 = (ratio_ <= R(0.0)) | (ratio_ - R(1.0) == R(0.0)) | mask_27;
    mask mask_29 = mask_21 & mask_28;
    mask mask_30 = (mask_23 & mask_24 & mask_25) | (mask_ & mask_17 & (mask_26 | mask_29));
    mask mask_31 = !mask_b_4;
    mask mask_32 = fg_magnitude(product_b_) < TINY;
    mask mask_33 = mask_26 | (mask_31 & (magnitude_2 < R(0.00390625)) & mask_32) | mask_29;
    mask mask_34 = mask_12 & mask_13 & mask_14 & (mask_22 | (mask_17 & mask_33));
    mask mask_35 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_19 | (mask_12 & mask_20 & mask_13 & mask_14) | (!mask_15 & mask_30) | mask_34;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_35 ? FG_NAN : (cotangent_ * chosen_3));
    real chosen_4 = mask_ ? (-log1p_) : R(0.0);
    mask mask_36 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | (mask_ & (mask_8 | mask_9)) | mask_6 | !(fg_magnitude(chosen_4) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_36 ? FG_NAN : (cotangent_ * chosen_4));
    real chosen_5 = mask_15 ? (mask_16 ? R(0.0) : ratio_2) : (mask_18 ? ratio_3 : R(0.0));
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_35 ? FG_NAN : (cotangent_ * chosen_5));
    mask mask_37 = -(difference_ / fg_square(scale_)) == R(0.0);
    mask mask_38 = !mask_37;
    mask mask_39 = mask_12 & mask_38 & mask_13 & mask_14;
    real chosen_6 = mask_39 ? (mask_16 ? R(0.0) : (product_b_ / plus_zero_scale_)) : (mask_18 ? (b / plus_zero_scale_) : R(0.0));
    mask mask_40 = mask_31 & (magnitude_3 < R(0.00390625)) & mask_32 & mask_17;
    mask mask_41 = mask_12 & mask_38 & mask_13 & (mask_22 | mask_40) & mask_14;
    mask mask_42 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | (mask_12 & mask_37) | mask_19 | (mask_12 & mask_38 & mask_20 & mask_13 & mask_14) | mask_41 | (mask_23 & mask_24 & mask_25 & !mask_39);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_42 ? FG_NAN : (cotangent_ * chosen_6));
    *value_ = mask_11 ? FG_NAN : chosen_;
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
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ > R(1.0);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / plus_zero_scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real chosen_ = mask_ ? (-(b * log1p_)) : R(0.0);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_2 = fg_exceeds(magnitude_, FG_INF);
    mask mask_3 = fg_is_below(R(1.0), ratio_);
    mask mask_4 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_5 = fg_is_below(fg_magnitude(difference_2) * (R(16777216.0) * SLACK), fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_6 = mask_3 & ((FULL_PRECISION & mask_4) | (FULL_PRECISION & mask_5));
    real magnitude_2 = fg_magnitude(difference_);
    real added_ = magnitude_2 / fg_magnitude(plus_zero_scale_) + magnitude_;
    real chosen_2 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    mask mask_7 = added_ + TINY <= fg_magnitude(R(1.0) - ratio_) / (R(4.0) * chosen_2);
    mask mask_8 = !mask_7;
    mask mask_9 = mask_2 | mask_6 | mask_8;
    mask mask_b_ = fg_is_negative(b);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_10 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_11 = !(b > R(0.0));
    mask mask_12 = !(scale_ > R(0.0));
    mask mask_13 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_14 = fg_exceeds(magnitude_loc_, FG_INF);
    real magnitude_b_ = fg_magnitude(b);
    mask mask_15 = fg_exceeds(magnitude_b_, FG_INF);
    mask mask_16 = fg_reaches(fg_most(fg_magnitude(chosen_), magnitude_), FG_INF);
    mask mask_17 = mask_b_ | mask_scale_ | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | fg_reaches(magnitude_b_, R(256.0)) | mask_15 | mask_16;
    real ratio_2 = b / difference_;
    mask mask_18 = !((b == R(0.0)) & !(ratio_ > R(0.0)));
    mask mask_19 = R(1.0) - (mask_ ? (R(1.0) - pow(ratio_, -b)) : R(0.0)) <= R(0.0);
    mask mask_20 = (ratio_ <= R(0.0)) | (ratio_ - R(1.0) == R(0.0)) | mask_19;
    mask mask_21 = mask_18 & (mask_2 | mask_8);
    mask mask_22 = ((difference_ == R(0.0)) & mask_3 & mask_18 & mask_20) | mask_21;
    real checked_ = mask_22 ? FG_NAN : (cotangent_ * (mask_ ? (-ratio_2) : R(0.0)));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_23 = ratio_ == R(1.0);
    mask mask_24 = mask_b_ | mask_scale_ | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_23 | fg_reaches(fg_most(magnitude_2, magnitude_), FG_INF);
    real chosen_3 = mask_ ? (-log1p_) : R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_9 ? FG_NAN : (cotangent_ * chosen_3));
    mask mask_25 = fg_reaches(fg_most(fg_magnitude(chosen_3), magnitude_), FG_INF);
    mask mask_26 = mask_b_ | mask_scale_ | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_25;
    real checked_2 = mask_22 ? FG_NAN : (cotangent_ * (mask_ ? ratio_2 : R(0.0)));
    real checked_3 = mask_21 ? FG_NAN : (cotangent_ * (mask_ ? (b / plus_zero_scale_) : R(0.0)));
    mask mask_27 = mask_b_ | mask_scale_ | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_23 | fg_reaches(magnitude_, FG_INF);
    *value_ = mask_9 ? FG_NAN : chosen_;
    *check_value_ = mask_17;
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_x_ = mask_24;
    *grad_b_ = cleared_;
    *check_grad_b_ = mask_26;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_loc_ = mask_24;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_scale_ = mask_27;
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
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_less(BALL(1.0), ratio_);
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball weighted_ = ball_weighted(ball_of(b), log_);
    ball negated_ = ball_negative(weighted_);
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
    ball checked_ = ball_void(ball_where(mask_, negated_, BALL(0.0)), mask_10);
    verdict mask_11 = ball_equal(ratio_, BALL(1.0));
    ball magnitude_ = ball_absolute(weighted_);
    verdict mask_12 = ball_less(magnitude_, ball_of(FG_INF));
    verdict mask_13 = ball_at_most(ball_absolute(negated_), ball_times(BALL(3.814697265625e-06), magnitude_));
    verdict mask_14 = ball_and(ball_and(mask_11, mask_12), mask_13);
    verdict mask_15 = ball_and(ball_equal(ball_of(b), BALL(0.0)), ball_not(ball_less(BALL(0.0), ratio_)));
    ball product_b_ = ball_times(BALL(0.5), ball_of(b));
    ball ratio_2 = ball_divide(product_b_, difference_);
    verdict mask_16 = ball_not(mask_15);
    verdict mask_17 = ball_and(mask_, mask_16);
    ball ratio_3 = ball_divide(ball_of(b), difference_);
    ball chosen_ = ball_where(mask_14, ball_where(mask_15, BALL(0.0), ball_negative(ratio_2)), ball_where(mask_17, ball_negative(ratio_3), BALL(0.0)));
    verdict mask_18 = ball_and(mask_11, ball_isnan(negated_));
    ball difference_3 = ball_minus(BALL(1.0), ratio_);
    verdict mask_19 = ball_or(ball_or(ball_is_unsure(difference_3), ball_isnan(difference_3)), ball_and(ball_equal(difference_3, BALL(0.0)), mask_8));
    verdict mask_20 = ball_and(ball_and(ball_and(mask_11, mask_12), mask_13), mask_19);
    verdict mask_21 = ball_equal(difference_, BALL(0.0));
    ball difference_4 = ball_minus(BALL(1.0), ball_power(ratio_, ball_negative(ball_of(b))));
    ball difference_5 = ball_minus(BALL(1.0), ball_where(mask_, difference_4, BALL(0.0)));
    verdict mask_22 = ball_or(ball_or(ball_at_most(ratio_, BALL(0.0)), ball_equal(ball_minus(ratio_, BALL(1.0)), BALL(0.0))), ball_at_most(difference_5, BALL(0.0)));
    verdict mask_23 = ball_and(ball_and(ball_and(ball_and(ball_and(mask_21, mask_11), mask_12), mask_16), mask_13), mask_22);
    verdict mask_24 = ball_or(ball_or(mask_4, mask_5), mask_9);
    verdict mask_25 = ball_and(ball_and(ball_and(mask_21, mask_), mask_16), mask_22);
    verdict mask_26 = ball_and(ball_not(mask_14), ball_or(ball_and(mask_16, mask_24), mask_25));
    verdict mask_27 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_b_), mask_loc_), mask_b_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_18), mask_20), mask_23), mask_26);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_), mask_27);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball product_ = ball_times(ball_of(cotangent_), ball_where(mask_, ball_negative(log_), BALL(0.0)));
    ball cleared_ = ball_cleared(ball_void(product_, mask_10), mask_cotangent_);
    ball chosen_2 = ball_where(mask_14, ball_where(mask_15, BALL(0.0), ratio_2), ball_where(mask_17, ratio_3, BALL(0.0)));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_27);
    ball negated_2 = ball_negative(ball_divide(difference_, ball_square(ball_of(scale_))));
    verdict mask_28 = ball_equal(negated_2, BALL(0.0));
    verdict mask_29 = ball_not(mask_28);
    verdict mask_30 = ball_and(ball_and(ball_and(mask_11, mask_29), mask_12), mask_13);
    ball chosen_3 = ball_where(mask_15, BALL(0.0), ball_divide(product_b_, plus_zero_scale_));
    ball chosen_4 = ball_where(mask_17, ball_divide(ball_of(b), plus_zero_scale_), BALL(0.0));
    ball product_2 = ball_times(ball_of(cotangent_), ball_where(mask_30, chosen_3, chosen_4));
    verdict mask_31 = ball_and(ball_and(ball_and(ball_and(mask_11, mask_29), mask_12), mask_13), mask_19);
    verdict mask_32 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_b_), mask_loc_), mask_b_2), mask_scale_2), mask_x_), mask_2), mask_3), ball_and(mask_11, mask_28)), mask_18), mask_31), ball_and(ball_and(mask_16, mask_24), ball_not(mask_30)));
    ball cleared_2 = ball_cleared(ball_void(product_2, mask_32), mask_cotangent_);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_b_ = ball_rounded(cleared_);
    *grad_loc_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_2);
}
""",
    ),
)
