# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "adadelta",
        (
            rt.Argument("gradient"),
            rt.Argument("squares", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("step_squares", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("learning_rate", domain=rt.Domain(lo=0.0, ends="[)"), default=1.0),
            rt.Argument("decay", domain=rt.Domain(lo=0.0, hi=1.0, ends="[)"), default=0.9),
            rt.Argument("epsilon", domain=rt.Domain(lo=0.0, ends="()"), default=1e-06),
        ),
        outputs=((), (), ()),
        returns_tuple=True,
    ),
    rt.Built("numpy", "optim", "adadelta"),
)
def adadelta(gradient: rt.Array, squares: rt.Array, step_squares: rt.Array, learning_rate: rt.Array, decay: rt.Array, epsilon: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, cotangent_2: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """A step in the units of the earlier ones, and the running means of squared gradients and of squared steps.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        squares: shape (...), in [0, inf)
        step_squares: shape (...), in [0, inf)
        learning_rate: shape (...), in [0, inf), default 1
        decay: shape (...), in [0, 1), default 0.9
        epsilon: shape (...), in (0, inf), default 1e-06

    Returns:
        shape (...)
        shape (...)
        shape (...)
    """
    results: dict[str, object] = {}
    product = decay * squares
    square_gradient = np.square(gradient)
    difference_decay = 1.0 - decay
    product_2 = square_gradient * difference_decay
    mask_decay = decay < 0.0
    mask_squares = squares < 0.0
    mask_decay_2 = decay > 1.0
    if call.want & {"value 0", "value 2", "grad gradient", "grad squares", "grad step_squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        added = epsilon + step_squares
        added_2 = epsilon + product
        added_3 = added_2 + product_2
        mask_step_squares = step_squares < 0.0
        mask_epsilon = epsilon < 0.0
        mask_gradient = gradient == 0.0
        product_3 = call.tiny * 256.0
        magnitude = np.abs(added_3)
        mask = magnitude < call.tiny
        product_4 = call.tiny * 1048576.0
        mask_2 = (added_3 == 0.0) & (product_4 < np.abs(added_2))
        mask_3 = difference_decay == 0.0
        mask_4 = mask_gradient | mask_3
        mask_5 = (decay == 0.0) | (squares == 0.0)
        mask_6 = ((epsilon == 0.0) & mask_5) | ((product_4 < np.abs(epsilon)) & (added_2 == 0.0))
        mask_7 = mask_4 & mask_6
        mask_8 = ~(mask_2 | mask_7)
        mask_9 = mask & mask_8
    if call.want & {"value 0", "grad gradient", "grad squares", "grad step_squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        sqrt = np.sqrt(added)
        sqrt_2 = np.sqrt(added_3)
        mask_learning_rate = learning_rate < 0.0
    if call.want & {"value 0", "grad gradient", "grad squares", "grad step_squares", "grad decay", "grad epsilon"}:
        mask_learning_rate_2 = learning_rate == 0.0
    if call.want & {"value 0", "grad gradient", "grad squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        magnitude_2 = np.abs(sqrt_2)
        mask_10 = sqrt == 0.0
    if call.want & {"grad gradient", "grad squares", "grad step_squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        mask_cotangent_0 = cotangent_0 == 0.0
        mask_cotangent_2 = cotangent_2 == 0.0
        mask_cotangent_1 = cotangent_1 == 0.0
        mask_11 = mask_cotangent_2 & mask_cotangent_1 & mask_cotangent_0
    if call.want & {"value 2", "grad gradient", "grad squares", "grad decay", "grad epsilon"}:
        mask_12 = np.abs(added) > 256.0
        mask_13 = added == 0.0
    if call.want & {"value 2", "grad gradient", "grad step_squares", "grad decay", "grad epsilon"}:
        mask_14 = ~(magnitude < np.inf)
    if call.want & {"grad gradient", "grad squares", "grad step_squares", "grad decay", "grad epsilon"}:
        product_cotangent_0 = 0.5 * cotangent_0
        mask_15 = ~mask_cotangent_0
        mask_16 = np.abs(product_cotangent_0) < call.tiny
        mask_17 = np.abs(learning_rate) > 256.0
        mask_18 = mask_cotangent_2 | mask_gradient | mask_3
        mask_19 = ~mask_18
        product_5 = call.tiny * 65536.0
        mask_20 = sqrt_2 == 0.0
        product_6 = 262144.0 * call.slack
    if call.want & {"grad gradient", "grad squares", "grad step_squares", "grad learning_rate", "grad decay"}:
        mask_21 = ~(mask_gradient | mask_cotangent_0)
    if call.want & {"value 0", "grad gradient", "grad learning_rate", "grad epsilon"}:
        mask_22 = np.abs(sqrt) > 256.0
    if call.want & {"value 2", "grad gradient", "grad step_squares", "grad epsilon"}:
        mask_23 = magnitude < 0.00390625
    if call.want & {"grad gradient", "grad squares", "grad step_squares", "grad decay"}:
        product_7 = cotangent_2 * square_gradient
        product_8 = product_7 * difference_decay
        product_9 = product_cotangent_0 * gradient
        product_10 = product_9 * learning_rate
        mask_24 = (np.abs(gradient) > 256.0) & mask_15 & mask_16
        mask_25 = ~mask_gradient
        mask_26 = np.abs(square_gradient) < call.tiny
        mask_27 = (np.abs(cotangent_2) > 256.0) & mask_25 & mask_26
        mask_28 = mask_17 & mask_21 & (np.abs(product_9) < product_3)
        mask_29 = np.abs(product_8) < product_3
        mask_30 = ~(mask_learning_rate_2 | mask_gradient | mask_cotangent_0)
        mask_31 = mask_30 & (np.abs(product_10) < product_5)
    if call.want & {"grad gradient", "grad squares", "grad decay", "grad epsilon"}:
        square = np.square(added_3)
        product_11 = added_3 * sqrt_2
        mask_32 = mask_cotangent_2 | mask_gradient | mask_3 | mask_13
        mask_33 = ~mask_32
        magnitude_3 = np.abs(square)
        mask_34 = ~(magnitude_3 < np.inf)
        magnitude_4 = np.abs(product_11)
        mask_35 = ~(magnitude_4 < np.inf)
        mask_36 = (magnitude_4 < product_3) & ~(mask_2 | mask_20 | mask_7)
        mask_37 = magnitude_3 < call.tiny
        mask_38 = mask_37 & mask_8
        mask_39 = magnitude_2 > 256.0
        mask_40 = mask & mask_39 & mask_8
    if call.want & {"value 0", "grad gradient", "grad learning_rate"}:
        mask_41 = ~(magnitude_2 < np.inf)
        mask_42 = magnitude_2 < 0.00390625
    if call.want & {"grad gradient", "grad squares", "grad decay"}:
        product_12 = product_8 * added
        ratio = product_12 / square
        difference = cotangent_1 - ratio
        product_13 = product_10 * sqrt
        ratio_2 = product_13 / product_11
        added_4 = difference + ratio_2
        mask_43 = mask_12 & mask_19 & mask_29
        mask_44 = mask_33 & (np.abs(product_12) < product_5)
        mask_45 = mask_learning_rate_2 | mask_gradient | mask_cotangent_0 | mask_10
        mask_46 = ~mask_45 & (np.abs(product_13) < call.tiny) & (magnitude_4 < 0.00390625)
        magnitude_5 = np.abs(added_4)
        magnitude_cotangent_1 = np.abs(cotangent_1)
        maximum = arrays.maximum(arrays.maximum(magnitude_cotangent_1, np.abs(ratio)), np.abs(ratio_2))
        mask_47 = product_6 * magnitude_5 < maximum
    if call.want & {"grad gradient", "grad decay", "grad epsilon"}:
        product_14 = call.tiny * 524288.0
    if call.want & {"grad gradient", "grad epsilon"}:
        product_cotangent_2 = 2.0 * cotangent_2
        product_15 = product_cotangent_2 * gradient * difference_decay
        product_16 = cotangent_0 * learning_rate
        mask_48 = mask_learning_rate_2 | mask_cotangent_0
        mask_49 = ~mask_48
        magnitude_6 = np.abs(product_16)
        mask_50 = magnitude_6 < call.tiny
        mask_51 = product_cotangent_2 == 0.0
        mask_52 = ~(mask_gradient | mask_3 | mask_51)
        mask_53 = np.abs(product_15) < call.tiny
        mask_54 = mask_learning_rate_2 | mask_cotangent_0 | mask_10
        mask_55 = ~mask_54
    if call.want & {"grad gradient", "grad decay"}:
        mask_56 = magnitude_5 > 256.0
        product_17 = 16.0 * call.slack
        mask_57 = (product_4 < magnitude_cotangent_1) & (difference == 0.0)
        mask_58 = ((product_4 < np.abs(difference)) & (added_4 == 0.0)) | (mask_45 & ((mask_cotangent_1 & mask_32) | mask_57))
        mask_59 = (magnitude_5 < product_14) & ~mask_58
    if call.want & {"grad step_squares", "grad epsilon"}:
        plus_zero = np.add(sqrt, 0.0)
        product_18 = plus_zero * sqrt_2
        magnitude_7 = np.abs(product_18)
        mask_60 = plus_zero == 0.0
        mask_61 = (magnitude_7 < call.tiny) & ~(mask_60 | mask_20)
        mask_62 = ~(magnitude_7 < np.inf)
    if "value 0" in call.want:
        product_19 = gradient * learning_rate
        product_20 = product_19 * sqrt
        negated = -(product_20 / sqrt_2)
        mask_63 = (np.abs(product_19) < call.tiny) & ~(mask_learning_rate_2 | mask_gradient) & mask_22
        mask_64 = ~(mask_learning_rate_2 | mask_gradient | mask_10) & (np.abs(product_20) < product_3) & mask_42
        mask_65 = mask_decay | mask_step_squares | mask_epsilon | mask_squares | mask_decay_2 | mask_learning_rate | mask_63 | mask_41 | mask_64 | mask_9 | ~(np.abs(negated) < np.inf)
        results["value 0"] = arrays.void(negated, mask_65)
    if "value 1" in call.want:
        added_5 = product + product_2
        mask_66 = mask_decay | mask_squares | mask_decay_2 | ~(np.abs(added_5) < np.inf)
        results["value 1"] = arrays.void(added_5, mask_66)
    if "value 2" in call.want:
        product_21 = product_2 * added
        added_6 = decay * step_squares + product_21 / added_3
        mask_67 = ~(mask_gradient | mask_3 | mask_13) & (np.abs(product_21) < product_3) & mask_23
        mask_68 = mask_decay | mask_step_squares | mask_epsilon | mask_squares | mask_decay_2 | (mask_12 & ~mask_4 & (np.abs(product_2) < call.tiny)) | mask_14 | mask_67 | ~(np.abs(added_6) < np.inf) | mask_9
        results["value 2"] = arrays.void(added_6, mask_68)
    if "grad gradient" in call.want:
        product_22 = product_15 * added
        ratio_3 = product_22 / added_3
        product_23 = product_16 * sqrt
        ratio_4 = product_23 / sqrt_2
        product_gradient = 2.0 * gradient
        product_24 = product_gradient * difference_decay
        product_25 = product_24 * added_4
        added_7 = ratio_3 - ratio_4 + product_25
        mask_69 = ~(mask_gradient | mask_3 | mask_51 | mask_13) & mask_23 & (np.abs(product_22) < product_3)
        mask_70 = ~(mask_3 | (product_gradient == 0.0)) & (np.abs(product_24) < call.tiny) & mask_56
        magnitude_8 = np.abs(added_7)
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(ratio_4), np.abs(ratio_3)), np.abs(product_25))
        mask_71 = mask_decay | mask_step_squares | mask_epsilon | mask_squares | mask_decay_2 | mask_learning_rate | mask_24 | mask_27 | (mask_49 & mask_50 & mask_22) | mask_28 | mask_43 | mask_14 | (mask_12 & mask_52 & mask_53) | mask_31 | mask_44 | ((np.abs(product_23) < product_3) & mask_55 & mask_42) | mask_69 | mask_34 | mask_41 | mask_35 | mask_46 | mask_36 | mask_38 | mask_9 | mask_40 | mask_47 | mask_70 | ~(magnitude_8 < np.inf) | (product_17 * magnitude_8 < maximum_2) | mask_59
        results["grad gradient"] = arrays.cleared(arrays.void(added_7, mask_71), mask_11)
    if "grad squares" in call.want:
        product_26 = decay * added_4
        mask_72 = mask_decay | mask_step_squares | mask_epsilon | mask_squares | mask_decay_2 | mask_learning_rate | mask_24 | mask_27 | mask_28 | mask_43 | mask_31 | mask_44 | mask_34 | mask_35 | mask_46 | mask_36 | mask_38 | mask_9 | mask_40 | mask_47 | ~(np.abs(product_26) < np.inf)
        cleared = arrays.cleared(arrays.void(product_26, mask_72), mask_11)
        results["grad squares"] = cleared
    if "grad step_squares" in call.want:
        product_27 = cotangent_2 * decay
        ratio_5 = product_8 / added_3
        ratio_6 = product_10 / product_18
        difference_2 = product_27 + ratio_5 - ratio_6
        magnitude_9 = np.abs(difference_2)
        maximum_3 = arrays.maximum(arrays.maximum(np.abs(product_27), np.abs(ratio_5)), np.abs(ratio_6))
        mask_73 = mask_decay | mask_step_squares | mask_epsilon | mask_squares | mask_decay_2 | mask_learning_rate | mask_24 | mask_27 | mask_28 | mask_14 | mask_31 | (mask_19 & mask_29 & mask_23) | mask_61 | mask_62 | mask_9 | ~(magnitude_9 < np.inf) | (product_6 * magnitude_9 < maximum_3)
        cleared_2 = arrays.cleared(arrays.void(difference_2, mask_73), mask_11)
        results["grad step_squares"] = cleared_2
    if "grad learning_rate" in call.want:
        product_28 = cotangent_0 * gradient
        product_29 = product_28 * sqrt
        negated_2 = -(product_29 / sqrt_2)
        mask_74 = (np.abs(product_29) < product_3) & ~(mask_gradient | mask_cotangent_0 | mask_10) & mask_42
        mask_75 = mask_decay | mask_step_squares | mask_epsilon | mask_squares | mask_decay_2 | np.isnan(learning_rate) | mask_learning_rate | (mask_21 & (np.abs(product_28) < call.tiny) & mask_22) | mask_74 | mask_41 | mask_9 | ~(np.abs(negated_2) < np.inf)
        results["grad learning_rate"] = arrays.cleared(arrays.void(negated_2, mask_75), mask_11)
    if "grad decay" in call.want:
        product_30 = cotangent_2 * step_squares
        product_31 = product_7 * added
        ratio_7 = product_31 / added_3
        product_32 = square_gradient * added_4
        product_33 = squares * added_4
        added_8 = product_30 - ratio_7 - product_32 + product_33
        mask_76 = ~(mask_cotangent_2 | mask_gradient) & mask_12 & (np.abs(product_7) < product_3)
        mask_77 = ~(mask_cotangent_2 | mask_gradient | mask_13) & (np.abs(product_31) < product_5)
        magnitude_10 = np.abs(added_8)
        maximum_4 = arrays.maximum(arrays.maximum(np.abs(product_30), np.abs(ratio_7)), np.abs(product_33))
        mask_78 = product_17 * magnitude_10 < arrays.maximum(maximum_4, np.abs(product_32))
        mask_79 = mask_decay | mask_step_squares | mask_epsilon | mask_squares | mask_decay_2 | mask_learning_rate | mask_24 | mask_27 | mask_28 | mask_76 | mask_43 | mask_14 | mask_31 | mask_77 | mask_44 | mask_34 | mask_35 | mask_46 | mask_36 | mask_38 | mask_9 | mask_40 | mask_47 | (mask_25 & mask_26 & mask_56) | ~(magnitude_10 < np.inf) | mask_59 | mask_78
        results["grad decay"] = arrays.cleared(arrays.void(added_8, mask_79), mask_11)
    if "grad epsilon" in call.want:
        product_34 = cotangent_2 * gradient * difference_decay
        ratio_8 = product_34 / added_3
        product_35 = product_34 * added
        ratio_9 = product_35 / square
        difference_3 = ratio_8 - ratio_9
        product_36 = product_cotangent_0 * learning_rate
        product_37 = product_36 * sqrt
        ratio_10 = product_37 / product_11
        added_9 = difference_3 + ratio_10
        ratio_11 = product_36 / product_18
        difference_4 = added_9 - ratio_11
        magnitude_11 = np.abs(difference_4)
        product_38 = 1.5 * magnitude_11
        magnitude_12 = np.abs(ratio_9)
        magnitude_13 = np.abs(ratio_8)
        magnitude_14 = np.abs(ratio_10)
        maximum_5 = arrays.maximum(arrays.maximum(magnitude_12, magnitude_13), magnitude_14)
        magnitude_15 = np.abs(ratio_11)
        maximum_6 = arrays.maximum(maximum_5, magnitude_15)
        mask_80 = product_38 < maximum_6
        difference_5 = product - step_squares
        added_10 = difference_5 + product_2
        product_39 = 0.5 * added_10
        product_40 = product_15 * sqrt
        product_41 = product_40 * sqrt_2
        product_42 = product_16 * added_3
        difference_6 = product_41 - product_42
        product_43 = product_39 * difference_6
        product_44 = plus_zero * square
        product_45 = product_44 * sqrt_2
        chosen = arrays.where(mask_80, product_43 / product_45, difference_4)
        product_46 = gradient * chosen
        mask_81 = np.abs(product_34) < call.tiny
        mask_82 = np.abs(product_36) < product_3
        mask_83 = mask_33 & (np.abs(product_35) < product_3) & (magnitude_3 < 0.00390625)
        product_47 = 16777216.0 * call.slack
        mask_84 = call.full_precision & (product_47 * magnitude_11 < maximum_6)
        maximum_7 = arrays.maximum(arrays.maximum(step_squares, product), product_2)
        mask_85 = call.full_precision & (product_47 * np.abs(added_10) < maximum_7)
        mask_86 = ~(mask_gradient | mask_3 | mask_51 | mask_10) & (np.abs(product_40) < product_3) & mask_39
        magnitude_16 = np.abs(difference_6)
        magnitude_17 = np.abs(product_45)
        mask_87 = ~(mask_60 | mask_2 | mask_20 | mask_7) & (magnitude_17 < product_5)
        mask_88 = mask_39 & (np.abs(product_44) < product_3) & ~(mask_60 | mask_2 | mask_7)
        mask_89 = (added_10 == 0.0) & (product_4 < np.abs(difference_5))
        mask_90 = ((step_squares == 0.0) & mask_5) | ((difference_5 == 0.0) & (product_4 < np.abs(product)))
        mask_91 = mask_4 & mask_90
        mask_92 = (np.abs(product_39) < call.tiny) & ~(mask_89 | mask_91) & (magnitude_16 > 256.0)
        mask_93 = (product_4 < np.abs(product_41)) & (difference_6 == 0.0)
        mask_94 = mask_learning_rate_2 | mask_cotangent_0 | mask_2 | mask_7
        mask_95 = (mask_gradient | mask_3 | mask_51 | mask_10 | mask_20) & mask_94
        mask_96 = mask_89 | mask_91 | mask_93 | mask_95
        mask_97 = (magnitude_17 < 0.00390625) & (np.abs(product_43) < product_3) & ~mask_96
        mask_98 = (mask_52 & mask_22 & mask_53) | (mask_49 & mask_50 & (magnitude > 256.0)) | mask_85 | mask_86 | ((np.abs(plus_zero) > 256.0) & mask_37 & mask_8) | (product_6 * magnitude_16 < np.abs(product_42)) | ~(magnitude_17 < np.inf) | ((magnitude_6 > 256.0) & mask & mask_8) | mask_87 | mask_88 | mask_92 | ((magnitude_16 < product_5) & ~(mask_93 | mask_95)) | mask_97
        magnitude_18 = np.abs(product_38)
        mask_99 = (mask_32 & mask_18) | ((product_4 < magnitude_13) & (difference_3 == 0.0))
        mask_100 = ((product_4 < np.abs(difference_3)) & (added_9 == 0.0)) | (mask_54 & mask_99)
        mask_101 = ((difference_4 == 0.0) & (product_4 < np.abs(added_9))) | (mask_48 & mask_100)
        mask_102 = ~mask_101
        mask_103 = (np.abs(chosen) < product_14) & ~((mask_96 & mask_80) | (~mask_80 & mask_101))
        mask_104 = mask_decay | mask_step_squares | mask_epsilon | mask_squares | mask_decay_2 | mask_learning_rate | (mask_15 & mask_17 & mask_16) | (mask_12 & mask_19 & mask_81) | (mask_49 & mask_82 & mask_22) | (mask_55 & (np.abs(product_37) < product_5)) | mask_14 | (mask_19 & mask_81 & mask_23) | mask_83 | mask_34 | (mask_49 & mask_82 & (magnitude_7 < 0.00390625)) | mask_61 | mask_35 | ~(np.abs(magnitude_13) < np.inf) | mask_62 | mask_36 | ~(np.abs(magnitude_12) < np.inf) | mask_38 | mask_9 | mask_40 | ~(np.abs(magnitude_15) < np.inf) | ~(np.abs(magnitude_14) < np.inf) | ~(np.abs(maximum_6) < np.inf) | mask_84 | (mask_80 & mask_98) | ~(magnitude_18 < np.inf) | ((magnitude_18 < call.tiny) & mask_102) | ((np.abs(magnitude_11) < product_14) & mask_102) | ~(np.abs(product_46) < np.inf) | mask_103
        cleared_3 = arrays.cleared(arrays.void(product_46, mask_104), mask_11)
        results["grad epsilon"] = cleared_3
    return results


@adadelta.tries_first(minds_underflow=True)
def _(gradient: rt.Array, squares: rt.Array, step_squares: rt.Array, learning_rate: rt.Array, decay: rt.Array, epsilon: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, cotangent_2: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    product = decay * squares
    square_gradient = np.square(gradient)
    difference_decay = 1.0 - decay
    product_2 = square_gradient * difference_decay
    arrays.expect_at_least(decay, 0.0)
    arrays.expect_at_least(squares, 0.0)
    arrays.expect_at_most(decay, 1.0)
    if call.want & {"value 0", "value 2", "grad gradient", "grad squares", "grad step_squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        added = epsilon + step_squares
        added_2 = epsilon + product + product_2
        arrays.expect_at_least(step_squares, 0.0)
        arrays.expect_at_least(epsilon, 0.0)
    if call.want & {"value 0", "grad gradient", "grad squares", "grad step_squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        sqrt = np.sqrt(added)
        sqrt_2 = np.sqrt(added_2)
        arrays.expect_at_least(learning_rate, 0.0)
    if call.want & {"grad gradient", "grad squares", "grad step_squares", "grad learning_rate", "grad decay", "grad epsilon"}:
        mask = (cotangent_2 == 0.0) & (cotangent_1 == 0.0) & (cotangent_0 == 0.0)
    if call.want & {"grad gradient", "grad squares", "grad step_squares", "grad decay", "grad epsilon"}:
        product_cotangent_0 = 0.5 * cotangent_0
        product_3 = 262144.0 * call.slack
    if call.want & {"grad gradient", "grad squares", "grad step_squares", "grad decay"}:
        product_4 = cotangent_2 * square_gradient
        product_5 = product_4 * difference_decay
        product_6 = product_cotangent_0 * gradient * learning_rate
    if call.want & {"grad gradient", "grad squares", "grad decay", "grad epsilon"}:
        square = np.square(added_2)
        product_7 = added_2 * sqrt_2
    if call.want & {"grad gradient", "grad squares", "grad decay"}:
        ratio = product_5 * added / square
        ratio_2 = product_6 * sqrt / product_7
        added_3 = cotangent_1 - ratio + ratio_2
        maximum = arrays.maximum(arrays.maximum(np.abs(cotangent_1), np.abs(ratio)), np.abs(ratio_2))
        mask_2 = product_3 * np.abs(added_3) < maximum
    if call.want & {"grad gradient", "grad epsilon"}:
        product_8 = 2.0 * cotangent_2 * gradient * difference_decay
        product_9 = cotangent_0 * learning_rate
    if call.want & {"grad gradient", "grad decay"}:
        product_10 = 16.0 * call.slack
    if call.want & {"grad step_squares", "grad epsilon"}:
        product_11 = sqrt * sqrt_2
    if "value 0" in call.want:
        results["value 0"] = -(gradient * learning_rate * sqrt / sqrt_2)
    if "value 1" in call.want:
        results["value 1"] = product + product_2
    if "value 2" in call.want:
        results["value 2"] = decay * step_squares + product_2 * added / added_2
    if "grad gradient" in call.want:
        ratio_3 = product_8 * added / added_2
        ratio_4 = product_9 * sqrt / sqrt_2
        product_12 = 2.0 * gradient * difference_decay * added_3
        added_4 = ratio_3 - ratio_4 + product_12
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(ratio_4), np.abs(ratio_3)), np.abs(product_12))
        checked = arrays.void(added_4, mask_2 | (product_10 * np.abs(added_4) < maximum_2))
        results["grad gradient"] = arrays.cleared(checked, mask)
    if "grad squares" in call.want:
        cleared = arrays.cleared(arrays.void(decay * added_3, mask_2), mask)
        results["grad squares"] = cleared
    if "grad step_squares" in call.want:
        product_13 = cotangent_2 * decay
        ratio_5 = product_5 / added_2
        ratio_6 = product_6 / product_11
        difference = product_13 + ratio_5 - ratio_6
        maximum_3 = arrays.maximum(arrays.maximum(np.abs(product_13), np.abs(ratio_5)), np.abs(ratio_6))
        checked_2 = arrays.void(difference, product_3 * np.abs(difference) < maximum_3)
        results["grad step_squares"] = arrays.cleared(checked_2, mask)
    if "grad learning_rate" in call.want:
        cleared_2 = arrays.cleared(-(cotangent_0 * gradient * sqrt / sqrt_2), mask)
        arrays.expect_at_least(learning_rate, -np.inf)
        results["grad learning_rate"] = cleared_2
    if "grad decay" in call.want:
        product_14 = cotangent_2 * step_squares
        ratio_7 = product_4 * added / added_2
        product_15 = square_gradient * added_3
        product_16 = squares * added_3
        added_5 = product_14 - ratio_7 - product_15 + product_16
        maximum_4 = arrays.maximum(arrays.maximum(np.abs(product_14), np.abs(ratio_7)), np.abs(product_16))
        mask_3 = product_10 * np.abs(added_5) < arrays.maximum(maximum_4, np.abs(product_15))
        cleared_3 = arrays.cleared(arrays.void(added_5, mask_2 | mask_3), mask)
        results["grad decay"] = cleared_3
    if "grad epsilon" in call.want:
        product_17 = cotangent_2 * gradient * difference_decay
        ratio_8 = product_17 / added_2
        ratio_9 = product_17 * added / square
        product_18 = product_cotangent_0 * learning_rate
        ratio_10 = product_18 * sqrt / product_7
        ratio_11 = product_18 / product_11
        difference_2 = ratio_8 - ratio_9 + ratio_10 - ratio_11
        magnitude = np.abs(difference_2)
        product_19 = 1.5 * magnitude
        maximum_5 = arrays.maximum(arrays.maximum(np.abs(ratio_9), np.abs(ratio_8)), np.abs(ratio_10))
        maximum_6 = arrays.maximum(maximum_5, np.abs(ratio_11))
        mask_4 = product_19 < maximum_6
        added_6 = product - step_squares + product_2
        product_20 = product_9 * added_2
        difference_3 = product_8 * sqrt * sqrt_2 - product_20
        chosen = arrays.where(mask_4, 0.5 * added_6 * difference_3 / (sqrt * square * sqrt_2), difference_2)
        product_21 = 16777216.0 * call.slack
        maximum_7 = arrays.maximum(arrays.maximum(step_squares, product), product_2)
        mask_5 = call.full_precision & (product_21 * np.abs(added_6) < maximum_7)
        mask_6 = mask_5 | (product_3 * np.abs(difference_3) < np.abs(product_20))
        mask_7 = call.full_precision & (product_21 * magnitude < maximum_6)
        checked_3 = arrays.void(gradient * chosen, (mask_6 & mask_4) | mask_7)
        arrays.expect_finite(maximum_6, sign=1)
        arrays.expect_finite(product_19, sign=1)
        results["grad epsilon"] = arrays.cleared(checked_3, mask)
    return results
