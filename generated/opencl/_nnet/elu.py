# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

elu = opencl.OpenCLKernel(
    rt.Signature("elu", (rt.Argument("x"), rt.Argument("alpha", default=1.0))),
    rt.careful_twin("..._careful.nnet", "elu", __package__),
    """The exponential linear unit, which levels off at -alpha.

    Arguments:
        x: shape (...), in [-inf, inf]
        alpha: shape (...), in [-inf, inf], default 1

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_elu",
                ("in x", "in alpha", "in cotangent"),
                ("value", "grad x", "grad alpha"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_elu(
    real x,
    real alpha_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_alpha_
) {
    mask mask_x_ = x > R(0.0);
    real expm1_x_ = fg_expm1(x);
    real product_ = alpha_ * expm1_x_;
    real chosen_ = mask_x_ ? x : product_;
    mask mask_alpha_ = fg_isnan(alpha_);
    real checked_ = (mask_alpha_ | !(fg_magnitude(chosen_) < FG_INF)) ? FG_NAN : chosen_;
    mask mask_x_2 = x >= R(0.0);
    mask mask_ = !mask_x_;
    real magnitude_ = fg_magnitude(product_);
    mask mask_2 = fg_magnitude(x - product_) <= R(3.814697265625e-06) * magnitude_;
    mask mask_3 = (magnitude_ < FG_INF) & mask_2;
    mask mask_4 = mask_x_2 & mask_ & mask_3;
    real exp_x_ = fg_exp(x);
    real product_2 = alpha_ * exp_x_ * ((mask_x_2 & mask_3) ? R(0.5) : R(1.0));
    real chosen_2 = mask_x_ ? R(0.0) : product_2;
    real added_ = ((mask_x_ | mask_4) ? (mask_4 ? R(0.5) : R(1.0)) : R(0.0)) + chosen_2;
    mask mask_5 = (fg_magnitude(alpha_) > R(256.0)) & mask_ & (fg_magnitude(exp_x_) < TINY);
    real magnitude_2 = fg_magnitude(added_);
    mask mask_6 = R(262144.0) * SLACK * magnitude_2 < fg_magnitude(chosen_2);
    real checked_2 = (mask_alpha_ | mask_5 | !(magnitude_2 < FG_INF) | mask_6) ? FG_NAN : fg_weighted(cotangent_, added_);
    real checked_3 = mask_alpha_ ? FG_NAN : fg_weighted(cotangent_, mask_x_ ? R(0.0) : expm1_x_);
    *value_ = checked_;
    *grad_x_ = checked_2;
    *grad_alpha_ = checked_3;
}
""",
    ),
)
