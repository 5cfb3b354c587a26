# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

log_ndtr = opencl.OpenCLKernel(
    rt.Signature("log_ndtr", (rt.Argument("x"),)),
    rt.careful_twin("..._careful.maths", "log_ndtr", __package__),
    """The logarithm of the standard normal distribution function.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-inf, 0]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_log_ndtr", ("in x", "in cotangent"), ("value", "grad x"), True),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_log_ndtr(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_
) {
    real negated_ = -(R(0.7071067811865476) * x);
    mask mask_ = negated_ > R(0.0);
    real magnitude_ = fg_magnitude(negated_);
    real erfcx_ = fg_erfcx(magnitude_);
    real product_ = R(0.5) * erfcx_;
    real log_ = fg_log(product_);
    real product_2 = R(0.5) * fg_square(x);
    real difference_ = log_ - product_2;
    real negated_2 = -product_2;
    real negated_3 = -(R(0.5) * fg_exp_nonpositive(negated_2) * erfcx_);
    real chosen_ = mask_ ? difference_ : fg_log1p(negated_3);
    mask mask_2 = !(fg_magnitude(negated_2) < FG_INF) | (negated_3 < R(1.9073486328125e-06) / SLACK - R(1.0));
    mask mask_3 = (fg_magnitude(log_) < R(3.814697265625e-06) / SLACK) & (R(262144.0) * SLACK * fg_magnitude(difference_) < R(2.0));
    mask mask_4 = (!(x == R(0.0)) & (magnitude_ < TINY)) | (!mask_ & mask_2) | !(fg_magnitude(chosen_) < FG_INF) | (mask_ & ((fg_magnitude(product_) < TINY) | mask_3));
    real erfcx_2 = fg_erfcx(negated_);
    real checked_ = (fg_magnitude(erfcx_2) < TINY) ? FG_NAN : fg_weighted(cotangent_, R(0.7978845608028654) / erfcx_2);
    *value_ = mask_4 ? FG_NAN : chosen_;
    *grad_x_ = checked_;
}
""",
    ),
)
