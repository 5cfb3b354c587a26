# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "rms_norm",
        (
            rt.Argument("x", axes=("k",)),
            rt.Argument("gain", axes=("k",), default=1.0),
            rt.Argument("eps", domain=rt.Domain(lo=0.0, ends="()"), default=1e-06),
        ),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.Built("numpy", "nnet", "rms_norm"),
)
def rms_norm(x: rt.Array, gain: rt.Array, eps: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A vector scaled to a mean square of 1, then given a gain.

    Arguments:
        x: shape (..., k), in [-inf, inf]
        gain: shape (..., k), in [-inf, inf], default 1
        eps: shape (...), in (0, inf), default 1e-06

    Returns:
        shape (..., k)
    """
    results: dict[str, object] = {}
    square_x = np.square(x)
    total = arrays.total(square_x, -1)
    added = eps + total / call.size("n_k")
    sqrt = np.sqrt(added)
    mask_eps = eps < 0.0
    mask_x = x == 0.0
    magnitude = np.abs(sqrt)
    mask = np.abs(added) < call.tiny
    product = call.tiny * 1048576.0
    mask_2 = (product < np.abs(eps)) & (added == 0.0)
    magnitude_2 = np.abs(square_x)
    mask_3 = (total == 0.0) & (product < magnitude_2).any(-1, keepdims=True)
    mask_4 = (eps == 0.0) & (~((~mask_x).any(-1, keepdims=True)) | mask_3)
    mask_5 = ~(mask_2 | mask_4)
    mask_6 = mask & mask_5
    if call.want & {"value", "grad x", "grad eps"}:
        mask_gain = gain == 0.0
    if call.want & {"value", "grad x", "grad gain"}:
        mask_7 = magnitude < 0.00390625
        mask_8 = ~(magnitude < np.inf)
    if call.want & {"grad x", "grad gain", "grad eps"}:
        mask_cotangent = cotangent == 0.0
        mask_9 = ~((~mask_cotangent).any(-1, keepdims=True))
    if call.want & {"grad x", "grad eps"}:
        product_2 = cotangent * gain
        product_3 = product_2 * x
        total_2 = arrays.total(product_3, -1)
        magnitude_3 = np.abs(product_2)
        mask_10 = mask_cotangent | mask_gain
        mask_11 = (np.abs(x) > 256.0) & (magnitude_3 < call.tiny) & ~mask_10
        mask_12 = mask_11.any(-1, keepdims=True)
        product_4 = call.tiny * 256.0
        mask_13 = (~(mask_cotangent | mask_x | mask_gain)).any(-1, keepdims=True)
        mask_14 = ~mask_13
        mask_15 = (total_2 == 0.0) & (product < np.abs(product_3)).any(-1, keepdims=True)
        mask_16 = ~(mask_14 | mask_15)
    if "value" in call.want:
        product_5 = gain * x
        ratio = product_5 / sqrt
        mask_17 = ~(mask_x | mask_gain) & (np.abs(product_5) < call.tiny) & mask_7
        mask_18 = mask_eps | mask_17 | mask_8 | ~(np.abs(ratio) < np.inf) | mask_6
        results["value"] = arrays.void(ratio, mask_18)
    if "grad x" in call.want:
        product_6 = call.size("n_k") * added
        ratio_2 = total_2 / product_6
        difference = product_2 - ratio_2 * x
        ratio_3 = difference / sqrt
        magnitude_4 = np.abs(product_6)
        mask_19 = (np.abs(total_2) < product_4) & (magnitude_4 < 0.00390625) & mask_16
        magnitude_5 = np.abs(difference)
        mask_20 = (np.abs(total) <= 4.0 * arrays.largest(magnitude_2, -1)) & (8.0 * call.slack * magnitude_5 < magnitude_3)
        mask_21 = (mask_10 & (mask_x | mask_14 | mask_15)) | ((product < magnitude_3) & (difference == 0.0))
        mask_22 = mask_eps | mask_12 | ~(magnitude_4 < np.inf) | mask_8 | mask_19 | ((np.abs(ratio_2) < call.tiny * 524288.0) & mask_16) | ((magnitude_4 < product_4) & mask_5) | ((np.abs(call.size("n_k")) > 256.0) & mask & mask_5) | mask_6 | ~(np.abs(ratio_3) < np.inf) | mask_20 | (mask_7 & (magnitude_5 < call.tiny) & ~mask_21)
        results["grad x"] = arrays.cleared(arrays.void(ratio_3, mask_22), mask_9)
    if "grad gain" in call.want:
        product_7 = cotangent * x
        ratio_4 = product_7 / sqrt
        mask_23 = (np.abs(product_7) < call.tiny) & ~(mask_cotangent | mask_x) & mask_7
        mask_24 = mask_eps | np.isnan(gain) | mask_23 | mask_8 | ~(np.abs(ratio_4) < np.inf) | mask_6
        results["grad gain"] = arrays.cleared(arrays.void(ratio_4, mask_24), mask_9)
    if "grad eps" in call.want:
        product_8 = 0.5 * total_2
        product_9 = added * sqrt
        negated = -(product_8 / product_9)
        magnitude_6 = np.abs(product_9)
        mask_25 = (np.abs(product_8) < call.tiny * 128.0) & (magnitude_6 < 0.00390625) & mask_16
        mask_26 = (magnitude_6 < product_4) & ~((sqrt == 0.0) | mask_2 | mask_4)
        mask_27 = mask_eps | mask_12 | ~(magnitude_6 < np.inf) | mask_25 | (mask & (magnitude > 256.0) & mask_5) | mask_26 | mask_6 | ~(np.abs(negated) < np.inf)
        results["grad eps"] = arrays.cleared(arrays.void(negated, mask_27), mask_9)
    return results


@rms_norm.tries_first(minds_underflow=True)
def _(x: rt.Array, gain: rt.Array, eps: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    square_x = np.square(x)
    total = arrays.total(square_x, -1)
    added = eps + total / call.size("n_k")
    sqrt = np.sqrt(added)
    arrays.expect_at_least(eps, 0.0)
    if call.want & {"grad x", "grad gain", "grad eps"}:
        mask = ~((~(cotangent == 0.0)).any(-1, keepdims=True))
    if call.want & {"grad x", "grad eps"}:
        product = cotangent * gain
        total_2 = arrays.total(product * x, -1)
    if "value" in call.want:
        results["value"] = gain * x / sqrt
    if "grad x" in call.want:
        difference = product - total_2 / (call.size("n_k") * added) * x
        mask_2 = (total <= 4.0 * arrays.largest(np.abs(square_x), -1)) & (8.0 * call.slack * np.abs(difference) < np.abs(product))
        cleared = arrays.cleared(arrays.void(difference / sqrt, mask_2), mask)
        results["grad x"] = cleared
    if "grad gain" in call.want:
        arrays.expect_at_least(gain, -np.inf)
        results["grad gain"] = arrays.cleared(cotangent * x / sqrt, mask)
    if "grad eps" in call.want:
        results["grad eps"] = arrays.cleared(-(0.5 * total_2 / (added * sqrt)), mask)
    return results
