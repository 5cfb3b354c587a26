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
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    real ratio_2 = c / plus_zero_scale_;
    real log_ = ONCE(0, 0xa, fg_log(ratio_2));
    real plus_zero_ = fg_plus(ratio_, R(0.0));
    real power_ = pow(plus_zero_, c);
    real difference_c_ = c - R(1.0);
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_2 = magnitude_ < R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / plus_zero_scale_);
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
    mask mask_5 = fg_magnitude(scale_) == FG_INF;
    mask mask_6 = fg_isnan(ratio_);
    mask mask_7 = difference_ == R(0.0);
    mask mask_8 = !mask_7;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_9 = mask_8 & (magnitude_2 < TINY);
    mask mask_10 = !(magnitude_2 < FG_INF);
    real magnitude_3 = fg_magnitude(added_);
    real magnitude_c_ = fg_magnitude(c);
    mask mask_11 = !(magnitude_c_ < FG_INF);
    mask mask_c_4 = c == R(0.0);
    mask mask_12 = !(fg_magnitude(magnitude_) < FG_INF);
    real magnitude_4 = fg_magnitude(plus_zero_);
    mask mask_13 = mask_8 & (magnitude_4 < TINY);
    mask mask_14 = !(magnitude_4 < FG_INF);
    real product_ = R(16777216.0) * SLACK;
    mask mask_15 = FULL_PRECISION & (product_ * magnitude_ < magnitude_2);
    mask mask_16 = !mask_2;
    real ratio_3 = R(5.960464477539063e-08) / SLACK;
    mask mask_17 = mask_9 | (FULL_PRECISION & (fg_magnitude(log_2) < ratio_3));
    mask mask_18 = mask_16 & mask_17;
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_19 = FULL_PRECISION & (fg_magnitude(difference_2) * product_ < maximum_);
    mask mask_20 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_21 = mask_2 & (mask_19 | mask_20);
    real magnitude_5 = fg_magnitude(chosen_);
    mask mask_22 = magnitude_5 < TINY;
    mask mask_23 = ((difference_2 == R(0.0)) & mask_2) | ((log_2 == R(0.0)) & mask_16);
    mask mask_24 = !mask_23;
    mask mask_25 = (fg_magnitude(difference_c_) > R(256.0)) & mask_22 & mask_24;
    real product_2 = c * scale_;
    real magnitude_6 = fg_magnitude(power_);
    mask mask_26 = fg_magnitude(product_2 * ratio_ * power_ / difference_) <= product_ * magnitude_6;
    mask mask_27 = FULL_PRECISION & !mask_26;
    real magnitude_7 = fg_magnitude(log_);
    real maximum_2 = fg_maximum(fg_maximum(magnitude_7, power_), fg_magnitude(weighted_));
    mask mask_28 = FULL_PRECISION & (magnitude_7 < ratio_3) & (product_ * magnitude_3 < R(2.0));
    mask mask_29 = mask_11 | (!mask_c_4 & (fg_magnitude(ratio_2) < TINY)) | mask_12 | mask_13 | mask_14 | mask_15 | mask_18 | mask_21 | mask_25 | mask_27 | (R(8.0) * SLACK * magnitude_3 < maximum_2) | mask_28;
    mask mask_30 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | (mask_ & !(magnitude_3 < FG_INF)) | (mask_ & mask_29);
    mask mask_31 = difference_c_ == R(0.0);
    mask mask_32 = !(ratio_ > R(0.0));
    mask mask_33 = mask_31 & mask_32;
    real product_3 = scale_ * difference_c_;
    real chosen_2 = mask_33 ? R(0.0) : (product_3 / difference_);
    real product_4 = product_2 * power_;
    real ratio_4 = product_4 / difference_;
    real difference_3 = chosen_2 - ratio_4;
    real ratio_5 = difference_3 / plus_zero_scale_;
    real chosen_3 = mask_ ? ratio_5 : R(0.0);
    real magnitude_8 = fg_magnitude(difference_);
    mask mask_34 = !(magnitude_8 < FG_INF);
    mask mask_35 = mask_31 & (mask_9 | mask_10);
    real magnitude_9 = fg_magnitude(product_2);
    mask mask_36 = magnitude_6 < TINY;
    mask mask_37 = (magnitude_9 > R(256.0)) & mask_8 & mask_36;
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_38 = magnitude_6 > R(256.0);
    mask mask_39 = !(mask_scale_4 | mask_c_4) & (magnitude_9 < TINY) & mask_38;
    mask mask_40 = magnitude_8 < R(0.00390625);
    mask mask_41 = mask_scale_4 | mask_c_4 | mask_7;
    real product_5 = TINY * R(256.0);
    mask mask_42 = mask_40 & !mask_41 & (fg_magnitude(product_4) < product_5);
    real ratio_6 = c * pow(ratio_, difference_c_) * fg_exp(-pow(ratio_, c)) / plus_zero_scale_;
    mask mask_43 = (ratio_ <= R(0.0)) | (ratio_ == R(0.0)) | ((mask_ ? ratio_6 : R(0.0)) <= R(0.0));
    mask mask_44 = mask_7 & mask_43;
    real product_6 = R(262144.0) * SLACK;
    real magnitude_10 = fg_magnitude(difference_3);
    mask mask_45 = product_6 * magnitude_10 < fg_magnitude(ratio_4);
    mask mask_46 = !mask_33;
    mask mask_47 = mask_scale_4 | mask_31;
    mask mask_48 = mask_34 | (mask_40 & (fg_magnitude(product_3) < TINY) & !mask_47) | mask_44;
    mask mask_49 = mask_46 & mask_48;
    mask mask_50 = mask_41 & (mask_33 | (mask_47 & mask_46));
    real product_7 = TINY * R(1048576.0);
    mask mask_51 = (product_7 < fg_magnitude(chosen_2)) & (difference_3 == R(0.0));
    mask mask_52 = (magnitude_10 < TINY * R(524288.0)) & !(mask_50 | mask_51);
    mask mask_53 = mask_11 | mask_34 | mask_35 | mask_13 | mask_14 | mask_37 | mask_39 | mask_42 | mask_27 | mask_44 | mask_45 | mask_49 | mask_52;
    mask mask_54 = mask_ & mask_53;
    mask mask_55 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | !(fg_magnitude(chosen_3) < FG_INF) | mask_54;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_55 ? FG_NAN : (cotangent_ * chosen_3));
    real ratio_7 = R(1.0) / fg_plus(c, R(0.0));
    real weighted_2 = fg_weighted(power_, chosen_);
    real difference_4 = ratio_7 + chosen_ - weighted_2;
    real chosen_4 = mask_ ? difference_4 : R(0.0);
    real maximum_3 = fg_maximum(fg_maximum(ratio_7, magnitude_5), fg_magnitude(weighted_2));
    mask mask_56 = FULL_PRECISION & (product_ * fg_magnitude(difference_4) < maximum_3);
    mask mask_57 = mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_18 | mask_21 | (mask_8 & mask_36 & (magnitude_5 > R(256.0))) | (mask_38 & mask_22 & mask_24) | mask_27 | mask_56;
    mask mask_58 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | !(fg_magnitude(chosen_4) < FG_INF) | (mask_ & mask_57);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_58 ? FG_NAN : (cotangent_ * chosen_4));
    real chosen_5 = mask_ ? (-ratio_5) : R(0.0);
    mask mask_59 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | !(fg_magnitude(chosen_5) < FG_INF) | mask_54;
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_59 ? FG_NAN : (cotangent_ * chosen_5));
    real product_8 = difference_ * difference_3;
    real ratio_8 = product_8 / plus_zero_scale_;
    real added_2 = R(1.0) + ratio_8;
    real negated_2 = -added_2;
    real difference_5 = power_ - R(1.0);
    real chosen_6 = mask_33 ? negated_2 : (c * difference_5);
    real chosen_7 = mask_ ? (chosen_6 / plus_zero_scale_) : R(0.0);
    real magnitude_11 = fg_magnitude(difference_5);
    mask mask_60 = (difference_5 == R(0.0)) & (product_7 < magnitude_6);
    mask mask_61 = (magnitude_c_ > R(256.0)) & (magnitude_11 < TINY) & !mask_60;
    mask mask_62 = mask_46 & ((R(64.0) * SLACK * magnitude_11 < power_) | mask_61);
    mask mask_63 = fg_magnitude(plus_zero_scale_) < R(0.00390625);
    mask mask_64 = (product_7 < fg_magnitude(R(1.0))) & mask_31 & mask_32 & (added_2 == R(0.0));
    mask mask_65 = mask_63 & (fg_magnitude(chosen_6) < product_5) & !((mask_46 & (mask_c_4 | mask_60)) | mask_64);
    mask mask_66 = mask_63 & (fg_magnitude(product_8) < TINY) & !(mask_7 | mask_50 | mask_51);
    mask mask_67 = product_6 * fg_magnitude(negated_2) < fg_magnitude(ratio_8);
    mask mask_68 = mask_34 | mask_37 | mask_39 | mask_42 | mask_44 | mask_45 | mask_49 | mask_52 | mask_66 | mask_67;
    mask mask_69 = mask_11 | mask_35 | mask_13 | mask_14 | mask_27 | mask_62 | mask_65 | (mask_31 & mask_32 & mask_68);
    mask mask_70 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | !(fg_magnitude(chosen_7) < FG_INF) | (mask_ & mask_69);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_70 ? FG_NAN : (cotangent_ * chosen_7));
    *value_ = mask_30 ? FG_NAN : (mask_ ? added_ : (-FG_INF));
    *grad_x_ = cleared_;
    *grad_c_ = cleared_2;
    *grad_loc_ = cleared_3;
    *grad_scale_ = cleared_4;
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
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    real ratio_2 = c / plus_zero_scale_;
    real log_ = ONCE(0, 0xa, fg_log(ratio_2));
    real plus_zero_ = fg_plus(ratio_, R(0.0));
    real power_ = pow(plus_zero_, c);
    real difference_c_ = c - R(1.0);
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / plus_zero_scale_);
    real log1p_ = ONCE(1, 0xd, fg_log1p(negated_));
    real log_2 = ONCE(2, 0xd, fg_log(ratio_));
    real chosen_ = (magnitude_ < R(0.5)) ? log1p_ : log_2;
    real product_ = difference_c_ * chosen_;
    real added_ = log_ - power_ + product_;
    mask mask_2 = scale_ == FG_INF;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_3 = fg_exceeds(magnitude_2, FG_INF);
    real ratio_3 = R(5.960464477539063e-08) / SLACK;
    mask mask_4 = FULL_PRECISION & fg_is_below(fg_magnitude(log_2), ratio_3) & fg_reaches(magnitude_, R(0.5));
    real product_2 = R(16777216.0) * SLACK;
    mask mask_5 = FULL_PRECISION & fg_is_below(product_2 * magnitude_, magnitude_2);
    mask mask_6 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_7 = fg_is_below(fg_magnitude(difference_2) * product_2, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_8 = fg_is_below(magnitude_, R(0.5)) & ((FULL_PRECISION & mask_6) | (FULL_PRECISION & mask_7));
    real product_3 = c * scale_;
    mask mask_9 = fg_magnitude(product_3 * ratio_ * power_ / difference_) <= product_2 * fg_magnitude(power_);
    mask mask_10 = FULL_PRECISION & !mask_9;
    real magnitude_3 = fg_magnitude(added_);
    real magnitude_4 = fg_magnitude(log_);
    real most_ = fg_most(fg_most(magnitude_4, power_), fg_magnitude(product_));
    mask mask_11 = FULL_PRECISION & fg_is_below(magnitude_4, ratio_3) & fg_is_below(product_2 * magnitude_3, R(2.0));
    mask mask_12 = mask_4 | mask_5 | mask_8 | mask_10 | fg_is_below(R(8.0) * SLACK * magnitude_3, most_) | mask_11;
    real checked_ = (mask_2 | mask_3 | (mask_ & mask_12)) ? FG_NAN : (mask_ ? added_ : (-FG_INF));
    mask mask_c_ = fg_is_negative(c);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_13 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_14 = !(c > R(0.0));
    mask mask_15 = !(scale_ > R(0.0));
    mask mask_16 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_17 = fg_exceeds(magnitude_loc_, FG_INF);
    real magnitude_c_ = fg_magnitude(c);
    mask mask_18 = fg_exceeds(magnitude_c_, FG_INF);
    real product_4 = TINY * R(524288.0);
    mask mask_19 = fg_is_below(fg_least(fg_least(plus_zero_, magnitude_2), ratio_2), product_4);
    real magnitude_5 = fg_magnitude(plus_zero_);
    real most_2 = fg_most(fg_most(magnitude_5, fg_magnitude(magnitude_)), magnitude_c_);
    mask mask_20 = mask_c_ | mask_scale_ | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | fg_reaches(fg_magnitude(difference_c_), R(256.0)) | mask_19 | fg_reaches(fg_most(most_2, magnitude_2), FG_INF) | (mask_ & fg_reaches(magnitude_3, FG_INF));
    real product_5 = scale_ * difference_c_;
    real product_6 = product_3 * power_;
    real ratio_4 = product_6 / difference_;
    real difference_3 = product_5 / difference_ - ratio_4;
    real ratio_5 = difference_3 / plus_zero_scale_;
    real chosen_2 = mask_ ? ratio_5 : R(0.0);
    mask mask_21 = difference_ == R(0.0);
    mask mask_22 = difference_c_ == R(0.0);
    mask mask_23 = !(ratio_ > R(0.0));
    mask mask_24 = mask_22 & mask_23;
    mask mask_25 = !mask_24;
    real ratio_6 = c * pow(ratio_, difference_c_) * fg_exp(-pow(ratio_, c)) / plus_zero_scale_;
    mask mask_26 = (ratio_ <= R(0.0)) | (ratio_ == R(0.0)) | ((mask_ ? ratio_6 : R(0.0)) <= R(0.0));
    mask mask_27 = mask_21 & mask_25 & mask_26;
    mask mask_28 = mask_21 & mask_26;
    real product_7 = R(262144.0) * SLACK;
    real magnitude_6 = fg_magnitude(difference_3);
    mask mask_29 = fg_is_below(product_7 * magnitude_6, fg_magnitude(ratio_4));
    mask mask_30 = mask_2 | mask_3 | (mask_ & (mask_10 | mask_27 | mask_28 | mask_29));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_30 ? FG_NAN : (cotangent_ * chosen_2));
    real most_3 = fg_most(fg_most(magnitude_5, fg_magnitude(difference_)), magnitude_c_);
    real most_4 = fg_most(fg_most(most_3, fg_magnitude(chosen_2)), magnitude_2);
    real least_ = fg_least(fg_least(fg_least(magnitude_6, product_6), product_3), power_);
    real least_2 = fg_least(fg_least(least_, plus_zero_), fg_magnitude(product_5));
    mask mask_31 = fg_is_below(fg_least(least_2, magnitude_2), product_4);
    mask mask_32 = mask_c_ | mask_scale_ | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | fg_reaches(most_4, FG_INF) | mask_31;
    real ratio_7 = R(1.0) / fg_plus(c, R(0.0));
    real weighted_ = fg_weighted(power_, chosen_);
    real difference_4 = ratio_7 + chosen_ - weighted_;
    real chosen_3 = mask_ ? difference_4 : R(0.0);
    real magnitude_7 = fg_magnitude(chosen_);
    real most_5 = fg_most(fg_most(ratio_7, magnitude_7), fg_magnitude(weighted_));
    mask mask_33 = fg_is_below(product_2 * fg_magnitude(difference_4), most_5);
    mask mask_34 = mask_4 | mask_5 | mask_8 | mask_10 | (FULL_PRECISION & mask_33);
    real checked_2 = (mask_2 | mask_3 | (mask_ & mask_34)) ? FG_NAN : (cotangent_ * chosen_3);
    mask mask_35 = fg_is_below(fg_least(fg_least(magnitude_7, plus_zero_), magnitude_2), product_4);
    real most_6 = fg_most(fg_most(most_2, fg_magnitude(chosen_3)), magnitude_2);
    mask mask_36 = mask_c_ | mask_scale_ | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | fg_reaches(magnitude_7, R(256.0)) | mask_35 | fg_reaches(most_6, FG_INF);
    real chosen_4 = mask_ ? (-ratio_5) : R(0.0);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_30 ? FG_NAN : (cotangent_ * chosen_4));
    real most_7 = fg_most(fg_most(most_3, fg_magnitude(chosen_4)), magnitude_2);
    mask mask_37 = mask_c_ | mask_scale_ | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | fg_reaches(most_7, FG_INF) | mask_31;
    real ratio_8 = difference_ * difference_3 / plus_zero_scale_;
    real added_2 = R(1.0) + ratio_8;
    real difference_5 = power_ - R(1.0);
    real chosen_5 = mask_24 ? (-added_2) : (c * difference_5);
    real chosen_6 = mask_ ? (chosen_5 / plus_zero_scale_) : R(0.0);
    mask mask_38 = fg_is_below(R(64.0) * SLACK * fg_magnitude(difference_5), power_);
    mask mask_39 = fg_is_below(product_7 * fg_magnitude(added_2), fg_magnitude(ratio_8));
    mask mask_40 = mask_22 & mask_23 & (mask_27 | mask_28 | mask_29 | mask_39);
    mask mask_41 = mask_2 | mask_3 | (mask_ & ((mask_25 & mask_38) | mask_10 | mask_40));
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_41 ? FG_NAN : (cotangent_ * chosen_6));
    mask mask_42 = !mask_21;
    real most_8 = fg_most(fg_most(magnitude_5, fg_magnitude(chosen_6)), magnitude_2);
    mask mask_43 = mask_c_ | mask_scale_ | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | fg_reaches(magnitude_c_, R(256.0)) | mask_22 | (mask_42 & fg_is_below(magnitude_2, TINY)) | (mask_42 & fg_is_below(magnitude_5, TINY)) | fg_is_below(fg_magnitude(chosen_5), product_4) | fg_reaches(most_8, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_20;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_32;
    *grad_c_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_c_ = mask_36;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_37;
    *grad_scale_ = cleared_3;
    *check_grad_scale_ = mask_43;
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
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    ball log_ = BALL_ONCE(0, 0xa, ball_log(ball_divide(ball_of(c), plus_zero_scale_)));
    ball power_ = ball_power(ball_plus_zero(ratio_), ball_of(c));
    ball difference_c_ = ball_minus(ball_of(c), BALL(1.0));
    ball log_2 = BALL_ONCE(1, 0xd, ball_log(ratio_));
    ball added_ = ball_plus(ball_minus(log_, power_), ball_weighted(difference_c_, log_2));
    ball chosen_ = ball_where(mask_, added_, ball_negative(ball_of(FG_INF)));
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_c_ = ball_less(ball_of(c), BALL(0.0));
    verdict mask_c_2 = ball_isnan(ball_of(c));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(c)));
    verdict mask_3 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_4 = ball_is_unsure(ratio_);
    verdict mask_5 = ball_isnan(ratio_);
    verdict mask_6 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_7 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_8 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_6), mask_7), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_9 = ball_and(ball_equal(ratio_, BALL(0.0)), mask_8);
    verdict mask_10 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_c_), mask_c_2), mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9);
    verdict mask_11 = ball_and(ball_equal(difference_c_, BALL(0.0)), ball_not(ball_less(BALL(0.0), ratio_)));
    ball ratio_2 = ball_divide(ball_times(ball_of(scale_), difference_c_), difference_);
    ball product_ = ball_times(ball_times(ball_of(c), ball_of(scale_)), power_);
    ball difference_2 = ball_minus(ball_where(mask_11, BALL(0.0), ratio_2), ball_divide(product_, difference_));
    ball ratio_3 = ball_divide(difference_2, plus_zero_scale_);
    ball product_2 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_3, BALL(0.0)));
    verdict mask_12 = ball_equal(difference_, BALL(0.0));
    ball product_3 = ball_times(ball_of(c), ball_power(ratio_, difference_c_));
    ball product_4 = ball_times(product_3, ball_exp(ball_negative(ball_power(ratio_, ball_of(c)))));
    ball chosen_2 = ball_where(mask_, ball_divide(product_4, plus_zero_scale_), BALL(0.0));
    verdict mask_13 = ball_or(ball_or(ball_at_most(ratio_, BALL(0.0)), ball_equal(ratio_, BALL(0.0))), ball_at_most(chosen_2, BALL(0.0)));
    verdict mask_14 = ball_or(ball_and(ball_and(mask_12, ball_not(mask_11)), mask_13), ball_and(mask_12, mask_13));
    verdict mask_15 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_c_), mask_c_2), mask_loc_), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9), ball_and(mask_, mask_14));
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_void(product_2, mask_15), mask_cotangent_);
    ball added_2 = ball_plus(ball_divide(BALL(1.0), ball_plus_zero(ball_of(c))), log_2);
    ball chosen_3 = ball_where(mask_, ball_minus(added_2, ball_weighted(power_, log_2)), BALL(0.0));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), chosen_3), mask_10);
    ball product_5 = ball_times(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_3), BALL(0.0)));
    ball cleared_2 = ball_cleared(ball_void(product_5, mask_15), mask_cotangent_);
    ball ratio_4 = ball_divide(ball_times(difference_, difference_2), plus_zero_scale_);
    ball ratio_5 = ball_divide(ball_negative(ball_plus(BALL(1.0), ratio_4)), plus_zero_scale_);
    ball product_6 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_5, BALL(0.0)));
    ball cleared_3 = ball_cleared(ball_void(product_6, mask_15), mask_cotangent_);
    *value_ = ball_rounded(ball_void(chosen_, mask_10));
    *grad_x_ = ball_rounded(cleared_);
    *grad_c_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(cleared_2);
    *grad_scale_ = ball_rounded(cleared_3);
}
""",
    ),
)
