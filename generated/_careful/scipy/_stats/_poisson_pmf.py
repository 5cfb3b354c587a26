# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _poisson_pmf(k: rt.Balls, mu: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = k - loc
    mask = (difference >= wide.constant(0)) & wide.equal(difference, wide.floor(difference))
    plus_zero_mu = wide.plus_zero(mu)
    product = wide.strict_power(plus_zero_mu, difference) * wide.exp(-mu)
    gamma = wide.gamma(wide.constant(1) + k - loc)
    mask_2 = wide.isnan(k) | (mu < wide.constant(0)) | wide.isnan(mu) | wide.isnan(loc)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, product / gamma, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad mu" in call.want:
        ratio = product * (difference / plus_zero_mu - wide.constant(1)) / gamma
        checked_2 = wide.void(cotangent * wide.where(mask, ratio, wide.constant(0)), mask_2)
        cleared = wide.cleared(checked_2, wide.equal(cotangent, wide.constant(0)))
        results["grad mu"] = cleared
    return results


def __poisson_pmf_for_series(k: rt.Balls, mu: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = k - loc
    mask = difference >= wide.constant(0)
    mask_2 = wide.equal(difference, wide.floor(difference))
    power = wide.strict_power(mu, difference)
    exp = wide.exp(-mu)
    gamma = wide.gamma(wide.constant(1) + k - loc)
    if "value" in call.want:
        chosen = wide.where(mask & mask_2, power * exp / gamma, wide.constant(0))
        results["value"] = chosen
    if "grad mu" in call.want:
        difference_2 = cotangent * difference * power * exp / (mu * gamma) - cotangent * power * exp / gamma
        chosen_2 = wide.where(mask & ~wide.equal(cotangent, wide.constant(0)) & mask_2, difference_2, wide.constant(0))
        results["grad mu"] = chosen_2
    return results


def __poisson_pmf_with_alternatives(k: rt.Balls, mu: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = k - loc
    mask = (difference >= wide.constant(0)) & wide.equal(difference, wide.floor(difference))
    plus_zero_mu = wide.plus_zero(mu)
    product = wide.strict_power(plus_zero_mu, difference) * wide.exp(-mu)
    difference_2 = wide.constant(1) + k - loc
    gamma = wide.gamma(difference_2)
    difference_3 = wide.weighted(difference, wide.log(mu)) - mu - wide.lgamma(difference_2)
    negated_loc = -loc
    mask_2 = negated_loc >= wide.constant(0)
    mask_3 = wide.absolute(wide.constant(1, 2) / loc) <= wide.constant(1, 8)
    mask_4 = wide.absolute(-(wide.constant(1) / loc)) <= wide.constant(1, 8)
    square_loc = loc ** 2
    product_2 = wide.constant(12) * square_loc
    log = wide.log(negated_loc)
    ratio = wide.constant(1) / (product_2 * (log - wide.constant(1)))
    mask_5 = wide.absolute(ratio) <= wide.constant(1, 8)
    log_2 = wide.log(wide.constant(2))
    log_3 = wide.log(wide.pi())
    product_3 = wide.constant(1, 2) * (log_2 + log_3)
    mask_6 = wide.absolute(-(product_3 / (loc * log))) <= wide.constant(1, 8)
    product_loc = wide.constant(10) * loc
    product_4 = square_loc * loc
    product_5 = wide.constant(10) * product_4
    product_6 = wide.constant(6) * log_2
    product_loc_2 = wide.constant(6) * loc
    added = product_6 * loc - wide.constant(1) + product_loc_2 * log_3
    added_2 = added + product_loc_2 * log
    magnitude = wide.absolute((product_loc - wide.constant(9)) / (product_5 * added_2))
    product_loc_3 = wide.constant(189) * loc
    square = square_loc ** 2
    product_7 = wide.constant(210) * square
    ratio_2 = (product_loc_3 - wide.constant(170)) / (product_7 * added_2)
    added_3 = magnitude + wide.absolute(ratio_2)
    mask_7 = wide.equal(k, wide.constant(0)) & wide.equal(mu, negated_loc) & mask_2 & mask_3 & mask_4 & mask_5 & mask_6 & (added_3 <= wide.constant(1, 1048576))
    product_loc_4 = wide.constant(30) * loc
    product_8 = wide.constant(30) * square_loc
    ratio_3 = (product_loc_4 - wide.constant(29)) / (product_8 * added_2)
    difference_4 = wide.constant(1) + ratio_3 - wide.constant(1) / (loc * added_2)
    ratio_4 = added_2 * wide.blur(difference_4, added_3) / (wide.constant(12) * loc)
    best = wide.best(difference_3, wide.where(mask_7, -ratio_4, wide.of([np.nan])))
    mask_loc = wide.equal(loc, wide.constant(-2))
    mask_k = k >= wide.constant(0)
    mask_8 = wide.absolute(wide.constant(2) / k) <= wide.constant(1, 8)
    ratio_k = wide.constant(1) / k
    mask_9 = wide.absolute(ratio_k) <= wide.constant(1, 8)
    mask_10 = wide.absolute(-(wide.constant(1, 2) / k)) <= wide.constant(1, 8)
    log_k = wide.log(k)
    mask_11 = wide.absolute(product_3 / (k * log_k)) <= wide.constant(1, 8)
    square_k = k ** 2
    product_9 = wide.constant(12) * square_k
    ratio_5 = wide.constant(1) / (product_9 * (log_k - wide.constant(1)))
    mask_12 = wide.absolute(ratio_5) <= wide.constant(1, 8)
    difference_5 = wide.constant(5103) * k - wide.constant(16634)
    square_2 = square_k ** 2
    product_10 = wide.constant(210) * square_2
    product_k = wide.constant(6) * k
    added_4 = wide.constant(1) + product_6 * k + product_k * log_3
    product_11 = product_k * log_k
    added_5 = added_4 + product_11
    product_12 = product_10 * added_5
    product_k_2 = wide.constant(90) * k
    product_13 = square_k * k
    product_14 = wide.constant(10) * product_13
    product_15 = product_14 * added_5
    ratio_6 = wide.constant(3) * (product_k_2 - wide.constant(89)) / product_15
    added_6 = wide.absolute(-(difference_5 / product_12)) + wide.absolute(ratio_6)
    mask_13 = wide.equal(mu, k) & mask_loc & mask_k & mask_8 & mask_9 & mask_10 & mask_11 & mask_12 & (added_6 <= wide.constant(1, 1048576))
    difference_6 = wide.constant(810) * k - wide.constant(269)
    product_16 = wide.constant(30) * square_k
    product_17 = product_16 * added_5
    product_k_3 = wide.constant(12) * k
    product_18 = k * added_5
    ratio_7 = wide.constant(3) * (product_k_3 - wide.constant(1)) / product_18
    blur = wide.blur(wide.constant(1) - difference_6 / product_17 + ratio_7, added_6)
    chosen = wide.where(mask_13, -(added_5 * blur / product_k_3), wide.of([np.nan]))
    difference_7 = mu - k
    mask_14 = wide.absolute(difference_7 / k) <= wide.constant(1, 8)
    added_7 = -wide.constant(170) + -(wide.constant(189) * k) + wide.constant(756) * loc
    product_k_4 = wide.constant(630) * k
    product_19 = product_k_4 * loc
    product_20 = square * loc
    added_8 = added_7 + product_19 + -(wide.constant(126) * k * product_20)
    product_k_5 = wide.constant(315) * k
    added_9 = wide.constant(840) * product_4 + product_k_5 * square + -(product_k_4 * square_loc)
    square_3 = difference_7 ** 2
    square_4 = square_3 ** 2
    product_21 = square_4 * difference_7
    product_22 = wide.constant(504) * k * product_21
    added_10 = added_9 + -product_7 + product_22 + product_19 * square_4
    ratio_8 = (added_8 + -(wide.constant(1218) * square_loc) + added_10) / product_12
    product_k_6 = wide.constant(10) * k
    added_11 = -wide.constant(9) + -product_k_6 + wide.constant(29) * loc
    product_k_7 = wide.constant(20) * k
    product_23 = product_k_7 * loc
    product_24 = wide.constant(40) * k * loc
    product_25 = square_3 * difference_7
    added_12 = -product_8 + product_5 + product_k_6 * square + product_24 * product_25
    product_k_8 = wide.constant(30) * k
    product_26 = product_k_8 * square_4
    added_13 = added_11 + product_23 + -(product_k_7 * product_4) + (added_12 + product_26)
    added_14 = wide.absolute(-ratio_8) + wide.absolute(added_13 / product_15)
    mask_15 = mask_k & mask_9 & mask_10 & (wide.absolute(-(loc / k)) <= wide.constant(1, 8)) & mask_14 & mask_11 & mask_12 & (added_14 <= wide.constant(1, 1048576))
    difference_8 = wide.constant(60) * loc - wide.constant(29) - product_k_8
    product_k_9 = wide.constant(60) * k
    added_15 = difference_8 - product_k_9 * product_4 - product_8 + product_k_2 * square_loc
    product_k_10 = wide.constant(180) * k
    product_27 = product_k_10 * loc
    product_28 = wide.constant(120) * k * product_25
    ratio_9 = (added_15 + product_27 * square_3 + product_28) / product_17
    product_29 = product_k * loc
    added_16 = loc - wide.constant(1) - product_29 + product_k * square_loc
    product_30 = product_k * square_3
    product_31 = product_k_3 * loc
    ratio_10 = (added_16 + product_30 + product_31 * difference_7) / product_18
    blur_2 = wide.blur(wide.constant(1) - ratio_9 + ratio_10, added_14)
    chosen_2 = wide.where(mask_15, -(added_5 * blur_2 / product_k_3), wide.of([np.nan]))
    square_5 = product_25 ** 2
    difference_9 = wide.constant(70) * k * square_5 - wide.constant(8195) - wide.constant(168) * k * product_21
    added_17 = wide.constant(37) * k - wide.constant(3) + product_6 * square_k
    product_32 = wide.constant(6) * square_k
    added_18 = added_17 + product_32 * log_k + product_32 * log_3 + product_30
    difference_10 = added_18 - wide.constant(24) * k * difference_7
    ratio_11 = difference_9 / (wide.constant(35) * square_2 * difference_10)
    product_33 = wide.constant(240) * k * (square_5 * difference_7)
    difference_11 = product_33 - wide.constant(96569) - wide.constant(14580) * k
    product_k_11 = wide.constant(560) * k
    product_34 = square_2 * k
    ratio_12 = (difference_11 - product_k_11 * square_5) / (wide.constant(140) * product_34 * difference_10)
    added_19 = wide.absolute(ratio_11) + wide.absolute(-ratio_12)
    mask_16 = mask_loc & mask_k & mask_8 & mask_9 & mask_10 & mask_14 & mask_11 & mask_12 & (added_19 <= wide.constant(1, 1048576))
    difference_12 = difference_5 + product_22 - wide.constant(1260) * k * square_4
    ratio_13 = difference_12 / (wide.constant(210) * product_13 * difference_10)
    added_20 = difference_6 - wide.constant(360) * k * square_3 + product_28
    difference_13 = wide.constant(1) - ratio_13 - added_20 / (product_k_8 * difference_10)
    difference_14 = wide.constant(270) * k - wide.constant(267) - wide.constant(80) * k * product_25
    ratio_14 = (difference_14 + product_26) / (wide.constant(10) * square_k * difference_10)
    product_35 = difference_10 * wide.blur(difference_13 + ratio_14, added_19)
    chosen_3 = wide.where(mask_16, -(product_35 / product_9), wide.of([np.nan]))
    best_2 = wide.best(wide.best(wide.best(best, chosen), chosen_2), chosen_3)
    added_21 = loc + mu
    added_22 = wide.constant(89) + wide.constant(600) * k + -(wide.constant(100) * loc)
    square_6 = product_13 ** 2
    added_23 = added_22 + -(product_k_11 * loc) + wide.constant(40) * (square_6 * k) * loc
    product_36 = wide.constant(140) * square_6
    added_24 = added_23 + -(wide.constant(700) * square_2 * loc) + product_36
    added_25 = -(wide.constant(1400) * product_13 * loc) + wide.constant(2030) * square_2
    added_26 = added_25 + wide.constant(1700) * square_k + product_36 * loc
    added_27 = added_26 + -(wide.constant(1260) * square_k * loc) + wide.constant(2520) * product_13
    square_7 = added_21 ** 2
    product_37 = square_7 * added_21
    square_8 = product_37 ** 2
    added_28 = added_27 + wide.constant(240) * loc * (square_8 * added_21)
    product_k_12 = wide.constant(280) * k
    added_29 = added_24 + wide.constant(840) * product_34 + (added_28 + -(product_k_12 * loc * square_8))
    added_30 = -wide.constant(1) + -k + negated_loc + -product_29 + product_6 * square_loc
    product_38 = wide.constant(6) * square_loc
    added_31 = -(product_32 * loc) + product_38 * log_3 + product_31 * added_21
    added_32 = added_31 + -(product_loc_2 * square_7) + product_38 * log
    added_33 = added_30 + added_32
    negated = -(added_29 / (wide.constant(140) * product_20 * added_33))
    added_34 = wide.constant(75) + wide.constant(425) * k + -(wide.constant(84) * loc)
    added_35 = added_34 + -(wide.constant(378) * k * loc) + wide.constant(105) * product_34
    added_36 = added_35 + -(wide.constant(420) * product_13 * loc) + wide.constant(525) * square_2
    added_37 = wide.constant(945) * square_k + wide.constant(42) * square_6 * loc
    product_39 = wide.constant(126) * product_34 * loc
    negated_2 = -(wide.constant(630) * square_k * loc)
    added_38 = added_37 + product_39 + negated_2 + wide.constant(1015) * product_13
    product_k_13 = wide.constant(252) * k
    square_9 = square_7 ** 2
    product_40 = square_9 * added_21
    added_39 = added_38 + -(product_k_13 * loc * product_40) + wide.constant(210) * loc * square_8
    ratio_15 = (added_36 + added_39) / (wide.constant(105) * square * added_33)
    added_40 = wide.absolute(negated) + wide.absolute(-ratio_15)
    mask_17 = mask_2 & mask_3 & (wide.absolute(-(k / loc)) <= wide.constant(1, 8)) & mask_4 & (wide.absolute(-(added_21 / loc)) <= wide.constant(1, 8)) & mask_5 & mask_6 & (added_40 <= wide.constant(1, 1048576))
    added_41 = wide.constant(170) + wide.constant(756) * k + -product_loc_3
    added_42 = added_41 + -product_19 + wide.constant(315) * square_2 * loc
    added_43 = wide.constant(1218) * square_k + product_39 + negated_2 + wide.constant(840) * product_13
    added_44 = added_43 + wide.constant(504) * loc * product_40 + -(product_19 * square_9)
    ratio_16 = (added_42 + product_10 + added_44) / (wide.constant(210) * product_4 * added_33)
    added_45 = wide.constant(9) + wide.constant(29) * k + -product_loc + -product_23
    added_46 = wide.constant(20) * product_13 * loc + product_16 + product_14
    added_47 = added_46 + -(product_24 * product_37) + product_loc_4 * square_9
    ratio_17 = (added_45 + wide.constant(10) * square_2 * loc + added_47) / (wide.constant(10) * square_loc * added_33)
    added_48 = wide.constant(29) + product_k_9 - product_loc_4 + wide.constant(60) * product_13 * loc
    added_49 = added_48 + product_16 + wide.constant(90) * square_k * loc
    difference_15 = added_49 + wide.constant(120) * loc * product_37 - product_27 * square_7
    difference_16 = wide.constant(1) - ratio_16 - ratio_17 - difference_15 / (product_loc_4 * added_33)
    ratio_18 = added_33 * wide.blur(difference_16, added_40) / product_2
    best_3 = wide.best(best_2, wide.where(mask_17, -ratio_18, wide.of([np.nan])))
    added_50 = added_4 + wide.constant(12) * difference_7 + product_11 + wide.constant(6) * square_3
    ratio_19 = (wide.constant(1) + product_33 + product_k_12 * square_5) / (product_36 * added_50)
    product_41 = wide.constant(2) * product_21 * (wide.constant(6) + wide.constant(5) * difference_7)
    magnitude_2 = wide.absolute(product_41 / (wide.constant(5) * square_2 * added_50))
    added_51 = wide.absolute(-ratio_19) + magnitude_2
    mask_18 = wide.equal(loc, wide.constant(1)) & mask_k & mask_9 & (wide.absolute(-ratio_k) <= wide.constant(1, 8)) & mask_10 & mask_14 & mask_11 & mask_12 & (added_51 <= wide.constant(1, 1048576))
    added_52 = product_k_13 * product_21 - wide.constant(1) + product_k_5 * square_4
    difference_17 = wide.constant(1) - added_52 / (wide.constant(105) * square_2 * added_50)
    product_42 = product_25 * (wide.constant(4) + wide.constant(3) * difference_7)
    ratio_20 = (wide.constant(1) + product_k_10 * square_3 + product_28) / (product_16 * added_50)
    difference_18 = difference_17 + product_42 / (square_k * added_50) - ratio_20
    ratio_21 = added_50 * wide.blur(difference_18, added_51) / product_k_3
    best_4 = wide.best(best_3, wide.where(mask_18, -ratio_21, wide.of([np.nan])))
    exp = wide.exp(best_4)
    mask_19 = wide.isnan(k) | (mu < wide.constant(0)) | wide.isnan(mu) | wide.isnan(loc)
    if "value" in call.want:
        best_5 = wide.best(wide.best(wide.best(product / gamma, exp), exp), exp)
        best_6 = wide.best(wide.best(wide.best(wide.best(best_5, exp), exp), exp), exp)
        checked = wide.void(wide.where(mask, best_6, wide.constant(0)), mask_19)
        results["value"] = checked
    if "grad mu" in call.want:
        best_7 = wide.best(difference / plus_zero_mu - wide.constant(1), -((loc - k + mu) / plus_zero_mu))
        chosen_4 = wide.where(mask, wide.best(product * best_7 / gamma, best_7 * exp), wide.constant(0))
        cleared = wide.cleared(wide.void(cotangent * chosen_4, mask_19), wide.equal(cotangent, wide.constant(0)))
        results["grad mu"] = cleared
    return results


_poisson_pmf.for_series = __poisson_pmf_for_series
_poisson_pmf.with_alternatives = __poisson_pmf_with_alternatives
_poisson_pmf.report = rt.Report(
    rewrites=("log space", "series", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            5.0,
            0.39,
            0,
            worst_input={"k": 23.0, "mu": 0.0001992807310780529, "loc": -1.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1821,
            6.0,
            0.44,
            0,
            worst_input={"k": 23.0, "mu": 0.00015728878146624905, "loc": -1.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            6.0,
            0.41,
            0,
            worst_input={"k": 65.0, "mu": 0.61029035, "loc": 41.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1052,
            5.0,
            0.48,
            0,
            worst_input={"k": 65.0, "mu": 0.62076813, "loc": 41.0},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            4.61,
            30,
            worst_input={"k": 0.0, "mu": 930.3611866204451, "loc": -118.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            455,
            1.84e+19,
            4.9,
            30,
            worst_input={"k": 0.0, "mu": 930.3611866204451, "loc": -118.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            2.95,
            21,
            worst_input={"k": 0.0, "mu": 84.316734, "loc": -214.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            262,
            4290000000.0,
            3.21,
            21,
            worst_input={"k": 0.0, "mu": 84.316734, "loc": -214.0},
        ),
    ),
)
