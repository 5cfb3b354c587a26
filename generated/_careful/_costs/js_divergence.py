# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt


def js_divergence(p: rt.Balls, q: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = p + q
    mask_q = q > wide.constant(1)
    mask_q_2 = q < wide.constant(0)
    mask_p = p < wide.constant(0)
    mask_p_2 = p > wide.constant(1)
    if call.want & {"value", "grad q"}:
        log = wide.log(wide.constant(2) * q / added)
    if call.want & {"value", "grad p"}:
        log_2 = wide.log(wide.constant(2) * p / added)
    if call.want & {"grad p", "grad q"}:
        mask_p_3 = wide.equal(p, wide.constant(0))
        mask_q_3 = wide.equal(q, wide.constant(0))
        chosen = wide.where(mask_p_3, wide.constant(0), -(wide.constant(1, 2) * p / added))
        chosen_2 = wide.where(mask_q_3, wide.constant(0), -(wide.constant(1, 2) * q / added))
        chosen_3 = wide.where(~mask_q_3 | ~mask_p_3, chosen + chosen_2, wide.constant(0))
        mask = mask_q | mask_q_2 | mask_p | mask_p_2
    if "value" in call.want:
        added_2 = wide.total(wide.weighted(q, log), -1) + wide.total(wide.weighted(p, log_2), -1)
        mask_2 = (mask_q | mask_q_2).any(-1, keepdims=True) | (mask_p | mask_p_2).any(-1, keepdims=True)
        results["value"] = wide.void(wide.constant(1, 2) * added_2, mask_2)
    if "grad p" in call.want:
        chosen_4 = wide.where(mask_p_3, wide.constant(0), wide.constant(1, 2))
        weighted = wide.weighted(cotangent, chosen_4 + wide.constant(1, 2) * log_2 + chosen_3)
        results["grad p"] = wide.void(weighted, mask)
    if "grad q" in call.want:
        chosen_5 = wide.where(mask_q_3, wide.constant(0), wide.constant(1, 2))
        weighted_2 = wide.weighted(cotangent, chosen_5 + wide.constant(1, 2) * log + chosen_3)
        results["grad q"] = wide.void(weighted_2, mask)
    return results


def _js_divergence_with_alternatives(p: rt.Balls, q: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = p + q
    mask_q = q > wide.constant(1)
    mask_q_2 = q < wide.constant(0)
    mask_p = p < wide.constant(0)
    mask_p_2 = p > wide.constant(1)
    if call.want & {"value", "grad p"}:
        ratio = wide.constant(2) * p / added
        log = wide.log(ratio)
        mask = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        best = wide.best(log, wide.where(mask, wide.log1p((p - q) / added), log))
    if call.want & {"value", "grad q"}:
        ratio_2 = wide.constant(2) * q / added
        log_2 = wide.log(ratio_2)
        mask_2 = wide.absolute(ratio_2 - wide.constant(1)) < wide.constant(1, 2)
        best_2 = wide.best(log_2, wide.where(mask_2, wide.log1p((q - p) / added), log_2))
    if call.want & {"grad p", "grad q"}:
        mask_p_3 = wide.equal(p, wide.constant(0))
        mask_q_3 = wide.equal(q, wide.constant(0))
        chosen = wide.where(mask_p_3, wide.constant(0), -(wide.constant(1, 2) * p / added))
        chosen_2 = wide.where(mask_q_3, wide.constant(0), -(wide.constant(1, 2) * q / added))
        chosen_3 = wide.where(~mask_q_3 | ~mask_p_3, chosen + chosen_2, wide.constant(0))
        mask_3 = mask_q | mask_q_2 | mask_p | mask_p_2
    if "value" in call.want:
        added_2 = wide.total(wide.weighted(p, best), -1) + wide.total(wide.weighted(q, best_2), -1)
        mask_4 = (mask_q | mask_q_2).any(-1, keepdims=True) | (mask_p | mask_p_2).any(-1, keepdims=True)
        results["value"] = wide.void(wide.constant(1, 2) * added_2, mask_4)
    if "grad p" in call.want:
        chosen_4 = wide.where(mask_p_3, wide.constant(0), wide.constant(1, 2))
        product = wide.constant(1, 2) * best
        added_3 = chosen_4 + chosen_3 + product
        best_3 = wide.best(added_3, wide.where(mask_p_3, added_3, product))
        results["grad p"] = wide.void(wide.weighted(cotangent, best_3), mask_3)
    if "grad q" in call.want:
        chosen_5 = wide.where(mask_q_3, wide.constant(0), wide.constant(1, 2))
        product_2 = wide.constant(1, 2) * best_2
        added_4 = chosen_5 + chosen_3 + product_2
        best_4 = wide.best(added_4, wide.where(mask_q_3, added_4, product_2))
        results["grad q"] = wide.void(wide.weighted(cotangent, best_4), mask_3)
    return results


js_divergence.with_alternatives = _js_divergence_with_alternatives
js_divergence.report = rt.Report(
    rewrites=("xlogy", "log1p", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            2560.0,
            0.66,
            0,
            worst_input={
                "p": [0.2171112622950423, 1.5068219344783366e-21, 0.4999999999999998],
                "q": [0.2171112607102823, 1.5068219355833047e-21, 0.49941434389784123],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            8.7e+18,
            1.14,
            0,
            worst_input={
                "p": [0.4869778270849835, 0.5101700540542541, 0.48831628428887064],
                "q": [0.4869778270849837, 0.5101700540542542, 0.4883162842981716],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            37.0,
            0.73,
            0,
            worst_input={
                "p": [1.4855617e-09, 7.7015245e-26, 9.786783e-35],
                "q": [1.4248746e-09, 7.701519e-26, 9.78691e-35],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            855000000.0,
            0.81,
            0,
            worst_input={
                "p": [2.186631e-22, 2.1866477e-22, 2.163161e-22],
                "q": [2.1866313e-22, 2.186647e-22, 2.163161e-22],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            2.9,
            16,
            worst_input={
                "p": [1.637098828750969e-105, 1.6370988241105788e-105, 1.6370988241105362e-105],
                "q": [0.0, 1.3357420604199817e-214, 0.5590326527975784],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            4.36e+18,
            1.22,
            0,
            worst_input={
                "p": [3.22970631910457e-59, 0.28148733596446407, 0.723917132548912],
                "q": [3.2297063191045695e-59, 0.2814873359644639, 0.7239171863136535],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            2.33,
            13,
            worst_input={"p": [0.14642648, 0.0, 0.08526681], "q": [0.030025596, 0.030025601, 0.03003403]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            3880000.0,
            1.12,
            0,
            worst_input={
                "p": [0.6146241, 3.9439115e-22, 1.5570609e-27],
                "q": [0.6146105, 3.9439115e-22, 1.5570611e-27],
            },
        ),
    ),
)
