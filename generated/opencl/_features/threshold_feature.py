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
    real product_3 = R(1048576.0) * SLACK;
    real chosen_ = FULL_PRECISION ? R(281474976710656.0) : product_3;
    real magnitude_threshold_ = fg_magnitude(threshold_);
    real weighted_cotangent_ = fg_weighted(cotangent_, R(0.0));
    mask mask_sign_3 = fg_isnan(sign_);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    mask mask_ = 0;
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1);
            real xi_k_ = fg_load(xi_ + k, 1);
            real product_4 = x_k_ * xi_k_;
            real square_xi_ = fg_square(xi_k_);
            mask mask_xi_ = fg_isnan(xi_k_);
            mask mask_x_ = fg_isnan(x_k_);
            mask mask_xi_2 = xi_k_ == R(0.0);
            total_ += fg_valid(product_4, k_left, R(0.0));
            total_2 += fg_valid(square_xi_, k_left, R(0.0));
            mask_ |= mask_xi_;
            mask_2 |= mask_x_;
            mask_3 |= !mask_xi_2;
            mask_4 |= product_ < fg_magnitude(square_xi_);
            mask_5 |= product_ < fg_magnitude(product_4);
            mask_6 |= !((x_k_ == R(0.0)) | mask_xi_2);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    real sqrt_ = sqrt(total_2);
    real ratio_ = total_ / sqrt_;
    real negated_ = -ratio_;
    mask mask_7 = threshold_ < negated_;
    real indicator_ = mask_7 ? R(1.0) : R(0.0);
    mask mask_8 = threshold_ < ratio_;
    real indicator_2 = mask_8 ? R(1.0) : R(0.0);
    real difference_ = indicator_ - indicator_2;
    real product_5 = sign_ * difference_;
    mask mask_9 = total_2 > R(0.0);
    mask mask_10 = !mask_9;
    real magnitude_ = fg_magnitude(sqrt_);
    mask mask_11 = magnitude_ < FG_INF;
    mask mask_12 = !mask_11;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_13 = magnitude_2 < FG_INF;
    mask mask_14 = !mask_13;
    real magnitude_3 = fg_magnitude(total_2);
    mask mask_15 = magnitude_3 < TINY;
    mask mask_16 = !mask_3;
    mask mask_17 = total_2 == R(0.0);
    mask mask_18 = mask_17 & mask_4;
    mask mask_19 = mask_16 | mask_18;
    mask mask_20 = !mask_19;
    mask mask_21 = mask_15 & mask_20;
    real magnitude_4 = fg_magnitude(total_);
    mask mask_22 = magnitude_4 < TINY;
    mask mask_23 = magnitude_ < R(0.00390625);
    mask mask_24 = total_ == R(0.0);
    mask mask_25 = mask_24 & mask_5;
    mask mask_26 = !mask_6;
    mask mask_27 = mask_25 | mask_26;
    mask mask_28 = !mask_27;
    mask mask_29 = mask_22 & mask_23 & mask_28;
    real magnitude_5 = fg_magnitude(negated_);
    mask mask_30 = magnitude_5 < FG_INF;
    mask mask_31 = !mask_30;
    mask mask_32 = magnitude_5 < product_2;
    mask mask_33 = mask_32 & mask_28;
    mask mask_34 = magnitude_2 < product_2;
    mask mask_35 = mask_34 & mask_28;
    real difference_2 = threshold_ - ratio_;
    real magnitude_6 = fg_magnitude(difference_2);
    real product_6 = chosen_ * magnitude_6;
    mask mask_36 = product_6 < magnitude_threshold_;
    real difference_3 = threshold_ - negated_;
    real magnitude_7 = fg_magnitude(difference_3);
    real product_7 = chosen_ * magnitude_7;
    mask mask_37 = product_7 < magnitude_threshold_;
    mask mask_38 = mask_threshold_ | mask_sign_ | mask_sign_2 | mask_ | mask_2 | mask_10 | mask_12 | mask_14 | mask_21 | mask_29 | mask_31 | mask_33 | mask_35 | mask_36 | mask_37;
    real checked_ = mask_38 ? FG_NAN : product_5;
    mask mask_39 = mask_sign_3 | mask_threshold_ | mask_sign_ | mask_sign_2 | mask_10;
    real checked_2 = mask_39 ? FG_NAN : weighted_cotangent_;
    real chosen_2 = mask_9 ? R(0.0) : R(1.0);
    if (want_grad_x_ || want_grad_xi_) {
        EACH(k_2, 0, n_k_) {
            real x_k_2 = fg_load(x + k_2, 1);
            mask mask_x_2 = fg_isnan(x_k_2);
            real xi_k_2 = fg_load(xi_ + k_2, 1);
            mask mask_xi_3 = fg_isnan(xi_k_2);
            mask mask_40 = mask_sign_3 | mask_threshold_ | mask_sign_ | mask_x_2 | mask_xi_3 | mask_sign_2 | mask_10;
            real checked_3 = mask_40 ? FG_NAN : weighted_cotangent_;
            if (want_grad_x_) suspect |= fg_store(checked_3, grad_x_ + k_2, k_2_left, want_grad_x_);
            if (want_grad_xi_) suspect |= fg_store(checked_3, grad_xi_ + k_2, k_2_left, want_grad_xi_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_grad_threshold_) suspect |= fg_store_one(checked_2, grad_threshold_, want_grad_threshold_);
    if (want_assumptions_) suspect |= fg_store_one(chosen_2, assumptions_, want_assumptions_);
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
    real product_ = R(1048576.0) * SLACK;
    real chosen_ = FULL_PRECISION ? R(281474976710656.0) : product_;
    real magnitude_threshold_ = fg_magnitude(threshold_);
    mask mask_sign_ = fg_is_below(R(1.0), sign_);
    mask mask_sign_2 = fg_is_below(sign_, -R(1.0));
    mask mask_ = fg_exceeds(magnitude_threshold_, FG_INF);
    real product_2 = TINY * R(524288.0);
    real weighted_cotangent_ = fg_weighted(cotangent_, R(0.0));
    real magnitude_sign_ = fg_magnitude(sign_);
    mask mask_2 = fg_exceeds(magnitude_sign_, FG_INF);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
    mask mask_7 = 0;
    if (want_value_ || want_check_value_ || want_grad_x_ || want_check_grad_x_ || want_grad_xi_ || want_check_grad_xi_ || want_check_grad_threshold_) {
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(k, start, min(start + BLOCK, n_k_)) {
                real x_k_ = fg_load(x + k, 1);
                real xi_k_ = fg_load(xi_ + k, 1);
                mask mask_3 = fg_exceeds(fg_magnitude(xi_k_), FG_INF);
                mask mask_4 = fg_exceeds(fg_magnitude(x_k_), FG_INF);
                if (want_grad_x_) suspect |= fg_store(weighted_cotangent_, grad_x_ + k, k_left, want_grad_x_);
                if (want_grad_xi_) suspect |= fg_store(weighted_cotangent_, grad_xi_ + k, k_left, want_grad_xi_);
                total_ += fg_valid(x_k_ * xi_k_, k_left, R(0.0));
                total_2 += fg_valid(fg_square(xi_k_), k_left, R(0.0));
                mask_5 |= mask_3;
                mask_6 |= mask_4;
                mask_7 |= mask_4 | mask_3;
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        mask_5 = fg_anywhere(mask_5, team);
        mask_6 = fg_anywhere(mask_6, team);
        mask_7 = fg_anywhere(mask_7, team);
    }
    real sqrt_ = sqrt(total_2);
    real ratio_ = total_ / sqrt_;
    real negated_ = -ratio_;
    mask mask_8 = threshold_ < negated_;
    real indicator_ = mask_8 ? R(1.0) : R(0.0);
    mask mask_9 = threshold_ < ratio_;
    real indicator_2 = mask_9 ? R(1.0) : R(0.0);
    real difference_ = indicator_ - indicator_2;
    real product_3 = sign_ * difference_;
    real difference_2 = threshold_ - ratio_;
    real magnitude_ = fg_magnitude(difference_2);
    real product_4 = chosen_ * magnitude_;
    mask mask_10 = fg_is_below(product_4, magnitude_threshold_);
    real difference_3 = threshold_ - negated_;
    real magnitude_2 = fg_magnitude(difference_3);
    real product_5 = chosen_ * magnitude_2;
    mask mask_11 = fg_is_below(product_5, magnitude_threshold_);
    mask mask_12 = mask_10 | mask_11;
    real checked_ = mask_12 ? FG_NAN : product_3;
    mask mask_13 = total_2 > R(0.0);
    mask mask_14 = !mask_13;
    real magnitude_3 = fg_magnitude(total_);
    mask mask_15 = fg_is_below(magnitude_3, TINY);
    real magnitude_4 = fg_magnitude(sqrt_);
    mask mask_16 = fg_is_below(magnitude_4, R(0.00390625));
    mask mask_17 = mask_15 & mask_16;
    real magnitude_5 = fg_magnitude(negated_);
    real magnitude_6 = fg_magnitude(ratio_);
    real most_ = fg_most(magnitude_5, magnitude_6);
    real most_2 = fg_most(most_, magnitude_4);
    mask mask_18 = fg_reaches(most_2, FG_INF);
    real least_ = fg_least(magnitude_6, magnitude_5);
    real least_2 = fg_least(least_, total_2);
    mask mask_19 = fg_is_below(least_2, product_2);
    mask mask_20 = mask_sign_ | mask_sign_2 | mask_ | mask_5 | mask_6 | mask_14 | mask_17 | mask_18 | mask_19;
    mask mask_21 = mask_sign_ | mask_sign_2 | mask_2 | mask_ | mask_7 | mask_14;
    mask mask_22 = mask_sign_ | mask_sign_2 | mask_2 | mask_ | mask_14;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_20;
    if (want_check_grad_x_) *check_grad_x_ |= mask_21;
    if (want_check_grad_xi_) *check_grad_xi_ |= mask_21;
    if (want_grad_threshold_) suspect |= fg_store_one(weighted_cotangent_, grad_threshold_, want_grad_threshold_);
    if (want_check_grad_threshold_) *check_grad_threshold_ |= mask_22;
    return suspect;
}
""",
    ),
)
