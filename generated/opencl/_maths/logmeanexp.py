# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

logmeanexp = opencl.OpenCLKernel(
    rt.Signature("logmeanexp", (rt.Argument("z", axes=("k",)),), sizes={"k": "n_k"}),
    rt.Built("opencl", "maths", "logmeanexp"),
    """The mean of numbers that are held as logarithms.

    Arguments:
        z: shape (..., k), in [-inf, inf]

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_logmeanexp",
                ("in z", "in cotangent"),
                ("value", "grad z"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask guarded_logmeanexp(
    input z,
    real cotangent_,
    output value_, int want_value_,
    output grad_z_, int want_grad_z_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real ratio_ = R(0.03125) / SLACK;
    real difference_ = ratio_ - R(1.0);
    real product_ = R(16.0) * SLACK;
    real product_2 = R(4.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real largest_z_ = -FG_INF;
    EACH(k, 0, n_k_) {
        real z_k_ = fg_load(z + k, 1);
        largest_z_ = fg_maximum(z_k_, largest_z_);
    }
    largest_z_ = fg_largest(largest_z_, team);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real z_k_2 = fg_load(z + k_2, 1);
            real difference_2 = z_k_2 - largest_z_;
            mask mask_ = difference_2 == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_2);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            total_ += fg_valid(mask_ ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_ ? R(1.0) : R(0.0), k_2_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    real difference_3 = total_ - (real)((scalar)n_k_);
    real added_ = difference_3 + total_2;
    real ratio_2 = added_ / (real)((scalar)n_k_);
    real log1p_ = fg_log1p(ratio_2);
    real added_2 = largest_z_ + log1p_;
    mask mask_2 = ratio_2 < difference_;
    real magnitude_ = fg_magnitude(added_);
    real product_3 = product_ * magnitude_;
    real maximum_ = fg_maximum((real)((scalar)n_k_), total_);
    real maximum_2 = fg_maximum(maximum_, total_2);
    mask mask_3 = product_3 < maximum_2;
    real magnitude_2 = fg_magnitude(added_2);
    real product_4 = product_2 * magnitude_2;
    real magnitude_3 = fg_magnitude(log1p_);
    mask mask_4 = product_4 < magnitude_3;
    mask mask_5 = mask_2 | mask_3 | mask_4;
    real checked_ = mask_5 ? FG_NAN : added_2;
    real difference_4 = total_2 - R(1.0);
    real added_3 = total_ + difference_4;
    real added_4 = R(1.0) + added_3;
    if (want_grad_z_) {
        EACH(k_3, 0, n_k_) {
            real z_k_3 = fg_load(z + k_3, 1);
            real difference_5 = z_k_3 - largest_z_;
            real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_5));
            real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (exp_2 / added_4));
            if (want_grad_z_) suspect |= fg_store(cleared_, grad_z_ + k_3, k_3_left, want_grad_z_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_logmeanexp",
                ("in z", "in cotangent"),
                ("value", "grad z"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask attempt_logmeanexp(
    input z,
    real cotangent_,
    output value_, int want_value_,
    output grad_z_, int want_grad_z_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real ratio_ = R(0.03125) / SLACK;
    real difference_ = ratio_ - R(1.0);
    real product_ = R(16.0) * SLACK;
    real product_2 = R(4.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real largest_z_ = -FG_INF;
    EACH(k, 0, n_k_) {
        real z_k_ = fg_load(z + k, 1);
        largest_z_ = fg_maximum(z_k_, largest_z_);
    }
    largest_z_ = fg_largest(largest_z_, team);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real z_k_2 = fg_load(z + k_2, 1);
            real difference_2 = z_k_2 - largest_z_;
            mask mask_ = difference_2 == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_2);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            total_ += fg_valid(mask_ ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_ ? R(1.0) : R(0.0), k_2_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    real difference_3 = total_ - (real)((scalar)n_k_);
    real added_ = difference_3 + total_2;
    real ratio_2 = added_ / (real)((scalar)n_k_);
    real log1p_ = fg_log1p(ratio_2);
    real added_2 = largest_z_ + log1p_;
    mask mask_2 = fg_is_below(ratio_2, difference_);
    real magnitude_ = fg_magnitude(added_);
    real product_3 = product_ * magnitude_;
    real most_ = fg_most((real)((scalar)n_k_), total_);
    real most_2 = fg_most(most_, total_2);
    mask mask_3 = fg_is_below(product_3, most_2);
    real magnitude_2 = fg_magnitude(added_2);
    real product_4 = product_2 * magnitude_2;
    real magnitude_3 = fg_magnitude(log1p_);
    mask mask_4 = fg_is_below(product_4, magnitude_3);
    mask mask_5 = mask_2 | mask_3 | mask_4;
    real checked_ = mask_5 ? FG_NAN : added_2;
    real difference_4 = total_2 - R(1.0);
    real added_3 = total_ + difference_4;
    real added_4 = R(1.0) + added_3;
    if (want_grad_z_) {
        EACH(k_3, 0, n_k_) {
            real z_k_3 = fg_load(z + k_3, 1);
            real difference_5 = z_k_3 - largest_z_;
            real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_5));
            real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (exp_2 / added_4));
            if (want_grad_z_) suspect |= fg_store(cleared_, grad_z_ + k_3, k_3_left, want_grad_z_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}
""",
    ),
)
