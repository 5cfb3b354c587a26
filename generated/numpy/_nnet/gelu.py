# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

import numpy as np
from scipy import special

from ... import _runtime as rt
from ..._runtime import arrays


@rt.numpy_kernel(
    rt.Signature("gelu", (rt.Argument("x"),)),
    rt.careful_twin("..._careful.nnet", "gelu", __package__),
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
        erfcx = special.erfcx(np.abs(negated))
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
        checked_2 = arrays.void(arrays.weighted(cotangent, added), mask | ((np.abs(product_x_2) > 256.0) & mask_2) | mask_7)
        results["grad x"] = checked_2
    return results


@gelu.tries_first
def _(x: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    results: dict[str, object] = {}
    negated = -(0.7071067811865476 * x)
    normal = arrays.normal(np.exp(-(0.5 * np.square(x))))
    normal_2 = arrays.normal(special.erfc(negated))
    if "value" in call.want:
        mask = negated > 1.0
        product_x = 0.5 * x
        product = product_x * normal * arrays.only(mask, special.erfcx, np.abs(negated))
        results["value"] = arrays.where(mask, product, product_x * normal_2)
    if "grad x" in call.want:
        product_2 = 0.5 * normal_2
        added = product_2 + 0.3989422804014327 * x * normal
        mask_2 = ((16777216.0 * np.abs(added) < product_2) if call.full_precision else np.False_)
        results["grad x"] = arrays.void(arrays.weighted(cotangent, added), mask_2)
    return results
