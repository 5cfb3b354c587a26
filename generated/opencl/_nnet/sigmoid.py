# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

sigmoid = opencl.OpenCLKernel(
    rt.Signature("sigmoid", (rt.Argument("x"),)),
    rt.careful_twin("..._careful.nnet", "sigmoid", __package__),
    """The logistic function: a log-odds turned into a probability.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, 1]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_sigmoid", ("in x", "in cotangent"), ("value", "grad x"), True, True),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_sigmoid(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_
) {
    real exp_ = fg_exp_nonpositive(-fg_magnitude(x));
    real added_ = R(1.0) + exp_;
    real ratio_ = fg_maximum((x > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_;
    real ratio_2 = fg_maximum(exp_, (-x > R(0.0)) ? R(1.0) : R(0.0)) / added_;
    *value_ = ratio_;
    *grad_x_ = fg_weighted(cotangent_, ratio_ * ratio_2);
}
""",
    ),
)
