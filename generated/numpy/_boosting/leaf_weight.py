# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "leaf_weight",
        (
            rt.Argument("G"),
            rt.Argument("H", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("lmbda", domain=rt.Domain(lo=0.0, ends="[)"), default=1.0),
        ),
    ),
    rt.Built("numpy", "boosting", "leaf_weight"),
)
def leaf_weight(G: rt.Array, H: rt.Array, lmbda: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The best value of a leaf whose samples' derivatives add up to G and H, under the l2 penalty lmbda.

    Arguments:
        G: shape (...), in [-inf, inf]
        H: shape (...), in (0, inf)
        lmbda: shape (...), in [0, inf), default 1

    Returns:
        shape (...)
    """
    results: dict[str, object] = {}
    added = H + lmbda
    mask_lmbda = lmbda < 0.0
    mask_H = H < 0.0
    if call.want & {"grad H", "grad lmbda"}:
        square = np.square(added)
        magnitude = np.abs(square)
        mask = mask_lmbda | mask_H | ~(magnitude < np.inf) | (~(added == 0.0) & (magnitude < call.tiny))
        checked = arrays.void(arrays.weighted(cotangent, G / square), mask)
    if "value" in call.want:
        checked_2 = arrays.void(-(G / added), mask_lmbda | mask_H | ~(np.abs(added) < np.inf))
        results["value"] = checked_2
    if "grad G" in call.want:
        checked_3 = arrays.void(arrays.weighted(cotangent, -(1.0 / added)), mask_lmbda | mask_H | np.isnan(G))
        results["grad G"] = checked_3
    if "grad H" in call.want:
        results["grad H"] = checked
    if "grad lmbda" in call.want:
        results["grad lmbda"] = checked
    return results


@leaf_weight.tries_first(minds_underflow=True)
def _(G: rt.Array, H: rt.Array, lmbda: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    added = H + lmbda
    arrays.expect_at_least(lmbda, 0.0)
    arrays.expect_at_least(H, 0.0)
    if call.want & {"grad H", "grad lmbda"}:
        weighted = arrays.weighted(cotangent, G / np.square(added))
    if "value" in call.want:
        results["value"] = -(G / added)
    if "grad G" in call.want:
        arrays.expect_at_least(G, -np.inf)
        results["grad G"] = arrays.weighted(cotangent, -(1.0 / added))
    if "grad H" in call.want:
        results["grad H"] = weighted
    if "grad lmbda" in call.want:
        results["grad lmbda"] = weighted
    return results
