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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    real product_ = R(0.5) * difference_;
    real ratio_2 = product_ / scale_;
    real negated_ = -ratio_2;
    real exp_ = ONCE(0, 0xd, fg_exp(negated_));
    real product_2 = R(0.5) * exp_;
    real product_df_ = R(0.5) * df_;
    real difference_2 = product_df_ - R(1.0);
    real power_ = pow(ratio_2, difference_2);
    real product_3 = product_2 * power_;
    real gamma_ = ONCE(1, 0x2, tgamma(product_df_));
    real product_4 = scale_ * gamma_;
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
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_4 = !(magnitude_ < FG_INF);
    mask mask_5 = difference_ == R(0.0);
    mask mask_6 = !mask_5;
    mask mask_7 = mask_6 & (magnitude_ < TINY);
    real magnitude_2 = fg_magnitude(product_df_);
    mask mask_8 = !(df_ == R(0.0)) & (magnitude_2 < TINY);
    real magnitude_3 = fg_magnitude(difference_2);
    mask mask_9 = !(magnitude_3 < FG_INF);
    mask mask_10 = fg_magnitude(scale_) < R(0.00390625);
    mask mask_11 = mask_10 & mask_6 & (fg_magnitude(product_) < TINY);
    mask mask_12 = !(scale_ == R(0.0));
    real magnitude_4 = fg_magnitude(product_4);
    mask mask_13 = mask_12 & (magnitude_4 < TINY);
    mask mask_14 = !(magnitude_4 < FG_INF);
    mask mask_15 = difference_2 == R(0.0);
    real product_5 = TINY * R(1048576.0);
    mask mask_16 = mask_15 & (product_5 < magnitude_2);
    mask mask_17 = !mask_16;
    mask mask_18 = (magnitude_3 < TINY) & mask_17;
    mask mask_19 = !(fg_magnitude(negated_) < FG_INF);
    real magnitude_5 = fg_magnitude(ratio_2);
    mask mask_20 = !(magnitude_5 < FG_INF);
    real product_6 = TINY * R(256.0);
    mask mask_21 = mask_6 & (magnitude_5 < product_6);
    real magnitude_6 = fg_magnitude(power_);
    mask mask_22 = magnitude_6 < TINY;
    real magnitude_7 = fg_magnitude(product_2);
    mask mask_23 = mask_6 & mask_22 & (magnitude_7 > R(256.0));
    mask mask_24 = magnitude_6 > R(256.0);
    mask mask_25 = mask_24 & (magnitude_7 < TINY * R(128.0));
    real log_ = ONCE(2, 0xd, fg_log(ratio_2));
    real magnitude_8 = fg_magnitude(difference_2 * fg_weighted(power_, log_));
    real product_7 = R(64.0) * SLACK * magnitude_6;
    mask mask_26 = !(magnitude_8 <= product_7);
    real product_scale_ = R(2.0) * scale_;
    real chosen_2 = (difference_2 == R(0.0)) ? R(0.0) : (product_scale_ * difference_2 * power_ / difference_);
    real magnitude_9 = fg_magnitude(ratio_2 * chosen_2);
    mask mask_27 = !(magnitude_9 <= product_7);
    mask mask_28 = mask_8 | mask_9 | mask_11 | mask_13 | mask_14 | mask_18 | mask_19 | mask_20 | mask_21 | mask_23 | mask_25 | mask_26 | (mask_6 & (fg_magnitude(product_3) < TINY * R(32768.0))) | mask_27;
    mask mask_29 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_) < FG_INF) | (mask_ & mask_28);
    real product_8 = R(0.5) * difference_2;
    real product_9 = product_8 * exp_;
    real chosen_3 = (!(ratio_ > R(0.0)) & (ratio_3 == R(0.0))) ? R(0.5) : R(1.0);
    real product_10 = product_9 * power_ * chosen_3;
    real product_11 = difference_ * gamma_;
    real chosen_4 = mask_15 ? R(0.0) : (product_10 / product_11);
    real product_12 = R(0.25) * exp_;
    real product_13 = product_12 * power_ * chosen_3;
    real ratio_4 = product_13 / product_4;
    real difference_3 = chosen_4 - ratio_4;
    real ratio_5 = difference_3 / scale_;
    real chosen_5 = mask_ ? ratio_5 : R(0.0);
    real magnitude_10 = fg_magnitude(product_12);
    mask mask_30 = mask_24 & (magnitude_10 < TINY * R(64.0));
    mask mask_31 = mask_6 & mask_22 & (magnitude_10 > R(256.0));
    real product_14 = TINY * R(16384.0);
    mask mask_32 = mask_6 & (fg_magnitude(product_13) < product_14);
    mask mask_33 = !mask_15;
    real magnitude_11 = fg_magnitude(product_11);
    mask mask_34 = mask_6 & (magnitude_11 < TINY);
    mask mask_35 = !(magnitude_11 < FG_INF);
    real magnitude_12 = fg_magnitude(product_8);
    real magnitude_13 = fg_magnitude(exp_);
    mask mask_36 = magnitude_13 < product_6;
    mask mask_37 = (magnitude_12 > R(256.0)) & mask_36;
    mask mask_38 = (magnitude_12 < TINY) & mask_17 & (magnitude_13 > R(256.0));
    real magnitude_14 = fg_magnitude(product_9);
    real product_15 = TINY * R(65536.0);
    mask mask_39 = mask_17 & (magnitude_14 < product_15);
    mask mask_40 = mask_6 & mask_22 & (magnitude_14 > R(256.0));
    mask mask_41 = mask_5 | mask_16;
    mask mask_42 = (magnitude_11 < R(0.00390625)) & !mask_41 & (fg_magnitude(product_10) < product_6);
    mask mask_43 = mask_8 | mask_9 | mask_4 | mask_7 | mask_11 | mask_34 | mask_35 | mask_18 | mask_19 | mask_20 | mask_21 | mask_37 | mask_38 | mask_39 | mask_40 | mask_26 | mask_27 | mask_42;
    real magnitude_15 = fg_magnitude(difference_3);
    mask mask_44 = R(262144.0) * SLACK * magnitude_15 < ratio_4;
    real product_16 = TINY * R(524288.0);
    mask mask_45 = mask_5 & (mask_15 | (mask_33 & mask_41));
    mask mask_46 = (product_5 < fg_magnitude(chosen_4)) & (difference_3 == R(0.0));
    mask mask_47 = (magnitude_15 < product_16) & !(mask_45 | mask_46);
    mask mask_48 = mask_8 | mask_9 | mask_11 | mask_13 | mask_14 | mask_18 | mask_19 | mask_20 | mask_21 | mask_30 | mask_31 | mask_26 | mask_27 | mask_32 | (mask_33 & mask_43) | mask_44 | mask_47;
    mask mask_49 = mask_ & mask_48;
    mask mask_50 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_5) < FG_INF) | mask_49;
    real magnitude_16 = fg_magnitude(ratio_2 - R(1.0));
    mask mask_51 = magnitude_16 < R(0.5);
    real difference_4 = loc_ + product_scale_ - x;
    real product_17 = R(0.5) * difference_4;
    real negated_2 = -(product_17 / scale_);
    real log1p_ = ONCE(3, 0xd, fg_log1p(negated_2));
    real chosen_6 = mask_51 ? log1p_ : log_;
    real product_18 = R(0.25) * fg_weighted(power_, chosen_6);
    real polygamma_ = ONCE(4, 0x2, fg_polygamma(product_df_, 0));
    real product_19 = R(0.25) * polygamma_;
    real product_20 = product_19 * power_;
    real difference_5 = product_18 - product_20;
    real product_21 = exp_ * difference_5;
    real chosen_7 = mask_ ? (product_21 / product_4) : R(0.0);
    real magnitude_17 = fg_magnitude(product_19);
    real product_22 = R(16777216.0) * SLACK;
    real magnitude_18 = fg_magnitude(ratio_2);
    mask mask_52 = FULL_PRECISION & (product_22 * magnitude_16 < magnitude_18);
    mask mask_53 = !mask_51;
    mask mask_54 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_55 = mask_53 & ((mask_6 & (magnitude_18 < product_6)) | mask_54);
    real maximum_ = fg_maximum(fg_maximum(fg_magnitude(loc_), product_scale_), fg_magnitude(x));
    mask mask_56 = FULL_PRECISION & (fg_magnitude(difference_4) * product_22 < maximum_);
    mask mask_57 = difference_4 == R(0.0);
    mask mask_58 = FULL_PRECISION & (negated_2 < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_59 = mask_56 | (mask_10 & !mask_57 & (fg_magnitude(product_17) < TINY)) | mask_58;
    real product_23 = R(16.0) * SLACK;
    real product_24 = product_23 * magnitude_6;
    real magnitude_19 = fg_magnitude(chosen_6);
    mask mask_60 = mask_57 & mask_51;
    mask mask_61 = (log_ == R(0.0)) & mask_53;
    mask mask_62 = mask_24 & !(mask_60 | mask_61) & (magnitude_19 < product_6);
    real magnitude_20 = fg_magnitude(difference_5);
    mask mask_63 = (difference_5 == R(0.0)) & (product_5 < fg_magnitude(product_18));
    mask mask_64 = !((mask_5 & (mask_5 | mask_60 | mask_61)) | mask_63);
    mask mask_65 = mask_8 | mask_9 | mask_11 | mask_13 | mask_14 | mask_18 | mask_19 | mask_20 | mask_21 | ((magnitude_17 < TINY) & mask_24) | (mask_6 & (magnitude_17 > R(256.0)) & mask_22) | mask_52 | !(fg_magnitude(magnitude_16) < FG_INF) | mask_55 | (mask_51 & mask_59) | !(magnitude_8 <= product_24) | (mask_6 & mask_22 & (magnitude_19 > R(256.0))) | mask_62 | !(magnitude_9 <= product_24) | (R(4.0) * SLACK * magnitude_20 < fg_magnitude(product_20)) | (mask_36 & (magnitude_20 > R(256.0))) | ((magnitude_20 < product_14) & mask_64) | ((fg_magnitude(product_21) < product_15) & mask_64);
    mask mask_66 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_7) < FG_INF) | (mask_ & mask_65);
    real chosen_8 = mask_ ? (-ratio_5) : R(0.0);
    mask mask_67 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_8) < FG_INF) | mask_49;
    real ratio_6 = product_3 * chosen_3 / gamma_;
    real added_ = ratio_6 + difference_ * difference_3;
    real negated_3 = -added_;
    real square_scale_ = fg_square(scale_);
    real chosen_9 = mask_ ? (negated_3 / square_scale_) : R(0.0);
    real magnitude_21 = fg_magnitude(square_scale_);
    real product_25 = product_22 * magnitude_6;
    mask mask_68 = !(magnitude_8 <= product_25) | !(magnitude_9 <= product_25);
    mask mask_69 = FULL_PRECISION & mask_68;
    mask mask_70 = mask_8 | mask_9 | mask_4 | mask_7 | mask_11 | mask_34 | mask_35 | mask_18 | mask_19 | mask_20 | mask_21 | mask_37 | mask_38 | mask_39 | mask_40 | mask_69 | mask_42;
    real magnitude_22 = fg_magnitude(negated_3);
    mask mask_71 = ((product_5 < fg_magnitude(ratio_6)) & (added_ == R(0.0))) | (mask_5 & (mask_5 | mask_45 | mask_46));
    mask mask_72 = mask_8 | !(magnitude_21 < FG_INF) | (mask_12 & (magnitude_21 < TINY)) | mask_9 | !(fg_magnitude(gamma_) < FG_INF) | mask_11 | mask_13 | mask_14 | mask_18 | mask_19 | mask_20 | mask_21 | mask_30 | mask_23 | mask_25 | mask_31 | mask_69 | mask_32 | (mask_33 & mask_70) | mask_44 | mask_47 | (product_23 * magnitude_22 < ratio_6) | ((magnitude_22 < product_16) & !mask_71);
    mask mask_73 = mask_scale_ | mask_df_ | mask_loc_ | mask_df_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_9) < FG_INF) | (mask_ & mask_72);
    *value_ = mask_29 ? FG_NAN : chosen_;
    *grad_x_ = mask_50 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_df_ = mask_66 ? FG_NAN : fg_weighted(cotangent_, chosen_7);
    *grad_loc_ = mask_67 ? FG_NAN : fg_weighted(cotangent_, chosen_8);
    *grad_scale_ = mask_73 ? FG_NAN : fg_weighted(cotangent_, chosen_9);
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    real product_ = R(0.5) * difference_;
    real ratio_2 = product_ / scale_;
    real negated_ = -ratio_2;
    real exp_ = ONCE(0, 0xd, fg_exp(negated_));
    real product_2 = R(0.5) * exp_;
    real product_df_ = R(0.5) * df_;
    real difference_2 = product_df_ - R(1.0);
    real power_ = pow(ratio_2, difference_2);
    real product_3 = product_2 * power_;
    real gamma_ = ONCE(1, 0x2, tgamma(product_df_));
    real product_4 = scale_ * gamma_;
    real chosen_ = mask_ ? (product_3 / product_4) : R(0.0);
    real log_ = ONCE(2, 0xd, fg_log(ratio_2));
    real magnitude_ = fg_magnitude(difference_2 * fg_weighted(power_, log_));
    real magnitude_2 = fg_magnitude(power_);
    real product_5 = R(64.0) * SLACK * magnitude_2;
    mask mask_2 = !(magnitude_ <= product_5);
    real product_scale_ = R(2.0) * scale_;
    real product_6 = ratio_2 * (product_scale_ * difference_2 * power_ / difference_);
    real magnitude_3 = fg_magnitude(product_6);
    mask mask_3 = !(magnitude_3 <= product_5);
    mask mask_4 = mask_2 | mask_3;
    mask mask_df_ = fg_is_negative(df_);
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_5 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_6 = !(scale_ > R(0.0));
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_7 = fg_exceeds(magnitude_scale_, FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_8 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_9 = !(df_ > R(0.0));
    mask mask_10 = fg_is_below(magnitude_scale_, R(0.00390625));
    mask mask_11 = fg_exceeds(fg_magnitude(df_), FG_INF);
    mask mask_12 = difference_ == R(0.0);
    mask mask_13 = !mask_12;
    real magnitude_4 = fg_magnitude(ratio_);
    mask mask_14 = mask_13 & fg_is_below(magnitude_4, TINY);
    real magnitude_5 = fg_magnitude(ratio_2);
    real product_7 = TINY * R(256.0);
    mask mask_15 = mask_13 & fg_is_below(magnitude_5, product_7);
    mask mask_16 = mask_13 & fg_is_below(magnitude_2, TINY);
    real magnitude_6 = fg_magnitude(difference_2);
    real least_ = fg_least(fg_least(fg_least(product_2, magnitude_6), product_4), product_df_);
    real product_8 = TINY * R(524288.0);
    mask mask_17 = mask_13 & fg_is_below(fg_magnitude(product_3), TINY * R(32768.0));
    real magnitude_7 = fg_magnitude(negated_);
    real most_ = fg_most(magnitude_5, magnitude_7);
    real magnitude_8 = fg_magnitude(product_4);
    real most_2 = fg_most(fg_most(fg_most(most_, magnitude_8), magnitude_6), fg_magnitude(chosen_));
    mask mask_18 = mask_df_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_14 | mask_15 | mask_16 | fg_is_below(least_, product_8) | mask_17 | fg_reaches(fg_most(most_2, magnitude_4), FG_INF);
    real product_9 = R(0.5) * difference_2;
    real product_10 = product_9 * exp_;
    real product_11 = product_10 * power_;
    real product_12 = difference_ * gamma_;
    real product_13 = R(0.25) * exp_;
    real product_14 = product_13 * power_;
    real ratio_3 = product_14 / product_4;
    real difference_3 = product_11 / product_12 - ratio_3;
    real ratio_4 = difference_3 / scale_;
    real chosen_2 = mask_ ? ratio_4 : R(0.0);
    real magnitude_9 = fg_magnitude(difference_3);
    mask mask_19 = fg_is_below(R(262144.0) * SLACK * magnitude_9, ratio_3);
    mask mask_20 = !(difference_2 == R(0.0));
    mask mask_21 = mask_ & (mask_2 | mask_3 | mask_19 | (mask_20 & mask_4));
    mask mask_22 = ratio_ == R(0.0);
    real magnitude_10 = fg_magnitude(product_9);
    mask mask_23 = fg_reaches(magnitude_10, R(256.0));
    real magnitude_11 = fg_magnitude(product_12);
    real most_3 = fg_most(fg_most(most_, magnitude_11), magnitude_8);
    real most_4 = fg_most(most_3, magnitude_6);
    real most_5 = fg_most(fg_most(most_4, fg_magnitude(chosen_2)), magnitude_4);
    real magnitude_12 = fg_magnitude(product_11);
    real least_2 = fg_least(fg_least(magnitude_9, magnitude_12), product_14);
    real magnitude_13 = fg_magnitude(product_10);
    real least_3 = fg_least(fg_least(fg_least(least_2, power_), magnitude_13), product_13);
    real least_4 = fg_least(fg_least(fg_least(least_3, magnitude_10), ratio_2), magnitude_6);
    real magnitude_14 = fg_magnitude(product_);
    real least_5 = fg_least(fg_least(fg_least(least_4, magnitude_11), product_4), magnitude_14);
    mask mask_24 = fg_is_below(fg_least(fg_least(least_5, product_df_), magnitude_4), product_8);
    mask mask_25 = mask_df_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_11 | mask_22 | mask_23 | fg_reaches(most_5, FG_INF) | mask_24;
    real magnitude_15 = fg_magnitude(ratio_2 - R(1.0));
    mask mask_26 = magnitude_15 < R(0.5);
    real difference_4 = loc_ + product_scale_ - x;
    real product_15 = R(0.5) * difference_4;
    real negated_2 = -(product_15 / scale_);
    real log1p_ = ONCE(3, 0xd, fg_log1p(negated_2));
    real chosen_3 = mask_26 ? log1p_ : log_;
    real product_16 = R(0.25) * fg_weighted(power_, chosen_3);
    real polygamma_ = ONCE(4, 0x2, fg_polygamma(product_df_, 0));
    real product_17 = R(0.25) * polygamma_;
    real product_18 = product_17 * power_;
    real difference_5 = product_16 - product_18;
    real product_19 = exp_ * difference_5;
    real chosen_4 = mask_ ? (product_19 / product_4) : R(0.0);
    mask mask_27 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_28 = FULL_PRECISION & mask_27 & fg_reaches(magnitude_15, R(0.5));
    real product_20 = R(16777216.0) * SLACK;
    real magnitude_16 = fg_magnitude(ratio_2);
    mask mask_29 = FULL_PRECISION & fg_is_below(product_20 * magnitude_15, magnitude_16);
    real most_6 = fg_most(fg_most(magnitude_loc_, product_scale_), magnitude_x_);
    mask mask_30 = fg_is_below(fg_magnitude(difference_4) * product_20, most_6);
    mask mask_31 = fg_is_below(negated_2, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_32 = fg_is_below(magnitude_15, R(0.5)) & ((FULL_PRECISION & mask_30) | (FULL_PRECISION & mask_31));
    real product_21 = R(16.0) * SLACK;
    real product_22 = product_21 * magnitude_2;
    real magnitude_17 = fg_magnitude(difference_5);
    mask mask_33 = fg_is_below(R(4.0) * SLACK * magnitude_17, fg_magnitude(product_18));
    mask mask_34 = mask_28 | mask_29 | mask_32 | !(magnitude_ <= product_22) | !(magnitude_3 <= product_22) | mask_33;
    real checked_ = (mask_ & mask_34) ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    real least_6 = fg_least(fg_least(exp_, fg_magnitude(chosen_3)), fg_magnitude(product_17));
    real least_7 = fg_least(fg_least(least_6, fg_magnitude(product_15)), magnitude_6);
    mask mask_35 = fg_is_below(fg_least(fg_least(least_7, product_4), product_df_), product_8);
    mask mask_36 = mask_12 | ((difference_4 == R(0.0)) & mask_26) | ((log_ == R(0.0)) & !mask_26);
    mask mask_37 = (difference_5 == R(0.0)) & (TINY * R(1048576.0) < fg_magnitude(product_16));
    mask mask_38 = !((mask_12 & mask_36) | mask_37);
    mask mask_39 = fg_is_below(fg_magnitude(product_19), TINY * R(65536.0)) & mask_38;
    real most_7 = fg_most(fg_most(fg_magnitude(magnitude_15), magnitude_5), magnitude_7);
    real most_8 = fg_most(fg_most(fg_most(most_7, magnitude_8), magnitude_6), fg_magnitude(chosen_4));
    mask mask_40 = mask_df_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_14 | (mask_13 & fg_is_below(magnitude_16, product_7)) | mask_15 | mask_16 | mask_35 | (fg_is_below(magnitude_17, TINY * R(16384.0)) & mask_38) | mask_39 | fg_reaches(fg_most(most_8, magnitude_4), FG_INF);
    real chosen_5 = mask_ ? (-ratio_4) : R(0.0);
    real most_9 = fg_most(fg_most(most_4, fg_magnitude(chosen_5)), magnitude_4);
    mask mask_41 = mask_df_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_11 | mask_22 | mask_23 | fg_reaches(most_9, FG_INF) | mask_24;
    real ratio_5 = product_3 / gamma_;
    real added_ = ratio_5 + difference_ * difference_3;
    real negated_3 = -added_;
    real square_scale_ = fg_square(scale_);
    real chosen_6 = mask_ ? (negated_3 / square_scale_) : R(0.0);
    real product_23 = product_20 * magnitude_2;
    mask mask_42 = !(magnitude_ <= product_23) | !(magnitude_3 <= product_23);
    mask mask_43 = mask_19 | (FULL_PRECISION & mask_42) | (FULL_PRECISION & mask_20 & mask_42) | fg_is_below(product_21 * fg_magnitude(added_), ratio_5);
    real checked_2 = (mask_ & mask_43) ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    real most_10 = fg_most(fg_most(most_3, fg_magnitude(gamma_)), magnitude_6);
    real most_11 = fg_most(fg_most(most_10, fg_magnitude(square_scale_)), fg_magnitude(chosen_6));
    real least_8 = fg_least(fg_least(fg_magnitude(negated_3), magnitude_9), magnitude_12);
    real least_9 = fg_least(fg_least(fg_least(least_8, product_14), power_), magnitude_13);
    real least_10 = fg_least(fg_least(fg_least(least_9, product_2), product_13), magnitude_10);
    real least_11 = fg_least(fg_least(fg_least(least_10, ratio_2), magnitude_6), magnitude_11);
    real least_12 = fg_least(fg_least(fg_least(least_11, product_4), magnitude_14), square_scale_);
    mask mask_44 = fg_is_below(fg_least(fg_least(least_12, product_df_), magnitude_4), product_8);
    mask mask_45 = mask_df_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_11 | mask_22 | mask_23 | fg_reaches(fg_most(most_11, magnitude_4), FG_INF) | mask_44;
    *value_ = (mask_ & mask_4) ? FG_NAN : chosen_;
    *check_value_ = mask_18;
    *grad_x_ = mask_21 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *check_grad_x_ = mask_25;
    *grad_df_ = checked_;
    *check_grad_df_ = mask_40;
    *grad_loc_ = mask_21 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *check_grad_loc_ = mask_41;
    *grad_scale_ = checked_2;
    *check_grad_scale_ = mask_45;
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
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    ball ratio_2 = ball_divide(ball_times(BALL(0.5), difference_), ball_of(scale_));
    ball exp_ = BALL_ONCE(0, 0xd, ball_exp(ball_negative(ratio_2)));
    ball product_df_ = ball_times(BALL(0.5), ball_of(df_));
    ball difference_2 = ball_minus(product_df_, BALL(1.0));
    ball power_ = ball_power(ratio_2, difference_2);
    ball product_ = ball_times(ball_times(BALL(0.5), exp_), power_);
    ball gamma_ = BALL_ONCE(1, 0x2, ball_gamma(product_df_));
    ball product_2 = ball_times(ball_of(scale_), gamma_);
    ball ratio_3 = ball_divide(product_, product_2);
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_less(ball_of(df_), BALL(0.0))), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(df_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(scale_)))), ball_not(ball_less(BALL(0.0), ball_of(df_))));
    ball product_3 = ball_times(ball_times(ball_times(BALL(0.5), difference_2), exp_), power_);
    verdict mask_3 = ball_and(ball_not(ball_less(BALL(0.0), ratio_)), ball_equal(ratio_3, BALL(0.0)));
    ball chosen_ = ball_where(mask_3, BALL(0.5), BALL(1.0));
    ball ratio_4 = ball_divide(ball_times(product_3, chosen_), ball_times(difference_, gamma_));
    ball chosen_2 = ball_where(ball_equal(difference_2, BALL(0.0)), BALL(0.0), ratio_4);
    ball product_4 = ball_times(ball_times(ball_times(BALL(0.25), exp_), power_), chosen_);
    ball difference_3 = ball_minus(chosen_2, ball_divide(product_4, product_2));
    ball ratio_5 = ball_divide(difference_3, ball_of(scale_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_5, BALL(0.0)));
    ball log_ = BALL_ONCE(2, 0xd, ball_log(ratio_2));
    ball polygamma_ = BALL_ONCE(3, 0x2, ball_polygamma(product_df_, 0));
    ball difference_4 = ball_minus(ball_times(BALL(0.25), ball_weighted(power_, log_)), ball_times(ball_times(BALL(0.25), polygamma_), power_));
    ball chosen_3 = ball_where(mask_, ball_divide(ball_times(exp_, difference_4), product_2), BALL(0.0));
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), chosen_3), mask_2);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_5), BALL(0.0)));
    ball added_ = ball_plus(ball_divide(ball_times(product_, chosen_), gamma_), ball_times(difference_, difference_3));
    ball ratio_6 = ball_divide(ball_negative(added_), ball_square(ball_of(scale_)));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_6, BALL(0.0)));
    *value_ = ball_rounded(ball_void(ball_where(mask_, ratio_3, BALL(0.0)), mask_2));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_df_ = ball_rounded(checked_);
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_scale_ = ball_rounded(ball_void(weighted_3, mask_2));
}
""",
    ),
)
