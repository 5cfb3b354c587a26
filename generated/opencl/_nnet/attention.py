# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

attention = opencl.OpenCLKernel(
    rt.Signature(
        "attention",
        (
            rt.Argument("query", axes=("i", "j")),
            rt.Argument("key", axes=("m", "j")),
            rt.Argument("value", axes=("m", "k")),
        ),
        outputs=(("i", "k"),),
        sizes={"i": "n_i", "j": "n_j", "m": "n_m", "k": "n_k"},
    ),
    rt.Built("opencl", "nnet", "attention"),
    """For each query, the mean of the values, weighted by the softmax of its scaled dot products with their keys.

    Arguments:
        query: shape (..., i, j), in [-inf, inf]
        key: shape (..., m, j), in [-inf, inf]
        value: shape (..., m, k), in [-inf, inf]

    Returns:
        shape (..., i, k)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_attention_1", ("in value",), ("t 7",), False, ("m",), 1, 0),
            opencl.Fused("guarded_attention_2", ("in key",), ("t 11",), False, ("m",), 1, 0),
            opencl.Fused("guarded_attention_3", ("in cotangent",), ("t 12",), False, ("i",), 1, 0),
            opencl.Fused("guarded_attention_4", ("in query",), ("t 14",), False, ("i",), 1, 0),
            opencl.Fused("guarded_attention_5", ("in cotangent",), ("t 16",), False, ("i",), 1, 0),
            opencl.Contraction("t 4", ("in key", "in query"), "j"),
            opencl.Fused("guarded_attention_6", ("t 4",), ("t 5",), False, ("m",), 2, 0),
            opencl.Contraction("t 6", ("in value", "t 5"), "m"),
            opencl.Fused("guarded_attention_7", ("t 4", "t 6", "t 7"), ("value",), False, ("k", "m"), 2, 0),
            opencl.Contraction("t 8", ("in cotangent", "in value"), "k"),
            opencl.Fused("guarded_attention_8", ("t 4", "t 8"), ("t 9",), False, ("m",), 2, 0),
            opencl.Contraction("t 10", ("in key", "t 9"), "m"),
            opencl.Fused(
                "guarded_attention_9",
                ("t 10", "t 11", "t 12", "t 4", "t 8"),
                ("grad query",),
                False,
                ("j", "k", "m"),
                2,
                0,
            ),
            opencl.Contraction("t 13", ("in query", "t 9"), "i"),
            opencl.Fused(
                "guarded_attention_10",
                ("t 12", "t 13", "t 14", "t 4", "t 8"),
                ("grad key",),
                False,
                ("j", "k", "m"),
                2,
                0,
            ),
            opencl.Contraction("t 15", ("in cotangent", "t 5"), "i"),
            opencl.Fused(
                "guarded_attention_11",
                ("in value", "t 12", "t 15", "t 16", "t 4"),
                ("grad value",),
                False,
                ("k", "m"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 7": ("k",),
            "t 11": ("j",),
            "t 12": ("k",),
            "t 14": ("j",),
            "t 16": ("k",),
            "t 4": ("i", "m"),
            "t 5": ("i", "m"),
            "t 6": ("i", "k"),
            "t 8": ("i", "m"),
            "t 9": ("i", "m"),
            "t 10": ("i", "j"),
            "t 13": ("j", "m"),
            "t 15": ("m", "k"),
        },
        source="""
static inline mask guarded_attention_1(
    input value_,
    output t_7, int want_t_7,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        mask mask_ = 0;
        EACH(m, 0, n_m_) {
            real value_k_ = fg_load(value_ + m * n_k_ + k, n_k_);
            mask_ |= fg_magnitude(value_k_) > R(256.0);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_7) suspect |= fg_store_one(indicator_, t_7 + k, want_t_7);
    }
    return suspect;
}

static inline mask guarded_attention_2(
    input key_,
    output t_11, int want_t_11,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long j = 0; j < n_j_; j++) {
        mask mask_ = 0;
        EACH(m, 0, n_m_) {
            real key_j_ = fg_load(key_ + m * n_j_ + j, n_j_);
            mask_ |= fg_magnitude(key_j_) > R(256.0);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_11) suspect |= fg_store_one(indicator_, t_11 + j, want_t_11);
    }
    return suspect;
}

static inline mask guarded_attention_3(
    input cotangent_,
    output t_12, int want_t_12,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        mask mask_ = 0;
        EACH(i, 0, n_i_) {
            real cotangent_i_ = fg_load(cotangent_ + i * n_k_ + k, n_k_);
            mask_ |= !(cotangent_i_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_12) suspect |= fg_store_one(indicator_, t_12 + k, want_t_12);
    }
    return suspect;
}

static inline mask guarded_attention_4(
    input query_,
    output t_14, int want_t_14,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long j = 0; j < n_j_; j++) {
        mask mask_ = 0;
        EACH(i, 0, n_i_) {
            real query_i_ = fg_load(query_ + i * n_j_ + j, n_j_);
            mask_ |= fg_magnitude(query_i_) > R(256.0);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_14) suspect |= fg_store_one(indicator_, t_14 + j, want_t_14);
    }
    return suspect;
}

static inline mask guarded_attention_5(
    input cotangent_,
    output t_16, int want_t_16,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        mask mask_ = 0;
        EACH(i, 0, n_i_) {
            real cotangent_i_ = fg_load(cotangent_ + i * n_k_ + k, n_k_);
            mask_ |= fg_magnitude(cotangent_i_) > R(256.0);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_16) suspect |= fg_store_one(indicator_, t_16 + k, want_t_16);
    }
    return suspect;
}

static inline mask guarded_attention_6(
    input t_4,
    output t_5, int want_t_5,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real sqrt_ = sqrt((real)((scalar)n_j_));
    for (long i = 0; i < n_i_; i++) {
        STASH(kept_exp_);
        real largest_ = -FG_INF;
        EACH(m, 0, n_m_) {
            real t_4_i_ = fg_load(t_4 + i * n_m_ + m, 1);
            real ratio_ = t_4_i_ / sqrt_;
            largest_ = fg_maximum(ratio_, largest_);
        }
        largest_ = fg_largest(largest_, team);
        real total_ = R(0.0);
        real total_2 = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(m_2, start, min(start + BLOCK, n_m_)) {
                real t_4_i_2 = fg_load(t_4 + i * n_m_ + m_2, 1);
                real ratio_2 = t_4_i_2 / sqrt_;
                real difference_ = ratio_2 - largest_;
                mask mask_ = difference_ == R(0.0);
                real exp_ = fg_exp_nonpositive(difference_);
                KEEP(kept_exp_, m_2, n_m_, exp_);
                total_ += fg_valid(mask_ ? R(0.0) : exp_, m_2_left, R(0.0));
                total_2 += fg_valid(mask_ ? R(1.0) : R(0.0), m_2_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        real difference_2 = total_2 - R(1.0);
        real added_ = total_ + difference_2;
        real added_2 = R(1.0) + added_;
        EACH(m_3, 0, n_m_) {
            real t_4_i_3 = fg_load(t_4 + i * n_m_ + m_3, 1);
            real ratio_3 = t_4_i_3 / sqrt_;
            real difference_3 = ratio_3 - largest_;
            real exp_2 = KEPT(kept_exp_, m_3, n_m_, fg_exp_nonpositive(difference_3));
            if (want_t_5) suspect |= fg_store(exp_2 / added_2, t_5 + i * n_m_ + m_3, m_3_left, want_t_5);
        }
    }
    return suspect;
}

static inline mask guarded_attention_7(
    input t_4,
    input t_6,
    input t_7,
    output value_, int want_value_,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(262144.0) * SLACK;
    real sqrt_ = sqrt((real)((scalar)n_j_));
    for (long i = 0; i < n_i_; i++) {
        STASH(kept_exp_);
        real largest_ = -FG_INF;
        mask mask_ = 0;
        EACH(m, 0, n_m_) {
            real t_4_i_ = fg_load(t_4 + i * n_m_ + m, 1);
            real ratio_ = t_4_i_ / sqrt_;
            largest_ = fg_maximum(ratio_, largest_);
            mask_ |= !(fg_magnitude(ratio_) < FG_INF);
        }
        largest_ = fg_largest(largest_, team);
        mask_ = fg_anywhere(mask_, team);
        real magnitude_ = fg_magnitude(largest_);
        mask mask_2 = product_ < magnitude_;
        mask mask_4 = 0;
        real total_ = R(0.0);
        real total_2 = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(m_2, start, min(start + BLOCK, n_m_)) {
                real t_4_i_2 = fg_load(t_4 + i * n_m_ + m_2, 1);
                real ratio_2 = t_4_i_2 / sqrt_;
                real difference_ = ratio_2 - largest_;
                mask mask_3 = difference_ == R(0.0);
                real exp_ = fg_exp_nonpositive(difference_);
                KEEP(kept_exp_, m_2, n_m_, exp_);
                mask_4 |= !(fg_magnitude(difference_) < FG_INF);
                total_ += fg_valid(mask_3 ? R(0.0) : exp_, m_2_left, R(0.0));
                total_2 += fg_valid(mask_3 ? R(1.0) : R(0.0), m_2_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        mask_4 = fg_anywhere(mask_4, team);
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        real difference_2 = total_2 - R(1.0);
        real added_ = total_ + difference_2;
        real added_2 = R(1.0) + added_;
        mask mask_5 = 0;
        EACH(m_3, 0, n_m_) {
            real t_4_i_3 = fg_load(t_4 + i * n_m_ + m_3, 1);
            real ratio_3 = t_4_i_3 / sqrt_;
            real difference_3 = ratio_3 - largest_;
            real exp_2 = KEPT(kept_exp_, m_3, n_m_, fg_exp_nonpositive(difference_3));
            mask_5 |= fg_magnitude(exp_2 / added_2) < TINY;
        }
        mask_5 = fg_anywhere(mask_5, team);
        EACH(k, 0, n_k_) {
            real t_6_i_ = fg_load(t_6 + i * n_k_ + k, 1);
            real t_7_k_ = fg_load(t_7 + k, 1);
            mask mask_6 = mask_2 | mask_ | mask_4 | !(fg_magnitude(t_6_i_) < FG_INF) | ((t_7_k_ > R(0.0)) & mask_5);
            if (want_value_) suspect |= fg_store(mask_6 ? FG_NAN : t_6_i_, value_ + i * n_k_ + k, k_left, want_value_);
        }
    }
    return suspect;
}

static inline mask guarded_attention_8(
    input t_4,
    input t_8,
    output t_9, int want_t_9,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real sqrt_ = sqrt((real)((scalar)n_j_));
    real negated_ = -FG_INF;
    for (long i = 0; i < n_i_; i++) {
        STASH(kept_exp_);
        real largest_ = -FG_INF;
        EACH(m, 0, n_m_) {
            real t_4_i_ = fg_load(t_4 + i * n_m_ + m, 1);
            real ratio_ = t_4_i_ / sqrt_;
            largest_ = fg_maximum(ratio_, largest_);
        }
        largest_ = fg_largest(largest_, team);
        real total_ = R(0.0);
        real total_2 = R(0.0);
        real largest_2 = -FG_INF;
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(m_2, start, min(start + BLOCK, n_m_)) {
                real t_4_i_2 = fg_load(t_4 + i * n_m_ + m_2, 1);
                real ratio_2 = t_4_i_2 / sqrt_;
                real difference_ = ratio_2 - largest_;
                mask mask_ = difference_ == R(0.0);
                real exp_ = fg_exp_nonpositive(difference_);
                KEEP(kept_exp_, m_2, n_m_, exp_);
                real t_8_i_ = fg_load(t_8 + i * n_m_ + m_2, 1);
                total_ += fg_valid(mask_ ? R(0.0) : exp_, m_2_left, R(0.0));
                total_2 += fg_valid(mask_ ? R(1.0) : R(0.0), m_2_left, R(0.0));
                largest_2 = fg_maximum((ratio_2 == largest_) ? t_8_i_ : negated_, largest_2);
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        largest_2 = fg_largest(largest_2, team);
        real difference_2 = total_2 - R(1.0);
        real added_ = total_ + difference_2;
        real added_2 = R(1.0) + added_;
        real total_3 = R(0.0);
        fg_tally total_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_3 = R(0.0);
            EACH(m_3, start, min(start + BLOCK, n_m_)) {
                real t_4_i_3 = fg_load(t_4 + i * n_m_ + m_3, 1);
                real ratio_3 = t_4_i_3 / sqrt_;
                real difference_3 = ratio_3 - largest_;
                real exp_2 = KEPT(kept_exp_, m_3, n_m_, fg_exp_nonpositive(difference_3));
                real ratio_4 = exp_2 / added_2;
                real t_8_i_2 = fg_load(t_8 + i * n_m_ + m_3, 1);
                real difference_4 = t_8_i_2 - largest_2;
                total_3 += fg_valid(fg_weighted(ratio_4, difference_4), m_3_left, R(0.0));
            }
            fg_add(&total_3_tally_, total_3);
        }
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        EACH(m_4, 0, n_m_) {
            real t_4_i_4 = fg_load(t_4 + i * n_m_ + m_4, 1);
            real ratio_5 = t_4_i_4 / sqrt_;
            real difference_5 = ratio_5 - largest_;
            real exp_3 = KEPT(kept_exp_, m_4, n_m_, fg_exp_nonpositive(difference_5));
            real ratio_6 = exp_3 / added_2;
            real t_8_i_3 = fg_load(t_8 + i * n_m_ + m_4, 1);
            real difference_6 = t_8_i_3 - largest_2;
            if (want_t_9) suspect |= fg_store(fg_weighted(ratio_6, difference_6 - total_3), t_9 + i * n_m_ + m_4, m_4_left, want_t_9);
        }
    }
    return suspect;
}

static inline mask guarded_attention_9(
    input t_10,
    input t_11,
    input t_12,
    input t_4,
    input t_8,
    output grad_query_, int want_grad_query_,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real sqrt_ = sqrt((real)((scalar)n_j_));
    real product_ = R(32768.0) * SLACK;
    real product_2 = R(262144.0) * SLACK;
    real negated_ = -FG_INF;
    real product_3 = TINY * R(256.0);
    real product_4 = TINY * R(1048576.0);
    real product_5 = R(16.0) * SLACK;
    real product_6 = R(64.0) * SLACK;
    real product_7 = R(0.4) * (real)((scalar)n_m_);
    mask mask_ = 0;
    EACH(k, 0, n_k_) {
        real t_12_k_ = fg_load(t_12 + k, 1);
        mask_ |= t_12_k_ > R(0.0);
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = !mask_;
    for (long i = 0; i < n_i_; i++) {
        STASH(kept_exp_);
        real largest_ = -FG_INF;
        mask mask_4 = 0;
        mask mask_5 = 0;
        EACH(m, 0, n_m_) {
            real t_4_i_ = fg_load(t_4 + i * n_m_ + m, 1);
            real ratio_ = t_4_i_ / sqrt_;
            real magnitude_ = fg_magnitude(ratio_);
            mask mask_3 = !(magnitude_ < FG_INF);
            largest_ = fg_maximum(ratio_, largest_);
            mask_4 |= mask_3;
            mask_5 |= (magnitude_ < TINY) | mask_3;
        }
        largest_ = fg_largest(largest_, team);
        mask_4 = fg_anywhere(mask_4, team);
        mask_5 = fg_anywhere(mask_5, team);
        real magnitude_2 = fg_magnitude(largest_);
        mask mask_6 = product_ < magnitude_2;
        mask mask_7 = magnitude_2 < FG_INF;
        mask mask_8 = !mask_7;
        mask mask_12 = 0;
        mask mask_13 = 0;
        real largest_2 = -FG_INF;
        real total_ = R(0.0);
        real total_2 = R(0.0);
        real largest_3 = -FG_INF;
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(m_2, start, min(start + BLOCK, n_m_)) {
                real t_4_i_2 = fg_load(t_4 + i * n_m_ + m_2, 1);
                real ratio_2 = t_4_i_2 / sqrt_;
                mask mask_9 = ratio_2 == largest_;
                real t_8_i_ = fg_load(t_8 + i * n_m_ + m_2, 1);
                real magnitude_t_8 = fg_magnitude(t_8_i_);
                real difference_ = ratio_2 - largest_;
                mask mask_10 = !(fg_magnitude(difference_) < FG_INF);
                mask mask_11 = difference_ == R(0.0);
                real exp_ = fg_exp_nonpositive(difference_);
                KEEP(kept_exp_, m_2, n_m_, exp_);
                real chosen_ = mask_11 ? R(0.0) : exp_;
                mask_12 |= mask_9 & !(magnitude_t_8 < FG_INF);
                mask_13 |= mask_10;
                largest_2 = fg_maximum(mask_9 ? t_8_i_ : negated_, largest_2);
                total_ += fg_valid(chosen_, m_2_left, R(0.0));
                total_2 += fg_valid(mask_11 ? R(1.0) : R(0.0), m_2_left, R(0.0));
                largest_3 = fg_most(largest_3, fg_magnitude(chosen_));
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        mask_12 = fg_anywhere(mask_12, team);
        mask_13 = fg_anywhere(mask_13, team);
        largest_2 = fg_largest(largest_2, team);
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        largest_3 = fg_largest(largest_3, team);
        real magnitude_3 = fg_magnitude(largest_2);
        mask mask_14 = product_2 < magnitude_3;
        real difference_2 = total_2 - R(1.0);
        real added_ = total_ + difference_2;
        real added_2 = R(1.0) + added_;
        real magnitude_4 = fg_magnitude(total_);
        real product_8 = R(4.0) * largest_3;
        mask mask_15 = magnitude_4 <= product_8;
        mask mask_20 = 0;
        real total_3 = R(0.0);
        mask mask_21 = 0;
        mask mask_22 = 0;
        fg_tally total_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_3 = R(0.0);
            EACH(m_3, start, min(start + BLOCK, n_m_)) {
                real t_4_i_3 = fg_load(t_4 + i * n_m_ + m_3, 1);
                real ratio_3 = t_4_i_3 / sqrt_;
                real difference_3 = ratio_3 - largest_;
                mask mask_16 = !(fg_magnitude(difference_3) < FG_INF);
                real t_8_i_2 = fg_load(t_8 + i * n_m_ + m_3, 1);
                real difference_4 = t_8_i_2 - largest_2;
                real magnitude_5 = fg_magnitude(difference_4);
                real exp_2 = KEPT(kept_exp_, m_3, n_m_, fg_exp_nonpositive(difference_3));
                real ratio_4 = exp_2 / added_2;
                mask mask_17 = fg_magnitude(ratio_4) < TINY;
                real weighted_ = fg_weighted(ratio_4, difference_4);
                real magnitude_t_8_2 = fg_magnitude(t_8_i_2);
                mask mask_18 = product_4 < magnitude_t_8_2;
                mask mask_19 = difference_4 == R(0.0);
                mask_20 |= mask_16 | ((magnitude_5 > R(256.0)) & mask_17);
                total_3 += fg_valid(weighted_, m_3_left, R(0.0));
                mask_21 |= !(mask_18 & mask_19);
                mask_22 |= product_4 < fg_magnitude(weighted_);
            }
            fg_add(&total_3_tally_, total_3);
        }
        mask_20 = fg_anywhere(mask_20, team);
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        mask_21 = fg_anywhere(mask_21, team);
        mask_22 = fg_anywhere(mask_22, team);
        mask mask_23 = !mask_21;
        mask mask_24 = total_3 == R(0.0);
        mask mask_25 = mask_24 & mask_22;
        mask mask_26 = mask_23 | mask_25;
        mask mask_31 = 0;
        mask mask_32 = 0;
        real total_4 = R(0.0);
        fg_tally total_4_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_4 = R(0.0);
            EACH(m_4, start, min(start + BLOCK, n_m_)) {
                real t_4_i_4 = fg_load(t_4 + i * n_m_ + m_4, 1);
                real ratio_5 = t_4_i_4 / sqrt_;
                real difference_5 = ratio_5 - largest_;
                real exp_3 = KEPT(kept_exp_, m_4, n_m_, fg_exp_nonpositive(difference_5));
                real ratio_6 = exp_3 / added_2;
                real t_8_i_3 = fg_load(t_8 + i * n_m_ + m_4, 1);
                real difference_6 = t_8_i_3 - largest_2;
                real difference_7 = difference_6 - total_3;
                real magnitude_6 = fg_magnitude(fg_weighted(ratio_6, difference_7));
                real magnitude_7 = fg_magnitude(difference_6);
                real magnitude_t_8_3 = fg_magnitude(t_8_i_3);
                mask mask_27 = product_4 < magnitude_t_8_3;
                mask mask_28 = difference_6 == R(0.0);
                mask mask_29 = ((product_4 < magnitude_7) & (difference_7 == R(0.0))) | (mask_27 & mask_28 & mask_26);
                real magnitude_8 = fg_magnitude(difference_7);
                mask mask_30 = product_6 * magnitude_8 < magnitude_7;
                mask_31 |= !(magnitude_6 < FG_INF);
                mask_32 |= (magnitude_6 < product_3) & !mask_29;
                total_4 += fg_valid(mask_30 ? R(1.0) : R(0.0), m_4_left, R(0.0));
            }
            fg_add(&total_4_tally_, total_4);
        }
        mask_31 = fg_anywhere(mask_31, team);
        mask_32 = fg_anywhere(mask_32, team);
        total_4 = fg_total(fg_settle(total_4_tally_), team);
        mask mask_33 = product_7 < total_4;
        mask mask_38 = 0;
        EACH(m_5, 0, n_m_) {
            real t_4_i_5 = fg_load(t_4 + i * n_m_ + m_5, 1);
            real ratio_7 = t_4_i_5 / sqrt_;
            real difference_8 = ratio_7 - largest_;
            mask mask_34 = !(fg_magnitude(difference_8) < FG_INF);
            real exp_4 = KEPT(kept_exp_, m_5, n_m_, fg_exp_nonpositive(difference_8));
            real ratio_8 = exp_4 / added_2;
            mask mask_35 = fg_magnitude(ratio_8) < TINY;
            real t_8_i_4 = fg_load(t_8 + i * n_m_ + m_5, 1);
            real difference_9 = t_8_i_4 - largest_2;
            real difference_10 = difference_9 - total_3;
            real magnitude_9 = fg_magnitude(difference_10);
            real magnitude_10 = fg_magnitude(difference_9);
            mask mask_36 = product_6 * magnitude_9 < magnitude_10;
            mask mask_37 = mask_34 | (mask_35 & (magnitude_9 > R(256.0))) | (mask_15 & (product_5 * magnitude_9 < magnitude_10)) | (mask_36 & mask_33);
            mask_38 |= mask_37;
        }
        mask_38 = fg_anywhere(mask_38, team);
        EACH(j, 0, n_j_) {
            real t_10_i_ = fg_load(t_10 + i * n_j_ + j, 1);
            real ratio_9 = t_10_i_ / sqrt_;
            real t_11_j_ = fg_load(t_11 + j, 1);
            mask mask_39 = mask_6 | mask_4 | mask_8 | mask_12 | mask_5 | mask_13 | mask_14 | mask_20 | mask_31 | !(fg_magnitude(ratio_9) < FG_INF) | ((t_11_j_ > R(0.0)) & mask_32) | mask_38;
            if (want_grad_query_) suspect |= fg_store(mask_2 ? R(0.0) : (mask_39 ? FG_NAN : ratio_9), grad_query_ + i * n_j_ + j, j_left, want_grad_query_);
        }
    }
    return suspect;
}

static inline mask guarded_attention_10(
    input t_12,
    input t_13,
    input t_14,
    input t_4,
    input t_8,
    output grad_key_, int want_grad_key_,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real sqrt_ = sqrt((real)((scalar)n_j_));
    real product_ = R(262144.0) * SLACK;
    real negated_ = -FG_INF;
    real product_2 = TINY * R(256.0);
    real product_3 = TINY * R(1048576.0);
    mask mask_17 = 0;
    for (long i = 0; i < n_i_; i++) {
        STASH(kept_exp_);
        real largest_ = -FG_INF;
        mask mask_2 = 0;
        mask mask_3 = 0;
        EACH(m, 0, n_m_) {
            real t_4_i_ = fg_load(t_4 + i * n_m_ + m, 1);
            real ratio_ = t_4_i_ / sqrt_;
            real magnitude_ = fg_magnitude(ratio_);
            mask mask_ = !(magnitude_ < FG_INF);
            largest_ = fg_maximum(ratio_, largest_);
            mask_2 |= mask_;
            mask_3 |= (magnitude_ < TINY) | mask_;
        }
        largest_ = fg_largest(largest_, team);
        mask_2 = fg_anywhere(mask_2, team);
        mask_3 = fg_anywhere(mask_3, team);
        real magnitude_2 = fg_magnitude(largest_);
        mask mask_4 = product_ < magnitude_2;
        mask mask_5 = magnitude_2 < FG_INF;
        mask mask_6 = !mask_5;
        mask mask_10 = 0;
        mask mask_11 = 0;
        real largest_2 = -FG_INF;
        real total_ = R(0.0);
        real total_2 = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(m_2, start, min(start + BLOCK, n_m_)) {
                real t_4_i_2 = fg_load(t_4 + i * n_m_ + m_2, 1);
                real ratio_2 = t_4_i_2 / sqrt_;
                mask mask_7 = ratio_2 == largest_;
                real t_8_i_ = fg_load(t_8 + i * n_m_ + m_2, 1);
                real magnitude_t_8 = fg_magnitude(t_8_i_);
                real difference_ = ratio_2 - largest_;
                mask mask_8 = !(fg_magnitude(difference_) < FG_INF);
                mask mask_9 = difference_ == R(0.0);
                real exp_ = fg_exp_nonpositive(difference_);
                KEEP(kept_exp_, m_2, n_m_, exp_);
                mask_10 |= mask_7 & !(magnitude_t_8 < FG_INF);
                mask_11 |= mask_8;
                largest_2 = fg_maximum(mask_7 ? t_8_i_ : negated_, largest_2);
                total_ += fg_valid(mask_9 ? R(0.0) : exp_, m_2_left, R(0.0));
                total_2 += fg_valid(mask_9 ? R(1.0) : R(0.0), m_2_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        mask_10 = fg_anywhere(mask_10, team);
        mask_11 = fg_anywhere(mask_11, team);
        largest_2 = fg_largest(largest_2, team);
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        real magnitude_3 = fg_magnitude(largest_2);
        mask mask_12 = product_ < magnitude_3;
        real difference_2 = total_2 - R(1.0);
        real added_ = total_ + difference_2;
        real added_2 = R(1.0) + added_;
        mask mask_15 = 0;
        EACH(m_3, 0, n_m_) {
            real t_4_i_3 = fg_load(t_4 + i * n_m_ + m_3, 1);
            real ratio_3 = t_4_i_3 / sqrt_;
            real difference_3 = ratio_3 - largest_;
            mask mask_13 = !(fg_magnitude(difference_3) < FG_INF);
            real t_8_i_2 = fg_load(t_8 + i * n_m_ + m_3, 1);
            real difference_4 = t_8_i_2 - largest_2;
            real magnitude_4 = fg_magnitude(difference_4);
            real exp_2 = KEPT(kept_exp_, m_3, n_m_, fg_exp_nonpositive(difference_3));
            real ratio_4 = exp_2 / added_2;
            mask mask_14 = fg_magnitude(ratio_4) < TINY;
            mask_15 |= mask_13 | ((magnitude_4 > R(256.0)) & mask_14);
        }
        mask_15 = fg_anywhere(mask_15, team);
        mask mask_16 = mask_4 | mask_2 | mask_6 | mask_10 | mask_3 | mask_11 | mask_12 | mask_15;
        mask_17 |= mask_16;
    }
    mask mask_18 = 0;
    EACH(k, 0, n_k_) {
        real t_12_k_ = fg_load(t_12 + k, 1);
        mask_18 |= t_12_k_ > R(0.0);
    }
    mask_18 = fg_anywhere(mask_18, team);
    mask mask_19 = !mask_18;
    for (long m_4 = 0; m_4 < n_m_; m_4++) {
        mask mask_48 = 0;
        mask mask_49 = 0;
        mask mask_50 = 0;
        for (long i_2 = 0; i_2 < n_i_; i_2++) {
            STASH(kept_exp_2);
            real t_4_i_4 = (real)(t_4[i_2 * n_m_ + m_4]);
            real ratio_5 = t_4_i_4 / sqrt_;
            real t_8_i_3 = (real)(t_8[i_2 * n_m_ + m_4]);
            real magnitude_t_8_2 = fg_magnitude(t_8_i_3);
            mask mask_20 = product_3 < magnitude_t_8_2;
            real largest_3 = -FG_INF;
            EACH(m_5, 0, n_m_) {
                real t_4_i_5 = fg_load(t_4 + i_2 * n_m_ + m_5, 1);
                real ratio_6 = t_4_i_5 / sqrt_;
                largest_3 = fg_maximum(ratio_6, largest_3);
            }
            largest_3 = fg_largest(largest_3, team);
            real difference_5 = ratio_5 - largest_3;
            real exp_3 = fg_exp_nonpositive(difference_5);
            real magnitude_5 = fg_magnitude(difference_5);
            mask mask_21 = magnitude_5 < FG_INF;
            mask mask_22 = !mask_21;
            real total_3 = R(0.0);
            real total_4 = R(0.0);
            real largest_4 = -FG_INF;
            fg_tally total_3_tally_ = FG_EMPTY;
            fg_tally total_4_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_3 = R(0.0);
                total_4 = R(0.0);
                EACH(m_6, start, min(start + BLOCK, n_m_)) {
                    real t_4_i_6 = fg_load(t_4 + i_2 * n_m_ + m_6, 1);
                    real ratio_7 = t_4_i_6 / sqrt_;
                    real difference_6 = ratio_7 - largest_3;
                    mask mask_23 = difference_6 == R(0.0);
                    real exp_4 = fg_exp_nonpositive(difference_6);
                    KEEP(kept_exp_2, m_6, n_m_, exp_4);
                    mask mask_24 = ratio_7 == largest_3;
                    real t_8_i_4 = fg_load(t_8 + i_2 * n_m_ + m_6, 1);
                    total_3 += fg_valid(mask_23 ? R(0.0) : exp_4, m_6_left, R(0.0));
                    total_4 += fg_valid(mask_23 ? R(1.0) : R(0.0), m_6_left, R(0.0));
                    largest_4 = fg_maximum(mask_24 ? t_8_i_4 : negated_, largest_4);
                }
                fg_add(&total_3_tally_, total_3);
                fg_add(&total_4_tally_, total_4);
            }
            total_3 = fg_total(fg_settle(total_3_tally_), team);
            total_4 = fg_total(fg_settle(total_4_tally_), team);
            largest_4 = fg_largest(largest_4, team);
            real difference_7 = total_4 - R(1.0);
            real added_3 = total_3 + difference_7;
            real added_4 = R(1.0) + added_3;
            real ratio_8 = exp_3 / added_4;
            real difference_8 = t_8_i_3 - largest_4;
            real magnitude_6 = fg_magnitude(ratio_8);
            mask mask_25 = magnitude_6 < TINY;
            real magnitude_7 = fg_magnitude(difference_8);
            mask mask_26 = product_3 < magnitude_7;
            mask mask_27 = difference_8 == R(0.0);
            real total_5 = R(0.0);
            mask mask_30 = 0;
            mask mask_31 = 0;
            fg_tally total_5_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_5 = R(0.0);
                EACH(m_7, start, min(start + BLOCK, n_m_)) {
                    real t_4_i_7 = fg_load(t_4 + i_2 * n_m_ + m_7, 1);
                    real ratio_9 = t_4_i_7 / sqrt_;
                    real difference_9 = ratio_9 - largest_3;
                    real exp_5 = KEPT(kept_exp_2, m_7, n_m_, fg_exp_nonpositive(difference_9));
                    real ratio_10 = exp_5 / added_4;
                    real t_8_i_5 = fg_load(t_8 + i_2 * n_m_ + m_7, 1);
                    real difference_10 = t_8_i_5 - largest_4;
                    real weighted_ = fg_weighted(ratio_10, difference_10);
                    real magnitude_t_8_3 = fg_magnitude(t_8_i_5);
                    mask mask_28 = product_3 < magnitude_t_8_3;
                    mask mask_29 = difference_10 == R(0.0);
                    total_5 += fg_valid(weighted_, m_7_left, R(0.0));
                    mask_30 |= !(mask_28 & mask_29);
                    mask_31 |= product_3 < fg_magnitude(weighted_);
                }
                fg_add(&total_5_tally_, total_5);
            }
            total_5 = fg_total(fg_settle(total_5_tally_), team);
            mask_30 = fg_anywhere(mask_30, team);
            mask_31 = fg_anywhere(mask_31, team);
            real difference_11 = difference_8 - total_5;
            real weighted_2 = fg_weighted(ratio_8, difference_11);
            real magnitude_8 = fg_magnitude(weighted_2);
            mask mask_32 = magnitude_8 < FG_INF;
            mask mask_33 = !mask_32;
            real magnitude_9 = fg_magnitude(difference_11);
            mask mask_34 = magnitude_9 > R(256.0);
            mask mask_35 = mask_25 & mask_34;
            mask mask_36 = mask_22 | mask_35;
            mask mask_37 = magnitude_8 < product_2;
            mask mask_38 = difference_11 == R(0.0);
            mask mask_39 = mask_26 & mask_38;
            mask mask_40 = !mask_30;
            mask mask_41 = total_5 == R(0.0);
            mask mask_42 = mask_41 & mask_31;
            mask mask_43 = mask_40 | mask_42;
            mask mask_44 = mask_20 & mask_27 & mask_43;
            mask mask_45 = mask_39 | mask_44;
            mask mask_46 = !mask_45;
            mask mask_47 = mask_37 & mask_46;
            mask_48 |= mask_33;
            mask_49 |= mask_36;
            mask_50 |= mask_47;
        }
        EACH(j, 0, n_j_) {
            real t_13_j_ = fg_load(t_13 + j * n_m_ + m_4, n_m_);
            real ratio_11 = t_13_j_ / sqrt_;
            real t_14_j_ = fg_load(t_14 + j, 1);
            mask mask_51 = mask_17 | mask_48 | mask_49 | !(fg_magnitude(ratio_11) < FG_INF) | ((t_14_j_ > R(0.0)) & mask_50);
            if (want_grad_key_) suspect |= fg_store(mask_19 ? R(0.0) : (mask_51 ? FG_NAN : ratio_11), grad_key_ + m_4 * n_j_ + j, j_left, want_grad_key_);
        }
    }
    return suspect;
}

static inline mask guarded_attention_11(
    input value_,
    input t_12,
    input t_15,
    input t_16,
    input t_4,
    output grad_value_, int want_grad_value_,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real sqrt_ = sqrt((real)((scalar)n_j_));
    real product_ = R(262144.0) * SLACK;
    mask mask_6 = 0;
    for (long i = 0; i < n_i_; i++) {
        real largest_ = -FG_INF;
        mask mask_ = 0;
        EACH(m, 0, n_m_) {
            real t_4_i_ = fg_load(t_4 + i * n_m_ + m, 1);
            real ratio_ = t_4_i_ / sqrt_;
            largest_ = fg_maximum(ratio_, largest_);
            mask_ |= !(fg_magnitude(ratio_) < FG_INF);
        }
        largest_ = fg_largest(largest_, team);
        mask_ = fg_anywhere(mask_, team);
        real magnitude_ = fg_magnitude(largest_);
        mask mask_2 = product_ < magnitude_;
        mask mask_4 = 0;
        EACH(m_2, 0, n_m_) {
            real t_4_i_2 = fg_load(t_4 + i * n_m_ + m_2, 1);
            real ratio_2 = t_4_i_2 / sqrt_;
            real difference_ = ratio_2 - largest_;
            mask mask_3 = !(fg_magnitude(difference_) < FG_INF);
            mask_4 |= mask_3;
        }
        mask_4 = fg_anywhere(mask_4, team);
        mask mask_5 = mask_2 | mask_ | mask_4;
        mask_6 |= mask_5;
    }
    mask mask_7 = 0;
    EACH(k, 0, n_k_) {
        real t_12_k_ = fg_load(t_12 + k, 1);
        mask_7 |= t_12_k_ > R(0.0);
    }
    mask_7 = fg_anywhere(mask_7, team);
    mask mask_8 = !mask_7;
    for (long m_3 = 0; m_3 < n_m_; m_3++) {
        mask mask_13 = 0;
        mask mask_14 = 0;
        for (long i_2 = 0; i_2 < n_i_; i_2++) {
            real t_4_i_3 = (real)(t_4[i_2 * n_m_ + m_3]);
            real ratio_3 = t_4_i_3 / sqrt_;
            real largest_2 = -FG_INF;
            EACH(m_4, 0, n_m_) {
                real t_4_i_4 = fg_load(t_4 + i_2 * n_m_ + m_4, 1);
                real ratio_4 = t_4_i_4 / sqrt_;
                largest_2 = fg_maximum(ratio_4, largest_2);
            }
            largest_2 = fg_largest(largest_2, team);
            real difference_2 = ratio_3 - largest_2;
            real magnitude_2 = fg_magnitude(difference_2);
            mask mask_9 = magnitude_2 < FG_INF;
            mask mask_10 = !mask_9;
            real exp_ = fg_exp_nonpositive(difference_2);
            real total_ = R(0.0);
            real total_2 = R(0.0);
            fg_tally total_tally_ = FG_EMPTY;
            fg_tally total_2_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_ = R(0.0);
                total_2 = R(0.0);
                EACH(m_5, start, min(start + BLOCK, n_m_)) {
                    real t_4_i_5 = fg_load(t_4 + i_2 * n_m_ + m_5, 1);
                    real ratio_5 = t_4_i_5 / sqrt_;
                    real difference_3 = ratio_5 - largest_2;
                    mask mask_11 = difference_3 == R(0.0);
                    real exp_2 = fg_exp_nonpositive(difference_3);
                    total_ += fg_valid(mask_11 ? R(0.0) : exp_2, m_5_left, R(0.0));
                    total_2 += fg_valid(mask_11 ? R(1.0) : R(0.0), m_5_left, R(0.0));
                }
                fg_add(&total_tally_, total_);
                fg_add(&total_2_tally_, total_2);
            }
            total_ = fg_total(fg_settle(total_tally_), team);
            total_2 = fg_total(fg_settle(total_2_tally_), team);
            real difference_4 = total_2 - R(1.0);
            real added_ = total_ + difference_4;
            real added_2 = R(1.0) + added_;
            real ratio_6 = exp_ / added_2;
            real magnitude_3 = fg_magnitude(ratio_6);
            mask mask_12 = magnitude_3 < TINY;
            mask_13 |= mask_10;
            mask_14 |= mask_12;
        }
        EACH(k_2, 0, n_k_) {
            real t_15_k_ = fg_load(t_15 + m_3 * n_k_ + k_2, 1);
            real value_k_ = fg_load(value_ + m_3 * n_k_ + k_2, 1);
            real t_16_k_ = fg_load(t_16 + k_2, 1);
            mask mask_15 = fg_isnan(value_k_) | mask_13 | mask_6 | ((t_16_k_ > R(0.0)) & mask_14) | !(fg_magnitude(t_15_k_) < FG_INF);
            if (want_grad_value_) suspect |= fg_store(mask_8 ? R(0.0) : (mask_15 ? FG_NAN : t_15_k_), grad_value_ + m_3 * n_k_ + k_2, k_2_left, want_grad_value_);
        }
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_attention_1", ("in value",), ("t 7",), False, ("k",), 1, 0),
            opencl.Fused("attempt_attention_2", ("in cotangent",), ("t 11",), False, ("i",), 1, 0),
            opencl.Fused("attempt_attention_3", ("in key",), ("t 12",), False, ("j",), 1, 0),
            opencl.Fused("attempt_attention_4", ("in query",), ("t 14",), False, ("i",), 1, 0),
            opencl.Fused("attempt_attention_5", ("in cotangent",), ("t 16",), False, ("i",), 1, 0),
            opencl.Contraction("t 4", ("in key", "in query"), "j"),
            opencl.Fused("attempt_attention_6", ("t 4",), ("t 5",), False, ("m",), 2, 0),
            opencl.Contraction("t 6", ("in value", "t 5"), "m"),
            opencl.Fused("attempt_attention_7", ("t 6",), ("value",), False, ("k",), 1, 0),
            opencl.Fused(
                "attempt_attention_8",
                ("t 4", "t 6", "t 7"),
                ("check value",),
                False,
                ("i", "m"),
                1,
                0,
            ),
            opencl.Contraction("t 8", ("in cotangent", "in value"), "k"),
            opencl.Fused("attempt_attention_9", ("t 4", "t 8"), ("t 9",), False, ("m",), 2, 0),
            opencl.Contraction("t 10", ("in key", "t 9"), "m"),
            opencl.Fused(
                "attempt_attention_10",
                ("t 10", "t 11", "t 4", "t 8"),
                ("grad query",),
                False,
                ("j", "k", "m"),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_attention_11",
                ("t 10", "t 12", "t 4", "t 8"),
                ("check grad query",),
                False,
                ("i", "m"),
                2,
                0,
            ),
            opencl.Contraction("t 13", ("in query", "t 9"), "i"),
            opencl.Fused("attempt_attention_12", ("t 11", "t 13"), ("grad key",), False, ("j", "k"), 1, 0),
            opencl.Fused(
                "attempt_attention_13",
                ("t 13", "t 14", "t 4", "t 8"),
                ("check grad key",),
                False,
                ("j", "m"),
                2,
                0,
            ),
            opencl.Contraction("t 15", ("in cotangent", "t 5"), "i"),
            opencl.Fused("attempt_attention_14", ("t 11", "t 15"), ("grad value",), False, ("k",), 1, 0),
            opencl.Fused(
                "attempt_attention_15",
                ("in value", "t 15", "t 16", "t 4"),
                ("check grad value",),
                False,
                ("k", "m"),
                1,
                0,
            ),
        ),
        temporaries={
            "t 7": ("m",),
            "t 11": ("k",),
            "t 12": ("m",),
            "t 14": ("j",),
            "t 16": ("k",),
            "t 4": ("i", "m"),
            "t 5": ("i", "m"),
            "t 6": ("i", "k"),
            "t 8": ("i", "m"),
            "t 9": ("i", "m"),
            "t 10": ("i", "j"),
            "t 13": ("j", "m"),
            "t 15": ("m", "k"),
        },
        source="""
static inline mask attempt_attention_1(
    input value_,
    output t_7, int want_t_7,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long m = 0; m < n_m_; m++) {
        mask mask_ = 0;
        EACH(k, 0, n_k_) {
            real value_k_ = fg_load(value_ + m * n_k_ + k, 1);
            mask_ |= fg_reaches(fg_magnitude(value_k_), R(256.0));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_7) suspect |= fg_store_one(indicator_, t_7 + m, want_t_7);
    }
    return suspect;
}

static inline mask attempt_attention_2(
    input cotangent_,
    output t_11, int want_t_11,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        mask mask_ = 0;
        EACH(i, 0, n_i_) {
            real cotangent_i_ = fg_load(cotangent_ + i * n_k_ + k, n_k_);
            mask_ |= !(cotangent_i_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_11) suspect |= fg_store_one(indicator_, t_11 + k, want_t_11);
    }
    return suspect;
}

static inline mask attempt_attention_3(
    input key_,
    output t_12, int want_t_12,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long m = 0; m < n_m_; m++) {
        mask mask_ = 0;
        EACH(j, 0, n_j_) {
            real key_j_ = fg_load(key_ + m * n_j_ + j, 1);
            mask_ |= fg_reaches(fg_magnitude(key_j_), R(256.0));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_12) suspect |= fg_store_one(indicator_, t_12 + m, want_t_12);
    }
    return suspect;
}

static inline mask attempt_attention_4(
    input query_,
    output t_14, int want_t_14,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long j = 0; j < n_j_; j++) {
        mask mask_ = 0;
        EACH(i, 0, n_i_) {
            real query_i_ = fg_load(query_ + i * n_j_ + j, n_j_);
            mask_ |= fg_reaches(fg_magnitude(query_i_), R(256.0));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_14) suspect |= fg_store_one(indicator_, t_14 + j, want_t_14);
    }
    return suspect;
}

static inline mask attempt_attention_5(
    input cotangent_,
    output t_16, int want_t_16,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        mask mask_ = 0;
        EACH(i, 0, n_i_) {
            real cotangent_i_ = fg_load(cotangent_ + i * n_k_ + k, n_k_);
            mask_ |= fg_reaches(fg_magnitude(cotangent_i_), R(256.0));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_16) suspect |= fg_store_one(indicator_, t_16 + k, want_t_16);
    }
    return suspect;
}

static inline mask attempt_attention_6(
    input t_4,
    output t_5, int want_t_5,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real sqrt_ = sqrt((real)((scalar)n_j_));
    for (long i = 0; i < n_i_; i++) {
        STASH(kept_exp_);
        real largest_ = -FG_INF;
        EACH(m, 0, n_m_) {
            real t_4_i_ = fg_load(t_4 + i * n_m_ + m, 1);
            real ratio_ = t_4_i_ / sqrt_;
            largest_ = fg_maximum(ratio_, largest_);
        }
        largest_ = fg_largest(largest_, team);
        real total_ = R(0.0);
        real total_2 = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(m_2, start, min(start + BLOCK, n_m_)) {
                real t_4_i_2 = fg_load(t_4 + i * n_m_ + m_2, 1);
                real ratio_2 = t_4_i_2 / sqrt_;
                real difference_ = ratio_2 - largest_;
                mask mask_ = difference_ == R(0.0);
                real exp_ = fg_exp_nonpositive(difference_);
                KEEP(kept_exp_, m_2, n_m_, exp_);
                total_ += fg_valid(mask_ ? R(0.0) : exp_, m_2_left, R(0.0));
                total_2 += fg_valid(mask_ ? R(1.0) : R(0.0), m_2_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        real difference_2 = total_2 - R(1.0);
        real added_ = total_ + difference_2;
        real added_2 = R(1.0) + added_;
        EACH(m_3, 0, n_m_) {
            real t_4_i_3 = fg_load(t_4 + i * n_m_ + m_3, 1);
            real ratio_3 = t_4_i_3 / sqrt_;
            real difference_3 = ratio_3 - largest_;
            real exp_2 = KEPT(kept_exp_, m_3, n_m_, fg_exp_nonpositive(difference_3));
            if (want_t_5) suspect |= fg_store(exp_2 / added_2, t_5 + i * n_m_ + m_3, m_3_left, want_t_5);
        }
    }
    return suspect;
}

static inline mask attempt_attention_7(
    input t_6,
    output value_, int want_value_,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long i = 0; i < n_i_; i++) {
        EACH(k, 0, n_k_) {
            real t_6_i_ = fg_load(t_6 + i * n_k_ + k, 1);
            if (want_value_) suspect |= fg_store(t_6_i_, value_ + i * n_k_ + k, k_left, want_value_);
        }
    }
    return suspect;
}

static inline mask attempt_attention_8(
    input t_4,
    input t_6,
    input t_7,
    mask *check_value_, int want_check_value_,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real sqrt_ = sqrt((real)((scalar)n_j_));
    mask mask_2 = 0;
    for (long i = 0; i < n_i_; i++) {
        real largest_ = -FG_INF;
        EACH(m, 0, n_m_) {
            real t_4_i_ = fg_load(t_4 + i * n_m_ + m, 1);
            real ratio_ = t_4_i_ / sqrt_;
            largest_ = fg_maximum(ratio_, largest_);
        }
        largest_ = fg_largest(largest_, team);
        real magnitude_ = fg_magnitude(largest_);
        mask mask_ = fg_is_below(R(262144.0), magnitude_);
        mask_2 |= mask_;
    }
    mask mask_6 = 0;
    for (long m_2 = 0; m_2 < n_m_; m_2++) {
        real t_7_m_ = (real)(t_7[m_2]);
        mask mask_t_7 = t_7_m_ > R(0.0);
        mask mask_4 = 0;
        for (long i_2 = 0; i_2 < n_i_; i_2++) {
            real t_4_i_2 = (real)(t_4[i_2 * n_m_ + m_2]);
            real ratio_2 = t_4_i_2 / sqrt_;
            real magnitude_2 = fg_magnitude(ratio_2);
            real largest_2 = -FG_INF;
            EACH(m_3, 0, n_m_) {
                real t_4_i_3 = fg_load(t_4 + i_2 * n_m_ + m_3, 1);
                real ratio_3 = t_4_i_3 / sqrt_;
                largest_2 = fg_maximum(ratio_3, largest_2);
            }
            largest_2 = fg_largest(largest_2, team);
            real difference_ = ratio_2 - largest_2;
            real magnitude_3 = fg_magnitude(difference_);
            real most_ = fg_most(magnitude_3, magnitude_2);
            mask mask_3 = fg_reaches(most_, FG_INF);
            mask_4 |= mask_3;
        }
        mask mask_5 = mask_t_7 | mask_4;
        mask_6 |= mask_5;
    }
    mask mask_8 = 0;
    for (long k = 0; k < n_k_; k++) {
        mask mask_7 = 0;
        EACH(i_3, 0, n_i_) {
            real t_6_i_ = fg_load(t_6 + i_3 * n_k_ + k, n_k_);
            mask_7 |= fg_reaches(fg_magnitude(t_6_i_), FG_INF);
        }
        mask_7 = fg_anywhere(mask_7, team);
        mask_8 |= mask_7;
    }
    mask mask_9 = mask_2 | mask_6 | mask_8;
    if (want_check_value_) *check_value_ |= mask_9;
    return suspect;
}

static inline mask attempt_attention_9(
    input t_4,
    input t_8,
    output t_9, int want_t_9,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real sqrt_ = sqrt((real)((scalar)n_j_));
    real negated_ = -FG_INF;
    for (long i = 0; i < n_i_; i++) {
        STASH(kept_exp_);
        real largest_ = -FG_INF;
        EACH(m, 0, n_m_) {
            real t_4_i_ = fg_load(t_4 + i * n_m_ + m, 1);
            real ratio_ = t_4_i_ / sqrt_;
            largest_ = fg_maximum(ratio_, largest_);
        }
        largest_ = fg_largest(largest_, team);
        real total_ = R(0.0);
        real total_2 = R(0.0);
        real largest_2 = -FG_INF;
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(m_2, start, min(start + BLOCK, n_m_)) {
                real t_4_i_2 = fg_load(t_4 + i * n_m_ + m_2, 1);
                real ratio_2 = t_4_i_2 / sqrt_;
                real difference_ = ratio_2 - largest_;
                mask mask_ = difference_ == R(0.0);
                real exp_ = fg_exp_nonpositive(difference_);
                KEEP(kept_exp_, m_2, n_m_, exp_);
                real t_8_i_ = fg_load(t_8 + i * n_m_ + m_2, 1);
                total_ += fg_valid(mask_ ? R(0.0) : exp_, m_2_left, R(0.0));
                total_2 += fg_valid(mask_ ? R(1.0) : R(0.0), m_2_left, R(0.0));
                largest_2 = fg_maximum((ratio_2 == largest_) ? t_8_i_ : negated_, largest_2);
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        largest_2 = fg_largest(largest_2, team);
        real difference_2 = total_2 - R(1.0);
        real added_ = total_ + difference_2;
        real added_2 = R(1.0) + added_;
        real total_3 = R(0.0);
        fg_tally total_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_3 = R(0.0);
            EACH(m_3, start, min(start + BLOCK, n_m_)) {
                real t_4_i_3 = fg_load(t_4 + i * n_m_ + m_3, 1);
                real ratio_3 = t_4_i_3 / sqrt_;
                real difference_3 = ratio_3 - largest_;
                real exp_2 = KEPT(kept_exp_, m_3, n_m_, fg_exp_nonpositive(difference_3));
                real ratio_4 = exp_2 / added_2;
                real t_8_i_2 = fg_load(t_8 + i * n_m_ + m_3, 1);
                real difference_4 = t_8_i_2 - largest_2;
                total_3 += fg_valid(ratio_4 * difference_4, m_3_left, R(0.0));
            }
            fg_add(&total_3_tally_, total_3);
        }
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        EACH(m_4, 0, n_m_) {
            real t_4_i_4 = fg_load(t_4 + i * n_m_ + m_4, 1);
            real ratio_5 = t_4_i_4 / sqrt_;
            real difference_5 = ratio_5 - largest_;
            real exp_3 = KEPT(kept_exp_, m_4, n_m_, fg_exp_nonpositive(difference_5));
            real ratio_6 = exp_3 / added_2;
            real t_8_i_3 = fg_load(t_8 + i * n_m_ + m_4, 1);
            real difference_6 = t_8_i_3 - largest_2;
            if (want_t_9) suspect |= fg_store(ratio_6 * (difference_6 - total_3), t_9 + i * n_m_ + m_4, m_4_left, want_t_9);
        }
    }
    return suspect;
}

static inline mask attempt_attention_10(
    input t_10,
    input t_11,
    input t_4,
    input t_8,
    output grad_query_, int want_grad_query_,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real sqrt_ = sqrt((real)((scalar)n_j_));
    real product_ = R(32768.0) * SLACK;
    real product_2 = R(16.0) * SLACK;
    real negated_ = -FG_INF;
    real product_3 = R(64.0) * SLACK;
    real product_4 = R(0.4) * (real)((scalar)n_m_);
    mask mask_ = 0;
    EACH(k, 0, n_k_) {
        real t_11_k_ = fg_load(t_11 + k, 1);
        mask_ |= t_11_k_ > R(0.0);
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = !mask_;
    for (long i = 0; i < n_i_; i++) {
        STASH(kept_exp_);
        real largest_ = -FG_INF;
        EACH(m, 0, n_m_) {
            real t_4_i_ = fg_load(t_4 + i * n_m_ + m, 1);
            real ratio_ = t_4_i_ / sqrt_;
            largest_ = fg_maximum(ratio_, largest_);
        }
        largest_ = fg_largest(largest_, team);
        real magnitude_ = fg_magnitude(largest_);
        mask mask_3 = fg_is_below(product_, magnitude_);
        real total_ = R(0.0);
        real largest_2 = -FG_INF;
        real largest_3 = -FG_INF;
        real total_2 = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(m_2, start, min(start + BLOCK, n_m_)) {
                real t_4_i_2 = fg_load(t_4 + i * n_m_ + m_2, 1);
                real ratio_2 = t_4_i_2 / sqrt_;
                real difference_ = ratio_2 - largest_;
                mask mask_4 = difference_ == R(0.0);
                real exp_ = fg_exp_nonpositive(difference_);
                KEEP(kept_exp_, m_2, n_m_, exp_);
                real chosen_ = mask_4 ? R(0.0) : exp_;
                real t_8_i_ = fg_load(t_8 + i * n_m_ + m_2, 1);
                total_ += fg_valid(chosen_, m_2_left, R(0.0));
                largest_2 = fg_most(largest_2, fg_magnitude(chosen_));
                largest_3 = fg_maximum((ratio_2 == largest_) ? t_8_i_ : negated_, largest_3);
                total_2 += fg_valid(mask_4 ? R(1.0) : R(0.0), m_2_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        largest_2 = fg_largest(largest_2, team);
        largest_3 = fg_largest(largest_3, team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        real product_5 = R(4.0) * largest_2;
        mask mask_5 = total_ <= product_5;
        real difference_2 = total_2 - R(1.0);
        real added_ = total_ + difference_2;
        real added_2 = R(1.0) + added_;
        real total_3 = R(0.0);
        fg_tally total_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_3 = R(0.0);
            EACH(m_3, start, min(start + BLOCK, n_m_)) {
                real t_4_i_3 = fg_load(t_4 + i * n_m_ + m_3, 1);
                real ratio_3 = t_4_i_3 / sqrt_;
                real difference_3 = ratio_3 - largest_;
                real exp_2 = KEPT(kept_exp_, m_3, n_m_, fg_exp_nonpositive(difference_3));
                real t_8_i_2 = fg_load(t_8 + i * n_m_ + m_3, 1);
                real difference_4 = t_8_i_2 - largest_3;
                total_3 += fg_valid(exp_2 / added_2 * difference_4, m_3_left, R(0.0));
            }
            fg_add(&total_3_tally_, total_3);
        }
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        real total_4 = R(0.0);
        fg_tally total_4_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_4 = R(0.0);
            EACH(m_4, start, min(start + BLOCK, n_m_)) {
                real t_8_i_3 = fg_load(t_8 + i * n_m_ + m_4, 1);
                real difference_5 = t_8_i_3 - largest_3;
                real magnitude_2 = fg_magnitude(difference_5 - total_3);
                real product_6 = product_3 * magnitude_2;
                real magnitude_3 = fg_magnitude(difference_5);
                total_4 += fg_valid((product_6 < magnitude_3) ? R(1.0) : R(0.0), m_4_left, R(0.0));
            }
            fg_add(&total_4_tally_, total_4);
        }
        total_4 = fg_total(fg_settle(total_4_tally_), team);
        mask mask_6 = fg_is_below(product_4, total_4);
        mask mask_8 = 0;
        EACH(m_5, 0, n_m_) {
            real t_8_i_4 = fg_load(t_8 + i * n_m_ + m_5, 1);
            real difference_6 = t_8_i_4 - largest_3;
            real magnitude_4 = fg_magnitude(difference_6 - total_3);
            real magnitude_5 = fg_magnitude(difference_6);
            mask mask_7 = mask_5 & fg_is_below(product_2 * magnitude_4, magnitude_5);
            real product_7 = product_3 * magnitude_4;
            mask_8 |= mask_7 | (fg_is_below(product_7, magnitude_5) & mask_6);
        }
        mask_8 = fg_anywhere(mask_8, team);
        mask mask_9 = mask_3 | mask_8;
        EACH(j, 0, n_j_) {
            real t_10_i_ = fg_load(t_10 + i * n_j_ + j, 1);
            real cleared_ = mask_2 ? R(0.0) : UNLESS((mask_9), mask_9, t_10_i_ / sqrt_);
            if (want_grad_query_) suspect |= fg_store(cleared_, grad_query_ + i * n_j_ + j, j_left, want_grad_query_);
        }
    }
    return suspect;
}

static inline mask attempt_attention_11(
    input t_10,
    input t_12,
    input t_4,
    input t_8,
    mask *check_grad_query_, int want_check_grad_query_,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real sqrt_ = sqrt((real)((scalar)n_j_));
    real negated_ = -FG_INF;
    real product_ = TINY * R(524288.0);
    mask mask_4 = 0;
    for (long i = 0; i < n_i_; i++) {
        real largest_ = -FG_INF;
        EACH(m, 0, n_m_) {
            real t_4_i_ = fg_load(t_4 + i * n_m_ + m, 1);
            real ratio_ = t_4_i_ / sqrt_;
            largest_ = fg_maximum(ratio_, largest_);
        }
        largest_ = fg_largest(largest_, team);
        real magnitude_ = fg_magnitude(largest_);
        mask mask_ = fg_reaches(magnitude_, FG_INF);
        real largest_2 = -FG_INF;
        EACH(m_2, 0, n_m_) {
            real t_4_i_2 = fg_load(t_4 + i * n_m_ + m_2, 1);
            real ratio_2 = t_4_i_2 / sqrt_;
            real t_8_i_ = fg_load(t_8 + i * n_m_ + m_2, 1);
            largest_2 = fg_maximum((ratio_2 == largest_) ? t_8_i_ : negated_, largest_2);
        }
        largest_2 = fg_largest(largest_2, team);
        real magnitude_2 = fg_magnitude(largest_2);
        mask mask_2 = fg_is_below(R(262144.0), magnitude_2);
        mask mask_3 = mask_ | mask_2;
        mask_4 |= mask_3;
    }
    mask mask_6 = 0;
    for (long j = 0; j < n_j_; j++) {
        mask mask_5 = 0;
        EACH(i_2, 0, n_i_) {
            real t_10_i_ = fg_load(t_10 + i_2 * n_j_ + j, n_j_);
            mask_5 |= fg_reaches(fg_magnitude(t_10_i_ / sqrt_), FG_INF);
        }
        mask_5 = fg_anywhere(mask_5, team);
        mask_6 |= mask_5;
    }
    mask mask_14 = 0;
    for (long m_3 = 0; m_3 < n_m_; m_3++) {
        real t_12_m_ = (real)(t_12[m_3]);
        mask mask_t_12 = t_12_m_ > R(0.0);
        mask mask_12 = 0;
        for (long i_3 = 0; i_3 < n_i_; i_3++) {
            STASH(kept_exp_);
            real t_4_i_3 = (real)(t_4[i_3 * n_m_ + m_3]);
            real ratio_3 = t_4_i_3 / sqrt_;
            real magnitude_3 = fg_magnitude(ratio_3);
            mask mask_7 = fg_is_below(magnitude_3, product_);
            real t_8_i_2 = (real)(t_8[i_3 * n_m_ + m_3]);
            real magnitude_t_8 = fg_magnitude(t_8_i_2);
            real largest_3 = -FG_INF;
            EACH(m_4, 0, n_m_) {
                real t_4_i_4 = fg_load(t_4 + i_3 * n_m_ + m_4, 1);
                real ratio_4 = t_4_i_4 / sqrt_;
                largest_3 = fg_maximum(ratio_4, largest_3);
            }
            largest_3 = fg_largest(largest_3, team);
            real difference_ = ratio_3 - largest_3;
            real magnitude_4 = fg_magnitude(difference_);
            real exp_ = fg_exp_nonpositive(difference_);
            real largest_4 = -FG_INF;
            real total_ = R(0.0);
            real total_2 = R(0.0);
            fg_tally total_tally_ = FG_EMPTY;
            fg_tally total_2_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_ = R(0.0);
                total_2 = R(0.0);
                EACH(m_5, start, min(start + BLOCK, n_m_)) {
                    real t_4_i_5 = fg_load(t_4 + i_3 * n_m_ + m_5, 1);
                    real ratio_5 = t_4_i_5 / sqrt_;
                    real t_8_i_3 = fg_load(t_8 + i_3 * n_m_ + m_5, 1);
                    real difference_2 = ratio_5 - largest_3;
                    mask mask_8 = difference_2 == R(0.0);
                    real exp_2 = fg_exp_nonpositive(difference_2);
                    KEEP(kept_exp_, m_5, n_m_, exp_2);
                    largest_4 = fg_maximum((ratio_5 == largest_3) ? t_8_i_3 : negated_, largest_4);
                    total_ += fg_valid(mask_8 ? R(0.0) : exp_2, m_5_left, R(0.0));
                    total_2 += fg_valid(mask_8 ? R(1.0) : R(0.0), m_5_left, R(0.0));
                }
                fg_add(&total_tally_, total_);
                fg_add(&total_2_tally_, total_2);
            }
            largest_4 = fg_largest(largest_4, team);
            total_ = fg_total(fg_settle(total_tally_), team);
            total_2 = fg_total(fg_settle(total_2_tally_), team);
            real difference_3 = t_8_i_2 - largest_4;
            real difference_4 = total_2 - R(1.0);
            real added_ = total_ + difference_4;
            real added_2 = R(1.0) + added_;
            real magnitude_5 = fg_magnitude(difference_3);
            real ratio_6 = exp_ / added_2;
            real total_3 = R(0.0);
            fg_tally total_3_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_3 = R(0.0);
                EACH(m_6, start, min(start + BLOCK, n_m_)) {
                    real t_4_i_6 = fg_load(t_4 + i_3 * n_m_ + m_6, 1);
                    real ratio_7 = t_4_i_6 / sqrt_;
                    real difference_5 = ratio_7 - largest_3;
                    real exp_3 = KEPT(kept_exp_, m_6, n_m_, fg_exp_nonpositive(difference_5));
                    real ratio_8 = exp_3 / added_2;
                    real t_8_i_4 = fg_load(t_8 + i_3 * n_m_ + m_6, 1);
                    real difference_6 = t_8_i_4 - largest_4;
                    total_3 += fg_valid(ratio_8 * difference_6, m_6_left, R(0.0));
                }
                fg_add(&total_3_tally_, total_3);
            }
            total_3 = fg_total(fg_settle(total_3_tally_), team);
            real difference_7 = difference_3 - total_3;
            real magnitude_6 = fg_magnitude(difference_7);
            real most_ = fg_most(magnitude_6, magnitude_5);
            mask mask_9 = fg_reaches(most_, R(256.0));
            real product_2 = ratio_6 * difference_7;
            real magnitude_7 = fg_magnitude(product_2);
            real most_2 = fg_most(magnitude_4, magnitude_7);
            real most_3 = fg_most(most_2, magnitude_3);
            real most_4 = fg_most(most_3, magnitude_t_8);
            mask mask_10 = fg_reaches(most_4, FG_INF);
            mask mask_11 = mask_7 | mask_9 | mask_10;
            mask_12 |= mask_11;
        }
        mask mask_13 = mask_t_12 | mask_12;
        mask_14 |= mask_13;
    }
    mask mask_15 = mask_4 | mask_6 | mask_14;
    if (want_check_grad_query_) *check_grad_query_ |= mask_15;
    return suspect;
}

static inline mask attempt_attention_12(
    input t_11,
    input t_13,
    output grad_key_, int want_grad_key_,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real sqrt_ = sqrt((real)((scalar)n_j_));
    mask mask_ = 0;
    EACH(k, 0, n_k_) {
        real t_11_k_ = fg_load(t_11 + k, 1);
        mask_ |= t_11_k_ > R(0.0);
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = !mask_;
    for (long m = 0; m < n_m_; m++) {
        EACH(j, 0, n_j_) {
            real t_13_j_ = fg_load(t_13 + j * n_m_ + m, n_m_);
            if (want_grad_key_) suspect |= fg_store(mask_2 ? R(0.0) : (t_13_j_ / sqrt_), grad_key_ + m * n_j_ + j, j_left, want_grad_key_);
        }
    }
    return suspect;
}

static inline mask attempt_attention_13(
    input t_13,
    input t_14,
    input t_4,
    input t_8,
    mask *check_grad_key_, int want_check_grad_key_,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real sqrt_ = sqrt((real)((scalar)n_j_));
    real negated_ = -FG_INF;
    real product_ = TINY * R(524288.0);
    mask mask_ = 0;
    EACH(j, 0, n_j_) {
        real t_14_j_ = fg_load(t_14 + j, 1);
        mask_ |= t_14_j_ > R(0.0);
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_6 = 0;
    for (long i = 0; i < n_i_; i++) {
        real largest_ = -FG_INF;
        EACH(m, 0, n_m_) {
            real t_4_i_ = fg_load(t_4 + i * n_m_ + m, 1);
            real ratio_ = t_4_i_ / sqrt_;
            largest_ = fg_maximum(ratio_, largest_);
        }
        largest_ = fg_largest(largest_, team);
        real magnitude_ = fg_magnitude(largest_);
        mask mask_2 = fg_is_below(R(262144.0), magnitude_);
        mask mask_3 = fg_reaches(magnitude_, FG_INF);
        real largest_2 = -FG_INF;
        EACH(m_2, 0, n_m_) {
            real t_4_i_2 = fg_load(t_4 + i * n_m_ + m_2, 1);
            real ratio_2 = t_4_i_2 / sqrt_;
            real t_8_i_ = fg_load(t_8 + i * n_m_ + m_2, 1);
            largest_2 = fg_maximum((ratio_2 == largest_) ? t_8_i_ : negated_, largest_2);
        }
        largest_2 = fg_largest(largest_2, team);
        real magnitude_2 = fg_magnitude(largest_2);
        mask mask_4 = fg_is_below(R(262144.0), magnitude_2);
        mask mask_5 = mask_2 | mask_3 | mask_4;
        mask_6 |= mask_5;
    }
    mask mask_15 = 0;
    for (long m_3 = 0; m_3 < n_m_; m_3++) {
        mask mask_7 = 0;
        EACH(j_2, 0, n_j_) {
            real t_13_j_ = fg_load(t_13 + j_2 * n_m_ + m_3, n_m_);
            mask_7 |= fg_reaches(fg_magnitude(t_13_j_ / sqrt_), FG_INF);
        }
        mask_7 = fg_anywhere(mask_7, team);
        mask mask_13 = 0;
        for (long i_2 = 0; i_2 < n_i_; i_2++) {
            STASH(kept_exp_);
            real t_4_i_3 = (real)(t_4[i_2 * n_m_ + m_3]);
            real ratio_3 = t_4_i_3 / sqrt_;
            real magnitude_3 = fg_magnitude(ratio_3);
            mask mask_8 = fg_is_below(magnitude_3, product_);
            real t_8_i_2 = (real)(t_8[i_2 * n_m_ + m_3]);
            real magnitude_t_8 = fg_magnitude(t_8_i_2);
            real largest_3 = -FG_INF;
            EACH(m_4, 0, n_m_) {
                real t_4_i_4 = fg_load(t_4 + i_2 * n_m_ + m_4, 1);
                real ratio_4 = t_4_i_4 / sqrt_;
                largest_3 = fg_maximum(ratio_4, largest_3);
            }
            largest_3 = fg_largest(largest_3, team);
            real difference_ = ratio_3 - largest_3;
            real exp_ = fg_exp_nonpositive(difference_);
            real magnitude_4 = fg_magnitude(difference_);
            real largest_4 = -FG_INF;
            real total_ = R(0.0);
            real total_2 = R(0.0);
            fg_tally total_tally_ = FG_EMPTY;
            fg_tally total_2_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_ = R(0.0);
                total_2 = R(0.0);
                EACH(m_5, start, min(start + BLOCK, n_m_)) {
                    real t_4_i_5 = fg_load(t_4 + i_2 * n_m_ + m_5, 1);
                    real ratio_5 = t_4_i_5 / sqrt_;
                    real t_8_i_3 = fg_load(t_8 + i_2 * n_m_ + m_5, 1);
                    real difference_2 = ratio_5 - largest_3;
                    mask mask_9 = difference_2 == R(0.0);
                    real exp_2 = fg_exp_nonpositive(difference_2);
                    KEEP(kept_exp_, m_5, n_m_, exp_2);
                    largest_4 = fg_maximum((ratio_5 == largest_3) ? t_8_i_3 : negated_, largest_4);
                    total_ += fg_valid(mask_9 ? R(0.0) : exp_2, m_5_left, R(0.0));
                    total_2 += fg_valid(mask_9 ? R(1.0) : R(0.0), m_5_left, R(0.0));
                }
                fg_add(&total_tally_, total_);
                fg_add(&total_2_tally_, total_2);
            }
            largest_4 = fg_largest(largest_4, team);
            total_ = fg_total(fg_settle(total_tally_), team);
            total_2 = fg_total(fg_settle(total_2_tally_), team);
            real difference_3 = t_8_i_2 - largest_4;
            real difference_4 = total_2 - R(1.0);
            real added_ = total_ + difference_4;
            real added_2 = R(1.0) + added_;
            real magnitude_5 = fg_magnitude(difference_3);
            real ratio_6 = exp_ / added_2;
            real total_3 = R(0.0);
            fg_tally total_3_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_3 = R(0.0);
                EACH(m_6, start, min(start + BLOCK, n_m_)) {
                    real t_4_i_6 = fg_load(t_4 + i_2 * n_m_ + m_6, 1);
                    real ratio_7 = t_4_i_6 / sqrt_;
                    real difference_5 = ratio_7 - largest_3;
                    real exp_3 = KEPT(kept_exp_, m_6, n_m_, fg_exp_nonpositive(difference_5));
                    real ratio_8 = exp_3 / added_2;
                    real t_8_i_4 = fg_load(t_8 + i_2 * n_m_ + m_6, 1);
                    real difference_6 = t_8_i_4 - largest_4;
                    total_3 += fg_valid(ratio_8 * difference_6, m_6_left, R(0.0));
                }
                fg_add(&total_3_tally_, total_3);
            }
            total_3 = fg_total(fg_settle(total_3_tally_), team);
            real difference_7 = difference_3 - total_3;
            real magnitude_6 = fg_magnitude(difference_7);
            real most_ = fg_most(magnitude_6, magnitude_5);
            mask mask_10 = fg_reaches(most_, R(256.0));
            real product_2 = ratio_6 * difference_7;
            real magnitude_7 = fg_magnitude(product_2);
            real most_2 = fg_most(magnitude_7, magnitude_4);
            real most_3 = fg_most(most_2, magnitude_3);
            real most_4 = fg_most(most_3, magnitude_t_8);
            mask mask_11 = fg_reaches(most_4, FG_INF);
            mask mask_12 = mask_8 | mask_10 | mask_11;
            mask_13 |= mask_12;
        }
        mask mask_14 = mask_7 | mask_13;
        mask_15 |= mask_14;
    }
    mask mask_16 = mask_ | mask_6 | mask_15;
    if (want_check_grad_key_) *check_grad_key_ |= mask_16;
    return suspect;
}

static inline mask attempt_attention_14(
    input t_11,
    input t_15,
    output grad_value_, int want_grad_value_,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    EACH(k, 0, n_k_) {
        real t_11_k_ = fg_load(t_11 + k, 1);
        mask_ |= t_11_k_ > R(0.0);
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = !mask_;
    for (long m = 0; m < n_m_; m++) {
        EACH(k_2, 0, n_k_) {
            real t_15_k_ = fg_load(t_15 + m * n_k_ + k_2, 1);
            if (want_grad_value_) suspect |= fg_store(mask_2 ? R(0.0) : t_15_k_, grad_value_ + m * n_k_ + k_2, k_2_left, want_grad_value_);
        }
    }
    return suspect;
}

static inline mask attempt_attention_15(
    input value_,
    input t_15,
    input t_16,
    input t_4,
    mask *check_grad_value_, int want_check_grad_value_,
    long n_i_,
    long n_j_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real sqrt_ = sqrt((real)((scalar)n_j_));
    mask mask_ = 0;
    EACH(k, 0, n_k_) {
        real t_16_k_ = fg_load(t_16 + k, 1);
        mask_ |= t_16_k_ > R(0.0);
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_3 = 0;
    for (long i = 0; i < n_i_; i++) {
        real largest_ = -FG_INF;
        EACH(m, 0, n_m_) {
            real t_4_i_ = fg_load(t_4 + i * n_m_ + m, 1);
            real ratio_ = t_4_i_ / sqrt_;
            largest_ = fg_maximum(ratio_, largest_);
        }
        largest_ = fg_largest(largest_, team);
        real magnitude_ = fg_magnitude(largest_);
        mask mask_2 = fg_is_below(R(262144.0), magnitude_);
        mask_3 |= mask_2;
    }
    mask mask_9 = 0;
    for (long m_2 = 0; m_2 < n_m_; m_2++) {
        mask mask_5 = 0;
        for (long i_2 = 0; i_2 < n_i_; i_2++) {
            real t_4_i_2 = (real)(t_4[i_2 * n_m_ + m_2]);
            real ratio_2 = t_4_i_2 / sqrt_;
            real magnitude_2 = fg_magnitude(ratio_2);
            real largest_2 = -FG_INF;
            EACH(m_3, 0, n_m_) {
                real t_4_i_3 = fg_load(t_4 + i_2 * n_m_ + m_3, 1);
                real ratio_3 = t_4_i_3 / sqrt_;
                largest_2 = fg_maximum(ratio_3, largest_2);
            }
            largest_2 = fg_largest(largest_2, team);
            real difference_ = ratio_2 - largest_2;
            real magnitude_3 = fg_magnitude(difference_);
            real most_ = fg_most(magnitude_3, magnitude_2);
            mask mask_4 = fg_reaches(most_, FG_INF);
            mask_5 |= mask_4;
        }
        mask mask_7 = 0;
        EACH(k_2, 0, n_k_) {
            real value_k_ = fg_load(value_ + m_2 * n_k_ + k_2, 1);
            real t_15_k_ = fg_load(t_15 + m_2 * n_k_ + k_2, 1);
            mask mask_6 = fg_exceeds(fg_magnitude(value_k_), FG_INF) | fg_reaches(fg_magnitude(t_15_k_), FG_INF);
            mask_7 |= mask_6;
        }
        mask_7 = fg_anywhere(mask_7, team);
        mask mask_8 = mask_5 | mask_7;
        mask_9 |= mask_8;
    }
    mask mask_10 = mask_ | mask_3 | mask_9;
    if (want_check_grad_value_) *check_grad_value_ |= mask_10;
    return suspect;
}
""",
    ),
)
