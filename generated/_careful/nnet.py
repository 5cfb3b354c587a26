# Written by formgen. Change the spec and build again, rather than editing this file.
"""The careful paths of nnet."""

from __future__ import annotations

import numpy as np

from .. import _runtime as rt
from .._runtime import careful, wide


def sigmoid(x: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    exp = wide.exp(-wide.absolute(x))
    maximum = wide.maximum(wide.Wide.of(wide.constant(0) < x * 1.0), exp)
    added = wide.constant(1) + exp
    ratio = maximum / added
    if "value" in call.want:
        results["value"] = ratio
    if "grad x" in call.want:
        maximum_2 = wide.maximum(exp, wide.Wide.of(wide.constant(0) < -x * 1.0))
        results["grad x"] = careful.weighted(cotangent, ratio * (maximum_2 / added))
    return results


sigmoid.report = rt.Report(rewrites=("sigmoid",))


def softplus(x: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    exp = wide.exp(-wide.absolute(x))
    if "value" in call.want:
        results["value"] = wide.maximum(wide.constant(0), x) + wide.log1p(exp)
    if "grad x" in call.want:
        maximum = wide.maximum(wide.Wide.of(wide.constant(0) < x * 1.0), exp)
        weighted = careful.weighted(cotangent, maximum / (wide.constant(1) + exp))
        results["grad x"] = weighted
    return results


softplus.report = rt.Report(rewrites=("log-sum-exp", "log space", "softplus"))


def gelu(x: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    product_x = wide.constant(0x5a827999fcef32422cbec4d9baa55f, 0x800000000000000000000000000000, exact=False) * x
    erfc = wide.erfc(-product_x)
    if "value" in call.want:
        results["value"] = wide.constant(1, 2) * x * erfc
    if "grad x" in call.want:
        product_x_2 = wide.constant(0xcc42299ea1b284687e59e2805d5c71, 0x2000000000000000000000000000000, exact=False) * x
        added = wide.constant(1, 2) * erfc + product_x_2 * wide.exp(-(wide.constant(1, 2) * x ** 2))
        results["grad x"] = careful.weighted(cotangent, added)
    return results


gelu.report = rt.Report(rewrites=("erfc",))


def mish(x: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    exp = wide.exp(-wide.absolute(x))
    added = wide.maximum(wide.constant(0), x) + wide.log1p(exp)
    tanh = wide.tanh(added)
    if "value" in call.want:
        results["value"] = x * tanh
    if "grad x" in call.want:
        maximum = wide.maximum(wide.Wide.of(wide.constant(0) < x * 1.0), exp)
        product = wide.constant(4) * x * (maximum / (wide.constant(1) + exp))
        product_2 = wide.constant(2) * added
        exp_2 = wide.exp(-wide.absolute(product_2))
        maximum_2 = wide.maximum(wide.Wide.of(wide.constant(0) < product_2 * 1.0), exp_2)
        added_2 = wide.constant(1) + exp_2
        maximum_3 = wide.maximum(wide.Wide.of(wide.constant(0) < -product_2 * 1.0), exp_2)
        added_3 = tanh + product * (maximum_2 / added_2) * (maximum_3 / added_2)
        results["grad x"] = careful.weighted(cotangent, added_3)
    return results


mish.report = rt.Report(rewrites=("log-sum-exp", "log space", "softplus"))


def softmax(z: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    largest_z = wide.largest(z, -1)
    difference = z - largest_z
    exp = wide.exp(difference)
    mask = wide.equal(difference, wide.constant(0))
    difference_2 = wide.total(wide.Wide.of(mask * 1.0), -1) - wide.constant(1)
    added = wide.total(wide.where(mask, wide.constant(0), exp), -1) + difference_2
    ratio = exp / (wide.constant(1) + added)
    if "value" in call.want:
        results["value"] = ratio
    if "grad z" in call.want:
        chosen = wide.where(wide.equal(z, largest_z), cotangent, -wide.Wide.of([np.inf]))
        difference_3 = cotangent - wide.largest(chosen, -1)
        difference_4 = difference_3 - wide.total(careful.weighted(ratio, difference_3), -1)
        results["grad z"] = careful.weighted(ratio, difference_4)
    return results


softmax.report = rt.Report(rewrites=("softmax",))


def log_softmax(z: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    difference = z - wide.largest(z, -1)
    mask = wide.equal(difference, wide.constant(0))
    exp = wide.exp(difference)
    total = wide.total(wide.where(mask, wide.constant(0), exp), -1)
    total_2 = wide.total(wide.Wide.of(mask * 1.0), -1)
    added = total + (total_2 - wide.constant(1))
    if "value" in call.want:
        results["value"] = difference - wide.log1p(added)
    if "grad z" in call.want:
        ratio = wide.constant(1) / (wide.constant(1) + added)
        total_3 = wide.total(wide.where(mask, cotangent, wide.constant(0)), -1)
        total_4 = wide.total(wide.where(mask, wide.constant(0), cotangent), -1)
        added_2 = total_2 * cotangent - total_3 + (total * cotangent - total_4)
        chosen = wide.where(mask, ratio * added_2, cotangent - (total_4 + total_3) * ratio * exp)
        results["grad z"] = chosen
    return results


log_softmax.report = rt.Report(rewrites=("softmax", "log-softmax"))


def layer_norm(x: wide.Wide, gain: wide.Wide, bias: wide.Wide, eps: wide.Wide, cotangent: wide.Wide, *, call: rt.Call) -> dict[str, wide.Wide]:
    results = {}
    mask_eps = eps < wide.constant(0)
    if call.want & {"value", "grad x", "grad gain", "grad eps"}:
        difference = x - wide.total(x, -1) / wide.Wide.of(call.size("n_k"))
        ratio = wide.total(difference ** 2, -1) / wide.Wide.of(call.size("n_k"))
        added = eps + ratio
        sqrt = wide.sqrt(added)
    if call.want & {"grad x", "grad gain", "grad bias"}:
        mask_bias = wide.isnan(bias)
    if call.want & {"grad x", "grad eps"}:
        product = cotangent * gain
        total = wide.total(product * difference, -1)
    if call.want & {"grad gain", "grad bias"}:
        mask_gain = wide.isnan(gain)
    if "value" in call.want:
        results["value"] = careful.void(bias + gain * difference / sqrt, mask_eps)
    if "grad x" in call.want:
        product_2 = total / (wide.Wide.of(call.size("n_k")) * added * sqrt) * difference
        ratio_2 = product / sqrt
        ratio_3 = wide.total(product_2 - ratio_2, -1) / wide.Wide.of(call.size("n_k"))
        checked = careful.void(ratio_3 + ratio_2 - product_2, mask_eps | mask_bias)
        results["grad x"] = checked
    if "grad gain" in call.want:
        checked_2 = careful.void(cotangent * difference / sqrt, mask_eps | mask_gain | mask_bias)
        results["grad gain"] = checked_2
    if "grad bias" in call.want:
        mask = mask_eps | mask_gain | wide.isnan(eps) | wide.isnan(x) | mask_bias
        results["grad bias"] = careful.void(cotangent, mask)
    if "grad eps" in call.want:
        checked_3 = careful.void(-(wide.constant(1, 2) * total / (added * sqrt)), mask_eps)
        results["grad eps"] = checked_3
    return results


layer_norm.report = rt.Report()
