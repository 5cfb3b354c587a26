# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gaussian_visible_given_hidden = opencl.OpenCLKernel(
    rt.Signature(
        "gaussian_visible_given_hidden",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("h", axes=("k",)),
            rt.Argument("sigma", axes=("j",), domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        outputs=(("j",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "rbm", "gaussian_visible_given_hidden"),
    """The mean of each Gaussian visible unit.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        h: shape (..., k), in [-inf, inf]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (..., j)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_gaussian_visible_given_hidden_1",
                ("in W",),
                ("t 8",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "guarded_gaussian_visible_given_hidden_2",
                ("in a", "in h", "in sigma", "in cotangent"),
                ("t 6", "t 9", "t 10", "grad a"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 5", ("in h", "in W"), "k"),
            opencl.Fused(
                "guarded_gaussian_visible_given_hidden_3",
                ("in a", "in sigma", "in cotangent", "t 5"),
                ("value", "grad sigma"),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 7", ("t 6", "in W"), "j"),
            opencl.Fused(
                "guarded_gaussian_visible_given_hidden_4",
                ("in h", "in sigma", "in cotangent", "t 7", "t 8"),
                ("grad h",),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={
            "t 8": ("k",),
            "t 6": ("j",),
            "t 9": ("j",),
            "t 10": ("k",),
            "t 5": ("j",),
            "t 7": ("k",),
        },
        terms={"grad W": (("t 9", "t 10"),)},
        source="""
static inline mask guarded_gaussian_visible_given_hidden_1(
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
            mask_ |= fg_magnitude(W_j_) > R(256.0);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_8) suspect |= fg_store_one(indicator_, t_8 + k, want_t_8);
    }
    return suspect;
}

static inline mask guarded_gaussian_visible_given_hidden_2(
    input a,
    input h,
    input sigma_,
    input cotangent_,
    output t_6, int want_t_6,
    output t_9, int want_t_9,
    output t_10, int want_t_10,
    output grad_a_, int want_grad_a_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    if (want_t_9) {
        EACH(k, 0, n_k_) {
            real h_k_ = fg_load(h + k, 1);
            mask_ |= fg_magnitude(h_k_) > R(256.0);
        }
        mask_ = fg_anywhere(mask_, team);
    }
    mask mask_2 = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        mask mask_cotangent_ = cotangent_j_ == R(0.0);
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real product_ = cotangent_j_ * sigma_j_;
        if (want_t_6) suspect |= fg_store(product_, t_6 + j, j_left, want_t_6);
        mask_2 |= !mask_cotangent_;
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask mask_3 = !mask_2;
    if (want_t_9 || want_grad_a_) {
        EACH(j_2, 0, n_j_) {
            real cotangent_j_2 = fg_load(cotangent_ + j_2, 1);
            real sigma_j_2 = fg_load(sigma_ + j_2, 1);
            real product_2 = cotangent_j_2 * sigma_j_2;
            real a_j_ = fg_load(a + j_2, 1);
            mask mask_a_ = fg_isnan(a_j_);
            mask mask_sigma_ = sigma_j_2 < R(0.0);
            real magnitude_ = fg_magnitude(product_2);
            mask mask_cotangent_2 = cotangent_j_2 == R(0.0);
            mask mask_4 = mask_ & (magnitude_ < TINY) & !((sigma_j_2 == R(0.0)) | mask_cotangent_2);
            real checked_ = (mask_a_ | mask_sigma_ | !(magnitude_ < FG_INF) | mask_4) ? FG_NAN : product_2;
            real checked_2 = (mask_a_ | mask_sigma_ | fg_isnan(sigma_j_2)) ? FG_NAN : cotangent_j_2;
            if (want_t_9) suspect |= fg_store(mask_3 ? R(0.0) : checked_, t_9 + j_2, j_2_left, want_t_9);
            if (want_grad_a_) suspect |= fg_store(mask_3 ? R(0.0) : checked_2, grad_a_ + j_2, j_2_left, want_grad_a_);
        }
    }
    if (want_t_10) {
        EACH(k_2, 0, n_k_) {
            real h_k_2 = fg_load(h + k_2, 1);
            if (want_t_10) suspect |= fg_store(mask_3 ? R(0.0) : h_k_2, t_10 + k_2, k_2_left, want_t_10);
        }
    }
    return suspect;
}

static inline mask guarded_gaussian_visible_given_hidden_3(
    input a,
    input sigma_,
    input cotangent_,
    input t_5,
    output value_, int want_value_,
    output grad_sigma_, int want_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    mask mask_2 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        mask_ |= sigma_j_ < R(0.0);
        mask_2 |= !(cotangent_j_ == R(0.0));
    }
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask mask_3 = !mask_2;
    EACH(j_2, 0, n_j_) {
        real a_j_ = fg_load(a + j_2, 1);
        real sigma_j_2 = fg_load(sigma_ + j_2, 1);
        real t_5_j_ = fg_load(t_5 + j_2, 1);
        real added_ = a_j_ + sigma_j_2 * t_5_j_;
        mask mask_4 = fg_magnitude(t_5_j_) < TINY;
        mask mask_5 = mask_ | ((fg_magnitude(sigma_j_2) > R(256.0)) & mask_4) | !(fg_magnitude(added_) < FG_INF);
        real cotangent_j_2 = fg_load(cotangent_ + j_2, 1);
        real product_ = cotangent_j_2 * t_5_j_;
        mask mask_6 = fg_isnan(a_j_) | fg_isnan(sigma_j_2) | mask_ | ((fg_magnitude(cotangent_j_2) > R(256.0)) & mask_4) | !(fg_magnitude(product_) < FG_INF);
        if (want_value_) suspect |= fg_store(mask_5 ? FG_NAN : added_, value_ + j_2, j_2_left, want_value_);
        if (want_grad_sigma_) suspect |= fg_store(mask_3 ? R(0.0) : (mask_6 ? FG_NAN : product_), grad_sigma_ + j_2, j_2_left, want_grad_sigma_);
    }
    return suspect;
}

static inline mask guarded_gaussian_visible_given_hidden_4(
    input h,
    input sigma_,
    input cotangent_,
    input t_7,
    input t_8,
    output grad_h_, int want_grad_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        real magnitude_ = fg_magnitude(cotangent_j_ * sigma_j_);
        mask mask_cotangent_ = cotangent_j_ == R(0.0);
        mask mask_ = (magnitude_ < TINY) & !((sigma_j_ == R(0.0)) | mask_cotangent_);
        mask_2 |= sigma_j_ < R(0.0);
        mask_3 |= !(magnitude_ < FG_INF);
        mask_4 |= mask_;
        mask_5 |= !mask_cotangent_;
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask mask_6 = !mask_5;
    EACH(k, 0, n_k_) {
        real t_7_k_ = fg_load(t_7 + k, 1);
        real h_k_ = fg_load(h + k, 1);
        real t_8_k_ = fg_load(t_8 + k, 1);
        mask mask_7 = fg_isnan(h_k_) | mask_2 | mask_3 | !(fg_magnitude(t_7_k_) < FG_INF) | ((t_8_k_ > R(0.0)) & mask_4);
        if (want_grad_h_) suspect |= fg_store(mask_6 ? R(0.0) : (mask_7 ? FG_NAN : t_7_k_), grad_h_ + k, k_left, want_grad_h_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_gaussian_visible_given_hidden_1",
                ("in W",),
                ("t 8",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_gaussian_visible_given_hidden_2",
                ("in a", "in h", "in sigma", "in cotangent"),
                ("t 6", "t 9", "t 10", "check grad W", "grad a", "check grad a"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 5", ("in h", "in W"), "k"),
            opencl.Fused(
                "attempt_gaussian_visible_given_hidden_3",
                ("in a", "in sigma", "in cotangent", "t 5"),
                ("value", "check value", "grad sigma", "check grad sigma"),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 7", ("t 6", "in W"), "j"),
            opencl.Fused(
                "attempt_gaussian_visible_given_hidden_4",
                ("in h", "in sigma", "in cotangent", "t 7", "t 8"),
                ("grad h", "check grad h"),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={
            "t 8": ("k",),
            "t 6": ("j",),
            "t 9": ("j",),
            "t 10": ("k",),
            "t 5": ("j",),
            "t 7": ("k",),
        },
        terms={"grad W": (("t 9", "t 10"),)},
        source="""
static inline mask attempt_gaussian_visible_given_hidden_1(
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

static inline mask attempt_gaussian_visible_given_hidden_2(
    input a,
    input h,
    input sigma_,
    input cotangent_,
    output t_6, int want_t_6,
    output t_9, int want_t_9,
    output t_10, int want_t_10,
    mask *check_grad_W_, int want_check_grad_W_,
    output grad_a_, int want_grad_a_,
    mask *check_grad_a_, int want_check_grad_a_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        real sigma_j_ = fg_load(sigma_ + j, 1);
        mask mask_sigma_ = fg_is_negative(sigma_j_);
        real a_j_ = fg_load(a + j, 1);
        mask mask_ = fg_exceeds(fg_magnitude(a_j_), FG_INF);
        real product_ = cotangent_j_ * sigma_j_;
        mask mask_2 = mask_sigma_ | mask_ | fg_reaches(fg_magnitude(product_), FG_INF);
        mask mask_3 = mask_sigma_ | mask_ | fg_exceeds(fg_magnitude(sigma_j_), FG_INF);
        if (want_t_6) suspect |= fg_store(product_, t_6 + j, j_left, want_t_6);
        mask_4 |= !(cotangent_j_ == R(0.0));
        mask_5 |= mask_2;
        mask_6 |= mask_3;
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
    mask mask_8 = !mask_4;
    mask mask_9 = mask_7 | mask_5;
    if (want_t_9 || want_grad_a_) {
        EACH(j_2, 0, n_j_) {
            real cotangent_j_2 = fg_load(cotangent_ + j_2, 1);
            real sigma_j_2 = fg_load(sigma_ + j_2, 1);
            real product_2 = cotangent_j_2 * sigma_j_2;
            if (want_t_9) suspect |= fg_store(mask_8 ? R(0.0) : product_2, t_9 + j_2, j_2_left, want_t_9);
            if (want_grad_a_) suspect |= fg_store(mask_8 ? R(0.0) : cotangent_j_2, grad_a_ + j_2, j_2_left, want_grad_a_);
        }
    }
    if (want_t_10) {
        EACH(k_2, 0, n_k_) {
            real h_k_2 = fg_load(h + k_2, 1);
            if (want_t_10) suspect |= fg_store(mask_8 ? R(0.0) : h_k_2, t_10 + k_2, k_2_left, want_t_10);
        }
    }
    if (want_check_grad_W_) *check_grad_W_ |= mask_9;
    if (want_check_grad_a_) *check_grad_a_ |= mask_6;
    return suspect;
}

static inline mask attempt_gaussian_visible_given_hidden_3(
    input a,
    input sigma_,
    input cotangent_,
    input t_5,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_sigma_, int want_grad_sigma_,
    mask *check_grad_sigma_, int want_check_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real magnitude_sigma_ = fg_magnitude(sigma_j_);
        real a_j_ = fg_load(a + j, 1);
        real t_5_j_ = fg_load(t_5 + j, 1);
        real added_ = a_j_ + sigma_j_ * t_5_j_;
        mask mask_ = fg_reaches(magnitude_sigma_, R(256.0)) | fg_reaches(fg_magnitude(added_), FG_INF);
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        real product_ = cotangent_j_ * t_5_j_;
        mask mask_2 = fg_reaches(fg_magnitude(cotangent_j_), R(256.0)) | fg_exceeds(fg_magnitude(a_j_), FG_INF) | fg_exceeds(magnitude_sigma_, FG_INF) | fg_reaches(fg_magnitude(product_), FG_INF);
        if (want_value_) suspect |= fg_store(added_, value_ + j, j_left, want_value_);
        mask_3 |= fg_is_negative(sigma_j_);
        mask_4 |= mask_;
        mask_5 |= !(cotangent_j_ == R(0.0));
        mask_6 |= mask_2;
    }
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_7 = mask_3 | mask_4;
    mask mask_8 = !mask_5;
    mask mask_9 = mask_3 | mask_6;
    if (want_grad_sigma_) {
        EACH(j_2, 0, n_j_) {
            real cotangent_j_2 = fg_load(cotangent_ + j_2, 1);
            real t_5_j_2 = fg_load(t_5 + j_2, 1);
            real product_2 = cotangent_j_2 * t_5_j_2;
            if (want_grad_sigma_) suspect |= fg_store(mask_8 ? R(0.0) : product_2, grad_sigma_ + j_2, j_2_left, want_grad_sigma_);
        }
    }
    if (want_check_value_) *check_value_ |= mask_7;
    if (want_check_grad_sigma_) *check_grad_sigma_ |= mask_9;
    return suspect;
}

static inline mask attempt_gaussian_visible_given_hidden_4(
    input h,
    input sigma_,
    input cotangent_,
    input t_7,
    input t_8,
    output grad_h_, int want_grad_h_,
    mask *check_grad_h_, int want_check_grad_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        real sigma_j_ = fg_load(sigma_ + j, 1);
        mask mask_ = fg_reaches(fg_magnitude(cotangent_j_ * sigma_j_), FG_INF);
        mask_2 |= !(cotangent_j_ == R(0.0));
        mask_3 |= fg_is_negative(sigma_j_);
        mask_4 |= mask_;
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_6 = 0;
    if (want_check_grad_h_) {
        EACH(k, 0, n_k_) {
            real h_k_ = fg_load(h + k, 1);
            real t_8_k_ = fg_load(t_8 + k, 1);
            real t_7_k_ = fg_load(t_7 + k, 1);
            mask mask_5 = fg_exceeds(fg_magnitude(h_k_), FG_INF) | (t_8_k_ > R(0.0)) | fg_reaches(fg_magnitude(t_7_k_), FG_INF);
            mask_6 |= mask_5;
        }
        mask_6 = fg_anywhere(mask_6, team);
    }
    mask mask_7 = !mask_2;
    mask mask_8 = mask_3 | mask_4 | mask_6;
    if (want_grad_h_) {
        EACH(k_2, 0, n_k_) {
            real t_7_k_2 = fg_load(t_7 + k_2, 1);
            if (want_grad_h_) suspect |= fg_store(mask_7 ? R(0.0) : t_7_k_2, grad_h_ + k_2, k_2_left, want_grad_h_);
        }
    }
    if (want_check_grad_h_) *check_grad_h_ |= mask_8;
    return suspect;
}
""",
    ),
)
