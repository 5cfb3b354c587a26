# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

layer_norm = opencl.OpenCLKernel(
    rt.Signature(
        "layer_norm",
        (
            rt.Argument("x", axes=("k",)),
            rt.Argument("gain", axes=("k",), default=1.0),
            rt.Argument("bias", axes=("k",), default=0.0),
            rt.Argument("eps", domain=rt.Domain(lo=0.0, ends="()"), default=1e-05),
        ),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "nnet", "layer_norm"),
    """A vector shifted to mean 0 and scaled to variance 1, then given a gain and a bias.

    Arguments:
        x: shape (..., k), in [-inf, inf]
        gain: shape (..., k), in [-inf, inf], default 1
        bias: shape (..., k), in [-inf, inf], default 0
        eps: shape (...), in (0, inf), default 1e-05

    Returns:
        shape (..., k)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_layer_norm",
                ("in x", "in gain", "in bias", "in eps", "in cotangent"),
                ("value", "grad x", "grad gain", "grad bias", "grad eps"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_layer_norm(
    input x,
    input gain_,
    input bias_,
    real eps_,
    input cotangent_,
    output value_, int want_value_,
    output grad_x_, int want_grad_x_,
    output grad_gain_, int want_grad_gain_,
    output grad_bias_, int want_grad_bias_,
    output grad_eps_, int want_grad_eps_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    mask mask_eps_ = eps_ < R(0.0);
    real product_ = TINY * R(1048576.0);
    real product_2 = R(64.0) * SLACK;
    real product_3 = TINY * R(256.0);
    real magnitude_eps_ = fg_magnitude(eps_);
    mask mask_ = product_ < magnitude_eps_;
    mask mask_eps_2 = eps_ == R(0.0);
    real product_4 = R(16.0) * SLACK;
    real product_5 = TINY * R(524288.0);
    real magnitude_ = fg_magnitude((real)((scalar)n_k_));
    mask mask_2 = magnitude_ > R(256.0);
    real product_6 = TINY * R(65536.0);
    real product_7 = R(8.0) * SLACK;
    real product_8 = R(0.4) * (real)((scalar)n_k_);
    mask mask_eps_3 = fg_isnan(eps_);
    real product_9 = TINY * R(128.0);
    real total_x_ = R(0.0);
    mask mask_3 = 0;
    fg_tally total_x_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_x_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1);
            real cotangent_k_ = fg_load(cotangent_ + k, 1);
            mask mask_cotangent_ = cotangent_k_ == R(0.0);
            total_x_ += fg_valid(x_k_, k_left, R(0.0));
            mask_3 |= !mask_cotangent_;
        }
        fg_add(&total_x_tally_, total_x_);
    }
    total_x_ = fg_total(fg_settle(total_x_tally_), team);
    mask_3 = fg_anywhere(mask_3, team);
    real ratio_ = total_x_ / (real)((scalar)n_k_);
    mask mask_4 = total_x_ == R(0.0);
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_5 = !mask_3;
    real total_ = R(0.0);
    real largest_ = -FG_INF;
    mask mask_12 = 0;
    mask mask_13 = 0;
    mask mask_14 = 0;
    real total_2 = R(0.0);
    mask mask_15 = 0;
    mask mask_16 = 0;
    mask mask_17 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real x_k_2 = fg_load(x + k_2, 1);
            real difference_ = x_k_2 - ratio_;
            real square_ = fg_square(difference_);
            real magnitude_3 = fg_magnitude(square_);
            real magnitude_4 = fg_magnitude(difference_);
            mask mask_6 = product_2 * magnitude_4 < magnitude_2;
            mask mask_7 = (x_k_2 == R(0.0)) & mask_4;
            mask mask_8 = (product_ < fg_magnitude(x_k_2)) & (difference_ == R(0.0));
            mask mask_9 = !(mask_7 | mask_8);
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            real gain_k_ = fg_load(gain_ + k_2, 1);
            real product_10 = cotangent_k_2 * gain_k_;
            real product_11 = product_10 * difference_;
            mask mask_10 = product_4 * magnitude_4 < magnitude_2;
            mask mask_cotangent_2 = cotangent_k_2 == R(0.0);
            mask mask_gain_ = gain_k_ == R(0.0);
            real bias_k_ = fg_load(bias_ + k_2, 1);
            mask mask_bias_ = fg_isnan(bias_k_);
            mask mask_gain_2 = fg_isnan(gain_k_);
            mask mask_11 = mask_eps_3 | mask_bias_ | fg_isnan(x_k_2) | mask_eps_ | mask_gain_2;
            if (want_grad_bias_) suspect |= fg_store(mask_5 ? R(0.0) : (mask_11 ? FG_NAN : cotangent_k_2), grad_bias_ + k_2, k_2_left, want_grad_bias_);
            total_ += fg_valid(square_, k_2_left, R(0.0));
            largest_ = fg_most(largest_, magnitude_3);
            mask_12 |= mask_6;
            mask_13 |= product_ < magnitude_3;
            mask_14 |= mask_9;
            total_2 += fg_valid(product_11, k_2_left, R(0.0));
            mask_15 |= mask_10;
            mask_16 |= product_ < fg_magnitude(product_11);
            mask_17 |= !(mask_cotangent_2 | mask_gain_ | mask_7 | mask_8);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    largest_ = fg_largest(largest_, team);
    mask_12 = fg_anywhere(mask_12, team);
    mask_13 = fg_anywhere(mask_13, team);
    mask_14 = fg_anywhere(mask_14, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_15 = fg_anywhere(mask_15, team);
    mask_16 = fg_anywhere(mask_16, team);
    mask_17 = fg_anywhere(mask_17, team);
    real ratio_2 = total_ / (real)((scalar)n_k_);
    real added_ = eps_ + ratio_2;
    real sqrt_ = sqrt(added_);
    real magnitude_5 = fg_magnitude(total_);
    real product_12 = R(4.0) * largest_;
    mask mask_18 = magnitude_5 <= product_12;
    mask mask_19 = mask_12 & mask_18;
    real magnitude_6 = fg_magnitude(sqrt_);
    mask mask_20 = magnitude_6 < FG_INF;
    mask mask_21 = !mask_20;
    mask mask_22 = magnitude_6 < R(0.00390625);
    real magnitude_7 = fg_magnitude(added_);
    mask mask_23 = magnitude_7 < TINY;
    mask mask_24 = added_ == R(0.0);
    mask mask_25 = mask_ & mask_24;
    mask mask_26 = total_ == R(0.0);
    mask mask_27 = mask_26 & mask_13;
    mask mask_28 = !mask_14;
    mask mask_29 = mask_27 | mask_28;
    mask mask_30 = mask_eps_2 & mask_29;
    mask mask_31 = mask_25 | mask_30;
    mask mask_32 = !mask_31;
    mask mask_33 = mask_23 & mask_32;
    real product_13 = (real)((scalar)n_k_) * added_;
    real ratio_3 = total_2 / product_13;
    real product_14 = product_13 * sqrt_;
    real ratio_4 = total_2 / product_14;
    mask mask_34 = mask_15 & mask_18;
    real magnitude_8 = fg_magnitude(product_13);
    mask mask_35 = magnitude_8 < FG_INF;
    mask mask_36 = !mask_35;
    real magnitude_9 = fg_magnitude(total_2);
    mask mask_37 = magnitude_9 < product_3;
    mask mask_38 = total_2 == R(0.0);
    mask mask_39 = mask_38 & mask_16;
    mask mask_40 = !mask_17;
    mask mask_41 = mask_39 | mask_40;
    mask mask_42 = !mask_41;
    real magnitude_10 = fg_magnitude(product_14);
    mask mask_43 = magnitude_10 < R(0.00390625);
    mask mask_44 = mask_37 & mask_42 & mask_43;
    mask mask_45 = magnitude_10 < FG_INF;
    mask mask_46 = !mask_45;
    mask mask_47 = magnitude_8 < R(0.00390625);
    mask mask_48 = mask_37 & mask_47 & mask_42;
    real magnitude_11 = fg_magnitude(ratio_3);
    mask mask_49 = magnitude_11 < product_5;
    mask mask_50 = mask_42 & mask_49;
    real magnitude_12 = fg_magnitude(ratio_4);
    mask mask_51 = magnitude_12 > R(256.0);
    mask mask_52 = magnitude_12 < product_5;
    mask mask_53 = mask_42 & mask_52;
    mask mask_54 = magnitude_6 > R(256.0);
    mask mask_55 = magnitude_8 < product_3;
    mask mask_56 = mask_54 & mask_55 & mask_32;
    mask mask_57 = mask_2 & mask_23 & mask_32;
    mask mask_58 = magnitude_10 < product_6;
    mask mask_59 = sqrt_ == R(0.0);
    mask mask_60 = mask_59 | mask_25 | mask_30;
    mask mask_61 = !mask_60;
    mask mask_62 = mask_58 & mask_61;
    mask mask_63 = mask_55 & mask_32;
    mask mask_64 = magnitude_11 > R(256.0);
    real product_15 = R(0.5) * total_2;
    real product_16 = added_ * sqrt_;
    real ratio_5 = product_15 / product_16;
    real negated_ = -ratio_5;
    real magnitude_13 = fg_magnitude(product_16);
    mask mask_65 = magnitude_13 < FG_INF;
    mask mask_66 = !mask_65;
    real magnitude_14 = fg_magnitude(product_15);
    mask mask_67 = magnitude_14 < product_9;
    mask mask_68 = magnitude_13 < R(0.00390625);
    mask mask_69 = mask_67 & mask_42 & mask_68;
    mask mask_70 = magnitude_13 < product_3;
    mask mask_71 = mask_70 & mask_61;
    mask mask_72 = mask_23 & mask_54 & mask_32;
    real magnitude_15 = fg_magnitude(negated_);
    mask mask_73 = magnitude_15 < FG_INF;
    mask mask_74 = !mask_73;
    real total_3 = R(0.0);
    mask mask_95 = 0;
    mask mask_96 = 0;
    if (want_value_ || want_grad_x_ || want_grad_gain_ || want_grad_eps_) {
        fg_tally total_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_3 = R(0.0);
            EACH(k_3, start, min(start + BLOCK, n_k_)) {
                real x_k_3 = fg_load(x + k_3, 1);
                real difference_2 = x_k_3 - ratio_;
                real product_17 = ratio_3 * difference_2;
                real cotangent_k_3 = fg_load(cotangent_ + k_3, 1);
                real gain_k_2 = fg_load(gain_ + k_3, 1);
                real product_18 = cotangent_k_3 * gain_k_2;
                real difference_3 = product_17 - product_18;
                real magnitude_16 = fg_magnitude(product_18);
                mask mask_75 = magnitude_16 < TINY;
                mask mask_cotangent_3 = cotangent_k_3 == R(0.0);
                mask mask_gain_3 = gain_k_2 == R(0.0);
                mask mask_76 = mask_cotangent_3 | mask_gain_3;
                mask mask_77 = !mask_76;
                real magnitude_17 = fg_magnitude(difference_2);
                mask mask_78 = magnitude_17 < TINY;
                mask mask_79 = (x_k_3 == R(0.0)) & mask_4;
                mask mask_80 = (product_ < fg_magnitude(x_k_3)) & (difference_2 == R(0.0));
                mask mask_81 = !(mask_79 | mask_80);
                mask mask_82 = product_4 * magnitude_17 < magnitude_2;
                mask mask_83 = mask_82 & mask_18;
                mask mask_84 = (mask_75 & mask_77 & (magnitude_17 > R(256.0))) | ((magnitude_16 > R(256.0)) & mask_78 & mask_81) | mask_83;
                mask mask_85 = (difference_3 == R(0.0)) & (product_ < fg_magnitude(product_17));
                mask mask_86 = (mask_76 & (mask_79 | mask_80 | mask_39 | mask_40)) | mask_85;
                mask mask_87 = mask_22 & (fg_magnitude(difference_3) < product_3) & !mask_86;
                real bias_k_2 = fg_load(bias_ + k_3, 1);
                real product_19 = gain_k_2 * difference_2;
                real added_2 = bias_k_2 + product_19 / sqrt_;
                mask mask_88 = product_2 * magnitude_17 < magnitude_2;
                mask mask_89 = mask_88 & mask_18;
                mask mask_90 = (fg_magnitude(product_19) < product_3) & !(mask_gain_3 | mask_79 | mask_80) & mask_22;
                mask mask_91 = mask_eps_ | ((fg_magnitude(gain_k_2) > R(256.0)) & mask_78 & mask_81) | mask_89 | mask_19 | mask_21 | mask_90 | !(fg_magnitude(added_2) < FG_INF) | mask_33;
                real product_20 = cotangent_k_3 * difference_2;
                real ratio_6 = product_20 / sqrt_;
                mask mask_bias_2 = fg_isnan(bias_k_2);
                mask mask_gain_4 = fg_isnan(gain_k_2);
                mask mask_92 = (fg_magnitude(cotangent_k_3) > R(256.0)) & mask_78 & mask_81;
                mask mask_93 = (fg_magnitude(product_20) < product_3) & !(mask_cotangent_3 | mask_79 | mask_80) & mask_22;
                mask mask_94 = mask_bias_2 | mask_eps_ | mask_gain_4 | mask_92 | mask_89 | mask_19 | mask_21 | mask_93 | !(fg_magnitude(ratio_6) < FG_INF) | mask_33;
                if (want_value_) suspect |= fg_store(mask_91 ? FG_NAN : added_2, value_ + k_3, k_3_left, want_value_);
                if (want_grad_gain_) suspect |= fg_store(mask_5 ? R(0.0) : (mask_94 ? FG_NAN : ratio_6), grad_gain_ + k_3, k_3_left, want_grad_gain_);
                total_3 += fg_valid(difference_3 / sqrt_, k_3_left, R(0.0));
                mask_95 |= mask_84;
                mask_96 |= mask_83 | (mask_78 & mask_81 & mask_64) | mask_87;
            }
            fg_add(&total_3_tally_, total_3);
        }
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        mask_95 = fg_anywhere(mask_95, team);
        mask_96 = fg_anywhere(mask_96, team);
    }
    real ratio_7 = total_3 / (real)((scalar)n_k_);
    real magnitude_18 = fg_magnitude(ratio_7);
    mask mask_97 = mask_eps_ | mask_34 | mask_95 | mask_66 | mask_69 | mask_71 | mask_72 | mask_33 | mask_74;
    real checked_ = mask_97 ? FG_NAN : negated_;
    real cleared_ = mask_5 ? R(0.0) : checked_;
    real total_4 = R(0.0);
    if (want_grad_x_) {
        fg_tally total_4_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_4 = R(0.0);
            EACH(k_4, start, min(start + BLOCK, n_k_)) {
                real cotangent_k_4 = fg_load(cotangent_ + k_4, 1);
                real gain_k_3 = fg_load(gain_ + k_4, 1);
                real product_21 = cotangent_k_4 * gain_k_3;
                real ratio_8 = product_21 / sqrt_;
                real magnitude_19 = fg_magnitude(ratio_8);
                real x_k_4 = fg_load(x + k_4, 1);
                real difference_4 = x_k_4 - ratio_;
                real product_22 = ratio_4 * difference_4;
                real added_3 = ratio_7 - product_22 + ratio_8;
                real magnitude_20 = fg_magnitude(added_3);
                real maximum_ = fg_maximum(fg_maximum(fg_magnitude(product_22), magnitude_19), magnitude_18);
                mask mask_98 = product_7 * (magnitude_19 + magnitude_20) < maximum_;
                total_4 += fg_valid(mask_98 ? R(1.0) : R(0.0), k_4_left, R(0.0));
            }
            fg_add(&total_4_tally_, total_4);
        }
        total_4 = fg_total(fg_settle(total_4_tally_), team);
    }
    mask mask_99 = product_8 < total_4;
    if (want_grad_x_) {
        EACH(k_5, 0, n_k_) {
            real x_k_5 = fg_load(x + k_5, 1);
            real difference_5 = x_k_5 - ratio_;
            real product_23 = ratio_4 * difference_5;
            real cotangent_k_5 = fg_load(cotangent_ + k_5, 1);
            real gain_k_4 = fg_load(gain_ + k_5, 1);
            real product_24 = cotangent_k_5 * gain_k_4;
            real ratio_9 = product_24 / sqrt_;
            real added_4 = ratio_7 - product_23 + ratio_9;
            real bias_k_3 = fg_load(bias_ + k_5, 1);
            mask mask_bias_3 = fg_isnan(bias_k_3);
            real magnitude_21 = fg_magnitude(difference_5);
            mask mask_100 = product_4 * magnitude_21 < magnitude_2;
            mask mask_101 = mask_100 & mask_18;
            real magnitude_22 = fg_magnitude(product_24);
            mask mask_102 = magnitude_22 < TINY;
            mask mask_cotangent_4 = cotangent_k_5 == R(0.0);
            mask mask_gain_5 = gain_k_4 == R(0.0);
            mask mask_103 = mask_cotangent_4 | mask_gain_5;
            mask mask_104 = !mask_103;
            mask mask_105 = magnitude_21 < TINY;
            mask mask_106 = (x_k_5 == R(0.0)) & mask_4;
            mask mask_107 = (product_ < fg_magnitude(x_k_5)) & (difference_5 == R(0.0));
            mask mask_108 = !(mask_106 | mask_107);
            real magnitude_23 = fg_magnitude(added_4);
            real magnitude_24 = fg_magnitude(ratio_9);
            real maximum_2 = fg_maximum(fg_maximum(fg_magnitude(product_23), magnitude_24), magnitude_18);
            mask mask_109 = product_7 * (magnitude_24 + magnitude_23) < maximum_2;
            mask mask_110 = mask_bias_3 | mask_eps_ | mask_34 | mask_101 | mask_21 | (mask_102 & mask_104 & mask_22) | mask_36 | mask_95 | mask_44 | mask_46 | mask_48 | mask_50 | (mask_105 & mask_108 & mask_51) | mask_53 | mask_56 | mask_57 | mask_62 | mask_33 | mask_63 | mask_96 | !(magnitude_23 < FG_INF) | (mask_18 & (product_7 * magnitude_23 < maximum_2)) | (mask_109 & mask_99);
            if (want_grad_x_) suspect |= fg_store(mask_5 ? R(0.0) : (mask_110 ? FG_NAN : added_4), grad_x_ + k_5, k_5_left, want_grad_x_);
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
                "attempt_layer_norm",
                ("in x", "in gain", "in bias", "in eps", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad gain",
                    "check grad gain",
                    "grad bias",
                    "check grad bias",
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
static inline mask attempt_layer_norm(
    input x,
    input gain_,
    input bias_,
    real eps_,
    input cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_x_, int want_grad_x_,
    mask *check_grad_x_, int want_check_grad_x_,
    output grad_gain_, int want_grad_gain_,
    mask *check_grad_gain_, int want_check_grad_gain_,
    output grad_bias_, int want_grad_bias_,
    mask *check_grad_bias_, int want_check_grad_bias_,
    output grad_eps_, int want_grad_eps_,
    mask *check_grad_eps_, int want_check_grad_eps_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(64.0) * SLACK;
    mask mask_eps_ = fg_is_negative(eps_);
    real product_2 = TINY * R(524288.0);
    real product_3 = R(16.0) * SLACK;
    real product_4 = R(8.0) * SLACK;
    real product_5 = R(0.4) * (real)((scalar)n_k_);
    real magnitude_ = fg_magnitude((real)((scalar)n_k_));
    mask mask_ = fg_is_below(R(256.0), magnitude_);
    real product_6 = TINY * R(256.0);
    real product_7 = TINY * R(1048576.0);
    real magnitude_eps_ = fg_magnitude(eps_);
    mask mask_2 = fg_exceeds(magnitude_eps_, FG_INF);
    real product_8 = TINY * R(128.0);
    real total_x_ = R(0.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
    fg_tally total_x_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_x_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1);
            real cotangent_k_ = fg_load(cotangent_ + k, 1);
            mask mask_cotangent_ = cotangent_k_ == R(0.0);
            real bias_k_ = fg_load(bias_ + k, 1);
            mask mask_3 = fg_exceeds(fg_magnitude(bias_k_), FG_INF);
            real magnitude_x_ = fg_magnitude(x_k_);
            real gain_k_ = fg_load(gain_ + k, 1);
            mask mask_4 = fg_exceeds(fg_magnitude(gain_k_), FG_INF);
            total_x_ += fg_valid(x_k_, k_left, R(0.0));
            mask_5 |= !mask_cotangent_;
            mask_6 |= mask_3 | fg_exceeds(magnitude_x_, FG_INF) | mask_4;
        }
        fg_add(&total_x_tally_, total_x_);
    }
    total_x_ = fg_total(fg_settle(total_x_tally_), team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    real ratio_ = total_x_ / (real)((scalar)n_k_);
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_7 = !mask_5;
    mask mask_8 = total_x_ == R(0.0);
    mask mask_9 = mask_eps_ | mask_2 | mask_6;
    real total_ = R(0.0);
    mask mask_15 = 0;
    real largest_ = -FG_INF;
    real total_2 = R(0.0);
    mask mask_16 = 0;
    mask mask_17 = 0;
    mask mask_18 = 0;
    mask mask_19 = 0;
    if (want_value_ || want_check_value_ || want_grad_x_ || want_check_grad_x_ || want_grad_gain_ || want_check_grad_gain_ || want_grad_bias_ || want_grad_eps_ || want_check_grad_eps_) {
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real x_k_2 = fg_load(x + k_2, 1);
                real difference_ = x_k_2 - ratio_;
                real square_ = fg_square(difference_);
                real magnitude_3 = fg_magnitude(difference_);
                mask mask_10 = fg_is_below(product_ * magnitude_3, magnitude_2);
                real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
                real gain_k_2 = fg_load(gain_ + k_2, 1);
                real product_9 = cotangent_k_2 * gain_k_2;
                real product_10 = product_9 * difference_;
                mask mask_11 = fg_is_below(product_3 * magnitude_3, magnitude_2);
                mask mask_cotangent_2 = cotangent_k_2 == R(0.0);
                real magnitude_x_2 = fg_magnitude(x_k_2);
                mask mask_12 = mask_cotangent_2 | (gain_k_2 == R(0.0)) | ((x_k_2 == R(0.0)) & mask_8) | ((product_7 < magnitude_x_2) & (difference_ == R(0.0)));
                mask mask_13 = fg_reaches(magnitude_3, R(256.0));
                mask mask_14 = fg_is_below(magnitude_3, product_2);
                if (want_grad_bias_) suspect |= fg_store(mask_7 ? R(0.0) : cotangent_k_2, grad_bias_ + k_2, k_2_left, want_grad_bias_);
                total_ += fg_valid(square_, k_2_left, R(0.0));
                mask_15 |= mask_10;
                largest_ = fg_most(largest_, fg_magnitude(square_));
                total_2 += fg_valid(product_10, k_2_left, R(0.0));
                mask_16 |= mask_11;
                mask_17 |= product_7 < fg_magnitude(product_10);
                mask_18 |= !mask_12;
                mask_19 |= mask_13 | mask_14;
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        mask_15 = fg_anywhere(mask_15, team);
        largest_ = fg_largest(largest_, team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        mask_16 = fg_anywhere(mask_16, team);
        mask_17 = fg_anywhere(mask_17, team);
        mask_18 = fg_anywhere(mask_18, team);
        mask_19 = fg_anywhere(mask_19, team);
    }
    real ratio_2 = total_ / (real)((scalar)n_k_);
    real added_ = eps_ + ratio_2;
    real sqrt_ = sqrt(added_);
    real product_11 = R(4.0) * largest_;
    mask mask_20 = total_ <= product_11;
    mask mask_21 = mask_15 & mask_20;
    mask mask_22 = fg_is_below(added_, product_2);
    real magnitude_4 = fg_magnitude(sqrt_);
    mask mask_23 = fg_reaches(magnitude_4, FG_INF);
    mask mask_24 = fg_is_below(magnitude_4, R(0.00390625));
    real product_12 = (real)((scalar)n_k_) * added_;
    real ratio_3 = total_2 / product_12;
    real product_13 = product_12 * sqrt_;
    real ratio_4 = total_2 / product_13;
    mask mask_25 = mask_16 & mask_20;
    real magnitude_5 = fg_magnitude(added_);
    mask mask_26 = fg_is_below(magnitude_5, TINY);
    mask mask_27 = mask_ & mask_26;
    real magnitude_6 = fg_magnitude(product_12);
    mask mask_28 = fg_is_below(magnitude_6, product_6);
    mask mask_29 = fg_is_below(R(256.0), magnitude_4);
    mask mask_30 = mask_28 & mask_29;
    real least_ = fg_least(product_12, added_);
    real least_2 = fg_least(least_, product_13);
    mask mask_31 = fg_is_below(least_2, product_2);
    real magnitude_7 = fg_magnitude(total_2);
    mask mask_32 = fg_is_below(magnitude_7, product_6);
    mask mask_33 = fg_is_below(magnitude_6, R(0.00390625));
    mask mask_34 = mask_32 & mask_33;
    mask mask_35 = total_2 == R(0.0);
    mask mask_36 = mask_35 & mask_17;
    mask mask_37 = !mask_18;
    mask mask_38 = mask_36 | mask_37;
    mask mask_39 = !mask_38;
    real magnitude_8 = fg_magnitude(ratio_3);
    mask mask_40 = fg_is_below(magnitude_8, product_2);
    mask mask_41 = mask_39 & mask_40;
    real magnitude_9 = fg_magnitude(product_13);
    mask mask_42 = fg_is_below(magnitude_9, R(0.00390625));
    mask mask_43 = mask_32 & mask_42;
    real magnitude_10 = fg_magnitude(ratio_4);
    real most_ = fg_most(magnitude_8, magnitude_10);
    mask mask_44 = fg_reaches(most_, R(256.0));
    real most_2 = fg_most(magnitude_9, magnitude_6);
    real most_3 = fg_most(most_2, magnitude_4);
    mask mask_45 = fg_reaches(most_3, FG_INF);
    mask mask_46 = fg_is_below(magnitude_10, product_2);
    mask mask_47 = mask_39 & mask_46;
    real product_14 = R(0.5) * total_2;
    real product_15 = added_ * sqrt_;
    real ratio_5 = product_14 / product_15;
    real negated_ = -ratio_5;
    real checked_ = mask_25 ? FG_NAN : negated_;
    real cleared_ = mask_7 ? R(0.0) : checked_;
    mask mask_48 = mask_26 & mask_29;
    real least_3 = fg_least(added_, product_15);
    mask mask_49 = fg_is_below(least_3, product_2);
    real magnitude_11 = fg_magnitude(product_14);
    mask mask_50 = fg_is_below(magnitude_11, product_8);
    real magnitude_12 = fg_magnitude(product_15);
    mask mask_51 = fg_is_below(magnitude_12, R(0.00390625));
    mask mask_52 = mask_50 & mask_51;
    real magnitude_13 = fg_magnitude(negated_);
    real most_4 = fg_most(magnitude_13, magnitude_12);
    mask mask_53 = fg_reaches(most_4, FG_INF);
    mask mask_54 = mask_eps_ | mask_19 | mask_48 | mask_49 | mask_52 | mask_53;
    mask mask_61 = 0;
    real total_3 = R(0.0);
    mask mask_62 = 0;
    if (want_value_ || want_check_value_ || want_grad_x_ || want_check_grad_x_ || want_grad_gain_ || want_check_grad_gain_) {
        fg_tally total_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_3 = R(0.0);
            EACH(k_3, start, min(start + BLOCK, n_k_)) {
                real x_k_3 = fg_load(x + k_3, 1);
                real difference_2 = x_k_3 - ratio_;
                real magnitude_14 = fg_magnitude(difference_2);
                mask mask_55 = fg_is_below(magnitude_14, product_2);
                real bias_k_2 = fg_load(bias_ + k_3, 1);
                real gain_k_3 = fg_load(gain_ + k_3, 1);
                real added_2 = bias_k_2 + gain_k_3 * difference_2 / sqrt_;
                real cotangent_k_3 = fg_load(cotangent_ + k_3, 1);
                real product_16 = cotangent_k_3 * gain_k_3;
                mask mask_56 = fg_exceeds(fg_magnitude(bias_k_2), FG_INF);
                mask mask_57 = fg_exceeds(fg_magnitude(gain_k_3), FG_INF);
                real ratio_6 = cotangent_k_3 * difference_2 / sqrt_;
                mask mask_58 = mask_56 | fg_reaches(fg_magnitude(cotangent_k_3), R(256.0)) | mask_57 | fg_reaches(fg_magnitude(ratio_6), FG_INF);
                mask mask_59 = fg_is_below(product_ * magnitude_14, magnitude_2);
                mask mask_60 = mask_21 | (mask_59 & mask_20);
                real cleared_2 = mask_7 ? R(0.0) : UNLESS((mask_21) | (mask_20), mask_60, ratio_6);
                if (want_value_) suspect |= fg_store(UNLESS((mask_21) | (mask_20), mask_60, added_2), value_ + k_3, k_3_left, want_value_);
                if (want_grad_gain_) suspect |= fg_store(cleared_2, grad_gain_ + k_3, k_3_left, want_grad_gain_);
                mask_61 |= mask_55 | fg_reaches(fg_magnitude(added_2), FG_INF);
                total_3 += fg_valid((ratio_3 * difference_2 - product_16) / sqrt_, k_3_left, R(0.0));
                mask_62 |= mask_58;
            }
            fg_add(&total_3_tally_, total_3);
        }
        mask_61 = fg_anywhere(mask_61, team);
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        mask_62 = fg_anywhere(mask_62, team);
    }
    mask mask_63 = mask_eps_ | mask_22 | mask_23 | mask_24 | mask_61;
    real ratio_7 = total_3 / (real)((scalar)n_k_);
    real magnitude_15 = fg_magnitude(ratio_7);
    mask mask_64 = mask_eps_ | mask_22 | mask_23 | mask_24 | mask_62;
    real total_4 = R(0.0);
    mask mask_69 = 0;
    if (want_grad_x_ || want_check_grad_x_) {
        fg_tally total_4_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_4 = R(0.0);
            EACH(k_4, start, min(start + BLOCK, n_k_)) {
                real cotangent_k_4 = fg_load(cotangent_ + k_4, 1);
                real gain_k_4 = fg_load(gain_ + k_4, 1);
                real product_17 = cotangent_k_4 * gain_k_4;
                real ratio_8 = product_17 / sqrt_;
                real magnitude_16 = fg_magnitude(ratio_8);
                real x_k_4 = fg_load(x + k_4, 1);
                real difference_3 = x_k_4 - ratio_;
                real product_18 = ratio_4 * difference_3;
                real added_3 = ratio_7 - product_18 + ratio_8;
                real magnitude_17 = fg_magnitude(added_3);
                real product_19 = product_4 * (magnitude_16 + magnitude_17);
                real most_5 = fg_most(fg_most(fg_magnitude(product_18), magnitude_16), magnitude_15);
                real bias_k_3 = fg_load(bias_ + k_4, 1);
                mask mask_65 = fg_exceeds(fg_magnitude(bias_k_3), FG_INF);
                real magnitude_18 = fg_magnitude(difference_3);
                mask mask_66 = fg_reaches(magnitude_18, R(256.0));
                mask mask_67 = fg_is_below(magnitude_18, product_2);
                mask mask_68 = mask_65 | mask_66 | mask_67 | fg_reaches(magnitude_17, FG_INF);
                total_4 += fg_valid((product_19 < most_5) ? R(1.0) : R(0.0), k_4_left, R(0.0));
                mask_69 |= mask_68;
            }
            fg_add(&total_4_tally_, total_4);
        }
        total_4 = fg_total(fg_settle(total_4_tally_), team);
        mask_69 = fg_anywhere(mask_69, team);
    }
    mask mask_70 = fg_is_below(product_5, total_4);
    mask mask_71 = mask_eps_ | mask_24 | mask_27 | mask_30 | mask_31 | mask_34 | mask_41 | mask_43 | mask_44 | mask_45 | mask_47 | mask_69;
    if (want_grad_x_) {
        EACH(k_5, 0, n_k_) {
            real x_k_5 = fg_load(x + k_5, 1);
            real difference_4 = x_k_5 - ratio_;
            real product_20 = ratio_4 * difference_4;
            real cotangent_k_5 = fg_load(cotangent_ + k_5, 1);
            real gain_k_5 = fg_load(gain_ + k_5, 1);
            real product_21 = cotangent_k_5 * gain_k_5;
            real ratio_9 = product_21 / sqrt_;
            real added_4 = ratio_7 - product_20 + ratio_9;
            real magnitude_19 = fg_magnitude(difference_4);
            mask mask_72 = fg_is_below(product_3 * magnitude_19, magnitude_2);
            real magnitude_20 = fg_magnitude(added_4);
            real magnitude_21 = fg_magnitude(ratio_9);
            real most_6 = fg_most(fg_most(fg_magnitude(product_20), magnitude_21), magnitude_15);
            real product_22 = product_4 * (magnitude_21 + magnitude_20);
            mask mask_73 = mask_25 | (mask_72 & mask_20) | (mask_20 & fg_is_below(product_4 * magnitude_20, most_6)) | (fg_is_below(product_22, most_6) & mask_70);
            real checked_2 = UNLESS((mask_25) | (mask_20) | (mask_20) | (mask_70), mask_73, added_4);
            if (want_grad_x_) suspect |= fg_store(mask_7 ? R(0.0) : checked_2, grad_x_ + k_5, k_5_left, want_grad_x_);
        }
    }
    if (want_check_value_) *check_value_ |= mask_63;
    if (want_check_grad_x_) *check_grad_x_ |= mask_71;
    if (want_check_grad_gain_) *check_grad_gain_ |= mask_64;
    if (want_check_grad_bias_) *check_grad_bias_ |= mask_9;
    if (want_grad_eps_) suspect |= fg_store_one(cleared_, grad_eps_, want_grad_eps_);
    if (want_check_grad_eps_) *check_grad_eps_ |= mask_54;
    return suspect;
}
""",
    ),
)
