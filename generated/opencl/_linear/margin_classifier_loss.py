# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

margin_classifier_loss = opencl.OpenCLKernel(
    rt.Signature(
        "margin_classifier_loss",
        (
            rt.Argument("w", axes=("j",)),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b"),
            rt.Argument("target", domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0))),
        ),
        sizes={"j": "n_j"},
    ),
    rt.Built("opencl", "linear", "margin_classifier_loss"),
    """The hinge loss of a linear score.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_margin_classifier_loss",
                ("in w", "in x", "in b", "in target", "in cotangent"),
                ("value", "grad w", "grad x", "grad b"),
                False,
                ("j",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_margin_classifier_loss(
    input w,
    input x,
    real b,
    real target_,
    real cotangent_,
    output value_, int want_value_,
    output grad_w_, int want_grad_w_,
    output grad_x_, int want_grad_x_,
    output grad_b_, int want_grad_b_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_target_ = target_ > R(1.0);
    mask mask_target_2 = target_ < -R(1.0);
    real product_ = R(16777216.0) * SLACK;
    mask mask_b_ = fg_isnan(b);
    mask mask_target_3 = fg_isnan(target_);
    mask mask_target_4 = target_ == R(0.0);
    mask mask_ = !mask_target_4;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    mask mask_2 = 0;
    mask mask_3 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real w_j_ = fg_load(w + j, 1);
            real x_j_ = fg_load(x + j, 1);
            mask mask_w_ = fg_isnan(w_j_);
            mask mask_x_ = fg_isnan(x_j_);
            total_ += fg_valid(w_j_ * x_j_, j_left, R(0.0));
            mask_2 |= mask_w_;
            mask_3 |= mask_x_;
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    real added_ = b + total_;
    real product_2 = target_ * added_;
    real difference_ = R(1.0) - product_2;
    real maximum_ = fg_maximum(R(0.0), difference_);
    real magnitude_ = fg_magnitude(added_);
    real product_3 = product_ * magnitude_;
    real magnitude_2 = fg_magnitude(total_);
    mask mask_4 = product_3 < magnitude_2;
    mask mask_5 = FULL_PRECISION & mask_4;
    real magnitude_3 = fg_magnitude(difference_);
    mask mask_6 = magnitude_3 < FG_INF;
    mask mask_7 = !mask_6;
    real product_4 = product_ * magnitude_3;
    real magnitude_4 = fg_magnitude(product_2);
    mask mask_8 = product_4 < magnitude_4;
    mask mask_9 = FULL_PRECISION & mask_8;
    mask mask_10 = mask_target_ | mask_target_2 | mask_5 | mask_7 | mask_9;
    real checked_ = mask_10 ? FG_NAN : maximum_;
    mask mask_11 = difference_ >= R(0.0);
    mask mask_12 = difference_ == R(0.0);
    real chosen_ = mask_12 ? R(0.5) : R(1.0);
    real product_5 = target_ * chosen_;
    mask mask_13 = fg_isnan(difference_);
    real magnitude_5 = fg_magnitude(product_5);
    mask mask_14 = magnitude_5 < TINY;
    real negated_ = -product_5;
    real chosen_2 = mask_11 ? negated_ : R(0.0);
    real product_6 = cotangent_ * chosen_2;
    mask mask_15 = mask_b_ | mask_target_ | mask_target_2 | mask_target_3 | mask_2 | mask_3 | mask_13 | mask_5 | mask_7 | mask_9;
    real checked_2 = mask_15 ? FG_NAN : product_6;
    real cleared_ = mask_cotangent_ ? R(0.0) : checked_2;
    if (want_grad_w_ || want_grad_x_) {
        EACH(j_2, 0, n_j_) {
            real x_j_2 = fg_load(x + j_2, 1);
            real w_j_2 = fg_load(w + j_2, 1);
            mask mask_w_2 = fg_isnan(w_j_2);
            mask mask_x_2 = fg_isnan(x_j_2);
            mask mask_16 = mask_ & (fg_magnitude(x_j_2) > R(256.0)) & mask_11 & mask_14;
            mask mask_17 = mask_w_2 | mask_x_2 | mask_b_ | mask_target_ | mask_target_2 | mask_target_3 | mask_13 | mask_5 | mask_7 | mask_9 | mask_16;
            real checked_3 = mask_17 ? FG_NAN : (cotangent_ * (mask_11 ? (-(product_5 * x_j_2)) : R(0.0)));
            mask mask_18 = mask_ & (fg_magnitude(w_j_2) > R(256.0)) & mask_11 & mask_14;
            mask mask_19 = mask_w_2 | mask_x_2 | mask_b_ | mask_target_ | mask_target_2 | mask_target_3 | mask_13 | mask_5 | mask_7 | mask_9 | mask_18;
            real checked_4 = mask_19 ? FG_NAN : (cotangent_ * (mask_11 ? (-(product_5 * w_j_2)) : R(0.0)));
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
                "attempt_margin_classifier_loss",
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
                ),
                False,
                ("j",),
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_margin_classifier_loss(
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
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(16777216.0) * SLACK;
    mask mask_target_ = fg_is_below(R(1.0), target_);
    mask mask_target_2 = fg_is_below(target_, -R(1.0));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_b_ = fg_magnitude(b);
    mask mask_ = fg_exceeds(magnitude_b_, FG_INF);
    real magnitude_target_ = fg_magnitude(target_);
    mask mask_2 = fg_exceeds(magnitude_target_, FG_INF);
    mask mask_target_3 = target_ == R(0.0);
    mask mask_3 = !mask_target_3;
    real total_ = R(0.0);
    mask mask_6 = 0;
    mask mask_7 = 0;
    mask mask_8 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real w_j_ = fg_load(w + j, 1);
            real x_j_ = fg_load(x + j, 1);
            mask mask_4 = fg_exceeds(fg_magnitude(x_j_), FG_INF);
            mask mask_5 = fg_exceeds(fg_magnitude(w_j_), FG_INF);
            total_ += fg_valid(w_j_ * x_j_, j_left, R(0.0));
            mask_6 |= mask_4 | mask_5;
            mask_7 |= mask_5;
            mask_8 |= mask_4;
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask_8 = fg_anywhere(mask_8, team);
    real added_ = b + total_;
    real product_2 = target_ * added_;
    real difference_ = R(1.0) - product_2;
    real maximum_ = fg_maximum(R(0.0), difference_);
    real magnitude_ = fg_magnitude(added_);
    real product_3 = product_ * magnitude_;
    real magnitude_2 = fg_magnitude(total_);
    mask mask_9 = fg_is_below(product_3, magnitude_2);
    mask mask_10 = FULL_PRECISION & mask_9;
    real magnitude_3 = fg_magnitude(difference_);
    real product_4 = product_ * magnitude_3;
    real magnitude_4 = fg_magnitude(product_2);
    mask mask_11 = fg_is_below(product_4, magnitude_4);
    mask mask_12 = FULL_PRECISION & mask_11;
    mask mask_13 = mask_10 | mask_12;
    real checked_ = mask_13 ? FG_NAN : maximum_;
    mask mask_14 = fg_reaches(magnitude_3, FG_INF);
    mask mask_15 = mask_target_ | mask_target_2 | mask_14;
    mask mask_16 = difference_ >= R(0.0);
    mask mask_17 = difference_ == R(0.0);
    real chosen_ = mask_17 ? R(0.5) : R(1.0);
    real product_5 = target_ * chosen_;
    mask mask_18 = fg_exceeds(magnitude_3, FG_INF);
    mask mask_19 = mask_18 | mask_10 | mask_12;
    real magnitude_5 = fg_magnitude(product_5);
    mask mask_20 = fg_is_below(magnitude_5, TINY);
    mask mask_21 = mask_3 & mask_16 & mask_20;
    mask mask_22 = mask_target_ | mask_target_2 | mask_ | mask_2 | mask_6 | mask_14 | mask_21;
    real negated_ = -product_5;
    real chosen_2 = mask_16 ? negated_ : R(0.0);
    real product_6 = cotangent_ * chosen_2;
    real checked_2 = mask_19 ? FG_NAN : product_6;
    real cleared_ = mask_cotangent_ ? R(0.0) : checked_2;
    mask mask_23 = mask_target_ | mask_target_2 | mask_ | mask_2 | mask_7 | mask_8 | mask_14;
    if (want_grad_w_ || want_grad_x_) {
        EACH(j_2, 0, n_j_) {
            real x_j_2 = fg_load(x + j_2, 1);
            real checked_3 = UNLESS((mask_19), mask_19, cotangent_ * (mask_16 ? (-(product_5 * x_j_2)) : R(0.0)));
            real w_j_2 = fg_load(w + j_2, 1);
            real checked_4 = UNLESS((mask_19), mask_19, cotangent_ * (mask_16 ? (-(product_5 * w_j_2)) : R(0.0)));
            if (want_grad_w_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_3, grad_w_ + j_2, j_2_left, want_grad_w_);
            if (want_grad_x_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_4, grad_x_ + j_2, j_2_left, want_grad_x_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_15;
    if (want_check_grad_w_) *check_grad_w_ |= mask_22;
    if (want_check_grad_x_) *check_grad_x_ |= mask_22;
    if (want_grad_b_) suspect |= fg_store_one(cleared_, grad_b_, want_grad_b_);
    if (want_check_grad_b_) *check_grad_b_ |= mask_23;
    return suspect;
}
""",
    ),
)
