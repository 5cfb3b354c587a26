# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

margin_classifier = opencl.OpenCLKernel(
    rt.Signature(
        "margin_classifier",
        (rt.Argument("w", axes=("j",)), rt.Argument("x", axes=("j",)), rt.Argument("b")),
        sizes={"j": "n_j"},
    ),
    rt.Built("opencl", "linear", "margin_classifier"),
    """The side of a hyperplane that the features lie on.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]

    Returns:
        shape (...), in {-1, 0, 1}
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_margin_classifier",
                ("in w", "in x", "in b", "in cotangent"),
                ("value", "grad w", "grad x", "grad b"),
                False,
                ("j",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_margin_classifier(
    input w,
    input x,
    real b,
    real cotangent_,
    output value_, int want_value_,
    output grad_w_, int want_grad_w_,
    output grad_x_, int want_grad_x_,
    output grad_b_, int want_grad_b_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(16777216.0) * SLACK;
    real square_ = fg_square(SLACK);
    real ratio_ = R(1.1920928955078125e-07) / square_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : ratio_;
    real product_2 = R(4.0) * chosen_;
    real product_3 = TINY * R(1048576.0);
    real magnitude_b_ = fg_magnitude(b);
    mask mask_ = product_3 < magnitude_b_;
    mask mask_b_ = b == R(0.0);
    real product_cotangent_ = cotangent_ * R(0.0);
    mask mask_b_2 = fg_isnan(b);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real checked_ = mask_b_2 ? FG_NAN : product_cotangent_;
    real cleared_ = mask_cotangent_ ? R(0.0) : checked_;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    mask mask_2 = 0;
    mask mask_3 = 0;
    if (want_value_ || want_grad_w_ || want_grad_x_) {
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(j, start, min(start + BLOCK, n_j_)) {
                real w_j_ = fg_load(w + j, 1);
                real x_j_ = fg_load(x + j, 1);
                real product_4 = w_j_ * x_j_;
                real magnitude_ = fg_magnitude(product_4);
                real checked_2 = (fg_isnan(w_j_) | fg_isnan(x_j_) | mask_b_2) ? FG_NAN : product_cotangent_;
                real cleared_2 = mask_cotangent_ ? R(0.0) : checked_2;
                if (want_grad_w_) suspect |= fg_store(cleared_2, grad_w_ + j, j_left, want_grad_w_);
                if (want_grad_x_) suspect |= fg_store(cleared_2, grad_x_ + j, j_left, want_grad_x_);
                total_ += fg_valid(product_4, j_left, R(0.0));
                total_2 += fg_valid(magnitude_ + TINY + magnitude_, j_left, R(0.0));
                mask_2 |= product_3 < magnitude_;
                mask_3 |= !((x_j_ == R(0.0)) | (w_j_ == R(0.0)));
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        mask_2 = fg_anywhere(mask_2, team);
        mask_3 = fg_anywhere(mask_3, team);
    }
    real added_ = b + total_;
    real sign_ = fg_sign(added_);
    real magnitude_2 = fg_magnitude(added_);
    mask mask_4 = magnitude_2 < FG_INF;
    mask mask_5 = !mask_4;
    real product_5 = product_ * magnitude_2;
    real magnitude_3 = fg_magnitude(total_);
    mask mask_6 = product_5 < magnitude_3;
    mask mask_7 = FULL_PRECISION & mask_6;
    real added_2 = total_2 + magnitude_2;
    real ratio_2 = magnitude_2 / product_2;
    mask mask_8 = added_2 <= ratio_2;
    mask mask_9 = !mask_8;
    mask mask_10 = magnitude_2 < TINY;
    mask mask_11 = added_ == R(0.0);
    mask mask_12 = mask_ & mask_11;
    mask mask_13 = total_ == R(0.0);
    mask mask_14 = mask_13 & mask_2;
    mask mask_15 = !mask_3;
    mask mask_16 = mask_14 | mask_15;
    mask mask_17 = mask_b_ & mask_16;
    mask mask_18 = mask_12 | mask_17;
    mask mask_19 = !mask_18;
    mask mask_20 = mask_10 & mask_19;
    mask mask_21 = mask_5 | mask_7 | mask_9 | mask_20;
    real checked_3 = mask_21 ? FG_NAN : sign_;
    if (want_value_) suspect |= fg_store_one(checked_3, value_, want_value_);
    if (want_grad_b_) suspect |= fg_store_one(cleared_, grad_b_, want_grad_b_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_margin_classifier",
                ("in w", "in x", "in b", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad w",
                    "check grad w",
                    "grad x",
                    "check grad x",
                    "grad b",
                    "check grad b",
                ),
                False,
                ("j",),
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_margin_classifier(
    input w,
    input x,
    real b,
    real cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_w_, int want_grad_w_,
    mask *check_grad_w_, int want_check_grad_w_,
    output grad_x_, int want_grad_x_,
    mask *check_grad_x_, int want_check_grad_x_,
    output grad_b_, int want_grad_b_,
    mask *check_grad_b_, int want_check_grad_b_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(16777216.0) * SLACK;
    real square_ = fg_square(SLACK);
    real ratio_ = R(1.1920928955078125e-07) / square_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : ratio_;
    real product_2 = R(4.0) * chosen_;
    real product_3 = TINY * R(524288.0);
    real product_cotangent_ = cotangent_ * R(0.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : product_cotangent_;
    real magnitude_b_ = fg_magnitude(b);
    mask mask_ = fg_exceeds(magnitude_b_, FG_INF);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    mask mask_3 = 0;
    if (want_value_ || want_check_value_ || want_grad_w_ || want_check_grad_w_ || want_grad_x_ || want_check_grad_x_) {
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(j, start, min(start + BLOCK, n_j_)) {
                real w_j_ = fg_load(w + j, 1);
                real x_j_ = fg_load(x + j, 1);
                real product_4 = w_j_ * x_j_;
                real magnitude_ = fg_magnitude(product_4);
                mask mask_2 = fg_exceeds(fg_magnitude(x_j_), FG_INF) | fg_exceeds(fg_magnitude(w_j_), FG_INF);
                if (want_grad_w_) suspect |= fg_store(cleared_, grad_w_ + j, j_left, want_grad_w_);
                if (want_grad_x_) suspect |= fg_store(cleared_, grad_x_ + j, j_left, want_grad_x_);
                total_ += fg_valid(product_4, j_left, R(0.0));
                total_2 += fg_valid(magnitude_ + TINY + magnitude_, j_left, R(0.0));
                mask_3 |= mask_2;
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        mask_3 = fg_anywhere(mask_3, team);
    }
    real added_ = b + total_;
    real sign_ = fg_sign(added_);
    real magnitude_2 = fg_magnitude(added_);
    real product_5 = product_ * magnitude_2;
    real magnitude_3 = fg_magnitude(total_);
    mask mask_4 = fg_is_below(product_5, magnitude_3);
    mask mask_5 = FULL_PRECISION & mask_4;
    real added_2 = total_2 + magnitude_2;
    real ratio_2 = magnitude_2 / product_2;
    mask mask_6 = added_2 <= ratio_2;
    mask mask_7 = !mask_6;
    mask mask_8 = mask_5 | mask_7;
    real checked_ = mask_8 ? FG_NAN : sign_;
    mask mask_9 = fg_is_below(magnitude_2, product_3);
    mask mask_10 = fg_reaches(magnitude_2, FG_INF);
    mask mask_11 = mask_9 | mask_10;
    mask mask_12 = mask_ | mask_3;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_11;
    if (want_check_grad_w_) *check_grad_w_ |= mask_12;
    if (want_check_grad_x_) *check_grad_x_ |= mask_12;
    if (want_grad_b_) suspect |= fg_store_one(cleared_, grad_b_, want_grad_b_);
    if (want_check_grad_b_) *check_grad_b_ |= mask_;
    return suspect;
}
""",
    ),
)
