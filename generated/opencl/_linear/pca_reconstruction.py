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
                ("in h", "in mu", "in cotangent"),
                ("t 6", "t 7", "grad mu"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 4", ("in h", "in V"), "k"),
            opencl.Fused("guarded_pca_reconstruction_2", ("in mu", "t 4"), ("value",), False, ("j",), 1, 0),
            opencl.Contraction("t 5", ("in cotangent", "in V"), "j"),
            opencl.Fused(
                "guarded_pca_reconstruction_3",
                ("in h", "in cotangent", "t 5"),
                ("grad h",),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={"t 6": ("j",), "t 7": ("k",), "t 4": ("j",), "t 5": ("k",)},
        terms={"grad V": (("t 6", "t 7"),)},
        source="""
static inline mask guarded_pca_reconstruction_1(
    input h,
    input mu_,
    input cotangent_,
    output t_6, int want_t_6,
    output t_7, int want_t_7,
    output grad_mu_, int want_grad_mu_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        mask_ |= !(cotangent_j_ == R(0.0));
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = !mask_;
    if (want_t_6 || want_grad_mu_) {
        EACH(j_2, 0, n_j_) {
            real cotangent_j_2 = fg_load(cotangent_ + j_2, 1);
            real mu_j_ = fg_load(mu_ + j_2, 1);
            real cleared_ = mask_2 ? R(0.0) : (fg_isnan(mu_j_) ? FG_NAN : cotangent_j_2);
            if (want_t_6) suspect |= fg_store(cleared_, t_6 + j_2, j_2_left, want_t_6);
            if (want_grad_mu_) suspect |= fg_store(cleared_, grad_mu_ + j_2, j_2_left, want_grad_mu_);
        }
    }
    if (want_t_7) {
        EACH(k, 0, n_k_) {
            real h_k_ = fg_load(h + k, 1);
            if (want_t_7) suspect |= fg_store(mask_2 ? R(0.0) : h_k_, t_7 + k, k_left, want_t_7);
        }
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
    input cotangent_,
    input t_5,
    output grad_h_, int want_grad_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        mask_ |= !(cotangent_j_ == R(0.0));
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = !mask_;
    EACH(k, 0, n_k_) {
        real t_5_k_ = fg_load(t_5 + k, 1);
        real h_k_ = fg_load(h + k, 1);
        real checked_ = (fg_isnan(h_k_) | !(fg_magnitude(t_5_k_) < FG_INF)) ? FG_NAN : t_5_k_;
        if (want_grad_h_) suspect |= fg_store(mask_2 ? R(0.0) : checked_, grad_h_ + k, k_left, want_grad_h_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_pca_reconstruction_1",
                ("in h", "in mu", "in cotangent"),
                ("t 6", "t 7", "check grad V", "grad mu", "check grad mu"),
                False,
                ("j", "k"),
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
                ("in h", "in cotangent", "t 5"),
                ("grad h", "check grad h"),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={"t 6": ("j",), "t 7": ("k",), "t 4": ("j",), "t 5": ("k",)},
        terms={"grad V": (("t 6", "t 7"),)},
        source="""
static inline mask attempt_pca_reconstruction_1(
    input h,
    input mu_,
    input cotangent_,
    output t_6, int want_t_6,
    output t_7, int want_t_7,
    mask *check_grad_V_, int want_check_grad_V_,
    output grad_mu_, int want_grad_mu_,
    mask *check_grad_mu_, int want_check_grad_mu_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    mask mask_2 = 0;
    EACH(j, 0, n_j_) {
        real cotangent_j_ = fg_load(cotangent_ + j, 1);
        real mu_j_ = fg_load(mu_ + j, 1);
        mask_ |= !(cotangent_j_ == R(0.0));
        mask_2 |= fg_exceeds(fg_magnitude(mu_j_), FG_INF);
    }
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask mask_3 = !mask_;
    if (want_t_6 || want_grad_mu_) {
        EACH(j_2, 0, n_j_) {
            real cotangent_j_2 = fg_load(cotangent_ + j_2, 1);
            real cleared_ = mask_3 ? R(0.0) : cotangent_j_2;
            if (want_t_6) suspect |= fg_store(cleared_, t_6 + j_2, j_2_left, want_t_6);
            if (want_grad_mu_) suspect |= fg_store(cleared_, grad_mu_ + j_2, j_2_left, want_grad_mu_);
        }
    }
    if (want_t_7) {
        EACH(k, 0, n_k_) {
            real h_k_ = fg_load(h + k, 1);
            if (want_t_7) suspect |= fg_store(mask_3 ? R(0.0) : h_k_, t_7 + k, k_left, want_t_7);
        }
    }
    if (want_check_grad_V_) *check_grad_V_ |= mask_2;
    if (want_check_grad_mu_) *check_grad_mu_ |= mask_2;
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
    input cotangent_,
    input t_5,
    output grad_h_, int want_grad_h_,
    mask *check_grad_h_, int want_check_grad_h_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    if (want_grad_h_) {
        EACH(j, 0, n_j_) {
            real cotangent_j_ = fg_load(cotangent_ + j, 1);
            mask_ |= !(cotangent_j_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
    }
    mask mask_3 = 0;
    if (want_check_grad_h_) {
        EACH(k, 0, n_k_) {
            real h_k_ = fg_load(h + k, 1);
            real t_5_k_ = fg_load(t_5 + k, 1);
            mask mask_2 = fg_exceeds(fg_magnitude(h_k_), FG_INF) | fg_reaches(fg_magnitude(t_5_k_), FG_INF);
            mask_3 |= mask_2;
        }
        mask_3 = fg_anywhere(mask_3, team);
    }
    mask mask_4 = !mask_;
    if (want_grad_h_) {
        EACH(k_2, 0, n_k_) {
            real t_5_k_2 = fg_load(t_5 + k_2, 1);
            if (want_grad_h_) suspect |= fg_store(mask_4 ? R(0.0) : t_5_k_2, grad_h_ + k_2, k_2_left, want_grad_h_);
        }
    }
    if (want_check_grad_h_) *check_grad_h_ |= mask_3;
    return suspect;
}
""",
    ),
)
