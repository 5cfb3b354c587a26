# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

samme_weight = opencl.OpenCLKernel(
    rt.Signature(
        "samme_weight",
        (
            rt.Argument("error", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("classes", domain=rt.Domain(lo=2.0, ends="[)", integers=True)),
        ),
    ),
    rt.careful_twin("..._careful.boosting", "samme_weight", __package__),
    """The vote of a SAMME stage with this weighted error. With two classes it is twice AdaBoost's.

    Arguments:
        error: shape (...), in [0, 1]
        classes: shape (...), in integers [2, inf)

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_samme_weight",
                ("in error", "in classes", "in cotangent"),
                ("value", "grad error"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_samme_weight(
    real error_,
    real classes_,
    real cotangent_,
    real *value_,
    real *grad_error_
) {
    real log_ = fg_log(classes_ - R(1.0));
    real difference_error_ = R(1.0) - error_;
    real ratio_ = difference_error_ / error_;
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_ = magnitude_ < R(0.5);
    real negated_ = -((R(2.0) * error_ - R(1.0)) / error_);
    real log_2 = fg_log(ratio_);
    real added_ = log_ + (mask_ ? fg_log1p(negated_) : log_2);
    mask mask_error_ = error_ < R(0.0);
    mask mask_error_2 = error_ > R(1.0);
    mask mask_classes_ = classes_ < R(2.0);
    real chosen_ = FULL_PRECISION ? R(4503599627370496.0) : (R(8388608.0) * SLACK);
    mask mask_2 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0)) & mask_;
    real product_ = R(16777216.0) * SLACK;
    mask mask_3 = !(difference_error_ == R(0.0)) & (fg_magnitude(ratio_) < TINY);
    mask mask_4 = FULL_PRECISION & (fg_magnitude(log_2) < R(5.960464477539063e-08) / SLACK);
    real magnitude_2 = fg_magnitude(added_);
    mask mask_5 = mask_error_ | mask_error_2 | mask_classes_ | (chosen_ < fg_magnitude(classes_)) | mask_2 | (FULL_PRECISION & (product_ * magnitude_ < ratio_)) | (!mask_ & (mask_3 | mask_4)) | !(magnitude_2 < FG_INF) | (FULL_PRECISION & (product_ * magnitude_2 < log_));
    real weighted_ = fg_weighted(cotangent_, -(R(1.0) / error_ + R(1.0) / difference_error_));
    mask mask_6 = fg_isnan(classes_) | mask_error_ | mask_error_2 | mask_classes_;
    *value_ = mask_5 ? FG_NAN : added_;
    *grad_error_ = mask_6 ? FG_NAN : weighted_;
}
""",
    ),
)
