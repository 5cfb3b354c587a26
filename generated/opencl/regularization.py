# Written by formgen. Change the spec and build again, rather than editing this file.
"""Penalties on parameters and activations."""

from __future__ import annotations

from .. import _runtime as rt
from .._runtime import opencl

l1 = opencl.OpenCLKernel(
    rt.Signature(
        "l1",
        (rt.Argument("w", axes=("k",)), rt.Argument("target", axes=("k",), default=0.0)),
        sizes={"k": "n_k"},
    ),
    rt.careful_twin(".._careful.regularization", "l1", __package__),
    """The sum of the weights' distances from a target.

    Arguments:
        w: shape (..., k), in [-inf, inf]
        target: shape (..., k), in [-inf, inf], default 0

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_l1",
                ("in w", "in target", "in cotangent"),
                ("value", "grad w", "grad target"),
                False,
                False,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) mask compute_l1(
    input w,
    input target_,
    real cotangent_,
    output value_, bool want_value_,
    output grad_w_, bool want_grad_w_,
    output grad_target_, bool want_grad_target_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real total_ = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real w_k_ = fg_load(w + k, 1, k_left);
            real target_k_ = fg_load(target_ + k, 1, k_left);
            real difference_ = w_k_ - target_k_;
            mask mask_ = difference_ == R(0.0);
            real sign_ = fg_sign(difference_);
            if (want_grad_w_) suspect |= fg_store(fg_weighted(cotangent_, mask_ ? R(0.0) : sign_), grad_w_ + k, k_left);
            if (want_grad_target_) suspect |= fg_store(fg_weighted(cotangent_, mask_ ? R(0.0) : (-sign_)), grad_target_ + k, k_left);
            total_ += fg_valid(fg_magnitude(difference_), k_left, R(0.0));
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


l2 = opencl.OpenCLKernel(
    rt.Signature(
        "l2",
        (rt.Argument("w", axes=("k",)), rt.Argument("target", axes=("k",), default=0.0)),
        sizes={"k": "n_k"},
    ),
    rt.careful_twin(".._careful.regularization", "l2", __package__),
    """The sum of the weights' squared distances from a target.

    Arguments:
        w: shape (..., k), in [-inf, inf]
        target: shape (..., k), in [-inf, inf], default 0

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_l2",
                ("in w", "in target", "in cotangent"),
                ("value", "grad w", "grad target"),
                False,
                False,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) mask compute_l2(
    input w,
    input target_,
    real cotangent_,
    output value_, bool want_value_,
    output grad_w_, bool want_grad_w_,
    output grad_target_, bool want_grad_target_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real total_ = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real w_k_ = fg_load(w + k, 1, k_left);
            real target_k_ = fg_load(target_ + k, 1, k_left);
            real difference_ = w_k_ - target_k_;
            real product_ = R(2.0) * difference_;
            if (want_grad_w_) suspect |= fg_store(fg_weighted(cotangent_, product_), grad_w_ + k, k_left);
            if (want_grad_target_) suspect |= fg_store(fg_weighted(cotangent_, -product_), grad_target_ + k, k_left);
            total_ += fg_valid(fg_square(difference_), k_left, R(0.0));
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


elastic_net = opencl.OpenCLKernel(
    rt.Signature(
        "elastic_net",
        (
            rt.Argument("w", axes=("k",)),
            rt.Argument("ratio", domain=rt.Domain(lo=0.0, hi=1.0), default=0.5),
        ),
        sizes={"k": "n_k"},
    ),
    rt.careful_twin(".._careful.regularization", "elastic_net", __package__),
    """A blend of l1, whose share is the ratio, and half of l2.

    Arguments:
        w: shape (..., k), in [-inf, inf]
        ratio: shape (...), in [0, 1], default 0.5

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_elastic_net",
                ("in w", "in ratio", "in cotangent"),
                ("value", "grad w", "grad ratio"),
                False,
                False,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) mask compute_elastic_net(
    input w,
    real ratio_,
    real cotangent_,
    output value_, bool want_value_,
    output grad_w_, bool want_grad_w_,
    output grad_ratio_, bool want_grad_ratio_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real difference_ratio_ = R(1.0) - ratio_;
    real product_ = R(0.5) * difference_ratio_;
    mask mask_ratio_ = ratio_ < R(0.0);
    mask mask_ratio_2 = ratio_ > R(1.0);
    mask mask_ = difference_ratio_ == R(0.0);
    mask mask_2 = !mask_;
    real magnitude_ = fg_magnitude(product_);
    mask mask_3 = magnitude_ < TINY;
    mask mask_4 = mask_ratio_ | mask_ratio_2;
    mask mask_ratio_3 = fg_isnan(ratio_);
    real product_2 = R(16777216.0) * SLACK;
    real total_ = R(0.0);
    real total_2 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real w_k_ = fg_load(w + k, 1, k_left);
            real added_ = difference_ratio_ * w_k_ + ((w_k_ == R(0.0)) ? R(0.0) : (ratio_ * fg_sign(w_k_)));
            real checked_ = UNLESS((mask_4), mask_4, fg_weighted(cotangent_, added_));
            if (want_grad_w_) suspect |= fg_store(checked_, grad_w_ + k, k_left);
            total_ += fg_valid(fg_magnitude(w_k_), k_left, R(0.0));
            total_2 += fg_valid(fg_square(w_k_), k_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    real product_3 = ratio_ * total_;
    real product_4 = product_ * total_2;
    real added_2 = product_3 + product_4;
    real magnitude_2 = fg_magnitude(total_2);
    mask mask_5 = magnitude_2 > R(256.0);
    mask mask_6 = mask_2 & mask_5 & mask_3;
    real magnitude_3 = fg_magnitude(added_2);
    mask mask_7 = magnitude_3 < FG_INF;
    mask mask_8 = !mask_7;
    mask mask_9 = mask_ratio_ | mask_ratio_2 | mask_6 | mask_8;
    real checked_2 = mask_9 ? FG_NAN : added_2;
    real product_5 = R(0.5) * total_2;
    real difference_ = total_ - product_5;
    real weighted_ = fg_weighted(cotangent_, difference_);
    real magnitude_4 = fg_magnitude(difference_);
    mask mask_10 = magnitude_4 < FG_INF;
    mask mask_11 = !mask_10;
    real product_6 = product_2 * magnitude_4;
    mask mask_12 = product_6 < total_;
    mask mask_13 = FULL_PRECISION & mask_12;
    mask mask_14 = mask_ratio_ | mask_ratio_2 | mask_ratio_3 | mask_11 | mask_13;
    real checked_3 = mask_14 ? FG_NAN : weighted_;
    if (want_value_) suspect |= fg_store_one(checked_2, value_);
    if (want_grad_ratio_) suspect |= fg_store_one(checked_3, grad_ratio_);
    return suspect;
}
""",
    ),
)


group_lasso = opencl.OpenCLKernel(
    rt.Signature(
        "group_lasso",
        (rt.Argument("W", axes=("m", "k")),),
        sizes={"m": "n_m", "k": "n_k"},
    ),
    rt.careful_twin(".._careful.regularization", "group_lasso", __package__),
    """The sum of the lengths of the rows, each weighted by the root of its size. It drives whole rows to 0.

    Arguments:
        W: shape (..., m, k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_group_lasso_1", ("in W",), ("t 2",), False, False),
            opencl.Fused("compute_group_lasso_2", ("in W",), ("t 3",), False, False),
            opencl.Fused(
                "compute_group_lasso_3",
                ("in W", "in cotangent", "t 2", "t 3"),
                ("value", "grad W"),
                False,
                False,
            ),
        ),
        temporaries={"t 2": ("m",), "t 3": ("m",)},
        source="""
static inline __attribute__((always_inline)) mask compute_group_lasso_1(
    input W,
    output t_2, bool want_t_2,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long m = 0; m < n_m_; m++) {
        mask mask_ = 0;
        EACH(k, 0, n_k_) {
            real W_k_ = fg_load(W + m * n_k_ + k, 1, k_left);
            mask_ |= !(W_k_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_2) suspect |= fg_store_one(indicator_, t_2 + m);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_group_lasso_2(
    input W,
    output t_3, bool want_t_3,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(1048576.0);
    for (long m = 0; m < n_m_; m++) {
        mask mask_ = 0;
        EACH(k, 0, n_k_) {
            real W_k_ = fg_load(W + m * n_k_ + k, 1, k_left);
            mask_ |= product_ < fg_magnitude(fg_square(W_k_));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_3) suspect |= fg_store_one(indicator_, t_3 + m);
    }
    return suspect;
}

static inline __attribute__((always_inline)) mask compute_group_lasso_3(
    input W,
    real cotangent_,
    input t_2,
    input t_3,
    output value_, bool want_value_,
    output grad_W_, bool want_grad_W_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real sqrt_ = sqrt((real)((scalar)n_k_));
    real product_ = cotangent_ * sqrt_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_ = !mask_cotangent_;
    real magnitude_ = fg_magnitude(product_);
    mask mask_2 = magnitude_ < TINY;
    real product_2 = TINY * R(524288.0);
    real total_2 = R(0.0);
    mask mask_20 = 0;
    fg_tally total_2_tally_ = FG_EMPTY;
    for (long m = 0; m < n_m_; m++) {
        total_2 = R(0.0);
        real t_2_m_ = (real)(t_2[m]);
        mask mask_t_2 = t_2_m_ > R(0.0);
        mask mask_3 = !mask_t_2;
        real t_3_m_ = (real)(t_3[m]);
        mask mask_t_3 = t_3_m_ > R(0.0);
        real total_ = R(0.0);
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            EACH(k, start, min(start + BLOCK, n_k_)) {
                real W_k_ = fg_load(W + m * n_k_ + k, 1, k_left);
                total_ += fg_valid(fg_square(W_k_), k_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        real sqrt_2 = sqrt(total_);
        real magnitude_2 = fg_magnitude(total_);
        mask mask_4 = magnitude_2 < TINY;
        mask mask_5 = total_ == R(0.0);
        mask mask_6 = mask_5 & mask_t_3;
        mask mask_7 = mask_3 | mask_6;
        mask mask_8 = !mask_7;
        mask mask_9 = mask_4 & mask_8;
        mask mask_10 = total_ > R(0.0);
        real ratio_ = product_ / sqrt_2;
        real magnitude_3 = fg_magnitude(sqrt_2);
        mask mask_11 = magnitude_3 < FG_INF;
        mask mask_12 = !mask_11;
        mask mask_13 = magnitude_3 < R(0.00390625);
        mask mask_14 = mask_ & mask_2 & mask_13;
        real magnitude_4 = fg_magnitude(ratio_);
        mask mask_15 = magnitude_4 < product_2;
        mask mask_16 = mask_ & mask_15;
        mask mask_17 = mask_12 | mask_14 | mask_16;
        mask mask_18 = mask_10 & mask_17;
        if (want_grad_W_) {
            EACH(k_2, 0, n_k_) {
                real W_k_2 = fg_load(W + m * n_k_ + k_2, 1, k_2_left);
                real chosen_ = mask_10 ? (ratio_ * W_k_2) : R(0.0);
                mask mask_19 = fg_isnan(W_k_2) | mask_9 | mask_18 | !(fg_magnitude(chosen_) < FG_INF);
                if (want_grad_W_) suspect |= fg_store(mask_19 ? FG_NAN : chosen_, grad_W_ + m * n_k_ + k_2, k_2_left);
            }
        }
        total_2 += sqrt_2;
        mask_20 |= mask_9;
        fg_add(&total_2_tally_, total_2);
    }
    total_2 = fg_settle(total_2_tally_);
    real product_3 = sqrt_ * total_2;
    real magnitude_5 = fg_magnitude(product_3);
    mask mask_21 = magnitude_5 < FG_INF;
    mask mask_22 = !mask_21;
    mask mask_23 = mask_22 | mask_20;
    real checked_ = mask_23 ? FG_NAN : product_3;
    if (want_value_) suspect |= fg_store_one(checked_, value_);
    return suspect;
}
""",
    ),
)


kl_sparsity = opencl.OpenCLKernel(
    rt.Signature(
        "kl_sparsity",
        (
            rt.Argument("activation", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("rho", domain=rt.Domain(lo=0.0, hi=1.0), default=0.05),
        ),
        sizes={"k": "n_k"},
    ),
    rt.careful_twin(".._careful.regularization", "kl_sparsity", __package__),
    """The divergence of the wanted firing rate rho from each unit's mean activation, summed over the units.

    Arguments:
        activation: shape (..., k), in [0, 1]
        rho: shape (...), in [0, 1], default 0.05

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_kl_sparsity",
                ("in activation", "in rho", "in cotangent"),
                ("value", "grad activation", "grad rho"),
                False,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) mask compute_kl_sparsity(
    input activation_,
    real rho_,
    real cotangent_,
    output value_, bool want_value_,
    output grad_activation_, bool want_grad_activation_,
    output grad_rho_, bool want_grad_rho_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real difference_rho_ = R(1.0) - rho_;
    mask mask_rho_ = rho_ < R(0.0);
    mask mask_rho_2 = rho_ > R(1.0);
    mask mask_rho_3 = rho_ == R(0.0);
    mask mask_ = !mask_rho_3;
    mask mask_2 = difference_rho_ == R(0.0);
    real chosen_ = mask_rho_3 ? R(0.0) : (real)((scalar)n_k_);
    real chosen_2 = mask_2 ? R(0.0) : (real)((scalar)n_k_);
    real difference_ = chosen_ - chosen_2;
    real product_ = R(8.0) * SLACK;
    real product_2 = R(16777216.0) * SLACK;
    real maximum_ = fg_maximum(chosen_, chosen_2);
    real total_ = R(0.0);
    mask mask_5 = 0;
    mask mask_6 = 0;
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        total_4 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real activation_k_ = fg_load(activation_ + k, 1, k_left);
            real difference_2 = activation_k_ - rho_;
            real log1p_ = fg_log1p(-(difference_2 / (activation_k_ - R(1.0))));
            real ratio_ = rho_ / activation_k_;
            mask mask_3 = fg_magnitude(ratio_ - R(1.0)) < R(0.5);
            real chosen_3 = mask_3 ? fg_log1p(-(difference_2 / activation_k_)) : fg_log(ratio_);
            real added_ = fg_weighted(difference_rho_, log1p_) + fg_weighted(rho_, chosen_3);
            mask mask_activation_ = activation_k_ < R(0.0);
            mask mask_activation_2 = activation_k_ > R(1.0);
            real chosen_4 = mask_2 ? R(0.0) : (difference_rho_ / (R(1.0) - activation_k_));
            real added_2 = chosen_4 + (mask_rho_3 ? R(0.0) : (-ratio_));
            mask mask_4 = mask_rho_ | fg_isnan(activation_k_) | mask_activation_ | mask_rho_2 | mask_activation_2 | !(fg_magnitude(added_2) < FG_INF);
            if (want_grad_activation_) suspect |= fg_store(mask_4 ? FG_NAN : fg_weighted(cotangent_, added_2), grad_activation_ + k, k_left);
            total_ += fg_valid(added_, k_left, R(0.0));
            mask_5 |= mask_activation_ | mask_activation_2;
            mask_6 |= (fg_magnitude(ratio_) < TINY) & !mask_3;
            total_2 += fg_valid(log1p_, k_left, R(0.0));
            total_3 += fg_valid(chosen_3, k_left, R(0.0));
            total_4 += fg_valid(fg_magnitude(chosen_3), k_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask mask_7 = mask_ & mask_6;
    real magnitude_ = fg_magnitude(total_);
    mask mask_8 = magnitude_ < FG_INF;
    mask mask_9 = !mask_8;
    mask mask_10 = mask_rho_ | mask_rho_2 | mask_5 | mask_7 | mask_9;
    real checked_ = mask_10 ? FG_NAN : total_;
    real difference_3 = difference_ - total_2;
    real added_3 = difference_3 + total_3;
    real weighted_ = fg_weighted(cotangent_, added_3);
    real magnitude_2 = fg_magnitude(total_3);
    real product_3 = product_ * magnitude_2;
    mask mask_11 = product_3 < total_4;
    real magnitude_3 = fg_magnitude(added_3);
    mask mask_12 = magnitude_3 < FG_INF;
    mask mask_13 = !mask_12;
    real product_4 = product_2 * magnitude_3;
    real magnitude_4 = fg_magnitude(total_2);
    real maximum_2 = fg_maximum(maximum_, magnitude_4);
    real maximum_3 = fg_maximum(maximum_2, magnitude_2);
    mask mask_14 = product_4 < maximum_3;
    mask mask_15 = FULL_PRECISION & mask_14;
    mask mask_16 = mask_rho_ | mask_rho_2 | mask_5 | mask_7 | mask_11 | mask_13 | mask_15;
    real checked_2 = mask_16 ? FG_NAN : weighted_;
    if (want_value_) suspect |= fg_store_one(checked_, value_);
    if (want_grad_rho_) suspect |= fg_store_one(checked_2, grad_rho_);
    return suspect;
}
""",
    ),
)


soft_threshold = opencl.OpenCLKernel(
    rt.Signature(
        "soft_threshold",
        (rt.Argument("x"), rt.Argument("threshold", domain=rt.Domain(lo=0.0, ends="[)"))),
    ),
    rt.careful_twin(".._careful.regularization", "soft_threshold", __package__),
    """x moved towards 0 by the threshold, and no further: the proximal step of l1.

    Arguments:
        x: shape (...), in [-inf, inf]
        threshold: shape (...), in [0, inf)

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_soft_threshold",
                ("in x", "in threshold", "in cotangent"),
                ("value", "grad x", "grad threshold"),
                True,
                False,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_soft_threshold(
    real x,
    real threshold_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_threshold_
) {
    real difference_ = x - threshold_;
    real negated_ = -(threshold_ + x);
    real maximum_ = fg_maximum(R(0.0), negated_);
    real difference_2 = fg_maximum(R(0.0), difference_) - maximum_;
    mask mask_threshold_ = threshold_ < R(0.0);
    real magnitude_ = fg_magnitude(difference_2);
    mask mask_ = mask_threshold_ | (R(262144.0) * SLACK * magnitude_ < maximum_) | !(magnitude_ < FG_INF);
    real chosen_ = (negated_ >= R(0.0)) ? ((negated_ == R(0.0)) ? R(0.5) : R(1.0)) : R(0.0);
    mask mask_2 = difference_ >= R(0.0);
    real chosen_2 = (difference_ == R(0.0)) ? R(0.5) : R(1.0);
    real weighted_ = fg_weighted(cotangent_, chosen_ + (mask_2 ? chosen_2 : R(0.0)));
    mask mask_3 = mask_threshold_ | fg_isnan(threshold_) | fg_isnan(x);
    real weighted_2 = fg_weighted(cotangent_, chosen_ + (mask_2 ? (-chosen_2) : R(0.0)));
    *value_ = mask_ ? FG_NAN : difference_2;
    *grad_x_ = mask_3 ? FG_NAN : weighted_;
    *grad_threshold_ = mask_3 ? FG_NAN : weighted_2;
}
""",
    ),
)


lasso = l1
ridge = l2
weight_decay = l2
shrinkage = soft_threshold
softshrink = soft_threshold
