# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

logistic_regression_loss = opencl.OpenCLKernel(
    rt.Signature(
        "logistic_regression_loss",
        (
            rt.Argument("w", axes=("j",)),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b"),
            rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        sizes={"j": "n_j"},
    ),
    rt.Built("opencl", "linear", "logistic_regression_loss"),
    """The cross-entropy of logistic regression.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        target: shape (...), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_logistic_regression_loss",
                ("in w", "in x", "in b", "in target", "in cotangent"),
                ("value", "grad w", "grad x", "grad b", "grad target"),
                False,
                ("j",),
                2,
                0,
            ),
        ),
        source="""
static inline mask guarded_logistic_regression_loss(
    input w,
    input x,
    real b,
    real target_,
    real cotangent_,
    output value_, int want_value_,
    output grad_w_, int want_grad_w_,
    output grad_x_, int want_grad_x_,
    output grad_b_, int want_grad_b_,
    output grad_target_, int want_grad_target_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real difference_target_ = R(1.0) - target_;
    mask mask_target_ = target_ > R(1.0);
    mask mask_target_2 = target_ < R(0.0);
    real product_ = R(16777216.0) * SLACK;
    real product_2 = R(262144.0) * SLACK;
    mask mask_target_3 = target_ == R(0.0);
    mask mask_ = difference_target_ == R(0.0);
    mask mask_2 = mask_target_3 & mask_;
    real product_3 = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_target_4 = fg_isnan(target_);
    real total_ = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real w_j_ = fg_load(w + j, 1);
            real x_j_ = fg_load(x + j, 1);
            total_ += fg_valid(w_j_ * x_j_, j_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    real added_ = b + total_;
    real maximum_ = fg_maximum(R(0.0), added_);
    real negated_ = -added_;
    real magnitude_ = fg_magnitude(negated_);
    real negated_2 = -magnitude_;
    real exp_ = fg_exp_nonpositive(negated_2);
    real log1p_ = fg_log1p_unit(exp_);
    real added_2 = maximum_ + log1p_;
    real weighted_ = fg_weighted(difference_target_, added_2);
    real maximum_2 = fg_maximum(R(0.0), negated_);
    real added_3 = maximum_2 + log1p_;
    real weighted_2 = fg_weighted(target_, added_3);
    real added_4 = weighted_ + weighted_2;
    real magnitude_2 = fg_magnitude(added_);
    mask mask_3 = magnitude_2 < FG_INF;
    mask mask_4 = !mask_3;
    mask mask_5 = magnitude_ < FG_INF;
    mask mask_6 = !mask_5;
    real product_4 = product_ * magnitude_2;
    real magnitude_3 = fg_magnitude(total_);
    mask mask_7 = product_4 < magnitude_3;
    mask mask_8 = FULL_PRECISION & mask_7;
    real product_5 = product_ * magnitude_;
    mask mask_9 = product_5 < magnitude_3;
    mask mask_10 = FULL_PRECISION & mask_9;
    real magnitude_4 = fg_magnitude(negated_2);
    mask mask_11 = magnitude_4 < FG_INF;
    mask mask_12 = !mask_11;
    real magnitude_5 = fg_magnitude(added_4);
    mask mask_13 = magnitude_5 < FG_INF;
    mask mask_14 = !mask_13;
    mask mask_15 = mask_target_ | mask_target_2 | mask_4 | mask_6 | mask_8 | mask_10 | mask_12 | mask_14;
    real checked_ = mask_15 ? FG_NAN : added_4;
    mask mask_16 = added_ > R(0.0);
    real indicator_ = mask_16 ? R(1.0) : R(0.0);
    real maximum_3 = fg_maximum(indicator_, exp_);
    real added_5 = R(1.0) + exp_;
    real ratio_ = maximum_3 / added_5;
    real product_6 = difference_target_ * ratio_;
    mask mask_17 = negated_ > R(0.0);
    real indicator_2 = mask_17 ? R(1.0) : R(0.0);
    real maximum_4 = fg_maximum(indicator_2, exp_);
    real ratio_2 = maximum_4 / added_5;
    real product_7 = target_ * ratio_2;
    real difference_ = product_6 - product_7;
    real magnitude_6 = fg_magnitude(difference_);
    real product_8 = product_2 * magnitude_6;
    mask mask_18 = product_8 < product_6;
    mask mask_19 = magnitude_6 < TINY;
    real magnitude_7 = fg_magnitude(product_6);
    mask mask_20 = product_3 < magnitude_7;
    mask mask_21 = difference_ == R(0.0);
    mask mask_22 = mask_20 & mask_21;
    mask mask_23 = mask_2 | mask_22;
    mask mask_24 = !mask_23;
    real product_9 = cotangent_ * difference_;
    mask mask_25 = mask_target_ | mask_target_2 | mask_4 | mask_6 | mask_8 | mask_10 | mask_12 | mask_18;
    real checked_2 = mask_25 ? FG_NAN : product_9;
    real cleared_ = mask_cotangent_ ? R(0.0) : checked_2;
    real product_10 = cotangent_ * negated_;
    mask mask_26 = mask_target_ | mask_target_4 | mask_target_2 | mask_6 | mask_10;
    real checked_3 = mask_26 ? FG_NAN : product_10;
    real cleared_2 = mask_cotangent_ ? R(0.0) : checked_3;
    if (want_grad_w_ || want_grad_x_) {
        EACH(j_2, 0, n_j_) {
            real x_j_2 = fg_load(x + j_2, 1);
            mask mask_27 = mask_target_ | mask_target_2 | mask_4 | mask_6 | mask_8 | mask_10 | mask_12 | mask_18 | ((fg_magnitude(x_j_2) > R(256.0)) & mask_19 & mask_24);
            real checked_4 = UNLESS((mask_target_) | (mask_target_2) | (mask_4) | (mask_6) | (mask_8) | (mask_10) | (mask_12) | (mask_18) | (mask_19), mask_27, cotangent_ * (difference_ * x_j_2));
            real w_j_2 = fg_load(w + j_2, 1);
            mask mask_28 = mask_target_ | mask_target_2 | mask_4 | mask_6 | mask_8 | mask_10 | mask_12 | mask_18 | ((fg_magnitude(w_j_2) > R(256.0)) & mask_19 & mask_24);
            real checked_5 = UNLESS((mask_target_) | (mask_target_2) | (mask_4) | (mask_6) | (mask_8) | (mask_10) | (mask_12) | (mask_18) | (mask_19), mask_28, cotangent_ * (difference_ * w_j_2));
            if (want_grad_w_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_4, grad_w_ + j_2, j_2_left, want_grad_w_);
            if (want_grad_x_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_5, grad_x_ + j_2, j_2_left, want_grad_x_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_grad_b_) suspect |= fg_store_one(cleared_, grad_b_, want_grad_b_);
    if (want_grad_target_) suspect |= fg_store_one(cleared_2, grad_target_, want_grad_target_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_logistic_regression_loss",
                ("in w", "in x", "in b", "in target", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad w",
                    "check grad w",
                    "grad x",
                    "check grad x",
                    "grad b",
                    "check grad b",
                    "grad target",
                    "check grad target",
                ),
                False,
                ("j",),
                2,
                0,
            ),
        ),
        source="""
static inline mask attempt_logistic_regression_loss(
    input w,
    input x,
    real b,
    real target_,
    real cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_w_, int want_grad_w_,
    mask *check_grad_w_, int want_check_grad_w_,
    output grad_x_, int want_grad_x_,
    mask *check_grad_x_, int want_check_grad_x_,
    output grad_b_, int want_grad_b_,
    mask *check_grad_b_, int want_check_grad_b_,
    output grad_target_, int want_grad_target_,
    mask *check_grad_target_, int want_check_grad_target_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real difference_target_ = R(1.0) - target_;
    real product_ = R(16777216.0) * SLACK;
    mask mask_target_ = fg_is_below(R(1.0), target_);
    mask mask_target_2 = fg_is_negative(target_);
    real product_2 = R(262144.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_target_3 = target_ == R(0.0);
    mask mask_ = difference_target_ == R(0.0);
    mask mask_2 = mask_target_3 & mask_;
    real product_3 = TINY * R(1048576.0);
    real magnitude_target_ = fg_magnitude(target_);
    mask mask_3 = fg_exceeds(magnitude_target_, FG_INF);
    real total_ = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real w_j_ = fg_load(w + j, 1);
            real x_j_ = fg_load(x + j, 1);
            total_ += fg_valid(w_j_ * x_j_, j_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    real added_ = b + total_;
    real maximum_ = fg_maximum(R(0.0), added_);
    real magnitude_ = fg_magnitude(added_);
    real negated_ = -magnitude_;
    real exp_ = fg_exp_nonpositive(negated_);
    real log1p_ = fg_log1p_unit(exp_);
    real added_2 = maximum_ + log1p_;
    real product_4 = difference_target_ * added_2;
    real negated_2 = -added_;
    real maximum_2 = fg_maximum(R(0.0), negated_2);
    real added_3 = maximum_2 + log1p_;
    real product_5 = target_ * added_3;
    real added_4 = product_4 + product_5;
    real product_6 = product_ * magnitude_;
    real magnitude_2 = fg_magnitude(total_);
    mask mask_4 = fg_is_below(product_6, magnitude_2);
    mask mask_5 = FULL_PRECISION & mask_4;
    real checked_ = mask_5 ? FG_NAN : added_4;
    real magnitude_3 = fg_magnitude(added_4);
    real magnitude_4 = fg_magnitude(negated_);
    real most_ = fg_most(magnitude_3, magnitude_4);
    real magnitude_5 = fg_magnitude(negated_2);
    real most_2 = fg_most(most_, magnitude_5);
    real most_3 = fg_most(most_2, magnitude_);
    mask mask_6 = fg_reaches(most_3, FG_INF);
    mask mask_7 = mask_target_ | mask_target_2 | mask_6;
    mask mask_8 = added_ < R(0.0);
    real chosen_ = mask_8 ? exp_ : R(1.0);
    real added_5 = R(1.0) + exp_;
    real ratio_ = chosen_ / added_5;
    real product_7 = difference_target_ * ratio_;
    real chosen_2 = mask_8 ? R(1.0) : exp_;
    real ratio_2 = chosen_2 / added_5;
    real product_8 = target_ * ratio_2;
    real difference_ = product_7 - product_8;
    real magnitude_6 = fg_magnitude(difference_);
    real product_9 = product_2 * magnitude_6;
    mask mask_9 = fg_is_below(product_9, product_7);
    mask mask_10 = mask_5 | mask_9;
    real most_4 = fg_most(magnitude_4, magnitude_);
    mask mask_11 = fg_reaches(most_4, FG_INF);
    mask mask_12 = !mask_8;
    mask mask_13 = fg_reaches(magnitude_4, FG_INF);
    mask mask_14 = mask_12 & mask_13;
    mask mask_15 = fg_is_negative(added_);
    mask mask_16 = mask_15 & mask_13;
    mask mask_17 = fg_is_below(magnitude_6, TINY);
    real magnitude_7 = fg_magnitude(product_7);
    mask mask_18 = product_3 < magnitude_7;
    mask mask_19 = difference_ == R(0.0);
    mask mask_20 = mask_18 & mask_19;
    mask mask_21 = mask_2 | mask_20;
    mask mask_22 = !mask_21;
    mask mask_23 = mask_17 & mask_22;
    mask mask_24 = mask_target_ | mask_target_2 | mask_11 | mask_14 | mask_16 | mask_23;
    real product_10 = cotangent_ * difference_;
    real checked_2 = mask_10 ? FG_NAN : product_10;
    real cleared_ = mask_cotangent_ ? R(0.0) : checked_2;
    mask mask_25 = mask_target_ | mask_target_2 | mask_11 | mask_14 | mask_16;
    real product_11 = cotangent_ * negated_2;
    real checked_3 = mask_5 ? FG_NAN : product_11;
    real cleared_2 = mask_cotangent_ ? R(0.0) : checked_3;
    mask mask_26 = fg_reaches(magnitude_5, FG_INF);
    mask mask_27 = mask_target_ | mask_target_2 | mask_3 | mask_26;
    if (want_grad_w_ || want_grad_x_) {
        EACH(j_2, 0, n_j_) {
            real x_j_2 = fg_load(x + j_2, 1);
            real checked_4 = UNLESS((mask_10), mask_10, cotangent_ * (difference_ * x_j_2));
            real w_j_2 = fg_load(w + j_2, 1);
            real checked_5 = UNLESS((mask_10), mask_10, cotangent_ * (difference_ * w_j_2));
            if (want_grad_w_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_4, grad_w_ + j_2, j_2_left, want_grad_w_);
            if (want_grad_x_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_5, grad_x_ + j_2, j_2_left, want_grad_x_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_7;
    if (want_check_grad_w_) *check_grad_w_ |= mask_24;
    if (want_check_grad_x_) *check_grad_x_ |= mask_24;
    if (want_grad_b_) suspect |= fg_store_one(cleared_, grad_b_, want_grad_b_);
    if (want_check_grad_b_) *check_grad_b_ |= mask_25;
    if (want_grad_target_) suspect |= fg_store_one(cleared_2, grad_target_, want_grad_target_);
    if (want_check_grad_target_) *check_grad_target_ |= mask_27;
    return suspect;
}
""",
    ),
)
