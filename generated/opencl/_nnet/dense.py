# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

dense = opencl.OpenCLKernel(
    rt.Signature(
        "dense",
        (
            rt.Argument("W", axes=("k", "j")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("b", axes=("k",), default=0.0),
        ),
        outputs=(("k",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "nnet", "dense"),
    """A matrix product and a bias. W has a row for each output.

    Arguments:
        W: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        b: shape (..., k), in [-inf, inf], default 0

    Returns:
        shape (..., k)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_dense_1",
                ("in x", "in b", "in cotangent"),
                ("t 6", "t 7", "grad b"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 4", ("in x", "in W"), "j"),
            opencl.Fused("guarded_dense_2", ("in b", "t 4"), ("value",), False, ("k",), 1, 0),
            opencl.Contraction("t 5", ("in cotangent", "in W"), "k"),
            opencl.Fused(
                "guarded_dense_3",
                ("in x", "in cotangent", "t 5"),
                ("grad x",),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={"t 6": ("k",), "t 7": ("j",), "t 4": ("k",), "t 5": ("j",)},
        terms={"grad W": (("t 6", "t 7"),)},
        source="""
static inline mask guarded_dense_1(
    input x,
    input b,
    input cotangent_,
    output t_6, int want_t_6,
    output t_7, int want_t_7,
    output grad_b_, int want_grad_b_,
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
    if (want_t_6 || want_grad_b_) {
        EACH(k_2, 0, n_k_) {
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            real b_k_ = fg_load(b + k_2, 1);
            real cleared_ = mask_2 ? R(0.0) : (fg_isnan(b_k_) ? FG_NAN : cotangent_k_2);
            if (want_t_6) suspect |= fg_store(cleared_, t_6 + k_2, k_2_left, want_t_6);
            if (want_grad_b_) suspect |= fg_store(cleared_, grad_b_ + k_2, k_2_left, want_grad_b_);
        }
    }
    if (want_t_7) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            if (want_t_7) suspect |= fg_store(mask_2 ? R(0.0) : x_j_, t_7 + j, j_left, want_t_7);
        }
    }
    return suspect;
}

static inline mask guarded_dense_2(
    input b,
    input t_4,
    output value_, int want_value_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_4_k_ = fg_load(t_4 + k, 1);
        real added_ = b_k_ + t_4_k_;
        if (want_value_) suspect |= fg_store((!(fg_magnitude(added_) < FG_INF)) ? FG_NAN : added_, value_ + k, k_left, want_value_);
    }
    return suspect;
}

static inline mask guarded_dense_3(
    input x,
    input cotangent_,
    input t_5,
    output grad_x_, int want_grad_x_,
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
        real t_5_j_ = fg_load(t_5 + j, 1);
        real x_j_ = fg_load(x + j, 1);
        real checked_ = (fg_isnan(x_j_) | !(fg_magnitude(t_5_j_) < FG_INF)) ? FG_NAN : t_5_j_;
        if (want_grad_x_) suspect |= fg_store(mask_2 ? R(0.0) : checked_, grad_x_ + j, j_left, want_grad_x_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_dense_1",
                ("in x", "in b", "in cotangent"),
                ("t 6", "t 7", "check grad W", "grad b", "check grad b"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 4", ("in x", "in W"), "j"),
            opencl.Fused("attempt_dense_2", ("in b", "t 4"), ("value", "check value"), False, ("k",), 1, 0),
            opencl.Contraction("t 5", ("in cotangent", "in W"), "k"),
            opencl.Fused(
                "attempt_dense_3",
                ("in x", "in cotangent", "t 5"),
                ("grad x", "check grad x"),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={"t 6": ("k",), "t 7": ("j",), "t 4": ("k",), "t 5": ("j",)},
        terms={"grad W": (("t 6", "t 7"),)},
        source="""
static inline mask attempt_dense_1(
    input x,
    input b,
    input cotangent_,
    output t_6, int want_t_6,
    output t_7, int want_t_7,
    mask *check_grad_W_, int want_check_grad_W_,
    output grad_b_, int want_grad_b_,
    mask *check_grad_b_, int want_check_grad_b_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    mask mask_2 = 0;
    EACH(k, 0, n_k_) {
        real cotangent_k_ = fg_load(cotangent_ + k, 1);
        real b_k_ = fg_load(b + k, 1);
        mask_ |= !(cotangent_k_ == R(0.0));
        mask_2 |= fg_exceeds(fg_magnitude(b_k_), FG_INF);
    }
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask mask_3 = !mask_;
    if (want_t_6 || want_grad_b_) {
        EACH(k_2, 0, n_k_) {
            real cotangent_k_2 = fg_load(cotangent_ + k_2, 1);
            real cleared_ = mask_3 ? R(0.0) : cotangent_k_2;
            if (want_t_6) suspect |= fg_store(cleared_, t_6 + k_2, k_2_left, want_t_6);
            if (want_grad_b_) suspect |= fg_store(cleared_, grad_b_ + k_2, k_2_left, want_grad_b_);
        }
    }
    if (want_t_7) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            if (want_t_7) suspect |= fg_store(mask_3 ? R(0.0) : x_j_, t_7 + j, j_left, want_t_7);
        }
    }
    if (want_check_grad_W_) *check_grad_W_ |= mask_2;
    if (want_check_grad_b_) *check_grad_b_ |= mask_2;
    return suspect;
}

static inline mask attempt_dense_2(
    input b,
    input t_4,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    EACH(k, 0, n_k_) {
        real b_k_ = fg_load(b + k, 1);
        real t_4_k_ = fg_load(t_4 + k, 1);
        real added_ = b_k_ + t_4_k_;
        if (want_value_) suspect |= fg_store(added_, value_ + k, k_left, want_value_);
        mask_ |= fg_reaches(fg_magnitude(added_), FG_INF);
    }
    mask_ = fg_anywhere(mask_, team);
    if (want_check_value_) *check_value_ |= mask_;
    return suspect;
}

static inline mask attempt_dense_3(
    input x,
    input cotangent_,
    input t_5,
    output grad_x_, int want_grad_x_,
    mask *check_grad_x_, int want_check_grad_x_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    if (want_grad_x_) {
        EACH(k, 0, n_k_) {
            real cotangent_k_ = fg_load(cotangent_ + k, 1);
            mask_ |= !(cotangent_k_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
    }
    mask mask_3 = 0;
    if (want_check_grad_x_) {
        EACH(j, 0, n_j_) {
            real x_j_ = fg_load(x + j, 1);
            real t_5_j_ = fg_load(t_5 + j, 1);
            mask mask_2 = fg_exceeds(fg_magnitude(x_j_), FG_INF) | fg_reaches(fg_magnitude(t_5_j_), FG_INF);
            mask_3 |= mask_2;
        }
        mask_3 = fg_anywhere(mask_3, team);
    }
    mask mask_4 = !mask_;
    if (want_grad_x_) {
        EACH(j_2, 0, n_j_) {
            real t_5_j_2 = fg_load(t_5 + j_2, 1);
            if (want_grad_x_) suspect |= fg_store(mask_4 ? R(0.0) : t_5_j_2, grad_x_ + j_2, j_2_left, want_grad_x_);
        }
    }
    if (want_check_grad_x_) *check_grad_x_ |= mask_3;
    return suspect;
}
""",
    ),
)
