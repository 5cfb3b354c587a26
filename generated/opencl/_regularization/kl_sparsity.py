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
    real chosen_ = mask_rho_3 ? R(0.0) : (real)((scalar)n_k_);
    real chosen_2 = mask_2 ? R(0.0) : (real)((scalar)n_k_);
    real difference_ = chosen_ - chosen_2;
    real product_ = R(8.0) * SLACK;
    real product_2 = R(16777216.0) * SLACK;
    real maximum_ = fg_maximum(chosen_, chosen_2);
    real total_ = R(0.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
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
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real activation_k_ = fg_load(activation_ + k, 1);
            real difference_2 = activation_k_ - rho_;
            real difference_activation_ = R(1.0) - activation_k_;
            real log1p_ = fg_log1p(-(difference_2 / -difference_activation_));
            real ratio_ = rho_ / activation_k_;
            mask mask_3 = fg_magnitude(ratio_ - R(1.0)) < R(0.5);
            real chosen_3 = mask_3 ? fg_log1p(-(difference_2 / activation_k_)) : fg_log(ratio_);
            real added_ = fg_weighted(difference_rho_, log1p_) + fg_weighted(rho_, chosen_3);
            mask mask_activation_ = activation_k_ < R(0.0);
            mask mask_activation_2 = activation_k_ > R(1.0);
            real chosen_4 = mask_2 ? R(0.0) : (difference_rho_ / difference_activation_);
            real added_2 = chosen_4 + (mask_rho_3 ? R(0.0) : (-ratio_));
            mask mask_4 = mask_rho_ | fg_isnan(activation_k_) | mask_activation_ | mask_rho_2 | mask_activation_2 | !(fg_magnitude(added_2) < FG_INF);
            if (want_grad_activation_) suspect |= fg_store(mask_4 ? FG_NAN : fg_weighted(cotangent_, added_2), grad_activation_ + k, k_left, want_grad_activation_);
            total_ += fg_valid(added_, k_left, R(0.0));
            mask_5 |= mask_activation_ | mask_activation_2;
            mask_6 |= (fg_magnitude(ratio_) < TINY) & !mask_3;
            total_2 += fg_valid(log1p_, k_left, R(0.0));
            total_3 += fg_valid(chosen_3, k_left, R(0.0));
            total_4 += fg_valid(fg_magnitude(chosen_3), k_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask mask_7 = mask_ & mask_6;
    real magnitude_ = fg_magnitude(total_);
    mask mask_8 = magnitude_ < FG_INF;
    mask mask_9 = !mask_8;
    mask mask_10 = mask_rho_ | mask_rho_2 | mask_5 | mask_7 | mask_9;
    real checked_ = mask_10 ? FG_NAN : total_;
    real difference_3 = difference_ - total_2;
    real added_3 = difference_3 + total_3;
    real weighted_ = fg_weighted(cotangent_, added_3);
    real magnitude_2 = fg_magnitude(total_3);
    real product_3 = product_ * magnitude_2;
    mask mask_11 = product_3 < total_4;
    real magnitude_3 = fg_magnitude(added_3);
    mask mask_12 = magnitude_3 < FG_INF;
    mask mask_13 = !mask_12;
    real product_4 = product_2 * magnitude_3;
    real magnitude_4 = fg_magnitude(total_2);
    real maximum_2 = fg_maximum(maximum_, magnitude_4);
    real maximum_3 = fg_maximum(maximum_2, magnitude_2);
    mask mask_14 = product_4 < maximum_3;
    mask mask_15 = FULL_PRECISION & mask_14;
    mask mask_16 = mask_rho_ | mask_rho_2 | mask_5 | mask_7 | mask_11 | mask_13 | mask_15;
    real checked_2 = mask_16 ? FG_NAN : weighted_;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_grad_rho_) suspect |= fg_store_one(checked_2, grad_rho_, want_grad_rho_);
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
    mask mask_rho_3 = rho_ == R(0.0);
    real chosen_ = mask_rho_3 ? R(0.0) : (real)((scalar)n_k_);
    mask mask_ = difference_rho_ == R(0.0);
    real chosen_2 = mask_ ? R(0.0) : (real)((scalar)n_k_);
    real difference_ = chosen_ - chosen_2;
    real product_2 = R(8.0) * SLACK;
    real product_3 = R(16777216.0) * SLACK;
    real most_ = fg_most(chosen_, chosen_2);
    real total_ = R(0.0);
    mask mask_3 = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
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
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real activation_k_ = fg_load(activation_ + k, 1);
            real difference_2 = activation_k_ - rho_;
            real difference_activation_ = R(1.0) - activation_k_;
            real log1p_ = fg_log1p(-(difference_2 / -difference_activation_));
            real ratio_ = rho_ / activation_k_;
            real chosen_3 = (fg_magnitude(ratio_ - R(1.0)) < R(0.5)) ? fg_log1p(-(difference_2 / activation_k_)) : fg_log(ratio_);
            mask mask_activation_ = fg_is_negative(activation_k_);
            mask mask_activation_2 = fg_is_below(R(1.0), activation_k_);
            real difference_3 = difference_rho_ / difference_activation_ - ratio_;
            mask mask_2 = mask_activation_ | mask_activation_2 | fg_reaches(fg_magnitude(difference_3), FG_INF);
            if (want_grad_activation_) suspect |= fg_store(fg_weighted(cotangent_, difference_3), grad_activation_ + k, k_left, want_grad_activation_);
            total_ += fg_valid(difference_rho_ * log1p_ + fg_weighted(rho_, chosen_3), k_left, R(0.0));
            mask_3 |= fg_is_below(ratio_, product_);
            mask_4 |= mask_activation_ | mask_activation_2;
            mask_5 |= mask_2;
            total_2 += fg_valid(log1p_, k_left, R(0.0));
            total_3 += fg_valid(chosen_3, k_left, R(0.0));
            total_4 += fg_valid(fg_magnitude(chosen_3), k_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    real magnitude_ = fg_magnitude(total_);
    mask mask_6 = fg_reaches(magnitude_, FG_INF);
    mask mask_7 = mask_rho_ | mask_rho_2 | mask_3 | mask_4 | mask_6;
    mask mask_8 = mask_rho_ | mask_rho_2 | mask_5;
    real difference_4 = difference_ - total_2;
    real added_ = difference_4 + total_3;
    real weighted_ = fg_weighted(cotangent_, added_);
    real magnitude_2 = fg_magnitude(total_3);
    real product_4 = product_2 * magnitude_2;
    mask mask_9 = fg_is_below(product_4, total_4);
    real magnitude_3 = fg_magnitude(added_);
    real product_5 = product_3 * magnitude_3;
    real magnitude_4 = fg_magnitude(total_2);
    real most_2 = fg_most(most_, magnitude_4);
    real most_3 = fg_most(most_2, magnitude_2);
    mask mask_10 = fg_is_below(product_5, most_3);
    mask mask_11 = FULL_PRECISION & mask_10;
    mask mask_12 = mask_9 | mask_11;
    real checked_ = mask_12 ? FG_NAN : weighted_;
    mask mask_13 = fg_reaches(magnitude_3, FG_INF);
    mask mask_14 = mask_rho_ | mask_rho_2 | mask_3 | mask_4 | mask_13;
    if (want_value_) suspect |= fg_store_one(total_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_7;
    if (want_check_grad_activation_) *check_grad_activation_ |= mask_8;
    if (want_grad_rho_) suspect |= fg_store_one(checked_, grad_rho_, want_grad_rho_);
    if (want_check_grad_rho_) *check_grad_rho_ |= mask_14;
    return suspect;
}
""",
    ),
)
