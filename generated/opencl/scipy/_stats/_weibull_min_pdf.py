# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_weibull_min_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "weibull_min.pdf",
        (
            rt.Argument("x"),
            rt.Argument("c", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("c > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_weibull_min_pdf"),
    """The density of the Weibull distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        c: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: c > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_weibull_min_pdf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad c", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_weibull_min_pdf(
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
    real difference_c_ = c - R(1.0);
    real power_ = pow(ratio_, difference_c_);
    real product_ = c * power_;
    real power_2 = pow(ratio_, c);
    real exp_ = fg_exp_nonpositive(-power_2);
    real product_2 = product_ * exp_;
    real ratio_2 = product_2 / scale_;
    real chosen_ = mask_ ? ratio_2 : R(0.0);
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
    mask mask_9 = !(fg_magnitude(difference_c_) < FG_INF);
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_10 = mask_6 & (magnitude_2 < TINY);
    mask mask_11 = !(magnitude_2 < FG_INF);
    mask mask_12 = magnitude_c_ > R(256.0);
    real magnitude_3 = fg_magnitude(power_);
    mask mask_13 = magnitude_3 < TINY;
    mask mask_14 = mask_12 & mask_6 & mask_13;
    real log_ = ONCE(0, 0xd, fg_log(ratio_));
    real magnitude_4 = fg_magnitude(difference_c_ * fg_weighted(power_, log_));
    real product_3 = R(16.0) * SLACK * magnitude_3;
    mask mask_15 = !(magnitude_4 <= product_3);
    real magnitude_5 = fg_magnitude(product_);
    mask mask_16 = magnitude_5 > R(256.0);
    mask mask_17 = fg_magnitude(exp_) < TINY;
    mask mask_c_4 = c == R(0.0);
    mask mask_18 = mask_c_4 | mask_5;
    mask mask_19 = !mask_18;
    real product_4 = TINY * R(256.0);
    mask mask_20 = (fg_magnitude(scale_) < R(0.00390625)) & mask_19 & (fg_magnitude(product_2) < product_4);
    real chosen_2 = (difference_c_ == R(0.0)) ? R(0.0) : (scale_ * difference_c_ * power_ / difference_);
    real magnitude_6 = fg_magnitude(ratio_ * chosen_2);
    mask mask_21 = !(magnitude_6 <= product_3);
    real product_5 = ratio_ * (mask_c_4 ? R(0.0) : (c * scale_ * power_2 / difference_));
    real product_6 = R(16777216.0) * SLACK;
    real magnitude_7 = fg_magnitude(power_2);
    mask mask_22 = FULL_PRECISION & !(fg_magnitude(product_5) <= product_6 * magnitude_7);
    mask mask_23 = mask_8 | mask_9 | mask_10 | mask_11 | mask_14 | mask_15 | (mask_16 & mask_17) | mask_20 | mask_21 | mask_22;
    mask mask_24 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_) < FG_INF) | (mask_ & mask_23);
    mask mask_25 = !mask_c_4;
    mask mask_26 = difference_c_ == R(0.0);
    mask mask_27 = !mask_26;
    mask mask_28 = mask_25 | mask_27;
    mask mask_29 = mask_ & mask_28;
    real product_7 = c * difference_c_;
    real product_8 = product_7 * power_;
    real chosen_3 = (!(ratio_ > R(0.0)) & (ratio_2 == R(0.0))) ? R(0.5) : R(1.0);
    real product_9 = product_8 * exp_ * chosen_3;
    real chosen_4 = mask_26 ? R(0.0) : (product_9 / difference_);
    real square_c_ = fg_square(c);
    real product_10 = square_c_ * power_2;
    real product_11 = product_10 * power_;
    real product_12 = product_11 * exp_ * chosen_3;
    real added_ = chosen_4 + (mask_c_4 ? R(0.0) : (-(product_12 / difference_)));
    real ratio_3 = added_ / scale_;
    real chosen_5 = mask_29 ? ratio_3 : R(0.0);
    real magnitude_8 = fg_magnitude(difference_);
    mask mask_30 = !(magnitude_8 < FG_INF);
    real magnitude_9 = fg_magnitude(square_c_);
    mask mask_31 = magnitude_9 > R(256.0);
    mask mask_32 = magnitude_7 < TINY;
    mask mask_33 = magnitude_9 < TINY;
    mask mask_34 = magnitude_7 > R(256.0);
    mask mask_35 = magnitude_3 > R(256.0);
    real magnitude_10 = fg_magnitude(product_10);
    real product_13 = TINY * R(65536.0);
    mask mask_36 = mask_8 | mask_30 | mask_9 | mask_4 | mask_7 | mask_10 | mask_11 | (mask_31 & mask_6 & mask_32) | (mask_25 & mask_33 & mask_34) | (mask_19 & mask_35 & (magnitude_10 < product_4)) | (mask_6 & mask_13 & (magnitude_10 > R(256.0))) | mask_15 | ((fg_magnitude(product_11) > R(256.0)) & mask_17) | mask_21 | mask_22 | (mask_19 & (fg_magnitude(product_12) < product_13));
    real magnitude_11 = fg_magnitude(product_7);
    mask mask_37 = mask_c_4 | mask_5 | mask_26;
    mask mask_38 = (magnitude_8 < R(0.00390625)) & !mask_37 & (fg_magnitude(product_9) < product_4);
    mask mask_39 = mask_8 | mask_30 | mask_9 | mask_4 | mask_7 | mask_10 | mask_11 | ((magnitude_11 < TINY) & !(mask_c_4 | mask_26) & mask_35) | (mask_6 & (magnitude_11 > R(256.0)) & mask_13) | mask_15 | ((fg_magnitude(product_8) > R(256.0)) & mask_17) | mask_21 | mask_22 | mask_38;
    real product_14 = R(262144.0) * SLACK;
    real magnitude_12 = fg_magnitude(added_);
    real magnitude_13 = fg_magnitude(chosen_4);
    mask mask_40 = (mask_26 | (mask_37 & mask_27)) & (mask_c_4 | (mask_25 & mask_18));
    real product_15 = TINY * R(1048576.0);
    mask mask_41 = mask_40 | ((product_15 < magnitude_13) & (added_ == R(0.0)));
    mask mask_42 = (mask_25 & mask_36) | (mask_27 & mask_39) | (product_14 * magnitude_12 < magnitude_13) | ((magnitude_12 < TINY * R(524288.0)) & !mask_41);
    mask mask_43 = mask_ & mask_28 & mask_42;
    mask mask_44 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_5) < FG_INF) | mask_43;
    real magnitude_14 = fg_magnitude(ratio_ - R(1.0));
    mask mask_45 = magnitude_14 < R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_));
    real chosen_6 = mask_45 ? log1p_ : log_;
    real weighted_ = fg_weighted(power_, chosen_6);
    real product_16 = c * weighted_;
    real added_2 = power_ + product_16;
    real weighted_2 = fg_weighted(power_2, chosen_6);
    real product_17 = product_ * weighted_2;
    real difference_3 = added_2 - product_17;
    real product_18 = exp_ * difference_3;
    real chosen_7 = mask_ ? (product_18 / scale_) : R(0.0);
    mask mask_46 = !mask_45;
    mask mask_47 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_48 = FULL_PRECISION & (fg_magnitude(difference_2) * product_6 < maximum_);
    mask mask_49 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    real product_19 = R(8.0) * SLACK * magnitude_3;
    real magnitude_15 = fg_magnitude(chosen_6);
    mask mask_50 = magnitude_15 > R(256.0);
    real magnitude_16 = fg_magnitude(weighted_2);
    mask mask_51 = mask_19 & (magnitude_5 < product_4) & (magnitude_16 > R(256.0));
    mask mask_52 = (difference_2 == R(0.0)) & mask_45;
    mask mask_53 = (log_ == R(0.0)) & mask_46;
    mask mask_54 = !(mask_5 | mask_52 | mask_53);
    mask mask_55 = magnitude_15 < TINY;
    mask mask_56 = !(mask_52 | mask_53);
    mask mask_57 = mask_12 & mask_54 & (fg_magnitude(weighted_) < product_4);
    real magnitude_17 = fg_magnitude(difference_3);
    real maximum_2 = fg_maximum(fg_maximum(power_, fg_magnitude(product_17)), fg_magnitude(product_16));
    mask mask_58 = (product_15 < fg_magnitude(added_2)) & (difference_3 == R(0.0));
    mask mask_59 = mask_c_4 | mask_5 | mask_52 | mask_53;
    mask mask_60 = (mask_5 & mask_59) | ((product_15 < magnitude_3) & (added_2 == R(0.0)));
    mask mask_61 = (fg_magnitude(product_18) < product_13) & !(mask_58 | (mask_59 & mask_60));
    mask mask_62 = mask_8 | mask_9 | mask_10 | mask_11 | (FULL_PRECISION & (product_6 * magnitude_14 < magnitude_)) | mask_14 | !(fg_magnitude(magnitude_14) < FG_INF) | (mask_46 & (mask_7 | mask_47)) | (mask_45 & (mask_48 | mask_49)) | !(magnitude_4 <= product_19) | (mask_6 & mask_13 & mask_50) | (mask_6 & mask_32 & mask_50) | mask_51 | (mask_16 & mask_54 & (magnitude_16 < product_4)) | (mask_34 & mask_55 & mask_56) | mask_57 | (mask_35 & mask_55 & mask_56) | !(magnitude_6 <= product_19) | mask_22 | (product_14 * magnitude_17 < maximum_2) | (mask_17 & (magnitude_17 > R(256.0))) | mask_61;
    mask mask_63 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_7) < FG_INF) | (mask_ & mask_62);
    real chosen_8 = mask_29 ? (-ratio_3) : R(0.0);
    mask mask_64 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_8) < FG_INF) | mask_43;
    real product_20 = square_c_ * power_;
    real difference_4 = power_2 - R(1.0);
    real product_21 = product_20 * difference_4;
    real product_22 = product_21 * exp_ * chosen_3;
    real square_scale_ = fg_square(scale_);
    real chosen_9 = mask_ ? (product_22 / square_scale_) : R(0.0);
    real magnitude_18 = fg_magnitude(square_scale_);
    real magnitude_19 = fg_magnitude(product_20);
    real magnitude_20 = fg_magnitude(difference_4);
    mask mask_65 = mask_19 & (magnitude_19 < product_4) & (magnitude_20 > R(256.0));
    mask mask_66 = (product_15 < magnitude_7) & (difference_4 == R(0.0));
    mask mask_67 = (magnitude_19 > R(256.0)) & (magnitude_20 < TINY) & !mask_66;
    mask mask_68 = !(mask_c_4 | mask_5 | mask_66) & (fg_magnitude(product_22) < product_13);
    mask mask_69 = mask_8 | !(magnitude_18 < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_18 < TINY)) | mask_9 | mask_10 | mask_11 | (mask_31 & mask_6 & mask_13) | (mask_25 & mask_33 & mask_35) | mask_65 | (R(64.0) * SLACK * magnitude_20 < power_2) | mask_15 | ((fg_magnitude(product_21) > R(256.0)) & mask_17) | mask_67 | mask_21 | mask_22 | mask_68;
    mask mask_70 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | (mask_ & mask_69) | !(fg_magnitude(chosen_9) < FG_INF);
    *value_ = mask_24 ? FG_NAN : chosen_;
    *grad_x_ = mask_44 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_c_ = mask_63 ? FG_NAN : fg_weighted(cotangent_, chosen_7);
    *grad_loc_ = mask_64 ? FG_NAN : fg_weighted(cotangent_, chosen_8);
    *grad_scale_ = mask_70 ? FG_NAN : fg_weighted(cotangent_, chosen_9);
    *assumptions_ = mask_c_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_weibull_min_pdf",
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
static inline void attempt_weibull_min_pdf(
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
    real difference_c_ = c - R(1.0);
    real power_ = pow(ratio_, difference_c_);
    real product_ = c * power_;
    real power_2 = pow(ratio_, c);
    real exp_ = fg_exp_nonpositive(-power_2);
    real product_2 = product_ * exp_;
    real chosen_ = mask_ ? (product_2 / scale_) : R(0.0);
    real log_ = ONCE(0, 0xd, fg_log(ratio_));
    real magnitude_ = fg_magnitude(difference_c_ * fg_weighted(power_, log_));
    real magnitude_2 = fg_magnitude(power_);
    real product_3 = R(16.0) * SLACK * magnitude_2;
    mask mask_2 = !(magnitude_ <= product_3);
    real magnitude_3 = fg_magnitude(ratio_ * (scale_ * difference_c_ * power_ / difference_));
    mask mask_3 = !(magnitude_3 <= product_3);
    real magnitude_4 = fg_magnitude(ratio_ * (c * scale_ * power_2 / difference_));
    real product_4 = R(16777216.0) * SLACK;
    real magnitude_5 = fg_magnitude(power_2);
    mask mask_4 = FULL_PRECISION & !(magnitude_4 <= product_4 * magnitude_5);
    mask mask_5 = mask_2 | mask_3 | mask_4;
    mask mask_c_ = fg_is_negative(c);
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_6 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_7 = !(c > R(0.0));
    mask mask_8 = !(scale_ > R(0.0));
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_9 = fg_exceeds(magnitude_scale_, FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_10 = fg_exceeds(magnitude_loc_, FG_INF);
    real magnitude_c_ = fg_magnitude(c);
    mask mask_11 = fg_exceeds(magnitude_c_, FG_INF);
    mask mask_12 = difference_ == R(0.0);
    mask mask_13 = !mask_12;
    real magnitude_6 = fg_magnitude(ratio_);
    mask mask_14 = mask_13 & fg_is_below(magnitude_6, TINY);
    real magnitude_7 = fg_magnitude(ratio_);
    mask mask_15 = mask_13 & fg_is_below(magnitude_7, TINY);
    real magnitude_8 = fg_magnitude(product_);
    mask mask_16 = fg_is_below(magnitude_scale_, R(0.00390625)) & fg_is_below(fg_magnitude(product_2), TINY * R(256.0));
    real most_ = fg_most(fg_most(magnitude_7, fg_magnitude(chosen_)), magnitude_6);
    mask mask_17 = mask_c_ | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_14 | mask_15 | fg_reaches(fg_most(magnitude_8, magnitude_c_), R(256.0)) | mask_16 | fg_reaches(most_, FG_INF);
    mask mask_c_2 = c == R(0.0);
    mask mask_18 = !mask_c_2;
    mask mask_19 = !(difference_c_ == R(0.0));
    mask mask_20 = mask_18 | mask_19;
    mask mask_21 = mask_ & mask_20;
    real product_5 = c * difference_c_;
    real product_6 = product_5 * power_ * exp_;
    real ratio_2 = product_6 / difference_;
    real square_c_ = fg_square(c);
    real product_7 = square_c_ * power_2;
    real product_8 = product_7 * power_ * exp_;
    real difference_2 = ratio_2 - product_8 / difference_;
    real ratio_3 = difference_2 / scale_;
    real chosen_2 = mask_21 ? ratio_3 : R(0.0);
    real product_9 = R(262144.0) * SLACK;
    real magnitude_9 = fg_magnitude(difference_2);
    mask mask_22 = fg_is_below(product_9 * magnitude_9, fg_magnitude(ratio_2));
    mask mask_23 = mask_ & mask_20 & (mask_22 | (mask_18 & mask_5) | (mask_19 & mask_5));
    mask mask_24 = ratio_ == R(0.0);
    real most_2 = fg_most(magnitude_7, fg_magnitude(difference_c_));
    real most_3 = fg_most(fg_most(most_2, fg_magnitude(difference_)), magnitude_c_);
    real most_4 = fg_most(fg_most(most_3, fg_magnitude(chosen_2)), magnitude_6);
    real least_ = fg_least(fg_least(magnitude_9, fg_magnitude(product_6)), product_8);
    real least_2 = fg_least(fg_least(fg_least(least_, exp_), power_), product_7);
    real least_3 = fg_least(fg_least(fg_least(least_2, square_c_), power_2), fg_magnitude(product_5));
    real product_10 = TINY * R(524288.0);
    mask mask_25 = fg_is_below(fg_least(fg_least(least_3, ratio_), magnitude_6), product_10);
    mask mask_26 = mask_c_ | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_24 | fg_reaches(most_4, FG_INF) | mask_25;
    real magnitude_10 = fg_magnitude(ratio_ - R(1.0));
    mask mask_27 = magnitude_10 < R(0.5);
    real difference_3 = loc_ + scale_ - x;
    real negated_ = -(difference_3 / scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_));
    real chosen_3 = mask_27 ? log1p_ : log_;
    real product_11 = c * fg_weighted(power_, chosen_3);
    real added_ = power_ + product_11;
    real weighted_ = fg_weighted(power_2, chosen_3);
    real product_12 = product_ * weighted_;
    real difference_4 = added_ - product_12;
    real product_13 = exp_ * difference_4;
    real chosen_4 = mask_ ? (product_13 / scale_) : R(0.0);
    mask mask_28 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_29 = FULL_PRECISION & mask_28 & fg_reaches(magnitude_10, R(0.5));
    mask mask_30 = FULL_PRECISION & fg_is_below(product_4 * magnitude_10, magnitude_6);
    mask mask_31 = fg_is_below(fg_magnitude(difference_3) * product_4, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_32 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_33 = fg_is_below(magnitude_10, R(0.5)) & ((FULL_PRECISION & mask_31) | (FULL_PRECISION & mask_32));
    real product_14 = R(8.0) * SLACK * magnitude_2;
    real most_5 = fg_most(fg_most(power_, fg_magnitude(product_12)), fg_magnitude(product_11));
    mask mask_34 = fg_is_below(product_9 * fg_magnitude(difference_4), most_5);
    mask mask_35 = mask_29 | mask_30 | mask_33 | !(magnitude_ <= product_14) | !(magnitude_3 <= product_14) | mask_4 | mask_34;
    real checked_ = (mask_ & mask_35) ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    mask mask_36 = fg_is_below(fg_least(exp_, fg_magnitude(chosen_3)), product_10);
    real most_6 = fg_most(fg_most(fg_most(magnitude_c_, magnitude_5), magnitude_8), fg_magnitude(weighted_));
    real product_15 = TINY * R(65536.0);
    real product_16 = TINY * R(1048576.0);
    mask mask_37 = (product_16 < fg_magnitude(added_)) & (difference_4 == R(0.0));
    mask mask_38 = mask_c_2 | mask_12 | ((difference_3 == R(0.0)) & mask_27) | ((log_ == R(0.0)) & !mask_27);
    mask mask_39 = (mask_12 & mask_38) | ((product_16 < magnitude_2) & (added_ == R(0.0)));
    mask mask_40 = fg_is_below(fg_magnitude(product_13), product_15) & !(mask_37 | (mask_38 & mask_39));
    real most_7 = fg_most(fg_most(fg_magnitude(magnitude_10), magnitude_7), fg_magnitude(chosen_4));
    mask mask_41 = mask_c_ | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_14 | mask_15 | (mask_13 & fg_is_below(magnitude_5, TINY)) | (mask_13 & fg_is_below(magnitude_2, TINY)) | mask_36 | fg_reaches(most_6, R(256.0)) | mask_40 | fg_reaches(fg_most(most_7, magnitude_6), FG_INF);
    real chosen_5 = mask_21 ? (-ratio_3) : R(0.0);
    real most_8 = fg_most(fg_most(most_3, fg_magnitude(chosen_5)), magnitude_6);
    mask mask_42 = mask_c_ | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_24 | fg_reaches(most_8, FG_INF) | mask_25;
    real difference_5 = power_2 - R(1.0);
    real product_17 = square_c_ * power_ * difference_5 * exp_;
    real square_scale_ = fg_square(scale_);
    real chosen_6 = mask_ ? (product_17 / square_scale_) : R(0.0);
    real magnitude_11 = fg_magnitude(difference_5);
    mask mask_43 = fg_is_below(R(64.0) * SLACK * magnitude_11, power_2) | mask_2 | mask_3 | mask_4;
    real checked_2 = (mask_ & mask_43) ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    mask mask_44 = fg_reaches(fg_most(magnitude_11, fg_magnitude(square_c_)), R(256.0));
    mask mask_45 = mask_c_2 | mask_12 | ((product_16 < magnitude_5) & (difference_5 == R(0.0)));
    mask mask_46 = fg_is_below(fg_magnitude(product_17), product_15) & !mask_45;
    real least_4 = fg_least(fg_least(fg_least(magnitude_11, exp_), square_c_), square_scale_);
    real most_9 = fg_most(fg_most(most_2, fg_magnitude(square_scale_)), magnitude_c_);
    real most_10 = fg_most(fg_most(most_9, fg_magnitude(chosen_6)), magnitude_6);
    mask mask_47 = mask_c_ | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_24 | mask_14 | mask_15 | mask_44 | mask_46 | fg_is_below(least_4, product_10) | fg_reaches(most_10, FG_INF);
    *value_ = (mask_ & mask_5) ? FG_NAN : chosen_;
    *check_value_ = mask_17;
    *grad_x_ = mask_23 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *check_grad_x_ = mask_26;
    *grad_c_ = checked_;
    *check_grad_c_ = mask_41;
    *grad_loc_ = mask_23 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *check_grad_loc_ = mask_42;
    *grad_scale_ = checked_2;
    *check_grad_scale_ = mask_47;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_weibull_min_pdf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad c", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_weibull_min_pdf(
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
    ball difference_c_ = ball_minus(ball_of(c), BALL(1.0));
    ball power_ = ball_power(ratio_, difference_c_);
    ball product_ = ball_times(ball_of(c), power_);
    ball power_2 = ball_power(ratio_, ball_of(c));
    ball exp_ = ball_exp(ball_negative(power_2));
    ball product_2 = ball_times(product_, exp_);
    ball ratio_2 = ball_divide(product_2, ball_of(scale_));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_less(ball_of(c), BALL(0.0))), ball_isnan(ball_of(c))), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(c)))), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    verdict mask_c_ = ball_equal(ball_of(c), BALL(0.0));
    verdict mask_3 = ball_equal(difference_c_, BALL(0.0));
    verdict mask_4 = ball_or(ball_not(mask_c_), ball_not(mask_3));
    verdict mask_5 = ball_and(mask_, mask_4);
    ball product_3 = ball_times(ball_times(ball_of(c), difference_c_), power_);
    verdict mask_6 = ball_and(ball_not(ball_less(BALL(0.0), ratio_)), ball_equal(ratio_2, BALL(0.0)));
    ball chosen_ = ball_where(mask_6, BALL(0.5), BALL(1.0));
    ball ratio_3 = ball_divide(ball_times(ball_times(product_3, exp_), chosen_), difference_);
    ball product_4 = ball_times(ball_times(ball_square(ball_of(c)), power_2), power_);
    ball ratio_4 = ball_divide(ball_times(ball_times(product_4, exp_), chosen_), difference_);
    ball added_ = ball_plus(ball_where(mask_3, BALL(0.0), ratio_3), ball_where(mask_c_, BALL(0.0), ball_negative(ratio_4)));
    ball ratio_5 = ball_divide(added_, ball_of(scale_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_5, ratio_5, BALL(0.0)));
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball added_2 = ball_plus(power_, ball_times(ball_of(c), ball_weighted(power_, log_)));
    ball difference_2 = ball_minus(added_2, ball_times(product_, ball_weighted(power_2, log_)));
    ball ratio_6 = ball_divide(ball_times(exp_, difference_2), ball_of(scale_));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_6, BALL(0.0)));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_5, ball_negative(ratio_5), BALL(0.0)));
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_7 = ball_divide(ball_times(difference_, added_), square_scale_);
    ball ratio_8 = ball_divide(ball_times(product_2, chosen_), square_scale_);
    ball difference_3 = ball_minus(ball_where(mask_4, ball_negative(ratio_7), BALL(0.0)), ratio_8);
    ball weighted_4 = ball_weighted(ball_of(cotangent_), ball_where(mask_, difference_3, BALL(0.0)));
    *value_ = ball_rounded(ball_void(ball_where(mask_, ratio_2, BALL(0.0)), mask_2));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_c_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_loc_ = ball_rounded(ball_void(weighted_3, mask_2));
    *grad_scale_ = ball_rounded(ball_void(weighted_4, mask_2));
}
""",
    ),
)
