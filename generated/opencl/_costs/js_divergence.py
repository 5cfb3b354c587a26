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
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    mask mask_23 = 0;
    mask mask_24 = 0;
    mask mask_25 = 0;
    mask mask_26 = 0;
    real total_3 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real q_k_ = fg_load(q + k, 1);
            real product_q_ = R(2.0) * q_k_;
            real p_k_ = fg_load(p + k, 1);
            real plus_zero_ = fg_plus(p_k_ + q_k_, R(0.0));
            real ratio_ = product_q_ / plus_zero_;
            mask mask_ = fg_magnitude(ratio_ - R(1.0)) < R(0.5);
            real chosen_2 = mask_ ? fg_log1p((q_k_ - p_k_) / plus_zero_) : fg_log(ratio_);
            real weighted_ = fg_weighted(q_k_, chosen_2);
            real product_p_ = R(2.0) * p_k_;
            real ratio_2 = product_p_ / plus_zero_;
            mask mask_2 = fg_magnitude(ratio_2 - R(1.0)) < R(0.5);
            real chosen_3 = mask_2 ? fg_log1p((p_k_ - q_k_) / plus_zero_) : fg_log(ratio_2);
            mask mask_q_ = q_k_ > R(1.0);
            mask mask_q_2 = q_k_ < R(0.0);
            mask mask_p_ = p_k_ < R(0.0);
            mask mask_p_2 = p_k_ > R(1.0);
            mask mask_3 = !(product_p_ == R(0.0));
            mask mask_4 = fg_magnitude(ratio_2) < TINY;
            mask mask_5 = mask_3 & mask_4 & !mask_2;
            mask mask_6 = !(product_q_ == R(0.0));
            mask mask_7 = fg_magnitude(ratio_) < TINY;
            mask mask_8 = mask_6 & mask_7 & !mask_;
            mask mask_p_3 = p_k_ == R(0.0);
            mask mask_9 = mask_p_3 & !(ratio_2 > R(0.0));
            mask mask_10 = !mask_9;
            mask mask_q_3 = q_k_ == R(0.0);
            mask mask_11 = mask_q_3 & !(ratio_ > R(0.0));
            mask mask_12 = !mask_11;
            mask mask_13 = mask_10 | mask_12;
            real product_p_2 = R(0.5) * p_k_;
            real product_q_2 = R(0.5) * q_k_;
            real added_ = (mask_9 ? R(0.0) : (-(product_p_2 / plus_zero_))) + (mask_11 ? R(0.0) : (-(product_q_2 / plus_zero_)));
            real chosen_4 = mask_13 ? added_ : R(0.0);
            real added_2 = R(0.5) * chosen_3 + (mask_9 ? R(0.0) : R(0.5)) + chosen_4;
            mask mask_14 = mask_p_3 & mask_3 & mask_4;
            mask mask_15 = mask_q_3 & mask_6 & mask_7;
            mask mask_16 = (mask_14 | mask_15) & (mask_9 | mask_14) & (mask_11 | mask_15);
            mask mask_17 = fg_magnitude(plus_zero_) < R(0.00390625);
            mask mask_18 = !mask_p_3 & (fg_magnitude(product_p_2) < TINY) & mask_17 & mask_10;
            mask mask_19 = !mask_q_3 & (fg_magnitude(product_q_2) < TINY) & mask_17 & mask_12;
            mask mask_20 = mask_13 & (mask_14 | mask_15 | mask_18 | mask_19);
            mask mask_21 = mask_q_ | mask_q_2 | mask_p_ | mask_p_2 | mask_14 | mask_16 | mask_5 | mask_20 | !(fg_magnitude(added_2) < FG_INF);
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_21 ? FG_NAN : (cotangent_ * added_2));
            real added_3 = R(0.5) * chosen_2 + (mask_11 ? R(0.0) : R(0.5)) + chosen_4;
            mask mask_22 = mask_q_ | mask_q_2 | mask_p_ | mask_p_2 | mask_15 | mask_8 | mask_16 | mask_20 | !(fg_magnitude(added_3) < FG_INF);
            real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_22 ? FG_NAN : (cotangent_ * added_3));
            if (want_grad_p_) suspect |= fg_store(cleared_, grad_p_ + k, k_left, want_grad_p_);
            if (want_grad_q_) suspect |= fg_store(cleared_2, grad_q_ + k, k_left, want_grad_q_);
            total_ += fg_valid(weighted_, k_left, R(0.0));
            total_2 += fg_valid(fg_weighted(p_k_, chosen_3), k_left, R(0.0));
            mask_23 |= mask_q_ | mask_q_2;
            mask_24 |= mask_p_ | mask_p_2;
            mask_25 |= mask_5;
            mask_26 |= mask_8;
            total_3 += fg_valid(fg_magnitude(weighted_), k_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_23 = fg_anywhere(mask_23, team);
    mask_24 = fg_anywhere(mask_24, team);
    mask_25 = fg_anywhere(mask_25, team);
    mask_26 = fg_anywhere(mask_26, team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    real added_4 = total_ + total_2;
    real product_2 = R(0.5) * added_4;
    real magnitude_ = fg_magnitude(total_);
    real product_3 = product_ * magnitude_;
    mask mask_27 = product_3 < total_3;
    real magnitude_2 = fg_magnitude(product_2);
    mask mask_28 = magnitude_2 < FG_INF;
    mask mask_29 = !mask_28;
    real magnitude_3 = fg_magnitude(added_4);
    real product_4 = chosen_ * magnitude_3;
    mask mask_30 = product_4 < magnitude_;
    real product_5 = chosen_ * magnitude_2;
    real magnitude_4 = fg_magnitude(total_2);
    real maximum_ = fg_maximum(magnitude_, magnitude_4);
    mask mask_31 = product_5 < maximum_;
    mask mask_32 = mask_30 & mask_31;
    mask mask_33 = mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_29 | mask_32;
    real checked_ = mask_33 ? FG_NAN : product_2;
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
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_2 = TINY * R(524288.0);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    mask mask_6 = 0;
    mask mask_7 = 0;
    mask mask_8 = 0;
    mask mask_9 = 0;
    mask mask_10 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real q_k_ = fg_load(q + k, 1);
            real product_q_ = R(2.0) * q_k_;
            real p_k_ = fg_load(p + k, 1);
            real plus_zero_ = fg_plus(p_k_ + q_k_, R(0.0));
            real ratio_ = product_q_ / plus_zero_;
            real chosen_2 = (fg_magnitude(ratio_ - R(1.0)) < R(0.5)) ? fg_log1p((q_k_ - p_k_) / plus_zero_) : fg_log(ratio_);
            real weighted_ = fg_weighted(q_k_, chosen_2);
            real product_p_ = R(2.0) * p_k_;
            real ratio_2 = product_p_ / plus_zero_;
            real chosen_3 = (fg_magnitude(ratio_2 - R(1.0)) < R(0.5)) ? fg_log1p((p_k_ - q_k_) / plus_zero_) : fg_log(ratio_2);
            mask mask_q_ = fg_is_below(R(1.0), q_k_);
            mask mask_q_2 = fg_is_negative(q_k_);
            mask mask_p_ = fg_is_below(R(1.0), p_k_);
            mask mask_p_2 = fg_is_negative(p_k_);
            mask mask_ = !(product_q_ == R(0.0)) & fg_is_below(fg_magnitude(ratio_), TINY);
            mask mask_2 = !(product_p_ == R(0.0)) & fg_is_below(fg_magnitude(ratio_2), TINY);
            mask mask_p_3 = p_k_ == R(0.0);
            real product_p_2 = R(0.5) * p_k_;
            real added_ = R(0.5) * chosen_3 + ((mask_p_3 & !(ratio_2 > R(0.0))) ? R(0.0) : R(0.5));
            real product_q_2 = R(0.5) * q_k_;
            real difference_ = -(product_p_2 / plus_zero_) - product_q_2 / plus_zero_;
            real added_2 = added_ + difference_;
            mask mask_3 = mask_p_3 | mask_p_ | mask_q_ | mask_p_2 | mask_q_2 | fg_is_below(fg_magnitude(plus_zero_), R(0.00390625)) | fg_is_below(fg_least(ratio_2, product_p_2), product_2) | fg_reaches(fg_magnitude(added_2), FG_INF);
            mask mask_q_3 = q_k_ == R(0.0);
            mask mask_4 = fg_is_below(fg_least(fg_least(ratio_, product_q_2), product_p_2), product_2);
            real added_3 = R(0.5) * chosen_2 + ((mask_q_3 & !(ratio_ > R(0.0))) ? R(0.0) : R(0.5));
            real added_4 = added_3 + difference_;
            mask mask_5 = mask_q_3 | mask_p_ | mask_q_ | mask_p_2 | mask_q_2 | mask_4 | fg_reaches(fg_magnitude(added_4), FG_INF);
            if (want_grad_p_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * added_2), grad_p_ + k, k_left, want_grad_p_);
            if (want_grad_q_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * added_4), grad_q_ + k, k_left, want_grad_q_);
            total_ += fg_valid(weighted_, k_left, R(0.0));
            total_2 += fg_valid(fg_weighted(p_k_, chosen_3), k_left, R(0.0));
            total_3 += fg_valid(fg_magnitude(weighted_), k_left, R(0.0));
            mask_6 |= mask_q_ | mask_q_2;
            mask_7 |= mask_p_ | mask_p_2;
            mask_8 |= mask_ | mask_2;
            mask_9 |= mask_3;
            mask_10 |= mask_5;
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    mask_10 = fg_anywhere(mask_10, team);
    real added_5 = total_ + total_2;
    real product_3 = R(0.5) * added_5;
    real magnitude_ = fg_magnitude(total_);
    real product_4 = product_ * magnitude_;
    mask mask_11 = fg_is_below(product_4, total_3);
    real magnitude_2 = fg_magnitude(added_5);
    real product_5 = chosen_ * magnitude_2;
    mask mask_12 = fg_is_below(product_5, magnitude_);
    real magnitude_3 = fg_magnitude(product_3);
    real product_6 = chosen_ * magnitude_3;
    real magnitude_4 = fg_magnitude(total_2);
    real most_ = fg_most(magnitude_, magnitude_4);
    mask mask_13 = fg_is_below(product_6, most_);
    mask mask_14 = mask_12 & mask_13;
    mask mask_15 = mask_11 | mask_14;
    real checked_ = mask_15 ? FG_NAN : product_3;
    mask mask_16 = fg_reaches(magnitude_3, FG_INF);
    mask mask_17 = mask_6 | mask_7 | mask_8 | mask_16;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_17;
    if (want_check_grad_p_) *check_grad_p_ |= mask_9;
    if (want_check_grad_q_) *check_grad_q_ |= mask_10;
    return suspect;
}
""",
    ),
)
