# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

softmax = opencl.OpenCLKernel(
    rt.Signature(
        "softmax",
        (rt.Argument("z", axes=("k",)),),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "nnet", "softmax"),
    """Scores turned into probabilities.

    Arguments:
        z: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_softmax",
                ("in z", "in cotangent"),
                ("value", "grad z"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask guarded_softmax(
    input z,
    input cotangent_,
    output value_, int want_value_,
    output grad_z_, int want_grad_z_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real negated_ = -FG_INF;
    real product_ = R(16.0) * SLACK;
    real product_2 = R(64.0) * SLACK;
    real product_3 = R(0.4) * (real)((scalar)n_k_);
    real largest_z_ = -FG_INF;
    mask mask_ = 0;
    EACH(k, 0, n_k_) {
        real z_k_ = fg_load(z + k, 1);
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        largest_z_ = fg_maximum(z_k_, largest_z_);
        mask_ |= !(cotangent_k_ == R(0.0));
    }
    largest_z_ = fg_largest(largest_z_, team);
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = !mask_;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real largest_ = -FG_INF;
    real largest_2 = -FG_INF;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real z_k_2 = fg_load(z + k_2, 1);
            real difference_ = z_k_2 - largest_z_;
            mask mask_3 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real chosen_ = mask_3 ? R(0.0) : exp_;
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            total_ += fg_valid(chosen_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_3 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            largest_ = fg_maximum((z_k_2 == largest_z_) ? cotangent_k_2 : negated_, largest_);
            largest_2 = fg_most(largest_2, fg_magnitude(chosen_));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    largest_ = fg_largest(largest_, team);
    largest_2 = fg_largest(largest_2, team);
    real difference_2 = total_2 - R(1.0);
    real added_ = total_ + difference_2;
    real added_2 = R(1.0) + added_;
    real magnitude_ = fg_magnitude(total_);
    real product_4 = R(4.0) * largest_2;
    mask mask_4 = magnitude_ <= product_4;
    real total_3 = R(0.0);
    mask mask_6 = 0;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_3 = R(0.0);
        EACH(k_3, start, min(start + BLOCK, n_k_)) {
            real z_k_3 = fg_load(z + k_3, 1);
            real difference_3 = z_k_3 - largest_z_;
            real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
            real ratio_ = exp_2 / added_2;
            real cotangent_k_3 = fg_load(cotangent_ + k_3, 1);
            real difference_4 = cotangent_k_3 - largest_;
            real magnitude_2 = fg_magnitude(difference_4);
            mask mask_5 = fg_magnitude(ratio_) < TINY;
            if (want_value_) suspect |= fg_store(ratio_, value_ + k_3, k_3_left, want_value_);
            total_3 += fg_valid(fg_weighted(ratio_, difference_4), k_3_left, R(0.0));
            mask_6 |= (magnitude_2 > R(256.0)) & mask_5;
        }
        fg_add(&total_3_tally_, total_3);
    }
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_6 = fg_anywhere(mask_6, team);
    real total_4 = R(0.0);
    if (want_grad_z_) {
        fg_tally total_4_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_4 = R(0.0);
            EACH(k_4, start, min(start + BLOCK, n_k_)) {
                real cotangent_k_4 = fg_load(cotangent_ + k_4, 1);
                real difference_5 = cotangent_k_4 - largest_;
                real difference_6 = difference_5 - total_3;
                real magnitude_3 = fg_magnitude(difference_6);
                real magnitude_4 = fg_magnitude(difference_5);
                mask mask_7 = product_2 * magnitude_3 < magnitude_4;
                total_4 += fg_valid(mask_7 ? R(1.0) : R(0.0), k_4_left, R(0.0));
            }
            fg_add(&total_4_tally_, total_4);
        }
        total_4 = fg_total(fg_settle(total_4_tally_), team);
    }
    mask mask_8 = product_3 < total_4;
    if (want_grad_z_) {
        EACH(k_5, 0, n_k_) {
            real z_k_4 = fg_load(z + k_5, 1);
            real difference_7 = z_k_4 - largest_z_;
            real exp_3 = KEPT(kept_exp_, k_5, n_k_, fg_exp_nonpositive(difference_7));
            real ratio_2 = exp_3 / added_2;
            real cotangent_k_5 = fg_load(cotangent_ + k_5, 1);
            real difference_8 = cotangent_k_5 - largest_;
            real difference_9 = difference_8 - total_3;
            real weighted_ = fg_weighted(ratio_2, difference_9);
            mask mask_9 = fg_magnitude(ratio_2) < TINY;
            real magnitude_5 = fg_magnitude(difference_9);
            real magnitude_6 = fg_magnitude(difference_8);
            mask mask_10 = product_2 * magnitude_5 < magnitude_6;
            mask mask_11 = mask_6 | (mask_9 & (magnitude_5 > R(256.0))) | (mask_4 & (product_ * magnitude_5 < magnitude_6)) | !(fg_magnitude(weighted_) < FG_INF) | (mask_10 & mask_8);
            if (want_grad_z_) suspect |= fg_store(mask_2 ? R(0.0) : (mask_11 ? FG_NAN : weighted_), grad_z_ + k_5, k_5_left, want_grad_z_);
        }
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_softmax",
                ("in z", "in cotangent"),
                ("value", "grad z", "check grad z"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask attempt_softmax(
    input z,
    input cotangent_,
    output value_, int want_value_,
    output grad_z_, int want_grad_z_,
    mask *check_grad_z_, int want_check_grad_z_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real negated_ = -FG_INF;
    real product_ = R(16.0) * SLACK;
    real product_2 = R(64.0) * SLACK;
    real product_3 = R(0.4) * (real)((scalar)n_k_);
    real largest_z_ = -FG_INF;
    mask mask_ = 0;
    EACH(k, 0, n_k_) {
        real z_k_ = fg_load(z + k, 1);
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        largest_z_ = fg_maximum(z_k_, largest_z_);
        mask_ |= !(cotangent_k_ == R(0.0));
    }
    largest_z_ = fg_largest(largest_z_, team);
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = !mask_;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real largest_ = -FG_INF;
    real largest_2 = -FG_INF;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real z_k_2 = fg_load(z + k_2, 1);
            real difference_ = z_k_2 - largest_z_;
            mask mask_3 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real chosen_ = mask_3 ? R(0.0) : exp_;
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            total_ += fg_valid(chosen_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_3 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            largest_ = fg_maximum((z_k_2 == largest_z_) ? cotangent_k_2 : negated_, largest_);
            largest_2 = fg_most(largest_2, fg_magnitude(chosen_));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    largest_ = fg_largest(largest_, team);
    largest_2 = fg_largest(largest_2, team);
    real difference_2 = total_2 - R(1.0);
    real added_ = total_ + difference_2;
    real added_2 = R(1.0) + added_;
    real product_4 = R(4.0) * largest_2;
    mask mask_4 = total_ <= product_4;
    real total_3 = R(0.0);
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_3 = R(0.0);
        EACH(k_3, start, min(start + BLOCK, n_k_)) {
            real z_k_3 = fg_load(z + k_3, 1);
            real difference_3 = z_k_3 - largest_z_;
            real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
            real ratio_ = exp_2 / added_2;
            real cotangent_k_3 = fg_load(cotangent_ + k_3, 1);
            real difference_4 = cotangent_k_3 - largest_;
            if (want_value_) suspect |= fg_store(ratio_, value_ + k_3, k_3_left, want_value_);
            total_3 += fg_valid(ratio_ * difference_4, k_3_left, R(0.0));
        }
        fg_add(&total_3_tally_, total_3);
    }
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    real total_4 = R(0.0);
    mask mask_6 = 0;
    if (want_grad_z_ || want_check_grad_z_) {
        fg_tally total_4_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_4 = R(0.0);
            EACH(k_4, start, min(start + BLOCK, n_k_)) {
                real cotangent_k_4 = fg_load(cotangent_ + k_4, 1);
                real difference_5 = cotangent_k_4 - largest_;
                real difference_6 = difference_5 - total_3;
                real magnitude_ = fg_magnitude(difference_6);
                real product_5 = product_2 * magnitude_;
                real magnitude_2 = fg_magnitude(difference_5);
                real z_k_4 = fg_load(z + k_4, 1);
                real difference_7 = z_k_4 - largest_z_;
                real exp_3 = KEPT(kept_exp_, k_4, n_k_, fg_exp_nonpositive(difference_7));
                real ratio_2 = exp_3 / added_2;
                real product_6 = ratio_2 * difference_6;
                mask mask_5 = fg_reaches(fg_most(magnitude_, magnitude_2), R(256.0)) | fg_reaches(fg_magnitude(product_6), FG_INF);
                total_4 += fg_valid((product_5 < magnitude_2) ? R(1.0) : R(0.0), k_4_left, R(0.0));
                mask_6 |= mask_5;
            }
            fg_add(&total_4_tally_, total_4);
        }
        total_4 = fg_total(fg_settle(total_4_tally_), team);
        mask_6 = fg_anywhere(mask_6, team);
    }
    mask mask_7 = fg_is_below(product_3, total_4);
    if (want_grad_z_) {
        EACH(k_5, 0, n_k_) {
            real z_k_5 = fg_load(z + k_5, 1);
            real difference_8 = z_k_5 - largest_z_;
            real exp_4 = KEPT(kept_exp_, k_5, n_k_, fg_exp_nonpositive(difference_8));
            real ratio_3 = exp_4 / added_2;
            real cotangent_k_5 = fg_load(cotangent_ + k_5, 1);
            real difference_9 = cotangent_k_5 - largest_;
            real difference_10 = difference_9 - total_3;
            real product_7 = ratio_3 * difference_10;
            real magnitude_3 = fg_magnitude(difference_10);
            real magnitude_4 = fg_magnitude(difference_9);
            mask mask_8 = mask_4 & fg_is_below(product_ * magnitude_3, magnitude_4);
            real product_8 = product_2 * magnitude_3;
            real checked_ = UNLESS((mask_4) | (mask_7), mask_8 | (fg_is_below(product_8, magnitude_4) & mask_7), product_7);
            if (want_grad_z_) suspect |= fg_store(mask_2 ? R(0.0) : checked_, grad_z_ + k_5, k_5_left, want_grad_z_);
        }
    }
    if (want_check_grad_z_) *check_grad_z_ |= mask_6;
    return suspect;
}
""",
    ),
)
