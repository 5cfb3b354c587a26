# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

factor_analysis_loglikelihood = opencl.OpenCLKernel(
    rt.Signature(
        "factor_analysis_loglikelihood",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("h", axes=("k",)),
            rt.Argument("mu", axes=("j",)),
            rt.Argument("psi", axes=("j",), domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("x", axes=("j",)),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "linear", "factor_analysis_loglikelihood"),
    """The log-likelihood of x given the factors h, where each feature has its own noise variance psi.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        h: shape (..., k), in [-inf, inf]
        mu: shape (..., j), in [-inf, inf]
        psi: shape (..., j), in (0, inf)
        x: shape (..., j), in [-inf, inf]

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_factor_analysis_loglikelihood_1",
                ("in W",),
                ("t 9",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 6", ("in h", "in W"), "k"),
            opencl.Fused(
                "guarded_factor_analysis_loglikelihood_2",
                ("in h", "in mu", "in psi", "in x", "in cotangent", "t 6"),
                ("t 7", "value", "t 10", "t 11", "grad mu", "grad psi", "grad x"),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Contraction("t 8", ("t 7", "in W"), "j"),
            opencl.Fused(
                "guarded_factor_analysis_loglikelihood_3",
                ("in mu", "in psi", "in x", "in cotangent", "t 6", "t 8", "t 9"),
                ("grad h",),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={
            "t 9": ("k",),
            "t 6": ("j",),
            "t 7": ("j",),
            "t 10": ("k",),
            "t 11": ("j",),
            "t 8": ("k",),
        },
        terms={"grad W": (("t 10", "t 11"),)},
        source="""
static inline mask guarded_factor_analysis_loglikelihood_1(
    input W,
    output t_9, int want_t_9,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        mask mask_ = 0;
        EACH(j, 0, n_j_) {
            real W_j_ = fg_load(W + k * n_j_ + j, 1);
            mask_ |= fg_magnitude(W_j_) > R(256.0);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_9) suspect |= fg_store_one(indicator_, t_9 + k, want_t_9);
    }
    return suspect;
}

static inline mask guarded_factor_analysis_loglikelihood_2(
    input h,
    input mu_,
    input psi_,
    input x,
    real cotangent_,
    input t_6,
    output t_7, int want_t_7,
    output value_, int want_value_,
    output t_10, int want_t_10,
    output t_11, int want_t_11,
    output grad_mu_, int want_grad_mu_,
    output grad_psi_, int want_grad_psi_,
    output grad_x_, int want_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(1048576.0);
    real product_2 = TINY * R(256.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_3 = TINY * R(65536.0);
    real total_ = R(0.0);
    mask mask_6 = 0;
    mask mask_7 = 0;
    mask mask_8 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real mu_j_ = fg_load(mu_ + j, 1);
            real x_j_ = fg_load(x + j, 1);
            real difference_ = mu_j_ - x_j_;
            real t_6_j_ = fg_load(t_6 + j, 1);
            real added_ = difference_ + t_6_j_;
            real product_4 = R(0.5) * fg_square(added_);
            real psi_j_ = fg_load(psi_ + j, 1);
            real plus_zero_psi_ = fg_plus(psi_j_, R(0.0));
            real ratio_ = product_4 / plus_zero_psi_;
            real ratio_2 = R(0.3989422804014327) / fg_plus(sqrt(psi_j_), R(0.0));
            mask mask_2 = fg_magnitude(plus_zero_psi_) < R(0.00390625);
            mask mask_3 = (added_ == R(0.0)) & (product_ < fg_magnitude(difference_));
            mask mask_4 = !mask_3;
            mask mask_5 = mask_2 & mask_4 & (fg_magnitude(product_4) < TINY);
            real ratio_3 = added_ / plus_zero_psi_;
            real magnitude_ = fg_magnitude(ratio_3);
            if (want_t_7) suspect |= fg_store(ratio_3, t_7 + j, j_left, want_t_7);
            total_ += fg_valid(ratio_ - fg_log(ratio_2), j_left, R(0.0));
            mask_6 |= psi_j_ < R(0.0);
            mask_7 |= (fg_magnitude(ratio_2) < TINY) | mask_5;
            mask_8 |= !(magnitude_ < FG_INF);
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask_8 = fg_anywhere(mask_8, team);
    real negated_ = -total_;
    real magnitude_2 = fg_magnitude(negated_);
    mask mask_9 = magnitude_2 < FG_INF;
    mask mask_10 = !mask_9;
    mask mask_11 = mask_6 | mask_7 | mask_10;
    real checked_ = mask_11 ? FG_NAN : negated_;
    if (want_t_10) {
        for (long k = 0; k < n_k_; k++) {
            real h_k_ = (real)(h[k]);
            real product_5 = cotangent_ * h_k_;
            real negated_2 = -product_5;
            real magnitude_3 = fg_magnitude(negated_2);
            mask mask_12 = magnitude_3 < FG_INF;
            mask mask_13 = !mask_12;
            mask mask_14 = magnitude_3 > R(256.0);
            mask mask_h_ = h_k_ == R(0.0);
            mask mask_15 = mask_h_ | mask_cotangent_;
            mask mask_16 = !mask_15;
            mask mask_17 = magnitude_3 < TINY;
            mask mask_21 = 0;
            if (want_t_10) {
                EACH(j_2, 0, n_j_) {
                    real mu_j_2 = fg_load(mu_ + j_2, 1);
                    real x_j_2 = fg_load(x + j_2, 1);
                    real difference_2 = mu_j_2 - x_j_2;
                    real t_6_j_2 = fg_load(t_6 + j_2, 1);
                    real added_2 = difference_2 + t_6_j_2;
                    mask mask_18 = (added_2 == R(0.0)) & (product_ < fg_magnitude(difference_2));
                    mask mask_19 = !mask_18;
                    real psi_j_2 = fg_load(psi_ + j_2, 1);
                    real plus_zero_psi_2 = fg_plus(psi_j_2, R(0.0));
                    real ratio_4 = added_2 / plus_zero_psi_2;
                    real magnitude_4 = fg_magnitude(ratio_4);
                    mask mask_20 = (mask_14 & mask_19 & (magnitude_4 < product_2)) | (mask_16 & mask_17 & (magnitude_4 > R(256.0)));
                    mask_21 |= mask_20;
                }
                mask_21 = fg_anywhere(mask_21, team);
            }
            mask mask_22 = mask_13 | mask_8 | mask_21;
            real checked_2 = mask_22 ? FG_NAN : negated_2;
            real cleared_ = mask_cotangent_ ? R(0.0) : checked_2;
            if (want_t_10) suspect |= fg_store_one(cleared_, t_10 + k, want_t_10);
        }
    }
    if (want_t_11 || want_grad_mu_ || want_grad_psi_ || want_grad_x_) {
        EACH(j_3, 0, n_j_) {
            real mu_j_3 = fg_load(mu_ + j_3, 1);
            real x_j_3 = fg_load(x + j_3, 1);
            real difference_3 = mu_j_3 - x_j_3;
            real t_6_j_3 = fg_load(t_6 + j_3, 1);
            real added_3 = difference_3 + t_6_j_3;
            real psi_j_3 = fg_load(psi_ + j_3, 1);
            real plus_zero_psi_3 = fg_plus(psi_j_3, R(0.0));
            real ratio_5 = added_3 / plus_zero_psi_3;
            mask mask_23 = fg_magnitude(plus_zero_psi_3) < R(0.00390625);
            mask mask_24 = fg_magnitude(added_3) < TINY;
            mask mask_25 = (added_3 == R(0.0)) & (product_ < fg_magnitude(difference_3));
            mask mask_26 = !mask_25;
            real checked_3 = (mask_6 | (mask_23 & mask_24 & mask_26)) ? FG_NAN : ratio_5;
            real product_6 = cotangent_ * added_3;
            real ratio_6 = product_6 / plus_zero_psi_3;
            real negated_3 = -ratio_6;
            mask mask_27 = mask_ & mask_24 & mask_26;
            mask mask_28 = mask_23 & (fg_magnitude(product_6) < product_2) & !(mask_cotangent_ | mask_25);
            mask mask_29 = mask_6 | mask_27 | mask_28 | !(fg_magnitude(negated_3) < FG_INF);
            real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_29 ? FG_NAN : negated_3);
            real product_7 = R(0.5) * fg_square(added_3);
            real ratio_7 = product_7 / plus_zero_psi_3;
            real difference_4 = ratio_7 - R(0.5);
            real product_8 = cotangent_ * difference_4;
            real ratio_8 = product_8 / plus_zero_psi_3;
            mask mask_30 = mask_23 & mask_26 & (fg_magnitude(product_7) < TINY);
            mask mask_31 = (product_ < fg_magnitude(ratio_7)) & (difference_4 == R(0.0));
            mask mask_32 = mask_ & (fg_magnitude(difference_4) < product_2) & !mask_31;
            mask mask_33 = (fg_magnitude(product_8) < product_3) & !(mask_cotangent_ | mask_31);
            mask mask_34 = mask_6 | mask_30 | mask_32 | mask_33 | !(fg_magnitude(ratio_8) < FG_INF);
            mask mask_35 = mask_6 | mask_27 | mask_28 | !(fg_magnitude(ratio_6) < FG_INF);
            if (want_t_11) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_3, t_11 + j_3, j_3_left, want_t_11);
            if (want_grad_mu_) suspect |= fg_store(cleared_2, grad_mu_ + j_3, j_3_left, want_grad_mu_);
            if (want_grad_psi_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_34 ? FG_NAN : ratio_8), grad_psi_ + j_3, j_3_left, want_grad_psi_);
            if (want_grad_x_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_35 ? FG_NAN : ratio_6), grad_x_ + j_3, j_3_left, want_grad_x_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}

static inline mask guarded_factor_analysis_loglikelihood_3(
    input mu_,
    input psi_,
    input x,
    real cotangent_,
    input t_6,
    input t_8,
    input t_9,
    output grad_h_, int want_grad_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(65536.0);
    real product_2 = TINY * R(1048576.0);
    real product_3 = TINY * R(256.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    mask mask_7 = 0;
    EACH(j, 0, n_j_) {
        real psi_j_ = fg_load(psi_ + j, 1);
        real mu_j_ = fg_load(mu_ + j, 1);
        real x_j_ = fg_load(x + j, 1);
        real difference_ = mu_j_ - x_j_;
        real t_6_j_ = fg_load(t_6 + j, 1);
        real added_ = difference_ + t_6_j_;
        real plus_zero_psi_ = fg_plus(psi_j_, R(0.0));
        real magnitude_ = fg_magnitude(added_ / plus_zero_psi_);
        mask mask_ = (added_ == R(0.0)) & (product_2 < fg_magnitude(difference_));
        mask mask_2 = !mask_;
        mask mask_3 = (fg_magnitude(plus_zero_psi_) < R(0.00390625)) & (fg_magnitude(added_) < TINY) & mask_2;
        mask_4 |= psi_j_ < R(0.0);
        mask_5 |= !(magnitude_ < FG_INF);
        mask_6 |= mask_3;
        mask_7 |= mask_2 & (magnitude_ < product_3);
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    EACH(k, 0, n_k_) {
        real t_8_k_ = fg_load(t_8 + k, 1);
        real negated_ = -(cotangent_ * t_8_k_);
        real t_9_k_ = fg_load(t_9 + k, 1);
        mask mask_8 = mask_4 | (fg_magnitude(t_8_k_) < product_) | mask_5 | mask_6 | ((t_9_k_ > R(0.0)) & mask_7) | !(fg_magnitude(negated_) < FG_INF);
        if (want_grad_h_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_8 ? FG_NAN : negated_), grad_h_ + k, k_left, want_grad_h_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_factor_analysis_loglikelihood_1",
                ("in W",),
                ("t 9",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_factor_analysis_loglikelihood_2",
                ("in h", "in cotangent"),
                ("t 10",),
                False,
                ("k",),
                1,
                0,
            ),
            opencl.Contraction("t 6", ("in h", "in W"), "k"),
            opencl.Fused(
                "attempt_factor_analysis_loglikelihood_3",
                ("in h", "in mu", "in psi", "in x", "in cotangent", "t 6"),
                (
                    "t 7",
                    "value",
                    "check value",
                    "t 11",
                    "check grad W",
                    "grad mu",
                    "check grad mu",
                    "grad psi",
                    "check grad psi",
                    "grad x",
                    "check grad x",
                ),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 8", ("t 7", "in W"), "j"),
            opencl.Fused(
                "attempt_factor_analysis_loglikelihood_4",
                ("in cotangent", "t 8"),
                ("grad h",),
                False,
                ("k",),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_factor_analysis_loglikelihood_5",
                ("in mu", "in psi", "in x", "in cotangent", "t 6", "t 8", "t 9"),
                ("check grad h",),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={
            "t 9": ("k",),
            "t 10": ("k",),
            "t 6": ("j",),
            "t 7": ("j",),
            "t 11": ("j",),
            "t 8": ("k",),
        },
        terms={"grad W": (("t 10", "t 11"),)},
        source="""
static inline mask attempt_factor_analysis_loglikelihood_1(
    input W,
    output t_9, int want_t_9,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        mask mask_ = 0;
        EACH(j, 0, n_j_) {
            real W_j_ = fg_load(W + k * n_j_ + j, 1);
            mask_ |= fg_reaches(fg_magnitude(W_j_), R(256.0));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_9) suspect |= fg_store_one(indicator_, t_9 + k, want_t_9);
    }
    return suspect;
}

static inline mask attempt_factor_analysis_loglikelihood_2(
    input h,
    real cotangent_,
    output t_10, int want_t_10,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(k, 0, n_k_) {
        real h_k_ = fg_load(h + k, 1);
        if (want_t_10) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (-(cotangent_ * h_k_)), t_10 + k, k_left, want_t_10);
    }
    return suspect;
}

static inline mask attempt_factor_analysis_loglikelihood_3(
    input h,
    input mu_,
    input psi_,
    input x,
    real cotangent_,
    input t_6,
    output t_7, int want_t_7,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output t_11, int want_t_11,
    mask *check_grad_W_, int want_check_grad_W_,
    output grad_mu_, int want_grad_mu_,
    mask *check_grad_mu_, int want_check_grad_mu_,
    output grad_psi_, int want_grad_psi_,
    mask *check_grad_psi_, int want_check_grad_psi_,
    output grad_x_, int want_grad_x_,
    mask *check_grad_x_, int want_check_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(524288.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = fg_reaches(magnitude_cotangent_, R(256.0));
    real product_2 = TINY * R(65536.0);
    real product_3 = TINY * R(1048576.0);
    real total_ = R(0.0);
    mask mask_6 = 0;
    mask mask_7 = 0;
    mask mask_8 = 0;
    mask mask_9 = 0;
    mask mask_10 = 0;
    mask mask_11 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real mu_j_ = fg_load(mu_ + j, 1);
            real x_j_ = fg_load(x + j, 1);
            real t_6_j_ = fg_load(t_6 + j, 1);
            real added_ = mu_j_ - x_j_ + t_6_j_;
            real psi_j_ = fg_load(psi_ + j, 1);
            real plus_zero_psi_ = fg_plus(psi_j_, R(0.0));
            real ratio_ = R(0.5) * fg_square(added_) / plus_zero_psi_;
            real ratio_2 = R(0.3989422804014327) / fg_plus(sqrt(psi_j_), R(0.0));
            mask mask_2 = fg_is_below(fg_magnitude(plus_zero_psi_), R(0.00390625));
            real ratio_3 = added_ / plus_zero_psi_;
            real ratio_4 = cotangent_ * added_ / plus_zero_psi_;
            real negated_ = -ratio_4;
            real difference_ = ratio_ - R(0.5);
            real product_4 = cotangent_ * difference_;
            real ratio_5 = product_4 / plus_zero_psi_;
            mask mask_3 = (product_3 < fg_magnitude(ratio_)) & (difference_ == R(0.0));
            mask mask_4 = fg_is_below(fg_magnitude(product_4), product_2) & !(mask_cotangent_ | mask_3);
            mask mask_5 = mask_2 | fg_reaches(fg_magnitude(ratio_5), FG_INF) | mask_4;
            if (want_t_7) suspect |= fg_store(ratio_3, t_7 + j, j_left, want_t_7);
            if (want_t_11) suspect |= fg_store(mask_cotangent_ ? R(0.0) : ratio_3, t_11 + j, j_left, want_t_11);
            if (want_grad_mu_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : negated_, grad_mu_ + j, j_left, want_grad_mu_);
            if (want_grad_psi_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : ratio_5, grad_psi_ + j, j_left, want_grad_psi_);
            if (want_grad_x_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : ratio_4, grad_x_ + j, j_left, want_grad_x_);
            total_ += fg_valid(ratio_ - fg_log(ratio_2), j_left, R(0.0));
            mask_6 |= fg_is_negative(psi_j_);
            mask_7 |= mask_2 | fg_is_below(ratio_2, product_);
            mask_8 |= mask_2 | fg_reaches(fg_magnitude(ratio_3), FG_INF);
            mask_9 |= mask_2 | fg_reaches(fg_magnitude(negated_), FG_INF);
            mask_10 |= mask_5;
            mask_11 |= mask_2 | fg_reaches(fg_magnitude(ratio_4), FG_INF);
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    mask mask_13 = 0;
    if (want_check_grad_W_) {
        EACH(k, 0, n_k_) {
            real h_k_ = fg_load(h + k, 1);
            real magnitude_ = fg_magnitude(-(cotangent_ * h_k_));
            mask mask_12 = !((h_k_ == R(0.0)) | mask_cotangent_) & fg_is_below(magnitude_, TINY);
            mask_13 |= fg_reaches(magnitude_, R(256.0)) | mask_12;
        }
        mask_13 = fg_anywhere(mask_13, team);
    }
    real negated_2 = -total_;
    real magnitude_2 = fg_magnitude(negated_2);
    mask mask_14 = fg_reaches(magnitude_2, FG_INF);
    mask mask_15 = mask_6 | mask_7 | mask_14;
    mask mask_16 = mask_6 | mask_8 | mask_13;
    mask mask_17 = mask_6 | mask_ | mask_9;
    mask mask_18 = mask_6 | mask_ | mask_10;
    mask mask_19 = mask_6 | mask_ | mask_11;
    if (want_value_) suspect |= fg_store_one(negated_2, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_15;
    if (want_check_grad_W_) *check_grad_W_ |= mask_16;
    if (want_check_grad_mu_) *check_grad_mu_ |= mask_17;
    if (want_check_grad_psi_) *check_grad_psi_ |= mask_18;
    if (want_check_grad_x_) *check_grad_x_ |= mask_19;
    return suspect;
}

static inline mask attempt_factor_analysis_loglikelihood_4(
    real cotangent_,
    input t_8,
    output grad_h_, int want_grad_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(k, 0, n_k_) {
        real t_8_k_ = fg_load(t_8 + k, 1);
        if (want_grad_h_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (-(cotangent_ * t_8_k_)), grad_h_ + k, k_left, want_grad_h_);
    }
    return suspect;
}

static inline mask attempt_factor_analysis_loglikelihood_5(
    input mu_,
    input psi_,
    input x,
    real cotangent_,
    input t_6,
    input t_8,
    input t_9,
    mask *check_grad_h_, int want_check_grad_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(524288.0);
    mask mask_3 = 0;
    mask mask_4 = 0;
    EACH(j, 0, n_j_) {
        real psi_j_ = fg_load(psi_ + j, 1);
        real plus_zero_psi_ = fg_plus(psi_j_, R(0.0));
        real mu_j_ = fg_load(mu_ + j, 1);
        real x_j_ = fg_load(x + j, 1);
        real t_6_j_ = fg_load(t_6 + j, 1);
        mask mask_ = fg_reaches(fg_magnitude((mu_j_ - x_j_ + t_6_j_) / plus_zero_psi_), FG_INF);
        mask mask_2 = fg_is_below(fg_magnitude(plus_zero_psi_), R(0.00390625)) | mask_;
        mask_3 |= fg_is_negative(psi_j_);
        mask_4 |= mask_2;
    }
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_6 = 0;
    EACH(k, 0, n_k_) {
        real t_9_k_ = fg_load(t_9 + k, 1);
        real t_8_k_ = fg_load(t_8 + k, 1);
        mask mask_5 = (t_9_k_ > R(0.0)) | fg_is_below(fg_magnitude(t_8_k_), product_) | fg_reaches(fg_magnitude(-(cotangent_ * t_8_k_)), FG_INF);
        mask_6 |= mask_5;
    }
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_7 = mask_3 | mask_4 | mask_6;
    if (want_check_grad_h_) *check_grad_h_ |= mask_7;
    return suspect;
}
""",
    ),
)
