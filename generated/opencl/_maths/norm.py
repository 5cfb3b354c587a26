# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

norm = opencl.OpenCLKernel(
    rt.Signature("norm", (rt.Argument("x", axes=("k",)),), sizes={"k": "n_k"}),
    rt.Built("opencl", "maths", "norm"),
    """The length of a vector.

    Arguments:
        x: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_norm", ("in x", "in cotangent"), ("value", "grad x"), False, ("k",), 1, 0),
        ),
        source="""
static inline mask guarded_norm(
    input x,
    real cotangent_,
    output value_, int want_value_,
    output grad_x_, int want_grad_x_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    mask mask_ = 0;
    mask mask_2 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1);
            real square_x_ = fg_square(x_k_);
            total_ += fg_valid(square_x_, k_left, R(0.0));
            mask_ |= !(x_k_ == R(0.0));
            mask_2 |= product_ < fg_magnitude(square_x_);
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    real sqrt_ = sqrt(total_);
    real magnitude_ = fg_magnitude(sqrt_);
    mask mask_3 = magnitude_ < FG_INF;
    mask mask_4 = !mask_3;
    real magnitude_2 = fg_magnitude(total_);
    mask mask_5 = magnitude_2 < TINY;
    mask mask_6 = !mask_;
    mask mask_7 = total_ == R(0.0);
    mask mask_8 = mask_7 & mask_2;
    mask mask_9 = mask_6 | mask_8;
    mask mask_10 = !mask_9;
    mask mask_11 = mask_5 & mask_10;
    mask mask_12 = mask_4 | mask_11;
    real checked_ = mask_12 ? FG_NAN : sqrt_;
    mask mask_13 = total_ > R(0.0);
    mask mask_14 = mask_13 & mask_4;
    if (want_grad_x_) {
        EACH(k_2, 0, n_k_) {
            real x_k_2 = fg_load(x + k_2, 1);
            real checked_2 = (fg_isnan(x_k_2) | mask_14 | mask_11) ? FG_NAN : (cotangent_ * (mask_13 ? (x_k_2 / sqrt_) : R(0.0)));
            if (want_grad_x_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_2, grad_x_ + k_2, k_2_left, want_grad_x_);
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
                "attempt_norm",
                ("in x", "in cotangent"),
                ("value", "check value", "grad x", "check grad x"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_norm(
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
    real product_ = TINY * R(524288.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    mask mask_ = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1);
            total_ += fg_valid(fg_square(x_k_), k_left, R(0.0));
            mask_ |= fg_exceeds(fg_magnitude(x_k_), FG_INF);
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    real sqrt_ = sqrt(total_);
    mask mask_2 = fg_is_below(total_, product_);
    real magnitude_ = fg_magnitude(sqrt_);
    mask mask_3 = fg_reaches(magnitude_, FG_INF);
    mask mask_4 = mask_2 | mask_3;
    mask mask_5 = total_ > R(0.0);
    mask mask_6 = fg_is_below(R(0.0), total_);
    mask mask_7 = mask_6 & mask_3;
    mask mask_8 = mask_2 | mask_ | mask_7;
    if (want_grad_x_) {
        EACH(k_2, 0, n_k_) {
            real x_k_2 = fg_load(x + k_2, 1);
            real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (mask_5 ? (x_k_2 / sqrt_) : R(0.0)));
            if (want_grad_x_) suspect |= fg_store(cleared_, grad_x_ + k_2, k_2_left, want_grad_x_);
        }
    }
    if (want_value_) suspect |= fg_store_one(sqrt_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_4;
    if (want_check_grad_x_) *check_grad_x_ |= mask_8;
    return suspect;
}
""",
    ),
)
