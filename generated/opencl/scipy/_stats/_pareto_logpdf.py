# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_pareto_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "pareto.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_pareto_logpdf", __package__),
    """The log-density of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_pareto_logpdf",
                ("in x", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_pareto_logpdf(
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
    real log_b_ = fg_log(b);
    real log_ = fg_log(difference_);
    real weighted_ = fg_weighted(b, fg_log(scale_));
    real weighted_2 = fg_weighted(b, log_);
    real difference_2 = log_b_ - log_ + weighted_ - weighted_2;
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
    real chosen_ = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_5 = chosen_ * fg_magnitude(R(1.0) - ratio_) < R(1.0);
    real magnitude_ = fg_magnitude(difference_2);
    real magnitude_2 = fg_magnitude(log_);
    mask mask_6 = FULL_PRECISION & (magnitude_2 < R(5.960464477539063e-08) / SLACK);
    real product_ = R(8.0) * SLACK;
    real magnitude_3 = fg_magnitude(weighted_);
    real maximum_ = fg_maximum(fg_maximum(fg_magnitude(log_b_), magnitude_2), magnitude_3);
    real magnitude_4 = fg_magnitude(weighted_2);
    mask mask_7 = product_ * magnitude_ < fg_maximum(maximum_, magnitude_4);
    mask mask_8 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | (mask_ & !(magnitude_ < FG_INF)) | (mask_ & (mask_6 | mask_7));
    real ratio_2 = -(R(1.0) + b) / difference_;
    mask mask_9 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | (mask_ & !(fg_magnitude(difference_) < FG_INF)) | mask_5;
    real checked_ = mask_9 ? FG_NAN : fg_weighted(cotangent_, mask_ ? ratio_2 : R(0.0));
    real added_ = R(1.0) + weighted_;
    real difference_3 = added_ - weighted_2;
    real chosen_2 = mask_ ? (difference_3 / b) : R(0.0);
    real magnitude_5 = fg_magnitude(difference_3);
    mask mask_10 = product_ * magnitude_5 < fg_maximum(fg_maximum(R(1.0), magnitude_3), magnitude_4);
    real product_2 = TINY * R(1048576.0);
    mask mask_11 = (product_2 < fg_magnitude(R(1.0))) & ((b == R(0.0)) | (log_ == R(0.0))) & (added_ == R(0.0));
    mask mask_12 = (product_2 < fg_magnitude(added_)) & (difference_3 == R(0.0));
    mask mask_13 = (fg_magnitude(b) < R(0.00390625)) & (magnitude_5 < TINY) & !(mask_11 | mask_12);
    mask mask_14 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | !(fg_magnitude(chosen_2) < FG_INF) | (mask_ & (mask_6 | mask_10 | mask_13));
    real checked_2 = mask_9 ? FG_NAN : fg_weighted(cotangent_, mask_ ? (-ratio_2) : R(0.0));
    mask mask_15 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5;
    real checked_3 = mask_15 ? FG_NAN : fg_weighted(cotangent_, mask_ ? (b / scale_) : R(0.0));
    *value_ = mask_8 ? FG_NAN : (mask_ ? difference_2 : (-FG_INF));
    *grad_x_ = checked_;
    *grad_b_ = mask_14 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *grad_loc_ = checked_2;
    *grad_scale_ = checked_3;
    *assumptions_ = mask_b_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
)
