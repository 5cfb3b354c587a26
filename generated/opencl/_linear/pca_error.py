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
    rt.careful_twin("..._careful.linear", "pca_error", __package__),
    """The squared distance between x and the reconstruction of its projection.

    Arguments:
        V: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        mu: shape (..., j), in [-inf, inf], default 0

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_pca_error_1", ("in x", "in mu"), ("t 4",), False),
            opencl.Contraction("t 5", ("t 4", "in V"), "j"),
            opencl.Contraction("t 6", ("t 5", "in V"), "k"),
            opencl.Fused("compute_pca_error_2", ("in x", "in mu", "t 6"), ("t 7",), False),
            opencl.Fused(
                "compute_pca_error_3",
                ("in V", "in x", "in mu", "in cotangent", "t 5", "t 6"),
                ("value", "t 10", "t 11"),
                False,
            ),
            opencl.Contraction("t 8", ("t 7", "in V"), "j"),
            opencl.Fused("compute_pca_error_4", ("in x", "in mu", "in cotangent", "t 8"), ("t 12",), False),
            opencl.Fused(
                "compute_pca_error_5",
                ("in V", "in x", "in mu", "t 5", "t 6", "t 8"),
                ("t 13",),
                False,
            ),
            opencl.Contraction("t 9", ("t 8", "in V"), "k"),
            opencl.Fused(
                "compute_pca_error_6",
                ("in V", "in x", "in mu", "in cotangent", "t 5", "t 6", "t 8", "t 9"),
                ("grad x", "grad mu"),
                False,
            ),
        ),
        temporaries={
            "t 4": ("j",),
            "t 5": ("k",),
            "t 6": ("j",),
            "t 7": ("j",),
            "t 10": ("k",),
            "t 11": ("j",),
            "t 8": ("k",),
            "t 12": ("j",),
            "t 13": ("k",),
            "t 9": ("j",),
        },
        terms={"grad V": (("t 10", "t 11"), ("t 12", "t 13"))},
        source="""
static inline __attribute__((always_inline)) mask compute_pca_error_1(
    input x,
    input mu_,
    output t_4, bool want_t_4,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1, j_left);
        real mu_j_ = fg_load(mu_ + j, 1, j_left);
        if (want_t_4) suspect |= fg_store(x_j_ - mu_j_, t_4 + j, j_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_pca_error_2(
    input x,
    input mu_,
    input t_6,
    output t_7, bool want_t_7,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    EACH(j, 0, n_j_) {
        real mu_j_ = fg_load(mu_ + j, 1, j_left);
        real x_j_ = fg_load(x + j, 1, j_left);
        real t_6_j_ = fg_load(t_6 + j, 1, j_left);
        if (want_t_7) suspect |= fg_store(mu_j_ - x_j_ + t_6_j_, t_7 + j, j_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_pca_error_3(
    input V,
    input x,
    input mu_,
    real cotangent_,
    input t_5,
    input t_6,
    output value_, bool want_value_,
    output t_10, bool want_t_10,
    output t_11, bool want_t_11,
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
    real total_ = R(0.0);
    mask mask_9 = 0;
    mask mask_10 = 0;
    mask mask_11 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    for (long j = 0; j < n_j_; j++) {
        total_ = R(0.0);
        real mu_j_ = (real)(mu_[j]);
        real x_j_ = (real)(x[j]);
        real difference_ = mu_j_ - x_j_;
        real t_6_j_ = (real)(t_6[j]);
        real added_ = difference_ + t_6_j_;
        real square_ = fg_square(added_);
        real difference_2 = x_j_ - mu_j_;
        real magnitude_2 = fg_magnitude(difference_2);
        mask mask_4 = magnitude_2 < FG_INF;
        mask mask_5 = !mask_4;
        real magnitude_3 = fg_magnitude(added_);
        mask mask_6 = magnitude_3 < FG_INF;
        mask mask_7 = !mask_6;
        mask mask_8 = 0;
        if (want_value_ || want_t_11) {
            EACH(k, 0, n_k_) {
                real V_j_ = fg_load(V + k * n_j_ + j, n_j_, k_left);
                mask_8 |= fg_magnitude(V_j_) > R(256.0);
            }
            mask_8 = fg_anywhere(mask_8, team);
        }
        total_ += square_;
        mask_9 |= mask_5;
        mask_10 |= mask_8;
        mask_11 |= mask_7;
        fg_add(&total_tally_, total_);
    }
    total_ = fg_settle(total_tally_);
    mask mask_13 = 0;
    mask mask_14 = 0;
    if (want_value_ || want_t_11) {
        EACH(k_2, 0, n_k_) {
            real t_5_k_ = fg_load(t_5 + k_2, 1, k_2_left);
            real magnitude_t_5 = fg_magnitude(t_5_k_);
            mask mask_12 = magnitude_t_5 < TINY;
            mask_13 |= !(magnitude_t_5 < FG_INF);
            mask_14 |= mask_12;
        }
        mask_13 = fg_anywhere(mask_13, team);
        mask_14 = fg_anywhere(mask_14, team);
    }
    mask mask_15 = mask_10 & mask_14;
    real magnitude_4 = fg_magnitude(total_);
    mask mask_16 = magnitude_4 < FG_INF;
    mask mask_17 = !mask_16;
    mask mask_18 = mask_9 | mask_13 | mask_15 | mask_17;
    real checked_ = mask_18 ? FG_NAN : total_;
    if (want_t_10) {
        for (long k_3 = 0; k_3 < n_k_; k_3++) {
            real t_5_k_2 = (real)(t_5[k_3]);
            real product_3 = product_cotangent_ * t_5_k_2;
            real magnitude_t_5_2 = fg_magnitude(t_5_k_2);
            mask mask_19 = magnitude_t_5_2 < TINY;
            mask mask_20 = mask_ & mask_19;
            real magnitude_5 = fg_magnitude(product_3);
            mask mask_21 = magnitude_5 < FG_INF;
            mask mask_22 = !mask_21;
            mask mask_23 = magnitude_5 < product_;
            mask mask_24 = magnitude_5 > R(256.0);
            mask mask_27 = 0;
            if (want_t_10) {
                EACH(j_2, 0, n_j_) {
                    real mu_j_2 = fg_load(mu_ + j_2, 1, j_2_left);
                    real x_j_2 = fg_load(x + j_2, 1, j_2_left);
                    real difference_3 = mu_j_2 - x_j_2;
                    real t_6_j_2 = fg_load(t_6 + j_2, 1, j_2_left);
                    real added_2 = difference_3 + t_6_j_2;
                    real magnitude_6 = fg_magnitude(added_2);
                    mask mask_25 = (product_2 < fg_magnitude(difference_3)) & (added_2 == R(0.0));
                    mask mask_26 = (mask_3 & mask_23 & (magnitude_6 > R(256.0))) | (mask_24 & (magnitude_6 < product_) & !mask_25);
                    mask_27 |= mask_26;
                }
                mask_27 = fg_anywhere(mask_27, team);
            }
            mask mask_28 = mask_20 | mask_9 | mask_22 | mask_11 | mask_27;
            real checked_2 = mask_28 ? FG_NAN : product_3;
            if (want_t_10) suspect |= fg_store_one(checked_2, t_10 + k_3);
        }
    }
    if (want_value_ || want_t_11) {
        for (long j_3 = 0; j_3 < n_j_; j_3++) {
            real mu_j_3 = (real)(mu_[j_3]);
            real x_j_3 = (real)(x[j_3]);
            real difference_4 = mu_j_3 - x_j_3;
            real t_6_j_3 = (real)(t_6[j_3]);
            real added_3 = difference_4 + t_6_j_3;
            mask mask_29 = 0;
            if (want_value_ || want_t_11) {
                EACH(k_4, 0, n_k_) {
                    real V_j_2 = fg_load(V + k_4 * n_j_ + j_3, n_j_, k_4_left);
                    mask_29 |= fg_magnitude(V_j_2) > R(256.0);
                }
                mask_29 = fg_anywhere(mask_29, team);
            }
            mask mask_30 = mask_29 & mask_14;
            mask mask_31 = mask_9 | mask_13 | mask_30;
            real checked_3 = mask_31 ? FG_NAN : added_3;
            if (want_t_11) suspect |= fg_store_one(checked_3, t_11 + j_3);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_);
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_pca_error_4(
    input x,
    input mu_,
    real cotangent_,
    input t_8,
    output t_12, bool want_t_12,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_cotangent_ = R(2.0) * cotangent_;
    mask mask_ = product_cotangent_ == R(0.0);
    real product_ = TINY * R(65536.0);
    mask mask_2 = 0;
    mask mask_3 = 0;
    EACH(k, 0, n_k_) {
        real t_8_k_ = fg_load(t_8 + k, 1, k_left);
        real magnitude_t_8 = fg_magnitude(t_8_k_);
        mask_2 |= magnitude_t_8 > R(256.0);
        mask_3 |= (magnitude_t_8 < product_) | !(magnitude_t_8 < FG_INF);
    }
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    EACH(j, 0, n_j_) {
        real x_j_ = fg_load(x + j, 1, j_left);
        real mu_j_ = fg_load(mu_ + j, 1, j_left);
        real difference_ = x_j_ - mu_j_;
        real product_2 = product_cotangent_ * difference_;
        real magnitude_ = fg_magnitude(product_2);
        mask mask_4 = (magnitude_ < TINY) & !((difference_ == R(0.0)) | mask_) & mask_2;
        real checked_ = (!(magnitude_ < FG_INF) | mask_4 | mask_3) ? FG_NAN : product_2;
        if (want_t_12) suspect |= fg_store(checked_, t_12 + j, j_left);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_pca_error_5(
    input V,
    input x,
    input mu_,
    input t_5,
    input t_6,
    input t_8,
    output t_13, bool want_t_13,
    long n_k_,
    long n_j_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(256.0);
    real product_2 = TINY * R(1048576.0);
    mask mask_13 = 0;
    mask mask_14 = 0;
    mask mask_15 = 0;
    mask mask_16 = 0;
    for (long j = 0; j < n_j_; j++) {
        real x_j_ = (real)(x[j]);
        real mu_j_ = (real)(mu_[j]);
        real difference_ = x_j_ - mu_j_;
        real magnitude_ = fg_magnitude(difference_);
        mask mask_ = magnitude_ < FG_INF;
        mask mask_2 = !mask_;
        real difference_2 = mu_j_ - x_j_;
        real t_6_j_ = (real)(t_6[j]);
        real added_ = difference_2 + t_6_j_;
        real magnitude_2 = fg_magnitude(added_);
        mask mask_3 = magnitude_2 < FG_INF;
        mask mask_4 = !mask_3;
        mask mask_5 = magnitude_2 < product_;
        real magnitude_3 = fg_magnitude(difference_2);
        mask mask_6 = product_2 < magnitude_3;
        mask mask_7 = added_ == R(0.0);
        mask mask_8 = mask_6 & mask_7;
        mask mask_9 = !mask_8;
        mask mask_10 = mask_5 & mask_9;
        mask mask_12 = 0;
        EACH(k, 0, n_k_) {
            real V_j_ = fg_load(V + k * n_j_ + j, n_j_, k_left);
            mask mask_11 = fg_magnitude(V_j_) > R(256.0);
            mask_12 |= mask_11;
        }
        mask_12 = fg_anywhere(mask_12, team);
        mask_13 |= mask_2;
        mask_14 |= mask_12;
        mask_15 |= mask_4;
        mask_16 |= mask_10;
    }
    mask mask_17 = 0;
    mask mask_18 = 0;
    EACH(k_2, 0, n_k_) {
        real t_5_k_ = fg_load(t_5 + k_2, 1, k_2_left);
        real magnitude_t_5 = fg_magnitude(t_5_k_);
        mask_17 |= !(magnitude_t_5 < FG_INF);
        mask_18 |= magnitude_t_5 < TINY;
    }
    mask_17 = fg_anywhere(mask_17, team);
    mask_18 = fg_anywhere(mask_18, team);
    mask mask_19 = mask_14 & mask_18;
    for (long k_3 = 0; k_3 < n_k_; k_3++) {
        real t_8_k_ = (real)(t_8[k_3]);
        mask mask_21 = 0;
        EACH(j_2, 0, n_j_) {
            real V_j_2 = fg_load(V + k_3 * n_j_ + j_2, 1, j_2_left);
            mask mask_20 = fg_magnitude(V_j_2) > R(256.0);
            mask_21 |= mask_20;
        }
        mask_21 = fg_anywhere(mask_21, team);
        mask mask_22 = mask_21 & mask_16;
        mask mask_23 = mask_13 | mask_17 | mask_19 | mask_15 | mask_22;
        real checked_ = mask_23 ? FG_NAN : t_8_k_;
        if (want_t_13) suspect |= fg_store_one(checked_, t_13 + k_3);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_pca_error_6(
    input V,
    input x,
    input mu_,
    real cotangent_,
    input t_5,
    input t_6,
    input t_8,
    input t_9,
    output grad_x_, bool want_grad_x_,
    output grad_mu_, bool want_grad_mu_,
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
    mask mask_14 = 0;
    mask mask_15 = 0;
    mask mask_16 = 0;
    mask mask_17 = 0;
    for (long j = 0; j < n_j_; j++) {
        real x_j_ = (real)(x[j]);
        real mu_j_ = (real)(mu_[j]);
        real difference_ = x_j_ - mu_j_;
        real magnitude_ = fg_magnitude(difference_);
        mask mask_2 = magnitude_ < FG_INF;
        mask mask_3 = !mask_2;
        real difference_2 = mu_j_ - x_j_;
        real t_6_j_ = (real)(t_6[j]);
        real added_ = difference_2 + t_6_j_;
        real magnitude_2 = fg_magnitude(added_);
        mask mask_4 = magnitude_2 < FG_INF;
        mask mask_5 = !mask_4;
        mask mask_6 = magnitude_2 < product_2;
        real magnitude_3 = fg_magnitude(difference_2);
        mask mask_7 = product_3 < magnitude_3;
        mask mask_8 = added_ == R(0.0);
        mask mask_9 = mask_7 & mask_8;
        mask mask_10 = !mask_9;
        mask mask_11 = mask_6 & mask_10;
        mask mask_13 = 0;
        EACH(k, 0, n_k_) {
            real V_j_ = fg_load(V + k * n_j_ + j, n_j_, k_left);
            mask mask_12 = fg_magnitude(V_j_) > R(256.0);
            mask_13 |= mask_12;
        }
        mask_13 = fg_anywhere(mask_13, team);
        mask_14 |= mask_3;
        mask_15 |= mask_13;
        mask_16 |= mask_5;
        mask_17 |= mask_11;
    }
    mask mask_26 = 0;
    mask mask_27 = 0;
    mask mask_28 = 0;
    mask mask_29 = 0;
    mask mask_30 = 0;
    for (long k_2 = 0; k_2 < n_k_; k_2++) {
        real t_5_k_ = (real)(t_5[k_2]);
        real magnitude_t_5 = fg_magnitude(t_5_k_);
        mask mask_18 = magnitude_t_5 < FG_INF;
        mask mask_19 = !mask_18;
        mask mask_20 = magnitude_t_5 < TINY;
        real t_8_k_ = (real)(t_8[k_2]);
        real magnitude_t_8 = fg_magnitude(t_8_k_);
        mask mask_21 = magnitude_t_8 < product_;
        mask mask_22 = magnitude_t_8 < FG_INF;
        mask mask_23 = !mask_22;
        mask mask_25 = 0;
        EACH(j_2, 0, n_j_) {
            real V_j_2 = fg_load(V + k_2 * n_j_ + j_2, 1, j_2_left);
            mask mask_24 = fg_magnitude(V_j_2) > R(256.0);
            mask_25 |= mask_24;
        }
        mask_25 = fg_anywhere(mask_25, team);
        mask_26 |= mask_19;
        mask_27 |= mask_20;
        mask_28 |= mask_21;
        mask_29 |= mask_23;
        mask_30 |= mask_25;
    }
    mask mask_31 = mask_15 & mask_27;
    mask mask_32 = mask_30 & mask_17;
    for (long j_3 = 0; j_3 < n_j_; j_3++) {
        real t_9_j_ = (real)(t_9[j_3]);
        real product_t_9 = R(2.0) * t_9_j_;
        real mu_j_2 = (real)(mu_[j_3]);
        real x_j_2 = (real)(x[j_3]);
        real difference_3 = mu_j_2 - x_j_2;
        real t_6_j_2 = (real)(t_6[j_3]);
        real added_2 = difference_3 + t_6_j_2;
        real product_5 = R(2.0) * added_2;
        real difference_4 = product_t_9 - product_5;
        real product_6 = cotangent_ * difference_4;
        real magnitude_4 = fg_magnitude(difference_4);
        mask mask_33 = magnitude_4 < product_4;
        real magnitude_5 = fg_magnitude(product_t_9);
        mask mask_34 = product_3 < magnitude_5;
        mask mask_35 = difference_4 == R(0.0);
        mask mask_36 = mask_34 & mask_35;
        mask mask_37 = !mask_36;
        mask mask_38 = mask_ & mask_33 & mask_37;
        real magnitude_6 = fg_magnitude(product_6);
        mask mask_39 = magnitude_6 < FG_INF;
        mask mask_40 = !mask_39;
        real difference_5 = product_5 - product_t_9;
        real product_7 = cotangent_ * difference_5;
        real magnitude_7 = fg_magnitude(product_7);
        mask mask_41 = magnitude_7 < FG_INF;
        mask mask_42 = !mask_41;
        real magnitude_8 = fg_magnitude(difference_5);
        mask mask_43 = magnitude_8 < product_4;
        real magnitude_9 = fg_magnitude(product_5);
        mask mask_44 = product_3 < magnitude_9;
        mask mask_45 = difference_5 == R(0.0);
        mask mask_46 = mask_44 & mask_45;
        mask mask_47 = !mask_46;
        mask mask_48 = mask_ & mask_43 & mask_47;
        mask mask_50 = 0;
        EACH(k_3, 0, n_k_) {
            real V_j_3 = fg_load(V + k_3 * n_j_ + j_3, n_j_, k_3_left);
            mask mask_49 = fg_magnitude(V_j_3) > R(256.0);
            mask_50 |= mask_49;
        }
        mask_50 = fg_anywhere(mask_50, team);
        mask mask_51 = mask_50 & mask_27;
        mask mask_52 = mask_14 | mask_26 | mask_31 | mask_51 | mask_16 | mask_28 | mask_29 | mask_32 | mask_38 | mask_40;
        real checked_ = mask_52 ? FG_NAN : product_6;
        mask mask_53 = mask_14 | mask_26 | mask_31 | mask_51 | mask_16 | mask_28 | mask_29 | mask_32 | mask_42 | mask_48;
        real checked_2 = mask_53 ? FG_NAN : product_7;
        if (want_grad_x_) suspect |= fg_store_one(checked_, grad_x_ + j_3);
        if (want_grad_mu_) suspect |= fg_store_one(checked_2, grad_mu_ + j_3);
    }
    return suspect;
}
""",
    ),
)
