# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

exponential_loss = opencl.OpenCLKernel(
    rt.Signature(
        "exponential_loss",
        (
            rt.Argument("score"),
            rt.Argument("target", domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0))),
        ),
    ),
    rt.careful_twin("..._careful.boosting", "exponential_loss", __package__),
    """The loss that AdaBoost minimises.

    Arguments:
        score: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_exponential_loss",
                ("in score", "in target", "in cotangent"),
                ("value", "grad score"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_exponential_loss(
    real score_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_score_
) {
    real exp_ = fg_exp(-(score_ * target_));
    mask mask_target_ = target_ > R(1.0);
    mask mask_target_2 = target_ < -R(1.0);
    real negated_ = -(target_ * exp_);
    mask mask_ = mask_target_ | mask_target_2 | !(fg_magnitude(negated_) < FG_INF);
    *value_ = (mask_target_ | mask_target_2) ? FG_NAN : exp_;
    *grad_score_ = mask_ ? FG_NAN : fg_weighted(cotangent_, negated_);
}
""",
    ),
)
