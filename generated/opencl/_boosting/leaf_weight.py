# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

leaf_weight = opencl.OpenCLKernel(
    rt.Signature(
        "leaf_weight",
        (
            rt.Argument("G"),
            rt.Argument("H", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("lmbda", domain=rt.Domain(lo=0.0, ends="[)"), default=1.0),
        ),
    ),
    rt.careful_twin("..._careful.boosting", "leaf_weight", __package__),
    """The best value of a leaf whose samples' derivatives add up to G and H, under the l2 penalty lmbda.

    Arguments:
        G: shape (...), in [-inf, inf]
        H: shape (...), in (0, inf)
        lmbda: shape (...), in [0, inf), default 1

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_leaf_weight",
                ("in G", "in H", "in lmbda", "in cotangent"),
                ("value", "grad G", "grad H", "grad lmbda"),
                True,
                False,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_leaf_weight(
    real G,
    real H,
    real lmbda_,
    real cotangent_,
    real *value_,
    real *grad_G_,
    real *grad_H_,
    real *grad_lmbda_
) {
    real added_ = H + lmbda_;
    mask mask_lmbda_ = lmbda_ < R(0.0);
    mask mask_H_ = H < R(0.0);
    real checked_ = (mask_lmbda_ | mask_H_ | !(fg_magnitude(added_) < FG_INF)) ? FG_NAN : (-(G / added_));
    real checked_2 = (mask_lmbda_ | mask_H_ | fg_isnan(G)) ? FG_NAN : fg_weighted(cotangent_, -(R(1.0) / added_));
    real square_ = fg_square(added_);
    real magnitude_ = fg_magnitude(square_);
    mask mask_ = mask_lmbda_ | mask_H_ | !(magnitude_ < FG_INF) | (!(added_ == R(0.0)) & (magnitude_ < TINY));
    real checked_3 = mask_ ? FG_NAN : fg_weighted(cotangent_, G / square_);
    *value_ = checked_;
    *grad_G_ = checked_2;
    *grad_H_ = checked_3;
    *grad_lmbda_ = checked_3;
}
""",
    ),
)
