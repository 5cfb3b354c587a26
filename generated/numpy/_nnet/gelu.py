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
        erfcx = special.erfcx(negated)
        chosen = np.where(mask_3, product * erfcx, product_x * erfc)
        mask_4 = np.abs(product_x) > 256.0
        magnitude = np.abs(erfcx)
        magnitude_2 = np.abs(product)
        mask_5 = ~(x == 0.0) & (magnitude > 256.0) & (magnitude_2 < call.tiny * 256.0)
        mask_6 = mask | (mask_4 & mask_2) | mask_5 | ((magnitude < call.tiny) & (magnitude_2 > 256.0))
        mask_7 = (mask_4 & ~mask_3 & (np.abs(erfc) < call.tiny)) | ~(np.abs(chosen) < np.inf) | (mask_3 & mask_6)
        results["value"] = arrays.void(chosen, mask_7)
    if "grad x" in call.want:
        product_2 = 0.5 * erfc
        product_x_2 = 0.3989422804014327 * x
        added = product_2 + product_x_2 * exp
        mask_8 = call.full_precision & (16777216.0 * call.slack * np.abs(added) < product_2)
        checked = arrays.void(arrays.weighted(cotangent, added), mask | ((np.abs(product_x_2) > 256.0) & mask_2) | mask_8)
        results["grad x"] = checked
    return results
