# Written by formgen. Change the spec and build again, rather than editing this file.
"""Activations and layers of neural networks."""

from __future__ import annotations

import numpy as np
from scipy import special

from .. import _runtime as rt
from .._runtime import arrays


@rt.numpy_kernel(
    rt.Signature("sigmoid", (rt.Argument("x"),)),
    rt.careful_twin(".._careful.nnet", "sigmoid", __package__),
)
def sigmoid(x: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The logistic function: a log-odds turned into a probability.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, 1]
    """
    results: dict[str, object] = {}
    exp = np.exp(-np.abs(x))
    added = 1.0 + exp
    ratio = np.maximum((x > 0.0).astype(call.real), exp) / added
    if "value" in call.want:
        results["value"] = ratio
    if "grad x" in call.want:
        product = ratio * (np.maximum(exp, (-x > 0.0).astype(call.real)) / added)
        results["grad x"] = arrays.weighted(cotangent, product)
    return results


@rt.numpy_kernel(
    rt.Signature("softplus", (rt.Argument("x"),)),
    rt.careful_twin(".._careful.nnet", "softplus", __package__),
)
def softplus(x: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """A smooth rectifier.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    exp = np.exp(-np.abs(x))
    if "value" in call.want:
        results["value"] = np.maximum(0.0, x) + np.log1p(exp)
    if "grad x" in call.want:
        ratio = np.maximum((x > 0.0).astype(call.real), exp) / (1.0 + exp)
        results["grad x"] = arrays.weighted(cotangent, ratio)
    return results


@rt.numpy_kernel(
    rt.Signature("gelu", (rt.Argument("x"),)),
    rt.careful_twin(".._careful.nnet", "gelu", __package__),
)
def gelu(x: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The Gaussian error linear unit: x times the normal distribution function.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.17, inf]
    """
    results: dict[str, object] = {}
    negated = -(0.7071067811865476 * x)
    negated_2 = -(0.5 * np.square(x))
    exp = np.exp(negated_2)
    erfc = special.erfc(negated)
    mask = ~(np.abs(negated_2) < np.inf)
    mask_2 = np.abs(exp) < call.tiny
    if "value" in call.want:
        mask_3 = negated > 1.0
        product_x = 0.5 * x
        product = product_x * exp
        erfcx = special.erfcx(negated)
        chosen = np.where(mask_3, product * erfcx, product_x * erfc)
        mask_4 = np.abs(product_x) > 256.0
        magnitude = np.abs(erfcx)
        magnitude_2 = np.abs(product)
        mask_5 = ~(x == 0.0) & (magnitude > 256.0) & (magnitude_2 < call.tiny * 256.0)
        mask_6 = mask | (mask_4 & mask_2) | mask_5 | ((magnitude < call.tiny) & (magnitude_2 > 256.0))
        mask_7 = (mask_4 & ~mask_3 & (np.abs(erfc) < call.tiny)) | (mask_3 & mask_6) | ~(np.abs(chosen) < np.inf)
        results["value"] = arrays.void(chosen, mask_7)
    if "grad x" in call.want:
        product_2 = 0.5 * erfc
        product_x_2 = 0.3989422804014327 * x
        added = product_2 + product_x_2 * exp
        mask_8 = call.full_precision & (16777216.0 * np.abs(added) < product_2)
        checked = arrays.void(arrays.weighted(cotangent, added), mask | ((np.abs(product_x_2) > 256.0) & mask_2) | mask_8)
        results["grad x"] = checked
    return results


@rt.numpy_kernel(
    rt.Signature("mish", (rt.Argument("x"),)),
    rt.careful_twin(".._careful.nnet", "mish", __package__),
)
def mish(x: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """A smooth, self-gated activation.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.31, inf]
    """
    results: dict[str, object] = {}
    maximum_x = np.maximum(0.0, x)
    magnitude_x = np.abs(x)
    exp = np.exp(-magnitude_x)
    added = maximum_x + np.log1p(exp)
    tanh = np.tanh(added)
    mask = (call.tiny * 1048576.0 < np.abs(maximum_x)) & (added == 0.0)
    mask_2 = ~mask
    if "value" in call.want:
        mask_3 = (magnitude_x > 256.0) & mask_2 & (np.abs(tanh) < call.tiny)
        results["value"] = arrays.void(x * tanh, mask_3)
    if "grad x" in call.want:
        product_x = 4.0 * x
        ratio = np.maximum((x > 0.0).astype(call.real), exp) / (1.0 + exp)
        product = product_x * ratio
        product_2 = 2.0 * added
        negated = -product_2
        magnitude = np.abs(product_2)
        exp_2 = np.exp(-magnitude)
        added_2 = 1.0 + exp_2
        ratio_2 = np.maximum((negated > 0.0).astype(call.real), exp_2) / added_2
        product_3 = product * ratio_2
        ratio_3 = np.maximum((product_2 > 0.0).astype(call.real), exp_2) / added_2
        added_3 = tanh + product_3 * ratio_3
        mask_4 = (np.abs(product_x) > 256.0) & (np.abs(ratio) < call.tiny)
        product_4 = call.tiny * 2.0
        mask_5 = (np.abs(product) > 256.0) & (np.abs(ratio_2) < product_4)
        mask_6 = (np.abs(ratio_3) < product_4) & (np.abs(product_3) > 256.0)
        magnitude_2 = np.abs(added_3)
        mask_7 = mask_4 | (mask_2 & (magnitude < product_4)) | (mask_2 & (np.abs(negated) < product_4)) | mask_5 | mask_6 | ~(magnitude_2 < np.inf) | (call.full_precision & (16777216.0 * magnitude_2 < tanh))
        results["grad x"] = arrays.void(arrays.weighted(cotangent, added_3), mask_7)
    return results


@rt.numpy_kernel(
    rt.Signature(
        "softmax",
        (rt.Argument("z", axes=("k",)),),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.careful_twin(".._careful.nnet", "softmax", __package__),
)
def softmax(z: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """Scores turned into probabilities.

    Arguments:
        z: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [0, 1]
    """
    results: dict[str, object] = {}
    largest_z = arrays.largest(z, -1)
    difference = z - largest_z
    exp = np.exp(difference)
    mask = difference == 0.0
    added = arrays.total(np.where(mask, 0.0, exp), -1) + (arrays.total(mask.astype(call.real), -1) - 1.0)
    ratio = exp / (1.0 + added)
    if "value" in call.want:
        results["value"] = ratio
    if "grad z" in call.want:
        largest = arrays.largest(np.where(z == largest_z, cotangent, -np.inf), -1)
        difference_2 = cotangent - largest
        difference_3 = difference_2 - arrays.total(arrays.weighted(ratio, difference_2), -1)
        weighted = arrays.weighted(ratio, difference_3)
        mask_2 = np.abs(ratio) < call.tiny
        mask_3 = ((np.abs(difference_2) > 256.0) & mask_2).any(-1, keepdims=True)
        mask_4 = mask_3 | (mask_2 & (np.abs(difference_3) > 256.0)) | ~(np.abs(weighted) < np.inf)
        results["grad z"] = arrays.void(weighted, mask_4)
    return results


@rt.numpy_kernel(
    rt.Signature(
        "log_softmax",
        (rt.Argument("z", axes=("k",)),),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.careful_twin(".._careful.nnet", "log_softmax", __package__),
)
def log_softmax(z: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """Scores turned into log-probabilities.

    Arguments:
        z: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k), in [-inf, 0]
    """
    results: dict[str, object] = {}
    difference = z - arrays.largest(z, -1)
    mask = difference == 0.0
    exp = np.exp(difference)
    chosen = np.where(mask, 0.0, exp)
    total = arrays.total(chosen, -1)
    total_2 = arrays.total(mask.astype(call.real), -1)
    added = total + (total_2 - 1.0)
    if "value" in call.want:
        results["value"] = difference - np.log1p(added)
    if "grad z" in call.want:
        ratio = 1.0 / (1.0 + added)
        total_3 = arrays.total(np.where(mask, cotangent, 0.0), -1)
        total_4 = arrays.total(np.where(mask, 0.0, cotangent), -1)
        added_2 = total_2 * cotangent - total_3 + (total * cotangent - total_4)
        added_3 = total_4 + total_3
        product = added_3 * ratio
        chosen_2 = np.where(mask, ratio * added_2, cotangent - product * exp)
        mask_2 = ~mask
        mask_3 = (call.tiny * 1048576.0 < np.abs(chosen)).any(-1, keepdims=True)
        mask_4 = ~(mask_2.any(-1, keepdims=True)) | ((total == 0.0) & mask_3)
        mask_5 = (np.abs(cotangent) > 256.0) & mask & (np.abs(total) < call.tiny) & ~mask_4
        mask_6 = call.full_precision & (16777216.0 * np.abs(added_3) < np.abs(total_4))
        mask_7 = mask_6 | ((np.abs(exp) < call.tiny) & (np.abs(product) > 256.0))
        mask_8 = mask_5 | (mask_2 & mask_7) | ~(np.abs(chosen_2) < np.inf)
        results["grad z"] = arrays.void(chosen_2, mask_8)
    return results


@rt.numpy_kernel(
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
)
def layer_norm(x: rt.Array, gain: rt.Array, bias: rt.Array, eps: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """A vector shifted to mean 0 and scaled to variance 1, then given a gain and a bias.

    Arguments:
        x: shape (..., k), in [-inf, inf]
        gain: shape (..., k), in [-inf, inf], default 1
        bias: shape (..., k), in [-inf, inf], default 0
        eps: shape (...), in (0, inf), default 1e-05

    Returns:
        shape (..., k)
    """
    results: dict[str, object] = {}
    mask_eps = eps < 0.0
    if call.want & {"value", "grad x", "grad gain", "grad eps"}:
        total_x = arrays.total(x, -1)
        ratio = total_x / call.size("n_k")
        difference = x - ratio
        square = np.square(difference)
        total = arrays.total(square, -1)
        added = eps + total / call.size("n_k")
        sqrt = np.sqrt(added)
        magnitude = np.abs(difference)
        mask = magnitude < call.tiny
        mask_2 = (x == 0.0) & (total_x == 0.0)
        product = call.tiny * 1048576.0
        mask_3 = (product < np.abs(x)) & (difference == 0.0)
        mask_4 = ~(mask_2 | mask_3)
        magnitude_2 = np.abs(ratio)
        magnitude_3 = np.abs(square)
        mask_5 = np.abs(total) <= 4.0 * arrays.largest(magnitude_3, -1)
        product_2 = call.tiny * 256.0
        magnitude_4 = np.abs(sqrt)
        mask_6 = np.abs(added) < call.tiny
        mask_7 = (product < np.abs(eps)) & (added == 0.0)
        mask_eps_2 = eps == 0.0
        mask_8 = total == 0.0
        mask_9 = (product < magnitude_3).any(-1, keepdims=True)
        mask_10 = mask_8 & mask_9
        mask_11 = mask_eps_2 & (mask_10 | ~(mask_4.any(-1, keepdims=True)))
        mask_12 = ~(mask_7 | mask_11)
        mask_13 = mask_6 & mask_12
    if call.want & {"value", "grad x", "grad eps"}:
        mask_gain = gain == 0.0
    if call.want & {"value", "grad x", "grad gain"}:
        mask_14 = magnitude_4 < 0.00390625
        mask_15 = ~(magnitude_4 < np.inf)
    if call.want & {"grad x", "grad gain", "grad bias"}:
        mask_bias = np.isnan(bias)
    if call.want & {"grad x", "grad gain", "grad eps"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad gain"}:
        mask_16 = 16.0 * call.slack * magnitude < magnitude_2
        mask_17 = mask_16 & mask_5
        mask_18 = mask_16.any(-1, keepdims=True) & mask_5
    if call.want & {"grad x", "grad eps"}:
        product_3 = cotangent * gain
        product_4 = product_3 * difference
        total_2 = arrays.total(product_4, -1)
        mask_19 = 64.0 * call.slack * magnitude < magnitude_2
        mask_20 = mask_19.any(-1, keepdims=True) & mask_5
        mask_21 = mask_19 & mask_5
        magnitude_5 = np.abs(product_3)
        mask_22 = magnitude_5 < call.tiny
        mask_23 = mask_cotangent | mask_gain
        mask_24 = ~mask_23
        mask_25 = (mask_22 & mask_24 & (magnitude > 256.0)) | ((magnitude_5 > 256.0) & mask & mask_4) | mask_21
        mask_26 = mask_25.any(-1, keepdims=True)
        mask_27 = (total_2 == 0.0) & (product < np.abs(product_4)).any(-1, keepdims=True)
        mask_28 = (~(mask_cotangent | mask_gain | mask_2 | mask_3)).any(-1, keepdims=True)
        mask_29 = ~(mask_27 | ~mask_28)
        mask_30 = sqrt == 0.0
        mask_31 = magnitude_4 > 256.0
        mask_32 = mask_eps_2 & (~((~mask_3).any(-1, keepdims=True)) | mask_10)
    if call.want & {"grad gain", "grad bias"}:
        mask_gain_2 = np.isnan(gain)
    if "value" in call.want:
        product_5 = gain * difference
        added_2 = bias + product_5 / sqrt
        mask_33 = (np.abs(product_5) < product_2) & ~(mask_gain | mask_2 | mask_3) & mask_14
        mask_34 = mask_eps | ((np.abs(gain) > 256.0) & mask & mask_4) | mask_17 | mask_18 | mask_33 | mask_15 | ~(np.abs(added_2) < np.inf) | mask_13
        results["value"] = arrays.void(added_2, mask_34)
    if "grad x" in call.want:
        product_6 = call.size("n_k") * added
        ratio_2 = total_2 / product_6
        product_7 = ratio_2 * difference
        difference_2 = product_7 - product_3
        ratio_3 = arrays.total(difference_2 / sqrt, -1) / call.size("n_k")
        product_8 = product_6 * sqrt
        ratio_4 = total_2 / product_8
        product_9 = ratio_4 * difference
        ratio_5 = product_3 / sqrt
        added_3 = ratio_3 - product_9 + ratio_5
        magnitude_6 = np.abs(product_6)
        mask_35 = np.abs(total_2) < product_2
        magnitude_7 = np.abs(ratio_2)
        product_10 = call.tiny * 524288.0
        magnitude_8 = np.abs(product_8)
        mask_36 = ~((mask_eps_2 & mask_8 & mask_9) | mask_30 | mask_7) & (magnitude_8 < call.tiny * 65536.0)
        mask_37 = magnitude_6 < product_2
        mask_38 = ~(mask_7 | mask_32)
        magnitude_9 = np.abs(ratio_4)
        mask_39 = (~(mask_cotangent | mask_gain | mask_3)).any(-1, keepdims=True)
        mask_40 = (mask_23 & (mask_2 | mask_3 | mask_27 | ~mask_39)) | ((difference_2 == 0.0) & (product < np.abs(product_7)))
        mask_41 = mask_21 | (mask & mask_4 & (magnitude_7 > 256.0)) | (mask_14 & (np.abs(difference_2) < product_2) & ~mask_40)
        magnitude_10 = np.abs(added_3)
        maximum = np.maximum(np.maximum(np.abs(ratio_5), np.abs(product_9)), np.abs(ratio_3))
        mask_42 = mask_eps | mask_bias | mask_20 | mask_21 | ~(magnitude_6 < np.inf) | mask_15 | (mask_22 & mask_24 & mask_14) | mask_26 | (mask_35 & (magnitude_6 < 0.00390625) & mask_29) | (mask_29 & (magnitude_7 < product_10)) | ~(magnitude_8 < np.inf) | (mask_35 & mask_29 & (magnitude_8 < 0.00390625)) | mask_36 | (mask_37 & mask_31 & mask_38) | (mask_29 & (magnitude_9 < product_10)) | (mask_37 & mask_38) | (mask & mask_4 & (magnitude_9 > 256.0)) | mask_13 | ((np.abs(call.size("n_k")) > 256.0) & mask_6 & mask_12) | mask_41.any(-1, keepdims=True) | ~(magnitude_10 < np.inf) | (mask_5 & (8.0 * call.slack * magnitude_10 < maximum))
        results["grad x"] = arrays.void(added_3, mask_42)
    if "grad gain" in call.want:
        product_11 = cotangent * difference
        ratio_6 = product_11 / sqrt
        mask_43 = (np.abs(product_11) < product_2) & ~(mask_cotangent | mask_2 | mask_3) & mask_14
        mask_44 = mask_eps | mask_gain_2 | mask_bias | ((np.abs(cotangent) > 256.0) & mask & mask_4) | mask_17 | mask_18 | mask_15 | mask_43 | ~(np.abs(ratio_6) < np.inf) | mask_13
        results["grad gain"] = arrays.void(ratio_6, mask_44)
    if "grad bias" in call.want:
        mask_45 = mask_eps | mask_gain_2 | np.isnan(eps) | np.isnan(x) | mask_bias
        results["grad bias"] = arrays.void(cotangent, mask_45)
    if "grad eps" in call.want:
        product_12 = 0.5 * total_2
        product_13 = added * sqrt
        negated = -(product_12 / product_13)
        magnitude_11 = np.abs(product_13)
        mask_46 = (np.abs(product_12) < call.tiny * 128.0) & mask_29 & (magnitude_11 < 0.00390625)
        mask_47 = (magnitude_11 < product_2) & ~(mask_30 | mask_7 | mask_32)
        mask_48 = mask_eps | mask_20 | mask_26 | ~(magnitude_11 < np.inf) | mask_46 | mask_47 | mask_13 | (mask_6 & mask_31 & mask_12) | ~(np.abs(negated) < np.inf)
        results["grad eps"] = arrays.void(negated, mask_48)
    return results


logistic = sigmoid
expit = sigmoid
log1pexp = softplus
