# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt


@rt.numpy_kernel(
    rt.Signature(
        "quadratic_roots",
        (rt.Argument("a"), rt.Argument("b"), rt.Argument("c")),
        outputs=((), ()),
        returns_tuple=True,
        assumptions=("b**2 >= 4*a*c",),
    ),
    rt.Built("numpy", "maths", "quadratic_roots"),
)
def quadratic_roots(a: rt.Array, b: rt.Array, c: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    """The real roots of a x^2 + b x + c. The first is the smaller if a is positive.

    Arguments:
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        c: shape (...), in [-inf, inf]

    Assumes: b**2 >= 4*a*c

    Returns:
        shape (...)
        shape (...)
    """
    results: dict[str, object] = {}
    square_b = np.square(b)
    product_a = 4.0 * a
    product = product_a * c
    if call.want & {"value 0", "value 1", "grad a", "grad b", "grad c"}:
        difference = square_b - product
        sqrt = np.sqrt(difference)
        mask = square_b < product
        magnitude = np.abs(difference)
        magnitude_2 = np.abs(product)
        mask_2 = 262144.0 * call.slack * magnitude < magnitude_2
        mask_3 = difference == 0.0
        mask_4 = magnitude < call.tiny
        mask_b = b == 0.0
        mask_c = c == 0.0
        mask_5 = product_a == 0.0
        mask_6 = mask_c | mask_5
        mask_7 = mask_b & mask_6
        product_2 = call.tiny * 1048576.0
        magnitude_3 = np.abs(square_b)
        mask_8 = (product_2 < magnitude_3) & mask_3
        mask_9 = ~(mask_7 | mask_8)
        mask_10 = mask_4 & mask_9
    if call.want & {"value 0", "value 1", "grad a", "grad b"}:
        magnitude_b = np.abs(b)
        mask_a = a == 0.0
        mask_11 = mask_a & ((difference <= 0.0) | mask_3)
        product_3 = 16777216.0 * call.slack
    if call.want & {"value 0", "value 1", "grad a"}:
        negated = -(b + sqrt)
        magnitude_4 = np.abs(negated)
        product_4 = 1.5 * magnitude_4
        mask_12 = product_4 < magnitude_b
        difference_2 = sqrt - b
        chosen = arrays.where(mask_12, product / difference_2, negated)
        mask_13 = call.full_precision & (product_3 * magnitude_4 < sqrt)
        magnitude_5 = np.abs(product_4)
        mask_14 = ~(magnitude_5 < np.inf)
        mask_15 = difference_2 == 0.0
        magnitude_6 = np.abs(difference_2)
        mask_16 = ~mask_6
        mask_17 = magnitude_2 < call.tiny
        mask_18 = call.full_precision & (product_3 * magnitude_6 < sqrt)
        mask_19 = mask_15 | ~(magnitude_6 < np.inf) | (mask_16 & mask_17 & (magnitude_6 < 0.00390625)) | mask_18
        mask_20 = mask_12 & mask_19
        mask_21 = ~(magnitude_4 == 0.0) & (magnitude_5 < call.tiny)
        mask_22 = mask_6 & mask_12
        mask_23 = (negated == 0.0) & ~mask_12
        mask_24 = ~(mask_22 | mask_23)
    if call.want & {"value 1", "grad a", "grad b"}:
        product_5 = call.tiny * 524288.0
    if call.want & {"grad a", "grad b", "grad c"}:
        product_cotangent_1 = 0.5 * cotangent_1
        product_cotangent_0 = 0.5 * cotangent_0
        difference_3 = product_cotangent_1 - product_cotangent_0
        mask_cotangent_1 = cotangent_1 == 0.0
        mask_cotangent_0 = cotangent_0 == 0.0
        mask_25 = mask_cotangent_1 & mask_cotangent_0
        magnitude_7 = np.abs(product_cotangent_1)
        mask_26 = (difference_3 == 0.0) & (product_2 < magnitude_7)
        magnitude_8 = np.abs(sqrt)
        mask_27 = magnitude_8 < 0.00390625
        mask_28 = ~(mask_25 | mask_26)
        mask_29 = ~(magnitude_8 < np.inf)
    if call.want & {"value 0", "value 1"}:
        product_6 = call.tiny * 262144.0
    if call.want & {"value 1", "grad a"}:
        product_7 = 1.5 * magnitude_6
        mask_30 = product_7 < magnitude_b
        chosen_2 = arrays.where(mask_30, product / chosen, difference_2)
        magnitude_9 = np.abs(product_7)
        mask_31 = ~(magnitude_6 == 0.0) & (magnitude_9 < call.tiny)
        mask_32 = ~(magnitude_9 < np.inf)
        magnitude_10 = np.abs(chosen)
        mask_33 = (magnitude_10 < product_5) & mask_24
        mask_34 = mask_13 | mask_14 | mask_20 | mask_21 | (chosen == 0.0) | (mask_16 & mask_17 & (magnitude_10 < 0.00390625)) | ~(magnitude_10 < np.inf) | mask_33
        mask_35 = mask_30 & mask_34
        mask_36 = mask_6 & mask_30
        mask_37 = mask_15 & ~mask_30
        mask_38 = ~(mask_36 | mask_37)
    if call.want & {"grad a", "grad b"}:
        square_cotangent_0 = np.square(cotangent_0)
        square_cotangent_1 = np.square(cotangent_1)
        product_a_2 = 2.0 * a
        product_8 = product_a_2 * c
        product_9 = square_b * cotangent_0
        product_10 = product_8 * cotangent_0
        product_11 = call.tiny * 256.0
        mask_39 = np.abs(difference_3) < call.tiny
        mask_40 = ~mask_cotangent_0
        magnitude_11 = np.abs(product_cotangent_0)
        mask_41 = ~mask_cotangent_1
        mask_42 = ~mask_b
        mask_43 = magnitude_3 < call.tiny
        mask_44 = np.abs(cotangent_0) > 256.0
        mask_45 = mask_42 & mask_44 & mask_43
        mask_46 = np.abs(cotangent_1) > 256.0
        magnitude_12 = np.abs(square_cotangent_1)
        mask_47 = magnitude_12 < call.tiny
        mask_48 = magnitude_12 > 256.0
        mask_49 = ~(mask_a | mask_c)
        magnitude_13 = np.abs(square_cotangent_0)
        mask_50 = magnitude_13 < call.tiny
        mask_51 = product_a_2 == 0.0
        mask_52 = ~(mask_c | mask_51)
        mask_53 = np.abs(product_8) < call.tiny
        mask_54 = mask_44 & mask_52 & mask_53
        mask_55 = magnitude_13 > 256.0
        mask_56 = mask_b | mask_cotangent_0
        mask_57 = ~mask_56
        product_12 = call.tiny * 65536.0
        mask_58 = mask_a | mask_c | mask_cotangent_0
        product_13 = 16.0 * call.slack
        magnitude_14 = np.abs(product_9)
        magnitude_15 = np.abs(product_10)
        mask_59 = mask_a | mask_c | mask_cotangent_1
        mask_60 = mask_b | mask_cotangent_1 | mask_cotangent_0
        mask_61 = mask_c | mask_cotangent_0 | mask_51
    if call.want & {"grad a", "grad c"}:
        product_14 = call.tiny * 2.0
    if "value 0" in call.want:
        product_15 = 0.5 * chosen
        ratio = product_15 / a
        mask_62 = mask | mask_2 | mask_11 | mask_10 | mask_13 | mask_14 | mask_20 | mask_21 | (mask_24 & (np.abs(product_15) < product_6)) | ~(np.abs(ratio) < np.inf)
        results["value 0"] = arrays.void(ratio, mask_62)
    if "value 1" in call.want:
        product_16 = 0.5 * chosen_2
        ratio_2 = product_16 / a
        mask_63 = mask | mask_2 | mask_11 | mask_10 | mask_18 | mask_31 | mask_32 | mask_35 | (mask_38 & (np.abs(product_16) < product_6)) | ~(np.abs(ratio_2) < np.inf)
        results["value 1"] = arrays.void(ratio_2, mask_63)
    if "grad a" in call.want:
        product_c = 2.0 * c
        product_17 = product_c * difference_3
        ratio_3 = product_17 / sqrt
        product_18 = product_cotangent_0 * chosen
        ratio_4 = product_18 / a
        added = ratio_3 + ratio_4
        product_19 = product_cotangent_1 * chosen_2
        ratio_5 = product_19 / a
        added_2 = added + ratio_5
        negated_2 = -added_2
        magnitude_16 = np.abs(negated_2)
        product_20 = 1.5 * magnitude_16
        magnitude_17 = np.abs(ratio_3)
        magnitude_18 = np.abs(ratio_4)
        magnitude_19 = np.abs(ratio_5)
        maximum = arrays.maximum(arrays.maximum(magnitude_17, magnitude_18), magnitude_19)
        mask_64 = product_20 < maximum
        square_a = np.square(a)
        square_c = np.square(c)
        product_21 = square_a * square_c
        product_22 = product_21 * square_cotangent_0
        square = np.square(square_b)
        product_23 = square * cotangent_0
        product_24 = product_23 * cotangent_1
        difference_4 = product_22 - product_24
        product_25 = product_a * square_b
        product_26 = product_25 * c
        product_27 = product_26 * cotangent_0
        product_28 = product_27 * cotangent_1
        added_3 = difference_4 + product_28
        product_29 = 2.0 * square_a
        product_30 = product_29 * square_c
        product_31 = product_30 * cotangent_0
        product_32 = product_31 * cotangent_1
        difference_5 = added_3 - product_32
        product_33 = product_21 * square_cotangent_1
        added_4 = difference_5 + product_33
        product_34 = 2.0 * added_4
        product_35 = a * sqrt
        product_36 = square_b * cotangent_1
        product_37 = product_8 * cotangent_1
        difference_6 = product_36 - product_37
        difference_7 = difference_6 - product_9
        added_5 = difference_7 + product_10
        product_38 = b * cotangent_1
        product_39 = product_38 * sqrt
        difference_8 = added_5 - product_39
        product_40 = b * cotangent_0
        product_41 = product_40 * sqrt
        difference_9 = difference_8 - product_41
        product_b = 2.0 * b
        negated_3 = -(cotangent_0 + cotangent_1)
        product_42 = product_b * negated_3
        product_43 = product_42 * sqrt
        difference_10 = difference_9 - product_43
        product_44 = product_35 * difference_10
        chosen_3 = arrays.where(mask_64, -(product_34 / product_44), negated_2)
        ratio_6 = chosen_3 / a
        mask_65 = (product_c == 0.0) | mask_25 | mask_26
        mask_66 = mask_40 & (magnitude_11 < call.tiny) & (magnitude_10 > 256.0)
        mask_67 = np.abs(a) < 0.00390625
        mask_68 = mask_cotangent_0 | mask_22 | mask_23
        magnitude_20 = np.abs(chosen_2)
        mask_69 = mask_41 & (magnitude_7 < call.tiny) & (magnitude_20 > 256.0)
        mask_70 = mask_cotangent_1 | mask_36 | mask_37
        mask_71 = call.full_precision & (product_3 * magnitude_16 < maximum)
        mask_72 = (mask_65 & mask_68) | ((product_2 < magnitude_17) & (added == 0.0))
        mask_73 = (mask_70 & mask_72) | ((product_2 < np.abs(added)) & (added_2 == 0.0))
        mask_74 = ~mask_73
        mask_75 = ~mask_a
        magnitude_21 = np.abs(square_a)
        magnitude_22 = np.abs(square_c)
        mask_76 = magnitude_22 > 256.0
        mask_77 = ~mask_c
        mask_78 = magnitude_22 < call.tiny
        magnitude_23 = np.abs(product_21)
        mask_79 = magnitude_23 > 256.0
        mask_80 = magnitude_23 < product_11
        magnitude_24 = np.abs(product_29)
        mask_81 = (np.abs(c) > 256.0) & (np.abs(product_25) < product_11) & ~(mask_b | mask_5)
        mask_82 = ~(mask_b | mask_c | mask_5) & (np.abs(product_26) < product_12)
        mask_83 = mask_44 & mask_49 & (np.abs(product_30) < call.tiny * 512.0)
        mask_84 = mask_46 & ~(mask_b | mask_c | mask_cotangent_0 | mask_5) & (np.abs(product_27) < call.tiny)
        product_45 = call.tiny * 131072.0
        mask_85 = product_b == 0.0
        mask_86 = negated_3 == 0.0
        mask_87 = magnitude_8 > 256.0
        mask_88 = ~(mask_85 | mask_86) & (np.abs(product_42) < call.tiny) & mask_87
        mask_89 = mask_b | mask_cotangent_1
        mask_90 = difference_10 == 0.0
        maximum_2 = arrays.maximum(arrays.maximum(product_22, product_33), np.abs(product_24))
        maximum_3 = arrays.maximum(arrays.maximum(maximum_2, np.abs(product_32)), np.abs(product_28))
        mask_91 = sqrt == 0.0
        magnitude_25 = np.abs(product_35)
        magnitude_26 = np.abs(difference_10)
        mask_92 = ~(mask_a | mask_91) & (magnitude_25 < call.tiny) & (magnitude_26 > 256.0)
        magnitude_27 = np.abs(product_36)
        maximum_4 = arrays.maximum(arrays.maximum(magnitude_27, magnitude_14), magnitude_15)
        maximum_5 = arrays.maximum(arrays.maximum(maximum_4, np.abs(product_37)), np.abs(product_39))
        maximum_6 = arrays.maximum(arrays.maximum(maximum_5, np.abs(product_41)), np.abs(product_43))
        magnitude_28 = np.abs(product_44)
        mask_93 = mask_b | mask_c | mask_cotangent_1 | mask_cotangent_0 | mask_5
        mask_94 = (mask_60 & mask_58) | ((product_2 < np.abs(product_22)) & (difference_4 == 0.0))
        mask_95 = ((product_2 < np.abs(difference_4)) & (added_3 == 0.0)) | (mask_93 & mask_94)
        mask_96 = (mask_a | mask_c | mask_cotangent_1 | mask_cotangent_0) & mask_95
        mask_97 = ((product_2 < np.abs(added_3)) & (difference_5 == 0.0)) | mask_96
        mask_98 = ((added_4 == 0.0) & (product_2 < np.abs(difference_5))) | (mask_59 & mask_97)
        mask_99 = (product_2 < np.abs(difference_9)) & mask_90
        mask_100 = (difference_9 == 0.0) & (product_2 < np.abs(difference_8))
        mask_101 = (product_2 < np.abs(difference_6)) & (difference_7 == 0.0)
        mask_102 = (mask_89 & (mask_c | mask_cotangent_1 | mask_51)) | ((product_2 < magnitude_27) & (difference_6 == 0.0))
        mask_103 = ((added_5 == 0.0) & (product_2 < np.abs(difference_7))) | (mask_61 & (mask_101 | (mask_56 & mask_102)))
        mask_104 = ((difference_8 == 0.0) & (product_2 < np.abs(added_5))) | ((mask_b | mask_cotangent_1 | mask_91) & mask_103)
        mask_105 = mask_100 | ((mask_b | mask_cotangent_0 | mask_91) & mask_104)
        mask_106 = (mask_85 | mask_86 | mask_91) & mask_105
        mask_107 = (magnitude_25 > 256.0) & (magnitude_26 < product_11) & ~(mask_99 | mask_106)
        mask_108 = (magnitude_28 < product_12) & ~(mask_a | mask_91 | mask_99 | mask_106)
        mask_109 = (mask_42 & mask_43 & (np.abs(product_a) > 256.0)) | (mask_75 & (magnitude_21 < call.tiny) & mask_76) | (mask_77 & mask_78 & (magnitude_21 > 256.0)) | mask_45 | (mask_46 & mask_42 & mask_43) | (mask_41 & mask_47 & mask_79) | (mask_48 & mask_49 & mask_80) | (mask_42 & mask_44 & (np.abs(square) < call.tiny)) | (mask_75 & mask_76 & (magnitude_24 < product_14)) | (mask_40 & mask_50 & mask_79) | mask_54 | (mask_49 & mask_55 & mask_80) | (mask_46 & mask_52 & mask_53) | (mask_77 & mask_78 & (magnitude_24 > 256.0)) | mask_81 | (mask_46 & mask_57 & (np.abs(product_23) < product_11)) | mask_82 | mask_83 | mask_84 | (~mask_58 & (np.abs(product_31) < product_45)) | mask_88 | (~mask_89 & (np.abs(product_38) < call.tiny) & mask_87) | ((np.abs(product_40) < call.tiny) & mask_57 & mask_87) | mask_90 | (product_13 * np.abs(added_4) < maximum_3) | mask_92 | (64.0 * call.slack * magnitude_26 < maximum_6) | ~(magnitude_28 < np.inf) | ((np.abs(product_34) < product_45) & ~mask_98) | mask_107 | mask_108
        magnitude_29 = np.abs(product_20)
        mask_110 = (np.abs(chosen_3) < product_5) & ~((mask_98 & mask_64) | (mask_73 & ~mask_64))
        mask_111 = mask | mask_2 | mask_11 | ((np.abs(product_17) < product_11) & ~mask_65 & mask_27) | ((np.abs(product_c) > 256.0) & mask_39 & mask_28) | mask_29 | mask_10 | ~(np.abs(magnitude_17) < np.inf) | mask_18 | mask_31 | mask_13 | mask_32 | mask_14 | mask_20 | mask_21 | mask_66 | mask_33 | (mask_67 & (np.abs(product_18) < product_11) & ~mask_68) | (mask_38 & (magnitude_20 < product_5)) | mask_69 | mask_35 | (mask_67 & ~mask_70 & (np.abs(product_19) < product_11)) | ~(np.abs(magnitude_18) < np.inf) | ~(np.abs(magnitude_19) < np.inf) | ~(np.abs(maximum) < np.inf) | mask_71 | (mask_74 & (np.abs(magnitude_16) < product_5)) | (mask_64 & mask_109) | ~(magnitude_29 < np.inf) | (mask_74 & (magnitude_29 < call.tiny)) | mask_110 | ~(np.abs(ratio_6) < np.inf)
        results["grad a"] = arrays.cleared(arrays.void(ratio_6, mask_111), mask_25)
    if "grad b" in call.want:
        product_46 = b * difference_3
        ratio_7 = product_46 / sqrt
        difference_11 = ratio_7 - product_cotangent_0
        difference_12 = difference_11 - product_cotangent_1
        magnitude_30 = np.abs(difference_12)
        product_47 = 1.5 * magnitude_30
        magnitude_31 = np.abs(ratio_7)
        maximum_7 = arrays.maximum(arrays.maximum(magnitude_11, magnitude_7), magnitude_31)
        mask_112 = product_47 < maximum_7
        product_48 = product_10 * cotangent_1
        product_49 = a * c
        product_50 = product_49 * square_cotangent_0
        added_6 = product_48 + product_50
        product_51 = product_49 * square_cotangent_1
        added_7 = added_6 + product_51
        product_52 = product_9 * cotangent_1
        difference_13 = added_7 - product_52
        added_8 = product_cotangent_0 + product_cotangent_1
        added_9 = added_8 + ratio_7
        negated_4 = -added_9
        product_53 = difference * negated_4
        chosen_4 = arrays.where(mask_112, -(difference_13 / product_53), difference_12)
        ratio_8 = chosen_4 / a
        mask_113 = mask_b | mask_25 | mask_26
        mask_114 = call.full_precision & (product_3 * magnitude_30 < maximum_7)
        magnitude_32 = np.abs(product_47)
        mask_115 = (difference_12 == 0.0) & (product_2 < np.abs(difference_11))
        mask_116 = (mask_cotangent_0 & mask_113) | ((product_2 < magnitude_31) & (difference_11 == 0.0))
        mask_117 = mask_115 | (mask_cotangent_1 & mask_116)
        mask_118 = ~mask_117
        mask_119 = mask_58 & (mask_c | mask_cotangent_1 | mask_cotangent_0 | mask_51)
        magnitude_33 = np.abs(product_48)
        mask_120 = mask_119 | ((added_6 == 0.0) & (product_2 < magnitude_33))
        mask_121 = ((product_2 < np.abs(added_6)) & (added_7 == 0.0)) | (mask_59 & mask_120)
        mask_122 = ((difference_13 == 0.0) & (product_2 < np.abs(added_7))) | (mask_60 & mask_121)
        mask_123 = (np.abs(chosen_4) < product_5) & ~((mask_117 & ~mask_112) | (mask_112 & mask_122))
        magnitude_34 = np.abs(product_49)
        mask_124 = magnitude_34 > 256.0
        mask_125 = magnitude_34 < call.tiny
        magnitude_35 = np.abs(difference_13)
        maximum_8 = arrays.maximum(arrays.maximum(np.abs(product_52), np.abs(product_51)), np.abs(product_50))
        mask_126 = product_13 * magnitude_35 < arrays.maximum(maximum_8, magnitude_33)
        magnitude_36 = np.abs(negated_4)
        mask_127 = call.full_precision & (product_3 * magnitude_36 < maximum_7)
        mask_128 = mask_25 | ((added_8 == 0.0) & (product_2 < magnitude_11))
        mask_129 = mask_128 & mask_113
        mask_130 = (product_2 < np.abs(added_8)) & (added_9 == 0.0)
        magnitude_37 = np.abs(product_53)
        mask_131 = ~(mask_7 | mask_8 | mask_129 | mask_130) & (magnitude_37 < product_11)
        mask_132 = (mask_40 & mask_124 & mask_50) | (mask_125 & mask_48 & mask_49) | (mask_125 & mask_49 & mask_55) | (mask_41 & mask_124 & mask_47) | mask_45 | mask_54 | (mask_46 & mask_57 & (magnitude_14 < product_11)) | (mask_46 & ~mask_61 & (magnitude_15 < product_11)) | (negated_4 == 0.0) | mask_126 | (mask_4 & mask_9 & (magnitude_36 > 256.0)) | mask_127 | ((magnitude_36 < product_5) & ~(mask_129 | mask_130)) | mask_131 | ~(magnitude_37 < np.inf) | ((magnitude_35 < product_12) & ~mask_122)
        mask_133 = mask | mask_2 | mask_11 | ((magnitude_b > 256.0) & mask_39 & mask_28) | mask_29 | ((np.abs(product_46) < product_11) & mask_27 & ~mask_113) | mask_10 | ~(np.abs(magnitude_31) < np.inf) | ~(np.abs(maximum_7) < np.inf) | mask_114 | ~(magnitude_32 < np.inf) | ((magnitude_32 < call.tiny) & mask_118) | ((np.abs(magnitude_30) < product_5) & mask_118) | ~(np.abs(ratio_8) < np.inf) | mask_123 | (mask_112 & mask_132)
        results["grad b"] = arrays.cleared(arrays.void(ratio_8, mask_133), mask_25)
    if "grad c" in call.want:
        product_54 = 2.0 * difference_3
        negated_5 = -(product_54 / sqrt)
        mask_134 = mask | mask_2 | ((np.abs(product_54) < product_14) & mask_28 & mask_27) | mask_29 | mask_10 | ~(np.abs(negated_5) < np.inf)
        cleared = arrays.cleared(arrays.void(negated_5, mask_134), mask_25)
        results["grad c"] = cleared
    if "assumptions" in call.want:
        chosen_5 = arrays.where(product <= square_b, call.real(0.0), call.real(1.0))
        results["assumptions"] = chosen_5
    return results


@quadratic_roots.tries_first(minds_underflow=True)
def _(a: rt.Array, b: rt.Array, c: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, *, call: rt.Call, arrays: rt.Arrays) -> dict[str, object]:
    results: dict[str, object] = {}
    square_b = np.square(b)
    product_a = 4.0 * a
    product = product_a * c
    difference = square_b - product
    sqrt = np.sqrt(difference)
    mask = 262144.0 * call.slack * np.abs(difference) < np.abs(product)
    arrays.never(square_b < product)
    if call.want & {"value 0", "value 1", "grad a", "grad b"}:
        product_2 = 16777216.0 * call.slack
    if call.want & {"value 0", "value 1", "grad a"}:
        added = b + sqrt
        magnitude = np.abs(added)
        product_3 = 1.5 * magnitude
        magnitude_b = np.abs(b)
        mask_2 = product_3 < magnitude_b
        difference_2 = sqrt - b
        chosen = arrays.where(mask_2, product / difference_2, -added)
        magnitude_2 = np.abs(difference_2)
        mask_3 = product_2 * magnitude_2 < sqrt
        mask_4 = call.full_precision & mask_2 & mask_3
        mask_5 = call.full_precision & (b < 0.0) & (product_2 * magnitude < sqrt)
        arrays.expect_finite(product_3, sign=1)
    if call.want & {"grad a", "grad b", "grad c"}:
        product_cotangent_1 = 0.5 * cotangent_1
        product_cotangent_0 = 0.5 * cotangent_0
        difference_3 = product_cotangent_1 - product_cotangent_0
        mask_6 = (cotangent_1 == 0.0) & (cotangent_0 == 0.0)
    if call.want & {"value 1", "grad a"}:
        product_4 = 1.5 * magnitude_2
        mask_7 = product_4 < magnitude_b
        chosen_2 = arrays.where(mask_7, product / chosen, difference_2)
        mask_8 = call.full_precision & mask_3
        mask_9 = mask_7 & (mask_4 | mask_5)
        arrays.expect_finite(product_4, sign=1)
    if call.want & {"grad a", "grad b"}:
        square_cotangent_0 = np.square(cotangent_0)
        square_cotangent_1 = np.square(cotangent_1)
        product_5 = 2.0 * a * c
        product_6 = square_b * cotangent_0
        product_7 = product_5 * cotangent_0
        product_8 = 16.0 * call.slack
    if "value 0" in call.want:
        results["value 0"] = arrays.void(0.5 * chosen / a, mask | mask_4 | mask_5)
    if "value 1" in call.want:
        results["value 1"] = arrays.void(0.5 * chosen_2 / a, mask | mask_8 | mask_9)
    if "grad a" in call.want:
        ratio = 2.0 * c * difference_3 / sqrt
        ratio_2 = product_cotangent_0 * chosen / a
        ratio_3 = product_cotangent_1 * chosen_2 / a
        added_2 = ratio + ratio_2 + ratio_3
        magnitude_3 = np.abs(added_2)
        product_9 = 1.5 * magnitude_3
        maximum = arrays.maximum(arrays.maximum(np.abs(ratio), np.abs(ratio_2)), np.abs(ratio_3))
        mask_10 = product_9 < maximum
        square_a = np.square(a)
        square_c = np.square(c)
        product_10 = square_a * square_c
        product_11 = product_10 * square_cotangent_0
        product_12 = np.square(square_b) * cotangent_0 * cotangent_1
        product_13 = product_a * square_b * c * cotangent_0 * cotangent_1
        product_14 = 2.0 * square_a * square_c * cotangent_0 * cotangent_1
        product_15 = product_10 * square_cotangent_1
        added_3 = product_11 - product_12 + product_13 - product_14 + product_15
        product_16 = square_b * cotangent_1
        product_17 = product_5 * cotangent_1
        product_18 = b * cotangent_1 * sqrt
        difference_4 = product_16 - product_17 - product_6 + product_7 - product_18
        product_19 = b * cotangent_0 * sqrt
        product_20 = 2.0 * b * -(cotangent_0 + cotangent_1) * sqrt
        difference_5 = difference_4 - product_19 - product_20
        chosen_3 = arrays.where(mask_10, -(2.0 * added_3 / (a * sqrt * difference_5)), -added_2)
        maximum_2 = arrays.maximum(arrays.maximum(product_11, product_15), np.abs(product_12))
        maximum_3 = arrays.maximum(arrays.maximum(maximum_2, np.abs(product_14)), np.abs(product_13))
        maximum_4 = arrays.maximum(arrays.maximum(np.abs(product_16), np.abs(product_6)), np.abs(product_7))
        maximum_5 = arrays.maximum(arrays.maximum(maximum_4, np.abs(product_17)), np.abs(product_18))
        maximum_6 = arrays.maximum(arrays.maximum(maximum_5, np.abs(product_19)), np.abs(product_20))
        mask_11 = (product_8 * np.abs(added_3) < maximum_3) | (64.0 * call.slack * np.abs(difference_5) < maximum_6)
        mask_12 = call.full_precision & (product_2 * magnitude_3 < maximum)
        mask_13 = mask | mask_4 | mask_5 | mask_8 | mask_9 | (mask_11 & mask_10) | mask_12
        cleared = arrays.cleared(arrays.void(chosen_3 / a, mask_13), mask_6)
        arrays.expect_finite(maximum, sign=1)
        arrays.expect_finite(product_9, sign=1)
        results["grad a"] = cleared
    if "grad b" in call.want:
        ratio_4 = b * difference_3 / sqrt
        difference_6 = ratio_4 - product_cotangent_0 - product_cotangent_1
        magnitude_4 = np.abs(difference_6)
        product_21 = 1.5 * magnitude_4
        maximum_7 = arrays.maximum(np.abs(product_cotangent_0), np.abs(product_cotangent_1))
        maximum_8 = arrays.maximum(maximum_7, np.abs(ratio_4))
        mask_14 = product_21 < maximum_8
        product_22 = product_7 * cotangent_1
        product_23 = a * c
        product_24 = product_23 * square_cotangent_0
        product_25 = product_23 * square_cotangent_1
        product_26 = product_6 * cotangent_1
        difference_7 = product_22 + product_24 + product_25 - product_26
        added_4 = product_cotangent_0 + product_cotangent_1 + ratio_4
        chosen_4 = arrays.where(mask_14, -(difference_7 / (difference * -added_4)), difference_6)
        mask_15 = call.full_precision & (product_2 * magnitude_4 < maximum_8)
        mask_16 = call.full_precision & (product_2 * np.abs(added_4) < maximum_8)
        maximum_9 = arrays.maximum(arrays.maximum(np.abs(product_26), np.abs(product_25)), np.abs(product_24))
        mask_17 = product_8 * np.abs(difference_7) < arrays.maximum(maximum_9, np.abs(product_22))
        checked = arrays.void(chosen_4 / a, mask | mask_15 | (mask_14 & (mask_16 | mask_17)))
        arrays.expect_finite(maximum_8, sign=1)
        arrays.expect_finite(product_21, sign=1)
        results["grad b"] = arrays.cleared(checked, mask_6)
    if "grad c" in call.want:
        cleared_2 = arrays.cleared(arrays.void(-(2.0 * difference_3 / sqrt), mask), mask_6)
        results["grad c"] = cleared_2
    return results
