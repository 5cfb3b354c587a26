# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_gamma_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "gamma.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("a", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("a > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_gamma_logpdf"),
    """The log-density of the gamma distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: a > 0; scale > 0

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_gamma_logpdf",
                ("in x", "in a", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                8,
            ),
        ),
        source="""
static inline void guarded_gamma_logpdf(
    real x,
    real a,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_a_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    real difference_a_ = a - R(1.0);
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_2 = magnitude_ < R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / plus_zero_scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real log_ = ONCE(1, 0xd, fg_log(ratio_));
    real chosen_ = mask_2 ? log1p_ : log_;
    real weighted_ = fg_weighted(difference_a_, chosen_);
    real lgamma_a_ = ONCE(2, 0x2, fg_lgamma(a));
    real log_scale_ = ONCE(3, 0x8, fg_log(scale_));
    real difference_3 = weighted_ - lgamma_a_ - log_scale_ - ratio_;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_a_ = fg_isnan(a);
    mask mask_a_2 = a < R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_3 = !mask_scale_3;
    mask mask_a_3 = a > R(0.0);
    mask mask_4 = !mask_a_3;
    mask mask_5 = fg_magnitude(scale_) == FG_INF;
    mask mask_6 = fg_isnan(ratio_);
    mask mask_7 = difference_ == R(0.0);
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_8 = !mask_7 & (magnitude_2 < TINY);
    mask mask_9 = !(magnitude_2 < FG_INF);
    real magnitude_3 = fg_magnitude(difference_3);
    real product_ = R(16777216.0) * SLACK;
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_10 = FULL_PRECISION & (fg_magnitude(difference_2) * product_ < maximum_);
    mask mask_11 = (negated_ < R(1.9073486328125e-06) / SLACK - R(1.0)) | mask_10;
    mask mask_12 = !mask_2;
    real ratio_2 = R(5.960464477539063e-08) / SLACK;
    mask mask_13 = mask_8 | (FULL_PRECISION & (fg_magnitude(log_) < ratio_2));
    mask mask_14 = ((difference_2 == R(0.0)) & mask_2) | ((log_ == R(0.0)) & mask_12);
    mask mask_15 = (fg_magnitude(difference_a_) > R(256.0)) & (fg_magnitude(chosen_) < TINY) & !mask_14;
    real magnitude_4 = fg_magnitude(log_scale_);
    real maximum_2 = fg_maximum(fg_maximum(fg_magnitude(lgamma_a_), magnitude_4), magnitude_2);
    mask mask_16 = R(4.0) * SLACK * magnitude_3 < fg_maximum(maximum_2, fg_magnitude(weighted_));
    mask mask_17 = !(fg_magnitude(magnitude_) < FG_INF) | (FULL_PRECISION & (product_ * magnitude_ < magnitude_2)) | (mask_2 & mask_11) | (mask_12 & mask_13) | mask_15 | mask_16;
    mask mask_18 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | (mask_ & !(magnitude_3 < FG_INF)) | (mask_ & mask_17);
    mask mask_19 = difference_a_ == R(0.0);
    mask mask_20 = mask_19 & !(ratio_ > R(0.0));
    real product_2 = scale_ * difference_a_;
    real ratio_3 = product_2 / difference_;
    real difference_4 = ratio_3 - R(1.0);
    real chosen_2 = mask_20 ? (-R(1.0)) : difference_4;
    real ratio_4 = chosen_2 / plus_zero_scale_;
    real chosen_3 = mask_ ? ratio_4 : R(0.0);
    mask mask_21 = mask_19 & (mask_8 | mask_9);
    real product_3 = TINY * R(1048576.0);
    real magnitude_5 = fg_magnitude(ratio_3);
    mask mask_22 = !mask_20;
    mask mask_23 = (difference_4 == R(0.0)) & (product_3 < magnitude_5) & mask_22;
    mask mask_24 = (fg_magnitude(chosen_2) < TINY * R(524288.0)) & !mask_23;
    real magnitude_6 = fg_magnitude(difference_);
    mask mask_25 = (magnitude_6 < R(0.00390625)) & !((scale_ == R(0.0)) | mask_19) & (fg_magnitude(product_2) < TINY);
    mask mask_26 = FULL_PRECISION & (product_ * fg_magnitude(difference_4) < magnitude_5);
    real exp_ = ONCE(4, 0xd, fg_exp(-ratio_));
    real plus_zero_a_ = fg_plus(a, R(0.0));
    real gamma_ = ONCE(5, 0x2, tgamma(plus_zero_a_));
    real ratio_5 = pow(ratio_, difference_a_) * exp_ / (plus_zero_scale_ * gamma_);
    mask mask_27 = (ratio_ <= R(0.0)) | (ratio_ == R(0.0)) | ((mask_ ? ratio_5 : R(0.0)) <= R(0.0));
    mask mask_28 = !(magnitude_6 < FG_INF) | mask_25 | mask_26 | (mask_7 & mask_27);
    mask mask_29 = mask_22 & mask_28;
    mask mask_30 = mask_ & (mask_21 | mask_24 | mask_29);
    mask mask_31 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | !(fg_magnitude(chosen_3) < FG_INF) | mask_30;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_31 ? FG_NAN : (cotangent_ * chosen_3));
    real log_2 = ONCE(6, 0x5, fg_log(difference_));
    real polygamma_ = ONCE(7, 0x2, fg_polygamma(plus_zero_a_, 0));
    real difference_5 = log_2 - polygamma_ - log_scale_;
    real chosen_4 = mask_ ? difference_5 : R(0.0);
    real magnitude_7 = fg_magnitude(difference_5);
    real magnitude_8 = fg_magnitude(log_2);
    real maximum_3 = fg_maximum(fg_maximum(magnitude_4, fg_magnitude(polygamma_)), magnitude_8);
    mask mask_32 = FULL_PRECISION & (magnitude_8 < ratio_2) & (product_ * magnitude_7 < R(2.0));
    mask mask_33 = mask_ & ((R(3.0) * SLACK * magnitude_7 < maximum_3) | mask_32);
    mask mask_34 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | !(fg_magnitude(chosen_4) < FG_INF) | mask_33;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_34 ? FG_NAN : (cotangent_ * chosen_4));
    real chosen_5 = mask_ ? (-ratio_4) : R(0.0);
    mask mask_35 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | !(fg_magnitude(chosen_5) < FG_INF) | mask_30;
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_35 ? FG_NAN : (cotangent_ * chosen_5));
    real product_4 = difference_ * chosen_2;
    real ratio_6 = product_4 / plus_zero_scale_;
    real added_ = R(1.0) + ratio_6;
    real negated_2 = -added_;
    real chosen_6 = mask_ ? (negated_2 / plus_zero_scale_) : R(0.0);
    mask mask_36 = fg_magnitude(plus_zero_scale_) < R(0.00390625);
    mask mask_37 = mask_36 & !(mask_7 | mask_23) & (fg_magnitude(product_4) < TINY);
    real magnitude_9 = fg_magnitude(negated_2);
    mask mask_38 = !((product_3 < fg_magnitude(R(1.0))) & (added_ == R(0.0)));
    mask mask_39 = mask_21 | mask_24 | mask_37 | mask_29 | (R(16.0) * SLACK * magnitude_9 < fg_magnitude(ratio_6)) | (mask_36 & (magnitude_9 < TINY * R(256.0)) & mask_38);
    mask mask_40 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | (mask_ & mask_39) | !(fg_magnitude(chosen_6) < FG_INF);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_40 ? FG_NAN : (cotangent_ * chosen_6));
    *value_ = mask_18 ? FG_NAN : (mask_ ? difference_3 : (-FG_INF));
    *grad_x_ = cleared_;
    *grad_a_ = cleared_2;
    *grad_loc_ = cleared_3;
    *grad_scale_ = cleared_4;
    *assumptions_ = mask_a_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_gamma_logpdf",
                ("in x", "in a", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad a",
                    "check grad a",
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
static inline void attempt_gamma_logpdf(
    real x,
    real a,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_a_,
    mask *check_grad_a_,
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
    real difference_a_ = a - R(1.0);
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / plus_zero_scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real log_ = ONCE(1, 0xd, fg_log(ratio_));
    real product_ = difference_a_ * ((magnitude_ < R(0.5)) ? log1p_ : log_);
    real lgamma_a_ = ONCE(2, 0x2, fg_lgamma(a));
    real log_scale_ = ONCE(3, 0x8, fg_log(scale_));
    real difference_3 = product_ - lgamma_a_ - log_scale_ - ratio_;
    mask mask_2 = scale_ == FG_INF;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_3 = fg_exceeds(magnitude_2, FG_INF);
    real ratio_2 = R(5.960464477539063e-08) / SLACK;
    mask mask_4 = FULL_PRECISION & fg_is_below(fg_magnitude(log_), ratio_2) & fg_reaches(magnitude_, R(0.5));
    real product_2 = R(16777216.0) * SLACK;
    mask mask_5 = FULL_PRECISION & fg_is_below(product_2 * magnitude_, magnitude_2);
    mask mask_6 = fg_is_below(negated_, R(1.9073486328125e-06) / SLACK - R(1.0));
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_7 = fg_is_below(fg_magnitude(difference_2) * product_2, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_8 = fg_is_below(magnitude_, R(0.5)) & (mask_6 | (FULL_PRECISION & mask_7));
    real magnitude_3 = fg_magnitude(difference_3);
    real magnitude_4 = fg_magnitude(log_scale_);
    real most_ = fg_most(fg_most(fg_magnitude(lgamma_a_), magnitude_4), magnitude_2);
    mask mask_9 = fg_is_below(R(4.0) * SLACK * magnitude_3, fg_most(most_, fg_magnitude(product_)));
    mask mask_10 = mask_2 | mask_3 | (mask_ & (mask_4 | mask_5 | mask_8 | mask_9));
    mask mask_a_ = fg_is_negative(a);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_11 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_12 = !(scale_ > R(0.0));
    mask mask_13 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_14 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_15 = !(a > R(0.0));
    mask mask_16 = fg_exceeds(fg_magnitude(a), FG_INF);
    real product_3 = TINY * R(524288.0);
    mask mask_17 = fg_is_below(magnitude_2, product_3);
    mask mask_18 = fg_reaches(fg_most(fg_magnitude(magnitude_), magnitude_2), FG_INF);
    mask mask_19 = mask_a_ | mask_scale_ | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | fg_reaches(fg_magnitude(difference_a_), R(256.0)) | mask_17 | mask_18 | (mask_ & fg_reaches(magnitude_3, FG_INF));
    mask mask_20 = difference_a_ == R(0.0);
    mask mask_21 = mask_20 & !(ratio_ > R(0.0));
    real product_4 = scale_ * difference_a_;
    real ratio_3 = product_4 / difference_;
    real difference_4 = ratio_3 - R(1.0);
    real chosen_ = mask_21 ? (-R(1.0)) : difference_4;
    real ratio_4 = chosen_ / plus_zero_scale_;
    real chosen_2 = mask_ ? ratio_4 : R(0.0);
    mask mask_22 = !mask_21;
    mask mask_23 = fg_is_below(product_2 * fg_magnitude(difference_4), fg_magnitude(ratio_3));
    real exp_ = ONCE(4, 0xd, fg_exp(-ratio_));
    real plus_zero_a_ = fg_plus(a, R(0.0));
    real gamma_ = ONCE(5, 0x2, tgamma(plus_zero_a_));
    real ratio_5 = pow(ratio_, difference_a_) * exp_ / (plus_zero_scale_ * gamma_);
    mask mask_24 = (ratio_ <= R(0.0)) | (ratio_ == R(0.0)) | ((mask_ ? ratio_5 : R(0.0)) <= R(0.0));
    mask mask_25 = (FULL_PRECISION & mask_23) | ((difference_ == R(0.0)) & mask_24);
    mask mask_26 = mask_2 | mask_3 | (mask_ & mask_22 & mask_25);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_26 ? FG_NAN : (cotangent_ * chosen_2));
    real magnitude_5 = fg_magnitude(chosen_);
    real magnitude_6 = fg_magnitude(product_4);
    real least_ = fg_least(fg_least(magnitude_5, magnitude_6), magnitude_2);
    mask mask_27 = fg_is_below(least_, product_3);
    real magnitude_7 = fg_magnitude(difference_);
    real most_2 = fg_most(fg_most(magnitude_7, fg_magnitude(chosen_2)), magnitude_2);
    mask mask_28 = mask_a_ | mask_scale_ | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_20 | mask_27 | fg_reaches(most_2, FG_INF);
    real log_2 = ONCE(6, 0x5, fg_log(difference_));
    real polygamma_ = ONCE(7, 0x2, fg_polygamma(plus_zero_a_, 0));
    real difference_5 = log_2 - polygamma_ - log_scale_;
    real chosen_3 = mask_ ? difference_5 : R(0.0);
    real magnitude_8 = fg_magnitude(difference_5);
    real magnitude_9 = fg_magnitude(log_2);
    real most_3 = fg_most(fg_most(magnitude_4, fg_magnitude(polygamma_)), magnitude_9);
    mask mask_29 = FULL_PRECISION & fg_is_below(magnitude_9, ratio_2) & fg_is_below(product_2 * magnitude_8, R(2.0));
    mask mask_30 = fg_is_below(R(3.0) * SLACK * magnitude_8, most_3) | mask_29;
    real checked_ = (mask_2 | mask_3 | (mask_ & mask_30)) ? FG_NAN : (cotangent_ * chosen_3);
    mask mask_31 = fg_reaches(fg_most(fg_magnitude(chosen_3), magnitude_2), FG_INF);
    mask mask_32 = mask_a_ | mask_scale_ | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_31;
    real chosen_4 = mask_ ? (-ratio_4) : R(0.0);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_26 ? FG_NAN : (cotangent_ * chosen_4));
    real most_4 = fg_most(fg_most(fg_magnitude(chosen_4), magnitude_7), magnitude_2);
    mask mask_33 = mask_a_ | mask_scale_ | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_20 | mask_27 | fg_reaches(most_4, FG_INF);
    real product_5 = difference_ * chosen_;
    real ratio_6 = product_5 / plus_zero_scale_;
    real added_ = R(1.0) + ratio_6;
    real negated_2 = -added_;
    real chosen_5 = mask_ ? (negated_2 / plus_zero_scale_) : R(0.0);
    mask mask_34 = fg_is_below(R(16.0) * SLACK * fg_magnitude(added_), fg_magnitude(ratio_6));
    mask mask_35 = mask_2 | mask_3 | (mask_ & (mask_34 | (mask_22 & mask_25)));
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_35 ? FG_NAN : (cotangent_ * chosen_5));
    real least_2 = fg_least(fg_magnitude(negated_2), fg_magnitude(product_5));
    real least_3 = fg_least(fg_least(fg_least(least_2, magnitude_5), magnitude_6), magnitude_2);
    real most_5 = fg_most(fg_most(magnitude_7, fg_magnitude(chosen_5)), magnitude_2);
    mask mask_36 = mask_a_ | mask_scale_ | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_20 | fg_is_below(least_3, product_3) | fg_reaches(most_5, FG_INF);
    *value_ = mask_10 ? FG_NAN : (mask_ ? difference_3 : (-FG_INF));
    *check_value_ = mask_19;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_28;
    *grad_a_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_a_ = mask_32;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_33;
    *grad_scale_ = cleared_3;
    *check_grad_scale_ = mask_36;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_gamma_logpdf",
                ("in x", "in a", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad loc", "grad scale"),
                True,
                (),
                4,
                18,
            ),
        ),
        source="""
static inline void careful_gamma_logpdf(
    real x,
    real a,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_a_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    ball difference_a_ = ball_minus(ball_of(a), BALL(1.0));
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball lgamma_a_ = BALL_ONCE(1, 0x2, ball_lgamma(ball_of(a)));
    ball difference_2 = ball_minus(ball_weighted(difference_a_, log_), lgamma_a_);
    ball log_scale_ = BALL_ONCE(2, 0x8, ball_log(ball_of(scale_)));
    ball chosen_ = ball_where(mask_, ball_minus(ball_minus(difference_2, log_scale_), ratio_), ball_negative(ball_of(FG_INF)));
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_a_ = ball_isnan(ball_of(a));
    verdict mask_a_2 = ball_less(ball_of(a), BALL(0.0));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_3 = ball_not(ball_less(BALL(0.0), ball_of(a)));
    verdict mask_4 = ball_is_unsure(ratio_);
    verdict mask_5 = ball_isnan(ratio_);
    verdict mask_6 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_7 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_8 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_6), mask_7), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_9 = ball_and(ball_equal(ratio_, BALL(0.0)), mask_8);
    verdict mask_10 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_a_2), mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9);
    verdict mask_11 = ball_and(ball_equal(difference_a_, BALL(0.0)), ball_not(ball_less(BALL(0.0), ratio_)));
    ball ratio_2 = ball_divide(ball_times(ball_of(scale_), difference_a_), difference_);
    ball chosen_2 = ball_where(mask_11, BALL(-1.0), ball_minus(ratio_2, BALL(1.0)));
    ball ratio_3 = ball_divide(chosen_2, plus_zero_scale_);
    ball product_ = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_3, BALL(0.0)));
    ball exp_ = BALL_ONCE(3, 0xd, ball_exp(ball_negative(ratio_)));
    ball plus_zero_a_ = ball_plus_zero(ball_of(a));
    ball gamma_ = BALL_ONCE(4, 0x2, ball_gamma(plus_zero_a_));
    ball ratio_4 = ball_divide(ball_times(ball_power(ratio_, difference_a_), exp_), ball_times(plus_zero_scale_, gamma_));
    verdict mask_12 = ball_at_most(ball_where(mask_, ratio_4, BALL(0.0)), BALL(0.0));
    verdict mask_13 = ball_or(ball_or(ball_at_most(ratio_, BALL(0.0)), ball_equal(ratio_, BALL(0.0))), mask_12);
    verdict mask_14 = ball_and(ball_and(ball_and(ball_equal(difference_, BALL(0.0)), mask_), ball_not(mask_11)), mask_13);
    verdict mask_15 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_a_2), mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9), mask_14);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_void(product_, mask_15), mask_cotangent_);
    ball polygamma_ = BALL_ONCE(5, 0x2, ball_polygamma(plus_zero_a_, 0));
    ball chosen_3 = ball_where(mask_, ball_minus(log_, polygamma_), BALL(0.0));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), chosen_3), mask_10);
    ball product_2 = ball_times(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_3), BALL(0.0)));
    ball cleared_2 = ball_cleared(ball_void(product_2, mask_15), mask_cotangent_);
    ball ratio_5 = ball_divide(ball_times(difference_, chosen_2), plus_zero_scale_);
    ball ratio_6 = ball_divide(ball_negative(ball_plus(BALL(1.0), ratio_5)), plus_zero_scale_);
    ball product_3 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_6, BALL(0.0)));
    ball cleared_3 = ball_cleared(ball_void(product_3, mask_15), mask_cotangent_);
    *value_ = ball_rounded(ball_void(chosen_, mask_10));
    *grad_x_ = ball_rounded(cleared_);
    *grad_a_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(cleared_2);
    *grad_scale_ = ball_rounded(cleared_3);
}
""",
    ),
)
