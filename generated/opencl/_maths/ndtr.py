# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

ndtr = opencl.OpenCLKernel(
    rt.Signature("ndtr", (rt.Argument("x"),)),
    rt.careful_twin("..._careful.maths", "ndtr", __package__),
    """The standard normal distribution function.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, 1]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_ndtr", ("in x", "in cotangent"), ("value", "grad x"), True, True),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_ndtr(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_
) {
    real negated_ = -(R(0.5) * fg_square(x));
    real weighted_ = fg_weighted(cotangent_, R(0.3989422804014327) * fg_exp_nonpositive(negated_));
    real checked_ = (!(fg_magnitude(negated_) < FG_INF)) ? FG_NAN : weighted_;
    *value_ = R(0.5) * fg_erfc(-(R(0.7071067811865476) * x));
    *grad_x_ = checked_;
}
""",
    ),
)
