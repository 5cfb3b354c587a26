# Written by formgen. Change the spec and build again, rather than editing this file.
"""Activations and layers of neural networks."""

from __future__ import annotations

from .. import _runtime as rt
from .._runtime import opencl

sigmoid = opencl.OpenCLKernel(
    rt.Signature("sigmoid", (rt.Argument("x"),)),
    rt.careful_twin(".._careful.nnet", "sigmoid", __package__),
    """The logistic function: a log-odds turned into a probability.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, 1]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_sigmoid", ("in x", "in cotangent"), ("value", "grad x"), True),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_sigmoid(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_
) {
    real exp_ = fg_exp_nonpositive(-fg_magnitude(x));
    real added_ = R(1.0) + exp_;
    real ratio_ = fg_maximum((x > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_;
    real ratio_2 = fg_maximum(exp_, (-x > R(0.0)) ? R(1.0) : R(0.0)) / added_;
    *value_ = ratio_;
    *grad_x_ = fg_weighted(cotangent_, ratio_ * ratio_2);
}
""",
    ),
)


softplus = opencl.OpenCLKernel(
    rt.Signature("softplus", (rt.Argument("x"),)),
    rt.careful_twin(".._careful.nnet", "softplus", __package__),
    """A smooth rectifier.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_softplus", ("in x", "in cotangent"), ("value", "grad x"), True),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_softplus(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_
) {
    real exp_ = fg_exp_nonpositive(-fg_magnitude(x));
    real ratio_ = fg_maximum((x > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
    *value_ = fg_maximum(R(0.0), x) + fg_log1p_unit(exp_);
    *grad_x_ = fg_weighted(cotangent_, ratio_);
}
""",
    ),
)


gelu = opencl.OpenCLKernel(
    rt.Signature("gelu", (rt.Argument("x"),)),
    rt.careful_twin(".._careful.nnet", "gelu", __package__),
    """The Gaussian error linear unit: x times the normal distribution function.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.17, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_gelu", ("in x", "in cotangent"), ("value", "grad x"), True),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_gelu(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_
) {
    real negated_ = -(R(0.7071067811865476) * x);
    mask mask_ = negated_ > R(1.0);
    real product_x_ = R(0.5) * x;
    real negated_2 = -(R(0.5) * fg_square(x));
    real exp_ = fg_exp_nonpositive(negated_2);
    real product_ = product_x_ * exp_;
    real erfcx_ = fg_erfcx(negated_);
    real erfc_ = fg_erfc(negated_);
    real chosen_ = mask_ ? (product_ * erfcx_) : (product_x_ * erfc_);
    mask mask_2 = fg_magnitude(product_x_) > R(256.0);
    mask mask_3 = !(fg_magnitude(negated_2) < FG_INF);
    mask mask_4 = fg_magnitude(exp_) < TINY;
    real magnitude_ = fg_magnitude(erfcx_);
    real magnitude_2 = fg_magnitude(product_);
    mask mask_5 = !(x == R(0.0)) & (magnitude_ > R(256.0)) & (magnitude_2 < TINY * R(256.0));
    mask mask_6 = mask_3 | (mask_2 & mask_4) | mask_5 | ((magnitude_ < TINY) & (magnitude_2 > R(256.0)));
    mask mask_7 = (mask_2 & !mask_ & (fg_magnitude(erfc_) < TINY)) | (mask_ & mask_6) | !(fg_magnitude(chosen_) < FG_INF);
    real product_2 = R(0.5) * erfc_;
    real product_x_2 = R(0.3989422804014327) * x;
    real added_ = product_2 + product_x_2 * exp_;
    mask mask_8 = FULL_PRECISION & (R(16777216.0) * fg_magnitude(added_) < product_2);
    mask mask_9 = mask_3 | ((fg_magnitude(product_x_2) > R(256.0)) & mask_4) | mask_8;
    *value_ = mask_7 ? FG_NAN : chosen_;
    *grad_x_ = mask_9 ? FG_NAN : fg_weighted(cotangent_, added_);
}
""",
    ),
)


mish = opencl.OpenCLKernel(
    rt.Signature("mish", (rt.Argument("x"),)),
    rt.careful_twin(".._careful.nnet", "mish", __package__),
    """A smooth, self-gated activation.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.31, inf]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_mish", ("in x", "in cotangent"), ("value", "grad x"), True),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_mish(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_
) {
    real maximum_x_ = fg_maximum(R(0.0), x);
    real magnitude_x_ = fg_magnitude(x);
    real exp_ = fg_exp_nonpositive(-magnitude_x_);
    real added_ = maximum_x_ + fg_log1p_unit(exp_);
    real tanh_ = fg_tanh(added_);
    mask mask_ = (TINY * R(1048576.0) < fg_magnitude(maximum_x_)) & (added_ == R(0.0));
    mask mask_2 = !mask_;
    mask mask_3 = (magnitude_x_ > R(256.0)) & mask_2 & (fg_magnitude(tanh_) < TINY);
    real product_x_ = R(4.0) * x;
    real ratio_ = fg_maximum((x > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
    real product_ = product_x_ * ratio_;
    real product_2 = R(2.0) * added_;
    real negated_ = -product_2;
    real magnitude_ = fg_magnitude(product_2);
    real exp_2 = fg_exp_nonpositive(-magnitude_);
    real added_2 = R(1.0) + exp_2;
    real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_2;
    real product_3 = product_ * ratio_2;
    real maximum_ = fg_maximum((product_2 > R(0.0)) ? R(1.0) : R(0.0), exp_2);
    real ratio_3 = maximum_ / added_2;
    real added_3 = tanh_ + product_3 * ratio_3;
    mask mask_4 = (fg_magnitude(product_x_) > R(256.0)) & (fg_magnitude(ratio_) < TINY);
    real product_4 = TINY * R(2.0);
    mask mask_5 = (fg_magnitude(product_) > R(256.0)) & (fg_magnitude(ratio_2) < product_4);
    mask mask_6 = (fg_magnitude(ratio_3) < product_4) & (fg_magnitude(product_3) > R(256.0));
    real magnitude_2 = fg_magnitude(added_3);
    mask mask_7 = mask_4 | (mask_2 & (magnitude_ < product_4)) | (mask_2 & (fg_magnitude(negated_) < product_4)) | mask_5 | mask_6 | !(magnitude_2 < FG_INF) | (FULL_PRECISION & (R(16777216.0) * magnitude_2 < tanh_));
    *value_ = mask_3 ? FG_NAN : (x * tanh_);
    *grad_x_ = mask_7 ? FG_NAN : fg_weighted(cotangent_, added_3);
}
""",
    ),
)


softmax = opencl.OpenCLKernel(
    rt.Signature(
        "softmax",
        (rt.Argument("z", axes=("k",)),),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.careful_twin(".._careful.nnet", "softmax", __package__),
    """Scores turned into probabilities.

    Arguments:
        z: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [0, 1]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_softmax", ("in z", "in cotangent"), ("value", "grad z"), False),
        ),
        source="""
static inline __attribute__((always_inline)) mask compute_softmax(
    input z,
    input cotangent_,
    output value_, bool want_value_,
    output grad_z_, bool want_grad_z_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    STASH(kept_exp_);
    real negated_ = -FG_INF;
    real largest_z_ = -FG_INF;
    EACH(k, 0, n_k_) {
        real z_k_ = fg_load(z + k, 1, k_left);
        largest_z_ = fg_maximum(largest_z_, z_k_);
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
            real z_k_2 = fg_load(z + k_2, 1, k_2_left);
            real difference_ = z_k_2 - largest_z_;
            mask mask_ = difference_ == R(0.0);
            real exp_ = fg_exp_nonpositive(difference_);
            KEEP(kept_exp_, k_2, n_k_, exp_);
            real cotangent_k_ = fg_load(cotangent_ + k_2, 1, k_2_left);
            total_ += fg_valid(mask_ ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_ ? R(1.0) : R(0.0), k_2_left, R(0.0));
            largest_ = fg_maximum(largest_, (z_k_2 == largest_z_) ? cotangent_k_ : negated_);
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
            real z_k_3 = fg_load(z + k_3, 1, k_3_left);
            real difference_3 = z_k_3 - largest_z_;
            real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
            real ratio_ = exp_2 / added_2;
            real cotangent_k_2 = fg_load(cotangent_ + k_3, 1, k_3_left);
            real difference_4 = cotangent_k_2 - largest_;
            mask mask_2 = fg_magnitude(ratio_) < TINY;
            if (want_value_) suspect |= fg_store(ratio_, value_ + k_3, k_3_left);
            total_3 += fg_valid(fg_weighted(ratio_, difference_4), k_3_left, R(0.0));
            mask_3 |= (fg_magnitude(difference_4) > R(256.0)) & mask_2;
        }
        fg_add(&total_3_tally_, total_3);
    }
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_3 = fg_anywhere(mask_3, team);
    if (want_grad_z_) {
        EACH(k_4, 0, n_k_) {
            real z_k_4 = fg_load(z + k_4, 1, k_4_left);
            real difference_5 = z_k_4 - largest_z_;
            real exp_3 = KEPT(kept_exp_, k_4, n_k_, fg_exp_nonpositive(difference_5));
            real ratio_2 = exp_3 / added_2;
            real cotangent_k_3 = fg_load(cotangent_ + k_4, 1, k_4_left);
            real difference_6 = cotangent_k_3 - largest_;
            real difference_7 = difference_6 - total_3;
            real weighted_ = fg_weighted(ratio_2, difference_7);
            mask mask_4 = fg_magnitude(ratio_2) < TINY;
            mask mask_5 = mask_3 | (mask_4 & (fg_magnitude(difference_7) > R(256.0))) | !(fg_magnitude(weighted_) < FG_INF);
            if (want_grad_z_) suspect |= fg_store(mask_5 ? FG_NAN : weighted_, grad_z_ + k_4, k_4_left);
        }
    }
    return suspect;
}
""",
    ),
)


log_softmax = opencl.OpenCLKernel(
    rt.Signature(
        "log_softmax",
        (rt.Argument("z", axes=("k",)),),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.careful_twin(".._careful.nnet", "log_softmax", __package__),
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
    real product_ = TINY * R(1048576.0);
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
            real chosen_ = mask_ ? R(0.0) : exp_;
            real cotangent_k_ = fg_load(cotangent_ + k_2, 1, k_2_left);
            mask mask_2 = !mask_;
            total_ += fg_valid(chosen_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_ ? R(1.0) : R(0.0), k_2_left, R(0.0));
            total_3 += fg_valid(mask_ ? cotangent_k_ : R(0.0), k_2_left, R(0.0));
            total_4 += fg_valid(mask_ ? R(0.0) : cotangent_k_, k_2_left, R(0.0));
            mask_3 |= mask_2;
            mask_4 |= product_ < fg_magnitude(chosen_);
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
    real added_2 = R(1.0) + added_;
    real ratio_ = R(1.0) / added_2;
    real added_3 = total_4 + total_3;
    real product_2 = added_3 * ratio_;
    real magnitude_ = fg_magnitude(total_);
    mask mask_5 = magnitude_ < TINY;
    mask mask_6 = !mask_3;
    mask mask_7 = total_ == R(0.0);
    mask mask_8 = mask_7 & mask_4;
    mask mask_9 = mask_6 | mask_8;
    mask mask_10 = !mask_9;
    real magnitude_2 = fg_magnitude(added_3);
    real product_3 = R(16777216.0) * magnitude_2;
    real magnitude_3 = fg_magnitude(total_4);
    mask mask_11 = product_3 < magnitude_3;
    mask mask_12 = FULL_PRECISION & mask_11;
    real magnitude_4 = fg_magnitude(product_2);
    mask mask_13 = magnitude_4 > R(256.0);
    EACH(k_3, 0, n_k_) {
        real z_k_3 = fg_load(z + k_3, 1, k_3_left);
        real difference_3 = z_k_3 - largest_z_;
        mask mask_14 = difference_3 == R(0.0);
        real cotangent_k_2 = fg_load(cotangent_ + k_3, 1, k_3_left);
        real added_4 = total_2 * cotangent_k_2 - total_3 + (total_ * cotangent_k_2 - total_4);
        real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
        real chosen_2 = mask_14 ? (ratio_ * added_4) : (cotangent_k_2 - product_2 * exp_2);
        mask mask_15 = (fg_magnitude(cotangent_k_2) > R(256.0)) & mask_14 & mask_5 & mask_10;
        mask mask_16 = !mask_14;
        mask mask_17 = mask_16 & (mask_12 | ((fg_magnitude(exp_2) < TINY) & mask_13));
        real checked_ = (mask_15 | mask_17 | !(fg_magnitude(chosen_2) < FG_INF)) ? FG_NAN : chosen_2;
        if (want_value_) suspect |= fg_store(difference_3 - log1p_, value_ + k_3, k_3_left);
        if (want_grad_z_) suspect |= fg_store(checked_, grad_z_ + k_3, k_3_left);
    }
    return suspect;
}
""",
    ),
)


layer_norm = opencl.OpenCLKernel(
    rt.Signature(
        "layer_norm",
        (
            rt.Argument("x", axes=("k",)),
            rt.Argument("gain", axes=("k",), default=1.0),
            rt.Argument("bias", axes=("k",), default=0.0),
            rt.Argument("eps", domain=rt.Domain(lo=0.0, ends="()"), default=1e-05),
        ),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.careful_twin(".._careful.nnet", "layer_norm", __package__),
    """A vector shifted to mean 0 and scaled to variance 1, then given a gain and a bias.

    Arguments:
        x: shape (..., k), in [-inf, inf]
        gain: shape (..., k), in [-inf, inf], default 1
        bias: shape (..., k), in [-inf, inf], default 0
        eps: shape (...), in (0, inf), default 1e-05

    Returns:
        shape (..., k)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_layer_norm",
                ("in x", "in gain", "in bias", "in eps", "in cotangent"),
                ("value", "grad x", "grad gain", "grad bias", "grad eps"),
                False,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) mask compute_layer_norm(
    input x,
    input gain_,
    input bias_,
    real eps_,
    input cotangent_,
    output value_, bool want_value_,
    output grad_x_, bool want_grad_x_,
    output grad_gain_, bool want_grad_gain_,
    output grad_bias_, bool want_grad_bias_,
    output grad_eps_, bool want_grad_eps_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    mask mask_eps_ = eps_ < R(0.0);
    real product_ = TINY * R(1048576.0);
    real product_2 = R(16.0) * SLACK;
    real product_3 = TINY * R(256.0);
    real magnitude_eps_ = fg_magnitude(eps_);
    mask mask_ = product_ < magnitude_eps_;
    mask mask_eps_2 = eps_ == R(0.0);
    real product_4 = R(64.0) * SLACK;
    real product_5 = TINY * R(524288.0);
    real product_6 = TINY * R(65536.0);
    real magnitude_ = fg_magnitude((real)((scalar)n_k_));
    mask mask_2 = magnitude_ > R(256.0);
    real product_7 = R(8.0) * SLACK;
    mask mask_eps_3 = fg_isnan(eps_);
    real product_8 = TINY * R(128.0);
    real total_x_ = R(0.0);
    fg_tally total_x_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_x_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1, k_left);
            real cotangent_k_ = fg_load(cotangent_ + k, 1, k_left);
            real gain_k_ = fg_load(gain_ + k, 1, k_left);
            mask mask_gain_ = fg_isnan(gain_k_);
            real bias_k_ = fg_load(bias_ + k, 1, k_left);
            mask mask_bias_ = fg_isnan(bias_k_);
            mask mask_3 = mask_eps_ | mask_gain_ | mask_eps_3 | fg_isnan(x_k_) | mask_bias_;
            if (want_grad_bias_) suspect |= fg_store(mask_3 ? FG_NAN : cotangent_k_, grad_bias_ + k, k_left);
            total_x_ += fg_valid(x_k_, k_left, R(0.0));
        }
        fg_add(&total_x_tally_, total_x_);
    }
    total_x_ = fg_total(fg_settle(total_x_tally_), team);
    real ratio_ = total_x_ / (real)((scalar)n_k_);
    mask mask_4 = total_x_ == R(0.0);
    real magnitude_2 = fg_magnitude(ratio_);
    real total_ = R(0.0);
    real largest_ = -FG_INF;
    mask mask_10 = 0;
    mask mask_11 = 0;
    mask mask_12 = 0;
    real total_2 = R(0.0);
    mask mask_13 = 0;
    mask mask_14 = 0;
    mask mask_15 = 0;
    mask mask_16 = 0;
    mask mask_17 = 0;
    if (want_value_ || want_grad_x_ || want_grad_gain_ || want_grad_eps_) {
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real x_k_2 = fg_load(x + k_2, 1, k_2_left);
                real difference_ = x_k_2 - ratio_;
                real square_ = fg_square(difference_);
                real magnitude_3 = fg_magnitude(square_);
                real magnitude_4 = fg_magnitude(difference_);
                mask mask_5 = product_2 * magnitude_4 < magnitude_2;
                mask mask_6 = (x_k_2 == R(0.0)) & mask_4;
                mask mask_7 = (product_ < fg_magnitude(x_k_2)) & (difference_ == R(0.0));
                mask mask_8 = !(mask_6 | mask_7);
                real cotangent_k_2 = fg_load(cotangent_ + k_2, 1, k_2_left);
                real gain_k_2 = fg_load(gain_ + k_2, 1, k_2_left);
                real product_9 = cotangent_k_2 * gain_k_2;
                real product_10 = product_9 * difference_;
                mask mask_9 = product_4 * magnitude_4 < magnitude_2;
                mask mask_cotangent_ = cotangent_k_2 == R(0.0);
                mask mask_gain_2 = gain_k_2 == R(0.0);
                total_ += fg_valid(square_, k_2_left, R(0.0));
                largest_ = fg_maximum(largest_, magnitude_3);
                mask_10 |= mask_5;
                mask_11 |= product_ < magnitude_3;
                mask_12 |= mask_8;
                total_2 += fg_valid(product_10, k_2_left, R(0.0));
                mask_13 |= mask_9;
                mask_14 |= product_ < fg_magnitude(product_10);
                mask_15 |= !(mask_cotangent_ | mask_gain_2 | mask_6 | mask_7);
                mask_16 |= !mask_7;
                mask_17 |= !(mask_cotangent_ | mask_gain_2 | mask_7);
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        largest_ = fg_largest(largest_, team);
        mask_10 = fg_anywhere(mask_10, team);
        mask_11 = fg_anywhere(mask_11, team);
        mask_12 = fg_anywhere(mask_12, team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        mask_13 = fg_anywhere(mask_13, team);
        mask_14 = fg_anywhere(mask_14, team);
        mask_15 = fg_anywhere(mask_15, team);
        mask_16 = fg_anywhere(mask_16, team);
        mask_17 = fg_anywhere(mask_17, team);
    }
    real ratio_2 = total_ / (real)((scalar)n_k_);
    real added_ = eps_ + ratio_2;
    real sqrt_ = sqrt(added_);
    real magnitude_5 = fg_magnitude(total_);
    real product_11 = R(4.0) * largest_;
    mask mask_18 = magnitude_5 <= product_11;
    mask mask_19 = mask_10 & mask_18;
    real magnitude_6 = fg_magnitude(sqrt_);
    mask mask_20 = magnitude_6 < R(0.00390625);
    mask mask_21 = magnitude_6 < FG_INF;
    mask mask_22 = !mask_21;
    real magnitude_7 = fg_magnitude(added_);
    mask mask_23 = magnitude_7 < TINY;
    mask mask_24 = added_ == R(0.0);
    mask mask_25 = mask_ & mask_24;
    mask mask_26 = total_ == R(0.0);
    mask mask_27 = mask_26 & mask_11;
    mask mask_28 = !mask_12;
    mask mask_29 = mask_27 | mask_28;
    mask mask_30 = mask_eps_2 & mask_29;
    mask mask_31 = mask_25 | mask_30;
    mask mask_32 = !mask_31;
    mask mask_33 = mask_23 & mask_32;
    real product_12 = (real)((scalar)n_k_) * added_;
    real ratio_3 = total_2 / product_12;
    real product_13 = product_12 * sqrt_;
    real ratio_4 = total_2 / product_13;
    mask mask_34 = mask_13 & mask_18;
    real magnitude_8 = fg_magnitude(product_12);
    mask mask_35 = magnitude_8 < FG_INF;
    mask mask_36 = !mask_35;
    real magnitude_9 = fg_magnitude(total_2);
    mask mask_37 = magnitude_9 < product_3;
    mask mask_38 = magnitude_8 < R(0.00390625);
    mask mask_39 = total_2 == R(0.0);
    mask mask_40 = mask_39 & mask_14;
    mask mask_41 = !mask_15;
    mask mask_42 = mask_40 | mask_41;
    mask mask_43 = !mask_42;
    mask mask_44 = mask_37 & mask_38 & mask_43;
    real magnitude_10 = fg_magnitude(ratio_3);
    mask mask_45 = magnitude_10 < product_5;
    mask mask_46 = mask_43 & mask_45;
    real magnitude_11 = fg_magnitude(product_13);
    mask mask_47 = magnitude_11 < FG_INF;
    mask mask_48 = !mask_47;
    mask mask_49 = magnitude_11 < R(0.00390625);
    mask mask_50 = mask_37 & mask_43 & mask_49;
    mask mask_51 = mask_eps_2 & mask_26 & mask_11;
    mask mask_52 = sqrt_ == R(0.0);
    mask mask_53 = mask_51 | mask_52 | mask_25;
    mask mask_54 = !mask_53;
    mask mask_55 = magnitude_11 < product_6;
    mask mask_56 = mask_54 & mask_55;
    mask mask_57 = magnitude_8 < product_3;
    mask mask_58 = magnitude_6 > R(256.0);
    mask mask_59 = !mask_16;
    mask mask_60 = mask_59 | mask_27;
    mask mask_61 = mask_eps_2 & mask_60;
    mask mask_62 = mask_25 | mask_61;
    mask mask_63 = !mask_62;
    mask mask_64 = mask_57 & mask_58 & mask_63;
    real magnitude_12 = fg_magnitude(ratio_4);
    mask mask_65 = magnitude_12 < product_5;
    mask mask_66 = mask_43 & mask_65;
    mask mask_67 = mask_57 & mask_63;
    mask mask_68 = magnitude_12 > R(256.0);
    mask mask_69 = mask_2 & mask_23 & mask_32;
    mask mask_70 = magnitude_10 > R(256.0);
    mask mask_71 = !mask_17;
    real product_14 = R(0.5) * total_2;
    real product_15 = added_ * sqrt_;
    real ratio_5 = product_14 / product_15;
    real negated_ = -ratio_5;
    real magnitude_13 = fg_magnitude(product_15);
    mask mask_72 = magnitude_13 < FG_INF;
    mask mask_73 = !mask_72;
    real magnitude_14 = fg_magnitude(product_14);
    mask mask_74 = magnitude_14 < product_8;
    mask mask_75 = magnitude_13 < R(0.00390625);
    mask mask_76 = mask_74 & mask_43 & mask_75;
    mask mask_77 = magnitude_13 < product_3;
    mask mask_78 = mask_52 | mask_25 | mask_61;
    mask mask_79 = !mask_78;
    mask mask_80 = mask_77 & mask_79;
    mask mask_81 = mask_23 & mask_58 & mask_32;
    real magnitude_15 = fg_magnitude(negated_);
    mask mask_82 = magnitude_15 < FG_INF;
    mask mask_83 = !mask_82;
    real total_3 = R(0.0);
    mask mask_104 = 0;
    mask mask_105 = 0;
    if (want_value_ || want_grad_x_ || want_grad_gain_ || want_grad_eps_) {
        fg_tally total_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_3 = R(0.0);
            EACH(k_3, start, min(start + BLOCK, n_k_)) {
                real x_k_3 = fg_load(x + k_3, 1, k_3_left);
                real difference_2 = x_k_3 - ratio_;
                real product_16 = ratio_3 * difference_2;
                real cotangent_k_3 = fg_load(cotangent_ + k_3, 1, k_3_left);
                real gain_k_3 = fg_load(gain_ + k_3, 1, k_3_left);
                real product_17 = cotangent_k_3 * gain_k_3;
                real difference_3 = product_16 - product_17;
                real magnitude_16 = fg_magnitude(product_17);
                mask mask_84 = magnitude_16 < TINY;
                mask mask_cotangent_2 = cotangent_k_3 == R(0.0);
                mask mask_gain_3 = gain_k_3 == R(0.0);
                mask mask_85 = mask_cotangent_2 | mask_gain_3;
                mask mask_86 = !mask_85;
                real magnitude_17 = fg_magnitude(difference_2);
                mask mask_87 = magnitude_17 < TINY;
                mask mask_88 = (x_k_3 == R(0.0)) & mask_4;
                mask mask_89 = (product_ < fg_magnitude(x_k_3)) & (difference_2 == R(0.0));
                mask mask_90 = !(mask_88 | mask_89);
                mask mask_91 = product_4 * magnitude_17 < magnitude_2;
                mask mask_92 = mask_91 & mask_18;
                mask mask_93 = (mask_84 & mask_86 & (magnitude_17 > R(256.0))) | ((magnitude_16 > R(256.0)) & mask_87 & mask_90) | mask_92;
                mask mask_94 = (difference_3 == R(0.0)) & (product_ < fg_magnitude(product_16));
                mask mask_95 = (mask_85 & (mask_88 | mask_89 | mask_40 | mask_71)) | mask_94;
                mask mask_96 = mask_20 & (fg_magnitude(difference_3) < product_3) & !mask_95;
                real bias_k_2 = fg_load(bias_ + k_3, 1, k_3_left);
                real product_18 = gain_k_3 * difference_2;
                real added_2 = bias_k_2 + product_18 / sqrt_;
                mask mask_97 = product_2 * magnitude_17 < magnitude_2;
                mask mask_98 = mask_97 & mask_18;
                mask mask_99 = (fg_magnitude(product_18) < product_3) & !(mask_gain_3 | mask_88 | mask_89) & mask_20;
                mask mask_100 = mask_eps_ | ((fg_magnitude(gain_k_3) > R(256.0)) & mask_87 & mask_90) | mask_98 | mask_19 | mask_99 | mask_22 | !(fg_magnitude(added_2) < FG_INF) | mask_33;
                real product_19 = cotangent_k_3 * difference_2;
                real ratio_6 = product_19 / sqrt_;
                mask mask_gain_4 = fg_isnan(gain_k_3);
                mask mask_bias_2 = fg_isnan(bias_k_2);
                mask mask_101 = (fg_magnitude(cotangent_k_3) > R(256.0)) & mask_87 & mask_90;
                mask mask_102 = (fg_magnitude(product_19) < product_3) & !(mask_cotangent_2 | mask_88 | mask_89) & mask_20;
                mask mask_103 = mask_eps_ | mask_gain_4 | mask_bias_2 | mask_101 | mask_98 | mask_19 | mask_22 | mask_102 | !(fg_magnitude(ratio_6) < FG_INF) | mask_33;
                if (want_value_) suspect |= fg_store(mask_100 ? FG_NAN : added_2, value_ + k_3, k_3_left);
                if (want_grad_gain_) suspect |= fg_store(mask_103 ? FG_NAN : ratio_6, grad_gain_ + k_3, k_3_left);
                total_3 += fg_valid(difference_3 / sqrt_, k_3_left, R(0.0));
                mask_104 |= mask_93;
                mask_105 |= mask_92 | (mask_87 & mask_90 & mask_70) | mask_96;
            }
            fg_add(&total_3_tally_, total_3);
        }
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        mask_104 = fg_anywhere(mask_104, team);
        mask_105 = fg_anywhere(mask_105, team);
    }
    real ratio_7 = total_3 / (real)((scalar)n_k_);
    real magnitude_18 = fg_magnitude(ratio_7);
    mask mask_106 = mask_eps_ | mask_34 | mask_104 | mask_73 | mask_76 | mask_80 | mask_33 | mask_81 | mask_83;
    real checked_ = mask_106 ? FG_NAN : negated_;
    if (want_grad_x_) {
        EACH(k_4, 0, n_k_) {
            real x_k_4 = fg_load(x + k_4, 1, k_4_left);
            real difference_4 = x_k_4 - ratio_;
            real product_20 = ratio_4 * difference_4;
            real cotangent_k_4 = fg_load(cotangent_ + k_4, 1, k_4_left);
            real gain_k_4 = fg_load(gain_ + k_4, 1, k_4_left);
            real product_21 = cotangent_k_4 * gain_k_4;
            real ratio_8 = product_21 / sqrt_;
            real added_3 = ratio_7 - product_20 + ratio_8;
            real bias_k_3 = fg_load(bias_ + k_4, 1, k_4_left);
            mask mask_bias_3 = fg_isnan(bias_k_3);
            real magnitude_19 = fg_magnitude(difference_4);
            mask mask_107 = product_4 * magnitude_19 < magnitude_2;
            mask mask_108 = mask_107 & mask_18;
            real magnitude_20 = fg_magnitude(product_21);
            mask mask_109 = magnitude_20 < TINY;
            mask mask_cotangent_3 = cotangent_k_4 == R(0.0);
            mask mask_gain_5 = gain_k_4 == R(0.0);
            mask mask_110 = mask_cotangent_3 | mask_gain_5;
            mask mask_111 = !mask_110;
            mask mask_112 = magnitude_19 < TINY;
            mask mask_113 = (x_k_4 == R(0.0)) & mask_4;
            mask mask_114 = (product_ < fg_magnitude(x_k_4)) & (difference_4 == R(0.0));
            mask mask_115 = !(mask_113 | mask_114);
            real magnitude_21 = fg_magnitude(added_3);
            real maximum_ = fg_maximum(fg_magnitude(ratio_8), fg_magnitude(product_20));
            mask mask_116 = product_7 * magnitude_21 < fg_maximum(maximum_, magnitude_18);
            mask mask_117 = mask_eps_ | mask_bias_3 | mask_34 | mask_108 | mask_36 | mask_22 | (mask_109 & mask_111 & mask_20) | mask_104 | mask_44 | mask_46 | mask_48 | mask_50 | mask_56 | mask_64 | mask_66 | mask_67 | (mask_112 & mask_115 & mask_68) | mask_33 | mask_69 | mask_105 | !(magnitude_21 < FG_INF) | (mask_18 & mask_116);
            if (want_grad_x_) suspect |= fg_store(mask_117 ? FG_NAN : added_3, grad_x_ + k_4, k_4_left);
        }
    }
    if (want_grad_eps_) suspect |= fg_store_one(checked_, grad_eps_);
    return suspect;
}
""",
    ),
)


logistic = sigmoid
expit = sigmoid
log1pexp = softplus
