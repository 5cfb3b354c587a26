# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

log_sigmoid = opencl.OpenCLKernel(
    rt.Signature("log_sigmoid", (rt.Argument("x"),)),
    rt.careful_twin("..._careful.nnet", "log_sigmoid", __package__),
    """A log-odds turned into a log-probability.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-inf, 0]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_log_sigmoid", ("in x", "in cotangent"), ("value", "grad x"), True, True),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_log_sigmoid(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_
) {
    real negated_x_ = -x;
    real exp_ = fg_exp_nonpositive(-fg_magnitude(x));
    real maximum_ = fg_maximum(exp_, (negated_x_ > R(0.0)) ? R(1.0) : R(0.0));
    *value_ = -(fg_maximum(R(0.0), negated_x_) + fg_log1p_unit(exp_));
    *grad_x_ = fg_weighted(cotangent_, maximum_ / (R(1.0) + exp_));
}
""",
    ),
)
