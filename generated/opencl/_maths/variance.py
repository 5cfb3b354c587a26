# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

variance = opencl.OpenCLKernel(
    rt.Signature("variance", (rt.Argument("x", axes=("k",)),), sizes={"k": "n_k"}),
    rt.Built("opencl", "maths", "variance"),
    """The population variance: the mean square less the square of the mean.

    Arguments:
        x: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_variance",
                ("in x", "in cotangent"),
                ("value", "grad x"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_variance(
    input x,
    real cotangent_,
    output value_, int want_value_,
    output grad_x_, int want_grad_x_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_x_ = R(0.0);
    fg_tally total_x_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_x_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1);
            total_x_ += fg_valid(x_k_, k_left, R(0.0));
        }
        fg_add(&total_x_tally_, total_x_);
    }
    total_x_ = fg_total(fg_settle(total_x_tally_), team);
    real ratio_ = total_x_ / (real)((scalar)n_k_);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real x_k_2 = fg_load(x + k_2, 1);
            real difference_ = x_k_2 - ratio_;
            total_ += fg_valid(fg_square(difference_), k_2_left, R(0.0));
            total_2 += fg_valid(difference_, k_2_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    real ratio_2 = total_ / (real)((scalar)n_k_);
    real magnitude_ = fg_magnitude(ratio_2);
    mask mask_ = magnitude_ < FG_INF;
    mask mask_2 = !mask_;
    real checked_ = mask_2 ? FG_NAN : ratio_2;
    real product_ = R(2.0) * total_2;
    real ratio_3 = product_ / (real)((scalar)n_k_);
    if (want_grad_x_) {
        EACH(k_3, 0, n_k_) {
            real x_k_3 = fg_load(x + k_3, 1);
            real difference_2 = x_k_3 - ratio_;
            real ratio_4 = (R(2.0) * difference_2 - ratio_3) / (real)((scalar)n_k_);
            real checked_2 = (!(fg_magnitude(ratio_4) < FG_INF)) ? FG_NAN : (cotangent_ * ratio_4);
            if (want_grad_x_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_2, grad_x_ + k_3, k_3_left, want_grad_x_);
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
                "attempt_variance",
                ("in x", "in cotangent"),
                ("value", "check value", "grad x", "check grad x"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_variance(
    input x,
    real cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_x_, int want_grad_x_,
    mask *check_grad_x_, int want_check_grad_x_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_x_ = R(0.0);
    fg_tally total_x_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_x_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1);
            total_x_ += fg_valid(x_k_, k_left, R(0.0));
        }
        fg_add(&total_x_tally_, total_x_);
    }
    total_x_ = fg_total(fg_settle(total_x_tally_), team);
    real ratio_ = total_x_ / (real)((scalar)n_k_);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real x_k_2 = fg_load(x + k_2, 1);
            real difference_ = x_k_2 - ratio_;
            total_ += fg_valid(fg_square(difference_), k_2_left, R(0.0));
            total_2 += fg_valid(difference_, k_2_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    real ratio_2 = total_ / (real)((scalar)n_k_);
    real magnitude_ = fg_magnitude(ratio_2);
    mask mask_ = fg_reaches(magnitude_, FG_INF);
    real product_ = R(2.0) * total_2;
    real ratio_3 = product_ / (real)((scalar)n_k_);
    mask mask_2 = 0;
    if (want_grad_x_ || want_check_grad_x_) {
        EACH(k_3, 0, n_k_) {
            real x_k_3 = fg_load(x + k_3, 1);
            real difference_2 = x_k_3 - ratio_;
            real ratio_4 = (R(2.0) * difference_2 - ratio_3) / (real)((scalar)n_k_);
            if (want_grad_x_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_4), grad_x_ + k_3, k_3_left, want_grad_x_);
            mask_2 |= fg_reaches(fg_magnitude(ratio_4), FG_INF);
        }
        mask_2 = fg_anywhere(mask_2, team);
    }
    if (want_value_) suspect |= fg_store_one(ratio_2, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_;
    if (want_check_grad_x_) *check_grad_x_ |= mask_2;
    return suspect;
}
""",
    ),
)
