# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_pareto_sf = opencl.OpenCLKernel(
    rt.Signature(
        "pareto.sf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_pareto_sf", __package__),
    """The survival function of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...), in [0, 1]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_pareto_sf",
                ("in x", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_pareto_sf(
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
    mask mask_ = ratio_ > R(1.0);
    real negated_b_ = -b;
    real power_ = pow(ratio_, negated_b_);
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
    real chosen_ = FULL_PRECISION ? R(70368744177664.0) : (R(262144.0) * SLACK);
    mask mask_5 = chosen_ * fg_magnitude(R(1.0) - ratio_) < R(1.0);
    mask mask_6 = !(fg_magnitude(negated_b_) < FG_INF);
    mask mask_7 = difference_ == R(0.0);
    mask mask_8 = !mask_7;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_9 = magnitude_ < TINY;
    mask mask_10 = mask_8 & mask_9;
    mask mask_11 = !(magnitude_ < FG_INF);
    real chosen_2 = (negated_b_ == R(0.0)) ? R(0.0) : (negated_b_ * power_ / ratio_);
    real product_ = R(16777216.0) * SLACK;
    real magnitude_2 = fg_magnitude(power_);
    mask mask_12 = fg_magnitude(ratio_ * chosen_2) <= product_ * magnitude_2;
    mask mask_13 = FULL_PRECISION & !mask_12;
    mask mask_14 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | (mask_ & (mask_6 | mask_10 | mask_11 | mask_13));
    mask mask_15 = !(negated_b_ == R(0.0));
    mask mask_16 = (ratio_ >= R(1.0)) & !mask_ & (fg_magnitude(power_ - R(1.0)) <= R(3.814697265625e-06));
    mask mask_17 = mask_ | mask_16;
    mask mask_18 = mask_15 & mask_17;
    real chosen_3 = mask_16 ? R(0.5) : R(1.0);
    real product_2 = b * power_ * chosen_3;
    real product_3 = scale_ * ratio_;
    real ratio_2 = product_2 / product_3;
    real chosen_4 = mask_18 ? (-ratio_2) : R(0.0);
    real magnitude_3 = fg_magnitude(product_3);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_19 = !(mask_scale_4 | mask_7);
    real product_4 = TINY * R(256.0);
    mask mask_20 = magnitude_2 < TINY;
    mask mask_21 = !((b == R(0.0)) | mask_7);
    mask mask_22 = mask_21 & (magnitude_3 < R(0.00390625)) & (fg_magnitude(product_2) < product_4);
    mask mask_23 = mask_6 | mask_4 | mask_10 | mask_11 | ((fg_magnitude(scale_) > R(256.0)) & mask_8 & mask_9) | !(magnitude_3 < FG_INF) | (mask_19 & (magnitude_3 < product_4)) | ((fg_magnitude(b) > R(256.0)) & mask_8 & mask_20) | mask_5 | mask_13 | mask_22;
    mask mask_24 = mask_15 & mask_17 & mask_23;
    mask mask_25 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_24 | !(fg_magnitude(chosen_4) < FG_INF);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log1p_ = fg_log1p(negated_);
    real chosen_5 = mask_ ? (-fg_weighted(power_, log1p_)) : R(0.0);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_26 = FULL_PRECISION & (fg_magnitude(difference_2) * product_ < maximum_);
    mask mask_27 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_4 = fg_magnitude(log1p_);
    mask mask_28 = magnitude_2 > R(256.0);
    mask mask_29 = !(difference_2 == R(0.0)) & mask_28 & (magnitude_4 < TINY);
    mask mask_30 = mask_6 | mask_10 | mask_11 | mask_26 | mask_27 | (mask_8 & mask_20 & (magnitude_4 > R(256.0))) | mask_29 | mask_13;
    mask mask_31 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | !(fg_magnitude(chosen_5) < FG_INF) | (mask_ & mask_30);
    real chosen_6 = mask_18 ? ratio_2 : R(0.0);
    mask mask_32 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | !(fg_magnitude(chosen_6) < FG_INF) | mask_24;
    real product_5 = b * difference_;
    real product_6 = product_5 * power_ * chosen_3;
    real square_scale_ = fg_square(scale_);
    real product_7 = square_scale_ * ratio_;
    real chosen_7 = mask_18 ? (product_6 / product_7) : R(0.0);
    real magnitude_5 = fg_magnitude(square_scale_);
    mask mask_33 = !mask_scale_4 & (magnitude_5 < TINY) & (magnitude_ > R(256.0));
    real magnitude_6 = fg_magnitude(product_7);
    real magnitude_7 = fg_magnitude(product_5);
    mask mask_34 = mask_21 & (magnitude_6 < R(0.00390625)) & (fg_magnitude(product_6) < product_4);
    mask mask_35 = mask_6 | mask_4 | mask_10 | mask_11 | ((magnitude_5 > R(256.0)) & mask_8 & mask_9) | mask_33 | (mask_19 & (magnitude_6 < product_4)) | ((magnitude_7 < TINY) & mask_21 & mask_28) | !(magnitude_6 < FG_INF) | (mask_8 & (magnitude_7 > R(256.0)) & mask_20) | mask_5 | mask_13 | mask_34;
    mask mask_36 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | (mask_15 & mask_17 & mask_35) | !(fg_magnitude(chosen_7) < FG_INF);
    *value_ = mask_14 ? FG_NAN : (mask_ ? power_ : R(1.0));
    *grad_x_ = mask_25 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *grad_b_ = mask_31 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_loc_ = mask_32 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    *grad_scale_ = mask_36 ? FG_NAN : fg_weighted(cotangent_, chosen_7);
    *assumptions_ = mask_b_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
)
