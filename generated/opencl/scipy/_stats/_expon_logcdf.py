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
    real ratio_ = difference_ / scale_;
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
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_4 = !(magnitude_ < FG_INF);
    mask mask_5 = difference_ == R(0.0);
    mask mask_6 = !mask_5;
    mask mask_7 = mask_6 & (magnitude_ < TINY);
    mask mask_8 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_9 = FULL_PRECISION & mask_2 & (negated_2 < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_10 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_11 = !mask_2 & ((mask_6 & (fg_magnitude(negated_3) < TINY)) | mask_10);
    mask mask_12 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_7 | (mask_ & !(fg_magnitude(chosen_) < FG_INF)) | (mask_ & (mask_8 | mask_9 | mask_11));
    real product_ = scale_ * expm1_;
    real ratio_2 = exp_ / product_;
    real chosen_2 = mask_ ? (-ratio_2) : R(0.0);
    real magnitude_2 = fg_magnitude(expm1_);
    mask mask_13 = magnitude_2 < TINY;
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_14 = !(mask_scale_4 | mask_5);
    real magnitude_3 = fg_magnitude(product_);
    real product_2 = TINY * R(256.0);
    mask mask_15 = fg_magnitude(exp_) < TINY;
    mask mask_16 = mask_8 | ((fg_magnitude(scale_) > R(256.0)) & mask_6 & mask_13) | (mask_14 & (magnitude_3 < product_2)) | (mask_15 & (magnitude_3 < R(0.00390625))) | !(magnitude_3 < FG_INF);
    mask mask_17 = mask_ & mask_16;
    mask mask_18 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_7 | mask_17 | !(fg_magnitude(chosen_2) < FG_INF);
    real chosen_3 = mask_ ? ratio_2 : R(0.0);
    mask mask_19 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_7 | mask_17 | !(fg_magnitude(chosen_3) < FG_INF);
    real product_3 = difference_ * exp_;
    real square_scale_ = fg_square(scale_);
    real product_4 = square_scale_ * expm1_;
    real chosen_4 = mask_ ? (product_3 / product_4) : R(0.0);
    real magnitude_4 = fg_magnitude(square_scale_);
    mask mask_20 = !mask_scale_4 & (magnitude_4 < TINY) & (magnitude_2 > R(256.0));
    real magnitude_5 = fg_magnitude(product_4);
    mask mask_21 = mask_6 & (fg_magnitude(product_3) < product_2) & (magnitude_5 < R(0.00390625));
    mask mask_22 = mask_8 | ((magnitude_4 > R(256.0)) & mask_6 & mask_13) | mask_20 | ((fg_magnitude(difference_) > R(256.0)) & mask_15) | (mask_14 & (magnitude_5 < product_2)) | mask_21 | !(magnitude_5 < FG_INF);
    mask mask_23 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_7 | (mask_ & mask_22) | !(fg_magnitude(chosen_4) < FG_INF);
    *value_ = mask_12 ? FG_NAN : (mask_ ? chosen_ : (-FG_INF));
    *grad_x_ = mask_18 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *grad_loc_ = mask_19 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *grad_scale_ = mask_23 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ > R(0.0);
    real negated_ = -ratio_;
    mask mask_2 = negated_ < -R(0.75);
    real exp_ = fg_exp(negated_);
    real negated_2 = -exp_;
    real expm1_ = fg_expm1(negated_);
    real negated_3 = -expm1_;
    real log_ = fg_log(negated_3);
    real chosen_ = mask_2 ? fg_log1p(negated_2) : log_;
    mask mask_3 = fg_is_below(R(0.0), ratio_);
    mask mask_4 = fg_is_below(negated_2, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_5 = FULL_PRECISION & fg_is_below(negated_, -R(0.75)) & mask_4;
    mask mask_6 = FULL_PRECISION & !mask_2 & fg_is_below(-log_, R(5.960464477539063e-08) / SLACK);
    real checked_ = (mask_3 & (mask_5 | mask_6)) ? FG_NAN : (mask_ ? chosen_ : (-FG_INF));
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_7 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_8 = !(scale_ > R(0.0));
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_9 = fg_exceeds(magnitude_scale_, FG_INF);
    mask mask_10 = fg_exceeds(fg_magnitude(loc_), FG_INF);
    mask mask_11 = difference_ == R(0.0);
    mask mask_12 = !mask_11;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_13 = mask_12 & fg_is_below(magnitude_, TINY);
    real magnitude_2 = fg_magnitude(negated_);
    mask mask_14 = mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_13 | fg_reaches(fg_most(magnitude_2, magnitude_), FG_INF) | (mask_12 & fg_is_below(fg_magnitude(negated_3), TINY)) | (mask_3 & fg_reaches(fg_magnitude(chosen_), FG_INF));
    real product_ = scale_ * expm1_;
    real ratio_2 = exp_ / product_;
    real chosen_2 = mask_ ? (-ratio_2) : R(0.0);
    mask mask_15 = fg_reaches(magnitude_scale_, R(256.0));
    real product_2 = TINY * R(524288.0);
    mask mask_16 = fg_is_below(exp_, product_2);
    real magnitude_3 = fg_magnitude(product_);
    mask mask_17 = mask_3 & fg_reaches(magnitude_3, FG_INF);
    mask mask_18 = !((scale_ == R(0.0)) | mask_11);
    real product_3 = TINY * R(256.0);
    mask mask_19 = mask_18 & fg_is_below(magnitude_3, product_3);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_2), magnitude_);
    mask mask_20 = mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_15 | mask_16 | mask_13 | mask_17 | mask_19 | fg_reaches(most_, FG_INF);
    real chosen_3 = mask_ ? ratio_2 : R(0.0);
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_2), magnitude_);
    mask mask_21 = mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_15 | mask_16 | mask_13 | mask_17 | mask_19 | fg_reaches(most_2, FG_INF);
    real product_4 = difference_ * exp_;
    real square_scale_ = fg_square(scale_);
    real product_5 = square_scale_ * expm1_;
    real chosen_4 = mask_ ? (product_4 / product_5) : R(0.0);
    mask mask_22 = fg_is_below(R(256.0), fg_magnitude(square_scale_)) & fg_is_below(fg_magnitude(expm1_), TINY);
    real magnitude_4 = fg_magnitude(product_5);
    real most_3 = fg_most(fg_most(fg_magnitude(chosen_4), magnitude_2), magnitude_);
    mask mask_23 = mask_scale_ | mask_7 | mask_8 | mask_9 | mask_10 | mask_13 | fg_is_below(fg_least(exp_, square_scale_), product_2) | mask_22 | (mask_3 & fg_is_below(fg_magnitude(product_4), product_3)) | (mask_18 & fg_is_below(magnitude_4, product_3)) | (mask_3 & fg_reaches(magnitude_4, FG_INF)) | fg_reaches(most_3, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_14;
    *grad_x_ = fg_weighted(cotangent_, chosen_2);
    *check_grad_x_ = mask_20;
    *grad_loc_ = fg_weighted(cotangent_, chosen_3);
    *check_grad_loc_ = mask_21;
    *grad_scale_ = fg_weighted(cotangent_, chosen_4);
    *check_grad_scale_ = mask_23;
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
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    verdict mask_ = ball_less(BALL(0.0), ratio_);
    ball negated_ = ball_negative(ratio_);
    ball exp_ = ball_exp(negated_);
    ball expm1_ = ball_expm1(negated_);
    ball chosen_ = ball_where(ball_less(negated_, BALL(-0.75)), ball_log1p(ball_negative(exp_)), ball_log(ball_negative(expm1_)));
    ball chosen_2 = ball_where(mask_, chosen_, ball_negative(ball_of(FG_INF)));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball ratio_2 = ball_divide(exp_, ball_times(ball_of(scale_), expm1_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_2), BALL(0.0)));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_2, BALL(0.0)));
    ball ratio_3 = ball_divide(ball_times(difference_, exp_), ball_times(ball_square(ball_of(scale_)), expm1_));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_3, BALL(0.0)));
    *value_ = ball_rounded(ball_void(chosen_2, mask_2));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_scale_ = ball_rounded(ball_void(weighted_3, mask_2));
}
""",
    ),
)
