# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of regularization."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

kl_sparsity = opencl.OpenCLKernel(
    rt.Signature(
        "kl_sparsity",
        (
            rt.Argument("activation", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("rho", domain=rt.Domain(lo=0.0, hi=1.0), default=0.05),
        ),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "regularization", "kl_sparsity"),
    """The divergence of the wanted firing rate rho from each unit's mean activation, summed over the units.

    Arguments:
        activation: shape (..., k), in [0, 1]
        rho: shape (...), in [0, 1], default 0.05

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_kl_sparsity",
                ("in activation", "in rho", "in cotangent"),
                ("value", "grad activation", "grad rho"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask guarded_kl_sparsity(
    input activation_,
    real rho_,
    real cotangent_,
    output value_, int want_value_,
    output grad_activation_, int want_grad_activation_,
    output grad_rho_, int want_grad_rho_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real difference_rho_ = R(1.0) - rho_;
    mask mask_rho_ = rho_ < R(0.0);
    mask mask_rho_2 = rho_ > R(1.0);
    mask mask_rho_3 = rho_ == R(0.0);
    mask mask_ = !mask_rho_3;
    mask mask_2 = difference_rho_ == R(0.0);
    mask mask_rho_4 = fg_isnan(rho_);
    mask mask_3 = !mask_2;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_ = R(8.0) * SLACK;
    real product_2 = R(16777216.0) * SLACK;
    real total_ = R(0.0);
    mask mask_10 = 0;
    mask mask_11 = 0;
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    mask mask_12 = 0;
    real total_4 = R(0.0);
    mask mask_13 = 0;
    real total_5 = R(0.0);
    mask mask_14 = 0;
    mask mask_15 = 0;
    real total_6 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    fg_tally total_5_tally_ = FG_EMPTY;
    fg_tally total_6_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        total_4 = R(0.0);
        total_5 = R(0.0);
        total_6 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real activation_k_ = fg_load(activation_ + k, 1);
            real difference_ = activation_k_ - rho_;
            real difference_activation_ = R(1.0) - activation_k_;
            real log1p_ = fg_log1p(-(difference_ / -difference_activation_));
            real plus_zero_activation_ = fg_plus(activation_k_, R(0.0));
            real ratio_ = rho_ / plus_zero_activation_;
            mask mask_4 = fg_magnitude(ratio_ - R(1.0)) < R(0.5);
            real chosen_ = mask_4 ? fg_log1p(-(difference_ / plus_zero_activation_)) : fg_log(ratio_);
            real added_ = fg_weighted(difference_rho_, log1p_) + fg_weighted(rho_, chosen_);
            mask mask_activation_ = activation_k_ < R(0.0);
            mask mask_activation_2 = activation_k_ > R(1.0);
            mask mask_5 = fg_magnitude(ratio_) < TINY;
            mask mask_6 = mask_rho_3 & !(ratio_ > R(0.0));
            real ratio_2 = difference_rho_ / difference_activation_;
            mask mask_7 = mask_2 & !(ratio_2 > R(0.0));
            mask mask_8 = fg_magnitude(ratio_2) < TINY;
            real added_2 = (mask_6 ? R(0.0) : (-ratio_)) + (mask_7 ? R(0.0) : ratio_2);
            mask mask_9 = mask_rho_ | fg_isnan(activation_k_) | mask_activation_ | mask_rho_2 | mask_rho_4 | mask_activation_2 | (mask_rho_3 & mask_ & mask_5) | (mask_2 & mask_3 & mask_8) | !(fg_magnitude(added_2) < FG_INF);
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_9 ? FG_NAN : (cotangent_ * added_2));
            if (want_grad_activation_) suspect |= fg_store(cleared_, grad_activation_ + k, k_left, want_grad_activation_);
            total_ += fg_valid(added_, k_left, R(0.0));
            mask_10 |= mask_activation_ | mask_activation_2;
            mask_11 |= mask_5 & !mask_4;
            total_2 += fg_valid(chosen_, k_left, R(0.0));
            total_3 += fg_valid(log1p_, k_left, R(0.0));
            mask_12 |= !mask_6;
            total_4 += fg_valid(mask_6 ? R(0.0) : R(1.0), k_left, R(0.0));
            mask_13 |= !mask_7;
            total_5 += fg_valid(mask_7 ? R(0.0) : R(1.0), k_left, R(0.0));
            mask_14 |= mask_5;
            mask_15 |= mask_8;
            total_6 += fg_valid(fg_magnitude(chosen_), k_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
        fg_add(&total_5_tally_, total_5);
        fg_add(&total_6_tally_, total_6);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_12 = fg_anywhere(mask_12, team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask_13 = fg_anywhere(mask_13, team);
    total_5 = fg_total(fg_settle(total_5_tally_), team);
    mask_14 = fg_anywhere(mask_14, team);
    mask_15 = fg_anywhere(mask_15, team);
    total_6 = fg_total(fg_settle(total_6_tally_), team);
    mask mask_16 = mask_ & mask_11;
    real magnitude_ = fg_magnitude(total_);
    mask mask_17 = magnitude_ < FG_INF;
    mask mask_18 = !mask_17;
    mask mask_19 = mask_rho_ | mask_rho_2 | mask_10 | mask_16 | mask_18;
    real checked_ = mask_19 ? FG_NAN : total_;
    real difference_2 = total_2 - total_3;
    real chosen_2 = mask_12 ? total_4 : R(0.0);
    real added_3 = difference_2 + chosen_2;
    real chosen_3 = mask_13 ? total_5 : R(0.0);
    real difference_3 = added_3 - chosen_3;
    real product_3 = cotangent_ * difference_3;
    mask mask_20 = mask_rho_3 & mask_ & mask_14;
    mask mask_21 = mask_2 & mask_3 & mask_15;
    real magnitude_2 = fg_magnitude(total_2);
    real product_4 = product_ * magnitude_2;
    mask mask_22 = product_4 < total_6;
    real magnitude_3 = fg_magnitude(difference_3);
    mask mask_23 = magnitude_3 < FG_INF;
    mask mask_24 = !mask_23;
    real product_5 = product_2 * magnitude_3;
    real magnitude_4 = fg_magnitude(total_3);
    real maximum_ = fg_maximum(magnitude_4, chosen_2);
    real maximum_2 = fg_maximum(maximum_, magnitude_2);
    real maximum_3 = fg_maximum(maximum_2, chosen_3);
    mask mask_25 = product_5 < maximum_3;
    mask mask_26 = FULL_PRECISION & mask_25;
    mask mask_27 = mask_rho_ | mask_rho_2 | mask_10 | mask_20 | mask_21 | mask_16 | mask_22 | mask_24 | mask_26;
    real checked_2 = mask_27 ? FG_NAN : product_3;
    real cleared_2 = mask_cotangent_ ? R(0.0) : checked_2;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_grad_rho_) suspect |= fg_store_one(cleared_2, grad_rho_, want_grad_rho_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_kl_sparsity",
                ("in activation", "in rho", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad activation",
                    "check grad activation",
                    "grad rho",
                    "check grad rho",
                ),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask attempt_kl_sparsity(
    input activation_,
    real rho_,
    real cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_activation_, int want_grad_activation_,
    mask *check_grad_activation_, int want_check_grad_activation_,
    output grad_rho_, int want_grad_rho_,
    mask *check_grad_rho_, int want_check_grad_rho_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real difference_rho_ = R(1.0) - rho_;
    mask mask_rho_ = fg_is_negative(rho_);
    mask mask_rho_2 = fg_is_below(R(1.0), rho_);
    real product_ = TINY * R(524288.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_rho_3 = rho_ == R(0.0);
    mask mask_ = difference_rho_ == R(0.0);
    real product_2 = R(8.0) * SLACK;
    real product_3 = R(16777216.0) * SLACK;
    mask mask_2 = !mask_rho_3;
    mask mask_3 = mask_rho_3 & mask_2;
    mask mask_4 = !mask_;
    mask mask_5 = mask_ & mask_4;
    real total_ = R(0.0);
    mask mask_9 = 0;
    mask mask_10 = 0;
    mask mask_11 = 0;
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    mask mask_12 = 0;
    real total_4 = R(0.0);
    mask mask_13 = 0;
    real total_5 = R(0.0);
    real total_6 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    fg_tally total_5_tally_ = FG_EMPTY;
    fg_tally total_6_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        total_4 = R(0.0);
        total_5 = R(0.0);
        total_6 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real activation_k_ = fg_load(activation_ + k, 1);
            real difference_ = activation_k_ - rho_;
            real difference_activation_ = R(1.0) - activation_k_;
            real log1p_ = fg_log1p(-(difference_ / -difference_activation_));
            real plus_zero_activation_ = fg_plus(activation_k_, R(0.0));
            real ratio_ = rho_ / plus_zero_activation_;
            real chosen_ = (fg_magnitude(ratio_ - R(1.0)) < R(0.5)) ? fg_log1p(-(difference_ / plus_zero_activation_)) : fg_log(ratio_);
            mask mask_activation_ = fg_is_negative(activation_k_);
            mask mask_activation_2 = fg_is_below(R(1.0), activation_k_);
            real ratio_2 = difference_rho_ / difference_activation_;
            real difference_2 = ratio_2 - ratio_;
            mask mask_6 = mask_activation_ | mask_activation_2 | fg_reaches(fg_magnitude(difference_2), FG_INF);
            mask mask_7 = mask_rho_3 & !(ratio_ > R(0.0));
            mask mask_8 = mask_ & !(ratio_2 > R(0.0));
            if (want_grad_activation_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * difference_2), grad_activation_ + k, k_left, want_grad_activation_);
            total_ += fg_valid(difference_rho_ * log1p_ + fg_weighted(rho_, chosen_), k_left, R(0.0));
            mask_9 |= mask_activation_ | mask_activation_2;
            mask_10 |= fg_is_below(ratio_, product_);
            mask_11 |= mask_6;
            total_2 += fg_valid(chosen_, k_left, R(0.0));
            total_3 += fg_valid(log1p_, k_left, R(0.0));
            mask_12 |= !mask_7;
            total_4 += fg_valid(mask_7 ? R(0.0) : R(1.0), k_left, R(0.0));
            mask_13 |= !mask_8;
            total_5 += fg_valid(mask_8 ? R(0.0) : R(1.0), k_left, R(0.0));
            total_6 += fg_valid(fg_magnitude(chosen_), k_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
        fg_add(&total_5_tally_, total_5);
        fg_add(&total_6_tally_, total_6);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_9 = fg_anywhere(mask_9, team);
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_12 = fg_anywhere(mask_12, team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask_13 = fg_anywhere(mask_13, team);
    total_5 = fg_total(fg_settle(total_5_tally_), team);
    total_6 = fg_total(fg_settle(total_6_tally_), team);
    real magnitude_ = fg_magnitude(total_);
    mask mask_14 = fg_reaches(magnitude_, FG_INF);
    mask mask_15 = mask_rho_ | mask_rho_2 | mask_9 | mask_10 | mask_14;
    mask mask_16 = mask_rho_ | mask_rho_2 | mask_11;
    real difference_3 = total_2 - total_3;
    real chosen_2 = mask_12 ? total_4 : R(0.0);
    real added_ = difference_3 + chosen_2;
    real chosen_3 = mask_13 ? total_5 : R(0.0);
    real difference_4 = added_ - chosen_3;
    real product_4 = cotangent_ * difference_4;
    real magnitude_2 = fg_magnitude(total_2);
    real product_5 = product_2 * magnitude_2;
    mask mask_17 = fg_is_below(product_5, total_6);
    real magnitude_3 = fg_magnitude(difference_4);
    real product_6 = product_3 * magnitude_3;
    real magnitude_4 = fg_magnitude(total_3);
    real most_ = fg_most(magnitude_4, chosen_2);
    real most_2 = fg_most(most_, magnitude_2);
    real most_3 = fg_most(most_2, chosen_3);
    mask mask_18 = fg_is_below(product_6, most_3);
    mask mask_19 = FULL_PRECISION & mask_18;
    mask mask_20 = mask_17 | mask_19;
    real checked_ = mask_20 ? FG_NAN : product_4;
    real cleared_ = mask_cotangent_ ? R(0.0) : checked_;
    mask mask_21 = fg_reaches(magnitude_3, FG_INF);
    mask mask_22 = mask_rho_ | mask_rho_2 | mask_3 | mask_9 | mask_10 | mask_5 | mask_21;
    if (want_value_) suspect |= fg_store_one(total_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_15;
    if (want_check_grad_activation_) *check_grad_activation_ |= mask_16;
    if (want_grad_rho_) suspect |= fg_store_one(cleared_, grad_rho_, want_grad_rho_);
    if (want_check_grad_rho_) *check_grad_rho_ |= mask_22;
    return suspect;
}
""",
    ),
)
