# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

softmax = opencl.OpenCLKernel(
    rt.Signature(
        "softmax",
        (rt.Argument("z", axes=("k",)),),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.Built("opencl", "nnet", "softmax"),
    """Scores turned into probabilities.

    Arguments:
        z: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_softmax",
                ("in z", "in cotangent"),
                ("value", "grad z"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask guarded_softmax(
    input z,
    input cotangent_,
    output value_, int want_value_,
    output grad_z_, int want_grad_z_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real negated_ = -FG_INF;
    real largest_z_ = -FG_INF;
    EACH(k, 0, n_k_) {
        real z_k_ = fg_load(z + k, 1);
        largest_z_ = fg_maximum(z_k_, largest_z_);
    }
    largest_z_ = fg_largest(largest_z_, team);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real largest_ = -FG_INF;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real z_k_2 = fg_load(z + k_2, 1);
            real difference_ = z_k_2 - largest_z_;
            mask mask_ = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real cotangent_k_ = fg_load(cotangent_ + k_2, 1);
            total_ += fg_valid(mask_ ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_ ? R(1.0) : R(0.0), k_2_left, R(0.0));
            largest_ = fg_maximum((z_k_2 == largest_z_) ? cotangent_k_ : negated_, largest_);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    largest_ = fg_largest(largest_, team);
    real difference_2 = total_2 - R(1.0);
    real added_ = total_ + difference_2;
    real added_2 = R(1.0) + added_;
    real total_3 = R(0.0);
    mask mask_3 = 0;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_3 = R(0.0);
        EACH(k_3, start, min(start + BLOCK, n_k_)) {
            real z_k_3 = fg_load(z + k_3, 1);
            real difference_3 = z_k_3 - largest_z_;
            real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
            real ratio_ = exp_2 / added_2;
            real cotangent_k_2 = fg_load(cotangent_ + k_3, 1);
            real difference_4 = cotangent_k_2 - largest_;
            mask mask_2 = fg_magnitude(ratio_) < TINY;
            if (want_value_) suspect |= fg_store(ratio_, value_ + k_3, k_3_left, want_value_);
            total_3 += fg_valid(fg_weighted(ratio_, difference_4), k_3_left, R(0.0));
            mask_3 |= (fg_magnitude(difference_4) > R(256.0)) & mask_2;
        }
        fg_add(&total_3_tally_, total_3);
    }
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_3 = fg_anywhere(mask_3, team);
    if (want_grad_z_) {
        EACH(k_4, 0, n_k_) {
            real z_k_4 = fg_load(z + k_4, 1);
            real difference_5 = z_k_4 - largest_z_;
            real exp_3 = KEPT(kept_exp_, k_4, n_k_, fg_exp_nonpositive(difference_5));
            real ratio_2 = exp_3 / added_2;
            real cotangent_k_3 = fg_load(cotangent_ + k_4, 1);
            real difference_6 = cotangent_k_3 - largest_;
            real difference_7 = difference_6 - total_3;
            real weighted_ = fg_weighted(ratio_2, difference_7);
            mask mask_4 = fg_magnitude(ratio_2) < TINY;
            mask mask_5 = mask_3 | (mask_4 & (fg_magnitude(difference_7) > R(256.0))) | !(fg_magnitude(weighted_) < FG_INF);
            if (want_grad_z_) suspect |= fg_store(mask_5 ? FG_NAN : weighted_, grad_z_ + k_4, k_4_left, want_grad_z_);
        }
    }
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_softmax",
                ("in z", "in cotangent"),
                ("value", "grad z", "check grad z"),
                False,
                ("k",),
                2,
                0,
            ),
        ),
        source="""
static inline mask attempt_softmax(
    input z,
    input cotangent_,
    output value_, int want_value_,
    output grad_z_, int want_grad_z_,
    mask *check_grad_z_, int want_check_grad_z_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real negated_ = -FG_INF;
    real largest_z_ = -FG_INF;
    EACH(k, 0, n_k_) {
        real z_k_ = fg_load(z + k, 1);
        largest_z_ = fg_maximum(z_k_, largest_z_);
    }
    largest_z_ = fg_largest(largest_z_, team);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    real largest_ = -FG_INF;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real z_k_2 = fg_load(z + k_2, 1);
            real difference_ = z_k_2 - largest_z_;
            mask mask_ = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real cotangent_k_ = fg_load(cotangent_ + k_2, 1);
            total_ += fg_valid(mask_ ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_ ? R(1.0) : R(0.0), k_2_left, R(0.0));
            largest_ = fg_maximum((z_k_2 == largest_z_) ? cotangent_k_ : negated_, largest_);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    largest_ = fg_largest(largest_, team);
    real difference_2 = total_2 - R(1.0);
    real added_ = total_ + difference_2;
    real added_2 = R(1.0) + added_;
    real total_3 = R(0.0);
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_3 = R(0.0);
        EACH(k_3, start, min(start + BLOCK, n_k_)) {
            real z_k_3 = fg_load(z + k_3, 1);
            real difference_3 = z_k_3 - largest_z_;
            real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
            real ratio_ = exp_2 / added_2;
            real cotangent_k_2 = fg_load(cotangent_ + k_3, 1);
            real difference_4 = cotangent_k_2 - largest_;
            if (want_value_) suspect |= fg_store(ratio_, value_ + k_3, k_3_left, want_value_);
            total_3 += fg_valid(ratio_ * difference_4, k_3_left, R(0.0));
        }
        fg_add(&total_3_tally_, total_3);
    }
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask mask_3 = 0;
    if (want_grad_z_ || want_check_grad_z_) {
        EACH(k_4, 0, n_k_) {
            real cotangent_k_3 = fg_load(cotangent_ + k_4, 1);
            real difference_5 = cotangent_k_3 - largest_;
            real difference_6 = difference_5 - total_3;
            real most_ = fg_most(fg_magnitude(difference_6), fg_magnitude(difference_5));
            real z_k_4 = fg_load(z + k_4, 1);
            real difference_7 = z_k_4 - largest_z_;
            real exp_3 = KEPT(kept_exp_, k_4, n_k_, fg_exp_nonpositive(difference_7));
            real ratio_2 = exp_3 / added_2;
            real product_ = ratio_2 * difference_6;
            mask mask_2 = fg_reaches(most_, R(256.0)) | fg_reaches(fg_magnitude(product_), FG_INF);
            if (want_grad_z_) suspect |= fg_store(product_, grad_z_ + k_4, k_4_left, want_grad_z_);
            mask_3 |= mask_2;
        }
        mask_3 = fg_anywhere(mask_3, team);
    }
    if (want_check_grad_z_) *check_grad_z_ |= mask_3;
    return suspect;
}
""",
    ),
)
