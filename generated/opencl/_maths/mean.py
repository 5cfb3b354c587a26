# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

mean = opencl.OpenCLKernel(
    rt.Signature("mean", (rt.Argument("x", axes=("k",)),), sizes={"k": "n_k"}),
    rt.Built("opencl", "maths", "mean"),
    """The arithmetic mean.

    Arguments:
        x: shape (..., k), in [-inf, inf]

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_mean", ("in x", "in cotangent"), ("value", "grad x"), False, ("k",), 1, 0),
        ),
        source="""
static inline mask guarded_mean(
    input x,
    real cotangent_,
    output value_, int want_value_,
    output grad_x_, int want_grad_x_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real ratio_ = R(1.0) / (real)((scalar)n_k_);
    real product_ = cotangent_ * ratio_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_x_ = R(0.0);
    fg_tally total_x_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_x_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1);
            real cleared_ = mask_cotangent_ ? R(0.0) : (fg_isnan(x_k_) ? FG_NAN : product_);
            if (want_grad_x_) suspect |= fg_store(cleared_, grad_x_ + k, k_left, want_grad_x_);
            total_x_ += fg_valid(x_k_, k_left, R(0.0));
        }
        fg_add(&total_x_tally_, total_x_);
    }
    total_x_ = fg_total(fg_settle(total_x_tally_), team);
    real ratio_2 = total_x_ / (real)((scalar)n_k_);
    real magnitude_ = fg_magnitude(ratio_2);
    mask mask_ = magnitude_ < FG_INF;
    mask mask_2 = !mask_;
    real checked_ = mask_2 ? FG_NAN : ratio_2;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_mean",
                ("in x", "in cotangent"),
                ("value", "check value", "grad x", "check grad x"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_mean(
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
    real ratio_ = R(1.0) / (real)((scalar)n_k_);
    real product_ = cotangent_ * ratio_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : product_;
    real total_x_ = R(0.0);
    mask mask_ = 0;
    fg_tally total_x_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_x_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1);
            if (want_grad_x_) suspect |= fg_store(cleared_, grad_x_ + k, k_left, want_grad_x_);
            total_x_ += fg_valid(x_k_, k_left, R(0.0));
            mask_ |= fg_exceeds(fg_magnitude(x_k_), FG_INF);
        }
        fg_add(&total_x_tally_, total_x_);
    }
    total_x_ = fg_total(fg_settle(total_x_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    real ratio_2 = total_x_ / (real)((scalar)n_k_);
    real magnitude_ = fg_magnitude(ratio_2);
    mask mask_2 = fg_reaches(magnitude_, FG_INF);
    if (want_value_) suspect |= fg_store_one(ratio_2, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_2;
    if (want_check_grad_x_) *check_grad_x_ |= mask_;
    return suspect;
}
""",
    ),
)
