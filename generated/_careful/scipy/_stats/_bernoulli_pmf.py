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
    plus_zero_p = wide.plus_zero(p)
    product = wide.strict_power(difference_p, added) * wide.strict_power(plus_zero_p, difference)
    mask_2 = (p < wide.constant(0)) | wide.isnan(k) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, product, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad p" in call.want:
        product_2 = product * (difference / plus_zero_p - added / difference_p)
        product_3 = cotangent * wide.where(mask, product_2, wide.constant(0))
        cleared = wide.cleared(wide.void(product_3, mask_2), wide.equal(cotangent, wide.constant(0)))
        results["grad p"] = cleared
    return results


def __bernoulli_pmf_for_series(k: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = k - loc
    mask = difference >= wide.constant(0)
    mask_2 = difference <= wide.constant(1)
    mask_3 = wide.equal(difference, wide.floor(difference))
    difference_p = wide.constant(1) - p
    added = wide.constant(1) - k + loc
    power = wide.strict_power(difference_p, added)
    power_2 = wide.strict_power(p, difference)
    if "value" in call.want:
        chosen = wide.where(mask & mask_2 & mask_3, power * power_2, wide.constant(0))
        results["value"] = chosen
    if "grad p" in call.want:
        mask_4 = mask & mask_2 & ~wide.equal(cotangent, wide.constant(0)) & mask_3
        difference_2 = cotangent * difference * power * power_2 / p - cotangent * added * power * power_2 / difference_p
        results["grad p"] = wide.where(mask_4, difference_2, wide.constant(0))
    return results


_bernoulli_pmf.for_series = __bernoulli_pmf_for_series
_bernoulli_pmf.report = rt.Report(
    accuracy=(
        rt.Accuracy("value", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "gradient",
            "float64",
            1803,
            1.0,
            0.13,
            0,
            worst_input={"k": -3.0, "p": 0.9595511044269075, "loc": -3.0},
        ),
        rt.Accuracy("value", "float32", 1056, 0.0, 0.0, 0),
        rt.Accuracy(
            "gradient",
            "float32",
            1024,
            1.0,
            0.17,
            0,
            worst_input={"k": 1.0, "p": 0.63947195, "loc": 0.0},
        ),
    ),
    as_written=(
        rt.Accuracy("value", "float64", 456, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 452, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 264, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 259, 0.0, 0.0, 0),
    ),
)
