# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

huber = opencl.OpenCLKernel(
    rt.Signature(
        "huber",
        (
            rt.Argument("output"),
            rt.Argument("target"),
            rt.Argument("delta", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
    ),
    rt.careful_twin("..._careful.costs", "huber", __package__),
    """Half the squared error up to an error of delta, and a straight line beyond.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]
        delta: shape (...), in (0, inf), default 1

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_huber",
                ("in output", "in target", "in delta", "in cotangent"),
                ("value", "grad output", "grad target", "grad delta"),
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_huber(
    real output_,
    real target_,
    real delta_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_,
    real *grad_delta_
) {
    real difference_ = output_ - target_;
    real magnitude_ = fg_magnitude(difference_);
    mask mask_ = magnitude_ <= delta_;
    real product_ = R(0.5) * fg_square(difference_);
    real difference_2 = magnitude_ - R(0.5) * delta_;
    real product_2 = delta_ * difference_2;
    real chosen_ = mask_ ? product_ : product_2;
    mask mask_delta_ = delta_ < R(0.0);
    real product_3 = R(262144.0) * SLACK;
    real difference_3 = magnitude_ - delta_;
    real magnitude_2 = fg_magnitude(difference_3);
    real product_4 = (FULL_PRECISION ? R(70368744177664.0) : product_3) * magnitude_2;
    real magnitude_delta_ = fg_magnitude(delta_);
    mask mask_2 = product_4 < magnitude_delta_;
    mask mask_3 = !mask_;
    real product_5 = R(16777216.0) * SLACK;
    real magnitude_3 = fg_magnitude(difference_2);
    mask mask_4 = (difference_2 == R(0.0)) & (TINY * R(1048576.0) < fg_magnitude(magnitude_));
    mask mask_5 = !(((delta_ == R(0.0)) & (magnitude_ == R(0.0))) | mask_4);
    mask mask_6 = (magnitude_delta_ > R(256.0)) & (magnitude_3 < TINY) & mask_5;
    mask mask_7 = (FULL_PRECISION & (product_5 * magnitude_3 < magnitude_)) | mask_6;
    mask mask_8 = mask_delta_ | mask_2 | !(fg_magnitude(chosen_) < FG_INF) | (mask_3 & mask_7);
    mask mask_9 = !(difference_ == R(0.0));
    mask mask_10 = !(magnitude_ < delta_);
    real magnitude_4 = fg_magnitude(product_2);
    mask mask_11 = fg_magnitude(product_ - product_2) <= R(3.814697265625e-06) * magnitude_4;
    mask mask_12 = (magnitude_4 < FG_INF) & mask_11;
    mask mask_13 = mask_ & mask_10 & mask_12;
    mask mask_14 = mask_3 | mask_13;
    mask mask_15 = mask_9 & mask_14;
    mask mask_16 = mask_ | mask_15;
    real chosen_2 = mask_ ? (difference_ * ((mask_10 & mask_12) ? R(0.5) : R(1.0))) : R(0.0);
    real chosen_3 = mask_13 ? R(0.5) : R(1.0);
    real chosen_4 = mask_15 ? (delta_ * fg_sign(difference_) * chosen_3) : R(0.0);
    real added_ = chosen_2 + chosen_4;
    real chosen_5 = mask_16 ? added_ : R(0.0);
    mask mask_output_ = fg_isnan(output_);
    mask mask_delta_2 = fg_isnan(delta_);
    mask mask_target_ = fg_isnan(target_);
    mask mask_17 = mask_ & mask_2;
    mask mask_18 = mask_9 & mask_2 & mask_14;
    real magnitude_5 = fg_magnitude(chosen_2);
    mask mask_19 = mask_2 | mask_17 | mask_18 | (product_3 * fg_magnitude(added_) < magnitude_5);
    mask mask_20 = mask_delta_ | mask_output_ | mask_delta_2 | mask_target_ | mask_2 | !(fg_magnitude(chosen_5) < FG_INF) | (mask_16 & mask_19);
    real negated_ = -added_;
    real chosen_6 = mask_16 ? negated_ : R(0.0);
    mask mask_21 = mask_2 | mask_17 | mask_18 | (product_3 * fg_magnitude(negated_) < magnitude_5);
    mask mask_22 = mask_delta_ | mask_output_ | mask_delta_2 | mask_target_ | mask_2 | !(fg_magnitude(chosen_6) < FG_INF) | (mask_16 & mask_21);
    real chosen_7 = mask_14 ? (difference_3 * chosen_3) : R(0.0);
    mask mask_23 = mask_2 | (FULL_PRECISION & (product_5 * magnitude_2 < magnitude_));
    mask mask_24 = mask_delta_ | mask_output_ | mask_delta_2 | mask_target_ | mask_2 | (mask_23 & mask_14) | !(fg_magnitude(chosen_7) < FG_INF);
    *value_ = mask_8 ? FG_NAN : chosen_;
    *grad_output_ = mask_20 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_target_ = mask_22 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    *grad_delta_ = mask_24 ? FG_NAN : fg_weighted(cotangent_, chosen_7);
}
""",
    ),
)
