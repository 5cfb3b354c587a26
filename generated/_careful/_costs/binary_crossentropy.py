# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt


def binary_crossentropy(output: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    negated_output = -output
    mask_target = target > wide.constant(1)
    mask_output = output > wide.constant(1)
    mask_output_2 = output < wide.constant(0)
    mask_target_2 = target < wide.constant(0)
    if call.want & {"value", "grad target"}:
        log_output = wide.log(output)
        log1p = wide.log1p(negated_output)
    if call.want & {"value", "grad output"}:
        difference_target = wide.constant(1) - target
    if call.want & {"grad output", "grad target"}:
        mask_target_3 = wide.isnan(target)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        added = wide.weighted(target, log_output) + wide.weighted(difference_target, log1p)
        mask = mask_target | mask_output | mask_output_2 | mask_target_2
        results["value"] = wide.void(-added, mask)
    if "grad output" in call.want:
        mask_2 = wide.equal(target, wide.constant(0)) & ~(output > wide.constant(0))
        chosen = wide.where(mask_2, wide.constant(0), -(target / wide.plus_zero(output)))
        mask_3 = wide.equal(difference_target, wide.constant(0)) & ~(negated_output > wide.constant(-1))
        ratio = (target - wide.constant(1)) / (wide.constant(1) - output)
        product = cotangent * (chosen + wide.where(mask_3, wide.constant(0), -ratio))
        mask_4 = mask_target | mask_output | mask_target_3 | wide.isnan(output) | mask_output_2 | mask_target_2
        results["grad output"] = wide.cleared(wide.void(product, mask_4), mask_cotangent)
    if "grad target" in call.want:
        mask_5 = mask_target | mask_output | mask_target_3 | mask_output_2 | mask_target_2
        cleared = wide.cleared(wide.void(cotangent * (log1p - log_output), mask_5), mask_cotangent)
        results["grad target"] = cleared
    return results


def _binary_crossentropy_for_series(output: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference_output = wide.constant(1) - output
    if call.want & {"value", "grad output"}:
        difference_target = wide.constant(1) - target
    if call.want & {"value", "grad target"}:
        log_output = wide.log(output)
        log = wide.log(difference_output)
    if call.want & {"grad output", "grad target"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        added = wide.weighted(target, log_output) + wide.weighted(difference_target, log)
        results["value"] = -added
    if "grad output" in call.want:
        difference = cotangent * difference_target / difference_output - cotangent * target / output
        results["grad output"] = wide.where(mask_cotangent, wide.constant(0), difference)
    if "grad target" in call.want:
        difference_2 = wide.weighted(cotangent, log) - wide.weighted(cotangent, log_output)
        chosen = wide.where(mask_cotangent, wide.constant(0), difference_2)
        results["grad target"] = chosen
    return results


def _binary_crossentropy_with_alternatives(output: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    negated_output = -output
    mask_target = target > wide.constant(1)
    mask_output = output > wide.constant(1)
    mask_output_2 = output < wide.constant(0)
    mask_target_2 = target < wide.constant(0)
    if call.want & {"value", "grad target"}:
        log_output = wide.log(output)
        log1p = wide.log1p(negated_output)
    if call.want & {"value", "grad output"}:
        difference_target = wide.constant(1) - target
    if call.want & {"grad output", "grad target"}:
        plus_zero_output = wide.plus_zero(output)
        mask_target_3 = wide.isnan(target)
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        added = wide.weighted(target, log_output) + wide.weighted(difference_target, log1p)
        mask = mask_target | mask_output | mask_output_2 | mask_target_2
        results["value"] = wide.void(-added, mask)
    if "grad output" in call.want:
        mask_2 = wide.equal(target, wide.constant(0)) & ~(output > wide.constant(0))
        chosen = wide.where(mask_2, wide.constant(0), -(target / plus_zero_output))
        mask_3 = wide.equal(difference_target, wide.constant(0)) & ~(negated_output > wide.constant(-1))
        difference_output = wide.constant(1) - output
        chosen_2 = wide.where(mask_3, wide.constant(0), -((target - wide.constant(1)) / difference_output))
        added_2 = chosen + chosen_2
        ratio = (output - target) / (plus_zero_output * -difference_output)
        best = wide.best(added_2, wide.where(~mask_2 & ~mask_3, -ratio, added_2))
        mask_4 = mask_target | mask_output | mask_target_3 | wide.isnan(output) | mask_output_2 | mask_target_2
        cleared = wide.cleared(wide.void(cotangent * best, mask_4), mask_cotangent)
        results["grad output"] = cleared
    if "grad target" in call.want:
        ratio_2 = (wide.constant(1) - wide.constant(2) * output) / plus_zero_output
        product = cotangent * wide.best(log1p - log_output, wide.log1p(ratio_2))
        mask_5 = mask_target | mask_output | mask_target_3 | mask_output_2 | mask_target_2
        results["grad target"] = wide.cleared(wide.void(product, mask_5), mask_cotangent)
    return results


binary_crossentropy.for_series = _binary_crossentropy_for_series
binary_crossentropy.with_alternatives = _binary_crossentropy_with_alternatives
binary_crossentropy.report = rt.Report(
    rewrites=("log1p", "xlogy", "common denominator", "differences", "polynomial"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2.0,
            0.27,
            0,
            worst_input={"output": 0.7382360921493729, "target": 0.4242211350679194},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2.0,
            0.21,
            0,
            worst_input={"output": 0.15536483992020028, "target": 0.9764023417695377},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.27,
            0,
            worst_input={"output": 0.96301913, "target": 0.48451462},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            2.0,
            0.24,
            0,
            worst_input={"output": 0.1979112, "target": 0.06239409},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.15e+18,
            8.05,
            78,
            worst_input={"output": 6.1462438205537575e-27, "target": 6.383181905933973e-306},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            4500000000000000.0,
            1.36,
            0,
            worst_input={"output": 0.4999999999999995, "target": 0.4999999999999996},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            693000000.0,
            2.69,
            31,
            worst_input={"output": 9.778714e-12, "target": 5.079434e-38},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4950000.0,
            0.61,
            0,
            worst_input={"output": 6.4530775e-13, "target": 6.453078e-13},
        ),
    ),
)
