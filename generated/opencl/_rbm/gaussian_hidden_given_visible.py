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
    rt.Built("opencl", "rbm", "gaussian_hidden_given_visible"),
    """The probability that each hidden unit is on, given Gaussian visible units.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [-inf, inf]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (..., k), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_gaussian_hidden_given_visible_1",
                ("in W",),
                ("t 7",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "guarded_gaussian_hidden_given_visible_2",
                ("in v", "in sigma", "in cotangent"),
                ("t 5", "t 11"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 6", ("t 5", "in W"), "j"),
            opencl.Fused(
                "guarded_gaussian_hidden_given_visible_3",
                ("in b", "in v", "in sigma", "in cotangent", "t 6", "t 7"),
                ("t 8", "value", "t 10", "grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 9", ("t 8", "in W"), "k"),
            opencl.Fused(
                "guarded_gaussian_hidden_given_visible_4",
                ("in b", "in v", "in sigma", "in cotangent", "t 6", "t 7", "t 9"),
                ("grad v", "grad sigma"),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 7": ("k",),
            "t 5": ("j",),
            "t 11": ("j",),
            "t 6": ("k",),
            "t 8": ("k",),
            "t 10": ("k",),
            "t 9": ("j",),
        },
        terms={"grad W": (("t 10", "t 11"),)},
        source="""
static inline mask guarded_gaussian_hidden_given_visible_1(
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
            mask_ |= fg_magnitude(W_j_) > R(256.0);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_7) suspect |= fg_store_one(indicator_, t_7 + k, want_t_7);
    }
    return suspect;
}

static inline mask guarded_gaussian_hidden_given_visible_2(
    input v,
    input sigma_,
    input cotangent_,
    output t_5, int want_t_5,
    output t_11, int want_t_11,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    if (want_t_11) {
        EACH(k, 0, n_k_) {
            real cotangent_k_ = fg_load(cotangent_ + k, 1);
            mask_ |= !(cotangent_k_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
    }
    if (want_t_5) {
        EACH(j, 0, n_j_) {
            real v_j_ = fg_load(v + j, 1);
            real sigma_j_ = fg_load(sigma_ + j, 1);
            real ratio_ = v_j_ / fg_plus(sigma_j_, R(0.0));
            if (want_t_5) suspect |= fg_store(ratio_, t_5 + j, j_left, want_t_5);
        }
    }
    mask mask_2 = !mask_;
    if (want_t_11) {
        EACH(j_2, 0, n_j_) {
            real v_j_2 = fg_load(v + j_2, 1);
            real sigma_j_2 = fg_load(sigma_ + j_2, 1);
            real ratio_2 = v_j_2 / fg_plus(sigma_j_2, R(0.0));
            real cleared_ = mask_2 ? R(0.0) : ((sigma_j_2 < R(0.0)) ? FG_NAN : ratio_2);
            if (want_t_11) suspect |= fg_store(cleared_, t_11 + j_2, j_2_left, want_t_11);
        }
    }
    return suspect;
}

static inline mask guarded_gaussian_hidden_given_visible_3(
    input b,
    input v,
    input sigma_,
    input cotangent_,
    input t_6,
    input t_7,
    output t_8, int want_t_8,
    output value_, int want_value_,
    output t_10, int want_t_10,
    output grad_b_, int want_grad_b_,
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
    if (want_value_ || want_t_10 || want_grad_b_) {
        EACH(j, 0, n_j_) {
            real sigma_j_ = fg_load(sigma_ + j, 1);
            real v_j_ = fg_load(v + j, 1);
            real magnitude_ = fg_magnitude(v_j_ / fg_plus(sigma_j_, R(0.0)));
            mask_ |= sigma_j_ < R(0.0);
            mask_2 |= !(magnitude_ < FG_INF);
            mask_3 |= !(v_j_ == R(0.0)) & (magnitude_ < TINY);
        }
        mask_ = fg_anywhere(mask_, team);
        mask_2 = fg_anywhere(mask_2, team);
        mask_3 = fg_anywhere(mask_3, team);
    }
    mask mask_5 = 0;
    if (want_t_8 || want_t_10 || want_grad_b_) {
        EACH(k, 0, n_k_) {
            real cotangent_k_ = fg_load(cotangent_ + k, 1);
            mask mask_4 = !(cotangent_k_ == R(0.0));
            real b_k_ = fg_load(b + k, 1);
            real t_6_k_ = fg_load(t_6 + k, 1);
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
            if (want_t_8) suspect |= fg_store(product_4, t_8 + k, k_left, want_t_8);
            mask_5 |= mask_4;
        }
        mask_5 = fg_anywhere(mask_5, team);
    }
    mask mask_6 = !mask_5;
    if (want_value_ || want_t_10 || want_grad_b_) {
        EACH(k_2, 0, n_k_) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_6_k_2 = fg_load(t_6 + k_2, 1);
            real added_3 = b_k_2 + t_6_k_2;
            real negated_3 = -added_3;
            real magnitude_3 = fg_magnitude(negated_3);
            real negated_4 = -magnitude_3;
            real exp_2 = fg_exp_nonpositive(negated_4);
            real added_4 = R(1.0) + exp_2;
            real ratio_3 = fg_maximum((added_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_4;
            real t_7_k_ = fg_load(t_7 + k_2, 1);
            mask mask_7 = (t_7_k_ > R(0.0)) & mask_3;
            real magnitude_4 = fg_magnitude(added_3);
            mask mask_8 = !(magnitude_4 < FG_INF);
            real magnitude_t_6 = fg_magnitude(t_6_k_2);
            mask mask_9 = R(262144.0) * (R(1.0) + magnitude_4) < magnitude_t_6;
            mask mask_10 = !(fg_magnitude(negated_4) < FG_INF);
            real checked_ = (mask_ | mask_2 | mask_7 | mask_8 | mask_9 | mask_10) ? FG_NAN : ratio_3;
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            real product_5 = cotangent_k_2 * ratio_3;
            real maximum_ = fg_maximum((negated_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2);
            real ratio_4 = maximum_ / added_4;
            real product_6 = product_5 * ratio_4;
            mask mask_11 = !(magnitude_3 < FG_INF);
            mask mask_12 = R(262144.0) * (R(1.0) + magnitude_3) < magnitude_t_6;
            mask mask_13 = (fg_magnitude(cotangent_k_2) > R(256.0)) & (fg_magnitude(ratio_3) < product_);
            mask mask_14 = (fg_magnitude(ratio_4) < product_) & (fg_magnitude(product_5) > R(256.0));
            real magnitude_5 = fg_magnitude(product_6);
            mask mask_15 = !(cotangent_k_2 == R(0.0));
            mask mask_16 = mask_ | mask_2 | mask_7 | mask_8 | mask_11 | mask_9 | mask_12 | mask_10 | mask_13 | mask_14 | (mask_3 & (magnitude_5 > R(256.0))) | (mask_15 & (magnitude_5 < product_2));
            mask mask_17 = mask_ | mask_2 | mask_7 | mask_8 | mask_11 | mask_9 | mask_12 | mask_10 | mask_13 | mask_14;
            if (want_value_) suspect |= fg_store(checked_, value_ + k_2, k_2_left, want_value_);
            if (want_t_10) suspect |= fg_store(mask_6 ? R(0.0) : (mask_16 ? FG_NAN : product_6), t_10 + k_2, k_2_left, want_t_10);
            if (want_grad_b_) suspect |= fg_store(mask_6 ? R(0.0) : (mask_17 ? FG_NAN : product_6), grad_b_ + k_2, k_2_left, want_grad_b_);
        }
    }
    return suspect;
}

static inline mask guarded_gaussian_hidden_given_visible_4(
    input b,
    input v,
    input sigma_,
    input cotangent_,
    input t_6,
    input t_7,
    input t_9,
    output grad_v_, int want_grad_v_,
    output grad_sigma_, int want_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real product_ = TINY * R(65536.0);
    real product_2 = TINY * R(256.0);
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real v_j_ = fg_load(v + j, 1);
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        real magnitude_ = fg_magnitude(v_j_ / plus_zero_sigma_);
        mask mask_ = !(v_j_ == R(0.0));
        mask_2 |= sigma_j_ < R(0.0);
        mask_3 |= !(magnitude_ < FG_INF);
        mask_4 |= mask_ & (magnitude_ < TINY);
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_6 = 0;
    mask mask_7 = 0;
    EACH(k, 0, n_k_) {
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        mask mask_5 = !(cotangent_k_ == R(0.0));
        real b_k_ = fg_load(b + k, 1);
        real t_6_k_ = fg_load(t_6 + k, 1);
        real added_ = b_k_ + t_6_k_;
        real negated_ = -added_;
        real magnitude_2 = fg_magnitude(negated_);
        real negated_2 = -magnitude_2;
        real exp_ = fg_exp_nonpositive(negated_2);
        KEEP(kept_exp_, k, n_k_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_3 = cotangent_k_ * ratio_;
        real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        mask_6 |= mask_5 & (fg_magnitude(product_3 * ratio_2) < product_);
        mask_7 |= mask_5;
    }
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask mask_8 = !mask_7;
    mask mask_12 = 0;
    EACH(k_2, 0, n_k_) {
        real t_7_k_ = fg_load(t_7 + k_2, 1);
        real b_k_2 = fg_load(b + k_2, 1);
        real t_6_k_2 = fg_load(t_6 + k_2, 1);
        real added_3 = b_k_2 + t_6_k_2;
        real magnitude_3 = fg_magnitude(added_3);
        real negated_3 = -added_3;
        real magnitude_4 = fg_magnitude(negated_3);
        real magnitude_t_6 = fg_magnitude(t_6_k_2);
        real negated_4 = -magnitude_4;
        real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
        real exp_2 = KEPT(kept_exp_, k_2, n_k_, fg_exp_nonpositive(negated_4));
        real added_4 = R(1.0) + exp_2;
        real ratio_3 = fg_maximum((added_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_4;
        mask mask_9 = (fg_magnitude(cotangent_k_2) > R(256.0)) & (fg_magnitude(ratio_3) < product_2);
        real maximum_ = fg_maximum((negated_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2);
        real ratio_4 = maximum_ / added_4;
        real product_4 = cotangent_k_2 * ratio_3;
        mask mask_10 = (fg_magnitude(ratio_4) < product_2) & (fg_magnitude(product_4) > R(256.0));
        mask mask_11 = ((t_7_k_ > R(0.0)) & mask_4) | !(magnitude_3 < FG_INF) | !(magnitude_4 < FG_INF) | (R(262144.0) * (R(1.0) + magnitude_3) < magnitude_t_6) | (R(262144.0) * (R(1.0) + magnitude_4) < magnitude_t_6) | !(fg_magnitude(negated_4) < FG_INF) | mask_9 | mask_10;
        mask_12 |= mask_11;
    }
    mask_12 = fg_anywhere(mask_12, team);
    EACH(j_2, 0, n_j_) {
        real t_9_j_ = fg_load(t_9 + j_2, 1);
        real sigma_j_2 = fg_load(sigma_ + j_2, 1);
        real plus_zero_sigma_2 = fg_plus(sigma_j_2, R(0.0));
        real ratio_5 = t_9_j_ / plus_zero_sigma_2;
        mask mask_13 = fg_magnitude(t_9_j_) < TINY;
        mask mask_14 = (fg_magnitude(plus_zero_sigma_2) < R(0.00390625)) & mask_13;
        mask mask_15 = mask_2 | mask_3 | mask_6 | mask_14 | mask_12 | !(fg_magnitude(ratio_5) < FG_INF);
        real v_j_2 = fg_load(v + j_2, 1);
        real product_5 = v_j_2 * t_9_j_;
        real square_sigma_ = fg_square(sigma_j_2);
        real negated_5 = -(product_5 / square_sigma_);
        real magnitude_5 = fg_magnitude(square_sigma_);
        mask mask_16 = !(v_j_2 == R(0.0));
        mask mask_17 = mask_16 & (magnitude_5 < R(0.00390625)) & (fg_magnitude(product_5) < product_2);
        mask mask_18 = mask_2 | !(magnitude_5 < FG_INF) | (!(sigma_j_2 == R(0.0)) & (magnitude_5 < TINY)) | mask_3 | ((fg_magnitude(v_j_2) > R(256.0)) & mask_13) | mask_6 | mask_12 | mask_17 | !(fg_magnitude(negated_5) < FG_INF);
        if (want_grad_v_) suspect |= fg_store(mask_8 ? R(0.0) : (mask_15 ? FG_NAN : ratio_5), grad_v_ + j_2, j_2_left, want_grad_v_);
        if (want_grad_sigma_) suspect |= fg_store(mask_8 ? R(0.0) : (mask_18 ? FG_NAN : negated_5), grad_sigma_ + j_2, j_2_left, want_grad_sigma_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_gaussian_hidden_given_visible_1",
                ("in v", "in sigma", "in cotangent"),
                ("t 5", "t 10"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 6", ("t 5", "in W"), "j"),
            opencl.Fused(
                "attempt_gaussian_hidden_given_visible_2",
                ("in b", "in v", "in sigma", "in cotangent", "t 6"),
                ("t 7", "value", "check value", "t 9", "check grad W", "grad b", "check grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 8", ("t 7", "in W"), "k"),
            opencl.Fused(
                "attempt_gaussian_hidden_given_visible_3",
                ("in v", "in sigma", "in cotangent", "t 8"),
                ("grad v", "grad sigma"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_gaussian_hidden_given_visible_4",
                ("in b", "in v", "in sigma", "in cotangent", "t 6", "t 8"),
                ("check grad v", "check grad sigma"),
                False,
                ("j", "k"),
                2,
                0,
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
static inline mask attempt_gaussian_hidden_given_visible_1(
    input v,
    input sigma_,
    input cotangent_,
    output t_5, int want_t_5,
    output t_10, int want_t_10,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    if (want_t_10) {
        EACH(k, 0, n_k_) {
            real cotangent_k_ = fg_load(cotangent_ + k, 1);
            mask_ |= !(cotangent_k_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
    }
    if (want_t_5) {
        EACH(j, 0, n_j_) {
            real v_j_ = fg_load(v + j, 1);
            real sigma_j_ = fg_load(sigma_ + j, 1);
            real ratio_ = v_j_ / fg_plus(sigma_j_, R(0.0));
            if (want_t_5) suspect |= fg_store(ratio_, t_5 + j, j_left, want_t_5);
        }
    }
    mask mask_2 = !mask_;
    if (want_t_10) {
        EACH(j_2, 0, n_j_) {
            real v_j_2 = fg_load(v + j_2, 1);
            real sigma_j_2 = fg_load(sigma_ + j_2, 1);
            real ratio_2 = v_j_2 / fg_plus(sigma_j_2, R(0.0));
            if (want_t_10) suspect |= fg_store(mask_2 ? R(0.0) : ratio_2, t_10 + j_2, j_2_left, want_t_10);
        }
    }
    return suspect;
}

static inline mask attempt_gaussian_hidden_given_visible_2(
    input b,
    input v,
    input sigma_,
    input cotangent_,
    input t_6,
    output t_7, int want_t_7,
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
    real product_ = TINY * R(65536.0);
    mask mask_3 = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    if (want_check_value_ || want_check_grad_W_ || want_check_grad_b_) {
        EACH(j, 0, n_j_) {
            real sigma_j_ = fg_load(sigma_ + j, 1);
            mask mask_sigma_ = fg_is_negative(sigma_j_);
            real v_j_ = fg_load(v + j, 1);
            real magnitude_ = fg_magnitude(v_j_ / fg_plus(sigma_j_, R(0.0)));
            mask mask_ = fg_reaches(magnitude_, FG_INF);
            mask mask_2 = !(v_j_ == R(0.0)) & fg_is_below(magnitude_, TINY);
            mask_3 |= mask_sigma_;
            mask_4 |= mask_ | mask_2;
            mask_5 |= mask_sigma_ | mask_ | mask_2;
        }
        mask_3 = fg_anywhere(mask_3, team);
        mask_4 = fg_anywhere(mask_4, team);
        mask_5 = fg_anywhere(mask_5, team);
    }
    mask mask_12 = 0;
    mask mask_13 = 0;
    mask mask_14 = 0;
    mask mask_15 = 0;
    EACH(k, 0, n_k_) {
        real t_6_k_ = fg_load(t_6 + k, 1);
        mask mask_6 = fg_is_below(R(262144.0), fg_magnitude(t_6_k_));
        real b_k_ = fg_load(b + k, 1);
        real added_ = b_k_ + t_6_k_;
        real magnitude_2 = fg_magnitude(added_);
        real negated_ = -magnitude_2;
        mask mask_7 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_2), FG_INF);
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        mask mask_8 = !(cotangent_k_ == R(0.0));
        mask mask_9 = added_ < R(0.0);
        real exp_ = fg_exp_nonpositive(negated_);
        KEEP(kept_exp_, k, n_k_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = (mask_9 ? exp_ : R(1.0)) / added_2;
        real product_2 = cotangent_k_ * ratio_;
        real product_3 = product_2 * ((mask_9 ? R(1.0) : exp_) / added_2);
        real magnitude_3 = fg_magnitude(product_3);
        real magnitude_4 = fg_magnitude(product_2);
        real magnitude_cotangent_ = fg_magnitude(cotangent_k_);
        real most_ = fg_most(fg_most(magnitude_3, magnitude_4), magnitude_cotangent_);
        mask mask_10 = mask_6 | mask_7 | (mask_8 & fg_is_below(magnitude_3, product_)) | fg_reaches(most_, R(256.0));
        mask mask_11 = fg_reaches(fg_most(magnitude_4, magnitude_cotangent_), R(256.0));
        if (want_t_7) suspect |= fg_store(product_3, t_7 + k, k_left, want_t_7);
        if (want_value_) suspect |= fg_store(ratio_, value_ + k, k_left, want_value_);
        mask_12 |= mask_6 | mask_7;
        mask_13 |= mask_8;
        mask_14 |= mask_10;
        mask_15 |= mask_6 | mask_7 | mask_11;
    }
    mask_12 = fg_anywhere(mask_12, team);
    mask_13 = fg_anywhere(mask_13, team);
    mask_14 = fg_anywhere(mask_14, team);
    mask_15 = fg_anywhere(mask_15, team);
    mask mask_16 = mask_3 | mask_4 | mask_12;
    mask mask_17 = !mask_13;
    mask mask_18 = mask_3 | mask_5 | mask_14;
    mask mask_19 = mask_3 | mask_4 | mask_15;
    if (want_t_9 || want_grad_b_) {
        EACH(k_2, 0, n_k_) {
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            real b_k_2 = fg_load(b + k_2, 1);
            real t_6_k_2 = fg_load(t_6 + k_2, 1);
            real added_3 = b_k_2 + t_6_k_2;
            mask mask_20 = added_3 < R(0.0);
            real magnitude_5 = fg_magnitude(added_3);
            real negated_2 = -magnitude_5;
            real exp_2 = KEPT(kept_exp_, k_2, n_k_, fg_exp_nonpositive(negated_2));
            real added_4 = R(1.0) + exp_2;
            real ratio_2 = (mask_20 ? exp_2 : R(1.0)) / added_4;
            real product_4 = cotangent_k_2 * ratio_2;
            real product_5 = product_4 * ((mask_20 ? R(1.0) : exp_2) / added_4);
            real cleared_ = mask_17 ? R(0.0) : product_5;
            if (want_t_9) suspect |= fg_store(cleared_, t_9 + k_2, k_2_left, want_t_9);
            if (want_grad_b_) suspect |= fg_store(cleared_, grad_b_ + k_2, k_2_left, want_grad_b_);
        }
    }
    if (want_check_value_) *check_value_ |= mask_16;
    if (want_check_grad_W_) *check_grad_W_ |= mask_18;
    if (want_check_grad_b_) *check_grad_b_ |= mask_19;
    return suspect;
}

static inline mask attempt_gaussian_hidden_given_visible_3(
    input v,
    input sigma_,
    input cotangent_,
    input t_8,
    output grad_v_, int want_grad_v_,
    output grad_sigma_, int want_grad_sigma_,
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
        real t_8_j_ = fg_load(t_8 + j, 1);
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real v_j_ = fg_load(v + j, 1);
        real cleared_ = mask_2 ? R(0.0) : (-(v_j_ * t_8_j_ / fg_square(sigma_j_)));
        if (want_grad_v_) suspect |= fg_store(mask_2 ? R(0.0) : (t_8_j_ / fg_plus(sigma_j_, R(0.0))), grad_v_ + j, j_left, want_grad_v_);
        if (want_grad_sigma_) suspect |= fg_store(cleared_, grad_sigma_ + j, j_left, want_grad_sigma_);
    }
    return suspect;
}

static inline mask attempt_gaussian_hidden_given_visible_4(
    input b,
    input v,
    input sigma_,
    input cotangent_,
    input t_6,
    input t_8,
    mask *check_grad_v_, int want_check_grad_v_,
    mask *check_grad_sigma_, int want_check_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(65536.0);
    real product_2 = TINY * R(524288.0);
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        mask mask_ = fg_is_below(fg_magnitude(plus_zero_sigma_), R(0.00390625));
        real v_j_ = fg_load(v + j, 1);
        real magnitude_ = fg_magnitude(v_j_ / plus_zero_sigma_);
        mask mask_2 = !(v_j_ == R(0.0)) & fg_is_below(magnitude_, TINY);
        real t_8_j_ = fg_load(t_8 + j, 1);
        real most_ = fg_most(fg_magnitude(t_8_j_ / plus_zero_sigma_), magnitude_);
        real square_sigma_ = fg_square(sigma_j_);
        real magnitude_2 = fg_magnitude(square_sigma_);
        real most_2 = fg_most(fg_magnitude(-(v_j_ * t_8_j_ / square_sigma_)), magnitude_);
        mask mask_3 = fg_reaches(fg_magnitude(v_j_), R(256.0)) | fg_is_below(square_sigma_, product_2) | fg_is_below(magnitude_2, R(0.00390625)) | mask_2 | fg_reaches(fg_most(most_2, magnitude_2), FG_INF);
        mask_4 |= fg_is_negative(sigma_j_);
        mask_5 |= mask_ | mask_2 | fg_reaches(most_, FG_INF);
        mask_6 |= mask_3;
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_11 = 0;
    EACH(k, 0, n_k_) {
        real t_6_k_ = fg_load(t_6 + k, 1);
        real b_k_ = fg_load(b + k, 1);
        real added_ = b_k_ + t_6_k_;
        real magnitude_3 = fg_magnitude(added_);
        real negated_ = -magnitude_3;
        mask mask_7 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_3), FG_INF);
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        mask mask_8 = added_ < R(0.0);
        real exp_ = fg_exp_nonpositive(negated_);
        real added_2 = R(1.0) + exp_;
        real product_3 = cotangent_k_ * ((mask_8 ? exp_ : R(1.0)) / added_2);
        real most_3 = fg_most(fg_magnitude(product_3), fg_magnitude(cotangent_k_));
        real magnitude_4 = fg_magnitude(product_3 * ((mask_8 ? R(1.0) : exp_) / added_2));
        mask mask_9 = !(cotangent_k_ == R(0.0)) & fg_is_below(magnitude_4, product_);
        mask mask_10 = fg_is_below(R(262144.0), fg_magnitude(t_6_k_)) | mask_7 | fg_reaches(most_3, R(256.0)) | mask_9;
        mask_11 |= mask_10;
    }
    mask_11 = fg_anywhere(mask_11, team);
    mask mask_12 = mask_4 | mask_11 | mask_5;
    mask mask_13 = mask_4 | mask_11 | mask_6;
    if (want_check_grad_v_) *check_grad_v_ |= mask_12;
    if (want_check_grad_sigma_) *check_grad_sigma_ |= mask_13;
    return suspect;
}
""",
    ),
)
