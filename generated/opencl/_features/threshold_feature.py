# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of features."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

threshold_feature = opencl.OpenCLKernel(
    rt.Signature(
        "threshold_feature",
        (
            rt.Argument("x", axes=("k",)),
            rt.Argument("xi", axes=("k",)),
            rt.Argument("threshold"),
            rt.Argument(
                "sign",
                domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0)),
                default=1.0,
            ),
        ),
        sizes={"k": "n_k"},
        assumptions=("Sum(xi[k]**2, (k, 0, n_k - 1)) > 0",),
    ),
    rt.Built("opencl", "features", "threshold_feature"),
    """Whether x lies strictly beyond the threshold against the direction xi (1), along it (-1), or neither (0).

    The sign multiplies the result.

    Arguments:
        x: shape (..., k), in [-inf, inf]
        xi: shape (..., k), in [-inf, inf]
        threshold: shape (...), in [-inf, inf]
        sign: shape (...), in {-1, 1}, default 1

    Assumes: Sum(xi[k]**2, (k, 0, n_k - 1)) > 0

    Returns:
        shape (...), in {-1, 0, 1}
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_threshold_feature",
                ("in x", "in xi", "in threshold", "in sign", "in cotangent"),
                ("value", "grad x", "grad xi", "grad threshold", "assumptions"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_threshold_feature(
    input x,
    input xi_,
    real threshold_,
    real sign_,
    real cotangent_,
    output value_, int want_value_,
    output grad_x_, int want_grad_x_,
    output grad_xi_, int want_grad_xi_,
    output grad_threshold_, int want_grad_threshold_,
    output assumptions_, int want_assumptions_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    mask mask_threshold_ = fg_isnan(threshold_);
    mask mask_sign_ = sign_ > R(1.0);
    mask mask_sign_2 = sign_ < -R(1.0);
    real product_ = TINY * R(1048576.0);
    real product_2 = TINY * R(524288.0);
    real square_ = fg_square(SLACK);
    real ratio_ = R(1.1920928955078125e-07) / square_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : ratio_;
    real product_3 = R(4.0) * chosen_;
    real product_cotangent_ = cotangent_ * R(0.0);
    mask mask_sign_3 = fg_isnan(sign_);
    real negated_threshold_ = -threshold_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    mask mask_ = 0;
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    real total_5 = R(0.0);
    real total_6 = R(0.0);
    real total_7 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    fg_tally total_5_tally_ = FG_EMPTY;
    fg_tally total_6_tally_ = FG_EMPTY;
    fg_tally total_7_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        total_4 = R(0.0);
        total_5 = R(0.0);
        total_6 = R(0.0);
        total_7 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1);
            real xi_k_ = fg_load(xi_ + k, 1);
            real product_4 = x_k_ * xi_k_;
            real square_xi_ = fg_square(xi_k_);
            mask mask_xi_ = fg_isnan(xi_k_);
            mask mask_x_ = fg_isnan(x_k_);
            mask mask_xi_2 = xi_k_ == R(0.0);
            real magnitude_ = fg_magnitude(product_4);
            real added_ = R(1.0) + fg_positions(k);
            total_ += fg_valid(product_4, k_left, R(0.0));
            total_2 += fg_valid(square_xi_, k_left, R(0.0));
            mask_ |= mask_xi_;
            mask_2 |= mask_x_;
            mask_3 |= !mask_xi_2;
            mask_4 |= product_ < fg_magnitude(square_xi_);
            mask_5 |= product_ < magnitude_;
            mask_6 |= !((x_k_ == R(0.0)) | mask_xi_2);
            total_3 += fg_valid(magnitude_ + TINY + magnitude_, k_left, R(0.0));
            total_4 += fg_valid(square_xi_ + TINY + square_xi_, k_left, R(0.0));
            total_5 += fg_valid(fg_magnitude(xi_k_ * added_), k_left, R(0.0));
            total_6 += fg_valid(fg_magnitude(x_k_ * added_), k_left, R(0.0));
            total_7 += fg_valid(fg_magnitude(R(2.0) * xi_k_ * added_), k_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
        fg_add(&total_5_tally_, total_5);
        fg_add(&total_6_tally_, total_6);
        fg_add(&total_7_tally_, total_7);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    total_5 = fg_total(fg_settle(total_5_tally_), team);
    total_6 = fg_total(fg_settle(total_6_tally_), team);
    total_7 = fg_total(fg_settle(total_7_tally_), team);
    real sqrt_ = sqrt(total_2);
    real ratio_2 = total_ / sqrt_;
    real negated_ = -ratio_2;
    mask mask_7 = threshold_ < negated_;
    real indicator_ = mask_7 ? R(1.0) : R(0.0);
    mask mask_8 = threshold_ < ratio_2;
    real indicator_2 = mask_8 ? R(1.0) : R(0.0);
    real difference_ = indicator_ - indicator_2;
    real product_5 = sign_ * difference_;
    mask mask_9 = total_2 > R(0.0);
    mask mask_10 = !mask_9;
    mask mask_11 = fg_isnan(ratio_2);
    real magnitude_2 = fg_magnitude(sqrt_);
    mask mask_12 = magnitude_2 < FG_INF;
    mask mask_13 = !mask_12;
    mask mask_14 = fg_isnan(negated_);
    real magnitude_3 = fg_magnitude(ratio_2);
    mask mask_15 = magnitude_3 < FG_INF;
    mask mask_16 = !mask_15;
    real magnitude_4 = fg_magnitude(total_2);
    mask mask_17 = magnitude_4 < TINY;
    mask mask_18 = !mask_3;
    mask mask_19 = total_2 == R(0.0);
    mask mask_20 = mask_19 & mask_4;
    mask mask_21 = mask_18 | mask_20;
    mask mask_22 = !mask_21;
    mask mask_23 = mask_17 & mask_22;
    real magnitude_5 = fg_magnitude(total_);
    mask mask_24 = magnitude_5 < TINY;
    mask mask_25 = magnitude_2 < R(0.00390625);
    mask mask_26 = total_ == R(0.0);
    mask mask_27 = mask_26 & mask_5;
    mask mask_28 = !mask_6;
    mask mask_29 = mask_27 | mask_28;
    mask mask_30 = !mask_29;
    mask mask_31 = mask_24 & mask_25 & mask_30;
    real magnitude_6 = fg_magnitude(negated_);
    mask mask_32 = magnitude_6 < FG_INF;
    mask mask_33 = !mask_32;
    mask mask_34 = magnitude_6 < product_2;
    mask mask_35 = mask_34 & mask_30;
    mask mask_36 = magnitude_3 < product_2;
    mask mask_37 = mask_36 & mask_30;
    real plus_zero_ = fg_plus(sqrt_, R(0.0));
    real ratio_3 = R(0.5) / plus_zero_;
    real magnitude_7 = fg_magnitude(ratio_3);
    real product_6 = total_4 * magnitude_7;
    real added_2 = product_6 + sqrt_;
    real added_3 = added_2 + TINY;
    real product_7 = added_3 * magnitude_3;
    real added_4 = total_3 + product_7;
    real ratio_4 = added_4 / sqrt_;
    real added_5 = ratio_4 + magnitude_3;
    real added_6 = added_5 + TINY;
    real difference_2 = threshold_ - negated_;
    real magnitude_8 = fg_magnitude(difference_2);
    real ratio_5 = magnitude_8 / product_3;
    mask mask_38 = added_6 <= ratio_5;
    mask mask_39 = !mask_38;
    real difference_3 = threshold_ - ratio_2;
    real magnitude_9 = fg_magnitude(difference_3);
    real ratio_6 = magnitude_9 / product_3;
    mask mask_40 = added_6 <= ratio_6;
    mask mask_41 = !mask_40;
    mask mask_42 = mask_threshold_ | mask_sign_ | mask_sign_2 | mask_ | mask_2 | mask_10 | mask_11 | mask_13 | mask_14 | mask_16 | mask_23 | mask_31 | mask_33 | mask_35 | mask_37 | mask_39 | mask_41;
    real checked_ = mask_42 ? FG_NAN : product_5;
    mask mask_43 = ratio_2 == negated_threshold_;
    mask mask_44 = ratio_2 == threshold_;
    real product_8 = R(0.3183098861837907) * total_5;
    real ratio_7 = product_8 / sqrt_;
    mask mask_45 = ratio_7 == R(0.0);
    mask mask_46 = !mask_45;
    mask mask_47 = mask_43 & mask_44 & mask_46;
    real chosen_2 = mask_8 ? sign_ : R(0.0);
    real chosen_3 = mask_8 ? R(0.0) : sign_;
    real added_7 = chosen_2 + chosen_3;
    real negated_2 = -added_7;
    mask mask_48 = fg_isnan(negated_2);
    mask mask_49 = mask_43 & mask_48;
    real chosen_4 = mask_7 ? R(0.0) : (-R(1.0));
    real product_9 = sign_ * chosen_4;
    real chosen_5 = mask_7 ? sign_ : R(0.0);
    real difference_4 = product_9 - chosen_5;
    mask mask_50 = fg_isnan(difference_4);
    mask mask_51 = mask_44 & mask_50;
    real ratio_8 = total_6 / sqrt_;
    real product_10 = total_ * total_7;
    real ratio_9 = R(0.5) / sqrt_;
    real chosen_6 = mask_9 ? ratio_9 : R(0.0);
    real product_11 = product_10 * chosen_6;
    real ratio_10 = product_11 / total_2;
    real difference_5 = ratio_8 - ratio_10;
    real product_12 = R(0.3183098861837907) * difference_5;
    mask mask_52 = product_12 == R(0.0);
    mask mask_53 = mask_43 & mask_52;
    mask mask_54 = mask_44 & mask_52;
    mask mask_55 = !mask_52;
    mask mask_56 = mask_43 & mask_44 & mask_55;
    mask mask_57 = mask_43 & mask_44;
    mask mask_58 = mask_sign_3 | mask_threshold_ | mask_sign_ | mask_sign_2 | mask_10 | mask_57 | mask_49 | mask_51;
    real checked_2 = mask_58 ? FG_NAN : product_cotangent_;
    real cleared_ = mask_cotangent_ ? R(0.0) : checked_2;
    real chosen_7 = mask_9 ? R(0.0) : R(1.0);
    if (want_grad_x_ || want_grad_xi_) {
        EACH(k_2, 0, n_k_) {
            real x_k_2 = fg_load(x + k_2, 1);
            mask mask_x_2 = fg_isnan(x_k_2);
            real xi_k_2 = fg_load(xi_ + k_2, 1);
            mask mask_xi_3 = fg_isnan(xi_k_2);
            mask mask_59 = mask_sign_3 | mask_threshold_ | mask_sign_ | mask_x_2 | mask_xi_3 | mask_sign_2 | mask_10 | mask_47 | mask_49 | mask_51;
            real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_59 ? FG_NAN : product_cotangent_);
            mask mask_60 = mask_sign_3 | mask_threshold_ | mask_sign_ | mask_x_2 | mask_xi_3 | mask_sign_2 | mask_10 | mask_49 | mask_51 | mask_53 | mask_54 | mask_56;
            real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_60 ? FG_NAN : product_cotangent_);
            if (want_grad_x_) suspect |= fg_store(cleared_2, grad_x_ + k_2, k_2_left, want_grad_x_);
            if (want_grad_xi_) suspect |= fg_store(cleared_3, grad_xi_ + k_2, k_2_left, want_grad_xi_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_grad_threshold_) suspect |= fg_store_one(cleared_, grad_threshold_, want_grad_threshold_);
    if (want_assumptions_) suspect |= fg_store_one(chosen_7, assumptions_, want_assumptions_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_threshold_feature",
                ("in x", "in xi", "in threshold", "in sign", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad xi",
                    "check grad xi",
                    "grad threshold",
                    "check grad threshold",
                ),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_threshold_feature(
    input x,
    input xi_,
    real threshold_,
    real sign_,
    real cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_x_, int want_grad_x_,
    mask *check_grad_x_, int want_check_grad_x_,
    output grad_xi_, int want_grad_xi_,
    mask *check_grad_xi_, int want_check_grad_xi_,
    output grad_threshold_, int want_grad_threshold_,
    mask *check_grad_threshold_, int want_check_grad_threshold_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real square_ = fg_square(SLACK);
    real ratio_ = R(1.1920928955078125e-07) / square_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : ratio_;
    real product_ = R(4.0) * chosen_;
    mask mask_sign_ = fg_is_below(R(1.0), sign_);
    mask mask_sign_2 = fg_is_below(sign_, -R(1.0));
    real magnitude_threshold_ = fg_magnitude(threshold_);
    mask mask_ = fg_exceeds(magnitude_threshold_, FG_INF);
    real product_2 = TINY * R(524288.0);
    real product_cotangent_ = cotangent_ * R(0.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : product_cotangent_;
    real magnitude_sign_ = fg_magnitude(sign_);
    mask mask_2 = fg_exceeds(magnitude_sign_, FG_INF);
    real negated_threshold_ = -threshold_;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
    mask mask_7 = 0;
    if (want_value_ || want_check_value_ || want_grad_x_ || want_check_grad_x_ || want_grad_xi_ || want_check_grad_xi_ || want_check_grad_threshold_) {
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        fg_tally total_3_tally_ = FG_EMPTY;
        fg_tally total_4_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            total_3 = R(0.0);
            total_4 = R(0.0);
            EACH(k, start, min(start + BLOCK, n_k_)) {
                real x_k_ = fg_load(x + k, 1);
                real xi_k_ = fg_load(xi_ + k, 1);
                real product_3 = x_k_ * xi_k_;
                real square_xi_ = fg_square(xi_k_);
                real magnitude_ = fg_magnitude(product_3);
                mask mask_3 = fg_exceeds(fg_magnitude(xi_k_), FG_INF);
                mask mask_4 = fg_exceeds(fg_magnitude(x_k_), FG_INF);
                if (want_grad_x_) suspect |= fg_store(cleared_, grad_x_ + k, k_left, want_grad_x_);
                if (want_grad_xi_) suspect |= fg_store(cleared_, grad_xi_ + k, k_left, want_grad_xi_);
                total_ += fg_valid(product_3, k_left, R(0.0));
                total_2 += fg_valid(square_xi_, k_left, R(0.0));
                total_3 += fg_valid(magnitude_ + TINY + magnitude_, k_left, R(0.0));
                total_4 += fg_valid(square_xi_ + TINY + square_xi_, k_left, R(0.0));
                mask_5 |= mask_3;
                mask_6 |= mask_4;
                mask_7 |= mask_4 | mask_3;
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
            fg_add(&total_3_tally_, total_3);
            fg_add(&total_4_tally_, total_4);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        total_4 = fg_total(fg_settle(total_4_tally_), team);
        mask_5 = fg_anywhere(mask_5, team);
        mask_6 = fg_anywhere(mask_6, team);
        mask_7 = fg_anywhere(mask_7, team);
    }
    real sqrt_ = sqrt(total_2);
    real ratio_2 = total_ / sqrt_;
    real negated_ = -ratio_2;
    mask mask_8 = threshold_ < negated_;
    real indicator_ = mask_8 ? R(1.0) : R(0.0);
    mask mask_9 = threshold_ < ratio_2;
    real indicator_2 = mask_9 ? R(1.0) : R(0.0);
    real difference_ = indicator_ - indicator_2;
    real product_4 = sign_ * difference_;
    real magnitude_2 = fg_magnitude(ratio_2);
    mask mask_10 = fg_exceeds(magnitude_2, FG_INF);
    real magnitude_3 = fg_magnitude(negated_);
    mask mask_11 = fg_exceeds(magnitude_3, FG_INF);
    real plus_zero_ = fg_plus(sqrt_, R(0.0));
    real ratio_3 = R(0.5) / plus_zero_;
    real magnitude_4 = fg_magnitude(ratio_3);
    real product_5 = total_4 * magnitude_4;
    real added_ = product_5 + sqrt_;
    real added_2 = added_ + TINY;
    real product_6 = added_2 * magnitude_2;
    real added_3 = total_3 + product_6;
    real ratio_4 = added_3 / sqrt_;
    real added_4 = ratio_4 + magnitude_2;
    real added_5 = added_4 + TINY;
    real difference_2 = threshold_ - negated_;
    real magnitude_5 = fg_magnitude(difference_2);
    real ratio_5 = magnitude_5 / product_;
    mask mask_12 = added_5 <= ratio_5;
    mask mask_13 = !mask_12;
    real difference_3 = threshold_ - ratio_2;
    real magnitude_6 = fg_magnitude(difference_3);
    real ratio_6 = magnitude_6 / product_;
    mask mask_14 = added_5 <= ratio_6;
    mask mask_15 = !mask_14;
    mask mask_16 = mask_10 | mask_11 | mask_13 | mask_15;
    real checked_ = mask_16 ? FG_NAN : product_4;
    mask mask_17 = total_2 > R(0.0);
    mask mask_18 = !mask_17;
    real magnitude_7 = fg_magnitude(total_);
    mask mask_19 = fg_is_below(magnitude_7, TINY);
    real magnitude_8 = fg_magnitude(sqrt_);
    mask mask_20 = fg_is_below(magnitude_8, R(0.00390625));
    mask mask_21 = mask_19 & mask_20;
    real most_ = fg_most(magnitude_3, magnitude_2);
    real most_2 = fg_most(most_, magnitude_8);
    mask mask_22 = fg_reaches(most_2, FG_INF);
    real least_ = fg_least(magnitude_2, magnitude_3);
    real least_2 = fg_least(least_, total_2);
    mask mask_23 = fg_is_below(least_2, product_2);
    mask mask_24 = mask_sign_ | mask_sign_2 | mask_ | mask_5 | mask_6 | mask_18 | mask_21 | mask_22 | mask_23;
    mask mask_25 = ratio_2 == negated_threshold_;
    mask mask_26 = ratio_2 == threshold_;
    mask mask_27 = mask_sign_ | mask_sign_2 | mask_2 | mask_ | mask_7 | mask_18 | mask_25 | mask_26;
    mask mask_28 = mask_sign_ | mask_sign_2 | mask_2 | mask_ | mask_18 | mask_25 | mask_26;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_24;
    if (want_check_grad_x_) *check_grad_x_ |= mask_27;
    if (want_check_grad_xi_) *check_grad_xi_ |= mask_27;
    if (want_grad_threshold_) suspect |= fg_store_one(cleared_, grad_threshold_, want_grad_threshold_);
    if (want_check_grad_threshold_) *check_grad_threshold_ |= mask_28;
    return suspect;
}
""",
    ),
)
