# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt


def _bernoulli_pmf(k: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = k - loc
    mask = (difference >= wide.constant(0)) & (difference <= wide.constant(1)) & wide.equal(difference, wide.floor(difference))
    difference_p = wide.constant(1) - p
    added = wide.constant(1) - k + loc
    power = wide.strict_power(difference_p, added)
    power_2 = wide.strict_power(p, difference)
    mask_2 = (p < wide.constant(0)) | wide.isnan(k) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, power * power_2, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad p" in call.want:
        chosen = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(0), difference * power * power_2 / p)
        chosen_2 = wide.where(wide.equal(added, wide.constant(0)), wide.constant(0), -(added * power * power_2 / difference_p))
        weighted = wide.weighted(cotangent, wide.where(mask, chosen + chosen_2, wide.constant(0)))
        results["grad p"] = wide.void(weighted, mask_2)
    return results


_bernoulli_pmf.report = rt.Report(
    accuracy=(
        rt.Accuracy("value", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 1814, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 1056, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 1044, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy("value", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 454, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 264, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 262, 0.0, 0.0, 0),
    ),
)
