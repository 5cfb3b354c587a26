# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

sparse_crossentropy = opencl.OpenCLKernel(
    rt.Signature(
        "sparse_crossentropy",
        (
            rt.Argument("z", axes=("k",)),
            rt.Argument("label", domain=rt.Domain(lo=0.0, ends="[)", integers=True)),
        ),
        sizes={"k": "n_k"},
        counts=True,
    ),
    rt.Built("opencl", "costs", "sparse_crossentropy"),
    """Categorical cross-entropy against the number of the right class, counted from 0.

    Arguments:
        z: shape (..., k), in [-inf, inf]
        label: shape (...), in integers [0, inf)

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_sparse_crossentropy",
                ("in z", "in label", "in cotangent"),
                ("value", "grad z"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask guarded_sparse_crossentropy(
    input z,
    real label_,
    real cotangent_,
    output value_, int want_value_,
    output grad_z_, int want_grad_z_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    mask mask_label_ = label_ < R(0.0);
    mask mask_label_2 = label_ >= R(0.0);
    mask mask_ = label_ < (real)((scalar)n_k_);
    real floor_label_ = floor(label_);
    mask mask_2 = label_ <= floor_label_;
    mask mask_3 = mask_label_2 & mask_ & mask_2;
    mask mask_4 = !mask_3;
    mask mask_5 = mask_label_ | mask_4;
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
            real difference_ = z_k_2 - largest_z_;
            mask mask_6 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            total_ += fg_valid(mask_6 ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_6 ? R(1.0) : R(0.0), k_2_left, R(0.0));
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    real picked_ = FG_NAN;
    real picked_2 = FG_NAN;
    if (want_grad_z_) {
        PICK(k_3, label_, n_k_) {
            real z_k_3 = (real)(z[k_3]);
            real difference_2 = z_k_3 - largest_z_;
            mask mask_7 = difference_2 == R(0.0);
            picked_ = PICKED(k_3, label_, mask_7 ? R(0.0) : (-R(1.0)), picked_);
            picked_2 = PICKED(k_3, label_, mask_7 ? (-R(1.0)) : R(0.0), picked_2);
        }
    }
    real difference_3 = total_2 - R(1.0);
    real added_ = total_ + difference_3;
    real log1p_ = fg_log1p(added_);
    real added_2 = R(1.0) + added_;
    real ratio_ = R(1.0) / added_2;
    real added_3 = picked_2 + picked_;
    real product_ = added_3 * ratio_;
    real picked_3 = FG_NAN;
    if (want_value_) {
        PICK(k_4, label_, n_k_) {
            real z_k_4 = (real)(z[k_4]);
            real difference_4 = z_k_4 - largest_z_;
            picked_3 = PICKED(k_4, label_, difference_4 - log1p_, picked_3);
        }
    }
    if (want_grad_z_) {
        EACH(k_5, 0, n_k_) {
            real z_k_5 = fg_load(z + k_5, 1);
            real difference_5 = z_k_5 - largest_z_;
            mask mask_8 = difference_5 == R(0.0);
            real chosen_ = (label_ == fg_positions(k_5)) ? (-R(1.0)) : R(0.0);
            real added_4 = total_ * chosen_ - picked_ + (total_2 * chosen_ - picked_2);
            real exp_2 = KEPT(kept_exp_, k_5, n_k_, fg_exp_nonpositive(difference_5));
            real chosen_2 = mask_8 ? (ratio_ * added_4) : (chosen_ - product_ * exp_2);
            real cleared_ = mask_cotangent_ ? R(0.0) : UNLESS((mask_5), mask_5, cotangent_ * chosen_2);
            if (want_grad_z_) suspect |= fg_store(cleared_, grad_z_ + k_5, k_5_left, want_grad_z_);
        }
    }
    real negated_ = -picked_3;
    real checked_ = mask_5 ? FG_NAN : negated_;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_sparse_crossentropy",
                ("in z", "in label", "in cotangent"),
                ("value", "check value", "grad z", "check grad z"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask attempt_sparse_crossentropy(
    input z,
    real label_,
    real cotangent_,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_z_, int want_grad_z_,
    mask *check_grad_z_, int want_check_grad_z_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    mask mask_label_ = fg_is_negative(label_);
    mask mask_label_2 = label_ >= R(0.0);
    mask mask_ = label_ < (real)((scalar)n_k_);
    real floor_label_ = floor(label_);
    mask mask_2 = label_ <= floor_label_;
    mask mask_3 = mask_label_2 & mask_ & mask_2;
    mask mask_4 = !mask_3;
    mask mask_5 = mask_label_ | mask_4;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real largest_z_ = -FG_INF;
    if (want_value_ || want_grad_z_) {
        EACH(k, 0, n_k_) {
            real z_k_ = fg_load(z + k, 1);
            largest_z_ = fg_maximum(z_k_, largest_z_);
        }
        largest_z_ = fg_largest(largest_z_, team);
    }
    real total_ = R(0.0);
    real total_2 = R(0.0);
    if (want_value_ || want_grad_z_) {
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real z_k_2 = fg_load(z + k_2, 1);
                real difference_ = z_k_2 - largest_z_;
                mask mask_6 = difference_ == R(0.0);
                real exp_ = fg_exp_nonpositive(difference_);
                KEEP(kept_exp_, k_2, n_k_, exp_);
                total_ += fg_valid(mask_6 ? R(0.0) : exp_, k_2_left, R(0.0));
                total_2 += fg_valid(mask_6 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
    }
    real picked_ = FG_NAN;
    real picked_2 = FG_NAN;
    if (want_grad_z_) {
        PICK(k_3, label_, n_k_) {
            real z_k_3 = (real)(z[k_3]);
            real difference_2 = z_k_3 - largest_z_;
            mask mask_7 = difference_2 == R(0.0);
            picked_ = PICKED(k_3, label_, mask_7 ? R(0.0) : (-R(1.0)), picked_);
            picked_2 = PICKED(k_3, label_, mask_7 ? (-R(1.0)) : R(0.0), picked_2);
        }
    }
    real difference_3 = total_2 - R(1.0);
    real added_ = total_ + difference_3;
    real log1p_ = fg_log1p(added_);
    real added_2 = R(1.0) + added_;
    real ratio_ = R(1.0) / added_2;
    real added_3 = picked_2 + picked_;
    real product_ = added_3 * ratio_;
    real picked_3 = FG_NAN;
    if (want_value_) {
        PICK(k_4, label_, n_k_) {
            real z_k_4 = (real)(z[k_4]);
            real difference_4 = z_k_4 - largest_z_;
            picked_3 = PICKED(k_4, label_, difference_4 - log1p_, picked_3);
        }
    }
    if (want_grad_z_) {
        EACH(k_5, 0, n_k_) {
            real z_k_5 = fg_load(z + k_5, 1);
            real difference_5 = z_k_5 - largest_z_;
            mask mask_8 = difference_5 == R(0.0);
            real chosen_ = (label_ == fg_positions(k_5)) ? (-R(1.0)) : R(0.0);
            real added_4 = total_ * chosen_ - picked_ + (total_2 * chosen_ - picked_2);
            real exp_2 = KEPT(kept_exp_, k_5, n_k_, fg_exp_nonpositive(difference_5));
            real chosen_2 = mask_8 ? (ratio_ * added_4) : (chosen_ - product_ * exp_2);
            if (want_grad_z_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : (cotangent_ * chosen_2), grad_z_ + k_5, k_5_left, want_grad_z_);
        }
    }
    real negated_ = -picked_3;
    if (want_value_) suspect |= fg_store_one(negated_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_5;
    if (want_check_grad_z_) *check_grad_z_ |= mask_5;
    return suspect;
}
""",
    ),
)
