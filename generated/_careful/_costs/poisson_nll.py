# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def poisson_nll(rate: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    mask_target = target < wide.constant(0)
    mask_rate = rate < wide.constant(0)
    if call.want & {"value", "grad target"}:
        added_target = wide.constant(1) + target
        log_rate = wide.log(rate)
        mask = mask_target | mask_rate
    if call.want & {"grad rate", "grad target"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        difference = rate + wide.lgamma(added_target) - wide.weighted(target, log_rate)
        results["value"] = wide.void(difference, mask)
    if "grad rate" in call.want:
        mask_2 = wide.equal(target, wide.constant(0)) & ~(rate > wide.constant(0))
        chosen = wide.where(mask_2, wide.constant(1), wide.constant(1) - target / wide.plus_zero(rate))
        mask_3 = mask_target | wide.isnan(rate) | wide.isnan(target) | mask_rate
        cleared = wide.cleared(wide.void(cotangent * chosen, mask_3), mask_cotangent)
        results["grad rate"] = cleared
    if "grad target" in call.want:
        checked = wide.void(cotangent * (wide.polygamma(added_target, 0) - log_rate), mask)
        results["grad target"] = wide.cleared(checked, mask_cotangent)
    return results


def _poisson_nll_for_series(rate: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value", "grad target"}:
        power = wide.strict_power(rate, target)
        added_target = wide.constant(1) + target
    if call.want & {"grad rate", "grad target"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        log = wide.log(power * wide.exp(-rate) / wide.gamma(added_target))
        results["value"] = -log
    if "grad rate" in call.want:
        chosen = wide.where(mask_cotangent, wide.constant(0), cotangent - cotangent * target / rate)
        results["grad rate"] = chosen
    if "grad target" in call.want:
        difference = cotangent * wide.polygamma(added_target, 0) - cotangent * wide.weighted(power, wide.log(rate)) / power
        results["grad target"] = wide.where(mask_cotangent, wide.constant(0), difference)
    return results


def _poisson_nll_with_alternatives(rate: rt.Balls, target: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    plus_zero_rate = wide.plus_zero(rate)
    mask_target = target < wide.constant(0)
    mask_rate = rate < wide.constant(0)
    if call.want & {"value", "grad target"}:
        added_target = wide.constant(1) + target
        log_rate = wide.log(rate)
        mask = wide.constant(1) / plus_zero_rate <= wide.constant(1, 8)
        difference = target - rate
        mask_2 = wide.absolute(difference / plus_zero_rate) <= wide.constant(1, 8)
        square_rate = rate ** 2
        product = plus_zero_rate * log_rate
        added = wide.constant(1) + difference
        square = difference ** 2
        square_2 = square ** 2
        product_2 = square * difference
        square_3 = square_rate ** 2
        square_4 = plus_zero_rate ** 2
        product_3 = wide.constant(30) * square
        product_4 = square_4 * plus_zero_rate
        mask_3 = mask_target | mask_rate
    if call.want & {"grad rate", "grad target"}:
        mask_cotangent = wide.equal(cotangent, wide.constant(0))
    if "value" in call.want:
        difference_2 = rate + wide.lgamma(added_target) - wide.weighted(target, log_rate)
        mask_4 = wide.constant(1, 2) / plus_zero_rate <= wide.constant(1, 8)
        product_5 = wide.constant(12) * square_rate
        ratio = wide.constant(1) / (product_5 * (log_rate - wide.constant(1)))
        mask_5 = wide.absolute(-(wide.constant(1) / product)) <= wide.constant(1, 8)
        log = wide.log(wide.constant(2))
        log_2 = wide.log(wide.pi())
        magnitude = wide.absolute(wide.constant(1, 2) * (log + log_2) / product)
        product_rate = wide.constant(84) * rate
        added_2 = -wide.constant(75) + -product_rate + -(wide.constant(350) * difference)
        added_3 = added_2 + -(wide.constant(105) * square_2) + -(wide.constant(336) * rate * square)
        added_4 = -(wide.constant(294) * rate * difference) + -(product_rate * product_2)
        added_5 = added_4 + -(wide.constant(420) * product_2) + -(wide.constant(595) * square)
        product_6 = square_2 * difference
        added_6 = added_5 + wide.constant(42) * rate * product_6 + product_rate * square_2
        added_7 = rate - wide.constant(1) + wide.constant(6) * log * square_rate
        product_7 = wide.constant(6) * square_rate
        added_8 = added_7 - difference + product_7 * log_rate + product_7 * log_2
        product_rate_2 = wide.constant(6) * rate
        added_9 = added_8 + product_rate_2 * square + product_rate_2 * difference
        ratio_2 = added * (added_3 + added_6) / (wide.constant(105) * square_3 * added_9)
        added_10 = -wide.constant(89) + -(wide.constant(100) * rate) + -(wide.constant(600) * difference)
        added_11 = added_10 + -(wide.constant(840) * product_6) + -(wide.constant(2030) * square_2)
        added_12 = added_11 + -(wide.constant(1260) * rate * square) + -(wide.constant(560) * rate * difference)
        square_5 = product_2 ** 2
        added_13 = -(wide.constant(140) * square_5) + -(wide.constant(1400) * rate * product_2)
        added_14 = added_13 + -(wide.constant(2520) * product_2) + wide.constant(40) * rate * (square_5 * difference)
        added_15 = added_14 + -(wide.constant(1700) * square) + wide.constant(140) * rate * square_5
        added_16 = added_12 + (added_15 + -(wide.constant(700) * rate * square_2))
        product_8 = wide.constant(140) * (square_4 ** 2 * plus_zero_rate) * added_9
        added_17 = wide.absolute(ratio_2) + wide.absolute(-(added_16 / product_8))
        mask_6 = mask_4 & mask & mask_2 & (wide.absolute(ratio) <= wide.constant(1, 8)) & mask_5 & (magnitude <= wide.constant(1, 8)) & (added_17 <= wide.constant(1, 1048576))
        difference_3 = wide.constant(90) * rate * square - wide.constant(29) - wide.constant(30) * rate
        added_18 = difference_3 - wide.constant(60) * difference + wide.constant(60) * rate * product_2
        ratio_3 = (added_18 - product_3) / (wide.constant(30) * plus_zero_rate * added_9)
        product_rate_3 = wide.constant(10) * rate
        difference_4 = product_rate_3 * square - wide.constant(9) - product_rate_3
        difference_5 = difference_4 - wide.constant(20) * difference - product_rate_3 * difference
        difference_6 = difference_5 + product_rate_3 * product_2 - wide.constant(10) * square
        ratio_4 = added * difference_6 / (wide.constant(10) * square_rate * added_9)
        added_19 = -wide.constant(170) + -(wide.constant(189) * rate) + -(wide.constant(756) * difference)
        product_rate_4 = wide.constant(630) * rate
        added_20 = added_19 + -(wide.constant(210) * square_2) + -(product_rate_4 * square)
        added_21 = -(product_rate_4 * difference) + -(wide.constant(840) * product_2)
        added_22 = added_21 + -(wide.constant(1218) * square) + wide.constant(126) * rate * product_6
        added_23 = added_20 + (added_22 + wide.constant(315) * rate * square_2)
        difference_7 = wide.constant(1) - ratio_3 + ratio_4 - added_23 / (wide.constant(210) * product_4 * added_9)
        chosen = wide.where(mask_6, added_9 * wide.blur(difference_7, added_17) / product_5, wide.of([np.nan]))
        results["value"] = wide.void(wide.best(difference_2, chosen), mask_3)
    if "grad rate" in call.want:
        mask_7 = wide.equal(target, wide.constant(0)) & ~(rate > wide.constant(0))
        best = wide.best(wide.constant(1) - target / plus_zero_rate, (rate - target) / plus_zero_rate)
        mask_8 = mask_target | wide.isnan(rate) | wide.isnan(target) | mask_rate
        checked = wide.void(cotangent * wide.where(mask_7, wide.constant(1), best), mask_8)
        results["grad rate"] = wide.cleared(checked, mask_cotangent)
    if "grad target" in call.want:
        mask_9 = wide.absolute(-(wide.constant(1, 2) / product)) <= wide.constant(1, 8)
        product_9 = difference * added
        added_24 = wide.constant(3) * difference - wide.constant(1) + wide.constant(3) * square
        magnitude_2 = wide.absolute(product_9 * added_24 / (wide.constant(15) * square_3))
        added_25 = wide.constant(30) * square_2 - wide.constant(1) + wide.constant(60) * product_2
        added_26 = wide.constant(1) + wide.constant(2) * difference
        ratio_5 = (added_25 + product_3) / (wide.constant(60) * product_4 * added_26)
        added_27 = magnitude_2 + wide.absolute(-ratio_5)
        mask_10 = mask & mask_2 & mask_9 & (added_27 <= wide.constant(1, 1048576))
        added_28 = wide.constant(1) + product_9 / (wide.constant(3) * square_rate)
        added_29 = wide.constant(1) + wide.constant(6) * difference + wide.constant(6) * square
        ratio_6 = added_29 / (wide.constant(6) * plus_zero_rate * added_26)
        product_10 = wide.constant(1, 2) * added_26 * wide.blur(added_28 - ratio_6, added_27)
        chosen_2 = wide.where(mask_10, product_10 / plus_zero_rate, wide.of([np.nan]))
        best_2 = wide.best(wide.polygamma(added_target, 0) - log_rate, chosen_2)
        cleared = wide.cleared(wide.void(cotangent * best_2, mask_3), mask_cotangent)
        results["grad target"] = cleared
    return results


poisson_nll.for_series = _poisson_nll_for_series
poisson_nll.with_alternatives = _poisson_nll_with_alternatives
poisson_nll.report = rt.Report(
    rewrites=("log space", "xlogy", "series", "common denominator", "polynomial"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            10.0,
            0.49,
            0,
            worst_input={"rate": 1.518005689332593e+188, "target": 4.0772833870971393e+267},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            10.0,
            0.43,
            0,
            worst_input={"rate": 2.8624534975548124, "target": 3.5614483694668557},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            11.0,
            0.55,
            0,
            worst_input={"rate": 128819800000000.0, "target": 9.746607e+22},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            10.0,
            0.5,
            0,
            worst_input={"rate": 2.4508224, "target": 3.4910166},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            27.19,
            210,
            worst_input={"rate": 3.4651847207734573e+245, "target": 5.881333344874615e+58},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            9.72,
            112,
            worst_input={"rate": 1.9989373511516813e-07, "target": 74.31591884803498},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            13.77,
            121,
            worst_input={"rate": 111.95476, "target": 59.30995},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            5.46,
            76,
            worst_input={"rate": 111.95476, "target": 59.30995},
        ),
    ),
    careful_share=0.087,
)
