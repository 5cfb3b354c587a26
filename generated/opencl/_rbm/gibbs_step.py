# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gibbs_step = opencl.OpenCLKernel(
    rt.Signature(
        "gibbs_step",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("a", axes=("j",)),
            rt.Argument("b", axes=("k",)),
            rt.Argument("v", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("u_h", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("u_v", axes=("j",), domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        outputs=(("j",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "rbm", "gibbs_step"),
    """The next visible state of a Gibbs chain: draw the hidden units, then the visible ones.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        a: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]
        v: shape (..., j), in [0, 1]
        u_h: shape (..., k), in [0, 1]
        u_v: shape (..., j), in [0, 1]

    Returns:
        shape (..., j), in {0, 1}
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_gibbs_step_1", ("in W",), ("t 8",), False, ("k",), 1, 0),
            opencl.Fused(
                "guarded_gibbs_step_2",
                ("in W", "in a", "in b", "in v", "in u_h", "in u_v"),
                ("grad W",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "guarded_gibbs_step_3",
                ("in a", "in b", "in v", "in u_h", "in u_v"),
                ("grad a", "grad b", "grad v", "grad u_h", "grad u_v"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 7", ("in v", "in W"), "j"),
            opencl.Fused(
                "guarded_gibbs_step_4",
                ("in W", "in a", "in b", "in v", "in u_h", "in u_v", "t 7", "t 8"),
                ("value",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={"t 8": ("j",), "t 7": ("k",)},
        source="""
static inline mask guarded_gibbs_step_1(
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
            mask_ |= fg_isnan(W_j_);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_8) suspect |= fg_store_one(indicator_, t_8 + j, want_t_8);
    }
    return suspect;
}

static inline mask guarded_gibbs_step_2(
    input W,
    input a,
    input b,
    input v,
    input u_h_,
    input u_v_,
    output grad_W_, int want_grad_W_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        real u_h_k_ = (real)(u_h_[k]);
        mask mask_u_h_ = u_h_k_ < R(0.0);
        real b_k_ = (real)(b[k]);
        mask mask_b_ = fg_isnan(b_k_);
        mask mask_u_h_2 = fg_isnan(u_h_k_);
        mask mask_u_h_3 = u_h_k_ > R(1.0);
        EACH(j, 0, n_j_) {
            real v_j_ = fg_load(v + j, 1);
            real u_v_j_ = fg_load(u_v_ + j, 1);
            real a_j_ = fg_load(a + j, 1);
            real W_j_ = fg_load(W + k * n_j_ + j, 1);
            mask mask_ = fg_isnan(v_j_) | (u_v_j_ > R(1.0)) | (v_j_ < R(0.0)) | fg_isnan(u_v_j_) | (u_v_j_ < R(0.0)) | mask_u_h_ | fg_isnan(a_j_) | mask_b_ | fg_isnan(W_j_) | (v_j_ > R(1.0)) | mask_u_h_2 | mask_u_h_3;
            if (want_grad_W_) suspect |= fg_store(mask_ ? FG_NAN : R(0.0), grad_W_ + k * n_j_ + j, j_left, want_grad_W_);
        }
    }
    return suspect;
}

static inline mask guarded_gibbs_step_3(
    input a,
    input b,
    input v,
    input u_h_,
    input u_v_,
    output grad_a_, int want_grad_a_,
    output grad_b_, int want_grad_b_,
    output grad_v_, int want_grad_v_,
    output grad_u_h_, int want_grad_u_h_,
    output grad_u_v_, int want_grad_u_v_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    if (want_grad_a_ || want_grad_v_ || want_grad_u_v_) {
        EACH(j, 0, n_j_) {
            real v_j_ = fg_load(v + j, 1);
            real u_v_j_ = fg_load(u_v_ + j, 1);
            real a_j_ = fg_load(a + j, 1);
            mask mask_ = fg_isnan(v_j_) | (u_v_j_ > R(1.0)) | (v_j_ < R(0.0)) | fg_isnan(u_v_j_) | (u_v_j_ < R(0.0)) | fg_isnan(a_j_) | (v_j_ > R(1.0));
            real checked_ = mask_ ? FG_NAN : R(0.0);
            if (want_grad_a_) suspect |= fg_store(checked_, grad_a_ + j, j_left, want_grad_a_);
            if (want_grad_v_) suspect |= fg_store(checked_, grad_v_ + j, j_left, want_grad_v_);
            if (want_grad_u_v_) suspect |= fg_store(checked_, grad_u_v_ + j, j_left, want_grad_u_v_);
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

static inline mask guarded_gibbs_step_4(
    input W,
    input a,
    input b,
    input v,
    input u_h_,
    input u_v_,
    input t_7,
    input t_8,
    output value_, int want_value_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(1048576.0) * SLACK;
    real chosen_ = FULL_PRECISION ? R(281474976710656.0) : product_;
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    mask mask_7 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real u_h_k_ = fg_load(u_h_ + k, 1);
        real t_7_k_ = fg_load(t_7 + k, 1);
        real added_ = b_k_ + t_7_k_;
        real magnitude_ = fg_magnitude(added_);
        mask mask_ = R(262144.0) * (R(1.0) + magnitude_) < fg_magnitude(t_7_k_);
        real negated_ = -fg_magnitude(-added_);
        real exp_ = fg_exp_nonpositive(negated_);
        real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
        mask mask_2 = chosen_ * fg_magnitude(u_h_k_ - ratio_) < fg_magnitude(u_h_k_);
        mask mask_3 = !(magnitude_ < FG_INF) | mask_ | !(fg_magnitude(negated_) < FG_INF) | (fg_magnitude(ratio_) < TINY) | mask_2;
        mask_4 |= fg_isnan(b_k_);
        mask_5 |= fg_isnan(u_h_k_);
        mask_6 |= (u_h_k_ < R(0.0)) | (u_h_k_ > R(1.0));
        mask_7 |= mask_3;
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask mask_8 = 0;
    mask mask_9 = 0;
    EACH(j, 0, n_j_) {
        real v_j_ = fg_load(v + j, 1);
        real u_v_j_ = fg_load(u_v_ + j, 1);
        mask_8 |= (v_j_ < R(0.0)) | (v_j_ > R(1.0));
        mask_9 |= (u_v_j_ > R(1.0)) | (u_v_j_ < R(0.0));
    }
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    for (long j_2 = 0; j_2 < n_j_; j_2++) {
        real u_v_j_2 = (real)(u_v_[j_2]);
        real a_j_ = (real)(a[j_2]);
        real v_j_2 = (real)(v[j_2]);
        mask mask_v_ = fg_isnan(v_j_2);
        mask mask_u_v_ = fg_isnan(u_v_j_2);
        mask mask_a_ = fg_isnan(a_j_);
        real t_8_j_ = (real)(t_8[j_2]);
        mask mask_t_8 = t_8_j_ > R(0.0);
        real magnitude_u_v_ = fg_magnitude(u_v_j_2);
        real total_ = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real u_h_k_2 = fg_load(u_h_ + k_2, 1);
                real b_k_2 = fg_load(b + k_2, 1);
                real t_7_k_2 = fg_load(t_7 + k_2, 1);
                real added_2 = b_k_2 + t_7_k_2;
                real negated_2 = -fg_magnitude(-added_2);
                real exp_2 = fg_exp_nonpositive(negated_2);
                real ratio_2 = fg_maximum((added_2 > R(0.0)) ? R(1.0) : R(0.0), exp_2) / (R(1.0) + exp_2);
                real W_j_ = fg_load(W + k_2 * n_j_ + j_2, n_j_);
                total_ += fg_valid((u_h_k_2 < ratio_2) ? W_j_ : R(0.0), k_2_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        real added_3 = a_j_ + total_;
        mask mask_10 = added_3 > R(0.0);
        real indicator_ = mask_10 ? R(1.0) : R(0.0);
        real negated_3 = -added_3;
        real magnitude_2 = fg_magnitude(negated_3);
        real negated_4 = -magnitude_2;
        real exp_3 = fg_exp_nonpositive(negated_4);
        real maximum_ = fg_maximum(indicator_, exp_3);
        real added_4 = R(1.0) + exp_3;
        real ratio_3 = maximum_ / added_4;
        mask mask_11 = u_v_j_2 < ratio_3;
        real indicator_2 = mask_11 ? R(1.0) : R(0.0);
        real magnitude_3 = fg_magnitude(added_3);
        mask mask_12 = magnitude_3 < FG_INF;
        mask mask_13 = !mask_12;
        real added_5 = R(1.0) + magnitude_3;
        real product_2 = R(262144.0) * added_5;
        real magnitude_4 = fg_magnitude(total_);
        mask mask_14 = product_2 < magnitude_4;
        real magnitude_5 = fg_magnitude(negated_4);
        mask mask_15 = magnitude_5 < FG_INF;
        mask mask_16 = !mask_15;
        real magnitude_6 = fg_magnitude(ratio_3);
        mask mask_17 = magnitude_6 < TINY;
        real difference_ = u_v_j_2 - ratio_3;
        real magnitude_7 = fg_magnitude(difference_);
        real product_3 = chosen_ * magnitude_7;
        mask mask_18 = product_3 < magnitude_u_v_;
        mask mask_19 = mask_v_ | mask_u_v_ | mask_a_ | mask_4 | mask_5 | mask_t_8 | mask_8 | mask_9 | mask_6 | mask_7 | mask_13 | mask_14 | mask_16 | mask_17 | mask_18;
        real checked_ = mask_19 ? FG_NAN : indicator_2;
        if (want_value_) suspect |= fg_store_one(checked_, value_ + j_2, want_value_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_gibbs_step_1", ("in W",), ("t 8",), False, ("k",), 1, 0),
            opencl.Fused("attempt_gibbs_step_2", ("in W",), ("t 9",), False, ("j",), 1, 0),
            opencl.Fused(
                "attempt_gibbs_step_3",
                ("in a", "in b", "in v", "in u_h", "in u_v", "t 9"),
                (
                    "grad W",
                    "check grad W",
                    "grad a",
                    "check grad a",
                    "grad b",
                    "check grad b",
                    "grad v",
                    "check grad v",
                    "grad u_h",
                    "check grad u_h",
                    "grad u_v",
                    "check grad u_v",
                ),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 7", ("in v", "in W"), "j"),
            opencl.Fused(
                "attempt_gibbs_step_4",
                ("in W", "in a", "in b", "in v", "in u_h", "in u_v", "t 7", "t 8"),
                ("value", "check value"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        temporaries={"t 8": ("j",), "t 9": ("k",), "t 7": ("k",)},
        source="""
static inline mask attempt_gibbs_step_1(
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
            mask_ |= fg_exceeds(fg_magnitude(W_j_), FG_INF);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_8) suspect |= fg_store_one(indicator_, t_8 + j, want_t_8);
    }
    return suspect;
}

static inline mask attempt_gibbs_step_2(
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
            mask_ |= fg_exceeds(fg_magnitude(W_j_), FG_INF);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_9) suspect |= fg_store_one(indicator_, t_9 + k, want_t_9);
    }
    return suspect;
}

static inline mask attempt_gibbs_step_3(
    input a,
    input b,
    input v,
    input u_h_,
    input u_v_,
    input t_9,
    output grad_W_, int want_grad_W_,
    mask *check_grad_W_, int want_check_grad_W_,
    output grad_a_, int want_grad_a_,
    mask *check_grad_a_, int want_check_grad_a_,
    output grad_b_, int want_grad_b_,
    mask *check_grad_b_, int want_check_grad_b_,
    output grad_v_, int want_grad_v_,
    mask *check_grad_v_, int want_check_grad_v_,
    output grad_u_h_, int want_grad_u_h_,
    mask *check_grad_u_h_, int want_check_grad_u_h_,
    output grad_u_v_, int want_grad_u_v_,
    mask *check_grad_u_v_, int want_check_grad_u_v_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_2 = 0;
    if (want_check_grad_W_ || want_grad_a_ || want_check_grad_a_ || want_grad_v_ || want_check_grad_v_ || want_grad_u_v_ || want_check_grad_u_v_) {
        EACH(j, 0, n_j_) {
            real u_v_j_ = fg_load(u_v_ + j, 1);
            real v_j_ = fg_load(v + j, 1);
            real a_j_ = fg_load(a + j, 1);
            mask mask_ = fg_is_below(R(1.0), u_v_j_) | fg_is_below(R(1.0), v_j_) | fg_is_negative(u_v_j_) | fg_is_negative(v_j_) | fg_exceeds(fg_magnitude(v_j_), FG_INF) | fg_exceeds(fg_magnitude(a_j_), FG_INF) | fg_exceeds(fg_magnitude(u_v_j_), FG_INF);
            if (want_grad_a_) suspect |= fg_store(R(0.0), grad_a_ + j, j_left, want_grad_a_);
            if (want_grad_v_) suspect |= fg_store(R(0.0), grad_v_ + j, j_left, want_grad_v_);
            if (want_grad_u_v_) suspect |= fg_store(R(0.0), grad_u_v_ + j, j_left, want_grad_u_v_);
            mask_2 |= mask_;
        }
        mask_2 = fg_anywhere(mask_2, team);
    }
    mask mask_7 = 0;
    mask mask_8 = 0;
    if (want_grad_W_ || want_check_grad_W_ || want_grad_b_ || want_check_grad_b_ || want_grad_u_h_ || want_check_grad_u_h_) {
        for (long k = 0; k < n_k_; k++) {
            real u_h_k_ = (real)(u_h_[k]);
            mask mask_u_h_ = fg_is_negative(u_h_k_);
            mask mask_u_h_2 = fg_is_below(R(1.0), u_h_k_);
            real magnitude_u_h_ = fg_magnitude(u_h_k_);
            mask mask_3 = fg_exceeds(magnitude_u_h_, FG_INF);
            real b_k_ = (real)(b[k]);
            real magnitude_b_ = fg_magnitude(b_k_);
            mask mask_4 = fg_exceeds(magnitude_b_, FG_INF);
            real t_9_k_ = (real)(t_9[k]);
            mask mask_t_9 = t_9_k_ > R(0.0);
            mask mask_5 = mask_u_h_ | mask_u_h_2 | mask_3 | mask_4 | mask_t_9;
            mask mask_6 = mask_u_h_ | mask_u_h_2 | mask_3 | mask_4;
            if (want_grad_W_) {
                EACH(j_2, 0, n_j_) {
                    if (want_grad_W_) suspect |= fg_store(R(0.0), grad_W_ + k * n_j_ + j_2, j_2_left, want_grad_W_);
                }
            }
            if (want_grad_b_) suspect |= fg_store_one(R(0.0), grad_b_ + k, want_grad_b_);
            if (want_grad_u_h_) suspect |= fg_store_one(R(0.0), grad_u_h_ + k, want_grad_u_h_);
            mask_7 |= mask_5;
            mask_8 |= mask_6;
        }
    }
    mask mask_9 = mask_2 | mask_7;
    if (want_check_grad_W_) *check_grad_W_ |= mask_9;
    if (want_check_grad_a_) *check_grad_a_ |= mask_2;
    if (want_check_grad_b_) *check_grad_b_ |= mask_8;
    if (want_check_grad_v_) *check_grad_v_ |= mask_2;
    if (want_check_grad_u_h_) *check_grad_u_h_ |= mask_8;
    if (want_check_grad_u_v_) *check_grad_u_v_ |= mask_2;
    return suspect;
}

static inline mask attempt_gibbs_step_4(
    input W,
    input a,
    input b,
    input v,
    input u_h_,
    input u_v_,
    input t_7,
    input t_8,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(1048576.0) * SLACK;
    real chosen_ = FULL_PRECISION ? R(281474976710656.0) : product_;
    real product_2 = TINY * R(524288.0);
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    mask mask_7 = 0;
    mask mask_8 = 0;
    EACH(k, 0, n_k_) {
        real u_h_k_ = fg_load(u_h_ + k, 1);
        real b_k_ = fg_load(b + k, 1);
        real t_7_k_ = fg_load(t_7 + k, 1);
        real added_ = b_k_ + t_7_k_;
        real magnitude_ = fg_magnitude(added_);
        real negated_ = -magnitude_;
        real exp_ = fg_exp_nonpositive(negated_);
        real ratio_ = ((added_ < R(0.0)) ? exp_ : R(1.0)) / (R(1.0) + exp_);
        mask mask_ = fg_is_below(chosen_ * fg_magnitude(u_h_k_ - ratio_), u_h_k_);
        mask mask_2 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
        mask mask_3 = fg_is_below(R(262144.0), fg_magnitude(t_7_k_)) | mask_2 | fg_is_below(ratio_, product_2);
        mask_4 |= mask_;
        mask_5 |= fg_is_negative(u_h_k_) | fg_is_below(R(1.0), u_h_k_);
        mask_6 |= fg_exceeds(fg_magnitude(b_k_), FG_INF);
        mask_7 |= fg_exceeds(fg_magnitude(u_h_k_), FG_INF);
        mask_8 |= mask_3;
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask_8 = fg_anywhere(mask_8, team);
    mask mask_19 = 0;
    mask mask_20 = 0;
    mask mask_21 = 0;
    for (long j = 0; j < n_j_; j++) {
        real u_v_j_ = (real)(u_v_[j]);
        mask mask_u_v_ = fg_is_below(R(1.0), u_v_j_);
        mask mask_u_v_2 = fg_is_negative(u_v_j_);
        mask mask_9 = mask_u_v_ | mask_u_v_2;
        real v_j_ = (real)(v[j]);
        mask mask_v_ = fg_is_below(R(1.0), v_j_);
        mask mask_v_2 = fg_is_negative(v_j_);
        mask mask_10 = mask_v_ | mask_v_2;
        real magnitude_v_ = fg_magnitude(v_j_);
        mask mask_11 = fg_exceeds(magnitude_v_, FG_INF);
        real a_j_ = (real)(a[j]);
        real magnitude_a_ = fg_magnitude(a_j_);
        mask mask_12 = fg_exceeds(magnitude_a_, FG_INF);
        real magnitude_u_v_ = fg_magnitude(u_v_j_);
        mask mask_13 = fg_exceeds(magnitude_u_v_, FG_INF);
        real t_8_j_ = (real)(t_8[j]);
        mask mask_t_8 = t_8_j_ > R(0.0);
        real total_ = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real u_h_k_2 = fg_load(u_h_ + k_2, 1);
                real b_k_2 = fg_load(b + k_2, 1);
                real t_7_k_2 = fg_load(t_7 + k_2, 1);
                real added_2 = b_k_2 + t_7_k_2;
                real magnitude_2 = fg_magnitude(added_2);
                real negated_2 = -magnitude_2;
                real exp_2 = fg_exp_nonpositive(negated_2);
                real ratio_2 = ((added_2 < R(0.0)) ? exp_2 : R(1.0)) / (R(1.0) + exp_2);
                real W_j_ = fg_load(W + k_2 * n_j_ + j, n_j_);
                total_ += fg_valid((u_h_k_2 < ratio_2) ? W_j_ : R(0.0), k_2_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        real magnitude_3 = fg_magnitude(total_);
        mask mask_14 = fg_is_below(R(262144.0), magnitude_3);
        real added_3 = a_j_ + total_;
        real magnitude_4 = fg_magnitude(added_3);
        real negated_3 = -magnitude_4;
        real magnitude_5 = fg_magnitude(negated_3);
        real most_ = fg_most(magnitude_5, magnitude_4);
        mask mask_15 = fg_reaches(most_, FG_INF);
        mask mask_16 = added_3 < R(0.0);
        real exp_3 = fg_exp_nonpositive(negated_3);
        real chosen_2 = mask_16 ? exp_3 : R(1.0);
        real added_4 = R(1.0) + exp_3;
        real ratio_3 = chosen_2 / added_4;
        mask mask_17 = fg_is_below(ratio_3, product_2);
        mask mask_18 = mask_11 | mask_12 | mask_13 | mask_t_8 | mask_14 | mask_15 | mask_17;
        mask_19 |= mask_9;
        mask_20 |= mask_10;
        mask_21 |= mask_18;
    }
    mask mask_22 = mask_5 | mask_6 | mask_19 | mask_7 | mask_20 | mask_8 | mask_21;
    for (long j_2 = 0; j_2 < n_j_; j_2++) {
        real u_v_j_2 = (real)(u_v_[j_2]);
        real a_j_2 = (real)(a[j_2]);
        real total_2 = R(0.0);
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_2 = R(0.0);
            EACH(k_3, start, min(start + BLOCK, n_k_)) {
                real u_h_k_3 = fg_load(u_h_ + k_3, 1);
                real b_k_3 = fg_load(b + k_3, 1);
                real t_7_k_3 = fg_load(t_7 + k_3, 1);
                real added_5 = b_k_3 + t_7_k_3;
                real magnitude_6 = fg_magnitude(added_5);
                real negated_4 = -magnitude_6;
                real exp_4 = fg_exp_nonpositive(negated_4);
                real ratio_4 = ((added_5 < R(0.0)) ? exp_4 : R(1.0)) / (R(1.0) + exp_4);
                real W_j_2 = fg_load(W + k_3 * n_j_ + j_2, n_j_);
                total_2 += fg_valid((u_h_k_3 < ratio_4) ? W_j_2 : R(0.0), k_3_left, R(0.0));
            }
            fg_add(&total_2_tally_, total_2);
        }
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        real added_6 = a_j_2 + total_2;
        mask mask_23 = added_6 < R(0.0);
        real magnitude_7 = fg_magnitude(added_6);
        real negated_5 = -magnitude_7;
        real exp_5 = fg_exp_nonpositive(negated_5);
        real chosen_3 = mask_23 ? exp_5 : R(1.0);
        real added_7 = R(1.0) + exp_5;
        real ratio_5 = chosen_3 / added_7;
        mask mask_24 = u_v_j_2 < ratio_5;
        real indicator_ = mask_24 ? R(1.0) : R(0.0);
        real difference_ = u_v_j_2 - ratio_5;
        real magnitude_8 = fg_magnitude(difference_);
        real product_3 = chosen_ * magnitude_8;
        mask mask_25 = fg_is_below(product_3, u_v_j_2);
        mask mask_26 = mask_4 | mask_25;
        real checked_ = mask_26 ? FG_NAN : indicator_;
        if (want_value_) suspect |= fg_store_one(checked_, value_ + j_2, want_value_);
    }
    if (want_check_value_) *check_value_ |= mask_22;
    return suspect;
}
""",
    ),
)
