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
    real product_ = R(1048576.0) * SLACK;
    real product_2 = TINY * R(524288.0);
    real product_3 = R(64.0) * SLACK;
    real product_4 = R(4096.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real largest_z_ = -FG_INF;
    EACH(k, 0, n_k_) {
        real z_k_ = fg_load(z + k, 1);
        largest_z_ = fg_maximum(z_k_, largest_z_);
    }
    largest_z_ = fg_largest(largest_z_, team);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    mask mask_8 = 0;
    real largest_ = -FG_INF;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real z_k_2 = fg_load(z + k_2, 1);
            real difference_ = z_k_2 - largest_z_;
            mask mask_5 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real chosen_ = mask_5 ? R(0.0) : exp_;
            real magnitude_ = fg_magnitude(difference_);
            real magnitude_2 = fg_magnitude(chosen_);
            real added_ = (mask_5 ? R(0.0) : (magnitude_ * exp_ + exp_ + TINY)) + magnitude_2;
            mask mask_6 = product_3 < fg_magnitude(difference_);
            mask mask_7 = !mask_5;
            total_ += fg_valid(chosen_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_5 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            total_3 += fg_valid(added_, k_2_left, R(0.0));
            mask_8 |= mask_6 & mask_7;
            largest_ = fg_most(largest_, magnitude_2);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_8 = fg_anywhere(mask_8, team);
    largest_ = fg_largest(largest_, team);
    real picked_ = FG_NAN;
    real picked_2 = FG_NAN;
    if (want_grad_z_) {
        PICK(k_3, label_, n_k_) {
            real z_k_3 = (real)(z[k_3]);
            real difference_2 = z_k_3 - largest_z_;
            mask mask_9 = difference_2 == R(0.0);
            picked_ = PICKED(k_3, label_, mask_9 ? R(0.0) : (-R(1.0)), picked_);
            picked_2 = PICKED(k_3, label_, mask_9 ? (-R(1.0)) : R(0.0), picked_2);
        }
    }
    real difference_3 = total_2 - R(1.0);
    real added_2 = total_ + difference_3;
    real log1p_ = fg_log1p(added_2);
    real magnitude_3 = fg_magnitude(difference_3);
    real added_3 = total_2 + magnitude_3;
    real added_4 = total_3 + added_3;
    real magnitude_4 = fg_magnitude(added_2);
    real added_5 = added_4 + magnitude_4;
    real added_6 = R(1.0) + added_2;
    real ratio_ = R(1.0) / added_6;
    real magnitude_5 = fg_magnitude(ratio_);
    real product_5 = added_5 * magnitude_5;
    real magnitude_6 = fg_magnitude(log1p_);
    real added_7 = product_5 + magnitude_6;
    real added_8 = added_7 + TINY;
    real added_9 = picked_2 + picked_;
    real product_6 = added_9 * ratio_;
    real magnitude_7 = fg_magnitude(total_);
    real product_7 = R(4.0) * largest_;
    mask mask_10 = magnitude_7 <= product_7;
    mask mask_11 = mask_8 & mask_10;
    real picked_3 = FG_NAN;
    real picked_4 = FG_NAN;
    if (want_value_) {
        PICK(k_4, label_, n_k_) {
            real z_k_4 = (real)(z[k_4]);
            real difference_4 = z_k_4 - largest_z_;
            real difference_5 = difference_4 - log1p_;
            real magnitude_8 = fg_magnitude(difference_4);
            picked_3 = PICKED(k_4, label_, difference_5, picked_3);
            picked_4 = PICKED(k_4, label_, magnitude_8 + added_8 + fg_magnitude(difference_5), picked_4);
        }
    }
    if (want_grad_z_) {
        EACH(k_5, 0, n_k_) {
            real z_k_5 = fg_load(z + k_5, 1);
            real difference_6 = z_k_5 - largest_z_;
            mask mask_12 = difference_6 == R(0.0);
            real chosen_2 = (label_ == fg_positions(k_5)) ? (-R(1.0)) : R(0.0);
            real added_10 = total_ * chosen_2 - picked_ + (total_2 * chosen_2 - picked_2);
            real exp_2 = KEPT(kept_exp_, k_5, n_k_, fg_exp_nonpositive(difference_6));
            real product_8 = product_6 * exp_2;
            real difference_7 = chosen_2 - product_8;
            real product_9 = cotangent_ * (mask_12 ? (ratio_ * added_10) : difference_7);
            mask mask_13 = !mask_12;
            mask mask_14 = product_3 < fg_magnitude(difference_6);
            mask mask_15 = product_4 * fg_magnitude(difference_7) < fg_magnitude(product_8);
            mask mask_16 = mask_label_ | mask_4 | mask_11 | (mask_13 & ((mask_14 & mask_10) | (mask_10 & mask_15)));
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_16 ? FG_NAN : product_9);
            if (want_grad_z_) suspect |= fg_store(cleared_, grad_z_ + k_5, k_5_left, want_grad_z_);
        }
    }
    real negated_ = -picked_3;
    real magnitude_9 = fg_magnitude(picked_3);
    real product_10 = product_ * magnitude_9;
    real added_11 = product_10 + product_2;
    mask mask_17 = picked_4 < added_11;
    mask mask_18 = !mask_17;
    mask mask_19 = mask_label_ | mask_4 | mask_18;
    real checked_ = mask_19 ? FG_NAN : negated_;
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
    real product_ = R(1048576.0) * SLACK;
    real product_2 = TINY * R(524288.0);
    mask mask_label_ = fg_is_negative(label_);
    mask mask_label_2 = label_ >= R(0.0);
    mask mask_ = label_ < (real)((scalar)n_k_);
    real floor_label_ = floor(label_);
    mask mask_2 = label_ <= floor_label_;
    mask mask_3 = mask_label_2 & mask_ & mask_2;
    mask mask_4 = !mask_3;
    mask mask_5 = mask_label_ | mask_4;
    real product_3 = R(64.0) * SLACK;
    real product_4 = R(4096.0) * SLACK;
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
    real total_3 = R(0.0);
    mask mask_9 = 0;
    real largest_ = -FG_INF;
    if (want_value_ || want_grad_z_) {
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        fg_tally total_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            total_3 = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real z_k_2 = fg_load(z + k_2, 1);
                real difference_ = z_k_2 - largest_z_;
                mask mask_6 = difference_ == R(0.0);
                real exp_ = fg_exp_nonpositive(difference_);
                KEEP(kept_exp_, k_2, n_k_, exp_);
                real chosen_ = mask_6 ? R(0.0) : exp_;
                real magnitude_ = fg_magnitude(difference_);
                real magnitude_2 = fg_magnitude(chosen_);
                real added_ = (mask_6 ? R(0.0) : (magnitude_ * exp_ + exp_ + TINY)) + magnitude_2;
                mask mask_7 = !mask_6;
                mask mask_8 = fg_is_below(product_3, -difference_);
                total_ += fg_valid(chosen_, k_2_left, R(0.0));
                total_2 += fg_valid(mask_6 ? R(1.0) : R(0.0), k_2_left, R(0.0));
                total_3 += fg_valid(added_, k_2_left, R(0.0));
                mask_9 |= mask_7 & mask_8;
                largest_ = fg_most(largest_, magnitude_2);
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
            fg_add(&total_3_tally_, total_3);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        mask_9 = fg_anywhere(mask_9, team);
        largest_ = fg_largest(largest_, team);
    }
    real picked_ = FG_NAN;
    real picked_2 = FG_NAN;
    if (want_grad_z_) {
        PICK(k_3, label_, n_k_) {
            real z_k_3 = (real)(z[k_3]);
            real difference_2 = z_k_3 - largest_z_;
            mask mask_10 = difference_2 == R(0.0);
            picked_ = PICKED(k_3, label_, mask_10 ? R(0.0) : (-R(1.0)), picked_);
            picked_2 = PICKED(k_3, label_, mask_10 ? (-R(1.0)) : R(0.0), picked_2);
        }
    }
    real difference_3 = total_2 - R(1.0);
    real added_2 = total_ + difference_3;
    real log1p_ = fg_log1p(added_2);
    real magnitude_3 = fg_magnitude(difference_3);
    real added_3 = total_2 + magnitude_3;
    real added_4 = total_3 + added_3;
    real magnitude_4 = fg_magnitude(added_2);
    real added_5 = added_4 + magnitude_4;
    real added_6 = R(1.0) + added_2;
    real ratio_ = R(1.0) / added_6;
    real magnitude_5 = fg_magnitude(ratio_);
    real product_5 = added_5 * magnitude_5;
    real magnitude_6 = fg_magnitude(log1p_);
    real added_7 = product_5 + magnitude_6;
    real added_8 = added_7 + TINY;
    real added_9 = picked_2 + picked_;
    real product_6 = added_9 * ratio_;
    real product_7 = R(4.0) * largest_;
    mask mask_11 = total_ <= product_7;
    mask mask_12 = mask_9 & mask_11;
    real picked_3 = FG_NAN;
    real picked_4 = FG_NAN;
    if (want_value_) {
        PICK(k_4, label_, n_k_) {
            real z_k_4 = (real)(z[k_4]);
            real difference_4 = z_k_4 - largest_z_;
            real difference_5 = difference_4 - log1p_;
            real magnitude_7 = fg_magnitude(difference_4);
            picked_3 = PICKED(k_4, label_, difference_5, picked_3);
            picked_4 = PICKED(k_4, label_, magnitude_7 + added_8 + fg_magnitude(difference_5), picked_4);
        }
    }
    if (want_grad_z_) {
        EACH(k_5, 0, n_k_) {
            real z_k_5 = fg_load(z + k_5, 1);
            real difference_6 = z_k_5 - largest_z_;
            mask mask_13 = difference_6 == R(0.0);
            real chosen_2 = (label_ == fg_positions(k_5)) ? (-R(1.0)) : R(0.0);
            real added_10 = total_ * chosen_2 - picked_ + (total_2 * chosen_2 - picked_2);
            real exp_2 = KEPT(kept_exp_, k_5, n_k_, fg_exp_nonpositive(difference_6));
            real product_8 = product_6 * exp_2;
            real difference_7 = chosen_2 - product_8;
            real product_9 = cotangent_ * (mask_13 ? (ratio_ * added_10) : difference_7);
            mask mask_14 = !mask_13;
            mask mask_15 = fg_is_below(product_3, -difference_6);
            mask mask_16 = fg_is_below(product_4 * fg_magnitude(difference_7), -product_8);
            mask mask_17 = mask_12 | (mask_14 & ((mask_15 & mask_11) | (mask_11 & mask_16)));
            real cleared_ = mask_cotangent_ ? R(0.0) : (mask_17 ? FG_NAN : product_9);
            if (want_grad_z_) suspect |= fg_store(cleared_, grad_z_ + k_5, k_5_left, want_grad_z_);
        }
    }
    real negated_ = -picked_3;
    real magnitude_8 = fg_magnitude(picked_3);
    real product_10 = product_ * magnitude_8;
    real added_11 = product_10 + product_2;
    mask mask_18 = picked_4 < added_11;
    mask mask_19 = !mask_18;
    real checked_ = mask_19 ? FG_NAN : negated_;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_5;
    if (want_check_grad_z_) *check_grad_z_ |= mask_5;
    return suspect;
}
""",
    ),
)
