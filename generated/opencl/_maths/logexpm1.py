# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

logexpm1 = opencl.OpenCLKernel(
    rt.Signature("logexpm1", (rt.Argument("x", domain=rt.Domain(lo=0.0, ends="[)")),)),
    rt.careful_twin("..._careful.maths", "logexpm1", __package__),
    """The inverse of softplus.

    Arguments:
        x: shape (...), in [0, inf)

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_logexpm1", ("in x", "in cotangent"), ("value", "grad x"), True, True),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_logexpm1(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_
) {
    real expm1_x_ = fg_expm1(x);
    real log_ = fg_log(expm1_x_);
    mask mask_x_ = x < R(0.0);
    real magnitude_ = fg_magnitude(log_);
    mask mask_ = FULL_PRECISION & (magnitude_ < R(5.960464477539063e-08) / SLACK);
    real checked_ = (mask_x_ | !(magnitude_ < FG_INF) | mask_) ? FG_NAN : log_;
    real ratio_ = fg_exp(x) / expm1_x_;
    mask mask_2 = mask_x_ | !(fg_magnitude(expm1_x_) < FG_INF) | !(fg_magnitude(ratio_) < FG_INF);
    *value_ = checked_;
    *grad_x_ = mask_2 ? FG_NAN : fg_weighted(cotangent_, ratio_);
}
""",
    ),
)
