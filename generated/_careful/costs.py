# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of costs."""

from __future__ import annotations

from .. import _runtime as rt
from .._runtime import careful, wide


def binary_crossentropy(output: wide.Wide, target: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    mask_output = output < wide.constant(0)
    mask_target = target < wide.constant(0)
    mask_output_2 = wide.constant(1) < output
    mask_target_2 = wide.constant(1) < target
    if call.want & {"value", "grad target"}:
        log_output = wide.log(output)
        log1p = wide.log1p(-output)
    if call.want & {"value", "grad output"}:
        difference_target = wide.constant(1) - target
    if "value" in call.want:
        added = careful.weighted(target, log_output) + careful.weighted(difference_target, log1p)
        mask = mask_output | mask_target | mask_output_2 | mask_target_2
        results["value"] = careful.void(-added, mask)
    if "grad output" in call.want:
        chosen = wide.where(wide.equal(target, wide.constant(0)), wide.constant(0), -(target / output))
        ratio = (target - wide.constant(1)) / (wide.constant(1) - output)
        chosen_2 = wide.where(wide.equal(difference_target, wide.constant(0)), wide.constant(0), -ratio)
        mask_2 = mask_output | mask_target | wide.isnan(output) | mask_output_2 | mask_target_2
        checked = careful.void(careful.weighted(cotangent, chosen + chosen_2), mask_2)
        results["grad output"] = checked
    if "grad target" in call.want:
        mask_3 = mask_output | mask_target | mask_output_2 | wide.isnan(target) | mask_target_2
        checked_2 = careful.void(careful.weighted(cotangent, log1p - log_output), mask_3)
        results["grad target"] = checked_2
    return results


binary_crossentropy.report = rt.Report(rewrites=("log1p", "xlogy"))


def sigmoid_crossentropy(x: wide.Wide, target: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    exp = wide.exp(-wide.absolute(x))
    negated_x = -x
    mask_target = target < wide.constant(0)
    mask_target_2 = wide.constant(1) < target
    if call.want & {"value", "grad x"}:
        difference_target = wide.constant(1) - target
        mask = mask_target | mask_target_2
    if call.want & {"value", "grad target"}:
        log1p = wide.log1p(exp)
        added = wide.maximum(wide.constant(0), x) + log1p
        added_2 = wide.maximum(wide.constant(0), negated_x) + log1p
    if "value" in call.want:
        added_3 = careful.weighted(difference_target, added) + careful.weighted(target, added_2)
        results["value"] = careful.void(added_3, mask)
    if "grad x" in call.want:
        maximum = wide.maximum(wide.Wide.of(wide.constant(0) < x * 1.0), exp)
        added_4 = wide.constant(1) + exp
        maximum_2 = wide.maximum(exp, wide.Wide.of(wide.constant(0) < negated_x * 1.0))
        difference = maximum / added_4 * difference_target - target * (maximum_2 / added_4)
        checked = careful.void(careful.weighted(cotangent, difference), mask)
        results["grad x"] = checked
    if "grad target" in call.want:
        checked_2 = careful.void(careful.weighted(cotangent, added_2 - added), mask_target | wide.isnan(target) | mask_target_2)
        results["grad target"] = checked_2
    return results


sigmoid_crossentropy.report = rt.Report(rewrites=("sigmoid", "softplus", "xlogy"))


def categorical_crossentropy(z: wide.Wide, target: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    difference = z - wide.largest(z, -1)
    mask = wide.equal(difference, wide.constant(0))
    exp = wide.exp(difference)
    total = wide.total(wide.where(mask, wide.constant(0), exp), -1)
    total_2 = wide.total(wide.Wide.of(mask * 1.0), -1)
    added = total + (total_2 - wide.constant(1))
    mask_2 = (target < wide.constant(0)) | (wide.constant(1) < target)
    mask_3 = mask_2.any(-1, keepdims=True)
    if call.want & {"value", "grad target"}:
        difference_2 = difference - wide.log1p(added)
    if "value" in call.want:
        checked = careful.void(-wide.total(careful.weighted(target, difference_2), -1), mask_3)
        results["value"] = checked
    if "grad z" in call.want:
        ratio = wide.constant(1) / (wide.constant(1) + added)
        total_3 = wide.total(wide.where(mask, wide.constant(0), target), -1)
        total_4 = wide.total(wide.where(mask, target, wide.constant(0)), -1)
        product = ratio * (total * target - total_3 + (total_2 * target - total_4))
        chosen = wide.where(mask, product, target - (total_4 + total_3) * ratio * exp)
        checked_2 = careful.void(careful.weighted(cotangent, -chosen), mask_3)
        results["grad z"] = checked_2
    if "grad target" in call.want:
        checked_3 = careful.void(careful.weighted(cotangent, -difference_2), wide.isnan(target) | mask_3)
        results["grad target"] = checked_3
    return results


categorical_crossentropy.report = rt.Report(rewrites=("softmax", "log-softmax", "xlogy"))


def squared_error(output: wide.Wide, target: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    difference = output - target
    if call.want & {"grad output", "grad target"}:
        product = wide.constant(2) * difference
    if "value" in call.want:
        results["value"] = difference ** 2
    if "grad output" in call.want:
        results["grad output"] = careful.weighted(cotangent, product)
    if "grad target" in call.want:
        results["grad target"] = careful.weighted(cotangent, -product)
    return results


squared_error.report = rt.Report()
