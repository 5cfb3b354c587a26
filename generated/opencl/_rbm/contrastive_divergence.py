# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

contrastive_divergence = opencl.OpenCLKernel(
    rt.Signature(
        "contrastive_divergence",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("sample", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "rbm", "contrastive_divergence"),
    """The cost whose gradient is the contrastive-divergence update. The sample ends a Gibbs chain that began at v.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [0, 1]
        sample: shape (..., j), in [0, 1]

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_contrastive_divergence_1", ("in W",), ("t 14",), False, ("k",), 1, 0),
            opencl.Fused(
                "guarded_contrastive_divergence_2",
                ("in a", "in v", "in sample", "in cotangent"),
                ("grad a",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 6", ("in v", "in W"), "j"),
            opencl.Fused(
                "guarded_contrastive_divergence_3",
                ("in a", "in b", "in v", "in sample", "in cotangent", "t 6"),
                ("t 10", "t 12", "t 17", "t 18"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 7", ("in sample", "in W"), "j"),
            opencl.Fused(
                "guarded_contrastive_divergence_4",
                ("in a", "in b", "in v", "in sample", "in cotangent", "t 7"),
                ("t 8", "t 15", "t 16"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_contrastive_divergence_5",
                ("in b", "in v", "in sample", "in cotangent", "t 6", "t 7"),
                ("grad b",),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 9", ("t 8", "in W"), "k"),
            opencl.Fused(
                "guarded_contrastive_divergence_6",
                ("in a", "in b", "in v", "in sample", "in cotangent", "t 14", "t 7", "t 9"),
                ("grad sample",),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 11", ("t 10", "in W"), "k"),
            opencl.Fused(
                "guarded_contrastive_divergence_7",
                ("in W", "in a", "in b", "in v", "in sample", "t 11", "t 6", "t 7", "t 9"),
                ("value",),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Contraction("t 13", ("t 12", "in W"), "k"),
            opencl.Fused(
                "guarded_contrastive_divergence_8",
                ("in a", "in b", "in v", "in sample", "in cotangent", "t 13", "t 14", "t 6"),
                ("grad v",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 14": ("j",),
            "t 6": ("k",),
            "t 10": ("k",),
            "t 12": ("k",),
            "t 17": ("j",),
            "t 18": ("k",),
            "t 7": ("k",),
            "t 8": ("k",),
            "t 15": ("j",),
            "t 16": ("k",),
            "t 9": ("j",),
            "t 11": ("j",),
            "t 13": ("j",),
        },
        terms={"grad W": (("t 15", "t 16"), ("t 17", "t 18"))},
        source="""
static inline mask guarded_contrastive_divergence_1(
    input W,
    output t_14, int want_t_14,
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
        if (want_t_14) suspect |= fg_store_one(indicator_, t_14 + j, want_t_14);
    }
    return suspect;
}

static inline mask guarded_contrastive_divergence_2(
    input a,
    input v,
    input sample_,
    real cotangent_,
    output grad_a_, int want_grad_a_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real sample_j_ = fg_load(sample_ + j, 1);
        real v_j_ = fg_load(v + j, 1);
        real a_j_ = fg_load(a + j, 1);
        mask mask_ = (sample_j_ < R(0.0)) | (sample_j_ > R(1.0)) | (v_j_ < R(0.0)) | fg_isnan(a_j_) | (v_j_ > R(1.0));
        real cleared_ = mask_cotangent_ ? R(0.0) : (mask_ ? FG_NAN : (cotangent_ * (sample_j_ - v_j_)));
        if (want_grad_a_) suspect |= fg_store(cleared_, grad_a_ + j, j_left, want_grad_a_);
    }
    return suspect;
}

static inline mask guarded_contrastive_divergence_3(
    input a,
    input b,
    input v,
    input sample_,
    real cotangent_,
    input t_6,
    output t_10, int want_t_10,
    output t_12, int want_t_12,
    output t_17, int want_t_17,
    output t_18, int want_t_18,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_ = R(512.0) * SLACK;
    real negated_ = -product_;
    mask mask_ = 0;
    if (want_t_10 || want_t_12 || want_t_17) {
        EACH(k, 0, n_k_) {
            real b_k_ = fg_load(b + k, 1);
            real t_6_k_ = fg_load(t_6 + k, 1);
            real added_ = b_k_ + t_6_k_;
            real negated_2 = -fg_magnitude(-added_);
            real exp_ = fg_exp_nonpositive(negated_2);
            real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
            if (want_t_10) suspect |= fg_store(-ratio_, t_10 + k, k_left, want_t_10);
            if (want_t_12) suspect |= fg_store(ratio_, t_12 + k, k_left, want_t_12);
            mask_ |= fg_magnitude(ratio_) < TINY;
        }
        mask_ = fg_anywhere(mask_, team);
    }
    mask mask_2 = 0;
    if (want_t_18) {
        EACH(j, 0, n_j_) {
            real v_j_ = fg_load(v + j, 1);
            mask mask_v_ = v_j_ < R(0.0);
            mask mask_v_2 = v_j_ > R(1.0);
            mask_2 |= mask_v_ | mask_v_2;
        }
        mask_2 = fg_anywhere(mask_2, team);
    }
    if (want_t_17) {
        EACH(j_2, 0, n_j_) {
            real v_j_2 = fg_load(v + j_2, 1);
            real negated_3 = -(cotangent_ * v_j_2);
            real sample_j_ = fg_load(sample_ + j_2, 1);
            mask mask_v_3 = v_j_2 < R(0.0);
            real a_j_ = fg_load(a + j_2, 1);
            mask mask_v_4 = v_j_2 > R(1.0);
            mask mask_3 = (sample_j_ < R(0.0)) | (sample_j_ > R(1.0)) | mask_v_3 | fg_isnan(sample_j_) | fg_isnan(a_j_) | mask_v_4 | ((fg_magnitude(negated_3) > R(256.0)) & mask_);
            if (want_t_17) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_3 ? FG_NAN : negated_3), t_17 + j_2, j_2_left, want_t_17);
        }
    }
    if (want_t_18) {
        EACH(k_2, 0, n_k_) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_6_k_2 = fg_load(t_6 + k_2, 1);
            real added_2 = b_k_2 + t_6_k_2;
            real negated_4 = -fg_magnitude(-added_2);
            real exp_2 = fg_exp_nonpositive(negated_4);
            real ratio_2 = fg_maximum((added_2 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / (R(1.0) + exp_2);
            real magnitude_ = fg_magnitude(added_2);
            mask mask_4 = R(262144.0) * (R(1.0) + magnitude_) < fg_magnitude(t_6_k_2);
            mask mask_5 = mask_2 | (added_2 < negated_) | !(magnitude_ < FG_INF) | mask_4 | !(fg_magnitude(negated_4) < FG_INF);
            if (want_t_18) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_5 ? FG_NAN : ratio_2), t_18 + k_2, k_2_left, want_t_18);
        }
    }
    return suspect;
}

static inline mask guarded_contrastive_divergence_4(
    input a,
    input b,
    input v,
    input sample_,
    real cotangent_,
    input t_7,
    output t_8, int want_t_8,
    output t_15, int want_t_15,
    output t_16, int want_t_16,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_ = R(16.0) * SLACK;
    real negated_ = -product_;
    mask mask_ = 0;
    if (want_t_8 || want_t_15) {
        EACH(k, 0, n_k_) {
            real b_k_ = fg_load(b + k, 1);
            real t_7_k_ = fg_load(t_7 + k, 1);
            real added_ = b_k_ + t_7_k_;
            real negated_2 = -fg_magnitude(-added_);
            real exp_ = fg_exp_nonpositive(negated_2);
            real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
            if (want_t_8) suspect |= fg_store(ratio_, t_8 + k, k_left, want_t_8);
            mask_ |= fg_magnitude(ratio_) < TINY;
        }
        mask_ = fg_anywhere(mask_, team);
    }
    mask mask_2 = 0;
    if (want_t_16) {
        EACH(j, 0, n_j_) {
            real sample_j_ = fg_load(sample_ + j, 1);
            mask mask_sample_ = sample_j_ < R(0.0);
            mask mask_sample_2 = sample_j_ > R(1.0);
            mask_2 |= mask_sample_ | mask_sample_2;
        }
        mask_2 = fg_anywhere(mask_2, team);
    }
    if (want_t_15) {
        EACH(j_2, 0, n_j_) {
            real sample_j_2 = fg_load(sample_ + j_2, 1);
            real product_2 = cotangent_ * sample_j_2;
            real v_j_ = fg_load(v + j_2, 1);
            mask mask_sample_3 = sample_j_2 < R(0.0);
            mask mask_sample_4 = sample_j_2 > R(1.0);
            real a_j_ = fg_load(a + j_2, 1);
            mask mask_3 = fg_isnan(v_j_) | mask_sample_3 | mask_sample_4 | (v_j_ < R(0.0)) | fg_isnan(a_j_) | (v_j_ > R(1.0)) | ((fg_magnitude(product_2) > R(256.0)) & mask_);
            if (want_t_15) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_3 ? FG_NAN : product_2), t_15 + j_2, j_2_left, want_t_15);
        }
    }
    if (want_t_16) {
        EACH(k_2, 0, n_k_) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_7_k_2 = fg_load(t_7 + k_2, 1);
            real added_2 = b_k_2 + t_7_k_2;
            real negated_3 = -fg_magnitude(-added_2);
            real exp_2 = fg_exp_nonpositive(negated_3);
            real ratio_2 = fg_maximum((added_2 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / (R(1.0) + exp_2);
            real magnitude_ = fg_magnitude(added_2);
            mask mask_4 = R(262144.0) * (R(1.0) + magnitude_) < fg_magnitude(t_7_k_2);
            mask mask_5 = (added_2 < negated_) | mask_2 | !(magnitude_ < FG_INF) | mask_4 | !(fg_magnitude(negated_3) < FG_INF);
            if (want_t_16) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_5 ? FG_NAN : ratio_2), t_16 + k_2, k_2_left, want_t_16);
        }
    }
    return suspect;
}

static inline mask guarded_contrastive_divergence_5(
    input b,
    input v,
    input sample_,
    real cotangent_,
    input t_6,
    input t_7,
    output grad_b_, int want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(8.0) * SLACK;
    real product_2 = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_ = 0;
    mask mask_2 = 0;
    EACH(j, 0, n_j_) {
        real v_j_ = fg_load(v + j, 1);
        real sample_j_ = fg_load(sample_ + j, 1);
        mask_ |= (v_j_ < R(0.0)) | (v_j_ > R(1.0));
        mask_2 |= (sample_j_ < R(0.0)) | (sample_j_ > R(1.0));
    }
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    EACH(k, 0, n_k_) {
        real t_6_k_ = fg_load(t_6 + k, 1);
        real t_7_k_ = fg_load(t_7 + k, 1);
        real difference_ = t_6_k_ - t_7_k_;
        real product_3 = cotangent_ * fg_sign(difference_);
        real b_k_ = fg_load(b + k, 1);
        real added_ = b_k_ + t_7_k_;
        real added_2 = b_k_ + t_6_k_;
        real maximum_ = fg_maximum(added_, added_2);
        real exp_ = fg_exp_nonpositive(-fg_magnitude(maximum_));
        real ratio_ = fg_maximum((maximum_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        real product_4 = product_3 * ratio_;
        real magnitude_ = fg_magnitude(difference_);
        real negated_ = -magnitude_;
        real expm1_ = fg_expm1(negated_);
        real product_5 = product_4 * expm1_;
        real minimum_ = fg_minimum(added_, added_2);
        real exp_2 = fg_exp_nonpositive(-fg_magnitude(minimum_));
        real maximum_2 = fg_maximum((-minimum_ > R(0.0)) ? R(1.0) : R(0.0), exp_2);
        real ratio_2 = maximum_2 / (R(1.0) + exp_2);
        real magnitude_t_6 = fg_magnitude(t_6_k_);
        mask mask_3 = !((product_2 < magnitude_t_6) & (difference_ == R(0.0)));
        mask mask_4 = (fg_magnitude(product_3) > R(256.0)) & (fg_magnitude(ratio_) < TINY);
        mask mask_5 = mask_3 & (fg_magnitude(expm1_) < TINY) & (fg_magnitude(product_4) > R(256.0));
        mask mask_6 = (fg_magnitude(ratio_2) < TINY) & (fg_magnitude(product_5) > R(256.0));
        mask mask_7 = mask_ | mask_2 | !(fg_magnitude(added_) < FG_INF) | !(magnitude_ < FG_INF) | !(fg_magnitude(added_2) < FG_INF) | (product_ * magnitude_ < magnitude_t_6) | ((magnitude_ < TINY) & mask_3) | !(fg_magnitude(negated_) < FG_INF) | mask_4 | mask_5 | mask_6;
        real cleared_ = mask_cotangent_ ? R(0.0) : (mask_7 ? FG_NAN : (product_5 * ratio_2));
        if (want_grad_b_) suspect |= fg_store(cleared_, grad_b_ + k, k_left, want_grad_b_);
    }
    return suspect;
}

static inline mask guarded_contrastive_divergence_6(
    input a,
    input b,
    input v,
    input sample_,
    real cotangent_,
    input t_14,
    input t_7,
    input t_9,
    output grad_sample_, int want_grad_sample_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_2 = 0;
    mask mask_3 = 0;
    EACH(j, 0, n_j_) {
        real v_j_ = fg_load(v + j, 1);
        real sample_j_ = fg_load(sample_ + j, 1);
        mask_2 |= (v_j_ < R(0.0)) | (v_j_ > R(1.0));
        mask_3 |= (sample_j_ < R(0.0)) | (sample_j_ > R(1.0));
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_6 = 0;
    mask mask_7 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_7_k_ = fg_load(t_7 + k, 1);
        real added_ = b_k_ + t_7_k_;
        real magnitude_ = fg_magnitude(added_);
        mask mask_4 = R(262144.0) * (R(1.0) + magnitude_) < fg_magnitude(t_7_k_);
        real negated_ = -fg_magnitude(-added_);
        mask mask_5 = !(magnitude_ < FG_INF) | mask_4 | !(fg_magnitude(negated_) < FG_INF);
        real exp_ = fg_exp_nonpositive(negated_);
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        mask_6 |= mask_5;
        mask_7 |= fg_magnitude(ratio_) < TINY;
    }
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    EACH(j_2, 0, n_j_) {
        real a_j_ = fg_load(a + j_2, 1);
        real t_9_j_ = fg_load(t_9 + j_2, 1);
        real added_2 = a_j_ + t_9_j_;
        real product_3 = cotangent_ * added_2;
        real v_j_2 = fg_load(v + j_2, 1);
        real t_14_j_ = fg_load(t_14 + j_2, 1);
        mask mask_8 = !((product_2 < fg_magnitude(a_j_)) & (added_2 == R(0.0)));
        mask mask_9 = fg_isnan(v_j_2) | mask_2 | mask_3 | mask_6 | ((t_14_j_ > R(0.0)) & mask_7) | !(fg_magnitude(product_3) < FG_INF) | (mask_ & (fg_magnitude(added_2) < product_) & mask_8);
        if (want_grad_sample_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_9 ? FG_NAN : product_3), grad_sample_ + j_2, j_2_left, want_grad_sample_);
    }
    return suspect;
}

static inline mask guarded_contrastive_divergence_7(
    input W,
    input a,
    input b,
    input v,
    input sample_,
    input t_11,
    input t_6,
    input t_7,
    input t_9,
    output value_, int want_value_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(16777216.0) * SLACK;
    real chosen_ = FULL_PRECISION ? R(4294967296.0) : product_;
    real product_2 = R(8.0) * SLACK;
    mask mask_ = (real)((scalar)n_k_) > R(12.0);
    mask mask_2 = (real)((scalar)n_j_) > R(12.0);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    mask mask_3 = 0;
    mask mask_4 = 0;
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    real total_5 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    fg_tally total_5_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        total_4 = R(0.0);
        total_5 = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real a_j_ = fg_load(a + j, 1);
            real sample_j_ = fg_load(sample_ + j, 1);
            real v_j_ = fg_load(v + j, 1);
            real t_9_j_ = fg_load(t_9 + j, 1);
            real t_11_j_ = fg_load(t_11 + j, 1);
            total_ += fg_valid(a_j_ * sample_j_, j_left, R(0.0));
            total_2 += fg_valid(a_j_ * v_j_, j_left, R(0.0));
            mask_3 |= (v_j_ < R(0.0)) | (v_j_ > R(1.0));
            mask_4 |= (sample_j_ < R(0.0)) | (sample_j_ > R(1.0));
            total_3 += fg_valid(fg_magnitude(a_j_ * (sample_j_ - v_j_)), j_left, R(0.0));
            total_4 += fg_valid(fg_magnitude(sample_j_ * (a_j_ + t_9_j_)), j_left, R(0.0));
            total_5 += fg_valid(fg_magnitude(v_j_ * (t_11_j_ - a_j_)), j_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
        fg_add(&total_5_tally_, total_5);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    total_5 = fg_total(fg_settle(total_5_tally_), team);
    real total_7 = R(0.0);
    real total_8 = R(0.0);
    mask mask_19 = 0;
    mask mask_20 = 0;
    real total_9 = R(0.0);
    real total_10 = R(0.0);
    fg_tally total_7_tally_ = FG_EMPTY;
    fg_tally total_8_tally_ = FG_EMPTY;
    fg_tally total_9_tally_ = FG_EMPTY;
    fg_tally total_10_tally_ = FG_EMPTY;
    for (long k = 0; k < n_k_; k++) {
        total_7 = R(0.0);
        total_8 = R(0.0);
        total_9 = R(0.0);
        total_10 = R(0.0);
        real b_k_ = (real)(b[k]);
        real t_6_k_ = (real)(t_6[k]);
        real added_ = b_k_ + t_6_k_;
        real maximum_ = fg_maximum(R(0.0), added_);
        real negated_ = -added_;
        real magnitude_ = fg_magnitude(negated_);
        real negated_2 = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_2);
        real log1p_ = fg_log1p_unit(exp_);
        real added_2 = maximum_ + log1p_;
        real t_7_k_ = (real)(t_7[k]);
        real added_3 = b_k_ + t_7_k_;
        real maximum_2 = fg_maximum(R(0.0), added_3);
        real negated_3 = -added_3;
        real magnitude_2 = fg_magnitude(negated_3);
        real negated_4 = -magnitude_2;
        real exp_2 = fg_exp_nonpositive(negated_4);
        real log1p_2 = fg_log1p_unit(exp_2);
        real added_4 = maximum_2 + log1p_2;
        real magnitude_3 = fg_magnitude(added_);
        mask mask_5 = magnitude_3 < FG_INF;
        mask mask_6 = !mask_5;
        real added_5 = R(1.0) + magnitude_3;
        real product_3 = R(262144.0) * added_5;
        real magnitude_t_6 = fg_magnitude(t_6_k_);
        mask mask_7 = product_3 < magnitude_t_6;
        real magnitude_4 = fg_magnitude(negated_2);
        mask mask_8 = magnitude_4 < FG_INF;
        mask mask_9 = !mask_8;
        mask mask_10 = mask_6 | mask_7 | mask_9;
        real magnitude_5 = fg_magnitude(added_3);
        mask mask_11 = magnitude_5 < FG_INF;
        mask mask_12 = !mask_11;
        real added_6 = R(1.0) + magnitude_5;
        real product_4 = R(262144.0) * added_6;
        real magnitude_t_7 = fg_magnitude(t_7_k_);
        mask mask_13 = product_4 < magnitude_t_7;
        real magnitude_6 = fg_magnitude(negated_4);
        mask mask_14 = magnitude_6 < FG_INF;
        mask mask_15 = !mask_14;
        mask mask_16 = mask_12 | mask_13 | mask_15;
        mask mask_17 = added_3 > R(0.0);
        real indicator_ = mask_17 ? R(1.0) : R(0.0);
        real maximum_3 = fg_maximum(indicator_, exp_2);
        real added_7 = R(1.0) + exp_2;
        real ratio_ = maximum_3 / added_7;
        mask mask_18 = added_ > R(0.0);
        real indicator_2 = mask_18 ? R(1.0) : R(0.0);
        real maximum_4 = fg_maximum(indicator_2, exp_);
        real added_8 = R(1.0) + exp_;
        real ratio_2 = maximum_4 / added_8;
        real difference_ = ratio_ - ratio_2;
        real product_5 = b_k_ * difference_;
        real magnitude_7 = fg_magnitude(product_5);
        real total_6 = R(0.0);
        fg_tally total_6_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_6 = R(0.0);
            EACH(j_2, start, min(start + BLOCK, n_j_)) {
                real W_j_ = fg_load(W + k * n_j_ + j_2, 1);
                real sample_j_2 = fg_load(sample_ + j_2, 1);
                real v_j_2 = fg_load(v + j_2, 1);
                real magnitude_8 = fg_magnitude(W_j_ * (sample_j_2 * ratio_ - v_j_2 * ratio_2));
                total_6 += fg_valid(magnitude_8, j_2_left, R(0.0));
            }
            fg_add(&total_6_tally_, total_6);
        }
        total_6 = fg_total(fg_settle(total_6_tally_), team);
        total_7 += added_2;
        total_8 += added_4;
        mask_19 |= mask_10;
        mask_20 |= mask_16;
        total_9 += magnitude_7;
        total_10 += total_6;
        fg_add(&total_7_tally_, total_7);
        fg_add(&total_8_tally_, total_8);
        fg_add(&total_9_tally_, total_9);
        fg_add(&total_10_tally_, total_10);
    }
    total_7 = fg_settle(total_7_tally_);
    total_8 = fg_settle(total_8_tally_);
    total_9 = fg_settle(total_9_tally_);
    total_10 = fg_settle(total_10_tally_);
    real difference_2 = total_ - total_2;
    real difference_3 = difference_2 - total_7;
    real added_9 = difference_3 + total_8;
    real magnitude_9 = fg_magnitude(added_9);
    real product_6 = chosen_ * magnitude_9;
    real magnitude_10 = fg_magnitude(total_2);
    real magnitude_11 = fg_magnitude(total_);
    real maximum_5 = fg_maximum(magnitude_10, magnitude_11);
    real maximum_6 = fg_maximum(maximum_5, total_7);
    real maximum_7 = fg_maximum(maximum_6, total_8);
    mask mask_21 = product_6 < maximum_7;
    mask mask_22 = magnitude_9 < FG_INF;
    mask mask_23 = !mask_22;
    real added_10 = total_3 + total_9;
    real added_11 = added_10 + total_4;
    real added_12 = added_11 + total_10;
    real added_13 = added_12 + total_5;
    mask mask_24 = added_13 < FG_INF;
    mask mask_25 = mask_ & mask_2 & mask_24;
    real chosen_2 = mask_25 ? added_13 : R(0.0);
    real added_14 = magnitude_9 + chosen_2;
    real product_7 = product_2 * added_14;
    mask mask_26 = product_7 < maximum_7;
    mask mask_27 = mask_3 | mask_4 | mask_19 | mask_20 | mask_21 | mask_23 | mask_26;
    real checked_ = mask_27 ? FG_NAN : added_9;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}

static inline mask guarded_contrastive_divergence_8(
    input a,
    input b,
    input v,
    input sample_,
    real cotangent_,
    input t_13,
    input t_14,
    input t_6,
    output grad_v_, int want_grad_v_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_2 = 0;
    mask mask_3 = 0;
    EACH(j, 0, n_j_) {
        real v_j_ = fg_load(v + j, 1);
        real sample_j_ = fg_load(sample_ + j, 1);
        mask_2 |= (v_j_ < R(0.0)) | (v_j_ > R(1.0));
        mask_3 |= (sample_j_ < R(0.0)) | (sample_j_ > R(1.0));
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_6 = 0;
    mask mask_7 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_6_k_ = fg_load(t_6 + k, 1);
        real added_ = b_k_ + t_6_k_;
        real magnitude_ = fg_magnitude(added_);
        mask mask_4 = R(262144.0) * (R(1.0) + magnitude_) < fg_magnitude(t_6_k_);
        real negated_ = -fg_magnitude(-added_);
        mask mask_5 = !(magnitude_ < FG_INF) | mask_4 | !(fg_magnitude(negated_) < FG_INF);
        real exp_ = fg_exp_nonpositive(negated_);
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        mask_6 |= mask_5;
        mask_7 |= fg_magnitude(ratio_) < TINY;
    }
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    EACH(j_2, 0, n_j_) {
        real a_j_ = fg_load(a + j_2, 1);
        real t_13_j_ = fg_load(t_13 + j_2, 1);
        real added_2 = a_j_ + t_13_j_;
        real negated_2 = -added_2;
        real product_3 = cotangent_ * negated_2;
        real sample_j_2 = fg_load(sample_ + j_2, 1);
        real t_14_j_ = fg_load(t_14 + j_2, 1);
        mask mask_8 = !((product_2 < fg_magnitude(a_j_)) & (added_2 == R(0.0)));
        mask mask_9 = fg_isnan(sample_j_2) | mask_2 | mask_3 | mask_6 | ((t_14_j_ > R(0.0)) & mask_7) | (mask_ & (fg_magnitude(negated_2) < product_) & mask_8) | !(fg_magnitude(product_3) < FG_INF);
        if (want_grad_v_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_9 ? FG_NAN : product_3), grad_v_ + j_2, j_2_left, want_grad_v_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_contrastive_divergence_1",
                ("in a", "in v", "in sample", "in cotangent"),
                ("t 14", "t 16", "grad a", "check grad a"),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 6", ("in v", "in W"), "j"),
            opencl.Fused(
                "attempt_contrastive_divergence_2",
                ("in b", "in cotangent", "t 6"),
                ("t 10", "t 12", "t 17"),
                False,
                ("k",),
                2,
                0,
            ),
            opencl.Contraction("t 7", ("in sample", "in W"), "j"),
            opencl.Fused(
                "attempt_contrastive_divergence_3",
                ("in b", "in cotangent", "t 7"),
                ("t 8", "t 15"),
                False,
                ("k",),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_contrastive_divergence_4",
                ("in a", "in b", "in v", "in sample", "in cotangent", "t 6", "t 7"),
                ("check value", "check grad W", "grad b", "check grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 9", ("t 8", "in W"), "k"),
            opencl.Fused(
                "attempt_contrastive_divergence_5",
                ("in a", "in cotangent", "t 9"),
                ("grad sample",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_contrastive_divergence_6",
                ("in a", "in b", "in v", "in sample", "in cotangent", "t 7", "t 9"),
                ("check grad sample",),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 11", ("t 10", "in W"), "k"),
            opencl.Fused(
                "attempt_contrastive_divergence_7",
                ("in W", "in a", "in b", "in v", "in sample", "t 11", "t 6", "t 7", "t 9"),
                ("value",),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Contraction("t 13", ("t 12", "in W"), "k"),
            opencl.Fused(
                "attempt_contrastive_divergence_8",
                ("in a", "in cotangent", "t 13"),
                ("grad v",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_contrastive_divergence_9",
                ("in a", "in b", "in v", "in sample", "in cotangent", "t 13", "t 6"),
                ("check grad v",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 14": ("j",),
            "t 16": ("j",),
            "t 6": ("k",),
            "t 10": ("k",),
            "t 12": ("k",),
            "t 17": ("k",),
            "t 7": ("k",),
            "t 8": ("k",),
            "t 15": ("k",),
            "t 9": ("j",),
            "t 11": ("j",),
            "t 13": ("j",),
        },
        terms={"grad W": (("t 14", "t 15"), ("t 16", "t 17"))},
        source="""
static inline mask attempt_contrastive_divergence_1(
    input a,
    input v,
    input sample_,
    real cotangent_,
    output t_14, int want_t_14,
    output t_16, int want_t_16,
    output grad_a_, int want_grad_a_,
    mask *check_grad_a_, int want_check_grad_a_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_2 = 0;
    EACH(j, 0, n_j_) {
        real sample_j_ = fg_load(sample_ + j, 1);
        real v_j_ = fg_load(v + j, 1);
        real a_j_ = fg_load(a + j, 1);
        mask mask_ = fg_is_below(R(1.0), sample_j_) | fg_is_below(R(1.0), v_j_) | fg_is_negative(sample_j_) | fg_is_negative(v_j_) | fg_exceeds(fg_magnitude(a_j_), FG_INF);
        real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (sample_j_ - v_j_));
        if (want_t_14) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * sample_j_), t_14 + j, j_left, want_t_14);
        if (want_t_16) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (-(cotangent_ * v_j_)), t_16 + j, j_left, want_t_16);
        if (want_grad_a_) suspect |= fg_store(cleared_, grad_a_ + j, j_left, want_grad_a_);
        mask_2 |= mask_;
    }
    mask_2 = fg_anywhere(mask_2, team);
    if (want_check_grad_a_) *check_grad_a_ |= mask_2;
    return suspect;
}

static inline mask attempt_contrastive_divergence_2(
    input b,
    real cotangent_,
    input t_6,
    output t_10, int want_t_10,
    output t_12, int want_t_12,
    output t_17, int want_t_17,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = -R(512.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_6_k_ = fg_load(t_6 + k, 1);
        real added_ = b_k_ + t_6_k_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
        real ratio_ = ((added_ < R(0.0)) ? exp_ : R(1.0)) / (R(1.0) + exp_);
        real cleared_ = mask_cotangent_ ? R(0.0) : ((added_ < product_) ? FG_NAN : ratio_);
        if (want_t_10) suspect |= fg_store(-ratio_, t_10 + k, k_left, want_t_10);
        if (want_t_12) suspect |= fg_store(ratio_, t_12 + k, k_left, want_t_12);
        if (want_t_17) suspect |= fg_store(cleared_, t_17 + k, k_left, want_t_17);
    }
    return suspect;
}

static inline mask attempt_contrastive_divergence_3(
    input b,
    real cotangent_,
    input t_7,
    output t_8, int want_t_8,
    output t_15, int want_t_15,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = -R(16.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_7_k_ = fg_load(t_7 + k, 1);
        real added_ = b_k_ + t_7_k_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
        real ratio_ = ((added_ < R(0.0)) ? exp_ : R(1.0)) / (R(1.0) + exp_);
        real cleared_ = mask_cotangent_ ? R(0.0) : ((added_ < product_) ? FG_NAN : ratio_);
        if (want_t_8) suspect |= fg_store(ratio_, t_8 + k, k_left, want_t_8);
        if (want_t_15) suspect |= fg_store(cleared_, t_15 + k, k_left, want_t_15);
    }
    return suspect;
}

static inline mask attempt_contrastive_divergence_4(
    input a,
    input b,
    input v,
    input sample_,
    real cotangent_,
    input t_6,
    input t_7,
    mask *check_value_, int want_check_value_,
    mask *check_grad_W_, int want_check_grad_W_,
    output grad_b_, int want_grad_b_,
    mask *check_grad_b_, int want_check_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(8.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_2 = TINY * R(524288.0);
    mask mask_3 = 0;
    mask mask_4 = 0;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    mask mask_5 = 0;
    if (want_check_value_ || want_check_grad_W_ || want_check_grad_b_) {
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(j, start, min(start + BLOCK, n_j_)) {
                real sample_j_ = fg_load(sample_ + j, 1);
                mask mask_sample_ = fg_is_below(R(1.0), sample_j_);
                mask mask_sample_2 = fg_is_negative(sample_j_);
                real v_j_ = fg_load(v + j, 1);
                mask mask_v_ = fg_is_below(R(1.0), v_j_);
                mask mask_v_2 = fg_is_negative(v_j_);
                real a_j_ = fg_load(a + j, 1);
                mask mask_ = fg_reaches(fg_magnitude(cotangent_ * sample_j_), R(256.0));
                mask mask_2 = mask_sample_ | mask_v_ | mask_sample_2 | mask_v_2 | fg_exceeds(fg_magnitude(v_j_), FG_INF) | fg_exceeds(fg_magnitude(sample_j_), FG_INF) | fg_exceeds(fg_magnitude(a_j_), FG_INF) | mask_ | fg_reaches(fg_magnitude(-(cotangent_ * v_j_)), R(256.0));
                mask_3 |= mask_sample_ | mask_sample_2;
                mask_4 |= mask_v_ | mask_v_2;
                total_ += fg_valid(a_j_ * sample_j_, j_left, R(0.0));
                total_2 += fg_valid(a_j_ * v_j_, j_left, R(0.0));
                mask_5 |= mask_2;
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        mask_3 = fg_anywhere(mask_3, team);
        mask_4 = fg_anywhere(mask_4, team);
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        mask_5 = fg_anywhere(mask_5, team);
    }
    mask mask_11 = 0;
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    mask mask_12 = 0;
    mask mask_13 = 0;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_3 = R(0.0);
        total_4 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real t_6_k_ = fg_load(t_6 + k, 1);
            real magnitude_t_6 = fg_magnitude(t_6_k_);
            mask mask_6 = fg_is_below(R(262144.0), magnitude_t_6);
            real t_7_k_ = fg_load(t_7 + k, 1);
            mask mask_7 = fg_is_below(R(262144.0), fg_magnitude(t_7_k_));
            real b_k_ = fg_load(b + k, 1);
            real added_ = b_k_ + t_7_k_;
            real magnitude_ = fg_magnitude(added_);
            real negated_ = -magnitude_;
            real most_ = fg_most(fg_magnitude(negated_), magnitude_);
            real added_2 = b_k_ + t_6_k_;
            real magnitude_2 = fg_magnitude(added_2);
            real negated_2 = -magnitude_2;
            real magnitude_3 = fg_magnitude(negated_2);
            mask mask_8 = fg_reaches(fg_most(fg_most(most_, magnitude_3), magnitude_2), FG_INF);
            real added_3 = fg_maximum(R(0.0), added_2) + fg_log1p_unit(fg_exp_nonpositive(negated_2));
            real added_4 = fg_maximum(R(0.0), added_) + fg_log1p_unit(fg_exp_nonpositive(negated_));
            mask mask_9 = mask_6 | mask_7 | fg_reaches(most_, FG_INF) | fg_reaches(fg_most(magnitude_3, magnitude_2), FG_INF);
            real difference_ = t_6_k_ - t_7_k_;
            real magnitude_4 = fg_magnitude(difference_);
            real negated_3 = -magnitude_4;
            real expm1_ = fg_expm1(negated_3);
            real most_2 = fg_most(fg_most(fg_magnitude(negated_3), magnitude_2), magnitude_4);
            real product_3 = cotangent_ * fg_sign(difference_);
            real maximum_ = fg_maximum(added_, added_2);
            real exp_ = fg_exp_nonpositive(-fg_magnitude(maximum_));
            real product_4 = product_3 * (((maximum_ > R(0.0)) ? R(1.0) : exp_) / (R(1.0) + exp_));
            real product_5 = product_4 * expm1_;
            real most_3 = fg_most(fg_magnitude(product_5), fg_magnitude(product_3));
            mask mask_10 = fg_is_below(fg_least(-expm1_, magnitude_4), product_2) | fg_reaches(fg_most(most_2, magnitude_), FG_INF) | fg_reaches(most_3, R(256.0));
            real minimum_ = fg_minimum(added_, added_2);
            real exp_2 = fg_exp_nonpositive(-fg_magnitude(minimum_));
            real ratio_ = ((minimum_ > R(0.0)) ? exp_2 : R(1.0)) / (R(1.0) + exp_2);
            real checked_ = fg_is_below(product_ * magnitude_4, magnitude_t_6) ? FG_NAN : (product_5 * ratio_);
            if (want_grad_b_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_, grad_b_ + k, k_left, want_grad_b_);
            mask_11 |= mask_6 | mask_7 | mask_8;
            total_3 += fg_valid(added_3, k_left, R(0.0));
            total_4 += fg_valid(added_4, k_left, R(0.0));
            mask_12 |= mask_9;
            mask_13 |= mask_10;
        }
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
    }
    mask_11 = fg_anywhere(mask_11, team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask_12 = fg_anywhere(mask_12, team);
    mask_13 = fg_anywhere(mask_13, team);
    real difference_2 = total_ - total_2;
    real difference_3 = difference_2 - total_3;
    real added_5 = difference_3 + total_4;
    real magnitude_5 = fg_magnitude(added_5);
    mask mask_14 = fg_reaches(magnitude_5, FG_INF);
    mask mask_15 = mask_3 | mask_4 | mask_11 | mask_14;
    mask mask_16 = mask_3 | mask_4 | mask_5 | mask_12;
    mask mask_17 = mask_3 | mask_4 | mask_13;
    if (want_check_value_) *check_value_ |= mask_15;
    if (want_check_grad_W_) *check_grad_W_ |= mask_16;
    if (want_check_grad_b_) *check_grad_b_ |= mask_17;
    return suspect;
}

static inline mask attempt_contrastive_divergence_5(
    input a,
    real cotangent_,
    input t_9,
    output grad_sample_, int want_grad_sample_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real a_j_ = fg_load(a + j, 1);
        real t_9_j_ = fg_load(t_9 + j, 1);
        real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (a_j_ + t_9_j_));
        if (want_grad_sample_) suspect |= fg_store(cleared_, grad_sample_ + j, j_left, want_grad_sample_);
    }
    return suspect;
}

static inline mask attempt_contrastive_divergence_6(
    input a,
    input b,
    input v,
    input sample_,
    real cotangent_,
    input t_7,
    input t_9,
    mask *check_grad_sample_, int want_check_grad_sample_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = fg_reaches(magnitude_cotangent_, R(256.0));
    real product_ = TINY * R(524288.0);
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(j, 0, n_j_) {
        real sample_j_ = fg_load(sample_ + j, 1);
        mask mask_2 = fg_is_below(R(1.0), sample_j_) | fg_is_negative(sample_j_);
        real v_j_ = fg_load(v + j, 1);
        real a_j_ = fg_load(a + j, 1);
        real t_9_j_ = fg_load(t_9 + j, 1);
        mask mask_3 = fg_reaches(fg_magnitude(cotangent_ * (a_j_ + t_9_j_)), FG_INF);
        mask_4 |= mask_2;
        mask_5 |= fg_is_below(R(1.0), v_j_) | fg_is_negative(v_j_);
        mask_6 |= fg_exceeds(fg_magnitude(v_j_), FG_INF) | mask_3;
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_10 = 0;
    EACH(k, 0, n_k_) {
        real t_7_k_ = fg_load(t_7 + k, 1);
        real b_k_ = fg_load(b + k, 1);
        real added_ = b_k_ + t_7_k_;
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        mask mask_7 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
        real exp_ = fg_exp_nonpositive(negated_);
        mask mask_8 = fg_is_below(((added_ < R(0.0)) ? exp_ : R(1.0)) / (R(1.0) + exp_), product_);
        mask mask_9 = fg_is_below(R(262144.0), fg_magnitude(t_7_k_)) | mask_7 | mask_8;
        mask_10 |= mask_9;
    }
    mask_10 = fg_anywhere(mask_10, team);
    mask mask_11 = mask_ | mask_4 | mask_5 | mask_10 | mask_6;
    if (want_check_grad_sample_) *check_grad_sample_ |= mask_11;
    return suspect;
}

static inline mask attempt_contrastive_divergence_7(
    input W,
    input a,
    input b,
    input v,
    input sample_,
    input t_11,
    input t_6,
    input t_7,
    input t_9,
    output value_, int want_value_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(16777216.0) * SLACK;
    real chosen_ = FULL_PRECISION ? R(4294967296.0) : product_;
    real product_2 = R(8.0) * SLACK;
    mask mask_ = (real)((scalar)n_k_) > R(12.0);
    mask mask_2 = (real)((scalar)n_j_) > R(12.0);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    real total_5 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    fg_tally total_5_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        total_4 = R(0.0);
        total_5 = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real a_j_ = fg_load(a + j, 1);
            real sample_j_ = fg_load(sample_ + j, 1);
            real v_j_ = fg_load(v + j, 1);
            real t_9_j_ = fg_load(t_9 + j, 1);
            real t_11_j_ = fg_load(t_11 + j, 1);
            total_ += fg_valid(a_j_ * sample_j_, j_left, R(0.0));
            total_2 += fg_valid(a_j_ * v_j_, j_left, R(0.0));
            total_3 += fg_valid(fg_magnitude(a_j_ * (sample_j_ - v_j_)), j_left, R(0.0));
            total_4 += fg_valid(fg_magnitude(sample_j_ * (a_j_ + t_9_j_)), j_left, R(0.0));
            total_5 += fg_valid(fg_magnitude(v_j_ * (t_11_j_ - a_j_)), j_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
        fg_add(&total_5_tally_, total_5);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    total_5 = fg_total(fg_settle(total_5_tally_), team);
    real total_7 = R(0.0);
    real total_8 = R(0.0);
    real total_9 = R(0.0);
    real total_10 = R(0.0);
    fg_tally total_7_tally_ = FG_EMPTY;
    fg_tally total_8_tally_ = FG_EMPTY;
    fg_tally total_9_tally_ = FG_EMPTY;
    fg_tally total_10_tally_ = FG_EMPTY;
    for (long k = 0; k < n_k_; k++) {
        total_7 = R(0.0);
        total_8 = R(0.0);
        total_9 = R(0.0);
        total_10 = R(0.0);
        real b_k_ = (real)(b[k]);
        real t_6_k_ = (real)(t_6[k]);
        real added_ = b_k_ + t_6_k_;
        real maximum_ = fg_maximum(R(0.0), added_);
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_);
        real log1p_ = fg_log1p_unit(exp_);
        real added_2 = maximum_ + log1p_;
        real t_7_k_ = (real)(t_7[k]);
        real added_3 = b_k_ + t_7_k_;
        real maximum_2 = fg_maximum(R(0.0), added_3);
        real magnitude_2 = fg_magnitude(added_3);
        real negated_2 = -magnitude_2;
        real exp_2 = fg_exp_nonpositive(negated_2);
        real log1p_2 = fg_log1p_unit(exp_2);
        real added_4 = maximum_2 + log1p_2;
        mask mask_3 = added_3 < R(0.0);
        real chosen_2 = mask_3 ? exp_2 : R(1.0);
        real added_5 = R(1.0) + exp_2;
        real ratio_ = chosen_2 / added_5;
        mask mask_4 = added_ < R(0.0);
        real chosen_3 = mask_4 ? exp_ : R(1.0);
        real added_6 = R(1.0) + exp_;
        real ratio_2 = chosen_3 / added_6;
        real difference_ = ratio_ - ratio_2;
        real product_3 = b_k_ * difference_;
        real magnitude_3 = fg_magnitude(product_3);
        real total_6 = R(0.0);
        fg_tally total_6_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_6 = R(0.0);
            EACH(j_2, start, min(start + BLOCK, n_j_)) {
                real W_j_ = fg_load(W + k * n_j_ + j_2, 1);
                real sample_j_2 = fg_load(sample_ + j_2, 1);
                real v_j_2 = fg_load(v + j_2, 1);
                real magnitude_4 = fg_magnitude(W_j_ * (sample_j_2 * ratio_ - v_j_2 * ratio_2));
                total_6 += fg_valid(magnitude_4, j_2_left, R(0.0));
            }
            fg_add(&total_6_tally_, total_6);
        }
        total_6 = fg_total(fg_settle(total_6_tally_), team);
        total_7 += added_2;
        total_8 += added_4;
        total_9 += magnitude_3;
        total_10 += total_6;
        fg_add(&total_7_tally_, total_7);
        fg_add(&total_8_tally_, total_8);
        fg_add(&total_9_tally_, total_9);
        fg_add(&total_10_tally_, total_10);
    }
    total_7 = fg_settle(total_7_tally_);
    total_8 = fg_settle(total_8_tally_);
    total_9 = fg_settle(total_9_tally_);
    total_10 = fg_settle(total_10_tally_);
    real difference_2 = total_ - total_2;
    real difference_3 = difference_2 - total_7;
    real added_7 = difference_3 + total_8;
    real magnitude_5 = fg_magnitude(added_7);
    real product_4 = chosen_ * magnitude_5;
    real magnitude_6 = fg_magnitude(total_2);
    real magnitude_7 = fg_magnitude(total_);
    real most_ = fg_most(magnitude_6, magnitude_7);
    real most_2 = fg_most(most_, total_7);
    real most_3 = fg_most(most_2, total_8);
    mask mask_5 = fg_is_below(product_4, most_3);
    real added_8 = total_3 + total_9;
    real added_9 = added_8 + total_4;
    real added_10 = added_9 + total_10;
    real added_11 = added_10 + total_5;
    mask mask_6 = added_11 < FG_INF;
    mask mask_7 = mask_ & mask_2 & mask_6;
    real chosen_4 = mask_7 ? added_11 : R(0.0);
    real added_12 = magnitude_5 + chosen_4;
    real product_5 = product_2 * added_12;
    mask mask_8 = fg_is_below(product_5, most_3);
    mask mask_9 = mask_5 | mask_8;
    real checked_ = mask_9 ? FG_NAN : added_7;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}

static inline mask attempt_contrastive_divergence_8(
    input a,
    real cotangent_,
    input t_13,
    output grad_v_, int want_grad_v_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real a_j_ = fg_load(a + j, 1);
        real t_13_j_ = fg_load(t_13 + j, 1);
        real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -(a_j_ + t_13_j_));
        if (want_grad_v_) suspect |= fg_store(cleared_, grad_v_ + j, j_left, want_grad_v_);
    }
    return suspect;
}

static inline mask attempt_contrastive_divergence_9(
    input a,
    input b,
    input v,
    input sample_,
    real cotangent_,
    input t_13,
    input t_6,
    mask *check_grad_v_, int want_check_grad_v_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = fg_reaches(magnitude_cotangent_, R(256.0));
    real product_ = TINY * R(524288.0);
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(j, 0, n_j_) {
        real sample_j_ = fg_load(sample_ + j, 1);
        mask mask_2 = fg_is_below(R(1.0), sample_j_) | fg_is_negative(sample_j_);
        real v_j_ = fg_load(v + j, 1);
        real a_j_ = fg_load(a + j, 1);
        real t_13_j_ = fg_load(t_13 + j, 1);
        mask mask_3 = fg_reaches(fg_magnitude(cotangent_ * -(a_j_ + t_13_j_)), FG_INF);
        mask_4 |= mask_2;
        mask_5 |= fg_is_below(R(1.0), v_j_) | fg_is_negative(v_j_);
        mask_6 |= fg_exceeds(fg_magnitude(sample_j_), FG_INF) | mask_3;
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_10 = 0;
    EACH(k, 0, n_k_) {
        real t_6_k_ = fg_load(t_6 + k, 1);
        real b_k_ = fg_load(b + k, 1);
        real added_ = b_k_ + t_6_k_;
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        mask mask_7 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
        real exp_ = fg_exp_nonpositive(negated_);
        mask mask_8 = fg_is_below(((added_ < R(0.0)) ? exp_ : R(1.0)) / (R(1.0) + exp_), product_);
        mask mask_9 = fg_is_below(R(262144.0), fg_magnitude(t_6_k_)) | mask_7 | mask_8;
        mask_10 |= mask_9;
    }
    mask_10 = fg_anywhere(mask_10, team);
    mask mask_11 = mask_ | mask_4 | mask_5 | mask_10 | mask_6;
    if (want_check_grad_v_) *check_grad_v_ |= mask_11;
    return suspect;
}
""",
    ),
)
