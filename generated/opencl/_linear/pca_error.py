# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

pca_error = opencl.OpenCLKernel(
    rt.Signature(
        "pca_error",
        (
            rt.Argument("V", axes=("k", "j")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("mu", axes=("j",), default=0.0),
        ),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("opencl", "linear", "pca_error"),
    """The squared distance between x and the reconstruction of its projection.

    Arguments:
        V: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        mu: shape (..., j), in [-inf, inf], default 0

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_pca_error_1", ("in V",), ("t 7",), False, ("k",), 1, 0),
            opencl.Fused("guarded_pca_error_2", ("in V",), ("t 10",), False, ("j",), 1, 0),
            opencl.Fused("guarded_pca_error_3", ("in x", "in mu"), ("t 4",), False, ("j",), 1, 0),
            opencl.Contraction("t 5", ("t 4", "in V"), "j"),
            opencl.Contraction("t 6", ("t 5", "in V"), "k"),
            opencl.Fused("guarded_pca_error_4", ("in x", "in mu", "t 6"), ("t 8",), False, ("j",), 1, 0),
            opencl.Fused(
                "guarded_pca_error_5",
                ("in x", "in mu", "in cotangent", "t 5", "t 6", "t 7"),
                ("value", "t 12", "t 13"),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 9", ("t 8", "in V"), "j"),
            opencl.Fused(
                "guarded_pca_error_6",
                ("in x", "in mu", "in cotangent", "t 9"),
                ("t 14",),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Fused(
                "guarded_pca_error_7",
                ("in x", "in mu", "in cotangent", "t 10", "t 5", "t 6", "t 7", "t 9"),
                ("t 15",),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 11", ("t 9", "in V"), "k"),
            opencl.Fused(
                "guarded_pca_error_8",
                ("in x", "in mu", "in cotangent", "t 10", "t 11", "t 5", "t 6", "t 7", "t 9"),
                ("grad x", "grad mu"),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={
            "t 7": ("j",),
            "t 10": ("k",),
            "t 4": ("j",),
            "t 5": ("k",),
            "t 6": ("j",),
            "t 8": ("j",),
            "t 12": ("k",),
            "t 13": ("j",),
            "t 9": ("k",),
            "t 14": ("j",),
            "t 15": ("k",),
            "t 11": ("j",),
        },
        terms={"grad V": (("t 12", "t 13"), ("t 14", "t 15"))},
        source="""
static inline mask guarded_pca_error_1(
    input V,
    output t_7, int want_t_7,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    for (long j = 0; j < n_j_; j++) {
        mask mask_ = 0;
        EACH(k, 0, n_k_) {
            real V_j_ = fg_load(V + k * n_j_ + j, n_j_);
            mask_ |= fg_magnitude(V_j_) > R(256.0);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_7) suspect |= fg_store_one(indicator_, t_7 + j, want_t_7);
    }
    return suspect;
}

static inline mask guarded_pca_error_2(
    input V,
    output t_10, int want_t_10,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        mask mask_ = 0;
        EACH(j, 0, n_j_) {
            real V_j_ = fg_load(V + k * n_j_ + j, 1);
            mask_ |= fg_magnitude(V_j_) > R(256.0);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_10) suspect |= fg_store_one(indicator_, t_10 + k, want_t_10);
    }
    return suspect;
}

static inline mask guarded_pca_error_3(
    input x,
    input mu_,
    output t_4, int want_t_4,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        real mu_j_ = fg_load(mu_ + j, 1);
        if (want_t_4) suspect |= fg_store(x_j_ - mu_j_, t_4 + j, j_left, want_t_4);
    }
    return suspect;
}

static inline mask guarded_pca_error_4(
    input x,
    input mu_,
    input t_6,
    output t_8, int want_t_8,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(j, 0, n_j_) {
        real mu_j_ = fg_load(mu_ + j, 1);
        real x_j_ = fg_load(x + j, 1);
        real t_6_j_ = fg_load(t_6 + j, 1);
        if (want_t_8) suspect |= fg_store(mu_j_ - x_j_ + t_6_j_, t_8 + j, j_left, want_t_8);
    }
    return suspect;
}

static inline mask guarded_pca_error_5(
    input x,
    input mu_,
    real cotangent_,
    input t_5,
    input t_6,
    input t_7,
    output value_, int want_value_,
    output t_12, int want_t_12,
    output t_13, int want_t_13,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    real magnitude_ = fg_magnitude(product_cotangent_);
    mask mask_ = magnitude_ > R(256.0);
    mask mask_2 = product_cotangent_ == R(0.0);
    mask mask_3 = !mask_2;
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real mu_j_ = fg_load(mu_ + j, 1);
            real x_j_ = fg_load(x + j, 1);
            real difference_ = mu_j_ - x_j_;
            real t_6_j_ = fg_load(t_6 + j, 1);
            real added_ = difference_ + t_6_j_;
            real t_7_j_ = fg_load(t_7 + j, 1);
            mask mask_t_7 = t_7_j_ > R(0.0);
            real magnitude_2 = fg_magnitude(added_);
            total_ += fg_valid(fg_square(added_), j_left, R(0.0));
            mask_4 |= !(fg_magnitude(x_j_ - mu_j_) < FG_INF);
            mask_5 |= mask_t_7;
            mask_6 |= !(magnitude_2 < FG_INF);
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_8 = 0;
    mask mask_9 = 0;
    if (want_value_ || want_t_13) {
        EACH(k, 0, n_k_) {
            real t_5_k_ = fg_load(t_5 + k, 1);
            real magnitude_t_5 = fg_magnitude(t_5_k_);
            mask mask_7 = magnitude_t_5 < TINY;
            mask_8 |= !(magnitude_t_5 < FG_INF);
            mask_9 |= mask_7;
        }
        mask_8 = fg_anywhere(mask_8, team);
        mask_9 = fg_anywhere(mask_9, team);
    }
    mask mask_10 = mask_5 & mask_9;
    real magnitude_3 = fg_magnitude(total_);
    mask mask_11 = magnitude_3 < FG_INF;
    mask mask_12 = !mask_11;
    mask mask_13 = mask_4 | mask_8 | mask_10 | mask_12;
    real checked_ = mask_13 ? FG_NAN : total_;
    if (want_t_12) {
        for (long k_2 = 0; k_2 < n_k_; k_2++) {
            real t_5_k_2 = (real)(t_5[k_2]);
            real product_3 = product_cotangent_ * t_5_k_2;
            real magnitude_t_5_2 = fg_magnitude(t_5_k_2);
            mask mask_14 = magnitude_t_5_2 < TINY;
            mask mask_15 = mask_ & mask_14;
            real magnitude_4 = fg_magnitude(product_3);
            mask mask_16 = magnitude_4 < FG_INF;
            mask mask_17 = !mask_16;
            mask mask_18 = magnitude_4 < product_;
            mask mask_19 = magnitude_4 > R(256.0);
            mask mask_22 = 0;
            if (want_t_12) {
                EACH(j_2, 0, n_j_) {
                    real mu_j_2 = fg_load(mu_ + j_2, 1);
                    real x_j_2 = fg_load(x + j_2, 1);
                    real difference_2 = mu_j_2 - x_j_2;
                    real t_6_j_2 = fg_load(t_6 + j_2, 1);
                    real added_2 = difference_2 + t_6_j_2;
                    real magnitude_5 = fg_magnitude(added_2);
                    mask mask_20 = (product_2 < fg_magnitude(difference_2)) & (added_2 == R(0.0));
                    mask mask_21 = (mask_3 & mask_18 & (magnitude_5 > R(256.0))) | (mask_19 & (magnitude_5 < product_) & !mask_20);
                    mask_22 |= mask_21;
                }
                mask_22 = fg_anywhere(mask_22, team);
            }
            mask mask_23 = mask_15 | mask_4 | mask_17 | mask_6 | mask_22;
            real checked_2 = mask_23 ? FG_NAN : product_3;
            real cleared_ = mask_cotangent_ ? R(0.0) : checked_2;
            if (want_t_12) suspect |= fg_store_one(cleared_, t_12 + k_2, want_t_12);
        }
    }
    if (want_t_13) {
        EACH(j_3, 0, n_j_) {
            real mu_j_3 = fg_load(mu_ + j_3, 1);
            real x_j_3 = fg_load(x + j_3, 1);
            real difference_3 = mu_j_3 - x_j_3;
            real t_6_j_3 = fg_load(t_6 + j_3, 1);
            real added_3 = difference_3 + t_6_j_3;
            real t_7_j_2 = fg_load(t_7 + j_3, 1);
            mask mask_t_7_2 = t_7_j_2 > R(0.0);
            real checked_3 = UNLESS((mask_4) | (mask_8) | (mask_9), mask_4 | mask_8 | (mask_t_7_2 & mask_9), added_3);
            if (want_t_13) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_3, t_13 + j_3, j_3_left, want_t_13);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}

static inline mask guarded_pca_error_6(
    input x,
    input mu_,
    real cotangent_,
    input t_9,
    output t_14, int want_t_14,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    mask mask_ = product_cotangent_ == R(0.0);
    real product_ = TINY * R(65536.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_2 = 0;
    mask mask_3 = 0;
    EACH(k, 0, n_k_) {
        real t_9_k_ = fg_load(t_9 + k, 1);
        real magnitude_t_9 = fg_magnitude(t_9_k_);
        mask_2 |= magnitude_t_9 > R(256.0);
        mask_3 |= (magnitude_t_9 < product_) | !(magnitude_t_9 < FG_INF);
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        real mu_j_ = fg_load(mu_ + j, 1);
        real difference_ = x_j_ - mu_j_;
        real product_2 = product_cotangent_ * difference_;
        real magnitude_ = fg_magnitude(product_2);
        mask mask_4 = (magnitude_ < TINY) & !((difference_ == R(0.0)) | mask_) & mask_2;
        real checked_ = (!(magnitude_ < FG_INF) | mask_4 | mask_3) ? FG_NAN : product_2;
        if (want_t_14) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_, t_14 + j, j_left, want_t_14);
    }
    return suspect;
}

static inline mask guarded_pca_error_7(
    input x,
    input mu_,
    real cotangent_,
    input t_10,
    input t_5,
    input t_6,
    input t_7,
    input t_9,
    output t_15, int want_t_15,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        real mu_j_ = fg_load(mu_ + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        real difference_ = mu_j_ - x_j_;
        real t_6_j_ = fg_load(t_6 + j, 1);
        real added_ = difference_ + t_6_j_;
        real magnitude_ = fg_magnitude(added_);
        mask mask_ = (product_2 < fg_magnitude(difference_)) & (added_ == R(0.0));
        mask_2 |= !(fg_magnitude(x_j_ - mu_j_) < FG_INF);
        mask_3 |= t_7_j_ > R(0.0);
        mask_4 |= !(magnitude_ < FG_INF);
        mask_5 |= (magnitude_ < product_) & !mask_;
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask mask_6 = 0;
    mask mask_7 = 0;
    EACH(k, 0, n_k_) {
        real t_5_k_ = fg_load(t_5 + k, 1);
        real magnitude_t_5 = fg_magnitude(t_5_k_);
        mask_6 |= !(magnitude_t_5 < FG_INF);
        mask_7 |= magnitude_t_5 < TINY;
    }
    mask_6 = fg_anywhere(mask_6, team);
    mask_7 = fg_anywhere(mask_7, team);
    mask mask_8 = mask_3 & mask_7;
    EACH(k_2, 0, n_k_) {
        real t_9_k_ = fg_load(t_9 + k_2, 1);
        real t_10_k_ = fg_load(t_10 + k_2, 1);
        mask mask_9 = mask_2 | mask_6 | mask_8 | mask_4 | ((t_10_k_ > R(0.0)) & mask_5);
        real checked_ = UNLESS((mask_2) | (mask_6) | (mask_8) | (mask_4) | (mask_5), mask_9, t_9_k_);
        if (want_t_15) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_, t_15 + k_2, k_2_left, want_t_15);
    }
    return suspect;
}

static inline mask guarded_pca_error_8(
    input x,
    input mu_,
    real cotangent_,
    input t_10,
    input t_11,
    input t_5,
    input t_6,
    input t_7,
    input t_9,
    output grad_x_, int want_grad_x_,
    output grad_mu_, int want_grad_mu_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(65536.0);
    real product_2 = TINY * R(256.0);
    real product_3 = TINY * R(1048576.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = magnitude_cotangent_ > R(256.0);
    real product_4 = TINY * R(512.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_3 = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        real mu_j_ = fg_load(mu_ + j, 1);
        real t_7_j_ = fg_load(t_7 + j, 1);
        mask mask_t_7 = t_7_j_ > R(0.0);
        real difference_ = mu_j_ - x_j_;
        real t_6_j_ = fg_load(t_6 + j, 1);
        real added_ = difference_ + t_6_j_;
        real magnitude_ = fg_magnitude(added_);
        mask mask_2 = (product_3 < fg_magnitude(difference_)) & (added_ == R(0.0));
        mask_3 |= !(fg_magnitude(x_j_ - mu_j_) < FG_INF);
        mask_4 |= mask_t_7;
        mask_5 |= !(magnitude_ < FG_INF);
        mask_6 |= (magnitude_ < product_2) & !mask_2;
    }
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_7 = 0;
    mask mask_8 = 0;
    mask mask_9 = 0;
    mask mask_10 = 0;
    mask mask_11 = 0;
    EACH(k, 0, n_k_) {
        real t_5_k_ = fg_load(t_5 + k, 1);
        real magnitude_t_5 = fg_magnitude(t_5_k_);
        real t_9_k_ = fg_load(t_9 + k, 1);
        real magnitude_t_9 = fg_magnitude(t_9_k_);
        real t_10_k_ = fg_load(t_10 + k, 1);
        mask_7 |= !(magnitude_t_5 < FG_INF);
        mask_8 |= magnitude_t_5 < TINY;
        mask_9 |= magnitude_t_9 < product_;
        mask_10 |= !(magnitude_t_9 < FG_INF);
        mask_11 |= t_10_k_ > R(0.0);
    }
    mask_7 = fg_anywhere(mask_7, team);
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    mask_10 = fg_anywhere(mask_10, team);
    mask_11 = fg_anywhere(mask_11, team);
    mask mask_12 = mask_4 & mask_8;
    mask mask_13 = mask_11 & mask_6;
    EACH(j_2, 0, n_j_) {
        real t_11_j_ = fg_load(t_11 + j_2, 1);
        real product_t_11 = R(2.0) * t_11_j_;
        real mu_j_2 = fg_load(mu_ + j_2, 1);
        real x_j_2 = fg_load(x + j_2, 1);
        real difference_2 = mu_j_2 - x_j_2;
        real t_6_j_2 = fg_load(t_6 + j_2, 1);
        real added_2 = difference_2 + t_6_j_2;
        real product_5 = R(2.0) * added_2;
        real difference_3 = product_t_11 - product_5;
        real product_6 = cotangent_ * difference_3;
        real t_7_j_2 = fg_load(t_7 + j_2, 1);
        mask mask_t_7_2 = t_7_j_2 > R(0.0);
        mask mask_14 = mask_t_7_2 & mask_8;
        mask mask_15 = (product_3 < fg_magnitude(product_t_11)) & (difference_3 == R(0.0));
        mask mask_16 = mask_ & (fg_magnitude(difference_3) < product_4) & !mask_15;
        mask mask_17 = mask_3 | mask_7 | mask_12 | mask_14 | mask_5 | mask_9 | mask_10 | mask_13 | mask_16 | !(fg_magnitude(product_6) < FG_INF);
        real cleared_ = mask_cotangent_ ? R(0.0) : (mask_17 ? FG_NAN : product_6);
        real difference_4 = product_5 - product_t_11;
        real product_7 = cotangent_ * difference_4;
        mask mask_18 = (product_3 < fg_magnitude(product_5)) & (difference_4 == R(0.0));
        mask mask_19 = mask_ & (fg_magnitude(difference_4) < product_4) & !mask_18;
        mask mask_20 = mask_3 | mask_7 | mask_12 | mask_14 | mask_5 | mask_9 | mask_10 | mask_13 | !(fg_magnitude(product_7) < FG_INF) | mask_19;
        real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_20 ? FG_NAN : product_7);
        if (want_grad_x_) suspect |= fg_store(cleared_, grad_x_ + j_2, j_2_left, want_grad_x_);
        if (want_grad_mu_) suspect |= fg_store(cleared_2, grad_mu_ + j_2, j_2_left, want_grad_mu_);
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_pca_error_1", ("in V",), ("t 7",), False, ("j",), 1, 0),
            opencl.Fused(
                "attempt_pca_error_2",
                ("in x", "in mu", "in cotangent"),
                ("t 4", "t 13"),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 5", ("t 4", "in V"), "j"),
            opencl.Fused("attempt_pca_error_3", ("in cotangent", "t 5"), ("t 11",), False, ("k",), 1, 0),
            opencl.Contraction("t 6", ("t 5", "in V"), "k"),
            opencl.Fused(
                "attempt_pca_error_4",
                ("in x", "in mu", "in cotangent", "t 6"),
                ("t 8", "value", "t 12"),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_pca_error_5",
                ("in x", "in mu", "t 5", "t 6", "t 7"),
                ("check value",),
                False,
                ("j", "k"),
                1,
                0,
            ),
            opencl.Contraction("t 9", ("t 8", "in V"), "j"),
            opencl.Fused("attempt_pca_error_6", ("in cotangent", "t 9"), ("t 14",), False, ("k",), 1, 0),
            opencl.Fused(
                "attempt_pca_error_7",
                ("in V", "in x", "in mu", "in cotangent", "t 5", "t 6", "t 9"),
                ("check grad V",),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Contraction("t 10", ("t 9", "in V"), "k"),
            opencl.Fused(
                "attempt_pca_error_8",
                ("in x", "in mu", "in cotangent", "t 10", "t 6"),
                ("grad x", "grad mu"),
                False,
                ("j",),
                1,
                0,
            ),
            opencl.Fused(
                "attempt_pca_error_9",
                ("in x", "in mu", "in cotangent", "t 10", "t 5", "t 6", "t 7", "t 9"),
                ("check grad x", "check grad mu"),
                False,
                ("j", "k"),
                1,
                0,
            ),
        ),
        temporaries={
            "t 7": ("k",),
            "t 4": ("j",),
            "t 13": ("j",),
            "t 5": ("k",),
            "t 11": ("k",),
            "t 6": ("j",),
            "t 8": ("j",),
            "t 12": ("j",),
            "t 9": ("k",),
            "t 14": ("k",),
            "t 10": ("j",),
        },
        terms={"grad V": (("t 11", "t 12"), ("t 13", "t 14"))},
        source="""
static inline mask attempt_pca_error_1(
    input V,
    output t_7, int want_t_7,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    for (long k = 0; k < n_k_; k++) {
        mask mask_ = 0;
        EACH(j, 0, n_j_) {
            real V_j_ = fg_load(V + k * n_j_ + j, 1);
            mask_ |= fg_reaches(fg_magnitude(V_j_), R(256.0));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_7) suspect |= fg_store_one(indicator_, t_7 + k, want_t_7);
    }
    return suspect;
}

static inline mask attempt_pca_error_2(
    input x,
    input mu_,
    real cotangent_,
    output t_4, int want_t_4,
    output t_13, int want_t_13,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        real mu_j_ = fg_load(mu_ + j, 1);
        real difference_ = x_j_ - mu_j_;
        real cleared_ = mask_cotangent_ ? R(0.0) : (product_cotangent_ * difference_);
        if (want_t_4) suspect |= fg_store(difference_, t_4 + j, j_left, want_t_4);
        if (want_t_13) suspect |= fg_store(cleared_, t_13 + j, j_left, want_t_13);
    }
    return suspect;
}

static inline mask attempt_pca_error_3(
    real cotangent_,
    input t_5,
    output t_11, int want_t_11,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(k, 0, n_k_) {
        real t_5_k_ = fg_load(t_5 + k, 1);
        if (want_t_11) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (product_cotangent_ * t_5_k_), t_11 + k, k_left, want_t_11);
    }
    return suspect;
}

static inline mask attempt_pca_error_4(
    input x,
    input mu_,
    real cotangent_,
    input t_6,
    output t_8, int want_t_8,
    output value_, int want_value_,
    output t_12, int want_t_12,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real mu_j_ = fg_load(mu_ + j, 1);
            real x_j_ = fg_load(x + j, 1);
            real t_6_j_ = fg_load(t_6 + j, 1);
            real added_ = mu_j_ - x_j_ + t_6_j_;
            if (want_t_8) suspect |= fg_store(added_, t_8 + j, j_left, want_t_8);
            if (want_t_12) suspect |= fg_store(mask_cotangent_ ? R(0.0) : added_, t_12 + j, j_left, want_t_12);
            total_ += fg_valid(fg_square(added_), j_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    if (want_value_) suspect |= fg_store_one(total_, value_, want_value_);
    return suspect;
}

static inline mask attempt_pca_error_5(
    input x,
    input mu_,
    input t_5,
    input t_6,
    input t_7,
    mask *check_value_, int want_check_value_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_ = 0;
    real total_ = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_j_) {
        total_ = R(0.0);
        EACH(j, start, min(start + BLOCK, n_j_)) {
            real x_j_ = fg_load(x + j, 1);
            real mu_j_ = fg_load(mu_ + j, 1);
            real t_6_j_ = fg_load(t_6 + j, 1);
            mask_ |= fg_reaches(fg_magnitude(x_j_ - mu_j_), FG_INF);
            total_ += fg_valid(fg_square(mu_j_ - x_j_ + t_6_j_), j_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
    }
    mask_ = fg_anywhere(mask_, team);
    total_ = fg_total(fg_settle(total_tally_), team);
    mask mask_3 = 0;
    EACH(k, 0, n_k_) {
        real t_7_k_ = fg_load(t_7 + k, 1);
        real t_5_k_ = fg_load(t_5 + k, 1);
        mask mask_2 = (t_7_k_ > R(0.0)) | fg_reaches(fg_magnitude(t_5_k_), FG_INF);
        mask_3 |= mask_2;
    }
    mask_3 = fg_anywhere(mask_3, team);
    real magnitude_ = fg_magnitude(total_);
    mask mask_4 = fg_reaches(magnitude_, FG_INF);
    mask mask_5 = mask_ | mask_3 | mask_4;
    if (want_check_value_) *check_value_ |= mask_5;
    return suspect;
}

static inline mask attempt_pca_error_6(
    real cotangent_,
    input t_9,
    output t_14, int want_t_14,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(k, 0, n_k_) {
        real t_9_k_ = fg_load(t_9 + k, 1);
        if (want_t_14) suspect |= fg_store(mask_cotangent_ ? R(0.0) : t_9_k_, t_14 + k, k_left, want_t_14);
    }
    return suspect;
}

static inline mask attempt_pca_error_7(
    input V,
    input x,
    input mu_,
    real cotangent_,
    input t_5,
    input t_6,
    input t_9,
    mask *check_grad_V_, int want_check_grad_V_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    real magnitude_ = fg_magnitude(product_cotangent_);
    mask mask_ = fg_reaches(magnitude_, R(256.0));
    mask mask_2 = product_cotangent_ == R(0.0);
    real product_ = TINY * R(524288.0);
    real product_2 = TINY * R(256.0);
    mask mask_5 = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1);
        real mu_j_ = fg_load(mu_ + j, 1);
        real difference_ = x_j_ - mu_j_;
        real magnitude_2 = fg_magnitude(product_cotangent_ * difference_);
        mask mask_3 = fg_is_below(magnitude_2, TINY) & !((difference_ == R(0.0)) | mask_2);
        real t_6_j_ = fg_load(t_6 + j, 1);
        real magnitude_3 = fg_magnitude(mu_j_ - x_j_ + t_6_j_);
        real most_ = fg_most(magnitude_3, fg_magnitude(difference_));
        mask mask_4 = mask_3 | fg_reaches(most_, FG_INF) | fg_reaches(fg_most(most_, magnitude_2), FG_INF);
        mask_5 |= mask_4;
    }
    mask_5 = fg_anywhere(mask_5, team);
    mask mask_14 = 0;
    for (long k = 0; k < n_k_; k++) {
        real t_5_k_ = (real)(t_5[k]);
        real product_3 = product_cotangent_ * t_5_k_;
        real magnitude_4 = fg_magnitude(product_3);
        real magnitude_t_5 = fg_magnitude(t_5_k_);
        real most_2 = fg_most(magnitude_4, magnitude_t_5);
        mask mask_6 = fg_reaches(most_2, FG_INF);
        real t_9_k_ = (real)(t_9[k]);
        real magnitude_t_9 = fg_magnitude(t_9_k_);
        mask mask_7 = fg_is_below(magnitude_t_9, product_);
        real most_3 = fg_most(magnitude_t_9, magnitude_t_5);
        mask mask_8 = fg_reaches(most_3, FG_INF);
        mask mask_9 = fg_is_below(magnitude_4, product_2);
        mask mask_10 = fg_is_below(R(256.0), magnitude_4);
        mask mask_12 = 0;
        EACH(j_2, 0, n_j_) {
            real V_j_ = fg_load(V + k * n_j_ + j_2, 1);
            real mu_j_2 = fg_load(mu_ + j_2, 1);
            real x_j_2 = fg_load(x + j_2, 1);
            real t_6_j_2 = fg_load(t_6 + j_2, 1);
            real magnitude_5 = fg_magnitude(mu_j_2 - x_j_2 + t_6_j_2);
            mask mask_11 = fg_reaches(fg_magnitude(V_j_), R(256.0)) | (mask_9 & fg_is_below(R(256.0), magnitude_5)) | (mask_10 & fg_is_below(magnitude_5, product_2));
            mask_12 |= mask_11;
        }
        mask_12 = fg_anywhere(mask_12, team);
        mask mask_13 = mask_6 | mask_7 | mask_8 | mask_12;
        mask_14 |= mask_13;
    }
    mask mask_15 = mask_ | mask_5 | mask_14;
    if (want_check_grad_V_) *check_grad_V_ |= mask_15;
    return suspect;
}

static inline mask attempt_pca_error_8(
    input x,
    input mu_,
    real cotangent_,
    input t_10,
    input t_6,
    output grad_x_, int want_grad_x_,
    output grad_mu_, int want_grad_mu_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    EACH(j, 0, n_j_) {
        real t_10_j_ = fg_load(t_10 + j, 1);
        real product_t_10 = R(2.0) * t_10_j_;
        real mu_j_ = fg_load(mu_ + j, 1);
        real x_j_ = fg_load(x + j, 1);
        real t_6_j_ = fg_load(t_6 + j, 1);
        real product_ = R(2.0) * (mu_j_ - x_j_ + t_6_j_);
        real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (product_t_10 - product_));
        real cleared_2 = mask_cotangent_ ? R(0.0) : (cotangent_ * (product_ - product_t_10));
        if (want_grad_x_) suspect |= fg_store(cleared_, grad_x_ + j, j_left, want_grad_x_);
        if (want_grad_mu_) suspect |= fg_store(cleared_2, grad_mu_ + j, j_left, want_grad_mu_);
    }
    return suspect;
}

static inline mask attempt_pca_error_9(
    input x,
    input mu_,
    real cotangent_,
    input t_10,
    input t_5,
    input t_6,
    input t_7,
    input t_9,
    mask *check_grad_x_, int want_check_grad_x_,
    mask *check_grad_mu_, int want_check_grad_mu_,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_ = fg_reaches(magnitude_cotangent_, R(256.0));
    real product_ = TINY * R(524288.0);
    mask mask_4 = 0;
    EACH(k, 0, n_k_) {
        real t_7_k_ = fg_load(t_7 + k, 1);
        real t_9_k_ = fg_load(t_9 + k, 1);
        real magnitude_t_9 = fg_magnitude(t_9_k_);
        real t_5_k_ = fg_load(t_5 + k, 1);
        mask mask_2 = fg_reaches(fg_most(magnitude_t_9, fg_magnitude(t_5_k_)), FG_INF);
        mask mask_3 = (t_7_k_ > R(0.0)) | fg_is_below(magnitude_t_9, product_) | mask_2;
        mask_4 |= mask_3;
    }
    mask_4 = fg_anywhere(mask_4, team);
    mask mask_5 = 0;
    mask mask_6 = 0;
    EACH(j, 0, n_j_) {
        real t_10_j_ = fg_load(t_10 + j, 1);
        real product_t_10 = R(2.0) * t_10_j_;
        real mu_j_ = fg_load(mu_ + j, 1);
        real x_j_ = fg_load(x + j, 1);
        real t_6_j_ = fg_load(t_6 + j, 1);
        real added_ = mu_j_ - x_j_ + t_6_j_;
        real product_2 = R(2.0) * added_;
        real magnitude_ = fg_magnitude(added_);
        real most_ = fg_most(fg_magnitude(cotangent_ * (product_t_10 - product_2)), magnitude_);
        real magnitude_2 = fg_magnitude(x_j_ - mu_j_);
        real most_2 = fg_most(fg_magnitude(cotangent_ * (product_2 - product_t_10)), magnitude_);
        mask_5 |= fg_reaches(fg_most(most_, magnitude_2), FG_INF);
        mask_6 |= fg_reaches(fg_most(most_2, magnitude_2), FG_INF);
    }
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    mask mask_7 = mask_ | mask_4 | mask_5;
    mask mask_8 = mask_ | mask_4 | mask_6;
    if (want_check_grad_x_) *check_grad_x_ |= mask_7;
    if (want_check_grad_mu_) *check_grad_mu_ |= mask_8;
    return suspect;
}
""",
    ),
)
