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
    rt.careful_twin("...._careful.scipy.stats", "_truncnorm_logsf", __package__),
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
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_truncnorm_logsf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_truncnorm_logsf(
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
    real erfc_ = fg_erfc(negated_2);
    real difference_2 = erfc_ - fg_erfc(negated_3);
    real negated_4 = -(product_ / scale_);
    real erf_ = fg_erf(negated_4);
    real erf_2 = fg_erf(negated_);
    real difference_3 = erf_ - erf_2;
    real chosen_2 = mask_3 ? (chosen_ * difference_2) : difference_3;
    real product_b_ = R(0.7071067811865476) * b;
    real negated_5 = -product_b_;
    real chosen_3 = (negated_5 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_6 = -(product_b_ * chosen_3);
    real negated_7 = -(product_a_ * chosen_3);
    mask mask_4 = fg_minimum(negated_6, negated_7) > R(0.5);
    real erfc_2 = fg_erfc(negated_6);
    real erfc_3 = fg_erfc(negated_7);
    real difference_4 = erfc_2 - erfc_3;
    real difference_5 = erf_2 - fg_erf(negated_5);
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
    mask mask_26 = FULL_PRECISION & mask_4 & (product_5 * fg_magnitude(difference_4) < erfc_3);
    mask mask_27 = FULL_PRECISION & mask_3 & (product_5 * fg_magnitude(difference_2) < erfc_);
    real magnitude_3 = fg_magnitude(chosen_4);
    mask mask_28 = magnitude_3 < TINY;
    real product_6 = TINY * R(1048576.0);
    mask mask_29 = (difference_5 == R(0.0)) & (product_6 < magnitude_2) & mask_20;
    mask mask_30 = (product_6 < fg_magnitude(erfc_2)) & (difference_4 == R(0.0));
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
    real exp_ = fg_exp_nonpositive(negated_8);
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
    real product_14 = R(0.3989422804014327) * fg_exp_nonpositive(negated_9);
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
    real product_18 = R(0.7978845608028654) * fg_exp_nonpositive(negated_11) * chosen_2;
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
    mask mask_70 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_11 | mask_13 | mask_12 | !(fg_magnitude(chosen_10) < FG_INF) | (mask_2 & mask_43 & mask_69);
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
)
