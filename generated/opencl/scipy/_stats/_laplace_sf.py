# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_laplace_sf = opencl.OpenCLKernel(
    rt.Signature(
        "laplace.sf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_laplace_sf", __package__),
    """The survival function of the Laplace distribution.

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
                "compute_laplace_sf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_laplace_sf(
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
    mask mask_ = ratio_ < R(0.0);
    real product_ = R(0.5) * fg_exp(ratio_);
    real difference_2 = R(1.0) - product_;
    real negated_ = -ratio_;
    real exp_ = fg_exp(negated_);
    real product_2 = R(0.5) * exp_;
    real chosen_ = mask_ ? difference_2 : product_2;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_2;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = !(magnitude_ < FG_INF);
    mask mask_4 = difference_ == R(0.0);
    mask mask_5 = !mask_4 & (magnitude_ < TINY);
    mask mask_6 = !mask_;
    mask mask_7 = mask_6 & !(fg_magnitude(negated_) < FG_INF);
    mask mask_8 = R(16777216.0) * SLACK * fg_magnitude(difference_2) < product_;
    mask mask_9 = mask_scale_ | mask_2 | mask_3 | mask_5 | mask_7 | (FULL_PRECISION & mask_ & mask_8) | !(fg_magnitude(chosen_) < FG_INF);
    mask mask_10 = mask_ | mask_6;
    mask mask_11 = ratio_ <= R(0.0);
    mask mask_12 = fg_magnitude(difference_2 - product_2) <= R(1.9073486328125e-06) * exp_;
    mask mask_13 = (product_2 < FG_INF) & mask_12;
    mask mask_14 = mask_11 & mask_6 & mask_13;
    mask mask_15 = mask_ | mask_14;
    real chosen_2 = mask_15 ? (-(product_ * (mask_14 ? R(0.5) : R(1.0)))) : R(0.0);
    real chosen_3 = mask_ ? R(0.0) : (-(product_2 * ((mask_11 & mask_13) ? R(0.5) : R(1.0))));
    real added_ = chosen_2 + chosen_3;
    real ratio_2 = added_ / scale_;
    real chosen_4 = mask_10 ? ratio_2 : R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_3 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_16 = fg_magnitude(added_) < TINY;
    mask mask_17 = mask_ & !mask_15;
    mask mask_18 = (added_ == R(0.0)) & (TINY * R(1048576.0) < fg_magnitude(chosen_2));
    mask mask_19 = !(mask_17 | mask_18);
    mask mask_20 = (fg_magnitude(scale_) < R(0.00390625)) & mask_16 & mask_19;
    mask mask_21 = mask_10 & (mask_7 | mask_20);
    mask mask_22 = mask_scale_ | mask_loc_ | mask_scale_3 | mask_x_ | mask_2 | mask_3 | mask_5 | !(fg_magnitude(chosen_4) < FG_INF) | mask_21;
    real chosen_5 = mask_10 ? (-ratio_2) : R(0.0);
    mask mask_23 = mask_scale_ | mask_loc_ | mask_scale_3 | mask_x_ | mask_2 | mask_3 | mask_5 | !(fg_magnitude(chosen_5) < FG_INF) | mask_21;
    real product_3 = difference_ * added_;
    real square_scale_ = fg_square(scale_);
    real chosen_6 = mask_10 ? (-(product_3 / square_scale_)) : R(0.0);
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_24 = (magnitude_2 < R(0.00390625)) & (fg_magnitude(product_3) < TINY * R(256.0)) & !(mask_4 | mask_17 | mask_18);
    mask mask_25 = (fg_magnitude(difference_) > R(256.0)) & mask_16 & mask_19;
    mask mask_26 = !(magnitude_2 < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_2 < TINY)) | mask_7 | mask_24 | mask_25;
    mask mask_27 = mask_scale_ | mask_loc_ | mask_scale_3 | mask_x_ | mask_2 | mask_3 | mask_5 | (mask_10 & mask_26) | !(fg_magnitude(chosen_6) < FG_INF);
    *value_ = mask_9 ? FG_NAN : chosen_;
    *grad_x_ = mask_22 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *grad_loc_ = mask_23 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_scale_ = mask_27 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    *assumptions_ = mask_scale_2 ? R(0.0) : R(1.0);
}
""",
    ),
)
