# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_chi2_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "chi2.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("df", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("df > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_chi2_logpdf"),
    """The log-density of the chi-squared distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        df: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: df > 0; scale > 0

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_chi2_logpdf",
                ("in x", "in df", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad df", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                8,
            ),
        ),
        source="""
static inline void guarded_chi2_logpdf(
    real x,
    real df_,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_df_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    real ratio_2 = R(0.5) / plus_zero_scale_;
    real log_ = ONCE(0, 0x8, fg_log(ratio_2));
    real product_df_ = R(0.5) * df_;
    real lgamma_ = ONCE(1, 0x2, fg_lgamma(product_df_));
    real product_ = R(0.5) * difference_;
    real ratio_3 = product_ / plus_zero_scale_;
    real difference_2 = product_df_ - R(1.0);
    real log_2 = ONCE(2, 0xd, fg_log(ratio_3));
    real weighted_ = fg_weighted(difference_2, log_2);
    real added_ = log_ - lgamma_ - ratio_3 + weighted_;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_df_ = df_ < R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_df_2 = fg_isnan(df_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_3;
    mask mask_df_3 = df_ > R(0.0);
    mask mask_3 = !mask_df_3;
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_4 = magnitude_scale_ == FG_INF;
    mask mask_5 = fg_isnan(ratio_);
    mask mask_6 = difference_ == R(0.0);
    mask mask_7 = !mask_6;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_8 = mask_7 & (magnitude_ < TINY);
    mask mask_9 = !(magnitude_ < FG_INF);
    real magnitude_2 = fg_magnitude(added_);
    mask mask_10 = !(df_ == R(0.0));
    real magnitude_3 = fg_magnitude(product_df_);
    mask mask_11 = fg_magnitude(plus_zero_scale_) < R(0.00390625);
    mask mask_12 = mask_11 & mask_7 & (fg_magnitude(product_) < TINY);
    real magnitude_4 = fg_magnitude(ratio_3);
    real product_2 = TINY * R(256.0);
    mask mask_13 = mask_7 & (magnitude_4 < product_2);
    real magnitude_5 = fg_magnitude(log_2);
    real ratio_4 = R(5.960464477539063e-08) / SLACK;
    mask mask_14 = fg_magnitude(difference_2) < TINY;
    mask mask_15 = difference_2 == R(0.0);
    real product_3 = TINY * R(1048576.0);
    mask mask_16 = mask_15 & (product_3 < magnitude_3);
    mask mask_17 = !mask_16;
    real product_4 = R(3.0) * SLACK;
    real magnitude_6 = fg_magnitude(log_);
    real maximum_ = fg_maximum(fg_maximum(fg_magnitude(lgamma_), magnitude_4), magnitude_6);
    mask mask_18 = product_4 * magnitude_2 < fg_maximum(maximum_, fg_magnitude(weighted_));
    real product_5 = R(16777216.0) * SLACK;
    mask mask_19 = FULL_PRECISION & (magnitude_6 < ratio_4) & (product_5 * magnitude_2 < R(2.0));
    mask mask_20 = (mask_10 & (magnitude_3 < TINY)) | (fg_magnitude(ratio_2) < TINY) | mask_12 | mask_13 | (FULL_PRECISION & (magnitude_5 < ratio_4)) | (mask_14 & mask_17 & (magnitude_5 > R(256.0))) | mask_18 | mask_19;
    mask mask_21 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | (mask_ & !(magnitude_2 < FG_INF)) | (mask_ & mask_20);
    mask mask_22 = mask_15 & !(ratio_3 > R(0.0));
    real product_6 = scale_ * difference_2;
    real ratio_5 = product_6 / difference_;
    real difference_3 = ratio_5 - R(0.5);
    real chosen_ = mask_22 ? (-R(0.5)) : difference_3;
    real ratio_6 = chosen_ / plus_zero_scale_;
    real chosen_2 = mask_ ? ratio_6 : R(0.0);
    mask mask_23 = mask_15 & (mask_12 | mask_13 | !(magnitude_4 < FG_INF));
    real magnitude_7 = fg_magnitude(ratio_5);
    mask mask_24 = !mask_22;
    mask mask_25 = (product_3 < magnitude_7) & (difference_3 == R(0.0)) & mask_24;
    mask mask_26 = !mask_25 & (fg_magnitude(chosen_) < TINY * R(524288.0));
    real magnitude_8 = fg_magnitude(difference_);
    mask mask_27 = (magnitude_8 < R(0.00390625)) & (fg_magnitude(product_6) < product_2) & !((scale_ == R(0.0)) | mask_16);
    mask mask_28 = FULL_PRECISION & (product_5 * fg_magnitude(difference_3) < magnitude_7);
    real exp_ = ONCE(3, 0xd, fg_exp(-ratio_3));
    real plus_zero_ = fg_plus(product_df_, R(0.0));
    real gamma_ = ONCE(4, 0x2, tgamma(plus_zero_));
    real ratio_7 = R(0.5) * exp_ * pow(ratio_3, difference_2) / (plus_zero_scale_ * gamma_);
    mask mask_29 = (ratio_ == R(0.0)) | (ratio_3 <= R(0.0)) | ((mask_ ? ratio_7 : R(0.0)) <= R(0.0));
    mask mask_30 = !(magnitude_8 < FG_INF) | ((magnitude_scale_ > R(256.0)) & mask_14 & mask_17) | mask_27 | mask_28 | (mask_6 & mask_29);
    mask mask_31 = mask_24 & mask_30;
    mask mask_32 = mask_ & (mask_23 | mask_26 | mask_31);
    mask mask_33 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | !(fg_magnitude(chosen_2) < FG_INF) | mask_32;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_33 ? FG_NAN : (cotangent_ * chosen_2));
    real log_scale_ = ONCE(5, 0x8, fg_log(scale_));
    real log_3 = ONCE(6, 0x5, fg_log(difference_));
    real polygamma_ = ONCE(7, 0x2, fg_polygamma(plus_zero_, 0));
    real added_2 = R(0.6931471805599453) + log_scale_ - log_3 + polygamma_;
    real negated_ = -(R(0.5) * added_2);
    real chosen_3 = mask_ ? negated_ : R(0.0);
    real magnitude_9 = fg_magnitude(log_3);
    real magnitude_10 = fg_magnitude(negated_);
    mask mask_34 = FULL_PRECISION & (magnitude_9 < ratio_4) & (product_5 * magnitude_10 < R(1.0));
    real maximum_2 = fg_maximum(R(0.6931471805599453), fg_magnitude(log_scale_));
    real maximum_3 = fg_maximum(fg_maximum(maximum_2, magnitude_9), fg_magnitude(polygamma_));
    mask mask_35 = (product_4 * fg_magnitude(added_2) < maximum_3) & (product_4 * magnitude_10 < maximum_3);
    mask mask_36 = (mask_10 & (fg_magnitude(plus_zero_) < TINY)) | mask_34 | mask_35;
    mask mask_37 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | !(fg_magnitude(chosen_3) < FG_INF) | (mask_ & mask_36);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_37 ? FG_NAN : (cotangent_ * chosen_3));
    real chosen_4 = mask_ ? (-ratio_6) : R(0.0);
    mask mask_38 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | !(fg_magnitude(chosen_4) < FG_INF) | mask_32;
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_38 ? FG_NAN : (cotangent_ * chosen_4));
    real product_7 = difference_ * chosen_;
    real ratio_8 = product_7 / plus_zero_scale_;
    real added_3 = R(1.0) + ratio_8;
    real negated_2 = -added_3;
    real chosen_5 = mask_ ? (negated_2 / plus_zero_scale_) : R(0.0);
    mask mask_39 = mask_11 & !(mask_6 | mask_25) & (fg_magnitude(product_7) < TINY);
    mask mask_40 = !((product_3 < fg_magnitude(R(1.0))) & (added_3 == R(0.0)));
    real magnitude_11 = fg_magnitude(negated_2);
    mask mask_41 = mask_23 | mask_26 | mask_39 | (mask_11 & mask_40 & (magnitude_11 < product_2)) | mask_31 | (R(16.0) * SLACK * magnitude_11 < fg_magnitude(ratio_8));
    mask mask_42 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | !(fg_magnitude(chosen_5) < FG_INF) | (mask_ & mask_41);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_42 ? FG_NAN : (cotangent_ * chosen_5));
    *value_ = mask_21 ? FG_NAN : (mask_ ? added_ : (-FG_INF));
    *grad_x_ = cleared_;
    *grad_df_ = cleared_2;
    *grad_loc_ = cleared_3;
    *grad_scale_ = cleared_4;
    *assumptions_ = mask_df_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_chi2_logpdf",
                ("in x", "in df", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad df",
                    "check grad df",
                    "grad loc",
                    "check grad loc",
                    "grad scale",
                    "check grad scale",
                ),
                True,
                (),
                4,
                8,
            ),
        ),
        source="""
static inline void attempt_chi2_logpdf(
    real x,
    real df_,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_df_,
    mask *check_grad_df_,
    real *grad_loc_,
    mask *check_grad_loc_,
    real *grad_scale_,
    mask *check_grad_scale_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    real ratio_2 = R(0.5) / plus_zero_scale_;
    real log_ = ONCE(0, 0x8, fg_log(ratio_2));
    real product_df_ = R(0.5) * df_;
    real lgamma_ = ONCE(1, 0x2, fg_lgamma(product_df_));
    real product_ = R(0.5) * difference_;
    real ratio_3 = product_ / plus_zero_scale_;
    real difference_2 = product_df_ - R(1.0);
    real log_2 = ONCE(2, 0xd, fg_log(ratio_3));
    real product_2 = difference_2 * log_2;
    real added_ = log_ - lgamma_ - ratio_3 + product_2;
    mask mask_2 = scale_ == FG_INF;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = fg_exceeds(magnitude_, FG_INF);
    real ratio_4 = R(5.960464477539063e-08) / SLACK;
    mask mask_4 = FULL_PRECISION & fg_is_below(fg_magnitude(log_2), ratio_4);
    real product_3 = R(3.0) * SLACK;
    real magnitude_2 = fg_magnitude(added_);
    real magnitude_3 = fg_magnitude(ratio_3);
    real magnitude_4 = fg_magnitude(log_);
    real most_ = fg_most(fg_most(fg_magnitude(lgamma_), magnitude_3), magnitude_4);
    mask mask_5 = fg_is_below(product_3 * magnitude_2, fg_most(most_, fg_magnitude(product_2)));
    real product_4 = R(16777216.0) * SLACK;
    mask mask_6 = FULL_PRECISION & fg_is_below(magnitude_4, ratio_4) & fg_is_below(product_4 * magnitude_2, R(2.0));
    real checked_ = (mask_2 | mask_3 | (mask_ & (mask_4 | mask_5 | mask_6))) ? FG_NAN : (mask_ ? added_ : (-FG_INF));
    mask mask_df_ = fg_is_negative(df_);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_7 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_8 = !(scale_ > R(0.0));
    mask mask_9 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_10 = fg_exceeds(fg_magnitude(loc_), FG_INF);
    mask mask_11 = !(df_ > R(0.0));
    mask mask_12 = fg_exceeds(fg_magnitude(df_), FG_INF);
    real magnitude_5 = fg_magnitude(difference_2);
    real least_ = fg_least(fg_least(magnitude_5, magnitude_3), fg_magnitude(product_));
    real least_2 = fg_least(fg_least(fg_least(least_, ratio_2), product_df_), magnitude_);
    real product_5 = TINY * R(524288.0);
    mask mask_13 = mask_df_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | fg_reaches(magnitude_, FG_INF) | (mask_ & fg_reaches(magnitude_2, FG_INF)) | fg_is_below(least_2, product_5);
    mask mask_14 = difference_2 == R(0.0);
    mask mask_15 = mask_14 & !(ratio_3 > R(0.0));
    real product_6 = scale_ * difference_2;
    real ratio_5 = product_6 / difference_;
    real difference_3 = ratio_5 - R(0.5);
    real chosen_ = mask_15 ? (-R(0.5)) : difference_3;
    real ratio_6 = chosen_ / plus_zero_scale_;
    real chosen_2 = mask_ ? ratio_6 : R(0.0);
    mask mask_16 = !mask_15;
    mask mask_17 = fg_is_below(product_4 * fg_magnitude(difference_3), fg_magnitude(ratio_5));
    real exp_ = ONCE(3, 0xd, fg_exp(-ratio_3));
    real plus_zero_ = fg_plus(product_df_, R(0.0));
    real gamma_ = ONCE(4, 0x2, tgamma(plus_zero_));
    real ratio_7 = R(0.5) * exp_ * pow(ratio_3, difference_2) / (plus_zero_scale_ * gamma_);
    mask mask_18 = (ratio_ == R(0.0)) | (ratio_3 <= R(0.0)) | ((mask_ ? ratio_7 : R(0.0)) <= R(0.0));
    mask mask_19 = (FULL_PRECISION & mask_17) | ((difference_ == R(0.0)) & mask_18);
    mask mask_20 = mask_2 | mask_3 | (mask_ & mask_16 & mask_19);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_20 ? FG_NAN : (cotangent_ * chosen_2));
    real magnitude_6 = fg_magnitude(chosen_);
    real magnitude_7 = fg_magnitude(product_6);
    real least_3 = fg_least(fg_least(magnitude_6, magnitude_7), magnitude_5);
    mask mask_21 = fg_is_below(fg_least(least_3, magnitude_), product_5);
    real magnitude_8 = fg_magnitude(difference_);
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_8), magnitude_);
    mask mask_22 = mask_df_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_14 | mask_21 | fg_reaches(most_2, FG_INF);
    real log_scale_ = ONCE(5, 0x8, fg_log(scale_));
    real log_3 = ONCE(6, 0x5, fg_log(difference_));
    real polygamma_ = ONCE(7, 0x2, fg_polygamma(plus_zero_, 0));
    real added_2 = R(0.6931471805599453) + log_scale_ - log_3 + polygamma_;
    real product_7 = -R(0.5) * added_2;
    real chosen_3 = mask_ ? product_7 : R(0.0);
    real magnitude_9 = fg_magnitude(log_3);
    real magnitude_10 = fg_magnitude(product_7);
    mask mask_23 = FULL_PRECISION & fg_is_below(magnitude_9, ratio_4) & fg_is_below(product_4 * magnitude_10, R(1.0));
    real most_3 = fg_most(fg_most(R(0.6931471805599453), fg_magnitude(log_scale_)), magnitude_9);
    real most_4 = fg_most(most_3, fg_magnitude(polygamma_));
    mask mask_24 = fg_is_below(product_3 * fg_magnitude(added_2), most_4) & fg_is_below(product_3 * magnitude_10, most_4);
    real checked_2 = (mask_2 | mask_3 | (mask_ & (mask_23 | mask_24))) ? FG_NAN : (cotangent_ * chosen_3);
    mask mask_25 = fg_reaches(fg_most(fg_magnitude(chosen_3), magnitude_), FG_INF);
    mask mask_26 = mask_df_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | fg_is_below(fg_least(magnitude_, plus_zero_), product_5) | mask_25;
    real chosen_4 = mask_ ? (-ratio_6) : R(0.0);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_20 ? FG_NAN : (cotangent_ * chosen_4));
    real most_5 = fg_most(fg_most(fg_magnitude(chosen_4), magnitude_8), magnitude_);
    mask mask_27 = mask_df_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_14 | mask_21 | fg_reaches(most_5, FG_INF);
    real product_8 = difference_ * chosen_;
    real ratio_8 = product_8 / plus_zero_scale_;
    real added_3 = R(1.0) + ratio_8;
    real negated_ = -added_3;
    real chosen_5 = mask_ ? (negated_ / plus_zero_scale_) : R(0.0);
    mask mask_28 = fg_is_below(R(16.0) * SLACK * fg_magnitude(added_3), fg_magnitude(ratio_8));
    mask mask_29 = mask_2 | mask_3 | (mask_ & (mask_28 | (mask_16 & mask_19)));
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_29 ? FG_NAN : (cotangent_ * chosen_5));
    real most_6 = fg_most(fg_most(fg_magnitude(chosen_5), magnitude_8), magnitude_);
    real least_4 = fg_least(fg_magnitude(negated_), fg_magnitude(product_8));
    real least_5 = fg_least(fg_least(fg_least(least_4, magnitude_6), magnitude_7), magnitude_5);
    mask mask_30 = mask_df_ | mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_14 | fg_reaches(most_6, FG_INF) | fg_is_below(fg_least(least_5, magnitude_), product_5);
    *value_ = checked_;
    *check_value_ = mask_13;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_22;
    *grad_df_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_df_ = mask_26;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_27;
    *grad_scale_ = cleared_3;
    *check_grad_scale_ = mask_30;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_chi2_logpdf",
                ("in x", "in df", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad df", "grad loc", "grad scale"),
                True,
                (),
                4,
                18,
            ),
        ),
        source="""
static inline void careful_chi2_logpdf(
    real x,
    real df_,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_df_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    ball log_ = BALL_ONCE(0, 0x8, ball_log(ball_divide(BALL(0.5), plus_zero_scale_)));
    ball product_df_ = ball_times(BALL(0.5), ball_of(df_));
    ball lgamma_ = BALL_ONCE(1, 0x2, ball_lgamma(product_df_));
    ball ratio_2 = ball_divide(ball_times(BALL(0.5), difference_), plus_zero_scale_);
    ball difference_2 = ball_minus(product_df_, BALL(1.0));
    ball log_2 = BALL_ONCE(2, 0xd, ball_log(ratio_2));
    ball added_ = ball_plus(ball_minus(ball_minus(log_, lgamma_), ratio_2), ball_weighted(difference_2, log_2));
    ball chosen_ = ball_where(mask_, added_, ball_negative(ball_of(FG_INF)));
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_df_ = ball_less(ball_of(df_), BALL(0.0));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_df_2 = ball_isnan(ball_of(df_));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_3 = ball_not(ball_less(BALL(0.0), ball_of(df_)));
    verdict mask_4 = ball_is_unsure(ratio_);
    verdict mask_5 = ball_isnan(ratio_);
    verdict mask_6 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_7 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_8 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_6), mask_7), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_9 = ball_and(ball_equal(ratio_, BALL(0.0)), mask_8);
    verdict mask_10 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_df_), mask_loc_), mask_df_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9);
    verdict mask_11 = ball_and(ball_equal(difference_2, BALL(0.0)), ball_not(ball_less(BALL(0.0), ratio_2)));
    ball ratio_3 = ball_divide(ball_times(ball_of(scale_), difference_2), difference_);
    ball chosen_2 = ball_where(mask_11, BALL(-0.5), ball_minus(ratio_3, BALL(0.5)));
    ball ratio_4 = ball_divide(chosen_2, plus_zero_scale_);
    ball product_ = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_4, BALL(0.0)));
    ball exp_ = BALL_ONCE(3, 0xd, ball_exp(ball_negative(ratio_2)));
    ball product_2 = ball_times(ball_times(BALL(0.5), exp_), ball_power(ratio_2, difference_2));
    ball plus_zero_ = ball_plus_zero(product_df_);
    ball gamma_ = BALL_ONCE(4, 0x2, ball_gamma(plus_zero_));
    ball ratio_5 = ball_divide(product_2, ball_times(plus_zero_scale_, gamma_));
    verdict mask_12 = ball_at_most(ball_where(mask_, ratio_5, BALL(0.0)), BALL(0.0));
    verdict mask_13 = ball_or(ball_or(ball_equal(ratio_, BALL(0.0)), ball_at_most(ratio_2, BALL(0.0))), mask_12);
    verdict mask_14 = ball_and(ball_and(ball_and(ball_equal(difference_, BALL(0.0)), mask_), ball_not(mask_11)), mask_13);
    verdict mask_15 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_df_), mask_loc_), mask_df_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9), mask_14);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_void(product_, mask_15), mask_cotangent_);
    ball polygamma_ = BALL_ONCE(5, 0x2, ball_polygamma(plus_zero_, 0));
    ball difference_3 = ball_minus(ball_times(BALL(0.5), log_2), ball_times(BALL(0.5), polygamma_));
    ball product_3 = ball_times(ball_of(cotangent_), ball_where(mask_, difference_3, BALL(0.0)));
    ball cleared_2 = ball_cleared(ball_void(product_3, mask_10), mask_cotangent_);
    ball product_4 = ball_times(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_4), BALL(0.0)));
    ball cleared_3 = ball_cleared(ball_void(product_4, mask_15), mask_cotangent_);
    ball ratio_6 = ball_divide(ball_times(difference_, chosen_2), plus_zero_scale_);
    ball ratio_7 = ball_divide(ball_negative(ball_plus(BALL(1.0), ratio_6)), plus_zero_scale_);
    ball product_5 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_7, BALL(0.0)));
    ball cleared_4 = ball_cleared(ball_void(product_5, mask_15), mask_cotangent_);
    *value_ = ball_rounded(ball_void(chosen_, mask_10));
    *grad_x_ = ball_rounded(cleared_);
    *grad_df_ = ball_rounded(cleared_2);
    *grad_loc_ = ball_rounded(cleared_3);
    *grad_scale_ = ball_rounded(cleared_4);
}
""",
    ),
)
