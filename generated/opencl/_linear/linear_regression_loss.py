# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

linear_regression_loss = opencl.OpenCLKernel(
    rt.Signature(
        "linear_regression_loss",
        (
            rt.Argument("w", axes=("j",)),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b"),
            rt.Argument("target"),
        ),
        sizes={"j": "n_j"},
    ),
    rt.Built("opencl", "linear", "linear_regression_loss"),
    """The squared error of linear regression.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_linear_regression_loss",
                ("in w", "in x", "in b", "in target", "in cotangent"),
                ("value", "grad w", "grad x", "grad b", "grad target"),
                False,
                ("j",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_linear_regression_loss(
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
    real difference_ = b - target_;
    real product_ = R(16777216.0) * SLACK;
    real magnitude_target_ = fg_magnitude(target_);
    real magnitude_b_ = fg_magnitude(b);
    real maximum_ = fg_maximum(magnitude_target_, magnitude_b_);
    real product_2 = TINY * R(2.0);
    real product_3 = TINY * R(1048576.0);
    real magnitude_ = fg_magnitude(difference_);
    mask mask_ = product_3 < magnitude_;
    mask mask_2 = difference_ == R(0.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    mask mask_3 = 0;
    mask mask_4 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real w_j_ = fg_load(w + j, 1);
            real x_j_ = fg_load(x + j, 1);
            real product_4 = w_j_ * x_j_;
            total_ += fg_valid(product_4, j_left, R(0.0));
            mask_3 |= product_3 < fg_magnitude(product_4);
            mask_4 |= !((x_j_ == R(0.0)) | (w_j_ == R(0.0)));
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    real added_ = difference_ + total_;
    real square_ = fg_square(added_);
    real magnitude_2 = fg_magnitude(square_);
    mask mask_5 = magnitude_2 < FG_INF;
    mask mask_6 = !mask_5;
    real magnitude_3 = fg_magnitude(added_);
    real product_5 = product_ * magnitude_3;
    real magnitude_4 = fg_magnitude(total_);
    real maximum_2 = fg_maximum(maximum_, magnitude_4);
    mask mask_7 = product_5 < maximum_2;
    mask mask_8 = FULL_PRECISION & mask_7;
    mask mask_9 = mask_6 | mask_8;
    real checked_ = mask_9 ? FG_NAN : square_;
    real product_6 = R(2.0) * added_;
    real magnitude_5 = fg_magnitude(product_6);
    mask mask_10 = magnitude_5 < product_2;
    mask mask_11 = added_ == R(0.0);
    mask mask_12 = mask_ & mask_11;
    mask mask_13 = total_ == R(0.0);
    mask mask_14 = mask_13 & mask_3;
    mask mask_15 = !mask_4;
    mask mask_16 = mask_14 | mask_15;
    mask mask_17 = mask_2 & mask_16;
    mask mask_18 = mask_12 | mask_17;
    mask mask_19 = !mask_18;
    real product_7 = cotangent_ * product_6;
    mask mask_20 = magnitude_5 < FG_INF;
    mask mask_21 = !mask_20;
    real product_8 = product_ * magnitude_5;
    real product_9 = R(4.0) * maximum_2;
    mask mask_22 = product_8 < product_9;
    mask mask_23 = FULL_PRECISION & mask_7 & mask_22;
    mask mask_24 = mask_21 | mask_23;
    real checked_2 = mask_24 ? FG_NAN : product_7;
    real cleared_ = mask_cotangent_ ? R(0.0) : checked_2;
    real negated_ = -product_6;
    real product_10 = cotangent_ * negated_;
    real magnitude_6 = fg_magnitude(negated_);
    mask mask_25 = magnitude_6 < FG_INF;
    mask mask_26 = !mask_25;
    real product_11 = product_ * magnitude_6;
    mask mask_27 = product_11 < product_9;
    mask mask_28 = FULL_PRECISION & mask_7 & mask_27;
    mask mask_29 = mask_26 | mask_28;
    real checked_3 = mask_29 ? FG_NAN : product_10;
    real cleared_2 = mask_cotangent_ ? R(0.0) : checked_3;
    if (want_grad_w_ || want_grad_x_) {
        EACH(j_2, 0, n_j_) {
            real x_j_2 = fg_load(x + j_2, 1);
            real product_12 = product_6 * x_j_2;
            mask mask_30 = mask_8 | !(fg_magnitude(product_12) < FG_INF) | ((fg_magnitude(x_j_2) > R(256.0)) & mask_10 & mask_19);
            real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_30 ? FG_NAN : (cotangent_ * product_12));
            real w_j_2 = fg_load(w + j_2, 1);
            real product_13 = product_6 * w_j_2;
            mask mask_31 = mask_8 | !(fg_magnitude(product_13) < FG_INF) | ((fg_magnitude(w_j_2) > R(256.0)) & mask_10 & mask_19);
            real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_31 ? FG_NAN : (cotangent_ * product_13));
            if (want_grad_w_) suspect |= fg_store(cleared_3, grad_w_ + j_2, j_2_left, want_grad_w_);
            if (want_grad_x_) suspect |= fg_store(cleared_4, grad_x_ + j_2, j_2_left, want_grad_x_);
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
                "attempt_linear_regression_loss",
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
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_linear_regression_loss(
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
    real difference_ = b - target_;
    real product_ = R(16777216.0) * SLACK;
    real magnitude_target_ = fg_magnitude(target_);
    real magnitude_b_ = fg_magnitude(b);
    real most_ = fg_most(magnitude_target_, magnitude_b_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_2 = TINY * R(524288.0);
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
    real added_ = difference_ + total_;
    real square_ = fg_square(added_);
    real magnitude_ = fg_magnitude(added_);
    real product_3 = product_ * magnitude_;
    real magnitude_2 = fg_magnitude(total_);
    real most_2 = fg_most(most_, magnitude_2);
    mask mask_ = fg_is_below(product_3, most_2);
    mask mask_2 = FULL_PRECISION & mask_;
    real checked_ = mask_2 ? FG_NAN : square_;
    real magnitude_3 = fg_magnitude(square_);
    mask mask_3 = fg_reaches(magnitude_3, FG_INF);
    real product_4 = R(2.0) * added_;
    real magnitude_4 = fg_magnitude(product_4);
    mask mask_4 = fg_is_below(magnitude_4, product_2);
    real product_5 = cotangent_ * product_4;
    real product_6 = product_ * magnitude_4;
    real product_7 = R(4.0) * most_2;
    mask mask_5 = fg_is_below(product_6, product_7);
    mask mask_6 = FULL_PRECISION & mask_ & mask_5;
    real checked_2 = mask_6 ? FG_NAN : product_5;
    real cleared_ = mask_cotangent_ ? R(0.0) : checked_2;
    mask mask_7 = fg_reaches(magnitude_4, FG_INF);
    real product_8 = -R(2.0) * added_;
    real product_9 = cotangent_ * product_8;
    real magnitude_5 = fg_magnitude(product_8);
    real product_10 = product_ * magnitude_5;
    mask mask_8 = fg_is_below(product_10, product_7);
    mask mask_9 = FULL_PRECISION & mask_ & mask_8;
    real checked_3 = mask_9 ? FG_NAN : product_9;
    real cleared_2 = mask_cotangent_ ? R(0.0) : checked_3;
    mask mask_10 = fg_reaches(magnitude_5, FG_INF);
    mask mask_11 = 0;
    mask mask_12 = 0;
    if (want_grad_w_ || want_check_grad_w_ || want_grad_x_ || want_check_grad_x_) {
        EACH(j_2, 0, n_j_) {
            real x_j_2 = fg_load(x + j_2, 1);
            real product_11 = product_4 * x_j_2;
            real w_j_2 = fg_load(w + j_2, 1);
            real product_12 = product_4 * w_j_2;
            real cleared_3 = mask_cotangent_ ? R(0.0) : UNLESS((mask_2), mask_2, cotangent_ * product_11);
            real cleared_4 = mask_cotangent_ ? R(0.0) : UNLESS((mask_2), mask_2, cotangent_ * product_12);
            if (want_grad_w_) suspect |= fg_store(cleared_3, grad_w_ + j_2, j_2_left, want_grad_w_);
            if (want_grad_x_) suspect |= fg_store(cleared_4, grad_x_ + j_2, j_2_left, want_grad_x_);
            mask_11 |= fg_reaches(fg_magnitude(product_11), FG_INF);
            mask_12 |= fg_reaches(fg_magnitude(product_12), FG_INF);
        }
        mask_11 = fg_anywhere(mask_11, team);
        mask_12 = fg_anywhere(mask_12, team);
    }
    mask mask_13 = mask_4 | mask_11;
    mask mask_14 = mask_4 | mask_12;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_3;
    if (want_check_grad_w_) *check_grad_w_ |= mask_13;
    if (want_check_grad_x_) *check_grad_x_ |= mask_14;
    if (want_grad_b_) suspect |= fg_store_one(cleared_, grad_b_, want_grad_b_);
    if (want_check_grad_b_) *check_grad_b_ |= mask_7;
    if (want_grad_target_) suspect |= fg_store_one(cleared_2, grad_target_, want_grad_target_);
    if (want_check_grad_target_) *check_grad_target_ |= mask_10;
    return suspect;
}
""",
    ),
)
