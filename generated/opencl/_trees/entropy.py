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
    real ratio_ = R(0.015625) / SLACK;
    real product_2 = TINY * R(2.0);
    real product_3 = TINY * R(1048576.0);
    real ratio_2 = R(0.0625) / SLACK;
    real product_4 = R(32768.0) * SLACK;
    real total_counts_ = R(0.0);
    mask mask_2 = 0;
    real largest_ = -FG_INF;
    mask mask_3 = 0;
    fg_tally total_counts_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_counts_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real counts_k_ = fg_load(counts_ + k, 1);
            mask mask_counts_ = counts_k_ == R(0.0);
            mask mask_ = !mask_counts_;
            total_counts_ += fg_valid(counts_k_, k_left, R(0.0));
            mask_2 |= counts_k_ < R(0.0);
            largest_ = fg_most(largest_, fg_magnitude(counts_k_));
            mask_3 |= mask_;
        }
        fg_add(&total_counts_tally_, total_counts_);
    }
    total_counts_ = fg_total(fg_settle(total_counts_tally_), team);
    mask_2 = fg_anywhere(mask_2, team);
    largest_ = fg_largest(largest_, team);
    mask_3 = fg_anywhere(mask_3, team);
    real magnitude_ = fg_magnitude(total_counts_);
    mask mask_4 = magnitude_ < FG_INF;
    mask mask_5 = !mask_4;
    real product_5 = R(4.0) * largest_;
    mask mask_6 = magnitude_ <= product_5;
    mask mask_7 = magnitude_ < R(0.00390625);
    real square_ = fg_square(total_counts_);
    real ratio_3 = R(1.4426950408889634) / square_;
    real ratio_4 = R(1.4426950408889634) / total_counts_;
    real negated_ = -ratio_4;
    real magnitude_2 = fg_magnitude(ratio_4);
    mask mask_8 = magnitude_2 < product_;
    mask mask_9 = total_counts_ == R(0.0);
    mask mask_10 = !mask_9;
    real magnitude_3 = fg_magnitude(square_);
    mask mask_11 = magnitude_3 < TINY;
    mask mask_12 = mask_10 & mask_11;
    mask mask_13 = magnitude_3 < FG_INF;
    mask mask_14 = !mask_13;
    real magnitude_4 = fg_magnitude(ratio_3);
    mask mask_15 = magnitude_4 < product_;
    mask mask_16 = mask_12 | mask_15;
    mask mask_17 = mask_3 & mask_16;
    mask mask_18 = magnitude_3 < R(0.00390625);
    real total_ = R(0.0);
    mask mask_21 = 0;
    mask mask_22 = 0;
    mask mask_23 = 0;
    real total_2 = R(0.0);
    real largest_2 = -FG_INF;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real counts_k_2 = fg_load(counts_ + k_2, 1);
            real ratio_5 = counts_k_2 / total_counts_;
            real log_ = fg_log(ratio_5);
            KEEP(kept_log_, k_2, n_k_, log_);
            real weighted_ = fg_weighted(counts_k_2, log_);
            mask mask_counts_2 = counts_k_2 == R(0.0);
            mask mask_19 = !mask_counts_2;
            mask mask_20 = mask_19 & (fg_magnitude(ratio_5) < product_);
            real magnitude_5 = fg_magnitude(log_);
            real chosen_ = mask_counts_2 ? R(0.0) : (ratio_3 * counts_k_2);
            total_ += fg_valid(weighted_, k_2_left, R(0.0));
            mask_21 |= mask_20 | (mask_6 & (magnitude_5 < ratio_));
            mask_22 |= !(mask_counts_2 | (log_ == R(0.0)));
            mask_23 |= product_3 < fg_magnitude(weighted_);
            total_2 += fg_valid(chosen_, k_2_left, R(0.0));
            largest_2 = fg_most(largest_2, fg_magnitude(chosen_));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_21 = fg_anywhere(mask_21, team);
    mask_22 = fg_anywhere(mask_22, team);
    mask_23 = fg_anywhere(mask_23, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    largest_2 = fg_largest(largest_2, team);
    real product_6 = R(1.4426950408889634) * total_;
    real ratio_6 = product_6 / total_counts_;
    real negated_2 = -ratio_6;
    real magnitude_6 = fg_magnitude(negated_2);
    mask mask_24 = magnitude_6 < FG_INF;
    mask mask_25 = !mask_24;
    real magnitude_7 = fg_magnitude(product_6);
    mask mask_26 = magnitude_7 < product_2;
    mask mask_27 = !mask_22;
    mask mask_28 = total_ == R(0.0);
    mask mask_29 = mask_28 & mask_23;
    mask mask_30 = mask_27 | mask_29;
    mask mask_31 = !mask_30;
    mask mask_32 = mask_7 & mask_26 & mask_31;
    mask mask_33 = mask_2 | mask_5 | mask_21 | mask_25 | mask_32;
    real checked_ = mask_33 ? FG_NAN : negated_2;
    real chosen_2 = mask_3 ? total_2 : R(0.0);
    real ratio_7 = product_6 / square_;
    real added_ = chosen_2 + ratio_7;
    mask mask_34 = mask_18 & mask_26 & mask_31;
    real magnitude_8 = fg_magnitude(total_2);
    real product_7 = R(4.0) * largest_2;
    mask mask_35 = magnitude_8 <= product_7;
    mask mask_36 = mask_6 | mask_35;
    real magnitude_9 = fg_magnitude(ratio_7);
    mask mask_40 = 0;
    if (want_grad_counts_) {
        EACH(k_3, 0, n_k_) {
            real counts_k_3 = fg_load(counts_ + k_3, 1);
            mask mask_counts_3 = counts_k_3 == R(0.0);
            mask mask_37 = !mask_counts_3;
            real ratio_8 = counts_k_3 / total_counts_;
            mask mask_38 = mask_37 & (fg_magnitude(ratio_8) < product_);
            real log_2 = KEPT(kept_log_, k_3, n_k_, fg_log(ratio_8));
            real magnitude_10 = fg_magnitude(log_2);
            mask mask_39 = (magnitude_10 < ratio_2) & mask_36;
            mask_40 |= mask_38 | mask_39;
        }
        mask_40 = fg_anywhere(mask_40, team);
    }
    if (want_grad_counts_) {
        EACH(k_4, 0, n_k_) {
            real counts_k_4 = fg_load(counts_ + k_4, 1);
            real ratio_9 = counts_k_4 / total_counts_;
            real log_3 = KEPT(kept_log_, k_4, n_k_, fg_log(ratio_9));
            real product_8 = ratio_4 * log_3;
            mask mask_counts_4 = counts_k_4 == R(0.0);
            real chosen_3 = mask_counts_4 ? R(0.0) : negated_;
            real added_2 = added_ - product_8 + chosen_3;
            mask mask_41 = !mask_counts_4;
            mask mask_42 = mask_41 & (fg_magnitude(ratio_9) < product_);
            real magnitude_11 = fg_magnitude(log_3);
            mask mask_43 = (magnitude_11 < ratio_2) & mask_36;
            real magnitude_12 = fg_magnitude(added_2);
            real maximum_ = fg_maximum(fg_maximum(fg_magnitude(product_8), chosen_2), fg_magnitude(chosen_3));
            mask mask_44 = product_4 * magnitude_12 < fg_maximum(maximum_, magnitude_9);
            mask mask_45 = mask_2 | mask_5 | mask_8 | mask_12 | mask_42 | mask_14 | mask_17 | mask_34 | mask_43 | mask_40 | !(magnitude_12 < FG_INF) | (mask_36 & mask_44);
            if (want_grad_counts_) suspect |= fg_store(mask_45 ? FG_NAN : fg_weighted(cotangent_, added_2), grad_counts_ + k_4, k_4_left, want_grad_counts_);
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
    real ratio_ = R(0.015625) / SLACK;
    real product_ = TINY * R(524288.0);
    real product_2 = TINY * R(2.0);
    real ratio_2 = R(0.0625) / SLACK;
    real product_3 = R(32768.0) * SLACK;
    real total_counts_ = R(0.0);
    real largest_ = -FG_INF;
    mask mask_2 = 0;
    mask mask_3 = 0;
    fg_tally total_counts_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_counts_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real counts_k_ = fg_load(counts_ + k, 1);
            mask mask_counts_ = counts_k_ == R(0.0);
            mask mask_ = !mask_counts_;
            total_counts_ += fg_valid(counts_k_, k_left, R(0.0));
            largest_ = fg_most(largest_, fg_magnitude(counts_k_));
            mask_2 |= fg_is_negative(counts_k_);
            mask_3 |= mask_;
        }
        fg_add(&total_counts_tally_, total_counts_);
    }
    total_counts_ = fg_total(fg_settle(total_counts_tally_), team);
    largest_ = fg_largest(largest_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    real product_4 = R(4.0) * largest_;
    mask mask_4 = total_counts_ <= product_4;
    real magnitude_ = fg_magnitude(total_counts_);
    mask mask_5 = fg_is_below(magnitude_, R(0.00390625));
    real square_ = fg_square(total_counts_);
    real ratio_3 = R(1.4426950408889634) / square_;
    real ratio_4 = R(1.4426950408889634) / total_counts_;
    real negated_ = -ratio_4;
    mask mask_6 = fg_is_below(ratio_4, product_);
    mask mask_7 = total_counts_ == R(0.0);
    mask mask_8 = !mask_7;
    real magnitude_2 = fg_magnitude(square_);
    mask mask_9 = fg_is_below(magnitude_2, TINY);
    mask mask_10 = mask_8 & mask_9;
    real most_ = fg_most(magnitude_2, magnitude_);
    mask mask_11 = fg_reaches(most_, FG_INF);
    real magnitude_3 = fg_magnitude(ratio_3);
    mask mask_12 = fg_is_below(magnitude_3, product_);
    mask mask_13 = mask_10 | mask_12;
    mask mask_14 = mask_3 & mask_13;
    mask mask_15 = fg_is_below(magnitude_2, R(0.00390625));
    real total_ = R(0.0);
    mask mask_18 = 0;
    mask mask_19 = 0;
    real total_2 = R(0.0);
    real largest_2 = -FG_INF;
    mask mask_20 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real counts_k_2 = fg_load(counts_ + k_2, 1);
            real ratio_5 = counts_k_2 / total_counts_;
            real log_ = fg_log(ratio_5);
            KEEP(kept_log_, k_2, n_k_, log_);
            real magnitude_4 = fg_magnitude(log_);
            mask mask_counts_2 = counts_k_2 == R(0.0);
            mask mask_16 = !mask_counts_2;
            real product_5 = ratio_3 * counts_k_2;
            mask mask_17 = fg_is_below(magnitude_4, ratio_2);
            total_ += fg_valid(fg_weighted(counts_k_2, log_), k_2_left, R(0.0));
            mask_18 |= fg_is_below(magnitude_4, ratio_);
            mask_19 |= mask_16 & fg_is_below(fg_magnitude(ratio_5), product_);
            total_2 += fg_valid(product_5, k_2_left, R(0.0));
            largest_2 = fg_most(largest_2, fg_magnitude(product_5));
            mask_20 |= mask_17;
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_18 = fg_anywhere(mask_18, team);
    mask_19 = fg_anywhere(mask_19, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    largest_2 = fg_largest(largest_2, team);
    mask_20 = fg_anywhere(mask_20, team);
    real product_6 = R(1.4426950408889634) * total_;
    real ratio_6 = product_6 / total_counts_;
    real negated_2 = -ratio_6;
    mask mask_21 = mask_4 & mask_18;
    real checked_ = mask_21 ? FG_NAN : negated_2;
    real magnitude_5 = fg_magnitude(product_6);
    mask mask_22 = fg_is_below(magnitude_5, product_2);
    mask mask_23 = mask_5 & mask_22;
    real magnitude_6 = fg_magnitude(negated_2);
    real most_2 = fg_most(magnitude_6, magnitude_);
    mask mask_24 = fg_reaches(most_2, FG_INF);
    mask mask_25 = mask_2 | mask_19 | mask_23 | mask_24;
    real chosen_ = mask_3 ? total_2 : R(0.0);
    real ratio_7 = product_6 / square_;
    real added_ = chosen_ + ratio_7;
    real product_7 = R(4.0) * largest_2;
    mask mask_26 = total_2 <= product_7;
    mask mask_27 = mask_4 | mask_26;
    mask mask_28 = mask_20 & mask_27;
    real magnitude_7 = fg_magnitude(ratio_7);
    mask mask_29 = mask_15 & mask_22;
    mask mask_33 = 0;
    if (want_grad_counts_ || want_check_grad_counts_) {
        EACH(k_3, 0, n_k_) {
            real counts_k_3 = fg_load(counts_ + k_3, 1);
            real ratio_8 = counts_k_3 / total_counts_;
            real log_2 = KEPT(kept_log_, k_3, n_k_, fg_log(ratio_8));
            real product_8 = ratio_4 * log_2;
            mask mask_counts_3 = counts_k_3 == R(0.0);
            real chosen_2 = mask_counts_3 ? R(0.0) : negated_;
            real added_2 = added_ - product_8 + chosen_2;
            real magnitude_8 = fg_magnitude(added_2);
            mask mask_30 = fg_is_below(ratio_8, product_) | fg_reaches(magnitude_8, FG_INF);
            real magnitude_9 = fg_magnitude(log_2);
            mask mask_31 = fg_is_below(magnitude_9, ratio_2);
            real most_3 = fg_most(fg_most(fg_magnitude(product_8), chosen_), fg_magnitude(chosen_2));
            mask mask_32 = fg_is_below(product_3 * magnitude_8, fg_most(most_3, magnitude_7));
            real checked_2 = UNLESS((mask_27) | (mask_28) | (mask_27), (mask_31 & mask_27) | mask_28 | (mask_27 & mask_32), fg_weighted(cotangent_, added_2));
            if (want_grad_counts_) suspect |= fg_store(checked_2, grad_counts_ + k_3, k_3_left, want_grad_counts_);
            mask_33 |= mask_30;
        }
        mask_33 = fg_anywhere(mask_33, team);
    }
    mask mask_34 = mask_2 | mask_6 | mask_10 | mask_11 | mask_14 | mask_29 | mask_33;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_25;
    if (want_check_grad_counts_) *check_grad_counts_ |= mask_34;
    return suspect;
}
""",
    ),
)
