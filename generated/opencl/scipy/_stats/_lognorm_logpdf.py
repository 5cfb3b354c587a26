# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_lognorm_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "lognorm.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("s", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("s > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_lognorm_logpdf"),
    """The log-density of the log-normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        s: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: s > 0; scale > 0

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_lognorm_logpdf",
                ("in x", "in s", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad s", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void guarded_lognorm_logpdf(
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    real product_ = s * difference_;
    real ratio_2 = R(0.3989422804014327) / product_;
    real log_ = ONCE(0, 0x7, fg_log(ratio_2));
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_2 = magnitude_ < R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_));
    real log_2 = ONCE(2, 0xd, fg_log(ratio_));
    real chosen_ = mask_2 ? log1p_ : log_2;
    real square_ = fg_square(chosen_);
    real product_2 = R(0.5) * square_;
    real square_s_ = fg_square(s);
    real difference_3 = log_ - product_2 / square_s_;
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
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_5 = !(magnitude_2 < FG_INF);
    mask mask_6 = difference_ == R(0.0);
    mask mask_7 = !mask_6 & (magnitude_2 < TINY);
    real magnitude_3 = fg_magnitude(difference_3);
    real magnitude_4 = fg_magnitude(square_s_);
    mask mask_8 = !(magnitude_4 < FG_INF);
    mask mask_s_4 = s == R(0.0);
    mask mask_9 = !mask_s_4;
    mask mask_10 = magnitude_4 < TINY;
    mask mask_11 = mask_9 & mask_10;
    real magnitude_5 = fg_magnitude(product_);
    real product_3 = TINY * R(524288.0);
    real product_4 = R(16777216.0) * SLACK;
    mask mask_12 = FULL_PRECISION & (product_4 * magnitude_ < magnitude_2);
    mask mask_13 = !(fg_magnitude(magnitude_) < FG_INF);
    mask mask_14 = !mask_2;
    real ratio_3 = R(5.960464477539063e-08) / SLACK;
    mask mask_15 = mask_7 | (FULL_PRECISION & (fg_magnitude(log_2) < ratio_3));
    mask mask_16 = mask_14 & mask_15;
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_17 = FULL_PRECISION & (fg_magnitude(difference_2) * product_4 < maximum_);
    mask mask_18 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_19 = mask_2 & (mask_17 | mask_18);
    mask mask_20 = magnitude_4 < R(0.00390625);
    mask mask_21 = ((difference_2 == R(0.0)) & mask_2) | ((log_2 == R(0.0)) & mask_14);
    mask mask_22 = !mask_21;
    real product_5 = R(262144.0) * SLACK;
    real magnitude_6 = fg_magnitude(log_);
    mask mask_23 = FULL_PRECISION & (magnitude_6 < ratio_3) & (product_4 * magnitude_3 < R(2.0));
    mask mask_24 = mask_8 | mask_11 | (!(mask_s_4 | mask_6) & (magnitude_5 < TINY)) | (fg_magnitude(ratio_2) < product_3) | !(magnitude_5 < FG_INF) | mask_12 | mask_13 | mask_16 | mask_19 | (mask_20 & mask_22 & (fg_magnitude(product_2) < TINY)) | (product_5 * magnitude_3 < magnitude_6) | mask_23;
    mask mask_25 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | (mask_ & !(magnitude_3 < FG_INF)) | (mask_ & mask_24);
    real ratio_4 = chosen_ / square_s_;
    real added_ = R(1.0) + ratio_4;
    real negated_2 = -added_;
    real chosen_2 = mask_ ? (negated_2 / difference_) : R(0.0);
    mask mask_26 = !(fg_magnitude(difference_) < FG_INF);
    mask mask_27 = fg_magnitude(chosen_) < TINY;
    mask mask_28 = mask_20 & mask_27 & mask_22;
    real magnitude_7 = fg_magnitude(negated_2);
    real magnitude_8 = fg_magnitude(ratio_4);
    real product_6 = TINY * R(1048576.0);
    mask mask_29 = !((product_6 < fg_magnitude(R(1.0))) & (added_ == R(0.0)));
    mask mask_30 = mask_26 | mask_8 | mask_11 | mask_12 | mask_13 | mask_16 | mask_19 | mask_28 | (product_5 * magnitude_7 < magnitude_8) | ((magnitude_7 < product_3) & mask_29);
    mask mask_31 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | !(fg_magnitude(chosen_2) < FG_INF) | (mask_ & mask_30);
    real ratio_5 = square_ / square_s_;
    real difference_4 = ratio_5 - R(1.0);
    real chosen_3 = mask_ ? (difference_4 / s) : R(0.0);
    real magnitude_9 = fg_magnitude(difference_4);
    mask mask_32 = (product_6 < fg_magnitude(ratio_5)) & (difference_4 == R(0.0));
    mask mask_33 = mask_8 | mask_11 | mask_12 | mask_13 | mask_16 | mask_19 | (mask_20 & mask_22 & (fg_magnitude(square_) < TINY)) | (product_5 * magnitude_9 < ratio_5) | ((magnitude_9 < product_3) & !mask_32);
    mask mask_34 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | !(fg_magnitude(chosen_3) < FG_INF) | (mask_ & mask_33);
    real chosen_4 = mask_ ? (added_ / difference_) : R(0.0);
    real magnitude_10 = fg_magnitude(added_);
    mask mask_35 = mask_26 | mask_8 | mask_11 | mask_12 | mask_13 | mask_16 | mask_19 | mask_28 | (product_5 * magnitude_10 < magnitude_8) | ((magnitude_10 < product_3) & mask_29);
    mask mask_36 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | !(fg_magnitude(chosen_4) < FG_INF) | (mask_ & mask_35);
    real product_7 = square_s_ * scale_;
    real chosen_5 = mask_ ? (chosen_ / product_7) : R(0.0);
    real magnitude_11 = fg_magnitude(product_7);
    mask mask_37 = !(mask_s_4 | (scale_ == R(0.0))) & (magnitude_11 < TINY * R(256.0));
    mask mask_38 = ((fg_magnitude(scale_) > R(256.0)) & mask_9 & mask_10) | !(magnitude_11 < FG_INF) | mask_37 | mask_12 | mask_13 | mask_16 | mask_19 | ((magnitude_11 < R(0.00390625)) & mask_27 & mask_22);
    mask mask_39 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | !(fg_magnitude(chosen_5) < FG_INF) | (mask_ & mask_38);
    *value_ = mask_25 ? FG_NAN : (mask_ ? difference_3 : (-FG_INF));
    *grad_x_ = mask_31 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *grad_s_ = mask_34 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *grad_loc_ = mask_36 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *grad_scale_ = mask_39 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *assumptions_ = mask_s_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_lognorm_logpdf",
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
                3,
            ),
        ),
        source="""
static inline void attempt_lognorm_logpdf(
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    real product_ = s * difference_;
    real ratio_2 = R(0.3989422804014327) / product_;
    real log_ = ONCE(0, 0x7, fg_log(ratio_2));
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_));
    real log_2 = ONCE(2, 0xd, fg_log(ratio_));
    real chosen_ = (magnitude_ < R(0.5)) ? log1p_ : log_2;
    real square_ = fg_square(chosen_);
    real product_2 = R(0.5) * square_;
    real square_s_ = fg_square(s);
    real difference_3 = log_ - product_2 / square_s_;
    real ratio_3 = R(5.960464477539063e-08) / SLACK;
    mask mask_2 = FULL_PRECISION & fg_is_below(fg_magnitude(log_2), ratio_3) & fg_reaches(magnitude_, R(0.5));
    real product_3 = R(16777216.0) * SLACK;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_3 = FULL_PRECISION & fg_is_below(product_3 * magnitude_, magnitude_2);
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_4 = fg_is_below(fg_magnitude(difference_2) * product_3, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_5 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_6 = fg_is_below(magnitude_, R(0.5)) & ((FULL_PRECISION & mask_4) | (FULL_PRECISION & mask_5));
    real product_4 = R(262144.0) * SLACK;
    real magnitude_3 = fg_magnitude(difference_3);
    real magnitude_4 = fg_magnitude(log_);
    mask mask_7 = FULL_PRECISION & fg_is_below(magnitude_4, ratio_3) & fg_is_below(product_3 * magnitude_3, R(2.0));
    mask mask_8 = mask_2 | mask_3 | mask_6 | fg_is_below(product_4 * magnitude_3, magnitude_4) | mask_7;
    real checked_ = (mask_ & mask_8) ? FG_NAN : (mask_ ? difference_3 : (-FG_INF));
    mask mask_s_ = fg_is_negative(s);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_9 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_10 = !(scale_ > R(0.0));
    mask mask_11 = !(s > R(0.0));
    mask mask_12 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_13 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_14 = fg_exceeds(fg_magnitude(s), FG_INF);
    real magnitude_5 = fg_magnitude(magnitude_);
    real magnitude_6 = fg_magnitude(product_);
    real magnitude_7 = fg_magnitude(square_s_);
    real most_ = fg_most(fg_most(fg_most(magnitude_5, magnitude_6), magnitude_7), magnitude_2);
    real least_ = fg_least(fg_least(product_2, magnitude_2), fg_magnitude(ratio_2));
    real product_5 = TINY * R(524288.0);
    mask mask_15 = fg_is_below(fg_least(fg_least(least_, magnitude_6), square_s_), product_5);
    mask mask_16 = mask_s_ | mask_scale_ | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | fg_reaches(most_, FG_INF) | (mask_ & fg_reaches(magnitude_3, FG_INF)) | mask_15;
    real ratio_4 = chosen_ / square_s_;
    real added_ = R(1.0) + ratio_4;
    real negated_2 = -added_;
    real chosen_2 = mask_ ? (negated_2 / difference_) : R(0.0);
    real magnitude_8 = fg_magnitude(added_);
    mask mask_17 = fg_is_below(product_4 * magnitude_8, fg_magnitude(ratio_4));
    mask mask_18 = mask_ & (mask_2 | mask_3 | mask_6 | mask_17);
    real magnitude_9 = fg_magnitude(chosen_);
    real least_2 = fg_least(fg_least(fg_magnitude(negated_2), magnitude_9), magnitude_2);
    real most_2 = fg_most(magnitude_5, magnitude_7);
    real most_3 = fg_most(most_2, fg_magnitude(difference_));
    real most_4 = fg_most(fg_most(most_3, fg_magnitude(chosen_2)), magnitude_2);
    mask mask_19 = mask_s_ | mask_scale_ | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | fg_is_below(fg_least(least_2, square_s_), product_5) | fg_reaches(most_4, FG_INF);
    real ratio_5 = square_ / square_s_;
    real difference_4 = ratio_5 - R(1.0);
    real chosen_3 = mask_ ? (difference_4 / s) : R(0.0);
    real magnitude_10 = fg_magnitude(difference_4);
    mask mask_20 = mask_2 | mask_3 | mask_6 | fg_is_below(product_4 * magnitude_10, ratio_5);
    real checked_2 = (mask_ & mask_20) ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    real least_3 = fg_least(fg_least(fg_least(magnitude_10, square_), magnitude_2), square_s_);
    real most_5 = fg_most(fg_most(most_2, fg_magnitude(chosen_3)), magnitude_2);
    mask mask_21 = mask_s_ | mask_scale_ | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | fg_is_below(least_3, product_5) | fg_reaches(most_5, FG_INF);
    real chosen_4 = mask_ ? (added_ / difference_) : R(0.0);
    real least_4 = fg_least(fg_least(magnitude_8, magnitude_9), magnitude_2);
    real most_6 = fg_most(fg_most(most_3, fg_magnitude(chosen_4)), magnitude_2);
    mask mask_22 = mask_s_ | mask_scale_ | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | fg_is_below(fg_least(least_4, square_s_), product_5) | fg_reaches(most_6, FG_INF);
    real product_6 = square_s_ * scale_;
    real chosen_5 = mask_ ? (chosen_ / product_6) : R(0.0);
    real checked_3 = (mask_ & (mask_2 | mask_3 | mask_6)) ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    real least_5 = fg_least(fg_least(fg_least(magnitude_9, magnitude_2), product_6), square_s_);
    real most_7 = fg_most(fg_most(magnitude_5, fg_magnitude(product_6)), fg_magnitude(chosen_5));
    mask mask_23 = mask_s_ | mask_scale_ | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | fg_is_below(least_5, product_5) | fg_reaches(fg_most(most_7, magnitude_2), FG_INF);
    *value_ = checked_;
    *check_value_ = mask_16;
    *grad_x_ = mask_18 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *check_grad_x_ = mask_19;
    *grad_s_ = checked_2;
    *check_grad_s_ = mask_21;
    *grad_loc_ = mask_18 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *check_grad_loc_ = mask_22;
    *grad_scale_ = checked_3;
    *check_grad_scale_ = mask_23;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_lognorm_logpdf",
                ("in x", "in s", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad s", "grad loc", "grad scale"),
                True,
                (),
                4,
                6,
            ),
        ),
        source="""
static inline void careful_lognorm_logpdf(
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
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    ball ratio_2 = ball_divide(ball_constant(0.3989422804014327, -2.49232720227773e-17), ball_times(ball_of(s), difference_));
    ball log_ = BALL_ONCE(0, 0x7, ball_log(ratio_2));
    ball log_2 = BALL_ONCE(1, 0xd, ball_log(ratio_));
    ball square_ = ball_square(log_2);
    ball square_s_ = ball_square(ball_of(s));
    ball difference_2 = ball_minus(log_, ball_divide(ball_times(BALL(0.5), square_), square_s_));
    ball chosen_ = ball_where(mask_, difference_2, ball_negative(ball_of(FG_INF)));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(s))), ball_isnan(ball_of(loc_))), ball_less(ball_of(s), BALL(0.0))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(scale_)))), ball_not(ball_less(BALL(0.0), ball_of(s))));
    ball added_ = ball_plus(BALL(1.0), ball_divide(log_2, square_s_));
    ball chosen_2 = ball_where(mask_, ball_divide(ball_negative(added_), difference_), BALL(0.0));
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), chosen_2), mask_2);
    ball ratio_3 = ball_divide(ball_minus(ball_divide(square_, square_s_), BALL(1.0)), ball_of(s));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_3, BALL(0.0)));
    ball chosen_3 = ball_where(mask_, ball_divide(added_, difference_), BALL(0.0));
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), chosen_3), mask_2);
    ball ratio_4 = ball_divide(log_2, ball_times(square_s_, ball_of(scale_)));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_4, BALL(0.0)));
    *value_ = ball_rounded(ball_void(chosen_, mask_2));
    *grad_x_ = ball_rounded(checked_);
    *grad_s_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_loc_ = ball_rounded(checked_2);
    *grad_scale_ = ball_rounded(ball_void(weighted_2, mask_2));
}
""",
    ),
)
