# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gaussian_free_energy = opencl.OpenCLKernel(
    rt.Signature(
        "gaussian_free_energy",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",)),
            rt.Argument("sigma", axes=("j",), domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "rbm", "gaussian_free_energy"),
    """The energy of a Gaussian visible state, with the hidden units summed out.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [-inf, inf]
        sigma: shape (..., j), in (0, inf), default 1

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_gaussian_free_energy_1", ("in W",), ("t 8",), False, ("j",), 1, 0),
            opencl.Fused("guarded_gaussian_free_energy_2", ("in W",), ("t 11",), False, ("k",), 1, 0),
            opencl.Fused(
                "guarded_gaussian_free_energy_3",
                ("in a", "in v", "in sigma", "in cotangent"),
                ("t 6", "grad a"),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 7", ("t 6", "in W"), "j"),
            opencl.Fused(
                "guarded_gaussian_free_energy_4",
                ("in a", "in b", "in v", "in sigma", "in cotangent", "t 7", "t 8"),
                ("t 9", "value", "t 12", "t 13", "grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 10", ("t 9", "in W"), "k"),
            opencl.Fused(
                "guarded_gaussian_free_energy_5",
                (
                    "in a",
                    "in b",
                    "in v",
                    "in sigma",
                    "in cotangent",
                    "t 10",
                    "t 11",
                    "t 7",
                    "t 8",
                ),
                ("grad v", "grad sigma"),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 8": ("k",),
            "t 11": ("j",),
            "t 6": ("j",),
            "t 7": ("k",),
            "t 9": ("k",),
            "t 12": ("j",),
            "t 13": ("k",),
            "t 10": ("j",),
        },
        terms={"grad W": (("t 12", "t 13"),)},
        source="""
static inline mask guarded_gaussian_free_energy_1(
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

static inline mask guarded_gaussian_free_energy_2(
    input W,
    output t_11, int want_t_11,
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
        if (want_t_11) suspect |= fg_store_one(indicator_, t_11 + j, want_t_11);
    }
    return suspect;
}

static inline mask guarded_gaussian_free_energy_3(
    input a,
    input v,
    input sigma_,
    real cotangent_,
    output t_6, int want_t_6,
    output grad_a_, int want_grad_a_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real v_j_ = fg_load(v + j, 1);
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real a_j_ = fg_load(a + j, 1);
        real difference_ = v_j_ - a_j_;
        real product_ = cotangent_ * difference_;
        real square_sigma_ = fg_square(sigma_j_);
        real negated_ = -(product_ / square_sigma_);
        real magnitude_ = fg_magnitude(square_sigma_);
        mask mask_ = (magnitude_ < R(0.00390625)) & (fg_magnitude(product_) < TINY) & !(mask_cotangent_ | (difference_ == R(0.0)));
        mask mask_2 = (sigma_j_ < R(0.0)) | !(magnitude_ < FG_INF) | (!(sigma_j_ == R(0.0)) & (magnitude_ < TINY)) | mask_ | !(fg_magnitude(negated_) < FG_INF);
        if (want_t_6) suspect |= fg_store(v_j_ / fg_plus(sigma_j_, R(0.0)), t_6 + j, j_left, want_t_6);
        if (want_grad_a_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_2 ? FG_NAN : negated_), grad_a_ + j, j_left, want_grad_a_);
    }
    return suspect;
}

static inline mask guarded_gaussian_free_energy_4(
    input a,
    input b,
    input v,
    input sigma_,
    real cotangent_,
    input t_7,
    input t_8,
    output t_9, int want_t_9,
    output value_, int want_value_,
    output t_12, int want_t_12,
    output t_13, int want_t_13,
    output grad_b_, int want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(16777216.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_2 = TINY * R(256.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real total_ = R(0.0);
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    mask mask_7 = 0;
    if (want_value_ || want_t_13 || want_grad_b_) {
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
                mask mask_sigma_ = sigma_j_ < R(0.0);
                real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
                real magnitude_ = fg_magnitude(v_j_ / plus_zero_sigma_);
                real magnitude_2 = fg_magnitude(square_sigma_);
                mask mask_2 = (magnitude_2 < R(0.00390625)) & !(difference_ == R(0.0)) & (fg_magnitude(square_) < TINY);
                mask mask_3 = !(magnitude_2 < FG_INF) | (!(sigma_j_ == R(0.0)) & (magnitude_2 < TINY)) | mask_2;
                mask mask_v_ = v_j_ == R(0.0);
                total_ += fg_valid(square_ / square_sigma_, j_left, R(0.0));
                mask_4 |= mask_sigma_;
                mask_5 |= !(magnitude_ < FG_INF);
                mask_6 |= mask_3;
                mask_7 |= !mask_v_ & (magnitude_ < TINY);
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        mask_4 = fg_anywhere(mask_4, team);
        mask_5 = fg_anywhere(mask_5, team);
        mask_6 = fg_anywhere(mask_6, team);
        mask_7 = fg_anywhere(mask_7, team);
    }
    real total_2 = R(0.0);
    mask mask_9 = 0;
    if (want_t_9 || want_value_ || want_t_12) {
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_2 = R(0.0);
            EACH(k, start, min(start + BLOCK, n_k_)) {
                real b_k_ = fg_load(b + k, 1);
                real t_7_k_ = fg_load(t_7 + k, 1);
                real added_ = b_k_ + t_7_k_;
                real negated_ = -fg_magnitude(-added_);
                real exp_ = fg_exp_nonpositive(negated_);
                real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
                mask mask_8 = fg_magnitude(ratio_) < product_2;
                if (want_t_9) suspect |= fg_store(ratio_, t_9 + k, k_left, want_t_9);
                total_2 += fg_valid(fg_maximum(R(0.0), added_) + fg_log1p_unit(exp_), k_left, R(0.0));
                mask_9 |= mask_8;
            }
            fg_add(&total_2_tally_, total_2);
        }
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        mask_9 = fg_anywhere(mask_9, team);
    }
    real product_3 = R(0.5) * total_;
    real difference_2 = product_3 - total_2;
    real magnitude_3 = fg_magnitude(difference_2);
    mask mask_10 = magnitude_3 < FG_INF;
    mask mask_11 = !mask_10;
    real product_4 = product_ * magnitude_3;
    mask mask_12 = product_4 < product_3;
    mask mask_13 = FULL_PRECISION & mask_12;
    mask mask_20 = 0;
    if (want_value_ || want_t_13 || want_grad_b_) {
        EACH(k_2, 0, n_k_) {
            real t_8_k_ = fg_load(t_8 + k_2, 1);
            mask mask_14 = (t_8_k_ > R(0.0)) & mask_7;
            real b_k_2 = fg_load(b + k_2, 1);
            real t_7_k_2 = fg_load(t_7 + k_2, 1);
            real added_2 = b_k_2 + t_7_k_2;
            real magnitude_4 = fg_magnitude(added_2);
            mask mask_15 = !(magnitude_4 < FG_INF);
            mask mask_16 = R(262144.0) * (R(1.0) + magnitude_4) < fg_magnitude(t_7_k_2);
            real negated_2 = -fg_magnitude(-added_2);
            mask mask_17 = !(fg_magnitude(negated_2) < FG_INF);
            real exp_2 = fg_exp_nonpositive(negated_2);
            real ratio_2 = fg_maximum((added_2 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / (R(1.0) + exp_2);
            real checked_ = (mask_4 | mask_5 | mask_14 | mask_15 | mask_16 | mask_17) ? FG_NAN : ratio_2;
            mask mask_18 = fg_magnitude(ratio_2) < product_2;
            mask mask_19 = mask_4 | mask_5 | mask_14 | mask_15 | mask_16 | mask_17 | (mask_ & mask_18);
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_19 ? FG_NAN : (-(cotangent_ * ratio_2)));
            if (want_t_13) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_, t_13 + k_2, k_2_left, want_t_13);
            if (want_grad_b_) suspect |= fg_store(cleared_, grad_b_ + k_2, k_2_left, want_grad_b_);
            mask_20 |= mask_14 | mask_15 | mask_16 | mask_17;
        }
        mask_20 = fg_anywhere(mask_20, team);
    }
    if (want_t_12) {
        EACH(j_2, 0, n_j_) {
            real v_j_2 = fg_load(v + j_2, 1);
            real product_5 = cotangent_ * v_j_2;
            real sigma_j_2 = fg_load(sigma_ + j_2, 1);
            real plus_zero_sigma_2 = fg_plus(sigma_j_2, R(0.0));
            real negated_3 = -(product_5 / plus_zero_sigma_2);
            real a_j_2 = fg_load(a + j_2, 1);
            mask mask_sigma_2 = sigma_j_2 < R(0.0);
            mask mask_v_2 = v_j_2 == R(0.0);
            mask mask_21 = !(mask_cotangent_ | mask_v_2) & (fg_magnitude(plus_zero_sigma_2) < R(0.00390625)) & (fg_magnitude(product_5) < TINY);
            real magnitude_5 = fg_magnitude(negated_3);
            mask mask_22 = fg_isnan(a_j_2) | mask_sigma_2 | mask_21 | !(magnitude_5 < FG_INF) | ((magnitude_5 > R(256.0)) & mask_9);
            real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_22 ? FG_NAN : negated_3);
            if (want_t_12) suspect |= fg_store(cleared_2, t_12 + j_2, j_2_left, want_t_12);
        }
    }
    mask mask_23 = mask_4 | mask_5 | mask_6 | mask_20 | mask_11 | mask_13;
    real checked_2 = mask_23 ? FG_NAN : difference_2;
    if (want_value_) suspect |= fg_store_one(checked_2, value_, want_value_);
    return suspect;
}

static inline mask guarded_gaussian_free_energy_5(
    input a,
    input b,
    input v,
    input sigma_,
    real cotangent_,
    input t_10,
    input t_11,
    input t_7,
    input t_8,
    output grad_v_, int want_grad_v_,
    output grad_sigma_, int want_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(65536.0);
    real product_3 = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real v_j_ = fg_load(v + j, 1);
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        real magnitude_ = fg_magnitude(v_j_ / plus_zero_sigma_);
        mask mask_v_ = v_j_ == R(0.0);
        mask_2 |= sigma_j_ < R(0.0);
        mask_3 |= !(magnitude_ < FG_INF);
        mask_4 |= !mask_v_ & (magnitude_ < TINY);
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_5 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_7_k_ = fg_load(t_7 + k, 1);
        real added_ = b_k_ + t_7_k_;
        real negated_ = -fg_magnitude(-added_);
        real exp_ = fg_exp_nonpositive(negated_);
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        mask_5 |= fg_magnitude(ratio_) < product_;
    }
    mask_5 = fg_anywhere(mask_5, team);
    mask mask_8 = 0;
    EACH(k_2, 0, n_k_) {
        real t_8_k_ = fg_load(t_8 + k_2, 1);
        real b_k_2 = fg_load(b + k_2, 1);
        real t_7_k_2 = fg_load(t_7 + k_2, 1);
        real added_2 = b_k_2 + t_7_k_2;
        real magnitude_2 = fg_magnitude(added_2);
        mask mask_6 = R(262144.0) * (R(1.0) + magnitude_2) < fg_magnitude(t_7_k_2);
        real negated_2 = -fg_magnitude(-added_2);
        mask mask_7 = ((t_8_k_ > R(0.0)) & mask_4) | !(magnitude_2 < FG_INF) | mask_6 | !(fg_magnitude(negated_2) < FG_INF);
        mask_8 |= mask_7;
    }
    mask_8 = fg_anywhere(mask_8, team);
    EACH(j_2, 0, n_j_) {
        real v_j_2 = fg_load(v + j_2, 1);
        real a_j_ = fg_load(a + j_2, 1);
        real difference_ = v_j_2 - a_j_;
        real sigma_j_2 = fg_load(sigma_ + j_2, 1);
        real plus_zero_sigma_2 = fg_plus(sigma_j_2, R(0.0));
        real ratio_2 = difference_ / plus_zero_sigma_2;
        real t_10_j_ = fg_load(t_10 + j_2, 1);
        real difference_2 = ratio_2 - t_10_j_;
        real product_4 = cotangent_ * difference_2;
        real ratio_3 = product_4 / plus_zero_sigma_2;
        real t_11_j_ = fg_load(t_11 + j_2, 1);
        mask mask_9 = (t_11_j_ > R(0.0)) & mask_5;
        mask mask_10 = (product_3 < fg_magnitude(ratio_2)) & (difference_2 == R(0.0));
        mask mask_11 = fg_magnitude(plus_zero_sigma_2) < R(0.00390625);
        mask mask_12 = mask_11 & (fg_magnitude(product_4) < TINY) & !(mask_cotangent_ | mask_10);
        mask mask_13 = mask_2 | mask_3 | mask_8 | mask_9 | ((fg_magnitude(difference_2) < product_2) & !mask_10) | !(fg_magnitude(ratio_3) < FG_INF) | mask_12;
        real product_5 = v_j_2 * t_10_j_;
        real square_ = fg_square(difference_);
        real difference_3 = product_5 - square_ / plus_zero_sigma_2;
        real product_6 = cotangent_ * difference_3;
        real square_sigma_ = fg_square(sigma_j_2);
        real ratio_4 = product_6 / square_sigma_;
        real magnitude_3 = fg_magnitude(square_sigma_);
        mask mask_14 = difference_ == R(0.0);
        mask mask_v_2 = v_j_2 == R(0.0);
        mask mask_15 = mask_v_2 & mask_14;
        mask mask_16 = (product_3 < fg_magnitude(product_5)) & (difference_3 == R(0.0));
        mask mask_17 = (fg_magnitude(product_6) < product_2) & !(mask_cotangent_ | mask_15 | mask_16);
        mask mask_18 = mask_ & (fg_magnitude(difference_3) < product_) & !(mask_15 | mask_16);
        mask mask_19 = mask_2 | !(magnitude_3 < FG_INF) | (!(sigma_j_2 == R(0.0)) & (magnitude_3 < TINY)) | (mask_11 & !mask_14 & (fg_magnitude(square_) < TINY)) | mask_3 | mask_8 | (fg_magnitude(t_10_j_) < product_2) | mask_9 | mask_17 | !(fg_magnitude(ratio_4) < FG_INF) | mask_18;
        if (want_grad_v_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_13 ? FG_NAN : ratio_3), grad_v_ + j_2, j_2_left, want_grad_v_);
        if (want_grad_sigma_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_19 ? FG_NAN : ratio_4), grad_sigma_ + j_2, j_2_left, want_grad_sigma_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_gaussian_free_energy_1", ("in W",), ("t 10",), False, ("j",), 1, 0),
            opencl.Fused(
                "attempt_gaussian_free_energy_2",
                ("in a", "in v", "in sigma", "in cotangent"),
                ("t 6", "t 11", "grad a", "check grad a"),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 7", ("t 6", "in W"), "j"),
            opencl.Fused(
                "attempt_gaussian_free_energy_3",
                ("in a", "in b", "in v", "in sigma", "in cotangent", "t 7"),
                (
                    "t 8",
                    "value",
                    "check value",
                    "t 12",
                    "check grad W",
                    "grad b",
                    "check grad b",
                ),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 9", ("t 8", "in W"), "k"),
            opencl.Fused(
                "attempt_gaussian_free_energy_4",
                ("in a", "in v", "in sigma", "in cotangent", "t 9"),
                ("grad v", "grad sigma"),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_gaussian_free_energy_5",
                ("in a", "in b", "in v", "in sigma", "in cotangent", "t 10", "t 7", "t 9"),
                ("check grad v", "check grad sigma"),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={
            "t 10": ("k",),
            "t 6": ("j",),
            "t 11": ("j",),
            "t 7": ("k",),
            "t 8": ("k",),
            "t 12": ("k",),
            "t 9": ("j",),
        },
        terms={"grad W": (("t 11", "t 12"),)},
        source="""
static inline mask attempt_gaussian_free_energy_1(
    input W,
    output t_10, int want_t_10,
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
        if (want_t_10) suspect |= fg_store_one(indicator_, t_10 + k, want_t_10);
    }
    return suspect;
}

static inline mask attempt_gaussian_free_energy_2(
    input a,
    input v,
    input sigma_,
    real cotangent_,
    output t_6, int want_t_6,
    output t_11, int want_t_11,
    output grad_a_, int want_grad_a_,
    mask *check_grad_a_, int want_check_grad_a_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_ = TINY * R(524288.0);
    mask mask_3 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real square_sigma_ = fg_square(sigma_j_);
        real magnitude_ = fg_magnitude(square_sigma_);
        real v_j_ = fg_load(v + j, 1);
        real a_j_ = fg_load(a + j, 1);
        real negated_ = -(cotangent_ * (v_j_ - a_j_) / square_sigma_);
        mask mask_ = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
        mask mask_2 = fg_is_negative(sigma_j_) | fg_is_below(square_sigma_, product_) | fg_is_below(magnitude_, R(0.00390625)) | mask_;
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        real cleared_ = mask_cotangent_ ? R(0.0) : (-(cotangent_ * v_j_ / plus_zero_sigma_));
        if (want_t_6) suspect |= fg_store(v_j_ / plus_zero_sigma_, t_6 + j, j_left, want_t_6);
        if (want_t_11) suspect |= fg_store(cleared_, t_11 + j, j_left, want_t_11);
        if (want_grad_a_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : negated_, grad_a_ + j, j_left, want_grad_a_);
        mask_3 |= mask_2;
    }
    mask_3 = fg_anywhere(mask_3, team);
    if (want_check_grad_a_) *check_grad_a_ |= mask_3;
    return suspect;
}

static inline mask attempt_gaussian_free_energy_3(
    input a,
    input b,
    input v,
    input sigma_,
    real cotangent_,
    input t_7,
    output t_8, int want_t_8,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output t_12, int want_t_12,
    mask *check_grad_W_, int want_check_grad_W_,
    output grad_b_, int want_grad_b_,
    mask *check_grad_b_, int want_check_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(16777216.0) * SLACK;
    real product_2 = TINY * R(524288.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = fg_reaches(magnitude_cotangent_, R(256.0));
    real total_ = R(0.0);
    mask mask_8 = 0;
    mask mask_9 = 0;
    mask mask_10 = 0;
    mask mask_11 = 0;
    if (want_value_ || want_check_value_ || want_check_grad_W_ || want_check_grad_b_) {
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j, start, min(start + BLOCK, n_j_)) {
                real v_j_ = fg_load(v + j, 1);
                real a_j_ = fg_load(a + j, 1);
                real sigma_j_ = fg_load(sigma_ + j, 1);
                real square_sigma_ = fg_square(sigma_j_);
                mask mask_sigma_ = fg_is_negative(sigma_j_);
                real magnitude_ = fg_magnitude(square_sigma_);
                real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
                real magnitude_2 = fg_magnitude(v_j_ / plus_zero_sigma_);
                mask mask_2 = !(v_j_ == R(0.0)) & fg_is_below(magnitude_2, TINY);
                mask mask_3 = fg_is_below(square_sigma_, product_2) | fg_is_below(magnitude_, R(0.00390625)) | mask_2 | fg_reaches(fg_most(magnitude_, magnitude_2), FG_INF);
                mask mask_4 = fg_is_below(fg_magnitude(plus_zero_sigma_), R(0.00390625));
                mask mask_5 = fg_reaches(magnitude_2, FG_INF);
                mask mask_6 = fg_reaches(fg_magnitude(-(cotangent_ * v_j_ / plus_zero_sigma_)), R(256.0));
                mask mask_7 = mask_sigma_ | fg_exceeds(fg_magnitude(a_j_), FG_INF) | mask_4 | mask_5 | mask_6 | mask_2;
                total_ += fg_valid(fg_square(v_j_ - a_j_) / square_sigma_, j_left, R(0.0));
                mask_8 |= mask_sigma_;
                mask_9 |= mask_3;
                mask_10 |= mask_7;
                mask_11 |= mask_5 | mask_2;
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        mask_8 = fg_anywhere(mask_8, team);
        mask_9 = fg_anywhere(mask_9, team);
        mask_10 = fg_anywhere(mask_10, team);
        mask_11 = fg_anywhere(mask_11, team);
    }
    real total_2 = R(0.0);
    mask mask_13 = 0;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_2 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real b_k_ = fg_load(b + k, 1);
            real t_7_k_ = fg_load(t_7 + k, 1);
            real added_ = b_k_ + t_7_k_;
            real magnitude_3 = fg_magnitude(added_);
            real negated_ = -magnitude_3;
            real exp_ = fg_exp_nonpositive(negated_);
            mask mask_12 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_3), FG_INF);
            real ratio_ = ((added_ < R(0.0)) ? exp_ : R(1.0)) / (R(1.0) + exp_);
            if (want_t_8) suspect |= fg_store(ratio_, t_8 + k, k_left, want_t_8);
            if (want_t_12) suspect |= fg_store(mask_cotangent_ ? R(0.0) : ratio_, t_12 + k, k_left, want_t_12);
            if (want_grad_b_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (-(cotangent_ * ratio_)), grad_b_ + k, k_left, want_grad_b_);
            total_2 += fg_valid(fg_maximum(R(0.0), added_) + fg_log1p_unit(exp_), k_left, R(0.0));
            mask_13 |= fg_is_below(R(262144.0), fg_magnitude(t_7_k_)) | mask_12;
        }
        fg_add(&total_2_tally_, total_2);
    }
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_13 = fg_anywhere(mask_13, team);
    real product_3 = R(0.5) * total_;
    real difference_ = product_3 - total_2;
    real magnitude_4 = fg_magnitude(difference_);
    real product_4 = product_ * magnitude_4;
    mask mask_14 = fg_is_below(product_4, product_3);
    mask mask_15 = FULL_PRECISION & mask_14;
    real checked_ = mask_15 ? FG_NAN : difference_;
    mask mask_16 = fg_reaches(magnitude_4, FG_INF);
    mask mask_17 = mask_8 | mask_9 | mask_13 | mask_16;
    mask mask_18 = mask_8 | mask_10 | mask_13;
    mask mask_19 = mask_8 | mask_ | mask_11 | mask_13;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_17;
    if (want_check_grad_W_) *check_grad_W_ |= mask_18;
    if (want_check_grad_b_) *check_grad_b_ |= mask_19;
    return suspect;
}

static inline mask attempt_gaussian_free_energy_4(
    input a,
    input v,
    input sigma_,
    real cotangent_,
    input t_9,
    output grad_v_, int want_grad_v_,
    output grad_sigma_, int want_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real v_j_ = fg_load(v + j, 1);
        real a_j_ = fg_load(a + j, 1);
        real difference_ = v_j_ - a_j_;
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        real t_9_j_ = fg_load(t_9 + j, 1);
        real ratio_ = cotangent_ * (difference_ / plus_zero_sigma_ - t_9_j_) / plus_zero_sigma_;
        real difference_2 = v_j_ * t_9_j_ - fg_square(difference_) / plus_zero_sigma_;
        real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * difference_2 / fg_square(sigma_j_));
        if (want_grad_v_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : ratio_, grad_v_ + j, j_left, want_grad_v_);
        if (want_grad_sigma_) suspect |= fg_store(cleared_, grad_sigma_ + j, j_left, want_grad_sigma_);
    }
    return suspect;
}

static inline mask attempt_gaussian_free_energy_5(
    input a,
    input b,
    input v,
    input sigma_,
    real cotangent_,
    input t_10,
    input t_7,
    input t_9,
    mask *check_grad_v_, int want_check_grad_v_,
    mask *check_grad_sigma_, int want_check_grad_sigma_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(524288.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = fg_reaches(magnitude_cotangent_, R(256.0));
    real product_2 = TINY * R(65536.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_3 = TINY * R(1048576.0);
    mask mask_10 = 0;
    mask mask_11 = 0;
    mask mask_12 = 0;
    EACH(j, 0, n_j_) {
        real sigma_j_ = fg_load(sigma_ + j, 1);
        real plus_zero_sigma_ = fg_plus(sigma_j_, R(0.0));
        mask mask_2 = fg_is_below(fg_magnitude(plus_zero_sigma_), R(0.00390625));
        real v_j_ = fg_load(v + j, 1);
        mask mask_v_ = v_j_ == R(0.0);
        real magnitude_ = fg_magnitude(v_j_ / plus_zero_sigma_);
        mask mask_3 = !mask_v_ & fg_is_below(magnitude_, TINY);
        real a_j_ = fg_load(a + j, 1);
        real difference_ = v_j_ - a_j_;
        real t_9_j_ = fg_load(t_9 + j, 1);
        real difference_2 = difference_ / plus_zero_sigma_ - t_9_j_;
        real magnitude_2 = fg_magnitude(cotangent_ * difference_2 / plus_zero_sigma_);
        mask mask_4 = mask_2 | mask_3 | fg_is_below(fg_magnitude(difference_2), product_) | fg_reaches(fg_most(magnitude_2, magnitude_), FG_INF);
        real square_sigma_ = fg_square(sigma_j_);
        mask mask_5 = fg_is_below(fg_least(fg_magnitude(t_9_j_), square_sigma_), product_);
        real product_4 = v_j_ * t_9_j_;
        real difference_3 = product_4 - fg_square(difference_) / plus_zero_sigma_;
        real product_5 = cotangent_ * difference_3;
        mask mask_6 = (difference_3 == R(0.0)) & (product_3 < fg_magnitude(product_4));
        mask mask_7 = mask_cotangent_ | (mask_v_ & (difference_ == R(0.0))) | mask_6;
        mask mask_8 = fg_is_below(fg_magnitude(product_5), product_2) & !mask_7;
        real most_ = fg_most(fg_magnitude(product_5 / square_sigma_), magnitude_);
        mask mask_9 = fg_reaches(fg_most(most_, fg_magnitude(square_sigma_)), FG_INF);
        mask_10 |= fg_is_negative(sigma_j_);
        mask_11 |= mask_4;
        mask_12 |= mask_2 | mask_3 | mask_5 | mask_8 | mask_9;
    }
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    mask_12 = fg_anywhere(mask_12, team);
    mask mask_15 = 0;
    EACH(k, 0, n_k_) {
        real t_10_k_ = fg_load(t_10 + k, 1);
        real t_7_k_ = fg_load(t_7 + k, 1);
        real b_k_ = fg_load(b + k, 1);
        real magnitude_3 = fg_magnitude(b_k_ + t_7_k_);
        mask mask_13 = fg_reaches(fg_most(fg_magnitude(-magnitude_3), magnitude_3), FG_INF);
        mask mask_14 = (t_10_k_ > R(0.0)) | fg_is_below(R(262144.0), fg_magnitude(t_7_k_)) | mask_13;
        mask_15 |= mask_14;
    }
    mask_15 = fg_anywhere(mask_15, team);
    mask mask_16 = mask_10 | mask_15 | mask_11;
    mask mask_17 = mask_10 | mask_ | mask_15 | mask_12;
    if (want_check_grad_v_) *check_grad_v_ |= mask_16;
    if (want_check_grad_sigma_) *check_grad_sigma_ |= mask_17;
    return suspect;
}
""",
    ),
)
