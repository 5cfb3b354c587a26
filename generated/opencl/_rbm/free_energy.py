# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

free_energy = opencl.OpenCLKernel(
    rt.Signature(
        "free_energy",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "rbm", "free_energy"),
    """The energy of a visible state, with the hidden units summed out.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [0, 1]

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_free_energy_1", ("in W",), ("t 8",), False, ("k",), 1, 0),
            opencl.Fused(
                "guarded_free_energy_2",
                ("in a", "in v", "in cotangent"),
                ("grad a",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 5", ("in v", "in W"), "j"),
            opencl.Fused(
                "guarded_free_energy_3",
                ("in a", "in b", "in v", "in cotangent", "t 5"),
                ("t 6", "value", "t 9", "t 10", "grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 7", ("t 6", "in W"), "k"),
            opencl.Fused(
                "guarded_free_energy_4",
                ("in a", "in b", "in v", "in cotangent", "t 5", "t 7", "t 8"),
                ("grad v",),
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
            "t 9": ("j",),
            "t 10": ("k",),
            "t 7": ("j",),
        },
        terms={"grad W": (("t 9", "t 10"),)},
        source="""
static inline mask guarded_free_energy_1(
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

static inline mask guarded_free_energy_2(
    input a,
    input v,
    real cotangent_,
    output grad_a_, int want_grad_a_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real v_j_ = fg_load(v + j, 1);
        real a_j_ = fg_load(a + j, 1);
        real checked_ = ((v_j_ < R(0.0)) | fg_isnan(a_j_) | (v_j_ > R(1.0))) ? FG_NAN : (-(cotangent_ * v_j_));
        if (want_grad_a_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_, grad_a_ + j, j_left, want_grad_a_);
    }
    return suspect;
}

static inline mask guarded_free_energy_3(
    input a,
    input b,
    input v,
    real cotangent_,
    input t_5,
    output t_6, int want_t_6,
    output value_, int want_value_,
    output t_9, int want_t_9,
    output t_10, int want_t_10,
    output grad_b_, int want_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(262144.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real total_ = R(0.0);
    mask mask_2 = 0;
    if (want_value_ || want_t_10 || want_grad_b_) {
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j, start, min(start + BLOCK, n_j_)) {
                real a_j_ = fg_load(a + j, 1);
                real v_j_ = fg_load(v + j, 1);
                mask mask_v_ = v_j_ < R(0.0);
                mask mask_v_2 = v_j_ > R(1.0);
                total_ += fg_valid(a_j_ * v_j_, j_left, R(0.0));
                mask_2 |= mask_v_ | mask_v_2;
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        mask_2 = fg_anywhere(mask_2, team);
    }
    real total_2 = R(0.0);
    mask mask_7 = 0;
    mask mask_8 = 0;
    if (want_t_6 || want_value_ || want_t_9) {
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_2 = R(0.0);
            EACH(k, start, min(start + BLOCK, n_k_)) {
                real b_k_ = fg_load(b + k, 1);
                real t_5_k_ = fg_load(t_5 + k, 1);
                real added_ = b_k_ + t_5_k_;
                real negated_ = -fg_magnitude(-added_);
                real exp_ = fg_exp_nonpositive(negated_);
                real magnitude_ = fg_magnitude(added_);
                mask mask_3 = !(magnitude_ < FG_INF);
                mask mask_4 = R(262144.0) * (R(1.0) + magnitude_) < fg_magnitude(t_5_k_);
                mask mask_5 = !(fg_magnitude(negated_) < FG_INF);
                real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
                mask mask_6 = fg_magnitude(ratio_) < TINY;
                if (want_t_6) suspect |= fg_store(ratio_, t_6 + k, k_left, want_t_6);
                total_2 += fg_valid(fg_maximum(R(0.0), added_) + fg_log1p_unit(exp_), k_left, R(0.0));
                mask_7 |= mask_3 | mask_4 | mask_5;
                mask_8 |= mask_6;
            }
            fg_add(&total_2_tally_, total_2);
        }
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        mask_7 = fg_anywhere(mask_7, team);
        mask_8 = fg_anywhere(mask_8, team);
    }
    real added_2 = total_ + total_2;
    real negated_2 = -added_2;
    real magnitude_2 = fg_magnitude(negated_2);
    real product_2 = product_ * magnitude_2;
    real magnitude_3 = fg_magnitude(total_);
    mask mask_9 = product_2 < magnitude_3;
    mask mask_10 = magnitude_2 < FG_INF;
    mask mask_11 = !mask_10;
    mask mask_12 = mask_2 | mask_7 | mask_9 | mask_11;
    real checked_ = mask_12 ? FG_NAN : negated_2;
    if (want_t_9) {
        EACH(j_2, 0, n_j_) {
            real v_j_2 = fg_load(v + j_2, 1);
            real negated_3 = -(cotangent_ * v_j_2);
            mask mask_v_3 = v_j_2 < R(0.0);
            real a_j_2 = fg_load(a + j_2, 1);
            mask mask_v_4 = v_j_2 > R(1.0);
            mask mask_13 = mask_v_3 | fg_isnan(a_j_2) | mask_v_4 | ((fg_magnitude(negated_3) > R(256.0)) & mask_8);
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_13 ? FG_NAN : negated_3);
            if (want_t_9) suspect |= fg_store(cleared_, t_9 + j_2, j_2_left, want_t_9);
        }
    }
    if (want_t_10 || want_grad_b_) {
        EACH(k_2, 0, n_k_) {
            real b_k_2 = fg_load(b + k_2, 1);
            real t_5_k_2 = fg_load(t_5 + k_2, 1);
            real added_3 = b_k_2 + t_5_k_2;
            real negated_4 = -fg_magnitude(-added_3);
            real exp_2 = fg_exp_nonpositive(negated_4);
            real ratio_2 = fg_maximum((added_3 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / (R(1.0) + exp_2);
            real magnitude_4 = fg_magnitude(added_3);
            mask mask_14 = !(magnitude_4 < FG_INF);
            mask mask_15 = R(262144.0) * (R(1.0) + magnitude_4) < fg_magnitude(t_5_k_2);
            mask mask_16 = !(fg_magnitude(negated_4) < FG_INF);
            real checked_2 = (mask_2 | mask_14 | mask_15 | mask_16) ? FG_NAN : ratio_2;
            mask mask_17 = fg_magnitude(ratio_2) < TINY;
            real checked_3 = (mask_2 | mask_14 | mask_15 | mask_16 | (mask_ & mask_17)) ? FG_NAN : (-(cotangent_ * ratio_2));
            if (want_t_10) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_2, t_10 + k_2, k_2_left, want_t_10);
            if (want_grad_b_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_3, grad_b_ + k_2, k_2_left, want_grad_b_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}

static inline mask guarded_free_energy_4(
    input a,
    input b,
    input v,
    real cotangent_,
    input t_5,
    input t_7,
    input t_8,
    output grad_v_, int want_grad_v_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_2 = 0;
    EACH(j, 0, n_j_) {
        real v_j_ = fg_load(v + j, 1);
        mask_2 |= (v_j_ < R(0.0)) | (v_j_ > R(1.0));
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        real added_ = b_k_ + t_5_k_;
        real magnitude_ = fg_magnitude(added_);
        mask mask_3 = R(262144.0) * (R(1.0) + magnitude_) < fg_magnitude(t_5_k_);
        real negated_ = -fg_magnitude(-added_);
        mask mask_4 = !(magnitude_ < FG_INF) | mask_3 | !(fg_magnitude(negated_) < FG_INF);
        real exp_ = fg_exp_nonpositive(negated_);
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        mask_5 |= mask_4;
        mask_6 |= fg_magnitude(ratio_) < TINY;
    }
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    EACH(j_2, 0, n_j_) {
        real a_j_ = fg_load(a + j_2, 1);
        real t_7_j_ = fg_load(t_7 + j_2, 1);
        real added_2 = a_j_ + t_7_j_;
        real negated_2 = -added_2;
        real product_3 = cotangent_ * negated_2;
        real t_8_j_ = fg_load(t_8 + j_2, 1);
        mask mask_7 = !((product_2 < fg_magnitude(a_j_)) & (added_2 == R(0.0)));
        mask mask_8 = mask_2 | mask_5 | ((t_8_j_ > R(0.0)) & mask_6) | (mask_ & (fg_magnitude(negated_2) < product_) & mask_7) | !(fg_magnitude(product_3) < FG_INF);
        if (want_grad_v_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (mask_8 ? FG_NAN : product_3), grad_v_ + j_2, j_2_left, want_grad_v_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_free_energy_1",
                ("in a", "in v", "in cotangent"),
                ("t 8", "grad a", "check grad a"),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 5", ("in v", "in W"), "j"),
            opencl.Fused(
                "attempt_free_energy_2",
                ("in a", "in b", "in v", "in cotangent", "t 5"),
                ("t 6", "value", "check value", "t 9", "check grad W", "grad b", "check grad b"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 7", ("t 6", "in W"), "k"),
            opencl.Fused(
                "attempt_free_energy_3",
                ("in a", "in cotangent", "t 7"),
                ("grad v",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_free_energy_4",
                ("in a", "in b", "in v", "in cotangent", "t 5", "t 7"),
                ("check grad v",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={"t 8": ("j",), "t 5": ("k",), "t 6": ("k",), "t 9": ("k",), "t 7": ("j",)},
        terms={"grad W": (("t 8", "t 9"),)},
        source="""
static inline mask attempt_free_energy_1(
    input a,
    input v,
    real cotangent_,
    output t_8, int want_t_8,
    output grad_a_, int want_grad_a_,
    mask *check_grad_a_, int want_check_grad_a_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_2 = 0;
    EACH(j, 0, n_j_) {
        real v_j_ = fg_load(v + j, 1);
        real a_j_ = fg_load(a + j, 1);
        mask mask_ = fg_is_below(R(1.0), v_j_) | fg_is_negative(v_j_) | fg_exceeds(fg_magnitude(a_j_), FG_INF);
        real cleared_ = mask_cotangent_ ? R(0.0) : (-(cotangent_ * v_j_));
        if (want_t_8) suspect |= fg_store(cleared_, t_8 + j, j_left, want_t_8);
        if (want_grad_a_) suspect |= fg_store(cleared_, grad_a_ + j, j_left, want_grad_a_);
        mask_2 |= mask_;
    }
    mask_2 = fg_anywhere(mask_2, team);
    if (want_check_grad_a_) *check_grad_a_ |= mask_2;
    return suspect;
}

static inline mask attempt_free_energy_2(
    input a,
    input b,
    input v,
    real cotangent_,
    input t_5,
    output t_6, int want_t_6,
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
    real product_ = R(262144.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = fg_reaches(magnitude_cotangent_, R(256.0));
    real total_ = R(0.0);
    mask mask_3 = 0;
    mask mask_4 = 0;
    if (want_value_ || want_check_value_ || want_check_grad_W_ || want_check_grad_b_) {
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j, start, min(start + BLOCK, n_j_)) {
                real a_j_ = fg_load(a + j, 1);
                real v_j_ = fg_load(v + j, 1);
                mask mask_v_ = fg_is_below(R(1.0), v_j_);
                mask mask_v_2 = fg_is_negative(v_j_);
                mask mask_2 = mask_v_ | mask_v_2 | fg_exceeds(fg_magnitude(a_j_), FG_INF) | fg_reaches(fg_magnitude(-(cotangent_ * v_j_)), R(256.0));
                total_ += fg_valid(a_j_ * v_j_, j_left, R(0.0));
                mask_3 |= mask_v_ | mask_v_2;
                mask_4 |= mask_2;
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        mask_3 = fg_anywhere(mask_3, team);
        mask_4 = fg_anywhere(mask_4, team);
    }
    real total_2 = R(0.0);
    mask mask_6 = 0;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_2 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real b_k_ = fg_load(b + k, 1);
            real t_5_k_ = fg_load(t_5 + k, 1);
            real added_ = b_k_ + t_5_k_;
            real magnitude_ = fg_magnitude(added_);
            real negated_ = -magnitude_;
            real exp_ = fg_exp_nonpositive(negated_);
            mask mask_5 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
            real ratio_ = ((added_ < R(0.0)) ? exp_ : R(1.0)) / (R(1.0) + exp_);
            if (want_t_6) suspect |= fg_store(ratio_, t_6 + k, k_left, want_t_6);
            if (want_t_9) suspect |= fg_store(mask_cotangent_ ? R(0.0) : ratio_, t_9 + k, k_left, want_t_9);
            if (want_grad_b_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (-(cotangent_ * ratio_)), grad_b_ + k, k_left, want_grad_b_);
            total_2 += fg_valid(fg_maximum(R(0.0), added_) + fg_log1p_unit(exp_), k_left, R(0.0));
            mask_6 |= fg_is_below(R(262144.0), fg_magnitude(t_5_k_)) | mask_5;
        }
        fg_add(&total_2_tally_, total_2);
    }
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_6 = fg_anywhere(mask_6, team);
    real added_2 = total_ + total_2;
    real negated_2 = -added_2;
    real magnitude_2 = fg_magnitude(added_2);
    real product_2 = product_ * magnitude_2;
    real magnitude_3 = fg_magnitude(total_);
    mask mask_7 = fg_is_below(product_2, magnitude_3);
    real checked_ = mask_7 ? FG_NAN : negated_2;
    real magnitude_4 = fg_magnitude(negated_2);
    mask mask_8 = fg_reaches(magnitude_4, FG_INF);
    mask mask_9 = mask_3 | mask_6 | mask_8;
    mask mask_10 = mask_3 | mask_4 | mask_6;
    mask mask_11 = mask_ | mask_3 | mask_6;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_9;
    if (want_check_grad_W_) *check_grad_W_ |= mask_10;
    if (want_check_grad_b_) *check_grad_b_ |= mask_11;
    return suspect;
}

static inline mask attempt_free_energy_3(
    input a,
    real cotangent_,
    input t_7,
    output grad_v_, int want_grad_v_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real a_j_ = fg_load(a + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -(a_j_ + t_7_j_));
        if (want_grad_v_) suspect |= fg_store(cleared_, grad_v_ + j, j_left, want_grad_v_);
    }
    return suspect;
}

static inline mask attempt_free_energy_4(
    input a,
    input b,
    input v,
    real cotangent_,
    input t_5,
    input t_7,
    mask *check_grad_v_, int want_check_grad_v_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = fg_reaches(magnitude_cotangent_, R(256.0));
    real product_ = TINY * R(524288.0);
    mask mask_3 = 0;
    mask mask_4 = 0;
    EACH(j, 0, n_j_) {
        real v_j_ = fg_load(v + j, 1);
        real a_j_ = fg_load(a + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        mask mask_2 = fg_reaches(fg_magnitude(cotangent_ * -(a_j_ + t_7_j_)), FG_INF);
        mask_3 |= fg_is_below(R(1.0), v_j_) | fg_is_negative(v_j_);
        mask_4 |= mask_2;
    }
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_8 = 0;
    EACH(k, 0, n_k_) {
        real t_5_k_ = fg_load(t_5 + k, 1);
        real b_k_ = fg_load(b + k, 1);
        real added_ = b_k_ + t_5_k_;
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        mask mask_5 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
        real exp_ = fg_exp_nonpositive(negated_);
        mask mask_6 = fg_is_below(((added_ < R(0.0)) ? exp_ : R(1.0)) / (R(1.0) + exp_), product_);
        mask mask_7 = fg_is_below(R(262144.0), fg_magnitude(t_5_k_)) | mask_5 | mask_6;
        mask_8 |= mask_7;
    }
    mask_8 = fg_anywhere(mask_8, team);
    mask mask_9 = mask_ | mask_3 | mask_8 | mask_4;
    if (want_check_grad_v_) *check_grad_v_ |= mask_9;
    return suspect;
}
""",
    ),
)
