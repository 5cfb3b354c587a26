# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_weibull_min_cdf = opencl.OpenCLKernel(
    rt.Signature(
        "weibull_min.cdf",
        (
            rt.Argument("x"),
            rt.Argument("c", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("c > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_weibull_min_cdf"),
    """The distribution function of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_weibull_min_cdf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad c", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_weibull_min_cdf(
    real x,
    real c,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_c_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ > R(0.0);
    real plus_zero_ = fg_plus(ratio_, R(0.0));
    real power_ = pow(plus_zero_, c);
    real negated_ = -power_;
    real expm1_ = fg_expm1(negated_);
    real negated_2 = -expm1_;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_c_ = c < R(0.0);
    mask mask_c_2 = fg_isnan(c);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_c_3 = c > R(0.0);
    mask mask_2 = !mask_c_3;
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_3 = !mask_scale_3;
    mask mask_4 = fg_magnitude(scale_) == FG_INF;
    mask mask_5 = fg_isnan(ratio_);
    mask mask_6 = difference_ == R(0.0);
    mask mask_7 = !mask_6;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_8 = mask_7 & (magnitude_ < TINY);
    mask mask_9 = !(magnitude_ < FG_INF);
    real magnitude_c_ = fg_magnitude(c);
    mask mask_10 = !(magnitude_c_ < FG_INF);
    real magnitude_2 = fg_magnitude(plus_zero_);
    mask mask_11 = mask_7 & (magnitude_2 < TINY);
    mask mask_12 = !(magnitude_2 < FG_INF);
    real product_ = R(16777216.0) * SLACK;
    real magnitude_3 = fg_magnitude(power_);
    mask mask_13 = fg_magnitude(c * scale_ * ratio_ * power_ / difference_) <= product_ * magnitude_3;
    mask mask_14 = FULL_PRECISION & !mask_13;
    mask mask_15 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | (mask_ & (mask_10 | mask_11 | mask_12 | mask_14));
    mask mask_16 = x == loc_;
    mask mask_17 = negated_2 <= -(R(3.814697265625e-06) * expm1_);
    mask mask_18 = mask_16 & mask_17;
    real product_c_ = R(0.5) * c;
    real product_2 = product_c_ * power_;
    real exp_ = fg_exp_nonpositive(negated_);
    real product_3 = product_2 * exp_;
    real ratio_2 = product_3 / difference_;
    real product_4 = c * power_;
    real product_5 = product_4 * exp_;
    real ratio_3 = product_5 / difference_;
    real chosen_ = mask_18 ? ratio_2 : (mask_ ? ratio_3 : R(0.0));
    mask mask_19 = mask_16 & fg_isnan(negated_2);
    real magnitude_4 = fg_magnitude(difference_);
    mask mask_20 = !(magnitude_4 < FG_INF);
    mask mask_21 = mask_6 & ((ratio_ <= R(0.0)) | (ratio_ == R(0.0)));
    mask mask_c_4 = c == R(0.0);
    real magnitude_5 = fg_magnitude(product_c_);
    mask mask_22 = magnitude_3 > R(256.0);
    mask mask_23 = magnitude_3 < TINY;
    mask mask_24 = fg_magnitude(exp_) < TINY;
    mask mask_25 = magnitude_4 < R(0.00390625);
    mask mask_26 = !(mask_c_4 | mask_6);
    real product_6 = TINY * R(256.0);
    mask mask_27 = mask_25 & mask_26 & (fg_magnitude(product_3) < product_6);
    mask mask_28 = mask_10 | mask_20 | mask_21 | mask_11 | mask_12 | (!mask_c_4 & (magnitude_5 < TINY) & mask_22) | ((magnitude_5 > R(256.0)) & mask_7 & mask_23) | ((fg_magnitude(product_2) > R(256.0)) & mask_24) | mask_27 | mask_14;
    mask mask_29 = mask_16 & mask_17 & mask_28;
    mask mask_30 = (magnitude_c_ > R(256.0)) & mask_7 & mask_23;
    mask mask_31 = (fg_magnitude(product_4) > R(256.0)) & mask_24;
    mask mask_32 = fg_magnitude(product_5) < product_6;
    mask mask_33 = mask_10 | mask_20 | mask_21 | mask_11 | mask_12 | mask_30 | mask_31 | mask_14 | (mask_25 & mask_26 & mask_32);
    mask mask_34 = !mask_18 & (mask_4 | mask_5 | mask_8 | mask_9 | (mask_ & mask_33));
    mask mask_35 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_19 | mask_29 | !(fg_magnitude(chosen_) < FG_INF) | mask_34;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_35 ? FG_NAN : (cotangent_ * chosen_));
    real magnitude_6 = fg_magnitude(ratio_ - R(1.0));
    mask mask_36 = magnitude_6 < R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real negated_3 = -(difference_2 / plus_zero_scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_3));
    real log_ = ONCE(1, 0xd, fg_log(ratio_));
    real chosen_2 = mask_36 ? log1p_ : log_;
    real weighted_ = fg_weighted(power_, chosen_2);
    real chosen_3 = mask_ ? (exp_ * weighted_) : R(0.0);
    mask mask_37 = !mask_36;
    mask mask_38 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_39 = FULL_PRECISION & (fg_magnitude(difference_2) * product_ < maximum_);
    mask mask_40 = FULL_PRECISION & (negated_3 < R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_7 = fg_magnitude(chosen_2);
    mask mask_41 = ((difference_2 == R(0.0)) & mask_36) | ((log_ == R(0.0)) & mask_37);
    mask mask_42 = mask_10 | !(fg_magnitude(magnitude_6) < FG_INF) | mask_11 | mask_12 | (FULL_PRECISION & (product_ * magnitude_6 < magnitude_)) | (mask_37 & (mask_8 | mask_38)) | (mask_36 & (mask_39 | mask_40)) | (mask_7 & mask_23 & (magnitude_7 > R(256.0))) | (mask_22 & (magnitude_7 < TINY) & !mask_41) | ((fg_magnitude(weighted_) > R(256.0)) & mask_24) | mask_14;
    mask mask_43 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | !(fg_magnitude(chosen_3) < FG_INF) | (mask_ & mask_42);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_43 ? FG_NAN : (cotangent_ * chosen_3));
    real chosen_4 = mask_18 ? (-ratio_2) : (mask_ ? (-ratio_3) : R(0.0));
    mask mask_44 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_19 | mask_29 | !(fg_magnitude(chosen_4) < FG_INF) | mask_34;
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_44 ? FG_NAN : (cotangent_ * chosen_4));
    real chosen_5 = mask_ ? (-(product_5 / plus_zero_scale_)) : R(0.0);
    mask mask_45 = (fg_magnitude(plus_zero_scale_) < R(0.00390625)) & mask_26 & mask_32;
    mask mask_46 = mask_10 | mask_11 | mask_12 | mask_30 | mask_31 | mask_14 | mask_45;
    mask mask_47 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | mask_19 | (mask_ & mask_46) | !(fg_magnitude(chosen_5) < FG_INF);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_47 ? FG_NAN : (cotangent_ * chosen_5));
    *value_ = mask_15 ? FG_NAN : (mask_ ? negated_2 : R(0.0));
    *grad_x_ = cleared_;
    *grad_c_ = cleared_2;
    *grad_loc_ = cleared_3;
    *grad_scale_ = cleared_4;
    *assumptions_ = mask_c_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_weibull_min_cdf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad c",
                    "check grad c",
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
static inline void attempt_weibull_min_cdf(
    real x,
    real c,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_c_,
    mask *check_grad_c_,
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
    real plus_zero_ = fg_plus(ratio_, R(0.0));
    real power_ = pow(plus_zero_, c);
    real negated_ = -power_;
    mask mask_2 = scale_ == FG_INF;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = fg_exceeds(magnitude_, FG_INF);
    mask mask_4 = fg_is_below(R(0.0), ratio_);
    real product_ = R(16777216.0) * SLACK;
    mask mask_5 = fg_magnitude(c * scale_ * ratio_ * power_ / difference_) <= product_ * fg_magnitude(power_);
    mask mask_6 = !mask_5;
    mask mask_7 = mask_2 | mask_3 | (FULL_PRECISION & mask_4 & mask_6);
    real checked_ = mask_7 ? FG_NAN : (mask_ ? (-fg_expm1(negated_)) : R(0.0));
    mask mask_c_ = fg_is_negative(c);
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_8 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_9 = !(c > R(0.0));
    mask mask_10 = !(scale_ > R(0.0));
    mask mask_11 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_12 = fg_exceeds(magnitude_loc_, FG_INF);
    real magnitude_c_ = fg_magnitude(c);
    mask mask_13 = fg_exceeds(magnitude_c_, FG_INF);
    mask mask_14 = difference_ == R(0.0);
    mask mask_15 = !mask_14;
    mask mask_16 = mask_15 & fg_is_below(magnitude_, TINY);
    real magnitude_2 = fg_magnitude(plus_zero_);
    mask mask_17 = mask_15 & fg_is_below(magnitude_2, TINY);
    mask mask_18 = fg_reaches(fg_most(fg_most(magnitude_2, magnitude_c_), magnitude_), FG_INF);
    mask mask_19 = mask_c_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_16 | mask_17 | mask_18;
    real exp_ = fg_exp_nonpositive(negated_);
    real product_2 = c * power_ * exp_;
    real ratio_2 = product_2 / difference_;
    real chosen_ = mask_ ? ratio_2 : R(0.0);
    mask mask_20 = FULL_PRECISION & mask_6;
    mask mask_21 = (mask_14 & ((ratio_ <= R(0.0)) | (ratio_ == R(0.0)))) | mask_20;
    mask mask_22 = mask_2 | mask_3 | (mask_4 & mask_21);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_22 ? FG_NAN : (cotangent_ * chosen_));
    mask mask_23 = x == loc_;
    mask mask_24 = fg_reaches(magnitude_c_, R(256.0));
    real product_3 = TINY * R(524288.0);
    mask mask_25 = fg_is_below(exp_, product_3);
    mask mask_26 = fg_is_below(fg_magnitude(product_2), TINY * R(256.0));
    mask mask_27 = !((c == R(0.0)) | mask_14) & mask_26;
    real magnitude_3 = fg_magnitude(difference_);
    real most_ = fg_most(fg_most(magnitude_2, magnitude_3), fg_magnitude(chosen_));
    mask mask_28 = mask_23 | mask_c_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_24 | mask_16 | mask_17 | mask_25 | mask_27 | fg_reaches(fg_most(most_, magnitude_), FG_INF);
    real magnitude_4 = fg_magnitude(ratio_ - R(1.0));
    real difference_2 = loc_ + scale_ - x;
    real negated_2 = -(difference_2 / plus_zero_scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_2));
    real log_ = ONCE(1, 0xd, fg_log(ratio_));
    real chosen_2 = (magnitude_4 < R(0.5)) ? log1p_ : log_;
    real weighted_ = fg_weighted(power_, chosen_2);
    real chosen_3 = mask_ ? (exp_ * weighted_) : R(0.0);
    mask mask_29 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_30 = FULL_PRECISION & mask_29 & fg_reaches(magnitude_4, R(0.5));
    mask mask_31 = FULL_PRECISION & fg_is_below(product_ * magnitude_4, magnitude_);
    mask mask_32 = fg_is_below(negated_2, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_33 = fg_is_below(fg_magnitude(difference_2) * product_, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_34 = fg_is_below(magnitude_4, R(0.5)) & ((FULL_PRECISION & mask_32) | (FULL_PRECISION & mask_33));
    mask mask_35 = mask_2 | mask_3 | (mask_4 & (mask_30 | mask_31 | mask_34 | mask_20));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_35 ? FG_NAN : (cotangent_ * chosen_3));
    real magnitude_5 = fg_magnitude(chosen_2);
    real most_2 = fg_most(fg_most(magnitude_2, fg_magnitude(magnitude_4)), magnitude_c_);
    real most_3 = fg_most(fg_most(most_2, fg_magnitude(chosen_3)), magnitude_);
    mask mask_36 = mask_c_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_16 | mask_17 | fg_is_below(magnitude_5, product_3) | fg_reaches(fg_magnitude(weighted_), R(256.0)) | (mask_15 & fg_is_below(R(256.0), magnitude_5)) | fg_reaches(most_3, FG_INF);
    real chosen_4 = mask_ ? (-ratio_2) : R(0.0);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_22 ? FG_NAN : (cotangent_ * chosen_4));
    real most_4 = fg_most(fg_most(fg_magnitude(chosen_4), magnitude_2), magnitude_3);
    mask mask_37 = mask_23 | mask_c_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_24 | mask_16 | mask_17 | mask_25 | mask_27 | fg_reaches(fg_most(most_4, magnitude_), FG_INF);
    real chosen_5 = mask_ ? (-(product_2 / plus_zero_scale_)) : R(0.0);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_7 ? FG_NAN : (cotangent_ * chosen_5));
    mask mask_38 = fg_is_below(fg_magnitude(plus_zero_scale_), R(0.00390625));
    real most_5 = fg_most(fg_most(fg_magnitude(chosen_5), magnitude_2), magnitude_);
    mask mask_39 = mask_23 | mask_c_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_24 | mask_16 | mask_17 | mask_25 | (mask_38 & mask_26) | fg_reaches(most_5, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_19;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_28;
    *grad_c_ = cleared_2;
    *check_grad_c_ = mask_36;
    *grad_loc_ = cleared_3;
    *check_grad_loc_ = mask_37;
    *grad_scale_ = cleared_4;
    *check_grad_scale_ = mask_39;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_weibull_min_cdf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad c", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_weibull_min_cdf(
    real x,
    real c,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_c_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_less(BALL(0.0), ratio_);
    ball power_ = ball_power(ball_plus_zero(ratio_), ball_of(c));
    ball negated_ = ball_negative(power_);
    ball expm1_ = ball_expm1(negated_);
    ball negated_2 = ball_negative(expm1_);
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_c_ = ball_less(ball_of(c), BALL(0.0));
    verdict mask_c_2 = ball_isnan(ball_of(c));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(c)));
    verdict mask_3 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_4 = ball_is_unsure(ratio_);
    verdict mask_5 = ball_isnan(ratio_);
    verdict mask_6 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_7 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_8 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_6), mask_7), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_9 = ball_and(ball_equal(ratio_, BALL(0.0)), mask_8);
    verdict mask_10 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_c_), mask_c_2), mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9);
    ball checked_ = ball_void(ball_where(mask_, negated_2, BALL(0.0)), mask_10);
    verdict mask_11 = ball_equal(ball_of(x), ball_of(loc_));
    ball negated_3 = ball_negative(ball_times(BALL(3.814697265625e-06), expm1_));
    verdict mask_12 = ball_at_most(negated_2, negated_3);
    verdict mask_13 = ball_and(mask_11, mask_12);
    ball exp_ = ball_exp(negated_);
    ball product_ = ball_times(ball_times(ball_times(BALL(0.5), ball_of(c)), power_), exp_);
    ball ratio_2 = ball_divide(product_, difference_);
    ball product_2 = ball_times(ball_times(ball_of(c), power_), exp_);
    ball ratio_3 = ball_divide(product_2, difference_);
    ball chosen_ = ball_where(mask_13, ratio_2, ball_where(mask_, ratio_3, BALL(0.0)));
    verdict mask_14 = ball_and(mask_11, ball_isnan(negated_2));
    verdict mask_15 = ball_equal(difference_, BALL(0.0));
    verdict mask_16 = ball_or(ball_at_most(ratio_, BALL(0.0)), ball_equal(ratio_, BALL(0.0)));
    verdict mask_17 = ball_and(ball_and(ball_and(mask_11, mask_15), mask_16), mask_12);
    verdict mask_18 = ball_or(ball_or(ball_or(mask_4, mask_5), ball_and(ball_and(mask_15, mask_), mask_16)), mask_9);
    verdict mask_19 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_c_), mask_c_2), mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_14), mask_17), ball_and(mask_18, ball_not(mask_13)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_), mask_19);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball chosen_2 = ball_where(mask_, ball_times(ball_weighted(power_, log_), exp_), BALL(0.0));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_10);
    ball chosen_3 = ball_where(mask_13, ball_negative(ratio_2), ball_where(mask_, ball_negative(ratio_3), BALL(0.0)));
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), chosen_3), mask_19);
    ball chosen_4 = ball_where(mask_, ball_negative(ball_divide(product_2, plus_zero_scale_)), BALL(0.0));
    verdict mask_20 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_c_), mask_c_2), mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9), mask_14);
    ball checked_5 = ball_void(ball_times(ball_of(cotangent_), chosen_4), mask_20);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_c_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_5, mask_cotangent_));
}
""",
    ),
)
