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
    mask mask_2 = !(fg_magnitude(negated_2) < FG_INF);
    mask mask_3 = fg_magnitude(product_x_) > R(256.0);
    mask mask_4 = fg_magnitude(exp_) < TINY;
    real magnitude_ = fg_magnitude(erfcx_);
    real magnitude_2 = fg_magnitude(product_);
    mask mask_5 = !(x == R(0.0)) & (magnitude_ > R(256.0)) & (magnitude_2 < TINY * R(256.0));
    real product_2 = negated_ * (R(2.0) * erfcx_ * negated_ - R(1.1283791670955126));
    mask mask_6 = FULL_PRECISION & !(fg_magnitude(product_2) <= R(16777216.0) * magnitude_);
    mask mask_7 = mask_2 | (mask_3 & mask_4) | mask_5 | ((magnitude_ < TINY) & (magnitude_2 > R(256.0))) | mask_6;
    real magnitude_3 = fg_magnitude(erfc_);
    real product_3 = R(1.1283791670955126) * negated_ * fg_exp_nonpositive(-fg_square(negated_));
    mask mask_8 = !(fg_magnitude(-product_3) <= R(16777216.0) * magnitude_3);
    mask mask_9 = FULL_PRECISION & mask_8;
    mask mask_10 = !(fg_magnitude(chosen_) < FG_INF) | (mask_ & mask_7) | (!mask_ & ((mask_3 & (magnitude_3 < TINY)) | mask_9));
    real product_4 = R(0.5) * erfc_;
    real product_x_2 = R(0.3989422804014327) * x;
    real added_ = product_4 + product_x_2 * exp_;
    mask mask_11 = FULL_PRECISION & (R(16777216.0) * fg_magnitude(added_) < product_4);
    mask mask_12 = mask_2 | ((fg_magnitude(product_x_2) > R(256.0)) & mask_4) | mask_11 | mask_9;
    *value_ = mask_10 ? FG_NAN : chosen_;
    *grad_x_ = mask_12 ? FG_NAN : fg_weighted(cotangent_, added_);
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
    real magnitude_x_ = fg_magnitude(x);
    real exp_ = fg_exp_nonpositive(-magnitude_x_);
    real added_ = fg_maximum(R(0.0), x) + fg_log1p_unit(exp_);
    real tanh_ = fg_tanh(added_);
    real checked_ = ((magnitude_x_ > R(256.0)) & (fg_magnitude(tanh_) < TINY)) ? FG_NAN : (x * tanh_);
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
    real product_4 = TINY * R(2.0);
    mask mask_ = (fg_magnitude(product_x_) > R(256.0)) & (fg_magnitude(ratio_) < TINY);
    mask mask_2 = (fg_magnitude(product_) > R(256.0)) & (fg_magnitude(ratio_2) < product_4);
    mask mask_3 = (fg_magnitude(ratio_3) < product_4) & (fg_magnitude(product_3) > R(256.0));
    real magnitude_2 = fg_magnitude(added_3);
    mask mask_4 = (magnitude_ < product_4) | mask_ | (fg_magnitude(negated_) < product_4) | mask_2 | mask_3 | !(magnitude_2 < FG_INF) | (FULL_PRECISION & (R(16777216.0) * magnitude_2 < tanh_));
    *value_ = checked_;
    *grad_x_ = mask_4 ? FG_NAN : fg_weighted(cotangent_, added_3);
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
            real cotangent_k_ = fg_load(cotangent_ + k_2, 1, k_2_left);
            mask mask_2 = !mask_;
            total_ += fg_valid(mask_ ? R(0.0) : exp_, k_2_left, R(0.0));
            total_2 += fg_valid(mask_ ? R(1.0) : R(0.0), k_2_left, R(0.0));
            total_3 += fg_valid(mask_ ? cotangent_k_ : R(0.0), k_2_left, R(0.0));
            total_4 += fg_valid(mask_ ? R(0.0) : cotangent_k_, k_2_left, R(0.0));
            mask_3 |= mask_2;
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
    real difference_2 = total_2 - R(1.0);
    real added_ = total_ + difference_2;
    real log1p_ = fg_log1p(added_);
    real added_2 = R(1.0) + added_;
    real ratio_ = R(1.0) / added_2;
    real added_3 = total_4 + total_3;
    real product_ = added_3 * ratio_;
    real magnitude_ = fg_magnitude(total_);
    mask mask_4 = magnitude_ < TINY;
    real magnitude_2 = fg_magnitude(added_3);
    real product_2 = R(16777216.0) * magnitude_2;
    real magnitude_3 = fg_magnitude(total_4);
    mask mask_5 = product_2 < magnitude_3;
    mask mask_6 = FULL_PRECISION & mask_5;
    real magnitude_4 = fg_magnitude(product_);
    mask mask_7 = magnitude_4 > R(256.0);
    EACH(k_3, 0, n_k_) {
        real z_k_3 = fg_load(z + k_3, 1, k_3_left);
        real difference_3 = z_k_3 - largest_z_;
        mask mask_8 = difference_3 == R(0.0);
        real cotangent_k_2 = fg_load(cotangent_ + k_3, 1, k_3_left);
        real added_4 = total_2 * cotangent_k_2 - total_3 + (total_ * cotangent_k_2 - total_4);
        real exp_2 = KEPT(kept_exp_, k_3, n_k_, fg_exp_nonpositive(difference_3));
        real chosen_ = mask_8 ? (ratio_ * added_4) : (cotangent_k_2 - product_ * exp_2);
        mask mask_9 = (fg_magnitude(cotangent_k_2) > R(256.0)) & mask_8 & mask_3 & mask_4;
        mask mask_10 = !mask_8;
        mask mask_11 = mask_10 & (mask_6 | ((fg_magnitude(exp_2) < TINY) & mask_7));
        real checked_ = (mask_9 | mask_11 | !(fg_magnitude(chosen_) < FG_INF)) ? FG_NAN : chosen_;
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
    real product_ = R(16.0) * SLACK;
    mask mask_eps_2 = eps_ == R(0.0);
    real product_2 = TINY * R(256.0);
    real product_3 = R(64.0) * SLACK;
    real magnitude_ = fg_magnitude((real)((scalar)n_k_));
    mask mask_ = magnitude_ > R(256.0);
    real product_4 = TINY * R(524288.0);
    real product_5 = TINY * R(65536.0);
    real product_6 = R(8.0) * SLACK;
    mask mask_eps_3 = fg_isnan(eps_);
    real product_7 = TINY * R(128.0);
    real total_x_ = R(0.0);
    mask mask_5 = 0;
    fg_tally total_x_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_x_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1, k_left);
            real cotangent_k_ = fg_load(cotangent_ + k, 1, k_left);
            mask mask_cotangent_ = cotangent_k_ == R(0.0);
            real gain_k_ = fg_load(gain_ + k, 1, k_left);
            mask mask_gain_ = gain_k_ == R(0.0);
            mask mask_2 = mask_cotangent_ | mask_gain_;
            mask mask_3 = !mask_2;
            mask mask_gain_2 = fg_isnan(gain_k_);
            real bias_k_ = fg_load(bias_ + k, 1, k_left);
            mask mask_bias_ = fg_isnan(bias_k_);
            mask mask_4 = mask_eps_ | mask_gain_2 | mask_eps_3 | fg_isnan(x_k_) | mask_bias_;
            if (want_grad_bias_) suspect |= fg_store(mask_4 ? FG_NAN : cotangent_k_, grad_bias_ + k, k_left);
            total_x_ += fg_valid(x_k_, k_left, R(0.0));
            mask_5 |= mask_3;
        }
        fg_add(&total_x_tally_, total_x_);
    }
    total_x_ = fg_total(fg_settle(total_x_tally_), team);
    mask_5 = fg_anywhere(mask_5, team);
    real ratio_ = total_x_ / (real)((scalar)n_k_);
    mask mask_6 = total_x_ == R(0.0);
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_7 = !mask_5;
    real total_ = R(0.0);
    real largest_ = -FG_INF;
    mask mask_12 = 0;
    mask mask_13 = 0;
    real total_2 = R(0.0);
    mask mask_14 = 0;
    mask mask_15 = 0;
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
                real magnitude_3 = fg_magnitude(difference_);
                mask mask_8 = product_ * magnitude_3 < magnitude_2;
                mask mask_9 = (x_k_2 == R(0.0)) & mask_6;
                mask mask_10 = !mask_9;
                real cotangent_k_2 = fg_load(cotangent_ + k_2, 1, k_2_left);
                real gain_k_2 = fg_load(gain_ + k_2, 1, k_2_left);
                real product_8 = cotangent_k_2 * gain_k_2;
                mask mask_11 = product_3 * magnitude_3 < magnitude_2;
                mask mask_cotangent_2 = cotangent_k_2 == R(0.0);
                mask mask_gain_3 = gain_k_2 == R(0.0);
                total_ += fg_valid(square_, k_2_left, R(0.0));
                largest_ = fg_maximum(largest_, fg_magnitude(square_));
                mask_12 |= mask_8;
                mask_13 |= mask_10;
                total_2 += fg_valid(product_8 * difference_, k_2_left, R(0.0));
                mask_14 |= mask_11;
                mask_15 |= !(mask_cotangent_2 | mask_gain_3 | mask_9);
            }
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        largest_ = fg_largest(largest_, team);
        mask_12 = fg_anywhere(mask_12, team);
        mask_13 = fg_anywhere(mask_13, team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        mask_14 = fg_anywhere(mask_14, team);
        mask_15 = fg_anywhere(mask_15, team);
    }
    real ratio_2 = total_ / (real)((scalar)n_k_);
    real added_ = eps_ + ratio_2;
    real sqrt_ = sqrt(added_);
    real magnitude_4 = fg_magnitude(total_);
    real product_9 = R(4.0) * largest_;
    mask mask_16 = magnitude_4 <= product_9;
    mask mask_17 = mask_12 & mask_16;
    mask mask_18 = !mask_13;
    mask mask_19 = mask_eps_2 & mask_18;
    mask mask_20 = !mask_19;
    real magnitude_5 = fg_magnitude(added_);
    mask mask_21 = magnitude_5 < TINY;
    mask mask_22 = mask_20 & mask_21;
    real magnitude_6 = fg_magnitude(sqrt_);
    mask mask_23 = magnitude_6 < R(0.00390625);
    mask mask_24 = magnitude_6 < FG_INF;
    mask mask_25 = !mask_24;
    real product_10 = (real)((scalar)n_k_) * added_;
    real ratio_3 = total_2 / product_10;
    real product_11 = product_10 * sqrt_;
    real ratio_4 = total_2 / product_11;
    mask mask_26 = mask_14 & mask_16;
    real magnitude_7 = fg_magnitude(product_10);
    mask mask_27 = magnitude_7 < product_2;
    mask mask_28 = mask_ & mask_20 & mask_21;
    mask mask_29 = magnitude_7 < FG_INF;
    mask mask_30 = !mask_29;
    real magnitude_8 = fg_magnitude(total_2);
    mask mask_31 = magnitude_8 < product_2;
    mask mask_32 = magnitude_7 < R(0.00390625);
    mask mask_33 = mask_15 & mask_31 & mask_32;
    mask mask_34 = magnitude_6 > R(256.0);
    mask mask_35 = mask_27 & mask_34;
    real magnitude_9 = fg_magnitude(ratio_3);
    mask mask_36 = magnitude_9 < product_4;
    mask mask_37 = mask_15 & mask_36;
    real magnitude_10 = fg_magnitude(product_11);
    mask mask_38 = magnitude_10 < R(0.00390625);
    mask mask_39 = mask_15 & mask_31 & mask_38;
    mask mask_40 = magnitude_10 < FG_INF;
    mask mask_41 = !mask_40;
    mask mask_42 = sqrt_ == R(0.0);
    mask mask_43 = !mask_42;
    mask mask_44 = magnitude_10 < product_5;
    mask mask_45 = mask_43 & mask_44;
    real magnitude_11 = fg_magnitude(ratio_4);
    mask mask_46 = magnitude_11 > R(256.0);
    mask mask_47 = magnitude_11 < product_4;
    mask mask_48 = mask_15 & mask_47;
    mask mask_49 = magnitude_9 > R(256.0);
    real product_12 = R(0.5) * total_2;
    real product_13 = added_ * sqrt_;
    real ratio_5 = product_12 / product_13;
    real negated_ = -ratio_5;
    mask mask_50 = mask_20 & mask_21 & mask_34;
    real magnitude_12 = fg_magnitude(product_12);
    mask mask_51 = magnitude_12 < product_7;
    real magnitude_13 = fg_magnitude(product_13);
    mask mask_52 = magnitude_13 < R(0.00390625);
    mask mask_53 = mask_15 & mask_51 & mask_52;
    mask mask_54 = magnitude_13 < product_2;
    mask mask_55 = mask_43 & mask_54;
    mask mask_56 = magnitude_13 < FG_INF;
    mask mask_57 = !mask_56;
    real magnitude_14 = fg_magnitude(negated_);
    mask mask_58 = magnitude_14 < FG_INF;
    mask mask_59 = !mask_58;
    real total_3 = R(0.0);
    mask mask_77 = 0;
    mask mask_78 = 0;
    if (want_value_ || want_grad_x_ || want_grad_gain_ || want_grad_eps_) {
        fg_tally total_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_3 = R(0.0);
            EACH(k_3, start, min(start + BLOCK, n_k_)) {
                real x_k_3 = fg_load(x + k_3, 1, k_3_left);
                real difference_2 = x_k_3 - ratio_;
                real cotangent_k_3 = fg_load(cotangent_ + k_3, 1, k_3_left);
                real gain_k_3 = fg_load(gain_ + k_3, 1, k_3_left);
                real product_14 = cotangent_k_3 * gain_k_3;
                real difference_3 = ratio_3 * difference_2 - product_14;
                real magnitude_15 = fg_magnitude(product_14);
                mask mask_60 = (x_k_3 == R(0.0)) & mask_6;
                mask mask_61 = !mask_60;
                real magnitude_16 = fg_magnitude(difference_2);
                mask mask_62 = magnitude_16 < TINY;
                mask mask_63 = magnitude_15 < TINY;
                mask mask_cotangent_3 = cotangent_k_3 == R(0.0);
                mask mask_gain_4 = gain_k_3 == R(0.0);
                mask mask_64 = mask_cotangent_3 | mask_gain_4;
                mask mask_65 = !mask_64;
                mask mask_66 = product_3 * magnitude_16 < magnitude_2;
                mask mask_67 = mask_66 & mask_16;
                mask mask_68 = ((magnitude_15 > R(256.0)) & mask_61 & mask_62) | (mask_63 & mask_65 & (magnitude_16 > R(256.0))) | mask_67;
                mask mask_69 = !(mask_64 & (mask_60 | mask_7)) & mask_23 & (fg_magnitude(difference_3) < product_2);
                real bias_k_2 = fg_load(bias_ + k_3, 1, k_3_left);
                real product_15 = gain_k_3 * difference_2;
                real added_2 = bias_k_2 + product_15 / sqrt_;
                mask mask_70 = product_ * magnitude_16 < magnitude_2;
                mask mask_71 = mask_70 & mask_16;
                mask mask_72 = !(mask_gain_4 | mask_60) & (fg_magnitude(product_15) < product_2) & mask_23;
                mask mask_73 = mask_eps_ | ((fg_magnitude(gain_k_3) > R(256.0)) & mask_61 & mask_62) | mask_71 | mask_17 | mask_22 | mask_72 | mask_25 | !(fg_magnitude(added_2) < FG_INF);
                real product_16 = cotangent_k_3 * difference_2;
                real ratio_6 = product_16 / sqrt_;
                mask mask_gain_5 = fg_isnan(gain_k_3);
                mask mask_bias_2 = fg_isnan(bias_k_2);
                mask mask_74 = (fg_magnitude(cotangent_k_3) > R(256.0)) & mask_61 & mask_62;
                mask mask_75 = !(mask_cotangent_3 | mask_60) & (fg_magnitude(product_16) < product_2) & mask_23;
                mask mask_76 = mask_eps_ | mask_gain_5 | mask_bias_2 | mask_74 | mask_71 | mask_17 | mask_22 | mask_25 | mask_75 | !(fg_magnitude(ratio_6) < FG_INF);
                if (want_value_) suspect |= fg_store(mask_73 ? FG_NAN : added_2, value_ + k_3, k_3_left);
                if (want_grad_gain_) suspect |= fg_store(mask_76 ? FG_NAN : ratio_6, grad_gain_ + k_3, k_3_left);
                total_3 += fg_valid(difference_3 / sqrt_, k_3_left, R(0.0));
                mask_77 |= mask_68;
                mask_78 |= mask_67 | (mask_61 & mask_62 & mask_49) | mask_69;
            }
            fg_add(&total_3_tally_, total_3);
        }
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        mask_77 = fg_anywhere(mask_77, team);
        mask_78 = fg_anywhere(mask_78, team);
    }
    real ratio_7 = total_3 / (real)((scalar)n_k_);
    real magnitude_17 = fg_magnitude(ratio_7);
    mask mask_79 = mask_eps_ | mask_26 | mask_22 | mask_77 | mask_50 | mask_53 | mask_55 | mask_57 | mask_59;
    real checked_ = mask_79 ? FG_NAN : negated_;
    if (want_grad_x_) {
        EACH(k_4, 0, n_k_) {
            real x_k_4 = fg_load(x + k_4, 1, k_4_left);
            real difference_4 = x_k_4 - ratio_;
            real product_17 = ratio_4 * difference_4;
            real cotangent_k_4 = fg_load(cotangent_ + k_4, 1, k_4_left);
            real gain_k_4 = fg_load(gain_ + k_4, 1, k_4_left);
            real product_18 = cotangent_k_4 * gain_k_4;
            real ratio_8 = product_18 / sqrt_;
            real added_3 = ratio_7 - product_17 + ratio_8;
            real bias_k_3 = fg_load(bias_ + k_4, 1, k_4_left);
            mask mask_bias_3 = fg_isnan(bias_k_3);
            real magnitude_18 = fg_magnitude(difference_4);
            mask mask_80 = product_3 * magnitude_18 < magnitude_2;
            mask mask_81 = mask_80 & mask_16;
            real magnitude_19 = fg_magnitude(product_18);
            mask mask_82 = magnitude_19 < TINY;
            mask mask_cotangent_4 = cotangent_k_4 == R(0.0);
            mask mask_gain_6 = gain_k_4 == R(0.0);
            mask mask_83 = mask_cotangent_4 | mask_gain_6;
            mask mask_84 = !mask_83;
            mask mask_85 = (x_k_4 == R(0.0)) & mask_6;
            mask mask_86 = !mask_85;
            mask mask_87 = magnitude_18 < TINY;
            real magnitude_20 = fg_magnitude(added_3);
            real maximum_ = fg_maximum(fg_magnitude(ratio_8), fg_magnitude(product_17));
            mask mask_88 = product_6 * magnitude_20 < fg_maximum(maximum_, magnitude_17);
            mask mask_89 = mask_eps_ | mask_bias_3 | mask_26 | mask_81 | mask_27 | mask_22 | mask_28 | mask_30 | mask_77 | mask_25 | mask_33 | mask_35 | (mask_82 & mask_84 & mask_23) | mask_37 | mask_39 | mask_41 | mask_45 | (mask_86 & mask_87 & mask_46) | mask_48 | mask_78 | !(magnitude_20 < FG_INF) | (mask_16 & mask_88);
            if (want_grad_x_) suspect |= fg_store(mask_89 ? FG_NAN : added_3, grad_x_ + k_4, k_4_left);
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
