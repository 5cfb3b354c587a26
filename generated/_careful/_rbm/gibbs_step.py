# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def gibbs_step(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, u_h: rt.Balls, u_v: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad W", "grad a", "grad b", "grad v", "grad u_h"}:
        dot = wide.total(v * W, -1)
        added = b + dot
        negated = -added
        exp = wide.exp(-wide.absolute(negated))
        maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
        added_2 = wide.constant(1) + exp
        ratio = maximum / added_2
        difference = ratio - u_h
        maximum_2 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        ratio_2 = maximum_2 / added_2
        best = wide.best(difference, wide.constant(1) - u_h - ratio_2)
        mask = best > wide.constant(0)
        chosen = wide.where(mask, W, wide.constant(0))
        total = wide.total(chosen, -2)
        added_3 = a + total
        exp_2 = wide.exp(-wide.absolute(added_3))
        maximum_3 = wide.maximum(wide.of((added_3 > wide.constant(0)) * 1.0), exp_2)
        added_4 = wide.constant(1) + exp_2
        ratio_3 = maximum_3 / added_4
        maximum_4 = wide.maximum(wide.of((-added_3 > wide.constant(0)) * 1.0), exp_2)
        ratio_4 = maximum_4 / added_4
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad u_h", "grad u_v"}:
        mask_2 = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_3 = ~mask_2
    if call.want & {"value", "grad W", "grad a", "grad v", "grad u_v"}:
        mask_v = wide.isnan(v)
        mask_u_v = wide.isnan(u_v)
        mask_a = wide.isnan(a)
        mask_v_2 = v < wide.constant(0)
        mask_v_3 = v > wide.constant(1)
        mask_u_v_2 = u_v > wide.constant(1)
        mask_u_v_3 = u_v < wide.constant(0)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad u_h"}:
        mask_W = wide.isnan(W)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad u_h"}:
        best_2 = wide.best(u_v - ratio_3, u_v - wide.constant(1) + ratio_4)
        mask_4 = wide.equal(wide.constant(0), best_2)
    if call.want & {"value", "grad W", "grad b", "grad u_h"}:
        mask_b = wide.isnan(b)
        mask_u_h = wide.isnan(u_h)
        mask_u_h_2 = u_h < wide.constant(0)
        mask_u_h_3 = u_h > wide.constant(1)
    if call.want & {"grad W", "grad b", "grad v", "grad u_h"}:
        mask_5 = wide.equal(wide.constant(0), wide.best(u_h - ratio, u_h - wide.constant(1) + ratio_2))
        mask_6 = mask_4.any(-1, keepdims=True)
    if call.want & {"grad W", "grad v"}:
        mask_7 = mask_W & mask_5
        product = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * ratio
    if call.want & {"grad W", "grad b"}:
        added_5 = wide.constant(1) + wide.of(call.index("k"))
    if call.want & {"grad a", "grad v"}:
        added_6 = wide.constant(1) + wide.of(call.index("j"))
    if call.want & {"grad b", "grad u_h"}:
        mask_8 = mask_W.any(-1, keepdims=True) & mask_5
    if "value" in call.want:
        difference_2 = ratio_3 - u_v
        best_3 = wide.best(difference_2, wide.constant(1) - u_v - ratio_4)
        mask_9 = wide.equal(wide.absolute(b), wide.of([np.inf]))
        mask_10 = wide.equal(wide.absolute(W), wide.of([np.inf]))
        mask_11 = wide.equal(wide.absolute(dot), wide.of([np.inf]))
        mask_12 = wide.equal(wide.absolute(v * W), wide.of([np.inf]))
        mask_13 = mask_9 | mask_10.any(-1, keepdims=True) | mask_11 | mask_12.any(-1, keepdims=True)
        mask_14 = wide.isnan(difference) | wide.is_unsure(best) | (mask_13 & wide.equal(difference, wide.constant(0)))
        mask_15 = wide.equal(wide.absolute(chosen), wide.of([np.inf])).any(-2, keepdims=True)
        mask_16 = wide.equal(wide.absolute(a), wide.of([np.inf])) | mask_9.any(-2, keepdims=True) | mask_10.any(-2, keepdims=True) | mask_12.any(-2, keepdims=True) | mask_11.any(-2, keepdims=True) | mask_15 | wide.equal(wide.absolute(total), wide.of([np.inf]))
        mask_17 = mask_v | mask_u_v | mask_a | mask_b.any(-2, keepdims=True) | mask_u_h.any(-2, keepdims=True) | mask_W.any(-2, keepdims=True) | (mask_v_2 | mask_v_3).any(-1, keepdims=True) | (mask_u_v_2 | mask_u_v_3).any(-1, keepdims=True) | (mask_u_h_2 | mask_u_h_3).any(-2, keepdims=True) | mask_14.any(-2, keepdims=True) | wide.isnan(difference_2) | wide.is_unsure(best_3) | (mask_16 & wide.equal(difference_2, wide.constant(0)))
        checked = wide.void(wide.of((best_3 > wide.constant(0)) * 1.0), mask_17)
        results["value"] = checked
    if "grad W" in call.want:
        product_2 = wide.constant(0x3243f6a8885a308d313198a2e03707, 0x100000000000000000000000000000, exact=False) * wide.of(call.index("j"))
        added_7 = added_5 + product_2
        mask_18 = wide.equal(product * wide.total(v * added_7, -1) * ratio_2, wide.constant(0))
        total_2 = wide.total(wide.where(mask, added_7, wide.constant(0)), -2)
        product_3 = wide.constant(0xa2f9836e4e441529fc2757d1f534dd, 0x2000000000000000000000000000000, exact=False) * total_2
        mask_19 = wide.equal(product_3 * ratio_3 * ratio_4, wide.constant(0))
        mask_20 = mask_5 & ~mask_18 & (mask_4 & ~mask_19).any(-1, keepdims=True)
        mask_21 = mask_v | mask_u_v_2 | mask_v_2 | mask_u_v | mask_u_v_3 | mask_u_h_2 | mask_a | mask_b | mask_W | mask_v_3 | mask_u_h | mask_u_h_3 | mask_7 | (mask_5 & mask_18) | mask_6 | (mask_4 & mask_19).any(-1, keepdims=True) | mask_20
        cleared = wide.cleared(wide.void(wide.constant(0), mask_21), mask_3)
        results["grad W"] = cleared
    if "grad a" in call.want:
        mask_22 = wide.equal(added_6 * ratio_3 * ratio_4, wide.constant(0))
        mask_23 = mask_v | mask_u_v_2 | mask_v_2 | mask_u_v | mask_u_v_3 | mask_a | mask_v_3 | (mask_4 & mask_22)
        cleared_2 = wide.cleared(wide.void(wide.constant(0), mask_23), mask_3)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        mask_24 = mask_5 & wide.equal(added_5 * ratio * ratio_2, wide.constant(0))
        mask_25 = mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3 | mask_8 | mask_24 | mask_6
        cleared_3 = wide.cleared(wide.void(wide.constant(0), mask_25), mask_3)
        results["grad b"] = cleared_3
    if "grad v" in call.want:
        product_4 = product * ratio_2 * wide.total(wide.absolute(added_6 * W), -1)
        mask_26 = (mask_5 & wide.equal(product_4, wide.constant(0))).any(-2, keepdims=True)
        mask_27 = mask_v | mask_u_v_2 | mask_v_2 | mask_u_v | mask_u_v_3 | mask_a | mask_v_3 | mask_7.any(-2, keepdims=True) | mask_26 | mask_6
        cleared_4 = wide.cleared(wide.void(wide.constant(0), mask_27), mask_3)
        results["grad v"] = cleared_4
    if "grad u_h" in call.want:
        mask_28 = mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3 | mask_8 | mask_6
        cleared_5 = wide.cleared(wide.void(wide.constant(0), mask_28), mask_3)
        results["grad u_h"] = cleared_5
    if "grad u_v" in call.want:
        mask_29 = mask_v | mask_u_v_2 | mask_v_2 | mask_u_v | mask_u_v_3 | mask_a | mask_v_3
        cleared_6 = wide.cleared(wide.void(wide.constant(0), mask_29), mask_3)
        results["grad u_v"] = cleared_6
    return results


def _gibbs_step_for_series(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, u_h: rt.Balls, u_v: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if "value" in call.want:
        added = wide.constant(1) + wide.exp(-(b + wide.total(v * W, -1)))
        dot = wide.total(wide.of((u_h < wide.constant(1) / added) * 1.0) * W, -2)
        ratio = wide.constant(1) / (wide.constant(1) + wide.exp(-(a + dot)))
        results["value"] = wide.of((u_v < ratio) * 1.0)
    if "grad W" in call.want:
        results["grad W"] = wide.constant(0)
    if "grad a" in call.want:
        results["grad a"] = wide.constant(0)
    if "grad b" in call.want:
        results["grad b"] = wide.constant(0)
    if "grad v" in call.want:
        results["grad v"] = wide.constant(0)
    if "grad u_h" in call.want:
        results["grad u_h"] = wide.constant(0)
    if "grad u_v" in call.want:
        results["grad u_v"] = wide.constant(0)
    return results


def _gibbs_step_with_alternatives(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, u_h: rt.Balls, u_v: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad W", "grad a", "grad b", "grad v", "grad u_h"}:
        dot = wide.total(v * W, -1)
        added = b + dot
        negated = -added
        exp = wide.exp(-wide.absolute(negated))
        maximum = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
        added_2 = wide.constant(1) + exp
        ratio = maximum / added_2
        difference = ratio - u_h
        maximum_2 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        ratio_2 = maximum_2 / added_2
        best = wide.best(difference, wide.constant(1) - u_h - ratio_2)
        mask = best > wide.constant(0)
        chosen = wide.where(mask, W, wide.constant(0))
        total = wide.total(chosen, -2)
        added_3 = a + total
        exp_2 = wide.exp(-wide.absolute(added_3))
        maximum_3 = wide.maximum(wide.of((added_3 > wide.constant(0)) * 1.0), exp_2)
        added_4 = wide.constant(1) + exp_2
        ratio_3 = maximum_3 / added_4
        maximum_4 = wide.maximum(wide.of((-added_3 > wide.constant(0)) * 1.0), exp_2)
        ratio_4 = maximum_4 / added_4
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad u_h", "grad u_v"}:
        mask_2 = (~wide.equal(cotangent, wide.constant(0))).any(-1, keepdims=True)
        mask_3 = ~mask_2
    if call.want & {"value", "grad W", "grad a", "grad v", "grad u_v"}:
        mask_v = wide.isnan(v)
        mask_u_v = wide.isnan(u_v)
        mask_a = wide.isnan(a)
        mask_v_2 = v < wide.constant(0)
        mask_v_3 = v > wide.constant(1)
        mask_u_v_2 = u_v > wide.constant(1)
        mask_u_v_3 = u_v < wide.constant(0)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad u_h"}:
        mask_W = wide.isnan(W)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad u_h"}:
        best_2 = wide.best(u_v - ratio_3, u_v - wide.constant(1) + ratio_4)
        mask_4 = wide.equal(wide.constant(0), best_2)
    if call.want & {"value", "grad W", "grad b", "grad u_h"}:
        mask_b = wide.isnan(b)
        mask_u_h = wide.isnan(u_h)
        mask_u_h_2 = u_h < wide.constant(0)
        mask_u_h_3 = u_h > wide.constant(1)
    if call.want & {"grad W", "grad b", "grad v", "grad u_h"}:
        mask_5 = wide.equal(wide.constant(0), wide.best(u_h - ratio, u_h - wide.constant(1) + ratio_2))
        mask_6 = mask_4.any(-1, keepdims=True)
    if call.want & {"grad W", "grad v"}:
        mask_7 = mask_W & mask_5
    if call.want & {"grad W", "grad b"}:
        added_5 = wide.constant(1) + wide.of(call.index("k"))
    if call.want & {"grad a", "grad v"}:
        added_6 = wide.constant(1) + wide.of(call.index("j"))
    if call.want & {"grad b", "grad u_h"}:
        mask_8 = mask_W.any(-1, keepdims=True) & mask_5
    if "value" in call.want:
        difference_2 = ratio_3 - u_v
        best_3 = wide.best(difference_2, wide.constant(1) - u_v - ratio_4)
        mask_9 = wide.equal(wide.absolute(b), wide.of([np.inf]))
        mask_10 = wide.equal(wide.absolute(W), wide.of([np.inf]))
        mask_11 = wide.equal(wide.absolute(dot), wide.of([np.inf]))
        mask_12 = wide.equal(wide.absolute(v * W), wide.of([np.inf]))
        mask_13 = mask_9 | mask_10.any(-1, keepdims=True) | mask_11 | mask_12.any(-1, keepdims=True)
        mask_14 = wide.isnan(difference) | wide.is_unsure(best) | (mask_13 & wide.equal(difference, wide.constant(0)))
        mask_15 = wide.equal(wide.absolute(chosen), wide.of([np.inf])).any(-2, keepdims=True)
        mask_16 = wide.equal(wide.absolute(a), wide.of([np.inf])) | mask_9.any(-2, keepdims=True) | mask_10.any(-2, keepdims=True) | mask_12.any(-2, keepdims=True) | mask_11.any(-2, keepdims=True) | mask_15 | wide.equal(wide.absolute(total), wide.of([np.inf]))
        mask_17 = mask_v | mask_u_v | mask_a | mask_b.any(-2, keepdims=True) | mask_u_h.any(-2, keepdims=True) | mask_W.any(-2, keepdims=True) | (mask_v_2 | mask_v_3).any(-1, keepdims=True) | (mask_u_v_2 | mask_u_v_3).any(-1, keepdims=True) | (mask_u_h_2 | mask_u_h_3).any(-2, keepdims=True) | mask_14.any(-2, keepdims=True) | wide.isnan(difference_2) | wide.is_unsure(best_3) | (mask_16 & wide.equal(difference_2, wide.constant(0)))
        checked = wide.void(wide.of((best_3 > wide.constant(0)) * 1.0), mask_17)
        results["value"] = checked
    if "grad W" in call.want:
        added_7 = added_5 + wide.pi() * wide.of(call.index("j"))
        ratio_5 = ratio * wide.total(v * added_7, -1) * ratio_2 / wide.pi()
        mask_18 = wide.equal(ratio_5, wide.constant(0))
        total_2 = wide.total(wide.where(mask, added_7, wide.constant(0)), -2)
        mask_19 = wide.equal(total_2 * ratio_3 * ratio_4 / wide.pi(), wide.constant(0))
        mask_20 = mask_5 & ~mask_18 & (mask_4 & ~mask_19).any(-1, keepdims=True)
        mask_21 = mask_v | mask_u_v_2 | mask_v_2 | mask_u_v | mask_u_v_3 | mask_u_h_2 | mask_a | mask_b | mask_W | mask_v_3 | mask_u_h | mask_u_h_3 | mask_7 | (mask_5 & mask_18) | mask_6 | (mask_4 & mask_19).any(-1, keepdims=True) | mask_20
        cleared = wide.cleared(wide.void(wide.constant(0), mask_21), mask_3)
        results["grad W"] = cleared
    if "grad a" in call.want:
        mask_22 = wide.equal(added_6 * ratio_3 * ratio_4, wide.constant(0))
        mask_23 = mask_v | mask_u_v_2 | mask_v_2 | mask_u_v | mask_u_v_3 | mask_a | mask_v_3 | (mask_4 & mask_22)
        cleared_2 = wide.cleared(wide.void(wide.constant(0), mask_23), mask_3)
        results["grad a"] = cleared_2
    if "grad b" in call.want:
        mask_24 = mask_5 & wide.equal(added_5 * ratio * ratio_2, wide.constant(0))
        mask_25 = mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3 | mask_8 | mask_24 | mask_6
        cleared_3 = wide.cleared(wide.void(wide.constant(0), mask_25), mask_3)
        results["grad b"] = cleared_3
    if "grad v" in call.want:
        product = ratio * ratio_2 * wide.total(wide.absolute(added_6 * W), -1)
        mask_26 = mask_5 & wide.equal(product / wide.pi(), wide.constant(0))
        mask_27 = mask_v | mask_u_v_2 | mask_v_2 | mask_u_v | mask_u_v_3 | mask_a | mask_v_3 | mask_7.any(-2, keepdims=True) | mask_26.any(-2, keepdims=True) | mask_6
        cleared_4 = wide.cleared(wide.void(wide.constant(0), mask_27), mask_3)
        results["grad v"] = cleared_4
    if "grad u_h" in call.want:
        mask_28 = mask_u_h_2 | mask_b | mask_u_h | mask_u_h_3 | mask_8 | mask_6
        cleared_5 = wide.cleared(wide.void(wide.constant(0), mask_28), mask_3)
        results["grad u_h"] = cleared_5
    if "grad u_v" in call.want:
        mask_29 = mask_v | mask_u_v_2 | mask_v_2 | mask_u_v | mask_u_v_3 | mask_a | mask_v_3
        cleared_6 = wide.cleared(wide.void(wide.constant(0), mask_29), mask_3)
        results["grad u_v"] = cleared_6
    return results


gibbs_step.for_series = _gibbs_step_for_series
gibbs_step.with_alternatives = _gibbs_step_with_alternatives
gibbs_step.report = rt.Report(
    rewrites=("sigmoid",),
    accuracy=(
        rt.Accuracy("value", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 1824, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 1056, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 1056, 0.0, 0.0, 0),
    ),
    as_written=(
        rt.Accuracy("value", "float64", 228, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float64", 228, 0.0, 0.0, 0),
        rt.Accuracy("value", "float32", 132, 0.0, 0.0, 0),
        rt.Accuracy("gradient", "float32", 132, 0.0, 0.0, 0),
    ),
    careful_share=0.073,
)
