# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_lognorm_sf = opencl.OpenCLKernel(
    rt.Signature(
        "lognorm.sf",
        (
            rt.Argument("x"),
            rt.Argument("s", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("s > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_lognorm_sf"),
    """The survival function of the log-normal distribution.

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
                "guarded_lognorm_sf",
                ("in x", "in s", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad s", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_lognorm_sf(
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
    mask mask_ = ratio_ > R(0.0);
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_2 = magnitude_ < R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real log_ = ONCE(1, 0xd, fg_log(ratio_));
    real chosen_ = mask_2 ? log1p_ : log_;
    real product_ = R(0.7071067811865476) * chosen_;
    real ratio_2 = product_ / s;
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
    real product_2 = R(16777216.0) * SLACK;
    mask mask_8 = FULL_PRECISION & (product_2 * magnitude_ < magnitude_2);
    mask mask_9 = !(fg_magnitude(magnitude_) < FG_INF);
    mask mask_10 = !mask_2;
    mask mask_11 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_12 = mask_10 & (mask_7 | mask_11);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_13 = FULL_PRECISION & (fg_magnitude(difference_2) * product_2 < maximum_);
    mask mask_14 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_15 = mask_2 & (mask_13 | mask_14);
    mask mask_16 = ((difference_2 == R(0.0)) & mask_2) | ((log_ == R(0.0)) & mask_10);
    mask mask_17 = !mask_16;
    mask mask_18 = (fg_magnitude(s) < R(0.00390625)) & mask_17 & (fg_magnitude(product_) < TINY);
    mask mask_19 = mask_8 | mask_9 | mask_12 | mask_15 | mask_18 | !(fg_magnitude(ratio_2) < FG_INF);
    mask mask_20 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | (mask_ & mask_19);
    real checked_ = mask_20 ? FG_NAN : (mask_ ? (R(0.5) * fg_erfc(ratio_2)) : R(1.0));
    mask mask_21 = (ratio_ >= R(0.0)) & !mask_ & (R(0.5) * fg_erfc(-ratio_2) <= R(3.814697265625e-06));
    mask mask_22 = mask_ | mask_21;
    real product_3 = R(0.5) * fg_square(chosen_);
    real square_s_ = fg_square(s);
    real negated_2 = -(product_3 / square_s_);
    real exp_ = fg_exp_nonpositive(negated_2);
    real product_4 = R(0.3989422804014327) * exp_ * (mask_21 ? R(0.5) : R(1.0));
    real product_5 = s * difference_;
    real ratio_3 = product_4 / product_5;
    real magnitude_3 = fg_magnitude(square_s_);
    mask mask_23 = !(magnitude_3 < FG_INF);
    mask mask_s_4 = s == R(0.0);
    mask mask_24 = !mask_s_4 & (magnitude_3 < TINY);
    real magnitude_4 = fg_magnitude(product_5);
    mask mask_25 = magnitude_3 < R(0.00390625);
    mask mask_26 = mask_25 & mask_17 & (fg_magnitude(product_3) < TINY);
    mask mask_27 = !(fg_magnitude(negated_2) < FG_INF);
    mask mask_28 = fg_magnitude(product_4) < TINY * R(262144.0);
    mask mask_29 = mask_23 | mask_24 | (!(mask_s_4 | mask_6) & (magnitude_4 < TINY)) | !(magnitude_4 < FG_INF) | mask_8 | mask_9 | mask_12 | mask_15 | mask_26 | mask_27 | mask_28;
    mask mask_30 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | (mask_22 & mask_29);
    real checked_2 = mask_30 ? FG_NAN : fg_weighted(cotangent_, mask_22 ? (-ratio_3) : R(0.0));
    real product_6 = R(0.3989422804014327) * fg_weighted(exp_, chosen_);
    real chosen_2 = mask_ ? (product_6 / square_s_) : R(0.0);
    mask mask_31 = mask_23 | mask_24 | mask_8 | mask_9 | mask_12 | mask_15 | mask_26 | (fg_magnitude(exp_) < TINY * R(524288.0)) | mask_27 | (mask_25 & mask_17 & (fg_magnitude(product_6) < TINY));
    mask mask_32 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | (mask_ & mask_31) | !(fg_magnitude(chosen_2) < FG_INF);
    real checked_3 = mask_30 ? FG_NAN : fg_weighted(cotangent_, mask_22 ? ratio_3 : R(0.0));
    real product_7 = s * scale_;
    real weighted_ = fg_weighted(cotangent_, mask_22 ? (product_4 / product_7) : R(0.0));
    mask mask_33 = !(mask_s_4 | (scale_ == R(0.0))) & (fg_magnitude(product_7) < TINY);
    mask mask_34 = mask_33 | mask_23 | mask_24 | mask_8 | mask_9 | mask_12 | mask_15 | mask_26 | mask_27 | mask_28;
    mask mask_35 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | (mask_22 & mask_34);
    *value_ = checked_;
    *grad_x_ = checked_2;
    *grad_s_ = mask_32 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *grad_loc_ = checked_3;
    *grad_scale_ = mask_35 ? FG_NAN : weighted_;
    *assumptions_ = mask_s_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_lognorm_sf",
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
static inline void attempt_lognorm_sf(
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
    mask mask_ = ratio_ > R(0.0);
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real log_ = ONCE(1, 0xd, fg_log(ratio_));
    real chosen_ = (magnitude_ < R(0.5)) ? log1p_ : log_;
    real product_ = R(0.7071067811865476) * chosen_;
    real ratio_2 = product_ / s;
    mask mask_2 = fg_is_below(R(0.0), ratio_);
    mask mask_3 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    real product_2 = R(16777216.0) * SLACK;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_4 = FULL_PRECISION & fg_is_below(product_2 * magnitude_, magnitude_2);
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_5 = fg_is_below(fg_magnitude(difference_2) * product_2, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_6 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_7 = fg_is_below(magnitude_, R(0.5)) & ((FULL_PRECISION & mask_5) | (FULL_PRECISION & mask_6));
    mask mask_8 = (FULL_PRECISION & mask_3 & fg_reaches(magnitude_, R(0.5))) | mask_4 | mask_7;
    mask mask_9 = mask_2 & mask_8;
    real checked_ = mask_9 ? FG_NAN : (mask_ ? (R(0.5) * fg_erfc(ratio_2)) : R(1.0));
    mask mask_s_ = fg_is_negative(s);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_10 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_11 = !(scale_ > R(0.0));
    mask mask_12 = !(s > R(0.0));
    mask mask_13 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_14 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_15 = fg_exceeds(fg_magnitude(s), FG_INF);
    mask mask_16 = difference_ == R(0.0);
    mask mask_17 = fg_is_below(magnitude_2, TINY);
    mask mask_18 = !mask_16 & mask_17;
    mask mask_19 = mask_2 & mask_17;
    real magnitude_3 = fg_magnitude(magnitude_);
    real product_3 = TINY * R(524288.0);
    mask mask_20 = mask_s_ | mask_scale_ | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_18 | mask_19 | fg_reaches(fg_most(magnitude_3, magnitude_2), FG_INF) | fg_is_below(fg_magnitude(product_), product_3) | (mask_2 & fg_reaches(fg_magnitude(ratio_2), FG_INF));
    real product_4 = R(0.5) * fg_square(chosen_);
    real square_s_ = fg_square(s);
    real negated_2 = -(product_4 / square_s_);
    real exp_ = fg_exp_nonpositive(negated_2);
    real product_5 = R(0.3989422804014327) * exp_;
    real product_6 = s * difference_;
    real ratio_3 = product_5 / product_6;
    real checked_2 = mask_9 ? FG_NAN : fg_weighted(cotangent_, mask_ ? (-ratio_3) : R(0.0));
    mask mask_21 = ratio_ == R(0.0);
    real magnitude_4 = fg_magnitude(product_6);
    mask mask_22 = fg_is_below(magnitude_4, TINY) & !((s == R(0.0)) | mask_16);
    real magnitude_5 = fg_magnitude(square_s_);
    real most_ = fg_most(fg_most(fg_most(magnitude_3, magnitude_4), magnitude_5), magnitude_2);
    real least_ = fg_least(product_4, square_s_);
    mask mask_23 = fg_is_below(least_, product_3);
    mask mask_24 = mask_2 & fg_reaches(fg_magnitude(negated_2), FG_INF);
    mask mask_25 = mask_2 & fg_is_below(fg_magnitude(product_5), TINY * R(262144.0));
    mask mask_26 = mask_s_ | mask_scale_ | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_21 | mask_18 | mask_22 | mask_19 | fg_reaches(most_, FG_INF) | mask_23 | mask_24 | mask_25;
    real ratio_4 = R(0.3989422804014327) * fg_weighted(exp_, chosen_) / square_s_;
    real chosen_2 = mask_ ? ratio_4 : R(0.0);
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_3), magnitude_5);
    mask mask_27 = mask_s_ | mask_scale_ | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | (fg_is_below(magnitude_5, R(0.00390625)) & mask_2) | mask_18 | mask_19 | mask_23 | mask_24 | (mask_2 & fg_is_below(fg_magnitude(exp_), product_3)) | fg_reaches(fg_most(most_2, magnitude_2), FG_INF);
    real checked_3 = mask_9 ? FG_NAN : fg_weighted(cotangent_, mask_ ? ratio_3 : R(0.0));
    real product_7 = s * scale_;
    real weighted_ = fg_weighted(cotangent_, mask_ ? (product_5 / product_7) : R(0.0));
    mask mask_28 = fg_reaches(fg_most(fg_most(magnitude_3, magnitude_5), magnitude_2), FG_INF);
    mask mask_29 = mask_s_ | mask_scale_ | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_21 | mask_18 | mask_19 | mask_28 | fg_is_below(fg_least(least_, product_7), product_3) | mask_24 | mask_25;
    *value_ = checked_;
    *check_value_ = mask_20;
    *grad_x_ = checked_2;
    *check_grad_x_ = mask_26;
    *grad_s_ = mask_9 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *check_grad_s_ = mask_27;
    *grad_loc_ = checked_3;
    *check_grad_loc_ = mask_26;
    *grad_scale_ = mask_9 ? FG_NAN : weighted_;
    *check_grad_scale_ = mask_29;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_lognorm_sf",
                ("in x", "in s", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad s", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_lognorm_sf(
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
    verdict mask_ = ball_less(BALL(0.0), ratio_);
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball product_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), log_);
    ball ratio_2 = ball_divide(product_, ball_of(s));
    ball chosen_ = ball_where(mask_, ball_times(BALL(0.5), ball_erfc(ratio_2)), BALL(1.0));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(s))), ball_isnan(ball_of(loc_))), ball_less(ball_of(s), BALL(0.0))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(scale_)))), ball_not(ball_less(BALL(0.0), ball_of(s))));
    verdict mask_3 = ball_at_most(ball_times(BALL(0.5), ball_erfc(ball_negative(ratio_2))), BALL(3.814697265625e-06));
    verdict mask_4 = ball_and(ball_and(ball_at_most(BALL(0.0), ratio_), ball_not(mask_)), mask_3);
    verdict mask_5 = ball_or(mask_, mask_4);
    ball square_s_ = ball_square(ball_of(s));
    ball ratio_3 = ball_divide(ball_times(BALL(0.5), ball_square(log_)), square_s_);
    ball exp_ = ball_exp(ball_negative(ratio_3));
    ball product_2 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), exp_);
    ball product_3 = ball_times(product_2, ball_where(mask_4, BALL(0.5), BALL(1.0)));
    ball ratio_4 = ball_divide(product_3, ball_times(ball_of(s), difference_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_5, ball_negative(ratio_4), BALL(0.0)));
    ball product_4 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), ball_weighted(exp_, log_));
    ball chosen_2 = ball_where(mask_, ball_divide(product_4, square_s_), BALL(0.0));
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), chosen_2), mask_2);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_5, ratio_4, BALL(0.0)));
    ball ratio_5 = ball_divide(product_3, ball_times(ball_of(s), ball_of(scale_)));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_5, ratio_5, BALL(0.0)));
    *value_ = ball_rounded(ball_void(chosen_, mask_2));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_s_ = ball_rounded(checked_);
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_scale_ = ball_rounded(ball_void(weighted_3, mask_2));
}
""",
    ),
)
