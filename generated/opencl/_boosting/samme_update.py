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
    real product_4 = TINY * R(65536.0);
    real product_5 = R(8.0) * SLACK;
    real product_6 = TINY * R(524288.0);
    real product_7 = R(64.0) * SLACK;
    real product_8 = R(2.0) * SLACK;
    real product_9 = R(16.0) * SLACK;
    real product_10 = R(0.4) * (real)((scalar)n_i_);
    real largest_ = -FG_INF;
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(i, 0, n_i_) {
        real w_i_ = fg_load(w + i, 1);
        mask mask_w_ = w_i_ == R(0.0);
        real wrong_i_ = fg_load(wrong_ + i, 1);
        real product_11 = alpha_ * wrong_i_;
        mask mask_ = !mask_w_;
        real cotangent_i_ = fg_load(cotangent_ + i, 1);
        mask mask_cotangent_ = cotangent_i_ == R(0.0);
        largest_ = fg_maximum(mask_w_ ? negated_ : product_11, largest_);
        mask_2 |= w_i_ < R(0.0);
        mask_3 |= (wrong_i_ > R(1.0)) | (wrong_i_ < R(0.0));
        mask_4 |= mask_;
        mask_5 |= !(mask_cotangent_ | mask_w_);
        mask_6 |= !mask_cotangent_;
    }
    largest_ = fg_largest(largest_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    real magnitude_ = fg_magnitude(largest_);
    mask mask_7 = product_ < magnitude_;
    mask mask_8 = !mask_4;
    mask mask_9 = !mask_5;
    mask mask_10 = !mask_6;
    real total_ = R(0.0);
    mask mask_16 = 0;
    mask mask_17 = 0;
    real total_2 = R(0.0);
    mask mask_18 = 0;
    mask mask_19 = 0;
    real largest_2 = -FG_INF;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_i_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(i_2, start, min(start + BLOCK, n_i_)) {
            real w_i_2 = fg_load(w + i_2, 1);
            real wrong_i_2 = fg_load(wrong_ + i_2, 1);
            real product_12 = alpha_ * wrong_i_2;
            real exp_ = fg_exp(product_12 - largest_);
            KEEP(kept_exp_, i_2, n_i_, exp_);
            real weighted_ = fg_weighted(w_i_2, exp_);
            real magnitude_2 = fg_magnitude(exp_);
            mask mask_11 = magnitude_2 < TINY;
            mask mask_12 = (fg_magnitude(w_i_2) > R(256.0)) & mask_11;
            real magnitude_3 = fg_magnitude(weighted_);
            real cotangent_i_2 = fg_load(cotangent_ + i_2, 1);
            real product_13 = cotangent_i_2 * weighted_;
            mask mask_w_2 = w_i_2 == R(0.0);
            mask mask_13 = !mask_w_2;
            real magnitude_cotangent_ = fg_magnitude(cotangent_i_2);
            mask mask_14 = magnitude_3 < product_2;
            mask mask_15 = mask_12 | (mask_13 & (magnitude_cotangent_ > R(256.0)) & mask_14);
            total_ += fg_valid(weighted_, i_2_left, R(0.0));
            mask_16 |= mask_12;
            mask_17 |= product_3 < magnitude_3;
            total_2 += fg_valid(product_13, i_2_left, R(0.0));
            mask_18 |= mask_15;
            mask_19 |= product_3 < fg_magnitude(product_13);
            largest_2 = fg_most(largest_2, magnitude_3);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_16 = fg_anywhere(mask_16, team);
    mask_17 = fg_anywhere(mask_17, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_18 = fg_anywhere(mask_18, team);
    mask_19 = fg_anywhere(mask_19, team);
    largest_2 = fg_largest(largest_2, team);
    real plus_zero_ = fg_plus(total_, R(0.0));
    real magnitude_4 = fg_magnitude(plus_zero_);
    mask mask_20 = magnitude_4 < FG_INF;
    mask mask_21 = !mask_20;
    mask mask_22 = magnitude_4 < R(0.00390625);
    mask mask_23 = magnitude_4 < product_2;
    mask mask_24 = total_ == R(0.0);
    mask mask_25 = mask_24 & mask_17;
    mask mask_26 = mask_8 | mask_25;
    mask mask_27 = !mask_26;
    mask mask_28 = mask_23 & mask_27;
    real ratio_ = total_2 / plus_zero_;
    real magnitude_5 = fg_magnitude(total_2);
    mask mask_29 = magnitude_5 < product_4;
    mask mask_30 = total_2 == R(0.0);
    mask mask_31 = mask_30 & mask_19;
    mask mask_32 = mask_9 | mask_31;
    mask mask_33 = !mask_32;
    mask mask_34 = mask_29 & mask_33;
    real magnitude_6 = fg_magnitude(total_);
    real product_14 = R(4.0) * largest_2;
    mask mask_35 = magnitude_6 <= product_14;
    real magnitude_7 = fg_magnitude(ratio_);
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    real total_5 = R(0.0);
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    fg_tally total_5_tally_ = FG_EMPTY;
    BLOCKS(start, n_i_) {
        total_3 = R(0.0);
        total_4 = R(0.0);
        total_5 = R(0.0);
        EACH(i_3, start, min(start + BLOCK, n_i_)) {
            real w_i_3 = fg_load(w + i_3, 1);
            real wrong_i_3 = fg_load(wrong_ + i_3, 1);
            real product_15 = w_i_3 * wrong_i_3;
            real product_16 = alpha_ * wrong_i_3;
            real exp_2 = KEPT(kept_exp_, i_3, n_i_, fg_exp(product_16 - largest_));
            real product_17 = product_15 * exp_2;
            real cotangent_i_3 = fg_load(cotangent_ + i_3, 1);
            real difference_ = cotangent_i_3 - ratio_;
            real product_18 = product_17 * difference_;
            real ratio_2 = product_18 / plus_zero_;
            real magnitude_8 = fg_magnitude(difference_);
            mask mask_36 = product_9 * magnitude_8 < magnitude_7;
            real weighted_2 = fg_weighted(w_i_3, exp_2);
            real ratio_3 = weighted_2 / plus_zero_;
            real magnitude_9 = fg_magnitude(exp_2);
            mask mask_37 = magnitude_9 < TINY;
            mask mask_38 = (fg_magnitude(w_i_3) > R(256.0)) & mask_37;
            mask mask_w_3 = w_i_3 == R(0.0);
            mask mask_39 = !mask_w_3;
            real magnitude_10 = fg_magnitude(weighted_2);
            mask mask_40 = magnitude_10 < product_2;
            mask mask_41 = mask_2 | mask_3 | mask_7 | mask_38 | mask_16 | mask_21 | (mask_39 & mask_40 & mask_22) | !(fg_magnitude(ratio_3) < FG_INF) | mask_28;
            real product_19 = exp_2 * difference_;
            real ratio_4 = product_19 / plus_zero_;
            mask mask_42 = magnitude_8 > R(256.0);
            real magnitude_cotangent_2 = fg_magnitude(cotangent_i_3);
            mask mask_43 = (product_3 < magnitude_cotangent_2) & (difference_ == R(0.0));
            mask mask_cotangent_2 = cotangent_i_3 == R(0.0);
            mask mask_44 = mask_cotangent_2 & mask_32;
            mask mask_45 = !(mask_43 | mask_44);
            mask mask_46 = mask_22 & (fg_magnitude(product_19) < product_2) & mask_45;
            mask mask_47 = (magnitude_8 < product_6) & mask_45;
            mask mask_48 = mask_2 | mask_3 | mask_7 | mask_16 | mask_18 | mask_21 | mask_28 | (mask_37 & mask_42) | mask_34 | (mask_35 & (product_5 * magnitude_8 < magnitude_7)) | !(fg_magnitude(ratio_4) < FG_INF) | mask_46 | mask_47;
            if (want_value_) suspect |= fg_store(mask_41 ? FG_NAN : ratio_3, value_ + i_3, i_3_left, want_value_);
            if (want_grad_w_) suspect |= fg_store(mask_10 ? R(0.0) : (mask_48 ? FG_NAN : ratio_4), grad_w_ + i_3, i_3_left, want_grad_w_);
            total_3 += fg_valid(ratio_2, i_3_left, R(0.0));
            total_4 += fg_valid(fg_magnitude(ratio_2), i_3_left, R(0.0));
            total_5 += fg_valid(mask_36 ? R(1.0) : R(0.0), i_3_left, R(0.0));
        }
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
        fg_add(&total_5_tally_, total_5);
    }
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    total_5 = fg_total(fg_settle(total_5_tally_), team);
    real magnitude_11 = fg_magnitude(total_3);
    mask mask_49 = magnitude_11 < FG_INF;
    mask mask_50 = !mask_49;
    real product_20 = product_7 * magnitude_11;
    mask mask_51 = product_20 < total_4;
    real product_21 = product_8 * magnitude_11;
    mask mask_52 = product_21 < total_4;
    mask mask_53 = mask_35 & mask_52;
    mask mask_54 = product_10 < total_5;
    mask mask_67 = 0;
    if (want_grad_alpha_) {
        EACH(i_4, 0, n_i_) {
            real w_i_4 = fg_load(w + i_4, 1);
            real wrong_i_4 = fg_load(wrong_ + i_4, 1);
            real product_22 = w_i_4 * wrong_i_4;
            real magnitude_12 = fg_magnitude(product_22);
            mask mask_wrong_ = wrong_i_4 == R(0.0);
            mask mask_w_4 = w_i_4 == R(0.0);
            mask mask_55 = !(mask_wrong_ | mask_w_4);
            real product_23 = alpha_ * wrong_i_4;
            real exp_3 = KEPT(kept_exp_, i_4, n_i_, fg_exp(product_23 - largest_));
            real magnitude_13 = fg_magnitude(exp_3);
            mask mask_56 = (magnitude_12 < TINY) & mask_55 & (magnitude_13 > R(256.0));
            mask mask_57 = magnitude_13 < TINY;
            real product_24 = product_22 * exp_3;
            real cotangent_i_4 = fg_load(cotangent_ + i_4, 1);
            real difference_2 = cotangent_i_4 - ratio_;
            real magnitude_14 = fg_magnitude(difference_2);
            mask mask_58 = magnitude_14 > R(256.0);
            mask mask_59 = mask_55 & (fg_magnitude(product_24) < product_2) & mask_58;
            mask mask_60 = product_9 * magnitude_14 < magnitude_7;
            real magnitude_cotangent_3 = fg_magnitude(cotangent_i_4);
            mask mask_61 = (product_3 < magnitude_cotangent_3) & (difference_2 == R(0.0));
            mask mask_cotangent_3 = cotangent_i_4 == R(0.0);
            mask mask_62 = mask_cotangent_3 & mask_32;
            mask mask_63 = !(mask_61 | mask_62);
            mask mask_64 = (magnitude_14 < product_6) & mask_63;
            real product_25 = product_24 * difference_2;
            mask mask_65 = (fg_magnitude(product_25) < product_4) & !(mask_wrong_ | mask_w_4 | mask_61 | mask_62);
            mask mask_66 = mask_56 | ((magnitude_12 > R(256.0)) & mask_57) | mask_59 | (mask_35 & mask_60) | mask_64 | mask_65 | (mask_60 & mask_54);
            mask_67 |= mask_66;
        }
        mask_67 = fg_anywhere(mask_67, team);
    }
    mask mask_68 = mask_2 | mask_3 | mask_7 | mask_16 | mask_18 | mask_21 | mask_28 | mask_34 | mask_50 | mask_51 | mask_53 | mask_67;
    real checked_ = mask_68 ? FG_NAN : total_3;
    real cleared_ = mask_10 ? R(0.0) : checked_;
    if (want_grad_alpha_) suspect |= fg_store_one(cleared_, grad_alpha_, want_grad_alpha_);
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
    real product_5 = R(64.0) * SLACK;
    real product_6 = R(2.0) * SLACK;
    real product_7 = R(16.0) * SLACK;
    real product_8 = R(0.4) * (real)((scalar)n_i_);
    real largest_ = -FG_INF;
    mask mask_ = 0;
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    EACH(i, 0, n_i_) {
        real w_i_ = fg_load(w + i, 1);
        mask mask_w_ = w_i_ == R(0.0);
        real wrong_i_ = fg_load(wrong_ + i, 1);
        real product_9 = alpha_ * wrong_i_;
        real cotangent_i_ = fg_load(cotangent_ + i, 1);
        mask mask_cotangent_ = cotangent_i_ == R(0.0);
        largest_ = fg_maximum(mask_w_ ? negated_ : product_9, largest_);
        mask_ |= fg_is_negative(w_i_);
        mask_2 |= fg_is_below(R(1.0), wrong_i_) | fg_is_negative(wrong_i_);
        mask_3 |= !mask_cotangent_;
        mask_4 |= !(mask_cotangent_ | mask_w_);
    }
    largest_ = fg_largest(largest_, team);
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    real magnitude_ = fg_magnitude(largest_);
    mask mask_5 = fg_is_below(R(262144.0), magnitude_);
    mask mask_6 = !mask_3;
    mask mask_7 = !mask_4;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real largest_2 = -FG_INF;
    mask mask_8 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_i_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(i_2, start, min(start + BLOCK, n_i_)) {
            real w_i_2 = fg_load(w + i_2, 1);
            real wrong_i_2 = fg_load(wrong_ + i_2, 1);
            real product_10 = alpha_ * wrong_i_2;
            real exp_ = fg_exp(product_10 - largest_);
            KEEP(kept_exp_, i_2, n_i_, exp_);
            real product_11 = w_i_2 * exp_;
            real cotangent_i_2 = fg_load(cotangent_ + i_2, 1);
            real product_12 = cotangent_i_2 * product_11;
            total_ += fg_valid(product_11, i_2_left, R(0.0));
            total_2 += fg_valid(product_12, i_2_left, R(0.0));
            largest_2 = fg_most(largest_2, fg_magnitude(product_11));
            mask_8 |= product_4 < fg_magnitude(product_12);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    largest_2 = fg_largest(largest_2, team);
    mask_8 = fg_anywhere(mask_8, team);
    real plus_zero_ = fg_plus(total_, R(0.0));
    mask mask_9 = fg_is_below(plus_zero_, product_);
    real magnitude_2 = fg_magnitude(plus_zero_);
    mask mask_10 = fg_is_below(magnitude_2, R(0.00390625));
    mask mask_11 = fg_reaches(magnitude_2, FG_INF);
    real ratio_ = total_2 / plus_zero_;
    real product_13 = R(4.0) * largest_2;
    mask mask_12 = total_ <= product_13;
    real magnitude_3 = fg_magnitude(ratio_);
    real magnitude_4 = fg_magnitude(total_2);
    mask mask_13 = fg_is_below(magnitude_4, product_3);
    mask mask_14 = total_2 == R(0.0);
    mask mask_15 = mask_14 & mask_8;
    mask mask_16 = mask_7 | mask_15;
    mask mask_17 = !mask_16;
    mask mask_18 = mask_13 & mask_17;
    mask mask_28 = 0;
    mask mask_29 = 0;
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    real total_5 = R(0.0);
    mask mask_30 = 0;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    fg_tally total_5_tally_ = FG_EMPTY;
    BLOCKS(start, n_i_) {
        total_3 = R(0.0);
        total_4 = R(0.0);
        total_5 = R(0.0);
        EACH(i_3, start, min(start + BLOCK, n_i_)) {
            real wrong_i_3 = fg_load(wrong_ + i_3, 1);
            real product_14 = alpha_ * wrong_i_3;
            real exp_2 = KEPT(kept_exp_, i_3, n_i_, fg_exp(product_14 - largest_));
            mask mask_19 = fg_is_below(exp_2, product_);
            real w_i_3 = fg_load(w + i_3, 1);
            real product_15 = w_i_3 * exp_2;
            real ratio_2 = product_15 / plus_zero_;
            real cotangent_i_3 = fg_load(cotangent_ + i_3, 1);
            real difference_ = cotangent_i_3 - ratio_;
            real magnitude_5 = fg_magnitude(difference_);
            real magnitude_cotangent_ = fg_magnitude(cotangent_i_3);
            mask mask_20 = fg_reaches(fg_most(magnitude_5, magnitude_cotangent_), R(256.0));
            real ratio_3 = exp_2 * difference_ / plus_zero_;
            mask mask_21 = (product_4 < magnitude_cotangent_) & (difference_ == R(0.0));
            mask mask_cotangent_2 = cotangent_i_3 == R(0.0);
            mask mask_22 = mask_cotangent_2 & mask_16;
            mask mask_23 = fg_is_below(magnitude_5, product_) & !(mask_21 | mask_22);
            mask mask_24 = mask_19 | mask_20 | fg_reaches(fg_magnitude(ratio_3), FG_INF) | mask_23;
            real product_16 = w_i_3 * wrong_i_3 * exp_2 * difference_;
            real ratio_4 = product_16 / plus_zero_;
            real product_17 = product_7 * magnitude_5;
            real most_ = fg_most(fg_most(magnitude_5, fg_magnitude(exp_2)), magnitude_cotangent_);
            mask mask_w_2 = w_i_3 == R(0.0);
            mask mask_25 = fg_is_below(fg_magnitude(product_16), product_3) & !((wrong_i_3 == R(0.0)) | mask_w_2 | mask_21 | mask_22);
            mask mask_26 = mask_19 | fg_reaches(most_, R(256.0)) | mask_25 | mask_23;
            mask mask_27 = mask_12 & fg_is_below(product_2 * magnitude_5, magnitude_3);
            if (want_value_) suspect |= fg_store(ratio_2, value_ + i_3, i_3_left, want_value_);
            if (want_grad_w_) suspect |= fg_store(mask_6 ? R(0.0) : UNLESS((mask_12), mask_27, ratio_3), grad_w_ + i_3, i_3_left, want_grad_w_);
            mask_28 |= mask_19 | fg_reaches(fg_magnitude(ratio_2), FG_INF);
            mask_29 |= mask_24;
            total_3 += fg_valid(ratio_4, i_3_left, R(0.0));
            total_4 += fg_valid(fg_magnitude(ratio_4), i_3_left, R(0.0));
            total_5 += fg_valid((product_17 < magnitude_3) ? R(1.0) : R(0.0), i_3_left, R(0.0));
            mask_30 |= mask_26;
        }
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
        fg_add(&total_5_tally_, total_5);
    }
    mask_28 = fg_anywhere(mask_28, team);
    mask_29 = fg_anywhere(mask_29, team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    total_5 = fg_total(fg_settle(total_5_tally_), team);
    mask_30 = fg_anywhere(mask_30, team);
    mask mask_31 = mask_ | mask_2 | mask_5 | mask_9 | mask_10 | mask_11 | mask_28;
    mask mask_32 = mask_ | mask_2 | mask_5 | mask_9 | mask_10 | mask_11 | mask_18 | mask_29;
    real magnitude_6 = fg_magnitude(total_3);
    real product_18 = product_5 * magnitude_6;
    mask mask_33 = fg_is_below(product_18, total_4);
    real product_19 = product_6 * magnitude_6;
    mask mask_34 = fg_is_below(product_19, total_4);
    mask mask_35 = mask_12 & mask_34;
    mask mask_36 = fg_is_below(product_8, total_5);
    real most_2 = fg_most(magnitude_6, magnitude_2);
    mask mask_37 = fg_reaches(most_2, FG_INF);
    mask mask_38 = mask_ | mask_2 | mask_5 | mask_9 | mask_18 | mask_37 | mask_30;
    mask mask_40 = 0;
    if (want_grad_alpha_) {
        EACH(i_4, 0, n_i_) {
            real cotangent_i_4 = fg_load(cotangent_ + i_4, 1);
            real difference_2 = cotangent_i_4 - ratio_;
            real magnitude_7 = fg_magnitude(difference_2);
            real product_20 = product_7 * magnitude_7;
            mask mask_39 = fg_is_below(product_20, magnitude_3);
            mask_40 |= (mask_12 & mask_39) | (mask_39 & mask_36);
        }
        mask_40 = fg_anywhere(mask_40, team);
    }
    mask mask_41 = mask_33 | mask_35 | mask_40;
    real checked_ = mask_41 ? FG_NAN : total_3;
    real cleared_ = mask_6 ? R(0.0) : checked_;
    if (want_check_value_) *check_value_ |= mask_31;
    if (want_check_grad_w_) *check_grad_w_ |= mask_32;
    if (want_grad_alpha_) suspect |= fg_store_one(cleared_, grad_alpha_, want_grad_alpha_);
    if (want_check_grad_alpha_) *check_grad_alpha_ |= mask_38;
    return suspect;
}
""",
    ),
)
