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
    rt.Built("opencl", "linear", "softmax_regression_loss"),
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
            opencl.Contraction("t 5", ("in x", "in W"), "j"),
            opencl.Fused(
                "guarded_softmax_regression_loss_2",
                ("in x", "in b", "in label", "in cotangent", "t 5"),
                ("t 6", "value", "t 9", "t 10", "grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 7", ("t 6", "in W"), "k"),
            opencl.Fused(
                "guarded_softmax_regression_loss_3",
                ("in b", "in label", "in cotangent", "t 5", "t 7", "t 8"),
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
            "t 9": ("j",),
            "t 10": ("k",),
            "t 7": ("j",),
        },
        terms={"grad W": (("t 9", "t 10"),)},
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
            mask_ |= fg_magnitude(W_j_) > R(256.0);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_8) suspect |= fg_store_one(indicator_, t_8 + j, want_t_8);
    }
    return suspect;
}

static inline mask guarded_softmax_regression_loss_2(
    input x,
    input b,
    real label_,
    real cotangent_,
    input t_5,
    output t_6, int want_t_6,
    output value_, int want_value_,
    output t_9, int want_t_9,
    output t_10, int want_t_10,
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
    real product_2 = TINY * R(256.0);
    real product_3 = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real largest_ = -FG_INF;
    mask mask_5 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        largest_ = fg_maximum(added_, largest_);
        mask_5 |= !(fg_magnitude(added_) < FG_INF);
    }
    largest_ = fg_largest(largest_, team);
    mask_5 = fg_anywhere(mask_5, team);
    real magnitude_ = fg_magnitude(largest_);
    mask mask_6 = product_ < magnitude_;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    mask mask_10 = 0;
    mask mask_11 = 0;
    mask mask_12 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_5_k_2 = fg_load(t_5 + k_2, 1);
            real added_2 = b_k_2 + t_5_k_2;
            real difference_ = added_2 - largest_;
            mask mask_7 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real chosen_ = mask_7 ? R(0.0) : exp_;
            mask mask_8 = !(fg_magnitude(difference_) < FG_INF);
            mask mask_9 = !mask_7;
            total_ += fg_valid(chosen_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_7 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            mask_10 |= mask_8;
            mask_11 |= mask_9;
            mask_12 |= product_3 < fg_magnitude(chosen_);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    mask_12 = fg_anywhere(mask_12, team);
    real picked_ = FG_NAN;
    real picked_2 = FG_NAN;
    if (want_t_6 || want_t_9 || want_t_10 || want_grad_b_) {
        PICK(k_3, label_, n_k_) {
            real b_k_3 = (real)(b[k_3]);
            real t_5_k_3 = (real)(t_5[k_3]);
            real added_3 = b_k_3 + t_5_k_3;
            real difference_2 = added_3 - largest_;
            mask mask_13 = difference_2 == R(0.0);
            picked_ = PICKED(k_3, label_, mask_13 ? R(0.0) : negated_cotangent_, picked_);
            picked_2 = PICKED(k_3, label_, mask_13 ? negated_cotangent_ : R(0.0), picked_2);
        }
    }
    real difference_3 = total_2 - R(1.0);
    real added_4 = total_ + difference_3;
    real added_5 = R(1.0) + added_4;
    real ratio_ = R(1.0) / added_5;
    real added_6 = picked_ + picked_2;
    real product_4 = added_6 * ratio_;
    real log1p_ = fg_log1p(added_4);
    mask mask_14 = picked_2 == R(0.0);
    mask mask_15 = total_2 == R(0.0);
    mask mask_16 = picked_ == R(0.0);
    mask mask_17 = !mask_11;
    mask mask_18 = total_ == R(0.0);
    mask mask_19 = mask_18 & mask_12;
    mask mask_20 = added_6 == R(0.0);
    real magnitude_2 = fg_magnitude(total_);
    mask mask_21 = magnitude_2 < TINY;
    mask mask_22 = mask_17 | mask_19;
    mask mask_23 = !mask_22;
    real magnitude_3 = fg_magnitude(added_6);
    real product_5 = product_ * magnitude_3;
    real magnitude_4 = fg_magnitude(picked_);
    mask mask_24 = product_5 < magnitude_4;
    real magnitude_5 = fg_magnitude(product_4);
    mask mask_25 = magnitude_5 > R(256.0);
    real picked_3 = FG_NAN;
    if (want_value_) {
        PICK(k_4, label_, n_k_) {
            real b_k_4 = (real)(b[k_4]);
            real t_5_k_4 = (real)(t_5[k_4]);
            real added_7 = b_k_4 + t_5_k_4;
            real difference_4 = added_7 - largest_;
            picked_3 = PICKED(k_4, label_, difference_4 - log1p_, picked_3);
        }
    }
    mask mask_41 = 0;
    mask mask_42 = 0;
    if (want_t_6 || want_t_9 || want_t_10 || want_grad_b_) {
        EACH(k_5, 0, n_k_) {
            real b_k_5 = fg_load(b + k_5, 1);
            real t_5_k_5 = fg_load(t_5 + k_5, 1);
            real added_8 = b_k_5 + t_5_k_5;
            real difference_5 = added_8 - largest_;
            mask mask_26 = difference_5 == R(0.0);
            real chosen_2 = (label_ == fg_positions(k_5)) ? negated_cotangent_ : R(0.0);
            real product_6 = total_ * chosen_2;
            real difference_6 = product_6 - picked_;
            real product_7 = total_2 * chosen_2;
            real difference_7 = product_7 - picked_2;
            real added_9 = difference_6 + difference_7;
            real exp_2 = KEPT(kept_exp_, k_5, n_k_, fg_exp_nonpositive(difference_5));
            real difference_8 = chosen_2 - product_4 * exp_2;
            real chosen_3 = mask_26 ? (ratio_ * added_9) : difference_8;
            real magnitude_6 = fg_magnitude(chosen_3);
            mask mask_27 = !(magnitude_6 < FG_INF);
            mask mask_28 = (added_9 == R(0.0)) & (product_3 < fg_magnitude(difference_6));
            mask mask_29 = chosen_2 == R(0.0);
            mask mask_30 = (product_3 < fg_magnitude(product_7)) & (difference_7 == R(0.0));
            mask mask_31 = (product_3 < fg_magnitude(product_6)) & (difference_6 == R(0.0));
            mask mask_32 = ((mask_14 & (mask_29 | mask_15)) | mask_30) & (mask_31 | (mask_16 & (mask_29 | mask_17 | mask_19)));
            mask mask_33 = !mask_26;
            real magnitude_7 = fg_magnitude(chosen_2);
            mask mask_34 = (mask_29 & mask_20) | ((product_3 < magnitude_7) & (difference_8 == R(0.0)));
            mask mask_35 = (magnitude_6 < product_2) & !((mask_26 & (mask_28 | mask_32)) | (mask_33 & mask_34));
            mask mask_36 = !(fg_magnitude(difference_5) < FG_INF);
            mask mask_37 = (magnitude_7 > R(256.0)) & mask_26 & mask_21 & mask_23;
            mask mask_38 = mask_33 & (mask_24 | ((fg_magnitude(exp_2) < TINY) & mask_25));
            mask mask_39 = mask_label_ | mask_4 | mask_6 | mask_5 | mask_36 | mask_10 | mask_37 | mask_38;
            mask mask_40 = mask_label_ | mask_4 | mask_6 | mask_5 | mask_36 | mask_10 | mask_37 | mask_38 | mask_27;
            if (want_t_6) suspect |= fg_store(chosen_3, t_6 + k_5, k_5_left, want_t_6);
            if (want_t_10) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_39 ? FG_NAN : chosen_3), t_10 + k_5, k_5_left, want_t_10);
            if (want_grad_b_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_40 ? FG_NAN : chosen_3), grad_b_ + k_5, k_5_left, want_grad_b_);
            mask_41 |= mask_27;
            mask_42 |= mask_35;
        }
        mask_41 = fg_anywhere(mask_41, team);
        mask_42 = fg_anywhere(mask_42, team);
    }
    real negated_ = -picked_3;
    real magnitude_8 = fg_magnitude(negated_);
    mask mask_43 = magnitude_8 < FG_INF;
    mask mask_44 = !mask_43;
    mask mask_45 = mask_label_ | mask_4 | mask_6 | mask_5 | mask_10 | mask_44;
    real checked_ = mask_45 ? FG_NAN : negated_;
    if (want_t_9) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            mask mask_46 = mask_label_ | mask_label_3 | mask_4 | mask_41 | ((fg_magnitude(x_j_) > R(256.0)) & mask_42);
            real checked_2 = UNLESS((mask_label_) | (mask_label_3) | (mask_4) | (mask_41) | (mask_42), mask_46, x_j_);
            if (want_t_9) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_2, t_9 + j, j_left, want_t_9);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}

static inline mask guarded_softmax_regression_loss_3(
    input b,
    real label_,
    real cotangent_,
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
    mask mask_label_ = label_ < R(0.0);
    mask mask_label_2 = label_ >= R(0.0);
    mask mask_ = label_ < (real)((scalar)n_k_);
    real floor_label_ = floor(label_);
    mask mask_2 = label_ <= floor_label_;
    mask mask_3 = mask_label_2 & mask_ & mask_2;
    mask mask_4 = !mask_3;
    real product_ = R(262144.0) * SLACK;
    real negated_cotangent_ = -cotangent_;
    real product_2 = TINY * R(1048576.0);
    real product_3 = TINY * R(256.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real largest_ = -FG_INF;
    mask mask_5 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        largest_ = fg_maximum(added_, largest_);
        mask_5 |= !(fg_magnitude(added_) < FG_INF);
    }
    largest_ = fg_largest(largest_, team);
    mask_5 = fg_anywhere(mask_5, team);
    real magnitude_ = fg_magnitude(largest_);
    mask mask_6 = product_ < magnitude_;
    mask mask_10 = 0;
    real total_ = R(0.0);
    mask mask_11 = 0;
    mask mask_12 = 0;
    real total_2 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_5_k_2 = fg_load(t_5 + k_2, 1);
            real added_2 = b_k_2 + t_5_k_2;
            real difference_ = added_2 - largest_;
            mask mask_7 = !(fg_magnitude(difference_) < FG_INF);
            mask mask_8 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real chosen_ = mask_8 ? R(0.0) : exp_;
            mask mask_9 = !mask_8;
            mask_10 |= mask_7;
            total_ += fg_valid(chosen_, k_2_left, R(0.0));
            mask_11 |= mask_9;
            mask_12 |= product_2 < fg_magnitude(chosen_);
            total_2 += fg_valid(mask_8 ? R(1.0) : R(0.0), k_2_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    mask_10 = fg_anywhere(mask_10, team);
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_11 = fg_anywhere(mask_11, team);
    mask_12 = fg_anywhere(mask_12, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    real picked_ = FG_NAN;
    real picked_2 = FG_NAN;
    PICK(k_3, label_, n_k_) {
        real b_k_3 = (real)(b[k_3]);
        real t_5_k_3 = (real)(t_5[k_3]);
        real added_3 = b_k_3 + t_5_k_3;
        real difference_2 = added_3 - largest_;
        mask mask_13 = difference_2 == R(0.0);
        picked_ = PICKED(k_3, label_, mask_13 ? R(0.0) : negated_cotangent_, picked_);
        picked_2 = PICKED(k_3, label_, mask_13 ? negated_cotangent_ : R(0.0), picked_2);
    }
    real magnitude_2 = fg_magnitude(total_);
    mask mask_14 = magnitude_2 < TINY;
    mask mask_15 = !mask_11;
    mask mask_16 = total_ == R(0.0);
    mask mask_17 = mask_16 & mask_12;
    mask mask_18 = mask_15 | mask_17;
    mask mask_19 = !mask_18;
    real added_4 = picked_ + picked_2;
    real magnitude_3 = fg_magnitude(added_4);
    real product_4 = product_ * magnitude_3;
    real magnitude_4 = fg_magnitude(picked_);
    mask mask_20 = product_4 < magnitude_4;
    real difference_3 = total_2 - R(1.0);
    real added_5 = total_ + difference_3;
    real added_6 = R(1.0) + added_5;
    real ratio_ = R(1.0) / added_6;
    real product_5 = added_4 * ratio_;
    real magnitude_5 = fg_magnitude(product_5);
    mask mask_21 = magnitude_5 > R(256.0);
    mask mask_22 = picked_2 == R(0.0);
    mask mask_23 = total_2 == R(0.0);
    mask mask_24 = picked_ == R(0.0);
    mask mask_25 = added_4 == R(0.0);
    mask mask_38 = 0;
    mask mask_39 = 0;
    mask mask_40 = 0;
    EACH(k_4, 0, n_k_) {
        real b_k_4 = fg_load(b + k_4, 1);
        real t_5_k_4 = fg_load(t_5 + k_4, 1);
        real added_7 = b_k_4 + t_5_k_4;
        real difference_4 = added_7 - largest_;
        mask mask_26 = !(fg_magnitude(difference_4) < FG_INF);
        real chosen_2 = (label_ == fg_positions(k_4)) ? negated_cotangent_ : R(0.0);
        real magnitude_6 = fg_magnitude(chosen_2);
        mask mask_27 = difference_4 == R(0.0);
        mask mask_28 = !mask_27;
        real exp_2 = KEPT(kept_exp_, k_4, n_k_, fg_exp_nonpositive(difference_4));
        mask mask_29 = mask_28 & (mask_20 | ((fg_magnitude(exp_2) < TINY) & mask_21));
        mask mask_30 = mask_26 | ((magnitude_6 > R(256.0)) & mask_27 & mask_14 & mask_19) | mask_29;
        real product_6 = total_ * chosen_2;
        real difference_5 = product_6 - picked_;
        real product_7 = total_2 * chosen_2;
        real difference_6 = product_7 - picked_2;
        real added_8 = difference_5 + difference_6;
        real difference_7 = chosen_2 - product_5 * exp_2;
        real magnitude_7 = fg_magnitude(mask_27 ? (ratio_ * added_8) : difference_7);
        mask mask_31 = (added_8 == R(0.0)) & (product_2 < fg_magnitude(difference_5));
        mask mask_32 = chosen_2 == R(0.0);
        mask mask_33 = (product_2 < fg_magnitude(product_7)) & (difference_6 == R(0.0));
        mask mask_34 = (product_2 < fg_magnitude(product_6)) & (difference_5 == R(0.0));
        mask mask_35 = ((mask_22 & (mask_32 | mask_23)) | mask_33) & (mask_34 | (mask_24 & (mask_32 | mask_15 | mask_17)));
        mask mask_36 = (mask_32 & mask_25) | ((product_2 < magnitude_6) & (difference_7 == R(0.0)));
        mask mask_37 = (magnitude_7 < product_3) & !((mask_27 & (mask_31 | mask_35)) | (mask_28 & mask_36));
        mask_38 |= mask_30;
        mask_39 |= !(magnitude_7 < FG_INF);
        mask_40 |= mask_37;
    }
    mask_38 = fg_anywhere(mask_38, team);
    mask_39 = fg_anywhere(mask_39, team);
    mask_40 = fg_anywhere(mask_40, team);
    EACH(j, 0, n_j_) {
        real t_7_j_ = fg_load(t_7 + j, 1);
        real t_8_j_ = fg_load(t_8 + j, 1);
        mask mask_41 = mask_label_ | mask_4 | mask_6 | mask_5 | mask_10 | mask_38 | mask_39 | !(fg_magnitude(t_7_j_) < FG_INF) | ((t_8_j_ > R(0.0)) & mask_40);
        if (want_grad_x_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_41 ? FG_NAN : t_7_j_), grad_x_ + j, j_left, want_grad_x_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_softmax_regression_loss_1", ("in W",), ("t 8",), False, ("j",), 1, 0),
            opencl.Fused(
                "attempt_softmax_regression_loss_2",
                ("in x", "in cotangent"),
                ("t 9",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 5", ("in x", "in W"), "j"),
            opencl.Fused(
                "attempt_softmax_regression_loss_3",
                ("in x", "in b", "in label", "in cotangent", "t 5"),
                (
                    "t 6",
                    "value",
                    "check value",
                    "t 10",
                    "check grad W",
                    "grad b",
                    "check grad b",
                ),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 7", ("t 6", "in W"), "k"),
            opencl.Fused(
                "attempt_softmax_regression_loss_4",
                ("in b", "in label", "in cotangent", "t 5", "t 7", "t 8"),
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
            "t 5": ("k",),
            "t 6": ("k",),
            "t 10": ("k",),
            "t 7": ("j",),
        },
        terms={"grad W": (("t 9", "t 10"),)},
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
    input x,
    real cotangent_,
    output t_9, int want_t_9,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        if (want_t_9) suspect |= fg_store(mask_cotangent_ ? R(0.0) : x_j_, t_9 + j, j_left, want_t_9);
    }
    return suspect;
}

static inline mask attempt_softmax_regression_loss_3(
    input x,
    input b,
    real label_,
    real cotangent_,
    input t_5,
    output t_6, int want_t_6,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output t_10, int want_t_10,
    mask *check_grad_W_, int want_check_grad_W_,
    output grad_b_, int want_grad_b_,
    mask *check_grad_b_, int want_check_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real negated_cotangent_ = -cotangent_;
    mask mask_label_ = fg_is_negative(label_);
    mask mask_label_2 = label_ >= R(0.0);
    mask mask_ = label_ < (real)((scalar)n_k_);
    real floor_label_ = floor(label_);
    mask mask_2 = label_ <= floor_label_;
    mask mask_3 = mask_label_2 & mask_ & mask_2;
    mask mask_4 = !mask_3;
    real product_ = R(262144.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_label_ = fg_magnitude(label_);
    mask mask_5 = fg_exceeds(magnitude_label_, FG_INF);
    real largest_ = -FG_INF;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        largest_ = fg_maximum(added_, largest_);
    }
    largest_ = fg_largest(largest_, team);
    mask mask_6 = 0;
    if (want_check_grad_W_) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            mask_6 |= fg_reaches(fg_magnitude(x_j_), R(256.0));
        }
        mask_6 = fg_anywhere(mask_6, team);
    }
    real magnitude_ = fg_magnitude(largest_);
    mask mask_7 = fg_is_below(R(262144.0), magnitude_);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    mask mask_9 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_5_k_2 = fg_load(t_5 + k_2, 1);
            real added_2 = b_k_2 + t_5_k_2;
            real difference_ = added_2 - largest_;
            mask mask_8 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real magnitude_2 = fg_magnitude(difference_);
            real magnitude_3 = fg_magnitude(added_2);
            total_ += fg_valid(mask_8 ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_8 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            mask_9 |= fg_reaches(fg_most(magnitude_2, magnitude_3), FG_INF);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_9 = fg_anywhere(mask_9, team);
    real picked_ = FG_NAN;
    real picked_2 = FG_NAN;
    if (want_t_6 || want_t_10 || want_check_grad_W_ || want_grad_b_ || want_check_grad_b_) {
        PICK(k_3, label_, n_k_) {
            real b_k_3 = (real)(b[k_3]);
            real t_5_k_3 = (real)(t_5[k_3]);
            real added_3 = b_k_3 + t_5_k_3;
            real difference_2 = added_3 - largest_;
            mask mask_10 = difference_2 == R(0.0);
            picked_ = PICKED(k_3, label_, mask_10 ? R(0.0) : negated_cotangent_, picked_);
            picked_2 = PICKED(k_3, label_, mask_10 ? negated_cotangent_ : R(0.0), picked_2);
        }
    }
    real difference_3 = total_2 - R(1.0);
    real added_4 = total_ + difference_3;
    real added_5 = R(1.0) + added_4;
    real ratio_ = R(1.0) / added_5;
    real added_6 = picked_ + picked_2;
    real product_2 = added_6 * ratio_;
    real log1p_ = fg_log1p(added_4);
    real magnitude_4 = fg_magnitude(added_6);
    real product_3 = product_ * magnitude_4;
    real magnitude_5 = fg_magnitude(picked_);
    mask mask_11 = product_3 < magnitude_5;
    real magnitude_6 = fg_magnitude(product_2);
    mask mask_12 = fg_reaches(magnitude_6, R(256.0));
    mask mask_13 = fg_is_below(product_3, magnitude_5);
    real picked_3 = FG_NAN;
    if (want_value_ || want_check_value_) {
        PICK(k_4, label_, n_k_) {
            real b_k_4 = (real)(b[k_4]);
            real t_5_k_4 = (real)(t_5[k_4]);
            real added_7 = b_k_4 + t_5_k_4;
            real difference_4 = added_7 - largest_;
            picked_3 = PICKED(k_4, label_, difference_4 - log1p_, picked_3);
        }
    }
    mask mask_17 = 0;
    if (want_t_6 || want_t_10 || want_check_grad_W_ || want_grad_b_ || want_check_grad_b_) {
        EACH(k_5, 0, n_k_) {
            real chosen_ = (label_ == fg_positions(k_5)) ? negated_cotangent_ : R(0.0);
            real b_k_5 = fg_load(b + k_5, 1);
            real t_5_k_5 = fg_load(t_5 + k_5, 1);
            real added_8 = b_k_5 + t_5_k_5;
            real difference_5 = added_8 - largest_;
            mask mask_14 = difference_5 == R(0.0);
            real added_9 = total_ * chosen_ - picked_ + (total_2 * chosen_ - picked_2);
            real exp_2 = KEPT(kept_exp_, k_5, n_k_, fg_exp_nonpositive(difference_5));
            real chosen_2 = mask_14 ? (ratio_ * added_9) : (chosen_ - product_2 * exp_2);
            real magnitude_7 = fg_magnitude(difference_5);
            real magnitude_8 = fg_magnitude(added_8);
            real most_ = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_7), magnitude_8);
            mask mask_15 = fg_reaches(fg_magnitude(chosen_), R(256.0)) | fg_reaches(most_, FG_INF);
            mask mask_16 = !mask_14;
            real cleared_ = mask_cotangent_ ? R(0.0) : UNLESS((mask_11), mask_16 & mask_11, chosen_2);
            real cleared_2 = mask_cotangent_ ? R(0.0) : UNLESS((mask_13), mask_16 & mask_13, chosen_2);
            if (want_t_6) suspect |= fg_store(chosen_2, t_6 + k_5, k_5_left, want_t_6);
            if (want_t_10) suspect |= fg_store(cleared_, t_10 + k_5, k_5_left, want_t_10);
            if (want_grad_b_) suspect |= fg_store(cleared_2, grad_b_ + k_5, k_5_left, want_grad_b_);
            mask_17 |= mask_15;
        }
        mask_17 = fg_anywhere(mask_17, team);
    }
    real negated_ = -picked_3;
    real magnitude_9 = fg_magnitude(negated_);
    mask mask_18 = fg_reaches(magnitude_9, FG_INF);
    mask mask_19 = mask_label_ | mask_4 | mask_7 | mask_9 | mask_18;
    mask mask_20 = mask_label_ | mask_5 | mask_6 | mask_4 | mask_7 | mask_12 | mask_17;
    mask mask_21 = mask_label_ | mask_4 | mask_7 | mask_12 | mask_17;
    if (want_value_) suspect |= fg_store_one(negated_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_19;
    if (want_check_grad_W_) *check_grad_W_ |= mask_20;
    if (want_check_grad_b_) *check_grad_b_ |= mask_21;
    return suspect;
}

static inline mask attempt_softmax_regression_loss_4(
    input b,
    real label_,
    real cotangent_,
    input t_5,
    input t_7,
    input t_8,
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
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_label_ = fg_is_negative(label_);
    mask mask_label_2 = label_ >= R(0.0);
    mask mask_ = label_ < (real)((scalar)n_k_);
    real floor_label_ = floor(label_);
    mask mask_2 = label_ <= floor_label_;
    mask mask_3 = mask_label_2 & mask_ & mask_2;
    mask mask_4 = !mask_3;
    real largest_ = -FG_INF;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        largest_ = fg_maximum(added_, largest_);
    }
    largest_ = fg_largest(largest_, team);
    mask mask_5 = 0;
    if (want_check_grad_x_) {
        EACH(j, 0, n_j_) {
            real t_7_j_ = fg_load(t_7 + j, 1);
            mask_5 |= fg_reaches(fg_magnitude(t_7_j_), FG_INF);
        }
        mask_5 = fg_anywhere(mask_5, team);
    }
    real magnitude_ = fg_magnitude(largest_);
    mask mask_6 = fg_is_below(R(262144.0), magnitude_);
    mask mask_8 = 0;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_5_k_2 = fg_load(t_5 + k_2, 1);
            real added_2 = b_k_2 + t_5_k_2;
            real difference_ = added_2 - largest_;
            mask mask_7 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            mask_8 |= !mask_7;
            total_ += fg_valid(mask_7 ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_7 ? R(1.0) : R(0.0), k_2_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    mask_8 = fg_anywhere(mask_8, team);
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    real picked_ = FG_NAN;
    real picked_2 = FG_NAN;
    PICK(k_3, label_, n_k_) {
        real b_k_3 = (real)(b[k_3]);
        real t_5_k_3 = (real)(t_5[k_3]);
        real added_3 = b_k_3 + t_5_k_3;
        real difference_2 = added_3 - largest_;
        mask mask_9 = difference_2 == R(0.0);
        picked_ = PICKED(k_3, label_, mask_9 ? R(0.0) : negated_cotangent_, picked_);
        picked_2 = PICKED(k_3, label_, mask_9 ? negated_cotangent_ : R(0.0), picked_2);
    }
    real added_4 = picked_ + picked_2;
    real magnitude_2 = fg_magnitude(added_4);
    real product_2 = product_ * magnitude_2;
    real magnitude_3 = fg_magnitude(picked_);
    mask mask_10 = fg_is_below(product_2, magnitude_3);
    mask mask_11 = mask_8 & mask_10;
    real difference_3 = total_2 - R(1.0);
    real added_5 = total_ + difference_3;
    real added_6 = R(1.0) + added_5;
    real ratio_ = R(1.0) / added_6;
    real product_3 = added_4 * ratio_;
    real magnitude_4 = fg_magnitude(product_3);
    mask mask_12 = fg_reaches(magnitude_4, R(256.0));
    mask mask_16 = 0;
    if (want_check_grad_x_) {
        EACH(k_4, 0, n_k_) {
            real t_8_k_ = fg_load(t_8 + k_4, 1);
            real chosen_ = (label_ == fg_positions(k_4)) ? negated_cotangent_ : R(0.0);
            real b_k_4 = fg_load(b + k_4, 1);
            real t_5_k_4 = fg_load(t_5 + k_4, 1);
            real added_7 = b_k_4 + t_5_k_4;
            real difference_4 = added_7 - largest_;
            mask mask_13 = difference_4 == R(0.0);
            real added_8 = total_ * chosen_ - picked_ + (total_2 * chosen_ - picked_2);
            real exp_2 = KEPT(kept_exp_, k_4, n_k_, fg_exp_nonpositive(difference_4));
            real chosen_2 = mask_13 ? (ratio_ * added_8) : (chosen_ - product_3 * exp_2);
            real most_ = fg_most(fg_magnitude(chosen_2), fg_magnitude(difference_4));
            mask mask_14 = fg_reaches(fg_most(most_, fg_magnitude(added_7)), FG_INF);
            mask mask_15 = (t_8_k_ > R(0.0)) | fg_reaches(fg_magnitude(chosen_), R(256.0)) | mask_14;
            mask_16 |= mask_15;
        }
        mask_16 = fg_anywhere(mask_16, team);
    }
    if (want_grad_x_) {
        EACH(j_2, 0, n_j_) {
            real t_7_j_2 = fg_load(t_7 + j_2, 1);
            real cleared_ = mask_cotangent_ ? R(0.0) : UNLESS((mask_11), mask_11, t_7_j_2);
            if (want_grad_x_) suspect |= fg_store(cleared_, grad_x_ + j_2, j_2_left, want_grad_x_);
        }
    }
    mask mask_17 = mask_label_ | mask_4 | mask_6 | mask_12 | mask_5 | mask_16;
    if (want_check_grad_x_) *check_grad_x_ |= mask_17;
    return suspect;
}
""",
    ),
)
