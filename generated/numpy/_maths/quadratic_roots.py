# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

import numpy as np

from ... import _runtime as rt
from ..._runtime import arrays


@rt.numpy_kernel(
    rt.Signature(
        "quadratic_roots",
        (rt.Argument("a"), rt.Argument("b"), rt.Argument("c")),
        outputs=((), ()),
        returns_tuple=True,
        assumptions=("b**2 >= 4*a*c",),
    ),
    rt.careful_twin("..._careful.maths", "quadratic_roots", __package__),
)
def quadratic_roots(a: rt.Array, b: rt.Array, c: rt.Array, cotangent_0: rt.Array, cotangent_1: rt.Array, *, call: rt.Call) -> dict[str, object]:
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
        mask_3 = magnitude < call.tiny
        mask_b = b == 0.0
        mask_c = c == 0.0
        mask_4 = product_a == 0.0
        mask_5 = mask_c | mask_4
        mask_6 = mask_b & mask_5
        product_2 = call.tiny * 1048576.0
        magnitude_3 = np.abs(square_b)
        mask_7 = (product_2 < magnitude_3) & (difference == 0.0)
        mask_8 = ~(mask_6 | mask_7)
        mask_9 = mask_3 & mask_8
    if call.want & {"value 0", "value 1", "grad a", "grad b"}:
        magnitude_b = np.abs(b)
        product_3 = 16777216.0 * call.slack
    if call.want & {"value 0", "value 1", "grad a"}:
        negated = -(b + sqrt)
        magnitude_4 = np.abs(negated)
        product_4 = 1.5 * magnitude_4
        mask_10 = product_4 < magnitude_b
        difference_2 = sqrt - b
        chosen = np.where(mask_10, product / difference_2, negated)
        mask_11 = product_3 * magnitude_4 < sqrt
        mask_12 = call.full_precision & mask_11
        magnitude_5 = np.abs(difference_2)
        mask_13 = ~mask_5
        mask_14 = magnitude_2 < call.tiny
        mask_15 = product_3 * magnitude_5 < sqrt
        mask_16 = call.full_precision & mask_15
        mask_17 = ~(magnitude_5 < np.inf) | (mask_13 & mask_14 & (magnitude_5 < 0.00390625)) | mask_16
        mask_18 = mask_10 & mask_17
        magnitude_6 = np.abs(product_4)
        mask_19 = ~(magnitude_6 < np.inf)
        mask_20 = ~(magnitude_4 == 0.0) & (magnitude_6 < call.tiny)
        mask_21 = ~mask_10
        mask_22 = call.full_precision & mask_11 & mask_21
        mask_23 = mask_5 & mask_10
        mask_24 = (negated == 0.0) & mask_21
        mask_25 = ~(mask_23 | mask_24)
    if call.want & {"value 1", "grad a", "grad b"}:
        product_5 = call.tiny * 524288.0
    if call.want & {"grad a", "grad b", "grad c"}:
        product_cotangent_1 = 0.5 * cotangent_1
        product_cotangent_0 = 0.5 * cotangent_0
        difference_3 = product_cotangent_1 - product_cotangent_0
        mask_cotangent_1 = cotangent_1 == 0.0
        mask_cotangent_0 = cotangent_0 == 0.0
        mask_26 = mask_cotangent_1 & mask_cotangent_0
        magnitude_7 = np.abs(product_cotangent_1)
        mask_27 = (difference_3 == 0.0) & (product_2 < magnitude_7)
        magnitude_8 = np.abs(sqrt)
        mask_28 = magnitude_8 < 0.00390625
        mask_29 = ~(mask_26 | mask_27)
        mask_30 = ~(magnitude_8 < np.inf)
    if call.want & {"value 0", "value 1"}:
        product_6 = call.tiny * 262144.0
    if call.want & {"value 1", "grad a"}:
        product_7 = 1.5 * magnitude_5
        mask_31 = product_7 < magnitude_b
        chosen_2 = np.where(mask_31, product / chosen, difference_2)
        mask_32 = ~mask_31
        mask_33 = call.full_precision & mask_15 & mask_32
        magnitude_9 = np.abs(product_7)
        mask_34 = ~(magnitude_5 == 0.0) & (magnitude_9 < call.tiny)
        mask_35 = ~(magnitude_9 < np.inf)
        mask_36 = mask_5 & mask_31
        mask_37 = (difference_2 == 0.0) & mask_32
        mask_38 = ~(mask_36 | mask_37)
        magnitude_10 = np.abs(chosen)
        mask_39 = (magnitude_10 < product_5) & mask_25
        mask_40 = mask_12 | mask_18 | mask_19 | mask_20 | mask_22 | (mask_13 & mask_14 & (magnitude_10 < 0.00390625)) | ~(magnitude_10 < np.inf) | mask_39
        mask_41 = mask_31 & mask_40
    if call.want & {"grad a", "grad b"}:
        square_cotangent_0 = np.square(cotangent_0)
        square_cotangent_1 = np.square(cotangent_1)
        product_a_2 = 2.0 * a
        product_8 = product_a_2 * c
        product_9 = square_b * cotangent_0
        product_10 = product_8 * cotangent_0
        product_11 = call.tiny * 256.0
        mask_42 = np.abs(difference_3) < call.tiny
        mask_43 = ~mask_cotangent_0
        magnitude_11 = np.abs(product_cotangent_0)
        mask_44 = ~mask_cotangent_1
        mask_45 = ~mask_b
        mask_46 = magnitude_3 < call.tiny
        mask_a = a == 0.0
        mask_47 = np.abs(cotangent_0) > 256.0
        mask_48 = mask_45 & mask_47 & mask_46
        mask_49 = np.abs(cotangent_1) > 256.0
        magnitude_12 = np.abs(square_cotangent_1)
        mask_50 = magnitude_12 < call.tiny
        mask_51 = magnitude_12 > 256.0
        mask_52 = ~(mask_a | mask_c)
        magnitude_13 = np.abs(square_cotangent_0)
        mask_53 = magnitude_13 < call.tiny
        mask_54 = product_a_2 == 0.0
        mask_55 = ~(mask_c | mask_54)
        mask_56 = np.abs(product_8) < call.tiny
        mask_57 = mask_47 & mask_55 & mask_56
        mask_58 = magnitude_13 > 256.0
        mask_59 = mask_b | mask_cotangent_0
        mask_60 = ~mask_59
        product_12 = call.tiny * 65536.0
        mask_61 = mask_a | mask_c | mask_cotangent_0
        product_13 = 16.0 * call.slack
        magnitude_14 = np.abs(product_9)
        magnitude_15 = np.abs(product_10)
        mask_62 = mask_a | mask_c | mask_cotangent_1
        mask_63 = mask_b | mask_cotangent_1 | mask_cotangent_0
        mask_64 = mask_c | mask_cotangent_0 | mask_54
    if call.want & {"grad a", "grad c"}:
        product_14 = call.tiny * 2.0
    if "value 0" in call.want:
        product_15 = 0.5 * chosen
        ratio = product_15 / a
        mask_65 = mask | mask_2 | mask_9 | mask_12 | mask_18 | mask_19 | mask_20 | mask_22 | (mask_25 & (np.abs(product_15) < product_6)) | ~(np.abs(ratio) < np.inf)
        results["value 0"] = arrays.void(ratio, mask_65)
    if "value 1" in call.want:
        product_16 = 0.5 * chosen_2
        ratio_2 = product_16 / a
        mask_66 = mask | mask_2 | mask_9 | mask_16 | mask_33 | mask_34 | mask_35 | (mask_38 & (np.abs(product_16) < product_6)) | mask_41 | ~(np.abs(ratio_2) < np.inf)
        results["value 1"] = arrays.void(ratio_2, mask_66)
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
        maximum = np.maximum(np.maximum(magnitude_17, magnitude_18), magnitude_19)
        mask_67 = product_20 < maximum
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
        chosen_3 = np.where(mask_67, -(product_34 / product_44), negated_2)
        ratio_6 = chosen_3 / a
        mask_68 = (product_c == 0.0) | mask_26 | mask_27
        mask_69 = (np.abs(product_17) < product_11) & ~mask_68 & mask_28
        mask_70 = (np.abs(product_c) > 256.0) & mask_42 & mask_29
        mask_71 = mask_43 & (magnitude_11 < call.tiny) & (magnitude_10 > 256.0)
        mask_72 = np.abs(a) < 0.00390625
        mask_73 = mask_cotangent_0 | mask_23 | mask_24
        mask_74 = mask_72 & (np.abs(product_18) < product_11) & ~mask_73
        magnitude_20 = np.abs(chosen_2)
        mask_75 = mask_38 & (magnitude_20 < product_5)
        mask_76 = mask_44 & (magnitude_7 < call.tiny) & (magnitude_20 > 256.0)
        mask_77 = mask_cotangent_1 | mask_36 | mask_37
        mask_78 = mask_72 & ~mask_77 & (np.abs(product_19) < product_11)
        mask_79 = call.full_precision & (product_3 * magnitude_16 < maximum)
        mask_80 = (mask_68 & mask_73) | ((product_2 < magnitude_17) & (added == 0.0))
        mask_81 = (mask_77 & mask_80) | ((product_2 < np.abs(added)) & (added_2 == 0.0))
        mask_82 = ~mask_81
        magnitude_21 = np.abs(product_20)
        mask_83 = ~mask_a
        magnitude_22 = np.abs(square_a)
        magnitude_23 = np.abs(square_c)
        mask_84 = magnitude_23 > 256.0
        mask_85 = ~mask_c
        mask_86 = magnitude_23 < call.tiny
        magnitude_24 = np.abs(product_21)
        mask_87 = magnitude_24 > 256.0
        mask_88 = magnitude_24 < product_11
        magnitude_25 = np.abs(product_29)
        mask_89 = (np.abs(c) > 256.0) & (np.abs(product_25) < product_11) & ~(mask_b | mask_4)
        mask_90 = ~(mask_b | mask_c | mask_4) & (np.abs(product_26) < product_12)
        mask_91 = mask_47 & mask_52 & (np.abs(product_30) < call.tiny * 512.0)
        mask_92 = mask_49 & ~(mask_b | mask_c | mask_cotangent_0 | mask_4) & (np.abs(product_27) < call.tiny)
        product_45 = call.tiny * 131072.0
        mask_93 = product_b == 0.0
        mask_94 = negated_3 == 0.0
        mask_95 = magnitude_8 > 256.0
        mask_96 = ~(mask_93 | mask_94) & (np.abs(product_42) < call.tiny) & mask_95
        mask_97 = mask_b | mask_cotangent_1
        maximum_2 = np.maximum(np.maximum(product_22, product_33), np.abs(product_24))
        maximum_3 = np.maximum(np.maximum(maximum_2, np.abs(product_32)), np.abs(product_28))
        mask_98 = sqrt == 0.0
        magnitude_26 = np.abs(product_35)
        magnitude_27 = np.abs(difference_10)
        mask_99 = ~(mask_a | mask_98) & (magnitude_26 < call.tiny) & (magnitude_27 > 256.0)
        magnitude_28 = np.abs(product_36)
        maximum_4 = np.maximum(np.maximum(magnitude_28, magnitude_14), magnitude_15)
        maximum_5 = np.maximum(np.maximum(maximum_4, np.abs(product_37)), np.abs(product_39))
        maximum_6 = np.maximum(np.maximum(maximum_5, np.abs(product_41)), np.abs(product_43))
        magnitude_29 = np.abs(product_44)
        mask_100 = mask_b | mask_c | mask_cotangent_1 | mask_cotangent_0 | mask_4
        mask_101 = (mask_63 & mask_61) | ((product_2 < np.abs(product_22)) & (difference_4 == 0.0))
        mask_102 = ((product_2 < np.abs(difference_4)) & (added_3 == 0.0)) | (mask_100 & mask_101)
        mask_103 = (mask_a | mask_c | mask_cotangent_1 | mask_cotangent_0) & mask_102
        mask_104 = ((product_2 < np.abs(added_3)) & (difference_5 == 0.0)) | mask_103
        mask_105 = ((added_4 == 0.0) & (product_2 < np.abs(difference_5))) | (mask_62 & mask_104)
        mask_106 = (product_2 < np.abs(difference_9)) & (difference_10 == 0.0)
        mask_107 = (difference_9 == 0.0) & (product_2 < np.abs(difference_8))
        mask_108 = (product_2 < np.abs(difference_6)) & (difference_7 == 0.0)
        mask_109 = (mask_97 & (mask_c | mask_cotangent_1 | mask_54)) | ((product_2 < magnitude_28) & (difference_6 == 0.0))
        mask_110 = ((added_5 == 0.0) & (product_2 < np.abs(difference_7))) | (mask_64 & (mask_108 | (mask_59 & mask_109)))
        mask_111 = ((difference_8 == 0.0) & (product_2 < np.abs(added_5))) | ((mask_b | mask_cotangent_1 | mask_98) & mask_110)
        mask_112 = mask_107 | ((mask_b | mask_cotangent_0 | mask_98) & mask_111)
        mask_113 = (mask_93 | mask_94 | mask_98) & mask_112
        mask_114 = (magnitude_26 > 256.0) & (magnitude_27 < product_11) & ~(mask_106 | mask_113)
        mask_115 = (magnitude_29 < product_12) & ~(mask_a | mask_98 | mask_106 | mask_113)
        mask_116 = (mask_45 & mask_46 & (np.abs(product_a) > 256.0)) | (mask_83 & (magnitude_22 < call.tiny) & mask_84) | (mask_85 & mask_86 & (magnitude_22 > 256.0)) | mask_48 | (mask_49 & mask_45 & mask_46) | (mask_44 & mask_50 & mask_87) | (mask_51 & mask_52 & mask_88) | (mask_45 & mask_47 & (np.abs(square) < call.tiny)) | (mask_83 & mask_84 & (magnitude_25 < product_14)) | (mask_43 & mask_53 & mask_87) | mask_57 | (mask_52 & mask_58 & mask_88) | (mask_49 & mask_55 & mask_56) | (mask_85 & mask_86 & (magnitude_25 > 256.0)) | mask_89 | (mask_49 & mask_60 & (np.abs(product_23) < product_11)) | mask_90 | mask_91 | mask_92 | (~mask_61 & (np.abs(product_31) < product_45)) | mask_96 | (~mask_97 & (np.abs(product_38) < call.tiny) & mask_95) | ((np.abs(product_40) < call.tiny) & mask_60 & mask_95) | (product_13 * np.abs(added_4) < maximum_3) | mask_99 | (64.0 * call.slack * magnitude_27 < maximum_6) | ~(magnitude_29 < np.inf) | ((np.abs(product_34) < product_45) & ~mask_105) | mask_114 | mask_115
        mask_117 = ~mask_67
        mask_118 = mask_69 | mask_70 | mask_30 | mask_16 | mask_33 | mask_34 | mask_12 | mask_35 | mask_18 | mask_19 | mask_20 | mask_22 | mask_71 | mask_39 | mask_74 | mask_75 | mask_76 | mask_78 | mask_41 | mask_79
        mask_119 = (np.abs(chosen_3) < product_5) & ~((mask_105 & mask_67) | (mask_81 & mask_117))
        mask_120 = mask | mask_2 | mask_69 | mask_70 | mask_30 | mask_9 | ~(np.abs(magnitude_17) < np.inf) | mask_16 | mask_33 | mask_34 | mask_12 | mask_35 | mask_18 | mask_19 | mask_20 | mask_22 | mask_71 | mask_39 | mask_74 | mask_75 | mask_76 | mask_78 | ~(np.abs(magnitude_18) < np.inf) | mask_41 | ~(np.abs(magnitude_19) < np.inf) | ~(np.abs(maximum) < np.inf) | mask_79 | (mask_82 & (np.abs(magnitude_16) < product_5)) | ~(magnitude_21 < np.inf) | (mask_82 & (magnitude_21 < call.tiny)) | (mask_67 & mask_116) | (mask_117 & mask_118) | mask_119 | ~(np.abs(ratio_6) < np.inf)
        results["grad a"] = arrays.void(ratio_6, mask_120)
    if "grad b" in call.want:
        product_46 = b * difference_3
        ratio_7 = product_46 / sqrt
        difference_11 = ratio_7 - product_cotangent_0
        difference_12 = difference_11 - product_cotangent_1
        magnitude_30 = np.abs(difference_12)
        product_47 = 1.5 * magnitude_30
        magnitude_31 = np.abs(ratio_7)
        maximum_7 = np.maximum(np.maximum(magnitude_11, magnitude_7), magnitude_31)
        mask_121 = product_47 < maximum_7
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
        chosen_4 = np.where(mask_121, -(difference_13 / product_53), difference_12)
        ratio_8 = chosen_4 / a
        mask_122 = mask_b | mask_26 | mask_27
        mask_123 = product_3 * magnitude_30 < maximum_7
        magnitude_32 = np.abs(product_47)
        mask_124 = ~mask_121
        mask_125 = (difference_12 == 0.0) & (product_2 < np.abs(difference_11))
        mask_126 = (mask_cotangent_0 & mask_122) | ((product_2 < magnitude_31) & (difference_11 == 0.0))
        mask_127 = mask_125 | (mask_cotangent_1 & mask_126)
        mask_128 = ~mask_127
        mask_129 = mask_61 & (mask_c | mask_cotangent_1 | mask_cotangent_0 | mask_54)
        magnitude_33 = np.abs(product_48)
        mask_130 = mask_129 | ((added_6 == 0.0) & (product_2 < magnitude_33))
        mask_131 = ((product_2 < np.abs(added_6)) & (added_7 == 0.0)) | (mask_62 & mask_130)
        mask_132 = ((difference_13 == 0.0) & (product_2 < np.abs(added_7))) | (mask_63 & mask_131)
        mask_133 = (np.abs(chosen_4) < product_5) & ~((mask_127 & mask_124) | (mask_121 & mask_132))
        magnitude_34 = np.abs(product_49)
        mask_134 = magnitude_34 > 256.0
        mask_135 = magnitude_34 < call.tiny
        magnitude_35 = np.abs(difference_13)
        maximum_8 = np.maximum(np.maximum(np.abs(product_52), np.abs(product_51)), np.abs(product_50))
        mask_136 = product_13 * magnitude_35 < np.maximum(maximum_8, magnitude_33)
        magnitude_36 = np.abs(negated_4)
        mask_137 = call.full_precision & (product_3 * magnitude_36 < maximum_7)
        mask_138 = mask_26 | ((added_8 == 0.0) & (product_2 < magnitude_11))
        mask_139 = mask_138 & mask_122
        mask_140 = (product_2 < np.abs(added_8)) & (added_9 == 0.0)
        magnitude_37 = np.abs(product_53)
        mask_141 = ~(mask_6 | mask_7 | mask_139 | mask_140) & (magnitude_37 < product_11)
        mask_142 = (mask_43 & mask_134 & mask_53) | (mask_135 & mask_51 & mask_52) | (mask_135 & mask_52 & mask_58) | (mask_44 & mask_134 & mask_50) | mask_48 | mask_57 | (mask_49 & mask_60 & (magnitude_14 < product_11)) | (mask_49 & ~mask_64 & (magnitude_15 < product_11)) | mask_136 | (mask_3 & mask_8 & (magnitude_36 > 256.0)) | mask_137 | ((magnitude_36 < product_5) & ~(mask_139 | mask_140)) | mask_141 | ~(magnitude_37 < np.inf) | ((magnitude_35 < product_12) & ~mask_132)
        mask_143 = mask | mask_2 | ((magnitude_b > 256.0) & mask_42 & mask_29) | mask_30 | ((np.abs(product_46) < product_11) & mask_28 & ~mask_122) | mask_9 | ~(np.abs(magnitude_31) < np.inf) | ~(np.abs(maximum_7) < np.inf) | (call.full_precision & mask_123) | ~(magnitude_32 < np.inf) | (call.full_precision & mask_123 & mask_124) | ((magnitude_32 < call.tiny) & mask_128) | ((np.abs(magnitude_30) < product_5) & mask_128) | ~(np.abs(ratio_8) < np.inf) | mask_133 | (mask_121 & mask_142)
        results["grad b"] = arrays.void(ratio_8, mask_143)
    if "grad c" in call.want:
        product_54 = 2.0 * difference_3
        negated_5 = -(product_54 / sqrt)
        mask_144 = mask | mask_2 | ((np.abs(product_54) < product_14) & mask_29 & mask_28) | mask_30 | mask_9 | ~(np.abs(negated_5) < np.inf)
        results["grad c"] = arrays.void(negated_5, mask_144)
    if "assumptions" in call.want:
        chosen_5 = np.where(product <= square_b, call.real(0.0), call.real(1.0))
        results["assumptions"] = chosen_5
    return results
