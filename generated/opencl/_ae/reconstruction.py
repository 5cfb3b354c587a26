# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

reconstruction = opencl.OpenCLKernel(
    rt.Signature(
        "reconstruction",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("c", axes=("j",)),
        ),
        outputs=(("j",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.careful_twin("..._careful.ae", "reconstruction", __package__),
    """An input encoded and decoded again, with tied weights.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        c: shape (..., j), in [-inf, inf]

    Returns:
        shape (..., j), in [0, 1]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Contraction("t 5", ("in x", "in W"), "j"),
            opencl.Fused("compute_reconstruction_1", ("in b", "t 5"), ("t 6", "t 13"), False),
            opencl.Contraction("t 7", ("t 6", "in W"), "k"),
            opencl.Fused("compute_reconstruction_2", ("in c", "in cotangent", "t 7"), ("t 8",), False),
            opencl.Fused(
                "compute_reconstruction_3",
                ("in W", "in b", "in c", "in cotangent", "t 5", "t 7"),
                ("value", "t 12", "grad c"),
                False,
            ),
            opencl.Contraction("t 9", ("t 8", "in W"), "j"),
            opencl.Fused(
                "compute_reconstruction_4",
                ("in x", "in b", "in c", "t 5", "t 9"),
                ("t 10", "t 14"),
                False,
            ),
            opencl.Fused(
                "compute_reconstruction_5",
                ("in W", "in b", "in c", "in cotangent", "t 5", "t 7", "t 9"),
                ("t 15", "grad b"),
                False,
            ),
            opencl.Contraction("t 11", ("t 10", "in W"), "k"),
            opencl.Fused(
                "compute_reconstruction_6",
                ("in W", "in b", "in c", "in cotangent", "t 11", "t 5", "t 7", "t 9"),
                ("grad x",),
                False,
            ),
        ),
        temporaries={
            "t 5": ("k",),
            "t 6": ("k",),
            "t 13": ("k",),
            "t 7": ("j",),
            "t 8": ("j",),
            "t 12": ("j",),
            "t 9": ("k",),
            "t 10": ("k",),
            "t 14": ("j",),
            "t 15": ("k",),
            "t 11": ("j",),
        },
        terms={"grad W": (("t 12", "t 13"), ("t 14", "t 15"))},
        source="""
static inline __attribute__((always_inline)) mask compute_reconstruction_1(
    input b,
    input t_5,
    output t_6, bool want_t_6,
    output t_13, bool want_t_13,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1, k_left);
        real t_5_k_ = fg_load(t_5 + k, 1, k_left);
        real added_ = b_k_ + t_5_k_;
        real magnitude_ = fg_magnitude(-added_);
        real negated_ = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_);
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        real magnitude_2 = fg_magnitude(added_);
        real magnitude_t_5 = fg_magnitude(t_5_k_);
        mask mask_ = !(magnitude_2 < FG_INF) | (R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_5) | !(fg_magnitude(negated_) < FG_INF) | (R(262144.0) * (R(1.0) + magnitude_) < magnitude_t_5);
        if (want_t_6) suspect |= fg_store(ratio_, t_6 + k, k_left);
        if (want_t_13) suspect |= fg_store(mask_ ? FG_NAN : ratio_, t_13 + k, k_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_reconstruction_2(
    input c,
    input cotangent_,
    input t_7,
    output t_8, bool want_t_8,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1, j_left);
        real c_j_ = fg_load(c + j, 1, j_left);
        real t_7_j_ = fg_load(t_7 + j, 1, j_left);
        real added_ = c_j_ + t_7_j_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((-added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real ratio_2 = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        if (want_t_8) suspect |= fg_store(cotangent_j_ * ratio_ * ratio_2, t_8 + j, j_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_reconstruction_3(
    input W,
    input b,
    input c,
    input cotangent_,
    input t_5,
    input t_7,
    output value_, bool want_value_,
    output t_12, bool want_t_12,
    output grad_c_, bool want_grad_c_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
    mask mask_7 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1, k_left);
        real t_5_k_ = fg_load(t_5 + k, 1, k_left);
        real added_ = b_k_ + t_5_k_;
        real magnitude_ = fg_magnitude(added_);
        mask mask_ = !(magnitude_ < FG_INF);
        real magnitude_t_5 = fg_magnitude(t_5_k_);
        mask mask_2 = R(262144.0) * (R(1.0) + magnitude_) < magnitude_t_5;
        real magnitude_2 = fg_magnitude(-added_);
        real negated_ = -magnitude_2;
        mask mask_3 = !(fg_magnitude(negated_) < FG_INF);
        real exp_ = fg_exp_nonpositive(negated_);
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        mask mask_4 = mask_ | mask_2 | mask_3 | (R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_5);
        mask_5 |= mask_ | mask_2 | mask_3;
        mask_6 |= fg_magnitude(ratio_) < TINY;
        mask_7 |= mask_4;
    }
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    for (long j = 0; j < n_j_; j++) {
        real c_j_ = (real)(c[j]);
        real t_7_j_ = (real)(t_7[j]);
        real added_2 = c_j_ + t_7_j_;
        mask mask_8 = added_2 > R(0.0);
        real indicator_ = mask_8 ? R(1.0) : R(0.0);
        real magnitude_3 = fg_magnitude(added_2);
        real negated_2 = -magnitude_3;
        real exp_2 = fg_exp_nonpositive(negated_2);
        real maximum_ = fg_maximum(indicator_, exp_2);
        real added_3 = R(1.0) + exp_2;
        real ratio_2 = maximum_ / added_3;
        mask mask_9 = magnitude_3 < FG_INF;
        mask mask_10 = !mask_9;
        real added_4 = R(1.0) + magnitude_3;
        real product_2 = R(262144.0) * added_4;
        real magnitude_t_7 = fg_magnitude(t_7_j_);
        mask mask_11 = product_2 < magnitude_t_7;
        real magnitude_4 = fg_magnitude(negated_2);
        mask mask_12 = magnitude_4 < FG_INF;
        mask mask_13 = !mask_12;
        real cotangent_j_ = (real)(cotangent_[j]);
        real negated_3 = -added_2;
        mask mask_14 = negated_3 > R(0.0);
        real indicator_2 = mask_14 ? R(1.0) : R(0.0);
        real maximum_2 = fg_maximum(indicator_2, exp_2);
        real ratio_3 = maximum_2 / added_3;
        real product_3 = cotangent_j_ * ratio_3;
        real product_4 = product_3 * ratio_2;
        real magnitude_5 = fg_magnitude(negated_3);
        mask mask_15 = magnitude_5 < FG_INF;
        mask mask_16 = !mask_15;
        real added_5 = R(1.0) + magnitude_5;
        real product_5 = R(262144.0) * added_5;
        mask mask_17 = product_5 < magnitude_t_7;
        real magnitude_cotangent_ = fg_magnitude(cotangent_j_);
        mask mask_18 = magnitude_cotangent_ > R(256.0);
        real magnitude_6 = fg_magnitude(ratio_3);
        mask mask_19 = magnitude_6 < product_;
        mask mask_20 = mask_18 & mask_19;
        real magnitude_7 = fg_magnitude(ratio_2);
        mask mask_21 = magnitude_7 < product_;
        real magnitude_8 = fg_magnitude(product_3);
        mask mask_22 = magnitude_8 > R(256.0);
        mask mask_23 = mask_21 & mask_22;
        real magnitude_9 = fg_magnitude(product_4);
        mask mask_24 = magnitude_9 > R(256.0);
        mask mask_25 = mask_6 & mask_24;
        mask mask_26 = 0;
        EACH(k_2, 0, n_k_) {
            real W_j_ = fg_load(W + k_2 * n_j_ + j, n_j_, k_2_left);
            mask_26 |= fg_magnitude(W_j_) > R(256.0);
        }
        mask_26 = fg_anywhere(mask_26, team);
        mask mask_27 = mask_26 & mask_6;
        mask mask_28 = mask_5 | mask_27 | mask_10 | mask_11 | mask_13;
        real checked_ = mask_28 ? FG_NAN : ratio_2;
        mask mask_29 = mask_7 | mask_27 | mask_10 | mask_16 | mask_11 | mask_13 | mask_17 | mask_20 | mask_23 | mask_25;
        real checked_2 = mask_29 ? FG_NAN : product_4;
        mask mask_30 = mask_5 | mask_27 | mask_10 | mask_16 | mask_11 | mask_13 | mask_17 | mask_20 | mask_23;
        real checked_3 = mask_30 ? FG_NAN : product_4;
        if (want_value_) suspect |= fg_store_one(checked_, value_ + j);
        if (want_t_12) suspect |= fg_store_one(checked_2, t_12 + j);
        if (want_grad_c_) suspect |= fg_store_one(checked_3, grad_c_ + j);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_reconstruction_4(
    input x,
    input b,
    input c,
    input t_5,
    input t_9,
    output t_10, bool want_t_10,
    output t_14, bool want_t_14,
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
        real t_5_k_ = fg_load(t_5 + k, 1, k_left);
        real added_ = b_k_ + t_5_k_;
        real negated_ = -added_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(negated_));
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real ratio_2 = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real t_9_k_ = fg_load(t_9 + k, 1, k_left);
        real product_2 = ratio_ * ratio_2 * t_9_k_;
        real magnitude_ = fg_magnitude(product_2);
        if (want_t_10) suspect |= fg_store(product_2, t_10 + k, k_left);
        mask_ |= !(magnitude_ < FG_INF);
        mask_2 |= magnitude_ < product_;
    }
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    if (want_t_14) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1, j_left);
            real c_j_ = fg_load(c + j, 1, j_left);
            mask mask_3 = fg_isnan(c_j_) | mask_ | ((fg_magnitude(x_j_) > R(256.0)) & mask_2);
            if (want_t_14) suspect |= fg_store(mask_3 ? FG_NAN : x_j_, t_14 + j, j_left);
        }
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_reconstruction_5(
    input W,
    input b,
    input c,
    input cotangent_,
    input t_5,
    input t_7,
    input t_9,
    output t_15, bool want_t_15,
    output grad_b_, bool want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real product_ = TINY * R(65536.0);
    real product_2 = TINY * R(256.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1, k_left);
        real t_5_k_ = fg_load(t_5 + k, 1, k_left);
        real added_ = b_k_ + t_5_k_;
        real magnitude_ = fg_magnitude(added_);
        mask mask_ = !(magnitude_ < FG_INF);
        real magnitude_t_5 = fg_magnitude(t_5_k_);
        mask mask_2 = R(262144.0) * (R(1.0) + magnitude_) < magnitude_t_5;
        real negated_ = -added_;
        real magnitude_2 = fg_magnitude(negated_);
        real negated_2 = -magnitude_2;
        mask mask_3 = !(fg_magnitude(negated_2) < FG_INF);
        mask mask_4 = R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_5;
        real exp_ = fg_exp_nonpositive(negated_2);
        KEEP(kept_exp_, k, n_k_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        mask_5 |= mask_ | mask_2 | mask_3 | mask_4;
        mask_6 |= fg_magnitude(ratio_) < TINY;
    }
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_8 = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1, j_left);
        real c_j_ = fg_load(c + j, 1, j_left);
        real t_7_j_ = fg_load(t_7 + j, 1, j_left);
        real added_3 = c_j_ + t_7_j_;
        real negated_3 = -added_3;
        real magnitude_3 = fg_magnitude(added_3);
        real negated_4 = -magnitude_3;
        real exp_2 = fg_exp_nonpositive(negated_4);
        real maximum_ = fg_maximum((negated_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2);
        real added_4 = R(1.0) + exp_2;
        real ratio_2 = maximum_ / added_4;
        real product_3 = cotangent_j_ * ratio_2;
        real ratio_3 = fg_maximum((added_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_4;
        mask mask_7 = !(cotangent_j_ == R(0.0)) & (fg_magnitude(product_3 * ratio_3) < product_);
        mask_8 |= mask_7;
    }
    mask_8 = fg_anywhere(mask_8, team);
    mask mask_28 = 0;
    for (long j_2 = 0; j_2 < n_j_; j_2++) {
        real c_j_2 = (real)(c[j_2]);
        real t_7_j_2 = (real)(t_7[j_2]);
        real added_5 = c_j_2 + t_7_j_2;
        real magnitude_4 = fg_magnitude(added_5);
        mask mask_9 = magnitude_4 < FG_INF;
        mask mask_10 = !mask_9;
        real negated_5 = -added_5;
        real magnitude_5 = fg_magnitude(negated_5);
        mask mask_11 = magnitude_5 < FG_INF;
        mask mask_12 = !mask_11;
        real added_6 = R(1.0) + magnitude_4;
        real product_4 = R(262144.0) * added_6;
        real magnitude_t_7 = fg_magnitude(t_7_j_2);
        mask mask_13 = product_4 < magnitude_t_7;
        real negated_6 = -magnitude_4;
        real magnitude_6 = fg_magnitude(negated_6);
        mask mask_14 = magnitude_6 < FG_INF;
        mask mask_15 = !mask_14;
        real added_7 = R(1.0) + magnitude_5;
        real product_5 = R(262144.0) * added_7;
        mask mask_16 = product_5 < magnitude_t_7;
        real cotangent_j_2 = (real)(cotangent_[j_2]);
        real magnitude_cotangent_ = fg_magnitude(cotangent_j_2);
        mask mask_17 = magnitude_cotangent_ > R(256.0);
        mask mask_18 = negated_5 > R(0.0);
        real indicator_ = mask_18 ? R(1.0) : R(0.0);
        real exp_3 = fg_exp_nonpositive(negated_6);
        real maximum_2 = fg_maximum(indicator_, exp_3);
        real added_8 = R(1.0) + exp_3;
        real ratio_4 = maximum_2 / added_8;
        real magnitude_7 = fg_magnitude(ratio_4);
        mask mask_19 = magnitude_7 < product_2;
        mask mask_20 = mask_17 & mask_19;
        mask mask_21 = added_5 > R(0.0);
        real indicator_2 = mask_21 ? R(1.0) : R(0.0);
        real maximum_3 = fg_maximum(indicator_2, exp_3);
        real ratio_5 = maximum_3 / added_8;
        real magnitude_8 = fg_magnitude(ratio_5);
        mask mask_22 = magnitude_8 < product_2;
        real product_6 = cotangent_j_2 * ratio_4;
        real magnitude_9 = fg_magnitude(product_6);
        mask mask_23 = magnitude_9 > R(256.0);
        mask mask_24 = mask_22 & mask_23;
        mask mask_25 = 0;
        EACH(k_2, 0, n_k_) {
            real W_j_ = fg_load(W + k_2 * n_j_ + j_2, n_j_, k_2_left);
            mask_25 |= fg_magnitude(W_j_) > R(256.0);
        }
        mask_25 = fg_anywhere(mask_25, team);
        mask mask_26 = mask_25 & mask_6;
        mask mask_27 = mask_26 | mask_10 | mask_12 | mask_13 | mask_15 | mask_16 | mask_20 | mask_24;
        mask_28 |= mask_27;
    }
    EACH(k_3, 0, n_k_) {
        real b_k_2 = fg_load(b + k_3, 1, k_3_left);
        real t_5_k_2 = fg_load(t_5 + k_3, 1, k_3_left);
        real added_9 = b_k_2 + t_5_k_2;
        real negated_7 = -added_9;
        real magnitude_10 = fg_magnitude(negated_7);
        real negated_8 = -magnitude_10;
        real exp_4 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(negated_8));
        real maximum_4 = fg_maximum((negated_7 > R(0.0)) ? R(1.0) : R(0.0), exp_4);
        real added_10 = R(1.0) + exp_4;
        real ratio_6 = fg_maximum((added_9 > R(0.0)) ? R(1.0) : R(0.0), exp_4) / added_10;
        real product_7 = maximum_4 / added_10 * ratio_6;
        real t_9_k_ = fg_load(t_9 + k_3, 1, k_3_left);
        real product_8 = product_7 * t_9_k_;
        real magnitude_11 = fg_magnitude(added_9);
        mask mask_29 = !(magnitude_11 < FG_INF);
        mask mask_30 = !(magnitude_10 < FG_INF);
        real magnitude_t_5_2 = fg_magnitude(t_5_k_2);
        mask mask_31 = R(262144.0) * (R(1.0) + magnitude_11) < magnitude_t_5_2;
        mask mask_32 = !(fg_magnitude(negated_8) < FG_INF);
        mask mask_33 = R(262144.0) * (R(1.0) + magnitude_10) < magnitude_t_5_2;
        mask mask_34 = (fg_magnitude(product_7) < TINY) & (fg_magnitude(t_9_k_) > R(256.0));
        mask mask_35 = mask_29 | mask_30 | mask_31 | mask_32 | mask_33 | mask_5 | mask_8 | mask_34 | mask_28;
        mask mask_36 = mask_29 | mask_30 | mask_31 | mask_32 | mask_33 | mask_5 | mask_8 | mask_34 | mask_28 | !(fg_magnitude(product_8) < FG_INF);
        if (want_t_15) suspect |= fg_store(mask_35 ? FG_NAN : product_8, t_15 + k_3, k_3_left);
        if (want_grad_b_) suspect |= fg_store(mask_36 ? FG_NAN : product_8, grad_b_ + k_3, k_3_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_reconstruction_6(
    input W,
    input b,
    input c,
    input cotangent_,
    input t_11,
    input t_5,
    input t_7,
    input t_9,
    output grad_x_, bool want_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(65536.0);
    real product_2 = TINY * R(256.0);
    mask mask_7 = 0;
    mask mask_8 = 0;
    mask mask_9 = 0;
    mask mask_10 = 0;
    mask mask_11 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1, k_left);
        real t_5_k_ = fg_load(t_5 + k, 1, k_left);
        real added_ = b_k_ + t_5_k_;
        real magnitude_ = fg_magnitude(added_);
        mask mask_ = !(magnitude_ < FG_INF);
        real magnitude_t_5 = fg_magnitude(t_5_k_);
        mask mask_2 = R(262144.0) * (R(1.0) + magnitude_) < magnitude_t_5;
        real negated_ = -added_;
        real magnitude_2 = fg_magnitude(negated_);
        real negated_2 = -magnitude_2;
        mask mask_3 = !(fg_magnitude(negated_2) < FG_INF);
        mask mask_4 = R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_5;
        real exp_ = fg_exp_nonpositive(negated_2);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_3 = ratio_2 * ratio_;
        real t_9_k_ = fg_load(t_9 + k, 1, k_left);
        mask mask_5 = (fg_magnitude(product_3) < TINY) & (fg_magnitude(t_9_k_) > R(256.0));
        mask mask_6 = mask_ | !(magnitude_2 < FG_INF) | mask_2 | mask_3 | mask_4 | mask_5;
        real magnitude_3 = fg_magnitude(product_3 * t_9_k_);
        mask_7 |= mask_ | mask_2 | mask_3 | mask_4;
        mask_8 |= fg_magnitude(ratio_) < TINY;
        mask_9 |= mask_6;
        mask_10 |= !(magnitude_3 < FG_INF);
        mask_11 |= magnitude_3 < product_2;
    }
    mask_7 = fg_anywhere(mask_7, team);
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    mask mask_13 = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1, j_left);
        real c_j_ = fg_load(c + j, 1, j_left);
        real t_7_j_ = fg_load(t_7 + j, 1, j_left);
        real added_3 = c_j_ + t_7_j_;
        real negated_3 = -added_3;
        real magnitude_4 = fg_magnitude(added_3);
        real negated_4 = -magnitude_4;
        real exp_2 = fg_exp_nonpositive(negated_4);
        real maximum_ = fg_maximum((negated_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2);
        real added_4 = R(1.0) + exp_2;
        real ratio_3 = maximum_ / added_4;
        real product_4 = cotangent_j_ * ratio_3;
        real ratio_4 = fg_maximum((added_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_4;
        mask mask_12 = !(cotangent_j_ == R(0.0)) & (fg_magnitude(product_4 * ratio_4) < product_);
        mask_13 |= mask_12;
    }
    mask_13 = fg_anywhere(mask_13, team);
    mask mask_33 = 0;
    for (long j_2 = 0; j_2 < n_j_; j_2++) {
        real c_j_2 = (real)(c[j_2]);
        real t_7_j_2 = (real)(t_7[j_2]);
        real added_5 = c_j_2 + t_7_j_2;
        real magnitude_5 = fg_magnitude(added_5);
        mask mask_14 = magnitude_5 < FG_INF;
        mask mask_15 = !mask_14;
        real negated_5 = -added_5;
        real magnitude_6 = fg_magnitude(negated_5);
        mask mask_16 = magnitude_6 < FG_INF;
        mask mask_17 = !mask_16;
        real added_6 = R(1.0) + magnitude_5;
        real product_5 = R(262144.0) * added_6;
        real magnitude_t_7 = fg_magnitude(t_7_j_2);
        mask mask_18 = product_5 < magnitude_t_7;
        real negated_6 = -magnitude_5;
        real magnitude_7 = fg_magnitude(negated_6);
        mask mask_19 = magnitude_7 < FG_INF;
        mask mask_20 = !mask_19;
        real added_7 = R(1.0) + magnitude_6;
        real product_6 = R(262144.0) * added_7;
        mask mask_21 = product_6 < magnitude_t_7;
        real cotangent_j_2 = (real)(cotangent_[j_2]);
        real magnitude_cotangent_ = fg_magnitude(cotangent_j_2);
        mask mask_22 = magnitude_cotangent_ > R(256.0);
        mask mask_23 = negated_5 > R(0.0);
        real indicator_ = mask_23 ? R(1.0) : R(0.0);
        real exp_3 = fg_exp_nonpositive(negated_6);
        real maximum_2 = fg_maximum(indicator_, exp_3);
        real added_8 = R(1.0) + exp_3;
        real ratio_5 = maximum_2 / added_8;
        real magnitude_8 = fg_magnitude(ratio_5);
        mask mask_24 = magnitude_8 < product_2;
        mask mask_25 = mask_22 & mask_24;
        mask mask_26 = added_5 > R(0.0);
        real indicator_2 = mask_26 ? R(1.0) : R(0.0);
        real maximum_3 = fg_maximum(indicator_2, exp_3);
        real ratio_6 = maximum_3 / added_8;
        real magnitude_9 = fg_magnitude(ratio_6);
        mask mask_27 = magnitude_9 < product_2;
        real product_7 = cotangent_j_2 * ratio_5;
        real magnitude_10 = fg_magnitude(product_7);
        mask mask_28 = magnitude_10 > R(256.0);
        mask mask_29 = mask_27 & mask_28;
        mask mask_30 = 0;
        EACH(k_2, 0, n_k_) {
            real W_j_ = fg_load(W + k_2 * n_j_ + j_2, n_j_, k_2_left);
            mask_30 |= fg_magnitude(W_j_) > R(256.0);
        }
        mask_30 = fg_anywhere(mask_30, team);
        mask mask_31 = mask_30 & mask_8;
        mask mask_32 = mask_31 | mask_15 | mask_17 | mask_18 | mask_20 | mask_21 | mask_25 | mask_29;
        mask_33 |= mask_32;
    }
    for (long j_3 = 0; j_3 < n_j_; j_3++) {
        real t_11_j_ = (real)(t_11[j_3]);
        real magnitude_t_11 = fg_magnitude(t_11_j_);
        mask mask_34 = magnitude_t_11 < FG_INF;
        mask mask_35 = !mask_34;
        mask mask_36 = 0;
        EACH(k_3, 0, n_k_) {
            real W_j_2 = fg_load(W + k_3 * n_j_ + j_3, n_j_, k_3_left);
            mask_36 |= fg_magnitude(W_j_2) > R(256.0);
        }
        mask_36 = fg_anywhere(mask_36, team);
        mask mask_37 = mask_36 & mask_11;
        mask mask_38 = mask_7 | mask_13 | mask_33 | mask_9 | mask_10 | mask_35 | mask_37;
        real checked_ = mask_38 ? FG_NAN : t_11_j_;
        if (want_grad_x_) suspect |= fg_store_one(checked_, grad_x_ + j_3);
    }
    return suspect;
}
""",
    ),
)
