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
            opencl.Fused(
                "guarded_gaussian_gibbs_step_3",
                ("in a", "in b", "in v", "in u_h", "in epsilon", "in sigma", "in cotangent"),
                ("t 8", "grad a", "grad b", "grad v", "grad u_h", "grad epsilon"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 9", ("t 8", "in W"), "j"),
            opencl.Fused(
                "guarded_gaussian_gibbs_step_4",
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
                    "t 9",
                ),
                ("value", "grad sigma"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_gaussian_gibbs_step_5",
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
                    "t 9",
                ),
                ("grad W",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={"t 10": ("j",), "t 11": ("k",), "t 8": ("j",), "t 9": ("k",)},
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
    input a,
    input b,
    input v,
    input u_h_,
    input epsilon_,
    input sigma_,
    input cotangent_,
    output t_8, int want_t_8,
    output grad_a_, int want_grad_a_,
    output grad_b_, int want_grad_b_,
    output grad_v_, int want_grad_v_,
    output grad_u_h_, int want_grad_u_h_,
    output grad_epsilon_, int want_grad_epsilon_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    if (want_t_8 || want_grad_a_ || want_grad_v_ || want_grad_epsilon_) {
        EACH(j, 0, n_j_) {
            real v_j_ = fg_load(v + j, 1);
            real sigma_j_ = fg_load(sigma_ + j, 1);
            real cotangent_j_ = fg_load(cotangent_ + j, 1);
            mask mask_v_ = fg_isnan(v_j_);
            real a_j_ = fg_load(a + j, 1);
            mask mask_a_ = fg_isnan(a_j_);
            mask mask_sigma_ = sigma_j_ < R(0.0);
            real epsilon_j_ = fg_load(epsilon_ + j, 1);
            mask mask_epsilon_ = fg_isnan(epsilon_j_);
            mask mask_ = mask_v_ | mask_a_ | mask_sigma_ | fg_isnan(sigma_j_) | mask_epsilon_;
            real checked_ = (mask_v_ | mask_a_ | mask_sigma_ | mask_epsilon_) ? FG_NAN : (cotangent_j_ * sigma_j_);
            if (want_t_8) suspect |= fg_store(v_j_ / sigma_j_, t_8 + j, j_left, want_t_8);
            if (want_grad_a_) suspect |= fg_store(mask_ ? FG_NAN : cotangent_j_, grad_a_ + j, j_left, want_grad_a_);
            if (want_grad_v_) suspect |= fg_store(mask_ ? FG_NAN : R(0.0), grad_v_ + j, j_left, want_grad_v_);
            if (want_grad_epsilon_) suspect |= fg_store(checked_, grad_epsilon_ + j, j_left, want_grad_epsilon_);
        }
    }
    if (want_grad_b_ || want_grad_u_h_) {
        EACH(k, 0, n_k_) {
            real u_h_k_ = fg_load(u_h_ + k, 1);
            real b_k_ = fg_load(b + k, 1);
            mask mask_2 = (u_h_k_ < R(0.0)) | fg_isnan(b_k_) | fg_isnan(u_h_k_) | (u_h_k_ > R(1.0));
            real checked_2 = mask_2 ? FG_NAN : R(0.0);
            if (want_grad_b_) suspect |= fg_store(checked_2, grad_b_ + k, k_left, want_grad_b_);
            if (want_grad_u_h_) suspect |= fg_store(checked_2, grad_u_h_ + k, k_left, want_grad_u_h_);
        }
    }
    return suspect;
}

static inline mask guarded_gaussian_gibbs_step_4(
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
    input t_9,
    output value_, int want_value_,
    output grad_sigma_, int want_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    real product_2 = R(1048576.0) * SLACK;
    real chosen_ = FULL_PRECISION ? R(281474976710656.0) : product_2;
    mask mask_ = 0;
    mask mask_2 = 0;
    mask mask_3 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real u_h_k_ = fg_load(u_h_ + k, 1);
        mask_ |= fg_isnan(b_k_);
        mask_2 |= fg_isnan(u_h_k_);
        mask_3 |= (u_h_k_ < R(0.0)) | (u_h_k_ > R(1.0));
    }
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real v_j_ = fg_load(v + j, 1);
        real magnitude_ = fg_magnitude(v_j_ / sigma_j_);
        mask_4 |= sigma_j_ < R(0.0);
        mask_5 |= !(magnitude_ < FG_INF);
        mask_6 |= !(v_j_ == R(0.0)) & (magnitude_ < TINY);
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_10 = 0;
    EACH(k_2, 0, n_k_) {
        real b_k_2 = fg_load(b + k_2, 1);
        real t_9_k_ = fg_load(t_9 + k_2, 1);
        real added_ = b_k_2 + t_9_k_;
        real magnitude_2 = fg_magnitude(added_);
        real t_11_k_ = fg_load(t_11 + k_2, 1);
        mask mask_7 = R(262144.0) * (R(1.0) + magnitude_2) < fg_magnitude(t_9_k_);
        real negated_ = -fg_magnitude(-added_);
        real exp_ = fg_exp_nonpositive(negated_);
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        real u_h_k_2 = fg_load(u_h_ + k_2, 1);
        mask mask_8 = chosen_ * fg_magnitude(u_h_k_2 - ratio_) < fg_magnitude(u_h_k_2);
        mask mask_9 = !(magnitude_2 < FG_INF) | ((t_11_k_ > R(0.0)) & mask_6) | mask_7 | !(fg_magnitude(negated_) < FG_INF) | (fg_magnitude(ratio_) < product_) | mask_8;
        mask_10 |= mask_9;
    }
    mask_10 = fg_anywhere(mask_10, team);
    for (long j_2 = 0; j_2 < n_j_; j_2++) {
        real a_j_ = (real)(a[j_2]);
        real epsilon_j_ = (real)(epsilon_[j_2]);
        real sigma_j_2 = (real)(sigma_[j_2]);
        real product_3 = epsilon_j_ * sigma_j_2;
        real added_2 = a_j_ + product_3;
        real v_j_2 = (real)(v[j_2]);
        mask mask_v_ = fg_isnan(v_j_2);
        real t_10_j_ = (real)(t_10[j_2]);
        mask mask_t_10 = t_10_j_ > R(0.0);
        real cotangent_j_ = (real)(cotangent_[j_2]);
        mask mask_a_ = fg_isnan(a_j_);
        mask mask_sigma_ = fg_isnan(sigma_j_2);
        real total_ = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            EACH(k_3, start, min(start + BLOCK, n_k_)) {
                real u_h_k_3 = fg_load(u_h_ + k_3, 1);
                real b_k_3 = fg_load(b + k_3, 1);
                real t_9_k_2 = fg_load(t_9 + k_3, 1);
                real added_3 = b_k_3 + t_9_k_2;
                real negated_2 = -fg_magnitude(-added_3);
                real exp_2 = fg_exp_nonpositive(negated_2);
                real ratio_2 = fg_maximum((added_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / (R(1.0) + exp_2);
                real W_j_ = fg_load(W + k_3 * n_j_ + j_2, n_j_);
                total_ += fg_valid((u_h_k_3 < ratio_2) ? W_j_ : R(0.0), k_3_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        real product_4 = sigma_j_2 * total_;
        real added_4 = added_2 + product_4;
        real magnitude_3 = fg_magnitude(added_4);
        mask mask_11 = magnitude_3 < FG_INF;
        mask mask_12 = !mask_11;
        mask mask_13 = mask_v_ | mask_ | mask_2 | mask_t_10 | mask_4 | mask_3 | mask_5 | mask_10 | mask_12;
        real checked_ = mask_13 ? FG_NAN : added_4;
        real added_5 = epsilon_j_ + total_;
        real product_5 = cotangent_j_ * added_5;
        real magnitude_4 = fg_magnitude(product_5);
        mask mask_14 = magnitude_4 < FG_INF;
        mask mask_15 = !mask_14;
        mask mask_16 = mask_v_ | mask_a_ | mask_sigma_ | mask_ | mask_2 | mask_t_10 | mask_4 | mask_3 | mask_5 | mask_10 | mask_15;
        real checked_2 = mask_16 ? FG_NAN : product_5;
        if (want_value_) suspect |= fg_store_one(checked_, value_ + j_2, want_value_);
        if (want_grad_sigma_) suspect |= fg_store_one(checked_2, grad_sigma_ + j_2, want_grad_sigma_);
    }
    return suspect;
}

static inline mask guarded_gaussian_gibbs_step_5(
    input W,
    input a,
    input b,
    input v,
    input u_h_,
    input epsilon_,
    input sigma_,
    input cotangent_,
    input t_11,
    input t_9,
    output grad_W_, int want_grad_W_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    real product_2 = R(1048576.0) * SLACK;
    real chosen_ = FULL_PRECISION ? R(281474976710656.0) : product_2;
    mask mask_ = 0;
    mask mask_2 = 0;
    mask mask_3 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real v_j_ = fg_load(v + j, 1);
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
        real u_h_k_ = fg_load(u_h_ + k, 1);
        mask_4 |= (u_h_k_ < R(0.0)) | (u_h_k_ > R(1.0));
    }
    mask_4 = fg_anywhere(mask_4, team);
    for (long k_2 = 0; k_2 < n_k_; k_2++) {
        real u_h_k_2 = (real)(u_h_[k_2]);
        real b_k_ = (real)(b[k_2]);
        real t_9_k_ = (real)(t_9[k_2]);
        real added_ = b_k_ + t_9_k_;
        mask mask_5 = added_ > R(0.0);
        real indicator_ = mask_5 ? R(1.0) : R(0.0);
        real negated_ = -added_;
        real magnitude_2 = fg_magnitude(negated_);
        real negated_2 = -magnitude_2;
        real exp_ = fg_exp_nonpositive(negated_2);
        real maximum_ = fg_maximum(indicator_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = maximum_ / added_2;
        mask mask_6 = u_h_k_2 < ratio_;
        mask mask_7 = u_h_k_2 <= ratio_;
        mask mask_8 = !mask_6;
        mask mask_b_ = fg_isnan(b_k_);
        mask mask_u_h_ = fg_isnan(u_h_k_2);
        real magnitude_3 = fg_magnitude(added_);
        mask mask_9 = magnitude_3 < FG_INF;
        mask mask_10 = !mask_9;
        real t_11_k_ = (real)(t_11[k_2]);
        mask mask_t_11 = t_11_k_ > R(0.0);
        mask mask_11 = mask_t_11 & mask_3;
        real added_3 = R(1.0) + magnitude_3;
        real product_3 = R(262144.0) * added_3;
        real magnitude_t_9 = fg_magnitude(t_9_k_);
        mask mask_12 = product_3 < magnitude_t_9;
        real magnitude_4 = fg_magnitude(negated_2);
        mask mask_13 = magnitude_4 < FG_INF;
        mask mask_14 = !mask_13;
        real magnitude_5 = fg_magnitude(ratio_);
        mask mask_15 = magnitude_5 < product_;
        real difference_ = u_h_k_2 - ratio_;
        real magnitude_6 = fg_magnitude(difference_);
        real product_4 = chosen_ * magnitude_6;
        real magnitude_u_h_ = fg_magnitude(u_h_k_2);
        mask mask_16 = product_4 < magnitude_u_h_;
        EACH(j_2, 0, n_j_) {
            real W_j_ = fg_load(W + k_2 * n_j_ + j_2, 1);
            mask mask_17 = (W_j_ == R(0.0)) & mask_7 & mask_8;
            real cotangent_j_ = fg_load(cotangent_ + j_2, 1);
            real sigma_j_2 = fg_load(sigma_ + j_2, 1);
            real chosen_2 = (mask_6 | mask_17) ? (cotangent_j_ * sigma_j_2 * (mask_17 ? R(0.5) : R(1.0))) : R(0.0);
            real v_j_2 = fg_load(v + j_2, 1);
            real a_j_ = fg_load(a + j_2, 1);
            real epsilon_j_ = fg_load(epsilon_ + j_2, 1);
            mask mask_18 = fg_isnan(v_j_2) | fg_isnan(a_j_) | fg_isnan(sigma_j_2) | mask_b_ | fg_isnan(W_j_) | mask_u_h_ | fg_isnan(epsilon_j_) | mask_ | mask_4 | mask_2 | mask_10 | mask_11 | mask_12 | mask_14 | mask_15 | mask_16 | !(fg_magnitude(chosen_2) < FG_INF);
            if (want_grad_W_) suspect |= fg_store(mask_18 ? FG_NAN : chosen_2, grad_W_ + k_2 * n_j_ + j_2, j_2_left, want_grad_W_);
        }
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_gaussian_gibbs_step_1", ("in W",), ("t 10",), False, ("k",), 1, 0),
            opencl.Fused("attempt_gaussian_gibbs_step_2", ("in W",), ("t 11",), False, ("j",), 1, 0),
            opencl.Fused(
                "attempt_gaussian_gibbs_step_3",
                ("in a", "in b", "in v", "in u_h", "in epsilon", "in sigma", "in cotangent"),
                (
                    "t 8",
                    "grad a",
                    "check grad a",
                    "grad b",
                    "check grad b",
                    "grad v",
                    "check grad v",
                    "grad u_h",
                    "check grad u_h",
                    "grad epsilon",
                    "check grad epsilon",
                ),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 9", ("t 8", "in W"), "j"),
            opencl.Fused(
                "attempt_gaussian_gibbs_step_4",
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
                    "t 9",
                ),
                ("value", "check value", "check grad W", "grad sigma", "check grad sigma"),
                False,
                ("k",),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_gaussian_gibbs_step_5",
                ("in b", "in u_h", "in sigma", "in cotangent", "t 9"),
                ("grad W",),
                False,
                ("j",),
                2,
                0,
            ),
        ),
        temporaries={"t 10": ("j",), "t 11": ("k",), "t 8": ("j",), "t 9": ("k",)},
        source="""
static inline mask attempt_gaussian_gibbs_step_1(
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
            mask_ |= fg_exceeds(fg_magnitude(W_j_), FG_INF);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_10) suspect |= fg_store_one(indicator_, t_10 + j, want_t_10);
    }
    return suspect;
}

static inline mask attempt_gaussian_gibbs_step_2(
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
            mask_ |= fg_exceeds(fg_magnitude(W_j_), FG_INF);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_11) suspect |= fg_store_one(indicator_, t_11 + k, want_t_11);
    }
    return suspect;
}

static inline mask attempt_gaussian_gibbs_step_3(
    input a,
    input b,
    input v,
    input u_h_,
    input epsilon_,
    input sigma_,
    input cotangent_,
    output t_8, int want_t_8,
    output grad_a_, int want_grad_a_,
    mask *check_grad_a_, int want_check_grad_a_,
    output grad_b_, int want_grad_b_,
    mask *check_grad_b_, int want_check_grad_b_,
    output grad_v_, int want_grad_v_,
    mask *check_grad_v_, int want_check_grad_v_,
    output grad_u_h_, int want_grad_u_h_,
    mask *check_grad_u_h_, int want_check_grad_u_h_,
    output grad_epsilon_, int want_grad_epsilon_,
    mask *check_grad_epsilon_, int want_check_grad_epsilon_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    if (want_t_8 || want_grad_a_ || want_check_grad_a_ || want_grad_v_ || want_check_grad_v_ || want_grad_epsilon_ || want_check_grad_epsilon_) {
        EACH(j, 0, n_j_) {
            real sigma_j_ = fg_load(sigma_ + j, 1);
            mask mask_sigma_ = fg_is_negative(sigma_j_);
            real epsilon_j_ = fg_load(epsilon_ + j, 1);
            mask mask_ = fg_exceeds(fg_magnitude(epsilon_j_), FG_INF);
            real v_j_ = fg_load(v + j, 1);
            mask mask_2 = fg_exceeds(fg_magnitude(v_j_), FG_INF);
            real a_j_ = fg_load(a + j, 1);
            mask mask_3 = fg_exceeds(fg_magnitude(a_j_), FG_INF);
            mask mask_4 = mask_sigma_ | mask_ | mask_2 | mask_3 | fg_exceeds(fg_magnitude(sigma_j_), FG_INF);
            real cotangent_j_ = fg_load(cotangent_ + j, 1);
            if (want_t_8) suspect |= fg_store(v_j_ / sigma_j_, t_8 + j, j_left, want_t_8);
            if (want_grad_a_) suspect |= fg_store(cotangent_j_, grad_a_ + j, j_left, want_grad_a_);
            if (want_grad_v_) suspect |= fg_store(R(0.0), grad_v_ + j, j_left, want_grad_v_);
            if (want_grad_epsilon_) suspect |= fg_store(cotangent_j_ * sigma_j_, grad_epsilon_ + j, j_left, want_grad_epsilon_);
            mask_5 |= mask_4;
            mask_6 |= mask_sigma_ | mask_ | mask_2 | mask_3;
        }
        mask_5 = fg_anywhere(mask_5, team);
        mask_6 = fg_anywhere(mask_6, team);
    }
    mask mask_8 = 0;
    if (want_grad_b_ || want_check_grad_b_ || want_grad_u_h_ || want_check_grad_u_h_) {
        EACH(k, 0, n_k_) {
            real u_h_k_ = fg_load(u_h_ + k, 1);
            real b_k_ = fg_load(b + k, 1);
            mask mask_7 = fg_is_negative(u_h_k_) | fg_is_below(R(1.0), u_h_k_) | fg_exceeds(fg_magnitude(u_h_k_), FG_INF) | fg_exceeds(fg_magnitude(b_k_), FG_INF);
            if (want_grad_b_) suspect |= fg_store(R(0.0), grad_b_ + k, k_left, want_grad_b_);
            if (want_grad_u_h_) suspect |= fg_store(R(0.0), grad_u_h_ + k, k_left, want_grad_u_h_);
            mask_8 |= mask_7;
        }
        mask_8 = fg_anywhere(mask_8, team);
    }
    if (want_check_grad_a_) *check_grad_a_ |= mask_5;
    if (want_check_grad_b_) *check_grad_b_ |= mask_8;
    if (want_check_grad_v_) *check_grad_v_ |= mask_5;
    if (want_check_grad_u_h_) *check_grad_u_h_ |= mask_8;
    if (want_check_grad_epsilon_) *check_grad_epsilon_ |= mask_6;
    return suspect;
}

static inline mask attempt_gaussian_gibbs_step_4(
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
    input t_9,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    mask *check_grad_W_, int want_check_grad_W_,
    output grad_sigma_, int want_grad_sigma_,
    mask *check_grad_sigma_, int want_check_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(1048576.0) * SLACK;
    real chosen_ = FULL_PRECISION ? R(281474976710656.0) : product_;
    real product_2 = TINY * R(524288.0);
    mask mask_8 = 0;
    mask mask_9 = 0;
    mask mask_10 = 0;
    mask mask_11 = 0;
    mask mask_12 = 0;
    mask mask_13 = 0;
    EACH(k, 0, n_k_) {
        real u_h_k_ = fg_load(u_h_ + k, 1);
        real b_k_ = fg_load(b + k, 1);
        real t_9_k_ = fg_load(t_9 + k, 1);
        real added_ = b_k_ + t_9_k_;
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_);
        real ratio_ = ((added_ < R(0.0)) ? exp_ : R(1.0)) / (R(1.0) + exp_);
        mask mask_ = fg_is_below(chosen_ * fg_magnitude(u_h_k_ - ratio_), u_h_k_);
        mask mask_2 = fg_exceeds(fg_magnitude(b_k_), FG_INF);
        mask mask_3 = fg_exceeds(fg_magnitude(u_h_k_), FG_INF);
        mask mask_4 = fg_is_below(R(262144.0), fg_magnitude(t_9_k_));
        mask mask_5 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
        mask mask_6 = fg_is_below(ratio_, product_2);
        real t_11_k_ = fg_load(t_11 + k, 1);
        mask mask_7 = mask_3 | mask_2 | (t_11_k_ > R(0.0)) | mask_4 | mask_5 | mask_6 | (u_h_k_ == ratio_);
        mask_8 |= mask_;
        mask_9 |= fg_is_negative(u_h_k_) | fg_is_below(R(1.0), u_h_k_);
        mask_10 |= mask_2;
        mask_11 |= mask_3;
        mask_12 |= mask_4 | mask_5 | mask_6;
        mask_13 |= mask_7;
    }
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    mask_12 = fg_anywhere(mask_12, team);
    mask_13 = fg_anywhere(mask_13, team);
    mask mask_27 = 0;
    mask mask_28 = 0;
    mask mask_29 = 0;
    mask mask_30 = 0;
    for (long j = 0; j < n_j_; j++) {
        real sigma_j_ = (real)(sigma_[j]);
        mask mask_sigma_ = fg_is_negative(sigma_j_);
        real v_j_ = (real)(v[j]);
        real magnitude_v_ = fg_magnitude(v_j_);
        mask mask_14 = fg_exceeds(magnitude_v_, FG_INF);
        real t_10_j_ = (real)(t_10[j]);
        mask mask_t_10 = t_10_j_ > R(0.0);
        mask mask_v_ = v_j_ == R(0.0);
        mask mask_15 = !mask_v_;
        real ratio_2 = v_j_ / sigma_j_;
        real magnitude_2 = fg_magnitude(ratio_2);
        mask mask_16 = fg_is_below(magnitude_2, TINY);
        mask mask_17 = mask_15 & mask_16;
        real a_j_ = (real)(a[j]);
        real epsilon_j_ = (real)(epsilon_[j]);
        real product_3 = epsilon_j_ * sigma_j_;
        real added_2 = a_j_ + product_3;
        real magnitude_epsilon_ = fg_magnitude(epsilon_j_);
        mask mask_18 = fg_exceeds(magnitude_epsilon_, FG_INF);
        real magnitude_a_ = fg_magnitude(a_j_);
        mask mask_19 = fg_exceeds(magnitude_a_, FG_INF);
        real magnitude_sigma_ = fg_magnitude(sigma_j_);
        mask mask_20 = fg_exceeds(magnitude_sigma_, FG_INF);
        mask mask_21 = fg_reaches(magnitude_2, FG_INF);
        mask mask_22 = mask_18 | mask_14 | mask_19 | mask_20 | mask_21 | mask_17;
        real cotangent_j_ = (real)(cotangent_[j]);
        real total_ = R(0.0);
        if (want_value_ || want_check_value_ || want_grad_sigma_ || want_check_grad_sigma_) {
            fg_tally total_tally_ = FG_EMPTY;
            BLOCKS(start, n_k_) {
                total_ = R(0.0);
                EACH(k_2, start, min(start + BLOCK, n_k_)) {
                    real u_h_k_2 = fg_load(u_h_ + k_2, 1);
                    real b_k_2 = fg_load(b + k_2, 1);
                    real t_9_k_2 = fg_load(t_9 + k_2, 1);
                    real added_3 = b_k_2 + t_9_k_2;
                    real magnitude_3 = fg_magnitude(added_3);
                    real negated_2 = -magnitude_3;
                    real exp_2 = fg_exp_nonpositive(negated_2);
                    real ratio_3 = ((added_3 < R(0.0)) ? exp_2 : R(1.0)) / (R(1.0) + exp_2);
                    real W_j_ = fg_load(W + k_2 * n_j_ + j, n_j_);
                    total_ += fg_valid((u_h_k_2 < ratio_3) ? W_j_ : R(0.0), k_2_left, R(0.0));
                }
                fg_add(&total_tally_, total_);
            }
            total_ = fg_total(fg_settle(total_tally_), team);
        }
        real product_4 = sigma_j_ * total_;
        real added_4 = added_2 + product_4;
        real magnitude_4 = fg_magnitude(added_4);
        real most_ = fg_most(magnitude_4, magnitude_2);
        mask mask_23 = fg_reaches(most_, FG_INF);
        mask mask_24 = mask_14 | mask_t_10 | mask_17 | mask_23;
        real added_5 = epsilon_j_ + total_;
        real product_5 = cotangent_j_ * added_5;
        real magnitude_5 = fg_magnitude(product_5);
        real most_2 = fg_most(magnitude_5, magnitude_2);
        mask mask_25 = fg_reaches(most_2, FG_INF);
        mask mask_26 = mask_14 | mask_19 | mask_20 | mask_t_10 | mask_17 | mask_25;
        mask_27 |= mask_sigma_;
        mask_28 |= mask_24;
        mask_29 |= mask_22;
        mask_30 |= mask_26;
    }
    mask mask_31 = mask_27 | mask_9 | mask_10 | mask_11 | mask_12 | mask_28;
    mask mask_32 = mask_27 | mask_9 | mask_29 | mask_13;
    mask mask_33 = mask_27 | mask_9 | mask_10 | mask_11 | mask_12 | mask_30;
    if (want_value_ || want_check_value_ || want_grad_sigma_ || want_check_grad_sigma_) {
        for (long j_2 = 0; j_2 < n_j_; j_2++) {
            real a_j_2 = (real)(a[j_2]);
            real epsilon_j_2 = (real)(epsilon_[j_2]);
            real sigma_j_2 = (real)(sigma_[j_2]);
            real product_6 = epsilon_j_2 * sigma_j_2;
            real added_6 = a_j_2 + product_6;
            real cotangent_j_2 = (real)(cotangent_[j_2]);
            real total_2 = R(0.0);
            if (want_value_ || want_check_value_ || want_grad_sigma_ || want_check_grad_sigma_) {
                fg_tally total_2_tally_ = FG_EMPTY;
                BLOCKS(start, n_k_) {
                    total_2 = R(0.0);
                    EACH(k_3, start, min(start + BLOCK, n_k_)) {
                        real u_h_k_3 = fg_load(u_h_ + k_3, 1);
                        real b_k_3 = fg_load(b + k_3, 1);
                        real t_9_k_3 = fg_load(t_9 + k_3, 1);
                        real added_7 = b_k_3 + t_9_k_3;
                        real magnitude_6 = fg_magnitude(added_7);
                        real negated_3 = -magnitude_6;
                        real exp_3 = fg_exp_nonpositive(negated_3);
                        real ratio_4 = ((added_7 < R(0.0)) ? exp_3 : R(1.0)) / (R(1.0) + exp_3);
                        real W_j_2 = fg_load(W + k_3 * n_j_ + j_2, n_j_);
                        total_2 += fg_valid((u_h_k_3 < ratio_4) ? W_j_2 : R(0.0), k_3_left, R(0.0));
                    }
                    fg_add(&total_2_tally_, total_2);
                }
                total_2 = fg_total(fg_settle(total_2_tally_), team);
            }
            real product_7 = sigma_j_2 * total_2;
            real added_8 = added_6 + product_7;
            real checked_ = mask_8 ? FG_NAN : added_8;
            real added_9 = epsilon_j_2 + total_2;
            real product_8 = cotangent_j_2 * added_9;
            real checked_2 = mask_8 ? FG_NAN : product_8;
            if (want_value_) suspect |= fg_store_one(checked_, value_ + j_2, want_value_);
            if (want_grad_sigma_) suspect |= fg_store_one(checked_2, grad_sigma_ + j_2, want_grad_sigma_);
        }
    }
    if (want_check_value_) *check_value_ |= mask_31;
    if (want_check_grad_W_) *check_grad_W_ |= mask_32;
    if (want_check_grad_sigma_) *check_grad_sigma_ |= mask_33;
    return suspect;
}

static inline mask attempt_gaussian_gibbs_step_5(
    input b,
    input u_h_,
    input sigma_,
    input cotangent_,
    input t_9,
    output grad_W_, int want_grad_W_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(1048576.0) * SLACK;
    real chosen_ = FULL_PRECISION ? R(281474976710656.0) : product_;
    for (long k = 0; k < n_k_; k++) {
        real u_h_k_ = (real)(u_h_[k]);
        real b_k_ = (real)(b[k]);
        real t_9_k_ = (real)(t_9[k]);
        real added_ = b_k_ + t_9_k_;
        mask mask_ = added_ < R(0.0);
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_);
        real chosen_2 = mask_ ? exp_ : R(1.0);
        real added_2 = R(1.0) + exp_;
        real ratio_ = chosen_2 / added_2;
        mask mask_2 = u_h_k_ < ratio_;
        real difference_ = u_h_k_ - ratio_;
        real magnitude_2 = fg_magnitude(difference_);
        real product_2 = chosen_ * magnitude_2;
        mask mask_3 = fg_is_below(product_2, u_h_k_);
        EACH(j, 0, n_j_) {
            real cotangent_j_ = fg_load(cotangent_ + j, 1);
            real sigma_j_ = fg_load(sigma_ + j, 1);
            real checked_ = UNLESS((mask_3), mask_3, mask_2 ? (cotangent_j_ * sigma_j_) : R(0.0));
            if (want_grad_W_) suspect |= fg_store(checked_, grad_W_ + k * n_j_ + j, j_left, want_grad_W_);
        }
    }
    return suspect;
}
""",
    ),
)
