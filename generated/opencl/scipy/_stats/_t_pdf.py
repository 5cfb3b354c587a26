# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_t_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "t.pdf",
        (
            rt.Argument("x"),
            rt.Argument("df", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("df > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_t_pdf"),
    """The density of Student's t distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        df: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: df > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_t_pdf",
                ("in x", "in df", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad df", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                6,
            ),
        ),
        source="""
static inline void guarded_t_pdf(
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
    real added_df_ = R(1.0) + df_;
    real product_ = R(0.5) * added_df_;
    real gamma_ = ONCE(0, 0x2, tgamma(product_));
    real product_2 = R(0.5641895835477563) * gamma_;
    real difference_ = x - loc_;
    real square_ = fg_square(difference_);
    real plus_zero_df_ = fg_plus(df_, R(0.0));
    real square_scale_ = fg_square(scale_);
    real product_3 = plus_zero_df_ * square_scale_;
    real ratio_ = square_ / product_3;
    real added_ = R(1.0) + ratio_;
    real negated_ = -product_;
    real power_ = pow(added_, negated_);
    real product_4 = product_2 * power_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real plus_zero_ = fg_plus(sqrt(df_), R(0.0));
    real product_5 = plus_zero_scale_ * plus_zero_;
    real plus_zero_2 = fg_plus(R(0.5) * df_, R(0.0));
    real gamma_2 = ONCE(1, 0x2, tgamma(plus_zero_2));
    real product_6 = product_5 * gamma_2;
    real ratio_2 = product_4 / product_6;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_df_ = df_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_ = !mask_scale_2;
    mask mask_df_2 = df_ > R(0.0);
    mask mask_2 = !mask_df_2;
    mask mask_scale_3 = scale_ == R(0.0);
    mask mask_3 = !mask_scale_3;
    real magnitude_ = fg_magnitude(plus_zero_df_);
    mask mask_4 = magnitude_ > R(256.0);
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_5 = magnitude_2 < TINY;
    mask mask_6 = mask_3 & mask_4 & mask_5;
    mask mask_df_3 = df_ == R(0.0);
    mask mask_7 = !mask_df_3;
    mask mask_8 = mask_7 & (fg_magnitude(plus_zero_2) < TINY);
    real magnitude_3 = fg_magnitude(product_3);
    real product_7 = TINY * R(256.0);
    mask mask_9 = plus_zero_df_ == R(0.0);
    mask mask_10 = (magnitude_3 < product_7) & !(mask_scale_3 | mask_9);
    mask mask_11 = !(magnitude_3 < FG_INF);
    mask mask_12 = difference_ == R(0.0);
    mask mask_13 = !mask_12;
    mask mask_14 = fg_magnitude(square_) < TINY;
    mask mask_15 = mask_13 & mask_14 & (magnitude_3 < R(0.00390625));
    mask mask_16 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_17 = plus_zero_scale_ == R(0.0);
    mask mask_18 = plus_zero_ == R(0.0);
    mask mask_19 = !(mask_17 | mask_18);
    mask mask_20 = fg_magnitude(gamma_2) > R(256.0);
    mask mask_21 = mask_19 & mask_20 & (fg_magnitude(product_5) < TINY);
    real magnitude_4 = fg_magnitude(added_);
    mask mask_22 = !(magnitude_4 < FG_INF);
    real magnitude_5 = fg_magnitude(product_6);
    mask mask_23 = mask_19 & (magnitude_5 < product_7);
    mask mask_24 = !(magnitude_5 < FG_INF);
    real magnitude_6 = fg_magnitude(power_);
    mask mask_25 = magnitude_6 < TINY;
    real polygamma_ = ONCE(2, 0x2, fg_polygamma(product_, 0));
    real magnitude_7 = fg_magnitude(gamma_ * product_ * polygamma_);
    real product_8 = R(64.0) * SLACK;
    real magnitude_8 = fg_magnitude(gamma_);
    mask mask_26 = !(magnitude_7 <= product_8 * magnitude_8);
    mask mask_27 = magnitude_5 < R(0.00390625);
    real magnitude_9 = fg_magnitude(negated_ * power_);
    real product_9 = R(8.0) * SLACK;
    real product_10 = product_9 * magnitude_6;
    real magnitude_10 = fg_magnitude(negated_ * fg_weighted(power_, fg_log(added_)));
    mask mask_28 = mask_scale_ | mask_df_ | fg_isnan(loc_) | fg_isnan(x) | mask_ | mask_2 | mask_6 | mask_8 | mask_10 | mask_11 | mask_15 | mask_16 | mask_21 | mask_22 | mask_23 | mask_24 | ((fg_magnitude(product_2) > R(256.0)) & mask_25) | mask_26 | (mask_27 & (fg_magnitude(product_4) < product_7)) | !(magnitude_9 <= product_10) | !(fg_magnitude(ratio_2) < FG_INF) | !(magnitude_10 <= product_10);
    real product_11 = R(0.5641895835477563) * added_df_ * difference_;
    real product_12 = product_11 * gamma_;
    real product_13 = product_12 * power_;
    real product_14 = fg_square(plus_zero_scale_) * plus_zero_scale_;
    real product_15 = plus_zero_df_ * product_14;
    real product_16 = product_15 * plus_zero_;
    real product_17 = product_16 * gamma_2;
    real product_18 = product_17 * added_;
    real ratio_3 = product_13 / product_18;
    real negated_2 = -ratio_3;
    mask mask_29 = mask_13 & (magnitude_8 > R(256.0)) & (fg_magnitude(product_11) < TINY);
    mask mask_30 = !mask_17 & mask_4 & (fg_magnitude(product_14) < TINY);
    mask mask_31 = fg_magnitude(plus_zero_) > R(256.0);
    mask mask_32 = mask_31 & !(mask_9 | mask_17) & (fg_magnitude(product_15) < product_7);
    mask mask_33 = (fg_magnitude(product_12) > R(256.0)) & mask_25;
    mask mask_34 = !(mask_9 | mask_17 | mask_18);
    real product_19 = TINY * R(65536.0);
    mask mask_35 = mask_34 & (fg_magnitude(product_16) < product_19);
    real product_20 = R(16.0) * SLACK;
    real product_21 = product_20 * magnitude_6;
    mask mask_36 = !(magnitude_9 <= product_21);
    mask mask_37 = magnitude_4 > R(256.0);
    mask mask_38 = mask_34 & mask_37 & (fg_magnitude(product_17) < TINY);
    real magnitude_11 = fg_magnitude(product_18);
    mask mask_39 = mask_13 & (fg_magnitude(product_13) < product_7) & (magnitude_11 < R(0.00390625));
    mask mask_40 = !(magnitude_11 < FG_INF);
    mask mask_41 = mask_34 & (magnitude_11 < product_7);
    mask mask_42 = !(magnitude_10 <= product_21);
    mask mask_43 = mask_scale_ | mask_df_ | mask_ | mask_2 | mask_6 | mask_8 | mask_10 | mask_11 | mask_15 | mask_16 | mask_29 | mask_30 | mask_22 | mask_32 | mask_33 | mask_35 | mask_26 | mask_36 | mask_38 | mask_39 | mask_40 | mask_41 | mask_42 | !(fg_magnitude(negated_2) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_43 ? FG_NAN : (cotangent_ * negated_2));
    real polygamma_2 = ONCE(3, 0x2, fg_polygamma(product_, 0));
    real product_22 = R(0.5) * polygamma_2;
    real product_23 = product_22 * power_;
    real polygamma_3 = ONCE(4, 0x2, fg_polygamma(plus_zero_2, 0));
    real product_24 = R(0.5) * polygamma_3;
    real product_25 = product_24 * power_;
    real log1p_ = fg_log1p(ratio_);
    real product_26 = R(0.5) * fg_weighted(power_, log1p_);
    real product_27 = product_ * square_;
    real product_28 = product_27 * power_;
    real square_df_ = fg_square(df_);
    real product_29 = square_df_ * square_scale_;
    real product_30 = product_29 * added_;
    real ratio_4 = product_28 / product_30;
    real added_2 = product_23 - product_25 - product_26 + ratio_4;
    real product_31 = R(0.5) * power_;
    real ratio_5 = product_31 / plus_zero_df_;
    real difference_2 = added_2 - ratio_5;
    real product_32 = product_2 * difference_2;
    real ratio_6 = product_32 / product_6;
    real magnitude_12 = fg_magnitude(square_df_);
    mask mask_44 = mask_7 & (magnitude_2 > R(256.0)) & (magnitude_12 < TINY);
    mask mask_45 = mask_scale_3 | mask_df_3;
    mask mask_46 = !mask_45;
    mask mask_47 = mask_46 & (fg_magnitude(product_29) < product_7) & mask_37;
    real magnitude_13 = fg_magnitude(product_30);
    real polygamma_4 = ONCE(5, 0x2, fg_polygamma(product_, 1));
    mask mask_48 = fg_magnitude(product_ * polygamma_4) <= R(262144.0) * SLACK * fg_magnitude(polygamma_2);
    mask mask_49 = (magnitude_ < R(0.00390625)) & (fg_magnitude(product_31) < TINY);
    mask mask_50 = mask_13 & (magnitude_13 < R(0.00390625)) & (fg_magnitude(product_28) < product_7);
    real magnitude_14 = fg_magnitude(difference_2);
    real maximum_ = fg_maximum(fg_maximum(fg_maximum(product_26, ratio_4), ratio_5), fg_magnitude(product_25));
    mask mask_51 = product_9 * magnitude_14 < fg_maximum(maximum_, fg_magnitude(product_23));
    real product_33 = TINY * R(1048576.0);
    mask mask_52 = (product_33 < fg_magnitude(added_2)) & (difference_2 == R(0.0));
    mask mask_53 = !mask_52;
    mask mask_54 = mask_scale_ | mask_df_ | mask_ | mask_2 | (mask_3 & (magnitude_12 > R(256.0)) & mask_5) | mask_6 | mask_44 | mask_8 | mask_10 | mask_11 | mask_15 | (mask_13 & mask_14 & (fg_magnitude(product_) > R(256.0))) | mask_16 | mask_21 | mask_47 | mask_22 | mask_23 | mask_24 | ((fg_magnitude(product_27) > R(256.0)) & mask_25) | ((fg_magnitude(log1p_) > R(256.0)) & mask_25) | ((fg_magnitude(product_24) > R(256.0)) & mask_25) | !(magnitude_13 < FG_INF) | ((fg_magnitude(product_22) > R(256.0)) & mask_25) | (mask_46 & (magnitude_13 < product_19)) | !(magnitude_7 <= product_20 * magnitude_8) | !mask_48 | mask_49 | mask_36 | mask_50 | mask_42 | mask_51 | ((magnitude_14 < TINY * R(524288.0)) & mask_53) | (mask_27 & (fg_magnitude(product_32) < TINY) & mask_53) | !(fg_magnitude(ratio_6) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_54 ? FG_NAN : (cotangent_ * ratio_6));
    mask mask_55 = mask_scale_ | mask_df_ | mask_ | mask_2 | mask_6 | mask_8 | mask_10 | mask_11 | mask_15 | mask_16 | mask_29 | mask_30 | mask_22 | mask_32 | mask_33 | mask_35 | mask_26 | mask_36 | mask_38 | mask_39 | mask_40 | mask_41 | !(fg_magnitude(ratio_3) < FG_INF) | mask_42;
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_55 ? FG_NAN : (cotangent_ * ratio_3));
    real product_df_ = R(0.5641895835477563) * df_;
    real added_3 = scale_ - loc_ + x;
    real product_34 = product_df_ * added_3;
    real difference_3 = loc_ + scale_ - x;
    real product_35 = product_34 * difference_3;
    real product_36 = product_35 * gamma_;
    real product_37 = product_36 * power_;
    real product_38 = square_scale_ * plus_zero_;
    real product_39 = product_38 * gamma_2;
    real product_40 = df_ * square_scale_;
    real added_4 = product_40 + square_;
    real product_41 = product_39 * added_4;
    real negated_3 = -(product_37 / product_41);
    real magnitude_15 = fg_magnitude(added_3);
    real maximum_2 = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_56 = mask_7 & (fg_magnitude(product_df_) < TINY) & (magnitude_15 > R(256.0));
    real magnitude_16 = fg_magnitude(difference_3);
    mask mask_57 = FULL_PRECISION & (magnitude_16 * (R(16777216.0) * SLACK) < maximum_2);
    mask mask_58 = !(mask_scale_3 | mask_18);
    mask mask_59 = (fg_magnitude(product_38) < product_7) & mask_20 & mask_58;
    mask mask_60 = added_3 == R(0.0);
    mask mask_61 = (magnitude_16 > R(256.0)) & (fg_magnitude(product_34) < product_7) & !(mask_df_3 | mask_60);
    mask mask_62 = !(mask_df_3 | mask_60 | (difference_3 == R(0.0)));
    real magnitude_17 = fg_magnitude(product_39);
    mask mask_63 = mask_45 & mask_12;
    mask mask_64 = (added_4 == R(0.0)) & (product_33 < fg_magnitude(product_40));
    real magnitude_18 = fg_magnitude(product_41);
    mask mask_65 = !(mask_scale_3 | mask_18 | mask_63 | mask_64) & (magnitude_18 < product_19);
    mask mask_66 = (fg_magnitude(added_4) < product_7) & (magnitude_17 > R(256.0)) & !(mask_63 | mask_64);
    mask mask_67 = mask_62 & (magnitude_18 < R(0.00390625)) & (fg_magnitude(product_37) < product_7);
    mask mask_68 = mask_scale_ | mask_df_ | mask_ | mask_2 | ((fg_magnitude(df_) > R(256.0)) & mask_3 & mask_5) | mask_6 | mask_8 | (product_8 * magnitude_15 < maximum_2) | mask_10 | (mask_3 & mask_5 & mask_31) | mask_11 | mask_15 | mask_56 | mask_57 | mask_59 | mask_61 | mask_16 | mask_22 | (mask_62 & (fg_magnitude(product_35) < product_19)) | (mask_58 & (magnitude_17 < product_19)) | mask_65 | mask_66 | mask_26 | !(magnitude_18 < FG_INF) | (mask_25 & (fg_magnitude(product_36) > R(256.0))) | mask_36 | mask_67 | mask_42 | !(fg_magnitude(negated_3) < FG_INF);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_68 ? FG_NAN : (cotangent_ * negated_3));
    *value_ = mask_28 ? FG_NAN : ratio_2;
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
                "attempt_t_pdf",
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
                6,
            ),
        ),
        source="""
static inline void attempt_t_pdf(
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
    real added_df_ = R(1.0) + df_;
    real product_ = R(0.5) * added_df_;
    real gamma_ = ONCE(0, 0x2, tgamma(product_));
    real product_2 = R(0.5641895835477563) * gamma_;
    real difference_ = x - loc_;
    real square_ = fg_square(difference_);
    real plus_zero_df_ = fg_plus(df_, R(0.0));
    real square_scale_ = fg_square(scale_);
    real product_3 = plus_zero_df_ * square_scale_;
    real ratio_ = square_ / product_3;
    real added_ = R(1.0) + ratio_;
    real product_4 = -R(0.5) * added_df_;
    real power_ = pow(added_, product_4);
    real product_5 = product_2 * power_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real plus_zero_ = fg_plus(sqrt(df_), R(0.0));
    real product_6 = plus_zero_scale_ * plus_zero_;
    real plus_zero_2 = fg_plus(R(0.5) * df_, R(0.0));
    real gamma_2 = ONCE(1, 0x2, tgamma(plus_zero_2));
    real product_7 = product_6 * gamma_2;
    real ratio_2 = product_5 / product_7;
    real polygamma_ = ONCE(2, 0x2, fg_polygamma(product_, 0));
    real magnitude_ = fg_magnitude(gamma_ * product_ * polygamma_);
    real product_8 = R(64.0) * SLACK;
    real magnitude_2 = fg_magnitude(gamma_);
    mask mask_ = !(magnitude_ <= product_8 * magnitude_2);
    real negated_ = -(product_4 * power_);
    real product_9 = R(8.0) * SLACK;
    real magnitude_3 = fg_magnitude(power_);
    real product_10 = product_9 * magnitude_3;
    real negated_2 = -(product_4 * (power_ * fg_log(added_)));
    mask mask_2 = mask_ | !(negated_ <= product_10) | !(negated_2 <= product_10);
    mask mask_df_ = fg_is_negative(df_);
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_3 = !(scale_ > R(0.0));
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_4 = !(df_ > R(0.0));
    real magnitude_4 = fg_magnitude(plus_zero_df_);
    real magnitude_5 = fg_magnitude(product_3);
    mask mask_5 = fg_is_below(magnitude_5, R(0.00390625)) & fg_is_below(fg_magnitude(square_), TINY);
    real least_ = fg_least(fg_least(fg_least(product_5, power_), product_7), product_6);
    real product_11 = TINY * R(524288.0);
    mask mask_6 = fg_is_below(fg_least(fg_least(least_, product_3), plus_zero_2), product_11);
    real magnitude_6 = fg_magnitude(product_7);
    real magnitude_7 = fg_magnitude(added_);
    real most_ = fg_most(fg_most(fg_magnitude(ratio_2), magnitude_6), magnitude_7);
    real magnitude_8 = fg_magnitude(product_4);
    mask mask_7 = fg_reaches(fg_most(fg_most(most_, magnitude_5), magnitude_8), FG_INF);
    mask mask_8 = mask_df_ | mask_scale_ | fg_exceeds(magnitude_x_, FG_INF) | mask_3 | fg_exceeds(magnitude_loc_, FG_INF) | mask_4 | fg_reaches(magnitude_4, R(256.0)) | mask_5 | mask_6 | mask_7;
    real product_12 = R(0.5641895835477563) * added_df_ * difference_;
    real product_13 = plus_zero_df_ * (fg_square(plus_zero_scale_) * plus_zero_scale_);
    real product_14 = product_13 * plus_zero_;
    real product_15 = product_14 * gamma_2;
    real product_16 = product_15 * added_;
    real ratio_3 = product_12 * gamma_ * power_ / product_16;
    real negated_3 = -ratio_3;
    real product_17 = R(16.0) * SLACK;
    real product_18 = product_17 * magnitude_3;
    mask mask_9 = !(negated_ <= product_18);
    mask mask_10 = !(negated_2 <= product_18);
    mask mask_11 = mask_ | mask_9 | mask_10;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_11 ? FG_NAN : (cotangent_ * negated_3));
    mask mask_12 = fg_reaches(fg_most(fg_magnitude(plus_zero_), magnitude_4), R(256.0));
    mask mask_13 = fg_is_below(fg_magnitude(product_12), TINY) & fg_is_below(R(256.0), magnitude_2);
    real magnitude_9 = fg_magnitude(product_16);
    mask mask_14 = fg_is_below(magnitude_9, R(0.00390625));
    real least_2 = fg_least(fg_least(fg_least(product_16, product_15), power_), product_14);
    mask mask_15 = fg_is_below(fg_least(fg_least(least_2, product_3), plus_zero_2), product_11);
    real most_2 = fg_most(fg_most(fg_magnitude(negated_3), magnitude_9), magnitude_7);
    mask mask_16 = fg_reaches(fg_most(fg_most(most_2, magnitude_5), magnitude_8), FG_INF);
    mask mask_17 = mask_df_ | mask_scale_ | mask_3 | mask_4 | mask_5 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16;
    real polygamma_2 = ONCE(3, 0x2, fg_polygamma(product_, 0));
    real product_19 = R(0.5) * polygamma_2;
    real product_20 = product_19 * power_;
    real polygamma_3 = ONCE(4, 0x2, fg_polygamma(plus_zero_2, 0));
    real product_21 = R(0.5) * polygamma_3 * power_;
    real log1p_ = fg_log1p(ratio_);
    real product_22 = R(0.5) * (power_ * log1p_);
    real product_23 = product_ * square_ * power_;
    real square_df_ = fg_square(df_);
    real product_24 = square_df_ * square_scale_;
    real product_25 = product_24 * added_;
    real ratio_4 = product_23 / product_25;
    real product_26 = R(0.5) * power_;
    real ratio_5 = product_26 / plus_zero_df_;
    real difference_2 = product_20 - product_21 - product_22 + ratio_4 - ratio_5;
    real product_27 = product_2 * difference_2;
    real ratio_6 = product_27 / product_7;
    real polygamma_4 = ONCE(5, 0x2, fg_polygamma(product_, 1));
    mask mask_18 = product_ * polygamma_4 <= R(262144.0) * SLACK * fg_magnitude(polygamma_2);
    real magnitude_10 = fg_magnitude(difference_2);
    real most_3 = fg_most(fg_most(fg_most(product_22, ratio_4), ratio_5), fg_magnitude(product_21));
    mask mask_19 = fg_is_below(product_9 * magnitude_10, fg_most(most_3, fg_magnitude(product_20)));
    mask mask_20 = !mask_18 | !(magnitude_ <= product_17 * magnitude_2) | mask_9 | mask_10 | mask_19;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_20 ? FG_NAN : (cotangent_ * ratio_6));
    real magnitude_11 = fg_magnitude(product_25);
    mask mask_21 = fg_is_below(magnitude_11, R(0.00390625)) & fg_is_below(fg_magnitude(product_23), TINY * R(256.0));
    real most_4 = fg_most(fg_most(fg_magnitude(product_19), fg_magnitude(log1p_)), fg_magnitude(product_));
    real most_5 = fg_most(fg_most(fg_magnitude(ratio_6), magnitude_11), magnitude_6);
    real most_6 = fg_most(fg_most(fg_most(most_5, magnitude_7), magnitude_5), magnitude_8);
    real least_3 = fg_least(fg_least(magnitude_10, fg_magnitude(product_27)), product_26);
    real least_4 = fg_least(fg_least(fg_least(least_3, product_25), power_), product_7);
    real least_5 = fg_least(fg_least(fg_least(least_4, product_24), product_6), product_3);
    real least_6 = fg_least(fg_least(fg_least(least_5, plus_zero_2), square_df_), square_scale_);
    mask mask_22 = mask_df_ | mask_scale_ | mask_3 | mask_4 | mask_5 | mask_21 | fg_reaches(fg_most(most_4, magnitude_4), R(256.0)) | fg_reaches(most_6, FG_INF) | fg_is_below(least_6, product_11);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_11 ? FG_NAN : (cotangent_ * ratio_3));
    real most_7 = fg_most(fg_most(fg_magnitude(ratio_3), magnitude_9), magnitude_7);
    mask mask_23 = fg_reaches(fg_most(fg_most(most_7, magnitude_5), magnitude_8), FG_INF);
    mask mask_24 = mask_df_ | mask_scale_ | mask_3 | mask_4 | mask_5 | mask_12 | mask_13 | mask_14 | mask_15 | mask_23;
    real product_df_ = R(0.5641895835477563) * df_;
    real added_2 = scale_ - loc_ + x;
    real product_28 = product_df_ * added_2;
    real difference_3 = loc_ + scale_ - x;
    real product_29 = product_28 * difference_3;
    real product_30 = product_29 * gamma_ * power_;
    real product_31 = square_scale_ * plus_zero_;
    real product_32 = product_31 * gamma_2;
    real added_3 = df_ * square_scale_ + square_;
    real product_33 = product_32 * added_3;
    real negated_4 = -(product_30 / product_33);
    real most_8 = fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_);
    mask mask_25 = fg_is_below(fg_magnitude(difference_3) * (R(16777216.0) * SLACK), most_8);
    mask mask_26 = fg_is_below(product_8 * fg_magnitude(added_2), most_8) | (FULL_PRECISION & mask_25) | mask_ | mask_9 | mask_10;
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_26 ? FG_NAN : (cotangent_ * negated_4));
    real most_9 = fg_most(fg_magnitude(negated_4), fg_magnitude(product_33));
    mask mask_27 = fg_reaches(fg_most(fg_most(most_9, magnitude_7), magnitude_5), FG_INF);
    real least_7 = fg_least(fg_least(fg_magnitude(product_30), power_), added_3);
    real least_8 = fg_least(fg_least(fg_least(least_7, product_33), product_32), fg_magnitude(product_29));
    real least_9 = fg_least(fg_least(least_8, fg_magnitude(product_28)), product_31);
    real least_10 = fg_least(fg_least(fg_least(least_9, product_df_), square_scale_), product_3);
    mask mask_28 = mask_df_ | mask_scale_ | mask_3 | mask_4 | fg_reaches(fg_magnitude(df_), R(256.0)) | mask_5 | mask_27 | fg_is_below(fg_least(least_10, plus_zero_2), product_11);
    *value_ = mask_2 ? FG_NAN : ratio_2;
    *check_value_ = mask_8;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_17;
    *grad_df_ = cleared_2;
    *check_grad_df_ = mask_22;
    *grad_loc_ = cleared_3;
    *check_grad_loc_ = mask_24;
    *grad_scale_ = cleared_4;
    *check_grad_scale_ = mask_28;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_t_pdf",
                ("in x", "in df", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad df", "grad loc", "grad scale"),
                True,
                (),
                4,
                12,
            ),
        ),
        source="""
static inline void careful_t_pdf(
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
    ball added_df_ = ball_plus(BALL(1.0), ball_of(df_));
    ball product_ = ball_times(BALL(0.5), added_df_);
    ball gamma_ = BALL_ONCE(0, 0x2, ball_gamma(product_));
    ball product_2 = ball_times(ball_constant(0.5641895835477563, 7.66772980658294e-18), gamma_);
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball square_ = ball_square(difference_);
    ball plus_zero_df_ = ball_plus_zero(ball_of(df_));
    ball square_scale_ = ball_square(ball_of(scale_));
    ball product_3 = ball_times(plus_zero_df_, square_scale_);
    ball ratio_ = ball_divide(square_, product_3);
    ball added_ = ball_plus(BALL(1.0), ratio_);
    ball power_ = ball_power(added_, ball_negative(product_));
    ball product_4 = ball_times(product_2, power_);
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball plus_zero_ = ball_plus_zero(ball_sqrt(ball_of(df_)));
    ball plus_zero_2 = ball_plus_zero(ball_times(BALL(0.5), ball_of(df_)));
    ball gamma_2 = BALL_ONCE(1, 0x2, ball_gamma(plus_zero_2));
    ball product_5 = ball_times(ball_times(plus_zero_scale_, plus_zero_), gamma_2);
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_df_ = ball_less(ball_of(df_), BALL(0.0));
    verdict mask_ = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(df_)));
    verdict mask_3 = ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_df_), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(x))), mask_), mask_2);
    ball product_6 = ball_times(ball_constant(0.5641895835477563, 7.66772980658294e-18), added_df_);
    ball product_7 = ball_times(ball_times(ball_times(product_6, difference_), gamma_), power_);
    ball product_8 = ball_times(ball_square(plus_zero_scale_), plus_zero_scale_);
    ball product_9 = ball_times(ball_times(plus_zero_df_, product_8), plus_zero_);
    ball ratio_2 = ball_divide(product_7, ball_times(ball_times(product_9, gamma_2), added_));
    verdict mask_4 = ball_or(ball_or(ball_or(mask_scale_, mask_df_), mask_), mask_2);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_2)), mask_4);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball polygamma_ = BALL_ONCE(2, 0x2, ball_polygamma(product_, 0));
    ball polygamma_2 = BALL_ONCE(3, 0x2, ball_polygamma(plus_zero_2, 0));
    ball difference_2 = ball_minus(ball_times(ball_times(BALL(0.5), polygamma_), power_), ball_times(ball_times(BALL(0.5), polygamma_2), power_));
    ball product_10 = ball_times(BALL(0.5), ball_weighted(power_, ball_log1p(ratio_)));
    ball product_11 = ball_times(ball_times(ball_square(ball_of(df_)), square_scale_), added_);
    ball ratio_3 = ball_divide(ball_times(ball_times(product_, square_), power_), product_11);
    ball ratio_4 = ball_divide(ball_times(BALL(0.5), power_), plus_zero_df_);
    ball difference_3 = ball_minus(ball_plus(ball_minus(difference_2, product_10), ratio_3), ratio_4);
    ball ratio_5 = ball_divide(ball_times(product_2, difference_3), product_5);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ratio_5), mask_4);
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ratio_2), mask_4);
    ball ratio_6 = ball_divide(ball_times(added_df_, square_), ball_times(product_3, added_));
    ball product_12 = ball_times(ball_times(square_scale_, plus_zero_), gamma_2);
    ball ratio_7 = ball_divide(ball_times(product_4, ball_minus(ratio_6, BALL(1.0))), product_12);
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), ratio_7), mask_4);
    *value_ = ball_rounded(ball_void(ball_divide(product_4, product_5), mask_3));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_df_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
}
""",
    ),
)
