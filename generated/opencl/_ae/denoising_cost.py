# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

denoising_cost = opencl.OpenCLKernel(
    rt.Signature(
        "denoising_cost",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("c", axes=("j",)),
            rt.Argument("corrupted", axes=("j",)),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.careful_twin("..._careful.ae", "denoising_cost", __package__),
    """The cross-entropy between an input and the reconstruction of a corrupted copy.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [0, 1]
        b: shape (..., k), in [-inf, inf]
        c: shape (..., j), in [-inf, inf]
        corrupted: shape (..., j), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Contraction("t 6", ("in corrupted", "in W"), "j"),
            opencl.Fused("compute_denoising_cost_1", ("in b", "t 6"), ("t 7",), False),
            opencl.Contraction("t 8", ("t 7", "in W"), "k"),
            opencl.Fused(
                "compute_denoising_cost_2",
                ("in x", "in c", "in cotangent", "t 8"),
                ("t 9",),
                False,
            ),
            opencl.Fused(
                "compute_denoising_cost_3",
                ("in W", "in x", "in b", "in c", "in cotangent", "t 6", "t 8"),
                ("value", "t 13", "t 14", "grad x", "grad c"),
                False,
            ),
            opencl.Contraction("t 10", ("t 9", "in W"), "j"),
            opencl.Fused(
                "compute_denoising_cost_4",
                ("in x", "in b", "in c", "in corrupted", "t 10", "t 6"),
                ("t 11", "t 15"),
                False,
            ),
            opencl.Fused(
                "compute_denoising_cost_5",
                ("in W", "in x", "in b", "in c", "in cotangent", "t 10", "t 6", "t 8"),
                ("t 16", "grad b"),
                False,
            ),
            opencl.Contraction("t 12", ("t 11", "in W"), "k"),
            opencl.Fused(
                "compute_denoising_cost_6",
                ("in W", "in x", "in b", "in c", "in cotangent", "t 10", "t 12", "t 6", "t 8"),
                ("grad corrupted",),
                False,
            ),
        ),
        temporaries={
            "t 6": ("k",),
            "t 7": ("k",),
            "t 8": ("j",),
            "t 9": ("j",),
            "t 13": ("k",),
            "t 14": ("j",),
            "t 10": ("k",),
            "t 11": ("k",),
            "t 15": ("j",),
            "t 16": ("k",),
            "t 12": ("j",),
        },
        terms={"grad W": (("t 13", "t 14"), ("t 15", "t 16"))},
        source="""
static inline __attribute__((always_inline)) mask compute_denoising_cost_1(
    input b,
    input t_6,
    output t_7, bool want_t_7,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1, k_left);
        real t_6_k_ = fg_load(t_6 + k, 1, k_left);
        real added_ = b_k_ + t_6_k_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(-added_));
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        if (want_t_7) suspect |= fg_store(ratio_, t_7 + k, k_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_denoising_cost_2(
    input x,
    input c,
    real cotangent_,
    input t_8,
    output t_9, bool want_t_9,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1, j_left);
        real c_j_ = fg_load(c + j, 1, j_left);
        real t_8_j_ = fg_load(t_8 + j, 1, j_left);
        real added_ = c_j_ + t_8_j_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real ratio_2 = fg_maximum((-added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        if (want_t_9) suspect |= fg_store(cotangent_ * ((R(1.0) - x_j_) * ratio_ - x_j_ * ratio_2), t_9 + j, j_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_denoising_cost_3(
    input W,
    input x,
    input b,
    input c,
    real cotangent_,
    input t_6,
    input t_8,
    output value_, bool want_value_,
    output t_13, bool want_t_13,
    output t_14, bool want_t_14,
    output grad_x_, bool want_grad_x_,
    output grad_c_, bool want_grad_c_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    real total_ = R(0.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real x_j_ = fg_load(x + j, 1, j_left);
            real c_j_ = fg_load(c + j, 1, j_left);
            real t_8_j_ = fg_load(t_8 + j, 1, j_left);
            real added_ = c_j_ + t_8_j_;
            real negated_ = -added_;
            real magnitude_ = fg_magnitude(added_);
            real negated_2 = -magnitude_;
            real exp_ = fg_exp_nonpositive(negated_2);
            real log1p_ = fg_log1p_unit(exp_);
            real difference_x_ = R(1.0) - x_j_;
            real weighted_ = fg_weighted(difference_x_, fg_maximum(R(0.0), added_) + log1p_);
            real added_2 = fg_weighted(x_j_, fg_maximum(R(0.0), negated_) + log1p_) + weighted_;
            real added_3 = R(1.0) + exp_;
            real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_3;
            real product_3 = difference_x_ * ratio_;
            real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_3;
            real difference_ = product_3 - x_j_ * ratio_2;
            mask mask_2 = fg_magnitude(difference_) < product_;
            mask mask_3 = (product_2 < fg_magnitude(product_3)) & (difference_ == R(0.0));
            mask mask_4 = !(((x_j_ == R(0.0)) & (difference_x_ == R(0.0))) | mask_3);
            total_ += fg_valid(added_2, j_left, R(0.0));
            mask_5 |= (x_j_ < R(0.0)) | (x_j_ > R(1.0));
            mask_6 |= mask_2 & mask_4;
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_12 = 0;
    mask mask_13 = 0;
    mask mask_14 = 0;
    if (want_value_ || want_t_14 || want_grad_x_ || want_grad_c_) {
        EACH(k, 0, n_k_) {
            real b_k_ = fg_load(b + k, 1, k_left);
            real t_6_k_ = fg_load(t_6 + k, 1, k_left);
            real added_4 = b_k_ + t_6_k_;
            real magnitude_2 = fg_magnitude(added_4);
            mask mask_7 = !(magnitude_2 < FG_INF);
            real magnitude_t_6 = fg_magnitude(t_6_k_);
            mask mask_8 = R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_6;
            real magnitude_3 = fg_magnitude(-added_4);
            real negated_3 = -magnitude_3;
            mask mask_9 = !(fg_magnitude(negated_3) < FG_INF);
            real exp_2 = fg_exp_nonpositive(negated_3);
            real ratio_3 = fg_maximum((added_4 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / (R(1.0) + exp_2);
            mask mask_10 = fg_magnitude(ratio_3) < TINY;
            mask mask_11 = R(262144.0) * (R(1.0) + magnitude_3) < magnitude_t_6;
            mask_12 |= mask_7 | mask_8 | mask_9;
            mask_13 |= mask_10;
            mask_14 |= mask_7 | mask_8 | mask_11 | mask_9;
        }
        mask_12 = fg_anywhere(mask_12, team);
        mask_13 = fg_anywhere(mask_13, team);
        mask_14 = fg_anywhere(mask_14, team);
    }
    real magnitude_4 = fg_magnitude(total_);
    mask mask_15 = magnitude_4 < FG_INF;
    mask mask_16 = !mask_15;
    mask mask_50 = 0;
    if (want_value_ || want_t_14 || want_grad_x_ || want_grad_c_) {
        for (long j_2 = 0; j_2 < n_j_; j_2++) {
            real c_j_2 = (real)(c[j_2]);
            real t_8_j_2 = (real)(t_8[j_2]);
            real added_5 = c_j_2 + t_8_j_2;
            real magnitude_5 = fg_magnitude(added_5);
            mask mask_17 = magnitude_5 < FG_INF;
            mask mask_18 = !mask_17;
            real negated_4 = -added_5;
            real magnitude_6 = fg_magnitude(negated_4);
            mask mask_19 = magnitude_6 < FG_INF;
            mask mask_20 = !mask_19;
            real added_6 = R(1.0) + magnitude_5;
            real product_4 = R(262144.0) * added_6;
            real magnitude_t_8 = fg_magnitude(t_8_j_2);
            mask mask_21 = product_4 < magnitude_t_8;
            real negated_5 = -magnitude_5;
            real magnitude_7 = fg_magnitude(negated_5);
            mask mask_22 = magnitude_7 < FG_INF;
            mask mask_23 = !mask_22;
            real added_7 = R(1.0) + magnitude_6;
            real product_5 = R(262144.0) * added_7;
            mask mask_24 = product_5 < magnitude_t_8;
            real x_j_2 = (real)(x[j_2]);
            real difference_x_2 = R(1.0) - x_j_2;
            mask mask_25 = added_5 > R(0.0);
            real indicator_ = mask_25 ? R(1.0) : R(0.0);
            real exp_3 = fg_exp_nonpositive(negated_5);
            real maximum_ = fg_maximum(indicator_, exp_3);
            real added_8 = R(1.0) + exp_3;
            real ratio_4 = maximum_ / added_8;
            real product_6 = difference_x_2 * ratio_4;
            mask mask_26 = negated_4 > R(0.0);
            real indicator_2 = mask_26 ? R(1.0) : R(0.0);
            real maximum_2 = fg_maximum(indicator_2, exp_3);
            real ratio_5 = maximum_2 / added_8;
            real product_7 = x_j_2 * ratio_5;
            real difference_2 = product_6 - product_7;
            real product_8 = cotangent_ * added_5;
            real negated_6 = -product_8;
            mask mask_x_ = fg_isnan(x_j_2);
            mask mask_27 = magnitude_5 < product_;
            real magnitude_c_ = fg_magnitude(c_j_2);
            mask mask_28 = product_2 < magnitude_c_;
            mask mask_29 = added_5 == R(0.0);
            mask mask_30 = mask_28 & mask_29;
            mask mask_31 = !mask_30;
            mask mask_32 = mask_ & mask_27 & mask_31;
            real magnitude_8 = fg_magnitude(negated_6);
            mask mask_33 = magnitude_8 < FG_INF;
            mask mask_34 = !mask_33;
            real product_9 = cotangent_ * difference_2;
            real magnitude_9 = fg_magnitude(difference_2);
            mask mask_35 = magnitude_9 < product_;
            mask mask_x_2 = x_j_2 == R(0.0);
            mask mask_36 = difference_x_2 == R(0.0);
            mask mask_37 = mask_x_2 & mask_36;
            real magnitude_10 = fg_magnitude(product_6);
            mask mask_38 = product_2 < magnitude_10;
            mask mask_39 = difference_2 == R(0.0);
            mask mask_40 = mask_38 & mask_39;
            mask mask_41 = mask_37 | mask_40;
            mask mask_42 = !mask_41;
            mask mask_43 = mask_ & mask_35 & mask_42;
            mask mask_44 = 0;
            if (want_value_ || want_t_14 || want_grad_x_ || want_grad_c_) {
                EACH(k_2, 0, n_k_) {
                    real W_j_ = fg_load(W + k_2 * n_j_ + j_2, n_j_, k_2_left);
                    mask_44 |= fg_magnitude(W_j_) > R(256.0);
                }
                mask_44 = fg_anywhere(mask_44, team);
            }
            mask mask_45 = mask_44 & mask_13;
            mask mask_46 = mask_45 | mask_18 | mask_20 | mask_21 | mask_23 | mask_24;
            mask mask_47 = mask_5 | mask_14 | mask_45 | mask_18 | mask_20 | mask_21 | mask_23 | mask_24;
            real checked_ = mask_47 ? FG_NAN : difference_2;
            mask mask_48 = mask_x_ | mask_5 | mask_12 | mask_45 | mask_32 | mask_34;
            real checked_2 = mask_48 ? FG_NAN : negated_6;
            mask mask_49 = mask_5 | mask_12 | mask_45 | mask_18 | mask_20 | mask_21 | mask_23 | mask_24 | mask_43;
            real checked_3 = mask_49 ? FG_NAN : product_9;
            if (want_t_14) suspect |= fg_store_one(checked_, t_14 + j_2);
            if (want_grad_x_) suspect |= fg_store_one(checked_2, grad_x_ + j_2);
            if (want_grad_c_) suspect |= fg_store_one(checked_3, grad_c_ + j_2);
            mask_50 |= mask_46;
        }
    }
    if (want_t_13) {
        EACH(k_3, 0, n_k_) {
            real b_k_2 = fg_load(b + k_3, 1, k_3_left);
            real t_6_k_2 = fg_load(t_6 + k_3, 1, k_3_left);
            real added_9 = b_k_2 + t_6_k_2;
            real magnitude_11 = fg_magnitude(-added_9);
            real negated_7 = -magnitude_11;
            real exp_4 = fg_exp_nonpositive(negated_7);
            real ratio_6 = fg_maximum((added_9 > R(0.0)) ? R(1.0) : R(0.0), exp_4) / (R(1.0) + exp_4);
            real product_10 = cotangent_ * ratio_6;
            real magnitude_12 = fg_magnitude(added_9);
            mask mask_51 = !(magnitude_12 < FG_INF);
            real magnitude_t_6_2 = fg_magnitude(t_6_k_2);
            mask mask_52 = R(262144.0) * (R(1.0) + magnitude_12) < magnitude_t_6_2;
            mask mask_53 = R(262144.0) * (R(1.0) + magnitude_11) < magnitude_t_6_2;
            mask mask_54 = !(fg_magnitude(negated_7) < FG_INF);
            mask mask_55 = fg_magnitude(ratio_6) < TINY;
            mask mask_56 = mask_51 | mask_52 | mask_53 | mask_54 | (mask_ & mask_55) | ((fg_magnitude(product_10) > R(256.0)) & mask_6);
            if (want_t_13) suspect |= fg_store(mask_56 ? FG_NAN : product_10, t_13 + k_3, k_3_left);
        }
    }
    mask mask_57 = mask_5 | mask_12 | mask_50 | mask_16;
    real checked_4 = mask_57 ? FG_NAN : total_;
    if (want_value_) suspect |= fg_store_one(checked_4, value_);
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_denoising_cost_4(
    input x,
    input b,
    input c,
    input corrupted_,
    input t_10,
    input t_6,
    output t_11, bool want_t_11,
    output t_15, bool want_t_15,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    mask mask_ = 0;
    mask mask_2 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1, k_left);
        real t_6_k_ = fg_load(t_6 + k, 1, k_left);
        real added_ = b_k_ + t_6_k_;
        real negated_ = -added_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(negated_));
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real t_10_k_ = fg_load(t_10 + k, 1, k_left);
        real product_2 = ratio_ * ratio_2 * t_10_k_;
        real magnitude_ = fg_magnitude(product_2);
        if (want_t_11) suspect |= fg_store(product_2, t_11 + k, k_left);
        mask_ |= !(magnitude_ < FG_INF);
        mask_2 |= magnitude_ < product_;
    }
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    if (want_t_15) {
        EACH(j, 0, n_j_) {
            real corrupted_j_ = fg_load(corrupted_ + j, 1, j_left);
            real x_j_ = fg_load(x + j, 1, j_left);
            real c_j_ = fg_load(c + j, 1, j_left);
            mask mask_3 = (x_j_ < R(0.0)) | (x_j_ > R(1.0)) | fg_isnan(x_j_) | fg_isnan(c_j_) | mask_ | ((fg_magnitude(corrupted_j_) > R(256.0)) & mask_2);
            if (want_t_15) suspect |= fg_store(mask_3 ? FG_NAN : corrupted_j_, t_15 + j, j_left);
        }
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_denoising_cost_5(
    input W,
    input x,
    input b,
    input c,
    real cotangent_,
    input t_10,
    input t_6,
    input t_8,
    output t_16, bool want_t_16,
    output grad_b_, bool want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real product_ = TINY * R(65536.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_2 = TINY * R(1048576.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_3 = TINY * R(256.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1, j_left);
        real difference_x_ = R(1.0) - x_j_;
        real c_j_ = fg_load(c + j, 1, j_left);
        real t_8_j_ = fg_load(t_8 + j, 1, j_left);
        real added_ = c_j_ + t_8_j_;
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_4 = difference_x_ * ratio_;
        real negated_2 = -added_;
        real ratio_2 = fg_maximum((negated_2 > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real difference_ = product_4 - x_j_ * ratio_2;
        mask mask_2 = (x_j_ == R(0.0)) & (difference_x_ == R(0.0));
        mask mask_3 = (product_2 < fg_magnitude(product_4)) & (difference_ == R(0.0));
        mask mask_4 = (fg_magnitude(cotangent_ * difference_) < product_) & !(mask_cotangent_ | mask_2 | mask_3);
        mask_5 |= (x_j_ < R(0.0)) | (x_j_ > R(1.0));
        mask_6 |= mask_4;
    }
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_11 = 0;
    mask mask_12 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1, k_left);
        real t_6_k_ = fg_load(t_6 + k, 1, k_left);
        real added_3 = b_k_ + t_6_k_;
        real magnitude_2 = fg_magnitude(added_3);
        mask mask_7 = !(magnitude_2 < FG_INF);
        real magnitude_t_6 = fg_magnitude(t_6_k_);
        mask mask_8 = R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_6;
        real negated_3 = -added_3;
        real magnitude_3 = fg_magnitude(negated_3);
        mask mask_9 = R(262144.0) * (R(1.0) + magnitude_3) < magnitude_t_6;
        real negated_4 = -magnitude_3;
        mask mask_10 = !(fg_magnitude(negated_4) < FG_INF);
        real exp_2 = fg_exp_nonpositive(negated_4);
        KEEP(kept_exp_, k, n_k_, exp_2);
        real added_4 = R(1.0) + exp_2;
        real ratio_3 = fg_maximum((added_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_4;
        mask_11 |= mask_7 | mask_8 | mask_9 | mask_10;
        mask_12 |= fg_magnitude(ratio_3) < TINY;
    }
    mask_11 = fg_anywhere(mask_11, team);
    mask_12 = fg_anywhere(mask_12, team);
    mask mask_35 = 0;
    for (long j_2 = 0; j_2 < n_j_; j_2++) {
        real c_j_2 = (real)(c[j_2]);
        real t_8_j_2 = (real)(t_8[j_2]);
        real added_5 = c_j_2 + t_8_j_2;
        real magnitude_4 = fg_magnitude(added_5);
        mask mask_13 = magnitude_4 < FG_INF;
        mask mask_14 = !mask_13;
        real negated_5 = -added_5;
        real magnitude_5 = fg_magnitude(negated_5);
        mask mask_15 = magnitude_5 < FG_INF;
        mask mask_16 = !mask_15;
        real added_6 = R(1.0) + magnitude_4;
        real product_5 = R(262144.0) * added_6;
        real magnitude_t_8 = fg_magnitude(t_8_j_2);
        mask mask_17 = product_5 < magnitude_t_8;
        real negated_6 = -magnitude_4;
        real magnitude_6 = fg_magnitude(negated_6);
        mask mask_18 = magnitude_6 < FG_INF;
        mask mask_19 = !mask_18;
        real added_7 = R(1.0) + magnitude_5;
        real product_6 = R(262144.0) * added_7;
        mask mask_20 = product_6 < magnitude_t_8;
        real x_j_2 = (real)(x[j_2]);
        real difference_x_2 = R(1.0) - x_j_2;
        mask mask_21 = added_5 > R(0.0);
        real indicator_ = mask_21 ? R(1.0) : R(0.0);
        real exp_3 = fg_exp_nonpositive(negated_6);
        real maximum_ = fg_maximum(indicator_, exp_3);
        real added_8 = R(1.0) + exp_3;
        real ratio_4 = maximum_ / added_8;
        real product_7 = difference_x_2 * ratio_4;
        mask mask_22 = negated_5 > R(0.0);
        real indicator_2 = mask_22 ? R(1.0) : R(0.0);
        real maximum_2 = fg_maximum(indicator_2, exp_3);
        real ratio_5 = maximum_2 / added_8;
        real product_8 = x_j_2 * ratio_5;
        real difference_2 = product_7 - product_8;
        real magnitude_7 = fg_magnitude(difference_2);
        mask mask_23 = magnitude_7 < product_3;
        mask mask_x_ = x_j_2 == R(0.0);
        mask mask_24 = difference_x_2 == R(0.0);
        mask mask_25 = mask_x_ & mask_24;
        real magnitude_8 = fg_magnitude(product_7);
        mask mask_26 = product_2 < magnitude_8;
        mask mask_27 = difference_2 == R(0.0);
        mask mask_28 = mask_26 & mask_27;
        mask mask_29 = mask_25 | mask_28;
        mask mask_30 = !mask_29;
        mask mask_31 = mask_ & mask_23 & mask_30;
        mask mask_32 = 0;
        EACH(k_2, 0, n_k_) {
            real W_j_ = fg_load(W + k_2 * n_j_ + j_2, n_j_, k_2_left);
            mask_32 |= fg_magnitude(W_j_) > R(256.0);
        }
        mask_32 = fg_anywhere(mask_32, team);
        mask mask_33 = mask_32 & mask_12;
        mask mask_34 = mask_33 | mask_14 | mask_16 | mask_17 | mask_19 | mask_20 | mask_31;
        mask_35 |= mask_34;
    }
    EACH(k_3, 0, n_k_) {
        real b_k_2 = fg_load(b + k_3, 1, k_3_left);
        real t_6_k_2 = fg_load(t_6 + k_3, 1, k_3_left);
        real added_9 = b_k_2 + t_6_k_2;
        real negated_7 = -added_9;
        real magnitude_9 = fg_magnitude(negated_7);
        real negated_8 = -magnitude_9;
        real exp_4 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(negated_8));
        real added_10 = R(1.0) + exp_4;
        real ratio_6 = fg_maximum((added_9 > R(0.0)) ? R(1.0) : R(0.0), exp_4) / added_10;
        real maximum_3 = fg_maximum((negated_7 > R(0.0)) ? R(1.0) : R(0.0), exp_4);
        real product_9 = ratio_6 * (maximum_3 / added_10);
        real t_10_k_ = fg_load(t_10 + k_3, 1, k_3_left);
        real product_10 = product_9 * t_10_k_;
        real magnitude_10 = fg_magnitude(added_9);
        mask mask_36 = !(magnitude_10 < FG_INF);
        mask mask_37 = !(magnitude_9 < FG_INF);
        real magnitude_t_6_2 = fg_magnitude(t_6_k_2);
        mask mask_38 = R(262144.0) * (R(1.0) + magnitude_10) < magnitude_t_6_2;
        mask mask_39 = R(262144.0) * (R(1.0) + magnitude_9) < magnitude_t_6_2;
        mask mask_40 = !(fg_magnitude(negated_8) < FG_INF);
        mask mask_41 = (fg_magnitude(product_9) < TINY) & (fg_magnitude(t_10_k_) > R(256.0));
        mask mask_42 = mask_5 | mask_36 | mask_37 | mask_38 | mask_39 | mask_40 | mask_11 | mask_41 | mask_6 | mask_35;
        mask mask_43 = mask_5 | mask_36 | mask_37 | mask_38 | mask_39 | mask_40 | mask_11 | mask_41 | mask_6 | !(fg_magnitude(product_10) < FG_INF) | mask_35;
        if (want_t_16) suspect |= fg_store(mask_42 ? FG_NAN : product_10, t_16 + k_3, k_3_left);
        if (want_grad_b_) suspect |= fg_store(mask_43 ? FG_NAN : product_10, grad_b_ + k_3, k_3_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_denoising_cost_6(
    input W,
    input x,
    input b,
    input c,
    real cotangent_,
    input t_10,
    input t_12,
    input t_6,
    input t_8,
    output grad_corrupted_, bool want_grad_corrupted_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(65536.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_2 = TINY * R(1048576.0);
    real product_3 = TINY * R(256.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1, j_left);
        real difference_x_ = R(1.0) - x_j_;
        real c_j_ = fg_load(c + j, 1, j_left);
        real t_8_j_ = fg_load(t_8 + j, 1, j_left);
        real added_ = c_j_ + t_8_j_;
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_4 = difference_x_ * ratio_;
        real negated_2 = -added_;
        real ratio_2 = fg_maximum((negated_2 > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real difference_ = product_4 - x_j_ * ratio_2;
        mask mask_2 = (x_j_ == R(0.0)) & (difference_x_ == R(0.0));
        mask mask_3 = (product_2 < fg_magnitude(product_4)) & (difference_ == R(0.0));
        mask mask_4 = (fg_magnitude(cotangent_ * difference_) < product_) & !(mask_cotangent_ | mask_2 | mask_3);
        mask_5 |= (x_j_ < R(0.0)) | (x_j_ > R(1.0));
        mask_6 |= mask_4;
    }
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_13 = 0;
    mask mask_14 = 0;
    mask mask_15 = 0;
    mask mask_16 = 0;
    mask mask_17 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1, k_left);
        real t_6_k_ = fg_load(t_6 + k, 1, k_left);
        real added_3 = b_k_ + t_6_k_;
        real magnitude_2 = fg_magnitude(added_3);
        mask mask_7 = !(magnitude_2 < FG_INF);
        real magnitude_t_6 = fg_magnitude(t_6_k_);
        mask mask_8 = R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_6;
        real negated_3 = -added_3;
        real magnitude_3 = fg_magnitude(negated_3);
        mask mask_9 = R(262144.0) * (R(1.0) + magnitude_3) < magnitude_t_6;
        real negated_4 = -magnitude_3;
        mask mask_10 = !(fg_magnitude(negated_4) < FG_INF);
        real exp_2 = fg_exp_nonpositive(negated_4);
        real added_4 = R(1.0) + exp_2;
        real ratio_3 = fg_maximum((added_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_4;
        real maximum_ = fg_maximum((negated_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2);
        real product_5 = ratio_3 * (maximum_ / added_4);
        real t_10_k_ = fg_load(t_10 + k, 1, k_left);
        mask mask_11 = (fg_magnitude(product_5) < TINY) & (fg_magnitude(t_10_k_) > R(256.0));
        mask mask_12 = mask_7 | !(magnitude_3 < FG_INF) | mask_8 | mask_9 | mask_10 | mask_11;
        real magnitude_4 = fg_magnitude(product_5 * t_10_k_);
        mask_13 |= mask_7 | mask_8 | mask_9 | mask_10;
        mask_14 |= mask_12;
        mask_15 |= magnitude_4 < product_3;
        mask_16 |= !(magnitude_4 < FG_INF);
        mask_17 |= fg_magnitude(ratio_3) < TINY;
    }
    mask_13 = fg_anywhere(mask_13, team);
    mask_14 = fg_anywhere(mask_14, team);
    mask_15 = fg_anywhere(mask_15, team);
    mask_16 = fg_anywhere(mask_16, team);
    mask_17 = fg_anywhere(mask_17, team);
    mask mask_40 = 0;
    for (long j_2 = 0; j_2 < n_j_; j_2++) {
        real c_j_2 = (real)(c[j_2]);
        real t_8_j_2 = (real)(t_8[j_2]);
        real added_5 = c_j_2 + t_8_j_2;
        real magnitude_5 = fg_magnitude(added_5);
        mask mask_18 = magnitude_5 < FG_INF;
        mask mask_19 = !mask_18;
        real negated_5 = -added_5;
        real magnitude_6 = fg_magnitude(negated_5);
        mask mask_20 = magnitude_6 < FG_INF;
        mask mask_21 = !mask_20;
        real added_6 = R(1.0) + magnitude_5;
        real product_6 = R(262144.0) * added_6;
        real magnitude_t_8 = fg_magnitude(t_8_j_2);
        mask mask_22 = product_6 < magnitude_t_8;
        real negated_6 = -magnitude_5;
        real magnitude_7 = fg_magnitude(negated_6);
        mask mask_23 = magnitude_7 < FG_INF;
        mask mask_24 = !mask_23;
        real added_7 = R(1.0) + magnitude_6;
        real product_7 = R(262144.0) * added_7;
        mask mask_25 = product_7 < magnitude_t_8;
        real x_j_2 = (real)(x[j_2]);
        real difference_x_2 = R(1.0) - x_j_2;
        mask mask_26 = added_5 > R(0.0);
        real indicator_ = mask_26 ? R(1.0) : R(0.0);
        real exp_3 = fg_exp_nonpositive(negated_6);
        real maximum_2 = fg_maximum(indicator_, exp_3);
        real added_8 = R(1.0) + exp_3;
        real ratio_4 = maximum_2 / added_8;
        real product_8 = difference_x_2 * ratio_4;
        mask mask_27 = negated_5 > R(0.0);
        real indicator_2 = mask_27 ? R(1.0) : R(0.0);
        real maximum_3 = fg_maximum(indicator_2, exp_3);
        real ratio_5 = maximum_3 / added_8;
        real product_9 = x_j_2 * ratio_5;
        real difference_2 = product_8 - product_9;
        real magnitude_8 = fg_magnitude(difference_2);
        mask mask_28 = magnitude_8 < product_3;
        mask mask_x_ = x_j_2 == R(0.0);
        mask mask_29 = difference_x_2 == R(0.0);
        mask mask_30 = mask_x_ & mask_29;
        real magnitude_9 = fg_magnitude(product_8);
        mask mask_31 = product_2 < magnitude_9;
        mask mask_32 = difference_2 == R(0.0);
        mask mask_33 = mask_31 & mask_32;
        mask mask_34 = mask_30 | mask_33;
        mask mask_35 = !mask_34;
        mask mask_36 = mask_ & mask_28 & mask_35;
        mask mask_37 = 0;
        EACH(k_2, 0, n_k_) {
            real W_j_ = fg_load(W + k_2 * n_j_ + j_2, n_j_, k_2_left);
            mask_37 |= fg_magnitude(W_j_) > R(256.0);
        }
        mask_37 = fg_anywhere(mask_37, team);
        mask mask_38 = mask_37 & mask_17;
        mask mask_39 = mask_38 | mask_19 | mask_21 | mask_22 | mask_24 | mask_25 | mask_36;
        mask_40 |= mask_39;
    }
    for (long j_3 = 0; j_3 < n_j_; j_3++) {
        real t_12_j_ = (real)(t_12[j_3]);
        real magnitude_t_12 = fg_magnitude(t_12_j_);
        mask mask_41 = magnitude_t_12 < FG_INF;
        mask mask_42 = !mask_41;
        mask mask_43 = 0;
        EACH(k_3, 0, n_k_) {
            real W_j_2 = fg_load(W + k_3 * n_j_ + j_3, n_j_, k_3_left);
            mask_43 |= fg_magnitude(W_j_2) > R(256.0);
        }
        mask_43 = fg_anywhere(mask_43, team);
        mask mask_44 = mask_43 & mask_15;
        mask mask_45 = mask_5 | mask_13 | mask_6 | mask_42 | mask_14 | mask_44 | mask_16 | mask_40;
        real checked_ = mask_45 ? FG_NAN : t_12_j_;
        if (want_grad_corrupted_) suspect |= fg_store_one(checked_, grad_corrupted_ + j_3);
    }
    return suspect;
}
""",
    ),
)
