# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_norm_logsf = opencl.OpenCLKernel(
    rt.Signature(
        "norm.logsf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_norm_logsf", __package__),
    """The log-survival function of the normal distribution.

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
                "compute_norm_logsf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_norm_logsf(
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
    real ratio_ = product_ / scale_;
    mask mask_ = ratio_ > R(0.0);
    real magnitude_ = fg_magnitude(ratio_);
    real erfcx_ = fg_erfcx_nonnegative(magnitude_);
    real product_2 = R(0.5) * erfcx_;
    real log_ = fg_log(product_2);
    real product_3 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real ratio_2 = product_3 / square_scale_;
    real difference_2 = log_ - ratio_2;
    real negated_ = -ratio_2;
    real exp_ = fg_exp_nonpositive(negated_);
    real product_4 = R(0.5) * exp_ * erfcx_;
    real negated_2 = -product_4;
    real chosen_ = mask_ ? difference_2 : fg_log1p(negated_2);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_2;
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_3 = !(magnitude_2 < FG_INF);
    mask mask_4 = !(scale_ == R(0.0));
    mask mask_5 = mask_4 & (magnitude_2 < TINY);
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_6 = !(difference_ == R(0.0));
    mask mask_7 = (magnitude_scale_ < R(0.00390625)) & mask_6 & (fg_magnitude(product_) < TINY);
    mask mask_8 = !(magnitude_ < FG_INF);
    mask mask_9 = mask_6 & (magnitude_ < TINY * R(256.0));
    mask mask_10 = (magnitude_2 < R(0.00390625)) & mask_6 & (fg_magnitude(product_3) < TINY);
    mask mask_11 = !(fg_magnitude(magnitude_) < FG_INF);
    mask mask_12 = !mask_;
    mask mask_13 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_14 = mask_13 | (negated_2 < R(1.9073486328125e-06) / SLACK - R(1.0));
    real product_5 = TINY * R(128.0);
    real product_6 = R(262144.0) * SLACK;
    mask mask_15 = (fg_magnitude(log_) < R(3.814697265625e-06) / SLACK) & (product_6 * fg_magnitude(difference_2) < R(2.0));
    mask mask_16 = mask_ & ((fg_magnitude(product_2) < product_5) | mask_15);
    mask mask_17 = mask_scale_ | mask_2 | mask_3 | mask_5 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | (mask_12 & mask_14) | !(fg_magnitude(chosen_) < FG_INF) | mask_16;
    real chosen_2 = mask_ ? R(1.0) : exp_;
    real product_7 = R(0.3989422804014327) * chosen_2;
    real difference_3 = R(1.0) - product_4;
    real chosen_3 = mask_ ? product_2 : difference_3;
    real product_8 = scale_ * chosen_3;
    real ratio_3 = product_7 / product_8;
    mask mask_18 = mask_12 & (mask_3 | mask_5 | mask_10 | mask_13);
    mask mask_19 = fg_magnitude(chosen_3) < product_5;
    mask mask_20 = mask_3 | mask_5 | mask_10 | mask_13 | (product_6 * fg_magnitude(difference_3) < product_4);
    mask mask_21 = mask_12 & mask_20;
    real product_9 = TINY * R(32768.0);
    mask mask_22 = mask_scale_ | mask_2 | mask_7 | mask_8 | mask_9 | mask_11 | mask_18 | (fg_magnitude(product_7) < TINY * R(262144.0)) | ((magnitude_scale_ > R(256.0)) & mask_19) | mask_21 | (mask_4 & (fg_magnitude(product_8) < product_9));
    real product_10 = R(0.3989422804014327) * difference_ * chosen_2;
    real product_11 = square_scale_ * chosen_3;
    real ratio_4 = product_10 / product_11;
    real magnitude_3 = fg_magnitude(product_11);
    mask mask_23 = mask_6 & (fg_magnitude(product_10) < TINY) & (magnitude_3 < R(0.00390625));
    mask mask_24 = mask_scale_ | mask_2 | mask_7 | mask_8 | mask_9 | mask_11 | (fg_magnitude(chosen_2) < TINY * R(524288.0)) | mask_18 | ((magnitude_2 > R(256.0)) & mask_19) | mask_23 | mask_21 | (mask_4 & (magnitude_3 < product_9)) | !(magnitude_3 < FG_INF) | !(fg_magnitude(ratio_4) < FG_INF);
    *value_ = mask_17 ? FG_NAN : chosen_;
    *grad_x_ = mask_22 ? FG_NAN : fg_weighted(cotangent_, -ratio_3);
    *grad_loc_ = mask_22 ? FG_NAN : fg_weighted(cotangent_, ratio_3);
    *grad_scale_ = mask_24 ? FG_NAN : fg_weighted(cotangent_, ratio_4);
    *assumptions_ = mask_scale_2 ? R(0.0) : R(1.0);
}
""",
    ),
)
