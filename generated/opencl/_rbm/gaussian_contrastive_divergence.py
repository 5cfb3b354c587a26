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
    rt.careful_twin("..._careful.rbm", "gaussian_contrastive_divergence", __package__),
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
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_gaussian_contrastive_divergence_1", ("in W",), ("t 11",), False, False),
            opencl.Fused("compute_gaussian_contrastive_divergence_2", ("in W",), ("t 14",), False, False),
            opencl.Fused(
                "compute_gaussian_contrastive_divergence_3",
                ("in a", "in v", "in sample", "in sigma", "in cotangent"),
                ("t 7", "t 9", "grad a"),
                False,
                False,
            ),
            opencl.Contraction("t 8", ("t 7", "in W"), "j"),
            opencl.Fused(
                "compute_gaussian_contrastive_divergence_4",
                ("in a", "in b", "in v", "in sample", "in sigma", "in cotangent", "t 11", "t 8"),
                ("t 15", "t 19", "t 20"),
                False,
                True,
            ),
            opencl.Contraction("t 10", ("t 9", "in W"), "j"),
            opencl.Fused(
                "compute_gaussian_contrastive_divergence_5",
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
                True,
            ),
            opencl.Fused(
                "compute_gaussian_contrastive_divergence_6",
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
                True,
            ),
            opencl.Contraction("t 13", ("t 12", "in W"), "k"),
            opencl.Fused(
                "compute_gaussian_contrastive_divergence_7",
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
                True,
            ),
            opencl.Contraction("t 16", ("t 15", "in W"), "k"),
            opencl.Fused(
                "compute_gaussian_contrastive_divergence_8",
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
                True,
            ),
            opencl.Fused(
                "compute_gaussian_contrastive_divergence_9",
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
                True,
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
static inline __attribute__((always_inline)) mask compute_gaussian_contrastive_divergence_1(
    input W,
    output t_11, bool want_t_11,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        mask mask_ = 0;
        EACH(j, 0, n_j_) {
            real W_j_ = fg_load(W + k * n_j_ + j, 1, j_left);
            mask_ |= fg_magnitude(W_j_) > R(256.0);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_11) suspect |= fg_store_one(indicator_, t_11 + k);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_gaussian_contrastive_divergence_2(
    input W,
    output t_14, bool want_t_14,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    for (long j = 0; j < n_j_; j++) {
        mask mask_ = 0;
        EACH(k, 0, n_k_) {
            real W_j_ = fg_load(W + k * n_j_ + j, n_j_, k_left);
            mask_ |= fg_magnitude(W_j_) > R(256.0);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_14) suspect |= fg_store_one(indicator_, t_14 + j);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_gaussian_contrastive_divergence_3(
    input a,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    output t_7, bool want_t_7,
    output t_9, bool want_t_9,
    output grad_a_, bool want_grad_a_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real sample_j_ = fg_load(sample_ + j, 1, j_left);
        real sigma_j_ = fg_load(sigma_ + j, 1, j_left);
        real v_j_ = fg_load(v + j, 1, j_left);
        real difference_ = sample_j_ - v_j_;
        real product_ = cotangent_ * difference_;
        real square_sigma_ = fg_square(sigma_j_);
        real ratio_ = product_ / square_sigma_;
        real a_j_ = fg_load(a + j, 1, j_left);
        real magnitude_ = fg_magnitude(square_sigma_);
        mask mask_ = (magnitude_ < R(0.00390625)) & (fg_magnitude(product_) < TINY) & !(mask_cotangent_ | (difference_ == R(0.0)));
        mask mask_2 = fg_isnan(a_j_) | (sigma_j_ < R(0.0)) | !(magnitude_ < FG_INF) | (!(sigma_j_ == R(0.0)) & (magnitude_ < TINY)) | mask_ | !(fg_magnitude(ratio_) < FG_INF);
        if (want_t_7) suspect |= fg_store(sample_j_ / sigma_j_, t_7 + j, j_left);
        if (want_t_9) suspect |= fg_store(v_j_ / sigma_j_, t_9 + j, j_left);
        if (want_grad_a_) suspect |= fg_store(mask_2 ? FG_NAN : ratio_, grad_a_ + j, j_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_gaussian_contrastive_divergence_4(
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_11,
    input t_8,
    output t_15, bool want_t_15,
    output t_19, bool want_t_19,
    output t_20, bool want_t_20,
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
            real b_k_ = fg_load(b + k, 1, k_left);
            real t_8_k_ = fg_load(t_8 + k, 1, k_left);
            real added_ = b_k_ + t_8_k_;
            real negated_ = -fg_magnitude(-added_);
            real exp_ = fg_exp_nonpositive(negated_);
            real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
            if (want_t_15) suspect |= fg_store(ratio_, t_15 + k, k_left);
            mask_ |= fg_magnitude(ratio_) < product_;
        }
        mask_ = fg_anywhere(mask_, team);
    }
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    if (want_t_20) {
        EACH(j, 0, n_j_) {
            real sigma_j_ = fg_load(sigma_ + j, 1, j_left);
            mask mask_sigma_ = sigma_j_ < R(0.0);
            real sample_j_ = fg_load(sample_ + j, 1, j_left);
            real magnitude_ = fg_magnitude(sample_j_ / sigma_j_);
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
            real sample_j_2 = fg_load(sample_ + j_2, 1, j_2_left);
            real product_2 = cotangent_ * sample_j_2;
            real sigma_j_2 = fg_load(sigma_ + j_2, 1, j_2_left);
            real ratio_2 = product_2 / sigma_j_2;
            real v_j_ = fg_load(v + j_2, 1, j_2_left);
            real a_j_ = fg_load(a + j_2, 1, j_2_left);
            mask mask_sigma_2 = sigma_j_2 < R(0.0);
            mask mask_sample_2 = sample_j_2 == R(0.0);
            mask mask_5 = (fg_magnitude(sigma_j_2) < R(0.00390625)) & (fg_magnitude(product_2) < TINY) & !(mask_sample_2 | mask_cotangent_);
            real magnitude_2 = fg_magnitude(ratio_2);
            mask mask_6 = fg_isnan(v_j_) | fg_isnan(a_j_) | mask_sigma_2 | mask_5 | !(magnitude_2 < FG_INF) | ((magnitude_2 > R(256.0)) & mask_);
            if (want_t_19) suspect |= fg_store(mask_6 ? FG_NAN : ratio_2, t_19 + j_2, j_2_left);
        }
    }
    if (want_t_20) {
        EACH(k_2, 0, n_k_) {
            real b_k_2 = fg_load(b + k_2, 1, k_2_left);
            real t_8_k_2 = fg_load(t_8 + k_2, 1, k_2_left);
            real added_2 = b_k_2 + t_8_k_2;
            real negated_2 = -fg_magnitude(-added_2);
            real exp_2 = fg_exp_nonpositive(negated_2);
            real ratio_3 = fg_maximum((added_2 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / (R(1.0) + exp_2);
            real magnitude_3 = fg_magnitude(added_2);
            real t_11_k_ = fg_load(t_11 + k_2, 1, k_2_left);
            mask mask_7 = R(262144.0) * (R(1.0) + magnitude_3) < fg_magnitude(t_8_k_2);
            mask mask_8 = mask_2 | mask_3 | !(magnitude_3 < FG_INF) | ((t_11_k_ > R(0.0)) & mask_4) | mask_7 | !(fg_magnitude(negated_2) < FG_INF);
            if (want_t_20) suspect |= fg_store(mask_8 ? FG_NAN : ratio_3, t_20 + k_2, k_2_left);
        }
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_gaussian_contrastive_divergence_5(
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_10,
    input t_11,
    output t_12, bool want_t_12,
    output t_17, bool want_t_17,
    output t_18, bool want_t_18,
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
            real b_k_ = fg_load(b + k, 1, k_left);
            real t_10_k_ = fg_load(t_10 + k, 1, k_left);
            real added_ = b_k_ + t_10_k_;
            real negated_ = -fg_magnitude(-added_);
            real exp_ = fg_exp_nonpositive(negated_);
            real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
            if (want_t_12) suspect |= fg_store(ratio_, t_12 + k, k_left);
            mask_ |= fg_magnitude(ratio_) < product_;
        }
        mask_ = fg_anywhere(mask_, team);
    }
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    if (want_t_18) {
        EACH(j, 0, n_j_) {
            real sigma_j_ = fg_load(sigma_ + j, 1, j_left);
            mask mask_sigma_ = sigma_j_ < R(0.0);
            real v_j_ = fg_load(v + j, 1, j_left);
            real magnitude_ = fg_magnitude(v_j_ / sigma_j_);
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
            real v_j_2 = fg_load(v + j_2, 1, j_2_left);
            real product_2 = cotangent_ * v_j_2;
            real sigma_j_2 = fg_load(sigma_ + j_2, 1, j_2_left);
            real negated_2 = -(product_2 / sigma_j_2);
            real a_j_ = fg_load(a + j_2, 1, j_2_left);
            mask mask_sigma_2 = sigma_j_2 < R(0.0);
            real sample_j_ = fg_load(sample_ + j_2, 1, j_2_left);
            mask mask_v_2 = v_j_2 == R(0.0);
            mask mask_5 = (fg_magnitude(sigma_j_2) < R(0.00390625)) & !(mask_cotangent_ | mask_v_2) & (fg_magnitude(product_2) < TINY);
            real magnitude_2 = fg_magnitude(negated_2);
            mask mask_6 = fg_isnan(a_j_) | mask_sigma_2 | fg_isnan(sample_j_) | mask_5 | !(magnitude_2 < FG_INF) | ((magnitude_2 > R(256.0)) & mask_);
            if (want_t_17) suspect |= fg_store(mask_6 ? FG_NAN : negated_2, t_17 + j_2, j_2_left);
        }
    }
    if (want_t_18) {
        EACH(k_2, 0, n_k_) {
            real b_k_2 = fg_load(b + k_2, 1, k_2_left);
            real t_10_k_2 = fg_load(t_10 + k_2, 1, k_2_left);
            real added_2 = b_k_2 + t_10_k_2;
            real negated_3 = -fg_magnitude(-added_2);
            real exp_2 = fg_exp_nonpositive(negated_3);
            real ratio_2 = fg_maximum((added_2 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / (R(1.0) + exp_2);
            real magnitude_3 = fg_magnitude(added_2);
            real t_11_k_ = fg_load(t_11 + k_2, 1, k_2_left);
            mask mask_7 = R(262144.0) * (R(1.0) + magnitude_3) < fg_magnitude(t_10_k_2);
            mask mask_8 = mask_2 | mask_3 | !(magnitude_3 < FG_INF) | ((t_11_k_ > R(0.0)) & mask_4) | mask_7 | !(fg_magnitude(negated_3) < FG_INF);
            if (want_t_18) suspect |= fg_store(mask_8 ? FG_NAN : ratio_2, t_18 + k_2, k_2_left);
        }
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_gaussian_contrastive_divergence_6(
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_10,
    input t_11,
    input t_8,
    output value_, bool want_value_,
    output grad_b_, bool want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(8.0) * SLACK;
    real product_2 = R(64.0) * SLACK;
    real product_3 = TINY * R(256.0);
    real product_4 = TINY * R(1048576.0);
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
            real v_j_ = fg_load(v + j, 1, j_left);
            real a_j_ = fg_load(a + j, 1, j_left);
            real difference_ = v_j_ - a_j_;
            real square_ = fg_square(difference_);
            real sigma_j_ = fg_load(sigma_ + j, 1, j_left);
            real square_sigma_ = fg_square(sigma_j_);
            real sample_j_ = fg_load(sample_ + j, 1, j_left);
            real difference_2 = sample_j_ - a_j_;
            real square_2 = fg_square(difference_2);
            real magnitude_ = fg_magnitude(v_j_ / sigma_j_);
            real magnitude_2 = fg_magnitude(sample_j_ / sigma_j_);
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
            mask_11 |= !(sample_j_ == R(0.0)) & (magnitude_2 < TINY);
            mask_12 |= !(v_j_ == R(0.0)) & (magnitude_ < TINY);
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
                real b_k_ = fg_load(b + k, 1, k_left);
                real t_8_k_ = fg_load(t_8 + k, 1, k_left);
                real added_ = b_k_ + t_8_k_;
                real negated_ = -fg_magnitude(-added_);
                real added_2 = fg_maximum(R(0.0), added_) + fg_log1p_unit(fg_exp_nonpositive(negated_));
                real t_10_k_ = fg_load(t_10 + k, 1, k_left);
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
        real b_k_2 = fg_load(b + k_2, 1, k_2_left);
        real t_8_k_2 = fg_load(t_8 + k_2, 1, k_2_left);
        real added_6 = b_k_2 + t_8_k_2;
        real magnitude_5 = fg_magnitude(added_6);
        mask mask_16 = !(magnitude_5 < FG_INF);
        real t_11_k_ = fg_load(t_11 + k_2, 1, k_2_left);
        mask mask_t_11 = t_11_k_ > R(0.0);
        mask mask_17 = mask_t_11 & mask_11;
        real magnitude_t_8 = fg_magnitude(t_8_k_2);
        real negated_3 = -fg_magnitude(-added_6);
        mask mask_18 = mask_16 | mask_17 | (R(262144.0) * (R(1.0) + magnitude_5) < magnitude_t_8) | !(fg_magnitude(negated_3) < FG_INF);
        real t_10_k_2 = fg_load(t_10 + k_2, 1, k_2_left);
        real added_7 = b_k_2 + t_10_k_2;
        real magnitude_6 = fg_magnitude(added_7);
        mask mask_19 = !(magnitude_6 < FG_INF);
        mask mask_20 = mask_t_11 & mask_12;
        real magnitude_t_10 = fg_magnitude(t_10_k_2);
        real negated_4 = -fg_magnitude(-added_7);
        mask mask_21 = mask_19 | mask_20 | (R(262144.0) * (R(1.0) + magnitude_6) < magnitude_t_10) | !(fg_magnitude(negated_4) < FG_INF);
        real difference_5 = t_8_k_2 - t_10_k_2;
        real product_8 = cotangent_ * fg_sign(difference_5);
        real maximum_4 = fg_maximum(added_7, added_6);
        real exp_ = fg_exp_nonpositive(-fg_magnitude(maximum_4));
        real ratio_ = fg_maximum((maximum_4 > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        real product_9 = product_8 * ratio_;
        real minimum_ = fg_minimum(added_7, added_6);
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
        mask mask_26 = mask_6 | mask_7 | mask_8 | mask_16 | mask_19 | !(magnitude_7 < FG_INF) | (product_2 * magnitude_7 < magnitude_t_10) | mask_17 | mask_20 | ((magnitude_7 < product_3) & mask_22) | !(fg_magnitude(negated_5) < FG_INF) | mask_23 | mask_24 | mask_25;
        if (want_grad_b_) suspect |= fg_store(mask_26 ? FG_NAN : (-(product_10 * expm1_)), grad_b_ + k_2, k_2_left);
        mask_27 |= mask_18;
        mask_28 |= mask_21;
    }
    mask_27 = fg_anywhere(mask_27, team);
    mask_28 = fg_anywhere(mask_28, team);
    mask mask_29 = mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_27 | mask_28 | mask_14 | mask_15;
    real checked_ = mask_29 ? FG_NAN : difference_4;
    if (want_value_) suspect |= fg_store_one(checked_, value_);
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_gaussian_contrastive_divergence_7(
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
    output grad_v_, bool want_grad_v_,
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
        real sigma_j_ = fg_load(sigma_ + j, 1, j_left);
        real v_j_ = fg_load(v + j, 1, j_left);
        real magnitude_ = fg_magnitude(v_j_ / sigma_j_);
        mask_ |= sigma_j_ < R(0.0);
        mask_2 |= !(magnitude_ < FG_INF);
        mask_3 |= !(v_j_ == R(0.0)) & (magnitude_ < TINY);
    }
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_4 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1, k_left);
        real t_10_k_ = fg_load(t_10 + k, 1, k_left);
        real added_ = b_k_ + t_10_k_;
        real negated_ = -fg_magnitude(-added_);
        real exp_ = fg_exp_nonpositive(negated_);
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        mask_4 |= fg_magnitude(ratio_) < product_;
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_7 = 0;
    EACH(k_2, 0, n_k_) {
        real b_k_2 = fg_load(b + k_2, 1, k_2_left);
        real t_10_k_2 = fg_load(t_10 + k_2, 1, k_2_left);
        real added_2 = b_k_2 + t_10_k_2;
        real magnitude_2 = fg_magnitude(added_2);
        real t_11_k_ = fg_load(t_11 + k_2, 1, k_2_left);
        mask mask_5 = R(262144.0) * (R(1.0) + magnitude_2) < fg_magnitude(t_10_k_2);
        real negated_2 = -fg_magnitude(-added_2);
        mask mask_6 = !(magnitude_2 < FG_INF) | ((t_11_k_ > R(0.0)) & mask_3) | mask_5 | !(fg_magnitude(negated_2) < FG_INF);
        mask_7 |= mask_6;
    }
    mask_7 = fg_anywhere(mask_7, team);
    EACH(j_2, 0, n_j_) {
        real v_j_2 = fg_load(v + j_2, 1, j_2_left);
        real a_j_ = fg_load(a + j_2, 1, j_2_left);
        real sigma_j_2 = fg_load(sigma_ + j_2, 1, j_2_left);
        real ratio_2 = (v_j_2 - a_j_) / sigma_j_2;
        real t_13_j_ = fg_load(t_13 + j_2, 1, j_2_left);
        real difference_ = ratio_2 - t_13_j_;
        real product_4 = cotangent_ * difference_;
        real ratio_3 = product_4 / sigma_j_2;
        real sample_j_ = fg_load(sample_ + j_2, 1, j_2_left);
        real t_14_j_ = fg_load(t_14 + j_2, 1, j_2_left);
        mask mask_8 = (product_3 < fg_magnitude(ratio_2)) & (difference_ == R(0.0));
        mask mask_9 = (fg_magnitude(sigma_j_2) < R(0.00390625)) & (fg_magnitude(product_4) < TINY) & !(mask_cotangent_ | mask_8);
        mask mask_10 = fg_isnan(sample_j_) | mask_ | mask_2 | mask_7 | ((t_14_j_ > R(0.0)) & mask_4) | ((fg_magnitude(difference_) < product_2) & !mask_8) | mask_9 | !(fg_magnitude(ratio_3) < FG_INF);
        if (want_grad_v_) suspect |= fg_store(mask_10 ? FG_NAN : ratio_3, grad_v_ + j_2, j_2_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_gaussian_contrastive_divergence_8(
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
    output grad_sample_, bool want_grad_sample_,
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
        real sigma_j_ = fg_load(sigma_ + j, 1, j_left);
        real sample_j_ = fg_load(sample_ + j, 1, j_left);
        real magnitude_ = fg_magnitude(sample_j_ / sigma_j_);
        mask_ |= sigma_j_ < R(0.0);
        mask_2 |= !(magnitude_ < FG_INF);
        mask_3 |= !(sample_j_ == R(0.0)) & (magnitude_ < TINY);
    }
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_4 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1, k_left);
        real t_8_k_ = fg_load(t_8 + k, 1, k_left);
        real added_ = b_k_ + t_8_k_;
        real negated_ = -fg_magnitude(-added_);
        real exp_ = fg_exp_nonpositive(negated_);
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        mask_4 |= fg_magnitude(ratio_) < product_;
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_7 = 0;
    EACH(k_2, 0, n_k_) {
        real b_k_2 = fg_load(b + k_2, 1, k_2_left);
        real t_8_k_2 = fg_load(t_8 + k_2, 1, k_2_left);
        real added_2 = b_k_2 + t_8_k_2;
        real magnitude_2 = fg_magnitude(added_2);
        real t_11_k_ = fg_load(t_11 + k_2, 1, k_2_left);
        mask mask_5 = R(262144.0) * (R(1.0) + magnitude_2) < fg_magnitude(t_8_k_2);
        real negated_2 = -fg_magnitude(-added_2);
        mask mask_6 = !(magnitude_2 < FG_INF) | ((t_11_k_ > R(0.0)) & mask_3) | mask_5 | !(fg_magnitude(negated_2) < FG_INF);
        mask_7 |= mask_6;
    }
    mask_7 = fg_anywhere(mask_7, team);
    EACH(j_2, 0, n_j_) {
        real t_16_j_ = fg_load(t_16 + j_2, 1, j_2_left);
        real sample_j_2 = fg_load(sample_ + j_2, 1, j_2_left);
        real a_j_ = fg_load(a + j_2, 1, j_2_left);
        real sigma_j_2 = fg_load(sigma_ + j_2, 1, j_2_left);
        real difference_ = t_16_j_ - (sample_j_2 - a_j_) / sigma_j_2;
        real product_4 = cotangent_ * difference_;
        real ratio_2 = product_4 / sigma_j_2;
        real v_j_ = fg_load(v + j_2, 1, j_2_left);
        real t_14_j_ = fg_load(t_14 + j_2, 1, j_2_left);
        mask mask_8 = (difference_ == R(0.0)) & (product_3 < fg_magnitude(t_16_j_));
        mask mask_9 = (fg_magnitude(sigma_j_2) < R(0.00390625)) & (fg_magnitude(product_4) < TINY) & !(mask_cotangent_ | mask_8);
        mask mask_10 = fg_isnan(v_j_) | mask_ | mask_2 | mask_7 | ((t_14_j_ > R(0.0)) & mask_4) | ((fg_magnitude(difference_) < product_2) & !mask_8) | !(fg_magnitude(ratio_2) < FG_INF) | mask_9;
        if (want_grad_sample_) suspect |= fg_store(mask_10 ? FG_NAN : ratio_2, grad_sample_ + j_2, j_2_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_gaussian_contrastive_divergence_9(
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
    output grad_sigma_, bool want_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(32768.0) * SLACK;
    real negated_ = -product_;
    real product_2 = TINY * R(65536.0);
    real product_3 = TINY * R(256.0);
    real product_4 = R(16.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_5 = TINY * R(1048576.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1, j_left);
        real v_j_ = fg_load(v + j, 1, j_left);
        real magnitude_ = fg_magnitude(v_j_ / sigma_j_);
        real sample_j_ = fg_load(sample_ + j, 1, j_left);
        real magnitude_2 = fg_magnitude(sample_j_ / sigma_j_);
        mask mask_sample_ = sample_j_ == R(0.0);
        mask mask_v_ = v_j_ == R(0.0);
        mask_2 |= sigma_j_ < R(0.0);
        mask_3 |= !(magnitude_ < FG_INF);
        mask_4 |= !(magnitude_2 < FG_INF);
        mask_5 |= !mask_sample_ & (magnitude_2 < TINY);
        mask_6 |= !mask_v_ & (magnitude_ < TINY);
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_7 = 0;
    mask mask_8 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1, k_left);
        real t_8_k_ = fg_load(t_8 + k, 1, k_left);
        real added_ = b_k_ + t_8_k_;
        real negated_2 = -fg_magnitude(-added_);
        real exp_ = fg_exp_nonpositive(negated_2);
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        real t_10_k_ = fg_load(t_10 + k, 1, k_left);
        real added_2 = b_k_ + t_10_k_;
        real negated_3 = -fg_magnitude(-added_2);
        real exp_2 = fg_exp_nonpositive(negated_3);
        real ratio_2 = fg_maximum((added_2 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / (R(1.0) + exp_2);
        mask_7 |= fg_magnitude(ratio_) < product_3;
        mask_8 |= fg_magnitude(ratio_2) < product_3;
    }
    mask_7 = fg_anywhere(mask_7, team);
    mask_8 = fg_anywhere(mask_8, team);
    mask mask_13 = 0;
    mask mask_14 = 0;
    EACH(k_2, 0, n_k_) {
        real b_k_2 = fg_load(b + k_2, 1, k_2_left);
        real t_8_k_2 = fg_load(t_8 + k_2, 1, k_2_left);
        real added_3 = b_k_2 + t_8_k_2;
        real magnitude_3 = fg_magnitude(added_3);
        real t_11_k_ = fg_load(t_11 + k_2, 1, k_2_left);
        mask mask_t_11 = t_11_k_ > R(0.0);
        mask mask_9 = R(262144.0) * (R(1.0) + magnitude_3) < fg_magnitude(t_8_k_2);
        real negated_4 = -fg_magnitude(-added_3);
        mask mask_10 = !(magnitude_3 < FG_INF) | (mask_t_11 & mask_5) | mask_9 | !(fg_magnitude(negated_4) < FG_INF);
        real t_10_k_2 = fg_load(t_10 + k_2, 1, k_2_left);
        real added_4 = b_k_2 + t_10_k_2;
        real magnitude_4 = fg_magnitude(added_4);
        mask mask_11 = R(262144.0) * (R(1.0) + magnitude_4) < fg_magnitude(t_10_k_2);
        real negated_5 = -fg_magnitude(-added_4);
        mask mask_12 = (added_4 < negated_) | !(magnitude_4 < FG_INF) | (mask_t_11 & mask_6) | mask_11 | !(fg_magnitude(negated_5) < FG_INF);
        mask_13 |= mask_10;
        mask_14 |= mask_12;
    }
    mask_13 = fg_anywhere(mask_13, team);
    mask_14 = fg_anywhere(mask_14, team);
    EACH(j_2, 0, n_j_) {
        real a_j_ = fg_load(a + j_2, 1, j_2_left);
        real product_a_ = R(2.0) * a_j_;
        real v_j_2 = fg_load(v + j_2, 1, j_2_left);
        real product_6 = product_a_ * v_j_2;
        real sample_j_2 = fg_load(sample_ + j_2, 1, j_2_left);
        real product_7 = product_a_ * sample_j_2;
        real difference_ = product_6 - product_7;
        real square_v_ = fg_square(v_j_2);
        real difference_2 = difference_ - square_v_;
        real square_sample_ = fg_square(sample_j_2);
        real added_5 = difference_2 + square_sample_;
        real sigma_j_2 = fg_load(sigma_ + j_2, 1, j_2_left);
        real product_8 = sample_j_2 * sigma_j_2;
        real t_16_j_ = fg_load(t_16 + j_2, 1, j_2_left);
        real product_9 = product_8 * t_16_j_;
        real difference_3 = added_5 - product_9;
        real product_10 = sigma_j_2 * v_j_2;
        real t_13_j_ = fg_load(t_13 + j_2, 1, j_2_left);
        real product_11 = product_10 * t_13_j_;
        real added_6 = difference_3 + product_11;
        real product_12 = cotangent_ * added_6;
        real product_13 = fg_square(sigma_j_2) * sigma_j_2;
        real ratio_3 = product_12 / product_13;
        mask mask_sigma_ = sigma_j_2 == R(0.0);
        real magnitude_5 = fg_magnitude(product_13);
        real magnitude_t_16 = fg_magnitude(t_16_j_);
        real magnitude_t_13 = fg_magnitude(t_13_j_);
        mask mask_sample_2 = sample_j_2 == R(0.0);
        mask mask_15 = mask_sample_2 | mask_sigma_;
        mask mask_16 = !mask_15 & (fg_magnitude(product_8) < TINY) & (magnitude_t_16 > R(256.0));
        mask mask_v_2 = v_j_2 == R(0.0);
        mask mask_17 = mask_sigma_ | mask_v_2;
        mask mask_18 = !mask_17 & (fg_magnitude(product_10) < TINY) & (magnitude_t_13 > R(256.0));
        real t_14_j_ = fg_load(t_14 + j_2, 1, j_2_left);
        mask mask_t_14 = t_14_j_ > R(0.0);
        real magnitude_6 = fg_magnitude(added_6);
        real maximum_ = fg_maximum(fg_maximum(square_v_, square_sample_), fg_magnitude(product_7));
        real magnitude_7 = fg_magnitude(product_6);
        real maximum_2 = fg_maximum(fg_maximum(maximum_, magnitude_7), fg_magnitude(product_9));
        mask mask_19 = product_4 * magnitude_6 < fg_maximum(maximum_2, fg_magnitude(product_11));
        mask mask_20 = (product_5 < fg_magnitude(difference_3)) & (added_6 == R(0.0));
        mask mask_21 = (product_5 < fg_magnitude(difference_2)) & (added_5 == R(0.0));
        mask mask_22 = (product_5 < fg_magnitude(difference_)) & (difference_2 == R(0.0));
        mask mask_23 = product_a_ == R(0.0);
        mask mask_24 = ((mask_sample_2 | mask_23) & (mask_v_2 | mask_23)) | ((product_5 < magnitude_7) & (difference_ == R(0.0)));
        mask mask_25 = mask_21 | (mask_sample_2 & (mask_22 | (mask_v_2 & mask_24)));
        mask mask_26 = (product_5 < fg_magnitude(added_5)) & (difference_3 == R(0.0));
        mask mask_27 = mask_17 & ((mask_15 & mask_25) | mask_26);
        mask mask_28 = (fg_magnitude(product_12) < product_2) & !(mask_cotangent_ | mask_20 | mask_27);
        mask mask_29 = mask_2 | (!mask_sigma_ & (magnitude_5 < TINY)) | !(magnitude_5 < FG_INF) | mask_3 | mask_4 | mask_13 | mask_14 | (magnitude_t_16 < product_2) | (magnitude_t_13 < product_2) | mask_16 | mask_18 | (mask_t_14 & mask_7) | (mask_t_14 & mask_8) | mask_19 | !(fg_magnitude(ratio_3) < FG_INF) | mask_28 | (mask_ & (magnitude_6 < product_3) & !(mask_20 | mask_27));
        if (want_grad_sigma_) suspect |= fg_store(mask_29 ? FG_NAN : ratio_3, grad_sigma_ + j_2, j_2_left);
    }
    return suspect;
}
""",
    ),
)
