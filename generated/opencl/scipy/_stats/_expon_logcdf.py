# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_expon_logcdf = opencl.OpenCLKernel(
    rt.Signature(
        "expon.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_expon_logcdf"),
    """The log-distribution function of the exponential distribution.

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
                "guarded_expon_logcdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_expon_logcdf(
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
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ > R(0.0);
    real negated_ = -ratio_;
    mask mask_2 = negated_ < -R(0.75);
    real exp_ = fg_exp(negated_);
    real negated_2 = -exp_;
    real expm1_ = fg_expm1(negated_);
    real negated_3 = -expm1_;
    real log_ = fg_log(negated_3);
    real chosen_ = mask_2 ? fg_log1p(negated_2) : log_;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_3 = !mask_scale_3;
    mask mask_4 = fg_magnitude(scale_) == FG_INF;
    mask mask_5 = fg_isnan(ratio_);
    mask mask_6 = difference_ == R(0.0);
    mask mask_7 = !mask_6;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_8 = mask_7 & (magnitude_ < TINY);
    mask mask_9 = !(magnitude_ < FG_INF);
    mask mask_10 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_11 = FULL_PRECISION & mask_2 & (negated_2 < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_12 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_13 = !mask_2 & ((mask_7 & (fg_magnitude(negated_3) < TINY)) | mask_12);
    mask mask_14 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | (mask_ & !(fg_magnitude(chosen_) < FG_INF)) | (mask_ & (mask_10 | mask_11 | mask_13));
    real product_ = plus_zero_scale_ * expm1_;
    real ratio_2 = exp_ / product_;
    real chosen_2 = mask_ ? (-ratio_2) : R(0.0);
    mask mask_15 = expm1_ == R(0.0);
    real magnitude_2 = fg_magnitude(expm1_);
    mask mask_16 = magnitude_2 < TINY;
    mask mask_17 = (fg_magnitude(plus_zero_scale_) > R(256.0)) & mask_7 & mask_16;
    real magnitude_3 = fg_magnitude(product_);
    mask mask_18 = fg_magnitude(exp_) < TINY;
    real product_2 = TINY * R(256.0);
    mask mask_19 = !((plus_zero_scale_ == R(0.0)) | mask_6) & (magnitude_3 < product_2);
    mask mask_20 = mask_15 | mask_10 | mask_17 | !(magnitude_3 < FG_INF) | (mask_18 & (magnitude_3 < R(0.00390625))) | mask_19;
    mask mask_21 = mask_ & mask_20;
    mask mask_22 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | mask_21 | !(fg_magnitude(chosen_2) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_22 ? FG_NAN : (cotangent_ * chosen_2));
    real chosen_3 = mask_ ? ratio_2 : R(0.0);
    mask mask_23 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | !(fg_magnitude(chosen_3) < FG_INF) | mask_21;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_23 ? FG_NAN : (cotangent_ * chosen_3));
    real product_3 = difference_ * exp_;
    real square_scale_ = fg_square(scale_);
    real product_4 = square_scale_ * expm1_;
    real chosen_4 = mask_ ? (product_3 / product_4) : R(0.0);
    real magnitude_4 = fg_magnitude(square_scale_);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_24 = !mask_scale_4 & (magnitude_4 < TINY) & (magnitude_2 > R(256.0));
    real magnitude_5 = fg_magnitude(product_4);
    mask mask_25 = mask_7 & (magnitude_5 < R(0.00390625)) & (fg_magnitude(product_3) < product_2);
    mask mask_26 = mask_15 | mask_10 | ((magnitude_4 > R(256.0)) & mask_7 & mask_16) | ((fg_magnitude(difference_) > R(256.0)) & mask_18) | mask_24 | (!(mask_scale_4 | mask_6) & (magnitude_5 < product_2)) | mask_25 | !(magnitude_5 < FG_INF);
    mask mask_27 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | !(fg_magnitude(chosen_4) < FG_INF) | (mask_ & mask_26);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_27 ? FG_NAN : (cotangent_ * chosen_4));
    *value_ = mask_14 ? FG_NAN : (mask_ ? chosen_ : (-FG_INF));
    *grad_x_ = cleared_;
    *grad_loc_ = cleared_2;
    *grad_scale_ = cleared_3;
    *assumptions_ = mask_scale_3 ? R(0.0) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_expon_logcdf",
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
static inline void attempt_expon_logcdf(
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
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ > R(0.0);
    real negated_ = -ratio_;
    mask mask_2 = negated_ < -R(0.75);
    real exp_ = fg_exp(negated_);
    real negated_2 = -exp_;
    real expm1_ = fg_expm1(negated_);
    real negated_3 = -expm1_;
    real log_ = fg_log(negated_3);
    real chosen_ = mask_2 ? fg_log1p(negated_2) : log_;
    mask mask_3 = scale_ == FG_INF;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_4 = fg_exceeds(magnitude_, FG_INF);
    mask mask_5 = fg_is_below(R(0.0), ratio_);
    mask mask_6 = fg_is_below(negated_2, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_7 = FULL_PRECISION & fg_is_below(negated_, -R(0.75)) & mask_6;
    mask mask_8 = FULL_PRECISION & !mask_2 & fg_is_below(-log_, R(5.960464477539063e-08) / SLACK);
    real checked_ = (mask_3 | mask_4 | (mask_5 & (mask_7 | mask_8))) ? FG_NAN : (mask_ ? chosen_ : (-FG_INF));
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_9 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_10 = !(scale_ > R(0.0));
    mask mask_11 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_12 = fg_exceeds(fg_magnitude(loc_), FG_INF);
    mask mask_13 = difference_ == R(0.0);
    mask mask_14 = !mask_13;
    mask mask_15 = mask_14 & fg_is_below(magnitude_, TINY);
    real magnitude_2 = fg_magnitude(negated_);
    mask mask_16 = mask_scale_ | mask_9 | mask_10 | mask_11 | mask_12 | mask_15 | fg_reaches(fg_most(magnitude_2, magnitude_), FG_INF) | (mask_14 & fg_is_below(fg_magnitude(negated_3), TINY)) | (mask_5 & fg_reaches(fg_magnitude(chosen_), FG_INF));
    real product_ = plus_zero_scale_ * expm1_;
    real ratio_2 = exp_ / product_;
    real chosen_2 = mask_ ? (-ratio_2) : R(0.0);
    mask mask_17 = mask_3 | mask_4 | (mask_5 & (expm1_ == R(0.0)));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_17 ? FG_NAN : (cotangent_ * chosen_2));
    mask mask_18 = fg_reaches(fg_magnitude(plus_zero_scale_), R(256.0));
    real product_2 = TINY * R(524288.0);
    mask mask_19 = fg_is_below(exp_, product_2);
    real magnitude_3 = fg_magnitude(product_);
    real product_3 = TINY * R(256.0);
    mask mask_20 = mask_5 & fg_is_below(magnitude_3, product_3);
    mask mask_21 = mask_5 & fg_reaches(magnitude_3, FG_INF);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_2), magnitude_);
    mask mask_22 = mask_scale_ | mask_9 | mask_10 | mask_11 | mask_12 | mask_18 | mask_15 | mask_19 | mask_20 | mask_21 | fg_reaches(most_, FG_INF);
    real chosen_3 = mask_ ? ratio_2 : R(0.0);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_17 ? FG_NAN : (cotangent_ * chosen_3));
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_2), magnitude_);
    mask mask_23 = mask_scale_ | mask_9 | mask_10 | mask_11 | mask_12 | mask_18 | mask_15 | mask_19 | mask_20 | mask_21 | fg_reaches(most_2, FG_INF);
    real product_4 = difference_ * exp_;
    real square_scale_ = fg_square(scale_);
    real product_5 = square_scale_ * expm1_;
    real chosen_4 = mask_ ? (product_4 / product_5) : R(0.0);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_17 ? FG_NAN : (cotangent_ * chosen_4));
    real magnitude_4 = fg_magnitude(product_5);
    mask mask_24 = !((scale_ == R(0.0)) | mask_13) & fg_is_below(magnitude_4, product_3);
    mask mask_25 = mask_14 & fg_is_below(fg_magnitude(product_4), product_3);
    real most_3 = fg_most(fg_most(magnitude_2, fg_magnitude(chosen_4)), magnitude_);
    mask mask_26 = mask_scale_ | mask_9 | mask_10 | mask_11 | mask_12 | mask_15 | fg_is_below(fg_least(square_scale_, exp_), product_2) | (mask_14 & fg_is_below(fg_magnitude(expm1_), TINY)) | mask_24 | (mask_5 & fg_reaches(magnitude_4, FG_INF)) | mask_25 | fg_reaches(most_3, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_16;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_22;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_23;
    *grad_scale_ = cleared_3;
    *check_grad_scale_ = mask_26;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_expon_logcdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_expon_logcdf(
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
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_less(BALL(0.0), ratio_);
    ball negated_ = ball_negative(ratio_);
    ball exp_ = ball_exp(negated_);
    ball expm1_ = ball_expm1(negated_);
    ball chosen_ = ball_where(ball_less(negated_, BALL(-0.75)), ball_log1p(ball_negative(exp_)), ball_log(ball_negative(expm1_)));
    ball chosen_2 = ball_where(mask_, chosen_, ball_negative(ball_of(FG_INF)));
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_3 = ball_is_unsure(ratio_);
    verdict mask_4 = ball_isnan(ratio_);
    verdict mask_5 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_6 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_7 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_5), mask_6), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_8 = ball_and(ball_equal(ratio_, BALL(0.0)), mask_7);
    verdict mask_9 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_8);
    ball ratio_2 = ball_divide(exp_, ball_times(plus_zero_scale_, expm1_));
    ball product_ = ball_times(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_2), BALL(0.0)));
    verdict mask_10 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_8), ball_and(mask_, ball_equal(expm1_, BALL(0.0))));
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_void(product_, mask_10), mask_cotangent_);
    ball product_2 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_2, BALL(0.0)));
    ball cleared_2 = ball_cleared(ball_void(product_2, mask_10), mask_cotangent_);
    ball ratio_3 = ball_divide(ball_times(difference_, exp_), ball_times(ball_square(ball_of(scale_)), expm1_));
    ball product_3 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_3, BALL(0.0)));
    ball cleared_3 = ball_cleared(ball_void(product_3, mask_10), mask_cotangent_);
    *value_ = ball_rounded(ball_void(chosen_2, mask_9));
    *grad_x_ = ball_rounded(cleared_);
    *grad_loc_ = ball_rounded(cleared_2);
    *grad_scale_ = ball_rounded(cleared_3);
}
""",
    ),
)
