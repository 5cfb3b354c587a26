# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

sigmoid_crossentropy = opencl.OpenCLKernel(
    rt.Signature(
        "sigmoid_crossentropy",
        (rt.Argument("x"), rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0))),
    ),
    rt.careful_twin("..._careful.costs", "sigmoid_crossentropy", __package__),
    """Binary cross-entropy of a score, which is the log-odds of the prediction.

    Arguments:
        x: shape (...), in [-inf, inf]
        target: shape (...), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_sigmoid_crossentropy",
                ("in x", "in target", "in cotangent"),
                ("value", "grad x", "grad target"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_sigmoid_crossentropy(
    real x,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_target_
) {
    real difference_target_ = R(1.0) - target_;
    real exp_ = fg_exp_nonpositive(-fg_magnitude(x));
    real log1p_ = fg_log1p_unit(exp_);
    real weighted_ = fg_weighted(difference_target_, fg_maximum(R(0.0), x) + log1p_);
    real negated_x_ = -x;
    real weighted_2 = fg_weighted(target_, fg_maximum(R(0.0), negated_x_) + log1p_);
    mask mask_target_ = target_ > R(1.0);
    mask mask_target_2 = target_ < R(0.0);
    real checked_ = (mask_target_ | mask_target_2) ? FG_NAN : (weighted_ + weighted_2);
    real added_ = R(1.0) + exp_;
    real ratio_ = fg_maximum((x > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_;
    real product_ = difference_target_ * ratio_;
    real maximum_ = fg_maximum(exp_, (negated_x_ > R(0.0)) ? R(1.0) : R(0.0));
    real difference_ = product_ - target_ * (maximum_ / added_);
    mask mask_ = R(16777216.0) * SLACK * fg_magnitude(difference_) < product_;
    real checked_2 = (mask_target_ | mask_target_2 | (FULL_PRECISION & mask_)) ? FG_NAN : fg_weighted(cotangent_, difference_);
    real checked_3 = (mask_target_ | fg_isnan(target_) | mask_target_2) ? FG_NAN : fg_weighted(cotangent_, negated_x_);
    *value_ = checked_;
    *grad_x_ = checked_2;
    *grad_target_ = checked_3;
}
""",
    ),
)
