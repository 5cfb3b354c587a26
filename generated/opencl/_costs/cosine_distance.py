# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

cosine_distance = opencl.OpenCLKernel(
    rt.Signature(
        "cosine_distance",
        (rt.Argument("a", axes=("k",)), rt.Argument("b", axes=("k",))),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "costs", "cosine_distance"),
    """1 less the cosine of the angle between two vectors.

    Arguments:
        a: shape (..., k), in [-inf, inf]
        b: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, 2]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_cosine_distance",
                ("in a", "in b", "in cotangent"),
                ("value", "grad a", "grad b"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_cosine_distance(
    input a,
    input b,
    real cotangent_,
    output value_, int want_value_,
    output grad_a_, int want_grad_a_,
    output grad_b_, int want_grad_b_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(1048576.0);
    real product_2 = R(8.0) * SLACK;
    real product_3 = TINY * R(256.0);
    real product_4 = TINY * R(65536.0);
    real product_5 = TINY * R(524288.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    mask mask_ = 0;
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    real largest_ = -FG_INF;
    real largest_2 = -FG_INF;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real a_k_ = fg_load(a + k, 1);
            real b_k_ = fg_load(b + k, 1);
            real product_6 = a_k_ * b_k_;
            real square_b_ = fg_square(b_k_);
            real square_a_ = fg_square(a_k_);
            mask mask_b_ = b_k_ == R(0.0);
            mask mask_a_ = a_k_ == R(0.0);
            real magnitude_ = fg_magnitude(square_b_);
            real magnitude_2 = fg_magnitude(square_a_);
            total_ += fg_valid(product_6, k_left, R(0.0));
            total_2 += fg_valid(square_b_, k_left, R(0.0));
            total_3 += fg_valid(square_a_, k_left, R(0.0));
            mask_ |= product_ < fg_magnitude(product_6);
            mask_2 |= !(mask_b_ | mask_a_);
            mask_3 |= !mask_b_;
            mask_4 |= product_ < magnitude_;
            mask_5 |= !mask_a_;
            mask_6 |= product_ < magnitude_2;
            largest_ = fg_most(largest_, magnitude_2);
            largest_2 = fg_most(largest_2, magnitude_);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    largest_ = fg_largest(largest_, team);
    largest_2 = fg_largest(largest_2, team);
    real sqrt_ = sqrt(total_2);
    real sqrt_2 = sqrt(total_3);
    real product_7 = sqrt_ * sqrt_2;
    real ratio_ = total_ / product_7;
    real difference_ = R(1.0) - ratio_;
    real magnitude_3 = fg_magnitude(product_7);
    mask mask_7 = magnitude_3 < TINY;
    mask mask_8 = sqrt_2 == R(0.0);
    mask mask_9 = sqrt_ == R(0.0);
    mask mask_10 = mask_8 | mask_9;
    mask mask_11 = !mask_10;
    mask mask_12 = mask_7 & mask_11;
    mask mask_13 = magnitude_3 < FG_INF;
    mask mask_14 = !mask_13;
    real magnitude_4 = fg_magnitude(total_);
    mask mask_15 = magnitude_4 < TINY;
    mask mask_16 = magnitude_3 < R(0.00390625);
    mask mask_17 = total_ == R(0.0);
    mask mask_18 = mask_17 & mask_;
    mask mask_19 = !mask_2;
    mask mask_20 = mask_18 | mask_19;
    mask mask_21 = !mask_20;
    mask mask_22 = mask_15 & mask_16 & mask_21;
    real magnitude_5 = fg_magnitude(total_2);
    mask mask_23 = magnitude_5 < TINY;
    mask mask_24 = !mask_3;
    mask mask_25 = total_2 == R(0.0);
    mask mask_26 = mask_25 & mask_4;
    mask mask_27 = mask_24 | mask_26;
    mask mask_28 = !mask_27;
    mask mask_29 = mask_23 & mask_28;
    real magnitude_6 = fg_magnitude(total_3);
    mask mask_30 = magnitude_6 < TINY;
    mask mask_31 = !mask_5;
    mask mask_32 = total_3 == R(0.0);
    mask mask_33 = mask_32 & mask_6;
    mask mask_34 = mask_31 | mask_33;
    mask mask_35 = !mask_34;
    mask mask_36 = mask_30 & mask_35;
    real magnitude_7 = fg_magnitude(difference_);
    mask mask_37 = magnitude_7 < FG_INF;
    mask mask_38 = !mask_37;
    real product_8 = product_2 * magnitude_7;
    real magnitude_8 = fg_magnitude(ratio_);
    mask mask_39 = product_8 < magnitude_8;
    mask mask_40 = mask_12 | mask_14 | mask_22 | mask_29 | mask_36 | mask_38 | mask_39;
    real checked_ = mask_40 ? FG_NAN : difference_;
    mask mask_41 = total_3 > R(0.0);
    real product_9 = total_3 * sqrt_;
    real product_10 = product_9 * sqrt_2;
    real ratio_2 = total_ / product_10;
    real magnitude_9 = fg_magnitude(sqrt_2);
    mask mask_42 = magnitude_9 > R(256.0);
    real magnitude_10 = fg_magnitude(product_9);
    mask mask_43 = magnitude_10 < product_3;
    mask mask_44 = mask_9 | mask_31 | mask_33;
    mask mask_45 = !mask_44;
    mask mask_46 = mask_42 & mask_43 & mask_45;
    real magnitude_11 = fg_magnitude(product_10);
    mask mask_47 = magnitude_11 < FG_INF;
    mask mask_48 = !mask_47;
    mask mask_49 = magnitude_11 < product_4;
    mask mask_50 = mask_8 | mask_9 | mask_31 | mask_33;
    mask mask_51 = !mask_50;
    mask mask_52 = mask_49 & mask_51;
    mask mask_53 = magnitude_11 < R(0.00390625);
    mask mask_54 = mask_15 & mask_21 & mask_53;
    real magnitude_12 = fg_magnitude(sqrt_);
    mask mask_55 = magnitude_12 > R(256.0);
    mask mask_56 = mask_30 & mask_55 & mask_35;
    real magnitude_13 = fg_magnitude(ratio_2);
    mask mask_57 = magnitude_13 < product_5;
    mask mask_58 = mask_21 & mask_57;
    mask mask_59 = mask_46 | mask_29 | mask_48 | mask_52 | mask_54 | mask_56 | mask_58;
    mask mask_60 = mask_41 & mask_59;
    real product_11 = R(4.0) * largest_;
    mask mask_61 = magnitude_6 <= product_11;
    real product_12 = R(4.0) * largest_2;
    mask mask_62 = magnitude_5 <= product_12;
    mask mask_63 = mask_61 | mask_62;
    mask mask_64 = total_2 > R(0.0);
    real product_13 = total_2 * sqrt_;
    real product_14 = product_13 * sqrt_2;
    real ratio_3 = total_ / product_14;
    real magnitude_14 = fg_magnitude(product_14);
    mask mask_65 = magnitude_14 < FG_INF;
    mask mask_66 = !mask_65;
    mask mask_67 = mask_8 | mask_24 | mask_9 | mask_26;
    mask mask_68 = !mask_67;
    mask mask_69 = magnitude_14 < product_4;
    mask mask_70 = mask_68 & mask_69;
    mask mask_71 = mask_23 & mask_55 & mask_28;
    real magnitude_15 = fg_magnitude(product_13);
    mask mask_72 = magnitude_15 < product_3;
    mask mask_73 = mask_24 | mask_9 | mask_26;
    mask mask_74 = !mask_73;
    mask mask_75 = mask_42 & mask_72 & mask_74;
    mask mask_76 = magnitude_14 < R(0.00390625);
    mask mask_77 = mask_15 & mask_21 & mask_76;
    real magnitude_16 = fg_magnitude(ratio_3);
    mask mask_78 = magnitude_16 < product_5;
    mask mask_79 = mask_21 & mask_78;
    mask mask_80 = mask_66 | mask_70 | mask_71 | mask_75 | mask_77 | mask_36 | mask_79;
    mask mask_81 = mask_64 & mask_80;
    if (want_grad_a_ || want_grad_b_) {
        EACH(k_2, 0, n_k_) {
            real a_k_2 = fg_load(a + k_2, 1);
            real b_k_2 = fg_load(b + k_2, 1);
            real ratio_4 = b_k_2 / product_7;
            real difference_2 = (mask_41 ? (ratio_2 * a_k_2) : R(0.0)) - ratio_4;
            real magnitude_17 = fg_magnitude(difference_2);
            mask mask_82 = mask_63 & (product_2 * magnitude_17 < fg_magnitude(ratio_4));
            mask mask_83 = mask_12 | mask_14 | mask_29 | mask_36 | mask_60 | !(magnitude_17 < FG_INF) | mask_82;
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_83 ? FG_NAN : (cotangent_ * difference_2));
            real ratio_5 = a_k_2 / product_7;
            real difference_3 = (mask_64 ? (ratio_3 * b_k_2) : R(0.0)) - ratio_5;
            real magnitude_18 = fg_magnitude(difference_3);
            mask mask_84 = mask_63 & (product_2 * magnitude_18 < fg_magnitude(ratio_5));
            mask mask_85 = mask_12 | mask_14 | mask_29 | mask_36 | mask_81 | !(magnitude_18 < FG_INF) | mask_84;
            real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_85 ? FG_NAN : (cotangent_ * difference_3));
            if (want_grad_a_) suspect |= fg_store(cleared_, grad_a_ + k_2, k_2_left, want_grad_a_);
            if (want_grad_b_) suspect |= fg_store(cleared_2, grad_b_ + k_2, k_2_left, want_grad_b_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_cosine_distance",
                ("in a", "in b", "in cotangent"),
                ("value", "check value", "grad a", "check grad a", "grad b", "check grad b"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_cosine_distance(
    input a,
    input b,
    real cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_a_, int want_grad_a_,
    mask *check_grad_a_, int want_check_grad_a_,
    output grad_b_, int want_grad_b_,
    mask *check_grad_b_, int want_check_grad_b_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(8.0) * SLACK;
    real product_2 = TINY * R(524288.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_3 = TINY * R(256.0);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    real largest_ = -FG_INF;
    real largest_2 = -FG_INF;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real a_k_ = fg_load(a + k, 1);
            real b_k_ = fg_load(b + k, 1);
            real square_b_ = fg_square(b_k_);
            real square_a_ = fg_square(a_k_);
            total_ += fg_valid(a_k_ * b_k_, k_left, R(0.0));
            total_2 += fg_valid(square_b_, k_left, R(0.0));
            total_3 += fg_valid(square_a_, k_left, R(0.0));
            largest_ = fg_most(largest_, fg_magnitude(square_a_));
            largest_2 = fg_most(largest_2, fg_magnitude(square_b_));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    largest_ = fg_largest(largest_, team);
    largest_2 = fg_largest(largest_2, team);
    real sqrt_ = sqrt(total_2);
    real sqrt_2 = sqrt(total_3);
    real product_4 = sqrt_ * sqrt_2;
    real ratio_ = total_ / product_4;
    real difference_ = R(1.0) - ratio_;
    real magnitude_ = fg_magnitude(difference_);
    real product_5 = product_ * magnitude_;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_ = fg_is_below(product_5, magnitude_2);
    real checked_ = mask_ ? FG_NAN : difference_;
    real least_ = fg_least(total_3, total_2);
    mask mask_2 = fg_is_below(least_, product_2);
    real magnitude_3 = fg_magnitude(product_4);
    mask mask_3 = fg_is_below(magnitude_3, TINY);
    mask mask_4 = sqrt_2 == R(0.0);
    mask mask_5 = sqrt_ == R(0.0);
    mask mask_6 = mask_4 | mask_5;
    mask mask_7 = !mask_6;
    mask mask_8 = mask_3 & mask_7;
    real magnitude_4 = fg_magnitude(total_);
    mask mask_9 = fg_is_below(magnitude_4, TINY);
    mask mask_10 = fg_is_below(magnitude_3, R(0.00390625));
    mask mask_11 = mask_9 & mask_10;
    real most_ = fg_most(magnitude_, magnitude_3);
    mask mask_12 = fg_reaches(most_, FG_INF);
    mask mask_13 = mask_2 | mask_8 | mask_11 | mask_12;
    mask mask_14 = total_3 > R(0.0);
    real product_6 = total_3 * sqrt_;
    real product_7 = product_6 * sqrt_2;
    real ratio_2 = total_ / product_7;
    real product_8 = R(4.0) * largest_;
    mask mask_15 = total_3 <= product_8;
    real product_9 = R(4.0) * largest_2;
    mask mask_16 = total_2 <= product_9;
    mask mask_17 = mask_15 | mask_16;
    real magnitude_5 = fg_magnitude(total_3);
    mask mask_18 = fg_is_below(magnitude_5, TINY);
    real magnitude_6 = fg_magnitude(sqrt_);
    mask mask_19 = fg_is_below(R(256.0), magnitude_6);
    mask mask_20 = mask_18 & mask_19;
    real magnitude_7 = fg_magnitude(sqrt_2);
    mask mask_21 = fg_is_below(R(256.0), magnitude_7);
    real magnitude_8 = fg_magnitude(product_6);
    mask mask_22 = fg_is_below(magnitude_8, product_3);
    mask mask_23 = mask_21 & mask_22;
    real magnitude_9 = fg_magnitude(product_7);
    real most_2 = fg_most(magnitude_9, magnitude_3);
    mask mask_24 = fg_reaches(most_2, FG_INF);
    mask mask_25 = fg_is_below(magnitude_9, R(0.00390625));
    mask mask_26 = mask_9 & mask_25;
    real magnitude_10 = fg_magnitude(ratio_2);
    real least_2 = fg_least(magnitude_10, product_7);
    real least_3 = fg_least(least_2, total_2);
    real least_4 = fg_least(least_3, total_3);
    mask mask_27 = fg_is_below(least_4, product_2);
    mask mask_28 = total_2 > R(0.0);
    real product_10 = total_2 * sqrt_;
    real product_11 = product_10 * sqrt_2;
    real ratio_3 = total_ / product_11;
    real magnitude_11 = fg_magnitude(total_2);
    mask mask_29 = fg_is_below(magnitude_11, TINY);
    mask mask_30 = mask_29 & mask_19;
    real magnitude_12 = fg_magnitude(product_10);
    mask mask_31 = fg_is_below(magnitude_12, product_3);
    mask mask_32 = mask_21 & mask_31;
    real magnitude_13 = fg_magnitude(product_11);
    mask mask_33 = fg_is_below(magnitude_13, R(0.00390625));
    mask mask_34 = mask_9 & mask_33;
    real most_3 = fg_most(magnitude_13, magnitude_3);
    mask mask_35 = fg_reaches(most_3, FG_INF);
    real magnitude_14 = fg_magnitude(ratio_3);
    real least_5 = fg_least(magnitude_14, total_3);
    real least_6 = fg_least(least_5, product_11);
    real least_7 = fg_least(least_6, total_2);
    mask mask_36 = fg_is_below(least_7, product_2);
    mask mask_39 = 0;
    mask mask_40 = 0;
    if (want_grad_a_ || want_check_grad_a_ || want_grad_b_ || want_check_grad_b_) {
        EACH(k_2, 0, n_k_) {
            real a_k_2 = fg_load(a + k_2, 1);
            real b_k_2 = fg_load(b + k_2, 1);
            real ratio_4 = b_k_2 / product_4;
            real difference_2 = (mask_14 ? (ratio_2 * a_k_2) : R(0.0)) - ratio_4;
            real magnitude_15 = fg_magnitude(difference_2);
            real ratio_5 = a_k_2 / product_4;
            real difference_3 = (mask_28 ? (ratio_3 * b_k_2) : R(0.0)) - ratio_5;
            real magnitude_16 = fg_magnitude(difference_3);
            mask mask_37 = fg_is_below(product_ * magnitude_15, fg_magnitude(ratio_4));
            real checked_2 = UNLESS((mask_17), mask_17 & mask_37, cotangent_ * difference_2);
            mask mask_38 = fg_is_below(product_ * magnitude_16, fg_magnitude(ratio_5));
            real checked_3 = UNLESS((mask_17), mask_17 & mask_38, cotangent_ * difference_3);
            if (want_grad_a_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_2, grad_a_ + k_2, k_2_left, want_grad_a_);
            if (want_grad_b_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_3, grad_b_ + k_2, k_2_left, want_grad_b_);
            mask_39 |= fg_reaches(magnitude_15, FG_INF);
            mask_40 |= fg_reaches(magnitude_16, FG_INF);
        }
        mask_39 = fg_anywhere(mask_39, team);
        mask_40 = fg_anywhere(mask_40, team);
    }
    mask mask_41 = mask_20 | mask_8 | mask_23 | mask_24 | mask_26 | mask_27 | mask_39;
    mask mask_42 = mask_30 | mask_8 | mask_32 | mask_34 | mask_35 | mask_36 | mask_40;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_13;
    if (want_check_grad_a_) *check_grad_a_ |= mask_41;
    if (want_check_grad_b_) *check_grad_b_ |= mask_42;
    return suspect;
}
""",
    ),
)
