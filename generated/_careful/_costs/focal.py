# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def focal(output: rt.Balls, target: rt.Balls, gamma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    power = wide.strict_power(output, gamma)
    log1p = wide.log1p(-output)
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
    if call.want & {"value", "grad output"}:
        product = power * difference_target
        product_2 = target * power_2
    if call.want & {"value", "grad gamma"}:
        mask = mask_gamma | mask_target | mask_output | mask_output_2 | mask_gamma_2 | mask_target_2
    if "value" in call.want:
        added = wide.weighted(product, log1p) + wide.weighted(product_2, log_output)
        results["value"] = wide.void(-added, mask)
    if "grad output" in call.want:
        chosen = wide.where(wide.equal(product, wide.constant(0)), wide.constant(0), product / difference_output)
        chosen_2 = wide.where(wide.equal(product_2, wide.constant(0)), wide.constant(0), -(product_2 / output))
        ratio = wide.weighted(gamma * target * power_2, log_output) / difference_output
        ratio_2 = wide.weighted(gamma * power * difference_target, log1p) / output
        chosen_3 = wide.where(wide.equal(gamma, wide.constant(0)), wide.constant(0), ratio - ratio_2)
        mask_2 = mask_gamma | mask_target | mask_output | wide.isnan(output) | mask_output_2 | mask_target_2
        checked = wide.void(wide.weighted(cotangent, chosen + chosen_2 + chosen_3), mask_2)
        results["grad output"] = checked
    if "grad target" in call.want:
        difference = wide.weighted(power, log1p) - wide.weighted(power_2, log_output)
        mask_3 = mask_gamma | mask_target | mask_output | wide.isnan(target) | mask_output_2 | mask_gamma_2 | mask_target_2
        results["grad target"] = wide.void(wide.weighted(cotangent, difference), mask_3)
    if "grad gamma" in call.want:
        weighted = wide.weighted(difference_target * wide.weighted(power, log_output), log1p)
        weighted_2 = wide.weighted(target * wide.weighted(power_2, log1p), log_output)
        checked_2 = wide.void(wide.weighted(cotangent, -(weighted + weighted_2)), mask)
        results["grad gamma"] = checked_2
    return results


def _focal_with_alternatives(output: rt.Balls, target: rt.Balls, gamma: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    power = wide.strict_power(output, gamma)
    log1p = wide.log1p(-output)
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
    if call.want & {"value", "grad output"}:
        product = power * difference_target
        product_2 = target * power_2
    if call.want & {"value", "grad gamma"}:
        mask = mask_gamma | mask_target | mask_output | mask_output_2 | mask_gamma_2 | mask_target_2
    if call.want & {"grad output", "grad target"}:
        difference_output_2 = output - wide.constant(1, 2)
        product_3 = wide.constant(2) * gamma * difference_output_2
        mask_2 = wide.absolute(product_3) <= wide.constant(1, 8)
        mask_3 = wide.absolute(wide.constant(2) * difference_output_2) <= wide.constant(1, 8)
        mask_4 = wide.absolute(-product_3) <= wide.constant(1, 8)
        square = difference_output_2 ** 2
        product_4 = wide.constant(2, 15) * square ** 2
        log = wide.log(wide.constant(2))
        square_gamma = gamma ** 2
        square_2 = square_gamma ** 2
        product_5 = wide.constant(50) * log
        product_6 = square_gamma * gamma
        product_7 = wide.constant(5) * square_2
        product_8 = square_2 * gamma
        product_9 = log * product_8
        product_10 = wide.constant(20) * product_6
        product_11 = log * gamma
        exp = wide.exp(-product_11)
        product_12 = wide.constant(2, 3) * square
        product_13 = wide.constant(3) * log * square_gamma
        product_14 = wide.constant(3) * square_gamma
        product_15 = log * product_6
    if "value" in call.want:
        added = wide.weighted(product, log1p) + wide.weighted(product_2, log_output)
        results["value"] = wide.void(-added, mask)
    if "grad output" in call.want:
        mask_5 = wide.equal(product, wide.constant(0))
        chosen = wide.where(mask_5, wide.constant(0), product / difference_output)
        mask_6 = wide.equal(product_2, wide.constant(0))
        chosen_2 = wide.where(mask_6, wide.constant(0), -(product_2 / output))
        mask_gamma_3 = wide.equal(gamma, wide.constant(0))
        ratio = wide.weighted(gamma * target * power_2, log_output) / difference_output
        ratio_2 = wide.weighted(gamma * power * difference_target, log1p) / output
        difference_target_2 = target - wide.constant(1, 2)
        mask_7 = wide.absolute(wide.constant(2) * difference_target_2) <= wide.constant(1, 8)
        added_2 = wide.constant(94) * difference_output_2 + wide.constant(70) * difference_target_2
        product_16 = wide.constant(175) * log * square_gamma * difference_target_2
        added_3 = added_2 + -product_16 + wide.constant(274) * log * gamma * difference_output_2
        negated = -(wide.constant(15) * log * square_2 * difference_output_2)
        product_17 = wide.constant(120) * log
        added_4 = -(product_17 * difference_target_2) + product_5 * product_6 * difference_target_2
        added_5 = added_4 + -(wide.constant(40) * product_6 * difference_output_2)
        added_6 = added_5 + product_7 * difference_output_2 + product_9 * difference_output_2
        product_18 = wide.constant(225) * log * square_gamma * difference_output_2
        added_7 = -product_18 + wide.constant(250) * log * gamma * difference_target_2
        negated_2 = -(wide.constant(5) * log * square_2 * difference_target_2)
        product_gamma = wide.constant(170) * gamma
        added_8 = added_7 + negated_2 + -(product_gamma * difference_target_2)
        added_9 = wide.constant(135) * square_gamma * difference_output_2 + -(product_10 * difference_target_2)
        added_10 = added_9 + wide.constant(90) * square_gamma * difference_target_2
        product_19 = wide.constant(85) * log * product_6 * difference_output_2
        added_11 = added_10 + -(product_gamma * difference_output_2) + product_19
        added_12 = added_3 + negated + added_6 + (added_8 + -(product_17 * difference_output_2) + added_11)
        difference = difference_output_2 + product_11 * difference_output_2 - log * difference_target_2
        difference_2 = difference - log * difference_output_2
        magnitude = wide.absolute(product_4 * added_12 / difference_2)
        mask_8 = mask_2 & mask_3 & mask_7 & mask_4 & (magnitude <= wide.constant(1, 1048576))
        added_13 = wide.constant(5) * difference_output_2 + wide.constant(3) * difference_target_2
        added_14 = added_13 + -(product_13 * difference_target_2) + wide.constant(11) * log * gamma * difference_output_2
        product_20 = wide.constant(6) * log
        added_15 = added_14 + -(product_20 * difference_target_2) + -(product_20 * square_gamma * difference_output_2)
        product_gamma_2 = wide.constant(6) * gamma
        added_16 = wide.constant(9) * log * gamma * difference_target_2 + -(product_gamma_2 * difference_target_2)
        added_17 = added_16 + -(product_20 * difference_output_2) + product_14 * difference_output_2
        added_18 = added_17 + -(product_gamma_2 * difference_output_2) + product_15 * difference_output_2
        added_19 = wide.constant(1) + product_12 * (added_15 + added_18) / difference_2
        product_21 = wide.constant(4) * gamma * exp * difference_2 * wide.blur(added_19, magnitude)
        best = wide.best(ratio - ratio_2, wide.where(mask_8, product_21, wide.of([np.nan])))
        added_20 = chosen + chosen_2 + wide.where(mask_gamma_3, wide.constant(0), best)
        log_2 = wide.log(difference_output)
        product_22 = gamma * log_2
        product_23 = output * target
        added_21 = product_23 * log_output - log_2 - product_23 * log_2 + target * log_2
        ratio_3 = gamma * (added_21 + output * log_2) / (output * -difference_target)
        square_3 = log_output ** 2
        square_4 = square_3 ** 2
        product_24 = square_4 * log_output
        square_5 = log_2 ** 2
        square_6 = square_5 ** 2
        product_25 = square_6 * log_2
        added_22 = product_23 * product_24 + -(output * product_24) + -(product_23 * product_25)
        product_output = wide.constant(5) * output
        product_26 = product_output * target
        added_23 = wide.constant(5) * square_4 * log_2 + -(product_26 * log_output * square_6)
        added_24 = added_23 + -(product_output * square_4 * log_2) + target * product_25
        added_25 = added_24 + -(wide.constant(5) * target * square_4 * log_2)
        product_27 = product_8 * (added_22 + product_26 * square_4 * log_2 + added_25)
        product_28 = gamma * output
        added_26 = output - target + product_28 * log_output + product_28 * log_2
        difference_3 = added_26 - product_22
        magnitude_2 = wide.absolute(-(product_27 / (wide.constant(120) * difference_3)))
        product_output_2 = wide.constant(4) * output
        product_29 = product_output_2 * target
        product_30 = square_3 * log_output
        added_27 = -(output * square_4) + product_23 * square_4 + product_29 * product_30 * log_2
        added_28 = -(wide.constant(4) * target * product_30 * log_2) + wide.constant(4) * product_30 * log_2
        product_31 = square_5 * log_2
        added_29 = added_28 + target * square_6 + -(product_29 * log_output * product_31)
        added_30 = added_27 + -(product_23 * square_6) + (added_29 + -(product_output_2 * product_30 * log_2))
        negated_3 = -(square_2 * added_30 / (wide.constant(24) * difference_3))
        added_31 = magnitude_2 + wide.absolute(negated_3)
        mask_9 = ~mask_gamma_3 & ~mask_5 & (-(gamma * log_output) <= wide.constant(1, 8)) & ~mask_6 & (-product_22 <= wide.constant(1, 8)) & (wide.absolute(-ratio_3) <= wide.constant(1, 8)) & (added_31 <= wide.constant(1, 1048576))
        product_output_3 = wide.constant(3) * output
        added_32 = product_23 * product_30 + -(output * product_30) + -(product_output_3 * square_3 * log_2)
        product_32 = product_output_3 * target
        added_33 = -(wide.constant(3) * target * square_3 * log_2) + target * product_31
        added_34 = added_33 + -(product_23 * product_31) + wide.constant(3) * square_3 * log_2
        added_35 = added_32 + -(product_32 * log_output * square_5) + (added_34 + product_32 * square_3 * log_2)
        difference_4 = wide.constant(1) - product_6 * added_35 / (wide.constant(6) * difference_3)
        difference_5 = product_23 * square_3 - output * square_3 - product_23 * square_5
        difference_6 = difference_5 - wide.constant(2) * output * log_output * log_2
        difference_7 = difference_6 + target * square_5 - wide.constant(2) * target * log_output * log_2
        product_33 = wide.constant(1, 2) * square_gamma * (difference_7 + wide.constant(2) * log_output * log_2)
        blur = wide.blur(difference_4 - product_33 / difference_3, added_31)
        chosen_3 = wide.where(mask_9, -(difference_3 * blur / (output * -difference_output)), wide.of([np.nan]))
        mask_10 = mask_gamma | mask_target | mask_output | wide.isnan(output) | mask_output_2 | mask_target_2
        checked = wide.void(wide.weighted(cotangent, wide.best(added_20, chosen_3)), mask_10)
        results["grad output"] = checked
    if "grad target" in call.want:
        difference_8 = wide.weighted(power, log1p) - wide.weighted(power_2, log_output)
        added_36 = wide.constant(24) + -product_10 + wide.constant(24) * log * gamma
        added_37 = -(wide.constant(10) * log * square_2) + -(product_5 * square_gamma)
        added_38 = added_37 + product_9 + product_7 + wide.constant(45) * square_gamma
        added_39 = added_36 + wide.constant(35) * log * product_6 + added_38
        added_40 = wide.constant(1) + product_11
        magnitude_3 = wide.absolute(product_4 * added_39 / added_40)
        mask_11 = mask_2 & mask_3 & mask_4 & (magnitude_3 <= wide.constant(1, 1048576))
        added_41 = wide.constant(2) + wide.constant(2) * log * gamma + product_15
        ratio_4 = product_12 * (added_41 - product_13 + product_14) / added_40
        product_34 = wide.constant(4) * difference_output_2 * added_40 * exp * wide.blur(wide.constant(1) + ratio_4, magnitude_3)
        best_2 = wide.best(difference_8, wide.where(mask_11, -product_34, wide.of([np.nan])))
        mask_12 = mask_gamma | mask_target | mask_output | wide.isnan(target) | mask_output_2 | mask_gamma_2 | mask_target_2
        results["grad target"] = wide.void(wide.weighted(cotangent, best_2), mask_12)
    if "grad gamma" in call.want:
        weighted = wide.weighted(difference_target * wide.weighted(power, log_output), log1p)
        weighted_2 = wide.weighted(target * wide.weighted(power_2, log1p), log_output)
        checked_2 = wide.void(wide.weighted(cotangent, -(weighted + weighted_2)), mask)
        results["grad gamma"] = checked_2
    return results


focal.with_alternatives = _focal_with_alternatives
focal.report = rt.Report(
    rewrites=("log1p", "xlogy", "series", "laws of exp and log"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            69.0,
            0.41,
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
            3410000.0,
            0.62,
            0,
            worst_input={
                "output": 0.2505797601452928,
                "target": 0.2505797457534968,
                "gamma": 8.449515021367041e-33,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            53.0,
            0.43,
            0,
            worst_input={"output": 0.40091988, "target": 0.8492431, "gamma": 98.834496},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1160000000.0,
            0.59,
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
            7.42,
            65,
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
            7.7,
            155,
            worst_input={"output": 0.0, "target": 0.3011459829327595, "gamma": 4.963705610637241},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            1020000000.0,
            2.96,
            32,
            worst_input={"output": 9.618402e-24, "target": 0.0005180324, "gamma": 1.17351036e+27},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            4.01,
            88,
            worst_input={"output": 1.0, "target": 0.99996537, "gamma": 1.2035824},
        ),
    ),
)
