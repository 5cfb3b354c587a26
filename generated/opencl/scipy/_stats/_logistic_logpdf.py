# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_logistic_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "logistic.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_logistic_logpdf", __package__),
    """The log-density of the logistic distribution.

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
                "compute_logistic_logpdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_logistic_logpdf(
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
    real magnitude_ = fg_magnitude(ratio_);
    real negated_ = -magnitude_;
    real log1p_ = fg_log1p_unit(fg_exp_nonpositive(negated_));
    real added_ = fg_maximum(R(0.0), ratio_) + log1p_;
    real negated_2 = -ratio_;
    real added_2 = fg_maximum(R(0.0), negated_2) + log1p_;
    real negated_3 = -(log_scale_ + added_ + added_2);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_ = !mask_scale_2;
    real magnitude_2 = fg_magnitude(negated_3);
    real maximum_ = fg_maximum(fg_maximum(fg_magnitude(log_scale_), added_), added_2);
    mask mask_2 = mask_scale_ | mask_ | !(magnitude_ < FG_INF) | !(fg_magnitude(negated_2) < FG_INF) | !(fg_magnitude(negated_) < FG_INF) | !(magnitude_2 < FG_INF) | (R(262144.0) * SLACK * magnitude_2 < maximum_);
    real product_ = R(0.5) * difference_;
    real negated_4 = -(product_ / scale_);
    real tanh_ = fg_tanh(negated_4);
    real ratio_2 = tanh_ / scale_;
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_3 = magnitude_scale_ < R(0.00390625);
    mask mask_4 = difference_ == R(0.0);
    mask mask_5 = !mask_4;
    mask mask_6 = mask_3 & mask_5 & (fg_magnitude(product_) < TINY);
    mask mask_7 = !(fg_magnitude(negated_4) < FG_INF);
    mask mask_8 = fg_magnitude(tanh_) < TINY * R(256.0);
    mask mask_9 = mask_scale_ | mask_ | mask_6 | mask_7 | (mask_3 & mask_5 & mask_8);
    real product_2 = difference_ * tanh_;
    real added_3 = scale_ + product_2;
    real square_scale_ = fg_square(scale_);
    real negated_5 = -(added_3 / square_scale_);
    real magnitude_3 = fg_magnitude(square_scale_);
    mask mask_scale_3 = scale_ == R(0.0);
    real magnitude_4 = fg_magnitude(added_3);
    mask mask_10 = R(16777216.0) * SLACK * magnitude_4 < fg_magnitude(product_2);
    mask mask_11 = (TINY * R(1048576.0) < magnitude_scale_) & (added_3 == R(0.0));
    mask mask_12 = (magnitude_4 < TINY * R(65536.0)) & !((mask_scale_3 & mask_4) | mask_11);
    mask mask_13 = mask_scale_ | mask_ | !(magnitude_3 < FG_INF) | (!mask_scale_3 & (magnitude_3 < TINY)) | mask_6 | mask_7 | ((fg_magnitude(difference_) > R(256.0)) & mask_5 & mask_8) | (FULL_PRECISION & mask_10) | mask_12 | !(fg_magnitude(negated_5) < FG_INF);
    *value_ = mask_2 ? FG_NAN : negated_3;
    *grad_x_ = mask_9 ? FG_NAN : fg_weighted(cotangent_, ratio_2);
    *grad_loc_ = mask_9 ? FG_NAN : fg_weighted(cotangent_, -ratio_2);
    *grad_scale_ = mask_13 ? FG_NAN : fg_weighted(cotangent_, negated_5);
    *assumptions_ = mask_scale_2 ? R(0.0) : R(1.0);
}
""",
    ),
)
