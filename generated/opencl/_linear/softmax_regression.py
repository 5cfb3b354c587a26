# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

softmax_regression = opencl.OpenCLKernel(
    rt.Signature(
        "softmax_regression",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b", axes=("k",)),
        ),
        outputs=(("k",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "linear", "softmax_regression"),
    """Class probabilities from scores that are linear in the features.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_softmax_regression_1", ("in W",), ("t 7",), False, ("k",), 1, 0),
            opencl.Contraction("t 4", ("in x", "in W"), "j"),
            opencl.Fused(
                "guarded_softmax_regression_2",
                ("in x", "in b", "in cotangent", "t 4"),
                ("t 5", "value", "t 8", "t 9", "grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 6", ("t 5", "in W"), "k"),
            opencl.Fused(
                "guarded_softmax_regression_3",
                ("in b", "in cotangent", "t 4", "t 6", "t 7"),
                ("grad x",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 7": ("j",),
            "t 4": ("k",),
            "t 5": ("k",),
            "t 8": ("j",),
            "t 9": ("k",),
            "t 6": ("j",),
        },
        terms={"grad W": (("t 8", "t 9"),)},
        source="""
static inline mask guarded_softmax_regression_1(
    input W,
    output t_7, int want_t_7,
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
        if (want_t_7) suspect |= fg_store_one(indicator_, t_7 + j, want_t_7);
    }
    return suspect;
}

static inline mask guarded_softmax_regression_2(
    input x,
    input b,
    input cotangent_,
    input t_4,
    output t_5, int want_t_5,
    output value_, int want_value_,
    output t_8, int want_t_8,
    output t_9, int want_t_9,
    output grad_b_, int want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real negated_ = -FG_INF;
    real product_ = R(262144.0) * SLACK;
    real product_2 = TINY * R(256.0);
    real product_3 = TINY * R(1048576.0);
    real largest_ = -FG_INF;
    mask mask_ = 0;
    mask mask_2 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_4_k_ = fg_load(t_4 + k, 1);
        real added_ = b_k_ + t_4_k_;
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        largest_ = fg_maximum(added_, largest_);
        mask_ |= !(fg_magnitude(added_) < FG_INF);
        mask_2 |= !(cotangent_k_ == R(0.0));
    }
    largest_ = fg_largest(largest_, team);
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    real magnitude_ = fg_magnitude(largest_);
    mask mask_3 = product_ < magnitude_;
    mask mask_4 = !mask_2;
    mask mask_5 = magnitude_ < FG_INF;
    mask mask_6 = !mask_5;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real largest_2 = -FG_INF;
    mask mask_9 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_4_k_2 = fg_load(t_4 + k_2, 1);
            real added_2 = b_k_2 + t_4_k_2;
            real difference_ = added_2 - largest_;
            mask mask_7 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            mask mask_8 = !(fg_magnitude(difference_) < FG_INF);
            total_ += fg_valid(mask_7 ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_7 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            largest_2 = fg_maximum((added_2 == largest_) ? cotangent_k_2 : negated_, largest_2);
            mask_9 |= mask_8;
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    largest_2 = fg_largest(largest_2, team);
    mask_9 = fg_anywhere(mask_9, team);
    real difference_2 = total_2 - R(1.0);
    real added_3 = total_ + difference_2;
    real added_4 = R(1.0) + added_3;
    real total_3 = R(0.0);
    mask mask_13 = 0;
    mask mask_14 = 0;
    mask mask_15 = 0;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_3 = R(0.0);
        EACH(k_3, start, min(start + BLOCK, n_k_)) {
            real b_k_3 = fg_load(b + k_3, 1);
            real t_4_k_3 = fg_load(t_4 + k_3, 1);
            real added_5 = b_k_3 + t_4_k_3;
            real difference_3 = added_5 - largest_;
            real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
            real ratio_ = exp_2 / added_4;
            real cotangent_k_3 = fg_load(cotangent_ + k_3, 1);
            real difference_4 = cotangent_k_3 - largest_2;
            real weighted_ = fg_weighted(ratio_, difference_4);
            mask mask_10 = difference_4 == R(0.0);
            mask mask_11 = !(fg_magnitude(difference_3) < FG_INF);
            real magnitude_2 = fg_magnitude(difference_4);
            mask mask_12 = fg_magnitude(ratio_) < TINY;
            if (want_value_) suspect |= fg_store((mask_3 | mask_ | mask_11 | mask_9) ? FG_NAN : ratio_, value_ + k_3, k_3_left, want_value_);
            total_3 += fg_valid(weighted_, k_3_left, R(0.0));
            mask_13 |= !mask_10;
            mask_14 |= product_3 < fg_magnitude(weighted_);
            mask_15 |= mask_11 | ((magnitude_2 > R(256.0)) & mask_12);
        }
        fg_add(&total_3_tally_, total_3);
    }
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_13 = fg_anywhere(mask_13, team);
    mask_14 = fg_anywhere(mask_14, team);
    mask_15 = fg_anywhere(mask_15, team);
    mask mask_16 = !mask_13;
    mask mask_17 = total_3 == R(0.0);
    mask mask_18 = mask_17 & mask_14;
    mask mask_19 = mask_16 | mask_18;
    mask mask_28 = 0;
    mask mask_29 = 0;
    if (want_t_5 || want_t_8 || want_t_9 || want_grad_b_) {
        EACH(k_4, 0, n_k_) {
            real b_k_4 = fg_load(b + k_4, 1);
            real t_4_k_4 = fg_load(t_4 + k_4, 1);
            real added_6 = b_k_4 + t_4_k_4;
            real difference_5 = added_6 - largest_;
            real exp_3 = KEPT(kept_exp_, k_4, n_k_, fg_exp_nonpositive(difference_5));
            real ratio_2 = exp_3 / added_4;
            real cotangent_k_4 = fg_load(cotangent_ + k_4, 1);
            real difference_6 = cotangent_k_4 - largest_2;
            real difference_7 = difference_6 - total_3;
            real weighted_2 = fg_weighted(ratio_2, difference_7);
            real magnitude_3 = fg_magnitude(weighted_2);
            mask mask_20 = !(magnitude_3 < FG_INF);
            real magnitude_4 = fg_magnitude(difference_6);
            mask mask_21 = difference_6 == R(0.0);
            mask mask_22 = ((product_3 < magnitude_4) & (difference_7 == R(0.0))) | (mask_21 & mask_19);
            mask mask_23 = !(fg_magnitude(difference_5) < FG_INF);
            mask mask_24 = fg_magnitude(ratio_2) < TINY;
            mask mask_25 = mask_24 & (fg_magnitude(difference_7) > R(256.0));
            mask mask_26 = mask_3 | mask_ | mask_6 | mask_23 | mask_9 | mask_15 | mask_25;
            mask mask_27 = mask_3 | mask_ | mask_6 | mask_23 | mask_9 | mask_15 | mask_25 | mask_20;
            if (want_t_5) suspect |= fg_store(weighted_2, t_5 + k_4, k_4_left, want_t_5);
            if (want_t_9) suspect |= fg_store(mask_4 ? R(0.0) : (mask_26 ? FG_NAN : weighted_2), t_9 + k_4, k_4_left, want_t_9);
            if (want_grad_b_) suspect |= fg_store(mask_4 ? R(0.0) : (mask_27 ? FG_NAN : weighted_2), grad_b_ + k_4, k_4_left, want_grad_b_);
            mask_28 |= mask_20;
            mask_29 |= (magnitude_3 < product_2) & !mask_22;
        }
        mask_28 = fg_anywhere(mask_28, team);
        mask_29 = fg_anywhere(mask_29, team);
    }
    if (want_t_8) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            real checked_ = UNLESS((mask_28) | (mask_29), mask_28 | ((fg_magnitude(x_j_) > R(256.0)) & mask_29), x_j_);
            if (want_t_8) suspect |= fg_store(mask_4 ? R(0.0) : checked_, t_8 + j, j_left, want_t_8);
        }
    }
    return suspect;
}

static inline mask guarded_softmax_regression_3(
    input b,
    input cotangent_,
    input t_4,
    input t_6,
    input t_7,
    output grad_x_, int want_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real product_ = R(262144.0) * SLACK;
    real product_2 = R(512.0) * SLACK;
    real negated_ = -FG_INF;
    real product_3 = TINY * R(256.0);
    real product_4 = TINY * R(1048576.0);
    real product_5 = R(8.0) * SLACK;
    real product_6 = R(0.4) * (real)((scalar)n_k_);
    real largest_ = -FG_INF;
    mask mask_ = 0;
    mask mask_2 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_4_k_ = fg_load(t_4 + k, 1);
        real added_ = b_k_ + t_4_k_;
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        largest_ = fg_maximum(added_, largest_);
        mask_ |= !(fg_magnitude(added_) < FG_INF);
        mask_2 |= !(cotangent_k_ == R(0.0));
    }
    largest_ = fg_largest(largest_, team);
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    real magnitude_ = fg_magnitude(largest_);
    mask mask_3 = product_ < magnitude_;
    mask mask_4 = magnitude_ < FG_INF;
    mask mask_5 = !mask_4;
    mask mask_6 = !mask_2;
    mask mask_9 = 0;
    real total_ = R(0.0);
    real largest_2 = -FG_INF;
    real largest_3 = -FG_INF;
    real total_2 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_4_k_2 = fg_load(t_4 + k_2, 1);
            real added_2 = b_k_2 + t_4_k_2;
            real difference_ = added_2 - largest_;
            real magnitude_2 = fg_magnitude(difference_);
            mask mask_7 = !(magnitude_2 < FG_INF);
            mask mask_8 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real chosen_ = mask_8 ? R(0.0) : exp_;
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            mask_9 |= mask_7;
            total_ += fg_valid(chosen_, k_2_left, R(0.0));
            largest_2 = fg_most(largest_2, fg_magnitude(chosen_));
            largest_3 = fg_maximum((added_2 == largest_) ? cotangent_k_2 : negated_, largest_3);
            total_2 += fg_valid(mask_8 ? R(1.0) : R(0.0), k_2_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    mask_9 = fg_anywhere(mask_9, team);
    total_ = fg_total(fg_settle(total_tally_), team);
    largest_2 = fg_largest(largest_2, team);
    largest_3 = fg_largest(largest_3, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    real magnitude_3 = fg_magnitude(total_);
    real product_7 = R(4.0) * largest_2;
    mask mask_10 = magnitude_3 <= product_7;
    real difference_2 = total_2 - R(1.0);
    real added_3 = total_ + difference_2;
    real added_4 = R(1.0) + added_3;
    mask mask_17 = 0;
    mask mask_18 = 0;
    real total_3 = R(0.0);
    mask mask_19 = 0;
    mask mask_20 = 0;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_3 = R(0.0);
        EACH(k_3, start, min(start + BLOCK, n_k_)) {
            real b_k_3 = fg_load(b + k_3, 1);
            real t_4_k_3 = fg_load(t_4 + k_3, 1);
            real added_5 = b_k_3 + t_4_k_3;
            real difference_3 = added_5 - largest_;
            real magnitude_4 = fg_magnitude(difference_3);
            mask mask_11 = !(magnitude_4 < FG_INF);
            mask mask_12 = product_2 < magnitude_4;
            mask mask_13 = difference_3 == R(0.0);
            mask mask_14 = mask_12 & mask_10;
            real cotangent_k_3 = fg_load(cotangent_ + k_3, 1);
            real difference_4 = cotangent_k_3 - largest_3;
            real magnitude_5 = fg_magnitude(difference_4);
            real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
            real ratio_ = exp_2 / added_4;
            mask mask_15 = fg_magnitude(ratio_) < TINY;
            real weighted_ = fg_weighted(ratio_, difference_4);
            mask mask_16 = difference_4 == R(0.0);
            mask_17 |= mask_11 | (mask_12 & !mask_13 & mask_10);
            mask_18 |= mask_11 | mask_14 | ((magnitude_5 > R(256.0)) & mask_15);
            total_3 += fg_valid(weighted_, k_3_left, R(0.0));
            mask_19 |= !mask_16;
            mask_20 |= product_4 < fg_magnitude(weighted_);
        }
        fg_add(&total_3_tally_, total_3);
    }
    mask_17 = fg_anywhere(mask_17, team);
    mask_18 = fg_anywhere(mask_18, team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_19 = fg_anywhere(mask_19, team);
    mask_20 = fg_anywhere(mask_20, team);
    mask mask_21 = !mask_19;
    mask mask_22 = total_3 == R(0.0);
    mask mask_23 = mask_22 & mask_20;
    mask mask_24 = mask_21 | mask_23;
    mask mask_28 = 0;
    mask mask_29 = 0;
    real total_4 = R(0.0);
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_4 = R(0.0);
        EACH(k_4, start, min(start + BLOCK, n_k_)) {
            real b_k_4 = fg_load(b + k_4, 1);
            real t_4_k_4 = fg_load(t_4 + k_4, 1);
            real added_6 = b_k_4 + t_4_k_4;
            real difference_5 = added_6 - largest_;
            real exp_3 = KEPT(kept_exp_, k_4, n_k_, fg_exp_nonpositive(difference_5));
            real ratio_2 = exp_3 / added_4;
            real cotangent_k_4 = fg_load(cotangent_ + k_4, 1);
            real difference_6 = cotangent_k_4 - largest_3;
            real difference_7 = difference_6 - total_3;
            real magnitude_6 = fg_magnitude(fg_weighted(ratio_2, difference_7));
            real magnitude_7 = fg_magnitude(difference_6);
            mask mask_25 = difference_6 == R(0.0);
            mask mask_26 = ((product_4 < magnitude_7) & (difference_7 == R(0.0))) | (mask_25 & mask_24);
            real magnitude_8 = fg_magnitude(difference_7);
            mask mask_27 = product_5 * magnitude_8 < magnitude_7;
            mask_28 |= !(magnitude_6 < FG_INF);
            mask_29 |= (magnitude_6 < product_3) & !mask_26;
            total_4 += fg_valid(mask_27 ? R(1.0) : R(0.0), k_4_left, R(0.0));
        }
        fg_add(&total_4_tally_, total_4);
    }
    mask_28 = fg_anywhere(mask_28, team);
    mask_29 = fg_anywhere(mask_29, team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask mask_30 = product_6 < total_4;
    mask mask_37 = 0;
    EACH(k_5, 0, n_k_) {
        real b_k_5 = fg_load(b + k_5, 1);
        real t_4_k_5 = fg_load(t_4 + k_5, 1);
        real added_7 = b_k_5 + t_4_k_5;
        real difference_8 = added_7 - largest_;
        real magnitude_9 = fg_magnitude(difference_8);
        mask mask_31 = !(magnitude_9 < FG_INF);
        mask mask_32 = product_2 < magnitude_9;
        mask mask_33 = mask_32 & mask_10;
        real exp_4 = KEPT(kept_exp_, k_5, n_k_, fg_exp_nonpositive(difference_8));
        real ratio_3 = exp_4 / added_4;
        mask mask_34 = fg_magnitude(ratio_3) < TINY;
        real cotangent_k_5 = fg_load(cotangent_ + k_5, 1);
        real difference_9 = cotangent_k_5 - largest_3;
        real difference_10 = difference_9 - total_3;
        real magnitude_10 = fg_magnitude(difference_10);
        real magnitude_11 = fg_magnitude(difference_9);
        mask mask_35 = product_5 * magnitude_10 < magnitude_11;
        mask mask_36 = mask_31 | mask_33 | (mask_34 & (magnitude_10 > R(256.0))) | (mask_10 & mask_35) | (mask_35 & mask_30);
        mask_37 |= mask_36;
    }
    mask_37 = fg_anywhere(mask_37, team);
    EACH(j, 0, n_j_) {
        real t_6_j_ = fg_load(t_6 + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        mask mask_38 = mask_3 | mask_ | mask_5 | mask_9 | mask_17 | mask_18 | mask_28 | !(fg_magnitude(t_6_j_) < FG_INF) | ((t_7_j_ > R(0.0)) & mask_29) | mask_37;
        if (want_grad_x_) suspect |= fg_store(mask_6 ? R(0.0) : (mask_38 ? FG_NAN : t_6_j_), grad_x_ + j, j_left, want_grad_x_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_softmax_regression_1", ("in W",), ("t 7",), False, ("j",), 1, 0),
            opencl.Fused(
                "attempt_softmax_regression_2",
                ("in x", "in cotangent"),
                ("t 8",),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 4", ("in x", "in W"), "j"),
            opencl.Fused(
                "attempt_softmax_regression_3",
                ("in x", "in b", "in cotangent", "t 4"),
                ("t 5", "value", "check value", "t 9", "check grad W", "grad b", "check grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 6", ("t 5", "in W"), "k"),
            opencl.Fused(
                "attempt_softmax_regression_4",
                ("in b", "in cotangent", "t 4", "t 6", "t 7"),
                ("grad x", "check grad x"),
                False,
                ("j", "k"),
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
            "t 6": ("j",),
        },
        terms={"grad W": (("t 8", "t 9"),)},
        source="""
static inline mask attempt_softmax_regression_1(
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

static inline mask attempt_softmax_regression_2(
    input x,
    input cotangent_,
    output t_8, int want_t_8,
    long n_k_,
    long n_j_,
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
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        if (want_t_8) suspect |= fg_store(mask_2 ? R(0.0) : x_j_, t_8 + j, j_left, want_t_8);
    }
    return suspect;
}

static inline mask attempt_softmax_regression_3(
    input x,
    input b,
    input cotangent_,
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
    STASH(kept_exp_);
    real negated_ = -FG_INF;
    real largest_ = -FG_INF;
    mask mask_ = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_4_k_ = fg_load(t_4 + k, 1);
        real added_ = b_k_ + t_4_k_;
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        largest_ = fg_maximum(added_, largest_);
        mask_ |= !(cotangent_k_ == R(0.0));
    }
    largest_ = fg_largest(largest_, team);
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = 0;
    if (want_check_grad_W_) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            mask_2 |= fg_reaches(fg_magnitude(x_j_), R(256.0));
        }
        mask_2 = fg_anywhere(mask_2, team);
    }
    real magnitude_ = fg_magnitude(largest_);
    mask mask_3 = fg_is_below(R(262144.0), magnitude_);
    mask mask_4 = !mask_;
    mask mask_5 = fg_reaches(magnitude_, FG_INF);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real largest_2 = -FG_INF;
    mask mask_7 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_4_k_2 = fg_load(t_4 + k_2, 1);
            real added_2 = b_k_2 + t_4_k_2;
            real difference_ = added_2 - largest_;
            mask mask_6 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            real magnitude_2 = fg_magnitude(difference_);
            real magnitude_3 = fg_magnitude(added_2);
            total_ += fg_valid(mask_6 ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_6 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            largest_2 = fg_maximum((added_2 == largest_) ? cotangent_k_2 : negated_, largest_2);
            mask_7 |= fg_reaches(fg_most(magnitude_2, magnitude_3), FG_INF);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    largest_2 = fg_largest(largest_2, team);
    mask_7 = fg_anywhere(mask_7, team);
    real difference_2 = total_2 - R(1.0);
    real added_3 = total_ + difference_2;
    real added_4 = R(1.0) + added_3;
    mask mask_8 = mask_3 | mask_7;
    real total_3 = R(0.0);
    if (want_t_5 || want_value_ || want_t_9 || want_check_grad_W_ || want_grad_b_ || want_check_grad_b_) {
        fg_tally total_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_3 = R(0.0);
            EACH(k_3, start, min(start + BLOCK, n_k_)) {
                real b_k_3 = fg_load(b + k_3, 1);
                real t_4_k_3 = fg_load(t_4 + k_3, 1);
                real added_5 = b_k_3 + t_4_k_3;
                real difference_3 = added_5 - largest_;
                real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
                real ratio_ = exp_2 / added_4;
                real cotangent_k_3 = fg_load(cotangent_ + k_3, 1);
                real difference_4 = cotangent_k_3 - largest_2;
                if (want_value_) suspect |= fg_store(ratio_, value_ + k_3, k_3_left, want_value_);
                total_3 += fg_valid(ratio_ * difference_4, k_3_left, R(0.0));
            }
            fg_add(&total_3_tally_, total_3);
        }
        total_3 = fg_total(fg_settle(total_3_tally_), team);
    }
    mask mask_9 = 0;
    if (want_t_5 || want_t_9 || want_check_grad_W_ || want_grad_b_ || want_check_grad_b_) {
        EACH(k_4, 0, n_k_) {
            real cotangent_k_4 = fg_load(cotangent_ + k_4, 1);
            real difference_5 = cotangent_k_4 - largest_2;
            real difference_6 = difference_5 - total_3;
            real most_ = fg_most(fg_magnitude(difference_6), fg_magnitude(difference_5));
            real b_k_4 = fg_load(b + k_4, 1);
            real t_4_k_4 = fg_load(t_4 + k_4, 1);
            real added_6 = b_k_4 + t_4_k_4;
            real difference_7 = added_6 - largest_;
            real exp_3 = KEPT(kept_exp_, k_4, n_k_, fg_exp_nonpositive(difference_7));
            real ratio_2 = exp_3 / added_4;
            real product_ = ratio_2 * difference_6;
            real magnitude_4 = fg_magnitude(difference_7);
            real magnitude_5 = fg_magnitude(added_6);
            real most_2 = fg_most(fg_most(fg_magnitude(product_), magnitude_4), magnitude_5);
            real cleared_ = mask_4 ? R(0.0) : product_;
            if (want_t_5) suspect |= fg_store(product_, t_5 + k_4, k_4_left, want_t_5);
            if (want_t_9) suspect |= fg_store(cleared_, t_9 + k_4, k_4_left, want_t_9);
            if (want_grad_b_) suspect |= fg_store(cleared_, grad_b_ + k_4, k_4_left, want_grad_b_);
            mask_9 |= fg_reaches(most_, R(256.0)) | fg_reaches(most_2, FG_INF);
        }
        mask_9 = fg_anywhere(mask_9, team);
    }
    mask mask_10 = mask_2 | mask_3 | mask_5 | mask_9;
    mask mask_11 = mask_3 | mask_5 | mask_9;
    if (want_check_value_) *check_value_ |= mask_8;
    if (want_check_grad_W_) *check_grad_W_ |= mask_10;
    if (want_check_grad_b_) *check_grad_b_ |= mask_11;
    return suspect;
}

static inline mask attempt_softmax_regression_4(
    input b,
    input cotangent_,
    input t_4,
    input t_6,
    input t_7,
    output grad_x_, int want_grad_x_,
    mask *check_grad_x_, int want_check_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real product_ = R(512.0) * SLACK;
    real product_2 = R(8.0) * SLACK;
    real negated_ = -FG_INF;
    real product_3 = R(0.4) * (real)((scalar)n_k_);
    real largest_ = -FG_INF;
    mask mask_ = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_4_k_ = fg_load(t_4 + k, 1);
        real added_ = b_k_ + t_4_k_;
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        largest_ = fg_maximum(added_, largest_);
        mask_ |= !(cotangent_k_ == R(0.0));
    }
    largest_ = fg_largest(largest_, team);
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = 0;
    if (want_check_grad_x_) {
        EACH(j, 0, n_j_) {
            real t_6_j_ = fg_load(t_6 + j, 1);
            mask_2 |= fg_reaches(fg_magnitude(t_6_j_), FG_INF);
        }
        mask_2 = fg_anywhere(mask_2, team);
    }
    mask mask_3 = !mask_;
    real magnitude_ = fg_magnitude(largest_);
    mask mask_4 = fg_is_below(R(262144.0), magnitude_);
    mask mask_5 = fg_reaches(magnitude_, FG_INF);
    mask mask_8 = 0;
    real total_ = R(0.0);
    real largest_2 = -FG_INF;
    mask mask_9 = 0;
    real largest_3 = -FG_INF;
    real total_2 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_4_k_2 = fg_load(t_4 + k_2, 1);
            real added_2 = b_k_2 + t_4_k_2;
            real difference_ = added_2 - largest_;
            mask mask_6 = fg_is_below(product_, -difference_);
            mask mask_7 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real chosen_ = mask_7 ? R(0.0) : exp_;
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            mask_8 |= mask_6 & !mask_7;
            total_ += fg_valid(chosen_, k_2_left, R(0.0));
            largest_2 = fg_most(largest_2, fg_magnitude(chosen_));
            mask_9 |= mask_6;
            largest_3 = fg_maximum((added_2 == largest_) ? cotangent_k_2 : negated_, largest_3);
            total_2 += fg_valid(mask_7 ? R(1.0) : R(0.0), k_2_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    mask_8 = fg_anywhere(mask_8, team);
    total_ = fg_total(fg_settle(total_tally_), team);
    largest_2 = fg_largest(largest_2, team);
    mask_9 = fg_anywhere(mask_9, team);
    largest_3 = fg_largest(largest_3, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    real product_4 = R(4.0) * largest_2;
    mask mask_10 = total_ <= product_4;
    mask mask_11 = mask_8 & mask_10;
    mask mask_12 = mask_9 & mask_10;
    real difference_2 = total_2 - R(1.0);
    real added_3 = total_ + difference_2;
    real added_4 = R(1.0) + added_3;
    real total_3 = R(0.0);
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_3 = R(0.0);
        EACH(k_3, start, min(start + BLOCK, n_k_)) {
            real b_k_3 = fg_load(b + k_3, 1);
            real t_4_k_3 = fg_load(t_4 + k_3, 1);
            real added_5 = b_k_3 + t_4_k_3;
            real difference_3 = added_5 - largest_;
            real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
            real ratio_ = exp_2 / added_4;
            real cotangent_k_3 = fg_load(cotangent_ + k_3, 1);
            real difference_4 = cotangent_k_3 - largest_3;
            total_3 += fg_valid(ratio_ * difference_4, k_3_left, R(0.0));
        }
        fg_add(&total_3_tally_, total_3);
    }
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    real total_4 = R(0.0);
    mask mask_15 = 0;
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_4 = R(0.0);
        EACH(k_4, start, min(start + BLOCK, n_k_)) {
            real cotangent_k_4 = fg_load(cotangent_ + k_4, 1);
            real difference_5 = cotangent_k_4 - largest_3;
            real difference_6 = difference_5 - total_3;
            real magnitude_2 = fg_magnitude(difference_6);
            real product_5 = product_2 * magnitude_2;
            real magnitude_3 = fg_magnitude(difference_5);
            real t_7_k_ = fg_load(t_7 + k_4, 1);
            real b_k_4 = fg_load(b + k_4, 1);
            real t_4_k_4 = fg_load(t_4 + k_4, 1);
            real added_6 = b_k_4 + t_4_k_4;
            real difference_7 = added_6 - largest_;
            real exp_3 = KEPT(kept_exp_, k_4, n_k_, fg_exp_nonpositive(difference_7));
            real ratio_2 = exp_3 / added_4;
            real most_ = fg_most(fg_magnitude(difference_7), fg_magnitude(ratio_2 * difference_6));
            mask mask_13 = fg_reaches(fg_most(most_, fg_magnitude(added_6)), FG_INF);
            mask mask_14 = (t_7_k_ > R(0.0)) | fg_reaches(fg_most(magnitude_2, magnitude_3), R(256.0)) | mask_13;
            total_4 += fg_valid((product_5 < magnitude_3) ? R(1.0) : R(0.0), k_4_left, R(0.0));
            mask_15 |= mask_14;
        }
        fg_add(&total_4_tally_, total_4);
    }
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask_15 = fg_anywhere(mask_15, team);
    mask mask_16 = fg_is_below(product_3, total_4);
    mask mask_17 = mask_4 | mask_5 | mask_2 | mask_15;
    mask mask_21 = 0;
    if (want_grad_x_) {
        EACH(k_5, 0, n_k_) {
            real b_k_5 = fg_load(b + k_5, 1);
            real t_4_k_5 = fg_load(t_4 + k_5, 1);
            real added_7 = b_k_5 + t_4_k_5;
            real difference_8 = added_7 - largest_;
            mask mask_18 = fg_is_below(product_, -difference_8);
            real cotangent_k_5 = fg_load(cotangent_ + k_5, 1);
            real difference_9 = cotangent_k_5 - largest_3;
            real difference_10 = difference_9 - total_3;
            real magnitude_4 = fg_magnitude(difference_10);
            real product_6 = product_2 * magnitude_4;
            real magnitude_5 = fg_magnitude(difference_9);
            mask mask_19 = fg_is_below(product_6, magnitude_5);
            mask mask_20 = (mask_18 & mask_10) | (mask_10 & mask_19) | (mask_19 & mask_16);
            mask_21 |= mask_20;
        }
        mask_21 = fg_anywhere(mask_21, team);
    }
    mask mask_22 = mask_11 | mask_12 | mask_21;
    if (want_grad_x_) {
        EACH(j_2, 0, n_j_) {
            real t_6_j_2 = fg_load(t_6 + j_2, 1);
            if (want_grad_x_) suspect |= fg_store(mask_3 ? R(0.0) : UNLESS((mask_22), mask_22, t_6_j_2), grad_x_ + j_2, j_2_left, want_grad_x_);
        }
    }
    if (want_check_grad_x_) *check_grad_x_ |= mask_17;
    return suspect;
}
""",
    ),
)
