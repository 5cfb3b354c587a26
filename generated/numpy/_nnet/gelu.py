# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature("gelu", (rt.Argument("x"),)),
    rt.Built("numpy", "nnet", "gelu"),
)
def gelu(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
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
    erfc = arrays.erfc(negated)
    mask = ~(np.abs(negated_2) < np.inf)
    mask_2 = np.abs(exp) < call.tiny
    if "value" in call.want:
        mask_3 = negated > 1.0
        product_x = 0.5 * x
        product = product_x * exp
        erfcx = arrays.erfcx(np.abs(negated))
        mask_4 = np.abs(product_x) > 256.0
        mask_5 = mask | (mask_4 & mask_2) | ((np.abs(erfcx) < call.tiny) & (np.abs(product) > 256.0))
        mask_6 = (mask_4 & ~mask_3 & (np.abs(erfc) < call.tiny)) | (mask_3 & mask_5)
        checked = arrays.void(arrays.where(mask_3, product * erfcx, product_x * erfc), mask_6)
        results["value"] = checked
    if "grad x" in call.want:
        product_2 = 0.5 * erfc
        product_x_2 = 0.3989422804014327 * x
        added = product_2 + product_x_2 * exp
        mask_7 = call.full_precision & (16777216.0 * call.slack * np.abs(added) < product_2)
        checked_2 = arrays.void(cotangent * added, mask | ((np.abs(product_x_2) > 256.0) & mask_2) | mask_7)
        results["grad x"] = arrays.cleared(checked_2, cotangent == 0.0)
    return results


@gelu.tries_first(minds_underflow=True)
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    product_x = -0.7071067811865476 * x
    exp = np.exp(-0.5 * np.square(x))
    erfc = arrays.erfc(product_x)
    arrays.expect_at_least(exp, call.tiny)
    if "value" in call.want:
        mask = product_x > 1.0
        product_x_2 = 0.5 * x
        product = product_x_2 * exp * arrays.only(mask, "erfcx", np.abs(product_x))
        arrays.expect_at_least(erfc, call.tiny)
        results["value"] = arrays.where(mask, product, product_x_2 * erfc)
    if "grad x" in call.want:
        product_2 = 0.5 * erfc
        added = product_2 + 0.3989422804014327 * x * exp
        mask_2 = call.full_precision & (16777216.0 * call.slack * np.abs(added) < product_2)
        cleared = arrays.cleared(arrays.void(cotangent * added, mask_2), cotangent == 0.0)
        results["grad x"] = cleared
    return results
