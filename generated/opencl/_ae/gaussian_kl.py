# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gaussian_kl = opencl.OpenCLKernel(
    rt.Signature(
        "gaussian_kl",
        (rt.Argument("mu", axes=("k",)), rt.Argument("logvar", axes=("k",))),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "ae", "gaussian_kl"),
    """The divergence from the standard normal of a normal with means mu and log-variances logvar.

    Arguments:
        mu: shape (..., k), in [-inf, inf]
        logvar: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_gaussian_kl",
                ("in mu", "in logvar", "in cotangent"),
                ("value", "grad mu", "grad logvar"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask guarded_gaussian_kl(
    input mu_,
    input logvar_,
    real cotangent_,
    output value_, int want_value_,
    output grad_mu_, int want_grad_mu_,
    output grad_logvar_, int want_grad_logvar_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(16.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    mask mask_ = 0;
    real largest_ = -FG_INF;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real mu_k_ = fg_load(mu_ + k, 1);
            real square_mu_ = fg_square(mu_k_);
            real logvar_k_ = fg_load(logvar_ + k, 1);
            real expm1_logvar_ = fg_expm1(logvar_k_);
            real added_ = square_mu_ - logvar_k_ + expm1_logvar_;
            real magnitude_logvar_ = fg_magnitude(logvar_k_);
            real magnitude_ = fg_magnitude(expm1_logvar_);
            real maximum_ = fg_maximum(fg_maximum(square_mu_, magnitude_logvar_), magnitude_);
            real maximum_2 = fg_maximum(fg_maximum(magnitude_logvar_, fg_magnitude(square_mu_)), magnitude_);
            real cleared_ = mask_cotangent_ ? R(0.0) : (fg_isnan(logvar_k_) ? FG_NAN : (cotangent_ * mu_k_));
            real product_2 = R(0.5) * expm1_logvar_;
            real checked_ = (fg_isnan(mu_k_) | !(fg_magnitude(product_2) < FG_INF)) ? FG_NAN : (cotangent_ * product_2);
            if (want_grad_mu_) suspect |= fg_store(cleared_, grad_mu_ + k, k_left, want_grad_mu_);
            if (want_grad_logvar_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_, grad_logvar_ + k, k_left, want_grad_logvar_);
            total_ += fg_valid(added_, k_left, R(0.0));
            mask_ |= product_ * fg_magnitude(added_) < maximum_;
            largest_ = fg_maximum(maximum_2, largest_);
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    largest_ = fg_largest(largest_, team);
    real product_3 = R(0.5) * total_;
    real magnitude_2 = fg_magnitude(product_3);
    mask mask_2 = magnitude_2 < FG_INF;
    mask mask_3 = !mask_2;
    real product_4 = product_ * magnitude_2;
    mask mask_4 = product_4 < largest_;
    mask mask_5 = mask_ & mask_4;
    mask mask_6 = mask_3 | mask_5;
    real checked_2 = mask_6 ? FG_NAN : product_3;
    if (want_value_) suspect |= fg_store_one(checked_2, value_, want_value_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_gaussian_kl",
                ("in mu", "in logvar", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad mu",
                    "check grad mu",
                    "grad logvar",
                    "check grad logvar",
                ),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask attempt_gaussian_kl(
    input mu_,
    input logvar_,
    real cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_mu_, int want_grad_mu_,
    mask *check_grad_mu_, int want_check_grad_mu_,
    output grad_logvar_, int want_grad_logvar_,
    mask *check_grad_logvar_, int want_check_grad_logvar_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(16.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real total_ = R(0.0);
    mask mask_2 = 0;
    real largest_ = -FG_INF;
    mask mask_3 = 0;
    mask mask_4 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real mu_k_ = fg_load(mu_ + k, 1);
            real square_mu_ = fg_square(mu_k_);
            real logvar_k_ = fg_load(logvar_ + k, 1);
            real expm1_logvar_ = fg_expm1(logvar_k_);
            real added_ = square_mu_ - logvar_k_ + expm1_logvar_;
            real magnitude_logvar_ = fg_magnitude(logvar_k_);
            real magnitude_ = fg_magnitude(expm1_logvar_);
            real most_ = fg_most(fg_most(square_mu_, magnitude_logvar_), magnitude_);
            real most_2 = fg_most(fg_most(magnitude_logvar_, fg_magnitude(square_mu_)), magnitude_);
            real product_2 = R(0.5) * expm1_logvar_;
            mask mask_ = fg_exceeds(fg_magnitude(mu_k_), FG_INF) | fg_reaches(fg_magnitude(product_2), FG_INF);
            if (want_grad_mu_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * mu_k_), grad_mu_ + k, k_left, want_grad_mu_);
            if (want_grad_logvar_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * product_2), grad_logvar_ + k, k_left, want_grad_logvar_);
            total_ += fg_valid(added_, k_left, R(0.0));
            mask_2 |= fg_is_below(product_ * fg_magnitude(added_), most_);
            largest_ = fg_most(largest_, most_2);
            mask_3 |= fg_exceeds(magnitude_logvar_, FG_INF);
            mask_4 |= mask_;
        }
        fg_add(&total_tally_, total_);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_2 = fg_anywhere(mask_2, team);
    largest_ = fg_largest(largest_, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    real product_3 = R(0.5) * total_;
    real magnitude_2 = fg_magnitude(product_3);
    real product_4 = product_ * magnitude_2;
    mask mask_5 = fg_is_below(product_4, largest_);
    mask mask_6 = mask_2 & mask_5;
    real checked_ = mask_6 ? FG_NAN : product_3;
    mask mask_7 = fg_reaches(magnitude_2, FG_INF);
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_7;
    if (want_check_grad_mu_) *check_grad_mu_ |= mask_3;
    if (want_check_grad_logvar_) *check_grad_logvar_ |= mask_4;
    return suspect;
}
""",
    ),
)
