# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

softplus = opencl.OpenCLKernel(
    rt.Signature("softplus", (rt.Argument("x"),)),
    rt.careful_twin("..._careful.nnet", "softplus", __package__),
    """A smooth rectifier.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_softplus", ("in x", "in cotangent"), ("value", "grad x"), True, True),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_softplus(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_
) {
    real exp_ = fg_exp_nonpositive(-fg_magnitude(x));
    real ratio_ = fg_maximum((x > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
    *value_ = fg_maximum(R(0.0), x) + fg_log1p_unit(exp_);
    *grad_x_ = fg_weighted(cotangent_, ratio_);
}
""",
    ),
)
