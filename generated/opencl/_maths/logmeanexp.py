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
    real product_2 = R(16777216.0) * SLACK;
    real chosen_ = FULL_PRECISION ? R(4294967296.0) : product_2;
    real product_3 = R(4.0) * SLACK;
    mask mask_ = (real)((scalar)n_k_) > R(12.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real largest_z_ = -FG_INF;
    EACH(k, 0, n_k_) {
        real z_k_ = fg_load(z + k, 1);
        largest_z_ = fg_maximum(z_k_, largest_z_);
    }
    largest_z_ = fg_largest(largest_z_, team);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    mask mask_4 = 0;
    real total_3 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real z_k_2 = fg_load(z + k_2, 1);
            real difference_2 = z_k_2 - largest_z_;
            mask mask_2 = difference_2 == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_2);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            mask mask_3 = z_k_2 == largest_z_;
            total_ += fg_valid(mask_2 ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_2 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            mask_4 |= !mask_2;
            total_3 += fg_valid(mask_3 ? R(1.0) : R(0.0), k_2_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_4 = fg_anywhere(mask_4, team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    real difference_3 = total_ - (real)((scalar)n_k_);
    real added_ = difference_3 + total_2;
    real ratio_2 = added_ / (real)((scalar)n_k_);
    real log1p_ = fg_log1p(ratio_2);
    real added_2 = largest_z_ + log1p_;
    mask mask_5 = ratio_2 < difference_;
    real magnitude_ = fg_magnitude(added_);
    real product_4 = product_ * magnitude_;
    real maximum_ = fg_maximum((real)((scalar)n_k_), total_);
    real maximum_2 = fg_maximum(maximum_, total_2);
    mask mask_6 = product_4 < maximum_2;
    real magnitude_2 = fg_magnitude(added_2);
    real product_5 = chosen_ * magnitude_2;
    real magnitude_3 = fg_magnitude(log1p_);
    mask mask_7 = product_5 < magnitude_3;
    real added_3 = R(1.0) + ratio_2;
    real product_6 = (real)((scalar)n_k_) * added_3;
    real difference_4 = total_2 - R(1.0);
    real added_4 = total_ + difference_4;
    real added_5 = R(1.0) + added_4;
    real total_4 = R(0.0);
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_4 = R(0.0);
        EACH(k_3, start, min(start + BLOCK, n_k_)) {
            real z_k_3 = fg_load(z + k_3, 1);
            real difference_5 = z_k_3 - largest_z_;
            mask mask_8 = difference_5 == R(0.0);
            real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_5));
            real ratio_3 = exp_2 / product_6;
            real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (exp_2 / added_5));
            if (want_grad_z_) suspect |= fg_store(cleared_, grad_z_ + k_3, k_3_left, want_grad_z_);
            total_4 += fg_valid(mask_8 ? R(0.0) : (-ratio_3), k_3_left, R(0.0));
        }
        fg_add(&total_4_tally_, total_4);
    }
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    real chosen_2 = mask_4 ? total_4 : R(0.0);
    real added_6 = R(1.0) + chosen_2;
    real ratio_4 = added_6 / total_3;
    real total_5 = R(0.0);
    if (want_value_) {
        fg_tally total_5_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_5 = R(0.0);
            EACH(k_4, start, min(start + BLOCK, n_k_)) {
                real z_k_4 = fg_load(z + k_4, 1);
                real difference_6 = z_k_4 - largest_z_;
                mask mask_9 = difference_6 == R(0.0);
                real exp_3 = KEPT(kept_exp_, k_4, n_k_, fg_exp_nonpositive(difference_6));
                real ratio_5 = exp_3 / product_6;
                mask mask_10 = z_k_4 == largest_z_;
                real added_7 = (mask_9 ? R(0.0) : ratio_5) + (mask_10 ? ratio_4 : R(0.0));
                total_5 += fg_valid(fg_magnitude(z_k_4 * added_7), k_4_left, R(0.0));
            }
            fg_add(&total_5_tally_, total_5);
        }
        total_5 = fg_total(fg_settle(total_5_tally_), team);
    }
    mask mask_11 = total_5 < FG_INF;
    mask mask_12 = mask_ & mask_11;
    real chosen_3 = mask_12 ? total_5 : R(0.0);
    real product_7 = R(0.25) * chosen_3;
    real added_8 = magnitude_2 + product_7;
    real product_8 = product_3 * added_8;
    mask mask_13 = product_8 < magnitude_3;
    mask mask_14 = mask_5 | mask_6 | mask_7 | mask_13;
    real checked_ = mask_14 ? FG_NAN : added_2;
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
    real product_2 = R(16777216.0) * SLACK;
    real chosen_ = FULL_PRECISION ? R(4294967296.0) : product_2;
    real product_3 = R(4.0) * SLACK;
    mask mask_ = (real)((scalar)n_k_) > R(12.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real largest_z_ = -FG_INF;
    EACH(k, 0, n_k_) {
        real z_k_ = fg_load(z + k, 1);
        largest_z_ = fg_maximum(z_k_, largest_z_);
    }
    largest_z_ = fg_largest(largest_z_, team);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    mask mask_4 = 0;
    real total_3 = R(0.0);
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real z_k_2 = fg_load(z + k_2, 1);
            real difference_2 = z_k_2 - largest_z_;
            mask mask_2 = difference_2 == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_2);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            mask mask_3 = z_k_2 == largest_z_;
            total_ += fg_valid(mask_2 ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_2 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            mask_4 |= !mask_2;
            total_3 += fg_valid(mask_3 ? R(1.0) : R(0.0), k_2_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_4 = fg_anywhere(mask_4, team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    real difference_3 = total_ - (real)((scalar)n_k_);
    real added_ = difference_3 + total_2;
    real ratio_2 = added_ / (real)((scalar)n_k_);
    real log1p_ = fg_log1p(ratio_2);
    real added_2 = largest_z_ + log1p_;
    mask mask_5 = fg_is_below(ratio_2, difference_);
    real magnitude_ = fg_magnitude(added_);
    real product_4 = product_ * magnitude_;
    real most_ = fg_most((real)((scalar)n_k_), total_);
    real most_2 = fg_most(most_, total_2);
    mask mask_6 = fg_is_below(product_4, most_2);
    real magnitude_2 = fg_magnitude(added_2);
    real product_5 = chosen_ * magnitude_2;
    real magnitude_3 = fg_magnitude(log1p_);
    mask mask_7 = fg_is_below(product_5, magnitude_3);
    real added_3 = R(1.0) + ratio_2;
    real product_6 = (real)((scalar)n_k_) * added_3;
    real difference_4 = total_2 - R(1.0);
    real added_4 = total_ + difference_4;
    real added_5 = R(1.0) + added_4;
    real total_4 = R(0.0);
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_4 = R(0.0);
        EACH(k_3, start, min(start + BLOCK, n_k_)) {
            real z_k_3 = fg_load(z + k_3, 1);
            real difference_5 = z_k_3 - largest_z_;
            mask mask_8 = difference_5 == R(0.0);
            real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_5));
            real ratio_3 = exp_2 / product_6;
            real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * (exp_2 / added_5));
            if (want_grad_z_) suspect |= fg_store(cleared_, grad_z_ + k_3, k_3_left, want_grad_z_);
            total_4 += fg_valid(mask_8 ? R(0.0) : (-ratio_3), k_3_left, R(0.0));
        }
        fg_add(&total_4_tally_, total_4);
    }
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    real chosen_2 = mask_4 ? total_4 : R(0.0);
    real added_6 = R(1.0) + chosen_2;
    real ratio_4 = added_6 / total_3;
    real total_5 = R(0.0);
    if (want_value_) {
        fg_tally total_5_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_5 = R(0.0);
            EACH(k_4, start, min(start + BLOCK, n_k_)) {
                real z_k_4 = fg_load(z + k_4, 1);
                real difference_6 = z_k_4 - largest_z_;
                mask mask_9 = difference_6 == R(0.0);
                real exp_3 = KEPT(kept_exp_, k_4, n_k_, fg_exp_nonpositive(difference_6));
                real ratio_5 = exp_3 / product_6;
                mask mask_10 = z_k_4 == largest_z_;
                real added_7 = (mask_9 ? R(0.0) : ratio_5) + (mask_10 ? ratio_4 : R(0.0));
                total_5 += fg_valid(fg_magnitude(z_k_4 * added_7), k_4_left, R(0.0));
            }
            fg_add(&total_5_tally_, total_5);
        }
        total_5 = fg_total(fg_settle(total_5_tally_), team);
    }
    mask mask_11 = total_5 < FG_INF;
    mask mask_12 = mask_ & mask_11;
    real chosen_3 = mask_12 ? total_5 : R(0.0);
    real product_7 = R(0.25) * chosen_3;
    real added_8 = magnitude_2 + product_7;
    real product_8 = product_3 * added_8;
    mask mask_13 = fg_is_below(product_8, magnitude_3);
    mask mask_14 = mask_5 | mask_6 | mask_7 | mask_13;
    real checked_ = mask_14 ? FG_NAN : added_2;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}
""",
    ),
)
