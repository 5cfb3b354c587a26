# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

misclassification = opencl.OpenCLKernel(
    rt.Signature(
        "misclassification",
        (rt.Argument("counts", axes=("k",), domain=rt.Domain(lo=0.0, ends="[)")),),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "trees", "misclassification"),
    """The share of a node's samples that are not in its commonest class.

    Arguments:
        counts: shape (..., k), in [0, inf)

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_misclassification",
                ("in counts", "in cotangent"),
                ("value", "grad counts"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_misclassification(
    input counts_,
    real cotangent_,
    output value_, int want_value_,
    output grad_counts_, int want_grad_counts_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(8.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real largest_counts_ = -FG_INF;
    real total_counts_ = R(0.0);
    mask mask_ = 0;
    real largest_ = -FG_INF;
    fg_tally total_counts_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_counts_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real counts_k_ = fg_load(counts_ + k, 1);
            largest_counts_ = fg_maximum(counts_k_, largest_counts_);
            total_counts_ += fg_valid(counts_k_, k_left, R(0.0));
            mask_ |= counts_k_ < R(0.0);
            largest_ = fg_most(largest_, fg_magnitude(counts_k_));
        }
        fg_add(&total_counts_tally_, total_counts_);
    }
    largest_counts_ = fg_largest(largest_counts_, team);
    total_counts_ = fg_total(fg_settle(total_counts_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    largest_ = fg_largest(largest_, team);
    real plus_zero_ = fg_plus(total_counts_, R(0.0));
    real ratio_ = largest_counts_ / plus_zero_;
    real difference_ = R(1.0) - ratio_;
    real magnitude_ = fg_magnitude(plus_zero_);
    mask mask_2 = magnitude_ < FG_INF;
    mask mask_3 = !mask_2;
    real magnitude_2 = fg_magnitude(difference_);
    real product_2 = product_ * magnitude_2;
    mask mask_4 = product_2 < ratio_;
    mask mask_5 = mask_ | mask_3 | mask_4;
    real checked_ = mask_5 ? FG_NAN : difference_;
    real square_ = fg_square(total_counts_);
    real ratio_2 = largest_counts_ / square_;
    mask mask_6 = total_counts_ == R(0.0);
    mask mask_7 = !mask_6;
    real magnitude_3 = fg_magnitude(square_);
    mask mask_8 = magnitude_3 < TINY;
    mask mask_9 = mask_7 & mask_8;
    mask mask_10 = magnitude_3 < FG_INF;
    mask mask_11 = !mask_10;
    mask mask_12 = plus_zero_ == R(0.0);
    real magnitude_4 = fg_magnitude(total_counts_);
    real product_3 = R(4.0) * largest_;
    mask mask_13 = magnitude_4 <= product_3;
    real total_ = R(0.0);
    if (want_grad_counts_) {
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real counts_k_2 = fg_load(counts_ + k_2, 1);
                mask mask_14 = counts_k_2 == largest_counts_;
                total_ += fg_valid(mask_14 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
    }
    real product_4 = plus_zero_ * total_;
    real ratio_3 = R(1.0) / product_4;
    real negated_ = -ratio_3;
    real magnitude_5 = fg_magnitude(product_4);
    mask mask_15 = magnitude_5 < TINY;
    mask mask_16 = total_ == R(0.0);
    mask mask_17 = mask_12 | mask_16;
    mask mask_18 = !mask_17;
    mask mask_19 = mask_15 & mask_18;
    mask mask_20 = magnitude_5 < FG_INF;
    mask mask_21 = !mask_20;
    mask mask_22 = mask_19 | mask_21;
    if (want_grad_counts_) {
        EACH(k_3, 0, n_k_) {
            real counts_k_3 = fg_load(counts_ + k_3, 1);
            mask mask_23 = counts_k_3 == largest_counts_;
            real added_ = ratio_2 + (mask_23 ? negated_ : R(0.0));
            real magnitude_6 = fg_magnitude(added_);
            mask mask_24 = mask_ | mask_9 | mask_11 | (mask_23 & mask_22) | !(magnitude_6 < FG_INF) | (mask_13 & (product_ * magnitude_6 < ratio_2));
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_24 ? FG_NAN : (cotangent_ * added_));
            if (want_grad_counts_) suspect |= fg_store(cleared_, grad_counts_ + k_3, k_3_left, want_grad_counts_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_misclassification",
                ("in counts", "in cotangent"),
                ("value", "check value", "grad counts", "check grad counts"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_misclassification(
    input counts_,
    real cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_counts_, int want_grad_counts_,
    mask *check_grad_counts_, int want_check_grad_counts_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(8.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real largest_counts_ = -FG_INF;
    real total_counts_ = R(0.0);
    mask mask_ = 0;
    real largest_ = -FG_INF;
    fg_tally total_counts_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_counts_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real counts_k_ = fg_load(counts_ + k, 1);
            largest_counts_ = fg_maximum(counts_k_, largest_counts_);
            total_counts_ += fg_valid(counts_k_, k_left, R(0.0));
            mask_ |= fg_is_negative(counts_k_);
            largest_ = fg_most(largest_, fg_magnitude(counts_k_));
        }
        fg_add(&total_counts_tally_, total_counts_);
    }
    largest_counts_ = fg_largest(largest_counts_, team);
    total_counts_ = fg_total(fg_settle(total_counts_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    largest_ = fg_largest(largest_, team);
    real plus_zero_ = fg_plus(total_counts_, R(0.0));
    real ratio_ = largest_counts_ / plus_zero_;
    real difference_ = R(1.0) - ratio_;
    real magnitude_ = fg_magnitude(difference_);
    real product_2 = product_ * magnitude_;
    mask mask_2 = fg_is_below(product_2, ratio_);
    real checked_ = mask_2 ? FG_NAN : difference_;
    real magnitude_2 = fg_magnitude(plus_zero_);
    mask mask_3 = fg_reaches(magnitude_2, FG_INF);
    mask mask_4 = mask_ | mask_3;
    real square_ = fg_square(total_counts_);
    real ratio_2 = largest_counts_ / square_;
    real product_3 = R(4.0) * largest_;
    mask mask_5 = total_counts_ <= product_3;
    mask mask_6 = total_counts_ == R(0.0);
    mask mask_7 = !mask_6;
    real magnitude_3 = fg_magnitude(square_);
    mask mask_8 = fg_is_below(magnitude_3, TINY);
    mask mask_9 = mask_7 & mask_8;
    mask mask_10 = plus_zero_ == R(0.0);
    real total_ = R(0.0);
    if (want_grad_counts_ || want_check_grad_counts_) {
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real counts_k_2 = fg_load(counts_ + k_2, 1);
                mask mask_11 = counts_k_2 == largest_counts_;
                total_ += fg_valid(mask_11 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
    }
    real product_4 = plus_zero_ * total_;
    real ratio_3 = R(1.0) / product_4;
    real negated_ = -ratio_3;
    real magnitude_4 = fg_magnitude(product_4);
    mask mask_12 = fg_is_below(magnitude_4, TINY);
    mask mask_13 = total_ == R(0.0);
    mask mask_14 = mask_10 | mask_13;
    mask mask_15 = !mask_14;
    mask mask_16 = mask_12 & mask_15;
    real most_ = fg_most(magnitude_4, magnitude_3);
    mask mask_17 = fg_reaches(most_, FG_INF);
    mask mask_19 = 0;
    if (want_grad_counts_ || want_check_grad_counts_) {
        EACH(k_3, 0, n_k_) {
            real counts_k_3 = fg_load(counts_ + k_3, 1);
            mask mask_18 = counts_k_3 == largest_counts_;
            real added_ = ratio_2 + (mask_18 ? negated_ : R(0.0));
            real magnitude_5 = fg_magnitude(added_);
            real checked_2 = UNLESS((mask_5), mask_5 & fg_is_below(product_ * magnitude_5, ratio_2), cotangent_ * added_);
            if (want_grad_counts_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_2, grad_counts_ + k_3, k_3_left, want_grad_counts_);
            mask_19 |= fg_reaches(magnitude_5, FG_INF);
        }
        mask_19 = fg_anywhere(mask_19, team);
    }
    mask mask_20 = mask_ | mask_9 | mask_16 | mask_17 | mask_19;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_4;
    if (want_check_grad_counts_) *check_grad_counts_ |= mask_20;
    return suspect;
}
""",
    ),
)
