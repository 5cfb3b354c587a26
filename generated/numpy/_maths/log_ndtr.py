# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("log_ndtr", (rt.Argument("x"),)),
    rt.Built("numpy", "maths", "log_ndtr"),
)
def log_ndtr(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The logarithm of the standard normal distribution function.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-inf, 0]
    """
    results: dict[str, object] = {}
    negated = -(0.7071067811865476 * x)
    mask = negated > 0.0
    magnitude = np.abs(negated)
    erfcx = arrays.erfcx(magnitude)
    product = 0.5 * erfcx
    product_2 = 0.5 * np.square(x)
    negated_2 = -product_2
    exp = np.exp(negated_2)
    product_3 = 0.5 * exp * erfcx
    mask_2 = ~(x == 0.0) & (magnitude < call.tiny)
    mask_3 = ~mask
    mask_4 = ~(np.abs(negated_2) < np.inf)
    product_4 = 262144.0 * call.slack
    if "value" in call.want:
        log = np.log(product)
        difference = log - product_2
        negated_3 = -product_3
        chosen = arrays.where(mask, difference, arrays.log1p(negated_3))
        mask_5 = mask_4 | (negated_3 < 1.9073486328125e-06 / call.slack - 1.0)
        mask_6 = (np.abs(log) < 3.814697265625e-06 / call.slack) & (product_4 * np.abs(difference) < 2.0)
        mask_7 = mask_2 | (mask_3 & mask_5) | ~(np.abs(chosen) < np.inf) | (mask & ((np.abs(product) < call.tiny) | mask_6))
        results["value"] = arrays.void(chosen, mask_7)
    if "grad x" in call.want:
        product_5 = 0.3989422804014327 * arrays.where(mask, 1.0, exp)
        difference_2 = 1.0 - product_3
        plus_zero = np.add(arrays.where(mask, product, difference_2), 0.0)
        magnitude_2 = np.abs(plus_zero)
        mask_8 = mask_3 & (mask_4 | (product_4 * np.abs(difference_2) < product_3))
        mask_9 = (np.abs(product_5) < call.tiny) & (magnitude_2 < 0.00390625)
        mask_10 = mask_2 | (mask_3 & mask_4) | (magnitude_2 < call.tiny) | mask_8 | mask_9
        checked = arrays.void(cotangent * (product_5 / plus_zero), mask_10)
        results["grad x"] = arrays.cleared(checked, cotangent == 0.0)
    return results


@log_ndtr.tries_first(minds_underflow=True)
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    product_x = -0.7071067811865476 * x
    mask = product_x > 0.0
    erfcx = arrays.erfcx(np.abs(product_x))
    product = 0.5 * erfcx
    square_x = np.square(x)
    exp = np.exp(-0.5 * square_x)
    product_2 = 0.5 * exp * erfcx
    if "value" in call.want:
        chosen = arrays.where(mask, np.log(product) - 0.5 * square_x, arrays.log1p(-product_2))
        results["value"] = chosen
    if "grad x" in call.want:
        ratio = 0.3989422804014327 * arrays.where(mask, 1.0, exp) / arrays.where(mask, product, 1.0 - product_2)
        arrays.expect_at_least(exp, call.tiny)
        results["grad x"] = arrays.cleared(cotangent * ratio, cotangent == 0.0)
    return results
