# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_lognorm_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "lognorm.pdf",
        (
            rt.Argument("x"),
            rt.Argument("s", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("s > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_lognorm_pdf"),
    """The density of the log-normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        s: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: s > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_lognorm_pdf",
                ("in x", "in s", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad s", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_lognorm_pdf(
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
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_2 = magnitude_ < R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real log_ = ONCE(1, 0xd, fg_log(ratio_));
    real chosen_ = mask_2 ? log1p_ : log_;
    real product_ = R(0.5) * fg_square(chosen_);
    real square_s_ = fg_square(s);
    real ratio_2 = product_ / square_s_;
    real negated_2 = -ratio_2;
    real exp_ = fg_exp_nonpositive(negated_2);
    real product_2 = R(0.3989422804014327) * exp_;
    real product_3 = s * difference_;
    real ratio_3 = product_2 / product_3;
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
    mask mask_7 = !mask_6;
    mask mask_8 = mask_7 & (magnitude_2 < TINY);
    real magnitude_3 = fg_magnitude(square_s_);
    mask mask_9 = !(magnitude_3 < FG_INF);
    mask mask_s_4 = s == R(0.0);
    mask mask_10 = !mask_s_4;
    mask mask_11 = magnitude_3 < TINY;
    mask mask_12 = mask_10 & mask_11;
    mask mask_13 = !(mask_s_4 | mask_6);
    real magnitude_4 = fg_magnitude(product_3);
    real product_4 = R(16777216.0) * SLACK;
    mask mask_14 = FULL_PRECISION & (product_4 * magnitude_ < magnitude_2);
    mask mask_15 = !(fg_magnitude(magnitude_) < FG_INF);
    mask mask_16 = !mask_2;
    mask mask_17 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_18 = mask_16 & (mask_8 | mask_17);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_19 = FULL_PRECISION & (fg_magnitude(difference_2) * product_4 < maximum_);
    mask mask_20 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_21 = mask_2 & (mask_19 | mask_20);
    mask mask_22 = magnitude_3 < R(0.00390625);
    mask mask_23 = ((difference_2 == R(0.0)) & mask_2) | ((log_ == R(0.0)) & mask_16);
    mask mask_24 = !mask_23;
    mask mask_25 = mask_22 & mask_24 & (fg_magnitude(product_) < TINY);
    mask mask_26 = !(fg_magnitude(negated_2) < FG_INF);
    mask mask_27 = mask_9 | mask_12 | (mask_13 & (magnitude_4 < TINY)) | !(magnitude_4 < FG_INF) | mask_14 | mask_15 | mask_18 | mask_21 | mask_25 | mask_26 | (fg_magnitude(product_2) < TINY * R(262144.0));
    mask mask_28 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | (mask_ & mask_27);
    real product_5 = R(0.5) * exp_;
    real weighted_ = fg_weighted(exp_, chosen_);
    real product_6 = R(0.5) * weighted_;
    real added_ = product_5 + product_6 / square_s_;
    real negated_3 = -added_;
    real chosen_2 = (!(ratio_ > R(0.0)) & (ratio_3 == R(0.0))) ? R(0.5) : R(1.0);
    real product_7 = R(0.7978845608028654) * negated_3 * chosen_2;
    real square_ = fg_square(difference_);
    real product_8 = s * square_;
    real chosen_3 = mask_ ? (product_7 / product_8) : R(0.0);
    mask mask_29 = (fg_magnitude(s) > R(256.0)) & mask_7 & (fg_magnitude(square_) < TINY);
    real magnitude_5 = fg_magnitude(product_8);
    real product_9 = TINY * R(256.0);
    mask mask_30 = mask_13 & (magnitude_5 < product_9);
    mask mask_31 = !(magnitude_5 < FG_INF);
    real product_10 = TINY * R(524288.0);
    mask mask_32 = fg_magnitude(exp_) < product_10;
    mask mask_33 = mask_22 & mask_24 & (fg_magnitude(product_6) < TINY);
    real product_11 = R(262144.0) * SLACK;
    real product_12 = TINY * R(1048576.0);
    mask mask_34 = (product_12 < fg_magnitude(product_5)) & (added_ == R(0.0));
    mask mask_35 = !mask_34;
    mask mask_36 = mask_9 | mask_12 | mask_29 | mask_30 | mask_31 | mask_14 | mask_15 | mask_18 | mask_21 | mask_25 | mask_32 | mask_26 | mask_33 | (product_11 * fg_magnitude(negated_3) < product_5) | (mask_35 & (fg_magnitude(product_7) < product_10));
    mask mask_37 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | (mask_ & mask_36) | !(fg_magnitude(chosen_3) < FG_INF);
    real difference_3 = ratio_2 - R(0.5);
    real product_13 = R(0.7978845608028654) * difference_3 * exp_;
    real product_14 = square_s_ * difference_;
    real chosen_4 = mask_ ? (product_13 / product_14) : R(0.0);
    mask mask_38 = fg_magnitude(difference_) > R(256.0);
    real magnitude_6 = fg_magnitude(product_14);
    mask mask_39 = (difference_3 == R(0.0)) & (product_12 < fg_magnitude(ratio_2));
    mask mask_40 = (mask_10 & mask_38 & mask_11) | mask_9 | mask_12 | !(magnitude_6 < FG_INF) | ((magnitude_6 < product_9) & mask_13) | mask_14 | mask_15 | mask_18 | mask_21 | mask_25 | (product_11 * fg_magnitude(difference_3) < ratio_2) | mask_32 | mask_26 | (!mask_39 & (fg_magnitude(product_13) < product_10));
    mask mask_41 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | (mask_ & mask_40) | !(fg_magnitude(chosen_4) < FG_INF);
    real product_15 = R(0.7978845608028654) * added_ * chosen_2;
    real chosen_5 = mask_ ? (product_15 / product_8) : R(0.0);
    mask mask_42 = mask_9 | mask_12 | mask_29 | mask_30 | mask_31 | mask_14 | mask_15 | mask_18 | mask_21 | mask_25 | mask_32 | mask_26 | mask_33 | (product_11 * fg_magnitude(added_) < product_5) | (mask_35 & (fg_magnitude(product_15) < product_10));
    mask mask_43 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | (mask_ & mask_42) | !(fg_magnitude(chosen_5) < FG_INF);
    real product_16 = R(0.3989422804014327) * weighted_ * chosen_2;
    real product_17 = square_s_ * s;
    real product_18 = product_17 * scale_;
    real product_19 = product_18 * difference_;
    real chosen_6 = mask_ ? (product_16 / product_19) : R(0.0);
    mask mask_44 = (fg_magnitude(scale_) > R(256.0)) & mask_10 & (fg_magnitude(product_17) < TINY);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_45 = mask_38 & !(mask_s_4 | mask_scale_4) & (fg_magnitude(product_18) < product_9);
    real magnitude_7 = fg_magnitude(product_19);
    mask mask_46 = !(mask_s_4 | mask_scale_4 | mask_6) & (magnitude_7 < TINY * R(65536.0));
    mask mask_47 = (magnitude_7 < R(0.00390625)) & mask_24 & (fg_magnitude(product_16) < TINY);
    mask mask_48 = mask_9 | mask_12 | mask_44 | mask_45 | mask_14 | !(magnitude_7 < FG_INF) | mask_15 | mask_46 | mask_18 | mask_21 | mask_25 | mask_32 | mask_26 | mask_47;
    mask mask_49 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | (mask_ & mask_48) | !(fg_magnitude(chosen_6) < FG_INF);
    *value_ = mask_28 ? FG_NAN : (mask_ ? ratio_3 : R(0.0));
    *grad_x_ = mask_37 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *grad_s_ = mask_41 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *grad_loc_ = mask_43 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_scale_ = mask_49 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    *assumptions_ = mask_s_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_lognorm_pdf",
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
static inline void attempt_lognorm_pdf(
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
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real log_ = ONCE(1, 0xd, fg_log(ratio_));
    real chosen_ = (magnitude_ < R(0.5)) ? log1p_ : log_;
    real product_ = R(0.5) * fg_square(chosen_);
    real square_s_ = fg_square(s);
    real ratio_2 = product_ / square_s_;
    real negated_2 = -ratio_2;
    real exp_ = fg_exp_nonpositive(negated_2);
    real product_2 = R(0.3989422804014327) * exp_;
    real product_3 = s * difference_;
    mask mask_2 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_3 = FULL_PRECISION & mask_2 & fg_reaches(magnitude_, R(0.5));
    real product_4 = R(16777216.0) * SLACK;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_4 = FULL_PRECISION & fg_is_below(product_4 * magnitude_, magnitude_2);
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_5 = fg_is_below(fg_magnitude(difference_2) * product_4, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_6 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_7 = fg_is_below(magnitude_, R(0.5)) & ((FULL_PRECISION & mask_5) | (FULL_PRECISION & mask_6));
    mask mask_8 = mask_ & (mask_3 | mask_4 | mask_7);
    real checked_ = mask_8 ? FG_NAN : (mask_ ? (product_2 / product_3) : R(0.0));
    mask mask_s_ = fg_is_negative(s);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_9 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_10 = !(scale_ > R(0.0));
    mask mask_11 = !(s > R(0.0));
    mask mask_12 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_13 = fg_exceeds(magnitude_loc_, FG_INF);
    real magnitude_s_ = fg_magnitude(s);
    mask mask_14 = fg_exceeds(magnitude_s_, FG_INF);
    real magnitude_3 = fg_magnitude(magnitude_);
    real magnitude_4 = fg_magnitude(product_3);
    real magnitude_5 = fg_magnitude(square_s_);
    real most_ = fg_most(fg_most(fg_most(magnitude_3, magnitude_4), magnitude_5), magnitude_2);
    mask mask_15 = mask_ & fg_reaches(fg_magnitude(negated_2), FG_INF);
    real least_ = fg_least(fg_least(fg_least(product_2, product_), magnitude_2), magnitude_4);
    real product_5 = TINY * R(524288.0);
    mask mask_16 = mask_s_ | mask_scale_ | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | fg_reaches(most_, FG_INF) | mask_15 | fg_is_below(fg_least(least_, square_s_), product_5);
    real product_6 = R(0.5) * exp_;
    real weighted_ = fg_weighted(exp_, chosen_);
    real product_7 = R(0.5) * weighted_;
    real added_ = product_6 + product_7 / square_s_;
    real product_8 = R(0.7978845608028654) * -added_;
    real product_9 = s * fg_square(difference_);
    real chosen_2 = mask_ ? (product_8 / product_9) : R(0.0);
    real product_10 = R(262144.0) * SLACK;
    mask mask_17 = fg_is_below(product_10 * fg_magnitude(added_), product_6);
    mask mask_18 = mask_ & (mask_3 | mask_4 | mask_7 | mask_17);
    mask mask_19 = fg_reaches(magnitude_s_, R(256.0));
    mask mask_20 = ratio_ == R(0.0);
    real magnitude_6 = fg_magnitude(product_9);
    real most_2 = fg_most(fg_most(magnitude_3, magnitude_6), fg_magnitude(chosen_2));
    real magnitude_7 = fg_magnitude(product_7);
    real least_2 = fg_least(fg_least(fg_magnitude(product_8), magnitude_7), exp_);
    real least_3 = fg_least(fg_least(fg_least(least_2, product_), magnitude_2), product_9);
    mask mask_21 = mask_s_ | mask_scale_ | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_19 | mask_20 | mask_15 | fg_reaches(fg_most(most_2, magnitude_2), FG_INF) | fg_is_below(fg_least(least_3, square_s_), product_5);
    real difference_3 = ratio_2 - R(0.5);
    real product_11 = R(0.7978845608028654) * difference_3 * exp_;
    real product_12 = square_s_ * difference_;
    real chosen_3 = mask_ ? (product_11 / product_12) : R(0.0);
    mask mask_22 = fg_is_below(product_10 * fg_magnitude(difference_3), ratio_2);
    real checked_2 = (mask_ & (mask_3 | mask_4 | mask_7 | mask_22)) ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    real least_4 = fg_least(fg_least(fg_magnitude(product_11), exp_), product_);
    real magnitude_8 = fg_magnitude(product_12);
    real least_5 = fg_least(fg_least(fg_least(least_4, magnitude_2), magnitude_8), square_s_);
    real most_3 = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_3), magnitude_8);
    mask mask_23 = fg_reaches(fg_most(fg_most(most_3, magnitude_5), magnitude_2), FG_INF);
    mask mask_24 = mask_s_ | mask_scale_ | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | fg_is_below(least_5, product_5) | mask_23;
    real product_13 = R(0.7978845608028654) * added_;
    real chosen_4 = mask_ ? (product_13 / product_9) : R(0.0);
    real most_4 = fg_most(fg_most(fg_magnitude(chosen_4), magnitude_3), magnitude_6);
    real least_6 = fg_least(fg_least(fg_magnitude(product_13), magnitude_7), exp_);
    real least_7 = fg_least(fg_least(fg_least(least_6, product_), magnitude_2), product_9);
    mask mask_25 = mask_s_ | mask_scale_ | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_19 | mask_20 | mask_15 | fg_reaches(fg_most(most_4, magnitude_2), FG_INF) | fg_is_below(fg_least(least_7, square_s_), product_5);
    real product_14 = R(0.3989422804014327) * weighted_;
    real product_15 = square_s_ * s;
    real product_16 = product_15 * scale_;
    real product_17 = product_16 * difference_;
    real chosen_5 = mask_ ? (product_14 / product_17) : R(0.0);
    real magnitude_9 = fg_magnitude(product_17);
    real most_5 = fg_most(fg_most(fg_most(magnitude_3, magnitude_9), magnitude_5), fg_magnitude(chosen_5));
    real least_8 = fg_least(fg_least(fg_magnitude(product_14), exp_), product_);
    real least_9 = fg_least(fg_least(fg_least(least_8, magnitude_9), magnitude_2), product_16);
    mask mask_26 = fg_is_below(fg_least(fg_least(least_9, product_15), square_s_), product_5);
    mask mask_27 = mask_s_ | mask_scale_ | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_20 | mask_15 | fg_reaches(fg_most(most_5, magnitude_2), FG_INF) | mask_26;
    *value_ = checked_;
    *check_value_ = mask_16;
    *grad_x_ = mask_18 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *check_grad_x_ = mask_21;
    *grad_s_ = checked_2;
    *check_grad_s_ = mask_24;
    *grad_loc_ = mask_18 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *check_grad_loc_ = mask_25;
    *grad_scale_ = mask_8 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *check_grad_scale_ = mask_27;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_lognorm_pdf",
                ("in x", "in s", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad s", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_lognorm_pdf(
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
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball square_s_ = ball_square(ball_of(s));
    ball ratio_2 = ball_divide(ball_times(BALL(0.5), ball_square(log_)), square_s_);
    ball exp_ = ball_exp(ball_negative(ratio_2));
    ball product_ = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), exp_);
    ball ratio_3 = ball_divide(product_, ball_times(ball_of(s), difference_));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(s))), ball_isnan(ball_of(loc_))), ball_less(ball_of(s), BALL(0.0))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(scale_)))), ball_not(ball_less(BALL(0.0), ball_of(s))));
    ball weighted_ = ball_weighted(exp_, log_);
    ball added_ = ball_plus(ball_times(BALL(0.5), exp_), ball_divide(ball_times(BALL(0.5), weighted_), square_s_));
    ball product_2 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), ball_negative(added_));
    verdict mask_3 = ball_and(ball_not(ball_less(BALL(0.0), ratio_)), ball_equal(ratio_3, BALL(0.0)));
    ball chosen_ = ball_where(mask_3, BALL(0.5), BALL(1.0));
    ball product_3 = ball_times(ball_of(s), ball_square(difference_));
    ball chosen_2 = ball_where(mask_, ball_divide(ball_times(product_2, chosen_), product_3), BALL(0.0));
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), chosen_2), mask_2);
    ball product_4 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), ball_minus(ratio_2, BALL(0.5)));
    ball ratio_4 = ball_divide(ball_times(product_4, exp_), ball_times(square_s_, difference_));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_4, BALL(0.0)));
    ball product_5 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), added_);
    ball chosen_3 = ball_where(mask_, ball_divide(ball_times(product_5, chosen_), product_3), BALL(0.0));
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), chosen_3), mask_2);
    ball product_6 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), weighted_);
    ball product_7 = ball_times(ball_times(square_s_, ball_of(s)), ball_of(scale_));
    ball ratio_5 = ball_divide(ball_times(product_6, chosen_), ball_times(product_7, difference_));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_5, BALL(0.0)));
    *value_ = ball_rounded(ball_void(ball_where(mask_, ratio_3, BALL(0.0)), mask_2));
    *grad_x_ = ball_rounded(checked_);
    *grad_s_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_loc_ = ball_rounded(checked_2);
    *grad_scale_ = ball_rounded(ball_void(weighted_3, mask_2));
}
""",
    ),
)
