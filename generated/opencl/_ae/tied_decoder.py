# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

tied_decoder = opencl.OpenCLKernel(
    rt.Signature(
        "tied_decoder",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("h", axes=("k",)),
            rt.Argument("c", axes=("j",)),
        ),
        outputs=(("j",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "ae", "tied_decoder"),
    """The input that a code stands for, by the transpose of the encoder's weights.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        h: shape (..., k), in [-inf, inf]
        c: shape (..., j), in [-inf, inf]

    Returns:
        shape (..., j), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_tied_decoder_1", ("in W",), ("t 7",), False, ("j",), 1, 0),
            opencl.Fused(
                "guarded_tied_decoder_2",
                ("in h", "in cotangent"),
                ("t 9",),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 4", ("in h", "in W"), "k"),
            opencl.Fused(
                "guarded_tied_decoder_3",
                ("in h", "in c", "in cotangent", "t 4"),
                ("t 5", "value", "t 8", "grad c"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 6", ("t 5", "in W"), "j"),
            opencl.Fused(
                "guarded_tied_decoder_4",
                ("in c", "in cotangent", "t 4", "t 6", "t 7"),
                ("grad h",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 7": ("k",),
            "t 9": ("k",),
            "t 4": ("j",),
            "t 5": ("j",),
            "t 8": ("j",),
            "t 6": ("k",),
        },
        terms={"grad W": (("t 8", "t 9"),)},
        source="""
static inline mask guarded_tied_decoder_1(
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

static inline mask guarded_tied_decoder_2(
    input h,
    input cotangent_,
    output t_9, int want_t_9,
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
    EACH(k, 0, n_k_) {
        real h_k_ = fg_load(h + k, 1);
        if (want_t_9) suspect |= fg_store(mask_2 ? R(0.0) : h_k_, t_9 + k, k_left, want_t_9);
    }
    return suspect;
}

static inline mask guarded_tied_decoder_3(
    input h,
    input c,
    input cotangent_,
    input t_4,
    output t_5, int want_t_5,
    output value_, int want_value_,
    output t_8, int want_t_8,
    output grad_c_, int want_grad_c_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real product_ = TINY * R(256.0);
    mask mask_ = 0;
    if (want_t_8) {
        EACH(k, 0, n_k_) {
            real h_k_ = fg_load(h + k, 1);
            mask_ |= fg_magnitude(h_k_) > R(256.0);
        }
        mask_ = fg_anywhere(mask_, team);
    }
    mask mask_6 = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        mask mask_2 = !(cotangent_j_ == R(0.0));
        real c_j_ = fg_load(c + j, 1);
        real t_4_j_ = fg_load(t_4 + j, 1);
        real added_ = c_j_ + t_4_j_;
        real negated_ = -added_;
        real magnitude_ = fg_magnitude(negated_);
        real negated_2 = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_2);
        KEEP(kept_exp_, j, n_j_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_2 = cotangent_j_ * ratio_;
        real ratio_2 = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_3 = product_2 * ratio_2;
        real magnitude_2 = fg_magnitude(added_);
        mask mask_3 = !(magnitude_2 < FG_INF);
        real magnitude_t_4 = fg_magnitude(t_4_j_);
        mask mask_4 = R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_4;
        mask mask_5 = !(fg_magnitude(negated_2) < FG_INF);
        if (want_t_5) suspect |= fg_store(product_3, t_5 + j, j_left, want_t_5);
        if (want_value_) suspect |= fg_store((mask_3 | mask_4 | mask_5) ? FG_NAN : ratio_2, value_ + j, j_left, want_value_);
        mask_6 |= mask_2;
    }
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_7 = !mask_6;
    if (want_t_8 || want_grad_c_) {
        EACH(j_2, 0, n_j_) {
            real cotangent_j_2 = fg_load(cotangent_ + j_2, 1);
            real c_j_2 = fg_load(c + j_2, 1);
            real t_4_j_2 = fg_load(t_4 + j_2, 1);
            real added_3 = c_j_2 + t_4_j_2;
            real negated_3 = -added_3;
            real magnitude_3 = fg_magnitude(negated_3);
            real negated_4 = -magnitude_3;
            real exp_2 = KEPT(kept_exp_, j_2, n_j_, fg_exp_nonpositive(negated_4));
            real maximum_ = fg_maximum((negated_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2);
            real added_4 = R(1.0) + exp_2;
            real ratio_3 = maximum_ / added_4;
            real product_4 = cotangent_j_2 * ratio_3;
            real ratio_4 = fg_maximum((added_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_4;
            real product_5 = product_4 * ratio_4;
            real magnitude_4 = fg_magnitude(added_3);
            mask mask_8 = !(magnitude_4 < FG_INF);
            mask mask_9 = !(magnitude_3 < FG_INF);
            real magnitude_t_4_2 = fg_magnitude(t_4_j_2);
            mask mask_10 = R(262144.0) * (R(1.0) + magnitude_4) < magnitude_t_4_2;
            mask mask_11 = R(262144.0) * (R(1.0) + magnitude_3) < magnitude_t_4_2;
            mask mask_12 = !(fg_magnitude(negated_4) < FG_INF);
            mask mask_13 = (fg_magnitude(cotangent_j_2) > R(256.0)) & (fg_magnitude(ratio_3) < TINY);
            mask mask_14 = (fg_magnitude(ratio_4) < TINY) & (fg_magnitude(product_4) > R(256.0));
            mask mask_15 = !(cotangent_j_2 == R(0.0));
            mask mask_16 = mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | (mask_15 & mask_ & (fg_magnitude(product_5) < product_));
            mask mask_17 = mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14;
            if (want_t_8) suspect |= fg_store(mask_7 ? R(0.0) : (mask_16 ? FG_NAN : product_5), t_8 + j_2, j_2_left, want_t_8);
            if (want_grad_c_) suspect |= fg_store(mask_7 ? R(0.0) : (mask_17 ? FG_NAN : product_5), grad_c_ + j_2, j_2_left, want_grad_c_);
        }
    }
    return suspect;
}

static inline mask guarded_tied_decoder_4(
    input c,
    input cotangent_,
    input t_4,
    input t_6,
    input t_7,
    output grad_h_, int want_grad_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
    mask mask_7 = 0;
    EACH(j, 0, n_j_) {
        real c_j_ = fg_load(c + j, 1);
        real t_4_j_ = fg_load(t_4 + j, 1);
        real added_ = c_j_ + t_4_j_;
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -added_;
        real magnitude_2 = fg_magnitude(negated_);
        real magnitude_t_4 = fg_magnitude(t_4_j_);
        real negated_2 = -magnitude_2;
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        real exp_ = fg_exp_nonpositive(negated_2);
        real added_2 = R(1.0) + exp_;
        real ratio_ = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        mask mask_ = (fg_magnitude(cotangent_j_) > R(256.0)) & (fg_magnitude(ratio_) < TINY);
        real ratio_2 = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
        real product_2 = cotangent_j_ * ratio_;
        mask mask_2 = (fg_magnitude(ratio_2) < TINY) & (fg_magnitude(product_2) > R(256.0));
        mask mask_3 = !(magnitude_ < FG_INF) | !(magnitude_2 < FG_INF) | (R(262144.0) * (R(1.0) + magnitude_) < magnitude_t_4) | (R(262144.0) * (R(1.0) + magnitude_2) < magnitude_t_4) | !(fg_magnitude(negated_2) < FG_INF) | mask_ | mask_2;
        mask mask_4 = !(cotangent_j_ == R(0.0));
        mask_5 |= mask_3;
        mask_6 |= mask_4 & (fg_magnitude(product_2 * ratio_2) < product_);
        mask_7 |= mask_4;
    }
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask mask_8 = !mask_7;
    EACH(k, 0, n_k_) {
        real t_6_k_ = fg_load(t_6 + k, 1);
        real t_7_k_ = fg_load(t_7 + k, 1);
        mask mask_9 = mask_5 | !(fg_magnitude(t_6_k_) < FG_INF) | ((t_7_k_ > R(0.0)) & mask_6);
        if (want_grad_h_) suspect |= fg_store(mask_8 ? R(0.0) : (mask_9 ? FG_NAN : t_6_k_), grad_h_ + k, k_left, want_grad_h_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_tied_decoder_1", ("in W",), ("t 7",), False, ("j",), 1, 0),
            opencl.Fused(
                "attempt_tied_decoder_2",
                ("in h", "in cotangent"),
                ("t 9",),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 4", ("in h", "in W"), "k"),
            opencl.Fused(
                "attempt_tied_decoder_3",
                ("in h", "in c", "in cotangent", "t 4"),
                ("t 5", "value", "check value", "t 8", "check grad W", "grad c", "check grad c"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 6", ("t 5", "in W"), "j"),
            opencl.Fused(
                "attempt_tied_decoder_4",
                ("in cotangent", "t 6"),
                ("grad h",),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_tied_decoder_5",
                ("in c", "in cotangent", "t 4", "t 6", "t 7"),
                ("check grad h",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 7": ("k",),
            "t 9": ("k",),
            "t 4": ("j",),
            "t 5": ("j",),
            "t 8": ("j",),
            "t 6": ("k",),
        },
        terms={"grad W": (("t 8", "t 9"),)},
        source="""
static inline mask attempt_tied_decoder_1(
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

static inline mask attempt_tied_decoder_2(
    input h,
    input cotangent_,
    output t_9, int want_t_9,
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
    EACH(k, 0, n_k_) {
        real h_k_ = fg_load(h + k, 1);
        if (want_t_9) suspect |= fg_store(mask_2 ? R(0.0) : h_k_, t_9 + k, k_left, want_t_9);
    }
    return suspect;
}

static inline mask attempt_tied_decoder_3(
    input h,
    input c,
    input cotangent_,
    input t_4,
    output t_5, int want_t_5,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output t_8, int want_t_8,
    mask *check_grad_W_, int want_check_grad_W_,
    output grad_c_, int want_grad_c_,
    mask *check_grad_c_, int want_check_grad_c_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(j, 0, n_j_) {
        real t_4_j_ = fg_load(t_4 + j, 1);
        mask mask_ = fg_is_below(R(262144.0), fg_magnitude(t_4_j_));
        real c_j_ = fg_load(c + j, 1);
        real added_ = c_j_ + t_4_j_;
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        mask mask_2 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        mask mask_3 = added_ < R(0.0);
        real exp_ = fg_exp_nonpositive(negated_);
        KEEP(kept_exp_, j, n_j_, exp_);
        real added_2 = R(1.0) + exp_;
        real product_ = cotangent_j_ * ((mask_3 ? R(1.0) : exp_) / added_2);
        real most_ = fg_most(fg_magnitude(product_), fg_magnitude(cotangent_j_));
        real ratio_ = (mask_3 ? exp_ : R(1.0)) / added_2;
        real product_2 = product_ * ratio_;
        if (want_t_5) suspect |= fg_store(product_2, t_5 + j, j_left, want_t_5);
        if (want_value_) suspect |= fg_store(ratio_, value_ + j, j_left, want_value_);
        mask_4 |= mask_ | mask_2;
        mask_5 |= !(cotangent_j_ == R(0.0));
        mask_6 |= mask_ | mask_2 | fg_reaches(most_, R(256.0));
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_7 = 0;
    if (want_check_grad_W_) {
        EACH(k, 0, n_k_) {
            real h_k_ = fg_load(h + k, 1);
            mask_7 |= fg_reaches(fg_magnitude(h_k_), R(256.0));
        }
        mask_7 = fg_anywhere(mask_7, team);
    }
    mask mask_8 = !mask_5;
    mask mask_9 = mask_7 | mask_6;
    if (want_t_8 || want_grad_c_) {
        EACH(j_2, 0, n_j_) {
            real cotangent_j_2 = fg_load(cotangent_ + j_2, 1);
            real c_j_2 = fg_load(c + j_2, 1);
            real t_4_j_2 = fg_load(t_4 + j_2, 1);
            real added_3 = c_j_2 + t_4_j_2;
            mask mask_10 = added_3 < R(0.0);
            real magnitude_2 = fg_magnitude(added_3);
            real negated_2 = -magnitude_2;
            real exp_2 = KEPT(kept_exp_, j_2, n_j_, fg_exp_nonpositive(negated_2));
            real added_4 = R(1.0) + exp_2;
            real product_3 = cotangent_j_2 * ((mask_10 ? R(1.0) : exp_2) / added_4);
            real ratio_2 = (mask_10 ? exp_2 : R(1.0)) / added_4;
            real product_4 = product_3 * ratio_2;
            real cleared_ = mask_8 ? R(0.0) : product_4;
            if (want_t_8) suspect |= fg_store(cleared_, t_8 + j_2, j_2_left, want_t_8);
            if (want_grad_c_) suspect |= fg_store(cleared_, grad_c_ + j_2, j_2_left, want_grad_c_);
        }
    }
    if (want_check_value_) *check_value_ |= mask_4;
    if (want_check_grad_W_) *check_grad_W_ |= mask_9;
    if (want_check_grad_c_) *check_grad_c_ |= mask_6;
    return suspect;
}

static inline mask attempt_tied_decoder_4(
    input cotangent_,
    input t_6,
    output grad_h_, int want_grad_h_,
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
    EACH(k, 0, n_k_) {
        real t_6_k_ = fg_load(t_6 + k, 1);
        if (want_grad_h_) suspect |= fg_store(mask_2 ? R(0.0) : t_6_k_, grad_h_ + k, k_left, want_grad_h_);
    }
    return suspect;
}

static inline mask attempt_tied_decoder_5(
    input c,
    input cotangent_,
    input t_4,
    input t_6,
    input t_7,
    mask *check_grad_h_, int want_check_grad_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_3 = 0;
    EACH(j, 0, n_j_) {
        real t_4_j_ = fg_load(t_4 + j, 1);
        real c_j_ = fg_load(c + j, 1);
        real added_ = c_j_ + t_4_j_;
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        mask mask_ = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        real exp_ = fg_exp_nonpositive(negated_);
        real product_ = cotangent_j_ * (((added_ < R(0.0)) ? R(1.0) : exp_) / (R(1.0) + exp_));
        real most_ = fg_most(fg_magnitude(product_), fg_magnitude(cotangent_j_));
        mask mask_2 = fg_is_below(R(262144.0), fg_magnitude(t_4_j_)) | mask_ | fg_reaches(most_, R(256.0));
        mask_3 |= mask_2;
    }
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_5 = 0;
    EACH(k, 0, n_k_) {
        real t_7_k_ = fg_load(t_7 + k, 1);
        real t_6_k_ = fg_load(t_6 + k, 1);
        mask mask_4 = (t_7_k_ > R(0.0)) | fg_reaches(fg_magnitude(t_6_k_), FG_INF);
        mask_5 |= mask_4;
    }
    mask_5 = fg_anywhere(mask_5, team);
    mask mask_6 = mask_3 | mask_5;
    if (want_check_grad_h_) *check_grad_h_ |= mask_6;
    return suspect;
}
""",
    ),
)
