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
    erfc = special.erfc(-(0.7071067811865476 * x))
    if "value" in call.want:
        product_x = 0.5 * x
        checked = arrays.void(product_x * erfc, (np.abs(product_x) > 256.0) & (np.abs(erfc) < call.tiny))
        results["value"] = checked
    if "grad x" in call.want:
        product_x_2 = 0.3989422804014327 * x
        negated = -(0.5 * np.square(x))
        exp = np.exp(negated)
        weighted = arrays.weighted(cotangent, 0.5 * erfc + product_x_2 * exp)
        mask = (np.abs(product_x_2) > 256.0) & (np.abs(exp) < call.tiny)
        checked_2 = arrays.void(weighted, ~(np.abs(negated) < np.inf) | mask)
        results["grad x"] = checked_2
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
    magnitude_x = np.abs(x)
    exp = np.exp(-magnitude_x)
    added = np.maximum(0.0, x) + np.log1p(exp)
    tanh = np.tanh(added)
    if "value" in call.want:
        checked = arrays.void(x * tanh, (magnitude_x > 256.0) & (np.abs(tanh) < call.tiny))
        results["value"] = checked
    if "grad x" in call.want:
        product_x = 4.0 * x
        ratio = np.maximum((x > 0.0).astype(call.real), exp) / (1.0 + exp)
        product = product_x * ratio
        product_2 = 2.0 * added
        magnitude = np.abs(product_2)
        exp_2 = np.exp(-magnitude)
        added_2 = 1.0 + exp_2
        ratio_2 = np.maximum((product_2 > 0.0).astype(call.real), exp_2) / added_2
        product_3 = product * ratio_2
        negated = -product_2
        ratio_3 = np.maximum((negated > 0.0).astype(call.real), exp_2) / added_2
        added_3 = tanh + product_3 * ratio_3
        product_4 = call.tiny * 2.0
        mask = (np.abs(product_x) > 256.0) & (np.abs(ratio) < call.tiny)
        mask_2 = (np.abs(product) > 256.0) & (np.abs(ratio_2) < product_4)
        mask_3 = (np.abs(ratio_3) < product_4) & (np.abs(product_3) > 256.0)
        mask_4 = (magnitude < product_4) | (np.abs(negated) < product_4) | mask | mask_2 | mask_3 | ~(np.abs(added_3) < np.inf)
        results["grad x"] = arrays.void(arrays.weighted(cotangent, added_3), mask_4)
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
    total = arrays.total(np.where(mask, 0.0, exp), -1)
    total_2 = arrays.total(mask.astype(call.real), -1)
    added = total + (total_2 - 1.0)
    if "value" in call.want:
        results["value"] = difference - np.log1p(added)
    if "grad z" in call.want:
        ratio = 1.0 / (1.0 + added)
        total_3 = arrays.total(np.where(mask, cotangent, 0.0), -1)
        total_4 = arrays.total(np.where(mask, 0.0, cotangent), -1)
        added_2 = total_2 * cotangent - total_3 + (total * cotangent - total_4)
        product = (total_4 + total_3) * ratio
        chosen = np.where(mask, ratio * added_2, cotangent - product * exp)
        mask_2 = ~mask
        mask_3 = (np.abs(cotangent) > 256.0) & mask & mask_2.any(-1, keepdims=True) & (np.abs(total) < call.tiny)
        mask_4 = mask_2 & (np.abs(exp) < call.tiny) & (np.abs(product) > 256.0)
        checked = arrays.void(chosen, mask_3 | mask_4 | ~(np.abs(chosen) < np.inf))
        results["grad z"] = checked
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
        difference = x - total_x / call.size("n_k")
        ratio = arrays.total(np.square(difference), -1) / call.size("n_k")
        added = eps + ratio
        sqrt = np.sqrt(added)
        mask = (x == 0.0) & (total_x == 0.0)
        mask_2 = ~mask
        magnitude = np.abs(difference)
        mask_3 = magnitude < call.tiny
        mask_4 = ~((eps == 0.0) & ~(mask_2.any(-1, keepdims=True)))
        mask_5 = np.abs(added) < call.tiny
        mask_6 = mask_4 & mask_5
        product = call.tiny * 256.0
        magnitude_2 = np.abs(sqrt)
    if call.want & {"value", "grad x", "grad eps"}:
        mask_gain = gain == 0.0
    if call.want & {"value", "grad x", "grad gain"}:
        mask_7 = magnitude_2 < 0.00390625
        mask_8 = ~(magnitude_2 < np.inf)
    if call.want & {"grad x", "grad gain", "grad bias"}:
        mask_bias = np.isnan(bias)
    if call.want & {"grad x", "grad gain", "grad eps"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad x", "grad eps"}:
        product_2 = cotangent * gain
        total = arrays.total(product_2 * difference, -1)
        mask_9 = ~(mask_gain | mask_cotangent)
        magnitude_3 = np.abs(product_2)
        mask_10 = magnitude_3 < call.tiny
        mask_11 = (mask_9 & mask_10 & (magnitude > 256.0)) | ((magnitude_3 > 256.0) & mask_2 & mask_3)
        mask_12 = mask_11.any(-1, keepdims=True)
        mask_13 = magnitude_2 > 256.0
        mask_14 = ~(sqrt == 0.0)
        mask_15 = (~(mask_gain | mask_cotangent | mask)).any(-1, keepdims=True)
    if call.want & {"grad gain", "grad bias"}:
        mask_gain_2 = np.isnan(gain)
    if "value" in call.want:
        product_3 = gain * difference
        added_2 = bias + product_3 / sqrt
        mask_16 = ~(mask_gain | mask) & (np.abs(product_3) < product) & mask_7
        mask_17 = mask_eps | ((np.abs(gain) > 256.0) & mask_2 & mask_3) | mask_6 | mask_16 | mask_8 | ~(np.abs(added_2) < np.inf)
        results["value"] = arrays.void(added_2, mask_17)
    if "grad x" in call.want:
        product_4 = call.size("n_k") * added
        product_5 = product_4 * sqrt
        ratio_2 = total / product_5
        product_6 = ratio_2 * difference
        ratio_3 = product_2 / sqrt
        added_3 = arrays.total(product_6 - ratio_3, -1) / call.size("n_k") + ratio_3
        difference_2 = added_3 - product_6
        mask_18 = mask_9 & mask_10 & mask_7
        magnitude_4 = np.abs(product_5)
        mask_19 = mask_15 & (np.abs(total) < product) & (magnitude_4 < 0.00390625)
        magnitude_5 = np.abs(ratio_2)
        mask_20 = mask_2 & mask_3 & (magnitude_5 > 256.0)
        mask_21 = mask_eps | mask_bias | mask_12 | mask_6 | ((np.abs(call.size("n_k")) > 256.0) & mask_4 & mask_5) | ((np.abs(product_4) < product) & mask_13) | mask_18 | mask_8 | (mask_14 & (magnitude_4 < call.tiny * 65536.0)) | ~(magnitude_4 < np.inf) | mask_19 | mask_20 | (mask_15 & (magnitude_5 < call.tiny * 524288.0)) | (mask_18 | mask_20).any(-1, keepdims=True) | ~(np.abs(difference_2) < np.inf)
        results["grad x"] = arrays.void(difference_2, mask_21)
    if "grad gain" in call.want:
        product_7 = cotangent * difference
        ratio_4 = product_7 / sqrt
        mask_22 = ~(mask_cotangent | mask) & (np.abs(product_7) < product) & mask_7
        mask_23 = mask_eps | mask_gain_2 | mask_bias | ((np.abs(cotangent) > 256.0) & mask_2 & mask_3) | mask_6 | mask_22 | mask_8 | ~(np.abs(ratio_4) < np.inf)
        results["grad gain"] = arrays.void(ratio_4, mask_23)
    if "grad bias" in call.want:
        mask_24 = mask_eps | mask_gain_2 | np.isnan(eps) | np.isnan(x) | mask_bias
        results["grad bias"] = arrays.void(cotangent, mask_24)
    if "grad eps" in call.want:
        product_8 = 0.5 * total
        product_9 = added * sqrt
        negated = -(product_8 / product_9)
        magnitude_6 = np.abs(product_9)
        mask_25 = mask_15 & (np.abs(product_8) < call.tiny * 128.0) & (magnitude_6 < 0.00390625)
        mask_26 = mask_eps | mask_12 | mask_6 | (mask_4 & mask_5 & mask_13) | (mask_14 & (magnitude_6 < product)) | ~(magnitude_6 < np.inf) | mask_25 | ~(np.abs(negated) < np.inf)
        results["grad eps"] = arrays.void(negated, mask_26)
    return results


logistic = sigmoid
expit = sigmoid
log1pexp = softplus
