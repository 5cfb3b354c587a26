# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

hinge = opencl.OpenCLKernel(
    rt.Signature(
        "hinge",
        (
            rt.Argument("output"),
            rt.Argument("target", domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0))),
        ),
    ),
    rt.careful_twin("..._careful.costs", "hinge", __package__),
    """How far a score falls short of a margin of 1 on its target's side.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_hinge",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output"),
                True,
                False,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_hinge(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_
) {
    real product_ = output_ * target_;
    real difference_ = R(1.0) - product_;
    mask mask_target_ = target_ > R(1.0);
    mask mask_target_2 = target_ < -R(1.0);
    mask mask_ = R(16777216.0) * SLACK * fg_magnitude(difference_) < fg_magnitude(product_);
    mask mask_2 = FULL_PRECISION & mask_;
    real checked_ = (mask_target_ | mask_target_2 | mask_2) ? FG_NAN : fg_maximum(R(0.0), difference_);
    real chosen_ = (difference_ >= R(0.0)) ? (-(target_ * ((difference_ == R(0.0)) ? R(0.5) : R(1.0)))) : R(0.0);
    mask mask_3 = fg_isnan(output_) | mask_target_ | mask_target_2 | fg_isnan(target_) | mask_2;
    *value_ = checked_;
    *grad_output_ = mask_3 ? FG_NAN : fg_weighted(cotangent_, chosen_);
}
""",
    ),
)
