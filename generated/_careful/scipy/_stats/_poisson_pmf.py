# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

import numpy as np

from .... import _runtime as rt


def _poisson_pmf(k: rt.Balls, mu: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = k - loc
    mask = (difference >= wide.constant(0)) & wide.equal(difference, wide.floor(difference))
    power = wide.strict_power(mu, difference)
    exp = wide.exp(-mu)
    gamma = wide.gamma(wide.constant(1) + k - loc)
    ratio = power * exp / gamma
    mask_2 = wide.isnan(k) | (mu < wide.constant(0)) | wide.isnan(mu) | wide.isnan(loc)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, ratio, wide.constant(0)), mask_2)
        results["value"] = checked
    if "grad mu" in call.want:
        chosen = wide.where(wide.equal(difference, wide.constant(0)), wide.constant(0), difference * power * exp / (mu * gamma))
        weighted = wide.weighted(cotangent, wide.where(mask, chosen - ratio, wide.constant(0)))
        results["grad mu"] = wide.void(weighted, mask_2)
    return results


def __poisson_pmf_with_alternatives(k: rt.Balls, mu: rt.Balls, loc: rt.Balls, cotangent: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    difference = k - loc
    mask = (difference >= wide.constant(0)) & wide.equal(difference, wide.floor(difference))
    power = wide.strict_power(mu, difference)
    exp = wide.exp(-mu)
    difference_2 = wide.constant(1) + k - loc
    gamma = wide.gamma(difference_2)
    difference_3 = wide.weighted(difference, wide.log(mu)) - mu - wide.lgamma(difference_2)
    negated_loc = -loc
    mask_2 = negated_loc >= wide.constant(0)
    mask_3 = wide.absolute(wide.constant(1, 2) / loc) <= wide.constant(1, 8)
    mask_4 = wide.absolute(-(wide.constant(1) / loc)) <= wide.constant(1, 8)
    square_loc = loc ** 2
    product = wide.constant(12) * square_loc
    log = wide.log(negated_loc)
    magnitude = wide.absolute(wide.constant(1) / (product * (log - wide.constant(1))))
    mask_5 = magnitude <= wide.constant(1, 8)
    log_2 = wide.log(wide.constant(2))
    log_3 = wide.log(wide.pi())
    product_2 = wide.constant(1, 2) * (log_2 + log_3)
    mask_6 = wide.absolute(-(product_2 / (loc * log))) <= wide.constant(1, 8)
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
    mask_7 = wide.equal(k, wide.constant(0)) & wide.equal(mu, negated_loc) & mask_2 & mask_3 & mask_4 & mask_5 & mask_6 & (added_3 <= wide.constant(1, 1048576))
    product_loc_4 = wide.constant(30) * loc
    product_7 = wide.constant(30) * square_loc
    ratio_2 = (product_loc_4 - wide.constant(29)) / (product_7 * added_2)
    difference_4 = wide.constant(1) + ratio_2 - wide.constant(1) / (loc * added_2)
    ratio_3 = added_2 * wide.blur(difference_4, added_3) / (wide.constant(12) * loc)
    best = wide.best(difference_3, wide.where(mask_7, -ratio_3, wide.of([np.nan])))
    mask_8 = wide.equal(mu, k)
    mask_loc = wide.equal(loc, wide.constant(-2))
    mask_k = k >= wide.constant(0)
    mask_9 = wide.absolute(wide.constant(2) / k) <= wide.constant(1, 8)
    ratio_k = wide.constant(1) / k
    mask_10 = wide.absolute(ratio_k) <= wide.constant(1, 8)
    mask_11 = wide.absolute(-(wide.constant(1, 2) / k)) <= wide.constant(1, 8)
    log_k = wide.log(k)
    mask_12 = wide.absolute(product_2 / (k * log_k)) <= wide.constant(1, 8)
    square_k = k ** 2
    product_8 = wide.constant(12) * square_k
    ratio_4 = wide.constant(1) / (product_8 * (log_k - wide.constant(1)))
    mask_13 = wide.absolute(ratio_4) <= wide.constant(1, 8)
    difference_5 = wide.constant(5103) * k - wide.constant(16634)
    square_2 = square_k ** 2
    product_9 = wide.constant(210) * square_2
    product_k = wide.constant(6) * k
    added_4 = wide.constant(1) + product_5 * k + product_k * log_3
    product_10 = product_k * log_k
    added_5 = added_4 + product_10
    product_11 = product_9 * added_5
    product_k_2 = wide.constant(90) * k
    product_12 = square_k * k
    ratio_5 = wide.constant(3, 10) * (product_k_2 - wide.constant(89)) / (product_12 * added_5)
    added_6 = wide.absolute(-(difference_5 / product_11)) + wide.absolute(ratio_5)
    mask_14 = mask_8 & mask_loc & mask_k & mask_9 & mask_10 & mask_11 & mask_12 & mask_13 & (added_6 <= wide.constant(1, 1048576))
    difference_6 = wide.constant(810) * k - wide.constant(269)
    product_13 = wide.constant(30) * square_k
    product_14 = product_13 * added_5
    product_k_3 = wide.constant(12) * k
    difference_7 = product_k_3 - wide.constant(1)
    product_15 = k * added_5
    added_7 = wide.constant(1) - difference_6 / product_14 + wide.constant(3) * difference_7 / product_15
    chosen = wide.where(mask_14, -(added_5 * wide.blur(added_7, added_6) / product_k_3), wide.of([np.nan]))
    difference_8 = mu - k
    mask_15 = wide.absolute(difference_8 / k) <= wide.constant(1, 8)
    added_8 = -wide.constant(170) + -(wide.constant(189) * k) + wide.constant(756) * loc
    product_k_4 = wide.constant(630) * k
    product_16 = product_k_4 * loc
    product_17 = square * loc
    added_9 = added_8 + product_16 + -(wide.constant(126) * k * product_17)
    product_k_5 = wide.constant(315) * k
    added_10 = wide.constant(840) * product_3 + product_k_5 * square + -(product_k_4 * square_loc)
    square_3 = difference_8 ** 2
    square_4 = square_3 ** 2
    product_18 = square_4 * difference_8
    product_19 = wide.constant(504) * k * product_18
    added_11 = added_10 + -product_6 + product_19 + product_16 * square_4
    ratio_6 = (added_9 + -(wide.constant(1218) * square_loc) + added_11) / product_11
    product_k_6 = wide.constant(10) * k
    added_12 = -wide.constant(9) + -product_k_6 + wide.constant(29) * loc
    product_k_7 = wide.constant(20) * k
    product_20 = product_k_7 * loc
    product_21 = wide.constant(40) * k * loc
    product_22 = square_3 * difference_8
    added_13 = -product_7 + product_4 + product_k_6 * square + product_21 * product_22
    product_k_8 = wide.constant(30) * k
    product_23 = product_k_8 * square_4
    added_14 = added_12 + product_20 + -(product_k_7 * product_3) + (added_13 + product_23)
    product_24 = wide.constant(10) * product_12
    added_15 = wide.absolute(-ratio_6) + wide.absolute(added_14 / (product_24 * added_5))
    mask_16 = mask_k & mask_10 & mask_11 & (wide.absolute(-(loc / k)) <= wide.constant(1, 8)) & mask_15 & mask_12 & mask_13 & (added_15 <= wide.constant(1, 1048576))
    difference_9 = wide.constant(60) * loc - wide.constant(29) - product_k_8
    product_k_9 = wide.constant(60) * k
    added_16 = difference_9 - product_k_9 * product_3 - product_7 + product_k_2 * square_loc
    product_k_10 = wide.constant(180) * k
    product_25 = product_k_10 * loc
    product_26 = wide.constant(120) * k * product_22
    ratio_7 = (added_16 + product_25 * square_3 + product_26) / product_14
    product_27 = product_k * loc
    added_17 = loc - wide.constant(1) - product_27 + product_k * square_loc
    product_28 = product_k * square_3
    product_29 = product_k_3 * loc
    ratio_8 = (added_17 + product_28 + product_29 * difference_8) / product_15
    blur = wide.blur(wide.constant(1) - ratio_7 + ratio_8, added_15)
    chosen_2 = wide.where(mask_16, -(added_5 * blur / product_k_3), wide.of([np.nan]))
    square_5 = product_22 ** 2
    difference_10 = wide.constant(70) * k * square_5 - wide.constant(8195) - wide.constant(168) * k * product_18
    added_18 = wide.constant(37) * k - wide.constant(3) + product_5 * square_k
    product_30 = wide.constant(6) * square_k
    added_19 = added_18 + product_30 * log_k + product_30 * log_3 + product_28
    difference_11 = added_19 - wide.constant(24) * k * difference_8
    ratio_9 = difference_10 / (wide.constant(35) * square_2 * difference_11)
    product_31 = square_5 * difference_8
    product_32 = wide.constant(240) * k * product_31
    difference_12 = product_32 - wide.constant(96569) - wide.constant(14580) * k
    product_k_11 = wide.constant(560) * k
    product_33 = square_2 * k
    ratio_10 = (difference_12 - product_k_11 * square_5) / (wide.constant(140) * product_33 * difference_11)
    added_20 = wide.absolute(ratio_9) + wide.absolute(-ratio_10)
    mask_17 = mask_loc & mask_k & mask_9 & mask_10 & mask_11 & mask_15 & mask_12 & mask_13 & (added_20 <= wide.constant(1, 1048576))
    difference_13 = difference_5 + product_19 - wide.constant(1260) * k * square_4
    ratio_11 = difference_13 / (wide.constant(210) * product_12 * difference_11)
    added_21 = difference_6 - wide.constant(360) * k * square_3 + product_26
    difference_14 = wide.constant(1) - ratio_11 - added_21 / (product_k_8 * difference_11)
    difference_15 = wide.constant(270) * k - wide.constant(267) - wide.constant(80) * k * product_22
    ratio_12 = (difference_15 + product_23) / (wide.constant(10) * square_k * difference_11)
    product_34 = difference_11 * wide.blur(difference_14 + ratio_12, added_20)
    chosen_3 = wide.where(mask_17, -(product_34 / product_8), wide.of([np.nan]))
    best_2 = wide.best(wide.best(wide.best(best, chosen), chosen_2), chosen_3)
    added_22 = loc + mu
    added_23 = wide.constant(89) + wide.constant(600) * k + -(wide.constant(100) * loc)
    square_6 = product_12 ** 2
    product_35 = square_6 * k
    added_24 = added_23 + -(product_k_11 * loc) + wide.constant(40) * product_35 * loc
    product_36 = wide.constant(140) * square_6
    added_25 = added_24 + -(wide.constant(700) * square_2 * loc) + product_36
    added_26 = -(wide.constant(1400) * product_12 * loc) + wide.constant(2030) * square_2
    added_27 = added_26 + wide.constant(1700) * square_k + product_36 * loc
    added_28 = added_27 + -(wide.constant(1260) * square_k * loc) + wide.constant(2520) * product_12
    square_7 = added_22 ** 2
    product_37 = square_7 * added_22
    square_8 = product_37 ** 2
    added_29 = added_28 + wide.constant(240) * loc * (square_8 * added_22)
    product_k_12 = wide.constant(280) * k
    added_30 = added_25 + wide.constant(840) * product_33 + (added_29 + -(product_k_12 * loc * square_8))
    added_31 = -wide.constant(1) + -k + negated_loc + -product_27 + product_5 * square_loc
    product_38 = wide.constant(6) * square_loc
    added_32 = -(product_30 * loc) + product_38 * log_3 + product_29 * added_22
    added_33 = added_32 + -(product_loc_2 * square_7) + product_38 * log
    added_34 = added_31 + added_33
    negated = -(added_30 / (wide.constant(140) * product_17 * added_34))
    added_35 = wide.constant(75) + wide.constant(425) * k + -(wide.constant(84) * loc)
    added_36 = added_35 + -(wide.constant(378) * k * loc) + wide.constant(105) * product_33
    added_37 = added_36 + -(wide.constant(420) * product_12 * loc) + wide.constant(525) * square_2
    added_38 = wide.constant(945) * square_k + wide.constant(42) * square_6 * loc
    product_39 = wide.constant(126) * product_33 * loc
    negated_2 = -(wide.constant(630) * square_k * loc)
    added_39 = added_38 + product_39 + negated_2 + wide.constant(1015) * product_12
    product_k_13 = wide.constant(252) * k
    square_9 = square_7 ** 2
    product_40 = square_9 * added_22
    added_40 = added_39 + -(product_k_13 * loc * product_40) + wide.constant(210) * loc * square_8
    ratio_13 = (added_37 + added_40) / (wide.constant(105) * square * added_34)
    added_41 = wide.absolute(negated) + wide.absolute(-ratio_13)
    mask_18 = mask_2 & mask_3 & (wide.absolute(-(k / loc)) <= wide.constant(1, 8)) & mask_4 & (wide.absolute(-(added_22 / loc)) <= wide.constant(1, 8)) & mask_5 & mask_6 & (added_41 <= wide.constant(1, 1048576))
    added_42 = wide.constant(170) + wide.constant(756) * k + -product_loc_3
    added_43 = added_42 + -product_16 + wide.constant(315) * square_2 * loc
    added_44 = wide.constant(1218) * square_k + product_39 + negated_2 + wide.constant(840) * product_12
    added_45 = added_44 + wide.constant(504) * loc * product_40 + -(product_16 * square_9)
    ratio_14 = (added_43 + product_9 + added_45) / (wide.constant(210) * product_3 * added_34)
    added_46 = wide.constant(9) + wide.constant(29) * k + -product_loc + -product_20
    added_47 = wide.constant(20) * product_12 * loc + product_13 + product_24
    added_48 = added_47 + -(product_21 * product_37) + product_loc_4 * square_9
    ratio_15 = (added_46 + wide.constant(10) * square_2 * loc + added_48) / (wide.constant(10) * square_loc * added_34)
    added_49 = wide.constant(29) + product_k_9 - product_loc_4 + wide.constant(60) * product_12 * loc
    added_50 = added_49 + product_13 + wide.constant(90) * square_k * loc
    difference_16 = added_50 + wide.constant(120) * loc * product_37 - product_25 * square_7
    difference_17 = wide.constant(1) - ratio_14 - ratio_15 - difference_16 / (product_loc_4 * added_34)
    negated_3 = -(added_34 * wide.blur(difference_17, added_41) / product)
    best_3 = wide.best(best_2, wide.where(mask_18, negated_3, wide.of([np.nan])))
    mask_loc_2 = wide.equal(loc, wide.constant(1))
    mask_19 = wide.absolute(-ratio_k) <= wide.constant(1, 8)
    added_51 = added_4 + wide.constant(12) * difference_8 + product_10 + wide.constant(6) * square_3
    ratio_16 = (wide.constant(1) + product_32 + product_k_12 * square_5) / (product_36 * added_51)
    product_41 = wide.constant(2, 5) * product_18 * (wide.constant(6) + wide.constant(5) * difference_8)
    added_52 = wide.absolute(-ratio_16) + wide.absolute(product_41 / (square_2 * added_51))
    mask_20 = mask_loc_2 & mask_k & mask_10 & mask_19 & mask_11 & mask_15 & mask_12 & mask_13 & (added_52 <= wide.constant(1, 1048576))
    added_53 = product_k_13 * product_18 - wide.constant(1) + product_k_5 * square_4
    difference_18 = wide.constant(1) - added_53 / (wide.constant(105) * square_2 * added_51)
    product_42 = product_22 * (wide.constant(4) + wide.constant(3) * difference_8)
    ratio_17 = (wide.constant(1) + product_k_10 * square_3 + product_26) / (product_13 * added_51)
    difference_19 = difference_18 + product_42 / (square_k * added_51) - ratio_17
    ratio_18 = added_51 * wide.blur(difference_19, added_52) / product_k_3
    best_4 = wide.best(best_3, wide.where(mask_20, -ratio_18, wide.of([np.nan])))
    exp_2 = wide.exp(best_4)
    best_5 = wide.best(wide.best(wide.best(power * exp / gamma, exp_2), exp_2), exp_2)
    best_6 = wide.best(wide.best(wide.best(best_5, exp_2), exp_2), exp_2)
    best_7 = wide.best(best_6, exp_2)
    mask_21 = wide.isnan(k) | (mu < wide.constant(0)) | wide.isnan(mu) | wide.isnan(loc)
    if "value" in call.want:
        checked = wide.void(wide.where(mask, best_7, wide.constant(0)), mask_21)
        results["value"] = checked
    if "grad mu" in call.want:
        mask_22 = wide.equal(difference, wide.constant(0))
        product_43 = mu * gamma
        best_8 = wide.best(difference * power * exp / product_43, difference * exp_2 / mu)
        best_9 = wide.best(wide.where(mask_22, wide.constant(0), best_8) - best_7, -((loc - k + mu) * power * exp / product_43))
        mask_23 = ~mask_22
        ratio_19 = wide.constant(1, 4) * difference_7 / square_k
        added_54 = wide.constant(4725) - wide.constant(904680) * k + wide.constant(720135360) * square_2
        difference_20 = added_54 + wide.constant(46645312) * square_k - wide.constant(629801280) * product_12
        square_10 = square_2 ** 2
        magnitude_3 = wide.absolute(difference_20 / (wide.constant(29030400) * square_10))
        added_55 = wide.constant(282660) * k - wide.constant(945) + wide.constant(4761711360) * product_33
        difference_21 = added_55 - wide.constant(8200751040) * square_2 - wide.constant(26354272) * square_k
        square_11 = product_33 ** 2
        ratio_20 = (difference_21 + wide.constant(871125888) * product_12) / (wide.constant(116121600) * square_11)
        added_56 = magnitude_3 + wide.absolute(-ratio_20)
        mask_24 = mask_8 & mask_loc & mask_k & mask_9 & mask_23 & mask_10 & mask_11 & mask_12 & mask_13 & (wide.absolute(ratio_19) <= wide.constant(1, 8)) & (added_56 <= wide.constant(1, 1048576))
        exp_3 = wide.exp(-(wide.constant(1) / product_k_3))
        added_57 = wide.constant(45) - wide.constant(2156) * k + wide.constant(9720) * square_k
        added_58 = wide.constant(1) - ratio_19 + added_57 / (wide.constant(1440) * square_2)
        difference_22 = wide.constant(1616) * k - wide.constant(15) - wide.constant(35448) * square_k
        ratio_21 = (difference_22 + wide.constant(77760) * product_12) / (wide.constant(5760) * square_6)
        product_44 = wide.constant(2) * exp_3 * wide.blur(added_58 - ratio_21, added_56)
        sqrt = wide.sqrt(wide.constant(2))
        sqrt_k = wide.sqrt(k)
        sqrt_2 = wide.sqrt(wide.pi())
        product_45 = sqrt * k * sqrt_k * sqrt_2
        chosen_4 = wide.where(mask_24, product_44 / product_45, wide.of([np.nan]))
        difference_23 = product_k - wide.constant(1)
        mask_25 = wide.absolute(difference_23 / product_30) <= wide.constant(1, 8)
        product_46 = wide.constant(1, 2) * difference_8
        magnitude_4 = wide.absolute(-(product_46 * (difference_8 - wide.constant(2)) / k))
        added_59 = -wide.constant(35) + wide.constant(9380) * k + -(wide.constant(43999200) * product_33)
        added_60 = added_59 + -(wide.constant(143834400) * square_2) + -(wide.constant(763161) * square_k)
        added_61 = added_60 + wide.constant(20964798) * product_12 + -(wide.constant(8400) * square_k * product_22)
        added_62 = -(wide.constant(12186720) * square_2 * product_22) + wide.constant(525) * k * square_3
        added_63 = added_62 + wide.constant(11067840) * product_33 * product_18
        added_64 = added_63 + wide.constant(8845200) * product_33 * square_4
        added_65 = added_64 + -(wide.constant(3795120) * square_2 * product_18)
        square_12 = product_18 ** 2
        added_66 = added_65 + wide.constant(8505) * product_33 * square_12 + -(wide.constant(87570) * square_k * square_3)
        square_13 = square_4 ** 2
        product_47 = square_13 * difference_8
        added_67 = added_66 + wide.constant(226800) * product_33 * product_47
        added_68 = wide.constant(2012850) * product_33 * square_13 + -(wide.constant(3150) * square_k * square_4)
        added_69 = added_68 + -(wide.constant(2222640) * product_33 * square_3)
        added_70 = added_69 + -(wide.constant(8629740) * square_2 * square_4)
        added_71 = added_70 + wide.constant(3749823) * product_12 * square_3
        product_48 = wide.constant(14175) * square_2 * square_13
        added_72 = added_71 + -product_48 + wide.constant(9450) * product_12 * square_5
        product_49 = wide.constant(226800) * square_2 * product_31
        added_73 = -(wide.constant(1321110) * square_2 * square_5) + -product_49
        added_74 = added_73 + wide.constant(11907000) * product_33 * square_5
        added_75 = added_74 + -(wide.constant(37170360) * square_2 * square_3)
        added_76 = added_75 + wide.constant(5443200) * product_33 * product_22
        added_77 = added_76 + wide.constant(750960) * product_12 * product_22
        added_78 = added_77 + wide.constant(7348320) * product_33 * product_31
        added_79 = added_78 + wide.constant(75600) * product_12 * product_18
        added_80 = added_72 + wide.constant(395010) * product_12 * square_4 + added_79
        ratio_22 = (added_61 + added_67 + added_80) / (wide.constant(32659200) * square_11)
        added_81 = wide.constant(175) + -(wide.constant(29190) * k) + -(wide.constant(740880) * square_2)
        added_82 = added_81 + wide.constant(1249941) * square_k + -(wide.constant(12390120) * product_12)
        product_50 = wide.constant(25200) * square_k
        added_83 = product_50 * product_22 + wide.constant(1512000) * square_2 * product_22
        added_84 = added_83 + -(wide.constant(2100) * k * square_3) + wide.constant(1995840) * square_2 * product_18
        added_85 = added_82 + (added_84 + wide.constant(187740) * square_k * square_3)
        added_86 = wide.constant(9450) * square_k * square_4 + wide.constant(1927800) * square_2 * square_4
        added_87 = added_86 + -(wide.constant(3046680) * product_12 * square_3)
        added_88 = added_87 + product_48 + -(wide.constant(18900) * product_12 * square_5)
        added_89 = -(wide.constant(565110) * product_12 * square_4) + wide.constant(1096200) * square_2 * square_5
        product_51 = wide.constant(1360800) * square_2
        added_90 = added_89 + product_49 + product_51 * square_3 + -(wide.constant(902160) * product_12 * product_22)
        added_91 = added_90 + -(wide.constant(151200) * product_12 * product_18)
        ratio_23 = (added_85 + (added_88 + added_91)) / (wide.constant(5443200) * square_10)
        added_92 = wide.absolute(-ratio_22) + wide.absolute(ratio_23)
        mask_26 = wide.equal(loc, wide.constant(-1)) & mask_k & mask_23 & mask_10 & mask_11 & mask_25 & mask_15 & mask_12 & mask_13 & (magnitude_4 <= wide.constant(1, 8)) & (added_92 <= wide.constant(1, 1048576))
        added_93 = wide.constant(5) - wide.constant(179) * k + wide.constant(300) * square_k
        difference_24 = added_93 + wide.constant(120) * square_k * product_22 - product_k_8 * square_3
        product_52 = wide.constant(180) * square_k * square_3
        added_94 = difference_24 + product_52 + wide.constant(45) * square_k * square_4
        added_95 = wide.constant(1) + added_94 / (wide.constant(360) * square_2)
        added_96 = -wide.constant(5) + wide.constant(447) * k + -(wide.constant(7254) * square_k)
        product_53 = wide.constant(360) * square_k
        added_97 = added_96 + wide.constant(3240) * product_12 + -(product_53 * product_22)
        added_98 = -(wide.constant(1611) * square_k * square_3) + -(wide.constant(135) * square_k * square_4)
        added_99 = added_98 + wide.constant(2700) * product_12 * square_3 + wide.constant(135) * product_12 * square_5
        added_100 = added_99 + wide.constant(2430) * product_12 * square_4 + wide.constant(2160) * product_12 * product_22
        added_101 = added_100 + wide.constant(1080) * product_12 * product_18
        ratio_24 = (added_97 + wide.constant(45) * k * square_3 + added_101) / (wide.constant(6480) * square_6)
        ratio_25 = (difference_23 + wide.constant(3) * k * square_3) / product_30
        product_54 = (difference_8 - wide.constant(1)) * exp_3 * wide.blur(added_95 - ratio_24 - ratio_25, added_92)
        chosen_5 = wide.where(mask_26, -(product_54 / product_45), wide.of([np.nan]))
        product_55 = wide.constant(360) * product_12
        mask_27 = wide.absolute(-(wide.constant(1) / product_55)) <= wide.constant(1, 8)
        magnitude_5 = wide.absolute(-(product_46 * (wide.constant(2) + difference_8) / k))
        added_102 = wide.constant(7) + -(wide.constant(6220800) * square_2) + -(wide.constant(163296000) * square_6 * square_5)
        added_103 = added_102 + wide.constant(14515200) * square_2 * product_22
        added_104 = -(wide.constant(31352832000) * square_6 * product_22) + wide.constant(4478976000) * square_6 * difference_8
        added_105 = added_104 + -(wide.constant(5040) * square_k * square_3) + wide.constant(10440493056000) * square_10 * product_18
        added_106 = wide.constant(235146240000) * square_10 * product_31 + -(wide.constant(20160) * square_k * difference_8)
        added_107 = added_106 + wide.constant(14108774400000) * square_10 * square_4
        added_108 = added_107 + wide.constant(2508226560000) * square_10 * square_5
        added_109 = -(wide.constant(18942336000) * square_6 * square_4) + wide.constant(7348320000) * square_10 * square_13
        added_110 = added_109 + wide.constant(1119744000) * square_6 * square_3
        added_111 = added_110 + wide.constant(32659200) * square_2 * square_3
        added_112 = added_111 + -(wide.constant(3265920000) * square_6 * product_18)
        added_113 = added_103 + (added_105 + product_51 * square_4) + (added_108 + added_112)
        ratio_26 = added_113 / (wide.constant(2821754880000) * square_6 ** 2)
        negated_4 = -wide.constant(7)
        added_114 = negated_4 + wide.constant(15552000) * square_2 + -(wide.constant(3023308800000) * square_10)
        added_115 = added_114 + wide.constant(408240000) * square_6 * square_5
        added_116 = added_115 + -(wide.constant(24192000) * square_2 * product_22)
        added_117 = added_116 + wide.constant(78382080000) * square_6 * product_22
        added_118 = -(wide.constant(22394880000) * square_6 * difference_8) + wide.constant(6300) * square_k * square_3
        negated_5 = -(wide.constant(52202465280000) * square_10 * product_18)
        added_119 = added_118 + negated_5 + -(wide.constant(2268000) * square_2 * square_4)
        added_120 = added_119 + -(wide.constant(1175731200000) * square_10 * product_31)
        added_121 = added_120 + product_50 * difference_8 + -(wide.constant(70039987200000) * square_10 * square_4)
        added_122 = -(wide.constant(12541132800000) * square_10 * square_5) + wide.constant(47355840000) * square_6 * square_4
        added_123 = added_122 + -(wide.constant(36741600000) * square_10 * square_13)
        added_124 = added_123 + -(wide.constant(5598720000) * square_6 * square_3)
        added_125 = added_124 + wide.constant(1040522112000000) * square_11 * square_13
        added_126 = added_125 + wide.constant(61725888000000) * square_11 * product_47
        added_127 = added_126 + wide.constant(1322697600000) * square_11 * square_12
        product_56 = wide.constant(30474952704000000) * square_11 * product_18
        added_128 = -(wide.constant(54432000) * square_2 * square_3) + product_56
        added_129 = added_128 + wide.constant(12093235200000) * square_10 * square_3
        added_130 = added_129 + wide.constant(26157667737600000) * square_11 * square_5
        added_131 = added_130 + wide.constant(7844478566400000) * square_11 * product_31
        added_132 = added_131 + wide.constant(5374771200000) * square_10 * product_22
        added_133 = added_132 + wide.constant(8164800000) * square_6 * product_18
        ratio_27 = (added_117 + added_121 + (added_127 + added_133)) / (wide.constant(5079158784000000) * (product_35 ** 2 * k))
        added_134 = wide.absolute(ratio_26) + wide.absolute(-ratio_27)
        mask_28 = mask_loc_2 & mask_k & mask_23 & mask_10 & mask_19 & mask_11 & mask_15 & mask_12 & mask_13 & mask_27 & (magnitude_5 <= wide.constant(1, 8)) & (added_134 <= wide.constant(1, 1048576))
        added_135 = product_52 - wide.constant(1) + wide.constant(720) * square_k * difference_8
        added_136 = negated_4 + wide.constant(1555200) * square_2 + wide.constant(40824000) * square_6 * square_5
        added_137 = added_136 + -(wide.constant(7257600) * square_2 * product_22)
        added_138 = added_137 + wide.constant(7838208000) * square_6 * product_22
        added_139 = wide.constant(3780) * square_k * square_3 + -(wide.constant(680400) * square_2 * square_4)
        added_140 = added_139 + wide.constant(15120) * square_k * difference_8
        added_141 = added_140 + wide.constant(4735584000) * square_6 * square_4
        added_142 = added_141 + -(wide.constant(16329600) * square_2 * square_3)
        added_143 = added_142 + wide.constant(816480000) * square_6 * product_18
        ratio_28 = (added_138 + added_143) / (wide.constant(1959552000) * (square_10 * k))
        added_144 = wide.constant(1) + wide.constant(345600) * square_2 * product_22
        added_145 = added_144 - product_53 * square_3 + wide.constant(32400) * square_2 * square_4
        difference_25 = added_145 - wide.constant(1440) * square_k * difference_8
        added_146 = difference_25 + wide.constant(777600) * square_2 * square_3
        added_147 = wide.constant(1) - added_135 / product_55 - ratio_28 + added_146 / (wide.constant(259200) * square_6)
        product_57 = sqrt_k * (wide.constant(1) + difference_8) * exp_3 * wide.blur(added_147, added_134)
        chosen_6 = wide.where(mask_28, -(product_57 / (sqrt * square_k * sqrt_2)), wide.of([np.nan]))
        best_10 = wide.best(wide.best(wide.best(best_9, chosen_4), chosen_5), chosen_6)
        weighted = wide.weighted(cotangent, wide.where(mask, best_10, wide.constant(0)))
        results["grad mu"] = wide.void(weighted, mask_21)
    return results


_poisson_pmf.with_alternatives = __poisson_pmf_with_alternatives
_poisson_pmf.report = rt.Report(
    rewrites=("log space", "series", "common denominator"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            6.0,
            0.3,
            0,
            worst_input={"k": 23.0, "mu": 0.8988948720406571, "loc": -1.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1822,
            2660.0,
            0.45,
            0,
            worst_input={"k": -1.0, "mu": 0.9998890449288167, "loc": -2.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            5.0,
            0.21,
            0,
            worst_input={"k": -1.0, "mu": 1.3993504, "loc": -28.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1053,
            1800.0,
            0.56,
            0,
            worst_input={"k": 3.0, "mu": 1.0001884, "loc": 2.0},
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            4.52,
            30,
            worst_input={"k": 0.0, "mu": 930.3611866204451, "loc": -118.0},
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            455,
            1.84e+19,
            4.92,
            30,
            worst_input={"k": 0.0, "mu": 930.3611866204451, "loc": -118.0},
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            2.75,
            21,
            worst_input={"k": 0.0, "mu": 84.316734, "loc": -214.0},
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            263,
            4290000000.0,
            3.37,
            22,
            worst_input={"k": 0.0, "mu": 84.316734, "loc": -214.0},
        ),
    ),
)
