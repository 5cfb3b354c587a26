# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_norm_logcdf = opencl.OpenCLKernel(
    rt.Signature(
        "norm.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_norm_logcdf"),
    """The log-distribution function of the normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_norm_logcdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_norm_logcdf(
    real x,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real product_ = R(0.7071067811865476) * difference_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real negated_ = -(product_ / plus_zero_scale_);
    mask mask_ = negated_ > R(0.0);
    real magnitude_ = fg_magnitude(negated_);
    real erfcx_ = fg_erfcx_nonnegative(magnitude_);
    real product_2 = R(0.5) * erfcx_;
    real log_ = fg_log(product_2);
    real product_3 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real ratio_ = product_3 / square_scale_;
    real difference_2 = log_ - ratio_;
    real negated_2 = -ratio_;
    real exp_ = fg_exp_nonpositive(negated_2);
    real product_4 = R(0.5) * exp_ * erfcx_;
    real negated_3 = -product_4;
    real chosen_ = mask_ ? difference_2 : fg_log1p(negated_3);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_2;
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_3 = !(magnitude_2 < FG_INF);
    mask mask_4 = !(scale_ == R(0.0));
    mask mask_5 = mask_4 & (magnitude_2 < TINY);
    real magnitude_3 = fg_magnitude(plus_zero_scale_);
    mask mask_6 = !(difference_ == R(0.0));
    mask mask_7 = (magnitude_3 < R(0.00390625)) & mask_6 & (fg_magnitude(product_) < TINY);
    mask mask_8 = (magnitude_2 < R(0.00390625)) & mask_6 & (fg_magnitude(product_3) < TINY);
    mask mask_9 = mask_6 & (magnitude_ < TINY * R(256.0));
    mask mask_10 = !(magnitude_ < FG_INF);
    mask mask_11 = !(fg_magnitude(magnitude_) < FG_INF);
    mask mask_12 = !mask_;
    mask mask_13 = !(fg_magnitude(negated_2) < FG_INF);
    mask mask_14 = mask_13 | (negated_3 < R(1.9073486328125e-06) / SLACK - R(1.0));
    real product_5 = TINY * R(128.0);
    real product_6 = R(262144.0) * SLACK;
    mask mask_15 = (fg_magnitude(log_) < R(3.814697265625e-06) / SLACK) & (product_6 * fg_magnitude(difference_2) < R(2.0));
    mask mask_16 = mask_ & ((fg_magnitude(product_2) < product_5) | mask_15);
    mask mask_17 = mask_scale_ | mask_2 | mask_3 | mask_5 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | (mask_12 & mask_14) | !(fg_magnitude(chosen_) < FG_INF) | mask_16;
    real chosen_2 = mask_ ? R(1.0) : exp_;
    real product_7 = R(0.3989422804014327) * chosen_2;
    real difference_3 = R(1.0) - product_4;
    real plus_zero_ = fg_plus(mask_ ? product_2 : difference_3, R(0.0));
    real product_8 = plus_zero_scale_ * plus_zero_;
    real ratio_2 = product_7 / product_8;
    mask mask_18 = mask_12 & (mask_3 | mask_5 | mask_8 | mask_13);
    mask mask_19 = fg_magnitude(plus_zero_) < product_5;
    mask mask_20 = mask_3 | mask_5 | mask_8 | mask_13 | (product_6 * fg_magnitude(difference_3) < product_4);
    mask mask_21 = mask_12 & mask_20;
    real product_9 = TINY * R(32768.0);
    mask mask_22 = !(plus_zero_scale_ == R(0.0)) & (fg_magnitude(product_8) < product_9);
    mask mask_23 = mask_scale_ | mask_2 | mask_7 | mask_9 | mask_10 | mask_11 | (fg_magnitude(product_7) < TINY * R(262144.0)) | mask_18 | ((magnitude_3 > R(256.0)) & mask_19) | mask_21 | mask_22;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_23 ? FG_NAN : (cotangent_ * ratio_2));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_23 ? FG_NAN : (cotangent_ * -ratio_2));
    real product_10 = R(0.3989422804014327) * difference_ * chosen_2;
    real product_11 = square_scale_ * plus_zero_;
    real negated_4 = -(product_10 / product_11);
    real magnitude_4 = fg_magnitude(product_11);
    mask mask_24 = mask_6 & (fg_magnitude(product_10) < TINY) & (magnitude_4 < R(0.00390625));
    mask mask_25 = mask_scale_ | mask_2 | mask_7 | mask_9 | mask_10 | mask_11 | (fg_magnitude(chosen_2) < TINY * R(524288.0)) | mask_18 | ((magnitude_2 > R(256.0)) & mask_19) | mask_21 | !(magnitude_4 < FG_INF) | mask_24 | (mask_4 & (magnitude_4 < product_9)) | !(fg_magnitude(negated_4) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_25 ? FG_NAN : (cotangent_ * negated_4));
    *value_ = mask_17 ? FG_NAN : chosen_;
    *grad_x_ = cleared_;
    *grad_loc_ = cleared_2;
    *grad_scale_ = cleared_3;
    *assumptions_ = mask_scale_2 ? R(0.0) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_norm_logcdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad loc",
                    "check grad loc",
                    "grad scale",
                    "check grad scale",
                ),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_norm_logcdf(
    real x,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_loc_,
    mask *check_grad_loc_,
    real *grad_scale_,
    mask *check_grad_scale_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real product_ = R(0.7071067811865476) * difference_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = product_ / plus_zero_scale_;
    mask mask_ = ratio_ < R(0.0);
    real magnitude_ = fg_magnitude(ratio_);
    real erfcx_ = fg_erfcx_nonnegative(magnitude_);
    real product_2 = R(0.5) * erfcx_;
    real product_3 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real ratio_2 = product_3 / square_scale_;
    real negated_ = -ratio_2;
    real exp_ = fg_exp_nonpositive(negated_);
    real product_4 = R(0.5) * exp_ * erfcx_;
    real chosen_ = mask_ ? (fg_log(product_2) - ratio_2) : fg_log1p(-product_4);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_2 = !(scale_ > R(0.0));
    mask mask_3 = !(difference_ == R(0.0));
    mask mask_4 = mask_3 & fg_is_below(fg_magnitude(product_), TINY);
    mask mask_5 = mask_3 & fg_is_below(fg_magnitude(product_3), TINY);
    mask mask_6 = mask_3 & fg_is_below(magnitude_, TINY * R(256.0));
    real product_5 = TINY * R(524288.0);
    mask mask_7 = fg_is_below(fg_least(product_2, square_scale_), product_5);
    real magnitude_2 = fg_magnitude(negated_);
    real magnitude_3 = fg_magnitude(magnitude_);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_), magnitude_2), magnitude_3);
    real magnitude_4 = fg_magnitude(square_scale_);
    mask mask_8 = fg_reaches(fg_most(fg_most(most_, magnitude_), magnitude_4), FG_INF);
    mask mask_9 = mask_scale_ | mask_2 | mask_4 | mask_5 | mask_6 | mask_7 | mask_8;
    real chosen_2 = mask_ ? R(1.0) : exp_;
    real product_6 = R(0.3989422804014327) * chosen_2;
    real plus_zero_ = fg_plus(mask_ ? product_2 : (R(1.0) - product_4), R(0.0));
    real product_7 = plus_zero_scale_ * plus_zero_;
    real ratio_3 = product_6 / product_7;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real most_2 = fg_most(fg_most(fg_most(magnitude_2, magnitude_4), magnitude_3), magnitude_);
    real least_ = fg_least(fg_least(fg_least(product_7, plus_zero_), square_scale_), product_6);
    mask mask_10 = mask_scale_ | mask_2 | mask_4 | mask_5 | mask_6 | fg_reaches(most_2, FG_INF) | fg_is_below(least_, product_5);
    real product_8 = R(0.3989422804014327) * difference_ * chosen_2;
    real product_9 = square_scale_ * plus_zero_;
    real negated_2 = -(product_8 / product_9);
    real least_2 = fg_least(fg_least(fg_least(product_9, plus_zero_), square_scale_), chosen_2);
    real most_3 = fg_most(fg_magnitude(negated_2), fg_magnitude(product_9));
    real most_4 = fg_most(fg_most(fg_most(most_3, magnitude_2), magnitude_4), magnitude_3);
    mask mask_11 = mask_scale_ | mask_2 | mask_4 | mask_5 | mask_6 | (mask_3 & fg_is_below(fg_magnitude(product_8), TINY)) | fg_is_below(least_2, product_5) | fg_reaches(fg_most(most_4, magnitude_), FG_INF);
    *value_ = chosen_;
    *check_value_ = mask_9;
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_3);
    *check_grad_x_ = mask_10;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -ratio_3);
    *check_grad_loc_ = mask_10;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : (cotangent_ * negated_2);
    *check_grad_scale_ = mask_11;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_norm_logcdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_norm_logcdf(
    real x,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball product_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), difference_);
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball negated_ = ball_negative(ball_divide(product_, plus_zero_scale_));
    verdict mask_ = ball_less(BALL(0.0), negated_);
    ball erfcx_ = ball_erfcx(ball_absolute(negated_));
    ball product_2 = ball_times(BALL(0.5), erfcx_);
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_ = ball_divide(ball_times(BALL(0.5), ball_square(difference_)), square_scale_);
    ball exp_ = ball_exp(ball_negative(ratio_));
    ball product_3 = ball_times(ball_times(BALL(0.5), exp_), erfcx_);
    ball chosen_ = ball_where(mask_, ball_minus(ball_log(product_2), ratio_), ball_log1p(ball_negative(product_3)));
    verdict mask_2 = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball chosen_2 = ball_where(mask_, BALL(1.0), exp_);
    ball product_4 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), chosen_2);
    ball chosen_3 = ball_where(mask_, product_2, ball_minus(BALL(1.0), product_3));
    ball plus_zero_ = ball_plus_zero(chosen_3);
    ball ratio_2 = ball_divide(product_4, ball_times(plus_zero_scale_, plus_zero_));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ratio_2), mask_2);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_2)), mask_2);
    ball product_5 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), difference_);
    ball ratio_3 = ball_divide(ball_times(product_5, chosen_2), ball_times(square_scale_, plus_zero_));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_3)), mask_2);
    *value_ = ball_rounded(ball_void(chosen_, mask_2));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
}
""",
    ),
)
