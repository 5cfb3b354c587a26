# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _bernoulli_logpmf(k: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = k - loc
    mask = (difference >= wide.constant(0)) & (difference <= wide.constant(1)) & wide.equal(difference, wide.floor(difference))
    added = wide.constant(1) - k + loc
    negated_p = -p
    mask_2 = (p < wide.constant(0)) | wide.isnan(k) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p)
    if "value" in call.want:
        added_2 = wide.weighted(difference, wide.log(p)) + wide.weighted(added, wide.log1p(negated_p))
        checked = wide.void(wide.where(mask, added_2, -wide.of([np.inf])), mask_2)
        results["value"] = checked
    if "grad p" in call.want:
        mask_3 = ~(p > wide.constant(0)) & wide.equal(difference, wide.constant(0))
        chosen = wide.where(mask_3, wide.constant(0), difference / wide.plus_zero(p))
        mask_4 = ~(negated_p > wide.constant(-1)) & wide.equal(added, wide.constant(0))
        chosen_2 = wide.where(mask_4, wide.constant(0), -(added / (wide.constant(1) - p)))
        product = cotangent * wide.where(mask, chosen + chosen_2, wide.constant(0))
        cleared = wide.cleared(wide.void(product, mask_2), wide.equal(cotangent, wide.constant(0)))
        results["grad p"] = cleared
    return results


def __bernoulli_logpmf_for_series(k: rt.Balls, p: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = k - loc
    mask = difference >= wide.constant(0)
    mask_2 = difference <= wide.constant(1)
    mask_3 = wide.equal(difference, wide.floor(difference))
    difference_p = wide.constant(1) - p
    added = wide.constant(1) - k + loc
    power = wide.strict_power(difference_p, added)
    power_2 = wide.strict_power(p, difference)
    chosen = wide.where(mask & mask_2 & mask_3, power * power_2, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.log(chosen)
    if "grad p" in call.want:
        mask_4 = mask & mask_2 & ~wide.equal(cotangent, wide.constant(0)) & mask_3
        ratio = cotangent * added * power * power_2 / (difference_p * chosen)
        difference_2 = cotangent * difference * power * power_2 / (p * chosen) - ratio
        results["grad p"] = wide.where(mask_4, difference_2, wide.constant(0))
    return results


_bernoulli_logpmf.for_series = __bernoulli_logpmf_for_series
_bernoulli_logpmf.report = rt.Report(
    rewrites=("log space", "log1p", "xlogy"),
    accuracy=(
        rt.Accuracy("value", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1.0,
            0.06,
            0,
            worst_input={"k": 0.0, "p": 0.00010847596944934924, "loc": 0.0},
        ),
        rt.Accuracy("value", "float32", 1056, 0.0, 0.0, 0),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1.0,
            0.13,
            0,
            worst_input={"k": 3.0, "p": 0.41641995, "loc": 3.0},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.33e+18,
            7.06,
            75,
            worst_input={"k": -1.0, "p": 2.0469684204627457e-19, "loc": -1.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            0.66,
            4,
            worst_input={"k": 0.0, "p": 1.0, "loc": 0.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            818000000.0,
            3.36,
            41,
            worst_input={"k": 0.0, "p": 1.4403753e-09, "loc": 0.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            0.55,
            3,
            worst_input={"k": 0.0, "p": 1.0, "loc": 0.0},
        ),
    ),
)
