# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gaussian_gibbs_step = opencl.OpenCLKernel(
    rt.Signature(
        "gaussian_gibbs_step",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",)),
            rt.Argument("u_h", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("epsilon", axes=("j",)),
            rt.Argument("sigma", axes=("j",), domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        outputs=(("j",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "rbm", "gaussian_gibbs_step"),
    """The next state of a Gibbs chain with Gaussian visible units.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [-inf, inf]
        u_h: shape (..., k), in [0, 1]
        epsilon: shape (..., j), in [-inf, inf]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (..., j)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_gaussian_gibbs_step_1", ("in W",), ("t 10",), False, ("k",), 1, 0),
            opencl.Fused("guarded_gaussian_gibbs_step_2", ("in W",), ("t 11",), False, ("j",), 1, 0),
            opencl.Fused("guarded_gaussian_gibbs_step_3", ("in W",), ("t 17",), False, ("j",), 1, 0),
            opencl.Fused(
                "guarded_gaussian_gibbs_step_4",
                ("in a", "in v", "in epsilon", "in sigma", "in cotangent"),
                ("t 8", "t 12", "t 15", "grad a", "grad epsilon"),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused("guarded_gaussian_gibbs_step_5", ("in W",), ("t 13",), False, ("j",), 1, 0),
            opencl.Contraction("t 9", ("t 8", "in W"), "j"),
            opencl.Fused(
                "guarded_gaussian_gibbs_step_6",
                (
                    "in W",
                    "in a",
                    "in b",
                    "in v",
                    "in u_h",
                    "in epsilon",
                    "in sigma",
                    "in cotangent",
                    "t 17",
                    "t 9",
                ),
                ("grad b", "grad v", "grad u_h"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 14", ("t 12", "t 13"), "j"),
            opencl.Contraction("t 16", ("t 13", "t 15"), "j"),
            opencl.Fused(
                "guarded_gaussian_gibbs_step_7",
                (
                    "in W",
                    "in a",
                    "in b",
                    "in v",
                    "in u_h",
                    "in epsilon",
                    "in sigma",
                    "in cotangent",
                    "t 10",
                    "t 11",
                    "t 14",
                    "t 16",
                    "t 9",
                ),
                ("value", "grad sigma"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_gaussian_gibbs_step_8",
                (
                    "in W",
                    "in a",
                    "in b",
                    "in v",
                    "in u_h",
                    "in epsilon",
                    "in sigma",
                    "in cotangent",
                    "t 11",
                    "t 14",
                    "t 16",
                    "t 9",
                ),
                ("grad W",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 10": ("j",),
            "t 11": ("k",),
            "t 17": ("k",),
            "t 8": ("j",),
            "t 12": ("j",),
            "t 15": ("j",),
            "t 13": ("k", "j"),
            "t 9": ("k",),
            "t 14": ("k",),
            "t 16": ("k",),
        },
        source="""
static inline mask guarded_gaussian_gibbs_step_1(
    input W,
    output t_10, int want_t_10,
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
        if (want_t_10) suspect |= fg_store_one(indicator_, t_10 + j, want_t_10);
    }
    return suspect;
}

static inline mask guarded_gaussian_gibbs_step_2(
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

static inline mask guarded_gaussian_gibbs_step_3(
    input W,
    output t_17, int want_t_17,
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
        if (want_t_17) suspect |= fg_store_one(indicator_, t_17 + k, want_t_17);
    }
    return suspect;
}

static inline mask guarded_gaussian_gibbs_step_4(
    input a,
    input v,
    input epsilon_,
    input sigma_,
    input cotangent_,
    output t_8, int want_t_8,
    output t_12, int want_t_12,
    output t_15, int want_t_15,
    output grad_a_, int want_grad_a_,
    output grad_epsilon_, int want_grad_epsilon_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        real v_j_ = fg_load(v + j, 1);
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real ratio_ = v_j_ / fg_plus(sigma_j_, R(0.0));
        real magnitude_ = fg_magnitude(ratio_);
        if (want_t_8) suspect |= fg_store(ratio_, t_8 + j, j_left, want_t_8);
        if (want_t_12) suspect |= fg_store(magnitude_ + TINY + magnitude_, t_12 + j, j_left, want_t_12);
        if (want_t_15) suspect |= fg_store(magnitude_, t_15 + j, j_left, want_t_15);
        mask_ |= !(cotangent_j_ == R(0.0));
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = !mask_;
    if (want_grad_a_ || want_grad_epsilon_) {
        EACH(j_2, 0, n_j_) {
            real cotangent_j_2 = fg_load(cotangent_ + j_2, 1);
            real v_j_2 = fg_load(v + j_2, 1);
            mask mask_v_ = fg_isnan(v_j_2);
            real a_j_ = fg_load(a + j_2, 1);
            mask mask_a_ = fg_isnan(a_j_);
            real sigma_j_2 = fg_load(sigma_ + j_2, 1);
            mask mask_sigma_ = sigma_j_2 < R(0.0);
            real epsilon_j_ = fg_load(epsilon_ + j_2, 1);
            mask mask_epsilon_ = fg_isnan(epsilon_j_);
            mask mask_3 = mask_v_ | mask_a_ | mask_sigma_ | fg_isnan(sigma_j_2) | mask_epsilon_;
            real checked_ = (mask_v_ | mask_a_ | mask_sigma_ | mask_epsilon_) ? FG_NAN : (cotangent_j_2 * sigma_j_2);
            if (want_grad_a_) suspect |= fg_store(mask_2 ? R(0.0) : (mask_3 ? FG_NAN : cotangent_j_2), grad_a_ + j_2, j_2_left, want_grad_a_);
            if (want_grad_epsilon_) suspect |= fg_store(mask_2 ? R(0.0) : checked_, grad_epsilon_ + j_2, j_2_left, want_grad_epsilon_);
        }
    }
    return suspect;
}

static inline mask guarded_gaussian_gibbs_step_5(
    input W,
    output t_13, int want_t_13,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        EACH(j, 0, n_j_) {
            real W_j_ = fg_load(W + k * n_j_ + j, 1);
            if (want_t_13) suspect |= fg_store(fg_magnitude(W_j_), t_13 + k * n_j_ + j, j_left, want_t_13);
        }
    }
    return suspect;
}

static inline mask guarded_gaussian_gibbs_step_6(
    input W,
    input a,
    input b,
    input v,
    input u_h_,
    input epsilon_,
    input sigma_,
    input cotangent_,
    input t_17,
    input t_9,
    output grad_b_, int want_grad_b_,
    output grad_v_, int want_grad_v_,
    output grad_u_h_, int want_grad_u_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        mask_ |= !(cotangent_j_ == R(0.0));
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_7 = 0;
    if (want_grad_v_) {
        for (long k = 0; k < n_k_; k++) {
            real b_k_ = (real)(b[k]);
            real t_9_k_ = (real)(t_9[k]);
            real added_ = b_k_ + t_9_k_;
            mask mask_2 = added_ > R(0.0);
            real indicator_ = mask_2 ? R(1.0) : R(0.0);
            real negated_ = -added_;
            real magnitude_ = fg_magnitude(negated_);
            real negated_2 = -magnitude_;
            real exp_ = fg_exp_nonpositive(negated_2);
            real maximum_ = fg_maximum(indicator_, exp_);
            real added_2 = R(1.0) + exp_;
            real ratio_ = maximum_ / added_2;
            real u_h_k_ = (real)(u_h_[k]);
            mask mask_3 = ratio_ == u_h_k_;
            real product_ = R(0.3183098861837907) * ratio_;
            mask mask_4 = negated_ > R(0.0);
            real indicator_2 = mask_4 ? R(1.0) : R(0.0);
            real maximum_2 = fg_maximum(indicator_2, exp_);
            real ratio_2 = maximum_2 / added_2;
            real total_ = R(0.0);
            if (want_grad_v_) {
                fg_tally total_tally_ = FG_EMPTY;
                BLOCKS(start, n_j_) {
                    total_ = R(0.0);
                    EACH(j_2, start, min(start + BLOCK, n_j_)) {
                        real sigma_j_ = fg_load(sigma_ + j_2, 1);
                        real W_j_ = fg_load(W + k * n_j_ + j_2, 1);
                        real product_2 = (R(1.0) + fg_positions(j_2)) / fg_plus(sigma_j_, R(0.0)) * W_j_;
                        total_ += fg_valid(fg_magnitude(product_2), j_2_left, R(0.0));
                    }
                    fg_add(&total_tally_, total_);
                }
                total_ = fg_total(fg_settle(total_tally_), team);
            }
            real product_3 = product_ * total_;
            real product_4 = product_3 * ratio_2;
            mask mask_5 = product_4 == R(0.0);
            mask mask_6 = mask_3 & mask_5;
            mask_7 |= mask_6;
        }
    }
    mask mask_8 = !mask_;
    if (want_grad_b_ || want_grad_u_h_) {
        EACH(k_2, 0, n_k_) {
            real u_h_k_2 = fg_load(u_h_ + k_2, 1);
            mask mask_u_h_ = u_h_k_2 < R(0.0);
            real b_k_2 = fg_load(b + k_2, 1);
            mask mask_b_ = fg_isnan(b_k_2);
            mask mask_u_h_2 = fg_isnan(u_h_k_2);
            mask mask_u_h_3 = u_h_k_2 > R(1.0);
            real t_17_k_ = fg_load(t_17 + k_2, 1);
            real t_9_k_2 = fg_load(t_9 + k_2, 1);
            real added_3 = b_k_2 + t_9_k_2;
            real negated_3 = -added_3;
            real exp_2 = fg_exp_nonpositive(-fg_magnitude(negated_3));
            real added_4 = R(1.0) + exp_2;
            real ratio_3 = fg_maximum((added_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_4;
            mask mask_9 = ratio_3 == u_h_k_2;
            mask mask_10 = (t_17_k_ > R(0.0)) & mask_9;
            real maximum_3 = fg_maximum((negated_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2);
            real ratio_4 = maximum_3 / added_4;
            mask mask_11 = (R(1.0) + fg_positions(k_2)) * ratio_3 * ratio_4 == R(0.0);
            mask mask_12 = mask_u_h_ | mask_b_ | mask_u_h_2 | mask_u_h_3 | mask_10 | (mask_9 & mask_11);
            real checked_ = (mask_u_h_ | mask_b_ | mask_u_h_2 | mask_u_h_3 | mask_10) ? FG_NAN : R(0.0);
            if (want_grad_b_) suspect |= fg_store(mask_8 ? R(0.0) : (mask_12 ? FG_NAN : R(0.0)), grad_b_ + k_2, k_2_left, want_grad_b_);
            if (want_grad_u_h_) suspect |= fg_store(mask_8 ? R(0.0) : checked_, grad_u_h_ + k_2, k_2_left, want_grad_u_h_);
        }
    }
    if (want_grad_v_) {
        for (long j_3 = 0; j_3 < n_j_; j_3++) {
            real v_j_ = (real)(v[j_3]);
            mask mask_v_ = fg_isnan(v_j_);
            real a_j_ = (real)(a[j_3]);
            mask mask_a_ = fg_isnan(a_j_);
            real sigma_j_2 = (real)(sigma_[j_3]);
            mask mask_sigma_ = sigma_j_2 < R(0.0);
            mask mask_sigma_2 = fg_isnan(sigma_j_2);
            real epsilon_j_ = (real)(epsilon_[j_3]);
            mask mask_epsilon_ = fg_isnan(epsilon_j_);
            mask mask_14 = 0;
            if (want_grad_v_) {
                EACH(k_3, 0, n_k_) {
                    real W_j_2 = fg_load(W + k_3 * n_j_ + j_3, n_j_);
                    real b_k_3 = fg_load(b + k_3, 1);
                    real t_9_k_3 = fg_load(t_9 + k_3, 1);
                    real added_5 = b_k_3 + t_9_k_3;
                    real negated_4 = -added_5;
                    real exp_3 = fg_exp_nonpositive(-fg_magnitude(negated_4));
                    real added_6 = R(1.0) + exp_3;
                    real ratio_5 = fg_maximum((added_5 > R(0.0)) ? R(1.0) : R(0.0), exp_3) / added_6;
                    real u_h_k_3 = fg_load(u_h_ + k_3, 1);
                    mask mask_13 = ratio_5 == u_h_k_3;
                    mask_14 |= fg_isnan(W_j_2) & mask_13;
                }
                mask_14 = fg_anywhere(mask_14, team);
            }
            mask mask_15 = mask_v_ | mask_a_ | mask_sigma_ | mask_sigma_2 | mask_epsilon_ | mask_14 | mask_7;
            real checked_2 = mask_15 ? FG_NAN : R(0.0);
            real cleared_ = mask_8 ? R(0.0) : checked_2;
            if (want_grad_v_) suspect |= fg_store_one(cleared_, grad_v_ + j_3, want_grad_v_);
        }
    }
    return suspect;
}

static inline mask guarded_gaussian_gibbs_step_7(
    input W,
    input a,
    input b,
    input v,
    input u_h_,
    input epsilon_,
    input sigma_,
    input cotangent_,
    input t_10,
    input t_11,
    input t_14,
    input t_16,
    input t_9,
    output value_, int want_value_,
    output grad_sigma_, int want_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    real square_ = fg_square(SLACK);
    real ratio_ = R(1.1920928955078125e-07) / square_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : ratio_;
    real product_2 = R(4.0) * chosen_;
    real product_3 = TINY * R(1048576.0);
    mask mask_7 = 0;
    mask mask_8 = 0;
    mask mask_9 = 0;
    mask mask_10 = 0;
    for (long k = 0; k < n_k_; k++) {
        real b_k_ = (real)(b[k]);
        mask mask_b_ = fg_isnan(b_k_);
        real u_h_k_ = (real)(u_h_[k]);
        mask mask_u_h_ = fg_isnan(u_h_k_);
        mask mask_u_h_2 = u_h_k_ < R(0.0);
        mask mask_u_h_3 = u_h_k_ > R(1.0);
        mask mask_ = mask_u_h_2 | mask_u_h_3;
        real t_9_k_ = (real)(t_9[k]);
        real added_ = b_k_ + t_9_k_;
        mask mask_2 = added_ > R(0.0);
        real indicator_ = mask_2 ? R(1.0) : R(0.0);
        real negated_ = -added_;
        real magnitude_ = fg_magnitude(negated_);
        real negated_2 = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_2);
        real maximum_ = fg_maximum(indicator_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_2 = maximum_ / added_2;
        mask mask_3 = ratio_2 == u_h_k_;
        real product_4 = R(0.3183098861837907) * ratio_2;
        mask mask_4 = negated_ > R(0.0);
        real indicator_2 = mask_4 ? R(1.0) : R(0.0);
        real maximum_2 = fg_maximum(indicator_2, exp_);
        real ratio_3 = maximum_2 / added_2;
        real product_5 = product_4 * ratio_3;
        real total_ = R(0.0);
        if (want_grad_sigma_) {
            fg_tally total_tally_ = FG_EMPTY;
            BLOCKS(start, n_j_) {
                total_ = R(0.0);
                EACH(j, start, min(start + BLOCK, n_j_)) {
                    real v_j_ = fg_load(v + j, 1);
                    real sigma_j_ = fg_load(sigma_ + j, 1);
                    real W_j_ = fg_load(W + k * n_j_ + j, 1);
                    real product_6 = v_j_ * (R(1.0) + fg_positions(j)) / fg_square(sigma_j_) * W_j_;
                    total_ += fg_valid(fg_magnitude(-product_6), j_left, R(0.0));
                }
                fg_add(&total_tally_, total_);
            }
            total_ = fg_total(fg_settle(total_tally_), team);
        }
        real product_7 = product_5 * total_;
        mask mask_5 = product_7 == R(0.0);
        mask mask_6 = mask_3 & mask_5;
        mask_7 |= mask_b_;
        mask_8 |= mask_u_h_;
        mask_9 |= mask_;
        mask_10 |= mask_6;
    }
    mask mask_11 = 0;
    mask mask_12 = 0;
    mask mask_13 = 0;
    mask mask_14 = 0;
    EACH(j_2, 0, n_j_) {
        real sigma_j_2 = fg_load(sigma_ + j_2, 1);
        real v_j_2 = fg_load(v + j_2, 1);
        real magnitude_2 = fg_magnitude(v_j_2 / fg_plus(sigma_j_2, R(0.0)));
        real cotangent_j_ = fg_load(cotangent_ + j_2, 1);
        mask_11 |= sigma_j_2 < R(0.0);
        mask_12 |= !(magnitude_2 < FG_INF);
        mask_13 |= !(v_j_2 == R(0.0)) & (magnitude_2 < TINY);
        mask_14 |= !(cotangent_j_ == R(0.0));
    }
    mask_11 = fg_anywhere(mask_11, team);
    mask_12 = fg_anywhere(mask_12, team);
    mask_13 = fg_anywhere(mask_13, team);
    mask_14 = fg_anywhere(mask_14, team);
    mask mask_15 = !mask_14;
    mask mask_24 = 0;
    if (want_value_) {
        EACH(k_2, 0, n_k_) {
            real t_11_k_ = fg_load(t_11 + k_2, 1);
            mask mask_16 = (t_11_k_ > R(0.0)) & mask_13;
            real b_k_2 = fg_load(b + k_2, 1);
            real t_9_k_2 = fg_load(t_9 + k_2, 1);
            real added_3 = b_k_2 + t_9_k_2;
            real magnitude_3 = fg_magnitude(added_3);
            mask mask_17 = !(magnitude_3 < FG_INF);
            real magnitude_t_9 = fg_magnitude(t_9_k_2);
            mask mask_18 = R(262144.0) * (R(1.0) + magnitude_3) < magnitude_t_9;
            real negated_3 = -added_3;
            real magnitude_4 = fg_magnitude(negated_3);
            real negated_4 = -magnitude_4;
            mask mask_19 = !(fg_magnitude(negated_4) < FG_INF);
            real indicator_3 = (added_3 > R(0.0)) ? R(1.0) : R(0.0);
            real exp_2 = fg_exp_nonpositive(negated_4);
            real maximum_3 = fg_maximum(indicator_3, exp_2);
            real added_4 = R(1.0) + exp_2;
            real ratio_4 = maximum_3 / added_4;
            mask mask_20 = fg_isnan(ratio_4);
            real magnitude_5 = fg_magnitude(ratio_4);
            mask mask_21 = magnitude_5 < product_;
            real t_14_k_ = fg_load(t_14 + k_2, 1);
            real t_16_k_ = fg_load(t_16 + k_2, 1);
            real added_5 = (t_14_k_ + t_16_k_ + magnitude_3) * exp_2 + exp_2 + TINY;
            real chosen_2 = (added_5 * chosen_ < fg_magnitude(indicator_3 - exp_2)) ? ((maximum_3 == indicator_3) ? R(0.0) : added_5) : added_5;
            real magnitude_6 = fg_magnitude(added_4);
            real ratio_5 = (chosen_2 + (added_5 + magnitude_6) * magnitude_5) / magnitude_6;
            real added_6 = ratio_5 + magnitude_5 + TINY;
            real u_h_k_2 = fg_load(u_h_ + k_2, 1);
            mask mask_22 = !(added_6 <= fg_magnitude(u_h_k_2 - ratio_4) / product_2);
            mask mask_23 = mask_16 | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | mask_22;
            mask_24 |= mask_23;
        }
        mask_24 = fg_anywhere(mask_24, team);
    }
    if (want_grad_sigma_) {
        for (long j_3 = 0; j_3 < n_j_; j_3++) {
            real cotangent_j_2 = (real)(cotangent_[j_3]);
            real epsilon_j_ = (real)(epsilon_[j_3]);
            real v_j_3 = (real)(v[j_3]);
            mask mask_v_ = fg_isnan(v_j_3);
            real a_j_ = (real)(a[j_3]);
            mask mask_a_ = fg_isnan(a_j_);
            real sigma_j_3 = (real)(sigma_[j_3]);
            mask mask_sigma_ = fg_isnan(sigma_j_3);
            real t_10_j_ = (real)(t_10[j_3]);
            mask mask_t_10 = t_10_j_ > R(0.0);
            real magnitude_cotangent_ = fg_magnitude(cotangent_j_2);
            mask mask_25 = magnitude_cotangent_ > R(256.0);
            real magnitude_epsilon_ = fg_magnitude(epsilon_j_);
            mask mask_26 = product_3 < magnitude_epsilon_;
            mask mask_epsilon_ = epsilon_j_ == R(0.0);
            real total_3 = R(0.0);
            mask mask_63 = 0;
            mask mask_64 = 0;
            mask mask_65 = 0;
            mask mask_66 = 0;
            if (want_grad_sigma_) {
                fg_tally total_3_tally_ = FG_EMPTY;
                for (long k_3 = 0; k_3 < n_k_; k_3++) {
                    total_3 = R(0.0);
                    real W_j_2 = (real)(W[k_3 * n_j_ + j_3]);
                    real magnitude_W_ = fg_magnitude(W_j_2);
                    mask mask_27 = magnitude_W_ < FG_INF;
                    real product_8 = R(3.814697265625e-06) * magnitude_W_;
                    mask mask_28 = magnitude_W_ <= product_8;
                    real b_k_3 = (real)(b[k_3]);
                    real t_9_k_3 = (real)(t_9[k_3]);
                    real added_7 = b_k_3 + t_9_k_3;
                    mask mask_29 = added_7 > R(0.0);
                    real indicator_4 = mask_29 ? R(1.0) : R(0.0);
                    real negated_5 = -added_7;
                    real magnitude_7 = fg_magnitude(negated_5);
                    real negated_6 = -magnitude_7;
                    real exp_3 = fg_exp_nonpositive(negated_6);
                    real maximum_4 = fg_maximum(indicator_4, exp_3);
                    real added_8 = R(1.0) + exp_3;
                    real ratio_6 = maximum_4 / added_8;
                    real u_h_k_3 = (real)(u_h_[k_3]);
                    mask mask_30 = ratio_6 == u_h_k_3;
                    real product_9 = R(0.3183098861837907) * ratio_6;
                    mask mask_31 = negated_5 > R(0.0);
                    real indicator_5 = mask_31 ? R(1.0) : R(0.0);
                    real maximum_5 = fg_maximum(indicator_5, exp_3);
                    real ratio_7 = maximum_5 / added_8;
                    real product_10 = product_9 * ratio_7;
                    real product_W_ = R(0.5) * W_j_2;
                    mask mask_32 = u_h_k_3 < ratio_6;
                    real chosen_3 = mask_32 ? W_j_2 : R(0.0);
                    mask mask_W_ = fg_isnan(W_j_2);
                    mask mask_33 = mask_W_ & mask_30;
                    real t_14_k_2 = (real)(t_14[k_3]);
                    real t_16_k_2 = (real)(t_16[k_3]);
                    real added_9 = t_14_k_2 + t_16_k_2;
                    real magnitude_8 = fg_magnitude(added_7);
                    real added_10 = added_9 + magnitude_8;
                    real product_11 = added_10 * exp_3;
                    real added_11 = product_11 + exp_3;
                    real added_12 = added_11 + TINY;
                    real product_12 = added_12 * chosen_;
                    real difference_ = indicator_4 - exp_3;
                    real magnitude_9 = fg_magnitude(difference_);
                    mask mask_34 = product_12 < magnitude_9;
                    mask mask_35 = maximum_4 == indicator_4;
                    real chosen_4 = mask_35 ? R(0.0) : added_12;
                    real chosen_5 = mask_34 ? chosen_4 : added_12;
                    real magnitude_10 = fg_magnitude(added_8);
                    real added_13 = added_12 + magnitude_10;
                    real magnitude_11 = fg_magnitude(ratio_6);
                    real product_13 = added_13 * magnitude_11;
                    real added_14 = chosen_5 + product_13;
                    real ratio_8 = added_14 / magnitude_10;
                    real added_15 = ratio_8 + magnitude_11;
                    real added_16 = added_15 + TINY;
                    real difference_2 = ratio_6 - u_h_k_3;
                    real magnitude_12 = fg_magnitude(difference_2);
                    real ratio_9 = magnitude_12 / product_2;
                    mask mask_36 = added_16 <= ratio_9;
                    mask mask_37 = !mask_36;
                    real t_11_k_2 = (real)(t_11[k_3]);
                    mask mask_t_11 = t_11_k_2 > R(0.0);
                    mask mask_38 = mask_t_11 & mask_13;
                    mask mask_39 = magnitude_8 < FG_INF;
                    mask mask_40 = !mask_39;
                    real added_17 = R(1.0) + magnitude_8;
                    real product_14 = R(262144.0) * added_17;
                    real magnitude_t_9_2 = fg_magnitude(t_9_k_3);
                    mask mask_41 = product_14 < magnitude_t_9_2;
                    real added_18 = R(1.0) + magnitude_7;
                    real product_15 = R(262144.0) * added_18;
                    mask mask_42 = product_15 < magnitude_t_9_2;
                    real magnitude_13 = fg_magnitude(negated_6);
                    mask mask_43 = magnitude_13 < FG_INF;
                    mask mask_44 = !mask_43;
                    mask mask_45 = fg_isnan(ratio_6);
                    mask mask_46 = magnitude_11 < product_;
                    real difference_3 = u_h_k_3 - ratio_6;
                    real magnitude_14 = fg_magnitude(difference_3);
                    real ratio_10 = magnitude_14 / product_2;
                    mask mask_47 = added_16 <= ratio_10;
                    mask mask_48 = !mask_47;
                    mask mask_49 = mask_12 | mask_38 | mask_40 | mask_41 | mask_42 | mask_44 | mask_45 | mask_46 | mask_48;
                    mask mask_W_2 = W_j_2 == R(0.0);
                    mask mask_50 = chosen_3 == R(0.0);
                    real total_2 = R(0.0);
                    if (want_grad_sigma_) {
                        fg_tally total_2_tally_ = FG_EMPTY;
                        BLOCKS(start, n_j_) {
                            total_2 = R(0.0);
                            EACH(j_4, start, min(start + BLOCK, n_j_)) {
                                real v_j_4 = fg_load(v + j_4, 1);
                                real sigma_j_4 = fg_load(sigma_ + j_4, 1);
                                real ratio_11 = v_j_4 * (R(1.0) + fg_positions(j_4)) / fg_square(sigma_j_4);
                                real W_j_3 = fg_load(W + k_3 * n_j_ + j_4, 1);
                                total_2 += fg_valid(fg_magnitude(-(ratio_11 * W_j_3)), j_4_left, R(0.0));
                            }
                            fg_add(&total_2_tally_, total_2);
                        }
                        total_2 = fg_total(fg_settle(total_2_tally_), team);
                    }
                    real product_16 = product_10 * total_2;
                    mask mask_51 = product_16 == R(0.0);
                    mask mask_52 = !mask_51;
                    mask mask_53 = mask_27 & mask_28 & mask_30 & mask_52;
                    real chosen_6 = mask_53 ? product_W_ : chosen_3;
                    mask mask_54 = mask_27 & mask_28 & mask_30 & mask_52 & mask_37;
                    mask mask_55 = !mask_53;
                    mask mask_56 = mask_55 & mask_49;
                    mask mask_57 = mask_54 | mask_56;
                    real magnitude_15 = fg_magnitude(chosen_6);
                    mask mask_58 = product_3 < magnitude_15;
                    mask mask_59 = mask_W_2 & mask_27 & mask_28 & mask_30 & mask_52;
                    mask mask_60 = mask_50 & mask_55;
                    mask mask_61 = mask_59 | mask_60;
                    mask mask_62 = !mask_61;
                    total_3 += chosen_6;
                    mask_63 |= mask_33;
                    mask_64 |= mask_57;
                    mask_65 |= mask_58;
                    mask_66 |= mask_62;
                    fg_add(&total_3_tally_, total_3);
                }
                total_3 = fg_settle(total_3_tally_);
            }
            real added_19 = epsilon_j_ + total_3;
            real product_17 = cotangent_j_2 * added_19;
            real magnitude_16 = fg_magnitude(product_17);
            mask mask_67 = magnitude_16 < FG_INF;
            mask mask_68 = !mask_67;
            real magnitude_17 = fg_magnitude(added_19);
            mask mask_69 = magnitude_17 < TINY;
            mask mask_70 = added_19 == R(0.0);
            mask mask_71 = mask_26 & mask_70;
            mask mask_72 = total_3 == R(0.0);
            mask mask_73 = mask_72 & mask_65;
            mask mask_74 = !mask_66;
            mask mask_75 = mask_73 | mask_74;
            mask mask_76 = mask_epsilon_ & mask_75;
            mask mask_77 = mask_71 | mask_76;
            mask mask_78 = !mask_77;
            mask mask_79 = mask_25 & mask_69 & mask_78;
            mask mask_80 = mask_v_ | mask_a_ | mask_sigma_ | mask_7 | mask_8 | mask_t_10 | mask_11 | mask_9 | mask_63 | mask_10 | mask_64 | mask_68 | mask_79;
            real checked_ = mask_80 ? FG_NAN : product_17;
            real cleared_ = mask_15 ? R(0.0) : checked_;
            if (want_grad_sigma_) suspect |= fg_store_one(cleared_, grad_sigma_ + j_3, want_grad_sigma_);
        }
    }
    if (want_value_) {
        for (long j_5 = 0; j_5 < n_j_; j_5++) {
            real a_j_2 = (real)(a[j_5]);
            real epsilon_j_2 = (real)(epsilon_[j_5]);
            real sigma_j_5 = (real)(sigma_[j_5]);
            real product_18 = epsilon_j_2 * sigma_j_5;
            real added_20 = a_j_2 + product_18;
            real v_j_5 = (real)(v[j_5]);
            mask mask_v_2 = fg_isnan(v_j_5);
            real t_10_j_2 = (real)(t_10[j_5]);
            mask mask_t_10_2 = t_10_j_2 > R(0.0);
            real total_4 = R(0.0);
            if (want_value_) {
                fg_tally total_4_tally_ = FG_EMPTY;
                BLOCKS(start, n_k_) {
                    total_4 = R(0.0);
                    EACH(k_4, start, min(start + BLOCK, n_k_)) {
                        real u_h_k_4 = fg_load(u_h_ + k_4, 1);
                        real b_k_4 = fg_load(b + k_4, 1);
                        real t_9_k_4 = fg_load(t_9 + k_4, 1);
                        real added_21 = b_k_4 + t_9_k_4;
                        real indicator_6 = (added_21 > R(0.0)) ? R(1.0) : R(0.0);
                        real negated_7 = -added_21;
                        real magnitude_18 = fg_magnitude(negated_7);
                        real negated_8 = -magnitude_18;
                        real exp_4 = fg_exp_nonpositive(negated_8);
                        real maximum_6 = fg_maximum(indicator_6, exp_4);
                        real added_22 = R(1.0) + exp_4;
                        real ratio_12 = maximum_6 / added_22;
                        real W_j_4 = fg_load(W + k_4 * n_j_ + j_5, n_j_);
                        real chosen_7 = (u_h_k_4 < ratio_12) ? W_j_4 : R(0.0);
                        total_4 += fg_valid(chosen_7, k_4_left, R(0.0));
                    }
                    fg_add(&total_4_tally_, total_4);
                }
                total_4 = fg_total(fg_settle(total_4_tally_), team);
            }
            real product_19 = sigma_j_5 * total_4;
            real added_23 = added_20 + product_19;
            real magnitude_19 = fg_magnitude(added_23);
            mask mask_81 = magnitude_19 < FG_INF;
            mask mask_82 = !mask_81;
            mask mask_83 = mask_v_2 | mask_7 | mask_8 | mask_t_10_2 | mask_11 | mask_9 | mask_12 | mask_82 | mask_24;
            real checked_2 = mask_83 ? FG_NAN : added_23;
            if (want_value_) suspect |= fg_store_one(checked_2, value_ + j_5, want_value_);
        }
    }
    return suspect;
}

static inline mask guarded_gaussian_gibbs_step_8(
    input W,
    input a,
    input b,
    input v,
    input u_h_,
    input epsilon_,
    input sigma_,
    input cotangent_,
    input t_11,
    input t_14,
    input t_16,
    input t_9,
    output grad_W_, int want_grad_W_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real square_ = fg_square(SLACK);
    real ratio_ = R(1.1920928955078125e-07) / square_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : ratio_;
    real product_ = R(4.0) * chosen_;
    real product_2 = TINY * R(256.0);
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real v_j_ = fg_load(v + j, 1);
        real ratio_2 = v_j_ / fg_plus(sigma_j_, R(0.0));
        real magnitude_ = fg_magnitude(ratio_2);
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        mask mask_ = !(cotangent_j_ == R(0.0));
        mask_2 |= sigma_j_ < R(0.0);
        mask_3 |= !(magnitude_ < FG_INF);
        mask_4 |= !(v_j_ == R(0.0)) & (magnitude_ < TINY);
        mask_5 |= mask_;
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask mask_6 = 0;
    EACH(k, 0, n_k_) {
        real u_h_k_ = fg_load(u_h_ + k, 1);
        mask_6 |= (u_h_k_ < R(0.0)) | (u_h_k_ > R(1.0));
    }
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_7 = !mask_5;
    for (long k_2 = 0; k_2 < n_k_; k_2++) {
        real b_k_ = (real)(b[k_2]);
        real t_9_k_ = (real)(t_9[k_2]);
        real added_ = b_k_ + t_9_k_;
        mask mask_8 = added_ > R(0.0);
        real indicator_ = mask_8 ? R(1.0) : R(0.0);
        real negated_ = -added_;
        real magnitude_2 = fg_magnitude(negated_);
        real negated_2 = -magnitude_2;
        real exp_ = fg_exp_nonpositive(negated_2);
        real maximum_ = fg_maximum(indicator_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_3 = maximum_ / added_2;
        real u_h_k_2 = (real)(u_h_[k_2]);
        mask mask_9 = ratio_3 == u_h_k_2;
        real product_3 = R(0.3183098861837907) * ratio_3;
        mask mask_10 = negated_ > R(0.0);
        real indicator_2 = mask_10 ? R(1.0) : R(0.0);
        real maximum_2 = fg_maximum(indicator_2, exp_);
        real ratio_4 = maximum_2 / added_2;
        real product_4 = product_3 * ratio_4;
        real added_3 = R(1.0) + (real)((scalar)k_2);
        mask mask_11 = u_h_k_2 < ratio_3;
        mask mask_b_ = fg_isnan(b_k_);
        mask mask_u_h_ = fg_isnan(u_h_k_2);
        real t_14_k_ = (real)(t_14[k_2]);
        real t_16_k_ = (real)(t_16[k_2]);
        real added_4 = t_14_k_ + t_16_k_;
        real magnitude_3 = fg_magnitude(added_);
        real added_5 = added_4 + magnitude_3;
        real product_5 = added_5 * exp_;
        real added_6 = product_5 + exp_;
        real added_7 = added_6 + TINY;
        real product_6 = added_7 * chosen_;
        real difference_ = indicator_ - exp_;
        real magnitude_4 = fg_magnitude(difference_);
        mask mask_12 = product_6 < magnitude_4;
        mask mask_13 = maximum_ == indicator_;
        real chosen_2 = mask_13 ? R(0.0) : added_7;
        real chosen_3 = mask_12 ? chosen_2 : added_7;
        real magnitude_5 = fg_magnitude(added_2);
        real added_8 = added_7 + magnitude_5;
        real magnitude_6 = fg_magnitude(ratio_3);
        real product_7 = added_8 * magnitude_6;
        real added_9 = chosen_3 + product_7;
        real ratio_5 = added_9 / magnitude_5;
        real added_10 = ratio_5 + magnitude_6;
        real added_11 = added_10 + TINY;
        real difference_2 = ratio_3 - u_h_k_2;
        real magnitude_7 = fg_magnitude(difference_2);
        real ratio_6 = magnitude_7 / product_;
        mask mask_14 = added_11 <= ratio_6;
        mask mask_15 = !mask_14;
        real t_11_k_ = (real)(t_11[k_2]);
        mask mask_t_11 = t_11_k_ > R(0.0);
        mask mask_16 = mask_t_11 & mask_4;
        mask mask_17 = magnitude_3 < FG_INF;
        mask mask_18 = !mask_17;
        real added_12 = R(1.0) + magnitude_3;
        real product_8 = R(262144.0) * added_12;
        real magnitude_t_9 = fg_magnitude(t_9_k_);
        mask mask_19 = product_8 < magnitude_t_9;
        real added_13 = R(1.0) + magnitude_2;
        real product_9 = R(262144.0) * added_13;
        mask mask_20 = product_9 < magnitude_t_9;
        real magnitude_8 = fg_magnitude(negated_2);
        mask mask_21 = magnitude_8 < FG_INF;
        mask mask_22 = !mask_21;
        mask mask_23 = fg_isnan(ratio_3);
        mask mask_24 = magnitude_6 < product_2;
        real difference_3 = u_h_k_2 - ratio_3;
        real magnitude_9 = fg_magnitude(difference_3);
        real ratio_7 = magnitude_9 / product_;
        mask mask_25 = added_11 <= ratio_7;
        mask mask_26 = !mask_25;
        mask mask_27 = mask_3 | mask_16 | mask_18 | mask_19 | mask_20 | mask_22 | mask_23 | mask_24 | mask_26;
        real total_ = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j_2, start, min(start + BLOCK, n_j_)) {
                real v_j_2 = fg_load(v + j_2, 1);
                real sigma_j_2 = fg_load(sigma_ + j_2, 1);
                real ratio_8 = v_j_2 / fg_plus(sigma_j_2, R(0.0));
                real product_10 = ratio_8 * (added_3 + R(3.141592653589793) * fg_positions(j_2));
                total_ += fg_valid(fg_magnitude(product_10), j_2_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        real product_11 = product_4 * total_;
        mask mask_28 = product_11 == R(0.0);
        mask mask_29 = !mask_28;
        mask mask_30 = mask_9 & mask_28;
        EACH(j_3, 0, n_j_) {
            real W_j_ = fg_load(W + k_2 * n_j_ + j_3, 1);
            real magnitude_W_ = fg_magnitude(W_j_);
            mask mask_31 = magnitude_W_ < FG_INF;
            mask mask_32 = magnitude_W_ <= R(3.814697265625e-06) * magnitude_W_;
            mask mask_33 = mask_31 & mask_32 & mask_9 & mask_29;
            real cotangent_j_2 = fg_load(cotangent_ + j_3, 1);
            real product_cotangent_ = R(0.5) * cotangent_j_2;
            real sigma_j_3 = fg_load(sigma_ + j_3, 1);
            real chosen_4 = mask_33 ? (product_cotangent_ * sigma_j_3) : (mask_11 ? (cotangent_j_2 * sigma_j_3) : R(0.0));
            real v_j_3 = fg_load(v + j_3, 1);
            real a_j_ = fg_load(a + j_3, 1);
            mask mask_W_ = fg_isnan(W_j_);
            real epsilon_j_ = fg_load(epsilon_ + j_3, 1);
            mask mask_34 = !(cotangent_j_2 == R(0.0));
            mask mask_35 = mask_34 & (fg_magnitude(sigma_j_3) > R(256.0)) & mask_31 & (fg_magnitude(product_cotangent_) < TINY) & mask_32 & mask_9 & mask_29;
            mask mask_36 = fg_isnan(v_j_3) | fg_isnan(a_j_) | fg_isnan(sigma_j_3) | mask_b_ | mask_W_ | mask_u_h_ | fg_isnan(epsilon_j_) | mask_2 | mask_6 | (mask_W_ & mask_9) | mask_30 | mask_35 | (mask_31 & mask_32 & mask_9 & mask_29 & mask_15) | (!mask_33 & mask_27);
            if (want_grad_W_) suspect |= fg_store(mask_7 ? R(0.0) : (mask_36 ? FG_NAN : chosen_4), grad_W_ + k_2 * n_j_ + j_3, j_3_left, want_grad_W_);
        }
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_gaussian_gibbs_step_1", ("in W",), ("t 15",), False, ("k",), 1, 0),
            opencl.Fused("attempt_gaussian_gibbs_step_2", ("in W",), ("t 16",), False, ("j",), 1, 0),
            opencl.Fused(
                "attempt_gaussian_gibbs_step_3",
                ("in a", "in v", "in epsilon", "in sigma", "in cotangent"),
                (
                    "t 8",
                    "t 10",
                    "t 13",
                    "grad a",
                    "check grad a",
                    "grad b",
                    "grad v",
                    "grad u_h",
                    "grad epsilon",
                    "check grad epsilon",
                ),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Fused("attempt_gaussian_gibbs_step_4", ("in W",), ("t 11",), False, ("j",), 1, 0),
            opencl.Contraction("t 9", ("t 8", "in W"), "j"),
            opencl.Fused(
                "attempt_gaussian_gibbs_step_5",
                (
                    "in W",
                    "in a",
                    "in b",
                    "in v",
                    "in u_h",
                    "in epsilon",
                    "in sigma",
                    "in cotangent",
                    "t 15",
                    "t 16",
                    "t 9",
                ),
                (
                    "check value",
                    "check grad W",
                    "check grad b",
                    "check grad v",
                    "check grad u_h",
                    "check grad sigma",
                ),
                False,
                ("k",),
                2,
                0,
            ),
            opencl.Contraction("t 12", ("t 10", "t 11"), "j"),
            opencl.Contraction("t 14", ("t 11", "t 13"), "j"),
            opencl.Fused(
                "attempt_gaussian_gibbs_step_6",
                (
                    "in W",
                    "in a",
                    "in b",
                    "in u_h",
                    "in epsilon",
                    "in sigma",
                    "in cotangent",
                    "t 12",
                    "t 14",
                    "t 9",
                ),
                ("value", "grad sigma"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_gaussian_gibbs_step_7",
                ("in b", "in u_h", "in sigma", "in cotangent", "t 12", "t 14", "t 9"),
                ("grad W",),
                False,
                ("j",),
                2,
                0,
            ),
        ),
        temporaries={
            "t 15": ("j",),
            "t 16": ("k",),
            "t 8": ("j",),
            "t 10": ("j",),
            "t 13": ("j",),
            "t 11": ("k", "j"),
            "t 9": ("k",),
            "t 12": ("k",),
            "t 14": ("k",),
        },
        source="""
static inline mask attempt_gaussian_gibbs_step_1(
    input W,
    output t_15, int want_t_15,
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
        if (want_t_15) suspect |= fg_store_one(indicator_, t_15 + j, want_t_15);
    }
    return suspect;
}

static inline mask attempt_gaussian_gibbs_step_2(
    input W,
    output t_16, int want_t_16,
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
        if (want_t_16) suspect |= fg_store_one(indicator_, t_16 + k, want_t_16);
    }
    return suspect;
}

static inline mask attempt_gaussian_gibbs_step_3(
    input a,
    input v,
    input epsilon_,
    input sigma_,
    input cotangent_,
    output t_8, int want_t_8,
    output t_10, int want_t_10,
    output t_13, int want_t_13,
    output grad_a_, int want_grad_a_,
    mask *check_grad_a_, int want_check_grad_a_,
    output grad_b_, int want_grad_b_,
    output grad_v_, int want_grad_v_,
    output grad_u_h_, int want_grad_u_h_,
    output grad_epsilon_, int want_grad_epsilon_,
    mask *check_grad_epsilon_, int want_check_grad_epsilon_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    mask mask_7 = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        real sigma_j_ = fg_load(sigma_ + j, 1);
        mask mask_sigma_ = fg_is_negative(sigma_j_);
        real epsilon_j_ = fg_load(epsilon_ + j, 1);
        mask mask_ = fg_exceeds(fg_magnitude(epsilon_j_), FG_INF);
        real v_j_ = fg_load(v + j, 1);
        mask mask_2 = fg_exceeds(fg_magnitude(v_j_), FG_INF);
        real a_j_ = fg_load(a + j, 1);
        mask mask_3 = fg_exceeds(fg_magnitude(a_j_), FG_INF);
        mask mask_4 = mask_sigma_ | mask_ | mask_2 | mask_3 | fg_exceeds(fg_magnitude(sigma_j_), FG_INF);
        real ratio_ = v_j_ / fg_plus(sigma_j_, R(0.0));
        real magnitude_ = fg_magnitude(ratio_);
        if (want_t_8) suspect |= fg_store(ratio_, t_8 + j, j_left, want_t_8);
        if (want_t_10) suspect |= fg_store(magnitude_ + TINY + magnitude_, t_10 + j, j_left, want_t_10);
        if (want_t_13) suspect |= fg_store(magnitude_, t_13 + j, j_left, want_t_13);
        mask_5 |= !(cotangent_j_ == R(0.0));
        mask_6 |= mask_4;
        mask_7 |= mask_sigma_ | mask_ | mask_2 | mask_3;
    }
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask mask_8 = !mask_5;
    real cleared_ = mask_8 ? R(0.0) : R(0.0);
    if (want_grad_a_ || want_grad_v_ || want_grad_epsilon_) {
        EACH(j_2, 0, n_j_) {
            real cotangent_j_2 = fg_load(cotangent_ + j_2, 1);
            real sigma_j_2 = fg_load(sigma_ + j_2, 1);
            if (want_grad_a_) suspect |= fg_store(mask_8 ? R(0.0) : cotangent_j_2, grad_a_ + j_2, j_2_left, want_grad_a_);
            if (want_grad_v_) suspect |= fg_store(cleared_, grad_v_ + j_2, j_2_left, want_grad_v_);
            if (want_grad_epsilon_) suspect |= fg_store(mask_8 ? R(0.0) : (cotangent_j_2 * sigma_j_2), grad_epsilon_ + j_2, j_2_left, want_grad_epsilon_);
        }
    }
    if (want_grad_b_ || want_grad_u_h_) {
        EACH(k, 0, n_k_) {
            if (want_grad_b_) suspect |= fg_store(cleared_, grad_b_ + k, k_left, want_grad_b_);
            if (want_grad_u_h_) suspect |= fg_store(cleared_, grad_u_h_ + k, k_left, want_grad_u_h_);
        }
    }
    if (want_check_grad_a_) *check_grad_a_ |= mask_6;
    if (want_check_grad_epsilon_) *check_grad_epsilon_ |= mask_7;
    return suspect;
}

static inline mask attempt_gaussian_gibbs_step_4(
    input W,
    output t_11, int want_t_11,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        EACH(j, 0, n_j_) {
            real W_j_ = fg_load(W + k * n_j_ + j, 1);
            if (want_t_11) suspect |= fg_store(fg_magnitude(W_j_), t_11 + k * n_j_ + j, j_left, want_t_11);
        }
    }
    return suspect;
}

static inline mask attempt_gaussian_gibbs_step_5(
    input W,
    input a,
    input b,
    input v,
    input u_h_,
    input epsilon_,
    input sigma_,
    input cotangent_,
    input t_15,
    input t_16,
    input t_9,
    mask *check_value_, int want_check_value_,
    mask *check_grad_W_, int want_check_grad_W_,
    mask *check_grad_b_, int want_check_grad_b_,
    mask *check_grad_v_, int want_check_grad_v_,
    mask *check_grad_u_h_, int want_check_grad_u_h_,
    mask *check_grad_sigma_, int want_check_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(524288.0);
    mask mask_15 = 0;
    mask mask_16 = 0;
    mask mask_17 = 0;
    mask mask_18 = 0;
    mask mask_19 = 0;
    if (want_check_value_ || want_check_grad_W_ || want_check_grad_v_ || want_check_grad_sigma_) {
        for (long j = 0; j < n_j_; j++) {
            real sigma_j_ = (real)(sigma_[j]);
            mask mask_sigma_ = fg_is_negative(sigma_j_);
            real v_j_ = (real)(v[j]);
            real magnitude_v_ = fg_magnitude(v_j_);
            mask mask_ = fg_exceeds(magnitude_v_, FG_INF);
            real t_15_j_ = (real)(t_15[j]);
            mask mask_t_15 = t_15_j_ > R(0.0);
            mask mask_v_ = v_j_ == R(0.0);
            mask mask_2 = !mask_v_;
            real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
            real ratio_ = v_j_ / plus_zero_sigma_;
            real magnitude_ = fg_magnitude(ratio_);
            mask mask_3 = fg_is_below(magnitude_, TINY);
            mask mask_4 = mask_2 & mask_3;
            real a_j_ = (real)(a[j]);
            real epsilon_j_ = (real)(epsilon_[j]);
            real product_2 = epsilon_j_ * sigma_j_;
            real added_ = a_j_ + product_2;
            real magnitude_epsilon_ = fg_magnitude(epsilon_j_);
            mask mask_5 = fg_exceeds(magnitude_epsilon_, FG_INF);
            real magnitude_a_ = fg_magnitude(a_j_);
            mask mask_6 = fg_exceeds(magnitude_a_, FG_INF);
            real magnitude_sigma_ = fg_magnitude(sigma_j_);
            mask mask_7 = fg_exceeds(magnitude_sigma_, FG_INF);
            mask mask_8 = fg_reaches(magnitude_, FG_INF);
            mask mask_9 = mask_5 | mask_ | mask_6 | mask_7 | mask_8 | mask_4;
            mask mask_10 = mask_sigma_ | mask_5 | mask_ | mask_6 | mask_7;
            real cotangent_j_ = (real)(cotangent_[j]);
            real total_ = R(0.0);
            if (want_check_value_ || want_check_grad_sigma_) {
                fg_tally total_tally_ = FG_EMPTY;
                BLOCKS(start, n_k_) {
                    total_ = R(0.0);
                    EACH(k, start, min(start + BLOCK, n_k_)) {
                        real u_h_k_ = fg_load(u_h_ + k, 1);
                        real b_k_ = fg_load(b + k, 1);
                        real t_9_k_ = fg_load(t_9 + k, 1);
                        real added_2 = b_k_ + t_9_k_;
                        real magnitude_2 = fg_magnitude(added_2);
                        real negated_ = -magnitude_2;
                        real exp_ = fg_exp_nonpositive(negated_);
                        real ratio_2 = ((added_2 < R(0.0)) ? exp_ : R(1.0)) / (R(1.0) + exp_);
                        real W_j_ = fg_load(W + k * n_j_ + j, n_j_);
                        total_ += fg_valid((u_h_k_ < ratio_2) ? W_j_ : R(0.0), k_left, R(0.0));
                    }
                    fg_add(&total_tally_, total_);
                }
                total_ = fg_total(fg_settle(total_tally_), team);
            }
            real product_3 = sigma_j_ * total_;
            real added_3 = added_ + product_3;
            real magnitude_3 = fg_magnitude(added_3);
            real most_ = fg_most(magnitude_3, magnitude_);
            mask mask_11 = fg_reaches(most_, FG_INF);
            mask mask_12 = mask_ | mask_t_15 | mask_4 | mask_11;
            real added_4 = epsilon_j_ + total_;
            real product_4 = cotangent_j_ * added_4;
            real magnitude_4 = fg_magnitude(product_4);
            real most_2 = fg_most(magnitude_4, magnitude_);
            mask mask_13 = fg_reaches(most_2, FG_INF);
            mask mask_14 = mask_ | mask_6 | mask_7 | mask_t_15 | mask_4 | mask_13;
            mask_15 |= mask_sigma_;
            mask_16 |= mask_12;
            mask_17 |= mask_9;
            mask_18 |= mask_10;
            mask_19 |= mask_14;
        }
    }
    mask mask_27 = 0;
    mask mask_28 = 0;
    mask mask_29 = 0;
    mask mask_30 = 0;
    mask mask_31 = 0;
    mask mask_32 = 0;
    mask mask_33 = 0;
    mask mask_34 = 0;
    EACH(k_2, 0, n_k_) {
        real u_h_k_2 = fg_load(u_h_ + k_2, 1);
        mask mask_u_h_ = fg_is_negative(u_h_k_2);
        mask mask_u_h_2 = fg_is_below(R(1.0), u_h_k_2);
        real b_k_2 = fg_load(b + k_2, 1);
        mask mask_20 = fg_exceeds(fg_magnitude(b_k_2), FG_INF);
        mask mask_21 = fg_exceeds(fg_magnitude(u_h_k_2), FG_INF);
        real t_9_k_2 = fg_load(t_9 + k_2, 1);
        mask mask_22 = fg_is_below(R(262144.0), fg_magnitude(t_9_k_2));
        real added_5 = b_k_2 + t_9_k_2;
        real magnitude_5 = fg_magnitude(added_5);
        real negated_2 = -magnitude_5;
        mask mask_23 = fg_reaches(fg_most(fg_magnitude(negated_2), magnitude_5), FG_INF);
        real exp_2 = fg_exp_nonpositive(negated_2);
        real ratio_3 = ((added_5 < R(0.0)) ? exp_2 : R(1.0)) / (R(1.0) + exp_2);
        mask mask_24 = fg_is_below(ratio_3, product_);
        real t_16_k_ = fg_load(t_16 + k_2, 1);
        mask mask_25 = ratio_3 == u_h_k_2;
        mask mask_26 = mask_21 | mask_20 | (t_16_k_ > R(0.0)) | mask_22 | mask_23 | mask_24 | mask_25;
        mask_27 |= mask_u_h_ | mask_u_h_2;
        mask_28 |= mask_20;
        mask_29 |= mask_21;
        mask_30 |= mask_22 | mask_23 | mask_24;
        mask_31 |= mask_26;
        mask_32 |= mask_u_h_ | mask_u_h_2 | mask_21 | mask_20 | mask_25;
        mask_33 |= mask_25;
        mask_34 |= mask_22 | mask_23 | mask_24 | mask_25;
    }
    mask_27 = fg_anywhere(mask_27, team);
    mask_28 = fg_anywhere(mask_28, team);
    mask_29 = fg_anywhere(mask_29, team);
    mask_30 = fg_anywhere(mask_30, team);
    mask_31 = fg_anywhere(mask_31, team);
    mask_32 = fg_anywhere(mask_32, team);
    mask_33 = fg_anywhere(mask_33, team);
    mask_34 = fg_anywhere(mask_34, team);
    mask mask_35 = mask_15 | mask_27 | mask_28 | mask_29 | mask_30 | mask_16;
    mask mask_36 = mask_15 | mask_27 | mask_17 | mask_31;
    mask mask_37 = mask_18 | mask_33;
    mask mask_38 = mask_15 | mask_27 | mask_28 | mask_29 | mask_34 | mask_19;
    if (want_check_value_) *check_value_ |= mask_35;
    if (want_check_grad_W_) *check_grad_W_ |= mask_36;
    if (want_check_grad_b_) *check_grad_b_ |= mask_32;
    if (want_check_grad_v_) *check_grad_v_ |= mask_37;
    if (want_check_grad_u_h_) *check_grad_u_h_ |= mask_32;
    if (want_check_grad_sigma_) *check_grad_sigma_ |= mask_38;
    return suspect;
}

static inline mask attempt_gaussian_gibbs_step_6(
    input W,
    input a,
    input b,
    input u_h_,
    input epsilon_,
    input sigma_,
    input cotangent_,
    input t_12,
    input t_14,
    input t_9,
    output value_, int want_value_,
    output grad_sigma_, int want_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real square_ = fg_square(SLACK);
    real ratio_ = R(1.1920928955078125e-07) / square_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : ratio_;
    real product_ = R(4.0) * chosen_;
    mask mask_3 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_9_k_ = fg_load(t_9 + k, 1);
        real added_ = b_k_ + t_9_k_;
        mask mask_ = added_ < R(0.0);
        real magnitude_ = fg_magnitude(added_);
        real exp_ = fg_exp_nonpositive(-magnitude_);
        real added_2 = R(1.0) + exp_;
        real ratio_2 = (mask_ ? exp_ : R(1.0)) / added_2;
        real magnitude_2 = fg_magnitude(ratio_2);
        real t_12_k_ = fg_load(t_12 + k, 1);
        real t_14_k_ = fg_load(t_14 + k, 1);
        real added_3 = (t_12_k_ + t_14_k_ + magnitude_) * exp_ + exp_ + TINY;
        real magnitude_3 = fg_magnitude(added_2);
        real added_4 = (mask_ ? added_3 : R(0.0)) + (added_3 + magnitude_3) * magnitude_2;
        real u_h_k_ = fg_load(u_h_ + k, 1);
        mask mask_2 = added_4 / magnitude_3 + magnitude_2 + TINY <= fg_magnitude(u_h_k_ - ratio_2) / product_;
        mask_3 |= fg_exceeds(magnitude_2, FG_INF) | !mask_2;
    }
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_4 = 0;
    if (want_grad_sigma_) {
        EACH(j, 0, n_j_) {
            real cotangent_j_ = fg_load(cotangent_ + j, 1);
            mask_4 |= !(cotangent_j_ == R(0.0));
        }
        mask_4 = fg_anywhere(mask_4, team);
    }
    mask mask_5 = !mask_4;
    for (long j_2 = 0; j_2 < n_j_; j_2++) {
        real a_j_ = (real)(a[j_2]);
        real epsilon_j_ = (real)(epsilon_[j_2]);
        real sigma_j_ = (real)(sigma_[j_2]);
        real product_2 = epsilon_j_ * sigma_j_;
        real added_5 = a_j_ + product_2;
        real cotangent_j_2 = (real)(cotangent_[j_2]);
        real total_ = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real u_h_k_2 = fg_load(u_h_ + k_2, 1);
                real b_k_2 = fg_load(b + k_2, 1);
                real t_9_k_2 = fg_load(t_9 + k_2, 1);
                real added_6 = b_k_2 + t_9_k_2;
                mask mask_6 = added_6 < R(0.0);
                real magnitude_4 = fg_magnitude(added_6);
                real exp_2 = fg_exp_nonpositive(-magnitude_4);
                real added_7 = R(1.0) + exp_2;
                real ratio_3 = (mask_6 ? exp_2 : R(1.0)) / added_7;
                real W_j_ = fg_load(W + k_2 * n_j_ + j_2, n_j_);
                total_ += fg_valid((u_h_k_2 < ratio_3) ? W_j_ : R(0.0), k_2_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        real product_3 = sigma_j_ * total_;
        real added_8 = added_5 + product_3;
        real checked_ = mask_3 ? FG_NAN : added_8;
        real added_9 = epsilon_j_ + total_;
        real product_4 = cotangent_j_2 * added_9;
        real checked_2 = mask_3 ? FG_NAN : product_4;
        real cleared_ = mask_5 ? R(0.0) : checked_2;
        if (want_value_) suspect |= fg_store_one(checked_, value_ + j_2, want_value_);
        if (want_grad_sigma_) suspect |= fg_store_one(cleared_, grad_sigma_ + j_2, want_grad_sigma_);
    }
    return suspect;
}

static inline mask attempt_gaussian_gibbs_step_7(
    input b,
    input u_h_,
    input sigma_,
    input cotangent_,
    input t_12,
    input t_14,
    input t_9,
    output grad_W_, int want_grad_W_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real square_ = fg_square(SLACK);
    real ratio_ = R(1.1920928955078125e-07) / square_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : ratio_;
    real product_ = R(4.0) * chosen_;
    mask mask_ = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        mask_ |= !(cotangent_j_ == R(0.0));
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = !mask_;
    for (long k = 0; k < n_k_; k++) {
        real u_h_k_ = (real)(u_h_[k]);
        real b_k_ = (real)(b[k]);
        real t_9_k_ = (real)(t_9[k]);
        real added_ = b_k_ + t_9_k_;
        mask mask_3 = added_ < R(0.0);
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_);
        real chosen_2 = mask_3 ? exp_ : R(1.0);
        real added_2 = R(1.0) + exp_;
        real ratio_2 = chosen_2 / added_2;
        mask mask_4 = u_h_k_ < ratio_2;
        real magnitude_2 = fg_magnitude(ratio_2);
        mask mask_5 = fg_exceeds(magnitude_2, FG_INF);
        real t_12_k_ = (real)(t_12[k]);
        real t_14_k_ = (real)(t_14[k]);
        real added_3 = t_12_k_ + t_14_k_;
        real added_4 = added_3 + magnitude_;
        real product_2 = added_4 * exp_;
        real added_5 = product_2 + exp_;
        real added_6 = added_5 + TINY;
        real chosen_3 = mask_3 ? added_6 : R(0.0);
        real magnitude_3 = fg_magnitude(added_2);
        real added_7 = added_6 + magnitude_3;
        real product_3 = added_7 * magnitude_2;
        real added_8 = chosen_3 + product_3;
        real ratio_3 = added_8 / magnitude_3;
        real added_9 = ratio_3 + magnitude_2;
        real added_10 = added_9 + TINY;
        real difference_ = u_h_k_ - ratio_2;
        real magnitude_4 = fg_magnitude(difference_);
        real ratio_4 = magnitude_4 / product_;
        mask mask_6 = added_10 <= ratio_4;
        mask mask_7 = !mask_6;
        mask mask_8 = mask_5 | mask_7;
        EACH(j_2, 0, n_j_) {
            real cotangent_j_2 = fg_load(cotangent_ + j_2, 1);
            real sigma_j_ = fg_load(sigma_ + j_2, 1);
            real checked_ = UNLESS((mask_8), mask_8, mask_4 ? (cotangent_j_2 * sigma_j_) : R(0.0));
            if (want_grad_W_) suspect |= fg_store(mask_2 ? R(0.0) : checked_, grad_W_ + k * n_j_ + j_2, j_2_left, want_grad_W_);
        }
    }
    return suspect;
}
""",
    ),
)
