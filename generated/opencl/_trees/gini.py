# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gini = opencl.OpenCLKernel(
    rt.Signature(
        "gini",
        (rt.Argument("counts", axes=("k",), domain=rt.Domain(lo=0.0, ends="[)")),),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "trees", "gini"),
    """The chance that two samples drawn from a node are in different classes.

    Arguments:
        counts: shape (..., k), in [0, inf)

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_gini",
                ("in counts", "in cotangent"),
                ("value", "grad counts"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_gini(
    input counts_,
    real cotangent_,
    output value_, int want_value_,
    output grad_counts_, int want_grad_counts_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(4.0) * SLACK;
    real product_2 = TINY * R(1048576.0);
    real product_3 = TINY * R(2.0);
    real product_4 = R(8.0) * SLACK;
    real product_5 = TINY * R(524288.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    real total_counts_ = R(0.0);
    mask mask_ = 0;
    mask mask_2 = 0;
    mask mask_3 = 0;
    real largest_ = -FG_INF;
    real largest_2 = -FG_INF;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_counts_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_counts_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real counts_k_ = fg_load(counts_ + k, 1);
            real square_counts_ = fg_square(counts_k_);
            real magnitude_ = fg_magnitude(square_counts_);
            total_ += fg_valid(square_counts_, k_left, R(0.0));
            total_counts_ += fg_valid(counts_k_, k_left, R(0.0));
            mask_ |= counts_k_ < R(0.0);
            mask_2 |= !(counts_k_ == R(0.0));
            mask_3 |= product_2 < magnitude_;
            largest_ = fg_most(largest_, fg_magnitude(counts_k_));
            largest_2 = fg_most(largest_2, magnitude_);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_counts_tally_, total_counts_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_counts_ = fg_total(fg_settle(total_counts_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    largest_ = fg_largest(largest_, team);
    largest_2 = fg_largest(largest_2, team);
    real square_ = fg_square(total_counts_);
    real ratio_ = total_ / square_;
    real difference_ = R(1.0) - ratio_;
    mask mask_4 = total_counts_ == R(0.0);
    mask mask_5 = !mask_4;
    real magnitude_2 = fg_magnitude(square_);
    mask mask_6 = magnitude_2 < TINY;
    mask mask_7 = mask_5 & mask_6;
    mask mask_8 = magnitude_2 < FG_INF;
    mask mask_9 = !mask_8;
    real magnitude_3 = fg_magnitude(difference_);
    mask mask_10 = magnitude_3 < FG_INF;
    mask mask_11 = !mask_10;
    real product_6 = product_ * magnitude_3;
    mask mask_12 = product_6 < ratio_;
    real magnitude_4 = fg_magnitude(total_);
    mask mask_13 = magnitude_4 < TINY;
    mask mask_14 = magnitude_2 < R(0.00390625);
    mask mask_15 = !mask_2;
    mask mask_16 = total_ == R(0.0);
    mask mask_17 = mask_16 & mask_3;
    mask mask_18 = mask_15 | mask_17;
    mask mask_19 = !mask_18;
    mask mask_20 = mask_13 & mask_14 & mask_19;
    mask mask_21 = mask_ | mask_7 | mask_9 | mask_11 | mask_12 | mask_20;
    real checked_ = mask_21 ? FG_NAN : difference_;
    real product_7 = R(2.0) * total_;
    real plus_zero_ = fg_plus(total_counts_, R(0.0));
    real ratio_2 = product_7 / plus_zero_;
    real magnitude_5 = fg_magnitude(plus_zero_);
    mask mask_22 = magnitude_5 < FG_INF;
    mask mask_23 = !mask_22;
    mask mask_24 = magnitude_5 < R(0.00390625);
    real magnitude_6 = fg_magnitude(product_7);
    mask mask_25 = magnitude_6 < product_3;
    mask mask_26 = mask_24 & mask_25 & mask_19;
    real magnitude_7 = fg_magnitude(total_counts_);
    real product_8 = R(4.0) * largest_;
    mask mask_27 = magnitude_7 <= product_8;
    real product_9 = R(4.0) * largest_2;
    mask mask_28 = magnitude_4 <= product_9;
    mask mask_29 = mask_27 | mask_28;
    real magnitude_8 = fg_magnitude(ratio_2);
    mask mask_30 = product_2 < magnitude_8;
    if (want_grad_counts_) {
        EACH(k_2, 0, n_k_) {
            real counts_k_2 = fg_load(counts_ + k_2, 1);
            real product_counts_ = R(2.0) * counts_k_2;
            real difference_2 = ratio_2 - product_counts_;
            real ratio_3 = difference_2 / square_;
            real magnitude_9 = fg_magnitude(difference_2);
            mask mask_31 = ((product_counts_ == R(0.0)) & mask_18) | ((difference_2 == R(0.0)) & mask_30);
            mask mask_32 = mask_ | mask_23 | mask_7 | mask_9 | mask_26 | (mask_29 & (product_4 * magnitude_9 < ratio_2)) | !(fg_magnitude(ratio_3) < FG_INF) | ((magnitude_9 < product_5) & !mask_31);
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_32 ? FG_NAN : (cotangent_ * ratio_3));
            if (want_grad_counts_) suspect |= fg_store(cleared_, grad_counts_ + k_2, k_2_left, want_grad_counts_);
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
                "attempt_gini",
                ("in counts", "in cotangent"),
                ("value", "check value", "grad counts", "check grad counts"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_gini(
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
    real product_ = R(4.0) * SLACK;
    real product_2 = R(8.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_3 = TINY * R(2.0);
    real product_4 = TINY * R(524288.0);
    real total_ = R(0.0);
    real total_counts_ = R(0.0);
    mask mask_ = 0;
    real largest_ = -FG_INF;
    real largest_2 = -FG_INF;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_counts_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_counts_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real counts_k_ = fg_load(counts_ + k, 1);
            real square_counts_ = fg_square(counts_k_);
            total_ += fg_valid(square_counts_, k_left, R(0.0));
            total_counts_ += fg_valid(counts_k_, k_left, R(0.0));
            mask_ |= fg_is_negative(counts_k_);
            largest_ = fg_most(largest_, fg_magnitude(counts_k_));
            largest_2 = fg_most(largest_2, fg_magnitude(square_counts_));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_counts_tally_, total_counts_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_counts_ = fg_total(fg_settle(total_counts_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    largest_ = fg_largest(largest_, team);
    largest_2 = fg_largest(largest_2, team);
    real square_ = fg_square(total_counts_);
    real ratio_ = total_ / square_;
    real difference_ = R(1.0) - ratio_;
    real magnitude_ = fg_magnitude(difference_);
    real product_5 = product_ * magnitude_;
    mask mask_2 = fg_is_below(product_5, ratio_);
    real checked_ = mask_2 ? FG_NAN : difference_;
    mask mask_3 = total_counts_ == R(0.0);
    mask mask_4 = !mask_3;
    real magnitude_2 = fg_magnitude(square_);
    mask mask_5 = fg_is_below(magnitude_2, TINY);
    mask mask_6 = mask_4 & mask_5;
    real magnitude_3 = fg_magnitude(total_);
    mask mask_7 = fg_is_below(magnitude_3, TINY);
    mask mask_8 = fg_is_below(magnitude_2, R(0.00390625));
    mask mask_9 = mask_7 & mask_8;
    real most_ = fg_most(magnitude_, magnitude_2);
    mask mask_10 = fg_reaches(most_, FG_INF);
    mask mask_11 = mask_ | mask_6 | mask_9 | mask_10;
    real product_6 = R(2.0) * total_;
    real plus_zero_ = fg_plus(total_counts_, R(0.0));
    real ratio_2 = product_6 / plus_zero_;
    real product_7 = R(4.0) * largest_;
    mask mask_12 = total_counts_ <= product_7;
    real product_8 = R(4.0) * largest_2;
    mask mask_13 = total_ <= product_8;
    mask mask_14 = mask_12 | mask_13;
    real magnitude_4 = fg_magnitude(plus_zero_);
    real most_2 = fg_most(magnitude_2, magnitude_4);
    mask mask_15 = fg_reaches(most_2, FG_INF);
    mask mask_16 = fg_is_below(magnitude_4, R(0.00390625));
    real magnitude_5 = fg_magnitude(product_6);
    mask mask_17 = fg_is_below(magnitude_5, product_3);
    mask mask_18 = mask_16 & mask_17;
    mask mask_20 = 0;
    if (want_grad_counts_ || want_check_grad_counts_) {
        EACH(k_2, 0, n_k_) {
            real counts_k_2 = fg_load(counts_ + k_2, 1);
            real difference_2 = ratio_2 - R(2.0) * counts_k_2;
            real magnitude_6 = fg_magnitude(difference_2);
            real ratio_3 = difference_2 / square_;
            mask mask_19 = fg_is_below(magnitude_6, product_4) | fg_reaches(fg_magnitude(ratio_3), FG_INF);
            real checked_2 = UNLESS((mask_14), mask_14 & fg_is_below(product_2 * magnitude_6, ratio_2), cotangent_ * ratio_3);
            if (want_grad_counts_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_2, grad_counts_ + k_2, k_2_left, want_grad_counts_);
            mask_20 |= mask_19;
        }
        mask_20 = fg_anywhere(mask_20, team);
    }
    mask mask_21 = mask_ | mask_6 | mask_15 | mask_18 | mask_20;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_11;
    if (want_check_grad_counts_) *check_grad_counts_ |= mask_21;
    return suspect;
}
""",
    ),
)
