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
    rt.careful_twin("...._careful.scipy.stats", "_weibull_min_pdf", __package__),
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
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_weibull_min_pdf",
                ("in x", "in c", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad c", "grad loc", "grad scale", "assumptions"),
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_weibull_min_pdf(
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
    real *assumptions_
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
    mask mask_10 = magnitude_2 < TINY;
    mask mask_11 = mask_6 & mask_10;
    mask mask_12 = !(magnitude_2 < FG_INF);
    mask mask_13 = magnitude_c_ > R(256.0);
    real magnitude_3 = fg_magnitude(power_);
    mask mask_14 = magnitude_3 < TINY;
    mask mask_15 = mask_13 & mask_6 & mask_14;
    real magnitude_4 = fg_magnitude(product_);
    mask mask_16 = magnitude_4 > R(256.0);
    mask mask_17 = fg_magnitude(exp_) < TINY;
    real log_ = fg_log(ratio_);
    real product_3 = R(16.0) * SLACK * magnitude_3;
    mask mask_18 = fg_magnitude(difference_c_ * fg_weighted(power_, log_)) <= product_3;
    mask mask_19 = !mask_18;
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_c_4 = c == R(0.0);
    mask mask_20 = mask_c_4 | mask_5;
    mask mask_21 = !mask_20;
    real product_4 = TINY * R(256.0);
    mask mask_22 = (magnitude_scale_ < R(0.00390625)) & mask_21 & (fg_magnitude(product_2) < product_4);
    real chosen_2 = (difference_c_ == R(0.0)) ? R(0.0) : (difference_c_ * power_ / ratio_);
    mask mask_23 = !(fg_magnitude(ratio_ * chosen_2) <= product_3);
    real magnitude_5 = fg_magnitude(ratio_ * (mask_c_4 ? R(0.0) : (c * power_2 / ratio_)));
    real product_5 = R(16777216.0) * SLACK;
    real magnitude_6 = fg_magnitude(power_2);
    mask mask_24 = FULL_PRECISION & !(magnitude_5 <= product_5 * magnitude_6);
    mask mask_25 = mask_8 | mask_9 | mask_11 | mask_12 | mask_15 | (mask_16 & mask_17) | mask_19 | mask_22 | mask_23 | mask_24;
    mask mask_26 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_) < FG_INF) | (mask_ & mask_25);
    mask mask_27 = !mask_c_4;
    mask mask_28 = difference_c_ == R(0.0);
    mask mask_29 = !mask_28;
    mask mask_30 = mask_27 | mask_29;
    mask mask_31 = mask_ & mask_30;
    real product_6 = c * difference_c_;
    real product_7 = product_6 * power_;
    real chosen_3 = (!(ratio_ > R(0.0)) & (ratio_2 == R(0.0))) ? R(0.5) : R(1.0);
    real product_8 = product_7 * exp_ * chosen_3;
    real product_9 = scale_ * ratio_;
    real chosen_4 = mask_28 ? R(0.0) : (product_8 / product_9);
    real square_c_ = fg_square(c);
    real product_10 = square_c_ * power_2;
    real product_11 = product_10 * power_;
    real product_12 = product_11 * exp_ * chosen_3;
    real added_ = chosen_4 + (mask_c_4 ? R(0.0) : (-(product_12 / product_9)));
    real ratio_3 = added_ / scale_;
    real chosen_5 = mask_31 ? ratio_3 : R(0.0);
    mask mask_32 = (magnitude_scale_ > R(256.0)) & mask_6 & mask_10;
    real magnitude_7 = fg_magnitude(product_6);
    mask mask_33 = magnitude_3 > R(256.0);
    real magnitude_8 = fg_magnitude(product_9);
    mask mask_34 = !(magnitude_8 < FG_INF);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_35 = !(mask_scale_4 | mask_5) & (magnitude_8 < product_4);
    mask mask_36 = mask_c_4 | mask_5 | mask_28;
    mask mask_37 = !mask_36 & (magnitude_8 < R(0.00390625)) & (fg_magnitude(product_8) < product_4);
    mask mask_38 = mask_8 | mask_9 | mask_4 | mask_7 | mask_11 | mask_12 | mask_32 | ((magnitude_7 < TINY) & !(mask_c_4 | mask_28) & mask_33) | mask_34 | mask_35 | (mask_6 & (magnitude_7 > R(256.0)) & mask_14) | ((fg_magnitude(product_7) > R(256.0)) & mask_17) | mask_19 | mask_23 | mask_24 | mask_37;
    real magnitude_9 = fg_magnitude(square_c_);
    mask mask_39 = magnitude_9 > R(256.0);
    mask mask_40 = magnitude_6 < TINY;
    mask mask_41 = magnitude_9 < TINY;
    mask mask_42 = magnitude_6 > R(256.0);
    real magnitude_10 = fg_magnitude(product_10);
    real product_13 = TINY * R(65536.0);
    mask mask_43 = mask_8 | mask_9 | mask_4 | mask_7 | mask_11 | mask_12 | mask_32 | mask_34 | mask_35 | (mask_39 & mask_6 & mask_40) | (mask_27 & mask_41 & mask_42) | (mask_21 & mask_33 & (magnitude_10 < product_4)) | (mask_6 & mask_14 & (magnitude_10 > R(256.0))) | ((fg_magnitude(product_11) > R(256.0)) & mask_17) | mask_19 | mask_23 | mask_24 | (mask_21 & (fg_magnitude(product_12) < product_13));
    real product_14 = R(262144.0) * SLACK;
    real magnitude_11 = fg_magnitude(added_);
    real magnitude_12 = fg_magnitude(chosen_4);
    mask mask_44 = (mask_28 | (mask_36 & mask_29)) & (mask_c_4 | (mask_27 & mask_20));
    real product_15 = TINY * R(1048576.0);
    mask mask_45 = mask_44 | ((product_15 < magnitude_12) & (added_ == R(0.0)));
    mask mask_46 = (mask_29 & mask_38) | (mask_27 & mask_43) | (product_14 * magnitude_11 < magnitude_12) | ((magnitude_11 < TINY * R(524288.0)) & !mask_45);
    mask mask_47 = mask_ & mask_30 & mask_46;
    mask mask_48 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_5) < FG_INF) | mask_47;
    real magnitude_13 = fg_magnitude(ratio_ - R(1.0));
    mask mask_49 = magnitude_13 < R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real chosen_6 = mask_49 ? fg_log1p(negated_) : log_;
    real weighted_ = fg_weighted(power_2, chosen_6);
    real product_16 = product_ * weighted_;
    real difference_3 = power_ - product_16;
    real weighted_2 = fg_weighted(power_, chosen_6);
    real product_17 = c * weighted_2;
    real added_2 = difference_3 + product_17;
    real product_18 = exp_ * added_2;
    real chosen_7 = mask_ ? (product_18 / scale_) : R(0.0);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_50 = FULL_PRECISION & (fg_magnitude(difference_2) * product_5 < maximum_);
    mask mask_51 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_52 = !mask_49;
    mask mask_53 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    real magnitude_14 = fg_magnitude(chosen_6);
    mask mask_54 = magnitude_14 > R(256.0);
    mask mask_55 = (difference_2 == R(0.0)) & mask_49;
    mask mask_56 = (log_ == R(0.0)) & mask_52;
    mask mask_57 = !(mask_5 | mask_55 | mask_56);
    mask mask_58 = mask_13 & mask_57 & (fg_magnitude(weighted_2) < product_4);
    mask mask_59 = magnitude_14 < TINY;
    mask mask_60 = !(mask_55 | mask_56);
    real magnitude_15 = fg_magnitude(weighted_);
    mask mask_61 = mask_21 & (magnitude_4 < product_4) & (magnitude_15 > R(256.0));
    real magnitude_16 = fg_magnitude(added_2);
    real maximum_2 = fg_maximum(fg_maximum(power_, fg_magnitude(product_17)), fg_magnitude(product_16));
    mask mask_62 = (added_2 == R(0.0)) & (product_15 < fg_magnitude(difference_3));
    mask mask_63 = mask_c_4 | mask_5 | mask_55 | mask_56;
    mask mask_64 = (mask_5 & mask_63) | ((product_15 < magnitude_3) & (difference_3 == R(0.0)));
    mask mask_65 = (fg_magnitude(product_18) < product_13) & !(mask_62 | (mask_63 & mask_64));
    mask mask_66 = mask_8 | mask_9 | mask_11 | mask_12 | mask_15 | (mask_49 & (mask_50 | mask_51)) | (FULL_PRECISION & (product_5 * magnitude_13 < ratio_)) | !(fg_magnitude(magnitude_13) < FG_INF) | mask_19 | (mask_52 & (mask_11 | mask_53)) | (mask_6 & mask_14 & mask_54) | (mask_6 & mask_40 & mask_54) | mask_58 | (mask_42 & mask_59 & mask_60) | mask_23 | (mask_33 & mask_59 & mask_60) | (mask_16 & mask_57 & (magnitude_15 < product_4)) | mask_61 | mask_24 | (product_14 * magnitude_16 < maximum_2) | (mask_17 & (magnitude_16 > R(256.0))) | mask_65;
    mask mask_67 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_7) < FG_INF) | (mask_ & mask_66);
    real chosen_8 = mask_31 ? (-ratio_3) : R(0.0);
    mask mask_68 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_8) < FG_INF) | mask_47;
    real product_19 = square_c_ * power_;
    real difference_4 = power_2 - R(1.0);
    real product_20 = product_19 * difference_4;
    real product_21 = product_20 * exp_ * chosen_3;
    real square_scale_ = fg_square(scale_);
    real chosen_9 = mask_ ? (product_21 / square_scale_) : R(0.0);
    real magnitude_17 = fg_magnitude(square_scale_);
    real magnitude_18 = fg_magnitude(product_19);
    real magnitude_19 = fg_magnitude(difference_4);
    mask mask_69 = mask_21 & (magnitude_18 < product_4) & (magnitude_19 > R(256.0));
    mask mask_70 = (product_15 < magnitude_6) & (difference_4 == R(0.0));
    mask mask_71 = (magnitude_18 > R(256.0)) & (magnitude_19 < TINY) & !mask_70;
    mask mask_72 = !(mask_c_4 | mask_5 | mask_70) & (fg_magnitude(product_21) < product_13);
    mask mask_73 = mask_8 | !(magnitude_17 < FG_INF) | (!mask_scale_4 & (magnitude_17 < TINY)) | mask_9 | mask_4 | mask_7 | mask_11 | mask_12 | (mask_39 & mask_6 & mask_14) | (mask_27 & mask_41 & mask_33) | mask_69 | (R(64.0) * SLACK * magnitude_19 < power_2) | ((fg_magnitude(product_20) > R(256.0)) & mask_17) | mask_19 | mask_71 | mask_23 | mask_24 | mask_72;
    mask mask_74 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_9) < FG_INF) | (mask_ & mask_73);
    *value_ = mask_26 ? FG_NAN : chosen_;
    *grad_x_ = mask_48 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_c_ = mask_67 ? FG_NAN : fg_weighted(cotangent_, chosen_7);
    *grad_loc_ = mask_68 ? FG_NAN : fg_weighted(cotangent_, chosen_8);
    *grad_scale_ = mask_74 ? FG_NAN : fg_weighted(cotangent_, chosen_9);
    *assumptions_ = mask_c_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
)
