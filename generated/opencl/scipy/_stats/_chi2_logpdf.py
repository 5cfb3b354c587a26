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
                6,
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    real ratio_scale_ = R(0.5) / scale_;
    real log_ = ONCE(0, 0x8, fg_log(ratio_scale_));
    real product_df_ = R(0.5) * df_;
    real lgamma_ = ONCE(1, 0x2, fg_lgamma(product_df_));
    real product_ = R(0.5) * difference_;
    real ratio_2 = product_ / scale_;
    real difference_2 = product_df_ - R(1.0);
    real log_2 = ONCE(2, 0xd, fg_log(ratio_2));
    real weighted_ = fg_weighted(difference_2, log_2);
    real added_ = log_ - lgamma_ - ratio_2 + weighted_;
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
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_4 = !(magnitude_ < FG_INF);
    mask mask_5 = !(difference_ == R(0.0));
    mask mask_6 = mask_5 & (magnitude_ < TINY);
    real magnitude_2 = fg_magnitude(added_);
    mask mask_df_4 = df_ == R(0.0);
    real magnitude_3 = fg_magnitude(product_df_);
    mask mask_7 = !mask_df_4 & (magnitude_3 < TINY);
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_8 = (magnitude_scale_ < R(0.00390625)) & mask_5 & (fg_magnitude(product_) < TINY);
    real magnitude_4 = fg_magnitude(ratio_2);
    real product_2 = TINY * R(256.0);
    real magnitude_5 = fg_magnitude(log_2);
    real ratio_3 = R(5.960464477539063e-08) / SLACK;
    mask mask_9 = fg_magnitude(difference_2) < TINY;
    mask mask_10 = difference_2 == R(0.0);
    real product_3 = TINY * R(1048576.0);
    mask mask_11 = mask_10 & (product_3 < magnitude_3);
    mask mask_12 = !mask_11;
    real product_4 = R(3.0) * SLACK;
    real magnitude_6 = fg_magnitude(log_);
    real maximum_ = fg_maximum(fg_maximum(fg_magnitude(lgamma_), magnitude_4), magnitude_6);
    mask mask_13 = product_4 * magnitude_2 < fg_maximum(maximum_, fg_magnitude(weighted_));
    real product_5 = R(16777216.0) * SLACK;
    mask mask_14 = FULL_PRECISION & (magnitude_6 < ratio_3) & (product_5 * magnitude_2 < R(2.0));
    mask mask_15 = (fg_magnitude(ratio_scale_) < TINY) | mask_7 | mask_8 | (mask_5 & (magnitude_4 < product_2)) | (FULL_PRECISION & (magnitude_5 < ratio_3)) | (mask_9 & mask_12 & (magnitude_5 > R(256.0))) | mask_13 | mask_14;
    mask mask_16 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_6 | (mask_ & !(magnitude_2 < FG_INF)) | (mask_ & mask_15);
    real product_6 = scale_ * difference_2;
    real chosen_ = mask_10 ? R(0.0) : (product_6 / difference_);
    real difference_3 = chosen_ - R(0.5);
    real ratio_4 = difference_3 / scale_;
    real chosen_2 = mask_ ? ratio_4 : R(0.0);
    real magnitude_7 = fg_magnitude(difference_);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_17 = (magnitude_7 < R(0.00390625)) & (fg_magnitude(product_6) < product_2) & !(mask_scale_4 | mask_11);
    mask mask_18 = !(magnitude_7 < FG_INF) | ((magnitude_scale_ > R(256.0)) & mask_9 & mask_12) | mask_17;
    real magnitude_8 = fg_magnitude(difference_3);
    real magnitude_9 = fg_magnitude(chosen_);
    mask mask_19 = (magnitude_8 < TINY * R(524288.0)) & !((difference_3 == R(0.0)) & (product_3 < magnitude_9));
    mask mask_20 = (!mask_10 & mask_18) | mask_19 | (FULL_PRECISION & (product_5 * magnitude_8 < magnitude_9));
    mask mask_21 = mask_ & mask_20;
    mask mask_22 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_6 | !(fg_magnitude(chosen_2) < FG_INF) | mask_21;
    real log_scale_ = ONCE(3, 0x8, fg_log(scale_));
    real log_3 = ONCE(4, 0x5, fg_log(difference_));
    real polygamma_ = ONCE(5, 0x2, fg_polygamma(product_df_, 0));
    real added_2 = R(0.6931471805599453) + log_scale_ - log_3 + polygamma_;
    real negated_ = -(R(0.5) * added_2);
    real chosen_3 = mask_ ? negated_ : R(0.0);
    real magnitude_10 = fg_magnitude(log_3);
    real magnitude_11 = fg_magnitude(negated_);
    mask mask_23 = FULL_PRECISION & (magnitude_10 < ratio_3) & (product_5 * magnitude_11 < R(1.0));
    real maximum_2 = fg_maximum(R(0.6931471805599453), fg_magnitude(log_scale_));
    real maximum_3 = fg_maximum(fg_maximum(maximum_2, magnitude_10), fg_magnitude(polygamma_));
    mask mask_24 = (product_4 * fg_magnitude(added_2) < maximum_3) & (product_4 * magnitude_11 < maximum_3);
    mask mask_25 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_6 | !(fg_magnitude(chosen_3) < FG_INF) | (mask_ & (mask_7 | mask_23 | mask_24));
    real chosen_4 = mask_ ? (-ratio_4) : R(0.0);
    mask mask_26 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_6 | !(fg_magnitude(chosen_4) < FG_INF) | mask_21;
    real difference_4 = loc_ - x;
    real product_7 = df_ * scale_;
    real added_3 = difference_4 + product_7;
    real product_8 = R(0.5) * added_3;
    real square_scale_ = fg_square(scale_);
    real chosen_5 = mask_ ? (-(product_8 / square_scale_)) : R(0.0);
    real magnitude_12 = fg_magnitude(square_scale_);
    real maximum_4 = fg_maximum(fg_maximum(fg_magnitude(loc_), fg_magnitude(x)), product_7);
    mask mask_27 = FULL_PRECISION & (product_5 * fg_magnitude(added_3) < maximum_4);
    mask mask_28 = (product_3 < fg_magnitude(difference_4)) & (added_3 == R(0.0));
    mask mask_29 = ((difference_4 == R(0.0)) & (mask_scale_4 | mask_df_4)) | mask_28;
    mask mask_30 = (magnitude_12 < R(0.00390625)) & (fg_magnitude(product_8) < TINY) & !mask_29;
    mask mask_31 = !(magnitude_12 < FG_INF) | (!mask_scale_4 & (magnitude_12 < TINY)) | mask_27 | mask_30;
    mask mask_32 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_6 | (mask_ & mask_31) | !(fg_magnitude(chosen_5) < FG_INF);
    *value_ = mask_16 ? FG_NAN : (mask_ ? added_ : (-FG_INF));
    *grad_x_ = mask_22 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *grad_df_ = mask_25 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *grad_loc_ = mask_26 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *grad_scale_ = mask_32 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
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
                6,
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    real ratio_scale_ = R(0.5) / scale_;
    real log_ = ONCE(0, 0x8, fg_log(ratio_scale_));
    real product_df_ = R(0.5) * df_;
    real lgamma_ = ONCE(1, 0x2, fg_lgamma(product_df_));
    real product_ = R(0.5) * difference_;
    real ratio_2 = product_ / scale_;
    real difference_2 = product_df_ - R(1.0);
    real log_2 = ONCE(2, 0xd, fg_log(ratio_2));
    real product_2 = difference_2 * log_2;
    real added_ = log_ - lgamma_ - ratio_2 + product_2;
    real ratio_3 = R(5.960464477539063e-08) / SLACK;
    mask mask_2 = FULL_PRECISION & fg_is_below(fg_magnitude(log_2), ratio_3);
    real product_3 = R(3.0) * SLACK;
    real magnitude_ = fg_magnitude(added_);
    real magnitude_2 = fg_magnitude(ratio_2);
    real magnitude_3 = fg_magnitude(log_);
    real most_ = fg_most(fg_most(fg_magnitude(lgamma_), magnitude_2), magnitude_3);
    mask mask_3 = fg_is_below(product_3 * magnitude_, fg_most(most_, fg_magnitude(product_2)));
    real product_4 = R(16777216.0) * SLACK;
    mask mask_4 = FULL_PRECISION & fg_is_below(magnitude_3, ratio_3) & fg_is_below(product_4 * magnitude_, R(2.0));
    real checked_ = (mask_ & (mask_2 | mask_3 | mask_4)) ? FG_NAN : (mask_ ? added_ : (-FG_INF));
    mask mask_df_ = fg_is_negative(df_);
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_5 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_6 = !(scale_ > R(0.0));
    mask mask_7 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_8 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_9 = !(df_ > R(0.0));
    mask mask_10 = fg_exceeds(fg_magnitude(df_), FG_INF);
    real magnitude_4 = fg_magnitude(ratio_);
    real magnitude_5 = fg_magnitude(difference_2);
    real least_ = fg_least(fg_least(magnitude_5, magnitude_2), fg_magnitude(product_));
    real least_2 = fg_least(fg_least(fg_least(least_, product_df_), ratio_scale_), magnitude_4);
    real product_5 = TINY * R(524288.0);
    mask mask_11 = mask_df_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | fg_reaches(magnitude_4, FG_INF) | (mask_ & fg_reaches(magnitude_, FG_INF)) | fg_is_below(least_2, product_5);
    real product_6 = scale_ * difference_2;
    real ratio_4 = product_6 / difference_;
    real difference_3 = ratio_4 - R(0.5);
    real ratio_5 = difference_3 / scale_;
    real chosen_ = mask_ ? ratio_5 : R(0.0);
    real magnitude_6 = fg_magnitude(difference_3);
    mask mask_12 = fg_is_below(product_4 * magnitude_6, fg_magnitude(ratio_4));
    mask mask_13 = FULL_PRECISION & mask_ & mask_12;
    real least_3 = fg_least(fg_least(magnitude_6, fg_magnitude(product_6)), magnitude_5);
    mask mask_14 = fg_is_below(fg_least(least_3, magnitude_4), product_5);
    real magnitude_7 = fg_magnitude(difference_);
    real most_2 = fg_most(fg_most(magnitude_7, fg_magnitude(chosen_)), magnitude_4);
    mask mask_15 = mask_df_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_14 | fg_reaches(most_2, FG_INF);
    real log_scale_ = ONCE(3, 0x8, fg_log(scale_));
    real log_3 = ONCE(4, 0x5, fg_log(difference_));
    real polygamma_ = ONCE(5, 0x2, fg_polygamma(product_df_, 0));
    real added_2 = R(0.6931471805599453) + log_scale_ - log_3 + polygamma_;
    real product_7 = -R(0.5) * added_2;
    real chosen_2 = mask_ ? product_7 : R(0.0);
    real magnitude_8 = fg_magnitude(log_3);
    real magnitude_9 = fg_magnitude(product_7);
    mask mask_16 = FULL_PRECISION & fg_is_below(magnitude_8, ratio_3) & fg_is_below(product_4 * magnitude_9, R(1.0));
    real most_3 = fg_most(fg_most(R(0.6931471805599453), fg_magnitude(log_scale_)), magnitude_8);
    real most_4 = fg_most(most_3, fg_magnitude(polygamma_));
    mask mask_17 = fg_is_below(product_3 * fg_magnitude(added_2), most_4) & fg_is_below(product_3 * magnitude_9, most_4);
    real checked_2 = (mask_ & (mask_16 | mask_17)) ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    mask mask_18 = fg_is_below(fg_least(magnitude_4, product_df_), product_5);
    mask mask_19 = fg_reaches(fg_most(fg_magnitude(chosen_2), magnitude_4), FG_INF);
    mask mask_20 = mask_df_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_18 | mask_19;
    real chosen_3 = mask_ ? (-ratio_5) : R(0.0);
    real most_5 = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_7), magnitude_4);
    mask mask_21 = mask_df_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_14 | fg_reaches(most_5, FG_INF);
    real product_8 = df_ * scale_;
    real added_3 = loc_ - x + product_8;
    real product_9 = R(0.5) * added_3;
    real square_scale_ = fg_square(scale_);
    real chosen_4 = mask_ ? (-(product_9 / square_scale_)) : R(0.0);
    real most_6 = fg_most(fg_most(magnitude_loc_, magnitude_x_), product_8);
    mask mask_22 = FULL_PRECISION & mask_ & fg_is_below(product_4 * fg_magnitude(added_3), most_6);
    mask mask_23 = !(difference_ == R(0.0)) & fg_is_below(magnitude_4, TINY);
    mask mask_24 = fg_is_below(fg_least(fg_magnitude(product_9), square_scale_), product_5);
    real most_7 = fg_most(fg_magnitude(chosen_4), fg_magnitude(square_scale_));
    mask mask_25 = mask_df_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_23 | mask_24 | fg_reaches(fg_most(most_7, magnitude_4), FG_INF);
    *value_ = checked_;
    *check_value_ = mask_11;
    *grad_x_ = mask_13 ? FG_NAN : fg_weighted(cotangent_, chosen_);
    *check_grad_x_ = mask_15;
    *grad_df_ = checked_2;
    *check_grad_df_ = mask_20;
    *grad_loc_ = mask_13 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *check_grad_loc_ = mask_21;
    *grad_scale_ = mask_22 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *check_grad_scale_ = mask_25;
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
                12,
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
    verdict mask_ = ball_at_most(BALL(0.0), ball_divide(difference_, ball_of(scale_)));
    ball log_ = BALL_ONCE(0, 0x8, ball_log(ball_divide(BALL(0.5), ball_of(scale_))));
    ball product_df_ = ball_times(BALL(0.5), ball_of(df_));
    ball lgamma_ = BALL_ONCE(1, 0x2, ball_lgamma(product_df_));
    ball ratio_ = ball_divide(ball_times(BALL(0.5), difference_), ball_of(scale_));
    ball difference_2 = ball_minus(product_df_, BALL(1.0));
    ball log_2 = BALL_ONCE(2, 0xd, ball_log(ratio_));
    ball added_ = ball_plus(ball_minus(ball_minus(log_, lgamma_), ratio_), ball_weighted(difference_2, log_2));
    ball chosen_ = ball_where(mask_, added_, ball_negative(ball_of(FG_INF)));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_less(ball_of(df_), BALL(0.0))), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(df_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(scale_)))), ball_not(ball_less(BALL(0.0), ball_of(df_))));
    ball ratio_2 = ball_divide(ball_times(ball_of(scale_), difference_2), difference_);
    ball chosen_2 = ball_where(ball_equal(difference_2, BALL(0.0)), BALL(0.0), ratio_2);
    ball difference_3 = ball_minus(chosen_2, BALL(0.5));
    ball ratio_3 = ball_divide(difference_3, ball_of(scale_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_3, BALL(0.0)));
    ball polygamma_ = BALL_ONCE(3, 0x2, ball_polygamma(product_df_, 0));
    ball difference_4 = ball_minus(ball_times(BALL(0.5), log_2), ball_times(BALL(0.5), polygamma_));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_, difference_4, BALL(0.0)));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_3), BALL(0.0)));
    ball ratio_4 = ball_divide(ball_times(difference_, difference_3), ball_of(scale_));
    ball ratio_5 = ball_divide(ball_negative(ball_plus(BALL(1.0), ratio_4)), ball_of(scale_));
    ball weighted_4 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_5, BALL(0.0)));
    *value_ = ball_rounded(ball_void(chosen_, mask_2));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_df_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_loc_ = ball_rounded(ball_void(weighted_3, mask_2));
    *grad_scale_ = ball_rounded(ball_void(weighted_4, mask_2));
}
""",
    ),
)
