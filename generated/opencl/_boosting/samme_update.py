# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

samme_update = opencl.OpenCLKernel(
    rt.Signature(
        "samme_update",
        (
            rt.Argument("w", axes=("i",), domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument(
                "wrong",
                axes=("i",),
                domain=rt.Domain(lo=0.0, hi=1.0, members=(0.0, 1.0)),
            ),
            rt.Argument("alpha"),
        ),
        outputs=(("i",),),
        sizes={"i": "n_i"},
    ),
    rt.Built("opencl", "boosting", "samme_update"),
    """The sample weights after a SAMME stage with the vote alpha. They add up to 1.

    Arguments:
        w: shape (..., i), in [0, inf)
        wrong: shape (..., i), in {0, 1}
        alpha: shape (...), in [-inf, inf]

    Returns:
        shape (..., i), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_samme_update",
                ("in w", "in wrong", "in alpha", "in cotangent"),
                ("value", "grad w", "grad alpha"),
                False,
                ("i",),
                2,
                0,
            ),
        ),
        source="""
static inline mask guarded_samme_update(
    input w,
    input wrong_,
    real alpha_,
    input cotangent_,
    output value_, int want_value_,
    output grad_w_, int want_grad_w_,
    output grad_alpha_, int want_grad_alpha_,
    long n_i_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real negated_ = -FG_INF;
    real product_ = R(262144.0) * SLACK;
    real product_2 = TINY * R(256.0);
    real product_3 = TINY * R(1048576.0);
    real product_4 = R(8.0) * SLACK;
    real product_5 = TINY * R(65536.0);
    real product_6 = TINY * R(524288.0);
    real largest_ = -FG_INF;
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    EACH(i, 0, n_i_) {
        real w_i_ = fg_load(w + i, 1);
        mask mask_w_ = w_i_ == R(0.0);
        real wrong_i_ = fg_load(wrong_ + i, 1);
        real product_7 = alpha_ * wrong_i_;
        mask mask_ = !mask_w_;
        real cotangent_i_ = fg_load(cotangent_ + i, 1);
        mask mask_cotangent_ = cotangent_i_ == R(0.0);
        largest_ = fg_maximum(mask_w_ ? negated_ : product_7, largest_);
        mask_2 |= w_i_ < R(0.0);
        mask_3 |= (wrong_i_ > R(1.0)) | (wrong_i_ < R(0.0));
        mask_4 |= mask_;
        mask_5 |= !(mask_cotangent_ | mask_w_);
    }
    largest_ = fg_largest(largest_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    real magnitude_ = fg_magnitude(largest_);
    mask mask_6 = product_ < magnitude_;
    mask mask_7 = !mask_4;
    mask mask_8 = !mask_5;
    real total_ = R(0.0);
    mask mask_14 = 0;
    mask mask_15 = 0;
    real total_2 = R(0.0);
    mask mask_16 = 0;
    real largest_2 = -FG_INF;
    mask mask_17 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_i_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(i_2, start, min(start + BLOCK, n_i_)) {
            real w_i_2 = fg_load(w + i_2, 1);
            real wrong_i_2 = fg_load(wrong_ + i_2, 1);
            real product_8 = alpha_ * wrong_i_2;
            real exp_ = fg_exp(product_8 - largest_);
            KEEP(kept_exp_, i_2, n_i_, exp_);
            real weighted_ = fg_weighted(w_i_2, exp_);
            real magnitude_2 = fg_magnitude(exp_);
            mask mask_9 = magnitude_2 < TINY;
            mask mask_10 = (fg_magnitude(w_i_2) > R(256.0)) & mask_9;
            real magnitude_3 = fg_magnitude(weighted_);
            real cotangent_i_2 = fg_load(cotangent_ + i_2, 1);
            real product_9 = cotangent_i_2 * weighted_;
            mask mask_w_2 = w_i_2 == R(0.0);
            mask mask_11 = !mask_w_2;
            real magnitude_cotangent_ = fg_magnitude(cotangent_i_2);
            mask mask_12 = magnitude_3 < product_2;
            mask mask_13 = mask_10 | (mask_11 & (magnitude_cotangent_ > R(256.0)) & mask_12);
            total_ += fg_valid(weighted_, i_2_left, R(0.0));
            mask_14 |= mask_10;
            mask_15 |= product_3 < magnitude_3;
            total_2 += fg_valid(product_9, i_2_left, R(0.0));
            mask_16 |= mask_13;
            largest_2 = fg_most(largest_2, magnitude_3);
            mask_17 |= product_3 < fg_magnitude(product_9);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_14 = fg_anywhere(mask_14, team);
    mask_15 = fg_anywhere(mask_15, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_16 = fg_anywhere(mask_16, team);
    largest_2 = fg_largest(largest_2, team);
    mask_17 = fg_anywhere(mask_17, team);
    real magnitude_4 = fg_magnitude(total_);
    mask mask_18 = magnitude_4 < R(0.00390625);
    mask mask_19 = magnitude_4 < FG_INF;
    mask mask_20 = !mask_19;
    mask mask_21 = magnitude_4 < product_2;
    mask mask_22 = total_ == R(0.0);
    mask mask_23 = mask_22 & mask_15;
    mask mask_24 = mask_7 | mask_23;
    mask mask_25 = !mask_24;
    mask mask_26 = mask_21 & mask_25;
    real ratio_ = total_2 / total_;
    real product_10 = R(4.0) * largest_2;
    mask mask_27 = magnitude_4 <= product_10;
    real magnitude_5 = fg_magnitude(ratio_);
    real magnitude_6 = fg_magnitude(total_2);
    mask mask_28 = magnitude_6 < product_5;
    mask mask_29 = total_2 == R(0.0);
    mask mask_30 = mask_29 & mask_17;
    mask mask_31 = mask_8 | mask_30;
    mask mask_32 = !mask_31;
    mask mask_33 = mask_28 & mask_32;
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    mask mask_52 = 0;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_i_) {
        total_3 = R(0.0);
        total_4 = R(0.0);
        EACH(i_3, start, min(start + BLOCK, n_i_)) {
            real w_i_3 = fg_load(w + i_3, 1);
            real wrong_i_3 = fg_load(wrong_ + i_3, 1);
            real product_11 = w_i_3 * wrong_i_3;
            real product_12 = alpha_ * wrong_i_3;
            real exp_2 = KEPT(kept_exp_, i_3, n_i_, fg_exp(product_12 - largest_));
            real product_13 = product_11 * exp_2;
            real cotangent_i_3 = fg_load(cotangent_ + i_3, 1);
            real difference_ = cotangent_i_3 - ratio_;
            real product_14 = product_13 * difference_;
            real ratio_2 = product_14 / total_;
            real magnitude_7 = fg_magnitude(product_11);
            mask mask_wrong_ = wrong_i_3 == R(0.0);
            mask mask_w_3 = w_i_3 == R(0.0);
            mask mask_34 = !(mask_wrong_ | mask_w_3);
            real magnitude_8 = fg_magnitude(exp_2);
            mask mask_35 = (magnitude_7 < TINY) & mask_34 & (magnitude_8 > R(256.0));
            mask mask_36 = magnitude_8 < TINY;
            real magnitude_9 = fg_magnitude(difference_);
            mask mask_37 = magnitude_9 > R(256.0);
            mask mask_38 = mask_34 & (fg_magnitude(product_13) < product_2) & mask_37;
            mask mask_39 = mask_27 & (product_4 * magnitude_9 < magnitude_5);
            real magnitude_cotangent_2 = fg_magnitude(cotangent_i_3);
            mask mask_40 = (product_3 < magnitude_cotangent_2) & (difference_ == R(0.0));
            mask mask_cotangent_2 = cotangent_i_3 == R(0.0);
            mask mask_41 = mask_cotangent_2 & mask_31;
            mask mask_42 = !(mask_40 | mask_41);
            mask mask_43 = (magnitude_9 < product_6) & mask_42;
            mask mask_44 = (fg_magnitude(product_14) < product_5) & !(mask_wrong_ | mask_w_3 | mask_40 | mask_41);
            mask mask_45 = mask_35 | ((magnitude_7 > R(256.0)) & mask_36) | mask_38 | mask_39 | mask_43 | mask_44;
            real weighted_2 = fg_weighted(w_i_3, exp_2);
            real ratio_3 = weighted_2 / total_;
            mask mask_46 = (fg_magnitude(w_i_3) > R(256.0)) & mask_36;
            mask mask_47 = !mask_w_3;
            real magnitude_10 = fg_magnitude(weighted_2);
            mask mask_48 = magnitude_10 < product_2;
            mask mask_49 = mask_2 | mask_3 | mask_6 | mask_46 | mask_14 | (mask_47 & mask_48 & mask_18) | mask_20 | !(fg_magnitude(ratio_3) < FG_INF) | mask_26;
            real product_15 = exp_2 * difference_;
            real ratio_4 = product_15 / total_;
            mask mask_50 = mask_18 & (fg_magnitude(product_15) < product_2) & mask_42;
            mask mask_51 = mask_2 | mask_3 | mask_6 | mask_14 | mask_20 | mask_16 | mask_26 | (mask_36 & mask_37) | mask_39 | mask_33 | !(fg_magnitude(ratio_4) < FG_INF) | mask_50 | mask_43;
            if (want_value_) suspect |= fg_store(mask_49 ? FG_NAN : ratio_3, value_ + i_3, i_3_left, want_value_);
            if (want_grad_w_) suspect |= fg_store(mask_51 ? FG_NAN : ratio_4, grad_w_ + i_3, i_3_left, want_grad_w_);
            total_3 += fg_valid(ratio_2, i_3_left, R(0.0));
            total_4 += fg_valid(fg_magnitude(ratio_2), i_3_left, R(0.0));
            mask_52 |= mask_45;
        }
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
    }
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask_52 = fg_anywhere(mask_52, team);
    real magnitude_11 = fg_magnitude(total_3);
    mask mask_53 = magnitude_11 < FG_INF;
    mask mask_54 = !mask_53;
    real product_16 = product_4 * magnitude_11;
    mask mask_55 = product_16 < total_4;
    mask mask_56 = mask_27 & mask_55;
    mask mask_57 = mask_2 | mask_3 | mask_6 | mask_14 | mask_20 | mask_16 | mask_26 | mask_33 | mask_54 | mask_56 | mask_52;
    real checked_ = mask_57 ? FG_NAN : total_3;
    if (want_grad_alpha_) suspect |= fg_store_one(checked_, grad_alpha_, want_grad_alpha_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_samme_update",
                ("in w", "in wrong", "in alpha", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad w",
                    "check grad w",
                    "grad alpha",
                    "check grad alpha",
                ),
                False,
                ("i",),
                2,
                0,
            ),
        ),
        source="""
static inline mask attempt_samme_update(
    input w,
    input wrong_,
    real alpha_,
    input cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_w_, int want_grad_w_,
    mask *check_grad_w_, int want_check_grad_w_,
    output grad_alpha_, int want_grad_alpha_,
    mask *check_grad_alpha_, int want_check_grad_alpha_,
    long n_i_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real negated_ = -FG_INF;
    real product_ = TINY * R(524288.0);
    real product_2 = R(8.0) * SLACK;
    real product_3 = TINY * R(65536.0);
    real product_4 = TINY * R(1048576.0);
    real largest_ = -FG_INF;
    mask mask_ = 0;
    mask mask_2 = 0;
    mask mask_3 = 0;
    EACH(i, 0, n_i_) {
        real w_i_ = fg_load(w + i, 1);
        mask mask_w_ = w_i_ == R(0.0);
        real wrong_i_ = fg_load(wrong_ + i, 1);
        real product_5 = alpha_ * wrong_i_;
        real cotangent_i_ = fg_load(cotangent_ + i, 1);
        mask mask_cotangent_ = cotangent_i_ == R(0.0);
        largest_ = fg_maximum(mask_w_ ? negated_ : product_5, largest_);
        mask_ |= fg_is_negative(w_i_);
        mask_2 |= fg_is_below(R(1.0), wrong_i_) | fg_is_negative(wrong_i_);
        mask_3 |= !(mask_cotangent_ | mask_w_);
    }
    largest_ = fg_largest(largest_, team);
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    real magnitude_ = fg_magnitude(largest_);
    mask mask_4 = fg_is_below(R(262144.0), magnitude_);
    mask mask_5 = !mask_3;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real largest_2 = -FG_INF;
    mask mask_6 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_i_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(i_2, start, min(start + BLOCK, n_i_)) {
            real w_i_2 = fg_load(w + i_2, 1);
            real wrong_i_2 = fg_load(wrong_ + i_2, 1);
            real product_6 = alpha_ * wrong_i_2;
            real exp_ = fg_exp(product_6 - largest_);
            KEEP(kept_exp_, i_2, n_i_, exp_);
            real product_7 = w_i_2 * exp_;
            real cotangent_i_2 = fg_load(cotangent_ + i_2, 1);
            real product_8 = cotangent_i_2 * product_7;
            total_ += fg_valid(product_7, i_2_left, R(0.0));
            total_2 += fg_valid(product_8, i_2_left, R(0.0));
            largest_2 = fg_most(largest_2, fg_magnitude(product_7));
            mask_6 |= product_4 < fg_magnitude(product_8);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    largest_2 = fg_largest(largest_2, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_7 = fg_is_below(total_, product_);
    real magnitude_2 = fg_magnitude(total_);
    mask mask_8 = fg_reaches(magnitude_2, FG_INF);
    mask mask_9 = fg_is_below(magnitude_2, R(0.00390625));
    real ratio_ = total_2 / total_;
    real product_9 = R(4.0) * largest_2;
    mask mask_10 = total_ <= product_9;
    real magnitude_3 = fg_magnitude(ratio_);
    real magnitude_4 = fg_magnitude(total_2);
    mask mask_11 = fg_is_below(magnitude_4, product_3);
    mask mask_12 = total_2 == R(0.0);
    mask mask_13 = mask_12 & mask_6;
    mask mask_14 = mask_5 | mask_13;
    mask mask_15 = !mask_14;
    mask mask_16 = mask_11 & mask_15;
    mask mask_26 = 0;
    mask mask_27 = 0;
    real total_3 = R(0.0);
    mask mask_28 = 0;
    real total_4 = R(0.0);
    mask mask_29 = 0;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_i_) {
        total_3 = R(0.0);
        total_4 = R(0.0);
        EACH(i_3, start, min(start + BLOCK, n_i_)) {
            real wrong_i_3 = fg_load(wrong_ + i_3, 1);
            real product_10 = alpha_ * wrong_i_3;
            real exp_2 = KEPT(kept_exp_, i_3, n_i_, fg_exp(product_10 - largest_));
            mask mask_17 = fg_is_below(exp_2, product_);
            real w_i_3 = fg_load(w + i_3, 1);
            real product_11 = w_i_3 * exp_2;
            real ratio_2 = product_11 / total_;
            real cotangent_i_3 = fg_load(cotangent_ + i_3, 1);
            real difference_ = cotangent_i_3 - ratio_;
            real magnitude_5 = fg_magnitude(difference_);
            real magnitude_cotangent_ = fg_magnitude(cotangent_i_3);
            mask mask_18 = fg_reaches(fg_most(magnitude_5, magnitude_cotangent_), R(256.0));
            real ratio_3 = exp_2 * difference_ / total_;
            mask mask_19 = (product_4 < magnitude_cotangent_) & (difference_ == R(0.0));
            mask mask_cotangent_2 = cotangent_i_3 == R(0.0);
            mask mask_20 = mask_cotangent_2 & mask_14;
            mask mask_21 = fg_is_below(magnitude_5, product_) & !(mask_19 | mask_20);
            mask mask_22 = mask_17 | mask_18 | fg_reaches(fg_magnitude(ratio_3), FG_INF) | mask_21;
            real product_12 = w_i_3 * wrong_i_3 * exp_2 * difference_;
            real ratio_4 = product_12 / total_;
            mask mask_23 = fg_is_below(product_2 * magnitude_5, magnitude_3);
            real most_ = fg_most(fg_most(magnitude_5, fg_magnitude(exp_2)), magnitude_cotangent_);
            mask mask_w_2 = w_i_3 == R(0.0);
            mask mask_24 = fg_is_below(fg_magnitude(product_12), product_3) & !((wrong_i_3 == R(0.0)) | mask_w_2 | mask_19 | mask_20);
            mask mask_25 = mask_17 | fg_reaches(most_, R(256.0)) | mask_21 | mask_24;
            if (want_value_) suspect |= fg_store(ratio_2, value_ + i_3, i_3_left, want_value_);
            if (want_grad_w_) suspect |= fg_store(UNLESS((mask_10), mask_10 & mask_23, ratio_3), grad_w_ + i_3, i_3_left, want_grad_w_);
            mask_26 |= mask_17 | fg_reaches(fg_magnitude(ratio_2), FG_INF);
            mask_27 |= mask_22;
            total_3 += fg_valid(ratio_4, i_3_left, R(0.0));
            mask_28 |= mask_23;
            total_4 += fg_valid(fg_magnitude(ratio_4), i_3_left, R(0.0));
            mask_29 |= mask_25;
        }
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
    }
    mask_26 = fg_anywhere(mask_26, team);
    mask_27 = fg_anywhere(mask_27, team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_28 = fg_anywhere(mask_28, team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask_29 = fg_anywhere(mask_29, team);
    mask mask_30 = mask_ | mask_2 | mask_4 | mask_7 | mask_8 | mask_9 | mask_26;
    mask mask_31 = mask_ | mask_2 | mask_4 | mask_7 | mask_8 | mask_9 | mask_16 | mask_27;
    mask mask_32 = mask_10 & mask_28;
    real magnitude_6 = fg_magnitude(total_3);
    real product_13 = product_2 * magnitude_6;
    mask mask_33 = fg_is_below(product_13, total_4);
    mask mask_34 = mask_10 & mask_33;
    mask mask_35 = mask_32 | mask_34;
    real checked_ = mask_35 ? FG_NAN : total_3;
    real most_2 = fg_most(magnitude_6, magnitude_2);
    mask mask_36 = fg_reaches(most_2, FG_INF);
    mask mask_37 = mask_ | mask_2 | mask_4 | mask_7 | mask_16 | mask_36 | mask_29;
    if (want_check_value_) *check_value_ |= mask_30;
    if (want_check_grad_w_) *check_grad_w_ |= mask_31;
    if (want_grad_alpha_) suspect |= fg_store_one(checked_, grad_alpha_, want_grad_alpha_);
    if (want_check_grad_alpha_) *check_grad_alpha_ |= mask_37;
    return suspect;
}
""",
    ),
)
