# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gaussian_hidden_given_visible = opencl.OpenCLKernel(
    rt.Signature(
        "gaussian_hidden_given_visible",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",)),
            rt.Argument("sigma", axes=("j",), domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        outputs=(("k",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.careful_twin("..._careful.rbm", "gaussian_hidden_given_visible", __package__),
    """The probability that each hidden unit is on, given Gaussian visible units.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [-inf, inf]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (..., k), in [0, 1]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_gaussian_hidden_given_visible_1",
                ("in v", "in sigma"),
                ("t 5", "t 10"),
                False,
            ),
            opencl.Contraction("t 6", ("t 5", "in W"), "j"),
            opencl.Fused(
                "compute_gaussian_hidden_given_visible_2",
                ("in W", "in b", "in v", "in sigma", "in cotangent", "t 6"),
                ("t 7", "value", "t 9", "grad b"),
                False,
            ),
            opencl.Contraction("t 8", ("t 7", "in W"), "k"),
            opencl.Fused(
                "compute_gaussian_hidden_given_visible_3",
                ("in W", "in b", "in v", "in sigma", "in cotangent", "t 6", "t 8"),
                ("grad v", "grad sigma"),
                False,
            ),
        ),
        temporaries={
            "t 5": ("j",),
            "t 10": ("j",),
            "t 6": ("k",),
            "t 7": ("k",),
            "t 9": ("k",),
            "t 8": ("j",),
        },
        terms={"grad W": (("t 9", "t 10"),)},
        source="""
static inline __attribute__((always_inline)) mask compute_gaussian_hidden_given_visible_1(
    input v,
    input sigma_,
    output t_5, bool want_t_5,
    output t_10, bool want_t_10,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(j, 0, n_j_) {
        real v_j_ = fg_load(v + j, 1, j_left);
        real sigma_j_ = fg_load(sigma_ + j, 1, j_left);
        real ratio_ = v_j_ / sigma_j_;
        if (want_t_5) suspect |= fg_store(ratio_, t_5 + j, j_left);
        if (want_t_10) suspect |= fg_store((sigma_j_ < R(0.0)) ? FG_NAN : ratio_, t_10 + j, j_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_gaussian_hidden_given_visible_2(
    input W,
    input b,
    input v,
    input sigma_,
    input cotangent_,
    input t_6,
    output t_7, bool want_t_7,
    output value_, bool want_value_,
    output t_9, bool want_t_9,
    output grad_b_, bool want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(65536.0);
    mask mask_ = 0;
    mask mask_2 = 0;
    mask mask_3 = 0;
    if (want_value_ || want_t_9 || want_grad_b_) {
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
    }
    if (want_t_7) {
        EACH(k, 0, n_k_) {
            real cotangent_k_ = fg_load(cotangent_ + k, 1, k_left);
            real b_k_ = fg_load(b + k, 1, k_left);
            real t_6_k_ = fg_load(t_6 + k, 1, k_left);
            real added_ = b_k_ + t_6_k_;
            real negated_ = -added_;
            real magnitude_2 = fg_magnitude(negated_);
            real negated_2 = -magnitude_2;
            real exp_ = fg_exp_nonpositive(negated_2);
            real added_2 = R(1.0) + exp_;
            real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
            real product_3 = cotangent_k_ * ratio_;
            real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
            real product_4 = product_3 * ratio_2;
            if (want_t_7) suspect |= fg_store(product_4, t_7 + k, k_left);
        }
    }
    if (want_value_ || want_t_9 || want_grad_b_) {
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real b_k_2 = (real)(b[k_2]);
            real t_6_k_2 = (real)(t_6[k_2]);
            real added_3 = b_k_2 + t_6_k_2;
            mask mask_4 = added_3 > R(0.0);
            real indicator_ = mask_4 ? R(1.0) : R(0.0);
            real negated_3 = -added_3;
            real magnitude_3 = fg_magnitude(negated_3);
            real negated_4 = -magnitude_3;
            real exp_2 = fg_exp_nonpositive(negated_4);
            real maximum_ = fg_maximum(indicator_, exp_2);
            real added_4 = R(1.0) + exp_2;
            real ratio_3 = maximum_ / added_4;
            real magnitude_4 = fg_magnitude(added_3);
            mask mask_5 = magnitude_4 < FG_INF;
            mask mask_6 = !mask_5;
            real added_5 = R(1.0) + magnitude_4;
            real product_5 = R(262144.0) * added_5;
            real magnitude_t_6 = fg_magnitude(t_6_k_2);
            mask mask_7 = product_5 < magnitude_t_6;
            real magnitude_5 = fg_magnitude(negated_4);
            mask mask_8 = magnitude_5 < FG_INF;
            mask mask_9 = !mask_8;
            real cotangent_k_2 = (real)(cotangent_[k_2]);
            real product_6 = cotangent_k_2 * ratio_3;
            mask mask_10 = negated_3 > R(0.0);
            real indicator_2 = mask_10 ? R(1.0) : R(0.0);
            real maximum_2 = fg_maximum(indicator_2, exp_2);
            real ratio_4 = maximum_2 / added_4;
            real product_7 = product_6 * ratio_4;
            mask mask_11 = magnitude_3 < FG_INF;
            mask mask_12 = !mask_11;
            real added_6 = R(1.0) + magnitude_3;
            real product_8 = R(262144.0) * added_6;
            mask mask_13 = product_8 < magnitude_t_6;
            real magnitude_cotangent_ = fg_magnitude(cotangent_k_2);
            mask mask_14 = magnitude_cotangent_ > R(256.0);
            real magnitude_6 = fg_magnitude(ratio_3);
            mask mask_15 = magnitude_6 < product_;
            mask mask_16 = mask_14 & mask_15;
            real magnitude_7 = fg_magnitude(ratio_4);
            mask mask_17 = magnitude_7 < product_;
            real magnitude_8 = fg_magnitude(product_6);
            mask mask_18 = magnitude_8 > R(256.0);
            mask mask_19 = mask_17 & mask_18;
            real magnitude_9 = fg_magnitude(product_7);
            mask mask_20 = magnitude_9 > R(256.0);
            mask mask_21 = mask_3 & mask_20;
            mask mask_cotangent_ = cotangent_k_2 == R(0.0);
            mask mask_22 = !mask_cotangent_;
            mask mask_23 = magnitude_9 < product_2;
            mask mask_24 = mask_22 & mask_23;
            mask mask_25 = 0;
            if (want_value_ || want_t_9 || want_grad_b_) {
                EACH(j_2, 0, n_j_) {
                    real W_j_ = fg_load(W + k_2 * n_j_ + j_2, 1, j_2_left);
                    mask_25 |= fg_magnitude(W_j_) > R(256.0);
                }
                mask_25 = fg_anywhere(mask_25, team);
            }
            mask mask_26 = mask_25 & mask_3;
            mask mask_27 = mask_ | mask_2 | mask_6 | mask_26 | mask_7 | mask_9;
            real checked_ = mask_27 ? FG_NAN : ratio_3;
            mask mask_28 = mask_ | mask_2 | mask_6 | mask_26 | mask_12 | mask_7 | mask_9 | mask_13 | mask_16 | mask_19 | mask_21 | mask_24;
            real checked_2 = mask_28 ? FG_NAN : product_7;
            mask mask_29 = mask_ | mask_2 | mask_6 | mask_26 | mask_12 | mask_7 | mask_9 | mask_13 | mask_16 | mask_19;
            real checked_3 = mask_29 ? FG_NAN : product_7;
            if (want_value_) suspect |= fg_store_one(checked_, value_ + k_2);
            if (want_t_9) suspect |= fg_store_one(checked_2, t_9 + k_2);
            if (want_grad_b_) suspect |= fg_store_one(checked_3, grad_b_ + k_2);
        }
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_gaussian_hidden_given_visible_3(
    input W,
    input b,
    input v,
    input sigma_,
    input cotangent_,
    input t_6,
    input t_8,
    output grad_v_, bool want_grad_v_,
    output grad_sigma_, bool want_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(65536.0);
    real product_2 = TINY * R(256.0);
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1, j_left);
        real v_j_ = fg_load(v + j, 1, j_left);
        real magnitude_ = fg_magnitude(v_j_ / sigma_j_);
        mask mask_ = !(v_j_ == R(0.0));
        mask_2 |= sigma_j_ < R(0.0);
        mask_3 |= !(magnitude_ < FG_INF);
        mask_4 |= mask_ & (magnitude_ < TINY);
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_6 = 0;
    EACH(k, 0, n_k_) {
        real cotangent_k_ = fg_load(cotangent_ + k, 1, k_left);
        real b_k_ = fg_load(b + k, 1, k_left);
        real t_6_k_ = fg_load(t_6 + k, 1, k_left);
        real added_ = b_k_ + t_6_k_;
        real negated_ = -added_;
        real magnitude_2 = fg_magnitude(negated_);
        real negated_2 = -magnitude_2;
        real exp_ = fg_exp_nonpositive(negated_2);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_3 = cotangent_k_ * ratio_;
        real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        mask mask_5 = !(cotangent_k_ == R(0.0)) & (fg_magnitude(product_3 * ratio_2) < product_);
        mask_6 |= mask_5;
    }
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_26 = 0;
    for (long k_2 = 0; k_2 < n_k_; k_2++) {
        real b_k_2 = (real)(b[k_2]);
        real t_6_k_2 = (real)(t_6[k_2]);
        real added_3 = b_k_2 + t_6_k_2;
        real magnitude_3 = fg_magnitude(added_3);
        mask mask_7 = magnitude_3 < FG_INF;
        mask mask_8 = !mask_7;
        real negated_3 = -added_3;
        real magnitude_4 = fg_magnitude(negated_3);
        mask mask_9 = magnitude_4 < FG_INF;
        mask mask_10 = !mask_9;
        real added_4 = R(1.0) + magnitude_3;
        real product_4 = R(262144.0) * added_4;
        real magnitude_t_6 = fg_magnitude(t_6_k_2);
        mask mask_11 = product_4 < magnitude_t_6;
        real negated_4 = -magnitude_4;
        real magnitude_5 = fg_magnitude(negated_4);
        mask mask_12 = magnitude_5 < FG_INF;
        mask mask_13 = !mask_12;
        real added_5 = R(1.0) + magnitude_4;
        real product_5 = R(262144.0) * added_5;
        mask mask_14 = product_5 < magnitude_t_6;
        real cotangent_k_2 = (real)(cotangent_[k_2]);
        real magnitude_cotangent_ = fg_magnitude(cotangent_k_2);
        mask mask_15 = magnitude_cotangent_ > R(256.0);
        mask mask_16 = added_3 > R(0.0);
        real indicator_ = mask_16 ? R(1.0) : R(0.0);
        real exp_2 = fg_exp_nonpositive(negated_4);
        real maximum_ = fg_maximum(indicator_, exp_2);
        real added_6 = R(1.0) + exp_2;
        real ratio_3 = maximum_ / added_6;
        real magnitude_6 = fg_magnitude(ratio_3);
        mask mask_17 = magnitude_6 < product_2;
        mask mask_18 = mask_15 & mask_17;
        mask mask_19 = negated_3 > R(0.0);
        real indicator_2 = mask_19 ? R(1.0) : R(0.0);
        real maximum_2 = fg_maximum(indicator_2, exp_2);
        real ratio_4 = maximum_2 / added_6;
        real magnitude_7 = fg_magnitude(ratio_4);
        mask mask_20 = magnitude_7 < product_2;
        real product_6 = cotangent_k_2 * ratio_3;
        real magnitude_8 = fg_magnitude(product_6);
        mask mask_21 = magnitude_8 > R(256.0);
        mask mask_22 = mask_20 & mask_21;
        mask mask_23 = 0;
        EACH(j_2, 0, n_j_) {
            real W_j_ = fg_load(W + k_2 * n_j_ + j_2, 1, j_2_left);
            mask_23 |= fg_magnitude(W_j_) > R(256.0);
        }
        mask_23 = fg_anywhere(mask_23, team);
        mask mask_24 = mask_23 & mask_4;
        mask mask_25 = mask_8 | mask_24 | mask_10 | mask_11 | mask_13 | mask_14 | mask_18 | mask_22;
        mask_26 |= mask_25;
    }
    EACH(j_3, 0, n_j_) {
        real t_8_j_ = fg_load(t_8 + j_3, 1, j_3_left);
        real sigma_j_2 = fg_load(sigma_ + j_3, 1, j_3_left);
        real ratio_5 = t_8_j_ / sigma_j_2;
        mask mask_27 = fg_magnitude(t_8_j_) < TINY;
        mask mask_28 = mask_2 | mask_3 | mask_6 | ((fg_magnitude(sigma_j_2) < R(0.00390625)) & mask_27) | mask_26 | !(fg_magnitude(ratio_5) < FG_INF);
        real v_j_2 = fg_load(v + j_3, 1, j_3_left);
        real product_7 = v_j_2 * t_8_j_;
        real square_sigma_ = fg_square(sigma_j_2);
        real negated_5 = -(product_7 / square_sigma_);
        real magnitude_9 = fg_magnitude(square_sigma_);
        mask mask_29 = !(v_j_2 == R(0.0));
        mask mask_30 = mask_29 & (magnitude_9 < R(0.00390625)) & (fg_magnitude(product_7) < product_2);
        mask mask_31 = mask_2 | !(magnitude_9 < FG_INF) | (!(sigma_j_2 == R(0.0)) & (magnitude_9 < TINY)) | mask_3 | mask_6 | ((fg_magnitude(v_j_2) > R(256.0)) & mask_27) | mask_26 | mask_30 | !(fg_magnitude(negated_5) < FG_INF);
        if (want_grad_v_) suspect |= fg_store(mask_28 ? FG_NAN : ratio_5, grad_v_ + j_3, j_3_left);
        if (want_grad_sigma_) suspect |= fg_store(mask_31 ? FG_NAN : negated_5, grad_sigma_ + j_3, j_3_left);
    }
    return suspect;
}
""",
    ),
)
