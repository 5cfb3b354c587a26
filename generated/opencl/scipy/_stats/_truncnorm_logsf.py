# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_truncnorm_logsf = opencl.OpenCLKernel(
    rt.Signature(
        "truncnorm.logsf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.Built("opencl", "scipy.stats", "_truncnorm_logsf"),
    """The log-survival function of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_truncnorm_logsf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                10,
            ),
        ),
        source="""
static inline void guarded_truncnorm_logsf(
    real x,
    real a,
    real b,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_a_,
    real *grad_b_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real ratio_ = difference_ / scale_;
    mask mask_ = a < ratio_;
    mask mask_2 = ratio_ < b;
    real product_a_ = R(0.7071067811865476) * a;
    real negated_ = -product_a_;
    real chosen_ = (negated_ < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_2 = -(product_a_ * chosen_);
    real product_ = R(0.7071067811865476) * difference_;
    real product_2 = product_ * chosen_;
    real negated_3 = -(product_2 / scale_);
    mask mask_3 = fg_minimum(negated_2, negated_3) > R(0.5);
    real erfc_ = ONCE(0, 0x2, fg_erfc(negated_2));
    real erfc_2 = ONCE(1, 0x1b, fg_erfc(negated_3));
    real difference_2 = erfc_ - erfc_2;
    real negated_4 = -(product_ / scale_);
    real erf_ = ONCE(2, 0x19, fg_erf(negated_4));
    real erf_2 = ONCE(3, 0x2, fg_erf(negated_));
    real difference_3 = erf_ - erf_2;
    real chosen_2 = mask_3 ? (chosen_ * difference_2) : difference_3;
    real product_b_ = R(0.7071067811865476) * b;
    real negated_5 = -product_b_;
    real chosen_3 = (negated_5 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_6 = -(product_b_ * chosen_3);
    real negated_7 = -(product_a_ * chosen_3);
    mask mask_4 = fg_minimum(negated_6, negated_7) > R(0.5);
    real erfc_3 = ONCE(4, 0x4, fg_erfc(negated_6));
    real erfc_4 = ONCE(5, 0x6, fg_erfc(negated_7));
    real difference_4 = erfc_3 - erfc_4;
    real erf_3 = ONCE(6, 0x4, fg_erf(negated_5));
    real difference_5 = erf_2 - erf_3;
    real chosen_4 = mask_4 ? (chosen_3 * difference_4) : difference_5;
    real ratio_2 = chosen_2 / chosen_4;
    real log1p_ = fg_log1p(ratio_2);
    real chosen_5 = mask_2 ? log1p_ : (-FG_INF);
    real chosen_6 = mask_ ? chosen_5 : R(0.0);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_a_ = fg_isnan(a);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_b_ = fg_isnan(b);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_5 = !mask_scale_3;
    mask mask_6 = a < b;
    mask mask_7 = !mask_6;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_8 = !(magnitude_ < FG_INF);
    mask mask_9 = difference_ == R(0.0);
    mask mask_10 = !mask_9;
    mask mask_11 = mask_10 & (magnitude_ < TINY);
    real chosen_7 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_12 = chosen_7 * fg_magnitude(a - ratio_) < fg_magnitude(a);
    mask mask_13 = chosen_7 * fg_magnitude(ratio_ - b) < fg_magnitude(b);
    mask mask_14 = !(b == R(0.0)) & (fg_magnitude(negated_5) < TINY);
    mask mask_15 = !(a == R(0.0)) & (fg_magnitude(negated_) < TINY);
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_16 = magnitude_scale_ < R(0.00390625);
    mask mask_17 = chosen_ == R(0.0);
    mask mask_18 = mask_16 & !(mask_9 | mask_17) & (fg_magnitude(product_2) < TINY);
    mask mask_19 = !(fg_magnitude(negated_3) < FG_INF);
    real product_3 = R(64.0) * SLACK;
    real product_4 = (FULL_PRECISION ? R(4096.0) : product_3) * fg_magnitude(difference_5);
    real magnitude_2 = fg_magnitude(erf_2);
    mask mask_20 = !mask_4;
    mask mask_21 = (product_4 < magnitude_2) & mask_20;
    mask mask_22 = !mask_3;
    real product_5 = R(16777216.0) * SLACK;
    mask mask_23 = FULL_PRECISION & (product_5 * fg_magnitude(difference_3) < magnitude_2);
    mask mask_24 = (mask_16 & mask_10 & (fg_magnitude(product_) < TINY)) | !(fg_magnitude(negated_4) < FG_INF) | mask_23;
    mask mask_25 = mask_22 & mask_24;
    mask mask_26 = FULL_PRECISION & mask_4 & (product_5 * fg_magnitude(difference_4) < erfc_4);
    mask mask_27 = FULL_PRECISION & mask_3 & (product_5 * fg_magnitude(difference_2) < erfc_);
    real magnitude_3 = fg_magnitude(chosen_4);
    mask mask_28 = magnitude_3 < TINY;
    real product_6 = TINY * R(1048576.0);
    mask mask_29 = (difference_5 == R(0.0)) & (product_6 < magnitude_2) & mask_20;
    mask mask_30 = (product_6 < fg_magnitude(erfc_3)) & (difference_4 == R(0.0));
    mask mask_31 = mask_4 & ((chosen_3 == R(0.0)) | mask_30);
    mask mask_32 = !(mask_29 | mask_31);
    mask mask_33 = mask_28 & mask_32;
    mask mask_34 = magnitude_3 < R(0.00390625);
    real product_7 = TINY * R(256.0);
    mask mask_35 = (product_6 < fg_magnitude(erf_)) & (difference_3 == R(0.0)) & mask_22;
    mask mask_36 = (product_6 < fg_magnitude(erfc_)) & (difference_2 == R(0.0));
    mask mask_37 = !(mask_35 | (mask_3 & (mask_17 | mask_36)));
    mask mask_38 = mask_34 & (fg_magnitude(chosen_2) < product_7) & mask_37;
    mask mask_39 = mask_14 | mask_15 | mask_18 | mask_19 | mask_21 | mask_25 | mask_26 | (ratio_2 < R(0.0625) / SLACK - R(1.0)) | mask_27 | mask_33 | mask_38;
    mask mask_40 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_11 | mask_12 | !(fg_magnitude(chosen_6) < FG_INF) | (mask_ & (mask_13 | (mask_2 & mask_39)));
    mask mask_41 = a <= ratio_;
    mask mask_42 = !mask_;
    mask mask_43 = mask_ | (mask_41 & mask_42 & (chosen_5 == R(0.0)));
    mask mask_44 = mask_2 & mask_43;
    real product_8 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real negated_8 = -(product_8 / square_scale_);
    real exp_ = ONCE(7, 0x19, fg_exp_nonpositive(negated_8));
    real chosen_8 = (mask_41 & mask_42 & (log1p_ == R(0.0))) ? R(0.5) : R(1.0);
    real product_9 = R(0.7978845608028654) * exp_ * chosen_8;
    real product_10 = scale_ * chosen_4;
    real added_ = R(1.0) + ratio_2;
    real product_11 = product_10 * added_;
    real ratio_3 = product_9 / product_11;
    real magnitude_4 = fg_magnitude(square_scale_);
    mask mask_45 = !(magnitude_4 < FG_INF);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_46 = !mask_scale_4 & (magnitude_4 < TINY);
    mask mask_47 = (magnitude_4 < R(0.00390625)) & mask_10 & (fg_magnitude(product_8) < TINY);
    mask mask_48 = !(fg_magnitude(negated_8) < FG_INF);
    mask mask_49 = !(mask_scale_4 | mask_29 | mask_31);
    real magnitude_5 = fg_magnitude(added_);
    mask mask_50 = magnitude_5 > R(256.0);
    mask mask_51 = (fg_magnitude(product_10) < product_7) & mask_49 & mask_50;
    real magnitude_6 = fg_magnitude(ratio_2);
    mask mask_52 = R(16.0) * SLACK * magnitude_5 < magnitude_6;
    real product_12 = TINY * R(65536.0);
    mask mask_53 = (product_6 < fg_magnitude(R(1.0))) & (added_ == R(0.0));
    mask mask_54 = (magnitude_5 < product_12) & !mask_53;
    real magnitude_7 = fg_magnitude(product_11);
    mask mask_55 = !(mask_scale_4 | mask_29 | mask_31 | mask_53);
    real product_13 = TINY * R(524288.0);
    mask mask_56 = mask_45 | mask_46 | mask_14 | mask_15 | mask_47 | mask_48 | mask_18 | mask_19 | mask_21 | mask_25 | mask_26 | mask_27 | ((magnitude_scale_ > R(256.0)) & mask_28 & mask_32) | mask_33 | mask_51 | mask_52 | mask_38 | mask_54 | !(magnitude_7 < FG_INF) | ((magnitude_7 < product_12) & mask_55) | (fg_magnitude(product_9) < product_13);
    mask mask_57 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_11 | mask_13 | mask_12 | (mask_2 & mask_43 & mask_56);
    real checked_ = mask_57 ? FG_NAN : fg_weighted(cotangent_, mask_44 ? (-ratio_3) : R(0.0));
    real negated_9 = -(R(0.5) * fg_square(a));
    real exp_2 = ONCE(8, 0x2, fg_exp_nonpositive(negated_9));
    real product_14 = R(0.3989422804014327) * exp_2;
    real product_15 = R(2.0) * chosen_2;
    real ratio_4 = product_15 / chosen_4;
    real added_2 = R(2.0) + ratio_4;
    real negated_10 = -added_2;
    real product_16 = product_14 * negated_10 * chosen_8;
    real product_17 = chosen_4 * added_;
    real chosen_9 = mask_44 ? (-(product_16 / product_17)) : R(0.0);
    mask mask_58 = mask_34 & (fg_magnitude(product_15) < TINY * R(512.0)) & mask_37;
    real magnitude_8 = fg_magnitude(product_17);
    real magnitude_9 = fg_magnitude(negated_10);
    mask mask_59 = (fg_magnitude(product_14) < TINY) & (magnitude_9 > R(256.0));
    mask mask_60 = !(mask_29 | mask_31 | mask_53);
    mask mask_61 = !((product_6 < fg_magnitude(R(2.0))) & (added_2 == R(0.0)));
    mask mask_62 = mask_14 | mask_15 | !(fg_magnitude(negated_9) < FG_INF) | mask_18 | mask_19 | mask_21 | mask_25 | mask_26 | mask_27 | mask_33 | (mask_28 & mask_32 & mask_50) | mask_38 | mask_58 | (FULL_PRECISION & (product_5 * magnitude_5 < magnitude_6)) | !(magnitude_8 < FG_INF) | (product_3 * magnitude_9 < fg_magnitude(ratio_4)) | mask_59 | ((magnitude_8 < TINY * R(131072.0)) & mask_60) | (mask_61 & (fg_magnitude(product_16) < product_12));
    mask mask_63 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_11 | mask_13 | mask_12 | (mask_2 & mask_43 & mask_62) | !(fg_magnitude(chosen_9) < FG_INF);
    real negated_11 = -(R(0.5) * fg_square(b));
    real exp_3 = ONCE(9, 0x4, fg_exp_nonpositive(negated_11));
    real product_18 = R(0.7978845608028654) * exp_3 * chosen_2;
    real square_ = fg_square(chosen_4);
    real product_19 = square_ * added_;
    real weighted_ = fg_weighted(cotangent_, (mask_2 & mask_) ? (-(product_18 / product_19)) : R(0.0));
    real magnitude_10 = fg_magnitude(product_19);
    mask mask_64 = (fg_magnitude(product_18) < product_7) & mask_37 & (magnitude_10 < R(0.00390625));
    mask mask_65 = mask_14 | mask_15 | !(fg_magnitude(negated_11) < FG_INF) | mask_18 | mask_19 | mask_21 | mask_25 | mask_26 | mask_27 | mask_33 | mask_52 | mask_38 | ((fg_magnitude(square_) < TINY) & mask_32 & mask_50) | mask_64 | !(magnitude_10 < FG_INF) | ((magnitude_10 < TINY * R(262144.0)) & mask_60);
    mask mask_66 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_11 | mask_13 | mask_12 | (mask_2 & mask_ & mask_65);
    real checked_2 = mask_57 ? FG_NAN : fg_weighted(cotangent_, mask_44 ? ratio_3 : R(0.0));
    real product_20 = R(0.7978845608028654) * difference_ * exp_ * chosen_8;
    real product_21 = square_scale_ * chosen_4;
    real product_22 = product_21 * added_;
    real chosen_10 = mask_44 ? (product_20 / product_22) : R(0.0);
    mask mask_67 = (fg_magnitude(product_21) < product_7) & mask_49 & mask_50;
    real magnitude_11 = fg_magnitude(product_22);
    mask mask_68 = mask_10 & (magnitude_11 < R(0.00390625)) & (fg_magnitude(product_20) < TINY);
    mask mask_69 = mask_45 | mask_46 | mask_14 | mask_15 | mask_47 | mask_48 | mask_18 | (fg_magnitude(exp_) < product_13) | mask_19 | mask_21 | mask_25 | mask_26 | mask_27 | ((magnitude_4 > R(256.0)) & mask_28 & mask_32) | mask_33 | mask_52 | mask_38 | mask_67 | mask_54 | !(magnitude_11 < FG_INF) | ((magnitude_11 < product_12) & mask_55) | mask_68;
    mask mask_70 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_11 | mask_13 | mask_12 | (mask_2 & mask_43 & mask_69) | !(fg_magnitude(chosen_10) < FG_INF);
    *value_ = mask_40 ? FG_NAN : chosen_6;
    *grad_x_ = checked_;
    *grad_a_ = mask_63 ? FG_NAN : fg_weighted(cotangent_, chosen_9);
    *grad_b_ = mask_66 ? FG_NAN : weighted_;
    *grad_loc_ = checked_2;
    *grad_scale_ = mask_70 ? FG_NAN : fg_weighted(cotangent_, chosen_10);
    *assumptions_ = mask_scale_3 ? (mask_6 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_truncnorm_logsf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad a",
                    "check grad a",
                    "grad b",
                    "check grad b",
                    "grad loc",
                    "check grad loc",
                    "grad scale",
                    "check grad scale",
                ),
                True,
                (),
                4,
                10,
            ),
        ),
        source="""
static inline void attempt_truncnorm_logsf(
    real x,
    real a,
    real b,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_a_,
    mask *check_grad_a_,
    real *grad_b_,
    mask *check_grad_b_,
    real *grad_loc_,
    mask *check_grad_loc_,
    real *grad_scale_,
    mask *check_grad_scale_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real ratio_ = difference_ / scale_;
    mask mask_ = a < ratio_;
    mask mask_2 = ratio_ < b;
    real product_a_ = R(0.7071067811865476) * a;
    real product_a_2 = -R(0.7071067811865476) * a;
    real chosen_ = (product_a_2 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_ = -(product_a_ * chosen_);
    real product_ = R(0.7071067811865476) * difference_;
    real product_2 = product_ * chosen_;
    real negated_2 = -(product_2 / scale_);
    real minimum_ = fg_minimum(negated_, negated_2);
    mask mask_3 = minimum_ > R(0.5);
    real erfc_ = ONCE(0, 0x2, fg_erfc(negated_));
    real erfc_2 = ONCE(1, 0x1b, fg_erfc(negated_2));
    real difference_2 = erfc_ - erfc_2;
    real negated_3 = -(product_ / scale_);
    real erf_ = ONCE(2, 0x19, fg_erf(negated_3));
    real erf_2 = ONCE(3, 0x2, fg_erf(product_a_2));
    real difference_3 = erf_ - erf_2;
    real chosen_2 = mask_3 ? (chosen_ * difference_2) : difference_3;
    real product_b_ = -R(0.7071067811865476) * b;
    real chosen_3 = (product_b_ < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_4 = -(R(0.7071067811865476) * b * chosen_3);
    real negated_5 = -(product_a_ * chosen_3);
    real minimum_2 = fg_minimum(negated_4, negated_5);
    mask mask_4 = minimum_2 > R(0.5);
    real erfc_3 = ONCE(4, 0x4, fg_erfc(negated_4));
    real erfc_4 = ONCE(5, 0x6, fg_erfc(negated_5));
    real difference_4 = erfc_3 - erfc_4;
    real erf_3 = ONCE(6, 0x4, fg_erf(product_b_));
    real difference_5 = erf_2 - erf_3;
    real chosen_4 = mask_4 ? (chosen_3 * difference_4) : difference_5;
    real ratio_2 = chosen_2 / chosen_4;
    real chosen_5 = mask_ ? (mask_2 ? fg_log1p(ratio_2) : (-FG_INF)) : R(0.0);
    real chosen_6 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    real magnitude_a_ = fg_magnitude(a);
    mask mask_5 = fg_is_below(chosen_6 * fg_magnitude(a - ratio_), magnitude_a_);
    mask mask_6 = fg_is_below(a, ratio_);
    real magnitude_b_ = fg_magnitude(b);
    mask mask_7 = fg_is_below(chosen_6 * fg_magnitude(ratio_ - b), magnitude_b_);
    mask mask_8 = fg_is_below(ratio_, b);
    real product_3 = R(64.0) * SLACK;
    real product_4 = (FULL_PRECISION ? R(4096.0) : product_3) * fg_magnitude(difference_5);
    real magnitude_ = fg_magnitude(erf_2);
    mask mask_9 = !mask_4;
    mask mask_10 = fg_is_below(product_4, magnitude_) & mask_9;
    real product_5 = R(16777216.0) * SLACK;
    mask mask_11 = fg_is_below(product_5 * fg_magnitude(difference_3), magnitude_);
    mask mask_12 = FULL_PRECISION & mask_11 & !mask_3;
    mask mask_13 = fg_is_below(product_5 * fg_magnitude(difference_4), erfc_4);
    mask mask_14 = FULL_PRECISION & fg_is_below(R(0.5), minimum_2) & mask_13;
    mask mask_15 = fg_is_below(product_5 * fg_magnitude(difference_2), erfc_);
    mask mask_16 = FULL_PRECISION & fg_is_below(R(0.5), minimum_) & mask_15;
    mask mask_17 = mask_10 | mask_12 | mask_14 | mask_16 | fg_is_below(ratio_2, R(0.0625) / SLACK - R(1.0));
    real checked_ = (mask_5 | (mask_6 & (mask_7 | (mask_8 & mask_17)))) ? FG_NAN : chosen_5;
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_18 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_19 = fg_exceeds(magnitude_a_, FG_INF);
    mask mask_20 = !(scale_ > R(0.0));
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_21 = fg_exceeds(magnitude_scale_, FG_INF);
    mask mask_22 = fg_exceeds(fg_magnitude(loc_), FG_INF);
    mask mask_23 = fg_exceeds(magnitude_b_, FG_INF);
    mask mask_24 = !(a < b);
    mask mask_25 = fg_is_below(magnitude_scale_, R(0.00390625));
    mask mask_26 = !(b == R(0.0)) & fg_is_below(fg_magnitude(product_b_), TINY);
    mask mask_27 = !(a == R(0.0)) & fg_is_below(fg_magnitude(product_a_2), TINY);
    mask mask_28 = difference_ == R(0.0);
    mask mask_29 = !mask_28;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_30 = mask_29 & fg_is_below(magnitude_2, TINY);
    real magnitude_3 = fg_magnitude(chosen_4);
    real product_6 = TINY * R(524288.0);
    mask mask_31 = fg_is_below(magnitude_3, product_6);
    mask mask_32 = fg_is_below(magnitude_3, R(0.00390625));
    real product_7 = TINY * R(256.0);
    mask mask_33 = mask_32 & fg_is_below(fg_magnitude(chosen_2), product_7);
    real magnitude_4 = fg_magnitude(negated_3);
    real magnitude_5 = fg_magnitude(negated_2);
    real most_ = fg_most(fg_most(magnitude_4, magnitude_5), fg_magnitude(chosen_5));
    mask mask_34 = mask_scale_ | mask_18 | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_30 | mask_31 | mask_33 | fg_reaches(fg_most(most_, magnitude_2), FG_INF);
    mask mask_35 = mask_2 & mask_;
    real product_8 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real negated_6 = -(product_8 / square_scale_);
    real exp_ = ONCE(7, 0x19, fg_exp_nonpositive(negated_6));
    real product_9 = R(0.7978845608028654) * exp_;
    real product_10 = scale_ * chosen_4;
    real added_ = R(1.0) + ratio_2;
    real product_11 = product_10 * added_;
    real ratio_3 = product_9 / product_11;
    real magnitude_6 = fg_magnitude(added_);
    real magnitude_7 = fg_magnitude(ratio_2);
    mask mask_36 = mask_10 | mask_12 | mask_14 | mask_16 | fg_is_below(R(16.0) * SLACK * magnitude_6, magnitude_7);
    mask mask_37 = mask_5 | mask_7 | (mask_8 & mask_6 & mask_36);
    real checked_2 = mask_37 ? FG_NAN : fg_weighted(cotangent_, mask_35 ? (-ratio_3) : R(0.0));
    mask mask_38 = a == ratio_;
    mask mask_39 = mask_25 & fg_is_below(fg_magnitude(product_), TINY);
    mask mask_40 = mask_29 & fg_is_below(fg_magnitude(product_8), TINY);
    mask mask_41 = fg_is_below(fg_magnitude(product_2), TINY) & !(mask_28 | (chosen_ == R(0.0)));
    mask mask_42 = mask_8 & mask_6 & fg_is_below(fg_magnitude(product_9), product_6);
    real least_ = fg_least(fg_least(fg_magnitude(product_10), magnitude_3), square_scale_);
    real product_12 = TINY * R(65536.0);
    mask mask_43 = fg_is_below(magnitude_6, product_12);
    real product_13 = TINY * R(1048576.0);
    mask mask_44 = (product_13 < fg_magnitude(R(1.0))) & (added_ == R(0.0));
    real magnitude_8 = fg_magnitude(product_11);
    mask mask_45 = (product_13 < magnitude_) & (difference_5 == R(0.0)) & mask_9;
    mask mask_46 = (product_13 < fg_magnitude(erfc_3)) & (difference_4 == R(0.0));
    mask mask_47 = mask_4 & ((chosen_3 == R(0.0)) | mask_46);
    mask mask_48 = fg_is_below(magnitude_8, product_12) & !((scale_ == R(0.0)) | mask_45 | mask_47 | mask_44);
    real magnitude_9 = fg_magnitude(negated_6);
    real most_2 = fg_most(fg_most(fg_most(magnitude_8, magnitude_4), magnitude_5), magnitude_9);
    real magnitude_10 = fg_magnitude(square_scale_);
    mask mask_49 = fg_reaches(fg_most(fg_most(most_2, magnitude_10), magnitude_2), FG_INF);
    mask mask_50 = mask_scale_ | mask_18 | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_24 | mask_38 | mask_26 | mask_27 | mask_30 | mask_39 | mask_40 | mask_41 | mask_42 | mask_33 | fg_is_below(least_, product_6) | (mask_43 & !mask_44) | mask_48 | mask_49;
    real product_14 = -R(0.5) * fg_square(a);
    real exp_2 = ONCE(8, 0x2, fg_exp_nonpositive(product_14));
    real product_15 = R(0.3989422804014327) * exp_2;
    real product_16 = R(2.0) * chosen_2;
    real ratio_4 = product_16 / chosen_4;
    real added_2 = R(2.0) + ratio_4;
    real negated_7 = -added_2;
    real product_17 = product_15 * negated_7;
    real product_18 = chosen_4 * added_;
    real chosen_7 = mask_35 ? (-(product_17 / product_18)) : R(0.0);
    mask mask_51 = fg_is_below(product_3 * fg_magnitude(added_2), fg_magnitude(ratio_4));
    mask mask_52 = FULL_PRECISION & fg_is_below(product_5 * magnitude_6, magnitude_7);
    mask mask_53 = mask_10 | mask_12 | mask_14 | mask_16 | mask_51 | mask_52;
    real checked_3 = (mask_5 | mask_7 | (mask_8 & mask_6 & mask_53)) ? FG_NAN : fg_weighted(cotangent_, chosen_7);
    mask mask_54 = mask_32 & fg_is_below(fg_magnitude(product_16), TINY * R(512.0));
    real magnitude_11 = fg_magnitude(product_18);
    mask mask_55 = mask_8 & mask_6 & fg_is_below(fg_magnitude(product_15), TINY) & fg_is_below(R(256.0), fg_magnitude(negated_7));
    mask mask_56 = (product_13 < fg_magnitude(R(2.0))) & (added_2 == R(0.0));
    mask mask_57 = mask_8 & mask_6 & !mask_56 & fg_is_below(fg_magnitude(product_17), product_12);
    real most_3 = fg_most(fg_most(fg_magnitude(chosen_7), magnitude_11), magnitude_4);
    real most_4 = fg_most(fg_most(most_3, magnitude_5), fg_magnitude(product_14));
    mask mask_58 = mask_scale_ | mask_18 | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_24 | mask_38 | mask_26 | mask_27 | mask_30 | mask_39 | mask_41 | mask_31 | mask_33 | mask_54 | (mask_8 & fg_is_below(magnitude_11, TINY * R(131072.0))) | mask_55 | mask_57 | fg_reaches(fg_most(most_4, magnitude_2), FG_INF);
    real product_19 = -R(0.5) * fg_square(b);
    real exp_3 = ONCE(9, 0x4, fg_exp_nonpositive(product_19));
    real product_20 = R(0.7978845608028654) * exp_3 * chosen_2;
    real square_ = fg_square(chosen_4);
    real product_21 = square_ * added_;
    real weighted_ = fg_weighted(cotangent_, mask_35 ? (-(product_20 / product_21)) : R(0.0));
    real magnitude_12 = fg_magnitude(product_21);
    mask mask_59 = fg_is_below(fg_magnitude(product_20), product_7) & fg_is_below(magnitude_12, R(0.00390625));
    mask mask_60 = mask_8 & mask_6 & fg_is_below(magnitude_12, TINY * R(262144.0)) & !(mask_45 | mask_47 | mask_44);
    real most_5 = fg_most(fg_most(fg_most(magnitude_12, magnitude_4), magnitude_5), fg_magnitude(product_19));
    mask mask_61 = mask_scale_ | mask_18 | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_24 | mask_26 | mask_27 | mask_30 | mask_39 | mask_41 | mask_31 | (mask_6 & fg_is_below(fg_magnitude(square_), TINY)) | mask_33 | mask_59 | mask_60 | fg_reaches(fg_most(most_5, magnitude_2), FG_INF);
    real checked_4 = mask_37 ? FG_NAN : fg_weighted(cotangent_, mask_35 ? ratio_3 : R(0.0));
    real product_22 = square_scale_ * chosen_4;
    real product_23 = product_22 * added_;
    real chosen_8 = mask_35 ? (R(0.7978845608028654) * difference_ * exp_ / product_23) : R(0.0);
    mask mask_62 = mask_8 & mask_6 & fg_is_below(fg_magnitude(exp_), product_6);
    real least_2 = fg_least(fg_least(fg_magnitude(product_22), magnitude_3), square_scale_);
    real magnitude_13 = fg_magnitude(product_23);
    real most_6 = fg_most(fg_most(fg_most(magnitude_13, magnitude_4), magnitude_5), magnitude_9);
    real most_7 = fg_most(fg_most(most_6, magnitude_10), fg_magnitude(chosen_8));
    mask mask_63 = mask_scale_ | mask_18 | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_24 | mask_38 | mask_26 | mask_27 | mask_30 | mask_39 | mask_40 | mask_41 | mask_62 | mask_33 | fg_is_below(least_2, product_6) | (mask_8 & mask_43) | (mask_8 & fg_is_below(magnitude_13, product_12)) | (mask_8 & fg_is_below(magnitude_13, R(0.00390625))) | fg_reaches(fg_most(most_7, magnitude_2), FG_INF);
    *value_ = checked_;
    *check_value_ = mask_34;
    *grad_x_ = checked_2;
    *check_grad_x_ = mask_50;
    *grad_a_ = checked_3;
    *check_grad_a_ = mask_58;
    *grad_b_ = mask_37 ? FG_NAN : weighted_;
    *check_grad_b_ = mask_61;
    *grad_loc_ = checked_4;
    *check_grad_loc_ = mask_50;
    *grad_scale_ = mask_37 ? FG_NAN : fg_weighted(cotangent_, chosen_8);
    *check_grad_scale_ = mask_63;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_truncnorm_logsf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale"),
                True,
                (),
                4,
                30,
            ),
        ),
        source="""
static inline void careful_truncnorm_logsf(
    real x,
    real a,
    real b,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_a_,
    real *grad_b_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    verdict mask_ = ball_less(ball_of(a), ratio_);
    verdict mask_2 = ball_less(ratio_, ball_of(b));
    ball product_a_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), ball_of(a));
    ball negated_ = ball_negative(product_a_);
    ball chosen_ = ball_where(ball_less(negated_, BALL(0.0)), BALL(-1.0), BALL(1.0));
    ball negated_2 = ball_negative(ball_times(product_a_, chosen_));
    ball product_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), difference_);
    ball ratio_2 = ball_divide(ball_times(product_, chosen_), ball_of(scale_));
    ball negated_3 = ball_negative(ratio_2);
    ball erfc_ = BALL_ONCE(0, 0x2, ball_erfc(negated_2));
    ball erfc_2 = BALL_ONCE(1, 0x1b, ball_erfc(negated_3));
    ball erf_ = BALL_ONCE(2, 0x19, ball_erf(ball_negative(ball_divide(product_, ball_of(scale_)))));
    ball erf_2 = BALL_ONCE(3, 0x2, ball_erf(negated_));
    ball chosen_2 = ball_where(ball_less(BALL(0.5), ball_minimum(negated_2, negated_3)), ball_times(chosen_, ball_minus(erfc_, erfc_2)), ball_minus(erf_, erf_2));
    ball product_b_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), ball_of(b));
    ball negated_4 = ball_negative(product_b_);
    ball chosen_3 = ball_where(ball_less(negated_4, BALL(0.0)), BALL(-1.0), BALL(1.0));
    ball negated_5 = ball_negative(ball_times(product_b_, chosen_3));
    ball negated_6 = ball_negative(ball_times(product_a_, chosen_3));
    ball erfc_3 = BALL_ONCE(4, 0x4, ball_erfc(negated_5));
    ball erfc_4 = BALL_ONCE(5, 0x6, ball_erfc(negated_6));
    ball erf_3 = BALL_ONCE(6, 0x4, ball_erf(negated_4));
    ball chosen_4 = ball_where(ball_less(BALL(0.5), ball_minimum(negated_5, negated_6)), ball_times(chosen_3, ball_minus(erfc_3, erfc_4)), ball_minus(erf_2, erf_3));
    ball ratio_3 = ball_divide(chosen_2, chosen_4);
    ball log1p_ = ball_log1p(ratio_3);
    ball chosen_5 = ball_where(mask_2, log1p_, ball_negative(ball_of(FG_INF)));
    verdict mask_3 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(a))), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(b))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(scale_)))), ball_not(ball_less(ball_of(a), ball_of(b))));
    ball checked_ = ball_void(ball_where(mask_, chosen_5, BALL(0.0)), mask_3);
    verdict mask_4 = ball_at_most(ball_of(a), ratio_);
    verdict mask_5 = ball_not(mask_);
    verdict mask_6 = ball_and(ball_and(mask_4, mask_5), ball_equal(chosen_5, BALL(0.0)));
    verdict mask_7 = ball_and(mask_2, ball_or(mask_, mask_6));
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_4 = ball_divide(ball_times(BALL(0.5), ball_square(difference_)), square_scale_);
    ball exp_ = BALL_ONCE(7, 0x19, ball_exp(ball_negative(ratio_4)));
    ball product_2 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), exp_);
    verdict mask_8 = ball_and(ball_and(mask_4, mask_5), ball_equal(log1p_, BALL(0.0)));
    ball chosen_6 = ball_where(mask_8, BALL(0.5), BALL(1.0));
    ball added_ = ball_plus(BALL(1.0), ratio_3);
    ball product_3 = ball_times(ball_times(ball_of(scale_), chosen_4), added_);
    ball ratio_5 = ball_divide(ball_times(product_2, chosen_6), product_3);
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_7, ball_negative(ratio_5), BALL(0.0)));
    ball negated_7 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(a))));
    ball exp_2 = BALL_ONCE(8, 0x2, ball_exp(negated_7));
    ball product_4 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), exp_2);
    ball added_2 = ball_plus(BALL(2.0), ball_divide(ball_times(BALL(2.0), chosen_2), chosen_4));
    ball product_5 = ball_times(ball_times(product_4, ball_negative(added_2)), chosen_6);
    ball negated_8 = ball_negative(ball_divide(product_5, ball_times(chosen_4, added_)));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_7, negated_8, BALL(0.0)));
    ball negated_9 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(b))));
    ball exp_3 = BALL_ONCE(9, 0x4, ball_exp(negated_9));
    ball product_6 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), exp_3);
    ball ratio_6 = ball_divide(ball_times(product_6, chosen_2), ball_times(ball_square(chosen_4), added_));
    ball chosen_7 = ball_where(ball_and(mask_2, mask_), ball_negative(ratio_6), BALL(0.0));
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), chosen_7), mask_3);
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_7, ratio_5, BALL(0.0)));
    ball product_7 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), difference_);
    ball ratio_7 = ball_divide(ball_times(ball_times(product_7, exp_), chosen_6), ball_times(ball_times(square_scale_, chosen_4), added_));
    ball weighted_4 = ball_weighted(ball_of(cotangent_), ball_where(mask_7, ratio_7, BALL(0.0)));
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_3));
    *grad_a_ = ball_rounded(ball_void(weighted_2, mask_3));
    *grad_b_ = ball_rounded(checked_2);
    *grad_loc_ = ball_rounded(ball_void(weighted_3, mask_3));
    *grad_scale_ = ball_rounded(ball_void(weighted_4, mask_3));
}
""",
    ),
)
