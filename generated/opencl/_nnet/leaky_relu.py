# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

leaky_relu = opencl.OpenCLKernel(
    rt.Signature("leaky_relu", (rt.Argument("x"), rt.Argument("alpha", default=0.01))),
    rt.careful_twin("..._careful.nnet", "leaky_relu", __package__),
    """A rectifier with the slope alpha below 0.

    Arguments:
        x: shape (...), in [-inf, inf]
        alpha: shape (...), in [-inf, inf], default 0.01

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_leaky_relu",
                ("in x", "in alpha", "in cotangent"),
                ("value", "grad x", "grad alpha"),
                True,
                False,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_leaky_relu(
    real x,
    real alpha_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_alpha_
) {
    mask mask_x_ = x > R(0.0);
    real product_ = alpha_ * x;
    mask mask_alpha_ = fg_isnan(alpha_);
    mask mask_x_2 = x >= R(0.0);
    real magnitude_ = fg_magnitude(product_);
    mask mask_ = fg_magnitude(x * (R(1.0) - alpha_)) <= R(3.814697265625e-06) * magnitude_;
    mask mask_2 = (magnitude_ < FG_INF) & mask_;
    mask mask_3 = mask_x_2 & !mask_x_ & mask_2;
    real chosen_ = mask_x_ ? R(0.0) : (alpha_ * ((mask_x_2 & mask_2) ? R(0.5) : R(1.0)));
    real added_ = ((mask_x_ | mask_3) ? (mask_3 ? R(0.5) : R(1.0)) : R(0.0)) + chosen_;
    mask mask_4 = R(262144.0) * SLACK * fg_magnitude(added_) < fg_magnitude(chosen_);
    real checked_ = (mask_alpha_ | fg_isnan(x) | mask_4) ? FG_NAN : fg_weighted(cotangent_, added_);
    real checked_2 = mask_alpha_ ? FG_NAN : fg_weighted(cotangent_, mask_x_ ? R(0.0) : x);
    *value_ = mask_alpha_ ? FG_NAN : (mask_x_ ? x : product_);
    *grad_x_ = checked_;
    *grad_alpha_ = checked_2;
}
""",
    ),
)
