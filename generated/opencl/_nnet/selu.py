# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

selu = opencl.OpenCLKernel(
    rt.Signature("selu", (rt.Argument("x"),)),
    rt.careful_twin("..._careful.nnet", "selu", __package__),
    """The exponential linear unit, scaled so that a standard normal input leaves with mean 0 and variance 1.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-1.76, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_selu", ("in x", "in cotangent"), ("value", "grad x"), True, True),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_selu(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_
) {
    mask mask_x_ = x > R(0.0);
    real product_ = R(1.6732632423543772) * fg_expm1(x);
    mask mask_x_2 = x >= R(0.0);
    real magnitude_ = fg_magnitude(product_);
    mask mask_ = fg_magnitude(x - product_) <= R(3.814697265625e-06) * magnitude_;
    mask mask_2 = (magnitude_ < FG_INF) & mask_;
    mask mask_3 = mask_x_2 & !mask_x_ & mask_2;
    real chosen_ = (mask_x_ | mask_3) ? (R(1.0507009873554805) * (mask_3 ? R(0.5) : R(1.0))) : R(0.0);
    real product_2 = R(1.7580993408473766) * fg_exp(x) * ((mask_x_2 & mask_2) ? R(0.5) : R(1.0));
    real added_ = chosen_ + (mask_x_ ? R(0.0) : product_2);
    real checked_ = (!(fg_magnitude(added_) < FG_INF)) ? FG_NAN : fg_weighted(cotangent_, added_);
    *value_ = R(1.0507009873554805) * (mask_x_ ? x : product_);
    *grad_x_ = checked_;
}
""",
    ),
)
