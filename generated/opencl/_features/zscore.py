# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of features."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

zscore = opencl.OpenCLKernel(
    rt.Signature(
        "zscore",
        (rt.Argument("x", axes=("k",)),),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "features", "zscore"),
    """A vector standardized by its own mean and standard deviation.

    Arguments:
        x: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_zscore",
                ("in x", "in cotangent"),
                ("value", "grad x"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_zscore(
    input x,
    input cotangent_,
    output value_, int want_value_,
    output grad_x_, int want_grad_x_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(8.0) * SLACK;
    real product_2 = TINY * R(1048576.0);
    real product_3 = R(16.0) * SLACK;
    real product_4 = R(64.0) * SLACK;
    real product_5 = TINY * R(524288.0);
    real product_6 = TINY * R(512.0);
    real product_7 = TINY * R(131072.0);
    real product_8 = R(0.4) * (real)((scalar)n_k_);
    real total_x_ = R(0.0);
    mask mask_ = 0;
    fg_tally total_x_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_x_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1);
            real cotangent_k_ = fg_load(cotangent_ + k, 1);
            mask mask_cotangent_ = cotangent_k_ == R(0.0);
            total_x_ += fg_valid(x_k_, k_left, R(0.0));
            mask_ |= !mask_cotangent_;
        }
        fg_add(&total_x_tally_, total_x_);
    }
    total_x_ = fg_total(fg_settle(total_x_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    real ratio_ = total_x_ / (real)((scalar)n_k_);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_2 = total_x_ == R(0.0);
    mask mask_3 = !mask_;
    real total_ = R(0.0);
    mask mask_9 = 0;
    real largest_ = -FG_INF;
    mask mask_10 = 0;
    mask mask_11 = 0;
    real total_2 = R(0.0);
    mask mask_12 = 0;
    real total_3 = R(0.0);
    mask mask_13 = 0;
    mask mask_14 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real x_k_2 = fg_load(x + k_2, 1);
            real difference_ = x_k_2 - ratio_;
            real square_ = fg_square(difference_);
            real magnitude_2 = fg_magnitude(difference_);
            mask mask_4 = product_ * magnitude_2 < magnitude_;
            real magnitude_3 = fg_magnitude(square_);
            mask mask_5 = (x_k_2 == R(0.0)) & mask_2;
            mask mask_6 = (product_2 < fg_magnitude(x_k_2)) & (difference_ == R(0.0));
            mask mask_7 = !(mask_5 | mask_6);
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            real product_9 = cotangent_k_2 * difference_;
            mask mask_8 = product_3 * magnitude_2 < magnitude_;
            real magnitude_4 = fg_magnitude(product_9);
            mask mask_cotangent_2 = cotangent_k_2 == R(0.0);
            total_ += fg_valid(square_, k_2_left, R(0.0));
            mask_9 |= mask_4;
            largest_ = fg_most(largest_, magnitude_3);
            mask_10 |= product_2 < magnitude_3;
            mask_11 |= mask_7;
            total_2 += fg_valid(product_9, k_2_left, R(0.0));
            mask_12 |= mask_8;
            total_3 += fg_valid(magnitude_4, k_2_left, R(0.0));
            mask_13 |= product_2 < magnitude_4;
            mask_14 |= !(mask_cotangent_2 | mask_5 | mask_6);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_9 = fg_anywhere(mask_9, team);
    largest_ = fg_largest(largest_, team);
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_12 = fg_anywhere(mask_12, team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_13 = fg_anywhere(mask_13, team);
    mask_14 = fg_anywhere(mask_14, team);
    real ratio_2 = total_ / (real)((scalar)n_k_);
    real sqrt_ = sqrt(ratio_2);
    real magnitude_5 = fg_magnitude(total_);
    real product_10 = R(4.0) * largest_;
    mask mask_15 = magnitude_5 <= product_10;
    mask mask_16 = mask_9 & mask_15;
    real magnitude_6 = fg_magnitude(sqrt_);
    mask mask_17 = magnitude_6 < R(0.00390625);
    mask mask_18 = magnitude_6 < FG_INF;
    mask mask_19 = !mask_18;
    real magnitude_7 = fg_magnitude(ratio_2);
    mask mask_20 = magnitude_7 < TINY;
    mask mask_21 = total_ == R(0.0);
    mask mask_22 = mask_21 & mask_10;
    mask mask_23 = !mask_11;
    mask mask_24 = mask_22 | mask_23;
    mask mask_25 = !mask_24;
    mask mask_26 = mask_20 & mask_25;
    real product_11 = R(2.0) * total_2;
    mask mask_27 = ratio_2 > R(0.0);
    real ratio_3 = R(0.5) / sqrt_;
    real chosen_ = mask_27 ? ratio_3 : R(0.0);
    real product_12 = product_11 * chosen_;
    real ratio_4 = product_12 / total_;
    mask mask_28 = magnitude_5 < FG_INF;
    mask mask_29 = !mask_28;
    mask mask_30 = mask_12 & mask_15;
    real magnitude_8 = fg_magnitude(total_2);
    real product_13 = product_4 * magnitude_8;
    mask mask_31 = product_13 < total_3;
    mask mask_32 = mask_31 & mask_15;
    mask mask_33 = magnitude_7 < FG_INF;
    mask mask_34 = !mask_33;
    mask mask_35 = mask_27 & mask_19;
    real magnitude_9 = fg_magnitude(chosen_);
    mask mask_36 = magnitude_9 < product_5;
    mask mask_37 = mask_27 & mask_36;
    real magnitude_10 = fg_magnitude(product_11);
    mask mask_38 = magnitude_10 < product_6;
    mask mask_39 = magnitude_9 > R(256.0);
    mask mask_40 = total_2 == R(0.0);
    mask mask_41 = mask_40 & mask_13;
    mask mask_42 = !mask_14;
    mask mask_43 = mask_41 | mask_42;
    mask mask_44 = !mask_43;
    mask mask_45 = mask_38 & mask_39 & mask_44;
    mask mask_46 = magnitude_5 < TINY;
    mask mask_47 = mask_46 & mask_25;
    mask mask_48 = !mask_27;
    mask mask_49 = mask_41 | mask_48 | mask_42;
    mask mask_50 = !mask_49;
    real magnitude_11 = fg_magnitude(product_12);
    mask mask_51 = magnitude_11 < product_7;
    mask mask_52 = mask_50 & mask_51;
    real magnitude_12 = fg_magnitude(ratio_4);
    mask mask_53 = magnitude_12 < product_5;
    mask mask_54 = mask_50 & mask_53;
    mask mask_55 = magnitude_12 > R(256.0);
    real total_4 = R(0.0);
    mask mask_66 = 0;
    mask mask_67 = 0;
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_4 = R(0.0);
        EACH(k_3, start, min(start + BLOCK, n_k_)) {
            real x_k_3 = fg_load(x + k_3, 1);
            real difference_2 = x_k_3 - ratio_;
            real product_14 = ratio_4 * difference_2;
            real cotangent_k_3 = fg_load(cotangent_ + k_3, 1);
            real ratio_5 = cotangent_k_3 / sqrt_;
            real magnitude_13 = fg_magnitude(difference_2);
            mask mask_56 = magnitude_13 < TINY;
            mask mask_57 = (x_k_3 == R(0.0)) & mask_2;
            mask mask_58 = (product_2 < fg_magnitude(x_k_3)) & (difference_2 == R(0.0));
            mask mask_59 = !(mask_57 | mask_58);
            mask mask_60 = (fg_magnitude(cotangent_k_3) > R(256.0)) & mask_56 & mask_59;
            mask mask_61 = product_3 * magnitude_13 < magnitude_;
            mask mask_62 = mask_61 & mask_15;
            mask mask_63 = mask_56 & mask_59 & mask_55;
            real ratio_6 = difference_2 / sqrt_;
            mask mask_64 = product_ * magnitude_13 < magnitude_;
            mask mask_65 = mask_16 | (mask_64 & mask_15) | (mask_56 & mask_59 & mask_17) | mask_19 | !(fg_magnitude(ratio_6) < FG_INF) | mask_26;
            if (want_value_) suspect |= fg_store(mask_65 ? FG_NAN : ratio_6, value_ + k_3, k_3_left, want_value_);
            total_4 += fg_valid(product_14 - ratio_5, k_3_left, R(0.0));
            mask_66 |= mask_60 | mask_62;
            mask_67 |= mask_62 | mask_63;
        }
        fg_add(&total_4_tally_, total_4);
    }
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask_66 = fg_anywhere(mask_66, team);
    mask_67 = fg_anywhere(mask_67, team);
    real ratio_7 = total_4 / (real)((scalar)n_k_);
    real magnitude_14 = fg_magnitude(ratio_7);
    real total_5 = R(0.0);
    if (want_grad_x_) {
        fg_tally total_5_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_5 = R(0.0);
            EACH(k_4, start, min(start + BLOCK, n_k_)) {
                real cotangent_k_4 = fg_load(cotangent_ + k_4, 1);
                real ratio_8 = cotangent_k_4 / sqrt_;
                real magnitude_15 = fg_magnitude(ratio_8);
                real x_k_4 = fg_load(x + k_4, 1);
                real difference_3 = x_k_4 - ratio_;
                real product_15 = ratio_4 * difference_3;
                real difference_4 = ratio_7 + ratio_8 - product_15;
                real magnitude_16 = fg_magnitude(difference_4);
                real maximum_ = fg_maximum(fg_maximum(magnitude_15, fg_magnitude(product_15)), magnitude_14);
                mask mask_68 = product_4 * (magnitude_15 + magnitude_16) < maximum_;
                total_5 += fg_valid(mask_68 ? R(1.0) : R(0.0), k_4_left, R(0.0));
            }
            fg_add(&total_5_tally_, total_5);
        }
        total_5 = fg_total(fg_settle(total_5_tally_), team);
    }
    mask mask_69 = product_8 < total_5;
    if (want_grad_x_) {
        EACH(k_5, 0, n_k_) {
            real cotangent_k_5 = fg_load(cotangent_ + k_5, 1);
            real ratio_9 = cotangent_k_5 / sqrt_;
            real x_k_5 = fg_load(x + k_5, 1);
            real difference_5 = x_k_5 - ratio_;
            real product_16 = ratio_4 * difference_5;
            real difference_6 = ratio_7 + ratio_9 - product_16;
            real magnitude_17 = fg_magnitude(difference_5);
            mask mask_70 = product_3 * magnitude_17 < magnitude_;
            mask mask_71 = mask_70 & mask_15;
            mask mask_72 = magnitude_17 < TINY;
            mask mask_73 = (x_k_5 == R(0.0)) & mask_2;
            mask mask_74 = (product_2 < fg_magnitude(x_k_5)) & (difference_5 == R(0.0));
            mask mask_75 = !(mask_73 | mask_74);
            mask mask_76 = mask_72 & mask_75 & mask_55;
            real magnitude_18 = fg_magnitude(difference_6);
            real magnitude_19 = fg_magnitude(ratio_9);
            real maximum_2 = fg_maximum(fg_maximum(magnitude_19, fg_magnitude(product_16)), magnitude_14);
            mask mask_77 = product_4 * (magnitude_19 + magnitude_18) < maximum_2;
            mask mask_78 = mask_29 | mask_30 | mask_71 | mask_32 | mask_34 | mask_19 | mask_35 | mask_66 | mask_26 | mask_37 | mask_45 | mask_47 | mask_52 | mask_54 | mask_76 | mask_67 | !(magnitude_18 < FG_INF) | (mask_15 & (product_ * magnitude_18 < maximum_2)) | (mask_77 & mask_69);
            if (want_grad_x_) suspect |= fg_store(mask_3 ? R(0.0) : (mask_78 ? FG_NAN : difference_6), grad_x_ + k_5, k_5_left, want_grad_x_);
        }
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_zscore",
                ("in x", "in cotangent"),
                ("value", "check value", "grad x", "check grad x"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_zscore(
    input x,
    input cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_x_, int want_grad_x_,
    mask *check_grad_x_, int want_check_grad_x_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(8.0) * SLACK;
    real product_2 = TINY * R(524288.0);
    real product_3 = R(64.0) * SLACK;
    real product_4 = R(16.0) * SLACK;
    real product_5 = R(0.4) * (real)((scalar)n_k_);
    real product_6 = TINY * R(512.0);
    real product_7 = TINY * R(1048576.0);
    real product_8 = TINY * R(131072.0);
    real total_x_ = R(0.0);
    mask mask_ = 0;
    fg_tally total_x_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_x_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1);
            real cotangent_k_ = fg_load(cotangent_ + k, 1);
            mask mask_cotangent_ = cotangent_k_ == R(0.0);
            total_x_ += fg_valid(x_k_, k_left, R(0.0));
            mask_ |= !mask_cotangent_;
        }
        fg_add(&total_x_tally_, total_x_);
    }
    total_x_ = fg_total(fg_settle(total_x_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    real ratio_ = total_x_ / (real)((scalar)n_k_);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_2 = !mask_;
    mask mask_3 = total_x_ == R(0.0);
    real total_ = R(0.0);
    mask mask_8 = 0;
    real largest_ = -FG_INF;
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    mask mask_9 = 0;
    mask mask_10 = 0;
    mask mask_11 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real x_k_2 = fg_load(x + k_2, 1);
            real difference_ = x_k_2 - ratio_;
            real square_ = fg_square(difference_);
            real magnitude_2 = fg_magnitude(difference_);
            mask mask_4 = fg_is_below(product_ * magnitude_2, magnitude_);
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            real product_9 = cotangent_k_2 * difference_;
            real magnitude_3 = fg_magnitude(product_9);
            mask mask_5 = fg_is_below(product_4 * magnitude_2, magnitude_);
            mask mask_cotangent_2 = cotangent_k_2 == R(0.0);
            mask mask_6 = (product_7 < fg_magnitude(x_k_2)) & (difference_ == R(0.0));
            mask mask_7 = !(mask_cotangent_2 | ((x_k_2 == R(0.0)) & mask_3) | mask_6);
            total_ += fg_valid(square_, k_2_left, R(0.0));
            mask_8 |= mask_4;
            largest_ = fg_most(largest_, fg_magnitude(square_));
            total_2 += fg_valid(product_9, k_2_left, R(0.0));
            total_3 += fg_valid(magnitude_3, k_2_left, R(0.0));
            mask_9 |= mask_5;
            mask_10 |= product_7 < magnitude_3;
            mask_11 |= mask_7;
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_8 = fg_anywhere(mask_8, team);
    largest_ = fg_largest(largest_, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_9 = fg_anywhere(mask_9, team);
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    real ratio_2 = total_ / (real)((scalar)n_k_);
    real sqrt_ = sqrt(ratio_2);
    real product_10 = R(4.0) * largest_;
    mask mask_12 = total_ <= product_10;
    mask mask_13 = mask_8 & mask_12;
    mask mask_14 = fg_is_below(ratio_2, product_2);
    real magnitude_4 = fg_magnitude(sqrt_);
    mask mask_15 = fg_is_below(magnitude_4, R(0.00390625));
    mask mask_16 = fg_reaches(magnitude_4, FG_INF);
    real product_11 = R(2.0) * total_2;
    mask mask_17 = ratio_2 > R(0.0);
    real ratio_3 = R(0.5) / sqrt_;
    real chosen_ = mask_17 ? ratio_3 : R(0.0);
    real product_12 = product_11 * chosen_;
    real ratio_4 = product_12 / total_;
    real magnitude_5 = fg_magnitude(total_2);
    real product_13 = product_3 * magnitude_5;
    mask mask_18 = fg_is_below(product_13, total_3);
    mask mask_19 = mask_18 & mask_12;
    mask mask_20 = mask_9 & mask_12;
    real least_ = fg_least(total_, ratio_2);
    mask mask_21 = fg_is_below(least_, product_2);
    mask mask_22 = fg_is_below(R(0.0), ratio_2);
    mask mask_23 = mask_22 & mask_16;
    real magnitude_6 = fg_magnitude(ratio_2);
    real most_ = fg_most(magnitude_4, magnitude_6);
    real magnitude_7 = fg_magnitude(total_);
    real most_2 = fg_most(most_, magnitude_7);
    mask mask_24 = fg_reaches(most_2, FG_INF);
    real magnitude_8 = fg_magnitude(chosen_);
    mask mask_25 = fg_is_below(magnitude_8, product_2);
    mask mask_26 = mask_22 & mask_25;
    real magnitude_9 = fg_magnitude(product_11);
    mask mask_27 = fg_is_below(magnitude_9, product_6);
    mask mask_28 = fg_is_below(R(256.0), magnitude_8);
    mask mask_29 = mask_27 & mask_28;
    real magnitude_10 = fg_magnitude(ratio_4);
    mask mask_30 = fg_reaches(magnitude_10, R(256.0));
    mask mask_31 = total_2 == R(0.0);
    mask mask_32 = mask_31 & mask_10;
    mask mask_33 = !mask_17;
    mask mask_34 = !mask_11;
    mask mask_35 = mask_32 | mask_33 | mask_34;
    mask mask_36 = !mask_35;
    real magnitude_11 = fg_magnitude(product_12);
    mask mask_37 = fg_is_below(magnitude_11, product_8);
    mask mask_38 = mask_36 & mask_37;
    mask mask_39 = fg_is_below(magnitude_10, product_2);
    mask mask_40 = mask_36 & mask_39;
    mask mask_42 = 0;
    real total_4 = R(0.0);
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_4 = R(0.0);
        EACH(k_3, start, min(start + BLOCK, n_k_)) {
            real x_k_3 = fg_load(x + k_3, 1);
            real difference_2 = x_k_3 - ratio_;
            real ratio_5 = difference_2 / sqrt_;
            real product_14 = ratio_4 * difference_2;
            real cotangent_k_3 = fg_load(cotangent_ + k_3, 1);
            real ratio_6 = cotangent_k_3 / sqrt_;
            real magnitude_12 = fg_magnitude(difference_2);
            mask mask_41 = fg_is_below(product_ * magnitude_12, magnitude_);
            real checked_ = UNLESS((mask_13) | (mask_12), mask_13 | (mask_41 & mask_12), ratio_5);
            if (want_value_) suspect |= fg_store(checked_, value_ + k_3, k_3_left, want_value_);
            mask_42 |= fg_reaches(fg_magnitude(ratio_5), FG_INF);
            total_4 += fg_valid(product_14 - ratio_6, k_3_left, R(0.0));
        }
        fg_add(&total_4_tally_, total_4);
    }
    mask_42 = fg_anywhere(mask_42, team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask mask_43 = mask_14 | mask_15 | mask_16 | mask_42;
    real ratio_7 = total_4 / (real)((scalar)n_k_);
    real magnitude_13 = fg_magnitude(ratio_7);
    real total_5 = R(0.0);
    mask mask_45 = 0;
    if (want_grad_x_ || want_check_grad_x_) {
        fg_tally total_5_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_5 = R(0.0);
            EACH(k_4, start, min(start + BLOCK, n_k_)) {
                real cotangent_k_4 = fg_load(cotangent_ + k_4, 1);
                real ratio_8 = cotangent_k_4 / sqrt_;
                real magnitude_14 = fg_magnitude(ratio_8);
                real x_k_4 = fg_load(x + k_4, 1);
                real difference_3 = x_k_4 - ratio_;
                real product_15 = ratio_4 * difference_3;
                real difference_4 = ratio_7 + ratio_8 - product_15;
                real magnitude_15 = fg_magnitude(difference_4);
                real product_16 = product_3 * (magnitude_14 + magnitude_15);
                real most_3 = fg_most(fg_most(magnitude_14, fg_magnitude(product_15)), magnitude_13);
                mask mask_44 = fg_reaches(fg_magnitude(cotangent_k_4), R(256.0)) | fg_reaches(magnitude_15, FG_INF);
                total_5 += fg_valid((product_16 < most_3) ? R(1.0) : R(0.0), k_4_left, R(0.0));
                mask_45 |= mask_44;
            }
            fg_add(&total_5_tally_, total_5);
        }
        total_5 = fg_total(fg_settle(total_5_tally_), team);
        mask_45 = fg_anywhere(mask_45, team);
    }
    mask mask_46 = fg_is_below(product_5, total_5);
    mask mask_47 = mask_21 | mask_23 | mask_24 | mask_26 | mask_29 | mask_30 | mask_38 | mask_40 | mask_45;
    if (want_grad_x_) {
        EACH(k_5, 0, n_k_) {
            real cotangent_k_5 = fg_load(cotangent_ + k_5, 1);
            real ratio_9 = cotangent_k_5 / sqrt_;
            real x_k_5 = fg_load(x + k_5, 1);
            real difference_5 = x_k_5 - ratio_;
            real product_17 = ratio_4 * difference_5;
            real difference_6 = ratio_7 + ratio_9 - product_17;
            real magnitude_16 = fg_magnitude(difference_5);
            mask mask_48 = fg_is_below(product_4 * magnitude_16, magnitude_);
            real magnitude_17 = fg_magnitude(difference_6);
            real magnitude_18 = fg_magnitude(ratio_9);
            real most_4 = fg_most(fg_most(magnitude_18, fg_magnitude(product_17)), magnitude_13);
            real product_18 = product_3 * (magnitude_18 + magnitude_17);
            mask mask_49 = mask_19 | mask_20 | (mask_48 & mask_12) | (mask_12 & fg_is_below(product_ * magnitude_17, most_4)) | (fg_is_below(product_18, most_4) & mask_46);
            real checked_2 = UNLESS((mask_19) | (mask_20) | (mask_12) | (mask_12) | (mask_46), mask_49, difference_6);
            if (want_grad_x_) suspect |= fg_store(mask_2 ? R(0.0) : checked_2, grad_x_ + k_5, k_5_left, want_grad_x_);
        }
    }
    if (want_check_value_) *check_value_ |= mask_43;
    if (want_check_grad_x_) *check_grad_x_ |= mask_47;
    return suspect;
}
""",
    ),
)
