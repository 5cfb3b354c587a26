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
    real product_3 = R(4096.0) * SLACK;
    real product_4 = R(16.0) * SLACK;
    real product_5 = TINY * R(256.0);
    real product_6 = TINY * R(524288.0);
    real total_x_ = R(0.0);
    fg_tally total_x_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_x_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1);
            total_x_ += fg_valid(x_k_, k_left, R(0.0));
        }
        fg_add(&total_x_tally_, total_x_);
    }
    total_x_ = fg_total(fg_settle(total_x_tally_), team);
    real ratio_ = total_x_ / (real)((scalar)n_k_);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_ = total_x_ == R(0.0);
    real total_ = R(0.0);
    mask mask_7 = 0;
    real largest_ = -FG_INF;
    mask mask_8 = 0;
    mask mask_9 = 0;
    real total_2 = R(0.0);
    mask mask_10 = 0;
    real total_3 = R(0.0);
    mask mask_11 = 0;
    mask mask_12 = 0;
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
            mask mask_2 = product_ * magnitude_2 < magnitude_;
            real magnitude_3 = fg_magnitude(square_);
            mask mask_3 = (x_k_2 == R(0.0)) & mask_;
            mask mask_4 = (product_2 < fg_magnitude(x_k_2)) & (difference_ == R(0.0));
            mask mask_5 = !(mask_3 | mask_4);
            real cotangent_k_ = fg_load(cotangent_ + k_2, 1);
            real product_7 = cotangent_k_ * difference_;
            mask mask_6 = product_3 * magnitude_2 < magnitude_;
            real magnitude_4 = fg_magnitude(product_7);
            total_ += fg_valid(square_, k_2_left, R(0.0));
            mask_7 |= mask_2;
            largest_ = fg_most(largest_, magnitude_3);
            mask_8 |= product_2 < magnitude_3;
            mask_9 |= mask_5;
            total_2 += fg_valid(product_7, k_2_left, R(0.0));
            mask_10 |= mask_6;
            total_3 += fg_valid(magnitude_4, k_2_left, R(0.0));
            mask_11 |= product_2 < magnitude_4;
            mask_12 |= !((cotangent_k_ == R(0.0)) | mask_3 | mask_4);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_7 = fg_anywhere(mask_7, team);
    largest_ = fg_largest(largest_, team);
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_10 = fg_anywhere(mask_10, team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_11 = fg_anywhere(mask_11, team);
    mask_12 = fg_anywhere(mask_12, team);
    real ratio_2 = total_ / (real)((scalar)n_k_);
    real sqrt_ = sqrt(ratio_2);
    real magnitude_5 = fg_magnitude(total_);
    real product_8 = R(4.0) * largest_;
    mask mask_13 = magnitude_5 <= product_8;
    mask mask_14 = mask_7 & mask_13;
    real magnitude_6 = fg_magnitude(sqrt_);
    mask mask_15 = magnitude_6 < R(0.00390625);
    mask mask_16 = magnitude_6 < FG_INF;
    mask mask_17 = !mask_16;
    real magnitude_7 = fg_magnitude(ratio_2);
    mask mask_18 = magnitude_7 < TINY;
    mask mask_19 = total_ == R(0.0);
    mask mask_20 = mask_19 & mask_8;
    mask mask_21 = !mask_9;
    mask mask_22 = mask_20 | mask_21;
    mask mask_23 = !mask_22;
    mask mask_24 = mask_18 & mask_23;
    mask mask_25 = ratio_2 > R(0.0);
    real product_9 = total_ * sqrt_;
    real ratio_3 = total_2 / product_9;
    mask mask_26 = mask_10 & mask_13;
    mask mask_27 = magnitude_7 < FG_INF;
    mask mask_28 = !mask_27;
    real magnitude_8 = fg_magnitude(total_2);
    real product_10 = product_4 * magnitude_8;
    mask mask_29 = product_10 < total_3;
    mask mask_30 = mask_13 & mask_29;
    real magnitude_9 = fg_magnitude(product_9);
    mask mask_31 = magnitude_9 < FG_INF;
    mask mask_32 = !mask_31;
    mask mask_33 = magnitude_9 < product_5;
    mask mask_34 = sqrt_ == R(0.0);
    mask mask_35 = mask_34 | mask_20 | mask_21;
    mask mask_36 = !mask_35;
    mask mask_37 = mask_33 & mask_36;
    mask mask_38 = magnitude_8 < product_5;
    mask mask_39 = magnitude_9 < R(0.00390625);
    mask mask_40 = total_2 == R(0.0);
    mask mask_41 = mask_40 & mask_11;
    mask mask_42 = !mask_12;
    mask mask_43 = mask_41 | mask_42;
    mask mask_44 = !mask_43;
    mask mask_45 = mask_38 & mask_39 & mask_44;
    real magnitude_10 = fg_magnitude(ratio_3);
    mask mask_46 = magnitude_10 < product_6;
    mask mask_47 = mask_46 & mask_44;
    mask mask_48 = magnitude_5 < TINY;
    mask mask_49 = magnitude_6 > R(256.0);
    mask mask_50 = mask_48 & mask_49 & mask_23;
    mask mask_51 = magnitude_10 > R(256.0);
    real total_4 = R(0.0);
    mask mask_62 = 0;
    mask mask_63 = 0;
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_4 = R(0.0);
        EACH(k_3, start, min(start + BLOCK, n_k_)) {
            real cotangent_k_2 = fg_load(cotangent_ + k_3, 1);
            real ratio_4 = cotangent_k_2 / sqrt_;
            real x_k_3 = fg_load(x + k_3, 1);
            real difference_2 = x_k_3 - ratio_;
            real chosen_ = mask_25 ? (-(ratio_3 * difference_2)) : R(0.0);
            real magnitude_11 = fg_magnitude(difference_2);
            mask mask_52 = magnitude_11 < TINY;
            mask mask_53 = (x_k_3 == R(0.0)) & mask_;
            mask mask_54 = (product_2 < fg_magnitude(x_k_3)) & (difference_2 == R(0.0));
            mask mask_55 = !(mask_53 | mask_54);
            mask mask_56 = (fg_magnitude(cotangent_k_2) > R(256.0)) & mask_52 & mask_55;
            mask mask_57 = product_3 * magnitude_11 < magnitude_;
            mask mask_58 = mask_57 & mask_13;
            mask mask_59 = mask_52 & mask_55 & mask_51;
            real ratio_5 = difference_2 / sqrt_;
            mask mask_60 = product_ * magnitude_11 < magnitude_;
            mask mask_61 = mask_14 | (mask_60 & mask_13) | (mask_52 & mask_55 & mask_15) | mask_17 | !(fg_magnitude(ratio_5) < FG_INF) | mask_24;
            if (want_value_) suspect |= fg_store(mask_61 ? FG_NAN : ratio_5, value_ + k_3, k_3_left, want_value_);
            total_4 += fg_valid(-(ratio_4 + chosen_), k_3_left, R(0.0));
            mask_62 |= mask_56 | mask_58;
            mask_63 |= mask_58 | mask_59;
        }
        fg_add(&total_4_tally_, total_4);
    }
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask_62 = fg_anywhere(mask_62, team);
    mask_63 = fg_anywhere(mask_63, team);
    real ratio_6 = total_4 / (real)((scalar)n_k_);
    mask mask_64 = mask_30 | mask_32 | mask_62 | mask_37 | mask_45 | mask_47 | mask_50 | mask_63;
    mask mask_65 = mask_25 & mask_64;
    real magnitude_12 = fg_magnitude(ratio_6);
    if (want_grad_x_) {
        EACH(k_4, 0, n_k_) {
            real cotangent_k_3 = fg_load(cotangent_ + k_4, 1);
            real ratio_7 = cotangent_k_3 / sqrt_;
            real x_k_4 = fg_load(x + k_4, 1);
            real difference_3 = x_k_4 - ratio_;
            real chosen_2 = mask_25 ? (-(ratio_3 * difference_3)) : R(0.0);
            real added_ = ratio_6 + ratio_7 + chosen_2;
            real magnitude_13 = fg_magnitude(difference_3);
            mask mask_66 = product_3 * magnitude_13 < magnitude_;
            mask mask_67 = mask_66 & mask_13;
            mask mask_68 = magnitude_13 < TINY;
            mask mask_69 = (x_k_4 == R(0.0)) & mask_;
            mask mask_70 = (product_2 < fg_magnitude(x_k_4)) & (difference_3 == R(0.0));
            mask mask_71 = !(mask_69 | mask_70);
            mask mask_72 = mask_68 & mask_71 & mask_51;
            mask mask_73 = mask_67 | mask_30 | mask_32 | mask_62 | mask_37 | mask_45 | mask_47 | mask_50 | mask_72;
            real magnitude_14 = fg_magnitude(added_);
            real maximum_ = fg_maximum(fg_magnitude(ratio_7), fg_magnitude(chosen_2));
            mask mask_74 = product_ * magnitude_14 < fg_maximum(maximum_, magnitude_12);
            mask mask_75 = mask_26 | mask_28 | mask_17 | mask_24 | (mask_25 & mask_73) | mask_65 | !(magnitude_14 < FG_INF) | (mask_13 & mask_74);
            if (want_grad_x_) suspect |= fg_store(mask_75 ? FG_NAN : added_, grad_x_ + k_4, k_4_left, want_grad_x_);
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
    real product_3 = R(4096.0) * SLACK;
    real product_4 = R(16.0) * SLACK;
    real product_5 = TINY * R(256.0);
    real product_6 = TINY * R(1048576.0);
    real total_x_ = R(0.0);
    fg_tally total_x_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_x_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1);
            total_x_ += fg_valid(x_k_, k_left, R(0.0));
        }
        fg_add(&total_x_tally_, total_x_);
    }
    total_x_ = fg_total(fg_settle(total_x_tally_), team);
    real ratio_ = total_x_ / (real)((scalar)n_k_);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_ = total_x_ == R(0.0);
    real total_ = R(0.0);
    mask mask_6 = 0;
    real largest_ = -FG_INF;
    real total_2 = R(0.0);
    mask mask_7 = 0;
    real total_3 = R(0.0);
    mask mask_8 = 0;
    mask mask_9 = 0;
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
            mask mask_2 = fg_is_below(product_ * magnitude_2, magnitude_);
            real cotangent_k_ = fg_load(cotangent_ + k_2, 1);
            real product_7 = cotangent_k_ * difference_;
            mask mask_3 = fg_is_below(product_3 * magnitude_2, magnitude_);
            real magnitude_3 = fg_magnitude(product_7);
            mask mask_4 = (product_6 < fg_magnitude(x_k_2)) & (difference_ == R(0.0));
            mask mask_5 = (cotangent_k_ == R(0.0)) | ((x_k_2 == R(0.0)) & mask_) | mask_4;
            total_ += fg_valid(square_, k_2_left, R(0.0));
            mask_6 |= mask_2;
            largest_ = fg_most(largest_, fg_magnitude(square_));
            total_2 += fg_valid(product_7, k_2_left, R(0.0));
            mask_7 |= mask_3;
            total_3 += fg_valid(magnitude_3, k_2_left, R(0.0));
            mask_8 |= product_6 < magnitude_3;
            mask_9 |= !mask_5;
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_6 = fg_anywhere(mask_6, team);
    largest_ = fg_largest(largest_, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_7 = fg_anywhere(mask_7, team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    real ratio_2 = total_ / (real)((scalar)n_k_);
    real sqrt_ = sqrt(ratio_2);
    real product_8 = R(4.0) * largest_;
    mask mask_10 = total_ <= product_8;
    mask mask_11 = mask_6 & mask_10;
    mask mask_12 = fg_is_below(ratio_2, product_2);
    real magnitude_4 = fg_magnitude(sqrt_);
    mask mask_13 = fg_is_below(magnitude_4, R(0.00390625));
    mask mask_14 = fg_reaches(magnitude_4, FG_INF);
    mask mask_15 = ratio_2 > R(0.0);
    real product_9 = total_ * sqrt_;
    real ratio_3 = total_2 / product_9;
    mask mask_16 = mask_7 & mask_10;
    mask mask_17 = fg_is_below(R(0.0), ratio_2);
    real magnitude_5 = fg_magnitude(total_2);
    real product_10 = product_4 * magnitude_5;
    mask mask_18 = fg_is_below(product_10, total_3);
    mask mask_19 = mask_18 & mask_10;
    mask mask_20 = mask_16 | mask_19;
    mask mask_21 = mask_17 & mask_20;
    real magnitude_6 = fg_magnitude(total_);
    mask mask_22 = fg_is_below(magnitude_6, TINY);
    mask mask_23 = fg_is_below(R(256.0), magnitude_4);
    mask mask_24 = mask_22 & mask_23;
    real least_ = fg_least(product_9, ratio_2);
    mask mask_25 = fg_is_below(least_, product_2);
    mask mask_26 = fg_is_below(magnitude_5, product_5);
    real magnitude_7 = fg_magnitude(product_9);
    mask mask_27 = fg_is_below(magnitude_7, R(0.00390625));
    mask mask_28 = mask_26 & mask_27;
    real magnitude_8 = fg_magnitude(ratio_3);
    mask mask_29 = fg_reaches(magnitude_8, R(256.0));
    mask mask_30 = fg_is_below(magnitude_8, product_2);
    mask mask_31 = total_2 == R(0.0);
    mask mask_32 = mask_31 & mask_8;
    mask mask_33 = !mask_9;
    mask mask_34 = mask_32 | mask_33;
    mask mask_35 = !mask_34;
    mask mask_36 = mask_30 & mask_35;
    real most_ = fg_most(magnitude_7, magnitude_4);
    real magnitude_9 = fg_magnitude(ratio_2);
    real most_2 = fg_most(most_, magnitude_9);
    mask mask_37 = fg_reaches(most_2, FG_INF);
    mask mask_39 = 0;
    real total_4 = R(0.0);
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_4 = R(0.0);
        EACH(k_3, start, min(start + BLOCK, n_k_)) {
            real x_k_3 = fg_load(x + k_3, 1);
            real difference_2 = x_k_3 - ratio_;
            real ratio_4 = difference_2 / sqrt_;
            real cotangent_k_2 = fg_load(cotangent_ + k_3, 1);
            real ratio_5 = cotangent_k_2 / sqrt_;
            real chosen_ = mask_15 ? (-(ratio_3 * difference_2)) : R(0.0);
            real magnitude_10 = fg_magnitude(difference_2);
            mask mask_38 = fg_is_below(product_ * magnitude_10, magnitude_);
            real checked_ = UNLESS((mask_11) | (mask_10), mask_11 | (mask_38 & mask_10), ratio_4);
            if (want_value_) suspect |= fg_store(checked_, value_ + k_3, k_3_left, want_value_);
            mask_39 |= fg_reaches(fg_magnitude(ratio_4), FG_INF);
            total_4 += fg_valid(-(ratio_5 + chosen_), k_3_left, R(0.0));
        }
        fg_add(&total_4_tally_, total_4);
    }
    mask_39 = fg_anywhere(mask_39, team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask mask_40 = mask_12 | mask_13 | mask_14 | mask_39;
    real ratio_6 = total_4 / (real)((scalar)n_k_);
    real magnitude_11 = fg_magnitude(ratio_6);
    mask mask_44 = 0;
    if (want_grad_x_ || want_check_grad_x_) {
        EACH(k_4, 0, n_k_) {
            real cotangent_k_3 = fg_load(cotangent_ + k_4, 1);
            real ratio_7 = cotangent_k_3 / sqrt_;
            real x_k_4 = fg_load(x + k_4, 1);
            real difference_3 = x_k_4 - ratio_;
            real chosen_2 = mask_15 ? (-(ratio_3 * difference_3)) : R(0.0);
            real added_ = ratio_6 + ratio_7 + chosen_2;
            real magnitude_12 = fg_magnitude(added_);
            mask mask_41 = fg_reaches(fg_magnitude(cotangent_k_3), R(256.0)) | fg_reaches(magnitude_12, FG_INF);
            real magnitude_13 = fg_magnitude(difference_3);
            mask mask_42 = fg_is_below(product_3 * magnitude_13, magnitude_);
            real most_3 = fg_most(fg_most(fg_magnitude(ratio_7), fg_magnitude(chosen_2)), magnitude_11);
            mask mask_43 = mask_16 | (mask_17 & (mask_19 | (mask_42 & mask_10))) | mask_21 | (mask_10 & fg_is_below(product_ * magnitude_12, most_3));
            real checked_2 = UNLESS((mask_16) | (mask_17) | (mask_21) | (mask_10), mask_43, added_);
            if (want_grad_x_) suspect |= fg_store(checked_2, grad_x_ + k_4, k_4_left, want_grad_x_);
            mask_44 |= mask_41;
        }
        mask_44 = fg_anywhere(mask_44, team);
    }
    mask mask_45 = mask_24 | mask_25 | mask_28 | mask_29 | mask_36 | mask_37 | mask_44;
    if (want_check_value_) *check_value_ |= mask_40;
    if (want_check_grad_x_) *check_grad_x_ |= mask_45;
    return suspect;
}
""",
    ),
)
