# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

xlogy = opencl.OpenCLKernel(
    rt.Signature(
        "xlogy",
        (rt.Argument("x"), rt.Argument("y", domain=rt.Domain(lo=0.0, ends="[)"))),
    ),
    rt.careful_twin("..._careful.maths", "xlogy", __package__),
    """x times the logarithm of y, which is 0 where x is.

    Arguments:
        x: shape (...), in [-inf, inf]
        y: shape (...), in [0, inf)

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_xlogy",
                ("in x", "in y", "in cotangent"),
                ("value", "grad x", "grad y"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_xlogy(
    real x,
    real y,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_y_
) {
    real log_y_ = fg_log(y);
    mask mask_y_ = y < R(0.0);
    real checked_ = (mask_y_ | fg_isnan(x)) ? FG_NAN : fg_weighted(cotangent_, log_y_);
    real weighted_ = fg_weighted(cotangent_, (x == R(0.0)) ? R(0.0) : (x / y));
    *value_ = mask_y_ ? FG_NAN : fg_weighted(x, log_y_);
    *grad_x_ = checked_;
    *grad_y_ = (mask_y_ | fg_isnan(y)) ? FG_NAN : weighted_;
}
""",
    ),
)
