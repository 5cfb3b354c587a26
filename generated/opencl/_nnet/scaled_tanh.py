# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

scaled_tanh = opencl.OpenCLKernel(
    rt.Signature("scaled_tanh", (rt.Argument("x"),)),
    rt.careful_twin("..._careful.nnet", "scaled_tanh", __package__),
    """LeCun's hyperbolic tangent, scaled to take 1 to about 1.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-1.7159, 1.7159]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_scaled_tanh", ("in x", "in cotangent"), ("value", "grad x"), True, True),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_scaled_tanh(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_
) {
    real product_x_ = R(1.3333333333333333) * x;
    real negated_ = -product_x_;
    real magnitude_ = fg_magnitude(product_x_);
    real exp_ = fg_exp_nonpositive(-magnitude_);
    real added_ = R(1.0) + exp_;
    real ratio_ = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_;
    real maximum_ = fg_maximum((product_x_ > R(0.0)) ? R(1.0) : R(0.0), exp_);
    real weighted_ = fg_weighted(cotangent_, R(4.575733333333333) * ratio_ * (maximum_ / added_));
    mask mask_ = !(x == R(0.0));
    mask mask_2 = (mask_ & (magnitude_ < TINY)) | (mask_ & (fg_magnitude(negated_) < TINY));
    *value_ = R(1.7159) * fg_tanh(R(0.6666666666666666) * x);
    *grad_x_ = mask_2 ? FG_NAN : weighted_;
}
""",
    ),
)
