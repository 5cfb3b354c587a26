# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_truncnorm_sf = opencl.OpenCLKernel(
    rt.Signature(
        "truncnorm.sf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.Built("opencl", "scipy.stats", "_truncnorm_sf"),
    """The survival function of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_truncnorm_sf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                14,
            ),
        ),
        source="""
static inline void guarded_truncnorm_sf(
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
    mask mask_4 = negated_2 > R(1.0);
    real product_3 = R(0.5) * fg_square(a);
    real square_ = fg_square(chosen_);
    real negated_4 = -(product_3 * square_);
    real exp_ = ONCE(0, 0x2, fg_exp_nonpositive(negated_4));
    real erfcx_ = ONCE(1, 0x2, fg_erfcx_nonnegative(fg_magnitude(negated_2)));
    real erfc_ = ONCE(2, 0x2, fg_erfc(negated_2));
    real chosen_2 = mask_4 ? (exp_ * erfcx_) : erfc_;
    real erfc_2 = ONCE(3, 0x1b, fg_erfc(negated_3));
    real difference_2 = chosen_2 - erfc_2;
    real negated_5 = -(product_ / scale_);
    real erf_ = ONCE(4, 0x19, fg_erf(negated_5));
    real erf_2 = ONCE(5, 0x2, fg_erf(negated_));
    real difference_3 = erf_ - erf_2;
    real chosen_3 = mask_3 ? (chosen_ * difference_2) : difference_3;
    real product_b_ = R(0.7071067811865476) * b;
    real negated_6 = -product_b_;
    real chosen_4 = (negated_6 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_7 = -(product_b_ * chosen_4);
    real negated_8 = -(product_a_ * chosen_4);
    mask mask_5 = fg_minimum(negated_7, negated_8) > R(0.5);
    real erfc_3 = ONCE(6, 0x4, fg_erfc(negated_7));
    mask mask_6 = negated_8 > R(1.0);
    real square_2 = fg_square(chosen_4);
    real negated_9 = -(product_3 * square_2);
    real exp_2 = ONCE(7, 0x6, fg_exp_nonpositive(negated_9));
    real erfcx_2 = ONCE(8, 0x6, fg_erfcx_nonnegative(fg_magnitude(negated_8)));
    real erfc_4 = ONCE(9, 0x6, fg_erfc(negated_8));
    real difference_4 = erfc_3 - (mask_6 ? (exp_2 * erfcx_2) : erfc_4);
    real erf_3 = ONCE(10, 0x4, fg_erf(negated_6));
    real difference_5 = erf_2 - erf_3;
    real chosen_5 = mask_5 ? (chosen_4 * difference_4) : difference_5;
    real ratio_2 = chosen_3 / chosen_5;
    real added_ = R(1.0) + ratio_2;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_a_ = fg_isnan(a);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_b_ = fg_isnan(b);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_7 = !mask_scale_3;
    mask mask_8 = a < b;
    mask mask_9 = !mask_8;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_10 = !(magnitude_ < FG_INF);
    mask mask_11 = difference_ == R(0.0);
    mask mask_12 = !mask_11;
    mask mask_13 = mask_12 & (magnitude_ < TINY);
    real chosen_6 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_14 = chosen_6 * fg_magnitude(a - ratio_) < fg_magnitude(a);
    mask mask_15 = chosen_6 * fg_magnitude(ratio_ - b) < fg_magnitude(b);
    mask mask_16 = !(b == R(0.0)) & (fg_magnitude(negated_6) < TINY);
    mask mask_17 = !(a == R(0.0)) & (fg_magnitude(negated_) < TINY);
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_18 = magnitude_scale_ < R(0.00390625);
    mask mask_19 = chosen_ == R(0.0);
    mask mask_20 = mask_18 & !(mask_11 | mask_19) & (fg_magnitude(product_2) < TINY);
    mask mask_21 = !(fg_magnitude(negated_3) < FG_INF);
    real product_4 = R(64.0) * SLACK;
    real product_5 = (FULL_PRECISION ? R(4096.0) : product_4) * fg_magnitude(difference_5);
    real magnitude_2 = fg_magnitude(erf_2);
    mask mask_22 = !mask_5;
    mask mask_23 = (product_5 < magnitude_2) & mask_22;
    mask mask_24 = !mask_3;
    real product_6 = R(16777216.0) * SLACK;
    mask mask_25 = FULL_PRECISION & (product_6 * fg_magnitude(difference_3) < magnitude_2);
    mask mask_26 = (mask_18 & mask_12 & (fg_magnitude(product_) < TINY)) | !(fg_magnitude(negated_5) < FG_INF) | mask_25;
    mask mask_27 = mask_24 & mask_26;
    mask mask_28 = fg_magnitude(product_3) > R(256.0);
    mask mask_29 = chosen_4 == R(0.0);
    mask mask_30 = (mask_28 & !mask_29 & (fg_magnitude(square_2) < TINY)) | !(fg_magnitude(negated_9) < FG_INF);
    mask mask_31 = mask_6 & mask_30;
    real magnitude_3 = fg_magnitude(difference_4);
    mask mask_32 = mask_31 | (FULL_PRECISION & (product_6 * magnitude_3 < erfc_3));
    mask mask_33 = mask_5 & mask_32;
    mask mask_34 = (mask_28 & !mask_19 & (fg_magnitude(square_) < TINY)) | !(fg_magnitude(negated_4) < FG_INF);
    mask mask_35 = mask_4 & mask_34;
    real magnitude_4 = fg_magnitude(difference_2);
    mask mask_36 = mask_35 | (FULL_PRECISION & (product_6 * magnitude_4 < erfc_2));
    mask mask_37 = mask_3 & mask_36;
    real magnitude_5 = fg_magnitude(ratio_2);
    real product_7 = TINY * R(256.0);
    real magnitude_6 = fg_magnitude(chosen_5);
    mask mask_38 = magnitude_6 < R(0.00390625);
    real product_8 = TINY * R(1048576.0);
    mask mask_39 = (product_8 < fg_magnitude(erf_)) & (difference_3 == R(0.0)) & mask_24;
    mask mask_40 = (product_8 < fg_magnitude(chosen_2)) & (difference_2 == R(0.0));
    mask mask_41 = !(mask_39 | (mask_3 & (mask_19 | mask_40)));
    mask mask_42 = magnitude_6 < product_7;
    mask mask_43 = (difference_5 == R(0.0)) & (product_8 < magnitude_2) & mask_22;
    mask mask_44 = (product_8 < fg_magnitude(erfc_3)) & (difference_4 == R(0.0));
    mask mask_45 = mask_5 & (mask_29 | mask_44);
    mask mask_46 = !(mask_43 | mask_45);
    mask mask_47 = mask_42 & mask_46;
    mask mask_48 = mask_16 | mask_17 | mask_20 | mask_21 | mask_23 | mask_27 | mask_33 | mask_37 | (R(16.0) * SLACK * fg_magnitude(added_) < magnitude_5) | ((fg_magnitude(chosen_3) < product_7) & mask_38 & mask_41) | mask_47;
    mask mask_49 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_10 | mask_13 | mask_14 | (mask_ & (mask_15 | (mask_2 & mask_48)));
    real checked_ = mask_49 ? FG_NAN : (mask_ ? (mask_2 ? added_ : R(0.0)) : R(1.0));
    mask mask_50 = (ratio_ <= b) & !mask_2 & (added_ == R(0.0));
    mask mask_51 = mask_2 | mask_50;
    mask mask_52 = a <= ratio_;
    mask mask_53 = !mask_;
    mask mask_54 = fg_magnitude(mask_2 ? ratio_2 : (-R(1.0))) <= R(3.814697265625e-06);
    mask mask_55 = mask_52 & mask_53 & mask_54;
    mask mask_56 = mask_ | mask_55;
    mask mask_57 = mask_51 & mask_56;
    real product_9 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real negated_10 = -(product_9 / square_scale_);
    real exp_3 = ONCE(11, 0x19, fg_exp_nonpositive(negated_10));
    real chosen_7 = mask_50 ? R(0.5) : R(1.0);
    real chosen_8 = mask_55 ? R(0.5) : R(1.0);
    real product_10 = R(0.7978845608028654) * exp_3 * chosen_7 * chosen_8;
    real product_11 = scale_ * chosen_5;
    real ratio_3 = product_10 / product_11;
    real magnitude_7 = fg_magnitude(square_scale_);
    mask mask_58 = !(magnitude_7 < FG_INF);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_59 = !mask_scale_4 & (magnitude_7 < TINY);
    mask mask_60 = (magnitude_7 < R(0.00390625)) & mask_12 & (fg_magnitude(product_9) < TINY);
    mask mask_61 = !(fg_magnitude(negated_10) < FG_INF);
    real product_12 = TINY * R(65536.0);
    mask mask_62 = !(mask_scale_4 | mask_43 | mask_45);
    real product_13 = TINY * R(524288.0);
    mask mask_63 = mask_58 | mask_59 | mask_16 | mask_60 | mask_61 | mask_23 | mask_33 | ((magnitude_scale_ > R(256.0)) & mask_42 & mask_46) | ((fg_magnitude(product_11) < product_12) & mask_62) | (fg_magnitude(product_10) < product_13);
    mask mask_64 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_10 | mask_13 | mask_15 | mask_14 | (mask_51 & mask_56 & mask_63);
    real checked_2 = mask_64 ? FG_NAN : fg_weighted(cotangent_, mask_57 ? (-ratio_3) : R(0.0));
    real negated_11 = -product_3;
    real exp_4 = ONCE(12, 0x2, fg_exp_nonpositive(negated_11));
    real product_14 = R(0.3989422804014327) * exp_4;
    real product_15 = R(2.0) * chosen_3;
    real ratio_4 = product_15 / chosen_5;
    real added_2 = R(2.0) + ratio_4;
    real negated_12 = -added_2;
    mask mask_65 = mask_52 & mask_53 & (magnitude_5 <= R(3.814697265625e-06));
    real product_16 = product_14 * negated_12 * (mask_65 ? R(0.5) : R(1.0));
    real chosen_9 = (mask_2 & mask_56) ? (-(product_16 / chosen_5)) : R(0.0);
    real product_17 = R(262144.0) * SLACK;
    mask mask_66 = mask_38 & (fg_magnitude(product_15) < TINY * R(512.0)) & mask_41;
    real magnitude_8 = fg_magnitude(negated_12);
    mask mask_67 = (fg_magnitude(product_14) < TINY) & (magnitude_8 > R(256.0));
    mask mask_68 = !((product_8 < fg_magnitude(R(2.0))) & (added_2 == R(0.0)));
    mask mask_69 = mask_16 | mask_17 | !(fg_magnitude(negated_11) < FG_INF) | mask_20 | mask_21 | mask_23 | mask_27 | (mask_3 & (mask_35 | (product_17 * magnitude_4 < erfc_2))) | (mask_5 & (mask_31 | (product_17 * magnitude_3 < erfc_3))) | mask_47 | mask_66 | mask_67 | (product_4 * magnitude_8 < fg_magnitude(ratio_4)) | (mask_68 & (fg_magnitude(product_16) < product_12));
    mask mask_70 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_10 | mask_13 | mask_15 | mask_14 | (mask_2 & mask_56 & mask_69) | !(fg_magnitude(chosen_9) < FG_INF);
    real negated_13 = -(R(0.5) * fg_square(b));
    real exp_5 = ONCE(13, 0x4, fg_exp_nonpositive(negated_13));
    real product_18 = R(0.7978845608028654) * exp_5 * chosen_3 * chosen_7;
    real square_3 = fg_square(chosen_5);
    real weighted_ = fg_weighted(cotangent_, (mask_ & mask_51) ? (-(product_18 / square_3)) : R(0.0));
    real magnitude_9 = fg_magnitude(square_3);
    mask mask_71 = (magnitude_9 < R(0.00390625)) & mask_41 & (fg_magnitude(product_18) < product_7);
    mask mask_72 = mask_16 | mask_17 | !(fg_magnitude(negated_13) < FG_INF) | mask_20 | mask_21 | mask_23 | mask_27 | mask_33 | mask_37 | ((magnitude_9 < product_7) & mask_46) | mask_71;
    mask mask_73 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_10 | mask_13 | mask_15 | mask_14 | (mask_ & mask_51 & mask_72);
    real checked_3 = mask_64 ? FG_NAN : fg_weighted(cotangent_, mask_57 ? ratio_3 : R(0.0));
    real product_19 = R(0.7978845608028654) * difference_ * exp_3 * chosen_7 * chosen_8;
    real product_20 = square_scale_ * chosen_5;
    real chosen_10 = mask_57 ? (product_19 / product_20) : R(0.0);
    real magnitude_10 = fg_magnitude(product_20);
    mask mask_74 = mask_12 & (magnitude_10 < R(0.00390625)) & (fg_magnitude(product_19) < TINY);
    mask mask_75 = mask_58 | mask_59 | mask_16 | mask_60 | mask_61 | (fg_magnitude(exp_3) < product_13) | mask_23 | !(magnitude_10 < FG_INF) | mask_33 | ((magnitude_7 > R(256.0)) & mask_42 & mask_46) | ((magnitude_10 < product_12) & mask_62) | mask_74;
    mask mask_76 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_10 | mask_13 | mask_15 | mask_14 | (mask_51 & mask_56 & mask_75) | !(fg_magnitude(chosen_10) < FG_INF);
    *value_ = checked_;
    *grad_x_ = checked_2;
    *grad_a_ = mask_70 ? FG_NAN : fg_weighted(cotangent_, chosen_9);
    *grad_b_ = mask_73 ? FG_NAN : weighted_;
    *grad_loc_ = checked_3;
    *grad_scale_ = mask_76 ? FG_NAN : fg_weighted(cotangent_, chosen_10);
    *assumptions_ = mask_scale_3 ? (mask_8 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_truncnorm_sf",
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
                14,
            ),
        ),
        source="""
static inline void attempt_truncnorm_sf(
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
    real product_ = product_a_ * chosen_;
    real negated_ = -product_;
    real product_2 = R(0.7071067811865476) * difference_;
    real product_3 = product_2 * chosen_;
    real negated_2 = -(product_3 / scale_);
    real minimum_ = fg_minimum(negated_, negated_2);
    mask mask_3 = minimum_ > R(0.5);
    real square_a_ = fg_square(a);
    real product_4 = R(0.5) * square_a_;
    real square_ = fg_square(chosen_);
    real negated_3 = -(product_4 * square_);
    real exp_ = ONCE(0, 0x2, fg_exp_nonpositive(negated_3));
    real erfcx_ = ONCE(1, 0x2, fg_erfcx_nonnegative(fg_magnitude(product_)));
    real erfc_ = ONCE(2, 0x2, fg_erfc(negated_));
    real erfc_2 = ONCE(3, 0x1b, fg_erfc(negated_2));
    real difference_2 = ((negated_ > R(1.0)) ? (exp_ * erfcx_) : erfc_) - erfc_2;
    real negated_4 = -(product_2 / scale_);
    real erf_ = ONCE(4, 0x19, fg_erf(negated_4));
    real erf_2 = ONCE(5, 0x2, fg_erf(product_a_2));
    real difference_3 = erf_ - erf_2;
    real chosen_2 = mask_3 ? (chosen_ * difference_2) : difference_3;
    real product_b_ = -R(0.7071067811865476) * b;
    real chosen_3 = (product_b_ < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_5 = -(R(0.7071067811865476) * b * chosen_3);
    real product_5 = product_a_ * chosen_3;
    real negated_6 = -product_5;
    real minimum_2 = fg_minimum(negated_5, negated_6);
    mask mask_4 = minimum_2 > R(0.5);
    real erfc_3 = ONCE(6, 0x4, fg_erfc(negated_5));
    real square_2 = fg_square(chosen_3);
    real negated_7 = -(product_4 * square_2);
    real exp_2 = ONCE(7, 0x6, fg_exp_nonpositive(negated_7));
    real erfcx_2 = ONCE(8, 0x6, fg_erfcx_nonnegative(fg_magnitude(product_5)));
    real erfc_4 = ONCE(9, 0x6, fg_erfc(negated_6));
    real difference_4 = erfc_3 - ((negated_6 > R(1.0)) ? (exp_2 * erfcx_2) : erfc_4);
    real erf_3 = ONCE(10, 0x4, fg_erf(product_b_));
    real difference_5 = erf_2 - erf_3;
    real chosen_4 = mask_4 ? (chosen_3 * difference_4) : difference_5;
    real ratio_2 = chosen_2 / chosen_4;
    real added_ = R(1.0) + ratio_2;
    real chosen_5 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    real magnitude_a_ = fg_magnitude(a);
    mask mask_5 = fg_is_below(chosen_5 * fg_magnitude(a - ratio_), magnitude_a_);
    mask mask_6 = fg_is_below(a, ratio_);
    real magnitude_b_ = fg_magnitude(b);
    mask mask_7 = fg_is_below(chosen_5 * fg_magnitude(ratio_ - b), magnitude_b_);
    mask mask_8 = fg_is_below(ratio_, b);
    real product_6 = R(64.0) * SLACK;
    real product_7 = (FULL_PRECISION ? R(4096.0) : product_6) * fg_magnitude(difference_5);
    real magnitude_ = fg_magnitude(erf_2);
    mask mask_9 = !mask_4;
    mask mask_10 = fg_is_below(product_7, magnitude_) & mask_9;
    real product_8 = R(16777216.0) * SLACK;
    mask mask_11 = fg_is_below(product_8 * fg_magnitude(difference_3), magnitude_);
    mask mask_12 = FULL_PRECISION & mask_11 & !mask_3;
    mask mask_13 = fg_is_below(R(0.5), minimum_2);
    real magnitude_2 = fg_magnitude(difference_4);
    mask mask_14 = FULL_PRECISION & mask_13 & fg_is_below(product_8 * magnitude_2, erfc_3);
    mask mask_15 = fg_is_below(R(0.5), minimum_);
    real magnitude_3 = fg_magnitude(difference_2);
    mask mask_16 = FULL_PRECISION & mask_15 & fg_is_below(product_8 * magnitude_3, erfc_2);
    mask mask_17 = fg_is_below(R(16.0) * SLACK * fg_magnitude(added_), fg_magnitude(ratio_2));
    mask mask_18 = mask_8 & (mask_10 | mask_12 | mask_14 | mask_16 | mask_17);
    real checked_ = (mask_5 | (mask_6 & (mask_7 | mask_18))) ? FG_NAN : (mask_ ? (mask_2 ? added_ : R(0.0)) : R(1.0));
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_19 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_20 = fg_exceeds(magnitude_a_, FG_INF);
    mask mask_21 = !(scale_ > R(0.0));
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_22 = fg_exceeds(magnitude_scale_, FG_INF);
    mask mask_23 = fg_exceeds(fg_magnitude(loc_), FG_INF);
    mask mask_24 = fg_exceeds(magnitude_b_, FG_INF);
    mask mask_25 = !(a < b);
    mask mask_26 = !(b == R(0.0)) & fg_is_below(fg_magnitude(product_b_), TINY);
    mask mask_27 = !(a == R(0.0)) & fg_is_below(fg_magnitude(product_a_2), TINY);
    mask mask_28 = difference_ == R(0.0);
    mask mask_29 = !mask_28;
    real magnitude_4 = fg_magnitude(ratio_);
    mask mask_30 = mask_29 & fg_is_below(magnitude_4, TINY);
    mask mask_31 = fg_is_below(magnitude_scale_, R(0.00390625)) & fg_is_below(fg_magnitude(product_2), TINY);
    mask mask_32 = fg_is_below(fg_magnitude(product_3), TINY) & !(mask_28 | (chosen_ == R(0.0)));
    real magnitude_5 = fg_magnitude(negated_7);
    real magnitude_6 = fg_magnitude(negated_3);
    real magnitude_7 = fg_magnitude(negated_4);
    real magnitude_8 = fg_magnitude(negated_2);
    real most_ = fg_most(fg_most(fg_most(magnitude_5, magnitude_6), magnitude_7), magnitude_8);
    real product_9 = TINY * R(256.0);
    real magnitude_9 = fg_magnitude(chosen_4);
    mask mask_33 = fg_is_below(magnitude_9, R(0.00390625));
    real product_10 = TINY * R(524288.0);
    mask mask_34 = fg_is_below(fg_least(fg_least(magnitude_9, square_2), square_), product_10);
    mask mask_35 = mask_scale_ | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_30 | mask_31 | mask_32 | fg_reaches(fg_most(most_, magnitude_4), FG_INF) | (fg_is_below(fg_magnitude(chosen_2), product_9) & mask_33) | mask_34;
    mask mask_36 = mask_2 & mask_;
    real product_11 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real negated_8 = -(product_11 / square_scale_);
    real exp_3 = ONCE(11, 0x19, fg_exp_nonpositive(negated_8));
    real product_12 = R(0.7978845608028654) * exp_3;
    real product_13 = scale_ * chosen_4;
    real ratio_3 = product_12 / product_13;
    mask mask_37 = mask_5 | mask_7 | (mask_8 & mask_6 & (mask_10 | mask_14));
    real checked_2 = mask_37 ? FG_NAN : fg_weighted(cotangent_, mask_36 ? (-ratio_3) : R(0.0));
    mask mask_38 = ratio_ == b;
    mask mask_39 = a == ratio_;
    mask mask_40 = mask_29 & fg_is_below(fg_magnitude(product_11), TINY);
    mask mask_41 = mask_8 & mask_6 & fg_is_below(fg_magnitude(product_12), product_10);
    real magnitude_10 = fg_magnitude(negated_8);
    real magnitude_11 = fg_magnitude(square_scale_);
    real most_2 = fg_most(fg_most(magnitude_5, magnitude_10), magnitude_11);
    real least_ = fg_least(fg_least(fg_magnitude(product_13), magnitude_9), square_2);
    mask mask_42 = mask_scale_ | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_24 | mask_25 | mask_38 | mask_39 | mask_26 | mask_30 | mask_40 | mask_41 | fg_reaches(fg_most(most_2, magnitude_4), FG_INF) | fg_is_below(fg_least(least_, square_scale_), product_10);
    real product_14 = -R(0.5) * square_a_;
    real exp_4 = ONCE(12, 0x2, fg_exp_nonpositive(product_14));
    real product_15 = R(0.3989422804014327) * exp_4;
    real product_16 = R(2.0) * chosen_2;
    real ratio_4 = product_16 / chosen_4;
    real added_2 = R(2.0) + ratio_4;
    real negated_9 = -added_2;
    real product_17 = product_15 * negated_9;
    real chosen_6 = mask_36 ? (-(product_17 / chosen_4)) : R(0.0);
    real product_18 = R(262144.0) * SLACK;
    mask mask_43 = fg_is_below(product_6 * fg_magnitude(added_2), fg_magnitude(ratio_4));
    mask mask_44 = mask_10 | mask_12 | (mask_13 & fg_is_below(product_18 * magnitude_2, erfc_3)) | (mask_15 & fg_is_below(product_18 * magnitude_3, erfc_2)) | mask_43;
    real checked_3 = (mask_5 | mask_7 | (mask_8 & mask_6 & mask_44)) ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    mask mask_45 = mask_33 & fg_is_below(fg_magnitude(product_16), TINY * R(512.0));
    mask mask_46 = mask_8 & mask_6 & fg_is_below(fg_magnitude(product_15), TINY) & fg_is_below(R(256.0), fg_magnitude(negated_9));
    real product_19 = TINY * R(1048576.0);
    mask mask_47 = (product_19 < fg_magnitude(R(2.0))) & (added_2 == R(0.0));
    mask mask_48 = mask_8 & mask_6 & !mask_47 & fg_is_below(fg_magnitude(product_17), TINY * R(65536.0));
    real most_3 = fg_most(fg_most(fg_magnitude(chosen_6), magnitude_5), magnitude_6);
    real most_4 = fg_most(fg_most(fg_most(most_3, magnitude_7), magnitude_8), fg_magnitude(product_14));
    mask mask_49 = mask_scale_ | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_24 | mask_25 | mask_39 | mask_26 | mask_27 | mask_30 | mask_31 | mask_32 | mask_34 | mask_45 | mask_46 | mask_48 | fg_reaches(fg_most(most_4, magnitude_4), FG_INF);
    real product_20 = -R(0.5) * fg_square(b);
    real exp_5 = ONCE(13, 0x4, fg_exp_nonpositive(product_20));
    real product_21 = R(0.7978845608028654) * exp_5 * chosen_2;
    real square_3 = fg_square(chosen_4);
    real weighted_ = fg_weighted(cotangent_, mask_36 ? (-(product_21 / square_3)) : R(0.0));
    mask mask_50 = mask_8 & mask_6 & (mask_10 | mask_12 | mask_14 | mask_16);
    real most_5 = fg_most(fg_most(most_, fg_magnitude(product_20)), magnitude_4);
    real magnitude_12 = fg_magnitude(square_3);
    mask mask_51 = fg_is_below(fg_magnitude(product_21), product_9) & fg_is_below(magnitude_12, R(0.00390625));
    mask mask_52 = (product_19 < magnitude_) & (difference_5 == R(0.0)) & mask_9;
    mask mask_53 = (product_19 < fg_magnitude(erfc_3)) & (difference_4 == R(0.0));
    mask mask_54 = mask_8 & mask_6 & fg_is_below(magnitude_12, product_9) & !(mask_52 | (mask_4 & ((chosen_3 == R(0.0)) | mask_53)));
    mask mask_55 = mask_scale_ | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_24 | mask_25 | mask_38 | mask_26 | mask_27 | mask_30 | mask_31 | fg_is_below(fg_least(square_2, square_), product_10) | mask_32 | fg_reaches(most_5, FG_INF) | mask_51 | mask_54;
    real checked_4 = mask_37 ? FG_NAN : fg_weighted(cotangent_, mask_36 ? ratio_3 : R(0.0));
    real product_22 = R(0.7978845608028654) * difference_ * exp_3;
    real product_23 = square_scale_ * chosen_4;
    real chosen_7 = mask_36 ? (product_22 / product_23) : R(0.0);
    mask mask_56 = mask_8 & mask_6 & fg_is_below(fg_magnitude(exp_3), product_10);
    real magnitude_13 = fg_magnitude(product_23);
    mask mask_57 = mask_8 & mask_29 & mask_6 & fg_is_below(fg_magnitude(product_22), TINY) & fg_is_below(magnitude_13, R(0.00390625));
    real least_2 = fg_least(fg_least(fg_least(magnitude_9, magnitude_13), square_2), square_scale_);
    real most_6 = fg_most(fg_most(magnitude_13, magnitude_5), magnitude_10);
    real most_7 = fg_most(fg_most(most_6, magnitude_11), fg_magnitude(chosen_7));
    mask mask_58 = mask_scale_ | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_24 | mask_25 | mask_38 | mask_39 | mask_26 | mask_30 | mask_40 | mask_56 | mask_57 | fg_is_below(least_2, product_10) | fg_reaches(fg_most(most_7, magnitude_4), FG_INF);
    *value_ = checked_;
    *check_value_ = mask_35;
    *grad_x_ = checked_2;
    *check_grad_x_ = mask_42;
    *grad_a_ = checked_3;
    *check_grad_a_ = mask_49;
    *grad_b_ = (mask_5 | mask_7 | mask_50) ? FG_NAN : weighted_;
    *check_grad_b_ = mask_55;
    *grad_loc_ = checked_4;
    *check_grad_loc_ = mask_42;
    *grad_scale_ = mask_37 ? FG_NAN : fg_weighted(cotangent_, chosen_7);
    *check_grad_scale_ = mask_58;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_truncnorm_sf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale"),
                True,
                (),
                4,
                30,
            ),
        ),
        source="""
static inline void careful_truncnorm_sf(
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
    ball added_ = ball_plus(BALL(1.0), ratio_3);
    ball chosen_5 = ball_where(mask_, ball_where(mask_2, added_, BALL(0.0)), BALL(1.0));
    verdict mask_3 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(a))), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(b))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(scale_)))), ball_not(ball_less(ball_of(a), ball_of(b))));
    verdict mask_4 = ball_and(ball_and(ball_at_most(ratio_, ball_of(b)), ball_not(mask_2)), ball_equal(added_, BALL(0.0)));
    verdict mask_5 = ball_or(mask_2, mask_4);
    verdict mask_6 = ball_at_most(ball_of(a), ratio_);
    verdict mask_7 = ball_not(mask_);
    verdict mask_8 = ball_at_most(ball_absolute(ball_where(mask_2, ratio_3, BALL(-1.0))), BALL(3.814697265625e-06));
    verdict mask_9 = ball_and(ball_and(mask_6, mask_7), mask_8);
    verdict mask_10 = ball_or(mask_, mask_9);
    verdict mask_11 = ball_and(mask_5, mask_10);
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_4 = ball_divide(ball_times(BALL(0.5), ball_square(difference_)), square_scale_);
    ball exp_ = BALL_ONCE(7, 0x19, ball_exp(ball_negative(ratio_4)));
    ball product_2 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), exp_);
    ball chosen_6 = ball_where(mask_4, BALL(0.5), BALL(1.0));
    ball chosen_7 = ball_where(mask_9, BALL(0.5), BALL(1.0));
    ball ratio_5 = ball_divide(ball_times(ball_times(product_2, chosen_6), chosen_7), ball_times(ball_of(scale_), chosen_4));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_11, ball_negative(ratio_5), BALL(0.0)));
    ball negated_7 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(a))));
    ball exp_2 = BALL_ONCE(8, 0x2, ball_exp(negated_7));
    ball product_3 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), exp_2);
    ball added_2 = ball_plus(BALL(2.0), ball_divide(ball_times(BALL(2.0), chosen_2), chosen_4));
    verdict mask_12 = ball_at_most(ball_absolute(ratio_3), BALL(3.814697265625e-06));
    ball chosen_8 = ball_where(ball_and(ball_and(mask_6, mask_7), mask_12), BALL(0.5), BALL(1.0));
    ball product_4 = ball_times(ball_times(product_3, ball_negative(added_2)), chosen_8);
    ball chosen_9 = ball_where(ball_and(mask_2, mask_10), ball_negative(ball_divide(product_4, chosen_4)), BALL(0.0));
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), chosen_9), mask_3);
    ball negated_8 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(b))));
    ball exp_3 = BALL_ONCE(9, 0x4, ball_exp(negated_8));
    ball product_5 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), exp_3);
    ball ratio_6 = ball_divide(ball_times(ball_times(product_5, chosen_2), chosen_6), ball_square(chosen_4));
    ball chosen_10 = ball_where(ball_and(mask_, mask_5), ball_negative(ratio_6), BALL(0.0));
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), chosen_10), mask_3);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_11, ratio_5, BALL(0.0)));
    ball product_6 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), difference_);
    ball product_7 = ball_times(ball_times(ball_times(product_6, exp_), chosen_6), chosen_7);
    ball ratio_7 = ball_divide(product_7, ball_times(square_scale_, chosen_4));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_11, ratio_7, BALL(0.0)));
    *value_ = ball_rounded(ball_void(chosen_5, mask_3));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_3));
    *grad_a_ = ball_rounded(checked_);
    *grad_b_ = ball_rounded(checked_2);
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_3));
    *grad_scale_ = ball_rounded(ball_void(weighted_3, mask_3));
}
""",
    ),
)
