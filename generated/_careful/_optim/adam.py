# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def adam(gradient: rt.Balls, average: rt.Balls, squares: rt.Balls, t: rt.Balls, learning_rate: rt.Balls, decay1: rt.Balls, decay2: rt.Balls, epsilon: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, cotangent_2: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value 0", "value 1", "grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        mask_decay1 = decay1 < wide.constant(0)
        mask_decay1_2 = decay1 > wide.constant(1)
    if call.want & {"value 0", "value 2", "grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        square_gradient = gradient ** 2
        difference_decay2 = wide.constant(1) - decay2
        added = decay2 * squares + square_gradient * difference_decay2
        mask_decay2 = decay2 < wide.constant(0)
        mask_squares = squares < wide.constant(0)
        mask_decay2_2 = decay2 > wide.constant(1)
    if call.want & {"value 0", "grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        plus_zero_decay1 = wide.plus_zero(decay1)
        power = wide.strict_power(plus_zero_decay1, t)
        difference = wide.constant(1) - power
        plus_zero_decay2 = wide.plus_zero(decay2)
        power_2 = wide.strict_power(plus_zero_decay2, t)
        difference_2 = wide.constant(1) - power_2
        sqrt = wide.sqrt(added / difference_2)
        added_2 = epsilon + sqrt
        mask_t = t < wide.constant(1)
        mask_epsilon = epsilon < wide.constant(0)
        mask_learning_rate = learning_rate < wide.constant(0)
    if call.want & {"value 0", "value 1", "grad gradient", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        difference_decay1 = wide.constant(1) - decay1
        added_3 = average * decay1 + gradient * difference_decay1
    if call.want & {"grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        mask = wide.equal(cotangent_2, wide.constant(0)) & wide.equal(cotangent_1, wide.constant(0)) & wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"value 0", "grad gradient", "grad average", "grad squares", "grad learning_rate", "grad epsilon"}:
        mask_t_2 = wide.isnan(t)
    if call.want & {"value 0", "grad gradient", "grad average", "grad learning_rate", "grad decay1"}:
        product = difference * added_2
    if call.want & {"value 0", "grad gradient", "grad squares", "grad epsilon"}:
        mask_2 = mask_decay2 | mask_t | mask_epsilon | mask_squares | mask_decay2_2 | mask_decay1 | mask_t_2 | mask_decay1_2 | mask_learning_rate
    if call.want & {"grad gradient", "grad squares", "grad decay2", "grad epsilon"}:
        square = added_2 ** 2
    if call.want & {"grad gradient", "grad average", "grad decay1", "grad epsilon"}:
        product_2 = cotangent_0 * learning_rate
    if call.want & {"grad gradient", "grad squares", "grad decay2"}:
        product_3 = wide.constant(1, 2) * cotangent_0 * learning_rate
        ratio = product_3 * added_3 / (difference_2 * difference * sqrt * square)
        added_4 = cotangent_2 + ratio
    if call.want & {"grad gradient", "grad average", "grad decay1"}:
        difference_3 = cotangent_1 - product_2 / product
    if call.want & {"grad decay1", "grad decay2"}:
        mask_3 = mask_decay2 | mask_t | mask_epsilon | mask_squares | mask_decay2_2 | mask_decay1 | mask_decay1_2 | mask_learning_rate
    if "value 0" in call.want:
        results["value 0"] = wide.void(-(learning_rate * added_3 / product), mask_2)
    if "value 1" in call.want:
        results["value 1"] = wide.void(added_3, mask_decay1 | mask_decay1_2)
    if "value 2" in call.want:
        checked = wide.void(added, mask_decay2 | mask_squares | mask_decay2_2)
        results["value 2"] = checked
    if "grad gradient" in call.want:
        product_4 = wide.constant(2) * gradient * difference_decay2 * added_4
        checked_2 = wide.void(product_4 + difference_decay1 * difference_3, mask_2)
        results["grad gradient"] = wide.cleared(checked_2, mask)
    if "grad average" in call.want:
        mask_4 = mask_decay2 | mask_t | mask_epsilon | wide.isnan(average) | mask_squares | mask_decay2_2 | mask_decay1 | mask_t_2 | mask_decay1_2 | mask_learning_rate
        cleared = wide.cleared(wide.void(decay1 * difference_3, mask_4), mask)
        results["grad average"] = cleared
    if "grad squares" in call.want:
        results["grad squares"] = wide.cleared(wide.void(decay2 * added_4, mask_2), mask)
    if "grad learning_rate" in call.want:
        mask_5 = mask_decay2 | mask_t | mask_epsilon | mask_squares | mask_decay2_2 | mask_decay1 | wide.isnan(learning_rate) | mask_t_2 | mask_decay1_2 | mask_learning_rate
        cleared_2 = wide.cleared(wide.void(-(cotangent_0 * added_3 / product), mask_5), mask)
        results["grad learning_rate"] = cleared_2
    if "grad decay1" in call.want:
        ratio_2 = product_2 * t * power * added_3 / (plus_zero_decay1 * difference ** 2 * added_2)
        difference_4 = average * difference_3 - ratio_2 - gradient * difference_3
        results["grad decay1"] = wide.cleared(wide.void(difference_4, mask_3), mask)
    if "grad decay2" in call.want:
        product_5 = plus_zero_decay2 * difference_2 ** 2 * difference * sqrt * square
        difference_5 = product_3 * t * power_2 * added_3 * added / product_5 - square_gradient * added_4
        cleared_3 = wide.cleared(wide.void(difference_5 + squares * added_4, mask_3), mask)
        results["grad decay2"] = cleared_3
    if "grad epsilon" in call.want:
        checked_3 = wide.void(product_2 * added_3 / (difference * square), mask_2)
        results["grad epsilon"] = wide.cleared(checked_3, mask)
    return results


def _adam_for_series(gradient: rt.Balls, average: rt.Balls, squares: rt.Balls, t: rt.Balls, learning_rate: rt.Balls, decay1: rt.Balls, decay2: rt.Balls, epsilon: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, cotangent_2: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value 0", "value 2", "grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        square_gradient = gradient ** 2
        difference_decay2 = wide.constant(1) - decay2
        added = decay2 * squares + square_gradient * difference_decay2
    if call.want & {"value 0", "value 1", "grad gradient", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        difference_decay1 = wide.constant(1) - decay1
        added_2 = average * decay1 + gradient * difference_decay1
    if call.want & {"value 0", "grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        power = wide.strict_power(decay1, t)
        difference = wide.constant(1) - power
        power_2 = wide.strict_power(decay2, t)
        difference_2 = wide.constant(1) - power_2
        sqrt = wide.sqrt(added / difference_2)
        added_3 = epsilon + sqrt
    if call.want & {"grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        mask_cotangent_0 = wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"value 0", "grad gradient", "grad average", "grad learning_rate", "grad decay1"}:
        product = difference * added_3
    if call.want & {"grad gradient", "grad average", "grad squares", "grad decay1", "grad decay2"}:
        mask = ~mask_cotangent_0
    if call.want & {"grad gradient", "grad average", "grad decay1", "grad epsilon"}:
        product_2 = cotangent_0 * learning_rate
    if call.want & {"grad gradient", "grad squares", "grad decay2", "grad epsilon"}:
        square = added_3 ** 2
    if call.want & {"grad gradient", "grad average", "grad decay1"}:
        mask_cotangent_1 = wide.equal(cotangent_1, wide.constant(0))
        mask_2 = mask | ~mask_cotangent_1
        chosen = wide.where(mask_cotangent_1, wide.constant(0), cotangent_1)
        chosen_2 = wide.where(mask_cotangent_0, wide.constant(0), -(product_2 / product))
        added_4 = chosen + chosen_2
    if call.want & {"grad gradient", "grad squares", "grad decay2"}:
        mask_cotangent_2 = wide.equal(cotangent_2, wide.constant(0))
        mask_3 = mask | ~mask_cotangent_2
        chosen_3 = wide.where(mask_cotangent_2, wide.constant(0), cotangent_2)
        product_3 = wide.constant(1, 2) * cotangent_0 * learning_rate
        ratio = product_3 * added_2 / (difference_2 * difference * sqrt * square)
        added_5 = chosen_3 + wide.where(mask_cotangent_0, wide.constant(0), ratio)
    if "value 0" in call.want:
        results["value 0"] = -(learning_rate * added_2 / product)
    if "value 1" in call.want:
        results["value 1"] = added_2
    if "value 2" in call.want:
        results["value 2"] = added
    if "grad gradient" in call.want:
        chosen_4 = wide.where(mask_2, difference_decay1 * added_4, wide.constant(0))
        product_4 = wide.constant(2) * gradient * difference_decay2 * added_5
        added_6 = chosen_4 + wide.where(mask_3, product_4, wide.constant(0))
        results["grad gradient"] = added_6
    if "grad average" in call.want:
        results["grad average"] = wide.where(mask_2, decay1 * added_4, wide.constant(0))
    if "grad squares" in call.want:
        results["grad squares"] = wide.where(mask_3, decay2 * added_5, wide.constant(0))
    if "grad learning_rate" in call.want:
        chosen_5 = wide.where(mask_cotangent_0, wide.constant(0), -(cotangent_0 * added_2 / product))
        results["grad learning_rate"] = chosen_5
    if "grad decay1" in call.want:
        ratio_2 = product_2 * t * power * added_2 / (decay1 * difference ** 2 * added_3)
        chosen_6 = wide.where(mask_2, average * added_4 - gradient * added_4, wide.constant(0))
        added_7 = wide.where(mask_cotangent_0, wide.constant(0), -ratio_2) + chosen_6
        results["grad decay1"] = added_7
    if "grad decay2" in call.want:
        ratio_3 = product_3 * t * power_2 * added_2 * added / (decay2 * difference_2 ** 2 * difference * sqrt * square)
        chosen_7 = wide.where(mask_3, squares * added_5 - square_gradient * added_5, wide.constant(0))
        added_8 = wide.where(mask_cotangent_0, wide.constant(0), ratio_3) + chosen_7
        results["grad decay2"] = added_8
    if "grad epsilon" in call.want:
        chosen_8 = wide.where(mask_cotangent_0, wide.constant(0), product_2 * added_2 / (difference * square))
        results["grad epsilon"] = chosen_8
    return results


def _adam_with_alternatives(gradient: rt.Balls, average: rt.Balls, squares: rt.Balls, t: rt.Balls, learning_rate: rt.Balls, decay1: rt.Balls, decay2: rt.Balls, epsilon: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, cotangent_2: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    if call.want & {"value 0", "value 1", "grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        mask_decay1 = decay1 < wide.constant(0)
        mask_decay1_2 = decay1 > wide.constant(1)
    if call.want & {"value 0", "value 2", "grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        product = decay2 * squares
        square_gradient = gradient ** 2
        difference_decay2 = wide.constant(1) - decay2
        added = product + square_gradient * difference_decay2
        mask_decay2 = decay2 < wide.constant(0)
        mask_squares = squares < wide.constant(0)
        mask_decay2_2 = decay2 > wide.constant(1)
    if call.want & {"value 0", "grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        plus_zero_decay1 = wide.plus_zero(decay1)
        power = wide.strict_power(plus_zero_decay1, t)
        difference = wide.constant(1) - power
        plus_zero_decay2 = wide.plus_zero(decay2)
        power_2 = wide.strict_power(plus_zero_decay2, t)
        difference_2 = wide.constant(1) - power_2
        sqrt = wide.sqrt(added / difference_2)
        added_2 = epsilon + sqrt
        mask_t = t < wide.constant(1)
        mask_epsilon = epsilon < wide.constant(0)
        mask_learning_rate = learning_rate < wide.constant(0)
    if call.want & {"value 0", "value 1", "grad gradient", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        product_2 = average * decay1
        difference_decay1 = wide.constant(1) - decay1
        added_3 = product_2 + gradient * difference_decay1
    if call.want & {"grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        mask_cotangent_1 = wide.equal(cotangent_1, wide.constant(0))
        mask = wide.equal(cotangent_2, wide.constant(0)) & mask_cotangent_1 & wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"value 0", "grad gradient", "grad average", "grad squares", "grad learning_rate", "grad epsilon"}:
        mask_t_2 = wide.isnan(t)
    if call.want & {"value 0", "grad gradient", "grad average", "grad learning_rate", "grad decay1"}:
        product_3 = difference * added_2
    if call.want & {"value 0", "grad gradient", "grad squares", "grad epsilon"}:
        mask_2 = mask_decay2 | mask_t | mask_epsilon | mask_squares | mask_decay2_2 | mask_decay1 | mask_t_2 | mask_decay1_2 | mask_learning_rate
    if call.want & {"grad gradient", "grad squares", "grad decay2", "grad epsilon"}:
        square = added_2 ** 2
    if call.want & {"grad gradient", "grad average", "grad decay1", "grad epsilon"}:
        product_4 = cotangent_0 * learning_rate
    if call.want & {"grad gradient", "grad squares", "grad decay2"}:
        product_5 = wide.constant(1, 2) * cotangent_0 * learning_rate
        ratio = product_5 * added_3 / (difference_2 * difference * sqrt * square)
        added_4 = cotangent_2 + ratio
    if call.want & {"grad gradient", "grad average", "grad decay1"}:
        difference_3 = cotangent_1 - product_4 / product_3
    if call.want & {"grad gradient", "grad decay1"}:
        product_gradient = wide.constant(2) * gradient
        square_decay2 = decay2 ** 2
        square_2 = square_gradient ** 2
        product_6 = square_gradient * gradient
        square_epsilon = epsilon ** 2
        product_7 = cotangent_1 * decay1
        product_8 = cotangent_0 * decay1
        product_9 = square_2 * gradient
        product_10 = square_decay2 * decay2
        square_squares = squares ** 2
        product_11 = cotangent_0 * decay2
        product_12 = average * cotangent_0 * decay1
        product_13 = square_epsilon * epsilon
        product_14 = product_11 * learning_rate
        product_decay2 = wide.constant(3) * decay2
    if call.want & {"grad decay1", "grad decay2"}:
        mask_3 = mask_decay2 | mask_t | mask_epsilon | mask_squares | mask_decay2_2 | mask_decay1 | mask_decay1_2 | mask_learning_rate
    if "value 0" in call.want:
        checked = wide.void(-(learning_rate * added_3 / product_3), mask_2)
        results["value 0"] = checked
    if "value 1" in call.want:
        results["value 1"] = wide.void(added_3, mask_decay1 | mask_decay1_2)
    if "value 2" in call.want:
        checked_2 = wide.void(added, mask_decay2 | mask_squares | mask_decay2_2)
        results["value 2"] = checked_2
    if "grad gradient" in call.want:
        added_5 = product_gradient * difference_decay2 * added_4 + difference_decay1 * difference_3
        product_15 = cotangent_1 * square_decay2
        product_16 = product_15 * square_2
        product_17 = wide.constant(8) * cotangent_2 * square_decay2 * product_6
        product_18 = product_17 * squares
        product_cotangent_2 = wide.constant(6) * cotangent_2
        product_19 = product_cotangent_2 * square_epsilon * product_6
        product_20 = wide.constant(12) * cotangent_2 * decay2
        product_21 = product_20 * square_epsilon * product_6
        product_cotangent_1 = wide.constant(3) * cotangent_1
        product_22 = product_cotangent_1 * square_epsilon * square_gradient
        added_6 = product_16 + -product_18 + product_19 + -product_21 + product_22
        product_cotangent_1_2 = wide.constant(2) * cotangent_1
        product_23 = product_cotangent_1_2 * decay1
        product_24 = product_23 * square_decay2 * square_gradient * squares
        product_25 = product_cotangent_1_2 * decay2
        product_26 = product_25 * square_gradient * squares
        product_27 = cotangent_0 * epsilon * square_gradient * learning_rate
        product_28 = product_cotangent_2 * square_decay2
        product_29 = product_28 * square_epsilon
        product_30 = product_29 * gradient * squares
        product_31 = product_cotangent_1 * decay1
        product_32 = product_31 * decay2
        product_33 = product_32 * square_epsilon
        product_34 = product_33 * squares
        added_7 = product_24 + product_26 + -product_27 + -product_30 + -product_34
        product_35 = product_7 * square_decay2
        product_36 = product_35 * square_2
        product_37 = product_8 * decay2
        product_38 = product_37 * epsilon * square_gradient * learning_rate
        product_39 = product_28 * product_9
        product_40 = product_25 * square_2
        product_cotangent_2_2 = wide.constant(4) * cotangent_2
        product_41 = product_cotangent_2_2 * product_10 * product_6 * squares
        product_42 = product_15 * square_squares
        added_8 = -product_38 + product_39 + -product_40 + product_41 + product_42
        product_43 = product_7 * square_2
        product_cotangent_0 = wide.constant(2) * cotangent_0
        product_44 = product_cotangent_0 * decay1
        product_45 = product_44 * decay2 * epsilon * learning_rate * squares
        product_46 = product_cotangent_1_2 * square_decay2 * square_gradient * squares
        product_47 = product_cotangent_2 * decay2
        product_48 = product_47 * product_9
        product_49 = product_35 * square_squares
        product_cotangent_2_3 = wide.constant(2) * cotangent_2
        product_50 = product_cotangent_2_3 * product_10
        product_51 = product_50 * product_9
        added_9 = product_45 + -product_46 + -product_48 + -product_49 + -product_51
        product_52 = product_11 * epsilon * square_gradient * learning_rate
        added_10 = added_6 + (added_7 + -product_36) + (added_8 + -product_43 + (added_9 + product_52))
        product_53 = product_12 * epsilon * gradient * learning_rate
        product_54 = product_47 * square_epsilon * gradient * squares
        product_55 = product_cotangent_2_3 * square_decay2 * gradient * square_squares
        product_56 = product_cotangent_1 * decay2
        product_57 = product_56 * square_epsilon
        product_58 = product_57 * squares
        product_59 = product_29 * product_6
        added_11 = product_53 + product_54 + product_55 + product_58 + product_59
        product_60 = product_cotangent_2_2 * decay2
        product_61 = product_60 * product_6 * squares
        product_62 = product_cotangent_2_3 * product_9
        product_63 = product_23 * decay2
        product_64 = product_63 * square_2
        product_65 = cotangent_1 * square_2
        product_66 = product_50 * gradient * square_squares
        added_12 = product_61 + product_62 + product_64 + product_65 + -product_66
        product_67 = product_12 * decay2
        product_68 = product_67 * epsilon * gradient * learning_rate
        product_69 = product_31 * square_epsilon * square_gradient
        product_70 = product_8 * epsilon * square_gradient * learning_rate
        product_71 = product_63 * square_gradient * squares
        product_72 = product_33 * square_gradient
        product_73 = product_cotangent_0 * decay2 * epsilon * learning_rate * squares
        added_13 = -product_69 + product_70 + -product_71 + product_72 + -product_73
        product_74 = product_57 * square_gradient
        product_75 = product_59 * power
        added_14 = -(product_52 * power_2) + product_75 * power_2 + -(product_58 * power_2)
        added_15 = added_14 + product_21 * power_2 + -(product_53 * power_2)
        added_16 = added_13 + -product_74 + (added_15 + product_30 * power_2)
        added_17 = added_10 + (added_11 + (added_12 + -product_68) + added_16)
        added_18 = -(product_55 * power) + -(product_26 * power) + -(product_54 * power_2)
        product_76 = product_22 * power
        product_77 = product_54 * power
        product_78 = product_72 * power
        product_79 = product_34 * power
        added_19 = -product_78 + -(product_59 * power_2) + -(product_79 * power_2)
        product_80 = product_30 * power
        added_20 = added_19 + product_76 * power_2 + -(product_41 * power) + -(product_80 * power_2)
        added_21 = product_74 * power_2 + product_18 * power + product_79 + -(product_61 * power)
        product_81 = product_21 * power
        added_22 = added_21 + -(product_81 * power_2) + -(product_45 * power_2)
        product_82 = product_19 * power
        added_23 = product_82 * power_2 + product_40 * power + product_49 * power
        added_24 = added_23 + product_46 * power + -(product_19 * power_2) + product_66 * power
        added_25 = added_18 + -product_76 + product_77 * power_2 + added_20 + (added_22 + added_24)
        added_26 = -(product_42 * power) + product_80 + -(product_65 * power)
        product_83 = product_69 * power
        product_84 = product_58 * power
        added_27 = product_51 * power + product_83 + product_73 * power_2 + -(product_64 * power)
        added_28 = added_26 + -(product_83 * power_2) + -product_84 + (added_27 + -(product_22 * power_2) + -product_75)
        added_29 = product_78 * power_2 + -(product_70 * power_2) + -(product_39 * power)
        product_85 = product_74 * power
        added_30 = added_29 + product_43 * power + product_68 * power_2 + product_85
        added_31 = product_34 * power_2 + -(product_85 * power_2) + product_84 * power_2
        added_32 = added_31 + -(product_16 * power) + product_81 + product_71 * power
        added_33 = added_17 + (added_25 + (added_28 + (added_30 + added_32)))
        added_34 = -(product_72 * power_2) + product_38 * power_2 + product_69 * power_2
        added_35 = -product_82 + -(product_24 * power) + product_48 * power + product_36 * power
        product_86 = product_32 * (epsilon * squares * power * power_2 * sqrt)
        added_36 = added_34 + -product_77 + -(product_62 * power) + (added_35 + product_27 * power_2 + -product_86)
        product_87 = product_7 * product_13
        product_88 = product_87 * power
        square_3 = power_2 ** 2
        product_89 = product_44 * square_epsilon * learning_rate * power_2 * sqrt
        product_90 = product_cotangent_2_3 * decay2 * product_13 * gradient
        product_91 = product_90 * power
        added_37 = product_88 * square_3 * sqrt + -product_89 + product_91 * sqrt
        product_92 = product_60 * product_13 * gradient
        product_93 = product_28 * epsilon
        product_94 = product_93 * product_6
        product_95 = product_94 * power
        added_38 = added_37 + -(product_92 * power * power_2 * sqrt) + -(product_95 * sqrt)
        product_96 = product_32 * epsilon
        product_97 = product_96 * squares
        added_39 = product_92 * power_2 * sqrt + product_91 * square_3 * sqrt
        product_98 = product_47 * epsilon
        product_99 = product_98 * gradient * squares
        added_40 = added_39 + -(product_99 * power * sqrt) + -(product_90 * square_3 * sqrt)
        product_100 = product_cotangent_2_3 * product_13 * gradient
        product_101 = product_100 * power
        product_102 = product_56 * epsilon
        product_103 = product_102 * square_gradient
        product_104 = product_103 * power
        added_41 = added_38 + product_97 * power_2 * sqrt + (added_40 + -(product_101 * sqrt) + product_104 * sqrt)
        product_105 = product_20 * epsilon * product_6
        product_106 = product_105 * power
        added_42 = -(product_90 * sqrt) + product_106 * sqrt + -(product_103 * sqrt)
        product_107 = product_cotangent_2 * epsilon * product_6
        product_108 = product_93 * gradient * squares
        product_109 = product_14 * squares
        added_43 = product_109 * power_2 * sqrt + product_100 * square_3 * sqrt
        product_110 = product_107 * power
        added_44 = added_43 + product_97 * power * sqrt + product_110 * power_2 * sqrt
        product_111 = product_67 * gradient * learning_rate
        added_45 = added_44 + -(product_99 * power_2 * sqrt) + -(product_111 * sqrt)
        added_46 = added_42 + product_107 * sqrt + -(product_108 * sqrt) + added_45
        product_112 = product_cotangent_2_2 * product_13 * gradient
        added_47 = -(product_87 * square_3 * sqrt) + -(product_112 * power_2 * sqrt)
        product_113 = product_32 * (epsilon * square_gradient * power * power_2 * sqrt)
        product_114 = product_23 * product_13
        added_48 = added_47 + product_113 + product_111 * power_2 * sqrt + -(product_114 * power * power_2 * sqrt)
        product_115 = product_102 * squares
        product_116 = product_cotangent_1_2 * product_13
        product_117 = product_31 * epsilon * square_gradient
        product_118 = product_117 * power
        product_119 = gradient * squares * power * power_2 * sqrt
        added_49 = -(product_116 * power_2 * sqrt) + product_118 * sqrt + product_98 * product_119
        product_120 = product_96 * square_gradient
        added_50 = added_49 + product_120 * sqrt + -(product_105 * sqrt) + product_108 * power * sqrt
        added_51 = added_36 + added_41 + (added_46 + (added_48 + product_115 * sqrt + added_50))
        product_121 = product_8 * square_epsilon * learning_rate
        product_122 = product_cotangent_1 * epsilon * square_gradient
        product_123 = product_122 * power
        added_52 = -(product_93 * product_119) + product_121 * sqrt + -(product_123 * sqrt)
        product_124 = product_37 * learning_rate * squares
        added_53 = product_112 * power * power_2 * sqrt + -(product_124 * power_2 * sqrt)
        product_125 = product_12 * gradient * learning_rate
        added_54 = added_53 + product_125 * sqrt + product_123 * power_2 * sqrt
        product_126 = cotangent_1 * product_13
        added_55 = added_54 + product_126 * square_3 * sqrt + product_105 * power_2 * sqrt
        added_56 = added_52 + -(product_110 * sqrt) + product_100 * sqrt + added_55
        added_57 = -(product_122 * power_2 * sqrt) + -(product_107 * power_2 * sqrt)
        added_58 = added_57 + product_108 * power_2 * sqrt + product_95 * power_2 * sqrt
        added_59 = added_58 + product_124 * sqrt + -(product_125 * power_2 * sqrt)
        product_127 = product_115 * power
        product_128 = product_cotangent_0 * square_epsilon * learning_rate * power_2
        added_60 = -(product_127 * sqrt) + -(product_106 * power_2 * sqrt) + product_128 * sqrt
        product_129 = product_126 * power
        added_61 = added_60 + product_103 * power_2 * sqrt + -(product_129 * sqrt)
        added_62 = added_56 + (added_59 + (added_61 + -(product_109 * sqrt)))
        added_63 = product_121 * square_3 * sqrt + -(product_97 * sqrt) + product_88 * sqrt
        added_64 = added_63 + -(product_118 * power_2 * sqrt) + product_94 * sqrt
        added_65 = -(product_120 * power * sqrt) + product_126 * sqrt + -(product_104 * power_2 * sqrt)
        added_66 = added_65 + product_99 * sqrt + -(product_87 * sqrt) + product_117 * power_2 * sqrt
        added_67 = -(product_101 * square_3 * sqrt) + -(product_115 * power_2 * sqrt)
        product_130 = cotangent_0 * square_epsilon * learning_rate
        added_68 = added_67 + -(product_130 * sqrt) + product_122 * sqrt + -(product_130 * square_3 * sqrt)
        added_69 = -(product_94 * power_2 * sqrt) + product_114 * power_2 * sqrt
        added_70 = added_69 + -(product_120 * power_2 * sqrt) + product_127 * power_2 * sqrt
        added_71 = added_70 + -(product_129 * square_3 * sqrt) + -(product_117 * sqrt)
        added_72 = added_68 + product_116 * power * power_2 * sqrt + added_71
        added_73 = added_33 + (added_51 + (added_62 + (added_64 + added_66 + added_72)))
        product_131 = wide.constant(3) * square_epsilon * square_gradient
        product_decay2_2 = wide.constant(2) * decay2
        product_132 = product_decay2 * square_epsilon
        product_133 = product_132 * squares
        added_74 = product_131 + square_2 + -(product_decay2_2 * square_2) + product_133
        product_134 = wide.constant(2) * square_decay2 * square_gradient * squares
        product_135 = product_132 * square_gradient
        added_75 = -product_134 + square_decay2 * square_2 + -product_135 + product_decay2_2 * square_gradient * squares
        added_76 = added_74 + square_decay2 * square_squares + (added_75 + product_135 * power_2)
        added_77 = -(product_131 * power_2) + -(product_133 * power_2) + -(wide.constant(2) * product_13 * power_2 * sqrt)
        added_78 = added_77 + product_13 * sqrt + product_13 * square_3 * sqrt
        product_136 = wide.constant(3) * epsilon * square_gradient
        product_137 = product_decay2 * epsilon
        product_138 = product_137 * squares
        added_79 = -(product_136 * power_2 * sqrt) + -(product_138 * power_2 * sqrt)
        product_139 = product_137 * square_gradient
        added_80 = added_79 + product_136 * sqrt + product_138 * sqrt + product_139 * power_2 * sqrt
        added_81 = added_76 + (added_78 + (added_80 + -(product_139 * sqrt)))
        best = wide.best(added_5, -(added_73 / (-difference * added_81)))
        results["grad gradient"] = wide.cleared(wide.void(best, mask_2), mask)
    if "grad average" in call.want:
        mask_4 = mask_decay2 | mask_t | mask_epsilon | wide.isnan(average) | mask_squares | mask_decay2_2 | mask_decay1 | mask_t_2 | mask_decay1_2 | mask_learning_rate
        cleared = wide.cleared(wide.void(decay1 * difference_3, mask_4), mask)
        results["grad average"] = cleared
    if "grad squares" in call.want:
        results["grad squares"] = wide.cleared(wide.void(decay2 * added_4, mask_2), mask)
    if "grad learning_rate" in call.want:
        mask_5 = mask_decay2 | mask_t | mask_epsilon | mask_squares | mask_decay2_2 | mask_decay1 | wide.isnan(learning_rate) | mask_t_2 | mask_decay1_2 | mask_learning_rate
        cleared_2 = wide.cleared(wide.void(-(cotangent_0 * added_3 / product_3), mask_5), mask)
        results["grad learning_rate"] = cleared_2
    if "grad decay1" in call.want:
        square_4 = difference ** 2
        product_140 = plus_zero_decay1 * square_4 * added_2
        difference_4 = average * difference_3 - product_4 * t * power * added_3 / product_140
        mask_6 = wide.absolute(product_2 / gradient) <= wide.constant(1, 8)
        log_decay1 = wide.log(decay1)
        exp = wide.exp(t * log_decay1)
        added_82 = square_gradient - decay2 * square_gradient + product
        product_141 = cotangent_0 * gradient * learning_rate * t
        sqrt_2 = wide.sqrt(wide.constant(1) - wide.exp(t * wide.log(decay2)))
        sqrt_3 = wide.sqrt(added_82)
        difference_5 = product_4 * sqrt_2 - cotangent_1 * sqrt_3 - cotangent_1 * epsilon * sqrt_2
        ratio_2 = product_141 * exp * sqrt_2 / (average * plus_zero_decay1 * difference_5)
        product_average = wide.constant(4) * average
        difference_6 = product_average * decay1 * t - wide.constant(4) * decay1 * gradient * t
        product_142 = decay1 * gradient
        product_143 = product_142 * exp
        product_144 = product_2 * exp
        added_83 = difference_6 - product_143 + product_144 + wide.constant(5) * gradient * t * exp
        product_145 = product_4 * wide.exp(wide.constant(4) * t * log_decay1) * added_83
        difference_7 = average - gradient
        product_146 = plus_zero_decay1 * difference_7 * difference_5
        difference_8 = wide.constant(3) * average * decay1 * t - wide.constant(3) * decay1 * gradient * t
        added_84 = difference_8 - product_143 + product_144 + wide.constant(4) * gradient * t * exp
        product_147 = product_4 * wide.exp(wide.constant(3) * t * log_decay1) * added_84
        added_85 = wide.absolute(product_145 * sqrt_2 / product_146) + wide.absolute(product_147 * sqrt_2 / product_146)
        mask_7 = (decay1 <= wide.constant(1, 8)) & mask_6 & (exp <= wide.constant(1, 8)) & (added_82 >= wide.constant(0)) & (wide.absolute(ratio_2) <= wide.constant(1, 8)) & (added_85 <= wide.constant(1, 1048576))
        added_86 = product_2 * t - product_142 * t - product_143 + product_144
        product_148 = product_4 * exp * (added_86 + product_gradient * t * exp)
        difference_9 = wide.constant(2) * average * decay1 * t - wide.constant(2) * decay1 * gradient * t
        added_87 = difference_9 - product_143 + product_144 + wide.constant(3) * gradient * t * exp
        product_149 = product_4 * wide.exp(wide.constant(2) * t * log_decay1) * added_87
        added_88 = wide.constant(1) + product_148 * sqrt_2 / product_146 + product_149 * sqrt_2 / product_146
        product_150 = product_4 * (product_2 + gradient * t - product_142) * exp
        blur = wide.blur(added_88 + product_150 * sqrt_2 / product_146, added_85)
        ratio_3 = difference_7 * difference_5 * blur / (sqrt_3 + epsilon * sqrt_2)
        best_2 = wide.best(difference_4 - gradient * difference_3, wide.where(mask_7, -ratio_3, wide.of([np.nan])))
        product_151 = product_12 * learning_rate
        added_89 = product_141 * difference_decay1 * power + product_151 * t * power
        difference_10 = added_89 - product_8 * gradient * learning_rate * difference
        difference_11 = difference_10 + product_151 * difference - average * cotangent_1 * decay1 * square_4 * added_2
        added_90 = difference_11 + product_7 * gradient * square_4 * added_2
        mask_t_3 = wide.equal(t, wide.constant(1))
        mask_gradient = gradient >= wide.constant(0)
        mask_8 = wide.absolute(average / gradient) <= wide.constant(1, 8)
        difference_learning_rate = learning_rate - wide.constant(1)
        mask_9 = wide.absolute(difference_learning_rate) <= wide.constant(1, 8)
        magnitude = wide.absolute(-(product_2 / (gradient * -difference_decay1)))
        product_152 = wide.constant(48) * decay2 * product_13 * square_2 * squares
        product_decay2_3 = wide.constant(5) * decay2
        product_153 = square_squares * squares
        added_91 = -product_152 + -(product_decay2_3 * product_13 * product_153)
        product_154 = wide.constant(240) * decay2 * square_epsilon * product_9 * squares
        product_155 = wide.constant(47) * decay2 * epsilon * square_gradient * product_153
        product_156 = wide.constant(25) * decay2 * square_epsilon * gradient * product_153
        added_92 = added_91 + -product_154 + -product_155 + -product_156 + -(wide.constant(35) * decay2 * product_6 * product_153)
        product_decay2_4 = wide.constant(64) * decay2
        square_5 = square_2 ** 2
        product_157 = square_5 * gradient
        product_decay2_5 = wide.constant(192) * decay2
        product_decay2_6 = wide.constant(120) * decay2
        added_93 = product_decay2_5 * epsilon * square_5 + product_decay2_6 * product_9 * square_squares
        square_6 = product_6 ** 2
        product_158 = square_6 * gradient
        added_94 = added_93 + product_decay2_5 * square_epsilon * product_158
        product_159 = product_decay2_6 * square_epsilon * product_6 * square_squares
        product_160 = wide.constant(24) * decay2 * product_13 * square_gradient
        added_95 = added_94 + product_159 + product_160 * square_squares + -(wide.constant(144) * decay2 * product_158 * squares)
        added_96 = added_92 + product_decay2_4 * product_157 + (added_95 + product_decay2_4 * product_13 * square_6)
        product_161 = wide.constant(216) * decay2 * epsilon * square_2 * square_squares
        product_162 = wide.constant(336) * decay2 * epsilon * square_6 * squares
        product_163 = wide.constant(8) * product_13 * square_gradient * square_squares
        added_97 = product_161 + -product_162 + product_163 * difference_learning_rate
        product_164 = wide.constant(192) * epsilon * square_5 * difference_learning_rate
        product_165 = wide.constant(64) * product_13 * square_6 * difference_learning_rate
        product_166 = wide.constant(96) * product_158 * squares * difference_learning_rate
        product_167 = wide.constant(32) * product_13 * square_2 * squares * difference_learning_rate
        added_98 = added_97 + product_164 + product_165 + -product_166 + -product_167
        product_168 = wide.constant(224) * epsilon * square_6 * squares * difference_learning_rate
        product_169 = wide.constant(40) * square_epsilon * product_6 * square_squares
        product_170 = wide.constant(160) * square_epsilon * product_9 * squares
        added_99 = -product_168 + product_169 * difference_learning_rate + -(product_170 * difference_learning_rate)
        product_171 = wide.constant(192) * square_epsilon * product_158 * difference_learning_rate
        product_172 = wide.constant(72) * epsilon * square_2 * square_squares * difference_learning_rate
        product_173 = wide.constant(64) * product_157 * difference_learning_rate
        product_174 = wide.constant(40) * product_9 * square_squares * difference_learning_rate
        added_100 = added_99 + product_171 + product_172 + product_173 + product_174
        product_175 = wide.constant(1, 128) * product_10 * squares * (added_96 + (added_98 + added_100))
        added_101 = epsilon + gradient
        square_7 = added_101 ** 2
        magnitude_2 = wide.absolute(-(product_175 / (product_158 * square_7 ** 2)))
        product_decay2_7 = wide.constant(16) * decay2
        product_176 = product_decay2_7 * epsilon
        product_decay2_8 = wide.constant(4) * decay2
        product_177 = product_decay2_8 * square_epsilon * square_gradient * squares
        added_102 = product_176 * product_9 + -product_177 + -(product_176 * product_6 * squares)
        product_decay2_9 = wide.constant(8) * decay2
        added_103 = added_102 + decay2 * square_epsilon * square_squares + product_decay2_9 * square_6
        added_104 = added_103 + -(wide.constant(12) * decay2 * square_2 * squares)
        product_178 = product_decay2_8 * epsilon
        added_105 = product_decay2_3 * square_gradient * square_squares + product_decay2_9 * square_epsilon * square_2
        product_179 = wide.constant(2) * square_epsilon * square_gradient * squares
        product_180 = wide.constant(6) * square_2 * squares * difference_learning_rate
        added_106 = added_105 + -(product_179 * difference_learning_rate) + -product_180
        product_181 = wide.constant(8) * epsilon * product_6 * squares * difference_learning_rate
        product_182 = wide.constant(16) * epsilon * product_9 * difference_learning_rate
        added_107 = added_106 + -product_181 + product_182 + wide.constant(8) * square_6 * difference_learning_rate
        product_183 = wide.constant(8) * square_epsilon * square_2 * difference_learning_rate
        added_108 = added_104 + product_178 * gradient * square_squares + (added_107 + product_183)
        product_184 = wide.constant(1, 16) * square_decay2 * squares * added_108
        magnitude_3 = wide.absolute(-(product_184 / (product_9 * (square_7 * added_101))))
        added_109 = magnitude_2 + magnitude_3
        mask_10 = mask_t_3 & mask_gradient & (decay2 <= wide.constant(1, 8)) & mask_cotangent_1 & wide.equal(cotangent_0, wide.constant(1)) & (product / square_gradient <= wide.constant(1, 8)) & mask_8 & mask_9 & (magnitude <= wide.constant(1, 8)) & (added_109 <= wide.constant(1, 1048576))
        added_110 = product_178 * square_gradient + product_decay2_8 * product_6
        difference_12 = added_110 - decay2 * epsilon * squares - product_decay2 * gradient * squares
        added_111 = difference_12 + wide.constant(4) * product_6 * difference_learning_rate
        product_185 = wide.constant(4) * epsilon * square_gradient * difference_learning_rate
        product_186 = wide.constant(1, 8) * decay2 * squares * (added_111 + product_185)
        product_187 = wide.constant(2) * square_gradient * difference_learning_rate
        product_188 = wide.constant(2) * epsilon * gradient * difference_learning_rate
        product_189 = wide.constant(1, 2) * (product_187 - product + product_188)
        added_112 = wide.constant(1) - product_186 / (product_6 * square_7) + product_189 / (gradient * added_101)
        ratio_4 = average * wide.blur(added_112, added_109) / (added_101 * (decay1 - wide.constant(1)) ** 2)
        best_3 = wide.best(wide.best(best_2, -(added_90 / product_140)), wide.where(mask_10, -ratio_4, wide.of([np.nan])))
        difference_decay1_2 = decay1 - wide.constant(1, 2)
        mask_11 = wide.absolute(wide.constant(2) * difference_decay1_2) <= wide.constant(1, 8)
        difference_squares = squares - wide.constant(1, 2)
        mask_12 = wide.absolute(wide.constant(2) * difference_squares) <= wide.constant(1, 8)
        negated = -difference_decay2
        product_190 = square_gradient * negated
        mask_13 = -(wide.constant(1, 2) * decay2 / product_190) <= wide.constant(1, 8)
        ratio_5 = wide.constant(1, 2) * cotangent_1 * gradient / (cotangent_0 * wide.plus_zero(learning_rate))
        product_191 = wide.constant(1, 8) * average * cotangent_0 * learning_rate
        added_113 = wide.constant(32) * square_epsilon * square_gradient + product_176 * gradient
        product_192 = wide.constant(16) * square_decay2
        added_114 = added_113 + wide.constant(3) * square_decay2 + -(product_192 * epsilon * gradient)
        added_115 = added_114 + -(product_decay2_4 * square_epsilon * square_gradient)
        product_193 = wide.constant(32) * square_decay2
        added_116 = added_115 + product_193 * square_epsilon * square_gradient
        product_194 = wide.constant(384) * square_decay2
        square_8 = difference_decay1_2 ** 2
        added_117 = added_116 + product_194 * square_2 * square_8 + product_193 * square_gradient * difference_decay1_2
        product_decay2_10 = wide.constant(256) * decay2
        product_195 = product_decay2_10 * epsilon * product_6 * difference_decay1_2
        negated_2 = -(product_decay2_7 * square_gradient * difference_squares)
        added_118 = product_195 + negated_2 + product_192 * square_gradient * difference_squares
        added_119 = added_118 + -(wide.constant(768) * decay2 * square_2 * square_8)
        product_196 = wide.constant(128) * epsilon * product_6 * difference_decay1_2
        added_120 = added_119 + wide.constant(384) * square_2 * square_8 + -product_196
        product_197 = wide.constant(32) * decay2 * square_gradient * difference_decay1_2
        product_198 = wide.constant(128) * square_decay2 * epsilon * product_6 * difference_decay1_2
        product_199 = product_191 * (added_117 + (added_120 + -product_197 + -product_198))
        added_121 = cotangent_1 * square_gradient + product_average * cotangent_0 * learning_rate
        ratio_6 = product_199 / (square_2 * (decay2 - wide.constant(1)) ** 2 * added_121)
        product_200 = wide.constant(1, 32) * average * cotangent_0 * learning_rate
        product_201 = wide.constant(96) * product_10 * square_epsilon * square_gradient
        added_122 = product_201 + product_193 * epsilon * gradient + wide.constant(5) * product_10
        product_202 = wide.constant(128) * product_10
        added_123 = wide.constant(128) * product_13 * product_6 + product_194 * product_13 * product_6
        added_124 = added_123 + -(wide.constant(32) * product_10 * epsilon * gradient)
        product_decay2_11 = wide.constant(384) * decay2
        added_125 = added_124 + -(product_decay2_11 * product_13 * product_6)
        product_203 = wide.constant(96) * decay2 * square_epsilon * square_gradient
        added_126 = added_122 + -(product_202 * product_13 * product_6) + (added_125 + product_203)
        product_204 = wide.constant(192) * square_decay2 * square_epsilon * square_gradient
        negated_3 = -(wide.constant(768) * square_decay2 * square_2 * square_8)
        added_127 = -product_204 + negated_3 + wide.constant(384) * product_10 * square_2 * square_8
        product_205 = wide.constant(4608) * decay2 * epsilon * product_9 * square_8
        product_206 = wide.constant(48) * square_decay2 * square_gradient
        added_128 = added_127 + -product_205 + -(product_206 * difference_decay1_2)
        product_207 = square_8 * difference_decay1_2
        product_208 = wide.constant(4096) * product_10 * square_6 * product_207
        added_129 = wide.constant(1536) * epsilon * product_9 * square_8 + product_208
        product_209 = wide.constant(48) * product_10 * square_gradient
        product_210 = wide.constant(1536) * product_10 * epsilon * product_9 * square_8
        added_130 = added_129 + product_209 * difference_decay1_2 + -product_210
        product_211 = wide.constant(4608) * square_decay2 * epsilon * product_9
        negated_4 = -(product_202 * epsilon * product_6 * difference_squares)
        product_212 = product_decay2_10 * square_2 * difference_decay1_2 * difference_squares
        product_213 = wide.constant(256) * square_decay2 * epsilon * product_6 * difference_squares
        added_131 = product_211 * square_8 + negated_4 + product_212 + product_213
        added_132 = -(product_206 * difference_squares) + product_decay2_11 * square_2 * square_8
        added_133 = added_132 + -(wide.constant(4096) * square_6 * product_207)
        product_214 = wide.constant(128) * decay2 * epsilon * product_6 * difference_squares
        added_134 = added_133 + product_209 * difference_squares + -product_214
        product_215 = wide.constant(512) * product_10 * square_epsilon * square_2
        product_216 = wide.constant(512) * square_decay2
        product_217 = product_216 * square_2 * difference_decay1_2 * difference_squares
        product_218 = wide.constant(1536) * decay2 * square_epsilon * square_2 * difference_decay1_2
        added_135 = product_215 * difference_decay1_2 + -product_217 + product_218
        product_219 = wide.constant(256) * product_10
        product_220 = product_219 * square_2 * difference_decay1_2 * difference_squares
        product_221 = wide.constant(12288) * square_decay2 * square_6 * product_207
        negated_5 = -(product_219 * epsilon * product_6 * difference_decay1_2)
        added_136 = wide.constant(12288) * decay2 * square_6 * product_207 + negated_5
        added_137 = added_136 + product_216 * epsilon * product_6 * difference_decay1_2
        product_222 = wide.constant(512) * square_epsilon * square_2 * difference_decay1_2
        product_223 = wide.constant(1536) * square_decay2 * square_epsilon * square_2
        added_138 = added_137 + -product_222 + -(product_223 * difference_decay1_2)
        added_139 = added_131 + added_134 + (added_135 + product_220 + -product_221 + added_138)
        added_140 = added_126 + (added_128 + (added_130 + -product_195)) + added_139
        ratio_7 = product_200 * added_140 / (square_6 * (negated ** 2 * negated) * added_121)
        added_141 = wide.absolute(ratio_6) + wide.absolute(ratio_7)
        mask_14 = mask_t_3 & mask_gradient & mask_8 & (wide.absolute(epsilon / gradient) <= wide.constant(1, 8)) & mask_11 & mask_12 & mask_13 & (wide.absolute(-ratio_5) <= wide.constant(1, 8)) & (added_141 <= wide.constant(1, 1048576))
        product_cotangent_0_2 = wide.constant(4) * cotangent_0
        product_224 = product_cotangent_0_2 * decay2 * epsilon * gradient * learning_rate
        difference_13 = cotangent_1 * product_6 - product_224 - cotangent_1 * decay2 * product_6
        product_225 = product_cotangent_0_2 * epsilon * gradient * learning_rate
        product_cotangent_0_3 = wide.constant(16) * cotangent_0
        product_226 = product_cotangent_0_3 * decay2 * square_gradient * learning_rate
        added_142 = difference_13 + product_14 + product_225 + product_226 * difference_decay1_2
        product_227 = product_cotangent_0_3 * square_gradient * learning_rate * difference_decay1_2
        ratio_8 = average * (added_142 - product_227) / (product_190 * added_121)
        product_228 = added_121 * wide.blur(wide.constant(1) + ratio_8, added_141)
        chosen = wide.where(mask_14, -(product_228 / gradient), wide.of([np.nan]))
        cleared_3 = wide.cleared(wide.void(wide.best(best_3, chosen), mask_3), mask)
        results["grad decay1"] = cleared_3
    if "grad decay2" in call.want:
        product_229 = plus_zero_decay2 * difference_2 ** 2 * difference * sqrt * square
        difference_14 = product_5 * t * power_2 * added_3 * added / product_229 - square_gradient * added_4
        cleared_4 = wide.cleared(wide.void(difference_14 + squares * added_4, mask_3), mask)
        results["grad decay2"] = cleared_4
    if "grad epsilon" in call.want:
        checked_3 = wide.void(product_4 * added_3 / (difference * square), mask_2)
        results["grad epsilon"] = wide.cleared(checked_3, mask)
    return results


adam.for_series = _adam_for_series
adam.with_alternatives = _adam_with_alternatives
adam.report = rt.Report(
    rewrites=("common denominator", "series", "expm1"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            30.0,
            0.33,
            0,
            worst_input={
                "gradient": -0.3806362963070255,
                "average": 0.3806362898939182,
                "squares": 3.155718236997166,
                "t": 4.510920859129624e+35,
                "learning_rate": 4.510920859129624e+35,
                "decay1": 0.5011168598162795,
                "decay2": 0.5011168598162797,
                "epsilon": 1.2025770092844967,
                "cotangent_0": 0.0,
                "cotangent_1": 1.0,
                "cotangent_2": 0.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            461.0,
            0.37,
            0,
            worst_input={
                "gradient": 0.8427709922403473,
                "average": 7.068047484267366,
                "squares": 0.8246160379595882,
                "t": 1.0,
                "learning_rate": 2.415972690762511,
                "decay1": 0.0011919146245462382,
                "decay2": 0.0330259122128561,
                "epsilon": 0.25333247031034434,
                "cotangent_0": 0.42196627443248436,
                "cotangent_1": 0.9156680369393012,
                "cotangent_2": 1.9368826556403602,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            1620000.0,
            0.35,
            0,
            worst_input={
                "gradient": 6.2152724,
                "average": -6.2152753,
                "squares": 3.4227793,
                "t": 3.0,
                "learning_rate": 3.0436933,
                "decay1": 0.49999997,
                "decay2": 0.0013912116,
                "epsilon": 3.7576478,
                "cotangent_0": 0.0,
                "cotangent_1": 0.0,
                "cotangent_2": 1.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            11600.0,
            0.4,
            0,
            worst_input={
                "gradient": -2.2317312,
                "average": -3.0206065,
                "squares": 1.209996,
                "t": 1.0,
                "learning_rate": 3.6754954,
                "decay1": 0.057434913,
                "decay2": 0.6466911,
                "epsilon": 0.24494864,
                "cotangent_0": -0.6610409,
                "cotangent_1": -0.88049245,
                "cotangent_2": 0.4388569,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            1.79,
            32,
            worst_input={
                "gradient": -5.805161744693544e+237,
                "average": 6.767665479965138e-295,
                "squares": 1.480742307395964e+211,
                "t": 5.057303016675403e+186,
                "learning_rate": 2.5746401833793796e+303,
                "decay1": 7.566024688727948e-92,
                "decay2": 2.1289823078314597e-188,
                "epsilon": 3.227137388394599e+270,
                "cotangent_0": -0.968008891365791,
                "cotangent_1": -1.247712796205246,
                "cotangent_2": -0.6558871057737403,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            3.67,
            81,
            worst_input={
                "gradient": 6.798666784171195e-299,
                "average": 8.290095341122978e+148,
                "squares": 4.001413304954153e+113,
                "t": 3.3629988429490117e+289,
                "learning_rate": 1.8263690119492424e+258,
                "decay1": 4.1005604744149756e-18,
                "decay2": 2.525479845712219e-05,
                "epsilon": 64532.15609136973,
                "cotangent_0": -0.2764762132099959,
                "cotangent_1": 0.4642966312419864,
                "cotangent_2": 0.36399599478886147,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            1.18,
            21,
            worst_input={
                "gradient": 9.527056e+34,
                "average": 199385170.0,
                "squares": 4825445700000000.0,
                "t": 7.240581e+36,
                "learning_rate": 6.707797e+28,
                "decay1": 1.06527724e-10,
                "decay2": 3.166118e-29,
                "epsilon": 3.0885958e+25,
                "cotangent_0": 1.1464264,
                "cotangent_1": 1.5898275,
                "cotangent_2": 0.96752214,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            2.2,
            44,
            worst_input={
                "gradient": -6.9174533e+16,
                "average": 19134128000.0,
                "squares": 2.7722147e-09,
                "t": 1.7690208e+26,
                "learning_rate": 4.675295e+25,
                "decay1": 1.4690745e-31,
                "decay2": 1.1203439e-14,
                "epsilon": 2.8992244e+36,
                "cotangent_0": -0.69886833,
                "cotangent_1": -0.26782286,
                "cotangent_2": -0.4419973,
            },
        ),
    ),
    careful_share=0.076,
)
