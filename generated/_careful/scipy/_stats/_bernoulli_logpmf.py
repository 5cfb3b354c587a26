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
    mask_2 = (p < wide.constant(0)) | wide.isnan(k) | wide.isnan(loc) | (p > wide.constant(1)) | wide.isnan(p)
    if "value" in call.want:
        added_2 = wide.weighted(difference, wide.log(p)) + wide.weighted(added, wide.log1p(-p))
        checked = wide.void(wide.where(mask, added_2, -wide.of([np.inf])), mask_2)
        results["value"] = checked
    if "grad p" in call.want:
        chosen = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(0), difference / p)
        chosen_2 = wide.where(wide.equal(added, wide.constant(0)), wide.constant(0), -(added / (wide.constant(1) - p)))
        weighted = wide.weighted(cotangent, wide.where(mask, chosen + chosen_2, wide.constant(0)))
        results["grad p"] = wide.void(weighted, mask_2)
    return results


_bernoulli_logpmf.report = rt.Report(
    rewrites=("log space", "log1p", "xlogy"),
    accuracy=(
        rt.Accuracy("value", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1.0,
            0.05,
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
            7.03,
            75,
            worst_input={"k": -1.0, "p": 2.0469684204627457e-19, "loc": -1.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            0.51,
            3,
            worst_input={"k": 0.0, "p": 1.0, "loc": 0.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            818000000.0,
            3.35,
            41,
            worst_input={"k": 0.0, "p": 1.4403753e-09, "loc": 0.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            0.43,
            2,
            worst_input={"k": 0.0, "p": 1.0, "loc": 0.0},
        ),
    ),
)
