# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gain_ratio = opencl.OpenCLKernel(
    rt.Signature(
        "gain_ratio",
        (rt.Argument("counts", axes=("m", "k"), domain=rt.Domain(lo=0.0, ends="[)")),),
        sizes={"m": "n_m", "k": "n_k"},
    ),
    rt.Built("opencl", "trees", "gain_ratio"),
    """The information gain as a share of the entropy of the split itself.

    Arguments:
        counts: shape (..., m, k), in [0, inf)

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_gain_ratio_1", ("in counts",), ("t 2",), False, ("k",), 1, 0),
            opencl.Fused("guarded_gain_ratio_2", ("in counts",), ("t 3",), False, ("k",), 1, 0),
            opencl.Fused(
                "guarded_gain_ratio_3",
                ("in counts", "in cotangent", "t 2", "t 3"),
                ("value", "grad counts"),
                False,
                ("k", "m"),
                2,
                0,
            ),
        ),
        temporaries={"t 2": ("m",), "t 3": ("m",)},
        source="""
static inline mask guarded_gain_ratio_1(
    input counts_,
    output t_2, int want_t_2,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long m = 0; m < n_m_; m++) {
        mask mask_ = 0;
        EACH(k, 0, n_k_) {
            real counts_k_ = fg_load(counts_ + m * n_k_ + k, 1);
            mask_ |= counts_k_ < R(0.0);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_2) suspect |= fg_store_one(indicator_, t_2 + m, want_t_2);
    }
    return suspect;
}

static inline mask guarded_gain_ratio_2(
    input counts_,
    output t_3, int want_t_3,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long m = 0; m < n_m_; m++) {
        mask mask_ = 0;
        EACH(k, 0, n_k_) {
            real counts_k_ = fg_load(counts_ + m * n_k_ + k, 1);
            mask_ |= !(counts_k_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_3) suspect |= fg_store_one(indicator_, t_3 + m, want_t_3);
    }
    return suspect;
}

static inline mask guarded_gain_ratio_3(
    input counts_,
    real cotangent_,
    input t_2,
    input t_3,
    output value_, int want_value_,
    output grad_counts_, int want_grad_counts_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(524288.0);
    real ratio_ = R(0.125) / SLACK;
    real ratio_2 = R(0.0625) / SLACK;
    real product_2 = TINY * R(2.0);
    real product_3 = TINY * R(1048576.0);
    real product_4 = R(4.0) * SLACK;
    real ratio_3 = R(0.015625) / SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_5 = TINY * R(256.0);
    mask mask_ = !mask_cotangent_;
    real product_6 = R(2.0) * SLACK;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_2 = magnitude_cotangent_ > R(256.0);
    real product_7 = TINY * R(65536.0);
    real product_8 = R(8.0) * SLACK;
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    mask mask_22 = 0;
    mask mask_23 = 0;
    real largest_2 = -FG_INF;
    mask mask_24 = 0;
    mask mask_25 = 0;
    mask mask_26 = 0;
    mask mask_27 = 0;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    for (long m = 0; m < n_m_; m++) {
        total_2 = R(0.0);
        total_3 = R(0.0);
        real t_2_m_ = (real)(t_2[m]);
        mask mask_t_2 = t_2_m_ > R(0.0);
        real total_counts_ = R(0.0);
        real largest_ = -FG_INF;
        fg_tally total_counts_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_ = R(0.0);
            EACH(k, start, min(start + BLOCK, n_k_)) {
                real counts_k_ = fg_load(counts_ + m * n_k_ + k, 1);
                real magnitude_counts_ = fg_magnitude(counts_k_);
                total_counts_ += fg_valid(counts_k_, k_left, R(0.0));
                largest_ = fg_most(largest_, magnitude_counts_);
            }
            fg_add(&total_counts_tally_, total_counts_);
        }
        total_counts_ = fg_total(fg_settle(total_counts_tally_), team);
        largest_ = fg_largest(largest_, team);
        mask mask_3 = total_counts_ > R(0.0);
        real magnitude_ = fg_magnitude(total_counts_);
        real product_9 = R(4.0) * largest_;
        mask mask_4 = magnitude_ <= product_9;
        mask mask_5 = !mask_3;
        mask mask_6 = total_counts_ == R(0.0);
        mask mask_7 = !mask_6;
        real total_ = R(0.0);
        mask mask_9 = 0;
        mask mask_10 = 0;
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real counts_k_2 = fg_load(counts_ + m * n_k_ + k_2, 1);
                real ratio_4 = counts_k_2 / total_counts_;
                real log_ = fg_log(ratio_4);
                real weighted_ = fg_weighted(counts_k_2, log_);
                mask mask_counts_ = counts_k_2 == R(0.0);
                mask mask_8 = log_ == R(0.0);
                total_ += fg_valid(weighted_, k_2_left, R(0.0));
                mask_9 |= !(mask_counts_ | mask_8);
                mask_10 |= product_3 < fg_magnitude(weighted_);
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        mask_9 = fg_anywhere(mask_9, team);
        mask_10 = fg_anywhere(mask_10, team);
        real product_10 = R(1.4426950408889634) * total_;
        real negated_ = -product_10;
        real chosen_ = mask_3 ? negated_ : R(0.0);
        real magnitude_2 = fg_magnitude(chosen_);
        mask mask_11 = product_3 < magnitude_2;
        mask mask_12 = !mask_9;
        mask mask_13 = total_ == R(0.0);
        mask mask_14 = mask_13 & mask_10;
        mask mask_15 = mask_12 | mask_14;
        mask mask_16 = mask_3 & mask_15;
        mask mask_17 = mask_5 | mask_16;
        mask mask_18 = !mask_17;
        mask mask_19 = mask_3 & mask_13 & mask_10;
        mask mask_20 = mask_5 | mask_19;
        mask mask_21 = !mask_20;
        total_2 += total_counts_;
        total_3 += chosen_;
        mask_22 |= mask_t_2;
        mask_23 |= mask_4;
        largest_2 = fg_most(largest_2, magnitude_);
        mask_24 |= mask_11;
        mask_25 |= mask_18;
        mask_26 |= mask_7;
        mask_27 |= mask_21;
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
    }
    total_2 = fg_settle(total_2_tally_);
    total_3 = fg_settle(total_3_tally_);
    real total_4 = R(0.0);
    mask mask_31 = 0;
    real largest_4 = -FG_INF;
    mask mask_32 = 0;
    fg_tally total_4_tally_ = FG_EMPTY;
    for (long k_3 = 0; k_3 < n_k_; k_3++) {
        total_4 = R(0.0);
        real total_counts_2 = R(0.0);
        real largest_3 = -FG_INF;
        fg_tally total_counts_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_counts_2 = R(0.0);
            EACH(m_2, start, min(start + BLOCK, n_m_)) {
                real counts_k_3 = fg_load(counts_ + m_2 * n_k_ + k_3, n_k_);
                real magnitude_counts_2 = fg_magnitude(counts_k_3);
                total_counts_2 += fg_valid(counts_k_3, m_2_left, R(0.0));
                largest_3 = fg_most(largest_3, magnitude_counts_2);
            }
            fg_add(&total_counts_2_tally_, total_counts_2);
        }
        total_counts_2 = fg_total(fg_settle(total_counts_2_tally_), team);
        largest_3 = fg_largest(largest_3, team);
        real magnitude_3 = fg_magnitude(total_counts_2);
        real product_11 = R(4.0) * largest_3;
        mask mask_28 = magnitude_3 <= product_11;
        mask mask_29 = total_counts_2 == R(0.0);
        mask mask_30 = !mask_29;
        total_4 += total_counts_2;
        mask_31 |= mask_28;
        largest_4 = fg_most(largest_4, magnitude_3);
        mask_32 |= mask_30;
        fg_add(&total_4_tally_, total_4);
    }
    total_4 = fg_settle(total_4_tally_);
    real ratio_5 = total_3 / total_2;
    real magnitude_4 = fg_magnitude(total_2);
    mask mask_33 = magnitude_4 < FG_INF;
    mask mask_34 = !mask_33;
    real magnitude_5 = fg_magnitude(total_4);
    mask mask_35 = magnitude_5 < FG_INF;
    mask mask_36 = !mask_35;
    real product_12 = R(4.0) * largest_2;
    mask mask_37 = magnitude_4 <= product_12;
    real product_13 = R(4.0) * largest_4;
    mask mask_38 = magnitude_5 <= product_13;
    mask mask_39 = mask_31 | mask_23 | mask_37 | mask_38;
    mask mask_40 = magnitude_5 < R(0.00390625);
    mask mask_41 = magnitude_4 < R(0.00390625);
    real magnitude_6 = fg_magnitude(total_3);
    mask mask_42 = magnitude_6 < product_2;
    mask mask_43 = total_3 == R(0.0);
    mask mask_44 = mask_43 & mask_24;
    mask mask_45 = !mask_25;
    mask mask_46 = mask_44 | mask_45;
    mask mask_47 = !mask_46;
    mask mask_48 = mask_41 & mask_42 & mask_47;
    mask mask_49 = total_2 == R(0.0);
    real product_14 = cotangent_ * total_2;
    real square_ = fg_square(total_4);
    real product_15 = cotangent_ * total_3;
    real weighted_2 = fg_weighted(product_15, R(0.6931471805599453));
    mask mask_50 = mask_cotangent_ | mask_49;
    mask mask_51 = !mask_50;
    real magnitude_7 = fg_magnitude(product_14);
    mask mask_52 = magnitude_7 < TINY;
    mask mask_53 = total_4 == R(0.0);
    mask mask_54 = !mask_53;
    real magnitude_8 = fg_magnitude(square_);
    mask mask_55 = magnitude_8 < TINY;
    mask mask_56 = magnitude_5 > R(256.0);
    mask mask_57 = magnitude_4 > R(256.0);
    mask mask_58 = magnitude_7 > R(256.0);
    mask mask_59 = magnitude_8 > R(256.0);
    mask mask_60 = mask_2 & mask_42 & mask_47;
    real magnitude_9 = fg_magnitude(weighted_2);
    mask mask_61 = magnitude_9 < product_5;
    mask mask_62 = mask_cotangent_ | mask_44 | mask_45;
    mask mask_63 = !mask_62;
    mask mask_64 = !mask_27;
    mask mask_65 = mask_64 | mask_44;
    real total_5 = R(0.0);
    mask mask_82 = 0;
    mask mask_83 = 0;
    mask mask_84 = 0;
    mask mask_85 = 0;
    fg_tally total_5_tally_ = FG_EMPTY;
    for (long k_4 = 0; k_4 < n_k_; k_4++) {
        total_5 = R(0.0);
        real total_counts_3 = R(0.0);
        real largest_5 = -FG_INF;
        fg_tally total_counts_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_counts_3 = R(0.0);
            EACH(m_3, start, min(start + BLOCK, n_m_)) {
                real counts_k_4 = fg_load(counts_ + m_3 * n_k_ + k_4, n_k_);
                real magnitude_counts_3 = fg_magnitude(counts_k_4);
                total_counts_3 += fg_valid(counts_k_4, m_3_left, R(0.0));
                largest_5 = fg_most(largest_5, magnitude_counts_3);
            }
            fg_add(&total_counts_3_tally_, total_counts_3);
        }
        total_counts_3 = fg_total(fg_settle(total_counts_3_tally_), team);
        largest_5 = fg_largest(largest_5, team);
        real ratio_6 = total_counts_3 / total_4;
        real log_2 = fg_log(ratio_6);
        real weighted_3 = fg_weighted(total_counts_3, log_2);
        mask mask_66 = total_counts_3 == R(0.0);
        mask mask_67 = !mask_66;
        real magnitude_10 = fg_magnitude(ratio_6);
        mask mask_68 = magnitude_10 < product_;
        mask mask_69 = mask_67 & mask_68;
        real magnitude_11 = fg_magnitude(log_2);
        mask mask_70 = magnitude_11 < ratio_;
        mask mask_71 = mask_39 & mask_70;
        mask mask_72 = mask_69 | mask_71;
        mask mask_73 = log_2 == R(0.0);
        mask mask_74 = mask_66 | mask_73;
        mask mask_75 = !mask_74;
        real magnitude_12 = fg_magnitude(weighted_3);
        mask mask_76 = product_3 < magnitude_12;
        mask mask_77 = magnitude_11 < ratio_3;
        real magnitude_13 = fg_magnitude(total_counts_3);
        real product_16 = R(4.0) * largest_5;
        mask mask_78 = magnitude_13 <= product_16;
        mask mask_79 = mask_78 | mask_23 | mask_37 | mask_38;
        mask mask_80 = mask_77 & mask_79;
        mask mask_81 = mask_69 | mask_80;
        total_5 += weighted_3;
        mask_82 |= mask_72;
        mask_83 |= mask_75;
        mask_84 |= mask_76;
        mask_85 |= mask_81;
        fg_add(&total_5_tally_, total_5);
    }
    total_5 = fg_settle(total_5_tally_);
    real total_6 = R(0.0);
    mask mask_121 = 0;
    mask mask_122 = 0;
    mask mask_123 = 0;
    mask mask_124 = 0;
    mask mask_125 = 0;
    mask mask_126 = 0;
    fg_tally total_6_tally_ = FG_EMPTY;
    for (long m_4 = 0; m_4 < n_m_; m_4++) {
        total_6 = R(0.0);
        real total_counts_4 = R(0.0);
        real largest_6 = -FG_INF;
        fg_tally total_counts_4_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_4 = R(0.0);
            EACH(k_5, start, min(start + BLOCK, n_k_)) {
                real counts_k_5 = fg_load(counts_ + m_4 * n_k_ + k_5, 1);
                real magnitude_counts_4 = fg_magnitude(counts_k_5);
                total_counts_4 += fg_valid(counts_k_5, k_5_left, R(0.0));
                largest_6 = fg_most(largest_6, magnitude_counts_4);
            }
            fg_add(&total_counts_4_tally_, total_counts_4);
        }
        total_counts_4 = fg_total(fg_settle(total_counts_4_tally_), team);
        largest_6 = fg_largest(largest_6, team);
        real ratio_7 = total_counts_4 / total_2;
        real log_3 = fg_log(ratio_7);
        real weighted_4 = fg_weighted(total_counts_4, log_3);
        mask mask_86 = total_counts_4 == R(0.0);
        mask mask_87 = !mask_86;
        real magnitude_14 = fg_magnitude(ratio_7);
        mask mask_88 = magnitude_14 < product_;
        mask mask_89 = mask_87 & mask_88;
        real magnitude_15 = fg_magnitude(log_3);
        mask mask_90 = magnitude_15 < ratio_;
        mask mask_91 = mask_39 & mask_90;
        mask mask_92 = mask_89 | mask_91;
        mask mask_93 = total_counts_4 > R(0.0);
        real magnitude_16 = fg_magnitude(total_counts_4);
        mask mask_94 = magnitude_16 < FG_INF;
        mask mask_95 = !mask_94;
        mask mask_96 = log_3 == R(0.0);
        mask mask_97 = mask_86 | mask_96;
        mask mask_98 = !mask_97;
        real magnitude_17 = fg_magnitude(weighted_4);
        mask mask_99 = product_3 < magnitude_17;
        real product_17 = R(4.0) * largest_6;
        mask mask_100 = magnitude_16 <= product_17;
        mask mask_101 = mask_100 | mask_31 | mask_37 | mask_38;
        mask mask_102 = mask_90 & mask_101;
        mask mask_103 = mask_89 | mask_102;
        mask mask_115 = 0;
        mask mask_116 = 0;
        for (long k_6 = 0; k_6 < n_k_; k_6++) {
            real counts_k_6 = (real)(counts_[m_4 * n_k_ + k_6]);
            mask mask_counts_2 = counts_k_6 == R(0.0);
            mask mask_104 = !mask_counts_2;
            real ratio_8 = counts_k_6 / total_counts_4;
            real magnitude_18 = fg_magnitude(ratio_8);
            mask mask_105 = magnitude_18 < product_;
            mask mask_106 = mask_104 & mask_105;
            real log_4 = fg_log(ratio_8);
            real magnitude_19 = fg_magnitude(log_4);
            mask mask_107 = magnitude_19 < ratio_2;
            mask mask_108 = mask_107 & mask_39;
            mask mask_109 = mask_106 | mask_108;
            mask mask_110 = magnitude_19 < ratio_;
            real total_counts_5 = R(0.0);
            real largest_7 = -FG_INF;
            fg_tally total_counts_5_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_counts_5 = R(0.0);
                EACH(m_5, start, min(start + BLOCK, n_m_)) {
                    real counts_k_7 = fg_load(counts_ + m_5 * n_k_ + k_6, n_k_);
                    real magnitude_counts_5 = fg_magnitude(counts_k_7);
                    total_counts_5 += fg_valid(counts_k_7, m_5_left, R(0.0));
                    largest_7 = fg_most(largest_7, magnitude_counts_5);
                }
                fg_add(&total_counts_5_tally_, total_counts_5);
            }
            total_counts_5 = fg_total(fg_settle(total_counts_5_tally_), team);
            largest_7 = fg_largest(largest_7, team);
            real magnitude_20 = fg_magnitude(total_counts_5);
            real product_18 = R(4.0) * largest_7;
            mask mask_111 = magnitude_20 <= product_18;
            mask mask_112 = mask_111 | mask_100 | mask_37 | mask_38;
            mask mask_113 = mask_110 & mask_112;
            mask mask_114 = mask_106 | mask_113;
            mask_115 |= mask_109;
            mask_116 |= mask_114;
        }
        mask mask_117 = mask_95 | mask_115;
        mask mask_118 = mask_93 & mask_117;
        mask mask_119 = mask_95 | mask_116;
        mask mask_120 = mask_93 & mask_119;
        total_6 += weighted_4;
        mask_121 |= mask_92;
        mask_122 |= mask_118;
        mask_123 |= mask_98;
        mask_124 |= mask_99;
        mask_125 |= mask_103;
        mask_126 |= mask_120;
        fg_add(&total_6_tally_, total_6);
    }
    total_6 = fg_settle(total_6_tally_);
    real product_19 = R(1.4426950408889634) * total_5;
    real ratio_9 = product_19 / total_4;
    real added_ = ratio_9 + ratio_5;
    real negated_2 = -added_;
    real product_20 = total_2 * negated_2;
    real weighted_5 = fg_weighted(product_20, R(0.6931471805599453));
    real ratio_10 = weighted_5 / total_6;
    real negated_3 = -ratio_10;
    real magnitude_21 = fg_magnitude(total_6);
    mask mask_127 = magnitude_21 < FG_INF;
    mask mask_128 = !mask_127;
    real magnitude_22 = fg_magnitude(product_19);
    mask mask_129 = magnitude_22 < product_2;
    mask mask_130 = !mask_83;
    mask mask_131 = total_5 == R(0.0);
    mask mask_132 = mask_131 & mask_84;
    mask mask_133 = mask_130 | mask_132;
    mask mask_134 = !mask_133;
    mask mask_135 = mask_40 & mask_129 & mask_134;
    mask mask_136 = magnitude_21 < TINY;
    mask mask_137 = !mask_123;
    mask mask_138 = total_6 == R(0.0);
    mask mask_139 = mask_138 & mask_124;
    mask mask_140 = mask_137 | mask_139;
    mask mask_141 = !mask_140;
    mask mask_142 = mask_136 & mask_141;
    real magnitude_23 = fg_magnitude(negated_2);
    real product_21 = product_4 * magnitude_23;
    real magnitude_24 = fg_magnitude(ratio_9);
    mask mask_143 = product_21 < magnitude_24;
    real magnitude_25 = fg_magnitude(negated_3);
    mask mask_144 = magnitude_25 < FG_INF;
    mask mask_145 = !mask_144;
    mask mask_146 = magnitude_21 < R(0.00390625);
    real magnitude_26 = fg_magnitude(weighted_5);
    mask mask_147 = magnitude_26 < TINY;
    mask mask_148 = product_3 < magnitude_24;
    mask mask_149 = added_ == R(0.0);
    mask mask_150 = mask_148 & mask_149;
    mask mask_151 = mask_133 & mask_46;
    mask mask_152 = mask_49 | mask_150 | mask_151;
    mask mask_153 = !mask_152;
    mask mask_154 = mask_146 & mask_147 & mask_153;
    mask mask_155 = magnitude_23 < product_;
    mask mask_156 = mask_150 | mask_151;
    mask mask_157 = !mask_156;
    mask mask_158 = mask_155 & mask_157;
    mask mask_159 = mask_22 | mask_34 | mask_36 | mask_128 | mask_121 | mask_82 | mask_122 | mask_135 | mask_142 | mask_143 | mask_48 | mask_145 | mask_154 | mask_158;
    real checked_ = mask_159 ? FG_NAN : negated_3;
    real product_22 = product_14 * total_5;
    real product_23 = square_ * total_6;
    real ratio_11 = product_22 / product_23;
    real negated_4 = -ratio_11;
    real ratio_12 = product_14 / product_23;
    real product_24 = total_2 * total_6;
    real ratio_13 = weighted_2 / product_24;
    real negated_5 = -ratio_13;
    real product_25 = cotangent_ * negated_2;
    real weighted_6 = fg_weighted(product_25, R(0.6931471805599453));
    real ratio_14 = weighted_6 / total_6;
    real negated_6 = -ratio_14;
    real product_26 = cotangent_ * weighted_5;
    real square_2 = fg_square(total_6);
    real product_27 = total_2 * square_2;
    real ratio_15 = product_26 / product_27;
    real product_28 = total_4 * total_6;
    real ratio_16 = product_14 / product_28;
    real ratio_17 = cotangent_ / total_6;
    real ratio_18 = product_26 / square_2;
    real negated_7 = -ratio_17;
    mask mask_160 = magnitude_21 > R(256.0);
    mask mask_161 = mask_54 & mask_55 & mask_160;
    real magnitude_27 = fg_magnitude(total_5);
    mask mask_162 = magnitude_27 > R(256.0);
    mask mask_163 = mask_51 & mask_52 & mask_162;
    real magnitude_28 = fg_magnitude(product_23);
    mask mask_164 = magnitude_28 < FG_INF;
    mask mask_165 = !mask_164;
    real magnitude_29 = fg_magnitude(square_2);
    mask mask_166 = magnitude_29 < FG_INF;
    mask mask_167 = !mask_166;
    real magnitude_30 = fg_magnitude(product_28);
    mask mask_168 = magnitude_30 < R(0.00390625);
    mask mask_169 = magnitude_30 < FG_INF;
    mask mask_170 = !mask_169;
    real magnitude_31 = fg_magnitude(product_24);
    mask mask_171 = magnitude_31 < FG_INF;
    mask mask_172 = !mask_171;
    mask mask_173 = mask_56 & mask_136 & mask_141;
    mask mask_174 = magnitude_28 < product_5;
    mask mask_175 = mask_53 | mask_137 | mask_139;
    mask mask_176 = !mask_175;
    mask mask_177 = mask_174 & mask_176;
    mask mask_178 = mask_57 & mask_136 & mask_141;
    real magnitude_32 = fg_magnitude(product_22);
    mask mask_179 = magnitude_32 < product_5;
    mask mask_180 = magnitude_28 < R(0.00390625);
    mask mask_181 = mask_cotangent_ | mask_49 | mask_130 | mask_132;
    mask mask_182 = !mask_181;
    mask mask_183 = mask_179 & mask_180 & mask_182;
    mask mask_184 = magnitude_31 < product_5;
    mask mask_185 = mask_49 | mask_137 | mask_139;
    mask mask_186 = !mask_185;
    mask mask_187 = mask_184 & mask_186;
    mask mask_188 = magnitude_27 < TINY;
    mask mask_189 = mask_58 & mask_188 & mask_134;
    mask mask_190 = magnitude_29 < TINY;
    mask mask_191 = mask_190 & mask_141;
    mask mask_192 = mask_59 & mask_136 & mask_141;
    mask mask_193 = magnitude_30 < product_5;
    mask mask_194 = mask_193 & mask_176;
    mask mask_195 = mask_51 & mask_52 & mask_168;
    mask mask_196 = mask_34 | mask_125 | mask_195 | mask_170 | mask_173 | mask_194;
    mask mask_197 = mask_34 | mask_128 | mask_125 | mask_142;
    real magnitude_33 = fg_magnitude(ratio_17);
    mask mask_198 = magnitude_33 < product_;
    mask mask_199 = mask_ & mask_198;
    mask mask_200 = mask_51 & mask_52 & mask_180;
    real magnitude_34 = fg_magnitude(ratio_12);
    mask mask_201 = magnitude_34 < product_;
    mask mask_202 = mask_51 & mask_201;
    mask mask_203 = mask_34 | mask_161 | mask_125 | mask_165 | mask_200 | mask_202 | mask_177 | mask_192;
    mask mask_204 = mask_32 & mask_203;
    real product_29 = product_6 * magnitude_23;
    mask mask_205 = product_29 < magnitude_24;
    mask mask_206 = magnitude_31 < R(0.00390625);
    mask mask_207 = mask_206 & mask_61 & mask_63;
    real magnitude_35 = fg_magnitude(weighted_6);
    mask mask_208 = magnitude_35 < TINY;
    mask mask_209 = mask_cotangent_ | mask_150 | mask_151;
    mask mask_210 = !mask_209;
    mask mask_211 = mask_146 & mask_208 & mask_210;
    mask mask_212 = mask_2 & mask_147 & mask_153;
    real magnitude_36 = fg_magnitude(product_26);
    mask mask_213 = magnitude_36 < product_5;
    mask mask_214 = mask_cotangent_ | mask_49 | mask_150 | mask_151;
    mask mask_215 = !mask_214;
    mask mask_216 = mask_133 & mask_65;
    real magnitude_37 = fg_magnitude(product_27);
    mask mask_217 = magnitude_37 < FG_INF;
    mask mask_218 = !mask_217;
    mask mask_219 = magnitude_37 < product_5;
    mask mask_220 = mask_219 & mask_186;
    mask mask_221 = mask_57 & mask_190 & mask_141;
    mask mask_222 = magnitude_37 < R(0.00390625);
    mask mask_223 = mask_222 & mask_213 & mask_215;
    mask mask_224 = mask_cotangent_ | mask_49 | mask_150 | mask_216;
    mask mask_225 = !mask_224;
    real magnitude_38 = fg_magnitude(ratio_15);
    mask mask_226 = magnitude_38 < product_;
    mask mask_227 = mask_225 & mask_226;
    mask mask_228 = mask_34 | mask_36 | mask_85 | mask_125 | mask_218 | mask_135 | mask_220 | mask_126 | mask_221 | mask_205 | mask_48 | mask_212 | mask_223 | mask_227 | mask_158;
    mask mask_229 = mask_26 & mask_228;
    mask mask_230 = magnitude_29 < R(0.00390625);
    mask mask_231 = mask_230 & mask_213 & mask_215;
    mask mask_232 = mask_34 | mask_36 | mask_85 | mask_125 | mask_167 | mask_135 | mask_191 | mask_126 | mask_205 | mask_48 | mask_212 | mask_231 | mask_158;
    real magnitude_39 = fg_magnitude(ratio_11);
    real magnitude_40 = fg_magnitude(ratio_13);
    real magnitude_41 = fg_magnitude(ratio_14);
    real total_7 = R(0.0);
    fg_tally total_7_tally_ = FG_EMPTY;
    for (long k_7 = 0; k_7 < n_k_; k_7++) {
        total_7 = R(0.0);
        real total_counts_6 = R(0.0);
        fg_tally total_counts_6_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_counts_6 = R(0.0);
            EACH(m_6, start, min(start + BLOCK, n_m_)) {
                real counts_k_8 = fg_load(counts_ + m_6 * n_k_ + k_7, n_k_);
                total_counts_6 += fg_valid(counts_k_8, m_6_left, R(0.0));
            }
            fg_add(&total_counts_6_tally_, total_counts_6);
        }
        total_counts_6 = fg_total(fg_settle(total_counts_6_tally_), team);
        mask mask_233 = total_counts_6 == R(0.0);
        real product_30 = ratio_12 * total_counts_6;
        real negated_8 = -product_30;
        real chosen_2 = mask_233 ? R(0.0) : negated_8;
        total_7 += chosen_2;
        fg_add(&total_7_tally_, total_7);
    }
    total_7 = fg_settle(total_7_tally_);
    real total_8 = R(0.0);
    fg_tally total_8_tally_ = FG_EMPTY;
    for (long m_7 = 0; m_7 < n_m_; m_7++) {
        total_8 = R(0.0);
        real total_counts_7 = R(0.0);
        fg_tally total_counts_7_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_7 = R(0.0);
            EACH(k_8, start, min(start + BLOCK, n_k_)) {
                real counts_k_9 = fg_load(counts_ + m_7 * n_k_ + k_8, 1);
                total_counts_7 += fg_valid(counts_k_9, k_8_left, R(0.0));
            }
            fg_add(&total_counts_7_tally_, total_counts_7);
        }
        total_counts_7 = fg_total(fg_settle(total_counts_7_tally_), team);
        mask mask_234 = total_counts_7 == R(0.0);
        real product_31 = ratio_15 * total_counts_7;
        real negated_9 = -product_31;
        real chosen_3 = mask_234 ? R(0.0) : negated_9;
        total_8 += chosen_3;
        fg_add(&total_8_tally_, total_8);
    }
    total_8 = fg_settle(total_8_tally_);
    real chosen_4 = mask_32 ? total_7 : R(0.0);
    real added_2 = negated_4 + chosen_4;
    real added_3 = added_2 + negated_5;
    real added_4 = added_3 + negated_6;
    real chosen_5 = mask_26 ? total_8 : R(0.0);
    real added_5 = added_4 + chosen_5;
    real magnitude_42 = fg_magnitude(chosen_4);
    real maximum_ = fg_maximum(magnitude_42, magnitude_40);
    real maximum_2 = fg_maximum(maximum_, magnitude_41);
    real magnitude_43 = fg_magnitude(chosen_5);
    for (long m_8 = 0; m_8 < n_m_; m_8++) {
        real t_3_m_ = (real)(t_3[m_8]);
        mask mask_t_3 = t_3_m_ > R(0.0);
        real total_counts_8 = R(0.0);
        real largest_8 = -FG_INF;
        fg_tally total_counts_8_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_8 = R(0.0);
            EACH(k_9, start, min(start + BLOCK, n_k_)) {
                real counts_k_10 = fg_load(counts_ + m_8 * n_k_ + k_9, 1);
                real magnitude_counts_6 = fg_magnitude(counts_k_10);
                total_counts_8 += fg_valid(counts_k_10, k_9_left, R(0.0));
                largest_8 = fg_most(largest_8, magnitude_counts_6);
            }
            fg_add(&total_counts_8_tally_, total_counts_8);
        }
        total_counts_8 = fg_total(fg_settle(total_counts_8_tally_), team);
        largest_8 = fg_largest(largest_8, team);
        real ratio_19 = ratio_17 / total_counts_8;
        mask mask_235 = total_counts_8 == R(0.0);
        real chosen_6 = mask_235 ? R(0.0) : ratio_18;
        real ratio_20 = total_counts_8 / total_2;
        real log_5 = fg_log(ratio_20);
        real weighted_7 = fg_weighted(product_26, log_5);
        real ratio_21 = weighted_7 / square_2;
        real magnitude_44 = fg_magnitude(total_counts_8);
        mask mask_236 = magnitude_44 < FG_INF;
        mask mask_237 = !mask_236;
        mask mask_238 = !mask_235;
        real magnitude_45 = fg_magnitude(ratio_20);
        mask mask_239 = magnitude_45 < product_;
        mask mask_240 = mask_238 & mask_239;
        real magnitude_46 = fg_magnitude(log_5);
        mask mask_241 = magnitude_46 < ratio_;
        real product_32 = R(4.0) * largest_8;
        mask mask_242 = magnitude_44 <= product_32;
        mask mask_243 = mask_242 | mask_31 | mask_37 | mask_38;
        mask mask_244 = mask_241 & mask_243;
        real magnitude_47 = fg_magnitude(ratio_19);
        mask mask_245 = magnitude_47 < product_;
        mask mask_246 = mask_ & mask_245;
        mask mask_247 = mask_237 | mask_34 | mask_128 | mask_125 | mask_199 | mask_246 | mask_142;
        mask mask_248 = mask_t_3 & mask_247;
        mask mask_249 = magnitude_46 > R(256.0);
        mask mask_250 = mask_249 & mask_213 & mask_215;
        mask mask_251 = log_5 == R(0.0);
        mask mask_252 = mask_cotangent_ | mask_49 | mask_251 | mask_150 | mask_216;
        mask mask_253 = !mask_252;
        real magnitude_48 = fg_magnitude(weighted_7);
        mask mask_254 = magnitude_48 < product_7;
        mask mask_255 = mask_253 & mask_254;
        mask mask_256 = mask_238 & mask_232;
        real magnitude_49 = fg_magnitude(chosen_6);
        real maximum_3 = fg_maximum(maximum_2, magnitude_49);
        real magnitude_50 = fg_magnitude(ratio_21);
        real maximum_4 = fg_maximum(maximum_3, magnitude_50);
        real maximum_5 = fg_maximum(maximum_4, magnitude_43);
        real total_9 = R(0.0);
        if (want_grad_counts_) {
            fg_tally total_9_tally_ = FG_EMPTY;
            BLOCKS(start, n_k_) {
                total_9 = R(0.0);
                EACH(k_10, start, min(start + BLOCK, n_k_)) {
                    real counts_k_11 = fg_load(counts_ + m_8 * n_k_ + k_10, 1);
                    mask mask_counts_3 = counts_k_11 == R(0.0);
                    total_9 += fg_valid(mask_counts_3 ? R(0.0) : (ratio_19 * counts_k_11), k_10_left, R(0.0));
                }
                fg_add(&total_9_tally_, total_9);
            }
            total_9 = fg_total(fg_settle(total_9_tally_), team);
        }
        real chosen_7 = mask_t_3 ? total_9 : R(0.0);
        real magnitude_51 = fg_magnitude(chosen_7);
        for (long k_11 = 0; k_11 < n_k_; k_11++) {
            real counts_k_12 = (real)(counts_[m_8 * n_k_ + k_11]);
            real ratio_22 = counts_k_12 / total_counts_8;
            real log_6 = fg_log(ratio_22);
            real weighted_8 = fg_weighted(cotangent_, log_6);
            real ratio_23 = weighted_8 / total_6;
            real negated_10 = -ratio_23;
            mask mask_counts_4 = counts_k_12 == R(0.0);
            real chosen_8 = mask_counts_4 ? R(0.0) : negated_7;
            mask mask_257 = !mask_counts_4;
            real magnitude_52 = fg_magnitude(ratio_22);
            mask mask_258 = magnitude_52 < product_;
            mask mask_259 = mask_257 & mask_258;
            real magnitude_53 = fg_magnitude(log_6);
            mask mask_260 = magnitude_53 < ratio_;
            mask mask_261 = log_6 == R(0.0);
            mask mask_262 = mask_cotangent_ | mask_261;
            mask mask_263 = !mask_262;
            real magnitude_54 = fg_magnitude(weighted_8);
            mask mask_264 = magnitude_54 < TINY;
            mask mask_265 = mask_263 & mask_264 & mask_146;
            mask mask_266 = mask_257 & mask_197;
            real magnitude_55 = fg_magnitude(ratio_23);
            real maximum_6 = fg_maximum(magnitude_39, magnitude_55);
            real magnitude_56 = fg_magnitude(chosen_8);
            real total_counts_9 = R(0.0);
            real largest_9 = -FG_INF;
            fg_tally total_counts_9_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_counts_9 = R(0.0);
                EACH(m_9, start, min(start + BLOCK, n_m_)) {
                    real counts_k_13 = fg_load(counts_ + m_9 * n_k_ + k_11, n_k_);
                    real magnitude_counts_7 = fg_magnitude(counts_k_13);
                    total_counts_9 += fg_valid(counts_k_13, m_9_left, R(0.0));
                    largest_9 = fg_most(largest_9, magnitude_counts_7);
                }
                fg_add(&total_counts_9_tally_, total_counts_9);
            }
            total_counts_9 = fg_total(fg_settle(total_counts_9_tally_), team);
            largest_9 = fg_largest(largest_9, team);
            real ratio_24 = total_counts_9 / total_4;
            real log_7 = fg_log(ratio_24);
            real weighted_9 = fg_weighted(product_14, log_7);
            real ratio_25 = weighted_9 / product_28;
            real added_6 = added_5 + ratio_25;
            mask mask_267 = total_counts_9 == R(0.0);
            real chosen_9 = mask_267 ? R(0.0) : ratio_16;
            real added_7 = chosen_9 + chosen_7;
            real added_8 = added_7 + chosen_6;
            real added_9 = added_8 + ratio_21;
            real added_10 = added_9 + negated_10;
            real added_11 = added_10 + chosen_8;
            real added_12 = added_6 + added_11;
            mask mask_268 = !mask_267;
            real magnitude_57 = fg_magnitude(ratio_24);
            mask mask_269 = magnitude_57 < product_;
            mask mask_270 = mask_268 & mask_269;
            real magnitude_58 = fg_magnitude(total_counts_9);
            real product_33 = R(4.0) * largest_9;
            mask mask_271 = magnitude_58 <= product_33;
            mask mask_272 = mask_271 | mask_242 | mask_37 | mask_38;
            mask mask_273 = mask_260 & mask_272;
            real magnitude_59 = fg_magnitude(log_7);
            mask mask_274 = magnitude_59 < ratio_3;
            mask mask_275 = mask_271 | mask_23 | mask_37 | mask_38;
            mask mask_276 = mask_274 & mask_275;
            mask mask_277 = magnitude_59 > R(256.0);
            mask mask_278 = mask_51 & mask_52 & mask_277;
            mask mask_279 = log_7 == R(0.0);
            mask mask_280 = mask_cotangent_ | mask_49 | mask_279;
            mask mask_281 = !mask_280;
            real magnitude_60 = fg_magnitude(weighted_9);
            mask mask_282 = magnitude_60 < product_5;
            mask mask_283 = mask_281 & mask_282 & mask_168;
            mask mask_284 = mask_268 & mask_196;
            real magnitude_61 = fg_magnitude(added_12);
            mask mask_285 = magnitude_61 < FG_INF;
            mask mask_286 = !mask_285;
            real product_34 = product_8 * magnitude_61;
            real magnitude_62 = fg_magnitude(ratio_25);
            real maximum_7 = fg_maximum(maximum_6, magnitude_62);
            real magnitude_63 = fg_magnitude(chosen_9);
            real maximum_8 = fg_maximum(maximum_7, magnitude_63);
            real maximum_9 = fg_maximum(maximum_8, magnitude_56);
            real maximum_10 = fg_maximum(maximum_9, magnitude_51);
            real maximum_11 = fg_maximum(maximum_10, maximum_5);
            mask mask_287 = product_34 < maximum_11;
            mask mask_288 = mask_272 & mask_287;
            mask mask_289 = mask_22 | mask_237 | mask_34 | mask_36 | mask_259 | mask_270 | mask_240 | mask_244 | mask_273 | mask_276 | mask_278 | mask_161 | mask_85 | mask_163 | mask_128 | mask_125 | mask_265 | mask_165 | mask_167 | mask_283 | mask_170 | mask_172 | mask_173 | mask_177 | mask_178 | mask_183 | mask_187 | mask_135 | mask_189 | mask_191 | mask_126 | mask_192 | mask_194 | mask_142 | mask_284 | mask_266 | mask_248 | mask_204 | mask_205 | mask_60 | mask_207 | mask_48 | mask_211 | mask_212 | mask_250 | mask_255 | mask_158 | mask_229 | mask_256 | mask_286 | mask_288;
            real checked_2 = mask_289 ? FG_NAN : added_12;
            if (want_grad_counts_) suspect |= fg_store_one(checked_2, grad_counts_ + m_8 * n_k_ + k_11, want_grad_counts_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_gain_ratio_1", ("in counts",), ("t 2",), False, ("k",), 1, 0),
            opencl.Fused("attempt_gain_ratio_2", ("in counts",), ("t 3",), False, ("k",), 1, 0),
            opencl.Fused(
                "attempt_gain_ratio_3",
                ("in counts", "in cotangent", "t 2", "t 3"),
                ("value", "check value", "grad counts", "check grad counts"),
                False,
                ("k", "m"),
                2,
                0,
            ),
        ),
        temporaries={"t 2": ("m",), "t 3": ("m",)},
        source="""
static inline mask attempt_gain_ratio_1(
    input counts_,
    output t_2, int want_t_2,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long m = 0; m < n_m_; m++) {
        mask mask_ = 0;
        EACH(k, 0, n_k_) {
            real counts_k_ = fg_load(counts_ + m * n_k_ + k, 1);
            mask_ |= fg_is_negative(counts_k_);
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_2) suspect |= fg_store_one(indicator_, t_2 + m, want_t_2);
    }
    return suspect;
}

static inline mask attempt_gain_ratio_2(
    input counts_,
    output t_3, int want_t_3,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    for (long m = 0; m < n_m_; m++) {
        mask mask_ = 0;
        EACH(k, 0, n_k_) {
            real counts_k_ = fg_load(counts_ + m * n_k_ + k, 1);
            mask_ |= !(counts_k_ == R(0.0));
        }
        mask_ = fg_anywhere(mask_, team);
        real indicator_ = mask_ ? R(1.0) : R(0.0);
        if (want_t_3) suspect |= fg_store_one(indicator_, t_3 + m, want_t_3);
    }
    return suspect;
}

static inline mask attempt_gain_ratio_3(
    input counts_,
    real cotangent_,
    input t_2,
    input t_3,
    output value_, int want_value_,
    mask *check_value_, int want_check_value_,
    output grad_counts_, int want_grad_counts_,
    mask *check_grad_counts_, int want_check_grad_counts_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real ratio_ = R(0.125) / SLACK;
    real ratio_2 = R(0.0625) / SLACK;
    real product_ = R(4.0) * SLACK;
    real product_2 = TINY * R(524288.0);
    real product_3 = TINY * R(2.0);
    real ratio_3 = R(0.015625) / SLACK;
    real product_4 = R(2.0) * SLACK;
    real product_5 = R(8.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_6 = TINY * R(256.0);
    mask mask_ = !mask_cotangent_;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_2 = fg_is_below(R(256.0), magnitude_cotangent_);
    real product_7 = TINY * R(1048576.0);
    real product_8 = TINY * R(65536.0);
    real total_2 = R(0.0);
    real total_3 = R(0.0);
    real largest_2 = -FG_INF;
    mask mask_21 = 0;
    mask mask_22 = 0;
    mask mask_23 = 0;
    mask mask_24 = 0;
    mask mask_25 = 0;
    mask mask_26 = 0;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    for (long m = 0; m < n_m_; m++) {
        total_2 = R(0.0);
        total_3 = R(0.0);
        real t_2_m_ = (real)(t_2[m]);
        mask mask_t_2 = t_2_m_ > R(0.0);
        real total_counts_ = R(0.0);
        real largest_ = -FG_INF;
        fg_tally total_counts_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_ = R(0.0);
            EACH(k, start, min(start + BLOCK, n_k_)) {
                real counts_k_ = fg_load(counts_ + m * n_k_ + k, 1);
                real magnitude_counts_ = fg_magnitude(counts_k_);
                total_counts_ += fg_valid(counts_k_, k_left, R(0.0));
                largest_ = fg_most(largest_, magnitude_counts_);
            }
            fg_add(&total_counts_tally_, total_counts_);
        }
        total_counts_ = fg_total(fg_settle(total_counts_tally_), team);
        largest_ = fg_largest(largest_, team);
        mask mask_3 = total_counts_ > R(0.0);
        real magnitude_ = fg_magnitude(total_counts_);
        real product_9 = R(4.0) * largest_;
        mask mask_4 = total_counts_ <= product_9;
        mask mask_5 = fg_is_below(R(0.0), total_counts_);
        mask mask_6 = total_counts_ == R(0.0);
        mask mask_7 = !mask_6;
        mask mask_8 = !mask_3;
        real total_ = R(0.0);
        mask mask_9 = 0;
        mask mask_10 = 0;
        mask mask_11 = 0;
        fg_tally total_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_ = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real counts_k_2 = fg_load(counts_ + m * n_k_ + k_2, 1);
                real ratio_4 = counts_k_2 / total_counts_;
                real log_ = fg_log(ratio_4);
                real weighted_ = fg_weighted(counts_k_2, log_);
                real magnitude_2 = fg_magnitude(log_);
                mask mask_counts_ = counts_k_2 == R(0.0);
                total_ += fg_valid(weighted_, k_2_left, R(0.0));
                mask_9 |= fg_is_below(magnitude_2, ratio_2);
                mask_10 |= !(mask_counts_ | (log_ == R(0.0)));
                mask_11 |= product_7 < fg_magnitude(weighted_);
            }
            fg_add(&total_tally_, total_);
        }
        total_ = fg_total(fg_settle(total_tally_), team);
        mask_9 = fg_anywhere(mask_9, team);
        mask_10 = fg_anywhere(mask_10, team);
        mask_11 = fg_anywhere(mask_11, team);
        real product_10 = -R(1.4426950408889634) * total_;
        real chosen_ = mask_3 ? product_10 : R(0.0);
        mask mask_12 = mask_5 & mask_9;
        real magnitude_3 = fg_magnitude(chosen_);
        mask mask_13 = product_7 < magnitude_3;
        mask mask_14 = !mask_10;
        mask mask_15 = total_ == R(0.0);
        mask mask_16 = mask_15 & mask_11;
        mask mask_17 = mask_14 | mask_16;
        mask mask_18 = mask_3 & mask_17;
        mask mask_19 = mask_8 | mask_18;
        mask mask_20 = !mask_19;
        total_2 += total_counts_;
        total_3 += chosen_;
        largest_2 = fg_most(largest_2, magnitude_);
        mask_21 |= mask_4;
        mask_22 |= mask_12;
        mask_23 |= mask_t_2;
        mask_24 |= mask_7;
        mask_25 |= mask_13;
        mask_26 |= mask_20;
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
    }
    total_2 = fg_settle(total_2_tally_);
    total_3 = fg_settle(total_3_tally_);
    real total_4 = R(0.0);
    real largest_4 = -FG_INF;
    mask mask_30 = 0;
    mask mask_31 = 0;
    fg_tally total_4_tally_ = FG_EMPTY;
    for (long k_3 = 0; k_3 < n_k_; k_3++) {
        total_4 = R(0.0);
        real total_counts_2 = R(0.0);
        real largest_3 = -FG_INF;
        fg_tally total_counts_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_counts_2 = R(0.0);
            EACH(m_2, start, min(start + BLOCK, n_m_)) {
                real counts_k_3 = fg_load(counts_ + m_2 * n_k_ + k_3, n_k_);
                real magnitude_counts_2 = fg_magnitude(counts_k_3);
                total_counts_2 += fg_valid(counts_k_3, m_2_left, R(0.0));
                largest_3 = fg_most(largest_3, magnitude_counts_2);
            }
            fg_add(&total_counts_2_tally_, total_counts_2);
        }
        total_counts_2 = fg_total(fg_settle(total_counts_2_tally_), team);
        largest_3 = fg_largest(largest_3, team);
        real magnitude_4 = fg_magnitude(total_counts_2);
        real product_11 = R(4.0) * largest_3;
        mask mask_27 = total_counts_2 <= product_11;
        mask mask_28 = total_counts_2 == R(0.0);
        mask mask_29 = !mask_28;
        total_4 += total_counts_2;
        largest_4 = fg_most(largest_4, magnitude_4);
        mask_30 |= mask_27;
        mask_31 |= mask_29;
        fg_add(&total_4_tally_, total_4);
    }
    total_4 = fg_settle(total_4_tally_);
    real ratio_5 = total_3 / total_2;
    real product_12 = R(4.0) * largest_4;
    mask mask_32 = total_4 <= product_12;
    real product_13 = R(4.0) * largest_2;
    mask mask_33 = total_2 <= product_13;
    mask mask_34 = mask_32 | mask_33 | mask_21 | mask_30;
    mask mask_35 = mask_34 & mask_22;
    real magnitude_5 = fg_magnitude(total_4);
    mask mask_36 = fg_is_below(magnitude_5, R(0.00390625));
    real magnitude_6 = fg_magnitude(total_2);
    mask mask_37 = fg_is_below(magnitude_6, R(0.00390625));
    real magnitude_7 = fg_magnitude(total_3);
    mask mask_38 = fg_is_below(magnitude_7, product_3);
    mask mask_39 = mask_37 & mask_38;
    real product_14 = cotangent_ * total_2;
    real square_ = fg_square(total_4);
    real product_15 = cotangent_ * total_3;
    real product_16 = product_15 * R(0.6931471805599453);
    real magnitude_8 = fg_magnitude(product_14);
    mask mask_40 = fg_is_below(magnitude_8, TINY);
    mask mask_41 = total_2 == R(0.0);
    mask mask_42 = mask_cotangent_ | mask_41;
    mask mask_43 = !mask_42;
    mask mask_44 = mask_40 & mask_43;
    mask mask_45 = fg_is_below(R(256.0), magnitude_6);
    real magnitude_9 = fg_magnitude(square_);
    mask mask_46 = fg_is_below(R(256.0), magnitude_9);
    mask mask_47 = total_4 == R(0.0);
    mask mask_48 = !mask_47;
    mask mask_49 = fg_is_below(magnitude_9, TINY);
    mask mask_50 = fg_is_below(R(256.0), magnitude_5);
    mask mask_51 = fg_is_below(R(256.0), magnitude_8);
    mask mask_52 = mask_2 & mask_38;
    real magnitude_10 = fg_magnitude(product_16);
    mask mask_53 = fg_is_below(magnitude_10, product_6);
    mask mask_54 = total_3 == R(0.0);
    mask mask_55 = mask_54 & mask_25;
    mask mask_56 = !mask_26;
    mask mask_57 = mask_55 | mask_56;
    real total_5 = R(0.0);
    mask mask_72 = 0;
    mask mask_73 = 0;
    mask mask_74 = 0;
    mask mask_75 = 0;
    mask mask_76 = 0;
    mask mask_77 = 0;
    fg_tally total_5_tally_ = FG_EMPTY;
    for (long k_4 = 0; k_4 < n_k_; k_4++) {
        total_5 = R(0.0);
        real total_counts_3 = R(0.0);
        real largest_5 = -FG_INF;
        fg_tally total_counts_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_counts_3 = R(0.0);
            EACH(m_3, start, min(start + BLOCK, n_m_)) {
                real counts_k_4 = fg_load(counts_ + m_3 * n_k_ + k_4, n_k_);
                real magnitude_counts_3 = fg_magnitude(counts_k_4);
                total_counts_3 += fg_valid(counts_k_4, m_3_left, R(0.0));
                largest_5 = fg_most(largest_5, magnitude_counts_3);
            }
            fg_add(&total_counts_3_tally_, total_counts_3);
        }
        total_counts_3 = fg_total(fg_settle(total_counts_3_tally_), team);
        largest_5 = fg_largest(largest_5, team);
        real ratio_6 = total_counts_3 / total_4;
        real log_2 = fg_log(ratio_6);
        real weighted_2 = fg_weighted(total_counts_3, log_2);
        real magnitude_11 = fg_magnitude(log_2);
        mask mask_58 = fg_is_below(magnitude_11, ratio_);
        mask mask_59 = total_counts_3 == R(0.0);
        mask mask_60 = !mask_59;
        real magnitude_12 = fg_magnitude(ratio_6);
        mask mask_61 = fg_is_below(magnitude_12, product_2);
        mask mask_62 = mask_60 & mask_61;
        real product_17 = R(4.0) * largest_5;
        mask mask_63 = total_counts_3 <= product_17;
        mask mask_64 = mask_63 | mask_32 | mask_33 | mask_21;
        mask mask_65 = fg_is_below(magnitude_11, ratio_3);
        mask mask_66 = mask_64 & mask_65;
        mask mask_67 = fg_is_below(ratio_6, product_2);
        mask mask_68 = log_2 == R(0.0);
        mask mask_69 = mask_59 | mask_68;
        mask mask_70 = !mask_69;
        real magnitude_13 = fg_magnitude(weighted_2);
        mask mask_71 = product_7 < magnitude_13;
        total_5 += weighted_2;
        mask_72 |= mask_58;
        mask_73 |= mask_62;
        mask_74 |= mask_66;
        mask_75 |= mask_67;
        mask_76 |= mask_70;
        mask_77 |= mask_71;
        fg_add(&total_5_tally_, total_5);
    }
    total_5 = fg_settle(total_5_tally_);
    real total_6 = R(0.0);
    mask mask_99 = 0;
    mask mask_100 = 0;
    mask mask_101 = 0;
    mask mask_102 = 0;
    fg_tally total_6_tally_ = FG_EMPTY;
    for (long m_4 = 0; m_4 < n_m_; m_4++) {
        total_6 = R(0.0);
        real total_counts_4 = R(0.0);
        real largest_6 = -FG_INF;
        fg_tally total_counts_4_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_4 = R(0.0);
            EACH(k_5, start, min(start + BLOCK, n_k_)) {
                real counts_k_5 = fg_load(counts_ + m_4 * n_k_ + k_5, 1);
                real magnitude_counts_4 = fg_magnitude(counts_k_5);
                total_counts_4 += fg_valid(counts_k_5, k_5_left, R(0.0));
                largest_6 = fg_most(largest_6, magnitude_counts_4);
            }
            fg_add(&total_counts_4_tally_, total_counts_4);
        }
        total_counts_4 = fg_total(fg_settle(total_counts_4_tally_), team);
        largest_6 = fg_largest(largest_6, team);
        real ratio_7 = total_counts_4 / total_2;
        real log_3 = fg_log(ratio_7);
        real weighted_3 = fg_weighted(total_counts_4, log_3);
        real magnitude_14 = fg_magnitude(log_3);
        mask mask_78 = fg_is_below(magnitude_14, ratio_);
        real magnitude_15 = fg_magnitude(total_counts_4);
        mask mask_79 = fg_reaches(magnitude_15, FG_INF);
        mask mask_80 = total_counts_4 == R(0.0);
        mask mask_81 = !mask_80;
        real magnitude_16 = fg_magnitude(ratio_7);
        mask mask_82 = fg_is_below(magnitude_16, product_2);
        mask mask_83 = mask_81 & mask_82;
        real product_18 = R(4.0) * largest_6;
        mask mask_84 = total_counts_4 <= product_18;
        mask mask_85 = mask_84 | mask_32 | mask_33 | mask_30;
        mask mask_86 = mask_78 & mask_85;
        mask mask_87 = fg_is_below(R(0.0), total_counts_4);
        mask mask_95 = 0;
        mask mask_96 = 0;
        for (long k_6 = 0; k_6 < n_k_; k_6++) {
            real counts_k_6 = (real)(counts_[m_4 * n_k_ + k_6]);
            mask mask_counts_2 = counts_k_6 == R(0.0);
            mask mask_88 = !mask_counts_2;
            real ratio_8 = counts_k_6 / total_counts_4;
            real magnitude_17 = fg_magnitude(ratio_8);
            mask mask_89 = fg_is_below(magnitude_17, product_2);
            mask mask_90 = mask_88 & mask_89;
            real log_4 = fg_log(ratio_8);
            real magnitude_18 = fg_magnitude(log_4);
            mask mask_91 = fg_is_below(magnitude_18, ratio_);
            real total_counts_5 = R(0.0);
            real largest_7 = -FG_INF;
            fg_tally total_counts_5_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_counts_5 = R(0.0);
                EACH(m_5, start, min(start + BLOCK, n_m_)) {
                    real counts_k_7 = fg_load(counts_ + m_5 * n_k_ + k_6, n_k_);
                    real magnitude_counts_5 = fg_magnitude(counts_k_7);
                    total_counts_5 += fg_valid(counts_k_7, m_5_left, R(0.0));
                    largest_7 = fg_most(largest_7, magnitude_counts_5);
                }
                fg_add(&total_counts_5_tally_, total_counts_5);
            }
            total_counts_5 = fg_total(fg_settle(total_counts_5_tally_), team);
            largest_7 = fg_largest(largest_7, team);
            real product_19 = R(4.0) * largest_7;
            mask mask_92 = total_counts_5 <= product_19;
            mask mask_93 = mask_92 | mask_84 | mask_32 | mask_33;
            mask mask_94 = mask_91 & mask_93;
            mask_95 |= mask_90;
            mask_96 |= mask_94;
        }
        mask mask_97 = mask_79 | mask_95 | mask_83;
        mask mask_98 = mask_87 & mask_96;
        total_6 += weighted_3;
        mask_99 |= mask_78;
        mask_100 |= mask_97;
        mask_101 |= mask_86;
        mask_102 |= mask_98;
        fg_add(&total_6_tally_, total_6);
    }
    total_6 = fg_settle(total_6_tally_);
    real product_20 = R(1.4426950408889634) * total_5;
    real ratio_9 = product_20 / total_4;
    real added_ = ratio_9 + ratio_5;
    real negated_ = -added_;
    real product_21 = total_2 * negated_;
    real product_22 = product_21 * R(0.6931471805599453);
    real ratio_10 = product_22 / total_6;
    real negated_2 = -ratio_10;
    mask mask_103 = mask_34 & mask_99;
    mask mask_104 = mask_34 & mask_72;
    real magnitude_19 = fg_magnitude(added_);
    real product_23 = product_ * magnitude_19;
    real magnitude_20 = fg_magnitude(ratio_9);
    mask mask_105 = fg_is_below(product_23, magnitude_20);
    mask mask_106 = mask_103 | mask_104 | mask_35 | mask_105;
    real checked_ = mask_106 ? FG_NAN : negated_2;
    real magnitude_21 = fg_magnitude(product_20);
    mask mask_107 = fg_is_below(magnitude_21, product_3);
    mask mask_108 = mask_36 & mask_107;
    real magnitude_22 = fg_magnitude(negated_);
    real magnitude_23 = fg_magnitude(total_6);
    real least_ = fg_least(magnitude_22, magnitude_23);
    mask mask_109 = fg_is_below(least_, product_2);
    mask mask_110 = fg_is_below(magnitude_23, R(0.00390625));
    real magnitude_24 = fg_magnitude(product_22);
    mask mask_111 = fg_is_below(magnitude_24, TINY);
    mask mask_112 = mask_110 & mask_111;
    real magnitude_25 = fg_magnitude(negated_2);
    real most_ = fg_most(magnitude_25, magnitude_23);
    real most_2 = fg_most(most_, magnitude_5);
    real most_3 = fg_most(most_2, magnitude_6);
    mask mask_113 = fg_reaches(most_3, FG_INF);
    mask mask_114 = mask_23 | mask_73 | mask_100 | mask_108 | mask_39 | mask_109 | mask_112 | mask_113;
    real product_24 = square_ * total_6;
    real ratio_11 = product_14 / product_24;
    real product_25 = product_14 * total_5;
    real ratio_12 = product_25 / product_24;
    real product_26 = total_2 * total_6;
    real ratio_13 = product_16 / product_26;
    real product_27 = cotangent_ * negated_;
    real product_28 = product_27 * R(0.6931471805599453);
    real ratio_14 = product_28 / total_6;
    real product_29 = cotangent_ * product_22;
    real square_2 = fg_square(total_6);
    real product_30 = total_2 * square_2;
    real ratio_15 = product_29 / product_30;
    real product_31 = total_4 * total_6;
    real ratio_16 = product_14 / product_31;
    real ratio_17 = cotangent_ / total_6;
    real ratio_18 = product_29 / square_2;
    real negated_3 = -ratio_17;
    mask mask_115 = mask_31 & mask_101;
    real product_32 = product_4 * magnitude_19;
    mask mask_116 = fg_is_below(product_32, magnitude_20);
    mask mask_117 = mask_74 | mask_101 | mask_102 | mask_116;
    mask mask_118 = mask_24 & mask_117;
    real magnitude_26 = fg_magnitude(ratio_12);
    real magnitude_27 = fg_magnitude(ratio_13);
    real magnitude_28 = fg_magnitude(ratio_14);
    real magnitude_29 = fg_magnitude(total_5);
    mask mask_119 = fg_is_below(R(256.0), magnitude_29);
    mask mask_120 = mask_40 & mask_43 & mask_119;
    mask mask_121 = fg_is_below(magnitude_23, TINY);
    mask mask_122 = mask_45 & mask_121;
    real magnitude_30 = fg_magnitude(product_31);
    mask mask_123 = fg_is_below(magnitude_30, R(0.00390625));
    mask mask_124 = mask_46 & mask_121;
    mask mask_125 = fg_is_below(R(256.0), magnitude_23);
    mask mask_126 = mask_48 & mask_49 & mask_125;
    mask mask_127 = mask_50 & mask_121;
    mask mask_128 = fg_is_below(magnitude_29, TINY);
    mask mask_129 = mask_51 & mask_128;
    mask mask_130 = mask_40 & mask_43 & mask_123;
    real magnitude_31 = fg_magnitude(product_25);
    mask mask_131 = fg_is_below(magnitude_31, product_6);
    real magnitude_32 = fg_magnitude(product_24);
    mask mask_132 = fg_is_below(magnitude_32, R(0.00390625));
    mask mask_133 = mask_131 & mask_132;
    mask mask_134 = mask_40 & mask_43 & mask_132;
    real magnitude_33 = fg_magnitude(ratio_17);
    mask mask_135 = fg_is_below(magnitude_33, product_2);
    mask mask_136 = mask_ & mask_135;
    real magnitude_34 = fg_magnitude(square_2);
    mask mask_137 = fg_is_below(magnitude_34, TINY);
    mask mask_138 = mask_45 & mask_137;
    real magnitude_35 = fg_magnitude(ratio_11);
    mask mask_139 = fg_is_below(magnitude_35, product_2);
    mask mask_140 = mask_43 & mask_139;
    real magnitude_36 = fg_magnitude(product_26);
    mask mask_141 = fg_is_below(magnitude_36, R(0.00390625));
    mask mask_142 = mask_141 & mask_53;
    real most_4 = fg_most(magnitude_34, magnitude_5);
    real most_5 = fg_most(most_4, magnitude_6);
    real magnitude_37 = fg_magnitude(product_30);
    real most_6 = fg_most(most_5, magnitude_37);
    real most_7 = fg_most(most_6, magnitude_23);
    real most_8 = fg_most(most_7, magnitude_32);
    real most_9 = fg_most(most_8, magnitude_30);
    real most_10 = fg_most(most_9, magnitude_36);
    mask mask_143 = fg_reaches(most_10, FG_INF);
    real magnitude_38 = fg_magnitude(product_28);
    mask mask_144 = fg_is_below(magnitude_38, TINY);
    mask mask_145 = mask_110 & mask_144;
    mask mask_146 = mask_2 & mask_111;
    mask mask_147 = fg_is_below(magnitude_37, R(0.00390625));
    real magnitude_39 = fg_magnitude(product_29);
    mask mask_148 = fg_is_below(magnitude_39, product_6);
    mask mask_149 = mask_147 & mask_148;
    mask mask_150 = fg_is_below(magnitude_34, R(0.00390625));
    mask mask_151 = mask_150 & mask_148;
    real least_2 = fg_least(magnitude_22, square_2);
    real least_3 = fg_least(least_2, product_30);
    real least_4 = fg_least(least_3, magnitude_23);
    real least_5 = fg_least(least_4, magnitude_32);
    real least_6 = fg_least(least_5, magnitude_30);
    real least_7 = fg_least(least_6, magnitude_36);
    mask mask_152 = fg_is_below(least_7, product_2);
    real magnitude_40 = fg_magnitude(ratio_15);
    mask mask_153 = fg_is_below(magnitude_40, product_2);
    mask mask_154 = product_7 < magnitude_20;
    mask mask_155 = added_ == R(0.0);
    mask mask_156 = mask_154 & mask_155;
    mask mask_157 = !mask_76;
    mask mask_158 = total_5 == R(0.0);
    mask mask_159 = mask_158 & mask_77;
    mask mask_160 = mask_157 | mask_159;
    mask mask_161 = mask_160 & mask_57;
    mask mask_162 = mask_cotangent_ | mask_41 | mask_156 | mask_161;
    mask mask_163 = !mask_162;
    mask mask_164 = mask_153 & mask_163;
    real total_7 = R(0.0);
    fg_tally total_7_tally_ = FG_EMPTY;
    for (long k_7 = 0; k_7 < n_k_; k_7++) {
        total_7 = R(0.0);
        real total_counts_6 = R(0.0);
        fg_tally total_counts_6_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_counts_6 = R(0.0);
            EACH(m_6, start, min(start + BLOCK, n_m_)) {
                real counts_k_8 = fg_load(counts_ + m_6 * n_k_ + k_7, n_k_);
                total_counts_6 += fg_valid(counts_k_8, m_6_left, R(0.0));
            }
            fg_add(&total_counts_6_tally_, total_counts_6);
        }
        total_counts_6 = fg_total(fg_settle(total_counts_6_tally_), team);
        real product_33 = ratio_11 * total_counts_6;
        real negated_4 = -product_33;
        total_7 += negated_4;
        fg_add(&total_7_tally_, total_7);
    }
    total_7 = fg_settle(total_7_tally_);
    real total_8 = R(0.0);
    fg_tally total_8_tally_ = FG_EMPTY;
    for (long m_7 = 0; m_7 < n_m_; m_7++) {
        total_8 = R(0.0);
        real total_counts_7 = R(0.0);
        fg_tally total_counts_7_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_7 = R(0.0);
            EACH(k_8, start, min(start + BLOCK, n_k_)) {
                real counts_k_9 = fg_load(counts_ + m_7 * n_k_ + k_8, 1);
                total_counts_7 += fg_valid(counts_k_9, k_8_left, R(0.0));
            }
            fg_add(&total_counts_7_tally_, total_counts_7);
        }
        total_counts_7 = fg_total(fg_settle(total_counts_7_tally_), team);
        real product_34 = ratio_15 * total_counts_7;
        real negated_5 = -product_34;
        total_8 += negated_5;
        fg_add(&total_8_tally_, total_8);
    }
    total_8 = fg_settle(total_8_tally_);
    real chosen_2 = mask_31 ? total_7 : R(0.0);
    real difference_ = chosen_2 - ratio_12;
    real difference_2 = difference_ - ratio_13;
    real difference_3 = difference_2 - ratio_14;
    real chosen_3 = mask_24 ? total_8 : R(0.0);
    real added_2 = difference_3 + chosen_3;
    real magnitude_41 = fg_magnitude(chosen_2);
    real most_11 = fg_most(magnitude_41, magnitude_27);
    real most_12 = fg_most(most_11, magnitude_28);
    real magnitude_42 = fg_magnitude(chosen_3);
    mask mask_204 = 0;
    for (long m_8 = 0; m_8 < n_m_; m_8++) {
        real t_3_m_ = (real)(t_3[m_8]);
        mask mask_t_3 = t_3_m_ > R(0.0);
        mask mask_165 = mask_t_3 & mask_101;
        real total_counts_8 = R(0.0);
        real largest_8 = -FG_INF;
        fg_tally total_counts_8_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_8 = R(0.0);
            EACH(k_9, start, min(start + BLOCK, n_k_)) {
                real counts_k_10 = fg_load(counts_ + m_8 * n_k_ + k_9, 1);
                real magnitude_counts_6 = fg_magnitude(counts_k_10);
                total_counts_8 += fg_valid(counts_k_10, k_9_left, R(0.0));
                largest_8 = fg_most(largest_8, magnitude_counts_6);
            }
            fg_add(&total_counts_8_tally_, total_counts_8);
        }
        total_counts_8 = fg_total(fg_settle(total_counts_8_tally_), team);
        largest_8 = fg_largest(largest_8, team);
        real magnitude_43 = fg_magnitude(total_counts_8);
        mask mask_166 = fg_reaches(magnitude_43, FG_INF);
        real ratio_19 = total_counts_8 / total_2;
        mask mask_167 = fg_is_below(ratio_19, product_2);
        real log_5 = fg_log(ratio_19);
        real magnitude_44 = fg_magnitude(log_5);
        mask mask_168 = fg_reaches(magnitude_44, R(256.0));
        real ratio_20 = ratio_17 / total_counts_8;
        real magnitude_45 = fg_magnitude(ratio_20);
        mask mask_169 = fg_is_below(magnitude_45, product_2);
        mask mask_170 = mask_ & mask_169;
        real weighted_4 = fg_weighted(product_29, log_5);
        real magnitude_46 = fg_magnitude(weighted_4);
        mask mask_171 = fg_is_below(magnitude_46, product_8);
        mask mask_172 = log_5 == R(0.0);
        mask mask_173 = mask_cotangent_ | mask_41 | mask_172 | mask_156 | mask_161;
        mask mask_174 = !mask_173;
        mask mask_175 = mask_171 & mask_174;
        mask mask_176 = total_counts_8 == R(0.0);
        real chosen_4 = mask_176 ? R(0.0) : ratio_18;
        real ratio_21 = weighted_4 / square_2;
        mask mask_177 = fg_is_below(magnitude_44, ratio_);
        real product_35 = R(4.0) * largest_8;
        mask mask_178 = total_counts_8 <= product_35;
        mask mask_179 = mask_178 | mask_32 | mask_33 | mask_30;
        mask mask_180 = mask_177 & mask_179;
        mask mask_181 = !mask_176;
        mask mask_182 = mask_181 & mask_117;
        real magnitude_47 = fg_magnitude(chosen_4);
        real most_13 = fg_most(most_12, magnitude_47);
        real magnitude_48 = fg_magnitude(ratio_21);
        real most_14 = fg_most(most_13, magnitude_48);
        real most_15 = fg_most(most_14, magnitude_42);
        real total_9 = R(0.0);
        if (want_grad_counts_ || want_check_grad_counts_) {
            fg_tally total_9_tally_ = FG_EMPTY;
            BLOCKS(start, n_k_) {
                total_9 = R(0.0);
                EACH(k_10, start, min(start + BLOCK, n_k_)) {
                    real counts_k_11 = fg_load(counts_ + m_8 * n_k_ + k_10, 1);
                    total_9 += fg_valid(ratio_20 * counts_k_11, k_10_left, R(0.0));
                }
                fg_add(&total_9_tally_, total_9);
            }
            total_9 = fg_total(fg_settle(total_9_tally_), team);
        }
        real chosen_5 = mask_t_3 ? total_9 : R(0.0);
        real magnitude_49 = fg_magnitude(chosen_5);
        mask mask_202 = 0;
        for (long k_11 = 0; k_11 < n_k_; k_11++) {
            real counts_k_12 = (real)(counts_[m_8 * n_k_ + k_11]);
            mask mask_counts_3 = counts_k_12 == R(0.0);
            mask mask_183 = !mask_counts_3;
            real ratio_22 = counts_k_12 / total_counts_8;
            real magnitude_50 = fg_magnitude(ratio_22);
            mask mask_184 = fg_is_below(magnitude_50, product_2);
            mask mask_185 = mask_183 & mask_184;
            real log_6 = fg_log(ratio_22);
            real weighted_5 = fg_weighted(cotangent_, log_6);
            real ratio_23 = weighted_5 / total_6;
            real chosen_6 = mask_counts_3 ? R(0.0) : negated_3;
            real magnitude_51 = fg_magnitude(log_6);
            mask mask_186 = fg_is_below(magnitude_51, ratio_);
            mask mask_187 = mask_183 & mask_101;
            real magnitude_52 = fg_magnitude(ratio_23);
            real most_16 = fg_most(magnitude_26, magnitude_52);
            real magnitude_53 = fg_magnitude(chosen_6);
            real total_counts_9 = R(0.0);
            real largest_9 = -FG_INF;
            fg_tally total_counts_9_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_counts_9 = R(0.0);
                EACH(m_9, start, min(start + BLOCK, n_m_)) {
                    real counts_k_13 = fg_load(counts_ + m_9 * n_k_ + k_11, n_k_);
                    real magnitude_counts_7 = fg_magnitude(counts_k_13);
                    total_counts_9 += fg_valid(counts_k_13, m_9_left, R(0.0));
                    largest_9 = fg_most(largest_9, magnitude_counts_7);
                }
                fg_add(&total_counts_9_tally_, total_counts_9);
            }
            total_counts_9 = fg_total(fg_settle(total_counts_9_tally_), team);
            largest_9 = fg_largest(largest_9, team);
            real ratio_24 = total_counts_9 / total_4;
            real log_7 = fg_log(ratio_24);
            real product_36 = product_14 * log_7;
            real ratio_25 = product_36 / product_31;
            real added_3 = added_2 + ratio_25;
            mask mask_188 = total_counts_9 == R(0.0);
            real chosen_7 = mask_188 ? R(0.0) : ratio_16;
            real added_4 = chosen_7 + chosen_5;
            real added_5 = added_4 + chosen_4;
            real added_6 = added_5 + ratio_21;
            real difference_4 = added_6 - ratio_23;
            real added_7 = difference_4 + chosen_6;
            real added_8 = added_3 + added_7;
            real magnitude_54 = fg_magnitude(added_8);
            mask mask_189 = fg_reaches(magnitude_54, FG_INF);
            mask mask_190 = mask_185 | mask_189;
            real product_37 = R(4.0) * largest_9;
            mask mask_191 = total_counts_9 <= product_37;
            mask mask_192 = mask_191 | mask_178 | mask_32 | mask_33;
            mask mask_193 = mask_186 & mask_192;
            mask mask_194 = mask_191 | mask_32 | mask_33 | mask_21;
            real magnitude_55 = fg_magnitude(log_7);
            mask mask_195 = fg_is_below(magnitude_55, ratio_3);
            mask mask_196 = mask_194 & mask_195;
            mask mask_197 = !mask_188;
            mask mask_198 = mask_197 & mask_101;
            real product_38 = product_5 * magnitude_54;
            real magnitude_56 = fg_magnitude(ratio_25);
            real most_17 = fg_most(most_16, magnitude_56);
            real magnitude_57 = fg_magnitude(chosen_7);
            real most_18 = fg_most(most_17, magnitude_57);
            real most_19 = fg_most(most_18, magnitude_53);
            real most_20 = fg_most(most_19, magnitude_49);
            real most_21 = fg_most(most_20, most_15);
            mask mask_199 = fg_is_below(product_38, most_21);
            mask mask_200 = mask_192 & mask_199;
            mask mask_201 = mask_180 | mask_193 | mask_196 | mask_74 | mask_101 | mask_115 | mask_187 | mask_198 | mask_165 | mask_102 | mask_116 | mask_118 | mask_182 | mask_200;
            real checked_2 = mask_201 ? FG_NAN : added_8;
            if (want_grad_counts_) suspect |= fg_store_one(checked_2, grad_counts_ + m_8 * n_k_ + k_11, want_grad_counts_);
            mask_202 |= mask_190;
        }
        mask mask_203 = mask_166 | mask_167 | mask_168 | mask_170 | mask_175 | mask_202;
        mask_204 |= mask_203;
    }
    mask mask_205 = mask_23 | mask_75 | mask_44 | mask_110 | mask_120 | mask_122 | mask_123 | mask_124 | mask_126 | mask_127 | mask_129 | mask_130 | mask_133 | mask_134 | mask_136 | mask_138 | mask_108 | mask_140 | mask_39 | mask_52 | mask_142 | mask_143 | mask_145 | mask_146 | mask_149 | mask_151 | mask_152 | mask_164 | mask_204;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_114;
    if (want_check_grad_counts_) *check_grad_counts_ |= mask_205;
    return suspect;
}
""",
    ),
)
