# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

reconstruction_cost = opencl.OpenCLKernel(
    rt.Signature(
        "reconstruction_cost",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("c", axes=("j",)),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "ae", "reconstruction_cost"),
    """The cross-entropy between an input and its reconstruction.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [0, 1]
        b: shape (..., k), in [-inf, inf]
        c: shape (..., j), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_reconstruction_cost_1", ("in W",), ("t 8",), False, ("k",), 1, 0),
            opencl.Contraction("t 5", ("in x", "in W"), "j"),
            opencl.Fused("guarded_reconstruction_cost_2", ("in b", "t 5"), ("t 6",), False, ("k",), 2, 0),
            opencl.Contraction("t 7", ("t 6", "in W"), "k"),
            opencl.Fused(
                "guarded_reconstruction_cost_3",
                ("in x", "in c", "in cotangent", "t 7"),
                ("t 9",),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_reconstruction_cost_4",
                ("in x", "in b", "in c", "in cotangent", "t 5", "t 7", "t 8"),
                ("value", "t 13", "t 14", "grad c"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 10", ("t 9", "in W"), "j"),
            opencl.Fused(
                "guarded_reconstruction_cost_5",
                ("in x", "in b", "in c", "in cotangent", "t 10", "t 5"),
                ("t 11", "t 15"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_reconstruction_cost_6",
                ("in x", "in b", "in c", "in cotangent", "t 10", "t 5", "t 7", "t 8"),
                ("t 16", "grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 12", ("t 11", "in W"), "k"),
            opencl.Fused(
                "guarded_reconstruction_cost_7",
                ("in x", "in b", "in c", "in cotangent", "t 10", "t 12", "t 5", "t 7", "t 8"),
                ("grad x",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 8": ("j",),
            "t 5": ("k",),
            "t 6": ("k",),
            "t 7": ("j",),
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
static inline mask guarded_reconstruction_cost_1(
    input W,
    output t_8, int want_t_8,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    for (long j = 0; j < n_j_; j++) {
        mask mask_ = 0;
        EACH(k, 0, n_k_) {
            real W_j_ = fg_load(W + k * n_j_ + j, n_j_);
            mask_ |= fg_magnitude(W_j_) > R(256.0);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_8) suspect |= fg_store_one(indicator_, t_8 + j, want_t_8);
    }
    return suspect;
}

static inline mask guarded_reconstruction_cost_2(
    input b,
    input t_5,
    output t_6, int want_t_6,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        if (want_t_6) suspect |= fg_store(ratio_, t_6 + k, k_left, want_t_6);
    }
    return suspect;
}

static inline mask guarded_reconstruction_cost_3(
    input x,
    input c,
    real cotangent_,
    input t_7,
    output t_9, int want_t_9,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        real c_j_ = fg_load(c + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        real added_ = c_j_ + t_7_j_;
        real negated_ = -added_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(negated_));
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        if (want_t_9) suspect |= fg_store(cotangent_ * ((R(1.0) - x_j_) * ratio_ - x_j_ * ratio_2), t_9 + j, j_left, want_t_9);
    }
    return suspect;
}

static inline mask guarded_reconstruction_cost_4(
    input x,
    input b,
    input c,
    real cotangent_,
    input t_5,
    input t_7,
    input t_8,
    output value_, int want_value_,
    output t_13, int want_t_13,
    output t_14, int want_t_14,
    output grad_c_, int want_grad_c_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real x_j_ = fg_load(x + j, 1);
            real c_j_ = fg_load(c + j, 1);
            real t_7_j_ = fg_load(t_7 + j, 1);
            real added_ = c_j_ + t_7_j_;
            real negated_ = -added_;
            real magnitude_ = fg_magnitude(negated_);
            real negated_2 = -magnitude_;
            real exp_ = fg_exp_nonpositive(negated_2);
            KEEP(kept_exp_, j, n_j_, exp_);
            real log1p_ = fg_log1p_unit(exp_);
            real difference_x_ = R(1.0) - x_j_;
            real added_2 = x_j_ * (fg_maximum(R(0.0), negated_) + log1p_) + difference_x_ * (fg_maximum(R(0.0), added_) + log1p_);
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
    mask mask_11 = 0;
    mask mask_12 = 0;
    if (want_value_ || want_t_14 || want_grad_c_) {
        EACH(k, 0, n_k_) {
            real b_k_ = fg_load(b + k, 1);
            real t_5_k_ = fg_load(t_5 + k, 1);
            real added_4 = b_k_ + t_5_k_;
            real magnitude_2 = fg_magnitude(added_4);
            mask mask_7 = !(magnitude_2 < FG_INF);
            mask mask_8 = R(262144.0) * (R(1.0) + magnitude_2) < fg_magnitude(t_5_k_);
            real negated_3 = -magnitude_2;
            mask mask_9 = !(fg_magnitude(negated_3) < FG_INF);
            real exp_2 = fg_exp_nonpositive(negated_3);
            real ratio_3 = fg_maximum((added_4 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / (R(1.0) + exp_2);
            mask mask_10 = fg_magnitude(ratio_3) < TINY;
            mask_11 |= mask_7 | mask_8 | mask_9;
            mask_12 |= mask_10;
        }
        mask_11 = fg_anywhere(mask_11, team);
        mask_12 = fg_anywhere(mask_12, team);
    }
    real magnitude_3 = fg_magnitude(total_);
    mask mask_13 = magnitude_3 < FG_INF;
    mask mask_14 = !mask_13;
    mask mask_28 = 0;
    if (want_value_ || want_t_14 || want_grad_c_) {
        EACH(j_2, 0, n_j_) {
            real t_8_j_ = fg_load(t_8 + j_2, 1);
            mask mask_15 = (t_8_j_ > R(0.0)) & mask_12;
            real c_j_2 = fg_load(c + j_2, 1);
            real t_7_j_2 = fg_load(t_7 + j_2, 1);
            real added_5 = c_j_2 + t_7_j_2;
            real magnitude_4 = fg_magnitude(added_5);
            mask mask_16 = !(magnitude_4 < FG_INF);
            real negated_4 = -added_5;
            real magnitude_5 = fg_magnitude(negated_4);
            mask mask_17 = !(magnitude_5 < FG_INF);
            real magnitude_t_7 = fg_magnitude(t_7_j_2);
            mask mask_18 = R(262144.0) * (R(1.0) + magnitude_4) < magnitude_t_7;
            mask mask_19 = R(262144.0) * (R(1.0) + magnitude_5) < magnitude_t_7;
            real negated_5 = -magnitude_5;
            mask mask_20 = !(fg_magnitude(negated_5) < FG_INF);
            mask mask_21 = mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_20;
            real x_j_2 = fg_load(x + j_2, 1);
            real difference_x_2 = R(1.0) - x_j_2;
            real exp_3 = KEPT(kept_exp_, j_2, n_j_, fg_exp_nonpositive(negated_5));
            real added_6 = R(1.0) + exp_3;
            real ratio_4 = fg_maximum((added_5 > R(0.0)) ? R(1.0) : R(0.0), exp_3) / added_6;
            real product_4 = difference_x_2 * ratio_4;
            real maximum_ = fg_maximum((negated_4 > R(0.0)) ? R(1.0) : R(0.0), exp_3);
            real difference_2 = product_4 - x_j_2 * (maximum_ / added_6);
            mask mask_22 = mask_5 | mask_11 | mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_20;
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_22 ? FG_NAN : difference_2);
            mask mask_23 = fg_magnitude(difference_2) < product_;
            mask mask_24 = (product_2 < fg_magnitude(product_4)) & (difference_2 == R(0.0));
            mask mask_25 = ((x_j_2 == R(0.0)) & (difference_x_2 == R(0.0))) | mask_24;
            mask mask_26 = !mask_25;
            mask mask_27 = mask_5 | mask_11 | mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_20 | (mask_ & mask_23 & mask_26);
            real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_27 ? FG_NAN : (cotangent_ * difference_2));
            if (want_t_14) suspect |= fg_store(cleared_, t_14 + j_2, j_2_left, want_t_14);
            if (want_grad_c_) suspect |= fg_store(cleared_2, grad_c_ + j_2, j_2_left, want_grad_c_);
            mask_28 |= mask_21;
        }
        mask_28 = fg_anywhere(mask_28, team);
    }
    if (want_t_13) {
        EACH(k_2, 0, n_k_) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_5_k_2 = fg_load(t_5 + k_2, 1);
            real added_7 = b_k_2 + t_5_k_2;
            real magnitude_6 = fg_magnitude(added_7);
            real negated_6 = -magnitude_6;
            real exp_4 = fg_exp_nonpositive(negated_6);
            real ratio_5 = fg_maximum((added_7 > R(0.0)) ? R(1.0) : R(0.0), exp_4) / (R(1.0) + exp_4);
            real product_5 = cotangent_ * ratio_5;
            mask mask_29 = !(magnitude_6 < FG_INF);
            mask mask_30 = R(262144.0) * (R(1.0) + magnitude_6) < fg_magnitude(t_5_k_2);
            mask mask_31 = !(fg_magnitude(negated_6) < FG_INF);
            mask mask_32 = fg_magnitude(ratio_5) < TINY;
            mask mask_33 = mask_5 | mask_29 | mask_30 | mask_31 | (mask_ & mask_32) | ((fg_magnitude(product_5) > R(256.0)) & mask_6);
            real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_33 ? FG_NAN : product_5);
            if (want_t_13) suspect |= fg_store(cleared_3, t_13 + k_2, k_2_left, want_t_13);
        }
    }
    mask mask_34 = mask_5 | mask_11 | mask_28 | mask_14;
    real checked_ = mask_34 ? FG_NAN : total_;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}

static inline mask guarded_reconstruction_cost_5(
    input x,
    input b,
    input c,
    real cotangent_,
    input t_10,
    input t_5,
    output t_11, int want_t_11,
    output t_15, int want_t_15,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_ = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real ratio_2 = fg_maximum((-added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real t_10_k_ = fg_load(t_10 + k, 1);
        real product_ = ratio_ * ratio_2 * t_10_k_;
        if (want_t_11) suspect |= fg_store(product_, t_11 + k, k_left, want_t_11);
        mask_ |= !(fg_magnitude(product_) < FG_INF);
    }
    mask_ = fg_anywhere(mask_, team);
    if (want_t_15) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            real c_j_ = fg_load(c + j, 1);
            mask mask_2 = (x_j_ < R(0.0)) | (x_j_ > R(1.0)) | fg_isnan(c_j_) | mask_;
            if (want_t_15) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_2 ? FG_NAN : x_j_), t_15 + j, j_left, want_t_15);
        }
    }
    return suspect;
}

static inline mask guarded_reconstruction_cost_6(
    input x,
    input b,
    input c,
    real cotangent_,
    input t_10,
    input t_5,
    input t_7,
    input t_8,
    output t_16, int want_t_16,
    output grad_b_, int want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    STASH(kept_exp_2);
    real product_ = TINY * R(65536.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_2 = TINY * R(1048576.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_3 = TINY * R(256.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        real difference_x_ = R(1.0) - x_j_;
        real c_j_ = fg_load(c + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        real added_ = c_j_ + t_7_j_;
        real negated_ = -added_;
        real magnitude_ = fg_magnitude(negated_);
        real negated_2 = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_2);
        KEEP(kept_exp_, j, n_j_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_4 = difference_x_ * ratio_;
        real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real difference_ = product_4 - x_j_ * ratio_2;
        mask mask_2 = (x_j_ == R(0.0)) & (difference_x_ == R(0.0));
        mask mask_3 = (product_2 < fg_magnitude(product_4)) & (difference_ == R(0.0));
        mask mask_4 = (fg_magnitude(cotangent_ * difference_) < product_) & !(mask_cotangent_ | mask_2 | mask_3);
        mask_5 |= (x_j_ < R(0.0)) | (x_j_ > R(1.0));
        mask_6 |= mask_4;
    }
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_10 = 0;
    mask mask_11 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_3 = b_k_ + t_5_k_;
        real magnitude_2 = fg_magnitude(added_3);
        mask mask_7 = !(magnitude_2 < FG_INF);
        real magnitude_t_5 = fg_magnitude(t_5_k_);
        mask mask_8 = R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_5;
        real negated_3 = -magnitude_2;
        mask mask_9 = !(fg_magnitude(negated_3) < FG_INF);
        real exp_2 = fg_exp_nonpositive(negated_3);
        KEEP(kept_exp_2, k, n_k_, exp_2);
        real added_4 = R(1.0) + exp_2;
        real ratio_3 = fg_maximum((added_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_4;
        mask_10 |= mask_7 | mask_8 | mask_9;
        mask_11 |= fg_magnitude(ratio_3) < TINY;
    }
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    mask mask_16 = 0;
    EACH(j_2, 0, n_j_) {
        real t_8_j_ = fg_load(t_8 + j_2, 1);
        real c_j_2 = fg_load(c + j_2, 1);
        real t_7_j_2 = fg_load(t_7 + j_2, 1);
        real added_5 = c_j_2 + t_7_j_2;
        real magnitude_3 = fg_magnitude(added_5);
        real negated_4 = -added_5;
        real magnitude_4 = fg_magnitude(negated_4);
        real magnitude_t_7 = fg_magnitude(t_7_j_2);
        real negated_5 = -magnitude_4;
        real x_j_2 = fg_load(x + j_2, 1);
        real difference_x_2 = R(1.0) - x_j_2;
        real exp_3 = KEPT(kept_exp_, j_2, n_j_, fg_exp_nonpositive(negated_5));
        real added_6 = R(1.0) + exp_3;
        real ratio_4 = fg_maximum((added_5 > R(0.0)) ? R(1.0) : R(0.0), exp_3) / added_6;
        real product_5 = difference_x_2 * ratio_4;
        real maximum_ = fg_maximum((negated_4 > R(0.0)) ? R(1.0) : R(0.0), exp_3);
        real difference_2 = product_5 - x_j_2 * (maximum_ / added_6);
        mask mask_12 = (x_j_2 == R(0.0)) & (difference_x_2 == R(0.0));
        mask mask_13 = (product_2 < fg_magnitude(product_5)) & (difference_2 == R(0.0));
        mask mask_14 = mask_ & (fg_magnitude(difference_2) < product_3) & !(mask_12 | mask_13);
        mask mask_15 = ((t_8_j_ > R(0.0)) & mask_11) | !(magnitude_3 < FG_INF) | !(magnitude_4 < FG_INF) | (R(262144.0) * (R(1.0) + magnitude_3) < magnitude_t_7) | (R(262144.0) * (R(1.0) + magnitude_4) < magnitude_t_7) | !(fg_magnitude(negated_5) < FG_INF) | mask_14;
        mask_16 |= mask_15;
    }
    mask_16 = fg_anywhere(mask_16, team);
    EACH(k_2, 0, n_k_) {
        real b_k_2 = fg_load(b + k_2, 1);
        real t_5_k_2 = fg_load(t_5 + k_2, 1);
        real added_7 = b_k_2 + t_5_k_2;
        real magnitude_5 = fg_magnitude(added_7);
        real negated_6 = -magnitude_5;
        real exp_4 = KEPT(kept_exp_2, k_2, n_k_, fg_exp_nonpositive(negated_6));
        real added_8 = R(1.0) + exp_4;
        real ratio_5 = fg_maximum((added_7 > R(0.0)) ? R(1.0) : R(0.0), exp_4) / added_8;
        real negated_7 = -added_7;
        real maximum_2 = fg_maximum((negated_7 > R(0.0)) ? R(1.0) : R(0.0), exp_4);
        real product_6 = ratio_5 * (maximum_2 / added_8);
        real t_10_k_ = fg_load(t_10 + k_2, 1);
        real product_7 = product_6 * t_10_k_;
        mask mask_17 = !(magnitude_5 < FG_INF);
        real magnitude_6 = fg_magnitude(negated_7);
        mask mask_18 = !(magnitude_6 < FG_INF);
        real magnitude_t_5_2 = fg_magnitude(t_5_k_2);
        mask mask_19 = R(262144.0) * (R(1.0) + magnitude_5) < magnitude_t_5_2;
        mask mask_20 = !(fg_magnitude(negated_6) < FG_INF);
        mask mask_21 = R(262144.0) * (R(1.0) + magnitude_6) < magnitude_t_5_2;
        mask mask_22 = (fg_magnitude(product_6) < TINY) & (fg_magnitude(t_10_k_) > R(256.0));
        mask mask_23 = mask_5 | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | mask_10 | mask_22 | mask_6 | mask_16;
        real cleared_ = mask_cotangent_ ? R(0.0) : (mask_23 ? FG_NAN : product_7);
        mask mask_24 = mask_5 | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | mask_10 | mask_22 | mask_6 | !(fg_magnitude(product_7) < FG_INF) | mask_16;
        real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_24 ? FG_NAN : product_7);
        if (want_t_16) suspect |= fg_store(cleared_, t_16 + k_2, k_2_left, want_t_16);
        if (want_grad_b_) suspect |= fg_store(cleared_2, grad_b_ + k_2, k_2_left, want_grad_b_);
    }
    return suspect;
}

static inline mask guarded_reconstruction_cost_7(
    input x,
    input b,
    input c,
    real cotangent_,
    input t_10,
    input t_12,
    input t_5,
    input t_7,
    input t_8,
    output grad_x_, int want_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    real product_3 = TINY * R(65536.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        real difference_x_ = R(1.0) - x_j_;
        real c_j_ = fg_load(c + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        real added_ = c_j_ + t_7_j_;
        real negated_ = -added_;
        real magnitude_ = fg_magnitude(negated_);
        real negated_2 = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_2);
        KEEP(kept_exp_, j, n_j_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_4 = difference_x_ * ratio_;
        real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real difference_ = product_4 - x_j_ * ratio_2;
        mask mask_2 = (x_j_ == R(0.0)) & (difference_x_ == R(0.0));
        mask mask_3 = (product_2 < fg_magnitude(product_4)) & (difference_ == R(0.0));
        mask mask_4 = (fg_magnitude(cotangent_ * difference_) < product_3) & !(mask_cotangent_ | mask_2 | mask_3);
        mask_5 |= (x_j_ < R(0.0)) | (x_j_ > R(1.0));
        mask_6 |= mask_4;
    }
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_12 = 0;
    mask mask_13 = 0;
    mask mask_14 = 0;
    mask mask_15 = 0;
    mask mask_16 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_3 = b_k_ + t_5_k_;
        real magnitude_2 = fg_magnitude(added_3);
        mask mask_7 = !(magnitude_2 < FG_INF);
        real magnitude_t_5 = fg_magnitude(t_5_k_);
        mask mask_8 = R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_5;
        real negated_3 = -magnitude_2;
        mask mask_9 = !(fg_magnitude(negated_3) < FG_INF);
        real exp_2 = fg_exp_nonpositive(negated_3);
        real added_4 = R(1.0) + exp_2;
        real ratio_3 = fg_maximum((added_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_4;
        real negated_4 = -added_3;
        real maximum_ = fg_maximum((negated_4 > R(0.0)) ? R(1.0) : R(0.0), exp_2);
        real product_5 = ratio_3 * (maximum_ / added_4);
        real t_10_k_ = fg_load(t_10 + k, 1);
        real magnitude_3 = fg_magnitude(product_5 * t_10_k_);
        real magnitude_4 = fg_magnitude(negated_4);
        mask mask_10 = (fg_magnitude(product_5) < TINY) & (fg_magnitude(t_10_k_) > R(256.0));
        mask mask_11 = mask_7 | !(magnitude_4 < FG_INF) | mask_8 | mask_9 | (R(262144.0) * (R(1.0) + magnitude_4) < magnitude_t_5) | mask_10;
        mask_12 |= mask_7 | mask_8 | mask_9;
        mask_13 |= fg_magnitude(ratio_3) < TINY;
        mask_14 |= magnitude_3 < product_;
        mask_15 |= mask_11;
        mask_16 |= !(magnitude_3 < FG_INF);
    }
    mask_12 = fg_anywhere(mask_12, team);
    mask_13 = fg_anywhere(mask_13, team);
    mask_14 = fg_anywhere(mask_14, team);
    mask_15 = fg_anywhere(mask_15, team);
    mask_16 = fg_anywhere(mask_16, team);
    mask mask_24 = 0;
    EACH(j_2, 0, n_j_) {
        real t_8_j_ = fg_load(t_8 + j_2, 1);
        mask mask_t_8 = t_8_j_ > R(0.0);
        mask mask_17 = mask_t_8 & mask_13;
        real c_j_2 = fg_load(c + j_2, 1);
        real t_7_j_2 = fg_load(t_7 + j_2, 1);
        real added_5 = c_j_2 + t_7_j_2;
        real magnitude_5 = fg_magnitude(added_5);
        real negated_5 = -added_5;
        real magnitude_6 = fg_magnitude(negated_5);
        real magnitude_t_7 = fg_magnitude(t_7_j_2);
        mask mask_18 = R(262144.0) * (R(1.0) + magnitude_5) < magnitude_t_7;
        mask mask_19 = R(262144.0) * (R(1.0) + magnitude_6) < magnitude_t_7;
        real negated_6 = -magnitude_6;
        real x_j_2 = fg_load(x + j_2, 1);
        real difference_x_2 = R(1.0) - x_j_2;
        real exp_3 = KEPT(kept_exp_, j_2, n_j_, fg_exp_nonpositive(negated_6));
        real added_6 = R(1.0) + exp_3;
        real ratio_4 = fg_maximum((added_5 > R(0.0)) ? R(1.0) : R(0.0), exp_3) / added_6;
        real product_6 = difference_x_2 * ratio_4;
        real maximum_2 = fg_maximum((negated_5 > R(0.0)) ? R(1.0) : R(0.0), exp_3);
        real difference_2 = product_6 - x_j_2 * (maximum_2 / added_6);
        mask mask_20 = (x_j_2 == R(0.0)) & (difference_x_2 == R(0.0));
        mask mask_21 = (product_2 < fg_magnitude(product_6)) & (difference_2 == R(0.0));
        mask mask_22 = mask_ & (fg_magnitude(difference_2) < product_) & !(mask_20 | mask_21);
        mask mask_23 = mask_17 | !(magnitude_5 < FG_INF) | !(magnitude_6 < FG_INF) | mask_18 | mask_19 | !(fg_magnitude(negated_6) < FG_INF) | mask_22;
        mask_24 |= mask_23;
    }
    mask_24 = fg_anywhere(mask_24, team);
    EACH(j_3, 0, n_j_) {
        real c_j_3 = fg_load(c + j_3, 1);
        real t_7_j_3 = fg_load(t_7 + j_3, 1);
        real added_7 = c_j_3 + t_7_j_3;
        real negated_7 = -added_7;
        real t_12_j_ = fg_load(t_12 + j_3, 1);
        real added_8 = cotangent_ * negated_7 + t_12_j_;
        real t_8_j_2 = fg_load(t_8 + j_3, 1);
        mask mask_t_8_2 = t_8_j_2 > R(0.0);
        mask mask_25 = mask_t_8_2 & mask_13;
        real magnitude_7 = fg_magnitude(negated_7);
        mask mask_26 = !((product_2 < fg_magnitude(c_j_3)) & (added_7 == R(0.0)));
        real magnitude_8 = fg_magnitude(added_7);
        real magnitude_t_7_2 = fg_magnitude(t_7_j_3);
        mask mask_27 = R(262144.0) * (R(1.0) + magnitude_8) < magnitude_t_7_2;
        mask mask_28 = R(262144.0) * (R(1.0) + magnitude_7) < magnitude_t_7_2;
        mask mask_29 = mask_5 | mask_12 | mask_25 | (mask_ & (magnitude_7 < product_) & mask_26) | mask_27 | mask_28 | mask_6 | (mask_t_8_2 & mask_14) | mask_15 | mask_16 | mask_24 | !(fg_magnitude(added_8) < FG_INF);
        if (want_grad_x_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_29 ? FG_NAN : added_8), grad_x_ + j_3, j_3_left, want_grad_x_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_reconstruction_cost_1", ("in W",), ("t 12",), False, ("j",), 1, 0),
            opencl.Fused(
                "attempt_reconstruction_cost_2",
                ("in x", "in cotangent"),
                ("t 15",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 5", ("in x", "in W"), "j"),
            opencl.Fused(
                "attempt_reconstruction_cost_3",
                ("in b", "in cotangent", "t 5"),
                ("t 6", "t 13"),
                False,
                ("k",),
                2,
                0,
            ),
            opencl.Contraction("t 7", ("t 6", "in W"), "k"),
            opencl.Fused(
                "attempt_reconstruction_cost_4",
                ("in x", "in c", "in cotangent", "t 7"),
                ("t 8", "value", "t 14", "grad c"),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_reconstruction_cost_5",
                ("in x", "in b", "in c", "in cotangent", "t 5", "t 7"),
                ("check value", "check grad c"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 9", ("t 8", "in W"), "j"),
            opencl.Fused(
                "attempt_reconstruction_cost_6",
                ("in b", "in cotangent", "t 5", "t 9"),
                ("t 10", "t 16", "grad b"),
                False,
                ("k",),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_reconstruction_cost_7",
                ("in x", "in b", "in c", "in cotangent", "t 5", "t 7", "t 9"),
                ("check grad W", "check grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 11", ("t 10", "in W"), "k"),
            opencl.Fused(
                "attempt_reconstruction_cost_8",
                ("in c", "in cotangent", "t 11", "t 7"),
                ("grad x",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_reconstruction_cost_9",
                ("in x", "in b", "in c", "in cotangent", "t 11", "t 12", "t 5", "t 7", "t 9"),
                ("check grad x",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 12": ("k",),
            "t 15": ("j",),
            "t 5": ("k",),
            "t 6": ("k",),
            "t 13": ("k",),
            "t 7": ("j",),
            "t 8": ("j",),
            "t 14": ("j",),
            "t 9": ("k",),
            "t 10": ("k",),
            "t 16": ("k",),
            "t 11": ("j",),
        },
        terms={"grad W": (("t 13", "t 14"), ("t 15", "t 16"))},
        source="""
static inline mask attempt_reconstruction_cost_1(
    input W,
    output t_12, int want_t_12,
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
        if (want_t_12) suspect |= fg_store_one(indicator_, t_12 + k, want_t_12);
    }
    return suspect;
}

static inline mask attempt_reconstruction_cost_2(
    input x,
    real cotangent_,
    output t_15, int want_t_15,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        if (want_t_15) suspect |= fg_store(mask_cotangent_ ? R(0.0) : x_j_, t_15 + j, j_left, want_t_15);
    }
    return suspect;
}

static inline mask attempt_reconstruction_cost_3(
    input b,
    real cotangent_,
    input t_5,
    output t_6, int want_t_6,
    output t_13, int want_t_13,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
        real ratio_ = ((added_ > R(0.0)) ? R(1.0) : exp_) / (R(1.0) + exp_);
        if (want_t_6) suspect |= fg_store(ratio_, t_6 + k, k_left, want_t_6);
        if (want_t_13) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_), t_13 + k, k_left, want_t_13);
    }
    return suspect;
}

static inline mask attempt_reconstruction_cost_4(
    input x,
    input c,
    real cotangent_,
    input t_7,
    output t_8, int want_t_8,
    output value_, int want_value_,
    output t_14, int want_t_14,
    output grad_c_, int want_grad_c_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real x_j_ = fg_load(x + j, 1);
            real c_j_ = fg_load(c + j, 1);
            real t_7_j_ = fg_load(t_7 + j, 1);
            real added_ = c_j_ + t_7_j_;
            real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
            real log1p_ = fg_log1p_unit(exp_);
            real difference_x_ = R(1.0) - x_j_;
            real added_2 = x_j_ * (fg_maximum(R(0.0), -added_) + log1p_) + difference_x_ * (fg_maximum(R(0.0), added_) + log1p_);
            mask mask_ = added_ < R(0.0);
            real added_3 = R(1.0) + exp_;
            real difference_ = difference_x_ * ((mask_ ? exp_ : R(1.0)) / added_3) - x_j_ * ((mask_ ? R(1.0) : exp_) / added_3);
            real product_ = cotangent_ * difference_;
            if (want_t_8) suspect |= fg_store(product_, t_8 + j, j_left, want_t_8);
            if (want_t_14) suspect |= fg_store(mask_cotangent_ ? R(0.0) : difference_, t_14 + j, j_left, want_t_14);
            if (want_grad_c_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : product_, grad_c_ + j, j_left, want_grad_c_);
            total_ += fg_valid(added_2, j_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    if (want_value_) suspect |= fg_store_one(total_, value_, want_value_);
    return suspect;
}

static inline mask attempt_reconstruction_cost_5(
    input x,
    input b,
    input c,
    real cotangent_,
    input t_5,
    input t_7,
    mask *check_value_, int want_check_value_,
    mask *check_grad_c_, int want_check_grad_c_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(524288.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = fg_reaches(magnitude_cotangent_, R(256.0));
    mask mask_4 = 0;
    mask mask_5 = 0;
    real total_ = R(0.0);
    mask mask_6 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real x_j_ = fg_load(x + j, 1);
            real t_7_j_ = fg_load(t_7 + j, 1);
            mask mask_2 = fg_is_below(R(262144.0), fg_magnitude(t_7_j_));
            real c_j_ = fg_load(c + j, 1);
            real added_ = c_j_ + t_7_j_;
            real magnitude_ = fg_magnitude(added_);
            real negated_ = -magnitude_;
            real magnitude_2 = fg_magnitude(negated_);
            real negated_2 = -added_;
            real most_ = fg_most(fg_most(magnitude_2, fg_magnitude(negated_2)), magnitude_);
            real log1p_ = fg_log1p_unit(fg_exp_nonpositive(negated_));
            real added_2 = x_j_ * (fg_maximum(R(0.0), negated_2) + log1p_) + (R(1.0) - x_j_) * (fg_maximum(R(0.0), added_) + log1p_);
            mask mask_3 = mask_2 | fg_reaches(fg_most(magnitude_2, magnitude_), FG_INF);
            mask_4 |= fg_is_below(R(1.0), x_j_) | fg_is_negative(x_j_);
            mask_5 |= mask_2 | fg_reaches(most_, FG_INF);
            total_ += fg_valid(added_2, j_left, R(0.0));
            mask_6 |= mask_3;
        }
        fg_add(&total_tally_, total_);
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_10 = 0;
    EACH(k, 0, n_k_) {
        real t_5_k_ = fg_load(t_5 + k, 1);
        real b_k_ = fg_load(b + k, 1);
        real added_3 = b_k_ + t_5_k_;
        real magnitude_3 = fg_magnitude(added_3);
        real negated_3 = -magnitude_3;
        mask mask_7 = fg_reaches(fg_most(fg_magnitude(negated_3), magnitude_3), FG_INF);
        real exp_ = fg_exp_nonpositive(negated_3);
        mask mask_8 = fg_is_below(((added_3 > R(0.0)) ? R(1.0) : exp_) / (R(1.0) + exp_), product_);
        mask mask_9 = fg_is_below(R(262144.0), fg_magnitude(t_5_k_)) | mask_7 | mask_8;
        mask_10 |= mask_9;
    }
    mask_10 = fg_anywhere(mask_10, team);
    real magnitude_4 = fg_magnitude(total_);
    mask mask_11 = fg_reaches(magnitude_4, FG_INF);
    mask mask_12 = mask_4 | mask_10 | mask_5 | mask_11;
    mask mask_13 = mask_ | mask_4 | mask_10 | mask_6;
    if (want_check_value_) *check_value_ |= mask_12;
    if (want_check_grad_c_) *check_grad_c_ |= mask_13;
    return suspect;
}

static inline mask attempt_reconstruction_cost_6(
    input b,
    real cotangent_,
    input t_5,
    input t_9,
    output t_10, int want_t_10,
    output t_16, int want_t_16,
    output grad_b_, int want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        mask mask_ = added_ > R(0.0);
        real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
        real added_2 = R(1.0) + exp_;
        real product_ = (mask_ ? R(1.0) : exp_) / added_2 * ((mask_ ? exp_ : R(1.0)) / added_2);
        real t_9_k_ = fg_load(t_9 + k, 1);
        real product_2 = product_ * t_9_k_;
        real cleared_ = mask_cotangent_ ? R(0.0) : product_2;
        if (want_t_10) suspect |= fg_store(product_2, t_10 + k, k_left, want_t_10);
        if (want_t_16) suspect |= fg_store(cleared_, t_16 + k, k_left, want_t_16);
        if (want_grad_b_) suspect |= fg_store(cleared_, grad_b_ + k, k_left, want_grad_b_);
    }
    return suspect;
}

static inline mask attempt_reconstruction_cost_7(
    input x,
    input b,
    input c,
    real cotangent_,
    input t_5,
    input t_7,
    input t_9,
    mask *check_grad_W_, int want_check_grad_W_,
    mask *check_grad_b_, int want_check_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = fg_reaches(magnitude_cotangent_, R(256.0));
    real product_ = TINY * R(65536.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_2 = TINY * R(1048576.0);
    real product_3 = TINY * R(524288.0);
    mask mask_10 = 0;
    mask mask_11 = 0;
    mask mask_12 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        mask mask_x_ = fg_is_below(R(1.0), x_j_);
        mask mask_x_2 = fg_is_negative(x_j_);
        real c_j_ = fg_load(c + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        mask mask_2 = fg_is_below(R(262144.0), fg_magnitude(t_7_j_));
        real added_ = c_j_ + t_7_j_;
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        mask mask_3 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
        real difference_x_ = R(1.0) - x_j_;
        mask mask_4 = added_ < R(0.0);
        real exp_ = fg_exp_nonpositive(negated_);
        real added_2 = R(1.0) + exp_;
        real product_4 = difference_x_ * ((mask_4 ? exp_ : R(1.0)) / added_2);
        real difference_ = product_4 - x_j_ * ((mask_4 ? R(1.0) : exp_) / added_2);
        mask mask_5 = fg_is_below(fg_magnitude(cotangent_ * difference_), product_);
        mask mask_6 = (product_2 < fg_magnitude(product_4)) & (difference_ == R(0.0));
        mask mask_7 = mask_cotangent_ | ((x_j_ == R(0.0)) & (difference_x_ == R(0.0))) | mask_6;
        mask mask_8 = mask_5 & !mask_7;
        mask mask_9 = mask_x_ | mask_x_2 | fg_exceeds(fg_magnitude(c_j_), FG_INF) | mask_2 | mask_3 | mask_8;
        mask_10 |= mask_x_ | mask_x_2;
        mask_11 |= mask_9;
        mask_12 |= mask_2 | mask_3 | mask_8;
    }
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    mask_12 = fg_anywhere(mask_12, team);
    mask mask_19 = 0;
    mask mask_20 = 0;
    EACH(k, 0, n_k_) {
        real t_5_k_ = fg_load(t_5 + k, 1);
        mask mask_13 = fg_is_below(R(262144.0), fg_magnitude(t_5_k_));
        real b_k_ = fg_load(b + k, 1);
        real added_3 = b_k_ + t_5_k_;
        real magnitude_2 = fg_magnitude(added_3);
        real negated_2 = -magnitude_2;
        real magnitude_3 = fg_magnitude(negated_2);
        mask mask_14 = added_3 > R(0.0);
        real exp_2 = fg_exp_nonpositive(negated_2);
        real added_4 = R(1.0) + exp_2;
        real ratio_ = (mask_14 ? R(1.0) : exp_2) / added_4;
        mask mask_15 = fg_is_below(ratio_, product_3);
        real t_9_k_ = fg_load(t_9 + k, 1);
        mask mask_16 = fg_reaches(fg_magnitude(t_9_k_), R(256.0));
        real magnitude_4 = fg_magnitude(ratio_ * ((mask_14 ? exp_2 : R(1.0)) / added_4) * t_9_k_);
        mask mask_17 = fg_reaches(fg_most(fg_most(magnitude_4, magnitude_3), magnitude_2), FG_INF);
        mask mask_18 = mask_13 | fg_reaches(fg_most(magnitude_3, magnitude_2), FG_INF) | mask_15 | fg_reaches(fg_magnitude(cotangent_ * ratio_), R(256.0)) | mask_16 | mask_17;
        mask_19 |= mask_18;
        mask_20 |= mask_13 | mask_15 | mask_16 | mask_17;
    }
    mask_19 = fg_anywhere(mask_19, team);
    mask_20 = fg_anywhere(mask_20, team);
    mask mask_21 = mask_ | mask_10 | mask_11 | mask_19;
    mask mask_22 = mask_ | mask_10 | mask_12 | mask_20;
    if (want_check_grad_W_) *check_grad_W_ |= mask_21;
    if (want_check_grad_b_) *check_grad_b_ |= mask_22;
    return suspect;
}

static inline mask attempt_reconstruction_cost_8(
    input c,
    real cotangent_,
    input t_11,
    input t_7,
    output grad_x_, int want_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real c_j_ = fg_load(c + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        real t_11_j_ = fg_load(t_11 + j, 1);
        real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -(c_j_ + t_7_j_) + t_11_j_);
        if (want_grad_x_) suspect |= fg_store(cleared_, grad_x_ + j, j_left, want_grad_x_);
    }
    return suspect;
}

static inline mask attempt_reconstruction_cost_9(
    input x,
    input b,
    input c,
    real cotangent_,
    input t_11,
    input t_12,
    input t_5,
    input t_7,
    input t_9,
    mask *check_grad_x_, int want_check_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = fg_reaches(magnitude_cotangent_, R(256.0));
    real product_ = TINY * R(524288.0);
    real product_2 = TINY * R(65536.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_3 = TINY * R(1048576.0);
    mask mask_7 = 0;
    mask mask_8 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        real difference_x_ = R(1.0) - x_j_;
        real c_j_ = fg_load(c + j, 1);
        real added_ = c_j_ + t_7_j_;
        mask mask_2 = added_ < R(0.0);
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_);
        real added_2 = R(1.0) + exp_;
        real product_4 = difference_x_ * ((mask_2 ? exp_ : R(1.0)) / added_2);
        real difference_ = product_4 - x_j_ * ((mask_2 ? R(1.0) : exp_) / added_2);
        mask mask_3 = fg_is_below(fg_magnitude(cotangent_ * difference_), product_2);
        mask mask_4 = (product_3 < fg_magnitude(product_4)) & (difference_ == R(0.0));
        mask mask_5 = mask_cotangent_ | ((x_j_ == R(0.0)) & (difference_x_ == R(0.0))) | mask_4;
        real t_11_j_ = fg_load(t_11 + j, 1);
        real most_ = fg_most(fg_magnitude(cotangent_ * -added_ + t_11_j_), fg_magnitude(negated_));
        mask mask_6 = fg_is_below(R(262144.0), fg_magnitude(t_7_j_)) | (mask_3 & !mask_5) | fg_reaches(fg_most(most_, magnitude_), FG_INF);
        mask_7 |= fg_is_below(R(1.0), x_j_) | fg_is_negative(x_j_);
        mask_8 |= mask_6;
    }
    mask_7 = fg_anywhere(mask_7, team);
    mask_8 = fg_anywhere(mask_8, team);
    mask mask_11 = 0;
    EACH(k, 0, n_k_) {
        real t_12_k_ = fg_load(t_12 + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real b_k_ = fg_load(b + k, 1);
        real added_3 = b_k_ + t_5_k_;
        mask mask_9 = added_3 > R(0.0);
        real magnitude_2 = fg_magnitude(added_3);
        real negated_2 = -magnitude_2;
        real exp_2 = fg_exp_nonpositive(negated_2);
        real added_4 = R(1.0) + exp_2;
        real ratio_ = (mask_9 ? R(1.0) : exp_2) / added_4;
        real t_9_k_ = fg_load(t_9 + k, 1);
        real magnitude_3 = fg_magnitude(ratio_ * ((mask_9 ? exp_2 : R(1.0)) / added_4) * t_9_k_);
        real most_2 = fg_most(fg_most(magnitude_3, fg_magnitude(negated_2)), magnitude_2);
        mask mask_10 = (t_12_k_ > R(0.0)) | fg_is_below(R(262144.0), fg_magnitude(t_5_k_)) | fg_is_below(ratio_, product_) | fg_reaches(fg_magnitude(t_9_k_), R(256.0)) | fg_reaches(most_2, FG_INF);
        mask_11 |= mask_10;
    }
    mask_11 = fg_anywhere(mask_11, team);
    mask mask_12 = mask_ | mask_7 | mask_11 | mask_8;
    if (want_check_grad_x_) *check_grad_x_ |= mask_12;
    return suspect;
}
""",
    ),
)
