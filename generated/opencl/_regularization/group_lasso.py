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
    real total_2 = R(0.0);
    mask mask_20 = 0;
    fg_tally total_2_tally_ = FG_EMPTY;
    for (long m = 0; m < n_m_; m++) {
        total_2 = R(0.0);
        real t_2_m_ = (real)(t_2[m]);
        mask mask_t_2 = t_2_m_ > R(0.0);
        mask mask_3 = !mask_t_2;
        real t_3_m_ = (real)(t_3[m]);
        mask mask_t_3 = t_3_m_ > R(0.0);
        real total_ = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            EACH(k, start, min(start + BLOCK, n_k_)) {
                real W_k_ = fg_load(W + m * n_k_ + k, 1);
                total_ += fg_valid(fg_square(W_k_), k_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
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
        if (want_grad_W_) {
            EACH(k_2, 0, n_k_) {
                real W_k_2 = fg_load(W + m * n_k_ + k_2, 1);
                real chosen_ = mask_10 ? (ratio_ * W_k_2) : R(0.0);
                mask mask_19 = fg_isnan(W_k_2) | mask_9 | mask_18 | !(fg_magnitude(chosen_) < FG_INF);
                if (want_grad_W_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_19 ? FG_NAN : chosen_), grad_W_ + m * n_k_ + k_2, k_2_left, want_grad_W_);
            }
        }
        total_2 += sqrt_2;
        mask_20 |= mask_9;
        fg_add(&total_2_tally_, total_2);
    }
    total_2 = fg_settle(total_2_tally_);
    real product_3 = sqrt_ * total_2;
    real magnitude_5 = fg_magnitude(product_3);
    mask mask_21 = magnitude_5 < FG_INF;
    mask mask_22 = !mask_21;
    mask mask_23 = mask_22 | mask_20;
    real checked_ = mask_23 ? FG_NAN : product_3;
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
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_ = !mask_cotangent_;
    real magnitude_ = fg_magnitude(product_);
    mask mask_2 = fg_is_below(magnitude_, TINY);
    mask mask_3 = mask_ & mask_2;
    real product_2 = TINY * R(524288.0);
    real total_2 = R(0.0);
    mask mask_18 = 0;
    mask mask_19 = 0;
    fg_tally total_2_tally_ = FG_EMPTY;
    for (long m = 0; m < n_m_; m++) {
        total_2 = R(0.0);
        real t_2_m_ = (real)(t_2[m]);
        mask mask_t_2 = t_2_m_ > R(0.0);
        mask mask_4 = !mask_t_2;
        real t_3_m_ = (real)(t_3[m]);
        mask mask_t_3 = t_3_m_ > R(0.0);
        real total_ = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            EACH(k, start, min(start + BLOCK, n_k_)) {
                real W_k_ = fg_load(W + m * n_k_ + k, 1);
                total_ += fg_valid(fg_square(W_k_), k_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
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
        mask mask_12 = fg_is_below(magnitude_4, product_2);
        mask mask_13 = mask_ & mask_12;
        mask mask_14 = total_ > R(0.0);
        mask mask_16 = 0;
        if (want_grad_W_ || want_check_grad_W_) {
            EACH(k_2, 0, n_k_) {
                real W_k_2 = fg_load(W + m * n_k_ + k_2, 1);
                real chosen_ = mask_14 ? (ratio_ * W_k_2) : R(0.0);
                mask mask_15 = fg_exceeds(fg_magnitude(W_k_2), FG_INF) | fg_reaches(fg_magnitude(chosen_), FG_INF);
                if (want_grad_W_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : chosen_, grad_W_ + m * n_k_ + k_2, k_2_left, want_grad_W_);
                mask_16 |= mask_15;
            }
            mask_16 = fg_anywhere(mask_16, team);
        }
        mask mask_17 = mask_11 | mask_13 | mask_10 | mask_16;
        total_2 += sqrt_2;
        mask_18 |= mask_10;
        mask_19 |= mask_17;
        fg_add(&total_2_tally_, total_2);
    }
    total_2 = fg_settle(total_2_tally_);
    real product_3 = sqrt_ * total_2;
    real magnitude_5 = fg_magnitude(product_3);
    mask mask_20 = fg_reaches(magnitude_5, FG_INF);
    mask mask_21 = mask_20 | mask_18;
    mask mask_22 = mask_3 | mask_19;
    if (want_value_) suspect |= fg_store_one(product_3, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_21;
    if (want_check_grad_W_) *check_grad_W_ |= mask_22;
    return suspect;
}
""",
    ),
)
