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
    mask mask_10 = mask_6 & (magnitude_2 < TINY);
    mask mask_11 = !(magnitude_2 < FG_INF);
    mask mask_12 = magnitude_c_ > R(256.0);
    real magnitude_3 = fg_magnitude(power_);
    mask mask_13 = magnitude_3 < TINY;
    mask mask_14 = mask_12 & mask_6 & mask_13;
    real log_ = fg_log(ratio_);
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
    real magnitude_9 = fg_magnitude(product_7);
    mask mask_31 = magnitude_3 > R(256.0);
    mask mask_32 = mask_c_4 | mask_5 | mask_26;
    mask mask_33 = (magnitude_8 < R(0.00390625)) & !mask_32 & (fg_magnitude(product_9) < product_4);
    mask mask_34 = mask_8 | mask_30 | mask_9 | mask_4 | mask_7 | mask_10 | mask_11 | ((magnitude_9 < TINY) & !(mask_c_4 | mask_26) & mask_31) | (mask_6 & (magnitude_9 > R(256.0)) & mask_13) | mask_15 | ((fg_magnitude(product_8) > R(256.0)) & mask_17) | mask_21 | mask_22 | mask_33;
    real magnitude_10 = fg_magnitude(square_c_);
    mask mask_35 = magnitude_10 > R(256.0);
    mask mask_36 = magnitude_7 < TINY;
    mask mask_37 = magnitude_10 < TINY;
    mask mask_38 = magnitude_7 > R(256.0);
    real magnitude_11 = fg_magnitude(product_10);
    real product_13 = TINY * R(65536.0);
    mask mask_39 = mask_8 | mask_30 | mask_9 | mask_4 | mask_7 | mask_10 | mask_11 | (mask_35 & mask_6 & mask_36) | (mask_25 & mask_37 & mask_38) | (mask_19 & mask_31 & (magnitude_11 < product_4)) | (mask_6 & mask_13 & (magnitude_11 > R(256.0))) | mask_15 | ((fg_magnitude(product_11) > R(256.0)) & mask_17) | mask_21 | mask_22 | (mask_19 & (fg_magnitude(product_12) < product_13));
    real product_14 = R(262144.0) * SLACK;
    real magnitude_12 = fg_magnitude(added_);
    real magnitude_13 = fg_magnitude(chosen_4);
    mask mask_40 = (mask_26 | (mask_32 & mask_27)) & (mask_c_4 | (mask_25 & mask_18));
    real product_15 = TINY * R(1048576.0);
    mask mask_41 = mask_40 | ((product_15 < magnitude_13) & (added_ == R(0.0)));
    mask mask_42 = (mask_27 & mask_34) | (mask_25 & mask_39) | (product_14 * magnitude_12 < magnitude_13) | ((magnitude_12 < TINY * R(524288.0)) & !mask_41);
    mask mask_43 = mask_ & mask_28 & mask_42;
    mask mask_44 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_5) < FG_INF) | mask_43;
    real magnitude_14 = fg_magnitude(ratio_ - R(1.0));
    mask mask_45 = magnitude_14 < R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real chosen_6 = mask_45 ? fg_log1p(negated_) : log_;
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
    mask mask_62 = mask_8 | mask_9 | mask_10 | mask_11 | (FULL_PRECISION & (product_6 * magnitude_14 < magnitude_)) | mask_14 | !(fg_magnitude(magnitude_14) < FG_INF) | (mask_46 & (mask_7 | mask_47)) | (mask_45 & (mask_48 | mask_49)) | !(magnitude_4 <= product_19) | (mask_6 & mask_13 & mask_50) | (mask_6 & mask_36 & mask_50) | mask_51 | (mask_16 & mask_54 & (magnitude_16 < product_4)) | (mask_38 & mask_55 & mask_56) | mask_57 | (mask_31 & mask_55 & mask_56) | !(magnitude_6 <= product_19) | mask_22 | (product_14 * magnitude_17 < maximum_2) | (mask_17 & (magnitude_17 > R(256.0))) | mask_61;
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
    mask mask_69 = mask_8 | !(magnitude_18 < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_18 < TINY)) | mask_9 | mask_10 | mask_11 | (mask_35 & mask_6 & mask_13) | (mask_25 & mask_37 & mask_31) | mask_65 | (R(64.0) * SLACK * magnitude_20 < power_2) | mask_15 | ((fg_magnitude(product_21) > R(256.0)) & mask_17) | mask_67 | mask_21 | mask_22 | mask_68;
    mask mask_70 = mask_scale_ | mask_c_ | mask_c_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_7 | !(fg_magnitude(chosen_9) < FG_INF) | (mask_ & mask_69);
    *value_ = mask_24 ? FG_NAN : chosen_;
    *grad_x_ = mask_44 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_c_ = mask_63 ? FG_NAN : fg_weighted(cotangent_, chosen_7);
    *grad_loc_ = mask_64 ? FG_NAN : fg_weighted(cotangent_, chosen_8);
    *grad_scale_ = mask_70 ? FG_NAN : fg_weighted(cotangent_, chosen_9);
    *assumptions_ = mask_c_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
)
