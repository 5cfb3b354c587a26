# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

categorical_crossentropy = opencl.OpenCLKernel(
    rt.Signature(
        "categorical_crossentropy",
        (
            rt.Argument("z", axes=("k",)),
            rt.Argument("target", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "costs", "categorical_crossentropy"),
    """The cross-entropy between a target distribution and the softmax of some scores.

    Arguments:
        z: shape (..., k), in [-inf, inf]
        target: shape (..., k), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_categorical_crossentropy",
                ("in z", "in target", "in cotangent"),
                ("value", "grad z", "grad target"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask guarded_categorical_crossentropy(
    input z,
    input target_,
    real cotangent_,
    output value_, int want_value_,
    output grad_z_, int want_grad_z_,
    output grad_target_, int want_grad_target_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real largest_z_ = -FG_INF;
    mask mask_ = 0;
    EACH(k, 0, n_k_) {
        real z_k_ = fg_load(z + k, 1);
        real target_k_ = fg_load(target_ + k, 1);
        largest_z_ = fg_maximum(z_k_, largest_z_);
        mask_ |= (target_k_ > R(1.0)) | (target_k_ < R(0.0));
    }
    largest_z_ = fg_largest(largest_z_, team);
    mask_ = fg_anywhere(mask_, team);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        total_4 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real z_k_2 = fg_load(z + k_2, 1);
            real difference_ = z_k_2 - largest_z_;
            mask mask_2 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real target_k_2 = fg_load(target_ + k_2, 1);
            total_ += fg_valid(mask_2 ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_2 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            total_3 += fg_valid(mask_2 ? target_k_2 : R(0.0), k_2_left, R(0.0));
            total_4 += fg_valid(mask_2 ? R(0.0) : target_k_2, k_2_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    real difference_2 = total_2 - R(1.0);
    real added_ = total_ + difference_2;
    real log1p_ = fg_log1p(added_);
    real added_2 = R(1.0) + added_;
    real ratio_ = R(1.0) / added_2;
    real added_3 = total_4 + total_3;
    real product_ = added_3 * ratio_;
    real magnitude_ = fg_magnitude(product_);
    mask mask_3 = magnitude_ > R(256.0);
    real total_5 = R(0.0);
    fg_tally total_5_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_5 = R(0.0);
        EACH(k_3, start, min(start + BLOCK, n_k_)) {
            real target_k_3 = fg_load(target_ + k_3, 1);
            real z_k_3 = fg_load(z + k_3, 1);
            real difference_3 = z_k_3 - largest_z_;
            mask mask_4 = difference_3 == R(0.0);
            real added_4 = total_2 * target_k_3 - total_3 + (total_ * target_k_3 - total_4);
            real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
            real chosen_ = mask_4 ? (ratio_ * added_4) : (target_k_3 - product_ * exp_2);
            mask mask_5 = mask_ | (!mask_4 & (fg_magnitude(exp_2) < TINY) & mask_3);
            real checked_ = UNLESS((mask_) | (mask_3), mask_5, cotangent_ * -chosen_);
            real checked_2 = (fg_isnan(target_k_3) | mask_) ? FG_NAN : (cotangent_ * (log1p_ - difference_3));
            if (want_grad_z_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_, grad_z_ + k_3, k_3_left, want_grad_z_);
            if (want_grad_target_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_2, grad_target_ + k_3, k_3_left, want_grad_target_);
            total_5 += fg_valid(fg_weighted(target_k_3, difference_3 - log1p_), k_3_left, R(0.0));
        }
        fg_add(&total_5_tally_, total_5);
    }
    total_5 = fg_total(fg_settle(total_5_tally_), team);
    real negated_ = -total_5;
    real magnitude_2 = fg_magnitude(negated_);
    mask mask_6 = magnitude_2 < FG_INF;
    mask mask_7 = !mask_6;
    mask mask_8 = mask_ | mask_7;
    real checked_3 = mask_8 ? FG_NAN : negated_;
    if (want_value_) suspect |= fg_store_one(checked_3, value_, want_value_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_categorical_crossentropy",
                ("in z", "in target", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad z",
                    "check grad z",
                    "grad target",
                    "check grad target",
                ),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask attempt_categorical_crossentropy(
    input z,
    input target_,
    real cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_z_, int want_grad_z_,
    mask *check_grad_z_, int want_check_grad_z_,
    output grad_target_, int want_grad_target_,
    mask *check_grad_target_, int want_check_grad_target_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real largest_z_ = -FG_INF;
    mask mask_2 = 0;
    mask mask_3 = 0;
    EACH(k, 0, n_k_) {
        real z_k_ = fg_load(z + k, 1);
        real target_k_ = fg_load(target_ + k, 1);
        mask mask_ = fg_is_below(R(1.0), target_k_) | fg_is_negative(target_k_);
        largest_z_ = fg_maximum(z_k_, largest_z_);
        mask_2 |= mask_;
        mask_3 |= fg_exceeds(fg_magnitude(target_k_), FG_INF);
    }
    largest_z_ = fg_largest(largest_z_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_4 = mask_2 | mask_3;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    if (want_value_ || want_check_value_ || want_grad_z_ || want_check_grad_z_ || want_grad_target_) {
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        fg_tally total_3_tally_ = FG_EMPTY;
        fg_tally total_4_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            total_3 = R(0.0);
            total_4 = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real z_k_2 = fg_load(z + k_2, 1);
                real difference_ = z_k_2 - largest_z_;
                mask mask_5 = difference_ == R(0.0);
                real exp_ = fg_exp_nonpositive(difference_);
                KEEP(kept_exp_, k_2, n_k_, exp_);
                real target_k_2 = fg_load(target_ + k_2, 1);
                total_ += fg_valid(mask_5 ? R(0.0) : exp_, k_2_left, R(0.0));
                total_2 += fg_valid(mask_5 ? R(1.0) : R(0.0), k_2_left, R(0.0));
                total_3 += fg_valid(mask_5 ? target_k_2 : R(0.0), k_2_left, R(0.0));
                total_4 += fg_valid(mask_5 ? R(0.0) : target_k_2, k_2_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
            fg_add(&total_3_tally_, total_3);
            fg_add(&total_4_tally_, total_4);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        total_4 = fg_total(fg_settle(total_4_tally_), team);
    }
    real difference_2 = total_2 - R(1.0);
    real added_ = total_ + difference_2;
    real log1p_ = fg_log1p(added_);
    real added_2 = R(1.0) + added_;
    real ratio_ = R(1.0) / added_2;
    real added_3 = total_4 + total_3;
    real product_ = added_3 * ratio_;
    real magnitude_ = fg_magnitude(product_);
    mask mask_6 = fg_reaches(magnitude_, R(256.0));
    mask mask_7 = mask_2 | mask_6;
    real total_5 = R(0.0);
    if (want_value_ || want_check_value_ || want_grad_z_ || want_grad_target_) {
        fg_tally total_5_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_5 = R(0.0);
            EACH(k_3, start, min(start + BLOCK, n_k_)) {
                real target_k_3 = fg_load(target_ + k_3, 1);
                real z_k_3 = fg_load(z + k_3, 1);
                real difference_3 = z_k_3 - largest_z_;
                mask mask_8 = difference_3 == R(0.0);
                real added_4 = total_2 * target_k_3 - total_3 + (total_ * target_k_3 - total_4);
                real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
                real chosen_ = mask_8 ? (ratio_ * added_4) : (target_k_3 - product_ * exp_2);
                real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (log1p_ - difference_3));
                if (want_grad_z_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * -chosen_), grad_z_ + k_3, k_3_left, want_grad_z_);
                if (want_grad_target_) suspect |= fg_store(cleared_, grad_target_ + k_3, k_3_left, want_grad_target_);
                total_5 += fg_valid(target_k_3 * (difference_3 - log1p_), k_3_left, R(0.0));
            }
            fg_add(&total_5_tally_, total_5);
        }
        total_5 = fg_total(fg_settle(total_5_tally_), team);
    }
    real negated_ = -total_5;
    real magnitude_2 = fg_magnitude(negated_);
    mask mask_9 = fg_reaches(magnitude_2, FG_INF);
    mask mask_10 = mask_2 | mask_9;
    if (want_value_) suspect |= fg_store_one(negated_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_10;
    if (want_check_grad_z_) *check_grad_z_ |= mask_7;
    if (want_check_grad_target_) *check_grad_target_ |= mask_4;
    return suspect;
}
""",
    ),
)
