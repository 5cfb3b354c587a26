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
            opencl.Fused("guarded_gibbs_step_2", ("in W",), ("t 15",), False, ("j",), 1, 0),
            opencl.Fused(
                "guarded_gibbs_step_3",
                ("in a", "in v", "in u_v", "in cotangent"),
                ("t 9", "t 13", "grad u_v"),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused("guarded_gibbs_step_4", ("in W",), ("t 10",), False, ("j",), 1, 0),
            opencl.Contraction("t 7", ("in v", "in W"), "j"),
            opencl.Fused(
                "guarded_gibbs_step_5",
                (
                    "in W",
                    "in a",
                    "in b",
                    "in v",
                    "in u_h",
                    "in u_v",
                    "in cotangent",
                    "t 15",
                    "t 7",
                ),
                ("grad a", "grad b", "grad v", "grad u_h"),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 11", ("t 9", "t 10"), "j"),
            opencl.Contraction("t 12", ("t 10", "t 9"), "j"),
            opencl.Fused(
                "guarded_gibbs_step_6",
                (
                    "in W",
                    "in a",
                    "in b",
                    "in v",
                    "in u_h",
                    "in u_v",
                    "t 11",
                    "t 12",
                    "t 7",
                    "t 8",
                ),
                ("value",),
                False,
                ("j", "k"),
                2,
                0,
            ),
            opencl.Contraction("t 14", ("in v", "t 13"), "j"),
            opencl.Fused(
                "guarded_gibbs_step_7",
                (
                    "in W",
                    "in a",
                    "in b",
                    "in v",
                    "in u_h",
                    "in u_v",
                    "in cotangent",
                    "t 14",
                    "t 7",
                ),
                ("grad W",),
                False,
                ("j", "k"),
                2,
                0,
            ),
        ),
        temporaries={
            "t 8": ("j",),
            "t 15": ("k",),
            "t 9": ("j",),
            "t 13": ("k", "j"),
            "t 10": ("k", "j"),
            "t 7": ("k",),
            "t 11": ("k",),
            "t 12": ("k",),
            "t 14": ("k",),
        },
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
    output t_15, int want_t_15,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        mask mask_ = 0;
        EACH(j, 0, n_j_) {
            real W_j_ = fg_load(W + k * n_j_ + j, 1);
            mask_ |= fg_isnan(W_j_);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_15) suspect |= fg_store_one(indicator_, t_15 + k, want_t_15);
    }
    return suspect;
}

static inline mask guarded_gibbs_step_3(
    input a,
    input v,
    input u_v_,
    input cotangent_,
    output t_9, int want_t_9,
    output t_13, int want_t_13,
    output grad_u_v_, int want_grad_u_v_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    if (want_t_9 || want_grad_u_v_) {
        EACH(j, 0, n_j_) {
            real cotangent_j_ = fg_load(cotangent_ + j, 1);
            real v_j_ = fg_load(v + j, 1);
            if (want_t_9) suspect |= fg_store(fg_magnitude(v_j_), t_9 + j, j_left, want_t_9);
            mask_ |= !(cotangent_j_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
    }
    if (want_t_13) {
        for (long k = 0; k < n_k_; k++) {
            real added_ = R(1.0) + (real)((scalar)k);
            if (want_t_13) {
                EACH(j_2, 0, n_j_) {
                    if (want_t_13) suspect |= fg_store(added_ + R(3.141592653589793) * fg_positions(j_2), t_13 + k * n_j_ + j_2, j_2_left, want_t_13);
                }
            }
        }
    }
    mask mask_2 = !mask_;
    if (want_grad_u_v_) {
        EACH(j_3, 0, n_j_) {
            real v_j_2 = fg_load(v + j_3, 1);
            real u_v_j_ = fg_load(u_v_ + j_3, 1);
            real a_j_ = fg_load(a + j_3, 1);
            mask mask_3 = fg_isnan(v_j_2) | (u_v_j_ > R(1.0)) | (v_j_2 < R(0.0)) | fg_isnan(u_v_j_) | (u_v_j_ < R(0.0)) | fg_isnan(a_j_) | (v_j_2 > R(1.0));
            if (want_grad_u_v_) suspect |= fg_store(mask_2 ? R(0.0) : (mask_3 ? FG_NAN : R(0.0)), grad_u_v_ + j_3, j_3_left, want_grad_u_v_);
        }
    }
    return suspect;
}

static inline mask guarded_gibbs_step_4(
    input W,
    output t_10, int want_t_10,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        EACH(j, 0, n_j_) {
            real W_j_ = fg_load(W + k * n_j_ + j, 1);
            if (want_t_10) suspect |= fg_store(fg_magnitude(W_j_), t_10 + k * n_j_ + j, j_left, want_t_10);
        }
    }
    return suspect;
}

static inline mask guarded_gibbs_step_5(
    input W,
    input a,
    input b,
    input v,
    input u_h_,
    input u_v_,
    input cotangent_,
    input t_15,
    input t_7,
    output grad_a_, int want_grad_a_,
    output grad_b_, int want_grad_b_,
    output grad_v_, int want_grad_v_,
    output grad_u_h_, int want_grad_u_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    for (long j = 0; j < n_j_; j++) {
        real cotangent_j_ = (real)(cotangent_[j]);
        mask mask_cotangent_ = cotangent_j_ == R(0.0);
        mask mask_ = !mask_cotangent_;
        real a_j_ = (real)(a[j]);
        real u_v_j_ = (real)(u_v_[j]);
        real total_ = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            EACH(k, start, min(start + BLOCK, n_k_)) {
                real u_h_k_ = fg_load(u_h_ + k, 1);
                real b_k_ = fg_load(b + k, 1);
                real t_7_k_ = fg_load(t_7 + k, 1);
                real added_ = b_k_ + t_7_k_;
                real negated_ = -added_;
                real exp_ = fg_exp_nonpositive(-fg_magnitude(negated_));
                real added_2 = R(1.0) + exp_;
                real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
                real W_j_ = fg_load(W + k * n_j_ + j, n_j_);
                total_ += fg_valid((u_h_k_ < ratio_) ? W_j_ : R(0.0), k_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        real added_3 = a_j_ + total_;
        mask mask_2 = added_3 > R(0.0);
        real indicator_ = mask_2 ? R(1.0) : R(0.0);
        real negated_2 = -added_3;
        real magnitude_ = fg_magnitude(negated_2);
        real negated_3 = -magnitude_;
        real exp_2 = fg_exp_nonpositive(negated_3);
        real maximum_ = fg_maximum(indicator_, exp_2);
        real added_4 = R(1.0) + exp_2;
        real ratio_2 = maximum_ / added_4;
        mask mask_3 = ratio_2 == u_v_j_;
        mask_4 |= mask_;
        mask_5 |= mask_3;
    }
    mask mask_11 = 0;
    if (want_grad_v_) {
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real b_k_2 = (real)(b[k_2]);
            real t_7_k_2 = (real)(t_7[k_2]);
            real added_5 = b_k_2 + t_7_k_2;
            mask mask_6 = added_5 > R(0.0);
            real indicator_2 = mask_6 ? R(1.0) : R(0.0);
            real negated_4 = -added_5;
            real magnitude_2 = fg_magnitude(negated_4);
            real negated_5 = -magnitude_2;
            real exp_3 = fg_exp_nonpositive(negated_5);
            real maximum_2 = fg_maximum(indicator_2, exp_3);
            real added_6 = R(1.0) + exp_3;
            real ratio_3 = maximum_2 / added_6;
            real u_h_k_2 = (real)(u_h_[k_2]);
            mask mask_7 = ratio_3 == u_h_k_2;
            real product_ = R(0.3183098861837907) * ratio_3;
            mask mask_8 = negated_4 > R(0.0);
            real indicator_3 = mask_8 ? R(1.0) : R(0.0);
            real maximum_3 = fg_maximum(indicator_3, exp_3);
            real ratio_4 = maximum_3 / added_6;
            real product_2 = product_ * ratio_4;
            real total_2 = R(0.0);
            if (want_grad_v_) {
                fg_tally total_2_tally_ = FG_EMPTY;
                BLOCKS(start, n_j_) {
                    total_2 = R(0.0);
                    EACH(j_2, start, min(start + BLOCK, n_j_)) {
                        real added_7 = R(1.0) + fg_positions(j_2);
                        real W_j_2 = fg_load(W + k_2 * n_j_ + j_2, 1);
                        total_2 += fg_valid(fg_magnitude(added_7 * W_j_2), j_2_left, R(0.0));
                    }
                    fg_add(&total_2_tally_, total_2);
                }
                total_2 = fg_total(fg_settle(total_2_tally_), team);
            }
            real product_3 = product_2 * total_2;
            mask mask_9 = product_3 == R(0.0);
            mask mask_10 = mask_7 & mask_9;
            mask_11 |= mask_10;
        }
    }
    mask mask_12 = !mask_4;
    for (long j_3 = 0; j_3 < n_j_; j_3++) {
        real v_j_ = (real)(v[j_3]);
        mask mask_v_ = fg_isnan(v_j_);
        real u_v_j_2 = (real)(u_v_[j_3]);
        mask mask_u_v_ = u_v_j_2 > R(1.0);
        mask mask_v_2 = v_j_ < R(0.0);
        mask mask_u_v_2 = fg_isnan(u_v_j_2);
        mask mask_u_v_3 = u_v_j_2 < R(0.0);
        real a_j_2 = (real)(a[j_3]);
        mask mask_a_ = fg_isnan(a_j_2);
        mask mask_v_3 = v_j_ > R(1.0);
        real added_8 = R(1.0) + (real)((scalar)j_3);
        real total_3 = R(0.0);
        mask mask_14 = 0;
        fg_tally total_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_3 = R(0.0);
            EACH(k_3, start, min(start + BLOCK, n_k_)) {
                real u_h_k_3 = fg_load(u_h_ + k_3, 1);
                real b_k_3 = fg_load(b + k_3, 1);
                real t_7_k_3 = fg_load(t_7 + k_3, 1);
                real added_9 = b_k_3 + t_7_k_3;
                real negated_6 = -added_9;
                real exp_4 = fg_exp_nonpositive(-fg_magnitude(negated_6));
                real added_10 = R(1.0) + exp_4;
                real ratio_5 = fg_maximum((added_9 > R(0.0)) ? R(1.0) : R(0.0), exp_4) / added_10;
                real W_j_3 = fg_load(W + k_3 * n_j_ + j_3, n_j_);
                mask mask_13 = ratio_5 == u_h_k_3;
                total_3 += fg_valid((u_h_k_3 < ratio_5) ? W_j_3 : R(0.0), k_3_left, R(0.0));
                mask_14 |= fg_isnan(W_j_3) & mask_13;
            }
            fg_add(&total_3_tally_, total_3);
        }
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        mask_14 = fg_anywhere(mask_14, team);
        real added_11 = a_j_2 + total_3;
        mask mask_15 = added_11 > R(0.0);
        real indicator_4 = mask_15 ? R(1.0) : R(0.0);
        real negated_7 = -added_11;
        real magnitude_3 = fg_magnitude(negated_7);
        real negated_8 = -magnitude_3;
        real exp_5 = fg_exp_nonpositive(negated_8);
        real maximum_4 = fg_maximum(indicator_4, exp_5);
        real added_12 = R(1.0) + exp_5;
        real ratio_6 = maximum_4 / added_12;
        mask mask_16 = ratio_6 == u_v_j_2;
        real product_4 = added_8 * ratio_6;
        mask mask_17 = negated_7 > R(0.0);
        real indicator_5 = mask_17 ? R(1.0) : R(0.0);
        real maximum_5 = fg_maximum(indicator_5, exp_5);
        real ratio_7 = maximum_5 / added_12;
        real product_5 = product_4 * ratio_7;
        mask mask_18 = product_5 == R(0.0);
        mask mask_19 = mask_16 & mask_18;
        mask mask_20 = mask_v_ | mask_u_v_ | mask_v_2 | mask_u_v_2 | mask_u_v_3 | mask_a_ | mask_v_3 | mask_19;
        real checked_ = mask_20 ? FG_NAN : R(0.0);
        real cleared_ = mask_12 ? R(0.0) : checked_;
        mask mask_21 = mask_v_ | mask_u_v_ | mask_v_2 | mask_u_v_2 | mask_u_v_3 | mask_a_ | mask_v_3 | mask_14 | mask_11 | mask_5;
        real checked_2 = mask_21 ? FG_NAN : R(0.0);
        real cleared_2 = mask_12 ? R(0.0) : checked_2;
        if (want_grad_a_) suspect |= fg_store_one(cleared_, grad_a_ + j_3, want_grad_a_);
        if (want_grad_v_) suspect |= fg_store_one(cleared_2, grad_v_ + j_3, want_grad_v_);
    }
    if (want_grad_b_ || want_grad_u_h_) {
        EACH(k_4, 0, n_k_) {
            real u_h_k_4 = fg_load(u_h_ + k_4, 1);
            mask mask_u_h_ = u_h_k_4 < R(0.0);
            real b_k_4 = fg_load(b + k_4, 1);
            mask mask_b_ = fg_isnan(b_k_4);
            mask mask_u_h_2 = fg_isnan(u_h_k_4);
            mask mask_u_h_3 = u_h_k_4 > R(1.0);
            real t_15_k_ = fg_load(t_15 + k_4, 1);
            real t_7_k_4 = fg_load(t_7 + k_4, 1);
            real added_13 = b_k_4 + t_7_k_4;
            real negated_9 = -added_13;
            real exp_6 = fg_exp_nonpositive(-fg_magnitude(negated_9));
            real added_14 = R(1.0) + exp_6;
            real ratio_8 = fg_maximum((added_13 > R(0.0)) ? R(1.0) : R(0.0), exp_6) / added_14;
            mask mask_22 = ratio_8 == u_h_k_4;
            mask mask_23 = (t_15_k_ > R(0.0)) & mask_22;
            real maximum_6 = fg_maximum((negated_9 > R(0.0)) ? R(1.0) : R(0.0), exp_6);
            real ratio_9 = maximum_6 / added_14;
            mask mask_24 = (R(1.0) + fg_positions(k_4)) * ratio_8 * ratio_9 == R(0.0);
            mask mask_25 = mask_u_h_ | mask_b_ | mask_u_h_2 | mask_u_h_3 | mask_23 | (mask_22 & mask_24) | mask_5;
            mask mask_26 = mask_u_h_ | mask_b_ | mask_u_h_2 | mask_u_h_3 | mask_23 | mask_5;
            if (want_grad_b_) suspect |= fg_store(mask_12 ? R(0.0) : (mask_25 ? FG_NAN : R(0.0)), grad_b_ + k_4, k_4_left, want_grad_b_);
            if (want_grad_u_h_) suspect |= fg_store(mask_12 ? R(0.0) : (mask_26 ? FG_NAN : R(0.0)), grad_u_h_ + k_4, k_4_left, want_grad_u_h_);
        }
    }
    return suspect;
}

static inline mask guarded_gibbs_step_6(
    input W,
    input a,
    input b,
    input v,
    input u_h_,
    input u_v_,
    input t_11,
    input t_12,
    input t_7,
    input t_8,
    output value_, int want_value_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real square_ = fg_square(SLACK);
    real ratio_ = R(1.1920928955078125e-07) / square_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : ratio_;
    real product_ = R(4.0) * chosen_;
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
        real indicator_ = (added_ > R(0.0)) ? R(1.0) : R(0.0);
        real exp_ = fg_exp_nonpositive(negated_);
        real maximum_ = fg_maximum(indicator_, exp_);
        real added_2 = R(1.0) + exp_;
        real ratio_2 = maximum_ / added_2;
        real magnitude_2 = fg_magnitude(ratio_2);
        real t_11_k_ = fg_load(t_11 + k, 1);
        real t_12_k_ = fg_load(t_12 + k, 1);
        real added_3 = (t_11_k_ + t_12_k_ + magnitude_) * exp_ + exp_ + TINY;
        real chosen_2 = (added_3 * chosen_ < fg_magnitude(indicator_ - exp_)) ? ((maximum_ == indicator_) ? R(0.0) : added_3) : added_3;
        real magnitude_3 = fg_magnitude(added_2);
        real ratio_3 = (chosen_2 + (added_3 + magnitude_3) * magnitude_2) / magnitude_3;
        mask mask_2 = ratio_3 + magnitude_2 + TINY <= fg_magnitude(u_h_k_ - ratio_2) / product_;
        mask mask_3 = !(magnitude_ < FG_INF) | mask_ | !(fg_magnitude(negated_) < FG_INF) | fg_isnan(ratio_2) | (magnitude_2 < TINY) | !mask_2;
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
        real total_ = R(0.0);
        real total_2 = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real u_h_k_2 = fg_load(u_h_ + k_2, 1);
                real b_k_2 = fg_load(b + k_2, 1);
                real t_7_k_2 = fg_load(t_7 + k_2, 1);
                real added_4 = b_k_2 + t_7_k_2;
                real indicator_2 = (added_4 > R(0.0)) ? R(1.0) : R(0.0);
                real negated_2 = -fg_magnitude(-added_4);
                real exp_2 = fg_exp_nonpositive(negated_2);
                real maximum_2 = fg_maximum(indicator_2, exp_2);
                real added_5 = R(1.0) + exp_2;
                real ratio_4 = maximum_2 / added_5;
                real W_j_ = fg_load(W + k_2 * n_j_ + j_2, n_j_);
                real chosen_3 = (u_h_k_2 < ratio_4) ? W_j_ : R(0.0);
                total_ += fg_valid(chosen_3, k_2_left, R(0.0));
                total_2 += fg_valid(fg_magnitude(chosen_3), k_2_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        real added_6 = a_j_ + total_;
        mask mask_10 = added_6 > R(0.0);
        real indicator_3 = mask_10 ? R(1.0) : R(0.0);
        real negated_3 = -added_6;
        real magnitude_4 = fg_magnitude(negated_3);
        real negated_4 = -magnitude_4;
        real exp_3 = fg_exp_nonpositive(negated_4);
        real maximum_3 = fg_maximum(indicator_3, exp_3);
        real added_7 = R(1.0) + exp_3;
        real ratio_5 = maximum_3 / added_7;
        mask mask_11 = u_v_j_2 < ratio_5;
        real indicator_4 = mask_11 ? R(1.0) : R(0.0);
        real magnitude_5 = fg_magnitude(added_6);
        mask mask_12 = magnitude_5 < FG_INF;
        mask mask_13 = !mask_12;
        real added_8 = R(1.0) + magnitude_5;
        real product_2 = R(262144.0) * added_8;
        real magnitude_6 = fg_magnitude(total_);
        mask mask_14 = product_2 < magnitude_6;
        real magnitude_7 = fg_magnitude(negated_4);
        mask mask_15 = magnitude_7 < FG_INF;
        mask mask_16 = !mask_15;
        mask mask_17 = fg_isnan(ratio_5);
        real magnitude_8 = fg_magnitude(ratio_5);
        mask mask_18 = magnitude_8 < TINY;
        real added_9 = total_2 + magnitude_5;
        real product_3 = added_9 * exp_3;
        real added_10 = product_3 + exp_3;
        real added_11 = added_10 + TINY;
        real product_4 = added_11 * chosen_;
        real difference_ = indicator_3 - exp_3;
        real magnitude_9 = fg_magnitude(difference_);
        mask mask_19 = product_4 < magnitude_9;
        mask mask_20 = maximum_3 == indicator_3;
        real chosen_4 = mask_20 ? R(0.0) : added_11;
        real chosen_5 = mask_19 ? chosen_4 : added_11;
        real magnitude_10 = fg_magnitude(added_7);
        real added_12 = added_11 + magnitude_10;
        real product_5 = added_12 * magnitude_8;
        real added_13 = chosen_5 + product_5;
        real ratio_6 = added_13 / magnitude_10;
        real added_14 = ratio_6 + magnitude_8;
        real added_15 = added_14 + TINY;
        real difference_2 = u_v_j_2 - ratio_5;
        real magnitude_11 = fg_magnitude(difference_2);
        real ratio_7 = magnitude_11 / product_;
        mask mask_21 = added_15 <= ratio_7;
        mask mask_22 = !mask_21;
        mask mask_23 = mask_v_ | mask_u_v_ | mask_a_ | mask_4 | mask_5 | mask_t_8 | mask_8 | mask_9 | mask_6 | mask_13 | mask_14 | mask_16 | mask_7 | mask_17 | mask_18 | mask_22;
        real checked_ = mask_23 ? FG_NAN : indicator_4;
        if (want_value_) suspect |= fg_store_one(checked_, value_ + j_2, want_value_);
    }
    return suspect;
}

static inline mask guarded_gibbs_step_7(
    input W,
    input a,
    input b,
    input v,
    input u_h_,
    input u_v_,
    input cotangent_,
    input t_14,
    input t_7,
    output grad_W_, int want_grad_W_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_10 = 0;
    mask mask_11 = 0;
    mask mask_12 = 0;
    mask mask_13 = 0;
    for (long j = 0; j < n_j_; j++) {
        real a_j_ = (real)(a[j]);
        real u_v_j_ = (real)(u_v_[j]);
        real product_ = R(3.141592653589793) * (real)((scalar)j);
        real cotangent_j_ = (real)(cotangent_[j]);
        mask mask_cotangent_ = cotangent_j_ == R(0.0);
        mask mask_ = !mask_cotangent_;
        real total_ = R(0.0);
        real total_2 = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(k, start, min(start + BLOCK, n_k_)) {
                real u_h_k_ = fg_load(u_h_ + k, 1);
                real b_k_ = fg_load(b + k, 1);
                real t_7_k_ = fg_load(t_7 + k, 1);
                real added_ = b_k_ + t_7_k_;
                real negated_ = -added_;
                real exp_ = fg_exp_nonpositive(-fg_magnitude(negated_));
                real added_2 = R(1.0) + exp_;
                real ratio_ = fg_maximum((added_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
                mask mask_2 = u_h_k_ < ratio_;
                real W_j_ = fg_load(W + k * n_j_ + j, n_j_);
                total_ += fg_valid(mask_2 ? W_j_ : R(0.0), k_left, R(0.0));
                total_2 += fg_valid(mask_2 ? (R(1.0) + fg_positions(k) + product_) : R(0.0), k_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        real added_3 = a_j_ + total_;
        mask mask_3 = added_3 > R(0.0);
        real indicator_ = mask_3 ? R(1.0) : R(0.0);
        real negated_2 = -added_3;
        real magnitude_ = fg_magnitude(negated_2);
        real negated_3 = -magnitude_;
        real exp_2 = fg_exp_nonpositive(negated_3);
        real maximum_ = fg_maximum(indicator_, exp_2);
        real added_4 = R(1.0) + exp_2;
        real ratio_2 = maximum_ / added_4;
        mask mask_4 = ratio_2 == u_v_j_;
        real product_2 = R(0.3183098861837907) * total_2;
        real product_3 = product_2 * ratio_2;
        mask mask_5 = negated_2 > R(0.0);
        real indicator_2 = mask_5 ? R(1.0) : R(0.0);
        real maximum_2 = fg_maximum(indicator_2, exp_2);
        real ratio_3 = maximum_2 / added_4;
        real product_4 = product_3 * ratio_3;
        mask mask_6 = product_4 == R(0.0);
        mask mask_7 = mask_4 & mask_6;
        mask mask_8 = !mask_6;
        mask mask_9 = mask_4 & mask_8;
        mask_10 |= mask_4;
        mask_11 |= mask_7;
        mask_12 |= mask_9;
        mask_13 |= mask_;
    }
    mask mask_14 = !mask_13;
    for (long k_2 = 0; k_2 < n_k_; k_2++) {
        real u_h_k_2 = (real)(u_h_[k_2]);
        mask mask_u_h_ = u_h_k_2 < R(0.0);
        real b_k_2 = (real)(b[k_2]);
        mask mask_b_ = fg_isnan(b_k_2);
        mask mask_u_h_2 = fg_isnan(u_h_k_2);
        mask mask_u_h_3 = u_h_k_2 > R(1.0);
        real t_7_k_2 = (real)(t_7[k_2]);
        real added_5 = b_k_2 + t_7_k_2;
        mask mask_15 = added_5 > R(0.0);
        real indicator_3 = mask_15 ? R(1.0) : R(0.0);
        real negated_4 = -added_5;
        real magnitude_2 = fg_magnitude(negated_4);
        real negated_5 = -magnitude_2;
        real exp_3 = fg_exp_nonpositive(negated_5);
        real maximum_3 = fg_maximum(indicator_3, exp_3);
        real added_6 = R(1.0) + exp_3;
        real ratio_4 = maximum_3 / added_6;
        mask mask_16 = ratio_4 == u_h_k_2;
        real product_5 = R(0.3183098861837907) * ratio_4;
        real t_14_k_ = (real)(t_14[k_2]);
        real product_6 = product_5 * t_14_k_;
        mask mask_17 = negated_4 > R(0.0);
        real indicator_4 = mask_17 ? R(1.0) : R(0.0);
        real maximum_4 = fg_maximum(indicator_4, exp_3);
        real ratio_5 = maximum_4 / added_6;
        real product_7 = product_6 * ratio_5;
        mask mask_18 = product_7 == R(0.0);
        mask mask_19 = mask_16 & mask_18;
        mask mask_20 = !mask_18;
        mask mask_21 = mask_16 & mask_20 & mask_12;
        EACH(j_2, 0, n_j_) {
            real v_j_ = fg_load(v + j_2, 1);
            real u_v_j_2 = fg_load(u_v_ + j_2, 1);
            real a_j_2 = fg_load(a + j_2, 1);
            real W_j_2 = fg_load(W + k_2 * n_j_ + j_2, 1);
            mask mask_W_ = fg_isnan(W_j_2);
            mask mask_22 = fg_isnan(v_j_) | (u_v_j_2 > R(1.0)) | (v_j_ < R(0.0)) | fg_isnan(u_v_j_2) | (u_v_j_2 < R(0.0)) | mask_u_h_ | fg_isnan(a_j_2) | mask_b_ | mask_W_ | (v_j_ > R(1.0)) | mask_u_h_2 | mask_u_h_3 | (mask_W_ & mask_16) | mask_19 | mask_10 | mask_11 | mask_21;
            if (want_grad_W_) suspect |= fg_store(mask_14 ? R(0.0) : (mask_22 ? FG_NAN : R(0.0)), grad_W_ + k_2 * n_j_ + j_2, j_2_left, want_grad_W_);
        }
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_gibbs_step_1", ("in W",), ("t 12",), False, ("k",), 1, 0),
            opencl.Fused("attempt_gibbs_step_2", ("in W",), ("t 13",), False, ("j",), 1, 0),
            opencl.Fused(
                "attempt_gibbs_step_3",
                ("in a", "in v", "in u_v", "in cotangent"),
                ("t 8", "grad a", "grad b", "grad v", "grad u_h", "grad u_v", "check grad u_v"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Fused("attempt_gibbs_step_4", ("in W",), ("t 9",), False, ("j",), 1, 0),
            opencl.Fused("attempt_gibbs_step_5", ("in cotangent",), ("grad W",), False, ("j",), 1, 0),
            opencl.Contraction("t 7", ("in v", "in W"), "j"),
            opencl.Fused(
                "attempt_gibbs_step_6",
                ("in W", "in a", "in b", "in v", "in u_h", "in u_v", "t 12", "t 13", "t 7"),
                (
                    "check value",
                    "check grad W",
                    "check grad a",
                    "check grad b",
                    "check grad v",
                    "check grad u_h",
                ),
                False,
                ("k",),
                2,
                0,
            ),
            opencl.Contraction("t 10", ("t 8", "t 9"), "j"),
            opencl.Contraction("t 11", ("t 9", "t 8"), "j"),
            opencl.Fused(
                "attempt_gibbs_step_7",
                ("in W", "in a", "in b", "in u_h", "in u_v", "t 10", "t 11", "t 7"),
                ("value",),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        temporaries={
            "t 12": ("j",),
            "t 13": ("k",),
            "t 8": ("j",),
            "t 9": ("k", "j"),
            "t 7": ("k",),
            "t 10": ("k",),
            "t 11": ("k",),
        },
        source="""
static inline mask attempt_gibbs_step_1(
    input W,
    output t_12, int want_t_12,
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
        if (want_t_12) suspect |= fg_store_one(indicator_, t_12 + j, want_t_12);
    }
    return suspect;
}

static inline mask attempt_gibbs_step_2(
    input W,
    output t_13, int want_t_13,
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
        if (want_t_13) suspect |= fg_store_one(indicator_, t_13 + k, want_t_13);
    }
    return suspect;
}

static inline mask attempt_gibbs_step_3(
    input a,
    input v,
    input u_v_,
    input cotangent_,
    output t_8, int want_t_8,
    output grad_a_, int want_grad_a_,
    output grad_b_, int want_grad_b_,
    output grad_v_, int want_grad_v_,
    output grad_u_h_, int want_grad_u_h_,
    output grad_u_v_, int want_grad_u_v_,
    mask *check_grad_u_v_, int want_check_grad_u_v_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_2 = 0;
    mask mask_3 = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        real u_v_j_ = fg_load(u_v_ + j, 1);
        real v_j_ = fg_load(v + j, 1);
        real magnitude_v_ = fg_magnitude(v_j_);
        real a_j_ = fg_load(a + j, 1);
        mask mask_ = fg_is_below(R(1.0), u_v_j_) | fg_is_below(R(1.0), v_j_) | fg_is_negative(u_v_j_) | fg_is_negative(v_j_) | fg_exceeds(magnitude_v_, FG_INF) | fg_exceeds(fg_magnitude(a_j_), FG_INF) | fg_exceeds(fg_magnitude(u_v_j_), FG_INF);
        if (want_t_8) suspect |= fg_store(magnitude_v_, t_8 + j, j_left, want_t_8);
        mask_2 |= !(cotangent_j_ == R(0.0));
        mask_3 |= mask_;
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask mask_4 = !mask_2;
    real cleared_ = mask_4 ? R(0.0) : R(0.0);
    if (want_grad_a_ || want_grad_v_ || want_grad_u_v_) {
        EACH(j_2, 0, n_j_) {
            if (want_grad_a_) suspect |= fg_store(cleared_, grad_a_ + j_2, j_2_left, want_grad_a_);
            if (want_grad_v_) suspect |= fg_store(cleared_, grad_v_ + j_2, j_2_left, want_grad_v_);
            if (want_grad_u_v_) suspect |= fg_store(cleared_, grad_u_v_ + j_2, j_2_left, want_grad_u_v_);
        }
    }
    if (want_grad_b_ || want_grad_u_h_) {
        EACH(k, 0, n_k_) {
            if (want_grad_b_) suspect |= fg_store(cleared_, grad_b_ + k, k_left, want_grad_b_);
            if (want_grad_u_h_) suspect |= fg_store(cleared_, grad_u_h_ + k, k_left, want_grad_u_h_);
        }
    }
    if (want_check_grad_u_v_) *check_grad_u_v_ |= mask_3;
    return suspect;
}

static inline mask attempt_gibbs_step_4(
    input W,
    output t_9, int want_t_9,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        EACH(j, 0, n_j_) {
            real W_j_ = fg_load(W + k * n_j_ + j, 1);
            if (want_t_9) suspect |= fg_store(fg_magnitude(W_j_), t_9 + k * n_j_ + j, j_left, want_t_9);
        }
    }
    return suspect;
}

static inline mask attempt_gibbs_step_5(
    input cotangent_,
    output grad_W_, int want_grad_W_,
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
    real cleared_ = mask_2 ? R(0.0) : R(0.0);
    for (long k = 0; k < n_k_; k++) {
        EACH(j_2, 0, n_j_) {
            if (want_grad_W_) suspect |= fg_store(cleared_, grad_W_ + k * n_j_ + j_2, j_2_left, want_grad_W_);
        }
    }
    return suspect;
}

static inline mask attempt_gibbs_step_6(
    input W,
    input a,
    input b,
    input v,
    input u_h_,
    input u_v_,
    input t_12,
    input t_13,
    input t_7,
    mask *check_value_, int want_check_value_,
    mask *check_grad_W_, int want_check_grad_W_,
    mask *check_grad_a_, int want_check_grad_a_,
    mask *check_grad_b_, int want_check_grad_b_,
    mask *check_grad_v_, int want_check_grad_v_,
    mask *check_grad_u_h_, int want_check_grad_u_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(524288.0);
    mask mask_7 = 0;
    mask mask_8 = 0;
    mask mask_9 = 0;
    mask mask_10 = 0;
    mask mask_11 = 0;
    mask mask_12 = 0;
    mask mask_13 = 0;
    if (want_check_value_ || want_check_grad_W_ || want_check_grad_b_ || want_check_grad_v_ || want_check_grad_u_h_) {
        EACH(k, 0, n_k_) {
            real u_h_k_ = fg_load(u_h_ + k, 1);
            mask mask_u_h_ = fg_is_negative(u_h_k_);
            mask mask_u_h_2 = fg_is_below(R(1.0), u_h_k_);
            real b_k_ = fg_load(b + k, 1);
            mask mask_ = fg_exceeds(fg_magnitude(b_k_), FG_INF);
            mask mask_2 = fg_exceeds(fg_magnitude(u_h_k_), FG_INF);
            real t_7_k_ = fg_load(t_7 + k, 1);
            real added_ = b_k_ + t_7_k_;
            real magnitude_ = fg_magnitude(added_);
            real negated_ = -magnitude_;
            mask mask_3 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
            real exp_ = fg_exp_nonpositive(negated_);
            real ratio_ = ((added_ < R(0.0)) ? exp_ : R(1.0)) / (R(1.0) + exp_);
            mask mask_4 = fg_is_below(R(262144.0), fg_magnitude(t_7_k_)) | mask_3 | fg_is_below(ratio_, product_);
            real t_13_k_ = fg_load(t_13 + k, 1);
            mask mask_5 = ratio_ == u_h_k_;
            mask mask_6 = mask_u_h_ | mask_u_h_2 | mask_2 | mask_ | (t_13_k_ > R(0.0)) | mask_5;
            mask_7 |= mask_u_h_ | mask_u_h_2;
            mask_8 |= mask_;
            mask_9 |= mask_2;
            mask_10 |= mask_4;
            mask_11 |= mask_6;
            mask_12 |= mask_u_h_ | mask_u_h_2 | mask_2 | mask_ | mask_5;
            mask_13 |= mask_5;
        }
        mask_7 = fg_anywhere(mask_7, team);
        mask_8 = fg_anywhere(mask_8, team);
        mask_9 = fg_anywhere(mask_9, team);
        mask_10 = fg_anywhere(mask_10, team);
        mask_11 = fg_anywhere(mask_11, team);
        mask_12 = fg_anywhere(mask_12, team);
        mask_13 = fg_anywhere(mask_13, team);
    }
    mask mask_26 = 0;
    mask mask_27 = 0;
    mask mask_28 = 0;
    mask mask_29 = 0;
    mask mask_30 = 0;
    for (long j = 0; j < n_j_; j++) {
        real u_v_j_ = (real)(u_v_[j]);
        mask mask_u_v_ = fg_is_below(R(1.0), u_v_j_);
        mask mask_u_v_2 = fg_is_negative(u_v_j_);
        mask mask_14 = mask_u_v_ | mask_u_v_2;
        real v_j_ = (real)(v[j]);
        mask mask_v_ = fg_is_below(R(1.0), v_j_);
        mask mask_v_2 = fg_is_negative(v_j_);
        mask mask_15 = mask_v_ | mask_v_2;
        real magnitude_v_ = fg_magnitude(v_j_);
        mask mask_16 = fg_exceeds(magnitude_v_, FG_INF);
        real a_j_ = (real)(a[j]);
        real magnitude_a_ = fg_magnitude(a_j_);
        mask mask_17 = fg_exceeds(magnitude_a_, FG_INF);
        real magnitude_u_v_ = fg_magnitude(u_v_j_);
        mask mask_18 = fg_exceeds(magnitude_u_v_, FG_INF);
        real t_12_j_ = (real)(t_12[j]);
        mask mask_t_12 = t_12_j_ > R(0.0);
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
        mask mask_19 = fg_is_below(R(262144.0), magnitude_3);
        real added_3 = a_j_ + total_;
        real magnitude_4 = fg_magnitude(added_3);
        real negated_3 = -magnitude_4;
        real magnitude_5 = fg_magnitude(negated_3);
        real most_ = fg_most(magnitude_5, magnitude_4);
        mask mask_20 = fg_reaches(most_, FG_INF);
        mask mask_21 = added_3 < R(0.0);
        real exp_3 = fg_exp_nonpositive(negated_3);
        real chosen_ = mask_21 ? exp_3 : R(1.0);
        real added_4 = R(1.0) + exp_3;
        real ratio_3 = chosen_ / added_4;
        mask mask_22 = fg_is_below(ratio_3, product_);
        mask mask_23 = mask_16 | mask_17 | mask_18 | mask_t_12 | mask_19 | mask_20 | mask_22;
        mask mask_24 = ratio_3 == u_v_j_;
        mask mask_25 = mask_u_v_ | mask_v_ | mask_u_v_2 | mask_v_2 | mask_16 | mask_17 | mask_18 | mask_24;
        mask_26 |= mask_14;
        mask_27 |= mask_15;
        mask_28 |= mask_23;
        mask_29 |= mask_25;
        mask_30 |= mask_24;
    }
    mask mask_31 = mask_7 | mask_8 | mask_26 | mask_9 | mask_27 | mask_10 | mask_28;
    mask mask_32 = mask_11 | mask_29;
    mask mask_33 = mask_12 | mask_30;
    mask mask_34 = mask_13 | mask_29;
    if (want_check_value_) *check_value_ |= mask_31;
    if (want_check_grad_W_) *check_grad_W_ |= mask_32;
    if (want_check_grad_a_) *check_grad_a_ |= mask_29;
    if (want_check_grad_b_) *check_grad_b_ |= mask_33;
    if (want_check_grad_v_) *check_grad_v_ |= mask_34;
    if (want_check_grad_u_h_) *check_grad_u_h_ |= mask_33;
    return suspect;
}

static inline mask attempt_gibbs_step_7(
    input W,
    input a,
    input b,
    input u_h_,
    input u_v_,
    input t_10,
    input t_11,
    input t_7,
    output value_, int want_value_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real square_ = fg_square(SLACK);
    real ratio_ = R(1.1920928955078125e-07) / square_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : ratio_;
    real product_ = R(4.0) * chosen_;
    mask mask_3 = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_7_k_ = fg_load(t_7 + k, 1);
        real added_ = b_k_ + t_7_k_;
        mask mask_ = added_ < R(0.0);
        real magnitude_ = fg_magnitude(added_);
        real exp_ = fg_exp_nonpositive(-magnitude_);
        real added_2 = R(1.0) + exp_;
        real ratio_2 = (mask_ ? exp_ : R(1.0)) / added_2;
        real magnitude_2 = fg_magnitude(ratio_2);
        real t_10_k_ = fg_load(t_10 + k, 1);
        real t_11_k_ = fg_load(t_11 + k, 1);
        real added_3 = (t_10_k_ + t_11_k_ + magnitude_) * exp_ + exp_ + TINY;
        real magnitude_3 = fg_magnitude(added_2);
        real added_4 = (mask_ ? added_3 : R(0.0)) + (added_3 + magnitude_3) * magnitude_2;
        real u_h_k_ = fg_load(u_h_ + k, 1);
        mask mask_2 = added_4 / magnitude_3 + magnitude_2 + TINY <= fg_magnitude(u_h_k_ - ratio_2) / product_;
        mask_3 |= fg_exceeds(magnitude_2, FG_INF) | !mask_2;
    }
    mask_3 = fg_anywhere(mask_3, team);
    for (long j = 0; j < n_j_; j++) {
        real u_v_j_ = (real)(u_v_[j]);
        real a_j_ = (real)(a[j]);
        real total_ = R(0.0);
        real total_2 = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real u_h_k_2 = fg_load(u_h_ + k_2, 1);
                real b_k_2 = fg_load(b + k_2, 1);
                real t_7_k_2 = fg_load(t_7 + k_2, 1);
                real added_5 = b_k_2 + t_7_k_2;
                mask mask_4 = added_5 < R(0.0);
                real magnitude_4 = fg_magnitude(added_5);
                real exp_2 = fg_exp_nonpositive(-magnitude_4);
                real added_6 = R(1.0) + exp_2;
                real ratio_3 = (mask_4 ? exp_2 : R(1.0)) / added_6;
                real W_j_ = fg_load(W + k_2 * n_j_ + j, n_j_);
                real chosen_2 = (u_h_k_2 < ratio_3) ? W_j_ : R(0.0);
                total_ += fg_valid(chosen_2, k_2_left, R(0.0));
                total_2 += fg_valid(fg_magnitude(chosen_2), k_2_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        real added_7 = a_j_ + total_;
        mask mask_5 = added_7 < R(0.0);
        real magnitude_5 = fg_magnitude(added_7);
        real negated_ = -magnitude_5;
        real exp_3 = fg_exp_nonpositive(negated_);
        real chosen_3 = mask_5 ? exp_3 : R(1.0);
        real added_8 = R(1.0) + exp_3;
        real ratio_4 = chosen_3 / added_8;
        mask mask_6 = u_v_j_ < ratio_4;
        real indicator_ = mask_6 ? R(1.0) : R(0.0);
        real magnitude_6 = fg_magnitude(ratio_4);
        mask mask_7 = fg_exceeds(magnitude_6, FG_INF);
        real added_9 = total_2 + magnitude_5;
        real product_2 = added_9 * exp_3;
        real added_10 = product_2 + exp_3;
        real added_11 = added_10 + TINY;
        real chosen_4 = mask_5 ? added_11 : R(0.0);
        real magnitude_7 = fg_magnitude(added_8);
        real added_12 = added_11 + magnitude_7;
        real product_3 = added_12 * magnitude_6;
        real added_13 = chosen_4 + product_3;
        real ratio_5 = added_13 / magnitude_7;
        real added_14 = ratio_5 + magnitude_6;
        real added_15 = added_14 + TINY;
        real difference_ = u_v_j_ - ratio_4;
        real magnitude_8 = fg_magnitude(difference_);
        real ratio_6 = magnitude_8 / product_;
        mask mask_8 = added_15 <= ratio_6;
        mask mask_9 = !mask_8;
        mask mask_10 = mask_3 | mask_7 | mask_9;
        real checked_ = mask_10 ? FG_NAN : indicator_;
        if (want_value_) suspect |= fg_store_one(checked_, value_ + j, want_value_);
    }
    return suspect;
}
""",
    ),
)
