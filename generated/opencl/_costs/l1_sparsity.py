# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

l1_sparsity = opencl.OpenCLKernel(
    rt.Signature("l1_sparsity", (rt.Argument("h", axes=("k",)),), sizes={"k": "n_k"}),
    rt.careful_twin("..._careful.costs", "l1_sparsity", __package__),
    """The penalty on activations that a Laplace prior gives.

    Arguments:
        h: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_l1_sparsity", ("in h", "in cotangent"), ("value", "grad h"), False, False),
        ),
        source="""
static inline __attribute__((always_inline)) mask compute_l1_sparsity(
    input h,
    real cotangent_,
    output value_, bool want_value_,
    output grad_h_, bool want_grad_h_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real total_ = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real h_k_ = fg_load(h + k, 1, k_left);
            real weighted_ = fg_weighted(cotangent_, (h_k_ == R(0.0)) ? R(0.0) : fg_sign(h_k_));
            if (want_grad_h_) suspect |= fg_store(weighted_, grad_h_ + k, k_left);
            total_ += fg_valid(fg_magnitude(h_k_), k_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    if (want_value_) suspect |= fg_store_one(total_, value_);
    return suspect;
}
""",
    ),
)
