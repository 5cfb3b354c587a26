# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

linear_regression = opencl.OpenCLKernel(
    rt.Signature(
        "linear_regression",
        (rt.Argument("w", axes=("j",)), rt.Argument("x", axes=("j",)), rt.Argument("b")),
        sizes={"j": "n_j"},
    ),
    rt.Built("opencl", "linear", "linear_regression"),
    """A weighted sum of the features, plus a bias.

    Arguments:
        w: shape (..., j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (...), in [-inf, inf]

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_linear_regression",
                ("in w", "in x", "in b", "in cotangent"),
                ("value", "grad w", "grad x", "grad b"),
                False,
                ("j",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_linear_regression(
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
    mask mask_b_ = fg_isnan(b);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_cotangent_ = cotangent_ * R(1.0);
    real checked_ = mask_b_ ? FG_NAN : product_cotangent_;
    real cleared_ = mask_cotangent_ ? R(0.0) : checked_;
    real total_ = R(0.0);
    if (want_value_ || want_grad_w_ || want_grad_x_) {
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j, start, min(start + BLOCK, n_j_)) {
                real w_j_ = fg_load(w + j, 1);
                real x_j_ = fg_load(x + j, 1);
                real checked_2 = (fg_isnan(w_j_) | mask_b_) ? FG_NAN : (cotangent_ * x_j_);
                real checked_3 = (fg_isnan(x_j_) | mask_b_) ? FG_NAN : (cotangent_ * w_j_);
                if (want_grad_w_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_2, grad_w_ + j, j_left, want_grad_w_);
                if (want_grad_x_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_3, grad_x_ + j, j_left, want_grad_x_);
                total_ += fg_valid(w_j_ * x_j_, j_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
    }
    real added_ = b + total_;
    real magnitude_ = fg_magnitude(added_);
    mask mask_ = magnitude_ < FG_INF;
    mask mask_2 = !mask_;
    real product_2 = product_ * magnitude_;
    real magnitude_2 = fg_magnitude(total_);
    mask mask_3 = product_2 < magnitude_2;
    mask mask_4 = FULL_PRECISION & mask_3;
    mask mask_5 = mask_2 | mask_4;
    real checked_4 = mask_5 ? FG_NAN : added_;
    if (want_value_) suspect |= fg_store_one(checked_4, value_, want_value_);
    if (want_grad_b_) suspect |= fg_store_one(cleared_, grad_b_, want_grad_b_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_linear_regression",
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
static inline mask attempt_linear_regression(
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
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_b_ = fg_magnitude(b);
    mask mask_ = fg_exceeds(magnitude_b_, FG_INF);
    real cleared_ = mask_cotangent_ ? R(0.0) : cotangent_;
    real total_ = R(0.0);
    mask mask_2 = 0;
    mask mask_3 = 0;
    if (want_value_ || want_check_value_ || want_grad_w_ || want_check_grad_w_ || want_grad_x_ || want_check_grad_x_) {
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_j_) {
            total_ = R(0.0);
            EACH(j, start, min(start + BLOCK, n_j_)) {
                real w_j_ = fg_load(w + j, 1);
                real x_j_ = fg_load(x + j, 1);
                if (want_grad_w_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * x_j_), grad_w_ + j, j_left, want_grad_w_);
                if (want_grad_x_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * w_j_), grad_x_ + j, j_left, want_grad_x_);
                total_ += fg_valid(w_j_ * x_j_, j_left, R(0.0));
                mask_2 |= fg_exceeds(fg_magnitude(w_j_), FG_INF);
                mask_3 |= fg_exceeds(fg_magnitude(x_j_), FG_INF);
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        mask_2 = fg_anywhere(mask_2, team);
        mask_3 = fg_anywhere(mask_3, team);
    }
    real added_ = b + total_;
    real magnitude_ = fg_magnitude(added_);
    real product_2 = product_ * magnitude_;
    real magnitude_2 = fg_magnitude(total_);
    mask mask_4 = fg_is_below(product_2, magnitude_2);
    mask mask_5 = FULL_PRECISION & mask_4;
    real checked_ = mask_5 ? FG_NAN : added_;
    mask mask_6 = fg_reaches(magnitude_, FG_INF);
    mask mask_7 = mask_ | mask_2;
    mask mask_8 = mask_ | mask_3;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_6;
    if (want_check_grad_w_) *check_grad_w_ |= mask_7;
    if (want_check_grad_x_) *check_grad_x_ |= mask_8;
    if (want_grad_b_) suspect |= fg_store_one(cleared_, grad_b_, want_grad_b_);
    if (want_check_grad_b_) *check_grad_b_ |= mask_;
    return suspect;
}
""",
    ),
)
