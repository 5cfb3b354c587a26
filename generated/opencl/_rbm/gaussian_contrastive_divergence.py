# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gaussian_contrastive_divergence = opencl.OpenCLKernel(
    rt.Signature(
        "gaussian_contrastive_divergence",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",)),
            rt.Argument("sample", axes=("j",)),
            rt.Argument("sigma", axes=("j",), domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "rbm", "gaussian_contrastive_divergence"),
    """The contrastive-divergence cost with Gaussian visible units.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [-inf, inf]
        sample: shape (..., j), in [-inf, inf]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_gaussian_contrastive_divergence_1",
                ("in W",),
                ("t 11",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "guarded_gaussian_contrastive_divergence_2",
                ("in W",),
                ("t 14",),
                False,
                ("k",),
                1,
                0,
            ),
            opencl.Fused(
                "guarded_gaussian_contrastive_divergence_3",
                ("in a", "in v", "in sample", "in sigma", "in cotangent"),
                ("t 7", "t 9", "grad a"),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 8", ("t 7", "in W"), "j"),
            opencl.Fused(
                "guarded_gaussian_contrastive_divergence_4",
                ("in a", "in b", "in v", "in sample", "in sigma", "in cotangent", "t 11", "t 8"),
                ("t 15", "t 19", "t 20"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 10", ("t 9", "in W"), "j"),
            opencl.Fused(
                "guarded_gaussian_contrastive_divergence_5",
                (
                    "in a",
                    "in b",
                    "in v",
                    "in sample",
                    "in sigma",
                    "in cotangent",
                    "t 10",
                    "t 11",
                ),
                ("t 12", "t 17", "t 18"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_gaussian_contrastive_divergence_6",
                (
                    "in a",
                    "in b",
                    "in v",
                    "in sample",
                    "in sigma",
                    "in cotangent",
                    "t 10",
                    "t 11",
                    "t 8",
                ),
                ("value", "grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 13", ("t 12", "in W"), "k"),
            opencl.Fused(
                "guarded_gaussian_contrastive_divergence_7",
                (
                    "in a",
                    "in b",
                    "in v",
                    "in sample",
                    "in sigma",
                    "in cotangent",
                    "t 10",
                    "t 11",
                    "t 13",
                    "t 14",
                ),
                ("grad v",),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 16", ("t 15", "in W"), "k"),
            opencl.Fused(
                "guarded_gaussian_contrastive_divergence_8",
                (
                    "in a",
                    "in b",
                    "in v",
                    "in sample",
                    "in sigma",
                    "in cotangent",
                    "t 11",
                    "t 14",
                    "t 16",
                    "t 8",
                ),
                ("grad sample",),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_gaussian_contrastive_divergence_9",
                (
                    "in a",
                    "in b",
                    "in v",
                    "in sample",
                    "in sigma",
                    "in cotangent",
                    "t 10",
                    "t 11",
                    "t 13",
                    "t 14",
                    "t 16",
                    "t 8",
                ),
                ("grad sigma",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 11": ("k",),
            "t 14": ("j",),
            "t 7": ("j",),
            "t 9": ("j",),
            "t 8": ("k",),
            "t 15": ("k",),
            "t 19": ("j",),
            "t 20": ("k",),
            "t 10": ("k",),
            "t 12": ("k",),
            "t 17": ("j",),
            "t 18": ("k",),
            "t 13": ("j",),
            "t 16": ("j",),
        },
        terms={"grad W": (("t 17", "t 18"), ("t 19", "t 20"))},
        source="""
static inline mask guarded_gaussian_contrastive_divergence_1(
    input W,
    output t_11, int want_t_11,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        mask mask_ = 0;
        EACH(j, 0, n_j_) {
            real W_j_ = fg_load(W + k * n_j_ + j, 1);
            mask_ |= fg_magnitude(W_j_) > R(256.0);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_11) suspect |= fg_store_one(indicator_, t_11 + k, want_t_11);
    }
    return suspect;
}

static inline mask guarded_gaussian_contrastive_divergence_2(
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

static inline mask guarded_gaussian_contrastive_divergence_3(
    input a,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    output t_7, int want_t_7,
    output t_9, int want_t_9,
    output grad_a_, int want_grad_a_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real sample_j_ = fg_load(sample_ + j, 1);
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        real v_j_ = fg_load(v + j, 1);
        real difference_ = sample_j_ - v_j_;
        real product_ = cotangent_ * difference_;
        real square_sigma_ = fg_square(sigma_j_);
        real ratio_ = product_ / square_sigma_;
        real a_j_ = fg_load(a + j, 1);
        real magnitude_ = fg_magnitude(square_sigma_);
        mask mask_ = (magnitude_ < R(0.00390625)) & (fg_magnitude(product_) < TINY) & !(mask_cotangent_ | (difference_ == R(0.0)));
        mask mask_2 = fg_isnan(a_j_) | (sigma_j_ < R(0.0)) | !(magnitude_ < FG_INF) | (!(sigma_j_ == R(0.0)) & (magnitude_ < TINY)) | mask_ | !(fg_magnitude(ratio_) < FG_INF);
        if (want_t_7) suspect |= fg_store(sample_j_ / plus_zero_sigma_, t_7 + j, j_left, want_t_7);
        if (want_t_9) suspect |= fg_store(v_j_ / plus_zero_sigma_, t_9 + j, j_left, want_t_9);
        if (want_grad_a_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_2 ? FG_NAN : ratio_), grad_a_ + j, j_left, want_grad_a_);
    }
    return suspect;
}

static inline mask guarded_gaussian_contrastive_divergence_4(
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_11,
    input t_8,
    output t_15, int want_t_15,
    output t_19, int want_t_19,
    output t_20, int want_t_20,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_ = TINY * R(256.0);
    mask mask_ = 0;
    if (want_t_15 || want_t_19) {
        EACH(k, 0, n_k_) {
            real b_k_ = fg_load(b + k, 1);
            real t_8_k_ = fg_load(t_8 + k, 1);
            real added_ = b_k_ + t_8_k_;
            real negated_ = -fg_magnitude(-added_);
            real exp_ = fg_exp_nonpositive(negated_);
            real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
            if (want_t_15) suspect |= fg_store(ratio_, t_15 + k, k_left, want_t_15);
            mask_ |= fg_magnitude(ratio_) < product_;
        }
        mask_ = fg_anywhere(mask_, team);
    }
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    if (want_t_20) {
        EACH(j, 0, n_j_) {
            real sigma_j_ = fg_load(sigma_ + j, 1);
            mask mask_sigma_ = sigma_j_ < R(0.0);
            real sample_j_ = fg_load(sample_ + j, 1);
            real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
            real magnitude_ = fg_magnitude(sample_j_ / plus_zero_sigma_);
            mask mask_sample_ = sample_j_ == R(0.0);
            mask_2 |= mask_sigma_;
            mask_3 |= !(magnitude_ < FG_INF);
            mask_4 |= !mask_sample_ & (magnitude_ < TINY);
        }
        mask_2 = fg_anywhere(mask_2, team);
        mask_3 = fg_anywhere(mask_3, team);
        mask_4 = fg_anywhere(mask_4, team);
    }
    if (want_t_19) {
        EACH(j_2, 0, n_j_) {
            real sample_j_2 = fg_load(sample_ + j_2, 1);
            real product_2 = cotangent_ * sample_j_2;
            real sigma_j_2 = fg_load(sigma_ + j_2, 1);
            real plus_zero_sigma_2 = fg_plus(sigma_j_2, R(0.0));
            real ratio_2 = product_2 / plus_zero_sigma_2;
            real v_j_ = fg_load(v + j_2, 1);
            real a_j_ = fg_load(a + j_2, 1);
            mask mask_sigma_2 = sigma_j_2 < R(0.0);
            mask mask_sample_2 = sample_j_2 == R(0.0);
            mask mask_5 = (fg_magnitude(plus_zero_sigma_2) < R(0.00390625)) & (fg_magnitude(product_2) < TINY) & !(mask_sample_2 | mask_cotangent_);
            real magnitude_2 = fg_magnitude(ratio_2);
            mask mask_6 = fg_isnan(v_j_) | fg_isnan(a_j_) | mask_sigma_2 | mask_5 | !(magnitude_2 < FG_INF) | ((magnitude_2 > R(256.0)) & mask_);
            if (want_t_19) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_6 ? FG_NAN : ratio_2), t_19 + j_2, j_2_left, want_t_19);
        }
    }
    if (want_t_20) {
        EACH(k_2, 0, n_k_) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_8_k_2 = fg_load(t_8 + k_2, 1);
            real added_2 = b_k_2 + t_8_k_2;
            real negated_2 = -fg_magnitude(-added_2);
            real exp_2 = fg_exp_nonpositive(negated_2);
            real ratio_3 = fg_maximum((added_2 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / (R(1.0) + exp_2);
            real magnitude_3 = fg_magnitude(added_2);
            real t_11_k_ = fg_load(t_11 + k_2, 1);
            mask mask_7 = R(262144.0) * (R(1.0) + magnitude_3) < fg_magnitude(t_8_k_2);
            mask mask_8 = mask_2 | mask_3 | !(magnitude_3 < FG_INF) | ((t_11_k_ > R(0.0)) & mask_4) | mask_7 | !(fg_magnitude(negated_2) < FG_INF);
            if (want_t_20) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_8 ? FG_NAN : ratio_3), t_20 + k_2, k_2_left, want_t_20);
        }
    }
    return suspect;
}

static inline mask guarded_gaussian_contrastive_divergence_5(
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_10,
    input t_11,
    output t_12, int want_t_12,
    output t_17, int want_t_17,
    output t_18, int want_t_18,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_ = TINY * R(256.0);
    mask mask_ = 0;
    if (want_t_12 || want_t_17) {
        EACH(k, 0, n_k_) {
            real b_k_ = fg_load(b + k, 1);
            real t_10_k_ = fg_load(t_10 + k, 1);
            real added_ = b_k_ + t_10_k_;
            real negated_ = -fg_magnitude(-added_);
            real exp_ = fg_exp_nonpositive(negated_);
            real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
            if (want_t_12) suspect |= fg_store(ratio_, t_12 + k, k_left, want_t_12);
            mask_ |= fg_magnitude(ratio_) < product_;
        }
        mask_ = fg_anywhere(mask_, team);
    }
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    if (want_t_18) {
        EACH(j, 0, n_j_) {
            real sigma_j_ = fg_load(sigma_ + j, 1);
            mask mask_sigma_ = sigma_j_ < R(0.0);
            real v_j_ = fg_load(v + j, 1);
            real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
            real magnitude_ = fg_magnitude(v_j_ / plus_zero_sigma_);
            mask mask_v_ = v_j_ == R(0.0);
            mask_2 |= mask_sigma_;
            mask_3 |= !(magnitude_ < FG_INF);
            mask_4 |= !mask_v_ & (magnitude_ < TINY);
        }
        mask_2 = fg_anywhere(mask_2, team);
        mask_3 = fg_anywhere(mask_3, team);
        mask_4 = fg_anywhere(mask_4, team);
    }
    if (want_t_17) {
        EACH(j_2, 0, n_j_) {
            real v_j_2 = fg_load(v + j_2, 1);
            real product_2 = cotangent_ * v_j_2;
            real sigma_j_2 = fg_load(sigma_ + j_2, 1);
            real plus_zero_sigma_2 = fg_plus(sigma_j_2, R(0.0));
            real negated_2 = -(product_2 / plus_zero_sigma_2);
            real a_j_ = fg_load(a + j_2, 1);
            mask mask_sigma_2 = sigma_j_2 < R(0.0);
            real sample_j_ = fg_load(sample_ + j_2, 1);
            mask mask_v_2 = v_j_2 == R(0.0);
            mask mask_5 = !(mask_cotangent_ | mask_v_2) & (fg_magnitude(plus_zero_sigma_2) < R(0.00390625)) & (fg_magnitude(product_2) < TINY);
            real magnitude_2 = fg_magnitude(negated_2);
            mask mask_6 = fg_isnan(a_j_) | mask_sigma_2 | fg_isnan(sample_j_) | mask_5 | !(magnitude_2 < FG_INF) | ((magnitude_2 > R(256.0)) & mask_);
            if (want_t_17) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_6 ? FG_NAN : negated_2), t_17 + j_2, j_2_left, want_t_17);
        }
    }
    if (want_t_18) {
        EACH(k_2, 0, n_k_) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_10_k_2 = fg_load(t_10 + k_2, 1);
            real added_2 = b_k_2 + t_10_k_2;
            real negated_3 = -fg_magnitude(-added_2);
            real exp_2 = fg_exp_nonpositive(negated_3);
            real ratio_2 = fg_maximum((added_2 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / (R(1.0) + exp_2);
            real t_11_k_ = fg_load(t_11 + k_2, 1);
            real magnitude_3 = fg_magnitude(added_2);
            mask mask_7 = R(262144.0) * (R(1.0) + magnitude_3) < fg_magnitude(t_10_k_2);
            mask mask_8 = mask_2 | mask_3 | ((t_11_k_ > R(0.0)) & mask_4) | !(magnitude_3 < FG_INF) | mask_7 | !(fg_magnitude(negated_3) < FG_INF);
            if (want_t_18) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_8 ? FG_NAN : ratio_2), t_18 + k_2, k_2_left, want_t_18);
        }
    }
    return suspect;
}

static inline mask guarded_gaussian_contrastive_divergence_6(
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_10,
    input t_11,
    input t_8,
    output value_, int want_value_,
    output grad_b_, int want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(8.0) * SLACK;
    real product_2 = R(16.0) * SLACK;
    real product_3 = TINY * R(256.0);
    real product_4 = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    mask mask_6 = 0;
    mask mask_7 = 0;
    mask mask_8 = 0;
    mask mask_9 = 0;
    mask mask_10 = 0;
    mask mask_11 = 0;
    mask mask_12 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real v_j_ = fg_load(v + j, 1);
            real a_j_ = fg_load(a + j, 1);
            real difference_ = v_j_ - a_j_;
            real square_ = fg_square(difference_);
            real sigma_j_ = fg_load(sigma_ + j, 1);
            real square_sigma_ = fg_square(sigma_j_);
            real sample_j_ = fg_load(sample_ + j, 1);
            real difference_2 = sample_j_ - a_j_;
            real square_2 = fg_square(difference_2);
            real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
            real magnitude_ = fg_magnitude(sample_j_ / plus_zero_sigma_);
            real magnitude_2 = fg_magnitude(v_j_ / plus_zero_sigma_);
            real magnitude_3 = fg_magnitude(square_sigma_);
            mask mask_ = !(magnitude_3 < FG_INF);
            mask mask_2 = !(sigma_j_ == R(0.0)) & (magnitude_3 < TINY);
            mask mask_3 = magnitude_3 < R(0.00390625);
            mask mask_4 = mask_3 & !(difference_ == R(0.0)) & (fg_magnitude(square_) < TINY);
            mask mask_5 = mask_3 & !(difference_2 == R(0.0)) & (fg_magnitude(square_2) < TINY);
            total_ += fg_valid(square_ / square_sigma_, j_left, R(0.0));
            total_2 += fg_valid(square_2 / square_sigma_, j_left, R(0.0));
            mask_6 |= sigma_j_ < R(0.0);
            mask_7 |= !(magnitude_ < FG_INF);
            mask_8 |= !(magnitude_2 < FG_INF);
            mask_9 |= mask_ | mask_2 | mask_4;
            mask_10 |= mask_ | mask_2 | mask_5;
            mask_11 |= !(v_j_ == R(0.0)) & (magnitude_2 < TINY);
            mask_12 |= !(sample_j_ == R(0.0)) & (magnitude_ < TINY);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    mask_12 = fg_anywhere(mask_12, team);
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    if (want_value_) {
        fg_tally total_3_tally_ = FG_EMPTY;
        fg_tally total_4_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_3 = R(0.0);
            total_4 = R(0.0);
            EACH(k, start, min(start + BLOCK, n_k_)) {
                real b_k_ = fg_load(b + k, 1);
                real t_8_k_ = fg_load(t_8 + k, 1);
                real added_ = b_k_ + t_8_k_;
                real negated_ = -fg_magnitude(-added_);
                real added_2 = fg_maximum(R(0.0), added_) + fg_log1p_unit(fg_exp_nonpositive(negated_));
                real t_10_k_ = fg_load(t_10 + k, 1);
                real added_3 = b_k_ + t_10_k_;
                real negated_2 = -fg_magnitude(-added_3);
                real added_4 = fg_maximum(R(0.0), added_3) + fg_log1p_unit(fg_exp_nonpositive(negated_2));
                total_3 += fg_valid(added_2, k_left, R(0.0));
                total_4 += fg_valid(added_4, k_left, R(0.0));
            }
            fg_add(&total_3_tally_, total_3);
            fg_add(&total_4_tally_, total_4);
        }
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        total_4 = fg_total(fg_settle(total_4_tally_), team);
    }
    real product_5 = R(0.5) * total_;
    real product_6 = R(0.5) * total_2;
    real difference_3 = product_5 - product_6;
    real added_5 = difference_3 + total_3;
    real difference_4 = added_5 - total_4;
    real magnitude_4 = fg_magnitude(difference_4);
    mask mask_13 = magnitude_4 < FG_INF;
    mask mask_14 = !mask_13;
    real product_7 = product_ * magnitude_4;
    real maximum_ = fg_maximum(product_6, product_5);
    real maximum_2 = fg_maximum(maximum_, total_3);
    real maximum_3 = fg_maximum(maximum_2, total_4);
    mask mask_15 = product_7 < maximum_3;
    mask mask_27 = 0;
    mask mask_28 = 0;
    EACH(k_2, 0, n_k_) {
        real t_11_k_ = fg_load(t_11 + k_2, 1);
        mask mask_t_11 = t_11_k_ > R(0.0);
        mask mask_16 = mask_t_11 & mask_11;
        real b_k_2 = fg_load(b + k_2, 1);
        real t_10_k_2 = fg_load(t_10 + k_2, 1);
        real added_6 = b_k_2 + t_10_k_2;
        real magnitude_5 = fg_magnitude(added_6);
        mask mask_17 = !(magnitude_5 < FG_INF);
        real magnitude_t_10 = fg_magnitude(t_10_k_2);
        real negated_3 = -fg_magnitude(-added_6);
        mask mask_18 = mask_16 | mask_17 | (R(262144.0) * (R(1.0) + magnitude_5) < magnitude_t_10) | !(fg_magnitude(negated_3) < FG_INF);
        real t_8_k_2 = fg_load(t_8 + k_2, 1);
        real added_7 = b_k_2 + t_8_k_2;
        real magnitude_6 = fg_magnitude(added_7);
        mask mask_19 = !(magnitude_6 < FG_INF);
        mask mask_20 = mask_t_11 & mask_12;
        real magnitude_t_8 = fg_magnitude(t_8_k_2);
        real negated_4 = -fg_magnitude(-added_7);
        mask mask_21 = mask_19 | mask_20 | (R(262144.0) * (R(1.0) + magnitude_6) < magnitude_t_8) | !(fg_magnitude(negated_4) < FG_INF);
        real difference_5 = t_8_k_2 - t_10_k_2;
        real product_8 = cotangent_ * fg_sign(difference_5);
        real maximum_4 = fg_maximum(added_6, added_7);
        real exp_ = fg_exp_nonpositive(-fg_magnitude(maximum_4));
        real ratio_ = fg_maximum((maximum_4 > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        real product_9 = product_8 * ratio_;
        real minimum_ = fg_minimum(added_6, added_7);
        real exp_2 = fg_exp_nonpositive(-fg_magnitude(minimum_));
        real maximum_5 = fg_maximum(exp_2, (-minimum_ > R(0.0)) ? R(1.0) : R(0.0));
        real ratio_2 = maximum_5 / (R(1.0) + exp_2);
        real product_10 = product_9 * ratio_2;
        real magnitude_7 = fg_magnitude(difference_5);
        real negated_5 = -magnitude_7;
        real expm1_ = fg_expm1(negated_5);
        mask mask_22 = !((difference_5 == R(0.0)) & (product_4 < magnitude_t_8));
        mask mask_23 = (fg_magnitude(product_8) > R(256.0)) & (fg_magnitude(ratio_) < product_3);
        mask mask_24 = (fg_magnitude(ratio_2) < product_3) & (fg_magnitude(product_9) > R(256.0));
        mask mask_25 = mask_22 & (fg_magnitude(expm1_) < product_3) & (fg_magnitude(product_10) > R(256.0));
        mask mask_26 = mask_6 | mask_7 | mask_8 | (product_2 * magnitude_7 < magnitude_t_10) | !(magnitude_7 < FG_INF) | mask_16 | mask_17 | mask_19 | mask_20 | ((magnitude_7 < product_3) & mask_22) | !(fg_magnitude(negated_5) < FG_INF) | mask_23 | mask_24 | mask_25;
        real cleared_ = mask_cotangent_ ? R(0.0) : (mask_26 ? FG_NAN : (-(product_10 * expm1_)));
        if (want_grad_b_) suspect |= fg_store(cleared_, grad_b_ + k_2, k_2_left, want_grad_b_);
        mask_27 |= mask_18;
        mask_28 |= mask_21;
    }
    mask_27 = fg_anywhere(mask_27, team);
    mask_28 = fg_anywhere(mask_28, team);
    mask mask_29 = mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_27 | mask_28 | mask_14 | mask_15;
    real checked_ = mask_29 ? FG_NAN : difference_4;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}

static inline mask guarded_gaussian_contrastive_divergence_7(
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_10,
    input t_11,
    input t_13,
    input t_14,
    output grad_v_, int want_grad_v_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(65536.0);
    real product_3 = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_ = 0;
    mask mask_2 = 0;
    mask mask_3 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real v_j_ = fg_load(v + j, 1);
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        real magnitude_ = fg_magnitude(v_j_ / plus_zero_sigma_);
        mask_ |= sigma_j_ < R(0.0);
        mask_2 |= !(magnitude_ < FG_INF);
        mask_3 |= !(v_j_ == R(0.0)) & (magnitude_ < TINY);
    }
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_4 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_10_k_ = fg_load(t_10 + k, 1);
        real added_ = b_k_ + t_10_k_;
        real negated_ = -fg_magnitude(-added_);
        real exp_ = fg_exp_nonpositive(negated_);
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        mask_4 |= fg_magnitude(ratio_) < product_;
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_7 = 0;
    EACH(k_2, 0, n_k_) {
        real t_11_k_ = fg_load(t_11 + k_2, 1);
        real b_k_2 = fg_load(b + k_2, 1);
        real t_10_k_2 = fg_load(t_10 + k_2, 1);
        real added_2 = b_k_2 + t_10_k_2;
        real magnitude_2 = fg_magnitude(added_2);
        mask mask_5 = R(262144.0) * (R(1.0) + magnitude_2) < fg_magnitude(t_10_k_2);
        real negated_2 = -fg_magnitude(-added_2);
        mask mask_6 = ((t_11_k_ > R(0.0)) & mask_3) | !(magnitude_2 < FG_INF) | mask_5 | !(fg_magnitude(negated_2) < FG_INF);
        mask_7 |= mask_6;
    }
    mask_7 = fg_anywhere(mask_7, team);
    EACH(j_2, 0, n_j_) {
        real v_j_2 = fg_load(v + j_2, 1);
        real a_j_ = fg_load(a + j_2, 1);
        real sigma_j_2 = fg_load(sigma_ + j_2, 1);
        real plus_zero_sigma_2 = fg_plus(sigma_j_2, R(0.0));
        real ratio_2 = (v_j_2 - a_j_) / plus_zero_sigma_2;
        real t_13_j_ = fg_load(t_13 + j_2, 1);
        real difference_ = ratio_2 - t_13_j_;
        real product_4 = cotangent_ * difference_;
        real ratio_3 = product_4 / plus_zero_sigma_2;
        real sample_j_ = fg_load(sample_ + j_2, 1);
        real t_14_j_ = fg_load(t_14 + j_2, 1);
        mask mask_8 = (product_3 < fg_magnitude(ratio_2)) & (difference_ == R(0.0));
        mask mask_9 = (fg_magnitude(plus_zero_sigma_2) < R(0.00390625)) & (fg_magnitude(product_4) < TINY) & !(mask_cotangent_ | mask_8);
        mask mask_10 = fg_isnan(sample_j_) | mask_ | mask_2 | mask_7 | ((t_14_j_ > R(0.0)) & mask_4) | ((fg_magnitude(difference_) < product_2) & !mask_8) | !(fg_magnitude(ratio_3) < FG_INF) | mask_9;
        if (want_grad_v_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_10 ? FG_NAN : ratio_3), grad_v_ + j_2, j_2_left, want_grad_v_);
    }
    return suspect;
}

static inline mask guarded_gaussian_contrastive_divergence_8(
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_11,
    input t_14,
    input t_16,
    input t_8,
    output grad_sample_, int want_grad_sample_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(65536.0);
    real product_3 = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_ = 0;
    mask mask_2 = 0;
    mask mask_3 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real sample_j_ = fg_load(sample_ + j, 1);
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        real magnitude_ = fg_magnitude(sample_j_ / plus_zero_sigma_);
        mask_ |= sigma_j_ < R(0.0);
        mask_2 |= !(magnitude_ < FG_INF);
        mask_3 |= !(sample_j_ == R(0.0)) & (magnitude_ < TINY);
    }
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_4 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_8_k_ = fg_load(t_8 + k, 1);
        real added_ = b_k_ + t_8_k_;
        real negated_ = -fg_magnitude(-added_);
        real exp_ = fg_exp_nonpositive(negated_);
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        mask_4 |= fg_magnitude(ratio_) < product_;
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_7 = 0;
    EACH(k_2, 0, n_k_) {
        real b_k_2 = fg_load(b + k_2, 1);
        real t_8_k_2 = fg_load(t_8 + k_2, 1);
        real added_2 = b_k_2 + t_8_k_2;
        real magnitude_2 = fg_magnitude(added_2);
        real t_11_k_ = fg_load(t_11 + k_2, 1);
        mask mask_5 = R(262144.0) * (R(1.0) + magnitude_2) < fg_magnitude(t_8_k_2);
        real negated_2 = -fg_magnitude(-added_2);
        mask mask_6 = !(magnitude_2 < FG_INF) | ((t_11_k_ > R(0.0)) & mask_3) | mask_5 | !(fg_magnitude(negated_2) < FG_INF);
        mask_7 |= mask_6;
    }
    mask_7 = fg_anywhere(mask_7, team);
    EACH(j_2, 0, n_j_) {
        real t_16_j_ = fg_load(t_16 + j_2, 1);
        real sample_j_2 = fg_load(sample_ + j_2, 1);
        real a_j_ = fg_load(a + j_2, 1);
        real sigma_j_2 = fg_load(sigma_ + j_2, 1);
        real plus_zero_sigma_2 = fg_plus(sigma_j_2, R(0.0));
        real difference_ = t_16_j_ - (sample_j_2 - a_j_) / plus_zero_sigma_2;
        real product_4 = cotangent_ * difference_;
        real ratio_2 = product_4 / plus_zero_sigma_2;
        real v_j_ = fg_load(v + j_2, 1);
        real t_14_j_ = fg_load(t_14 + j_2, 1);
        mask mask_8 = (product_3 < fg_magnitude(t_16_j_)) & (difference_ == R(0.0));
        mask mask_9 = (fg_magnitude(plus_zero_sigma_2) < R(0.00390625)) & (fg_magnitude(product_4) < TINY) & !(mask_cotangent_ | mask_8);
        mask mask_10 = fg_isnan(v_j_) | mask_ | mask_2 | mask_7 | ((t_14_j_ > R(0.0)) & mask_4) | ((fg_magnitude(difference_) < product_2) & !mask_8) | mask_9 | !(fg_magnitude(ratio_2) < FG_INF);
        if (want_grad_sample_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_10 ? FG_NAN : ratio_2), grad_sample_ + j_2, j_2_left, want_grad_sample_);
    }
    return suspect;
}

static inline mask guarded_gaussian_contrastive_divergence_9(
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_10,
    input t_11,
    input t_13,
    input t_14,
    input t_16,
    input t_8,
    output grad_sigma_, int want_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(65536.0);
    real product_2 = TINY * R(256.0);
    real product_3 = R(8.0) * SLACK;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_4 = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real sample_j_ = fg_load(sample_ + j, 1);
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        real magnitude_ = fg_magnitude(sample_j_ / plus_zero_sigma_);
        real v_j_ = fg_load(v + j, 1);
        real magnitude_2 = fg_magnitude(v_j_ / plus_zero_sigma_);
        mask mask_v_ = v_j_ == R(0.0);
        mask mask_sample_ = sample_j_ == R(0.0);
        mask_2 |= sigma_j_ < R(0.0);
        mask_3 |= !(magnitude_ < FG_INF);
        mask_4 |= !(magnitude_2 < FG_INF);
        mask_5 |= !mask_v_ & (magnitude_2 < TINY);
        mask_6 |= !mask_sample_ & (magnitude_ < TINY);
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_7 = 0;
    mask mask_8 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_8_k_ = fg_load(t_8 + k, 1);
        real added_ = b_k_ + t_8_k_;
        real negated_ = -fg_magnitude(-added_);
        real exp_ = fg_exp_nonpositive(negated_);
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        real t_10_k_ = fg_load(t_10 + k, 1);
        real added_2 = b_k_ + t_10_k_;
        real negated_2 = -fg_magnitude(-added_2);
        real exp_2 = fg_exp_nonpositive(negated_2);
        real ratio_2 = fg_maximum((added_2 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / (R(1.0) + exp_2);
        mask_7 |= fg_magnitude(ratio_) < product_2;
        mask_8 |= fg_magnitude(ratio_2) < product_2;
    }
    mask_7 = fg_anywhere(mask_7, team);
    mask_8 = fg_anywhere(mask_8, team);
    mask mask_13 = 0;
    mask mask_14 = 0;
    EACH(k_2, 0, n_k_) {
        real t_11_k_ = fg_load(t_11 + k_2, 1);
        mask mask_t_11 = t_11_k_ > R(0.0);
        real b_k_2 = fg_load(b + k_2, 1);
        real t_10_k_2 = fg_load(t_10 + k_2, 1);
        real added_3 = b_k_2 + t_10_k_2;
        real magnitude_3 = fg_magnitude(added_3);
        mask mask_9 = R(262144.0) * (R(1.0) + magnitude_3) < fg_magnitude(t_10_k_2);
        real negated_3 = -fg_magnitude(-added_3);
        mask mask_10 = (mask_t_11 & mask_5) | !(magnitude_3 < FG_INF) | mask_9 | !(fg_magnitude(negated_3) < FG_INF);
        real t_8_k_2 = fg_load(t_8 + k_2, 1);
        real added_4 = b_k_2 + t_8_k_2;
        real magnitude_4 = fg_magnitude(added_4);
        mask mask_11 = R(262144.0) * (R(1.0) + magnitude_4) < fg_magnitude(t_8_k_2);
        real negated_4 = -fg_magnitude(-added_4);
        mask mask_12 = !(magnitude_4 < FG_INF) | (mask_t_11 & mask_6) | mask_11 | !(fg_magnitude(negated_4) < FG_INF);
        mask_13 |= mask_10;
        mask_14 |= mask_12;
    }
    mask_13 = fg_anywhere(mask_13, team);
    mask_14 = fg_anywhere(mask_14, team);
    EACH(j_2, 0, n_j_) {
        real a_j_ = fg_load(a + j_2, 1);
        real product_a_ = R(2.0) * a_j_;
        real v_j_2 = fg_load(v + j_2, 1);
        real product_5 = product_a_ * v_j_2;
        real sample_j_2 = fg_load(sample_ + j_2, 1);
        real product_6 = product_a_ * sample_j_2;
        real difference_ = product_5 - product_6;
        real square_v_ = fg_square(v_j_2);
        real difference_2 = difference_ - square_v_;
        real square_sample_ = fg_square(sample_j_2);
        real added_5 = difference_2 + square_sample_;
        real sigma_j_2 = fg_load(sigma_ + j_2, 1);
        real product_7 = sample_j_2 * sigma_j_2;
        real t_16_j_ = fg_load(t_16 + j_2, 1);
        real product_8 = product_7 * t_16_j_;
        real difference_3 = added_5 - product_8;
        real product_9 = sigma_j_2 * v_j_2;
        real t_13_j_ = fg_load(t_13 + j_2, 1);
        real product_10 = product_9 * t_13_j_;
        real added_6 = difference_3 + product_10;
        real product_11 = cotangent_ * added_6;
        real plus_zero_sigma_2 = fg_plus(sigma_j_2, R(0.0));
        real product_12 = fg_square(plus_zero_sigma_2) * plus_zero_sigma_2;
        real ratio_3 = product_11 / product_12;
        real magnitude_5 = fg_magnitude(product_12);
        real magnitude_t_13 = fg_magnitude(t_13_j_);
        real magnitude_t_16 = fg_magnitude(t_16_j_);
        mask mask_sample_2 = sample_j_2 == R(0.0);
        mask mask_sigma_ = sigma_j_2 == R(0.0);
        mask mask_15 = mask_sample_2 | mask_sigma_;
        mask mask_16 = !mask_15 & (fg_magnitude(product_7) < TINY) & (magnitude_t_16 > R(256.0));
        mask mask_v_2 = v_j_2 == R(0.0);
        mask mask_17 = mask_sigma_ | mask_v_2;
        mask mask_18 = !mask_17 & (fg_magnitude(product_9) < TINY) & (magnitude_t_13 > R(256.0));
        real t_14_j_ = fg_load(t_14 + j_2, 1);
        mask mask_t_14 = t_14_j_ > R(0.0);
        real magnitude_6 = fg_magnitude(added_6);
        real maximum_ = fg_maximum(fg_maximum(square_v_, square_sample_), fg_magnitude(product_6));
        real magnitude_7 = fg_magnitude(product_5);
        real maximum_2 = fg_maximum(fg_maximum(maximum_, magnitude_7), fg_magnitude(product_8));
        mask mask_19 = product_3 * magnitude_6 < fg_maximum(maximum_2, fg_magnitude(product_10));
        mask mask_20 = (added_6 == R(0.0)) & (product_4 < fg_magnitude(difference_3));
        mask mask_21 = (product_4 < fg_magnitude(difference_2)) & (added_5 == R(0.0));
        mask mask_22 = (product_4 < fg_magnitude(difference_)) & (difference_2 == R(0.0));
        mask mask_23 = product_a_ == R(0.0);
        mask mask_24 = ((mask_sample_2 | mask_23) & (mask_v_2 | mask_23)) | ((product_4 < magnitude_7) & (difference_ == R(0.0)));
        mask mask_25 = mask_21 | (mask_sample_2 & (mask_22 | (mask_v_2 & mask_24)));
        mask mask_26 = (product_4 < fg_magnitude(added_5)) & (difference_3 == R(0.0));
        mask mask_27 = mask_17 & ((mask_15 & mask_25) | mask_26);
        mask mask_28 = (fg_magnitude(product_11) < product_) & !(mask_cotangent_ | mask_20 | mask_27);
        mask mask_29 = mask_2 | mask_3 | (!(plus_zero_sigma_2 == R(0.0)) & (magnitude_5 < TINY)) | !(magnitude_5 < FG_INF) | mask_4 | mask_13 | mask_14 | (magnitude_t_13 < product_) | (magnitude_t_16 < product_) | mask_16 | mask_18 | (mask_t_14 & mask_7) | (mask_t_14 & mask_8) | mask_19 | !(fg_magnitude(ratio_3) < FG_INF) | (mask_ & (magnitude_6 < product_2) & !(mask_20 | mask_27)) | mask_28;
        if (want_grad_sigma_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_29 ? FG_NAN : ratio_3), grad_sigma_ + j_2, j_2_left, want_grad_sigma_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_gaussian_contrastive_divergence_1",
                ("in W",),
                ("t 13",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_gaussian_contrastive_divergence_2",
                ("in a", "in v", "in sample", "in sigma", "in cotangent"),
                ("t 7", "t 9", "t 16", "t 18", "grad a", "check grad a"),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 8", ("t 7", "in W"), "j"),
            opencl.Fused(
                "attempt_gaussian_contrastive_divergence_3",
                ("in b", "in cotangent", "t 8"),
                ("t 14", "t 19"),
                False,
                ("k",),
                2,
                0,
            ),
            opencl.Contraction("t 10", ("t 9", "in W"), "j"),
            opencl.Fused(
                "attempt_gaussian_contrastive_divergence_4",
                ("in b", "in cotangent", "t 10"),
                ("t 11", "t 17"),
                False,
                ("k",),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_gaussian_contrastive_divergence_5",
                ("in a", "in b", "in v", "in sample", "in sigma", "in cotangent", "t 10", "t 8"),
                ("value", "check value", "check grad W", "grad b", "check grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 12", ("t 11", "in W"), "k"),
            opencl.Fused(
                "attempt_gaussian_contrastive_divergence_6",
                ("in a", "in v", "in sigma", "in cotangent", "t 12"),
                ("grad v",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_gaussian_contrastive_divergence_7",
                (
                    "in a",
                    "in b",
                    "in v",
                    "in sample",
                    "in sigma",
                    "in cotangent",
                    "t 10",
                    "t 12",
                    "t 13",
                ),
                ("check grad v",),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 15", ("t 14", "in W"), "k"),
            opencl.Fused(
                "attempt_gaussian_contrastive_divergence_8",
                ("in a", "in sample", "in sigma", "in cotangent", "t 15"),
                ("grad sample",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_gaussian_contrastive_divergence_9",
                (
                    "in a",
                    "in b",
                    "in v",
                    "in sample",
                    "in sigma",
                    "in cotangent",
                    "t 13",
                    "t 15",
                    "t 8",
                ),
                ("check grad sample",),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_gaussian_contrastive_divergence_10",
                ("in a", "in v", "in sample", "in sigma", "in cotangent", "t 12", "t 15"),
                ("grad sigma",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_gaussian_contrastive_divergence_11",
                (
                    "in a",
                    "in b",
                    "in v",
                    "in sample",
                    "in sigma",
                    "in cotangent",
                    "t 10",
                    "t 12",
                    "t 13",
                    "t 15",
                    "t 8",
                ),
                ("check grad sigma",),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={
            "t 13": ("k",),
            "t 7": ("j",),
            "t 9": ("j",),
            "t 16": ("j",),
            "t 18": ("j",),
            "t 8": ("k",),
            "t 14": ("k",),
            "t 19": ("k",),
            "t 10": ("k",),
            "t 11": ("k",),
            "t 17": ("k",),
            "t 12": ("j",),
            "t 15": ("j",),
        },
        terms={"grad W": (("t 16", "t 17"), ("t 18", "t 19"))},
        source="""
static inline mask attempt_gaussian_contrastive_divergence_1(
    input W,
    output t_13, int want_t_13,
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
        if (want_t_13) suspect |= fg_store_one(indicator_, t_13 + k, want_t_13);
    }
    return suspect;
}

static inline mask attempt_gaussian_contrastive_divergence_2(
    input a,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    output t_7, int want_t_7,
    output t_9, int want_t_9,
    output t_16, int want_t_16,
    output t_18, int want_t_18,
    output grad_a_, int want_grad_a_,
    mask *check_grad_a_, int want_check_grad_a_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_ = TINY * R(524288.0);
    mask mask_3 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real a_j_ = fg_load(a + j, 1);
        real square_sigma_ = fg_square(sigma_j_);
        real magnitude_ = fg_magnitude(square_sigma_);
        real sample_j_ = fg_load(sample_ + j, 1);
        real v_j_ = fg_load(v + j, 1);
        real ratio_ = cotangent_ * (sample_j_ - v_j_) / square_sigma_;
        mask mask_ = fg_reaches(fg_most(fg_magnitude(ratio_), magnitude_), FG_INF);
        mask mask_2 = fg_is_negative(sigma_j_) | fg_exceeds(fg_magnitude(a_j_), FG_INF) | fg_is_below(square_sigma_, product_) | fg_is_below(magnitude_, R(0.00390625)) | mask_;
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        real cleared_ = mask_cotangent_ ? R(0.0) : (-(cotangent_ * v_j_ / plus_zero_sigma_));
        real cleared_2 = mask_cotangent_ ? R(0.0) : (cotangent_ * sample_j_ / plus_zero_sigma_);
        if (want_t_7) suspect |= fg_store(sample_j_ / plus_zero_sigma_, t_7 + j, j_left, want_t_7);
        if (want_t_9) suspect |= fg_store(v_j_ / plus_zero_sigma_, t_9 + j, j_left, want_t_9);
        if (want_t_16) suspect |= fg_store(cleared_, t_16 + j, j_left, want_t_16);
        if (want_t_18) suspect |= fg_store(cleared_2, t_18 + j, j_left, want_t_18);
        if (want_grad_a_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : ratio_, grad_a_ + j, j_left, want_grad_a_);
        mask_3 |= mask_2;
    }
    mask_3 = fg_anywhere(mask_3, team);
    if (want_check_grad_a_) *check_grad_a_ |= mask_3;
    return suspect;
}

static inline mask attempt_gaussian_contrastive_divergence_3(
    input b,
    real cotangent_,
    input t_8,
    output t_14, int want_t_14,
    output t_19, int want_t_19,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_8_k_ = fg_load(t_8 + k, 1);
        real added_ = b_k_ + t_8_k_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
        real ratio_ = ((added_ < R(0.0)) ? exp_ : R(1.0)) / (R(1.0) + exp_);
        if (want_t_14) suspect |= fg_store(ratio_, t_14 + k, k_left, want_t_14);
        if (want_t_19) suspect |= fg_store(mask_cotangent_ ? R(0.0) : ratio_, t_19 + k, k_left, want_t_19);
    }
    return suspect;
}

static inline mask attempt_gaussian_contrastive_divergence_4(
    input b,
    real cotangent_,
    input t_10,
    output t_11, int want_t_11,
    output t_17, int want_t_17,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_10_k_ = fg_load(t_10 + k, 1);
        real added_ = b_k_ + t_10_k_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
        real ratio_ = ((added_ < R(0.0)) ? exp_ : R(1.0)) / (R(1.0) + exp_);
        if (want_t_11) suspect |= fg_store(ratio_, t_11 + k, k_left, want_t_11);
        if (want_t_17) suspect |= fg_store(mask_cotangent_ ? R(0.0) : ratio_, t_17 + k, k_left, want_t_17);
    }
    return suspect;
}

static inline mask attempt_gaussian_contrastive_divergence_5(
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_10,
    input t_8,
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
    real product_ = R(8.0) * SLACK;
    real product_2 = TINY * R(524288.0);
    real product_3 = R(16.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    mask mask_10 = 0;
    mask mask_11 = 0;
    mask mask_12 = 0;
    mask mask_13 = 0;
    if (want_value_ || want_check_value_ || want_check_grad_W_ || want_check_grad_b_) {
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(j, start, min(start + BLOCK, n_j_)) {
                real v_j_ = fg_load(v + j, 1);
                real a_j_ = fg_load(a + j, 1);
                real sigma_j_ = fg_load(sigma_ + j, 1);
                real square_sigma_ = fg_square(sigma_j_);
                real sample_j_ = fg_load(sample_ + j, 1);
                mask mask_sigma_ = fg_is_negative(sigma_j_);
                real magnitude_ = fg_magnitude(square_sigma_);
                real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
                real magnitude_2 = fg_magnitude(sample_j_ / plus_zero_sigma_);
                mask mask_ = !(sample_j_ == R(0.0)) & fg_is_below(magnitude_2, TINY);
                real magnitude_3 = fg_magnitude(v_j_ / plus_zero_sigma_);
                mask mask_2 = !(v_j_ == R(0.0)) & fg_is_below(magnitude_3, TINY);
                mask mask_3 = fg_reaches(fg_most(fg_most(magnitude_, magnitude_3), magnitude_2), FG_INF);
                mask mask_4 = fg_is_below(square_sigma_, product_2) | fg_is_below(magnitude_, R(0.00390625)) | mask_ | mask_2 | mask_3;
                mask mask_5 = fg_is_below(fg_magnitude(plus_zero_sigma_), R(0.00390625));
                mask mask_6 = fg_reaches(fg_magnitude(cotangent_ * sample_j_ / plus_zero_sigma_), R(256.0));
                mask mask_7 = fg_reaches(fg_magnitude(-(cotangent_ * v_j_ / plus_zero_sigma_)), R(256.0));
                mask mask_8 = mask_sigma_ | fg_exceeds(fg_magnitude(sample_j_), FG_INF) | fg_exceeds(fg_magnitude(v_j_), FG_INF) | fg_exceeds(fg_magnitude(a_j_), FG_INF) | mask_5 | fg_reaches(magnitude_3, FG_INF) | mask_6 | fg_reaches(magnitude_2, FG_INF) | mask_ | mask_7 | mask_2;
                mask mask_9 = mask_ | mask_2 | fg_reaches(fg_most(magnitude_3, magnitude_2), FG_INF);
                total_ += fg_valid(fg_square(v_j_ - a_j_) / square_sigma_, j_left, R(0.0));
                total_2 += fg_valid(fg_square(sample_j_ - a_j_) / square_sigma_, j_left, R(0.0));
                mask_10 |= mask_sigma_;
                mask_11 |= mask_4;
                mask_12 |= mask_8;
                mask_13 |= mask_9;
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        mask_10 = fg_anywhere(mask_10, team);
        mask_11 = fg_anywhere(mask_11, team);
        mask_12 = fg_anywhere(mask_12, team);
        mask_13 = fg_anywhere(mask_13, team);
    }
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    mask mask_19 = 0;
    mask mask_20 = 0;
    mask mask_21 = 0;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_3 = R(0.0);
        total_4 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real b_k_ = fg_load(b + k, 1);
            real t_8_k_ = fg_load(t_8 + k, 1);
            real added_ = b_k_ + t_8_k_;
            real magnitude_4 = fg_magnitude(added_);
            real negated_ = -magnitude_4;
            real added_2 = fg_maximum(R(0.0), added_) + fg_log1p_unit(fg_exp_nonpositive(negated_));
            real t_10_k_ = fg_load(t_10 + k, 1);
            real added_3 = b_k_ + t_10_k_;
            real magnitude_5 = fg_magnitude(added_3);
            real negated_2 = -magnitude_5;
            real added_4 = fg_maximum(R(0.0), added_3) + fg_log1p_unit(fg_exp_nonpositive(negated_2));
            real magnitude_t_10 = fg_magnitude(t_10_k_);
            mask mask_14 = fg_is_below(R(262144.0), magnitude_t_10);
            mask mask_15 = fg_is_below(R(262144.0), fg_magnitude(t_8_k_));
            real most_ = fg_most(fg_magnitude(negated_2), magnitude_5);
            real magnitude_6 = fg_magnitude(negated_);
            mask mask_16 = fg_reaches(fg_most(fg_most(most_, magnitude_6), magnitude_4), FG_INF);
            mask mask_17 = mask_14 | mask_15 | fg_reaches(fg_most(magnitude_6, magnitude_4), FG_INF) | fg_reaches(most_, FG_INF);
            real difference_ = t_8_k_ - t_10_k_;
            real magnitude_7 = fg_magnitude(difference_);
            real negated_3 = -magnitude_7;
            real expm1_ = fg_expm1(negated_3);
            real most_2 = fg_most(fg_most(fg_magnitude(negated_3), magnitude_4), magnitude_5);
            real product_4 = cotangent_ * fg_sign(difference_);
            real maximum_ = fg_maximum(added_3, added_);
            real exp_ = fg_exp_nonpositive(-fg_magnitude(maximum_));
            real product_5 = product_4 * (((maximum_ > R(0.0)) ? R(1.0) : exp_) / (R(1.0) + exp_));
            real most_3 = fg_most(fg_magnitude(product_5), fg_magnitude(product_4));
            mask mask_18 = fg_is_below(fg_least(-expm1_, magnitude_7), product_2) | fg_reaches(fg_most(most_2, magnitude_7), FG_INF) | fg_reaches(most_3, R(256.0));
            real minimum_ = fg_minimum(added_3, added_);
            real exp_2 = fg_exp_nonpositive(-fg_magnitude(minimum_));
            real ratio_ = ((minimum_ > R(0.0)) ? exp_2 : R(1.0)) / (R(1.0) + exp_2);
            real checked_ = fg_is_below(product_3 * magnitude_7, magnitude_t_10) ? FG_NAN : (-(product_5 * ratio_ * expm1_));
            if (want_grad_b_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_, grad_b_ + k, k_left, want_grad_b_);
            total_3 += fg_valid(added_2, k_left, R(0.0));
            total_4 += fg_valid(added_4, k_left, R(0.0));
            mask_19 |= mask_14 | mask_15 | mask_16;
            mask_20 |= mask_17;
            mask_21 |= mask_18;
        }
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
    }
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask_19 = fg_anywhere(mask_19, team);
    mask_20 = fg_anywhere(mask_20, team);
    mask_21 = fg_anywhere(mask_21, team);
    real product_6 = R(0.5) * total_;
    real product_7 = R(0.5) * total_2;
    real difference_2 = product_6 - product_7;
    real added_5 = difference_2 + total_3;
    real difference_3 = added_5 - total_4;
    real magnitude_8 = fg_magnitude(difference_3);
    real product_8 = product_ * magnitude_8;
    real most_4 = fg_most(product_7, product_6);
    real most_5 = fg_most(most_4, total_3);
    real most_6 = fg_most(most_5, total_4);
    mask mask_22 = fg_is_below(product_8, most_6);
    real checked_2 = mask_22 ? FG_NAN : difference_3;
    mask mask_23 = fg_reaches(magnitude_8, FG_INF);
    mask mask_24 = mask_10 | mask_11 | mask_19 | mask_23;
    mask mask_25 = mask_10 | mask_12 | mask_20;
    mask mask_26 = mask_10 | mask_13 | mask_21;
    if (want_value_) suspect |= fg_store_one(checked_2, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_24;
    if (want_check_grad_W_) *check_grad_W_ |= mask_25;
    if (want_check_grad_b_) *check_grad_b_ |= mask_26;
    return suspect;
}

static inline mask attempt_gaussian_contrastive_divergence_6(
    input a,
    input v,
    input sigma_,
    real cotangent_,
    input t_12,
    output grad_v_, int want_grad_v_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real v_j_ = fg_load(v + j, 1);
        real a_j_ = fg_load(a + j, 1);
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        real t_12_j_ = fg_load(t_12 + j, 1);
        real product_ = cotangent_ * ((v_j_ - a_j_) / plus_zero_sigma_ - t_12_j_);
        if (want_grad_v_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (product_ / plus_zero_sigma_), grad_v_ + j, j_left, want_grad_v_);
    }
    return suspect;
}

static inline mask attempt_gaussian_contrastive_divergence_7(
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_10,
    input t_12,
    input t_13,
    mask *check_grad_v_, int want_check_grad_v_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(524288.0);
    mask mask_3 = 0;
    mask mask_4 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real sample_j_ = fg_load(sample_ + j, 1);
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        mask mask_ = fg_is_below(fg_magnitude(plus_zero_sigma_), R(0.00390625));
        real v_j_ = fg_load(v + j, 1);
        real magnitude_ = fg_magnitude(v_j_ / plus_zero_sigma_);
        real a_j_ = fg_load(a + j, 1);
        real t_12_j_ = fg_load(t_12 + j, 1);
        real difference_ = (v_j_ - a_j_) / plus_zero_sigma_ - t_12_j_;
        real magnitude_2 = fg_magnitude(cotangent_ * difference_ / plus_zero_sigma_);
        mask mask_2 = fg_exceeds(fg_magnitude(sample_j_), FG_INF) | mask_ | (!(v_j_ == R(0.0)) & fg_is_below(magnitude_, TINY)) | fg_is_below(fg_magnitude(difference_), product_) | fg_reaches(fg_most(magnitude_2, magnitude_), FG_INF);
        mask_3 |= fg_is_negative(sigma_j_);
        mask_4 |= mask_2;
    }
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_7 = 0;
    EACH(k, 0, n_k_) {
        real t_13_k_ = fg_load(t_13 + k, 1);
        real t_10_k_ = fg_load(t_10 + k, 1);
        real b_k_ = fg_load(b + k, 1);
        real magnitude_3 = fg_magnitude(b_k_ + t_10_k_);
        mask mask_5 = fg_reaches(fg_most(fg_magnitude(-magnitude_3), magnitude_3), FG_INF);
        mask mask_6 = (t_13_k_ > R(0.0)) | fg_is_below(R(262144.0), fg_magnitude(t_10_k_)) | mask_5;
        mask_7 |= mask_6;
    }
    mask_7 = fg_anywhere(mask_7, team);
    mask mask_8 = mask_3 | mask_7 | mask_4;
    if (want_check_grad_v_) *check_grad_v_ |= mask_8;
    return suspect;
}

static inline mask attempt_gaussian_contrastive_divergence_8(
    input a,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_15,
    output grad_sample_, int want_grad_sample_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real t_15_j_ = fg_load(t_15 + j, 1);
        real sample_j_ = fg_load(sample_ + j, 1);
        real a_j_ = fg_load(a + j, 1);
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        real product_ = cotangent_ * (t_15_j_ - (sample_j_ - a_j_) / plus_zero_sigma_);
        if (want_grad_sample_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (product_ / plus_zero_sigma_), grad_sample_ + j, j_left, want_grad_sample_);
    }
    return suspect;
}

static inline mask attempt_gaussian_contrastive_divergence_9(
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_13,
    input t_15,
    input t_8,
    mask *check_grad_sample_, int want_check_grad_sample_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(524288.0);
    mask mask_3 = 0;
    mask mask_4 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real v_j_ = fg_load(v + j, 1);
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        mask mask_ = fg_is_below(fg_magnitude(plus_zero_sigma_), R(0.00390625));
        real sample_j_ = fg_load(sample_ + j, 1);
        real magnitude_ = fg_magnitude(sample_j_ / plus_zero_sigma_);
        real t_15_j_ = fg_load(t_15 + j, 1);
        real a_j_ = fg_load(a + j, 1);
        real difference_ = t_15_j_ - (sample_j_ - a_j_) / plus_zero_sigma_;
        real magnitude_2 = fg_magnitude(cotangent_ * difference_ / plus_zero_sigma_);
        mask mask_2 = fg_exceeds(fg_magnitude(v_j_), FG_INF) | mask_ | (!(sample_j_ == R(0.0)) & fg_is_below(magnitude_, TINY)) | fg_is_below(fg_magnitude(difference_), product_) | fg_reaches(fg_most(magnitude_2, magnitude_), FG_INF);
        mask_3 |= fg_is_negative(sigma_j_);
        mask_4 |= mask_2;
    }
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_7 = 0;
    EACH(k, 0, n_k_) {
        real t_13_k_ = fg_load(t_13 + k, 1);
        real t_8_k_ = fg_load(t_8 + k, 1);
        real b_k_ = fg_load(b + k, 1);
        real magnitude_3 = fg_magnitude(b_k_ + t_8_k_);
        mask mask_5 = fg_reaches(fg_most(fg_magnitude(-magnitude_3), magnitude_3), FG_INF);
        mask mask_6 = (t_13_k_ > R(0.0)) | fg_is_below(R(262144.0), fg_magnitude(t_8_k_)) | mask_5;
        mask_7 |= mask_6;
    }
    mask_7 = fg_anywhere(mask_7, team);
    mask mask_8 = mask_3 | mask_7 | mask_4;
    if (want_check_grad_sample_) *check_grad_sample_ |= mask_8;
    return suspect;
}

static inline mask attempt_gaussian_contrastive_divergence_10(
    input a,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_12,
    input t_15,
    output grad_sigma_, int want_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(8.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real a_j_ = fg_load(a + j, 1);
        real product_a_ = R(2.0) * a_j_;
        real v_j_ = fg_load(v + j, 1);
        real product_2 = product_a_ * v_j_;
        real sample_j_ = fg_load(sample_ + j, 1);
        real product_3 = product_a_ * sample_j_;
        real square_v_ = fg_square(v_j_);
        real square_sample_ = fg_square(sample_j_);
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real t_15_j_ = fg_load(t_15 + j, 1);
        real product_4 = sample_j_ * sigma_j_ * t_15_j_;
        real difference_ = product_2 - product_3 - square_v_ + square_sample_ - product_4;
        real t_12_j_ = fg_load(t_12 + j, 1);
        real product_5 = sigma_j_ * v_j_ * t_12_j_;
        real added_ = difference_ + product_5;
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        real ratio_ = cotangent_ * added_ / (fg_square(plus_zero_sigma_) * plus_zero_sigma_);
        real most_ = fg_most(fg_most(square_v_, square_sample_), fg_magnitude(product_3));
        real most_2 = fg_most(fg_most(most_, fg_magnitude(product_2)), fg_magnitude(product_4));
        mask mask_ = fg_is_below(product_ * fg_magnitude(added_), fg_most(most_2, fg_magnitude(product_5)));
        if (want_grad_sigma_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_ ? FG_NAN : ratio_), grad_sigma_ + j, j_left, want_grad_sigma_);
    }
    return suspect;
}

static inline mask attempt_gaussian_contrastive_divergence_11(
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_10,
    input t_12,
    input t_13,
    input t_15,
    input t_8,
    mask *check_grad_sigma_, int want_check_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = fg_reaches(magnitude_cotangent_, R(256.0));
    real product_ = TINY * R(524288.0);
    real product_2 = TINY * R(65536.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_3 = TINY * R(1048576.0);
    mask mask_14 = 0;
    mask mask_15 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real sample_j_ = fg_load(sample_ + j, 1);
        mask mask_sample_ = sample_j_ == R(0.0);
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        real magnitude_ = fg_magnitude(sample_j_ / plus_zero_sigma_);
        real v_j_ = fg_load(v + j, 1);
        mask mask_v_ = v_j_ == R(0.0);
        real magnitude_2 = fg_magnitude(v_j_ / plus_zero_sigma_);
        real t_15_j_ = fg_load(t_15 + j, 1);
        real magnitude_t_15 = fg_magnitude(t_15_j_);
        real t_12_j_ = fg_load(t_12 + j, 1);
        real magnitude_t_12 = fg_magnitude(t_12_j_);
        mask mask_2 = fg_reaches(fg_most(magnitude_t_15, magnitude_t_12), R(256.0));
        real product_4 = fg_square(plus_zero_sigma_) * plus_zero_sigma_;
        real least_ = fg_least(fg_least(magnitude_t_12, magnitude_t_15), product_4);
        real a_j_ = fg_load(a + j, 1);
        real product_a_ = R(2.0) * a_j_;
        real product_5 = product_a_ * v_j_;
        real difference_ = product_5 - product_a_ * sample_j_;
        real difference_2 = difference_ - fg_square(v_j_);
        real added_ = difference_2 + fg_square(sample_j_);
        real difference_3 = added_ - sample_j_ * sigma_j_ * t_15_j_;
        real added_2 = difference_3 + sigma_j_ * v_j_ * t_12_j_;
        real product_6 = cotangent_ * added_2;
        mask mask_3 = (product_3 < fg_magnitude(difference_3)) & (added_2 == R(0.0));
        mask mask_sigma_ = sigma_j_ == R(0.0);
        mask mask_4 = (product_3 < fg_magnitude(difference_2)) & (added_ == R(0.0));
        mask mask_5 = (product_3 < fg_magnitude(difference_)) & (difference_2 == R(0.0));
        mask mask_6 = product_a_ == R(0.0);
        mask mask_7 = (product_3 < fg_magnitude(product_5)) & (difference_ == R(0.0));
        mask mask_8 = mask_v_ & (((mask_sample_ | mask_6) & (mask_v_ | mask_6)) | mask_7);
        mask mask_9 = (mask_sample_ | mask_sigma_) & (mask_4 | (mask_sample_ & (mask_5 | mask_8)));
        mask mask_10 = (product_3 < fg_magnitude(added_)) & (difference_3 == R(0.0));
        mask mask_11 = mask_cotangent_ | mask_3 | ((mask_sigma_ | mask_v_) & (mask_9 | mask_10));
        mask mask_12 = fg_is_below(fg_magnitude(product_6), product_2) & !mask_11;
        real most_ = fg_most(fg_magnitude(product_6 / product_4), magnitude_2);
        real most_2 = fg_most(fg_most(most_, fg_magnitude(product_4)), magnitude_);
        mask mask_13 = (!mask_sample_ & fg_is_below(magnitude_, TINY)) | (!mask_v_ & fg_is_below(magnitude_2, TINY)) | mask_2 | fg_is_below(least_, product_) | mask_12 | fg_reaches(most_2, FG_INF);
        mask_14 |= fg_is_negative(sigma_j_);
        mask_15 |= mask_13;
    }
    mask_14 = fg_anywhere(mask_14, team);
    mask_15 = fg_anywhere(mask_15, team);
    mask mask_17 = 0;
    EACH(k, 0, n_k_) {
        real t_13_k_ = fg_load(t_13 + k, 1);
        real t_10_k_ = fg_load(t_10 + k, 1);
        real t_8_k_ = fg_load(t_8 + k, 1);
        real b_k_ = fg_load(b + k, 1);
        real magnitude_3 = fg_magnitude(b_k_ + t_10_k_);
        real magnitude_4 = fg_magnitude(b_k_ + t_8_k_);
        real most_3 = fg_most(fg_most(fg_magnitude(-magnitude_3), magnitude_3), fg_magnitude(-magnitude_4));
        mask mask_16 = (t_13_k_ > R(0.0)) | fg_is_below(R(262144.0), fg_magnitude(t_10_k_)) | fg_is_below(R(262144.0), fg_magnitude(t_8_k_)) | fg_reaches(fg_most(most_3, magnitude_4), FG_INF);
        mask_17 |= mask_16;
    }
    mask_17 = fg_anywhere(mask_17, team);
    mask mask_18 = mask_14 | mask_ | mask_17 | mask_15;
    if (want_check_grad_sigma_) *check_grad_sigma_ |= mask_18;
    return suspect;
}
""",
    ),
)
