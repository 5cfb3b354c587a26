# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_expon_cdf = opencl.OpenCLKernel(
    rt.Signature(
        "expon.cdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_expon_cdf", __package__),
    """The distribution function of the exponential distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_expon_cdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_expon_cdf(
    real x,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_
) {
    real difference_ = x - loc_;
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ > R(0.0);
    real negated_ = -ratio_;
    real negated_2 = -fg_expm1(negated_);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_3;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = !(magnitude_ < FG_INF);
    mask mask_4 = !(difference_ == R(0.0));
    mask mask_5 = mask_4 & (magnitude_ < TINY);
    mask mask_6 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_7 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_5 | (mask_ & mask_6);
    mask mask_8 = (ratio_ >= R(0.0)) & !mask_ & (negated_2 == R(0.0));
    mask mask_9 = mask_ | mask_8;
    real exp_ = fg_exp(negated_);
    real chosen_ = mask_8 ? R(0.5) : R(1.0);
    real product_ = exp_ * chosen_;
    real ratio_2 = product_ / scale_;
    real chosen_2 = mask_9 ? ratio_2 : R(0.0);
    mask mask_10 = (fg_magnitude(scale_) < R(0.00390625)) & (fg_magnitude(product_) < TINY);
    mask mask_11 = mask_9 & (mask_6 | mask_10);
    mask mask_12 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_5 | mask_11 | !(fg_magnitude(chosen_2) < FG_INF);
    real chosen_3 = mask_9 ? (-ratio_2) : R(0.0);
    mask mask_13 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_5 | mask_11 | !(fg_magnitude(chosen_3) < FG_INF);
    real product_2 = difference_ * exp_ * chosen_;
    real square_scale_ = fg_square(scale_);
    real chosen_4 = mask_9 ? (-(product_2 / square_scale_)) : R(0.0);
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_14 = (fg_magnitude(difference_) > R(256.0)) & (fg_magnitude(exp_) < TINY);
    mask mask_15 = (magnitude_2 < R(0.00390625)) & mask_4 & (fg_magnitude(product_2) < TINY * R(256.0));
    mask mask_16 = !(magnitude_2 < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_2 < TINY)) | mask_6 | mask_14 | mask_15;
    mask mask_17 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_5 | (mask_9 & mask_16) | !(fg_magnitude(chosen_4) < FG_INF);
    *value_ = mask_7 ? FG_NAN : (mask_ ? negated_2 : R(0.0));
    *grad_x_ = mask_12 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *grad_loc_ = mask_13 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *grad_scale_ = mask_17 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *assumptions_ = mask_scale_3 ? R(0.0) : R(1.0);
}
""",
    ),
)
