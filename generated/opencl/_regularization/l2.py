# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of regularization."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

l2 = opencl.OpenCLKernel(
    rt.Signature(
        "l2",
        (rt.Argument("w", axes=("k",)), rt.Argument("target", axes=("k",), default=0.0)),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "regularization", "l2"),
    """The sum of the weights' squared distances from a target.

    Arguments:
        w: shape (..., k), in [-inf, inf]
        target: shape (..., k), in [-inf, inf], default 0

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_l2",
                ("in w", "in target", "in cotangent"),
                ("value", "grad w", "grad target"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_l2(
    input w,
    input target_,
    real cotangent_,
    output value_, int want_value_,
    output grad_w_, int want_grad_w_,
    output grad_target_, int want_grad_target_,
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
            real w_k_ = fg_load(w + k, 1);
            real target_k_ = fg_load(target_ + k, 1);
            real difference_ = w_k_ - target_k_;
            real product_ = R(2.0) * difference_;
            if (want_grad_w_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * product_), grad_w_ + k, k_left, want_grad_w_);
            if (want_grad_target_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * -product_), grad_target_ + k, k_left, want_grad_target_);
            total_ += fg_valid(fg_square(difference_), k_left, R(0.0));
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
                "attempt_l2",
                ("in w", "in target", "in cotangent"),
                ("value", "grad w", "grad target"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_l2(
    input w,
    input target_,
    real cotangent_,
    output value_, int want_value_,
    output grad_w_, int want_grad_w_,
    output grad_target_, int want_grad_target_,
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
            real w_k_ = fg_load(w + k, 1);
            real target_k_ = fg_load(target_ + k, 1);
            real difference_ = w_k_ - target_k_;
            real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (R(2.0) * difference_));
            real cleared_2 = mask_cotangent_ ? R(0.0) : (cotangent_ * (-R(2.0) * difference_));
            if (want_grad_w_) suspect |= fg_store(cleared_, grad_w_ + k, k_left, want_grad_w_);
            if (want_grad_target_) suspect |= fg_store(cleared_2, grad_target_ + k, k_left, want_grad_target_);
            total_ += fg_valid(fg_square(difference_), k_left, R(0.0));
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
