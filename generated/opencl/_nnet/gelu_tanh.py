# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gelu_tanh = opencl.OpenCLKernel(
    rt.Signature("gelu_tanh", (rt.Argument("x"),)),
    rt.careful_twin("..._careful.nnet", "gelu_tanh", __package__),
    """The approximation of gelu by a hyperbolic tangent.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.171, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_gelu_tanh", ("in x", "in cotangent"), ("value", "grad x"), True, True),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_gelu_tanh(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_
) {
    real product_x_ = R(1.5957691216057308) * x;
    real square_x_ = fg_square(x);
    real added_ = R(1.0) + R(0.044715) * square_x_;
    real product_ = product_x_ * added_;
    real magnitude_ = fg_magnitude(product_);
    real negated_ = -magnitude_;
    real exp_ = fg_exp_nonpositive(negated_);
    real added_2 = R(1.0) + exp_;
    real ratio_ = fg_maximum((product_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
    mask mask_ = !(x == R(0.0));
    real magnitude_2 = fg_magnitude(product_x_);
    mask mask_2 = mask_ & (magnitude_2 < TINY) & (fg_magnitude(added_) > R(256.0));
    mask mask_3 = !(magnitude_ < FG_INF);
    real product_2 = TINY * R(256.0);
    mask mask_4 = mask_ & (magnitude_ < product_2);
    mask mask_5 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_6 = fg_magnitude(ratio_) < product_2;
    mask mask_7 = mask_2 | mask_3 | mask_4 | mask_5 | ((fg_magnitude(x) > R(256.0)) & mask_6);
    real product_3 = R(0.21406444881780073) * (square_x_ * x);
    real negated_2 = -product_;
    real ratio_2 = fg_maximum((negated_2 > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
    real product_4 = product_3 * ratio_2;
    real product_5 = product_x_ * ratio_2;
    real added_3 = R(1.0) + product_4 + product_5;
    real product_6 = ratio_ * added_3;
    real magnitude_3 = fg_magnitude(negated_2);
    mask mask_8 = fg_magnitude(ratio_2) < product_2;
    real magnitude_4 = fg_magnitude(added_3);
    real maximum_ = fg_maximum(fg_maximum(R(1.0), fg_magnitude(product_4)), fg_magnitude(product_5));
    mask mask_9 = FULL_PRECISION & (R(16777216.0) * SLACK * magnitude_4 < maximum_);
    mask mask_10 = mask_2 | mask_3 | mask_4 | !(magnitude_3 < FG_INF) | (mask_ & (magnitude_3 < product_2)) | mask_5 | ((fg_magnitude(product_3) > R(256.0)) & mask_8) | ((magnitude_2 > R(256.0)) & mask_8) | (mask_6 & (magnitude_4 > R(256.0))) | mask_9 | !(fg_magnitude(product_6) < FG_INF);
    *value_ = mask_7 ? FG_NAN : (x * ratio_);
    *grad_x_ = mask_10 ? FG_NAN : fg_weighted(cotangent_, product_6);
}
""",
    ),
)
