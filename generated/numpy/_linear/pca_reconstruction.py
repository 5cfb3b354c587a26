# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of linear."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "pca_reconstruction",
        (
            rt.Argument("V", axes=("k", "j")),
            rt.Argument("h", axes=("k",)),
            rt.Argument("mu", axes=("j",), default=0.0),
        ),
        outputs=(("j",),),
        sizes={"k": "n_k", "j": "n_j"},
    ),
    rt.Built("numpy", "linear", "pca_reconstruction"),
    contracts=True,
)
def pca_reconstruction(V: rt.Array, h: rt.Array, mu: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The point that has the coordinates h along the principal components.

    Arguments:
        V: shape (..., k, j), in [-inf, inf]
        h: shape (..., k), in [-inf, inf]
        mu: shape (..., j), in [-inf, inf], default 0

    Returns:
        shape (..., j)
    """
    results: dict[str, object] = {}
    if call.want & {"grad V", "grad h", "grad mu"}:
        mask = ~((~(cotangent == 0.0)).any(-1, keepdims=True))
    if call.want & {"grad V", "grad mu"}:
        cleared = arrays.cleared(arrays.void(cotangent, np.isnan(mu)), mask)
    if "value" in call.want:
        added = mu + arrays.contract(h, V, -2)
        results["value"] = arrays.void(added, ~(np.abs(added) < np.inf))
    if "grad V" in call.want:
        results["grad V"] = (arrays.Outer(cleared, arrays.cleared(h, mask)),)
    if "grad h" in call.want:
        dot = arrays.contract(cotangent, V, -1)
        cleared_2 = arrays.cleared(arrays.void(dot, np.isnan(h) | ~(np.abs(dot) < np.inf)), mask)
        results["grad h"] = cleared_2
    if "grad mu" in call.want:
        results["grad mu"] = cleared
    return results


@pca_reconstruction.tries_first()
def _(V: rt.Array, h: rt.Array, mu: rt.Array, cotangent: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if call.want & {"grad V", "grad h", "grad mu"}:
        mask = ~((~(cotangent == 0.0)).any(-1, keepdims=True))
    if call.want & {"grad V", "grad mu"}:
        cleared = arrays.cleared(cotangent, mask)
        arrays.expect_at_least(mu, -np.inf)
    if "value" in call.want:
        dot = arrays.contract(h, V, -2)
        arrays.expect_finite(dot)
        results["value"] = mu + dot
    if "grad V" in call.want:
        results["grad V"] = (arrays.Outer(cleared, arrays.cleared(h, mask)),)
    if "grad h" in call.want:
        dot_2 = arrays.contract(cotangent, V, -1)
        arrays.expect_at_least(h, -np.inf)
        arrays.expect_finite(dot_2)
        results["grad h"] = arrays.cleared(dot_2, mask)
    if "grad mu" in call.want:
        results["grad mu"] = cleared
    return results
