# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

log_softmax = opencl.OpenCLKernel(
    rt.Signature(
        "log_softmax",
        (rt.Argument("z", axes=("k",)),),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "nnet", "log_softmax"),
    """Scores turned into log-probabilities.

    Arguments:
        z: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_log_softmax",
                ("in z", "in cotangent"),
                ("value", "grad z"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask guarded_log_softmax(
    input z,
    input cotangent_,
    output value_, int want_value_,
    output grad_z_, int want_grad_z_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real product_ = TINY * R(1048576.0);
    real product_2 = R(16777216.0) * SLACK;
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
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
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
            mask mask_3 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real chosen_ = mask_3 ? R(0.0) : exp_;
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            mask mask_4 = !mask_3;
            total_ += fg_valid(chosen_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_3 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            total_3 += fg_valid(mask_3 ? R(0.0) : cotangent_k_2, k_2_left, R(0.0));
            total_4 += fg_valid(mask_3 ? cotangent_k_2 : R(0.0), k_2_left, R(0.0));
            mask_5 |= mask_4;
            mask_6 |= product_ < fg_magnitude(chosen_);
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
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    real difference_2 = total_2 - R(1.0);
    real added_ = total_ + difference_2;
    real log1p_ = fg_log1p(added_);
    real added_2 = R(1.0) + added_;
    real ratio_ = R(1.0) / added_2;
    real added_3 = total_4 + total_3;
    real product_3 = added_3 * ratio_;
    real magnitude_ = fg_magnitude(total_);
    mask mask_7 = magnitude_ < TINY;
    mask mask_8 = !mask_5;
    mask mask_9 = total_ == R(0.0);
    mask mask_10 = mask_9 & mask_6;
    mask mask_11 = mask_8 | mask_10;
    mask mask_12 = !mask_11;
    real magnitude_2 = fg_magnitude(added_3);
    real product_4 = product_2 * magnitude_2;
    real magnitude_3 = fg_magnitude(total_4);
    mask mask_13 = product_4 < magnitude_3;
    mask mask_14 = FULL_PRECISION & mask_13;
    real magnitude_4 = fg_magnitude(product_3);
    mask mask_15 = magnitude_4 > R(256.0);
    EACH(k_3, 0, n_k_) {
        real z_k_3 = fg_load(z + k_3, 1);
        real difference_3 = z_k_3 - largest_z_;
        mask mask_16 = difference_3 == R(0.0);
        real cotangent_k_3 = fg_load(cotangent_ + k_3, 1);
        real added_4 = total_ * cotangent_k_3 - total_3 + (total_2 * cotangent_k_3 - total_4);
        real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
        real chosen_2 = mask_16 ? (ratio_ * added_4) : (cotangent_k_3 - product_3 * exp_2);
        mask mask_17 = (fg_magnitude(cotangent_k_3) > R(256.0)) & mask_16 & mask_7 & mask_12;
        mask mask_18 = !mask_16;
        mask mask_19 = mask_18 & (mask_14 | ((fg_magnitude(exp_2) < TINY) & mask_15));
        real checked_ = (mask_17 | mask_19 | !(fg_magnitude(chosen_2) < FG_INF)) ? FG_NAN : chosen_2;
        if (want_value_) suspect |= fg_store(difference_3 - log1p_, value_ + k_3, k_3_left, want_value_);
        if (want_grad_z_) suspect |= fg_store(mask_2 ? R(0.0) : checked_, grad_z_ + k_3, k_3_left, want_grad_z_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_log_softmax",
                ("in z", "in cotangent"),
                ("value", "grad z", "check grad z"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask attempt_log_softmax(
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
    real product_ = R(16777216.0) * SLACK;
    real product_2 = TINY * R(524288.0);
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
            mask mask_3 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            total_ += fg_valid(mask_3 ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_3 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            total_3 += fg_valid(mask_3 ? R(0.0) : cotangent_k_2, k_2_left, R(0.0));
            total_4 += fg_valid(mask_3 ? cotangent_k_2 : R(0.0), k_2_left, R(0.0));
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
    real product_3 = added_3 * ratio_;
    real magnitude_ = fg_magnitude(added_3);
    real product_4 = product_ * magnitude_;
    real magnitude_2 = fg_magnitude(total_4);
    mask mask_4 = fg_is_below(product_4, magnitude_2);
    mask mask_5 = fg_is_below(total_, product_2);
    real magnitude_3 = fg_magnitude(product_3);
    mask mask_6 = fg_reaches(magnitude_3, R(256.0));
    mask mask_8 = 0;
    EACH(k_3, 0, n_k_) {
        real z_k_3 = fg_load(z + k_3, 1);
        real difference_3 = z_k_3 - largest_z_;
        mask mask_7 = difference_3 == R(0.0);
        real cotangent_k_3 = fg_load(cotangent_ + k_3, 1);
        real added_4 = total_ * cotangent_k_3 - total_3 + (total_2 * cotangent_k_3 - total_4);
        real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
        real chosen_ = mask_7 ? (ratio_ * added_4) : (cotangent_k_3 - product_3 * exp_2);
        real checked_ = UNLESS((FULL_PRECISION), FULL_PRECISION & !mask_7 & mask_4, chosen_);
        if (want_value_) suspect |= fg_store(difference_3 - log1p_, value_ + k_3, k_3_left, want_value_);
        if (want_grad_z_) suspect |= fg_store(mask_2 ? R(0.0) : checked_, grad_z_ + k_3, k_3_left, want_grad_z_);
        mask_8 |= fg_reaches(fg_magnitude(chosen_), FG_INF);
    }
    mask_8 = fg_anywhere(mask_8, team);
    mask mask_9 = mask_5 | mask_6 | mask_8;
    if (want_check_grad_z_) *check_grad_z_ |= mask_9;
    return suspect;
}
""",
    ),
)
