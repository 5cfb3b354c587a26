# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

logaddexp = opencl.OpenCLKernel(
    rt.Signature("logaddexp", (rt.Argument("a"), rt.Argument("b"))),
    rt.careful_twin("..._careful.maths", "logaddexp", __package__),
    """The sum of two numbers that are held as logarithms.

    Arguments:
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_logaddexp",
                ("in a", "in b", "in cotangent"),
                ("value", "grad a", "grad b"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_logaddexp(
    real a,
    real b,
    real cotangent_,
    real *value_,
    real *grad_a_,
    real *grad_b_
) {
    real difference_ = a - b;
    real exp_ = fg_exp_nonpositive(-fg_magnitude(difference_));
    real log1p_ = fg_log1p_unit(exp_);
    real added_ = fg_maximum(a, b) + log1p_;
    real checked_ = (R(262144.0) * SLACK * fg_magnitude(added_) < log1p_) ? FG_NAN : added_;
    real maximum_ = fg_maximum((difference_ > R(0.0)) ? R(1.0) : R(0.0), exp_);
    real added_2 = R(1.0) + exp_;
    real ratio_ = fg_maximum((b - a > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
    *value_ = checked_;
    *grad_a_ = fg_weighted(cotangent_, maximum_ / added_2);
    *grad_b_ = fg_weighted(cotangent_, ratio_);
}
""",
    ),
)
