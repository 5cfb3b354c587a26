# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

sigmoid_focal = opencl.OpenCLKernel(
    rt.Signature(
        "sigmoid_focal",
        (
            rt.Argument("x"),
            rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("gamma", domain=rt.Domain(lo=0.0, ends="[)"), default=2.0),
        ),
    ),
    rt.careful_twin("..._careful.costs", "sigmoid_focal", __package__),
    """The focal cost of a score, which is the log-odds of the prediction.

    Arguments:
        x: shape (...), in [-inf, inf]
        target: shape (...), in [0, 1]
        gamma: shape (...), in [0, inf), default 2

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_sigmoid_focal",
                ("in x", "in target", "in gamma", "in cotangent"),
                ("value", "grad x", "grad target", "grad gamma"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_sigmoid_focal(
    real x,
    real target_,
    real gamma_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_target_,
    real *grad_gamma_
) {
    real negated_x_ = -x;
    real maximum_ = fg_maximum(R(0.0), negated_x_);
    real exp_ = fg_exp_nonpositive(-fg_magnitude(x));
    real log1p_ = fg_log1p_unit(exp_);
    real added_ = maximum_ + log1p_;
    real weighted_ = fg_weighted(target_, added_);
    real maximum_x_ = fg_maximum(R(0.0), x);
    real added_2 = maximum_x_ + log1p_;
    real negated_ = -fg_weighted(gamma_, added_2);
    real exp_2 = fg_exp_nonpositive(negated_);
    real difference_target_ = R(1.0) - target_;
    real weighted_2 = fg_weighted(difference_target_, added_2);
    real exp_3 = fg_exp_nonpositive(-fg_weighted(gamma_, added_));
    mask mask_gamma_ = gamma_ < R(0.0);
    mask mask_target_ = target_ > R(1.0);
    mask mask_target_2 = target_ < R(0.0);
    mask mask_ = fg_magnitude(gamma_) > R(256.0);
    real magnitude_ = fg_magnitude(added_2);
    mask mask_2 = magnitude_ < TINY;
    real product_ = TINY * R(1048576.0);
    mask mask_3 = (product_ < fg_magnitude(maximum_x_)) & (added_2 == R(0.0));
    mask mask_4 = !mask_3;
    mask mask_5 = mask_ & mask_2 & mask_4;
    real magnitude_2 = fg_magnitude(added_);
    mask mask_6 = magnitude_2 < TINY;
    mask mask_7 = (product_ < fg_magnitude(maximum_)) & (added_ == R(0.0));
    mask mask_8 = !mask_7;
    mask mask_9 = mask_ & mask_6 & mask_8;
    real magnitude_3 = fg_magnitude(weighted_);
    mask mask_10 = magnitude_3 > R(256.0);
    real product_2 = TINY * R(256.0);
    mask mask_11 = fg_magnitude(exp_2) < product_2;
    real magnitude_4 = fg_magnitude(weighted_2);
    mask mask_12 = fg_magnitude(exp_3) < product_2;
    mask mask_13 = mask_gamma_ | mask_target_ | mask_target_2 | mask_5 | mask_9 | (mask_10 & mask_11) | ((magnitude_4 > R(256.0)) & mask_12);
    real checked_ = mask_13 ? FG_NAN : (weighted_ * exp_2 + weighted_2 * exp_3);
    real added_3 = R(1.0) + exp_;
    real ratio_ = fg_maximum((x > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_3;
    real product_3 = difference_target_ * ratio_ * exp_3;
    real maximum_2 = fg_maximum(exp_, (negated_x_ > R(0.0)) ? R(1.0) : R(0.0));
    real ratio_2 = maximum_2 / added_3;
    real product_4 = target_ * ratio_2 * exp_2;
    mask mask_gamma_2 = gamma_ == R(0.0);
    real product_5 = gamma_ * ratio_;
    real product_6 = product_5 * weighted_;
    real chosen_ = mask_gamma_2 ? R(0.0) : (product_6 * exp_2);
    mask mask_14 = -gamma_ == R(0.0);
    real product_7 = gamma_ * weighted_2;
    real product_8 = product_7 * ratio_2;
    real chosen_2 = mask_14 ? R(0.0) : (-(product_8 * exp_3));
    real difference_ = product_3 - product_4 - chosen_ - chosen_2;
    mask mask_15 = mask_ & (magnitude_4 < TINY) & !((difference_target_ == R(0.0)) | mask_3);
    mask mask_16 = (fg_magnitude(ratio_2) < TINY) & (fg_magnitude(product_7) > R(256.0));
    mask mask_17 = mask_9 | mask_15 | mask_16 | (mask_12 & (fg_magnitude(product_8) > R(256.0)));
    mask mask_18 = !mask_gamma_2;
    real magnitude_5 = fg_magnitude(product_5);
    mask mask_target_3 = target_ == R(0.0);
    mask mask_19 = (magnitude_3 < TINY) & (magnitude_5 > R(256.0)) & !(mask_target_3 | mask_7);
    mask mask_20 = mask_5 | (mask_ & (fg_magnitude(ratio_) < TINY)) | (mask_18 & mask_10 & (magnitude_5 < product_2)) | mask_19 | ((fg_magnitude(product_6) > R(256.0)) & mask_11);
    real magnitude_6 = fg_magnitude(difference_);
    real product_9 = R(16.0) * SLACK;
    real maximum_3 = fg_maximum(fg_maximum(fg_maximum(product_4, product_3), chosen_), fg_magnitude(chosen_2));
    mask mask_21 = mask_gamma_ | mask_target_ | mask_target_2 | mask_5 | mask_9 | (!mask_14 & mask_17) | (mask_18 & mask_20) | !(magnitude_6 < FG_INF) | (product_9 * magnitude_6 < maximum_3);
    real product_10 = gamma_ * x;
    real expm1_ = fg_expm1(product_10);
    real product_11 = added_2 * expm1_;
    real added_4 = x + product_11;
    real negated_2 = -(added_4 * exp_2);
    real magnitude_7 = fg_magnitude(expm1_);
    mask mask_22 = magnitude_ > R(256.0);
    mask mask_23 = !((x == R(0.0)) | mask_gamma_2) & (magnitude_7 < TINY) & mask_22;
    real magnitude_8 = fg_magnitude(added_4);
    mask mask_24 = R(262144.0) * SLACK * magnitude_8 < fg_magnitude(product_11);
    mask mask_25 = mask_gamma_ | mask_target_ | fg_isnan(target_) | mask_target_2 | (R(8.0) * SLACK < product_10) | mask_23 | mask_5 | (product_9 < fg_magnitude(negated_)) | ((magnitude_7 > R(256.0)) & mask_2 & mask_4) | mask_24 | ((magnitude_8 > R(256.0)) & mask_11) | !(fg_magnitude(negated_2) < FG_INF);
    real product_12 = added_2 * added_;
    real product_13 = target_ * exp_2;
    real added_5 = product_13 + exp_3;
    real product_14 = target_ * exp_3;
    real difference_2 = added_5 - product_14;
    real negated_3 = -(product_12 * difference_2);
    real magnitude_9 = fg_magnitude(difference_2);
    real product_15 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * magnitude_9;
    mask mask_26 = product_15 < fg_maximum(fg_maximum(product_13, exp_3), product_14);
    mask mask_27 = mask_target_3 & (added_5 == R(0.0)) & (product_ < fg_magnitude(product_13));
    mask mask_28 = (product_ < fg_magnitude(added_5)) & (difference_2 == R(0.0));
    mask mask_29 = (fg_magnitude(product_12) > R(256.0)) & (magnitude_9 < product_2) & !(mask_27 | mask_28);
    mask mask_30 = mask_gamma_ | mask_target_ | mask_target_2 | mask_5 | (mask_2 & (magnitude_2 > R(256.0)) & mask_4) | mask_9 | (mask_6 & mask_22 & mask_8) | mask_26 | mask_29 | !(fg_magnitude(negated_3) < FG_INF);
    *value_ = checked_;
    *grad_x_ = mask_21 ? FG_NAN : fg_weighted(cotangent_, difference_);
    *grad_target_ = mask_25 ? FG_NAN : fg_weighted(cotangent_, negated_2);
    *grad_gamma_ = mask_30 ? FG_NAN : fg_weighted(cotangent_, negated_3);
}
""",
    ),
)
