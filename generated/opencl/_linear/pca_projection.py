# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

pca_projection = opencl.OpenCLKernel(
    rt.Signature(
        "pca_projection",
        (
            rt.Argument("V", axes=("k", "j")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("mu", axes=("j",), default=0.0),
        ),
        outputs=(("k",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.careful_twin("..._careful.linear", "pca_projection", __package__),
    """The coordinates of x about the mean mu, along the principal components in the rows of V.

    Arguments:
        V: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        mu: shape (..., j), in [-inf, inf], default 0

    Returns:
        shape (..., k)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_pca_projection_1",
                ("in x", "in mu", "in cotangent"),
                ("t 4", "t 7"),
                False,
                False,
            ),
            opencl.Contraction("t 5", ("t 4", "in V"), "j"),
            opencl.Fused("compute_pca_projection_2", ("in x", "in mu", "t 5"), ("value",), False, False),
            opencl.Contraction("t 6", ("in cotangent", "in V"), "k"),
            opencl.Fused(
                "compute_pca_projection_3",
                ("in x", "in mu", "t 6"),
                ("grad x", "grad mu"),
                False,
                False,
            ),
        ),
        temporaries={"t 4": ("j",), "t 7": ("k",), "t 5": ("k",), "t 6": ("j",)},
        terms={"grad V": (("t 7", "t 4"),)},
        source="""
static inline __attribute__((always_inline)) mask compute_pca_projection_1(
    input x,
    input mu_,
    input cotangent_,
    output t_4, bool want_t_4,
    output t_7, bool want_t_7,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1, j_left);
        real mu_j_ = fg_load(mu_ + j, 1, j_left);
        real difference_ = x_j_ - mu_j_;
        if (want_t_4) suspect |= fg_store(difference_, t_4 + j, j_left);
        mask_ |= !(fg_magnitude(difference_) < FG_INF);
    }
    mask_ = fg_anywhere(mask_, team);
    if (want_t_7) {
        EACH(k, 0, n_k_) {
            real cotangent_k_ = fg_load(cotangent_ + k, 1, k_left);
            if (want_t_7) suspect |= fg_store(UNLESS((mask_), mask_, cotangent_k_), t_7 + k, k_left);
        }
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_pca_projection_2(
    input x,
    input mu_,
    input t_5,
    output value_, bool want_value_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1, j_left);
        real mu_j_ = fg_load(mu_ + j, 1, j_left);
        mask_ |= !(fg_magnitude(x_j_ - mu_j_) < FG_INF);
    }
    mask_ = fg_anywhere(mask_, team);
    EACH(k, 0, n_k_) {
        real t_5_k_ = fg_load(t_5 + k, 1, k_left);
        real checked_ = (!(fg_magnitude(t_5_k_) < FG_INF) | mask_) ? FG_NAN : t_5_k_;
        if (want_value_) suspect |= fg_store(checked_, value_ + k, k_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_pca_projection_3(
    input x,
    input mu_,
    input t_6,
    output grad_x_, bool want_grad_x_,
    output grad_mu_, bool want_grad_mu_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(j, 0, n_j_) {
        real t_6_j_ = fg_load(t_6 + j, 1, j_left);
        real mu_j_ = fg_load(mu_ + j, 1, j_left);
        mask mask_mu_ = fg_isnan(mu_j_);
        real x_j_ = fg_load(x + j, 1, j_left);
        mask mask_x_ = fg_isnan(x_j_);
        real checked_ = (mask_mu_ | mask_x_ | !(fg_magnitude(t_6_j_) < FG_INF)) ? FG_NAN : t_6_j_;
        real negated_t_6 = -t_6_j_;
        mask mask_ = mask_mu_ | mask_x_ | !(fg_magnitude(negated_t_6) < FG_INF);
        if (want_grad_x_) suspect |= fg_store(checked_, grad_x_ + j, j_left);
        if (want_grad_mu_) suspect |= fg_store(mask_ ? FG_NAN : negated_t_6, grad_mu_ + j, j_left);
    }
    return suspect;
}
""",
    ),
)
