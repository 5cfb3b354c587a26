# Written by formgen. Change the spec and build again, rather than editing this file.
"""Costs: how far a prediction is from its target."""

from __future__ import annotations

from .. import _runtime as rt
from .._runtime import opencl

binary_crossentropy = opencl.OpenCLKernel(
    rt.Signature(
        "binary_crossentropy",
        (
            rt.Argument("output", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
    ),
    rt.careful_twin(".._careful.costs", "binary_crossentropy", __package__),
    """The cross-entropy between a binary target and the probability predicted for it.

    Arguments:
        output: shape (...), in [0, 1]
        target: shape (...), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_binary_crossentropy",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output", "grad target"),
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_binary_crossentropy(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_
) {
    real difference_target_ = R(1.0) - target_;
    real added_ = fg_weighted(target_, fg_log(output_)) + fg_weighted(difference_target_, fg_log1p(-output_));
    mask mask_target_ = target_ < R(0.0);
    mask mask_output_ = output_ < R(0.0);
    mask mask_output_2 = output_ > R(1.0);
    mask mask_target_2 = target_ > R(1.0);
    mask mask_ = mask_target_ | mask_output_ | mask_output_2 | mask_target_2;
    mask mask_target_3 = target_ == R(0.0);
    mask mask_2 = !mask_target_3;
    mask mask_3 = difference_target_ == R(0.0);
    mask mask_4 = !mask_3;
    mask mask_5 = mask_2 & mask_4;
    real difference_output_ = output_ - R(1.0);
    real product_ = output_ * difference_output_;
    real chosen_ = mask_target_3 ? R(0.0) : (-(target_ / output_));
    real chosen_2 = mask_3 ? R(0.0) : (-((target_ - R(1.0)) / (R(1.0) - output_)));
    real added_2 = chosen_ + chosen_2;
    real chosen_3 = mask_5 ? (-((output_ - target_) / product_)) : added_2;
    mask mask_6 = mask_2 & mask_4 & !((output_ == R(0.0)) | (difference_output_ == R(0.0))) & (fg_magnitude(product_) < TINY);
    mask mask_7 = R(16777216.0) * fg_magnitude(added_2) < fg_magnitude(chosen_);
    mask mask_8 = mask_target_ | mask_output_ | mask_output_2 | fg_isnan(output_) | mask_target_2 | mask_6 | (FULL_PRECISION & !mask_5 & mask_7) | !(fg_magnitude(chosen_3) < FG_INF);
    real ratio_ = (R(1.0) - R(2.0) * output_) / output_;
    real log1p_ = fg_log1p(ratio_);
    mask mask_9 = mask_target_ | mask_output_ | mask_output_2 | mask_target_2 | fg_isnan(target_) | (FULL_PRECISION & (ratio_ < -R(0.9999999701976776))) | !(fg_magnitude(log1p_) < FG_INF);
    *value_ = mask_ ? FG_NAN : (-added_);
    *grad_output_ = mask_8 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *grad_target_ = mask_9 ? FG_NAN : fg_weighted(cotangent_, log1p_);
}
""",
    ),
)


sigmoid_crossentropy = opencl.OpenCLKernel(
    rt.Signature(
        "sigmoid_crossentropy",
        (rt.Argument("x"), rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0))),
    ),
    rt.careful_twin(".._careful.costs", "sigmoid_crossentropy", __package__),
    """Binary cross-entropy of a score, which is the log-odds of the prediction.

    Arguments:
        x: shape (...), in [-inf, inf]
        target: shape (...), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_sigmoid_crossentropy",
                ("in x", "in target", "in cotangent"),
                ("value", "grad x", "grad target"),
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_sigmoid_crossentropy(
    real x,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_target_
) {
    real difference_target_ = R(1.0) - target_;
    real exp_ = fg_exp_nonpositive(-fg_magnitude(x));
    real log1p_ = fg_log1p_unit(exp_);
    real weighted_ = fg_weighted(difference_target_, fg_maximum(R(0.0), x) + log1p_);
    real negated_x_ = -x;
    real weighted_2 = fg_weighted(target_, fg_maximum(R(0.0), negated_x_) + log1p_);
    mask mask_target_ = target_ < R(0.0);
    mask mask_target_2 = target_ > R(1.0);
    real checked_ = (mask_target_ | mask_target_2) ? FG_NAN : (weighted_ + weighted_2);
    real added_ = R(1.0) + exp_;
    real ratio_ = fg_maximum((x > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_;
    real product_ = ratio_ * difference_target_;
    real maximum_ = fg_maximum(exp_, (negated_x_ > R(0.0)) ? R(1.0) : R(0.0));
    real difference_ = product_ - target_ * (maximum_ / added_);
    mask mask_ = FULL_PRECISION & (R(16777216.0) * fg_magnitude(difference_) < product_);
    real checked_2 = (mask_target_ | mask_target_2 | mask_) ? FG_NAN : fg_weighted(cotangent_, difference_);
    real checked_3 = (mask_target_ | mask_target_2 | fg_isnan(target_)) ? FG_NAN : fg_weighted(cotangent_, negated_x_);
    *value_ = checked_;
    *grad_x_ = checked_2;
    *grad_target_ = checked_3;
}
""",
    ),
)


categorical_crossentropy = opencl.OpenCLKernel(
    rt.Signature(
        "categorical_crossentropy",
        (
            rt.Argument("z", axes=("k",)),
            rt.Argument("target", axes=("k",), domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
        sizes={"k": "n_k"},
    ),
    rt.careful_twin(".._careful.costs", "categorical_crossentropy", __package__),
    """The cross-entropy between a target distribution and the softmax of some scores.

    Arguments:
        z: shape (..., k), in [-inf, inf]
        target: shape (..., k), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_categorical_crossentropy",
                ("in z", "in target", "in cotangent"),
                ("value", "grad z", "grad target"),
                False,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) mask compute_categorical_crossentropy(
    input z,
    input target_,
    real cotangent_,
    output value_, bool want_value_,
    output grad_z_, bool want_grad_z_,
    output grad_target_, bool want_grad_target_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real largest_z_ = -FG_INF;
    mask mask_ = 0;
    EACH(k, 0, n_k_) {
        real z_k_ = fg_load(z + k, 1, k_left);
        real target_k_ = fg_load(target_ + k, 1, k_left);
        largest_z_ = fg_maximum(largest_z_, z_k_);
        mask_ |= (target_k_ < R(0.0)) | (target_k_ > R(1.0));
    }
    largest_z_ = fg_largest(largest_z_, team);
    mask_ = fg_anywhere(mask_, team);
    real total_ = R(0.0);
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
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real z_k_2 = fg_load(z + k_2, 1, k_2_left);
            real difference_ = z_k_2 - largest_z_;
            mask mask_2 = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real target_k_2 = fg_load(target_ + k_2, 1, k_2_left);
            total_ += fg_valid(mask_2 ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_2 ? R(1.0) : R(0.0), k_2_left, R(0.0));
            total_3 += fg_valid(mask_2 ? target_k_2 : R(0.0), k_2_left, R(0.0));
            total_4 += fg_valid(mask_2 ? R(0.0) : target_k_2, k_2_left, R(0.0));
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
    real difference_2 = total_2 - R(1.0);
    real added_ = total_ + difference_2;
    real log1p_ = fg_log1p(added_);
    real added_2 = R(1.0) + added_;
    real ratio_ = R(1.0) / added_2;
    real added_3 = total_3 + total_4;
    real product_ = added_3 * ratio_;
    real magnitude_ = fg_magnitude(product_);
    mask mask_3 = magnitude_ > R(256.0);
    real total_5 = R(0.0);
    fg_tally total_5_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_5 = R(0.0);
        EACH(k_3, start, min(start + BLOCK, n_k_)) {
            real target_k_3 = fg_load(target_ + k_3, 1, k_3_left);
            real z_k_3 = fg_load(z + k_3, 1, k_3_left);
            real difference_3 = z_k_3 - largest_z_;
            mask mask_4 = difference_3 == R(0.0);
            real added_4 = total_2 * target_k_3 - total_3 + (total_ * target_k_3 - total_4);
            real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
            real chosen_ = mask_4 ? (ratio_ * added_4) : (target_k_3 - product_ * exp_2);
            mask mask_5 = mask_ | (!mask_4 & (fg_magnitude(exp_2) < TINY) & mask_3);
            real checked_ = UNLESS((mask_) | (mask_3), mask_5, fg_weighted(cotangent_, -chosen_));
            real checked_2 = (fg_isnan(target_k_3) | mask_) ? FG_NAN : fg_weighted(cotangent_, log1p_ - difference_3);
            if (want_grad_z_) suspect |= fg_store(checked_, grad_z_ + k_3, k_3_left);
            if (want_grad_target_) suspect |= fg_store(checked_2, grad_target_ + k_3, k_3_left);
            total_5 += fg_valid(fg_weighted(target_k_3, difference_3 - log1p_), k_3_left, R(0.0));
        }
        fg_add(&total_5_tally_, total_5);
    }
    total_5 = fg_total(fg_settle(total_5_tally_), team);
    real negated_ = -total_5;
    real magnitude_2 = fg_magnitude(negated_);
    mask mask_6 = magnitude_2 < FG_INF;
    mask mask_7 = !mask_6;
    mask mask_8 = mask_ | mask_7;
    real checked_3 = mask_8 ? FG_NAN : negated_;
    if (want_value_) suspect |= fg_store_one(checked_3, value_);
    return suspect;
}
""",
    ),
)


squared_error = opencl.OpenCLKernel(
    rt.Signature("squared_error", (rt.Argument("output"), rt.Argument("target"))),
    rt.careful_twin(".._careful.costs", "squared_error", __package__),
    """The square of the difference.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_squared_error",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output", "grad target"),
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_squared_error(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_
) {
    real difference_ = output_ - target_;
    real product_ = R(2.0) * difference_;
    *value_ = fg_square(difference_);
    *grad_output_ = fg_weighted(cotangent_, product_);
    *grad_target_ = fg_weighted(cotangent_, -product_);
}
""",
    ),
)


log_loss = binary_crossentropy
binary_crossentropy_with_logits = sigmoid_crossentropy
softmax_crossentropy = categorical_crossentropy
