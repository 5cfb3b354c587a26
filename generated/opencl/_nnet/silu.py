# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

silu = opencl.OpenCLKernel(
    rt.Signature("silu", (rt.Argument("x"),)),
    rt.careful_twin("..._careful.nnet", "silu", __package__),
    """The sigmoid-weighted linear unit.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.28, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_silu", ("in x", "in cotangent"), ("value", "grad x"), True, True),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_silu(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_
) {
    real magnitude_x_ = fg_magnitude(x);
    real exp_ = fg_exp_nonpositive(-magnitude_x_);
    real added_ = R(1.0) + exp_;
    real ratio_ = fg_maximum((x > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_;
    mask mask_ = magnitude_x_ > R(256.0);
    mask mask_2 = fg_magnitude(ratio_) < TINY;
    real ratio_2 = fg_maximum(exp_, (-x > R(0.0)) ? R(1.0) : R(0.0)) / added_;
    real product_ = x * ratio_2;
    real added_2 = R(1.0) + product_;
    real magnitude_ = fg_magnitude(added_2);
    mask mask_3 = R(16777216.0) * SLACK * magnitude_ < fg_magnitude(product_);
    mask mask_4 = (mask_ & (fg_magnitude(ratio_2) < TINY)) | (mask_2 & (magnitude_ > R(256.0))) | (FULL_PRECISION & mask_3);
    real checked_ = mask_4 ? FG_NAN : fg_weighted(cotangent_, ratio_ * added_2);
    *value_ = (mask_ & mask_2) ? FG_NAN : (x * ratio_);
    *grad_x_ = checked_;
}
""",
    ),
)
