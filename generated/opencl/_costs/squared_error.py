# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

squared_error = opencl.OpenCLKernel(
    rt.Signature("squared_error", (rt.Argument("output"), rt.Argument("target"))),
    rt.careful_twin("..._careful.costs", "squared_error", __package__),
    """The square of the difference.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_squared_error",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output", "grad target"),
                True,
                False,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_squared_error(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_
) {
    real difference_ = output_ - target_;
    real product_ = R(2.0) * difference_;
    *value_ = fg_square(difference_);
    *grad_output_ = fg_weighted(cotangent_, product_);
    *grad_target_ = fg_weighted(cotangent_, -product_);
}
""",
    ),
)
