# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "adam",
        (
            rt.Argument("gradient"),
            rt.Argument("average"),
            rt.Argument("squares", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("t", domain=rt.Domain(lo=1.0, ends="[)", integers=True)),
            rt.Argument("learning_rate", domain=rt.Domain(lo=0.0, ends="[)"), default=0.001),
            rt.Argument("decay1", domain=rt.Domain(lo=0.0, hi=1.0, ends="[)"), default=0.9),
            rt.Argument("decay2", domain=rt.Domain(lo=0.0, hi=1.0, ends="[)"), default=0.999),
            rt.Argument("epsilon", domain=rt.Domain(lo=0.0, ends="()"), default=1e-08),
        ),
        outputs=((), (), ()),
        returns_tuple=True,
    ),
    rt.Built("numpy", "optim", "adam"),
)
def adam(gradient: rt.Array, average: rt.Array, squares: rt.Array, t: rt.Array, learning_rate: rt.Array, decay1: rt.Array, decay2: rt.Array, epsilon: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, cotangent_2: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """Step number t, from unbiased running means of the gradient and its square, and those means.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        average: shape (...), in [-inf, inf]
        squares: shape (...), in [0, inf)
        t: shape (...), in integers [1, inf)
        learning_rate: shape (...), in [0, inf), default 0.001
        decay1: shape (...), in [0, 1), default 0.9
        decay2: shape (...), in [0, 1), default 0.999
        epsilon: shape (...), in (0, inf), default 1e-08

    Returns:
        shape (...)
        shape (...)
        shape (...)
    """
    results: dict[str, object] = {}
    if call.want & {"value 0", "value 1", "grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        mask_decay1 = decay1 < 0.0
        mask_decay1_2 = decay1 > 1.0
    if call.want & {"value 0", "value 2", "grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        product = decay2 * squares
        square_gradient = np.square(gradient)
        difference_decay2 = 1.0 - decay2
        added = product + square_gradient * difference_decay2
        mask_decay2 = decay2 < 0.0
        mask_squares = squares < 0.0
        mask_decay2_2 = decay2 > 1.0
        magnitude = np.abs(added)
    if call.want & {"value 0", "grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        log_decay1 = np.log(decay1)
        expm1 = np.expm1(t * log_decay1)
        negated = -np.add(-expm1, 0.0)
        log_decay2 = np.log(decay2)
        expm1_2 = np.expm1(t * log_decay2)
        negated_2 = -np.add(-expm1_2, 0.0)
        negated_3 = -(added / negated_2)
        sqrt = np.sqrt(negated_3)
        added_2 = epsilon + sqrt
        mask_t = t < 1.0
        mask_epsilon = epsilon < 0.0
        mask_learning_rate = learning_rate < 0.0
        mask_gradient = gradient == 0.0
        product_2 = call.tiny * 1048576.0
        mask = log_decay2 == 0.0
        magnitude_2 = np.abs(negated_2)
        mask_2 = ~mask & (magnitude_2 < call.tiny)
        mask_3 = magnitude < call.tiny
        mask_4 = difference_decay2 == 0.0
        mask_5 = ((squares == 0.0) | (decay2 == 0.0)) & (mask_gradient | mask_4)
        mask_6 = (product_2 < np.abs(product)) & (added == 0.0)
        mask_7 = ~(mask_5 | mask_6)
        mask_8 = mask_3 & mask_7 & (magnitude_2 < 0.00390625)
        product_3 = call.tiny * 256.0
        mask_9 = mask_7 & (np.abs(negated_3) < product_3)
        mask_10 = log_decay1 == 0.0
    if call.want & {"value 0", "value 1", "grad gradient", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        product_4 = average * decay1
        difference_decay1 = 1.0 - decay1
        added_3 = product_4 + gradient * difference_decay1
        magnitude_3 = np.abs(added_3)
        magnitude_4 = np.abs(product_4)
        mask_11 = call.full_precision & (16777216.0 * call.slack * magnitude_3 < magnitude_4)
    if call.want & {"value 0", "grad gradient", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        mask_12 = magnitude_3 < call.tiny
        mask_13 = ((average == 0.0) | (decay1 == 0.0)) & (mask_gradient | (difference_decay1 == 0.0))
        mask_14 = (product_2 < magnitude_4) & (added_3 == 0.0)
        mask_15 = ~(mask_13 | mask_14)
    if call.want & {"value 0", "grad gradient", "grad average", "grad squares", "grad decay1", "grad decay2", "grad epsilon"}:
        mask_learning_rate_2 = learning_rate == 0.0
    if call.want & {"grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        mask_cotangent_0 = cotangent_0 == 0.0
        mask_cotangent_2 = cotangent_2 == 0.0
        mask_cotangent_1 = cotangent_1 == 0.0
        mask_16 = mask_cotangent_2 & mask_cotangent_1 & mask_cotangent_0
    if call.want & {"value 0", "grad gradient", "grad average", "grad learning_rate", "grad decay1", "grad epsilon"}:
        mask_17 = ~mask_10
        mask_18 = np.abs(negated) < call.tiny
    if call.want & {"grad gradient", "grad average", "grad squares", "grad decay1", "grad decay2", "grad epsilon"}:
        mask_19 = mask_learning_rate_2 | mask_cotangent_0
        mask_20 = ~mask_19
    if call.want & {"value 0", "grad gradient", "grad average", "grad learning_rate", "grad decay1"}:
        plus_zero = np.add(added_2, 0.0)
        product_5 = negated * plus_zero
        mask_21 = np.abs(plus_zero) > 256.0
        mask_22 = mask_17 & mask_18 & mask_21
        magnitude_5 = np.abs(product_5)
        mask_23 = plus_zero == 0.0
        mask_24 = (magnitude_5 < product_3) & ~(mask_10 | mask_23)
        mask_25 = ~(magnitude_5 < np.inf)
        mask_26 = magnitude_5 < 0.00390625
    if call.want & {"grad gradient", "grad squares", "grad decay1", "grad decay2", "grad epsilon"}:
        mask_27 = magnitude_3 > 256.0
    if call.want & {"grad gradient", "grad average", "grad squares", "grad decay1", "grad decay2"}:
        product_6 = 262144.0 * call.slack
    if call.want & {"value 0", "grad gradient", "grad squares", "grad decay2"}:
        mask_28 = np.abs(learning_rate) > 256.0
    if call.want & {"grad gradient", "grad average", "grad decay1", "grad epsilon"}:
        product_7 = cotangent_0 * learning_rate
        magnitude_6 = np.abs(product_7)
        mask_29 = magnitude_6 < call.tiny
    if call.want & {"grad gradient", "grad squares", "grad decay2", "grad epsilon"}:
        square = np.square(added_2)
        mask_30 = mask_learning_rate_2 | mask_cotangent_0 | mask_13 | mask_14
        mask_31 = ~mask_30
        magnitude_7 = np.abs(square)
        mask_32 = magnitude_7 > 256.0
        mask_33 = added_2 == 0.0
    if call.want & {"grad gradient", "grad squares", "grad decay1", "grad decay2"}:
        product_8 = call.tiny * 65536.0
    if call.want & {"grad gradient", "grad average", "grad decay1"}:
        ratio = product_7 / product_5
        added_4 = cotangent_1 + ratio
        mask_34 = mask_20 & mask_29 & mask_26
        magnitude_8 = np.abs(added_4)
        mask_35 = product_6 * magnitude_8 < np.abs(ratio)
    if call.want & {"grad gradient", "grad squares", "grad decay2"}:
        product_cotangent_0 = 0.5 * cotangent_0
        product_9 = product_cotangent_0 * learning_rate
        product_10 = product_9 * added_3
        product_11 = negated_2 * negated
        plus_zero_2 = np.add(sqrt, 0.0)
        product_12 = product_11 * plus_zero_2
        product_13 = product_12 * square
        ratio_2 = product_10 / product_13
        added_5 = cotangent_2 + ratio_2
        mask_36 = ~mask_cotangent_0 & mask_28 & (np.abs(product_cotangent_0) < call.tiny)
        magnitude_9 = np.abs(product_9)
        mask_37 = magnitude_9 < product_3
        mask_38 = mask_20 & mask_37 & mask_27
        mask_39 = (np.abs(product_10) < product_8) & mask_31
        mask_40 = (magnitude_9 > 256.0) & mask_12 & mask_15
        mask_41 = np.abs(plus_zero_2) > 256.0
        mask_42 = ~(mask | mask_10) & (np.abs(product_11) < call.tiny) & mask_41
        magnitude_10 = np.abs(product_12)
        mask_43 = plus_zero_2 == 0.0
        mask_44 = (magnitude_10 < product_3) & mask_32 & ~(mask | mask_10 | mask_43)
        mask_45 = ~mask_33
        mask_46 = magnitude_7 < call.tiny
        mask_47 = mask_45 & mask_46 & (magnitude_10 > 256.0)
        magnitude_11 = np.abs(product_13)
        mask_48 = ~(magnitude_11 < np.inf)
        mask_49 = ~(mask | mask_10 | mask_33 | mask_43) & (magnitude_11 < product_8)
        magnitude_12 = np.abs(added_5)
        mask_50 = product_6 * magnitude_12 < np.abs(ratio_2)
    if call.want & {"grad gradient", "grad decay1", "grad decay2"}:
        product_14 = 8.0 * call.slack
        product_15 = call.tiny * 524288.0
    if call.want & {"grad gradient", "grad decay2"}:
        mask_51 = magnitude_12 > 256.0
        mask_52 = (mask_cotangent_2 & mask_30) | ((product_2 < np.abs(cotangent_2)) & (added_5 == 0.0))
        mask_53 = (magnitude_12 < product_15) & ~mask_52
    if call.want & {"grad decay1", "grad decay2"}:
        magnitude_t = np.abs(t)
        mask_54 = ~(magnitude_t < np.inf)
        mask_55 = magnitude_t > 256.0
    if "value 0" in call.want:
        product_16 = learning_rate * added_3
        ratio_3 = product_16 / product_5
        mask_56 = (np.abs(product_16) < product_3) & ~(mask_learning_rate_2 | mask_13 | mask_14) & mask_26
        mask_57 = mask_decay2 | mask_t | mask_epsilon | mask_squares | mask_decay2_2 | mask_decay1 | mask_decay1_2 | mask_learning_rate | mask_11 | (mask_28 & mask_12 & mask_15) | mask_2 | mask_8 | mask_9 | mask_22 | mask_24 | mask_25 | mask_56 | ~(np.abs(ratio_3) < np.inf)
        results["value 0"] = arrays.void(ratio_3, mask_57)
    if "value 1" in call.want:
        checked = arrays.void(added_3, mask_decay1 | mask_decay1_2 | mask_11)
        results["value 1"] = checked
    if "value 2" in call.want:
        mask_58 = mask_decay2 | mask_squares | mask_decay2_2 | ~(magnitude < np.inf)
        results["value 2"] = arrays.void(added, mask_58)
    if "grad gradient" in call.want:
        product_17 = difference_decay1 * added_4
        product_gradient = 2.0 * gradient
        product_18 = product_gradient * difference_decay2
        added_6 = product_17 + product_18 * added_5
        mask_59 = (np.abs(product_18) < call.tiny) & ~(mask_4 | (product_gradient == 0.0)) & mask_51
        magnitude_13 = np.abs(added_6)
        mask_60 = mask_decay2 | mask_t | mask_epsilon | mask_squares | mask_decay2_2 | mask_decay1 | mask_decay1_2 | mask_learning_rate | mask_36 | mask_38 | mask_11 | mask_39 | mask_40 | mask_2 | mask_8 | mask_9 | mask_42 | mask_44 | mask_47 | mask_22 | mask_34 | mask_48 | mask_24 | mask_25 | mask_49 | mask_35 | mask_59 | mask_50 | (product_14 * magnitude_13 < np.abs(product_17)) | mask_53 | ~(magnitude_13 < np.inf)
        results["grad gradient"] = arrays.cleared(arrays.void(added_6, mask_60), mask_16)
    if "grad average" in call.want:
        product_19 = decay1 * added_4
        mask_61 = mask_decay2 | mask_t | mask_epsilon | np.isnan(average) | mask_squares | mask_decay2_2 | mask_decay1 | mask_decay1_2 | mask_learning_rate | mask_2 | mask_8 | mask_9 | mask_22 | mask_34 | mask_24 | mask_25 | mask_35 | ~(np.abs(product_19) < np.inf)
        cleared = arrays.cleared(arrays.void(product_19, mask_61), mask_16)
        results["grad average"] = cleared
    if "grad squares" in call.want:
        product_20 = decay2 * added_5
        mask_62 = mask_decay2 | mask_t | mask_epsilon | mask_squares | mask_decay2_2 | mask_decay1 | mask_decay1_2 | mask_learning_rate | mask_36 | mask_38 | mask_11 | mask_39 | mask_40 | mask_2 | mask_8 | mask_9 | mask_42 | mask_44 | mask_47 | mask_48 | mask_49 | mask_50 | ~(np.abs(product_20) < np.inf)
        cleared_2 = arrays.cleared(arrays.void(product_20, mask_62), mask_16)
        results["grad squares"] = cleared_2
    if "grad learning_rate" in call.want:
        product_21 = cotangent_0 * added_3
        ratio_4 = product_21 / product_5
        mask_63 = (np.abs(product_21) < product_3) & ~(mask_cotangent_0 | mask_13 | mask_14) & mask_26
        mask_64 = mask_decay2 | mask_t | mask_epsilon | mask_squares | mask_decay2_2 | mask_decay1 | np.isnan(learning_rate) | mask_decay1_2 | mask_learning_rate | mask_11 | ((np.abs(cotangent_0) > 256.0) & mask_12 & mask_15) | mask_2 | mask_8 | mask_9 | mask_22 | mask_63 | mask_24 | mask_25 | ~(np.abs(ratio_4) < np.inf)
        results["grad learning_rate"] = arrays.cleared(arrays.void(ratio_4, mask_64), mask_16)
    if "grad decay1" in call.want:
        product_22 = average * added_4
        product_23 = product_7 * t
        plus_zero_decay1 = np.add(decay1, 0.0)
        power = np.power(plus_zero_decay1, t)
        product_24 = product_23 * power
        product_25 = product_24 * added_3
        product_26 = plus_zero_decay1 * np.square(expm1)
        product_27 = product_26 * plus_zero
        ratio_5 = product_25 / product_27
        product_28 = gradient * added_4
        difference = product_22 - ratio_5 - product_28
        mask_65 = plus_zero_decay1 == 0.0
        mask_66 = ~mask_65 & (np.abs(product_23) > 256.0) & (np.abs(power) < call.tiny)
        magnitude_14 = np.abs(product_24)
        mask_67 = ~(mask_learning_rate_2 | mask_cotangent_0 | mask_65) & (magnitude_14 < product_3) & mask_27
        mask_68 = mask_learning_rate_2 | mask_cotangent_0 | mask_65 | mask_13 | mask_14
        mask_69 = ~(mask_65 | mask_10) & (np.abs(product_26) < call.tiny) & mask_21
        magnitude_15 = np.abs(product_27)
        mask_70 = (magnitude_15 < product_3) & ~(mask_65 | mask_10 | mask_23)
        mask_71 = (mask_cotangent_1 & mask_19) | ((product_2 < np.abs(cotangent_1)) & (added_4 == 0.0))
        magnitude_16 = np.abs(difference)
        maximum = arrays.maximum(arrays.maximum(np.abs(ratio_5), np.abs(product_28)), np.abs(product_22))
        mask_72 = mask_decay2 | mask_t | mask_epsilon | mask_squares | mask_decay2_2 | mask_decay1 | mask_decay1_2 | mask_learning_rate | mask_54 | (mask_55 & mask_20 & mask_29) | mask_66 | mask_67 | mask_11 | (mask_12 & (magnitude_14 > 256.0) & mask_15) | ((np.abs(product_25) < product_8) & ~mask_68) | mask_2 | mask_8 | mask_9 | mask_22 | mask_69 | mask_34 | mask_24 | mask_25 | ~(magnitude_15 < np.inf) | mask_70 | mask_35 | ((magnitude_8 < product_15) & ~mask_71) | (product_14 * magnitude_16 < maximum) | ~(magnitude_16 < np.inf)
        cleared_3 = arrays.cleared(arrays.void(difference, mask_72), mask_16)
        results["grad decay1"] = cleared_3
    if "grad decay2" in call.want:
        product_29 = squares * added_5
        product_30 = product_9 * t
        plus_zero_decay2 = np.add(decay2, 0.0)
        power_2 = np.power(plus_zero_decay2, t)
        product_31 = product_30 * power_2
        product_32 = product_31 * added_3
        product_33 = product_32 * added
        product_34 = plus_zero_decay2 * np.square(expm1_2) * negated
        product_35 = product_34 * plus_zero_2
        product_36 = product_35 * square
        ratio_6 = product_33 / product_36
        product_37 = square_gradient * added_5
        difference_2 = product_29 - ratio_6 - product_37
        mask_73 = plus_zero_decay2 == 0.0
        mask_74 = ~mask_73 & (np.abs(power_2) < call.tiny) & (np.abs(product_30) > 256.0)
        magnitude_17 = np.abs(product_31)
        mask_75 = ~(mask_learning_rate_2 | mask_cotangent_0 | mask_73) & (magnitude_17 < product_8)
        mask_76 = mask_learning_rate_2 | mask_cotangent_0 | mask_73 | mask_13 | mask_14
        magnitude_18 = np.abs(product_32)
        mask_77 = (magnitude > 256.0) & ~mask_76 & (magnitude_18 < product_3)
        mask_78 = mask_learning_rate_2 | mask_cotangent_0 | mask_73 | mask_5 | mask_13 | mask_14 | mask_6
        mask_79 = ~(mask | mask_73 | mask_10) & (np.abs(product_34) < call.tiny) & mask_41
        magnitude_19 = np.abs(product_35)
        mask_80 = mask_32 & ~(mask | mask_73 | mask_10 | mask_43) & (magnitude_19 < product_3)
        magnitude_20 = np.abs(product_36)
        mask_81 = ~(mask | mask_73 | mask_10 | mask_33 | mask_43) & (magnitude_20 < product_8)
        mask_82 = ~mask_gradient & (np.abs(square_gradient) < call.tiny) & mask_51
        magnitude_21 = np.abs(difference_2)
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(ratio_6), np.abs(product_29)), np.abs(product_37))
        mask_83 = mask_decay2 | mask_t | mask_epsilon | mask_squares | mask_decay2_2 | mask_decay1 | mask_decay1_2 | mask_learning_rate | mask_54 | mask_36 | (mask_55 & mask_20 & mask_37) | mask_74 | mask_38 | mask_75 | mask_11 | mask_77 | mask_39 | (mask_3 & mask_7 & (magnitude_18 > 256.0)) | (mask_12 & (magnitude_17 > 256.0) & mask_15) | mask_40 | (~mask_78 & (np.abs(product_33) < product_8)) | mask_2 | mask_8 | mask_9 | mask_79 | mask_42 | mask_80 | mask_44 | mask_47 | (mask_45 & mask_46 & (magnitude_19 > 256.0)) | mask_48 | ~(magnitude_20 < np.inf) | mask_81 | mask_49 | mask_82 | mask_50 | mask_53 | ~(magnitude_21 < np.inf) | (product_14 * magnitude_21 < maximum_2)
        cleared_4 = arrays.cleared(arrays.void(difference_2, mask_83), mask_16)
        results["grad decay2"] = cleared_4
    if "grad epsilon" in call.want:
        product_38 = product_7 * added_3
        product_39 = negated * square
        negated_4 = -(product_38 / product_39)
        magnitude_22 = np.abs(product_39)
        mask_84 = (np.abs(product_38) < product_3) & mask_31 & (magnitude_22 < 0.00390625)
        mask_85 = mask_decay2 | mask_t | mask_epsilon | mask_squares | mask_decay2_2 | mask_decay1 | mask_decay1_2 | mask_learning_rate | (mask_20 & mask_29 & mask_27) | mask_11 | ((magnitude_6 > 256.0) & mask_12 & mask_15) | mask_2 | mask_8 | mask_9 | (mask_17 & mask_18 & mask_32) | ~(magnitude_22 < np.inf) | (~(mask_10 | mask_33) & (magnitude_22 < product_3)) | mask_84 | ~(np.abs(negated_4) < np.inf)
        results["grad epsilon"] = arrays.cleared(arrays.void(negated_4, mask_85), mask_16)
    return results


@adam.tries_first(minds_underflow=True)
def _(gradient: rt.Array, average: rt.Array, squares: rt.Array, t: rt.Array, learning_rate: rt.Array, decay1: rt.Array, decay2: rt.Array, epsilon: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, cotangent_2: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    if call.want & {"value 0", "value 1", "grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        arrays.expect_at_least(decay1, 0.0)
        arrays.expect_at_most(decay1, 1.0)
    if call.want & {"value 0", "value 2", "grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        square_gradient = np.square(gradient)
        difference_decay2 = 1.0 - decay2
        added = decay2 * squares + square_gradient * difference_decay2
        arrays.expect_at_least(decay2, 0.0)
        arrays.expect_at_least(squares, 0.0)
        arrays.expect_at_most(decay2, 1.0)
    if call.want & {"value 0", "grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        expm1 = np.expm1(t * np.log(decay1))
        expm1_2 = np.expm1(t * np.log(decay2))
        sqrt = np.sqrt(-(added / expm1_2))
        added_2 = epsilon + sqrt
        arrays.expect_at_least(t, 1.0)
        arrays.expect_at_least(epsilon, 0.0)
        arrays.expect_at_least(learning_rate, 0.0)
    if call.want & {"value 0", "value 1", "grad gradient", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        product = average * decay1
        difference_decay1 = 1.0 - decay1
        added_3 = product + gradient * difference_decay1
        mask = 16777216.0 * call.slack * np.abs(added_3) < np.abs(product)
        mask_2 = call.full_precision & mask
    if call.want & {"grad gradient", "grad average", "grad squares", "grad learning_rate", "grad decay1", "grad decay2", "grad epsilon"}:
        mask_3 = (cotangent_2 == 0.0) & (cotangent_1 == 0.0) & (cotangent_0 == 0.0)
    if call.want & {"value 0", "grad gradient", "grad average", "grad learning_rate", "grad decay1"}:
        product_2 = expm1 * added_2
    if call.want & {"grad gradient", "grad average", "grad squares", "grad decay1", "grad decay2"}:
        product_3 = 262144.0 * call.slack
    if call.want & {"grad gradient", "grad average", "grad decay1", "grad epsilon"}:
        product_4 = cotangent_0 * learning_rate
    if call.want & {"grad gradient", "grad squares", "grad decay2", "grad epsilon"}:
        square = np.square(added_2)
    if call.want & {"grad gradient", "grad average", "grad decay1"}:
        ratio = product_4 / product_2
        added_4 = cotangent_1 + ratio
        mask_4 = product_3 * np.abs(added_4) < np.abs(ratio)
    if call.want & {"grad gradient", "grad squares", "grad decay2"}:
        product_5 = 0.5 * cotangent_0 * learning_rate
        ratio_2 = product_5 * added_3 / (expm1_2 * expm1 * sqrt * square)
        added_5 = cotangent_2 + ratio_2
        mask_5 = product_3 * np.abs(added_5) < np.abs(ratio_2)
    if call.want & {"grad gradient", "grad decay1", "grad decay2"}:
        product_6 = 8.0 * call.slack
    if call.want & {"grad decay1", "grad decay2"}:
        arrays.expect_finite(t, sign=1)
    if "value 0" in call.want:
        results["value 0"] = arrays.void(learning_rate * added_3 / product_2, mask_2)
    if "value 1" in call.want:
        results["value 1"] = arrays.void(added_3, mask_2)
    if "value 2" in call.want:
        results["value 2"] = added
    if "grad gradient" in call.want:
        product_7 = difference_decay1 * added_4
        added_6 = product_7 + 2.0 * gradient * difference_decay2 * added_5
        mask_6 = mask_2 | mask_4 | mask_5 | (product_6 * np.abs(added_6) < np.abs(product_7))
        results["grad gradient"] = arrays.cleared(arrays.void(added_6, mask_6), mask_3)
    if "grad average" in call.want:
        cleared = arrays.cleared(arrays.void(decay1 * added_4, mask_4), mask_3)
        arrays.expect_at_least(average, -np.inf)
        results["grad average"] = cleared
    if "grad squares" in call.want:
        cleared_2 = arrays.cleared(arrays.void(decay2 * added_5, mask_2 | mask_5), mask_3)
        results["grad squares"] = cleared_2
    if "grad learning_rate" in call.want:
        cleared_3 = arrays.cleared(arrays.void(cotangent_0 * added_3 / product_2, mask_2), mask_3)
        arrays.expect_at_least(learning_rate, -np.inf)
        results["grad learning_rate"] = cleared_3
    if "grad decay1" in call.want:
        product_8 = average * added_4
        power = np.power(decay1, t)
        ratio_3 = product_4 * t * power * added_3 / (decay1 * np.square(expm1) * added_2)
        product_9 = gradient * added_4
        difference = product_8 - ratio_3 - product_9
        maximum = arrays.maximum(arrays.maximum(np.abs(ratio_3), np.abs(product_9)), np.abs(product_8))
        mask_7 = mask_2 | mask_4 | (product_6 * np.abs(difference) < maximum)
        arrays.expect_at_least(power, call.tiny)
        results["grad decay1"] = arrays.cleared(arrays.void(difference, mask_7), mask_3)
    if "grad decay2" in call.want:
        product_10 = squares * added_5
        power_2 = np.power(decay2, t)
        ratio_4 = product_5 * t * power_2 * added_3 * added / (decay2 * np.square(expm1_2) * expm1 * sqrt * square)
        product_11 = square_gradient * added_5
        difference_2 = product_10 - ratio_4 - product_11
        maximum_2 = arrays.maximum(arrays.maximum(np.abs(ratio_4), np.abs(product_10)), np.abs(product_11))
        mask_8 = mask_2 | mask_5 | (product_6 * np.abs(difference_2) < maximum_2)
        cleared_4 = arrays.cleared(arrays.void(difference_2, mask_8), mask_3)
        arrays.expect_at_least(power_2, call.tiny)
        results["grad decay2"] = cleared_4
    if "grad epsilon" in call.want:
        checked = arrays.void(-(product_4 * added_3 / (expm1 * square)), mask_2)
        results["grad epsilon"] = arrays.cleared(checked, mask_3)
    return results
