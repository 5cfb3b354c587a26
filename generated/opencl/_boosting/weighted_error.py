# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

weighted_error = opencl.OpenCLKernel(
    rt.Signature(
        "weighted_error",
        (
            rt.Argument("w", axes=("i",), domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument(
                "wrong",
                axes=("i",),
                domain=rt.Domain(lo=0.0, hi=1.0, members=(0.0, 1.0)),
            ),
        ),
        sizes={"i": "n_i"},
    ),
    rt.Built("opencl", "boosting", "weighted_error"),
    """The share of the sample weights w that a stage gets wrong.

    Arguments:
        w: shape (..., i), in [0, inf)
        wrong: shape (..., i), in {0, 1}

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_weighted_error",
                ("in w", "in wrong", "in cotangent"),
                ("value", "grad w"),
                False,
                ("i",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_weighted_error(
    input w,
    input wrong_,
    real cotangent_,
    output value_, int want_value_,
    output grad_w_, int want_grad_w_,
    long n_i_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(1048576.0);
    real product_2 = R(8.0) * SLACK;
    real product_3 = TINY * R(524288.0);
    real product_4 = R(0.4) * (real)((scalar)n_i_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    real total_w_ = R(0.0);
    mask mask_ = 0;
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    real largest_ = -FG_INF;
    real largest_2 = -FG_INF;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_w_tally_ = FG_EMPTY;
    BLOCKS(start, n_i_) {
        total_ = R(0.0);
        total_w_ = R(0.0);
        EACH(i, start, min(start + BLOCK, n_i_)) {
            real w_i_ = fg_load(w + i, 1);
            real wrong_i_ = fg_load(wrong_ + i, 1);
            real product_5 = w_i_ * wrong_i_;
            mask mask_wrong_ = wrong_i_ == R(0.0);
            real magnitude_ = fg_magnitude(product_5);
            total_ += fg_valid(product_5, i_left, R(0.0));
            total_w_ += fg_valid(w_i_, i_left, R(0.0));
            mask_ |= w_i_ < R(0.0);
            mask_2 |= (wrong_i_ > R(1.0)) | (wrong_i_ < R(0.0));
            mask_3 |= !(mask_wrong_ | (w_i_ == R(0.0)));
            mask_4 |= product_ < magnitude_;
            largest_ = fg_most(largest_, fg_magnitude(w_i_));
            largest_2 = fg_most(largest_2, magnitude_);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_w_tally_, total_w_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_w_ = fg_total(fg_settle(total_w_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    largest_ = fg_largest(largest_, team);
    largest_2 = fg_largest(largest_2, team);
    real plus_zero_ = fg_plus(total_w_, R(0.0));
    real ratio_ = total_ / plus_zero_;
    real magnitude_2 = fg_magnitude(plus_zero_);
    mask mask_5 = magnitude_2 < FG_INF;
    mask mask_6 = !mask_5;
    real magnitude_3 = fg_magnitude(ratio_);
    mask mask_7 = magnitude_3 < FG_INF;
    mask mask_8 = !mask_7;
    real magnitude_4 = fg_magnitude(total_);
    mask mask_9 = magnitude_4 < TINY;
    mask mask_10 = magnitude_2 < R(0.00390625);
    mask mask_11 = !mask_3;
    mask mask_12 = total_ == R(0.0);
    mask mask_13 = mask_12 & mask_4;
    mask mask_14 = mask_11 | mask_13;
    mask mask_15 = !mask_14;
    mask mask_16 = mask_9 & mask_10 & mask_15;
    mask mask_17 = mask_ | mask_2 | mask_6 | mask_8 | mask_16;
    real checked_ = mask_17 ? FG_NAN : ratio_;
    real magnitude_5 = fg_magnitude(total_w_);
    real product_6 = R(4.0) * largest_;
    mask mask_18 = magnitude_5 <= product_6;
    real product_7 = R(4.0) * largest_2;
    mask mask_19 = magnitude_4 <= product_7;
    mask mask_20 = mask_18 | mask_19;
    real total_2 = R(0.0);
    if (want_grad_w_) {
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_i_) {
            total_2 = R(0.0);
            EACH(i_2, start, min(start + BLOCK, n_i_)) {
                real wrong_i_2 = fg_load(wrong_ + i_2, 1);
                real difference_ = wrong_i_2 - ratio_;
                real magnitude_6 = fg_magnitude(difference_);
                mask mask_21 = product_2 * magnitude_6 < ratio_;
                total_2 += fg_valid(mask_21 ? R(1.0) : R(0.0), i_2_left, R(0.0));
            }
            fg_add(&total_2_tally_, total_2);
        }
        total_2 = fg_total(fg_settle(total_2_tally_), team);
    }
    mask mask_22 = product_4 < total_2;
    if (want_grad_w_) {
        EACH(i_3, 0, n_i_) {
            real wrong_i_3 = fg_load(wrong_ + i_3, 1);
            real difference_2 = wrong_i_3 - ratio_;
            real ratio_2 = difference_2 / plus_zero_;
            real magnitude_7 = fg_magnitude(difference_2);
            mask mask_23 = product_2 * magnitude_7 < ratio_;
            mask mask_24 = (product_ < fg_magnitude(wrong_i_3)) & (difference_2 == R(0.0));
            mask mask_wrong_2 = wrong_i_3 == R(0.0);
            mask mask_25 = (magnitude_7 < product_3) & !(mask_24 | (mask_wrong_2 & mask_14));
            mask mask_26 = mask_ | mask_2 | mask_6 | !(fg_magnitude(ratio_2) < FG_INF) | mask_16 | (mask_20 & mask_23) | mask_25 | (mask_23 & mask_22);
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_26 ? FG_NAN : (cotangent_ * ratio_2));
            if (want_grad_w_) suspect |= fg_store(cleared_, grad_w_ + i_3, i_3_left, want_grad_w_);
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
                "attempt_weighted_error",
                ("in w", "in wrong", "in cotangent"),
                ("value", "check value", "grad w", "check grad w"),
                False,
                ("i",),
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_weighted_error(
    input w,
    input wrong_,
    real cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_w_, int want_grad_w_,
    mask *check_grad_w_, int want_check_grad_w_,
    long n_i_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(8.0) * SLACK;
    real product_2 = R(0.4) * (real)((scalar)n_i_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_3 = TINY * R(524288.0);
    real product_4 = TINY * R(1048576.0);
    real total_ = R(0.0);
    real total_w_ = R(0.0);
    mask mask_ = 0;
    mask mask_2 = 0;
    real largest_ = -FG_INF;
    real largest_2 = -FG_INF;
    mask mask_3 = 0;
    mask mask_4 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_w_tally_ = FG_EMPTY;
    BLOCKS(start, n_i_) {
        total_ = R(0.0);
        total_w_ = R(0.0);
        EACH(i, start, min(start + BLOCK, n_i_)) {
            real w_i_ = fg_load(w + i, 1);
            real wrong_i_ = fg_load(wrong_ + i, 1);
            real product_5 = w_i_ * wrong_i_;
            real magnitude_ = fg_magnitude(product_5);
            mask mask_wrong_ = wrong_i_ == R(0.0);
            total_ += fg_valid(product_5, i_left, R(0.0));
            total_w_ += fg_valid(w_i_, i_left, R(0.0));
            mask_ |= fg_is_negative(w_i_);
            mask_2 |= fg_is_below(R(1.0), wrong_i_) | fg_is_negative(wrong_i_);
            largest_ = fg_most(largest_, fg_magnitude(w_i_));
            largest_2 = fg_most(largest_2, magnitude_);
            mask_3 |= !(mask_wrong_ | (w_i_ == R(0.0)));
            mask_4 |= product_4 < magnitude_;
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_w_tally_, total_w_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_w_ = fg_total(fg_settle(total_w_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    largest_ = fg_largest(largest_, team);
    largest_2 = fg_largest(largest_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    real plus_zero_ = fg_plus(total_w_, R(0.0));
    real ratio_ = total_ / plus_zero_;
    real magnitude_2 = fg_magnitude(total_);
    mask mask_5 = fg_is_below(magnitude_2, TINY);
    real magnitude_3 = fg_magnitude(plus_zero_);
    mask mask_6 = fg_is_below(magnitude_3, R(0.00390625));
    mask mask_7 = mask_5 & mask_6;
    real magnitude_4 = fg_magnitude(ratio_);
    real most_ = fg_most(magnitude_4, magnitude_3);
    mask mask_8 = fg_reaches(most_, FG_INF);
    mask mask_9 = mask_ | mask_2 | mask_7 | mask_8;
    real product_6 = R(4.0) * largest_;
    mask mask_10 = total_w_ <= product_6;
    real product_7 = R(4.0) * largest_2;
    mask mask_11 = total_ <= product_7;
    mask mask_12 = mask_10 | mask_11;
    mask mask_13 = fg_reaches(magnitude_3, FG_INF);
    mask mask_14 = !mask_3;
    mask mask_15 = total_ == R(0.0);
    mask mask_16 = mask_15 & mask_4;
    mask mask_17 = mask_14 | mask_16;
    real total_2 = R(0.0);
    mask mask_20 = 0;
    if (want_grad_w_ || want_check_grad_w_) {
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_i_) {
            total_2 = R(0.0);
            EACH(i_2, start, min(start + BLOCK, n_i_)) {
                real wrong_i_2 = fg_load(wrong_ + i_2, 1);
                real difference_ = wrong_i_2 - ratio_;
                real magnitude_5 = fg_magnitude(difference_);
                real product_8 = product_ * magnitude_5;
                real ratio_2 = difference_ / plus_zero_;
                mask mask_18 = (product_4 < fg_magnitude(wrong_i_2)) & (difference_ == R(0.0));
                mask mask_wrong_2 = wrong_i_2 == R(0.0);
                mask mask_19 = fg_is_below(magnitude_5, product_3) & !(mask_18 | (mask_wrong_2 & mask_17));
                total_2 += fg_valid((product_8 < ratio_) ? R(1.0) : R(0.0), i_2_left, R(0.0));
                mask_20 |= fg_reaches(fg_magnitude(ratio_2), FG_INF) | mask_19;
            }
            fg_add(&total_2_tally_, total_2);
        }
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        mask_20 = fg_anywhere(mask_20, team);
    }
    mask mask_21 = fg_is_below(product_2, total_2);
    mask mask_22 = mask_ | mask_2 | mask_13 | mask_7 | mask_20;
    if (want_grad_w_) {
        EACH(i_3, 0, n_i_) {
            real wrong_i_3 = fg_load(wrong_ + i_3, 1);
            real difference_2 = wrong_i_3 - ratio_;
            real ratio_3 = difference_2 / plus_zero_;
            real magnitude_6 = fg_magnitude(difference_2);
            real product_9 = product_ * magnitude_6;
            mask mask_23 = fg_is_below(product_9, ratio_);
            real checked_ = UNLESS((mask_12) | (mask_21), (mask_12 & mask_23) | (mask_23 & mask_21), cotangent_ * ratio_3);
            if (want_grad_w_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_, grad_w_ + i_3, i_3_left, want_grad_w_);
        }
    }
    if (want_value_) suspect |= fg_store_one(ratio_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_9;
    if (want_check_grad_w_) *check_grad_w_ |= mask_22;
    return suspect;
}
""",
    ),
)
