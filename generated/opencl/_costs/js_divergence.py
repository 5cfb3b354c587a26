# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

js_divergence = opencl.OpenCLKernel(
    rt.Signature(
        "js_divergence",
        (
            rt.Argument("p", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("q", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "costs", "js_divergence"),
    """The Jensen-Shannon divergence, in nats: the mean divergence of two distributions from their mixture.

    Arguments:
        p: shape (..., k), in [0, 1]
        q: shape (..., k), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_js_divergence",
                ("in p", "in q", "in cotangent"),
                ("value", "grad p", "grad q"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask guarded_js_divergence(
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
    real product_ = R(64.0) * SLACK;
    real chosen_ = FULL_PRECISION ? R(4096.0) : product_;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    mask mask_13 = 0;
    mask mask_14 = 0;
    mask mask_15 = 0;
    mask mask_16 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real q_k_ = fg_load(q + k, 1);
            real product_q_ = R(2.0) * q_k_;
            real p_k_ = fg_load(p + k, 1);
            real added_ = p_k_ + q_k_;
            real ratio_ = product_q_ / added_;
            mask mask_ = fg_magnitude(ratio_ - R(1.0)) < R(0.5);
            real chosen_2 = mask_ ? fg_log1p((q_k_ - p_k_) / added_) : fg_log(ratio_);
            real product_p_ = R(2.0) * p_k_;
            real ratio_2 = product_p_ / added_;
            mask mask_2 = fg_magnitude(ratio_2 - R(1.0)) < R(0.5);
            real chosen_3 = mask_2 ? fg_log1p((p_k_ - q_k_) / added_) : fg_log(ratio_2);
            mask mask_q_ = q_k_ > R(1.0);
            mask mask_q_2 = q_k_ < R(0.0);
            mask mask_p_ = p_k_ < R(0.0);
            mask mask_p_2 = p_k_ > R(1.0);
            mask mask_3 = !(product_p_ == R(0.0)) & (fg_magnitude(ratio_2) < TINY) & !mask_2;
            mask mask_4 = !(product_q_ == R(0.0)) & (fg_magnitude(ratio_) < TINY) & !mask_;
            mask mask_p_3 = p_k_ == R(0.0);
            mask mask_q_3 = q_k_ == R(0.0);
            mask mask_5 = !mask_q_3;
            mask mask_6 = !mask_p_3;
            mask mask_7 = mask_5 | mask_6;
            real product_p_2 = R(0.5) * p_k_;
            real product_q_2 = R(0.5) * q_k_;
            real added_2 = (mask_p_3 ? R(0.0) : (-(product_p_2 / added_))) + (mask_q_3 ? R(0.0) : (-(product_q_2 / added_)));
            real chosen_4 = mask_7 ? added_2 : R(0.0);
            real added_3 = (mask_p_3 ? R(0.0) : R(0.5)) + chosen_4 + R(0.5) * chosen_3;
            mask mask_8 = fg_magnitude(added_) < R(0.00390625);
            mask mask_9 = (mask_6 & mask_8 & (fg_magnitude(product_p_2) < TINY)) | (mask_5 & mask_8 & (fg_magnitude(product_q_2) < TINY));
            mask mask_10 = mask_7 & mask_9;
            mask mask_11 = mask_q_ | mask_q_2 | mask_p_ | mask_p_2 | mask_10 | mask_3 | !(fg_magnitude(added_3) < FG_INF);
            real added_4 = (mask_q_3 ? R(0.0) : R(0.5)) + R(0.5) * chosen_2 + chosen_4;
            mask mask_12 = mask_q_ | mask_q_2 | mask_p_ | mask_p_2 | mask_10 | mask_4 | !(fg_magnitude(added_4) < FG_INF);
            if (want_grad_p_) suspect |= fg_store(mask_11 ? FG_NAN : fg_weighted(cotangent_, added_3), grad_p_ + k, k_left, want_grad_p_);
            if (want_grad_q_) suspect |= fg_store(mask_12 ? FG_NAN : fg_weighted(cotangent_, added_4), grad_q_ + k, k_left, want_grad_q_);
            total_ += fg_valid(fg_weighted(q_k_, chosen_2), k_left, R(0.0));
            total_2 += fg_valid(fg_weighted(p_k_, chosen_3), k_left, R(0.0));
            mask_13 |= mask_q_ | mask_q_2;
            mask_14 |= mask_p_ | mask_p_2;
            mask_15 |= mask_3;
            mask_16 |= mask_4;
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_13 = fg_anywhere(mask_13, team);
    mask_14 = fg_anywhere(mask_14, team);
    mask_15 = fg_anywhere(mask_15, team);
    mask_16 = fg_anywhere(mask_16, team);
    real added_5 = total_ + total_2;
    real product_2 = R(0.5) * added_5;
    real magnitude_ = fg_magnitude(product_2);
    mask mask_17 = magnitude_ < FG_INF;
    mask mask_18 = !mask_17;
    real magnitude_2 = fg_magnitude(added_5);
    real product_3 = chosen_ * magnitude_2;
    real magnitude_3 = fg_magnitude(total_);
    mask mask_19 = product_3 < magnitude_3;
    real product_4 = chosen_ * magnitude_;
    real magnitude_4 = fg_magnitude(total_2);
    real maximum_ = fg_maximum(magnitude_3, magnitude_4);
    mask mask_20 = product_4 < maximum_;
    mask mask_21 = mask_19 & mask_20;
    mask mask_22 = mask_13 | mask_14 | mask_15 | mask_16 | mask_18 | mask_21;
    real checked_ = mask_22 ? FG_NAN : product_2;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_js_divergence",
                ("in p", "in q", "in cotangent"),
                ("value", "check value", "grad p", "check grad p", "grad q", "check grad q"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask attempt_js_divergence(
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
    real product_ = R(64.0) * SLACK;
    real chosen_ = FULL_PRECISION ? R(4096.0) : product_;
    real product_2 = TINY * R(524288.0);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    mask mask_6 = 0;
    mask mask_7 = 0;
    mask mask_8 = 0;
    mask mask_9 = 0;
    mask mask_10 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real q_k_ = fg_load(q + k, 1);
            real product_q_ = R(2.0) * q_k_;
            real p_k_ = fg_load(p + k, 1);
            real added_ = p_k_ + q_k_;
            real ratio_ = product_q_ / added_;
            real chosen_2 = (fg_magnitude(ratio_ - R(1.0)) < R(0.5)) ? fg_log1p((q_k_ - p_k_) / added_) : fg_log(ratio_);
            real product_p_ = R(2.0) * p_k_;
            real ratio_2 = product_p_ / added_;
            real chosen_3 = (fg_magnitude(ratio_2 - R(1.0)) < R(0.5)) ? fg_log1p((p_k_ - q_k_) / added_) : fg_log(ratio_2);
            mask mask_q_ = fg_is_below(R(1.0), q_k_);
            mask mask_q_2 = fg_is_negative(q_k_);
            mask mask_p_ = fg_is_below(R(1.0), p_k_);
            mask mask_p_2 = fg_is_negative(p_k_);
            mask mask_ = !(product_p_ == R(0.0)) & fg_is_below(fg_magnitude(ratio_2), TINY);
            mask mask_2 = !(product_q_ == R(0.0)) & fg_is_below(fg_magnitude(ratio_), TINY);
            real product_p_2 = R(0.5) * p_k_;
            real product_q_2 = R(0.5) * q_k_;
            real difference_ = -(product_p_2 / added_) - product_q_2 / added_;
            real added_2 = ((p_k_ == R(0.0)) ? R(0.0) : R(0.5)) + difference_ + R(0.5) * chosen_3;
            mask mask_3 = mask_p_ | mask_q_ | mask_p_2 | mask_q_2 | fg_is_below(fg_magnitude(added_), R(0.00390625)) | fg_is_below(fg_least(ratio_2, product_p_2), product_2) | fg_reaches(fg_magnitude(added_2), FG_INF);
            mask mask_4 = fg_is_below(fg_least(fg_least(ratio_, product_q_2), product_p_2), product_2);
            real added_3 = ((q_k_ == R(0.0)) ? R(0.0) : R(0.5)) + R(0.5) * chosen_2 + difference_;
            mask mask_5 = mask_p_ | mask_q_ | mask_p_2 | mask_q_2 | mask_4 | fg_reaches(fg_magnitude(added_3), FG_INF);
            if (want_grad_p_) suspect |= fg_store(fg_weighted(cotangent_, added_2), grad_p_ + k, k_left, want_grad_p_);
            if (want_grad_q_) suspect |= fg_store(fg_weighted(cotangent_, added_3), grad_q_ + k, k_left, want_grad_q_);
            total_ += fg_valid(fg_weighted(q_k_, chosen_2), k_left, R(0.0));
            total_2 += fg_valid(fg_weighted(p_k_, chosen_3), k_left, R(0.0));
            mask_6 |= mask_q_ | mask_q_2;
            mask_7 |= mask_p_ | mask_p_2;
            mask_8 |= mask_ | mask_2;
            mask_9 |= mask_3;
            mask_10 |= mask_5;
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    mask_10 = fg_anywhere(mask_10, team);
    real added_4 = total_ + total_2;
    real product_3 = R(0.5) * added_4;
    real magnitude_ = fg_magnitude(added_4);
    real product_4 = chosen_ * magnitude_;
    real magnitude_2 = fg_magnitude(total_);
    mask mask_11 = fg_is_below(product_4, magnitude_2);
    real magnitude_3 = fg_magnitude(product_3);
    real product_5 = chosen_ * magnitude_3;
    real magnitude_4 = fg_magnitude(total_2);
    real most_ = fg_most(magnitude_2, magnitude_4);
    mask mask_12 = fg_is_below(product_5, most_);
    mask mask_13 = mask_11 & mask_12;
    real checked_ = mask_13 ? FG_NAN : product_3;
    mask mask_14 = fg_reaches(magnitude_3, FG_INF);
    mask mask_15 = mask_6 | mask_7 | mask_8 | mask_14;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_15;
    if (want_check_grad_p_) *check_grad_p_ |= mask_9;
    if (want_check_grad_q_) *check_grad_q_ |= mask_10;
    return suspect;
}
""",
    ),
)
