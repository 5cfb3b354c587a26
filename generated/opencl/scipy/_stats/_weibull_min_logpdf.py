# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_weibull_min_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "weibull_min.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("c", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("c > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_weibull_min_logpdf"),
    """The log-density of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_weibull_min_logpdf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad c", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void guarded_weibull_min_logpdf(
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
    mask mask_ = ratio_ >= R(0.0);
    real ratio_2 = c / scale_;
    real log_ = ONCE(0, 0xa, fg_log(ratio_2));
    real power_ = pow(ratio_, c);
    real difference_c_ = c - R(1.0);
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_2 = magnitude_ < R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_));
    real log_2 = ONCE(2, 0xd, fg_log(ratio_));
    real chosen_ = mask_2 ? log1p_ : log_2;
    real weighted_ = fg_weighted(difference_c_, chosen_);
    real added_ = log_ - power_ + weighted_;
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
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_5 = !(magnitude_2 < FG_INF);
    mask mask_6 = difference_ == R(0.0);
    mask mask_7 = !mask_6;
    mask mask_8 = mask_7 & (magnitude_2 < TINY);
    real magnitude_3 = fg_magnitude(added_);
    real magnitude_c_ = fg_magnitude(c);
    mask mask_9 = !(magnitude_c_ < FG_INF);
    mask mask_c_4 = c == R(0.0);
    mask mask_10 = !mask_c_4;
    real magnitude_4 = fg_magnitude(ratio_);
    mask mask_11 = mask_7 & (magnitude_4 < TINY);
    mask mask_12 = !(magnitude_4 < FG_INF);
    real product_ = R(16777216.0) * SLACK;
    mask mask_13 = FULL_PRECISION & (product_ * magnitude_ < magnitude_2);
    mask mask_14 = !(fg_magnitude(magnitude_) < FG_INF);
    mask mask_15 = !mask_2;
    real ratio_3 = R(5.960464477539063e-08) / SLACK;
    mask mask_16 = mask_8 | (FULL_PRECISION & (fg_magnitude(log_2) < ratio_3));
    mask mask_17 = mask_15 & mask_16;
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_18 = FULL_PRECISION & (fg_magnitude(difference_2) * product_ < maximum_);
    mask mask_19 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_20 = mask_2 & (mask_18 | mask_19);
    real magnitude_5 = fg_magnitude(chosen_);
    mask mask_21 = magnitude_5 < TINY;
    mask mask_22 = ((difference_2 == R(0.0)) & mask_2) | ((log_2 == R(0.0)) & mask_15);
    mask mask_23 = !mask_22;
    mask mask_24 = (fg_magnitude(difference_c_) > R(256.0)) & mask_21 & mask_23;
    real magnitude_6 = fg_magnitude(log_);
    real maximum_2 = fg_maximum(fg_maximum(magnitude_6, power_), fg_magnitude(weighted_));
    mask mask_25 = FULL_PRECISION & (magnitude_6 < ratio_3) & (product_ * magnitude_3 < R(2.0));
    real product_2 = c * scale_;
    real product_3 = product_2 * power_;
    real ratio_4 = product_3 / difference_;
    real magnitude_7 = fg_magnitude(power_);
    mask mask_26 = fg_magnitude(ratio_ * (mask_c_4 ? R(0.0) : ratio_4)) <= product_ * magnitude_7;
    mask mask_27 = FULL_PRECISION & !mask_26;
    mask mask_28 = mask_9 | (mask_10 & (fg_magnitude(ratio_2) < TINY)) | mask_11 | mask_12 | mask_13 | mask_14 | mask_17 | mask_20 | mask_24 | (R(4.0) * SLACK * magnitude_3 < maximum_2) | mask_25 | mask_27;
    mask mask_29 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | (mask_ & !(magnitude_3 < FG_INF)) | (mask_ & mask_28);
    mask mask_30 = difference_c_ == R(0.0);
    mask mask_31 = !mask_30;
    mask mask_32 = mask_10 | mask_31;
    mask mask_33 = mask_ & mask_32;
    real product_4 = scale_ * difference_c_;
    real chosen_2 = mask_30 ? R(0.0) : (product_4 / difference_);
    real added_2 = chosen_2 + (mask_c_4 ? R(0.0) : (-ratio_4));
    real ratio_5 = added_2 / scale_;
    real chosen_3 = mask_33 ? ratio_5 : R(0.0);
    real magnitude_8 = fg_magnitude(difference_);
    mask mask_34 = !(magnitude_8 < FG_INF);
    mask mask_35 = magnitude_8 < R(0.00390625);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_36 = mask_scale_4 | mask_30;
    mask mask_37 = mask_34 | (mask_35 & (fg_magnitude(product_4) < TINY) & !mask_36);
    real magnitude_9 = fg_magnitude(added_2);
    real magnitude_10 = fg_magnitude(chosen_2);
    real magnitude_11 = fg_magnitude(product_2);
    mask mask_38 = magnitude_7 < TINY;
    mask mask_39 = magnitude_7 > R(256.0);
    mask mask_40 = !(mask_scale_4 | mask_c_4) & (magnitude_11 < TINY) & mask_39;
    mask mask_41 = mask_scale_4 | mask_c_4 | mask_6;
    real product_5 = TINY * R(256.0);
    mask mask_42 = mask_35 & !mask_41 & (fg_magnitude(product_3) < product_5);
    mask mask_43 = mask_9 | mask_34 | mask_11 | mask_12 | ((magnitude_11 > R(256.0)) & mask_7 & mask_38) | mask_40 | mask_42 | mask_27;
    mask mask_44 = (mask_c_4 | (mask_10 & mask_41)) & (mask_30 | (mask_36 & mask_31));
    real product_6 = TINY * R(1048576.0);
    mask mask_45 = mask_44 | ((product_6 < magnitude_10) & (added_2 == R(0.0)));
    mask mask_46 = (mask_31 & mask_37) | (R(262144.0) * SLACK * magnitude_9 < magnitude_10) | (mask_10 & mask_43) | ((magnitude_9 < TINY * R(524288.0)) & !mask_45);
    mask mask_47 = mask_ & mask_32 & mask_46;
    mask mask_48 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | !(fg_magnitude(chosen_3) < FG_INF) | mask_47;
    real ratio_c_ = R(1.0) / c;
    real weighted_2 = fg_weighted(power_, chosen_);
    real difference_3 = ratio_c_ + chosen_ - weighted_2;
    real chosen_4 = mask_ ? difference_3 : R(0.0);
    real maximum_3 = fg_maximum(fg_maximum(ratio_c_, magnitude_5), fg_magnitude(weighted_2));
    mask mask_49 = FULL_PRECISION & (product_ * fg_magnitude(difference_3) < maximum_3);
    mask mask_50 = mask_9 | mask_11 | mask_12 | mask_13 | mask_14 | mask_17 | mask_20 | (mask_7 & mask_38 & (magnitude_5 > R(256.0))) | (mask_39 & mask_21 & mask_23) | mask_27 | mask_49;
    mask mask_51 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | !(fg_magnitude(chosen_4) < FG_INF) | (mask_ & mask_50);
    real chosen_5 = mask_33 ? (-ratio_5) : R(0.0);
    mask mask_52 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | !(fg_magnitude(chosen_5) < FG_INF) | mask_47;
    real difference_4 = power_ - R(1.0);
    real product_7 = c * difference_4;
    real chosen_6 = mask_ ? (product_7 / scale_) : R(0.0);
    real magnitude_12 = fg_magnitude(difference_4);
    mask mask_53 = (product_6 < magnitude_7) & (difference_4 == R(0.0));
    mask mask_54 = (magnitude_c_ > R(256.0)) & (magnitude_12 < TINY) & !mask_53;
    mask mask_55 = (fg_magnitude(scale_) < R(0.00390625)) & (fg_magnitude(product_7) < product_5) & !(mask_c_4 | mask_53);
    mask mask_56 = mask_9 | mask_11 | mask_12 | (R(64.0) * SLACK * magnitude_12 < power_) | mask_54 | mask_55 | mask_27;
    mask mask_57 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_8 | !(fg_magnitude(chosen_6) < FG_INF) | (mask_ & mask_56);
    *value_ = mask_29 ? FG_NAN : (mask_ ? added_ : (-FG_INF));
    *grad_x_ = mask_48 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *grad_c_ = mask_51 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *grad_loc_ = mask_52 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_scale_ = mask_57 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    *assumptions_ = mask_c_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_weibull_min_logpdf",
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
                3,
            ),
        ),
        source="""
static inline void attempt_weibull_min_logpdf(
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
    mask mask_ = ratio_ >= R(0.0);
    real ratio_2 = c / scale_;
    real log_ = ONCE(0, 0xa, fg_log(ratio_2));
    real power_ = pow(ratio_, c);
    real difference_c_ = c - R(1.0);
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_));
    real log_2 = ONCE(2, 0xd, fg_log(ratio_));
    real chosen_ = (magnitude_ < R(0.5)) ? log1p_ : log_2;
    real product_ = difference_c_ * chosen_;
    real added_ = log_ - power_ + product_;
    real ratio_3 = R(5.960464477539063e-08) / SLACK;
    mask mask_2 = FULL_PRECISION & fg_is_below(fg_magnitude(log_2), ratio_3) & fg_reaches(magnitude_, R(0.5));
    real product_2 = R(16777216.0) * SLACK;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_3 = FULL_PRECISION & fg_is_below(product_2 * magnitude_, magnitude_2);
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_4 = fg_is_below(fg_magnitude(difference_2) * product_2, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_5 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_6 = fg_is_below(magnitude_, R(0.5)) & ((FULL_PRECISION & mask_4) | (FULL_PRECISION & mask_5));
    real product_3 = c * scale_;
    real product_4 = product_3 * power_;
    real ratio_4 = product_4 / difference_;
    mask mask_7 = fg_magnitude(ratio_ * ratio_4) <= product_2 * fg_magnitude(power_);
    mask mask_8 = !mask_7;
    mask mask_9 = FULL_PRECISION & mask_8;
    real magnitude_3 = fg_magnitude(added_);
    real magnitude_4 = fg_magnitude(log_);
    real most_ = fg_most(fg_most(magnitude_4, power_), fg_magnitude(product_));
    mask mask_10 = FULL_PRECISION & fg_is_below(magnitude_4, ratio_3) & fg_is_below(product_2 * magnitude_3, R(2.0));
    mask mask_11 = mask_2 | mask_3 | mask_6 | mask_9 | fg_is_below(R(4.0) * SLACK * magnitude_3, most_) | mask_10;
    real checked_ = (mask_ & mask_11) ? FG_NAN : (mask_ ? added_ : (-FG_INF));
    mask mask_c_ = fg_is_negative(c);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_12 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_13 = !(c > R(0.0));
    mask mask_14 = !(scale_ > R(0.0));
    mask mask_15 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_16 = fg_exceeds(magnitude_loc_, FG_INF);
    real magnitude_c_ = fg_magnitude(c);
    mask mask_17 = fg_exceeds(magnitude_c_, FG_INF);
    real product_5 = TINY * R(524288.0);
    mask mask_18 = fg_is_below(fg_least(fg_least(magnitude_2, ratio_), ratio_2), product_5);
    real magnitude_5 = fg_magnitude(magnitude_);
    real magnitude_6 = fg_magnitude(ratio_);
    real most_2 = fg_most(fg_most(fg_most(magnitude_5, magnitude_6), magnitude_c_), magnitude_2);
    mask mask_19 = mask_c_ | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | fg_reaches(fg_magnitude(difference_c_), R(256.0)) | mask_18 | fg_reaches(most_2, FG_INF) | (mask_ & fg_reaches(magnitude_3, FG_INF));
    real product_6 = scale_ * difference_c_;
    real ratio_5 = product_6 / difference_;
    real difference_3 = ratio_5 - ratio_4;
    real ratio_6 = difference_3 / scale_;
    real chosen_2 = mask_ ? ratio_6 : R(0.0);
    mask mask_20 = !(c == R(0.0));
    real magnitude_7 = fg_magnitude(difference_3);
    mask mask_21 = fg_is_below(R(262144.0) * SLACK * magnitude_7, fg_magnitude(ratio_5));
    mask mask_22 = mask_ & (mask_20 | !(difference_c_ == R(0.0))) & (mask_21 | (FULL_PRECISION & mask_20 & mask_8));
    real most_3 = fg_most(fg_most(magnitude_6, fg_magnitude(difference_)), magnitude_c_);
    real most_4 = fg_most(fg_most(most_3, fg_magnitude(chosen_2)), magnitude_2);
    real least_ = fg_least(fg_least(fg_least(magnitude_7, product_4), product_3), power_);
    real least_2 = fg_least(fg_least(least_, ratio_), fg_magnitude(product_6));
    mask mask_23 = fg_is_below(fg_least(least_2, magnitude_2), product_5);
    mask mask_24 = mask_c_ | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | fg_reaches(most_4, FG_INF) | mask_23;
    real ratio_c_ = R(1.0) / c;
    real weighted_ = fg_weighted(power_, chosen_);
    real difference_4 = ratio_c_ + chosen_ - weighted_;
    real chosen_3 = mask_ ? difference_4 : R(0.0);
    real magnitude_8 = fg_magnitude(chosen_);
    real most_5 = fg_most(fg_most(ratio_c_, magnitude_8), fg_magnitude(weighted_));
    mask mask_25 = fg_is_below(product_2 * fg_magnitude(difference_4), most_5);
    mask mask_26 = mask_2 | mask_3 | mask_6 | mask_9 | (FULL_PRECISION & mask_25);
    real checked_2 = (mask_ & mask_26) ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    mask mask_27 = fg_is_below(fg_least(fg_least(magnitude_8, magnitude_2), ratio_), product_5);
    real most_6 = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_5), magnitude_6);
    mask mask_28 = fg_reaches(fg_most(fg_most(most_6, magnitude_c_), magnitude_2), FG_INF);
    mask mask_29 = mask_c_ | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | fg_reaches(magnitude_8, R(256.0)) | mask_27 | mask_28;
    real chosen_4 = mask_ ? (-ratio_6) : R(0.0);
    real most_7 = fg_most(fg_most(most_3, fg_magnitude(chosen_4)), magnitude_2);
    mask mask_30 = mask_c_ | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | fg_reaches(most_7, FG_INF) | mask_23;
    real difference_5 = power_ - R(1.0);
    real product_7 = c * difference_5;
    real chosen_5 = mask_ ? (product_7 / scale_) : R(0.0);
    mask mask_31 = fg_is_below(R(64.0) * SLACK * fg_magnitude(difference_5), power_);
    real checked_3 = (mask_ & (mask_31 | mask_9)) ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    mask mask_32 = !(difference_ == R(0.0));
    real most_8 = fg_most(fg_most(magnitude_6, fg_magnitude(chosen_5)), magnitude_2);
    mask mask_33 = mask_c_ | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | fg_reaches(magnitude_c_, R(256.0)) | (mask_32 & fg_is_below(magnitude_2, TINY)) | (mask_32 & fg_is_below(magnitude_6, TINY)) | fg_is_below(fg_magnitude(product_7), product_5) | fg_reaches(most_8, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_19;
    *grad_x_ = mask_22 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *check_grad_x_ = mask_24;
    *grad_c_ = checked_2;
    *check_grad_c_ = mask_29;
    *grad_loc_ = mask_22 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *check_grad_loc_ = mask_30;
    *grad_scale_ = checked_3;
    *check_grad_scale_ = mask_33;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_weibull_min_logpdf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad c", "grad loc", "grad scale"),
                True,
                (),
                4,
                6,
            ),
        ),
        source="""
static inline void careful_weibull_min_logpdf(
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
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    ball log_ = BALL_ONCE(0, 0xa, ball_log(ball_divide(ball_of(c), ball_of(scale_))));
    ball power_ = ball_power(ratio_, ball_of(c));
    ball difference_c_ = ball_minus(ball_of(c), BALL(1.0));
    ball log_2 = BALL_ONCE(1, 0xd, ball_log(ratio_));
    ball added_ = ball_plus(ball_minus(log_, power_), ball_weighted(difference_c_, log_2));
    ball chosen_ = ball_where(mask_, added_, ball_negative(ball_of(FG_INF)));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_less(ball_of(c), BALL(0.0))), ball_isnan(ball_of(c))), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(c)))), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    verdict mask_c_ = ball_equal(ball_of(c), BALL(0.0));
    verdict mask_3 = ball_equal(difference_c_, BALL(0.0));
    verdict mask_4 = ball_or(ball_not(mask_c_), ball_not(mask_3));
    verdict mask_5 = ball_and(mask_, mask_4);
    ball ratio_2 = ball_divide(ball_times(ball_of(scale_), difference_c_), difference_);
    ball product_ = ball_times(ball_times(ball_of(c), ball_of(scale_)), power_);
    ball chosen_2 = ball_where(mask_c_, BALL(0.0), ball_negative(ball_divide(product_, difference_)));
    ball added_2 = ball_plus(ball_where(mask_3, BALL(0.0), ratio_2), chosen_2);
    ball ratio_3 = ball_divide(added_2, ball_of(scale_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_5, ratio_3, BALL(0.0)));
    ball difference_2 = ball_minus(ball_plus(ball_divide(BALL(1.0), ball_of(c)), log_2), ball_weighted(power_, log_2));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_, difference_2, BALL(0.0)));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_5, ball_negative(ratio_3), BALL(0.0)));
    ball ratio_4 = ball_divide(ball_times(difference_, added_2), ball_square(ball_of(scale_)));
    ball difference_3 = ball_minus(ball_where(mask_4, ball_negative(ratio_4), BALL(0.0)), ball_divide(BALL(1.0), ball_of(scale_)));
    ball weighted_4 = ball_weighted(ball_of(cotangent_), ball_where(mask_, difference_3, BALL(0.0)));
    *value_ = ball_rounded(ball_void(chosen_, mask_2));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_c_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_loc_ = ball_rounded(ball_void(weighted_3, mask_2));
    *grad_scale_ = ball_rounded(ball_void(weighted_4, mask_2));
}
""",
    ),
)
