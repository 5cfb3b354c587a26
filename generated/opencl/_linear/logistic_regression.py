# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

logistic_regression = opencl.OpenCLKernel(
    rt.Signature(
        "logistic_regression",
        (rt.Argument("w", axes=("j",)), rt.Argument("x", axes=("j",)), rt.Argument("b")),
        sizes={"j": "n_j"},
    ),
    rt.Built("opencl", "linear", "logistic_regression"),
    """The probability of class 1, whose log-odds is linear in the features.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_logistic_regression",
                ("in w", "in x", "in b", "in cotangent"),
                ("value", "grad w", "grad x", "grad b"),
                False,
                ("j",),
                2,
                0,
            ),
        ),
        source="""
static inline mask guarded_logistic_regression(
    input w,
    input x,
    real b,
    real cotangent_,
    output value_, int want_value_,
    output grad_w_, int want_grad_w_,
    output grad_x_, int want_grad_x_,
    output grad_b_, int want_grad_b_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(16777216.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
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
    mask mask_ = added_ > R(0.0);
    real indicator_ = mask_ ? R(1.0) : R(0.0);
    real negated_ = -added_;
    real magnitude_ = fg_magnitude(negated_);
    real negated_2 = -magnitude_;
    real exp_ = fg_exp_nonpositive(negated_2);
    real maximum_ = fg_maximum(indicator_, exp_);
    real added_2 = R(1.0) + exp_;
    real ratio_ = maximum_ / added_2;
    real magnitude_2 = fg_magnitude(added_);
    mask mask_2 = magnitude_2 < FG_INF;
    mask mask_3 = !mask_2;
    real product_2 = product_ * magnitude_2;
    real magnitude_3 = fg_magnitude(total_);
    mask mask_4 = product_2 < magnitude_3;
    mask mask_5 = FULL_PRECISION & mask_4;
    real magnitude_4 = fg_magnitude(negated_2);
    mask mask_6 = magnitude_4 < FG_INF;
    mask mask_7 = !mask_6;
    mask mask_8 = mask_3 | mask_5 | mask_7;
    real checked_ = mask_8 ? FG_NAN : ratio_;
    mask mask_9 = negated_ > R(0.0);
    real indicator_2 = mask_9 ? R(1.0) : R(0.0);
    real maximum_2 = fg_maximum(indicator_2, exp_);
    real ratio_2 = maximum_2 / added_2;
    real product_3 = ratio_2 * ratio_;
    mask mask_10 = magnitude_ < FG_INF;
    mask mask_11 = !mask_10;
    real product_4 = product_ * magnitude_;
    mask mask_12 = product_4 < magnitude_3;
    mask mask_13 = FULL_PRECISION & mask_12;
    real magnitude_5 = fg_magnitude(product_3);
    mask mask_14 = magnitude_5 < TINY;
    real product_5 = cotangent_ * product_3;
    mask mask_15 = mask_3 | mask_11 | mask_5 | mask_13 | mask_7;
    real checked_2 = mask_15 ? FG_NAN : product_5;
    real cleared_ = mask_cotangent_ ? R(0.0) : checked_2;
    if (want_grad_w_ || want_grad_x_) {
        EACH(j_2, 0, n_j_) {
            real x_j_2 = fg_load(x + j_2, 1);
            mask mask_16 = mask_3 | mask_11 | mask_5 | mask_13 | mask_7 | ((fg_magnitude(x_j_2) > R(256.0)) & mask_14);
            real checked_3 = UNLESS((mask_3) | (mask_11) | (mask_5) | (mask_13) | (mask_7) | (mask_14), mask_16, cotangent_ * (product_3 * x_j_2));
            real w_j_2 = fg_load(w + j_2, 1);
            mask mask_17 = mask_3 | mask_11 | mask_5 | mask_13 | mask_7 | ((fg_magnitude(w_j_2) > R(256.0)) & mask_14);
            real checked_4 = UNLESS((mask_3) | (mask_11) | (mask_5) | (mask_13) | (mask_7) | (mask_14), mask_17, cotangent_ * (product_3 * w_j_2));
            if (want_grad_w_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_3, grad_w_ + j_2, j_2_left, want_grad_w_);
            if (want_grad_x_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_4, grad_x_ + j_2, j_2_left, want_grad_x_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_grad_b_) suspect |= fg_store_one(cleared_, grad_b_, want_grad_b_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_logistic_regression",
                ("in w", "in x", "in b", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad w",
                    "check grad w",
                    "grad x",
                    "check grad x",
                    "grad b",
                    "check grad b",
                ),
                False,
                ("j",),
                2,
                0,
            ),
        ),
        source="""
static inline mask attempt_logistic_regression(
    input w,
    input x,
    real b,
    real cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_w_, int want_grad_w_,
    mask *check_grad_w_, int want_check_grad_w_,
    output grad_x_, int want_grad_x_,
    mask *check_grad_x_, int want_check_grad_x_,
    output grad_b_, int want_grad_b_,
    mask *check_grad_b_, int want_check_grad_b_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(16777216.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    mask mask_ = 0;
    mask mask_2 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real w_j_ = fg_load(w + j, 1);
            real x_j_ = fg_load(x + j, 1);
            total_ += fg_valid(w_j_ * x_j_, j_left, R(0.0));
            mask_ |= fg_reaches(fg_magnitude(x_j_), R(256.0));
            mask_2 |= fg_reaches(fg_magnitude(w_j_), R(256.0));
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    real added_ = b + total_;
    mask mask_3 = added_ < R(0.0);
    real magnitude_ = fg_magnitude(added_);
    real negated_ = -magnitude_;
    real exp_ = fg_exp_nonpositive(negated_);
    real chosen_ = mask_3 ? exp_ : R(1.0);
    real added_2 = R(1.0) + exp_;
    real ratio_ = chosen_ / added_2;
    real product_2 = product_ * magnitude_;
    real magnitude_2 = fg_magnitude(total_);
    mask mask_4 = fg_is_below(product_2, magnitude_2);
    mask mask_5 = FULL_PRECISION & mask_4;
    real checked_ = mask_5 ? FG_NAN : ratio_;
    real magnitude_3 = fg_magnitude(negated_);
    real most_ = fg_most(magnitude_3, magnitude_);
    mask mask_6 = fg_reaches(most_, FG_INF);
    mask mask_7 = fg_is_negative(added_);
    mask mask_8 = fg_reaches(magnitude_3, FG_INF);
    mask mask_9 = mask_7 & mask_8;
    mask mask_10 = mask_6 | mask_9;
    real chosen_2 = mask_3 ? R(1.0) : exp_;
    real ratio_2 = chosen_2 / added_2;
    real product_3 = ratio_2 * ratio_;
    mask mask_11 = !mask_3;
    mask mask_12 = mask_11 & mask_8;
    mask mask_13 = mask_ | mask_6 | mask_12 | mask_9;
    mask mask_14 = mask_2 | mask_6 | mask_12 | mask_9;
    real product_4 = cotangent_ * product_3;
    real checked_2 = mask_5 ? FG_NAN : product_4;
    real cleared_ = mask_cotangent_ ? R(0.0) : checked_2;
    mask mask_15 = mask_6 | mask_12 | mask_9;
    if (want_grad_w_ || want_grad_x_) {
        EACH(j_2, 0, n_j_) {
            real x_j_2 = fg_load(x + j_2, 1);
            real checked_3 = UNLESS((mask_5), mask_5, cotangent_ * (product_3 * x_j_2));
            real w_j_2 = fg_load(w + j_2, 1);
            real checked_4 = UNLESS((mask_5), mask_5, cotangent_ * (product_3 * w_j_2));
            if (want_grad_w_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_3, grad_w_ + j_2, j_2_left, want_grad_w_);
            if (want_grad_x_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_4, grad_x_ + j_2, j_2_left, want_grad_x_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_10;
    if (want_check_grad_w_) *check_grad_w_ |= mask_13;
    if (want_check_grad_x_) *check_grad_x_ |= mask_14;
    if (want_grad_b_) suspect |= fg_store_one(cleared_, grad_b_, want_grad_b_);
    if (want_check_grad_b_) *check_grad_b_ |= mask_15;
    return suspect;
}
""",
    ),
)
