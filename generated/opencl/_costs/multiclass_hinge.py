# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

multiclass_hinge = opencl.OpenCLKernel(
    rt.Signature(
        "multiclass_hinge",
        (
            rt.Argument("z", axes=("k",)),
            rt.Argument("label", domain=rt.Domain(lo=0.0, ends="[)", integers=True)),
        ),
        sizes={"k": "n_k"},
        counts=True,
    ),
    rt.Built("opencl", "costs", "multiclass_hinge"),
    """How far the right class's score falls short of leading its best rival by 1.

    Arguments:
        z: shape (..., k), in [-inf, inf]
        label: shape (...), in integers [0, inf)

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_multiclass_hinge",
                ("in z", "in label", "in cotangent"),
                ("value", "grad z"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask guarded_multiclass_hinge(
    input z,
    real label_,
    real cotangent_,
    output value_, int want_value_,
    output grad_z_, int want_grad_z_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real negated_ = -FG_INF;
    mask mask_label_ = label_ < R(0.0);
    mask mask_label_2 = label_ >= R(0.0);
    mask mask_ = label_ < (real)((scalar)n_k_);
    real floor_label_ = floor(label_);
    mask mask_2 = label_ <= floor_label_;
    mask mask_3 = mask_label_2 & mask_ & mask_2;
    mask mask_4 = !mask_3;
    real product_ = R(16777216.0) * SLACK;
    mask mask_label_3 = fg_isnan(label_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real picked_ = FG_NAN;
    PICK(k, label_, n_k_) {
        real z_k_ = (real)(z[k]);
        picked_ = PICKED(k, label_, z_k_, picked_);
    }
    real largest_ = -FG_INF;
    EACH(k_2, 0, n_k_) {
        mask mask_5 = fg_positions(k_2) == label_;
        real z_k_2 = fg_load(z + k_2, 1);
        real chosen_ = mask_5 ? negated_ : z_k_2;
        largest_ = fg_maximum(chosen_, largest_);
    }
    largest_ = fg_largest(largest_, team);
    real difference_ = R(1.0) - picked_;
    real added_ = difference_ + largest_;
    real maximum_ = fg_maximum(R(0.0), added_);
    real magnitude_ = fg_magnitude(added_);
    real product_2 = product_ * magnitude_;
    real magnitude_2 = fg_magnitude(largest_);
    real maximum_2 = fg_maximum(R(1.0), magnitude_2);
    real magnitude_3 = fg_magnitude(picked_);
    real maximum_3 = fg_maximum(maximum_2, magnitude_3);
    mask mask_6 = product_2 < maximum_3;
    mask mask_7 = FULL_PRECISION & mask_6;
    mask mask_8 = mask_label_ | mask_4 | mask_7;
    real checked_ = mask_8 ? FG_NAN : maximum_;
    mask mask_9 = added_ >= R(0.0);
    mask mask_10 = added_ == R(0.0);
    real chosen_2 = mask_10 ? R(0.5) : R(1.0);
    real negated_2 = -chosen_2;
    mask mask_11 = fg_isnan(added_);
    mask mask_12 = mask_11 | mask_7;
    real total_ = R(0.0);
    mask mask_16 = 0;
    if (want_grad_z_) {
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            EACH(k_3, start, min(start + BLOCK, n_k_)) {
                mask mask_13 = fg_positions(k_3) == label_;
                real z_k_3 = fg_load(z + k_3, 1);
                real chosen_3 = mask_13 ? negated_ : z_k_3;
                mask mask_14 = chosen_3 == largest_;
                mask mask_15 = fg_isnan(chosen_3 - largest_);
                total_ += fg_valid(mask_14 ? R(1.0) : R(0.0), k_3_left, R(0.0));
                mask_16 |= mask_15;
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        mask_16 = fg_anywhere(mask_16, team);
    }
    real ratio_ = chosen_2 / total_;
    mask mask_17 = total_ > R(1.0);
    mask mask_18 = mask_10 & mask_17;
    mask mask_19 = mask_11 | mask_16 | mask_7;
    if (want_grad_z_) {
        EACH(k_4, 0, n_k_) {
            mask mask_20 = label_ == fg_positions(k_4);
            mask mask_21 = fg_positions(k_4) == label_;
            mask mask_22 = !mask_21;
            real z_k_4 = fg_load(z + k_4, 1);
            real chosen_4 = mask_21 ? negated_ : z_k_4;
            mask mask_23 = chosen_4 == largest_;
            real added_2 = (mask_20 ? negated_2 : R(0.0)) + ((mask_22 & mask_23) ? ratio_ : R(0.0));
            mask mask_24 = fg_isnan(chosen_4 - largest_);
            mask mask_25 = (mask_22 & mask_24) | (mask_22 & mask_23 & mask_19) | (mask_20 & mask_12);
            mask mask_26 = mask_label_ | fg_isnan(z_k_4) | mask_label_3 | mask_4 | mask_11 | mask_18 | mask_7 | (mask_9 & mask_25);
            real checked_2 = mask_26 ? FG_NAN : (cotangent_ * (mask_9 ? added_2 : R(0.0)));
            if (want_grad_z_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_2, grad_z_ + k_4, k_4_left, want_grad_z_);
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
                "attempt_multiclass_hinge",
                ("in z", "in label", "in cotangent"),
                ("value", "check value", "grad z", "check grad z"),
                False,
                ("k",),
                1,
                0,
            ),
        ),
        source="""
static inline mask attempt_multiclass_hinge(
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
    real negated_ = -FG_INF;
    real product_ = R(16777216.0) * SLACK;
    mask mask_label_ = fg_is_negative(label_);
    mask mask_label_2 = label_ >= R(0.0);
    mask mask_ = label_ < (real)((scalar)n_k_);
    real floor_label_ = floor(label_);
    mask mask_2 = label_ <= floor_label_;
    mask mask_3 = mask_label_2 & mask_ & mask_2;
    mask mask_4 = !mask_3;
    mask mask_5 = mask_label_ | mask_4;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_label_ = fg_magnitude(label_);
    mask mask_6 = fg_exceeds(magnitude_label_, FG_INF);
    real picked_ = FG_NAN;
    if (want_value_ || want_grad_z_ || want_check_grad_z_) {
        PICK(k, label_, n_k_) {
            real z_k_ = (real)(z[k]);
            picked_ = PICKED(k, label_, z_k_, picked_);
        }
    }
    real largest_ = -FG_INF;
    mask mask_8 = 0;
    if (want_value_ || want_grad_z_ || want_check_grad_z_) {
        EACH(k_2, 0, n_k_) {
            mask mask_7 = fg_positions(k_2) == label_;
            real z_k_2 = fg_load(z + k_2, 1);
            real chosen_ = mask_7 ? negated_ : z_k_2;
            largest_ = fg_maximum(chosen_, largest_);
            mask_8 |= fg_exceeds(fg_magnitude(z_k_2), FG_INF);
        }
        largest_ = fg_largest(largest_, team);
        mask_8 = fg_anywhere(mask_8, team);
    }
    real difference_ = R(1.0) - picked_;
    real added_ = difference_ + largest_;
    real maximum_ = fg_maximum(R(0.0), added_);
    real magnitude_ = fg_magnitude(added_);
    real product_2 = product_ * magnitude_;
    real magnitude_2 = fg_magnitude(largest_);
    real most_ = fg_most(R(1.0), magnitude_2);
    real magnitude_3 = fg_magnitude(picked_);
    real most_2 = fg_most(most_, magnitude_3);
    mask mask_9 = fg_is_below(product_2, most_2);
    mask mask_10 = FULL_PRECISION & mask_9;
    real checked_ = mask_10 ? FG_NAN : maximum_;
    mask mask_11 = added_ >= R(0.0);
    mask mask_12 = added_ == R(0.0);
    real chosen_2 = mask_12 ? R(0.5) : R(1.0);
    real negated_2 = -chosen_2;
    mask mask_13 = fg_exceeds(magnitude_, FG_INF);
    mask mask_14 = mask_13 | mask_10;
    mask mask_15 = mask_label_ | mask_6 | mask_8 | mask_4 | mask_12;
    real total_ = R(0.0);
    mask mask_19 = 0;
    if (want_grad_z_) {
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            EACH(k_3, start, min(start + BLOCK, n_k_)) {
                mask mask_16 = fg_positions(k_3) == label_;
                real z_k_3 = fg_load(z + k_3, 1);
                real chosen_3 = mask_16 ? negated_ : z_k_3;
                mask mask_17 = chosen_3 == largest_;
                mask mask_18 = fg_exceeds(fg_magnitude(chosen_3 - largest_), FG_INF);
                total_ += fg_valid(mask_17 ? R(1.0) : R(0.0), k_3_left, R(0.0));
                mask_19 |= mask_18;
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        mask_19 = fg_anywhere(mask_19, team);
    }
    real ratio_ = chosen_2 / total_;
    mask mask_20 = mask_13 | mask_19 | mask_10;
    if (want_grad_z_) {
        EACH(k_4, 0, n_k_) {
            mask mask_21 = label_ == fg_positions(k_4);
            mask mask_22 = fg_positions(k_4) == label_;
            mask mask_23 = !mask_22;
            real z_k_4 = fg_load(z + k_4, 1);
            real chosen_4 = mask_22 ? negated_ : z_k_4;
            mask mask_24 = chosen_4 == largest_;
            real added_2 = (mask_21 ? negated_2 : R(0.0)) + ((mask_23 & mask_24) ? ratio_ : R(0.0));
            mask mask_25 = fg_exceeds(fg_magnitude(chosen_4 - largest_), FG_INF);
            mask mask_26 = (mask_23 & mask_25) | (mask_21 & mask_14) | (mask_23 & mask_24 & mask_20);
            real checked_2 = UNLESS((mask_13) | (mask_10) | (mask_11), mask_13 | mask_10 | (mask_11 & mask_26), cotangent_ * (mask_11 ? added_2 : R(0.0)));
            if (want_grad_z_) suspect |= fg_store(mask_cotangent_ ? R(0.0) : checked_2, grad_z_ + k_4, k_4_left, want_grad_z_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_5;
    if (want_check_grad_z_) *check_grad_z_ |= mask_15;
    return suspect;
}
""",
    ),
)
