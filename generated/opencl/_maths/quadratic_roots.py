# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

quadratic_roots = opencl.OpenCLKernel(
    rt.Signature(
        "quadratic_roots",
        (rt.Argument("a"), rt.Argument("b"), rt.Argument("c")),
        outputs=((), ()),
        returns_tuple=True,
        assumptions=("b**2 >= 4*a*c",),
    ),
    rt.Built("opencl", "maths", "quadratic_roots"),
    """The real roots of a x^2 + b x + c. The first is the smaller if a is positive.

    Arguments:
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        c: shape (...), in [-inf, inf]

    Assumes: b**2 >= 4*a*c

    Returns:
        shape (...)
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_quadratic_roots",
                ("in a", "in b", "in c", "in cotangent_0", "in cotangent_1"),
                ("value 0", "value 1", "grad a", "grad b", "grad c", "assumptions"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_quadratic_roots(
    real a,
    real b,
    real c,
    real cotangent_0,
    real cotangent_1,
    real *value_0,
    real *value_1,
    real *grad_a_,
    real *grad_b_,
    real *grad_c_,
    real *assumptions_,
    real *memo, long fixed
) {
    real square_b_ = fg_square(b);
    real product_a_ = R(4.0) * a;
    real product_ = product_a_ * c;
    real difference_ = square_b_ - product_;
    real sqrt_ = sqrt(difference_);
    real negated_ = -(b + sqrt_);
    real magnitude_ = fg_magnitude(negated_);
    real product_2 = R(1.5) * magnitude_;
    real magnitude_b_ = fg_magnitude(b);
    mask mask_ = product_2 < magnitude_b_;
    real difference_2 = sqrt_ - b;
    real chosen_ = mask_ ? (product_ / difference_2) : negated_;
    real product_3 = R(0.5) * chosen_;
    real ratio_ = product_3 / a;
    mask mask_2 = square_b_ < product_;
    real magnitude_2 = fg_magnitude(difference_);
    real magnitude_3 = fg_magnitude(product_);
    mask mask_3 = R(262144.0) * SLACK * magnitude_2 < magnitude_3;
    mask mask_a_ = a == R(0.0);
    mask mask_4 = difference_ == R(0.0);
    mask mask_5 = mask_a_ & ((difference_ <= R(0.0)) | mask_4);
    mask mask_6 = magnitude_2 < TINY;
    mask mask_b_ = b == R(0.0);
    mask mask_c_ = c == R(0.0);
    mask mask_7 = product_a_ == R(0.0);
    mask mask_8 = mask_c_ | mask_7;
    mask mask_9 = mask_b_ & mask_8;
    real product_4 = TINY * R(1048576.0);
    real magnitude_4 = fg_magnitude(square_b_);
    mask mask_10 = (product_4 < magnitude_4) & mask_4;
    mask mask_11 = !(mask_9 | mask_10);
    mask mask_12 = mask_6 & mask_11;
    real product_5 = R(16777216.0) * SLACK;
    mask mask_13 = FULL_PRECISION & (product_5 * magnitude_ < sqrt_);
    real magnitude_5 = fg_magnitude(product_2);
    mask mask_14 = !(magnitude_5 < FG_INF);
    mask mask_15 = difference_2 == R(0.0);
    real magnitude_6 = fg_magnitude(difference_2);
    mask mask_16 = !mask_8;
    mask mask_17 = magnitude_3 < TINY;
    mask mask_18 = FULL_PRECISION & (product_5 * magnitude_6 < sqrt_);
    mask mask_19 = mask_15 | !(magnitude_6 < FG_INF) | (mask_16 & mask_17 & (magnitude_6 < R(0.00390625))) | mask_18;
    mask mask_20 = mask_ & mask_19;
    mask mask_21 = !(magnitude_ == R(0.0)) & (magnitude_5 < TINY);
    mask mask_22 = mask_8 & mask_;
    mask mask_23 = (negated_ == R(0.0)) & !mask_;
    mask mask_24 = !(mask_22 | mask_23);
    real product_6 = TINY * R(262144.0);
    mask mask_25 = mask_2 | mask_3 | mask_5 | mask_12 | mask_13 | mask_14 | mask_20 | mask_21 | (mask_24 & (fg_magnitude(product_3) < product_6)) | !(fg_magnitude(ratio_) < FG_INF);
    real product_7 = R(1.5) * magnitude_6;
    mask mask_26 = product_7 < magnitude_b_;
    real chosen_2 = mask_26 ? (product_ / chosen_) : difference_2;
    real product_8 = R(0.5) * chosen_2;
    real ratio_2 = product_8 / a;
    real magnitude_7 = fg_magnitude(product_7);
    mask mask_27 = !(magnitude_6 == R(0.0)) & (magnitude_7 < TINY);
    mask mask_28 = !(magnitude_7 < FG_INF);
    real magnitude_8 = fg_magnitude(chosen_);
    real product_9 = TINY * R(524288.0);
    mask mask_29 = (magnitude_8 < product_9) & mask_24;
    mask mask_30 = mask_13 | mask_14 | mask_20 | mask_21 | (chosen_ == R(0.0)) | (mask_16 & mask_17 & (magnitude_8 < R(0.00390625))) | !(magnitude_8 < FG_INF) | mask_29;
    mask mask_31 = mask_26 & mask_30;
    mask mask_32 = mask_8 & mask_26;
    mask mask_33 = mask_15 & !mask_26;
    mask mask_34 = !(mask_32 | mask_33);
    mask mask_35 = mask_2 | mask_3 | mask_5 | mask_12 | mask_18 | mask_27 | mask_28 | mask_31 | (mask_34 & (fg_magnitude(product_8) < product_6)) | !(fg_magnitude(ratio_2) < FG_INF);
    real product_c_ = R(2.0) * c;
    real product_cotangent_1 = R(0.5) * cotangent_1;
    real product_cotangent_0 = R(0.5) * cotangent_0;
    real difference_3 = product_cotangent_1 - product_cotangent_0;
    real product_10 = product_c_ * difference_3;
    real ratio_3 = product_10 / sqrt_;
    real product_11 = product_cotangent_0 * chosen_;
    real ratio_4 = product_11 / a;
    real added_ = ratio_3 + ratio_4;
    real product_12 = product_cotangent_1 * chosen_2;
    real ratio_5 = product_12 / a;
    real added_2 = added_ + ratio_5;
    real negated_2 = -added_2;
    real magnitude_9 = fg_magnitude(negated_2);
    real product_13 = R(1.5) * magnitude_9;
    real magnitude_10 = fg_magnitude(ratio_3);
    real magnitude_11 = fg_magnitude(ratio_4);
    real magnitude_12 = fg_magnitude(ratio_5);
    real maximum_ = fg_maximum(fg_maximum(magnitude_10, magnitude_11), magnitude_12);
    mask mask_36 = product_13 < maximum_;
    real square_a_ = fg_square(a);
    real square_c_ = fg_square(c);
    real product_14 = square_a_ * square_c_;
    real square_cotangent_0 = fg_square(cotangent_0);
    real product_15 = product_14 * square_cotangent_0;
    real square_ = fg_square(square_b_);
    real product_16 = square_ * cotangent_0;
    real product_17 = product_16 * cotangent_1;
    real difference_4 = product_15 - product_17;
    real product_18 = product_a_ * square_b_;
    real product_19 = product_18 * c;
    real product_20 = product_19 * cotangent_0;
    real product_21 = product_20 * cotangent_1;
    real added_3 = difference_4 + product_21;
    real product_22 = R(2.0) * square_a_;
    real product_23 = product_22 * square_c_;
    real product_24 = product_23 * cotangent_0;
    real product_25 = product_24 * cotangent_1;
    real difference_5 = added_3 - product_25;
    real square_cotangent_1 = fg_square(cotangent_1);
    real product_26 = product_14 * square_cotangent_1;
    real added_4 = difference_5 + product_26;
    real product_27 = R(2.0) * added_4;
    real product_28 = a * sqrt_;
    real product_29 = square_b_ * cotangent_1;
    real product_a_2 = R(2.0) * a;
    real product_30 = product_a_2 * c;
    real product_31 = product_30 * cotangent_1;
    real difference_6 = product_29 - product_31;
    real product_32 = square_b_ * cotangent_0;
    real difference_7 = difference_6 - product_32;
    real product_33 = product_30 * cotangent_0;
    real added_5 = difference_7 + product_33;
    real product_34 = b * cotangent_1;
    real product_35 = product_34 * sqrt_;
    real difference_8 = added_5 - product_35;
    real product_36 = b * cotangent_0;
    real product_37 = product_36 * sqrt_;
    real difference_9 = difference_8 - product_37;
    real product_b_ = R(2.0) * b;
    real negated_3 = -(cotangent_0 + cotangent_1);
    real product_38 = product_b_ * negated_3;
    real product_39 = product_38 * sqrt_;
    real difference_10 = difference_9 - product_39;
    real product_40 = product_28 * difference_10;
    real chosen_3 = mask_36 ? (-(product_27 / product_40)) : negated_2;
    real ratio_6 = chosen_3 / a;
    real product_41 = TINY * R(256.0);
    mask mask_cotangent_1 = cotangent_1 == R(0.0);
    mask mask_cotangent_0 = cotangent_0 == R(0.0);
    mask mask_37 = mask_cotangent_1 & mask_cotangent_0;
    real magnitude_13 = fg_magnitude(product_cotangent_1);
    mask mask_38 = (difference_3 == R(0.0)) & (product_4 < magnitude_13);
    mask mask_39 = (product_c_ == R(0.0)) | mask_37 | mask_38;
    real magnitude_14 = fg_magnitude(sqrt_);
    mask mask_40 = magnitude_14 < R(0.00390625);
    mask mask_41 = (fg_magnitude(product_10) < product_41) & !mask_39 & mask_40;
    mask mask_42 = fg_magnitude(difference_3) < TINY;
    mask mask_43 = !(mask_37 | mask_38);
    mask mask_44 = (fg_magnitude(product_c_) > R(256.0)) & mask_42 & mask_43;
    mask mask_45 = !(magnitude_14 < FG_INF);
    mask mask_46 = !mask_cotangent_0;
    real magnitude_15 = fg_magnitude(product_cotangent_0);
    mask mask_47 = mask_46 & (magnitude_15 < TINY) & (magnitude_8 > R(256.0));
    mask mask_48 = fg_magnitude(a) < R(0.00390625);
    mask mask_49 = mask_cotangent_0 | mask_22 | mask_23;
    mask mask_50 = mask_48 & (fg_magnitude(product_11) < product_41) & !mask_49;
    real magnitude_16 = fg_magnitude(chosen_2);
    mask mask_51 = !mask_cotangent_1;
    mask mask_52 = mask_51 & (magnitude_13 < TINY) & (magnitude_16 > R(256.0));
    mask mask_53 = mask_cotangent_1 | mask_32 | mask_33;
    mask mask_54 = mask_48 & !mask_53 & (fg_magnitude(product_12) < product_41);
    mask mask_55 = (mask_39 & mask_49) | ((product_4 < magnitude_10) & (added_ == R(0.0)));
    mask mask_56 = (mask_53 & mask_55) | ((product_4 < fg_magnitude(added_)) & (added_2 == R(0.0)));
    mask mask_57 = !mask_56;
    mask mask_58 = !mask_b_;
    mask mask_59 = magnitude_4 < TINY;
    mask mask_60 = mask_58 & mask_59 & (fg_magnitude(product_a_) > R(256.0));
    mask mask_61 = !mask_a_;
    real magnitude_17 = fg_magnitude(square_a_);
    real magnitude_18 = fg_magnitude(square_c_);
    mask mask_62 = magnitude_18 > R(256.0);
    mask mask_63 = !mask_c_;
    mask mask_64 = magnitude_18 < TINY;
    mask mask_65 = fg_magnitude(cotangent_0) > R(256.0);
    mask mask_66 = mask_58 & mask_65 & mask_59;
    mask mask_67 = fg_magnitude(cotangent_1) > R(256.0);
    real magnitude_19 = fg_magnitude(square_cotangent_1);
    mask mask_68 = magnitude_19 < TINY;
    real magnitude_20 = fg_magnitude(product_14);
    mask mask_69 = magnitude_20 > R(256.0);
    mask mask_70 = magnitude_19 > R(256.0);
    mask mask_71 = !(mask_a_ | mask_c_);
    mask mask_72 = magnitude_20 < product_41;
    real magnitude_21 = fg_magnitude(product_22);
    real product_42 = TINY * R(2.0);
    real magnitude_22 = fg_magnitude(square_cotangent_0);
    mask mask_73 = magnitude_22 < TINY;
    mask mask_74 = product_a_2 == R(0.0);
    mask mask_75 = !(mask_c_ | mask_74);
    mask mask_76 = fg_magnitude(product_30) < TINY;
    mask mask_77 = mask_65 & mask_75 & mask_76;
    mask mask_78 = magnitude_22 > R(256.0);
    mask mask_79 = (fg_magnitude(c) > R(256.0)) & (fg_magnitude(product_18) < product_41) & !(mask_b_ | mask_7);
    mask mask_80 = mask_b_ | mask_cotangent_0;
    mask mask_81 = !mask_80;
    mask mask_82 = mask_67 & mask_81 & (fg_magnitude(product_16) < product_41);
    real product_43 = TINY * R(65536.0);
    mask mask_83 = !(mask_b_ | mask_c_ | mask_7) & (fg_magnitude(product_19) < product_43);
    mask mask_84 = mask_65 & mask_71 & (fg_magnitude(product_23) < TINY * R(512.0));
    mask mask_85 = mask_67 & !(mask_b_ | mask_c_ | mask_cotangent_0 | mask_7) & (fg_magnitude(product_20) < TINY);
    mask mask_86 = mask_a_ | mask_c_ | mask_cotangent_0;
    real product_44 = TINY * R(131072.0);
    mask mask_87 = product_b_ == R(0.0);
    mask mask_88 = negated_3 == R(0.0);
    mask mask_89 = magnitude_14 > R(256.0);
    mask mask_90 = !(mask_87 | mask_88) & (fg_magnitude(product_38) < TINY) & mask_89;
    mask mask_91 = mask_b_ | mask_cotangent_1;
    mask mask_92 = difference_10 == R(0.0);
    real product_45 = R(16.0) * SLACK;
    real maximum_2 = fg_maximum(fg_maximum(product_15, product_26), fg_magnitude(product_17));
    real maximum_3 = fg_maximum(fg_maximum(maximum_2, fg_magnitude(product_25)), fg_magnitude(product_21));
    mask mask_93 = sqrt_ == R(0.0);
    real magnitude_23 = fg_magnitude(product_28);
    real magnitude_24 = fg_magnitude(difference_10);
    mask mask_94 = !(mask_a_ | mask_93) & (magnitude_23 < TINY) & (magnitude_24 > R(256.0));
    real magnitude_25 = fg_magnitude(product_29);
    real magnitude_26 = fg_magnitude(product_32);
    real magnitude_27 = fg_magnitude(product_33);
    real maximum_4 = fg_maximum(fg_maximum(magnitude_25, magnitude_26), magnitude_27);
    real maximum_5 = fg_maximum(fg_maximum(maximum_4, fg_magnitude(product_31)), fg_magnitude(product_35));
    real maximum_6 = fg_maximum(fg_maximum(maximum_5, fg_magnitude(product_37)), fg_magnitude(product_39));
    real magnitude_28 = fg_magnitude(product_40);
    mask mask_95 = (added_4 == R(0.0)) & (product_4 < fg_magnitude(difference_5));
    mask mask_96 = mask_a_ | mask_c_ | mask_cotangent_1;
    mask mask_97 = (product_4 < fg_magnitude(added_3)) & (difference_5 == R(0.0));
    mask mask_98 = (product_4 < fg_magnitude(difference_4)) & (added_3 == R(0.0));
    mask mask_99 = mask_b_ | mask_c_ | mask_cotangent_1 | mask_cotangent_0 | mask_7;
    mask mask_100 = mask_b_ | mask_cotangent_1 | mask_cotangent_0;
    mask mask_101 = (product_4 < fg_magnitude(product_15)) & (difference_4 == R(0.0));
    mask mask_102 = (mask_a_ | mask_c_ | mask_cotangent_1 | mask_cotangent_0) & (mask_98 | (mask_99 & ((mask_100 & mask_86) | mask_101)));
    mask mask_103 = mask_95 | (mask_96 & (mask_97 | mask_102));
    mask mask_104 = (product_4 < fg_magnitude(difference_9)) & mask_92;
    mask mask_105 = (difference_9 == R(0.0)) & (product_4 < fg_magnitude(difference_8));
    mask mask_106 = (difference_8 == R(0.0)) & (product_4 < fg_magnitude(added_5));
    mask mask_107 = (added_5 == R(0.0)) & (product_4 < fg_magnitude(difference_7));
    mask mask_108 = mask_c_ | mask_cotangent_0 | mask_74;
    mask mask_109 = (product_4 < fg_magnitude(difference_6)) & (difference_7 == R(0.0));
    mask mask_110 = (mask_91 & (mask_c_ | mask_cotangent_1 | mask_74)) | ((product_4 < magnitude_25) & (difference_6 == R(0.0)));
    mask mask_111 = mask_107 | (mask_108 & (mask_109 | (mask_80 & mask_110)));
    mask mask_112 = mask_106 | ((mask_b_ | mask_cotangent_1 | mask_93) & mask_111);
    mask mask_113 = mask_105 | ((mask_b_ | mask_cotangent_0 | mask_93) & mask_112);
    mask mask_114 = (mask_87 | mask_88 | mask_93) & mask_113;
    mask mask_115 = (magnitude_23 > R(256.0)) & (magnitude_24 < product_41) & !(mask_104 | mask_114);
    mask mask_116 = (magnitude_28 < product_43) & !(mask_a_ | mask_93 | mask_104 | mask_114);
    mask mask_117 = mask_60 | (mask_61 & (magnitude_17 < TINY) & mask_62) | (mask_63 & mask_64 & (magnitude_17 > R(256.0))) | mask_66 | (mask_67 & mask_58 & mask_59) | (mask_51 & mask_68 & mask_69) | (mask_70 & mask_71 & mask_72) | (mask_58 & mask_65 & (fg_magnitude(square_) < TINY)) | (mask_61 & mask_62 & (magnitude_21 < product_42)) | (mask_46 & mask_73 & mask_69) | mask_77 | (mask_71 & mask_78 & mask_72) | (mask_67 & mask_75 & mask_76) | (mask_63 & mask_64 & (magnitude_21 > R(256.0))) | mask_79 | mask_82 | mask_83 | mask_84 | mask_85 | (!mask_86 & (fg_magnitude(product_24) < product_44)) | mask_90 | (!mask_91 & (fg_magnitude(product_34) < TINY) & mask_89) | ((fg_magnitude(product_36) < TINY) & mask_81 & mask_89) | mask_92 | (product_45 * fg_magnitude(added_4) < maximum_3) | mask_94 | (R(64.0) * SLACK * magnitude_24 < maximum_6) | !(magnitude_28 < FG_INF) | ((fg_magnitude(product_27) < product_44) & !mask_103) | mask_115 | mask_116;
    real magnitude_29 = fg_magnitude(product_13);
    mask mask_118 = (fg_magnitude(chosen_3) < product_9) & !((mask_103 & mask_36) | (mask_56 & !mask_36));
    mask mask_119 = mask_2 | mask_3 | mask_5 | mask_41 | mask_44 | mask_45 | mask_12 | !(fg_magnitude(magnitude_10) < FG_INF) | mask_18 | mask_27 | mask_13 | mask_28 | mask_14 | mask_20 | mask_21 | mask_47 | mask_29 | mask_50 | (mask_34 & (magnitude_16 < product_9)) | mask_52 | mask_31 | mask_54 | !(fg_magnitude(magnitude_11) < FG_INF) | !(fg_magnitude(magnitude_12) < FG_INF) | !(fg_magnitude(maximum_) < FG_INF) | (FULL_PRECISION & (product_5 * magnitude_9 < maximum_)) | (mask_57 & (fg_magnitude(magnitude_9) < product_9)) | (mask_36 & mask_117) | !(magnitude_29 < FG_INF) | (mask_57 & (magnitude_29 < TINY)) | mask_118 | !(fg_magnitude(ratio_6) < FG_INF);
    real product_46 = b * difference_3;
    real ratio_7 = product_46 / sqrt_;
    real difference_11 = ratio_7 - product_cotangent_0;
    real difference_12 = difference_11 - product_cotangent_1;
    real magnitude_30 = fg_magnitude(difference_12);
    real product_47 = R(1.5) * magnitude_30;
    real magnitude_31 = fg_magnitude(ratio_7);
    real maximum_7 = fg_maximum(fg_maximum(magnitude_15, magnitude_13), magnitude_31);
    mask mask_120 = product_47 < maximum_7;
    real product_48 = product_33 * cotangent_1;
    real product_49 = a * c;
    real product_50 = product_49 * square_cotangent_0;
    real added_6 = product_48 + product_50;
    real product_51 = product_49 * square_cotangent_1;
    real added_7 = added_6 + product_51;
    real product_52 = product_32 * cotangent_1;
    real difference_13 = added_7 - product_52;
    real added_8 = product_cotangent_0 + product_cotangent_1;
    real added_9 = added_8 + ratio_7;
    real negated_4 = -added_9;
    real product_53 = difference_ * negated_4;
    real chosen_4 = mask_120 ? (-(difference_13 / product_53)) : difference_12;
    real ratio_8 = chosen_4 / a;
    mask mask_121 = mask_b_ | mask_37 | mask_38;
    mask mask_122 = (fg_magnitude(product_46) < product_41) & mask_40 & !mask_121;
    real magnitude_32 = fg_magnitude(product_47);
    mask mask_123 = (difference_12 == R(0.0)) & (product_4 < fg_magnitude(difference_11));
    mask mask_124 = (mask_cotangent_0 & mask_121) | ((product_4 < magnitude_31) & (difference_11 == R(0.0)));
    mask mask_125 = mask_123 | (mask_cotangent_1 & mask_124);
    mask mask_126 = !mask_125;
    mask mask_127 = (difference_13 == R(0.0)) & (product_4 < fg_magnitude(added_7));
    mask mask_128 = (product_4 < fg_magnitude(added_6)) & (added_7 == R(0.0));
    mask mask_129 = mask_86 & (mask_c_ | mask_cotangent_1 | mask_cotangent_0 | mask_74);
    real magnitude_33 = fg_magnitude(product_48);
    mask mask_130 = mask_129 | ((added_6 == R(0.0)) & (product_4 < magnitude_33));
    mask mask_131 = mask_127 | (mask_100 & (mask_128 | (mask_96 & mask_130)));
    mask mask_132 = (fg_magnitude(chosen_4) < product_9) & !((mask_125 & !mask_120) | (mask_120 & mask_131));
    real magnitude_34 = fg_magnitude(product_49);
    mask mask_133 = magnitude_34 > R(256.0);
    mask mask_134 = magnitude_34 < TINY;
    real magnitude_35 = fg_magnitude(difference_13);
    real maximum_8 = fg_maximum(fg_magnitude(product_52), fg_magnitude(product_51));
    real maximum_9 = fg_maximum(fg_maximum(maximum_8, fg_magnitude(product_50)), magnitude_33);
    real magnitude_36 = fg_magnitude(negated_4);
    mask mask_135 = mask_37 | ((added_8 == R(0.0)) & (product_4 < magnitude_15));
    mask mask_136 = mask_135 & mask_121;
    mask mask_137 = (product_4 < fg_magnitude(added_8)) & (added_9 == R(0.0));
    real magnitude_37 = fg_magnitude(product_53);
    mask mask_138 = !(mask_9 | mask_10 | mask_136 | mask_137) & (magnitude_37 < product_41);
    mask mask_139 = (mask_46 & mask_133 & mask_73) | (mask_134 & mask_70 & mask_71) | (mask_134 & mask_71 & mask_78) | (mask_51 & mask_133 & mask_68) | mask_66 | mask_77 | (mask_67 & mask_81 & (magnitude_26 < product_41)) | (mask_67 & !mask_108 & (magnitude_27 < product_41)) | (negated_4 == R(0.0)) | (product_45 * magnitude_35 < maximum_9) | (mask_6 & mask_11 & (magnitude_36 > R(256.0))) | (FULL_PRECISION & (product_5 * magnitude_36 < maximum_7)) | ((magnitude_36 < product_9) & !(mask_136 | mask_137)) | mask_138 | !(magnitude_37 < FG_INF) | ((magnitude_35 < product_43) & !mask_131);
    mask mask_140 = mask_2 | mask_3 | mask_5 | ((magnitude_b_ > R(256.0)) & mask_42 & mask_43) | mask_45 | mask_122 | mask_12 | !(fg_magnitude(magnitude_31) < FG_INF) | !(fg_magnitude(maximum_7) < FG_INF) | (FULL_PRECISION & (product_5 * magnitude_30 < maximum_7)) | !(magnitude_32 < FG_INF) | ((magnitude_32 < TINY) & mask_126) | ((fg_magnitude(magnitude_30) < product_9) & mask_126) | !(fg_magnitude(ratio_8) < FG_INF) | mask_132 | (mask_120 & mask_139);
    real product_54 = R(2.0) * difference_3;
    real negated_5 = -(product_54 / sqrt_);
    mask mask_141 = (fg_magnitude(product_54) < product_42) & mask_43 & mask_40;
    mask mask_142 = mask_2 | mask_3 | mask_141 | mask_45 | mask_12 | !(fg_magnitude(negated_5) < FG_INF);
    *value_0 = mask_25 ? FG_NAN : ratio_;
    *value_1 = mask_35 ? FG_NAN : ratio_2;
    *grad_a_ = mask_37 ? R(0.0) : (mask_119 ? FG_NAN : ratio_6);
    *grad_b_ = mask_37 ? R(0.0) : (mask_140 ? FG_NAN : ratio_8);
    *grad_c_ = mask_37 ? R(0.0) : (mask_142 ? FG_NAN : negated_5);
    *assumptions_ = (product_ <= square_b_) ? R(0.0) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_quadratic_roots",
                ("in a", "in b", "in c", "in cotangent_0", "in cotangent_1"),
                (
                    "value 0",
                    "check value 0",
                    "value 1",
                    "check value 1",
                    "grad a",
                    "check grad a",
                    "grad b",
                    "check grad b",
                    "grad c",
                    "check grad c",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_quadratic_roots(
    real a,
    real b,
    real c,
    real cotangent_0,
    real cotangent_1,
    real *value_0,
    mask *check_value_0,
    real *value_1,
    mask *check_value_1,
    real *grad_a_,
    mask *check_grad_a_,
    real *grad_b_,
    mask *check_grad_b_,
    real *grad_c_,
    mask *check_grad_c_,
    real *memo, long fixed
) {
    real square_b_ = fg_square(b);
    real product_a_ = R(4.0) * a;
    real product_ = product_a_ * c;
    real difference_ = square_b_ - product_;
    real sqrt_ = sqrt(difference_);
    real added_ = b + sqrt_;
    real magnitude_ = fg_magnitude(added_);
    real product_2 = R(1.5) * magnitude_;
    real magnitude_b_ = fg_magnitude(b);
    mask mask_ = product_2 < magnitude_b_;
    real difference_2 = sqrt_ - b;
    real negated_ = -added_;
    real chosen_ = mask_ ? (product_ / difference_2) : negated_;
    real product_3 = R(0.5) * chosen_;
    real ratio_ = product_3 / a;
    real magnitude_2 = fg_magnitude(difference_);
    real magnitude_3 = fg_magnitude(product_);
    mask mask_2 = fg_is_below(R(262144.0) * SLACK * magnitude_2, magnitude_3);
    mask mask_a_ = a == R(0.0);
    mask mask_3 = difference_ == R(0.0);
    mask mask_4 = mask_a_ & ((difference_ <= R(0.0)) | mask_3);
    real product_4 = R(16777216.0) * SLACK;
    mask mask_5 = FULL_PRECISION & fg_is_below(product_4 * magnitude_, sqrt_);
    mask mask_6 = difference_2 == R(0.0);
    real magnitude_4 = fg_magnitude(difference_2);
    mask mask_7 = FULL_PRECISION & fg_is_below(product_4 * magnitude_4, sqrt_);
    mask mask_8 = fg_is_below(product_2, magnitude_b_) & (mask_6 | mask_7);
    mask mask_9 = fg_is_below(square_b_, product_);
    mask mask_c_ = c == R(0.0);
    mask mask_10 = product_a_ == R(0.0);
    mask mask_11 = mask_c_ | mask_10;
    mask mask_12 = !mask_11 & fg_is_below(magnitude_3, TINY);
    mask mask_b_ = b == R(0.0);
    mask mask_13 = mask_b_ & mask_11;
    real product_5 = TINY * R(1048576.0);
    mask mask_14 = (product_5 < fg_magnitude(square_b_)) & mask_3;
    mask mask_15 = fg_is_below(magnitude_2, TINY) & !(mask_13 | mask_14);
    real magnitude_5 = fg_magnitude(product_2);
    mask mask_16 = !(magnitude_ == R(0.0)) & fg_is_below(magnitude_5, TINY);
    mask mask_17 = mask_11 & mask_;
    mask mask_18 = (negated_ == R(0.0)) & !mask_;
    mask mask_19 = !(mask_17 | mask_18);
    real product_6 = TINY * R(262144.0);
    mask mask_20 = mask_19 & fg_is_below(fg_magnitude(product_3), product_6);
    real most_ = fg_most(fg_most(fg_magnitude(ratio_), magnitude_4), magnitude_5);
    mask mask_21 = mask_9 | mask_12 | mask_15 | mask_16 | mask_20 | fg_reaches(most_, FG_INF);
    real product_7 = R(1.5) * magnitude_4;
    mask mask_22 = product_7 < magnitude_b_;
    real chosen_2 = mask_22 ? (product_ / chosen_) : difference_2;
    real product_8 = R(0.5) * chosen_2;
    real ratio_2 = product_8 / a;
    mask mask_23 = fg_is_below(product_7, magnitude_b_) & (mask_5 | (chosen_ == R(0.0)) | mask_8);
    real magnitude_6 = fg_magnitude(product_7);
    mask mask_24 = !(magnitude_4 == R(0.0)) & fg_is_below(magnitude_6, TINY);
    real magnitude_7 = fg_magnitude(chosen_);
    real product_9 = TINY * R(524288.0);
    mask mask_25 = fg_is_below(magnitude_7, product_9) & mask_19;
    mask mask_26 = mask_11 & mask_22;
    mask mask_27 = mask_6 & !mask_22;
    mask mask_28 = !(mask_26 | mask_27);
    mask mask_29 = mask_28 & fg_is_below(fg_magnitude(product_8), product_6);
    real most_2 = fg_most(fg_most(fg_magnitude(ratio_2), magnitude_7), magnitude_4);
    mask mask_30 = fg_reaches(fg_most(fg_most(most_2, magnitude_5), magnitude_6), FG_INF);
    mask mask_31 = mask_9 | mask_12 | mask_15 | mask_24 | mask_16 | mask_25 | mask_29 | mask_30;
    real product_c_ = R(2.0) * c;
    real product_cotangent_1 = R(0.5) * cotangent_1;
    real product_cotangent_0 = R(0.5) * cotangent_0;
    real difference_3 = product_cotangent_1 - product_cotangent_0;
    real ratio_3 = product_c_ * difference_3 / sqrt_;
    real product_10 = product_cotangent_0 * chosen_;
    real ratio_4 = product_10 / a;
    real added_2 = ratio_3 + ratio_4;
    real product_11 = product_cotangent_1 * chosen_2;
    real ratio_5 = product_11 / a;
    real added_3 = added_2 + ratio_5;
    real magnitude_8 = fg_magnitude(added_3);
    real product_12 = R(1.5) * magnitude_8;
    real magnitude_9 = fg_magnitude(ratio_3);
    real magnitude_10 = fg_magnitude(ratio_4);
    real magnitude_11 = fg_magnitude(ratio_5);
    real maximum_ = fg_maximum(fg_maximum(magnitude_9, magnitude_10), magnitude_11);
    mask mask_32 = product_12 < maximum_;
    real square_a_ = fg_square(a);
    real square_c_ = fg_square(c);
    real product_13 = square_a_ * square_c_;
    real square_cotangent_0 = fg_square(cotangent_0);
    real product_14 = product_13 * square_cotangent_0;
    real product_15 = fg_square(square_b_) * cotangent_0 * cotangent_1;
    real difference_4 = product_14 - product_15;
    real product_16 = product_a_ * square_b_ * c;
    real product_17 = product_16 * cotangent_0 * cotangent_1;
    real added_4 = difference_4 + product_17;
    real product_18 = R(2.0) * square_a_;
    real product_19 = product_18 * square_c_ * cotangent_0;
    real product_20 = product_19 * cotangent_1;
    real difference_5 = added_4 - product_20;
    real square_cotangent_1 = fg_square(cotangent_1);
    real product_21 = product_13 * square_cotangent_1;
    real added_5 = difference_5 + product_21;
    real product_22 = R(2.0) * added_5;
    real product_23 = a * sqrt_;
    real product_24 = square_b_ * cotangent_1;
    real product_a_2 = R(2.0) * a;
    real product_25 = product_a_2 * c;
    real product_26 = product_25 * cotangent_1;
    real difference_6 = product_24 - product_26;
    real product_27 = square_b_ * cotangent_0;
    real difference_7 = difference_6 - product_27;
    real product_28 = product_25 * cotangent_0;
    real added_6 = difference_7 + product_28;
    real product_29 = b * cotangent_1 * sqrt_;
    real difference_8 = added_6 - product_29;
    real product_30 = b * cotangent_0 * sqrt_;
    real difference_9 = difference_8 - product_30;
    real product_b_ = R(2.0) * b;
    real negated_2 = -(cotangent_0 + cotangent_1);
    real product_31 = product_b_ * negated_2 * sqrt_;
    real difference_10 = difference_9 - product_31;
    real product_32 = product_23 * difference_10;
    real chosen_3 = mask_32 ? (-(product_22 / product_32)) : (-added_3);
    real ratio_6 = chosen_3 / a;
    mask mask_33 = difference_10 == R(0.0);
    real product_33 = R(16.0) * SLACK;
    real most_3 = fg_most(fg_most(product_14, product_21), fg_magnitude(product_15));
    real most_4 = fg_most(fg_most(most_3, fg_magnitude(product_20)), fg_magnitude(product_17));
    real magnitude_12 = fg_magnitude(difference_10);
    real magnitude_13 = fg_magnitude(product_24);
    real most_5 = fg_most(fg_most(magnitude_13, fg_magnitude(product_27)), fg_magnitude(product_28));
    real most_6 = fg_most(fg_most(most_5, fg_magnitude(product_26)), fg_magnitude(product_29));
    real most_7 = fg_most(fg_most(most_6, fg_magnitude(product_30)), fg_magnitude(product_31));
    mask mask_34 = mask_33 | fg_is_below(product_33 * fg_magnitude(added_5), most_4) | fg_is_below(R(64.0) * SLACK * magnitude_12, most_7);
    mask mask_35 = FULL_PRECISION & fg_is_below(product_4 * magnitude_8, maximum_);
    mask mask_36 = mask_2 | mask_4 | mask_5 | mask_7 | mask_8 | mask_23 | (mask_34 & fg_is_below(product_12, maximum_)) | mask_35;
    mask mask_cotangent_1 = cotangent_1 == R(0.0);
    mask mask_cotangent_0 = cotangent_0 == R(0.0);
    mask mask_37 = mask_cotangent_1 & mask_cotangent_0;
    real magnitude_14 = fg_magnitude(square_cotangent_0);
    real magnitude_15 = fg_magnitude(square_cotangent_1);
    real magnitude_16 = fg_magnitude(sqrt_);
    mask mask_38 = fg_is_below(magnitude_16, R(0.00390625));
    real product_34 = TINY * R(65536.0);
    mask mask_39 = !(mask_b_ | mask_c_ | mask_10) & fg_is_below(fg_magnitude(product_16), product_34);
    mask mask_40 = mask_a_ | mask_c_ | mask_cotangent_0;
    real product_35 = TINY * R(131072.0);
    mask mask_41 = !mask_40 & fg_is_below(fg_magnitude(product_19), product_35);
    real least_ = fg_least(fg_least(fg_magnitude(product_23), product_18), square_a_);
    real product_36 = TINY * R(256.0);
    mask mask_42 = mask_cotangent_0 | mask_17 | mask_18;
    mask mask_43 = fg_is_below(fg_magnitude(product_10), product_36) & !mask_42;
    real magnitude_17 = fg_magnitude(chosen_2);
    mask mask_44 = mask_cotangent_1 | mask_26 | mask_27;
    mask mask_45 = !mask_44 & fg_is_below(fg_magnitude(product_11), product_36);
    mask mask_46 = (added_5 == R(0.0)) & (product_5 < fg_magnitude(difference_5));
    mask mask_47 = mask_a_ | mask_c_ | mask_cotangent_1;
    mask mask_48 = (product_5 < fg_magnitude(added_4)) & (difference_5 == R(0.0));
    mask mask_49 = (product_5 < fg_magnitude(difference_4)) & (added_4 == R(0.0));
    mask mask_50 = mask_b_ | mask_c_ | mask_cotangent_1 | mask_cotangent_0 | mask_10;
    mask mask_51 = mask_b_ | mask_cotangent_1 | mask_cotangent_0;
    mask mask_52 = (product_5 < fg_magnitude(product_14)) & (difference_4 == R(0.0));
    mask mask_53 = (mask_a_ | mask_c_ | mask_cotangent_1 | mask_cotangent_0) & (mask_49 | (mask_50 & ((mask_51 & mask_40) | mask_52)));
    mask mask_54 = mask_46 | (mask_47 & (mask_48 | mask_53));
    mask mask_55 = fg_is_below(fg_magnitude(product_22), product_35) & !mask_54;
    real magnitude_cotangent_1 = fg_magnitude(cotangent_1);
    real magnitude_cotangent_0 = fg_magnitude(cotangent_0);
    real most_8 = fg_most(fg_most(magnitude_16, magnitude_cotangent_1), magnitude_cotangent_0);
    real most_9 = fg_most(fg_most(fg_most(most_8, fg_magnitude(c)), magnitude_14), magnitude_15);
    real most_10 = fg_most(fg_most(most_9, fg_magnitude(product_a_)), magnitude_17);
    real most_11 = fg_most(fg_most(most_10, magnitude_7), fg_magnitude(product_c_));
    real magnitude_18 = fg_magnitude(product_cotangent_1);
    mask mask_56 = (difference_3 == R(0.0)) & (product_5 < magnitude_18);
    mask mask_57 = (((product_c_ == R(0.0)) | mask_37 | mask_56) & mask_42) | ((product_5 < magnitude_9) & (added_2 == R(0.0)));
    mask mask_58 = (product_5 < fg_magnitude(added_2)) & (added_3 == R(0.0));
    mask mask_59 = (mask_44 & mask_57) | mask_58;
    mask mask_60 = !mask_59;
    mask mask_61 = fg_is_below(fg_magnitude(magnitude_8), product_9) & mask_60;
    mask mask_62 = (product_5 < fg_magnitude(difference_9)) & mask_33;
    mask mask_63 = sqrt_ == R(0.0);
    mask mask_64 = (difference_9 == R(0.0)) & (product_5 < fg_magnitude(difference_8));
    mask mask_65 = (difference_8 == R(0.0)) & (product_5 < fg_magnitude(added_6));
    mask mask_66 = (added_6 == R(0.0)) & (product_5 < fg_magnitude(difference_7));
    mask mask_67 = product_a_2 == R(0.0);
    mask mask_68 = (product_5 < fg_magnitude(difference_6)) & (difference_7 == R(0.0));
    mask mask_69 = (mask_b_ | mask_cotangent_1) & (mask_c_ | mask_cotangent_1 | mask_67);
    mask mask_70 = mask_69 | ((product_5 < magnitude_13) & (difference_6 == R(0.0)));
    mask mask_71 = (mask_c_ | mask_cotangent_0 | mask_67) & (mask_68 | ((mask_b_ | mask_cotangent_0) & mask_70));
    mask mask_72 = (mask_b_ | mask_cotangent_1 | mask_63) & (mask_66 | mask_71);
    mask mask_73 = (mask_b_ | mask_cotangent_0 | mask_63) & (mask_65 | mask_72);
    mask mask_74 = ((product_b_ == R(0.0)) | (negated_2 == R(0.0)) | mask_63) & (mask_64 | mask_73);
    mask mask_75 = fg_is_below(magnitude_12, product_36) & !(mask_62 | mask_74);
    real magnitude_19 = fg_magnitude(product_12);
    real magnitude_20 = fg_magnitude(product_32);
    mask mask_76 = fg_is_below(magnitude_20, product_34) & !(mask_a_ | mask_63 | mask_62 | mask_74);
    mask mask_77 = fg_is_below(fg_magnitude(chosen_3), product_9) & !((mask_54 & mask_32) | (mask_59 & !mask_32));
    real most_12 = fg_most(fg_most(fg_magnitude(ratio_6), magnitude_20), magnitude_19);
    real most_13 = fg_most(fg_most(most_12, fg_magnitude(maximum_)), fg_magnitude(magnitude_11));
    real most_14 = fg_most(fg_most(fg_most(most_13, magnitude_4), magnitude_5), fg_magnitude(magnitude_10));
    real most_15 = fg_most(fg_most(most_14, magnitude_6), fg_magnitude(magnitude_9));
    mask mask_78 = mask_9 | (!mask_c_ & fg_is_below(fg_magnitude(square_c_), TINY)) | (!mask_cotangent_0 & fg_is_below(magnitude_14, TINY)) | (!mask_cotangent_1 & fg_is_below(magnitude_15, TINY)) | mask_12 | mask_38 | mask_39 | mask_41 | mask_24 | mask_16 | fg_is_below(fg_least(least_, magnitude_2), product_9) | mask_43 | mask_25 | (mask_28 & fg_is_below(magnitude_17, product_9)) | mask_45 | mask_55 | fg_reaches(most_11, R(256.0)) | mask_61 | mask_75 | (mask_60 & fg_is_below(magnitude_19, TINY)) | mask_76 | mask_77 | fg_reaches(most_15, FG_INF);
    real ratio_7 = b * difference_3 / sqrt_;
    real difference_11 = ratio_7 - product_cotangent_0;
    real difference_12 = difference_11 - product_cotangent_1;
    real magnitude_21 = fg_magnitude(difference_12);
    real product_37 = R(1.5) * magnitude_21;
    real magnitude_22 = fg_magnitude(product_cotangent_0);
    real magnitude_23 = fg_magnitude(ratio_7);
    real maximum_2 = fg_maximum(fg_maximum(magnitude_22, magnitude_18), magnitude_23);
    mask mask_79 = product_37 < maximum_2;
    real product_38 = product_28 * cotangent_1;
    real product_39 = a * c;
    real product_40 = product_39 * square_cotangent_0;
    real added_7 = product_38 + product_40;
    real product_41 = product_39 * square_cotangent_1;
    real added_8 = added_7 + product_41;
    real product_42 = product_27 * cotangent_1;
    real difference_13 = added_8 - product_42;
    real added_9 = product_cotangent_0 + product_cotangent_1;
    real added_10 = added_9 + ratio_7;
    real negated_3 = -added_10;
    real product_43 = difference_ * negated_3;
    real chosen_4 = mask_79 ? (-(difference_13 / product_43)) : difference_12;
    real ratio_8 = chosen_4 / a;
    mask mask_80 = FULL_PRECISION & fg_is_below(product_4 * magnitude_21, maximum_2);
    real magnitude_24 = fg_magnitude(difference_13);
    real most_16 = fg_most(fg_magnitude(product_42), fg_magnitude(product_41));
    real magnitude_25 = fg_magnitude(product_38);
    real most_17 = fg_most(fg_most(most_16, fg_magnitude(product_40)), magnitude_25);
    mask mask_81 = fg_is_below(product_4 * fg_magnitude(added_10), maximum_2);
    mask mask_82 = (added_10 == R(0.0)) | fg_is_below(product_33 * magnitude_24, most_17) | (FULL_PRECISION & mask_81);
    mask mask_83 = mask_2 | mask_4 | mask_80 | (fg_is_below(product_37, maximum_2) & mask_82);
    mask mask_84 = fg_is_below(magnitude_2, product_9);
    real most_18 = fg_most(fg_most(magnitude_cotangent_1, magnitude_cotangent_0), fg_magnitude(product_39));
    real most_19 = fg_most(fg_most(fg_most(most_18, magnitude_14), magnitude_15), magnitude_b_);
    mask mask_85 = mask_37 | ((added_9 == R(0.0)) & (product_5 < magnitude_22));
    mask mask_86 = mask_b_ | mask_37 | mask_56;
    mask mask_87 = mask_85 & mask_86;
    mask mask_88 = (product_5 < fg_magnitude(added_9)) & (added_10 == R(0.0));
    mask mask_89 = fg_is_below(fg_magnitude(negated_3), product_9) & !(mask_87 | mask_88);
    real magnitude_26 = fg_magnitude(product_43);
    mask mask_90 = !(mask_13 | mask_14 | mask_87 | mask_88) & fg_is_below(magnitude_26, product_36);
    real magnitude_27 = fg_magnitude(product_37);
    mask mask_91 = (difference_12 == R(0.0)) & (product_5 < fg_magnitude(difference_11));
    mask mask_92 = (mask_cotangent_0 & mask_86) | ((product_5 < magnitude_23) & (difference_11 == R(0.0)));
    mask mask_93 = mask_91 | (mask_cotangent_1 & mask_92);
    mask mask_94 = !mask_93;
    mask mask_95 = fg_is_below(fg_magnitude(magnitude_21), product_9) & mask_94;
    mask mask_96 = (difference_13 == R(0.0)) & (product_5 < fg_magnitude(added_8));
    mask mask_97 = (product_5 < fg_magnitude(added_7)) & (added_8 == R(0.0));
    mask mask_98 = mask_40 & (mask_c_ | mask_cotangent_1 | mask_cotangent_0 | mask_67);
    mask mask_99 = mask_98 | ((added_7 == R(0.0)) & (product_5 < magnitude_25));
    mask mask_100 = mask_96 | (mask_51 & (mask_97 | (mask_47 & mask_99)));
    mask mask_101 = fg_is_below(fg_magnitude(chosen_4), product_9) & !((mask_93 & !mask_79) | (mask_79 & mask_100));
    real most_20 = fg_most(fg_most(magnitude_26, fg_magnitude(ratio_8)), magnitude_27);
    real most_21 = fg_most(fg_most(most_20, fg_magnitude(maximum_2)), fg_magnitude(magnitude_23));
    mask mask_102 = mask_9 | mask_84 | mask_38 | fg_reaches(most_19, R(256.0)) | mask_89 | mask_90 | (fg_is_below(magnitude_27, TINY) & mask_94) | mask_95 | (fg_is_below(magnitude_24, product_34) & !mask_100) | mask_101 | fg_reaches(fg_most(most_21, magnitude_16), FG_INF);
    real negated_4 = -(R(2.0) * difference_3 / sqrt_);
    mask mask_103 = fg_reaches(fg_most(fg_magnitude(negated_4), magnitude_16), FG_INF);
    *value_0 = (mask_2 | mask_4 | mask_5 | mask_8) ? FG_NAN : ratio_;
    *check_value_0 = mask_21;
    *value_1 = (mask_2 | mask_4 | mask_7 | mask_23) ? FG_NAN : ratio_2;
    *check_value_1 = mask_31;
    *grad_a_ = mask_37 ? R(0.0) : (mask_36 ? FG_NAN : ratio_6);
    *check_grad_a_ = mask_78;
    *grad_b_ = mask_37 ? R(0.0) : (mask_83 ? FG_NAN : ratio_8);
    *check_grad_b_ = mask_102;
    *grad_c_ = mask_37 ? R(0.0) : (mask_2 ? FG_NAN : negated_4);
    *check_grad_c_ = mask_9 | mask_84 | mask_38 | mask_103;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_quadratic_roots",
                ("in a", "in b", "in c", "in cotangent_0", "in cotangent_1"),
                ("value 0", "value 1", "grad a", "grad b", "grad c"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_quadratic_roots(
    real a,
    real b,
    real c,
    real cotangent_0,
    real cotangent_1,
    real *value_0,
    real *value_1,
    real *grad_a_,
    real *grad_b_,
    real *grad_c_,
    real *memo, long fixed
) {
    ball square_b_ = ball_square(ball_of(b));
    ball product_ = ball_times(ball_times(BALL(4.0), ball_of(a)), ball_of(c));
    ball difference_ = ball_minus(square_b_, product_);
    ball sqrt_ = ball_sqrt(difference_);
    ball negated_ = ball_negative(ball_plus(ball_of(b), sqrt_));
    verdict mask_ = ball_less(square_b_, product_);
    verdict mask_2 = ball_or(ball_at_most(difference_, BALL(0.0)), ball_equal(difference_, BALL(0.0)));
    verdict mask_3 = ball_or(mask_, ball_and(ball_equal(ball_of(a), BALL(0.0)), mask_2));
    ball checked_ = ball_void(ball_divide(ball_times(BALL(0.5), negated_), ball_of(a)), mask_3);
    ball difference_2 = ball_minus(sqrt_, ball_of(b));
    ball ratio_ = ball_divide(ball_times(BALL(0.5), difference_2), ball_of(a));
    ball product_cotangent_1 = ball_times(BALL(0.5), ball_of(cotangent_1));
    ball product_cotangent_0 = ball_times(BALL(0.5), ball_of(cotangent_0));
    ball difference_3 = ball_minus(product_cotangent_1, product_cotangent_0);
    ball product_2 = ball_times(ball_times(BALL(2.0), ball_of(c)), difference_3);
    ball ratio_2 = ball_divide(ball_times(product_cotangent_0, negated_), ball_of(a));
    ball ratio_3 = ball_divide(ball_times(product_cotangent_1, difference_2), ball_of(a));
    ball added_ = ball_plus(ball_plus(ball_divide(product_2, sqrt_), ratio_2), ratio_3);
    ball checked_2 = ball_void(ball_divide(ball_negative(added_), ball_of(a)), mask_3);
    verdict mask_4 = ball_and(ball_equal(ball_of(cotangent_1), BALL(0.0)), ball_equal(ball_of(cotangent_0), BALL(0.0)));
    ball difference_4 = ball_minus(ball_divide(ball_times(ball_of(b), difference_3), sqrt_), product_cotangent_0);
    ball ratio_4 = ball_divide(ball_minus(difference_4, product_cotangent_1), ball_of(a));
    ball negated_2 = ball_negative(ball_divide(ball_times(BALL(2.0), difference_3), sqrt_));
    *value_0 = ball_rounded(checked_);
    *value_1 = ball_rounded(ball_void(ratio_, mask_3));
    *grad_a_ = ball_rounded(ball_cleared(checked_2, mask_4));
    *grad_b_ = ball_rounded(ball_cleared(ball_void(ratio_4, mask_3), mask_4));
    *grad_c_ = ball_rounded(ball_cleared(ball_void(negated_2, mask_), mask_4));
}
""",
    ),
)
