# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of linear."""

from __future__ import annotations

import numpy as np

from .. import _runtime as rt
from .._runtime import careful, wide


def softmax_regression(W: wide.Wide, x: wide.Wide, b: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    added = b + wide.total(x * W, -1)
    largest = wide.largest(added, -2)
    difference = added - largest
    exp = wide.exp(difference)
    mask = wide.equal(difference, wide.constant(0))
    difference_2 = wide.total(wide.Wide.of(mask * 1.0), -2) - wide.constant(1)
    added_2 = wide.total(wide.where(mask, wide.constant(0), exp), -2) + difference_2
    ratio = exp / (wide.constant(1) + added_2)
    if call.want & {"grad W", "grad x", "grad b"}:
        chosen = wide.where(wide.equal(added, largest), cotangent, -wide.Wide.of([np.inf]))
        difference_3 = cotangent - wide.largest(chosen, -2)
        difference_4 = difference_3 - wide.total(careful.weighted(ratio, difference_3), -2)
        weighted = careful.weighted(ratio, difference_4)
    if "value" in call.want:
        results["value"] = ratio
    if "grad W" in call.want:
        results["grad W"] = x * weighted
    if "grad x" in call.want:
        results["grad x"] = wide.total(weighted * W, -2)
    if "grad b" in call.want:
        results["grad b"] = weighted
    return results


softmax_regression.report = rt.Report(rewrites=("softmax",))
