# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

log_softmax = opencl.OpenCLKernel(
    rt.Signature(
        "log_softmax",
        (rt.Argument("z", axes=("k",)),),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.careful_twin("..._careful.nnet", "log_softmax", __package__),
    """Scores turned into log-probabilities.

    Arguments:
        z: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [-inf, 0]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_log_softmax", ("in z", "in cotangent"), ("value", "grad z"), False),
        ),
        source="""
static inline __attribute__((always_inline)) mask compute_log_softmax(
    input z,
    input cotangent_,
    output value_, bool want_value_,
    output grad_z_, bool want_grad_z_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real product_ = R(8388608.0) * SLACK;
    real chosen_ = FULL_PRECISION ? R(4503599627370496.0) : product_;
    real product_2 = TINY * R(1048576.0);
    real product_3 = R(16777216.0) * SLACK;
    real largest_z_ = -FG_INF;
    EACH(k, 0, n_k_) {
        real z_k_ = fg_load(z + k, 1, k_left);
        largest_z_ = fg_maximum(largest_z_, z_k_);
    }
    largest_z_ = fg_largest(largest_z_, team);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    mask mask_3 = 0;
    mask mask_4 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        total_4 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real z_k_2 = fg_load(z + k_2, 1, k_2_left);
            real difference_ = z_k_2 - largest_z_;
            mask mask_ = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real chosen_2 = mask_ ? R(0.0) : exp_;
            real cotangent_k_ = fg_load(cotangent_ + k_2, 1, k_2_left);
            mask mask_2 = !mask_;
            total_ += fg_valid(chosen_2, k_2_left, R(0.0));
            total_2 += fg_valid(mask_ ? R(1.0) : R(0.0), k_2_left, R(0.0));
            total_3 += fg_valid(mask_ ? R(0.0) : cotangent_k_, k_2_left, R(0.0));
            total_4 += fg_valid(mask_ ? cotangent_k_ : R(0.0), k_2_left, R(0.0));
            mask_3 |= mask_2;
            mask_4 |= product_2 < fg_magnitude(chosen_2);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    real difference_2 = total_2 - R(1.0);
    real added_ = total_ + difference_2;
    real log1p_ = fg_log1p(added_);
    real magnitude_ = fg_magnitude(total_2);
    mask mask_5 = chosen_ < magnitude_;
    real added_2 = R(1.0) + added_;
    real ratio_ = R(1.0) / added_2;
    real added_3 = total_4 + total_3;
    real product_4 = added_3 * ratio_;
    real magnitude_2 = fg_magnitude(total_);
    mask mask_6 = magnitude_2 < TINY;
    mask mask_7 = !mask_3;
    mask mask_8 = total_ == R(0.0);
    mask mask_9 = mask_8 & mask_4;
    mask mask_10 = mask_7 | mask_9;
    mask mask_11 = !mask_10;
    real magnitude_3 = fg_magnitude(added_3);
    real product_5 = product_3 * magnitude_3;
    real magnitude_4 = fg_magnitude(total_4);
    mask mask_12 = product_5 < magnitude_4;
    mask mask_13 = FULL_PRECISION & mask_12;
    real magnitude_5 = fg_magnitude(product_4);
    mask mask_14 = magnitude_5 > R(256.0);
    EACH(k_3, 0, n_k_) {
        real z_k_3 = fg_load(z + k_3, 1, k_3_left);
        real difference_3 = z_k_3 - largest_z_;
        mask mask_15 = difference_3 == R(0.0);
        real cotangent_k_2 = fg_load(cotangent_ + k_3, 1, k_3_left);
        real added_4 = total_ * cotangent_k_2 - total_3 + (total_2 * cotangent_k_2 - total_4);
        real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
        real chosen_3 = mask_15 ? (ratio_ * added_4) : (cotangent_k_2 - product_4 * exp_2);
        mask mask_16 = (fg_magnitude(cotangent_k_2) > R(256.0)) & mask_15 & mask_6 & mask_11;
        mask mask_17 = !mask_15;
        mask mask_18 = mask_17 & (mask_13 | ((fg_magnitude(exp_2) < TINY) & mask_14));
        mask mask_19 = mask_5 | mask_16 | mask_18 | !(fg_magnitude(chosen_3) < FG_INF);
        if (want_value_) suspect |= fg_store(UNLESS((mask_5), mask_5, difference_3 - log1p_), value_ + k_3, k_3_left);
        if (want_grad_z_) suspect |= fg_store(mask_19 ? FG_NAN : chosen_3, grad_z_ + k_3, k_3_left);
    }
    return suspect;
}
""",
    ),
)
