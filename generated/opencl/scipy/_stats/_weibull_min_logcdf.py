# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_weibull_min_logcdf = opencl.OpenCLKernel(
    rt.Signature(
        "weibull_min.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("c", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("c > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_weibull_min_logcdf"),
    """The log-distribution function of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_weibull_min_logcdf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad c", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_weibull_min_logcdf(
    real x,
    real c,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_c_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ > R(0.0);
    real power_ = pow(ratio_, c);
    real negated_ = -power_;
    mask mask_2 = negated_ < -R(0.75);
    real exp_ = fg_exp_nonpositive(negated_);
    real negated_2 = -exp_;
    real expm1_ = fg_expm1(negated_);
    real negated_3 = -expm1_;
    real log_ = fg_log(negated_3);
    real chosen_ = mask_ ? (mask_2 ? fg_log1p(negated_2) : log_) : (-FG_INF);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_c_ = c < R(0.0);
    mask mask_c_2 = fg_isnan(c);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_c_3 = c > R(0.0);
    mask mask_3 = !mask_c_3;
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_4 = !mask_scale_3;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_5 = !(magnitude_ < FG_INF);
    mask mask_6 = difference_ == R(0.0);
    mask mask_7 = !mask_6;
    mask mask_8 = mask_7 & (magnitude_ < TINY);
    real magnitude_c_ = fg_magnitude(c);
    mask mask_9 = !(magnitude_c_ < FG_INF);
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_10 = mask_7 & (magnitude_2 < TINY);
    mask mask_11 = !(magnitude_2 < FG_INF);
    real difference_2 = R(2.9802322387695312e-08) / SLACK - R(1.0);
    mask mask_c_4 = c == R(0.0);
    real product_ = ratio_ * (mask_c_4 ? R(0.0) : (c * scale_ * power_ / difference_));
    real product_2 = R(16777216.0) * SLACK;
    real magnitude_3 = fg_magnitude(power_);
    mask mask_12 = FULL_PRECISION & !(fg_magnitude(product_) <= product_2 * magnitude_3);
    real ratio_2 = R(5.960464477539063e-08) / SLACK;
    mask mask_13 = (mask_7 & (fg_magnitude(negated_3) < TINY)) | (FULL_PRECISION & (fg_magnitude(log_) < ratio_2));
    mask mask_14 = mask_9 | mask_10 | mask_11 | (FULL_PRECISION & mask_2 & (negated_2 < difference_2)) | mask_12 | (!mask_2 & mask_13);
    mask mask_15 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | (mask_ & mask_14);
    mask mask_16 = !mask_c_4;
    mask mask_17 = mask_16 & mask_;
    real product_3 = c * power_;
    real product_4 = product_3 * exp_;
    real product_5 = difference_ * expm1_;
    real ratio_3 = product_4 / product_5;
    real chosen_2 = mask_17 ? (-ratio_3) : R(0.0);
    mask mask_18 = magnitude_3 < TINY;
    mask mask_19 = (magnitude_c_ > R(256.0)) & mask_7 & mask_18;
    mask mask_20 = fg_magnitude(exp_) < TINY;
    mask mask_21 = (fg_magnitude(product_3) > R(256.0)) & mask_20;
    real magnitude_4 = fg_magnitude(expm1_);
    mask mask_22 = magnitude_4 < TINY;
    mask mask_23 = (fg_magnitude(difference_) > R(256.0)) & mask_7 & mask_22;
    real magnitude_5 = fg_magnitude(product_5);
    real product_6 = TINY * R(256.0);
    mask mask_24 = !(mask_c_4 | mask_6);
    mask mask_25 = fg_magnitude(product_4) < product_6;
    mask mask_26 = mask_9 | mask_10 | mask_11 | mask_19 | mask_21 | mask_23 | (mask_7 & (magnitude_5 < product_6)) | (mask_24 & (magnitude_5 < R(0.00390625)) & mask_25) | !(magnitude_5 < FG_INF) | mask_12;
    mask mask_27 = mask_16 & mask_ & mask_26;
    mask mask_28 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | !(fg_magnitude(chosen_2) < FG_INF) | mask_27;
    real magnitude_6 = fg_magnitude(ratio_ - R(1.0));
    mask mask_29 = magnitude_6 < R(0.5);
    real difference_3 = loc_ + scale_ - x;
    real negated_4 = -(difference_3 / scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_4));
    real log_2 = ONCE(1, 0xd, fg_log(ratio_));
    real chosen_3 = mask_29 ? log1p_ : log_2;
    real weighted_ = fg_weighted(power_, chosen_3);
    real product_7 = exp_ * weighted_;
    real chosen_4 = mask_ ? (-(product_7 / expm1_)) : R(0.0);
    mask mask_30 = !mask_29;
    mask mask_31 = mask_8 | (FULL_PRECISION & (fg_magnitude(log_2) < ratio_2));
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_32 = FULL_PRECISION & (fg_magnitude(difference_3) * product_2 < maximum_);
    mask mask_33 = mask_29 & (mask_32 | (FULL_PRECISION & (negated_4 < difference_2)));
    real magnitude_7 = fg_magnitude(chosen_3);
    mask mask_34 = (difference_3 == R(0.0)) & mask_29;
    mask mask_35 = (log_2 == R(0.0)) & mask_30;
    mask mask_36 = (magnitude_3 > R(256.0)) & (magnitude_7 < TINY) & !(mask_34 | mask_35);
    mask mask_37 = (magnitude_4 < R(0.00390625)) & !(mask_6 | mask_34 | mask_35) & (fg_magnitude(product_7) < product_6);
    mask mask_38 = mask_9 | mask_10 | mask_11 | (FULL_PRECISION & (product_2 * magnitude_6 < magnitude_)) | !(fg_magnitude(magnitude_6) < FG_INF) | (mask_30 & mask_31) | mask_33 | (mask_7 & mask_22) | (mask_7 & mask_18 & (magnitude_7 > R(256.0))) | mask_36 | (mask_20 & (fg_magnitude(weighted_) > R(256.0))) | mask_37 | mask_12;
    mask mask_39 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | (mask_ & mask_38) | !(fg_magnitude(chosen_4) < FG_INF);
    real chosen_5 = mask_17 ? ratio_3 : R(0.0);
    mask mask_40 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | !(fg_magnitude(chosen_5) < FG_INF) | mask_27;
    real product_8 = scale_ * expm1_;
    real chosen_6 = mask_17 ? (product_4 / product_8) : R(0.0);
    real magnitude_8 = fg_magnitude(product_8);
    mask mask_41 = !((scale_ == R(0.0)) | mask_6) & (magnitude_8 < product_6);
    mask mask_42 = mask_9 | mask_10 | mask_11 | mask_19 | mask_21 | ((fg_magnitude(scale_) > R(256.0)) & mask_7 & mask_22) | mask_41 | (mask_24 & (magnitude_8 < R(0.00390625)) & mask_25) | mask_12;
    mask mask_43 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | !(fg_magnitude(chosen_6) < FG_INF) | (mask_16 & mask_ & mask_42);
    *value_ = mask_15 ? FG_NAN : chosen_;
    *grad_x_ = mask_28 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *grad_c_ = mask_39 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *grad_loc_ = mask_40 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_scale_ = mask_43 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    *assumptions_ = mask_c_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_weibull_min_logcdf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad c",
                    "check grad c",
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
static inline void attempt_weibull_min_logcdf(
    real x,
    real c,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_c_,
    mask *check_grad_c_,
    real *grad_loc_,
    mask *check_grad_loc_,
    real *grad_scale_,
    mask *check_grad_scale_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ > R(0.0);
    real power_ = pow(ratio_, c);
    real negated_ = -power_;
    mask mask_2 = negated_ < -R(0.75);
    real exp_ = fg_exp_nonpositive(negated_);
    real negated_2 = -exp_;
    real expm1_ = fg_expm1(negated_);
    real negated_3 = -expm1_;
    real log_ = fg_log(negated_3);
    real chosen_ = mask_ ? (mask_2 ? fg_log1p(negated_2) : log_) : (-FG_INF);
    mask mask_3 = fg_is_below(R(0.0), ratio_);
    real difference_2 = R(2.9802322387695312e-08) / SLACK - R(1.0);
    mask mask_4 = FULL_PRECISION & fg_is_below(negated_, -R(0.75)) & fg_is_below(negated_2, difference_2);
    real ratio_2 = R(5.960464477539063e-08) / SLACK;
    real magnitude_ = fg_magnitude(ratio_ * (c * scale_ * power_ / difference_));
    real product_ = R(16777216.0) * SLACK;
    real magnitude_2 = fg_magnitude(power_);
    mask mask_5 = !(magnitude_ <= product_ * magnitude_2);
    mask mask_6 = FULL_PRECISION & mask_5;
    mask mask_7 = mask_4 | (FULL_PRECISION & !mask_2 & fg_is_below(-log_, ratio_2)) | mask_6;
    mask mask_c_ = fg_is_negative(c);
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_8 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_9 = !(c > R(0.0));
    mask mask_10 = !(scale_ > R(0.0));
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_11 = fg_exceeds(magnitude_scale_, FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_12 = fg_exceeds(magnitude_loc_, FG_INF);
    real magnitude_c_ = fg_magnitude(c);
    mask mask_13 = fg_exceeds(magnitude_c_, FG_INF);
    mask mask_14 = difference_ == R(0.0);
    mask mask_15 = !mask_14;
    real magnitude_3 = fg_magnitude(ratio_);
    mask mask_16 = mask_15 & fg_is_below(magnitude_3, TINY);
    real magnitude_4 = fg_magnitude(ratio_);
    mask mask_17 = mask_15 & fg_is_below(magnitude_4, TINY);
    mask mask_18 = fg_reaches(fg_most(fg_most(magnitude_4, magnitude_c_), magnitude_3), FG_INF);
    mask mask_19 = mask_c_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_16 | mask_17 | mask_18 | (mask_15 & fg_is_below(fg_magnitude(negated_3), TINY));
    real product_2 = c * power_ * exp_;
    real product_3 = difference_ * expm1_;
    real ratio_3 = product_2 / product_3;
    real chosen_2 = mask_ ? (-ratio_3) : R(0.0);
    mask mask_c_2 = c == R(0.0);
    mask mask_20 = FULL_PRECISION & !mask_c_2 & mask_3 & mask_5;
    mask mask_21 = fg_reaches(fg_most(fg_magnitude(difference_), magnitude_c_), R(256.0));
    real product_4 = TINY * R(524288.0);
    mask mask_22 = fg_is_below(exp_, product_4);
    real magnitude_5 = fg_magnitude(product_3);
    real product_5 = TINY * R(256.0);
    mask mask_23 = mask_15 & fg_is_below(magnitude_5, product_5);
    mask mask_24 = fg_is_below(fg_magnitude(product_2), product_5);
    mask mask_25 = mask_3 & mask_24;
    mask mask_26 = mask_3 & fg_reaches(magnitude_5, FG_INF);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_4), magnitude_3);
    mask mask_27 = mask_c_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_21 | mask_16 | mask_17 | mask_22 | mask_23 | mask_25 | mask_26 | fg_reaches(most_, FG_INF);
    real magnitude_6 = fg_magnitude(ratio_ - R(1.0));
    mask mask_28 = magnitude_6 < R(0.5);
    real difference_3 = loc_ + scale_ - x;
    real negated_4 = -(difference_3 / scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_4));
    real log_2 = ONCE(1, 0xd, fg_log(ratio_));
    real chosen_3 = mask_28 ? log1p_ : log_2;
    real weighted_ = fg_weighted(power_, chosen_3);
    real product_6 = exp_ * weighted_;
    real chosen_4 = mask_ ? (-(product_6 / expm1_)) : R(0.0);
    mask mask_29 = FULL_PRECISION & fg_is_below(fg_magnitude(log_2), ratio_2) & fg_reaches(magnitude_6, R(0.5));
    mask mask_30 = FULL_PRECISION & fg_is_below(product_ * magnitude_6, magnitude_3);
    mask mask_31 = fg_is_below(fg_magnitude(difference_3) * product_, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_32 = (FULL_PRECISION & mask_31) | (FULL_PRECISION & fg_is_below(negated_4, difference_2));
    mask mask_33 = mask_29 | mask_30 | (fg_is_below(magnitude_6, R(0.5)) & mask_32) | mask_6;
    real checked_ = (mask_3 & mask_33) ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    real magnitude_7 = fg_magnitude(expm1_);
    mask mask_34 = mask_14 | ((difference_3 == R(0.0)) & mask_28) | ((log_2 == R(0.0)) & !mask_28);
    mask mask_35 = fg_is_below(magnitude_7, R(0.00390625)) & !mask_34 & fg_is_below(fg_magnitude(product_6), product_5);
    real most_2 = fg_most(fg_magnitude(chosen_4), fg_magnitude(magnitude_6));
    real most_3 = fg_most(fg_most(fg_most(most_2, magnitude_4), magnitude_c_), magnitude_3);
    mask mask_36 = mask_c_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_16 | mask_17 | (mask_15 & fg_is_below(magnitude_2, TINY)) | fg_is_below(fg_magnitude(chosen_3), product_4) | (mask_15 & fg_is_below(magnitude_7, TINY)) | fg_reaches(fg_magnitude(weighted_), R(256.0)) | mask_35 | fg_reaches(most_3, FG_INF);
    real chosen_5 = mask_ ? ratio_3 : R(0.0);
    real most_4 = fg_most(fg_most(fg_magnitude(chosen_5), magnitude_4), magnitude_3);
    mask mask_37 = mask_c_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_21 | mask_16 | mask_17 | mask_22 | mask_23 | mask_25 | mask_26 | fg_reaches(most_4, FG_INF);
    real product_7 = scale_ * expm1_;
    real chosen_6 = mask_ ? (product_2 / product_7) : R(0.0);
    mask mask_38 = fg_reaches(fg_most(magnitude_scale_, magnitude_c_), R(256.0));
    mask mask_39 = !((scale_ == R(0.0)) | mask_14) & fg_is_below(fg_magnitude(product_7), product_5);
    real most_5 = fg_most(fg_most(magnitude_4, fg_magnitude(chosen_6)), magnitude_3);
    mask mask_40 = mask_c_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_38 | mask_16 | mask_17 | mask_22 | mask_39 | (!(mask_c_2 | mask_14) & mask_24) | fg_reaches(most_5, FG_INF);
    *value_ = (mask_3 & mask_7) ? FG_NAN : chosen_;
    *check_value_ = mask_19;
    *grad_x_ = mask_20 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *check_grad_x_ = mask_27;
    *grad_c_ = checked_;
    *check_grad_c_ = mask_36;
    *grad_loc_ = mask_20 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *check_grad_loc_ = mask_37;
    *grad_scale_ = mask_20 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    *check_grad_scale_ = mask_40;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_weibull_min_logcdf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad c", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_weibull_min_logcdf(
    real x,
    real c,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_c_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    verdict mask_ = ball_less(BALL(0.0), ratio_);
    ball power_ = ball_power(ratio_, ball_of(c));
    ball negated_ = ball_negative(power_);
    ball exp_ = ball_exp(negated_);
    ball expm1_ = ball_expm1(negated_);
    ball chosen_ = ball_where(ball_less(negated_, BALL(-0.75)), ball_log1p(ball_negative(exp_)), ball_log(ball_negative(expm1_)));
    ball chosen_2 = ball_where(mask_, chosen_, ball_negative(ball_of(FG_INF)));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_less(ball_of(c), BALL(0.0))), ball_isnan(ball_of(c))), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(c)))), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    verdict mask_3 = ball_and(ball_not(ball_equal(ball_of(c), BALL(0.0))), mask_);
    ball product_ = ball_times(ball_times(ball_of(c), power_), exp_);
    ball ratio_2 = ball_divide(product_, ball_times(difference_, expm1_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_3, ball_negative(ratio_2), BALL(0.0)));
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball ratio_3 = ball_divide(ball_times(ball_weighted(power_, log_), exp_), expm1_);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_3), BALL(0.0)));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_3, ratio_2, BALL(0.0)));
    ball ratio_4 = ball_divide(product_, ball_times(ball_of(scale_), expm1_));
    ball weighted_4 = ball_weighted(ball_of(cotangent_), ball_where(mask_3, ratio_4, BALL(0.0)));
    *value_ = ball_rounded(ball_void(chosen_2, mask_2));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_c_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_loc_ = ball_rounded(ball_void(weighted_3, mask_2));
    *grad_scale_ = ball_rounded(ball_void(weighted_4, mask_2));
}
""",
    ),
)
