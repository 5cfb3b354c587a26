# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "pca_projection",
        (
            rt.Argument("V", axes=("k", "j")),
            rt.Argument("x", axes=("j",)),
            rt.Argument("mu", axes=("j",), default=0.0),
        ),
        outputs=(("k",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "linear", "pca_projection"),
    contracts=True,
)
def pca_projection(V: rt.Array, x: rt.Array, mu: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The coordinates of x about the mean mu, along the principal components in the rows of V.

    Arguments:
        V: shape (..., k, j), in [-inf, inf]
        x: shape (..., j), in [-inf, inf]
        mu: shape (..., j), in [-inf, inf], default 0

    Returns:
        shape (..., k)
    """
    results: dict[str, object] = {}
    if call.want & {"grad V", "grad x", "grad mu"}:
        mask = ~((~(cotangent == 0.0)).any(-2, keepdims=True))
    if call.want & {"value", "grad V"}:
        difference = x - mu
        mask_2 = (~(np.abs(difference) < np.inf)).any(-1, keepdims=True)
    if call.want & {"grad x", "grad mu"}:
        dot = arrays.contract(cotangent, V, -2)
        mask_mu = np.isnan(mu)
        mask_x = np.isnan(x)
    if "value" in call.want:
        dot_2 = arrays.contract(difference, V, -1)
        results["value"] = arrays.void(dot_2, ~(np.abs(dot_2) < np.inf) | mask_2)
    if "grad V" in call.want:
        outer = arrays.Outer(arrays.cleared(arrays.void(cotangent, mask_2), mask), arrays.cleared(difference, mask))
        results["grad V"] = (outer,)
    if "grad x" in call.want:
        checked = arrays.void(dot, mask_mu | mask_x | ~(np.abs(dot) < np.inf))
        results["grad x"] = arrays.cleared(checked, mask)
    if "grad mu" in call.want:
        negated = -dot
        checked_2 = arrays.void(negated, mask_mu | mask_x | ~(np.abs(negated) < np.inf))
        results["grad mu"] = arrays.cleared(checked_2, mask)
    return results


@pca_projection.tries_first()
def _(V: rt.Array, x: rt.Array, mu: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if call.want & {"grad V", "grad x", "grad mu"}:
        mask = ~((~(cotangent == 0.0)).any(-2, keepdims=True))
    if call.want & {"value", "grad V"}:
        difference = x - mu
    if call.want & {"grad x", "grad mu"}:
        dot = arrays.contract(cotangent, V, -2)
        arrays.expect_at_least(mu, -np.inf)
        arrays.expect_at_least(x, -np.inf)
        arrays.expect_finite(dot)
    if "value" in call.want:
        dot_2 = arrays.contract(difference, V, -1)
        arrays.expect_finite(dot_2)
        results["value"] = dot_2
    if "grad V" in call.want:
        outer = arrays.Outer(arrays.cleared(cotangent, mask), arrays.cleared(difference, mask))
        results["grad V"] = (outer,)
    if "grad x" in call.want:
        results["grad x"] = arrays.cleared(dot, mask)
    if "grad mu" in call.want:
        results["grad mu"] = arrays.cleared(-dot, mask)
    return results
