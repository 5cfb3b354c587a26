# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

l1_sparsity = opencl.OpenCLKernel(
    rt.Signature("l1_sparsity", (rt.Argument("h", axes=("k",)),), sizes={"k": "n_k"}),
    rt.Built("opencl", "costs", "l1_sparsity"),
    """The penalty on activations that a Laplace prior gives.

    Arguments:
        h: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_l1_sparsity",
                ("in h", "in cotangent"),
                ("value", "grad h"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_l1_sparsity(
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
            real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ((h_k_ == R(0.0)) ? R(0.0) : fg_sign(h_k_)));
            if (want_grad_h_) suspect |= fg_store(cleared_, grad_h_ + k, k_left, want_grad_h_);
            total_ += fg_valid(fg_magnitude(h_k_), k_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    if (want_value_) suspect |= fg_store_one(total_, value_, want_value_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_l1_sparsity",
                ("in h", "in cotangent"),
                ("value", "grad h"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_l1_sparsity(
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
            if (want_grad_h_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * fg_sign(h_k_)), grad_h_ + k, k_left, want_grad_h_);
            total_ += fg_valid(fg_magnitude(h_k_), k_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    if (want_value_) suspect |= fg_store_one(total_, value_, want_value_);
    return suspect;
}
""",
    ),
)
