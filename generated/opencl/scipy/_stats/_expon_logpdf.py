# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_expon_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "expon.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_expon_logpdf", __package__),
    """The log-density of the exponential distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_expon_logpdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_expon_logpdf(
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
    mask mask_ = ratio_ >= R(0.0);
    real log_scale_ = fg_log(scale_);
    real negated_ = -(log_scale_ + ratio_);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_3;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = !(magnitude_ < FG_INF);
    mask mask_4 = !(difference_ == R(0.0)) & (magnitude_ < TINY);
    real product_ = R(16777216.0) * SLACK;
    real magnitude_2 = fg_magnitude(negated_);
    mask mask_5 = FULL_PRECISION & mask_ & (product_ * magnitude_2 < fg_magnitude(log_scale_));
    mask mask_6 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | (mask_ & !(magnitude_2 < FG_INF));
    real ratio_scale_ = R(1.0) / scale_;
    real weighted_ = fg_weighted(cotangent_, mask_ ? (-ratio_scale_) : R(0.0));
    mask mask_7 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4;
    real checked_ = mask_7 ? FG_NAN : fg_weighted(cotangent_, mask_ ? ratio_scale_ : R(0.0));
    real difference_2 = ratio_ - R(1.0);
    real magnitude_3 = fg_magnitude(difference_2);
    real product_2 = R(1.5) * magnitude_3;
    mask mask_8 = product_2 < R(1.0);
    real difference_3 = loc_ + scale_ - x;
    real chosen_ = mask_8 ? (-(difference_3 / scale_)) : difference_2;
    real chosen_2 = mask_ ? (chosen_ / scale_) : R(0.0);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_9 = FULL_PRECISION & (fg_magnitude(difference_3) * product_ < maximum_) & mask_8;
    mask mask_10 = (difference_2 == R(0.0)) & (TINY * R(1048576.0) < magnitude_) & !mask_8;
    mask mask_11 = (fg_magnitude(scale_) < R(0.00390625)) & (fg_magnitude(chosen_) < TINY) & !(((difference_3 == R(0.0)) & mask_8) | mask_10);
    mask mask_12 = mask_9 | (FULL_PRECISION & (product_ * magnitude_3 < magnitude_)) | !(fg_magnitude(product_2) < FG_INF) | mask_11;
    mask mask_13 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | !(fg_magnitude(chosen_2) < FG_INF) | (mask_ & mask_12);
    *value_ = mask_6 ? FG_NAN : (mask_ ? negated_ : (-FG_INF));
    *grad_x_ = mask_7 ? FG_NAN : weighted_;
    *grad_loc_ = checked_;
    *grad_scale_ = mask_13 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *assumptions_ = mask_scale_3 ? R(0.0) : R(1.0);
}
""",
    ),
)
