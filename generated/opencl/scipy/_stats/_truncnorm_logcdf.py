# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_truncnorm_logcdf = opencl.OpenCLKernel(
    rt.Signature(
        "truncnorm.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_truncnorm_logcdf", __package__),
    """The log-distribution function of the normal distribution cut to the standardised interval from a to b.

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
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_truncnorm_logcdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_truncnorm_logcdf(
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
    real chosen_2 = (negated_2 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real product_4 = product_3 * chosen_2;
    real negated_4 = -(product_4 / scale_);
    real negated_5 = -(product_ * chosen_2);
    mask mask_4 = fg_minimum(negated_4, negated_5) > R(0.5);
    real erfc_ = fg_erfc(negated_5);
    real erfc_2 = fg_erfc(negated_4);
    real difference_2 = erfc_ - erfc_2;
    real erf_ = fg_erf(negated_3);
    real difference_3 = erf_ - fg_erf(negated_2);
    real product_5 = chosen_ * (mask_4 ? (chosen_2 * difference_2) : difference_3);
    real negated_6 = -(product_2 / scale_);
    real erf_2 = fg_erf(negated_6);
    real erf_3 = fg_erf(negated_);
    real difference_4 = erf_2 - erf_3;
    real chosen_3 = mask_3 ? product_5 : difference_4;
    real product_b_ = R(0.7071067811865476) * b;
    real negated_7 = -product_b_;
    real chosen_4 = (negated_7 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_8 = -(product_b_ * chosen_4);
    real negated_9 = -(product_a_ * chosen_4);
    mask mask_5 = fg_minimum(negated_8, negated_9) > R(0.5);
    real erfc_3 = fg_erfc(negated_8);
    real erfc_4 = fg_erfc(negated_9);
    real difference_5 = erfc_3 - erfc_4;
    real difference_6 = erf_3 - fg_erf(negated_7);
    real chosen_5 = mask_5 ? (chosen_4 * difference_5) : difference_6;
    real negated_10 = -(chosen_3 / chosen_5);
    real log_ = fg_log(negated_10);
    real chosen_6 = mask_2 ? log_ : R(0.0);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_a_ = fg_isnan(a);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_b_ = fg_isnan(b);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_6 = !mask_scale_3;
    mask mask_7 = a < b;
    mask mask_8 = !mask_7;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_9 = !(magnitude_ < FG_INF);
    mask mask_10 = difference_ == R(0.0);
    mask mask_11 = !mask_10;
    mask mask_12 = mask_11 & (magnitude_ < TINY);
    real chosen_7 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_13 = chosen_7 * fg_magnitude(a - ratio_) < fg_magnitude(a);
    mask mask_14 = chosen_7 * fg_magnitude(ratio_ - b) < fg_magnitude(b);
    mask mask_15 = !(b == R(0.0)) & (fg_magnitude(negated_7) < TINY);
    mask mask_a_2 = a == R(0.0);
    mask mask_16 = !mask_a_2 & (fg_magnitude(negated_) < TINY);
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_17 = magnitude_scale_ < R(0.00390625);
    mask mask_18 = chosen_ == R(0.0);
    mask mask_19 = mask_17 & !(mask_10 | mask_18) & (fg_magnitude(product_3) < TINY);
    mask mask_20 = !(fg_magnitude(negated_3) < FG_INF);
    real product_6 = R(64.0) * SLACK;
    real product_7 = (FULL_PRECISION ? R(4096.0) : product_6) * fg_magnitude(difference_6);
    real magnitude_2 = fg_magnitude(erf_3);
    mask mask_21 = !mask_5;
    mask mask_22 = (product_7 < magnitude_2) & mask_21;
    mask mask_23 = !mask_3;
    real product_8 = R(16777216.0) * SLACK;
    mask mask_24 = FULL_PRECISION & (product_8 * fg_magnitude(difference_4) < magnitude_2);
    mask mask_25 = (mask_17 & mask_11 & (fg_magnitude(product_2) < TINY)) | !(fg_magnitude(negated_6) < FG_INF) | mask_24;
    mask mask_26 = mask_23 & mask_25;
    real magnitude_3 = fg_magnitude(difference_5);
    mask mask_27 = product_8 * magnitude_3 < erfc_4;
    real magnitude_4 = fg_magnitude(chosen_5);
    real product_9 = TINY * R(1048576.0);
    mask mask_28 = (difference_6 == R(0.0)) & (product_9 < magnitude_2) & mask_21;
    real magnitude_5 = fg_magnitude(erfc_3);
    mask mask_29 = (chosen_4 == R(0.0)) | ((product_9 < magnitude_5) & (difference_5 == R(0.0)));
    mask mask_30 = (magnitude_4 < TINY) & !(mask_28 | (mask_5 & mask_29));
    mask mask_31 = !(mask_a_2 | mask_18) & (fg_magnitude(negated_2) < TINY);
    mask mask_32 = chosen_2 == R(0.0);
    mask mask_33 = mask_17 & !(mask_10 | mask_18 | mask_32) & (fg_magnitude(product_4) < TINY);
    mask mask_34 = !(fg_magnitude(negated_4) < FG_INF);
    real magnitude_6 = fg_magnitude(erf_);
    mask mask_35 = FULL_PRECISION & (product_8 * fg_magnitude(difference_3) < magnitude_6);
    mask mask_36 = !mask_4;
    mask mask_37 = (mask_19 | mask_20 | mask_35) & mask_36;
    real magnitude_7 = fg_magnitude(difference_2);
    mask mask_38 = product_8 * magnitude_7 < erfc_2;
    mask mask_39 = mask_31 | mask_33 | mask_34 | mask_37 | (FULL_PRECISION & mask_4 & mask_38);
    mask mask_40 = magnitude_4 < R(0.00390625);
    mask mask_41 = fg_magnitude(chosen_3) < TINY * R(256.0);
    mask mask_42 = (product_9 < fg_magnitude(erf_2)) & (difference_4 == R(0.0)) & mask_23;
    mask mask_43 = (product_9 < magnitude_6) & (difference_3 == R(0.0)) & mask_36;
    mask mask_44 = (product_9 < fg_magnitude(erfc_)) & (difference_2 == R(0.0));
    mask mask_45 = mask_3 & (mask_18 | mask_43 | (mask_4 & (mask_32 | mask_44)));
    mask mask_46 = !(mask_42 | mask_45);
    real product_10 = TINY * R(65536.0);
    mask mask_47 = mask_15 | mask_16 | mask_19 | mask_20 | mask_22 | mask_26 | (FULL_PRECISION & mask_5 & mask_27) | mask_30 | (mask_3 & mask_39) | (mask_40 & mask_41 & mask_46) | (fg_magnitude(log_) < R(0.0625) / SLACK) | ((fg_magnitude(negated_10) < product_10) & mask_46);
    mask mask_48 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | mask_9 | mask_12 | mask_13 | (mask_ & !(fg_magnitude(chosen_6) < FG_INF)) | (mask_ & (mask_14 | (mask_2 & mask_47)));
    mask mask_49 = (ratio_ <= b) & !mask_2 & (log_ == R(0.0));
    mask mask_50 = mask_2 | mask_49;
    mask mask_51 = mask_ & mask_50;
    real product_11 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real negated_11 = -(product_11 / square_scale_);
    real exp_ = fg_exp_nonpositive(negated_11);
    real chosen_8 = mask_49 ? R(0.5) : R(1.0);
    real product_12 = R(0.7978845608028654) * exp_ * chosen_8;
    real product_13 = scale_ * chosen_3;
    real ratio_2 = product_12 / product_13;
    real magnitude_8 = fg_magnitude(square_scale_);
    mask mask_52 = !(magnitude_8 < FG_INF);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_53 = !mask_scale_4 & (magnitude_8 < TINY);
    mask mask_54 = (magnitude_8 < R(0.00390625)) & mask_11 & (fg_magnitude(product_11) < TINY);
    mask mask_55 = !(fg_magnitude(negated_11) < FG_INF);
    mask mask_56 = !(mask_scale_4 | mask_42 | mask_45);
    real product_14 = R(1.1283791670955126) * negated_4 * fg_exp_nonpositive(-fg_square(negated_4));
    real product_15 = R(16.0) * SLACK;
    mask mask_57 = fg_magnitude(-product_14) <= product_15 * fg_magnitude(erfc_2);
    mask mask_58 = mask_31 | mask_33 | mask_34 | mask_37 | (mask_4 & ((FULL_PRECISION & mask_38) | !mask_57));
    mask mask_59 = mask_3 & mask_58;
    real product_16 = TINY * R(524288.0);
    mask mask_60 = mask_52 | mask_53 | mask_16 | mask_54 | mask_55 | mask_19 | mask_20 | mask_26 | ((magnitude_scale_ > R(256.0)) & mask_41 & mask_46) | ((fg_magnitude(product_13) < product_10) & mask_56) | mask_59 | (fg_magnitude(product_12) < product_16);
    mask mask_61 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_ & mask_50 & mask_60);
    real checked_ = mask_61 ? FG_NAN : fg_weighted(cotangent_, mask_51 ? (-ratio_2) : R(0.0));
    real negated_12 = -(R(0.5) * fg_square(a));
    real product_17 = R(0.3989422804014327) * fg_exp_nonpositive(negated_12);
    real ratio_3 = R(2.0) / chosen_5;
    real negated_13 = -(ratio_3 + R(2.0) / chosen_3);
    real chosen_9 = (mask_2 & mask_) ? (-(product_17 * negated_13)) : R(0.0);
    real product_18 = R(262144.0) * SLACK;
    mask mask_62 = mask_31 | mask_33 | mask_34 | mask_37 | (mask_4 & (product_18 * magnitude_7 < erfc_2));
    real magnitude_9 = fg_magnitude(negated_13);
    mask mask_63 = (fg_magnitude(product_17) < TINY) & (magnitude_9 > R(256.0));
    mask mask_64 = mask_15 | mask_16 | !(fg_magnitude(negated_12) < FG_INF) | mask_19 | mask_20 | mask_22 | mask_26 | (mask_5 & (product_18 * magnitude_3 < erfc_4)) | mask_30 | (mask_3 & mask_62) | (mask_41 & mask_46) | (product_6 * magnitude_9 < fg_magnitude(ratio_3)) | mask_63;
    mask mask_65 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_2 & mask_ & mask_64) | !(fg_magnitude(chosen_9) < FG_INF);
    real negated_14 = -(R(0.5) * fg_square(b));
    real product_19 = R(0.7978845608028654) * fg_exp_nonpositive(negated_14) * chosen_8;
    real weighted_ = fg_weighted(cotangent_, mask_51 ? (-(product_19 / chosen_5)) : R(0.0));
    real magnitude_10 = fg_magnitude(negated_14);
    real product_20 = R(1.1283791670955126) * negated_8 * fg_exp_nonpositive(-fg_square(negated_8));
    mask mask_66 = (FULL_PRECISION & mask_27) | !(fg_magnitude(-product_20) <= product_6 * magnitude_5);
    mask mask_67 = mask_15 | (product_15 < magnitude_10) | !(magnitude_10 < FG_INF) | mask_22 | mask_30 | (mask_5 & mask_66) | (mask_40 & (fg_magnitude(product_19) < TINY));
    mask mask_68 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_ & mask_50 & mask_67);
    real checked_2 = mask_61 ? FG_NAN : fg_weighted(cotangent_, mask_51 ? ratio_2 : R(0.0));
    real product_21 = R(0.7978845608028654) * difference_ * exp_ * chosen_8;
    real product_22 = square_scale_ * chosen_3;
    real chosen_10 = mask_51 ? (product_21 / product_22) : R(0.0);
    real magnitude_11 = fg_magnitude(product_22);
    mask mask_69 = mask_11 & (magnitude_11 < R(0.00390625)) & (fg_magnitude(product_21) < TINY);
    mask mask_70 = mask_52 | mask_53 | mask_16 | mask_54 | mask_55 | mask_19 | (fg_magnitude(exp_) < product_16) | mask_20 | mask_26 | !(magnitude_11 < FG_INF) | ((magnitude_8 > R(256.0)) & mask_41 & mask_46) | ((magnitude_11 < product_10) & mask_56) | mask_59 | mask_69;
    mask mask_71 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | !(fg_magnitude(chosen_10) < FG_INF) | (mask_ & mask_50 & mask_70);
    *value_ = mask_48 ? FG_NAN : (mask_ ? chosen_6 : (-FG_INF));
    *grad_x_ = checked_;
    *grad_a_ = mask_65 ? FG_NAN : fg_weighted(cotangent_, chosen_9);
    *grad_b_ = mask_68 ? FG_NAN : weighted_;
    *grad_loc_ = checked_2;
    *grad_scale_ = mask_71 ? FG_NAN : fg_weighted(cotangent_, chosen_10);
    *assumptions_ = mask_scale_3 ? (mask_7 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
)
