# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of regularization."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

group_lasso = opencl.OpenCLKernel(
    rt.Signature(
        "group_lasso",
        (rt.Argument("W", axes=("m", "k")),),
        sizes={"m": "n_m", "k": "n_k"},
    ),
    rt.Built("opencl", "regularization", "group_lasso"),
    """The sum of the lengths of the rows, each weighted by the root of its size. It drives whole rows to 0.

    Arguments:
        W: shape (..., m, k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_group_lasso_1", ("in W",), ("t 2",), False, ("k",), 1, 0),
            opencl.Fused("guarded_group_lasso_2", ("in W",), ("t 3",), False, ("k",), 1, 0),
            opencl.Fused(
                "guarded_group_lasso_3",
                ("in W", "in cotangent", "t 2", "t 3"),
                ("value", "grad W"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        temporaries={"t 2": ("m",), "t 3": ("m",)},
        source="""
static inline mask guarded_group_lasso_1(
    input W,
    output t_2, int want_t_2,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long m = 0; m < n_m_; m++) {
        mask mask_ = 0;
        EACH(k, 0, n_k_) {
            real W_k_ = fg_load(W + m * n_k_ + k, 1);
            mask_ |= !(W_k_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_2) suspect |= fg_store_one(indicator_, t_2 + m, want_t_2);
    }
    return suspect;
}

static inline mask guarded_group_lasso_2(
    input W,
    output t_3, int want_t_3,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(1048576.0);
    for (long m = 0; m < n_m_; m++) {
        mask mask_ = 0;
        EACH(k, 0, n_k_) {
            real W_k_ = fg_load(W + m * n_k_ + k, 1);
            mask_ |= product_ < fg_magnitude(fg_square(W_k_));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_3) suspect |= fg_store_one(indicator_, t_3 + m, want_t_3);
    }
    return suspect;
}

static inline mask guarded_group_lasso_3(
    input W,
    real cotangent_,
    input t_2,
    input t_3,
    output value_, int want_value_,
    output grad_W_, int want_grad_W_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real sqrt_ = sqrt((real)((scalar)n_k_));
    real product_ = cotangent_ * sqrt_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_ = !mask_cotangent_;
    real magnitude_ = fg_magnitude(product_);
    mask mask_2 = magnitude_ < TINY;
    real product_2 = TINY * R(524288.0);
    real added_ = sqrt_ + TINY;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    real product_3 = added_ * magnitude_cotangent_;
    real added_2 = product_3 + magnitude_;
    real added_3 = added_2 + TINY;
    real product_4 = R(32.0) * SLACK;
    real total_3 = R(0.0);
    mask mask_21 = 0;
    fg_tally total_3_tally_ = FG_EMPTY;
    for (long m = 0; m < n_m_; m++) {
        total_3 = R(0.0);
        real t_2_m_ = (real)(t_2[m]);
        mask mask_t_2 = t_2_m_ > R(0.0);
        mask mask_3 = !mask_t_2;
        real t_3_m_ = (real)(t_3[m]);
        mask mask_t_3 = t_3_m_ > R(0.0);
        real total_ = R(0.0);
        real total_2 = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(k, start, min(start + BLOCK, n_k_)) {
                real W_k_ = fg_load(W + m * n_k_ + k, 1);
                real square_W_ = fg_square(W_k_);
                total_ += fg_valid(square_W_, k_left, R(0.0));
                total_2 += fg_valid(square_W_ + TINY + square_W_, k_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        real sqrt_2 = sqrt(total_);
        real magnitude_2 = fg_magnitude(total_);
        mask mask_4 = magnitude_2 < TINY;
        mask mask_5 = total_ == R(0.0);
        mask mask_6 = mask_5 & mask_t_3;
        mask mask_7 = mask_3 | mask_6;
        mask mask_8 = !mask_7;
        mask mask_9 = mask_4 & mask_8;
        mask mask_10 = total_ > R(0.0);
        real ratio_ = product_ / sqrt_2;
        real magnitude_3 = fg_magnitude(sqrt_2);
        mask mask_11 = magnitude_3 < FG_INF;
        mask mask_12 = !mask_11;
        mask mask_13 = magnitude_3 < R(0.00390625);
        mask mask_14 = mask_ & mask_2 & mask_13;
        real magnitude_4 = fg_magnitude(ratio_);
        mask mask_15 = magnitude_4 < product_2;
        mask mask_16 = mask_ & mask_15;
        mask mask_17 = mask_12 | mask_14 | mask_16;
        mask mask_18 = mask_10 & mask_17;
        real plus_zero_ = fg_plus(sqrt_2, R(0.0));
        real ratio_2 = R(0.5) / plus_zero_;
        real magnitude_5 = fg_magnitude(ratio_2);
        real product_5 = total_2 * magnitude_5;
        real added_4 = product_5 + sqrt_2;
        real added_5 = added_4 + TINY;
        real product_6 = added_5 * magnitude_4;
        real added_6 = added_3 + product_6;
        real ratio_3 = added_6 / sqrt_2;
        real added_7 = ratio_3 + magnitude_4;
        real added_8 = added_7 + TINY;
        if (want_grad_W_) {
            EACH(k_2, 0, n_k_) {
                real W_k_2 = fg_load(W + m * n_k_ + k_2, 1);
                real product_7 = ratio_ * W_k_2;
                real chosen_ = mask_10 ? product_7 : R(0.0);
                real magnitude_6 = fg_magnitude(chosen_);
                real added_9 = added_8 * fg_magnitude(W_k_2) + fg_magnitude(product_7) + TINY;
                mask mask_19 = (mask_10 ? added_9 : R(0.0)) < product_4 * magnitude_6 + product_2;
                mask mask_20 = fg_isnan(W_k_2) | mask_9 | mask_18 | !(magnitude_6 < FG_INF) | !mask_19;
                if (want_grad_W_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_20 ? FG_NAN : chosen_), grad_W_ + m * n_k_ + k_2, k_2_left, want_grad_W_);
            }
        }
        total_3 += sqrt_2;
        mask_21 |= mask_9;
        fg_add(&total_3_tally_, total_3);
    }
    total_3 = fg_settle(total_3_tally_);
    real product_8 = sqrt_ * total_3;
    real magnitude_7 = fg_magnitude(product_8);
    mask mask_22 = magnitude_7 < FG_INF;
    mask mask_23 = !mask_22;
    mask mask_24 = mask_23 | mask_21;
    real checked_ = mask_24 ? FG_NAN : product_8;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_group_lasso_1", ("in W",), ("t 2",), False, ("k",), 1, 0),
            opencl.Fused("attempt_group_lasso_2", ("in W",), ("t 3",), False, ("k",), 1, 0),
            opencl.Fused(
                "attempt_group_lasso_3",
                ("in W", "in cotangent", "t 2", "t 3"),
                ("value", "check value", "grad W", "check grad W"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        temporaries={"t 2": ("m",), "t 3": ("m",)},
        source="""
static inline mask attempt_group_lasso_1(
    input W,
    output t_2, int want_t_2,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long m = 0; m < n_m_; m++) {
        mask mask_ = 0;
        EACH(k, 0, n_k_) {
            real W_k_ = fg_load(W + m * n_k_ + k, 1);
            mask_ |= !(W_k_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_2) suspect |= fg_store_one(indicator_, t_2 + m, want_t_2);
    }
    return suspect;
}

static inline mask attempt_group_lasso_2(
    input W,
    output t_3, int want_t_3,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(1048576.0);
    for (long m = 0; m < n_m_; m++) {
        mask mask_ = 0;
        EACH(k, 0, n_k_) {
            real W_k_ = fg_load(W + m * n_k_ + k, 1);
            mask_ |= product_ < fg_magnitude(fg_square(W_k_));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_3) suspect |= fg_store_one(indicator_, t_3 + m, want_t_3);
    }
    return suspect;
}

static inline mask attempt_group_lasso_3(
    input W,
    real cotangent_,
    input t_2,
    input t_3,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_W_, int want_grad_W_,
    mask *check_grad_W_, int want_check_grad_W_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real sqrt_ = sqrt((real)((scalar)n_k_));
    real product_ = cotangent_ * sqrt_;
    real added_ = sqrt_ + TINY;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    real product_2 = added_ * magnitude_cotangent_;
    real magnitude_ = fg_magnitude(product_);
    real added_2 = product_2 + magnitude_;
    real added_3 = added_2 + TINY;
    real product_3 = R(32.0) * SLACK;
    real product_4 = TINY * R(524288.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_ = !mask_cotangent_;
    mask mask_2 = fg_is_below(magnitude_, TINY);
    mask mask_3 = mask_ & mask_2;
    real total_3 = R(0.0);
    mask mask_18 = 0;
    mask mask_19 = 0;
    fg_tally total_3_tally_ = FG_EMPTY;
    for (long m = 0; m < n_m_; m++) {
        total_3 = R(0.0);
        real t_2_m_ = (real)(t_2[m]);
        mask mask_t_2 = t_2_m_ > R(0.0);
        mask mask_4 = !mask_t_2;
        real t_3_m_ = (real)(t_3[m]);
        mask mask_t_3 = t_3_m_ > R(0.0);
        real total_ = R(0.0);
        real total_2 = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(k, start, min(start + BLOCK, n_k_)) {
                real W_k_ = fg_load(W + m * n_k_ + k, 1);
                real square_W_ = fg_square(W_k_);
                total_ += fg_valid(square_W_, k_left, R(0.0));
                total_2 += fg_valid(square_W_ + TINY + square_W_, k_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        real sqrt_2 = sqrt(total_);
        real magnitude_2 = fg_magnitude(total_);
        mask mask_5 = fg_is_below(magnitude_2, TINY);
        mask mask_6 = total_ == R(0.0);
        mask mask_7 = mask_6 & mask_t_3;
        mask mask_8 = mask_4 | mask_7;
        mask mask_9 = !mask_8;
        mask mask_10 = mask_5 & mask_9;
        real magnitude_3 = fg_magnitude(sqrt_2);
        mask mask_11 = fg_reaches(magnitude_3, FG_INF);
        real ratio_ = product_ / sqrt_2;
        real magnitude_4 = fg_magnitude(ratio_);
        mask mask_12 = fg_is_below(magnitude_4, product_4);
        mask mask_13 = mask_ & mask_12;
        mask mask_14 = total_ > R(0.0);
        real plus_zero_ = fg_plus(sqrt_2, R(0.0));
        real ratio_2 = R(0.5) / plus_zero_;
        real magnitude_5 = fg_magnitude(ratio_2);
        real product_5 = total_2 * magnitude_5;
        real added_4 = product_5 + sqrt_2;
        real added_5 = added_4 + TINY;
        real product_6 = added_5 * magnitude_4;
        real added_6 = added_3 + product_6;
        real ratio_3 = added_6 / sqrt_2;
        real added_7 = ratio_3 + magnitude_4;
        real added_8 = added_7 + TINY;
        mask mask_16 = 0;
        if (want_grad_W_ || want_check_grad_W_) {
            EACH(k_2, 0, n_k_) {
                real W_k_2 = fg_load(W + m * n_k_ + k_2, 1);
                real magnitude_W_ = fg_magnitude(W_k_2);
                real product_7 = ratio_ * W_k_2;
                real chosen_ = mask_14 ? product_7 : R(0.0);
                real magnitude_6 = fg_magnitude(chosen_);
                mask mask_15 = fg_exceeds(magnitude_W_, FG_INF) | fg_reaches(magnitude_6, FG_INF);
                real chosen_2 = mask_14 ? (added_8 * magnitude_W_ + fg_magnitude(product_7) + TINY) : R(0.0);
                real checked_ = (!(chosen_2 < product_3 * magnitude_6 + product_4)) ? FG_NAN : chosen_;
                if (want_grad_W_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_, grad_W_ + m * n_k_ + k_2, k_2_left, want_grad_W_);
                mask_16 |= mask_15;
            }
            mask_16 = fg_anywhere(mask_16, team);
        }
        mask mask_17 = mask_11 | mask_13 | mask_10 | mask_16;
        total_3 += sqrt_2;
        mask_18 |= mask_10;
        mask_19 |= mask_17;
        fg_add(&total_3_tally_, total_3);
    }
    total_3 = fg_settle(total_3_tally_);
    real product_8 = sqrt_ * total_3;
    real magnitude_7 = fg_magnitude(product_8);
    mask mask_20 = fg_reaches(magnitude_7, FG_INF);
    mask mask_21 = mask_20 | mask_18;
    mask mask_22 = mask_3 | mask_19;
    if (want_value_) suspect |= fg_store_one(product_8, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_21;
    if (want_check_grad_W_) *check_grad_W_ |= mask_22;
    return suspect;
}
""",
    ),
)
