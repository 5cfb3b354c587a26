# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gaussian_nll = opencl.OpenCLKernel(
    rt.Signature(
        "gaussian_nll",
        (
            rt.Argument("mean"),
            rt.Argument("target"),
            rt.Argument("variance", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
    ),
    rt.careful_twin("..._careful.costs", "gaussian_nll", __package__),
    """The negative log-likelihood of a target under a normal distribution.

    Arguments:
        mean: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]
        variance: shape (...), in (0, inf), default 1

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_gaussian_nll",
                ("in mean", "in target", "in variance", "in cotangent"),
                ("value", "grad mean", "grad target", "grad variance"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_gaussian_nll(
    real mean_,
    real target_,
    real variance_,
    real cotangent_,
    real *value_,
    real *grad_mean_,
    real *grad_target_,
    real *grad_variance_
) {
    real difference_ = mean_ - target_;
    real product_ = R(0.5) * fg_square(difference_);
    real ratio_ = product_ / variance_;
    real log_variance_ = fg_log(variance_);
    real added_ = R(1.8378770664093456) + log_variance_;
    real added_2 = ratio_ + R(0.5) * added_;
    mask mask_variance_ = variance_ < R(0.0);
    mask mask_ = fg_magnitude(variance_) < R(0.00390625);
    mask mask_2 = mask_ & !(difference_ == R(0.0)) & (fg_magnitude(product_) < TINY);
    real magnitude_ = fg_magnitude(added_2);
    real product_2 = R(16777216.0) * SLACK;
    real maximum_ = fg_maximum(fg_maximum(R(0.6931471805599453), R(1.1447298858494002)), fg_magnitude(log_variance_));
    mask mask_3 = FULL_PRECISION & (product_2 * fg_magnitude(added_) < maximum_) & (product_2 * magnitude_ < maximum_);
    mask mask_4 = mask_variance_ | mask_2 | !(magnitude_ < FG_INF) | (R(262144.0) * SLACK * magnitude_ < ratio_) | mask_3;
    real ratio_2 = difference_ / variance_;
    real checked_ = (mask_variance_ | !(fg_magnitude(ratio_2) < FG_INF)) ? FG_NAN : fg_weighted(cotangent_, ratio_2);
    real negated_ = -ratio_2;
    real checked_2 = (mask_variance_ | !(fg_magnitude(negated_) < FG_INF)) ? FG_NAN : fg_weighted(cotangent_, negated_);
    real difference_2 = R(0.5) - ratio_;
    real ratio_3 = difference_2 / variance_;
    real magnitude_2 = fg_magnitude(difference_2);
    mask mask_5 = (TINY * R(1048576.0) < fg_magnitude(R(0.5))) & (difference_2 == R(0.0));
    mask mask_6 = mask_variance_ | mask_2 | !(fg_magnitude(ratio_3) < FG_INF) | (mask_ & (magnitude_2 < TINY * R(256.0)) & !mask_5) | (FULL_PRECISION & (product_2 * magnitude_2 < ratio_));
    *value_ = mask_4 ? FG_NAN : added_2;
    *grad_mean_ = checked_;
    *grad_target_ = checked_2;
    *grad_variance_ = mask_6 ? FG_NAN : fg_weighted(cotangent_, ratio_3);
}
""",
    ),
)
