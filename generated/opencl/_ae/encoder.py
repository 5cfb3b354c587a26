# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

encoder = opencl.OpenCLKernel(
    rt.Signature(
        "encoder",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b", axes=("k",)),
        ),
        outputs=(("k",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "ae", "encoder"),
    """The hidden code of an input.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_encoder_1", ("in W",), ("t 7",), False, ("k",), 1, 0),
            opencl.Fused("guarded_encoder_2", ("in x", "in cotangent"), ("t 9",), False, ("j", "k"), 1, 0),
            opencl.Contraction("t 4", ("in x", "in W"), "j"),
            opencl.Fused(
                "guarded_encoder_3",
                ("in x", "in b", "in cotangent", "t 4"),
                ("t 5", "value", "t 8", "grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 6", ("t 5", "in W"), "k"),
            opencl.Fused(
                "guarded_encoder_4",
                ("in b", "in cotangent", "t 4", "t 6", "t 7"),
                ("grad x",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 7": ("j",),
            "t 9": ("j",),
            "t 4": ("k",),
            "t 5": ("k",),
            "t 8": ("k",),
            "t 6": ("j",),
        },
        terms={"grad W": (("t 8", "t 9"),)},
        source="""
static inline mask guarded_encoder_1(
    input W,
    output t_7, int want_t_7,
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
        if (want_t_7) suspect |= fg_store_one(indicator_, t_7 + j, want_t_7);
    }
    return suspect;
}

static inline mask guarded_encoder_2(
    input x,
    input cotangent_,
    output t_9, int want_t_9,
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
        real x_j_ = fg_load(x + j, 1);
        if (want_t_9) suspect |= fg_store(mask_2 ? R(0.0) : x_j_, t_9 + j, j_left, want_t_9);
    }
    return suspect;
}

static inline mask guarded_encoder_3(
    input x,
    input b,
    input cotangent_,
    input t_4,
    output t_5, int want_t_5,
    output value_, int want_value_,
    output t_8, int want_t_8,
    output grad_b_, int want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real product_ = TINY * R(256.0);
    mask mask_ = 0;
    if (want_t_8) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            mask_ |= fg_magnitude(x_j_) > R(256.0);
        }
        mask_ = fg_anywhere(mask_, team);
    }
    mask mask_6 = 0;
    EACH(k, 0, n_k_) {
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        mask mask_2 = !(cotangent_k_ == R(0.0));
        real b_k_ = fg_load(b + k, 1);
        real t_4_k_ = fg_load(t_4 + k, 1);
        real added_ = b_k_ + t_4_k_;
        real negated_ = -added_;
        real magnitude_ = fg_magnitude(negated_);
        real negated_2 = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_2);
        KEEP(kept_exp_, k, n_k_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_2 = cotangent_k_ * ratio_;
        real ratio_2 = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_3 = product_2 * ratio_2;
        real magnitude_2 = fg_magnitude(added_);
        mask mask_3 = !(magnitude_2 < FG_INF);
        real magnitude_t_4 = fg_magnitude(t_4_k_);
        mask mask_4 = R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_4;
        mask mask_5 = !(fg_magnitude(negated_2) < FG_INF);
        if (want_t_5) suspect |= fg_store(product_3, t_5 + k, k_left, want_t_5);
        if (want_value_) suspect |= fg_store((mask_3 | mask_4 | mask_5) ? FG_NAN : ratio_2, value_ + k, k_left, want_value_);
        mask_6 |= mask_2;
    }
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_7 = !mask_6;
    if (want_t_8 || want_grad_b_) {
        EACH(k_2, 0, n_k_) {
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            real b_k_2 = fg_load(b + k_2, 1);
            real t_4_k_2 = fg_load(t_4 + k_2, 1);
            real added_3 = b_k_2 + t_4_k_2;
            real negated_3 = -added_3;
            real magnitude_3 = fg_magnitude(negated_3);
            real negated_4 = -magnitude_3;
            real exp_2 = KEPT(kept_exp_, k_2, n_k_, fg_exp_nonpositive(negated_4));
            real maximum_ = fg_maximum((negated_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2);
            real added_4 = R(1.0) + exp_2;
            real ratio_3 = maximum_ / added_4;
            real product_4 = cotangent_k_2 * ratio_3;
            real ratio_4 = fg_maximum((added_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_4;
            real product_5 = product_4 * ratio_4;
            real magnitude_4 = fg_magnitude(added_3);
            mask mask_8 = !(magnitude_4 < FG_INF);
            mask mask_9 = !(magnitude_3 < FG_INF);
            real magnitude_t_4_2 = fg_magnitude(t_4_k_2);
            mask mask_10 = R(262144.0) * (R(1.0) + magnitude_4) < magnitude_t_4_2;
            mask mask_11 = !(fg_magnitude(negated_4) < FG_INF);
            mask mask_12 = R(262144.0) * (R(1.0) + magnitude_3) < magnitude_t_4_2;
            mask mask_13 = (fg_magnitude(cotangent_k_2) > R(256.0)) & (fg_magnitude(ratio_3) < TINY);
            mask mask_14 = (fg_magnitude(ratio_4) < TINY) & (fg_magnitude(product_4) > R(256.0));
            mask mask_15 = !(cotangent_k_2 == R(0.0));
            mask mask_16 = mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | (mask_15 & mask_ & (fg_magnitude(product_5) < product_));
            mask mask_17 = mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14;
            if (want_t_8) suspect |= fg_store(mask_7 ? R(0.0) : (mask_16 ? FG_NAN : product_5), t_8 + k_2, k_2_left, want_t_8);
            if (want_grad_b_) suspect |= fg_store(mask_7 ? R(0.0) : (mask_17 ? FG_NAN : product_5), grad_b_ + k_2, k_2_left, want_grad_b_);
        }
    }
    return suspect;
}

static inline mask guarded_encoder_4(
    input b,
    input cotangent_,
    input t_4,
    input t_6,
    input t_7,
    output grad_x_, int want_grad_x_,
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
        real t_4_k_ = fg_load(t_4 + k, 1);
        real added_ = b_k_ + t_4_k_;
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -added_;
        real magnitude_2 = fg_magnitude(negated_);
        real magnitude_t_4 = fg_magnitude(t_4_k_);
        real negated_2 = -magnitude_2;
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        real exp_ = fg_exp_nonpositive(negated_2);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        mask mask_ = (fg_magnitude(cotangent_k_) > R(256.0)) & (fg_magnitude(ratio_) < TINY);
        real ratio_2 = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_2 = cotangent_k_ * ratio_;
        mask mask_2 = (fg_magnitude(ratio_2) < TINY) & (fg_magnitude(product_2) > R(256.0));
        mask mask_3 = !(magnitude_ < FG_INF) | !(magnitude_2 < FG_INF) | (R(262144.0) * (R(1.0) + magnitude_) < magnitude_t_4) | !(fg_magnitude(negated_2) < FG_INF) | (R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_4) | mask_ | mask_2;
        mask mask_4 = !(cotangent_k_ == R(0.0));
        mask_5 |= mask_3;
        mask_6 |= mask_4 & (fg_magnitude(product_2 * ratio_2) < product_);
        mask_7 |= mask_4;
    }
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask mask_8 = !mask_7;
    EACH(j, 0, n_j_) {
        real t_6_j_ = fg_load(t_6 + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        mask mask_9 = mask_5 | !(fg_magnitude(t_6_j_) < FG_INF) | ((t_7_j_ > R(0.0)) & mask_6);
        if (want_grad_x_) suspect |= fg_store(mask_8 ? R(0.0) : (mask_9 ? FG_NAN : t_6_j_), grad_x_ + j, j_left, want_grad_x_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_encoder_1", ("in W",), ("t 7",), False, ("j",), 1, 0),
            opencl.Fused("attempt_encoder_2", ("in x", "in cotangent"), ("t 9",), False, ("j", "k"), 1, 0),
            opencl.Contraction("t 4", ("in x", "in W"), "j"),
            opencl.Fused(
                "attempt_encoder_3",
                ("in x", "in b", "in cotangent", "t 4"),
                ("t 5", "value", "check value", "t 8", "check grad W", "grad b", "check grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 6", ("t 5", "in W"), "k"),
            opencl.Fused("attempt_encoder_4", ("in cotangent", "t 6"), ("grad x",), False, ("j", "k"), 1, 0),
            opencl.Fused(
                "attempt_encoder_5",
                ("in b", "in cotangent", "t 4", "t 6", "t 7"),
                ("check grad x",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 7": ("k",),
            "t 9": ("j",),
            "t 4": ("k",),
            "t 5": ("k",),
            "t 8": ("k",),
            "t 6": ("j",),
        },
        terms={"grad W": (("t 8", "t 9"),)},
        source="""
static inline mask attempt_encoder_1(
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
            mask_ |= fg_reaches(fg_magnitude(W_j_), R(256.0));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_7) suspect |= fg_store_one(indicator_, t_7 + k, want_t_7);
    }
    return suspect;
}

static inline mask attempt_encoder_2(
    input x,
    input cotangent_,
    output t_9, int want_t_9,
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
        real x_j_ = fg_load(x + j, 1);
        if (want_t_9) suspect |= fg_store(mask_2 ? R(0.0) : x_j_, t_9 + j, j_left, want_t_9);
    }
    return suspect;
}

static inline mask attempt_encoder_3(
    input x,
    input b,
    input cotangent_,
    input t_4,
    output t_5, int want_t_5,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output t_8, int want_t_8,
    mask *check_grad_W_, int want_check_grad_W_,
    output grad_b_, int want_grad_b_,
    mask *check_grad_b_, int want_check_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(k, 0, n_k_) {
        real t_4_k_ = fg_load(t_4 + k, 1);
        mask mask_ = fg_is_below(R(262144.0), fg_magnitude(t_4_k_));
        real b_k_ = fg_load(b + k, 1);
        real added_ = b_k_ + t_4_k_;
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        mask mask_2 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        mask mask_3 = added_ < R(0.0);
        real exp_ = fg_exp_nonpositive(negated_);
        KEEP(kept_exp_, k, n_k_, exp_);
        real added_2 = R(1.0) + exp_;
        real product_ = cotangent_k_ * ((mask_3 ? R(1.0) : exp_) / added_2);
        real most_ = fg_most(fg_magnitude(product_), fg_magnitude(cotangent_k_));
        real ratio_ = (mask_3 ? exp_ : R(1.0)) / added_2;
        real product_2 = product_ * ratio_;
        if (want_t_5) suspect |= fg_store(product_2, t_5 + k, k_left, want_t_5);
        if (want_value_) suspect |= fg_store(ratio_, value_ + k, k_left, want_value_);
        mask_4 |= mask_ | mask_2;
        mask_5 |= !(cotangent_k_ == R(0.0));
        mask_6 |= mask_ | mask_2 | fg_reaches(most_, R(256.0));
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_7 = 0;
    if (want_check_grad_W_) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            mask_7 |= fg_reaches(fg_magnitude(x_j_), R(256.0));
        }
        mask_7 = fg_anywhere(mask_7, team);
    }
    mask mask_8 = !mask_5;
    mask mask_9 = mask_7 | mask_6;
    if (want_t_8 || want_grad_b_) {
        EACH(k_2, 0, n_k_) {
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            real b_k_2 = fg_load(b + k_2, 1);
            real t_4_k_2 = fg_load(t_4 + k_2, 1);
            real added_3 = b_k_2 + t_4_k_2;
            mask mask_10 = added_3 < R(0.0);
            real magnitude_2 = fg_magnitude(added_3);
            real negated_2 = -magnitude_2;
            real exp_2 = KEPT(kept_exp_, k_2, n_k_, fg_exp_nonpositive(negated_2));
            real added_4 = R(1.0) + exp_2;
            real product_3 = cotangent_k_2 * ((mask_10 ? R(1.0) : exp_2) / added_4);
            real ratio_2 = (mask_10 ? exp_2 : R(1.0)) / added_4;
            real product_4 = product_3 * ratio_2;
            real cleared_ = mask_8 ? R(0.0) : product_4;
            if (want_t_8) suspect |= fg_store(cleared_, t_8 + k_2, k_2_left, want_t_8);
            if (want_grad_b_) suspect |= fg_store(cleared_, grad_b_ + k_2, k_2_left, want_grad_b_);
        }
    }
    if (want_check_value_) *check_value_ |= mask_4;
    if (want_check_grad_W_) *check_grad_W_ |= mask_9;
    if (want_check_grad_b_) *check_grad_b_ |= mask_6;
    return suspect;
}

static inline mask attempt_encoder_4(
    input cotangent_,
    input t_6,
    output grad_x_, int want_grad_x_,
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
        real t_6_j_ = fg_load(t_6 + j, 1);
        if (want_grad_x_) suspect |= fg_store(mask_2 ? R(0.0) : t_6_j_, grad_x_ + j, j_left, want_grad_x_);
    }
    return suspect;
}

static inline mask attempt_encoder_5(
    input b,
    input cotangent_,
    input t_4,
    input t_6,
    input t_7,
    mask *check_grad_x_, int want_check_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_3 = 0;
    EACH(k, 0, n_k_) {
        real t_7_k_ = fg_load(t_7 + k, 1);
        real t_4_k_ = fg_load(t_4 + k, 1);
        real b_k_ = fg_load(b + k, 1);
        real added_ = b_k_ + t_4_k_;
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        mask mask_ = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        real exp_ = fg_exp_nonpositive(negated_);
        real product_ = cotangent_k_ * (((added_ < R(0.0)) ? R(1.0) : exp_) / (R(1.0) + exp_));
        real most_ = fg_most(fg_magnitude(product_), fg_magnitude(cotangent_k_));
        mask mask_2 = (t_7_k_ > R(0.0)) | fg_is_below(R(262144.0), fg_magnitude(t_4_k_)) | mask_ | fg_reaches(most_, R(256.0));
        mask_3 |= mask_2;
    }
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_4 = 0;
    EACH(j, 0, n_j_) {
        real t_6_j_ = fg_load(t_6 + j, 1);
        mask_4 |= fg_reaches(fg_magnitude(t_6_j_), FG_INF);
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_5 = mask_3 | mask_4;
    if (want_check_grad_x_) *check_grad_x_ |= mask_5;
    return suspect;
}
""",
    ),
)
