# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

absolute_error = opencl.OpenCLKernel(
    rt.Signature("absolute_error", (rt.Argument("output"), rt.Argument("target"))),
    rt.careful_twin("..._careful.costs", "absolute_error", __package__),
    """The magnitude of the difference.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_absolute_error",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output", "grad target"),
                True,
                False,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_absolute_error(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_
) {
    real difference_ = output_ - target_;
    mask mask_ = difference_ == R(0.0);
    real sign_ = fg_sign(difference_);
    *value_ = fg_magnitude(difference_);
    *grad_output_ = fg_weighted(cotangent_, mask_ ? R(0.0) : sign_);
    *grad_target_ = fg_weighted(cotangent_, mask_ ? R(0.0) : (-sign_));
}
""",
    ),
)
