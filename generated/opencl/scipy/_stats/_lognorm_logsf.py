# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_lognorm_logsf = opencl.OpenCLKernel(
    rt.Signature(
        "lognorm.logsf",
        (
            rt.Argument("x"),
            rt.Argument("s", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("s > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_lognorm_logsf"),
    """The log-survival function of the log-normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        s: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: s > 0; scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_lognorm_logsf",
                ("in x", "in s", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad s", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_lognorm_logsf(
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
    real ratio_2 = product_ / plus_zero_s_;
    mask mask_3 = ratio_2 > R(0.0);
    real magnitude_2 = fg_magnitude(ratio_2);
    real erfcx_ = fg_erfcx_nonnegative(magnitude_2);
    real product_2 = R(0.5) * erfcx_;
    real log_2 = fg_log(product_2);
    real product_3 = R(0.5) * fg_square(chosen_);
    real square_s_ = fg_square(s);
    real ratio_3 = product_3 / square_s_;
    real difference_3 = log_2 - ratio_3;
    real negated_2 = -ratio_3;
    real exp_ = fg_exp_nonpositive(negated_2);
    real product_4 = R(0.5) * exp_ * erfcx_;
    real negated_3 = -product_4;
    real chosen_2 = mask_3 ? difference_3 : fg_log1p(negated_3);
    real chosen_3 = mask_ ? chosen_2 : R(0.0);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_s_ = fg_isnan(s);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_s_2 = s < R(0.0);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_4 = !mask_scale_3;
    mask mask_s_3 = s > R(0.0);
    mask mask_5 = !mask_s_3;
    mask mask_6 = fg_magnitude(scale_) == FG_INF;
    mask mask_7 = fg_isnan(ratio_);
    mask mask_8 = difference_ == R(0.0);
    real magnitude_3 = fg_magnitude(ratio_);
    mask mask_9 = !mask_8 & (magnitude_3 < TINY);
    mask mask_10 = !(magnitude_3 < FG_INF);
    real magnitude_4 = fg_magnitude(square_s_);
    mask mask_11 = !(magnitude_4 < FG_INF);
    mask mask_12 = !(s == R(0.0)) & (magnitude_4 < TINY);
    mask mask_13 = !(fg_magnitude(magnitude_) < FG_INF);
    real product_5 = R(16777216.0) * SLACK;
    mask mask_14 = FULL_PRECISION & (product_5 * magnitude_ < magnitude_3);
    mask mask_15 = !mask_2;
    mask mask_16 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_17 = mask_15 & (mask_9 | mask_16);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_18 = FULL_PRECISION & (fg_magnitude(difference_2) * product_5 < maximum_);
    mask mask_19 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_20 = mask_2 & (mask_18 | mask_19);
    mask mask_21 = ((difference_2 == R(0.0)) & mask_2) | ((log_ == R(0.0)) & mask_15);
    mask mask_22 = !mask_21;
    mask mask_23 = (fg_magnitude(plus_zero_s_) < R(0.00390625)) & mask_22 & (fg_magnitude(product_) < TINY);
    mask mask_24 = !(magnitude_2 < FG_INF);
    mask mask_25 = magnitude_4 < R(0.00390625);
    mask mask_26 = mask_25 & mask_22 & (fg_magnitude(product_3) < TINY);
    real product_6 = TINY * R(256.0);
    mask mask_27 = mask_22 & (magnitude_2 < product_6);
    mask mask_28 = !(fg_magnitude(magnitude_2) < FG_INF);
    mask mask_29 = !mask_3;
    mask mask_30 = !(fg_magnitude(negated_2) < FG_INF);
    mask mask_31 = mask_30 | (negated_3 < R(1.9073486328125e-06) / SLACK - R(1.0));
    real product_7 = TINY * R(128.0);
    real product_8 = R(262144.0) * SLACK;
    mask mask_32 = (fg_magnitude(log_2) < R(3.814697265625e-06) / SLACK) & (product_8 * fg_magnitude(difference_3) < R(2.0));
    mask mask_33 = mask_3 & ((fg_magnitude(product_2) < product_7) | mask_32);
    mask mask_34 = mask_11 | mask_12 | mask_13 | mask_14 | mask_17 | mask_20 | mask_23 | mask_24 | mask_26 | mask_27 | mask_28 | (mask_29 & mask_31) | mask_33;
    mask mask_35 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_4 | mask_5 | mask_6 | mask_7 | mask_9 | mask_10 | !(fg_magnitude(chosen_3) < FG_INF) | (mask_ & mask_34);
    mask mask_36 = x == loc_;
    real negated_4 = -chosen_2;
    mask mask_37 = negated_4 < FG_INF;
    mask mask_38 = negated_4 <= -(R(3.814697265625e-06) * chosen_2);
    mask mask_39 = mask_36 & mask_37 & mask_38;
    real chosen_4 = mask_3 ? R(1.0) : exp_;
    real product_9 = R(0.19947114020071635) * chosen_4;
    real product_10 = plus_zero_s_ * difference_;
    real difference_4 = R(1.0) - product_4;
    real plus_zero_ = fg_plus(mask_3 ? product_2 : difference_4, R(0.0));
    real product_11 = product_10 * plus_zero_;
    real ratio_4 = product_9 / product_11;
    real product_12 = R(0.3989422804014327) * chosen_4;
    real ratio_5 = product_12 / product_11;
    real product_13 = cotangent_ * (mask_39 ? (-ratio_4) : (mask_ ? (-ratio_5) : R(0.0)));
    real ratio_6 = R(0.7071067811865476) * log_ / plus_zero_s_;
    real erfcx_2 = fg_erfcx_nonnegative(fg_magnitude(ratio_6));
    real ratio_7 = R(0.5) * fg_square(log_) / square_s_;
    real log1p_2 = fg_log1p(-(R(0.5) * fg_exp_nonpositive(-ratio_7) * erfcx_2));
    real chosen_5 = (ratio_6 > R(0.0)) ? (fg_log(R(0.5) * erfcx_2) - ratio_7) : log1p_2;
    mask mask_40 = mask_36 & fg_isnan(chosen_5);
    mask mask_41 = mask_8 & ((ratio_ <= R(0.0)) | (ratio_ == R(0.0)));
    mask mask_42 = mask_29 & (mask_11 | mask_12 | mask_26 | mask_30);
    mask mask_43 = fg_magnitude(plus_zero_) < product_7;
    mask mask_44 = (fg_magnitude(product_10) > R(256.0)) & mask_43;
    mask mask_45 = mask_11 | mask_12 | mask_26 | mask_30 | (product_8 * fg_magnitude(difference_4) < product_4);
    mask mask_46 = mask_29 & mask_45;
    real magnitude_5 = fg_magnitude(product_11);
    mask mask_47 = !(magnitude_5 < FG_INF);
    mask mask_48 = plus_zero_s_ == R(0.0);
    real product_14 = TINY * R(32768.0);
    mask mask_49 = !(mask_48 | mask_8) & (magnitude_5 < product_14);
    mask mask_50 = mask_41 | mask_13 | mask_14 | mask_17 | mask_20 | mask_23 | mask_24 | mask_27 | mask_28 | mask_42 | (fg_magnitude(product_9) < TINY * R(131072.0)) | mask_44 | mask_46 | mask_47 | mask_49;
    mask mask_51 = fg_magnitude(product_12) < TINY * R(262144.0);
    mask mask_52 = mask_41 | mask_13 | mask_14 | mask_17 | mask_20 | mask_23 | mask_24 | mask_27 | mask_28 | mask_42 | mask_51 | mask_44 | mask_46 | mask_47 | mask_49;
    mask mask_53 = !mask_39 & (mask_6 | mask_7 | mask_9 | mask_10 | (mask_ & mask_52));
    mask mask_54 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_4 | mask_5 | mask_40 | (mask_36 & mask_37 & mask_38 & mask_50) | mask_53;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_54 ? FG_NAN : product_13);
    real product_15 = R(0.5641895835477563) * chosen_4;
    real ratio_8 = product_15 / plus_zero_;
    real product_16 = R(0.7071067811865476) * fg_weighted(ratio_8, chosen_);
    real chosen_6 = mask_ ? (product_16 / square_s_) : R(0.0);
    real magnitude_6 = fg_magnitude(chosen_);
    real magnitude_7 = fg_magnitude(ratio_8);
    mask mask_55 = (magnitude_6 < TINY) & mask_22 & (magnitude_7 > R(256.0));
    mask mask_56 = mask_25 & mask_22 & (fg_magnitude(product_16) < product_6);
    mask mask_57 = mask_11 | mask_12 | mask_13 | mask_14 | mask_17 | mask_20 | mask_23 | mask_24 | mask_27 | mask_28 | mask_42 | (fg_magnitude(product_15) < TINY * R(524288.0)) | mask_43 | mask_46 | mask_55 | ((magnitude_6 > R(256.0)) & (magnitude_7 < TINY)) | mask_56;
    mask mask_58 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_4 | mask_5 | mask_6 | mask_7 | mask_9 | mask_10 | (mask_ & mask_57) | !(fg_magnitude(chosen_6) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_58 ? FG_NAN : (cotangent_ * chosen_6));
    real product_17 = cotangent_ * (mask_39 ? ratio_4 : (mask_ ? ratio_5 : R(0.0)));
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_54 ? FG_NAN : product_17);
    real product_18 = plus_zero_s_ * plus_zero_scale_;
    real product_19 = product_18 * plus_zero_;
    real product_20 = cotangent_ * (mask_ ? (product_12 / product_19) : R(0.0));
    real magnitude_8 = fg_magnitude(product_19);
    mask mask_59 = !(mask_48 | (plus_zero_scale_ == R(0.0))) & (magnitude_8 < product_14);
    mask mask_60 = mask_13 | mask_14 | mask_17 | mask_20 | mask_23 | mask_24 | mask_27 | mask_28 | mask_42 | mask_51 | mask_46 | ((fg_magnitude(product_18) > R(256.0)) & mask_43) | mask_59 | !(magnitude_8 < FG_INF);
    mask mask_61 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_4 | mask_5 | mask_6 | mask_7 | mask_9 | mask_10 | mask_40 | (mask_ & mask_60);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_61 ? FG_NAN : product_20);
    *value_ = mask_35 ? FG_NAN : chosen_3;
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
                "attempt_lognorm_logsf",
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
static inline void attempt_lognorm_logsf(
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
    real ratio_2 = product_ / plus_zero_s_;
    mask mask_2 = ratio_2 > R(0.0);
    real magnitude_2 = fg_magnitude(ratio_2);
    real erfcx_ = fg_erfcx_nonnegative(magnitude_2);
    real product_2 = R(0.5) * erfcx_;
    real product_3 = R(0.5) * fg_square(chosen_);
    real square_s_ = fg_square(s);
    real ratio_3 = product_3 / square_s_;
    real negated_2 = -ratio_3;
    real exp_ = fg_exp_nonpositive(negated_2);
    real product_4 = R(0.5) * exp_ * erfcx_;
    real chosen_2 = mask_2 ? (fg_log(product_2) - ratio_3) : fg_log1p(-product_4);
    real chosen_3 = mask_ ? chosen_2 : R(0.0);
    mask mask_3 = scale_ == FG_INF;
    real magnitude_3 = fg_magnitude(ratio_);
    mask mask_4 = fg_exceeds(magnitude_3, FG_INF);
    mask mask_5 = fg_is_below(R(0.0), ratio_);
    mask mask_6 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_7 = FULL_PRECISION & mask_6 & fg_reaches(magnitude_, R(0.5));
    real product_5 = R(16777216.0) * SLACK;
    mask mask_8 = FULL_PRECISION & fg_is_below(product_5 * magnitude_, magnitude_3);
    mask mask_9 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_10 = fg_is_below(fg_magnitude(difference_2) * product_5, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_11 = fg_is_below(magnitude_, R(0.5)) & ((FULL_PRECISION & mask_9) | (FULL_PRECISION & mask_10));
    mask mask_12 = mask_3 | mask_4 | (mask_5 & (mask_7 | mask_8 | mask_11));
    mask mask_s_ = fg_is_negative(s);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_13 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_14 = !(scale_ > R(0.0));
    mask mask_15 = !(s > R(0.0));
    mask mask_16 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_17 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_18 = fg_exceeds(fg_magnitude(s), FG_INF);
    mask mask_19 = difference_ == R(0.0);
    mask mask_20 = !mask_19 & fg_is_below(magnitude_3, TINY);
    mask mask_21 = mask_5 & fg_reaches(magnitude_2, FG_INF);
    mask mask_22 = mask_5 & fg_reaches(fg_magnitude(magnitude_2), FG_INF);
    mask mask_23 = mask_5 & fg_reaches(fg_magnitude(negated_2), FG_INF);
    real magnitude_4 = fg_magnitude(product_);
    real least_ = fg_least(fg_least(fg_least(magnitude_2, product_3), magnitude_4), square_s_);
    real product_6 = TINY * R(524288.0);
    mask mask_24 = mask_5 & fg_is_below(fg_magnitude(product_2), TINY * R(128.0));
    real magnitude_5 = fg_magnitude(magnitude_);
    real magnitude_6 = fg_magnitude(square_s_);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_5), magnitude_6);
    mask mask_25 = mask_s_ | mask_scale_ | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_20 | mask_21 | mask_22 | mask_23 | fg_is_below(least_, product_6) | mask_24 | fg_reaches(fg_most(most_, magnitude_3), FG_INF);
    real chosen_4 = mask_2 ? R(1.0) : exp_;
    real product_7 = R(0.3989422804014327) * chosen_4;
    real plus_zero_ = fg_plus(mask_2 ? product_2 : (R(1.0) - product_4), R(0.0));
    real product_8 = plus_zero_s_ * difference_ * plus_zero_;
    real ratio_4 = product_7 / product_8;
    mask mask_26 = (mask_19 & ((ratio_ <= R(0.0)) | (ratio_ == R(0.0)))) | mask_7 | mask_8 | mask_11;
    mask mask_27 = mask_3 | mask_4 | (mask_5 & mask_26);
    real checked_ = mask_27 ? FG_NAN : (cotangent_ * (mask_ ? (-ratio_4) : R(0.0)));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_28 = x == loc_;
    real most_2 = fg_most(magnitude_6, magnitude_5);
    mask mask_29 = fg_reaches(fg_most(most_2, magnitude_3), FG_INF);
    mask mask_30 = mask_5 & fg_is_below(fg_magnitude(product_7), TINY * R(262144.0));
    real magnitude_7 = fg_magnitude(product_8);
    mask mask_31 = !((plus_zero_s_ == R(0.0)) | mask_19) & fg_is_below(magnitude_7, TINY * R(32768.0));
    real least_2 = fg_least(fg_least(fg_least(plus_zero_, product_3), square_s_), magnitude_2);
    mask mask_32 = mask_s_ | mask_28 | mask_scale_ | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_20 | mask_29 | mask_21 | mask_22 | mask_23 | mask_30 | mask_31 | (mask_5 & fg_reaches(magnitude_7, FG_INF)) | fg_is_below(fg_least(least_2, magnitude_4), product_6);
    real product_9 = R(0.5641895835477563) * chosen_4;
    real product_10 = R(0.7071067811865476) * fg_weighted(product_9 / plus_zero_, chosen_);
    real chosen_5 = mask_ ? (product_10 / square_s_) : R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_12 ? FG_NAN : (cotangent_ * chosen_5));
    real magnitude_8 = fg_magnitude(chosen_);
    real least_3 = fg_least(fg_least(fg_least(magnitude_8, plus_zero_), product_3), square_s_);
    mask mask_33 = fg_is_below(fg_least(fg_least(least_3, magnitude_2), magnitude_4), product_6);
    mask mask_34 = mask_5 & fg_is_below(fg_magnitude(product_10), TINY * R(256.0));
    real most_3 = fg_most(fg_most(most_2, fg_magnitude(chosen_5)), magnitude_3);
    mask mask_35 = mask_s_ | mask_scale_ | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_20 | (mask_5 & fg_is_below(R(256.0), magnitude_8)) | mask_21 | mask_22 | mask_23 | (mask_5 & fg_is_below(fg_magnitude(product_9), product_6)) | mask_33 | mask_34 | fg_reaches(most_3, FG_INF);
    real checked_2 = mask_27 ? FG_NAN : (cotangent_ * (mask_ ? ratio_4 : R(0.0)));
    real product_11 = plus_zero_s_ * plus_zero_scale_ * plus_zero_;
    real checked_3 = mask_12 ? FG_NAN : (cotangent_ * (mask_ ? (product_7 / product_11) : R(0.0)));
    real least_4 = fg_least(fg_least(fg_least(product_11, plus_zero_), product_3), square_s_);
    mask mask_36 = fg_is_below(fg_least(fg_least(least_4, magnitude_2), magnitude_4), product_6);
    mask mask_37 = mask_s_ | mask_28 | mask_scale_ | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_20 | mask_29 | mask_21 | mask_22 | mask_23 | mask_30 | (mask_5 & fg_reaches(fg_magnitude(product_11), FG_INF)) | mask_36;
    *value_ = mask_12 ? FG_NAN : chosen_3;
    *check_value_ = mask_25;
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_x_ = mask_32;
    *grad_s_ = cleared_;
    *check_grad_s_ = mask_35;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_loc_ = mask_32;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_scale_ = mask_37;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_lognorm_logsf",
                ("in x", "in s", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad s", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_lognorm_logsf(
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
    ball ratio_2 = ball_divide(product_, plus_zero_s_);
    verdict mask_2 = ball_less(BALL(0.0), ratio_2);
    ball erfcx_ = ball_erfcx(ball_absolute(ratio_2));
    ball product_2 = ball_times(BALL(0.5), erfcx_);
    ball square_s_ = ball_square(ball_of(s));
    ball ratio_3 = ball_divide(ball_times(BALL(0.5), ball_square(log_)), square_s_);
    ball exp_ = ball_exp(ball_negative(ratio_3));
    ball product_3 = ball_times(ball_times(BALL(0.5), exp_), erfcx_);
    ball chosen_ = ball_where(mask_2, ball_minus(ball_log(product_2), ratio_3), ball_log1p(ball_negative(product_3)));
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_s_ = ball_isnan(ball_of(s));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_s_2 = ball_less(ball_of(s), BALL(0.0));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_3 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_4 = ball_not(ball_less(BALL(0.0), ball_of(s)));
    verdict mask_5 = ball_is_unsure(ratio_);
    verdict mask_6 = ball_isnan(ratio_);
    verdict mask_7 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_8 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_9 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_7), mask_8), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_10 = ball_and(ball_equal(ratio_, BALL(0.0)), mask_9);
    verdict mask_11 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_s_), mask_loc_), mask_s_2), mask_scale_2), mask_x_), mask_3), mask_4), mask_5), mask_6), mask_10);
    ball checked_ = ball_void(ball_where(mask_, chosen_, BALL(0.0)), mask_11);
    verdict mask_12 = ball_equal(ball_of(x), ball_of(loc_));
    ball negated_ = ball_negative(chosen_);
    verdict mask_13 = ball_less(negated_, ball_of(FG_INF));
    ball negated_2 = ball_negative(ball_times(BALL(3.814697265625e-06), chosen_));
    verdict mask_14 = ball_at_most(negated_, negated_2);
    verdict mask_15 = ball_and(ball_and(mask_12, mask_13), mask_14);
    ball chosen_2 = ball_where(mask_2, BALL(1.0), exp_);
    ball product_4 = ball_times(ball_constant(0.19947114020071635, -1.246163601138865e-17), chosen_2);
    ball chosen_3 = ball_where(mask_2, product_2, ball_minus(BALL(1.0), product_3));
    ball plus_zero_ = ball_plus_zero(chosen_3);
    ball product_5 = ball_times(ball_times(plus_zero_s_, difference_), plus_zero_);
    ball ratio_4 = ball_divide(product_4, product_5);
    ball product_6 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), chosen_2);
    ball ratio_5 = ball_divide(product_6, product_5);
    ball chosen_4 = ball_where(mask_15, ball_negative(ratio_4), ball_where(mask_, ball_negative(ratio_5), BALL(0.0)));
    verdict mask_16 = ball_and(mask_12, ball_isnan(chosen_));
    verdict mask_17 = ball_equal(difference_, BALL(0.0));
    verdict mask_18 = ball_or(ball_at_most(ratio_, BALL(0.0)), ball_equal(ratio_, BALL(0.0)));
    verdict mask_19 = ball_and(ball_and(ball_and(ball_and(mask_12, mask_17), mask_18), mask_13), mask_14);
    verdict mask_20 = ball_or(ball_or(ball_or(mask_5, mask_6), ball_and(ball_and(mask_17, mask_), mask_18)), mask_10);
    verdict mask_21 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_s_), mask_loc_), mask_s_2), mask_scale_2), mask_x_), mask_3), mask_4), mask_16), mask_19), ball_and(mask_20, ball_not(mask_15)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_4), mask_21);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball product_7 = ball_times(ball_constant(0.5641895835477563, 7.66772980658294e-18), chosen_2);
    ball product_8 = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), ball_weighted(ball_divide(product_7, plus_zero_), log_));
    ball chosen_5 = ball_where(mask_, ball_divide(product_8, square_s_), BALL(0.0));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_5), mask_11);
    ball chosen_6 = ball_where(mask_15, ratio_4, ball_where(mask_, ratio_5, BALL(0.0)));
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), chosen_6), mask_21);
    ball product_9 = ball_times(ball_times(plus_zero_s_, plus_zero_scale_), plus_zero_);
    ball chosen_7 = ball_where(mask_, ball_divide(product_6, product_9), BALL(0.0));
    verdict mask_22 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_s_), mask_loc_), mask_s_2), mask_scale_2), mask_x_), mask_3), mask_4), mask_5), mask_6), mask_10), mask_16);
    ball checked_5 = ball_void(ball_times(ball_of(cotangent_), chosen_7), mask_22);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_s_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_5, mask_cotangent_));
}
""",
    ),
)
