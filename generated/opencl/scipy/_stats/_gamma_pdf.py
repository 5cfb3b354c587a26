# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_gamma_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "gamma.pdf",
        (
            rt.Argument("x"),
            rt.Argument("a", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("a > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_gamma_pdf"),
    """The density of the gamma distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: a > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_gamma_pdf",
                ("in x", "in a", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                5,
            ),
        ),
        source="""
static inline void guarded_gamma_pdf(
    real x,
    real a,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_a_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    real negated_ = -ratio_;
    real exp_ = ONCE(0, 0xd, fg_exp(negated_));
    real difference_a_ = a - R(1.0);
    real power_ = pow(ratio_, difference_a_);
    real product_ = exp_ * power_;
    real gamma_a_ = ONCE(1, 0x2, tgamma(a));
    real product_2 = scale_ * gamma_a_;
    real ratio_2 = product_ / product_2;
    real chosen_ = mask_ ? ratio_2 : R(0.0);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_a_ = fg_isnan(a);
    mask mask_a_2 = a < R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_3;
    mask mask_a_3 = a > R(0.0);
    mask mask_3 = !mask_a_3;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_4 = !(magnitude_ < FG_INF);
    mask mask_5 = difference_ == R(0.0);
    mask mask_6 = !mask_5;
    mask mask_7 = mask_6 & (magnitude_ < TINY);
    real magnitude_2 = fg_magnitude(difference_a_);
    mask mask_8 = !(magnitude_2 < FG_INF);
    mask mask_9 = !(scale_ == R(0.0));
    real magnitude_3 = fg_magnitude(product_2);
    mask mask_10 = mask_9 & (magnitude_3 < TINY);
    mask mask_11 = !(magnitude_3 < FG_INF);
    real magnitude_4 = fg_magnitude(ratio_);
    mask mask_12 = mask_6 & (magnitude_4 < TINY);
    mask mask_13 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_14 = !(magnitude_4 < FG_INF);
    real magnitude_5 = fg_magnitude(power_);
    mask mask_15 = magnitude_5 < TINY;
    real magnitude_6 = fg_magnitude(exp_);
    mask mask_16 = magnitude_6 > R(256.0);
    mask mask_17 = mask_6 & mask_15 & mask_16;
    mask mask_18 = magnitude_6 < TINY;
    mask mask_19 = magnitude_5 > R(256.0);
    mask mask_20 = mask_18 & mask_19;
    mask mask_21 = magnitude_3 < R(0.00390625);
    real product_3 = TINY * R(256.0);
    real log_ = ONCE(2, 0xd, fg_log(ratio_));
    real magnitude_7 = fg_magnitude(difference_a_ * fg_weighted(power_, log_));
    real product_4 = R(16.0) * SLACK;
    real product_5 = product_4 * magnitude_5;
    mask mask_22 = !(magnitude_7 <= product_5);
    real chosen_2 = (difference_a_ == R(0.0)) ? R(0.0) : (scale_ * difference_a_ * power_ / difference_);
    real magnitude_8 = fg_magnitude(ratio_ * chosen_2);
    mask mask_23 = !(magnitude_8 <= product_5);
    mask mask_24 = mask_8 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_17 | mask_20 | (mask_6 & mask_21 & (fg_magnitude(product_) < product_3)) | mask_22 | mask_23;
    mask mask_25 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_) < FG_INF) | (mask_ & mask_24);
    mask mask_26 = difference_a_ == R(0.0);
    real product_6 = difference_a_ * exp_;
    real chosen_3 = (!(ratio_ > R(0.0)) & (ratio_2 == R(0.0))) ? R(0.5) : R(1.0);
    real product_7 = product_6 * power_ * chosen_3;
    real product_8 = gamma_a_ * difference_;
    real chosen_4 = mask_26 ? R(0.0) : (product_7 / product_8);
    real product_9 = product_ * chosen_3;
    real ratio_3 = product_9 / product_2;
    real difference_2 = chosen_4 - ratio_3;
    real ratio_4 = difference_2 / scale_;
    real chosen_5 = mask_ ? ratio_4 : R(0.0);
    mask mask_27 = mask_6 & mask_21 & (fg_magnitude(product_9) < product_3);
    mask mask_28 = !mask_26;
    real magnitude_9 = fg_magnitude(product_8);
    mask mask_29 = mask_6 & (magnitude_9 < TINY);
    mask mask_30 = !(magnitude_9 < FG_INF);
    mask mask_31 = (magnitude_2 > R(256.0)) & mask_18;
    real magnitude_10 = fg_magnitude(product_6);
    mask mask_32 = mask_6 & mask_15 & (magnitude_10 > R(256.0));
    mask mask_33 = mask_28 & mask_19 & (magnitude_10 < product_3);
    mask mask_34 = mask_5 | mask_26;
    real product_10 = TINY * R(65536.0);
    mask mask_35 = !mask_34 & (fg_magnitude(product_7) < product_10);
    mask mask_36 = mask_8 | mask_4 | mask_7 | mask_29 | mask_30 | mask_12 | mask_13 | mask_14 | mask_31 | mask_32 | mask_33 | mask_22 | mask_23 | mask_35;
    real product_11 = R(16777216.0) * SLACK;
    real magnitude_11 = fg_magnitude(difference_2);
    mask mask_37 = FULL_PRECISION & (product_11 * magnitude_11 < ratio_3);
    real product_12 = TINY * R(524288.0);
    mask mask_38 = mask_5 & (mask_26 | (mask_28 & mask_34));
    real product_13 = TINY * R(1048576.0);
    mask mask_39 = (difference_2 == R(0.0)) & (product_13 < fg_magnitude(chosen_4));
    mask mask_40 = (magnitude_11 < product_12) & !(mask_38 | mask_39);
    mask mask_41 = mask_8 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_17 | mask_20 | mask_22 | mask_23 | mask_27 | (mask_28 & mask_36) | mask_37 | mask_40;
    mask mask_42 = mask_ & mask_41;
    mask mask_43 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_5) < FG_INF) | mask_42;
    real magnitude_12 = fg_magnitude(ratio_ - R(1.0));
    mask mask_44 = magnitude_12 < R(0.5);
    real difference_3 = loc_ + scale_ - x;
    real negated_2 = -(difference_3 / scale_);
    real log1p_ = ONCE(3, 0xd, fg_log1p(negated_2));
    real chosen_6 = mask_44 ? log1p_ : log_;
    real weighted_ = fg_weighted(power_, chosen_6);
    real polygamma_a_ = ONCE(4, 0x2, fg_polygamma(a, 0));
    real product_14 = polygamma_a_ * power_;
    real difference_4 = weighted_ - product_14;
    real product_15 = exp_ * difference_4;
    real chosen_7 = mask_ ? (product_15 / product_2) : R(0.0);
    real magnitude_13 = fg_magnitude(polygamma_a_);
    mask mask_45 = FULL_PRECISION & (product_11 * magnitude_12 < magnitude_);
    mask mask_46 = !mask_44;
    mask mask_47 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_48 = FULL_PRECISION & (fg_magnitude(difference_3) * product_11 < maximum_);
    mask mask_49 = FULL_PRECISION & (negated_2 < R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_14 = fg_magnitude(chosen_6);
    mask mask_50 = (difference_3 == R(0.0)) & mask_44;
    mask mask_51 = (log_ == R(0.0)) & mask_46;
    real magnitude_15 = fg_magnitude(difference_4);
    mask mask_52 = FULL_PRECISION & (product_11 * magnitude_15 < fg_magnitude(product_14));
    mask mask_53 = (difference_4 == R(0.0)) & (product_13 < fg_magnitude(weighted_));
    mask mask_54 = !((mask_5 & (mask_5 | mask_50 | mask_51)) | mask_53);
    mask mask_55 = mask_8 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | ((magnitude_13 > R(256.0)) & mask_6 & mask_15) | mask_45 | ((magnitude_13 < TINY) & mask_19) | !(fg_magnitude(magnitude_12) < FG_INF) | (mask_46 & (mask_7 | mask_47)) | (mask_44 & (mask_48 | mask_49)) | (mask_6 & mask_15 & (magnitude_14 > R(256.0))) | mask_22 | (mask_19 & (magnitude_14 < TINY) & !(mask_50 | mask_51)) | mask_23 | (mask_18 & (magnitude_15 > R(256.0))) | mask_52 | ((fg_magnitude(product_15) < product_10) & mask_54) | (mask_16 & (magnitude_15 < product_3) & mask_54);
    mask mask_56 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_7) < FG_INF) | (mask_ & mask_55);
    real chosen_8 = mask_ ? (-ratio_4) : R(0.0);
    mask mask_57 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_8) < FG_INF) | mask_42;
    real ratio_5 = product_9 / gamma_a_;
    real added_ = ratio_5 + difference_ * difference_2;
    real negated_3 = -added_;
    real square_scale_ = fg_square(scale_);
    real chosen_9 = mask_ ? (negated_3 / square_scale_) : R(0.0);
    real magnitude_16 = fg_magnitude(square_scale_);
    real product_16 = product_11 * magnitude_5;
    mask mask_58 = !(magnitude_7 <= product_16) | !(magnitude_8 <= product_16);
    mask mask_59 = FULL_PRECISION & mask_58;
    mask mask_60 = mask_8 | mask_4 | mask_7 | mask_29 | mask_30 | mask_12 | mask_13 | mask_14 | mask_31 | mask_32 | mask_33 | mask_35 | mask_59;
    real magnitude_17 = fg_magnitude(negated_3);
    mask mask_61 = (product_13 < fg_magnitude(ratio_5)) & (added_ == R(0.0));
    mask mask_62 = (magnitude_17 < product_12) & !(mask_61 | (mask_5 & (mask_5 | mask_38 | mask_39)));
    mask mask_63 = !(fg_magnitude(gamma_a_) < FG_INF) | !(magnitude_16 < FG_INF) | mask_8 | (mask_9 & (magnitude_16 < TINY)) | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_17 | mask_20 | mask_59 | mask_27 | (mask_28 & mask_60) | mask_37 | mask_40 | (product_4 * magnitude_17 < ratio_5) | mask_62;
    mask mask_64 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_9) < FG_INF) | (mask_ & mask_63);
    *value_ = mask_25 ? FG_NAN : chosen_;
    *grad_x_ = mask_43 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_a_ = mask_56 ? FG_NAN : fg_weighted(cotangent_, chosen_7);
    *grad_loc_ = mask_57 ? FG_NAN : fg_weighted(cotangent_, chosen_8);
    *grad_scale_ = mask_64 ? FG_NAN : fg_weighted(cotangent_, chosen_9);
    *assumptions_ = mask_a_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_gamma_pdf",
                ("in x", "in a", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad a",
                    "check grad a",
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
static inline void attempt_gamma_pdf(
    real x,
    real a,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_a_,
    mask *check_grad_a_,
    real *grad_loc_,
    mask *check_grad_loc_,
    real *grad_scale_,
    mask *check_grad_scale_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    real negated_ = -ratio_;
    real exp_ = ONCE(0, 0xd, fg_exp(negated_));
    real difference_a_ = a - R(1.0);
    real power_ = pow(ratio_, difference_a_);
    real product_ = exp_ * power_;
    real gamma_a_ = ONCE(1, 0x2, tgamma(a));
    real product_2 = scale_ * gamma_a_;
    real ratio_2 = product_ / product_2;
    real chosen_ = mask_ ? ratio_2 : R(0.0);
    real log_ = ONCE(2, 0xd, fg_log(ratio_));
    real magnitude_ = fg_magnitude(difference_a_ * fg_weighted(power_, log_));
    real product_3 = R(16.0) * SLACK;
    real magnitude_2 = fg_magnitude(power_);
    real product_4 = product_3 * magnitude_2;
    mask mask_2 = !(magnitude_ <= product_4);
    real magnitude_3 = fg_magnitude(ratio_ * (scale_ * difference_a_ * power_ / difference_));
    mask mask_3 = !(magnitude_3 <= product_4);
    mask mask_4 = mask_2 | mask_3;
    mask mask_a_ = fg_is_negative(a);
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_5 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_6 = !(scale_ > R(0.0));
    mask mask_7 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_8 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_9 = !(a > R(0.0));
    mask mask_10 = fg_exceeds(fg_magnitude(a), FG_INF);
    real product_5 = TINY * R(524288.0);
    real magnitude_4 = fg_magnitude(product_2);
    mask mask_11 = difference_ == R(0.0);
    mask mask_12 = !mask_11;
    real magnitude_5 = fg_magnitude(ratio_);
    mask mask_13 = mask_12 & fg_is_below(magnitude_5, TINY);
    real magnitude_6 = fg_magnitude(ratio_);
    mask mask_14 = mask_12 & fg_is_below(magnitude_6, TINY);
    mask mask_15 = fg_is_below(magnitude_2, TINY);
    real magnitude_7 = fg_magnitude(exp_);
    mask mask_16 = fg_is_below(R(256.0), magnitude_7);
    mask mask_17 = fg_is_below(R(256.0), magnitude_2) & fg_is_below(magnitude_7, TINY);
    real magnitude_8 = fg_magnitude(negated_);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_), magnitude_6), magnitude_8);
    real magnitude_9 = fg_magnitude(difference_a_);
    real most_2 = fg_most(fg_most(fg_most(most_, magnitude_4), magnitude_9), magnitude_5);
    mask mask_18 = mask_a_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | fg_is_below(product_2, product_5) | fg_is_below(magnitude_4, R(0.00390625)) | mask_13 | mask_14 | (mask_15 & mask_16) | mask_17 | fg_reaches(most_2, FG_INF);
    real product_6 = difference_a_ * exp_;
    real product_7 = product_6 * power_;
    real product_8 = gamma_a_ * difference_;
    real difference_2 = product_7 / product_8 - ratio_2;
    real ratio_3 = difference_2 / scale_;
    real chosen_2 = mask_ ? ratio_3 : R(0.0);
    real product_9 = R(16777216.0) * SLACK;
    real magnitude_10 = fg_magnitude(difference_2);
    mask mask_19 = FULL_PRECISION & fg_is_below(product_9 * magnitude_10, ratio_2);
    mask mask_20 = !(difference_a_ == R(0.0));
    mask mask_21 = mask_ & (mask_2 | mask_3 | mask_19 | (mask_20 & mask_4));
    mask mask_22 = fg_reaches(magnitude_9, R(256.0));
    mask mask_23 = ratio_ == R(0.0);
    real magnitude_11 = fg_magnitude(product_8);
    real most_3 = fg_most(fg_most(fg_most(magnitude_6, magnitude_8), magnitude_11), magnitude_4);
    real most_4 = fg_most(fg_most(most_3, fg_magnitude(chosen_2)), magnitude_5);
    real magnitude_12 = fg_magnitude(product_7);
    real magnitude_13 = fg_magnitude(product_6);
    real least_ = fg_least(fg_least(magnitude_10, magnitude_12), magnitude_13);
    real least_2 = fg_least(fg_least(fg_least(least_, product_), power_), exp_);
    real least_3 = fg_least(fg_least(fg_least(least_2, ratio_), magnitude_11), product_2);
    mask mask_24 = fg_is_below(fg_least(least_3, magnitude_5), product_5);
    mask mask_25 = mask_a_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_22 | mask_23 | fg_reaches(most_4, FG_INF) | mask_24;
    real magnitude_14 = fg_magnitude(ratio_ - R(1.0));
    mask mask_26 = magnitude_14 < R(0.5);
    real difference_3 = loc_ + scale_ - x;
    real negated_2 = -(difference_3 / scale_);
    real log1p_ = ONCE(3, 0xd, fg_log1p(negated_2));
    real chosen_3 = mask_26 ? log1p_ : log_;
    real weighted_ = fg_weighted(power_, chosen_3);
    real polygamma_a_ = ONCE(4, 0x2, fg_polygamma(a, 0));
    real product_10 = polygamma_a_ * power_;
    real difference_4 = weighted_ - product_10;
    real product_11 = exp_ * difference_4;
    real chosen_4 = mask_ ? (product_11 / product_2) : R(0.0);
    mask mask_27 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_28 = FULL_PRECISION & mask_27 & fg_reaches(magnitude_14, R(0.5));
    mask mask_29 = FULL_PRECISION & fg_is_below(product_9 * magnitude_14, magnitude_5);
    mask mask_30 = fg_is_below(fg_magnitude(difference_3) * product_9, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_31 = fg_is_below(negated_2, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_32 = fg_is_below(magnitude_14, R(0.5)) & ((FULL_PRECISION & mask_30) | (FULL_PRECISION & mask_31));
    real magnitude_15 = fg_magnitude(difference_4);
    mask mask_33 = fg_is_below(product_9 * magnitude_15, fg_magnitude(product_10));
    mask mask_34 = mask_28 | mask_29 | mask_32 | mask_2 | mask_3 | (FULL_PRECISION & mask_33);
    real checked_ = (mask_ & mask_34) ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    real least_4 = fg_least(fg_least(exp_, fg_magnitude(chosen_3)), fg_magnitude(polygamma_a_));
    mask mask_35 = mask_11 | ((difference_3 == R(0.0)) & mask_26) | ((log_ == R(0.0)) & !mask_26);
    mask mask_36 = (difference_4 == R(0.0)) & (TINY * R(1048576.0) < fg_magnitude(weighted_));
    mask mask_37 = fg_is_below(fg_magnitude(product_11), TINY * R(65536.0)) & !((mask_11 & mask_35) | mask_36);
    real most_5 = fg_most(fg_most(fg_magnitude(magnitude_14), magnitude_6), magnitude_8);
    real most_6 = fg_most(fg_most(fg_most(most_5, magnitude_4), magnitude_9), fg_magnitude(chosen_4));
    mask mask_38 = mask_a_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_13 | mask_14 | (mask_12 & mask_15) | (mask_16 & fg_is_below(magnitude_15, TINY * R(256.0))) | fg_is_below(fg_least(least_4, product_2), product_5) | mask_37 | fg_reaches(fg_most(most_6, magnitude_5), FG_INF);
    real chosen_5 = mask_ ? (-ratio_3) : R(0.0);
    real most_7 = fg_most(fg_most(most_3, fg_magnitude(chosen_5)), magnitude_5);
    mask mask_39 = mask_a_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_22 | mask_23 | fg_reaches(most_7, FG_INF) | mask_24;
    real ratio_4 = product_ / gamma_a_;
    real added_ = ratio_4 + difference_ * difference_2;
    real negated_3 = -added_;
    real square_scale_ = fg_square(scale_);
    real chosen_6 = mask_ ? (negated_3 / square_scale_) : R(0.0);
    real product_12 = product_9 * magnitude_2;
    mask mask_40 = !(magnitude_ <= product_12) | !(magnitude_3 <= product_12);
    mask mask_41 = mask_19 | (FULL_PRECISION & mask_40) | (FULL_PRECISION & mask_20 & mask_40) | fg_is_below(product_3 * fg_magnitude(added_), ratio_4);
    real checked_2 = (mask_ & mask_41) ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    real most_8 = fg_most(fg_most(most_3, fg_magnitude(square_scale_)), fg_magnitude(gamma_a_));
    real most_9 = fg_most(fg_most(most_8, fg_magnitude(chosen_6)), magnitude_5);
    real least_5 = fg_least(fg_least(fg_magnitude(negated_3), magnitude_10), magnitude_12);
    real least_6 = fg_least(fg_least(fg_least(least_5, magnitude_13), product_), power_);
    real least_7 = fg_least(fg_least(fg_least(least_6, exp_), ratio_), magnitude_11);
    real least_8 = fg_least(fg_least(fg_least(least_7, product_2), square_scale_), magnitude_5);
    mask mask_42 = mask_a_ | mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_22 | mask_23 | fg_reaches(most_9, FG_INF) | fg_is_below(least_8, product_5);
    *value_ = (mask_ & mask_4) ? FG_NAN : chosen_;
    *check_value_ = mask_18;
    *grad_x_ = mask_21 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *check_grad_x_ = mask_25;
    *grad_a_ = checked_;
    *check_grad_a_ = mask_38;
    *grad_loc_ = mask_21 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *check_grad_loc_ = mask_39;
    *grad_scale_ = checked_2;
    *check_grad_scale_ = mask_42;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_gamma_pdf",
                ("in x", "in a", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad loc", "grad scale"),
                True,
                (),
                4,
                12,
            ),
        ),
        source="""
static inline void careful_gamma_pdf(
    real x,
    real a,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_a_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    ball exp_ = BALL_ONCE(0, 0xd, ball_exp(ball_negative(ratio_)));
    ball difference_a_ = ball_minus(ball_of(a), BALL(1.0));
    ball power_ = ball_power(ratio_, difference_a_);
    ball product_ = ball_times(exp_, power_);
    ball gamma_a_ = BALL_ONCE(1, 0x2, ball_gamma(ball_of(a)));
    ball product_2 = ball_times(ball_of(scale_), gamma_a_);
    ball ratio_2 = ball_divide(product_, product_2);
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(a))), ball_less(ball_of(a), BALL(0.0))), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(scale_)))), ball_not(ball_less(BALL(0.0), ball_of(a))));
    verdict mask_3 = ball_and(ball_not(ball_less(BALL(0.0), ratio_)), ball_equal(ratio_2, BALL(0.0)));
    ball chosen_ = ball_where(mask_3, BALL(0.5), BALL(1.0));
    ball product_3 = ball_times(ball_times(ball_times(difference_a_, exp_), power_), chosen_);
    ball ratio_3 = ball_divide(product_3, ball_times(gamma_a_, difference_));
    ball chosen_2 = ball_where(ball_equal(difference_a_, BALL(0.0)), BALL(0.0), ratio_3);
    ball product_4 = ball_times(product_, chosen_);
    ball difference_2 = ball_minus(chosen_2, ball_divide(product_4, product_2));
    ball ratio_4 = ball_divide(difference_2, ball_of(scale_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_4, BALL(0.0)));
    ball log_ = BALL_ONCE(2, 0xd, ball_log(ratio_));
    ball polygamma_a_ = BALL_ONCE(3, 0x2, ball_polygamma(ball_of(a), 0));
    ball difference_3 = ball_minus(ball_weighted(power_, log_), ball_times(polygamma_a_, power_));
    ball chosen_3 = ball_where(mask_, ball_divide(ball_times(exp_, difference_3), product_2), BALL(0.0));
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), chosen_3), mask_2);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_4), BALL(0.0)));
    ball added_ = ball_plus(ball_divide(product_4, gamma_a_), ball_times(difference_, difference_2));
    ball ratio_5 = ball_divide(ball_negative(added_), ball_square(ball_of(scale_)));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_5, BALL(0.0)));
    *value_ = ball_rounded(ball_void(ball_where(mask_, ratio_2, BALL(0.0)), mask_2));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_a_ = ball_rounded(checked_);
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_scale_ = ball_rounded(ball_void(weighted_3, mask_2));
}
""",
    ),
)
