# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gaussian_energy = opencl.OpenCLKernel(
    rt.Signature(
        "gaussian_energy",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",)),
            rt.Argument("h", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("sigma", axes=("j",), domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "rbm", "gaussian_energy"),
    """The energy of a joint state with Gaussian visible units.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [-inf, inf]
        h: shape (..., k), in [0, 1]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_gaussian_energy_1", ("in W",), ("t 9",), False, ("j",), 1, 0),
            opencl.Fused(
                "guarded_gaussian_energy_2",
                ("in a", "in b", "in v", "in h", "in sigma", "in cotangent"),
                ("t 7", "t 11", "t 12", "grad a", "grad b"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 8", ("t 7", "in W"), "j"),
            opencl.Fused(
                "guarded_gaussian_energy_3",
                ("in a", "in b", "in v", "in h", "in sigma", "in cotangent", "t 8", "t 9"),
                ("value", "grad h"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 10", ("in h", "in W"), "k"),
            opencl.Fused(
                "guarded_gaussian_energy_4",
                ("in a", "in v", "in h", "in sigma", "in cotangent", "t 10"),
                ("grad v", "grad sigma"),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={
            "t 9": ("k",),
            "t 7": ("j",),
            "t 11": ("k",),
            "t 12": ("j",),
            "t 8": ("k",),
            "t 10": ("j",),
        },
        terms={"grad W": (("t 11", "t 12"),)},
        source="""
static inline mask guarded_gaussian_energy_1(
    input W,
    output t_9, int want_t_9,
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
        if (want_t_9) suspect |= fg_store_one(indicator_, t_9 + k, want_t_9);
    }
    return suspect;
}

static inline mask guarded_gaussian_energy_2(
    input a,
    input b,
    input v,
    input h,
    input sigma_,
    real cotangent_,
    output t_7, int want_t_7,
    output t_11, int want_t_11,
    output t_12, int want_t_12,
    output grad_a_, int want_grad_a_,
    output grad_b_, int want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_3 = 0;
    if (want_t_7 || want_t_11 || want_t_12 || want_grad_a_) {
        EACH(j, 0, n_j_) {
            real v_j_ = fg_load(v + j, 1);
            real sigma_j_ = fg_load(sigma_ + j, 1);
            real ratio_ = v_j_ / fg_plus(sigma_j_, R(0.0));
            real magnitude_ = fg_magnitude(ratio_);
            real a_j_ = fg_load(a + j, 1);
            mask mask_sigma_ = sigma_j_ < R(0.0);
            real cleared_ = mask_cotangent_ ? R(0.0) : ((fg_isnan(a_j_) | mask_sigma_) ? FG_NAN : ratio_);
            real difference_ = v_j_ - a_j_;
            real product_ = cotangent_ * difference_;
            real square_sigma_ = fg_square(sigma_j_);
            real negated_ = -(product_ / square_sigma_);
            real magnitude_2 = fg_magnitude(square_sigma_);
            mask mask_ = (magnitude_2 < R(0.00390625)) & (fg_magnitude(product_) < TINY) & !(mask_cotangent_ | (difference_ == R(0.0)));
            mask mask_2 = mask_sigma_ | !(magnitude_2 < FG_INF) | (!(sigma_j_ == R(0.0)) & (magnitude_2 < TINY)) | mask_ | !(fg_magnitude(negated_) < FG_INF);
            if (want_t_7) suspect |= fg_store(ratio_, t_7 + j, j_left, want_t_7);
            if (want_t_12) suspect |= fg_store(cleared_, t_12 + j, j_left, want_t_12);
            if (want_grad_a_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_2 ? FG_NAN : negated_), grad_a_ + j, j_left, want_grad_a_);
            mask_3 |= !(magnitude_ < FG_INF);
        }
        mask_3 = fg_anywhere(mask_3, team);
    }
    if (want_grad_b_) {
        EACH(k, 0, n_k_) {
            real h_k_ = fg_load(h + k, 1);
            real negated_2 = -(cotangent_ * h_k_);
            mask mask_h_ = h_k_ > R(1.0);
            real b_k_ = fg_load(b + k, 1);
            mask mask_b_ = fg_isnan(b_k_);
            mask mask_h_2 = h_k_ < R(0.0);
            real cleared_2 = mask_cotangent_ ? R(0.0) : ((mask_h_ | mask_b_ | mask_h_2) ? FG_NAN : negated_2);
            if (want_grad_b_) suspect |= fg_store(cleared_2, grad_b_ + k, k_left, want_grad_b_);
        }
    }
    if (want_t_11) {
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real h_k_2 = (real)(h[k_2]);
            real product_2 = cotangent_ * h_k_2;
            real negated_3 = -product_2;
            mask mask_h_3 = h_k_2 > R(1.0);
            real b_k_2 = (real)(b[k_2]);
            mask mask_b_2 = fg_isnan(b_k_2);
            mask mask_h_4 = h_k_2 < R(0.0);
            mask mask_h_5 = h_k_2 == R(0.0);
            mask mask_4 = mask_h_5 | mask_cotangent_;
            mask mask_5 = !mask_4;
            real magnitude_3 = fg_magnitude(negated_3);
            mask mask_6 = magnitude_3 < TINY;
            mask mask_7 = magnitude_3 > R(256.0);
            mask mask_9 = 0;
            if (want_t_11) {
                EACH(j_2, 0, n_j_) {
                    real v_j_2 = fg_load(v + j_2, 1);
                    real sigma_j_2 = fg_load(sigma_ + j_2, 1);
                    real ratio_2 = v_j_2 / fg_plus(sigma_j_2, R(0.0));
                    real magnitude_4 = fg_magnitude(ratio_2);
                    mask mask_8 = (mask_5 & (magnitude_4 > R(256.0)) & mask_6) | (!(v_j_2 == R(0.0)) & mask_7 & (magnitude_4 < TINY));
                    mask_9 |= mask_8;
                }
                mask_9 = fg_anywhere(mask_9, team);
            }
            mask mask_10 = mask_h_3 | mask_b_2 | mask_h_4 | mask_3 | mask_9;
            real checked_ = mask_10 ? FG_NAN : negated_3;
            real cleared_3 = mask_cotangent_ ? R(0.0) : checked_;
            if (want_t_11) suspect |= fg_store_one(cleared_3, t_11 + k_2, want_t_11);
        }
    }
    return suspect;
}

static inline mask guarded_gaussian_energy_3(
    input a,
    input b,
    input v,
    input h,
    input sigma_,
    real cotangent_,
    input t_8,
    input t_9,
    output value_, int want_value_,
    output grad_h_, int want_grad_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(262144.0) * SLACK;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_2 = TINY * R(256.0);
    real product_3 = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    mask mask_7 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real v_j_ = fg_load(v + j, 1);
            real a_j_ = fg_load(a + j, 1);
            real difference_ = v_j_ - a_j_;
            real square_ = fg_square(difference_);
            real sigma_j_ = fg_load(sigma_ + j, 1);
            real square_sigma_ = fg_square(sigma_j_);
            real magnitude_ = fg_magnitude(v_j_ / fg_plus(sigma_j_, R(0.0)));
            real magnitude_2 = fg_magnitude(square_sigma_);
            mask mask_2 = (magnitude_2 < R(0.00390625)) & !(difference_ == R(0.0)) & (fg_magnitude(square_) < TINY);
            mask mask_3 = !(magnitude_2 < FG_INF) | (!(sigma_j_ == R(0.0)) & (magnitude_2 < TINY)) | mask_2;
            total_ += fg_valid(square_ / square_sigma_, j_left, R(0.0));
            mask_4 |= sigma_j_ < R(0.0);
            mask_5 |= !(magnitude_ < FG_INF);
            mask_6 |= !(v_j_ == R(0.0)) & (magnitude_ < TINY);
            mask_7 |= mask_3;
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    real total_2 = R(0.0);
    mask mask_8 = 0;
    mask mask_9 = 0;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_2 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real h_k_ = fg_load(h + k, 1);
            real b_k_ = fg_load(b + k, 1);
            real t_8_k_ = fg_load(t_8 + k, 1);
            real added_ = b_k_ + t_8_k_;
            real t_9_k_ = fg_load(t_9 + k, 1);
            mask mask_t_9 = t_9_k_ > R(0.0);
            total_2 += fg_valid(h_k_ * added_, k_left, R(0.0));
            mask_8 |= (h_k_ > R(1.0)) | (h_k_ < R(0.0));
            mask_9 |= mask_t_9;
        }
        fg_add(&total_2_tally_, total_2);
    }
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    real product_4 = R(0.5) * total_;
    real difference_2 = product_4 - total_2;
    mask mask_10 = mask_9 & mask_6;
    real magnitude_3 = fg_magnitude(difference_2);
    mask mask_11 = magnitude_3 < FG_INF;
    mask mask_12 = !mask_11;
    real product_5 = product_ * magnitude_3;
    mask mask_13 = product_5 < product_4;
    mask mask_14 = mask_4 | mask_8 | mask_5 | mask_10 | mask_7 | mask_12 | mask_13;
    real checked_ = mask_14 ? FG_NAN : difference_2;
    if (want_grad_h_) {
        EACH(k_2, 0, n_k_) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_8_k_2 = fg_load(t_8 + k_2, 1);
            real added_2 = b_k_2 + t_8_k_2;
            real negated_ = -(cotangent_ * added_2);
            real h_k_2 = fg_load(h + k_2, 1);
            real t_9_k_2 = fg_load(t_9 + k_2, 1);
            mask mask_t_9_2 = t_9_k_2 > R(0.0);
            mask mask_15 = !((product_3 < fg_magnitude(b_k_2)) & (added_2 == R(0.0)));
            mask mask_16 = fg_isnan(h_k_2) | mask_4 | mask_8 | mask_5 | (mask_t_9_2 & mask_6) | (mask_ & (fg_magnitude(added_2) < product_2) & mask_15) | !(fg_magnitude(negated_) < FG_INF);
            if (want_grad_h_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_16 ? FG_NAN : negated_), grad_h_ + k_2, k_2_left, want_grad_h_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}

static inline mask guarded_gaussian_energy_4(
    input a,
    input v,
    input h,
    input sigma_,
    real cotangent_,
    input t_10,
    output grad_v_, int want_grad_v_,
    output grad_sigma_, int want_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_ = TINY * R(1048576.0);
    real product_2 = TINY * R(256.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_3 = TINY * R(65536.0);
    mask mask_2 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        mask_2 |= sigma_j_ < R(0.0);
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask mask_3 = 0;
    EACH(k, 0, n_k_) {
        real h_k_ = fg_load(h + k, 1);
        mask_3 |= (h_k_ > R(1.0)) | (h_k_ < R(0.0));
    }
    mask_3 = fg_anywhere(mask_3, team);
    EACH(j_2, 0, n_j_) {
        real v_j_ = fg_load(v + j_2, 1);
        real a_j_ = fg_load(a + j_2, 1);
        real difference_ = v_j_ - a_j_;
        real sigma_j_2 = fg_load(sigma_ + j_2, 1);
        real plus_zero_sigma_ = fg_plus(sigma_j_2, R(0.0));
        real ratio_ = difference_ / plus_zero_sigma_;
        real t_10_j_ = fg_load(t_10 + j_2, 1);
        real difference_2 = ratio_ - t_10_j_;
        real product_4 = cotangent_ * difference_2;
        real ratio_2 = product_4 / plus_zero_sigma_;
        mask mask_4 = (difference_2 == R(0.0)) & (product_ < fg_magnitude(ratio_));
        mask mask_5 = fg_magnitude(plus_zero_sigma_) < R(0.00390625);
        mask mask_6 = mask_5 & (fg_magnitude(product_4) < product_2) & !(mask_cotangent_ | mask_4);
        mask mask_7 = mask_2 | mask_3 | (mask_ & (fg_magnitude(difference_2) < TINY) & !mask_4) | mask_6 | !(fg_magnitude(ratio_2) < FG_INF);
        real product_5 = v_j_ * t_10_j_;
        real square_ = fg_square(difference_);
        real difference_3 = product_5 - square_ / plus_zero_sigma_;
        real product_6 = cotangent_ * difference_3;
        real square_sigma_ = fg_square(sigma_j_2);
        real ratio_3 = product_6 / square_sigma_;
        real magnitude_ = fg_magnitude(square_sigma_);
        mask mask_8 = (fg_magnitude(v_j_) > R(256.0)) & (fg_magnitude(t_10_j_) < TINY);
        mask mask_9 = difference_ == R(0.0);
        mask mask_10 = (v_j_ == R(0.0)) & mask_9;
        mask mask_11 = (product_ < fg_magnitude(product_5)) & (difference_3 == R(0.0));
        mask mask_12 = (fg_magnitude(product_6) < product_3) & !(mask_cotangent_ | mask_10 | mask_11);
        mask mask_13 = mask_ & (fg_magnitude(difference_3) < product_2) & !(mask_10 | mask_11);
        mask mask_14 = mask_2 | mask_3 | !(magnitude_ < FG_INF) | mask_8 | (!(sigma_j_2 == R(0.0)) & (magnitude_ < TINY)) | (mask_5 & !mask_9 & (fg_magnitude(square_) < TINY)) | mask_12 | !(fg_magnitude(ratio_3) < FG_INF) | mask_13;
        if (want_grad_v_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_7 ? FG_NAN : ratio_2), grad_v_ + j_2, j_2_left, want_grad_v_);
        if (want_grad_sigma_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_14 ? FG_NAN : ratio_3), grad_sigma_ + j_2, j_2_left, want_grad_sigma_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_gaussian_energy_1",
                ("in a", "in b", "in v", "in h", "in sigma", "in cotangent"),
                (
                    "t 7",
                    "t 10",
                    "t 11",
                    "check grad W",
                    "grad a",
                    "check grad a",
                    "grad b",
                    "check grad b",
                ),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 8", ("t 7", "in W"), "j"),
            opencl.Fused(
                "attempt_gaussian_energy_2",
                ("in a", "in b", "in v", "in h", "in sigma", "in cotangent", "t 8"),
                ("value", "check value", "grad h", "check grad h"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 9", ("in h", "in W"), "k"),
            opencl.Fused(
                "attempt_gaussian_energy_3",
                ("in a", "in v", "in h", "in sigma", "in cotangent", "t 9"),
                ("grad v", "check grad v", "grad sigma", "check grad sigma"),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={"t 7": ("j",), "t 10": ("k",), "t 11": ("j",), "t 8": ("k",), "t 9": ("j",)},
        terms={"grad W": (("t 10", "t 11"),)},
        source="""
static inline mask attempt_gaussian_energy_1(
    input a,
    input b,
    input v,
    input h,
    input sigma_,
    real cotangent_,
    output t_7, int want_t_7,
    output t_10, int want_t_10,
    output t_11, int want_t_11,
    mask *check_grad_W_, int want_check_grad_W_,
    output grad_a_, int want_grad_a_,
    mask *check_grad_a_, int want_check_grad_a_,
    output grad_b_, int want_grad_b_,
    mask *check_grad_b_, int want_check_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_ = TINY * R(524288.0);
    mask mask_3 = 0;
    mask mask_4 = 0;
    if (want_t_10 || want_check_grad_W_ || want_grad_b_ || want_check_grad_b_) {
        EACH(k, 0, n_k_) {
            real h_k_ = fg_load(h + k, 1);
            mask mask_h_ = fg_is_below(R(1.0), h_k_);
            mask mask_h_2 = fg_is_negative(h_k_);
            real b_k_ = fg_load(b + k, 1);
            mask mask_ = fg_exceeds(fg_magnitude(b_k_), FG_INF);
            real negated_ = -(cotangent_ * h_k_);
            mask mask_2 = mask_h_ | mask_h_2 | mask_ | fg_reaches(fg_magnitude(negated_), R(256.0));
            real cleared_ = mask_cotangent_ ? R(0.0) : negated_;
            if (want_t_10) suspect |= fg_store(cleared_, t_10 + k, k_left, want_t_10);
            if (want_grad_b_) suspect |= fg_store(cleared_, grad_b_ + k, k_left, want_grad_b_);
            mask_3 |= mask_2;
            mask_4 |= mask_h_ | mask_h_2 | mask_;
        }
        mask_3 = fg_anywhere(mask_3, team);
        mask_4 = fg_anywhere(mask_4, team);
    }
    mask mask_8 = 0;
    mask mask_9 = 0;
    if (want_t_7 || want_t_11 || want_check_grad_W_ || want_grad_a_ || want_check_grad_a_) {
        EACH(j, 0, n_j_) {
            real sigma_j_ = fg_load(sigma_ + j, 1);
            mask mask_sigma_ = fg_is_negative(sigma_j_);
            real a_j_ = fg_load(a + j, 1);
            real v_j_ = fg_load(v + j, 1);
            real ratio_ = v_j_ / fg_plus(sigma_j_, R(0.0));
            mask mask_5 = mask_sigma_ | fg_exceeds(fg_magnitude(a_j_), FG_INF) | fg_reaches(fg_magnitude(ratio_), R(256.0));
            real square_sigma_ = fg_square(sigma_j_);
            real magnitude_ = fg_magnitude(square_sigma_);
            real negated_2 = -(cotangent_ * (v_j_ - a_j_) / square_sigma_);
            mask mask_6 = fg_reaches(fg_most(fg_magnitude(negated_2), magnitude_), FG_INF);
            mask mask_7 = mask_sigma_ | fg_is_below(square_sigma_, product_) | fg_is_below(magnitude_, R(0.00390625)) | mask_6;
            if (want_t_7) suspect |= fg_store(ratio_, t_7 + j, j_left, want_t_7);
            if (want_t_11) suspect |= fg_store(mask_cotangent_ ? R(0.0) : ratio_, t_11 + j, j_left, want_t_11);
            if (want_grad_a_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : negated_2, grad_a_ + j, j_left, want_grad_a_);
            mask_8 |= mask_5;
            mask_9 |= mask_7;
        }
        mask_8 = fg_anywhere(mask_8, team);
        mask_9 = fg_anywhere(mask_9, team);
    }
    mask mask_10 = mask_3 | mask_8;
    if (want_check_grad_W_) *check_grad_W_ |= mask_10;
    if (want_check_grad_a_) *check_grad_a_ |= mask_9;
    if (want_check_grad_b_) *check_grad_b_ |= mask_4;
    return suspect;
}

static inline mask attempt_gaussian_energy_2(
    input a,
    input b,
    input v,
    input h,
    input sigma_,
    real cotangent_,
    input t_8,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_h_, int want_grad_h_,
    mask *check_grad_h_, int want_check_grad_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(262144.0) * SLACK;
    real product_2 = TINY * R(524288.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = fg_reaches(magnitude_cotangent_, R(256.0));
    real total_ = R(0.0);
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    if (want_value_ || want_check_value_ || want_check_grad_h_) {
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j, start, min(start + BLOCK, n_j_)) {
                real v_j_ = fg_load(v + j, 1);
                real a_j_ = fg_load(a + j, 1);
                real sigma_j_ = fg_load(sigma_ + j, 1);
                real square_sigma_ = fg_square(sigma_j_);
                real magnitude_ = fg_magnitude(square_sigma_);
                real magnitude_2 = fg_magnitude(v_j_ / fg_plus(sigma_j_, R(0.0)));
                mask mask_2 = !(v_j_ == R(0.0)) & fg_is_below(magnitude_2, TINY);
                mask mask_3 = fg_is_below(square_sigma_, product_2) | fg_is_below(magnitude_, R(0.00390625)) | mask_2 | fg_reaches(fg_most(magnitude_, magnitude_2), FG_INF);
                total_ += fg_valid(fg_square(v_j_ - a_j_) / square_sigma_, j_left, R(0.0));
                mask_4 |= fg_is_negative(sigma_j_);
                mask_5 |= mask_3;
                mask_6 |= fg_reaches(magnitude_2, FG_INF) | mask_2;
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        mask_4 = fg_anywhere(mask_4, team);
        mask_5 = fg_anywhere(mask_5, team);
        mask_6 = fg_anywhere(mask_6, team);
    }
    real total_2 = R(0.0);
    mask mask_8 = 0;
    mask mask_9 = 0;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_2 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real h_k_ = fg_load(h + k, 1);
            real b_k_ = fg_load(b + k, 1);
            real t_8_k_ = fg_load(t_8 + k, 1);
            real added_ = b_k_ + t_8_k_;
            real negated_ = -(cotangent_ * added_);
            mask mask_7 = fg_exceeds(fg_magnitude(h_k_), FG_INF) | fg_reaches(fg_magnitude(negated_), FG_INF);
            if (want_grad_h_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : negated_, grad_h_ + k, k_left, want_grad_h_);
            total_2 += fg_valid(h_k_ * added_, k_left, R(0.0));
            mask_8 |= fg_is_below(R(1.0), h_k_) | fg_is_negative(h_k_);
            mask_9 |= mask_7;
        }
        fg_add(&total_2_tally_, total_2);
    }
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    real product_3 = R(0.5) * total_;
    real difference_ = product_3 - total_2;
    real magnitude_3 = fg_magnitude(difference_);
    real product_4 = product_ * magnitude_3;
    mask mask_10 = fg_is_below(product_4, product_3);
    real checked_ = mask_10 ? FG_NAN : difference_;
    mask mask_11 = fg_reaches(magnitude_3, FG_INF);
    mask mask_12 = mask_4 | mask_8 | mask_5 | mask_11;
    mask mask_13 = mask_4 | mask_ | mask_8 | mask_6 | mask_9;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_12;
    if (want_check_grad_h_) *check_grad_h_ |= mask_13;
    return suspect;
}

static inline mask attempt_gaussian_energy_3(
    input a,
    input v,
    input h,
    input sigma_,
    real cotangent_,
    input t_9,
    output grad_v_, int want_grad_v_,
    mask *check_grad_v_, int want_check_grad_v_,
    output grad_sigma_, int want_grad_sigma_,
    mask *check_grad_sigma_, int want_check_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = fg_reaches(magnitude_cotangent_, R(256.0));
    real product_ = TINY * R(524288.0);
    real product_2 = TINY * R(65536.0);
    real product_3 = TINY * R(1048576.0);
    mask mask_7 = 0;
    mask mask_8 = 0;
    mask mask_9 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        mask mask_2 = fg_is_below(fg_magnitude(plus_zero_sigma_), R(0.00390625));
        real v_j_ = fg_load(v + j, 1);
        real a_j_ = fg_load(a + j, 1);
        real difference_ = v_j_ - a_j_;
        real t_9_j_ = fg_load(t_9 + j, 1);
        real ratio_ = cotangent_ * (difference_ / plus_zero_sigma_ - t_9_j_) / plus_zero_sigma_;
        real square_sigma_ = fg_square(sigma_j_);
        real product_4 = v_j_ * t_9_j_;
        real difference_2 = product_4 - fg_square(difference_) / plus_zero_sigma_;
        real product_5 = cotangent_ * difference_2;
        real ratio_2 = product_5 / square_sigma_;
        real most_ = fg_most(fg_magnitude(ratio_2), fg_magnitude(square_sigma_));
        mask mask_3 = (product_3 < fg_magnitude(product_4)) & (difference_2 == R(0.0));
        mask mask_4 = mask_cotangent_ | ((v_j_ == R(0.0)) & (difference_ == R(0.0))) | mask_3;
        mask mask_5 = fg_is_below(fg_magnitude(product_5), product_2) & !mask_4;
        mask mask_6 = fg_reaches(fg_magnitude(v_j_), R(256.0)) | fg_is_below(square_sigma_, product_) | mask_2 | fg_reaches(most_, FG_INF) | mask_5;
        if (want_grad_v_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : ratio_, grad_v_ + j, j_left, want_grad_v_);
        if (want_grad_sigma_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : ratio_2, grad_sigma_ + j, j_left, want_grad_sigma_);
        mask_7 |= fg_is_negative(sigma_j_);
        mask_8 |= mask_2 | fg_reaches(fg_magnitude(ratio_), FG_INF);
        mask_9 |= mask_6;
    }
    mask_7 = fg_anywhere(mask_7, team);
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    mask mask_10 = 0;
    if (want_check_grad_v_ || want_check_grad_sigma_) {
        EACH(k, 0, n_k_) {
            real h_k_ = fg_load(h + k, 1);
            mask_10 |= fg_is_below(R(1.0), h_k_) | fg_is_negative(h_k_);
        }
        mask_10 = fg_anywhere(mask_10, team);
    }
    mask mask_11 = mask_7 | mask_ | mask_10 | mask_8;
    mask mask_12 = mask_7 | mask_ | mask_10 | mask_9;
    if (want_check_grad_v_) *check_grad_v_ |= mask_11;
    if (want_check_grad_sigma_) *check_grad_sigma_ |= mask_12;
    return suspect;
}
""",
    ),
)
