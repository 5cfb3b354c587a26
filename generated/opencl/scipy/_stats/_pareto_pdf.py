# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_pareto_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "pareto.pdf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_pareto_pdf", __package__),
    """The density of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_pareto_pdf",
                ("in x", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_pareto_pdf(
    real x,
    real b,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_b_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_
) {
    real difference_ = x - loc_;
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(1.0);
    real negated_ = -(R(1.0) + b);
    real power_ = pow(ratio_, negated_);
    real product_ = b * power_;
    real ratio_2 = product_ / scale_;
    real chosen_ = mask_ ? ratio_2 : R(0.0);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_b_ = fg_isnan(b);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_b_2 = b < R(0.0);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_b_3 = b > R(0.0);
    mask mask_2 = !mask_b_3;
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_3 = !mask_scale_3;
    mask mask_4 = !(fg_magnitude(ratio_) < FG_INF);
    real chosen_2 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_5 = chosen_2 * fg_magnitude(R(1.0) - ratio_) < R(1.0);
    mask mask_6 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_7 = difference_ == R(0.0);
    mask mask_8 = !mask_7;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_9 = mask_8 & (magnitude_ < TINY);
    mask mask_10 = !(magnitude_ < FG_INF);
    mask mask_11 = fg_magnitude(b) > R(256.0);
    real magnitude_2 = fg_magnitude(power_);
    mask mask_12 = magnitude_2 < TINY;
    mask mask_b_4 = b == R(0.0);
    mask mask_13 = !(mask_b_4 | mask_7);
    real product_2 = TINY * R(256.0);
    mask mask_14 = (fg_magnitude(scale_) < R(0.00390625)) & mask_13 & (fg_magnitude(product_) < product_2);
    real magnitude_3 = fg_magnitude(negated_ * fg_weighted(power_, fg_log(ratio_)));
    real product_3 = R(16.0) * SLACK * magnitude_2;
    mask mask_15 = !(magnitude_3 <= product_3);
    real chosen_3 = (negated_ == R(0.0)) ? R(0.0) : (scale_ * negated_ * power_ / difference_);
    real magnitude_4 = fg_magnitude(ratio_ * chosen_3);
    mask mask_16 = !(magnitude_4 <= product_3);
    mask mask_17 = mask_6 | mask_9 | mask_10 | (mask_11 & mask_8 & mask_12) | mask_14 | mask_15 | mask_16;
    mask mask_18 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | !(fg_magnitude(chosen_) < FG_INF) | (mask_ & mask_17);
    real product_4 = b * negated_;
    real chosen_4 = (!(ratio_ > R(1.0)) & (ratio_2 == R(0.0))) ? R(0.5) : R(1.0);
    real product_5 = product_4 * power_ * chosen_4;
    real product_6 = scale_ * difference_;
    real ratio_3 = product_5 / product_6;
    real chosen_5 = mask_ ? ratio_3 : R(0.0);
    real magnitude_5 = fg_magnitude(product_6);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_19 = !mask_b_4;
    real magnitude_6 = fg_magnitude(product_4);
    mask mask_20 = magnitude_2 > R(256.0);
    real product_7 = R(64.0) * SLACK * magnitude_2;
    mask mask_21 = !(magnitude_3 <= product_7);
    mask mask_22 = !(magnitude_4 <= product_7);
    mask mask_23 = (magnitude_5 < R(0.00390625)) & mask_13 & (fg_magnitude(product_5) < product_2);
    mask mask_24 = !(magnitude_5 < FG_INF) | (!(mask_scale_4 | mask_7) & (magnitude_5 < TINY)) | mask_6 | mask_9 | mask_10 | (mask_19 & (magnitude_6 < TINY) & mask_20) | (mask_8 & (magnitude_6 > R(256.0)) & mask_12) | mask_21 | mask_22 | mask_23;
    mask mask_25 = mask_ & mask_24;
    mask mask_26 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_25 | !(fg_magnitude(chosen_5) < FG_INF);
    real difference_2 = loc_ + scale_ - x;
    real negated_2 = -(difference_2 / scale_);
    real log1p_ = fg_log1p(negated_2);
    real weighted_ = fg_weighted(power_, log1p_);
    real difference_3 = power_ - b * weighted_;
    real chosen_6 = mask_ ? (difference_3 / scale_) : R(0.0);
    real product_8 = R(16777216.0) * SLACK;
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_27 = FULL_PRECISION & (fg_magnitude(difference_2) * product_8 < maximum_);
    mask mask_28 = FULL_PRECISION & (negated_2 < R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_7 = fg_magnitude(log1p_);
    mask mask_29 = difference_2 == R(0.0);
    mask mask_30 = mask_11 & !(mask_7 | mask_29) & (fg_magnitude(weighted_) < product_2);
    real magnitude_8 = fg_magnitude(difference_3);
    mask mask_31 = (TINY * R(1048576.0) < magnitude_2) & (difference_3 == R(0.0));
    mask mask_32 = (magnitude_8 < TINY * R(65536.0)) & !((mask_7 & (mask_b_4 | mask_7 | mask_29)) | mask_31);
    mask mask_33 = mask_6 | mask_9 | mask_10 | mask_27 | mask_28 | (mask_8 & mask_12 & (magnitude_7 > R(256.0))) | (!mask_29 & mask_20 & (magnitude_7 < TINY)) | mask_15 | mask_30 | mask_16 | (FULL_PRECISION & (product_8 * magnitude_8 < power_)) | mask_32;
    mask mask_34 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | !(fg_magnitude(chosen_6) < FG_INF) | (mask_ & mask_33);
    real chosen_7 = mask_ ? (-ratio_3) : R(0.0);
    mask mask_35 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_25 | !(fg_magnitude(chosen_7) < FG_INF);
    real square_b_ = fg_square(b);
    real product_9 = square_b_ * power_ * chosen_4;
    real square_scale_ = fg_square(scale_);
    real chosen_8 = mask_ ? (product_9 / square_scale_) : R(0.0);
    real magnitude_9 = fg_magnitude(square_scale_);
    real magnitude_10 = fg_magnitude(square_b_);
    mask mask_36 = (magnitude_9 < R(0.00390625)) & mask_13 & (fg_magnitude(product_9) < product_2);
    mask mask_37 = !(magnitude_9 < FG_INF) | (!mask_scale_4 & (magnitude_9 < TINY)) | mask_6 | mask_9 | mask_10 | (mask_19 & (magnitude_10 < TINY) & mask_20) | ((magnitude_10 > R(256.0)) & mask_8 & mask_12) | mask_21 | mask_22 | mask_36;
    mask mask_38 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | (mask_ & mask_37) | !(fg_magnitude(chosen_8) < FG_INF);
    *value_ = mask_18 ? FG_NAN : chosen_;
    *grad_x_ = mask_26 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_b_ = mask_34 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    *grad_loc_ = mask_35 ? FG_NAN : fg_weighted(cotangent_, chosen_7);
    *grad_scale_ = mask_38 ? FG_NAN : fg_weighted(cotangent_, chosen_8);
    *assumptions_ = mask_b_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
)
