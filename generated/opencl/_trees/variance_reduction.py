# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

variance_reduction = opencl.OpenCLKernel(
    rt.Signature(
        "variance_reduction",
        (
            rt.Argument("y", axes=("i",)),
            rt.Argument(
                "left",
                axes=("i",),
                domain=rt.Domain(lo=0.0, hi=1.0, members=(0.0, 1.0)),
            ),
        ),
        sizes={"i": "n_i"},
    ),
    rt.Built("opencl", "trees", "variance_reduction"),
    """The variance of the targets y that a split removes. left is 1 in one branch, and 0 in the other.

    Arguments:
        y: shape (..., i), in [-inf, inf]
        left: shape (..., i), in {0, 1}

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_variance_reduction",
                ("in y", "in left", "in cotangent"),
                ("value", "grad y"),
                False,
                ("i",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_variance_reduction(
    input y,
    input left_,
    real cotangent_,
    output value_, int want_value_,
    output grad_y_, int want_grad_y_,
    long n_i_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(1048576.0);
    real product_2 = R(64.0) * SLACK;
    real product_3 = R(8.0) * SLACK;
    real ratio_ = R(2.0) / (real)((scalar)n_i_);
    real square_ = fg_square((real)((scalar)n_i_));
    real product_4 = R(32768.0) * SLACK;
    real product_5 = TINY * R(512.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_y_ = R(0.0);
    real total_left_ = R(0.0);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    mask mask_7 = 0;
    fg_tally total_y_tally_ = FG_EMPTY;
    fg_tally total_left_tally_ = FG_EMPTY;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_i_) {
        total_y_ = R(0.0);
        total_left_ = R(0.0);
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        EACH(i, start, min(start + BLOCK, n_i_)) {
            real y_i_ = fg_load(y + i, 1);
            real left_i_ = fg_load(left_ + i, 1);
            real product_6 = left_i_ * y_i_;
            real difference_left_ = R(1.0) - left_i_;
            real product_7 = y_i_ * difference_left_;
            mask mask_left_ = fg_isnan(left_i_);
            mask mask_y_ = y_i_ == R(0.0);
            mask mask_left_2 = left_i_ == R(0.0);
            mask mask_ = difference_left_ == R(0.0);
            total_y_ += fg_valid(y_i_, i_left, R(0.0));
            total_left_ += fg_valid(left_i_, i_left, R(0.0));
            total_ += fg_valid(product_6, i_left, R(0.0));
            total_2 += fg_valid(difference_left_, i_left, R(0.0));
            total_3 += fg_valid(product_7, i_left, R(0.0));
            mask_2 |= mask_left_;
            mask_3 |= (left_i_ > R(1.0)) | (left_i_ < R(0.0));
            mask_4 |= product_ < fg_magnitude(product_6);
            mask_5 |= !(mask_y_ | mask_left_2);
            mask_6 |= product_ < fg_magnitude(product_7);
            mask_7 |= !(mask_y_ | mask_);
        }
        fg_add(&total_y_tally_, total_y_);
        fg_add(&total_left_tally_, total_left_);
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
    }
    total_y_ = fg_total(fg_settle(total_y_tally_), team);
    total_left_ = fg_total(fg_settle(total_left_tally_), team);
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    real ratio_2 = total_y_ / (real)((scalar)n_i_);
    mask mask_8 = total_left_ > R(0.0);
    real plus_zero_ = fg_plus(total_left_, R(0.0));
    real ratio_3 = total_ / plus_zero_;
    mask mask_9 = total_2 > R(0.0);
    real ratio_4 = total_3 / total_2;
    real magnitude_ = fg_magnitude(total_);
    mask mask_10 = magnitude_ < TINY;
    real magnitude_2 = fg_magnitude(plus_zero_);
    mask mask_11 = magnitude_2 < R(0.00390625);
    mask mask_12 = total_ == R(0.0);
    mask mask_13 = mask_12 & mask_4;
    mask mask_14 = !mask_5;
    mask mask_15 = mask_13 | mask_14;
    mask mask_16 = !mask_15;
    mask mask_17 = mask_8 & mask_10 & mask_11 & mask_16;
    real magnitude_3 = fg_magnitude(total_2);
    mask mask_18 = magnitude_3 < R(0.00390625);
    real magnitude_4 = fg_magnitude(total_3);
    mask mask_19 = magnitude_4 < TINY;
    mask mask_20 = total_3 == R(0.0);
    mask mask_21 = mask_20 & mask_6;
    mask mask_22 = !mask_7;
    mask mask_23 = mask_21 | mask_22;
    mask mask_24 = !mask_23;
    mask mask_25 = mask_9 & mask_18 & mask_19 & mask_24;
    real magnitude_5 = fg_magnitude(ratio_2);
    mask mask_26 = mask_10 & mask_11 & mask_16;
    mask mask_27 = mask_18 & mask_19 & mask_24;
    real total_4 = R(0.0);
    real total_5 = R(0.0);
    real total_6 = R(0.0);
    mask mask_33 = 0;
    real largest_ = -FG_INF;
    real largest_2 = -FG_INF;
    real largest_3 = -FG_INF;
    real total_7 = R(0.0);
    real total_8 = R(0.0);
    real total_9 = R(0.0);
    real total_10 = R(0.0);
    mask mask_34 = 0;
    mask mask_35 = 0;
    mask mask_36 = 0;
    mask mask_37 = 0;
    fg_tally total_4_tally_ = FG_EMPTY;
    fg_tally total_5_tally_ = FG_EMPTY;
    fg_tally total_6_tally_ = FG_EMPTY;
    fg_tally total_7_tally_ = FG_EMPTY;
    fg_tally total_8_tally_ = FG_EMPTY;
    fg_tally total_9_tally_ = FG_EMPTY;
    fg_tally total_10_tally_ = FG_EMPTY;
    BLOCKS(start, n_i_) {
        total_4 = R(0.0);
        total_5 = R(0.0);
        total_6 = R(0.0);
        total_7 = R(0.0);
        total_8 = R(0.0);
        total_9 = R(0.0);
        total_10 = R(0.0);
        EACH(i_2, start, min(start + BLOCK, n_i_)) {
            real y_i_2 = fg_load(y + i_2, 1);
            real difference_ = y_i_2 - ratio_2;
            real square_2 = fg_square(difference_);
            real left_i_2 = fg_load(left_ + i_2, 1);
            real difference_2 = y_i_2 - ratio_3;
            real product_8 = left_i_2 * fg_square(difference_2);
            real difference_left_2 = R(1.0) - left_i_2;
            real difference_3 = y_i_2 - ratio_4;
            real product_9 = difference_left_2 * fg_square(difference_3);
            real magnitude_6 = fg_magnitude(difference_);
            mask mask_28 = product_2 * magnitude_6 < magnitude_5;
            real product_10 = left_i_2 * difference_2;
            real product_11 = difference_left_2 * difference_3;
            mask mask_left_3 = left_i_2 == R(0.0);
            mask mask_29 = product_ < fg_magnitude(y_i_2);
            mask mask_y_2 = y_i_2 == R(0.0);
            mask mask_30 = mask_left_3 | (mask_29 & (difference_2 == R(0.0))) | (mask_y_2 & mask_15);
            mask mask_31 = difference_left_2 == R(0.0);
            mask mask_32 = mask_31 | (mask_29 & (difference_3 == R(0.0))) | (mask_y_2 & mask_23);
            total_4 += fg_valid(square_2, i_2_left, R(0.0));
            total_5 += fg_valid(product_8, i_2_left, R(0.0));
            total_6 += fg_valid(product_9, i_2_left, R(0.0));
            mask_33 |= mask_28;
            largest_ = fg_most(largest_, fg_magnitude(square_2));
            largest_2 = fg_most(largest_2, fg_magnitude(product_8));
            largest_3 = fg_most(largest_3, fg_magnitude(product_9));
            total_7 += fg_valid(difference_, i_2_left, R(0.0));
            total_8 += fg_valid(product_10, i_2_left, R(0.0));
            total_9 += fg_valid(product_11, i_2_left, R(0.0));
            total_10 += fg_valid(magnitude_6, i_2_left, R(0.0));
            mask_34 |= product_ < fg_magnitude(product_10);
            mask_35 |= !mask_30;
            mask_36 |= product_ < fg_magnitude(product_11);
            mask_37 |= !mask_32;
        }
        fg_add(&total_4_tally_, total_4);
        fg_add(&total_5_tally_, total_5);
        fg_add(&total_6_tally_, total_6);
        fg_add(&total_7_tally_, total_7);
        fg_add(&total_8_tally_, total_8);
        fg_add(&total_9_tally_, total_9);
        fg_add(&total_10_tally_, total_10);
    }
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    total_5 = fg_total(fg_settle(total_5_tally_), team);
    total_6 = fg_total(fg_settle(total_6_tally_), team);
    mask_33 = fg_anywhere(mask_33, team);
    largest_ = fg_largest(largest_, team);
    largest_2 = fg_largest(largest_2, team);
    largest_3 = fg_largest(largest_3, team);
    total_7 = fg_total(fg_settle(total_7_tally_), team);
    total_8 = fg_total(fg_settle(total_8_tally_), team);
    total_9 = fg_total(fg_settle(total_9_tally_), team);
    total_10 = fg_total(fg_settle(total_10_tally_), team);
    mask_34 = fg_anywhere(mask_34, team);
    mask_35 = fg_anywhere(mask_35, team);
    mask_36 = fg_anywhere(mask_36, team);
    mask_37 = fg_anywhere(mask_37, team);
    real chosen_ = mask_8 ? total_5 : R(0.0);
    real difference_4 = total_4 - chosen_;
    real chosen_2 = mask_9 ? total_6 : R(0.0);
    real difference_5 = difference_4 - chosen_2;
    real ratio_5 = difference_5 / (real)((scalar)n_i_);
    real magnitude_7 = fg_magnitude(total_4);
    real product_12 = R(4.0) * largest_;
    mask mask_38 = magnitude_7 <= product_12;
    real magnitude_8 = fg_magnitude(total_5);
    real product_13 = R(4.0) * largest_2;
    mask mask_39 = magnitude_8 <= product_13;
    real magnitude_9 = fg_magnitude(total_6);
    real product_14 = R(4.0) * largest_3;
    mask mask_40 = magnitude_9 <= product_14;
    mask mask_41 = mask_38 | mask_39 | mask_40;
    mask mask_42 = mask_33 & mask_41;
    real magnitude_10 = fg_magnitude(difference_5);
    real product_15 = product_3 * magnitude_10;
    real maximum_ = fg_maximum(total_4, chosen_);
    real maximum_2 = fg_maximum(maximum_, chosen_2);
    mask mask_43 = product_15 < maximum_2;
    real magnitude_11 = fg_magnitude(ratio_5);
    mask mask_44 = magnitude_11 < FG_INF;
    mask mask_45 = !mask_44;
    mask mask_46 = mask_2 | mask_3 | mask_17 | mask_25 | mask_42 | mask_43 | mask_45;
    real checked_ = mask_46 ? FG_NAN : ratio_5;
    real product_16 = R(2.0) * total_7;
    real ratio_6 = product_16 / square_;
    real product_17 = R(2.0) * total_8;
    real ratio_7 = product_17 / plus_zero_;
    real product_18 = R(2.0) * total_9;
    real ratio_8 = product_18 / total_2;
    real magnitude_12 = fg_magnitude(total_7);
    real product_19 = product_4 * magnitude_12;
    mask mask_47 = product_19 < total_10;
    real magnitude_13 = fg_magnitude(product_17);
    mask mask_48 = magnitude_13 < product_5;
    mask mask_49 = total_8 == R(0.0);
    mask mask_50 = mask_49 & mask_34;
    mask mask_51 = !mask_35;
    mask mask_52 = mask_50 | mask_51;
    mask mask_53 = !mask_52;
    mask mask_54 = mask_11 & mask_48 & mask_53;
    mask mask_55 = mask_26 | mask_54;
    mask mask_56 = mask_8 & mask_55;
    real magnitude_14 = fg_magnitude(product_18);
    mask mask_57 = magnitude_14 < product_5;
    mask mask_58 = total_9 == R(0.0);
    mask mask_59 = mask_58 & mask_36;
    mask mask_60 = !mask_37;
    mask mask_61 = mask_59 | mask_60;
    mask mask_62 = !mask_61;
    mask mask_63 = mask_18 & mask_57 & mask_62;
    mask mask_64 = mask_27 | mask_63;
    mask mask_65 = mask_9 & mask_64;
    real magnitude_15 = fg_magnitude(ratio_6);
    if (want_grad_y_) {
        EACH(i_3, 0, n_i_) {
            real y_i_3 = fg_load(y + i_3, 1);
            real difference_6 = y_i_3 - ratio_2;
            real product_20 = ratio_ * difference_6;
            real left_i_3 = fg_load(left_ + i_3, 1);
            real difference_7 = y_i_3 - ratio_3;
            real ratio_9 = left_i_3 * (ratio_7 - R(2.0) * difference_7) / (real)((scalar)n_i_);
            real chosen_3 = mask_8 ? ratio_9 : R(0.0);
            real difference_left_3 = R(1.0) - left_i_3;
            real difference_8 = y_i_3 - ratio_4;
            real ratio_10 = difference_left_3 * (ratio_8 - R(2.0) * difference_8) / (real)((scalar)n_i_);
            real chosen_4 = mask_9 ? ratio_10 : R(0.0);
            real added_ = product_20 - ratio_6 + chosen_3 + chosen_4;
            mask mask_left_4 = fg_isnan(left_i_3);
            real magnitude_16 = fg_magnitude(difference_6);
            mask mask_66 = product_2 * magnitude_16 < magnitude_5;
            real magnitude_17 = fg_magnitude(added_);
            real maximum_3 = fg_maximum(fg_maximum(fg_magnitude(product_20), magnitude_15), fg_magnitude(chosen_3));
            mask mask_67 = product_3 * magnitude_17 < fg_maximum(maximum_3, fg_magnitude(chosen_4));
            mask mask_68 = mask_left_4 | mask_3 | mask_66 | mask_33 | mask_47 | mask_56 | !(magnitude_17 < FG_INF) | mask_65 | mask_67;
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_68 ? FG_NAN : (cotangent_ * added_));
            if (want_grad_y_) suspect |= fg_store(cleared_, grad_y_ + i_3, i_3_left, want_grad_y_);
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
                "attempt_variance_reduction",
                ("in y", "in left", "in cotangent"),
                ("value", "check value", "grad y", "check grad y"),
                False,
                ("i",),
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_variance_reduction(
    input y,
    input left_,
    real cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_y_, int want_grad_y_,
    mask *check_grad_y_, int want_check_grad_y_,
    long n_i_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(64.0) * SLACK;
    real product_2 = R(8.0) * SLACK;
    real ratio_ = R(2.0) / (real)((scalar)n_i_);
    real square_ = fg_square((real)((scalar)n_i_));
    real product_3 = R(32768.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_4 = TINY * R(512.0);
    real total_y_ = R(0.0);
    real total_left_ = R(0.0);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    mask mask_2 = 0;
    mask mask_3 = 0;
    fg_tally total_y_tally_ = FG_EMPTY;
    fg_tally total_left_tally_ = FG_EMPTY;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_i_) {
        total_y_ = R(0.0);
        total_left_ = R(0.0);
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        EACH(i, start, min(start + BLOCK, n_i_)) {
            real y_i_ = fg_load(y + i, 1);
            real left_i_ = fg_load(left_ + i, 1);
            real difference_left_ = R(1.0) - left_i_;
            mask mask_ = fg_exceeds(fg_magnitude(left_i_), FG_INF);
            total_y_ += fg_valid(y_i_, i_left, R(0.0));
            total_left_ += fg_valid(left_i_, i_left, R(0.0));
            total_ += fg_valid(left_i_ * y_i_, i_left, R(0.0));
            total_2 += fg_valid(difference_left_, i_left, R(0.0));
            total_3 += fg_valid(y_i_ * difference_left_, i_left, R(0.0));
            mask_2 |= mask_;
            mask_3 |= fg_is_below(R(1.0), left_i_) | fg_is_negative(left_i_);
        }
        fg_add(&total_y_tally_, total_y_);
        fg_add(&total_left_tally_, total_left_);
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
    }
    total_y_ = fg_total(fg_settle(total_y_tally_), team);
    total_left_ = fg_total(fg_settle(total_left_tally_), team);
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    real ratio_2 = total_y_ / (real)((scalar)n_i_);
    mask mask_4 = total_left_ > R(0.0);
    real plus_zero_ = fg_plus(total_left_, R(0.0));
    real ratio_3 = total_ / plus_zero_;
    mask mask_5 = total_2 > R(0.0);
    real ratio_4 = total_3 / total_2;
    real magnitude_ = fg_magnitude(ratio_2);
    mask mask_6 = fg_is_below(R(0.0), total_left_);
    real magnitude_2 = fg_magnitude(plus_zero_);
    mask mask_7 = fg_is_below(magnitude_2, R(0.00390625));
    real magnitude_3 = fg_magnitude(total_);
    mask mask_8 = fg_is_below(magnitude_3, TINY);
    mask mask_9 = mask_6 & mask_7 & mask_8;
    mask mask_10 = fg_is_below(R(0.0), total_2);
    real magnitude_4 = fg_magnitude(total_2);
    mask mask_11 = fg_is_below(magnitude_4, R(0.00390625));
    real magnitude_5 = fg_magnitude(total_3);
    mask mask_12 = fg_is_below(magnitude_5, TINY);
    mask mask_13 = mask_10 & mask_11 & mask_12;
    mask mask_14 = mask_7 & mask_8;
    mask mask_15 = mask_11 & mask_12;
    real total_4 = R(0.0);
    real total_5 = R(0.0);
    real total_6 = R(0.0);
    mask mask_17 = 0;
    real largest_ = -FG_INF;
    real largest_2 = -FG_INF;
    real largest_3 = -FG_INF;
    real total_7 = R(0.0);
    real total_8 = R(0.0);
    real total_9 = R(0.0);
    real total_10 = R(0.0);
    fg_tally total_4_tally_ = FG_EMPTY;
    fg_tally total_5_tally_ = FG_EMPTY;
    fg_tally total_6_tally_ = FG_EMPTY;
    fg_tally total_7_tally_ = FG_EMPTY;
    fg_tally total_8_tally_ = FG_EMPTY;
    fg_tally total_9_tally_ = FG_EMPTY;
    fg_tally total_10_tally_ = FG_EMPTY;
    BLOCKS(start, n_i_) {
        total_4 = R(0.0);
        total_5 = R(0.0);
        total_6 = R(0.0);
        total_7 = R(0.0);
        total_8 = R(0.0);
        total_9 = R(0.0);
        total_10 = R(0.0);
        EACH(i_2, start, min(start + BLOCK, n_i_)) {
            real y_i_2 = fg_load(y + i_2, 1);
            real difference_ = y_i_2 - ratio_2;
            real square_2 = fg_square(difference_);
            real left_i_2 = fg_load(left_ + i_2, 1);
            real difference_2 = y_i_2 - ratio_3;
            real product_5 = left_i_2 * fg_square(difference_2);
            real difference_left_2 = R(1.0) - left_i_2;
            real difference_3 = y_i_2 - ratio_4;
            real product_6 = difference_left_2 * fg_square(difference_3);
            real magnitude_6 = fg_magnitude(difference_);
            mask mask_16 = fg_is_below(product_ * magnitude_6, magnitude_);
            total_4 += fg_valid(square_2, i_2_left, R(0.0));
            total_5 += fg_valid(product_5, i_2_left, R(0.0));
            total_6 += fg_valid(product_6, i_2_left, R(0.0));
            mask_17 |= mask_16;
            largest_ = fg_most(largest_, fg_magnitude(square_2));
            largest_2 = fg_most(largest_2, fg_magnitude(product_5));
            largest_3 = fg_most(largest_3, fg_magnitude(product_6));
            total_7 += fg_valid(difference_, i_2_left, R(0.0));
            total_8 += fg_valid(left_i_2 * difference_2, i_2_left, R(0.0));
            total_9 += fg_valid(difference_left_2 * difference_3, i_2_left, R(0.0));
            total_10 += fg_valid(magnitude_6, i_2_left, R(0.0));
        }
        fg_add(&total_4_tally_, total_4);
        fg_add(&total_5_tally_, total_5);
        fg_add(&total_6_tally_, total_6);
        fg_add(&total_7_tally_, total_7);
        fg_add(&total_8_tally_, total_8);
        fg_add(&total_9_tally_, total_9);
        fg_add(&total_10_tally_, total_10);
    }
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    total_5 = fg_total(fg_settle(total_5_tally_), team);
    total_6 = fg_total(fg_settle(total_6_tally_), team);
    mask_17 = fg_anywhere(mask_17, team);
    largest_ = fg_largest(largest_, team);
    largest_2 = fg_largest(largest_2, team);
    largest_3 = fg_largest(largest_3, team);
    total_7 = fg_total(fg_settle(total_7_tally_), team);
    total_8 = fg_total(fg_settle(total_8_tally_), team);
    total_9 = fg_total(fg_settle(total_9_tally_), team);
    total_10 = fg_total(fg_settle(total_10_tally_), team);
    real chosen_ = mask_4 ? total_5 : R(0.0);
    real difference_4 = total_4 - chosen_;
    real chosen_2 = mask_5 ? total_6 : R(0.0);
    real difference_5 = difference_4 - chosen_2;
    real ratio_5 = difference_5 / (real)((scalar)n_i_);
    real product_7 = R(4.0) * largest_;
    mask mask_18 = total_4 <= product_7;
    real product_8 = R(4.0) * largest_2;
    mask mask_19 = total_5 <= product_8;
    real product_9 = R(4.0) * largest_3;
    mask mask_20 = total_6 <= product_9;
    mask mask_21 = mask_18 | mask_19 | mask_20;
    mask mask_22 = mask_17 & mask_21;
    real magnitude_7 = fg_magnitude(difference_5);
    real product_10 = product_2 * magnitude_7;
    real most_ = fg_most(total_4, chosen_);
    real most_2 = fg_most(most_, chosen_2);
    mask mask_23 = fg_is_below(product_10, most_2);
    mask mask_24 = mask_22 | mask_23;
    real checked_ = mask_24 ? FG_NAN : ratio_5;
    real magnitude_8 = fg_magnitude(ratio_5);
    mask mask_25 = fg_reaches(magnitude_8, FG_INF);
    mask mask_26 = mask_2 | mask_3 | mask_9 | mask_13 | mask_25;
    real product_11 = R(2.0) * total_7;
    real ratio_6 = product_11 / square_;
    real product_12 = R(2.0) * total_8;
    real ratio_7 = product_12 / plus_zero_;
    real product_13 = R(2.0) * total_9;
    real ratio_8 = product_13 / total_2;
    real magnitude_9 = fg_magnitude(total_7);
    real product_14 = product_3 * magnitude_9;
    mask mask_27 = fg_is_below(product_14, total_10);
    real magnitude_10 = fg_magnitude(ratio_6);
    real magnitude_11 = fg_magnitude(product_12);
    mask mask_28 = fg_is_below(magnitude_11, product_4);
    mask mask_29 = mask_7 & mask_28;
    real magnitude_12 = fg_magnitude(product_13);
    mask mask_30 = fg_is_below(magnitude_12, product_4);
    mask mask_31 = mask_11 & mask_30;
    mask mask_35 = 0;
    if (want_grad_y_ || want_check_grad_y_) {
        EACH(i_3, 0, n_i_) {
            real left_i_3 = fg_load(left_ + i_3, 1);
            mask mask_32 = fg_exceeds(fg_magnitude(left_i_3), FG_INF);
            real y_i_3 = fg_load(y + i_3, 1);
            real difference_6 = y_i_3 - ratio_2;
            real product_15 = ratio_ * difference_6;
            real difference_7 = y_i_3 - ratio_3;
            real ratio_9 = left_i_3 * (ratio_7 - R(2.0) * difference_7) / (real)((scalar)n_i_);
            real chosen_3 = mask_4 ? ratio_9 : R(0.0);
            real difference_left_3 = R(1.0) - left_i_3;
            real difference_8 = y_i_3 - ratio_4;
            real ratio_10 = difference_left_3 * (ratio_8 - R(2.0) * difference_8) / (real)((scalar)n_i_);
            real chosen_4 = mask_5 ? ratio_10 : R(0.0);
            real added_ = product_15 - ratio_6 + chosen_3 + chosen_4;
            real magnitude_13 = fg_magnitude(added_);
            real magnitude_14 = fg_magnitude(difference_6);
            mask mask_33 = fg_is_below(product_ * magnitude_14, magnitude_);
            real most_3 = fg_most(fg_most(fg_magnitude(product_15), magnitude_10), fg_magnitude(chosen_3));
            mask mask_34 = fg_is_below(product_2 * magnitude_13, fg_most(most_3, fg_magnitude(chosen_4)));
            real checked_2 = (mask_33 | mask_17 | mask_27 | mask_34) ? FG_NAN : (cotangent_ * added_);
            if (want_grad_y_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_2, grad_y_ + i_3, i_3_left, want_grad_y_);
            mask_35 |= mask_32 | fg_reaches(magnitude_13, FG_INF);
        }
        mask_35 = fg_anywhere(mask_35, team);
    }
    mask mask_36 = mask_3 | mask_14 | mask_15 | mask_29 | mask_31 | mask_35;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_26;
    if (want_check_grad_y_) *check_grad_y_ |= mask_36;
    return suspect;
}
""",
    ),
)
