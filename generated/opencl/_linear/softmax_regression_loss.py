# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

softmax_regression_loss = opencl.OpenCLKernel(
    rt.Signature(
        "softmax_regression_loss",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("label", domain=rt.Domain(lo=0.0, ends="[)", integers=True)),
        ),
        sizes={"k": "n_k", "j": "n_j"},
        counts=True,
    ),
    rt.careful_twin("..._careful.linear", "softmax_regression_loss", __package__),
    """The cross-entropy of softmax regression against the number of the right class.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        label: shape (...), in integers [0, inf)

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_softmax_regression_loss_1", ("in W",), ("t 8",), False, ("k",), 1, 0),
            opencl.Fused("guarded_softmax_regression_loss_2", ("in W",), ("t 9",), False, ("k",), 1, 0),
            opencl.Fused("guarded_softmax_regression_loss_3", ("in W",), ("t 10",), False, ("j",), 1, 0),
            opencl.Contraction("t 5", ("in x", "in W"), "j"),
            opencl.Fused(
                "guarded_softmax_regression_loss_4",
                ("in x", "in b", "in label", "in cotangent", "t 10", "t 5"),
                ("t 6", "value", "grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_softmax_regression_loss_5",
                ("in W", "in x", "in b", "in label", "in cotangent", "t 5"),
                ("grad W",),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 7", ("t 6", "in W"), "k"),
            opencl.Fused(
                "guarded_softmax_regression_loss_6",
                ("in x", "in b", "in label", "in cotangent", "t 5", "t 7", "t 8", "t 9"),
                ("grad x",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 8": ("j",),
            "t 9": ("j",),
            "t 10": ("k",),
            "t 5": ("k",),
            "t 6": ("k",),
            "t 7": ("j",),
        },
        source="""
static inline mask guarded_softmax_regression_loss_1(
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
            mask_ |= fg_isnan(W_j_);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_8) suspect |= fg_store_one(indicator_, t_8 + j, want_t_8);
    }
    return suspect;
}

static inline mask guarded_softmax_regression_loss_2(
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

static inline mask guarded_softmax_regression_loss_3(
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
            mask_ |= fg_isnan(W_j_);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_10) suspect |= fg_store_one(indicator_, t_10 + k, want_t_10);
    }
    return suspect;
}

static inline mask guarded_softmax_regression_loss_4(
    input x,
    input b,
    real label_,
    real cotangent_,
    input t_10,
    input t_5,
    output t_6, int want_t_6,
    output value_, int want_value_,
    output grad_b_, int want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real negated_cotangent_ = -cotangent_;
    mask mask_label_ = label_ < R(0.0);
    mask mask_label_2 = label_ >= R(0.0);
    mask mask_ = label_ < (real)((scalar)n_k_);
    real floor_label_ = floor(label_);
    mask mask_2 = label_ <= floor_label_;
    mask mask_3 = mask_label_2 & mask_ & mask_2;
    mask mask_4 = !mask_3;
    real product_ = R(262144.0) * SLACK;
    mask mask_label_3 = fg_isnan(label_);
    real product_2 = TINY * R(1048576.0);
    real largest_ = -FG_INF;
    mask mask_6 = 0;
    mask mask_7 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        mask mask_5 = label_ == fg_positions(k);
        largest_ = fg_maximum(added_, largest_);
        mask_6 |= !(fg_magnitude(added_) < FG_INF);
        mask_7 |= mask_5;
    }
    largest_ = fg_largest(largest_, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask mask_8 = 0;
    if (want_grad_b_) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            mask_8 |= fg_isnan(x_j_);
        }
        mask_8 = fg_anywhere(mask_8, team);
    }
    real magnitude_ = fg_magnitude(largest_);
    mask mask_9 = product_ < magnitude_;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    mask mask_14 = 0;
    mask mask_15 = 0;
    mask mask_16 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        total_4 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_5_k_2 = fg_load(t_5 + k_2, 1);
            real added_2 = b_k_2 + t_5_k_2;
            real difference_ = added_2 - largest_;
            mask mask_10 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real chosen_ = mask_10 ? R(0.0) : exp_;
            mask mask_11 = label_ == fg_positions(k_2);
            real chosen_2 = mask_11 ? negated_cotangent_ : R(0.0);
            mask mask_12 = !(fg_magnitude(difference_) < FG_INF);
            mask mask_13 = !mask_10;
            total_ += fg_valid(chosen_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_10 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            total_3 += fg_valid(mask_10 ? R(0.0) : chosen_2, k_2_left, R(0.0));
            total_4 += fg_valid(mask_10 ? chosen_2 : R(0.0), k_2_left, R(0.0));
            mask_14 |= mask_12;
            mask_15 |= mask_13;
            mask_16 |= product_2 < fg_magnitude(chosen_);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask_14 = fg_anywhere(mask_14, team);
    mask_15 = fg_anywhere(mask_15, team);
    mask_16 = fg_anywhere(mask_16, team);
    real difference_2 = total_2 - R(1.0);
    real added_3 = total_ + difference_2;
    real added_4 = R(1.0) + added_3;
    real ratio_ = R(1.0) / added_4;
    real added_5 = total_3 + total_4;
    real product_3 = added_5 * ratio_;
    real log1p_ = fg_log1p(added_3);
    real magnitude_2 = fg_magnitude(total_);
    mask mask_17 = magnitude_2 < TINY;
    mask mask_18 = !mask_15;
    mask mask_19 = total_ == R(0.0);
    mask mask_20 = mask_19 & mask_16;
    mask mask_21 = mask_18 | mask_20;
    mask mask_22 = !mask_21;
    real magnitude_3 = fg_magnitude(added_5);
    real product_4 = product_ * magnitude_3;
    real magnitude_4 = fg_magnitude(total_3);
    mask mask_23 = product_4 < magnitude_4;
    real magnitude_5 = fg_magnitude(product_3);
    mask mask_24 = magnitude_5 > R(256.0);
    real picked_ = FG_NAN;
    if (want_value_) {
        PICK(k_3, label_, n_k_) {
            real b_k_3 = (real)(b[k_3]);
            real t_5_k_3 = (real)(t_5[k_3]);
            real added_6 = b_k_3 + t_5_k_3;
            real difference_3 = added_6 - largest_;
            picked_ = PICKED(k_3, label_, difference_3 - log1p_, picked_);
        }
    }
    if (want_t_6 || want_grad_b_) {
        EACH(k_4, 0, n_k_) {
            real b_k_4 = fg_load(b + k_4, 1);
            real t_5_k_4 = fg_load(t_5 + k_4, 1);
            real added_7 = b_k_4 + t_5_k_4;
            real difference_4 = added_7 - largest_;
            mask mask_25 = difference_4 == R(0.0);
            mask mask_26 = label_ == fg_positions(k_4);
            real chosen_3 = mask_26 ? negated_cotangent_ : R(0.0);
            real added_8 = total_ * chosen_3 - total_3 + (total_2 * chosen_3 - total_4);
            real exp_2 = KEPT(kept_exp_, k_4, n_k_, fg_exp_nonpositive(difference_4));
            real chosen_4 = mask_25 ? (ratio_ * added_8) : (chosen_3 - product_3 * exp_2);
            real chosen_5 = mask_7 ? chosen_4 : R(0.0);
            real t_10_k_ = fg_load(t_10 + k_4, 1);
            mask mask_27 = !(fg_magnitude(difference_4) < FG_INF);
            mask mask_28 = (fg_magnitude(chosen_3) > R(256.0)) & mask_25 & mask_17 & mask_22;
            mask mask_29 = !mask_25;
            mask mask_30 = mask_29 & (mask_23 | ((fg_magnitude(exp_2) < TINY) & mask_24));
            mask mask_31 = mask_7 & (mask_9 | mask_6 | mask_27 | mask_14 | mask_28 | mask_30);
            mask mask_32 = mask_label_ | fg_isnan(b_k_4) | mask_label_3 | (t_10_k_ > R(0.0)) | mask_8 | mask_4 | mask_31 | !(fg_magnitude(chosen_5) < FG_INF);
            if (want_t_6) suspect |= fg_store(chosen_4, t_6 + k_4, k_4_left, want_t_6);
            if (want_grad_b_) suspect |= fg_store(mask_32 ? FG_NAN : chosen_5, grad_b_ + k_4, k_4_left, want_grad_b_);
        }
    }
    real negated_ = -picked_;
    real magnitude_6 = fg_magnitude(negated_);
    mask mask_33 = magnitude_6 < FG_INF;
    mask mask_34 = !mask_33;
    mask mask_35 = mask_label_ | mask_4 | mask_9 | mask_6 | mask_14 | mask_34;
    real checked_ = mask_35 ? FG_NAN : negated_;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}

static inline mask guarded_softmax_regression_loss_5(
    input W,
    input x,
    input b,
    real label_,
    real cotangent_,
    input t_5,
    output grad_W_, int want_grad_W_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real negated_cotangent_ = -cotangent_;
    mask mask_label_ = label_ < R(0.0);
    mask mask_label_2 = fg_isnan(label_);
    mask mask_label_3 = label_ >= R(0.0);
    mask mask_ = label_ < (real)((scalar)n_k_);
    real floor_label_ = floor(label_);
    mask mask_2 = label_ <= floor_label_;
    mask mask_3 = mask_label_3 & mask_ & mask_2;
    mask mask_4 = !mask_3;
    real product_ = R(262144.0) * SLACK;
    real product_2 = TINY * R(1048576.0);
    real product_3 = TINY * R(256.0);
    mask mask_6 = 0;
    real largest_ = -FG_INF;
    mask mask_7 = 0;
    EACH(k, 0, n_k_) {
        mask mask_5 = label_ == fg_positions(k);
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        mask_6 |= mask_5;
        largest_ = fg_maximum(added_, largest_);
        mask_7 |= !(fg_magnitude(added_) < FG_INF);
    }
    mask_6 = fg_anywhere(mask_6, team);
    largest_ = fg_largest(largest_, team);
    mask_7 = fg_anywhere(mask_7, team);
    real magnitude_ = fg_magnitude(largest_);
    mask mask_8 = product_ < magnitude_;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    mask mask_13 = 0;
    mask mask_14 = 0;
    mask mask_15 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        total_4 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_5_k_2 = fg_load(t_5 + k_2, 1);
            real added_2 = b_k_2 + t_5_k_2;
            real difference_ = added_2 - largest_;
            mask mask_9 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            real chosen_ = mask_9 ? R(0.0) : exp_;
            mask mask_10 = label_ == fg_positions(k_2);
            real chosen_2 = mask_10 ? negated_cotangent_ : R(0.0);
            mask mask_11 = !(fg_magnitude(difference_) < FG_INF);
            mask mask_12 = !mask_9;
            total_ += fg_valid(chosen_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_9 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            total_3 += fg_valid(mask_9 ? R(0.0) : chosen_2, k_2_left, R(0.0));
            total_4 += fg_valid(mask_9 ? chosen_2 : R(0.0), k_2_left, R(0.0));
            mask_13 |= mask_11;
            mask_14 |= mask_12;
            mask_15 |= product_2 < fg_magnitude(chosen_);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask_13 = fg_anywhere(mask_13, team);
    mask_14 = fg_anywhere(mask_14, team);
    mask_15 = fg_anywhere(mask_15, team);
    real difference_2 = total_2 - R(1.0);
    real added_3 = total_ + difference_2;
    real added_4 = R(1.0) + added_3;
    real ratio_ = R(1.0) / added_4;
    real added_5 = total_3 + total_4;
    real product_4 = added_5 * ratio_;
    real magnitude_2 = fg_magnitude(total_);
    mask mask_16 = magnitude_2 < TINY;
    mask mask_17 = !mask_14;
    mask mask_18 = total_ == R(0.0);
    mask mask_19 = mask_18 & mask_15;
    mask mask_20 = mask_17 | mask_19;
    mask mask_21 = !mask_20;
    real magnitude_3 = fg_magnitude(added_5);
    real product_5 = product_ * magnitude_3;
    real magnitude_4 = fg_magnitude(total_3);
    mask mask_22 = product_5 < magnitude_4;
    real magnitude_5 = fg_magnitude(product_4);
    mask mask_23 = magnitude_5 > R(256.0);
    mask mask_24 = total_4 == R(0.0);
    mask mask_25 = total_2 == R(0.0);
    mask mask_26 = total_3 == R(0.0);
    mask mask_27 = added_5 == R(0.0);
    for (long k_3 = 0; k_3 < n_k_; k_3++) {
        real b_k_3 = (real)(b[k_3]);
        real t_5_k_3 = (real)(t_5[k_3]);
        real added_6 = b_k_3 + t_5_k_3;
        real difference_3 = added_6 - largest_;
        mask mask_28 = difference_3 == R(0.0);
        mask mask_29 = label_ == (real)((scalar)k_3);
        real chosen_3 = mask_29 ? negated_cotangent_ : R(0.0);
        real product_6 = total_ * chosen_3;
        real difference_4 = product_6 - total_3;
        real product_7 = total_2 * chosen_3;
        real difference_5 = product_7 - total_4;
        real added_7 = difference_4 + difference_5;
        real product_8 = ratio_ * added_7;
        real exp_2 = fg_exp_nonpositive(difference_3);
        real product_9 = product_4 * exp_2;
        real difference_6 = chosen_3 - product_9;
        real chosen_4 = mask_28 ? product_8 : difference_6;
        mask mask_b_ = fg_isnan(b_k_3);
        real magnitude_6 = fg_magnitude(difference_3);
        mask mask_30 = magnitude_6 < FG_INF;
        mask mask_31 = !mask_30;
        real magnitude_7 = fg_magnitude(chosen_3);
        mask mask_32 = magnitude_7 > R(256.0);
        mask mask_33 = mask_32 & mask_28 & mask_16 & mask_21;
        mask mask_34 = !mask_28;
        real magnitude_8 = fg_magnitude(exp_2);
        mask mask_35 = magnitude_8 < TINY;
        mask mask_36 = mask_35 & mask_23;
        mask mask_37 = mask_22 | mask_36;
        mask mask_38 = mask_34 & mask_37;
        real magnitude_9 = fg_magnitude(chosen_4);
        mask mask_39 = magnitude_9 < product_3;
        real magnitude_10 = fg_magnitude(difference_4);
        mask mask_40 = product_2 < magnitude_10;
        mask mask_41 = added_7 == R(0.0);
        mask mask_42 = mask_40 & mask_41;
        mask mask_43 = chosen_3 == R(0.0);
        mask mask_44 = mask_43 | mask_25;
        mask mask_45 = mask_24 & mask_44;
        mask mask_46 = difference_5 == R(0.0);
        real magnitude_11 = fg_magnitude(product_7);
        mask mask_47 = product_2 < magnitude_11;
        mask mask_48 = mask_46 & mask_47;
        mask mask_49 = mask_45 | mask_48;
        real magnitude_12 = fg_magnitude(product_6);
        mask mask_50 = product_2 < magnitude_12;
        mask mask_51 = difference_4 == R(0.0);
        mask mask_52 = mask_50 & mask_51;
        mask mask_53 = mask_43 | mask_17 | mask_19;
        mask mask_54 = mask_26 & mask_53;
        mask mask_55 = mask_52 | mask_54;
        mask mask_56 = mask_49 & mask_55;
        mask mask_57 = mask_42 | mask_56;
        mask mask_58 = mask_28 & mask_57;
        mask mask_59 = mask_43 & mask_27;
        mask mask_60 = product_2 < magnitude_7;
        mask mask_61 = difference_6 == R(0.0);
        mask mask_62 = mask_60 & mask_61;
        mask mask_63 = mask_59 | mask_62;
        mask mask_64 = mask_34 & mask_63;
        mask mask_65 = mask_58 | mask_64;
        mask mask_66 = !mask_65;
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            real chosen_5 = mask_6 ? (x_j_ * chosen_4) : R(0.0);
            real W_j_ = fg_load(W + k_3 * n_j_ + j, 1);
            mask mask_67 = mask_8 | mask_7 | mask_31 | mask_13 | mask_33 | mask_38 | ((fg_magnitude(x_j_) > R(256.0)) & mask_39 & mask_66);
            mask mask_68 = mask_label_ | fg_isnan(x_j_) | mask_b_ | fg_isnan(W_j_) | mask_label_2 | mask_4 | !(fg_magnitude(chosen_5) < FG_INF) | (mask_6 & mask_67);
            if (want_grad_W_) suspect |= fg_store(mask_68 ? FG_NAN : chosen_5, grad_W_ + k_3 * n_j_ + j, j_left, want_grad_W_);
        }
    }
    return suspect;
}

static inline mask guarded_softmax_regression_loss_6(
    input x,
    input b,
    real label_,
    real cotangent_,
    input t_5,
    input t_7,
    input t_8,
    input t_9,
    output grad_x_, int want_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    mask mask_label_ = label_ < R(0.0);
    mask mask_label_2 = fg_isnan(label_);
    mask mask_label_3 = label_ >= R(0.0);
    mask mask_ = label_ < (real)((scalar)n_k_);
    real floor_label_ = floor(label_);
    mask mask_2 = label_ <= floor_label_;
    mask mask_3 = mask_label_3 & mask_ & mask_2;
    mask mask_4 = !mask_3;
    real product_ = R(262144.0) * SLACK;
    real negated_cotangent_ = -cotangent_;
    real product_2 = TINY * R(1048576.0);
    real product_3 = TINY * R(256.0);
    mask mask_6 = 0;
    mask mask_7 = 0;
    real largest_ = -FG_INF;
    mask mask_8 = 0;
    EACH(k, 0, n_k_) {
        mask mask_5 = label_ == fg_positions(k);
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        mask_6 |= mask_5;
        mask_7 |= fg_isnan(b_k_);
        largest_ = fg_maximum(added_, largest_);
        mask_8 |= !(fg_magnitude(added_) < FG_INF);
    }
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    largest_ = fg_largest(largest_, team);
    mask_8 = fg_anywhere(mask_8, team);
    real magnitude_ = fg_magnitude(largest_);
    mask mask_9 = product_ < magnitude_;
    mask mask_14 = 0;
    real total_ = R(0.0);
    mask mask_15 = 0;
    mask mask_16 = 0;
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        total_4 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_5_k_2 = fg_load(t_5 + k_2, 1);
            real added_2 = b_k_2 + t_5_k_2;
            real difference_ = added_2 - largest_;
            mask mask_10 = !(fg_magnitude(difference_) < FG_INF);
            mask mask_11 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real chosen_ = mask_11 ? R(0.0) : exp_;
            mask mask_12 = !mask_11;
            mask mask_13 = label_ == fg_positions(k_2);
            real chosen_2 = mask_13 ? negated_cotangent_ : R(0.0);
            mask_14 |= mask_10;
            total_ += fg_valid(chosen_, k_2_left, R(0.0));
            mask_15 |= mask_12;
            mask_16 |= product_2 < fg_magnitude(chosen_);
            total_2 += fg_valid(mask_11 ? R(0.0) : chosen_2, k_2_left, R(0.0));
            total_3 += fg_valid(mask_11 ? chosen_2 : R(0.0), k_2_left, R(0.0));
            total_4 += fg_valid(mask_11 ? R(1.0) : R(0.0), k_2_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
    }
    mask_14 = fg_anywhere(mask_14, team);
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_15 = fg_anywhere(mask_15, team);
    mask_16 = fg_anywhere(mask_16, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    real magnitude_2 = fg_magnitude(total_);
    mask mask_17 = magnitude_2 < TINY;
    mask mask_18 = !mask_15;
    mask mask_19 = total_ == R(0.0);
    mask mask_20 = mask_19 & mask_16;
    mask mask_21 = mask_18 | mask_20;
    mask mask_22 = !mask_21;
    real added_3 = total_2 + total_3;
    real magnitude_3 = fg_magnitude(added_3);
    real product_4 = product_ * magnitude_3;
    real magnitude_4 = fg_magnitude(total_2);
    mask mask_23 = product_4 < magnitude_4;
    real difference_2 = total_4 - R(1.0);
    real added_4 = total_ + difference_2;
    real added_5 = R(1.0) + added_4;
    real ratio_ = R(1.0) / added_5;
    real product_5 = added_3 * ratio_;
    real magnitude_5 = fg_magnitude(product_5);
    mask mask_24 = magnitude_5 > R(256.0);
    mask mask_25 = total_3 == R(0.0);
    mask mask_26 = total_4 == R(0.0);
    mask mask_27 = total_2 == R(0.0);
    mask mask_28 = added_3 == R(0.0);
    mask mask_42 = 0;
    mask mask_43 = 0;
    mask mask_44 = 0;
    EACH(k_3, 0, n_k_) {
        real b_k_3 = fg_load(b + k_3, 1);
        real t_5_k_3 = fg_load(t_5 + k_3, 1);
        real added_6 = b_k_3 + t_5_k_3;
        real difference_3 = added_6 - largest_;
        mask mask_29 = !(fg_magnitude(difference_3) < FG_INF);
        mask mask_30 = label_ == fg_positions(k_3);
        real chosen_3 = mask_30 ? negated_cotangent_ : R(0.0);
        real magnitude_6 = fg_magnitude(chosen_3);
        mask mask_31 = difference_3 == R(0.0);
        mask mask_32 = !mask_31;
        real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
        mask mask_33 = mask_32 & (mask_23 | ((fg_magnitude(exp_2) < TINY) & mask_24));
        mask mask_34 = mask_29 | ((magnitude_6 > R(256.0)) & mask_31 & mask_17 & mask_22) | mask_33;
        real product_6 = total_ * chosen_3;
        real difference_4 = product_6 - total_2;
        real product_7 = total_4 * chosen_3;
        real difference_5 = product_7 - total_3;
        real added_7 = difference_4 + difference_5;
        real difference_6 = chosen_3 - product_5 * exp_2;
        real magnitude_7 = fg_magnitude(mask_31 ? (ratio_ * added_7) : difference_6);
        mask mask_35 = (product_2 < fg_magnitude(difference_4)) & (added_7 == R(0.0));
        mask mask_36 = chosen_3 == R(0.0);
        mask mask_37 = (difference_5 == R(0.0)) & (product_2 < fg_magnitude(product_7));
        mask mask_38 = (product_2 < fg_magnitude(product_6)) & (difference_4 == R(0.0));
        mask mask_39 = ((mask_25 & (mask_36 | mask_26)) | mask_37) & (mask_38 | (mask_27 & (mask_36 | mask_18 | mask_20)));
        mask mask_40 = (mask_36 & mask_28) | ((product_2 < magnitude_6) & (difference_6 == R(0.0)));
        mask mask_41 = (magnitude_7 < product_3) & !((mask_31 & (mask_35 | mask_39)) | (mask_32 & mask_40));
        mask_42 |= mask_34;
        mask_43 |= !(magnitude_7 < FG_INF);
        mask_44 |= mask_41;
    }
    mask_42 = fg_anywhere(mask_42, team);
    mask_43 = fg_anywhere(mask_43, team);
    mask_44 = fg_anywhere(mask_44, team);
    EACH(j, 0, n_j_) {
        real t_7_j_ = fg_load(t_7 + j, 1);
        real chosen_4 = mask_6 ? t_7_j_ : R(0.0);
        real x_j_ = fg_load(x + j, 1);
        real t_8_j_ = fg_load(t_8 + j, 1);
        real t_9_j_ = fg_load(t_9 + j, 1);
        mask mask_45 = mask_9 | mask_8 | mask_14 | mask_42 | mask_43 | ((t_9_j_ > R(0.0)) & mask_44);
        mask mask_46 = mask_label_ | fg_isnan(x_j_) | mask_label_2 | mask_7 | (t_8_j_ > R(0.0)) | mask_4 | !(fg_magnitude(chosen_4) < FG_INF) | (mask_6 & mask_45);
        if (want_grad_x_) suspect |= fg_store(mask_46 ? FG_NAN : chosen_4, grad_x_ + j, j_left, want_grad_x_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_softmax_regression_loss_1", ("in W",), ("t 8",), False, ("j",), 1, 0),
            opencl.Fused("attempt_softmax_regression_loss_2", ("in W",), ("t 9",), False, ("k",), 1, 0),
            opencl.Fused("attempt_softmax_regression_loss_3", ("in W",), ("t 10",), False, ("j",), 1, 0),
            opencl.Contraction("t 5", ("in x", "in W"), "j"),
            opencl.Fused(
                "attempt_softmax_regression_loss_4",
                ("in W", "in x", "in b", "in label", "in cotangent", "t 10", "t 5"),
                ("t 6", "value", "check value", "check grad W", "grad b", "check grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_softmax_regression_loss_5",
                ("in x", "in b", "in label", "in cotangent", "t 5"),
                ("grad W",),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 7", ("t 6", "in W"), "k"),
            opencl.Fused(
                "attempt_softmax_regression_loss_6",
                ("in x", "in b", "in label", "in cotangent", "t 5", "t 7", "t 8", "t 9"),
                ("grad x", "check grad x"),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 8": ("k",),
            "t 9": ("j",),
            "t 10": ("k",),
            "t 5": ("k",),
            "t 6": ("k",),
            "t 7": ("j",),
        },
        source="""
static inline mask attempt_softmax_regression_loss_1(
    input W,
    output t_8, int want_t_8,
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
        if (want_t_8) suspect |= fg_store_one(indicator_, t_8 + k, want_t_8);
    }
    return suspect;
}

static inline mask attempt_softmax_regression_loss_2(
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
            mask_ |= fg_exceeds(fg_magnitude(W_j_), FG_INF);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_9) suspect |= fg_store_one(indicator_, t_9 + j, want_t_9);
    }
    return suspect;
}

static inline mask attempt_softmax_regression_loss_3(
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
            mask_ |= fg_exceeds(fg_magnitude(W_j_), FG_INF);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_10) suspect |= fg_store_one(indicator_, t_10 + k, want_t_10);
    }
    return suspect;
}

static inline mask attempt_softmax_regression_loss_4(
    input W,
    input x,
    input b,
    real label_,
    real cotangent_,
    input t_10,
    input t_5,
    output t_6, int want_t_6,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    mask *check_grad_W_, int want_check_grad_W_,
    output grad_b_, int want_grad_b_,
    mask *check_grad_b_, int want_check_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real negated_cotangent_ = -cotangent_;
    real product_ = R(262144.0) * SLACK;
    mask mask_label_ = fg_is_negative(label_);
    mask mask_label_2 = label_ >= R(0.0);
    mask mask_ = label_ < (real)((scalar)n_k_);
    real floor_label_ = floor(label_);
    mask mask_2 = label_ <= floor_label_;
    mask mask_3 = mask_label_2 & mask_ & mask_2;
    mask mask_4 = !mask_3;
    real magnitude_label_ = fg_magnitude(label_);
    mask mask_5 = fg_exceeds(magnitude_label_, FG_INF);
    real largest_ = -FG_INF;
    mask mask_7 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        mask mask_6 = label_ == fg_positions(k);
        largest_ = fg_maximum(added_, largest_);
        mask_7 |= mask_6;
    }
    largest_ = fg_largest(largest_, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask mask_9 = 0;
    mask mask_10 = 0;
    if (want_check_grad_W_ || want_check_grad_b_) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            real magnitude_x_ = fg_magnitude(x_j_);
            mask mask_8 = fg_exceeds(magnitude_x_, FG_INF);
            mask_9 |= mask_8 | fg_reaches(magnitude_x_, R(256.0));
            mask_10 |= mask_8;
        }
        mask_9 = fg_anywhere(mask_9, team);
        mask_10 = fg_anywhere(mask_10, team);
    }
    real magnitude_ = fg_magnitude(largest_);
    mask mask_11 = fg_is_below(product_, magnitude_);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    mask mask_15 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        total_4 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_5_k_2 = fg_load(t_5 + k_2, 1);
            real added_2 = b_k_2 + t_5_k_2;
            real difference_ = added_2 - largest_;
            mask mask_12 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            mask mask_13 = label_ == fg_positions(k_2);
            real chosen_ = mask_13 ? negated_cotangent_ : R(0.0);
            real magnitude_2 = fg_magnitude(difference_);
            real magnitude_3 = fg_magnitude(added_2);
            mask mask_14 = fg_reaches(fg_most(magnitude_2, magnitude_3), FG_INF);
            total_ += fg_valid(mask_12 ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_12 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            total_3 += fg_valid(mask_12 ? R(0.0) : chosen_, k_2_left, R(0.0));
            total_4 += fg_valid(mask_12 ? chosen_ : R(0.0), k_2_left, R(0.0));
            mask_15 |= mask_14;
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask_15 = fg_anywhere(mask_15, team);
    real difference_2 = total_2 - R(1.0);
    real added_3 = total_ + difference_2;
    real added_4 = R(1.0) + added_3;
    real ratio_ = R(1.0) / added_4;
    real added_5 = total_3 + total_4;
    real product_2 = added_5 * ratio_;
    real log1p_ = fg_log1p(added_3);
    real magnitude_4 = fg_magnitude(product_2);
    mask mask_16 = fg_reaches(magnitude_4, R(256.0));
    real magnitude_5 = fg_magnitude(added_5);
    real product_3 = product_ * magnitude_5;
    real magnitude_6 = fg_magnitude(total_3);
    mask mask_17 = fg_is_below(product_3, magnitude_6);
    real picked_ = FG_NAN;
    if (want_value_ || want_check_value_) {
        PICK(k_3, label_, n_k_) {
            real b_k_3 = (real)(b[k_3]);
            real t_5_k_3 = (real)(t_5[k_3]);
            real added_6 = b_k_3 + t_5_k_3;
            real difference_3 = added_6 - largest_;
            picked_ = PICKED(k_3, label_, difference_3 - log1p_, picked_);
        }
    }
    mask mask_32 = 0;
    mask mask_33 = 0;
    if (want_t_6 || want_check_grad_W_ || want_grad_b_ || want_check_grad_b_) {
        for (long k_4 = 0; k_4 < n_k_; k_4++) {
            real b_k_4 = (real)(b[k_4]);
            real magnitude_b_ = fg_magnitude(b_k_4);
            mask mask_18 = fg_exceeds(magnitude_b_, FG_INF);
            mask mask_19 = label_ == (real)((scalar)k_4);
            real chosen_2 = mask_19 ? negated_cotangent_ : R(0.0);
            real magnitude_7 = fg_magnitude(chosen_2);
            mask mask_20 = fg_reaches(magnitude_7, R(256.0));
            real t_5_k_4 = (real)(t_5[k_4]);
            real added_7 = b_k_4 + t_5_k_4;
            real difference_4 = added_7 - largest_;
            real magnitude_8 = fg_magnitude(difference_4);
            real magnitude_9 = fg_magnitude(added_7);
            real most_ = fg_most(magnitude_8, magnitude_9);
            mask mask_21 = fg_reaches(most_, FG_INF);
            mask mask_22 = difference_4 == R(0.0);
            real product_4 = total_ * chosen_2;
            real difference_5 = product_4 - total_3;
            real product_5 = total_2 * chosen_2;
            real difference_6 = product_5 - total_4;
            real added_8 = difference_5 + difference_6;
            real product_6 = ratio_ * added_8;
            real exp_2 = fg_exp_nonpositive(difference_4);
            real product_7 = product_2 * exp_2;
            real difference_7 = chosen_2 - product_7;
            real chosen_3 = mask_22 ? product_6 : difference_7;
            real t_10_k_ = (real)(t_10[k_4]);
            mask mask_t_10 = t_10_k_ > R(0.0);
            real chosen_4 = mask_7 ? chosen_3 : R(0.0);
            real magnitude_10 = fg_magnitude(chosen_4);
            real most_2 = fg_most(magnitude_10, magnitude_8);
            real most_3 = fg_most(most_2, magnitude_9);
            mask mask_23 = fg_reaches(most_3, FG_INF);
            mask mask_24 = mask_18 | mask_t_10 | mask_20 | mask_23;
            mask mask_25 = !mask_22;
            mask mask_26 = mask_25 & mask_17;
            mask mask_27 = mask_11 | mask_26;
            mask mask_28 = mask_7 & mask_27;
            real checked_ = mask_28 ? FG_NAN : chosen_4;
            mask mask_30 = 0;
            if (want_check_grad_W_) {
                EACH(j_2, 0, n_j_) {
                    real W_j_ = fg_load(W + k_4 * n_j_ + j_2, 1);
                    real x_j_2 = fg_load(x + j_2, 1);
                    mask mask_29 = fg_reaches(fg_magnitude(mask_7 ? (x_j_2 * chosen_3) : R(0.0)), FG_INF);
                    mask_30 |= fg_exceeds(fg_magnitude(W_j_), FG_INF) | mask_29;
                }
                mask_30 = fg_anywhere(mask_30, team);
            }
            mask mask_31 = mask_18 | mask_20 | mask_21 | mask_30;
            if (want_t_6) suspect |= fg_store_one(chosen_3, t_6 + k_4, want_t_6);
            if (want_grad_b_) suspect |= fg_store_one(checked_, grad_b_ + k_4, want_grad_b_);
            mask_32 |= mask_31;
            mask_33 |= mask_24;
        }
    }
    real negated_ = -picked_;
    real checked_2 = mask_11 ? FG_NAN : negated_;
    real magnitude_11 = fg_magnitude(negated_);
    mask mask_34 = fg_reaches(magnitude_11, FG_INF);
    mask mask_35 = mask_label_ | mask_4 | mask_15 | mask_34;
    mask mask_36 = mask_label_ | mask_5 | mask_9 | mask_4 | mask_16 | mask_32;
    mask mask_37 = mask_label_ | mask_5 | mask_10 | mask_4 | mask_16 | mask_33;
    if (want_value_) suspect |= fg_store_one(checked_2, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_35;
    if (want_check_grad_W_) *check_grad_W_ |= mask_36;
    if (want_check_grad_b_) *check_grad_b_ |= mask_37;
    return suspect;
}

static inline mask attempt_softmax_regression_loss_5(
    input x,
    input b,
    real label_,
    real cotangent_,
    input t_5,
    output grad_W_, int want_grad_W_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real negated_cotangent_ = -cotangent_;
    real product_ = R(262144.0) * SLACK;
    mask mask_2 = 0;
    real largest_ = -FG_INF;
    EACH(k, 0, n_k_) {
        mask mask_ = label_ == fg_positions(k);
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        mask_2 |= mask_;
        largest_ = fg_maximum(added_, largest_);
    }
    mask_2 = fg_anywhere(mask_2, team);
    largest_ = fg_largest(largest_, team);
    real magnitude_ = fg_magnitude(largest_);
    mask mask_3 = fg_is_below(product_, magnitude_);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        total_4 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_5_k_2 = fg_load(t_5 + k_2, 1);
            real added_2 = b_k_2 + t_5_k_2;
            real difference_ = added_2 - largest_;
            mask mask_4 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            mask mask_5 = label_ == fg_positions(k_2);
            real chosen_ = mask_5 ? negated_cotangent_ : R(0.0);
            total_ += fg_valid(mask_4 ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_4 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            total_3 += fg_valid(mask_4 ? R(0.0) : chosen_, k_2_left, R(0.0));
            total_4 += fg_valid(mask_4 ? chosen_ : R(0.0), k_2_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    real difference_2 = total_2 - R(1.0);
    real added_3 = total_ + difference_2;
    real added_4 = R(1.0) + added_3;
    real ratio_ = R(1.0) / added_4;
    real added_5 = total_3 + total_4;
    real product_2 = added_5 * ratio_;
    real magnitude_2 = fg_magnitude(added_5);
    real product_3 = product_ * magnitude_2;
    real magnitude_3 = fg_magnitude(total_3);
    mask mask_6 = fg_is_below(product_3, magnitude_3);
    for (long k_3 = 0; k_3 < n_k_; k_3++) {
        real b_k_3 = (real)(b[k_3]);
        real t_5_k_3 = (real)(t_5[k_3]);
        real added_6 = b_k_3 + t_5_k_3;
        real difference_3 = added_6 - largest_;
        mask mask_7 = difference_3 == R(0.0);
        mask mask_8 = label_ == (real)((scalar)k_3);
        real chosen_2 = mask_8 ? negated_cotangent_ : R(0.0);
        real product_4 = total_ * chosen_2;
        real difference_4 = product_4 - total_3;
        real product_5 = total_2 * chosen_2;
        real difference_5 = product_5 - total_4;
        real added_7 = difference_4 + difference_5;
        real product_6 = ratio_ * added_7;
        real exp_2 = fg_exp_nonpositive(difference_3);
        real product_7 = product_2 * exp_2;
        real difference_6 = chosen_2 - product_7;
        real chosen_3 = mask_7 ? product_6 : difference_6;
        mask mask_9 = !mask_7;
        mask mask_10 = mask_9 & mask_6;
        mask mask_11 = mask_3 | mask_10;
        mask mask_12 = mask_2 & mask_11;
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            real checked_ = UNLESS((mask_12), mask_12, mask_2 ? (x_j_ * chosen_3) : R(0.0));
            if (want_grad_W_) suspect |= fg_store(checked_, grad_W_ + k_3 * n_j_ + j, j_left, want_grad_W_);
        }
    }
    return suspect;
}

static inline mask attempt_softmax_regression_loss_6(
    input x,
    input b,
    real label_,
    real cotangent_,
    input t_5,
    input t_7,
    input t_8,
    input t_9,
    output grad_x_, int want_grad_x_,
    mask *check_grad_x_, int want_check_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real product_ = R(262144.0) * SLACK;
    real negated_cotangent_ = -cotangent_;
    mask mask_label_ = fg_is_negative(label_);
    real magnitude_label_ = fg_magnitude(label_);
    mask mask_ = fg_exceeds(magnitude_label_, FG_INF);
    mask mask_label_2 = label_ >= R(0.0);
    mask mask_2 = label_ < (real)((scalar)n_k_);
    real floor_label_ = floor(label_);
    mask mask_3 = label_ <= floor_label_;
    mask mask_4 = mask_label_2 & mask_2 & mask_3;
    mask mask_5 = !mask_4;
    mask mask_7 = 0;
    real largest_ = -FG_INF;
    mask mask_8 = 0;
    EACH(k, 0, n_k_) {
        mask mask_6 = label_ == fg_positions(k);
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        mask_7 |= mask_6;
        largest_ = fg_maximum(added_, largest_);
        mask_8 |= fg_exceeds(fg_magnitude(b_k_), FG_INF);
    }
    mask_7 = fg_anywhere(mask_7, team);
    largest_ = fg_largest(largest_, team);
    mask_8 = fg_anywhere(mask_8, team);
    real magnitude_ = fg_magnitude(largest_);
    mask mask_9 = fg_is_below(product_, magnitude_);
    mask mask_12 = 0;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        total_4 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_5_k_2 = fg_load(t_5 + k_2, 1);
            real added_2 = b_k_2 + t_5_k_2;
            real difference_ = added_2 - largest_;
            mask mask_10 = difference_ == R(0.0);
            mask mask_11 = label_ == fg_positions(k_2);
            real chosen_ = mask_11 ? negated_cotangent_ : R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            mask_12 |= !mask_10;
            total_ += fg_valid(mask_10 ? R(0.0) : chosen_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_10 ? chosen_ : R(0.0), k_2_left, R(0.0));
            total_3 += fg_valid(mask_10 ? R(0.0) : exp_, k_2_left, R(0.0));
            total_4 += fg_valid(mask_10 ? R(1.0) : R(0.0), k_2_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
    }
    mask_12 = fg_anywhere(mask_12, team);
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask mask_14 = 0;
    if (want_check_grad_x_) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            real t_9_j_ = fg_load(t_9 + j, 1);
            real t_7_j_ = fg_load(t_7 + j, 1);
            real chosen_2 = mask_7 ? t_7_j_ : R(0.0);
            mask mask_13 = fg_exceeds(fg_magnitude(x_j_), FG_INF) | (t_9_j_ > R(0.0)) | fg_reaches(fg_magnitude(chosen_2), FG_INF);
            mask_14 |= mask_13;
        }
        mask_14 = fg_anywhere(mask_14, team);
    }
    real added_3 = total_ + total_2;
    real magnitude_2 = fg_magnitude(added_3);
    real product_2 = product_ * magnitude_2;
    real magnitude_3 = fg_magnitude(total_);
    mask mask_15 = fg_is_below(product_2, magnitude_3);
    mask mask_16 = mask_12 & mask_15;
    mask mask_17 = mask_9 | mask_16;
    mask mask_18 = mask_7 & mask_17;
    real difference_2 = total_4 - R(1.0);
    real added_4 = total_3 + difference_2;
    real added_5 = R(1.0) + added_4;
    real ratio_ = R(1.0) / added_5;
    real product_3 = added_3 * ratio_;
    real magnitude_4 = fg_magnitude(product_3);
    mask mask_19 = fg_reaches(magnitude_4, R(256.0));
    mask mask_24 = 0;
    if (want_check_grad_x_) {
        EACH(k_3, 0, n_k_) {
            real t_8_k_ = fg_load(t_8 + k_3, 1);
            mask mask_20 = label_ == fg_positions(k_3);
            real chosen_3 = mask_20 ? negated_cotangent_ : R(0.0);
            real b_k_3 = fg_load(b + k_3, 1);
            real t_5_k_3 = fg_load(t_5 + k_3, 1);
            real added_6 = b_k_3 + t_5_k_3;
            real difference_3 = added_6 - largest_;
            mask mask_21 = difference_3 == R(0.0);
            real added_7 = total_3 * chosen_3 - total_ + (total_4 * chosen_3 - total_2);
            real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
            real chosen_4 = mask_21 ? (ratio_ * added_7) : (chosen_3 - product_3 * exp_2);
            real most_ = fg_most(fg_magnitude(chosen_4), fg_magnitude(difference_3));
            mask mask_22 = fg_reaches(fg_most(most_, fg_magnitude(added_6)), FG_INF);
            mask mask_23 = (t_8_k_ > R(0.0)) | fg_reaches(fg_magnitude(chosen_3), R(256.0)) | mask_22;
            mask_24 |= mask_23;
        }
        mask_24 = fg_anywhere(mask_24, team);
    }
    if (want_grad_x_) {
        EACH(j_2, 0, n_j_) {
            real t_7_j_2 = fg_load(t_7 + j_2, 1);
            real chosen_5 = mask_7 ? t_7_j_2 : R(0.0);
            if (want_grad_x_) suspect |= fg_store(UNLESS((mask_18), mask_18, chosen_5), grad_x_ + j_2, j_2_left, want_grad_x_);
        }
    }
    mask mask_25 = mask_label_ | mask_ | mask_8 | mask_5 | mask_19 | mask_24 | mask_14;
    if (want_check_grad_x_) *check_grad_x_ |= mask_25;
    return suspect;
}
""",
    ),
)
