# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "gaussian_kl",
        (rt.Argument("mu", axes=("k",)), rt.Argument("logvar", axes=("k",))),
        sizes={"k": "n_k"},
    ),
    rt.Built("numpy", "ae", "gaussian_kl"),
)
def gaussian_kl(mu: rt.Array, logvar: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The divergence from the standard normal of a normal with means mu and log-variances logvar.

    Arguments:
        mu: shape (..., k), in [-inf, inf]
        logvar: shape (..., k), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """
    results: dict[str, object] = {}
    if call.want & {"value", "grad logvar"}:
        expm1_logvar = np.expm1(logvar)
    if call.want & {"grad mu", "grad logvar"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        square_mu = np.square(mu)
        added = square_mu - logvar + expm1_logvar
        product = 0.5 * arrays.total(added, -1)
        magnitude = np.abs(product)
        product_2 = 16.0 * call.slack
        magnitude_logvar = np.abs(logvar)
        magnitude_2 = np.abs(expm1_logvar)
        maximum = arrays.maximum(arrays.maximum(square_mu, magnitude_logvar), magnitude_2)
        mask = (product_2 * np.abs(added) < maximum).any(-1, keepdims=True)
        maximum_2 = arrays.maximum(arrays.maximum(magnitude_logvar, np.abs(square_mu)), magnitude_2)
        mask_2 = mask & (product_2 * magnitude < arrays.largest(maximum_2, -1))
        results["value"] = arrays.void(product, ~(magnitude < np.inf) | mask_2)
    if "grad mu" in call.want:
        cleared = arrays.cleared(arrays.void(cotangent * mu, np.isnan(logvar)), mask_cotangent)
        results["grad mu"] = cleared
    if "grad logvar" in call.want:
        product_3 = 0.5 * expm1_logvar
        checked = arrays.void(cotangent * product_3, np.isnan(mu) | ~(np.abs(product_3) < np.inf))
        results["grad logvar"] = arrays.cleared(checked, mask_cotangent)
    return results


@gaussian_kl.tries_first()
def _(mu: rt.Array, logvar: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if call.want & {"value", "grad logvar"}:
        expm1_logvar = np.expm1(logvar)
        arrays.expect_finite(expm1_logvar)
    if call.want & {"grad mu", "grad logvar"}:
        mask_cotangent = cotangent == 0.0
    if "value" in call.want:
        square_mu = np.square(mu)
        added = square_mu - logvar + expm1_logvar
        product = 0.5 * arrays.total(added, -1)
        product_2 = 16.0 * call.slack
        magnitude_logvar = np.abs(logvar)
        magnitude = np.abs(expm1_logvar)
        maximum = arrays.maximum(arrays.maximum(square_mu, magnitude_logvar), magnitude)
        mask = (product_2 * np.abs(added) < maximum).any(-1, keepdims=True)
        maximum_2 = arrays.maximum(arrays.maximum(magnitude_logvar, np.abs(square_mu)), magnitude)
        mask_2 = product_2 * np.abs(product) < arrays.largest(maximum_2, -1)
        results["value"] = arrays.void(product, mask & mask_2)
    if "grad mu" in call.want:
        arrays.expect_at_least(logvar, -np.inf)
        results["grad mu"] = arrays.cleared(cotangent * mu, mask_cotangent)
    if "grad logvar" in call.want:
        cleared = arrays.cleared(cotangent * (0.5 * expm1_logvar), mask_cotangent)
        arrays.expect_at_least(mu, -np.inf)
        results["grad logvar"] = cleared
    return results
