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
    rt.careful_twin("...._careful.scipy.stats", "_truncnorm_sf", __package__),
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
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_truncnorm_sf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_truncnorm_sf(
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
    real *assumptions_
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
    real product_4 = fg_exp_nonpositive(negated_4) * fg_erfcx_nonnegative(fg_magnitude(negated_2));
    real chosen_2 = mask_4 ? product_4 : fg_erfc(negated_2);
    real erfc_ = fg_erfc(negated_3);
    real difference_2 = chosen_2 - erfc_;
    real negated_5 = -(product_ / scale_);
    real erf_ = fg_erf(negated_5);
    real erf_2 = fg_erf(negated_);
    real difference_3 = erf_ - erf_2;
    real chosen_3 = mask_3 ? (chosen_ * difference_2) : difference_3;
    real product_b_ = R(0.7071067811865476) * b;
    real negated_6 = -product_b_;
    real chosen_4 = (negated_6 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_7 = -(product_b_ * chosen_4);
    real negated_8 = -(product_a_ * chosen_4);
    mask mask_5 = fg_minimum(negated_7, negated_8) > R(0.5);
    real erfc_2 = fg_erfc(negated_7);
    mask mask_6 = negated_8 > R(1.0);
    real square_2 = fg_square(chosen_4);
    real negated_9 = -(product_3 * square_2);
    real product_5 = fg_exp_nonpositive(negated_9) * fg_erfcx_nonnegative(fg_magnitude(negated_8));
    real difference_4 = erfc_2 - (mask_6 ? product_5 : fg_erfc(negated_8));
    real difference_5 = erf_2 - fg_erf(negated_6);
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
    real product_6 = R(64.0) * SLACK;
    real product_7 = (FULL_PRECISION ? R(4096.0) : product_6) * fg_magnitude(difference_5);
    real magnitude_2 = fg_magnitude(erf_2);
    mask mask_22 = !mask_5;
    mask mask_23 = (product_7 < magnitude_2) & mask_22;
    mask mask_24 = !mask_3;
    real product_8 = R(16777216.0) * SLACK;
    mask mask_25 = FULL_PRECISION & (product_8 * fg_magnitude(difference_3) < magnitude_2);
    mask mask_26 = (mask_18 & mask_12 & (fg_magnitude(product_) < TINY)) | !(fg_magnitude(negated_5) < FG_INF) | mask_25;
    mask mask_27 = mask_24 & mask_26;
    mask mask_28 = fg_magnitude(product_3) > R(256.0);
    mask mask_29 = chosen_4 == R(0.0);
    mask mask_30 = (mask_28 & !mask_29 & (fg_magnitude(square_2) < TINY)) | !(fg_magnitude(negated_9) < FG_INF);
    mask mask_31 = mask_6 & mask_30;
    real magnitude_3 = fg_magnitude(difference_4);
    mask mask_32 = mask_31 | (FULL_PRECISION & (product_8 * magnitude_3 < erfc_2));
    mask mask_33 = mask_5 & mask_32;
    mask mask_34 = (mask_28 & !mask_19 & (fg_magnitude(square_) < TINY)) | !(fg_magnitude(negated_4) < FG_INF);
    mask mask_35 = mask_4 & mask_34;
    real magnitude_4 = fg_magnitude(difference_2);
    mask mask_36 = mask_35 | (FULL_PRECISION & (product_8 * magnitude_4 < erfc_));
    mask mask_37 = mask_3 & mask_36;
    real magnitude_5 = fg_magnitude(ratio_2);
    real product_9 = TINY * R(256.0);
    real magnitude_6 = fg_magnitude(chosen_5);
    mask mask_38 = magnitude_6 < R(0.00390625);
    real product_10 = TINY * R(1048576.0);
    mask mask_39 = (product_10 < fg_magnitude(erf_)) & (difference_3 == R(0.0)) & mask_24;
    mask mask_40 = (product_10 < fg_magnitude(chosen_2)) & (difference_2 == R(0.0));
    mask mask_41 = !(mask_39 | (mask_3 & (mask_19 | mask_40)));
    mask mask_42 = magnitude_6 < product_9;
    mask mask_43 = (difference_5 == R(0.0)) & (product_10 < magnitude_2) & mask_22;
    mask mask_44 = (product_10 < fg_magnitude(erfc_2)) & (difference_4 == R(0.0));
    mask mask_45 = mask_5 & (mask_29 | mask_44);
    mask mask_46 = !(mask_43 | mask_45);
    mask mask_47 = mask_42 & mask_46;
    mask mask_48 = mask_16 | mask_17 | mask_20 | mask_21 | mask_23 | mask_27 | mask_33 | mask_37 | (R(16.0) * SLACK * fg_magnitude(added_) < magnitude_5) | ((fg_magnitude(chosen_3) < product_9) & mask_38 & mask_41) | mask_47;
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
    real product_11 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real negated_10 = -(product_11 / square_scale_);
    real exp_ = fg_exp_nonpositive(negated_10);
    real chosen_7 = mask_50 ? R(0.5) : R(1.0);
    real chosen_8 = mask_55 ? R(0.5) : R(1.0);
    real product_12 = R(0.7978845608028654) * exp_ * chosen_7 * chosen_8;
    real product_13 = scale_ * chosen_5;
    real ratio_3 = product_12 / product_13;
    real magnitude_7 = fg_magnitude(square_scale_);
    mask mask_58 = !(magnitude_7 < FG_INF);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_59 = !mask_scale_4 & (magnitude_7 < TINY);
    mask mask_60 = (magnitude_7 < R(0.00390625)) & mask_12 & (fg_magnitude(product_11) < TINY);
    mask mask_61 = !(fg_magnitude(negated_10) < FG_INF);
    real product_14 = TINY * R(65536.0);
    mask mask_62 = !(mask_scale_4 | mask_43 | mask_45);
    real product_15 = TINY * R(524288.0);
    mask mask_63 = mask_58 | mask_59 | mask_16 | mask_60 | mask_61 | mask_23 | mask_33 | ((magnitude_scale_ > R(256.0)) & mask_42 & mask_46) | ((fg_magnitude(product_13) < product_14) & mask_62) | (fg_magnitude(product_12) < product_15);
    mask mask_64 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_10 | mask_13 | mask_15 | mask_14 | (mask_51 & mask_56 & mask_63);
    real checked_2 = mask_64 ? FG_NAN : fg_weighted(cotangent_, mask_57 ? (-ratio_3) : R(0.0));
    real negated_11 = -product_3;
    real product_16 = R(0.3989422804014327) * fg_exp_nonpositive(negated_11);
    real product_17 = R(2.0) * chosen_3;
    real ratio_4 = product_17 / chosen_5;
    real added_2 = R(2.0) + ratio_4;
    real negated_12 = -added_2;
    mask mask_65 = mask_52 & mask_53 & (magnitude_5 <= R(3.814697265625e-06));
    real product_18 = product_16 * negated_12 * (mask_65 ? R(0.5) : R(1.0));
    real chosen_9 = (mask_2 & mask_56) ? (-(product_18 / chosen_5)) : R(0.0);
    real product_19 = R(262144.0) * SLACK;
    mask mask_66 = mask_38 & (fg_magnitude(product_17) < TINY * R(512.0)) & mask_41;
    real magnitude_8 = fg_magnitude(negated_12);
    mask mask_67 = (fg_magnitude(product_16) < TINY) & (magnitude_8 > R(256.0));
    mask mask_68 = (product_10 < fg_magnitude(R(2.0))) & (added_2 == R(0.0));
    mask mask_69 = mask_16 | mask_17 | !(fg_magnitude(negated_11) < FG_INF) | mask_20 | mask_21 | mask_23 | mask_27 | (mask_3 & (mask_35 | (product_19 * magnitude_4 < erfc_))) | (mask_5 & (mask_31 | (product_19 * magnitude_3 < erfc_2))) | mask_47 | mask_66 | mask_67 | (product_6 * magnitude_8 < fg_magnitude(ratio_4)) | (!mask_68 & (fg_magnitude(product_18) < product_14));
    mask mask_70 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_10 | mask_13 | mask_15 | mask_14 | (mask_2 & mask_56 & mask_69) | !(fg_magnitude(chosen_9) < FG_INF);
    real negated_13 = -(R(0.5) * fg_square(b));
    real product_20 = R(0.7978845608028654) * fg_exp_nonpositive(negated_13) * chosen_3;
    real product_21 = product_20 * chosen_7;
    real square_3 = fg_square(chosen_5);
    real weighted_ = fg_weighted(cotangent_, (mask_ & mask_51) ? (-(product_21 / square_3)) : R(0.0));
    real magnitude_9 = fg_magnitude(square_3);
    mask mask_71 = (magnitude_9 < R(0.00390625)) & mask_41 & (fg_magnitude(product_21) < product_9);
    mask mask_72 = mask_16 | mask_17 | !(fg_magnitude(negated_13) < FG_INF) | mask_20 | mask_21 | mask_23 | mask_27 | mask_33 | mask_37 | ((magnitude_9 < product_9) & mask_46) | mask_71;
    mask mask_73 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_10 | mask_13 | mask_15 | mask_14 | (mask_ & mask_51 & mask_72);
    real checked_3 = mask_64 ? FG_NAN : fg_weighted(cotangent_, mask_57 ? ratio_3 : R(0.0));
    real product_22 = R(0.7978845608028654) * difference_ * exp_ * chosen_7 * chosen_8;
    real product_23 = square_scale_ * chosen_5;
    real chosen_10 = mask_57 ? (product_22 / product_23) : R(0.0);
    real magnitude_10 = fg_magnitude(product_23);
    mask mask_74 = mask_12 & (magnitude_10 < R(0.00390625)) & (fg_magnitude(product_22) < TINY);
    mask mask_75 = mask_58 | mask_59 | mask_16 | mask_60 | mask_61 | (fg_magnitude(exp_) < product_15) | mask_23 | !(magnitude_10 < FG_INF) | mask_33 | ((magnitude_7 > R(256.0)) & mask_42 & mask_46) | ((magnitude_10 < product_14) & mask_62) | mask_74;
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
)
