# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

rms_norm = opencl.OpenCLKernel(
    rt.Signature(
        "rms_norm",
        (
            rt.Argument("x", axes=("k",)),
            rt.Argument("gain", axes=("k",), default=1.0),
            rt.Argument("eps", domain=rt.Domain(lo=0.0, ends="()"), default=1e-06),
        ),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "nnet", "rms_norm"),
    """A vector scaled to a mean square of 1, then given a gain.

    Arguments:
        x: shape (..., k), in [-inf, inf]
        gain: shape (..., k), in [-inf, inf], default 1
        eps: shape (...), in (0, inf), default 1e-06

    Returns:
        shape (..., k)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_rms_norm",
                ("in x", "in gain", "in eps", "in cotangent"),
                ("value", "grad x", "grad gain", "grad eps"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_rms_norm(
    input x,
    input gain_,
    real eps_,
    input cotangent_,
    output value_, int want_value_,
    output grad_x_, int want_grad_x_,
    output grad_gain_, int want_grad_gain_,
    output grad_eps_, int want_grad_eps_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    mask mask_eps_ = eps_ < R(0.0);
    real product_ = TINY * R(1048576.0);
    real magnitude_eps_ = fg_magnitude(eps_);
    mask mask_ = product_ < magnitude_eps_;
    mask mask_eps_2 = eps_ == R(0.0);
    real product_2 = TINY * R(256.0);
    real product_3 = TINY * R(524288.0);
    real magnitude_ = fg_magnitude((real)((scalar)n_k_));
    mask mask_2 = magnitude_ > R(256.0);
    real product_4 = R(8.0) * SLACK;
    real product_5 = TINY * R(128.0);
    real total_ = R(0.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
    real total_2 = R(0.0);
    mask mask_7 = 0;
    mask mask_8 = 0;
    mask mask_9 = 0;
    real largest_ = -FG_INF;
    mask mask_10 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1);
            real square_x_ = fg_square(x_k_);
            mask mask_x_ = x_k_ == R(0.0);
            real magnitude_2 = fg_magnitude(square_x_);
            real cotangent_k_ = fg_load(cotangent_ + k, 1);
            real gain_k_ = fg_load(gain_ + k, 1);
            real product_6 = cotangent_k_ * gain_k_;
            real product_7 = product_6 * x_k_;
            real magnitude_3 = fg_magnitude(product_6);
            mask mask_cotangent_ = cotangent_k_ == R(0.0);
            mask mask_gain_ = gain_k_ == R(0.0);
            mask mask_3 = mask_cotangent_ | mask_gain_;
            mask mask_4 = (fg_magnitude(x_k_) > R(256.0)) & (magnitude_3 < TINY) & !mask_3;
            total_ += fg_valid(square_x_, k_left, R(0.0));
            mask_5 |= !mask_x_;
            mask_6 |= product_ < magnitude_2;
            total_2 += fg_valid(product_7, k_left, R(0.0));
            mask_7 |= mask_4;
            mask_8 |= !(mask_cotangent_ | mask_x_ | mask_gain_);
            mask_9 |= product_ < fg_magnitude(product_7);
            largest_ = fg_most(largest_, magnitude_2);
            mask_10 |= !mask_cotangent_;
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_7 = fg_anywhere(mask_7, team);
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    largest_ = fg_largest(largest_, team);
    mask_10 = fg_anywhere(mask_10, team);
    real ratio_ = total_ / (real)((scalar)n_k_);
    real added_ = eps_ + ratio_;
    real sqrt_ = sqrt(added_);
    real magnitude_4 = fg_magnitude(sqrt_);
    mask mask_11 = magnitude_4 < R(0.00390625);
    mask mask_12 = magnitude_4 < FG_INF;
    mask mask_13 = !mask_12;
    real magnitude_5 = fg_magnitude(added_);
    mask mask_14 = magnitude_5 < TINY;
    mask mask_15 = added_ == R(0.0);
    mask mask_16 = mask_ & mask_15;
    mask mask_17 = !mask_5;
    mask mask_18 = total_ == R(0.0);
    mask mask_19 = mask_18 & mask_6;
    mask mask_20 = mask_17 | mask_19;
    mask mask_21 = mask_eps_2 & mask_20;
    mask mask_22 = mask_16 | mask_21;
    mask mask_23 = !mask_22;
    mask mask_24 = mask_14 & mask_23;
    real product_8 = (real)((scalar)n_k_) * added_;
    real ratio_2 = total_2 / product_8;
    real magnitude_6 = fg_magnitude(product_8);
    mask mask_25 = magnitude_6 < FG_INF;
    mask mask_26 = !mask_25;
    real magnitude_7 = fg_magnitude(total_2);
    mask mask_27 = magnitude_7 < product_2;
    mask mask_28 = magnitude_6 < R(0.00390625);
    mask mask_29 = !mask_8;
    mask mask_30 = total_2 == R(0.0);
    mask mask_31 = mask_30 & mask_9;
    mask mask_32 = mask_29 | mask_31;
    mask mask_33 = !mask_32;
    mask mask_34 = mask_27 & mask_28 & mask_33;
    real magnitude_8 = fg_magnitude(ratio_2);
    mask mask_35 = magnitude_8 < product_3;
    mask mask_36 = mask_35 & mask_33;
    mask mask_37 = magnitude_6 < product_2;
    mask mask_38 = mask_37 & mask_23;
    mask mask_39 = mask_2 & mask_14 & mask_23;
    real magnitude_9 = fg_magnitude(total_);
    real product_9 = R(4.0) * largest_;
    mask mask_40 = magnitude_9 <= product_9;
    mask mask_41 = !mask_10;
    real product_10 = R(0.5) * total_2;
    real product_11 = added_ * sqrt_;
    real ratio_3 = product_10 / product_11;
    real negated_ = -ratio_3;
    real magnitude_10 = fg_magnitude(product_11);
    mask mask_42 = magnitude_10 < FG_INF;
    mask mask_43 = !mask_42;
    real magnitude_11 = fg_magnitude(product_10);
    mask mask_44 = magnitude_11 < product_5;
    mask mask_45 = magnitude_10 < R(0.00390625);
    mask mask_46 = mask_44 & mask_45 & mask_33;
    mask mask_47 = magnitude_4 > R(256.0);
    mask mask_48 = mask_14 & mask_47 & mask_23;
    mask mask_49 = magnitude_10 < product_2;
    mask mask_50 = sqrt_ == R(0.0);
    mask mask_51 = mask_50 | mask_16 | mask_21;
    mask mask_52 = !mask_51;
    mask mask_53 = mask_49 & mask_52;
    real magnitude_12 = fg_magnitude(negated_);
    mask mask_54 = magnitude_12 < FG_INF;
    mask mask_55 = !mask_54;
    mask mask_56 = mask_eps_ | mask_7 | mask_43 | mask_46 | mask_48 | mask_53 | mask_24 | mask_55;
    real checked_ = mask_56 ? FG_NAN : negated_;
    real cleared_ = mask_41 ? R(0.0) : checked_;
    if (want_value_ || want_grad_x_ || want_grad_gain_) {
        EACH(k_2, 0, n_k_) {
            real gain_k_2 = fg_load(gain_ + k_2, 1);
            real x_k_2 = fg_load(x + k_2, 1);
            real product_12 = gain_k_2 * x_k_2;
            real ratio_4 = product_12 / sqrt_;
            mask mask_x_2 = x_k_2 == R(0.0);
            mask mask_gain_2 = gain_k_2 == R(0.0);
            mask mask_57 = !(mask_x_2 | mask_gain_2) & (fg_magnitude(product_12) < TINY) & mask_11;
            mask mask_58 = mask_eps_ | mask_57 | mask_13 | !(fg_magnitude(ratio_4) < FG_INF) | mask_24;
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            real product_13 = cotangent_k_2 * gain_k_2;
            real difference_ = product_13 - ratio_2 * x_k_2;
            real ratio_5 = difference_ / sqrt_;
            real magnitude_13 = fg_magnitude(difference_);
            real magnitude_14 = fg_magnitude(product_13);
            mask mask_cotangent_2 = cotangent_k_2 == R(0.0);
            mask mask_59 = mask_cotangent_2 | mask_gain_2;
            mask mask_60 = (mask_59 & (mask_x_2 | mask_29 | mask_31)) | ((product_ < magnitude_14) & (difference_ == R(0.0)));
            mask mask_61 = mask_eps_ | mask_7 | mask_26 | mask_13 | mask_34 | mask_36 | mask_38 | mask_39 | mask_24 | !(fg_magnitude(ratio_5) < FG_INF) | (mask_40 & (product_4 * magnitude_13 < magnitude_14)) | (mask_11 & (magnitude_13 < TINY) & !mask_60);
            real product_14 = cotangent_k_2 * x_k_2;
            real ratio_6 = product_14 / sqrt_;
            mask mask_62 = (fg_magnitude(product_14) < TINY) & !(mask_cotangent_2 | mask_x_2) & mask_11;
            mask mask_63 = mask_eps_ | fg_isnan(gain_k_2) | mask_62 | mask_13 | !(fg_magnitude(ratio_6) < FG_INF) | mask_24;
            if (want_value_) suspect |= fg_store(mask_58 ? FG_NAN : ratio_4, value_ + k_2, k_2_left, want_value_);
            if (want_grad_x_) suspect |= fg_store(mask_41 ? R(0.0) : (mask_61 ? FG_NAN : ratio_5), grad_x_ + k_2, k_2_left, want_grad_x_);
            if (want_grad_gain_) suspect |= fg_store(mask_41 ? R(0.0) : (mask_63 ? FG_NAN : ratio_6), grad_gain_ + k_2, k_2_left, want_grad_gain_);
        }
    }
    if (want_grad_eps_) suspect |= fg_store_one(cleared_, grad_eps_, want_grad_eps_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_rms_norm",
                ("in x", "in gain", "in eps", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad gain",
                    "check grad gain",
                    "grad eps",
                    "check grad eps",
                ),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_rms_norm(
    input x,
    input gain_,
    real eps_,
    input cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_x_, int want_grad_x_,
    mask *check_grad_x_, int want_check_grad_x_,
    output grad_gain_, int want_grad_gain_,
    mask *check_grad_gain_, int want_check_grad_gain_,
    output grad_eps_, int want_grad_eps_,
    mask *check_grad_eps_, int want_check_grad_eps_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    mask mask_eps_ = fg_is_negative(eps_);
    real product_ = TINY * R(524288.0);
    real product_2 = R(8.0) * SLACK;
    real magnitude_ = fg_magnitude((real)((scalar)n_k_));
    mask mask_ = fg_is_below(R(256.0), magnitude_);
    real product_3 = TINY * R(256.0);
    real product_4 = TINY * R(1048576.0);
    real product_5 = TINY * R(128.0);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real largest_ = -FG_INF;
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    mask mask_7 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1);
            real square_x_ = fg_square(x_k_);
            real cotangent_k_ = fg_load(cotangent_ + k, 1);
            real gain_k_ = fg_load(gain_ + k, 1);
            real product_6 = cotangent_k_ * gain_k_;
            real product_7 = product_6 * x_k_;
            mask mask_cotangent_ = cotangent_k_ == R(0.0);
            mask mask_2 = !(mask_cotangent_ | (x_k_ == R(0.0)) | (gain_k_ == R(0.0)));
            mask mask_3 = fg_reaches(fg_magnitude(x_k_), R(256.0));
            total_ += fg_valid(square_x_, k_left, R(0.0));
            total_2 += fg_valid(product_7, k_left, R(0.0));
            largest_ = fg_most(largest_, fg_magnitude(square_x_));
            mask_4 |= !mask_cotangent_;
            mask_5 |= mask_2;
            mask_6 |= product_4 < fg_magnitude(product_7);
            mask_7 |= mask_3;
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    largest_ = fg_largest(largest_, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    real ratio_ = total_ / (real)((scalar)n_k_);
    real added_ = eps_ + ratio_;
    real sqrt_ = sqrt(added_);
    mask mask_8 = fg_is_below(added_, product_);
    real magnitude_2 = fg_magnitude(sqrt_);
    mask mask_9 = fg_reaches(magnitude_2, FG_INF);
    mask mask_10 = fg_is_below(magnitude_2, R(0.00390625));
    real product_8 = (real)((scalar)n_k_) * added_;
    real ratio_2 = total_2 / product_8;
    real product_9 = R(4.0) * largest_;
    mask mask_11 = total_ <= product_9;
    mask mask_12 = !mask_4;
    real least_ = fg_least(added_, product_8);
    mask mask_13 = fg_is_below(least_, product_);
    real magnitude_3 = fg_magnitude(added_);
    mask mask_14 = fg_is_below(magnitude_3, TINY);
    mask mask_15 = mask_ & mask_14;
    real magnitude_4 = fg_magnitude(product_8);
    real most_ = fg_most(magnitude_2, magnitude_4);
    mask mask_16 = fg_reaches(most_, FG_INF);
    real magnitude_5 = fg_magnitude(total_2);
    mask mask_17 = fg_is_below(magnitude_5, product_3);
    mask mask_18 = fg_is_below(magnitude_4, R(0.00390625));
    mask mask_19 = mask_17 & mask_18;
    real magnitude_6 = fg_magnitude(ratio_2);
    mask mask_20 = fg_is_below(magnitude_6, product_);
    mask mask_21 = !mask_5;
    mask mask_22 = total_2 == R(0.0);
    mask mask_23 = mask_22 & mask_6;
    mask mask_24 = mask_21 | mask_23;
    mask mask_25 = !mask_24;
    mask mask_26 = mask_20 & mask_25;
    real product_10 = R(0.5) * total_2;
    real product_11 = added_ * sqrt_;
    real ratio_3 = product_10 / product_11;
    real negated_ = -ratio_3;
    real cleared_ = mask_12 ? R(0.0) : negated_;
    real least_2 = fg_least(added_, product_11);
    mask mask_27 = fg_is_below(least_2, product_);
    mask mask_28 = fg_is_below(R(256.0), magnitude_2);
    mask mask_29 = mask_14 & mask_28;
    real magnitude_7 = fg_magnitude(product_10);
    mask mask_30 = fg_is_below(magnitude_7, product_5);
    real magnitude_8 = fg_magnitude(product_11);
    mask mask_31 = fg_is_below(magnitude_8, R(0.00390625));
    mask mask_32 = mask_30 & mask_31;
    real magnitude_9 = fg_magnitude(negated_);
    real most_2 = fg_most(magnitude_9, magnitude_8);
    mask mask_33 = fg_reaches(most_2, FG_INF);
    mask mask_34 = mask_eps_ | mask_7 | mask_27 | mask_29 | mask_32 | mask_33;
    mask mask_38 = 0;
    mask mask_39 = 0;
    mask mask_40 = 0;
    if (want_value_ || want_check_value_ || want_grad_x_ || want_check_grad_x_ || want_grad_gain_ || want_check_grad_gain_) {
        EACH(k_2, 0, n_k_) {
            real gain_k_2 = fg_load(gain_ + k_2, 1);
            real x_k_2 = fg_load(x + k_2, 1);
            real ratio_4 = gain_k_2 * x_k_2 / sqrt_;
            mask mask_35 = fg_reaches(fg_magnitude(x_k_2), R(256.0));
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            real product_12 = cotangent_k_2 * gain_k_2;
            real difference_ = product_12 - ratio_2 * x_k_2;
            real ratio_5 = difference_ / sqrt_;
            real ratio_6 = cotangent_k_2 * x_k_2 / sqrt_;
            mask mask_36 = fg_exceeds(fg_magnitude(gain_k_2), FG_INF) | fg_reaches(fg_magnitude(ratio_6), FG_INF);
            mask mask_37 = fg_is_below(product_2 * fg_magnitude(difference_), fg_magnitude(product_12));
            real cleared_2 = mask_12 ? R(0.0) : UNLESS((mask_11), mask_11 & mask_37, ratio_5);
            if (want_value_) suspect |= fg_store(ratio_4, value_ + k_2, k_2_left, want_value_);
            if (want_grad_x_) suspect |= fg_store(cleared_2, grad_x_ + k_2, k_2_left, want_grad_x_);
            if (want_grad_gain_) suspect |= fg_store(mask_12 ? R(0.0) : ratio_6, grad_gain_ + k_2, k_2_left, want_grad_gain_);
            mask_38 |= fg_reaches(fg_magnitude(ratio_4), FG_INF);
            mask_39 |= mask_35 | fg_reaches(fg_magnitude(ratio_5), FG_INF);
            mask_40 |= mask_36;
        }
        mask_38 = fg_anywhere(mask_38, team);
        mask_39 = fg_anywhere(mask_39, team);
        mask_40 = fg_anywhere(mask_40, team);
    }
    mask mask_41 = mask_eps_ | mask_8 | mask_9 | mask_10 | mask_38;
    mask mask_42 = mask_eps_ | mask_13 | mask_10 | mask_15 | mask_16 | mask_19 | mask_26 | mask_39;
    mask mask_43 = mask_eps_ | mask_8 | mask_9 | mask_10 | mask_40;
    if (want_check_value_) *check_value_ |= mask_41;
    if (want_check_grad_x_) *check_grad_x_ |= mask_42;
    if (want_check_grad_gain_) *check_grad_gain_ |= mask_43;
    if (want_grad_eps_) suspect |= fg_store_one(cleared_, grad_eps_, want_grad_eps_);
    if (want_check_grad_eps_) *check_grad_eps_ |= mask_34;
    return suspect;
}
""",
    ),
)
