# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


def adadelta(gradient: rt.Balls, squares: rt.Balls, step_squares: rt.Balls, learning_rate: rt.Balls, decay: rt.Balls, epsilon: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, cotangent_2: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = decay * squares
    square_gradient = gradient ** 2
    difference_decay = wide.constant(1) - decay
    product_2 = square_gradient * difference_decay
    mask_decay = decay < wide.constant(0)
    mask_squares = squares < wide.constant(0)
    mask_decay_2 = decay > wide.constant(1)
    if call.want & {"value 0", "value 2", "grad gradient", "grad squares", "grad step_squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        added = epsilon + step_squares
        added_2 = epsilon + product + product_2
        mask_step_squares = step_squares < wide.constant(0)
        mask_epsilon = epsilon < wide.constant(0)
    if call.want & {"value 0", "grad gradient", "grad squares", "grad step_squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        sqrt = wide.sqrt(added)
        sqrt_2 = wide.sqrt(added_2)
        mask_learning_rate = learning_rate < wide.constant(0)
    if call.want & {"value 0", "grad gradient", "grad squares", "grad step_squares", "grad decay", "grad epsilon"}:
        mask = mask_decay | mask_step_squares | mask_epsilon | mask_squares | mask_decay_2 | mask_learning_rate
    if call.want & {"grad gradient", "grad squares", "grad step_squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        mask_2 = wide.equal(cotangent_2, wide.constant(0)) & wide.equal(cotangent_1, wide.constant(0)) & wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"grad gradient", "grad squares", "grad step_squares", "grad decay", "grad epsilon"}:
        product_cotangent_0 = wide.constant(1, 2) * cotangent_0
    if call.want & {"grad gradient", "grad squares", "grad step_squares", "grad decay"}:
        product_3 = cotangent_2 * square_gradient
        product_4 = product_3 * difference_decay
        product_5 = product_cotangent_0 * gradient * learning_rate
    if call.want & {"grad gradient", "grad squares", "grad decay", "grad epsilon"}:
        square = added_2 ** 2
        product_6 = added_2 * sqrt_2
    if call.want & {"grad gradient", "grad squares", "grad decay"}:
        added_3 = cotangent_1 - product_4 * added / square + product_5 * sqrt / product_6
    if call.want & {"grad step_squares", "grad epsilon"}:
        product_7 = wide.plus_zero(sqrt) * sqrt_2
    if "value 0" in call.want:
        checked = wide.void(-(gradient * learning_rate * sqrt / sqrt_2), mask)
        results["value 0"] = checked
    if "value 1" in call.want:
        checked_2 = wide.void(product + product_2, mask_decay | mask_squares | mask_decay_2)
        results["value 1"] = checked_2
    if "value 2" in call.want:
        mask_3 = mask_decay | mask_step_squares | mask_epsilon | mask_squares | mask_decay_2
        checked_3 = wide.void(decay * step_squares + product_2 * added / added_2, mask_3)
        results["value 2"] = checked_3
    if "grad gradient" in call.want:
        product_8 = wide.constant(2) * cotangent_2 * gradient * difference_decay
        difference = product_8 * added / added_2 - cotangent_0 * learning_rate * sqrt / sqrt_2
        added_4 = difference + wide.constant(2) * gradient * difference_decay * added_3
        results["grad gradient"] = wide.cleared(wide.void(added_4, mask), mask_2)
    if "grad squares" in call.want:
        results["grad squares"] = wide.cleared(wide.void(decay * added_3, mask), mask_2)
    if "grad step_squares" in call.want:
        difference_2 = cotangent_2 * decay + product_4 / added_2 - product_5 / product_7
        results["grad step_squares"] = wide.cleared(wide.void(difference_2, mask), mask_2)
    if "grad learning_rate" in call.want:
        mask_4 = mask_decay | mask_step_squares | mask_epsilon | mask_squares | mask_decay_2 | wide.isnan(learning_rate) | mask_learning_rate
        checked_4 = wide.void(-(cotangent_0 * gradient * sqrt / sqrt_2), mask_4)
        results["grad learning_rate"] = wide.cleared(checked_4, mask_2)
    if "grad decay" in call.want:
        difference_3 = cotangent_2 * step_squares - product_3 * added / added_2 - square_gradient * added_3
        cleared = wide.cleared(wide.void(difference_3 + squares * added_3, mask), mask_2)
        results["grad decay"] = cleared
    if "grad epsilon" in call.want:
        product_9 = cotangent_2 * gradient * difference_decay
        product_10 = product_cotangent_0 * learning_rate
        added_5 = product_9 / added_2 - product_9 * added / square + product_10 * sqrt / product_6
        checked_5 = wide.void(gradient * (added_5 - product_10 / product_7), mask)
        results["grad epsilon"] = wide.cleared(checked_5, mask_2)
    return results


def _adadelta_for_series(gradient: rt.Balls, squares: rt.Balls, step_squares: rt.Balls, learning_rate: rt.Balls, decay: rt.Balls, epsilon: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, cotangent_2: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = decay * squares
    square_gradient = gradient ** 2
    difference_decay = wide.constant(1) - decay
    product_2 = square_gradient * difference_decay
    if call.want & {"value 0", "value 2", "grad gradient", "grad squares", "grad step_squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        added = epsilon + step_squares
        added_2 = epsilon + product + product_2
    if call.want & {"value 0", "grad gradient", "grad squares", "grad step_squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        sqrt = wide.sqrt(added)
        sqrt_2 = wide.sqrt(added_2)
    if call.want & {"grad gradient", "grad squares", "grad step_squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        mask_cotangent_0 = wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"grad gradient", "grad squares", "grad step_squares", "grad decay", "grad epsilon"}:
        mask_cotangent_2 = wide.equal(cotangent_2, wide.constant(0))
        mask = ~mask_cotangent_0
        mask_2 = ~mask_cotangent_2
        mask_3 = mask | mask_2
        product_3 = cotangent_2 * square_gradient
        product_4 = product_3 * difference_decay
        product_5 = wide.constant(1, 2) * cotangent_0 * gradient * learning_rate
    if call.want & {"grad gradient", "grad squares", "grad decay", "grad epsilon"}:
        chosen = wide.where(mask_cotangent_2, wide.constant(0), -(product_4 * added / added_2 ** 2))
        chosen_2 = wide.where(mask_cotangent_0, wide.constant(0), product_5 * sqrt / (added_2 * sqrt_2))
    if call.want & {"grad gradient", "grad squares", "grad decay"}:
        mask_cotangent_1 = wide.equal(cotangent_1, wide.constant(0))
        mask_4 = mask | mask_2 | ~mask_cotangent_1
        chosen_3 = wide.where(mask_cotangent_1, wide.constant(0), cotangent_1)
        added_3 = chosen_3 + wide.where(mask_3, chosen + chosen_2, wide.constant(0))
    if call.want & {"grad step_squares", "grad epsilon"}:
        chosen_4 = wide.where(mask_cotangent_2, wide.constant(0), product_4 / added_2)
        chosen_5 = wide.where(mask_cotangent_0, wide.constant(0), -(product_5 / (sqrt * sqrt_2)))
    if "value 0" in call.want:
        results["value 0"] = -(gradient * learning_rate * sqrt / sqrt_2)
    if "value 1" in call.want:
        results["value 1"] = product + product_2
    if "value 2" in call.want:
        results["value 2"] = decay * step_squares + product_2 * added / added_2
    if "grad gradient" in call.want:
        product_6 = wide.constant(2) * cotangent_2 * gradient * difference_decay
        chosen_6 = wide.where(mask_cotangent_2, wide.constant(0), product_6 * added / added_2)
        chosen_7 = wide.where(mask_cotangent_0, wide.constant(0), -(cotangent_0 * learning_rate * sqrt / sqrt_2))
        chosen_8 = wide.where(mask_4, wide.constant(2) * gradient * difference_decay * added_3, wide.constant(0))
        results["grad gradient"] = chosen_6 + chosen_7 + chosen_8
    if "grad squares" in call.want:
        results["grad squares"] = wide.where(mask_4, decay * added_3, wide.constant(0))
    if "grad step_squares" in call.want:
        chosen_9 = wide.where(mask_cotangent_2, wide.constant(0), cotangent_2 * decay)
        chosen_10 = wide.where(mask_3, chosen_4 + chosen_5, wide.constant(0))
        results["grad step_squares"] = chosen_9 + chosen_10
    if "grad learning_rate" in call.want:
        chosen_11 = wide.where(mask_cotangent_0, wide.constant(0), -(cotangent_0 * gradient * sqrt / sqrt_2))
        results["grad learning_rate"] = chosen_11
    if "grad decay" in call.want:
        chosen_12 = wide.where(mask_cotangent_2, wide.constant(0), cotangent_2 * step_squares)
        chosen_13 = wide.where(mask_cotangent_2, wide.constant(0), product_3 * added / added_2)
        chosen_14 = wide.where(mask_4, square_gradient * added_3, wide.constant(0))
        chosen_15 = wide.where(mask_4, squares * added_3 - chosen_13 - chosen_14, wide.constant(0))
        results["grad decay"] = chosen_12 + chosen_15
    if "grad epsilon" in call.want:
        chosen_16 = wide.where(mask_3, chosen_4 + chosen + chosen_5 + chosen_2, wide.constant(0))
        results["grad epsilon"] = chosen_16
    return results


def _adadelta_with_alternatives(gradient: rt.Balls, squares: rt.Balls, step_squares: rt.Balls, learning_rate: rt.Balls, decay: rt.Balls, epsilon: rt.Balls, cotangent_0: rt.Balls, cotangent_1: rt.Balls, cotangent_2: rt.Balls, *, call: rt.Call, wide: rt.Arithmetic) -> dict[str, rt.Balls]:
    results = {}
    product = decay * squares
    square_gradient = gradient ** 2
    difference_decay = wide.constant(1) - decay
    product_2 = square_gradient * difference_decay
    mask_decay = decay < wide.constant(0)
    mask_squares = squares < wide.constant(0)
    mask_decay_2 = decay > wide.constant(1)
    if call.want & {"value 0", "value 2", "grad gradient", "grad squares", "grad step_squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        added = epsilon + step_squares
        added_2 = epsilon + product + product_2
        mask_step_squares = step_squares < wide.constant(0)
        mask_epsilon = epsilon < wide.constant(0)
    if call.want & {"value 0", "grad gradient", "grad squares", "grad step_squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        sqrt = wide.sqrt(added)
        sqrt_2 = wide.sqrt(added_2)
        mask_learning_rate = learning_rate < wide.constant(0)
    if call.want & {"value 0", "grad gradient", "grad squares", "grad step_squares", "grad decay", "grad epsilon"}:
        mask = mask_decay | mask_step_squares | mask_epsilon | mask_squares | mask_decay_2 | mask_learning_rate
    if call.want & {"grad gradient", "grad squares", "grad step_squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        mask_cotangent_2 = wide.equal(cotangent_2, wide.constant(0))
        mask_cotangent_1 = wide.equal(cotangent_1, wide.constant(0))
        mask_2 = mask_cotangent_2 & mask_cotangent_1 & wide.equal(cotangent_0, wide.constant(0))
    if call.want & {"grad gradient", "grad squares", "grad step_squares", "grad decay", "grad epsilon"}:
        product_cotangent_0 = wide.constant(1, 2) * cotangent_0
    if call.want & {"grad gradient", "grad squares", "grad step_squares", "grad decay"}:
        product_3 = cotangent_2 * square_gradient
        product_4 = product_3 * difference_decay
        product_5 = product_cotangent_0 * gradient * learning_rate
    if call.want & {"grad gradient", "grad squares", "grad decay", "grad epsilon"}:
        square = added_2 ** 2
        product_6 = added_2 * sqrt_2
    if call.want & {"grad gradient", "grad decay", "grad epsilon"}:
        product_cotangent_2 = wide.constant(2) * cotangent_2
    if call.want & {"grad gradient", "grad squares", "grad decay"}:
        ratio = product_5 * sqrt / product_6
        added_3 = cotangent_1 - product_4 * added / square + ratio
    if call.want & {"grad gradient", "grad epsilon"}:
        product_7 = product_cotangent_2 * gradient * difference_decay
        product_8 = cotangent_0 * learning_rate
    if call.want & {"grad gradient", "grad decay"}:
        square_decay = decay ** 2
        square_squares = squares ** 2
        product_9 = cotangent_0 * decay
        square_epsilon = epsilon ** 2
        product_10 = cotangent_0 * epsilon
        product_11 = wide.constant(2) * cotangent_0 * decay
        product_cotangent_1 = wide.constant(2) * cotangent_1
        square_2 = square_gradient ** 2
        product_12 = square_2 * gradient
        product_13 = square_decay * decay
        product_cotangent_1_2 = wide.constant(4) * cotangent_1
        product_14 = square_gradient * gradient
        product_15 = product_cotangent_1_2 * epsilon
        product_16 = product_cotangent_2 * square_decay
        product_17 = product_cotangent_2 * epsilon
        product_cotangent_1_3 = wide.constant(6) * cotangent_1
        product_18 = product_cotangent_1_3 * square_decay
        product_19 = product_cotangent_1_2 * decay
        product_20 = product_cotangent_1 * square_epsilon
        product_21 = product_cotangent_1 * square_decay
        product_cotangent_1_4 = wide.constant(8) * cotangent_1
        product_22 = product_cotangent_1_4 * decay
        product_23 = product_22 * epsilon
        product_24 = product_19 * epsilon
        product_25 = product_cotangent_2 * square_epsilon
        product_26 = decay * square_gradient
        product_27 = (product_26 - epsilon - square_gradient - product) ** 2 * sqrt_2
    if call.want & {"grad step_squares", "grad epsilon"}:
        plus_zero = wide.plus_zero(sqrt)
        product_28 = plus_zero * sqrt_2
    if call.want & {"grad decay", "grad epsilon"}:
        product_29 = product_cotangent_0 * learning_rate
    if "value 0" in call.want:
        checked = wide.void(-(gradient * learning_rate * sqrt / sqrt_2), mask)
        results["value 0"] = checked
    if "value 1" in call.want:
        checked_2 = wide.void(product + product_2, mask_decay | mask_squares | mask_decay_2)
        results["value 1"] = checked_2
    if "value 2" in call.want:
        mask_3 = mask_decay | mask_step_squares | mask_epsilon | mask_squares | mask_decay_2
        checked_3 = wide.void(decay * step_squares + product_2 * added / added_2, mask_3)
        results["value 2"] = checked_3
    if "grad gradient" in call.want:
        added_4 = product_7 * added / added_2 - product_8 * sqrt / sqrt_2 + wide.constant(2) * gradient * difference_decay * added_3
        product_30 = cotangent_0 * square_decay
        product_31 = product_9 * epsilon * square_gradient * learning_rate * sqrt
        added_5 = product_30 * learning_rate * square_squares * sqrt + -product_31
        added_6 = added_5 + cotangent_0 * square_epsilon * learning_rate * sqrt
        added_7 = added_6 + product_10 * square_gradient * learning_rate * sqrt
        added_8 = added_7 + product_11 * epsilon * learning_rate * squares * sqrt
        product_32 = product_30 * square_gradient * learning_rate * squares * sqrt
        product_33 = product_9 * square_gradient * learning_rate * squares * sqrt
        product_34 = product_cotangent_1 * decay * square_epsilon * gradient * sqrt_2
        added_9 = product_34 + -(product_cotangent_1 * product_12 * sqrt_2)
        product_35 = product_cotangent_2 * decay
        added_10 = added_9 + product_35 * square_epsilon * gradient * sqrt_2
        product_36 = product_cotangent_1 * product_13
        added_11 = added_10 + product_36 * gradient * square_squares * sqrt_2
        product_37 = product_cotangent_1_2 * square_decay * epsilon
        added_12 = added_11 + -(product_37 * product_14 * sqrt_2) + -(product_15 * product_14 * sqrt_2)
        added_13 = added_12 + product_37 * gradient * squares * sqrt_2 + product_16 * epsilon * gradient * squares * sqrt_2
        added_14 = -(product_17 * gradient * step_squares * sqrt_2) + -(product_18 * product_12 * sqrt_2)
        added_15 = added_14 + product_36 * product_12 * sqrt_2 + product_16 * gradient * squares * step_squares * sqrt_2
        added_16 = added_15 + -(product_19 * product_14 * squares * sqrt_2) + -(product_20 * gradient * sqrt_2)
        added_17 = added_16 + -(product_21 * gradient * square_squares * sqrt_2)
        added_18 = added_17 + product_cotangent_1_3 * decay * product_12 * sqrt_2
        product_38 = product_cotangent_1_2 * product_13 * product_14 * squares
        product_39 = product_cotangent_1_4 * square_decay * product_14 * squares
        product_40 = product_35 * epsilon * gradient
        added_19 = -(product_38 * sqrt_2) + product_39 * sqrt_2 + -(product_40 * squares * sqrt_2)
        added_20 = added_19 + product_23 * product_14 * sqrt_2 + -(product_24 * gradient * squares * sqrt_2)
        negated = -(product_35 * gradient * squares * step_squares * sqrt_2)
        added_21 = added_20 + negated + -(product_25 * gradient * sqrt_2) + product_40 * step_squares * sqrt_2
        added_22 = added_8 + -product_32 + product_33 + added_13 + (added_18 + added_21)
        checked_4 = wide.void(wide.best(added_4, -(added_22 / product_27)), mask)
        results["grad gradient"] = wide.cleared(checked_4, mask_2)
    if "grad squares" in call.want:
        results["grad squares"] = wide.cleared(wide.void(decay * added_3, mask), mask_2)
    if "grad step_squares" in call.want:
        difference = cotangent_2 * decay + product_4 / added_2 - product_5 / product_28
        results["grad step_squares"] = wide.cleared(wide.void(difference, mask), mask_2)
    if "grad learning_rate" in call.want:
        mask_4 = mask_decay | mask_step_squares | mask_epsilon | mask_squares | mask_decay_2 | wide.isnan(learning_rate) | mask_learning_rate
        checked_5 = wide.void(-(cotangent_0 * gradient * sqrt / sqrt_2), mask_4)
        results["grad learning_rate"] = wide.cleared(checked_5, mask_2)
    if "grad decay" in call.want:
        product_41 = cotangent_2 * step_squares
        ratio_2 = product_3 * added / added_2
        added_23 = product_41 - ratio_2 - square_gradient * added_3 + squares * added_3
        ratio_3 = cotangent_2 * square_2 * difference_decay * added / square
        difference_2 = product_41 + ratio_3 - ratio_2 - product_3 * squares * difference_decay * added / square
        added_24 = cotangent_1 + ratio
        added_25 = difference_2 - square_gradient * added_24 + squares * added_24
        product_42 = cotangent_2 * epsilon
        ratio_4 = product_42 / cotangent_1
        magnitude = wide.absolute(product_29 * wide.sqrt(epsilon) / cotangent_1)
        square_3 = square_epsilon ** 2
        product_43 = square_epsilon * epsilon
        added_26 = wide.absolute(square_3) + wide.absolute(-product_43)
        mask_5 = wide.equal(decay, wide.constant(0)) & wide.equal(step_squares, wide.constant(0)) & wide.equal(squares, wide.constant(1)) & wide.equal(gradient, wide.constant(1)) & (epsilon <= wide.constant(1, 8)) & (wide.absolute(ratio_4) <= wide.constant(1, 8)) & (wide.absolute(-ratio_4) <= wide.constant(1, 8)) & (magnitude <= wide.constant(1, 8)) & (added_26 <= wide.constant(1, 1048576))
        blur = wide.blur(wide.constant(1) - epsilon + square_epsilon, added_26)
        chosen = wide.where(mask_5, -(product_42 * blur), wide.of([np.nan]))
        product_44 = product_9 * gradient * learning_rate * square_squares * sqrt
        added_27 = product_44 + product_9 * product_12 * learning_rate * sqrt
        added_28 = added_27 + product_10 * gradient * learning_rate * squares * sqrt
        product_45 = cotangent_0 * product_14 * learning_rate * squares * sqrt
        negated_2 = -(product_11 * product_14 * learning_rate * squares * sqrt)
        added_29 = negated_2 + -(product_10 * product_14 * learning_rate * sqrt)
        added_30 = added_29 + -(cotangent_0 * product_12 * learning_rate * sqrt)
        added_31 = added_30 + -(product_20 * square_gradient * sqrt_2) + product_19 * square_gradient * square_squares * sqrt_2
        product_cotangent_2_2 = wide.constant(4) * cotangent_2
        product_46 = product_cotangent_2_2 * decay
        product_47 = product_46 * epsilon
        product_48 = product_cotangent_2_2 * square_decay * square_gradient * squares
        added_32 = -(product_47 * square_gradient * step_squares * sqrt_2) + -(product_48 * step_squares * sqrt_2)
        added_33 = added_32 + -(product_22 * square_2 * squares * sqrt_2) + product_20 * squares * sqrt_2
        product_49 = product_17 * square_gradient
        added_34 = -(product_49 * squares * sqrt_2) + product_24 * square_2 * sqrt_2
        added_35 = added_34 + -(product_23 * square_gradient * squares * sqrt_2)
        added_36 = added_35 + product_16 * square_squares * step_squares * sqrt_2
        product_50 = product_cotangent_2 * square_gradient * squares * step_squares
        added_37 = added_28 + product_45 + added_31 + (added_33 + (added_36 + -(product_50 * sqrt_2)))
        added_38 = product_15 * square_gradient * squares * sqrt_2 + product_24 * square_squares * sqrt_2
        added_39 = added_38 + product_47 * squares * step_squares * sqrt_2 + product_18 * square_2 * squares * sqrt_2
        negated_3 = -(product_18 * square_gradient * square_squares * sqrt_2)
        product_51 = product_46 * square_gradient * squares * step_squares * sqrt_2
        added_40 = -(product_15 * square_2 * sqrt_2) + negated_3 + product_51
        added_41 = added_40 + product_49 * step_squares * sqrt_2 + -(product_25 * square_gradient * sqrt_2)
        added_42 = product_cotangent_1 * square_2 * squares * sqrt_2 + -(product_46 * square_2 * step_squares * sqrt_2)
        square_4 = product_14 ** 2
        added_43 = added_42 + -(product_cotangent_1 * square_4 * sqrt_2) + product_25 * step_squares * sqrt_2
        added_44 = product_16 * square_2 * step_squares * sqrt_2 + -(product_21 * square_4 * sqrt_2)
        product_52 = square_squares * squares
        added_45 = added_44 + product_19 * square_4 * sqrt_2 + product_21 * product_52 * sqrt_2
        added_46 = added_45 + product_cotangent_2 * square_2 * step_squares * sqrt_2
        product_53 = wide.constant(1, 2) * (added_37 + (added_39 + added_41 + (added_43 + added_46)))
        best = wide.best(wide.best(wide.best(added_23, added_25), chosen), product_53 / product_27)
        plus_zero_step_squares = wide.plus_zero(step_squares)
        ratio_5 = epsilon / (wide.plus_zero(decay) * wide.plus_zero(squares))
        added_47 = square_gradient - product_26 + product
        product_54 = wide.constant(3) * square_decay
        added_48 = -(product_54 * square_2 * step_squares) + -(product_54 * square_4)
        square_step_squares = step_squares ** 2
        product_55 = wide.constant(15) * square_gradient * square_step_squares
        product_decay = wide.constant(3) * decay
        added_49 = added_48 + -product_55 + -(product_decay * square_2 * squares)
        product_56 = wide.constant(6) * square_decay
        added_50 = -(wide.constant(3) * square_2 * step_squares) + product_decay * square_4
        added_51 = added_50 + -(product_54 * square_gradient * square_squares)
        product_decay_2 = wide.constant(6) * decay
        added_52 = added_51 + product_13 * square_4 + product_decay_2 * square_2 * step_squares
        product_decay_3 = wide.constant(15) * decay
        added_53 = product_decay_3 * square_gradient * square_step_squares + product_56 * square_gradient * squares * step_squares
        product_57 = product_decay_2 * square_gradient
        added_54 = added_53 + -(product_57 * squares * step_squares) + -(product_13 * product_52)
        product_58 = wide.constant(3) * product_13
        added_55 = -(product_58 * square_2 * squares) + -(product_decay_3 * squares * square_step_squares)
        product_59 = square_step_squares * step_squares
        added_56 = added_55 + wide.constant(35) * product_59 + -square_4 + -(product_54 * square_squares * step_squares)
        added_57 = added_54 + product_58 * square_gradient * square_squares + added_56
        added_58 = added_49 + product_56 * square_2 * squares + added_52 + added_57
        difference_3 = product_26 - square_gradient - product
        square_5 = difference_3 ** 2
        product_60 = plus_zero_step_squares ** 2 * plus_zero_step_squares * (square_5 * difference_3)
        ratio_6 = wide.constant(1, 16) * product_43 * added_58 / product_60
        square_6 = square_decay ** 2
        product_61 = wide.constant(5) * square_6
        square_7 = square_2 ** 2
        product_decay_4 = wide.constant(20) * decay
        added_59 = -(product_61 * square_7) + -(product_decay_4 * square_4 * squares)
        product_62 = wide.constant(60) * product_13
        product_63 = wide.constant(36) * product_13
        product_64 = product_63 * square_gradient * square_squares * step_squares
        added_60 = added_59 + -(product_62 * square_4 * squares) + product_64
        added_61 = added_60 + -(product_63 * square_2 * squares * step_squares)
        product_65 = wide.constant(30) * square_decay
        product_66 = wide.constant(36) * square_decay
        product_67 = product_66 * square_gradient * square_squares * step_squares
        added_62 = added_61 + -(product_65 * square_7) + -product_67 + -(wide.constant(12) * square_4 * step_squares)
        product_68 = wide.constant(12) * product_13
        added_63 = -(wide.constant(5) * square_7) + product_68 * square_4 * step_squares
        product_decay_5 = wide.constant(140) * decay
        product_decay_6 = wide.constant(60) * decay
        product_69 = product_decay_6 * square_gradient * squares * square_step_squares
        added_64 = added_63 + -(product_decay_5 * squares * product_59) + -product_69
        product_decay_7 = wide.constant(36) * decay
        product_70 = product_65 * square_2
        added_65 = product_decay_7 * square_4 * step_squares + -(product_70 * square_squares)
        product_71 = wide.constant(60) * square_decay
        product_72 = product_71 * square_gradient * squares * square_step_squares
        product_73 = wide.constant(72) * square_decay * square_2 * squares * step_squares
        added_66 = added_65 + product_72 + product_73 + product_62 * square_2 * square_squares
        product_74 = wide.constant(20) * square_6
        added_67 = -(wide.constant(140) * square_gradient * product_59) + product_74 * square_4 * squares
        square_8 = square_step_squares ** 2
        added_68 = added_67 + wide.constant(315) * square_8 + -(wide.constant(30) * square_2 * square_step_squares)
        added_69 = product_74 * square_gradient * product_52 + -(product_66 * square_4 * step_squares)
        added_70 = added_69 + -(product_61 * square_squares ** 2) + -(product_70 * square_step_squares)
        product_75 = wide.constant(20) * product_13
        added_71 = -(product_65 * square_squares * square_step_squares) + product_71 * square_4 * squares
        added_72 = added_71 + product_decay_6 * square_2 * square_step_squares
        negated_4 = -(wide.constant(30) * square_6 * square_2 * square_squares)
        added_73 = product_decay_4 * square_7 + product_decay_5 * square_gradient * product_59
        added_74 = added_73 + -(product_68 * product_52 * step_squares) + -(product_75 * square_gradient * product_52)
        added_75 = added_74 + -(product_decay_7 * square_2 * squares * step_squares)
        added_76 = added_68 + (added_70 + product_75 * square_7) + (added_72 + negated_4 + added_75)
        product_76 = wide.constant(1, 128) * square_3 * (added_62 + (added_64 + added_66) + added_76)
        added_77 = wide.absolute(ratio_6) + wide.absolute(product_76 / (square_8 * square_5 ** 2))
        mask_6 = mask_cotangent_2 & mask_cotangent_1 & (epsilon / plus_zero_step_squares <= wide.constant(1, 8)) & (ratio_5 <= wide.constant(1, 8)) & (added_47 >= wide.constant(0)) & (added_77 <= wide.constant(1, 1048576))
        product_77 = product_5 * wide.sqrt(step_squares) * (square_gradient - squares)
        difference_4 = wide.constant(3) * step_squares + product_26 - square_gradient
        ratio_7 = wide.constant(1, 2) * epsilon * (difference_4 - product) / (plus_zero_step_squares * difference_3)
        product_78 = wide.constant(2) * square_decay * square_gradient * squares
        added_78 = -square_2 + -(square_decay * square_2) + product_78 + -(square_decay * square_squares)
        product_decay_8 = wide.constant(2) * decay
        added_79 = -(product_decay_8 * square_gradient * squares) + wide.constant(15) * square_step_squares
        added_80 = added_79 + product_57 * step_squares + -(wide.constant(6) * square_gradient * step_squares)
        added_81 = added_78 + -(product_decay_2 * squares * step_squares) + (added_80 + product_decay_8 * square_2)
        ratio_8 = wide.constant(1, 8) * square_epsilon * added_81 / (square_step_squares * square_5)
        blur_2 = wide.blur(wide.constant(1) + ratio_7 + ratio_8, added_77)
        ratio_9 = product_77 * blur_2 / (difference_3 * wide.sqrt(added_47))
        best_2 = wide.best(best, wide.where(mask_6, ratio_9, wide.of([np.nan])))
        results["grad decay"] = wide.cleared(wide.void(best_2, mask), mask_2)
    if "grad epsilon" in call.want:
        product_79 = cotangent_2 * gradient * difference_decay
        added_82 = product_79 / added_2 - product_79 * added / square + product_29 * sqrt / product_6
        product_80 = wide.constant(1, 2) * (product - step_squares + product_2)
        product_81 = product_80 * (product_7 * sqrt * sqrt_2 - product_8 * added_2)
        best_3 = wide.best(added_82 - product_29 / product_28, product_81 / (plus_zero * square * sqrt_2))
        results["grad epsilon"] = wide.cleared(wide.void(gradient * best_3, mask), mask_2)
    return results


adadelta.for_series = _adadelta_for_series
adadelta.with_alternatives = _adadelta_with_alternatives
adadelta.report = rt.Report(
    rewrites=("common denominator", "differences", "series"),
    accuracy=(
        rt.Accuracy(
            "value",
            "float64",
            1824,
            3.0,
            0.3,
            0,
            worst_input={
                "gradient": 0.9849627066080663,
                "squares": 1.0385413894838496,
                "step_squares": 0.9187182188295085,
                "learning_rate": 0.996814656469184,
                "decay": 0.8872135498661533,
                "epsilon": 0.21761028678529276,
                "cotangent_0": -1.8859235799567502,
                "cotangent_1": -0.3126851646480078,
                "cotangent_2": 1.681872638424839,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            1824,
            514.0,
            0.44,
            0,
            worst_input={
                "gradient": -2.6275814247126448,
                "squares": 0.2694926732753658,
                "step_squares": 2.4930662206713805,
                "learning_rate": 1.471767062088901,
                "decay": 0.303147460431036,
                "epsilon": 0.20124816922538527,
                "cotangent_0": 0.715825984960309,
                "cotangent_1": -0.3372096853277452,
                "cotangent_2": -0.3970555942821915,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            1056,
            2.0,
            0.32,
            0,
            worst_input={
                "gradient": 1.9486494,
                "squares": 0.18085162,
                "step_squares": 1.6138949,
                "learning_rate": 1.3596735,
                "decay": 0.04664466,
                "epsilon": 0.21297053,
                "cotangent_0": 0.86959094,
                "cotangent_1": 1.8340747,
                "cotangent_2": -0.3119291,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            1056,
            2940.0,
            0.49,
            0,
            worst_input={
                "gradient": -83.3146,
                "squares": 149887060000.0,
                "step_squares": 149887070000.0,
                "learning_rate": 3.2421616e-05,
                "decay": 0.99994427,
                "epsilon": 144822270000.0,
                "cotangent_0": 0.4722763,
                "cotangent_1": 1.884802,
                "cotangent_2": -0.8477784,
            },
        ),
    ),
    as_written=(
        rt.Accuracy(
            "value",
            "float64",
            456,
            1.84e+19,
            4.68,
            56,
            worst_input={
                "gradient": -3.2913238771550054e+252,
                "squares": 8.493116374834742e-128,
                "step_squares": 2.545617228485465e+118,
                "learning_rate": 1.0712197952218681e+151,
                "decay": 2.162266654345026e-149,
                "epsilon": 1.973273569585244e-83,
                "cotangent_0": -0.48541568310192784,
                "cotangent_1": 1.3269339805319047,
                "cotangent_2": 1.5334554586127862,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float64",
            456,
            1.84e+19,
            8.39,
            117,
            worst_input={
                "gradient": -3.2913238771550054e+252,
                "squares": 8.493116374834742e-128,
                "step_squares": 2.545617228485465e+118,
                "learning_rate": 1.0712197952218681e+151,
                "decay": 2.162266654345026e-149,
                "epsilon": 1.973273569585244e-83,
                "cotangent_0": -0.48541568310192784,
                "cotangent_1": 1.3269339805319047,
                "cotangent_2": 1.5334554586127862,
            },
        ),
        rt.Accuracy(
            "value",
            "float32",
            264,
            4290000000.0,
            1.84,
            24,
            worst_input={
                "gradient": -1.7399438e+25,
                "squares": 3.317782e+19,
                "step_squares": 4.9641896e-27,
                "learning_rate": 6.0729964e-26,
                "decay": 8.664523e-37,
                "epsilon": 1789.5521,
                "cotangent_0": 0.0,
                "cotangent_1": 1.0,
                "cotangent_2": 0.0,
            },
        ),
        rt.Accuracy(
            "gradient",
            "float32",
            264,
            4290000000.0,
            3.61,
            53,
            worst_input={
                "gradient": -1349958.6,
                "squares": 1.7497364e+21,
                "step_squares": 1.07744305e+33,
                "learning_rate": 1570632.5,
                "decay": 2.0795281e-30,
                "epsilon": 0.00068489945,
                "cotangent_0": 0.40407956,
                "cotangent_1": -0.91367674,
                "cotangent_2": 0.39346448,
            },
        ),
    ),
    careful_share=0.069,
)
