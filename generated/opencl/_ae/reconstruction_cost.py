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
    rt.careful_twin("..._careful.ae", "reconstruction_cost", __package__),
    """The cross-entropy between an input and its reconstruction.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [0, 1]
        b: shape (..., k), in [-inf, inf]
        c: shape (..., j), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Contraction("t 5", ("in x", "in W"), "j"),
            opencl.Fused("compute_reconstruction_cost_1", ("in b", "t 5"), ("t 6",), False),
            opencl.Contraction("t 7", ("t 6", "in W"), "k"),
            opencl.Fused(
                "compute_reconstruction_cost_2",
                ("in x", "in c", "in cotangent", "t 7"),
                ("t 8",),
                False,
            ),
            opencl.Fused(
                "compute_reconstruction_cost_3",
                ("in W", "in x", "in b", "in c", "in cotangent", "t 5", "t 7"),
                ("value", "t 12", "t 13", "grad c"),
                False,
            ),
            opencl.Contraction("t 9", ("t 8", "in W"), "j"),
            opencl.Fused(
                "compute_reconstruction_cost_4",
                ("in x", "in b", "in c", "t 5", "t 9"),
                ("t 10", "t 14"),
                False,
            ),
            opencl.Fused(
                "compute_reconstruction_cost_5",
                ("in W", "in x", "in b", "in c", "in cotangent", "t 5", "t 7", "t 9"),
                ("t 15", "grad b"),
                False,
            ),
            opencl.Contraction("t 11", ("t 10", "in W"), "k"),
            opencl.Fused(
                "compute_reconstruction_cost_6",
                ("in W", "in x", "in b", "in c", "in cotangent", "t 11", "t 5", "t 7", "t 9"),
                ("grad x",),
                False,
            ),
        ),
        temporaries={
            "t 5": ("k",),
            "t 6": ("k",),
            "t 7": ("j",),
            "t 8": ("j",),
            "t 12": ("k",),
            "t 13": ("j",),
            "t 9": ("k",),
            "t 10": ("k",),
            "t 14": ("j",),
            "t 15": ("k",),
            "t 11": ("j",),
        },
        terms={"grad W": (("t 12", "t 13"), ("t 14", "t 15"))},
        source="""
static inline __attribute__((always_inline)) mask compute_reconstruction_cost_1(
    input b,
    input t_5,
    output t_6, bool want_t_6,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1, k_left);
        real t_5_k_ = fg_load(t_5 + k, 1, k_left);
        real added_ = b_k_ + t_5_k_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        if (want_t_6) suspect |= fg_store(ratio_, t_6 + k, k_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_reconstruction_cost_2(
    input x,
    input c,
    real cotangent_,
    input t_7,
    output t_8, bool want_t_8,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1, j_left);
        real c_j_ = fg_load(c + j, 1, j_left);
        real t_7_j_ = fg_load(t_7 + j, 1, j_left);
        real added_ = c_j_ + t_7_j_;
        real negated_ = -added_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(negated_));
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        if (want_t_8) suspect |= fg_store(cotangent_ * ((R(1.0) - x_j_) * ratio_ - x_j_ * ratio_2), t_8 + j, j_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_reconstruction_cost_3(
    input W,
    input x,
    input b,
    input c,
    real cotangent_,
    input t_5,
    input t_7,
    output value_, bool want_value_,
    output t_12, bool want_t_12,
    output t_13, bool want_t_13,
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
            real t_7_j_ = fg_load(t_7 + j, 1, j_left);
            real added_ = c_j_ + t_7_j_;
            real negated_ = -added_;
            real magnitude_ = fg_magnitude(negated_);
            real negated_2 = -magnitude_;
            real exp_ = fg_exp_nonpositive(negated_2);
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
    if (want_value_ || want_t_13 || want_grad_c_) {
        EACH(k, 0, n_k_) {
            real b_k_ = fg_load(b + k, 1, k_left);
            real t_5_k_ = fg_load(t_5 + k, 1, k_left);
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
    mask mask_39 = 0;
    if (want_value_ || want_t_13 || want_grad_c_) {
        for (long j_2 = 0; j_2 < n_j_; j_2++) {
            real c_j_2 = (real)(c[j_2]);
            real t_7_j_2 = (real)(t_7[j_2]);
            real added_5 = c_j_2 + t_7_j_2;
            real magnitude_4 = fg_magnitude(added_5);
            mask mask_15 = magnitude_4 < FG_INF;
            mask mask_16 = !mask_15;
            real negated_4 = -added_5;
            real magnitude_5 = fg_magnitude(negated_4);
            mask mask_17 = magnitude_5 < FG_INF;
            mask mask_18 = !mask_17;
            real added_6 = R(1.0) + magnitude_4;
            real product_4 = R(262144.0) * added_6;
            real magnitude_t_7 = fg_magnitude(t_7_j_2);
            mask mask_19 = product_4 < magnitude_t_7;
            real added_7 = R(1.0) + magnitude_5;
            real product_5 = R(262144.0) * added_7;
            mask mask_20 = product_5 < magnitude_t_7;
            real negated_5 = -magnitude_5;
            real magnitude_6 = fg_magnitude(negated_5);
            mask mask_21 = magnitude_6 < FG_INF;
            mask mask_22 = !mask_21;
            real x_j_2 = (real)(x[j_2]);
            real difference_x_2 = R(1.0) - x_j_2;
            mask mask_23 = added_5 > R(0.0);
            real indicator_ = mask_23 ? R(1.0) : R(0.0);
            real exp_3 = fg_exp_nonpositive(negated_5);
            real maximum_ = fg_maximum(indicator_, exp_3);
            real added_8 = R(1.0) + exp_3;
            real ratio_4 = maximum_ / added_8;
            real product_6 = difference_x_2 * ratio_4;
            mask mask_24 = negated_4 > R(0.0);
            real indicator_2 = mask_24 ? R(1.0) : R(0.0);
            real maximum_2 = fg_maximum(indicator_2, exp_3);
            real ratio_5 = maximum_2 / added_8;
            real product_7 = x_j_2 * ratio_5;
            real difference_2 = product_6 - product_7;
            real product_8 = cotangent_ * difference_2;
            real magnitude_7 = fg_magnitude(difference_2);
            mask mask_25 = magnitude_7 < product_;
            mask mask_x_ = x_j_2 == R(0.0);
            mask mask_26 = difference_x_2 == R(0.0);
            mask mask_27 = mask_x_ & mask_26;
            real magnitude_8 = fg_magnitude(product_6);
            mask mask_28 = product_2 < magnitude_8;
            mask mask_29 = difference_2 == R(0.0);
            mask mask_30 = mask_28 & mask_29;
            mask mask_31 = mask_27 | mask_30;
            mask mask_32 = !mask_31;
            mask mask_33 = mask_ & mask_25 & mask_32;
            mask mask_34 = 0;
            if (want_value_ || want_t_13 || want_grad_c_) {
                EACH(k_2, 0, n_k_) {
                    real W_j_ = fg_load(W + k_2 * n_j_ + j_2, n_j_, k_2_left);
                    mask_34 |= fg_magnitude(W_j_) > R(256.0);
                }
                mask_34 = fg_anywhere(mask_34, team);
            }
            mask mask_35 = mask_34 & mask_12;
            mask mask_36 = mask_35 | mask_16 | mask_18 | mask_19 | mask_20 | mask_22;
            mask mask_37 = mask_5 | mask_11 | mask_35 | mask_16 | mask_18 | mask_19 | mask_20 | mask_22;
            real checked_ = mask_37 ? FG_NAN : difference_2;
            mask mask_38 = mask_5 | mask_11 | mask_35 | mask_16 | mask_18 | mask_19 | mask_20 | mask_22 | mask_33;
            real checked_2 = mask_38 ? FG_NAN : product_8;
            if (want_t_13) suspect |= fg_store_one(checked_, t_13 + j_2);
            if (want_grad_c_) suspect |= fg_store_one(checked_2, grad_c_ + j_2);
            mask_39 |= mask_36;
        }
    }
    if (want_t_12) {
        EACH(k_3, 0, n_k_) {
            real b_k_2 = fg_load(b + k_3, 1, k_3_left);
            real t_5_k_2 = fg_load(t_5 + k_3, 1, k_3_left);
            real added_9 = b_k_2 + t_5_k_2;
            real magnitude_9 = fg_magnitude(added_9);
            real negated_6 = -magnitude_9;
            real exp_4 = fg_exp_nonpositive(negated_6);
            real ratio_6 = fg_maximum((added_9 > R(0.0)) ? R(1.0) : R(0.0), exp_4) / (R(1.0) + exp_4);
            real product_9 = cotangent_ * ratio_6;
            mask mask_40 = !(magnitude_9 < FG_INF);
            mask mask_41 = R(262144.0) * (R(1.0) + magnitude_9) < fg_magnitude(t_5_k_2);
            mask mask_42 = !(fg_magnitude(negated_6) < FG_INF);
            mask mask_43 = fg_magnitude(ratio_6) < TINY;
            mask mask_44 = mask_5 | mask_40 | mask_41 | mask_42 | (mask_ & mask_43) | ((fg_magnitude(product_9) > R(256.0)) & mask_6);
            if (want_t_12) suspect |= fg_store(mask_44 ? FG_NAN : product_9, t_12 + k_3, k_3_left);
        }
    }
    mask mask_45 = mask_5 | mask_11 | mask_39 | mask_14;
    real checked_3 = mask_45 ? FG_NAN : total_;
    if (want_value_) suspect |= fg_store_one(checked_3, value_);
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_reconstruction_cost_4(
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
    mask mask_ = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1, k_left);
        real t_5_k_ = fg_load(t_5 + k, 1, k_left);
        real added_ = b_k_ + t_5_k_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real ratio_2 = fg_maximum((-added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real t_9_k_ = fg_load(t_9 + k, 1, k_left);
        real product_ = ratio_ * ratio_2 * t_9_k_;
        if (want_t_10) suspect |= fg_store(product_, t_10 + k, k_left);
        mask_ |= !(fg_magnitude(product_) < FG_INF);
    }
    mask_ = fg_anywhere(mask_, team);
    if (want_t_14) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1, j_left);
            real c_j_ = fg_load(c + j, 1, j_left);
            mask mask_2 = (x_j_ < R(0.0)) | (x_j_ > R(1.0)) | fg_isnan(c_j_) | mask_;
            if (want_t_14) suspect |= fg_store(mask_2 ? FG_NAN : x_j_, t_14 + j, j_left);
        }
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_reconstruction_cost_5(
    input W,
    input x,
    input b,
    input c,
    real cotangent_,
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
        real t_7_j_ = fg_load(t_7 + j, 1, j_left);
        real added_ = c_j_ + t_7_j_;
        real negated_ = -added_;
        real magnitude_ = fg_magnitude(negated_);
        real negated_2 = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_2);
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
        real b_k_ = fg_load(b + k, 1, k_left);
        real t_5_k_ = fg_load(t_5 + k, 1, k_left);
        real added_3 = b_k_ + t_5_k_;
        real magnitude_2 = fg_magnitude(added_3);
        mask mask_7 = !(magnitude_2 < FG_INF);
        real magnitude_t_5 = fg_magnitude(t_5_k_);
        mask mask_8 = R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_5;
        real negated_3 = -magnitude_2;
        mask mask_9 = !(fg_magnitude(negated_3) < FG_INF);
        real exp_2 = fg_exp_nonpositive(negated_3);
        KEEP(kept_exp_, k, n_k_, exp_2);
        real added_4 = R(1.0) + exp_2;
        real ratio_3 = fg_maximum((added_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_4;
        mask_10 |= mask_7 | mask_8 | mask_9;
        mask_11 |= fg_magnitude(ratio_3) < TINY;
    }
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    mask mask_34 = 0;
    for (long j_2 = 0; j_2 < n_j_; j_2++) {
        real c_j_2 = (real)(c[j_2]);
        real t_7_j_2 = (real)(t_7[j_2]);
        real added_5 = c_j_2 + t_7_j_2;
        real magnitude_3 = fg_magnitude(added_5);
        mask mask_12 = magnitude_3 < FG_INF;
        mask mask_13 = !mask_12;
        real negated_4 = -added_5;
        real magnitude_4 = fg_magnitude(negated_4);
        mask mask_14 = magnitude_4 < FG_INF;
        mask mask_15 = !mask_14;
        real added_6 = R(1.0) + magnitude_3;
        real product_5 = R(262144.0) * added_6;
        real magnitude_t_7 = fg_magnitude(t_7_j_2);
        mask mask_16 = product_5 < magnitude_t_7;
        real added_7 = R(1.0) + magnitude_4;
        real product_6 = R(262144.0) * added_7;
        mask mask_17 = product_6 < magnitude_t_7;
        real negated_5 = -magnitude_4;
        real magnitude_5 = fg_magnitude(negated_5);
        mask mask_18 = magnitude_5 < FG_INF;
        mask mask_19 = !mask_18;
        real x_j_2 = (real)(x[j_2]);
        real difference_x_2 = R(1.0) - x_j_2;
        mask mask_20 = added_5 > R(0.0);
        real indicator_ = mask_20 ? R(1.0) : R(0.0);
        real exp_3 = fg_exp_nonpositive(negated_5);
        real maximum_ = fg_maximum(indicator_, exp_3);
        real added_8 = R(1.0) + exp_3;
        real ratio_4 = maximum_ / added_8;
        real product_7 = difference_x_2 * ratio_4;
        mask mask_21 = negated_4 > R(0.0);
        real indicator_2 = mask_21 ? R(1.0) : R(0.0);
        real maximum_2 = fg_maximum(indicator_2, exp_3);
        real ratio_5 = maximum_2 / added_8;
        real product_8 = x_j_2 * ratio_5;
        real difference_2 = product_7 - product_8;
        real magnitude_6 = fg_magnitude(difference_2);
        mask mask_22 = magnitude_6 < product_3;
        mask mask_x_ = x_j_2 == R(0.0);
        mask mask_23 = difference_x_2 == R(0.0);
        mask mask_24 = mask_x_ & mask_23;
        real magnitude_7 = fg_magnitude(product_7);
        mask mask_25 = product_2 < magnitude_7;
        mask mask_26 = difference_2 == R(0.0);
        mask mask_27 = mask_25 & mask_26;
        mask mask_28 = mask_24 | mask_27;
        mask mask_29 = !mask_28;
        mask mask_30 = mask_ & mask_22 & mask_29;
        mask mask_31 = 0;
        EACH(k_2, 0, n_k_) {
            real W_j_ = fg_load(W + k_2 * n_j_ + j_2, n_j_, k_2_left);
            mask_31 |= fg_magnitude(W_j_) > R(256.0);
        }
        mask_31 = fg_anywhere(mask_31, team);
        mask mask_32 = mask_31 & mask_11;
        mask mask_33 = mask_32 | mask_13 | mask_15 | mask_16 | mask_17 | mask_19 | mask_30;
        mask_34 |= mask_33;
    }
    EACH(k_3, 0, n_k_) {
        real b_k_2 = fg_load(b + k_3, 1, k_3_left);
        real t_5_k_2 = fg_load(t_5 + k_3, 1, k_3_left);
        real added_9 = b_k_2 + t_5_k_2;
        real magnitude_8 = fg_magnitude(added_9);
        real negated_6 = -magnitude_8;
        real exp_4 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(negated_6));
        real added_10 = R(1.0) + exp_4;
        real ratio_6 = fg_maximum((added_9 > R(0.0)) ? R(1.0) : R(0.0), exp_4) / added_10;
        real negated_7 = -added_9;
        real maximum_3 = fg_maximum((negated_7 > R(0.0)) ? R(1.0) : R(0.0), exp_4);
        real product_9 = ratio_6 * (maximum_3 / added_10);
        real t_9_k_ = fg_load(t_9 + k_3, 1, k_3_left);
        real product_10 = product_9 * t_9_k_;
        mask mask_35 = !(magnitude_8 < FG_INF);
        real magnitude_9 = fg_magnitude(negated_7);
        mask mask_36 = !(magnitude_9 < FG_INF);
        real magnitude_t_5_2 = fg_magnitude(t_5_k_2);
        mask mask_37 = R(262144.0) * (R(1.0) + magnitude_8) < magnitude_t_5_2;
        mask mask_38 = !(fg_magnitude(negated_6) < FG_INF);
        mask mask_39 = R(262144.0) * (R(1.0) + magnitude_9) < magnitude_t_5_2;
        mask mask_40 = (fg_magnitude(product_9) < TINY) & (fg_magnitude(t_9_k_) > R(256.0));
        mask mask_41 = mask_5 | mask_35 | mask_36 | mask_37 | mask_38 | mask_39 | mask_10 | mask_40 | mask_6 | mask_34;
        mask mask_42 = mask_5 | mask_35 | mask_36 | mask_37 | mask_38 | mask_39 | mask_10 | mask_40 | mask_6 | !(fg_magnitude(product_10) < FG_INF) | mask_34;
        if (want_t_15) suspect |= fg_store(mask_41 ? FG_NAN : product_10, t_15 + k_3, k_3_left);
        if (want_grad_b_) suspect |= fg_store(mask_42 ? FG_NAN : product_10, grad_b_ + k_3, k_3_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_reconstruction_cost_6(
    input W,
    input x,
    input b,
    input c,
    real cotangent_,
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
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    real product_3 = TINY * R(65536.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1, j_left);
        real difference_x_ = R(1.0) - x_j_;
        real c_j_ = fg_load(c + j, 1, j_left);
        real t_7_j_ = fg_load(t_7 + j, 1, j_left);
        real added_ = c_j_ + t_7_j_;
        real negated_ = -added_;
        real magnitude_ = fg_magnitude(negated_);
        real negated_2 = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_2);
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
        real b_k_ = fg_load(b + k, 1, k_left);
        real t_5_k_ = fg_load(t_5 + k, 1, k_left);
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
        real t_9_k_ = fg_load(t_9 + k, 1, k_left);
        real magnitude_3 = fg_magnitude(product_5 * t_9_k_);
        real magnitude_4 = fg_magnitude(negated_4);
        mask mask_10 = (fg_magnitude(product_5) < TINY) & (fg_magnitude(t_9_k_) > R(256.0));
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
    mask mask_39 = 0;
    for (long j_2 = 0; j_2 < n_j_; j_2++) {
        real c_j_2 = (real)(c[j_2]);
        real t_7_j_2 = (real)(t_7[j_2]);
        real added_5 = c_j_2 + t_7_j_2;
        real magnitude_5 = fg_magnitude(added_5);
        mask mask_17 = magnitude_5 < FG_INF;
        mask mask_18 = !mask_17;
        real negated_5 = -added_5;
        real magnitude_6 = fg_magnitude(negated_5);
        mask mask_19 = magnitude_6 < FG_INF;
        mask mask_20 = !mask_19;
        real added_6 = R(1.0) + magnitude_5;
        real product_6 = R(262144.0) * added_6;
        real magnitude_t_7 = fg_magnitude(t_7_j_2);
        mask mask_21 = product_6 < magnitude_t_7;
        real added_7 = R(1.0) + magnitude_6;
        real product_7 = R(262144.0) * added_7;
        mask mask_22 = product_7 < magnitude_t_7;
        real negated_6 = -magnitude_6;
        real magnitude_7 = fg_magnitude(negated_6);
        mask mask_23 = magnitude_7 < FG_INF;
        mask mask_24 = !mask_23;
        real x_j_2 = (real)(x[j_2]);
        real difference_x_2 = R(1.0) - x_j_2;
        mask mask_25 = added_5 > R(0.0);
        real indicator_ = mask_25 ? R(1.0) : R(0.0);
        real exp_3 = fg_exp_nonpositive(negated_6);
        real maximum_2 = fg_maximum(indicator_, exp_3);
        real added_8 = R(1.0) + exp_3;
        real ratio_4 = maximum_2 / added_8;
        real product_8 = difference_x_2 * ratio_4;
        mask mask_26 = negated_5 > R(0.0);
        real indicator_2 = mask_26 ? R(1.0) : R(0.0);
        real maximum_3 = fg_maximum(indicator_2, exp_3);
        real ratio_5 = maximum_3 / added_8;
        real product_9 = x_j_2 * ratio_5;
        real difference_2 = product_8 - product_9;
        real magnitude_8 = fg_magnitude(difference_2);
        mask mask_27 = magnitude_8 < product_;
        mask mask_x_ = x_j_2 == R(0.0);
        mask mask_28 = difference_x_2 == R(0.0);
        mask mask_29 = mask_x_ & mask_28;
        real magnitude_9 = fg_magnitude(product_8);
        mask mask_30 = product_2 < magnitude_9;
        mask mask_31 = difference_2 == R(0.0);
        mask mask_32 = mask_30 & mask_31;
        mask mask_33 = mask_29 | mask_32;
        mask mask_34 = !mask_33;
        mask mask_35 = mask_ & mask_27 & mask_34;
        mask mask_36 = 0;
        EACH(k_2, 0, n_k_) {
            real W_j_ = fg_load(W + k_2 * n_j_ + j_2, n_j_, k_2_left);
            mask_36 |= fg_magnitude(W_j_) > R(256.0);
        }
        mask_36 = fg_anywhere(mask_36, team);
        mask mask_37 = mask_36 & mask_13;
        mask mask_38 = mask_37 | mask_18 | mask_20 | mask_21 | mask_22 | mask_24 | mask_35;
        mask_39 |= mask_38;
    }
    for (long j_3 = 0; j_3 < n_j_; j_3++) {
        real c_j_3 = (real)(c[j_3]);
        real t_7_j_3 = (real)(t_7[j_3]);
        real added_9 = c_j_3 + t_7_j_3;
        real negated_7 = -added_9;
        real product_10 = cotangent_ * negated_7;
        real t_11_j_ = (real)(t_11[j_3]);
        real added_10 = product_10 + t_11_j_;
        real magnitude_10 = fg_magnitude(negated_7);
        mask mask_40 = magnitude_10 < product_;
        real magnitude_c_ = fg_magnitude(c_j_3);
        mask mask_41 = product_2 < magnitude_c_;
        mask mask_42 = added_9 == R(0.0);
        mask mask_43 = mask_41 & mask_42;
        mask mask_44 = !mask_43;
        mask mask_45 = mask_ & mask_40 & mask_44;
        real magnitude_11 = fg_magnitude(added_9);
        real added_11 = R(1.0) + magnitude_11;
        real product_11 = R(262144.0) * added_11;
        real magnitude_t_7_2 = fg_magnitude(t_7_j_3);
        mask mask_46 = product_11 < magnitude_t_7_2;
        real added_12 = R(1.0) + magnitude_10;
        real product_12 = R(262144.0) * added_12;
        mask mask_47 = product_12 < magnitude_t_7_2;
        real magnitude_12 = fg_magnitude(added_10);
        mask mask_48 = magnitude_12 < FG_INF;
        mask mask_49 = !mask_48;
        mask mask_50 = 0;
        EACH(k_3, 0, n_k_) {
            real W_j_2 = fg_load(W + k_3 * n_j_ + j_3, n_j_, k_3_left);
            mask_50 |= fg_magnitude(W_j_2) > R(256.0);
        }
        mask_50 = fg_anywhere(mask_50, team);
        mask mask_51 = mask_50 & mask_13;
        mask mask_52 = mask_50 & mask_14;
        mask mask_53 = mask_5 | mask_12 | mask_51 | mask_45 | mask_46 | mask_47 | mask_6 | mask_52 | mask_15 | mask_16 | mask_39 | mask_49;
        real checked_ = mask_53 ? FG_NAN : added_10;
        if (want_grad_x_) suspect |= fg_store_one(checked_, grad_x_ + j_3);
    }
    return suspect;
}
""",
    ),
)
