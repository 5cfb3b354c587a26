# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

relu = opencl.OpenCLKernel(
    rt.Signature("relu", (rt.Argument("x"),)),
    rt.careful_twin("..._careful.nnet", "relu", __package__),
    """The rectified linear unit.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_relu", ("in x", "in cotangent"), ("value", "grad x"), True, False),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_relu(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_
) {
    real chosen_ = (x >= R(0.0)) ? ((x == R(0.0)) ? R(0.5) : R(1.0)) : R(0.0);
    *value_ = fg_maximum(R(0.0), x);
    *grad_x_ = fg_isnan(x) ? FG_NAN : fg_weighted(cotangent_, chosen_);
}
""",
    ),
)
