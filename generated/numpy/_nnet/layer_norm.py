# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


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
    rt.Built("numpy", "nnet", "layer_norm"),
)
def layer_norm(x: rt.Array, gain: rt.Array, bias: rt.Array, eps: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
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
        magnitude_4 = np.abs(sqrt)
        product_2 = call.tiny * 256.0
        mask_6 = np.abs(added) < call.tiny
        mask_7 = (product < np.abs(eps)) & (added == 0.0)
        mask_8 = (total == 0.0) & (product < magnitude_3).any(-1, keepdims=True)
        mask_9 = (eps == 0.0) & (mask_8 | ~(mask_4.any(-1, keepdims=True)))
        mask_10 = ~(mask_7 | mask_9)
        mask_11 = mask_6 & mask_10
    if call.want & {"grad x", "grad gain", "grad bias", "grad eps"}:
        mask_cotangent = cotangent == 0.0
        mask_12 = ~((~mask_cotangent).any(-1, keepdims=True))
    if call.want & {"value", "grad x", "grad gain"}:
        mask_13 = ~(magnitude_4 < np.inf)
        mask_14 = magnitude_4 < 0.00390625
    if call.want & {"value", "grad x", "grad eps"}:
        mask_gain = gain == 0.0
    if call.want & {"grad x", "grad gain", "grad bias"}:
        mask_bias = np.isnan(bias)
    if call.want & {"value", "grad gain"}:
        mask_15 = 64.0 * call.slack * magnitude < magnitude_2
        mask_16 = mask_15 & mask_5
        mask_17 = mask_15.any(-1, keepdims=True) & mask_5
    if call.want & {"grad x", "grad eps"}:
        product_3 = cotangent * gain
        product_4 = product_3 * difference
        total_2 = arrays.total(product_4, -1)
        mask_18 = 16.0 * call.slack * magnitude < magnitude_2
        mask_19 = mask_18.any(-1, keepdims=True) & mask_5
        mask_20 = mask_18 & mask_5
        magnitude_5 = np.abs(product_3)
        mask_21 = magnitude_5 < call.tiny
        mask_22 = mask_cotangent | mask_gain
        mask_23 = ~mask_22
        mask_24 = (mask_21 & mask_23 & (magnitude > 256.0)) | ((magnitude_5 > 256.0) & mask & mask_4) | mask_20
        mask_25 = mask_24.any(-1, keepdims=True)
        mask_26 = (total_2 == 0.0) & (product < np.abs(product_4)).any(-1, keepdims=True)
        mask_27 = (~(mask_cotangent | mask_gain | mask_2 | mask_3)).any(-1, keepdims=True)
        mask_28 = ~mask_27
        mask_29 = ~(mask_26 | mask_28)
        mask_30 = magnitude_4 > 256.0
        mask_31 = ~((sqrt == 0.0) | mask_7 | mask_9)
    if call.want & {"grad gain", "grad bias"}:
        mask_gain_2 = np.isnan(gain)
    if "value" in call.want:
        product_5 = gain * difference
        added_2 = bias + product_5 / sqrt
        mask_32 = (np.abs(product_5) < product_2) & ~(mask_gain | mask_2 | mask_3) & mask_14
        mask_33 = mask_eps | ((np.abs(gain) > 256.0) & mask & mask_4) | mask_16 | mask_17 | mask_13 | mask_32 | ~(np.abs(added_2) < np.inf) | mask_11
        results["value"] = arrays.void(added_2, mask_33)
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
        mask_34 = np.abs(total_2) < product_2
        magnitude_7 = np.abs(product_8)
        magnitude_8 = np.abs(ratio_2)
        product_10 = call.tiny * 524288.0
        magnitude_9 = np.abs(ratio_4)
        mask_35 = magnitude_6 < product_2
        mask_36 = (mask_22 & (mask_2 | mask_3 | mask_26 | mask_28)) | ((difference_2 == 0.0) & (product < np.abs(product_7)))
        mask_37 = mask_20 | (mask & mask_4 & (magnitude_8 > 256.0)) | (mask_14 & (np.abs(difference_2) < product_2) & ~mask_36)
        magnitude_10 = np.abs(added_3)
        product_11 = 8.0 * call.slack
        magnitude_11 = np.abs(ratio_5)
        maximum = arrays.maximum(arrays.maximum(np.abs(product_9), magnitude_11), np.abs(ratio_3))
        mask_38 = product_11 * (magnitude_11 + magnitude_10) < maximum
        mask_39 = 0.4 * call.size("n_k") < arrays.total(mask_38.astype(call.real), -1)
        mask_40 = mask_bias | mask_eps | mask_19 | mask_20 | mask_13 | (mask_21 & mask_23 & mask_14) | ~(magnitude_6 < np.inf) | mask_25 | (mask_34 & mask_29 & (magnitude_7 < 0.00390625)) | ~(magnitude_7 < np.inf) | (mask_34 & (magnitude_6 < 0.00390625) & mask_29) | (mask_29 & (magnitude_8 < product_10)) | (mask & mask_4 & (magnitude_9 > 256.0)) | (mask_29 & (magnitude_9 < product_10)) | (mask_30 & mask_35 & mask_10) | ((np.abs(call.size("n_k")) > 256.0) & mask_6 & mask_10) | ((magnitude_7 < call.tiny * 65536.0) & mask_31) | mask_11 | (mask_35 & mask_10) | mask_37.any(-1, keepdims=True) | ~(magnitude_10 < np.inf) | (mask_5 & (product_11 * magnitude_10 < maximum)) | (mask_38 & mask_39)
        results["grad x"] = arrays.cleared(arrays.void(added_3, mask_40), mask_12)
    if "grad gain" in call.want:
        product_12 = cotangent * difference
        ratio_6 = product_12 / sqrt
        mask_41 = (np.abs(product_12) < product_2) & ~(mask_cotangent | mask_2 | mask_3) & mask_14
        mask_42 = mask_bias | mask_eps | mask_gain_2 | ((np.abs(cotangent) > 256.0) & mask & mask_4) | mask_16 | mask_17 | mask_13 | mask_41 | ~(np.abs(ratio_6) < np.inf) | mask_11
        results["grad gain"] = arrays.cleared(arrays.void(ratio_6, mask_42), mask_12)
    if "grad bias" in call.want:
        mask_43 = np.isnan(eps) | mask_bias | np.isnan(x) | mask_eps | mask_gain_2
        results["grad bias"] = arrays.cleared(arrays.void(cotangent, mask_43), mask_12)
    if "grad eps" in call.want:
        product_13 = 0.5 * total_2
        product_14 = added * sqrt
        negated = -(product_13 / product_14)
        magnitude_12 = np.abs(product_14)
        mask_44 = (np.abs(product_13) < call.tiny * 128.0) & mask_29 & (magnitude_12 < 0.00390625)
        mask_45 = mask_eps | mask_19 | mask_25 | ~(magnitude_12 < np.inf) | mask_44 | ((magnitude_12 < product_2) & mask_31) | (mask_6 & mask_30 & mask_10) | mask_11 | ~(np.abs(negated) < np.inf)
        results["grad eps"] = arrays.cleared(arrays.void(negated, mask_45), mask_12)
    return results


@layer_norm.tries_first(minds_underflow=True)
def _(x: rt.Array, gain: rt.Array, bias: rt.Array, eps: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    arrays.expect_at_least(eps, 0.0)
    if call.want & {"value", "grad x", "grad gain", "grad eps"}:
        ratio = arrays.total(x, -1) / call.size("n_k")
        difference = x - ratio
        square = np.square(difference)
        total = arrays.total(square, -1)
        added = eps + total / call.size("n_k")
        sqrt = np.sqrt(added)
        magnitude = np.abs(difference)
        magnitude_2 = np.abs(ratio)
        mask = total <= 4.0 * arrays.largest(np.abs(square), -1)
    if call.want & {"grad x", "grad gain", "grad bias", "grad eps"}:
        mask_2 = ~((~(cotangent == 0.0)).any(-1, keepdims=True))
    if call.want & {"grad x", "grad gain", "grad bias"}:
        arrays.expect_at_least(bias, -np.inf)
    if call.want & {"value", "grad gain"}:
        mask_3 = 64.0 * call.slack * magnitude < magnitude_2
        mask_4 = (mask_3.any(-1, keepdims=True) & mask) | (mask_3 & mask)
    if call.want & {"grad x", "grad eps"}:
        product = cotangent * gain
        total_2 = arrays.total(product * difference, -1)
        mask_5 = 16.0 * call.slack * magnitude < magnitude_2
        mask_6 = mask_5.any(-1, keepdims=True) & mask
    if call.want & {"grad gain", "grad bias"}:
        arrays.expect_at_least(gain, -np.inf)
    if "value" in call.want:
        results["value"] = arrays.void(bias + gain * difference / sqrt, mask_4)
    if "grad x" in call.want:
        product_2 = call.size("n_k") * added
        total_3 = arrays.total((total_2 / product_2 * difference - product) / sqrt, -1)
        ratio_2 = total_3 / call.size("n_k")
        product_3 = total_2 / (product_2 * sqrt) * difference
        ratio_3 = product / sqrt
        added_2 = ratio_2 - product_3 + ratio_3
        product_4 = 8.0 * call.slack
        magnitude_3 = np.abs(added_2)
        magnitude_4 = np.abs(ratio_3)
        maximum = arrays.maximum(arrays.maximum(np.abs(product_3), magnitude_4), np.abs(ratio_2))
        mask_7 = product_4 * (magnitude_4 + magnitude_3) < maximum
        mask_8 = 0.4 * call.size("n_k") < arrays.total(mask_7.astype(call.real), -1)
        mask_9 = (mask_5 & mask) | mask_6 | (mask & (product_4 * magnitude_3 < maximum)) | (mask_7 & mask_8)
        results["grad x"] = arrays.cleared(arrays.void(added_2, mask_9), mask_2)
    if "grad gain" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * difference / sqrt, mask_4), mask_2)
        results["grad gain"] = cleared
    if "grad bias" in call.want:
        arrays.expect_at_least(eps, -np.inf)
        arrays.expect_at_least(x, -np.inf)
        results["grad bias"] = arrays.cleared(cotangent, mask_2)
    if "grad eps" in call.want:
        cleared_2 = arrays.cleared(arrays.void(-(0.5 * total_2 / (added * sqrt)), mask_6), mask_2)
        results["grad eps"] = cleared_2
    return results
