# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_norm_logcdf = opencl.OpenCLKernel(
    rt.Signature(
        "norm.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_norm_logcdf", __package__),
    """The log-distribution function of the normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_norm_logcdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_norm_logcdf(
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
    real product_ = R(0.7071067811865476) * difference_;
    real negated_ = -(product_ / scale_);
    mask mask_ = negated_ > R(0.0);
    real magnitude_ = fg_magnitude(negated_);
    real erfcx_ = fg_erfcx(magnitude_);
    real product_2 = R(0.5) * erfcx_;
    real log_ = fg_log(product_2);
    real product_3 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real ratio_ = product_3 / square_scale_;
    real difference_2 = log_ - ratio_;
    real negated_2 = -ratio_;
    real negated_3 = -(R(0.5) * fg_exp_nonpositive(negated_2) * erfcx_);
    real chosen_ = mask_ ? difference_2 : fg_log1p(negated_3);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_2;
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_3 = !(scale_ == R(0.0));
    mask mask_4 = magnitude_2 < TINY;
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_5 = !(difference_ == R(0.0));
    mask mask_6 = (magnitude_scale_ < R(0.00390625)) & mask_5 & (fg_magnitude(product_) < TINY);
    mask mask_7 = (magnitude_2 < R(0.00390625)) & mask_5 & (fg_magnitude(product_3) < TINY);
    real product_4 = TINY * R(256.0);
    mask mask_8 = !(magnitude_ < FG_INF);
    mask mask_9 = !(fg_magnitude(negated_2) < FG_INF) | (negated_3 < R(1.9073486328125e-06) / SLACK - R(1.0));
    mask mask_10 = R(262144.0) * SLACK * fg_magnitude(difference_2) < R(2.0);
    mask mask_11 = (fg_magnitude(log_) < R(3.814697265625e-06) / SLACK) & mask_10;
    mask mask_12 = mask_ & ((fg_magnitude(product_2) < TINY * R(128.0)) | mask_11);
    mask mask_13 = mask_scale_ | mask_2 | !(magnitude_2 < FG_INF) | (mask_3 & mask_4) | mask_6 | mask_7 | (mask_5 & (magnitude_ < product_4)) | mask_8 | !(fg_magnitude(magnitude_) < FG_INF) | (!mask_ & mask_9) | !(fg_magnitude(chosen_) < FG_INF) | mask_12;
    real erfcx_2 = fg_erfcx(negated_);
    real product_5 = scale_ * erfcx_2;
    real ratio_2 = R(0.7978845608028654) / product_5;
    real magnitude_3 = fg_magnitude(erfcx_2);
    mask mask_14 = magnitude_3 < product_4;
    real magnitude_4 = fg_magnitude(product_5);
    real product_6 = TINY * R(65536.0);
    mask mask_15 = mask_scale_ | mask_2 | mask_6 | mask_8 | ((magnitude_scale_ > R(256.0)) & mask_14) | (mask_3 & (magnitude_4 < product_6)) | !(magnitude_4 < FG_INF);
    real product_7 = R(0.7978845608028654) * difference_;
    real product_8 = square_scale_ * erfcx_2;
    real negated_4 = -(product_7 / product_8);
    real magnitude_5 = fg_magnitude(product_8);
    mask mask_16 = mask_5 & (fg_magnitude(product_7) < TINY) & (magnitude_5 < R(0.00390625));
    mask mask_17 = mask_scale_ | mask_2 | mask_6 | mask_8 | ((magnitude_2 > R(256.0)) & mask_14) | (mask_3 & mask_4 & (magnitude_3 > R(256.0))) | mask_16 | (mask_3 & (magnitude_5 < product_6)) | !(magnitude_5 < FG_INF) | !(fg_magnitude(negated_4) < FG_INF);
    *value_ = mask_13 ? FG_NAN : chosen_;
    *grad_x_ = mask_15 ? FG_NAN : fg_weighted(cotangent_, ratio_2);
    *grad_loc_ = mask_15 ? FG_NAN : fg_weighted(cotangent_, -ratio_2);
    *grad_scale_ = mask_17 ? FG_NAN : fg_weighted(cotangent_, negated_4);
    *assumptions_ = mask_scale_2 ? R(0.0) : R(1.0);
}
""",
    ),
)
