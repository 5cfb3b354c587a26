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
    if call.want & {"grad G", "grad H", "grad lmbda"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"value", "grad G"}:
        plus_zero = np.add(added, 0.0)
    if call.want & {"grad H", "grad lmbda"}:
        square = np.square(added)
        magnitude = np.abs(square)
        mask = mask_lmbda | mask_H | ~(magnitude < np.inf) | (~(added == 0.0) & (magnitude < call.tiny))
        cleared = arrays.cleared(arrays.void(cotangent * (G / square), mask), mask_cotangent)
    if "value" in call.want:
        checked = arrays.void(-(G / plus_zero), mask_lmbda | mask_H | ~(np.abs(plus_zero) < np.inf))
        results["value"] = checked
    if "grad G" in call.want:
        checked_2 = arrays.void(cotangent * -(1.0 / plus_zero), mask_lmbda | mask_H | np.isnan(G))
        results["grad G"] = arrays.cleared(checked_2, mask_cotangent)
    if "grad H" in call.want:
        results["grad H"] = cleared
    if "grad lmbda" in call.want:
        results["grad lmbda"] = cleared
    return results


@leaf_weight.tries_first(minds_underflow=True)
def _(G: rt.Array, H: rt.Array, lmbda: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    added = H + lmbda
    arrays.expect_at_least(lmbda, 0.0)
    arrays.expect_at_least(H, 0.0)
    if call.want & {"grad G", "grad H", "grad lmbda"}:
        mask_cotangent = cotangent == 0.0
    if call.want & {"grad H", "grad lmbda"}:
        cleared = arrays.cleared(cotangent * (G / np.square(added)), mask_cotangent)
    if "value" in call.want:
        results["value"] = -(G / added)
    if "grad G" in call.want:
        cleared_2 = arrays.cleared(cotangent * -(1.0 / added), mask_cotangent)
        arrays.expect_at_least(G, -np.inf)
        results["grad G"] = cleared_2
    if "grad H" in call.want:
        results["grad H"] = cleared
    if "grad lmbda" in call.want:
        results["grad lmbda"] = cleared
    return results
