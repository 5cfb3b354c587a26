# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_truncnorm_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "truncnorm.pdf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_truncnorm_pdf", __package__),
    """The density of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_truncnorm_pdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_truncnorm_pdf(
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
    mask mask_ = ratio_ <= b;
    mask mask_2 = a <= ratio_;
    mask mask_3 = mask_ & mask_2;
    real square_ = fg_square(difference_);
    real product_ = R(0.5) * square_;
    real square_scale_ = fg_square(scale_);
    real negated_ = -(product_ / square_scale_);
    real exp_ = fg_exp_nonpositive(negated_);
    real product_2 = R(0.7978845608028654) * exp_;
    real product_b_ = R(0.7071067811865476) * b;
    real negated_2 = -product_b_;
    real chosen_ = (negated_2 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_3 = -(product_b_ * chosen_);
    real product_a_ = R(0.7071067811865476) * a;
    real negated_4 = -(product_a_ * chosen_);
    mask mask_4 = fg_minimum(negated_3, negated_4) > R(0.5);
    real erfc_ = fg_erfc(negated_3);
    real erfc_2 = fg_erfc(negated_4);
    real difference_2 = erfc_ - erfc_2;
    real erf_ = fg_erf(-product_a_);
    real difference_3 = erf_ - fg_erf(negated_2);
    real chosen_2 = mask_4 ? (chosen_ * difference_2) : difference_3;
    real product_3 = scale_ * chosen_2;
    real ratio_2 = product_2 / product_3;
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
    mask mask_9 = !(difference_ == R(0.0));
    mask mask_10 = mask_9 & (magnitude_ < TINY);
    real chosen_3 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_11 = chosen_3 * fg_magnitude(ratio_ - b) < fg_magnitude(b);
    mask mask_12 = chosen_3 * fg_magnitude(a - ratio_) < fg_magnitude(a);
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_13 = !(magnitude_2 < FG_INF);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_14 = !mask_scale_4 & (magnitude_2 < TINY);
    mask mask_15 = !(b == R(0.0)) & (fg_magnitude(negated_2) < TINY);
    mask mask_16 = magnitude_2 < R(0.00390625);
    mask mask_17 = mask_16 & mask_9 & (fg_magnitude(product_) < TINY);
    mask mask_18 = !(fg_magnitude(negated_) < FG_INF);
    real product_4 = TINY * R(524288.0);
    real product_5 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(difference_3);
    real magnitude_3 = fg_magnitude(erf_);
    mask mask_19 = !mask_4;
    mask mask_20 = (product_5 < magnitude_3) & mask_19;
    real product_6 = R(16777216.0) * SLACK;
    mask mask_21 = FULL_PRECISION & mask_4 & (product_6 * fg_magnitude(difference_2) < erfc_2);
    real product_7 = TINY * R(256.0);
    real product_8 = TINY * R(1048576.0);
    mask mask_22 = (difference_3 == R(0.0)) & (product_8 < magnitude_3) & mask_19;
    mask mask_23 = (product_8 < fg_magnitude(erfc_)) & (difference_2 == R(0.0));
    mask mask_24 = mask_4 & ((chosen_ == R(0.0)) | mask_23);
    mask mask_25 = !(mask_scale_4 | mask_22 | mask_24);
    mask mask_26 = fg_magnitude(scale_) > R(256.0);
    mask mask_27 = fg_magnitude(chosen_2) < TINY;
    mask mask_28 = !(mask_22 | mask_24);
    mask mask_29 = mask_13 | mask_14 | mask_15 | mask_17 | mask_18 | (fg_magnitude(product_2) < product_4) | mask_20 | mask_21 | ((fg_magnitude(product_3) < product_7) & mask_25) | (mask_26 & mask_27 & mask_28);
    mask mask_30 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | (mask_ & mask_2 & mask_29);
    mask mask_31 = ratio_ < b;
    mask mask_32 = a < ratio_;
    mask mask_33 = ratio_2 == R(0.0);
    real chosen_4 = (!(mask_31 & mask_32) & mask_33) ? R(0.5) : R(1.0);
    real product_9 = R(0.7978845608028654) * difference_ * exp_ * chosen_4;
    real product_10 = square_scale_ * scale_;
    real product_11 = product_10 * chosen_2;
    real ratio_3 = product_9 / product_11;
    real chosen_5 = mask_3 ? (-ratio_3) : R(0.0);
    mask mask_34 = fg_magnitude(exp_) < product_4;
    real magnitude_4 = fg_magnitude(product_11);
    mask mask_35 = (fg_magnitude(product_10) > R(256.0)) & mask_27 & mask_28;
    mask mask_36 = mask_9 & (magnitude_4 < R(0.00390625)) & (fg_magnitude(product_9) < TINY);
    mask mask_37 = mask_13 | mask_14 | mask_15 | mask_17 | mask_18 | mask_34 | mask_20 | mask_21 | !(magnitude_4 < FG_INF) | mask_35 | ((magnitude_4 < product_7) & mask_25) | mask_36;
    mask mask_38 = mask_ & mask_2 & mask_37;
    mask mask_39 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | mask_38 | !(fg_magnitude(chosen_5) < FG_INF);
    real negated_5 = -(R(0.5) * fg_square(a));
    real product_12 = R(0.6366197723675814) * fg_exp_nonpositive(negated_5) * exp_;
    real product_13 = product_12 * ((!mask_32 & mask_33) ? R(0.5) : R(1.0));
    real square_2 = fg_square(chosen_2);
    real product_14 = scale_ * square_2;
    real weighted_ = fg_weighted(cotangent_, mask_3 ? (product_13 / product_14) : R(0.0));
    mask mask_40 = mask_25 & (fg_magnitude(product_14) < product_7);
    mask mask_41 = mask_26 & (fg_magnitude(square_2) < TINY) & mask_28;
    mask mask_42 = mask_13 | mask_14 | mask_15 | !(fg_magnitude(negated_5) < FG_INF) | mask_17 | mask_18 | mask_20 | mask_21 | mask_40 | mask_41 | (fg_magnitude(product_13) < product_4);
    mask mask_43 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | (mask_ & mask_2 & mask_42);
    real negated_6 = -(R(0.5) * fg_square(b));
    real product_15 = R(0.6366197723675814) * fg_exp_nonpositive(negated_6) * exp_;
    real product_16 = product_15 * ((!mask_31 & mask_33) ? R(0.5) : R(1.0));
    real weighted_2 = fg_weighted(cotangent_, mask_3 ? (-(product_16 / product_14)) : R(0.0));
    mask mask_44 = mask_13 | mask_14 | mask_15 | !(fg_magnitude(negated_6) < FG_INF) | mask_17 | mask_18 | mask_20 | mask_21 | mask_40 | mask_41 | (fg_magnitude(product_16) < product_4);
    mask mask_45 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | (mask_ & mask_2 & mask_44);
    real chosen_6 = mask_3 ? ratio_3 : R(0.0);
    mask mask_46 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | !(fg_magnitude(chosen_6) < FG_INF) | mask_38;
    real ratio_4 = square_ / square_scale_;
    real difference_4 = ratio_4 - R(1.0);
    real product_17 = R(0.7978845608028654) * difference_4 * exp_ * chosen_4;
    real product_18 = square_scale_ * chosen_2;
    real chosen_7 = mask_3 ? (product_17 / product_18) : R(0.0);
    mask mask_47 = FULL_PRECISION & (product_6 * fg_magnitude(difference_4) < ratio_4);
    real magnitude_5 = fg_magnitude(product_18);
    mask mask_48 = (difference_4 == R(0.0)) & (product_8 < fg_magnitude(ratio_4));
    mask mask_49 = mask_13 | mask_14 | mask_15 | (mask_16 & mask_9 & (fg_magnitude(square_) < TINY)) | mask_17 | mask_18 | mask_34 | mask_47 | mask_20 | mask_21 | !(magnitude_5 < FG_INF) | ((magnitude_2 > R(256.0)) & mask_27 & mask_28) | ((magnitude_5 < product_7) & mask_25) | (!mask_48 & (fg_magnitude(product_17) < product_4));
    mask mask_50 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | (mask_ & mask_2 & mask_49) | !(fg_magnitude(chosen_7) < FG_INF);
    *value_ = mask_30 ? FG_NAN : (mask_3 ? ratio_2 : R(0.0));
    *grad_x_ = mask_39 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_a_ = mask_43 ? FG_NAN : weighted_;
    *grad_b_ = mask_45 ? FG_NAN : weighted_2;
    *grad_loc_ = mask_46 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    *grad_scale_ = mask_50 ? FG_NAN : fg_weighted(cotangent_, chosen_7);
    *assumptions_ = mask_scale_3 ? (mask_6 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
)
