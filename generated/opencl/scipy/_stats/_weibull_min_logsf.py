# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_weibull_min_logsf = opencl.OpenCLKernel(
    rt.Signature(
        "weibull_min.logsf",
        (
            rt.Argument("x"),
            rt.Argument("c", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("c > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_weibull_min_logsf"),
    """The log-survival function of the Weibull distribution.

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
                "guarded_weibull_min_logsf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad c", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_weibull_min_logsf(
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
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_c_ = c < R(0.0);
    mask mask_c_2 = fg_isnan(c);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_c_3 = c > R(0.0);
    mask mask_2 = !mask_c_3;
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_3 = !mask_scale_3;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_4 = !(magnitude_ < FG_INF);
    mask mask_5 = difference_ == R(0.0);
    mask mask_6 = !mask_5;
    mask mask_7 = mask_6 & (magnitude_ < TINY);
    real magnitude_c_ = fg_magnitude(c);
    mask mask_8 = !(magnitude_c_ < FG_INF);
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_9 = mask_6 & (magnitude_2 < TINY);
    mask mask_10 = !(magnitude_2 < FG_INF);
    mask mask_c_4 = c == R(0.0);
    real product_ = ratio_ * (mask_c_4 ? R(0.0) : (c * scale_ * power_ / difference_));
    real product_2 = R(16777216.0) * SLACK;
    real magnitude_3 = fg_magnitude(power_);
    mask mask_11 = FULL_PRECISION & !(fg_magnitude(product_) <= product_2 * magnitude_3);
    mask mask_12 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | (mask_ & (mask_8 | mask_9 | mask_10 | mask_11));
    mask mask_13 = !mask_c_4;
    mask mask_14 = (ratio_ >= R(0.0)) & !mask_ & (negated_ == R(0.0));
    mask mask_15 = mask_ | mask_14;
    mask mask_16 = mask_13 & mask_15;
    real product_3 = c * power_ * (mask_14 ? R(0.5) : R(1.0));
    real ratio_2 = product_3 / difference_;
    real chosen_ = mask_16 ? (-ratio_2) : R(0.0);
    real magnitude_4 = fg_magnitude(difference_);
    mask mask_17 = magnitude_3 < TINY;
    mask mask_18 = (magnitude_c_ > R(256.0)) & mask_6 & mask_17;
    mask mask_19 = !(mask_c_4 | mask_5);
    mask mask_20 = fg_magnitude(product_3) < TINY * R(256.0);
    mask mask_21 = mask_8 | !(magnitude_4 < FG_INF) | mask_9 | mask_10 | mask_18 | ((magnitude_4 < R(0.00390625)) & mask_19 & mask_20) | mask_11;
    mask mask_22 = mask_13 & mask_15 & mask_21;
    mask mask_23 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | mask_22 | !(fg_magnitude(chosen_) < FG_INF);
    real magnitude_5 = fg_magnitude(ratio_ - R(1.0));
    mask mask_24 = magnitude_5 < R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real negated_2 = -(difference_2 / scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_2));
    real log_ = ONCE(1, 0xd, fg_log(ratio_));
    real chosen_2 = mask_24 ? log1p_ : log_;
    real chosen_3 = mask_ ? (-fg_weighted(power_, chosen_2)) : R(0.0);
    mask mask_25 = !mask_24;
    mask mask_26 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_27 = FULL_PRECISION & (fg_magnitude(difference_2) * product_2 < maximum_);
    mask mask_28 = FULL_PRECISION & (negated_2 < R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_6 = fg_magnitude(chosen_2);
    mask mask_29 = ((difference_2 == R(0.0)) & mask_24) | ((log_ == R(0.0)) & mask_25);
    mask mask_30 = (magnitude_3 > R(256.0)) & (magnitude_6 < TINY) & !mask_29;
    mask mask_31 = mask_8 | mask_9 | mask_10 | (FULL_PRECISION & (product_2 * magnitude_5 < magnitude_)) | !(fg_magnitude(magnitude_5) < FG_INF) | (mask_25 & (mask_7 | mask_26)) | (mask_24 & (mask_27 | mask_28)) | (mask_6 & mask_17 & (magnitude_6 > R(256.0))) | mask_30 | mask_11;
    mask mask_32 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_3) < FG_INF) | (mask_ & mask_31);
    real chosen_4 = mask_16 ? ratio_2 : R(0.0);
    mask mask_33 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_4) < FG_INF) | mask_22;
    real chosen_5 = mask_16 ? (product_3 / scale_) : R(0.0);
    mask mask_34 = (fg_magnitude(scale_) < R(0.00390625)) & mask_19 & mask_20;
    mask mask_35 = mask_13 & mask_15 & (mask_8 | mask_9 | mask_10 | mask_18 | mask_34 | mask_11);
    mask mask_36 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_5) < FG_INF) | mask_35;
    *value_ = mask_12 ? FG_NAN : (mask_ ? negated_ : R(0.0));
    *grad_x_ = mask_23 ? FG_NAN : fg_weighted(cotangent_, chosen_);
    *grad_c_ = mask_32 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *grad_loc_ = mask_33 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *grad_scale_ = mask_36 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *assumptions_ = mask_c_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_weibull_min_logsf",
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
static inline void attempt_weibull_min_logsf(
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
    mask mask_2 = fg_is_below(R(0.0), ratio_);
    real magnitude_ = fg_magnitude(ratio_ * (c * scale_ * power_ / difference_));
    real product_ = R(16777216.0) * SLACK;
    mask mask_3 = !(magnitude_ <= product_ * fg_magnitude(power_));
    real checked_ = (FULL_PRECISION & mask_2 & mask_3) ? FG_NAN : (mask_ ? (-power_) : R(0.0));
    mask mask_c_ = fg_is_negative(c);
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_4 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_5 = !(c > R(0.0));
    mask mask_6 = !(scale_ > R(0.0));
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_7 = fg_exceeds(magnitude_scale_, FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_8 = fg_exceeds(magnitude_loc_, FG_INF);
    real magnitude_c_ = fg_magnitude(c);
    mask mask_9 = fg_exceeds(magnitude_c_, FG_INF);
    mask mask_10 = difference_ == R(0.0);
    mask mask_11 = !mask_10;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_12 = mask_11 & fg_is_below(magnitude_2, TINY);
    real magnitude_3 = fg_magnitude(ratio_);
    mask mask_13 = mask_11 & fg_is_below(magnitude_3, TINY);
    mask mask_14 = fg_reaches(fg_most(fg_most(magnitude_3, magnitude_c_), magnitude_2), FG_INF);
    mask mask_15 = mask_c_ | mask_scale_ | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_12 | mask_13 | mask_14;
    real product_2 = c * power_;
    real ratio_2 = product_2 / difference_;
    real chosen_ = mask_ ? (-ratio_2) : R(0.0);
    mask mask_c_2 = c == R(0.0);
    mask mask_16 = FULL_PRECISION & !mask_c_2 & mask_2 & mask_3;
    mask mask_17 = fg_reaches(magnitude_c_, R(256.0));
    mask mask_18 = ratio_ == R(0.0);
    mask mask_19 = fg_is_below(fg_magnitude(product_2), TINY * R(256.0));
    mask mask_20 = !(mask_c_2 | mask_10) & mask_19;
    real magnitude_4 = fg_magnitude(difference_);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_), magnitude_3), magnitude_4);
    mask mask_21 = mask_c_ | mask_scale_ | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_17 | mask_18 | mask_12 | mask_13 | mask_20 | fg_reaches(fg_most(most_, magnitude_2), FG_INF);
    real magnitude_5 = fg_magnitude(ratio_ - R(1.0));
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real log_ = ONCE(1, 0xd, fg_log(ratio_));
    real chosen_2 = (magnitude_5 < R(0.5)) ? log1p_ : log_;
    real chosen_3 = mask_ ? (-fg_weighted(power_, chosen_2)) : R(0.0);
    mask mask_22 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_23 = FULL_PRECISION & mask_22 & fg_reaches(magnitude_5, R(0.5));
    mask mask_24 = FULL_PRECISION & fg_is_below(product_ * magnitude_5, magnitude_2);
    mask mask_25 = fg_is_below(fg_magnitude(difference_2) * product_, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_26 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_27 = fg_is_below(magnitude_5, R(0.5)) & ((FULL_PRECISION & mask_25) | (FULL_PRECISION & mask_26));
    mask mask_28 = mask_2 & (mask_23 | mask_24 | mask_27 | (FULL_PRECISION & mask_3));
    real magnitude_6 = fg_magnitude(chosen_2);
    real most_2 = fg_most(fg_most(fg_magnitude(magnitude_5), magnitude_3), magnitude_c_);
    real most_3 = fg_most(fg_most(most_2, fg_magnitude(chosen_3)), magnitude_2);
    mask mask_29 = mask_c_ | mask_scale_ | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_12 | mask_13 | fg_is_below(magnitude_6, TINY * R(524288.0)) | (mask_11 & fg_is_below(R(256.0), magnitude_6)) | fg_reaches(most_3, FG_INF);
    real chosen_4 = mask_ ? ratio_2 : R(0.0);
    real most_4 = fg_most(fg_most(magnitude_3, magnitude_4), fg_magnitude(chosen_4));
    mask mask_30 = mask_c_ | mask_scale_ | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_17 | mask_18 | mask_12 | mask_13 | mask_20 | fg_reaches(fg_most(most_4, magnitude_2), FG_INF);
    real chosen_5 = mask_ ? (product_2 / scale_) : R(0.0);
    real most_5 = fg_most(fg_most(fg_magnitude(chosen_5), magnitude_3), magnitude_2);
    mask mask_31 = mask_c_ | mask_scale_ | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_17 | mask_18 | mask_12 | mask_13 | (fg_is_below(magnitude_scale_, R(0.00390625)) & mask_19) | fg_reaches(most_5, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_15;
    *grad_x_ = mask_16 ? FG_NAN : fg_weighted(cotangent_, chosen_);
    *check_grad_x_ = mask_21;
    *grad_c_ = mask_28 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *check_grad_c_ = mask_29;
    *grad_loc_ = mask_16 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *check_grad_loc_ = mask_30;
    *grad_scale_ = mask_16 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *check_grad_scale_ = mask_31;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_weibull_min_logsf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad c", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_weibull_min_logsf(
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
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_less(ball_of(c), BALL(0.0))), ball_isnan(ball_of(c))), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(c)))), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball checked_ = ball_void(ball_where(mask_, negated_, BALL(0.0)), mask_2);
    verdict mask_3 = ball_and(ball_and(ball_at_most(BALL(0.0), ratio_), ball_not(mask_)), ball_equal(negated_, BALL(0.0)));
    verdict mask_4 = ball_and(ball_not(ball_equal(ball_of(c), BALL(0.0))), ball_or(mask_, mask_3));
    ball product_ = ball_times(ball_times(ball_of(c), power_), ball_where(mask_3, BALL(0.5), BALL(1.0)));
    ball ratio_2 = ball_divide(product_, difference_);
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_4, ball_negative(ratio_2), BALL(0.0)));
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball chosen_ = ball_where(mask_, ball_negative(ball_weighted(power_, log_)), BALL(0.0));
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), chosen_), mask_2);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_4, ratio_2, BALL(0.0)));
    ball chosen_2 = ball_where(mask_4, ball_divide(product_, ball_of(scale_)), BALL(0.0));
    ball checked_3 = ball_void(ball_weighted(ball_of(cotangent_), chosen_2), mask_2);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_c_ = ball_rounded(checked_2);
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_scale_ = ball_rounded(checked_3);
}
""",
    ),
)
