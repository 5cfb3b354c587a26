# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

entropy = opencl.OpenCLKernel(
    rt.Signature(
        "entropy",
        (rt.Argument("counts", axes=("k",), domain=rt.Domain(lo=0.0, ends="[)")),),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "trees", "entropy"),
    """The entropy of a node's classes, in bits.

    Arguments:
        counts: shape (..., k), in [0, inf)

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_entropy",
                ("in counts", "in cotangent"),
                ("value", "grad counts"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask guarded_entropy(
    input counts_,
    real cotangent_,
    output value_, int want_value_,
    output grad_counts_, int want_grad_counts_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_log_);
    real product_ = TINY * R(524288.0);
    real ratio_ = R(0.0625) / SLACK;
    real product_2 = TINY * R(2.0);
    real product_3 = TINY * R(1048576.0);
    real product_4 = R(64.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_counts_ = R(0.0);
    mask mask_ = 0;
    real largest_ = -FG_INF;
    fg_tally total_counts_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_counts_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real counts_k_ = fg_load(counts_ + k, 1);
            total_counts_ += fg_valid(counts_k_, k_left, R(0.0));
            mask_ |= counts_k_ < R(0.0);
            largest_ = fg_most(largest_, fg_magnitude(counts_k_));
        }
        fg_add(&total_counts_tally_, total_counts_);
    }
    total_counts_ = fg_total(fg_settle(total_counts_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    largest_ = fg_largest(largest_, team);
    real plus_zero_ = fg_plus(total_counts_, R(0.0));
    real magnitude_ = fg_magnitude(plus_zero_);
    mask mask_2 = magnitude_ < FG_INF;
    mask mask_3 = !mask_2;
    real magnitude_2 = fg_magnitude(total_counts_);
    real product_5 = R(4.0) * largest_;
    mask mask_4 = magnitude_2 <= product_5;
    mask mask_5 = magnitude_ < R(0.00390625);
    real square_ = fg_square(total_counts_);
    real ratio_2 = R(1.4426950408889634) / square_;
    real ratio_3 = R(1.4426950408889634) / plus_zero_;
    real negated_ = -ratio_3;
    mask mask_6 = total_counts_ == R(0.0);
    mask mask_7 = !mask_6;
    real magnitude_3 = fg_magnitude(square_);
    mask mask_8 = magnitude_3 < TINY;
    mask mask_9 = mask_7 & mask_8;
    real magnitude_4 = fg_magnitude(ratio_3);
    mask mask_10 = magnitude_4 < product_;
    mask mask_11 = magnitude_3 < FG_INF;
    mask mask_12 = !mask_11;
    real magnitude_5 = fg_magnitude(ratio_2);
    mask mask_13 = magnitude_5 < product_;
    mask mask_14 = mask_9 | mask_13;
    mask mask_15 = magnitude_3 < R(0.00390625);
    real total_ = R(0.0);
    mask mask_21 = 0;
    mask mask_22 = 0;
    mask mask_23 = 0;
    mask mask_24 = 0;
    real total_2 = R(0.0);
    mask mask_25 = 0;
    mask mask_26 = 0;
    real largest_2 = -FG_INF;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real counts_k_2 = fg_load(counts_ + k_2, 1);
            real ratio_4 = counts_k_2 / plus_zero_;
            real log_ = fg_log(ratio_4);
            KEEP(kept_log_, k_2, n_k_, log_);
            real weighted_ = fg_weighted(counts_k_2, log_);
            mask mask_counts_ = counts_k_2 == R(0.0);
            mask mask_16 = !mask_counts_ & (fg_magnitude(ratio_4) < product_);
            mask mask_17 = fg_magnitude(log_) < ratio_;
            mask mask_18 = mask_counts_ & !(ratio_4 > R(0.0));
            mask mask_19 = !mask_18;
            real chosen_ = mask_18 ? R(0.0) : (ratio_2 * counts_k_2);
            mask mask_20 = mask_counts_ & (mask_3 | mask_16);
            total_ += fg_valid(weighted_, k_2_left, R(0.0));
            mask_21 |= mask_16 | (mask_4 & mask_17);
            mask_22 |= !(mask_counts_ | (log_ == R(0.0)));
            mask_23 |= product_3 < fg_magnitude(weighted_);
            mask_24 |= mask_19;
            total_2 += fg_valid(chosen_, k_2_left, R(0.0));
            mask_25 |= mask_20;
            mask_26 |= mask_20 | (mask_14 & mask_19);
            largest_2 = fg_most(largest_2, fg_magnitude(chosen_));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_21 = fg_anywhere(mask_21, team);
    mask_22 = fg_anywhere(mask_22, team);
    mask_23 = fg_anywhere(mask_23, team);
    mask_24 = fg_anywhere(mask_24, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_25 = fg_anywhere(mask_25, team);
    mask_26 = fg_anywhere(mask_26, team);
    largest_2 = fg_largest(largest_2, team);
    real product_6 = R(1.4426950408889634) * total_;
    real ratio_5 = product_6 / plus_zero_;
    real negated_2 = -ratio_5;
    real magnitude_6 = fg_magnitude(negated_2);
    mask mask_27 = magnitude_6 < FG_INF;
    mask mask_28 = !mask_27;
    real magnitude_7 = fg_magnitude(product_6);
    mask mask_29 = magnitude_7 < product_2;
    mask mask_30 = !mask_22;
    mask mask_31 = total_ == R(0.0);
    mask mask_32 = mask_31 & mask_23;
    mask mask_33 = mask_30 | mask_32;
    mask mask_34 = !mask_33;
    mask mask_35 = mask_5 & mask_29 & mask_34;
    mask mask_36 = mask_ | mask_3 | mask_21 | mask_28 | mask_35;
    real checked_ = mask_36 ? FG_NAN : negated_2;
    real ratio_6 = product_6 / square_;
    real chosen_2 = mask_24 ? total_2 : R(0.0);
    real added_ = ratio_6 + chosen_2;
    mask mask_37 = mask_24 & mask_26;
    mask mask_38 = mask_15 & mask_29 & mask_34;
    real magnitude_8 = fg_magnitude(total_2);
    real product_7 = R(4.0) * largest_2;
    mask mask_39 = magnitude_8 <= product_7;
    mask mask_40 = mask_4 | mask_39;
    real magnitude_9 = fg_magnitude(ratio_6);
    mask mask_44 = 0;
    if (want_grad_counts_) {
        EACH(k_3, 0, n_k_) {
            real counts_k_3 = fg_load(counts_ + k_3, 1);
            mask mask_counts_2 = counts_k_3 == R(0.0);
            real ratio_7 = counts_k_3 / plus_zero_;
            mask mask_41 = !mask_counts_2 & (fg_magnitude(ratio_7) < product_);
            real log_2 = KEPT(kept_log_, k_3, n_k_, fg_log(ratio_7));
            mask mask_42 = fg_magnitude(log_2) < ratio_;
            mask mask_43 = mask_42 & mask_40;
            mask_44 |= mask_41 | mask_43;
        }
        mask_44 = fg_anywhere(mask_44, team);
    }
    if (want_grad_counts_) {
        EACH(k_4, 0, n_k_) {
            real counts_k_4 = fg_load(counts_ + k_4, 1);
            real ratio_8 = counts_k_4 / plus_zero_;
            real log_3 = KEPT(kept_log_, k_4, n_k_, fg_log(ratio_8));
            real product_8 = ratio_3 * log_3;
            mask mask_counts_3 = counts_k_4 == R(0.0);
            mask mask_45 = mask_counts_3 & !(ratio_8 > R(0.0));
            real chosen_3 = mask_45 ? R(0.0) : negated_;
            real added_2 = added_ - product_8 + chosen_3;
            mask mask_46 = !mask_counts_3 & (fg_magnitude(ratio_8) < product_);
            mask mask_47 = mask_counts_3 & (mask_3 | mask_46);
            mask mask_48 = fg_magnitude(log_3) < ratio_;
            mask mask_49 = mask_48 & mask_40;
            real magnitude_10 = fg_magnitude(added_2);
            real maximum_ = fg_maximum(fg_maximum(fg_magnitude(product_8), magnitude_9), fg_magnitude(chosen_3));
            mask mask_50 = product_4 * magnitude_10 < fg_maximum(maximum_, chosen_2);
            mask mask_51 = mask_ | mask_3 | mask_9 | mask_10 | mask_12 | mask_46 | mask_47 | mask_25 | mask_37 | mask_38 | mask_49 | mask_44 | !(magnitude_10 < FG_INF) | (mask_40 & mask_50);
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_51 ? FG_NAN : (cotangent_ * added_2));
            if (want_grad_counts_) suspect |= fg_store(cleared_, grad_counts_ + k_4, k_4_left, want_grad_counts_);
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
                "attempt_entropy",
                ("in counts", "in cotangent"),
                ("value", "check value", "grad counts", "check grad counts"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask attempt_entropy(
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
    STASH(kept_log_);
    real ratio_ = R(0.0625) / SLACK;
    real product_ = TINY * R(524288.0);
    real product_2 = TINY * R(2.0);
    real product_3 = R(64.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_counts_ = R(0.0);
    real largest_ = -FG_INF;
    mask mask_ = 0;
    fg_tally total_counts_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_counts_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real counts_k_ = fg_load(counts_ + k, 1);
            total_counts_ += fg_valid(counts_k_, k_left, R(0.0));
            largest_ = fg_most(largest_, fg_magnitude(counts_k_));
            mask_ |= fg_is_negative(counts_k_);
        }
        fg_add(&total_counts_tally_, total_counts_);
    }
    total_counts_ = fg_total(fg_settle(total_counts_tally_), team);
    largest_ = fg_largest(largest_, team);
    mask_ = fg_anywhere(mask_, team);
    real plus_zero_ = fg_plus(total_counts_, R(0.0));
    real product_4 = R(4.0) * largest_;
    mask mask_2 = total_counts_ <= product_4;
    real magnitude_ = fg_magnitude(plus_zero_);
    mask mask_3 = fg_is_below(magnitude_, R(0.00390625));
    real square_ = fg_square(total_counts_);
    real ratio_2 = R(1.4426950408889634) / square_;
    real ratio_3 = R(1.4426950408889634) / plus_zero_;
    real negated_ = -ratio_3;
    mask mask_4 = fg_is_below(ratio_3, product_);
    mask mask_5 = total_counts_ == R(0.0);
    mask mask_6 = !mask_5;
    real magnitude_2 = fg_magnitude(square_);
    mask mask_7 = fg_is_below(magnitude_2, TINY);
    mask mask_8 = mask_6 & mask_7;
    real most_ = fg_most(magnitude_2, magnitude_);
    mask mask_9 = fg_reaches(most_, FG_INF);
    real magnitude_3 = fg_magnitude(ratio_2);
    mask mask_10 = fg_is_below(magnitude_3, product_);
    mask mask_11 = mask_8 | mask_10;
    mask mask_12 = fg_is_below(magnitude_2, R(0.00390625));
    real total_ = R(0.0);
    mask mask_16 = 0;
    mask mask_17 = 0;
    mask mask_18 = 0;
    real total_2 = R(0.0);
    real largest_2 = -FG_INF;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real counts_k_2 = fg_load(counts_ + k_2, 1);
            real ratio_4 = counts_k_2 / plus_zero_;
            real log_ = fg_log(ratio_4);
            KEEP(kept_log_, k_2, n_k_, log_);
            mask mask_13 = fg_is_below(fg_magnitude(log_), ratio_);
            mask mask_counts_ = counts_k_2 == R(0.0);
            mask mask_14 = !mask_counts_ & fg_is_below(fg_magnitude(ratio_4), product_);
            mask mask_15 = mask_counts_ & !(ratio_4 > R(0.0));
            real product_5 = ratio_2 * counts_k_2;
            total_ += fg_valid(fg_weighted(counts_k_2, log_), k_2_left, R(0.0));
            mask_16 |= mask_13;
            mask_17 |= mask_14;
            mask_18 |= !mask_15;
            total_2 += fg_valid(product_5, k_2_left, R(0.0));
            largest_2 = fg_most(largest_2, fg_magnitude(product_5));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_16 = fg_anywhere(mask_16, team);
    mask_17 = fg_anywhere(mask_17, team);
    mask_18 = fg_anywhere(mask_18, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    largest_2 = fg_largest(largest_2, team);
    real product_6 = R(1.4426950408889634) * total_;
    real ratio_5 = product_6 / plus_zero_;
    real negated_2 = -ratio_5;
    mask mask_19 = mask_2 & mask_16;
    real checked_ = mask_19 ? FG_NAN : negated_2;
    real magnitude_4 = fg_magnitude(product_6);
    mask mask_20 = fg_is_below(magnitude_4, product_2);
    mask mask_21 = mask_3 & mask_20;
    real magnitude_5 = fg_magnitude(negated_2);
    real most_2 = fg_most(magnitude_5, magnitude_);
    mask mask_22 = fg_reaches(most_2, FG_INF);
    mask mask_23 = mask_ | mask_17 | mask_21 | mask_22;
    real ratio_6 = product_6 / square_;
    real chosen_ = mask_18 ? total_2 : R(0.0);
    real added_ = ratio_6 + chosen_;
    real product_7 = R(4.0) * largest_2;
    mask mask_24 = total_2 <= product_7;
    mask mask_25 = mask_2 | mask_24;
    mask mask_26 = mask_16 & mask_25;
    real magnitude_6 = fg_magnitude(ratio_6);
    mask mask_27 = mask_11 & mask_18;
    mask mask_28 = mask_12 & mask_20;
    mask mask_33 = 0;
    if (want_grad_counts_ || want_check_grad_counts_) {
        EACH(k_3, 0, n_k_) {
            real counts_k_3 = fg_load(counts_ + k_3, 1);
            mask mask_counts_2 = counts_k_3 == R(0.0);
            real ratio_7 = counts_k_3 / plus_zero_;
            real log_2 = KEPT(kept_log_, k_3, n_k_, fg_log(ratio_7));
            real product_8 = ratio_3 * log_2;
            mask mask_29 = mask_counts_2 & !(ratio_7 > R(0.0));
            real chosen_2 = mask_29 ? R(0.0) : negated_;
            real added_2 = added_ - product_8 + chosen_2;
            real magnitude_7 = fg_magnitude(added_2);
            mask mask_30 = mask_counts_2 | fg_is_below(ratio_7, product_) | fg_reaches(magnitude_7, FG_INF);
            mask mask_31 = fg_is_below(fg_magnitude(log_2), ratio_);
            real most_3 = fg_most(fg_most(fg_magnitude(product_8), magnitude_6), fg_magnitude(chosen_2));
            mask mask_32 = fg_is_below(product_3 * magnitude_7, fg_most(most_3, chosen_));
            real checked_2 = UNLESS((mask_25) | (mask_26) | (mask_25), (mask_31 & mask_25) | mask_26 | (mask_25 & mask_32), cotangent_ * added_2);
            if (want_grad_counts_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_2, grad_counts_ + k_3, k_3_left, want_grad_counts_);
            mask_33 |= mask_30;
        }
        mask_33 = fg_anywhere(mask_33, team);
    }
    mask mask_34 = mask_ | mask_4 | mask_8 | mask_9 | mask_27 | mask_28 | mask_33;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_23;
    if (want_check_grad_counts_) *check_grad_counts_ |= mask_34;
    return suspect;
}
""",
    ),
)
