# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def huber(output: rt.Balls, target: rt.Balls, delta: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = output - target
    magnitude = wide.absolute(difference)
    mask = magnitude <= delta
    product = wide.constant(1, 2) * difference ** 2
    product_2 = delta * (magnitude - wide.constant(1, 2) * delta)
    mask_delta = delta < wide.constant(0)
    if call.want & {"grad output", "grad target", "grad delta"}:
        mask_2 = ~(magnitude < delta)
        magnitude_2 = wide.absolute(product_2)
        mask_3 = magnitude_2 < wide.of([np.inf])
        mask_4 = wide.absolute(product - product_2) <= wide.constant(1, 262144) * magnitude_2
        mask_5 = mask & mask_2 & mask_3 & mask_4
        mask_6 = ~mask | mask_5
        chosen = wide.where(mask_5, wide.constant(1, 2), wide.constant(1))
        mask_7 = mask_delta | wide.isnan(output) | wide.isnan(delta) | wide.isnan(target)
    if call.want & {"grad output", "grad target"}:
        mask_8 = ~wide.equal(difference, wide.constant(0)) & mask_6
        mask_9 = mask | mask_8
        chosen_2 = wide.where(mask_2 & mask_3 & mask_4, wide.constant(1, 2), wide.constant(1))
        chosen_3 = wide.where(mask, difference * chosen_2, wide.constant(0))
        chosen_4 = wide.where(mask_8, delta * wide.sign(difference) * chosen, wide.constant(0))
        added = chosen_3 + chosen_4
    if "value" in call.want:
        checked = wide.void(wide.where(mask, product, product_2), mask_delta)
        results["value"] = checked
    if "grad output" in call.want:
        weighted = wide.weighted(cotangent, wide.where(mask_9, added, wide.constant(0)))
        results["grad output"] = wide.void(weighted, mask_7)
    if "grad target" in call.want:
        weighted_2 = wide.weighted(cotangent, wide.where(mask_9, -added, wide.constant(0)))
        results["grad target"] = wide.void(weighted_2, mask_7)
    if "grad delta" in call.want:
        chosen_5 = wide.where(mask_6, (magnitude - delta) * chosen, wide.constant(0))
        results["grad delta"] = wide.void(wide.weighted(cotangent, chosen_5), mask_7)
    return results


huber.report = rt.Report(
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.25,
            0,
            worst_input={
                "output": -3.057178526520043,
                "target": 0.3599841198590015,
                "delta": 0.5386619076912003,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            78800.0,
            0.08,
            0,
            worst_input={
                "output": -2.00000000000178,
                "target": 1.2052969325404911e-05,
                "delta": 2.0000000000133737,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.28,
            0,
            worst_input={"output": 0.81174487, "target": -0.28600073, "delta": 3.9833724},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            99.0,
            0.07,
            0,
            worst_input={"output": -1.618277, "target": 2.907251e-06, "delta": 1.6139756},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            2.0,
            0.23,
            0,
            worst_input={
                "output": 36.90023694008076,
                "target": -257.5542788574179,
                "delta": 1.5379839630770182,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.2e+18,
            0.15,
            0,
            worst_input={
                "output": 1.2182192817313302e-228,
                "target": -6.368191595933458e-15,
                "delta": 6.368191595933458e-15,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            5880000.0,
            0.35,
            1,
            worst_input={"output": 2.1024435e+19, "target": -2.3792366e-15, "delta": 2.6806977e+38},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            256.0,
            0.11,
            0,
            worst_input={"output": 1.6877348e-12, "target": -0.5000002, "delta": 0.49927267},
        ),
    ),
)
