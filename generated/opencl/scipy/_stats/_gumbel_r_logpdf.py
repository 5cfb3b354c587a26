# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_gumbel_r_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "gumbel_r.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_gumbel_r_logpdf", __package__),
    """The log-density of the Gumbel distribution of maxima.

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
                "compute_gumbel_r_logpdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_gumbel_r_logpdf(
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
    real log_scale_ = fg_log(scale_);
    real difference_ = x - loc_;
    real ratio_ = difference_ / scale_;
    real negated_ = -ratio_;
    real exp_ = fg_exp(negated_);
    real negated_2 = -(log_scale_ + ratio_ + exp_);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_ = !mask_scale_2;
    mask mask_2 = !(fg_magnitude(negated_) < FG_INF);
    real magnitude_ = fg_magnitude(negated_2);
    real product_ = R(16777216.0) * SLACK;
    real maximum_ = fg_maximum(fg_magnitude(log_scale_), fg_magnitude(ratio_));
    mask mask_3 = FULL_PRECISION & (product_ * magnitude_ < fg_maximum(maximum_, exp_));
    mask mask_4 = mask_scale_ | mask_ | mask_2 | !(magnitude_ < FG_INF) | mask_3;
    real expm1_ = fg_expm1(negated_);
    real ratio_2 = expm1_ / scale_;
    mask mask_5 = fg_magnitude(scale_) < R(0.00390625);
    mask mask_6 = !(difference_ == R(0.0));
    mask mask_7 = fg_magnitude(expm1_) < TINY;
    mask mask_8 = mask_5 & mask_6 & mask_7;
    mask mask_9 = mask_scale_ | mask_ | mask_2 | mask_8 | !(fg_magnitude(ratio_2) < FG_INF);
    real negated_3 = -ratio_2;
    mask mask_10 = mask_scale_ | mask_ | mask_2 | mask_8 | !(fg_magnitude(negated_3) < FG_INF);
    real product_2 = difference_ * expm1_;
    real ratio_3 = product_2 / scale_;
    real added_ = R(1.0) + ratio_3;
    real negated_4 = -added_;
    real ratio_4 = negated_4 / scale_;
    mask mask_11 = mask_5 & mask_6 & (fg_magnitude(product_2) < TINY * R(256.0));
    real magnitude_2 = fg_magnitude(negated_4);
    mask mask_12 = (TINY * R(1048576.0) < fg_magnitude(R(1.0))) & (added_ == R(0.0));
    mask mask_13 = FULL_PRECISION & (product_ * magnitude_2 < fg_magnitude(ratio_3));
    mask mask_14 = mask_scale_ | mask_ | mask_2 | ((fg_magnitude(difference_) > R(256.0)) & mask_6 & mask_7) | mask_11 | ((magnitude_2 < TINY * R(65536.0)) & !mask_12) | !(fg_magnitude(ratio_4) < FG_INF) | mask_13;
    *value_ = mask_4 ? FG_NAN : negated_2;
    *grad_x_ = mask_9 ? FG_NAN : fg_weighted(cotangent_, ratio_2);
    *grad_loc_ = mask_10 ? FG_NAN : fg_weighted(cotangent_, negated_3);
    *grad_scale_ = mask_14 ? FG_NAN : fg_weighted(cotangent_, ratio_4);
    *assumptions_ = mask_scale_2 ? R(0.0) : R(1.0);
}
""",
    ),
)
