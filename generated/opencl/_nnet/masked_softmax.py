# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

masked_softmax = opencl.OpenCLKernel(
    rt.Signature(
        "masked_softmax",
        (
            rt.Argument("z", axes=("k",)),
            rt.Argument(
                "mask",
                axes=("k",),
                domain=rt.Domain(lo=0.0, hi=1.0, members=(0.0, 1.0)),
            ),
        ),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "nnet", "masked_softmax"),
    """The softmax of the scores whose mask is 1. The others get 0, as does a row with no score left.

    Arguments:
        z: shape (..., k), in [-inf, inf]
        mask: shape (..., k), in {0, 1}

    Returns:
        shape (..., k), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_masked_softmax",
                ("in z", "in mask", "in cotangent"),
                ("value", "grad z"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask guarded_masked_softmax(
    input z,
    input mask_,
    input cotangent_,
    output value_, int want_value_,
    output grad_z_, int want_grad_z_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real negated_ = -FG_INF;
    real product_ = R(8.0) * SLACK;
    real product_2 = R(64.0) * SLACK;
    real product_3 = R(0.4) * (real)((scalar)n_k_);
    real largest_ = -FG_INF;
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    EACH(k, 0, n_k_) {
        real mask_k_ = fg_load(mask_ + k, 1);
        mask mask_mask_ = mask_k_ > R(0.0);
        real z_k_ = fg_load(z + k, 1);
        real chosen_ = mask_mask_ ? z_k_ : negated_;
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        largest_ = fg_maximum(chosen_, largest_);
        mask_2 |= (mask_k_ > R(1.0)) | (mask_k_ < R(0.0));
        mask_3 |= mask_mask_;
        mask_4 |= !(cotangent_k_ == R(0.0));
    }
    largest_ = fg_largest(largest_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_5 = !mask_4;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real largest_2 = -FG_INF;
    real largest_3 = -FG_INF;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real mask_k_2 = fg_load(mask_ + k_2, 1);
            mask mask_mask_2 = mask_k_2 > R(0.0);
            real z_k_2 = fg_load(z + k_2, 1);
            real chosen_2 = mask_mask_2 ? z_k_2 : negated_;
            real difference_ = chosen_2 - largest_;
            mask mask_6 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real chosen_3 = mask_6 ? R(0.0) : exp_;
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            real chosen_4 = mask_mask_2 ? cotangent_k_2 : R(0.0);
            total_ += fg_valid(chosen_3, k_2_left, R(0.0));
            total_2 += fg_valid(mask_6 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            largest_2 = fg_maximum((chosen_2 == largest_) ? chosen_4 : negated_, largest_2);
            largest_3 = fg_most(largest_3, fg_magnitude(chosen_3));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    largest_2 = fg_largest(largest_2, team);
    largest_3 = fg_largest(largest_3, team);
    real difference_2 = total_2 - R(1.0);
    real added_ = total_ + difference_2;
    real added_2 = R(1.0) + added_;
    real magnitude_ = fg_magnitude(total_);
    real product_4 = R(4.0) * largest_3;
    mask mask_7 = magnitude_ <= product_4;
    real total_3 = R(0.0);
    mask mask_9 = 0;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_3 = R(0.0);
        EACH(k_3, start, min(start + BLOCK, n_k_)) {
            real mask_k_3 = fg_load(mask_ + k_3, 1);
            mask mask_mask_3 = mask_k_3 > R(0.0);
            real z_k_3 = fg_load(z + k_3, 1);
            real chosen_5 = mask_mask_3 ? z_k_3 : negated_;
            real difference_3 = chosen_5 - largest_;
            real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
            real ratio_ = exp_2 / added_2;
            real cotangent_k_3 = fg_load(cotangent_ + k_3, 1);
            real chosen_6 = mask_mask_3 ? cotangent_k_3 : R(0.0);
            real difference_4 = chosen_6 - largest_2;
            mask mask_8 = fg_magnitude(ratio_) < TINY;
            mask mask_z_ = fg_isnan(z_k_3);
            mask mask_mask_4 = fg_isnan(mask_k_3);
            real checked_ = (mask_z_ | mask_mask_4 | mask_2) ? FG_NAN : (mask_mask_3 ? ratio_ : R(0.0));
            if (want_value_) suspect |= fg_store(checked_, value_ + k_3, k_3_left, want_value_);
            total_3 += fg_valid(fg_weighted(ratio_, difference_4), k_3_left, R(0.0));
            mask_9 |= (fg_magnitude(difference_4) > R(256.0)) & mask_8;
        }
        fg_add(&total_3_tally_, total_3);
    }
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_9 = fg_anywhere(mask_9, team);
    real total_4 = R(0.0);
    if (want_grad_z_) {
        fg_tally total_4_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_4 = R(0.0);
            EACH(k_4, start, min(start + BLOCK, n_k_)) {
                real cotangent_k_4 = fg_load(cotangent_ + k_4, 1);
                real difference_5 = cotangent_k_4 - largest_2;
                real difference_6 = difference_5 - total_3;
                real magnitude_2 = fg_magnitude(difference_6);
                real magnitude_3 = fg_magnitude(difference_5);
                mask mask_10 = product_2 * magnitude_2 < magnitude_3;
                total_4 += fg_valid(mask_10 ? R(1.0) : R(0.0), k_4_left, R(0.0));
            }
            fg_add(&total_4_tally_, total_4);
        }
        total_4 = fg_total(fg_settle(total_4_tally_), team);
    }
    mask mask_11 = product_3 < total_4;
    if (want_grad_z_) {
        EACH(k_5, 0, n_k_) {
            real mask_k_4 = fg_load(mask_ + k_5, 1);
            mask mask_mask_5 = mask_k_4 > R(0.0);
            real z_k_4 = fg_load(z + k_5, 1);
            real chosen_7 = mask_mask_5 ? z_k_4 : negated_;
            real difference_7 = chosen_7 - largest_;
            real exp_3 = KEPT(kept_exp_, k_5, n_k_, fg_exp_nonpositive(difference_7));
            real ratio_2 = exp_3 / added_2;
            real cotangent_k_5 = fg_load(cotangent_ + k_5, 1);
            real difference_8 = cotangent_k_5 - largest_2;
            real difference_9 = difference_8 - total_3;
            real chosen_8 = (mask_mask_5 & mask_3) ? fg_weighted(ratio_2, difference_9) : R(0.0);
            mask mask_z_2 = fg_isnan(z_k_4);
            mask mask_mask_6 = fg_isnan(mask_k_4);
            mask mask_12 = fg_magnitude(ratio_2) < TINY;
            real magnitude_4 = fg_magnitude(difference_9);
            real magnitude_5 = fg_magnitude(difference_8);
            mask mask_13 = product_2 * magnitude_4 < magnitude_5;
            mask mask_14 = mask_9 | (mask_12 & (magnitude_4 > R(256.0))) | (mask_7 & (product_ * magnitude_4 < magnitude_5)) | (mask_13 & mask_11);
            mask mask_15 = mask_z_2 | mask_mask_6 | mask_2 | !(fg_magnitude(chosen_8) < FG_INF) | (mask_mask_5 & mask_3 & mask_14);
            if (want_grad_z_) suspect |= fg_store(mask_5 ? R(0.0) : (mask_15 ? FG_NAN : chosen_8), grad_z_ + k_5, k_5_left, want_grad_z_);
        }
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_masked_softmax",
                ("in z", "in mask", "in cotangent"),
                ("value", "check value", "grad z", "check grad z"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask attempt_masked_softmax(
    input z,
    input mask_,
    input cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_z_, int want_grad_z_,
    mask *check_grad_z_, int want_check_grad_z_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real negated_ = -FG_INF;
    real product_ = R(8.0) * SLACK;
    real product_2 = R(64.0) * SLACK;
    real product_3 = R(0.4) * (real)((scalar)n_k_);
    real largest_ = -FG_INF;
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    mask mask_7 = 0;
    mask mask_8 = 0;
    EACH(k, 0, n_k_) {
        real mask_k_ = fg_load(mask_ + k, 1);
        mask mask_mask_ = mask_k_ > R(0.0);
        real z_k_ = fg_load(z + k, 1);
        real chosen_ = mask_mask_ ? z_k_ : negated_;
        mask mask_2 = fg_exceeds(fg_magnitude(z_k_), FG_INF);
        mask mask_3 = fg_exceeds(fg_magnitude(mask_k_), FG_INF);
        mask mask_mask_2 = fg_is_below(R(0.0), mask_k_);
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        largest_ = fg_maximum(chosen_, largest_);
        mask_4 |= fg_is_negative(mask_k_) | fg_is_below(R(1.0), mask_k_);
        mask_5 |= mask_2 | mask_3;
        mask_6 |= mask_mask_;
        mask_7 |= mask_mask_2;
        mask_8 |= !(cotangent_k_ == R(0.0));
    }
    largest_ = fg_largest(largest_, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask_8 = fg_anywhere(mask_8, team);
    mask mask_9 = mask_4 | mask_5;
    mask mask_10 = !mask_8;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real largest_2 = -FG_INF;
    real largest_3 = -FG_INF;
    if (want_value_ || want_grad_z_ || want_check_grad_z_) {
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real mask_k_2 = fg_load(mask_ + k_2, 1);
                mask mask_mask_3 = mask_k_2 > R(0.0);
                real z_k_2 = fg_load(z + k_2, 1);
                real chosen_2 = mask_mask_3 ? z_k_2 : negated_;
                real difference_ = chosen_2 - largest_;
                mask mask_11 = difference_ == R(0.0);
                real exp_ = fg_exp_nonpositive(difference_);
                KEEP(kept_exp_, k_2, n_k_, exp_);
                real chosen_3 = mask_11 ? R(0.0) : exp_;
                real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
                real chosen_4 = mask_mask_3 ? cotangent_k_2 : R(0.0);
                total_ += fg_valid(chosen_3, k_2_left, R(0.0));
                total_2 += fg_valid(mask_11 ? R(1.0) : R(0.0), k_2_left, R(0.0));
                largest_2 = fg_maximum((chosen_2 == largest_) ? chosen_4 : negated_, largest_2);
                largest_3 = fg_most(largest_3, fg_magnitude(chosen_3));
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        largest_2 = fg_largest(largest_2, team);
        largest_3 = fg_largest(largest_3, team);
    }
    real difference_2 = total_2 - R(1.0);
    real added_ = total_ + difference_2;
    real added_2 = R(1.0) + added_;
    real product_4 = R(4.0) * largest_3;
    mask mask_12 = total_ <= product_4;
    real total_3 = R(0.0);
    if (want_value_ || want_grad_z_ || want_check_grad_z_) {
        fg_tally total_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_3 = R(0.0);
            EACH(k_3, start, min(start + BLOCK, n_k_)) {
                real mask_k_3 = fg_load(mask_ + k_3, 1);
                mask mask_mask_4 = mask_k_3 > R(0.0);
                real z_k_3 = fg_load(z + k_3, 1);
                real chosen_5 = mask_mask_4 ? z_k_3 : negated_;
                real difference_3 = chosen_5 - largest_;
                real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
                real ratio_ = exp_2 / added_2;
                real cotangent_k_3 = fg_load(cotangent_ + k_3, 1);
                real chosen_6 = mask_mask_4 ? cotangent_k_3 : R(0.0);
                real difference_4 = chosen_6 - largest_2;
                if (want_value_) suspect |= fg_store(mask_mask_4 ? ratio_ : R(0.0), value_ + k_3, k_3_left, want_value_);
                total_3 += fg_valid(ratio_ * difference_4, k_3_left, R(0.0));
            }
            fg_add(&total_3_tally_, total_3);
        }
        total_3 = fg_total(fg_settle(total_3_tally_), team);
    }
    real total_4 = R(0.0);
    mask mask_17 = 0;
    if (want_grad_z_ || want_check_grad_z_) {
        fg_tally total_4_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_4 = R(0.0);
            EACH(k_4, start, min(start + BLOCK, n_k_)) {
                real cotangent_k_4 = fg_load(cotangent_ + k_4, 1);
                real difference_5 = cotangent_k_4 - largest_2;
                real difference_6 = difference_5 - total_3;
                real magnitude_ = fg_magnitude(difference_6);
                real product_5 = product_2 * magnitude_;
                real magnitude_2 = fg_magnitude(difference_5);
                real z_k_4 = fg_load(z + k_4, 1);
                mask mask_13 = fg_exceeds(fg_magnitude(z_k_4), FG_INF);
                real mask_k_4 = fg_load(mask_ + k_4, 1);
                mask mask_14 = fg_exceeds(fg_magnitude(mask_k_4), FG_INF);
                mask mask_mask_5 = mask_k_4 > R(0.0);
                real chosen_7 = mask_mask_5 ? cotangent_k_4 : R(0.0);
                real difference_7 = chosen_7 - largest_2;
                mask mask_15 = fg_reaches(fg_most(magnitude_, fg_magnitude(difference_7)), R(256.0));
                real chosen_8 = mask_mask_5 ? z_k_4 : negated_;
                real difference_8 = chosen_8 - largest_;
                real exp_3 = KEPT(kept_exp_, k_4, n_k_, fg_exp_nonpositive(difference_8));
                real ratio_2 = exp_3 / added_2;
                real chosen_9 = (mask_mask_5 & mask_6) ? (ratio_2 * difference_6) : R(0.0);
                mask mask_16 = mask_13 | mask_14 | mask_15 | fg_reaches(fg_magnitude(chosen_9), FG_INF);
                total_4 += fg_valid((product_5 < magnitude_2) ? R(1.0) : R(0.0), k_4_left, R(0.0));
                mask_17 |= mask_16;
            }
            fg_add(&total_4_tally_, total_4);
        }
        total_4 = fg_total(fg_settle(total_4_tally_), team);
        mask_17 = fg_anywhere(mask_17, team);
    }
    mask mask_18 = fg_is_below(product_3, total_4);
    mask mask_19 = mask_4 | mask_17;
    if (want_grad_z_) {
        EACH(k_5, 0, n_k_) {
            real mask_k_5 = fg_load(mask_ + k_5, 1);
            mask mask_mask_6 = mask_k_5 > R(0.0);
            real z_k_5 = fg_load(z + k_5, 1);
            real chosen_10 = mask_mask_6 ? z_k_5 : negated_;
            real difference_9 = chosen_10 - largest_;
            real exp_4 = KEPT(kept_exp_, k_5, n_k_, fg_exp_nonpositive(difference_9));
            real ratio_3 = exp_4 / added_2;
            real cotangent_k_5 = fg_load(cotangent_ + k_5, 1);
            real difference_10 = cotangent_k_5 - largest_2;
            real difference_11 = difference_10 - total_3;
            real chosen_11 = (mask_mask_6 & mask_6) ? (ratio_3 * difference_11) : R(0.0);
            mask mask_mask_7 = fg_is_below(R(0.0), mask_k_5);
            real magnitude_3 = fg_magnitude(difference_11);
            real magnitude_4 = fg_magnitude(difference_10);
            mask mask_20 = mask_12 & fg_is_below(product_ * magnitude_3, magnitude_4);
            real product_6 = product_2 * magnitude_3;
            mask mask_21 = mask_20 | (fg_is_below(product_6, magnitude_4) & mask_18);
            real checked_ = UNLESS((mask_7), mask_mask_7 & mask_7 & mask_21, chosen_11);
            if (want_grad_z_) suspect |= fg_store(mask_10 ? R(0.0) : checked_, grad_z_ + k_5, k_5_left, want_grad_z_);
        }
    }
    if (want_check_value_) *check_value_ |= mask_9;
    if (want_check_grad_z_) *check_grad_z_ |= mask_19;
    return suspect;
}
""",
    ),
)
