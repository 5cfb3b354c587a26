# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of maths."""

from __future__ import annotations

from .. import _runtime as rt
from .._runtime import careful, wide


def logsumexp(z: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    largest_z = wide.largest(z, -1)
    difference = z - largest_z
    mask = wide.equal(difference, wide.constant(0))
    exp = wide.exp(difference)
    difference_2 = wide.total(wide.Wide.of(mask * 1.0), -1) - wide.constant(1)
    added = wide.total(wide.where(mask, wide.constant(0), exp), -1) + difference_2
    if "value" in call.want:
        results["value"] = largest_z + wide.log1p(added)
    if "grad z" in call.want:
        weighted = careful.weighted(cotangent, exp / (wide.constant(1) + added))
        results["grad z"] = weighted
    return results


logsumexp.report = rt.Report(rewrites=("log-sum-exp",))
