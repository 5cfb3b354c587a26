# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

pca_reconstruction = opencl.OpenCLKernel(
    rt.Signature(
        "pca_reconstruction",
        (
            rt.Argument("V", axes=("k", "j")),
            rt.Argument("h", axes=("k",)),
            rt.Argument("mu", axes=("j",), default=0.0),
        ),
        outputs=(("j",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.careful_twin("..._careful.linear", "pca_reconstruction", __package__),
    """The point that has the coordinates h along the principal components.

    Arguments:
        V: shape (..., k, j), in [-inf, inf]
        h: shape (..., k), in [-inf, inf]
        mu: shape (..., j), in [-inf, inf], default 0

    Returns:
        shape (..., j)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_pca_reconstruction_1",
                ("in mu", "in cotangent"),
                ("t 6", "grad mu"),
                False,
                False,
            ),
            opencl.Contraction("t 4", ("in h", "in V"), "k"),
            opencl.Fused("compute_pca_reconstruction_2", ("in mu", "t 4"), ("value",), False, False),
            opencl.Contraction("t 5", ("in cotangent", "in V"), "j"),
            opencl.Fused("compute_pca_reconstruction_3", ("in h", "t 5"), ("grad h",), False, False),
        ),
        temporaries={"t 6": ("j",), "t 4": ("j",), "t 5": ("k",)},
        terms={"grad V": (("t 6", "in h"),)},
        source="""
static inline __attribute__((always_inline)) mask compute_pca_reconstruction_1(
    input mu_,
    input cotangent_,
    output t_6, bool want_t_6,
    output grad_mu_, bool want_grad_mu_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1, j_left);
        real mu_j_ = fg_load(mu_ + j, 1, j_left);
        real checked_ = fg_isnan(mu_j_) ? FG_NAN : cotangent_j_;
        if (want_t_6) suspect |= fg_store(checked_, t_6 + j, j_left);
        if (want_grad_mu_) suspect |= fg_store(checked_, grad_mu_ + j, j_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_pca_reconstruction_2(
    input mu_,
    input t_4,
    output value_, bool want_value_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(j, 0, n_j_) {
        real mu_j_ = fg_load(mu_ + j, 1, j_left);
        real t_4_j_ = fg_load(t_4 + j, 1, j_left);
        real added_ = mu_j_ + t_4_j_;
        if (want_value_) suspect |= fg_store((!(fg_magnitude(added_) < FG_INF)) ? FG_NAN : added_, value_ + j, j_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_pca_reconstruction_3(
    input h,
    input t_5,
    output grad_h_, bool want_grad_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(k, 0, n_k_) {
        real t_5_k_ = fg_load(t_5 + k, 1, k_left);
        real h_k_ = fg_load(h + k, 1, k_left);
        real checked_ = (fg_isnan(h_k_) | !(fg_magnitude(t_5_k_) < FG_INF)) ? FG_NAN : t_5_k_;
        if (want_grad_h_) suspect |= fg_store(checked_, grad_h_ + k, k_left);
    }
    return suspect;
}
""",
    ),
)
