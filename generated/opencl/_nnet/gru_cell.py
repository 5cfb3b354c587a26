# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gru_cell = opencl.OpenCLKernel(
    rt.Signature(
        "gru_cell",
        (
            rt.Argument("W", axes=("g", "k", "j")),
            rt.Argument("U", axes=("g", "k", "l")),
            rt.Argument("b", axes=("g", "k")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("h", axes=("l",)),
            rt.Argument("d", axes=("g", "k"), default=0.0),
        ),
        outputs=(("k",),),
        sizes={"g": 3, "k": "n_k", "j": "n_j", "l": "n_k"},
        counts=True,
    ),
    rt.Built("opencl", "nnet", "gru_cell"),
    """One step of a gated recurrent unit: the new hidden state. b is the bias of the input, and d of the state.

    The weights are stacked along g in PyTorch's order: reset gate, update gate, candidate.

    Arguments:
        W: shape (..., g, k, j), in [-inf, inf]
        U: shape (..., g, k, l), in [-inf, inf]
        b: shape (..., g, k), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        h: shape (..., l), in [-inf, inf]
        d: shape (..., g, k), in [-inf, inf], default 0

    Returns:
        shape (..., k)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_gru_cell_1", ("in U",), ("t 9",), False, ("l",), 1, 0),
            opencl.Fused("guarded_gru_cell_2", ("in W",), ("t 10",), False, ("j",), 1, 0),
            opencl.Fused("guarded_gru_cell_3", ("in W",), ("t 11",), False, ("g",), 1, 0),
            opencl.Fused("guarded_gru_cell_4", ("in b",), ("t 12",), False, ("g",), 1, 0),
            opencl.Fused("guarded_gru_cell_5", ("in d",), ("t 13",), False, ("g",), 1, 0),
            opencl.Fused("guarded_gru_cell_6", ("in U",), ("t 14",), False, ("g",), 1, 0),
            opencl.Fused("guarded_gru_cell_7", ("in h",), ("t 15",), False, ("k",), 1, 0),
            opencl.Fused("guarded_gru_cell_8", ("in U",), ("t 16",), False, ("l",), 1, 0),
            opencl.Fused("guarded_gru_cell_9", ("in W",), ("t 18",), False, ("l",), 1, 0),
            opencl.Contraction("t 7", ("in h", "in U"), "l"),
            opencl.Contraction("t 8", ("in x", "in W"), "j"),
            opencl.Fused(
                "guarded_gru_cell_10",
                (
                    "in W",
                    "in b",
                    "in x",
                    "in h",
                    "in d",
                    "in cotangent",
                    "t 11",
                    "t 12",
                    "t 13",
                    "t 14",
                    "t 7",
                    "t 8",
                ),
                ("value", "grad x"),
                False,
                ("g", "k"),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_gru_cell_11",
                ("in W", "in b", "in x", "in h", "in d", "in cotangent", "t 7", "t 8", "t 9"),
                ("grad W",),
                False,
                ("j", "k", "l"),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_gru_cell_12",
                ("in U", "in b", "in x", "in h", "in d", "in cotangent", "t 10", "t 7", "t 8"),
                ("grad U",),
                False,
                ("j", "k", "l"),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_gru_cell_13",
                ("in b", "in x", "in h", "in d", "in cotangent", "t 10", "t 7", "t 8", "t 9"),
                ("grad b", "grad d"),
                False,
                ("j", "k", "l"),
                2,
                0,
            ),
            opencl.Contraction("t 17", ("t 15", "t 16"), "k"),
            opencl.Contraction("t 19", ("in x", "t 18"), "j"),
            opencl.Fused(
                "guarded_gru_cell_14",
                (
                    "in U",
                    "in b",
                    "in h",
                    "in d",
                    "in cotangent",
                    "t 11",
                    "t 12",
                    "t 13",
                    "t 14",
                    "t 17",
                    "t 19",
                    "t 7",
                    "t 8",
                ),
                ("grad h",),
                False,
                ("g", "j"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 9": ("g", "k"),
            "t 10": ("g", "k"),
            "t 11": ("k", "j"),
            "t 12": ("k",),
            "t 13": ("k",),
            "t 14": ("k", "l"),
            "t 15": ("k",),
            "t 16": ("g", "k", "l"),
            "t 18": ("g", "j", "l"),
            "t 7": ("g", "k"),
            "t 8": ("g", "k"),
            "t 17": ("g", "l"),
            "t 19": ("g", "l"),
        },
        source="""
static inline mask guarded_gru_cell_1(
    input U,
    output t_9, int want_t_9,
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
            if (want_t_9) suspect |= fg_store_one(indicator_, t_9 + g * n_k_ + k, want_t_9);
        }
    }
    return suspect;
}

static inline mask guarded_gru_cell_2(
    input W,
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
            EACH(j, 0, n_j_) {
                real W_g_ = fg_load(W + g * n_k_ * n_j_ + k * n_j_ + j, 1);
                mask_ |= fg_isnan(W_g_);
            }
            mask_ = fg_anywhere(mask_, team);
            real indicator_ = mask_ ? R(1.0) : R(0.0);
            if (want_t_10) suspect |= fg_store_one(indicator_, t_10 + g * n_k_ + k, want_t_10);
        }
    }
    return suspect;
}

static inline mask guarded_gru_cell_3(
    input W,
    output t_11, int want_t_11,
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
            if (want_t_11) suspect |= fg_store_one(indicator_, t_11 + k * n_j_ + j, want_t_11);
        }
    }
    return suspect;
}

static inline mask guarded_gru_cell_4(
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

static inline mask guarded_gru_cell_5(
    input d,
    output t_13, int want_t_13,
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
            real d_g_ = fg_load(d + g * n_k_ + k, n_k_);
            mask_ |= fg_isnan(d_g_);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_13) suspect |= fg_store_one(indicator_, t_13 + k, want_t_13);
    }
    return suspect;
}

static inline mask guarded_gru_cell_6(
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

static inline mask guarded_gru_cell_7(
    input h,
    output t_15, int want_t_15,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    EACH(k, 0, n_k_) {
        real h_k_ = fg_load(h + k, 1);
        if (want_t_15) suspect |= fg_store(h_k_, t_15 + k, k_left, want_t_15);
    }
    return suspect;
}

static inline mask guarded_gru_cell_8(
    input U,
    output t_16, int want_t_16,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    for (long g = 0; g < n_g_; g++) {
        for (long k = 0; k < n_k_; k++) {
            EACH(l, 0, n_l_) {
                real U_g_ = fg_load(U + g * n_l_ * n_k_ + l * n_k_ + k, n_k_);
                if (want_t_16) suspect |= fg_store(U_g_, t_16 + g * n_k_ * n_l_ + k * n_l_ + l, l_left, want_t_16);
            }
        }
    }
    return suspect;
}

static inline mask guarded_gru_cell_9(
    input W,
    output t_18, int want_t_18,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    for (long g = 0; g < n_g_; g++) {
        for (long j = 0; j < n_j_; j++) {
            EACH(l, 0, n_l_) {
                real W_g_ = fg_load(W + g * n_l_ * n_j_ + l * n_j_ + j, n_j_);
                if (want_t_18) suspect |= fg_store(W_g_, t_18 + g * n_j_ * n_l_ + j * n_l_ + l, l_left, want_t_18);
            }
        }
    }
    return suspect;
}

static inline mask guarded_gru_cell_10(
    input W,
    input b,
    input x,
    input h,
    input d,
    input cotangent_,
    input t_11,
    input t_12,
    input t_13,
    input t_14,
    input t_7,
    input t_8,
    output value_, int want_value_,
    output grad_x_, int want_grad_x_,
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
    real product_4 = TINY * R(131072.0);
    mask mask_5 = 0;
    if (want_grad_x_) {
        EACH(g, 0, n_g_) {
            mask mask_ = fg_positions(g) == R(2.0);
            mask mask_2 = fg_positions(g) == R(1.0);
            mask mask_3 = fg_positions(g) == R(0.0);
            mask mask_4 = mask_ | mask_2 | mask_3;
            mask_5 |= mask_4;
        }
        mask_5 = fg_anywhere(mask_5, team);
    }
    mask mask_106 = 0;
    mask mask_107 = 0;
    mask mask_108 = 0;
    mask mask_109 = 0;
    mask mask_110 = 0;
    for (long k = 0; k < n_k_; k++) {
        real h_k_ = (real)(h[k]);
        mask mask_h_ = fg_isnan(h_k_);
        real t_12_k_ = (real)(t_12[k]);
        mask mask_t_12 = t_12_k_ > R(0.0);
        real t_13_k_ = (real)(t_13[k]);
        mask mask_t_13 = t_13_k_ > R(0.0);
        real cotangent_k_ = (real)(cotangent_[k]);
        real magnitude_cotangent_ = fg_magnitude(cotangent_k_);
        mask mask_6 = magnitude_cotangent_ > R(256.0);
        mask mask_cotangent_ = cotangent_k_ == R(0.0);
        mask mask_7 = !mask_cotangent_;
        mask mask_h_2 = h_k_ == R(0.0);
        real magnitude_h_ = fg_magnitude(h_k_);
        mask mask_8 = product_2 < magnitude_h_;
        real product_cotangent_ = R(4.0) * cotangent_k_;
        real magnitude_ = fg_magnitude(product_cotangent_);
        mask mask_9 = magnitude_ > R(256.0);
        mask mask_10 = product_cotangent_ == R(0.0);
        mask mask_11 = magnitude_h_ > R(256.0);
        real picked_ = FG_NAN;
        real picked_2 = FG_NAN;
        PICK(g_2, R(0.0), n_g_) {
            real b_g_ = (real)(b[g_2 * n_k_ + k]);
            real t_8_g_ = (real)(t_8[g_2 * n_k_ + k]);
            real added_ = b_g_ + t_8_g_;
            real d_g_ = (real)(d[g_2 * n_k_ + k]);
            real t_7_g_ = (real)(t_7[g_2 * n_k_ + k]);
            real added_2 = d_g_ + t_7_g_;
            picked_ = PICKED(g_2, R(0.0), added_, picked_);
            picked_2 = PICKED(g_2, R(0.0), added_2, picked_2);
        }
        real picked_3 = FG_NAN;
        real picked_4 = FG_NAN;
        PICK(g_3, R(1.0), n_g_) {
            real d_g_2 = (real)(d[g_3 * n_k_ + k]);
            real t_7_g_2 = (real)(t_7[g_3 * n_k_ + k]);
            real added_3 = d_g_2 + t_7_g_2;
            real b_g_2 = (real)(b[g_3 * n_k_ + k]);
            real t_8_g_2 = (real)(t_8[g_3 * n_k_ + k]);
            real added_4 = b_g_2 + t_8_g_2;
            picked_3 = PICKED(g_3, R(1.0), added_3, picked_3);
            picked_4 = PICKED(g_3, R(1.0), added_4, picked_4);
        }
        real picked_5 = FG_NAN;
        real picked_6 = FG_NAN;
        PICK(g_4, R(2.0), n_g_) {
            real d_g_3 = (real)(d[g_4 * n_k_ + k]);
            real t_7_g_3 = (real)(t_7[g_4 * n_k_ + k]);
            real added_5 = d_g_3 + t_7_g_3;
            real b_g_3 = (real)(b[g_4 * n_k_ + k]);
            real t_8_g_3 = (real)(t_8[g_4 * n_k_ + k]);
            real added_6 = b_g_3 + t_8_g_3;
            picked_5 = PICKED(g_4, R(2.0), added_5, picked_5);
            picked_6 = PICKED(g_4, R(2.0), added_6, picked_6);
        }
        real added_7 = picked_ + picked_2;
        real magnitude_2 = fg_magnitude(added_7);
        mask mask_12 = magnitude_2 < FG_INF;
        mask mask_13 = !mask_12;
        real added_8 = picked_3 + picked_4;
        real magnitude_3 = fg_magnitude(added_8);
        mask mask_14 = magnitude_3 < FG_INF;
        mask mask_15 = !mask_14;
        real negated_ = -added_8;
        real magnitude_4 = fg_magnitude(negated_);
        mask mask_16 = magnitude_4 < FG_INF;
        mask mask_17 = !mask_16;
        real added_9 = R(1.0) + magnitude_3;
        real product_5 = R(262144.0) * added_9;
        real magnitude_5 = fg_magnitude(picked_3);
        mask mask_18 = product_5 < magnitude_5;
        real negated_2 = -magnitude_2;
        real magnitude_6 = fg_magnitude(negated_2);
        mask mask_19 = magnitude_6 < FG_INF;
        mask mask_20 = !mask_19;
        real added_10 = R(1.0) + magnitude_2;
        real product_6 = R(262144.0) * added_10;
        real magnitude_7 = fg_magnitude(picked_);
        mask mask_21 = product_6 < magnitude_7;
        real negated_3 = -magnitude_4;
        real magnitude_8 = fg_magnitude(negated_3);
        mask mask_22 = magnitude_8 < FG_INF;
        mask mask_23 = !mask_22;
        real added_11 = R(1.0) + magnitude_4;
        real product_7 = R(262144.0) * added_11;
        mask mask_24 = product_7 < magnitude_5;
        real magnitude_9 = fg_magnitude(picked_5);
        mask mask_25 = magnitude_9 > R(256.0);
        mask mask_26 = added_7 > R(0.0);
        real indicator_ = mask_26 ? R(1.0) : R(0.0);
        real exp_ = fg_exp_nonpositive(negated_2);
        real maximum_ = fg_maximum(indicator_, exp_);
        real added_12 = R(1.0) + exp_;
        real ratio_ = maximum_ / added_12;
        real magnitude_10 = fg_magnitude(ratio_);
        mask mask_27 = magnitude_10 < TINY;
        mask mask_28 = mask_25 & mask_27;
        mask mask_29 = negated_ > R(0.0);
        real indicator_2 = mask_29 ? R(1.0) : R(0.0);
        real exp_2 = fg_exp_nonpositive(negated_3);
        real maximum_2 = fg_maximum(indicator_2, exp_2);
        real added_13 = R(1.0) + exp_2;
        real ratio_2 = maximum_2 / added_13;
        real magnitude_11 = fg_magnitude(ratio_2);
        mask mask_30 = magnitude_11 < TINY;
        mask mask_31 = mask_6 & mask_30;
        mask mask_32 = added_8 > R(0.0);
        real indicator_3 = mask_32 ? R(1.0) : R(0.0);
        real maximum_3 = fg_maximum(indicator_3, exp_2);
        real ratio_3 = maximum_3 / added_13;
        real magnitude_12 = fg_magnitude(ratio_3);
        mask mask_33 = magnitude_12 < TINY;
        real product_8 = cotangent_k_ * ratio_2;
        real magnitude_13 = fg_magnitude(product_8);
        mask mask_34 = magnitude_13 > R(256.0);
        mask mask_35 = mask_33 & mask_34;
        real product_9 = picked_5 * ratio_;
        real added_14 = picked_6 + product_9;
        real magnitude_14 = fg_magnitude(added_14);
        mask mask_36 = magnitude_14 < FG_INF;
        mask mask_37 = !mask_36;
        real product_10 = product_8 * ratio_3;
        real magnitude_15 = fg_magnitude(product_10);
        mask mask_38 = magnitude_15 < product_;
        real tanh_ = fg_tanh(added_14);
        real difference_ = h_k_ - tanh_;
        real magnitude_16 = fg_magnitude(difference_);
        mask mask_39 = magnitude_16 > R(256.0);
        mask mask_40 = mask_7 & mask_38 & mask_39;
        real added_15 = R(1.0) + magnitude_14;
        real product_11 = R(262144.0) * added_15;
        real magnitude_17 = fg_magnitude(picked_6);
        mask mask_41 = product_11 < magnitude_17;
        mask mask_42 = magnitude_15 > R(256.0);
        mask mask_43 = magnitude_16 < product_;
        mask mask_44 = product_2 < magnitude_17;
        mask mask_45 = added_14 == R(0.0);
        mask mask_46 = mask_h_2 & mask_44 & mask_45;
        mask mask_47 = difference_ == R(0.0);
        mask mask_48 = mask_8 & mask_47;
        mask mask_49 = mask_46 | mask_48;
        mask mask_50 = !mask_49;
        mask mask_51 = mask_42 & mask_43 & mask_50;
        mask mask_52 = mask_13 | mask_15 | mask_17 | mask_18 | mask_20 | mask_21 | mask_23 | mask_24 | mask_28 | mask_31 | mask_35 | mask_37 | mask_40 | mask_41 | mask_51;
        mask mask_53 = magnitude_9 < TINY;
        mask mask_54 = mask_9 & mask_53;
        real negated_4 = -added_7;
        real magnitude_18 = fg_magnitude(negated_4);
        mask mask_55 = magnitude_18 < FG_INF;
        mask mask_56 = !mask_55;
        real added_16 = R(1.0) + magnitude_18;
        real product_12 = R(262144.0) * added_16;
        mask mask_57 = product_12 < magnitude_7;
        real product_13 = product_cotangent_ * picked_5;
        real magnitude_19 = fg_magnitude(product_13);
        mask mask_58 = magnitude_19 > R(256.0);
        mask mask_59 = mask_58 & mask_30;
        real product_14 = product_13 * ratio_2;
        real magnitude_20 = fg_magnitude(product_14);
        mask mask_60 = magnitude_20 > R(256.0);
        mask mask_61 = mask_27 & mask_60;
        mask mask_62 = mask_44 & mask_45;
        mask mask_63 = !mask_62;
        real product_15 = R(2.0) * added_14;
        real magnitude_21 = fg_magnitude(product_15);
        mask mask_64 = magnitude_21 < product_3;
        mask mask_65 = mask_63 & mask_64;
        mask mask_66 = negated_4 > R(0.0);
        real indicator_4 = mask_66 ? R(1.0) : R(0.0);
        real maximum_4 = fg_maximum(indicator_4, exp_);
        real ratio_4 = maximum_4 / added_12;
        real magnitude_22 = fg_magnitude(ratio_4);
        mask mask_67 = magnitude_22 < TINY;
        real product_16 = product_14 * ratio_;
        real magnitude_23 = fg_magnitude(product_16);
        mask mask_68 = magnitude_23 > R(256.0);
        mask mask_69 = mask_67 & mask_68;
        mask mask_70 = magnitude_21 < FG_INF;
        mask mask_71 = !mask_70;
        real negated_5 = -product_15;
        real magnitude_24 = fg_magnitude(negated_5);
        mask mask_72 = magnitude_24 < FG_INF;
        mask mask_73 = !mask_72;
        mask mask_74 = magnitude_24 < product_3;
        mask mask_75 = mask_63 & mask_74;
        real negated_6 = -magnitude_21;
        real magnitude_25 = fg_magnitude(negated_6);
        mask mask_76 = magnitude_25 < FG_INF;
        mask mask_77 = !mask_76;
        real product_17 = product_16 * ratio_4;
        real magnitude_26 = fg_magnitude(product_17);
        mask mask_78 = magnitude_26 > R(256.0);
        mask mask_79 = negated_5 > R(0.0);
        real indicator_5 = mask_79 ? R(1.0) : R(0.0);
        real exp_3 = fg_exp_nonpositive(negated_6);
        real maximum_5 = fg_maximum(indicator_5, exp_3);
        real added_17 = R(1.0) + exp_3;
        real ratio_5 = maximum_5 / added_17;
        real magnitude_27 = fg_magnitude(ratio_5);
        mask mask_80 = magnitude_27 < product_3;
        mask mask_81 = mask_78 & mask_80;
        mask mask_82 = product_15 > R(0.0);
        real indicator_6 = mask_82 ? R(1.0) : R(0.0);
        real maximum_6 = fg_maximum(indicator_6, exp_3);
        real ratio_6 = maximum_6 / added_17;
        real magnitude_28 = fg_magnitude(ratio_6);
        mask mask_83 = magnitude_28 < product_3;
        real product_18 = product_17 * ratio_5;
        real magnitude_29 = fg_magnitude(product_18);
        mask mask_84 = magnitude_29 > R(256.0);
        mask mask_85 = mask_83 & mask_84;
        mask mask_86 = mask_54 | mask_13 | mask_56 | mask_17 | mask_18 | mask_20 | mask_21 | mask_57 | mask_23 | mask_24 | mask_28 | mask_59 | mask_61 | mask_65 | mask_69 | mask_71 | mask_73 | mask_75 | mask_41 | mask_77 | mask_81 | mask_85;
        mask mask_87 = mask_9 & mask_30;
        real product_19 = product_cotangent_ * ratio_2;
        real magnitude_30 = fg_magnitude(product_19);
        mask mask_88 = magnitude_30 > R(256.0);
        mask mask_89 = mask_88 & mask_80;
        real product_20 = product_19 * ratio_5;
        real magnitude_31 = fg_magnitude(product_20);
        mask mask_90 = magnitude_31 > R(256.0);
        mask mask_91 = mask_83 & mask_90;
        mask mask_92 = mask_13 | mask_17 | mask_18 | mask_20 | mask_21 | mask_23 | mask_24 | mask_28 | mask_87 | mask_65 | mask_71 | mask_73 | mask_75 | mask_41 | mask_77 | mask_89 | mask_91;
        real product_21 = product_10 * difference_;
        real product_22 = product_18 * ratio_6;
        real product_23 = product_20 * ratio_6;
        mask mask_93 = mask_cotangent_ | mask_46 | mask_48;
        real product_24 = h_k_ * ratio_3;
        real product_25 = ratio_2 * tanh_;
        real added_18 = product_24 + product_25;
        mask mask_94 = mask_11 & mask_33;
        mask mask_95 = mask_13 | mask_15 | mask_17 | mask_18 | mask_20 | mask_21 | mask_23 | mask_24 | mask_28 | mask_94 | mask_37 | mask_41;
        real checked_ = mask_95 ? FG_NAN : added_18;
        mask mask_105 = 0;
        if (want_grad_x_) {
            EACH(g_5, 0, n_g_) {
                mask mask_96 = fg_positions(g_5) == R(2.0);
                mask mask_97 = fg_positions(g_5) == R(1.0);
                mask mask_98 = fg_positions(g_5) == R(0.0);
                mask mask_99 = mask_96 | mask_97 | mask_98;
                real chosen_ = mask_97 ? product_21 : R(0.0);
                real added_19 = chosen_ + (mask_98 ? product_22 : R(0.0));
                real added_20 = added_19 + (mask_96 ? product_23 : R(0.0));
                mask mask_100 = (added_20 == R(0.0)) & (product_2 < fg_magnitude(added_19));
                mask mask_101 = (!mask_98 | (mask_98 & mask_10)) & (!mask_97 | (mask_97 & mask_93));
                mask mask_102 = (product_2 < fg_magnitude(chosen_)) & (added_19 == R(0.0));
                mask mask_103 = mask_100 | ((!mask_96 | (mask_96 & mask_10)) & (mask_101 | mask_102));
                mask mask_104 = (mask_97 & mask_52) | (mask_98 & mask_86) | (mask_96 & mask_92) | ((fg_magnitude(added_20) < product_4) & !mask_103);
                mask_105 |= mask_99 & mask_104;
            }
            mask_105 = fg_anywhere(mask_105, team);
        }
        if (want_value_) suspect |= fg_store_one(checked_, value_ + k, want_value_);
        mask_106 |= mask_h_;
        mask_107 |= mask_t_12;
        mask_108 |= mask_t_13;
        mask_109 |= mask_105;
        mask_110 |= mask_7;
    }
    mask mask_112 = 0;
    mask mask_113 = 0;
    if (want_grad_x_) {
        for (long l = 0; l < n_l_; l++) {
            real h_l_ = (real)(h[l]);
            mask mask_h_3 = fg_isnan(h_l_);
            mask mask_111 = 0;
            if (want_grad_x_) {
                EACH(k_2, 0, n_k_) {
                    real t_14_k_ = fg_load(t_14 + k_2 * n_l_ + l, n_l_);
                    mask_111 |= t_14_k_ > R(0.0);
                }
                mask_111 = fg_anywhere(mask_111, team);
            }
            mask_112 |= mask_h_3;
            mask_113 |= mask_111;
        }
    }
    mask mask_114 = mask_5 & mask_109;
    mask mask_115 = !mask_110;
    for (long j = 0; j < n_j_; j++) {
        real x_j_ = (real)(x[j]);
        mask mask_x_ = fg_isnan(x_j_);
        real total_2 = R(0.0);
        mask mask_126 = 0;
        fg_tally total_2_tally_ = FG_EMPTY;
        for (long k_3 = 0; k_3 < n_k_; k_3++) {
            total_2 = R(0.0);
            real cotangent_k_2 = (real)(cotangent_[k_3]);
            real h_k_2 = (real)(h[k_3]);
            real product_cotangent_2 = R(4.0) * cotangent_k_2;
            real t_11_j_ = (real)(t_11[k_3 * n_j_ + j]);
            mask mask_t_11 = t_11_j_ > R(0.0);
            real picked_7 = FG_NAN;
            real picked_8 = FG_NAN;
            PICK(g_6, R(1.0), n_g_) {
                real d_g_4 = (real)(d[g_6 * n_k_ + k_3]);
                real t_7_g_4 = (real)(t_7[g_6 * n_k_ + k_3]);
                real added_21 = d_g_4 + t_7_g_4;
                real b_g_4 = (real)(b[g_6 * n_k_ + k_3]);
                real t_8_g_4 = (real)(t_8[g_6 * n_k_ + k_3]);
                real added_22 = b_g_4 + t_8_g_4;
                picked_7 = PICKED(g_6, R(1.0), added_21, picked_7);
                picked_8 = PICKED(g_6, R(1.0), added_22, picked_8);
            }
            real picked_9 = FG_NAN;
            real picked_10 = FG_NAN;
            PICK(g_7, R(2.0), n_g_) {
                real b_g_5 = (real)(b[g_7 * n_k_ + k_3]);
                real t_8_g_5 = (real)(t_8[g_7 * n_k_ + k_3]);
                real added_23 = b_g_5 + t_8_g_5;
                real d_g_5 = (real)(d[g_7 * n_k_ + k_3]);
                real t_7_g_5 = (real)(t_7[g_7 * n_k_ + k_3]);
                real added_24 = d_g_5 + t_7_g_5;
                picked_9 = PICKED(g_7, R(2.0), added_23, picked_9);
                picked_10 = PICKED(g_7, R(2.0), added_24, picked_10);
            }
            real picked_11 = FG_NAN;
            real picked_12 = FG_NAN;
            PICK(g_8, R(0.0), n_g_) {
                real b_g_6 = (real)(b[g_8 * n_k_ + k_3]);
                real t_8_g_6 = (real)(t_8[g_8 * n_k_ + k_3]);
                real added_25 = b_g_6 + t_8_g_6;
                real d_g_6 = (real)(d[g_8 * n_k_ + k_3]);
                real t_7_g_6 = (real)(t_7[g_8 * n_k_ + k_3]);
                real added_26 = d_g_6 + t_7_g_6;
                picked_11 = PICKED(g_8, R(0.0), added_25, picked_11);
                picked_12 = PICKED(g_8, R(0.0), added_26, picked_12);
            }
            real added_27 = picked_7 + picked_8;
            real negated_7 = -added_27;
            mask mask_116 = negated_7 > R(0.0);
            real indicator_7 = mask_116 ? R(1.0) : R(0.0);
            real magnitude_32 = fg_magnitude(negated_7);
            real negated_8 = -magnitude_32;
            real exp_4 = fg_exp_nonpositive(negated_8);
            real maximum_7 = fg_maximum(indicator_7, exp_4);
            real added_28 = R(1.0) + exp_4;
            real ratio_7 = maximum_7 / added_28;
            real product_26 = cotangent_k_2 * ratio_7;
            mask mask_117 = added_27 > R(0.0);
            real indicator_8 = mask_117 ? R(1.0) : R(0.0);
            real maximum_8 = fg_maximum(indicator_8, exp_4);
            real ratio_8 = maximum_8 / added_28;
            real product_27 = product_26 * ratio_8;
            real added_29 = picked_11 + picked_12;
            mask mask_118 = added_29 > R(0.0);
            real indicator_9 = mask_118 ? R(1.0) : R(0.0);
            real magnitude_33 = fg_magnitude(added_29);
            real negated_9 = -magnitude_33;
            real exp_5 = fg_exp_nonpositive(negated_9);
            real maximum_9 = fg_maximum(indicator_9, exp_5);
            real added_30 = R(1.0) + exp_5;
            real ratio_9 = maximum_9 / added_30;
            real product_28 = picked_10 * ratio_9;
            real added_31 = picked_9 + product_28;
            real tanh_2 = fg_tanh(added_31);
            real difference_2 = h_k_2 - tanh_2;
            real product_29 = product_27 * difference_2;
            real product_30 = product_cotangent_2 * picked_10;
            real product_31 = product_30 * ratio_7;
            real product_32 = product_31 * ratio_9;
            real negated_10 = -added_29;
            mask mask_119 = negated_10 > R(0.0);
            real indicator_10 = mask_119 ? R(1.0) : R(0.0);
            real maximum_10 = fg_maximum(indicator_10, exp_5);
            real ratio_10 = maximum_10 / added_30;
            real product_33 = product_32 * ratio_10;
            real product_34 = R(2.0) * added_31;
            real negated_11 = -product_34;
            mask mask_120 = negated_11 > R(0.0);
            real indicator_11 = mask_120 ? R(1.0) : R(0.0);
            real magnitude_34 = fg_magnitude(product_34);
            real negated_12 = -magnitude_34;
            real exp_6 = fg_exp_nonpositive(negated_12);
            real maximum_11 = fg_maximum(indicator_11, exp_6);
            real added_32 = R(1.0) + exp_6;
            real ratio_11 = maximum_11 / added_32;
            real product_35 = product_33 * ratio_11;
            mask mask_121 = product_34 > R(0.0);
            real indicator_12 = mask_121 ? R(1.0) : R(0.0);
            real maximum_12 = fg_maximum(indicator_12, exp_6);
            real ratio_12 = maximum_12 / added_32;
            real product_36 = product_35 * ratio_12;
            real product_37 = product_cotangent_2 * ratio_7;
            real product_38 = product_37 * ratio_11;
            real product_39 = product_38 * ratio_12;
            real total_ = R(0.0);
            if (want_grad_x_) {
                fg_tally total_tally_ = FG_EMPTY;
                BLOCKS(start, n_g_) {
                    total_ = R(0.0);
                    EACH(g_9, start, min(start + BLOCK, n_g_)) {
                        mask mask_122 = fg_positions(g_9) == R(2.0);
                        mask mask_123 = fg_positions(g_9) == R(1.0);
                        mask mask_124 = fg_positions(g_9) == R(0.0);
                        mask mask_125 = mask_122 | mask_123 | mask_124;
                        real chosen_2 = mask_123 ? product_29 : R(0.0);
                        real added_33 = chosen_2 + (mask_124 ? product_36 : R(0.0));
                        real added_34 = added_33 + (mask_122 ? product_39 : R(0.0));
                        real W_g_ = fg_load(W + g_9 * n_k_ * n_j_ + k_3 * n_j_ + j, n_k_ * n_j_);
                        total_ += fg_valid(mask_125 ? (added_34 * W_g_) : R(0.0), g_9_left, R(0.0));
                    }
                    fg_add(&total_tally_, total_);
                }
                total_ = fg_total(fg_settle(total_tally_), team);
            }
            total_2 += total_;
            mask_126 |= mask_t_11;
            fg_add(&total_2_tally_, total_2);
        }
        total_2 = fg_settle(total_2_tally_);
        real chosen_3 = mask_5 ? total_2 : R(0.0);
        real magnitude_35 = fg_magnitude(chosen_3);
        mask mask_127 = magnitude_35 < FG_INF;
        mask mask_128 = !mask_127;
        mask mask_129 = mask_x_ | mask_106 | mask_112 | mask_126 | mask_107 | mask_108 | mask_113 | mask_128 | mask_114;
        real checked_2 = mask_129 ? FG_NAN : chosen_3;
        real cleared_ = mask_115 ? R(0.0) : checked_2;
        if (want_grad_x_) suspect |= fg_store_one(cleared_, grad_x_ + j, want_grad_x_);
    }
    return suspect;
}

static inline mask guarded_gru_cell_11(
    input W,
    input b,
    input x,
    input h,
    input d,
    input cotangent_,
    input t_7,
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
    real product_4 = TINY * R(131072.0);
    mask mask_ = 0;
    EACH(l, 0, n_l_) {
        real h_l_ = fg_load(h + l, 1);
        mask_ |= fg_isnan(h_l_);
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_3 = 0;
    EACH(k, 0, n_k_) {
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        mask mask_cotangent_ = cotangent_k_ == R(0.0);
        mask mask_2 = !mask_cotangent_;
        mask_3 |= mask_2;
    }
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_4 = !mask_3;
    for (long g = 0; g < n_g_; g++) {
        mask mask_5 = (real)((scalar)g) == R(2.0);
        mask mask_6 = (real)((scalar)g) == R(1.0);
        mask mask_7 = (real)((scalar)g) == R(0.0);
        mask mask_8 = mask_5 | mask_6 | mask_7;
        mask mask_9 = !mask_5;
        mask mask_10 = !mask_7;
        mask mask_11 = !mask_6;
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real cotangent_k_2 = (real)(cotangent_[k_2]);
            real h_k_ = (real)(h[k_2]);
            real product_cotangent_ = R(4.0) * cotangent_k_2;
            real d_g_ = (real)(d[g * n_k_ + k_2]);
            mask mask_d_ = fg_isnan(d_g_);
            real b_g_ = (real)(b[g * n_k_ + k_2]);
            mask mask_b_ = fg_isnan(b_g_);
            mask mask_h_ = fg_isnan(h_k_);
            real t_9_g_ = (real)(t_9[g * n_k_ + k_2]);
            mask mask_t_9 = t_9_g_ > R(0.0);
            real magnitude_cotangent_ = fg_magnitude(cotangent_k_2);
            mask mask_12 = magnitude_cotangent_ > R(256.0);
            mask mask_cotangent_2 = cotangent_k_2 == R(0.0);
            mask mask_13 = !mask_cotangent_2;
            mask mask_h_2 = h_k_ == R(0.0);
            real magnitude_h_ = fg_magnitude(h_k_);
            mask mask_14 = product_2 < magnitude_h_;
            real magnitude_ = fg_magnitude(product_cotangent_);
            mask mask_15 = magnitude_ > R(256.0);
            mask mask_16 = product_cotangent_ == R(0.0);
            mask mask_17 = mask_5 & mask_16;
            mask mask_18 = mask_9 | mask_17;
            mask mask_19 = mask_7 & mask_16;
            mask mask_20 = mask_10 | mask_19;
            real picked_ = FG_NAN;
            real picked_2 = FG_NAN;
            PICK(g_2, R(1.0), n_g_) {
                real d_g_2 = (real)(d[g_2 * n_k_ + k_2]);
                real t_7_g_ = (real)(t_7[g_2 * n_k_ + k_2]);
                real added_ = d_g_2 + t_7_g_;
                real b_g_2 = (real)(b[g_2 * n_k_ + k_2]);
                real t_8_g_ = (real)(t_8[g_2 * n_k_ + k_2]);
                real added_2 = b_g_2 + t_8_g_;
                picked_ = PICKED(g_2, R(1.0), added_, picked_);
                picked_2 = PICKED(g_2, R(1.0), added_2, picked_2);
            }
            real picked_3 = FG_NAN;
            real picked_4 = FG_NAN;
            PICK(g_3, R(2.0), n_g_) {
                real b_g_3 = (real)(b[g_3 * n_k_ + k_2]);
                real t_8_g_2 = (real)(t_8[g_3 * n_k_ + k_2]);
                real added_3 = b_g_3 + t_8_g_2;
                real d_g_3 = (real)(d[g_3 * n_k_ + k_2]);
                real t_7_g_2 = (real)(t_7[g_3 * n_k_ + k_2]);
                real added_4 = d_g_3 + t_7_g_2;
                picked_3 = PICKED(g_3, R(2.0), added_3, picked_3);
                picked_4 = PICKED(g_3, R(2.0), added_4, picked_4);
            }
            real picked_5 = FG_NAN;
            real picked_6 = FG_NAN;
            PICK(g_4, R(0.0), n_g_) {
                real b_g_4 = (real)(b[g_4 * n_k_ + k_2]);
                real t_8_g_3 = (real)(t_8[g_4 * n_k_ + k_2]);
                real added_5 = b_g_4 + t_8_g_3;
                real d_g_4 = (real)(d[g_4 * n_k_ + k_2]);
                real t_7_g_3 = (real)(t_7[g_4 * n_k_ + k_2]);
                real added_6 = d_g_4 + t_7_g_3;
                picked_5 = PICKED(g_4, R(0.0), added_5, picked_5);
                picked_6 = PICKED(g_4, R(0.0), added_6, picked_6);
            }
            real added_7 = picked_ + picked_2;
            real negated_ = -added_7;
            mask mask_21 = negated_ > R(0.0);
            real indicator_ = mask_21 ? R(1.0) : R(0.0);
            real magnitude_2 = fg_magnitude(negated_);
            real negated_2 = -magnitude_2;
            real exp_ = fg_exp_nonpositive(negated_2);
            real maximum_ = fg_maximum(indicator_, exp_);
            real added_8 = R(1.0) + exp_;
            real ratio_ = maximum_ / added_8;
            real product_5 = cotangent_k_2 * ratio_;
            mask mask_22 = added_7 > R(0.0);
            real indicator_2 = mask_22 ? R(1.0) : R(0.0);
            real maximum_2 = fg_maximum(indicator_2, exp_);
            real ratio_2 = maximum_2 / added_8;
            real product_6 = product_5 * ratio_2;
            real added_9 = picked_5 + picked_6;
            mask mask_23 = added_9 > R(0.0);
            real indicator_3 = mask_23 ? R(1.0) : R(0.0);
            real magnitude_3 = fg_magnitude(added_9);
            real negated_3 = -magnitude_3;
            real exp_2 = fg_exp_nonpositive(negated_3);
            real maximum_3 = fg_maximum(indicator_3, exp_2);
            real added_10 = R(1.0) + exp_2;
            real ratio_3 = maximum_3 / added_10;
            real product_7 = picked_4 * ratio_3;
            real added_11 = picked_3 + product_7;
            real tanh_ = fg_tanh(added_11);
            real difference_ = h_k_ - tanh_;
            real product_8 = product_6 * difference_;
            real chosen_ = mask_6 ? product_8 : R(0.0);
            real product_9 = product_cotangent_ * picked_4;
            real product_10 = product_9 * ratio_;
            real product_11 = product_10 * ratio_3;
            real negated_4 = -added_9;
            mask mask_24 = negated_4 > R(0.0);
            real indicator_4 = mask_24 ? R(1.0) : R(0.0);
            real maximum_4 = fg_maximum(indicator_4, exp_2);
            real ratio_4 = maximum_4 / added_10;
            real product_12 = product_11 * ratio_4;
            real product_13 = R(2.0) * added_11;
            real negated_5 = -product_13;
            mask mask_25 = negated_5 > R(0.0);
            real indicator_5 = mask_25 ? R(1.0) : R(0.0);
            real magnitude_4 = fg_magnitude(product_13);
            real negated_6 = -magnitude_4;
            real exp_3 = fg_exp_nonpositive(negated_6);
            real maximum_5 = fg_maximum(indicator_5, exp_3);
            real added_12 = R(1.0) + exp_3;
            real ratio_5 = maximum_5 / added_12;
            real product_14 = product_12 * ratio_5;
            mask mask_26 = product_13 > R(0.0);
            real indicator_6 = mask_26 ? R(1.0) : R(0.0);
            real maximum_6 = fg_maximum(indicator_6, exp_3);
            real ratio_6 = maximum_6 / added_12;
            real product_15 = product_14 * ratio_6;
            real chosen_2 = mask_7 ? product_15 : R(0.0);
            real added_13 = chosen_ + chosen_2;
            real product_16 = product_cotangent_ * ratio_;
            real product_17 = product_16 * ratio_5;
            real product_18 = product_17 * ratio_6;
            real chosen_3 = mask_5 ? product_18 : R(0.0);
            real added_14 = added_13 + chosen_3;
            mask mask_27 = magnitude_3 < FG_INF;
            mask mask_28 = !mask_27;
            real magnitude_5 = fg_magnitude(added_7);
            mask mask_29 = magnitude_5 < FG_INF;
            mask mask_30 = !mask_29;
            mask mask_31 = magnitude_2 < FG_INF;
            mask mask_32 = !mask_31;
            real added_15 = R(1.0) + magnitude_5;
            real product_19 = R(262144.0) * added_15;
            real magnitude_6 = fg_magnitude(picked_);
            mask mask_33 = product_19 < magnitude_6;
            real magnitude_7 = fg_magnitude(negated_3);
            mask mask_34 = magnitude_7 < FG_INF;
            mask mask_35 = !mask_34;
            real added_16 = R(1.0) + magnitude_3;
            real product_20 = R(262144.0) * added_16;
            real magnitude_8 = fg_magnitude(picked_5);
            mask mask_36 = product_20 < magnitude_8;
            real magnitude_9 = fg_magnitude(negated_2);
            mask mask_37 = magnitude_9 < FG_INF;
            mask mask_38 = !mask_37;
            real added_17 = R(1.0) + magnitude_2;
            real product_21 = R(262144.0) * added_17;
            mask mask_39 = product_21 < magnitude_6;
            real magnitude_10 = fg_magnitude(picked_4);
            mask mask_40 = magnitude_10 > R(256.0);
            real magnitude_11 = fg_magnitude(ratio_3);
            mask mask_41 = magnitude_11 < TINY;
            mask mask_42 = mask_40 & mask_41;
            real magnitude_12 = fg_magnitude(ratio_);
            mask mask_43 = magnitude_12 < TINY;
            mask mask_44 = mask_12 & mask_43;
            real magnitude_13 = fg_magnitude(ratio_2);
            mask mask_45 = magnitude_13 < TINY;
            real magnitude_14 = fg_magnitude(product_5);
            mask mask_46 = magnitude_14 > R(256.0);
            mask mask_47 = mask_45 & mask_46;
            real magnitude_15 = fg_magnitude(added_11);
            mask mask_48 = magnitude_15 < FG_INF;
            mask mask_49 = !mask_48;
            real magnitude_16 = fg_magnitude(product_6);
            mask mask_50 = magnitude_16 < product_;
            real magnitude_17 = fg_magnitude(difference_);
            mask mask_51 = magnitude_17 > R(256.0);
            mask mask_52 = mask_13 & mask_50 & mask_51;
            real added_18 = R(1.0) + magnitude_15;
            real product_22 = R(262144.0) * added_18;
            real magnitude_18 = fg_magnitude(picked_3);
            mask mask_53 = product_22 < magnitude_18;
            mask mask_54 = magnitude_16 > R(256.0);
            mask mask_55 = magnitude_17 < product_;
            mask mask_56 = product_2 < magnitude_18;
            mask mask_57 = added_11 == R(0.0);
            mask mask_58 = mask_h_2 & mask_56 & mask_57;
            mask mask_59 = difference_ == R(0.0);
            mask mask_60 = mask_14 & mask_59;
            mask mask_61 = mask_58 | mask_60;
            mask mask_62 = !mask_61;
            mask mask_63 = mask_54 & mask_55 & mask_62;
            mask mask_64 = mask_28 | mask_30 | mask_32 | mask_33 | mask_35 | mask_36 | mask_38 | mask_39 | mask_42 | mask_44 | mask_47 | mask_49 | mask_52 | mask_53 | mask_63;
            mask mask_65 = mask_6 & mask_64;
            mask mask_66 = magnitude_10 < TINY;
            mask mask_67 = mask_15 & mask_66;
            real magnitude_19 = fg_magnitude(negated_4);
            mask mask_68 = magnitude_19 < FG_INF;
            mask mask_69 = !mask_68;
            real added_19 = R(1.0) + magnitude_19;
            real product_23 = R(262144.0) * added_19;
            mask mask_70 = product_23 < magnitude_8;
            real magnitude_20 = fg_magnitude(product_9);
            mask mask_71 = magnitude_20 > R(256.0);
            mask mask_72 = mask_71 & mask_43;
            real magnitude_21 = fg_magnitude(product_10);
            mask mask_73 = magnitude_21 > R(256.0);
            mask mask_74 = mask_41 & mask_73;
            mask mask_75 = mask_56 & mask_57;
            mask mask_76 = !mask_75;
            mask mask_77 = magnitude_4 < product_3;
            mask mask_78 = mask_76 & mask_77;
            real magnitude_22 = fg_magnitude(ratio_4);
            mask mask_79 = magnitude_22 < TINY;
            real magnitude_23 = fg_magnitude(product_11);
            mask mask_80 = magnitude_23 > R(256.0);
            mask mask_81 = mask_79 & mask_80;
            mask mask_82 = magnitude_4 < FG_INF;
            mask mask_83 = !mask_82;
            real magnitude_24 = fg_magnitude(negated_5);
            mask mask_84 = magnitude_24 < FG_INF;
            mask mask_85 = !mask_84;
            mask mask_86 = magnitude_24 < product_3;
            mask mask_87 = mask_76 & mask_86;
            real magnitude_25 = fg_magnitude(negated_6);
            mask mask_88 = magnitude_25 < FG_INF;
            mask mask_89 = !mask_88;
            real magnitude_26 = fg_magnitude(product_12);
            mask mask_90 = magnitude_26 > R(256.0);
            real magnitude_27 = fg_magnitude(ratio_5);
            mask mask_91 = magnitude_27 < product_3;
            mask mask_92 = mask_90 & mask_91;
            real magnitude_28 = fg_magnitude(ratio_6);
            mask mask_93 = magnitude_28 < product_3;
            real magnitude_29 = fg_magnitude(product_14);
            mask mask_94 = magnitude_29 > R(256.0);
            mask mask_95 = mask_93 & mask_94;
            mask mask_96 = mask_67 | mask_28 | mask_69 | mask_32 | mask_33 | mask_35 | mask_36 | mask_70 | mask_38 | mask_39 | mask_42 | mask_72 | mask_74 | mask_78 | mask_81 | mask_83 | mask_85 | mask_87 | mask_53 | mask_89 | mask_92 | mask_95;
            mask mask_97 = mask_7 & mask_96;
            mask mask_98 = mask_15 & mask_43;
            real magnitude_30 = fg_magnitude(product_16);
            mask mask_99 = magnitude_30 > R(256.0);
            mask mask_100 = mask_99 & mask_91;
            real magnitude_31 = fg_magnitude(product_17);
            mask mask_101 = magnitude_31 > R(256.0);
            mask mask_102 = mask_93 & mask_101;
            mask mask_103 = mask_28 | mask_32 | mask_33 | mask_35 | mask_36 | mask_38 | mask_39 | mask_42 | mask_98 | mask_78 | mask_83 | mask_85 | mask_87 | mask_53 | mask_89 | mask_100 | mask_102;
            mask mask_104 = mask_5 & mask_103;
            real magnitude_32 = fg_magnitude(added_14);
            mask mask_105 = magnitude_32 < product_4;
            mask mask_106 = added_14 == R(0.0);
            real magnitude_33 = fg_magnitude(added_13);
            mask mask_107 = product_2 < magnitude_33;
            mask mask_108 = mask_106 & mask_107;
            mask mask_109 = mask_cotangent_2 | mask_58 | mask_60;
            mask mask_110 = mask_6 & mask_109;
            mask mask_111 = mask_11 | mask_110;
            mask mask_112 = mask_20 & mask_111;
            real magnitude_34 = fg_magnitude(chosen_);
            mask mask_113 = product_2 < magnitude_34;
            mask mask_114 = added_13 == R(0.0);
            mask mask_115 = mask_113 & mask_114;
            mask mask_116 = mask_112 | mask_115;
            mask mask_117 = mask_18 & mask_116;
            mask mask_118 = mask_108 | mask_117;
            mask mask_119 = !mask_118;
            mask mask_120 = mask_105 & mask_119;
            mask mask_121 = mask_65 | mask_97 | mask_104 | mask_120;
            mask mask_122 = mask_8 & mask_121;
            EACH(j, 0, n_j_) {
                real x_j_ = fg_load(x + j, 1);
                real chosen_4 = mask_8 ? (x_j_ * added_14) : R(0.0);
                real W_g_ = fg_load(W + g * n_k_ * n_j_ + k_2 * n_j_ + j, 1);
                mask mask_123 = mask_d_ | fg_isnan(x_j_) | mask_b_ | fg_isnan(W_g_) | mask_h_ | mask_t_9 | mask_ | !(fg_magnitude(chosen_4) < FG_INF) | mask_122;
                if (want_grad_W_) suspect |= fg_store(mask_4 ? R(0.0) : (mask_123 ? FG_NAN : chosen_4), grad_W_ + g * n_k_ * n_j_ + k_2 * n_j_ + j, j_left, want_grad_W_);
            }
        }
    }
    return suspect;
}

static inline mask guarded_gru_cell_12(
    input U,
    input b,
    input x,
    input h,
    input d,
    input cotangent_,
    input t_10,
    input t_7,
    input t_8,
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
    real product_4 = TINY * R(131072.0);
    mask mask_ = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        mask_ |= fg_isnan(x_j_);
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_3 = 0;
    EACH(k, 0, n_k_) {
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        mask mask_cotangent_ = cotangent_k_ == R(0.0);
        mask mask_2 = !mask_cotangent_;
        mask_3 |= mask_2;
    }
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_4 = !mask_3;
    for (long g = 0; g < n_g_; g++) {
        mask mask_5 = (real)((scalar)g) == R(2.0);
        mask mask_6 = (real)((scalar)g) == R(1.0);
        mask mask_7 = (real)((scalar)g) == R(0.0);
        mask mask_8 = mask_5 | mask_6 | mask_7;
        mask mask_9 = !mask_5;
        mask mask_10 = !mask_7;
        mask mask_11 = !mask_6;
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real cotangent_k_2 = (real)(cotangent_[k_2]);
            real h_k_ = (real)(h[k_2]);
            real product_cotangent_ = R(4.0) * cotangent_k_2;
            real d_g_ = (real)(d[g * n_k_ + k_2]);
            mask mask_d_ = fg_isnan(d_g_);
            real b_g_ = (real)(b[g * n_k_ + k_2]);
            mask mask_b_ = fg_isnan(b_g_);
            mask mask_h_ = fg_isnan(h_k_);
            real t_10_g_ = (real)(t_10[g * n_k_ + k_2]);
            mask mask_t_10 = t_10_g_ > R(0.0);
            real magnitude_cotangent_ = fg_magnitude(cotangent_k_2);
            mask mask_12 = magnitude_cotangent_ > R(256.0);
            mask mask_cotangent_2 = cotangent_k_2 == R(0.0);
            mask mask_13 = !mask_cotangent_2;
            mask mask_h_2 = h_k_ == R(0.0);
            real magnitude_h_ = fg_magnitude(h_k_);
            mask mask_14 = product_2 < magnitude_h_;
            real magnitude_ = fg_magnitude(product_cotangent_);
            mask mask_15 = magnitude_ > R(256.0);
            mask mask_16 = product_cotangent_ == R(0.0);
            mask mask_17 = mask_5 & mask_16;
            mask mask_18 = mask_9 | mask_17;
            mask mask_19 = mask_7 & mask_16;
            mask mask_20 = mask_10 | mask_19;
            real picked_ = FG_NAN;
            real picked_2 = FG_NAN;
            PICK(g_2, R(1.0), n_g_) {
                real d_g_2 = (real)(d[g_2 * n_k_ + k_2]);
                real t_7_g_ = (real)(t_7[g_2 * n_k_ + k_2]);
                real added_ = d_g_2 + t_7_g_;
                real b_g_2 = (real)(b[g_2 * n_k_ + k_2]);
                real t_8_g_ = (real)(t_8[g_2 * n_k_ + k_2]);
                real added_2 = b_g_2 + t_8_g_;
                picked_ = PICKED(g_2, R(1.0), added_, picked_);
                picked_2 = PICKED(g_2, R(1.0), added_2, picked_2);
            }
            real picked_3 = FG_NAN;
            real picked_4 = FG_NAN;
            PICK(g_3, R(2.0), n_g_) {
                real b_g_3 = (real)(b[g_3 * n_k_ + k_2]);
                real t_8_g_2 = (real)(t_8[g_3 * n_k_ + k_2]);
                real added_3 = b_g_3 + t_8_g_2;
                real d_g_3 = (real)(d[g_3 * n_k_ + k_2]);
                real t_7_g_2 = (real)(t_7[g_3 * n_k_ + k_2]);
                real added_4 = d_g_3 + t_7_g_2;
                picked_3 = PICKED(g_3, R(2.0), added_3, picked_3);
                picked_4 = PICKED(g_3, R(2.0), added_4, picked_4);
            }
            real picked_5 = FG_NAN;
            real picked_6 = FG_NAN;
            PICK(g_4, R(0.0), n_g_) {
                real b_g_4 = (real)(b[g_4 * n_k_ + k_2]);
                real t_8_g_3 = (real)(t_8[g_4 * n_k_ + k_2]);
                real added_5 = b_g_4 + t_8_g_3;
                real d_g_4 = (real)(d[g_4 * n_k_ + k_2]);
                real t_7_g_3 = (real)(t_7[g_4 * n_k_ + k_2]);
                real added_6 = d_g_4 + t_7_g_3;
                picked_5 = PICKED(g_4, R(0.0), added_5, picked_5);
                picked_6 = PICKED(g_4, R(0.0), added_6, picked_6);
            }
            real added_7 = picked_ + picked_2;
            real negated_ = -added_7;
            mask mask_21 = negated_ > R(0.0);
            real indicator_ = mask_21 ? R(1.0) : R(0.0);
            real magnitude_2 = fg_magnitude(negated_);
            real negated_2 = -magnitude_2;
            real exp_ = fg_exp_nonpositive(negated_2);
            real maximum_ = fg_maximum(indicator_, exp_);
            real added_8 = R(1.0) + exp_;
            real ratio_ = maximum_ / added_8;
            real product_5 = cotangent_k_2 * ratio_;
            mask mask_22 = added_7 > R(0.0);
            real indicator_2 = mask_22 ? R(1.0) : R(0.0);
            real maximum_2 = fg_maximum(indicator_2, exp_);
            real ratio_2 = maximum_2 / added_8;
            real product_6 = product_5 * ratio_2;
            real added_9 = picked_5 + picked_6;
            mask mask_23 = added_9 > R(0.0);
            real indicator_3 = mask_23 ? R(1.0) : R(0.0);
            real magnitude_3 = fg_magnitude(added_9);
            real negated_3 = -magnitude_3;
            real exp_2 = fg_exp_nonpositive(negated_3);
            real maximum_3 = fg_maximum(indicator_3, exp_2);
            real added_10 = R(1.0) + exp_2;
            real ratio_3 = maximum_3 / added_10;
            real product_7 = picked_4 * ratio_3;
            real added_11 = picked_3 + product_7;
            real tanh_ = fg_tanh(added_11);
            real difference_ = h_k_ - tanh_;
            real product_8 = product_6 * difference_;
            real chosen_ = mask_6 ? product_8 : R(0.0);
            real product_9 = product_cotangent_ * picked_4;
            real product_10 = product_9 * ratio_;
            real product_11 = product_10 * ratio_3;
            real negated_4 = -added_9;
            mask mask_24 = negated_4 > R(0.0);
            real indicator_4 = mask_24 ? R(1.0) : R(0.0);
            real maximum_4 = fg_maximum(indicator_4, exp_2);
            real ratio_4 = maximum_4 / added_10;
            real product_12 = product_11 * ratio_4;
            real product_13 = R(2.0) * added_11;
            real negated_5 = -product_13;
            mask mask_25 = negated_5 > R(0.0);
            real indicator_5 = mask_25 ? R(1.0) : R(0.0);
            real magnitude_4 = fg_magnitude(product_13);
            real negated_6 = -magnitude_4;
            real exp_3 = fg_exp_nonpositive(negated_6);
            real maximum_5 = fg_maximum(indicator_5, exp_3);
            real added_12 = R(1.0) + exp_3;
            real ratio_5 = maximum_5 / added_12;
            real product_14 = product_12 * ratio_5;
            mask mask_26 = product_13 > R(0.0);
            real indicator_6 = mask_26 ? R(1.0) : R(0.0);
            real maximum_6 = fg_maximum(indicator_6, exp_3);
            real ratio_6 = maximum_6 / added_12;
            real product_15 = product_14 * ratio_6;
            real chosen_2 = mask_7 ? product_15 : R(0.0);
            real added_13 = chosen_ + chosen_2;
            real product_16 = product_cotangent_ * ratio_;
            real product_17 = product_16 * ratio_3;
            real product_18 = product_17 * ratio_5;
            real product_19 = product_18 * ratio_6;
            real chosen_3 = mask_5 ? product_19 : R(0.0);
            real added_14 = added_13 + chosen_3;
            mask mask_27 = magnitude_3 < FG_INF;
            mask mask_28 = !mask_27;
            real magnitude_5 = fg_magnitude(added_7);
            mask mask_29 = magnitude_5 < FG_INF;
            mask mask_30 = !mask_29;
            mask mask_31 = magnitude_2 < FG_INF;
            mask mask_32 = !mask_31;
            real added_15 = R(1.0) + magnitude_5;
            real product_20 = R(262144.0) * added_15;
            real magnitude_6 = fg_magnitude(picked_);
            mask mask_33 = product_20 < magnitude_6;
            real magnitude_7 = fg_magnitude(negated_3);
            mask mask_34 = magnitude_7 < FG_INF;
            mask mask_35 = !mask_34;
            real added_16 = R(1.0) + magnitude_3;
            real product_21 = R(262144.0) * added_16;
            real magnitude_8 = fg_magnitude(picked_5);
            mask mask_36 = product_21 < magnitude_8;
            real magnitude_9 = fg_magnitude(negated_2);
            mask mask_37 = magnitude_9 < FG_INF;
            mask mask_38 = !mask_37;
            real added_17 = R(1.0) + magnitude_2;
            real product_22 = R(262144.0) * added_17;
            mask mask_39 = product_22 < magnitude_6;
            real magnitude_10 = fg_magnitude(picked_4);
            mask mask_40 = magnitude_10 > R(256.0);
            real magnitude_11 = fg_magnitude(ratio_3);
            mask mask_41 = magnitude_11 < TINY;
            mask mask_42 = mask_40 & mask_41;
            real magnitude_12 = fg_magnitude(ratio_);
            mask mask_43 = magnitude_12 < TINY;
            mask mask_44 = mask_12 & mask_43;
            real magnitude_13 = fg_magnitude(ratio_2);
            mask mask_45 = magnitude_13 < TINY;
            real magnitude_14 = fg_magnitude(product_5);
            mask mask_46 = magnitude_14 > R(256.0);
            mask mask_47 = mask_45 & mask_46;
            real magnitude_15 = fg_magnitude(added_11);
            mask mask_48 = magnitude_15 < FG_INF;
            mask mask_49 = !mask_48;
            real magnitude_16 = fg_magnitude(product_6);
            mask mask_50 = magnitude_16 < product_;
            real magnitude_17 = fg_magnitude(difference_);
            mask mask_51 = magnitude_17 > R(256.0);
            mask mask_52 = mask_13 & mask_50 & mask_51;
            real added_18 = R(1.0) + magnitude_15;
            real product_23 = R(262144.0) * added_18;
            real magnitude_18 = fg_magnitude(picked_3);
            mask mask_53 = product_23 < magnitude_18;
            mask mask_54 = magnitude_16 > R(256.0);
            mask mask_55 = magnitude_17 < product_;
            mask mask_56 = product_2 < magnitude_18;
            mask mask_57 = added_11 == R(0.0);
            mask mask_58 = mask_h_2 & mask_56 & mask_57;
            mask mask_59 = difference_ == R(0.0);
            mask mask_60 = mask_14 & mask_59;
            mask mask_61 = mask_58 | mask_60;
            mask mask_62 = !mask_61;
            mask mask_63 = mask_54 & mask_55 & mask_62;
            mask mask_64 = mask_28 | mask_30 | mask_32 | mask_33 | mask_35 | mask_36 | mask_38 | mask_39 | mask_42 | mask_44 | mask_47 | mask_49 | mask_52 | mask_53 | mask_63;
            mask mask_65 = mask_6 & mask_64;
            mask mask_66 = mask_15 & mask_43;
            real magnitude_19 = fg_magnitude(product_16);
            mask mask_67 = magnitude_19 > R(256.0);
            mask mask_68 = mask_41 & mask_67;
            mask mask_69 = mask_56 & mask_57;
            mask mask_70 = !mask_69;
            mask mask_71 = magnitude_4 < product_3;
            mask mask_72 = mask_70 & mask_71;
            mask mask_73 = magnitude_4 < FG_INF;
            mask mask_74 = !mask_73;
            real magnitude_20 = fg_magnitude(negated_5);
            mask mask_75 = magnitude_20 < FG_INF;
            mask mask_76 = !mask_75;
            mask mask_77 = magnitude_20 < product_3;
            mask mask_78 = mask_70 & mask_77;
            real magnitude_21 = fg_magnitude(negated_6);
            mask mask_79 = magnitude_21 < FG_INF;
            mask mask_80 = !mask_79;
            real magnitude_22 = fg_magnitude(product_17);
            mask mask_81 = magnitude_22 > R(256.0);
            real magnitude_23 = fg_magnitude(ratio_5);
            mask mask_82 = magnitude_23 < product_3;
            mask mask_83 = mask_81 & mask_82;
            real magnitude_24 = fg_magnitude(ratio_6);
            mask mask_84 = magnitude_24 < product_3;
            real magnitude_25 = fg_magnitude(product_18);
            mask mask_85 = magnitude_25 > R(256.0);
            mask mask_86 = mask_84 & mask_85;
            mask mask_87 = mask_28 | mask_32 | mask_33 | mask_35 | mask_36 | mask_38 | mask_39 | mask_42 | mask_66 | mask_68 | mask_72 | mask_74 | mask_76 | mask_78 | mask_53 | mask_80 | mask_83 | mask_86;
            mask mask_88 = mask_5 & mask_87;
            mask mask_89 = magnitude_10 < TINY;
            mask mask_90 = mask_15 & mask_89;
            real magnitude_26 = fg_magnitude(negated_4);
            mask mask_91 = magnitude_26 < FG_INF;
            mask mask_92 = !mask_91;
            real added_19 = R(1.0) + magnitude_26;
            real product_24 = R(262144.0) * added_19;
            mask mask_93 = product_24 < magnitude_8;
            real magnitude_27 = fg_magnitude(product_9);
            mask mask_94 = magnitude_27 > R(256.0);
            mask mask_95 = mask_94 & mask_43;
            real magnitude_28 = fg_magnitude(product_10);
            mask mask_96 = magnitude_28 > R(256.0);
            mask mask_97 = mask_41 & mask_96;
            real magnitude_29 = fg_magnitude(ratio_4);
            mask mask_98 = magnitude_29 < TINY;
            real magnitude_30 = fg_magnitude(product_11);
            mask mask_99 = magnitude_30 > R(256.0);
            mask mask_100 = mask_98 & mask_99;
            real magnitude_31 = fg_magnitude(product_12);
            mask mask_101 = magnitude_31 > R(256.0);
            mask mask_102 = mask_101 & mask_82;
            real magnitude_32 = fg_magnitude(product_14);
            mask mask_103 = magnitude_32 > R(256.0);
            mask mask_104 = mask_84 & mask_103;
            mask mask_105 = mask_90 | mask_28 | mask_92 | mask_32 | mask_33 | mask_35 | mask_36 | mask_93 | mask_38 | mask_39 | mask_42 | mask_95 | mask_97 | mask_72 | mask_100 | mask_74 | mask_76 | mask_78 | mask_53 | mask_80 | mask_102 | mask_104;
            mask mask_106 = mask_7 & mask_105;
            real magnitude_33 = fg_magnitude(added_14);
            mask mask_107 = magnitude_33 < product_4;
            real magnitude_34 = fg_magnitude(added_13);
            mask mask_108 = product_2 < magnitude_34;
            mask mask_109 = added_14 == R(0.0);
            mask mask_110 = mask_108 & mask_109;
            mask mask_111 = mask_cotangent_2 | mask_58 | mask_60;
            mask mask_112 = mask_6 & mask_111;
            mask mask_113 = mask_11 | mask_112;
            mask mask_114 = mask_20 & mask_113;
            real magnitude_35 = fg_magnitude(chosen_);
            mask mask_115 = product_2 < magnitude_35;
            mask mask_116 = added_13 == R(0.0);
            mask mask_117 = mask_115 & mask_116;
            mask mask_118 = mask_114 | mask_117;
            mask mask_119 = mask_18 & mask_118;
            mask mask_120 = mask_110 | mask_119;
            mask mask_121 = !mask_120;
            mask mask_122 = mask_107 & mask_121;
            mask mask_123 = mask_65 | mask_88 | mask_106 | mask_122;
            mask mask_124 = mask_8 & mask_123;
            EACH(l, 0, n_l_) {
                real h_l_ = fg_load(h + l, 1);
                real chosen_4 = mask_8 ? (h_l_ * added_14) : R(0.0);
                real U_g_ = fg_load(U + g * n_k_ * n_l_ + k_2 * n_l_ + l, 1);
                mask mask_125 = mask_d_ | fg_isnan(U_g_) | mask_b_ | fg_isnan(h_l_) | mask_h_ | mask_t_10 | mask_ | !(fg_magnitude(chosen_4) < FG_INF) | mask_124;
                if (want_grad_U_) suspect |= fg_store(mask_4 ? R(0.0) : (mask_125 ? FG_NAN : chosen_4), grad_U_ + g * n_k_ * n_l_ + k_2 * n_l_ + l, l_left, want_grad_U_);
            }
        }
    }
    return suspect;
}

static inline mask guarded_gru_cell_13(
    input b,
    input x,
    input h,
    input d,
    input cotangent_,
    input t_10,
    input t_7,
    input t_8,
    input t_9,
    output grad_b_, int want_grad_b_,
    output grad_d_, int want_grad_d_,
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
    mask mask_4 = 0;
    EACH(k, 0, n_k_) {
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        mask mask_3 = !(cotangent_k_ == R(0.0));
        mask_4 |= mask_3;
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_5 = !mask_4;
    for (long g = 0; g < n_g_; g++) {
        mask mask_6 = (real)((scalar)g) == R(2.0);
        mask mask_7 = (real)((scalar)g) == R(1.0);
        mask mask_8 = (real)((scalar)g) == R(0.0);
        mask mask_9 = mask_6 | mask_7 | mask_8;
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real cotangent_k_2 = (real)(cotangent_[k_2]);
            real h_k_ = (real)(h[k_2]);
            real product_cotangent_ = R(4.0) * cotangent_k_2;
            real d_g_ = (real)(d[g * n_k_ + k_2]);
            mask mask_d_ = fg_isnan(d_g_);
            real b_g_ = (real)(b[g * n_k_ + k_2]);
            mask mask_b_ = fg_isnan(b_g_);
            mask mask_h_ = fg_isnan(h_k_);
            real t_9_g_ = (real)(t_9[g * n_k_ + k_2]);
            mask mask_t_9 = t_9_g_ > R(0.0);
            real t_10_g_ = (real)(t_10[g * n_k_ + k_2]);
            mask mask_t_10 = t_10_g_ > R(0.0);
            real magnitude_cotangent_ = fg_magnitude(cotangent_k_2);
            mask mask_10 = magnitude_cotangent_ > R(256.0);
            mask mask_cotangent_ = cotangent_k_2 == R(0.0);
            mask mask_11 = !mask_cotangent_;
            mask mask_h_2 = h_k_ == R(0.0);
            real magnitude_h_ = fg_magnitude(h_k_);
            mask mask_12 = product_2 < magnitude_h_;
            real magnitude_ = fg_magnitude(product_cotangent_);
            mask mask_13 = magnitude_ > R(256.0);
            real picked_ = FG_NAN;
            real picked_2 = FG_NAN;
            PICK(g_2, R(1.0), n_g_) {
                real d_g_2 = (real)(d[g_2 * n_k_ + k_2]);
                real t_7_g_ = (real)(t_7[g_2 * n_k_ + k_2]);
                real added_ = d_g_2 + t_7_g_;
                real b_g_2 = (real)(b[g_2 * n_k_ + k_2]);
                real t_8_g_ = (real)(t_8[g_2 * n_k_ + k_2]);
                real added_2 = b_g_2 + t_8_g_;
                picked_ = PICKED(g_2, R(1.0), added_, picked_);
                picked_2 = PICKED(g_2, R(1.0), added_2, picked_2);
            }
            real picked_3 = FG_NAN;
            real picked_4 = FG_NAN;
            PICK(g_3, R(2.0), n_g_) {
                real b_g_3 = (real)(b[g_3 * n_k_ + k_2]);
                real t_8_g_2 = (real)(t_8[g_3 * n_k_ + k_2]);
                real added_3 = b_g_3 + t_8_g_2;
                real d_g_3 = (real)(d[g_3 * n_k_ + k_2]);
                real t_7_g_2 = (real)(t_7[g_3 * n_k_ + k_2]);
                real added_4 = d_g_3 + t_7_g_2;
                picked_3 = PICKED(g_3, R(2.0), added_3, picked_3);
                picked_4 = PICKED(g_3, R(2.0), added_4, picked_4);
            }
            real picked_5 = FG_NAN;
            real picked_6 = FG_NAN;
            PICK(g_4, R(0.0), n_g_) {
                real b_g_4 = (real)(b[g_4 * n_k_ + k_2]);
                real t_8_g_3 = (real)(t_8[g_4 * n_k_ + k_2]);
                real added_5 = b_g_4 + t_8_g_3;
                real d_g_4 = (real)(d[g_4 * n_k_ + k_2]);
                real t_7_g_3 = (real)(t_7[g_4 * n_k_ + k_2]);
                real added_6 = d_g_4 + t_7_g_3;
                picked_5 = PICKED(g_4, R(0.0), added_5, picked_5);
                picked_6 = PICKED(g_4, R(0.0), added_6, picked_6);
            }
            real added_7 = picked_ + picked_2;
            real negated_ = -added_7;
            mask mask_14 = negated_ > R(0.0);
            real indicator_ = mask_14 ? R(1.0) : R(0.0);
            real magnitude_2 = fg_magnitude(negated_);
            real negated_2 = -magnitude_2;
            real exp_ = fg_exp_nonpositive(negated_2);
            real maximum_ = fg_maximum(indicator_, exp_);
            real added_8 = R(1.0) + exp_;
            real ratio_ = maximum_ / added_8;
            real product_4 = cotangent_k_2 * ratio_;
            mask mask_15 = added_7 > R(0.0);
            real indicator_2 = mask_15 ? R(1.0) : R(0.0);
            real maximum_2 = fg_maximum(indicator_2, exp_);
            real ratio_2 = maximum_2 / added_8;
            real product_5 = product_4 * ratio_2;
            real added_9 = picked_5 + picked_6;
            mask mask_16 = added_9 > R(0.0);
            real indicator_3 = mask_16 ? R(1.0) : R(0.0);
            real magnitude_3 = fg_magnitude(added_9);
            real negated_3 = -magnitude_3;
            real exp_2 = fg_exp_nonpositive(negated_3);
            real maximum_3 = fg_maximum(indicator_3, exp_2);
            real added_10 = R(1.0) + exp_2;
            real ratio_3 = maximum_3 / added_10;
            real product_6 = picked_4 * ratio_3;
            real added_11 = picked_3 + product_6;
            real tanh_ = fg_tanh(added_11);
            real difference_ = h_k_ - tanh_;
            real product_7 = product_5 * difference_;
            real chosen_ = mask_7 ? product_7 : R(0.0);
            real product_8 = product_cotangent_ * picked_4;
            real product_9 = product_8 * ratio_;
            real product_10 = product_9 * ratio_3;
            real negated_4 = -added_9;
            mask mask_17 = negated_4 > R(0.0);
            real indicator_4 = mask_17 ? R(1.0) : R(0.0);
            real maximum_4 = fg_maximum(indicator_4, exp_2);
            real ratio_4 = maximum_4 / added_10;
            real product_11 = product_10 * ratio_4;
            real product_12 = R(2.0) * added_11;
            real negated_5 = -product_12;
            mask mask_18 = negated_5 > R(0.0);
            real indicator_5 = mask_18 ? R(1.0) : R(0.0);
            real magnitude_4 = fg_magnitude(product_12);
            real negated_6 = -magnitude_4;
            real exp_3 = fg_exp_nonpositive(negated_6);
            real maximum_5 = fg_maximum(indicator_5, exp_3);
            real added_12 = R(1.0) + exp_3;
            real ratio_5 = maximum_5 / added_12;
            real product_13 = product_11 * ratio_5;
            mask mask_19 = product_12 > R(0.0);
            real indicator_6 = mask_19 ? R(1.0) : R(0.0);
            real maximum_6 = fg_maximum(indicator_6, exp_3);
            real ratio_6 = maximum_6 / added_12;
            real product_14 = product_13 * ratio_6;
            real chosen_2 = mask_8 ? product_14 : R(0.0);
            real added_13 = chosen_ + chosen_2;
            real product_15 = product_cotangent_ * ratio_;
            real product_16 = product_15 * ratio_5;
            real product_17 = product_16 * ratio_6;
            real chosen_3 = mask_6 ? product_17 : R(0.0);
            real added_14 = added_13 + chosen_3;
            real chosen_4 = mask_9 ? added_14 : R(0.0);
            mask mask_20 = magnitude_3 < FG_INF;
            mask mask_21 = !mask_20;
            real magnitude_5 = fg_magnitude(added_7);
            mask mask_22 = magnitude_5 < FG_INF;
            mask mask_23 = !mask_22;
            mask mask_24 = magnitude_2 < FG_INF;
            mask mask_25 = !mask_24;
            real added_15 = R(1.0) + magnitude_5;
            real product_18 = R(262144.0) * added_15;
            real magnitude_6 = fg_magnitude(picked_);
            mask mask_26 = product_18 < magnitude_6;
            real magnitude_7 = fg_magnitude(negated_3);
            mask mask_27 = magnitude_7 < FG_INF;
            mask mask_28 = !mask_27;
            real added_16 = R(1.0) + magnitude_3;
            real product_19 = R(262144.0) * added_16;
            real magnitude_8 = fg_magnitude(picked_5);
            mask mask_29 = product_19 < magnitude_8;
            real magnitude_9 = fg_magnitude(negated_2);
            mask mask_30 = magnitude_9 < FG_INF;
            mask mask_31 = !mask_30;
            real added_17 = R(1.0) + magnitude_2;
            real product_20 = R(262144.0) * added_17;
            mask mask_32 = product_20 < magnitude_6;
            real magnitude_10 = fg_magnitude(picked_4);
            mask mask_33 = magnitude_10 > R(256.0);
            real magnitude_11 = fg_magnitude(ratio_3);
            mask mask_34 = magnitude_11 < TINY;
            mask mask_35 = mask_33 & mask_34;
            real magnitude_12 = fg_magnitude(ratio_);
            mask mask_36 = magnitude_12 < TINY;
            mask mask_37 = mask_10 & mask_36;
            real magnitude_13 = fg_magnitude(ratio_2);
            mask mask_38 = magnitude_13 < TINY;
            real magnitude_14 = fg_magnitude(product_4);
            mask mask_39 = magnitude_14 > R(256.0);
            mask mask_40 = mask_38 & mask_39;
            real magnitude_15 = fg_magnitude(added_11);
            mask mask_41 = magnitude_15 < FG_INF;
            mask mask_42 = !mask_41;
            real magnitude_16 = fg_magnitude(product_5);
            mask mask_43 = magnitude_16 < product_;
            real magnitude_17 = fg_magnitude(difference_);
            mask mask_44 = magnitude_17 > R(256.0);
            mask mask_45 = mask_11 & mask_43 & mask_44;
            real added_18 = R(1.0) + magnitude_15;
            real product_21 = R(262144.0) * added_18;
            real magnitude_18 = fg_magnitude(picked_3);
            mask mask_46 = product_21 < magnitude_18;
            mask mask_47 = magnitude_16 > R(256.0);
            mask mask_48 = magnitude_17 < product_;
            mask mask_49 = product_2 < magnitude_18;
            mask mask_50 = added_11 == R(0.0);
            mask mask_51 = mask_h_2 & mask_49 & mask_50;
            mask mask_52 = difference_ == R(0.0);
            mask mask_53 = mask_12 & mask_52;
            mask mask_54 = mask_51 | mask_53;
            mask mask_55 = !mask_54;
            mask mask_56 = mask_47 & mask_48 & mask_55;
            mask mask_57 = mask_21 | mask_23 | mask_25 | mask_26 | mask_28 | mask_29 | mask_31 | mask_32 | mask_35 | mask_37 | mask_40 | mask_42 | mask_45 | mask_46 | mask_56;
            mask mask_58 = mask_7 & mask_57;
            mask mask_59 = magnitude_10 < TINY;
            mask mask_60 = mask_13 & mask_59;
            real magnitude_19 = fg_magnitude(negated_4);
            mask mask_61 = magnitude_19 < FG_INF;
            mask mask_62 = !mask_61;
            real added_19 = R(1.0) + magnitude_19;
            real product_22 = R(262144.0) * added_19;
            mask mask_63 = product_22 < magnitude_8;
            real magnitude_20 = fg_magnitude(product_8);
            mask mask_64 = magnitude_20 > R(256.0);
            mask mask_65 = mask_64 & mask_36;
            real magnitude_21 = fg_magnitude(product_9);
            mask mask_66 = magnitude_21 > R(256.0);
            mask mask_67 = mask_34 & mask_66;
            mask mask_68 = mask_49 & mask_50;
            mask mask_69 = !mask_68;
            mask mask_70 = magnitude_4 < product_3;
            mask mask_71 = mask_69 & mask_70;
            real magnitude_22 = fg_magnitude(ratio_4);
            mask mask_72 = magnitude_22 < TINY;
            real magnitude_23 = fg_magnitude(product_10);
            mask mask_73 = magnitude_23 > R(256.0);
            mask mask_74 = mask_72 & mask_73;
            mask mask_75 = magnitude_4 < FG_INF;
            mask mask_76 = !mask_75;
            real magnitude_24 = fg_magnitude(negated_5);
            mask mask_77 = magnitude_24 < FG_INF;
            mask mask_78 = !mask_77;
            mask mask_79 = magnitude_24 < product_3;
            mask mask_80 = mask_69 & mask_79;
            real magnitude_25 = fg_magnitude(negated_6);
            mask mask_81 = magnitude_25 < FG_INF;
            mask mask_82 = !mask_81;
            real magnitude_26 = fg_magnitude(product_11);
            mask mask_83 = magnitude_26 > R(256.0);
            real magnitude_27 = fg_magnitude(ratio_5);
            mask mask_84 = magnitude_27 < product_3;
            mask mask_85 = mask_83 & mask_84;
            real magnitude_28 = fg_magnitude(ratio_6);
            mask mask_86 = magnitude_28 < product_3;
            real magnitude_29 = fg_magnitude(product_13);
            mask mask_87 = magnitude_29 > R(256.0);
            mask mask_88 = mask_86 & mask_87;
            mask mask_89 = mask_60 | mask_21 | mask_62 | mask_25 | mask_26 | mask_28 | mask_29 | mask_63 | mask_31 | mask_32 | mask_35 | mask_65 | mask_67 | mask_71 | mask_74 | mask_76 | mask_78 | mask_80 | mask_46 | mask_82 | mask_85 | mask_88;
            mask mask_90 = mask_8 & mask_89;
            mask mask_91 = mask_13 & mask_36;
            real magnitude_30 = fg_magnitude(product_15);
            mask mask_92 = magnitude_30 > R(256.0);
            mask mask_93 = mask_92 & mask_84;
            real magnitude_31 = fg_magnitude(product_16);
            mask mask_94 = magnitude_31 > R(256.0);
            mask mask_95 = mask_86 & mask_94;
            mask mask_96 = mask_21 | mask_25 | mask_26 | mask_28 | mask_29 | mask_31 | mask_32 | mask_35 | mask_91 | mask_71 | mask_76 | mask_78 | mask_80 | mask_46 | mask_82 | mask_93 | mask_95;
            mask mask_97 = mask_6 & mask_96;
            mask mask_98 = mask_58 | mask_90 | mask_97;
            mask mask_99 = mask_9 & mask_98;
            real magnitude_32 = fg_magnitude(chosen_4);
            mask mask_100 = magnitude_32 < FG_INF;
            mask mask_101 = !mask_100;
            mask mask_102 = mask_d_ | mask_b_ | mask_h_ | mask_t_9 | mask_t_10 | mask_ | mask_2 | mask_99 | mask_101;
            real checked_ = mask_102 ? FG_NAN : chosen_4;
            real cleared_ = mask_5 ? R(0.0) : checked_;
            real product_23 = product_15 * ratio_3;
            real product_24 = product_23 * ratio_5;
            real product_25 = product_24 * ratio_6;
            real chosen_5 = mask_6 ? product_25 : R(0.0);
            real added_20 = added_13 + chosen_5;
            real chosen_6 = mask_9 ? added_20 : R(0.0);
            mask mask_103 = mask_34 & mask_92;
            real magnitude_33 = fg_magnitude(product_23);
            mask mask_104 = magnitude_33 > R(256.0);
            mask mask_105 = mask_104 & mask_84;
            real magnitude_34 = fg_magnitude(product_24);
            mask mask_106 = magnitude_34 > R(256.0);
            mask mask_107 = mask_86 & mask_106;
            mask mask_108 = mask_21 | mask_25 | mask_26 | mask_28 | mask_29 | mask_31 | mask_32 | mask_35 | mask_91 | mask_103 | mask_71 | mask_76 | mask_78 | mask_80 | mask_46 | mask_82 | mask_105 | mask_107;
            mask mask_109 = mask_6 & mask_108;
            mask mask_110 = mask_58 | mask_109 | mask_90;
            mask mask_111 = mask_9 & mask_110;
            real magnitude_35 = fg_magnitude(chosen_6);
            mask mask_112 = magnitude_35 < FG_INF;
            mask mask_113 = !mask_112;
            mask mask_114 = mask_d_ | mask_b_ | mask_h_ | mask_t_9 | mask_t_10 | mask_ | mask_2 | mask_111 | mask_113;
            real checked_2 = mask_114 ? FG_NAN : chosen_6;
            real cleared_2 = mask_5 ? R(0.0) : checked_2;
            if (want_grad_b_) suspect |= fg_store_one(cleared_, grad_b_ + g * n_k_ + k_2, want_grad_b_);
            if (want_grad_d_) suspect |= fg_store_one(cleared_2, grad_d_ + g * n_k_ + k_2, want_grad_d_);
        }
    }
    return suspect;
}

static inline mask guarded_gru_cell_14(
    input U,
    input b,
    input h,
    input d,
    input cotangent_,
    input t_11,
    input t_12,
    input t_13,
    input t_14,
    input t_17,
    input t_19,
    input t_7,
    input t_8,
    output grad_h_, int want_grad_h_,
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
    real product_4 = TINY * R(131072.0);
    mask mask_5 = 0;
    EACH(g, 0, n_g_) {
        mask mask_ = fg_positions(g) == R(2.0);
        mask mask_2 = fg_positions(g) == R(1.0);
        mask mask_3 = fg_positions(g) == R(0.0);
        mask mask_4 = mask_ | mask_2 | mask_3;
        mask_5 |= mask_4;
    }
    mask_5 = fg_anywhere(mask_5, team);
    mask mask_106 = 0;
    mask mask_107 = 0;
    mask mask_108 = 0;
    mask mask_109 = 0;
    mask mask_110 = 0;
    for (long k = 0; k < n_k_; k++) {
        real t_12_k_ = (real)(t_12[k]);
        mask mask_t_12 = t_12_k_ > R(0.0);
        real t_13_k_ = (real)(t_13[k]);
        mask mask_t_13 = t_13_k_ > R(0.0);
        real cotangent_k_ = (real)(cotangent_[k]);
        real magnitude_cotangent_ = fg_magnitude(cotangent_k_);
        mask mask_6 = magnitude_cotangent_ > R(256.0);
        mask mask_cotangent_ = cotangent_k_ == R(0.0);
        mask mask_7 = !mask_cotangent_;
        real h_k_ = (real)(h[k]);
        mask mask_h_ = h_k_ == R(0.0);
        real magnitude_h_ = fg_magnitude(h_k_);
        mask mask_8 = product_2 < magnitude_h_;
        real product_cotangent_ = R(4.0) * cotangent_k_;
        real magnitude_ = fg_magnitude(product_cotangent_);
        mask mask_9 = magnitude_ > R(256.0);
        mask mask_10 = product_cotangent_ == R(0.0);
        mask mask_11 = 0;
        EACH(j, 0, n_j_) {
            real t_11_j_ = fg_load(t_11 + k * n_j_ + j, 1);
            mask_11 |= t_11_j_ > R(0.0);
        }
        mask_11 = fg_anywhere(mask_11, team);
        real picked_ = FG_NAN;
        real picked_2 = FG_NAN;
        PICK(g_2, R(0.0), n_g_) {
            real b_g_ = (real)(b[g_2 * n_k_ + k]);
            real t_8_g_ = (real)(t_8[g_2 * n_k_ + k]);
            real added_ = b_g_ + t_8_g_;
            real d_g_ = (real)(d[g_2 * n_k_ + k]);
            real t_7_g_ = (real)(t_7[g_2 * n_k_ + k]);
            real added_2 = d_g_ + t_7_g_;
            picked_ = PICKED(g_2, R(0.0), added_, picked_);
            picked_2 = PICKED(g_2, R(0.0), added_2, picked_2);
        }
        real picked_3 = FG_NAN;
        real picked_4 = FG_NAN;
        PICK(g_3, R(1.0), n_g_) {
            real d_g_2 = (real)(d[g_3 * n_k_ + k]);
            real t_7_g_2 = (real)(t_7[g_3 * n_k_ + k]);
            real added_3 = d_g_2 + t_7_g_2;
            real b_g_2 = (real)(b[g_3 * n_k_ + k]);
            real t_8_g_2 = (real)(t_8[g_3 * n_k_ + k]);
            real added_4 = b_g_2 + t_8_g_2;
            picked_3 = PICKED(g_3, R(1.0), added_3, picked_3);
            picked_4 = PICKED(g_3, R(1.0), added_4, picked_4);
        }
        real picked_5 = FG_NAN;
        real picked_6 = FG_NAN;
        PICK(g_4, R(2.0), n_g_) {
            real d_g_3 = (real)(d[g_4 * n_k_ + k]);
            real t_7_g_3 = (real)(t_7[g_4 * n_k_ + k]);
            real added_5 = d_g_3 + t_7_g_3;
            real b_g_3 = (real)(b[g_4 * n_k_ + k]);
            real t_8_g_3 = (real)(t_8[g_4 * n_k_ + k]);
            real added_6 = b_g_3 + t_8_g_3;
            picked_5 = PICKED(g_4, R(2.0), added_5, picked_5);
            picked_6 = PICKED(g_4, R(2.0), added_6, picked_6);
        }
        real added_7 = picked_ + picked_2;
        real magnitude_2 = fg_magnitude(added_7);
        mask mask_12 = magnitude_2 < FG_INF;
        mask mask_13 = !mask_12;
        real added_8 = picked_3 + picked_4;
        real magnitude_3 = fg_magnitude(added_8);
        mask mask_14 = magnitude_3 < FG_INF;
        mask mask_15 = !mask_14;
        real negated_ = -added_8;
        real magnitude_4 = fg_magnitude(negated_);
        mask mask_16 = magnitude_4 < FG_INF;
        mask mask_17 = !mask_16;
        real added_9 = R(1.0) + magnitude_3;
        real product_5 = R(262144.0) * added_9;
        real magnitude_5 = fg_magnitude(picked_3);
        mask mask_18 = product_5 < magnitude_5;
        real negated_2 = -magnitude_2;
        real magnitude_6 = fg_magnitude(negated_2);
        mask mask_19 = magnitude_6 < FG_INF;
        mask mask_20 = !mask_19;
        real added_10 = R(1.0) + magnitude_2;
        real product_6 = R(262144.0) * added_10;
        real magnitude_7 = fg_magnitude(picked_);
        mask mask_21 = product_6 < magnitude_7;
        real negated_3 = -magnitude_4;
        real magnitude_8 = fg_magnitude(negated_3);
        mask mask_22 = magnitude_8 < FG_INF;
        mask mask_23 = !mask_22;
        real added_11 = R(1.0) + magnitude_4;
        real product_7 = R(262144.0) * added_11;
        mask mask_24 = product_7 < magnitude_5;
        real magnitude_9 = fg_magnitude(picked_5);
        mask mask_25 = magnitude_9 > R(256.0);
        mask mask_26 = added_7 > R(0.0);
        real indicator_ = mask_26 ? R(1.0) : R(0.0);
        real exp_ = fg_exp_nonpositive(negated_2);
        real maximum_ = fg_maximum(indicator_, exp_);
        real added_12 = R(1.0) + exp_;
        real ratio_ = maximum_ / added_12;
        real magnitude_10 = fg_magnitude(ratio_);
        mask mask_27 = magnitude_10 < TINY;
        mask mask_28 = mask_25 & mask_27;
        mask mask_29 = negated_ > R(0.0);
        real indicator_2 = mask_29 ? R(1.0) : R(0.0);
        real exp_2 = fg_exp_nonpositive(negated_3);
        real maximum_2 = fg_maximum(indicator_2, exp_2);
        real added_13 = R(1.0) + exp_2;
        real ratio_2 = maximum_2 / added_13;
        real magnitude_11 = fg_magnitude(ratio_2);
        mask mask_30 = magnitude_11 < TINY;
        mask mask_31 = mask_6 & mask_30;
        mask mask_32 = added_8 > R(0.0);
        real indicator_3 = mask_32 ? R(1.0) : R(0.0);
        real maximum_3 = fg_maximum(indicator_3, exp_2);
        real ratio_3 = maximum_3 / added_13;
        real magnitude_12 = fg_magnitude(ratio_3);
        mask mask_33 = magnitude_12 < TINY;
        real product_8 = cotangent_k_ * ratio_2;
        real magnitude_13 = fg_magnitude(product_8);
        mask mask_34 = magnitude_13 > R(256.0);
        mask mask_35 = mask_33 & mask_34;
        real product_9 = picked_5 * ratio_;
        real added_14 = picked_6 + product_9;
        real magnitude_14 = fg_magnitude(added_14);
        mask mask_36 = magnitude_14 < FG_INF;
        mask mask_37 = !mask_36;
        real product_10 = product_8 * ratio_3;
        real magnitude_15 = fg_magnitude(product_10);
        mask mask_38 = magnitude_15 < product_;
        real tanh_ = fg_tanh(added_14);
        real difference_ = h_k_ - tanh_;
        real magnitude_16 = fg_magnitude(difference_);
        mask mask_39 = magnitude_16 > R(256.0);
        mask mask_40 = mask_7 & mask_38 & mask_39;
        real added_15 = R(1.0) + magnitude_14;
        real product_11 = R(262144.0) * added_15;
        real magnitude_17 = fg_magnitude(picked_6);
        mask mask_41 = product_11 < magnitude_17;
        mask mask_42 = magnitude_15 > R(256.0);
        mask mask_43 = magnitude_16 < product_;
        mask mask_44 = product_2 < magnitude_17;
        mask mask_45 = added_14 == R(0.0);
        mask mask_46 = mask_h_ & mask_44 & mask_45;
        mask mask_47 = difference_ == R(0.0);
        mask mask_48 = mask_8 & mask_47;
        mask mask_49 = mask_46 | mask_48;
        mask mask_50 = !mask_49;
        mask mask_51 = mask_42 & mask_43 & mask_50;
        mask mask_52 = mask_13 | mask_15 | mask_17 | mask_18 | mask_20 | mask_21 | mask_23 | mask_24 | mask_28 | mask_31 | mask_35 | mask_37 | mask_40 | mask_41 | mask_51;
        mask mask_53 = mask_9 & mask_30;
        real product_12 = product_cotangent_ * ratio_2;
        real magnitude_18 = fg_magnitude(product_12);
        mask mask_54 = magnitude_18 > R(256.0);
        mask mask_55 = mask_27 & mask_54;
        mask mask_56 = mask_44 & mask_45;
        mask mask_57 = !mask_56;
        real product_13 = R(2.0) * added_14;
        real magnitude_19 = fg_magnitude(product_13);
        mask mask_58 = magnitude_19 < product_3;
        mask mask_59 = mask_57 & mask_58;
        mask mask_60 = magnitude_19 < FG_INF;
        mask mask_61 = !mask_60;
        real negated_4 = -product_13;
        real magnitude_20 = fg_magnitude(negated_4);
        mask mask_62 = magnitude_20 < FG_INF;
        mask mask_63 = !mask_62;
        mask mask_64 = magnitude_20 < product_3;
        mask mask_65 = mask_57 & mask_64;
        real negated_5 = -magnitude_19;
        real magnitude_21 = fg_magnitude(negated_5);
        mask mask_66 = magnitude_21 < FG_INF;
        mask mask_67 = !mask_66;
        real product_14 = product_12 * ratio_;
        real magnitude_22 = fg_magnitude(product_14);
        mask mask_68 = magnitude_22 > R(256.0);
        mask mask_69 = negated_4 > R(0.0);
        real indicator_4 = mask_69 ? R(1.0) : R(0.0);
        real exp_3 = fg_exp_nonpositive(negated_5);
        real maximum_4 = fg_maximum(indicator_4, exp_3);
        real added_16 = R(1.0) + exp_3;
        real ratio_4 = maximum_4 / added_16;
        real magnitude_23 = fg_magnitude(ratio_4);
        mask mask_70 = magnitude_23 < product_3;
        mask mask_71 = mask_68 & mask_70;
        mask mask_72 = product_13 > R(0.0);
        real indicator_5 = mask_72 ? R(1.0) : R(0.0);
        real maximum_5 = fg_maximum(indicator_5, exp_3);
        real ratio_5 = maximum_5 / added_16;
        real magnitude_24 = fg_magnitude(ratio_5);
        mask mask_73 = magnitude_24 < product_3;
        real product_15 = product_14 * ratio_4;
        real magnitude_25 = fg_magnitude(product_15);
        mask mask_74 = magnitude_25 > R(256.0);
        mask mask_75 = mask_73 & mask_74;
        mask mask_76 = mask_13 | mask_17 | mask_18 | mask_20 | mask_21 | mask_23 | mask_24 | mask_28 | mask_53 | mask_55 | mask_59 | mask_61 | mask_63 | mask_65 | mask_41 | mask_67 | mask_71 | mask_75;
        mask mask_77 = magnitude_9 < TINY;
        mask mask_78 = mask_9 & mask_77;
        real negated_6 = -added_7;
        real magnitude_26 = fg_magnitude(negated_6);
        mask mask_79 = magnitude_26 < FG_INF;
        mask mask_80 = !mask_79;
        real added_17 = R(1.0) + magnitude_26;
        real product_16 = R(262144.0) * added_17;
        mask mask_81 = product_16 < magnitude_7;
        real product_17 = product_cotangent_ * picked_5;
        real magnitude_27 = fg_magnitude(product_17);
        mask mask_82 = magnitude_27 > R(256.0);
        mask mask_83 = mask_82 & mask_30;
        real product_18 = product_17 * ratio_2;
        real magnitude_28 = fg_magnitude(product_18);
        mask mask_84 = magnitude_28 > R(256.0);
        mask mask_85 = mask_27 & mask_84;
        mask mask_86 = negated_6 > R(0.0);
        real indicator_6 = mask_86 ? R(1.0) : R(0.0);
        real maximum_6 = fg_maximum(indicator_6, exp_);
        real ratio_6 = maximum_6 / added_12;
        real magnitude_29 = fg_magnitude(ratio_6);
        mask mask_87 = magnitude_29 < TINY;
        real product_19 = product_18 * ratio_;
        real magnitude_30 = fg_magnitude(product_19);
        mask mask_88 = magnitude_30 > R(256.0);
        mask mask_89 = mask_87 & mask_88;
        real product_20 = product_19 * ratio_6;
        real magnitude_31 = fg_magnitude(product_20);
        mask mask_90 = magnitude_31 > R(256.0);
        mask mask_91 = mask_90 & mask_70;
        real product_21 = product_20 * ratio_4;
        real magnitude_32 = fg_magnitude(product_21);
        mask mask_92 = magnitude_32 > R(256.0);
        mask mask_93 = mask_73 & mask_92;
        mask mask_94 = mask_78 | mask_13 | mask_80 | mask_17 | mask_18 | mask_20 | mask_21 | mask_81 | mask_23 | mask_24 | mask_28 | mask_83 | mask_85 | mask_59 | mask_89 | mask_61 | mask_63 | mask_65 | mask_41 | mask_67 | mask_91 | mask_93;
        real product_22 = product_10 * difference_;
        real product_23 = product_21 * ratio_5;
        real product_24 = product_15 * ratio_5;
        mask mask_95 = mask_cotangent_ | mask_46 | mask_48;
        mask mask_105 = 0;
        EACH(g_5, 0, n_g_) {
            mask mask_96 = fg_positions(g_5) == R(2.0);
            mask mask_97 = fg_positions(g_5) == R(1.0);
            mask mask_98 = fg_positions(g_5) == R(0.0);
            mask mask_99 = mask_96 | mask_97 | mask_98;
            real chosen_ = mask_97 ? product_22 : R(0.0);
            real added_18 = chosen_ + (mask_98 ? product_23 : R(0.0));
            real added_19 = added_18 + (mask_96 ? product_24 : R(0.0));
            mask mask_100 = (product_2 < fg_magnitude(added_18)) & (added_19 == R(0.0));
            mask mask_101 = (!mask_98 | (mask_98 & mask_10)) & (!mask_97 | (mask_97 & mask_95));
            mask mask_102 = (product_2 < fg_magnitude(chosen_)) & (added_18 == R(0.0));
            mask mask_103 = mask_100 | ((!mask_96 | (mask_96 & mask_10)) & (mask_101 | mask_102));
            mask mask_104 = (mask_97 & mask_52) | (mask_96 & mask_76) | (mask_98 & mask_94) | ((fg_magnitude(added_19) < product_4) & !mask_103);
            mask_105 |= mask_99 & mask_104;
        }
        mask_105 = fg_anywhere(mask_105, team);
        mask_106 |= mask_t_12;
        mask_107 |= mask_t_13;
        mask_108 |= mask_11;
        mask_109 |= mask_105;
        mask_110 |= mask_7;
    }
    mask mask_111 = mask_5 & mask_109;
    mask mask_112 = !mask_110;
    for (long l = 0; l < n_l_; l++) {
        real cotangent_l_ = (real)(cotangent_[l]);
        real h_l_ = (real)(h[l]);
        mask mask_h_2 = fg_isnan(h_l_);
        real magnitude_cotangent_2 = fg_magnitude(cotangent_l_);
        mask mask_113 = magnitude_cotangent_2 > R(256.0);
        real picked_7 = FG_NAN;
        real picked_8 = FG_NAN;
        PICK(g_6, R(1.0), n_g_) {
            real d_g_4 = (real)(d[g_6 * n_l_ + l]);
            real t_17_g_ = (real)(t_17[g_6 * n_l_ + l]);
            real b_g_4 = (real)(b[g_6 * n_l_ + l]);
            real t_19_g_ = (real)(t_19[g_6 * n_l_ + l]);
            picked_7 = PICKED(g_6, R(1.0), d_g_4 + t_17_g_, picked_7);
            picked_8 = PICKED(g_6, R(1.0), b_g_4 + t_19_g_, picked_8);
        }
        real total_2 = R(0.0);
        mask mask_124 = 0;
        fg_tally total_2_tally_ = FG_EMPTY;
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            total_2 = R(0.0);
            real cotangent_k_2 = (real)(cotangent_[k_2]);
            real h_k_2 = (real)(h[k_2]);
            real product_cotangent_2 = R(4.0) * cotangent_k_2;
            real t_14_k_ = (real)(t_14[k_2 * n_l_ + l]);
            mask mask_t_14 = t_14_k_ > R(0.0);
            real picked_9 = FG_NAN;
            real picked_10 = FG_NAN;
            PICK(g_7, R(1.0), n_g_) {
                real d_g_5 = (real)(d[g_7 * n_k_ + k_2]);
                real t_7_g_4 = (real)(t_7[g_7 * n_k_ + k_2]);
                real added_20 = d_g_5 + t_7_g_4;
                real b_g_5 = (real)(b[g_7 * n_k_ + k_2]);
                real t_8_g_4 = (real)(t_8[g_7 * n_k_ + k_2]);
                real added_21 = b_g_5 + t_8_g_4;
                picked_9 = PICKED(g_7, R(1.0), added_20, picked_9);
                picked_10 = PICKED(g_7, R(1.0), added_21, picked_10);
            }
            real picked_11 = FG_NAN;
            real picked_12 = FG_NAN;
            PICK(g_8, R(2.0), n_g_) {
                real b_g_6 = (real)(b[g_8 * n_k_ + k_2]);
                real t_8_g_5 = (real)(t_8[g_8 * n_k_ + k_2]);
                real added_22 = b_g_6 + t_8_g_5;
                real d_g_6 = (real)(d[g_8 * n_k_ + k_2]);
                real t_7_g_5 = (real)(t_7[g_8 * n_k_ + k_2]);
                real added_23 = d_g_6 + t_7_g_5;
                picked_11 = PICKED(g_8, R(2.0), added_22, picked_11);
                picked_12 = PICKED(g_8, R(2.0), added_23, picked_12);
            }
            real picked_13 = FG_NAN;
            real picked_14 = FG_NAN;
            PICK(g_9, R(0.0), n_g_) {
                real b_g_7 = (real)(b[g_9 * n_k_ + k_2]);
                real t_8_g_6 = (real)(t_8[g_9 * n_k_ + k_2]);
                real added_24 = b_g_7 + t_8_g_6;
                real d_g_7 = (real)(d[g_9 * n_k_ + k_2]);
                real t_7_g_6 = (real)(t_7[g_9 * n_k_ + k_2]);
                real added_25 = d_g_7 + t_7_g_6;
                picked_13 = PICKED(g_9, R(0.0), added_24, picked_13);
                picked_14 = PICKED(g_9, R(0.0), added_25, picked_14);
            }
            real added_26 = picked_9 + picked_10;
            real negated_7 = -added_26;
            mask mask_114 = negated_7 > R(0.0);
            real indicator_7 = mask_114 ? R(1.0) : R(0.0);
            real magnitude_33 = fg_magnitude(negated_7);
            real negated_8 = -magnitude_33;
            real exp_4 = fg_exp_nonpositive(negated_8);
            real maximum_7 = fg_maximum(indicator_7, exp_4);
            real added_27 = R(1.0) + exp_4;
            real ratio_7 = maximum_7 / added_27;
            real product_25 = cotangent_k_2 * ratio_7;
            mask mask_115 = added_26 > R(0.0);
            real indicator_8 = mask_115 ? R(1.0) : R(0.0);
            real maximum_8 = fg_maximum(indicator_8, exp_4);
            real ratio_8 = maximum_8 / added_27;
            real product_26 = product_25 * ratio_8;
            real added_28 = picked_13 + picked_14;
            mask mask_116 = added_28 > R(0.0);
            real indicator_9 = mask_116 ? R(1.0) : R(0.0);
            real magnitude_34 = fg_magnitude(added_28);
            real negated_9 = -magnitude_34;
            real exp_5 = fg_exp_nonpositive(negated_9);
            real maximum_9 = fg_maximum(indicator_9, exp_5);
            real added_29 = R(1.0) + exp_5;
            real ratio_9 = maximum_9 / added_29;
            real product_27 = picked_12 * ratio_9;
            real added_30 = picked_11 + product_27;
            real tanh_2 = fg_tanh(added_30);
            real difference_2 = h_k_2 - tanh_2;
            real product_28 = product_26 * difference_2;
            real product_29 = product_cotangent_2 * picked_12;
            real product_30 = product_29 * ratio_7;
            real product_31 = product_30 * ratio_9;
            real negated_10 = -added_28;
            mask mask_117 = negated_10 > R(0.0);
            real indicator_10 = mask_117 ? R(1.0) : R(0.0);
            real maximum_10 = fg_maximum(indicator_10, exp_5);
            real ratio_10 = maximum_10 / added_29;
            real product_32 = product_31 * ratio_10;
            real product_33 = R(2.0) * added_30;
            real negated_11 = -product_33;
            mask mask_118 = negated_11 > R(0.0);
            real indicator_11 = mask_118 ? R(1.0) : R(0.0);
            real magnitude_35 = fg_magnitude(product_33);
            real negated_12 = -magnitude_35;
            real exp_6 = fg_exp_nonpositive(negated_12);
            real maximum_11 = fg_maximum(indicator_11, exp_6);
            real added_31 = R(1.0) + exp_6;
            real ratio_11 = maximum_11 / added_31;
            real product_34 = product_32 * ratio_11;
            mask mask_119 = product_33 > R(0.0);
            real indicator_12 = mask_119 ? R(1.0) : R(0.0);
            real maximum_12 = fg_maximum(indicator_12, exp_6);
            real ratio_12 = maximum_12 / added_31;
            real product_35 = product_34 * ratio_12;
            real product_36 = product_cotangent_2 * ratio_7;
            real product_37 = product_36 * ratio_9;
            real product_38 = product_37 * ratio_11;
            real product_39 = product_38 * ratio_12;
            real total_ = R(0.0);
            fg_tally total_tally_ = FG_EMPTY;
            BLOCKS(start, n_g_) {
                total_ = R(0.0);
                EACH(g_10, start, min(start + BLOCK, n_g_)) {
                    mask mask_120 = fg_positions(g_10) == R(2.0);
                    mask mask_121 = fg_positions(g_10) == R(1.0);
                    mask mask_122 = fg_positions(g_10) == R(0.0);
                    mask mask_123 = mask_120 | mask_121 | mask_122;
                    real chosen_2 = mask_121 ? product_28 : R(0.0);
                    real added_32 = chosen_2 + (mask_122 ? product_35 : R(0.0));
                    real added_33 = added_32 + (mask_120 ? product_39 : R(0.0));
                    real U_g_ = fg_load(U + g_10 * n_k_ * n_l_ + k_2 * n_l_ + l, n_k_ * n_l_);
                    total_ += fg_valid(mask_123 ? (added_33 * U_g_) : R(0.0), g_10_left, R(0.0));
                }
                fg_add(&total_tally_, total_);
            }
            total_ = fg_total(fg_settle(total_tally_), team);
            total_2 += total_;
            mask_124 |= mask_t_14;
            fg_add(&total_2_tally_, total_2);
        }
        total_2 = fg_settle(total_2_tally_);
        real added_34 = picked_7 + picked_8;
        mask mask_125 = added_34 > R(0.0);
        real indicator_13 = mask_125 ? R(1.0) : R(0.0);
        real negated_13 = -added_34;
        real magnitude_36 = fg_magnitude(negated_13);
        real negated_14 = -magnitude_36;
        real exp_7 = fg_exp_nonpositive(negated_14);
        real maximum_13 = fg_maximum(indicator_13, exp_7);
        real added_35 = R(1.0) + exp_7;
        real ratio_13 = maximum_13 / added_35;
        real product_40 = cotangent_l_ * ratio_13;
        real chosen_3 = mask_5 ? total_2 : R(0.0);
        real added_36 = product_40 + chosen_3;
        real magnitude_37 = fg_magnitude(added_34);
        mask mask_126 = magnitude_37 < FG_INF;
        mask mask_127 = !mask_126;
        real added_37 = R(1.0) + magnitude_37;
        real product_41 = R(262144.0) * added_37;
        real magnitude_38 = fg_magnitude(picked_7);
        mask mask_128 = product_41 < magnitude_38;
        real magnitude_39 = fg_magnitude(negated_14);
        mask mask_129 = magnitude_39 < FG_INF;
        mask mask_130 = !mask_129;
        real magnitude_40 = fg_magnitude(ratio_13);
        mask mask_131 = magnitude_40 < TINY;
        mask mask_132 = mask_113 & mask_131;
        real magnitude_41 = fg_magnitude(added_36);
        mask mask_133 = magnitude_41 < FG_INF;
        mask mask_134 = !mask_133;
        mask mask_135 = mask_h_2 | mask_124 | mask_106 | mask_107 | mask_108 | mask_127 | mask_128 | mask_130 | mask_132 | mask_134 | mask_111;
        real checked_ = mask_135 ? FG_NAN : added_36;
        real cleared_ = mask_112 ? R(0.0) : checked_;
        if (want_grad_h_) suspect |= fg_store_one(cleared_, grad_h_ + l, want_grad_h_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_gru_cell_1", ("in U",), ("t 9",), False, ("l",), 1, 0),
            opencl.Fused("attempt_gru_cell_2", ("in W",), ("t 10",), False, ("j",), 1, 0),
            opencl.Fused("attempt_gru_cell_3", ("in b",), ("t 11",), False, ("g",), 1, 0),
            opencl.Fused("attempt_gru_cell_4", ("in d",), ("t 12",), False, ("g",), 1, 0),
            opencl.Fused("attempt_gru_cell_5", ("in U",), ("t 13",), False, ("g",), 1, 0),
            opencl.Fused("attempt_gru_cell_6", ("in W",), ("t 14",), False, ("g",), 1, 0),
            opencl.Fused("attempt_gru_cell_7", ("in h",), ("t 15",), False, ("k",), 1, 0),
            opencl.Fused("attempt_gru_cell_8", ("in U",), ("t 16",), False, ("l",), 1, 0),
            opencl.Fused("attempt_gru_cell_9", ("in W",), ("t 18",), False, ("l",), 1, 0),
            opencl.Contraction("t 7", ("in h", "in U"), "l"),
            opencl.Contraction("t 8", ("in x", "in W"), "j"),
            opencl.Fused(
                "attempt_gru_cell_10",
                (
                    "in W",
                    "in U",
                    "in b",
                    "in x",
                    "in h",
                    "in d",
                    "in cotangent",
                    "t 10",
                    "t 11",
                    "t 12",
                    "t 13",
                    "t 14",
                    "t 7",
                    "t 8",
                    "t 9",
                ),
                (
                    "value",
                    "check value",
                    "check grad W",
                    "check grad U",
                    "check grad b",
                    "grad x",
                    "check grad x",
                    "check grad d",
                ),
                False,
                ("g", "j"),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_gru_cell_11",
                ("in b", "in x", "in h", "in d", "in cotangent", "t 7", "t 8"),
                ("grad W",),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_gru_cell_12",
                ("in b", "in h", "in d", "in cotangent", "t 7", "t 8"),
                ("grad U", "grad b", "grad d"),
                False,
                ("k", "l"),
                2,
                0,
            ),
            opencl.Contraction("t 17", ("t 15", "t 16"), "k"),
            opencl.Contraction("t 19", ("in x", "t 18"), "j"),
            opencl.Fused(
                "attempt_gru_cell_13",
                (
                    "in U",
                    "in b",
                    "in h",
                    "in d",
                    "in cotangent",
                    "t 11",
                    "t 12",
                    "t 13",
                    "t 14",
                    "t 17",
                    "t 19",
                    "t 7",
                    "t 8",
                ),
                ("grad h", "check grad h"),
                False,
                ("g", "j"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 9": ("g", "k"),
            "t 10": ("g", "k"),
            "t 11": ("k",),
            "t 12": ("k",),
            "t 13": ("k", "l"),
            "t 14": ("k", "j"),
            "t 15": ("k",),
            "t 16": ("g", "k", "l"),
            "t 18": ("g", "j", "l"),
            "t 7": ("g", "k"),
            "t 8": ("g", "k"),
            "t 17": ("g", "l"),
            "t 19": ("g", "l"),
        },
        source="""
static inline mask attempt_gru_cell_1(
    input U,
    output t_9, int want_t_9,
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
            if (want_t_9) suspect |= fg_store_one(indicator_, t_9 + g * n_k_ + k, want_t_9);
        }
    }
    return suspect;
}

static inline mask attempt_gru_cell_2(
    input W,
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
            EACH(j, 0, n_j_) {
                real W_g_ = fg_load(W + g * n_k_ * n_j_ + k * n_j_ + j, 1);
                mask_ |= fg_exceeds(fg_magnitude(W_g_), FG_INF);
            }
            mask_ = fg_anywhere(mask_, team);
            real indicator_ = mask_ ? R(1.0) : R(0.0);
            if (want_t_10) suspect |= fg_store_one(indicator_, t_10 + g * n_k_ + k, want_t_10);
        }
    }
    return suspect;
}

static inline mask attempt_gru_cell_3(
    input b,
    output t_11, int want_t_11,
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
        if (want_t_11) suspect |= fg_store_one(indicator_, t_11 + k, want_t_11);
    }
    return suspect;
}

static inline mask attempt_gru_cell_4(
    input d,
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
            real d_g_ = fg_load(d + g * n_k_ + k, n_k_);
            mask_ |= fg_exceeds(fg_magnitude(d_g_), FG_INF);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_12) suspect |= fg_store_one(indicator_, t_12 + k, want_t_12);
    }
    return suspect;
}

static inline mask attempt_gru_cell_5(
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

static inline mask attempt_gru_cell_6(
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

static inline mask attempt_gru_cell_7(
    input h,
    output t_15, int want_t_15,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    EACH(k, 0, n_k_) {
        real h_k_ = fg_load(h + k, 1);
        if (want_t_15) suspect |= fg_store(h_k_, t_15 + k, k_left, want_t_15);
    }
    return suspect;
}

static inline mask attempt_gru_cell_8(
    input U,
    output t_16, int want_t_16,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    for (long g = 0; g < n_g_; g++) {
        for (long k = 0; k < n_k_; k++) {
            EACH(l, 0, n_l_) {
                real U_g_ = fg_load(U + g * n_l_ * n_k_ + l * n_k_ + k, n_k_);
                if (want_t_16) suspect |= fg_store(U_g_, t_16 + g * n_k_ * n_l_ + k * n_l_ + l, l_left, want_t_16);
            }
        }
    }
    return suspect;
}

static inline mask attempt_gru_cell_9(
    input W,
    output t_18, int want_t_18,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    for (long g = 0; g < n_g_; g++) {
        for (long j = 0; j < n_j_; j++) {
            EACH(l, 0, n_l_) {
                real W_g_ = fg_load(W + g * n_l_ * n_j_ + l * n_j_ + j, n_j_);
                if (want_t_18) suspect |= fg_store(W_g_, t_18 + g * n_j_ * n_l_ + j * n_l_ + l, l_left, want_t_18);
            }
        }
    }
    return suspect;
}

static inline mask attempt_gru_cell_10(
    input W,
    input U,
    input b,
    input x,
    input h,
    input d,
    input cotangent_,
    input t_10,
    input t_11,
    input t_12,
    input t_13,
    input t_14,
    input t_7,
    input t_8,
    input t_9,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    mask *check_grad_W_, int want_check_grad_W_,
    mask *check_grad_U_, int want_check_grad_U_,
    mask *check_grad_b_, int want_check_grad_b_,
    output grad_x_, int want_grad_x_,
    mask *check_grad_x_, int want_check_grad_x_,
    mask *check_grad_d_, int want_check_grad_d_,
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
    mask mask_66 = 0;
    mask mask_67 = 0;
    mask mask_68 = 0;
    mask mask_69 = 0;
    mask mask_70 = 0;
    mask mask_71 = 0;
    mask mask_72 = 0;
    mask mask_73 = 0;
    mask mask_74 = 0;
    mask mask_75 = 0;
    for (long k = 0; k < n_k_; k++) {
        real h_k_ = (real)(h[k]);
        real magnitude_h_ = fg_magnitude(h_k_);
        mask mask_ = fg_reaches(magnitude_h_, R(256.0));
        mask mask_2 = fg_exceeds(magnitude_h_, FG_INF);
        real cotangent_k_ = (real)(cotangent_[k]);
        real product_cotangent_ = R(4.0) * cotangent_k_;
        mask mask_3 = product_cotangent_ == R(0.0);
        mask mask_cotangent_ = cotangent_k_ == R(0.0);
        mask mask_h_ = h_k_ == R(0.0);
        mask mask_4 = product_3 < magnitude_h_;
        real magnitude_ = fg_magnitude(product_cotangent_);
        real magnitude_cotangent_ = fg_magnitude(cotangent_k_);
        mask mask_5 = !mask_cotangent_;
        real t_11_k_ = (real)(t_11[k]);
        mask mask_t_11 = t_11_k_ > R(0.0);
        real t_12_k_ = (real)(t_12[k]);
        mask mask_t_12 = t_12_k_ > R(0.0);
        real picked_ = FG_NAN;
        real picked_2 = FG_NAN;
        PICK(g, R(1.0), n_g_) {
            real d_g_ = (real)(d[g * n_k_ + k]);
            real t_7_g_ = (real)(t_7[g * n_k_ + k]);
            real added_ = d_g_ + t_7_g_;
            real b_g_ = (real)(b[g * n_k_ + k]);
            real t_8_g_ = (real)(t_8[g * n_k_ + k]);
            real added_2 = b_g_ + t_8_g_;
            picked_ = PICKED(g, R(1.0), added_, picked_);
            picked_2 = PICKED(g, R(1.0), added_2, picked_2);
        }
        real picked_3 = FG_NAN;
        real picked_4 = FG_NAN;
        PICK(g_2, R(0.0), n_g_) {
            real b_g_2 = (real)(b[g_2 * n_k_ + k]);
            real t_8_g_2 = (real)(t_8[g_2 * n_k_ + k]);
            real added_3 = b_g_2 + t_8_g_2;
            real d_g_2 = (real)(d[g_2 * n_k_ + k]);
            real t_7_g_2 = (real)(t_7[g_2 * n_k_ + k]);
            real added_4 = d_g_2 + t_7_g_2;
            picked_3 = PICKED(g_2, R(0.0), added_3, picked_3);
            picked_4 = PICKED(g_2, R(0.0), added_4, picked_4);
        }
        real picked_5 = FG_NAN;
        real picked_6 = FG_NAN;
        PICK(g_3, R(2.0), n_g_) {
            real b_g_3 = (real)(b[g_3 * n_k_ + k]);
            real t_8_g_3 = (real)(t_8[g_3 * n_k_ + k]);
            real added_5 = b_g_3 + t_8_g_3;
            real d_g_3 = (real)(d[g_3 * n_k_ + k]);
            real t_7_g_3 = (real)(t_7[g_3 * n_k_ + k]);
            real added_6 = d_g_3 + t_7_g_3;
            picked_5 = PICKED(g_3, R(2.0), added_5, picked_5);
            picked_6 = PICKED(g_3, R(2.0), added_6, picked_6);
        }
        real magnitude_2 = fg_magnitude(picked_);
        mask mask_6 = fg_is_below(R(262144.0), magnitude_2);
        real magnitude_3 = fg_magnitude(picked_3);
        mask mask_7 = fg_is_below(R(262144.0), magnitude_3);
        real magnitude_4 = fg_magnitude(picked_5);
        mask mask_8 = fg_is_below(R(262144.0), magnitude_4);
        real magnitude_5 = fg_magnitude(picked_6);
        mask mask_9 = fg_is_below(R(256.0), magnitude_5);
        real added_7 = picked_3 + picked_4;
        mask mask_10 = added_7 > R(0.0);
        real magnitude_6 = fg_magnitude(added_7);
        real negated_ = -magnitude_6;
        real exp_ = fg_exp_nonpositive(negated_);
        real chosen_ = mask_10 ? R(1.0) : exp_;
        real added_8 = R(1.0) + exp_;
        real ratio_ = chosen_ / added_8;
        real magnitude_7 = fg_magnitude(ratio_);
        mask mask_11 = fg_is_below(magnitude_7, TINY);
        mask mask_12 = mask_9 & mask_11;
        real product_4 = picked_6 * ratio_;
        real added_9 = picked_5 + product_4;
        real magnitude_8 = fg_magnitude(added_9);
        real magnitude_9 = fg_magnitude(negated_);
        real most_ = fg_most(magnitude_8, magnitude_9);
        real added_10 = picked_ + picked_2;
        real magnitude_10 = fg_magnitude(added_10);
        real negated_2 = -magnitude_10;
        real magnitude_11 = fg_magnitude(negated_2);
        real most_2 = fg_most(most_, magnitude_11);
        real most_3 = fg_most(most_2, magnitude_10);
        real most_4 = fg_most(most_3, magnitude_6);
        mask mask_13 = fg_reaches(most_4, FG_INF);
        mask mask_14 = mask_ | mask_6 | mask_7 | mask_8 | mask_12 | mask_13;
        real product_5 = product_cotangent_ * picked_6;
        real magnitude_12 = fg_magnitude(product_5);
        mask mask_15 = fg_is_below(R(256.0), magnitude_12);
        mask mask_16 = added_10 < R(0.0);
        real exp_2 = fg_exp_nonpositive(negated_2);
        real chosen_2 = mask_16 ? R(1.0) : exp_2;
        real added_11 = R(1.0) + exp_2;
        real ratio_2 = chosen_2 / added_11;
        real magnitude_13 = fg_magnitude(ratio_2);
        mask mask_17 = fg_is_below(magnitude_13, TINY);
        mask mask_18 = mask_15 & mask_17;
        real product_6 = product_5 * ratio_2;
        real magnitude_14 = fg_magnitude(product_6);
        mask mask_19 = fg_is_below(R(256.0), magnitude_14);
        mask mask_20 = mask_11 & mask_19;
        real product_7 = R(2.0) * added_9;
        real magnitude_15 = fg_magnitude(product_7);
        mask mask_21 = fg_is_below(magnitude_15, product_);
        real negated_3 = -magnitude_15;
        real magnitude_16 = fg_magnitude(negated_3);
        real most_5 = fg_most(magnitude_16, magnitude_15);
        real most_6 = fg_most(most_5, magnitude_9);
        real most_7 = fg_most(most_6, magnitude_11);
        real most_8 = fg_most(most_7, magnitude_10);
        real most_9 = fg_most(most_8, magnitude_6);
        real most_10 = fg_most(most_9, magnitude_8);
        mask mask_22 = fg_reaches(most_10, FG_INF);
        real product_8 = cotangent_k_ * ratio_2;
        real chosen_3 = mask_16 ? exp_2 : R(1.0);
        real ratio_3 = chosen_3 / added_11;
        real product_9 = product_8 * ratio_3;
        real tanh_ = fg_tanh(added_9);
        real difference_ = h_k_ - tanh_;
        real product_10 = product_9 * difference_;
        real product_11 = product_6 * ratio_;
        real chosen_4 = mask_10 ? exp_ : R(1.0);
        real ratio_4 = chosen_4 / added_8;
        real product_12 = product_11 * ratio_4;
        mask mask_23 = product_7 > R(0.0);
        real exp_3 = fg_exp_nonpositive(negated_3);
        real chosen_5 = mask_23 ? exp_3 : R(1.0);
        real added_12 = R(1.0) + exp_3;
        real ratio_5 = chosen_5 / added_12;
        real product_13 = product_12 * ratio_5;
        real chosen_6 = mask_23 ? R(1.0) : exp_3;
        real ratio_6 = chosen_6 / added_12;
        real product_14 = product_13 * ratio_6;
        real product_15 = product_cotangent_ * ratio_2;
        real product_16 = product_15 * ratio_5;
        real product_17 = product_16 * ratio_6;
        mask mask_24 = product_3 < magnitude_4;
        mask mask_25 = added_9 == R(0.0);
        mask mask_26 = mask_h_ & mask_24 & mask_25;
        mask mask_27 = difference_ == R(0.0);
        mask mask_28 = mask_4 & mask_27;
        mask mask_29 = mask_cotangent_ | mask_26 | mask_28;
        real magnitude_17 = fg_magnitude(product_16);
        real magnitude_18 = fg_magnitude(product_15);
        real most_11 = fg_most(magnitude_17, magnitude_18);
        real most_12 = fg_most(most_11, magnitude_5);
        real most_13 = fg_most(most_12, magnitude_);
        real magnitude_19 = fg_magnitude(product_13);
        real most_14 = fg_most(most_13, magnitude_19);
        real magnitude_20 = fg_magnitude(product_12);
        real most_15 = fg_most(most_14, magnitude_20);
        real magnitude_21 = fg_magnitude(product_11);
        real most_16 = fg_most(most_15, magnitude_21);
        real magnitude_22 = fg_magnitude(product_9);
        real most_17 = fg_most(most_16, magnitude_22);
        real magnitude_23 = fg_magnitude(difference_);
        real most_18 = fg_most(most_17, magnitude_23);
        real magnitude_24 = fg_magnitude(product_8);
        real most_19 = fg_most(most_18, magnitude_24);
        real most_20 = fg_most(most_19, magnitude_cotangent_);
        mask mask_30 = fg_reaches(most_20, R(256.0));
        real product_18 = product_15 * ratio_;
        real product_19 = product_18 * ratio_5;
        real product_20 = product_19 * ratio_6;
        real magnitude_25 = fg_magnitude(product_19);
        real magnitude_26 = fg_magnitude(product_18);
        real most_21 = fg_most(magnitude_25, magnitude_26);
        real most_22 = fg_most(most_21, magnitude_18);
        real most_23 = fg_most(most_22, magnitude_5);
        real most_24 = fg_most(most_23, magnitude_);
        real most_25 = fg_most(most_24, magnitude_19);
        real most_26 = fg_most(most_25, magnitude_20);
        real most_27 = fg_most(most_26, magnitude_21);
        real most_28 = fg_most(most_27, magnitude_22);
        real most_29 = fg_most(most_28, magnitude_23);
        real most_30 = fg_most(most_29, magnitude_24);
        real most_31 = fg_most(most_30, magnitude_cotangent_);
        mask mask_31 = fg_reaches(most_31, R(256.0));
        real magnitude_27 = fg_magnitude(ratio_4);
        mask mask_32 = fg_is_below(magnitude_27, TINY);
        mask mask_33 = fg_is_below(R(256.0), magnitude_21);
        mask mask_34 = mask_32 & mask_33;
        real most_32 = fg_most(most_11, magnitude_);
        real most_33 = fg_most(most_32, magnitude_19);
        real most_34 = fg_most(most_33, magnitude_20);
        real most_35 = fg_most(most_34, magnitude_22);
        real most_36 = fg_most(most_35, magnitude_23);
        real most_37 = fg_most(most_36, magnitude_24);
        real most_38 = fg_most(most_37, magnitude_cotangent_);
        mask mask_35 = fg_reaches(most_38, R(256.0));
        real most_39 = fg_most(most_22, magnitude_);
        real most_40 = fg_most(most_39, magnitude_19);
        real most_41 = fg_most(most_40, magnitude_20);
        real most_42 = fg_most(most_41, magnitude_22);
        real most_43 = fg_most(most_42, magnitude_23);
        real most_44 = fg_most(most_43, magnitude_24);
        real most_45 = fg_most(most_44, magnitude_cotangent_);
        mask mask_36 = fg_reaches(most_45, R(256.0));
        real product_21 = h_k_ * ratio_3;
        real product_22 = ratio_2 * tanh_;
        real added_13 = product_21 + product_22;
        mask mask_42 = 0;
        if (want_check_grad_W_) {
            for (long j = 0; j < n_j_; j++) {
                real x_j_ = (real)(x[j]);
                mask mask_41 = 0;
                if (want_check_grad_W_) {
                    EACH(g_4, 0, n_g_) {
                        real W_g_ = fg_load(W + g_4 * n_k_ * n_j_ + k * n_j_ + j, n_k_ * n_j_);
                        mask mask_37 = fg_positions(g_4) == R(1.0);
                        real chosen_7 = mask_37 ? product_10 : R(0.0);
                        mask mask_38 = fg_positions(g_4) == R(0.0);
                        real added_14 = chosen_7 + (mask_38 ? product_14 : R(0.0));
                        mask mask_39 = fg_positions(g_4) == R(2.0);
                        real added_15 = added_14 + (mask_39 ? product_17 : R(0.0));
                        mask mask_40 = fg_exceeds(fg_magnitude(W_g_), FG_INF) | fg_reaches(fg_magnitude(x_j_ * added_15), FG_INF);
                        mask_41 |= mask_40;
                    }
                    mask_41 = fg_anywhere(mask_41, team);
                }
                mask_42 |= mask_41;
            }
        }
        mask mask_56 = 0;
        mask mask_57 = 0;
        mask mask_58 = 0;
        mask mask_59 = 0;
        mask mask_60 = 0;
        if (want_check_grad_W_ || want_check_grad_U_ || want_check_grad_b_ || want_check_grad_x_ || want_check_grad_d_) {
            EACH(g_5, 0, n_g_) {
                real d_g_4 = fg_load(d + g_5 * n_k_ + k, n_k_);
                mask mask_43 = fg_exceeds(fg_magnitude(d_g_4), FG_INF);
                real b_g_4 = fg_load(b + g_5 * n_k_ + k, n_k_);
                mask mask_44 = fg_exceeds(fg_magnitude(b_g_4), FG_INF);
                real t_9_g_ = fg_load(t_9 + g_5 * n_k_ + k, n_k_);
                mask mask_t_9 = t_9_g_ > R(0.0);
                mask mask_45 = fg_positions(g_5) == R(1.0);
                real chosen_8 = mask_45 ? product_10 : R(0.0);
                mask mask_46 = fg_positions(g_5) == R(0.0);
                real added_16 = chosen_8 + (mask_46 ? product_14 : R(0.0));
                mask mask_47 = fg_positions(g_5) == R(2.0);
                real added_17 = added_16 + (mask_47 ? product_17 : R(0.0));
                real magnitude_28 = fg_magnitude(added_17);
                mask mask_48 = product_3 < fg_magnitude(added_16);
                mask mask_49 = (!mask_46 | (mask_46 & mask_3)) & (!mask_45 | (mask_45 & mask_29));
                mask mask_50 = (product_3 < fg_magnitude(chosen_8)) & (added_16 == R(0.0));
                mask mask_51 = (!mask_47 | (mask_47 & mask_3)) & (mask_49 | mask_50);
                mask mask_52 = fg_is_below(magnitude_28, product_2) & !(((added_17 == R(0.0)) & mask_48) | mask_51);
                real t_10_g_ = fg_load(t_10 + g_5 * n_k_ + k, n_k_);
                mask mask_t_10 = t_10_g_ > R(0.0);
                real added_18 = added_16 + (mask_47 ? product_20 : R(0.0));
                real magnitude_29 = fg_magnitude(added_18);
                mask mask_53 = fg_is_below(magnitude_29, product_2) & !(((added_18 == R(0.0)) & mask_48) | mask_51);
                mask mask_54 = mask_43 | mask_44 | mask_t_10 | mask_t_9 | fg_reaches(magnitude_28, FG_INF);
                mask mask_55 = mask_43 | mask_44 | mask_t_10 | mask_t_9 | fg_reaches(magnitude_29, FG_INF);
                mask_56 |= mask_43 | mask_44 | mask_t_9 | mask_52;
                mask_57 |= mask_43 | mask_44 | mask_t_10 | mask_53;
                mask_58 |= mask_54;
                mask_59 |= mask_52;
                mask_60 |= mask_55;
            }
            mask_56 = fg_anywhere(mask_56, team);
            mask_57 = fg_anywhere(mask_57, team);
            mask_58 = fg_anywhere(mask_58, team);
            mask_59 = fg_anywhere(mask_59, team);
            mask_60 = fg_anywhere(mask_60, team);
        }
        mask mask_61 = mask_2 | mask_6 | mask_7 | mask_8 | mask_18 | mask_20 | mask_21 | mask_22 | mask_42 | mask_56 | mask_30;
        mask mask_62 = mask_2 | mask_6 | mask_7 | mask_8 | mask_18 | mask_20 | mask_21 | mask_22 | mask_57 | mask_31;
        mask mask_63 = mask_2 | mask_6 | mask_7 | mask_8 | mask_12 | mask_18 | mask_20 | mask_34 | mask_21 | mask_22 | mask_58 | mask_35;
        mask mask_64 = mask_6 | mask_7 | mask_8 | mask_18 | mask_20 | mask_21 | mask_22 | mask_59 | mask_30;
        mask mask_65 = mask_2 | mask_6 | mask_7 | mask_8 | mask_12 | mask_18 | mask_20 | mask_34 | mask_21 | mask_22 | mask_60 | mask_36;
        if (want_value_) suspect |= fg_store_one(added_13, value_ + k, want_value_);
        mask_66 |= mask_14;
        mask_67 |= mask_61;
        mask_68 |= mask_62;
        mask_69 |= mask_63;
        mask_70 |= mask_5;
        mask_71 |= mask_2;
        mask_72 |= mask_t_11;
        mask_73 |= mask_t_12;
        mask_74 |= mask_64;
        mask_75 |= mask_65;
    }
    mask mask_87 = 0;
    mask mask_88 = 0;
    mask mask_89 = 0;
    for (long l = 0; l < n_l_; l++) {
        real h_l_ = (real)(h[l]);
        real magnitude_h_2 = fg_magnitude(h_l_);
        mask mask_76 = fg_exceeds(magnitude_h_2, FG_INF);
        mask mask_85 = 0;
        mask mask_86 = 0;
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real cotangent_k_2 = (real)(cotangent_[k_2]);
            real h_k_2 = (real)(h[k_2]);
            real product_cotangent_2 = R(4.0) * cotangent_k_2;
            real t_13_k_ = (real)(t_13[k_2 * n_l_ + l]);
            mask mask_t_13 = t_13_k_ > R(0.0);
            real picked_7 = FG_NAN;
            real picked_8 = FG_NAN;
            PICK(g_6, R(1.0), n_g_) {
                real d_g_5 = (real)(d[g_6 * n_k_ + k_2]);
                real t_7_g_4 = (real)(t_7[g_6 * n_k_ + k_2]);
                real added_19 = d_g_5 + t_7_g_4;
                real b_g_5 = (real)(b[g_6 * n_k_ + k_2]);
                real t_8_g_4 = (real)(t_8[g_6 * n_k_ + k_2]);
                real added_20 = b_g_5 + t_8_g_4;
                picked_7 = PICKED(g_6, R(1.0), added_19, picked_7);
                picked_8 = PICKED(g_6, R(1.0), added_20, picked_8);
            }
            real picked_9 = FG_NAN;
            real picked_10 = FG_NAN;
            PICK(g_7, R(2.0), n_g_) {
                real b_g_6 = (real)(b[g_7 * n_k_ + k_2]);
                real t_8_g_5 = (real)(t_8[g_7 * n_k_ + k_2]);
                real added_21 = b_g_6 + t_8_g_5;
                real d_g_6 = (real)(d[g_7 * n_k_ + k_2]);
                real t_7_g_5 = (real)(t_7[g_7 * n_k_ + k_2]);
                real added_22 = d_g_6 + t_7_g_5;
                picked_9 = PICKED(g_7, R(2.0), added_21, picked_9);
                picked_10 = PICKED(g_7, R(2.0), added_22, picked_10);
            }
            real picked_11 = FG_NAN;
            real picked_12 = FG_NAN;
            PICK(g_8, R(0.0), n_g_) {
                real b_g_7 = (real)(b[g_8 * n_k_ + k_2]);
                real t_8_g_6 = (real)(t_8[g_8 * n_k_ + k_2]);
                real added_23 = b_g_7 + t_8_g_6;
                real d_g_7 = (real)(d[g_8 * n_k_ + k_2]);
                real t_7_g_6 = (real)(t_7[g_8 * n_k_ + k_2]);
                real added_24 = d_g_7 + t_7_g_6;
                picked_11 = PICKED(g_8, R(0.0), added_23, picked_11);
                picked_12 = PICKED(g_8, R(0.0), added_24, picked_12);
            }
            real added_25 = picked_7 + picked_8;
            mask mask_77 = added_25 < R(0.0);
            real magnitude_30 = fg_magnitude(added_25);
            real negated_4 = -magnitude_30;
            real exp_4 = fg_exp_nonpositive(negated_4);
            real chosen_9 = mask_77 ? R(1.0) : exp_4;
            real added_26 = R(1.0) + exp_4;
            real ratio_7 = chosen_9 / added_26;
            real product_23 = cotangent_k_2 * ratio_7;
            real chosen_10 = mask_77 ? exp_4 : R(1.0);
            real ratio_8 = chosen_10 / added_26;
            real product_24 = product_23 * ratio_8;
            real added_27 = picked_11 + picked_12;
            mask mask_78 = added_27 > R(0.0);
            real magnitude_31 = fg_magnitude(added_27);
            real negated_5 = -magnitude_31;
            real exp_5 = fg_exp_nonpositive(negated_5);
            real chosen_11 = mask_78 ? R(1.0) : exp_5;
            real added_28 = R(1.0) + exp_5;
            real ratio_9 = chosen_11 / added_28;
            real product_25 = picked_10 * ratio_9;
            real added_29 = picked_9 + product_25;
            real tanh_2 = fg_tanh(added_29);
            real difference_2 = h_k_2 - tanh_2;
            real product_26 = product_24 * difference_2;
            real product_27 = product_cotangent_2 * picked_10;
            real product_28 = product_27 * ratio_7;
            real product_29 = product_28 * ratio_9;
            real chosen_12 = mask_78 ? exp_5 : R(1.0);
            real ratio_10 = chosen_12 / added_28;
            real product_30 = product_29 * ratio_10;
            real product_31 = R(2.0) * added_29;
            mask mask_79 = product_31 > R(0.0);
            real magnitude_32 = fg_magnitude(product_31);
            real negated_6 = -magnitude_32;
            real exp_6 = fg_exp_nonpositive(negated_6);
            real chosen_13 = mask_79 ? exp_6 : R(1.0);
            real added_30 = R(1.0) + exp_6;
            real ratio_11 = chosen_13 / added_30;
            real product_32 = product_30 * ratio_11;
            real chosen_14 = mask_79 ? R(1.0) : exp_6;
            real ratio_12 = chosen_14 / added_30;
            real product_33 = product_32 * ratio_12;
            real product_34 = product_cotangent_2 * ratio_7;
            real product_35 = product_34 * ratio_9;
            real product_36 = product_35 * ratio_11;
            real product_37 = product_36 * ratio_12;
            mask mask_84 = 0;
            if (want_check_grad_U_) {
                EACH(g_9, 0, n_g_) {
                    real U_g_ = fg_load(U + g_9 * n_k_ * n_l_ + k_2 * n_l_ + l, n_k_ * n_l_);
                    mask mask_80 = fg_positions(g_9) == R(1.0);
                    real chosen_15 = mask_80 ? product_26 : R(0.0);
                    mask mask_81 = fg_positions(g_9) == R(0.0);
                    real added_31 = chosen_15 + (mask_81 ? product_33 : R(0.0));
                    mask mask_82 = fg_positions(g_9) == R(2.0);
                    real added_32 = added_31 + (mask_82 ? product_37 : R(0.0));
                    mask mask_83 = fg_exceeds(fg_magnitude(U_g_), FG_INF) | fg_reaches(fg_magnitude(h_l_ * added_32), FG_INF);
                    mask_84 |= mask_83;
                }
                mask_84 = fg_anywhere(mask_84, team);
            }
            mask_85 |= mask_84;
            mask_86 |= mask_t_13;
        }
        mask_87 |= mask_76;
        mask_88 |= mask_85;
        mask_89 |= mask_86;
    }
    mask mask_91 = 0;
    if (want_check_grad_U_ || want_check_grad_b_ || want_check_grad_d_) {
        EACH(j_2, 0, n_j_) {
            real x_j_2 = fg_load(x + j_2, 1);
            mask mask_90 = fg_exceeds(fg_magnitude(x_j_2), FG_INF);
            mask_91 |= mask_90;
        }
        mask_91 = fg_anywhere(mask_91, team);
    }
    mask mask_95 = 0;
    if (want_grad_x_ || want_check_grad_x_) {
        EACH(g_10, 0, n_g_) {
            mask mask_92 = fg_positions(g_10) == R(2.0);
            mask mask_93 = fg_positions(g_10) == R(1.0);
            mask mask_94 = fg_positions(g_10) == R(0.0);
            mask_95 |= mask_92 | mask_93 | mask_94;
        }
        mask_95 = fg_anywhere(mask_95, team);
    }
    mask mask_96 = mask_87 | mask_67;
    mask mask_97 = mask_91 | mask_88 | mask_68;
    mask mask_98 = mask_91 | mask_87 | mask_69;
    mask mask_99 = !mask_70;
    mask mask_100 = mask_91 | mask_87 | mask_75;
    mask mask_111 = 0;
    for (long j_3 = 0; j_3 < n_j_; j_3++) {
        real x_j_3 = (real)(x[j_3]);
        real magnitude_x_ = fg_magnitude(x_j_3);
        mask mask_101 = fg_exceeds(magnitude_x_, FG_INF);
        mask mask_108 = 0;
        real total_2 = R(0.0);
        fg_tally total_2_tally_ = FG_EMPTY;
        for (long k_3 = 0; k_3 < n_k_; k_3++) {
            total_2 = R(0.0);
            real t_14_j_ = (real)(t_14[k_3 * n_j_ + j_3]);
            mask mask_t_14 = t_14_j_ > R(0.0);
            real cotangent_k_3 = (real)(cotangent_[k_3]);
            real h_k_3 = (real)(h[k_3]);
            real product_cotangent_3 = R(4.0) * cotangent_k_3;
            real picked_13 = FG_NAN;
            real picked_14 = FG_NAN;
            PICK(g_11, R(1.0), n_g_) {
                real d_g_8 = (real)(d[g_11 * n_k_ + k_3]);
                real t_7_g_7 = (real)(t_7[g_11 * n_k_ + k_3]);
                real added_33 = d_g_8 + t_7_g_7;
                real b_g_8 = (real)(b[g_11 * n_k_ + k_3]);
                real t_8_g_7 = (real)(t_8[g_11 * n_k_ + k_3]);
                real added_34 = b_g_8 + t_8_g_7;
                picked_13 = PICKED(g_11, R(1.0), added_33, picked_13);
                picked_14 = PICKED(g_11, R(1.0), added_34, picked_14);
            }
            real picked_15 = FG_NAN;
            real picked_16 = FG_NAN;
            PICK(g_12, R(2.0), n_g_) {
                real b_g_9 = (real)(b[g_12 * n_k_ + k_3]);
                real t_8_g_8 = (real)(t_8[g_12 * n_k_ + k_3]);
                real added_35 = b_g_9 + t_8_g_8;
                real d_g_9 = (real)(d[g_12 * n_k_ + k_3]);
                real t_7_g_8 = (real)(t_7[g_12 * n_k_ + k_3]);
                real added_36 = d_g_9 + t_7_g_8;
                picked_15 = PICKED(g_12, R(2.0), added_35, picked_15);
                picked_16 = PICKED(g_12, R(2.0), added_36, picked_16);
            }
            real picked_17 = FG_NAN;
            real picked_18 = FG_NAN;
            PICK(g_13, R(0.0), n_g_) {
                real b_g_10 = (real)(b[g_13 * n_k_ + k_3]);
                real t_8_g_9 = (real)(t_8[g_13 * n_k_ + k_3]);
                real added_37 = b_g_10 + t_8_g_9;
                real d_g_10 = (real)(d[g_13 * n_k_ + k_3]);
                real t_7_g_9 = (real)(t_7[g_13 * n_k_ + k_3]);
                real added_38 = d_g_10 + t_7_g_9;
                picked_17 = PICKED(g_13, R(0.0), added_37, picked_17);
                picked_18 = PICKED(g_13, R(0.0), added_38, picked_18);
            }
            real added_39 = picked_13 + picked_14;
            mask mask_102 = added_39 < R(0.0);
            real magnitude_33 = fg_magnitude(added_39);
            real negated_7 = -magnitude_33;
            real exp_7 = fg_exp_nonpositive(negated_7);
            real chosen_16 = mask_102 ? R(1.0) : exp_7;
            real added_40 = R(1.0) + exp_7;
            real ratio_13 = chosen_16 / added_40;
            real product_38 = cotangent_k_3 * ratio_13;
            real chosen_17 = mask_102 ? exp_7 : R(1.0);
            real ratio_14 = chosen_17 / added_40;
            real product_39 = product_38 * ratio_14;
            real added_41 = picked_17 + picked_18;
            mask mask_103 = added_41 > R(0.0);
            real magnitude_34 = fg_magnitude(added_41);
            real negated_8 = -magnitude_34;
            real exp_8 = fg_exp_nonpositive(negated_8);
            real chosen_18 = mask_103 ? R(1.0) : exp_8;
            real added_42 = R(1.0) + exp_8;
            real ratio_15 = chosen_18 / added_42;
            real product_40 = picked_16 * ratio_15;
            real added_43 = picked_15 + product_40;
            real tanh_3 = fg_tanh(added_43);
            real difference_3 = h_k_3 - tanh_3;
            real product_41 = product_39 * difference_3;
            real product_42 = product_cotangent_3 * picked_16;
            real product_43 = product_42 * ratio_13;
            real product_44 = product_43 * ratio_15;
            real chosen_19 = mask_103 ? exp_8 : R(1.0);
            real ratio_16 = chosen_19 / added_42;
            real product_45 = product_44 * ratio_16;
            real product_46 = R(2.0) * added_43;
            mask mask_104 = product_46 > R(0.0);
            real magnitude_35 = fg_magnitude(product_46);
            real negated_9 = -magnitude_35;
            real exp_9 = fg_exp_nonpositive(negated_9);
            real chosen_20 = mask_104 ? exp_9 : R(1.0);
            real added_44 = R(1.0) + exp_9;
            real ratio_17 = chosen_20 / added_44;
            real product_47 = product_45 * ratio_17;
            real chosen_21 = mask_104 ? R(1.0) : exp_9;
            real ratio_18 = chosen_21 / added_44;
            real product_48 = product_47 * ratio_18;
            real product_49 = product_cotangent_3 * ratio_13;
            real product_50 = product_49 * ratio_17;
            real product_51 = product_50 * ratio_18;
            real total_ = R(0.0);
            if (want_grad_x_ || want_check_grad_x_) {
                fg_tally total_tally_ = FG_EMPTY;
                BLOCKS(start, n_g_) {
                    total_ = R(0.0);
                    EACH(g_14, start, min(start + BLOCK, n_g_)) {
                        mask mask_105 = fg_positions(g_14) == R(1.0);
                        real chosen_22 = mask_105 ? product_41 : R(0.0);
                        mask mask_106 = fg_positions(g_14) == R(0.0);
                        real added_45 = chosen_22 + (mask_106 ? product_48 : R(0.0));
                        mask mask_107 = fg_positions(g_14) == R(2.0);
                        real added_46 = added_45 + (mask_107 ? product_51 : R(0.0));
                        real W_g_2 = fg_load(W + g_14 * n_k_ * n_j_ + k_3 * n_j_ + j_3, n_k_ * n_j_);
                        total_ += fg_valid(added_46 * W_g_2, g_14_left, R(0.0));
                    }
                    fg_add(&total_tally_, total_);
                }
                total_ = fg_total(fg_settle(total_tally_), team);
            }
            mask_108 |= mask_t_14;
            total_2 += total_;
            fg_add(&total_2_tally_, total_2);
        }
        total_2 = fg_settle(total_2_tally_);
        real chosen_23 = mask_95 ? total_2 : R(0.0);
        real magnitude_36 = fg_magnitude(chosen_23);
        mask mask_109 = fg_reaches(magnitude_36, FG_INF);
        mask mask_110 = mask_101 | mask_108 | mask_109;
        real cleared_ = mask_99 ? R(0.0) : chosen_23;
        if (want_grad_x_) suspect |= fg_store_one(cleared_, grad_x_ + j_3, want_grad_x_);
        mask_111 |= mask_110;
    }
    mask mask_112 = mask_71 | mask_87 | mask_72 | mask_73 | mask_89 | mask_111 | mask_74;
    if (want_check_value_) *check_value_ |= mask_66;
    if (want_check_grad_W_) *check_grad_W_ |= mask_96;
    if (want_check_grad_U_) *check_grad_U_ |= mask_97;
    if (want_check_grad_b_) *check_grad_b_ |= mask_98;
    if (want_check_grad_x_) *check_grad_x_ |= mask_112;
    if (want_check_grad_d_) *check_grad_d_ |= mask_100;
    return suspect;
}

static inline mask attempt_gru_cell_11(
    input b,
    input x,
    input h,
    input d,
    input cotangent_,
    input t_7,
    input t_8,
    output grad_W_, int want_grad_W_,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    EACH(k, 0, n_k_) {
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        mask_ |= !(cotangent_k_ == R(0.0));
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = !mask_;
    for (long g = 0; g < n_g_; g++) {
        mask mask_3 = (real)((scalar)g) == R(1.0);
        mask mask_4 = (real)((scalar)g) == R(0.0);
        mask mask_5 = (real)((scalar)g) == R(2.0);
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real cotangent_k_2 = (real)(cotangent_[k_2]);
            real h_k_ = (real)(h[k_2]);
            real product_cotangent_ = R(4.0) * cotangent_k_2;
            real picked_ = FG_NAN;
            real picked_2 = FG_NAN;
            PICK(g_2, R(1.0), n_g_) {
                real d_g_ = (real)(d[g_2 * n_k_ + k_2]);
                real t_7_g_ = (real)(t_7[g_2 * n_k_ + k_2]);
                real added_ = d_g_ + t_7_g_;
                real b_g_ = (real)(b[g_2 * n_k_ + k_2]);
                real t_8_g_ = (real)(t_8[g_2 * n_k_ + k_2]);
                real added_2 = b_g_ + t_8_g_;
                picked_ = PICKED(g_2, R(1.0), added_, picked_);
                picked_2 = PICKED(g_2, R(1.0), added_2, picked_2);
            }
            real picked_3 = FG_NAN;
            real picked_4 = FG_NAN;
            PICK(g_3, R(2.0), n_g_) {
                real b_g_2 = (real)(b[g_3 * n_k_ + k_2]);
                real t_8_g_2 = (real)(t_8[g_3 * n_k_ + k_2]);
                real added_3 = b_g_2 + t_8_g_2;
                real d_g_2 = (real)(d[g_3 * n_k_ + k_2]);
                real t_7_g_2 = (real)(t_7[g_3 * n_k_ + k_2]);
                real added_4 = d_g_2 + t_7_g_2;
                picked_3 = PICKED(g_3, R(2.0), added_3, picked_3);
                picked_4 = PICKED(g_3, R(2.0), added_4, picked_4);
            }
            real picked_5 = FG_NAN;
            real picked_6 = FG_NAN;
            PICK(g_4, R(0.0), n_g_) {
                real b_g_3 = (real)(b[g_4 * n_k_ + k_2]);
                real t_8_g_3 = (real)(t_8[g_4 * n_k_ + k_2]);
                real added_5 = b_g_3 + t_8_g_3;
                real d_g_3 = (real)(d[g_4 * n_k_ + k_2]);
                real t_7_g_3 = (real)(t_7[g_4 * n_k_ + k_2]);
                real added_6 = d_g_3 + t_7_g_3;
                picked_5 = PICKED(g_4, R(0.0), added_5, picked_5);
                picked_6 = PICKED(g_4, R(0.0), added_6, picked_6);
            }
            real added_7 = picked_ + picked_2;
            mask mask_6 = added_7 < R(0.0);
            real magnitude_ = fg_magnitude(added_7);
            real negated_ = -magnitude_;
            real exp_ = fg_exp_nonpositive(negated_);
            real chosen_ = mask_6 ? R(1.0) : exp_;
            real added_8 = R(1.0) + exp_;
            real ratio_ = chosen_ / added_8;
            real product_ = cotangent_k_2 * ratio_;
            real chosen_2 = mask_6 ? exp_ : R(1.0);
            real ratio_2 = chosen_2 / added_8;
            real product_2 = product_ * ratio_2;
            real added_9 = picked_5 + picked_6;
            mask mask_7 = added_9 > R(0.0);
            real magnitude_2 = fg_magnitude(added_9);
            real negated_2 = -magnitude_2;
            real exp_2 = fg_exp_nonpositive(negated_2);
            real chosen_3 = mask_7 ? R(1.0) : exp_2;
            real added_10 = R(1.0) + exp_2;
            real ratio_3 = chosen_3 / added_10;
            real product_3 = picked_4 * ratio_3;
            real added_11 = picked_3 + product_3;
            real tanh_ = fg_tanh(added_11);
            real difference_ = h_k_ - tanh_;
            real product_4 = product_2 * difference_;
            real chosen_4 = mask_3 ? product_4 : R(0.0);
            real product_5 = product_cotangent_ * picked_4;
            real product_6 = product_5 * ratio_;
            real product_7 = product_6 * ratio_3;
            real chosen_5 = mask_7 ? exp_2 : R(1.0);
            real ratio_4 = chosen_5 / added_10;
            real product_8 = product_7 * ratio_4;
            real product_9 = R(2.0) * added_11;
            mask mask_8 = product_9 > R(0.0);
            real magnitude_3 = fg_magnitude(product_9);
            real negated_3 = -magnitude_3;
            real exp_3 = fg_exp_nonpositive(negated_3);
            real chosen_6 = mask_8 ? exp_3 : R(1.0);
            real added_12 = R(1.0) + exp_3;
            real ratio_5 = chosen_6 / added_12;
            real product_10 = product_8 * ratio_5;
            real chosen_7 = mask_8 ? R(1.0) : exp_3;
            real ratio_6 = chosen_7 / added_12;
            real product_11 = product_10 * ratio_6;
            real chosen_8 = mask_4 ? product_11 : R(0.0);
            real added_13 = chosen_4 + chosen_8;
            real product_12 = product_cotangent_ * ratio_;
            real product_13 = product_12 * ratio_5;
            real product_14 = product_13 * ratio_6;
            real chosen_9 = mask_5 ? product_14 : R(0.0);
            real added_14 = added_13 + chosen_9;
            EACH(j, 0, n_j_) {
                real x_j_ = fg_load(x + j, 1);
                if (want_grad_W_) suspect |= fg_store(mask_2 ? R(0.0) : (x_j_ * added_14), grad_W_ + g * n_k_ * n_j_ + k_2 * n_j_ + j, j_left, want_grad_W_);
            }
        }
    }
    return suspect;
}

static inline mask attempt_gru_cell_12(
    input b,
    input h,
    input d,
    input cotangent_,
    input t_7,
    input t_8,
    output grad_U_, int want_grad_U_,
    output grad_b_, int want_grad_b_,
    output grad_d_, int want_grad_d_,
    long n_g_,
    long n_k_,
    long n_j_,
    long n_l_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    EACH(k, 0, n_k_) {
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        mask_ |= !(cotangent_k_ == R(0.0));
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = !mask_;
    for (long g = 0; g < n_g_; g++) {
        mask mask_3 = (real)((scalar)g) == R(1.0);
        mask mask_4 = (real)((scalar)g) == R(0.0);
        mask mask_5 = (real)((scalar)g) == R(2.0);
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real cotangent_k_2 = (real)(cotangent_[k_2]);
            real h_k_ = (real)(h[k_2]);
            real product_cotangent_ = R(4.0) * cotangent_k_2;
            real picked_ = FG_NAN;
            real picked_2 = FG_NAN;
            PICK(g_2, R(1.0), n_g_) {
                real d_g_ = (real)(d[g_2 * n_k_ + k_2]);
                real t_7_g_ = (real)(t_7[g_2 * n_k_ + k_2]);
                real added_ = d_g_ + t_7_g_;
                real b_g_ = (real)(b[g_2 * n_k_ + k_2]);
                real t_8_g_ = (real)(t_8[g_2 * n_k_ + k_2]);
                real added_2 = b_g_ + t_8_g_;
                picked_ = PICKED(g_2, R(1.0), added_, picked_);
                picked_2 = PICKED(g_2, R(1.0), added_2, picked_2);
            }
            real picked_3 = FG_NAN;
            real picked_4 = FG_NAN;
            PICK(g_3, R(2.0), n_g_) {
                real b_g_2 = (real)(b[g_3 * n_k_ + k_2]);
                real t_8_g_2 = (real)(t_8[g_3 * n_k_ + k_2]);
                real added_3 = b_g_2 + t_8_g_2;
                real d_g_2 = (real)(d[g_3 * n_k_ + k_2]);
                real t_7_g_2 = (real)(t_7[g_3 * n_k_ + k_2]);
                real added_4 = d_g_2 + t_7_g_2;
                picked_3 = PICKED(g_3, R(2.0), added_3, picked_3);
                picked_4 = PICKED(g_3, R(2.0), added_4, picked_4);
            }
            real picked_5 = FG_NAN;
            real picked_6 = FG_NAN;
            PICK(g_4, R(0.0), n_g_) {
                real b_g_3 = (real)(b[g_4 * n_k_ + k_2]);
                real t_8_g_3 = (real)(t_8[g_4 * n_k_ + k_2]);
                real added_5 = b_g_3 + t_8_g_3;
                real d_g_3 = (real)(d[g_4 * n_k_ + k_2]);
                real t_7_g_3 = (real)(t_7[g_4 * n_k_ + k_2]);
                real added_6 = d_g_3 + t_7_g_3;
                picked_5 = PICKED(g_4, R(0.0), added_5, picked_5);
                picked_6 = PICKED(g_4, R(0.0), added_6, picked_6);
            }
            real added_7 = picked_ + picked_2;
            mask mask_6 = added_7 < R(0.0);
            real magnitude_ = fg_magnitude(added_7);
            real negated_ = -magnitude_;
            real exp_ = fg_exp_nonpositive(negated_);
            real chosen_ = mask_6 ? R(1.0) : exp_;
            real added_8 = R(1.0) + exp_;
            real ratio_ = chosen_ / added_8;
            real product_ = cotangent_k_2 * ratio_;
            real chosen_2 = mask_6 ? exp_ : R(1.0);
            real ratio_2 = chosen_2 / added_8;
            real product_2 = product_ * ratio_2;
            real added_9 = picked_5 + picked_6;
            mask mask_7 = added_9 > R(0.0);
            real magnitude_2 = fg_magnitude(added_9);
            real negated_2 = -magnitude_2;
            real exp_2 = fg_exp_nonpositive(negated_2);
            real chosen_3 = mask_7 ? R(1.0) : exp_2;
            real added_10 = R(1.0) + exp_2;
            real ratio_3 = chosen_3 / added_10;
            real product_3 = picked_4 * ratio_3;
            real added_11 = picked_3 + product_3;
            real tanh_ = fg_tanh(added_11);
            real difference_ = h_k_ - tanh_;
            real product_4 = product_2 * difference_;
            real chosen_4 = mask_3 ? product_4 : R(0.0);
            real product_5 = product_cotangent_ * picked_4;
            real product_6 = product_5 * ratio_;
            real product_7 = product_6 * ratio_3;
            real chosen_5 = mask_7 ? exp_2 : R(1.0);
            real ratio_4 = chosen_5 / added_10;
            real product_8 = product_7 * ratio_4;
            real product_9 = R(2.0) * added_11;
            mask mask_8 = product_9 > R(0.0);
            real magnitude_3 = fg_magnitude(product_9);
            real negated_3 = -magnitude_3;
            real exp_3 = fg_exp_nonpositive(negated_3);
            real chosen_6 = mask_8 ? exp_3 : R(1.0);
            real added_12 = R(1.0) + exp_3;
            real ratio_5 = chosen_6 / added_12;
            real product_10 = product_8 * ratio_5;
            real chosen_7 = mask_8 ? R(1.0) : exp_3;
            real ratio_6 = chosen_7 / added_12;
            real product_11 = product_10 * ratio_6;
            real chosen_8 = mask_4 ? product_11 : R(0.0);
            real added_13 = chosen_4 + chosen_8;
            real product_12 = product_cotangent_ * ratio_;
            real product_13 = product_12 * ratio_3;
            real product_14 = product_13 * ratio_5;
            real product_15 = product_14 * ratio_6;
            real chosen_9 = mask_5 ? product_15 : R(0.0);
            real added_14 = added_13 + chosen_9;
            real product_16 = product_12 * ratio_5;
            real product_17 = product_16 * ratio_6;
            real chosen_10 = mask_5 ? product_17 : R(0.0);
            real added_15 = added_13 + chosen_10;
            real cleared_ = mask_2 ? R(0.0) : added_15;
            real cleared_2 = mask_2 ? R(0.0) : added_14;
            if (want_grad_U_) {
                EACH(l, 0, n_l_) {
                    real h_l_ = fg_load(h + l, 1);
                    if (want_grad_U_) suspect |= fg_store(mask_2 ? R(0.0) : (h_l_ * added_14), grad_U_ + g * n_k_ * n_l_ + k_2 * n_l_ + l, l_left, want_grad_U_);
                }
            }
            if (want_grad_b_) suspect |= fg_store_one(cleared_, grad_b_ + g * n_k_ + k_2, want_grad_b_);
            if (want_grad_d_) suspect |= fg_store_one(cleared_2, grad_d_ + g * n_k_ + k_2, want_grad_d_);
        }
    }
    return suspect;
}

static inline mask attempt_gru_cell_13(
    input U,
    input b,
    input h,
    input d,
    input cotangent_,
    input t_11,
    input t_12,
    input t_13,
    input t_14,
    input t_17,
    input t_19,
    input t_7,
    input t_8,
    output grad_h_, int want_grad_h_,
    mask *check_grad_h_, int want_check_grad_h_,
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
    mask mask_4 = 0;
    EACH(g, 0, n_g_) {
        mask mask_ = fg_positions(g) == R(2.0);
        mask mask_2 = fg_positions(g) == R(1.0);
        mask mask_3 = fg_positions(g) == R(0.0);
        mask_4 |= mask_ | mask_2 | mask_3;
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_40 = 0;
    mask mask_41 = 0;
    mask mask_42 = 0;
    mask mask_43 = 0;
    mask mask_44 = 0;
    for (long k = 0; k < n_k_; k++) {
        real cotangent_k_ = (real)(cotangent_[k]);
        mask mask_cotangent_ = cotangent_k_ == R(0.0);
        mask mask_5 = !mask_cotangent_;
        real t_11_k_ = (real)(t_11[k]);
        mask mask_t_11 = t_11_k_ > R(0.0);
        real t_12_k_ = (real)(t_12[k]);
        mask mask_t_12 = t_12_k_ > R(0.0);
        real product_cotangent_ = R(4.0) * cotangent_k_;
        real h_k_ = (real)(h[k]);
        mask mask_6 = product_cotangent_ == R(0.0);
        mask mask_h_ = h_k_ == R(0.0);
        real magnitude_h_ = fg_magnitude(h_k_);
        mask mask_7 = product_3 < magnitude_h_;
        real magnitude_ = fg_magnitude(product_cotangent_);
        real magnitude_cotangent_ = fg_magnitude(cotangent_k_);
        mask mask_8 = 0;
        if (want_check_grad_h_) {
            EACH(j, 0, n_j_) {
                real t_14_j_ = fg_load(t_14 + k * n_j_ + j, 1);
                mask_8 |= t_14_j_ > R(0.0);
            }
            mask_8 = fg_anywhere(mask_8, team);
        }
        real picked_ = FG_NAN;
        real picked_2 = FG_NAN;
        PICK(g_2, R(1.0), n_g_) {
            real d_g_ = (real)(d[g_2 * n_k_ + k]);
            real t_7_g_ = (real)(t_7[g_2 * n_k_ + k]);
            real added_ = d_g_ + t_7_g_;
            real b_g_ = (real)(b[g_2 * n_k_ + k]);
            real t_8_g_ = (real)(t_8[g_2 * n_k_ + k]);
            real added_2 = b_g_ + t_8_g_;
            picked_ = PICKED(g_2, R(1.0), added_, picked_);
            picked_2 = PICKED(g_2, R(1.0), added_2, picked_2);
        }
        real picked_3 = FG_NAN;
        real picked_4 = FG_NAN;
        PICK(g_3, R(0.0), n_g_) {
            real b_g_2 = (real)(b[g_3 * n_k_ + k]);
            real t_8_g_2 = (real)(t_8[g_3 * n_k_ + k]);
            real added_3 = b_g_2 + t_8_g_2;
            real d_g_2 = (real)(d[g_3 * n_k_ + k]);
            real t_7_g_2 = (real)(t_7[g_3 * n_k_ + k]);
            real added_4 = d_g_2 + t_7_g_2;
            picked_3 = PICKED(g_3, R(0.0), added_3, picked_3);
            picked_4 = PICKED(g_3, R(0.0), added_4, picked_4);
        }
        real picked_5 = FG_NAN;
        real picked_6 = FG_NAN;
        PICK(g_4, R(2.0), n_g_) {
            real b_g_3 = (real)(b[g_4 * n_k_ + k]);
            real t_8_g_3 = (real)(t_8[g_4 * n_k_ + k]);
            real added_5 = b_g_3 + t_8_g_3;
            real d_g_3 = (real)(d[g_4 * n_k_ + k]);
            real t_7_g_3 = (real)(t_7[g_4 * n_k_ + k]);
            real added_6 = d_g_3 + t_7_g_3;
            picked_5 = PICKED(g_4, R(2.0), added_5, picked_5);
            picked_6 = PICKED(g_4, R(2.0), added_6, picked_6);
        }
        real magnitude_2 = fg_magnitude(picked_);
        mask mask_9 = fg_is_below(R(262144.0), magnitude_2);
        real magnitude_3 = fg_magnitude(picked_3);
        mask mask_10 = fg_is_below(R(262144.0), magnitude_3);
        real magnitude_4 = fg_magnitude(picked_5);
        mask mask_11 = fg_is_below(R(262144.0), magnitude_4);
        real product_4 = product_cotangent_ * picked_6;
        real magnitude_5 = fg_magnitude(product_4);
        mask mask_12 = fg_is_below(R(256.0), magnitude_5);
        real added_7 = picked_ + picked_2;
        mask mask_13 = added_7 < R(0.0);
        real magnitude_6 = fg_magnitude(added_7);
        real negated_ = -magnitude_6;
        real exp_ = fg_exp_nonpositive(negated_);
        real chosen_ = mask_13 ? R(1.0) : exp_;
        real added_8 = R(1.0) + exp_;
        real ratio_ = chosen_ / added_8;
        real magnitude_7 = fg_magnitude(ratio_);
        mask mask_14 = fg_is_below(magnitude_7, TINY);
        mask mask_15 = mask_12 & mask_14;
        real added_9 = picked_3 + picked_4;
        mask mask_16 = added_9 > R(0.0);
        real magnitude_8 = fg_magnitude(added_9);
        real negated_2 = -magnitude_8;
        real exp_2 = fg_exp_nonpositive(negated_2);
        real chosen_2 = mask_16 ? R(1.0) : exp_2;
        real added_10 = R(1.0) + exp_2;
        real ratio_2 = chosen_2 / added_10;
        real magnitude_9 = fg_magnitude(ratio_2);
        mask mask_17 = fg_is_below(magnitude_9, TINY);
        real product_5 = product_4 * ratio_;
        real magnitude_10 = fg_magnitude(product_5);
        mask mask_18 = fg_is_below(R(256.0), magnitude_10);
        mask mask_19 = mask_17 & mask_18;
        real product_6 = picked_6 * ratio_2;
        real added_11 = picked_5 + product_6;
        real product_7 = R(2.0) * added_11;
        real magnitude_11 = fg_magnitude(product_7);
        mask mask_20 = fg_is_below(magnitude_11, product_);
        real negated_3 = -magnitude_11;
        real magnitude_12 = fg_magnitude(negated_3);
        real most_ = fg_most(magnitude_12, magnitude_11);
        real magnitude_13 = fg_magnitude(negated_2);
        real most_2 = fg_most(most_, magnitude_13);
        real magnitude_14 = fg_magnitude(negated_);
        real most_3 = fg_most(most_2, magnitude_14);
        real most_4 = fg_most(most_3, magnitude_6);
        real most_5 = fg_most(most_4, magnitude_8);
        real magnitude_15 = fg_magnitude(added_11);
        real most_6 = fg_most(most_5, magnitude_15);
        mask mask_21 = fg_reaches(most_6, FG_INF);
        real product_8 = cotangent_k_ * ratio_;
        real chosen_3 = mask_13 ? exp_ : R(1.0);
        real ratio_3 = chosen_3 / added_8;
        real product_9 = product_8 * ratio_3;
        real tanh_ = fg_tanh(added_11);
        real difference_ = h_k_ - tanh_;
        real product_10 = product_9 * difference_;
        real product_11 = product_5 * ratio_2;
        real chosen_4 = mask_16 ? exp_2 : R(1.0);
        real ratio_4 = chosen_4 / added_10;
        real product_12 = product_11 * ratio_4;
        mask mask_22 = product_7 > R(0.0);
        real exp_3 = fg_exp_nonpositive(negated_3);
        real chosen_5 = mask_22 ? exp_3 : R(1.0);
        real added_12 = R(1.0) + exp_3;
        real ratio_5 = chosen_5 / added_12;
        real product_13 = product_12 * ratio_5;
        real chosen_6 = mask_22 ? R(1.0) : exp_3;
        real ratio_6 = chosen_6 / added_12;
        real product_14 = product_13 * ratio_6;
        real product_15 = product_cotangent_ * ratio_;
        real product_16 = product_15 * ratio_2;
        real product_17 = product_16 * ratio_5;
        real product_18 = product_17 * ratio_6;
        mask mask_23 = product_3 < magnitude_4;
        mask mask_24 = added_11 == R(0.0);
        mask mask_25 = mask_h_ & mask_23 & mask_24;
        mask mask_26 = difference_ == R(0.0);
        mask mask_27 = mask_7 & mask_26;
        mask mask_28 = mask_cotangent_ | mask_25 | mask_27;
        real magnitude_16 = fg_magnitude(product_17);
        real magnitude_17 = fg_magnitude(product_16);
        real most_7 = fg_most(magnitude_16, magnitude_17);
        real magnitude_18 = fg_magnitude(product_15);
        real most_8 = fg_most(most_7, magnitude_18);
        real magnitude_19 = fg_magnitude(picked_6);
        real most_9 = fg_most(most_8, magnitude_19);
        real most_10 = fg_most(most_9, magnitude_);
        real magnitude_20 = fg_magnitude(product_13);
        real most_11 = fg_most(most_10, magnitude_20);
        real magnitude_21 = fg_magnitude(product_12);
        real most_12 = fg_most(most_11, magnitude_21);
        real magnitude_22 = fg_magnitude(product_11);
        real most_13 = fg_most(most_12, magnitude_22);
        real magnitude_23 = fg_magnitude(product_9);
        real most_14 = fg_most(most_13, magnitude_23);
        real magnitude_24 = fg_magnitude(difference_);
        real most_15 = fg_most(most_14, magnitude_24);
        real magnitude_25 = fg_magnitude(product_8);
        real most_16 = fg_most(most_15, magnitude_25);
        real most_17 = fg_most(most_16, magnitude_cotangent_);
        mask mask_29 = fg_reaches(most_17, R(256.0));
        mask mask_38 = 0;
        if (want_check_grad_h_) {
            EACH(g_5, 0, n_g_) {
                mask mask_30 = fg_positions(g_5) == R(1.0);
                real chosen_7 = mask_30 ? product_10 : R(0.0);
                mask mask_31 = fg_positions(g_5) == R(0.0);
                real added_13 = chosen_7 + (mask_31 ? product_14 : R(0.0));
                mask mask_32 = fg_positions(g_5) == R(2.0);
                real added_14 = added_13 + (mask_32 ? product_18 : R(0.0));
                mask mask_33 = (added_14 == R(0.0)) & (product_3 < fg_magnitude(added_13));
                mask mask_34 = (!mask_31 | (mask_31 & mask_6)) & (!mask_30 | (mask_30 & mask_28));
                mask mask_35 = (product_3 < fg_magnitude(chosen_7)) & (added_13 == R(0.0));
                mask mask_36 = mask_33 | ((!mask_32 | (mask_32 & mask_6)) & (mask_34 | mask_35));
                mask mask_37 = fg_is_below(fg_magnitude(added_14), product_2) & !mask_36;
                mask_38 |= mask_37;
            }
            mask_38 = fg_anywhere(mask_38, team);
        }
        mask mask_39 = mask_9 | mask_10 | mask_11 | mask_15 | mask_19 | mask_20 | mask_21 | mask_38 | mask_29;
        mask_40 |= mask_5;
        mask_41 |= mask_t_11;
        mask_42 |= mask_t_12;
        mask_43 |= mask_8;
        mask_44 |= mask_39;
    }
    mask mask_45 = !mask_40;
    mask mask_59 = 0;
    for (long l = 0; l < n_l_; l++) {
        real cotangent_l_ = (real)(cotangent_[l]);
        real magnitude_cotangent_2 = fg_magnitude(cotangent_l_);
        mask mask_46 = fg_reaches(magnitude_cotangent_2, R(256.0));
        real h_l_ = (real)(h[l]);
        real magnitude_h_2 = fg_magnitude(h_l_);
        mask mask_47 = fg_exceeds(magnitude_h_2, FG_INF);
        mask mask_54 = 0;
        real total_2 = R(0.0);
        fg_tally total_2_tally_ = FG_EMPTY;
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            total_2 = R(0.0);
            real t_13_k_ = (real)(t_13[k_2 * n_l_ + l]);
            mask mask_t_13 = t_13_k_ > R(0.0);
            real cotangent_k_2 = (real)(cotangent_[k_2]);
            real h_k_2 = (real)(h[k_2]);
            real product_cotangent_2 = R(4.0) * cotangent_k_2;
            real picked_7 = FG_NAN;
            real picked_8 = FG_NAN;
            PICK(g_6, R(1.0), n_g_) {
                real d_g_4 = (real)(d[g_6 * n_k_ + k_2]);
                real t_7_g_4 = (real)(t_7[g_6 * n_k_ + k_2]);
                real added_15 = d_g_4 + t_7_g_4;
                real b_g_4 = (real)(b[g_6 * n_k_ + k_2]);
                real t_8_g_4 = (real)(t_8[g_6 * n_k_ + k_2]);
                real added_16 = b_g_4 + t_8_g_4;
                picked_7 = PICKED(g_6, R(1.0), added_15, picked_7);
                picked_8 = PICKED(g_6, R(1.0), added_16, picked_8);
            }
            real picked_9 = FG_NAN;
            real picked_10 = FG_NAN;
            PICK(g_7, R(2.0), n_g_) {
                real b_g_5 = (real)(b[g_7 * n_k_ + k_2]);
                real t_8_g_5 = (real)(t_8[g_7 * n_k_ + k_2]);
                real added_17 = b_g_5 + t_8_g_5;
                real d_g_5 = (real)(d[g_7 * n_k_ + k_2]);
                real t_7_g_5 = (real)(t_7[g_7 * n_k_ + k_2]);
                real added_18 = d_g_5 + t_7_g_5;
                picked_9 = PICKED(g_7, R(2.0), added_17, picked_9);
                picked_10 = PICKED(g_7, R(2.0), added_18, picked_10);
            }
            real picked_11 = FG_NAN;
            real picked_12 = FG_NAN;
            PICK(g_8, R(0.0), n_g_) {
                real b_g_6 = (real)(b[g_8 * n_k_ + k_2]);
                real t_8_g_6 = (real)(t_8[g_8 * n_k_ + k_2]);
                real added_19 = b_g_6 + t_8_g_6;
                real d_g_6 = (real)(d[g_8 * n_k_ + k_2]);
                real t_7_g_6 = (real)(t_7[g_8 * n_k_ + k_2]);
                real added_20 = d_g_6 + t_7_g_6;
                picked_11 = PICKED(g_8, R(0.0), added_19, picked_11);
                picked_12 = PICKED(g_8, R(0.0), added_20, picked_12);
            }
            real added_21 = picked_7 + picked_8;
            mask mask_48 = added_21 < R(0.0);
            real magnitude_26 = fg_magnitude(added_21);
            real negated_4 = -magnitude_26;
            real exp_4 = fg_exp_nonpositive(negated_4);
            real chosen_8 = mask_48 ? R(1.0) : exp_4;
            real added_22 = R(1.0) + exp_4;
            real ratio_7 = chosen_8 / added_22;
            real product_19 = cotangent_k_2 * ratio_7;
            real chosen_9 = mask_48 ? exp_4 : R(1.0);
            real ratio_8 = chosen_9 / added_22;
            real product_20 = product_19 * ratio_8;
            real added_23 = picked_11 + picked_12;
            mask mask_49 = added_23 > R(0.0);
            real magnitude_27 = fg_magnitude(added_23);
            real negated_5 = -magnitude_27;
            real exp_5 = fg_exp_nonpositive(negated_5);
            real chosen_10 = mask_49 ? R(1.0) : exp_5;
            real added_24 = R(1.0) + exp_5;
            real ratio_9 = chosen_10 / added_24;
            real product_21 = picked_10 * ratio_9;
            real added_25 = picked_9 + product_21;
            real tanh_2 = fg_tanh(added_25);
            real difference_2 = h_k_2 - tanh_2;
            real product_22 = product_20 * difference_2;
            real product_23 = product_cotangent_2 * picked_10;
            real product_24 = product_23 * ratio_7;
            real product_25 = product_24 * ratio_9;
            real chosen_11 = mask_49 ? exp_5 : R(1.0);
            real ratio_10 = chosen_11 / added_24;
            real product_26 = product_25 * ratio_10;
            real product_27 = R(2.0) * added_25;
            mask mask_50 = product_27 > R(0.0);
            real magnitude_28 = fg_magnitude(product_27);
            real negated_6 = -magnitude_28;
            real exp_6 = fg_exp_nonpositive(negated_6);
            real chosen_12 = mask_50 ? exp_6 : R(1.0);
            real added_26 = R(1.0) + exp_6;
            real ratio_11 = chosen_12 / added_26;
            real product_28 = product_26 * ratio_11;
            real chosen_13 = mask_50 ? R(1.0) : exp_6;
            real ratio_12 = chosen_13 / added_26;
            real product_29 = product_28 * ratio_12;
            real product_30 = product_cotangent_2 * ratio_7;
            real product_31 = product_30 * ratio_9;
            real product_32 = product_31 * ratio_11;
            real product_33 = product_32 * ratio_12;
            real total_ = R(0.0);
            fg_tally total_tally_ = FG_EMPTY;
            BLOCKS(start, n_g_) {
                total_ = R(0.0);
                EACH(g_9, start, min(start + BLOCK, n_g_)) {
                    mask mask_51 = fg_positions(g_9) == R(1.0);
                    real chosen_14 = mask_51 ? product_22 : R(0.0);
                    mask mask_52 = fg_positions(g_9) == R(0.0);
                    real added_27 = chosen_14 + (mask_52 ? product_29 : R(0.0));
                    mask mask_53 = fg_positions(g_9) == R(2.0);
                    real added_28 = added_27 + (mask_53 ? product_33 : R(0.0));
                    real U_g_ = fg_load(U + g_9 * n_k_ * n_l_ + k_2 * n_l_ + l, n_k_ * n_l_);
                    total_ += fg_valid(added_28 * U_g_, g_9_left, R(0.0));
                }
                fg_add(&total_tally_, total_);
            }
            total_ = fg_total(fg_settle(total_tally_), team);
            mask_54 |= mask_t_13;
            total_2 += total_;
            fg_add(&total_2_tally_, total_2);
        }
        total_2 = fg_settle(total_2_tally_);
        real picked_13 = FG_NAN;
        real picked_14 = FG_NAN;
        PICK(g_10, R(1.0), n_g_) {
            real d_g_7 = (real)(d[g_10 * n_l_ + l]);
            real t_17_g_ = (real)(t_17[g_10 * n_l_ + l]);
            real b_g_7 = (real)(b[g_10 * n_l_ + l]);
            real t_19_g_ = (real)(t_19[g_10 * n_l_ + l]);
            picked_13 = PICKED(g_10, R(1.0), d_g_7 + t_17_g_, picked_13);
            picked_14 = PICKED(g_10, R(1.0), b_g_7 + t_19_g_, picked_14);
        }
        real magnitude_29 = fg_magnitude(picked_13);
        mask mask_55 = fg_is_below(R(262144.0), magnitude_29);
        real added_29 = picked_13 + picked_14;
        mask mask_56 = added_29 < R(0.0);
        real magnitude_30 = fg_magnitude(added_29);
        real negated_7 = -magnitude_30;
        real exp_7 = fg_exp_nonpositive(negated_7);
        real chosen_15 = mask_56 ? exp_7 : R(1.0);
        real added_30 = R(1.0) + exp_7;
        real ratio_13 = chosen_15 / added_30;
        real product_34 = cotangent_l_ * ratio_13;
        real chosen_16 = mask_4 ? total_2 : R(0.0);
        real added_31 = product_34 + chosen_16;
        real magnitude_31 = fg_magnitude(added_31);
        real magnitude_32 = fg_magnitude(negated_7);
        real most_18 = fg_most(magnitude_31, magnitude_32);
        real most_19 = fg_most(most_18, magnitude_30);
        mask mask_57 = fg_reaches(most_19, FG_INF);
        mask mask_58 = mask_46 | mask_47 | mask_54 | mask_55 | mask_57;
        real cleared_ = mask_45 ? R(0.0) : added_31;
        if (want_grad_h_) suspect |= fg_store_one(cleared_, grad_h_ + l, want_grad_h_);
        mask_59 |= mask_58;
    }
    mask mask_60 = mask_41 | mask_42 | mask_43 | mask_44 | mask_59;
    if (want_check_grad_h_) *check_grad_h_ |= mask_60;
    return suspect;
}
""",
    ),
)
