# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

lstm_cell = opencl.OpenCLKernel(
    rt.Signature(
        "lstm_cell",
        (
            rt.Argument("W", axes=("g", "k", "j")),
            rt.Argument("U", axes=("g", "k", "l")),
            rt.Argument("b", axes=("g", "k")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("h", axes=("l",)),
            rt.Argument("c", axes=("k",)),
        ),
        outputs=(("k",), ("k",)),
        sizes={"g": 4, "k": "n_k", "j": "n_j", "l": "n_k"},
        returns_tuple=True,
        counts=True,
    ),
    rt.Built("opencl", "nnet", "lstm_cell"),
    """One step of a long short-term memory: the new hidden state and the new cell.

    The weights are stacked along g in PyTorch's order: input gate, forget gate, candidate, output gate.

    Arguments:
        W: shape (..., g, k, j), in [-inf, inf]
        U: shape (..., g, k, l), in [-inf, inf]
        b: shape (..., g, k), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        h: shape (..., l), in [-inf, inf]
        c: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [-1, 1]
        shape (..., k), in [-inf, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_lstm_cell_1", ("in U",), ("t 10",), False, ("l",), 1, 0),
            opencl.Fused("guarded_lstm_cell_2", ("in W",), ("t 11",), False, ("j",), 1, 0),
            opencl.Fused("guarded_lstm_cell_3", ("in b",), ("t 12",), False, ("g",), 1, 0),
            opencl.Fused("guarded_lstm_cell_4", ("in W",), ("t 13",), False, ("g",), 1, 0),
            opencl.Fused("guarded_lstm_cell_5", ("in U",), ("t 14",), False, ("g",), 1, 0),
            opencl.Contraction("t 8", ("in h", "in U"), "l"),
            opencl.Contraction("t 9", ("in x", "in W"), "j"),
            opencl.Fused(
                "guarded_lstm_cell_6",
                (
                    "in W",
                    "in U",
                    "in b",
                    "in x",
                    "in h",
                    "in c",
                    "in cotangent_0",
                    "in cotangent_1",
                    "t 12",
                    "t 13",
                    "t 14",
                    "t 8",
                    "t 9",
                ),
                ("value 0", "value 1", "grad x", "grad h", "grad c"),
                False,
                ("g", "j", "k"),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_lstm_cell_7",
                (
                    "in W",
                    "in b",
                    "in x",
                    "in h",
                    "in c",
                    "in cotangent_0",
                    "in cotangent_1",
                    "t 10",
                    "t 8",
                    "t 9",
                ),
                ("grad W",),
                False,
                ("j", "k", "l"),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_lstm_cell_8",
                (
                    "in U",
                    "in b",
                    "in x",
                    "in h",
                    "in c",
                    "in cotangent_0",
                    "in cotangent_1",
                    "t 11",
                    "t 8",
                    "t 9",
                ),
                ("grad U",),
                False,
                ("j", "k", "l"),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_lstm_cell_9",
                (
                    "in b",
                    "in x",
                    "in h",
                    "in c",
                    "in cotangent_0",
                    "in cotangent_1",
                    "t 10",
                    "t 11",
                    "t 8",
                    "t 9",
                ),
                ("grad b",),
                False,
                ("j", "k", "l"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 10": ("g", "k"),
            "t 11": ("g", "k"),
            "t 12": ("k",),
            "t 13": ("k", "j"),
            "t 14": ("k", "l"),
            "t 8": ("g", "k"),
            "t 9": ("g", "k"),
        },
        source="""
static inline mask guarded_lstm_cell_1(
    input U,
    output t_10, int want_t_10,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    for (long g = 0; g < n_g_; g++) {
        for (long k = 0; k < n_k_; k++) {
            mask mask_ = 0;
            EACH(l, 0, n_l_) {
                real U_g_ = fg_load(U + g * n_k_ * n_l_ + k * n_l_ + l, 1);
                mask_ |= fg_isnan(U_g_);
            }
            mask_ = fg_anywhere(mask_, team);
            real indicator_ = mask_ ? R(1.0) : R(0.0);
            if (want_t_10) suspect |= fg_store_one(indicator_, t_10 + g * n_k_ + k, want_t_10);
        }
    }
    return suspect;
}

static inline mask guarded_lstm_cell_2(
    input W,
    output t_11, int want_t_11,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    for (long g = 0; g < n_g_; g++) {
        for (long k = 0; k < n_k_; k++) {
            mask mask_ = 0;
            EACH(j, 0, n_j_) {
                real W_g_ = fg_load(W + g * n_k_ * n_j_ + k * n_j_ + j, 1);
                mask_ |= fg_isnan(W_g_);
            }
            mask_ = fg_anywhere(mask_, team);
            real indicator_ = mask_ ? R(1.0) : R(0.0);
            if (want_t_11) suspect |= fg_store_one(indicator_, t_11 + g * n_k_ + k, want_t_11);
        }
    }
    return suspect;
}

static inline mask guarded_lstm_cell_3(
    input b,
    output t_12, int want_t_12,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        mask mask_ = 0;
        EACH(g, 0, n_g_) {
            real b_g_ = fg_load(b + g * n_k_ + k, n_k_);
            mask_ |= fg_isnan(b_g_);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_12) suspect |= fg_store_one(indicator_, t_12 + k, want_t_12);
    }
    return suspect;
}

static inline mask guarded_lstm_cell_4(
    input W,
    output t_13, int want_t_13,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        for (long j = 0; j < n_j_; j++) {
            mask mask_ = 0;
            EACH(g, 0, n_g_) {
                real W_g_ = fg_load(W + g * n_k_ * n_j_ + k * n_j_ + j, n_k_ * n_j_);
                mask_ |= fg_isnan(W_g_);
            }
            mask_ = fg_anywhere(mask_, team);
            real indicator_ = mask_ ? R(1.0) : R(0.0);
            if (want_t_13) suspect |= fg_store_one(indicator_, t_13 + k * n_j_ + j, want_t_13);
        }
    }
    return suspect;
}

static inline mask guarded_lstm_cell_5(
    input U,
    output t_14, int want_t_14,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        for (long l = 0; l < n_l_; l++) {
            mask mask_ = 0;
            EACH(g, 0, n_g_) {
                real U_g_ = fg_load(U + g * n_k_ * n_l_ + k * n_l_ + l, n_k_ * n_l_);
                mask_ |= fg_isnan(U_g_);
            }
            mask_ = fg_anywhere(mask_, team);
            real indicator_ = mask_ ? R(1.0) : R(0.0);
            if (want_t_14) suspect |= fg_store_one(indicator_, t_14 + k * n_l_ + l, want_t_14);
        }
    }
    return suspect;
}

static inline mask guarded_lstm_cell_6(
    input W,
    input U,
    input b,
    input x,
    input h,
    input c,
    input cotangent_0,
    input cotangent_1,
    input t_12,
    input t_13,
    input t_14,
    input t_8,
    input t_9,
    output value_0, int want_value_0,
    output value_1, int want_value_1,
    output grad_x_, int want_grad_x_,
    output grad_h_, int want_grad_h_,
    output grad_c_, int want_grad_c_,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    real product_3 = TINY * R(512.0);
    real product_4 = TINY * R(2.0);
    real product_5 = TINY * R(8.0);
    real product_6 = TINY * R(131072.0);
    real product_7 = TINY * R(524288.0);
    mask mask_6 = 0;
    if (want_grad_x_ || want_grad_h_) {
        EACH(g, 0, n_g_) {
            mask mask_ = fg_positions(g) == R(3.0);
            mask mask_2 = fg_positions(g) == R(0.0);
            mask mask_3 = fg_positions(g) == R(1.0);
            mask mask_4 = fg_positions(g) == R(2.0);
            mask mask_5 = mask_ | mask_2 | mask_3 | mask_4;
            mask_6 |= mask_5;
        }
        mask_6 = fg_anywhere(mask_6, team);
    }
    mask mask_119 = 0;
    mask mask_120 = 0;
    mask mask_121 = 0;
    mask mask_122 = 0;
    mask mask_123 = 0;
    mask mask_124 = 0;
    for (long k = 0; k < n_k_; k++) {
        real c_k_ = (real)(c[k]);
        mask mask_c_ = fg_isnan(c_k_);
        real t_12_k_ = (real)(t_12[k]);
        mask mask_t_12 = t_12_k_ > R(0.0);
        real magnitude_c_ = fg_magnitude(c_k_);
        mask mask_7 = magnitude_c_ > R(256.0);
        real cotangent_0_k_ = (real)(cotangent_0[k]);
        real magnitude_cotangent_0 = fg_magnitude(cotangent_0_k_);
        mask mask_8 = magnitude_cotangent_0 > R(256.0);
        real product_cotangent_0 = R(4.0) * cotangent_0_k_;
        real magnitude_ = fg_magnitude(product_cotangent_0);
        mask mask_9 = magnitude_ > R(256.0);
        real cotangent_1_k_ = (real)(cotangent_1[k]);
        mask mask_c_2 = c_k_ == R(0.0);
        mask mask_10 = !mask_c_2;
        mask mask_cotangent_1 = cotangent_1_k_ == R(0.0);
        mask mask_11 = product_cotangent_0 == R(0.0);
        mask mask_12 = mask_cotangent_1 & mask_11;
        real magnitude_cotangent_1 = fg_magnitude(cotangent_1_k_);
        mask mask_13 = product_2 < magnitude_cotangent_1;
        mask mask_cotangent_0 = cotangent_0_k_ == R(0.0);
        mask mask_14 = !mask_cotangent_0;
        mask mask_15 = !mask_cotangent_1;
        real picked_ = FG_NAN;
        PICK(g_2, R(2.0), n_g_) {
            real b_g_ = (real)(b[g_2 * n_k_ + k]);
            real t_8_g_ = (real)(t_8[g_2 * n_k_ + k]);
            real t_9_g_ = (real)(t_9[g_2 * n_k_ + k]);
            real added_ = b_g_ + t_8_g_ + t_9_g_;
            picked_ = PICKED(g_2, R(2.0), added_, picked_);
        }
        real picked_2 = FG_NAN;
        PICK(g_3, R(0.0), n_g_) {
            real b_g_2 = (real)(b[g_3 * n_k_ + k]);
            real t_8_g_2 = (real)(t_8[g_3 * n_k_ + k]);
            real t_9_g_2 = (real)(t_9[g_3 * n_k_ + k]);
            real added_2 = b_g_2 + t_8_g_2 + t_9_g_2;
            picked_2 = PICKED(g_3, R(0.0), added_2, picked_2);
        }
        real picked_3 = FG_NAN;
        PICK(g_4, R(1.0), n_g_) {
            real b_g_3 = (real)(b[g_4 * n_k_ + k]);
            real t_8_g_3 = (real)(t_8[g_4 * n_k_ + k]);
            real t_9_g_3 = (real)(t_9[g_4 * n_k_ + k]);
            real added_3 = b_g_3 + t_8_g_3 + t_9_g_3;
            picked_3 = PICKED(g_4, R(1.0), added_3, picked_3);
        }
        real picked_4 = FG_NAN;
        if (want_value_0 || want_grad_x_ || want_grad_h_ || want_grad_c_) {
            PICK(g_5, R(3.0), n_g_) {
                real b_g_4 = (real)(b[g_5 * n_k_ + k]);
                real t_8_g_4 = (real)(t_8[g_5 * n_k_ + k]);
                real t_9_g_4 = (real)(t_9[g_5 * n_k_ + k]);
                real added_4 = b_g_4 + t_8_g_4 + t_9_g_4;
                picked_4 = PICKED(g_5, R(3.0), added_4, picked_4);
            }
        }
        mask mask_16 = 0;
        if (want_grad_h_) {
            EACH(j, 0, n_j_) {
                real t_13_j_ = fg_load(t_13 + k * n_j_ + j, 1);
                mask mask_t_13 = t_13_j_ > R(0.0);
                mask_16 |= mask_t_13;
            }
            mask_16 = fg_anywhere(mask_16, team);
        }
        real magnitude_2 = fg_magnitude(picked_);
        mask mask_17 = magnitude_2 < FG_INF;
        mask mask_18 = !mask_17;
        real magnitude_3 = fg_magnitude(picked_2);
        mask mask_19 = magnitude_3 < FG_INF;
        mask mask_20 = !mask_19;
        real magnitude_4 = fg_magnitude(picked_3);
        mask mask_21 = magnitude_4 < FG_INF;
        mask mask_22 = !mask_21;
        real magnitude_5 = fg_magnitude(picked_4);
        mask mask_23 = magnitude_5 < FG_INF;
        mask mask_24 = !mask_23;
        real negated_ = -picked_4;
        real magnitude_6 = fg_magnitude(negated_);
        mask mask_25 = magnitude_6 < FG_INF;
        mask mask_26 = !mask_25;
        real negated_2 = -magnitude_5;
        real magnitude_7 = fg_magnitude(negated_2);
        mask mask_27 = magnitude_7 < FG_INF;
        mask mask_28 = !mask_27;
        real negated_3 = -magnitude_4;
        real magnitude_8 = fg_magnitude(negated_3);
        mask mask_29 = magnitude_8 < FG_INF;
        mask mask_30 = !mask_29;
        real negated_4 = -magnitude_3;
        real magnitude_9 = fg_magnitude(negated_4);
        mask mask_31 = magnitude_9 < FG_INF;
        mask mask_32 = !mask_31;
        mask mask_33 = picked_3 > R(0.0);
        real indicator_ = mask_33 ? R(1.0) : R(0.0);
        real exp_ = fg_exp_nonpositive(negated_3);
        real maximum_ = fg_maximum(indicator_, exp_);
        real added_5 = R(1.0) + exp_;
        real ratio_ = maximum_ / added_5;
        real magnitude_10 = fg_magnitude(ratio_);
        mask mask_34 = magnitude_10 < TINY;
        mask mask_35 = mask_7 & mask_34;
        mask mask_36 = picked_4 > R(0.0);
        real indicator_2 = mask_36 ? R(1.0) : R(0.0);
        real exp_2 = fg_exp_nonpositive(negated_2);
        real maximum_2 = fg_maximum(indicator_2, exp_2);
        real added_6 = R(1.0) + exp_2;
        real ratio_2 = maximum_2 / added_6;
        real magnitude_11 = fg_magnitude(ratio_2);
        mask mask_37 = magnitude_11 < TINY;
        mask mask_38 = mask_8 & mask_37;
        mask mask_39 = negated_ > R(0.0);
        real indicator_3 = mask_39 ? R(1.0) : R(0.0);
        real maximum_3 = fg_maximum(exp_2, indicator_3);
        real ratio_3 = maximum_3 / added_6;
        real magnitude_12 = fg_magnitude(ratio_3);
        mask mask_40 = magnitude_12 < TINY;
        real product_8 = cotangent_0_k_ * ratio_2;
        real magnitude_13 = fg_magnitude(product_8);
        mask mask_41 = magnitude_13 > R(256.0);
        mask mask_42 = mask_40 & mask_41;
        real product_9 = product_8 * ratio_3;
        real magnitude_14 = fg_magnitude(product_9);
        mask mask_43 = magnitude_14 > R(256.0);
        mask mask_44 = picked_2 > R(0.0);
        real indicator_4 = mask_44 ? R(1.0) : R(0.0);
        real exp_3 = fg_exp_nonpositive(negated_4);
        real maximum_4 = fg_maximum(indicator_4, exp_3);
        real added_7 = R(1.0) + exp_3;
        real ratio_4 = maximum_4 / added_7;
        real tanh_ = fg_tanh(picked_);
        real product_10 = ratio_4 * tanh_;
        real product_11 = c_k_ * ratio_;
        real added_8 = product_10 + product_11;
        real tanh_2 = fg_tanh(added_8);
        real magnitude_15 = fg_magnitude(tanh_2);
        mask mask_45 = magnitude_15 < product_;
        mask mask_46 = added_8 == R(0.0);
        real magnitude_16 = fg_magnitude(product_10);
        mask mask_47 = product_2 < magnitude_16;
        mask mask_48 = mask_46 & mask_47;
        mask mask_49 = !mask_48;
        mask mask_50 = mask_43 & mask_45 & mask_49;
        real magnitude_17 = fg_magnitude(added_8);
        real added_9 = R(1.0) + magnitude_17;
        real product_12 = R(262144.0) * added_9;
        mask mask_51 = product_12 < magnitude_16;
        mask mask_52 = mask_18 | mask_20 | mask_22 | mask_24 | mask_26 | mask_28 | mask_30 | mask_32 | mask_35 | mask_38 | mask_42 | mask_50 | mask_51;
        real negated_5 = -picked_2;
        real magnitude_18 = fg_magnitude(negated_5);
        mask mask_53 = magnitude_18 < FG_INF;
        mask mask_54 = !mask_53;
        mask mask_55 = mask_9 & mask_37;
        real product_13 = R(2.0) * added_8;
        real magnitude_19 = fg_magnitude(product_13);
        mask mask_56 = magnitude_19 < product_3;
        mask mask_57 = mask_56 & mask_49;
        real negated_6 = -product_13;
        real magnitude_20 = fg_magnitude(negated_6);
        mask mask_58 = magnitude_20 < product_3;
        mask mask_59 = mask_49 & mask_58;
        real product_14 = product_cotangent_0 * ratio_2;
        real magnitude_21 = fg_magnitude(product_14);
        mask mask_60 = magnitude_21 > R(256.0);
        mask mask_61 = negated_6 > R(0.0);
        real indicator_5 = mask_61 ? R(1.0) : R(0.0);
        real negated_7 = -magnitude_19;
        real exp_4 = fg_exp_nonpositive(negated_7);
        real maximum_5 = fg_maximum(indicator_5, exp_4);
        real added_10 = R(1.0) + exp_4;
        real ratio_5 = maximum_5 / added_10;
        real magnitude_22 = fg_magnitude(ratio_5);
        mask mask_62 = magnitude_22 < product_3;
        mask mask_63 = mask_60 & mask_62;
        mask mask_64 = product_13 > R(0.0);
        real indicator_6 = mask_64 ? R(1.0) : R(0.0);
        real maximum_6 = fg_maximum(indicator_6, exp_4);
        real ratio_6 = maximum_6 / added_10;
        real magnitude_23 = fg_magnitude(ratio_6);
        mask mask_65 = magnitude_23 < product_3;
        real product_15 = product_14 * ratio_5;
        real magnitude_24 = fg_magnitude(product_15);
        mask mask_66 = magnitude_24 > R(256.0);
        mask mask_67 = mask_65 & mask_66;
        mask mask_68 = negated_5 > R(0.0);
        real indicator_7 = mask_68 ? R(1.0) : R(0.0);
        real maximum_7 = fg_maximum(exp_3, indicator_7);
        real ratio_7 = maximum_7 / added_7;
        real product_16 = product_10 * ratio_7;
        real magnitude_25 = fg_magnitude(product_16);
        mask mask_69 = magnitude_25 < TINY;
        real product_17 = product_15 * ratio_6;
        real added_11 = cotangent_1_k_ + product_17;
        real magnitude_26 = fg_magnitude(added_11);
        mask mask_70 = magnitude_26 > R(256.0);
        mask mask_71 = mask_69 & mask_70;
        mask mask_72 = mask_18 | mask_20 | mask_22 | mask_24 | mask_54 | mask_28 | mask_30 | mask_32 | mask_55 | mask_35 | mask_57 | mask_59 | mask_51 | mask_63 | mask_67 | mask_71;
        real product_18 = R(2.0) * picked_;
        real magnitude_27 = fg_magnitude(product_18);
        mask mask_73 = magnitude_27 < product_4;
        real negated_8 = -product_18;
        real magnitude_28 = fg_magnitude(negated_8);
        mask mask_74 = magnitude_28 < product_4;
        mask mask_75 = magnitude_27 < FG_INF;
        mask mask_76 = !mask_75;
        mask mask_77 = magnitude_28 < FG_INF;
        mask mask_78 = !mask_77;
        real negated_9 = -magnitude_27;
        real magnitude_29 = fg_magnitude(negated_9);
        mask mask_79 = magnitude_29 < FG_INF;
        mask mask_80 = !mask_79;
        real product_19 = R(4.0) * ratio_4;
        mask mask_81 = negated_8 > R(0.0);
        real indicator_8 = mask_81 ? R(1.0) : R(0.0);
        real exp_5 = fg_exp_nonpositive(negated_9);
        real maximum_8 = fg_maximum(indicator_8, exp_5);
        real added_12 = R(1.0) + exp_5;
        real ratio_8 = maximum_8 / added_12;
        real product_20 = product_19 * ratio_8;
        mask mask_82 = product_18 > R(0.0);
        real indicator_9 = mask_82 ? R(1.0) : R(0.0);
        real maximum_9 = fg_maximum(indicator_9, exp_5);
        real ratio_9 = maximum_9 / added_12;
        real product_21 = product_20 * ratio_9;
        real magnitude_30 = fg_magnitude(product_21);
        mask mask_83 = magnitude_30 < product_5;
        mask mask_84 = mask_83 & mask_70;
        mask mask_85 = mask_18 | mask_20 | mask_22 | mask_24 | mask_73 | mask_74 | mask_76 | mask_28 | mask_30 | mask_78 | mask_32 | mask_80 | mask_55 | mask_35 | mask_57 | mask_59 | mask_51 | mask_63 | mask_67 | mask_84;
        real negated_10 = -picked_3;
        real magnitude_31 = fg_magnitude(negated_10);
        mask mask_86 = magnitude_31 < FG_INF;
        mask mask_87 = !mask_86;
        mask mask_88 = negated_10 > R(0.0);
        real indicator_10 = mask_88 ? R(1.0) : R(0.0);
        real maximum_10 = fg_maximum(exp_, indicator_10);
        real ratio_10 = maximum_10 / added_5;
        real magnitude_32 = fg_magnitude(ratio_10);
        mask mask_89 = magnitude_32 < TINY;
        real magnitude_33 = fg_magnitude(product_11);
        mask mask_90 = magnitude_33 > R(256.0);
        mask mask_91 = mask_89 & mask_90;
        real product_22 = product_11 * ratio_10;
        real magnitude_34 = fg_magnitude(product_22);
        mask mask_92 = magnitude_34 < product_;
        mask mask_93 = mask_10 & mask_92 & mask_70;
        mask mask_94 = magnitude_26 < product_6;
        mask mask_95 = added_11 == R(0.0);
        mask mask_96 = mask_13 & mask_95;
        mask mask_97 = mask_12 | mask_96;
        mask mask_98 = !mask_97;
        mask mask_99 = mask_94 & mask_98;
        mask mask_100 = mask_18 | mask_20 | mask_22 | mask_24 | mask_87 | mask_28 | mask_30 | mask_32 | mask_55 | mask_35 | mask_91 | mask_57 | mask_59 | mask_51 | mask_63 | mask_67 | mask_93 | mask_99;
        real product_23 = product_9 * tanh_2;
        real product_24 = product_16 * added_11;
        real product_25 = product_22 * added_11;
        real product_26 = product_21 * added_11;
        mask mask_101 = mask_c_2 | mask_12 | mask_96;
        mask mask_102 = mask_cotangent_0 | mask_48;
        real product_27 = ratio_2 * tanh_2;
        mask mask_103 = mask_18 | mask_20 | mask_22 | mask_24 | mask_28 | mask_30 | mask_32 | mask_35 | mask_51;
        real checked_ = mask_103 ? FG_NAN : product_27;
        mask mask_104 = mask_18 | mask_20 | mask_22 | mask_30 | mask_32 | mask_35;
        real checked_2 = mask_104 ? FG_NAN : added_8;
        mask mask_118 = 0;
        if (want_grad_x_ || want_grad_h_) {
            EACH(g_6, 0, n_g_) {
                mask mask_105 = fg_positions(g_6) == R(3.0);
                mask mask_106 = fg_positions(g_6) == R(0.0);
                mask mask_107 = fg_positions(g_6) == R(1.0);
                mask mask_108 = fg_positions(g_6) == R(2.0);
                mask mask_109 = mask_105 | mask_106 | mask_107 | mask_108;
                real chosen_ = mask_105 ? product_23 : R(0.0);
                real added_13 = chosen_ + (mask_106 ? product_24 : R(0.0));
                real added_14 = added_13 + (mask_107 ? product_25 : R(0.0));
                real added_15 = added_14 + (mask_108 ? product_26 : R(0.0));
                mask mask_110 = (added_15 == R(0.0)) & (product_2 < fg_magnitude(added_14));
                mask mask_111 = (added_14 == R(0.0)) & (product_2 < fg_magnitude(added_13));
                mask mask_112 = (product_2 < fg_magnitude(chosen_)) & (added_13 == R(0.0));
                mask mask_113 = (!mask_105 | (mask_105 & mask_102)) & (!mask_106 | (mask_106 & mask_97));
                mask mask_114 = (!mask_107 | (mask_107 & mask_101)) & (mask_112 | mask_113);
                mask mask_115 = (!mask_108 | (mask_108 & mask_97)) & (mask_111 | mask_114);
                mask mask_116 = (fg_magnitude(added_15) < product_7) & !(mask_110 | mask_115);
                mask mask_117 = (mask_105 & mask_52) | (mask_106 & mask_72) | (mask_108 & mask_85) | (mask_107 & mask_100) | mask_116;
                mask_118 |= mask_109 & mask_117;
            }
            mask_118 = fg_anywhere(mask_118, team);
        }
        if (want_value_0) suspect |= fg_store_one(checked_, value_0 + k, want_value_0);
        if (want_value_1) suspect |= fg_store_one(checked_2, value_1 + k, want_value_1);
        mask_119 |= mask_c_;
        mask_120 |= mask_t_12;
        mask_121 |= mask_118;
        mask_122 |= mask_14;
        mask_123 |= mask_15;
        mask_124 |= mask_16;
    }
    mask mask_126 = 0;
    mask mask_127 = 0;
    if (want_grad_x_ || want_grad_h_) {
        for (long l = 0; l < n_l_; l++) {
            real h_l_ = (real)(h[l]);
            mask mask_h_ = fg_isnan(h_l_);
            mask mask_125 = 0;
            if (want_grad_x_ || want_grad_h_) {
                EACH(k_2, 0, n_k_) {
                    real t_14_k_ = fg_load(t_14 + k_2 * n_l_ + l, n_l_);
                    mask_125 |= t_14_k_ > R(0.0);
                }
                mask_125 = fg_anywhere(mask_125, team);
            }
            mask_126 |= mask_h_;
            mask_127 |= mask_125;
        }
    }
    mask mask_128 = 0;
    if (want_grad_h_) {
        EACH(j_2, 0, n_j_) {
            real x_j_ = fg_load(x + j_2, 1);
            mask mask_x_ = fg_isnan(x_j_);
            mask_128 |= mask_x_;
        }
        mask_128 = fg_anywhere(mask_128, team);
    }
    mask mask_129 = mask_6 & mask_121;
    mask mask_130 = !mask_122;
    mask mask_131 = !mask_123;
    mask mask_132 = mask_130 & mask_131;
    for (long j_3 = 0; j_3 < n_j_; j_3++) {
        real x_j_2 = (real)(x[j_3]);
        mask mask_x_2 = fg_isnan(x_j_2);
        real total_2 = R(0.0);
        mask mask_148 = 0;
        fg_tally total_2_tally_ = FG_EMPTY;
        for (long k_3 = 0; k_3 < n_k_; k_3++) {
            total_2 = R(0.0);
            real cotangent_0_k_2 = (real)(cotangent_0[k_3]);
            real c_k_2 = (real)(c[k_3]);
            real cotangent_1_k_2 = (real)(cotangent_1[k_3]);
            real product_cotangent_0_2 = R(4.0) * cotangent_0_k_2;
            real t_13_j_2 = (real)(t_13[k_3 * n_j_ + j_3]);
            mask mask_t_13_2 = t_13_j_2 > R(0.0);
            real picked_5 = FG_NAN;
            if (want_value_0 || want_grad_x_ || want_grad_h_ || want_grad_c_) {
                PICK(g_7, R(3.0), n_g_) {
                    real b_g_5 = (real)(b[g_7 * n_k_ + k_3]);
                    real t_8_g_5 = (real)(t_8[g_7 * n_k_ + k_3]);
                    real t_9_g_5 = (real)(t_9[g_7 * n_k_ + k_3]);
                    real added_16 = b_g_5 + t_8_g_5 + t_9_g_5;
                    picked_5 = PICKED(g_7, R(3.0), added_16, picked_5);
                }
            }
            real picked_6 = FG_NAN;
            PICK(g_8, R(0.0), n_g_) {
                real b_g_6 = (real)(b[g_8 * n_k_ + k_3]);
                real t_8_g_6 = (real)(t_8[g_8 * n_k_ + k_3]);
                real t_9_g_6 = (real)(t_9[g_8 * n_k_ + k_3]);
                real added_17 = b_g_6 + t_8_g_6 + t_9_g_6;
                picked_6 = PICKED(g_8, R(0.0), added_17, picked_6);
            }
            real picked_7 = FG_NAN;
            PICK(g_9, R(2.0), n_g_) {
                real b_g_7 = (real)(b[g_9 * n_k_ + k_3]);
                real t_8_g_7 = (real)(t_8[g_9 * n_k_ + k_3]);
                real t_9_g_7 = (real)(t_9[g_9 * n_k_ + k_3]);
                real added_18 = b_g_7 + t_8_g_7 + t_9_g_7;
                picked_7 = PICKED(g_9, R(2.0), added_18, picked_7);
            }
            real picked_8 = FG_NAN;
            PICK(g_10, R(1.0), n_g_) {
                real b_g_8 = (real)(b[g_10 * n_k_ + k_3]);
                real t_8_g_8 = (real)(t_8[g_10 * n_k_ + k_3]);
                real t_9_g_8 = (real)(t_9[g_10 * n_k_ + k_3]);
                real added_19 = b_g_8 + t_8_g_8 + t_9_g_8;
                picked_8 = PICKED(g_10, R(1.0), added_19, picked_8);
            }
            mask mask_133 = picked_5 > R(0.0);
            real indicator_11 = mask_133 ? R(1.0) : R(0.0);
            real magnitude_35 = fg_magnitude(picked_5);
            real negated_11 = -magnitude_35;
            real exp_6 = fg_exp_nonpositive(negated_11);
            real maximum_11 = fg_maximum(indicator_11, exp_6);
            real added_20 = R(1.0) + exp_6;
            real ratio_11 = maximum_11 / added_20;
            real product_28 = cotangent_0_k_2 * ratio_11;
            real negated_12 = -picked_5;
            mask mask_134 = negated_12 > R(0.0);
            real indicator_12 = mask_134 ? R(1.0) : R(0.0);
            real maximum_12 = fg_maximum(exp_6, indicator_12);
            real ratio_12 = maximum_12 / added_20;
            real product_29 = product_28 * ratio_12;
            mask mask_135 = picked_6 > R(0.0);
            real indicator_13 = mask_135 ? R(1.0) : R(0.0);
            real magnitude_36 = fg_magnitude(picked_6);
            real negated_13 = -magnitude_36;
            real exp_7 = fg_exp_nonpositive(negated_13);
            real maximum_13 = fg_maximum(indicator_13, exp_7);
            real added_21 = R(1.0) + exp_7;
            real ratio_13 = maximum_13 / added_21;
            real tanh_3 = fg_tanh(picked_7);
            real product_30 = ratio_13 * tanh_3;
            mask mask_136 = picked_8 > R(0.0);
            real indicator_14 = mask_136 ? R(1.0) : R(0.0);
            real magnitude_37 = fg_magnitude(picked_8);
            real negated_14 = -magnitude_37;
            real exp_8 = fg_exp_nonpositive(negated_14);
            real maximum_14 = fg_maximum(indicator_14, exp_8);
            real added_22 = R(1.0) + exp_8;
            real ratio_14 = maximum_14 / added_22;
            real product_31 = c_k_2 * ratio_14;
            real added_23 = product_30 + product_31;
            real tanh_4 = fg_tanh(added_23);
            real product_32 = product_29 * tanh_4;
            real negated_15 = -picked_6;
            mask mask_137 = negated_15 > R(0.0);
            real indicator_15 = mask_137 ? R(1.0) : R(0.0);
            real maximum_15 = fg_maximum(exp_7, indicator_15);
            real ratio_15 = maximum_15 / added_21;
            real product_33 = product_30 * ratio_15;
            real product_34 = product_cotangent_0_2 * ratio_11;
            real product_35 = R(2.0) * added_23;
            real negated_16 = -product_35;
            mask mask_138 = negated_16 > R(0.0);
            real indicator_16 = mask_138 ? R(1.0) : R(0.0);
            real magnitude_38 = fg_magnitude(product_35);
            real negated_17 = -magnitude_38;
            real exp_9 = fg_exp_nonpositive(negated_17);
            real maximum_16 = fg_maximum(indicator_16, exp_9);
            real added_24 = R(1.0) + exp_9;
            real ratio_16 = maximum_16 / added_24;
            real product_36 = product_34 * ratio_16;
            mask mask_139 = product_35 > R(0.0);
            real indicator_17 = mask_139 ? R(1.0) : R(0.0);
            real maximum_17 = fg_maximum(indicator_17, exp_9);
            real ratio_17 = maximum_17 / added_24;
            real product_37 = product_36 * ratio_17;
            real added_25 = cotangent_1_k_2 + product_37;
            real product_38 = product_33 * added_25;
            real negated_18 = -picked_8;
            mask mask_140 = negated_18 > R(0.0);
            real indicator_18 = mask_140 ? R(1.0) : R(0.0);
            real maximum_18 = fg_maximum(exp_8, indicator_18);
            real ratio_18 = maximum_18 / added_22;
            real product_39 = product_31 * ratio_18;
            real product_40 = product_39 * added_25;
            real product_41 = R(4.0) * ratio_13;
            real product_42 = R(2.0) * picked_7;
            real negated_19 = -product_42;
            mask mask_141 = negated_19 > R(0.0);
            real indicator_19 = mask_141 ? R(1.0) : R(0.0);
            real magnitude_39 = fg_magnitude(product_42);
            real negated_20 = -magnitude_39;
            real exp_10 = fg_exp_nonpositive(negated_20);
            real maximum_19 = fg_maximum(indicator_19, exp_10);
            real added_26 = R(1.0) + exp_10;
            real ratio_19 = maximum_19 / added_26;
            real product_43 = product_41 * ratio_19;
            mask mask_142 = product_42 > R(0.0);
            real indicator_20 = mask_142 ? R(1.0) : R(0.0);
            real maximum_20 = fg_maximum(indicator_20, exp_10);
            real ratio_20 = maximum_20 / added_26;
            real product_44 = product_43 * ratio_20;
            real product_45 = product_44 * added_25;
            real total_ = R(0.0);
            if (want_grad_x_) {
                fg_tally total_tally_ = FG_EMPTY;
                BLOCKS(start, n_g_) {
                    total_ = R(0.0);
                    EACH(g_11, start, min(start + BLOCK, n_g_)) {
                        mask mask_143 = fg_positions(g_11) == R(3.0);
                        mask mask_144 = fg_positions(g_11) == R(0.0);
                        mask mask_145 = fg_positions(g_11) == R(1.0);
                        mask mask_146 = fg_positions(g_11) == R(2.0);
                        mask mask_147 = mask_143 | mask_144 | mask_145 | mask_146;
                        real chosen_2 = mask_143 ? product_32 : R(0.0);
                        real added_27 = chosen_2 + (mask_144 ? product_38 : R(0.0));
                        real added_28 = added_27 + (mask_145 ? product_40 : R(0.0));
                        real added_29 = added_28 + (mask_146 ? product_45 : R(0.0));
                        real W_g_ = fg_load(W + g_11 * n_k_ * n_j_ + k_3 * n_j_ + j_3, n_k_ * n_j_);
                        total_ += fg_valid(mask_147 ? (added_29 * W_g_) : R(0.0), g_11_left, R(0.0));
                    }
                    fg_add(&total_tally_, total_);
                }
                total_ = fg_total(fg_settle(total_tally_), team);
            }
            total_2 += total_;
            mask_148 |= mask_t_13_2;
            fg_add(&total_2_tally_, total_2);
        }
        total_2 = fg_settle(total_2_tally_);
        real chosen_3 = mask_6 ? total_2 : R(0.0);
        real magnitude_40 = fg_magnitude(chosen_3);
        mask mask_149 = magnitude_40 < FG_INF;
        mask mask_150 = !mask_149;
        mask mask_151 = mask_x_2 | mask_119 | mask_126 | mask_120 | mask_148 | mask_127 | mask_150 | mask_129;
        real checked_3 = mask_151 ? FG_NAN : chosen_3;
        real cleared_ = mask_132 ? R(0.0) : checked_3;
        if (want_grad_x_) suspect |= fg_store_one(cleared_, grad_x_ + j_3, want_grad_x_);
    }
    for (long l_2 = 0; l_2 < n_l_; l_2++) {
        real h_l_2 = (real)(h[l_2]);
        mask mask_h_2 = fg_isnan(h_l_2);
        real total_4 = R(0.0);
        mask mask_167 = 0;
        fg_tally total_4_tally_ = FG_EMPTY;
        for (long k_4 = 0; k_4 < n_k_; k_4++) {
            total_4 = R(0.0);
            real cotangent_0_k_3 = (real)(cotangent_0[k_4]);
            real c_k_3 = (real)(c[k_4]);
            real cotangent_1_k_3 = (real)(cotangent_1[k_4]);
            real product_cotangent_0_3 = R(4.0) * cotangent_0_k_3;
            real t_14_k_2 = (real)(t_14[k_4 * n_l_ + l_2]);
            mask mask_t_14 = t_14_k_2 > R(0.0);
            real picked_9 = FG_NAN;
            if (want_value_0 || want_grad_x_ || want_grad_h_ || want_grad_c_) {
                PICK(g_12, R(3.0), n_g_) {
                    real b_g_9 = (real)(b[g_12 * n_k_ + k_4]);
                    real t_8_g_9 = (real)(t_8[g_12 * n_k_ + k_4]);
                    real t_9_g_9 = (real)(t_9[g_12 * n_k_ + k_4]);
                    real added_30 = b_g_9 + t_8_g_9 + t_9_g_9;
                    picked_9 = PICKED(g_12, R(3.0), added_30, picked_9);
                }
            }
            real picked_10 = FG_NAN;
            PICK(g_13, R(0.0), n_g_) {
                real b_g_10 = (real)(b[g_13 * n_k_ + k_4]);
                real t_8_g_10 = (real)(t_8[g_13 * n_k_ + k_4]);
                real t_9_g_10 = (real)(t_9[g_13 * n_k_ + k_4]);
                real added_31 = b_g_10 + t_8_g_10 + t_9_g_10;
                picked_10 = PICKED(g_13, R(0.0), added_31, picked_10);
            }
            real picked_11 = FG_NAN;
            PICK(g_14, R(2.0), n_g_) {
                real b_g_11 = (real)(b[g_14 * n_k_ + k_4]);
                real t_8_g_11 = (real)(t_8[g_14 * n_k_ + k_4]);
                real t_9_g_11 = (real)(t_9[g_14 * n_k_ + k_4]);
                real added_32 = b_g_11 + t_8_g_11 + t_9_g_11;
                picked_11 = PICKED(g_14, R(2.0), added_32, picked_11);
            }
            real picked_12 = FG_NAN;
            PICK(g_15, R(1.0), n_g_) {
                real b_g_12 = (real)(b[g_15 * n_k_ + k_4]);
                real t_8_g_12 = (real)(t_8[g_15 * n_k_ + k_4]);
                real t_9_g_12 = (real)(t_9[g_15 * n_k_ + k_4]);
                real added_33 = b_g_12 + t_8_g_12 + t_9_g_12;
                picked_12 = PICKED(g_15, R(1.0), added_33, picked_12);
            }
            mask mask_152 = picked_9 > R(0.0);
            real indicator_21 = mask_152 ? R(1.0) : R(0.0);
            real magnitude_41 = fg_magnitude(picked_9);
            real negated_21 = -magnitude_41;
            real exp_11 = fg_exp_nonpositive(negated_21);
            real maximum_21 = fg_maximum(indicator_21, exp_11);
            real added_34 = R(1.0) + exp_11;
            real ratio_21 = maximum_21 / added_34;
            real product_46 = cotangent_0_k_3 * ratio_21;
            real negated_22 = -picked_9;
            mask mask_153 = negated_22 > R(0.0);
            real indicator_22 = mask_153 ? R(1.0) : R(0.0);
            real maximum_22 = fg_maximum(exp_11, indicator_22);
            real ratio_22 = maximum_22 / added_34;
            real product_47 = product_46 * ratio_22;
            mask mask_154 = picked_10 > R(0.0);
            real indicator_23 = mask_154 ? R(1.0) : R(0.0);
            real magnitude_42 = fg_magnitude(picked_10);
            real negated_23 = -magnitude_42;
            real exp_12 = fg_exp_nonpositive(negated_23);
            real maximum_23 = fg_maximum(indicator_23, exp_12);
            real added_35 = R(1.0) + exp_12;
            real ratio_23 = maximum_23 / added_35;
            real tanh_5 = fg_tanh(picked_11);
            real product_48 = ratio_23 * tanh_5;
            mask mask_155 = picked_12 > R(0.0);
            real indicator_24 = mask_155 ? R(1.0) : R(0.0);
            real magnitude_43 = fg_magnitude(picked_12);
            real negated_24 = -magnitude_43;
            real exp_13 = fg_exp_nonpositive(negated_24);
            real maximum_24 = fg_maximum(indicator_24, exp_13);
            real added_36 = R(1.0) + exp_13;
            real ratio_24 = maximum_24 / added_36;
            real product_49 = c_k_3 * ratio_24;
            real added_37 = product_48 + product_49;
            real tanh_6 = fg_tanh(added_37);
            real product_50 = product_47 * tanh_6;
            real negated_25 = -picked_10;
            mask mask_156 = negated_25 > R(0.0);
            real indicator_25 = mask_156 ? R(1.0) : R(0.0);
            real maximum_25 = fg_maximum(exp_12, indicator_25);
            real ratio_25 = maximum_25 / added_35;
            real product_51 = product_48 * ratio_25;
            real product_52 = product_cotangent_0_3 * ratio_21;
            real product_53 = R(2.0) * added_37;
            real negated_26 = -product_53;
            mask mask_157 = negated_26 > R(0.0);
            real indicator_26 = mask_157 ? R(1.0) : R(0.0);
            real magnitude_44 = fg_magnitude(product_53);
            real negated_27 = -magnitude_44;
            real exp_14 = fg_exp_nonpositive(negated_27);
            real maximum_26 = fg_maximum(indicator_26, exp_14);
            real added_38 = R(1.0) + exp_14;
            real ratio_26 = maximum_26 / added_38;
            real product_54 = product_52 * ratio_26;
            mask mask_158 = product_53 > R(0.0);
            real indicator_27 = mask_158 ? R(1.0) : R(0.0);
            real maximum_27 = fg_maximum(indicator_27, exp_14);
            real ratio_27 = maximum_27 / added_38;
            real product_55 = product_54 * ratio_27;
            real added_39 = cotangent_1_k_3 + product_55;
            real product_56 = product_51 * added_39;
            real negated_28 = -picked_12;
            mask mask_159 = negated_28 > R(0.0);
            real indicator_28 = mask_159 ? R(1.0) : R(0.0);
            real maximum_28 = fg_maximum(exp_13, indicator_28);
            real ratio_28 = maximum_28 / added_36;
            real product_57 = product_49 * ratio_28;
            real product_58 = product_57 * added_39;
            real product_59 = R(4.0) * ratio_23;
            real product_60 = R(2.0) * picked_11;
            real negated_29 = -product_60;
            mask mask_160 = negated_29 > R(0.0);
            real indicator_29 = mask_160 ? R(1.0) : R(0.0);
            real magnitude_45 = fg_magnitude(product_60);
            real negated_30 = -magnitude_45;
            real exp_15 = fg_exp_nonpositive(negated_30);
            real maximum_29 = fg_maximum(indicator_29, exp_15);
            real added_40 = R(1.0) + exp_15;
            real ratio_29 = maximum_29 / added_40;
            real product_61 = product_59 * ratio_29;
            mask mask_161 = product_60 > R(0.0);
            real indicator_30 = mask_161 ? R(1.0) : R(0.0);
            real maximum_30 = fg_maximum(indicator_30, exp_15);
            real ratio_30 = maximum_30 / added_40;
            real product_62 = product_61 * ratio_30;
            real product_63 = product_62 * added_39;
            real total_3 = R(0.0);
            if (want_grad_h_) {
                fg_tally total_3_tally_ = FG_EMPTY;
                BLOCKS(start, n_g_) {
                    total_3 = R(0.0);
                    EACH(g_16, start, min(start + BLOCK, n_g_)) {
                        mask mask_162 = fg_positions(g_16) == R(3.0);
                        mask mask_163 = fg_positions(g_16) == R(0.0);
                        mask mask_164 = fg_positions(g_16) == R(1.0);
                        mask mask_165 = fg_positions(g_16) == R(2.0);
                        mask mask_166 = mask_162 | mask_163 | mask_164 | mask_165;
                        real chosen_4 = mask_162 ? product_50 : R(0.0);
                        real added_41 = chosen_4 + (mask_163 ? product_56 : R(0.0));
                        real added_42 = added_41 + (mask_164 ? product_58 : R(0.0));
                        real added_43 = added_42 + (mask_165 ? product_63 : R(0.0));
                        real U_g_ = fg_load(U + g_16 * n_k_ * n_l_ + k_4 * n_l_ + l_2, n_k_ * n_l_);
                        total_3 += fg_valid(mask_166 ? (added_43 * U_g_) : R(0.0), g_16_left, R(0.0));
                    }
                    fg_add(&total_3_tally_, total_3);
                }
                total_3 = fg_total(fg_settle(total_3_tally_), team);
            }
            total_4 += total_3;
            mask_167 |= mask_t_14;
            fg_add(&total_4_tally_, total_4);
        }
        total_4 = fg_settle(total_4_tally_);
        real chosen_5 = mask_6 ? total_4 : R(0.0);
        real magnitude_46 = fg_magnitude(chosen_5);
        mask mask_168 = magnitude_46 < FG_INF;
        mask mask_169 = !mask_168;
        mask mask_170 = mask_h_2 | mask_119 | mask_128 | mask_120 | mask_167 | mask_124 | mask_169 | mask_129;
        real checked_4 = mask_170 ? FG_NAN : chosen_5;
        real cleared_2 = mask_132 ? R(0.0) : checked_4;
        if (want_grad_h_) suspect |= fg_store_one(cleared_2, grad_h_ + l_2, want_grad_h_);
    }
    for (long k_5 = 0; k_5 < n_k_; k_5++) {
        real cotangent_1_k_4 = (real)(cotangent_1[k_5]);
        real cotangent_0_k_4 = (real)(cotangent_0[k_5]);
        real product_cotangent_0_4 = R(4.0) * cotangent_0_k_4;
        real c_k_4 = (real)(c[k_5]);
        real magnitude_47 = fg_magnitude(product_cotangent_0_4);
        mask mask_171 = magnitude_47 > R(256.0);
        real magnitude_c_2 = fg_magnitude(c_k_4);
        mask mask_172 = magnitude_c_2 > R(256.0);
        real picked_13 = FG_NAN;
        PICK(g_17, R(1.0), n_g_) {
            real b_g_13 = (real)(b[g_17 * n_k_ + k_5]);
            real t_8_g_13 = (real)(t_8[g_17 * n_k_ + k_5]);
            real t_9_g_13 = (real)(t_9[g_17 * n_k_ + k_5]);
            real added_44 = b_g_13 + t_8_g_13 + t_9_g_13;
            picked_13 = PICKED(g_17, R(1.0), added_44, picked_13);
        }
        real picked_14 = FG_NAN;
        if (want_value_0 || want_grad_x_ || want_grad_h_ || want_grad_c_) {
            PICK(g_18, R(3.0), n_g_) {
                real b_g_14 = (real)(b[g_18 * n_k_ + k_5]);
                real t_8_g_14 = (real)(t_8[g_18 * n_k_ + k_5]);
                real t_9_g_14 = (real)(t_9[g_18 * n_k_ + k_5]);
                real added_45 = b_g_14 + t_8_g_14 + t_9_g_14;
                picked_14 = PICKED(g_18, R(3.0), added_45, picked_14);
            }
        }
        real picked_15 = FG_NAN;
        PICK(g_19, R(0.0), n_g_) {
            real b_g_15 = (real)(b[g_19 * n_k_ + k_5]);
            real t_8_g_15 = (real)(t_8[g_19 * n_k_ + k_5]);
            real t_9_g_15 = (real)(t_9[g_19 * n_k_ + k_5]);
            real added_46 = b_g_15 + t_8_g_15 + t_9_g_15;
            picked_15 = PICKED(g_19, R(0.0), added_46, picked_15);
        }
        real picked_16 = FG_NAN;
        PICK(g_20, R(2.0), n_g_) {
            real b_g_16 = (real)(b[g_20 * n_k_ + k_5]);
            real t_8_g_16 = (real)(t_8[g_20 * n_k_ + k_5]);
            real t_9_g_16 = (real)(t_9[g_20 * n_k_ + k_5]);
            real added_47 = b_g_16 + t_8_g_16 + t_9_g_16;
            picked_16 = PICKED(g_20, R(2.0), added_47, picked_16);
        }
        mask mask_173 = picked_13 > R(0.0);
        real indicator_31 = mask_173 ? R(1.0) : R(0.0);
        real magnitude_48 = fg_magnitude(picked_13);
        real negated_31 = -magnitude_48;
        real exp_16 = fg_exp_nonpositive(negated_31);
        real maximum_31 = fg_maximum(indicator_31, exp_16);
        real added_48 = R(1.0) + exp_16;
        real ratio_31 = maximum_31 / added_48;
        mask mask_174 = picked_14 > R(0.0);
        real indicator_32 = mask_174 ? R(1.0) : R(0.0);
        real magnitude_49 = fg_magnitude(picked_14);
        real negated_32 = -magnitude_49;
        real exp_17 = fg_exp_nonpositive(negated_32);
        real maximum_32 = fg_maximum(indicator_32, exp_17);
        real added_49 = R(1.0) + exp_17;
        real ratio_32 = maximum_32 / added_49;
        real product_64 = product_cotangent_0_4 * ratio_32;
        mask mask_175 = picked_15 > R(0.0);
        real indicator_33 = mask_175 ? R(1.0) : R(0.0);
        real magnitude_50 = fg_magnitude(picked_15);
        real negated_33 = -magnitude_50;
        real exp_18 = fg_exp_nonpositive(negated_33);
        real maximum_33 = fg_maximum(indicator_33, exp_18);
        real added_50 = R(1.0) + exp_18;
        real ratio_33 = maximum_33 / added_50;
        real tanh_7 = fg_tanh(picked_16);
        real product_65 = ratio_33 * tanh_7;
        real product_66 = c_k_4 * ratio_31;
        real added_51 = product_65 + product_66;
        real product_67 = R(2.0) * added_51;
        real negated_34 = -product_67;
        mask mask_176 = negated_34 > R(0.0);
        real indicator_34 = mask_176 ? R(1.0) : R(0.0);
        real magnitude_51 = fg_magnitude(product_67);
        real negated_35 = -magnitude_51;
        real exp_19 = fg_exp_nonpositive(negated_35);
        real maximum_34 = fg_maximum(indicator_34, exp_19);
        real added_52 = R(1.0) + exp_19;
        real ratio_34 = maximum_34 / added_52;
        real product_68 = product_64 * ratio_34;
        mask mask_177 = product_67 > R(0.0);
        real indicator_35 = mask_177 ? R(1.0) : R(0.0);
        real maximum_35 = fg_maximum(indicator_35, exp_19);
        real ratio_35 = maximum_35 / added_52;
        real product_69 = product_68 * ratio_35;
        real added_53 = cotangent_1_k_4 + product_69;
        real product_70 = ratio_31 * added_53;
        real magnitude_52 = fg_magnitude(picked_16);
        mask mask_178 = magnitude_52 < FG_INF;
        mask mask_179 = !mask_178;
        mask mask_180 = magnitude_50 < FG_INF;
        mask mask_181 = !mask_180;
        mask mask_182 = magnitude_48 < FG_INF;
        mask mask_183 = !mask_182;
        mask mask_184 = magnitude_49 < FG_INF;
        mask mask_185 = !mask_184;
        real magnitude_53 = fg_magnitude(negated_32);
        mask mask_186 = magnitude_53 < FG_INF;
        mask mask_187 = !mask_186;
        real magnitude_54 = fg_magnitude(negated_31);
        mask mask_188 = magnitude_54 < FG_INF;
        mask mask_189 = !mask_188;
        real magnitude_55 = fg_magnitude(negated_33);
        mask mask_190 = magnitude_55 < FG_INF;
        mask mask_191 = !mask_190;
        real magnitude_56 = fg_magnitude(ratio_32);
        mask mask_192 = magnitude_56 < TINY;
        mask mask_193 = mask_171 & mask_192;
        real magnitude_57 = fg_magnitude(ratio_31);
        mask mask_194 = magnitude_57 < TINY;
        mask mask_195 = mask_172 & mask_194;
        mask mask_196 = magnitude_51 < product_3;
        mask mask_197 = added_51 == R(0.0);
        real magnitude_58 = fg_magnitude(product_65);
        mask mask_198 = product_2 < magnitude_58;
        mask mask_199 = mask_197 & mask_198;
        mask mask_200 = !mask_199;
        mask mask_201 = mask_196 & mask_200;
        real magnitude_59 = fg_magnitude(negated_34);
        mask mask_202 = magnitude_59 < product_3;
        mask mask_203 = mask_200 & mask_202;
        real magnitude_60 = fg_magnitude(added_51);
        real added_54 = R(1.0) + magnitude_60;
        real product_71 = R(262144.0) * added_54;
        mask mask_204 = product_71 < magnitude_58;
        real magnitude_61 = fg_magnitude(product_64);
        mask mask_205 = magnitude_61 > R(256.0);
        real magnitude_62 = fg_magnitude(ratio_34);
        mask mask_206 = magnitude_62 < product_3;
        mask mask_207 = mask_205 & mask_206;
        real magnitude_63 = fg_magnitude(ratio_35);
        mask mask_208 = magnitude_63 < product_3;
        real magnitude_64 = fg_magnitude(product_68);
        mask mask_209 = magnitude_64 > R(256.0);
        mask mask_210 = mask_208 & mask_209;
        real magnitude_65 = fg_magnitude(added_53);
        mask mask_211 = magnitude_65 > R(256.0);
        mask mask_212 = mask_194 & mask_211;
        real magnitude_66 = fg_magnitude(product_70);
        mask mask_213 = magnitude_66 < FG_INF;
        mask mask_214 = !mask_213;
        mask mask_215 = mask_179 | mask_181 | mask_183 | mask_185 | mask_187 | mask_189 | mask_191 | mask_193 | mask_195 | mask_201 | mask_203 | mask_204 | mask_207 | mask_210 | mask_212 | mask_214;
        real checked_5 = mask_215 ? FG_NAN : product_70;
        real cleared_3 = mask_132 ? R(0.0) : checked_5;
        if (want_grad_c_) suspect |= fg_store_one(cleared_3, grad_c_ + k_5, want_grad_c_);
    }
    return suspect;
}

static inline mask guarded_lstm_cell_7(
    input W,
    input b,
    input x,
    input h,
    input c,
    input cotangent_0,
    input cotangent_1,
    input t_10,
    input t_8,
    input t_9,
    output grad_W_, int want_grad_W_,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    real product_3 = TINY * R(512.0);
    real product_4 = TINY * R(2.0);
    real product_5 = TINY * R(8.0);
    real product_6 = TINY * R(131072.0);
    real product_7 = TINY * R(524288.0);
    mask mask_ = 0;
    EACH(l, 0, n_l_) {
        real h_l_ = fg_load(h + l, 1);
        mask_ |= fg_isnan(h_l_);
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = 0;
    mask mask_3 = 0;
    EACH(k, 0, n_k_) {
        real cotangent_0_k_ = fg_load(cotangent_0 + k, 1);
        mask mask_cotangent_0 = cotangent_0_k_ == R(0.0);
        real cotangent_1_k_ = fg_load(cotangent_1 + k, 1);
        mask mask_cotangent_1 = cotangent_1_k_ == R(0.0);
        mask_2 |= !mask_cotangent_0;
        mask_3 |= !mask_cotangent_1;
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_4 = !mask_2;
    mask mask_5 = !mask_3;
    mask mask_6 = mask_4 & mask_5;
    for (long g = 0; g < n_g_; g++) {
        mask mask_7 = (real)((scalar)g) == R(3.0);
        mask mask_8 = (real)((scalar)g) == R(0.0);
        mask mask_9 = (real)((scalar)g) == R(1.0);
        mask mask_10 = (real)((scalar)g) == R(2.0);
        mask mask_11 = mask_7 | mask_8 | mask_9 | mask_10;
        mask mask_12 = !mask_10;
        mask mask_13 = !mask_9;
        mask mask_14 = !mask_7;
        mask mask_15 = !mask_8;
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real cotangent_0_k_2 = (real)(cotangent_0[k_2]);
            real c_k_ = (real)(c[k_2]);
            real cotangent_1_k_2 = (real)(cotangent_1[k_2]);
            real product_cotangent_0 = R(4.0) * cotangent_0_k_2;
            real b_g_ = (real)(b[g * n_k_ + k_2]);
            mask mask_b_ = fg_isnan(b_g_);
            mask mask_c_ = fg_isnan(c_k_);
            real t_10_g_ = (real)(t_10[g * n_k_ + k_2]);
            mask mask_t_10 = t_10_g_ > R(0.0);
            real magnitude_c_ = fg_magnitude(c_k_);
            mask mask_16 = magnitude_c_ > R(256.0);
            real magnitude_cotangent_0 = fg_magnitude(cotangent_0_k_2);
            mask mask_17 = magnitude_cotangent_0 > R(256.0);
            real magnitude_ = fg_magnitude(product_cotangent_0);
            mask mask_18 = magnitude_ > R(256.0);
            mask mask_c_2 = c_k_ == R(0.0);
            mask mask_19 = !mask_c_2;
            mask mask_cotangent_1_2 = cotangent_1_k_2 == R(0.0);
            mask mask_20 = product_cotangent_0 == R(0.0);
            mask mask_21 = mask_cotangent_1_2 & mask_20;
            real magnitude_cotangent_1 = fg_magnitude(cotangent_1_k_2);
            mask mask_22 = product_2 < magnitude_cotangent_1;
            mask mask_cotangent_0_2 = cotangent_0_k_2 == R(0.0);
            real picked_ = FG_NAN;
            PICK(g_2, R(3.0), n_g_) {
                real b_g_2 = (real)(b[g_2 * n_k_ + k_2]);
                real t_8_g_ = (real)(t_8[g_2 * n_k_ + k_2]);
                real t_9_g_ = (real)(t_9[g_2 * n_k_ + k_2]);
                real added_ = b_g_2 + t_8_g_ + t_9_g_;
                picked_ = PICKED(g_2, R(3.0), added_, picked_);
            }
            real picked_2 = FG_NAN;
            PICK(g_3, R(0.0), n_g_) {
                real b_g_3 = (real)(b[g_3 * n_k_ + k_2]);
                real t_8_g_2 = (real)(t_8[g_3 * n_k_ + k_2]);
                real t_9_g_2 = (real)(t_9[g_3 * n_k_ + k_2]);
                real added_2 = b_g_3 + t_8_g_2 + t_9_g_2;
                picked_2 = PICKED(g_3, R(0.0), added_2, picked_2);
            }
            real picked_3 = FG_NAN;
            PICK(g_4, R(2.0), n_g_) {
                real b_g_4 = (real)(b[g_4 * n_k_ + k_2]);
                real t_8_g_3 = (real)(t_8[g_4 * n_k_ + k_2]);
                real t_9_g_3 = (real)(t_9[g_4 * n_k_ + k_2]);
                real added_3 = b_g_4 + t_8_g_3 + t_9_g_3;
                picked_3 = PICKED(g_4, R(2.0), added_3, picked_3);
            }
            real picked_4 = FG_NAN;
            PICK(g_5, R(1.0), n_g_) {
                real b_g_5 = (real)(b[g_5 * n_k_ + k_2]);
                real t_8_g_4 = (real)(t_8[g_5 * n_k_ + k_2]);
                real t_9_g_4 = (real)(t_9[g_5 * n_k_ + k_2]);
                real added_4 = b_g_5 + t_8_g_4 + t_9_g_4;
                picked_4 = PICKED(g_5, R(1.0), added_4, picked_4);
            }
            mask mask_23 = picked_ > R(0.0);
            real indicator_ = mask_23 ? R(1.0) : R(0.0);
            real magnitude_2 = fg_magnitude(picked_);
            real negated_ = -magnitude_2;
            real exp_ = fg_exp_nonpositive(negated_);
            real maximum_ = fg_maximum(indicator_, exp_);
            real added_5 = R(1.0) + exp_;
            real ratio_ = maximum_ / added_5;
            real product_8 = cotangent_0_k_2 * ratio_;
            real negated_2 = -picked_;
            mask mask_24 = negated_2 > R(0.0);
            real indicator_2 = mask_24 ? R(1.0) : R(0.0);
            real maximum_2 = fg_maximum(exp_, indicator_2);
            real ratio_2 = maximum_2 / added_5;
            real product_9 = product_8 * ratio_2;
            mask mask_25 = picked_2 > R(0.0);
            real indicator_3 = mask_25 ? R(1.0) : R(0.0);
            real magnitude_3 = fg_magnitude(picked_2);
            real negated_3 = -magnitude_3;
            real exp_2 = fg_exp_nonpositive(negated_3);
            real maximum_3 = fg_maximum(indicator_3, exp_2);
            real added_6 = R(1.0) + exp_2;
            real ratio_3 = maximum_3 / added_6;
            real tanh_ = fg_tanh(picked_3);
            real product_10 = ratio_3 * tanh_;
            mask mask_26 = picked_4 > R(0.0);
            real indicator_4 = mask_26 ? R(1.0) : R(0.0);
            real magnitude_4 = fg_magnitude(picked_4);
            real negated_4 = -magnitude_4;
            real exp_3 = fg_exp_nonpositive(negated_4);
            real maximum_4 = fg_maximum(indicator_4, exp_3);
            real added_7 = R(1.0) + exp_3;
            real ratio_4 = maximum_4 / added_7;
            real product_11 = c_k_ * ratio_4;
            real added_8 = product_10 + product_11;
            real tanh_2 = fg_tanh(added_8);
            real product_12 = product_9 * tanh_2;
            real chosen_ = mask_7 ? product_12 : R(0.0);
            real negated_5 = -picked_2;
            mask mask_27 = negated_5 > R(0.0);
            real indicator_5 = mask_27 ? R(1.0) : R(0.0);
            real maximum_5 = fg_maximum(exp_2, indicator_5);
            real ratio_5 = maximum_5 / added_6;
            real product_13 = product_10 * ratio_5;
            real product_14 = product_cotangent_0 * ratio_;
            real product_15 = R(2.0) * added_8;
            real negated_6 = -product_15;
            mask mask_28 = negated_6 > R(0.0);
            real indicator_6 = mask_28 ? R(1.0) : R(0.0);
            real magnitude_5 = fg_magnitude(product_15);
            real negated_7 = -magnitude_5;
            real exp_4 = fg_exp_nonpositive(negated_7);
            real maximum_6 = fg_maximum(indicator_6, exp_4);
            real added_9 = R(1.0) + exp_4;
            real ratio_6 = maximum_6 / added_9;
            real product_16 = product_14 * ratio_6;
            mask mask_29 = product_15 > R(0.0);
            real indicator_7 = mask_29 ? R(1.0) : R(0.0);
            real maximum_7 = fg_maximum(indicator_7, exp_4);
            real ratio_7 = maximum_7 / added_9;
            real product_17 = product_16 * ratio_7;
            real added_10 = cotangent_1_k_2 + product_17;
            real product_18 = product_13 * added_10;
            real chosen_2 = mask_8 ? product_18 : R(0.0);
            real added_11 = chosen_ + chosen_2;
            real negated_8 = -picked_4;
            mask mask_30 = negated_8 > R(0.0);
            real indicator_8 = mask_30 ? R(1.0) : R(0.0);
            real maximum_8 = fg_maximum(exp_3, indicator_8);
            real ratio_8 = maximum_8 / added_7;
            real product_19 = product_11 * ratio_8;
            real product_20 = product_19 * added_10;
            real chosen_3 = mask_9 ? product_20 : R(0.0);
            real added_12 = added_11 + chosen_3;
            real product_21 = R(4.0) * ratio_3;
            real product_22 = R(2.0) * picked_3;
            real negated_9 = -product_22;
            mask mask_31 = negated_9 > R(0.0);
            real indicator_9 = mask_31 ? R(1.0) : R(0.0);
            real magnitude_6 = fg_magnitude(product_22);
            real negated_10 = -magnitude_6;
            real exp_5 = fg_exp_nonpositive(negated_10);
            real maximum_9 = fg_maximum(indicator_9, exp_5);
            real added_13 = R(1.0) + exp_5;
            real ratio_9 = maximum_9 / added_13;
            real product_23 = product_21 * ratio_9;
            mask mask_32 = product_22 > R(0.0);
            real indicator_10 = mask_32 ? R(1.0) : R(0.0);
            real maximum_10 = fg_maximum(indicator_10, exp_5);
            real ratio_10 = maximum_10 / added_13;
            real product_24 = product_23 * ratio_10;
            real product_25 = product_24 * added_10;
            real chosen_4 = mask_10 ? product_25 : R(0.0);
            real added_14 = added_12 + chosen_4;
            real magnitude_7 = fg_magnitude(picked_3);
            mask mask_33 = magnitude_7 < FG_INF;
            mask mask_34 = !mask_33;
            mask mask_35 = magnitude_3 < FG_INF;
            mask mask_36 = !mask_35;
            mask mask_37 = magnitude_4 < FG_INF;
            mask mask_38 = !mask_37;
            mask mask_39 = magnitude_2 < FG_INF;
            mask mask_40 = !mask_39;
            real magnitude_8 = fg_magnitude(negated_2);
            mask mask_41 = magnitude_8 < FG_INF;
            mask mask_42 = !mask_41;
            real magnitude_9 = fg_magnitude(negated_);
            mask mask_43 = magnitude_9 < FG_INF;
            mask mask_44 = !mask_43;
            real magnitude_10 = fg_magnitude(negated_4);
            mask mask_45 = magnitude_10 < FG_INF;
            mask mask_46 = !mask_45;
            real magnitude_11 = fg_magnitude(negated_3);
            mask mask_47 = magnitude_11 < FG_INF;
            mask mask_48 = !mask_47;
            real magnitude_12 = fg_magnitude(ratio_4);
            mask mask_49 = magnitude_12 < TINY;
            mask mask_50 = mask_16 & mask_49;
            real magnitude_13 = fg_magnitude(ratio_);
            mask mask_51 = magnitude_13 < TINY;
            mask mask_52 = mask_17 & mask_51;
            real magnitude_14 = fg_magnitude(ratio_2);
            mask mask_53 = magnitude_14 < TINY;
            real magnitude_15 = fg_magnitude(product_8);
            mask mask_54 = magnitude_15 > R(256.0);
            mask mask_55 = mask_53 & mask_54;
            real magnitude_16 = fg_magnitude(product_9);
            mask mask_56 = magnitude_16 > R(256.0);
            real magnitude_17 = fg_magnitude(tanh_2);
            mask mask_57 = magnitude_17 < product_;
            mask mask_58 = added_8 == R(0.0);
            real magnitude_18 = fg_magnitude(product_10);
            mask mask_59 = product_2 < magnitude_18;
            mask mask_60 = mask_58 & mask_59;
            mask mask_61 = !mask_60;
            mask mask_62 = mask_56 & mask_57 & mask_61;
            real magnitude_19 = fg_magnitude(added_8);
            real added_15 = R(1.0) + magnitude_19;
            real product_26 = R(262144.0) * added_15;
            mask mask_63 = product_26 < magnitude_18;
            mask mask_64 = mask_34 | mask_36 | mask_38 | mask_40 | mask_42 | mask_44 | mask_46 | mask_48 | mask_50 | mask_52 | mask_55 | mask_62 | mask_63;
            mask mask_65 = mask_7 & mask_64;
            real magnitude_20 = fg_magnitude(negated_5);
            mask mask_66 = magnitude_20 < FG_INF;
            mask mask_67 = !mask_66;
            mask mask_68 = mask_18 & mask_51;
            mask mask_69 = magnitude_5 < product_3;
            mask mask_70 = mask_69 & mask_61;
            real magnitude_21 = fg_magnitude(negated_6);
            mask mask_71 = magnitude_21 < product_3;
            mask mask_72 = mask_61 & mask_71;
            real magnitude_22 = fg_magnitude(product_14);
            mask mask_73 = magnitude_22 > R(256.0);
            real magnitude_23 = fg_magnitude(ratio_6);
            mask mask_74 = magnitude_23 < product_3;
            mask mask_75 = mask_73 & mask_74;
            real magnitude_24 = fg_magnitude(ratio_7);
            mask mask_76 = magnitude_24 < product_3;
            real magnitude_25 = fg_magnitude(product_16);
            mask mask_77 = magnitude_25 > R(256.0);
            mask mask_78 = mask_76 & mask_77;
            real magnitude_26 = fg_magnitude(product_13);
            mask mask_79 = magnitude_26 < TINY;
            real magnitude_27 = fg_magnitude(added_10);
            mask mask_80 = magnitude_27 > R(256.0);
            mask mask_81 = mask_79 & mask_80;
            mask mask_82 = mask_34 | mask_36 | mask_38 | mask_40 | mask_67 | mask_44 | mask_46 | mask_48 | mask_68 | mask_50 | mask_70 | mask_72 | mask_63 | mask_75 | mask_78 | mask_81;
            mask mask_83 = mask_8 & mask_82;
            mask mask_84 = magnitude_6 < product_4;
            real magnitude_28 = fg_magnitude(negated_9);
            mask mask_85 = magnitude_28 < product_4;
            mask mask_86 = magnitude_6 < FG_INF;
            mask mask_87 = !mask_86;
            mask mask_88 = magnitude_28 < FG_INF;
            mask mask_89 = !mask_88;
            real magnitude_29 = fg_magnitude(negated_10);
            mask mask_90 = magnitude_29 < FG_INF;
            mask mask_91 = !mask_90;
            real magnitude_30 = fg_magnitude(product_24);
            mask mask_92 = magnitude_30 < product_5;
            mask mask_93 = mask_92 & mask_80;
            mask mask_94 = mask_34 | mask_36 | mask_38 | mask_40 | mask_84 | mask_85 | mask_87 | mask_44 | mask_46 | mask_89 | mask_48 | mask_91 | mask_68 | mask_50 | mask_70 | mask_72 | mask_63 | mask_75 | mask_78 | mask_93;
            mask mask_95 = mask_10 & mask_94;
            real magnitude_31 = fg_magnitude(negated_8);
            mask mask_96 = magnitude_31 < FG_INF;
            mask mask_97 = !mask_96;
            real magnitude_32 = fg_magnitude(ratio_8);
            mask mask_98 = magnitude_32 < TINY;
            real magnitude_33 = fg_magnitude(product_11);
            mask mask_99 = magnitude_33 > R(256.0);
            mask mask_100 = mask_98 & mask_99;
            real magnitude_34 = fg_magnitude(product_19);
            mask mask_101 = magnitude_34 < product_;
            mask mask_102 = mask_19 & mask_101 & mask_80;
            mask mask_103 = magnitude_27 < product_6;
            mask mask_104 = added_10 == R(0.0);
            mask mask_105 = mask_22 & mask_104;
            mask mask_106 = mask_21 | mask_105;
            mask mask_107 = !mask_106;
            mask mask_108 = mask_103 & mask_107;
            mask mask_109 = mask_34 | mask_36 | mask_38 | mask_40 | mask_97 | mask_44 | mask_46 | mask_48 | mask_68 | mask_50 | mask_100 | mask_70 | mask_72 | mask_63 | mask_75 | mask_78 | mask_102 | mask_108;
            mask mask_110 = mask_9 & mask_109;
            real magnitude_35 = fg_magnitude(added_14);
            mask mask_111 = magnitude_35 < product_7;
            mask mask_112 = added_14 == R(0.0);
            real magnitude_36 = fg_magnitude(added_12);
            mask mask_113 = product_2 < magnitude_36;
            mask mask_114 = mask_112 & mask_113;
            mask mask_115 = mask_10 & mask_106;
            mask mask_116 = mask_12 | mask_115;
            mask mask_117 = added_12 == R(0.0);
            real magnitude_37 = fg_magnitude(added_11);
            mask mask_118 = product_2 < magnitude_37;
            mask mask_119 = mask_117 & mask_118;
            mask mask_120 = mask_c_2 | mask_21 | mask_105;
            mask mask_121 = mask_9 & mask_120;
            mask mask_122 = mask_13 | mask_121;
            real magnitude_38 = fg_magnitude(chosen_);
            mask mask_123 = product_2 < magnitude_38;
            mask mask_124 = added_11 == R(0.0);
            mask mask_125 = mask_123 & mask_124;
            mask mask_126 = mask_cotangent_0_2 | mask_60;
            mask mask_127 = mask_7 & mask_126;
            mask mask_128 = mask_14 | mask_127;
            mask mask_129 = mask_8 & mask_106;
            mask mask_130 = mask_15 | mask_129;
            mask mask_131 = mask_128 & mask_130;
            mask mask_132 = mask_125 | mask_131;
            mask mask_133 = mask_122 & mask_132;
            mask mask_134 = mask_119 | mask_133;
            mask mask_135 = mask_116 & mask_134;
            mask mask_136 = mask_114 | mask_135;
            mask mask_137 = !mask_136;
            mask mask_138 = mask_111 & mask_137;
            mask mask_139 = mask_65 | mask_83 | mask_95 | mask_110 | mask_138;
            mask mask_140 = mask_11 & mask_139;
            EACH(j, 0, n_j_) {
                real x_j_ = fg_load(x + j, 1);
                real chosen_5 = mask_11 ? (x_j_ * added_14) : R(0.0);
                real W_g_ = fg_load(W + g * n_k_ * n_j_ + k_2 * n_j_ + j, 1);
                mask mask_141 = mask_b_ | mask_c_ | fg_isnan(x_j_) | fg_isnan(W_g_) | mask_t_10 | mask_ | !(fg_magnitude(chosen_5) < FG_INF) | mask_140;
                if (want_grad_W_) suspect |= fg_store(mask_6 ? R(0.0) : (mask_141 ? FG_NAN : chosen_5), grad_W_ + g * n_k_ * n_j_ + k_2 * n_j_ + j, j_left, want_grad_W_);
            }
        }
    }
    return suspect;
}

static inline mask guarded_lstm_cell_8(
    input U,
    input b,
    input x,
    input h,
    input c,
    input cotangent_0,
    input cotangent_1,
    input t_11,
    input t_8,
    input t_9,
    output grad_U_, int want_grad_U_,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    real product_3 = TINY * R(512.0);
    real product_4 = TINY * R(2.0);
    real product_5 = TINY * R(8.0);
    real product_6 = TINY * R(131072.0);
    real product_7 = TINY * R(524288.0);
    mask mask_ = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        mask_ |= fg_isnan(x_j_);
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = 0;
    mask mask_3 = 0;
    EACH(k, 0, n_k_) {
        real cotangent_0_k_ = fg_load(cotangent_0 + k, 1);
        mask mask_cotangent_0 = cotangent_0_k_ == R(0.0);
        real cotangent_1_k_ = fg_load(cotangent_1 + k, 1);
        mask mask_cotangent_1 = cotangent_1_k_ == R(0.0);
        mask_2 |= !mask_cotangent_0;
        mask_3 |= !mask_cotangent_1;
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_4 = !mask_2;
    mask mask_5 = !mask_3;
    mask mask_6 = mask_4 & mask_5;
    for (long g = 0; g < n_g_; g++) {
        mask mask_7 = (real)((scalar)g) == R(3.0);
        mask mask_8 = (real)((scalar)g) == R(0.0);
        mask mask_9 = (real)((scalar)g) == R(1.0);
        mask mask_10 = (real)((scalar)g) == R(2.0);
        mask mask_11 = mask_7 | mask_8 | mask_9 | mask_10;
        mask mask_12 = !mask_10;
        mask mask_13 = !mask_9;
        mask mask_14 = !mask_7;
        mask mask_15 = !mask_8;
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real cotangent_0_k_2 = (real)(cotangent_0[k_2]);
            real c_k_ = (real)(c[k_2]);
            real cotangent_1_k_2 = (real)(cotangent_1[k_2]);
            real product_cotangent_0 = R(4.0) * cotangent_0_k_2;
            real b_g_ = (real)(b[g * n_k_ + k_2]);
            mask mask_b_ = fg_isnan(b_g_);
            mask mask_c_ = fg_isnan(c_k_);
            real t_11_g_ = (real)(t_11[g * n_k_ + k_2]);
            mask mask_t_11 = t_11_g_ > R(0.0);
            real magnitude_c_ = fg_magnitude(c_k_);
            mask mask_16 = magnitude_c_ > R(256.0);
            real magnitude_cotangent_0 = fg_magnitude(cotangent_0_k_2);
            mask mask_17 = magnitude_cotangent_0 > R(256.0);
            real magnitude_ = fg_magnitude(product_cotangent_0);
            mask mask_18 = magnitude_ > R(256.0);
            mask mask_c_2 = c_k_ == R(0.0);
            mask mask_19 = !mask_c_2;
            mask mask_cotangent_1_2 = cotangent_1_k_2 == R(0.0);
            mask mask_20 = product_cotangent_0 == R(0.0);
            mask mask_21 = mask_cotangent_1_2 & mask_20;
            real magnitude_cotangent_1 = fg_magnitude(cotangent_1_k_2);
            mask mask_22 = product_2 < magnitude_cotangent_1;
            mask mask_cotangent_0_2 = cotangent_0_k_2 == R(0.0);
            real picked_ = FG_NAN;
            PICK(g_2, R(3.0), n_g_) {
                real b_g_2 = (real)(b[g_2 * n_k_ + k_2]);
                real t_8_g_ = (real)(t_8[g_2 * n_k_ + k_2]);
                real t_9_g_ = (real)(t_9[g_2 * n_k_ + k_2]);
                real added_ = b_g_2 + t_8_g_ + t_9_g_;
                picked_ = PICKED(g_2, R(3.0), added_, picked_);
            }
            real picked_2 = FG_NAN;
            PICK(g_3, R(0.0), n_g_) {
                real b_g_3 = (real)(b[g_3 * n_k_ + k_2]);
                real t_8_g_2 = (real)(t_8[g_3 * n_k_ + k_2]);
                real t_9_g_2 = (real)(t_9[g_3 * n_k_ + k_2]);
                real added_2 = b_g_3 + t_8_g_2 + t_9_g_2;
                picked_2 = PICKED(g_3, R(0.0), added_2, picked_2);
            }
            real picked_3 = FG_NAN;
            PICK(g_4, R(2.0), n_g_) {
                real b_g_4 = (real)(b[g_4 * n_k_ + k_2]);
                real t_8_g_3 = (real)(t_8[g_4 * n_k_ + k_2]);
                real t_9_g_3 = (real)(t_9[g_4 * n_k_ + k_2]);
                real added_3 = b_g_4 + t_8_g_3 + t_9_g_3;
                picked_3 = PICKED(g_4, R(2.0), added_3, picked_3);
            }
            real picked_4 = FG_NAN;
            PICK(g_5, R(1.0), n_g_) {
                real b_g_5 = (real)(b[g_5 * n_k_ + k_2]);
                real t_8_g_4 = (real)(t_8[g_5 * n_k_ + k_2]);
                real t_9_g_4 = (real)(t_9[g_5 * n_k_ + k_2]);
                real added_4 = b_g_5 + t_8_g_4 + t_9_g_4;
                picked_4 = PICKED(g_5, R(1.0), added_4, picked_4);
            }
            mask mask_23 = picked_ > R(0.0);
            real indicator_ = mask_23 ? R(1.0) : R(0.0);
            real magnitude_2 = fg_magnitude(picked_);
            real negated_ = -magnitude_2;
            real exp_ = fg_exp_nonpositive(negated_);
            real maximum_ = fg_maximum(indicator_, exp_);
            real added_5 = R(1.0) + exp_;
            real ratio_ = maximum_ / added_5;
            real product_8 = cotangent_0_k_2 * ratio_;
            real negated_2 = -picked_;
            mask mask_24 = negated_2 > R(0.0);
            real indicator_2 = mask_24 ? R(1.0) : R(0.0);
            real maximum_2 = fg_maximum(exp_, indicator_2);
            real ratio_2 = maximum_2 / added_5;
            real product_9 = product_8 * ratio_2;
            mask mask_25 = picked_2 > R(0.0);
            real indicator_3 = mask_25 ? R(1.0) : R(0.0);
            real magnitude_3 = fg_magnitude(picked_2);
            real negated_3 = -magnitude_3;
            real exp_2 = fg_exp_nonpositive(negated_3);
            real maximum_3 = fg_maximum(indicator_3, exp_2);
            real added_6 = R(1.0) + exp_2;
            real ratio_3 = maximum_3 / added_6;
            real tanh_ = fg_tanh(picked_3);
            real product_10 = ratio_3 * tanh_;
            mask mask_26 = picked_4 > R(0.0);
            real indicator_4 = mask_26 ? R(1.0) : R(0.0);
            real magnitude_4 = fg_magnitude(picked_4);
            real negated_4 = -magnitude_4;
            real exp_3 = fg_exp_nonpositive(negated_4);
            real maximum_4 = fg_maximum(indicator_4, exp_3);
            real added_7 = R(1.0) + exp_3;
            real ratio_4 = maximum_4 / added_7;
            real product_11 = c_k_ * ratio_4;
            real added_8 = product_10 + product_11;
            real tanh_2 = fg_tanh(added_8);
            real product_12 = product_9 * tanh_2;
            real chosen_ = mask_7 ? product_12 : R(0.0);
            real negated_5 = -picked_2;
            mask mask_27 = negated_5 > R(0.0);
            real indicator_5 = mask_27 ? R(1.0) : R(0.0);
            real maximum_5 = fg_maximum(exp_2, indicator_5);
            real ratio_5 = maximum_5 / added_6;
            real product_13 = product_10 * ratio_5;
            real product_14 = product_cotangent_0 * ratio_;
            real product_15 = R(2.0) * added_8;
            real negated_6 = -product_15;
            mask mask_28 = negated_6 > R(0.0);
            real indicator_6 = mask_28 ? R(1.0) : R(0.0);
            real magnitude_5 = fg_magnitude(product_15);
            real negated_7 = -magnitude_5;
            real exp_4 = fg_exp_nonpositive(negated_7);
            real maximum_6 = fg_maximum(indicator_6, exp_4);
            real added_9 = R(1.0) + exp_4;
            real ratio_6 = maximum_6 / added_9;
            real product_16 = product_14 * ratio_6;
            mask mask_29 = product_15 > R(0.0);
            real indicator_7 = mask_29 ? R(1.0) : R(0.0);
            real maximum_7 = fg_maximum(indicator_7, exp_4);
            real ratio_7 = maximum_7 / added_9;
            real product_17 = product_16 * ratio_7;
            real added_10 = cotangent_1_k_2 + product_17;
            real product_18 = product_13 * added_10;
            real chosen_2 = mask_8 ? product_18 : R(0.0);
            real added_11 = chosen_ + chosen_2;
            real negated_8 = -picked_4;
            mask mask_30 = negated_8 > R(0.0);
            real indicator_8 = mask_30 ? R(1.0) : R(0.0);
            real maximum_8 = fg_maximum(exp_3, indicator_8);
            real ratio_8 = maximum_8 / added_7;
            real product_19 = product_11 * ratio_8;
            real product_20 = product_19 * added_10;
            real chosen_3 = mask_9 ? product_20 : R(0.0);
            real added_12 = added_11 + chosen_3;
            real product_21 = R(4.0) * ratio_3;
            real product_22 = R(2.0) * picked_3;
            real negated_9 = -product_22;
            mask mask_31 = negated_9 > R(0.0);
            real indicator_9 = mask_31 ? R(1.0) : R(0.0);
            real magnitude_6 = fg_magnitude(product_22);
            real negated_10 = -magnitude_6;
            real exp_5 = fg_exp_nonpositive(negated_10);
            real maximum_9 = fg_maximum(indicator_9, exp_5);
            real added_13 = R(1.0) + exp_5;
            real ratio_9 = maximum_9 / added_13;
            real product_23 = product_21 * ratio_9;
            mask mask_32 = product_22 > R(0.0);
            real indicator_10 = mask_32 ? R(1.0) : R(0.0);
            real maximum_10 = fg_maximum(indicator_10, exp_5);
            real ratio_10 = maximum_10 / added_13;
            real product_24 = product_23 * ratio_10;
            real product_25 = product_24 * added_10;
            real chosen_4 = mask_10 ? product_25 : R(0.0);
            real added_14 = added_12 + chosen_4;
            real magnitude_7 = fg_magnitude(picked_3);
            mask mask_33 = magnitude_7 < FG_INF;
            mask mask_34 = !mask_33;
            mask mask_35 = magnitude_3 < FG_INF;
            mask mask_36 = !mask_35;
            mask mask_37 = magnitude_4 < FG_INF;
            mask mask_38 = !mask_37;
            mask mask_39 = magnitude_2 < FG_INF;
            mask mask_40 = !mask_39;
            real magnitude_8 = fg_magnitude(negated_2);
            mask mask_41 = magnitude_8 < FG_INF;
            mask mask_42 = !mask_41;
            real magnitude_9 = fg_magnitude(negated_);
            mask mask_43 = magnitude_9 < FG_INF;
            mask mask_44 = !mask_43;
            real magnitude_10 = fg_magnitude(negated_4);
            mask mask_45 = magnitude_10 < FG_INF;
            mask mask_46 = !mask_45;
            real magnitude_11 = fg_magnitude(negated_3);
            mask mask_47 = magnitude_11 < FG_INF;
            mask mask_48 = !mask_47;
            real magnitude_12 = fg_magnitude(ratio_4);
            mask mask_49 = magnitude_12 < TINY;
            mask mask_50 = mask_16 & mask_49;
            real magnitude_13 = fg_magnitude(ratio_);
            mask mask_51 = magnitude_13 < TINY;
            mask mask_52 = mask_17 & mask_51;
            real magnitude_14 = fg_magnitude(ratio_2);
            mask mask_53 = magnitude_14 < TINY;
            real magnitude_15 = fg_magnitude(product_8);
            mask mask_54 = magnitude_15 > R(256.0);
            mask mask_55 = mask_53 & mask_54;
            real magnitude_16 = fg_magnitude(product_9);
            mask mask_56 = magnitude_16 > R(256.0);
            real magnitude_17 = fg_magnitude(tanh_2);
            mask mask_57 = magnitude_17 < product_;
            mask mask_58 = added_8 == R(0.0);
            real magnitude_18 = fg_magnitude(product_10);
            mask mask_59 = product_2 < magnitude_18;
            mask mask_60 = mask_58 & mask_59;
            mask mask_61 = !mask_60;
            mask mask_62 = mask_56 & mask_57 & mask_61;
            real magnitude_19 = fg_magnitude(added_8);
            real added_15 = R(1.0) + magnitude_19;
            real product_26 = R(262144.0) * added_15;
            mask mask_63 = product_26 < magnitude_18;
            mask mask_64 = mask_34 | mask_36 | mask_38 | mask_40 | mask_42 | mask_44 | mask_46 | mask_48 | mask_50 | mask_52 | mask_55 | mask_62 | mask_63;
            mask mask_65 = mask_7 & mask_64;
            real magnitude_20 = fg_magnitude(negated_5);
            mask mask_66 = magnitude_20 < FG_INF;
            mask mask_67 = !mask_66;
            mask mask_68 = mask_18 & mask_51;
            mask mask_69 = magnitude_5 < product_3;
            mask mask_70 = mask_69 & mask_61;
            real magnitude_21 = fg_magnitude(negated_6);
            mask mask_71 = magnitude_21 < product_3;
            mask mask_72 = mask_61 & mask_71;
            real magnitude_22 = fg_magnitude(product_14);
            mask mask_73 = magnitude_22 > R(256.0);
            real magnitude_23 = fg_magnitude(ratio_6);
            mask mask_74 = magnitude_23 < product_3;
            mask mask_75 = mask_73 & mask_74;
            real magnitude_24 = fg_magnitude(ratio_7);
            mask mask_76 = magnitude_24 < product_3;
            real magnitude_25 = fg_magnitude(product_16);
            mask mask_77 = magnitude_25 > R(256.0);
            mask mask_78 = mask_76 & mask_77;
            real magnitude_26 = fg_magnitude(product_13);
            mask mask_79 = magnitude_26 < TINY;
            real magnitude_27 = fg_magnitude(added_10);
            mask mask_80 = magnitude_27 > R(256.0);
            mask mask_81 = mask_79 & mask_80;
            mask mask_82 = mask_34 | mask_36 | mask_38 | mask_40 | mask_67 | mask_44 | mask_46 | mask_48 | mask_68 | mask_50 | mask_70 | mask_72 | mask_63 | mask_75 | mask_78 | mask_81;
            mask mask_83 = mask_8 & mask_82;
            mask mask_84 = magnitude_6 < product_4;
            real magnitude_28 = fg_magnitude(negated_9);
            mask mask_85 = magnitude_28 < product_4;
            mask mask_86 = magnitude_6 < FG_INF;
            mask mask_87 = !mask_86;
            mask mask_88 = magnitude_28 < FG_INF;
            mask mask_89 = !mask_88;
            real magnitude_29 = fg_magnitude(negated_10);
            mask mask_90 = magnitude_29 < FG_INF;
            mask mask_91 = !mask_90;
            real magnitude_30 = fg_magnitude(product_24);
            mask mask_92 = magnitude_30 < product_5;
            mask mask_93 = mask_92 & mask_80;
            mask mask_94 = mask_34 | mask_36 | mask_38 | mask_40 | mask_84 | mask_85 | mask_87 | mask_44 | mask_46 | mask_89 | mask_48 | mask_91 | mask_68 | mask_50 | mask_70 | mask_72 | mask_63 | mask_75 | mask_78 | mask_93;
            mask mask_95 = mask_10 & mask_94;
            real magnitude_31 = fg_magnitude(negated_8);
            mask mask_96 = magnitude_31 < FG_INF;
            mask mask_97 = !mask_96;
            real magnitude_32 = fg_magnitude(ratio_8);
            mask mask_98 = magnitude_32 < TINY;
            real magnitude_33 = fg_magnitude(product_11);
            mask mask_99 = magnitude_33 > R(256.0);
            mask mask_100 = mask_98 & mask_99;
            real magnitude_34 = fg_magnitude(product_19);
            mask mask_101 = magnitude_34 < product_;
            mask mask_102 = mask_19 & mask_101 & mask_80;
            mask mask_103 = magnitude_27 < product_6;
            mask mask_104 = added_10 == R(0.0);
            mask mask_105 = mask_22 & mask_104;
            mask mask_106 = mask_21 | mask_105;
            mask mask_107 = !mask_106;
            mask mask_108 = mask_103 & mask_107;
            mask mask_109 = mask_34 | mask_36 | mask_38 | mask_40 | mask_97 | mask_44 | mask_46 | mask_48 | mask_68 | mask_50 | mask_100 | mask_70 | mask_72 | mask_63 | mask_75 | mask_78 | mask_102 | mask_108;
            mask mask_110 = mask_9 & mask_109;
            real magnitude_35 = fg_magnitude(added_14);
            mask mask_111 = magnitude_35 < product_7;
            mask mask_112 = added_14 == R(0.0);
            real magnitude_36 = fg_magnitude(added_12);
            mask mask_113 = product_2 < magnitude_36;
            mask mask_114 = mask_112 & mask_113;
            mask mask_115 = mask_10 & mask_106;
            mask mask_116 = mask_12 | mask_115;
            mask mask_117 = added_12 == R(0.0);
            real magnitude_37 = fg_magnitude(added_11);
            mask mask_118 = product_2 < magnitude_37;
            mask mask_119 = mask_117 & mask_118;
            mask mask_120 = mask_c_2 | mask_21 | mask_105;
            mask mask_121 = mask_9 & mask_120;
            mask mask_122 = mask_13 | mask_121;
            real magnitude_38 = fg_magnitude(chosen_);
            mask mask_123 = product_2 < magnitude_38;
            mask mask_124 = added_11 == R(0.0);
            mask mask_125 = mask_123 & mask_124;
            mask mask_126 = mask_cotangent_0_2 | mask_60;
            mask mask_127 = mask_7 & mask_126;
            mask mask_128 = mask_14 | mask_127;
            mask mask_129 = mask_8 & mask_106;
            mask mask_130 = mask_15 | mask_129;
            mask mask_131 = mask_128 & mask_130;
            mask mask_132 = mask_125 | mask_131;
            mask mask_133 = mask_122 & mask_132;
            mask mask_134 = mask_119 | mask_133;
            mask mask_135 = mask_116 & mask_134;
            mask mask_136 = mask_114 | mask_135;
            mask mask_137 = !mask_136;
            mask mask_138 = mask_111 & mask_137;
            mask mask_139 = mask_65 | mask_83 | mask_95 | mask_110 | mask_138;
            mask mask_140 = mask_11 & mask_139;
            EACH(l, 0, n_l_) {
                real h_l_ = fg_load(h + l, 1);
                real chosen_5 = mask_11 ? (h_l_ * added_14) : R(0.0);
                real U_g_ = fg_load(U + g * n_k_ * n_l_ + k_2 * n_l_ + l, 1);
                mask mask_141 = mask_b_ | mask_c_ | fg_isnan(U_g_) | fg_isnan(h_l_) | mask_t_11 | mask_ | !(fg_magnitude(chosen_5) < FG_INF) | mask_140;
                if (want_grad_U_) suspect |= fg_store(mask_6 ? R(0.0) : (mask_141 ? FG_NAN : chosen_5), grad_U_ + g * n_k_ * n_l_ + k_2 * n_l_ + l, l_left, want_grad_U_);
            }
        }
    }
    return suspect;
}

static inline mask guarded_lstm_cell_9(
    input b,
    input x,
    input h,
    input c,
    input cotangent_0,
    input cotangent_1,
    input t_10,
    input t_11,
    input t_8,
    input t_9,
    output grad_b_, int want_grad_b_,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    real product_3 = TINY * R(512.0);
    real product_4 = TINY * R(2.0);
    real product_5 = TINY * R(8.0);
    real product_6 = TINY * R(131072.0);
    mask mask_ = 0;
    EACH(l, 0, n_l_) {
        real h_l_ = fg_load(h + l, 1);
        mask_ |= fg_isnan(h_l_);
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        mask_2 |= fg_isnan(x_j_);
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask mask_3 = 0;
    mask mask_4 = 0;
    EACH(k, 0, n_k_) {
        real cotangent_0_k_ = fg_load(cotangent_0 + k, 1);
        real cotangent_1_k_ = fg_load(cotangent_1 + k, 1);
        mask mask_cotangent_1 = cotangent_1_k_ == R(0.0);
        mask_3 |= !(cotangent_0_k_ == R(0.0));
        mask_4 |= !mask_cotangent_1;
    }
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_5 = !mask_3;
    mask mask_6 = !mask_4;
    mask mask_7 = mask_5 & mask_6;
    for (long g = 0; g < n_g_; g++) {
        mask mask_8 = (real)((scalar)g) == R(3.0);
        mask mask_9 = (real)((scalar)g) == R(0.0);
        mask mask_10 = (real)((scalar)g) == R(1.0);
        mask mask_11 = (real)((scalar)g) == R(2.0);
        mask mask_12 = mask_8 | mask_9 | mask_10 | mask_11;
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real cotangent_0_k_2 = (real)(cotangent_0[k_2]);
            real c_k_ = (real)(c[k_2]);
            real cotangent_1_k_2 = (real)(cotangent_1[k_2]);
            real product_cotangent_0 = R(4.0) * cotangent_0_k_2;
            real b_g_ = (real)(b[g * n_k_ + k_2]);
            mask mask_b_ = fg_isnan(b_g_);
            mask mask_c_ = fg_isnan(c_k_);
            real t_11_g_ = (real)(t_11[g * n_k_ + k_2]);
            mask mask_t_11 = t_11_g_ > R(0.0);
            real t_10_g_ = (real)(t_10[g * n_k_ + k_2]);
            mask mask_t_10 = t_10_g_ > R(0.0);
            real magnitude_c_ = fg_magnitude(c_k_);
            mask mask_13 = magnitude_c_ > R(256.0);
            real magnitude_cotangent_0 = fg_magnitude(cotangent_0_k_2);
            mask mask_14 = magnitude_cotangent_0 > R(256.0);
            real magnitude_ = fg_magnitude(product_cotangent_0);
            mask mask_15 = magnitude_ > R(256.0);
            mask mask_c_2 = c_k_ == R(0.0);
            mask mask_16 = !mask_c_2;
            mask mask_cotangent_1_2 = cotangent_1_k_2 == R(0.0);
            mask mask_17 = product_cotangent_0 == R(0.0);
            mask mask_18 = mask_cotangent_1_2 & mask_17;
            real magnitude_cotangent_1 = fg_magnitude(cotangent_1_k_2);
            mask mask_19 = product_2 < magnitude_cotangent_1;
            real picked_ = FG_NAN;
            PICK(g_2, R(3.0), n_g_) {
                real b_g_2 = (real)(b[g_2 * n_k_ + k_2]);
                real t_8_g_ = (real)(t_8[g_2 * n_k_ + k_2]);
                real t_9_g_ = (real)(t_9[g_2 * n_k_ + k_2]);
                real added_ = b_g_2 + t_8_g_ + t_9_g_;
                picked_ = PICKED(g_2, R(3.0), added_, picked_);
            }
            real picked_2 = FG_NAN;
            PICK(g_3, R(0.0), n_g_) {
                real b_g_3 = (real)(b[g_3 * n_k_ + k_2]);
                real t_8_g_2 = (real)(t_8[g_3 * n_k_ + k_2]);
                real t_9_g_2 = (real)(t_9[g_3 * n_k_ + k_2]);
                real added_2 = b_g_3 + t_8_g_2 + t_9_g_2;
                picked_2 = PICKED(g_3, R(0.0), added_2, picked_2);
            }
            real picked_3 = FG_NAN;
            PICK(g_4, R(2.0), n_g_) {
                real b_g_4 = (real)(b[g_4 * n_k_ + k_2]);
                real t_8_g_3 = (real)(t_8[g_4 * n_k_ + k_2]);
                real t_9_g_3 = (real)(t_9[g_4 * n_k_ + k_2]);
                real added_3 = b_g_4 + t_8_g_3 + t_9_g_3;
                picked_3 = PICKED(g_4, R(2.0), added_3, picked_3);
            }
            real picked_4 = FG_NAN;
            PICK(g_5, R(1.0), n_g_) {
                real b_g_5 = (real)(b[g_5 * n_k_ + k_2]);
                real t_8_g_4 = (real)(t_8[g_5 * n_k_ + k_2]);
                real t_9_g_4 = (real)(t_9[g_5 * n_k_ + k_2]);
                real added_4 = b_g_5 + t_8_g_4 + t_9_g_4;
                picked_4 = PICKED(g_5, R(1.0), added_4, picked_4);
            }
            mask mask_20 = picked_ > R(0.0);
            real indicator_ = mask_20 ? R(1.0) : R(0.0);
            real magnitude_2 = fg_magnitude(picked_);
            real negated_ = -magnitude_2;
            real exp_ = fg_exp_nonpositive(negated_);
            real maximum_ = fg_maximum(indicator_, exp_);
            real added_5 = R(1.0) + exp_;
            real ratio_ = maximum_ / added_5;
            real product_7 = cotangent_0_k_2 * ratio_;
            real negated_2 = -picked_;
            mask mask_21 = negated_2 > R(0.0);
            real indicator_2 = mask_21 ? R(1.0) : R(0.0);
            real maximum_2 = fg_maximum(exp_, indicator_2);
            real ratio_2 = maximum_2 / added_5;
            real product_8 = product_7 * ratio_2;
            mask mask_22 = picked_2 > R(0.0);
            real indicator_3 = mask_22 ? R(1.0) : R(0.0);
            real magnitude_3 = fg_magnitude(picked_2);
            real negated_3 = -magnitude_3;
            real exp_2 = fg_exp_nonpositive(negated_3);
            real maximum_3 = fg_maximum(indicator_3, exp_2);
            real added_6 = R(1.0) + exp_2;
            real ratio_3 = maximum_3 / added_6;
            real tanh_ = fg_tanh(picked_3);
            real product_9 = ratio_3 * tanh_;
            mask mask_23 = picked_4 > R(0.0);
            real indicator_4 = mask_23 ? R(1.0) : R(0.0);
            real magnitude_4 = fg_magnitude(picked_4);
            real negated_4 = -magnitude_4;
            real exp_3 = fg_exp_nonpositive(negated_4);
            real maximum_4 = fg_maximum(indicator_4, exp_3);
            real added_7 = R(1.0) + exp_3;
            real ratio_4 = maximum_4 / added_7;
            real product_10 = c_k_ * ratio_4;
            real added_8 = product_9 + product_10;
            real tanh_2 = fg_tanh(added_8);
            real product_11 = product_8 * tanh_2;
            real chosen_ = mask_8 ? product_11 : R(0.0);
            real negated_5 = -picked_2;
            mask mask_24 = negated_5 > R(0.0);
            real indicator_5 = mask_24 ? R(1.0) : R(0.0);
            real maximum_5 = fg_maximum(exp_2, indicator_5);
            real ratio_5 = maximum_5 / added_6;
            real product_12 = product_9 * ratio_5;
            real product_13 = product_cotangent_0 * ratio_;
            real product_14 = R(2.0) * added_8;
            real negated_6 = -product_14;
            mask mask_25 = negated_6 > R(0.0);
            real indicator_6 = mask_25 ? R(1.0) : R(0.0);
            real magnitude_5 = fg_magnitude(product_14);
            real negated_7 = -magnitude_5;
            real exp_4 = fg_exp_nonpositive(negated_7);
            real maximum_6 = fg_maximum(indicator_6, exp_4);
            real added_9 = R(1.0) + exp_4;
            real ratio_6 = maximum_6 / added_9;
            real product_15 = product_13 * ratio_6;
            mask mask_26 = product_14 > R(0.0);
            real indicator_7 = mask_26 ? R(1.0) : R(0.0);
            real maximum_7 = fg_maximum(indicator_7, exp_4);
            real ratio_7 = maximum_7 / added_9;
            real product_16 = product_15 * ratio_7;
            real added_10 = cotangent_1_k_2 + product_16;
            real product_17 = product_12 * added_10;
            real chosen_2 = mask_9 ? product_17 : R(0.0);
            real added_11 = chosen_ + chosen_2;
            real negated_8 = -picked_4;
            mask mask_27 = negated_8 > R(0.0);
            real indicator_8 = mask_27 ? R(1.0) : R(0.0);
            real maximum_8 = fg_maximum(exp_3, indicator_8);
            real ratio_8 = maximum_8 / added_7;
            real product_18 = product_10 * ratio_8;
            real product_19 = product_18 * added_10;
            real chosen_3 = mask_10 ? product_19 : R(0.0);
            real added_12 = added_11 + chosen_3;
            real product_20 = R(4.0) * ratio_3;
            real product_21 = R(2.0) * picked_3;
            real negated_9 = -product_21;
            mask mask_28 = negated_9 > R(0.0);
            real indicator_9 = mask_28 ? R(1.0) : R(0.0);
            real magnitude_6 = fg_magnitude(product_21);
            real negated_10 = -magnitude_6;
            real exp_5 = fg_exp_nonpositive(negated_10);
            real maximum_9 = fg_maximum(indicator_9, exp_5);
            real added_13 = R(1.0) + exp_5;
            real ratio_9 = maximum_9 / added_13;
            real product_22 = product_20 * ratio_9;
            mask mask_29 = product_21 > R(0.0);
            real indicator_10 = mask_29 ? R(1.0) : R(0.0);
            real maximum_10 = fg_maximum(indicator_10, exp_5);
            real ratio_10 = maximum_10 / added_13;
            real product_23 = product_22 * ratio_10;
            real product_24 = product_23 * added_10;
            real chosen_4 = mask_11 ? product_24 : R(0.0);
            real added_14 = added_12 + chosen_4;
            real chosen_5 = mask_12 ? added_14 : R(0.0);
            real magnitude_7 = fg_magnitude(chosen_5);
            mask mask_30 = magnitude_7 < FG_INF;
            mask mask_31 = !mask_30;
            real magnitude_8 = fg_magnitude(picked_3);
            mask mask_32 = magnitude_8 < FG_INF;
            mask mask_33 = !mask_32;
            mask mask_34 = magnitude_3 < FG_INF;
            mask mask_35 = !mask_34;
            mask mask_36 = magnitude_4 < FG_INF;
            mask mask_37 = !mask_36;
            mask mask_38 = magnitude_2 < FG_INF;
            mask mask_39 = !mask_38;
            real magnitude_9 = fg_magnitude(negated_2);
            mask mask_40 = magnitude_9 < FG_INF;
            mask mask_41 = !mask_40;
            real magnitude_10 = fg_magnitude(negated_);
            mask mask_42 = magnitude_10 < FG_INF;
            mask mask_43 = !mask_42;
            real magnitude_11 = fg_magnitude(negated_4);
            mask mask_44 = magnitude_11 < FG_INF;
            mask mask_45 = !mask_44;
            real magnitude_12 = fg_magnitude(negated_3);
            mask mask_46 = magnitude_12 < FG_INF;
            mask mask_47 = !mask_46;
            real magnitude_13 = fg_magnitude(ratio_4);
            mask mask_48 = magnitude_13 < TINY;
            mask mask_49 = mask_13 & mask_48;
            real magnitude_14 = fg_magnitude(ratio_);
            mask mask_50 = magnitude_14 < TINY;
            mask mask_51 = mask_14 & mask_50;
            real magnitude_15 = fg_magnitude(ratio_2);
            mask mask_52 = magnitude_15 < TINY;
            real magnitude_16 = fg_magnitude(product_7);
            mask mask_53 = magnitude_16 > R(256.0);
            mask mask_54 = mask_52 & mask_53;
            real magnitude_17 = fg_magnitude(product_8);
            mask mask_55 = magnitude_17 > R(256.0);
            real magnitude_18 = fg_magnitude(tanh_2);
            mask mask_56 = magnitude_18 < product_;
            mask mask_57 = added_8 == R(0.0);
            real magnitude_19 = fg_magnitude(product_9);
            mask mask_58 = product_2 < magnitude_19;
            mask mask_59 = mask_57 & mask_58;
            mask mask_60 = !mask_59;
            mask mask_61 = mask_55 & mask_56 & mask_60;
            real magnitude_20 = fg_magnitude(added_8);
            real added_15 = R(1.0) + magnitude_20;
            real product_25 = R(262144.0) * added_15;
            mask mask_62 = product_25 < magnitude_19;
            mask mask_63 = mask_33 | mask_35 | mask_37 | mask_39 | mask_41 | mask_43 | mask_45 | mask_47 | mask_49 | mask_51 | mask_54 | mask_61 | mask_62;
            mask mask_64 = mask_8 & mask_63;
            real magnitude_21 = fg_magnitude(negated_5);
            mask mask_65 = magnitude_21 < FG_INF;
            mask mask_66 = !mask_65;
            mask mask_67 = mask_15 & mask_50;
            mask mask_68 = magnitude_5 < product_3;
            mask mask_69 = mask_68 & mask_60;
            real magnitude_22 = fg_magnitude(negated_6);
            mask mask_70 = magnitude_22 < product_3;
            mask mask_71 = mask_60 & mask_70;
            real magnitude_23 = fg_magnitude(product_13);
            mask mask_72 = magnitude_23 > R(256.0);
            real magnitude_24 = fg_magnitude(ratio_6);
            mask mask_73 = magnitude_24 < product_3;
            mask mask_74 = mask_72 & mask_73;
            real magnitude_25 = fg_magnitude(ratio_7);
            mask mask_75 = magnitude_25 < product_3;
            real magnitude_26 = fg_magnitude(product_15);
            mask mask_76 = magnitude_26 > R(256.0);
            mask mask_77 = mask_75 & mask_76;
            real magnitude_27 = fg_magnitude(product_12);
            mask mask_78 = magnitude_27 < TINY;
            real magnitude_28 = fg_magnitude(added_10);
            mask mask_79 = magnitude_28 > R(256.0);
            mask mask_80 = mask_78 & mask_79;
            mask mask_81 = mask_33 | mask_35 | mask_37 | mask_39 | mask_66 | mask_43 | mask_45 | mask_47 | mask_67 | mask_49 | mask_69 | mask_71 | mask_62 | mask_74 | mask_77 | mask_80;
            mask mask_82 = mask_9 & mask_81;
            mask mask_83 = magnitude_6 < product_4;
            real magnitude_29 = fg_magnitude(negated_9);
            mask mask_84 = magnitude_29 < product_4;
            mask mask_85 = magnitude_6 < FG_INF;
            mask mask_86 = !mask_85;
            mask mask_87 = magnitude_29 < FG_INF;
            mask mask_88 = !mask_87;
            real magnitude_30 = fg_magnitude(negated_10);
            mask mask_89 = magnitude_30 < FG_INF;
            mask mask_90 = !mask_89;
            real magnitude_31 = fg_magnitude(product_23);
            mask mask_91 = magnitude_31 < product_5;
            mask mask_92 = mask_91 & mask_79;
            mask mask_93 = mask_33 | mask_35 | mask_37 | mask_39 | mask_83 | mask_84 | mask_86 | mask_43 | mask_45 | mask_88 | mask_47 | mask_90 | mask_67 | mask_49 | mask_69 | mask_71 | mask_62 | mask_74 | mask_77 | mask_92;
            mask mask_94 = mask_11 & mask_93;
            real magnitude_32 = fg_magnitude(negated_8);
            mask mask_95 = magnitude_32 < FG_INF;
            mask mask_96 = !mask_95;
            real magnitude_33 = fg_magnitude(ratio_8);
            mask mask_97 = magnitude_33 < TINY;
            real magnitude_34 = fg_magnitude(product_10);
            mask mask_98 = magnitude_34 > R(256.0);
            mask mask_99 = mask_97 & mask_98;
            real magnitude_35 = fg_magnitude(product_18);
            mask mask_100 = magnitude_35 < product_;
            mask mask_101 = mask_16 & mask_100 & mask_79;
            mask mask_102 = magnitude_28 < product_6;
            mask mask_103 = added_10 == R(0.0);
            mask mask_104 = mask_19 & mask_103;
            mask mask_105 = mask_18 | mask_104;
            mask mask_106 = !mask_105;
            mask mask_107 = mask_102 & mask_106;
            mask mask_108 = mask_33 | mask_35 | mask_37 | mask_39 | mask_96 | mask_43 | mask_45 | mask_47 | mask_67 | mask_49 | mask_99 | mask_69 | mask_71 | mask_62 | mask_74 | mask_77 | mask_101 | mask_107;
            mask mask_109 = mask_10 & mask_108;
            mask mask_110 = mask_64 | mask_82 | mask_94 | mask_109;
            mask mask_111 = mask_12 & mask_110;
            mask mask_112 = mask_b_ | mask_c_ | mask_t_11 | mask_t_10 | mask_ | mask_2 | mask_31 | mask_111;
            real checked_ = mask_112 ? FG_NAN : chosen_5;
            real cleared_ = mask_7 ? R(0.0) : checked_;
            if (want_grad_b_) suspect |= fg_store_one(cleared_, grad_b_ + g * n_k_ + k_2, want_grad_b_);
        }
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_lstm_cell_1", ("in U",), ("t 10",), False, ("l",), 1, 0),
            opencl.Fused("attempt_lstm_cell_2", ("in W",), ("t 11",), False, ("j",), 1, 0),
            opencl.Fused("attempt_lstm_cell_3", ("in b",), ("t 12",), False, ("g",), 1, 0),
            opencl.Fused("attempt_lstm_cell_4", ("in U",), ("t 13",), False, ("g",), 1, 0),
            opencl.Fused("attempt_lstm_cell_5", ("in W",), ("t 14",), False, ("g",), 1, 0),
            opencl.Contraction("t 8", ("in h", "in U"), "l"),
            opencl.Contraction("t 9", ("in x", "in W"), "j"),
            opencl.Fused(
                "attempt_lstm_cell_6",
                (
                    "in W",
                    "in U",
                    "in b",
                    "in x",
                    "in h",
                    "in c",
                    "in cotangent_0",
                    "in cotangent_1",
                    "t 10",
                    "t 11",
                    "t 12",
                    "t 13",
                    "t 14",
                    "t 8",
                    "t 9",
                ),
                (
                    "value 0",
                    "check value 0",
                    "value 1",
                    "check value 1",
                    "check grad W",
                    "check grad U",
                    "check grad b",
                    "grad x",
                    "check grad x",
                    "grad h",
                    "check grad h",
                    "grad c",
                    "check grad c",
                ),
                False,
                ("g", "j"),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_lstm_cell_7",
                ("in b", "in x", "in c", "in cotangent_0", "in cotangent_1", "t 8", "t 9"),
                ("grad W",),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_lstm_cell_8",
                ("in b", "in h", "in c", "in cotangent_0", "in cotangent_1", "t 8", "t 9"),
                ("grad U",),
                False,
                ("k", "l"),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_lstm_cell_9",
                ("in b", "in c", "in cotangent_0", "in cotangent_1", "t 8", "t 9"),
                ("grad b",),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        temporaries={
            "t 10": ("g", "k"),
            "t 11": ("g", "k"),
            "t 12": ("k",),
            "t 13": ("k", "l"),
            "t 14": ("k", "j"),
            "t 8": ("g", "k"),
            "t 9": ("g", "k"),
        },
        source="""
static inline mask attempt_lstm_cell_1(
    input U,
    output t_10, int want_t_10,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    for (long g = 0; g < n_g_; g++) {
        for (long k = 0; k < n_k_; k++) {
            mask mask_ = 0;
            EACH(l, 0, n_l_) {
                real U_g_ = fg_load(U + g * n_k_ * n_l_ + k * n_l_ + l, 1);
                mask_ |= fg_exceeds(fg_magnitude(U_g_), FG_INF);
            }
            mask_ = fg_anywhere(mask_, team);
            real indicator_ = mask_ ? R(1.0) : R(0.0);
            if (want_t_10) suspect |= fg_store_one(indicator_, t_10 + g * n_k_ + k, want_t_10);
        }
    }
    return suspect;
}

static inline mask attempt_lstm_cell_2(
    input W,
    output t_11, int want_t_11,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    for (long g = 0; g < n_g_; g++) {
        for (long k = 0; k < n_k_; k++) {
            mask mask_ = 0;
            EACH(j, 0, n_j_) {
                real W_g_ = fg_load(W + g * n_k_ * n_j_ + k * n_j_ + j, 1);
                mask_ |= fg_exceeds(fg_magnitude(W_g_), FG_INF);
            }
            mask_ = fg_anywhere(mask_, team);
            real indicator_ = mask_ ? R(1.0) : R(0.0);
            if (want_t_11) suspect |= fg_store_one(indicator_, t_11 + g * n_k_ + k, want_t_11);
        }
    }
    return suspect;
}

static inline mask attempt_lstm_cell_3(
    input b,
    output t_12, int want_t_12,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        mask mask_ = 0;
        EACH(g, 0, n_g_) {
            real b_g_ = fg_load(b + g * n_k_ + k, n_k_);
            mask_ |= fg_exceeds(fg_magnitude(b_g_), FG_INF);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_12) suspect |= fg_store_one(indicator_, t_12 + k, want_t_12);
    }
    return suspect;
}

static inline mask attempt_lstm_cell_4(
    input U,
    output t_13, int want_t_13,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        for (long l = 0; l < n_l_; l++) {
            mask mask_ = 0;
            EACH(g, 0, n_g_) {
                real U_g_ = fg_load(U + g * n_k_ * n_l_ + k * n_l_ + l, n_k_ * n_l_);
                mask_ |= fg_exceeds(fg_magnitude(U_g_), FG_INF);
            }
            mask_ = fg_anywhere(mask_, team);
            real indicator_ = mask_ ? R(1.0) : R(0.0);
            if (want_t_13) suspect |= fg_store_one(indicator_, t_13 + k * n_l_ + l, want_t_13);
        }
    }
    return suspect;
}

static inline mask attempt_lstm_cell_5(
    input W,
    output t_14, int want_t_14,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        for (long j = 0; j < n_j_; j++) {
            mask mask_ = 0;
            EACH(g, 0, n_g_) {
                real W_g_ = fg_load(W + g * n_k_ * n_j_ + k * n_j_ + j, n_k_ * n_j_);
                mask_ |= fg_exceeds(fg_magnitude(W_g_), FG_INF);
            }
            mask_ = fg_anywhere(mask_, team);
            real indicator_ = mask_ ? R(1.0) : R(0.0);
            if (want_t_14) suspect |= fg_store_one(indicator_, t_14 + k * n_j_ + j, want_t_14);
        }
    }
    return suspect;
}

static inline mask attempt_lstm_cell_6(
    input W,
    input U,
    input b,
    input x,
    input h,
    input c,
    input cotangent_0,
    input cotangent_1,
    input t_10,
    input t_11,
    input t_12,
    input t_13,
    input t_14,
    input t_8,
    input t_9,
    output value_0, int want_value_0,
    mask *check_value_0, int want_check_value_0,
    output value_1, int want_value_1,
    mask *check_value_1, int want_check_value_1,
    mask *check_grad_W_, int want_check_grad_W_,
    mask *check_grad_U_, int want_check_grad_U_,
    mask *check_grad_b_, int want_check_grad_b_,
    output grad_x_, int want_grad_x_,
    mask *check_grad_x_, int want_check_grad_x_,
    output grad_h_, int want_grad_h_,
    mask *check_grad_h_, int want_check_grad_h_,
    output grad_c_, int want_grad_c_,
    mask *check_grad_c_, int want_check_grad_c_,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(524288.0);
    real product_2 = TINY * R(131072.0);
    real product_3 = TINY * R(1048576.0);
    mask mask_67 = 0;
    mask mask_68 = 0;
    mask mask_69 = 0;
    mask mask_70 = 0;
    mask mask_71 = 0;
    mask mask_72 = 0;
    mask mask_73 = 0;
    mask mask_74 = 0;
    mask mask_75 = 0;
    mask mask_76 = 0;
    mask mask_77 = 0;
    mask mask_78 = 0;
    for (long k = 0; k < n_k_; k++) {
        real c_k_ = (real)(c[k]);
        real magnitude_c_ = fg_magnitude(c_k_);
        mask mask_ = fg_reaches(magnitude_c_, R(256.0));
        mask mask_2 = fg_exceeds(magnitude_c_, FG_INF);
        real cotangent_1_k_ = (real)(cotangent_1[k]);
        real cotangent_0_k_ = (real)(cotangent_0[k]);
        real product_cotangent_0 = R(4.0) * cotangent_0_k_;
        mask mask_cotangent_1 = cotangent_1_k_ == R(0.0);
        mask mask_3 = product_cotangent_0 == R(0.0);
        mask mask_4 = mask_cotangent_1 & mask_3;
        real magnitude_cotangent_1 = fg_magnitude(cotangent_1_k_);
        mask mask_5 = product_3 < magnitude_cotangent_1;
        real magnitude_ = fg_magnitude(product_cotangent_0);
        real magnitude_cotangent_0 = fg_magnitude(cotangent_0_k_);
        mask mask_c_ = c_k_ == R(0.0);
        mask mask_cotangent_0 = cotangent_0_k_ == R(0.0);
        mask mask_6 = !mask_cotangent_0;
        mask mask_7 = !mask_cotangent_1;
        real t_12_k_ = (real)(t_12[k]);
        mask mask_t_12 = t_12_k_ > R(0.0);
        real picked_ = FG_NAN;
        PICK(g, R(0.0), n_g_) {
            real b_g_ = (real)(b[g * n_k_ + k]);
            real t_8_g_ = (real)(t_8[g * n_k_ + k]);
            real t_9_g_ = (real)(t_9[g * n_k_ + k]);
            real added_ = b_g_ + t_8_g_ + t_9_g_;
            picked_ = PICKED(g, R(0.0), added_, picked_);
        }
        real picked_2 = FG_NAN;
        PICK(g_2, R(2.0), n_g_) {
            real b_g_2 = (real)(b[g_2 * n_k_ + k]);
            real t_8_g_2 = (real)(t_8[g_2 * n_k_ + k]);
            real t_9_g_2 = (real)(t_9[g_2 * n_k_ + k]);
            real added_2 = b_g_2 + t_8_g_2 + t_9_g_2;
            picked_2 = PICKED(g_2, R(2.0), added_2, picked_2);
        }
        real picked_3 = FG_NAN;
        if (want_value_0 || want_check_value_0 || want_check_grad_W_ || want_check_grad_U_ || want_check_grad_b_ || want_grad_x_ || want_check_grad_x_ || want_grad_h_ || want_check_grad_h_ || want_grad_c_ || want_check_grad_c_) {
            PICK(g_3, R(3.0), n_g_) {
                real b_g_3 = (real)(b[g_3 * n_k_ + k]);
                real t_8_g_3 = (real)(t_8[g_3 * n_k_ + k]);
                real t_9_g_3 = (real)(t_9[g_3 * n_k_ + k]);
                real added_3 = b_g_3 + t_8_g_3 + t_9_g_3;
                picked_3 = PICKED(g_3, R(3.0), added_3, picked_3);
            }
        }
        real picked_4 = FG_NAN;
        PICK(g_4, R(1.0), n_g_) {
            real b_g_4 = (real)(b[g_4 * n_k_ + k]);
            real t_8_g_4 = (real)(t_8[g_4 * n_k_ + k]);
            real t_9_g_4 = (real)(t_9[g_4 * n_k_ + k]);
            real added_4 = b_g_4 + t_8_g_4 + t_9_g_4;
            picked_4 = PICKED(g_4, R(1.0), added_4, picked_4);
        }
        mask mask_8 = 0;
        if (want_check_grad_h_) {
            EACH(j, 0, n_j_) {
                real t_14_j_ = fg_load(t_14 + k * n_j_ + j, 1);
                mask mask_t_14 = t_14_j_ > R(0.0);
                mask_8 |= mask_t_14;
            }
            mask_8 = fg_anywhere(mask_8, team);
        }
        mask mask_9 = picked_ > R(0.0);
        real magnitude_2 = fg_magnitude(picked_);
        real negated_ = -magnitude_2;
        real exp_ = fg_exp_nonpositive(negated_);
        real chosen_ = mask_9 ? R(1.0) : exp_;
        real added_5 = R(1.0) + exp_;
        real ratio_ = chosen_ / added_5;
        real tanh_ = fg_tanh(picked_2);
        real product_4 = ratio_ * tanh_;
        real magnitude_3 = fg_magnitude(product_4);
        mask mask_10 = fg_is_below(R(262144.0), magnitude_3);
        real magnitude_4 = fg_magnitude(picked_3);
        real negated_2 = -magnitude_4;
        real magnitude_5 = fg_magnitude(negated_2);
        real magnitude_6 = fg_magnitude(negated_);
        real most_ = fg_most(magnitude_5, magnitude_6);
        real magnitude_7 = fg_magnitude(picked_4);
        real negated_3 = -magnitude_7;
        real magnitude_8 = fg_magnitude(negated_3);
        real most_2 = fg_most(most_, magnitude_8);
        real most_3 = fg_most(most_2, magnitude_4);
        real most_4 = fg_most(most_3, magnitude_7);
        real most_5 = fg_most(most_4, magnitude_2);
        real magnitude_9 = fg_magnitude(picked_2);
        real most_6 = fg_most(most_5, magnitude_9);
        mask mask_11 = fg_reaches(most_6, FG_INF);
        mask mask_12 = mask_ | mask_10 | mask_11;
        real most_7 = fg_most(magnitude_6, magnitude_8);
        real most_8 = fg_most(most_7, magnitude_7);
        real most_9 = fg_most(most_8, magnitude_2);
        real most_10 = fg_most(most_9, magnitude_9);
        mask mask_13 = fg_reaches(most_10, FG_INF);
        mask mask_14 = mask_ | mask_13;
        real most_11 = fg_most(magnitude_8, magnitude_5);
        real most_12 = fg_most(most_11, magnitude_6);
        real most_13 = fg_most(most_12, magnitude_4);
        real most_14 = fg_most(most_13, magnitude_7);
        real most_15 = fg_most(most_14, magnitude_2);
        real most_16 = fg_most(most_15, magnitude_9);
        real product_5 = R(2.0) * picked_2;
        real magnitude_10 = fg_magnitude(product_5);
        real negated_4 = -magnitude_10;
        real magnitude_11 = fg_magnitude(negated_4);
        real most_17 = fg_most(most_16, magnitude_11);
        real most_18 = fg_most(most_17, magnitude_10);
        mask mask_15 = fg_reaches(most_18, FG_INF);
        mask mask_16 = picked_4 > R(0.0);
        real exp_2 = fg_exp_nonpositive(negated_3);
        real chosen_2 = mask_16 ? R(1.0) : exp_2;
        real added_6 = R(1.0) + exp_2;
        real ratio_2 = chosen_2 / added_6;
        real product_6 = c_k_ * ratio_2;
        real added_7 = product_4 + product_6;
        real product_7 = R(2.0) * added_7;
        mask mask_17 = product_7 > R(0.0);
        real magnitude_12 = fg_magnitude(product_7);
        real negated_5 = -magnitude_12;
        real exp_3 = fg_exp_nonpositive(negated_5);
        real chosen_3 = mask_17 ? R(1.0) : exp_3;
        real added_8 = R(1.0) + exp_3;
        real ratio_3 = chosen_3 / added_8;
        real least_ = fg_least(ratio_3, magnitude_12);
        real least_2 = fg_least(least_, magnitude_10);
        mask mask_18 = fg_is_below(least_2, product_);
        mask mask_19 = picked_3 > R(0.0);
        real exp_4 = fg_exp_nonpositive(negated_2);
        real chosen_4 = mask_19 ? R(1.0) : exp_4;
        real added_9 = R(1.0) + exp_4;
        real ratio_4 = chosen_4 / added_9;
        real product_8 = product_cotangent_0 * ratio_4;
        real chosen_5 = mask_17 ? exp_3 : R(1.0);
        real ratio_5 = chosen_5 / added_8;
        real product_9 = product_8 * ratio_5;
        real product_10 = product_9 * ratio_3;
        real added_10 = cotangent_1_k_ + product_10;
        real magnitude_13 = fg_magnitude(added_10);
        mask mask_20 = fg_is_below(magnitude_13, product_2);
        mask mask_21 = added_10 == R(0.0);
        mask mask_22 = mask_5 & mask_21;
        mask mask_23 = mask_4 | mask_22;
        mask mask_24 = !mask_23;
        mask mask_25 = mask_20 & mask_24;
        real magnitude_14 = fg_magnitude(product_8);
        real most_19 = fg_most(magnitude_13, magnitude_14);
        real magnitude_15 = fg_magnitude(product_6);
        real most_20 = fg_most(most_19, magnitude_15);
        real most_21 = fg_most(most_20, magnitude_c_);
        real most_22 = fg_most(most_21, magnitude_);
        real product_11 = cotangent_0_k_ * ratio_4;
        real chosen_6 = mask_19 ? exp_4 : R(1.0);
        real ratio_6 = chosen_6 / added_9;
        real product_12 = product_11 * ratio_6;
        real magnitude_16 = fg_magnitude(product_12);
        real most_23 = fg_most(most_22, magnitude_16);
        real magnitude_17 = fg_magnitude(product_11);
        real most_24 = fg_most(most_23, magnitude_17);
        real most_25 = fg_most(most_24, magnitude_cotangent_0);
        mask mask_26 = fg_reaches(most_25, R(256.0));
        real tanh_2 = fg_tanh(added_7);
        real product_13 = product_12 * tanh_2;
        real chosen_7 = mask_9 ? exp_ : R(1.0);
        real ratio_7 = chosen_7 / added_5;
        real product_14 = product_4 * ratio_7;
        real product_15 = product_14 * added_10;
        real chosen_8 = mask_16 ? exp_2 : R(1.0);
        real ratio_8 = chosen_8 / added_6;
        real product_16 = product_6 * ratio_8;
        real product_17 = product_16 * added_10;
        real product_18 = R(4.0) * ratio_;
        mask mask_27 = product_5 > R(0.0);
        real exp_5 = fg_exp_nonpositive(negated_4);
        real chosen_9 = mask_27 ? exp_5 : R(1.0);
        real added_11 = R(1.0) + exp_5;
        real ratio_9 = chosen_9 / added_11;
        real product_19 = product_18 * ratio_9;
        real chosen_10 = mask_27 ? R(1.0) : exp_5;
        real ratio_10 = chosen_10 / added_11;
        real product_20 = product_19 * ratio_10;
        real product_21 = product_20 * added_10;
        mask mask_28 = mask_c_ | mask_4 | mask_22;
        mask mask_29 = product_3 < magnitude_3;
        mask mask_30 = added_7 == R(0.0);
        mask mask_31 = mask_29 & mask_30;
        mask mask_32 = mask_cotangent_0 | mask_31;
        real least_3 = fg_least(magnitude_12, magnitude_10);
        mask mask_33 = fg_is_below(least_3, product_);
        real magnitude_18 = fg_magnitude(product_9);
        real most_26 = fg_most(magnitude_13, magnitude_18);
        real most_27 = fg_most(most_26, magnitude_14);
        real most_28 = fg_most(most_27, magnitude_15);
        real most_29 = fg_most(most_28, magnitude_c_);
        real most_30 = fg_most(most_29, magnitude_);
        real most_31 = fg_most(most_30, magnitude_16);
        real most_32 = fg_most(most_31, magnitude_17);
        real most_33 = fg_most(most_32, magnitude_cotangent_0);
        mask mask_34 = fg_reaches(most_33, R(256.0));
        mask mask_35 = fg_is_below(magnitude_12, product_);
        real most_34 = fg_most(most_27, magnitude_c_);
        real most_35 = fg_most(most_34, magnitude_);
        mask mask_36 = fg_reaches(most_35, R(256.0));
        real product_22 = ratio_2 * added_10;
        real magnitude_19 = fg_magnitude(product_22);
        real most_36 = fg_most(magnitude_19, magnitude_5);
        real most_37 = fg_most(most_36, magnitude_6);
        real most_38 = fg_most(most_37, magnitude_8);
        real most_39 = fg_most(most_38, magnitude_4);
        real most_40 = fg_most(most_39, magnitude_7);
        real most_41 = fg_most(most_40, magnitude_2);
        real most_42 = fg_most(most_41, magnitude_9);
        mask mask_37 = fg_reaches(most_42, FG_INF);
        mask mask_38 = mask_10 | mask_35 | mask_36 | mask_37;
        real product_23 = ratio_4 * tanh_2;
        mask mask_45 = 0;
        if (want_check_grad_W_) {
            for (long j_2 = 0; j_2 < n_j_; j_2++) {
                real x_j_ = (real)(x[j_2]);
                mask mask_44 = 0;
                if (want_check_grad_W_) {
                    EACH(g_5, 0, n_g_) {
                        real W_g_ = fg_load(W + g_5 * n_k_ * n_j_ + k * n_j_ + j_2, n_k_ * n_j_);
                        mask mask_39 = fg_positions(g_5) == R(3.0);
                        real chosen_11 = mask_39 ? product_13 : R(0.0);
                        mask mask_40 = fg_positions(g_5) == R(0.0);
                        real added_12 = chosen_11 + (mask_40 ? product_15 : R(0.0));
                        mask mask_41 = fg_positions(g_5) == R(1.0);
                        real added_13 = added_12 + (mask_41 ? product_17 : R(0.0));
                        mask mask_42 = fg_positions(g_5) == R(2.0);
                        real added_14 = added_13 + (mask_42 ? product_21 : R(0.0));
                        mask mask_43 = fg_exceeds(fg_magnitude(W_g_), FG_INF) | fg_reaches(fg_magnitude(x_j_ * added_14), FG_INF);
                        mask_44 |= mask_43;
                    }
                    mask_44 = fg_anywhere(mask_44, team);
                }
                mask_45 |= mask_44;
            }
        }
        mask mask_59 = 0;
        mask mask_60 = 0;
        mask mask_61 = 0;
        mask mask_62 = 0;
        if (want_check_grad_W_ || want_check_grad_U_ || want_check_grad_b_ || want_check_grad_x_ || want_check_grad_h_) {
            EACH(g_6, 0, n_g_) {
                real b_g_5 = fg_load(b + g_6 * n_k_ + k, n_k_);
                mask mask_46 = fg_exceeds(fg_magnitude(b_g_5), FG_INF);
                real t_10_g_ = fg_load(t_10 + g_6 * n_k_ + k, n_k_);
                mask mask_t_10 = t_10_g_ > R(0.0);
                mask mask_47 = fg_positions(g_6) == R(3.0);
                real chosen_12 = mask_47 ? product_13 : R(0.0);
                mask mask_48 = fg_positions(g_6) == R(0.0);
                real added_15 = chosen_12 + (mask_48 ? product_15 : R(0.0));
                mask mask_49 = fg_positions(g_6) == R(1.0);
                real added_16 = added_15 + (mask_49 ? product_17 : R(0.0));
                mask mask_50 = fg_positions(g_6) == R(2.0);
                real added_17 = added_16 + (mask_50 ? product_21 : R(0.0));
                real magnitude_20 = fg_magnitude(added_17);
                mask mask_51 = (product_3 < fg_magnitude(added_16)) & (added_17 == R(0.0));
                mask mask_52 = (added_16 == R(0.0)) & (product_3 < fg_magnitude(added_15));
                mask mask_53 = (product_3 < fg_magnitude(chosen_12)) & (added_15 == R(0.0));
                mask mask_54 = (!mask_47 | (mask_47 & mask_32)) & (!mask_48 | (mask_48 & mask_23));
                mask mask_55 = mask_52 | ((!mask_49 | (mask_49 & mask_28)) & (mask_53 | mask_54));
                mask mask_56 = !(mask_51 | ((!mask_50 | (mask_50 & mask_23)) & mask_55));
                mask mask_57 = fg_is_below(magnitude_20, product_) & mask_56;
                real t_11_g_ = fg_load(t_11 + g_6 * n_k_ + k, n_k_);
                mask mask_t_11 = t_11_g_ > R(0.0);
                mask mask_58 = mask_46 | mask_t_10 | mask_t_11 | fg_reaches(magnitude_20, FG_INF);
                mask_59 |= mask_46 | mask_t_10 | mask_57;
                mask_60 |= mask_46 | mask_t_11 | mask_57;
                mask_61 |= mask_58;
                mask_62 |= mask_57;
            }
            mask_59 = fg_anywhere(mask_59, team);
            mask_60 = fg_anywhere(mask_60, team);
            mask_61 = fg_anywhere(mask_61, team);
            mask_62 = fg_anywhere(mask_62, team);
        }
        mask mask_63 = mask_2 | mask_10 | mask_15 | mask_18 | mask_25 | mask_26 | mask_45 | mask_59;
        mask mask_64 = mask_2 | mask_10 | mask_15 | mask_18 | mask_25 | mask_26 | mask_60;
        mask mask_65 = mask_2 | mask_10 | mask_15 | mask_33 | mask_25 | mask_61 | mask_34;
        mask mask_66 = mask_10 | mask_15 | mask_18 | mask_25 | mask_26 | mask_62;
        if (want_value_0) suspect |= fg_store_one(product_23, value_0 + k, want_value_0);
        if (want_value_1) suspect |= fg_store_one(added_7, value_1 + k, want_value_1);
        mask_67 |= mask_12;
        mask_68 |= mask_14;
        mask_69 |= mask_63;
        mask_70 |= mask_64;
        mask_71 |= mask_65;
        mask_72 |= mask_6;
        mask_73 |= mask_7;
        mask_74 |= mask_2;
        mask_75 |= mask_t_12;
        mask_76 |= mask_66;
        mask_77 |= mask_8;
        mask_78 |= mask_38;
    }
    mask mask_93 = 0;
    mask mask_94 = 0;
    mask mask_95 = 0;
    for (long l = 0; l < n_l_; l++) {
        real h_l_ = (real)(h[l]);
        real magnitude_h_ = fg_magnitude(h_l_);
        mask mask_79 = fg_exceeds(magnitude_h_, FG_INF);
        mask mask_91 = 0;
        mask mask_92 = 0;
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real cotangent_0_k_2 = (real)(cotangent_0[k_2]);
            real c_k_2 = (real)(c[k_2]);
            real cotangent_1_k_2 = (real)(cotangent_1[k_2]);
            real product_cotangent_0_2 = R(4.0) * cotangent_0_k_2;
            real t_13_k_ = (real)(t_13[k_2 * n_l_ + l]);
            mask mask_t_13 = t_13_k_ > R(0.0);
            real picked_5 = FG_NAN;
            if (want_value_0 || want_check_value_0 || want_check_grad_W_ || want_check_grad_U_ || want_check_grad_b_ || want_grad_x_ || want_check_grad_x_ || want_grad_h_ || want_check_grad_h_ || want_grad_c_ || want_check_grad_c_) {
                PICK(g_7, R(3.0), n_g_) {
                    real b_g_6 = (real)(b[g_7 * n_k_ + k_2]);
                    real t_8_g_5 = (real)(t_8[g_7 * n_k_ + k_2]);
                    real t_9_g_5 = (real)(t_9[g_7 * n_k_ + k_2]);
                    real added_18 = b_g_6 + t_8_g_5 + t_9_g_5;
                    picked_5 = PICKED(g_7, R(3.0), added_18, picked_5);
                }
            }
            real picked_6 = FG_NAN;
            PICK(g_8, R(0.0), n_g_) {
                real b_g_7 = (real)(b[g_8 * n_k_ + k_2]);
                real t_8_g_6 = (real)(t_8[g_8 * n_k_ + k_2]);
                real t_9_g_6 = (real)(t_9[g_8 * n_k_ + k_2]);
                real added_19 = b_g_7 + t_8_g_6 + t_9_g_6;
                picked_6 = PICKED(g_8, R(0.0), added_19, picked_6);
            }
            real picked_7 = FG_NAN;
            PICK(g_9, R(2.0), n_g_) {
                real b_g_8 = (real)(b[g_9 * n_k_ + k_2]);
                real t_8_g_7 = (real)(t_8[g_9 * n_k_ + k_2]);
                real t_9_g_7 = (real)(t_9[g_9 * n_k_ + k_2]);
                real added_20 = b_g_8 + t_8_g_7 + t_9_g_7;
                picked_7 = PICKED(g_9, R(2.0), added_20, picked_7);
            }
            real picked_8 = FG_NAN;
            PICK(g_10, R(1.0), n_g_) {
                real b_g_9 = (real)(b[g_10 * n_k_ + k_2]);
                real t_8_g_8 = (real)(t_8[g_10 * n_k_ + k_2]);
                real t_9_g_8 = (real)(t_9[g_10 * n_k_ + k_2]);
                real added_21 = b_g_9 + t_8_g_8 + t_9_g_8;
                picked_8 = PICKED(g_10, R(1.0), added_21, picked_8);
            }
            mask mask_80 = picked_5 > R(0.0);
            real magnitude_21 = fg_magnitude(picked_5);
            real negated_6 = -magnitude_21;
            real exp_6 = fg_exp_nonpositive(negated_6);
            real chosen_13 = mask_80 ? R(1.0) : exp_6;
            real added_22 = R(1.0) + exp_6;
            real ratio_11 = chosen_13 / added_22;
            real product_24 = cotangent_0_k_2 * ratio_11;
            real chosen_14 = mask_80 ? exp_6 : R(1.0);
            real ratio_12 = chosen_14 / added_22;
            real product_25 = product_24 * ratio_12;
            mask mask_81 = picked_6 > R(0.0);
            real magnitude_22 = fg_magnitude(picked_6);
            real negated_7 = -magnitude_22;
            real exp_7 = fg_exp_nonpositive(negated_7);
            real chosen_15 = mask_81 ? R(1.0) : exp_7;
            real added_23 = R(1.0) + exp_7;
            real ratio_13 = chosen_15 / added_23;
            real tanh_3 = fg_tanh(picked_7);
            real product_26 = ratio_13 * tanh_3;
            mask mask_82 = picked_8 > R(0.0);
            real magnitude_23 = fg_magnitude(picked_8);
            real negated_8 = -magnitude_23;
            real exp_8 = fg_exp_nonpositive(negated_8);
            real chosen_16 = mask_82 ? R(1.0) : exp_8;
            real added_24 = R(1.0) + exp_8;
            real ratio_14 = chosen_16 / added_24;
            real product_27 = c_k_2 * ratio_14;
            real added_25 = product_26 + product_27;
            real tanh_4 = fg_tanh(added_25);
            real product_28 = product_25 * tanh_4;
            real chosen_17 = mask_81 ? exp_7 : R(1.0);
            real ratio_15 = chosen_17 / added_23;
            real product_29 = product_26 * ratio_15;
            real product_30 = product_cotangent_0_2 * ratio_11;
            real product_31 = R(2.0) * added_25;
            mask mask_83 = product_31 > R(0.0);
            real magnitude_24 = fg_magnitude(product_31);
            real negated_9 = -magnitude_24;
            real exp_9 = fg_exp_nonpositive(negated_9);
            real chosen_18 = mask_83 ? exp_9 : R(1.0);
            real added_26 = R(1.0) + exp_9;
            real ratio_16 = chosen_18 / added_26;
            real product_32 = product_30 * ratio_16;
            real chosen_19 = mask_83 ? R(1.0) : exp_9;
            real ratio_17 = chosen_19 / added_26;
            real product_33 = product_32 * ratio_17;
            real added_27 = cotangent_1_k_2 + product_33;
            real product_34 = product_29 * added_27;
            real chosen_20 = mask_82 ? exp_8 : R(1.0);
            real ratio_18 = chosen_20 / added_24;
            real product_35 = product_27 * ratio_18;
            real product_36 = product_35 * added_27;
            real product_37 = R(4.0) * ratio_13;
            real product_38 = R(2.0) * picked_7;
            mask mask_84 = product_38 > R(0.0);
            real magnitude_25 = fg_magnitude(product_38);
            real negated_10 = -magnitude_25;
            real exp_10 = fg_exp_nonpositive(negated_10);
            real chosen_21 = mask_84 ? exp_10 : R(1.0);
            real added_28 = R(1.0) + exp_10;
            real ratio_19 = chosen_21 / added_28;
            real product_39 = product_37 * ratio_19;
            real chosen_22 = mask_84 ? R(1.0) : exp_10;
            real ratio_20 = chosen_22 / added_28;
            real product_40 = product_39 * ratio_20;
            real product_41 = product_40 * added_27;
            mask mask_90 = 0;
            if (want_check_grad_U_) {
                EACH(g_11, 0, n_g_) {
                    real U_g_ = fg_load(U + g_11 * n_k_ * n_l_ + k_2 * n_l_ + l, n_k_ * n_l_);
                    mask mask_85 = fg_positions(g_11) == R(3.0);
                    real chosen_23 = mask_85 ? product_28 : R(0.0);
                    mask mask_86 = fg_positions(g_11) == R(0.0);
                    real added_29 = chosen_23 + (mask_86 ? product_34 : R(0.0));
                    mask mask_87 = fg_positions(g_11) == R(1.0);
                    real added_30 = added_29 + (mask_87 ? product_36 : R(0.0));
                    mask mask_88 = fg_positions(g_11) == R(2.0);
                    real added_31 = added_30 + (mask_88 ? product_41 : R(0.0));
                    mask mask_89 = fg_exceeds(fg_magnitude(U_g_), FG_INF) | fg_reaches(fg_magnitude(h_l_ * added_31), FG_INF);
                    mask_90 |= mask_89;
                }
                mask_90 = fg_anywhere(mask_90, team);
            }
            mask_91 |= mask_90;
            mask_92 |= mask_t_13;
        }
        mask_93 |= mask_79;
        mask_94 |= mask_91;
        mask_95 |= mask_92;
    }
    mask mask_97 = 0;
    if (want_check_grad_U_ || want_check_grad_b_ || want_check_grad_h_) {
        EACH(j_3, 0, n_j_) {
            real x_j_2 = fg_load(x + j_3, 1);
            mask mask_96 = fg_exceeds(fg_magnitude(x_j_2), FG_INF);
            mask_97 |= mask_96;
        }
        mask_97 = fg_anywhere(mask_97, team);
    }
    mask mask_102 = 0;
    if (want_grad_x_ || want_check_grad_x_ || want_grad_h_ || want_check_grad_h_) {
        EACH(g_12, 0, n_g_) {
            mask mask_98 = fg_positions(g_12) == R(3.0);
            mask mask_99 = fg_positions(g_12) == R(0.0);
            mask mask_100 = fg_positions(g_12) == R(1.0);
            mask mask_101 = fg_positions(g_12) == R(2.0);
            mask_102 |= mask_98 | mask_99 | mask_100 | mask_101;
        }
        mask_102 = fg_anywhere(mask_102, team);
    }
    mask mask_103 = mask_93 | mask_69;
    mask mask_104 = mask_97 | mask_94 | mask_70;
    mask mask_105 = mask_97 | mask_93 | mask_71;
    mask mask_106 = !mask_72;
    mask mask_107 = !mask_73;
    mask mask_108 = mask_106 & mask_107;
    mask mask_122 = 0;
    for (long j_4 = 0; j_4 < n_j_; j_4++) {
        real x_j_3 = (real)(x[j_4]);
        real magnitude_x_ = fg_magnitude(x_j_3);
        mask mask_109 = fg_exceeds(magnitude_x_, FG_INF);
        mask mask_119 = 0;
        real total_2 = R(0.0);
        fg_tally total_2_tally_ = FG_EMPTY;
        for (long k_3 = 0; k_3 < n_k_; k_3++) {
            total_2 = R(0.0);
            real t_14_j_2 = (real)(t_14[k_3 * n_j_ + j_4]);
            mask mask_t_14_2 = t_14_j_2 > R(0.0);
            real cotangent_0_k_3 = (real)(cotangent_0[k_3]);
            real c_k_3 = (real)(c[k_3]);
            real cotangent_1_k_3 = (real)(cotangent_1[k_3]);
            real product_cotangent_0_3 = R(4.0) * cotangent_0_k_3;
            real picked_9 = FG_NAN;
            if (want_value_0 || want_check_value_0 || want_check_grad_W_ || want_check_grad_U_ || want_check_grad_b_ || want_grad_x_ || want_check_grad_x_ || want_grad_h_ || want_check_grad_h_ || want_grad_c_ || want_check_grad_c_) {
                PICK(g_13, R(3.0), n_g_) {
                    real b_g_10 = (real)(b[g_13 * n_k_ + k_3]);
                    real t_8_g_9 = (real)(t_8[g_13 * n_k_ + k_3]);
                    real t_9_g_9 = (real)(t_9[g_13 * n_k_ + k_3]);
                    real added_32 = b_g_10 + t_8_g_9 + t_9_g_9;
                    picked_9 = PICKED(g_13, R(3.0), added_32, picked_9);
                }
            }
            real picked_10 = FG_NAN;
            PICK(g_14, R(0.0), n_g_) {
                real b_g_11 = (real)(b[g_14 * n_k_ + k_3]);
                real t_8_g_10 = (real)(t_8[g_14 * n_k_ + k_3]);
                real t_9_g_10 = (real)(t_9[g_14 * n_k_ + k_3]);
                real added_33 = b_g_11 + t_8_g_10 + t_9_g_10;
                picked_10 = PICKED(g_14, R(0.0), added_33, picked_10);
            }
            real picked_11 = FG_NAN;
            PICK(g_15, R(2.0), n_g_) {
                real b_g_12 = (real)(b[g_15 * n_k_ + k_3]);
                real t_8_g_11 = (real)(t_8[g_15 * n_k_ + k_3]);
                real t_9_g_11 = (real)(t_9[g_15 * n_k_ + k_3]);
                real added_34 = b_g_12 + t_8_g_11 + t_9_g_11;
                picked_11 = PICKED(g_15, R(2.0), added_34, picked_11);
            }
            real picked_12 = FG_NAN;
            PICK(g_16, R(1.0), n_g_) {
                real b_g_13 = (real)(b[g_16 * n_k_ + k_3]);
                real t_8_g_12 = (real)(t_8[g_16 * n_k_ + k_3]);
                real t_9_g_12 = (real)(t_9[g_16 * n_k_ + k_3]);
                real added_35 = b_g_13 + t_8_g_12 + t_9_g_12;
                picked_12 = PICKED(g_16, R(1.0), added_35, picked_12);
            }
            mask mask_110 = picked_9 > R(0.0);
            real magnitude_26 = fg_magnitude(picked_9);
            real negated_11 = -magnitude_26;
            real exp_11 = fg_exp_nonpositive(negated_11);
            real chosen_24 = mask_110 ? R(1.0) : exp_11;
            real added_36 = R(1.0) + exp_11;
            real ratio_21 = chosen_24 / added_36;
            real product_42 = cotangent_0_k_3 * ratio_21;
            real chosen_25 = mask_110 ? exp_11 : R(1.0);
            real ratio_22 = chosen_25 / added_36;
            real product_43 = product_42 * ratio_22;
            mask mask_111 = picked_10 > R(0.0);
            real magnitude_27 = fg_magnitude(picked_10);
            real negated_12 = -magnitude_27;
            real exp_12 = fg_exp_nonpositive(negated_12);
            real chosen_26 = mask_111 ? R(1.0) : exp_12;
            real added_37 = R(1.0) + exp_12;
            real ratio_23 = chosen_26 / added_37;
            real tanh_5 = fg_tanh(picked_11);
            real product_44 = ratio_23 * tanh_5;
            mask mask_112 = picked_12 > R(0.0);
            real magnitude_28 = fg_magnitude(picked_12);
            real negated_13 = -magnitude_28;
            real exp_13 = fg_exp_nonpositive(negated_13);
            real chosen_27 = mask_112 ? R(1.0) : exp_13;
            real added_38 = R(1.0) + exp_13;
            real ratio_24 = chosen_27 / added_38;
            real product_45 = c_k_3 * ratio_24;
            real added_39 = product_44 + product_45;
            real tanh_6 = fg_tanh(added_39);
            real product_46 = product_43 * tanh_6;
            real chosen_28 = mask_111 ? exp_12 : R(1.0);
            real ratio_25 = chosen_28 / added_37;
            real product_47 = product_44 * ratio_25;
            real product_48 = product_cotangent_0_3 * ratio_21;
            real product_49 = R(2.0) * added_39;
            mask mask_113 = product_49 > R(0.0);
            real magnitude_29 = fg_magnitude(product_49);
            real negated_14 = -magnitude_29;
            real exp_14 = fg_exp_nonpositive(negated_14);
            real chosen_29 = mask_113 ? exp_14 : R(1.0);
            real added_40 = R(1.0) + exp_14;
            real ratio_26 = chosen_29 / added_40;
            real product_50 = product_48 * ratio_26;
            real chosen_30 = mask_113 ? R(1.0) : exp_14;
            real ratio_27 = chosen_30 / added_40;
            real product_51 = product_50 * ratio_27;
            real added_41 = cotangent_1_k_3 + product_51;
            real product_52 = product_47 * added_41;
            real chosen_31 = mask_112 ? exp_13 : R(1.0);
            real ratio_28 = chosen_31 / added_38;
            real product_53 = product_45 * ratio_28;
            real product_54 = product_53 * added_41;
            real product_55 = R(4.0) * ratio_23;
            real product_56 = R(2.0) * picked_11;
            mask mask_114 = product_56 > R(0.0);
            real magnitude_30 = fg_magnitude(product_56);
            real negated_15 = -magnitude_30;
            real exp_15 = fg_exp_nonpositive(negated_15);
            real chosen_32 = mask_114 ? exp_15 : R(1.0);
            real added_42 = R(1.0) + exp_15;
            real ratio_29 = chosen_32 / added_42;
            real product_57 = product_55 * ratio_29;
            real chosen_33 = mask_114 ? R(1.0) : exp_15;
            real ratio_30 = chosen_33 / added_42;
            real product_58 = product_57 * ratio_30;
            real product_59 = product_58 * added_41;
            real total_ = R(0.0);
            if (want_grad_x_ || want_check_grad_x_) {
                fg_tally total_tally_ = FG_EMPTY;
                BLOCKS(start, n_g_) {
                    total_ = R(0.0);
                    EACH(g_17, start, min(start + BLOCK, n_g_)) {
                        mask mask_115 = fg_positions(g_17) == R(3.0);
                        real chosen_34 = mask_115 ? product_46 : R(0.0);
                        mask mask_116 = fg_positions(g_17) == R(0.0);
                        real added_43 = chosen_34 + (mask_116 ? product_52 : R(0.0));
                        mask mask_117 = fg_positions(g_17) == R(1.0);
                        real added_44 = added_43 + (mask_117 ? product_54 : R(0.0));
                        mask mask_118 = fg_positions(g_17) == R(2.0);
                        real added_45 = added_44 + (mask_118 ? product_59 : R(0.0));
                        real W_g_2 = fg_load(W + g_17 * n_k_ * n_j_ + k_3 * n_j_ + j_4, n_k_ * n_j_);
                        total_ += fg_valid(added_45 * W_g_2, g_17_left, R(0.0));
                    }
                    fg_add(&total_tally_, total_);
                }
                total_ = fg_total(fg_settle(total_tally_), team);
            }
            mask_119 |= mask_t_14_2;
            total_2 += total_;
            fg_add(&total_2_tally_, total_2);
        }
        total_2 = fg_settle(total_2_tally_);
        real chosen_35 = mask_102 ? total_2 : R(0.0);
        real magnitude_31 = fg_magnitude(chosen_35);
        mask mask_120 = fg_reaches(magnitude_31, FG_INF);
        mask mask_121 = mask_109 | mask_119 | mask_120;
        real cleared_ = mask_108 ? R(0.0) : chosen_35;
        if (want_grad_x_) suspect |= fg_store_one(cleared_, grad_x_ + j_4, want_grad_x_);
        mask_122 |= mask_121;
    }
    mask mask_136 = 0;
    for (long l_2 = 0; l_2 < n_l_; l_2++) {
        real h_l_2 = (real)(h[l_2]);
        real magnitude_h_2 = fg_magnitude(h_l_2);
        mask mask_123 = fg_exceeds(magnitude_h_2, FG_INF);
        mask mask_133 = 0;
        real total_4 = R(0.0);
        fg_tally total_4_tally_ = FG_EMPTY;
        for (long k_4 = 0; k_4 < n_k_; k_4++) {
            total_4 = R(0.0);
            real t_13_k_2 = (real)(t_13[k_4 * n_l_ + l_2]);
            mask mask_t_13_2 = t_13_k_2 > R(0.0);
            real cotangent_0_k_4 = (real)(cotangent_0[k_4]);
            real c_k_4 = (real)(c[k_4]);
            real cotangent_1_k_4 = (real)(cotangent_1[k_4]);
            real product_cotangent_0_4 = R(4.0) * cotangent_0_k_4;
            real picked_13 = FG_NAN;
            if (want_value_0 || want_check_value_0 || want_check_grad_W_ || want_check_grad_U_ || want_check_grad_b_ || want_grad_x_ || want_check_grad_x_ || want_grad_h_ || want_check_grad_h_ || want_grad_c_ || want_check_grad_c_) {
                PICK(g_18, R(3.0), n_g_) {
                    real b_g_14 = (real)(b[g_18 * n_k_ + k_4]);
                    real t_8_g_13 = (real)(t_8[g_18 * n_k_ + k_4]);
                    real t_9_g_13 = (real)(t_9[g_18 * n_k_ + k_4]);
                    real added_46 = b_g_14 + t_8_g_13 + t_9_g_13;
                    picked_13 = PICKED(g_18, R(3.0), added_46, picked_13);
                }
            }
            real picked_14 = FG_NAN;
            PICK(g_19, R(0.0), n_g_) {
                real b_g_15 = (real)(b[g_19 * n_k_ + k_4]);
                real t_8_g_14 = (real)(t_8[g_19 * n_k_ + k_4]);
                real t_9_g_14 = (real)(t_9[g_19 * n_k_ + k_4]);
                real added_47 = b_g_15 + t_8_g_14 + t_9_g_14;
                picked_14 = PICKED(g_19, R(0.0), added_47, picked_14);
            }
            real picked_15 = FG_NAN;
            PICK(g_20, R(2.0), n_g_) {
                real b_g_16 = (real)(b[g_20 * n_k_ + k_4]);
                real t_8_g_15 = (real)(t_8[g_20 * n_k_ + k_4]);
                real t_9_g_15 = (real)(t_9[g_20 * n_k_ + k_4]);
                real added_48 = b_g_16 + t_8_g_15 + t_9_g_15;
                picked_15 = PICKED(g_20, R(2.0), added_48, picked_15);
            }
            real picked_16 = FG_NAN;
            PICK(g_21, R(1.0), n_g_) {
                real b_g_17 = (real)(b[g_21 * n_k_ + k_4]);
                real t_8_g_16 = (real)(t_8[g_21 * n_k_ + k_4]);
                real t_9_g_16 = (real)(t_9[g_21 * n_k_ + k_4]);
                real added_49 = b_g_17 + t_8_g_16 + t_9_g_16;
                picked_16 = PICKED(g_21, R(1.0), added_49, picked_16);
            }
            mask mask_124 = picked_13 > R(0.0);
            real magnitude_32 = fg_magnitude(picked_13);
            real negated_16 = -magnitude_32;
            real exp_16 = fg_exp_nonpositive(negated_16);
            real chosen_36 = mask_124 ? R(1.0) : exp_16;
            real added_50 = R(1.0) + exp_16;
            real ratio_31 = chosen_36 / added_50;
            real product_60 = cotangent_0_k_4 * ratio_31;
            real chosen_37 = mask_124 ? exp_16 : R(1.0);
            real ratio_32 = chosen_37 / added_50;
            real product_61 = product_60 * ratio_32;
            mask mask_125 = picked_14 > R(0.0);
            real magnitude_33 = fg_magnitude(picked_14);
            real negated_17 = -magnitude_33;
            real exp_17 = fg_exp_nonpositive(negated_17);
            real chosen_38 = mask_125 ? R(1.0) : exp_17;
            real added_51 = R(1.0) + exp_17;
            real ratio_33 = chosen_38 / added_51;
            real tanh_7 = fg_tanh(picked_15);
            real product_62 = ratio_33 * tanh_7;
            mask mask_126 = picked_16 > R(0.0);
            real magnitude_34 = fg_magnitude(picked_16);
            real negated_18 = -magnitude_34;
            real exp_18 = fg_exp_nonpositive(negated_18);
            real chosen_39 = mask_126 ? R(1.0) : exp_18;
            real added_52 = R(1.0) + exp_18;
            real ratio_34 = chosen_39 / added_52;
            real product_63 = c_k_4 * ratio_34;
            real added_53 = product_62 + product_63;
            real tanh_8 = fg_tanh(added_53);
            real product_64 = product_61 * tanh_8;
            real chosen_40 = mask_125 ? exp_17 : R(1.0);
            real ratio_35 = chosen_40 / added_51;
            real product_65 = product_62 * ratio_35;
            real product_66 = product_cotangent_0_4 * ratio_31;
            real product_67 = R(2.0) * added_53;
            mask mask_127 = product_67 > R(0.0);
            real magnitude_35 = fg_magnitude(product_67);
            real negated_19 = -magnitude_35;
            real exp_19 = fg_exp_nonpositive(negated_19);
            real chosen_41 = mask_127 ? exp_19 : R(1.0);
            real added_54 = R(1.0) + exp_19;
            real ratio_36 = chosen_41 / added_54;
            real product_68 = product_66 * ratio_36;
            real chosen_42 = mask_127 ? R(1.0) : exp_19;
            real ratio_37 = chosen_42 / added_54;
            real product_69 = product_68 * ratio_37;
            real added_55 = cotangent_1_k_4 + product_69;
            real product_70 = product_65 * added_55;
            real chosen_43 = mask_126 ? exp_18 : R(1.0);
            real ratio_38 = chosen_43 / added_52;
            real product_71 = product_63 * ratio_38;
            real product_72 = product_71 * added_55;
            real product_73 = R(4.0) * ratio_33;
            real product_74 = R(2.0) * picked_15;
            mask mask_128 = product_74 > R(0.0);
            real magnitude_36 = fg_magnitude(product_74);
            real negated_20 = -magnitude_36;
            real exp_20 = fg_exp_nonpositive(negated_20);
            real chosen_44 = mask_128 ? exp_20 : R(1.0);
            real added_56 = R(1.0) + exp_20;
            real ratio_39 = chosen_44 / added_56;
            real product_75 = product_73 * ratio_39;
            real chosen_45 = mask_128 ? R(1.0) : exp_20;
            real ratio_40 = chosen_45 / added_56;
            real product_76 = product_75 * ratio_40;
            real product_77 = product_76 * added_55;
            real total_3 = R(0.0);
            if (want_grad_h_ || want_check_grad_h_) {
                fg_tally total_3_tally_ = FG_EMPTY;
                BLOCKS(start, n_g_) {
                    total_3 = R(0.0);
                    EACH(g_22, start, min(start + BLOCK, n_g_)) {
                        mask mask_129 = fg_positions(g_22) == R(3.0);
                        real chosen_46 = mask_129 ? product_64 : R(0.0);
                        mask mask_130 = fg_positions(g_22) == R(0.0);
                        real added_57 = chosen_46 + (mask_130 ? product_70 : R(0.0));
                        mask mask_131 = fg_positions(g_22) == R(1.0);
                        real added_58 = added_57 + (mask_131 ? product_72 : R(0.0));
                        mask mask_132 = fg_positions(g_22) == R(2.0);
                        real added_59 = added_58 + (mask_132 ? product_77 : R(0.0));
                        real U_g_2 = fg_load(U + g_22 * n_k_ * n_l_ + k_4 * n_l_ + l_2, n_k_ * n_l_);
                        total_3 += fg_valid(added_59 * U_g_2, g_22_left, R(0.0));
                    }
                    fg_add(&total_3_tally_, total_3);
                }
                total_3 = fg_total(fg_settle(total_3_tally_), team);
            }
            mask_133 |= mask_t_13_2;
            total_4 += total_3;
            fg_add(&total_4_tally_, total_4);
        }
        total_4 = fg_settle(total_4_tally_);
        real chosen_47 = mask_102 ? total_4 : R(0.0);
        real magnitude_37 = fg_magnitude(chosen_47);
        mask mask_134 = fg_reaches(magnitude_37, FG_INF);
        mask mask_135 = mask_123 | mask_133 | mask_134;
        real cleared_2 = mask_108 ? R(0.0) : chosen_47;
        if (want_grad_h_) suspect |= fg_store_one(cleared_2, grad_h_ + l_2, want_grad_h_);
        mask_136 |= mask_135;
    }
    for (long k_5 = 0; k_5 < n_k_; k_5++) {
        real cotangent_1_k_5 = (real)(cotangent_1[k_5]);
        real cotangent_0_k_5 = (real)(cotangent_0[k_5]);
        real product_cotangent_0_5 = R(4.0) * cotangent_0_k_5;
        real c_k_5 = (real)(c[k_5]);
        real picked_17 = FG_NAN;
        PICK(g_23, R(1.0), n_g_) {
            real b_g_18 = (real)(b[g_23 * n_k_ + k_5]);
            real t_8_g_17 = (real)(t_8[g_23 * n_k_ + k_5]);
            real t_9_g_17 = (real)(t_9[g_23 * n_k_ + k_5]);
            real added_60 = b_g_18 + t_8_g_17 + t_9_g_17;
            picked_17 = PICKED(g_23, R(1.0), added_60, picked_17);
        }
        real picked_18 = FG_NAN;
        if (want_value_0 || want_check_value_0 || want_check_grad_W_ || want_check_grad_U_ || want_check_grad_b_ || want_grad_x_ || want_check_grad_x_ || want_grad_h_ || want_check_grad_h_ || want_grad_c_ || want_check_grad_c_) {
            PICK(g_24, R(3.0), n_g_) {
                real b_g_19 = (real)(b[g_24 * n_k_ + k_5]);
                real t_8_g_18 = (real)(t_8[g_24 * n_k_ + k_5]);
                real t_9_g_18 = (real)(t_9[g_24 * n_k_ + k_5]);
                real added_61 = b_g_19 + t_8_g_18 + t_9_g_18;
                picked_18 = PICKED(g_24, R(3.0), added_61, picked_18);
            }
        }
        real picked_19 = FG_NAN;
        PICK(g_25, R(0.0), n_g_) {
            real b_g_20 = (real)(b[g_25 * n_k_ + k_5]);
            real t_8_g_19 = (real)(t_8[g_25 * n_k_ + k_5]);
            real t_9_g_19 = (real)(t_9[g_25 * n_k_ + k_5]);
            real added_62 = b_g_20 + t_8_g_19 + t_9_g_19;
            picked_19 = PICKED(g_25, R(0.0), added_62, picked_19);
        }
        real picked_20 = FG_NAN;
        PICK(g_26, R(2.0), n_g_) {
            real b_g_21 = (real)(b[g_26 * n_k_ + k_5]);
            real t_8_g_20 = (real)(t_8[g_26 * n_k_ + k_5]);
            real t_9_g_20 = (real)(t_9[g_26 * n_k_ + k_5]);
            real added_63 = b_g_21 + t_8_g_20 + t_9_g_20;
            picked_20 = PICKED(g_26, R(2.0), added_63, picked_20);
        }
        mask mask_137 = picked_17 > R(0.0);
        real magnitude_38 = fg_magnitude(picked_17);
        real negated_21 = -magnitude_38;
        real exp_21 = fg_exp_nonpositive(negated_21);
        real chosen_48 = mask_137 ? R(1.0) : exp_21;
        real added_64 = R(1.0) + exp_21;
        real ratio_41 = chosen_48 / added_64;
        mask mask_138 = picked_18 > R(0.0);
        real magnitude_39 = fg_magnitude(picked_18);
        real negated_22 = -magnitude_39;
        real exp_22 = fg_exp_nonpositive(negated_22);
        real chosen_49 = mask_138 ? R(1.0) : exp_22;
        real added_65 = R(1.0) + exp_22;
        real ratio_42 = chosen_49 / added_65;
        real product_78 = product_cotangent_0_5 * ratio_42;
        mask mask_139 = picked_19 > R(0.0);
        real magnitude_40 = fg_magnitude(picked_19);
        real negated_23 = -magnitude_40;
        real exp_23 = fg_exp_nonpositive(negated_23);
        real chosen_50 = mask_139 ? R(1.0) : exp_23;
        real added_66 = R(1.0) + exp_23;
        real ratio_43 = chosen_50 / added_66;
        real tanh_9 = fg_tanh(picked_20);
        real product_79 = ratio_43 * tanh_9;
        real product_80 = c_k_5 * ratio_41;
        real added_67 = product_79 + product_80;
        real product_81 = R(2.0) * added_67;
        mask mask_140 = product_81 > R(0.0);
        real magnitude_41 = fg_magnitude(product_81);
        real negated_24 = -magnitude_41;
        real exp_24 = fg_exp_nonpositive(negated_24);
        real chosen_51 = mask_140 ? exp_24 : R(1.0);
        real added_68 = R(1.0) + exp_24;
        real ratio_44 = chosen_51 / added_68;
        real product_82 = product_78 * ratio_44;
        real chosen_52 = mask_140 ? R(1.0) : exp_24;
        real ratio_45 = chosen_52 / added_68;
        real product_83 = product_82 * ratio_45;
        real added_69 = cotangent_1_k_5 + product_83;
        real product_84 = ratio_41 * added_69;
        real cleared_3 = mask_108 ? R(0.0) : product_84;
        if (want_grad_c_) suspect |= fg_store_one(cleared_3, grad_c_ + k_5, want_grad_c_);
    }
    mask mask_141 = mask_74 | mask_93 | mask_75 | mask_95 | mask_122 | mask_76;
    mask mask_142 = mask_97 | mask_74 | mask_75 | mask_77 | mask_136 | mask_76;
    if (want_check_value_0) *check_value_0 |= mask_67;
    if (want_check_value_1) *check_value_1 |= mask_68;
    if (want_check_grad_W_) *check_grad_W_ |= mask_103;
    if (want_check_grad_U_) *check_grad_U_ |= mask_104;
    if (want_check_grad_b_) *check_grad_b_ |= mask_105;
    if (want_check_grad_x_) *check_grad_x_ |= mask_141;
    if (want_check_grad_h_) *check_grad_h_ |= mask_142;
    if (want_check_grad_c_) *check_grad_c_ |= mask_78;
    return suspect;
}

static inline mask attempt_lstm_cell_7(
    input b,
    input x,
    input c,
    input cotangent_0,
    input cotangent_1,
    input t_8,
    input t_9,
    output grad_W_, int want_grad_W_,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    mask mask_2 = 0;
    EACH(k, 0, n_k_) {
        real cotangent_0_k_ = fg_load(cotangent_0 + k, 1);
        real cotangent_1_k_ = fg_load(cotangent_1 + k, 1);
        mask_ |= !(cotangent_0_k_ == R(0.0));
        mask_2 |= !(cotangent_1_k_ == R(0.0));
    }
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask mask_3 = !mask_;
    mask mask_4 = !mask_2;
    mask mask_5 = mask_3 & mask_4;
    for (long g = 0; g < n_g_; g++) {
        mask mask_6 = (real)((scalar)g) == R(3.0);
        mask mask_7 = (real)((scalar)g) == R(0.0);
        mask mask_8 = (real)((scalar)g) == R(1.0);
        mask mask_9 = (real)((scalar)g) == R(2.0);
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real cotangent_0_k_2 = (real)(cotangent_0[k_2]);
            real c_k_ = (real)(c[k_2]);
            real cotangent_1_k_2 = (real)(cotangent_1[k_2]);
            real product_cotangent_0 = R(4.0) * cotangent_0_k_2;
            real picked_ = FG_NAN;
            PICK(g_2, R(3.0), n_g_) {
                real b_g_ = (real)(b[g_2 * n_k_ + k_2]);
                real t_8_g_ = (real)(t_8[g_2 * n_k_ + k_2]);
                real t_9_g_ = (real)(t_9[g_2 * n_k_ + k_2]);
                real added_ = b_g_ + t_8_g_ + t_9_g_;
                picked_ = PICKED(g_2, R(3.0), added_, picked_);
            }
            real picked_2 = FG_NAN;
            PICK(g_3, R(0.0), n_g_) {
                real b_g_2 = (real)(b[g_3 * n_k_ + k_2]);
                real t_8_g_2 = (real)(t_8[g_3 * n_k_ + k_2]);
                real t_9_g_2 = (real)(t_9[g_3 * n_k_ + k_2]);
                real added_2 = b_g_2 + t_8_g_2 + t_9_g_2;
                picked_2 = PICKED(g_3, R(0.0), added_2, picked_2);
            }
            real picked_3 = FG_NAN;
            PICK(g_4, R(2.0), n_g_) {
                real b_g_3 = (real)(b[g_4 * n_k_ + k_2]);
                real t_8_g_3 = (real)(t_8[g_4 * n_k_ + k_2]);
                real t_9_g_3 = (real)(t_9[g_4 * n_k_ + k_2]);
                real added_3 = b_g_3 + t_8_g_3 + t_9_g_3;
                picked_3 = PICKED(g_4, R(2.0), added_3, picked_3);
            }
            real picked_4 = FG_NAN;
            PICK(g_5, R(1.0), n_g_) {
                real b_g_4 = (real)(b[g_5 * n_k_ + k_2]);
                real t_8_g_4 = (real)(t_8[g_5 * n_k_ + k_2]);
                real t_9_g_4 = (real)(t_9[g_5 * n_k_ + k_2]);
                real added_4 = b_g_4 + t_8_g_4 + t_9_g_4;
                picked_4 = PICKED(g_5, R(1.0), added_4, picked_4);
            }
            mask mask_10 = picked_ > R(0.0);
            real magnitude_ = fg_magnitude(picked_);
            real negated_ = -magnitude_;
            real exp_ = fg_exp_nonpositive(negated_);
            real chosen_ = mask_10 ? R(1.0) : exp_;
            real added_5 = R(1.0) + exp_;
            real ratio_ = chosen_ / added_5;
            real product_ = cotangent_0_k_2 * ratio_;
            real chosen_2 = mask_10 ? exp_ : R(1.0);
            real ratio_2 = chosen_2 / added_5;
            real product_2 = product_ * ratio_2;
            mask mask_11 = picked_2 > R(0.0);
            real magnitude_2 = fg_magnitude(picked_2);
            real negated_2 = -magnitude_2;
            real exp_2 = fg_exp_nonpositive(negated_2);
            real chosen_3 = mask_11 ? R(1.0) : exp_2;
            real added_6 = R(1.0) + exp_2;
            real ratio_3 = chosen_3 / added_6;
            real tanh_ = fg_tanh(picked_3);
            real product_3 = ratio_3 * tanh_;
            mask mask_12 = picked_4 > R(0.0);
            real magnitude_3 = fg_magnitude(picked_4);
            real negated_3 = -magnitude_3;
            real exp_3 = fg_exp_nonpositive(negated_3);
            real chosen_4 = mask_12 ? R(1.0) : exp_3;
            real added_7 = R(1.0) + exp_3;
            real ratio_4 = chosen_4 / added_7;
            real product_4 = c_k_ * ratio_4;
            real added_8 = product_3 + product_4;
            real tanh_2 = fg_tanh(added_8);
            real product_5 = product_2 * tanh_2;
            real chosen_5 = mask_6 ? product_5 : R(0.0);
            real chosen_6 = mask_11 ? exp_2 : R(1.0);
            real ratio_5 = chosen_6 / added_6;
            real product_6 = product_3 * ratio_5;
            real product_7 = product_cotangent_0 * ratio_;
            real product_8 = R(2.0) * added_8;
            mask mask_13 = product_8 > R(0.0);
            real magnitude_4 = fg_magnitude(product_8);
            real negated_4 = -magnitude_4;
            real exp_4 = fg_exp_nonpositive(negated_4);
            real chosen_7 = mask_13 ? exp_4 : R(1.0);
            real added_9 = R(1.0) + exp_4;
            real ratio_6 = chosen_7 / added_9;
            real product_9 = product_7 * ratio_6;
            real chosen_8 = mask_13 ? R(1.0) : exp_4;
            real ratio_7 = chosen_8 / added_9;
            real product_10 = product_9 * ratio_7;
            real added_10 = cotangent_1_k_2 + product_10;
            real product_11 = product_6 * added_10;
            real chosen_9 = mask_7 ? product_11 : R(0.0);
            real added_11 = chosen_5 + chosen_9;
            real chosen_10 = mask_12 ? exp_3 : R(1.0);
            real ratio_8 = chosen_10 / added_7;
            real product_12 = product_4 * ratio_8;
            real product_13 = product_12 * added_10;
            real chosen_11 = mask_8 ? product_13 : R(0.0);
            real added_12 = added_11 + chosen_11;
            real product_14 = R(4.0) * ratio_3;
            real product_15 = R(2.0) * picked_3;
            mask mask_14 = product_15 > R(0.0);
            real magnitude_5 = fg_magnitude(product_15);
            real negated_5 = -magnitude_5;
            real exp_5 = fg_exp_nonpositive(negated_5);
            real chosen_12 = mask_14 ? exp_5 : R(1.0);
            real added_13 = R(1.0) + exp_5;
            real ratio_9 = chosen_12 / added_13;
            real product_16 = product_14 * ratio_9;
            real chosen_13 = mask_14 ? R(1.0) : exp_5;
            real ratio_10 = chosen_13 / added_13;
            real product_17 = product_16 * ratio_10;
            real product_18 = product_17 * added_10;
            real chosen_14 = mask_9 ? product_18 : R(0.0);
            real added_14 = added_12 + chosen_14;
            EACH(j, 0, n_j_) {
                real x_j_ = fg_load(x + j, 1);
                if (want_grad_W_) suspect |= fg_store(mask_5 ? R(0.0) : (x_j_ * added_14), grad_W_ + g * n_k_ * n_j_ + k_2 * n_j_ + j, j_left, want_grad_W_);
            }
        }
    }
    return suspect;
}

static inline mask attempt_lstm_cell_8(
    input b,
    input h,
    input c,
    input cotangent_0,
    input cotangent_1,
    input t_8,
    input t_9,
    output grad_U_, int want_grad_U_,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    mask mask_2 = 0;
    EACH(k, 0, n_k_) {
        real cotangent_0_k_ = fg_load(cotangent_0 + k, 1);
        real cotangent_1_k_ = fg_load(cotangent_1 + k, 1);
        mask_ |= !(cotangent_0_k_ == R(0.0));
        mask_2 |= !(cotangent_1_k_ == R(0.0));
    }
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask mask_3 = !mask_;
    mask mask_4 = !mask_2;
    mask mask_5 = mask_3 & mask_4;
    for (long g = 0; g < n_g_; g++) {
        mask mask_6 = (real)((scalar)g) == R(3.0);
        mask mask_7 = (real)((scalar)g) == R(0.0);
        mask mask_8 = (real)((scalar)g) == R(1.0);
        mask mask_9 = (real)((scalar)g) == R(2.0);
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real cotangent_0_k_2 = (real)(cotangent_0[k_2]);
            real c_k_ = (real)(c[k_2]);
            real cotangent_1_k_2 = (real)(cotangent_1[k_2]);
            real product_cotangent_0 = R(4.0) * cotangent_0_k_2;
            real picked_ = FG_NAN;
            PICK(g_2, R(3.0), n_g_) {
                real b_g_ = (real)(b[g_2 * n_k_ + k_2]);
                real t_8_g_ = (real)(t_8[g_2 * n_k_ + k_2]);
                real t_9_g_ = (real)(t_9[g_2 * n_k_ + k_2]);
                real added_ = b_g_ + t_8_g_ + t_9_g_;
                picked_ = PICKED(g_2, R(3.0), added_, picked_);
            }
            real picked_2 = FG_NAN;
            PICK(g_3, R(0.0), n_g_) {
                real b_g_2 = (real)(b[g_3 * n_k_ + k_2]);
                real t_8_g_2 = (real)(t_8[g_3 * n_k_ + k_2]);
                real t_9_g_2 = (real)(t_9[g_3 * n_k_ + k_2]);
                real added_2 = b_g_2 + t_8_g_2 + t_9_g_2;
                picked_2 = PICKED(g_3, R(0.0), added_2, picked_2);
            }
            real picked_3 = FG_NAN;
            PICK(g_4, R(2.0), n_g_) {
                real b_g_3 = (real)(b[g_4 * n_k_ + k_2]);
                real t_8_g_3 = (real)(t_8[g_4 * n_k_ + k_2]);
                real t_9_g_3 = (real)(t_9[g_4 * n_k_ + k_2]);
                real added_3 = b_g_3 + t_8_g_3 + t_9_g_3;
                picked_3 = PICKED(g_4, R(2.0), added_3, picked_3);
            }
            real picked_4 = FG_NAN;
            PICK(g_5, R(1.0), n_g_) {
                real b_g_4 = (real)(b[g_5 * n_k_ + k_2]);
                real t_8_g_4 = (real)(t_8[g_5 * n_k_ + k_2]);
                real t_9_g_4 = (real)(t_9[g_5 * n_k_ + k_2]);
                real added_4 = b_g_4 + t_8_g_4 + t_9_g_4;
                picked_4 = PICKED(g_5, R(1.0), added_4, picked_4);
            }
            mask mask_10 = picked_ > R(0.0);
            real magnitude_ = fg_magnitude(picked_);
            real negated_ = -magnitude_;
            real exp_ = fg_exp_nonpositive(negated_);
            real chosen_ = mask_10 ? R(1.0) : exp_;
            real added_5 = R(1.0) + exp_;
            real ratio_ = chosen_ / added_5;
            real product_ = cotangent_0_k_2 * ratio_;
            real chosen_2 = mask_10 ? exp_ : R(1.0);
            real ratio_2 = chosen_2 / added_5;
            real product_2 = product_ * ratio_2;
            mask mask_11 = picked_2 > R(0.0);
            real magnitude_2 = fg_magnitude(picked_2);
            real negated_2 = -magnitude_2;
            real exp_2 = fg_exp_nonpositive(negated_2);
            real chosen_3 = mask_11 ? R(1.0) : exp_2;
            real added_6 = R(1.0) + exp_2;
            real ratio_3 = chosen_3 / added_6;
            real tanh_ = fg_tanh(picked_3);
            real product_3 = ratio_3 * tanh_;
            mask mask_12 = picked_4 > R(0.0);
            real magnitude_3 = fg_magnitude(picked_4);
            real negated_3 = -magnitude_3;
            real exp_3 = fg_exp_nonpositive(negated_3);
            real chosen_4 = mask_12 ? R(1.0) : exp_3;
            real added_7 = R(1.0) + exp_3;
            real ratio_4 = chosen_4 / added_7;
            real product_4 = c_k_ * ratio_4;
            real added_8 = product_3 + product_4;
            real tanh_2 = fg_tanh(added_8);
            real product_5 = product_2 * tanh_2;
            real chosen_5 = mask_6 ? product_5 : R(0.0);
            real chosen_6 = mask_11 ? exp_2 : R(1.0);
            real ratio_5 = chosen_6 / added_6;
            real product_6 = product_3 * ratio_5;
            real product_7 = product_cotangent_0 * ratio_;
            real product_8 = R(2.0) * added_8;
            mask mask_13 = product_8 > R(0.0);
            real magnitude_4 = fg_magnitude(product_8);
            real negated_4 = -magnitude_4;
            real exp_4 = fg_exp_nonpositive(negated_4);
            real chosen_7 = mask_13 ? exp_4 : R(1.0);
            real added_9 = R(1.0) + exp_4;
            real ratio_6 = chosen_7 / added_9;
            real product_9 = product_7 * ratio_6;
            real chosen_8 = mask_13 ? R(1.0) : exp_4;
            real ratio_7 = chosen_8 / added_9;
            real product_10 = product_9 * ratio_7;
            real added_10 = cotangent_1_k_2 + product_10;
            real product_11 = product_6 * added_10;
            real chosen_9 = mask_7 ? product_11 : R(0.0);
            real added_11 = chosen_5 + chosen_9;
            real chosen_10 = mask_12 ? exp_3 : R(1.0);
            real ratio_8 = chosen_10 / added_7;
            real product_12 = product_4 * ratio_8;
            real product_13 = product_12 * added_10;
            real chosen_11 = mask_8 ? product_13 : R(0.0);
            real added_12 = added_11 + chosen_11;
            real product_14 = R(4.0) * ratio_3;
            real product_15 = R(2.0) * picked_3;
            mask mask_14 = product_15 > R(0.0);
            real magnitude_5 = fg_magnitude(product_15);
            real negated_5 = -magnitude_5;
            real exp_5 = fg_exp_nonpositive(negated_5);
            real chosen_12 = mask_14 ? exp_5 : R(1.0);
            real added_13 = R(1.0) + exp_5;
            real ratio_9 = chosen_12 / added_13;
            real product_16 = product_14 * ratio_9;
            real chosen_13 = mask_14 ? R(1.0) : exp_5;
            real ratio_10 = chosen_13 / added_13;
            real product_17 = product_16 * ratio_10;
            real product_18 = product_17 * added_10;
            real chosen_14 = mask_9 ? product_18 : R(0.0);
            real added_14 = added_12 + chosen_14;
            EACH(l, 0, n_l_) {
                real h_l_ = fg_load(h + l, 1);
                if (want_grad_U_) suspect |= fg_store(mask_5 ? R(0.0) : (h_l_ * added_14), grad_U_ + g * n_k_ * n_l_ + k_2 * n_l_ + l, l_left, want_grad_U_);
            }
        }
    }
    return suspect;
}

static inline mask attempt_lstm_cell_9(
    input b,
    input c,
    input cotangent_0,
    input cotangent_1,
    input t_8,
    input t_9,
    output grad_b_, int want_grad_b_,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    mask mask_2 = 0;
    EACH(k, 0, n_k_) {
        real cotangent_0_k_ = fg_load(cotangent_0 + k, 1);
        real cotangent_1_k_ = fg_load(cotangent_1 + k, 1);
        mask_ |= !(cotangent_0_k_ == R(0.0));
        mask_2 |= !(cotangent_1_k_ == R(0.0));
    }
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask mask_3 = !mask_;
    mask mask_4 = !mask_2;
    mask mask_5 = mask_3 & mask_4;
    for (long g = 0; g < n_g_; g++) {
        mask mask_6 = (real)((scalar)g) == R(3.0);
        mask mask_7 = (real)((scalar)g) == R(0.0);
        mask mask_8 = (real)((scalar)g) == R(1.0);
        mask mask_9 = (real)((scalar)g) == R(2.0);
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real cotangent_0_k_2 = (real)(cotangent_0[k_2]);
            real c_k_ = (real)(c[k_2]);
            real cotangent_1_k_2 = (real)(cotangent_1[k_2]);
            real product_cotangent_0 = R(4.0) * cotangent_0_k_2;
            real picked_ = FG_NAN;
            PICK(g_2, R(3.0), n_g_) {
                real b_g_ = (real)(b[g_2 * n_k_ + k_2]);
                real t_8_g_ = (real)(t_8[g_2 * n_k_ + k_2]);
                real t_9_g_ = (real)(t_9[g_2 * n_k_ + k_2]);
                real added_ = b_g_ + t_8_g_ + t_9_g_;
                picked_ = PICKED(g_2, R(3.0), added_, picked_);
            }
            real picked_2 = FG_NAN;
            PICK(g_3, R(0.0), n_g_) {
                real b_g_2 = (real)(b[g_3 * n_k_ + k_2]);
                real t_8_g_2 = (real)(t_8[g_3 * n_k_ + k_2]);
                real t_9_g_2 = (real)(t_9[g_3 * n_k_ + k_2]);
                real added_2 = b_g_2 + t_8_g_2 + t_9_g_2;
                picked_2 = PICKED(g_3, R(0.0), added_2, picked_2);
            }
            real picked_3 = FG_NAN;
            PICK(g_4, R(2.0), n_g_) {
                real b_g_3 = (real)(b[g_4 * n_k_ + k_2]);
                real t_8_g_3 = (real)(t_8[g_4 * n_k_ + k_2]);
                real t_9_g_3 = (real)(t_9[g_4 * n_k_ + k_2]);
                real added_3 = b_g_3 + t_8_g_3 + t_9_g_3;
                picked_3 = PICKED(g_4, R(2.0), added_3, picked_3);
            }
            real picked_4 = FG_NAN;
            PICK(g_5, R(1.0), n_g_) {
                real b_g_4 = (real)(b[g_5 * n_k_ + k_2]);
                real t_8_g_4 = (real)(t_8[g_5 * n_k_ + k_2]);
                real t_9_g_4 = (real)(t_9[g_5 * n_k_ + k_2]);
                real added_4 = b_g_4 + t_8_g_4 + t_9_g_4;
                picked_4 = PICKED(g_5, R(1.0), added_4, picked_4);
            }
            mask mask_10 = picked_ > R(0.0);
            real magnitude_ = fg_magnitude(picked_);
            real negated_ = -magnitude_;
            real exp_ = fg_exp_nonpositive(negated_);
            real chosen_ = mask_10 ? R(1.0) : exp_;
            real added_5 = R(1.0) + exp_;
            real ratio_ = chosen_ / added_5;
            real product_ = cotangent_0_k_2 * ratio_;
            real chosen_2 = mask_10 ? exp_ : R(1.0);
            real ratio_2 = chosen_2 / added_5;
            real product_2 = product_ * ratio_2;
            mask mask_11 = picked_2 > R(0.0);
            real magnitude_2 = fg_magnitude(picked_2);
            real negated_2 = -magnitude_2;
            real exp_2 = fg_exp_nonpositive(negated_2);
            real chosen_3 = mask_11 ? R(1.0) : exp_2;
            real added_6 = R(1.0) + exp_2;
            real ratio_3 = chosen_3 / added_6;
            real tanh_ = fg_tanh(picked_3);
            real product_3 = ratio_3 * tanh_;
            mask mask_12 = picked_4 > R(0.0);
            real magnitude_3 = fg_magnitude(picked_4);
            real negated_3 = -magnitude_3;
            real exp_3 = fg_exp_nonpositive(negated_3);
            real chosen_4 = mask_12 ? R(1.0) : exp_3;
            real added_7 = R(1.0) + exp_3;
            real ratio_4 = chosen_4 / added_7;
            real product_4 = c_k_ * ratio_4;
            real added_8 = product_3 + product_4;
            real tanh_2 = fg_tanh(added_8);
            real product_5 = product_2 * tanh_2;
            real chosen_5 = mask_6 ? product_5 : R(0.0);
            real chosen_6 = mask_11 ? exp_2 : R(1.0);
            real ratio_5 = chosen_6 / added_6;
            real product_6 = product_3 * ratio_5;
            real product_7 = product_cotangent_0 * ratio_;
            real product_8 = R(2.0) * added_8;
            mask mask_13 = product_8 > R(0.0);
            real magnitude_4 = fg_magnitude(product_8);
            real negated_4 = -magnitude_4;
            real exp_4 = fg_exp_nonpositive(negated_4);
            real chosen_7 = mask_13 ? exp_4 : R(1.0);
            real added_9 = R(1.0) + exp_4;
            real ratio_6 = chosen_7 / added_9;
            real product_9 = product_7 * ratio_6;
            real chosen_8 = mask_13 ? R(1.0) : exp_4;
            real ratio_7 = chosen_8 / added_9;
            real product_10 = product_9 * ratio_7;
            real added_10 = cotangent_1_k_2 + product_10;
            real product_11 = product_6 * added_10;
            real chosen_9 = mask_7 ? product_11 : R(0.0);
            real added_11 = chosen_5 + chosen_9;
            real chosen_10 = mask_12 ? exp_3 : R(1.0);
            real ratio_8 = chosen_10 / added_7;
            real product_12 = product_4 * ratio_8;
            real product_13 = product_12 * added_10;
            real chosen_11 = mask_8 ? product_13 : R(0.0);
            real added_12 = added_11 + chosen_11;
            real product_14 = R(4.0) * ratio_3;
            real product_15 = R(2.0) * picked_3;
            mask mask_14 = product_15 > R(0.0);
            real magnitude_5 = fg_magnitude(product_15);
            real negated_5 = -magnitude_5;
            real exp_5 = fg_exp_nonpositive(negated_5);
            real chosen_12 = mask_14 ? exp_5 : R(1.0);
            real added_13 = R(1.0) + exp_5;
            real ratio_9 = chosen_12 / added_13;
            real product_16 = product_14 * ratio_9;
            real chosen_13 = mask_14 ? R(1.0) : exp_5;
            real ratio_10 = chosen_13 / added_13;
            real product_17 = product_16 * ratio_10;
            real product_18 = product_17 * added_10;
            real chosen_14 = mask_9 ? product_18 : R(0.0);
            real added_14 = added_12 + chosen_14;
            real cleared_ = mask_5 ? R(0.0) : added_14;
            if (want_grad_b_) suspect |= fg_store_one(cleared_, grad_b_ + g * n_k_ + k_2, want_grad_b_);
        }
    }
    return suspect;
}
""",
    ),
)
