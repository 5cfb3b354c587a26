# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

kl_divergence = opencl.OpenCLKernel(
    rt.Signature(
        "kl_divergence",
        (
            rt.Argument("p", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("q", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "costs", "kl_divergence"),
    """The Kullback-Leibler divergence of the distribution p from q, in nats.

    Arguments:
        p: shape (..., k), in [0, 1]
        q: shape (..., k), in [0, 1]

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_kl_divergence",
                ("in p", "in q", "in cotangent"),
                ("value", "grad p", "grad q"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask guarded_kl_divergence(
    input p,
    input q,
    real cotangent_,
    output value_, int want_value_,
    output grad_p_, int want_grad_p_,
    output grad_q_, int want_grad_q_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    mask mask_8 = 0;
    mask mask_9 = 0;
    mask mask_10 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real p_k_ = fg_load(p + k, 1);
            real q_k_ = fg_load(q + k, 1);
            real ratio_ = p_k_ / fg_plus(q_k_, R(0.0));
            real log_ = fg_log(ratio_);
            mask mask_q_ = q_k_ > R(1.0);
            mask mask_q_2 = q_k_ < R(0.0);
            mask mask_p_ = p_k_ < R(0.0);
            mask mask_p_2 = p_k_ > R(1.0);
            mask mask_p_3 = p_k_ == R(0.0);
            mask mask_ = !mask_p_3;
            mask mask_2 = fg_magnitude(ratio_) < TINY;
            mask mask_3 = mask_ & mask_2;
            mask mask_4 = mask_p_3 & !(ratio_ > R(0.0));
            real added_ = log_ + (mask_4 ? R(0.0) : R(1.0));
            mask mask_5 = mask_p_3 & mask_ & mask_2;
            mask mask_6 = mask_q_ | mask_q_2 | mask_p_ | mask_p_2 | mask_5 | mask_3 | !(fg_magnitude(added_) < FG_INF);
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_6 ? FG_NAN : (cotangent_ * added_));
            mask mask_7 = mask_q_ | mask_q_2 | mask_p_ | fg_isnan(q_k_) | mask_p_2 | fg_isnan(p_k_) | mask_5;
            real checked_ = mask_7 ? FG_NAN : (cotangent_ * (mask_4 ? R(0.0) : (-ratio_)));
            if (want_grad_p_) suspect |= fg_store(cleared_, grad_p_ + k, k_left, want_grad_p_);
            if (want_grad_q_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_, grad_q_ + k, k_left, want_grad_q_);
            total_ += fg_valid(fg_weighted(p_k_, log_), k_left, R(0.0));
            mask_8 |= mask_q_ | mask_q_2;
            mask_9 |= mask_p_ | mask_p_2;
            mask_10 |= mask_3;
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    mask_10 = fg_anywhere(mask_10, team);
    real magnitude_ = fg_magnitude(total_);
    mask mask_11 = magnitude_ < FG_INF;
    mask mask_12 = !mask_11;
    mask mask_13 = mask_8 | mask_9 | mask_10 | mask_12;
    real checked_2 = mask_13 ? FG_NAN : total_;
    if (want_value_) suspect |= fg_store_one(checked_2, value_, want_value_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_kl_divergence",
                ("in p", "in q", "in cotangent"),
                ("value", "check value", "grad p", "check grad p", "grad q", "check grad q"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask attempt_kl_divergence(
    input p,
    input q,
    real cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_p_, int want_grad_p_,
    mask *check_grad_p_, int want_check_grad_p_,
    output grad_q_, int want_grad_q_,
    mask *check_grad_q_, int want_check_grad_q_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(524288.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    mask mask_3 = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    mask mask_7 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real p_k_ = fg_load(p + k, 1);
            real q_k_ = fg_load(q + k, 1);
            real ratio_ = p_k_ / fg_plus(q_k_, R(0.0));
            real log_ = fg_log(ratio_);
            mask mask_q_ = fg_is_below(R(1.0), q_k_);
            mask mask_q_2 = fg_is_negative(q_k_);
            mask mask_p_ = fg_is_below(R(1.0), p_k_);
            mask mask_p_2 = fg_is_negative(p_k_);
            mask mask_ = fg_is_below(ratio_, product_);
            mask mask_p_3 = p_k_ == R(0.0);
            real added_ = log_ + ((mask_p_3 & !(ratio_ > R(0.0))) ? R(0.0) : R(1.0));
            mask mask_2 = mask_p_3 | mask_p_ | mask_q_ | mask_p_2 | mask_q_2 | mask_ | fg_reaches(fg_magnitude(added_), FG_INF);
            if (want_grad_p_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * added_), grad_p_ + k, k_left, want_grad_p_);
            if (want_grad_q_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * -ratio_), grad_q_ + k, k_left, want_grad_q_);
            total_ += fg_valid(fg_weighted(p_k_, log_), k_left, R(0.0));
            mask_3 |= mask_q_ | mask_q_2;
            mask_4 |= mask_p_ | mask_p_2;
            mask_5 |= mask_;
            mask_6 |= mask_2;
            mask_7 |= mask_p_ | mask_q_ | mask_p_2 | mask_q_2;
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    real magnitude_ = fg_magnitude(total_);
    mask mask_8 = fg_reaches(magnitude_, FG_INF);
    mask mask_9 = mask_3 | mask_4 | mask_5 | mask_8;
    if (want_value_) suspect |= fg_store_one(total_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_9;
    if (want_check_grad_p_) *check_grad_p_ |= mask_6;
    if (want_check_grad_q_) *check_grad_q_ |= mask_7;
    return suspect;
}
""",
    ),
)
