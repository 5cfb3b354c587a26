# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

logit = opencl.OpenCLKernel(
    rt.Signature("logit", (rt.Argument("p", domain=rt.Domain(lo=0.0, hi=1.0)),)),
    rt.careful_twin("..._careful.maths", "logit", __package__),
    """A probability turned into a log-odds.

    Arguments:
        p: shape (...), in [0, 1]

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_logit", ("in p", "in cotangent"), ("value", "grad p"), True, True),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_logit(
    real p,
    real cotangent_,
    real *value_,
    real *grad_p_
) {
    real difference_p_ = R(1.0) - p;
    real ratio_ = p / difference_p_;
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_ = magnitude_ < R(0.5);
    real negated_ = -((R(2.0) * p - R(1.0)) / (p - R(1.0)));
    real log_ = fg_log(ratio_);
    real chosen_ = mask_ ? fg_log1p(negated_) : log_;
    mask mask_p_ = p < R(0.0);
    mask mask_p_2 = p > R(1.0);
    mask mask_2 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0)) & mask_;
    mask mask_3 = FULL_PRECISION & (R(16777216.0) * SLACK * magnitude_ < ratio_);
    mask mask_4 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_5 = (!(p == R(0.0)) & (fg_magnitude(ratio_) < TINY)) | mask_4;
    mask mask_6 = mask_p_ | mask_p_2 | mask_2 | mask_3 | (!mask_ & mask_5) | !(fg_magnitude(chosen_) < FG_INF);
    real weighted_ = fg_weighted(cotangent_, R(1.0) / p + R(1.0) / difference_p_);
    *value_ = mask_6 ? FG_NAN : chosen_;
    *grad_p_ = (mask_p_ | mask_p_2) ? FG_NAN : weighted_;
}
""",
    ),
)
