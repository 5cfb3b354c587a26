# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

energy = opencl.OpenCLKernel(
    rt.Signature(
        "energy",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("h", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "rbm", "energy"),
    """The energy of a joint state.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [0, 1]
        h: shape (..., k), in [0, 1]

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_energy_1",
                ("in a", "in b", "in v", "in h", "in cotangent"),
                ("t 8", "t 9", "grad a", "grad b"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 6", ("in v", "in W"), "j"),
            opencl.Fused(
                "guarded_energy_2",
                ("in a", "in b", "in v", "in h", "in cotangent", "t 6"),
                ("value", "grad h"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 7", ("in h", "in W"), "k"),
            opencl.Fused(
                "guarded_energy_3",
                ("in a", "in v", "in h", "in cotangent", "t 7"),
                ("grad v",),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={"t 8": ("k",), "t 9": ("j",), "t 6": ("k",), "t 7": ("j",)},
        terms={"grad W": (("t 8", "t 9"),)},
        source="""
static inline mask guarded_energy_1(
    input a,
    input b,
    input v,
    input h,
    real cotangent_,
    output t_8, int want_t_8,
    output t_9, int want_t_9,
    output grad_a_, int want_grad_a_,
    output grad_b_, int want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    if (want_t_8 || want_grad_b_) {
        EACH(k, 0, n_k_) {
            real h_k_ = fg_load(h + k, 1);
            real b_k_ = fg_load(b + k, 1);
            real checked_ = ((h_k_ > R(1.0)) | fg_isnan(b_k_) | (h_k_ < R(0.0))) ? FG_NAN : (-(cotangent_ * h_k_));
            real cleared_ = mask_cotangent_ ? R(0.0) : checked_;
            if (want_t_8) suspect |= fg_store(cleared_, t_8 + k, k_left, want_t_8);
            if (want_grad_b_) suspect |= fg_store(cleared_, grad_b_ + k, k_left, want_grad_b_);
        }
    }
    if (want_t_9 || want_grad_a_) {
        EACH(j, 0, n_j_) {
            real v_j_ = fg_load(v + j, 1);
            real a_j_ = fg_load(a + j, 1);
            mask mask_ = (v_j_ < R(0.0)) | fg_isnan(a_j_) | (v_j_ > R(1.0));
            real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_ ? FG_NAN : (-(cotangent_ * v_j_)));
            if (want_t_9) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_ ? FG_NAN : v_j_), t_9 + j, j_left, want_t_9);
            if (want_grad_a_) suspect |= fg_store(cleared_2, grad_a_ + j, j_left, want_grad_a_);
        }
    }
    return suspect;
}

static inline mask guarded_energy_2(
    input a,
    input b,
    input v,
    input h,
    real cotangent_,
    input t_6,
    output value_, int want_value_,
    output grad_h_, int want_grad_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(16777216.0) * SLACK;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_2 = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    mask mask_2 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real a_j_ = fg_load(a + j, 1);
            real v_j_ = fg_load(v + j, 1);
            total_ += fg_valid(a_j_ * v_j_, j_left, R(0.0));
            mask_2 |= (v_j_ < R(0.0)) | (v_j_ > R(1.0));
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_2 = fg_anywhere(mask_2, team);
    real total_2 = R(0.0);
    mask mask_3 = 0;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_2 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real h_k_ = fg_load(h + k, 1);
            real b_k_ = fg_load(b + k, 1);
            real t_6_k_ = fg_load(t_6 + k, 1);
            real added_ = b_k_ + t_6_k_;
            total_2 += fg_valid(h_k_ * added_, k_left, R(0.0));
            mask_3 |= (h_k_ > R(1.0)) | (h_k_ < R(0.0));
        }
        fg_add(&total_2_tally_, total_2);
    }
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_3 = fg_anywhere(mask_3, team);
    real added_2 = total_ + total_2;
    real negated_ = -added_2;
    real magnitude_ = fg_magnitude(negated_);
    mask mask_4 = magnitude_ < FG_INF;
    mask mask_5 = !mask_4;
    real product_3 = product_ * magnitude_;
    real magnitude_2 = fg_magnitude(total_);
    mask mask_6 = product_3 < magnitude_2;
    mask mask_7 = FULL_PRECISION & mask_6;
    mask mask_8 = mask_2 | mask_3 | mask_5 | mask_7;
    real checked_ = mask_8 ? FG_NAN : negated_;
    if (want_grad_h_) {
        EACH(k_2, 0, n_k_) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_6_k_2 = fg_load(t_6 + k_2, 1);
            real added_3 = b_k_2 + t_6_k_2;
            real negated_2 = -(cotangent_ * added_3);
            real h_k_2 = fg_load(h + k_2, 1);
            mask mask_9 = !((product_2 < fg_magnitude(b_k_2)) & (added_3 == R(0.0)));
            mask mask_10 = fg_isnan(h_k_2) | mask_2 | mask_3 | (mask_ & (fg_magnitude(added_3) < TINY) & mask_9) | !(fg_magnitude(negated_2) < FG_INF);
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_10 ? FG_NAN : negated_2);
            if (want_grad_h_) suspect |= fg_store(cleared_, grad_h_ + k_2, k_2_left, want_grad_h_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}

static inline mask guarded_energy_3(
    input a,
    input v,
    input h,
    real cotangent_,
    input t_7,
    output grad_v_, int want_grad_v_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_ = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_2 = 0;
    EACH(j, 0, n_j_) {
        real v_j_ = fg_load(v + j, 1);
        mask_2 |= (v_j_ < R(0.0)) | (v_j_ > R(1.0));
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask mask_3 = 0;
    EACH(k, 0, n_k_) {
        real h_k_ = fg_load(h + k, 1);
        mask_3 |= (h_k_ > R(1.0)) | (h_k_ < R(0.0));
    }
    mask_3 = fg_anywhere(mask_3, team);
    EACH(j_2, 0, n_j_) {
        real a_j_ = fg_load(a + j_2, 1);
        real t_7_j_ = fg_load(t_7 + j_2, 1);
        real added_ = a_j_ + t_7_j_;
        real negated_ = -added_;
        real product_2 = cotangent_ * negated_;
        real v_j_2 = fg_load(v + j_2, 1);
        mask mask_4 = mask_ & !((product_ < fg_magnitude(a_j_)) & (added_ == R(0.0))) & (fg_magnitude(negated_) < TINY);
        mask mask_5 = fg_isnan(v_j_2) | mask_2 | mask_3 | mask_4 | !(fg_magnitude(product_2) < FG_INF);
        if (want_grad_v_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_5 ? FG_NAN : product_2), grad_v_ + j_2, j_2_left, want_grad_v_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_energy_1",
                ("in a", "in b", "in v", "in h", "in cotangent"),
                (
                    "t 8",
                    "t 9",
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
            opencl.Contraction("t 6", ("in v", "in W"), "j"),
            opencl.Fused(
                "attempt_energy_2",
                ("in a", "in b", "in v", "in h", "in cotangent", "t 6"),
                ("value", "check value", "grad h", "check grad h"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 7", ("in h", "in W"), "k"),
            opencl.Fused(
                "attempt_energy_3",
                ("in a", "in v", "in h", "in cotangent", "t 7"),
                ("grad v", "check grad v"),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={"t 8": ("k",), "t 9": ("j",), "t 6": ("k",), "t 7": ("j",)},
        terms={"grad W": (("t 8", "t 9"),)},
        source="""
static inline mask attempt_energy_1(
    input a,
    input b,
    input v,
    input h,
    real cotangent_,
    output t_8, int want_t_8,
    output t_9, int want_t_9,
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
    mask mask_2 = 0;
    if (want_t_9 || want_check_grad_W_ || want_grad_a_ || want_check_grad_a_) {
        EACH(j, 0, n_j_) {
            real v_j_ = fg_load(v + j, 1);
            real a_j_ = fg_load(a + j, 1);
            mask mask_ = fg_is_below(R(1.0), v_j_) | fg_is_negative(v_j_) | fg_exceeds(fg_magnitude(a_j_), FG_INF);
            if (want_t_9) suspect |= fg_store(mask_cotangent_ ? R(0.0) : v_j_, t_9 + j, j_left, want_t_9);
            if (want_grad_a_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (-(cotangent_ * v_j_)), grad_a_ + j, j_left, want_grad_a_);
            mask_2 |= mask_;
        }
        mask_2 = fg_anywhere(mask_2, team);
    }
    mask mask_4 = 0;
    if (want_t_8 || want_check_grad_W_ || want_grad_b_ || want_check_grad_b_) {
        EACH(k, 0, n_k_) {
            real h_k_ = fg_load(h + k, 1);
            real b_k_ = fg_load(b + k, 1);
            mask mask_3 = fg_is_below(R(1.0), h_k_) | fg_is_negative(h_k_) | fg_exceeds(fg_magnitude(b_k_), FG_INF);
            real cleared_ = mask_cotangent_ ? R(0.0) : (-(cotangent_ * h_k_));
            if (want_t_8) suspect |= fg_store(cleared_, t_8 + k, k_left, want_t_8);
            if (want_grad_b_) suspect |= fg_store(cleared_, grad_b_ + k, k_left, want_grad_b_);
            mask_4 |= mask_3;
        }
        mask_4 = fg_anywhere(mask_4, team);
    }
    mask mask_5 = mask_2 | mask_4;
    if (want_check_grad_W_) *check_grad_W_ |= mask_5;
    if (want_check_grad_a_) *check_grad_a_ |= mask_2;
    if (want_check_grad_b_) *check_grad_b_ |= mask_4;
    return suspect;
}

static inline mask attempt_energy_2(
    input a,
    input b,
    input v,
    input h,
    real cotangent_,
    input t_6,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_h_, int want_grad_h_,
    mask *check_grad_h_, int want_check_grad_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(16777216.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = fg_reaches(magnitude_cotangent_, R(256.0));
    real total_ = R(0.0);
    mask mask_2 = 0;
    if (want_value_ || want_check_value_ || want_check_grad_h_) {
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j, start, min(start + BLOCK, n_j_)) {
                real a_j_ = fg_load(a + j, 1);
                real v_j_ = fg_load(v + j, 1);
                total_ += fg_valid(a_j_ * v_j_, j_left, R(0.0));
                mask_2 |= fg_is_below(R(1.0), v_j_) | fg_is_negative(v_j_);
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        mask_2 = fg_anywhere(mask_2, team);
    }
    real total_2 = R(0.0);
    mask mask_4 = 0;
    mask mask_5 = 0;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_2 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real h_k_ = fg_load(h + k, 1);
            real b_k_ = fg_load(b + k, 1);
            real t_6_k_ = fg_load(t_6 + k, 1);
            real added_ = b_k_ + t_6_k_;
            real negated_ = -(cotangent_ * added_);
            mask mask_3 = fg_exceeds(fg_magnitude(h_k_), FG_INF) | fg_reaches(fg_magnitude(negated_), FG_INF);
            if (want_grad_h_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : negated_, grad_h_ + k, k_left, want_grad_h_);
            total_2 += fg_valid(h_k_ * added_, k_left, R(0.0));
            mask_4 |= fg_is_below(R(1.0), h_k_) | fg_is_negative(h_k_);
            mask_5 |= mask_3;
        }
        fg_add(&total_2_tally_, total_2);
    }
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    real added_2 = total_ + total_2;
    real negated_2 = -added_2;
    real magnitude_ = fg_magnitude(added_2);
    real product_2 = product_ * magnitude_;
    real magnitude_2 = fg_magnitude(total_);
    mask mask_6 = fg_is_below(product_2, magnitude_2);
    mask mask_7 = FULL_PRECISION & mask_6;
    real checked_ = mask_7 ? FG_NAN : negated_2;
    real magnitude_3 = fg_magnitude(negated_2);
    mask mask_8 = fg_reaches(magnitude_3, FG_INF);
    mask mask_9 = mask_4 | mask_2 | mask_8;
    mask mask_10 = mask_ | mask_4 | mask_2 | mask_5;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_9;
    if (want_check_grad_h_) *check_grad_h_ |= mask_10;
    return suspect;
}

static inline mask attempt_energy_3(
    input a,
    input v,
    input h,
    real cotangent_,
    input t_7,
    output grad_v_, int want_grad_v_,
    mask *check_grad_v_, int want_check_grad_v_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = fg_reaches(magnitude_cotangent_, R(256.0));
    mask mask_2 = 0;
    if (want_check_grad_v_) {
        EACH(k, 0, n_k_) {
            real h_k_ = fg_load(h + k, 1);
            mask_2 |= fg_is_below(R(1.0), h_k_) | fg_is_negative(h_k_);
        }
        mask_2 = fg_anywhere(mask_2, team);
    }
    mask mask_4 = 0;
    mask mask_5 = 0;
    EACH(j, 0, n_j_) {
        real v_j_ = fg_load(v + j, 1);
        real a_j_ = fg_load(a + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        real product_ = cotangent_ * -(a_j_ + t_7_j_);
        mask mask_3 = fg_exceeds(fg_magnitude(v_j_), FG_INF) | fg_reaches(fg_magnitude(product_), FG_INF);
        if (want_grad_v_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : product_, grad_v_ + j, j_left, want_grad_v_);
        mask_4 |= fg_is_below(R(1.0), v_j_) | fg_is_negative(v_j_);
        mask_5 |= mask_3;
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask mask_6 = mask_ | mask_2 | mask_4 | mask_5;
    if (want_check_grad_v_) *check_grad_v_ |= mask_6;
    return suspect;
}
""",
    ),
)
