# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

binary_crossentropy = opencl.OpenCLKernel(
    rt.Signature(
        "binary_crossentropy",
        (
            rt.Argument("output", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
    ),
    rt.careful_twin("..._careful.costs", "binary_crossentropy", __package__),
    """The cross-entropy between a binary target and the probability predicted for it.

    Arguments:
        output: shape (...), in [0, 1]
        target: shape (...), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_binary_crossentropy",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output", "grad target"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_binary_crossentropy(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_
) {
    real difference_target_ = R(1.0) - target_;
    real added_ = fg_weighted(target_, fg_log(output_)) + fg_weighted(difference_target_, fg_log1p(-output_));
    mask mask_target_ = target_ > R(1.0);
    mask mask_output_ = output_ > R(1.0);
    mask mask_output_2 = output_ < R(0.0);
    mask mask_target_2 = target_ < R(0.0);
    mask mask_ = mask_target_ | mask_output_ | mask_output_2 | mask_target_2;
    mask mask_2 = difference_target_ == R(0.0);
    real chosen_ = (target_ == R(0.0)) ? R(0.0) : (-(target_ / output_));
    real chosen_2 = mask_2 ? R(0.0) : (-((target_ - R(1.0)) / (R(1.0) - output_)));
    real added_2 = chosen_ + chosen_2;
    real difference_output_ = output_ - R(1.0);
    real product_ = output_ * difference_output_;
    real chosen_3 = mask_2 ? added_2 : (-((output_ - target_) / product_));
    mask mask_3 = !mask_2 & !((output_ == R(0.0)) | (difference_output_ == R(0.0))) & (fg_magnitude(product_) < TINY);
    mask mask_4 = R(16777216.0) * SLACK * fg_magnitude(added_2) < fg_magnitude(chosen_);
    mask mask_5 = mask_target_ | mask_output_ | fg_isnan(output_) | mask_output_2 | mask_target_2 | mask_3 | (FULL_PRECISION & mask_2 & mask_4) | !(fg_magnitude(chosen_3) < FG_INF);
    real ratio_ = (R(1.0) - R(2.0) * output_) / output_;
    real log1p_ = fg_log1p(ratio_);
    mask mask_6 = FULL_PRECISION & (ratio_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_7 = mask_target_ | mask_output_ | fg_isnan(target_) | mask_output_2 | mask_target_2 | mask_6 | !(fg_magnitude(log1p_) < FG_INF);
    *value_ = mask_ ? FG_NAN : (-added_);
    *grad_output_ = mask_5 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *grad_target_ = mask_7 ? FG_NAN : fg_weighted(cotangent_, log1p_);
}
""",
    ),
)
