# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "reparameterise",
        (rt.Argument("mu"), rt.Argument("logvar"), rt.Argument("epsilon")),
    ),
    rt.Built("numpy", "ae", "reparameterise"),
)
def reparameterise(mu: rt.Array, logvar: rt.Array, epsilon: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A normal sample that is differentiable in its mean and log-variance. epsilon is a standard normal draw.

    Arguments:
        mu: shape (...), in [-inf, inf]
        logvar: shape (...), in [-inf, inf]
        epsilon: shape (...), in [-inf, inf]

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    if call.want & {"value", "grad logvar", "grad epsilon"}:
        exp = np.exp(0.5 * logvar)
    if call.want & {"grad mu", "grad logvar", "grad epsilon"}:
        mask_mu = np.isnan(mu)
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad logvar"}:
        magnitude = np.abs(exp)
        mask = magnitude < call.tiny
    if call.want & {"grad mu", "grad epsilon"}:
        mask_epsilon = np.isnan(epsilon)
    if "value" in call.want:
        product = epsilon * exp
        added = mu + product
        magnitude_2 = np.abs(added)
        mask_2 = call.full_precision & (16777216.0 * call.slack * magnitude_2 < np.abs(product))
        mask_3 = ((np.abs(epsilon) > 256.0) & mask) | ~(magnitude_2 < np.inf) | mask_2
        results["value"] = arrays.void(added, mask_3)
    if "grad mu" in call.want:
        checked = arrays.void(cotangent * 1.0, mask_epsilon | mask_mu | np.isnan(logvar))
        results["grad mu"] = arrays.cleared(checked, mask_cotangent)
    if "grad logvar" in call.want:
        product_epsilon = 0.5 * epsilon
        product_2 = product_epsilon * exp
        magnitude_3 = np.abs(product_epsilon)
        mask_4 = ~(epsilon == 0.0) & (magnitude_3 < call.tiny) & (magnitude > 256.0)
        mask_5 = mask_mu | mask_4 | ((magnitude_3 > 256.0) & mask) | ~(np.abs(product_2) < np.inf)
        cleared = arrays.cleared(arrays.void(cotangent * product_2, mask_5), mask_cotangent)
        results["grad logvar"] = cleared
    if "grad epsilon" in call.want:
        cleared_2 = arrays.cleared(arrays.void(cotangent * exp, mask_epsilon | mask_mu), mask_cotangent)
        results["grad epsilon"] = cleared_2
    return results


@reparameterise.tries_first(minds_underflow=True)
def _(mu: rt.Array, logvar: rt.Array, epsilon: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if call.want & {"value", "grad logvar", "grad epsilon"}:
        exp = np.exp(0.5 * logvar)
    if call.want & {"grad mu", "grad logvar", "grad epsilon"}:
        mask_cotangent = cotangent == 0.0
        arrays.expect_at_least(mu, -np.inf)
    if call.want & {"value", "grad logvar"}:
        arrays.expect_at_least(exp, call.tiny)
        arrays.expect_finite(exp, sign=1)
    if call.want & {"grad mu", "grad epsilon"}:
        arrays.expect_at_least(epsilon, -np.inf)
    if "value" in call.want:
        product = epsilon * exp
        added = mu + product
        mask = 16777216.0 * call.slack * np.abs(added) < np.abs(product)
        results["value"] = arrays.void(added, call.full_precision & mask)
    if "grad mu" in call.want:
        arrays.expect_at_least(logvar, -np.inf)
        results["grad mu"] = arrays.cleared(cotangent, mask_cotangent)
    if "grad logvar" in call.want:
        cleared = arrays.cleared(cotangent * (0.5 * epsilon * exp), mask_cotangent)
        results["grad logvar"] = cleared
    if "grad epsilon" in call.want:
        results["grad epsilon"] = arrays.cleared(cotangent * exp, mask_cotangent)
    return results
