# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np
from scipy import special

from ... import _runtime as rt
from ..._runtime import arrays


@rt.numpy_kernel(
    rt.Signature("log_ndtr", (rt.Argument("x"),)),
    rt.careful_twin("..._careful.maths", "log_ndtr", __package__),
)
def log_ndtr(x: rt.Array, cotangent: rt.Array, *, call: rt.Call) -> dict[str, object]:
    """The logarithm of the standard normal distribution function.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-inf, 0]
    """
    results: dict[str, object] = {}
    negated = -(0.7071067811865476 * x)
    if "value" in call.want:
        mask = negated > 0.0
        magnitude = np.abs(negated)
        erfcx = special.erfcx(magnitude)
        product = 0.5 * erfcx
        log = np.log(product)
        product_2 = 0.5 * np.square(x)
        difference = log - product_2
        negated_2 = -product_2
        negated_3 = -(0.5 * np.exp(negated_2) * erfcx)
        chosen = np.where(mask, difference, np.log1p(negated_3))
        mask_2 = ~(np.abs(negated_2) < np.inf) | (negated_3 < 1.9073486328125e-06 / call.slack - 1.0)
        mask_3 = (np.abs(log) < 3.814697265625e-06 / call.slack) & (262144.0 * call.slack * np.abs(difference) < 2.0)
        mask_4 = (~(x == 0.0) & (magnitude < call.tiny)) | (~mask & mask_2) | ~(np.abs(chosen) < np.inf) | (mask & ((np.abs(product) < call.tiny) | mask_3))
        results["value"] = arrays.void(chosen, mask_4)
    if "grad x" in call.want:
        erfcx_2 = special.erfcx(negated)
        checked = arrays.void(arrays.weighted(cotangent, 0.7978845608028654 / erfcx_2), np.abs(erfcx_2) < call.tiny)
        results["grad x"] = checked
    return results
