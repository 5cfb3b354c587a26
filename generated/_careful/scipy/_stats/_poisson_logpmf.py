# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _poisson_logpmf(k: rt.Balls, mu: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = k - loc
    mask = (difference >= wide.constant(0)) & wide.equal(difference, wide.floor(difference))
    mask_2 = wide.isnan(k) | (mu < wide.constant(0)) | wide.isnan(mu) | wide.isnan(loc)
    if "value" in call.want:
        difference_2 = wide.weighted(difference, wide.log(mu)) - mu - wide.lgamma(wide.constant(1) + k - loc)
        checked = wide.void(wide.where(mask, difference_2, -wide.of([np.inf])), mask_2)
        results["value"] = checked
    if "grad mu" in call.want:
        mask_3 = ~(mu > wide.constant(0)) & wide.equal(difference, wide.constant(0))
        chosen = wide.where(mask_3, wide.constant(-1), difference / wide.plus_zero(mu) - wide.constant(1))
        checked_2 = wide.void(cotangent * wide.where(mask, chosen, wide.constant(0)), mask_2)
        cleared = wide.cleared(checked_2, wide.equal(cotangent, wide.constant(0)))
        results["grad mu"] = cleared
    return results


def __poisson_logpmf_for_series(k: rt.Balls, mu: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = k - loc
    mask = difference >= wide.constant(0)
    mask_2 = wide.equal(difference, wide.floor(difference))
    power = wide.strict_power(mu, difference)
    exp = wide.exp(-mu)
    gamma = wide.gamma(wide.constant(1) + k - loc)
    chosen = wide.where(mask & mask_2, power * exp / gamma, wide.constant(0))
    if "value" in call.want:
        results["value"] = wide.log(chosen)
    if "grad mu" in call.want:
        ratio = cotangent * difference * power * exp / (mu * gamma * chosen)
        chosen_2 = wide.where(mask & ~wide.equal(cotangent, wide.constant(0)) & mask_2, ratio - cotangent * power * exp / (gamma * chosen), wide.constant(0))
        results["grad mu"] = chosen_2
    return results


def __poisson_logpmf_with_alternatives(k: rt.Balls, mu: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = k - loc
    mask = (difference >= wide.constant(0)) & wide.equal(difference, wide.floor(difference))
    mask_2 = wide.isnan(k) | (mu < wide.constant(0)) | wide.isnan(mu) | wide.isnan(loc)
    if "value" in call.want:
        difference_2 = wide.weighted(difference, wide.log(mu)) - mu - wide.lgamma(wide.constant(1) + k - loc)
        negated_loc = -loc
        mask_3 = negated_loc >= wide.constant(0)
        mask_4 = wide.absolute(wide.constant(1, 2) / loc) <= wide.constant(1, 8)
        mask_5 = wide.absolute(-(wide.constant(1) / loc)) <= wide.constant(1, 8)
        square_loc = loc ** 2
        product = wide.constant(12) * square_loc
        log = wide.log(negated_loc)
        magnitude = wide.absolute(wide.constant(1) / (product * (log - wide.constant(1))))
        mask_6 = magnitude <= wide.constant(1, 8)
        log_2 = wide.log(wide.constant(2))
        log_3 = wide.log(wide.pi())
        product_2 = wide.constant(1, 2) * (log_2 + log_3)
        mask_7 = wide.absolute(-(product_2 / (loc * log))) <= wide.constant(1, 8)
        product_loc = wide.constant(10) * loc
        product_3 = square_loc * loc
        product_4 = wide.constant(10) * product_3
        product_5 = wide.constant(6) * log_2
        product_loc_2 = wide.constant(6) * loc
        added = product_5 * loc - wide.constant(1) + product_loc_2 * log_3
        added_2 = added + product_loc_2 * log
        magnitude_2 = wide.absolute((product_loc - wide.constant(9)) / (product_4 * added_2))
        product_loc_3 = wide.constant(189) * loc
        square = square_loc ** 2
        product_6 = wide.constant(210) * square
        ratio = (product_loc_3 - wide.constant(170)) / (product_6 * added_2)
        added_3 = magnitude_2 + wide.absolute(ratio)
        mask_8 = wide.equal(k, wide.constant(0)) & wide.equal(mu, negated_loc) & mask_3 & mask_4 & mask_5 & mask_6 & mask_7 & (added_3 <= wide.constant(1, 1048576))
        product_loc_4 = wide.constant(30) * loc
        product_7 = wide.constant(30) * square_loc
        ratio_2 = (product_loc_4 - wide.constant(29)) / (product_7 * added_2)
        difference_3 = wide.constant(1) + ratio_2 - wide.constant(1) / (loc * added_2)
        ratio_3 = added_2 * wide.blur(difference_3, added_3) / (wide.constant(12) * loc)
        best = wide.best(difference_2, wide.where(mask_8, -ratio_3, wide.of([np.nan])))
        mask_loc = wide.equal(loc, wide.constant(-2))
        mask_k = k >= wide.constant(0)
        mask_9 = wide.absolute(wide.constant(2) / k) <= wide.constant(1, 8)
        mask_10 = wide.absolute(wide.constant(1) / k) <= wide.constant(1, 8)
        mask_11 = wide.absolute(-(wide.constant(1, 2) / k)) <= wide.constant(1, 8)
        log_k = wide.log(k)
        mask_12 = wide.absolute(product_2 / (k * log_k)) <= wide.constant(1, 8)
        square_k = k ** 2
        product_8 = wide.constant(12) * square_k
        ratio_4 = wide.constant(1) / (product_8 * (log_k - wide.constant(1)))
        mask_13 = wide.absolute(ratio_4) <= wide.constant(1, 8)
        difference_4 = wide.constant(5103) * k - wide.constant(16634)
        square_2 = square_k ** 2
        product_9 = wide.constant(210) * square_2
        product_k = wide.constant(6) * k
        added_4 = wide.constant(1) + product_5 * k + product_k * log_3 + product_k * log_k
        product_10 = product_9 * added_4
        product_k_2 = wide.constant(90) * k
        product_11 = square_k * k
        product_12 = wide.constant(10) * product_11
        product_13 = product_12 * added_4
        ratio_5 = wide.constant(3) * (product_k_2 - wide.constant(89)) / product_13
        added_5 = wide.absolute(-(difference_4 / product_10)) + wide.absolute(ratio_5)
        mask_14 = wide.equal(mu, k) & mask_loc & mask_k & mask_9 & mask_10 & mask_11 & mask_12 & mask_13 & (added_5 <= wide.constant(1, 1048576))
        difference_5 = wide.constant(810) * k - wide.constant(269)
        product_14 = wide.constant(30) * square_k
        product_15 = product_14 * added_4
        product_k_3 = wide.constant(12) * k
        product_16 = k * added_4
        ratio_6 = wide.constant(3) * (product_k_3 - wide.constant(1)) / product_16
        blur = wide.blur(wide.constant(1) - difference_5 / product_15 + ratio_6, added_5)
        chosen = wide.where(mask_14, -(added_4 * blur / product_k_3), wide.of([np.nan]))
        mask_15 = wide.absolute(-(loc / k)) <= wide.constant(1, 8)
        difference_6 = mu - k
        mask_16 = wide.absolute(difference_6 / k) <= wide.constant(1, 8)
        product_k_4 = wide.constant(189) * k
        added_6 = -wide.constant(170) + -product_k_4 + wide.constant(756) * loc
        product_k_5 = wide.constant(630) * k
        product_17 = product_k_5 * loc
        product_18 = square * loc
        negated = -(wide.constant(126) * k * product_18)
        added_7 = added_6 + product_17 + negated + -(wide.constant(1218) * square_loc)
        added_8 = wide.constant(840) * product_3 + wide.constant(315) * k * square
        negated_2 = -(product_k_5 * square_loc)
        square_3 = difference_6 ** 2
        square_4 = square_3 ** 2
        product_19 = square_4 * difference_6
        product_20 = wide.constant(504) * k * product_19
        added_9 = added_8 + negated_2 + -product_6 + product_20 + product_17 * square_4
        added_10 = added_7 + added_9
        product_k_6 = wide.constant(10) * k
        added_11 = -wide.constant(9) + -product_k_6 + wide.constant(29) * loc
        product_k_7 = wide.constant(20) * k
        product_21 = product_k_7 * loc
        product_k_8 = wide.constant(40) * k
        product_22 = product_k_8 * loc
        product_23 = square_3 * difference_6
        added_12 = -product_7 + product_4 + product_k_6 * square + product_22 * product_23
        product_k_9 = wide.constant(30) * k
        product_24 = product_k_9 * square_4
        added_13 = added_11 + product_21 + -(product_k_7 * product_3) + (added_12 + product_24)
        added_14 = wide.absolute(-(added_10 / product_10)) + wide.absolute(added_13 / product_13)
        mask_17 = mask_k & mask_10 & mask_11 & mask_15 & mask_16 & mask_12 & mask_13 & (added_14 <= wide.constant(1, 1048576))
        difference_7 = wide.constant(60) * loc - wide.constant(29) - product_k_9
        product_k_10 = wide.constant(60) * k
        added_15 = difference_7 - product_k_10 * product_3 - product_7 + product_k_2 * square_loc
        product_25 = wide.constant(180) * k * loc
        product_26 = wide.constant(120) * k * product_23
        added_16 = added_15 + product_25 * square_3 + product_26
        product_27 = product_k * loc
        product_28 = product_k * square_loc
        product_29 = product_k * square_3
        added_17 = loc - wide.constant(1) - product_27 + product_28 + product_29
        product_30 = product_k_3 * loc
        product_31 = product_30 * difference_6
        added_18 = wide.constant(1) - added_16 / product_15 + (added_17 + product_31) / product_16
        chosen_2 = wide.where(mask_17, -(added_4 * wide.blur(added_18, added_14) / product_k_3), wide.of([np.nan]))
        square_5 = product_23 ** 2
        product_32 = wide.constant(240) * k * (square_5 * difference_6)
        product_k_11 = wide.constant(100) * k
        product_33 = square_2 * k
        product_34 = wide.constant(140) * product_33
        product_35 = product_5 * square_k
        product_36 = wide.constant(6) * square_k
        product_37 = product_36 * log_k
        product_38 = product_36 * log_3
        added_19 = k - wide.constant(1) + product_35 + product_37 + product_38
        added_20 = added_19 + product_29
        ratio_7 = (product_32 - wide.constant(89) - product_k_11) / (product_34 * added_20)
        product_39 = wide.constant(70) * k * square_5
        product_40 = wide.constant(35) * square_2
        ratio_8 = (product_39 - wide.constant(25) - wide.constant(28) * k) / (product_40 * added_20)
        added_21 = wide.absolute(-ratio_7) + wide.absolute(ratio_8)
        mask_18 = wide.equal(loc, wide.constant(0)) & mask_k & mask_10 & mask_11 & mask_16 & mask_12 & mask_13 & (added_21 <= wide.constant(1, 1048576))
        product_41 = wide.constant(10) * square_k
        ratio_9 = (product_24 - wide.constant(9) - product_k_6) / (product_41 * added_20)
        ratio_10 = (product_26 - wide.constant(29) - product_k_9) / (product_k_9 * added_20)
        product_42 = wide.constant(210) * product_11
        ratio_11 = (product_20 - wide.constant(170) - product_k_4) / (product_42 * added_20)
        blur_2 = wide.blur(wide.constant(1) + ratio_9 - ratio_10 - ratio_11, added_21)
        chosen_3 = wide.where(mask_18, -(added_20 * blur_2 / product_8), wide.of([np.nan]))
        best_2 = wide.best(wide.best(wide.best(best, chosen), chosen_2), chosen_3)
        difference_8 = product_39 - wide.constant(8195) - wide.constant(168) * k * product_19
        added_22 = wide.constant(37) * k - wide.constant(3) + product_35 + product_37
        difference_9 = added_22 + product_38 + product_29 - wide.constant(24) * k * difference_6
        magnitude_3 = wide.absolute(difference_8 / (product_40 * difference_9))
        difference_10 = product_32 - wide.constant(96569) - wide.constant(14580) * k
        product_k_12 = wide.constant(560) * k
        ratio_12 = (difference_10 - product_k_12 * square_5) / (product_34 * difference_9)
        added_23 = magnitude_3 + wide.absolute(-ratio_12)
        mask_19 = mask_loc & mask_k & mask_9 & mask_10 & mask_11 & mask_16 & mask_12 & mask_13 & (added_23 <= wide.constant(1, 1048576))
        product_k_13 = wide.constant(1260) * k
        ratio_13 = (difference_4 + product_20 - product_k_13 * square_4) / (product_42 * difference_9)
        added_24 = difference_5 - wide.constant(360) * k * square_3 + product_26
        difference_11 = wide.constant(1) - ratio_13 - added_24 / (product_k_9 * difference_9)
        difference_12 = wide.constant(270) * k - wide.constant(267) - wide.constant(80) * k * product_23
        ratio_14 = (difference_12 + product_24) / (product_41 * difference_9)
        product_43 = difference_9 * wide.blur(difference_11 + ratio_14, added_23)
        chosen_4 = wide.where(mask_19, -(product_43 / product_8), wide.of([np.nan]))
        added_25 = loc + mu
        added_26 = wide.constant(89) + wide.constant(600) * k + -(wide.constant(100) * loc)
        product_44 = product_k_12 * loc
        square_6 = product_11 ** 2
        added_27 = added_26 + -product_44 + wide.constant(40) * (square_6 * k) * loc
        product_45 = wide.constant(140) * square_6
        added_28 = added_27 + -(wide.constant(700) * square_2 * loc) + product_45
        added_29 = -(wide.constant(1400) * product_11 * loc) + wide.constant(2030) * square_2
        added_30 = added_29 + wide.constant(1700) * square_k + product_45 * loc
        added_31 = added_30 + -(wide.constant(1260) * square_k * loc) + wide.constant(2520) * product_11
        square_7 = added_25 ** 2
        product_46 = square_7 * added_25
        square_8 = product_46 ** 2
        added_32 = added_31 + wide.constant(240) * loc * (square_8 * added_25)
        product_47 = wide.constant(280) * k * loc
        added_33 = added_28 + wide.constant(840) * product_33 + (added_32 + -(product_47 * square_8))
        negated_3 = -wide.constant(1)
        negated_4 = -product_27
        added_34 = negated_3 + -k + negated_loc + negated_4 + product_5 * square_loc
        product_48 = wide.constant(6) * square_loc
        added_35 = -(product_36 * loc) + product_48 * log_3 + product_30 * added_25
        added_36 = added_35 + -(product_loc_2 * square_7) + product_48 * log
        added_37 = added_34 + added_36
        negated_5 = -(added_33 / (wide.constant(140) * product_18 * added_37))
        added_38 = wide.constant(75) + wide.constant(425) * k + -(wide.constant(84) * loc)
        product_49 = wide.constant(378) * k * loc
        added_39 = added_38 + -product_49 + wide.constant(105) * product_33 + -(wide.constant(420) * product_11 * loc)
        added_40 = wide.constant(945) * square_k + wide.constant(42) * square_6 * loc
        product_50 = wide.constant(126) * product_33 * loc
        negated_6 = -(wide.constant(630) * square_k * loc)
        added_41 = added_40 + product_50 + negated_6 + wide.constant(1015) * product_11
        product_51 = wide.constant(252) * k * loc
        square_9 = square_7 ** 2
        product_52 = square_9 * added_25
        added_42 = added_41 + -(product_51 * product_52) + wide.constant(210) * loc * square_8
        ratio_15 = (added_39 + wide.constant(525) * square_2 + added_42) / (wide.constant(105) * square * added_37)
        added_43 = wide.absolute(negated_5) + wide.absolute(-ratio_15)
        mask_20 = mask_3 & mask_4 & (wide.absolute(-(k / loc)) <= wide.constant(1, 8)) & mask_5 & (wide.absolute(-(added_25 / loc)) <= wide.constant(1, 8)) & mask_6 & mask_7 & (added_43 <= wide.constant(1, 1048576))
        added_44 = wide.constant(170) + wide.constant(756) * k + -product_loc_3
        added_45 = added_44 + -product_17 + wide.constant(315) * square_2 * loc
        added_46 = wide.constant(1218) * square_k + product_50 + negated_6 + wide.constant(840) * product_11
        added_47 = added_46 + wide.constant(504) * loc * product_52 + -(product_17 * square_9)
        ratio_16 = (added_45 + product_9 + added_47) / (wide.constant(210) * product_3 * added_37)
        added_48 = wide.constant(9) + wide.constant(29) * k + -product_loc + -product_21
        added_49 = wide.constant(20) * product_11 * loc + product_14 + product_12
        added_50 = added_49 + -(product_22 * product_46) + product_loc_4 * square_9
        ratio_17 = (added_48 + wide.constant(10) * square_2 * loc + added_50) / (wide.constant(10) * square_loc * added_37)
        added_51 = wide.constant(29) + product_k_10 - product_loc_4 + wide.constant(60) * product_11 * loc
        added_52 = added_51 + product_14 + wide.constant(90) * square_k * loc
        difference_13 = added_52 + wide.constant(120) * loc * product_46 - product_25 * square_7
        difference_14 = wide.constant(1) - ratio_16 - ratio_17 - difference_13 / (product_loc_4 * added_37)
        negated_7 = -(added_37 * wide.blur(difference_14, added_43) / product)
        best_3 = wide.best(wide.best(best_2, chosen_4), wide.where(mask_20, negated_7, wide.of([np.nan])))
        added_53 = -wide.constant(89) + -product_k_11 + wide.constant(600) * loc
        added_54 = added_53 + product_44 + wide.constant(1400) * k * product_3
        added_55 = added_54 + -(wide.constant(1700) * square_loc) + wide.constant(2520) * product_3
        square_10 = product_3 ** 2
        added_56 = -(product_k_8 * (square_10 * loc)) + -(wide.constant(140) * square_10)
        added_57 = added_56 + -(product_k_13 * square_loc) + wide.constant(840) * product_18
        added_58 = added_57 + -(wide.constant(2030) * square) + wide.constant(140) * k * square_10
        added_59 = added_55 + -(wide.constant(700) * k * square) + (added_58 + product_47 * square_5 + product_32)
        added_60 = product_28 + product_37 + product_38 + product_29 + product_31
        added_61 = negated_3 + k + loc + negated_4 + product_35 + added_60
        added_62 = -wide.constant(75) + -(wide.constant(84) * k) + wide.constant(425) * loc
        added_63 = added_62 + product_49 + wide.constant(420) * k * product_3
        added_64 = wide.constant(1015) * product_3 + negated_2 + wide.constant(105) * product_18
        added_65 = added_64 + -(wide.constant(525) * square) + wide.constant(42) * k * square_10
        added_66 = added_65 + product_51 * product_19 + wide.constant(210) * k * square_5
        added_67 = added_63 + negated + -(wide.constant(945) * square_loc) + added_66
        magnitude_4 = wide.absolute(added_67 / (wide.constant(105) * square_2 * added_61))
        added_68 = wide.absolute(-(added_59 / (product_34 * added_61))) + magnitude_4
        mask_21 = mask_k & mask_10 & mask_11 & mask_15 & mask_16 & mask_12 & mask_13 & (added_68 <= wide.constant(1, 1048576))
        difference_15 = wide.constant(1) + added_13 / (product_41 * added_61) - added_16 / (product_k_9 * added_61)
        blur_3 = wide.blur(difference_15 - added_10 / (product_42 * added_61), added_68)
        chosen_5 = wide.where(mask_21, -(added_61 * blur_3 / product_8), wide.of([np.nan]))
        chosen_6 = wide.where(mask, wide.best(best_3, chosen_5), -wide.of([np.inf]))
        results["value"] = wide.void(chosen_6, mask_2)
    if "grad mu" in call.want:
        mask_22 = ~(mu > wide.constant(0)) & wide.equal(difference, wide.constant(0))
        plus_zero_mu = wide.plus_zero(mu)
        best_4 = wide.best(difference / plus_zero_mu - wide.constant(1), -((loc - k + mu) / plus_zero_mu))
        chosen_7 = wide.where(mask, wide.where(mask_22, wide.constant(-1), best_4), wide.constant(0))
        cleared = wide.cleared(wide.void(cotangent * chosen_7, mask_2), wide.equal(cotangent, wide.constant(0)))
        results["grad mu"] = cleared
    return results


_poisson_logpmf.for_series = __poisson_logpmf_for_series
_poisson_logpmf.with_alternatives = __poisson_logpmf_with_alternatives
_poisson_logpmf.report = rt.Report(
    rewrites=("log space", "xlogy", "series", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            11.0,
            0.42,
            0,
            worst_input={"k": 0.0, "mu": 7.432125487557464, "loc": -54.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            1.0,
            0.07,
            0,
            worst_input={"k": 3.0, "mu": 0.4070605145218299, "loc": 0.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            11.0,
            0.67,
            0,
            worst_input={"k": 64.0, "mu": 6.2827106, "loc": -14.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            1.0,
            0.11,
            0,
            worst_input={"k": 2.0, "mu": 0.538889, "loc": 0.0},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            15.49,
            123,
            worst_input={"k": 402081264.0, "mu": 1.057782825160076e+37, "loc": 0.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            11.38,
            79,
            worst_input={"k": 0.0, "mu": 914.5081325462603, "loc": 0.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            15.75,
            139,
            worst_input={"k": 14.0, "mu": 3.386749, "loc": -447.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            16.17,
            132,
            worst_input={"k": 14.0, "mu": 3.386749, "loc": -447.0},
        ),
    ),
    careful_share=0.007,
)
