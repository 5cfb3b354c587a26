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
                6,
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    real difference_a_ = a - R(1.0);
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_2 = magnitude_ < R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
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
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_5 = !(magnitude_2 < FG_INF);
    mask mask_6 = !(difference_ == R(0.0)) & (magnitude_2 < TINY);
    real magnitude_3 = fg_magnitude(difference_3);
    real product_ = R(16777216.0) * SLACK;
    mask mask_7 = !mask_2;
    real ratio_2 = R(5.960464477539063e-08) / SLACK;
    mask mask_8 = mask_6 | (FULL_PRECISION & (fg_magnitude(log_) < ratio_2));
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    real maximum_ = fg_maximum(fg_maximum(scale_, magnitude_loc_), magnitude_x_);
    mask mask_9 = FULL_PRECISION & (fg_magnitude(difference_2) * product_ < maximum_);
    mask mask_10 = (negated_ < R(1.9073486328125e-06) / SLACK - R(1.0)) | mask_9;
    mask mask_11 = ((difference_2 == R(0.0)) & mask_2) | ((log_ == R(0.0)) & mask_7);
    mask mask_12 = (fg_magnitude(difference_a_) > R(256.0)) & (fg_magnitude(chosen_) < TINY) & !mask_11;
    real magnitude_4 = fg_magnitude(log_scale_);
    real maximum_2 = fg_maximum(fg_maximum(fg_magnitude(lgamma_a_), magnitude_4), magnitude_2);
    mask mask_13 = R(4.0) * SLACK * magnitude_3 < fg_maximum(maximum_2, fg_magnitude(weighted_));
    mask mask_14 = (FULL_PRECISION & (product_ * magnitude_ < magnitude_2)) | !(fg_magnitude(magnitude_) < FG_INF) | (mask_7 & mask_8) | (mask_2 & mask_10) | mask_12 | mask_13;
    mask mask_15 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | (mask_ & !(magnitude_3 < FG_INF)) | (mask_ & mask_14);
    mask mask_16 = difference_a_ == R(0.0);
    real product_2 = scale_ * difference_a_;
    real chosen_2 = mask_16 ? R(0.0) : (product_2 / difference_);
    real difference_4 = chosen_2 - R(1.0);
    real ratio_3 = difference_4 / scale_;
    real chosen_3 = mask_ ? ratio_3 : R(0.0);
    real magnitude_5 = fg_magnitude(difference_);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_17 = (magnitude_5 < R(0.00390625)) & !(mask_scale_4 | mask_16) & (fg_magnitude(product_2) < TINY);
    real magnitude_6 = fg_magnitude(difference_4);
    real product_3 = TINY * R(1048576.0);
    real magnitude_7 = fg_magnitude(chosen_2);
    mask mask_18 = (magnitude_6 < TINY * R(524288.0)) & !((product_3 < magnitude_7) & (difference_4 == R(0.0)));
    mask mask_19 = (!mask_16 & (!(magnitude_5 < FG_INF) | mask_17)) | mask_18 | (FULL_PRECISION & (product_ * magnitude_6 < magnitude_7));
    mask mask_20 = mask_ & mask_19;
    mask mask_21 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | !(fg_magnitude(chosen_3) < FG_INF) | mask_20;
    real log_2 = ONCE(4, 0x5, fg_log(difference_));
    real polygamma_a_ = ONCE(5, 0x2, fg_polygamma(a, 0));
    real difference_5 = log_2 - polygamma_a_ - log_scale_;
    real chosen_4 = mask_ ? difference_5 : R(0.0);
    real magnitude_8 = fg_magnitude(difference_5);
    real magnitude_9 = fg_magnitude(log_2);
    real maximum_3 = fg_maximum(fg_maximum(magnitude_4, fg_magnitude(polygamma_a_)), magnitude_9);
    mask mask_22 = FULL_PRECISION & (magnitude_9 < ratio_2) & (product_ * magnitude_8 < R(2.0));
    mask mask_23 = mask_ & ((R(3.0) * SLACK * magnitude_8 < maximum_3) | mask_22);
    mask mask_24 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | !(fg_magnitude(chosen_4) < FG_INF) | mask_23;
    real chosen_5 = mask_ ? (-ratio_3) : R(0.0);
    mask mask_25 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | !(fg_magnitude(chosen_5) < FG_INF) | mask_20;
    real difference_6 = loc_ - x;
    real product_4 = a * scale_;
    real added_ = difference_6 + product_4;
    real square_scale_ = fg_square(scale_);
    real chosen_6 = mask_ ? (-(added_ / square_scale_)) : R(0.0);
    real magnitude_10 = fg_magnitude(square_scale_);
    real magnitude_11 = fg_magnitude(added_);
    real maximum_4 = fg_maximum(fg_maximum(product_4, magnitude_loc_), magnitude_x_);
    mask mask_26 = (difference_6 == R(0.0)) & (mask_scale_4 | (a == R(0.0)));
    mask mask_27 = (product_3 < fg_magnitude(difference_6)) & (added_ == R(0.0));
    mask mask_28 = (magnitude_10 < R(0.00390625)) & (magnitude_11 < TINY) & !(mask_26 | mask_27);
    mask mask_29 = !(magnitude_10 < FG_INF) | (!mask_scale_4 & (magnitude_10 < TINY)) | (FULL_PRECISION & (product_ * magnitude_11 < maximum_4)) | mask_28;
    mask mask_30 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | !(fg_magnitude(chosen_6) < FG_INF) | (mask_ & mask_29);
    *value_ = mask_15 ? FG_NAN : (mask_ ? difference_3 : (-FG_INF));
    *grad_x_ = mask_21 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *grad_a_ = mask_24 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *grad_loc_ = mask_25 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_scale_ = mask_30 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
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
                6,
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    real difference_a_ = a - R(1.0);
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real log_ = ONCE(1, 0xd, fg_log(ratio_));
    real product_ = difference_a_ * ((magnitude_ < R(0.5)) ? log1p_ : log_);
    real lgamma_a_ = ONCE(2, 0x2, fg_lgamma(a));
    real log_scale_ = ONCE(3, 0x8, fg_log(scale_));
    real difference_3 = product_ - lgamma_a_ - log_scale_ - ratio_;
    real ratio_2 = R(5.960464477539063e-08) / SLACK;
    mask mask_2 = FULL_PRECISION & fg_is_below(fg_magnitude(log_), ratio_2) & fg_reaches(magnitude_, R(0.5));
    real product_2 = R(16777216.0) * SLACK;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_3 = FULL_PRECISION & fg_is_below(product_2 * magnitude_, magnitude_2);
    mask mask_4 = fg_is_below(negated_, R(1.9073486328125e-06) / SLACK - R(1.0));
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_5 = fg_is_below(fg_magnitude(difference_2) * product_2, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_6 = fg_is_below(magnitude_, R(0.5)) & (mask_4 | (FULL_PRECISION & mask_5));
    real magnitude_3 = fg_magnitude(difference_3);
    real magnitude_4 = fg_magnitude(log_scale_);
    real most_ = fg_most(fg_most(fg_magnitude(lgamma_a_), magnitude_4), magnitude_2);
    mask mask_7 = fg_is_below(R(4.0) * SLACK * magnitude_3, fg_most(most_, fg_magnitude(product_)));
    real checked_ = (mask_ & (mask_2 | mask_3 | mask_6 | mask_7)) ? FG_NAN : (mask_ ? difference_3 : (-FG_INF));
    mask mask_a_ = fg_is_negative(a);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_8 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_9 = !(scale_ > R(0.0));
    mask mask_10 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_11 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_12 = !(a > R(0.0));
    mask mask_13 = fg_exceeds(fg_magnitude(a), FG_INF);
    real product_3 = TINY * R(524288.0);
    mask mask_14 = fg_is_below(magnitude_2, product_3);
    mask mask_15 = fg_reaches(fg_most(fg_magnitude(magnitude_), magnitude_2), FG_INF);
    mask mask_16 = mask_a_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | fg_reaches(fg_magnitude(difference_a_), R(256.0)) | mask_14 | mask_15 | (mask_ & fg_reaches(magnitude_3, FG_INF));
    real product_4 = scale_ * difference_a_;
    real ratio_3 = product_4 / difference_;
    real difference_4 = ratio_3 - R(1.0);
    real ratio_4 = difference_4 / scale_;
    real chosen_ = mask_ ? ratio_4 : R(0.0);
    real magnitude_5 = fg_magnitude(difference_4);
    mask mask_17 = fg_is_below(product_2 * magnitude_5, fg_magnitude(ratio_3));
    mask mask_18 = FULL_PRECISION & mask_ & mask_17;
    real least_ = fg_least(fg_least(magnitude_5, fg_magnitude(product_4)), magnitude_2);
    mask mask_19 = fg_is_below(least_, product_3);
    real magnitude_6 = fg_magnitude(difference_);
    real most_2 = fg_most(fg_most(magnitude_6, fg_magnitude(chosen_)), magnitude_2);
    mask mask_20 = mask_a_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_19 | fg_reaches(most_2, FG_INF);
    real log_2 = ONCE(4, 0x5, fg_log(difference_));
    real polygamma_a_ = ONCE(5, 0x2, fg_polygamma(a, 0));
    real difference_5 = log_2 - polygamma_a_ - log_scale_;
    real chosen_2 = mask_ ? difference_5 : R(0.0);
    real magnitude_7 = fg_magnitude(difference_5);
    real magnitude_8 = fg_magnitude(log_2);
    real most_3 = fg_most(fg_most(magnitude_4, fg_magnitude(polygamma_a_)), magnitude_8);
    mask mask_21 = FULL_PRECISION & fg_is_below(magnitude_8, ratio_2) & fg_is_below(product_2 * magnitude_7, R(2.0));
    mask mask_22 = fg_is_below(R(3.0) * SLACK * magnitude_7, most_3) | mask_21;
    real checked_2 = (mask_ & mask_22) ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    mask mask_23 = fg_reaches(fg_most(fg_magnitude(chosen_2), magnitude_2), FG_INF);
    mask mask_24 = mask_a_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_23;
    real chosen_3 = mask_ ? (-ratio_4) : R(0.0);
    real most_4 = fg_most(fg_most(magnitude_6, fg_magnitude(chosen_3)), magnitude_2);
    mask mask_25 = mask_a_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_19 | fg_reaches(most_4, FG_INF);
    real product_5 = a * scale_;
    real added_ = loc_ - x + product_5;
    real square_scale_ = fg_square(scale_);
    real chosen_4 = mask_ ? (-(added_ / square_scale_)) : R(0.0);
    real magnitude_9 = fg_magnitude(added_);
    real most_5 = fg_most(fg_most(product_5, magnitude_loc_), magnitude_x_);
    mask mask_26 = FULL_PRECISION & mask_ & fg_is_below(product_2 * magnitude_9, most_5);
    mask mask_27 = !(difference_ == R(0.0)) & fg_is_below(magnitude_2, TINY);
    mask mask_28 = fg_is_below(fg_least(magnitude_9, square_scale_), product_3);
    real most_6 = fg_most(fg_magnitude(square_scale_), fg_magnitude(chosen_4));
    mask mask_29 = mask_a_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_27 | mask_28 | fg_reaches(fg_most(most_6, magnitude_2), FG_INF);
    *value_ = checked_;
    *check_value_ = mask_16;
    *grad_x_ = mask_18 ? FG_NAN : fg_weighted(cotangent_, chosen_);
    *check_grad_x_ = mask_20;
    *grad_a_ = checked_2;
    *check_grad_a_ = mask_24;
    *grad_loc_ = mask_18 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *check_grad_loc_ = mask_25;
    *grad_scale_ = mask_26 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *check_grad_scale_ = mask_29;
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
                12,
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
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    ball difference_a_ = ball_minus(ball_of(a), BALL(1.0));
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball lgamma_a_ = BALL_ONCE(1, 0x2, ball_lgamma(ball_of(a)));
    ball difference_2 = ball_minus(ball_weighted(difference_a_, log_), lgamma_a_);
    ball log_scale_ = BALL_ONCE(2, 0x8, ball_log(ball_of(scale_)));
    ball chosen_ = ball_where(mask_, ball_minus(ball_minus(difference_2, log_scale_), ratio_), ball_negative(ball_of(FG_INF)));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(a))), ball_less(ball_of(a), BALL(0.0))), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(scale_)))), ball_not(ball_less(BALL(0.0), ball_of(a))));
    ball ratio_2 = ball_divide(ball_times(ball_of(scale_), difference_a_), difference_);
    ball chosen_2 = ball_where(ball_equal(difference_a_, BALL(0.0)), BALL(0.0), ratio_2);
    ball difference_3 = ball_minus(chosen_2, BALL(1.0));
    ball ratio_3 = ball_divide(difference_3, ball_of(scale_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_3, BALL(0.0)));
    ball polygamma_a_ = BALL_ONCE(3, 0x2, ball_polygamma(ball_of(a), 0));
    ball chosen_3 = ball_where(mask_, ball_minus(log_, polygamma_a_), BALL(0.0));
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), chosen_3), mask_2);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_3), BALL(0.0)));
    ball ratio_4 = ball_divide(ball_times(difference_, difference_3), ball_of(scale_));
    ball ratio_5 = ball_divide(ball_negative(ball_plus(BALL(1.0), ratio_4)), ball_of(scale_));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_5, BALL(0.0)));
    *value_ = ball_rounded(ball_void(chosen_, mask_2));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_a_ = ball_rounded(checked_);
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_scale_ = ball_rounded(ball_void(weighted_3, mask_2));
}
""",
    ),
)
