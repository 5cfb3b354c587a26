# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt


def js_divergence(p: rt.Balls, q: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    plus_zero = wide.plus_zero(p + q)
    ratio = wide.constant(2) * q / plus_zero
    ratio_2 = wide.constant(2) * p / plus_zero
    mask_q = q > wide.constant(1)
    mask_q_2 = q < wide.constant(0)
    mask_p = p < wide.constant(0)
    mask_p_2 = p > wide.constant(1)
    if call.want & {"value", "grad q"}:
        log = wide.log(ratio)
    if call.want & {"value", "grad p"}:
        log_2 = wide.log(ratio_2)
    if call.want & {"grad p", "grad q"}:
        mask = wide.equal(p, wide.constant(0)) & ~(ratio_2 > wide.constant(0))
        mask_2 = wide.equal(q, wide.constant(0)) & ~(ratio > wide.constant(0))
        chosen = wide.where(mask, wide.constant(0), -(wide.constant(1, 2) * p / plus_zero))
        chosen_2 = wide.where(mask_2, wide.constant(0), -(wide.constant(1, 2) * q / plus_zero))
        chosen_3 = wide.where(~mask | ~mask_2, chosen + chosen_2, wide.constant(0))
        mask_3 = mask_q | mask_q_2 | mask_p | mask_p_2
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        added = wide.total(wide.weighted(q, log), -1) + wide.total(wide.weighted(p, log_2), -1)
        mask_4 = (mask_q | mask_q_2).any(-1, keepdims=True) | (mask_p | mask_p_2).any(-1, keepdims=True)
        results["value"] = wide.void(wide.constant(1, 2) * added, mask_4)
    if "grad p" in call.want:
        added_2 = wide.constant(1, 2) * log_2 + wide.where(mask, wide.constant(0), wide.constant(1, 2))
        cleared = wide.cleared(wide.void(cotangent * (added_2 + chosen_3), mask_3), mask_cotangent)
        results["grad p"] = cleared
    if "grad q" in call.want:
        chosen_4 = wide.where(mask_2, wide.constant(0), wide.constant(1, 2))
        product = cotangent * (wide.constant(1, 2) * log + chosen_4 + chosen_3)
        results["grad q"] = wide.cleared(wide.void(product, mask_3), mask_cotangent)
    return results


def _js_divergence_for_series(p: rt.Balls, q: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    added = p + q
    if call.want & {"value", "grad q"}:
        log = wide.log(wide.constant(2) * q / added)
    if call.want & {"value", "grad p"}:
        log_2 = wide.log(wide.constant(2) * p / added)
    if call.want & {"grad p", "grad q"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
        product_cotangent = wide.constant(1, 2) * cotangent
        difference = product_cotangent - product_cotangent * q / added - product_cotangent * p / added
    if "value" in call.want:
        added_2 = wide.total(wide.weighted(q, log), -1) + wide.total(wide.weighted(p, log_2), -1)
        results["value"] = wide.constant(1, 2) * added_2
    if "grad p" in call.want:
        added_3 = difference + wide.constant(1, 2) * wide.weighted(cotangent, log_2)
        results["grad p"] = wide.where(mask_cotangent, wide.constant(0), added_3)
    if "grad q" in call.want:
        added_4 = difference + wide.constant(1, 2) * wide.weighted(cotangent, log)
        results["grad q"] = wide.where(mask_cotangent, wide.constant(0), added_4)
    return results


def _js_divergence_with_alternatives(p: rt.Balls, q: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    plus_zero = wide.plus_zero(p + q)
    ratio = wide.constant(2) * p / plus_zero
    ratio_2 = wide.constant(2) * q / plus_zero
    mask_q = q > wide.constant(1)
    mask_q_2 = q < wide.constant(0)
    mask_p = p < wide.constant(0)
    mask_p_2 = p > wide.constant(1)
    if call.want & {"value", "grad p"}:
        log = wide.log(ratio)
        mask = wide.absolute(ratio - wide.constant(1)) < wide.constant(1, 2)
        best = wide.best(log, wide.where(mask, wide.log1p((p - q) / plus_zero), log))
    if call.want & {"value", "grad q"}:
        log_2 = wide.log(ratio_2)
        mask_2 = wide.absolute(ratio_2 - wide.constant(1)) < wide.constant(1, 2)
        chosen = wide.where(mask_2, wide.log1p((q - p) / plus_zero), log_2)
        best_2 = wide.best(log_2, chosen)
    if call.want & {"grad p", "grad q"}:
        mask_3 = wide.equal(p, wide.constant(0)) & ~(ratio > wide.constant(0))
        mask_4 = ~mask_3
        mask_5 = wide.equal(q, wide.constant(0)) & ~(ratio_2 > wide.constant(0))
        mask_6 = ~mask_5
        mask_7 = mask_4 | mask_6
        chosen_2 = wide.where(mask_3, wide.constant(0), -(wide.constant(1, 2) * p / plus_zero))
        chosen_3 = wide.where(mask_5, wide.constant(0), -(wide.constant(1, 2) * q / plus_zero))
        chosen_4 = wide.where(mask_7, chosen_2 + chosen_3, wide.constant(0))
        mask_8 = mask_4 & mask_6
        added = wide.constant(1, 2) + chosen_2
        mask_9 = mask_q | mask_q_2 | mask_p | mask_p_2
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        added_2 = wide.total(wide.weighted(p, best), -1) + wide.total(wide.weighted(q, best_2), -1)
        mask_10 = (mask_q | mask_q_2).any(-1, keepdims=True) | (mask_p | mask_p_2).any(-1, keepdims=True)
        results["value"] = wide.void(wide.constant(1, 2) * added_2, mask_10)
    if "grad p" in call.want:
        product = wide.constant(1, 2) * best
        chosen_5 = wide.where(mask_3, wide.constant(0), wide.constant(1, 2))
        added_3 = product + chosen_5 + chosen_4
        chosen_6 = wide.where(mask_4 & mask_7, wide.where(mask_8, product, added + product + chosen_3), added_3)
        checked = wide.void(cotangent * wide.best(added_3, chosen_6), mask_9)
        results["grad p"] = wide.cleared(checked, mask_cotangent)
    if "grad q" in call.want:
        product_2 = wide.constant(1, 2) * best_2
        chosen_7 = wide.where(mask_5, wide.constant(0), wide.constant(1, 2))
        added_4 = product_2 + chosen_7 + chosen_4
        chosen_8 = wide.where(mask_8, product_2, added + product_2 + chosen_3)
        best_3 = wide.best(added_4, wide.where(mask_6 & mask_7, chosen_8, added_4))
        cleared = wide.cleared(wide.void(cotangent * best_3, mask_9), mask_cotangent)
        results["grad q"] = cleared
    return results


js_divergence.for_series = _js_divergence_for_series
js_divergence.with_alternatives = _js_divergence_with_alternatives
js_divergence.report = rt.Report(
    rewrites=("xlogy", "log1p", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1813,
            596.0,
            0.72,
            0,
            worst_input={
                "p": [0.10134616185717926, 0.5161591788961977, 0.10134616185717926],
                "q": [0.10082639385661898, 0.5161591740588758, 0.10082639385661898],
                "repeats along n_k": [1, 1, 0],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            4.36e+18,
            1.33,
            0,
            worst_input={
                "p": [0.0010759004592780924, 0.2405557245314841, 0.5585166951556115],
                "q": [0.0010759004596508548, 0.24055572453286925, 0.5585166951556116],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            19.0,
            0.73,
            0,
            worst_input={
                "p": [0.40004197, 0.100968435, 0.14637315],
                "q": [0.05335379, 0.34849843, 0.16550401],
                "repeats along n_k": [1, 1, 998],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            855000000.0,
            1.19,
            0,
            worst_input={
                "p": [0.00025769093, 0.6758053, 0.4932649],
                "q": [0.0002576909, 0.66874486, 0.49326485],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            455,
            1.84e+19,
            2.34,
            10,
            worst_input={
                "p": [0.9342794881163128, 0.4148890960810765, 0.9391036504014884],
                "q": [0.0, 0.6148780302902975, 0.41587044179363697],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            4.36e+18,
            0.96,
            0,
            worst_input={
                "p": [0.8800296232868887, 0.8801030072893072, 0.8800296196075574],
                "q": [0.8800296232868886, 0.8801038602591831, 0.880029619607557],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            2.08,
            11,
            worst_input={"p": [0.48778263, 0.0020036001, 0.4970581], "q": [3.710996e-24, 0.6261041, 0.0]},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            8390000.0,
            1.03,
            0,
            worst_input={
                "p": [0.9998779, 3.1661362e-18, 1.5356806e-35],
                "q": [0.9998778, 3.1661424e-18, 1.5356803e-35],
            },
        ),
    ),
    careful_share=0.017,
)
