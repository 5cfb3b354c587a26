# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_truncnorm_cdf = opencl.OpenCLKernel(
    rt.Signature(
        "truncnorm.cdf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_truncnorm_cdf", __package__),
    """The distribution function of the normal distribution cut to the standardised interval from a to b.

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
                "compute_truncnorm_cdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_truncnorm_cdf(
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
    real product_ = product_a_ * chosen_;
    real negated_2 = -product_;
    real product_2 = R(0.7071067811865476) * difference_;
    real product_3 = product_2 * chosen_;
    real negated_3 = -(product_3 / scale_);
    mask mask_3 = fg_minimum(negated_2, negated_3) > R(0.5);
    mask mask_4 = negated_2 > R(1.0);
    real erfcx_ = fg_erfcx(negated_2);
    real product_4 = R(0.5) * fg_square(a);
    real square_ = fg_square(chosen_);
    real negated_4 = -(product_4 * square_);
    real exp_ = fg_exp_nonpositive(negated_4);
    real chosen_2 = mask_4 ? (erfcx_ * exp_) : fg_erfc(negated_2);
    real erfc_ = fg_erfc(negated_3);
    real difference_2 = chosen_2 - erfc_;
    real negated_5 = -(product_2 / scale_);
    real erf_ = fg_erf(negated_5);
    real erf_2 = fg_erf(negated_);
    real difference_3 = erf_ - erf_2;
    real chosen_3 = mask_3 ? (chosen_ * difference_2) : difference_3;
    real product_b_ = R(0.7071067811865476) * b;
    real negated_6 = -product_b_;
    real chosen_4 = (negated_6 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real product_5 = product_b_ * chosen_4;
    real negated_7 = -product_5;
    real product_6 = product_a_ * chosen_4;
    real negated_8 = -product_6;
    mask mask_5 = fg_minimum(negated_7, negated_8) > R(0.5);
    real erfc_2 = fg_erfc(negated_7);
    mask mask_6 = negated_8 > R(1.0);
    real erfcx_2 = fg_erfcx(negated_8);
    real square_2 = fg_square(chosen_4);
    real negated_9 = -(product_4 * square_2);
    real exp_2 = fg_exp_nonpositive(negated_9);
    real difference_4 = erfc_2 - (mask_6 ? (erfcx_2 * exp_2) : fg_erfc(negated_8));
    real erf_3 = fg_erf(negated_6);
    real difference_5 = erf_2 - erf_3;
    real chosen_5 = mask_5 ? (chosen_4 * difference_4) : difference_5;
    real ratio_2 = chosen_3 / chosen_5;
    real negated_10 = -ratio_2;
    real chosen_6 = mask_2 ? negated_10 : R(1.0);
    real chosen_7 = mask_ ? chosen_6 : R(0.0);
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
    real chosen_8 = FULL_PRECISION ? R(70368744177664.0) : (R(262144.0) * SLACK);
    mask mask_14 = chosen_8 * fg_magnitude(a - ratio_) < fg_magnitude(a);
    mask mask_15 = chosen_8 * fg_magnitude(ratio_ - b) < fg_magnitude(b);
    mask mask_16 = !(b == R(0.0)) & (fg_magnitude(negated_6) < TINY);
    mask mask_a_2 = a == R(0.0);
    mask mask_17 = !mask_a_2 & (fg_magnitude(negated_) < TINY);
    mask mask_18 = fg_magnitude(scale_) < R(0.00390625);
    mask mask_19 = chosen_ == R(0.0);
    mask mask_20 = mask_18 & !(mask_11 | mask_19) & (fg_magnitude(product_3) < TINY);
    mask mask_21 = !(fg_magnitude(negated_3) < FG_INF);
    real product_7 = R(64.0) * SLACK;
    real chosen_9 = FULL_PRECISION ? R(4096.0) : product_7;
    real magnitude_2 = fg_magnitude(erf_2);
    mask mask_22 = !mask_5;
    mask mask_23 = (chosen_9 * fg_magnitude(difference_5) < magnitude_2) & mask_22;
    mask mask_24 = !mask_3;
    real product_8 = R(16777216.0) * SLACK;
    mask mask_25 = FULL_PRECISION & (product_8 * fg_magnitude(difference_3) < magnitude_2);
    mask mask_26 = (mask_18 & mask_12 & (fg_magnitude(product_2) < TINY)) | !(fg_magnitude(negated_5) < FG_INF) | mask_25;
    mask mask_27 = mask_24 & mask_26;
    real magnitude_3 = fg_magnitude(chosen_5);
    mask mask_28 = !(magnitude_3 < FG_INF);
    mask mask_29 = fg_magnitude(product_4) > R(256.0);
    real product_9 = TINY * R(256.0);
    mask mask_30 = (fg_magnitude(erfcx_) > R(256.0)) & (fg_magnitude(exp_) < product_9);
    mask mask_31 = (mask_29 & !mask_19 & (fg_magnitude(square_) < TINY)) | !(fg_magnitude(negated_4) < FG_INF) | mask_30;
    mask mask_32 = mask_4 & mask_31;
    mask mask_33 = FULL_PRECISION & (product_8 * fg_magnitude(difference_2) < erfc_);
    mask mask_34 = mask_3 & (mask_17 | mask_20 | mask_21 | mask_32 | mask_33);
    mask mask_35 = chosen_4 == R(0.0);
    mask mask_36 = (fg_magnitude(erfcx_2) > R(256.0)) & (fg_magnitude(exp_2) < product_9);
    mask mask_37 = (mask_29 & !mask_35 & (fg_magnitude(square_2) < TINY)) | !(fg_magnitude(negated_9) < FG_INF) | mask_36;
    mask mask_38 = FULL_PRECISION & (product_8 * fg_magnitude(difference_4) < erfc_2);
    mask mask_39 = mask_5 & (mask_16 | (mask_6 & mask_37) | mask_38);
    real product_10 = TINY * R(65536.0);
    real product_11 = TINY * R(1048576.0);
    mask mask_40 = (difference_5 == R(0.0)) & (product_11 < magnitude_2) & mask_22;
    mask mask_41 = (product_11 < fg_magnitude(erfc_2)) & (difference_4 == R(0.0));
    mask mask_42 = mask_5 & (mask_35 | mask_41);
    mask mask_43 = (magnitude_3 < product_10) & !(mask_40 | mask_42);
    mask mask_44 = (product_11 < fg_magnitude(erf_)) & (difference_3 == R(0.0)) & mask_24;
    mask mask_45 = product_11 < fg_magnitude(chosen_2);
    mask mask_46 = mask_3 & (mask_19 | (mask_45 & (difference_2 == R(0.0))));
    mask mask_47 = !(mask_44 | mask_46);
    mask mask_48 = mask_16 | mask_17 | mask_20 | mask_21 | mask_23 | mask_27 | mask_28 | mask_34 | mask_39 | mask_43 | ((fg_magnitude(chosen_3) < product_10) & mask_47);
    mask mask_49 = mask_ & (mask_10 | mask_13 | mask_15 | (mask_2 & mask_48));
    mask mask_50 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_10 | mask_13 | mask_14 | !(fg_magnitude(chosen_7) < FG_INF) | mask_49;
    mask mask_51 = a <= ratio_;
    mask mask_52 = !mask_;
    mask mask_53 = mask_51 & mask_52 & (chosen_6 == R(0.0));
    mask mask_54 = mask_ | mask_53;
    mask mask_55 = ratio_ <= b;
    mask mask_56 = !mask_2;
    mask mask_57 = fg_magnitude(-(R(1.0) + ratio_2)) <= R(3.814697265625e-06);
    mask mask_58 = mask_55 & mask_56 & mask_57;
    mask mask_59 = mask_2 | mask_58;
    mask mask_60 = mask_54 & mask_59;
    real product_12 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real negated_11 = -(product_12 / square_scale_);
    real exp_3 = fg_exp_nonpositive(negated_11);
    real chosen_10 = mask_58 ? R(0.5) : R(1.0);
    real chosen_11 = mask_53 ? R(0.5) : R(1.0);
    real product_13 = R(0.7978845608028654) * exp_3 * chosen_10 * chosen_11;
    real product_14 = scale_ * chosen_5;
    real ratio_3 = product_13 / product_14;
    real magnitude_4 = fg_magnitude(square_scale_);
    mask mask_61 = !(magnitude_4 < FG_INF);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_62 = !mask_scale_4;
    mask mask_63 = magnitude_4 < TINY;
    mask mask_64 = mask_62 & mask_63;
    mask mask_65 = (magnitude_4 < R(0.00390625)) & mask_12 & (fg_magnitude(product_12) < TINY);
    mask mask_66 = !(fg_magnitude(negated_11) < FG_INF);
    real magnitude_5 = fg_magnitude(product_14);
    mask mask_67 = !(mask_scale_4 | mask_40 | mask_42);
    real product_15 = TINY * R(524288.0);
    mask mask_68 = mask_61 | mask_64 | mask_16 | mask_10 | mask_13 | mask_65 | mask_15 | mask_14 | mask_66 | mask_23 | !(magnitude_5 < FG_INF) | mask_39 | ((magnitude_5 < TINY) & mask_67) | mask_43 | (fg_magnitude(product_13) < product_15);
    mask mask_69 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_10 | mask_13 | mask_15 | mask_14 | (mask_54 & mask_59 & mask_68);
    real checked_ = mask_69 ? FG_NAN : fg_weighted(cotangent_, mask_60 ? ratio_3 : R(0.0));
    real negated_12 = -product_4;
    real product_16 = R(0.3989422804014327) * fg_exp_nonpositive(negated_12);
    real product_17 = R(2.0) * chosen_3;
    real ratio_4 = product_17 / chosen_5;
    real added_ = R(2.0) + ratio_4;
    real chosen_12 = (mask_51 & mask_52 & (negated_10 == R(0.0))) ? R(0.5) : R(1.0);
    real product_18 = product_16 * added_ * chosen_12;
    real chosen_13 = (mask_2 & mask_54) ? (-(product_18 / chosen_5)) : R(0.0);
    mask mask_70 = (fg_magnitude(product_17) < TINY * R(131072.0)) & mask_47;
    real magnitude_6 = fg_magnitude(added_);
    mask mask_71 = (fg_magnitude(product_16) < TINY) & (magnitude_6 > R(256.0));
    mask mask_72 = !((product_11 < fg_magnitude(R(2.0))) & (added_ == R(0.0)));
    mask mask_73 = mask_72 & (fg_magnitude(product_18) < TINY * R(262144.0));
    mask mask_74 = mask_16 | mask_17 | mask_10 | mask_13 | !(fg_magnitude(negated_12) < FG_INF) | mask_14 | mask_20 | mask_21 | mask_23 | mask_27 | mask_28 | mask_34 | mask_39 | mask_70 | mask_43 | mask_71 | (product_7 * magnitude_6 < fg_magnitude(ratio_4)) | mask_73;
    mask mask_75 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_10 | mask_13 | mask_15 | mask_14 | (mask_2 & mask_54 & mask_74) | !(fg_magnitude(chosen_13) < FG_INF);
    real chosen_14 = (negated_2 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real product_19 = product_3 * chosen_14;
    real negated_13 = -(product_19 / scale_);
    real negated_14 = -(product_ * chosen_14);
    mask mask_76 = fg_minimum(negated_13, negated_14) > R(0.5);
    real erfc_3 = fg_erfc(negated_14);
    real erfc_4 = fg_erfc(negated_13);
    real difference_6 = erfc_3 - erfc_4;
    real erf_4 = fg_erf(negated_3);
    real difference_7 = erf_4 - fg_erf(negated_2);
    real product_20 = chosen_ * (mask_76 ? (chosen_14 * difference_6) : difference_7);
    real chosen_15 = mask_3 ? product_20 : difference_3;
    real chosen_16 = (negated_8 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_15 = -(product_6 * chosen_16);
    real negated_16 = -(product_5 * chosen_16);
    mask mask_77 = fg_minimum(negated_15, negated_16) > R(0.5);
    real erfc_5 = fg_erfc(negated_15);
    real difference_8 = erfc_5 - fg_erfc(negated_16);
    real erf_5 = fg_erf(negated_7);
    real difference_9 = erf_5 - fg_erf(negated_8);
    real product_21 = chosen_4 * (mask_77 ? (chosen_16 * difference_8) : difference_9);
    real negated_17 = -(product_b_ * chosen_);
    mask mask_78 = fg_minimum(negated_17, negated_2) > R(0.5);
    real erfc_6 = fg_erfc(negated_17);
    real difference_10 = chosen_2 - erfc_6;
    real difference_11 = erf_3 - erf_2;
    real chosen_17 = mask_5 ? (-product_21) : (-(mask_78 ? (chosen_ * difference_10) : difference_11));
    mask mask_79 = fg_magnitude(-(R(1.0) + chosen_15 / chosen_17)) <= R(3.814697265625e-06);
    mask mask_80 = mask_55 & mask_56 & mask_79;
    mask mask_81 = mask_2 | mask_80;
    real negated_18 = -(R(0.5) * fg_square(b));
    real product_22 = R(0.7978845608028654) * fg_exp_nonpositive(negated_18) * chosen_15;
    real product_23 = product_22 * (mask_80 ? R(0.5) : R(1.0));
    real square_3 = fg_square(chosen_17);
    real weighted_ = fg_weighted(cotangent_, (mask_ & mask_81) ? (product_23 / square_3) : R(0.0));
    mask mask_82 = !mask_78;
    mask mask_83 = (chosen_9 * fg_magnitude(difference_11) < magnitude_2) & mask_82;
    mask mask_84 = FULL_PRECISION & (product_8 * fg_magnitude(difference_10) < erfc_6);
    mask mask_85 = mask_17 | mask_83 | (mask_78 & (mask_17 | mask_32 | mask_84));
    mask mask_86 = !(mask_a_2 | mask_35) & (fg_magnitude(negated_8) < TINY);
    real magnitude_7 = fg_magnitude(erf_5);
    mask mask_87 = !mask_77;
    mask mask_88 = FULL_PRECISION & (product_8 * fg_magnitude(difference_9) < magnitude_7) & mask_87;
    mask mask_89 = FULL_PRECISION & (product_8 * fg_magnitude(difference_8) < erfc_5);
    mask mask_90 = mask_16 | mask_86 | mask_88 | (mask_77 & (mask_86 | mask_89));
    mask mask_91 = (difference_11 == R(0.0)) & (product_11 < fg_magnitude(erf_3)) & mask_82;
    mask mask_92 = mask_78 & (mask_19 | (mask_45 & (difference_10 == R(0.0))));
    mask mask_93 = (product_11 < magnitude_7) & (difference_9 == R(0.0)) & mask_87;
    mask mask_94 = (product_11 < fg_magnitude(erfc_5)) & (difference_8 == R(0.0));
    mask mask_95 = mask_35 | mask_93 | (mask_77 & ((chosen_16 == R(0.0)) | mask_94));
    real magnitude_8 = fg_magnitude(square_3);
    mask mask_96 = !((mask_22 & (mask_91 | mask_92)) | (mask_5 & mask_95)) & (magnitude_8 < product_10);
    mask mask_97 = !(mask_a_2 | mask_19) & (fg_magnitude(negated_2) < TINY);
    mask mask_98 = chosen_14 == R(0.0);
    mask mask_99 = mask_18 & !(mask_11 | mask_19 | mask_98) & (fg_magnitude(product_19) < TINY);
    mask mask_100 = !(fg_magnitude(negated_13) < FG_INF);
    real magnitude_9 = fg_magnitude(erf_4);
    mask mask_101 = FULL_PRECISION & (product_8 * fg_magnitude(difference_7) < magnitude_9);
    mask mask_102 = !mask_76;
    mask mask_103 = FULL_PRECISION & (product_8 * fg_magnitude(difference_6) < erfc_4);
    mask mask_104 = mask_17 | mask_97 | mask_99 | mask_100 | ((mask_20 | mask_21 | mask_101) & mask_102) | (mask_76 & (mask_97 | mask_99 | mask_100 | mask_103));
    mask mask_105 = (product_11 < magnitude_9) & (difference_7 == R(0.0)) & mask_102;
    mask mask_106 = (product_11 < fg_magnitude(erfc_3)) & (difference_6 == R(0.0));
    mask mask_107 = mask_3 & (mask_19 | mask_105 | (mask_76 & (mask_98 | mask_106)));
    mask mask_108 = (magnitude_8 < R(0.00390625)) & !(mask_44 | mask_107) & (fg_magnitude(product_23) < product_9);
    mask mask_109 = mask_16 | mask_17 | mask_10 | mask_13 | !(fg_magnitude(negated_18) < FG_INF) | mask_15 | mask_20 | mask_21 | mask_27 | (mask_22 & mask_85) | (mask_5 & mask_90) | mask_96 | !(magnitude_8 < FG_INF) | (mask_3 & mask_104) | mask_108;
    mask mask_110 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_10 | mask_13 | mask_15 | mask_14 | (mask_ & mask_81 & mask_109);
    real checked_2 = mask_69 ? FG_NAN : fg_weighted(cotangent_, mask_60 ? (-ratio_3) : R(0.0));
    real product_24 = R(0.7978845608028654) * difference_ * exp_3 * chosen_10 * chosen_11;
    real product_25 = square_scale_ * chosen_5;
    real chosen_18 = mask_60 ? (-(product_24 / product_25)) : R(0.0);
    real magnitude_10 = fg_magnitude(product_25);
    mask mask_111 = mask_12 & (magnitude_10 < R(0.00390625)) & (fg_magnitude(product_24) < TINY);
    mask mask_112 = mask_61 | mask_64 | mask_16 | mask_10 | mask_13 | mask_65 | mask_15 | mask_14 | mask_66 | (fg_magnitude(exp_3) < product_15) | mask_23 | (mask_62 & mask_63 & (magnitude_3 > R(256.0))) | !(magnitude_10 < FG_INF) | mask_39 | mask_43 | ((magnitude_10 < product_9) & mask_67) | mask_111;
    mask mask_113 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_7 | mask_9 | mask_10 | mask_13 | mask_15 | mask_14 | (mask_54 & mask_59 & mask_112) | !(fg_magnitude(chosen_18) < FG_INF);
    *value_ = mask_50 ? FG_NAN : chosen_7;
    *grad_x_ = checked_;
    *grad_a_ = mask_75 ? FG_NAN : fg_weighted(cotangent_, chosen_13);
    *grad_b_ = mask_110 ? FG_NAN : weighted_;
    *grad_loc_ = checked_2;
    *grad_scale_ = mask_113 ? FG_NAN : fg_weighted(cotangent_, chosen_18);
    *assumptions_ = mask_scale_3 ? (mask_8 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
)
