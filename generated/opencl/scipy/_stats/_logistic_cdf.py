# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_logistic_cdf = opencl.OpenCLKernel(
    rt.Signature(
        "logistic.cdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_logistic_cdf", __package__),
    """The distribution function of the logistic distribution.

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
                "compute_logistic_cdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_logistic_cdf(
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
    real magnitude_ = fg_magnitude(ratio_);
    real negated_ = -magnitude_;
    real exp_ = fg_exp_nonpositive(negated_);
    real added_ = R(1.0) + exp_;
    real ratio_2 = fg_maximum((ratio_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_ = !mask_scale_2;
    mask mask_2 = !(magnitude_ < FG_INF);
    mask mask_3 = !(difference_ == R(0.0));
    mask mask_4 = mask_3 & (magnitude_ < TINY);
    mask mask_5 = !(fg_magnitude(negated_) < FG_INF);
    real checked_ = (mask_scale_ | mask_ | mask_2 | mask_4 | mask_5) ? FG_NAN : ratio_2;
    real negated_2 = -ratio_;
    real ratio_3 = fg_maximum((negated_2 > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_;
    real product_ = ratio_2 * ratio_3;
    real ratio_4 = product_ / scale_;
    real magnitude_2 = fg_magnitude(negated_2);
    mask mask_6 = !(magnitude_2 < FG_INF);
    mask mask_7 = mask_3 & (magnitude_2 < TINY);
    mask mask_8 = (fg_magnitude(scale_) < R(0.00390625)) & (fg_magnitude(product_) < TINY);
    mask mask_9 = mask_scale_ | mask_ | mask_2 | mask_4 | mask_6 | mask_7 | mask_5 | mask_8;
    real product_2 = difference_ * ratio_2;
    real product_3 = product_2 * ratio_3;
    real square_scale_ = fg_square(scale_);
    real negated_3 = -(product_3 / square_scale_);
    real magnitude_3 = fg_magnitude(square_scale_);
    mask mask_10 = (fg_magnitude(difference_) > R(256.0)) & (fg_magnitude(ratio_2) < TINY);
    mask mask_11 = (fg_magnitude(ratio_3) < TINY) & (fg_magnitude(product_2) > R(256.0));
    mask mask_12 = (magnitude_3 < R(0.00390625)) & mask_3 & (fg_magnitude(product_3) < TINY * R(256.0));
    mask mask_13 = mask_scale_ | mask_ | !(magnitude_3 < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_3 < TINY)) | mask_2 | mask_4 | mask_6 | mask_7 | mask_5 | mask_10 | mask_11 | mask_12 | !(fg_magnitude(negated_3) < FG_INF);
    *value_ = checked_;
    *grad_x_ = mask_9 ? FG_NAN : fg_weighted(cotangent_, ratio_4);
    *grad_loc_ = mask_9 ? FG_NAN : fg_weighted(cotangent_, -ratio_4);
    *grad_scale_ = mask_13 ? FG_NAN : fg_weighted(cotangent_, negated_3);
    *assumptions_ = mask_scale_2 ? R(0.0) : R(1.0);
}
""",
    ),
)
