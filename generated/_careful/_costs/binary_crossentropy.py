# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt


def binary_crossentropy(output: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_target = target > wide.constant(1)
    mask_output = output > wide.constant(1)
    mask_output_2 = output < wide.constant(0)
    mask_target_2 = target < wide.constant(0)
    if call.want & {"value", "grad target"}:
        log_output = wide.log(output)
        log1p = wide.log1p(-output)
    if call.want & {"value", "grad output"}:
        difference_target = wide.constant(1) - target
    if "value" in call.want:
        added = wide.weighted(target, log_output) + wide.weighted(difference_target, log1p)
        mask = mask_target | mask_output | mask_output_2 | mask_target_2
        results["value"] = wide.void(-added, mask)
    if "grad output" in call.want:
        chosen = wide.where(wide.equal(target, wide.constant(0)), wide.constant(0), -(target / output))
        chosen_2 = wide.where(wide.equal(difference_target, wide.constant(0)), wide.constant(0), -(-difference_target / (wide.constant(1) - output)))
        mask_2 = mask_target | mask_output | wide.isnan(output) | mask_output_2 | mask_target_2
        checked = wide.void(wide.weighted(cotangent, chosen + chosen_2), mask_2)
        results["grad output"] = checked
    if "grad target" in call.want:
        mask_3 = mask_target | mask_output | wide.isnan(target) | mask_output_2 | mask_target_2
        checked_2 = wide.void(wide.weighted(cotangent, log1p - log_output), mask_3)
        results["grad target"] = checked_2
    return results


def _binary_crossentropy_with_alternatives(output: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_target = target > wide.constant(1)
    mask_output = output > wide.constant(1)
    mask_output_2 = output < wide.constant(0)
    mask_target_2 = target < wide.constant(0)
    if call.want & {"value", "grad target"}:
        log_output = wide.log(output)
        log1p = wide.log1p(-output)
    if call.want & {"value", "grad output"}:
        difference_target = wide.constant(1) - target
    if "value" in call.want:
        added = wide.weighted(target, log_output) + wide.weighted(difference_target, log1p)
        mask = mask_target | mask_output | mask_output_2 | mask_target_2
        results["value"] = wide.void(-added, mask)
    if "grad output" in call.want:
        chosen = wide.where(wide.equal(target, wide.constant(0)), wide.constant(0), -(target / output))
        mask_2 = wide.equal(difference_target, wide.constant(0))
        difference_output = wide.constant(1) - output
        chosen_2 = wide.where(mask_2, wide.constant(0), -(-difference_target / difference_output))
        added_2 = chosen + chosen_2
        chosen_3 = wide.where(mask_2, added_2, -((output - target) / (output * -difference_output)))
        mask_3 = mask_target | mask_output | wide.isnan(output) | mask_output_2 | mask_target_2
        checked = wide.void(wide.weighted(cotangent, wide.best(added_2, chosen_3)), mask_3)
        results["grad output"] = checked
    if "grad target" in call.want:
        log1p_2 = wide.log1p((wide.constant(1) - wide.constant(2) * output) / output)
        weighted = wide.weighted(cotangent, wide.best(log1p - log_output, log1p_2))
        mask_4 = mask_target | mask_output | wide.isnan(target) | mask_output_2 | mask_target_2
        results["grad target"] = wide.void(weighted, mask_4)
    return results


binary_crossentropy.with_alternatives = _binary_crossentropy_with_alternatives
binary_crossentropy.report = rt.Report(
    rewrites=("log1p", "xlogy", "common denominator", "differences"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.25,
            0,
            worst_input={"output": 0.7382360921493729, "target": 0.4242211350679194},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            52200.0,
            0.28,
            0,
            worst_input={"output": 0.9999998905919101, "target": 0.9999997414440145},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.28,
            0,
            worst_input={"output": 0.9739844, "target": 0.29171613},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            102.0,
            0.35,
            0,
            worst_input={"output": 0.9997999, "target": 0.99980074},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            8.19,
            79,
            worst_input={"output": 1.0, "target": 1.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            1.48,
            1,
            worst_input={"output": 1.0, "target": 1.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            693000000.0,
            2.71,
            31,
            worst_input={"output": 9.778714e-12, "target": 5.079434e-38},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4950000.0,
            0.59,
            0,
            worst_input={"output": 6.4530775e-13, "target": 6.453078e-13},
        ),
    ),
)
