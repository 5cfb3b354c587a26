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
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    real plus_zero_s_ = fg_plus(s, R(0.0));
    real product_ = plus_zero_s_ * difference_;
    real ratio_2 = R(0.3989422804014327) / product_;
    real log_ = ONCE(0, 0x7, fg_log(ratio_2));
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_2 = magnitude_ < R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / plus_zero_scale_);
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
    mask mask_5 = fg_magnitude(scale_) == FG_INF;
    mask mask_6 = fg_isnan(ratio_);
    mask mask_7 = difference_ == R(0.0);
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_8 = !mask_7 & (magnitude_2 < TINY);
    mask mask_9 = !(magnitude_2 < FG_INF);
    real magnitude_3 = fg_magnitude(difference_3);
    real magnitude_4 = fg_magnitude(square_s_);
    mask mask_10 = !(magnitude_4 < FG_INF);
    mask mask_s_4 = s == R(0.0);
    mask mask_11 = !mask_s_4;
    mask mask_12 = magnitude_4 < TINY;
    mask mask_13 = mask_11 & mask_12;
    real product_3 = TINY * R(524288.0);
    real magnitude_5 = fg_magnitude(product_);
    mask mask_14 = !((plus_zero_s_ == R(0.0)) | mask_7) & (magnitude_5 < TINY);
    mask mask_15 = !(fg_magnitude(magnitude_) < FG_INF);
    real product_4 = R(16777216.0) * SLACK;
    mask mask_16 = FULL_PRECISION & (product_4 * magnitude_ < magnitude_2);
    mask mask_17 = !mask_2;
    real ratio_3 = R(5.960464477539063e-08) / SLACK;
    mask mask_18 = mask_8 | (FULL_PRECISION & (fg_magnitude(log_2) < ratio_3));
    mask mask_19 = mask_17 & mask_18;
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_20 = FULL_PRECISION & (fg_magnitude(difference_2) * product_4 < maximum_);
    mask mask_21 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_22 = mask_2 & (mask_20 | mask_21);
    mask mask_23 = magnitude_4 < R(0.00390625);
    mask mask_24 = ((difference_2 == R(0.0)) & mask_2) | ((log_2 == R(0.0)) & mask_17);
    mask mask_25 = !mask_24;
    real product_5 = R(262144.0) * SLACK;
    real magnitude_6 = fg_magnitude(log_);
    mask mask_26 = FULL_PRECISION & (magnitude_6 < ratio_3) & (product_4 * magnitude_3 < R(2.0));
    mask mask_27 = mask_7 | mask_10 | mask_13 | (fg_magnitude(ratio_2) < product_3) | !(magnitude_5 < FG_INF) | mask_14 | mask_15 | mask_16 | mask_19 | mask_22 | (mask_23 & mask_25 & (fg_magnitude(product_2) < TINY)) | (product_5 * magnitude_3 < magnitude_6) | mask_26;
    mask mask_28 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | (mask_ & !(magnitude_3 < FG_INF)) | (mask_ & mask_27);
    real ratio_4 = chosen_ / square_s_;
    real added_ = R(1.0) + ratio_4;
    real negated_2 = -added_;
    real chosen_2 = mask_ ? (negated_2 / difference_) : R(0.0);
    mask mask_29 = !(fg_magnitude(difference_) < FG_INF);
    mask mask_30 = fg_magnitude(chosen_) < TINY;
    mask mask_31 = mask_23 & mask_30 & mask_25;
    real magnitude_7 = fg_magnitude(negated_2);
    real magnitude_8 = fg_magnitude(ratio_4);
    real product_6 = TINY * R(1048576.0);
    mask mask_32 = !((product_6 < fg_magnitude(R(1.0))) & (added_ == R(0.0)));
    real exp_ = fg_exp_nonpositive(-(R(0.5) * fg_square(log_2) / square_s_));
    real chosen_3 = mask_ ? (R(0.3989422804014327) * exp_ / product_) : R(0.0);
    mask mask_33 = (ratio_ <= R(0.0)) | (ratio_ == R(0.0)) | (chosen_3 <= R(0.0));
    mask mask_34 = mask_7 & mask_33;
    mask mask_35 = mask_29 | mask_10 | mask_13 | mask_15 | mask_16 | mask_19 | mask_22 | mask_31 | (product_5 * magnitude_7 < magnitude_8) | (mask_32 & (magnitude_7 < product_3)) | mask_34;
    mask mask_36 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | !(fg_magnitude(chosen_2) < FG_INF) | (mask_ & mask_35);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_36 ? FG_NAN : (cotangent_ * chosen_2));
    real ratio_5 = square_ / square_s_;
    real difference_4 = ratio_5 - R(1.0);
    real chosen_4 = mask_ ? (difference_4 / plus_zero_s_) : R(0.0);
    real magnitude_9 = fg_magnitude(difference_4);
    mask mask_37 = (product_6 < fg_magnitude(ratio_5)) & (difference_4 == R(0.0));
    mask mask_38 = mask_10 | mask_13 | mask_15 | mask_16 | mask_19 | mask_22 | (mask_23 & mask_25 & (fg_magnitude(square_) < TINY)) | (product_5 * magnitude_9 < ratio_5) | ((magnitude_9 < product_3) & !mask_37);
    mask mask_39 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | !(fg_magnitude(chosen_4) < FG_INF) | (mask_ & mask_38);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_39 ? FG_NAN : (cotangent_ * chosen_4));
    real chosen_5 = mask_ ? (added_ / difference_) : R(0.0);
    real magnitude_10 = fg_magnitude(added_);
    mask mask_40 = mask_29 | mask_10 | mask_13 | mask_15 | mask_16 | mask_19 | mask_22 | mask_31 | (product_5 * magnitude_10 < magnitude_8) | ((magnitude_10 < product_3) & mask_32) | mask_34;
    mask mask_41 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | !(fg_magnitude(chosen_5) < FG_INF) | (mask_ & mask_40);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_41 ? FG_NAN : (cotangent_ * chosen_5));
    real product_7 = square_s_ * plus_zero_scale_;
    real chosen_6 = mask_ ? (chosen_ / product_7) : R(0.0);
    mask mask_42 = mask_11 & (fg_magnitude(plus_zero_scale_) > R(256.0)) & mask_12;
    real magnitude_11 = fg_magnitude(product_7);
    mask mask_43 = (magnitude_11 < TINY * R(256.0)) & !(mask_s_4 | (plus_zero_scale_ == R(0.0)));
    mask mask_44 = mask_42 | mask_43 | !(magnitude_11 < FG_INF) | mask_15 | mask_16 | mask_19 | mask_22 | ((magnitude_11 < R(0.00390625)) & mask_30 & mask_25);
    mask mask_45 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_8 | mask_9 | !(fg_magnitude(chosen_6) < FG_INF) | (mask_ & mask_44);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_45 ? FG_NAN : (cotangent_ * chosen_6));
    *value_ = mask_28 ? FG_NAN : (mask_ ? difference_3 : (-FG_INF));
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
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    real plus_zero_s_ = fg_plus(s, R(0.0));
    real product_ = plus_zero_s_ * difference_;
    real ratio_2 = R(0.3989422804014327) / product_;
    real log_ = ONCE(0, 0x7, fg_log(ratio_2));
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / plus_zero_scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_));
    real log_2 = ONCE(2, 0xd, fg_log(ratio_));
    real chosen_ = (magnitude_ < R(0.5)) ? log1p_ : log_2;
    real square_ = fg_square(chosen_);
    real product_2 = R(0.5) * square_;
    real square_s_ = fg_square(s);
    real difference_3 = log_ - product_2 / square_s_;
    mask mask_2 = scale_ == FG_INF;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_3 = fg_exceeds(magnitude_2, FG_INF);
    mask mask_4 = difference_ == R(0.0);
    real ratio_3 = R(5.960464477539063e-08) / SLACK;
    mask mask_5 = FULL_PRECISION & fg_is_below(fg_magnitude(log_2), ratio_3) & fg_reaches(magnitude_, R(0.5));
    real product_3 = R(16777216.0) * SLACK;
    mask mask_6 = FULL_PRECISION & fg_is_below(product_3 * magnitude_, magnitude_2);
    mask mask_7 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_8 = fg_is_below(fg_magnitude(difference_2) * product_3, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_9 = fg_is_below(magnitude_, R(0.5)) & ((FULL_PRECISION & mask_7) | (FULL_PRECISION & mask_8));
    real product_4 = R(262144.0) * SLACK;
    real magnitude_3 = fg_magnitude(difference_3);
    real magnitude_4 = fg_magnitude(log_);
    mask mask_10 = FULL_PRECISION & fg_is_below(magnitude_4, ratio_3) & fg_is_below(product_3 * magnitude_3, R(2.0));
    mask mask_11 = mask_4 | mask_5 | mask_6 | mask_9 | fg_is_below(product_4 * magnitude_3, magnitude_4) | mask_10;
    real checked_ = (mask_2 | mask_3 | (mask_ & mask_11)) ? FG_NAN : (mask_ ? difference_3 : (-FG_INF));
    mask mask_s_ = fg_is_negative(s);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_12 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_13 = !(scale_ > R(0.0));
    mask mask_14 = !(s > R(0.0));
    mask mask_15 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_16 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_17 = fg_exceeds(fg_magnitude(s), FG_INF);
    real magnitude_5 = fg_magnitude(magnitude_);
    real magnitude_6 = fg_magnitude(product_);
    real magnitude_7 = fg_magnitude(square_s_);
    real most_ = fg_most(fg_most(fg_most(magnitude_5, magnitude_6), magnitude_7), magnitude_2);
    real least_ = fg_least(fg_least(fg_least(product_2, magnitude_2), magnitude_6), fg_magnitude(ratio_2));
    real product_5 = TINY * R(524288.0);
    mask mask_18 = mask_s_ | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | fg_reaches(most_, FG_INF) | fg_is_below(fg_least(least_, square_s_), product_5) | (mask_ & fg_reaches(magnitude_3, FG_INF));
    real ratio_4 = chosen_ / square_s_;
    real added_ = R(1.0) + ratio_4;
    real negated_2 = -added_;
    real chosen_2 = mask_ ? (negated_2 / difference_) : R(0.0);
    real magnitude_8 = fg_magnitude(added_);
    mask mask_19 = fg_is_below(product_4 * magnitude_8, fg_magnitude(ratio_4));
    real exp_ = fg_exp_nonpositive(-(R(0.5) * fg_square(log_2) / square_s_));
    real chosen_3 = mask_ ? (R(0.3989422804014327) * exp_ / product_) : R(0.0);
    mask mask_20 = (ratio_ <= R(0.0)) | (ratio_ == R(0.0)) | (chosen_3 <= R(0.0));
    mask mask_21 = mask_ & (mask_5 | mask_6 | mask_9 | mask_19 | (mask_4 & mask_20));
    mask mask_22 = mask_2 | mask_3 | mask_21;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_22 ? FG_NAN : (cotangent_ * chosen_2));
    real magnitude_9 = fg_magnitude(chosen_);
    real least_2 = fg_least(fg_least(fg_magnitude(negated_2), magnitude_9), magnitude_2);
    real most_2 = fg_most(magnitude_5, magnitude_7);
    real most_3 = fg_most(most_2, fg_magnitude(difference_));
    real most_4 = fg_most(fg_most(most_3, fg_magnitude(chosen_2)), magnitude_2);
    mask mask_23 = mask_s_ | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | fg_is_below(fg_least(least_2, square_s_), product_5) | fg_reaches(most_4, FG_INF);
    real ratio_5 = square_ / square_s_;
    real difference_4 = ratio_5 - R(1.0);
    real chosen_4 = mask_ ? (difference_4 / plus_zero_s_) : R(0.0);
    real magnitude_10 = fg_magnitude(difference_4);
    mask mask_24 = mask_5 | mask_6 | mask_9 | fg_is_below(product_4 * magnitude_10, ratio_5);
    real checked_2 = (mask_2 | mask_3 | (mask_ & mask_24)) ? FG_NAN : (cotangent_ * chosen_4);
    real least_3 = fg_least(fg_least(fg_least(magnitude_10, square_), magnitude_2), square_s_);
    real most_5 = fg_most(fg_most(most_2, fg_magnitude(chosen_4)), magnitude_2);
    mask mask_25 = mask_s_ | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | fg_is_below(least_3, product_5) | fg_reaches(most_5, FG_INF);
    real chosen_5 = mask_ ? (added_ / difference_) : R(0.0);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_22 ? FG_NAN : (cotangent_ * chosen_5));
    real least_4 = fg_least(fg_least(magnitude_8, magnitude_9), magnitude_2);
    real most_6 = fg_most(fg_most(most_3, fg_magnitude(chosen_5)), magnitude_2);
    mask mask_26 = mask_s_ | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | fg_is_below(fg_least(least_4, square_s_), product_5) | fg_reaches(most_6, FG_INF);
    real product_6 = square_s_ * plus_zero_scale_;
    real chosen_6 = mask_ ? (chosen_ / product_6) : R(0.0);
    real checked_3 = (mask_2 | mask_3 | (mask_ & (mask_5 | mask_6 | mask_9))) ? FG_NAN : (cotangent_ * chosen_6);
    real least_5 = fg_least(fg_least(fg_least(magnitude_9, magnitude_2), product_6), square_s_);
    real most_7 = fg_most(fg_most(magnitude_5, fg_magnitude(product_6)), fg_magnitude(chosen_6));
    mask mask_27 = mask_s_ | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | fg_is_below(least_5, product_5) | fg_reaches(fg_most(most_7, magnitude_2), FG_INF);
    *value_ = checked_;
    *check_value_ = mask_18;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_23;
    *grad_s_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_s_ = mask_25;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_26;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_scale_ = mask_27;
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
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    ball plus_zero_s_ = ball_plus_zero(ball_of(s));
    ball product_ = ball_times(plus_zero_s_, difference_);
    ball ratio_2 = ball_divide(ball_constant(0.3989422804014327, -2.49232720227773e-17), product_);
    ball log_ = BALL_ONCE(0, 0x7, ball_log(ratio_2));
    ball log_2 = BALL_ONCE(1, 0xd, ball_log(ratio_));
    ball square_ = ball_square(log_2);
    ball square_s_ = ball_square(ball_of(s));
    ball ratio_3 = ball_divide(ball_times(BALL(0.5), square_), square_s_);
    ball chosen_ = ball_where(mask_, ball_minus(log_, ratio_3), ball_negative(ball_of(FG_INF)));
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_s_ = ball_isnan(ball_of(s));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_s_2 = ball_less(ball_of(s), BALL(0.0));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_3 = ball_not(ball_less(BALL(0.0), ball_of(s)));
    verdict mask_4 = ball_is_unsure(ratio_);
    verdict mask_5 = ball_equal(difference_, BALL(0.0));
    verdict mask_6 = ball_isnan(ratio_);
    verdict mask_7 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_8 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_9 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_7), mask_8), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_10 = ball_and(ball_equal(ratio_, BALL(0.0)), mask_9);
    verdict mask_11 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_s_), mask_loc_), mask_s_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), ball_and(mask_5, mask_)), mask_6), mask_10);
    ball added_ = ball_plus(BALL(1.0), ball_divide(log_2, square_s_));
    ball chosen_2 = ball_where(mask_, ball_divide(ball_negative(added_), difference_), BALL(0.0));
    ball product_2 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), ball_exp(ball_negative(ratio_3)));
    ball chosen_3 = ball_where(mask_, ball_divide(product_2, product_), BALL(0.0));
    verdict mask_12 = ball_or(ball_or(ball_at_most(ratio_, BALL(0.0)), ball_equal(ratio_, BALL(0.0))), ball_at_most(chosen_3, BALL(0.0)));
    verdict mask_13 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_s_), mask_loc_), mask_s_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_6), mask_10), ball_and(ball_and(mask_5, mask_), mask_12));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_13);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball ratio_4 = ball_divide(ball_minus(ball_divide(square_, square_s_), BALL(1.0)), plus_zero_s_);
    ball product_3 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_4, BALL(0.0)));
    verdict mask_14 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_s_), mask_loc_), mask_s_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_6), mask_10);
    ball cleared_ = ball_cleared(ball_void(product_3, mask_14), mask_cotangent_);
    ball chosen_4 = ball_where(mask_, ball_divide(added_, difference_), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_4), mask_13);
    ball ratio_5 = ball_divide(log_2, ball_times(square_s_, plus_zero_scale_));
    ball product_4 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_5, BALL(0.0)));
    ball cleared_2 = ball_cleared(ball_void(product_4, mask_14), mask_cotangent_);
    *value_ = ball_rounded(ball_void(chosen_, mask_11));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_s_ = ball_rounded(cleared_);
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_2);
}
""",
    ),
)
