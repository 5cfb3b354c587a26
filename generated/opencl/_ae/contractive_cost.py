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
    rt.careful_twin("..._careful.ae", "contractive_cost", __package__),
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
    opencl.Pipeline(
        stages=(
            opencl.Contraction("t 6", ("in x", "in W"), "j"),
            opencl.Fused(
                "compute_contractive_cost_1",
                ("in W", "in x", "in b", "in strength", "in cotangent", "t 6"),
                ("t 7", "grad strength"),
                False,
            ),
            opencl.Fused(
                "compute_contractive_cost_2",
                ("in W", "in x", "in b", "in c", "in strength", "in cotangent", "t 6"),
                ("t 17",),
                False,
            ),
            opencl.Contraction("t 8", ("t 7", "in W"), "k"),
            opencl.Fused(
                "compute_contractive_cost_3",
                ("in x", "in c", "in cotangent", "t 8"),
                ("t 9",),
                False,
            ),
            opencl.Fused(
                "compute_contractive_cost_4",
                ("in W", "in x", "in b", "in c", "in strength", "in cotangent", "t 6", "t 8"),
                ("value", "t 13", "t 14", "grad c"),
                False,
            ),
            opencl.Contraction("t 10", ("t 9", "in W"), "j"),
            opencl.Fused(
                "compute_contractive_cost_5",
                ("in W", "in x", "in b", "in c", "in strength", "in cotangent", "t 10", "t 6"),
                ("t 11", "t 15"),
                False,
            ),
            opencl.Fused(
                "compute_contractive_cost_6",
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
                ("t 16", "grad b"),
                False,
            ),
            opencl.Contraction("t 12", ("t 11", "in W"), "k"),
            opencl.Fused(
                "compute_contractive_cost_7",
                (
                    "in W",
                    "in x",
                    "in b",
                    "in c",
                    "in strength",
                    "in cotangent",
                    "t 10",
                    "t 12",
                    "t 6",
                    "t 8",
                ),
                ("grad x",),
                False,
            ),
        ),
        temporaries={
            "t 6": ("k",),
            "t 7": ("k",),
            "t 17": ("k", "j"),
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
        terms={"grad W": (("t 13", "t 14"), ("t 15", "t 16"), ("t 17",))},
        source="""
static inline __attribute__((always_inline)) mask compute_contractive_cost_1(
    input W,
    input x,
    input b,
    real strength_,
    real cotangent_,
    input t_6,
    output t_7, bool want_t_7,
    output grad_strength_, bool want_grad_strength_,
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
    real total_2 = R(0.0);
    mask mask_27 = 0;
    mask mask_28 = 0;
    mask mask_29 = 0;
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
        real total_ = R(0.0);
        mask mask_14 = 0;
        mask mask_15 = 0;
        if (want_grad_strength_) {
            fg_tally total_tally_ = FG_EMPTY;
            BLOCKS(start, n_j_) {
                total_ = R(0.0);
                EACH(j, start, min(start + BLOCK, n_j_)) {
                    real W_j_ = fg_load(W + k * n_j_ + j, 1, j_left);
                    real square_W_ = fg_square(W_j_);
                    total_ += fg_valid(square_W_, j_left, R(0.0));
                    mask_14 |= !(W_j_ == R(0.0));
                    mask_15 |= product_2 < fg_magnitude(square_W_);
                }
                fg_add(&total_tally_, total_);
            }
            total_ = fg_total(fg_settle(total_tally_), team);
            mask_14 = fg_anywhere(mask_14, team);
            mask_15 = fg_anywhere(mask_15, team);
        }
        real product_5 = total_ * square_;
        real product_6 = product_5 * square_2;
        real magnitude_6 = fg_magnitude(total_);
        mask mask_16 = magnitude_6 > R(256.0);
        mask mask_17 = mask_16 & mask_12;
        real magnitude_7 = fg_magnitude(product_5);
        mask mask_18 = magnitude_7 > R(256.0);
        mask mask_19 = mask_13 & mask_18;
        mask mask_20 = mask_5 | mask_7 | mask_8 | mask_10 | mask_11 | mask_17 | mask_19;
        mask mask_21 = !mask_14;
        mask mask_22 = total_ == R(0.0);
        mask mask_23 = mask_22 & mask_15;
        mask mask_24 = mask_21 | mask_23;
        mask mask_25 = !mask_24;
        real magnitude_8 = fg_magnitude(product_6);
        mask mask_26 = product_2 < magnitude_8;
        if (want_t_7) suspect |= fg_store_one(ratio_, t_7 + k);
        total_2 += product_6;
        mask_27 |= mask_20;
        mask_28 |= mask_25;
        mask_29 |= mask_26;
        fg_add(&total_2_tally_, total_2);
    }
    total_2 = fg_settle(total_2_tally_);
    mask mask_30 = 0;
    if (want_grad_strength_) {
        EACH(j_2, 0, n_j_) {
            real x_j_ = fg_load(x + j_2, 1, j_2_left);
            mask_30 |= (x_j_ < R(0.0)) | (x_j_ > R(1.0));
        }
        mask_30 = fg_anywhere(mask_30, team);
    }
    real product_7 = cotangent_ * total_2;
    real magnitude_9 = fg_magnitude(product_7);
    mask mask_31 = magnitude_9 < FG_INF;
    mask mask_32 = !mask_31;
    real magnitude_10 = fg_magnitude(total_2);
    mask mask_33 = magnitude_10 < product_;
    mask mask_34 = !mask_28;
    mask mask_35 = total_2 == R(0.0);
    mask mask_36 = mask_35 & mask_29;
    mask mask_37 = mask_34 | mask_36;
    mask mask_38 = !mask_37;
    mask mask_39 = mask_ & mask_33 & mask_38;
    mask mask_40 = mask_strength_ | mask_strength_2 | mask_30 | mask_27 | mask_32 | mask_39;
    real checked_ = mask_40 ? FG_NAN : product_7;
    if (want_grad_strength_) suspect |= fg_store_one(checked_, grad_strength_);
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_contractive_cost_2(
    input W,
    input x,
    input b,
    input c,
    real strength_,
    real cotangent_,
    input t_6,
    output t_17, bool want_t_17,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    real product_ = product_cotangent_ * strength_;
    mask mask_strength_ = strength_ < R(0.0);
    real product_2 = R(512.0) * SLACK;
    real negated_ = -product_2;
    real magnitude_ = fg_magnitude(product_);
    mask mask_ = magnitude_ > R(256.0);
    mask mask_strength_2 = strength_ == R(0.0);
    mask mask_2 = product_cotangent_ == R(0.0);
    mask mask_3 = mask_strength_2 | mask_2;
    mask mask_4 = !mask_3;
    real product_3 = TINY * R(256.0);
    mask mask_5 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1, j_left);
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
        real negated_2 = -magnitude_2;
        real exp_ = fg_exp_nonpositive(negated_2);
        real maximum_ = fg_maximum(indicator_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = maximum_ / added_2;
        real square_ = fg_square(ratio_);
        real product_4 = product_ * square_;
        real negated_3 = -added_;
        mask mask_7 = negated_3 > R(0.0);
        real indicator_2 = mask_7 ? R(1.0) : R(0.0);
        real maximum_2 = fg_maximum(indicator_2, exp_);
        real ratio_2 = maximum_2 / added_2;
        real square_2 = fg_square(ratio_2);
        real product_5 = product_4 * square_2;
        mask mask_8 = magnitude_2 < FG_INF;
        mask mask_9 = !mask_8;
        real magnitude_3 = fg_magnitude(negated_3);
        mask mask_10 = magnitude_3 < FG_INF;
        mask mask_11 = !mask_10;
        mask mask_12 = added_ < negated_;
        real added_3 = R(1.0) + magnitude_2;
        real product_6 = R(262144.0) * added_3;
        real magnitude_t_6 = fg_magnitude(t_6_k_);
        mask mask_13 = product_6 < magnitude_t_6;
        real magnitude_4 = fg_magnitude(negated_2);
        mask mask_14 = magnitude_4 < FG_INF;
        mask mask_15 = !mask_14;
        real added_4 = R(1.0) + magnitude_3;
        real product_7 = R(262144.0) * added_4;
        mask mask_16 = product_7 < magnitude_t_6;
        real magnitude_5 = fg_magnitude(square_);
        mask mask_17 = magnitude_5 < TINY;
        mask mask_18 = mask_ & mask_17;
        real magnitude_6 = fg_magnitude(square_2);
        mask mask_19 = magnitude_6 < TINY;
        real magnitude_7 = fg_magnitude(product_4);
        mask mask_20 = magnitude_7 > R(256.0);
        mask mask_21 = mask_19 & mask_20;
        real magnitude_8 = fg_magnitude(product_5);
        mask mask_22 = magnitude_8 < product_3;
        real total_ = R(0.0);
        real largest_ = -FG_INF;
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j_2, start, min(start + BLOCK, n_j_)) {
                real W_j_ = fg_load(W + k * n_j_ + j_2, 1, j_2_left);
                real square_W_ = fg_square(W_j_);
                total_ += fg_valid(square_W_, j_2_left, R(0.0));
                largest_ = fg_maximum(largest_, fg_magnitude(square_W_));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        largest_ = fg_largest(largest_, team);
        real magnitude_9 = fg_magnitude(total_);
        real product_8 = R(4.0) * largest_;
        mask mask_23 = magnitude_9 <= product_8;
        mask mask_24 = mask_12 & mask_23;
        EACH(j_3, 0, n_j_) {
            real W_j_2 = fg_load(W + k * n_j_ + j_3, 1, j_3_left);
            real product_9 = product_5 * W_j_2;
            real c_j_ = fg_load(c + j_3, 1, j_3_left);
            mask mask_25 = mask_strength_ | fg_isnan(c_j_) | mask_5 | mask_9 | mask_11 | mask_24 | mask_13 | mask_15 | mask_16 | mask_18 | mask_21 | ((fg_magnitude(W_j_2) > R(256.0)) & mask_4 & mask_22) | !(fg_magnitude(product_9) < FG_INF);
            if (want_t_17) suspect |= fg_store(mask_25 ? FG_NAN : product_9, t_17 + k * n_j_ + j_3, j_3_left);
        }
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_contractive_cost_3(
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
        real negated_ = -added_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(negated_));
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        if (want_t_9) suspect |= fg_store(cotangent_ * ((R(1.0) - x_j_) * ratio_ - x_j_ * ratio_2), t_9 + j, j_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_contractive_cost_4(
    input W,
    input x,
    input b,
    input c,
    real strength_,
    real cotangent_,
    input t_6,
    input t_8,
    output value_, bool want_value_,
    output t_13, bool want_t_13,
    output t_14, bool want_t_14,
    output grad_c_, bool want_grad_c_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_strength_ = strength_ < R(0.0);
    real magnitude_strength_ = fg_magnitude(strength_);
    mask mask_ = magnitude_strength_ > R(256.0);
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    mask mask_strength_2 = fg_isnan(strength_);
    real product_3 = R(512.0) * SLACK;
    real negated_ = -product_3;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_2 = magnitude_cotangent_ > R(256.0);
    real total_2 = R(0.0);
    mask mask_34 = 0;
    mask mask_35 = 0;
    mask mask_36 = 0;
    mask mask_37 = 0;
    mask mask_38 = 0;
    mask mask_39 = 0;
    fg_tally total_2_tally_ = FG_EMPTY;
    for (long k = 0; k < n_k_; k++) {
        total_2 = R(0.0);
        real b_k_ = (real)(b[k]);
        real t_6_k_ = (real)(t_6[k]);
        real added_ = b_k_ + t_6_k_;
        mask mask_3 = added_ > R(0.0);
        real indicator_ = mask_3 ? R(1.0) : R(0.0);
        real magnitude_ = fg_magnitude(added_);
        real negated_2 = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_2);
        real maximum_ = fg_maximum(indicator_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = maximum_ / added_2;
        real square_ = fg_square(ratio_);
        real negated_3 = -added_;
        mask mask_4 = negated_3 > R(0.0);
        real indicator_2 = mask_4 ? R(1.0) : R(0.0);
        real maximum_2 = fg_maximum(indicator_2, exp_);
        real ratio_2 = maximum_2 / added_2;
        real square_2 = fg_square(ratio_2);
        mask mask_5 = magnitude_ < FG_INF;
        mask mask_6 = !mask_5;
        real added_3 = R(1.0) + magnitude_;
        real product_4 = R(262144.0) * added_3;
        real magnitude_t_6 = fg_magnitude(t_6_k_);
        mask mask_7 = product_4 < magnitude_t_6;
        real magnitude_2 = fg_magnitude(negated_2);
        mask mask_8 = magnitude_2 < FG_INF;
        mask mask_9 = !mask_8;
        mask mask_10 = mask_6 | mask_7 | mask_9;
        real magnitude_3 = fg_magnitude(negated_3);
        mask mask_11 = magnitude_3 < FG_INF;
        mask mask_12 = !mask_11;
        real added_4 = R(1.0) + magnitude_3;
        real product_5 = R(262144.0) * added_4;
        mask mask_13 = product_5 < magnitude_t_6;
        real magnitude_4 = fg_magnitude(square_);
        mask mask_14 = magnitude_4 < TINY;
        real magnitude_5 = fg_magnitude(square_2);
        mask mask_15 = magnitude_5 < TINY;
        real magnitude_6 = fg_magnitude(ratio_);
        mask mask_16 = magnitude_6 < TINY;
        mask mask_17 = added_ < negated_;
        real total_ = R(0.0);
        mask mask_18 = 0;
        mask mask_19 = 0;
        real largest_ = -FG_INF;
        if (want_value_ || want_t_13 || want_t_14) {
            fg_tally total_tally_ = FG_EMPTY;
            BLOCKS(start, n_j_) {
                total_ = R(0.0);
                EACH(j, start, min(start + BLOCK, n_j_)) {
                    real W_j_ = fg_load(W + k * n_j_ + j, 1, j_left);
                    real square_W_ = fg_square(W_j_);
                    real magnitude_7 = fg_magnitude(square_W_);
                    total_ += fg_valid(square_W_, j_left, R(0.0));
                    mask_18 |= !(W_j_ == R(0.0));
                    mask_19 |= product_2 < magnitude_7;
                    largest_ = fg_maximum(largest_, magnitude_7);
                }
                fg_add(&total_tally_, total_);
            }
            total_ = fg_total(fg_settle(total_tally_), team);
            mask_18 = fg_anywhere(mask_18, team);
            mask_19 = fg_anywhere(mask_19, team);
            largest_ = fg_largest(largest_, team);
        }
        real product_6 = total_ * square_;
        real product_7 = product_6 * square_2;
        real magnitude_8 = fg_magnitude(total_);
        mask mask_20 = magnitude_8 > R(256.0);
        mask mask_21 = mask_20 & mask_14;
        real magnitude_9 = fg_magnitude(product_6);
        mask mask_22 = magnitude_9 > R(256.0);
        mask mask_23 = mask_15 & mask_22;
        mask mask_24 = mask_6 | mask_12 | mask_7 | mask_9 | mask_13 | mask_21 | mask_23;
        mask mask_25 = !mask_18;
        mask mask_26 = total_ == R(0.0);
        mask mask_27 = mask_26 & mask_19;
        mask mask_28 = mask_25 | mask_27;
        mask mask_29 = !mask_28;
        real magnitude_10 = fg_magnitude(product_7);
        mask mask_30 = product_2 < magnitude_10;
        real product_8 = R(4.0) * largest_;
        mask mask_31 = magnitude_8 <= product_8;
        mask mask_32 = mask_17 & mask_31;
        mask mask_33 = mask_6 | mask_32 | mask_7 | mask_9;
        total_2 += product_7;
        mask_34 |= mask_10;
        mask_35 |= mask_24;
        mask_36 |= mask_16;
        mask_37 |= mask_29;
        mask_38 |= mask_30;
        mask_39 |= mask_33;
        fg_add(&total_2_tally_, total_2);
    }
    total_2 = fg_settle(total_2_tally_);
    real total_3 = R(0.0);
    mask mask_43 = 0;
    mask mask_44 = 0;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_3 = R(0.0);
        EACH(j_2, start, min(start + BLOCK, n_j_)) {
            real x_j_ = fg_load(x + j_2, 1, j_2_left);
            real c_j_ = fg_load(c + j_2, 1, j_2_left);
            real t_8_j_ = fg_load(t_8 + j_2, 1, j_2_left);
            real added_5 = c_j_ + t_8_j_;
            real negated_4 = -added_5;
            real magnitude_11 = fg_magnitude(negated_4);
            real negated_5 = -magnitude_11;
            real exp_2 = fg_exp_nonpositive(negated_5);
            real log1p_ = fg_log1p_unit(exp_2);
            real difference_x_ = R(1.0) - x_j_;
            real added_6 = x_j_ * (fg_maximum(R(0.0), negated_4) + log1p_) + difference_x_ * (fg_maximum(R(0.0), added_5) + log1p_);
            real added_7 = R(1.0) + exp_2;
            real ratio_3 = fg_maximum((added_5 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_7;
            real product_9 = difference_x_ * ratio_3;
            real maximum_3 = fg_maximum((negated_4 > R(0.0)) ? R(1.0) : R(0.0), exp_2);
            real difference_ = product_9 - x_j_ * (maximum_3 / added_7);
            mask mask_40 = fg_magnitude(difference_) < product_;
            mask mask_41 = (product_2 < fg_magnitude(product_9)) & (difference_ == R(0.0));
            mask mask_42 = !(((x_j_ == R(0.0)) & (difference_x_ == R(0.0))) | mask_41);
            total_3 += fg_valid(added_6, j_2_left, R(0.0));
            mask_43 |= (x_j_ < R(0.0)) | (x_j_ > R(1.0));
            mask_44 |= mask_40 & mask_42;
        }
        fg_add(&total_3_tally_, total_3);
    }
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_43 = fg_anywhere(mask_43, team);
    mask_44 = fg_anywhere(mask_44, team);
    real product_10 = strength_ * total_2;
    real added_8 = product_10 + total_3;
    real magnitude_12 = fg_magnitude(total_2);
    mask mask_45 = magnitude_12 < product_;
    mask mask_46 = !mask_37;
    mask mask_47 = total_2 == R(0.0);
    mask mask_48 = mask_47 & mask_38;
    mask mask_49 = mask_46 | mask_48;
    mask mask_50 = !mask_49;
    mask mask_51 = mask_ & mask_45 & mask_50;
    real magnitude_13 = fg_magnitude(added_8);
    mask mask_52 = magnitude_13 < FG_INF;
    mask mask_53 = !mask_52;
    mask mask_78 = 0;
    if (want_value_ || want_t_14 || want_grad_c_) {
        for (long j_3 = 0; j_3 < n_j_; j_3++) {
            real c_j_2 = (real)(c[j_3]);
            real t_8_j_2 = (real)(t_8[j_3]);
            real added_9 = c_j_2 + t_8_j_2;
            real magnitude_14 = fg_magnitude(added_9);
            mask mask_54 = magnitude_14 < FG_INF;
            mask mask_55 = !mask_54;
            real negated_6 = -added_9;
            real magnitude_15 = fg_magnitude(negated_6);
            mask mask_56 = magnitude_15 < FG_INF;
            mask mask_57 = !mask_56;
            real added_10 = R(1.0) + magnitude_14;
            real product_11 = R(262144.0) * added_10;
            real magnitude_t_8 = fg_magnitude(t_8_j_2);
            mask mask_58 = product_11 < magnitude_t_8;
            real added_11 = R(1.0) + magnitude_15;
            real product_12 = R(262144.0) * added_11;
            mask mask_59 = product_12 < magnitude_t_8;
            real negated_7 = -magnitude_15;
            real magnitude_16 = fg_magnitude(negated_7);
            mask mask_60 = magnitude_16 < FG_INF;
            mask mask_61 = !mask_60;
            real x_j_2 = (real)(x[j_3]);
            real difference_x_2 = R(1.0) - x_j_2;
            mask mask_62 = added_9 > R(0.0);
            real indicator_3 = mask_62 ? R(1.0) : R(0.0);
            real exp_3 = fg_exp_nonpositive(negated_7);
            real maximum_4 = fg_maximum(indicator_3, exp_3);
            real added_12 = R(1.0) + exp_3;
            real ratio_4 = maximum_4 / added_12;
            real product_13 = difference_x_2 * ratio_4;
            mask mask_63 = negated_6 > R(0.0);
            real indicator_4 = mask_63 ? R(1.0) : R(0.0);
            real maximum_5 = fg_maximum(indicator_4, exp_3);
            real ratio_5 = maximum_5 / added_12;
            real product_14 = x_j_2 * ratio_5;
            real difference_2 = product_13 - product_14;
            real product_15 = cotangent_ * difference_2;
            real magnitude_17 = fg_magnitude(difference_2);
            mask mask_64 = magnitude_17 < product_;
            mask mask_x_ = x_j_2 == R(0.0);
            mask mask_65 = difference_x_2 == R(0.0);
            mask mask_66 = mask_x_ & mask_65;
            real magnitude_18 = fg_magnitude(product_13);
            mask mask_67 = product_2 < magnitude_18;
            mask mask_68 = difference_2 == R(0.0);
            mask mask_69 = mask_67 & mask_68;
            mask mask_70 = mask_66 | mask_69;
            mask mask_71 = !mask_70;
            mask mask_72 = mask_2 & mask_64 & mask_71;
            mask mask_73 = 0;
            if (want_value_ || want_t_14 || want_grad_c_) {
                EACH(k_2, 0, n_k_) {
                    real W_j_2 = fg_load(W + k_2 * n_j_ + j_3, n_j_, k_2_left);
                    mask_73 |= fg_magnitude(W_j_2) > R(256.0);
                }
                mask_73 = fg_anywhere(mask_73, team);
            }
            mask mask_74 = mask_73 & mask_36;
            mask mask_75 = mask_74 | mask_55 | mask_57 | mask_58 | mask_59 | mask_61;
            mask mask_76 = mask_strength_2 | mask_strength_ | mask_43 | mask_39 | mask_74 | mask_55 | mask_57 | mask_58 | mask_59 | mask_61;
            real checked_ = mask_76 ? FG_NAN : difference_2;
            mask mask_77 = mask_strength_2 | mask_strength_ | mask_43 | mask_34 | mask_74 | mask_55 | mask_57 | mask_58 | mask_59 | mask_61 | mask_72;
            real checked_2 = mask_77 ? FG_NAN : product_15;
            if (want_t_14) suspect |= fg_store_one(checked_, t_14 + j_3);
            if (want_grad_c_) suspect |= fg_store_one(checked_2, grad_c_ + j_3);
            mask_78 |= mask_75;
        }
    }
    if (want_value_ || want_t_13 || want_t_14) {
        for (long k_3 = 0; k_3 < n_k_; k_3++) {
            real b_k_2 = (real)(b[k_3]);
            real t_6_k_2 = (real)(t_6[k_3]);
            real added_13 = b_k_2 + t_6_k_2;
            mask mask_79 = added_13 > R(0.0);
            real indicator_5 = mask_79 ? R(1.0) : R(0.0);
            real magnitude_19 = fg_magnitude(added_13);
            real negated_8 = -magnitude_19;
            real exp_4 = fg_exp_nonpositive(negated_8);
            real maximum_6 = fg_maximum(indicator_5, exp_4);
            real added_14 = R(1.0) + exp_4;
            real ratio_6 = maximum_6 / added_14;
            real product_16 = cotangent_ * ratio_6;
            mask mask_80 = magnitude_19 < FG_INF;
            mask mask_81 = !mask_80;
            mask mask_82 = added_13 < negated_;
            real added_15 = R(1.0) + magnitude_19;
            real product_17 = R(262144.0) * added_15;
            real magnitude_t_6_2 = fg_magnitude(t_6_k_2);
            mask mask_83 = product_17 < magnitude_t_6_2;
            real magnitude_20 = fg_magnitude(negated_8);
            mask mask_84 = magnitude_20 < FG_INF;
            mask mask_85 = !mask_84;
            real magnitude_21 = fg_magnitude(ratio_6);
            mask mask_86 = magnitude_21 < TINY;
            mask mask_87 = mask_2 & mask_86;
            real magnitude_22 = fg_magnitude(product_16);
            mask mask_88 = magnitude_22 > R(256.0);
            mask mask_89 = mask_88 & mask_44;
            real total_4 = R(0.0);
            real largest_2 = -FG_INF;
            if (want_value_ || want_t_13 || want_t_14) {
                fg_tally total_4_tally_ = FG_EMPTY;
                BLOCKS(start, n_j_) {
                    total_4 = R(0.0);
                    EACH(j_4, start, min(start + BLOCK, n_j_)) {
                        real W_j_3 = fg_load(W + k_3 * n_j_ + j_4, 1, j_4_left);
                        real square_W_2 = fg_square(W_j_3);
                        real magnitude_23 = fg_magnitude(square_W_2);
                        total_4 += fg_valid(square_W_2, j_4_left, R(0.0));
                        largest_2 = fg_maximum(largest_2, magnitude_23);
                    }
                    fg_add(&total_4_tally_, total_4);
                }
                total_4 = fg_total(fg_settle(total_4_tally_), team);
                largest_2 = fg_largest(largest_2, team);
            }
            real magnitude_24 = fg_magnitude(total_4);
            real product_18 = R(4.0) * largest_2;
            mask mask_90 = magnitude_24 <= product_18;
            mask mask_91 = mask_82 & mask_90;
            mask mask_92 = mask_strength_2 | mask_strength_ | mask_43 | mask_81 | mask_91 | mask_83 | mask_85 | mask_87 | mask_89;
            real checked_3 = mask_92 ? FG_NAN : product_16;
            if (want_t_13) suspect |= fg_store_one(checked_3, t_13 + k_3);
        }
    }
    mask mask_93 = mask_strength_ | mask_43 | mask_34 | mask_35 | mask_78 | mask_51 | mask_53;
    real checked_4 = mask_93 ? FG_NAN : added_8;
    if (want_value_) suspect |= fg_store_one(checked_4, value_);
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_contractive_cost_5(
    input W,
    input x,
    input b,
    input c,
    real strength_,
    real cotangent_,
    input t_10,
    input t_6,
    output t_11, bool want_t_11,
    output t_15, bool want_t_15,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    real product_ = product_cotangent_ * strength_;
    mask mask_strength_ = fg_isnan(strength_);
    mask mask_strength_2 = strength_ < R(0.0);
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
        real square_ = fg_square(ratio_2);
        real square_2 = fg_square(ratio_);
        real t_10_k_ = (real)(t_10[k]);
        real total_ = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j, start, min(start + BLOCK, n_j_)) {
                real W_j_ = fg_load(W + k * n_j_ + j, 1, j_left);
                total_ += fg_valid(fg_square(W_j_), j_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        real product_3 = product_ * total_;
        real product_4 = product_3 * ratio_;
        real product_5 = product_4 * square_;
        real product_6 = product_3 * square_2;
        real product_7 = product_6 * ratio_2;
        real difference_ = product_5 - product_7;
        real added_3 = difference_ + t_10_k_;
        real product_8 = product_2 * added_3;
        real magnitude_2 = fg_magnitude(product_8);
        mask mask_3 = magnitude_2 < FG_INF;
        mask mask_4 = !mask_3;
        if (want_t_11) suspect |= fg_store_one(product_8, t_11 + k);
        mask_5 |= mask_4;
    }
    if (want_t_15) {
        EACH(j_2, 0, n_j_) {
            real x_j_ = fg_load(x + j_2, 1, j_2_left);
            real c_j_ = fg_load(c + j_2, 1, j_2_left);
            mask mask_6 = (x_j_ < R(0.0)) | (x_j_ > R(1.0)) | mask_strength_ | mask_strength_2 | fg_isnan(c_j_) | mask_5;
            if (want_t_15) suspect |= fg_store(mask_6 ? FG_NAN : x_j_, t_15 + j_2, j_2_left);
        }
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_contractive_cost_6(
    input W,
    input x,
    input b,
    input c,
    real strength_,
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
    real product_cotangent_ = R(2.0) * cotangent_;
    real product_ = product_cotangent_ * strength_;
    mask mask_strength_ = strength_ < R(0.0);
    real magnitude_ = fg_magnitude(product_);
    mask mask_ = magnitude_ < TINY;
    mask mask_strength_2 = strength_ == R(0.0);
    mask mask_2 = product_cotangent_ == R(0.0);
    mask mask_3 = mask_strength_2 | mask_2;
    mask mask_4 = !mask_3;
    real product_2 = R(512.0) * SLACK;
    real negated_ = -product_2;
    mask mask_5 = magnitude_ > R(256.0);
    real product_3 = TINY * R(1048576.0);
    real product_4 = TINY * R(65536.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_6 = magnitude_cotangent_ > R(256.0);
    real product_5 = TINY * R(256.0);
    real product_6 = R(8.0) * SLACK;
    mask mask_10 = 0;
    mask mask_11 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1, j_left);
        real difference_x_ = R(1.0) - x_j_;
        real c_j_ = fg_load(c + j, 1, j_left);
        real t_8_j_ = fg_load(t_8 + j, 1, j_left);
        real added_ = c_j_ + t_8_j_;
        real negated_2 = -added_;
        real magnitude_2 = fg_magnitude(negated_2);
        real negated_3 = -magnitude_2;
        real exp_ = fg_exp_nonpositive(negated_3);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_7 = difference_x_ * ratio_;
        real ratio_2 = fg_maximum((negated_2 > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real difference_ = product_7 - x_j_ * ratio_2;
        mask mask_7 = (x_j_ == R(0.0)) & (difference_x_ == R(0.0));
        mask mask_8 = (product_3 < fg_magnitude(product_7)) & (difference_ == R(0.0));
        mask mask_9 = (fg_magnitude(cotangent_ * difference_) < product_4) & !(mask_cotangent_ | mask_7 | mask_8);
        mask_10 |= (x_j_ < R(0.0)) | (x_j_ > R(1.0));
        mask_11 |= mask_9;
    }
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    mask mask_23 = 0;
    mask mask_24 = 0;
    for (long k = 0; k < n_k_; k++) {
        real b_k_ = (real)(b[k]);
        real t_6_k_ = (real)(t_6[k]);
        real added_3 = b_k_ + t_6_k_;
        real magnitude_3 = fg_magnitude(added_3);
        mask mask_12 = magnitude_3 < FG_INF;
        mask mask_13 = !mask_12;
        mask mask_14 = added_3 < negated_;
        real added_4 = R(1.0) + magnitude_3;
        real product_8 = R(262144.0) * added_4;
        real magnitude_t_6 = fg_magnitude(t_6_k_);
        mask mask_15 = product_8 < magnitude_t_6;
        real negated_4 = -magnitude_3;
        real magnitude_4 = fg_magnitude(negated_4);
        mask mask_16 = magnitude_4 < FG_INF;
        mask mask_17 = !mask_16;
        mask mask_18 = added_3 > R(0.0);
        real indicator_ = mask_18 ? R(1.0) : R(0.0);
        real exp_2 = fg_exp_nonpositive(negated_4);
        real maximum_ = fg_maximum(indicator_, exp_2);
        real added_5 = R(1.0) + exp_2;
        real ratio_3 = maximum_ / added_5;
        real magnitude_5 = fg_magnitude(ratio_3);
        mask mask_19 = magnitude_5 < TINY;
        real total_ = R(0.0);
        real largest_ = -FG_INF;
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j_2, start, min(start + BLOCK, n_j_)) {
                real W_j_ = fg_load(W + k * n_j_ + j_2, 1, j_2_left);
                real square_W_ = fg_square(W_j_);
                real magnitude_6 = fg_magnitude(square_W_);
                total_ += fg_valid(square_W_, j_2_left, R(0.0));
                largest_ = fg_maximum(largest_, magnitude_6);
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        largest_ = fg_largest(largest_, team);
        real magnitude_7 = fg_magnitude(total_);
        real product_9 = R(4.0) * largest_;
        mask mask_20 = magnitude_7 <= product_9;
        mask mask_21 = mask_14 & mask_20;
        mask mask_22 = mask_13 | mask_21 | mask_15 | mask_17;
        mask_23 |= mask_22;
        mask_24 |= mask_19;
    }
    mask mask_47 = 0;
    for (long j_3 = 0; j_3 < n_j_; j_3++) {
        real c_j_2 = (real)(c[j_3]);
        real t_8_j_2 = (real)(t_8[j_3]);
        real added_6 = c_j_2 + t_8_j_2;
        real magnitude_8 = fg_magnitude(added_6);
        mask mask_25 = magnitude_8 < FG_INF;
        mask mask_26 = !mask_25;
        real negated_5 = -added_6;
        real magnitude_9 = fg_magnitude(negated_5);
        mask mask_27 = magnitude_9 < FG_INF;
        mask mask_28 = !mask_27;
        real added_7 = R(1.0) + magnitude_8;
        real product_10 = R(262144.0) * added_7;
        real magnitude_t_8 = fg_magnitude(t_8_j_2);
        mask mask_29 = product_10 < magnitude_t_8;
        real added_8 = R(1.0) + magnitude_9;
        real product_11 = R(262144.0) * added_8;
        mask mask_30 = product_11 < magnitude_t_8;
        real negated_6 = -magnitude_9;
        real magnitude_10 = fg_magnitude(negated_6);
        mask mask_31 = magnitude_10 < FG_INF;
        mask mask_32 = !mask_31;
        real x_j_2 = (real)(x[j_3]);
        real difference_x_2 = R(1.0) - x_j_2;
        mask mask_33 = added_6 > R(0.0);
        real indicator_2 = mask_33 ? R(1.0) : R(0.0);
        real exp_3 = fg_exp_nonpositive(negated_6);
        real maximum_2 = fg_maximum(indicator_2, exp_3);
        real added_9 = R(1.0) + exp_3;
        real ratio_4 = maximum_2 / added_9;
        real product_12 = difference_x_2 * ratio_4;
        mask mask_34 = negated_5 > R(0.0);
        real indicator_3 = mask_34 ? R(1.0) : R(0.0);
        real maximum_3 = fg_maximum(indicator_3, exp_3);
        real ratio_5 = maximum_3 / added_9;
        real product_13 = x_j_2 * ratio_5;
        real difference_2 = product_12 - product_13;
        real magnitude_11 = fg_magnitude(difference_2);
        mask mask_35 = magnitude_11 < product_5;
        mask mask_x_ = x_j_2 == R(0.0);
        mask mask_36 = difference_x_2 == R(0.0);
        mask mask_37 = mask_x_ & mask_36;
        real magnitude_12 = fg_magnitude(product_12);
        mask mask_38 = product_3 < magnitude_12;
        mask mask_39 = difference_2 == R(0.0);
        mask mask_40 = mask_38 & mask_39;
        mask mask_41 = mask_37 | mask_40;
        mask mask_42 = !mask_41;
        mask mask_43 = mask_6 & mask_35 & mask_42;
        mask mask_44 = 0;
        EACH(k_2, 0, n_k_) {
            real W_j_2 = fg_load(W + k_2 * n_j_ + j_3, n_j_, k_2_left);
            mask_44 |= fg_magnitude(W_j_2) > R(256.0);
        }
        mask_44 = fg_anywhere(mask_44, team);
        mask mask_45 = mask_44 & mask_24;
        mask mask_46 = mask_45 | mask_26 | mask_28 | mask_29 | mask_30 | mask_32 | mask_43;
        mask_47 |= mask_46;
    }
    for (long k_3 = 0; k_3 < n_k_; k_3++) {
        real b_k_2 = (real)(b[k_3]);
        real t_6_k_2 = (real)(t_6[k_3]);
        real added_10 = b_k_2 + t_6_k_2;
        mask mask_48 = added_10 > R(0.0);
        real indicator_4 = mask_48 ? R(1.0) : R(0.0);
        real magnitude_13 = fg_magnitude(added_10);
        real negated_7 = -magnitude_13;
        real exp_4 = fg_exp_nonpositive(negated_7);
        real maximum_4 = fg_maximum(indicator_4, exp_4);
        real added_11 = R(1.0) + exp_4;
        real ratio_6 = maximum_4 / added_11;
        real negated_8 = -added_10;
        mask mask_49 = negated_8 > R(0.0);
        real indicator_5 = mask_49 ? R(1.0) : R(0.0);
        real maximum_5 = fg_maximum(indicator_5, exp_4);
        real ratio_7 = maximum_5 / added_11;
        real product_14 = ratio_6 * ratio_7;
        real square_ = fg_square(ratio_7);
        real square_2 = fg_square(ratio_6);
        real t_10_k_ = (real)(t_10[k_3]);
        mask mask_50 = magnitude_13 < FG_INF;
        mask mask_51 = !mask_50;
        real magnitude_14 = fg_magnitude(negated_8);
        mask mask_52 = magnitude_14 < FG_INF;
        mask mask_53 = !mask_52;
        mask mask_54 = added_10 < negated_;
        real added_12 = R(1.0) + magnitude_13;
        real product_15 = R(262144.0) * added_12;
        real magnitude_t_6_2 = fg_magnitude(t_6_k_2);
        mask mask_55 = product_15 < magnitude_t_6_2;
        real magnitude_15 = fg_magnitude(negated_7);
        mask mask_56 = magnitude_15 < FG_INF;
        mask mask_57 = !mask_56;
        real added_13 = R(1.0) + magnitude_14;
        real product_16 = R(262144.0) * added_13;
        mask mask_58 = product_16 < magnitude_t_6_2;
        real magnitude_16 = fg_magnitude(ratio_6);
        mask mask_59 = magnitude_16 < TINY;
        real magnitude_17 = fg_magnitude(square_2);
        mask mask_60 = magnitude_17 < TINY;
        real magnitude_18 = fg_magnitude(square_);
        mask mask_61 = magnitude_18 < TINY;
        real magnitude_19 = fg_magnitude(ratio_7);
        mask mask_62 = magnitude_19 < TINY;
        real magnitude_20 = fg_magnitude(product_14);
        mask mask_63 = magnitude_20 < TINY;
        real magnitude_t_10 = fg_magnitude(t_10_k_);
        real total_2 = R(0.0);
        real largest_2 = -FG_INF;
        mask mask_64 = 0;
        mask mask_65 = 0;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_2 = R(0.0);
            EACH(j_4, start, min(start + BLOCK, n_j_)) {
                real W_j_3 = fg_load(W + k_3 * n_j_ + j_4, 1, j_4_left);
                real square_W_2 = fg_square(W_j_3);
                real magnitude_21 = fg_magnitude(square_W_2);
                total_2 += fg_valid(square_W_2, j_4_left, R(0.0));
                largest_2 = fg_maximum(largest_2, magnitude_21);
                mask_64 |= !(W_j_3 == R(0.0));
                mask_65 |= product_3 < magnitude_21;
            }
            fg_add(&total_2_tally_, total_2);
        }
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        largest_2 = fg_largest(largest_2, team);
        mask_64 = fg_anywhere(mask_64, team);
        mask_65 = fg_anywhere(mask_65, team);
        real product_17 = product_ * total_2;
        real product_18 = product_17 * ratio_6;
        real product_19 = product_18 * square_;
        real product_20 = product_17 * square_2;
        real product_21 = product_20 * ratio_7;
        real difference_3 = product_19 - product_21;
        real added_14 = difference_3 + t_10_k_;
        real product_22 = product_14 * added_14;
        real magnitude_22 = fg_magnitude(total_2);
        mask mask_66 = magnitude_22 > R(256.0);
        mask mask_67 = mask_ & mask_66 & mask_4;
        real product_23 = R(4.0) * largest_2;
        mask mask_68 = magnitude_22 <= product_23;
        mask mask_69 = mask_54 & mask_68;
        mask mask_70 = magnitude_22 < TINY;
        mask mask_71 = !mask_64;
        mask mask_72 = total_2 == R(0.0);
        mask mask_73 = mask_72 & mask_65;
        mask mask_74 = mask_71 | mask_73;
        mask mask_75 = !mask_74;
        mask mask_76 = mask_70 & mask_5 & mask_75;
        real magnitude_23 = fg_magnitude(product_17);
        mask mask_77 = magnitude_23 > R(256.0);
        mask mask_78 = mask_77 & mask_59;
        mask mask_79 = mask_77 & mask_60;
        real magnitude_24 = fg_magnitude(product_18);
        mask mask_80 = magnitude_24 > R(256.0);
        mask mask_81 = mask_61 & mask_80;
        real magnitude_25 = fg_magnitude(product_20);
        mask mask_82 = magnitude_25 > R(256.0);
        mask mask_83 = mask_62 & mask_82;
        real magnitude_26 = fg_magnitude(added_14);
        mask mask_84 = magnitude_26 > R(256.0);
        mask mask_85 = mask_63 & mask_84;
        real product_24 = product_6 * magnitude_26;
        real magnitude_27 = fg_magnitude(product_21);
        real magnitude_28 = fg_magnitude(product_19);
        real maximum_6 = fg_maximum(magnitude_27, magnitude_28);
        real maximum_7 = fg_maximum(maximum_6, magnitude_t_10);
        mask mask_86 = product_24 < maximum_7;
        mask mask_87 = mask_68 & mask_86;
        mask mask_88 = mask_strength_ | mask_10 | mask_51 | mask_67 | mask_53 | mask_69 | mask_55 | mask_57 | mask_58 | mask_76 | mask_23 | mask_78 | mask_79 | mask_81 | mask_83 | mask_85 | mask_11 | mask_47 | mask_87;
        real checked_ = mask_88 ? FG_NAN : product_22;
        real magnitude_29 = fg_magnitude(product_22);
        mask mask_89 = magnitude_29 < FG_INF;
        mask mask_90 = !mask_89;
        mask mask_91 = mask_strength_ | mask_10 | mask_51 | mask_67 | mask_53 | mask_69 | mask_55 | mask_57 | mask_58 | mask_76 | mask_23 | mask_78 | mask_79 | mask_81 | mask_83 | mask_85 | mask_11 | mask_90 | mask_47 | mask_87;
        real checked_2 = mask_91 ? FG_NAN : product_22;
        if (want_t_16) suspect |= fg_store_one(checked_, t_16 + k_3);
        if (want_grad_b_) suspect |= fg_store_one(checked_2, grad_b_ + k_3);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_contractive_cost_7(
    input W,
    input x,
    input b,
    input c,
    real strength_,
    real cotangent_,
    input t_10,
    input t_12,
    input t_6,
    input t_8,
    output grad_x_, bool want_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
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
    real product_5 = R(16.0) * SLACK;
    mask mask_10 = 0;
    mask mask_11 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1, j_left);
        real difference_x_ = R(1.0) - x_j_;
        real c_j_ = fg_load(c + j, 1, j_left);
        real t_8_j_ = fg_load(t_8 + j, 1, j_left);
        real added_ = c_j_ + t_8_j_;
        real negated_ = -added_;
        real magnitude_2 = fg_magnitude(negated_);
        real negated_2 = -magnitude_2;
        real exp_ = fg_exp_nonpositive(negated_2);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_6 = difference_x_ * ratio_;
        real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real difference_ = product_6 - x_j_ * ratio_2;
        mask mask_7 = (x_j_ == R(0.0)) & (difference_x_ == R(0.0));
        mask mask_8 = (product_2 < fg_magnitude(product_6)) & (difference_ == R(0.0));
        mask mask_9 = (fg_magnitude(cotangent_ * difference_) < product_3) & !(mask_cotangent_ | mask_7 | mask_8);
        mask_10 |= (x_j_ < R(0.0)) | (x_j_ > R(1.0));
        mask_11 |= mask_9;
    }
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    mask mask_30 = 0;
    mask mask_31 = 0;
    mask mask_32 = 0;
    mask mask_33 = 0;
    mask mask_34 = 0;
    for (long k = 0; k < n_k_; k++) {
        real b_k_ = (real)(b[k]);
        real t_6_k_ = (real)(t_6[k]);
        real added_3 = b_k_ + t_6_k_;
        real magnitude_3 = fg_magnitude(added_3);
        mask mask_12 = magnitude_3 < FG_INF;
        mask mask_13 = !mask_12;
        real added_4 = R(1.0) + magnitude_3;
        real product_7 = R(262144.0) * added_4;
        real magnitude_t_6 = fg_magnitude(t_6_k_);
        mask mask_14 = product_7 < magnitude_t_6;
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
        mask mask_20 = negated_4 > R(0.0);
        real indicator_2 = mask_20 ? R(1.0) : R(0.0);
        real maximum_2 = fg_maximum(indicator_2, exp_2);
        real ratio_4 = maximum_2 / added_5;
        real product_8 = ratio_3 * ratio_4;
        real square_ = fg_square(ratio_4);
        real square_2 = fg_square(ratio_3);
        real t_10_k_ = (real)(t_10[k]);
        real total_ = R(0.0);
        real largest_ = -FG_INF;
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j_2, start, min(start + BLOCK, n_j_)) {
                real W_j_ = fg_load(W + k * n_j_ + j_2, 1, j_2_left);
                real square_W_ = fg_square(W_j_);
                real magnitude_6 = fg_magnitude(square_W_);
                total_ += fg_valid(square_W_, j_2_left, R(0.0));
                largest_ = fg_maximum(largest_, magnitude_6);
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        largest_ = fg_largest(largest_, team);
        real product_9 = product_4 * total_;
        real product_10 = product_9 * ratio_3;
        real product_11 = product_10 * square_;
        real product_12 = product_9 * square_2;
        real product_13 = product_12 * ratio_4;
        real difference_2 = product_11 - product_13;
        real added_6 = difference_2 + t_10_k_;
        real product_14 = product_8 * added_6;
        real magnitude_7 = fg_magnitude(product_14);
        mask mask_21 = magnitude_7 < FG_INF;
        mask mask_22 = !mask_21;
        real magnitude_8 = fg_magnitude(total_);
        real product_15 = R(4.0) * largest_;
        mask mask_23 = magnitude_8 <= product_15;
        real magnitude_9 = fg_magnitude(difference_2);
        mask mask_24 = product_2 < magnitude_9;
        mask mask_25 = added_6 == R(0.0);
        mask mask_26 = mask_24 & mask_25;
        mask mask_27 = !mask_26;
        mask mask_28 = magnitude_7 < product_;
        mask mask_29 = mask_27 & mask_28;
        mask_30 |= mask_17;
        mask_31 |= mask_19;
        mask_32 |= mask_22;
        mask_33 |= mask_23;
        mask_34 |= mask_29;
    }
    mask mask_57 = 0;
    for (long j_3 = 0; j_3 < n_j_; j_3++) {
        real c_j_2 = (real)(c[j_3]);
        real t_8_j_2 = (real)(t_8[j_3]);
        real added_7 = c_j_2 + t_8_j_2;
        real magnitude_10 = fg_magnitude(added_7);
        mask mask_35 = magnitude_10 < FG_INF;
        mask mask_36 = !mask_35;
        real negated_5 = -added_7;
        real magnitude_11 = fg_magnitude(negated_5);
        mask mask_37 = magnitude_11 < FG_INF;
        mask mask_38 = !mask_37;
        real added_8 = R(1.0) + magnitude_10;
        real product_16 = R(262144.0) * added_8;
        real magnitude_t_8 = fg_magnitude(t_8_j_2);
        mask mask_39 = product_16 < magnitude_t_8;
        real added_9 = R(1.0) + magnitude_11;
        real product_17 = R(262144.0) * added_9;
        mask mask_40 = product_17 < magnitude_t_8;
        real negated_6 = -magnitude_11;
        real magnitude_12 = fg_magnitude(negated_6);
        mask mask_41 = magnitude_12 < FG_INF;
        mask mask_42 = !mask_41;
        real x_j_2 = (real)(x[j_3]);
        real difference_x_2 = R(1.0) - x_j_2;
        mask mask_43 = added_7 > R(0.0);
        real indicator_3 = mask_43 ? R(1.0) : R(0.0);
        real exp_3 = fg_exp_nonpositive(negated_6);
        real maximum_3 = fg_maximum(indicator_3, exp_3);
        real added_10 = R(1.0) + exp_3;
        real ratio_5 = maximum_3 / added_10;
        real product_18 = difference_x_2 * ratio_5;
        mask mask_44 = negated_5 > R(0.0);
        real indicator_4 = mask_44 ? R(1.0) : R(0.0);
        real maximum_4 = fg_maximum(indicator_4, exp_3);
        real ratio_6 = maximum_4 / added_10;
        real product_19 = x_j_2 * ratio_6;
        real difference_3 = product_18 - product_19;
        real magnitude_13 = fg_magnitude(difference_3);
        mask mask_45 = magnitude_13 < product_;
        mask mask_x_ = x_j_2 == R(0.0);
        mask mask_46 = difference_x_2 == R(0.0);
        mask mask_47 = mask_x_ & mask_46;
        real magnitude_14 = fg_magnitude(product_18);
        mask mask_48 = product_2 < magnitude_14;
        mask mask_49 = difference_3 == R(0.0);
        mask mask_50 = mask_48 & mask_49;
        mask mask_51 = mask_47 | mask_50;
        mask mask_52 = !mask_51;
        mask mask_53 = mask_ & mask_45 & mask_52;
        mask mask_54 = 0;
        EACH(k_2, 0, n_k_) {
            real W_j_2 = fg_load(W + k_2 * n_j_ + j_3, n_j_, k_2_left);
            mask_54 |= fg_magnitude(W_j_2) > R(256.0);
        }
        mask_54 = fg_anywhere(mask_54, team);
        mask mask_55 = mask_54 & mask_31;
        mask mask_56 = mask_55 | mask_36 | mask_38 | mask_39 | mask_40 | mask_42 | mask_53;
        mask_57 |= mask_56;
    }
    mask mask_96 = 0;
    for (long k_3 = 0; k_3 < n_k_; k_3++) {
        real b_k_2 = (real)(b[k_3]);
        real t_6_k_2 = (real)(t_6[k_3]);
        real added_11 = b_k_2 + t_6_k_2;
        real magnitude_15 = fg_magnitude(added_11);
        mask mask_58 = magnitude_15 < FG_INF;
        mask mask_59 = !mask_58;
        real negated_7 = -added_11;
        real magnitude_16 = fg_magnitude(negated_7);
        mask mask_60 = magnitude_16 < FG_INF;
        mask mask_61 = !mask_60;
        real added_12 = R(1.0) + magnitude_15;
        real product_20 = R(262144.0) * added_12;
        real magnitude_t_6_2 = fg_magnitude(t_6_k_2);
        mask mask_62 = product_20 < magnitude_t_6_2;
        real negated_8 = -magnitude_15;
        real magnitude_17 = fg_magnitude(negated_8);
        mask mask_63 = magnitude_17 < FG_INF;
        mask mask_64 = !mask_63;
        real added_13 = R(1.0) + magnitude_16;
        real product_21 = R(262144.0) * added_13;
        mask mask_65 = product_21 < magnitude_t_6_2;
        mask mask_66 = added_11 > R(0.0);
        real indicator_5 = mask_66 ? R(1.0) : R(0.0);
        real exp_4 = fg_exp_nonpositive(negated_8);
        real maximum_5 = fg_maximum(indicator_5, exp_4);
        real added_14 = R(1.0) + exp_4;
        real ratio_7 = maximum_5 / added_14;
        real magnitude_18 = fg_magnitude(ratio_7);
        mask mask_67 = magnitude_18 < TINY;
        real square_3 = fg_square(ratio_7);
        real magnitude_19 = fg_magnitude(square_3);
        mask mask_68 = magnitude_19 < TINY;
        mask mask_69 = negated_7 > R(0.0);
        real indicator_6 = mask_69 ? R(1.0) : R(0.0);
        real maximum_6 = fg_maximum(indicator_6, exp_4);
        real ratio_8 = maximum_6 / added_14;
        real square_4 = fg_square(ratio_8);
        real magnitude_20 = fg_magnitude(square_4);
        mask mask_70 = magnitude_20 < TINY;
        real magnitude_21 = fg_magnitude(ratio_8);
        mask mask_71 = magnitude_21 < TINY;
        real product_22 = ratio_7 * ratio_8;
        real magnitude_22 = fg_magnitude(product_22);
        mask mask_72 = magnitude_22 < TINY;
        real t_10_k_2 = (real)(t_10[k_3]);
        real magnitude_t_10 = fg_magnitude(t_10_k_2);
        real total_2 = R(0.0);
        mask mask_73 = 0;
        mask mask_74 = 0;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_2 = R(0.0);
            EACH(j_4, start, min(start + BLOCK, n_j_)) {
                real W_j_3 = fg_load(W + k_3 * n_j_ + j_4, 1, j_4_left);
                real square_W_2 = fg_square(W_j_3);
                real magnitude_23 = fg_magnitude(square_W_2);
                total_2 += fg_valid(square_W_2, j_4_left, R(0.0));
                mask_73 |= !(W_j_3 == R(0.0));
                mask_74 |= product_2 < magnitude_23;
            }
            fg_add(&total_2_tally_, total_2);
        }
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        mask_73 = fg_anywhere(mask_73, team);
        mask_74 = fg_anywhere(mask_74, team);
        real magnitude_24 = fg_magnitude(total_2);
        mask mask_75 = magnitude_24 > R(256.0);
        mask mask_76 = mask_2 & mask_75 & mask_5;
        mask mask_77 = magnitude_24 < TINY;
        mask mask_78 = !mask_73;
        mask mask_79 = total_2 == R(0.0);
        mask mask_80 = mask_79 & mask_74;
        mask mask_81 = mask_78 | mask_80;
        mask mask_82 = !mask_81;
        mask mask_83 = mask_77 & mask_6 & mask_82;
        real product_23 = product_4 * total_2;
        real magnitude_25 = fg_magnitude(product_23);
        mask mask_84 = magnitude_25 > R(256.0);
        mask mask_85 = mask_84 & mask_67;
        mask mask_86 = mask_84 & mask_68;
        real product_24 = product_23 * ratio_7;
        real magnitude_26 = fg_magnitude(product_24);
        mask mask_87 = magnitude_26 > R(256.0);
        mask mask_88 = mask_70 & mask_87;
        real product_25 = product_23 * square_3;
        real magnitude_27 = fg_magnitude(product_25);
        mask mask_89 = magnitude_27 > R(256.0);
        mask mask_90 = mask_71 & mask_89;
        real product_26 = product_24 * square_4;
        real product_27 = product_25 * ratio_8;
        real difference_4 = product_26 - product_27;
        real added_15 = difference_4 + t_10_k_2;
        real magnitude_28 = fg_magnitude(added_15);
        mask mask_91 = magnitude_28 > R(256.0);
        mask mask_92 = mask_72 & mask_91;
        real product_28 = product_5 * magnitude_28;
        real magnitude_29 = fg_magnitude(product_27);
        real magnitude_30 = fg_magnitude(product_26);
        real maximum_7 = fg_maximum(magnitude_29, magnitude_30);
        real maximum_8 = fg_maximum(maximum_7, magnitude_t_10);
        mask mask_93 = product_28 < maximum_8;
        mask mask_94 = mask_33 & mask_93;
        mask mask_95 = mask_59 | mask_76 | mask_61 | mask_62 | mask_64 | mask_65 | mask_83 | mask_85 | mask_86 | mask_88 | mask_90 | mask_92 | mask_94;
        mask_96 |= mask_95;
    }
    for (long j_5 = 0; j_5 < n_j_; j_5++) {
        real c_j_3 = (real)(c[j_5]);
        real t_8_j_3 = (real)(t_8[j_5]);
        real added_16 = c_j_3 + t_8_j_3;
        real negated_9 = -added_16;
        real product_29 = cotangent_ * negated_9;
        real t_12_j_ = (real)(t_12[j_5]);
        real added_17 = product_29 + t_12_j_;
        real magnitude_31 = fg_magnitude(negated_9);
        mask mask_97 = magnitude_31 < product_;
        real magnitude_c_ = fg_magnitude(c_j_3);
        mask mask_98 = product_2 < magnitude_c_;
        mask mask_99 = added_16 == R(0.0);
        mask mask_100 = mask_98 & mask_99;
        mask mask_101 = !mask_100;
        mask mask_102 = mask_ & mask_97 & mask_101;
        real magnitude_32 = fg_magnitude(added_16);
        real added_18 = R(1.0) + magnitude_32;
        real product_30 = R(262144.0) * added_18;
        real magnitude_t_8_2 = fg_magnitude(t_8_j_3);
        mask mask_103 = product_30 < magnitude_t_8_2;
        real added_19 = R(1.0) + magnitude_31;
        real product_31 = R(262144.0) * added_19;
        mask mask_104 = product_31 < magnitude_t_8_2;
        real magnitude_33 = fg_magnitude(added_17);
        mask mask_105 = magnitude_33 < FG_INF;
        mask mask_106 = !mask_105;
        mask mask_107 = 0;
        EACH(k_4, 0, n_k_) {
            real W_j_4 = fg_load(W + k_4 * n_j_ + j_5, n_j_, k_4_left);
            mask_107 |= fg_magnitude(W_j_4) > R(256.0);
        }
        mask_107 = fg_anywhere(mask_107, team);
        mask mask_108 = mask_107 & mask_31;
        mask mask_109 = mask_107 & mask_34;
        mask mask_110 = mask_strength_ | mask_10 | mask_30 | mask_108 | mask_102 | mask_103 | mask_104 | mask_11 | mask_57 | mask_32 | mask_96 | mask_106 | mask_109;
        real checked_ = mask_110 ? FG_NAN : added_17;
        if (want_grad_x_) suspect |= fg_store_one(checked_, grad_x_ + j_5);
    }
    return suspect;
}
""",
    ),
)
