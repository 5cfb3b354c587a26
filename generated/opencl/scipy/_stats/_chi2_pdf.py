# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_chi2_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "chi2.pdf",
        (
            rt.Argument("x"),
            rt.Argument("df", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("df > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_chi2_pdf"),
    """The density of the chi-squared distribution.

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
                "guarded_chi2_pdf",
                ("in x", "in df", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad df", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                5,
            ),
        ),
        source="""
static inline void guarded_chi2_pdf(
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
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    real product_ = R(0.5) * difference_;
    real ratio_2 = product_ / plus_zero_scale_;
    real negated_ = -ratio_2;
    real exp_ = ONCE(0, 0xd, fg_exp(negated_));
    real product_2 = R(0.5) * exp_;
    real plus_zero_ = fg_plus(ratio_2, R(0.0));
    real product_df_ = R(0.5) * df_;
    real difference_2 = product_df_ - R(1.0);
    real power_ = pow(plus_zero_, difference_2);
    real product_3 = product_2 * power_;
    real plus_zero_2 = fg_plus(product_df_, R(0.0));
    real gamma_ = ONCE(1, 0x2, tgamma(plus_zero_2));
    real product_4 = plus_zero_scale_ * gamma_;
    real ratio_3 = product_3 / product_4;
    real chosen_ = mask_ ? ratio_3 : R(0.0);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_df_ = df_ < R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_df_2 = fg_isnan(df_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_3;
    mask mask_df_3 = df_ > R(0.0);
    mask mask_3 = !mask_df_3;
    mask mask_4 = fg_magnitude(scale_) == FG_INF;
    mask mask_5 = fg_isnan(ratio_);
    mask mask_6 = difference_ == R(0.0);
    mask mask_7 = !mask_6;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_8 = mask_7 & (magnitude_ < TINY);
    mask mask_9 = !(magnitude_ < FG_INF);
    mask mask_df_4 = df_ == R(0.0);
    mask mask_10 = !mask_df_4 & (fg_magnitude(plus_zero_2) < TINY);
    real magnitude_2 = fg_magnitude(difference_2);
    mask mask_11 = !(magnitude_2 < FG_INF);
    mask mask_12 = fg_magnitude(plus_zero_scale_) < R(0.00390625);
    mask mask_13 = mask_12 & mask_7 & (fg_magnitude(product_) < TINY);
    real product_5 = TINY * R(1048576.0);
    mask mask_14 = (difference_2 == R(0.0)) & (product_5 < fg_magnitude(product_df_));
    mask mask_15 = !mask_14;
    mask mask_16 = (magnitude_2 < TINY) & mask_15;
    real magnitude_3 = fg_magnitude(product_4);
    mask mask_17 = !(magnitude_3 < FG_INF);
    mask mask_18 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_19 = !(plus_zero_scale_ == R(0.0));
    mask mask_20 = mask_19 & (magnitude_3 < TINY);
    real magnitude_4 = fg_magnitude(plus_zero_);
    mask mask_21 = !(magnitude_4 < FG_INF);
    real product_6 = TINY * R(256.0);
    mask mask_22 = mask_7 & (magnitude_4 < product_6);
    real magnitude_5 = fg_magnitude(power_);
    mask mask_23 = magnitude_5 < TINY;
    real magnitude_6 = fg_magnitude(product_2);
    mask mask_24 = magnitude_5 > R(256.0);
    real product_scale_ = R(2.0) * scale_;
    real ratio_4 = product_scale_ * difference_2 * ratio_2 * power_ / difference_;
    real magnitude_7 = fg_magnitude(ratio_4);
    real product_7 = R(64.0) * SLACK * magnitude_5;
    mask mask_25 = !(magnitude_7 <= product_7);
    real log_ = ONCE(2, 0xd, fg_log(ratio_2));
    real magnitude_8 = fg_magnitude(difference_2 * fg_weighted(power_, log_));
    mask mask_26 = !(magnitude_8 <= product_7);
    mask mask_27 = mask_10 | mask_11 | mask_13 | mask_16 | mask_17 | mask_18 | mask_20 | mask_21 | mask_22 | (mask_7 & mask_23 & (magnitude_6 > R(256.0))) | (mask_24 & (magnitude_6 < TINY * R(128.0))) | (mask_7 & (fg_magnitude(product_3) < TINY * R(32768.0))) | mask_25 | mask_26;
    mask mask_28 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | !(fg_magnitude(chosen_) < FG_INF) | (mask_ & mask_27);
    mask mask_29 = x == loc_;
    mask mask_30 = ratio_3 < FG_INF;
    mask mask_31 = ratio_3 <= R(1.9073486328125e-06) * exp_ * power_ / product_4;
    mask mask_32 = mask_29 & mask_30 & mask_31;
    real product_8 = R(0.25) * difference_2;
    real ratio_5 = product_8 / difference_;
    real ratio_6 = R(0.125) / plus_zero_scale_;
    real difference_3 = ratio_5 - ratio_6;
    real product_9 = difference_3 * exp_;
    real product_10 = product_9 * power_;
    real ratio_7 = product_10 / product_4;
    real product_11 = R(0.5) * difference_2;
    real ratio_8 = product_11 / difference_;
    real ratio_9 = R(0.25) / plus_zero_scale_;
    real difference_4 = ratio_8 - ratio_9;
    real product_12 = difference_4 * exp_;
    real product_13 = product_12 * power_;
    real ratio_10 = product_13 / product_4;
    real chosen_2 = mask_32 ? ratio_7 : (mask_ ? ratio_10 : R(0.0));
    mask mask_33 = mask_29 & fg_isnan(ratio_3);
    real magnitude_9 = fg_magnitude(difference_);
    mask mask_34 = !(magnitude_9 < FG_INF);
    mask mask_35 = mask_6 & ((ratio_ == R(0.0)) | (ratio_2 <= R(0.0)));
    mask mask_36 = magnitude_9 < R(0.00390625);
    real magnitude_10 = fg_magnitude(difference_3);
    real magnitude_11 = fg_magnitude(exp_);
    mask mask_37 = magnitude_11 < product_6;
    real product_14 = R(16777216.0) * SLACK;
    mask mask_38 = (difference_3 == R(0.0)) & (product_5 < fg_magnitude(ratio_5));
    mask mask_39 = !mask_38;
    real magnitude_12 = fg_magnitude(product_9);
    real product_15 = TINY * R(65536.0);
    real product_16 = TINY * R(524288.0);
    mask mask_40 = magnitude_3 < R(0.00390625);
    mask mask_41 = mask_40 & !(mask_6 | mask_38) & (fg_magnitude(product_10) < product_6);
    mask mask_42 = mask_34 | mask_10 | mask_11 | mask_13 | mask_35 | mask_16 | (mask_36 & (fg_magnitude(product_8) < TINY) & mask_15) | mask_17 | mask_18 | mask_20 | mask_21 | ((magnitude_10 > R(256.0)) & mask_37) | mask_22 | (FULL_PRECISION & (product_14 * magnitude_10 < ratio_6)) | (mask_39 & (magnitude_12 < product_15)) | (mask_7 & mask_23 & (magnitude_12 > R(256.0))) | ((magnitude_10 < product_16) & mask_39) | mask_41 | mask_25 | mask_26;
    mask mask_43 = mask_29 & mask_30 & mask_31 & mask_42;
    real magnitude_13 = fg_magnitude(difference_4);
    mask mask_44 = (product_5 < fg_magnitude(ratio_8)) & (difference_4 == R(0.0));
    mask mask_45 = !mask_44;
    real magnitude_14 = fg_magnitude(product_12);
    mask mask_46 = mask_40 & !(mask_6 | mask_44) & (fg_magnitude(product_13) < product_6);
    mask mask_47 = mask_34 | mask_10 | mask_11 | mask_13 | mask_35 | mask_16 | (mask_36 & (fg_magnitude(product_11) < TINY) & mask_15) | mask_17 | mask_18 | mask_20 | ((magnitude_13 > R(256.0)) & mask_37) | mask_21 | mask_22 | (FULL_PRECISION & (product_14 * magnitude_13 < ratio_9)) | ((magnitude_13 < product_16) & mask_45) | ((magnitude_14 < product_15) & mask_45) | (mask_7 & mask_23 & (magnitude_14 > R(256.0))) | mask_46 | mask_25 | mask_26;
    mask mask_48 = !mask_32 & (mask_4 | mask_5 | mask_8 | mask_9 | (mask_ & mask_47));
    mask mask_49 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_33 | mask_43 | !(fg_magnitude(chosen_2) < FG_INF) | mask_48;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_49 ? FG_NAN : (cotangent_ * chosen_2));
    real magnitude_15 = fg_magnitude(ratio_2 - R(1.0));
    mask mask_50 = magnitude_15 < R(0.5);
    real difference_5 = loc_ + product_scale_ - x;
    real product_17 = R(0.5) * difference_5;
    real negated_2 = -(product_17 / plus_zero_scale_);
    real log1p_ = ONCE(3, 0xd, fg_log1p(negated_2));
    real chosen_3 = mask_50 ? log1p_ : log_;
    real product_18 = R(0.25) * fg_weighted(power_, chosen_3);
    real polygamma_ = ONCE(4, 0x2, fg_polygamma(plus_zero_2, 0));
    real product_19 = R(0.25) * polygamma_;
    real product_20 = product_19 * power_;
    real difference_6 = product_18 - product_20;
    real product_21 = exp_ * difference_6;
    real chosen_4 = mask_ ? (product_21 / product_4) : R(0.0);
    real magnitude_16 = fg_magnitude(ratio_2);
    mask mask_51 = FULL_PRECISION & (product_14 * magnitude_15 < magnitude_16);
    mask mask_52 = !mask_50;
    mask mask_53 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_54 = mask_52 & ((mask_7 & (magnitude_16 < product_6)) | mask_53);
    real magnitude_17 = fg_magnitude(product_19);
    mask mask_55 = difference_5 == R(0.0);
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    real maximum_ = fg_maximum(fg_maximum(magnitude_loc_, product_scale_), magnitude_x_);
    mask mask_56 = FULL_PRECISION & (fg_magnitude(difference_5) * product_14 < maximum_);
    mask mask_57 = FULL_PRECISION & (negated_2 < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_58 = (mask_12 & !mask_55 & (fg_magnitude(product_17) < TINY)) | mask_56 | mask_57;
    real magnitude_18 = fg_magnitude(chosen_3);
    real product_22 = R(16.0) * SLACK * magnitude_5;
    mask mask_59 = mask_55 & mask_50;
    mask mask_60 = (log_ == R(0.0)) & mask_52;
    mask mask_61 = mask_24 & (magnitude_18 < product_6) & !(mask_59 | mask_60);
    real magnitude_19 = fg_magnitude(difference_6);
    mask mask_62 = R(262144.0) * SLACK * magnitude_19 < fg_magnitude(product_20);
    mask mask_63 = (product_5 < fg_magnitude(product_18)) & (difference_6 == R(0.0));
    mask mask_64 = !((mask_6 & (mask_6 | mask_59 | mask_60)) | mask_63);
    mask mask_65 = mask_10 | mask_11 | mask_13 | mask_16 | mask_17 | mask_18 | mask_20 | !(fg_magnitude(magnitude_15) < FG_INF) | mask_21 | mask_22 | mask_51 | mask_54 | ((magnitude_17 < TINY) & mask_24) | (mask_7 & (magnitude_17 > R(256.0)) & mask_23) | (mask_50 & mask_58) | (mask_7 & mask_23 & (magnitude_18 > R(256.0))) | !(magnitude_7 <= product_22) | !(magnitude_8 <= product_22) | mask_61 | (mask_37 & (magnitude_19 > R(256.0))) | mask_62 | ((fg_magnitude(product_21) < product_15) & mask_64) | ((magnitude_19 < TINY * R(16384.0)) & mask_64);
    mask mask_66 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | !(fg_magnitude(chosen_4) < FG_INF) | (mask_ & mask_65);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_66 ? FG_NAN : (cotangent_ * chosen_4));
    real chosen_5 = mask_32 ? (-ratio_7) : (mask_ ? (-ratio_10) : R(0.0));
    mask mask_67 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_33 | mask_43 | !(fg_magnitude(chosen_5) < FG_INF) | mask_48;
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_67 ? FG_NAN : (cotangent_ * chosen_5));
    real difference_7 = loc_ - x;
    real product_23 = df_ * scale_;
    real added_ = difference_7 + product_23;
    real product_24 = R(0.25) * added_;
    real product_25 = product_24 * exp_;
    real product_26 = product_25 * power_;
    real product_27 = fg_square(plus_zero_scale_) * plus_zero_scale_;
    real product_28 = product_27 * gamma_;
    real chosen_6 = mask_ ? (-(product_26 / product_28)) : R(0.0);
    real maximum_2 = fg_maximum(fg_maximum(magnitude_loc_, magnitude_x_), product_23);
    mask mask_68 = FULL_PRECISION & (product_14 * fg_magnitude(added_) < maximum_2);
    mask mask_69 = mask_19 & (fg_magnitude(gamma_) > R(256.0)) & (fg_magnitude(product_27) < TINY);
    real magnitude_20 = fg_magnitude(product_28);
    real magnitude_21 = fg_magnitude(product_24);
    mask mask_70 = (difference_7 == R(0.0)) & ((scale_ == R(0.0)) | mask_df_4);
    mask mask_71 = (product_5 < fg_magnitude(difference_7)) & (added_ == R(0.0));
    mask mask_72 = !(mask_70 | mask_71);
    mask mask_73 = (magnitude_21 < TINY) & mask_72 & (magnitude_11 > R(256.0));
    real magnitude_22 = fg_magnitude(product_25);
    mask mask_74 = !(mask_6 | mask_70 | mask_71) & (magnitude_20 < R(0.00390625)) & (fg_magnitude(product_26) < product_6);
    mask mask_75 = mask_10 | mask_11 | mask_13 | mask_68 | mask_69 | mask_16 | (mask_19 & (magnitude_20 < product_6)) | mask_18 | !(magnitude_20 < FG_INF) | mask_73 | mask_21 | ((magnitude_21 > R(256.0)) & mask_37) | mask_22 | (mask_72 & (magnitude_22 < product_15)) | (mask_7 & mask_23 & (magnitude_22 > R(256.0))) | mask_74 | mask_25 | mask_26;
    mask mask_76 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_8 | mask_9 | mask_33 | !(fg_magnitude(chosen_6) < FG_INF) | (mask_ & mask_75);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_76 ? FG_NAN : (cotangent_ * chosen_6));
    *value_ = mask_28 ? FG_NAN : chosen_;
    *grad_x_ = cleared_;
    *grad_df_ = cleared_2;
    *grad_loc_ = cleared_3;
    *grad_scale_ = cleared_4;
    *assumptions_ = mask_df_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_chi2_pdf",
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
                5,
            ),
        ),
        source="""
static inline void attempt_chi2_pdf(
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
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    real product_ = R(0.5) * difference_;
    real ratio_2 = product_ / plus_zero_scale_;
    real negated_ = -ratio_2;
    real exp_ = ONCE(0, 0xd, fg_exp(negated_));
    real product_2 = R(0.5) * exp_;
    real plus_zero_ = fg_plus(ratio_2, R(0.0));
    real product_df_ = R(0.5) * df_;
    real difference_2 = product_df_ - R(1.0);
    real power_ = pow(plus_zero_, difference_2);
    real product_3 = product_2 * power_;
    real plus_zero_2 = fg_plus(product_df_, R(0.0));
    real gamma_ = ONCE(1, 0x2, tgamma(plus_zero_2));
    real product_4 = plus_zero_scale_ * gamma_;
    real chosen_ = mask_ ? (product_3 / product_4) : R(0.0);
    mask mask_2 = scale_ == FG_INF;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = fg_exceeds(magnitude_, FG_INF);
    real product_scale_ = R(2.0) * scale_;
    real ratio_3 = product_scale_ * difference_2 * ratio_2 * power_ / difference_;
    real magnitude_2 = fg_magnitude(ratio_3);
    real magnitude_3 = fg_magnitude(power_);
    real product_5 = R(64.0) * SLACK * magnitude_3;
    mask mask_4 = !(magnitude_2 <= product_5);
    real log_ = ONCE(2, 0xd, fg_log(ratio_2));
    real magnitude_4 = fg_magnitude(difference_2 * fg_weighted(power_, log_));
    mask mask_5 = !(magnitude_4 <= product_5);
    real checked_ = (mask_2 | mask_3 | (mask_ & (mask_4 | mask_5))) ? FG_NAN : chosen_;
    mask mask_df_ = fg_is_negative(df_);
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_6 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_7 = !(scale_ > R(0.0));
    mask mask_8 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_9 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_10 = !(df_ > R(0.0));
    mask mask_11 = fg_exceeds(fg_magnitude(df_), FG_INF);
    mask mask_12 = fg_is_below(fg_magnitude(plus_zero_scale_), R(0.00390625));
    mask mask_13 = difference_ == R(0.0);
    mask mask_14 = !mask_13;
    mask mask_15 = mask_14 & fg_is_below(magnitude_, TINY);
    real magnitude_5 = fg_magnitude(plus_zero_);
    real product_6 = TINY * R(256.0);
    mask mask_16 = mask_14 & fg_is_below(magnitude_5, product_6);
    mask mask_17 = mask_14 & fg_is_below(magnitude_3, TINY);
    mask mask_18 = mask_14 & fg_is_below(fg_magnitude(product_3), TINY * R(32768.0));
    real magnitude_6 = fg_magnitude(difference_2);
    real least_ = fg_least(fg_least(fg_least(product_2, product_4), magnitude_6), plus_zero_2);
    real product_7 = TINY * R(524288.0);
    real magnitude_7 = fg_magnitude(negated_);
    real magnitude_8 = fg_magnitude(product_4);
    real most_ = fg_most(fg_most(fg_most(magnitude_5, magnitude_7), magnitude_8), magnitude_6);
    real most_2 = fg_most(fg_most(most_, fg_magnitude(chosen_)), magnitude_);
    mask mask_19 = mask_df_ | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_15 | mask_16 | mask_17 | mask_18 | fg_is_below(least_, product_7) | fg_reaches(most_2, FG_INF);
    real product_8 = R(0.5) * difference_2;
    real ratio_4 = R(0.25) / plus_zero_scale_;
    real difference_3 = product_8 / difference_ - ratio_4;
    real product_9 = difference_3 * exp_;
    real product_10 = product_9 * power_;
    real ratio_5 = product_10 / product_4;
    real chosen_2 = mask_ ? ratio_5 : R(0.0);
    real product_11 = R(16777216.0) * SLACK;
    real magnitude_9 = fg_magnitude(difference_3);
    mask mask_20 = FULL_PRECISION & fg_is_below(product_11 * magnitude_9, ratio_4);
    mask mask_21 = (mask_13 & ((ratio_ == R(0.0)) | (ratio_2 <= R(0.0)))) | mask_20 | mask_4 | mask_5;
    mask mask_22 = mask_2 | mask_3 | (mask_ & mask_21);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_22 ? FG_NAN : (cotangent_ * chosen_2));
    mask mask_23 = x == loc_;
    real most_3 = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_5), magnitude_7);
    real magnitude_10 = fg_magnitude(difference_);
    real most_4 = fg_most(fg_most(fg_most(most_3, magnitude_8), magnitude_6), magnitude_10);
    real least_2 = fg_least(fg_least(fg_magnitude(product_10), power_), fg_magnitude(product_9));
    real least_3 = fg_least(fg_least(fg_least(least_2, magnitude_9), plus_zero_), exp_);
    real least_4 = fg_least(fg_least(least_3, product_4), fg_magnitude(product_8));
    real least_5 = fg_least(fg_least(least_4, magnitude_6), fg_magnitude(product_));
    mask mask_24 = fg_is_below(fg_least(fg_least(least_5, plus_zero_2), magnitude_), product_7);
    mask mask_25 = mask_df_ | mask_23 | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | fg_reaches(fg_most(most_4, magnitude_), FG_INF) | mask_24;
    real magnitude_11 = fg_magnitude(ratio_2 - R(1.0));
    mask mask_26 = magnitude_11 < R(0.5);
    real difference_4 = loc_ + product_scale_ - x;
    real product_12 = R(0.5) * difference_4;
    real negated_2 = -(product_12 / plus_zero_scale_);
    real log1p_ = ONCE(3, 0xd, fg_log1p(negated_2));
    real chosen_3 = mask_26 ? log1p_ : log_;
    real product_13 = R(0.25) * fg_weighted(power_, chosen_3);
    real polygamma_ = ONCE(4, 0x2, fg_polygamma(plus_zero_2, 0));
    real product_14 = R(0.25) * polygamma_;
    real product_15 = product_14 * power_;
    real difference_5 = product_13 - product_15;
    real product_16 = exp_ * difference_5;
    real chosen_4 = mask_ ? (product_16 / product_4) : R(0.0);
    mask mask_27 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_28 = FULL_PRECISION & fg_reaches(magnitude_11, R(0.5)) & mask_27;
    real magnitude_12 = fg_magnitude(ratio_2);
    mask mask_29 = FULL_PRECISION & fg_is_below(product_11 * magnitude_11, magnitude_12);
    real most_5 = fg_most(fg_most(magnitude_loc_, product_scale_), magnitude_x_);
    mask mask_30 = fg_is_below(fg_magnitude(difference_4) * product_11, most_5);
    mask mask_31 = fg_is_below(negated_2, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_32 = fg_is_below(magnitude_11, R(0.5)) & ((FULL_PRECISION & mask_30) | (FULL_PRECISION & mask_31));
    real product_17 = R(16.0) * SLACK * magnitude_3;
    real magnitude_13 = fg_magnitude(difference_5);
    mask mask_33 = fg_is_below(R(262144.0) * SLACK * magnitude_13, fg_magnitude(product_15));
    mask mask_34 = mask_28 | mask_29 | mask_32 | !(magnitude_2 <= product_17) | !(magnitude_4 <= product_17) | mask_33;
    real checked_2 = (mask_2 | mask_3 | (mask_ & mask_34)) ? FG_NAN : (cotangent_ * chosen_4);
    real least_6 = fg_least(fg_least(exp_, fg_magnitude(chosen_3)), fg_magnitude(product_14));
    real least_7 = fg_least(fg_least(least_6, product_4), fg_magnitude(product_12));
    mask mask_35 = fg_is_below(fg_least(fg_least(least_7, magnitude_6), plus_zero_2), product_7);
    mask mask_36 = mask_13 | ((difference_4 == R(0.0)) & mask_26) | ((log_ == R(0.0)) & !mask_26);
    mask mask_37 = (TINY * R(1048576.0) < fg_magnitude(product_13)) & (difference_5 == R(0.0));
    mask mask_38 = !((mask_13 & mask_36) | mask_37);
    mask mask_39 = fg_is_below(fg_magnitude(product_16), TINY * R(65536.0)) & mask_38;
    real most_6 = fg_most(fg_most(magnitude_5, fg_magnitude(magnitude_11)), magnitude_7);
    real most_7 = fg_most(fg_most(fg_most(most_6, magnitude_8), magnitude_6), fg_magnitude(chosen_4));
    mask mask_40 = mask_df_ | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_15 | (mask_14 & fg_is_below(magnitude_12, product_6)) | mask_16 | mask_17 | mask_35 | (fg_is_below(magnitude_13, TINY * R(16384.0)) & mask_38) | mask_39 | fg_reaches(fg_most(most_7, magnitude_), FG_INF);
    real chosen_5 = mask_ ? (-ratio_5) : R(0.0);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_22 ? FG_NAN : (cotangent_ * chosen_5));
    real most_8 = fg_most(fg_most(fg_magnitude(chosen_5), magnitude_5), magnitude_7);
    real most_9 = fg_most(fg_most(fg_most(most_8, magnitude_8), magnitude_6), magnitude_10);
    mask mask_41 = mask_df_ | mask_23 | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | fg_reaches(fg_most(most_9, magnitude_), FG_INF) | mask_24;
    real product_18 = df_ * scale_;
    real added_ = loc_ - x + product_18;
    real product_19 = R(0.25) * added_;
    real product_20 = product_19 * exp_;
    real product_21 = product_20 * power_;
    real product_22 = fg_square(plus_zero_scale_) * plus_zero_scale_;
    real product_23 = product_22 * gamma_;
    real chosen_6 = mask_ ? (-(product_21 / product_23)) : R(0.0);
    real most_10 = fg_most(fg_most(magnitude_loc_, magnitude_x_), product_18);
    mask mask_42 = FULL_PRECISION & fg_is_below(product_11 * fg_magnitude(added_), most_10);
    real checked_3 = (mask_2 | mask_3 | (mask_ & (mask_42 | mask_4 | mask_5))) ? FG_NAN : (cotangent_ * chosen_6);
    real magnitude_14 = fg_magnitude(product_23);
    mask mask_43 = fg_is_below(magnitude_14, R(0.00390625)) & fg_is_below(fg_magnitude(product_21), product_6);
    real least_8 = fg_least(fg_least(fg_magnitude(product_20), exp_), fg_magnitude(product_19));
    real least_9 = fg_least(fg_least(fg_least(least_8, product_23), magnitude_6), product_22);
    real most_11 = fg_most(fg_most(fg_magnitude(chosen_6), magnitude_5), magnitude_14);
    real most_12 = fg_most(fg_most(fg_most(most_11, magnitude_7), magnitude_6), magnitude_);
    mask mask_44 = mask_df_ | mask_23 | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_15 | mask_16 | mask_17 | mask_43 | fg_is_below(fg_least(least_9, plus_zero_2), product_7) | fg_reaches(most_12, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_19;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_25;
    *grad_df_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_df_ = mask_40;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_41;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_scale_ = mask_44;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_chi2_pdf",
                ("in x", "in df", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad df", "grad loc", "grad scale"),
                True,
                (),
                4,
                12,
            ),
        ),
        source="""
static inline void careful_chi2_pdf(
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
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    ball ratio_2 = ball_divide(ball_times(BALL(0.5), difference_), plus_zero_scale_);
    ball exp_ = BALL_ONCE(0, 0xd, ball_exp(ball_negative(ratio_2)));
    ball product_df_ = ball_times(BALL(0.5), ball_of(df_));
    ball difference_2 = ball_minus(product_df_, BALL(1.0));
    ball power_ = ball_power(ball_plus_zero(ratio_2), difference_2);
    ball plus_zero_ = ball_plus_zero(product_df_);
    ball gamma_ = BALL_ONCE(1, 0x2, ball_gamma(plus_zero_));
    ball product_ = ball_times(plus_zero_scale_, gamma_);
    ball ratio_3 = ball_divide(ball_times(ball_times(BALL(0.5), exp_), power_), product_);
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_df_ = ball_less(ball_of(df_), BALL(0.0));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_df_2 = ball_isnan(ball_of(df_));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_3 = ball_not(ball_less(BALL(0.0), ball_of(df_)));
    verdict mask_4 = ball_is_unsure(ratio_);
    verdict mask_5 = ball_isnan(ratio_);
    verdict mask_6 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_7 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_8 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_6), mask_7), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_9 = ball_and(ball_equal(ratio_, BALL(0.0)), mask_8);
    verdict mask_10 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_df_), mask_loc_), mask_df_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9);
    ball checked_ = ball_void(ball_where(mask_, ratio_3, BALL(0.0)), mask_10);
    verdict mask_11 = ball_equal(ball_of(x), ball_of(loc_));
    verdict mask_12 = ball_less(ratio_3, ball_of(FG_INF));
    ball product_2 = ball_times(ball_times(BALL(1.9073486328125e-06), exp_), power_);
    verdict mask_13 = ball_at_most(ratio_3, ball_divide(product_2, product_));
    verdict mask_14 = ball_and(ball_and(mask_11, mask_12), mask_13);
    ball ratio_4 = ball_divide(ball_times(BALL(0.25), difference_2), difference_);
    ball difference_3 = ball_minus(ratio_4, ball_divide(BALL(0.125), plus_zero_scale_));
    ball ratio_5 = ball_divide(ball_times(ball_times(difference_3, exp_), power_), product_);
    ball ratio_6 = ball_divide(ball_times(BALL(0.5), difference_2), difference_);
    ball difference_4 = ball_minus(ratio_6, ball_divide(BALL(0.25), plus_zero_scale_));
    ball ratio_7 = ball_divide(ball_times(ball_times(difference_4, exp_), power_), product_);
    ball chosen_ = ball_where(mask_14, ratio_5, ball_where(mask_, ratio_7, BALL(0.0)));
    verdict mask_15 = ball_and(mask_11, ball_isnan(ratio_3));
    verdict mask_16 = ball_equal(difference_, BALL(0.0));
    verdict mask_17 = ball_or(ball_equal(ratio_, BALL(0.0)), ball_at_most(ratio_2, BALL(0.0)));
    verdict mask_18 = ball_and(ball_and(ball_and(ball_and(mask_11, mask_16), mask_17), mask_12), mask_13);
    verdict mask_19 = ball_and(ball_and(mask_16, mask_), mask_17);
    verdict mask_20 = ball_or(ball_or(ball_or(mask_4, mask_5), mask_9), mask_19);
    verdict mask_21 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_df_), mask_loc_), mask_df_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_15), mask_18), ball_and(mask_20, ball_not(mask_14)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_), mask_21);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball log_ = BALL_ONCE(2, 0xd, ball_log(ratio_2));
    ball polygamma_ = BALL_ONCE(3, 0x2, ball_polygamma(plus_zero_, 0));
    ball difference_5 = ball_minus(ball_times(BALL(0.25), ball_weighted(power_, log_)), ball_times(ball_times(BALL(0.25), polygamma_), power_));
    ball chosen_2 = ball_where(mask_, ball_divide(ball_times(exp_, difference_5), product_), BALL(0.0));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_10);
    ball chosen_3 = ball_where(mask_14, ball_negative(ratio_5), ball_where(mask_, ball_negative(ratio_7), BALL(0.0)));
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), chosen_3), mask_21);
    ball added_ = ball_plus(BALL(0.5), ball_times(difference_, difference_4));
    ball product_3 = ball_times(ball_times(exp_, power_), ball_negative(added_));
    ball ratio_8 = ball_divide(product_3, ball_times(ball_square(ball_of(scale_)), gamma_));
    ball product_4 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_8, BALL(0.0)));
    verdict mask_22 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_df_), mask_loc_), mask_df_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9), mask_19), mask_15);
    ball cleared_ = ball_cleared(ball_void(product_4, mask_22), mask_cotangent_);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_df_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_);
}
""",
    ),
)
