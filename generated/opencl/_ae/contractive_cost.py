# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

contractive_cost = opencl.OpenCLKernel(
    rt.Signature(
        "contractive_cost",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("c", axes=("j",)),
            rt.Argument("strength", domain=rt.Domain(lo=0.0, ends="[)"), default=0.1),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "ae", "contractive_cost"),
    """The reconstruction cost, plus a penalty on how much the code moves with the input.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [0, 1]
        b: shape (..., k), in [-inf, inf]
        c: shape (..., j), in [-inf, inf]
        strength: shape (...), in [0, inf), default 0.1

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_contractive_cost_1", ("in W",), ("t 9",), False, ("k",), 1, 0),
            opencl.Fused("guarded_contractive_cost_2", ("in W",), ("t 10",), False, ("j",), 1, 0),
            opencl.Fused("guarded_contractive_cost_3", ("in W",), ("t 11",), False, ("j",), 1, 0),
            opencl.Contraction("t 6", ("in x", "in W"), "j"),
            opencl.Fused(
                "guarded_contractive_cost_4",
                ("in W", "in x", "in b", "in strength", "in cotangent", "t 10", "t 11", "t 6"),
                ("t 7", "grad strength"),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_contractive_cost_5",
                ("in W", "in x", "in b", "in c", "in strength", "in cotangent", "t 6"),
                ("t 20",),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Contraction("t 8", ("t 7", "in W"), "k"),
            opencl.Fused(
                "guarded_contractive_cost_6",
                ("in x", "in c", "in cotangent", "t 8"),
                ("t 12",),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_contractive_cost_7",
                (
                    "in W",
                    "in x",
                    "in b",
                    "in c",
                    "in strength",
                    "in cotangent",
                    "t 10",
                    "t 11",
                    "t 6",
                    "t 8",
                    "t 9",
                ),
                ("value", "t 16", "t 17", "grad c"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 13", ("t 12", "in W"), "j"),
            opencl.Fused(
                "guarded_contractive_cost_8",
                ("in W", "in x", "in b", "in c", "in strength", "in cotangent", "t 13", "t 6"),
                ("t 14", "t 18"),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_contractive_cost_9",
                (
                    "in W",
                    "in x",
                    "in b",
                    "in c",
                    "in strength",
                    "in cotangent",
                    "t 10",
                    "t 11",
                    "t 13",
                    "t 6",
                    "t 8",
                    "t 9",
                ),
                ("t 19", "grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 15", ("t 14", "in W"), "k"),
            opencl.Fused(
                "guarded_contractive_cost_10",
                (
                    "in W",
                    "in x",
                    "in b",
                    "in c",
                    "in strength",
                    "in cotangent",
                    "t 10",
                    "t 11",
                    "t 13",
                    "t 15",
                    "t 6",
                    "t 8",
                    "t 9",
                ),
                ("grad x",),
                False,
                ("j",),
                2,
                0,
            ),
        ),
        temporaries={
            "t 9": ("j",),
            "t 10": ("k",),
            "t 11": ("k",),
            "t 6": ("k",),
            "t 7": ("k",),
            "t 20": ("k", "j"),
            "t 8": ("j",),
            "t 12": ("j",),
            "t 16": ("k",),
            "t 17": ("j",),
            "t 13": ("k",),
            "t 14": ("k",),
            "t 18": ("j",),
            "t 19": ("k",),
            "t 15": ("j",),
        },
        terms={"grad W": (("t 16", "t 17"), ("t 18", "t 19"), ("t 20",))},
        source="""
static inline mask guarded_contractive_cost_1(
    input W,
    output t_9, int want_t_9,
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
        if (want_t_9) suspect |= fg_store_one(indicator_, t_9 + j, want_t_9);
    }
    return suspect;
}

static inline mask guarded_contractive_cost_2(
    input W,
    output t_10, int want_t_10,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        mask mask_ = 0;
        EACH(j, 0, n_j_) {
            real W_j_ = fg_load(W + k * n_j_ + j, 1);
            mask_ |= !(W_j_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_10) suspect |= fg_store_one(indicator_, t_10 + k, want_t_10);
    }
    return suspect;
}

static inline mask guarded_contractive_cost_3(
    input W,
    output t_11, int want_t_11,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(1048576.0);
    for (long k = 0; k < n_k_; k++) {
        mask mask_ = 0;
        EACH(j, 0, n_j_) {
            real W_j_ = fg_load(W + k * n_j_ + j, 1);
            mask_ |= product_ < fg_magnitude(fg_square(W_j_));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_11) suspect |= fg_store_one(indicator_, t_11 + k, want_t_11);
    }
    return suspect;
}

static inline mask guarded_contractive_cost_4(
    input W,
    input x,
    input b,
    real strength_,
    real cotangent_,
    input t_10,
    input t_11,
    input t_6,
    output t_7, int want_t_7,
    output grad_strength_, int want_grad_strength_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_strength_ = fg_isnan(strength_);
    mask mask_strength_2 = strength_ < R(0.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_2 = R(0.0);
    mask mask_25 = 0;
    mask mask_26 = 0;
    mask mask_27 = 0;
    fg_tally total_2_tally_ = FG_EMPTY;
    for (long k = 0; k < n_k_; k++) {
        total_2 = R(0.0);
        real b_k_ = (real)(b[k]);
        real t_6_k_ = (real)(t_6[k]);
        real added_ = b_k_ + t_6_k_;
        mask mask_2 = added_ > R(0.0);
        real indicator_ = mask_2 ? R(1.0) : R(0.0);
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_);
        real maximum_ = fg_maximum(indicator_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = maximum_ / added_2;
        real square_ = fg_square(ratio_);
        real negated_2 = -added_;
        mask mask_3 = negated_2 > R(0.0);
        real indicator_2 = mask_3 ? R(1.0) : R(0.0);
        real maximum_2 = fg_maximum(indicator_2, exp_);
        real ratio_2 = maximum_2 / added_2;
        real square_2 = fg_square(ratio_2);
        mask mask_4 = magnitude_ < FG_INF;
        mask mask_5 = !mask_4;
        real magnitude_2 = fg_magnitude(negated_2);
        mask mask_6 = magnitude_2 < FG_INF;
        mask mask_7 = !mask_6;
        real added_3 = R(1.0) + magnitude_;
        real product_3 = R(262144.0) * added_3;
        real magnitude_t_6 = fg_magnitude(t_6_k_);
        mask mask_8 = product_3 < magnitude_t_6;
        real magnitude_3 = fg_magnitude(negated_);
        mask mask_9 = magnitude_3 < FG_INF;
        mask mask_10 = !mask_9;
        real added_4 = R(1.0) + magnitude_2;
        real product_4 = R(262144.0) * added_4;
        mask mask_11 = product_4 < magnitude_t_6;
        real magnitude_4 = fg_magnitude(square_);
        mask mask_12 = magnitude_4 < TINY;
        real magnitude_5 = fg_magnitude(square_2);
        mask mask_13 = magnitude_5 < TINY;
        real t_10_k_ = (real)(t_10[k]);
        mask mask_t_10 = t_10_k_ > R(0.0);
        mask mask_14 = !mask_t_10;
        real t_11_k_ = (real)(t_11[k]);
        mask mask_t_11 = t_11_k_ > R(0.0);
        real total_ = R(0.0);
        if (want_grad_strength_) {
            fg_tally total_tally_ = FG_EMPTY;
            BLOCKS(start, n_j_) {
                total_ = R(0.0);
                EACH(j, start, min(start + BLOCK, n_j_)) {
                    real W_j_ = fg_load(W + k * n_j_ + j, 1);
                    total_ += fg_valid(fg_square(W_j_), j_left, R(0.0));
                }
                fg_add(&total_tally_, total_);
            }
            total_ = fg_total(fg_settle(total_tally_), team);
        }
        real product_5 = total_ * square_;
        real product_6 = product_5 * square_2;
        real magnitude_6 = fg_magnitude(total_);
        mask mask_15 = magnitude_6 > R(256.0);
        mask mask_16 = mask_15 & mask_12;
        real magnitude_7 = fg_magnitude(product_5);
        mask mask_17 = magnitude_7 > R(256.0);
        mask mask_18 = mask_13 & mask_17;
        mask mask_19 = mask_5 | mask_7 | mask_8 | mask_10 | mask_11 | mask_16 | mask_18;
        mask mask_20 = total_ == R(0.0);
        mask mask_21 = mask_20 & mask_t_11;
        mask mask_22 = mask_14 | mask_21;
        mask mask_23 = !mask_22;
        real magnitude_8 = fg_magnitude(product_6);
        mask mask_24 = product_2 < magnitude_8;
        if (want_t_7) suspect |= fg_store_one(ratio_, t_7 + k, want_t_7);
        total_2 += product_6;
        mask_25 |= mask_19;
        mask_26 |= mask_23;
        mask_27 |= mask_24;
        fg_add(&total_2_tally_, total_2);
    }
    total_2 = fg_settle(total_2_tally_);
    mask mask_28 = 0;
    if (want_grad_strength_) {
        EACH(j_2, 0, n_j_) {
            real x_j_ = fg_load(x + j_2, 1);
            mask_28 |= (x_j_ < R(0.0)) | (x_j_ > R(1.0));
        }
        mask_28 = fg_anywhere(mask_28, team);
    }
    real product_7 = cotangent_ * total_2;
    real magnitude_9 = fg_magnitude(product_7);
    mask mask_29 = magnitude_9 < FG_INF;
    mask mask_30 = !mask_29;
    real magnitude_10 = fg_magnitude(total_2);
    mask mask_31 = magnitude_10 < product_;
    mask mask_32 = !mask_26;
    mask mask_33 = total_2 == R(0.0);
    mask mask_34 = mask_33 & mask_27;
    mask mask_35 = mask_32 | mask_34;
    mask mask_36 = !mask_35;
    mask mask_37 = mask_ & mask_31 & mask_36;
    mask mask_38 = mask_strength_ | mask_strength_2 | mask_28 | mask_25 | mask_30 | mask_37;
    real checked_ = mask_38 ? FG_NAN : product_7;
    real cleared_ = mask_cotangent_ ? R(0.0) : checked_;
    if (want_grad_strength_) suspect |= fg_store_one(cleared_, grad_strength_, want_grad_strength_);
    return suspect;
}

static inline mask guarded_contractive_cost_5(
    input W,
    input x,
    input b,
    input c,
    real strength_,
    real cotangent_,
    input t_6,
    output t_20, int want_t_20,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    real product_ = product_cotangent_ * strength_;
    mask mask_strength_ = strength_ < R(0.0);
    real magnitude_ = fg_magnitude(product_);
    mask mask_ = magnitude_ > R(256.0);
    mask mask_strength_2 = strength_ == R(0.0);
    mask mask_2 = product_cotangent_ == R(0.0);
    mask mask_3 = mask_strength_2 | mask_2;
    mask mask_4 = !mask_3;
    real product_2 = TINY * R(256.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_5 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        mask_5 |= (x_j_ < R(0.0)) | (x_j_ > R(1.0));
    }
    mask_5 = fg_anywhere(mask_5, team);
    for (long k = 0; k < n_k_; k++) {
        real b_k_ = (real)(b[k]);
        real t_6_k_ = (real)(t_6[k]);
        real added_ = b_k_ + t_6_k_;
        mask mask_6 = added_ > R(0.0);
        real indicator_ = mask_6 ? R(1.0) : R(0.0);
        real magnitude_2 = fg_magnitude(added_);
        real negated_ = -magnitude_2;
        real exp_ = fg_exp_nonpositive(negated_);
        real maximum_ = fg_maximum(indicator_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = maximum_ / added_2;
        real square_ = fg_square(ratio_);
        real product_3 = product_ * square_;
        real negated_2 = -added_;
        mask mask_7 = negated_2 > R(0.0);
        real indicator_2 = mask_7 ? R(1.0) : R(0.0);
        real maximum_2 = fg_maximum(indicator_2, exp_);
        real ratio_2 = maximum_2 / added_2;
        real square_2 = fg_square(ratio_2);
        real product_4 = product_3 * square_2;
        mask mask_8 = magnitude_2 < FG_INF;
        mask mask_9 = !mask_8;
        real magnitude_3 = fg_magnitude(negated_2);
        mask mask_10 = magnitude_3 < FG_INF;
        mask mask_11 = !mask_10;
        real added_3 = R(1.0) + magnitude_2;
        real product_5 = R(262144.0) * added_3;
        real magnitude_t_6 = fg_magnitude(t_6_k_);
        mask mask_12 = product_5 < magnitude_t_6;
        real magnitude_4 = fg_magnitude(negated_);
        mask mask_13 = magnitude_4 < FG_INF;
        mask mask_14 = !mask_13;
        real added_4 = R(1.0) + magnitude_3;
        real product_6 = R(262144.0) * added_4;
        mask mask_15 = product_6 < magnitude_t_6;
        real magnitude_5 = fg_magnitude(square_);
        mask mask_16 = magnitude_5 < TINY;
        mask mask_17 = mask_ & mask_16;
        real magnitude_6 = fg_magnitude(square_2);
        mask mask_18 = magnitude_6 < TINY;
        real magnitude_7 = fg_magnitude(product_3);
        mask mask_19 = magnitude_7 > R(256.0);
        mask mask_20 = mask_18 & mask_19;
        real magnitude_8 = fg_magnitude(product_4);
        mask mask_21 = magnitude_8 < product_2;
        EACH(j_2, 0, n_j_) {
            real W_j_ = fg_load(W + k * n_j_ + j_2, 1);
            real product_7 = product_4 * W_j_;
            real c_j_ = fg_load(c + j_2, 1);
            mask mask_22 = mask_strength_ | fg_isnan(c_j_) | mask_5 | mask_9 | mask_11 | mask_12 | mask_14 | mask_15 | mask_17 | mask_20 | ((fg_magnitude(W_j_) > R(256.0)) & mask_4 & mask_21) | !(fg_magnitude(product_7) < FG_INF);
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_22 ? FG_NAN : product_7);
            if (want_t_20) suspect |= fg_store(cleared_, t_20 + k * n_j_ + j_2, j_2_left, want_t_20);
        }
    }
    return suspect;
}

static inline mask guarded_contractive_cost_6(
    input x,
    input c,
    real cotangent_,
    input t_8,
    output t_12, int want_t_12,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        real c_j_ = fg_load(c + j, 1);
        real t_8_j_ = fg_load(t_8 + j, 1);
        real added_ = c_j_ + t_8_j_;
        real negated_ = -added_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(negated_));
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        if (want_t_12) suspect |= fg_store(cotangent_ * ((R(1.0) - x_j_) * ratio_ - x_j_ * ratio_2), t_12 + j, j_left, want_t_12);
    }
    return suspect;
}

static inline mask guarded_contractive_cost_7(
    input W,
    input x,
    input b,
    input c,
    real strength_,
    real cotangent_,
    input t_10,
    input t_11,
    input t_6,
    input t_8,
    input t_9,
    output value_, int want_value_,
    output t_16, int want_t_16,
    output t_17, int want_t_17,
    output grad_c_, int want_grad_c_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    mask mask_strength_ = strength_ < R(0.0);
    real magnitude_strength_ = fg_magnitude(strength_);
    mask mask_ = magnitude_strength_ > R(256.0);
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    mask mask_strength_2 = fg_isnan(strength_);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_2 = magnitude_cotangent_ > R(256.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_2 = R(0.0);
    mask mask_28 = 0;
    mask mask_29 = 0;
    mask mask_30 = 0;
    mask mask_31 = 0;
    mask mask_32 = 0;
    if (want_value_ || want_t_17 || want_grad_c_) {
        fg_tally total_2_tally_ = FG_EMPTY;
        for (long k = 0; k < n_k_; k++) {
            total_2 = R(0.0);
            real b_k_ = (real)(b[k]);
            real t_6_k_ = (real)(t_6[k]);
            real added_ = b_k_ + t_6_k_;
            mask mask_3 = added_ > R(0.0);
            real indicator_ = mask_3 ? R(1.0) : R(0.0);
            real magnitude_ = fg_magnitude(added_);
            real negated_ = -magnitude_;
            real exp_ = fg_exp_nonpositive(negated_);
            real maximum_ = fg_maximum(indicator_, exp_);
            real added_2 = R(1.0) + exp_;
            real ratio_ = maximum_ / added_2;
            real square_ = fg_square(ratio_);
            real negated_2 = -added_;
            mask mask_4 = negated_2 > R(0.0);
            real indicator_2 = mask_4 ? R(1.0) : R(0.0);
            real maximum_2 = fg_maximum(indicator_2, exp_);
            real ratio_2 = maximum_2 / added_2;
            real square_2 = fg_square(ratio_2);
            mask mask_5 = magnitude_ < FG_INF;
            mask mask_6 = !mask_5;
            real added_3 = R(1.0) + magnitude_;
            real product_3 = R(262144.0) * added_3;
            real magnitude_t_6 = fg_magnitude(t_6_k_);
            mask mask_7 = product_3 < magnitude_t_6;
            real magnitude_2 = fg_magnitude(negated_);
            mask mask_8 = magnitude_2 < FG_INF;
            mask mask_9 = !mask_8;
            mask mask_10 = mask_6 | mask_7 | mask_9;
            real magnitude_3 = fg_magnitude(negated_2);
            mask mask_11 = magnitude_3 < FG_INF;
            mask mask_12 = !mask_11;
            real added_4 = R(1.0) + magnitude_3;
            real product_4 = R(262144.0) * added_4;
            mask mask_13 = product_4 < magnitude_t_6;
            real magnitude_4 = fg_magnitude(square_);
            mask mask_14 = magnitude_4 < TINY;
            real magnitude_5 = fg_magnitude(square_2);
            mask mask_15 = magnitude_5 < TINY;
            real magnitude_6 = fg_magnitude(ratio_);
            mask mask_16 = magnitude_6 < TINY;
            real t_10_k_ = (real)(t_10[k]);
            mask mask_t_10 = t_10_k_ > R(0.0);
            mask mask_17 = !mask_t_10;
            real t_11_k_ = (real)(t_11[k]);
            mask mask_t_11 = t_11_k_ > R(0.0);
            real total_ = R(0.0);
            if (want_value_) {
                fg_tally total_tally_ = FG_EMPTY;
                BLOCKS(start, n_j_) {
                    total_ = R(0.0);
                    EACH(j, start, min(start + BLOCK, n_j_)) {
                        real W_j_ = fg_load(W + k * n_j_ + j, 1);
                        total_ += fg_valid(fg_square(W_j_), j_left, R(0.0));
                    }
                    fg_add(&total_tally_, total_);
                }
                total_ = fg_total(fg_settle(total_tally_), team);
            }
            real product_5 = total_ * square_;
            real product_6 = product_5 * square_2;
            real magnitude_7 = fg_magnitude(total_);
            mask mask_18 = magnitude_7 > R(256.0);
            mask mask_19 = mask_18 & mask_14;
            real magnitude_8 = fg_magnitude(product_5);
            mask mask_20 = magnitude_8 > R(256.0);
            mask mask_21 = mask_15 & mask_20;
            mask mask_22 = mask_6 | mask_12 | mask_7 | mask_9 | mask_13 | mask_19 | mask_21;
            mask mask_23 = total_ == R(0.0);
            mask mask_24 = mask_23 & mask_t_11;
            mask mask_25 = mask_17 | mask_24;
            mask mask_26 = !mask_25;
            real magnitude_9 = fg_magnitude(product_6);
            mask mask_27 = product_2 < magnitude_9;
            total_2 += product_6;
            mask_28 |= mask_10;
            mask_29 |= mask_22;
            mask_30 |= mask_16;
            mask_31 |= mask_26;
            mask_32 |= mask_27;
            fg_add(&total_2_tally_, total_2);
        }
        total_2 = fg_settle(total_2_tally_);
    }
    real total_3 = R(0.0);
    mask mask_36 = 0;
    mask mask_37 = 0;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_3 = R(0.0);
        EACH(j_2, start, min(start + BLOCK, n_j_)) {
            real x_j_ = fg_load(x + j_2, 1);
            real c_j_ = fg_load(c + j_2, 1);
            real t_8_j_ = fg_load(t_8 + j_2, 1);
            real added_5 = c_j_ + t_8_j_;
            real negated_3 = -added_5;
            real magnitude_10 = fg_magnitude(negated_3);
            real negated_4 = -magnitude_10;
            real exp_2 = fg_exp_nonpositive(negated_4);
            KEEP(kept_exp_, j_2, n_j_, exp_2);
            real log1p_ = fg_log1p_unit(exp_2);
            real difference_x_ = R(1.0) - x_j_;
            real added_6 = x_j_ * (fg_maximum(R(0.0), negated_3) + log1p_) + difference_x_ * (fg_maximum(R(0.0), added_5) + log1p_);
            real added_7 = R(1.0) + exp_2;
            real ratio_3 = fg_maximum((added_5 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_7;
            real product_7 = difference_x_ * ratio_3;
            real maximum_3 = fg_maximum((negated_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2);
            real difference_ = product_7 - x_j_ * (maximum_3 / added_7);
            mask mask_33 = fg_magnitude(difference_) < product_;
            mask mask_34 = (product_2 < fg_magnitude(product_7)) & (difference_ == R(0.0));
            mask mask_35 = !(((x_j_ == R(0.0)) & (difference_x_ == R(0.0))) | mask_34);
            total_3 += fg_valid(added_6, j_2_left, R(0.0));
            mask_36 |= (x_j_ < R(0.0)) | (x_j_ > R(1.0));
            mask_37 |= mask_33 & mask_35;
        }
        fg_add(&total_3_tally_, total_3);
    }
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_36 = fg_anywhere(mask_36, team);
    mask_37 = fg_anywhere(mask_37, team);
    real product_8 = strength_ * total_2;
    real added_8 = product_8 + total_3;
    real magnitude_11 = fg_magnitude(total_2);
    mask mask_38 = magnitude_11 < product_;
    mask mask_39 = !mask_31;
    mask mask_40 = total_2 == R(0.0);
    mask mask_41 = mask_40 & mask_32;
    mask mask_42 = mask_39 | mask_41;
    mask mask_43 = !mask_42;
    mask mask_44 = mask_ & mask_38 & mask_43;
    real magnitude_12 = fg_magnitude(added_8);
    mask mask_45 = magnitude_12 < FG_INF;
    mask mask_46 = !mask_45;
    mask mask_60 = 0;
    if (want_value_ || want_t_17 || want_grad_c_) {
        EACH(j_3, 0, n_j_) {
            real t_9_j_ = fg_load(t_9 + j_3, 1);
            mask mask_47 = (t_9_j_ > R(0.0)) & mask_30;
            real c_j_2 = fg_load(c + j_3, 1);
            real t_8_j_2 = fg_load(t_8 + j_3, 1);
            real added_9 = c_j_2 + t_8_j_2;
            real magnitude_13 = fg_magnitude(added_9);
            mask mask_48 = !(magnitude_13 < FG_INF);
            real negated_5 = -added_9;
            real magnitude_14 = fg_magnitude(negated_5);
            mask mask_49 = !(magnitude_14 < FG_INF);
            real magnitude_t_8 = fg_magnitude(t_8_j_2);
            mask mask_50 = R(262144.0) * (R(1.0) + magnitude_13) < magnitude_t_8;
            mask mask_51 = R(262144.0) * (R(1.0) + magnitude_14) < magnitude_t_8;
            real negated_6 = -magnitude_14;
            mask mask_52 = !(fg_magnitude(negated_6) < FG_INF);
            mask mask_53 = mask_47 | mask_48 | mask_49 | mask_50 | mask_51 | mask_52;
            real x_j_2 = fg_load(x + j_3, 1);
            real difference_x_2 = R(1.0) - x_j_2;
            real exp_3 = KEPT(kept_exp_, j_3, n_j_, fg_exp_nonpositive(negated_6));
            real added_10 = R(1.0) + exp_3;
            real ratio_4 = fg_maximum((added_9 > R(0.0)) ? R(1.0) : R(0.0), exp_3) / added_10;
            real product_9 = difference_x_2 * ratio_4;
            real maximum_4 = fg_maximum((negated_5 > R(0.0)) ? R(1.0) : R(0.0), exp_3);
            real difference_2 = product_9 - x_j_2 * (maximum_4 / added_10);
            mask mask_54 = mask_strength_2 | mask_strength_ | mask_36 | mask_28 | mask_47 | mask_48 | mask_49 | mask_50 | mask_51 | mask_52;
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_54 ? FG_NAN : difference_2);
            mask mask_55 = fg_magnitude(difference_2) < product_;
            mask mask_56 = (product_2 < fg_magnitude(product_9)) & (difference_2 == R(0.0));
            mask mask_57 = ((x_j_2 == R(0.0)) & (difference_x_2 == R(0.0))) | mask_56;
            mask mask_58 = !mask_57;
            mask mask_59 = mask_strength_2 | mask_strength_ | mask_36 | mask_28 | mask_47 | mask_48 | mask_49 | mask_50 | mask_51 | mask_52 | (mask_2 & mask_55 & mask_58);
            real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_59 ? FG_NAN : (cotangent_ * difference_2));
            if (want_t_17) suspect |= fg_store(cleared_, t_17 + j_3, j_3_left, want_t_17);
            if (want_grad_c_) suspect |= fg_store(cleared_2, grad_c_ + j_3, j_3_left, want_grad_c_);
            mask_60 |= mask_53;
        }
        mask_60 = fg_anywhere(mask_60, team);
    }
    if (want_t_16) {
        EACH(k_2, 0, n_k_) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_6_k_2 = fg_load(t_6 + k_2, 1);
            real added_11 = b_k_2 + t_6_k_2;
            real magnitude_15 = fg_magnitude(added_11);
            real negated_7 = -magnitude_15;
            real exp_4 = fg_exp_nonpositive(negated_7);
            real added_12 = R(1.0) + exp_4;
            real ratio_5 = fg_maximum((added_11 > R(0.0)) ? R(1.0) : R(0.0), exp_4) / added_12;
            real product_10 = cotangent_ * ratio_5;
            mask mask_61 = !(magnitude_15 < FG_INF);
            real magnitude_t_6_2 = fg_magnitude(t_6_k_2);
            mask mask_62 = R(262144.0) * (R(1.0) + magnitude_15) < magnitude_t_6_2;
            mask mask_63 = !(fg_magnitude(negated_7) < FG_INF);
            mask mask_64 = fg_magnitude(ratio_5) < TINY;
            mask mask_65 = mask_strength_2 | mask_strength_ | mask_36 | mask_61 | mask_62 | mask_63 | (mask_2 & mask_64) | ((fg_magnitude(product_10) > R(256.0)) & mask_37);
            real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_65 ? FG_NAN : product_10);
            if (want_t_16) suspect |= fg_store(cleared_3, t_16 + k_2, k_2_left, want_t_16);
        }
    }
    mask mask_66 = mask_strength_ | mask_36 | mask_28 | mask_29 | mask_60 | mask_44 | mask_46;
    real checked_ = mask_66 ? FG_NAN : added_8;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}

static inline mask guarded_contractive_cost_8(
    input W,
    input x,
    input b,
    input c,
    real strength_,
    real cotangent_,
    input t_13,
    input t_6,
    output t_14, int want_t_14,
    output t_18, int want_t_18,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    real product_ = product_cotangent_ * strength_;
    mask mask_strength_ = fg_isnan(strength_);
    mask mask_strength_2 = strength_ < R(0.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_5 = 0;
    for (long k = 0; k < n_k_; k++) {
        real b_k_ = (real)(b[k]);
        real t_6_k_ = (real)(t_6[k]);
        real added_ = b_k_ + t_6_k_;
        mask mask_ = added_ > R(0.0);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_);
        real maximum_ = fg_maximum(indicator_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = maximum_ / added_2;
        real negated_2 = -added_;
        mask mask_2 = negated_2 > R(0.0);
        real indicator_2 = mask_2 ? R(1.0) : R(0.0);
        real maximum_2 = fg_maximum(indicator_2, exp_);
        real ratio_2 = maximum_2 / added_2;
        real product_2 = ratio_ * ratio_2;
        real product_3 = R(0.5) * negated_2;
        real tanh_ = fg_tanh(product_3);
        real t_13_k_ = (real)(t_13[k]);
        real total_ = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j, start, min(start + BLOCK, n_j_)) {
                real W_j_ = fg_load(W + k * n_j_ + j, 1);
                total_ += fg_valid(fg_square(W_j_), j_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        real product_4 = product_ * total_;
        real product_5 = product_4 * ratio_;
        real product_6 = product_5 * ratio_2;
        real product_7 = product_6 * tanh_;
        real added_3 = product_7 + t_13_k_;
        real product_8 = product_2 * added_3;
        real magnitude_2 = fg_magnitude(product_8);
        mask mask_3 = magnitude_2 < FG_INF;
        mask mask_4 = !mask_3;
        if (want_t_14) suspect |= fg_store_one(product_8, t_14 + k, want_t_14);
        mask_5 |= mask_4;
    }
    if (want_t_18) {
        EACH(j_2, 0, n_j_) {
            real x_j_ = fg_load(x + j_2, 1);
            real c_j_ = fg_load(c + j_2, 1);
            mask mask_6 = (x_j_ < R(0.0)) | (x_j_ > R(1.0)) | mask_strength_ | mask_strength_2 | fg_isnan(c_j_) | mask_5;
            if (want_t_18) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_6 ? FG_NAN : x_j_), t_18 + j_2, j_2_left, want_t_18);
        }
    }
    return suspect;
}

static inline mask guarded_contractive_cost_9(
    input W,
    input x,
    input b,
    input c,
    real strength_,
    real cotangent_,
    input t_10,
    input t_11,
    input t_13,
    input t_6,
    input t_8,
    input t_9,
    output t_19, int want_t_19,
    output grad_b_, int want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real product_cotangent_ = R(2.0) * cotangent_;
    real product_ = product_cotangent_ * strength_;
    mask mask_strength_ = strength_ < R(0.0);
    real magnitude_ = fg_magnitude(product_);
    mask mask_ = magnitude_ < TINY;
    mask mask_strength_2 = strength_ == R(0.0);
    mask mask_2 = product_cotangent_ == R(0.0);
    mask mask_3 = mask_strength_2 | mask_2;
    mask mask_4 = !mask_3;
    mask mask_5 = magnitude_ > R(256.0);
    real product_2 = TINY * R(1048576.0);
    real product_3 = TINY * R(65536.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_6 = magnitude_cotangent_ > R(256.0);
    real product_4 = TINY * R(256.0);
    mask mask_10 = 0;
    mask mask_11 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        real difference_x_ = R(1.0) - x_j_;
        real c_j_ = fg_load(c + j, 1);
        real t_8_j_ = fg_load(t_8 + j, 1);
        real added_ = c_j_ + t_8_j_;
        real negated_ = -added_;
        real magnitude_2 = fg_magnitude(negated_);
        real negated_2 = -magnitude_2;
        real exp_ = fg_exp_nonpositive(negated_2);
        KEEP(kept_exp_, j, n_j_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_5 = difference_x_ * ratio_;
        real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real difference_ = product_5 - x_j_ * ratio_2;
        mask mask_7 = (x_j_ == R(0.0)) & (difference_x_ == R(0.0));
        mask mask_8 = (product_2 < fg_magnitude(product_5)) & (difference_ == R(0.0));
        mask mask_9 = (fg_magnitude(cotangent_ * difference_) < product_3) & !(mask_cotangent_ | mask_7 | mask_8);
        mask_10 |= (x_j_ < R(0.0)) | (x_j_ > R(1.0));
        mask_11 |= mask_9;
    }
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    mask mask_16 = 0;
    mask mask_17 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_6_k_ = fg_load(t_6 + k, 1);
        real added_3 = b_k_ + t_6_k_;
        real magnitude_3 = fg_magnitude(added_3);
        mask mask_12 = !(magnitude_3 < FG_INF);
        real magnitude_t_6 = fg_magnitude(t_6_k_);
        mask mask_13 = R(262144.0) * (R(1.0) + magnitude_3) < magnitude_t_6;
        real negated_3 = -magnitude_3;
        mask mask_14 = !(fg_magnitude(negated_3) < FG_INF);
        real exp_2 = fg_exp_nonpositive(negated_3);
        real added_4 = R(1.0) + exp_2;
        real ratio_3 = fg_maximum((added_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_4;
        mask mask_15 = fg_magnitude(ratio_3) < TINY;
        mask_16 |= mask_12 | mask_13 | mask_14;
        mask_17 |= mask_15;
    }
    mask_16 = fg_anywhere(mask_16, team);
    mask_17 = fg_anywhere(mask_17, team);
    mask mask_22 = 0;
    EACH(j_2, 0, n_j_) {
        real t_9_j_ = fg_load(t_9 + j_2, 1);
        real c_j_2 = fg_load(c + j_2, 1);
        real t_8_j_2 = fg_load(t_8 + j_2, 1);
        real added_5 = c_j_2 + t_8_j_2;
        real magnitude_4 = fg_magnitude(added_5);
        real negated_4 = -added_5;
        real magnitude_5 = fg_magnitude(negated_4);
        real magnitude_t_8 = fg_magnitude(t_8_j_2);
        real negated_5 = -magnitude_5;
        real x_j_2 = fg_load(x + j_2, 1);
        real difference_x_2 = R(1.0) - x_j_2;
        real exp_3 = KEPT(kept_exp_, j_2, n_j_, fg_exp_nonpositive(negated_5));
        real added_6 = R(1.0) + exp_3;
        real ratio_4 = fg_maximum((added_5 > R(0.0)) ? R(1.0) : R(0.0), exp_3) / added_6;
        real product_6 = difference_x_2 * ratio_4;
        real maximum_ = fg_maximum((negated_4 > R(0.0)) ? R(1.0) : R(0.0), exp_3);
        real difference_2 = product_6 - x_j_2 * (maximum_ / added_6);
        mask mask_18 = (x_j_2 == R(0.0)) & (difference_x_2 == R(0.0));
        mask mask_19 = (product_2 < fg_magnitude(product_6)) & (difference_2 == R(0.0));
        mask mask_20 = mask_6 & (fg_magnitude(difference_2) < product_4) & !(mask_18 | mask_19);
        mask mask_21 = ((t_9_j_ > R(0.0)) & mask_17) | !(magnitude_4 < FG_INF) | !(magnitude_5 < FG_INF) | (R(262144.0) * (R(1.0) + magnitude_4) < magnitude_t_8) | (R(262144.0) * (R(1.0) + magnitude_5) < magnitude_t_8) | !(fg_magnitude(negated_5) < FG_INF) | mask_20;
        mask_22 |= mask_21;
    }
    mask_22 = fg_anywhere(mask_22, team);
    for (long k_2 = 0; k_2 < n_k_; k_2++) {
        real b_k_2 = (real)(b[k_2]);
        real t_6_k_2 = (real)(t_6[k_2]);
        real added_7 = b_k_2 + t_6_k_2;
        mask mask_23 = added_7 > R(0.0);
        real indicator_ = mask_23 ? R(1.0) : R(0.0);
        real magnitude_6 = fg_magnitude(added_7);
        real negated_6 = -magnitude_6;
        real exp_4 = fg_exp_nonpositive(negated_6);
        real maximum_2 = fg_maximum(indicator_, exp_4);
        real added_8 = R(1.0) + exp_4;
        real ratio_5 = maximum_2 / added_8;
        real negated_7 = -added_7;
        mask mask_24 = negated_7 > R(0.0);
        real indicator_2 = mask_24 ? R(1.0) : R(0.0);
        real maximum_3 = fg_maximum(indicator_2, exp_4);
        real ratio_6 = maximum_3 / added_8;
        real product_7 = ratio_5 * ratio_6;
        real product_8 = R(0.5) * negated_7;
        real tanh_ = fg_tanh(product_8);
        real t_13_k_ = (real)(t_13[k_2]);
        mask mask_25 = magnitude_6 < FG_INF;
        mask mask_26 = !mask_25;
        real magnitude_7 = fg_magnitude(negated_7);
        mask mask_27 = magnitude_7 < FG_INF;
        mask mask_28 = !mask_27;
        real added_9 = R(1.0) + magnitude_6;
        real product_9 = R(262144.0) * added_9;
        real magnitude_t_6_2 = fg_magnitude(t_6_k_2);
        mask mask_29 = product_9 < magnitude_t_6_2;
        real magnitude_8 = fg_magnitude(negated_6);
        mask mask_30 = magnitude_8 < FG_INF;
        mask mask_31 = !mask_30;
        real magnitude_9 = fg_magnitude(product_8);
        mask mask_32 = magnitude_9 < FG_INF;
        mask mask_33 = !mask_32;
        real added_10 = R(1.0) + magnitude_7;
        real product_10 = R(262144.0) * added_10;
        mask mask_34 = product_10 < magnitude_t_6_2;
        real t_10_k_ = (real)(t_10[k_2]);
        mask mask_t_10 = t_10_k_ > R(0.0);
        mask mask_35 = !mask_t_10;
        real t_11_k_ = (real)(t_11[k_2]);
        mask mask_t_11 = t_11_k_ > R(0.0);
        real magnitude_10 = fg_magnitude(ratio_5);
        mask mask_36 = magnitude_10 < TINY;
        real magnitude_11 = fg_magnitude(ratio_6);
        mask mask_37 = magnitude_11 < TINY;
        real magnitude_b_ = fg_magnitude(b_k_2);
        mask mask_38 = product_2 < magnitude_b_;
        mask mask_39 = added_7 == R(0.0);
        mask mask_40 = mask_38 & mask_39;
        mask mask_41 = !mask_40;
        real magnitude_12 = fg_magnitude(tanh_);
        mask mask_42 = magnitude_12 < TINY;
        real magnitude_13 = fg_magnitude(product_7);
        mask mask_43 = magnitude_13 < TINY;
        real total_ = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j_3, start, min(start + BLOCK, n_j_)) {
                real W_j_ = fg_load(W + k_2 * n_j_ + j_3, 1);
                total_ += fg_valid(fg_square(W_j_), j_3_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        real product_11 = product_ * total_;
        real product_12 = product_11 * ratio_5;
        real product_13 = product_12 * ratio_6;
        real product_14 = product_13 * tanh_;
        real added_11 = product_14 + t_13_k_;
        real product_15 = product_7 * added_11;
        real magnitude_14 = fg_magnitude(total_);
        mask mask_44 = magnitude_14 > R(256.0);
        mask mask_45 = mask_ & mask_44 & mask_4;
        mask mask_46 = magnitude_14 < TINY;
        mask mask_47 = total_ == R(0.0);
        mask mask_48 = mask_47 & mask_t_11;
        mask mask_49 = mask_35 | mask_48;
        mask mask_50 = !mask_49;
        mask mask_51 = mask_46 & mask_5 & mask_50;
        real magnitude_15 = fg_magnitude(product_11);
        mask mask_52 = magnitude_15 > R(256.0);
        mask mask_53 = mask_52 & mask_36;
        real magnitude_16 = fg_magnitude(product_12);
        mask mask_54 = magnitude_16 > R(256.0);
        mask mask_55 = mask_37 & mask_54;
        real magnitude_17 = fg_magnitude(product_13);
        mask mask_56 = magnitude_17 > R(256.0);
        mask mask_57 = mask_41 & mask_42 & mask_56;
        real magnitude_18 = fg_magnitude(added_11);
        mask mask_58 = magnitude_18 > R(256.0);
        mask mask_59 = mask_43 & mask_58;
        mask mask_60 = mask_strength_ | mask_10 | mask_26 | mask_45 | mask_28 | mask_29 | mask_31 | mask_33 | mask_34 | mask_51 | mask_16 | mask_53 | mask_55 | mask_57 | mask_59 | mask_11 | mask_22;
        real checked_ = mask_60 ? FG_NAN : product_15;
        real cleared_ = mask_cotangent_ ? R(0.0) : checked_;
        real magnitude_19 = fg_magnitude(product_15);
        mask mask_61 = magnitude_19 < FG_INF;
        mask mask_62 = !mask_61;
        mask mask_63 = mask_strength_ | mask_10 | mask_26 | mask_45 | mask_28 | mask_29 | mask_31 | mask_33 | mask_34 | mask_51 | mask_16 | mask_53 | mask_55 | mask_57 | mask_59 | mask_11 | mask_22 | mask_62;
        real checked_2 = mask_63 ? FG_NAN : product_15;
        real cleared_2 = mask_cotangent_ ? R(0.0) : checked_2;
        if (want_t_19) suspect |= fg_store_one(cleared_, t_19 + k_2, want_t_19);
        if (want_grad_b_) suspect |= fg_store_one(cleared_2, grad_b_ + k_2, want_grad_b_);
    }
    return suspect;
}

static inline mask guarded_contractive_cost_10(
    input W,
    input x,
    input b,
    input c,
    real strength_,
    real cotangent_,
    input t_10,
    input t_11,
    input t_13,
    input t_15,
    input t_6,
    input t_8,
    input t_9,
    output grad_x_, int want_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    mask mask_strength_ = strength_ < R(0.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    real product_3 = TINY * R(65536.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_cotangent_ = R(2.0) * cotangent_;
    real product_4 = product_cotangent_ * strength_;
    real magnitude_ = fg_magnitude(product_4);
    mask mask_2 = magnitude_ < TINY;
    mask mask_strength_2 = strength_ == R(0.0);
    mask mask_3 = product_cotangent_ == R(0.0);
    mask mask_4 = mask_strength_2 | mask_3;
    mask mask_5 = !mask_4;
    mask mask_6 = magnitude_ > R(256.0);
    mask mask_10 = 0;
    mask mask_11 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        real difference_x_ = R(1.0) - x_j_;
        real c_j_ = fg_load(c + j, 1);
        real t_8_j_ = fg_load(t_8 + j, 1);
        real added_ = c_j_ + t_8_j_;
        real negated_ = -added_;
        real magnitude_2 = fg_magnitude(negated_);
        real negated_2 = -magnitude_2;
        real exp_ = fg_exp_nonpositive(negated_2);
        KEEP(kept_exp_, j, n_j_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_5 = difference_x_ * ratio_;
        real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real difference_ = product_5 - x_j_ * ratio_2;
        mask mask_7 = (x_j_ == R(0.0)) & (difference_x_ == R(0.0));
        mask mask_8 = (product_2 < fg_magnitude(product_5)) & (difference_ == R(0.0));
        mask mask_9 = (fg_magnitude(cotangent_ * difference_) < product_3) & !(mask_cotangent_ | mask_7 | mask_8);
        mask_10 |= (x_j_ < R(0.0)) | (x_j_ > R(1.0));
        mask_11 |= mask_9;
    }
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    mask mask_59 = 0;
    mask mask_60 = 0;
    mask mask_61 = 0;
    mask mask_62 = 0;
    mask mask_63 = 0;
    for (long k = 0; k < n_k_; k++) {
        real b_k_ = (real)(b[k]);
        real t_6_k_ = (real)(t_6[k]);
        real added_3 = b_k_ + t_6_k_;
        real magnitude_3 = fg_magnitude(added_3);
        mask mask_12 = magnitude_3 < FG_INF;
        mask mask_13 = !mask_12;
        real added_4 = R(1.0) + magnitude_3;
        real product_6 = R(262144.0) * added_4;
        real magnitude_t_6 = fg_magnitude(t_6_k_);
        mask mask_14 = product_6 < magnitude_t_6;
        real negated_3 = -magnitude_3;
        real magnitude_4 = fg_magnitude(negated_3);
        mask mask_15 = magnitude_4 < FG_INF;
        mask mask_16 = !mask_15;
        mask mask_17 = mask_13 | mask_14 | mask_16;
        mask mask_18 = added_3 > R(0.0);
        real indicator_ = mask_18 ? R(1.0) : R(0.0);
        real exp_2 = fg_exp_nonpositive(negated_3);
        real maximum_ = fg_maximum(indicator_, exp_2);
        real added_5 = R(1.0) + exp_2;
        real ratio_3 = maximum_ / added_5;
        real magnitude_5 = fg_magnitude(ratio_3);
        mask mask_19 = magnitude_5 < TINY;
        real negated_4 = -added_3;
        real magnitude_6 = fg_magnitude(negated_4);
        mask mask_20 = magnitude_6 < FG_INF;
        mask mask_21 = !mask_20;
        real product_7 = R(0.5) * negated_4;
        real magnitude_7 = fg_magnitude(product_7);
        mask mask_22 = magnitude_7 < FG_INF;
        mask mask_23 = !mask_22;
        real added_6 = R(1.0) + magnitude_6;
        real product_8 = R(262144.0) * added_6;
        mask mask_24 = product_8 < magnitude_t_6;
        real t_10_k_ = (real)(t_10[k]);
        mask mask_t_10 = t_10_k_ > R(0.0);
        mask mask_25 = !mask_t_10;
        real t_11_k_ = (real)(t_11[k]);
        mask mask_t_11 = t_11_k_ > R(0.0);
        mask mask_26 = negated_4 > R(0.0);
        real indicator_2 = mask_26 ? R(1.0) : R(0.0);
        real maximum_2 = fg_maximum(indicator_2, exp_2);
        real ratio_4 = maximum_2 / added_5;
        real magnitude_8 = fg_magnitude(ratio_4);
        mask mask_27 = magnitude_8 < TINY;
        real magnitude_b_ = fg_magnitude(b_k_);
        mask mask_28 = product_2 < magnitude_b_;
        mask mask_29 = added_3 == R(0.0);
        mask mask_30 = mask_28 & mask_29;
        mask mask_31 = !mask_30;
        real tanh_ = fg_tanh(product_7);
        real magnitude_9 = fg_magnitude(tanh_);
        mask mask_32 = magnitude_9 < TINY;
        real product_9 = ratio_3 * ratio_4;
        real magnitude_10 = fg_magnitude(product_9);
        mask mask_33 = magnitude_10 < TINY;
        real t_13_k_ = (real)(t_13[k]);
        real total_ = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j_2, start, min(start + BLOCK, n_j_)) {
                real W_j_ = fg_load(W + k * n_j_ + j_2, 1);
                total_ += fg_valid(fg_square(W_j_), j_2_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        real magnitude_11 = fg_magnitude(total_);
        mask mask_34 = magnitude_11 > R(256.0);
        mask mask_35 = mask_2 & mask_34 & mask_5;
        mask mask_36 = magnitude_11 < TINY;
        mask mask_37 = total_ == R(0.0);
        mask mask_38 = mask_37 & mask_t_11;
        mask mask_39 = mask_25 | mask_38;
        mask mask_40 = !mask_39;
        mask mask_41 = mask_36 & mask_6 & mask_40;
        real product_10 = product_4 * total_;
        real magnitude_12 = fg_magnitude(product_10);
        mask mask_42 = magnitude_12 > R(256.0);
        mask mask_43 = mask_42 & mask_19;
        real product_11 = product_10 * ratio_3;
        real magnitude_13 = fg_magnitude(product_11);
        mask mask_44 = magnitude_13 > R(256.0);
        mask mask_45 = mask_27 & mask_44;
        real product_12 = product_11 * ratio_4;
        real magnitude_14 = fg_magnitude(product_12);
        mask mask_46 = magnitude_14 > R(256.0);
        mask mask_47 = mask_31 & mask_32 & mask_46;
        real product_13 = product_12 * tanh_;
        real added_7 = product_13 + t_13_k_;
        real magnitude_15 = fg_magnitude(added_7);
        mask mask_48 = magnitude_15 > R(256.0);
        mask mask_49 = mask_33 & mask_48;
        mask mask_50 = mask_13 | mask_35 | mask_21 | mask_14 | mask_16 | mask_23 | mask_24 | mask_41 | mask_43 | mask_45 | mask_47 | mask_49;
        real product_14 = product_9 * added_7;
        real magnitude_16 = fg_magnitude(product_14);
        mask mask_51 = magnitude_16 < FG_INF;
        mask mask_52 = !mask_51;
        real magnitude_17 = fg_magnitude(product_13);
        mask mask_53 = product_2 < magnitude_17;
        mask mask_54 = added_7 == R(0.0);
        mask mask_55 = mask_53 & mask_54;
        mask mask_56 = !mask_55;
        mask mask_57 = magnitude_16 < product_;
        mask mask_58 = mask_56 & mask_57;
        mask_59 |= mask_17;
        mask_60 |= mask_19;
        mask_61 |= mask_50;
        mask_62 |= mask_52;
        mask_63 |= mask_58;
    }
    mask mask_71 = 0;
    EACH(j_3, 0, n_j_) {
        real t_9_j_ = fg_load(t_9 + j_3, 1);
        mask mask_t_9 = t_9_j_ > R(0.0);
        mask mask_64 = mask_t_9 & mask_60;
        real c_j_2 = fg_load(c + j_3, 1);
        real t_8_j_2 = fg_load(t_8 + j_3, 1);
        real added_8 = c_j_2 + t_8_j_2;
        real magnitude_18 = fg_magnitude(added_8);
        real negated_5 = -added_8;
        real magnitude_19 = fg_magnitude(negated_5);
        real magnitude_t_8 = fg_magnitude(t_8_j_2);
        mask mask_65 = R(262144.0) * (R(1.0) + magnitude_18) < magnitude_t_8;
        mask mask_66 = R(262144.0) * (R(1.0) + magnitude_19) < magnitude_t_8;
        real negated_6 = -magnitude_19;
        real x_j_2 = fg_load(x + j_3, 1);
        real difference_x_2 = R(1.0) - x_j_2;
        real exp_3 = KEPT(kept_exp_, j_3, n_j_, fg_exp_nonpositive(negated_6));
        real added_9 = R(1.0) + exp_3;
        real ratio_5 = fg_maximum((added_8 > R(0.0)) ? R(1.0) : R(0.0), exp_3) / added_9;
        real product_15 = difference_x_2 * ratio_5;
        real maximum_3 = fg_maximum((negated_5 > R(0.0)) ? R(1.0) : R(0.0), exp_3);
        real difference_2 = product_15 - x_j_2 * (maximum_3 / added_9);
        mask mask_67 = (x_j_2 == R(0.0)) & (difference_x_2 == R(0.0));
        mask mask_68 = (product_2 < fg_magnitude(product_15)) & (difference_2 == R(0.0));
        mask mask_69 = mask_ & (fg_magnitude(difference_2) < product_) & !(mask_67 | mask_68);
        mask mask_70 = mask_64 | !(magnitude_18 < FG_INF) | !(magnitude_19 < FG_INF) | mask_65 | mask_66 | !(fg_magnitude(negated_6) < FG_INF) | mask_69;
        mask_71 |= mask_70;
    }
    mask_71 = fg_anywhere(mask_71, team);
    EACH(j_4, 0, n_j_) {
        real c_j_3 = fg_load(c + j_4, 1);
        real t_8_j_3 = fg_load(t_8 + j_4, 1);
        real added_10 = c_j_3 + t_8_j_3;
        real negated_7 = -added_10;
        real t_15_j_ = fg_load(t_15 + j_4, 1);
        real added_11 = cotangent_ * negated_7 + t_15_j_;
        real t_9_j_2 = fg_load(t_9 + j_4, 1);
        mask mask_t_9_2 = t_9_j_2 > R(0.0);
        mask mask_72 = mask_t_9_2 & mask_60;
        real magnitude_20 = fg_magnitude(negated_7);
        mask mask_73 = !((product_2 < fg_magnitude(c_j_3)) & (added_10 == R(0.0)));
        real magnitude_21 = fg_magnitude(added_10);
        real magnitude_t_8_2 = fg_magnitude(t_8_j_3);
        mask mask_74 = R(262144.0) * (R(1.0) + magnitude_21) < magnitude_t_8_2;
        mask mask_75 = R(262144.0) * (R(1.0) + magnitude_20) < magnitude_t_8_2;
        mask mask_76 = mask_strength_ | mask_10 | mask_59 | mask_72 | (mask_ & (magnitude_20 < product_) & mask_73) | mask_74 | mask_75 | mask_11 | mask_71 | mask_61 | mask_62 | (mask_t_9_2 & mask_63) | !(fg_magnitude(added_11) < FG_INF);
        if (want_grad_x_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_76 ? FG_NAN : added_11), grad_x_ + j_4, j_4_left, want_grad_x_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_contractive_cost_1", ("in W",), ("t 13",), False, ("j",), 1, 0),
            opencl.Fused(
                "attempt_contractive_cost_2",
                ("in x", "in cotangent"),
                ("t 16",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 6", ("in x", "in W"), "j"),
            opencl.Fused(
                "attempt_contractive_cost_3",
                ("in W", "in x", "in b", "in strength", "in cotangent", "t 6"),
                ("t 7", "t 14", "grad strength", "check grad strength"),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_contractive_cost_4",
                ("in W", "in b", "in strength", "in cotangent", "t 6"),
                ("t 18",),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Contraction("t 8", ("t 7", "in W"), "k"),
            opencl.Fused(
                "attempt_contractive_cost_5",
                ("in x", "in c", "in cotangent", "t 8"),
                ("t 9", "t 15", "grad c"),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_contractive_cost_6",
                ("in W", "in x", "in b", "in c", "in strength", "in cotangent", "t 6", "t 8"),
                ("value", "check value", "check grad c"),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Contraction("t 10", ("t 9", "in W"), "j"),
            opencl.Fused(
                "attempt_contractive_cost_7",
                ("in W", "in b", "in strength", "in cotangent", "t 10", "t 6"),
                ("t 11", "t 17", "grad b"),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_contractive_cost_8",
                (
                    "in W",
                    "in x",
                    "in b",
                    "in c",
                    "in strength",
                    "in cotangent",
                    "t 10",
                    "t 6",
                    "t 8",
                ),
                ("check grad W", "check grad b"),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Contraction("t 12", ("t 11", "in W"), "k"),
            opencl.Fused(
                "attempt_contractive_cost_9",
                ("in c", "in cotangent", "t 12", "t 8"),
                ("grad x",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_contractive_cost_10",
                (
                    "in W",
                    "in x",
                    "in b",
                    "in c",
                    "in strength",
                    "in cotangent",
                    "t 10",
                    "t 12",
                    "t 13",
                    "t 6",
                    "t 8",
                ),
                ("check grad x",),
                False,
                ("j",),
                2,
                0,
            ),
        ),
        temporaries={
            "t 13": ("k",),
            "t 16": ("j",),
            "t 6": ("k",),
            "t 7": ("k",),
            "t 14": ("k",),
            "t 18": ("k", "j"),
            "t 8": ("j",),
            "t 9": ("j",),
            "t 15": ("j",),
            "t 10": ("k",),
            "t 11": ("k",),
            "t 17": ("k",),
            "t 12": ("j",),
        },
        terms={"grad W": (("t 14", "t 15"), ("t 16", "t 17"), ("t 18",))},
        source="""
static inline mask attempt_contractive_cost_1(
    input W,
    output t_13, int want_t_13,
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
        if (want_t_13) suspect |= fg_store_one(indicator_, t_13 + k, want_t_13);
    }
    return suspect;
}

static inline mask attempt_contractive_cost_2(
    input x,
    real cotangent_,
    output t_16, int want_t_16,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        if (want_t_16) suspect |= fg_store(mask_cotangent_ ? R(0.0) : x_j_, t_16 + j, j_left, want_t_16);
    }
    return suspect;
}

static inline mask attempt_contractive_cost_3(
    input W,
    input x,
    input b,
    real strength_,
    real cotangent_,
    input t_6,
    output t_7, int want_t_7,
    output t_14, int want_t_14,
    output grad_strength_, int want_grad_strength_,
    mask *check_grad_strength_, int want_check_grad_strength_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_strength_ = fg_is_negative(strength_);
    real magnitude_strength_ = fg_magnitude(strength_);
    mask mask_ = fg_exceeds(magnitude_strength_, FG_INF);
    real product_ = TINY * R(524288.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_2 = fg_is_below(R(256.0), magnitude_cotangent_);
    real product_2 = TINY * R(256.0);
    real total_2 = R(0.0);
    mask mask_8 = 0;
    fg_tally total_2_tally_ = FG_EMPTY;
    for (long k = 0; k < n_k_; k++) {
        total_2 = R(0.0);
        real b_k_ = (real)(b[k]);
        real t_6_k_ = (real)(t_6[k]);
        real added_ = b_k_ + t_6_k_;
        mask mask_3 = added_ > R(0.0);
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_);
        real chosen_ = mask_3 ? R(1.0) : exp_;
        real added_2 = R(1.0) + exp_;
        real ratio_ = chosen_ / added_2;
        real square_ = fg_square(ratio_);
        real chosen_2 = mask_3 ? exp_ : R(1.0);
        real ratio_2 = chosen_2 / added_2;
        real square_2 = fg_square(ratio_2);
        real magnitude_t_6 = fg_magnitude(t_6_k_);
        mask mask_4 = fg_is_below(R(262144.0), magnitude_t_6);
        real magnitude_2 = fg_magnitude(negated_);
        real most_ = fg_most(magnitude_2, magnitude_);
        mask mask_5 = fg_reaches(most_, FG_INF);
        real least_ = fg_least(square_2, square_);
        mask mask_6 = fg_is_below(least_, product_);
        mask mask_7 = mask_4 | mask_5 | mask_6;
        real product_3 = cotangent_ * ratio_;
        real cleared_ = mask_cotangent_ ? R(0.0) : product_3;
        real total_ = R(0.0);
        if (want_grad_strength_ || want_check_grad_strength_) {
            fg_tally total_tally_ = FG_EMPTY;
            BLOCKS(start, n_j_) {
                total_ = R(0.0);
                EACH(j, start, min(start + BLOCK, n_j_)) {
                    real W_j_ = fg_load(W + k * n_j_ + j, 1);
                    total_ += fg_valid(fg_square(W_j_), j_left, R(0.0));
                }
                fg_add(&total_tally_, total_);
            }
            total_ = fg_total(fg_settle(total_tally_), team);
        }
        real product_4 = total_ * square_;
        real product_5 = product_4 * square_2;
        if (want_t_7) suspect |= fg_store_one(ratio_, t_7 + k, want_t_7);
        if (want_t_14) suspect |= fg_store_one(cleared_, t_14 + k, want_t_14);
        total_2 += product_5;
        mask_8 |= mask_7;
        fg_add(&total_2_tally_, total_2);
    }
    total_2 = fg_settle(total_2_tally_);
    mask mask_9 = 0;
    if (want_check_grad_strength_) {
        EACH(j_2, 0, n_j_) {
            real x_j_ = fg_load(x + j_2, 1);
            mask_9 |= fg_is_below(R(1.0), x_j_) | fg_is_negative(x_j_);
        }
        mask_9 = fg_anywhere(mask_9, team);
    }
    real product_6 = cotangent_ * total_2;
    real cleared_2 = mask_cotangent_ ? R(0.0) : product_6;
    real magnitude_3 = fg_magnitude(product_6);
    mask mask_10 = fg_reaches(magnitude_3, FG_INF);
    real magnitude_4 = fg_magnitude(total_2);
    mask mask_11 = fg_is_below(magnitude_4, product_2);
    mask mask_12 = mask_2 & mask_11;
    mask mask_13 = mask_strength_ | mask_ | mask_9 | mask_8 | mask_10 | mask_12;
    if (want_grad_strength_) suspect |= fg_store_one(cleared_2, grad_strength_, want_grad_strength_);
    if (want_check_grad_strength_) *check_grad_strength_ |= mask_13;
    return suspect;
}

static inline mask attempt_contractive_cost_4(
    input W,
    input b,
    real strength_,
    real cotangent_,
    input t_6,
    output t_18, int want_t_18,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    real product_ = product_cotangent_ * strength_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    for (long k = 0; k < n_k_; k++) {
        real b_k_ = (real)(b[k]);
        real t_6_k_ = (real)(t_6[k]);
        real added_ = b_k_ + t_6_k_;
        mask mask_ = added_ > R(0.0);
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_);
        real chosen_ = mask_ ? R(1.0) : exp_;
        real added_2 = R(1.0) + exp_;
        real ratio_ = chosen_ / added_2;
        real square_ = fg_square(ratio_);
        real product_2 = product_ * square_;
        real chosen_2 = mask_ ? exp_ : R(1.0);
        real ratio_2 = chosen_2 / added_2;
        real square_2 = fg_square(ratio_2);
        real product_3 = product_2 * square_2;
        EACH(j, 0, n_j_) {
            real W_j_ = fg_load(W + k * n_j_ + j, 1);
            if (want_t_18) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (product_3 * W_j_), t_18 + k * n_j_ + j, j_left, want_t_18);
        }
    }
    return suspect;
}

static inline mask attempt_contractive_cost_5(
    input x,
    input c,
    real cotangent_,
    input t_8,
    output t_9, int want_t_9,
    output t_15, int want_t_15,
    output grad_c_, int want_grad_c_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        real c_j_ = fg_load(c + j, 1);
        real t_8_j_ = fg_load(t_8 + j, 1);
        real added_ = c_j_ + t_8_j_;
        mask mask_ = added_ < R(0.0);
        real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
        real added_2 = R(1.0) + exp_;
        real difference_ = (R(1.0) - x_j_) * ((mask_ ? exp_ : R(1.0)) / added_2) - x_j_ * ((mask_ ? R(1.0) : exp_) / added_2);
        real product_ = cotangent_ * difference_;
        if (want_t_9) suspect |= fg_store(product_, t_9 + j, j_left, want_t_9);
        if (want_t_15) suspect |= fg_store(mask_cotangent_ ? R(0.0) : difference_, t_15 + j, j_left, want_t_15);
        if (want_grad_c_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : product_, grad_c_ + j, j_left, want_grad_c_);
    }
    return suspect;
}

static inline mask attempt_contractive_cost_6(
    input W,
    input x,
    input b,
    input c,
    real strength_,
    real cotangent_,
    input t_6,
    input t_8,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    mask *check_grad_c_, int want_check_grad_c_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_strength_ = fg_is_negative(strength_);
    real product_ = TINY * R(524288.0);
    real magnitude_strength_ = fg_magnitude(strength_);
    mask mask_ = fg_is_below(R(256.0), magnitude_strength_);
    real product_2 = TINY * R(256.0);
    mask mask_2 = fg_exceeds(magnitude_strength_, FG_INF);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_3 = fg_reaches(magnitude_cotangent_, R(256.0));
    real total_2 = R(0.0);
    mask mask_11 = 0;
    mask mask_12 = 0;
    fg_tally total_2_tally_ = FG_EMPTY;
    for (long k = 0; k < n_k_; k++) {
        total_2 = R(0.0);
        real b_k_ = (real)(b[k]);
        real t_6_k_ = (real)(t_6[k]);
        real added_ = b_k_ + t_6_k_;
        mask mask_4 = added_ > R(0.0);
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_);
        real chosen_ = mask_4 ? R(1.0) : exp_;
        real added_2 = R(1.0) + exp_;
        real ratio_ = chosen_ / added_2;
        real square_ = fg_square(ratio_);
        real chosen_2 = mask_4 ? exp_ : R(1.0);
        real ratio_2 = chosen_2 / added_2;
        real square_2 = fg_square(ratio_2);
        real magnitude_t_6 = fg_magnitude(t_6_k_);
        mask mask_5 = fg_is_below(R(262144.0), magnitude_t_6);
        real magnitude_2 = fg_magnitude(negated_);
        real most_ = fg_most(magnitude_2, magnitude_);
        mask mask_6 = fg_reaches(most_, FG_INF);
        real least_ = fg_least(ratio_, square_2);
        real least_2 = fg_least(least_, square_);
        mask mask_7 = fg_is_below(least_2, product_);
        mask mask_8 = mask_5 | mask_6 | mask_7;
        mask mask_9 = fg_is_below(ratio_, product_);
        mask mask_10 = mask_5 | mask_6 | mask_9;
        real total_ = R(0.0);
        if (want_value_ || want_check_value_) {
            fg_tally total_tally_ = FG_EMPTY;
            BLOCKS(start, n_j_) {
                total_ = R(0.0);
                EACH(j, start, min(start + BLOCK, n_j_)) {
                    real W_j_ = fg_load(W + k * n_j_ + j, 1);
                    total_ += fg_valid(fg_square(W_j_), j_left, R(0.0));
                }
                fg_add(&total_tally_, total_);
            }
            total_ = fg_total(fg_settle(total_tally_), team);
        }
        real product_3 = total_ * square_;
        real product_4 = product_3 * square_2;
        total_2 += product_4;
        mask_11 |= mask_8;
        mask_12 |= mask_10;
        fg_add(&total_2_tally_, total_2);
    }
    total_2 = fg_settle(total_2_tally_);
    real total_3 = R(0.0);
    mask mask_15 = 0;
    mask mask_16 = 0;
    mask mask_17 = 0;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_3 = R(0.0);
        EACH(j_2, start, min(start + BLOCK, n_j_)) {
            real x_j_ = fg_load(x + j_2, 1);
            real c_j_ = fg_load(c + j_2, 1);
            real t_8_j_ = fg_load(t_8 + j_2, 1);
            real added_3 = c_j_ + t_8_j_;
            real negated_2 = -added_3;
            real magnitude_3 = fg_magnitude(added_3);
            real negated_3 = -magnitude_3;
            real log1p_ = fg_log1p_unit(fg_exp_nonpositive(negated_3));
            real added_4 = x_j_ * (fg_maximum(R(0.0), negated_2) + log1p_) + (R(1.0) - x_j_) * (fg_maximum(R(0.0), added_3) + log1p_);
            mask mask_13 = fg_is_below(R(262144.0), fg_magnitude(t_8_j_));
            real magnitude_4 = fg_magnitude(negated_3);
            real most_2 = fg_most(fg_most(magnitude_4, fg_magnitude(negated_2)), magnitude_3);
            mask mask_14 = mask_13 | fg_reaches(fg_most(magnitude_4, magnitude_3), FG_INF);
            total_3 += fg_valid(added_4, j_2_left, R(0.0));
            mask_15 |= fg_is_below(R(1.0), x_j_) | fg_is_negative(x_j_);
            mask_16 |= mask_13 | fg_reaches(most_2, FG_INF);
            mask_17 |= mask_14;
        }
        fg_add(&total_3_tally_, total_3);
    }
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_15 = fg_anywhere(mask_15, team);
    mask_16 = fg_anywhere(mask_16, team);
    mask_17 = fg_anywhere(mask_17, team);
    real product_5 = strength_ * total_2;
    real added_5 = product_5 + total_3;
    real magnitude_5 = fg_magnitude(total_2);
    mask mask_18 = fg_is_below(magnitude_5, product_2);
    mask mask_19 = mask_ & mask_18;
    real magnitude_6 = fg_magnitude(added_5);
    mask mask_20 = fg_reaches(magnitude_6, FG_INF);
    mask mask_21 = mask_strength_ | mask_15 | mask_11 | mask_19 | mask_16 | mask_20;
    mask mask_22 = mask_strength_ | mask_2 | mask_3 | mask_15 | mask_12 | mask_17;
    if (want_value_) suspect |= fg_store_one(added_5, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_21;
    if (want_check_grad_c_) *check_grad_c_ |= mask_22;
    return suspect;
}

static inline mask attempt_contractive_cost_7(
    input W,
    input b,
    real strength_,
    real cotangent_,
    input t_10,
    input t_6,
    output t_11, int want_t_11,
    output t_17, int want_t_17,
    output grad_b_, int want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    real product_ = product_cotangent_ * strength_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    for (long k = 0; k < n_k_; k++) {
        real b_k_ = (real)(b[k]);
        real t_6_k_ = (real)(t_6[k]);
        real added_ = b_k_ + t_6_k_;
        mask mask_ = added_ > R(0.0);
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_);
        real chosen_ = mask_ ? R(1.0) : exp_;
        real added_2 = R(1.0) + exp_;
        real ratio_ = chosen_ / added_2;
        real chosen_2 = mask_ ? exp_ : R(1.0);
        real ratio_2 = chosen_2 / added_2;
        real product_2 = ratio_ * ratio_2;
        real negated_2 = -added_;
        real product_3 = R(0.5) * negated_2;
        real tanh_ = fg_tanh(product_3);
        real t_10_k_ = (real)(t_10[k]);
        real total_ = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j, start, min(start + BLOCK, n_j_)) {
                real W_j_ = fg_load(W + k * n_j_ + j, 1);
                total_ += fg_valid(fg_square(W_j_), j_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        real product_4 = product_ * total_;
        real product_5 = product_4 * ratio_;
        real product_6 = product_5 * ratio_2;
        real product_7 = product_6 * tanh_;
        real added_3 = product_7 + t_10_k_;
        real product_8 = product_2 * added_3;
        real cleared_ = mask_cotangent_ ? R(0.0) : product_8;
        if (want_t_11) suspect |= fg_store_one(product_8, t_11 + k, want_t_11);
        if (want_t_17) suspect |= fg_store_one(cleared_, t_17 + k, want_t_17);
        if (want_grad_b_) suspect |= fg_store_one(cleared_, grad_b_ + k, want_grad_b_);
    }
    return suspect;
}

static inline mask attempt_contractive_cost_8(
    input W,
    input x,
    input b,
    input c,
    real strength_,
    real cotangent_,
    input t_10,
    input t_6,
    input t_8,
    mask *check_grad_W_, int want_check_grad_W_,
    mask *check_grad_b_, int want_check_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_strength_ = fg_is_negative(strength_);
    real magnitude_strength_ = fg_magnitude(strength_);
    mask mask_ = fg_exceeds(magnitude_strength_, FG_INF);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_2 = fg_reaches(magnitude_cotangent_, R(256.0));
    real product_cotangent_ = R(2.0) * cotangent_;
    real product_ = product_cotangent_ * strength_;
    real magnitude_ = fg_magnitude(product_);
    mask mask_3 = fg_reaches(magnitude_, R(256.0));
    mask mask_4 = fg_is_below(magnitude_, TINY);
    mask mask_strength_2 = strength_ == R(0.0);
    mask mask_5 = product_cotangent_ == R(0.0);
    mask mask_6 = mask_strength_2 | mask_5;
    mask mask_7 = !mask_6;
    mask mask_8 = mask_4 & mask_7;
    real most_ = fg_most(magnitude_cotangent_, magnitude_);
    mask mask_9 = fg_reaches(most_, R(256.0));
    real product_2 = TINY * R(65536.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_3 = TINY * R(1048576.0);
    real product_4 = TINY * R(524288.0);
    mask mask_18 = 0;
    mask mask_19 = 0;
    mask mask_20 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        mask mask_x_ = fg_is_below(R(1.0), x_j_);
        mask mask_x_2 = fg_is_negative(x_j_);
        real c_j_ = fg_load(c + j, 1);
        real t_8_j_ = fg_load(t_8 + j, 1);
        mask mask_10 = fg_is_below(R(262144.0), fg_magnitude(t_8_j_));
        real added_ = c_j_ + t_8_j_;
        real magnitude_2 = fg_magnitude(added_);
        real negated_ = -magnitude_2;
        mask mask_11 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_2), FG_INF);
        real difference_x_ = R(1.0) - x_j_;
        mask mask_12 = added_ < R(0.0);
        real exp_ = fg_exp_nonpositive(negated_);
        real added_2 = R(1.0) + exp_;
        real product_5 = difference_x_ * ((mask_12 ? exp_ : R(1.0)) / added_2);
        real difference_ = product_5 - x_j_ * ((mask_12 ? R(1.0) : exp_) / added_2);
        mask mask_13 = fg_is_below(fg_magnitude(cotangent_ * difference_), product_2);
        mask mask_14 = (product_3 < fg_magnitude(product_5)) & (difference_ == R(0.0));
        mask mask_15 = mask_cotangent_ | ((x_j_ == R(0.0)) & (difference_x_ == R(0.0))) | mask_14;
        mask mask_16 = mask_13 & !mask_15;
        mask mask_17 = mask_x_ | mask_x_2 | fg_exceeds(fg_magnitude(c_j_), FG_INF) | mask_10 | mask_11 | mask_16;
        mask_18 |= mask_x_ | mask_x_2;
        mask_19 |= mask_17;
        mask_20 |= mask_10 | mask_11 | mask_16;
    }
    mask_18 = fg_anywhere(mask_18, team);
    mask_19 = fg_anywhere(mask_19, team);
    mask_20 = fg_anywhere(mask_20, team);
    mask mask_36 = 0;
    mask mask_37 = 0;
    for (long k = 0; k < n_k_; k++) {
        real t_6_k_ = (real)(t_6[k]);
        real magnitude_t_6 = fg_magnitude(t_6_k_);
        mask mask_21 = fg_is_below(R(262144.0), magnitude_t_6);
        real b_k_ = (real)(b[k]);
        real added_3 = b_k_ + t_6_k_;
        real magnitude_3 = fg_magnitude(added_3);
        real negated_2 = -magnitude_3;
        real magnitude_4 = fg_magnitude(negated_2);
        real most_2 = fg_most(magnitude_4, magnitude_3);
        mask mask_22 = fg_reaches(most_2, FG_INF);
        mask mask_23 = added_3 > R(0.0);
        real exp_2 = fg_exp_nonpositive(negated_2);
        real chosen_ = mask_23 ? R(1.0) : exp_2;
        real added_4 = R(1.0) + exp_2;
        real ratio_ = chosen_ / added_4;
        mask mask_24 = fg_is_below(ratio_, product_4);
        real product_6 = cotangent_ * ratio_;
        real magnitude_5 = fg_magnitude(product_6);
        mask mask_25 = fg_reaches(magnitude_5, R(256.0));
        real square_ = fg_square(ratio_);
        real product_7 = product_ * square_;
        real magnitude_6 = fg_magnitude(product_7);
        mask mask_26 = fg_reaches(magnitude_6, R(256.0));
        real chosen_2 = mask_23 ? exp_2 : R(1.0);
        real ratio_2 = chosen_2 / added_4;
        real product_8 = ratio_ * ratio_2;
        real least_ = fg_least(ratio_, product_8);
        real least_2 = fg_least(least_, ratio_2);
        mask mask_27 = fg_is_below(least_2, product_4);
        real negated_3 = -added_3;
        real product_9 = R(0.5) * negated_3;
        real tanh_ = fg_tanh(product_9);
        real magnitude_7 = fg_magnitude(tanh_);
        mask mask_28 = fg_is_below(magnitude_7, TINY);
        real square_2 = fg_square(ratio_2);
        real product_10 = product_7 * square_2;
        real t_10_k_ = (real)(t_10[k]);
        real magnitude_8 = fg_magnitude(product_9);
        real total_ = R(0.0);
        mask mask_30 = 0;
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j_2, start, min(start + BLOCK, n_j_)) {
                real W_j_ = fg_load(W + k * n_j_ + j_2, 1);
                mask mask_29 = fg_reaches(fg_magnitude(W_j_), R(256.0)) | fg_reaches(fg_magnitude(product_10 * W_j_), FG_INF);
                total_ += fg_valid(fg_square(W_j_), j_2_left, R(0.0));
                mask_30 |= mask_29;
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        mask_30 = fg_anywhere(mask_30, team);
        real product_11 = product_ * total_;
        real product_12 = product_11 * ratio_;
        real product_13 = product_12 * ratio_2;
        real magnitude_9 = fg_magnitude(product_13);
        mask mask_31 = fg_is_below(R(256.0), magnitude_9);
        mask mask_32 = mask_28 & mask_31;
        real product_14 = product_13 * tanh_;
        real added_5 = product_14 + t_10_k_;
        real product_15 = product_8 * added_5;
        real magnitude_10 = fg_magnitude(product_15);
        real most_3 = fg_most(magnitude_10, magnitude_4);
        real most_4 = fg_most(most_3, magnitude_3);
        real most_5 = fg_most(most_4, magnitude_8);
        mask mask_33 = fg_reaches(most_5, FG_INF);
        mask mask_34 = mask_21 | mask_22 | mask_24 | mask_25 | mask_26 | mask_27 | mask_32 | mask_30 | mask_33;
        mask mask_35 = mask_21 | mask_27 | mask_32 | mask_33;
        mask_36 |= mask_34;
        mask_37 |= mask_35;
    }
    mask mask_38 = mask_strength_ | mask_ | mask_2 | mask_18 | mask_3 | mask_8 | mask_9 | mask_19 | mask_36;
    mask mask_39 = mask_strength_ | mask_18 | mask_8 | mask_9 | mask_20 | mask_37;
    if (want_check_grad_W_) *check_grad_W_ |= mask_38;
    if (want_check_grad_b_) *check_grad_b_ |= mask_39;
    return suspect;
}

static inline mask attempt_contractive_cost_9(
    input c,
    real cotangent_,
    input t_12,
    input t_8,
    output grad_x_, int want_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real c_j_ = fg_load(c + j, 1);
        real t_8_j_ = fg_load(t_8 + j, 1);
        real t_12_j_ = fg_load(t_12 + j, 1);
        real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -(c_j_ + t_8_j_) + t_12_j_);
        if (want_grad_x_) suspect |= fg_store(cleared_, grad_x_ + j, j_left, want_grad_x_);
    }
    return suspect;
}

static inline mask attempt_contractive_cost_10(
    input W,
    input x,
    input b,
    input c,
    real strength_,
    real cotangent_,
    input t_10,
    input t_12,
    input t_13,
    input t_6,
    input t_8,
    mask *check_grad_x_, int want_check_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_strength_ = fg_is_negative(strength_);
    real product_cotangent_ = R(2.0) * cotangent_;
    real product_ = product_cotangent_ * strength_;
    real magnitude_ = fg_magnitude(product_);
    mask mask_ = fg_is_below(magnitude_, TINY);
    mask mask_strength_2 = strength_ == R(0.0);
    mask mask_2 = product_cotangent_ == R(0.0);
    mask mask_3 = mask_strength_2 | mask_2;
    mask mask_4 = !mask_3;
    mask mask_5 = mask_ & mask_4;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    real most_ = fg_most(magnitude_, magnitude_cotangent_);
    mask mask_6 = fg_reaches(most_, R(256.0));
    real product_2 = TINY * R(524288.0);
    real product_3 = TINY * R(65536.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_4 = TINY * R(1048576.0);
    mask mask_12 = 0;
    mask mask_13 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        real t_8_j_ = fg_load(t_8 + j, 1);
        real difference_x_ = R(1.0) - x_j_;
        real c_j_ = fg_load(c + j, 1);
        real added_ = c_j_ + t_8_j_;
        mask mask_7 = added_ < R(0.0);
        real magnitude_2 = fg_magnitude(added_);
        real negated_ = -magnitude_2;
        real exp_ = fg_exp_nonpositive(negated_);
        real added_2 = R(1.0) + exp_;
        real product_5 = difference_x_ * ((mask_7 ? exp_ : R(1.0)) / added_2);
        real difference_ = product_5 - x_j_ * ((mask_7 ? R(1.0) : exp_) / added_2);
        mask mask_8 = fg_is_below(fg_magnitude(cotangent_ * difference_), product_3);
        mask mask_9 = (product_4 < fg_magnitude(product_5)) & (difference_ == R(0.0));
        mask mask_10 = mask_cotangent_ | ((x_j_ == R(0.0)) & (difference_x_ == R(0.0))) | mask_9;
        real t_12_j_ = fg_load(t_12 + j, 1);
        real most_2 = fg_most(fg_magnitude(cotangent_ * -added_ + t_12_j_), fg_magnitude(negated_));
        mask mask_11 = fg_is_below(R(262144.0), fg_magnitude(t_8_j_)) | (mask_8 & !mask_10) | fg_reaches(fg_most(most_2, magnitude_2), FG_INF);
        mask_12 |= fg_is_below(R(1.0), x_j_) | fg_is_negative(x_j_);
        mask_13 |= mask_11;
    }
    mask_12 = fg_anywhere(mask_12, team);
    mask_13 = fg_anywhere(mask_13, team);
    mask mask_22 = 0;
    for (long k = 0; k < n_k_; k++) {
        real t_13_k_ = (real)(t_13[k]);
        mask mask_t_13 = t_13_k_ > R(0.0);
        real t_6_k_ = (real)(t_6[k]);
        real magnitude_t_6 = fg_magnitude(t_6_k_);
        mask mask_14 = fg_is_below(R(262144.0), magnitude_t_6);
        real b_k_ = (real)(b[k]);
        real added_3 = b_k_ + t_6_k_;
        mask mask_15 = added_3 > R(0.0);
        real magnitude_3 = fg_magnitude(added_3);
        real negated_2 = -magnitude_3;
        real exp_2 = fg_exp_nonpositive(negated_2);
        real chosen_ = mask_15 ? R(1.0) : exp_2;
        real added_4 = R(1.0) + exp_2;
        real ratio_ = chosen_ / added_4;
        real chosen_2 = mask_15 ? exp_2 : R(1.0);
        real ratio_2 = chosen_2 / added_4;
        real product_6 = ratio_ * ratio_2;
        real least_ = fg_least(product_6, ratio_2);
        real least_2 = fg_least(least_, ratio_);
        mask mask_16 = fg_is_below(least_2, product_2);
        real negated_3 = -added_3;
        real product_7 = R(0.5) * negated_3;
        real tanh_ = fg_tanh(product_7);
        real magnitude_4 = fg_magnitude(tanh_);
        mask mask_17 = fg_is_below(magnitude_4, TINY);
        real t_10_k_ = (real)(t_10[k]);
        real magnitude_5 = fg_magnitude(negated_2);
        real magnitude_6 = fg_magnitude(product_7);
        real total_ = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j_2, start, min(start + BLOCK, n_j_)) {
                real W_j_ = fg_load(W + k * n_j_ + j_2, 1);
                total_ += fg_valid(fg_square(W_j_), j_2_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        real product_8 = product_ * total_;
        real product_9 = product_8 * ratio_;
        real product_10 = product_9 * ratio_2;
        real magnitude_7 = fg_magnitude(product_10);
        mask mask_18 = fg_is_below(R(256.0), magnitude_7);
        mask mask_19 = mask_17 & mask_18;
        real product_11 = product_10 * tanh_;
        real added_5 = product_11 + t_10_k_;
        real product_12 = product_6 * added_5;
        real magnitude_8 = fg_magnitude(product_12);
        real most_3 = fg_most(magnitude_8, magnitude_5);
        real most_4 = fg_most(most_3, magnitude_6);
        real most_5 = fg_most(most_4, magnitude_3);
        mask mask_20 = fg_reaches(most_5, FG_INF);
        mask mask_21 = mask_t_13 | mask_14 | mask_16 | mask_19 | mask_20;
        mask_22 |= mask_21;
    }
    mask mask_23 = mask_strength_ | mask_12 | mask_5 | mask_6 | mask_22 | mask_13;
    if (want_check_grad_x_) *check_grad_x_ |= mask_23;
    return suspect;
}
""",
    ),
)
