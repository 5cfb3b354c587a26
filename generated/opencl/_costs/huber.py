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
                False,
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
    mask mask_2 = !mask_;
    real product_3 = R(16777216.0) * SLACK;
    real magnitude_2 = fg_magnitude(difference_2);
    real magnitude_delta_ = fg_magnitude(delta_);
    mask mask_3 = (difference_2 == R(0.0)) & (TINY * R(1048576.0) < fg_magnitude(magnitude_));
    mask mask_4 = !(((delta_ == R(0.0)) & (magnitude_ == R(0.0))) | mask_3);
    mask mask_5 = (magnitude_delta_ > R(256.0)) & (magnitude_2 < TINY) & mask_4;
    mask mask_6 = (FULL_PRECISION & (product_3 * magnitude_2 < magnitude_)) | mask_5;
    mask mask_7 = mask_delta_ | !(fg_magnitude(chosen_) < FG_INF) | (mask_2 & mask_6);
    mask mask_8 = !(magnitude_ < delta_);
    real magnitude_3 = fg_magnitude(product_2);
    mask mask_9 = fg_magnitude(product_ - product_2) <= R(3.814697265625e-06) * magnitude_3;
    mask mask_10 = (magnitude_3 < FG_INF) & mask_9;
    mask mask_11 = mask_ & mask_8 & mask_10;
    mask mask_12 = mask_2 | mask_11;
    mask mask_13 = !(difference_ == R(0.0)) & mask_12;
    mask mask_14 = mask_ | mask_13;
    real chosen_2 = mask_ ? (difference_ * ((mask_8 & mask_10) ? R(0.5) : R(1.0))) : R(0.0);
    real chosen_3 = mask_11 ? R(0.5) : R(1.0);
    real chosen_4 = mask_13 ? (delta_ * fg_sign(difference_) * chosen_3) : R(0.0);
    real added_ = chosen_2 + chosen_4;
    real chosen_5 = mask_14 ? added_ : R(0.0);
    mask mask_output_ = fg_isnan(output_);
    mask mask_delta_2 = fg_isnan(delta_);
    mask mask_target_ = fg_isnan(target_);
    real product_4 = R(262144.0) * SLACK;
    real magnitude_4 = fg_magnitude(chosen_2);
    mask mask_15 = mask_14 & (product_4 * fg_magnitude(added_) < magnitude_4);
    mask mask_16 = mask_delta_ | mask_output_ | mask_delta_2 | mask_target_ | !(fg_magnitude(chosen_5) < FG_INF) | mask_15;
    real negated_ = -added_;
    real chosen_6 = mask_14 ? negated_ : R(0.0);
    mask mask_17 = mask_14 & (product_4 * fg_magnitude(negated_) < magnitude_4);
    mask mask_18 = mask_delta_ | mask_output_ | mask_delta_2 | mask_target_ | !(fg_magnitude(chosen_6) < FG_INF) | mask_17;
    real difference_3 = magnitude_ - delta_;
    real chosen_7 = mask_12 ? (difference_3 * chosen_3) : R(0.0);
    real chosen_8 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    real magnitude_5 = fg_magnitude(difference_3);
    mask mask_19 = FULL_PRECISION & (product_3 * magnitude_5 < magnitude_) & mask_12;
    mask mask_20 = mask_delta_ | mask_output_ | mask_delta_2 | mask_target_ | (chosen_8 * magnitude_5 < magnitude_delta_) | mask_19 | !(fg_magnitude(chosen_7) < FG_INF);
    *value_ = mask_7 ? FG_NAN : chosen_;
    *grad_output_ = mask_16 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_target_ = mask_18 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    *grad_delta_ = mask_20 ? FG_NAN : fg_weighted(cotangent_, chosen_7);
}
""",
    ),
)
