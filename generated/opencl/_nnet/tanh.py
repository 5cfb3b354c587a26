# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

tanh = opencl.OpenCLKernel(
    rt.Signature("tanh", (rt.Argument("x"),)),
    rt.careful_twin("..._careful.nnet", "tanh", __package__),
    """The hyperbolic tangent.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-1, 1]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_tanh", ("in x", "in cotangent"), ("value", "grad x"), True, True),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_tanh(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_
) {
    real product_x_ = R(2.0) * x;
    real exp_ = fg_exp_nonpositive(-fg_magnitude(product_x_));
    real maximum_ = fg_maximum((-product_x_ > R(0.0)) ? R(1.0) : R(0.0), exp_);
    real added_ = R(1.0) + exp_;
    real maximum_2 = fg_maximum((product_x_ > R(0.0)) ? R(1.0) : R(0.0), exp_);
    real weighted_ = fg_weighted(cotangent_, R(4.0) * (maximum_ / added_) * (maximum_2 / added_));
    *value_ = fg_tanh(x);
    *grad_x_ = weighted_;
}
""",
    ),
)
