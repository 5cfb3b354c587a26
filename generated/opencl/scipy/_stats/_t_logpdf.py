# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_t_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "t.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("df", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("df > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_t_logpdf"),
    """The log-density of Student's t distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        df: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: df > 0; scale > 0

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_t_logpdf",
                ("in x", "in df", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad df", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                8,
            ),
        ),
        source="""
static inline void guarded_t_logpdf(
    real x,
    real df_,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_df_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_df_ = df_ - R(1.0);
    mask mask_ = fg_magnitude(difference_df_) < R(0.5);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.0002478220098193372), difference_df_, R(0.0005499561282983115)), difference_df_, R(-0.0011185478010392305)), difference_df_, R(0.002637835946669644)), difference_df_, R(-0.006481418410451669)), difference_df_, R(0.01691210957571721)), difference_df_, R(-0.05008568475295254)), difference_df_, R(0.20561674306325192)), difference_df_, R(-0.2886078325490736)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-1.34105609049153e-07), difference_df_, R(2.786384364723311e-07)), difference_df_, R(-4.298712283677721e-07)), difference_df_, R(9.185468422591367e-07)), difference_df_, R(-2.040286015894642e-06)), difference_df_, R(4.369783592035326e-06)), difference_df_, R(-9.390143106450001e-06)), difference_df_, R(2.0348430747864978e-05)), difference_df_, R(-4.4411256094390254e-05)), difference_df_, R(9.775353805469114e-05)), difference_df_, R(-0.00021744973027071278)), difference_df_, R(0.0004902721371888416)), difference_df_, R(-0.0011253898188066857)), difference_df_, R(0.002649330890879676)), difference_df_, R(-0.006480798469640174)), difference_df_, R(0.01691130052673232)), difference_df_, R(-0.05008570429831647)), difference_df_, R(0.20561675835602833)), difference_df_, R(-0.28860783245076643)));
    real added_df_ = R(1.0) + df_;
    real product_ = R(0.5) * added_df_;
    real lgamma_ = ONCE(0, 0x2, fg_lgamma(product_));
    real chosen_ = mask_ ? (difference_df_ * polynomial_) : lgamma_;
    real log_df_ = ONCE(1, 0x2, fg_log(df_));
    real log_scale_ = ONCE(2, 0x8, fg_log(scale_));
    real product_2 = R(2.0) * log_scale_;
    real added_ = R(1.1447298858494002) + log_df_ + product_2;
    real product_3 = R(0.5) * added_;
    real product_df_ = R(0.5) * df_;
    real lgamma_2 = ONCE(3, 0x2, fg_lgamma(product_df_));
    real difference_ = x - loc_;
    real square_ = fg_square(difference_);
    real plus_zero_df_ = fg_plus(df_, R(0.0));
    real square_scale_ = fg_square(scale_);
    real product_4 = plus_zero_df_ * square_scale_;
    real ratio_ = square_ / product_4;
    real log1p_ = fg_log1p(ratio_);
    real product_5 = product_ * log1p_;
    real difference_2 = chosen_ - product_3 - lgamma_2 - product_5;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_df_ = df_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_2;
    mask mask_df_2 = df_ > R(0.0);
    mask mask_3 = !mask_df_2;
    mask mask_df_3 = df_ == R(0.0);
    mask mask_4 = !mask_df_3;
    mask mask_scale_3 = scale_ == R(0.0);
    mask mask_5 = !mask_scale_3;
    real magnitude_ = fg_magnitude(square_scale_);
    mask mask_6 = magnitude_ < TINY;
    mask mask_7 = mask_5 & (fg_magnitude(plus_zero_df_) > R(256.0)) & mask_6;
    real magnitude_2 = fg_magnitude(product_4);
    real product_6 = TINY * R(256.0);
    mask mask_8 = magnitude_2 < product_6;
    mask mask_9 = !(mask_scale_3 | (plus_zero_df_ == R(0.0)));
    mask mask_10 = mask_8 & mask_9;
    mask mask_11 = !(magnitude_2 < FG_INF);
    mask mask_12 = difference_ == R(0.0);
    mask mask_13 = !mask_12;
    mask mask_14 = fg_magnitude(square_) < TINY;
    mask mask_15 = mask_13 & mask_14 & (magnitude_2 < R(0.00390625));
    real polygamma_ = ONCE(4, 0x2, fg_polygamma(product_, 0));
    real product_7 = R(16777216.0) * SLACK;
    mask mask_16 = fg_magnitude(product_ * polygamma_) <= product_7 * fg_magnitude(lgamma_);
    real magnitude_3 = fg_magnitude(difference_2);
    real maximum_ = fg_maximum(fg_magnitude(lgamma_2), fg_magnitude(product_3));
    real maximum_2 = fg_maximum(fg_maximum(maximum_, product_5), fg_magnitude(chosen_));
    real magnitude_4 = fg_magnitude(log_df_);
    real maximum_3 = fg_maximum(fg_maximum(R(1.1447298858494002), magnitude_4), fg_magnitude(product_2));
    real maximum_4 = fg_maximum(fg_maximum(magnitude_4, R(1.1447298858494002)), R(2.0) * fg_magnitude(log_scale_));
    mask mask_17 = FULL_PRECISION & (product_7 * fg_magnitude(added_) < maximum_3) & (product_7 * magnitude_3 < maximum_4);
    mask mask_18 = mask_scale_ | mask_df_ | mask_2 | mask_3 | (mask_4 & (fg_magnitude(product_df_) < TINY)) | mask_7 | mask_10 | mask_11 | mask_15 | (mask_13 & (fg_magnitude(log1p_) < TINY * R(524288.0))) | (FULL_PRECISION & !mask_ & !mask_16) | (R(2.0) * SLACK * magnitude_3 < maximum_2) | !(magnitude_3 < FG_INF) | mask_17;
    real product_8 = added_df_ * difference_;
    real added_2 = R(1.0) + ratio_;
    real product_9 = product_4 * added_2;
    real ratio_2 = product_8 / product_9;
    real negated_ = -ratio_2;
    mask mask_19 = fg_magnitude(added_2) > R(256.0);
    mask mask_20 = mask_8 & mask_9 & mask_19;
    real magnitude_5 = fg_magnitude(product_9);
    mask mask_21 = !(magnitude_5 < FG_INF);
    real product_10 = TINY * R(65536.0);
    mask mask_22 = mask_9 & (magnitude_5 < product_10);
    mask mask_23 = mask_13 & (fg_magnitude(product_8) < TINY) & (magnitude_5 < R(0.00390625));
    mask mask_24 = mask_scale_ | mask_df_ | mask_2 | mask_3 | mask_7 | mask_10 | mask_11 | mask_15 | mask_20 | mask_21 | mask_22 | mask_23 | !(fg_magnitude(negated_) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_24 ? FG_NAN : (cotangent_ * negated_));
    real polygamma_2 = ONCE(5, 0x2, fg_polygamma(product_, 0));
    real product_11 = R(0.5) * polygamma_2;
    real ratio_3 = R(0.5) / plus_zero_df_;
    real plus_zero_ = fg_plus(product_df_, R(0.0));
    real polygamma_3 = ONCE(6, 0x2, fg_polygamma(plus_zero_, 0));
    real product_12 = R(0.5) * polygamma_3;
    real product_13 = R(0.5) * log1p_;
    real product_14 = product_ * square_;
    real square_df_ = fg_square(df_);
    real product_15 = square_df_ * square_scale_;
    real product_16 = product_15 * added_2;
    real ratio_4 = product_14 / product_16;
    real added_3 = product_11 - ratio_3 - product_12 - product_13 + ratio_4;
    real magnitude_6 = fg_magnitude(square_df_);
    mask mask_25 = mask_scale_3 | mask_df_3;
    mask mask_26 = !mask_25;
    mask mask_27 = mask_26 & (fg_magnitude(product_15) < product_6) & mask_19;
    real polygamma_4 = ONCE(7, 0x2, fg_polygamma(product_, 1));
    mask mask_28 = fg_magnitude(product_ * polygamma_4) <= R(64.0) * SLACK * fg_magnitude(polygamma_2);
    real magnitude_7 = fg_magnitude(product_16);
    mask mask_29 = mask_13 & (fg_magnitude(product_14) < product_6) & (magnitude_7 < R(0.00390625));
    real magnitude_8 = fg_magnitude(added_3);
    real maximum_5 = fg_maximum(fg_maximum(ratio_3, product_13), fg_magnitude(product_12));
    real maximum_6 = fg_maximum(fg_maximum(maximum_5, fg_magnitude(product_11)), ratio_4);
    mask mask_30 = mask_scale_ | mask_df_ | mask_2 | mask_3 | (mask_5 & (magnitude_6 > R(256.0)) & mask_6) | mask_7 | (mask_4 & (magnitude_ > R(256.0)) & (magnitude_6 < TINY)) | (mask_4 & (fg_magnitude(plus_zero_) < TINY)) | mask_10 | mask_11 | mask_15 | (mask_13 & mask_14 & (fg_magnitude(product_) > R(256.0))) | mask_27 | !mask_28 | !(magnitude_7 < FG_INF) | mask_29 | (mask_26 & (magnitude_7 < product_10)) | !(magnitude_8 < FG_INF) | (R(8.0) * SLACK * magnitude_8 < maximum_6);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_30 ? FG_NAN : (cotangent_ * added_3));
    mask mask_31 = mask_scale_ | mask_df_ | mask_2 | mask_3 | mask_7 | mask_10 | mask_11 | mask_15 | mask_20 | mask_21 | mask_22 | mask_23 | !(fg_magnitude(ratio_2) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_31 ? FG_NAN : (cotangent_ * ratio_2));
    real added_4 = scale_ - loc_ + x;
    real product_17 = df_ * added_4;
    real difference_3 = loc_ + scale_ - x;
    real product_18 = product_17 * difference_3;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real product_19 = df_ * square_scale_;
    real added_5 = product_19 + square_;
    real product_20 = plus_zero_scale_ * added_5;
    real negated_2 = -(product_18 / product_20);
    real maximum_7 = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    real magnitude_9 = fg_magnitude(difference_3);
    mask mask_32 = added_4 == R(0.0);
    mask mask_33 = (magnitude_9 > R(256.0)) & !(mask_df_3 | mask_32) & (fg_magnitude(product_17) < TINY);
    real magnitude_10 = fg_magnitude(product_20);
    mask mask_34 = !(mask_df_3 | mask_32 | (difference_3 == R(0.0))) & (fg_magnitude(product_18) < product_6) & (magnitude_10 < R(0.00390625));
    mask mask_35 = mask_25 & mask_12;
    mask mask_36 = (added_5 == R(0.0)) & (TINY * R(1048576.0) < fg_magnitude(product_19));
    mask mask_37 = (fg_magnitude(plus_zero_scale_) > R(256.0)) & (fg_magnitude(added_5) < product_6) & !(mask_35 | mask_36);
    mask mask_38 = (magnitude_10 < product_10) & !((plus_zero_scale_ == R(0.0)) | mask_35 | mask_36);
    mask mask_39 = mask_scale_ | mask_df_ | mask_2 | mask_3 | ((fg_magnitude(df_) > R(256.0)) & mask_5 & mask_6) | (R(16.0) * SLACK * fg_magnitude(added_4) < maximum_7) | (FULL_PRECISION & (magnitude_9 * product_7 < maximum_7)) | mask_33 | !(magnitude_10 < FG_INF) | mask_34 | mask_37 | mask_38 | !(fg_magnitude(negated_2) < FG_INF);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_39 ? FG_NAN : (cotangent_ * negated_2));
    *value_ = mask_18 ? FG_NAN : difference_2;
    *grad_x_ = cleared_;
    *grad_df_ = cleared_2;
    *grad_loc_ = cleared_3;
    *grad_scale_ = cleared_4;
    *assumptions_ = mask_df_2 ? (mask_scale_2 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_t_logpdf",
                ("in x", "in df", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad df",
                    "check grad df",
                    "grad loc",
                    "check grad loc",
                    "grad scale",
                    "check grad scale",
                ),
                True,
                (),
                4,
                8,
            ),
        ),
        source="""
static inline void attempt_t_logpdf(
    real x,
    real df_,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_df_,
    mask *check_grad_df_,
    real *grad_loc_,
    mask *check_grad_loc_,
    real *grad_scale_,
    mask *check_grad_scale_,
    real *memo, long fixed
) {
    real difference_df_ = df_ - R(1.0);
    real magnitude_ = fg_magnitude(difference_df_);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.0002478220098193372), difference_df_, R(0.0005499561282983115)), difference_df_, R(-0.0011185478010392305)), difference_df_, R(0.002637835946669644)), difference_df_, R(-0.006481418410451669)), difference_df_, R(0.01691210957571721)), difference_df_, R(-0.05008568475295254)), difference_df_, R(0.20561674306325192)), difference_df_, R(-0.2886078325490736)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-1.34105609049153e-07), difference_df_, R(2.786384364723311e-07)), difference_df_, R(-4.298712283677721e-07)), difference_df_, R(9.185468422591367e-07)), difference_df_, R(-2.040286015894642e-06)), difference_df_, R(4.369783592035326e-06)), difference_df_, R(-9.390143106450001e-06)), difference_df_, R(2.0348430747864978e-05)), difference_df_, R(-4.4411256094390254e-05)), difference_df_, R(9.775353805469114e-05)), difference_df_, R(-0.00021744973027071278)), difference_df_, R(0.0004902721371888416)), difference_df_, R(-0.0011253898188066857)), difference_df_, R(0.002649330890879676)), difference_df_, R(-0.006480798469640174)), difference_df_, R(0.01691130052673232)), difference_df_, R(-0.05008570429831647)), difference_df_, R(0.20561675835602833)), difference_df_, R(-0.28860783245076643)));
    real added_df_ = R(1.0) + df_;
    real product_ = R(0.5) * added_df_;
    real lgamma_ = ONCE(0, 0x2, fg_lgamma(product_));
    real chosen_ = (magnitude_ < R(0.5)) ? (difference_df_ * polynomial_) : lgamma_;
    real log_df_ = ONCE(1, 0x2, fg_log(df_));
    real log_scale_ = ONCE(2, 0x8, fg_log(scale_));
    real product_2 = R(2.0) * log_scale_;
    real added_ = R(1.1447298858494002) + log_df_ + product_2;
    real product_3 = R(0.5) * added_;
    real product_df_ = R(0.5) * df_;
    real lgamma_2 = ONCE(3, 0x2, fg_lgamma(product_df_));
    real difference_ = x - loc_;
    real square_ = fg_square(difference_);
    real plus_zero_df_ = fg_plus(df_, R(0.0));
    real square_scale_ = fg_square(scale_);
    real product_4 = plus_zero_df_ * square_scale_;
    real ratio_ = square_ / product_4;
    real log1p_ = fg_log1p(ratio_);
    real product_5 = product_ * log1p_;
    real difference_2 = chosen_ - product_3 - lgamma_2 - product_5;
    real polygamma_ = ONCE(4, 0x2, fg_polygamma(product_, 0));
    real product_6 = R(16777216.0) * SLACK;
    mask mask_ = fg_magnitude(product_ * polygamma_) <= product_6 * fg_magnitude(lgamma_);
    real magnitude_2 = fg_magnitude(difference_2);
    real most_ = fg_most(fg_most(fg_magnitude(lgamma_2), fg_magnitude(product_3)), product_5);
    mask mask_2 = fg_is_below(R(2.0) * SLACK * magnitude_2, fg_most(most_, fg_magnitude(chosen_)));
    real magnitude_3 = fg_magnitude(log_df_);
    real most_2 = fg_most(fg_most(R(1.1447298858494002), magnitude_3), fg_magnitude(product_2));
    real most_3 = fg_most(fg_most(magnitude_3, R(1.1447298858494002)), R(2.0) * fg_magnitude(log_scale_));
    mask mask_3 = FULL_PRECISION & fg_is_below(product_6 * fg_magnitude(added_), most_2) & fg_is_below(product_6 * magnitude_2, most_3);
    mask mask_4 = (FULL_PRECISION & fg_reaches(magnitude_, R(0.5)) & !mask_) | mask_2 | mask_3;
    mask mask_df_ = fg_is_negative(df_);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_5 = !(scale_ > R(0.0));
    mask mask_6 = !(df_ > R(0.0));
    real magnitude_4 = fg_magnitude(plus_zero_df_);
    mask mask_7 = fg_reaches(magnitude_4, R(256.0));
    real product_7 = TINY * R(524288.0);
    real magnitude_5 = fg_magnitude(product_4);
    mask mask_8 = fg_is_below(magnitude_5, R(0.00390625)) & fg_is_below(fg_magnitude(square_), TINY);
    mask mask_9 = !(difference_ == R(0.0));
    mask mask_10 = mask_df_ | mask_scale_ | mask_5 | mask_6 | mask_7 | fg_is_below(fg_least(product_4, product_df_), product_7) | mask_8 | (mask_9 & fg_is_below(fg_magnitude(log1p_), product_7)) | fg_reaches(fg_most(magnitude_2, magnitude_5), FG_INF);
    real added_2 = R(1.0) + ratio_;
    real product_8 = product_4 * added_2;
    real ratio_2 = added_df_ * difference_ / product_8;
    real negated_ = -ratio_2;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_11 = fg_is_below(fg_least(product_8, product_4), product_7);
    real magnitude_6 = fg_magnitude(product_8);
    mask mask_12 = fg_is_below(magnitude_6, R(0.00390625));
    real most_4 = fg_most(fg_most(fg_magnitude(negated_), magnitude_6), magnitude_5);
    mask mask_13 = mask_df_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_11 | mask_12 | fg_reaches(most_4, FG_INF);
    real polygamma_2 = ONCE(5, 0x2, fg_polygamma(product_, 0));
    real product_9 = R(0.5) * polygamma_2;
    real ratio_3 = R(0.5) / plus_zero_df_;
    real plus_zero_ = fg_plus(product_df_, R(0.0));
    real polygamma_3 = ONCE(6, 0x2, fg_polygamma(plus_zero_, 0));
    real product_10 = R(0.5) * polygamma_3;
    real product_11 = R(0.5) * log1p_;
    real product_12 = product_ * square_;
    real square_df_ = fg_square(df_);
    real product_13 = square_df_ * square_scale_;
    real product_14 = product_13 * added_2;
    real ratio_4 = product_12 / product_14;
    real added_3 = product_9 - ratio_3 - product_10 - product_11 + ratio_4;
    real polygamma_4 = ONCE(7, 0x2, fg_polygamma(product_, 1));
    mask mask_14 = product_ * polygamma_4 <= R(64.0) * SLACK * fg_magnitude(polygamma_2);
    real magnitude_7 = fg_magnitude(added_3);
    real most_5 = fg_most(fg_most(ratio_3, product_11), fg_magnitude(product_10));
    real most_6 = fg_most(fg_most(most_5, fg_magnitude(product_9)), ratio_4);
    mask mask_15 = !mask_14 | fg_is_below(R(8.0) * SLACK * magnitude_7, most_6);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_15 ? FG_NAN : (cotangent_ * added_3));
    mask mask_16 = fg_reaches(fg_most(fg_magnitude(product_), magnitude_4), R(256.0));
    mask mask_17 = mask_9 & fg_is_below(fg_magnitude(product_12), TINY * R(256.0));
    real least_ = fg_least(fg_least(fg_least(product_14, product_13), product_4), plus_zero_);
    mask mask_18 = fg_is_below(fg_least(fg_least(least_, square_df_), square_scale_), product_7);
    real most_7 = fg_most(fg_most(magnitude_7, fg_magnitude(product_14)), magnitude_5);
    mask mask_19 = mask_df_ | mask_scale_ | mask_5 | mask_6 | mask_8 | mask_16 | mask_17 | mask_18 | fg_reaches(most_7, FG_INF);
    real most_8 = fg_most(fg_most(fg_magnitude(ratio_2), magnitude_6), magnitude_5);
    mask mask_20 = mask_df_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_11 | mask_12 | fg_reaches(most_8, FG_INF);
    real added_4 = scale_ - loc_ + x;
    real product_15 = df_ * added_4;
    real difference_3 = loc_ + scale_ - x;
    real product_16 = product_15 * difference_3;
    real added_5 = df_ * square_scale_ + square_;
    real product_17 = fg_plus(scale_, R(0.0)) * added_5;
    real negated_2 = -(product_16 / product_17);
    real most_9 = fg_most(fg_most(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_21 = fg_is_below(R(16.0) * SLACK * fg_magnitude(added_4), most_9);
    mask mask_22 = fg_is_below(fg_magnitude(difference_3) * product_6, most_9);
    real checked_ = (mask_21 | (FULL_PRECISION & mask_22)) ? FG_NAN : (cotangent_ * negated_2);
    real least_2 = fg_least(fg_least(product_17, added_5), fg_magnitude(product_16));
    mask mask_23 = fg_is_below(fg_least(least_2, fg_magnitude(product_15)), product_7);
    real most_10 = fg_most(fg_magnitude(negated_2), fg_magnitude(product_17));
    mask mask_24 = mask_df_ | mask_scale_ | mask_5 | mask_6 | fg_reaches(fg_magnitude(df_), R(256.0)) | mask_23 | fg_reaches(most_10, FG_INF);
    *value_ = mask_4 ? FG_NAN : difference_2;
    *check_value_ = mask_10;
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * negated_);
    *check_grad_x_ = mask_13;
    *grad_df_ = cleared_;
    *check_grad_df_ = mask_19;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_2);
    *check_grad_loc_ = mask_20;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_scale_ = mask_24;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_t_logpdf",
                ("in x", "in df", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad df", "grad loc", "grad scale"),
                True,
                (),
                4,
                15,
            ),
        ),
        source="""
static inline void careful_t_logpdf(
    real x,
    real df_,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_df_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball product_ = ball_times(plus_zero_scale_, ball_plus_zero(ball_sqrt(ball_of(df_))));
    ball ratio_ = ball_divide(ball_constant(0.5641895835477563, 7.66772980658294e-18), product_);
    ball log_ = BALL_ONCE(0, 0xa, ball_log(ratio_));
    ball product_df_ = ball_times(BALL(0.5), ball_of(df_));
    ball lgamma_ = BALL_ONCE(1, 0x2, ball_lgamma(product_df_));
    ball added_df_ = ball_plus(BALL(1.0), ball_of(df_));
    ball product_2 = ball_times(BALL(0.5), added_df_);
    ball lgamma_2 = BALL_ONCE(2, 0x2, ball_lgamma(product_2));
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball square_ = ball_square(difference_);
    ball plus_zero_df_ = ball_plus_zero(ball_of(df_));
    ball square_scale_ = ball_square(ball_of(scale_));
    ball product_3 = ball_times(plus_zero_df_, square_scale_);
    ball ratio_2 = ball_divide(square_, product_3);
    ball log1p_ = ball_log1p(ratio_2);
    ball difference_2 = ball_minus(ball_plus(ball_minus(log_, lgamma_), lgamma_2), ball_times(product_2, log1p_));
    verdict mask_ = ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_less(ball_of(df_), BALL(0.0))), ball_not(ball_less(BALL(0.0), ball_of(scale_)))), ball_not(ball_less(BALL(0.0), ball_of(df_))));
    ball added_ = ball_plus(BALL(1.0), ratio_2);
    ball product_4 = ball_times(product_3, added_);
    ball ratio_3 = ball_divide(ball_times(added_df_, difference_), product_4);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_3)), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball polygamma_ = BALL_ONCE(3, 0x2, ball_polygamma(product_2, 0));
    ball difference_3 = ball_minus(ball_times(BALL(0.5), polygamma_), ball_divide(BALL(0.5), plus_zero_df_));
    ball polygamma_2 = BALL_ONCE(4, 0x2, ball_polygamma(ball_plus_zero(product_df_), 0));
    ball difference_4 = ball_minus(difference_3, ball_times(BALL(0.5), polygamma_2));
    ball product_5 = ball_times(ball_times(ball_square(ball_of(df_)), square_scale_), added_);
    ball added_2 = ball_plus(ball_minus(difference_4, ball_times(BALL(0.5), log1p_)), ball_divide(ball_times(product_2, square_), product_5));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), added_2), mask_);
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ratio_3), mask_);
    ball difference_5 = ball_minus(ball_divide(ball_times(added_df_, square_), product_4), BALL(1.0));
    ball product_6 = ball_times(ball_of(cotangent_), ball_divide(difference_5, plus_zero_scale_));
    ball cleared_ = ball_cleared(ball_void(product_6, mask_), mask_cotangent_);
    *value_ = ball_rounded(ball_void(difference_2, mask_));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_df_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_);
}
""",
    ),
)
