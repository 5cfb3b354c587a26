# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def focal(output: rt.Balls, target: rt.Balls, gamma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    plus_zero_output = wide.plus_zero(output)
    power = wide.strict_power(plus_zero_output, gamma)
    negated_output = -output
    log1p = wide.log1p(negated_output)
    difference_output = wide.constant(1) - output
    power_2 = wide.strict_power(difference_output, gamma)
    log_output = wide.log(output)
    mask_gamma = gamma < wide.constant(0)
    mask_target = target > wide.constant(1)
    mask_output = output > wide.constant(1)
    mask_output_2 = output < wide.constant(0)
    mask_target_2 = target < wide.constant(0)
    if call.want & {"value", "grad output", "grad gamma"}:
        difference_target = wide.constant(1) - target
    if call.want & {"value", "grad target", "grad gamma"}:
        mask_gamma_2 = wide.isnan(gamma)
    if call.want & {"grad output", "grad target", "grad gamma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad output"}:
        product = power * difference_target
        product_2 = target * power_2
    if call.want & {"value", "grad gamma"}:
        mask = mask_gamma | mask_target | mask_output | mask_output_2 | mask_gamma_2 | mask_target_2
    if "value" in call.want:
        added = wide.weighted(product, log1p) + wide.weighted(product_2, log_output)
        results["value"] = wide.void(-added, mask)
    if "grad output" in call.want:
        ratio = wide.weighted(gamma * target * power_2, log_output) / difference_output
        ratio_2 = wide.weighted(gamma * power * difference_target, log1p) / plus_zero_output
        mask_2 = ~(negated_output > wide.constant(-1)) & wide.equal(product, wide.constant(0))
        chosen = wide.where(mask_2, wide.constant(0), product / difference_output)
        mask_3 = ~(output > wide.constant(0)) & wide.equal(product_2, wide.constant(0))
        chosen_2 = wide.where(mask_3, wide.constant(0), -(product_2 / plus_zero_output))
        mask_4 = mask_gamma | mask_target | mask_output | mask_output_2 | mask_target_2
        checked = wide.void(cotangent * (ratio - ratio_2 + chosen + chosen_2), mask_4)
        results["grad output"] = wide.cleared(checked, mask_cotangent)
    if "grad target" in call.want:
        difference = wide.weighted(power, log1p) - wide.weighted(power_2, log_output)
        mask_5 = mask_gamma | mask_target | mask_output | wide.isnan(target) | mask_output_2 | mask_gamma_2 | mask_target_2
        cleared = wide.cleared(wide.void(cotangent * difference, mask_5), mask_cotangent)
        results["grad target"] = cleared
    if "grad gamma" in call.want:
        weighted = wide.weighted(difference_target * wide.weighted(power, log_output), log1p)
        weighted_2 = wide.weighted(target * wide.weighted(power_2, log1p), log_output)
        cleared_2 = wide.cleared(wide.void(cotangent * -(weighted + weighted_2), mask), mask_cotangent)
        results["grad gamma"] = cleared_2
    return results


def _focal_for_series(output: rt.Balls, target: rt.Balls, gamma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    power = wide.strict_power(output, gamma)
    difference_output = wide.constant(1) - output
    log = wide.log(difference_output)
    power_2 = wide.strict_power(difference_output, gamma)
    log_output = wide.log(output)
    if call.want & {"value", "grad output", "grad gamma"}:
        difference_target = wide.constant(1) - target
    if call.want & {"grad output", "grad target", "grad gamma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"grad output", "grad target"}:
        product = cotangent * power
    if call.want & {"grad output", "grad gamma"}:
        product_2 = cotangent * target
    if "value" in call.want:
        added = wide.weighted(power * difference_target, log) + wide.weighted(target * power_2, log_output)
        results["value"] = -added
    if "grad output" in call.want:
        difference = product * difference_target / difference_output - product_2 * power_2 / output
        product_3 = cotangent * gamma
        weighted = wide.weighted(product_3 * power * difference_target, log)
        ratio = wide.weighted(product_3 * target * power_2, log_output) / difference_output
        chosen = wide.where(mask_cotangent, wide.constant(0), difference - weighted / output + ratio)
        results["grad output"] = chosen
    if "grad target" in call.want:
        difference_2 = wide.weighted(product, log) - wide.weighted(cotangent * power_2, log_output)
        chosen_2 = wide.where(mask_cotangent, wide.constant(0), difference_2)
        results["grad target"] = chosen_2
    if "grad gamma" in call.want:
        product_4 = cotangent * difference_target * wide.weighted(power, log_output)
        weighted_2 = wide.weighted(product_2 * wide.weighted(power_2, log), log_output)
        chosen_3 = wide.where(mask_cotangent, wide.constant(0), -(wide.weighted(product_4, log) + weighted_2))
        results["grad gamma"] = chosen_3
    return results


def _focal_with_alternatives(output: rt.Balls, target: rt.Balls, gamma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    plus_zero_output = wide.plus_zero(output)
    power = wide.strict_power(plus_zero_output, gamma)
    negated_output = -output
    log1p = wide.log1p(negated_output)
    difference_output = wide.constant(1) - output
    power_2 = wide.strict_power(difference_output, gamma)
    log_output = wide.log(output)
    mask_gamma = gamma < wide.constant(0)
    mask_target = target > wide.constant(1)
    mask_output = output > wide.constant(1)
    mask_output_2 = output < wide.constant(0)
    mask_target_2 = target < wide.constant(0)
    if call.want & {"value", "grad output", "grad gamma"}:
        difference_target = wide.constant(1) - target
    if call.want & {"value", "grad target", "grad gamma"}:
        mask_gamma_2 = wide.isnan(gamma)
    if call.want & {"grad output", "grad target", "grad gamma"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if call.want & {"value", "grad output"}:
        product = power * difference_target
        product_2 = target * power_2
    if call.want & {"value", "grad gamma"}:
        mask = mask_gamma | mask_target | mask_output | mask_output_2 | mask_gamma_2 | mask_target_2
    if call.want & {"grad output", "grad target"}:
        square_gamma = gamma ** 2
        square = square_gamma ** 2
        product_3 = square * gamma
        product_4 = square_gamma * gamma
        difference_output_2 = output - wide.constant(1, 2)
        product_5 = wide.constant(2) * gamma * difference_output_2
        mask_2 = wide.absolute(product_5) <= wide.constant(1, 8)
        mask_3 = wide.absolute(wide.constant(2) * difference_output_2) <= wide.constant(1, 8)
        mask_4 = wide.absolute(-product_5) <= wide.constant(1, 8)
        square_2 = difference_output_2 ** 2
        product_6 = wide.constant(2) * square_2 ** 2
        log = wide.log(wide.constant(2))
        product_7 = wide.constant(50) * log
        product_8 = log * gamma
        exp = wide.exp(-product_8)
        product_9 = wide.constant(2) * square_2
        product_10 = wide.constant(3) * log
    if "value" in call.want:
        added = wide.weighted(product, log1p) + wide.weighted(product_2, log_output)
        results["value"] = wide.void(-added, mask)
    if "grad output" in call.want:
        product_11 = gamma * target
        ratio = wide.weighted(product_11 * power_2, log_output) / difference_output
        ratio_2 = wide.weighted(gamma * power * difference_target, log1p) / plus_zero_output
        mask_5 = ~(negated_output > wide.constant(-1)) & wide.equal(product, wide.constant(0))
        chosen = wide.where(mask_5, wide.constant(0), product / difference_output)
        mask_6 = ~(output > wide.constant(0)) & wide.equal(product_2, wide.constant(0))
        chosen_2 = wide.where(mask_6, wide.constant(0), -(product_2 / plus_zero_output))
        mask_7 = product_11 * log_output / -difference_target <= wide.constant(1, 8)
        log_2 = wide.log(difference_output)
        product_12 = gamma * log_2
        ratio_3 = gamma * (output - wide.constant(1)) * log_2 / plus_zero_output
        mask_8 = ~mask_6
        mask_9 = ~mask_5
        product_13 = output * target
        square_3 = log_output ** 2
        square_4 = square_3 ** 2
        product_14 = square_4 * log_output
        square_5 = log_2 ** 2
        square_6 = square_5 ** 2
        product_15 = square_6 * log_2
        added_2 = product_13 * product_14 + -(output * product_14) + -(product_13 * product_15)
        product_output = wide.constant(5) * output
        product_16 = product_output * target
        added_3 = wide.constant(5) * square_4 * log_2 + -(product_16 * log_output * square_6)
        added_4 = added_3 + -(product_output * square_4 * log_2) + target * product_15
        added_5 = added_4 + -(wide.constant(5) * target * square_4 * log_2)
        product_17 = product_3 * (added_2 + product_16 * square_4 * log_2 + added_5)
        product_18 = gamma * output
        added_6 = output - target + product_18 * log_output + product_18 * log_2
        difference = added_6 - product_12
        magnitude = wide.absolute(-(product_17 / (wide.constant(120) * difference)))
        product_output_2 = wide.constant(4) * output
        product_19 = product_output_2 * target
        product_20 = square_3 * log_output
        added_7 = -(output * square_4) + product_13 * square_4 + product_19 * product_20 * log_2
        added_8 = -(wide.constant(4) * target * product_20 * log_2) + wide.constant(4) * product_20 * log_2
        product_21 = square_5 * log_2
        added_9 = added_8 + target * square_6 + -(product_19 * log_output * product_21)
        added_10 = added_7 + -(product_13 * square_6) + (added_9 + -(product_output_2 * product_20 * log_2))
        magnitude_2 = wide.absolute(-(square * added_10 / (wide.constant(24) * difference)))
        added_11 = magnitude + magnitude_2
        mask_10 = (-(gamma * log_output) <= wide.constant(1, 8)) & mask_7 & (-product_12 <= wide.constant(1, 8)) & (ratio_3 <= wide.constant(1, 8)) & mask_8 & mask_9 & (added_11 <= wide.constant(1, 1048576))
        product_output_3 = wide.constant(3) * output
        added_12 = product_13 * product_20 + -(output * product_20) + -(product_output_3 * square_3 * log_2)
        product_22 = product_output_3 * target
        added_13 = -(wide.constant(3) * target * square_3 * log_2) + target * product_21
        added_14 = added_13 + -(product_13 * product_21) + wide.constant(3) * square_3 * log_2
        added_15 = added_12 + -(product_22 * log_output * square_5) + (added_14 + product_22 * square_3 * log_2)
        difference_2 = wide.constant(1) - product_4 * added_15 / (wide.constant(6) * difference)
        difference_3 = product_13 * square_3 - output * square_3 - product_13 * square_5
        difference_4 = difference_3 - wide.constant(2) * output * log_output * log_2
        difference_5 = difference_4 + target * square_5 - wide.constant(2) * target * log_output * log_2
        product_23 = wide.constant(1, 2) * square_gamma * (difference_5 + wide.constant(2) * log_output * log_2)
        blur = wide.blur(difference_2 - product_23 / difference, added_11)
        ratio_4 = difference * blur / (plus_zero_output * -difference_output)
        best = wide.best(ratio - ratio_2 + chosen + chosen_2, wide.where(mask_10, -ratio_4, wide.of([np.nan])))
        difference_target_2 = target - wide.constant(1, 2)
        mask_11 = wide.absolute(wide.constant(2) * difference_target_2) <= wide.constant(1, 8)
        added_16 = wide.constant(120) * difference_output_2 + -(wide.constant(120) * difference_target_2)
        product_24 = wide.constant(250) * log * square_gamma * difference_target_2
        product_25 = wide.constant(120) * log * gamma
        added_17 = added_16 + product_24 + -(product_25 * difference_output_2)
        added_18 = added_17 + wide.constant(85) * log * square * difference_output_2
        product_26 = wide.constant(175) * log * product_4 * difference_target_2
        added_19 = log * product_4 ** 2 * difference_output_2 + -product_26 + wide.constant(160) * product_4 * difference_output_2
        added_20 = added_19 + -(wide.constant(45) * square * difference_output_2)
        added_21 = added_20 + -(wide.constant(25) * square * difference_target_2)
        product_27 = wide.constant(15) * log * product_3 * difference_output_2
        added_22 = -product_27 + wide.constant(6) * product_3 * difference_output_2
        product_28 = wide.constant(274) * log * square_gamma * difference_output_2
        added_23 = added_22 + product_28 + -(product_25 * difference_target_2)
        negated = -(wide.constant(165) * square_gamma * difference_output_2)
        added_24 = negated + wide.constant(100) * product_4 * difference_target_2
        negated_2 = -(wide.constant(225) * square_gamma * difference_target_2)
        added_25 = added_24 + negated_2 + wide.constant(188) * gamma * difference_output_2
        product_29 = wide.constant(225) * log * product_4 * difference_output_2
        negated_3 = -(wide.constant(5) * log * product_3 * difference_target_2)
        added_26 = added_23 + product_7 * square * difference_target_2 + (added_25 + -product_29 + negated_3)
        difference_6 = difference_output_2 - difference_target_2 - product_8 * difference_output_2
        difference_7 = difference_6 + log * square_gamma * difference_output_2 - product_8 * difference_target_2
        added_27 = difference_7 + product_5
        ratio_5 = product_6 * (added_18 + added_21 + added_26) / (wide.constant(15) * added_27)
        magnitude_3 = wide.absolute(ratio_5)
        mask_12 = mask_2 & mask_3 & mask_11 & mask_4 & mask_8 & mask_9 & (magnitude_3 <= wide.constant(1, 1048576))
        added_28 = wide.constant(6) * difference_output_2 + -(wide.constant(6) * difference_target_2)
        product_30 = wide.constant(9) * log * square_gamma * difference_target_2
        product_31 = wide.constant(6) * log
        product_32 = product_31 * gamma
        added_29 = added_28 + product_30 + -(product_32 * difference_output_2)
        added_30 = added_29 + log * square * difference_output_2 + -(product_10 * product_4 * difference_target_2)
        product_33 = wide.constant(11) * log * square_gamma * difference_output_2
        added_31 = wide.constant(4) * product_4 * difference_output_2 + product_33
        added_32 = added_31 + -(product_32 * difference_target_2) + -(wide.constant(6) * square_gamma * difference_output_2)
        added_33 = added_32 + -(wide.constant(9) * square_gamma * difference_target_2)
        added_34 = added_33 + wide.constant(10) * gamma * difference_output_2
        added_35 = added_34 + -(product_31 * product_4 * difference_output_2)
        ratio_6 = product_9 * (added_30 + added_35) / (wide.constant(3) * added_27)
        product_34 = wide.constant(4) * exp * added_27 * wide.blur(wide.constant(1) + ratio_6, magnitude_3)
        best_2 = wide.best(best, wide.where(mask_12, product_34, wide.of([np.nan])))
        mask_13 = mask_gamma | mask_target | mask_output | mask_output_2 | mask_target_2
        cleared = wide.cleared(wide.void(cotangent * best_2, mask_13), mask_cotangent)
        results["grad output"] = cleared
    if "grad target" in call.want:
        difference_8 = wide.weighted(power, log1p) - wide.weighted(power_2, log_output)
        added_36 = wide.constant(24) + -(wide.constant(20) * product_4) + wide.constant(24) * log * gamma
        added_37 = -(wide.constant(10) * log * square) + -(product_7 * square_gamma)
        added_38 = added_37 + log * product_3 + wide.constant(5) * square + wide.constant(45) * square_gamma
        added_39 = added_36 + wide.constant(35) * log * product_4 + added_38
        added_40 = wide.constant(1) + product_8
        magnitude_4 = wide.absolute(product_6 * added_39 / (wide.constant(15) * added_40))
        mask_14 = mask_2 & mask_3 & mask_4 & (magnitude_4 <= wide.constant(1, 1048576))
        added_41 = wide.constant(2) + wide.constant(2) * log * gamma + log * product_4
        added_42 = added_41 - product_10 * square_gamma + wide.constant(3) * square_gamma
        added_43 = wide.constant(1) + product_9 * added_42 / (wide.constant(3) * added_40)
        product_35 = wide.constant(4) * difference_output_2 * added_40 * exp * wide.blur(added_43, magnitude_4)
        best_3 = wide.best(difference_8, wide.where(mask_14, -product_35, wide.of([np.nan])))
        mask_15 = mask_gamma | mask_target | mask_output | wide.isnan(target) | mask_output_2 | mask_gamma_2 | mask_target_2
        cleared_2 = wide.cleared(wide.void(cotangent * best_3, mask_15), mask_cotangent)
        results["grad target"] = cleared_2
    if "grad gamma" in call.want:
        weighted = wide.weighted(difference_target * wide.weighted(power, log_output), log1p)
        weighted_2 = wide.weighted(target * wide.weighted(power_2, log1p), log_output)
        cleared_3 = wide.cleared(wide.void(cotangent * -(weighted + weighted_2), mask), mask_cotangent)
        results["grad gamma"] = cleared_3
    return results


focal.for_series = _focal_for_series
focal.with_alternatives = _focal_with_alternatives
focal.report = rt.Report(
    rewrites=("log1p", "xlogy", "series", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            69.0,
            0.37,
            0,
            worst_input={
                "output": 0.4818621340516227,
                "target": 0.6936217080580781,
                "gamma": 249.34080268194785,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            8130000.0,
            0.56,
            0,
            worst_input={
                "output": 0.04810600723480063,
                "target": 0.04810600723622875,
                "gamma": 1.0337701248977421e-07,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            53.0,
            0.48,
            0,
            worst_input={"output": 0.40091988, "target": 0.8492431, "gamma": 98.834496},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1180000000.0,
            0.66,
            0,
            worst_input={"output": 0.6185066, "target": 0.6185066, "gamma": 1.8228154e-17},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            4.34e+18,
            7.29,
            63,
            worst_input={
                "output": 3.2803693229062935e-19,
                "target": 3.238714101717729e-20,
                "gamma": 1.1924029513855601e+137,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            7.64,
            152,
            worst_input={"output": 0.0, "target": 0.3011459829327595, "gamma": 4.963705610637241},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1020000000.0,
            3.01,
            32,
            worst_input={"output": 9.618402e-24, "target": 0.0005180324, "gamma": 1.17351036e+27},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.8,
            77,
            worst_input={"output": 1.0, "target": 0.99996537, "gamma": 1.2035824},
        ),
    ),
)
