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
    rt.Built("opencl", "linear", "pca_projection"),
    """The coordinates of x about the mean mu, along the principal components in the rows of V.

    Arguments:
        V: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        mu: shape (..., j), in [-inf, inf], default 0

    Returns:
        shape (..., k)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_pca_projection_1",
                ("in x", "in mu", "in cotangent"),
                ("t 4", "t 7", "t 8"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 5", ("t 4", "in V"), "j"),
            opencl.Fused(
                "guarded_pca_projection_2",
                ("in x", "in mu", "t 5"),
                ("value",),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 6", ("in cotangent", "in V"), "k"),
            opencl.Fused(
                "guarded_pca_projection_3",
                ("in x", "in mu", "in cotangent", "t 6"),
                ("grad x", "grad mu"),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={"t 4": ("j",), "t 7": ("k",), "t 8": ("j",), "t 5": ("k",), "t 6": ("j",)},
        terms={"grad V": (("t 7", "t 8"),)},
        source="""
static inline mask guarded_pca_projection_1(
    input x,
    input mu_,
    input cotangent_,
    output t_4, int want_t_4,
    output t_7, int want_t_7,
    output t_8, int want_t_8,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    if (want_t_4 || want_t_7) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            real mu_j_ = fg_load(mu_ + j, 1);
            real difference_ = x_j_ - mu_j_;
            if (want_t_4) suspect |= fg_store(difference_, t_4 + j, j_left, want_t_4);
            mask_ |= !(fg_magnitude(difference_) < FG_INF);
        }
        mask_ = fg_anywhere(mask_, team);
    }
    mask mask_2 = 0;
    if (want_t_7 || want_t_8) {
        EACH(k, 0, n_k_) {
            real cotangent_k_ = fg_load(cotangent_ + k, 1);
            mask_2 |= !(cotangent_k_ == R(0.0));
        }
        mask_2 = fg_anywhere(mask_2, team);
    }
    mask mask_3 = !mask_2;
    if (want_t_7) {
        EACH(k_2, 0, n_k_) {
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            if (want_t_7) suspect |= fg_store(mask_3 ? R(0.0) : UNLESS((mask_), mask_, cotangent_k_2), t_7 + k_2, k_2_left, want_t_7);
        }
    }
    if (want_t_8) {
        EACH(j_2, 0, n_j_) {
            real x_j_2 = fg_load(x + j_2, 1);
            real mu_j_2 = fg_load(mu_ + j_2, 1);
            real difference_2 = x_j_2 - mu_j_2;
            if (want_t_8) suspect |= fg_store(mask_3 ? R(0.0) : difference_2, t_8 + j_2, j_2_left, want_t_8);
        }
    }
    return suspect;
}

static inline mask guarded_pca_projection_2(
    input x,
    input mu_,
    input t_5,
    output value_, int want_value_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        real mu_j_ = fg_load(mu_ + j, 1);
        mask_ |= !(fg_magnitude(x_j_ - mu_j_) < FG_INF);
    }
    mask_ = fg_anywhere(mask_, team);
    EACH(k, 0, n_k_) {
        real t_5_k_ = fg_load(t_5 + k, 1);
        real checked_ = (!(fg_magnitude(t_5_k_) < FG_INF) | mask_) ? FG_NAN : t_5_k_;
        if (want_value_) suspect |= fg_store(checked_, value_ + k, k_left, want_value_);
    }
    return suspect;
}

static inline mask guarded_pca_projection_3(
    input x,
    input mu_,
    input cotangent_,
    input t_6,
    output grad_x_, int want_grad_x_,
    output grad_mu_, int want_grad_mu_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    EACH(k, 0, n_k_) {
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        mask_ |= !(cotangent_k_ == R(0.0));
    }
    mask_ = fg_anywhere(mask_, team);
    mask mask_2 = !mask_;
    EACH(j, 0, n_j_) {
        real t_6_j_ = fg_load(t_6 + j, 1);
        real mu_j_ = fg_load(mu_ + j, 1);
        mask mask_mu_ = fg_isnan(mu_j_);
        real x_j_ = fg_load(x + j, 1);
        mask mask_x_ = fg_isnan(x_j_);
        real checked_ = (mask_mu_ | mask_x_ | !(fg_magnitude(t_6_j_) < FG_INF)) ? FG_NAN : t_6_j_;
        real negated_t_6 = -t_6_j_;
        mask mask_3 = mask_mu_ | mask_x_ | !(fg_magnitude(negated_t_6) < FG_INF);
        if (want_grad_x_) suspect |= fg_store(mask_2 ? R(0.0) : checked_, grad_x_ + j, j_left, want_grad_x_);
        if (want_grad_mu_) suspect |= fg_store(mask_2 ? R(0.0) : (mask_3 ? FG_NAN : negated_t_6), grad_mu_ + j, j_left, want_grad_mu_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_pca_projection_1",
                ("in x", "in mu", "in cotangent"),
                ("t 4", "t 7", "t 8", "check grad V"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 5", ("t 4", "in V"), "j"),
            opencl.Fused(
                "attempt_pca_projection_2",
                ("in x", "in mu", "t 5"),
                ("value", "check value"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 6", ("in cotangent", "in V"), "k"),
            opencl.Fused(
                "attempt_pca_projection_3",
                ("in x", "in mu", "in cotangent", "t 6"),
                ("grad x", "check grad x", "grad mu", "check grad mu"),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={"t 4": ("j",), "t 7": ("k",), "t 8": ("j",), "t 5": ("k",), "t 6": ("j",)},
        terms={"grad V": (("t 7", "t 8"),)},
        source="""
static inline mask attempt_pca_projection_1(
    input x,
    input mu_,
    input cotangent_,
    output t_4, int want_t_4,
    output t_7, int want_t_7,
    output t_8, int want_t_8,
    mask *check_grad_V_, int want_check_grad_V_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    if (want_t_7 || want_t_8) {
        EACH(k, 0, n_k_) {
            real cotangent_k_ = fg_load(cotangent_ + k, 1);
            mask_ |= !(cotangent_k_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
    }
    mask mask_2 = 0;
    if (want_t_4 || want_check_grad_V_) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            real mu_j_ = fg_load(mu_ + j, 1);
            real difference_ = x_j_ - mu_j_;
            if (want_t_4) suspect |= fg_store(difference_, t_4 + j, j_left, want_t_4);
            mask_2 |= fg_reaches(fg_magnitude(difference_), FG_INF);
        }
        mask_2 = fg_anywhere(mask_2, team);
    }
    mask mask_3 = !mask_;
    if (want_t_7) {
        EACH(k_2, 0, n_k_) {
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            if (want_t_7) suspect |= fg_store(mask_3 ? R(0.0) : cotangent_k_2, t_7 + k_2, k_2_left, want_t_7);
        }
    }
    if (want_t_8) {
        EACH(j_2, 0, n_j_) {
            real x_j_2 = fg_load(x + j_2, 1);
            real mu_j_2 = fg_load(mu_ + j_2, 1);
            real difference_2 = x_j_2 - mu_j_2;
            if (want_t_8) suspect |= fg_store(mask_3 ? R(0.0) : difference_2, t_8 + j_2, j_2_left, want_t_8);
        }
    }
    if (want_check_grad_V_) *check_grad_V_ |= mask_2;
    return suspect;
}

static inline mask attempt_pca_projection_2(
    input x,
    input mu_,
    input t_5,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    if (want_check_value_) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            real mu_j_ = fg_load(mu_ + j, 1);
            mask_ |= fg_reaches(fg_magnitude(x_j_ - mu_j_), FG_INF);
        }
        mask_ = fg_anywhere(mask_, team);
    }
    mask mask_2 = 0;
    EACH(k, 0, n_k_) {
        real t_5_k_ = fg_load(t_5 + k, 1);
        if (want_value_) suspect |= fg_store(t_5_k_, value_ + k, k_left, want_value_);
        mask_2 |= fg_reaches(fg_magnitude(t_5_k_), FG_INF);
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask mask_3 = mask_ | mask_2;
    if (want_check_value_) *check_value_ |= mask_3;
    return suspect;
}

static inline mask attempt_pca_projection_3(
    input x,
    input mu_,
    input cotangent_,
    input t_6,
    output grad_x_, int want_grad_x_,
    mask *check_grad_x_, int want_check_grad_x_,
    output grad_mu_, int want_grad_mu_,
    mask *check_grad_mu_, int want_check_grad_mu_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    if (want_grad_x_ || want_grad_mu_) {
        EACH(k, 0, n_k_) {
            real cotangent_k_ = fg_load(cotangent_ + k, 1);
            mask_ |= !(cotangent_k_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
    }
    mask mask_6 = 0;
    mask mask_7 = 0;
    if (want_check_grad_x_ || want_check_grad_mu_) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            mask mask_2 = fg_exceeds(fg_magnitude(x_j_), FG_INF);
            real mu_j_ = fg_load(mu_ + j, 1);
            mask mask_3 = fg_exceeds(fg_magnitude(mu_j_), FG_INF);
            real t_6_j_ = fg_load(t_6 + j, 1);
            mask mask_4 = mask_2 | mask_3 | fg_reaches(fg_magnitude(t_6_j_), FG_INF);
            real negated_t_6 = -t_6_j_;
            mask mask_5 = mask_2 | mask_3 | fg_reaches(fg_magnitude(negated_t_6), FG_INF);
            mask_6 |= mask_4;
            mask_7 |= mask_5;
        }
        mask_6 = fg_anywhere(mask_6, team);
        mask_7 = fg_anywhere(mask_7, team);
    }
    mask mask_8 = !mask_;
    if (want_grad_x_ || want_grad_mu_) {
        EACH(j_2, 0, n_j_) {
            real t_6_j_2 = fg_load(t_6 + j_2, 1);
            real negated_t_6_2 = -t_6_j_2;
            if (want_grad_x_) suspect |= fg_store(mask_8 ? R(0.0) : t_6_j_2, grad_x_ + j_2, j_2_left, want_grad_x_);
            if (want_grad_mu_) suspect |= fg_store(mask_8 ? R(0.0) : negated_t_6_2, grad_mu_ + j_2, j_2_left, want_grad_mu_);
        }
    }
    if (want_check_grad_x_) *check_grad_x_ |= mask_6;
    if (want_check_grad_mu_) *check_grad_mu_ |= mask_7;
    return suspect;
}
""",
    ),
)
