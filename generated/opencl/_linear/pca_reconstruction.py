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
    rt.Built("opencl", "linear", "pca_reconstruction"),
    """The point that has the coordinates h along the principal components.

    Arguments:
        V: shape (..., k, j), in [-inf, inf]
        h: shape (..., k), in [-inf, inf]
        mu: shape (..., j), in [-inf, inf], default 0

    Returns:
        shape (..., j)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_pca_reconstruction_1",
                ("in mu", "in cotangent"),
                ("t 6", "grad mu"),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 4", ("in h", "in V"), "k"),
            opencl.Fused("guarded_pca_reconstruction_2", ("in mu", "t 4"), ("value",), False, ("j",), 1, 0),
            opencl.Contraction("t 5", ("in cotangent", "in V"), "j"),
            opencl.Fused("guarded_pca_reconstruction_3", ("in h", "t 5"), ("grad h",), False, ("k",), 1, 0),
        ),
        temporaries={"t 6": ("j",), "t 4": ("j",), "t 5": ("k",)},
        terms={"grad V": (("t 6", "in h"),)},
        source="""
static inline mask guarded_pca_reconstruction_1(
    input mu_,
    input cotangent_,
    output t_6, int want_t_6,
    output grad_mu_, int want_grad_mu_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        real mu_j_ = fg_load(mu_ + j, 1);
        real checked_ = fg_isnan(mu_j_) ? FG_NAN : cotangent_j_;
        if (want_t_6) suspect |= fg_store(checked_, t_6 + j, j_left, want_t_6);
        if (want_grad_mu_) suspect |= fg_store(checked_, grad_mu_ + j, j_left, want_grad_mu_);
    }
    return suspect;
}

static inline mask guarded_pca_reconstruction_2(
    input mu_,
    input t_4,
    output value_, int want_value_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(j, 0, n_j_) {
        real mu_j_ = fg_load(mu_ + j, 1);
        real t_4_j_ = fg_load(t_4 + j, 1);
        real added_ = mu_j_ + t_4_j_;
        if (want_value_) suspect |= fg_store((!(fg_magnitude(added_) < FG_INF)) ? FG_NAN : added_, value_ + j, j_left, want_value_);
    }
    return suspect;
}

static inline mask guarded_pca_reconstruction_3(
    input h,
    input t_5,
    output grad_h_, int want_grad_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(k, 0, n_k_) {
        real t_5_k_ = fg_load(t_5 + k, 1);
        real h_k_ = fg_load(h + k, 1);
        real checked_ = (fg_isnan(h_k_) | !(fg_magnitude(t_5_k_) < FG_INF)) ? FG_NAN : t_5_k_;
        if (want_grad_h_) suspect |= fg_store(checked_, grad_h_ + k, k_left, want_grad_h_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_pca_reconstruction_1",
                ("in mu", "in cotangent"),
                ("check grad V", "grad mu", "check grad mu"),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 4", ("in h", "in V"), "k"),
            opencl.Fused(
                "attempt_pca_reconstruction_2",
                ("in mu", "t 4"),
                ("value", "check value"),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 5", ("in cotangent", "in V"), "j"),
            opencl.Fused(
                "attempt_pca_reconstruction_3",
                ("in h", "t 5"),
                ("grad h", "check grad h"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        temporaries={"t 4": ("j",), "t 5": ("k",)},
        terms={"grad V": (("in cotangent", "in h"),)},
        source="""
static inline mask attempt_pca_reconstruction_1(
    input mu_,
    input cotangent_,
    mask *check_grad_V_, int want_check_grad_V_,
    output grad_mu_, int want_grad_mu_,
    mask *check_grad_mu_, int want_check_grad_mu_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    EACH(j, 0, n_j_) {
        real mu_j_ = fg_load(mu_ + j, 1);
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        if (want_grad_mu_) suspect |= fg_store(cotangent_j_, grad_mu_ + j, j_left, want_grad_mu_);
        mask_ |= fg_exceeds(fg_magnitude(mu_j_), FG_INF);
    }
    mask_ = fg_anywhere(mask_, team);
    if (want_check_grad_V_) *check_grad_V_ |= mask_;
    if (want_check_grad_mu_) *check_grad_mu_ |= mask_;
    return suspect;
}

static inline mask attempt_pca_reconstruction_2(
    input mu_,
    input t_4,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    EACH(j, 0, n_j_) {
        real mu_j_ = fg_load(mu_ + j, 1);
        real t_4_j_ = fg_load(t_4 + j, 1);
        real added_ = mu_j_ + t_4_j_;
        if (want_value_) suspect |= fg_store(added_, value_ + j, j_left, want_value_);
        mask_ |= fg_reaches(fg_magnitude(added_), FG_INF);
    }
    mask_ = fg_anywhere(mask_, team);
    if (want_check_value_) *check_value_ |= mask_;
    return suspect;
}

static inline mask attempt_pca_reconstruction_3(
    input h,
    input t_5,
    output grad_h_, int want_grad_h_,
    mask *check_grad_h_, int want_check_grad_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_2 = 0;
    EACH(k, 0, n_k_) {
        real h_k_ = fg_load(h + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        mask mask_ = fg_exceeds(fg_magnitude(h_k_), FG_INF) | fg_reaches(fg_magnitude(t_5_k_), FG_INF);
        if (want_grad_h_) suspect |= fg_store(t_5_k_, grad_h_ + k, k_left, want_grad_h_);
        mask_2 |= mask_;
    }
    mask_2 = fg_anywhere(mask_2, team);
    if (want_check_grad_h_) *check_grad_h_ |= mask_2;
    return suspect;
}
""",
    ),
)
