# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_lognorm_cdf = opencl.OpenCLKernel(
    rt.Signature(
        "lognorm.cdf",
        (
            rt.Argument("x"),
            rt.Argument("s", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("s > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_lognorm_cdf"),
    """The distribution function of the log-normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        s: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: s > 0; scale > 0

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_lognorm_cdf",
                ("in x", "in s", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad s", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_lognorm_cdf(
    real x,
    real s,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_s_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ > R(0.0);
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_2 = magnitude_ < R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / plus_zero_scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real log_ = ONCE(1, 0xd, fg_log(ratio_));
    real chosen_ = mask_2 ? log1p_ : log_;
    real product_ = R(0.7071067811865476) * chosen_;
    real plus_zero_s_ = fg_plus(s, R(0.0));
    real negated_2 = -(product_ / plus_zero_s_);
    real erfc_ = fg_erfc(negated_2);
    real product_2 = R(0.5) * erfc_;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_s_ = fg_isnan(s);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_s_2 = s < R(0.0);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_3 = !mask_scale_3;
    mask mask_s_3 = s > R(0.0);
    mask mask_4 = !mask_s_3;
    mask mask_5 = fg_magnitude(scale_) == FG_INF;
    mask mask_6 = fg_isnan(ratio_);
    mask mask_7 = difference_ == R(0.0);
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_8 = !mask_7 & (magnitude_2 < TINY);
    mask mask_9 = !(magnitude_2 < FG_INF);
    mask mask_10 = !(fg_magnitude(magnitude_) < FG_INF);
    real product_3 = R(16777216.0) * SLACK;
    mask mask_11 = FULL_PRECISION & (product_3 * magnitude_ < magnitude_2);
    mask mask_12 = !mask_2;
    mask mask_13 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_14 = mask_12 & (mask_8 | mask_13);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_15 = FULL_PRECISION & (fg_magnitude(difference_2) * product_3 < maximum_);
    mask mask_16 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_17 = mask_2 & (mask_15 | mask_16);
    mask mask_18 = ((difference_2 == R(0.0)) & mask_2) | ((log_ == R(0.0)) & mask_12);
    mask mask_19 = !mask_18;
    mask mask_20 = (fg_magnitude(plus_zero_s_) < R(0.00390625)) & mask_19 & (fg_magnitude(product_) < TINY);
    mask mask_21 = mask_10 | mask_11 | mask_14 | mask_17 | mask_20 | !(fg_magnitude(negated_2) < FG_INF);
    mask mask_22 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | (mask_ & mask_21);
    mask mask_23 = x == loc_;
    mask mask_24 = product_2 <= R(1.9073486328125e-06) * erfc_;
    mask mask_25 = product_2 < FG_INF;
    mask mask_26 = mask_23 & mask_24 & mask_25;
    real product_4 = R(0.5) * fg_square(chosen_);
    real square_s_ = fg_square(s);
    real negated_3 = -(product_4 / square_s_);
    real exp_ = fg_exp_nonpositive(negated_3);
    real product_5 = R(0.19947114020071635) * exp_;
    real product_6 = plus_zero_s_ * difference_;
    real ratio_2 = product_5 / product_6;
    real product_7 = R(0.3989422804014327) * exp_;
    real ratio_3 = product_7 / product_6;
    real product_8 = cotangent_ * (mask_26 ? ratio_2 : (mask_ ? ratio_3 : R(0.0)));
    real product_9 = R(0.5) * fg_erfc(-(R(0.7071067811865476) * log_ / plus_zero_s_));
    mask mask_27 = mask_23 & fg_isnan(product_9);
    real magnitude_3 = fg_magnitude(square_s_);
    mask mask_28 = !(magnitude_3 < FG_INF);
    mask mask_29 = !(s == R(0.0)) & (magnitude_3 < TINY);
    mask mask_30 = mask_7 & ((ratio_ <= R(0.0)) | (ratio_ == R(0.0)));
    real magnitude_4 = fg_magnitude(product_6);
    mask mask_31 = !(magnitude_4 < FG_INF);
    mask mask_32 = plus_zero_s_ == R(0.0);
    mask mask_33 = !(mask_32 | mask_7) & (magnitude_4 < TINY);
    mask mask_34 = magnitude_3 < R(0.00390625);
    mask mask_35 = mask_34 & mask_19 & (fg_magnitude(product_4) < TINY);
    mask mask_36 = !(fg_magnitude(negated_3) < FG_INF);
    mask mask_37 = mask_28 | mask_29 | mask_30 | mask_31 | mask_33 | mask_10 | mask_11 | mask_14 | mask_17 | mask_35 | mask_36 | (fg_magnitude(product_5) < TINY * R(131072.0));
    mask mask_38 = fg_magnitude(product_7) < TINY * R(262144.0);
    mask mask_39 = mask_28 | mask_29 | mask_30 | mask_31 | mask_33 | mask_10 | mask_11 | mask_14 | mask_17 | mask_35 | mask_36 | mask_38;
    mask mask_40 = !mask_26 & (mask_5 | mask_6 | mask_8 | mask_9 | (mask_ & mask_39));
    mask mask_41 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_27 | (mask_23 & mask_24 & mask_25 & mask_37) | mask_40;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_41 ? FG_NAN : product_8);
    real product_10 = R(0.3989422804014327) * fg_weighted(exp_, chosen_);
    real chosen_2 = mask_ ? (-(product_10 / square_s_)) : R(0.0);
    mask mask_42 = mask_28 | mask_29 | mask_10 | mask_11 | mask_14 | mask_17 | mask_35 | mask_36 | (fg_magnitude(exp_) < TINY * R(524288.0)) | (mask_34 & mask_19 & (fg_magnitude(product_10) < TINY));
    mask mask_43 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | (mask_ & mask_42) | !(fg_magnitude(chosen_2) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_43 ? FG_NAN : (cotangent_ * chosen_2));
    real product_11 = cotangent_ * (mask_26 ? (-ratio_2) : (mask_ ? (-ratio_3) : R(0.0)));
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_41 ? FG_NAN : product_11);
    real product_12 = plus_zero_s_ * plus_zero_scale_;
    real product_13 = cotangent_ * (mask_ ? (-(product_7 / product_12)) : R(0.0));
    mask mask_44 = !(mask_32 | (plus_zero_scale_ == R(0.0))) & (fg_magnitude(product_12) < TINY);
    mask mask_45 = mask_28 | mask_29 | mask_44 | mask_10 | mask_11 | mask_14 | mask_17 | mask_35 | mask_36 | mask_38;
    mask mask_46 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | mask_27 | (mask_ & mask_45);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_46 ? FG_NAN : product_13);
    *value_ = mask_22 ? FG_NAN : (mask_ ? product_2 : R(0.0));
    *grad_x_ = cleared_;
    *grad_s_ = cleared_2;
    *grad_loc_ = cleared_3;
    *grad_scale_ = cleared_4;
    *assumptions_ = mask_s_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_lognorm_cdf",
                ("in x", "in s", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad s",
                    "check grad s",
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
static inline void attempt_lognorm_cdf(
    real x,
    real s,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_s_,
    mask *check_grad_s_,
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
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / plus_zero_scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real log_ = ONCE(1, 0xd, fg_log(ratio_));
    real chosen_ = (magnitude_ < R(0.5)) ? log1p_ : log_;
    real product_ = R(0.7071067811865476) * chosen_;
    real plus_zero_s_ = fg_plus(s, R(0.0));
    real negated_2 = -(product_ / plus_zero_s_);
    mask mask_2 = scale_ == FG_INF;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_3 = fg_exceeds(magnitude_2, FG_INF);
    mask mask_4 = fg_is_below(R(0.0), ratio_);
    mask mask_5 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_6 = FULL_PRECISION & mask_5 & fg_reaches(magnitude_, R(0.5));
    real product_2 = R(16777216.0) * SLACK;
    mask mask_7 = FULL_PRECISION & fg_is_below(product_2 * magnitude_, magnitude_2);
    mask mask_8 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_9 = fg_is_below(fg_magnitude(difference_2) * product_2, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_10 = fg_is_below(magnitude_, R(0.5)) & ((FULL_PRECISION & mask_8) | (FULL_PRECISION & mask_9));
    mask mask_11 = mask_2 | mask_3 | (mask_4 & (mask_6 | mask_7 | mask_10));
    real checked_ = mask_11 ? FG_NAN : (mask_ ? (R(0.5) * fg_erfc(negated_2)) : R(0.0));
    mask mask_s_ = fg_is_negative(s);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_12 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_13 = !(scale_ > R(0.0));
    mask mask_14 = !(s > R(0.0));
    mask mask_15 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_16 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_17 = fg_exceeds(fg_magnitude(s), FG_INF);
    mask mask_18 = difference_ == R(0.0);
    mask mask_19 = !mask_18 & fg_is_below(magnitude_2, TINY);
    real magnitude_3 = fg_magnitude(magnitude_);
    real product_3 = TINY * R(524288.0);
    mask mask_20 = mask_s_ | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_19 | fg_reaches(fg_most(magnitude_3, magnitude_2), FG_INF) | fg_is_below(fg_magnitude(product_), product_3) | (mask_4 & fg_reaches(fg_magnitude(negated_2), FG_INF));
    real product_4 = R(0.5) * fg_square(chosen_);
    real square_s_ = fg_square(s);
    real negated_3 = -(product_4 / square_s_);
    real exp_ = fg_exp_nonpositive(negated_3);
    real product_5 = R(0.3989422804014327) * exp_;
    real product_6 = plus_zero_s_ * difference_;
    real ratio_2 = product_5 / product_6;
    mask mask_21 = (mask_18 & ((ratio_ <= R(0.0)) | (ratio_ == R(0.0)))) | mask_6 | mask_7 | mask_10;
    mask mask_22 = mask_2 | mask_3 | (mask_4 & mask_21);
    real checked_2 = mask_22 ? FG_NAN : (cotangent_ * (mask_ ? ratio_2 : R(0.0)));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_23 = x == loc_;
    real magnitude_4 = fg_magnitude(product_6);
    real magnitude_5 = fg_magnitude(square_s_);
    real most_ = fg_most(fg_most(fg_most(magnitude_3, magnitude_4), magnitude_5), magnitude_2);
    mask mask_24 = fg_is_below(fg_least(product_4, square_s_), product_3);
    mask mask_25 = mask_4 & fg_reaches(fg_magnitude(negated_3), FG_INF);
    mask mask_26 = mask_4 & fg_is_below(fg_magnitude(product_5), TINY * R(262144.0));
    mask mask_27 = mask_s_ | mask_23 | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | (mask_4 & fg_is_below(magnitude_4, TINY)) | mask_19 | fg_reaches(most_, FG_INF) | mask_24 | mask_25 | mask_26;
    real ratio_3 = R(0.3989422804014327) * fg_weighted(exp_, chosen_) / square_s_;
    real chosen_2 = mask_ ? (-ratio_3) : R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_11 ? FG_NAN : (cotangent_ * chosen_2));
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_3), magnitude_5);
    mask mask_28 = mask_s_ | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | (mask_4 & fg_is_below(magnitude_5, R(0.00390625))) | mask_19 | mask_24 | mask_25 | (mask_4 & fg_is_below(fg_magnitude(exp_), product_3)) | fg_reaches(fg_most(most_2, magnitude_2), FG_INF);
    real checked_3 = mask_22 ? FG_NAN : (cotangent_ * (mask_ ? (-ratio_2) : R(0.0)));
    real product_7 = plus_zero_s_ * plus_zero_scale_;
    real product_8 = cotangent_ * (mask_ ? (-(product_5 / product_7)) : R(0.0));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_11 ? FG_NAN : product_8);
    mask mask_29 = fg_reaches(fg_most(fg_most(magnitude_3, magnitude_5), magnitude_2), FG_INF);
    mask mask_30 = fg_is_below(fg_least(fg_least(product_4, product_7), square_s_), product_3);
    mask mask_31 = mask_s_ | mask_23 | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_19 | mask_29 | mask_30 | mask_25 | mask_26;
    *value_ = checked_;
    *check_value_ = mask_20;
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_x_ = mask_27;
    *grad_s_ = cleared_;
    *check_grad_s_ = mask_28;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_loc_ = mask_27;
    *grad_scale_ = cleared_2;
    *check_grad_scale_ = mask_31;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_lognorm_cdf",
                ("in x", "in s", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad s", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_lognorm_cdf(
    real x,
    real s,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_s_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_less(BALL(0.0), ratio_);
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball product_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), log_);
    ball plus_zero_s_ = ball_plus_zero(ball_of(s));
    ball erfc_ = ball_erfc(ball_negative(ball_divide(product_, plus_zero_s_)));
    ball product_2 = ball_times(BALL(0.5), erfc_);
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_s_ = ball_isnan(ball_of(s));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_s_2 = ball_less(ball_of(s), BALL(0.0));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_3 = ball_not(ball_less(BALL(0.0), ball_of(s)));
    verdict mask_4 = ball_is_unsure(ratio_);
    verdict mask_5 = ball_isnan(ratio_);
    verdict mask_6 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_7 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_8 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_6), mask_7), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_9 = ball_and(ball_equal(ratio_, BALL(0.0)), mask_8);
    verdict mask_10 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_s_), mask_loc_), mask_s_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9);
    ball checked_ = ball_void(ball_where(mask_, product_2, BALL(0.0)), mask_10);
    verdict mask_11 = ball_equal(ball_of(x), ball_of(loc_));
    verdict mask_12 = ball_at_most(product_2, ball_times(BALL(1.9073486328125e-06), erfc_));
    verdict mask_13 = ball_less(product_2, ball_of(FG_INF));
    verdict mask_14 = ball_and(ball_and(mask_11, mask_12), mask_13);
    ball square_s_ = ball_square(ball_of(s));
    ball ratio_2 = ball_divide(ball_times(BALL(0.5), ball_square(log_)), square_s_);
    ball exp_ = ball_exp(ball_negative(ratio_2));
    ball product_3 = ball_times(ball_constant(0.19947114020071635, -1.246163601138865e-17), exp_);
    ball product_4 = ball_times(plus_zero_s_, difference_);
    ball ratio_3 = ball_divide(product_3, product_4);
    ball product_5 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), exp_);
    ball ratio_4 = ball_divide(product_5, product_4);
    ball chosen_ = ball_where(mask_14, ratio_3, ball_where(mask_, ratio_4, BALL(0.0)));
    verdict mask_15 = ball_and(mask_11, ball_isnan(product_2));
    verdict mask_16 = ball_equal(difference_, BALL(0.0));
    verdict mask_17 = ball_or(ball_at_most(ratio_, BALL(0.0)), ball_equal(ratio_, BALL(0.0)));
    verdict mask_18 = ball_and(ball_and(ball_and(ball_and(mask_11, mask_16), mask_17), mask_12), mask_13);
    verdict mask_19 = ball_or(ball_or(ball_or(mask_4, mask_5), ball_and(ball_and(mask_16, mask_), mask_17)), mask_9);
    verdict mask_20 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_s_), mask_loc_), mask_s_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_15), mask_18), ball_and(mask_19, ball_not(mask_14)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_), mask_20);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball product_6 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), ball_weighted(exp_, log_));
    ball chosen_2 = ball_where(mask_, ball_negative(ball_divide(product_6, square_s_)), BALL(0.0));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_10);
    ball chosen_3 = ball_where(mask_14, ball_negative(ratio_3), ball_where(mask_, ball_negative(ratio_4), BALL(0.0)));
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), chosen_3), mask_20);
    ball ratio_5 = ball_divide(product_5, ball_times(plus_zero_s_, plus_zero_scale_));
    ball product_7 = ball_times(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_5), BALL(0.0)));
    verdict mask_21 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_s_), mask_loc_), mask_s_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9), mask_15);
    ball cleared_ = ball_cleared(ball_void(product_7, mask_21), mask_cotangent_);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_s_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_);
}
""",
    ),
)
