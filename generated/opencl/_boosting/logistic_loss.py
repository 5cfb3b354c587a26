# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

logistic_loss = opencl.OpenCLKernel(
    rt.Signature(
        "logistic_loss",
        (
            rt.Argument("score"),
            rt.Argument("target", domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0))),
        ),
    ),
    rt.careful_twin("..._careful.boosting", "logistic_loss", __package__),
    """The loss that LogitBoost minimises. The score is the log-odds of the target 1.

    Arguments:
        score: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_logistic_loss",
                ("in score", "in target", "in cotangent"),
                ("value", "grad score"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_logistic_loss(
    real score_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_score_
) {
    real product_ = score_ * target_;
    real negated_ = -product_;
    real exp_ = fg_exp_nonpositive(-fg_magnitude(product_));
    mask mask_target_ = target_ > R(1.0);
    mask mask_target_2 = target_ < -R(1.0);
    real checked_ = (mask_target_ | mask_target_2) ? FG_NAN : (fg_maximum(R(0.0), negated_) + fg_log1p_unit(exp_));
    real ratio_ = fg_maximum(exp_, (negated_ > R(0.0)) ? R(1.0) : R(0.0)) / (R(1.0) + exp_);
    mask mask_ = !((score_ == R(0.0)) | (target_ == R(0.0))) & (fg_magnitude(negated_) < TINY);
    real checked_2 = (mask_target_ | mask_target_2 | mask_) ? FG_NAN : fg_weighted(cotangent_, -(target_ * ratio_));
    *value_ = checked_;
    *grad_score_ = checked_2;
}
""",
    ),
)
