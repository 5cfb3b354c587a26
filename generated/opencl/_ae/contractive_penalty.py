# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

contractive_penalty = opencl.OpenCLKernel(
    rt.Signature(
        "contractive_penalty",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b", axes=("k",)),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "ae", "contractive_penalty"),
    """The squared Frobenius norm of the encoder's Jacobian.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_contractive_penalty_1", ("in W",), ("t 5",), False, ("j",), 1, 0),
            opencl.Fused("guarded_contractive_penalty_2", ("in W",), ("t 6",), False, ("j",), 1, 0),
            opencl.Fused("guarded_contractive_penalty_3", ("in W",), ("t 9",), False, ("k",), 1, 0),
            opencl.Contraction("t 4", ("in x", "in W"), "j"),
            opencl.Fused(
                "guarded_contractive_penalty_4",
                ("in W", "in x", "in b", "in cotangent", "t 4", "t 5", "t 6"),
                ("t 7", "value", "t 10", "t 11", "grad b"),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_contractive_penalty_5",
                ("in W", "in b", "in cotangent", "t 4"),
                ("t 12",),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Contraction("t 8", ("t 7", "in W"), "k"),
            opencl.Fused(
                "guarded_contractive_penalty_6",
                ("in W", "in b", "in cotangent", "t 4", "t 5", "t 6", "t 8", "t 9"),
                ("grad x",),
                False,
                ("j",),
                2,
                0,
            ),
        ),
        temporaries={
            "t 5": ("k",),
            "t 6": ("k",),
            "t 9": ("j",),
            "t 4": ("k",),
            "t 7": ("k",),
            "t 10": ("j",),
            "t 11": ("k",),
            "t 12": ("k", "j"),
            "t 8": ("j",),
        },
        terms={"grad W": (("t 10", "t 11"), ("t 12",))},
        source="""
static inline mask guarded_contractive_penalty_1(
    input W,
    output t_5, int want_t_5,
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
        if (want_t_5) suspect |= fg_store_one(indicator_, t_5 + k, want_t_5);
    }
    return suspect;
}

static inline mask guarded_contractive_penalty_2(
    input W,
    output t_6, int want_t_6,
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
        if (want_t_6) suspect |= fg_store_one(indicator_, t_6 + k, want_t_6);
    }
    return suspect;
}

static inline mask guarded_contractive_penalty_3(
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

static inline mask guarded_contractive_penalty_4(
    input W,
    input x,
    input b,
    real cotangent_,
    input t_4,
    input t_5,
    input t_6,
    output t_7, int want_t_7,
    output value_, int want_value_,
    output t_10, int want_t_10,
    output t_11, int want_t_11,
    output grad_b_, int want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    mask mask_ = product_cotangent_ == R(0.0);
    real product_ = TINY * R(1048576.0);
    real product_2 = TINY * R(256.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_ = fg_magnitude(product_cotangent_);
    mask mask_2 = magnitude_ > R(256.0);
    real total_2 = R(0.0);
    mask mask_48 = 0;
    mask mask_49 = 0;
    fg_tally total_2_tally_ = FG_EMPTY;
    for (long k = 0; k < n_k_; k++) {
        total_2 = R(0.0);
        real b_k_ = (real)(b[k]);
        real t_4_k_ = (real)(t_4[k]);
        real added_ = b_k_ + t_4_k_;
        real negated_ = -added_;
        mask mask_3 = negated_ > R(0.0);
        real indicator_ = mask_3 ? R(1.0) : R(0.0);
        real magnitude_2 = fg_magnitude(negated_);
        real negated_2 = -magnitude_2;
        real exp_ = fg_exp_nonpositive(negated_2);
        real maximum_ = fg_maximum(indicator_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = maximum_ / added_2;
        real square_ = fg_square(ratio_);
        mask mask_4 = added_ > R(0.0);
        real indicator_2 = mask_4 ? R(1.0) : R(0.0);
        real maximum_2 = fg_maximum(indicator_2, exp_);
        real ratio_2 = maximum_2 / added_2;
        real square_2 = fg_square(ratio_2);
        real magnitude_3 = fg_magnitude(added_);
        mask mask_5 = magnitude_3 < FG_INF;
        mask mask_6 = !mask_5;
        mask mask_7 = magnitude_2 < FG_INF;
        mask mask_8 = !mask_7;
        real added_3 = R(1.0) + magnitude_3;
        real product_3 = R(262144.0) * added_3;
        real magnitude_t_4 = fg_magnitude(t_4_k_);
        mask mask_9 = product_3 < magnitude_t_4;
        real magnitude_4 = fg_magnitude(negated_2);
        mask mask_10 = magnitude_4 < FG_INF;
        mask mask_11 = !mask_10;
        real added_4 = R(1.0) + magnitude_2;
        real product_4 = R(262144.0) * added_4;
        mask mask_12 = product_4 < magnitude_t_4;
        real magnitude_5 = fg_magnitude(square_);
        mask mask_13 = magnitude_5 < TINY;
        real magnitude_6 = fg_magnitude(square_2);
        mask mask_14 = magnitude_6 < TINY;
        real product_5 = R(0.5) * added_;
        real tanh_ = fg_tanh(product_5);
        real magnitude_7 = fg_magnitude(product_5);
        mask mask_15 = magnitude_7 < FG_INF;
        mask mask_16 = !mask_15;
        real magnitude_b_ = fg_magnitude(b_k_);
        mask mask_17 = product_ < magnitude_b_;
        mask mask_18 = added_ == R(0.0);
        mask mask_19 = mask_17 & mask_18;
        mask mask_20 = !mask_19;
        real magnitude_8 = fg_magnitude(tanh_);
        mask mask_21 = magnitude_8 < TINY;
        real t_5_k_ = (real)(t_5[k]);
        mask mask_t_5 = t_5_k_ > R(0.0);
        mask mask_22 = !mask_t_5;
        real t_6_k_ = (real)(t_6[k]);
        mask mask_t_6 = t_6_k_ > R(0.0);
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
        real product_6 = total_ * square_;
        real product_7 = product_6 * square_2;
        real magnitude_9 = fg_magnitude(total_);
        mask mask_23 = magnitude_9 > R(256.0);
        mask mask_24 = mask_23 & mask_13;
        real magnitude_10 = fg_magnitude(product_6);
        mask mask_25 = magnitude_10 > R(256.0);
        mask mask_26 = mask_14 & mask_25;
        mask mask_27 = mask_6 | mask_8 | mask_9 | mask_11 | mask_12 | mask_24 | mask_26;
        real product_8 = product_7 * tanh_;
        real magnitude_11 = fg_magnitude(product_8);
        mask mask_28 = magnitude_11 < FG_INF;
        mask mask_29 = !mask_28;
        real magnitude_12 = fg_magnitude(product_7);
        mask mask_30 = magnitude_12 > R(256.0);
        mask mask_31 = mask_20 & mask_21 & mask_30;
        mask mask_32 = mask_6 | mask_16 | mask_8 | mask_9 | mask_11 | mask_12 | mask_24 | mask_26 | mask_31;
        real checked_ = mask_32 ? FG_NAN : product_8;
        real cleared_ = mask_cotangent_ ? R(0.0) : checked_;
        real product_9 = product_cotangent_ * total_;
        real product_10 = product_9 * square_;
        real product_11 = product_10 * square_2;
        real product_12 = product_11 * tanh_;
        real negated_3 = -product_12;
        mask mask_33 = magnitude_9 < TINY;
        mask mask_34 = total_ == R(0.0);
        mask mask_35 = mask_34 & mask_t_6;
        mask mask_36 = mask_22 | mask_35;
        mask mask_37 = !mask_36;
        mask mask_38 = mask_2 & mask_33 & mask_37;
        real magnitude_13 = fg_magnitude(product_9);
        mask mask_39 = magnitude_13 > R(256.0);
        mask mask_40 = mask_39 & mask_13;
        real magnitude_14 = fg_magnitude(product_10);
        mask mask_41 = magnitude_14 > R(256.0);
        mask mask_42 = mask_14 & mask_41;
        real magnitude_15 = fg_magnitude(product_11);
        mask mask_43 = magnitude_15 > R(256.0);
        mask mask_44 = mask_20 & mask_21 & mask_43;
        real magnitude_16 = fg_magnitude(negated_3);
        mask mask_45 = magnitude_16 < FG_INF;
        mask mask_46 = !mask_45;
        mask mask_47 = mask_6 | mask_16 | mask_8 | mask_9 | mask_38 | mask_11 | mask_12 | mask_40 | mask_42 | mask_44 | mask_46;
        real checked_2 = mask_47 ? FG_NAN : negated_3;
        real cleared_2 = mask_cotangent_ ? R(0.0) : checked_2;
        if (want_t_7) suspect |= fg_store_one(product_8, t_7 + k, want_t_7);
        if (want_t_11) suspect |= fg_store_one(cleared_, t_11 + k, want_t_11);
        if (want_grad_b_) suspect |= fg_store_one(cleared_2, grad_b_ + k, want_grad_b_);
        total_2 += product_7;
        mask_48 |= mask_27;
        mask_49 |= mask_29;
        fg_add(&total_2_tally_, total_2);
    }
    total_2 = fg_settle(total_2_tally_);
    real magnitude_17 = fg_magnitude(total_2);
    mask mask_50 = magnitude_17 < FG_INF;
    mask mask_51 = !mask_50;
    mask mask_52 = mask_48 | mask_51;
    real checked_3 = mask_52 ? FG_NAN : total_2;
    for (long j_2 = 0; j_2 < n_j_; j_2++) {
        real x_j_ = (real)(x[j_2]);
        real product_13 = product_cotangent_ * x_j_;
        real negated_4 = -product_13;
        real magnitude_18 = fg_magnitude(negated_4);
        mask mask_53 = magnitude_18 < FG_INF;
        mask mask_54 = !mask_53;
        mask mask_x_ = x_j_ == R(0.0);
        mask mask_55 = mask_x_ | mask_;
        mask mask_56 = !mask_55;
        mask mask_57 = magnitude_18 < TINY;
        mask mask_58 = magnitude_18 > R(256.0);
        mask mask_74 = 0;
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real b_k_2 = (real)(b[k_2]);
            real t_4_k_2 = (real)(t_4[k_2]);
            real added_5 = b_k_2 + t_4_k_2;
            real negated_5 = -added_5;
            mask mask_59 = negated_5 > R(0.0);
            real indicator_3 = mask_59 ? R(1.0) : R(0.0);
            real magnitude_19 = fg_magnitude(negated_5);
            real negated_6 = -magnitude_19;
            real exp_2 = fg_exp_nonpositive(negated_6);
            real maximum_3 = fg_maximum(indicator_3, exp_2);
            real added_6 = R(1.0) + exp_2;
            real ratio_3 = maximum_3 / added_6;
            real square_3 = fg_square(ratio_3);
            mask mask_60 = added_5 > R(0.0);
            real indicator_4 = mask_60 ? R(1.0) : R(0.0);
            real maximum_4 = fg_maximum(indicator_4, exp_2);
            real ratio_4 = maximum_4 / added_6;
            real square_4 = fg_square(ratio_4);
            real product_14 = R(0.5) * added_5;
            real tanh_2 = fg_tanh(product_14);
            real magnitude_b_2 = fg_magnitude(b_k_2);
            mask mask_61 = product_ < magnitude_b_2;
            mask mask_62 = added_5 == R(0.0);
            mask mask_63 = mask_61 & mask_62;
            real t_5_k_2 = (real)(t_5[k_2]);
            mask mask_t_5_2 = t_5_k_2 > R(0.0);
            mask mask_64 = !mask_t_5_2;
            real t_6_k_2 = (real)(t_6[k_2]);
            mask mask_t_6_2 = t_6_k_2 > R(0.0);
            real total_3 = R(0.0);
            fg_tally total_3_tally_ = FG_EMPTY;
            BLOCKS(start, n_j_) {
                total_3 = R(0.0);
                EACH(j_3, start, min(start + BLOCK, n_j_)) {
                    real W_j_2 = fg_load(W + k_2 * n_j_ + j_3, 1);
                    total_3 += fg_valid(fg_square(W_j_2), j_3_left, R(0.0));
                }
                fg_add(&total_3_tally_, total_3);
            }
            total_3 = fg_total(fg_settle(total_3_tally_), team);
            real product_15 = total_3 * square_3;
            real product_16 = product_15 * square_4;
            real product_17 = product_16 * tanh_2;
            real magnitude_20 = fg_magnitude(product_17);
            mask mask_65 = magnitude_20 > R(256.0);
            mask mask_66 = mask_56 & mask_57 & mask_65;
            mask mask_67 = total_3 == R(0.0);
            mask mask_68 = mask_67 & mask_t_6_2;
            mask mask_69 = mask_63 | mask_64 | mask_68;
            mask mask_70 = !mask_69;
            mask mask_71 = magnitude_20 < product_2;
            mask mask_72 = mask_58 & mask_70 & mask_71;
            mask mask_73 = mask_66 | mask_72;
            mask_74 |= mask_73;
        }
        mask mask_75 = mask_54 | mask_49 | mask_74;
        real checked_4 = mask_75 ? FG_NAN : negated_4;
        real cleared_3 = mask_cotangent_ ? R(0.0) : checked_4;
        if (want_t_10) suspect |= fg_store_one(cleared_3, t_10 + j_2, want_t_10);
    }
    if (want_value_) suspect |= fg_store_one(checked_3, value_, want_value_);
    return suspect;
}

static inline mask guarded_contractive_penalty_5(
    input W,
    input b,
    real cotangent_,
    input t_4,
    output t_12, int want_t_12,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    real magnitude_ = fg_magnitude(product_cotangent_);
    mask mask_ = magnitude_ > R(256.0);
    mask mask_2 = product_cotangent_ == R(0.0);
    mask mask_3 = !mask_2;
    real product_ = TINY * R(256.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    for (long k = 0; k < n_k_; k++) {
        real b_k_ = (real)(b[k]);
        real t_4_k_ = (real)(t_4[k]);
        real added_ = b_k_ + t_4_k_;
        real negated_ = -added_;
        mask mask_4 = negated_ > R(0.0);
        real indicator_ = mask_4 ? R(1.0) : R(0.0);
        real magnitude_2 = fg_magnitude(negated_);
        real negated_2 = -magnitude_2;
        real exp_ = fg_exp_nonpositive(negated_2);
        real maximum_ = fg_maximum(indicator_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = maximum_ / added_2;
        real square_ = fg_square(ratio_);
        real product_2 = product_cotangent_ * square_;
        mask mask_5 = added_ > R(0.0);
        real indicator_2 = mask_5 ? R(1.0) : R(0.0);
        real maximum_2 = fg_maximum(indicator_2, exp_);
        real ratio_2 = maximum_2 / added_2;
        real square_2 = fg_square(ratio_2);
        real product_3 = product_2 * square_2;
        real magnitude_3 = fg_magnitude(added_);
        mask mask_6 = magnitude_3 < FG_INF;
        mask mask_7 = !mask_6;
        mask mask_8 = magnitude_2 < FG_INF;
        mask mask_9 = !mask_8;
        real added_3 = R(1.0) + magnitude_3;
        real product_4 = R(262144.0) * added_3;
        real magnitude_t_4 = fg_magnitude(t_4_k_);
        mask mask_10 = product_4 < magnitude_t_4;
        real magnitude_4 = fg_magnitude(negated_2);
        mask mask_11 = magnitude_4 < FG_INF;
        mask mask_12 = !mask_11;
        real added_4 = R(1.0) + magnitude_2;
        real product_5 = R(262144.0) * added_4;
        mask mask_13 = product_5 < magnitude_t_4;
        real magnitude_5 = fg_magnitude(square_);
        mask mask_14 = magnitude_5 < TINY;
        mask mask_15 = mask_ & mask_14;
        real magnitude_6 = fg_magnitude(square_2);
        mask mask_16 = magnitude_6 < TINY;
        real magnitude_7 = fg_magnitude(product_2);
        mask mask_17 = magnitude_7 > R(256.0);
        mask mask_18 = mask_16 & mask_17;
        real magnitude_8 = fg_magnitude(product_3);
        mask mask_19 = magnitude_8 < product_;
        EACH(j, 0, n_j_) {
            real W_j_ = fg_load(W + k * n_j_ + j, 1);
            real product_6 = product_3 * W_j_;
            mask mask_20 = mask_7 | mask_9 | mask_10 | mask_12 | mask_13 | mask_15 | mask_18 | ((fg_magnitude(W_j_) > R(256.0)) & mask_3 & mask_19) | !(fg_magnitude(product_6) < FG_INF);
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_20 ? FG_NAN : product_6);
            if (want_t_12) suspect |= fg_store(cleared_, t_12 + k * n_j_ + j, j_left, want_t_12);
        }
    }
    return suspect;
}

static inline mask guarded_contractive_penalty_6(
    input W,
    input b,
    real cotangent_,
    input t_4,
    input t_5,
    input t_6,
    input t_8,
    input t_9,
    output grad_x_, int want_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    real product_ = TINY * R(65536.0);
    real product_2 = TINY * R(1048576.0);
    real product_3 = TINY * R(256.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_36 = 0;
    mask mask_37 = 0;
    mask mask_38 = 0;
    for (long k = 0; k < n_k_; k++) {
        real b_k_ = (real)(b[k]);
        real t_4_k_ = (real)(t_4[k]);
        real added_ = b_k_ + t_4_k_;
        real magnitude_ = fg_magnitude(added_);
        mask mask_ = magnitude_ < FG_INF;
        mask mask_2 = !mask_;
        real product_4 = R(0.5) * added_;
        real magnitude_2 = fg_magnitude(product_4);
        mask mask_3 = magnitude_2 < FG_INF;
        mask mask_4 = !mask_3;
        real negated_ = -added_;
        real magnitude_3 = fg_magnitude(negated_);
        mask mask_5 = magnitude_3 < FG_INF;
        mask mask_6 = !mask_5;
        real added_2 = R(1.0) + magnitude_;
        real product_5 = R(262144.0) * added_2;
        real magnitude_t_4 = fg_magnitude(t_4_k_);
        mask mask_7 = product_5 < magnitude_t_4;
        real negated_2 = -magnitude_3;
        real magnitude_4 = fg_magnitude(negated_2);
        mask mask_8 = magnitude_4 < FG_INF;
        mask mask_9 = !mask_8;
        real added_3 = R(1.0) + magnitude_3;
        real product_6 = R(262144.0) * added_3;
        mask mask_10 = product_6 < magnitude_t_4;
        mask mask_11 = negated_ > R(0.0);
        real indicator_ = mask_11 ? R(1.0) : R(0.0);
        real exp_ = fg_exp_nonpositive(negated_2);
        real maximum_ = fg_maximum(indicator_, exp_);
        real added_4 = R(1.0) + exp_;
        real ratio_ = maximum_ / added_4;
        real square_ = fg_square(ratio_);
        real magnitude_5 = fg_magnitude(square_);
        mask mask_12 = magnitude_5 < TINY;
        mask mask_13 = added_ > R(0.0);
        real indicator_2 = mask_13 ? R(1.0) : R(0.0);
        real maximum_2 = fg_maximum(indicator_2, exp_);
        real ratio_2 = maximum_2 / added_4;
        real square_2 = fg_square(ratio_2);
        real magnitude_6 = fg_magnitude(square_2);
        mask mask_14 = magnitude_6 < TINY;
        real magnitude_b_ = fg_magnitude(b_k_);
        mask mask_15 = product_2 < magnitude_b_;
        mask mask_16 = added_ == R(0.0);
        mask mask_17 = mask_15 & mask_16;
        mask mask_18 = !mask_17;
        real tanh_ = fg_tanh(product_4);
        real magnitude_7 = fg_magnitude(tanh_);
        mask mask_19 = magnitude_7 < TINY;
        real t_5_k_ = (real)(t_5[k]);
        mask mask_t_5 = t_5_k_ > R(0.0);
        mask mask_20 = !mask_t_5;
        real t_6_k_ = (real)(t_6[k]);
        mask mask_t_6 = t_6_k_ > R(0.0);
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
        real magnitude_8 = fg_magnitude(total_);
        mask mask_21 = magnitude_8 > R(256.0);
        mask mask_22 = mask_21 & mask_12;
        real product_7 = total_ * square_;
        real magnitude_9 = fg_magnitude(product_7);
        mask mask_23 = magnitude_9 > R(256.0);
        mask mask_24 = mask_14 & mask_23;
        real product_8 = product_7 * square_2;
        real magnitude_10 = fg_magnitude(product_8);
        mask mask_25 = magnitude_10 > R(256.0);
        mask mask_26 = mask_18 & mask_19 & mask_25;
        mask mask_27 = mask_2 | mask_4 | mask_6 | mask_7 | mask_9 | mask_10 | mask_22 | mask_24 | mask_26;
        real product_9 = product_8 * tanh_;
        real magnitude_11 = fg_magnitude(product_9);
        mask mask_28 = magnitude_11 < FG_INF;
        mask mask_29 = !mask_28;
        mask mask_30 = total_ == R(0.0);
        mask mask_31 = mask_30 & mask_t_6;
        mask mask_32 = mask_17 | mask_20 | mask_31;
        mask mask_33 = !mask_32;
        mask mask_34 = magnitude_11 < product_3;
        mask mask_35 = mask_33 & mask_34;
        mask_36 |= mask_27;
        mask_37 |= mask_29;
        mask_38 |= mask_35;
    }
    EACH(j_2, 0, n_j_) {
        real t_8_j_ = fg_load(t_8 + j_2, 1);
        real negated_3 = -(product_cotangent_ * t_8_j_);
        real t_9_j_ = fg_load(t_9 + j_2, 1);
        mask mask_39 = (fg_magnitude(t_8_j_) < product_) | mask_36 | mask_37 | ((t_9_j_ > R(0.0)) & mask_38) | !(fg_magnitude(negated_3) < FG_INF);
        real cleared_ = mask_cotangent_ ? R(0.0) : (mask_39 ? FG_NAN : negated_3);
        if (want_grad_x_) suspect |= fg_store(cleared_, grad_x_ + j_2, j_2_left, want_grad_x_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_contractive_penalty_1", ("in W",), ("t 7",), False, ("j",), 1, 0),
            opencl.Fused(
                "attempt_contractive_penalty_2",
                ("in x", "in cotangent"),
                ("t 8",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 4", ("in x", "in W"), "j"),
            opencl.Fused(
                "attempt_contractive_penalty_3",
                ("in W", "in x", "in b", "in cotangent", "t 4"),
                ("t 5", "value", "check value", "t 9", "check grad W", "grad b", "check grad b"),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_contractive_penalty_4",
                ("in W", "in b", "in cotangent", "t 4"),
                ("t 10",),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Contraction("t 6", ("t 5", "in W"), "k"),
            opencl.Fused(
                "attempt_contractive_penalty_5",
                ("in cotangent", "t 6"),
                ("grad x",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_contractive_penalty_6",
                ("in W", "in b", "in cotangent", "t 4", "t 6", "t 7"),
                ("check grad x",),
                False,
                ("j",),
                2,
                0,
            ),
        ),
        temporaries={
            "t 7": ("k",),
            "t 8": ("j",),
            "t 4": ("k",),
            "t 5": ("k",),
            "t 9": ("k",),
            "t 10": ("k", "j"),
            "t 6": ("j",),
        },
        terms={"grad W": (("t 8", "t 9"), ("t 10",))},
        source="""
static inline mask attempt_contractive_penalty_1(
    input W,
    output t_7, int want_t_7,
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
        if (want_t_7) suspect |= fg_store_one(indicator_, t_7 + k, want_t_7);
    }
    return suspect;
}

static inline mask attempt_contractive_penalty_2(
    input x,
    real cotangent_,
    output t_8, int want_t_8,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        real cleared_ = mask_cotangent_ ? R(0.0) : (-(product_cotangent_ * x_j_));
        if (want_t_8) suspect |= fg_store(cleared_, t_8 + j, j_left, want_t_8);
    }
    return suspect;
}

static inline mask attempt_contractive_penalty_3(
    input W,
    input x,
    input b,
    real cotangent_,
    input t_4,
    output t_5, int want_t_5,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output t_9, int want_t_9,
    mask *check_grad_W_, int want_check_grad_W_,
    output grad_b_, int want_grad_b_,
    mask *check_grad_b_, int want_check_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_cotangent_ = R(2.0) * cotangent_;
    real magnitude_ = fg_magnitude(product_cotangent_);
    mask mask_ = fg_reaches(magnitude_, R(256.0));
    real product_ = TINY * R(524288.0);
    real total_2 = R(0.0);
    mask mask_22 = 0;
    mask mask_23 = 0;
    mask mask_24 = 0;
    fg_tally total_2_tally_ = FG_EMPTY;
    for (long k = 0; k < n_k_; k++) {
        total_2 = R(0.0);
        real b_k_ = (real)(b[k]);
        real t_4_k_ = (real)(t_4[k]);
        real added_ = b_k_ + t_4_k_;
        mask mask_2 = added_ < R(0.0);
        real magnitude_2 = fg_magnitude(added_);
        real negated_ = -magnitude_2;
        real exp_ = fg_exp_nonpositive(negated_);
        real chosen_ = mask_2 ? R(1.0) : exp_;
        real added_2 = R(1.0) + exp_;
        real ratio_ = chosen_ / added_2;
        real square_ = fg_square(ratio_);
        real chosen_2 = mask_2 ? exp_ : R(1.0);
        real ratio_2 = chosen_2 / added_2;
        real square_2 = fg_square(ratio_2);
        real magnitude_t_4 = fg_magnitude(t_4_k_);
        mask mask_3 = fg_is_below(R(262144.0), magnitude_t_4);
        real magnitude_3 = fg_magnitude(negated_);
        real most_ = fg_most(magnitude_3, magnitude_2);
        mask mask_4 = fg_reaches(most_, FG_INF);
        real magnitude_4 = fg_magnitude(square_);
        mask mask_5 = fg_is_below(magnitude_4, TINY);
        real magnitude_5 = fg_magnitude(square_2);
        mask mask_6 = fg_is_below(magnitude_5, TINY);
        real product_2 = R(0.5) * added_;
        real magnitude_6 = fg_magnitude(product_2);
        real most_2 = fg_most(magnitude_3, magnitude_6);
        real most_3 = fg_most(most_2, magnitude_2);
        mask mask_7 = fg_reaches(most_3, FG_INF);
        real product_3 = product_cotangent_ * square_;
        real magnitude_7 = fg_magnitude(product_3);
        mask mask_8 = fg_reaches(magnitude_7, R(256.0));
        real tanh_ = fg_tanh(product_2);
        real product_4 = product_3 * square_2;
        real least_ = fg_least(square_2, square_);
        mask mask_9 = fg_is_below(least_, product_);
        real total_ = R(0.0);
        mask mask_11 = 0;
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j, start, min(start + BLOCK, n_j_)) {
                real W_j_ = fg_load(W + k * n_j_ + j, 1);
                mask mask_10 = fg_reaches(fg_magnitude(W_j_), R(256.0)) | fg_reaches(fg_magnitude(product_4 * W_j_), FG_INF);
                total_ += fg_valid(fg_square(W_j_), j_left, R(0.0));
                mask_11 |= mask_10;
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        mask_11 = fg_anywhere(mask_11, team);
        real product_5 = total_ * square_;
        real product_6 = product_5 * square_2;
        real magnitude_8 = fg_magnitude(total_);
        mask mask_12 = fg_is_below(R(256.0), magnitude_8);
        mask mask_13 = mask_12 & mask_5;
        real magnitude_9 = fg_magnitude(product_5);
        mask mask_14 = fg_is_below(R(256.0), magnitude_9);
        mask mask_15 = mask_6 & mask_14;
        mask mask_16 = mask_3 | mask_4 | mask_13 | mask_15;
        real product_7 = product_6 * tanh_;
        real magnitude_10 = fg_magnitude(product_7);
        real magnitude_11 = fg_magnitude(product_6);
        real most_4 = fg_most(magnitude_10, magnitude_11);
        mask mask_17 = fg_reaches(most_4, R(256.0));
        mask mask_18 = mask_3 | mask_4 | mask_7 | mask_13 | mask_8 | mask_15 | mask_17 | mask_11;
        real product_8 = product_cotangent_ * total_;
        real product_9 = product_8 * square_;
        real product_10 = product_9 * square_2;
        real magnitude_12 = fg_magnitude(product_10);
        mask mask_19 = fg_reaches(magnitude_12, R(256.0));
        real product_11 = product_10 * tanh_;
        real negated_2 = -product_11;
        real magnitude_13 = fg_magnitude(negated_2);
        real most_5 = fg_most(magnitude_13, magnitude_3);
        real most_6 = fg_most(most_5, magnitude_6);
        real most_7 = fg_most(most_6, magnitude_2);
        mask mask_20 = fg_reaches(most_7, FG_INF);
        mask mask_21 = mask_3 | mask_9 | mask_19 | mask_20;
        real cleared_ = mask_cotangent_ ? R(0.0) : product_7;
        real cleared_2 = mask_cotangent_ ? R(0.0) : negated_2;
        if (want_t_5) suspect |= fg_store_one(product_7, t_5 + k, want_t_5);
        if (want_t_9) suspect |= fg_store_one(cleared_, t_9 + k, want_t_9);
        if (want_grad_b_) suspect |= fg_store_one(cleared_2, grad_b_ + k, want_grad_b_);
        total_2 += product_6;
        mask_22 |= mask_16;
        mask_23 |= mask_18;
        mask_24 |= mask_21;
        fg_add(&total_2_tally_, total_2);
    }
    total_2 = fg_settle(total_2_tally_);
    mask mask_26 = 0;
    if (want_check_grad_W_) {
        EACH(j_2, 0, n_j_) {
            real x_j_ = fg_load(x + j_2, 1);
            mask mask_25 = fg_reaches(fg_magnitude(-(product_cotangent_ * x_j_)), R(256.0));
            mask_26 |= mask_25;
        }
        mask_26 = fg_anywhere(mask_26, team);
    }
    real magnitude_14 = fg_magnitude(total_2);
    mask mask_27 = fg_reaches(magnitude_14, FG_INF);
    mask mask_28 = mask_27 | mask_22;
    mask mask_29 = mask_ | mask_26 | mask_23;
    mask mask_30 = mask_ | mask_24;
    if (want_value_) suspect |= fg_store_one(total_2, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_28;
    if (want_check_grad_W_) *check_grad_W_ |= mask_29;
    if (want_check_grad_b_) *check_grad_b_ |= mask_30;
    return suspect;
}

static inline mask attempt_contractive_penalty_4(
    input W,
    input b,
    real cotangent_,
    input t_4,
    output t_10, int want_t_10,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    for (long k = 0; k < n_k_; k++) {
        real b_k_ = (real)(b[k]);
        real t_4_k_ = (real)(t_4[k]);
        real added_ = b_k_ + t_4_k_;
        mask mask_ = added_ < R(0.0);
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_);
        real chosen_ = mask_ ? R(1.0) : exp_;
        real added_2 = R(1.0) + exp_;
        real ratio_ = chosen_ / added_2;
        real square_ = fg_square(ratio_);
        real product_ = product_cotangent_ * square_;
        real chosen_2 = mask_ ? exp_ : R(1.0);
        real ratio_2 = chosen_2 / added_2;
        real square_2 = fg_square(ratio_2);
        real product_2 = product_ * square_2;
        EACH(j, 0, n_j_) {
            real W_j_ = fg_load(W + k * n_j_ + j, 1);
            if (want_t_10) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (product_2 * W_j_), t_10 + k * n_j_ + j, j_left, want_t_10);
        }
    }
    return suspect;
}

static inline mask attempt_contractive_penalty_5(
    real cotangent_,
    input t_6,
    output grad_x_, int want_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real t_6_j_ = fg_load(t_6 + j, 1);
        real cleared_ = mask_cotangent_ ? R(0.0) : (-(product_cotangent_ * t_6_j_));
        if (want_grad_x_) suspect |= fg_store(cleared_, grad_x_ + j, j_left, want_grad_x_);
    }
    return suspect;
}

static inline mask attempt_contractive_penalty_6(
    input W,
    input b,
    real cotangent_,
    input t_4,
    input t_6,
    input t_7,
    mask *check_grad_x_, int want_check_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(524288.0);
    real product_cotangent_ = R(2.0) * cotangent_;
    mask mask_12 = 0;
    for (long k = 0; k < n_k_; k++) {
        real t_7_k_ = (real)(t_7[k]);
        mask mask_t_7 = t_7_k_ > R(0.0);
        real t_4_k_ = (real)(t_4[k]);
        real magnitude_t_4 = fg_magnitude(t_4_k_);
        mask mask_ = fg_is_below(R(262144.0), magnitude_t_4);
        real b_k_ = (real)(b[k]);
        real added_ = b_k_ + t_4_k_;
        mask mask_2 = added_ < R(0.0);
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_);
        real chosen_ = mask_2 ? R(1.0) : exp_;
        real added_2 = R(1.0) + exp_;
        real ratio_ = chosen_ / added_2;
        real square_ = fg_square(ratio_);
        real magnitude_2 = fg_magnitude(square_);
        mask mask_3 = fg_is_below(magnitude_2, TINY);
        real chosen_2 = mask_2 ? exp_ : R(1.0);
        real ratio_2 = chosen_2 / added_2;
        real square_2 = fg_square(ratio_2);
        real magnitude_3 = fg_magnitude(square_2);
        mask mask_4 = fg_is_below(magnitude_3, TINY);
        real magnitude_4 = fg_magnitude(negated_);
        real product_2 = R(0.5) * added_;
        real magnitude_5 = fg_magnitude(product_2);
        real most_ = fg_most(magnitude_4, magnitude_5);
        real most_2 = fg_most(most_, magnitude_);
        real tanh_ = fg_tanh(product_2);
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
        real magnitude_6 = fg_magnitude(total_);
        mask mask_5 = fg_is_below(R(256.0), magnitude_6);
        mask mask_6 = mask_5 & mask_3;
        real product_3 = total_ * square_;
        real product_4 = product_3 * square_2;
        real magnitude_7 = fg_magnitude(product_4);
        mask mask_7 = fg_reaches(magnitude_7, R(256.0));
        real magnitude_8 = fg_magnitude(product_3);
        mask mask_8 = fg_is_below(R(256.0), magnitude_8);
        mask mask_9 = mask_4 & mask_8;
        real product_5 = product_4 * tanh_;
        real magnitude_9 = fg_magnitude(product_5);
        real most_3 = fg_most(most_2, magnitude_9);
        mask mask_10 = fg_reaches(most_3, FG_INF);
        mask mask_11 = mask_t_7 | mask_ | mask_6 | mask_7 | mask_9 | mask_10;
        mask_12 |= mask_11;
    }
    mask mask_14 = 0;
    EACH(j_2, 0, n_j_) {
        real t_6_j_ = fg_load(t_6 + j_2, 1);
        mask mask_13 = fg_reaches(fg_magnitude(-(product_cotangent_ * t_6_j_)), FG_INF);
        mask_14 |= fg_is_below(fg_magnitude(t_6_j_), product_) | mask_13;
    }
    mask_14 = fg_anywhere(mask_14, team);
    mask mask_15 = mask_12 | mask_14;
    if (want_check_grad_x_) *check_grad_x_ |= mask_15;
    return suspect;
}
""",
    ),
)
