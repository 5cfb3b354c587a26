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
            opencl.Fused(
                "compute_gaussian_contrastive_divergence_1",
                ("in a", "in v", "in sample", "in sigma", "in cotangent"),
                ("t 7", "t 9", "grad a"),
                False,
            ),
            opencl.Contraction("t 8", ("t 7", "in W"), "j"),
            opencl.Fused(
                "compute_gaussian_contrastive_divergence_2",
                ("in W", "in a", "in b", "in v", "in sample", "in sigma", "in cotangent", "t 8"),
                ("t 13", "t 17", "t 18"),
                False,
            ),
            opencl.Contraction("t 10", ("t 9", "in W"), "j"),
            opencl.Fused(
                "compute_gaussian_contrastive_divergence_3",
                (
                    "in W",
                    "in a",
                    "in b",
                    "in v",
                    "in sample",
                    "in sigma",
                    "in cotangent",
                    "t 10",
                ),
                ("t 11", "t 15", "t 16"),
                False,
            ),
            opencl.Fused(
                "compute_gaussian_contrastive_divergence_4",
                (
                    "in W",
                    "in a",
                    "in b",
                    "in v",
                    "in sample",
                    "in sigma",
                    "in cotangent",
                    "t 10",
                    "t 8",
                ),
                ("value", "grad b"),
                False,
            ),
            opencl.Contraction("t 12", ("t 11", "in W"), "k"),
            opencl.Fused(
                "compute_gaussian_contrastive_divergence_5",
                (
                    "in W",
                    "in a",
                    "in b",
                    "in v",
                    "in sample",
                    "in sigma",
                    "in cotangent",
                    "t 10",
                    "t 12",
                ),
                ("grad v",),
                False,
            ),
            opencl.Contraction("t 14", ("t 13", "in W"), "k"),
            opencl.Fused(
                "compute_gaussian_contrastive_divergence_6",
                (
                    "in W",
                    "in a",
                    "in b",
                    "in v",
                    "in sample",
                    "in sigma",
                    "in cotangent",
                    "t 14",
                    "t 8",
                ),
                ("grad sample",),
                False,
            ),
            opencl.Fused(
                "compute_gaussian_contrastive_divergence_7",
                (
                    "in W",
                    "in a",
                    "in b",
                    "in v",
                    "in sample",
                    "in sigma",
                    "in cotangent",
                    "t 10",
                    "t 12",
                    "t 14",
                    "t 8",
                ),
                ("grad sigma",),
                False,
            ),
        ),
        temporaries={
            "t 7": ("j",),
            "t 9": ("j",),
            "t 8": ("k",),
            "t 13": ("k",),
            "t 17": ("j",),
            "t 18": ("k",),
            "t 10": ("k",),
            "t 11": ("k",),
            "t 15": ("j",),
            "t 16": ("k",),
            "t 12": ("j",),
            "t 14": ("j",),
        },
        terms={"grad W": (("t 15", "t 16"), ("t 17", "t 18"))},
        source="""
static inline __attribute__((always_inline)) mask compute_gaussian_contrastive_divergence_1(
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

static inline __attribute__((always_inline)) mask compute_gaussian_contrastive_divergence_2(
    input W,
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_8,
    output t_13, bool want_t_13,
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
    if (want_t_13 || want_t_17) {
        EACH(k, 0, n_k_) {
            real b_k_ = fg_load(b + k, 1, k_left);
            real t_8_k_ = fg_load(t_8 + k, 1, k_left);
            real added_ = b_k_ + t_8_k_;
            real negated_ = -fg_magnitude(-added_);
            real exp_ = fg_exp_nonpositive(negated_);
            real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
            if (want_t_13) suspect |= fg_store(ratio_, t_13 + k, k_left);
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
    if (want_t_17) {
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
            if (want_t_17) suspect |= fg_store(mask_6 ? FG_NAN : ratio_2, t_17 + j_2, j_2_left);
        }
    }
    if (want_t_18) {
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real b_k_2 = (real)(b[k_2]);
            real t_8_k_2 = (real)(t_8[k_2]);
            real added_2 = b_k_2 + t_8_k_2;
            mask mask_7 = added_2 > R(0.0);
            real indicator_ = mask_7 ? R(1.0) : R(0.0);
            real negated_2 = -added_2;
            real magnitude_3 = fg_magnitude(negated_2);
            real negated_3 = -magnitude_3;
            real exp_2 = fg_exp_nonpositive(negated_3);
            real maximum_ = fg_maximum(indicator_, exp_2);
            real added_3 = R(1.0) + exp_2;
            real ratio_3 = maximum_ / added_3;
            real magnitude_4 = fg_magnitude(added_2);
            mask mask_8 = magnitude_4 < FG_INF;
            mask mask_9 = !mask_8;
            real added_4 = R(1.0) + magnitude_4;
            real product_3 = R(262144.0) * added_4;
            real magnitude_t_8 = fg_magnitude(t_8_k_2);
            mask mask_10 = product_3 < magnitude_t_8;
            real magnitude_5 = fg_magnitude(negated_3);
            mask mask_11 = magnitude_5 < FG_INF;
            mask mask_12 = !mask_11;
            mask mask_13 = 0;
            if (want_t_18) {
                EACH(j_3, 0, n_j_) {
                    real W_j_ = fg_load(W + k_2 * n_j_ + j_3, 1, j_3_left);
                    mask_13 |= fg_magnitude(W_j_) > R(256.0);
                }
                mask_13 = fg_anywhere(mask_13, team);
            }
            mask mask_14 = mask_13 & mask_4;
            mask mask_15 = mask_2 | mask_3 | mask_9 | mask_14 | mask_10 | mask_12;
            real checked_ = mask_15 ? FG_NAN : ratio_3;
            if (want_t_18) suspect |= fg_store_one(checked_, t_18 + k_2);
        }
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_gaussian_contrastive_divergence_3(
    input W,
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_10,
    output t_11, bool want_t_11,
    output t_15, bool want_t_15,
    output t_16, bool want_t_16,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_ = TINY * R(256.0);
    real product_2 = R(64.0) * SLACK;
    real negated_ = -product_2;
    mask mask_ = 0;
    if (want_t_11 || want_t_15) {
        EACH(k, 0, n_k_) {
            real b_k_ = fg_load(b + k, 1, k_left);
            real t_10_k_ = fg_load(t_10 + k, 1, k_left);
            real added_ = b_k_ + t_10_k_;
            real negated_2 = -fg_magnitude(-added_);
            real exp_ = fg_exp_nonpositive(negated_2);
            real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
            if (want_t_11) suspect |= fg_store(ratio_, t_11 + k, k_left);
            mask_ |= fg_magnitude(ratio_) < product_;
        }
        mask_ = fg_anywhere(mask_, team);
    }
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    if (want_t_16) {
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
    if (want_t_15) {
        EACH(j_2, 0, n_j_) {
            real v_j_2 = fg_load(v + j_2, 1, j_2_left);
            real product_3 = cotangent_ * v_j_2;
            real sigma_j_2 = fg_load(sigma_ + j_2, 1, j_2_left);
            real negated_3 = -(product_3 / sigma_j_2);
            real a_j_ = fg_load(a + j_2, 1, j_2_left);
            mask mask_sigma_2 = sigma_j_2 < R(0.0);
            real sample_j_ = fg_load(sample_ + j_2, 1, j_2_left);
            mask mask_v_2 = v_j_2 == R(0.0);
            mask mask_5 = (fg_magnitude(sigma_j_2) < R(0.00390625)) & !(mask_cotangent_ | mask_v_2) & (fg_magnitude(product_3) < TINY);
            real magnitude_2 = fg_magnitude(negated_3);
            mask mask_6 = fg_isnan(a_j_) | mask_sigma_2 | fg_isnan(sample_j_) | mask_5 | !(magnitude_2 < FG_INF) | ((magnitude_2 > R(256.0)) & mask_);
            if (want_t_15) suspect |= fg_store(mask_6 ? FG_NAN : negated_3, t_15 + j_2, j_2_left);
        }
    }
    if (want_t_16) {
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real b_k_2 = (real)(b[k_2]);
            real t_10_k_2 = (real)(t_10[k_2]);
            real added_2 = b_k_2 + t_10_k_2;
            mask mask_7 = added_2 > R(0.0);
            real indicator_ = mask_7 ? R(1.0) : R(0.0);
            real negated_4 = -added_2;
            real magnitude_3 = fg_magnitude(negated_4);
            real negated_5 = -magnitude_3;
            real exp_2 = fg_exp_nonpositive(negated_5);
            real maximum_ = fg_maximum(indicator_, exp_2);
            real added_3 = R(1.0) + exp_2;
            real ratio_2 = maximum_ / added_3;
            mask mask_8 = added_2 < negated_;
            real magnitude_4 = fg_magnitude(added_2);
            mask mask_9 = magnitude_4 < FG_INF;
            mask mask_10 = !mask_9;
            real added_4 = R(1.0) + magnitude_4;
            real product_4 = R(262144.0) * added_4;
            real magnitude_t_10 = fg_magnitude(t_10_k_2);
            mask mask_11 = product_4 < magnitude_t_10;
            real magnitude_5 = fg_magnitude(negated_5);
            mask mask_12 = magnitude_5 < FG_INF;
            mask mask_13 = !mask_12;
            mask mask_14 = 0;
            if (want_t_16) {
                EACH(j_3, 0, n_j_) {
                    real W_j_ = fg_load(W + k_2 * n_j_ + j_3, 1, j_3_left);
                    mask_14 |= fg_magnitude(W_j_) > R(256.0);
                }
                mask_14 = fg_anywhere(mask_14, team);
            }
            mask mask_15 = mask_14 & mask_4;
            mask mask_16 = mask_2 | mask_8 | mask_3 | mask_10 | mask_15 | mask_11 | mask_13;
            real checked_ = mask_16 ? FG_NAN : ratio_2;
            if (want_t_16) suspect |= fg_store_one(checked_, t_16 + k_2);
        }
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_gaussian_contrastive_divergence_4(
    input W,
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_10,
    input t_8,
    output value_, bool want_value_,
    output grad_b_, bool want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(8.0) * SLACK;
    real product_2 = TINY * R(256.0);
    real product_3 = TINY * R(1048576.0);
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
    real product_4 = R(0.5) * total_;
    real product_5 = R(0.5) * total_2;
    real difference_3 = product_4 - product_5;
    real added_5 = difference_3 + total_3;
    real difference_4 = added_5 - total_4;
    real magnitude_4 = fg_magnitude(difference_4);
    mask mask_13 = magnitude_4 < FG_INF;
    mask mask_14 = !mask_13;
    real product_6 = product_ * magnitude_4;
    real maximum_ = fg_maximum(product_5, product_4);
    real maximum_2 = fg_maximum(maximum_, total_3);
    real maximum_3 = fg_maximum(maximum_2, total_4);
    mask mask_15 = product_6 < maximum_3;
    mask mask_53 = 0;
    mask mask_54 = 0;
    for (long k_2 = 0; k_2 < n_k_; k_2++) {
        real b_k_2 = (real)(b[k_2]);
        real t_8_k_2 = (real)(t_8[k_2]);
        real added_6 = b_k_2 + t_8_k_2;
        real magnitude_5 = fg_magnitude(added_6);
        mask mask_16 = magnitude_5 < FG_INF;
        mask mask_17 = !mask_16;
        real added_7 = R(1.0) + magnitude_5;
        real product_7 = R(262144.0) * added_7;
        real magnitude_t_8 = fg_magnitude(t_8_k_2);
        mask mask_18 = product_7 < magnitude_t_8;
        real negated_3 = -added_6;
        real magnitude_6 = fg_magnitude(negated_3);
        real negated_4 = -magnitude_6;
        real magnitude_7 = fg_magnitude(negated_4);
        mask mask_19 = magnitude_7 < FG_INF;
        mask mask_20 = !mask_19;
        real t_10_k_2 = (real)(t_10[k_2]);
        real added_8 = b_k_2 + t_10_k_2;
        real magnitude_8 = fg_magnitude(added_8);
        mask mask_21 = magnitude_8 < FG_INF;
        mask mask_22 = !mask_21;
        real added_9 = R(1.0) + magnitude_8;
        real product_8 = R(262144.0) * added_9;
        real magnitude_t_10 = fg_magnitude(t_10_k_2);
        mask mask_23 = product_8 < magnitude_t_10;
        real negated_5 = -added_8;
        real magnitude_9 = fg_magnitude(negated_5);
        real negated_6 = -magnitude_9;
        real magnitude_10 = fg_magnitude(negated_6);
        mask mask_24 = magnitude_10 < FG_INF;
        mask mask_25 = !mask_24;
        real difference_5 = t_8_k_2 - t_10_k_2;
        real sign_ = fg_sign(difference_5);
        real product_9 = cotangent_ * sign_;
        real maximum_4 = fg_maximum(added_8, added_6);
        mask mask_26 = maximum_4 > R(0.0);
        real indicator_ = mask_26 ? R(1.0) : R(0.0);
        real magnitude_11 = fg_magnitude(maximum_4);
        real negated_7 = -magnitude_11;
        real exp_ = fg_exp_nonpositive(negated_7);
        real maximum_5 = fg_maximum(indicator_, exp_);
        real added_10 = R(1.0) + exp_;
        real ratio_ = maximum_5 / added_10;
        real product_10 = product_9 * ratio_;
        real minimum_ = fg_minimum(added_8, added_6);
        real magnitude_12 = fg_magnitude(minimum_);
        real negated_8 = -magnitude_12;
        real exp_2 = fg_exp_nonpositive(negated_8);
        real negated_9 = -minimum_;
        mask mask_27 = negated_9 > R(0.0);
        real indicator_2 = mask_27 ? R(1.0) : R(0.0);
        real maximum_6 = fg_maximum(exp_2, indicator_2);
        real added_11 = R(1.0) + exp_2;
        real ratio_2 = maximum_6 / added_11;
        real product_11 = product_10 * ratio_2;
        real magnitude_13 = fg_magnitude(difference_5);
        real negated_10 = -magnitude_13;
        real expm1_ = fg_expm1(negated_10);
        real product_12 = product_11 * expm1_;
        real negated_11 = -product_12;
        mask mask_28 = magnitude_13 < FG_INF;
        mask mask_29 = !mask_28;
        mask mask_30 = magnitude_13 < product_2;
        mask mask_31 = difference_5 == R(0.0);
        mask mask_32 = product_3 < magnitude_t_8;
        mask mask_33 = mask_31 & mask_32;
        mask mask_34 = !mask_33;
        mask mask_35 = mask_30 & mask_34;
        real magnitude_14 = fg_magnitude(negated_10);
        mask mask_36 = magnitude_14 < FG_INF;
        mask mask_37 = !mask_36;
        real magnitude_15 = fg_magnitude(product_9);
        mask mask_38 = magnitude_15 > R(256.0);
        real magnitude_16 = fg_magnitude(ratio_);
        mask mask_39 = magnitude_16 < product_2;
        mask mask_40 = mask_38 & mask_39;
        real magnitude_17 = fg_magnitude(ratio_2);
        mask mask_41 = magnitude_17 < product_2;
        real magnitude_18 = fg_magnitude(product_10);
        mask mask_42 = magnitude_18 > R(256.0);
        mask mask_43 = mask_41 & mask_42;
        real magnitude_19 = fg_magnitude(expm1_);
        mask mask_44 = magnitude_19 < product_2;
        real magnitude_20 = fg_magnitude(product_11);
        mask mask_45 = magnitude_20 > R(256.0);
        mask mask_46 = mask_34 & mask_44 & mask_45;
        mask mask_47 = 0;
        EACH(j_2, 0, n_j_) {
            real W_j_ = fg_load(W + k_2 * n_j_ + j_2, 1, j_2_left);
            mask_47 |= fg_magnitude(W_j_) > R(256.0);
        }
        mask_47 = fg_anywhere(mask_47, team);
        mask mask_48 = mask_47 & mask_11;
        mask mask_49 = mask_17 | mask_48 | mask_18 | mask_20;
        mask mask_50 = mask_47 & mask_12;
        mask mask_51 = mask_22 | mask_50 | mask_23 | mask_25;
        mask mask_52 = mask_6 | mask_7 | mask_8 | mask_17 | mask_22 | mask_29 | mask_48 | mask_50 | mask_35 | mask_37 | mask_40 | mask_43 | mask_46;
        real checked_ = mask_52 ? FG_NAN : negated_11;
        if (want_grad_b_) suspect |= fg_store_one(checked_, grad_b_ + k_2);
        mask_53 |= mask_49;
        mask_54 |= mask_51;
    }
    mask mask_55 = mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_53 | mask_54 | mask_14 | mask_15;
    real checked_2 = mask_55 ? FG_NAN : difference_4;
    if (want_value_) suspect |= fg_store_one(checked_2, value_);
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_gaussian_contrastive_divergence_5(
    input W,
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_10,
    input t_12,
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
    mask mask_14 = 0;
    for (long k_2 = 0; k_2 < n_k_; k_2++) {
        real b_k_2 = (real)(b[k_2]);
        real t_10_k_2 = (real)(t_10[k_2]);
        real added_2 = b_k_2 + t_10_k_2;
        real magnitude_2 = fg_magnitude(added_2);
        mask mask_5 = magnitude_2 < FG_INF;
        mask mask_6 = !mask_5;
        real added_3 = R(1.0) + magnitude_2;
        real product_4 = R(262144.0) * added_3;
        real magnitude_t_10 = fg_magnitude(t_10_k_2);
        mask mask_7 = product_4 < magnitude_t_10;
        real negated_2 = -added_2;
        real magnitude_3 = fg_magnitude(negated_2);
        real negated_3 = -magnitude_3;
        real magnitude_4 = fg_magnitude(negated_3);
        mask mask_8 = magnitude_4 < FG_INF;
        mask mask_9 = !mask_8;
        mask mask_11 = 0;
        EACH(j_2, 0, n_j_) {
            real W_j_ = fg_load(W + k_2 * n_j_ + j_2, 1, j_2_left);
            mask mask_10 = fg_magnitude(W_j_) > R(256.0);
            mask_11 |= mask_10;
        }
        mask_11 = fg_anywhere(mask_11, team);
        mask mask_12 = mask_11 & mask_3;
        mask mask_13 = mask_6 | mask_12 | mask_7 | mask_9;
        mask_14 |= mask_13;
    }
    for (long j_3 = 0; j_3 < n_j_; j_3++) {
        real v_j_2 = (real)(v[j_3]);
        real a_j_ = (real)(a[j_3]);
        real difference_ = v_j_2 - a_j_;
        real sigma_j_2 = (real)(sigma_[j_3]);
        real ratio_2 = difference_ / sigma_j_2;
        real t_12_j_ = (real)(t_12[j_3]);
        real difference_2 = ratio_2 - t_12_j_;
        real product_5 = cotangent_ * difference_2;
        real ratio_3 = product_5 / sigma_j_2;
        real sample_j_ = (real)(sample_[j_3]);
        mask mask_sample_ = fg_isnan(sample_j_);
        real magnitude_5 = fg_magnitude(difference_2);
        mask mask_15 = magnitude_5 < product_2;
        real magnitude_6 = fg_magnitude(ratio_2);
        mask mask_16 = product_3 < magnitude_6;
        mask mask_17 = difference_2 == R(0.0);
        mask mask_18 = mask_16 & mask_17;
        mask mask_19 = !mask_18;
        mask mask_20 = mask_15 & mask_19;
        real magnitude_sigma_ = fg_magnitude(sigma_j_2);
        mask mask_21 = magnitude_sigma_ < R(0.00390625);
        real magnitude_7 = fg_magnitude(product_5);
        mask mask_22 = magnitude_7 < TINY;
        mask mask_23 = mask_cotangent_ | mask_18;
        mask mask_24 = !mask_23;
        mask mask_25 = mask_21 & mask_22 & mask_24;
        real magnitude_8 = fg_magnitude(ratio_3);
        mask mask_26 = magnitude_8 < FG_INF;
        mask mask_27 = !mask_26;
        mask mask_29 = 0;
        EACH(k_3, 0, n_k_) {
            real W_j_2 = fg_load(W + k_3 * n_j_ + j_3, n_j_, k_3_left);
            mask mask_28 = fg_magnitude(W_j_2) > R(256.0);
            mask_29 |= mask_28;
        }
        mask_29 = fg_anywhere(mask_29, team);
        mask mask_30 = mask_29 & mask_4;
        mask mask_31 = mask_sample_ | mask_ | mask_2 | mask_14 | mask_30 | mask_20 | mask_25 | mask_27;
        real checked_ = mask_31 ? FG_NAN : ratio_3;
        if (want_grad_v_) suspect |= fg_store_one(checked_, grad_v_ + j_3);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_gaussian_contrastive_divergence_6(
    input W,
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_14,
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
    mask mask_14 = 0;
    for (long k_2 = 0; k_2 < n_k_; k_2++) {
        real b_k_2 = (real)(b[k_2]);
        real t_8_k_2 = (real)(t_8[k_2]);
        real added_2 = b_k_2 + t_8_k_2;
        real magnitude_2 = fg_magnitude(added_2);
        mask mask_5 = magnitude_2 < FG_INF;
        mask mask_6 = !mask_5;
        real added_3 = R(1.0) + magnitude_2;
        real product_4 = R(262144.0) * added_3;
        real magnitude_t_8 = fg_magnitude(t_8_k_2);
        mask mask_7 = product_4 < magnitude_t_8;
        real negated_2 = -added_2;
        real magnitude_3 = fg_magnitude(negated_2);
        real negated_3 = -magnitude_3;
        real magnitude_4 = fg_magnitude(negated_3);
        mask mask_8 = magnitude_4 < FG_INF;
        mask mask_9 = !mask_8;
        mask mask_11 = 0;
        EACH(j_2, 0, n_j_) {
            real W_j_ = fg_load(W + k_2 * n_j_ + j_2, 1, j_2_left);
            mask mask_10 = fg_magnitude(W_j_) > R(256.0);
            mask_11 |= mask_10;
        }
        mask_11 = fg_anywhere(mask_11, team);
        mask mask_12 = mask_11 & mask_3;
        mask mask_13 = mask_6 | mask_12 | mask_7 | mask_9;
        mask_14 |= mask_13;
    }
    for (long j_3 = 0; j_3 < n_j_; j_3++) {
        real t_14_j_ = (real)(t_14[j_3]);
        real sample_j_2 = (real)(sample_[j_3]);
        real a_j_ = (real)(a[j_3]);
        real difference_ = sample_j_2 - a_j_;
        real sigma_j_2 = (real)(sigma_[j_3]);
        real ratio_2 = difference_ / sigma_j_2;
        real difference_2 = t_14_j_ - ratio_2;
        real product_5 = cotangent_ * difference_2;
        real ratio_3 = product_5 / sigma_j_2;
        real v_j_ = (real)(v[j_3]);
        mask mask_v_ = fg_isnan(v_j_);
        real magnitude_5 = fg_magnitude(difference_2);
        mask mask_15 = magnitude_5 < product_2;
        mask mask_16 = difference_2 == R(0.0);
        real magnitude_t_14 = fg_magnitude(t_14_j_);
        mask mask_17 = product_3 < magnitude_t_14;
        mask mask_18 = mask_16 & mask_17;
        mask mask_19 = !mask_18;
        mask mask_20 = mask_15 & mask_19;
        real magnitude_6 = fg_magnitude(ratio_3);
        mask mask_21 = magnitude_6 < FG_INF;
        mask mask_22 = !mask_21;
        real magnitude_sigma_ = fg_magnitude(sigma_j_2);
        mask mask_23 = magnitude_sigma_ < R(0.00390625);
        real magnitude_7 = fg_magnitude(product_5);
        mask mask_24 = magnitude_7 < TINY;
        mask mask_25 = mask_cotangent_ | mask_18;
        mask mask_26 = !mask_25;
        mask mask_27 = mask_23 & mask_24 & mask_26;
        mask mask_29 = 0;
        EACH(k_3, 0, n_k_) {
            real W_j_2 = fg_load(W + k_3 * n_j_ + j_3, n_j_, k_3_left);
            mask mask_28 = fg_magnitude(W_j_2) > R(256.0);
            mask_29 |= mask_28;
        }
        mask_29 = fg_anywhere(mask_29, team);
        mask mask_30 = mask_29 & mask_4;
        mask mask_31 = mask_v_ | mask_ | mask_2 | mask_14 | mask_30 | mask_20 | mask_22 | mask_27;
        real checked_ = mask_31 ? FG_NAN : ratio_3;
        if (want_grad_sample_) suspect |= fg_store_one(checked_, grad_sample_ + j_3);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_gaussian_contrastive_divergence_7(
    input W,
    input a,
    input b,
    input v,
    input sample_,
    input sigma_,
    real cotangent_,
    input t_10,
    input t_12,
    input t_14,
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
    real product_4 = R(512.0) * SLACK;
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
    mask mask_26 = 0;
    mask mask_27 = 0;
    for (long k_2 = 0; k_2 < n_k_; k_2++) {
        real b_k_2 = (real)(b[k_2]);
        real t_8_k_2 = (real)(t_8[k_2]);
        real added_3 = b_k_2 + t_8_k_2;
        real magnitude_3 = fg_magnitude(added_3);
        mask mask_9 = magnitude_3 < FG_INF;
        mask mask_10 = !mask_9;
        real added_4 = R(1.0) + magnitude_3;
        real product_6 = R(262144.0) * added_4;
        real magnitude_t_8 = fg_magnitude(t_8_k_2);
        mask mask_11 = product_6 < magnitude_t_8;
        real negated_4 = -added_3;
        real magnitude_4 = fg_magnitude(negated_4);
        real negated_5 = -magnitude_4;
        real magnitude_5 = fg_magnitude(negated_5);
        mask mask_12 = magnitude_5 < FG_INF;
        mask mask_13 = !mask_12;
        real t_10_k_2 = (real)(t_10[k_2]);
        real added_5 = b_k_2 + t_10_k_2;
        mask mask_14 = added_5 < negated_;
        real magnitude_6 = fg_magnitude(added_5);
        mask mask_15 = magnitude_6 < FG_INF;
        mask mask_16 = !mask_15;
        real added_6 = R(1.0) + magnitude_6;
        real product_7 = R(262144.0) * added_6;
        real magnitude_t_10 = fg_magnitude(t_10_k_2);
        mask mask_17 = product_7 < magnitude_t_10;
        real negated_6 = -added_5;
        real magnitude_7 = fg_magnitude(negated_6);
        real negated_7 = -magnitude_7;
        real magnitude_8 = fg_magnitude(negated_7);
        mask mask_18 = magnitude_8 < FG_INF;
        mask mask_19 = !mask_18;
        mask mask_21 = 0;
        EACH(j_2, 0, n_j_) {
            real W_j_ = fg_load(W + k_2 * n_j_ + j_2, 1, j_2_left);
            mask mask_20 = fg_magnitude(W_j_) > R(256.0);
            mask_21 |= mask_20;
        }
        mask_21 = fg_anywhere(mask_21, team);
        mask mask_22 = mask_21 & mask_5;
        mask mask_23 = mask_10 | mask_22 | mask_11 | mask_13;
        mask mask_24 = mask_21 & mask_6;
        mask mask_25 = mask_14 | mask_16 | mask_24 | mask_17 | mask_19;
        mask_26 |= mask_23;
        mask_27 |= mask_25;
    }
    for (long j_3 = 0; j_3 < n_j_; j_3++) {
        real a_j_ = (real)(a[j_3]);
        real product_a_ = R(2.0) * a_j_;
        real v_j_2 = (real)(v[j_3]);
        real product_8 = product_a_ * v_j_2;
        real sample_j_2 = (real)(sample_[j_3]);
        real product_9 = product_a_ * sample_j_2;
        real difference_ = product_8 - product_9;
        real square_v_ = fg_square(v_j_2);
        real difference_2 = difference_ - square_v_;
        real square_sample_ = fg_square(sample_j_2);
        real added_7 = difference_2 + square_sample_;
        real sigma_j_2 = (real)(sigma_[j_3]);
        real product_10 = sample_j_2 * sigma_j_2;
        real t_14_j_ = (real)(t_14[j_3]);
        real product_11 = product_10 * t_14_j_;
        real difference_3 = added_7 - product_11;
        real product_12 = sigma_j_2 * v_j_2;
        real t_12_j_ = (real)(t_12[j_3]);
        real product_13 = product_12 * t_12_j_;
        real added_8 = difference_3 + product_13;
        real product_14 = cotangent_ * added_8;
        real square_sigma_ = fg_square(sigma_j_2);
        real product_15 = square_sigma_ * sigma_j_2;
        real ratio_3 = product_14 / product_15;
        mask mask_sigma_ = sigma_j_2 == R(0.0);
        mask mask_28 = !mask_sigma_;
        real magnitude_9 = fg_magnitude(product_15);
        mask mask_29 = magnitude_9 < TINY;
        mask mask_30 = mask_28 & mask_29;
        mask mask_31 = magnitude_9 < FG_INF;
        mask mask_32 = !mask_31;
        real magnitude_t_14 = fg_magnitude(t_14_j_);
        mask mask_33 = magnitude_t_14 < product_2;
        real magnitude_t_12 = fg_magnitude(t_12_j_);
        mask mask_34 = magnitude_t_12 < product_2;
        mask mask_sample_2 = sample_j_2 == R(0.0);
        mask mask_35 = mask_sample_2 | mask_sigma_;
        mask mask_36 = !mask_35;
        real magnitude_10 = fg_magnitude(product_10);
        mask mask_37 = magnitude_10 < TINY;
        mask mask_38 = magnitude_t_14 > R(256.0);
        mask mask_39 = mask_36 & mask_37 & mask_38;
        mask mask_v_2 = v_j_2 == R(0.0);
        mask mask_40 = mask_sigma_ | mask_v_2;
        mask mask_41 = !mask_40;
        real magnitude_11 = fg_magnitude(product_12);
        mask mask_42 = magnitude_11 < TINY;
        mask mask_43 = magnitude_t_12 > R(256.0);
        mask mask_44 = mask_41 & mask_42 & mask_43;
        real magnitude_12 = fg_magnitude(added_8);
        real product_16 = product_4 * magnitude_12;
        real maximum_ = fg_maximum(square_v_, square_sample_);
        real magnitude_13 = fg_magnitude(product_9);
        real maximum_2 = fg_maximum(maximum_, magnitude_13);
        real magnitude_14 = fg_magnitude(product_8);
        real maximum_3 = fg_maximum(maximum_2, magnitude_14);
        real magnitude_15 = fg_magnitude(product_11);
        real maximum_4 = fg_maximum(maximum_3, magnitude_15);
        real magnitude_16 = fg_magnitude(product_13);
        real maximum_5 = fg_maximum(maximum_4, magnitude_16);
        mask mask_45 = product_16 < maximum_5;
        real magnitude_17 = fg_magnitude(ratio_3);
        mask mask_46 = magnitude_17 < FG_INF;
        mask mask_47 = !mask_46;
        real magnitude_18 = fg_magnitude(product_14);
        mask mask_48 = magnitude_18 < product_2;
        real magnitude_19 = fg_magnitude(difference_3);
        mask mask_49 = product_5 < magnitude_19;
        mask mask_50 = added_8 == R(0.0);
        mask mask_51 = mask_49 & mask_50;
        real magnitude_20 = fg_magnitude(difference_2);
        mask mask_52 = product_5 < magnitude_20;
        mask mask_53 = added_7 == R(0.0);
        mask mask_54 = mask_52 & mask_53;
        real magnitude_21 = fg_magnitude(difference_);
        mask mask_55 = product_5 < magnitude_21;
        mask mask_56 = difference_2 == R(0.0);
        mask mask_57 = mask_55 & mask_56;
        mask mask_58 = product_a_ == R(0.0);
        mask mask_59 = mask_sample_2 | mask_58;
        mask mask_60 = mask_v_2 | mask_58;
        mask mask_61 = mask_59 & mask_60;
        mask mask_62 = product_5 < magnitude_14;
        mask mask_63 = difference_ == R(0.0);
        mask mask_64 = mask_62 & mask_63;
        mask mask_65 = mask_61 | mask_64;
        mask mask_66 = mask_v_2 & mask_65;
        mask mask_67 = mask_57 | mask_66;
        mask mask_68 = mask_sample_2 & mask_67;
        mask mask_69 = mask_54 | mask_68;
        mask mask_70 = mask_35 & mask_69;
        real magnitude_22 = fg_magnitude(added_7);
        mask mask_71 = product_5 < magnitude_22;
        mask mask_72 = difference_3 == R(0.0);
        mask mask_73 = mask_71 & mask_72;
        mask mask_74 = mask_70 | mask_73;
        mask mask_75 = mask_40 & mask_74;
        mask mask_76 = mask_cotangent_ | mask_51 | mask_75;
        mask mask_77 = !mask_76;
        mask mask_78 = mask_48 & mask_77;
        mask mask_79 = magnitude_12 < product_3;
        mask mask_80 = mask_51 | mask_75;
        mask mask_81 = !mask_80;
        mask mask_82 = mask_ & mask_79 & mask_81;
        mask mask_84 = 0;
        EACH(k_3, 0, n_k_) {
            real W_j_2 = fg_load(W + k_3 * n_j_ + j_3, n_j_, k_3_left);
            mask mask_83 = fg_magnitude(W_j_2) > R(256.0);
            mask_84 |= mask_83;
        }
        mask_84 = fg_anywhere(mask_84, team);
        mask mask_85 = mask_84 & mask_7;
        mask mask_86 = mask_84 & mask_8;
        mask mask_87 = mask_2 | mask_30 | mask_32 | mask_3 | mask_4 | mask_26 | mask_27 | mask_33 | mask_34 | mask_39 | mask_44 | mask_85 | mask_86 | mask_45 | mask_47 | mask_78 | mask_82;
        real checked_ = mask_87 ? FG_NAN : ratio_3;
        if (want_grad_sigma_) suspect |= fg_store_one(checked_, grad_sigma_ + j_3);
    }
    return suspect;
}
""",
    ),
)
