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
    product_delta = wide.constant(1, 2) * delta
    difference_2 = magnitude - product_delta
    product_2 = delta * difference_2
    mask_delta = delta < wide.constant(0)
    difference_3 = delta - magnitude
    mask_2 = wide.isnan(difference_3)
    mask_3 = wide.is_unsure(difference_3)
    mask_4 = wide.equal(wide.absolute(delta), wide.of([np.inf])) | wide.equal(wide.absolute(output), wide.of([np.inf])) | wide.equal(wide.absolute(target), wide.of([np.inf])) | wide.equal(wide.absolute(magnitude), wide.of([np.inf]))
    mask_5 = wide.equal(difference_3, wide.constant(0)) & mask_4
    if call.want & {"grad output", "grad target", "grad delta"}:
        mask_6 = wide.equal(magnitude, delta)
        added = product + wide.absolute(product_2)
        mask_7 = added < wide.of([np.inf])
        difference_4 = product_2 - product
        mask_8 = wide.absolute(difference_4) <= wide.constant(1, 262144) * added
        mask_9 = mask_6 & wide.isnan(difference_4)
        mask_10 = mask_2 | mask_3 | mask_5
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad output", "grad target"}:
        sign = wide.sign(difference)
        mask_11 = wide.equal(difference, wide.constant(0))
        chosen = wide.where(mask_11, wide.constant(0), product_delta * sign)
        added_2 = wide.constant(1, 2) * difference + chosen
        mask_12 = ~mask_11
        mask_13 = ~mask
        mask_14 = mask_12 & mask_13
        mask_15 = mask | mask_14
        added_3 = wide.where(mask, difference, wide.constant(0)) + wide.where(mask_14, delta * sign, wide.constant(0))
        mask_output = wide.isnan(output)
        mask_delta_2 = wide.isnan(delta)
        mask_target = wide.isnan(target)
        mask_16 = wide.equal(target, output)
        mask_17 = mask_16 & mask_6
        mask_18 = mask_12 & mask_10
        mask_19 = mask_2 | mask_3 | mask_5 | mask_18
        mask_20 = (mask_2 | mask_3 | mask_13 | mask_5) & mask_19 & (~mask_14 | mask_18)
        mask_21 = mask_20 | (mask_15 & mask_19)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, product, product_2), mask_delta | mask_2 | mask_3 | mask_5)
        results["value"] = checked
    if "grad output" in call.want:
        mask_22 = ~wide.equal(sign, wide.constant(0))
        mask_23 = mask_6 & mask_22 & mask_7 & mask_8
        chosen_2 = wide.where(mask_23, added_2, wide.where(mask_15, added_3, wide.constant(0)))
        mask_24 = mask_delta | mask_output | mask_delta_2 | mask_target | mask_17 | (mask_16 & mask_6 & mask_22) | mask_9 | (mask_6 & mask_22 & mask_10 & mask_7 & mask_8) | (~mask_23 & mask_21)
        cleared = wide.cleared(wide.void(cotangent * chosen_2, mask_24), mask_cotangent)
        results["grad output"] = cleared
    if "grad target" in call.want:
        mask_25 = ~wide.equal(-sign, wide.constant(0))
        mask_26 = mask_6 & mask_25 & mask_7 & mask_8
        chosen_3 = wide.where(mask_26, -added_2, wide.where(mask_15, -added_3, wide.constant(0)))
        mask_27 = mask_delta | mask_output | mask_delta_2 | mask_target | mask_17 | (mask_16 & mask_6 & mask_25) | mask_9 | (mask_6 & mask_25 & mask_10 & mask_7 & mask_8) | (~mask_26 & mask_21)
        cleared_2 = wide.cleared(wide.void(cotangent * chosen_3, mask_27), mask_cotangent)
        results["grad target"] = cleared_2
    if "grad delta" in call.want:
        mask_28 = mask_6 & mask_7 & mask_8
        difference_5 = wide.constant(1, 2) * difference_2 - wide.constant(1, 4) * delta
        chosen_4 = wide.where(mask_28, difference_5, wide.where(mask, wide.constant(0), magnitude - delta))
        mask_29 = mask_delta | mask_9 | (mask_6 & mask_10 & mask_7 & mask_8) | (mask_10 & ~mask_28)
        cleared_3 = wide.cleared(wide.void(cotangent * chosen_4, mask_29), mask_cotangent)
        results["grad delta"] = cleared_3
    return results


def _huber_for_series(output: rt.Balls, target: rt.Balls, delta: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = output - target
    magnitude = wide.absolute(difference)
    mask = magnitude <= delta
    if call.want & {"grad output", "grad target", "grad delta"}:
        mask_2 = ~wide.equal(cotangent, wide.constant(0))
        mask_3 = ~mask
    if call.want & {"value", "grad delta"}:
        difference_2 = magnitude - wide.constant(1, 2) * delta
    if call.want & {"grad output", "grad target"}:
        mask_4 = mask_2 & (mask | mask_3)
        chosen = wide.where(mask, cotangent * difference, wide.constant(0))
        chosen_2 = wide.where(mask, wide.constant(0), cotangent * delta * wide.sign(difference))
        added = chosen + chosen_2
    if "value" in call.want:
        chosen_3 = wide.where(mask, wide.constant(1, 2) * difference ** 2, delta * difference_2)
        results["value"] = chosen_3
    if "grad output" in call.want:
        results["grad output"] = wide.where(mask_4, added, wide.constant(0))
    if "grad target" in call.want:
        results["grad target"] = wide.where(mask_4, -added, wide.constant(0))
    if "grad delta" in call.want:
        difference_3 = cotangent * difference_2 - wide.constant(1, 2) * cotangent * delta
        chosen_4 = wide.where(mask_2 & mask_3, difference_3, wide.constant(0))
        results["grad delta"] = chosen_4
    return results


huber.for_series = _huber_for_series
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
            0.13,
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
            79.0,
            0.07,
            0,
            worst_input={"output": -1.6182777, "target": 1.0527386e-05, "delta": 1.6139756},
        ),
    ),
)
