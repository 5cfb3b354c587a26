# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

split_gain = opencl.OpenCLKernel(
    rt.Signature(
        "split_gain",
        (
            rt.Argument("G_L"),
            rt.Argument("H_L", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("G_R"),
            rt.Argument("H_R", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("lmbda", domain=rt.Domain(lo=0.0, ends="[)"), default=1.0),
            rt.Argument("gamma", domain=rt.Domain(lo=0.0, ends="[)"), default=0.0),
        ),
    ),
    rt.Built("opencl", "boosting", "split_gain"),
    """How much the second-order loss falls when a leaf is split in two, less the price gamma of a leaf.

    Arguments:
        G_L: shape (...), in [-inf, inf]
        H_L: shape (...), in (0, inf)
        G_R: shape (...), in [-inf, inf]
        H_R: shape (...), in (0, inf)
        lmbda: shape (...), in [0, inf), default 1
        gamma: shape (...), in [0, inf), default 0

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_split_gain",
                ("in G_L", "in H_L", "in G_R", "in H_R", "in lmbda", "in gamma", "in cotangent"),
                (
                    "value",
                    "grad G_L",
                    "grad H_L",
                    "grad G_R",
                    "grad H_R",
                    "grad lmbda",
                    "grad gamma",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_split_gain(
    real G_L_,
    real H_L_,
    real G_R_,
    real H_R_,
    real lmbda_,
    real gamma_,
    real cotangent_,
    real *value_,
    real *grad_G_L_,
    real *grad_H_L_,
    real *grad_G_R_,
    real *grad_H_R_,
    real *grad_lmbda_,
    real *grad_gamma_,
    real *memo, long fixed
) {
    real square_G_R_ = fg_square(G_R_);
    real added_ = H_R_ + lmbda_;
    real plus_zero_ = fg_plus(added_, R(0.0));
    real ratio_ = square_G_R_ / plus_zero_;
    real added_2 = G_L_ + G_R_;
    real square_ = fg_square(added_2);
    real added_3 = H_L_ + H_R_ + lmbda_;
    real plus_zero_2 = fg_plus(added_3, R(0.0));
    real ratio_2 = square_ / plus_zero_2;
    real difference_ = ratio_ - ratio_2;
    real square_G_L_ = fg_square(G_L_);
    real added_4 = H_L_ + lmbda_;
    real plus_zero_3 = fg_plus(added_4, R(0.0));
    real ratio_3 = square_G_L_ / plus_zero_3;
    real added_5 = difference_ + ratio_3;
    real magnitude_ = fg_magnitude(added_5);
    real product_ = R(1.5) * magnitude_;
    real maximum_ = fg_maximum(fg_maximum(ratio_, ratio_2), ratio_3);
    mask mask_ = product_ < maximum_;
    real product_2 = square_G_L_ * H_R_;
    real product_3 = product_2 * lmbda_;
    real product_G_L_ = R(2.0) * G_L_;
    real product_4 = product_G_L_ * G_R_;
    real product_5 = product_4 * H_L_;
    real product_6 = product_5 * H_R_;
    real difference_2 = product_3 - product_6;
    real square_lmbda_ = fg_square(lmbda_);
    real product_7 = product_4 * square_lmbda_;
    real difference_3 = difference_2 - product_7;
    real product_8 = square_G_R_ * H_L_;
    real product_9 = product_8 * lmbda_;
    real added_6 = difference_3 + product_9;
    real square_H_R_ = fg_square(H_R_);
    real product_10 = square_G_L_ * square_H_R_;
    real added_7 = added_6 + product_10;
    real square_H_L_ = fg_square(H_L_);
    real product_11 = square_G_R_ * square_H_L_;
    real added_8 = added_7 + product_11;
    real product_12 = product_4 * H_R_;
    real product_13 = product_12 * lmbda_;
    real difference_4 = added_8 - product_13;
    real product_14 = product_5 * lmbda_;
    real difference_5 = difference_4 - product_14;
    real product_15 = plus_zero_ * plus_zero_3;
    real product_16 = product_15 * plus_zero_2;
    real product_17 = R(0.5) * (mask_ ? (difference_5 / product_16) : added_5);
    real difference_6 = product_17 - gamma_;
    mask mask_gamma_ = gamma_ < R(0.0);
    mask mask_lmbda_ = lmbda_ < R(0.0);
    mask mask_H_R_ = H_R_ < R(0.0);
    mask mask_H_L_ = H_L_ < R(0.0);
    real magnitude_2 = fg_magnitude(plus_zero_);
    mask mask_2 = !(magnitude_2 < FG_INF);
    mask mask_G_R_ = G_R_ == R(0.0);
    mask mask_3 = !mask_G_R_;
    real magnitude_3 = fg_magnitude(square_G_R_);
    mask mask_4 = magnitude_3 < TINY;
    real magnitude_4 = fg_magnitude(plus_zero_3);
    mask mask_5 = !(magnitude_4 < FG_INF);
    mask mask_G_L_ = G_L_ == R(0.0);
    mask mask_6 = !mask_G_L_;
    real magnitude_5 = fg_magnitude(square_G_L_);
    mask mask_7 = magnitude_5 < TINY;
    real magnitude_6 = fg_magnitude(ratio_);
    mask mask_8 = added_2 == R(0.0);
    mask mask_9 = !mask_8;
    real magnitude_7 = fg_magnitude(plus_zero_2);
    mask mask_10 = mask_9 & (fg_magnitude(square_) < TINY) & (magnitude_7 < R(0.00390625));
    mask mask_11 = !(magnitude_7 < FG_INF);
    real chosen_ = FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK);
    real magnitude_8 = fg_magnitude(product_);
    real product_18 = TINY * R(524288.0);
    real product_19 = TINY * R(1048576.0);
    mask mask_12 = (product_19 < fg_magnitude(difference_)) & (added_5 == R(0.0));
    mask mask_13 = mask_G_R_ & mask_8;
    mask mask_14 = mask_13 | ((product_19 < magnitude_6) & (difference_ == R(0.0)));
    mask mask_15 = !(mask_12 | (mask_G_L_ & mask_14));
    real magnitude_9 = fg_magnitude(difference_6);
    real product_20 = R(16777216.0) * SLACK;
    mask mask_16 = FULL_PRECISION & (product_20 * magnitude_9 < fg_magnitude(product_17));
    mask mask_H_L_2 = H_L_ == R(0.0);
    mask mask_17 = !mask_H_L_2;
    mask mask_18 = magnitude_3 > R(256.0);
    real magnitude_10 = fg_magnitude(square_H_L_);
    mask mask_19 = magnitude_10 < TINY;
    mask mask_H_R_2 = H_R_ == R(0.0);
    mask mask_20 = !mask_H_R_2;
    real magnitude_11 = fg_magnitude(square_H_R_);
    mask mask_21 = magnitude_11 < TINY;
    mask mask_22 = magnitude_5 > R(256.0);
    mask mask_23 = fg_magnitude(H_R_) > R(256.0);
    mask mask_24 = magnitude_11 > R(256.0);
    mask mask_25 = magnitude_10 > R(256.0);
    mask mask_26 = fg_magnitude(H_L_) > R(256.0);
    real magnitude_12 = fg_magnitude(product_4);
    mask mask_27 = magnitude_12 < TINY;
    mask mask_28 = product_G_L_ == R(0.0);
    mask mask_29 = !(mask_G_R_ | mask_28);
    mask mask_30 = fg_magnitude(lmbda_) > R(256.0);
    mask mask_31 = mask_G_L_ | mask_H_R_2;
    mask mask_32 = !mask_31;
    real product_21 = TINY * R(256.0);
    mask mask_33 = mask_30 & mask_32 & (fg_magnitude(product_2) < product_21);
    mask mask_34 = mask_H_L_2 | mask_G_R_;
    mask mask_35 = !mask_34;
    mask mask_36 = mask_30 & mask_35 & (fg_magnitude(product_8) < product_21);
    real magnitude_13 = fg_magnitude(square_lmbda_);
    mask mask_37 = magnitude_13 > R(256.0);
    mask mask_lmbda_2 = lmbda_ == R(0.0);
    mask mask_38 = !mask_lmbda_2;
    mask mask_39 = magnitude_13 < TINY;
    mask mask_40 = magnitude_12 > R(256.0);
    mask mask_41 = !(mask_H_L_2 | mask_G_R_ | mask_28);
    mask mask_42 = fg_magnitude(product_5) < product_21;
    mask mask_43 = plus_zero_ == R(0.0);
    mask mask_44 = plus_zero_3 == R(0.0);
    mask mask_45 = (fg_magnitude(product_15) < TINY) & !(mask_43 | mask_44) & (magnitude_7 > R(256.0));
    mask mask_46 = !(mask_H_R_2 | mask_G_R_ | mask_28);
    mask mask_47 = mask_30 & mask_46 & (fg_magnitude(product_12) < product_21);
    real magnitude_14 = fg_magnitude(product_16);
    mask mask_48 = plus_zero_2 == R(0.0);
    mask mask_49 = (magnitude_14 < product_21) & !(mask_43 | mask_44 | mask_48);
    real magnitude_15 = fg_magnitude(difference_5);
    real maximum_2 = fg_maximum(fg_maximum(fg_maximum(product_3, product_9), product_10), product_11);
    real maximum_3 = fg_maximum(fg_maximum(maximum_2, fg_magnitude(product_7)), fg_magnitude(product_6));
    real maximum_4 = fg_maximum(fg_maximum(maximum_3, fg_magnitude(product_13)), fg_magnitude(product_14));
    real product_22 = TINY * R(65536.0);
    mask mask_50 = (product_19 < fg_magnitude(difference_4)) & (difference_5 == R(0.0));
    mask mask_51 = mask_H_L_2 | mask_G_R_ | mask_lmbda_2 | mask_28;
    mask mask_52 = (product_19 < fg_magnitude(added_8)) & (difference_4 == R(0.0));
    mask mask_53 = mask_H_R_2 | mask_G_R_ | mask_lmbda_2 | mask_28;
    mask mask_54 = (product_19 < fg_magnitude(added_7)) & (added_8 == R(0.0));
    mask mask_55 = (added_7 == R(0.0)) & (product_19 < fg_magnitude(added_6));
    mask mask_56 = (added_6 == R(0.0)) & (product_19 < fg_magnitude(difference_3));
    mask mask_57 = mask_H_L_2 | mask_G_R_ | mask_lmbda_2;
    mask mask_58 = (difference_3 == R(0.0)) & (product_19 < fg_magnitude(difference_2));
    mask mask_59 = mask_G_R_ | mask_lmbda_2 | mask_28;
    mask mask_60 = mask_G_L_ | mask_H_R_2 | mask_lmbda_2;
    mask mask_61 = mask_H_R_2 | mask_H_L_2 | mask_G_R_ | mask_28;
    mask mask_62 = (product_19 < fg_magnitude(product_3)) & (difference_2 == R(0.0));
    mask mask_63 = mask_57 & (mask_58 | (mask_59 & ((mask_60 & mask_61) | mask_62)));
    mask mask_64 = mask_54 | (mask_34 & (mask_55 | (mask_31 & (mask_56 | mask_63))));
    mask mask_65 = (magnitude_15 < product_22) & !(mask_50 | (mask_51 & (mask_52 | (mask_53 & mask_64))));
    mask mask_66 = (mask_17 & mask_18 & mask_19) | (mask_20 & mask_21 & mask_22) | (mask_6 & mask_23 & mask_7) | (mask_6 & mask_24 & mask_7) | (mask_3 & mask_4 & mask_25) | (mask_3 & mask_26 & mask_4) | (mask_26 & mask_27 & mask_29) | (mask_23 & mask_27 & mask_29) | mask_33 | mask_36 | (mask_37 & mask_27 & mask_29) | (mask_38 & mask_39 & mask_40) | (mask_23 & mask_41 & mask_42) | mask_45 | (mask_30 & mask_41 & mask_42) | mask_47 | !(magnitude_14 < FG_INF) | mask_49 | (chosen_ * magnitude_15 < maximum_4) | mask_65;
    mask mask_67 = mask_gamma_ | mask_lmbda_ | mask_H_R_ | mask_H_L_ | mask_2 | (mask_3 & mask_4 & (magnitude_2 < R(0.00390625))) | mask_5 | (mask_6 & mask_7 & (magnitude_4 < R(0.00390625))) | !(magnitude_6 < FG_INF) | mask_10 | !(fg_magnitude(ratio_3) < FG_INF) | mask_11 | !(fg_magnitude(ratio_2) < FG_INF) | (chosen_ * magnitude_ < maximum_) | !(fg_magnitude(maximum_) < FG_INF) | !(magnitude_8 < FG_INF) | ((fg_magnitude(magnitude_) < product_18) & mask_15) | ((magnitude_8 < TINY) & mask_15) | !(magnitude_9 < FG_INF) | mask_16 | (mask_ & mask_66);
    real ratio_4 = G_L_ / plus_zero_3;
    real ratio_5 = added_2 / plus_zero_2;
    real difference_7 = ratio_4 - ratio_5;
    real magnitude_16 = fg_magnitude(difference_7);
    real product_23 = R(1.5) * magnitude_16;
    real magnitude_17 = fg_magnitude(ratio_4);
    mask mask_68 = product_23 < magnitude_17;
    real product_24 = G_L_ * H_R_;
    real product_25 = G_R_ * H_L_;
    real difference_8 = product_24 - product_25;
    real product_26 = G_R_ * lmbda_;
    real difference_9 = difference_8 - product_26;
    real product_27 = plus_zero_3 * plus_zero_2;
    real chosen_2 = mask_68 ? (difference_9 / product_27) : difference_7;
    mask mask_gamma_2 = fg_isnan(gamma_);
    real magnitude_18 = fg_magnitude(magnitude_17);
    mask mask_69 = FULL_PRECISION & (product_20 * magnitude_16 < magnitude_17);
    real magnitude_19 = fg_magnitude(product_23);
    mask mask_70 = (mask_G_L_ & mask_8) | ((product_19 < magnitude_17) & (difference_7 == R(0.0)));
    mask mask_71 = !mask_70;
    real magnitude_20 = fg_magnitude(product_27);
    real magnitude_21 = fg_magnitude(difference_9);
    real magnitude_22 = fg_magnitude(product_25);
    real magnitude_23 = fg_magnitude(product_24);
    real maximum_5 = fg_maximum(magnitude_22, magnitude_23);
    real maximum_6 = fg_maximum(maximum_5, fg_magnitude(product_26));
    mask mask_72 = FULL_PRECISION & (product_20 * magnitude_21 < maximum_6);
    mask mask_73 = (difference_9 == R(0.0)) & (product_19 < fg_magnitude(difference_8));
    mask mask_74 = mask_G_R_ | mask_lmbda_2;
    mask mask_75 = mask_31 & mask_34;
    mask mask_76 = product_19 < magnitude_23;
    mask mask_77 = mask_74 & (mask_75 | ((difference_8 == R(0.0)) & mask_76));
    mask mask_78 = !(mask_73 | mask_77);
    mask mask_79 = (magnitude_21 < TINY) & (magnitude_20 < R(0.00390625)) & mask_78;
    mask mask_80 = !(magnitude_20 < FG_INF) | mask_72 | ((magnitude_20 < TINY) & !(mask_44 | mask_48)) | mask_79;
    mask mask_81 = mask_gamma_ | mask_lmbda_ | mask_H_R_ | mask_gamma_2 | mask_H_L_ | mask_5 | mask_11 | !(magnitude_18 < FG_INF) | (mask_6 & (magnitude_18 < product_18)) | mask_69 | ((magnitude_19 < TINY) & mask_71) | ((fg_magnitude(magnitude_16) < product_18) & mask_71) | !(magnitude_19 < FG_INF) | (mask_68 & mask_80) | !(fg_magnitude(chosen_2) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_81 ? FG_NAN : (cotangent_ * chosen_2));
    real product_28 = R(0.5) * difference_9;
    real added_9 = product_24 + product_25;
    real added_10 = added_9 + product_26;
    real product_29 = product_G_L_ * H_L_;
    real added_11 = added_10 + product_29;
    real product_30 = product_G_L_ * lmbda_;
    real added_12 = added_11 + product_30;
    real product_31 = product_28 * added_12;
    real square_2 = fg_square(added_4);
    real square_3 = fg_square(added_3);
    real product_32 = square_2 * square_3;
    real negated_ = -(product_31 / product_32);
    mask mask_82 = added_4 == R(0.0);
    mask mask_83 = !mask_82;
    real magnitude_24 = fg_magnitude(square_2);
    mask mask_84 = magnitude_24 < TINY;
    real magnitude_25 = fg_magnitude(square_3);
    mask mask_85 = magnitude_25 > R(256.0);
    mask mask_86 = added_3 == R(0.0);
    mask mask_87 = !mask_86;
    mask mask_88 = magnitude_24 > R(256.0);
    mask mask_89 = magnitude_25 < TINY;
    real magnitude_26 = fg_magnitude(product_32);
    real product_33 = R(262144.0) * SLACK;
    real magnitude_27 = fg_magnitude(added_12);
    real maximum_7 = fg_maximum(fg_maximum(maximum_6, fg_magnitude(product_29)), fg_magnitude(product_30));
    real magnitude_28 = fg_magnitude(product_28);
    mask mask_90 = (magnitude_28 < TINY) & (magnitude_27 > R(256.0)) & mask_78;
    mask mask_91 = (added_12 == R(0.0)) & (product_19 < fg_magnitude(added_11));
    mask mask_92 = (product_19 < fg_magnitude(added_10)) & (added_11 == R(0.0));
    mask mask_93 = (added_10 == R(0.0)) & (product_19 < fg_magnitude(added_9));
    mask mask_94 = mask_93 | (mask_74 & (mask_75 | ((added_9 == R(0.0)) & mask_76)));
    mask mask_95 = (mask_lmbda_2 | mask_28) & (mask_92 | ((mask_H_L_2 | mask_28) & mask_94));
    mask mask_96 = (magnitude_26 < R(0.00390625)) & (fg_magnitude(product_31) < product_21) & !(mask_73 | mask_77 | mask_91 | mask_95);
    mask mask_97 = (magnitude_28 > R(256.0)) & (magnitude_27 < TINY) & !(mask_91 | mask_95);
    mask mask_98 = mask_gamma_ | mask_lmbda_ | mask_H_R_ | mask_gamma_2 | mask_H_L_ | (mask_83 & mask_84 & mask_85) | (mask_87 & mask_88 & mask_89) | !(magnitude_26 < FG_INF) | (!(mask_82 | mask_86) & (magnitude_26 < product_21)) | mask_72 | (product_33 * magnitude_27 < maximum_7) | mask_90 | !(fg_magnitude(negated_) < FG_INF) | mask_96 | mask_97;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_98 ? FG_NAN : (cotangent_ * negated_));
    real ratio_6 = G_R_ / plus_zero_;
    real difference_10 = ratio_6 - ratio_5;
    real magnitude_29 = fg_magnitude(difference_10);
    real product_34 = R(1.5) * magnitude_29;
    real magnitude_30 = fg_magnitude(ratio_6);
    mask mask_99 = product_34 < magnitude_30;
    real difference_11 = product_25 - product_24;
    real product_35 = G_L_ * lmbda_;
    real difference_12 = difference_11 - product_35;
    real product_36 = plus_zero_ * plus_zero_2;
    real chosen_3 = mask_99 ? (difference_12 / product_36) : difference_10;
    real magnitude_31 = fg_magnitude(magnitude_30);
    real magnitude_32 = fg_magnitude(product_34);
    mask mask_100 = mask_13 | ((product_19 < magnitude_30) & (difference_10 == R(0.0)));
    mask mask_101 = !mask_100;
    real magnitude_33 = fg_magnitude(difference_12);
    real maximum_8 = fg_maximum(maximum_5, fg_magnitude(product_35));
    mask mask_102 = product_33 * magnitude_33 < maximum_8;
    real magnitude_34 = fg_magnitude(product_36);
    mask mask_103 = magnitude_33 < TINY;
    mask mask_104 = (product_19 < fg_magnitude(difference_11)) & (difference_12 == R(0.0));
    mask mask_105 = mask_G_L_ | mask_lmbda_2;
    mask mask_106 = mask_75 | ((difference_11 == R(0.0)) & (product_19 < magnitude_22));
    mask mask_107 = mask_105 & mask_106;
    mask mask_108 = !(mask_104 | mask_107);
    mask mask_109 = mask_102 | (!(mask_43 | mask_48) & (magnitude_34 < TINY)) | !(magnitude_34 < FG_INF) | (mask_103 & (magnitude_34 < R(0.00390625)) & mask_108);
    mask mask_110 = mask_gamma_ | mask_lmbda_ | mask_H_R_ | mask_gamma_2 | mask_H_L_ | mask_2 | mask_11 | !(magnitude_31 < FG_INF) | (mask_3 & (magnitude_31 < product_18)) | (product_33 * magnitude_29 < magnitude_30) | ((magnitude_32 < TINY) & mask_101) | !(magnitude_32 < FG_INF) | ((fg_magnitude(magnitude_29) < product_18) & mask_101) | (mask_99 & mask_109) | !(fg_magnitude(chosen_3) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_110 ? FG_NAN : (cotangent_ * chosen_3));
    real product_G_R_ = R(2.0) * G_R_;
    real product_37 = product_G_R_ * H_R_;
    real added_13 = product_37 + product_24;
    real added_14 = added_13 + product_25;
    real product_38 = product_G_R_ * lmbda_;
    real added_15 = added_14 + product_38;
    real added_16 = added_15 + product_35;
    real product_39 = R(0.5) * added_16;
    real product_40 = product_39 * difference_12;
    real square_4 = fg_square(added_);
    real product_41 = square_4 * square_3;
    real negated_2 = -(product_40 / product_41);
    mask mask_111 = added_ == R(0.0);
    mask mask_112 = !mask_111;
    real magnitude_35 = fg_magnitude(square_4);
    mask mask_113 = magnitude_35 < TINY;
    mask mask_114 = magnitude_35 > R(256.0);
    real magnitude_36 = fg_magnitude(product_41);
    real magnitude_37 = fg_magnitude(product_39);
    real magnitude_38 = fg_magnitude(product_37);
    real maximum_9 = fg_maximum(fg_maximum(maximum_8, fg_magnitude(product_38)), magnitude_38);
    mask mask_115 = FULL_PRECISION & (product_20 * fg_magnitude(added_16) < maximum_9);
    mask mask_116 = (product_19 < fg_magnitude(added_15)) & (added_16 == R(0.0));
    mask mask_117 = (added_15 == R(0.0)) & (product_19 < fg_magnitude(added_14));
    mask mask_118 = product_G_R_ == R(0.0);
    mask mask_119 = (added_14 == R(0.0)) & (product_19 < fg_magnitude(added_13));
    mask mask_120 = (mask_31 & (mask_H_R_2 | mask_118)) | ((added_13 == R(0.0)) & (product_19 < magnitude_38));
    mask mask_121 = (mask_lmbda_2 | mask_118) & (mask_119 | (mask_34 & mask_120));
    mask mask_122 = mask_105 & (mask_117 | mask_121);
    mask mask_123 = (magnitude_33 > R(256.0)) & (magnitude_37 < TINY) & !(mask_116 | mask_122);
    mask mask_124 = (magnitude_36 < R(0.00390625)) & (fg_magnitude(product_40) < product_21) & !(mask_104 | mask_107 | mask_116 | mask_122);
    mask mask_125 = mask_gamma_ | mask_lmbda_ | mask_H_R_ | mask_gamma_2 | mask_H_L_ | (mask_112 & mask_113 & mask_85) | mask_102 | (mask_87 & mask_114 & mask_89) | (!(mask_111 | mask_86) & (magnitude_36 < product_21)) | !(magnitude_36 < FG_INF) | (mask_103 & mask_108 & (magnitude_37 > R(256.0))) | mask_115 | !(fg_magnitude(negated_2) < FG_INF) | mask_123 | mask_124;
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_125 ? FG_NAN : (cotangent_ * negated_2));
    real product_42 = R(0.5) * square_;
    real ratio_7 = product_42 / square_3;
    real product_43 = R(0.5) * square_G_R_;
    real ratio_8 = product_43 / square_4;
    real difference_13 = ratio_7 - ratio_8;
    real product_44 = R(0.5) * square_G_L_;
    real ratio_9 = product_44 / square_2;
    real difference_14 = difference_13 - ratio_9;
    real magnitude_39 = fg_magnitude(difference_14);
    real product_45 = R(1.5) * magnitude_39;
    real maximum_10 = fg_maximum(fg_maximum(ratio_8, ratio_7), ratio_9);
    mask mask_126 = product_45 < maximum_10;
    real product_46 = R(5.0) * square_G_L_;
    real product_47 = product_46 * square_H_R_;
    real product_48 = product_47 * square_lmbda_;
    real product_49 = R(2.0) * square_G_L_;
    real product_50 = product_49 * H_L_;
    real product_51 = square_H_R_ * H_R_;
    real added_17 = product_48 + product_50 * product_51;
    real product_52 = R(2.0) * square_G_R_;
    real product_53 = square_H_L_ * H_L_;
    real product_54 = product_52 * product_53;
    real added_18 = added_17 + product_54 * H_R_;
    real product_55 = R(4.0) * square_G_R_;
    real product_56 = product_55 * product_53;
    real added_19 = added_18 + product_56 * lmbda_;
    real square_5 = fg_square(square_H_R_);
    real added_20 = added_19 + square_G_L_ * square_5;
    real product_57 = product_4 * square_H_L_;
    real negated_3 = -(product_57 * square_H_R_);
    real product_G_L_2 = R(4.0) * G_L_;
    real product_58 = product_G_L_2 * G_R_;
    real product_59 = product_58 * square_H_L_;
    real product_60 = product_59 * H_R_;
    real added_21 = negated_3 + -(product_60 * lmbda_);
    real square_6 = fg_square(square_H_L_);
    real added_22 = added_21 + square_G_R_ * square_6;
    real product_G_L_3 = R(8.0) * G_L_;
    real product_61 = product_G_L_3 * G_R_;
    real product_62 = product_61 * H_L_;
    real product_63 = product_62 * H_R_;
    real added_23 = added_22 + -(product_63 * square_lmbda_);
    real product_64 = product_55 * square_H_L_;
    real product_65 = product_64 * H_R_;
    real added_24 = added_23 + product_65 * lmbda_;
    real product_66 = R(5.0) * square_G_R_;
    real product_67 = product_66 * square_H_L_;
    real added_25 = added_24 + product_67 * square_lmbda_;
    real added_26 = added_20 + added_25;
    real negated_4 = -(product_57 * square_lmbda_);
    real product_68 = product_58 * H_R_;
    real product_69 = square_lmbda_ * lmbda_;
    real added_27 = negated_4 + -(product_68 * product_69);
    real square_7 = fg_square(square_lmbda_);
    real added_28 = added_27 + -(product_4 * square_7);
    real product_70 = R(4.0) * square_G_L_;
    real product_71 = product_70 * product_51;
    real added_29 = added_28 + product_71 * lmbda_;
    real product_72 = product_49 * H_R_;
    real added_30 = added_29 + product_72 * product_69;
    real product_73 = product_58 * H_L_;
    real added_31 = added_30 + -(product_73 * product_69);
    real product_74 = product_50 * H_R_;
    real product_75 = product_74 * square_lmbda_;
    real product_76 = product_73 * square_H_R_;
    real added_32 = product_75 + -(product_76 * lmbda_);
    real product_77 = product_70 * H_L_;
    real product_78 = product_77 * square_H_R_;
    real added_33 = added_32 + product_78 * lmbda_;
    real product_79 = product_4 * square_H_R_;
    real added_34 = added_33 + -(product_79 * square_lmbda_);
    real product_80 = product_52 * H_L_;
    real added_35 = added_34 + product_80 * product_69;
    real product_81 = product_80 * H_R_;
    real added_36 = added_35 + product_81 * square_lmbda_;
    real added_37 = added_31 + added_36;
    real added_38 = added_26 + added_37;
    real product_82 = R(0.5) * added_38;
    real product_83 = square_4 * square_2;
    real product_84 = product_83 * square_3;
    real chosen_4 = mask_126 ? (-(product_82 / product_84)) : difference_14;
    mask mask_127 = mask_6 & (magnitude_24 < R(0.00390625)) & (fg_magnitude(product_44) < TINY);
    mask mask_128 = mask_3 & (fg_magnitude(product_43) < TINY) & (magnitude_35 < R(0.00390625));
    mask mask_129 = mask_9 & (fg_magnitude(product_42) < TINY) & (magnitude_25 < R(0.00390625));
    real magnitude_40 = fg_magnitude(ratio_7);
    real magnitude_41 = fg_magnitude(product_45);
    mask mask_130 = (difference_14 == R(0.0)) & (product_19 < fg_magnitude(difference_13));
    mask mask_131 = mask_13 | ((product_19 < magnitude_40) & (difference_13 == R(0.0)));
    mask mask_132 = !(mask_130 | (mask_G_L_ & mask_131));
    real magnitude_42 = fg_magnitude(product_83);
    mask mask_133 = !(mask_82 | mask_111) & mask_85 & (magnitude_42 < product_21);
    real magnitude_43 = fg_magnitude(product_84);
    mask mask_134 = !(mask_82 | mask_111 | mask_86) & (magnitude_43 < product_22);
    real magnitude_44 = fg_magnitude(product_55);
    real product_85 = TINY * R(4.0);
    mask mask_135 = magnitude_44 < product_85;
    real magnitude_45 = fg_magnitude(product_66);
    real magnitude_46 = fg_magnitude(product_58);
    real product_86 = TINY * R(8.0);
    real magnitude_47 = fg_magnitude(square_6);
    real magnitude_48 = fg_magnitude(product_70);
    mask mask_136 = magnitude_48 < product_85;
    mask mask_137 = magnitude_46 < TINY;
    mask mask_138 = product_G_L_2 == R(0.0);
    mask mask_139 = !(mask_G_R_ | mask_138);
    real magnitude_49 = fg_magnitude(product_46);
    real magnitude_50 = fg_magnitude(square_5);
    real magnitude_51 = fg_magnitude(product_53);
    mask mask_140 = magnitude_51 > R(256.0);
    real magnitude_52 = fg_magnitude(square_7);
    mask mask_141 = product_G_L_3 == R(0.0);
    mask mask_142 = mask_26 & (fg_magnitude(product_61) < TINY) & !(mask_G_R_ | mask_141);
    real magnitude_53 = fg_magnitude(product_52);
    real product_87 = TINY * R(2.0);
    mask mask_143 = magnitude_53 < product_87;
    mask mask_144 = magnitude_51 < TINY;
    mask mask_145 = fg_magnitude(product_49) < product_87;
    real magnitude_54 = fg_magnitude(product_51);
    mask mask_146 = magnitude_54 < TINY;
    mask mask_147 = magnitude_54 > R(256.0);
    mask mask_148 = magnitude_44 > R(256.0);
    mask mask_149 = mask_23 & !(mask_H_L_2 | mask_G_R_ | mask_141) & (fg_magnitude(product_62) < product_21);
    real magnitude_55 = fg_magnitude(product_69);
    mask mask_150 = magnitude_55 < TINY;
    real magnitude_56 = fg_magnitude(product_73);
    mask mask_151 = magnitude_56 > R(256.0);
    real magnitude_57 = fg_magnitude(product_77);
    mask mask_152 = !(mask_H_L_2 | mask_G_R_ | mask_138);
    mask mask_153 = magnitude_56 < product_21;
    real magnitude_58 = fg_magnitude(product_79);
    mask mask_154 = magnitude_55 > R(256.0);
    real magnitude_59 = fg_magnitude(product_68);
    mask mask_155 = mask_154 & !(mask_H_R_2 | mask_G_R_ | mask_138) & (magnitude_59 < product_21);
    real magnitude_60 = fg_magnitude(product_72);
    real product_88 = TINY * R(512.0);
    real magnitude_61 = fg_magnitude(product_47);
    real product_89 = TINY * R(2048.0);
    real magnitude_62 = fg_magnitude(product_57);
    mask mask_156 = magnitude_62 < product_21;
    real magnitude_63 = fg_magnitude(product_80);
    mask mask_157 = magnitude_63 < product_88;
    real magnitude_64 = fg_magnitude(product_50);
    real product_90 = TINY * R(1024.0);
    mask mask_158 = mask_23 & mask_35 & (fg_magnitude(product_64) < product_90);
    mask mask_159 = !(mask_G_L_ | mask_H_L_2);
    mask mask_160 = magnitude_64 < product_88;
    real magnitude_65 = fg_magnitude(product_67);
    mask mask_161 = mask_23 & mask_152 & (fg_magnitude(product_59) < product_21);
    mask mask_162 = mask_30 & mask_32 & (fg_magnitude(product_71) < product_90);
    mask mask_163 = magnitude_62 > R(256.0);
    mask mask_164 = mask_23 & mask_35 & (fg_magnitude(product_54) < product_88);
    mask mask_165 = mask_30 & mask_35 & (fg_magnitude(product_56) < product_90);
    mask mask_166 = mask_H_R_2 | mask_H_L_2 | mask_G_R_;
    mask mask_167 = !mask_166;
    real product_91 = TINY * R(262144.0);
    real magnitude_66 = fg_magnitude(product_63);
    real magnitude_67 = fg_magnitude(product_81);
    real product_92 = TINY * R(131072.0);
    mask mask_168 = !(mask_H_R_2 | mask_H_L_2 | mask_G_R_ | mask_141) & (magnitude_66 < product_22);
    real magnitude_68 = fg_magnitude(product_74);
    mask mask_169 = mask_G_L_ | mask_H_R_2 | mask_H_L_2;
    mask mask_170 = !mask_169;
    mask mask_171 = !(mask_H_R_2 | mask_H_L_2 | mask_G_R_ | mask_138);
    mask mask_172 = (mask_3 & mask_25 & mask_135) | (mask_17 & mask_19 & mask_40) | (mask_17 & mask_19 & (magnitude_45 > R(256.0))) | (mask_17 & mask_19 & (magnitude_46 > R(256.0))) | (mask_3 & mask_25 & (magnitude_45 < product_86)) | (mask_17 & mask_18 & (magnitude_47 < TINY)) | (mask_6 & mask_26 & mask_136) | (mask_25 & mask_137 & mask_139) | (mask_6 & mask_24 & (magnitude_49 < product_86)) | (mask_6 & mask_7 & (magnitude_50 > R(256.0))) | (mask_3 & mask_140 & mask_135) | (mask_20 & mask_22 & (magnitude_50 < TINY)) | (mask_3 & mask_4 & (magnitude_47 > R(256.0))) | (mask_38 & mask_40 & (magnitude_52 < TINY)) | mask_142 | (mask_3 & mask_140 & mask_143) | (mask_24 & mask_27 & mask_29) | (mask_17 & mask_144 & (magnitude_53 > R(256.0))) | (mask_25 & mask_27 & mask_29) | (mask_27 & (magnitude_52 > R(256.0)) & mask_29) | (mask_26 & mask_137 & mask_139) | (mask_23 & mask_137 & mask_139) | (mask_3 & mask_26 & mask_143) | (mask_6 & mask_26 & mask_145) | (mask_6 & mask_23 & mask_145) | (mask_20 & (magnitude_48 > R(256.0)) & mask_146) | (mask_20 & mask_21 & mask_40) | (mask_6 & mask_147 & mask_136) | (mask_17 & mask_19 & mask_148) | (mask_17 & mask_144 & mask_148) | (mask_20 & mask_21 & (magnitude_49 > R(256.0))) | mask_149 | (mask_38 & mask_150 & mask_151) | (mask_20 & mask_21 & (magnitude_57 > R(256.0))) | (mask_24 & mask_152 & mask_153) | (mask_37 & mask_46 & (magnitude_58 < product_21)) | mask_155 | (mask_38 & mask_150 & (magnitude_59 > R(256.0))) | (mask_32 & mask_154 & (magnitude_60 < product_88)) | (mask_37 & mask_32 & (magnitude_61 < product_89)) | (mask_152 & mask_154 & mask_153) | (mask_24 & mask_41 & mask_156) | (mask_23 & mask_35 & mask_157) | (mask_20 & mask_146 & (magnitude_64 > R(256.0))) | mask_158 | (mask_159 & mask_147 & mask_160) | (mask_38 & mask_39 & (magnitude_65 > R(256.0))) | mask_161 | (mask_37 & mask_41 & mask_156) | (mask_38 & mask_150 & (magnitude_60 > R(256.0))) | (mask_35 & mask_37 & (magnitude_65 < product_89)) | mask_162 | (mask_38 & mask_39 & mask_163) | (mask_38 & mask_150 & (magnitude_63 > R(256.0))) | (mask_23 & mask_159 & mask_160) | mask_164 | (mask_35 & mask_154 & mask_157) | (mask_20 & mask_21 & mask_163) | (mask_24 & mask_159 & (magnitude_57 < product_90)) | (mask_20 & mask_21 & mask_151) | mask_165 | (mask_38 & mask_39 & (magnitude_61 > R(256.0))) | (mask_38 & mask_39 & (magnitude_58 > R(256.0))) | (mask_167 & (fg_magnitude(product_65) < product_91)) | (mask_38 & mask_39 & (magnitude_66 > R(256.0))) | (mask_167 & (magnitude_67 < product_92)) | mask_168 | (mask_38 & mask_39 & (magnitude_68 > R(256.0))) | (mask_170 & (fg_magnitude(product_78) < product_91)) | (mask_171 & (fg_magnitude(product_60) < product_22)) | (mask_38 & mask_39 & (magnitude_67 > R(256.0))) | (mask_171 & (fg_magnitude(product_76) < product_22)) | (mask_170 & (magnitude_68 < product_92));
    mask mask_173 = (product_19 < fg_magnitude(added_26)) & (added_38 == R(0.0));
    mask mask_174 = (product_19 < fg_magnitude(added_31)) & (added_37 == R(0.0));
    mask mask_175 = (added_31 == R(0.0)) & (product_19 < fg_magnitude(added_30));
    mask mask_176 = (added_30 == R(0.0)) & (product_19 < fg_magnitude(added_29));
    mask mask_177 = (added_29 == R(0.0)) & (product_19 < fg_magnitude(added_28));
    mask mask_178 = (added_28 == R(0.0)) & (product_19 < fg_magnitude(added_27));
    mask mask_179 = mask_51 & (mask_H_R_2 | mask_G_R_ | mask_lmbda_2 | mask_138);
    mask mask_180 = (added_27 == R(0.0)) & (product_19 < fg_magnitude(negated_4));
    mask mask_181 = mask_177 | (mask_60 & (mask_178 | (mask_59 & (mask_179 | mask_180))));
    mask mask_182 = (mask_H_L_2 | mask_G_R_ | mask_lmbda_2 | mask_138) & (mask_176 | (mask_60 & mask_181));
    mask mask_183 = (added_36 == R(0.0)) & (product_19 < fg_magnitude(added_35));
    mask mask_184 = mask_H_R_2 | mask_H_L_2 | mask_G_R_ | mask_lmbda_2;
    mask mask_185 = (added_35 == R(0.0)) & (product_19 < fg_magnitude(added_34));
    mask mask_186 = (added_34 == R(0.0)) & (product_19 < fg_magnitude(added_33));
    mask mask_187 = (added_33 == R(0.0)) & (product_19 < fg_magnitude(added_32));
    mask mask_188 = (product_19 < fg_magnitude(product_75)) & (added_32 == R(0.0));
    mask mask_189 = (mask_G_L_ | mask_H_R_2 | mask_H_L_2 | mask_lmbda_2) & (mask_H_R_2 | mask_H_L_2 | mask_lmbda_2 | mask_188);
    mask mask_190 = mask_185 | (mask_57 & (mask_186 | (mask_53 & (mask_187 | mask_189))));
    mask mask_191 = (mask_175 | mask_182) & (mask_183 | (mask_184 & mask_190));
    mask mask_192 = (product_19 < fg_magnitude(added_20)) & (added_26 == R(0.0));
    mask mask_193 = (product_19 < fg_magnitude(added_19)) & (added_20 == R(0.0));
    mask mask_194 = (added_19 == R(0.0)) & (product_19 < fg_magnitude(added_18));
    mask mask_195 = (added_18 == R(0.0)) & (product_19 < fg_magnitude(added_17));
    mask mask_196 = (product_19 < fg_magnitude(product_48)) & (added_17 == R(0.0));
    mask mask_197 = mask_195 | (mask_166 & ((mask_169 & mask_60) | mask_196));
    mask mask_198 = (product_19 < fg_magnitude(added_24)) & (added_25 == R(0.0));
    mask mask_199 = (product_19 < fg_magnitude(added_23)) & (added_24 == R(0.0));
    mask mask_200 = (added_23 == R(0.0)) & (product_19 < fg_magnitude(added_22));
    mask mask_201 = mask_H_R_2 | mask_H_L_2 | mask_G_R_ | mask_lmbda_2 | mask_141;
    mask mask_202 = (added_22 == R(0.0)) & (product_19 < fg_magnitude(added_21));
    mask mask_203 = (product_19 < fg_magnitude(negated_3)) & (added_21 == R(0.0));
    mask mask_204 = mask_34 & (((mask_H_R_2 | mask_lmbda_2) & mask_61) | mask_203);
    mask mask_205 = mask_184 & (mask_200 | (mask_201 & (mask_202 | mask_204)));
    mask mask_206 = (mask_193 | (mask_31 & (mask_194 | (mask_57 & mask_197)))) & (mask_198 | (mask_57 & (mask_199 | mask_205)));
    mask mask_207 = mask_173 | ((mask_174 | mask_191) & (mask_192 | mask_206));
    mask mask_208 = (mask_83 & mask_84 & mask_114) | (mask_112 & mask_113 & mask_88) | mask_133 | (mask_87 & (magnitude_42 > R(256.0)) & mask_89) | !(magnitude_43 < FG_INF) | mask_134 | mask_172 | ((fg_magnitude(product_82) < product_91) & !mask_207);
    mask mask_209 = mask_gamma_ | mask_lmbda_ | mask_H_R_ | mask_gamma_2 | mask_H_L_ | mask_127 | (mask_83 & mask_84) | mask_128 | !(magnitude_35 < FG_INF) | (mask_112 & mask_113) | !(magnitude_24 < FG_INF) | mask_129 | (mask_87 & mask_89) | !(magnitude_25 < FG_INF) | !(fg_magnitude(ratio_9) < FG_INF) | !(fg_magnitude(ratio_8) < FG_INF) | !(magnitude_40 < FG_INF) | (chosen_ * magnitude_39 < maximum_10) | !(fg_magnitude(maximum_10) < FG_INF) | !(magnitude_41 < FG_INF) | ((fg_magnitude(magnitude_39) < product_18) & mask_132) | ((magnitude_41 < TINY) & mask_132) | !(fg_magnitude(chosen_4) < FG_INF) | (mask_126 & mask_208);
    real cleared_5 = mask_cotangent_ ? R(0.0) : (mask_209 ? FG_NAN : (cotangent_ * chosen_4));
    mask mask_210 = fg_isnan(G_L_) | mask_gamma_ | mask_lmbda_ | fg_isnan(H_R_) | fg_isnan(lmbda_) | fg_isnan(H_L_) | mask_H_R_ | mask_gamma_2 | mask_H_L_ | fg_isnan(G_R_);
    real cleared_6 = mask_cotangent_ ? R(0.0) : (mask_210 ? FG_NAN : (cotangent_ * -R(1.0)));
    *value_ = mask_67 ? FG_NAN : difference_6;
    *grad_G_L_ = cleared_;
    *grad_H_L_ = cleared_2;
    *grad_G_R_ = cleared_3;
    *grad_H_R_ = cleared_4;
    *grad_lmbda_ = cleared_5;
    *grad_gamma_ = cleared_6;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_split_gain",
                ("in G_L", "in H_L", "in G_R", "in H_R", "in lmbda", "in gamma", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad G_L",
                    "check grad G_L",
                    "grad H_L",
                    "check grad H_L",
                    "grad G_R",
                    "check grad G_R",
                    "grad H_R",
                    "check grad H_R",
                    "grad lmbda",
                    "check grad lmbda",
                    "grad gamma",
                    "check grad gamma",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_split_gain(
    real G_L_,
    real H_L_,
    real G_R_,
    real H_R_,
    real lmbda_,
    real gamma_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_G_L_,
    mask *check_grad_G_L_,
    real *grad_H_L_,
    mask *check_grad_H_L_,
    real *grad_G_R_,
    mask *check_grad_G_R_,
    real *grad_H_R_,
    mask *check_grad_H_R_,
    real *grad_lmbda_,
    mask *check_grad_lmbda_,
    real *grad_gamma_,
    mask *check_grad_gamma_,
    real *memo, long fixed
) {
    real square_G_R_ = fg_square(G_R_);
    real added_ = H_R_ + lmbda_;
    real plus_zero_ = fg_plus(added_, R(0.0));
    real ratio_ = square_G_R_ / plus_zero_;
    real added_2 = G_L_ + G_R_;
    real square_ = fg_square(added_2);
    real added_3 = H_L_ + H_R_ + lmbda_;
    real plus_zero_2 = fg_plus(added_3, R(0.0));
    real ratio_2 = square_ / plus_zero_2;
    real difference_ = ratio_ - ratio_2;
    real square_G_L_ = fg_square(G_L_);
    real added_4 = H_L_ + lmbda_;
    real plus_zero_3 = fg_plus(added_4, R(0.0));
    real ratio_3 = square_G_L_ / plus_zero_3;
    real added_5 = difference_ + ratio_3;
    real magnitude_ = fg_magnitude(added_5);
    real product_ = R(1.5) * magnitude_;
    real maximum_ = fg_maximum(fg_maximum(ratio_, ratio_2), ratio_3);
    real product_2 = square_G_L_ * H_R_ * lmbda_;
    real product_G_L_ = R(2.0) * G_L_;
    real product_3 = product_G_L_ * G_R_;
    real product_4 = product_3 * H_L_;
    real product_5 = product_4 * H_R_;
    real difference_2 = product_2 - product_5;
    real square_lmbda_ = fg_square(lmbda_);
    real product_6 = product_3 * square_lmbda_;
    real difference_3 = difference_2 - product_6;
    real product_7 = square_G_R_ * H_L_ * lmbda_;
    real added_6 = difference_3 + product_7;
    real square_H_R_ = fg_square(H_R_);
    real product_8 = square_G_L_ * square_H_R_;
    real added_7 = added_6 + product_8;
    real square_H_L_ = fg_square(H_L_);
    real product_9 = square_G_R_ * square_H_L_;
    real added_8 = added_7 + product_9;
    real product_10 = product_3 * H_R_ * lmbda_;
    real difference_4 = added_8 - product_10;
    real product_11 = product_4 * lmbda_;
    real difference_5 = difference_4 - product_11;
    real product_12 = plus_zero_ * plus_zero_3;
    real product_13 = product_12 * plus_zero_2;
    real chosen_ = (product_ < maximum_) ? (difference_5 / product_13) : added_5;
    real product_14 = R(0.5) * chosen_;
    real difference_6 = product_14 - gamma_;
    real chosen_2 = FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK);
    real magnitude_2 = fg_magnitude(difference_5);
    real most_ = fg_most(fg_most(fg_most(product_2, product_7), product_8), product_9);
    real most_2 = fg_most(fg_most(most_, fg_magnitude(product_6)), fg_magnitude(product_5));
    real most_3 = fg_most(fg_most(most_2, fg_magnitude(product_10)), fg_magnitude(product_11));
    mask mask_ = fg_is_below(product_, maximum_) & fg_is_below(chosen_2 * magnitude_2, most_3);
    real product_15 = R(16777216.0) * SLACK;
    real magnitude_3 = fg_magnitude(difference_6);
    mask mask_2 = fg_is_below(product_15 * magnitude_3, fg_magnitude(product_14));
    mask mask_3 = fg_is_below(chosen_2 * magnitude_, maximum_) | mask_ | (FULL_PRECISION & mask_2);
    mask mask_H_L_ = fg_is_negative(H_L_);
    mask mask_lmbda_ = fg_is_negative(lmbda_);
    mask mask_gamma_ = fg_is_negative(gamma_);
    mask mask_H_R_ = fg_is_negative(H_R_);
    mask mask_lmbda_2 = lmbda_ == R(0.0);
    mask mask_4 = !mask_lmbda_2;
    real magnitude_4 = fg_magnitude(square_lmbda_);
    mask mask_5 = mask_4 & fg_is_below(magnitude_4, TINY);
    real magnitude_5 = fg_magnitude(plus_zero_);
    mask mask_6 = fg_is_below(fg_magnitude(square_G_R_), TINY);
    mask mask_7 = fg_is_below(R(256.0), fg_magnitude(square_H_L_));
    mask mask_8 = fg_is_below(fg_magnitude(square_G_L_), TINY);
    mask mask_9 = fg_is_below(R(256.0), fg_magnitude(square_H_R_));
    real magnitude_6 = fg_magnitude(plus_zero_3);
    real magnitude_lmbda_ = fg_magnitude(lmbda_);
    real magnitude_H_R_ = fg_magnitude(H_R_);
    real magnitude_H_L_ = fg_magnitude(H_L_);
    real most_4 = fg_most(fg_most(magnitude_lmbda_, magnitude_H_R_), magnitude_H_L_);
    mask mask_10 = fg_reaches(most_4, R(256.0));
    mask mask_11 = fg_is_below(fg_magnitude(product_3), TINY);
    mask mask_G_R_ = G_R_ == R(0.0);
    mask mask_12 = product_G_L_ == R(0.0);
    mask mask_13 = mask_11 & !(mask_G_R_ | mask_12);
    real magnitude_7 = fg_magnitude(plus_zero_2);
    real least_ = fg_least(fg_least(fg_least(product_13, product_12), square_H_R_), square_H_L_);
    real product_16 = TINY * R(524288.0);
    real product_17 = TINY * R(1048576.0);
    mask mask_14 = (product_17 < fg_magnitude(difference_)) & (added_5 == R(0.0));
    mask mask_G_L_ = G_L_ == R(0.0);
    mask mask_15 = added_2 == R(0.0);
    mask mask_16 = mask_G_R_ & mask_15;
    real magnitude_8 = fg_magnitude(ratio_);
    mask mask_17 = mask_16 | ((product_17 < magnitude_8) & (difference_ == R(0.0)));
    mask mask_18 = !(mask_14 | (mask_G_L_ & mask_17));
    mask mask_19 = fg_is_below(fg_magnitude(magnitude_), product_16) & mask_18;
    real magnitude_9 = fg_magnitude(product_);
    real product_18 = TINY * R(65536.0);
    mask mask_20 = (product_17 < fg_magnitude(difference_4)) & (difference_5 == R(0.0));
    mask mask_H_L_2 = H_L_ == R(0.0);
    mask mask_21 = (product_17 < fg_magnitude(added_8)) & (difference_4 == R(0.0));
    mask mask_H_R_2 = H_R_ == R(0.0);
    mask mask_22 = (product_17 < fg_magnitude(added_7)) & (added_8 == R(0.0));
    mask mask_23 = mask_H_L_2 | mask_G_R_;
    mask mask_24 = (added_7 == R(0.0)) & (product_17 < fg_magnitude(added_6));
    mask mask_25 = mask_G_L_ | mask_H_R_2;
    mask mask_26 = (added_6 == R(0.0)) & (product_17 < fg_magnitude(difference_3));
    mask mask_27 = (difference_3 == R(0.0)) & (product_17 < fg_magnitude(difference_2));
    mask mask_28 = (mask_G_L_ | mask_H_R_2 | mask_lmbda_2) & (mask_H_R_2 | mask_H_L_2 | mask_G_R_ | mask_12);
    mask mask_29 = (product_17 < fg_magnitude(product_2)) & (difference_2 == R(0.0));
    mask mask_30 = (mask_G_R_ | mask_lmbda_2 | mask_12) & (mask_28 | mask_29);
    mask mask_31 = (mask_H_L_2 | mask_G_R_ | mask_lmbda_2) & (mask_27 | mask_30);
    mask mask_32 = mask_22 | (mask_23 & (mask_24 | (mask_25 & (mask_26 | mask_31))));
    mask mask_33 = (mask_H_R_2 | mask_G_R_ | mask_lmbda_2 | mask_12) & mask_32;
    mask mask_34 = (mask_H_L_2 | mask_G_R_ | mask_lmbda_2 | mask_12) & (mask_21 | mask_33);
    mask mask_35 = fg_is_below(magnitude_2, product_18) & !(mask_20 | mask_34);
    real most_5 = fg_most(fg_most(magnitude_3, magnitude_9), fg_magnitude(maximum_));
    real most_6 = fg_most(fg_most(most_5, fg_magnitude(ratio_2)), fg_magnitude(ratio_3));
    mask mask_36 = mask_H_L_ | mask_lmbda_ | mask_gamma_ | mask_H_R_ | mask_5 | fg_is_below(magnitude_5, R(0.00390625)) | (mask_6 & mask_7) | (mask_8 & mask_9) | fg_is_below(magnitude_6, R(0.00390625)) | mask_10 | mask_13 | fg_is_below(magnitude_7, R(0.00390625)) | fg_is_below(least_, product_16) | mask_19 | (fg_is_below(magnitude_9, TINY) & mask_18) | mask_35 | fg_reaches(fg_most(most_6, magnitude_8), FG_INF);
    real ratio_4 = G_L_ / plus_zero_3;
    real ratio_5 = added_2 / plus_zero_2;
    real difference_7 = ratio_4 - ratio_5;
    real magnitude_10 = fg_magnitude(difference_7);
    real product_19 = R(1.5) * magnitude_10;
    real magnitude_11 = fg_magnitude(ratio_4);
    real product_20 = G_L_ * H_R_;
    real product_21 = G_R_ * H_L_;
    real product_22 = G_R_ * lmbda_;
    real difference_8 = product_20 - product_21 - product_22;
    real product_23 = plus_zero_3 * plus_zero_2;
    real chosen_3 = (product_19 < magnitude_11) ? (difference_8 / product_23) : difference_7;
    mask mask_37 = FULL_PRECISION & fg_is_below(product_15 * magnitude_10, magnitude_11);
    real magnitude_12 = fg_magnitude(product_21);
    real most_7 = fg_most(magnitude_12, fg_magnitude(product_20));
    real most_8 = fg_most(most_7, fg_magnitude(product_22));
    mask mask_38 = fg_is_below(product_15 * fg_magnitude(difference_8), most_8);
    mask mask_39 = FULL_PRECISION & mask_38 & fg_is_below(product_19, magnitude_11);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : ((mask_37 | mask_39) ? FG_NAN : (cotangent_ * chosen_3));
    mask mask_40 = fg_exceeds(fg_magnitude(gamma_), FG_INF);
    real magnitude_13 = fg_magnitude(product_23);
    mask mask_41 = !mask_G_L_;
    real magnitude_14 = fg_magnitude(magnitude_11);
    mask mask_42 = (mask_G_L_ & mask_15) | ((product_17 < magnitude_11) & (difference_7 == R(0.0)));
    mask mask_43 = !mask_42;
    real magnitude_15 = fg_magnitude(product_19);
    mask mask_44 = fg_is_below(fg_magnitude(magnitude_10), product_16) & mask_43;
    real most_9 = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_13), magnitude_15);
    real most_10 = fg_most(fg_most(fg_most(most_9, magnitude_14), magnitude_7), magnitude_6);
    mask mask_45 = mask_H_L_ | mask_lmbda_ | mask_gamma_ | mask_H_R_ | mask_40 | fg_is_below(product_23, product_16) | fg_is_below(magnitude_13, R(0.00390625)) | (mask_41 & fg_is_below(magnitude_14, product_16)) | (mask_43 & fg_is_below(magnitude_15, TINY)) | mask_44 | fg_reaches(most_10, FG_INF);
    real product_24 = R(0.5) * difference_8;
    real product_25 = product_G_L_ * H_L_;
    real product_26 = product_G_L_ * lmbda_;
    real added_9 = product_20 + product_21 + product_22 + product_25 + product_26;
    real square_2 = fg_square(added_4);
    real square_3 = fg_square(added_3);
    real product_27 = square_2 * square_3;
    real negated_ = -(product_24 * added_9 / product_27);
    real product_28 = R(262144.0) * SLACK;
    real magnitude_16 = fg_magnitude(added_9);
    real most_11 = fg_most(fg_most(most_8, fg_magnitude(product_25)), fg_magnitude(product_26));
    mask mask_46 = (FULL_PRECISION & mask_38) | fg_is_below(product_28 * magnitude_16, most_11);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_46 ? FG_NAN : (cotangent_ * negated_));
    real magnitude_17 = fg_magnitude(product_27);
    mask mask_47 = fg_is_below(fg_least(fg_least(product_27, square_3), square_2), product_16);
    real magnitude_18 = fg_magnitude(product_24);
    mask mask_48 = fg_is_below(magnitude_18, TINY) & fg_is_below(R(256.0), magnitude_16);
    mask mask_49 = fg_is_below(R(256.0), magnitude_18) & fg_is_below(magnitude_16, TINY);
    mask mask_50 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_17), FG_INF);
    mask mask_51 = mask_H_L_ | mask_lmbda_ | mask_gamma_ | mask_H_R_ | mask_40 | fg_is_below(magnitude_17, R(0.00390625)) | mask_47 | mask_48 | mask_49 | mask_50;
    real ratio_6 = G_R_ / plus_zero_;
    real difference_9 = ratio_6 - ratio_5;
    real magnitude_19 = fg_magnitude(difference_9);
    real product_29 = R(1.5) * magnitude_19;
    real magnitude_20 = fg_magnitude(ratio_6);
    real difference_10 = product_21 - product_20;
    real product_30 = G_L_ * lmbda_;
    real difference_11 = difference_10 - product_30;
    real product_31 = plus_zero_ * plus_zero_2;
    real chosen_4 = (product_29 < magnitude_20) ? (difference_11 / product_31) : difference_9;
    real magnitude_21 = fg_magnitude(difference_11);
    real most_12 = fg_most(most_7, fg_magnitude(product_30));
    mask mask_52 = fg_is_below(product_28 * magnitude_21, most_12);
    mask mask_53 = fg_is_below(product_28 * magnitude_19, magnitude_20) | (mask_52 & fg_is_below(product_29, magnitude_20));
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_53 ? FG_NAN : (cotangent_ * chosen_4));
    real magnitude_22 = fg_magnitude(product_31);
    mask mask_54 = !mask_G_R_;
    real magnitude_23 = fg_magnitude(magnitude_20);
    mask mask_55 = mask_16 | ((product_17 < magnitude_20) & (difference_9 == R(0.0)));
    mask mask_56 = !mask_55;
    mask mask_57 = fg_is_below(fg_magnitude(magnitude_19), product_16) & mask_56;
    real magnitude_24 = fg_magnitude(product_29);
    real most_13 = fg_most(fg_most(fg_magnitude(chosen_4), magnitude_22), magnitude_24);
    real most_14 = fg_most(fg_most(fg_most(most_13, magnitude_23), magnitude_7), magnitude_5);
    mask mask_58 = mask_H_L_ | mask_lmbda_ | mask_gamma_ | mask_H_R_ | mask_40 | fg_is_below(product_31, product_16) | fg_is_below(magnitude_22, R(0.00390625)) | (mask_54 & fg_is_below(magnitude_23, product_16)) | mask_57 | (fg_is_below(magnitude_24, TINY) & mask_56) | fg_reaches(most_14, FG_INF);
    real product_G_R_ = R(2.0) * G_R_;
    real product_32 = product_G_R_ * H_R_;
    real product_33 = product_G_R_ * lmbda_;
    real added_10 = product_32 + product_20 + product_21 + product_33 + product_30;
    real product_34 = R(0.5) * added_10;
    real square_4 = fg_square(added_);
    real product_35 = square_4 * square_3;
    real negated_2 = -(product_34 * difference_11 / product_35);
    real most_15 = fg_most(fg_most(most_12, fg_magnitude(product_33)), fg_magnitude(product_32));
    mask mask_59 = fg_is_below(product_15 * fg_magnitude(added_10), most_15);
    real checked_ = (mask_52 | (FULL_PRECISION & mask_59)) ? FG_NAN : (cotangent_ * negated_2);
    real magnitude_25 = fg_magnitude(product_35);
    mask mask_60 = fg_is_below(fg_least(fg_least(product_35, square_3), square_4), product_16);
    mask mask_61 = (product_17 < fg_magnitude(difference_10)) & (difference_11 == R(0.0));
    mask mask_62 = (mask_25 & mask_23) | ((difference_10 == R(0.0)) & (product_17 < magnitude_12));
    mask mask_63 = fg_is_below(magnitude_21, TINY) & !(mask_61 | ((mask_G_L_ | mask_lmbda_2) & mask_62));
    mask mask_64 = fg_is_below(R(256.0), magnitude_21) & fg_is_below(fg_magnitude(product_34), TINY);
    mask mask_65 = fg_reaches(fg_most(fg_magnitude(negated_2), magnitude_25), FG_INF);
    mask mask_66 = mask_H_L_ | mask_lmbda_ | mask_gamma_ | mask_H_R_ | mask_40 | fg_is_below(magnitude_25, R(0.00390625)) | mask_60 | mask_63 | mask_64 | mask_65;
    real ratio_7 = R(0.5) * square_ / square_3;
    real ratio_8 = R(0.5) * square_G_R_ / square_4;
    real difference_12 = ratio_7 - ratio_8;
    real ratio_9 = R(0.5) * square_G_L_ / square_2;
    real difference_13 = difference_12 - ratio_9;
    real magnitude_26 = fg_magnitude(difference_13);
    real product_36 = R(1.5) * magnitude_26;
    real maximum_2 = fg_maximum(fg_maximum(ratio_8, ratio_7), ratio_9);
    real product_37 = R(5.0) * square_G_L_;
    real product_38 = product_37 * square_H_R_;
    real product_39 = R(2.0) * square_G_L_;
    real product_40 = product_39 * H_L_;
    real product_41 = square_H_R_ * H_R_;
    real product_42 = R(2.0) * square_G_R_;
    real product_43 = square_H_L_ * H_L_;
    real added_11 = product_38 * square_lmbda_ + product_40 * product_41 + product_42 * product_43 * H_R_;
    real product_44 = R(4.0) * square_G_R_;
    real square_5 = fg_square(square_H_R_);
    real added_12 = added_11 + product_44 * product_43 * lmbda_ + square_G_L_ * square_5;
    real product_45 = product_3 * square_H_L_;
    real product_G_L_2 = R(4.0) * G_L_;
    real product_46 = product_G_L_2 * G_R_;
    real product_47 = product_46 * square_H_L_ * H_R_;
    real square_6 = fg_square(square_H_L_);
    real added_13 = -(product_45 * square_H_R_) - product_47 * lmbda_ + square_G_R_ * square_6;
    real product_G_L_3 = R(8.0) * G_L_;
    real product_48 = product_G_L_3 * G_R_ * H_L_ * H_R_;
    real product_49 = product_44 * square_H_L_ * H_R_;
    real added_14 = added_13 - product_48 * square_lmbda_ + product_49 * lmbda_;
    real product_50 = R(5.0) * square_G_R_;
    real product_51 = product_50 * square_H_L_;
    real product_52 = product_46 * H_R_;
    real product_53 = square_lmbda_ * lmbda_;
    real square_7 = fg_square(square_lmbda_);
    real difference_14 = -(product_45 * square_lmbda_) - product_52 * product_53 - product_3 * square_7;
    real product_54 = R(4.0) * square_G_L_;
    real product_55 = product_39 * H_R_;
    real added_15 = difference_14 + product_54 * product_41 * lmbda_ + product_55 * product_53;
    real product_56 = product_46 * H_L_;
    real product_57 = product_40 * H_R_;
    real product_58 = product_56 * square_H_R_;
    real product_59 = product_54 * H_L_;
    real product_60 = product_59 * square_H_R_;
    real added_16 = product_57 * square_lmbda_ - product_58 * lmbda_ + product_60 * lmbda_;
    real product_61 = product_3 * square_H_R_;
    real product_62 = product_42 * H_L_;
    real added_17 = added_16 - product_61 * square_lmbda_ + product_62 * product_53;
    real product_63 = product_62 * H_R_;
    real added_18 = added_15 - product_56 * product_53 + (added_17 + product_63 * square_lmbda_);
    real added_19 = added_12 + (added_14 + product_51 * square_lmbda_) + added_18;
    real product_64 = R(0.5) * added_19;
    real product_65 = square_4 * square_2;
    real product_66 = product_65 * square_3;
    real chosen_5 = (product_36 < maximum_2) ? (-(product_64 / product_66)) : difference_13;
    real checked_2 = fg_is_below(chosen_2 * magnitude_26, maximum_2) ? FG_NAN : (cotangent_ * chosen_5);
    real product_67 = TINY * R(8.0);
    mask mask_67 = mask_9 & fg_is_below(fg_magnitude(product_37), product_67);
    real product_68 = TINY * R(4.0);
    mask mask_68 = mask_41 & fg_is_below(fg_magnitude(product_54), product_68);
    mask mask_69 = fg_is_below(R(256.0), fg_magnitude(product_43)) & fg_is_below(fg_magnitude(product_42), TINY * R(2.0));
    mask mask_70 = product_G_L_2 == R(0.0);
    mask mask_71 = !(mask_G_R_ | mask_70) & fg_is_below(fg_magnitude(product_46), TINY);
    real magnitude_27 = fg_magnitude(product_53);
    mask mask_72 = mask_54 & fg_is_below(fg_magnitude(product_44), product_68);
    mask mask_73 = mask_7 & fg_is_below(fg_magnitude(product_50), product_67);
    mask mask_74 = fg_is_below(R(256.0), magnitude_27);
    real product_69 = TINY * R(512.0);
    mask mask_75 = mask_74 & fg_is_below(fg_magnitude(product_55), product_69);
    mask mask_76 = mask_74 & fg_is_below(fg_magnitude(product_62), product_69);
    real product_70 = TINY * R(256.0);
    mask mask_77 = !(mask_H_R_2 | mask_G_R_ | mask_70) & fg_is_below(fg_magnitude(product_52), product_70);
    real product_71 = TINY * R(2048.0);
    mask mask_78 = !mask_23 & fg_is_below(fg_magnitude(product_51), product_71);
    mask mask_79 = fg_is_below(fg_magnitude(product_56), product_70);
    mask mask_80 = fg_is_below(fg_magnitude(product_45), product_70);
    mask mask_81 = mask_9 & fg_is_below(fg_magnitude(product_59), TINY * R(1024.0));
    mask mask_82 = !(mask_G_L_ | mask_H_L_2) & fg_is_below(fg_magnitude(product_40), product_69);
    mask mask_83 = !(mask_H_R_2 | mask_G_R_ | mask_12) & fg_is_below(fg_magnitude(product_61), product_70);
    mask mask_84 = !mask_25 & fg_is_below(fg_magnitude(product_38), product_71);
    mask mask_85 = !(mask_H_R_2 | mask_H_L_2 | mask_G_R_);
    real product_72 = TINY * R(262144.0);
    mask mask_86 = mask_85 & fg_is_below(fg_magnitude(product_49), product_72);
    mask mask_87 = !(mask_H_R_2 | mask_H_L_2 | mask_G_R_ | mask_70);
    mask mask_88 = mask_87 & fg_is_below(fg_magnitude(product_58), product_18);
    mask mask_89 = !(mask_G_L_ | mask_H_R_2 | mask_H_L_2);
    real product_73 = TINY * R(131072.0);
    mask mask_90 = mask_89 & fg_is_below(fg_magnitude(product_57), product_73);
    mask mask_91 = mask_87 & fg_is_below(fg_magnitude(product_47), product_18);
    mask mask_92 = mask_H_R_2 | mask_H_L_2 | mask_G_R_ | (product_G_L_3 == R(0.0));
    mask mask_93 = !mask_92 & fg_is_below(fg_magnitude(product_48), product_18);
    mask mask_94 = mask_85 & fg_is_below(fg_magnitude(product_63), product_73);
    mask mask_95 = mask_89 & fg_is_below(fg_magnitude(product_60), product_72);
    mask mask_96 = (difference_13 == R(0.0)) & (product_17 < fg_magnitude(difference_12));
    real magnitude_28 = fg_magnitude(ratio_7);
    mask mask_97 = mask_16 | ((product_17 < magnitude_28) & (difference_12 == R(0.0)));
    mask mask_98 = !(mask_96 | (mask_G_L_ & mask_97));
    mask mask_99 = fg_is_below(fg_magnitude(magnitude_26), product_16) & mask_98;
    real magnitude_29 = fg_magnitude(product_36);
    real least_2 = fg_least(fg_least(fg_least(square_H_R_, product_41), product_43), square_H_L_);
    real least_3 = fg_least(fg_least(fg_least(least_2, square_5), square_6), product_66);
    real least_4 = fg_least(fg_least(fg_least(least_3, square_3), product_65), square_4);
    mask mask_100 = fg_is_below(product_36, maximum_2) & fg_is_below(fg_magnitude(product_64), product_72);
    real most_16 = fg_most(fg_most(fg_magnitude(chosen_5), magnitude_29), fg_magnitude(maximum_2));
    real most_17 = fg_most(fg_most(most_16, magnitude_28), fg_magnitude(ratio_8));
    mask mask_101 = fg_reaches(fg_most(most_17, fg_magnitude(ratio_9)), FG_INF);
    mask mask_102 = mask_H_L_ | mask_lmbda_ | mask_gamma_ | mask_H_R_ | mask_40 | (mask_41 & mask_8) | fg_is_below(fg_magnitude(square_2), R(0.00390625)) | mask_5 | (mask_54 & mask_6) | fg_is_below(fg_magnitude(square_4), R(0.00390625)) | mask_10 | mask_67 | (mask_9 & mask_11) | mask_68 | fg_is_below(fg_magnitude(square_3), R(0.00390625)) | mask_69 | mask_71 | mask_13 | (mask_4 & fg_is_below(magnitude_27, TINY)) | (mask_4 & fg_is_below(fg_magnitude(square_7), TINY)) | mask_72 | mask_73 | (mask_7 & mask_11) | mask_75 | mask_76 | mask_77 | mask_78 | (!(mask_H_L_2 | mask_G_R_ | mask_70) & mask_79) | (fg_is_below(R(256.0), magnitude_4) & mask_80) | mask_81 | (mask_9 & mask_79) | mask_82 | mask_83 | (mask_9 & mask_80) | mask_84 | mask_86 | mask_88 | mask_90 | mask_91 | mask_93 | mask_94 | mask_95 | mask_99 | (fg_is_below(magnitude_29, TINY) & mask_98) | fg_is_below(fg_least(least_4, square_2), product_16) | mask_100 | mask_101;
    mask mask_103 = mask_H_L_ | mask_lmbda_ | mask_gamma_ | mask_H_R_ | fg_exceeds(magnitude_H_R_, FG_INF) | fg_exceeds(magnitude_lmbda_, FG_INF) | mask_40 | fg_exceeds(magnitude_H_L_, FG_INF) | fg_exceeds(fg_magnitude(G_R_), FG_INF) | fg_exceeds(fg_magnitude(G_L_), FG_INF);
    *value_ = mask_3 ? FG_NAN : difference_6;
    *check_value_ = mask_36;
    *grad_G_L_ = cleared_;
    *check_grad_G_L_ = mask_45;
    *grad_H_L_ = cleared_2;
    *check_grad_H_L_ = mask_51;
    *grad_G_R_ = cleared_3;
    *check_grad_G_R_ = mask_58;
    *grad_H_R_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_H_R_ = mask_66;
    *grad_lmbda_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_lmbda_ = mask_102;
    *grad_gamma_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -R(1.0));
    *check_grad_gamma_ = mask_103;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_split_gain",
                ("in G_L", "in H_L", "in G_R", "in H_R", "in lmbda", "in gamma", "in cotangent"),
                (
                    "value",
                    "grad G_L",
                    "grad H_L",
                    "grad G_R",
                    "grad H_R",
                    "grad lmbda",
                    "grad gamma",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_split_gain(
    real G_L_,
    real H_L_,
    real G_R_,
    real H_R_,
    real lmbda_,
    real gamma_,
    real cotangent_,
    real *value_,
    real *grad_G_L_,
    real *grad_H_L_,
    real *grad_G_R_,
    real *grad_H_R_,
    real *grad_lmbda_,
    real *grad_gamma_,
    real *memo, long fixed
) {
    ball square_G_R_ = ball_square(ball_of(G_R_));
    ball added_ = ball_plus(ball_of(H_R_), ball_of(lmbda_));
    ball plus_zero_ = ball_plus_zero(added_);
    ball added_2 = ball_plus(ball_of(G_L_), ball_of(G_R_));
    ball square_ = ball_square(added_2);
    ball added_3 = ball_plus(ball_plus(ball_of(H_L_), ball_of(H_R_)), ball_of(lmbda_));
    ball plus_zero_2 = ball_plus_zero(added_3);
    ball difference_ = ball_minus(ball_divide(square_G_R_, plus_zero_), ball_divide(square_, plus_zero_2));
    ball square_G_L_ = ball_square(ball_of(G_L_));
    ball added_4 = ball_plus(ball_of(H_L_), ball_of(lmbda_));
    ball plus_zero_3 = ball_plus_zero(added_4);
    ball added_5 = ball_plus(difference_, ball_divide(square_G_L_, plus_zero_3));
    ball difference_2 = ball_minus(ball_times(BALL(0.5), added_5), ball_of(gamma_));
    verdict mask_gamma_ = ball_less(ball_of(gamma_), BALL(0.0));
    verdict mask_lmbda_ = ball_less(ball_of(lmbda_), BALL(0.0));
    verdict mask_H_R_ = ball_less(ball_of(H_R_), BALL(0.0));
    verdict mask_H_L_ = ball_less(ball_of(H_L_), BALL(0.0));
    verdict mask_ = ball_or(ball_or(ball_or(mask_gamma_, mask_lmbda_), mask_H_R_), mask_H_L_);
    ball ratio_ = ball_divide(added_2, plus_zero_2);
    ball difference_3 = ball_minus(ball_divide(ball_of(G_L_), plus_zero_3), ratio_);
    verdict mask_gamma_2 = ball_isnan(ball_of(gamma_));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(mask_gamma_, mask_lmbda_), mask_H_R_), mask_gamma_2), mask_H_L_);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), difference_3), mask_2);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball ratio_2 = ball_divide(ball_times(BALL(0.5), square_), ball_square(added_3));
    ball ratio_3 = ball_divide(ball_times(BALL(0.5), square_G_L_), ball_square(added_4));
    ball product_ = ball_times(ball_of(cotangent_), ball_minus(ratio_2, ratio_3));
    ball cleared_ = ball_cleared(ball_void(product_, mask_2), mask_cotangent_);
    ball difference_4 = ball_minus(ball_divide(ball_of(G_R_), plus_zero_), ratio_);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), difference_4), mask_2);
    ball ratio_4 = ball_divide(ball_times(BALL(0.5), square_G_R_), ball_square(added_));
    ball difference_5 = ball_minus(ratio_2, ratio_4);
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), difference_5), mask_2);
    ball product_2 = ball_times(ball_of(cotangent_), ball_minus(difference_5, ratio_3));
    ball cleared_2 = ball_cleared(ball_void(product_2, mask_2), mask_cotangent_);
    verdict mask_3 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_isnan(ball_of(G_L_)), mask_gamma_), mask_lmbda_), ball_isnan(ball_of(H_R_))), ball_isnan(ball_of(lmbda_))), ball_isnan(ball_of(H_L_))), mask_H_R_), mask_gamma_2), mask_H_L_), ball_isnan(ball_of(G_R_)));
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), BALL(-1.0)), mask_3);
    *value_ = ball_rounded(ball_void(difference_2, mask_));
    *grad_G_L_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_H_L_ = ball_rounded(cleared_);
    *grad_G_R_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_H_R_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_lmbda_ = ball_rounded(cleared_2);
    *grad_gamma_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
}
""",
    ),
)
