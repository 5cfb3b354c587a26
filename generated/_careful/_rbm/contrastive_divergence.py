# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of rbm."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def contrastive_divergence(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, sample: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_v = v < wide.constant(0)
    mask_v_2 = v > wide.constant(1)
    mask_sample = sample < wide.constant(0)
    mask_sample_2 = sample > wide.constant(1)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sample"}:
        mask = (mask_v | mask_v_2).any(-1, keepdims=True)
        mask_2 = (mask_sample | mask_sample_2).any(-1, keepdims=True)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad sample"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad W", "grad b", "grad v"}:
        added = b + wide.total(v * W, -1)
        exp = wide.exp(-wide.absolute(-added))
    if call.want & {"value", "grad W", "grad b", "grad sample"}:
        added_2 = b + wide.total(sample * W, -1)
        exp_2 = wide.exp(-wide.absolute(-added_2))
    if call.want & {"grad W", "grad b", "grad sample"}:
        maximum = wide.maximum(wide.of((added_2 > wide.constant(0)) * 1.0), exp_2)
        ratio = maximum / (wide.constant(1) + exp_2)
    if call.want & {"grad W", "grad b", "grad v"}:
        maximum_2 = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
        ratio_2 = maximum_2 / (wide.constant(1) + exp)
    if call.want & {"value", "grad b"}:
        mask_3 = mask | mask_2
    if call.want & {"grad W", "grad a"}:
        mask_a = wide.isnan(a)
    if "value" in call.want:
        total = wide.total(wide.maximum(wide.constant(0), added) + wide.log1p(exp), -2)
        difference = wide.total(a * sample, -1) - wide.total(a * v, -1) - total
        added_3 = wide.maximum(wide.constant(0), added_2) + wide.log1p(exp_2)
        results["value"] = wide.void(difference + wide.total(added_3, -2), mask_3)
    if "grad W" in call.want:
        checked = wide.void(cotangent * sample * ratio - cotangent * v * ratio_2, mask_a | mask | mask_2)
        results["grad W"] = wide.cleared(checked, mask_cotangent)
    if "grad a" in call.want:
        checked_2 = wide.void(cotangent * (sample - v), mask_sample | mask_sample_2 | mask_v | mask_a | mask_v_2)
        results["grad a"] = wide.cleared(checked_2, mask_cotangent)
    if "grad b" in call.want:
        cleared = wide.cleared(wide.void(cotangent * (ratio - ratio_2), mask_3), mask_cotangent)
        results["grad b"] = cleared
    if "grad v" in call.want:
        checked_3 = wide.void(cotangent * -(a + wide.total(ratio_2 * W, -2)), wide.isnan(sample) | mask | mask_2)
        results["grad v"] = wide.cleared(checked_3, mask_cotangent)
    if "grad sample" in call.want:
        checked_4 = wide.void(cotangent * (a + wide.total(ratio * W, -2)), wide.isnan(v) | mask | mask_2)
        results["grad sample"] = wide.cleared(checked_4, mask_cotangent)
    return results


def _contrastive_divergence_for_series(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, sample: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad sample"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad W", "grad b", "grad sample"}:
        exp = wide.exp(b + wide.total(sample * W, -1))
        added = wide.constant(1) + exp
    if call.want & {"value", "grad W", "grad b", "grad v"}:
        exp_2 = wide.exp(b + wide.total(v * W, -1))
        added_2 = wide.constant(1) + exp_2
    if call.want & {"grad W", "grad a"}:
        product = cotangent * sample
        product_2 = cotangent * v
    if call.want & {"grad b", "grad sample"}:
        ratio = cotangent * exp / added
    if call.want & {"grad b", "grad v"}:
        ratio_2 = cotangent * exp_2 / added_2
    if call.want & {"grad v", "grad sample"}:
        product_3 = cotangent * a
    if "value" in call.want:
        added_3 = wide.total(a * sample, -1) - wide.total(a * v, -1) + wide.log(wide.product(added, -2))
        results["value"] = added_3 - wide.log(wide.product(added_2, -2))
    if "grad W" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), product * exp / added - product_2 * exp_2 / added_2)
        results["grad W"] = chosen
    if "grad a" in call.want:
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), product - product_2)
        results["grad a"] = chosen_2
    if "grad b" in call.want:
        chosen_3 = wide.where(mask_cotangent, wide.constant(0), ratio - ratio_2)
        results["grad b"] = chosen_3
    if "grad v" in call.want:
        chosen_4 = wide.where(mask_cotangent, wide.constant(0), wide.total((-ratio_2) * W, -2) - product_3)
        results["grad v"] = chosen_4
    if "grad sample" in call.want:
        chosen_5 = wide.where(mask_cotangent, wide.constant(0), product_3 + wide.total(ratio * W, -2))
        results["grad sample"] = chosen_5
    return results


def _contrastive_divergence_with_alternatives(W: rt.Balls, a: rt.Balls, b: rt.Balls, v: rt.Balls, sample: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_v = v < wide.constant(0)
    mask_v_2 = v > wide.constant(1)
    mask_sample = sample < wide.constant(0)
    mask_sample_2 = sample > wide.constant(1)
    if call.want & {"value", "grad W", "grad b", "grad v", "grad sample"}:
        mask = (mask_v | mask_v_2).any(-1, keepdims=True)
        mask_2 = (mask_sample | mask_sample_2).any(-1, keepdims=True)
    if call.want & {"grad W", "grad a", "grad b", "grad v", "grad sample"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad W", "grad b", "grad v"}:
        dot = wide.total(v * W, -1)
        added = b + dot
        negated = -added
        exp = wide.exp(-wide.absolute(negated))
    if call.want & {"value", "grad W", "grad b", "grad sample"}:
        dot_2 = wide.total(sample * W, -1)
        added_2 = b + dot_2
        negated_2 = -added_2
        exp_2 = wide.exp(-wide.absolute(negated_2))
    if call.want & {"grad W", "grad b", "grad sample"}:
        maximum = wide.maximum(wide.of((added_2 > wide.constant(0)) * 1.0), exp_2)
        added_3 = wide.constant(1) + exp_2
        ratio = maximum / added_3
    if call.want & {"grad W", "grad b", "grad v"}:
        maximum_2 = wide.maximum(wide.of((added > wide.constant(0)) * 1.0), exp)
        added_4 = wide.constant(1) + exp
        ratio_2 = maximum_2 / added_4
    if call.want & {"value", "grad b"}:
        mask_3 = mask | mask_2
    if call.want & {"grad W", "grad a"}:
        difference = sample - v
        mask_a = wide.isnan(a)
    if call.want & {"grad W", "grad b"}:
        difference_2 = dot - dot_2
    if "value" in call.want:
        total = wide.total(wide.maximum(wide.constant(0), added) + wide.log1p(exp), -2)
        difference_3 = wide.total(a * sample, -1) - wide.total(a * v, -1) - total
        added_5 = wide.maximum(wide.constant(0), added_2) + wide.log1p(exp_2)
        checked = wide.void(difference_3 + wide.total(added_5, -2), mask_3)
        results["value"] = checked
    if "grad W" in call.want:
        exp_3 = wide.exp(negated_2)
        exp_4 = wide.exp(negated)
        difference_4 = dot_2 - dot
        difference_5 = sample * wide.exp(-(wide.constant(4) * difference_4)) - v
        difference_6 = difference + v * exp_4 - sample * exp_3
        ratio_3 = wide.exp(-(wide.constant(4) * added)) * difference_5 / difference_6
        difference_7 = sample * wide.exp(-(wide.constant(5) * difference_4)) - v
        ratio_4 = wide.exp(-(wide.constant(5) * added)) * difference_7 / difference_6
        added_6 = wide.absolute(ratio_3) + wide.absolute(-ratio_4)
        mask_4 = (exp_3 <= wide.constant(1, 8)) & (exp_4 <= wide.constant(1, 8)) & (added_6 <= wide.constant(1, 1048576))
        difference_8 = sample * wide.exp(-(wide.constant(2) * difference_4)) - v
        ratio_5 = wide.exp(-(wide.constant(2) * added)) * difference_8 / difference_6
        difference_9 = sample * wide.exp(-(wide.constant(3) * difference_4)) - v
        ratio_6 = wide.exp(-(wide.constant(3) * added)) * difference_9 / difference_6
        product = cotangent * difference_6 * wide.blur(wide.constant(1) + ratio_5 - ratio_6, added_6)
        best = wide.best(cotangent * sample * ratio - cotangent * v * ratio_2, wide.where(mask_4, product, wide.of([np.nan])))
        mask_cotangent_2 = wide.equal(cotangent, wide.constant(1))
        mask_5 = mask_cotangent_2 & wide.equal(v, wide.constant(1, 2)) & wide.equal(sample, wide.constant(1, 2))
        difference_10 = wide.constant(1) - wide.exp(difference_2)
        product_2 = (wide.constant(1) + exp_3) * (wide.constant(1) + exp_4)
        chosen = wide.where(mask_5, wide.constant(1, 2) * exp_4 * difference_10 / product_2, wide.of([np.nan]))
        chosen_2 = wide.where(wide.equal(v, sample) & mask_cotangent_2, sample * exp_4 * difference_10 / product_2, wide.of([np.nan]))
        checked_2 = wide.void(wide.best(wide.best(best, chosen), chosen_2), mask_a | mask | mask_2)
        results["grad W"] = wide.cleared(checked_2, mask_cotangent)
    if "grad a" in call.want:
        checked_3 = wide.void(cotangent * difference, mask_sample | mask_sample_2 | mask_v | mask_a | mask_v_2)
        results["grad a"] = wide.cleared(checked_3, mask_cotangent)
    if "grad b" in call.want:
        maximum_3 = wide.maximum(wide.of((negated_2 > wide.constant(0)) * 1.0), exp_2)
        product_3 = wide.exp(b) * (maximum_3 / added_3) * (wide.exp(dot) - wide.exp(dot_2))
        maximum_4 = wide.maximum(wide.of((negated > wide.constant(0)) * 1.0), exp)
        best_2 = wide.best(ratio - ratio_2, -(product_3 * (maximum_4 / added_4)))
        maximum_5 = wide.maximum(added_2, added)
        exp_5 = wide.exp(-wide.absolute(maximum_5))
        maximum_6 = wide.maximum(wide.of((maximum_5 > wide.constant(0)) * 1.0), exp_5)
        product_4 = wide.sign(difference_2) * (maximum_6 / (wide.constant(1) + exp_5))
        minimum = wide.minimum(added_2, added)
        exp_6 = wide.exp(-wide.absolute(minimum))
        maximum_7 = wide.maximum(wide.of((-minimum > wide.constant(0)) * 1.0), exp_6)
        product_5 = product_4 * wide.expm1(-wide.absolute(difference_2)) * (maximum_7 / (wide.constant(1) + exp_6))
        checked_4 = wide.void(cotangent * wide.best(best_2, product_5), mask_3)
        results["grad b"] = wide.cleared(checked_4, mask_cotangent)
    if "grad v" in call.want:
        checked_5 = wide.void(cotangent * -(a + wide.total(ratio_2 * W, -2)), wide.isnan(sample) | mask | mask_2)
        results["grad v"] = wide.cleared(checked_5, mask_cotangent)
    if "grad sample" in call.want:
        checked_6 = wide.void(cotangent * (a + wide.total(ratio * W, -2)), wide.isnan(v) | mask | mask_2)
        results["grad sample"] = wide.cleared(checked_6, mask_cotangent)
    return results


contrastive_divergence.for_series = _contrastive_divergence_for_series
contrastive_divergence.with_alternatives = _contrastive_divergence_with_alternatives
contrastive_divergence.report = rt.Report(
    rewrites=("log space", "log-sum-exp", "softplus", "series", "laws of exp and log", "differences"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1744,
            16.0,
            0.55,
            0,
            worst_input={
                "W": [
                    [-5042595814916968.0, -9.130165743099406e-256, 0.07142492475445547],
                    [-0.999999859228771, 0.5586372128112951, 2.4237911046083957e-229],
                    [-0.7060519959134881, 0.9999993838020482, -1.0],
                ],
                "a": [0.048416782998635804, 1.6019089188326844e-14, -0.7360640007796239],
                "b": [-7.711217687017589, 0.33311699915908655, 0.6446859677993653],
                "v": [0.15015282762017823, 0.3331169991590865, 0.644685992527485],
                "sample": [0.4791652157774272, 0.7563400900287387, 0.8800878115084995],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            2290.0,
            0.42,
            0,
            worst_input={
                "W": [
                    [-3.3968696466913295, 0.39692600202874395, -3.3506941306466107],
                    [0.17955845871410836, 0.749077774332491, 0.13837717365165048],
                    [-3.9929249248747194, -2.3376123342287825, 3.6349954226506673],
                ],
                "a": [0.6933912389006796, 0.16333653960586392, 0.4499108319544053],
                "b": [-0.13425658476497515, -0.2368378359032491, -0.3442335254022134],
                "v": [0.0511688094582774, 0.015269666901908896, 0.2573120301106274],
                "sample": [0.26326273201107553, 0.9656072995378212, 0.4010298235965354],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1026,
            18.0,
            0.56,
            0,
            worst_input={
                "W": [
                    [0.23644558, 1.1094979, 1.5893477],
                    [0.5905255, -0.3341282, 0.24114914],
                    [0.20784956, 4.5809937, -2.5642686],
                ],
                "a": [0.19430137, -1.0282634, 1.4696268],
                "b": [-0.6010166, -3.094693, -1.2814153],
                "v": [0.14650978, 0.2934837, 0.98527265],
                "sample": [0.38104755, 0.5462744, 0.61165655],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            858.0,
            0.38,
            0,
            worst_input={
                "W": [
                    [-2.7400818e-05, -0.014007431, 0.02848425],
                    [-0.19876377, 3.7250235, -0.5526962],
                    [1.2119617, 0.69888645, -1.4242569e-06],
                ],
                "a": [-0.6202814, -3.5849566, -0.14859685],
                "b": [-0.3953854, 3.9431531, -2.849616e-08],
                "v": [0.075133555, 0.91737056, 0.13456216],
                "sample": [0.1463555, 0.854059, 0.00011215697],
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            217,
            1.84e+19,
            25.19,
            83,
            worst_input={
                "W": [
                    [-2.2826216593323587, 1.9698480894710635, 0.303554816895793],
                    [0.1360645976770801, -0.20295599879422913, 0.33982661100230904],
                    [-3.5074641057625566, -1.1837826697005303, 3.104439622223417],
                ],
                "a": [0.7691808927589212, 1.9120566696560632, -0.33676294016663577],
                "b": [-0.503052678579198, 2.690051566259492, -1.4444217681017038],
                "v": [0.485596038138285, 0.17144389464641296, 0.3418264471853739],
                "sample": [0.08038059517596974, 0.1201452385179278, 0.7986570329425662],
                "repeats along n_j": [1, 499999, 500000],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            228,
            1.84e+19,
            21.04,
            128,
            worst_input={
                "W": [
                    [-2.2826216593323587, 1.9698480894710635, 0.303554816895793],
                    [0.1360645976770801, -0.20295599879422913, 0.33982661100230904],
                    [-3.5074641057625566, -1.1837826697005303, 3.104439622223417],
                ],
                "a": [0.7691808927589212, 1.9120566696560632, -0.33676294016663577],
                "b": [-0.503052678579198, 2.690051566259492, -1.4444217681017038],
                "v": [0.485596038138285, 0.17144389464641296, 0.3418264471853739],
                "sample": [0.08038059517596974, 0.1201452385179278, 0.7986570329425662],
                "repeats along n_j": [1, 499999, 500000],
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            128,
            4290000000.0,
            16.78,
            67,
            worst_input={
                "W": [
                    [0.5696124, -0.9026719, 0.32315534],
                    [-0.18415551, -0.44886205, 1.3713597],
                    [-0.23567435, 0.3776347, -0.24291107],
                ],
                "a": [-0.12912582, -0.52182615, 2.4227598],
                "b": [-0.33528906, -0.6519763, 0.2831432],
                "v": [0.31323144, 0.94621205, 0.06244097],
                "sample": [0.7270877, 0.7391277, 0.97609437],
                "repeats along n_k": [1, 499999, 500000],
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            132,
            4290000000.0,
            13.36,
            84,
            worst_input={
                "W": [
                    [0.5696124, -0.9026719, 0.32315534],
                    [-0.18415551, -0.44886205, 1.3713597],
                    [-0.23567435, 0.3776347, -0.24291107],
                ],
                "a": [-0.12912582, -0.52182615, 2.4227598],
                "b": [-0.33528906, -0.6519763, 0.2831432],
                "v": [0.31323144, 0.94621205, 0.06244097],
                "sample": [0.7270877, 0.7391277, 0.97609437],
                "repeats along n_k": [1, 499999, 500000],
            },
        ),
    ),
    careful_share=0.451,
)
