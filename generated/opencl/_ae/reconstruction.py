# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

reconstruction = opencl.OpenCLKernel(
    rt.Signature(
        "reconstruction",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("c", axes=("j",)),
        ),
        outputs=(("j",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "ae", "reconstruction"),
    """An input encoded and decoded again, with tied weights.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        c: shape (..., j), in [-inf, inf]

    Returns:
        shape (..., j), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_reconstruction_1", ("in W",), ("t 8",), False, ("k",), 1, 0),
            opencl.Contraction("t 5", ("in x", "in W"), "j"),
            opencl.Fused(
                "guarded_reconstruction_2",
                ("in b", "in cotangent", "t 5"),
                ("t 6", "t 14"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 7", ("t 6", "in W"), "k"),
            opencl.Fused(
                "guarded_reconstruction_3",
                ("in c", "in cotangent", "t 7"),
                ("t 9",),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_reconstruction_4",
                ("in b", "in c", "in cotangent", "t 5", "t 7", "t 8"),
                ("value", "t 13", "grad c"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 10", ("t 9", "in W"), "j"),
            opencl.Fused(
                "guarded_reconstruction_5",
                ("in x", "in b", "in c", "in cotangent", "t 10", "t 5"),
                ("t 11", "t 15"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Fused(
                "guarded_reconstruction_6",
                ("in b", "in c", "in cotangent", "t 10", "t 5", "t 7", "t 8"),
                ("t 16", "grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 12", ("t 11", "in W"), "k"),
            opencl.Fused(
                "guarded_reconstruction_7",
                ("in b", "in c", "in cotangent", "t 10", "t 12", "t 5", "t 7", "t 8"),
                ("grad x",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 8": ("j",),
            "t 5": ("k",),
            "t 6": ("k",),
            "t 14": ("k",),
            "t 7": ("j",),
            "t 9": ("j",),
            "t 13": ("j",),
            "t 10": ("k",),
            "t 11": ("k",),
            "t 15": ("j",),
            "t 16": ("k",),
            "t 12": ("j",),
        },
        terms={"grad W": (("t 13", "t 14"), ("t 15", "t 16"))},
        source="""
static inline mask guarded_reconstruction_1(
    input W,
    output t_8, int want_t_8,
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
        if (want_t_8) suspect |= fg_store_one(indicator_, t_8 + j, want_t_8);
    }
    return suspect;
}

static inline mask guarded_reconstruction_2(
    input b,
    input cotangent_,
    input t_5,
    output t_6, int want_t_6,
    output t_14, int want_t_14,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    if (want_t_14) {
        EACH(j, 0, n_j_) {
            real cotangent_j_ = fg_load(cotangent_ + j, 1);
            mask_ |= !(cotangent_j_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
    }
    if (want_t_6) {
        EACH(k, 0, n_k_) {
            real b_k_ = fg_load(b + k, 1);
            real t_5_k_ = fg_load(t_5 + k, 1);
            real added_ = b_k_ + t_5_k_;
            real magnitude_ = fg_magnitude(-added_);
            real negated_ = -magnitude_;
            real exp_ = fg_exp_nonpositive(negated_);
            real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
            if (want_t_6) suspect |= fg_store(ratio_, t_6 + k, k_left, want_t_6);
        }
    }
    mask mask_2 = !mask_;
    if (want_t_14) {
        EACH(k_2, 0, n_k_) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_5_k_2 = fg_load(t_5 + k_2, 1);
            real added_2 = b_k_2 + t_5_k_2;
            real magnitude_2 = fg_magnitude(-added_2);
            real negated_2 = -magnitude_2;
            real exp_2 = fg_exp_nonpositive(negated_2);
            real ratio_2 = fg_maximum((added_2 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / (R(1.0) + exp_2);
            real magnitude_3 = fg_magnitude(added_2);
            real magnitude_t_5 = fg_magnitude(t_5_k_2);
            mask mask_3 = !(magnitude_3 < FG_INF) | (R(262144.0) * (R(1.0) + magnitude_3) < magnitude_t_5) | !(fg_magnitude(negated_2) < FG_INF) | (R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_5);
            if (want_t_14) suspect |= fg_store(mask_2 ? R(0.0) : (mask_3 ? FG_NAN : ratio_2), t_14 + k_2, k_2_left, want_t_14);
        }
    }
    return suspect;
}

static inline mask guarded_reconstruction_3(
    input c,
    input cotangent_,
    input t_7,
    output t_9, int want_t_9,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        real c_j_ = fg_load(c + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        real added_ = c_j_ + t_7_j_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((-added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real ratio_2 = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        if (want_t_9) suspect |= fg_store(cotangent_j_ * ratio_ * ratio_2, t_9 + j, j_left, want_t_9);
    }
    return suspect;
}

static inline mask guarded_reconstruction_4(
    input b,
    input c,
    input cotangent_,
    input t_5,
    input t_7,
    input t_8,
    output value_, int want_value_,
    output t_13, int want_t_13,
    output grad_c_, int want_grad_c_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
    mask mask_7 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        real magnitude_ = fg_magnitude(added_);
        mask mask_ = !(magnitude_ < FG_INF);
        real magnitude_t_5 = fg_magnitude(t_5_k_);
        mask mask_2 = R(262144.0) * (R(1.0) + magnitude_) < magnitude_t_5;
        real magnitude_2 = fg_magnitude(-added_);
        real negated_ = -magnitude_2;
        mask mask_3 = !(fg_magnitude(negated_) < FG_INF);
        real exp_ = fg_exp_nonpositive(negated_);
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        mask mask_4 = mask_ | mask_2 | mask_3 | (R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_5);
        mask_5 |= mask_ | mask_2 | mask_3;
        mask_6 |= fg_magnitude(ratio_) < TINY;
        mask_7 |= mask_4;
    }
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask mask_8 = 0;
    if (want_t_13 || want_grad_c_) {
        EACH(j, 0, n_j_) {
            real cotangent_j_ = fg_load(cotangent_ + j, 1);
            mask_8 |= !(cotangent_j_ == R(0.0));
        }
        mask_8 = fg_anywhere(mask_8, team);
    }
    mask mask_9 = !mask_8;
    EACH(j_2, 0, n_j_) {
        real c_j_ = fg_load(c + j_2, 1);
        real t_7_j_ = fg_load(t_7 + j_2, 1);
        real added_2 = c_j_ + t_7_j_;
        real magnitude_3 = fg_magnitude(added_2);
        real negated_2 = -magnitude_3;
        real exp_2 = fg_exp_nonpositive(negated_2);
        real added_3 = R(1.0) + exp_2;
        real ratio_2 = fg_maximum((added_2 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_3;
        real t_8_j_ = fg_load(t_8 + j_2, 1);
        mask mask_10 = (t_8_j_ > R(0.0)) & mask_6;
        mask mask_11 = !(magnitude_3 < FG_INF);
        real magnitude_t_7 = fg_magnitude(t_7_j_);
        mask mask_12 = R(262144.0) * (R(1.0) + magnitude_3) < magnitude_t_7;
        mask mask_13 = !(fg_magnitude(negated_2) < FG_INF);
        real checked_ = (mask_5 | mask_10 | mask_11 | mask_12 | mask_13) ? FG_NAN : ratio_2;
        real cotangent_j_2 = fg_load(cotangent_ + j_2, 1);
        real negated_3 = -added_2;
        real maximum_ = fg_maximum((negated_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2);
        real ratio_3 = maximum_ / added_3;
        real product_2 = cotangent_j_2 * ratio_3;
        real product_3 = product_2 * ratio_2;
        real magnitude_4 = fg_magnitude(negated_3);
        mask mask_14 = !(magnitude_4 < FG_INF);
        mask mask_15 = R(262144.0) * (R(1.0) + magnitude_4) < magnitude_t_7;
        mask mask_16 = (fg_magnitude(cotangent_j_2) > R(256.0)) & (fg_magnitude(ratio_3) < product_);
        mask mask_17 = (fg_magnitude(ratio_2) < product_) & (fg_magnitude(product_2) > R(256.0));
        mask mask_18 = mask_7 | mask_10 | mask_11 | mask_14 | mask_12 | mask_13 | mask_15 | mask_16 | mask_17 | (mask_6 & (fg_magnitude(product_3) > R(256.0)));
        mask mask_19 = mask_5 | mask_10 | mask_11 | mask_14 | mask_12 | mask_13 | mask_15 | mask_16 | mask_17;
        if (want_value_) suspect |= fg_store(checked_, value_ + j_2, j_2_left, want_value_);
        if (want_t_13) suspect |= fg_store(mask_9 ? R(0.0) : (mask_18 ? FG_NAN : product_3), t_13 + j_2, j_2_left, want_t_13);
        if (want_grad_c_) suspect |= fg_store(mask_9 ? R(0.0) : (mask_19 ? FG_NAN : product_3), grad_c_ + j_2, j_2_left, want_grad_c_);
    }
    return suspect;
}

static inline mask guarded_reconstruction_5(
    input x,
    input b,
    input c,
    input cotangent_,
    input t_10,
    input t_5,
    output t_11, int want_t_11,
    output t_15, int want_t_15,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    mask mask_ = 0;
    mask mask_2 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        real negated_ = -added_;
        real exp_ = fg_exp_nonpositive(-fg_magnitude(negated_));
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real ratio_2 = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real t_10_k_ = fg_load(t_10 + k, 1);
        real product_2 = ratio_ * ratio_2 * t_10_k_;
        real magnitude_ = fg_magnitude(product_2);
        if (want_t_11) suspect |= fg_store(product_2, t_11 + k, k_left, want_t_11);
        mask_ |= !(magnitude_ < FG_INF);
        mask_2 |= magnitude_ < product_;
    }
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask mask_3 = 0;
    if (want_t_15) {
        EACH(j, 0, n_j_) {
            real cotangent_j_ = fg_load(cotangent_ + j, 1);
            mask_3 |= !(cotangent_j_ == R(0.0));
        }
        mask_3 = fg_anywhere(mask_3, team);
    }
    mask mask_4 = !mask_3;
    if (want_t_15) {
        EACH(j_2, 0, n_j_) {
            real x_j_ = fg_load(x + j_2, 1);
            real c_j_ = fg_load(c + j_2, 1);
            mask mask_5 = fg_isnan(c_j_) | mask_ | ((fg_magnitude(x_j_) > R(256.0)) & mask_2);
            if (want_t_15) suspect |= fg_store(mask_4 ? R(0.0) : (mask_5 ? FG_NAN : x_j_), t_15 + j_2, j_2_left, want_t_15);
        }
    }
    return suspect;
}

static inline mask guarded_reconstruction_6(
    input b,
    input c,
    input cotangent_,
    input t_10,
    input t_5,
    input t_7,
    input t_8,
    output t_16, int want_t_16,
    output grad_b_, int want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    STASH(kept_exp_2);
    real product_ = TINY * R(65536.0);
    real product_2 = TINY * R(256.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        real magnitude_ = fg_magnitude(added_);
        mask mask_ = !(magnitude_ < FG_INF);
        real magnitude_t_5 = fg_magnitude(t_5_k_);
        mask mask_2 = R(262144.0) * (R(1.0) + magnitude_) < magnitude_t_5;
        real negated_ = -added_;
        real magnitude_2 = fg_magnitude(negated_);
        real negated_2 = -magnitude_2;
        mask mask_3 = !(fg_magnitude(negated_2) < FG_INF);
        mask mask_4 = R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_5;
        real exp_ = fg_exp_nonpositive(negated_2);
        KEEP(kept_exp_, k, n_k_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        mask_5 |= mask_ | mask_2 | mask_3 | mask_4;
        mask_6 |= fg_magnitude(ratio_) < TINY;
    }
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_8 = 0;
    mask mask_9 = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        mask mask_7 = !(cotangent_j_ == R(0.0));
        real c_j_ = fg_load(c + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        real added_3 = c_j_ + t_7_j_;
        real negated_3 = -added_3;
        real magnitude_3 = fg_magnitude(added_3);
        real negated_4 = -magnitude_3;
        real exp_2 = fg_exp_nonpositive(negated_4);
        KEEP(kept_exp_2, j, n_j_, exp_2);
        real maximum_ = fg_maximum((negated_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2);
        real added_4 = R(1.0) + exp_2;
        real ratio_2 = maximum_ / added_4;
        real product_3 = cotangent_j_ * ratio_2;
        real ratio_3 = fg_maximum((added_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_4;
        mask_8 |= mask_7 & (fg_magnitude(product_3 * ratio_3) < product_);
        mask_9 |= mask_7;
    }
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    mask mask_10 = !mask_9;
    mask mask_14 = 0;
    EACH(j_2, 0, n_j_) {
        real t_8_j_ = fg_load(t_8 + j_2, 1);
        real c_j_2 = fg_load(c + j_2, 1);
        real t_7_j_2 = fg_load(t_7 + j_2, 1);
        real added_5 = c_j_2 + t_7_j_2;
        real magnitude_4 = fg_magnitude(added_5);
        real negated_5 = -added_5;
        real magnitude_5 = fg_magnitude(negated_5);
        real magnitude_t_7 = fg_magnitude(t_7_j_2);
        real negated_6 = -magnitude_4;
        real cotangent_j_2 = fg_load(cotangent_ + j_2, 1);
        real exp_3 = KEPT(kept_exp_2, j_2, n_j_, fg_exp_nonpositive(negated_6));
        real maximum_2 = fg_maximum((negated_5 > R(0.0)) ? R(1.0) : R(0.0), exp_3);
        real added_6 = R(1.0) + exp_3;
        real ratio_4 = maximum_2 / added_6;
        mask mask_11 = (fg_magnitude(cotangent_j_2) > R(256.0)) & (fg_magnitude(ratio_4) < product_2);
        real ratio_5 = fg_maximum((added_5 > R(0.0)) ? R(1.0) : R(0.0), exp_3) / added_6;
        real product_4 = cotangent_j_2 * ratio_4;
        mask mask_12 = (fg_magnitude(ratio_5) < product_2) & (fg_magnitude(product_4) > R(256.0));
        mask mask_13 = ((t_8_j_ > R(0.0)) & mask_6) | !(magnitude_4 < FG_INF) | !(magnitude_5 < FG_INF) | (R(262144.0) * (R(1.0) + magnitude_4) < magnitude_t_7) | !(fg_magnitude(negated_6) < FG_INF) | (R(262144.0) * (R(1.0) + magnitude_5) < magnitude_t_7) | mask_11 | mask_12;
        mask_14 |= mask_13;
    }
    mask_14 = fg_anywhere(mask_14, team);
    EACH(k_2, 0, n_k_) {
        real b_k_2 = fg_load(b + k_2, 1);
        real t_5_k_2 = fg_load(t_5 + k_2, 1);
        real added_7 = b_k_2 + t_5_k_2;
        real negated_7 = -added_7;
        real magnitude_6 = fg_magnitude(negated_7);
        real negated_8 = -magnitude_6;
        real exp_4 = KEPT(kept_exp_, k_2, n_k_, fg_exp_nonpositive(negated_8));
        real maximum_3 = fg_maximum((negated_7 > R(0.0)) ? R(1.0) : R(0.0), exp_4);
        real added_8 = R(1.0) + exp_4;
        real ratio_6 = fg_maximum((added_7 > R(0.0)) ? R(1.0) : R(0.0), exp_4) / added_8;
        real product_5 = maximum_3 / added_8 * ratio_6;
        real t_10_k_ = fg_load(t_10 + k_2, 1);
        real product_6 = product_5 * t_10_k_;
        real magnitude_7 = fg_magnitude(added_7);
        mask mask_15 = !(magnitude_7 < FG_INF);
        mask mask_16 = !(magnitude_6 < FG_INF);
        real magnitude_t_5_2 = fg_magnitude(t_5_k_2);
        mask mask_17 = R(262144.0) * (R(1.0) + magnitude_7) < magnitude_t_5_2;
        mask mask_18 = !(fg_magnitude(negated_8) < FG_INF);
        mask mask_19 = R(262144.0) * (R(1.0) + magnitude_6) < magnitude_t_5_2;
        mask mask_20 = (fg_magnitude(product_5) < TINY) & (fg_magnitude(t_10_k_) > R(256.0));
        mask mask_21 = mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_5 | mask_8 | mask_20 | mask_14;
        mask mask_22 = mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_5 | mask_8 | mask_20 | mask_14 | !(fg_magnitude(product_6) < FG_INF);
        if (want_t_16) suspect |= fg_store(mask_10 ? R(0.0) : (mask_21 ? FG_NAN : product_6), t_16 + k_2, k_2_left, want_t_16);
        if (want_grad_b_) suspect |= fg_store(mask_10 ? R(0.0) : (mask_22 ? FG_NAN : product_6), grad_b_ + k_2, k_2_left, want_grad_b_);
    }
    return suspect;
}

static inline mask guarded_reconstruction_7(
    input b,
    input c,
    input cotangent_,
    input t_10,
    input t_12,
    input t_5,
    input t_7,
    input t_8,
    output grad_x_, int want_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real product_ = TINY * R(65536.0);
    real product_2 = TINY * R(256.0);
    mask mask_7 = 0;
    mask mask_8 = 0;
    mask mask_9 = 0;
    mask mask_10 = 0;
    mask mask_11 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        real magnitude_ = fg_magnitude(added_);
        mask mask_ = !(magnitude_ < FG_INF);
        real magnitude_t_5 = fg_magnitude(t_5_k_);
        mask mask_2 = R(262144.0) * (R(1.0) + magnitude_) < magnitude_t_5;
        real negated_ = -added_;
        real magnitude_2 = fg_magnitude(negated_);
        real negated_2 = -magnitude_2;
        mask mask_3 = !(fg_magnitude(negated_2) < FG_INF);
        mask mask_4 = R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_5;
        real exp_ = fg_exp_nonpositive(negated_2);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_3 = ratio_2 * ratio_;
        real t_10_k_ = fg_load(t_10 + k, 1);
        mask mask_5 = (fg_magnitude(product_3) < TINY) & (fg_magnitude(t_10_k_) > R(256.0));
        mask mask_6 = mask_ | !(magnitude_2 < FG_INF) | mask_2 | mask_3 | mask_4 | mask_5;
        real magnitude_3 = fg_magnitude(product_3 * t_10_k_);
        mask_7 |= mask_ | mask_2 | mask_3 | mask_4;
        mask_8 |= fg_magnitude(ratio_) < TINY;
        mask_9 |= mask_6;
        mask_10 |= !(magnitude_3 < FG_INF);
        mask_11 |= magnitude_3 < product_2;
    }
    mask_7 = fg_anywhere(mask_7, team);
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    mask mask_13 = 0;
    mask mask_14 = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        mask mask_12 = !(cotangent_j_ == R(0.0));
        real c_j_ = fg_load(c + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        real added_3 = c_j_ + t_7_j_;
        real negated_3 = -added_3;
        real magnitude_4 = fg_magnitude(added_3);
        real negated_4 = -magnitude_4;
        real exp_2 = fg_exp_nonpositive(negated_4);
        KEEP(kept_exp_, j, n_j_, exp_2);
        real maximum_ = fg_maximum((negated_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2);
        real added_4 = R(1.0) + exp_2;
        real ratio_3 = maximum_ / added_4;
        real product_4 = cotangent_j_ * ratio_3;
        real ratio_4 = fg_maximum((added_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_4;
        mask_13 |= mask_12 & (fg_magnitude(product_4 * ratio_4) < product_);
        mask_14 |= mask_12;
    }
    mask_13 = fg_anywhere(mask_13, team);
    mask_14 = fg_anywhere(mask_14, team);
    mask mask_15 = !mask_14;
    mask mask_19 = 0;
    EACH(j_2, 0, n_j_) {
        real t_8_j_ = fg_load(t_8 + j_2, 1);
        mask mask_t_8 = t_8_j_ > R(0.0);
        real c_j_2 = fg_load(c + j_2, 1);
        real t_7_j_2 = fg_load(t_7 + j_2, 1);
        real added_5 = c_j_2 + t_7_j_2;
        real magnitude_5 = fg_magnitude(added_5);
        real negated_5 = -added_5;
        real magnitude_6 = fg_magnitude(negated_5);
        real magnitude_t_7 = fg_magnitude(t_7_j_2);
        real negated_6 = -magnitude_5;
        real cotangent_j_2 = fg_load(cotangent_ + j_2, 1);
        real exp_3 = KEPT(kept_exp_, j_2, n_j_, fg_exp_nonpositive(negated_6));
        real maximum_2 = fg_maximum((negated_5 > R(0.0)) ? R(1.0) : R(0.0), exp_3);
        real added_6 = R(1.0) + exp_3;
        real ratio_5 = maximum_2 / added_6;
        mask mask_16 = (fg_magnitude(cotangent_j_2) > R(256.0)) & (fg_magnitude(ratio_5) < product_2);
        real ratio_6 = fg_maximum((added_5 > R(0.0)) ? R(1.0) : R(0.0), exp_3) / added_6;
        real product_5 = cotangent_j_2 * ratio_5;
        mask mask_17 = (fg_magnitude(ratio_6) < product_2) & (fg_magnitude(product_5) > R(256.0));
        mask mask_18 = (mask_t_8 & mask_8) | !(magnitude_5 < FG_INF) | !(magnitude_6 < FG_INF) | (R(262144.0) * (R(1.0) + magnitude_5) < magnitude_t_7) | !(fg_magnitude(negated_6) < FG_INF) | (R(262144.0) * (R(1.0) + magnitude_6) < magnitude_t_7) | mask_16 | mask_17;
        mask_19 |= mask_18;
    }
    mask_19 = fg_anywhere(mask_19, team);
    EACH(j_3, 0, n_j_) {
        real t_12_j_ = fg_load(t_12 + j_3, 1);
        real t_8_j_2 = fg_load(t_8 + j_3, 1);
        mask mask_t_8_2 = t_8_j_2 > R(0.0);
        mask mask_20 = mask_7 | mask_13 | mask_19 | mask_9 | mask_10 | !(fg_magnitude(t_12_j_) < FG_INF) | (mask_t_8_2 & mask_11);
        if (want_grad_x_) suspect |= fg_store(mask_15 ? R(0.0) : (mask_20 ? FG_NAN : t_12_j_), grad_x_ + j_3, j_3_left, want_grad_x_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_reconstruction_1", ("in W",), ("t 8",), False, ("j",), 1, 0),
            opencl.Fused(
                "attempt_reconstruction_2",
                ("in x", "in cotangent"),
                ("t 15",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 5", ("in x", "in W"), "j"),
            opencl.Fused(
                "attempt_reconstruction_3",
                ("in b", "in cotangent", "t 5"),
                ("t 6", "t 14"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 7", ("t 6", "in W"), "k"),
            opencl.Fused(
                "attempt_reconstruction_4",
                ("in c", "in cotangent", "t 7"),
                ("t 9", "value", "t 13", "grad c"),
                False,
                ("j",),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_reconstruction_5",
                ("in b", "in c", "in cotangent", "t 5", "t 7", "t 8"),
                ("check value", "check grad c"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 10", ("t 9", "in W"), "j"),
            opencl.Fused(
                "attempt_reconstruction_6",
                ("in b", "in cotangent", "t 10", "t 5"),
                ("t 11", "t 16", "grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Fused(
                "attempt_reconstruction_7",
                ("in x", "in b", "in c", "in cotangent", "t 10", "t 5", "t 7", "t 8"),
                ("check grad W", "check grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 12", ("t 11", "in W"), "k"),
            opencl.Fused(
                "attempt_reconstruction_8",
                ("in cotangent", "t 12"),
                ("grad x",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_reconstruction_9",
                ("in b", "in c", "in cotangent", "t 10", "t 12", "t 5", "t 7", "t 8"),
                ("check grad x",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 8": ("k",),
            "t 15": ("j",),
            "t 5": ("k",),
            "t 6": ("k",),
            "t 14": ("k",),
            "t 7": ("j",),
            "t 9": ("j",),
            "t 13": ("j",),
            "t 10": ("k",),
            "t 11": ("k",),
            "t 16": ("k",),
            "t 12": ("j",),
        },
        terms={"grad W": (("t 13", "t 14"), ("t 15", "t 16"))},
        source="""
static inline mask attempt_reconstruction_1(
    input W,
    output t_8, int want_t_8,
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
        if (want_t_8) suspect |= fg_store_one(indicator_, t_8 + k, want_t_8);
    }
    return suspect;
}

static inline mask attempt_reconstruction_2(
    input x,
    input cotangent_,
    output t_15, int want_t_15,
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
    mask mask_2 = !mask_;
    EACH(j_2, 0, n_j_) {
        real x_j_ = fg_load(x + j_2, 1);
        if (want_t_15) suspect |= fg_store(mask_2 ? R(0.0) : x_j_, t_15 + j_2, j_2_left, want_t_15);
    }
    return suspect;
}

static inline mask attempt_reconstruction_3(
    input b,
    input cotangent_,
    input t_5,
    output t_6, int want_t_6,
    output t_14, int want_t_14,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    if (want_t_14) {
        EACH(j, 0, n_j_) {
            real cotangent_j_ = fg_load(cotangent_ + j, 1);
            mask_ |= !(cotangent_j_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
    }
    if (want_t_6) {
        EACH(k, 0, n_k_) {
            real b_k_ = fg_load(b + k, 1);
            real t_5_k_ = fg_load(t_5 + k, 1);
            real added_ = b_k_ + t_5_k_;
            real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
            real ratio_ = ((added_ < R(0.0)) ? exp_ : R(1.0)) / (R(1.0) + exp_);
            if (want_t_6) suspect |= fg_store(ratio_, t_6 + k, k_left, want_t_6);
        }
    }
    mask mask_2 = !mask_;
    if (want_t_14) {
        EACH(k_2, 0, n_k_) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_5_k_2 = fg_load(t_5 + k_2, 1);
            real added_2 = b_k_2 + t_5_k_2;
            real exp_2 = fg_exp_nonpositive(-fg_magnitude(added_2));
            real ratio_2 = ((added_2 < R(0.0)) ? exp_2 : R(1.0)) / (R(1.0) + exp_2);
            if (want_t_14) suspect |= fg_store(mask_2 ? R(0.0) : ratio_2, t_14 + k_2, k_2_left, want_t_14);
        }
    }
    return suspect;
}

static inline mask attempt_reconstruction_4(
    input c,
    input cotangent_,
    input t_7,
    output t_9, int want_t_9,
    output value_, int want_value_,
    output t_13, int want_t_13,
    output grad_c_, int want_grad_c_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    mask mask_2 = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        real c_j_ = fg_load(c + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        real added_ = c_j_ + t_7_j_;
        mask mask_ = added_ > R(0.0);
        real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
        KEEP(kept_exp_, j, n_j_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = (mask_ ? R(1.0) : exp_) / added_2;
        real product_ = cotangent_j_ * ((mask_ ? exp_ : R(1.0)) / added_2) * ratio_;
        if (want_t_9) suspect |= fg_store(product_, t_9 + j, j_left, want_t_9);
        if (want_value_) suspect |= fg_store(ratio_, value_ + j, j_left, want_value_);
        mask_2 |= !(cotangent_j_ == R(0.0));
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask mask_3 = !mask_2;
    if (want_t_13 || want_grad_c_) {
        EACH(j_2, 0, n_j_) {
            real cotangent_j_2 = fg_load(cotangent_ + j_2, 1);
            real c_j_2 = fg_load(c + j_2, 1);
            real t_7_j_2 = fg_load(t_7 + j_2, 1);
            real added_3 = c_j_2 + t_7_j_2;
            mask mask_4 = added_3 > R(0.0);
            real exp_2 = KEPT(kept_exp_, j_2, n_j_, fg_exp_nonpositive(-fg_magnitude(added_3)));
            real added_4 = R(1.0) + exp_2;
            real ratio_2 = (mask_4 ? R(1.0) : exp_2) / added_4;
            real product_2 = cotangent_j_2 * ((mask_4 ? exp_2 : R(1.0)) / added_4) * ratio_2;
            real cleared_ = mask_3 ? R(0.0) : product_2;
            if (want_t_13) suspect |= fg_store(cleared_, t_13 + j_2, j_2_left, want_t_13);
            if (want_grad_c_) suspect |= fg_store(cleared_, grad_c_ + j_2, j_2_left, want_grad_c_);
        }
    }
    return suspect;
}

static inline mask attempt_reconstruction_5(
    input b,
    input c,
    input cotangent_,
    input t_5,
    input t_7,
    input t_8,
    mask *check_value_, int want_check_value_,
    mask *check_grad_c_, int want_check_grad_c_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_3 = 0;
    EACH(k, 0, n_k_) {
        real t_8_k_ = fg_load(t_8 + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real b_k_ = fg_load(b + k, 1);
        real magnitude_ = fg_magnitude(b_k_ + t_5_k_);
        mask mask_ = fg_reaches(fg_most(fg_magnitude(-magnitude_), magnitude_), FG_INF);
        mask mask_2 = (t_8_k_ > R(0.0)) | fg_is_below(R(262144.0), fg_magnitude(t_5_k_)) | mask_;
        mask_3 |= mask_2;
    }
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_6 = 0;
    mask mask_7 = 0;
    EACH(j, 0, n_j_) {
        real t_7_j_ = fg_load(t_7 + j, 1);
        mask mask_4 = fg_is_below(R(262144.0), fg_magnitude(t_7_j_));
        real c_j_ = fg_load(c + j, 1);
        real added_ = c_j_ + t_7_j_;
        real magnitude_2 = fg_magnitude(added_);
        real negated_ = -magnitude_2;
        mask mask_5 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_2), FG_INF);
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        real exp_ = fg_exp_nonpositive(negated_);
        real product_ = cotangent_j_ * (((added_ > R(0.0)) ? exp_ : R(1.0)) / (R(1.0) + exp_));
        real most_ = fg_most(fg_magnitude(product_), fg_magnitude(cotangent_j_));
        mask_6 |= mask_4 | mask_5;
        mask_7 |= mask_4 | mask_5 | fg_reaches(most_, R(256.0));
    }
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask mask_8 = mask_3 | mask_6;
    mask mask_9 = mask_3 | mask_7;
    if (want_check_value_) *check_value_ |= mask_8;
    if (want_check_grad_c_) *check_grad_c_ |= mask_9;
    return suspect;
}

static inline mask attempt_reconstruction_6(
    input b,
    input cotangent_,
    input t_10,
    input t_5,
    output t_11, int want_t_11,
    output t_16, int want_t_16,
    output grad_b_, int want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    if (want_t_16 || want_grad_b_) {
        EACH(j, 0, n_j_) {
            real cotangent_j_ = fg_load(cotangent_ + j, 1);
            mask_ |= !(cotangent_j_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
    }
    if (want_t_11) {
        EACH(k, 0, n_k_) {
            real b_k_ = fg_load(b + k, 1);
            real t_5_k_ = fg_load(t_5 + k, 1);
            real added_ = b_k_ + t_5_k_;
            mask mask_2 = added_ < R(0.0);
            real exp_ = fg_exp_nonpositive(-fg_magnitude(added_));
            real added_2 = R(1.0) + exp_;
            real product_ = (mask_2 ? R(1.0) : exp_) / added_2 * ((mask_2 ? exp_ : R(1.0)) / added_2);
            real t_10_k_ = fg_load(t_10 + k, 1);
            real product_2 = product_ * t_10_k_;
            if (want_t_11) suspect |= fg_store(product_2, t_11 + k, k_left, want_t_11);
        }
    }
    mask mask_3 = !mask_;
    if (want_t_16 || want_grad_b_) {
        EACH(k_2, 0, n_k_) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_5_k_2 = fg_load(t_5 + k_2, 1);
            real added_3 = b_k_2 + t_5_k_2;
            mask mask_4 = added_3 < R(0.0);
            real exp_2 = fg_exp_nonpositive(-fg_magnitude(added_3));
            real added_4 = R(1.0) + exp_2;
            real product_3 = (mask_4 ? R(1.0) : exp_2) / added_4 * ((mask_4 ? exp_2 : R(1.0)) / added_4);
            real t_10_k_2 = fg_load(t_10 + k_2, 1);
            real product_4 = product_3 * t_10_k_2;
            real cleared_ = mask_3 ? R(0.0) : product_4;
            if (want_t_16) suspect |= fg_store(cleared_, t_16 + k_2, k_2_left, want_t_16);
            if (want_grad_b_) suspect |= fg_store(cleared_, grad_b_ + k_2, k_2_left, want_grad_b_);
        }
    }
    return suspect;
}

static inline mask attempt_reconstruction_7(
    input x,
    input b,
    input c,
    input cotangent_,
    input t_10,
    input t_5,
    input t_7,
    input t_8,
    mask *check_grad_W_, int want_check_grad_W_,
    mask *check_grad_b_, int want_check_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(65536.0);
    mask mask_7 = 0;
    mask mask_8 = 0;
    EACH(j, 0, n_j_) {
        real c_j_ = fg_load(c + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        mask mask_ = fg_is_below(R(262144.0), fg_magnitude(t_7_j_));
        real added_ = c_j_ + t_7_j_;
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        mask mask_2 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        mask mask_3 = added_ > R(0.0);
        real exp_ = fg_exp_nonpositive(negated_);
        real added_2 = R(1.0) + exp_;
        real product_2 = cotangent_j_ * ((mask_3 ? exp_ : R(1.0)) / added_2);
        real magnitude_2 = fg_magnitude(product_2 * ((mask_3 ? R(1.0) : exp_) / added_2));
        mask mask_4 = !(cotangent_j_ == R(0.0)) & fg_is_below(magnitude_2, product_);
        real x_j_ = fg_load(x + j, 1);
        real magnitude_3 = fg_magnitude(product_2);
        real magnitude_cotangent_ = fg_magnitude(cotangent_j_);
        real most_ = fg_most(fg_most(fg_magnitude(x_j_), magnitude_3), magnitude_cotangent_);
        real most_2 = fg_most(fg_most(magnitude_2, magnitude_3), magnitude_cotangent_);
        mask mask_5 = fg_exceeds(fg_magnitude(c_j_), FG_INF) | mask_ | mask_2 | mask_4 | fg_reaches(most_, R(256.0)) | fg_reaches(most_2, R(256.0));
        mask mask_6 = fg_reaches(fg_most(magnitude_3, magnitude_cotangent_), R(256.0));
        mask_7 |= mask_5;
        mask_8 |= mask_ | mask_2 | mask_6 | mask_4;
    }
    mask_7 = fg_anywhere(mask_7, team);
    mask_8 = fg_anywhere(mask_8, team);
    mask mask_14 = 0;
    mask mask_15 = 0;
    EACH(k, 0, n_k_) {
        real t_8_k_ = fg_load(t_8 + k, 1);
        mask mask_t_8 = t_8_k_ > R(0.0);
        real t_5_k_ = fg_load(t_5 + k, 1);
        mask mask_9 = fg_is_below(R(262144.0), fg_magnitude(t_5_k_));
        real b_k_ = fg_load(b + k, 1);
        real added_3 = b_k_ + t_5_k_;
        real magnitude_4 = fg_magnitude(added_3);
        real negated_2 = -magnitude_4;
        real magnitude_5 = fg_magnitude(negated_2);
        real t_10_k_ = fg_load(t_10 + k, 1);
        mask mask_10 = fg_reaches(fg_magnitude(t_10_k_), R(256.0));
        mask mask_11 = added_3 < R(0.0);
        real exp_2 = fg_exp_nonpositive(negated_2);
        real added_4 = R(1.0) + exp_2;
        real product_3 = (mask_11 ? R(1.0) : exp_2) / added_4 * ((mask_11 ? exp_2 : R(1.0)) / added_4);
        real most_3 = fg_most(fg_most(fg_magnitude(product_3 * t_10_k_), magnitude_5), magnitude_4);
        mask mask_12 = fg_reaches(most_3, FG_INF);
        mask mask_13 = mask_t_8 | mask_9 | fg_reaches(fg_most(magnitude_5, magnitude_4), FG_INF) | mask_10 | mask_12;
        mask_14 |= mask_13;
        mask_15 |= mask_t_8 | mask_9 | mask_10 | mask_12;
    }
    mask_14 = fg_anywhere(mask_14, team);
    mask_15 = fg_anywhere(mask_15, team);
    mask mask_16 = mask_7 | mask_14;
    mask mask_17 = mask_8 | mask_15;
    if (want_check_grad_W_) *check_grad_W_ |= mask_16;
    if (want_check_grad_b_) *check_grad_b_ |= mask_17;
    return suspect;
}

static inline mask attempt_reconstruction_8(
    input cotangent_,
    input t_12,
    output grad_x_, int want_grad_x_,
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
    mask mask_2 = !mask_;
    EACH(j_2, 0, n_j_) {
        real t_12_j_ = fg_load(t_12 + j_2, 1);
        if (want_grad_x_) suspect |= fg_store(mask_2 ? R(0.0) : t_12_j_, grad_x_ + j_2, j_2_left, want_grad_x_);
    }
    return suspect;
}

static inline mask attempt_reconstruction_9(
    input b,
    input c,
    input cotangent_,
    input t_10,
    input t_12,
    input t_5,
    input t_7,
    input t_8,
    mask *check_grad_x_, int want_check_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(65536.0);
    mask mask_3 = 0;
    EACH(k, 0, n_k_) {
        real t_8_k_ = fg_load(t_8 + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real t_10_k_ = fg_load(t_10 + k, 1);
        real b_k_ = fg_load(b + k, 1);
        real added_ = b_k_ + t_5_k_;
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        mask mask_ = added_ < R(0.0);
        real exp_ = fg_exp_nonpositive(negated_);
        real added_2 = R(1.0) + exp_;
        real product_2 = (mask_ ? R(1.0) : exp_) / added_2 * ((mask_ ? exp_ : R(1.0)) / added_2);
        real most_ = fg_most(fg_most(fg_magnitude(negated_), magnitude_), fg_magnitude(product_2 * t_10_k_));
        mask mask_2 = (t_8_k_ > R(0.0)) | fg_is_below(R(262144.0), fg_magnitude(t_5_k_)) | fg_reaches(fg_magnitude(t_10_k_), R(256.0)) | fg_reaches(most_, FG_INF);
        mask_3 |= mask_2;
    }
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_7 = 0;
    EACH(j, 0, n_j_) {
        real t_7_j_ = fg_load(t_7 + j, 1);
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        real c_j_ = fg_load(c + j, 1);
        real added_3 = c_j_ + t_7_j_;
        mask mask_4 = added_3 > R(0.0);
        real magnitude_2 = fg_magnitude(added_3);
        real negated_2 = -magnitude_2;
        real exp_2 = fg_exp_nonpositive(negated_2);
        real added_4 = R(1.0) + exp_2;
        real product_3 = cotangent_j_ * ((mask_4 ? exp_2 : R(1.0)) / added_4);
        real most_2 = fg_most(fg_magnitude(product_3), fg_magnitude(cotangent_j_));
        real magnitude_3 = fg_magnitude(product_3 * ((mask_4 ? R(1.0) : exp_2) / added_4));
        mask mask_5 = !(cotangent_j_ == R(0.0)) & fg_is_below(magnitude_3, product_);
        real t_12_j_ = fg_load(t_12 + j, 1);
        real most_3 = fg_most(fg_most(fg_magnitude(t_12_j_), fg_magnitude(negated_2)), magnitude_2);
        mask mask_6 = fg_is_below(R(262144.0), fg_magnitude(t_7_j_)) | fg_reaches(most_2, R(256.0)) | mask_5 | fg_reaches(most_3, FG_INF);
        mask_7 |= mask_6;
    }
    mask_7 = fg_anywhere(mask_7, team);
    mask mask_8 = mask_3 | mask_7;
    if (want_check_grad_x_) *check_grad_x_ |= mask_8;
    return suspect;
}
""",
    ),
)
