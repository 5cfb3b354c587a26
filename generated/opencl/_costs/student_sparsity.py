# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

student_sparsity = opencl.OpenCLKernel(
    rt.Signature("student_sparsity", (rt.Argument("h", axes=("k",)),), sizes={"k": "n_k"}),
    rt.Built("opencl", "costs", "student_sparsity"),
    """The penalty on activations that a Student prior with one degree of freedom gives.

    Arguments:
        h: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_student_sparsity",
                ("in h", "in cotangent"),
                ("value", "grad h"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask guarded_student_sparsity(
    input h,
    real cotangent_,
    output value_, int want_value_,
    output grad_h_, int want_grad_h_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real h_k_ = fg_load(h + k, 1);
            real square_h_ = fg_square(h_k_);
            real added_ = R(1.0) + square_h_;
            real ratio_ = R(2.0) * h_k_ / added_;
            mask mask_ = !(fg_magnitude(added_) < FG_INF) | !(fg_magnitude(ratio_) < FG_INF);
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_ ? FG_NAN : (cotangent_ * ratio_));
            if (want_grad_h_) suspect |= fg_store(cleared_, grad_h_ + k, k_left, want_grad_h_);
            total_ += fg_valid(fg_log1p(square_h_), k_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    real magnitude_ = fg_magnitude(total_);
    mask mask_2 = magnitude_ < FG_INF;
    mask mask_3 = !mask_2;
    real checked_ = mask_3 ? FG_NAN : total_;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_student_sparsity",
                ("in h", "in cotangent"),
                ("value", "check value", "grad h", "check grad h"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask attempt_student_sparsity(
    input h,
    real cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_h_, int want_grad_h_,
    mask *check_grad_h_, int want_check_grad_h_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    mask mask_2 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real h_k_ = fg_load(h + k, 1);
            real square_h_ = fg_square(h_k_);
            real added_ = R(1.0) + square_h_;
            real ratio_ = R(2.0) * h_k_ / added_;
            mask mask_ = fg_reaches(fg_most(fg_magnitude(ratio_), fg_magnitude(added_)), FG_INF);
            if (want_grad_h_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_), grad_h_ + k, k_left, want_grad_h_);
            total_ += fg_valid(fg_log1p(square_h_), k_left, R(0.0));
            mask_2 |= mask_;
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_2 = fg_anywhere(mask_2, team);
    real magnitude_ = fg_magnitude(total_);
    mask mask_3 = fg_reaches(magnitude_, FG_INF);
    if (want_value_) suspect |= fg_store_one(total_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_3;
    if (want_check_grad_h_) *check_grad_h_ |= mask_2;
    return suspect;
}
""",
    ),
)
