# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of regularization."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

elastic_net = opencl.OpenCLKernel(
    rt.Signature(
        "elastic_net",
        (
            rt.Argument("w", axes=("k",)),
            rt.Argument("ratio", domain=rt.Domain(lo=0.0, hi=1.0), default=0.5),
        ),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "regularization", "elastic_net"),
    """A blend of l1, whose share is the ratio, and half of l2.

    Arguments:
        w: shape (..., k), in [-inf, inf]
        ratio: shape (...), in [0, 1], default 0.5

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_elastic_net",
                ("in w", "in ratio", "in cotangent"),
                ("value", "grad w", "grad ratio"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_elastic_net(
    input w,
    real ratio_,
    real cotangent_,
    output value_, int want_value_,
    output grad_w_, int want_grad_w_,
    output grad_ratio_, int want_grad_ratio_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real difference_ratio_ = R(1.0) - ratio_;
    real product_ = R(0.5) * difference_ratio_;
    mask mask_ratio_ = ratio_ < R(0.0);
    mask mask_ratio_2 = ratio_ > R(1.0);
    mask mask_ = difference_ratio_ == R(0.0);
    mask mask_2 = !mask_;
    real magnitude_ = fg_magnitude(product_);
    mask mask_3 = magnitude_ < TINY;
    mask mask_4 = mask_ratio_ | mask_ratio_2;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_ratio_3 = fg_isnan(ratio_);
    real product_2 = R(16777216.0) * SLACK;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real w_k_ = fg_load(w + k, 1);
            real added_ = difference_ratio_ * w_k_ + ((w_k_ == R(0.0)) ? R(0.0) : (ratio_ * fg_sign(w_k_)));
            real cleared_ = mask_cotangent_ ? R(0.0) : UNLESS((mask_4), mask_4, cotangent_ * added_);
            if (want_grad_w_) suspect |= fg_store(cleared_, grad_w_ + k, k_left, want_grad_w_);
            total_ += fg_valid(fg_magnitude(w_k_), k_left, R(0.0));
            total_2 += fg_valid(fg_square(w_k_), k_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    real product_3 = ratio_ * total_;
    real product_4 = product_ * total_2;
    real added_2 = product_3 + product_4;
    real magnitude_2 = fg_magnitude(total_2);
    mask mask_5 = magnitude_2 > R(256.0);
    mask mask_6 = mask_2 & mask_5 & mask_3;
    real magnitude_3 = fg_magnitude(added_2);
    mask mask_7 = magnitude_3 < FG_INF;
    mask mask_8 = !mask_7;
    mask mask_9 = mask_ratio_ | mask_ratio_2 | mask_6 | mask_8;
    real checked_ = mask_9 ? FG_NAN : added_2;
    real product_5 = R(0.5) * total_2;
    real difference_ = total_ - product_5;
    real product_6 = cotangent_ * difference_;
    real magnitude_4 = fg_magnitude(difference_);
    mask mask_10 = magnitude_4 < FG_INF;
    mask mask_11 = !mask_10;
    real product_7 = product_2 * magnitude_4;
    mask mask_12 = product_7 < total_;
    mask mask_13 = FULL_PRECISION & mask_12;
    mask mask_14 = mask_ratio_ | mask_ratio_2 | mask_ratio_3 | mask_11 | mask_13;
    real checked_2 = mask_14 ? FG_NAN : product_6;
    real cleared_2 = mask_cotangent_ ? R(0.0) : checked_2;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_grad_ratio_) suspect |= fg_store_one(cleared_2, grad_ratio_, want_grad_ratio_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_elastic_net",
                ("in w", "in ratio", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad w",
                    "check grad w",
                    "grad ratio",
                    "check grad ratio",
                ),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_elastic_net(
    input w,
    real ratio_,
    real cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_w_, int want_grad_w_,
    mask *check_grad_w_, int want_check_grad_w_,
    output grad_ratio_, int want_grad_ratio_,
    mask *check_grad_ratio_, int want_check_grad_ratio_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real difference_ratio_ = R(1.0) - ratio_;
    real product_ = R(0.5) * difference_ratio_;
    mask mask_ratio_ = fg_is_negative(ratio_);
    mask mask_ratio_2 = fg_is_below(R(1.0), ratio_);
    mask mask_ = difference_ratio_ == R(0.0);
    mask mask_2 = !mask_;
    real magnitude_ = fg_magnitude(product_);
    mask mask_3 = fg_is_below(magnitude_, TINY);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_4 = mask_ratio_ | mask_ratio_2;
    real product_2 = R(16777216.0) * SLACK;
    real magnitude_ratio_ = fg_magnitude(ratio_);
    mask mask_5 = fg_exceeds(magnitude_ratio_, FG_INF);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    if (want_value_ || want_check_value_ || want_grad_w_ || want_grad_ratio_ || want_check_grad_ratio_) {
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(k, start, min(start + BLOCK, n_k_)) {
                real w_k_ = fg_load(w + k, 1);
                real product_3 = cotangent_ * (difference_ratio_ * w_k_ + ratio_ * fg_sign(w_k_));
                if (want_grad_w_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : product_3, grad_w_ + k, k_left, want_grad_w_);
                total_ += fg_valid(fg_magnitude(w_k_), k_left, R(0.0));
                total_2 += fg_valid(fg_square(w_k_), k_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
    }
    real product_4 = ratio_ * total_;
    real product_5 = product_ * total_2;
    real added_ = product_4 + product_5;
    real magnitude_2 = fg_magnitude(total_2);
    mask mask_6 = fg_is_below(R(256.0), magnitude_2);
    mask mask_7 = mask_2 & mask_6 & mask_3;
    real magnitude_3 = fg_magnitude(added_);
    mask mask_8 = fg_reaches(magnitude_3, FG_INF);
    mask mask_9 = mask_ratio_ | mask_ratio_2 | mask_7 | mask_8;
    real product_6 = R(0.5) * total_2;
    real difference_ = total_ - product_6;
    real product_7 = cotangent_ * difference_;
    real magnitude_4 = fg_magnitude(difference_);
    real product_8 = product_2 * magnitude_4;
    mask mask_10 = fg_is_below(product_8, total_);
    mask mask_11 = FULL_PRECISION & mask_10;
    real checked_ = mask_11 ? FG_NAN : product_7;
    real cleared_ = mask_cotangent_ ? R(0.0) : checked_;
    mask mask_12 = fg_reaches(magnitude_4, FG_INF);
    mask mask_13 = mask_ratio_ | mask_ratio_2 | mask_5 | mask_12;
    if (want_value_) suspect |= fg_store_one(added_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_9;
    if (want_check_grad_w_) *check_grad_w_ |= mask_4;
    if (want_grad_ratio_) suspect |= fg_store_one(cleared_, grad_ratio_, want_grad_ratio_);
    if (want_check_grad_ratio_) *check_grad_ratio_ |= mask_13;
    return suspect;
}
""",
    ),
)
