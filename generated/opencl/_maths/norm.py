# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

norm = opencl.OpenCLKernel(
    rt.Signature("norm", (rt.Argument("x", axes=("k",)),), sizes={"k": "n_k"}),
    rt.careful_twin("..._careful.maths", "norm", __package__),
    """The length of a vector.

    Arguments:
        x: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_norm", ("in x", "in cotangent"), ("value", "grad x"), False, False),
        ),
        source="""
static inline __attribute__((always_inline)) mask compute_norm(
    input x,
    real cotangent_,
    output value_, bool want_value_,
    output grad_x_, bool want_grad_x_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(1048576.0);
    real total_ = R(0.0);
    mask mask_ = 0;
    mask mask_2 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1, k_left);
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
            real x_k_2 = fg_load(x + k_2, 1, k_2_left);
            real weighted_ = fg_weighted(cotangent_, mask_13 ? (x_k_2 / sqrt_) : R(0.0));
            real checked_2 = (fg_isnan(x_k_2) | mask_14 | mask_11) ? FG_NAN : weighted_;
            if (want_grad_x_) suspect |= fg_store(checked_2, grad_x_ + k_2, k_2_left);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_);
    return suspect;
}
""",
    ),
)
