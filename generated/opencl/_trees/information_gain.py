# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of trees."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

information_gain = opencl.OpenCLKernel(
    rt.Signature(
        "information_gain",
        (rt.Argument("counts", axes=("m", "k"), domain=rt.Domain(lo=0.0, ends="[)")),),
        sizes={"m": "n_m", "k": "n_k"},
    ),
    rt.Built("opencl", "trees", "information_gain"),
    """The bits of entropy that a split removes.

    Arguments:
        counts: shape (..., m, k), in [0, inf)

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_information_gain_1", ("in counts",), ("t 2",), False, ("k",), 1, 0),
            opencl.Fused(
                "guarded_information_gain_2",
                ("in counts", "in cotangent", "t 2"),
                ("value", "grad counts"),
                False,
                ("k", "m"),
                2,
                0,
            ),
        ),
        temporaries={"t 2": ("m",)},
        source="""
static inline mask guarded_information_gain_1(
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

static inline mask guarded_information_gain_2(
    input counts_,
    real cotangent_,
    input t_2,
    output value_, int want_value_,
    output grad_counts_, int want_grad_counts_,
    long n_m_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = TINY * R(524288.0);
    real ratio_ = R(0.125) / SLACK;
    real product_2 = TINY * R(2.0);
    real product_3 = TINY * R(1048576.0);
    real square_ = fg_square(SLACK);
    real ratio_2 = R(1.1920928955078125e-07) / square_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : ratio_2;
    real product_4 = R(4.0) * chosen_;
    real ratio_3 = R(0.0625) / SLACK;
    real product_5 = R(3.0) * SLACK;
    real product_cotangent_ = R(1.4426950408889634) * cotangent_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_ = !mask_cotangent_;
    real magnitude_ = fg_magnitude(product_cotangent_);
    mask mask_2 = magnitude_ < TINY;
    mask mask_3 = magnitude_ > R(256.0);
    real product_6 = TINY * R(256.0);
    real product_7 = TINY * R(512.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_4 = magnitude_cotangent_ > R(256.0);
    real product_8 = R(8.0) * SLACK;
    real total_ = R(0.0);
    mask mask_6 = 0;
    real largest_2 = -FG_INF;
    fg_tally total_tally_ = FG_EMPTY;
    for (long k = 0; k < n_k_; k++) {
        total_ = R(0.0);
        real total_counts_ = R(0.0);
        real largest_ = -FG_INF;
        fg_tally total_counts_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_counts_ = R(0.0);
            EACH(m, start, min(start + BLOCK, n_m_)) {
                real counts_k_ = fg_load(counts_ + m * n_k_ + k, n_k_);
                real magnitude_counts_ = fg_magnitude(counts_k_);
                total_counts_ += fg_valid(counts_k_, m_left, R(0.0));
                largest_ = fg_most(largest_, magnitude_counts_);
            }
            fg_add(&total_counts_tally_, total_counts_);
        }
        total_counts_ = fg_total(fg_settle(total_counts_tally_), team);
        largest_ = fg_largest(largest_, team);
        real magnitude_2 = fg_magnitude(total_counts_);
        real product_9 = R(4.0) * largest_;
        mask mask_5 = magnitude_2 <= product_9;
        total_ += total_counts_;
        mask_6 |= mask_5;
        largest_2 = fg_most(largest_2, magnitude_2);
        fg_add(&total_tally_, total_);
    }
    total_ = fg_settle(total_tally_);
    real total_4 = R(0.0);
    real total_5 = R(0.0);
    mask mask_37 = 0;
    mask mask_38 = 0;
    real largest_5 = -FG_INF;
    mask mask_39 = 0;
    mask mask_40 = 0;
    real total_6 = R(0.0);
    mask mask_41 = 0;
    mask mask_42 = 0;
    mask mask_43 = 0;
    mask mask_44 = 0;
    mask mask_45 = 0;
    fg_tally total_4_tally_ = FG_EMPTY;
    fg_tally total_5_tally_ = FG_EMPTY;
    fg_tally total_6_tally_ = FG_EMPTY;
    for (long m_2 = 0; m_2 < n_m_; m_2++) {
        total_4 = R(0.0);
        total_5 = R(0.0);
        total_6 = R(0.0);
        real t_2_m_ = (real)(t_2[m_2]);
        mask mask_t_2 = t_2_m_ > R(0.0);
        real added_ = R(1.0) + (real)((scalar)m_2);
        real total_counts_2 = R(0.0);
        real largest_3 = -FG_INF;
        real total_2 = R(0.0);
        real largest_4 = -FG_INF;
        fg_tally total_counts_2_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_2 = R(0.0);
            total_2 = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real counts_k_2 = fg_load(counts_ + m_2 * n_k_ + k_2, 1);
                real magnitude_counts_2 = fg_magnitude(counts_k_2);
                real added_2 = added_ + R(3.141592653589793) * fg_positions(k_2);
                total_counts_2 += fg_valid(counts_k_2, k_2_left, R(0.0));
                largest_3 = fg_most(largest_3, magnitude_counts_2);
                total_2 += fg_valid(added_2, k_2_left, R(0.0));
                largest_4 = fg_most(largest_4, fg_magnitude(added_2));
            }
            fg_add(&total_counts_2_tally_, total_counts_2);
            fg_add(&total_2_tally_, total_2);
        }
        total_counts_2 = fg_total(fg_settle(total_counts_2_tally_), team);
        largest_3 = fg_largest(largest_3, team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        largest_4 = fg_largest(largest_4, team);
        mask mask_7 = total_counts_2 > R(0.0);
        real plus_zero_ = fg_plus(total_counts_2, R(0.0));
        real magnitude_3 = fg_magnitude(total_counts_2);
        real product_10 = R(4.0) * largest_3;
        mask mask_8 = magnitude_3 <= product_10;
        mask mask_9 = !mask_7;
        mask mask_10 = total_counts_2 == R(0.0);
        real product_11 = R(0.3183098861837907) * total_2;
        mask mask_11 = product_11 == R(0.0);
        mask mask_12 = mask_10 & mask_11;
        real magnitude_4 = fg_magnitude(total_2);
        real product_12 = R(4.0) * largest_4;
        mask mask_13 = magnitude_4 <= product_12;
        mask mask_14 = mask_8 | mask_13;
        real total_3 = R(0.0);
        mask mask_16 = 0;
        mask mask_17 = 0;
        fg_tally total_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_3 = R(0.0);
            EACH(k_3, start, min(start + BLOCK, n_k_)) {
                real counts_k_3 = fg_load(counts_ + m_2 * n_k_ + k_3, 1);
                real ratio_4 = counts_k_3 / plus_zero_;
                real log_ = fg_log(ratio_4);
                real weighted_ = fg_weighted(counts_k_3, log_);
                mask mask_counts_ = counts_k_3 == R(0.0);
                mask mask_15 = log_ == R(0.0);
                total_3 += fg_valid(weighted_, k_3_left, R(0.0));
                mask_16 |= !(mask_counts_ | mask_15);
                mask_17 |= product_3 < fg_magnitude(weighted_);
            }
            fg_add(&total_3_tally_, total_3);
        }
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        mask_16 = fg_anywhere(mask_16, team);
        mask_17 = fg_anywhere(mask_17, team);
        real product_13 = R(1.4426950408889634) * total_3;
        real negated_ = -product_13;
        real chosen_2 = mask_7 ? negated_ : R(0.0);
        real magnitude_5 = fg_magnitude(chosen_2);
        mask mask_18 = product_3 < magnitude_5;
        mask mask_19 = !mask_16;
        mask mask_20 = total_3 == R(0.0);
        mask mask_21 = mask_20 & mask_17;
        mask mask_22 = mask_19 | mask_21;
        mask mask_23 = mask_7 & mask_22;
        mask mask_24 = mask_9 | mask_23;
        mask mask_25 = !mask_24;
        real chosen_3 = mask_12 ? R(0.0) : negated_;
        mask mask_26 = chosen_2 == chosen_3;
        mask mask_27 = !mask_26;
        mask mask_28 = mask_10 & mask_27;
        real difference_ = chosen_2 - chosen_3;
        real chosen_4 = mask_28 ? difference_ : R(0.0);
        real added_3 = chosen_3 + chosen_4;
        real magnitude_6 = fg_magnitude(chosen_3);
        mask mask_29 = magnitude_6 < FG_INF;
        mask mask_30 = !mask_29;
        mask mask_31 = mask_10 & mask_27 & mask_30;
        real magnitude_7 = fg_magnitude(added_3);
        mask mask_32 = product_3 < magnitude_7;
        mask mask_33 = product_3 < magnitude_6;
        mask mask_34 = added_3 == R(0.0);
        mask mask_35 = mask_33 & mask_34;
        mask mask_36 = !mask_35;
        total_4 += chosen_2;
        total_5 += total_counts_2;
        mask_37 |= mask_t_2;
        mask_38 |= mask_8;
        largest_5 = fg_most(largest_5, magnitude_3);
        mask_39 |= mask_18;
        mask_40 |= mask_25;
        total_6 += added_3;
        mask_41 |= mask_14;
        mask_42 |= mask_28;
        mask_43 |= mask_31;
        mask_44 |= mask_32;
        mask_45 |= mask_36;
        fg_add(&total_4_tally_, total_4);
        fg_add(&total_5_tally_, total_5);
        fg_add(&total_6_tally_, total_6);
    }
    total_4 = fg_settle(total_4_tally_);
    total_5 = fg_settle(total_5_tally_);
    total_6 = fg_settle(total_6_tally_);
    real plus_zero_2 = fg_plus(total_, R(0.0));
    real plus_zero_3 = fg_plus(total_5, R(0.0));
    real ratio_5 = total_4 / plus_zero_3;
    real magnitude_8 = fg_magnitude(plus_zero_2);
    mask mask_46 = magnitude_8 < FG_INF;
    mask mask_47 = !mask_46;
    real magnitude_9 = fg_magnitude(plus_zero_3);
    mask mask_48 = magnitude_9 < FG_INF;
    mask mask_49 = !mask_48;
    real magnitude_10 = fg_magnitude(total_5);
    real product_14 = R(4.0) * largest_5;
    mask mask_50 = magnitude_10 <= product_14;
    real magnitude_11 = fg_magnitude(total_);
    real product_15 = R(4.0) * largest_2;
    mask mask_51 = magnitude_11 <= product_15;
    mask mask_52 = mask_6 | mask_38 | mask_50 | mask_51;
    mask mask_53 = magnitude_8 < R(0.00390625);
    mask mask_54 = magnitude_9 < R(0.00390625);
    real magnitude_12 = fg_magnitude(total_4);
    mask mask_55 = magnitude_12 < product_2;
    mask mask_56 = total_4 == R(0.0);
    mask mask_57 = mask_56 & mask_39;
    mask mask_58 = !mask_40;
    mask mask_59 = mask_57 | mask_58;
    mask mask_60 = !mask_59;
    mask mask_61 = mask_54 & mask_55 & mask_60;
    real square_2 = fg_square(total_);
    real ratio_6 = product_cotangent_ / square_2;
    real product_16 = cotangent_ * total_6;
    real square_3 = fg_square(total_5);
    real ratio_7 = product_16 / square_3;
    real ratio_8 = R(1.4426950408889634) / plus_zero_2;
    real ratio_9 = product_cotangent_ / plus_zero_2;
    real negated_2 = -ratio_9;
    real ratio_10 = product_cotangent_ / plus_zero_3;
    real ratio_11 = R(1.4426950408889634) / plus_zero_3;
    real magnitude_13 = fg_magnitude(square_3);
    mask mask_62 = magnitude_13 < FG_INF;
    mask mask_63 = !mask_62;
    mask mask_64 = total_5 == R(0.0);
    mask mask_65 = !mask_64;
    mask mask_66 = magnitude_13 < TINY;
    mask mask_67 = mask_65 & mask_66;
    mask mask_68 = total_ == R(0.0);
    mask mask_69 = !mask_68;
    real magnitude_14 = fg_magnitude(square_2);
    mask mask_70 = magnitude_14 < TINY;
    mask mask_71 = mask_69 & mask_70;
    real magnitude_15 = fg_magnitude(ratio_8);
    mask mask_72 = magnitude_15 < product_;
    mask mask_73 = magnitude_14 < FG_INF;
    mask mask_74 = !mask_73;
    mask mask_75 = mask_ & mask_2 & mask_54;
    mask mask_76 = mask_75 | mask_49;
    mask mask_77 = magnitude_15 > R(256.0);
    mask mask_78 = mask_ & mask_2 & mask_53;
    mask mask_79 = mask_47 | mask_78;
    real magnitude_16 = fg_magnitude(ratio_11);
    mask mask_80 = magnitude_16 < product_;
    mask mask_81 = magnitude_16 > R(256.0);
    mask mask_82 = magnitude_14 < R(0.00390625);
    mask mask_83 = mask_ & mask_2 & mask_82;
    real magnitude_17 = fg_magnitude(ratio_6);
    mask mask_84 = magnitude_17 < product_;
    mask mask_85 = mask_ & mask_84;
    mask mask_86 = mask_83 | mask_71 | mask_74 | mask_85;
    real magnitude_18 = fg_magnitude(ratio_10);
    mask mask_87 = magnitude_18 < product_;
    mask mask_88 = mask_ & mask_87;
    mask mask_89 = magnitude_13 < R(0.00390625);
    real magnitude_19 = fg_magnitude(product_16);
    mask mask_90 = magnitude_19 < product_7;
    mask mask_91 = total_6 == R(0.0);
    mask mask_92 = mask_91 & mask_44;
    mask mask_93 = !mask_45;
    mask mask_94 = mask_cotangent_ | mask_92 | mask_93;
    mask mask_95 = !mask_94;
    mask mask_96 = mask_89 & mask_90 & mask_95;
    real magnitude_20 = fg_magnitude(total_6);
    mask mask_97 = magnitude_20 < product_2;
    mask mask_98 = mask_92 | mask_93;
    mask mask_99 = !mask_98;
    mask mask_100 = mask_4 & mask_97 & mask_99;
    real magnitude_21 = fg_magnitude(ratio_7);
    real total_7 = R(0.0);
    mask mask_127 = 0;
    mask mask_128 = 0;
    mask mask_129 = 0;
    mask mask_130 = 0;
    real total_8 = R(0.0);
    mask mask_131 = 0;
    mask mask_132 = 0;
    mask mask_133 = 0;
    fg_tally total_7_tally_ = FG_EMPTY;
    fg_tally total_8_tally_ = FG_EMPTY;
    for (long k_4 = 0; k_4 < n_k_; k_4++) {
        total_7 = R(0.0);
        total_8 = R(0.0);
        real total_counts_3 = R(0.0);
        real largest_6 = -FG_INF;
        fg_tally total_counts_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_counts_3 = R(0.0);
            EACH(m_3, start, min(start + BLOCK, n_m_)) {
                real counts_k_4 = fg_load(counts_ + m_3 * n_k_ + k_4, n_k_);
                real magnitude_counts_3 = fg_magnitude(counts_k_4);
                total_counts_3 += fg_valid(counts_k_4, m_3_left, R(0.0));
                largest_6 = fg_most(largest_6, magnitude_counts_3);
            }
            fg_add(&total_counts_3_tally_, total_counts_3);
        }
        total_counts_3 = fg_total(fg_settle(total_counts_3_tally_), team);
        largest_6 = fg_largest(largest_6, team);
        real ratio_12 = total_counts_3 / plus_zero_2;
        real log_2 = fg_log(ratio_12);
        real weighted_2 = fg_weighted(total_counts_3, log_2);
        mask mask_101 = total_counts_3 == R(0.0);
        mask mask_102 = !mask_101;
        real magnitude_22 = fg_magnitude(ratio_12);
        mask mask_103 = magnitude_22 < product_;
        mask mask_104 = mask_102 & mask_103;
        real magnitude_23 = fg_magnitude(log_2);
        mask mask_105 = magnitude_23 < ratio_;
        mask mask_106 = mask_52 & mask_105;
        mask mask_107 = mask_104 | mask_106;
        mask mask_108 = log_2 == R(0.0);
        mask mask_109 = mask_101 | mask_108;
        mask mask_110 = !mask_109;
        real magnitude_24 = fg_magnitude(weighted_2);
        mask mask_111 = product_3 < magnitude_24;
        mask mask_112 = ratio_12 > R(0.0);
        mask mask_113 = !mask_112;
        mask mask_114 = mask_101 & mask_113;
        mask mask_115 = !mask_114;
        real product_17 = ratio_6 * total_counts_3;
        real chosen_5 = mask_114 ? R(0.0) : product_17;
        mask mask_116 = magnitude_22 < FG_INF;
        mask mask_117 = !mask_116;
        mask mask_118 = mask_47 | mask_104 | mask_117;
        mask mask_119 = mask_101 & mask_118;
        mask mask_120 = mask_86 & mask_115;
        mask mask_121 = mask_119 | mask_120;
        mask mask_122 = magnitude_23 < ratio_3;
        real magnitude_25 = fg_magnitude(total_counts_3);
        real product_18 = R(4.0) * largest_6;
        mask mask_123 = magnitude_25 <= product_18;
        mask mask_124 = mask_123 | mask_50 | mask_51 | mask_41;
        mask mask_125 = mask_122 & mask_124;
        mask mask_126 = mask_104 | mask_125;
        total_7 += weighted_2;
        mask_127 |= mask_107;
        mask_128 |= mask_110;
        mask_129 |= mask_111;
        mask_130 |= mask_115;
        total_8 += chosen_5;
        mask_131 |= mask_119;
        mask_132 |= mask_121;
        mask_133 |= mask_126;
        fg_add(&total_7_tally_, total_7);
        fg_add(&total_8_tally_, total_8);
    }
    total_7 = fg_settle(total_7_tally_);
    total_8 = fg_settle(total_8_tally_);
    mask mask_172 = 0;
    mask mask_173 = 0;
    for (long m_4 = 0; m_4 < n_m_; m_4++) {
        real added_4 = R(1.0) + (real)((scalar)m_4);
        real total_counts_4 = R(0.0);
        real total_9 = R(0.0);
        real total_10 = R(0.0);
        real largest_7 = -FG_INF;
        real largest_8 = -FG_INF;
        fg_tally total_counts_4_tally_ = FG_EMPTY;
        fg_tally total_9_tally_ = FG_EMPTY;
        fg_tally total_10_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_4 = R(0.0);
            total_9 = R(0.0);
            total_10 = R(0.0);
            EACH(k_5, start, min(start + BLOCK, n_k_)) {
                real counts_k_5 = fg_load(counts_ + m_4 * n_k_ + k_5, 1);
                real magnitude_counts_4 = fg_magnitude(counts_k_5);
                real added_5 = added_4 + R(3.141592653589793) * fg_positions(k_5);
                total_counts_4 += fg_valid(counts_k_5, k_5_left, R(0.0));
                total_9 += fg_valid(magnitude_counts_4, k_5_left, R(0.0));
                total_10 += fg_valid(added_5, k_5_left, R(0.0));
                largest_7 = fg_most(largest_7, magnitude_counts_4);
                largest_8 = fg_most(largest_8, fg_magnitude(added_5));
            }
            fg_add(&total_counts_4_tally_, total_counts_4);
            fg_add(&total_9_tally_, total_9);
            fg_add(&total_10_tally_, total_10);
        }
        total_counts_4 = fg_total(fg_settle(total_counts_4_tally_), team);
        total_9 = fg_total(fg_settle(total_9_tally_), team);
        total_10 = fg_total(fg_settle(total_10_tally_), team);
        largest_7 = fg_largest(largest_7, team);
        largest_8 = fg_largest(largest_8, team);
        mask mask_134 = fg_isnan(total_counts_4);
        real magnitude_26 = fg_magnitude(total_counts_4);
        real ratio_13 = magnitude_26 / product_4;
        mask mask_135 = total_9 <= ratio_13;
        mask mask_136 = !mask_135;
        mask mask_137 = total_counts_4 > R(0.0);
        real plus_zero_4 = fg_plus(total_counts_4, R(0.0));
        real magnitude_27 = fg_magnitude(plus_zero_4);
        mask mask_138 = magnitude_27 < FG_INF;
        mask mask_139 = !mask_138;
        mask mask_140 = total_counts_4 == R(0.0);
        real product_19 = R(0.3183098861837907) * total_10;
        mask mask_141 = product_19 == R(0.0);
        mask mask_142 = mask_140 & mask_141 & mask_136;
        mask mask_143 = mask_140 & mask_141;
        mask mask_144 = !mask_143;
        real product_20 = R(4.0) * largest_7;
        mask mask_145 = magnitude_26 <= product_20;
        real magnitude_28 = fg_magnitude(total_10);
        real product_21 = R(4.0) * largest_8;
        mask mask_146 = magnitude_28 <= product_21;
        mask mask_158 = 0;
        mask mask_159 = 0;
        real total_11 = R(0.0);
        fg_tally total_11_tally_ = FG_EMPTY;
        for (long k_6 = 0; k_6 < n_k_; k_6++) {
            total_11 = R(0.0);
            real counts_k_6 = (real)(counts_[m_4 * n_k_ + k_6]);
            mask mask_counts_2 = counts_k_6 == R(0.0);
            mask mask_147 = !mask_counts_2;
            real ratio_14 = counts_k_6 / plus_zero_4;
            real magnitude_29 = fg_magnitude(ratio_14);
            mask mask_148 = magnitude_29 < product_;
            mask mask_149 = mask_147 & mask_148;
            real log_3 = fg_log(ratio_14);
            real magnitude_30 = fg_magnitude(log_3);
            mask mask_150 = magnitude_30 < ratio_3;
            mask mask_151 = mask_52 & mask_150;
            mask mask_152 = mask_149 | mask_151;
            mask mask_153 = magnitude_30 < ratio_;
            real weighted_3 = fg_weighted(counts_k_6, log_3);
            real total_counts_5 = R(0.0);
            real largest_9 = -FG_INF;
            fg_tally total_counts_5_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_counts_5 = R(0.0);
                EACH(m_5, start, min(start + BLOCK, n_m_)) {
                    real counts_k_7 = fg_load(counts_ + m_5 * n_k_ + k_6, n_k_);
                    real magnitude_counts_5 = fg_magnitude(counts_k_7);
                    total_counts_5 += fg_valid(counts_k_7, m_5_left, R(0.0));
                    largest_9 = fg_most(largest_9, magnitude_counts_5);
                }
                fg_add(&total_counts_5_tally_, total_counts_5);
            }
            total_counts_5 = fg_total(fg_settle(total_counts_5_tally_), team);
            largest_9 = fg_largest(largest_9, team);
            real magnitude_31 = fg_magnitude(total_counts_5);
            real product_22 = R(4.0) * largest_9;
            mask mask_154 = magnitude_31 <= product_22;
            mask mask_155 = mask_154 | mask_145 | mask_50 | mask_51 | mask_146;
            mask mask_156 = mask_153 & mask_155;
            mask mask_157 = mask_149 | mask_156;
            mask_158 |= mask_152;
            mask_159 |= mask_157;
            total_11 += weighted_3;
            fg_add(&total_11_tally_, total_11);
        }
        total_11 = fg_settle(total_11_tally_);
        mask mask_160 = mask_139 | mask_158;
        mask mask_161 = mask_137 & mask_160;
        mask mask_162 = mask_134 | mask_136 | mask_161;
        mask mask_163 = mask_139 | mask_159;
        mask mask_164 = mask_144 & mask_163;
        real product_23 = R(1.4426950408889634) * total_11;
        real negated_3 = -product_23;
        real chosen_6 = mask_137 ? negated_3 : R(0.0);
        real chosen_7 = mask_143 ? R(0.0) : negated_3;
        mask mask_165 = chosen_6 == chosen_7;
        mask mask_166 = !mask_165;
        mask mask_167 = mask_140 & mask_136 & mask_166;
        mask mask_168 = mask_137 & mask_163;
        mask mask_169 = mask_134 | mask_136 | mask_142 | mask_164 | mask_168;
        mask mask_170 = mask_140 & mask_166 & mask_169;
        mask mask_171 = mask_142 | mask_164 | mask_167 | mask_170;
        mask_172 |= mask_162;
        mask_173 |= mask_171;
    }
    real product_24 = R(1.4426950408889634) * total_7;
    real ratio_15 = product_24 / plus_zero_2;
    real added_6 = ratio_15 + ratio_5;
    real negated_4 = -added_6;
    real magnitude_32 = fg_magnitude(product_24);
    mask mask_174 = magnitude_32 < product_2;
    mask mask_175 = !mask_128;
    mask mask_176 = total_7 == R(0.0);
    mask mask_177 = mask_176 & mask_129;
    mask mask_178 = mask_175 | mask_177;
    mask mask_179 = !mask_178;
    mask mask_180 = mask_53 & mask_174 & mask_179;
    real magnitude_33 = fg_magnitude(negated_4);
    mask mask_181 = magnitude_33 < FG_INF;
    mask mask_182 = !mask_181;
    real product_25 = product_5 * magnitude_33;
    real magnitude_34 = fg_magnitude(ratio_15);
    mask mask_183 = product_25 < magnitude_34;
    mask mask_184 = mask_37 | mask_47 | mask_49 | mask_127 | mask_180 | mask_172 | mask_182 | mask_183 | mask_61;
    real checked_ = mask_184 ? FG_NAN : negated_4;
    real product_26 = product_cotangent_ * total_7;
    real ratio_16 = product_26 / square_2;
    real chosen_8 = mask_130 ? total_8 : R(0.0);
    real added_7 = ratio_16 + chosen_8;
    real added_8 = added_7 + ratio_7;
    real magnitude_35 = fg_magnitude(total_7);
    mask mask_185 = magnitude_35 > R(256.0);
    mask mask_186 = mask_ & mask_2 & mask_185;
    mask mask_187 = mask_130 & mask_132;
    mask mask_188 = magnitude_35 < TINY;
    mask mask_189 = mask_3 & mask_188 & mask_179;
    real magnitude_36 = fg_magnitude(product_26);
    mask mask_190 = magnitude_36 < product_6;
    mask mask_191 = mask_cotangent_ | mask_175 | mask_177;
    mask mask_192 = !mask_191;
    mask mask_193 = mask_82 & mask_190 & mask_192;
    real magnitude_37 = fg_magnitude(ratio_16);
    real magnitude_38 = fg_magnitude(chosen_8);
    for (long m_6 = 0; m_6 < n_m_; m_6++) {
        real added_9 = R(1.0) + (real)((scalar)m_6);
        real total_counts_6 = R(0.0);
        real total_12 = R(0.0);
        real total_13 = R(0.0);
        real largest_10 = -FG_INF;
        real largest_11 = -FG_INF;
        fg_tally total_counts_6_tally_ = FG_EMPTY;
        fg_tally total_12_tally_ = FG_EMPTY;
        fg_tally total_13_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_6 = R(0.0);
            total_12 = R(0.0);
            total_13 = R(0.0);
            EACH(k_7, start, min(start + BLOCK, n_k_)) {
                real counts_k_8 = fg_load(counts_ + m_6 * n_k_ + k_7, 1);
                real added_10 = added_9 + R(3.141592653589793) * fg_positions(k_7);
                real magnitude_counts_6 = fg_magnitude(counts_k_8);
                total_counts_6 += fg_valid(counts_k_8, k_7_left, R(0.0));
                total_12 += fg_valid(added_10, k_7_left, R(0.0));
                total_13 += fg_valid(magnitude_counts_6, k_7_left, R(0.0));
                largest_10 = fg_most(largest_10, magnitude_counts_6);
                largest_11 = fg_most(largest_11, fg_magnitude(added_10));
            }
            fg_add(&total_counts_6_tally_, total_counts_6);
            fg_add(&total_12_tally_, total_12);
            fg_add(&total_13_tally_, total_13);
        }
        total_counts_6 = fg_total(fg_settle(total_counts_6_tally_), team);
        total_12 = fg_total(fg_settle(total_12_tally_), team);
        total_13 = fg_total(fg_settle(total_13_tally_), team);
        largest_10 = fg_largest(largest_10, team);
        largest_11 = fg_largest(largest_11, team);
        mask mask_194 = total_counts_6 == R(0.0);
        real product_27 = R(0.3183098861837907) * total_12;
        mask mask_195 = product_27 == R(0.0);
        mask mask_196 = mask_194 & mask_195;
        mask mask_197 = !mask_196;
        real plus_zero_5 = fg_plus(total_counts_6, R(0.0));
        real ratio_17 = ratio_10 / plus_zero_5;
        real magnitude_39 = fg_magnitude(total_counts_6);
        real ratio_18 = magnitude_39 / product_4;
        mask mask_198 = total_13 <= ratio_18;
        mask mask_199 = !mask_198;
        mask mask_200 = mask_194 & mask_195 & mask_199;
        real magnitude_40 = fg_magnitude(plus_zero_5);
        mask mask_201 = magnitude_40 < FG_INF;
        mask mask_202 = !mask_201;
        real product_28 = R(4.0) * largest_10;
        mask mask_203 = magnitude_39 <= product_28;
        real magnitude_41 = fg_magnitude(total_12);
        real product_29 = R(4.0) * largest_11;
        mask mask_204 = magnitude_41 <= product_29;
        mask mask_205 = mask_197 | mask_200;
        real magnitude_42 = fg_magnitude(ratio_17);
        mask mask_206 = magnitude_42 < product_;
        mask mask_207 = mask_ & mask_206;
        mask mask_208 = mask_202 | mask_75 | mask_49 | mask_88 | mask_207;
        mask mask_213 = 0;
        real total_14 = R(0.0);
        mask mask_214 = 0;
        mask mask_215 = 0;
        if (want_grad_counts_) {
            fg_tally total_14_tally_ = FG_EMPTY;
            BLOCKS(start, n_k_) {
                total_14 = R(0.0);
                EACH(k_8, start, min(start + BLOCK, n_k_)) {
                    real counts_k_9 = fg_load(counts_ + m_6 * n_k_ + k_8, 1);
                    mask mask_counts_3 = counts_k_9 == R(0.0);
                    real ratio_19 = counts_k_9 / plus_zero_5;
                    mask mask_209 = mask_counts_3 & !(ratio_19 > R(0.0));
                    mask mask_210 = !mask_209;
                    mask mask_211 = !mask_counts_3 & (fg_magnitude(ratio_19) < product_);
                    mask mask_212 = mask_counts_3 & (mask_202 | mask_211);
                    mask_213 |= mask_210;
                    total_14 += fg_valid(mask_209 ? R(0.0) : (-(ratio_17 * counts_k_9)), k_8_left, R(0.0));
                    mask_214 |= mask_212;
                    mask_215 |= mask_212 | (mask_210 & mask_208);
                }
                fg_add(&total_14_tally_, total_14);
            }
            mask_213 = fg_anywhere(mask_213, team);
            total_14 = fg_total(fg_settle(total_14_tally_), team);
            mask_214 = fg_anywhere(mask_214, team);
            mask_215 = fg_anywhere(mask_215, team);
        }
        mask mask_216 = mask_197 & mask_213;
        real chosen_9 = mask_216 ? total_14 : R(0.0);
        mask mask_217 = mask_214 | mask_200;
        mask mask_218 = mask_213 | mask_214;
        mask mask_219 = mask_217 & mask_218 & mask_205;
        mask mask_220 = mask_197 & mask_213 & mask_215;
        real magnitude_43 = fg_magnitude(chosen_9);
        for (long k_9 = 0; k_9 < n_k_; k_9++) {
            real counts_k_10 = (real)(counts_[m_6 * n_k_ + k_9]);
            real ratio_20 = counts_k_10 / plus_zero_5;
            real log_4 = fg_log(ratio_20);
            real weighted_4 = fg_weighted(cotangent_, log_4);
            real product_30 = ratio_11 * weighted_4;
            real chosen_10 = mask_196 ? R(0.0) : product_30;
            mask mask_counts_4 = counts_k_10 == R(0.0);
            mask mask_221 = ratio_20 > R(0.0);
            mask mask_222 = !mask_221;
            mask mask_223 = mask_counts_4 & mask_222;
            mask mask_224 = !mask_223;
            mask mask_225 = mask_197 & mask_224;
            real chosen_11 = mask_225 ? ratio_10 : R(0.0);
            mask mask_226 = mask_197 & mask_224 & mask_76;
            mask mask_227 = !mask_counts_4;
            real magnitude_44 = fg_magnitude(ratio_20);
            mask mask_228 = magnitude_44 < product_;
            mask mask_229 = mask_227 & mask_228;
            real magnitude_45 = fg_magnitude(log_4);
            mask mask_230 = magnitude_45 < ratio_;
            mask mask_231 = log_4 == R(0.0);
            mask mask_232 = mask_cotangent_ | mask_231;
            mask mask_233 = !mask_232;
            real magnitude_46 = fg_magnitude(weighted_4);
            mask mask_234 = magnitude_46 < TINY;
            mask mask_235 = mask_81 & mask_233 & mask_234;
            mask mask_236 = mask_202 | mask_229;
            mask mask_237 = mask_counts_4 & mask_236;
            mask mask_238 = mask_224 | mask_237;
            mask mask_239 = mask_237 | mask_200;
            mask mask_240 = mask_238 & mask_239 & mask_205;
            real magnitude_47 = fg_magnitude(chosen_10);
            real magnitude_48 = fg_magnitude(chosen_11);
            real total_counts_7 = R(0.0);
            real largest_12 = -FG_INF;
            fg_tally total_counts_7_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_counts_7 = R(0.0);
                EACH(m_7, start, min(start + BLOCK, n_m_)) {
                    real counts_k_11 = fg_load(counts_ + m_7 * n_k_ + k_9, n_k_);
                    real magnitude_counts_7 = fg_magnitude(counts_k_11);
                    total_counts_7 += fg_valid(counts_k_11, m_7_left, R(0.0));
                    largest_12 = fg_most(largest_12, magnitude_counts_7);
                }
                fg_add(&total_counts_7_tally_, total_counts_7);
            }
            total_counts_7 = fg_total(fg_settle(total_counts_7_tally_), team);
            largest_12 = fg_largest(largest_12, team);
            real ratio_21 = total_counts_7 / plus_zero_2;
            real log_5 = fg_log(ratio_21);
            real weighted_5 = fg_weighted(cotangent_, log_5);
            real product_31 = ratio_8 * weighted_5;
            real difference_2 = added_8 - product_31;
            mask mask_241 = total_counts_7 == R(0.0);
            mask mask_242 = ratio_21 > R(0.0);
            mask mask_243 = !mask_242;
            mask mask_244 = mask_241 & mask_243;
            real chosen_12 = mask_244 ? R(0.0) : negated_2;
            real added_11 = difference_2 + chosen_12;
            real added_12 = added_11 + chosen_9;
            real added_13 = added_12 + chosen_10;
            real added_14 = added_13 + chosen_11;
            mask mask_245 = !mask_241;
            real magnitude_49 = fg_magnitude(ratio_21);
            mask mask_246 = magnitude_49 < product_;
            mask mask_247 = mask_245 & mask_246;
            mask mask_248 = magnitude_49 < FG_INF;
            mask mask_249 = !mask_248;
            mask mask_250 = mask_47 | mask_247 | mask_249;
            mask mask_251 = mask_241 & mask_250;
            mask mask_252 = log_5 == R(0.0);
            mask mask_253 = mask_cotangent_ | mask_252;
            mask mask_254 = !mask_253;
            real magnitude_50 = fg_magnitude(weighted_5);
            mask mask_255 = magnitude_50 < TINY;
            mask mask_256 = mask_77 & mask_254 & mask_255;
            mask mask_257 = !mask_244;
            mask mask_258 = mask_79 & mask_257;
            real magnitude_51 = fg_magnitude(total_counts_7);
            real product_32 = R(4.0) * largest_12;
            mask mask_259 = magnitude_51 <= product_32;
            mask mask_260 = mask_259 | mask_203 | mask_50 | mask_51 | mask_204;
            mask mask_261 = mask_230 & mask_260;
            mask mask_262 = mask_202 | mask_80 | mask_229 | mask_261 | mask_235;
            mask mask_263 = mask_197 & mask_262;
            real magnitude_52 = fg_magnitude(log_5);
            mask mask_264 = magnitude_52 < ratio_3;
            mask mask_265 = mask_259 | mask_50 | mask_51 | mask_41;
            mask mask_266 = mask_264 & mask_265;
            real magnitude_53 = fg_magnitude(added_14);
            mask mask_267 = magnitude_53 < FG_INF;
            mask mask_268 = !mask_267;
            real product_33 = product_8 * magnitude_53;
            real magnitude_54 = fg_magnitude(product_31);
            real magnitude_55 = fg_magnitude(chosen_12);
            real maximum_ = fg_maximum(magnitude_54, magnitude_55);
            real maximum_2 = fg_maximum(maximum_, magnitude_37);
            real maximum_3 = fg_maximum(maximum_2, magnitude_47);
            real maximum_4 = fg_maximum(maximum_3, magnitude_38);
            real maximum_5 = fg_maximum(maximum_4, magnitude_43);
            real maximum_6 = fg_maximum(maximum_5, magnitude_48);
            real maximum_7 = fg_maximum(maximum_6, magnitude_21);
            mask mask_269 = product_33 < maximum_7;
            mask mask_270 = mask_260 & mask_269;
            mask mask_271 = mask_37 | mask_63 | mask_47 | mask_67 | mask_71 | mask_72 | mask_74 | mask_247 | mask_226 | mask_251 | mask_256 | mask_258 | mask_200 | mask_263 | mask_186 | mask_131 | mask_266 | mask_219 | mask_240 | mask_187 | mask_133 | mask_220 | mask_189 | mask_193 | mask_42 | mask_43 | mask_173 | mask_96 | mask_100 | mask_268 | mask_270;
            real checked_2 = mask_271 ? FG_NAN : added_14;
            real cleared_ = mask_cotangent_ ? R(0.0) : checked_2;
            if (want_grad_counts_) suspect |= fg_store_one(cleared_, grad_counts_ + m_6 * n_k_ + k_9, want_grad_counts_);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    return suspect;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused("attempt_information_gain_1", ("in counts",), ("t 2",), False, ("k",), 1, 0),
            opencl.Fused(
                "attempt_information_gain_2",
                ("in counts", "in cotangent", "t 2"),
                ("value", "check value", "grad counts", "check grad counts"),
                False,
                ("k", "m"),
                2,
                0,
            ),
        ),
        temporaries={"t 2": ("m",)},
        source="""
static inline mask attempt_information_gain_1(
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

static inline mask attempt_information_gain_2(
    input counts_,
    real cotangent_,
    input t_2,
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
    real square_ = fg_square(SLACK);
    real ratio_3 = R(1.1920928955078125e-07) / square_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : ratio_3;
    real product_ = R(4.0) * chosen_;
    real product_2 = R(3.0) * SLACK;
    real product_3 = TINY * R(524288.0);
    real product_4 = TINY * R(2.0);
    real product_cotangent_ = R(1.4426950408889634) * cotangent_;
    real product_5 = R(8.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_ = !mask_cotangent_;
    real magnitude_ = fg_magnitude(product_cotangent_);
    mask mask_2 = fg_is_below(magnitude_, TINY);
    mask mask_3 = fg_is_below(R(256.0), magnitude_);
    real product_6 = TINY * R(256.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_4 = fg_is_below(R(256.0), magnitude_cotangent_);
    real product_7 = TINY * R(512.0);
    real total_ = R(0.0);
    real largest_2 = -FG_INF;
    mask mask_6 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    for (long k = 0; k < n_k_; k++) {
        total_ = R(0.0);
        real total_counts_ = R(0.0);
        real largest_ = -FG_INF;
        fg_tally total_counts_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_counts_ = R(0.0);
            EACH(m, start, min(start + BLOCK, n_m_)) {
                real counts_k_ = fg_load(counts_ + m * n_k_ + k, n_k_);
                real magnitude_counts_ = fg_magnitude(counts_k_);
                total_counts_ += fg_valid(counts_k_, m_left, R(0.0));
                largest_ = fg_most(largest_, magnitude_counts_);
            }
            fg_add(&total_counts_tally_, total_counts_);
        }
        total_counts_ = fg_total(fg_settle(total_counts_tally_), team);
        largest_ = fg_largest(largest_, team);
        real magnitude_2 = fg_magnitude(total_counts_);
        real product_8 = R(4.0) * largest_;
        mask mask_5 = total_counts_ <= product_8;
        total_ += total_counts_;
        largest_2 = fg_most(largest_2, magnitude_2);
        mask_6 |= mask_5;
        fg_add(&total_tally_, total_);
    }
    total_ = fg_settle(total_tally_);
    real total_4 = R(0.0);
    real total_5 = R(0.0);
    real largest_5 = -FG_INF;
    mask mask_15 = 0;
    mask mask_16 = 0;
    mask mask_17 = 0;
    real total_6 = R(0.0);
    mask mask_18 = 0;
    fg_tally total_4_tally_ = FG_EMPTY;
    fg_tally total_5_tally_ = FG_EMPTY;
    fg_tally total_6_tally_ = FG_EMPTY;
    for (long m_2 = 0; m_2 < n_m_; m_2++) {
        total_4 = R(0.0);
        total_5 = R(0.0);
        total_6 = R(0.0);
        real t_2_m_ = (real)(t_2[m_2]);
        mask mask_t_2 = t_2_m_ > R(0.0);
        real added_ = R(1.0) + (real)((scalar)m_2);
        real total_counts_2 = R(0.0);
        real largest_3 = -FG_INF;
        real total_2 = R(0.0);
        real largest_4 = -FG_INF;
        fg_tally total_counts_2_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_2 = R(0.0);
            total_2 = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real counts_k_2 = fg_load(counts_ + m_2 * n_k_ + k_2, 1);
                real magnitude_counts_2 = fg_magnitude(counts_k_2);
                real added_2 = added_ + R(3.141592653589793) * fg_positions(k_2);
                total_counts_2 += fg_valid(counts_k_2, k_2_left, R(0.0));
                largest_3 = fg_most(largest_3, magnitude_counts_2);
                total_2 += fg_valid(added_2, k_2_left, R(0.0));
                largest_4 = fg_most(largest_4, fg_magnitude(added_2));
            }
            fg_add(&total_counts_2_tally_, total_counts_2);
            fg_add(&total_2_tally_, total_2);
        }
        total_counts_2 = fg_total(fg_settle(total_counts_2_tally_), team);
        largest_3 = fg_largest(largest_3, team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        largest_4 = fg_largest(largest_4, team);
        mask mask_7 = total_counts_2 > R(0.0);
        real plus_zero_ = fg_plus(total_counts_2, R(0.0));
        real magnitude_3 = fg_magnitude(total_counts_2);
        real product_9 = R(4.0) * largest_3;
        mask mask_8 = total_counts_2 <= product_9;
        real magnitude_4 = fg_magnitude(plus_zero_);
        mask mask_9 = fg_reaches(magnitude_4, FG_INF);
        real product_10 = R(4.0) * largest_4;
        mask mask_10 = total_2 <= product_10;
        mask mask_11 = mask_8 | mask_10;
        real total_3 = R(0.0);
        mask mask_13 = 0;
        fg_tally total_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_3 = R(0.0);
            EACH(k_3, start, min(start + BLOCK, n_k_)) {
                real counts_k_3 = fg_load(counts_ + m_2 * n_k_ + k_3, 1);
                real ratio_4 = counts_k_3 / plus_zero_;
                real log_ = fg_log(ratio_4);
                mask mask_counts_ = counts_k_3 == R(0.0);
                mask mask_12 = !mask_counts_ & fg_is_below(fg_magnitude(ratio_4), product_3);
                total_3 += fg_valid(fg_weighted(counts_k_3, log_), k_3_left, R(0.0));
                mask_13 |= mask_12;
            }
            fg_add(&total_3_tally_, total_3);
        }
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        mask_13 = fg_anywhere(mask_13, team);
        real product_11 = -R(1.4426950408889634) * total_3;
        real chosen_2 = mask_7 ? product_11 : R(0.0);
        mask mask_14 = mask_9 | mask_13;
        real added_3 = product_11 + R(0.0);
        total_4 += chosen_2;
        total_5 += total_counts_2;
        largest_5 = fg_most(largest_5, magnitude_3);
        mask_15 |= mask_8;
        mask_16 |= mask_t_2;
        mask_17 |= mask_14;
        total_6 += added_3;
        mask_18 |= mask_11;
        fg_add(&total_4_tally_, total_4);
        fg_add(&total_5_tally_, total_5);
        fg_add(&total_6_tally_, total_6);
    }
    total_4 = fg_settle(total_4_tally_);
    total_5 = fg_settle(total_5_tally_);
    total_6 = fg_settle(total_6_tally_);
    real plus_zero_2 = fg_plus(total_, R(0.0));
    real plus_zero_3 = fg_plus(total_5, R(0.0));
    real ratio_5 = total_4 / plus_zero_3;
    real product_12 = R(4.0) * largest_2;
    mask mask_19 = total_ <= product_12;
    real product_13 = R(4.0) * largest_5;
    mask mask_20 = total_5 <= product_13;
    mask mask_21 = mask_19 | mask_20 | mask_15 | mask_6;
    real magnitude_5 = fg_magnitude(plus_zero_2);
    mask mask_22 = fg_is_below(magnitude_5, R(0.00390625));
    real magnitude_6 = fg_magnitude(plus_zero_3);
    mask mask_23 = fg_is_below(magnitude_6, R(0.00390625));
    real magnitude_7 = fg_magnitude(total_4);
    mask mask_24 = fg_is_below(magnitude_7, product_4);
    mask mask_25 = mask_23 & mask_24;
    real square_2 = fg_square(total_);
    real ratio_6 = product_cotangent_ / square_2;
    real product_14 = cotangent_ * total_6;
    real square_3 = fg_square(total_5);
    real ratio_7 = product_14 / square_3;
    real ratio_8 = R(1.4426950408889634) / plus_zero_2;
    real ratio_9 = product_cotangent_ / plus_zero_2;
    real negated_ = -ratio_9;
    real ratio_10 = product_cotangent_ / plus_zero_3;
    real ratio_11 = R(1.4426950408889634) / plus_zero_3;
    real magnitude_8 = fg_magnitude(ratio_7);
    mask mask_26 = total_5 == R(0.0);
    mask mask_27 = !mask_26;
    real magnitude_9 = fg_magnitude(square_3);
    mask mask_28 = fg_is_below(magnitude_9, TINY);
    mask mask_29 = mask_27 & mask_28;
    real least_ = fg_least(ratio_8, ratio_11);
    mask mask_30 = fg_is_below(least_, product_3);
    mask mask_31 = total_ == R(0.0);
    mask mask_32 = !mask_31;
    real magnitude_10 = fg_magnitude(square_2);
    mask mask_33 = fg_is_below(magnitude_10, TINY);
    mask mask_34 = mask_32 & mask_33;
    mask mask_35 = mask_ & mask_2 & mask_22;
    mask mask_36 = mask_ & mask_2 & mask_23;
    real magnitude_11 = fg_magnitude(ratio_8);
    real magnitude_12 = fg_magnitude(ratio_11);
    real most_ = fg_most(magnitude_11, magnitude_12);
    mask mask_37 = fg_reaches(most_, R(256.0));
    real magnitude_13 = fg_magnitude(ratio_10);
    mask mask_38 = fg_is_below(magnitude_13, product_3);
    mask mask_39 = mask_ & mask_38;
    real most_2 = fg_most(magnitude_6, magnitude_5);
    real most_3 = fg_most(most_2, magnitude_10);
    real most_4 = fg_most(most_3, magnitude_9);
    mask mask_40 = fg_reaches(most_4, FG_INF);
    mask mask_41 = fg_reaches(magnitude_10, FG_INF);
    mask mask_42 = fg_is_below(magnitude_10, R(0.00390625));
    mask mask_43 = mask_ & mask_2 & mask_42;
    real magnitude_14 = fg_magnitude(ratio_6);
    mask mask_44 = fg_is_below(magnitude_14, product_3);
    mask mask_45 = mask_ & mask_44;
    mask mask_46 = mask_41 | mask_34 | mask_43 | mask_45;
    real magnitude_15 = fg_magnitude(total_6);
    mask mask_47 = fg_is_below(magnitude_15, product_4);
    mask mask_48 = mask_4 & mask_47;
    mask mask_49 = fg_is_below(magnitude_9, R(0.00390625));
    real magnitude_16 = fg_magnitude(product_14);
    mask mask_50 = fg_is_below(magnitude_16, product_7);
    mask mask_51 = mask_49 & mask_50;
    real total_7 = R(0.0);
    mask mask_67 = 0;
    mask mask_68 = 0;
    mask mask_69 = 0;
    real total_8 = R(0.0);
    mask mask_70 = 0;
    mask mask_71 = 0;
    fg_tally total_7_tally_ = FG_EMPTY;
    fg_tally total_8_tally_ = FG_EMPTY;
    for (long k_4 = 0; k_4 < n_k_; k_4++) {
        total_7 = R(0.0);
        total_8 = R(0.0);
        real total_counts_3 = R(0.0);
        real largest_6 = -FG_INF;
        fg_tally total_counts_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_counts_3 = R(0.0);
            EACH(m_3, start, min(start + BLOCK, n_m_)) {
                real counts_k_4 = fg_load(counts_ + m_3 * n_k_ + k_4, n_k_);
                real magnitude_counts_3 = fg_magnitude(counts_k_4);
                total_counts_3 += fg_valid(counts_k_4, m_3_left, R(0.0));
                largest_6 = fg_most(largest_6, magnitude_counts_3);
            }
            fg_add(&total_counts_3_tally_, total_counts_3);
        }
        total_counts_3 = fg_total(fg_settle(total_counts_3_tally_), team);
        largest_6 = fg_largest(largest_6, team);
        real ratio_12 = total_counts_3 / plus_zero_2;
        real log_2 = fg_log(ratio_12);
        real weighted_ = fg_weighted(total_counts_3, log_2);
        real magnitude_17 = fg_magnitude(log_2);
        mask mask_52 = fg_is_below(magnitude_17, ratio_);
        mask mask_53 = total_counts_3 == R(0.0);
        mask mask_54 = !mask_53;
        real magnitude_18 = fg_magnitude(ratio_12);
        mask mask_55 = fg_is_below(magnitude_18, product_3);
        mask mask_56 = mask_54 & mask_55;
        mask mask_57 = ratio_12 > R(0.0);
        mask mask_58 = !mask_57;
        mask mask_59 = mask_53 & mask_58;
        mask mask_60 = !mask_59;
        real product_15 = ratio_6 * total_counts_3;
        mask mask_61 = fg_is_below(magnitude_17, ratio_2);
        real product_16 = R(4.0) * largest_6;
        mask mask_62 = total_counts_3 <= product_16;
        mask mask_63 = mask_62 | mask_19 | mask_20 | mask_18;
        mask mask_64 = mask_61 & mask_63;
        mask mask_65 = fg_is_below(ratio_12, product_3);
        mask mask_66 = mask_53 | mask_65;
        total_7 += weighted_;
        mask_67 |= mask_52;
        mask_68 |= mask_56;
        mask_69 |= mask_60;
        total_8 += product_15;
        mask_70 |= mask_64;
        mask_71 |= mask_66;
        fg_add(&total_7_tally_, total_7);
        fg_add(&total_8_tally_, total_8);
    }
    total_7 = fg_settle(total_7_tally_);
    total_8 = fg_settle(total_8_tally_);
    mask mask_87 = 0;
    mask mask_88 = 0;
    for (long m_4 = 0; m_4 < n_m_; m_4++) {
        real added_4 = R(1.0) + (real)((scalar)m_4);
        real total_counts_4 = R(0.0);
        real total_9 = R(0.0);
        real largest_7 = -FG_INF;
        real total_10 = R(0.0);
        real largest_8 = -FG_INF;
        fg_tally total_counts_4_tally_ = FG_EMPTY;
        fg_tally total_9_tally_ = FG_EMPTY;
        fg_tally total_10_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_4 = R(0.0);
            total_9 = R(0.0);
            total_10 = R(0.0);
            EACH(k_5, start, min(start + BLOCK, n_k_)) {
                real counts_k_5 = fg_load(counts_ + m_4 * n_k_ + k_5, 1);
                real magnitude_counts_4 = fg_magnitude(counts_k_5);
                real added_5 = added_4 + R(3.141592653589793) * fg_positions(k_5);
                total_counts_4 += fg_valid(counts_k_5, k_5_left, R(0.0));
                total_9 += fg_valid(magnitude_counts_4, k_5_left, R(0.0));
                largest_7 = fg_most(largest_7, magnitude_counts_4);
                total_10 += fg_valid(added_5, k_5_left, R(0.0));
                largest_8 = fg_most(largest_8, fg_magnitude(added_5));
            }
            fg_add(&total_counts_4_tally_, total_counts_4);
            fg_add(&total_9_tally_, total_9);
            fg_add(&total_10_tally_, total_10);
        }
        total_counts_4 = fg_total(fg_settle(total_counts_4_tally_), team);
        total_9 = fg_total(fg_settle(total_9_tally_), team);
        largest_7 = fg_largest(largest_7, team);
        total_10 = fg_total(fg_settle(total_10_tally_), team);
        largest_8 = fg_largest(largest_8, team);
        real magnitude_19 = fg_magnitude(total_counts_4);
        mask mask_72 = fg_exceeds(magnitude_19, FG_INF);
        mask mask_73 = fg_is_below(R(0.0), total_counts_4);
        real plus_zero_4 = fg_plus(total_counts_4, R(0.0));
        real ratio_13 = magnitude_19 / product_;
        mask mask_74 = total_9 <= ratio_13;
        mask mask_75 = !mask_74;
        real product_17 = R(4.0) * largest_7;
        mask mask_76 = total_counts_4 <= product_17;
        real product_18 = R(4.0) * largest_8;
        mask mask_77 = total_10 <= product_18;
        mask mask_83 = 0;
        mask mask_84 = 0;
        for (long k_6 = 0; k_6 < n_k_; k_6++) {
            real counts_k_6 = (real)(counts_[m_4 * n_k_ + k_6]);
            real ratio_14 = counts_k_6 / plus_zero_4;
            real log_3 = fg_log(ratio_14);
            real magnitude_20 = fg_magnitude(log_3);
            mask mask_78 = fg_is_below(magnitude_20, ratio_2);
            mask mask_79 = fg_is_below(magnitude_20, ratio_);
            real total_counts_5 = R(0.0);
            real largest_9 = -FG_INF;
            fg_tally total_counts_5_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_counts_5 = R(0.0);
                EACH(m_5, start, min(start + BLOCK, n_m_)) {
                    real counts_k_7 = fg_load(counts_ + m_5 * n_k_ + k_6, n_k_);
                    real magnitude_counts_5 = fg_magnitude(counts_k_7);
                    total_counts_5 += fg_valid(counts_k_7, m_5_left, R(0.0));
                    largest_9 = fg_most(largest_9, magnitude_counts_5);
                }
                fg_add(&total_counts_5_tally_, total_counts_5);
            }
            total_counts_5 = fg_total(fg_settle(total_counts_5_tally_), team);
            largest_9 = fg_largest(largest_9, team);
            real product_19 = R(4.0) * largest_9;
            mask mask_80 = total_counts_5 <= product_19;
            mask mask_81 = mask_80 | mask_76 | mask_19 | mask_20 | mask_77;
            mask mask_82 = mask_79 & mask_81;
            mask_83 |= mask_78;
            mask_84 |= mask_82;
        }
        mask mask_85 = mask_73 & mask_21 & mask_83;
        mask mask_86 = mask_72 | mask_85 | mask_75;
        mask_87 |= mask_86;
        mask_88 |= mask_84;
    }
    real product_20 = R(1.4426950408889634) * total_7;
    real ratio_15 = product_20 / plus_zero_2;
    real added_6 = ratio_15 + ratio_5;
    real negated_2 = -added_6;
    mask mask_89 = mask_21 & mask_67;
    real magnitude_21 = fg_magnitude(added_6);
    real product_21 = product_2 * magnitude_21;
    real magnitude_22 = fg_magnitude(ratio_15);
    mask mask_90 = fg_is_below(product_21, magnitude_22);
    mask mask_91 = mask_89 | mask_87 | mask_90;
    real checked_ = mask_91 ? FG_NAN : negated_2;
    real magnitude_23 = fg_magnitude(product_20);
    mask mask_92 = fg_is_below(magnitude_23, product_4);
    mask mask_93 = mask_22 & mask_92;
    real magnitude_24 = fg_magnitude(negated_2);
    real most_5 = fg_most(magnitude_24, magnitude_6);
    real most_6 = fg_most(most_5, magnitude_5);
    mask mask_94 = fg_reaches(most_6, FG_INF);
    mask mask_95 = mask_16 | mask_68 | mask_17 | mask_93 | mask_25 | mask_94;
    real product_22 = product_cotangent_ * total_7;
    real ratio_16 = product_22 / square_2;
    real chosen_3 = mask_69 ? total_8 : R(0.0);
    real added_7 = ratio_16 + chosen_3;
    real added_8 = added_7 + ratio_7;
    real magnitude_25 = fg_magnitude(ratio_16);
    real magnitude_26 = fg_magnitude(chosen_3);
    real magnitude_27 = fg_magnitude(total_7);
    mask mask_96 = fg_is_below(magnitude_27, TINY);
    mask mask_97 = mask_3 & mask_96;
    mask mask_98 = mask_46 & mask_69;
    mask mask_99 = fg_is_below(R(256.0), magnitude_27);
    mask mask_100 = mask_ & mask_2 & mask_99;
    real magnitude_28 = fg_magnitude(product_22);
    mask mask_101 = fg_is_below(magnitude_28, product_6);
    mask mask_102 = mask_42 & mask_101;
    mask mask_135 = 0;
    for (long m_6 = 0; m_6 < n_m_; m_6++) {
        real added_9 = R(1.0) + (real)((scalar)m_6);
        real total_counts_6 = R(0.0);
        real largest_10 = -FG_INF;
        real total_11 = R(0.0);
        real largest_11 = -FG_INF;
        fg_tally total_counts_6_tally_ = FG_EMPTY;
        fg_tally total_11_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_6 = R(0.0);
            total_11 = R(0.0);
            EACH(k_7, start, min(start + BLOCK, n_k_)) {
                real counts_k_8 = fg_load(counts_ + m_6 * n_k_ + k_7, 1);
                real magnitude_counts_6 = fg_magnitude(counts_k_8);
                real added_10 = added_9 + R(3.141592653589793) * fg_positions(k_7);
                total_counts_6 += fg_valid(counts_k_8, k_7_left, R(0.0));
                largest_10 = fg_most(largest_10, magnitude_counts_6);
                total_11 += fg_valid(added_10, k_7_left, R(0.0));
                largest_11 = fg_most(largest_11, fg_magnitude(added_10));
            }
            fg_add(&total_counts_6_tally_, total_counts_6);
            fg_add(&total_11_tally_, total_11);
        }
        total_counts_6 = fg_total(fg_settle(total_counts_6_tally_), team);
        largest_10 = fg_largest(largest_10, team);
        total_11 = fg_total(fg_settle(total_11_tally_), team);
        largest_11 = fg_largest(largest_11, team);
        mask mask_103 = total_counts_6 == R(0.0);
        real plus_zero_5 = fg_plus(total_counts_6, R(0.0));
        real magnitude_29 = fg_magnitude(plus_zero_5);
        mask mask_104 = fg_reaches(magnitude_29, FG_INF);
        real ratio_17 = ratio_10 / plus_zero_5;
        real magnitude_30 = fg_magnitude(ratio_17);
        mask mask_105 = fg_is_below(magnitude_30, product_3);
        mask mask_106 = mask_ & mask_105;
        real product_23 = R(4.0) * largest_10;
        mask mask_107 = total_counts_6 <= product_23;
        real product_24 = R(4.0) * largest_11;
        mask mask_108 = total_11 <= product_24;
        mask mask_110 = 0;
        real total_12 = R(0.0);
        if (want_grad_counts_ || want_check_grad_counts_) {
            fg_tally total_12_tally_ = FG_EMPTY;
            BLOCKS(start, n_k_) {
                total_12 = R(0.0);
                EACH(k_8, start, min(start + BLOCK, n_k_)) {
                    real counts_k_9 = fg_load(counts_ + m_6 * n_k_ + k_8, 1);
                    mask mask_counts_2 = counts_k_9 == R(0.0);
                    real ratio_18 = counts_k_9 / plus_zero_5;
                    mask mask_109 = mask_counts_2 & !(ratio_18 > R(0.0));
                    mask_110 |= !mask_109;
                    total_12 += fg_valid(-(ratio_17 * counts_k_9), k_8_left, R(0.0));
                }
                fg_add(&total_12_tally_, total_12);
            }
            mask_110 = fg_anywhere(mask_110, team);
            total_12 = fg_total(fg_settle(total_12_tally_), team);
        }
        real chosen_4 = mask_110 ? total_12 : R(0.0);
        real magnitude_31 = fg_magnitude(chosen_4);
        mask mask_133 = 0;
        for (long k_9 = 0; k_9 < n_k_; k_9++) {
            real counts_k_10 = (real)(counts_[m_6 * n_k_ + k_9]);
            mask mask_counts_3 = counts_k_10 == R(0.0);
            mask mask_111 = !mask_counts_3;
            real ratio_19 = counts_k_10 / plus_zero_5;
            real magnitude_32 = fg_magnitude(ratio_19);
            mask mask_112 = fg_is_below(magnitude_32, product_3);
            mask mask_113 = mask_111 & mask_112;
            real log_4 = fg_log(ratio_19);
            real weighted_2 = fg_weighted(cotangent_, log_4);
            real product_25 = ratio_11 * weighted_2;
            mask mask_114 = ratio_19 > R(0.0);
            mask mask_115 = !mask_114;
            mask mask_116 = mask_counts_3 & mask_115;
            real chosen_5 = mask_116 ? R(0.0) : ratio_10;
            real magnitude_33 = fg_magnitude(log_4);
            mask mask_117 = fg_is_below(magnitude_33, ratio_);
            real magnitude_34 = fg_magnitude(product_25);
            real magnitude_35 = fg_magnitude(chosen_5);
            real total_counts_7 = R(0.0);
            real largest_12 = -FG_INF;
            fg_tally total_counts_7_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_counts_7 = R(0.0);
                EACH(m_7, start, min(start + BLOCK, n_m_)) {
                    real counts_k_11 = fg_load(counts_ + m_7 * n_k_ + k_9, n_k_);
                    real magnitude_counts_7 = fg_magnitude(counts_k_11);
                    total_counts_7 += fg_valid(counts_k_11, m_7_left, R(0.0));
                    largest_12 = fg_most(largest_12, magnitude_counts_7);
                }
                fg_add(&total_counts_7_tally_, total_counts_7);
            }
            total_counts_7 = fg_total(fg_settle(total_counts_7_tally_), team);
            largest_12 = fg_largest(largest_12, team);
            real ratio_20 = total_counts_7 / plus_zero_2;
            real log_5 = fg_log(ratio_20);
            real product_26 = cotangent_ * log_5;
            real product_27 = ratio_8 * product_26;
            real difference_ = added_8 - product_27;
            mask mask_118 = total_counts_7 == R(0.0);
            mask mask_119 = ratio_20 > R(0.0);
            mask mask_120 = !mask_119;
            mask mask_121 = mask_118 & mask_120;
            real chosen_6 = mask_121 ? R(0.0) : negated_;
            real added_11 = difference_ + chosen_6;
            real added_12 = added_11 + chosen_4;
            real added_13 = added_12 + product_25;
            real added_14 = added_13 + chosen_5;
            real magnitude_36 = fg_magnitude(added_14);
            mask mask_122 = fg_reaches(magnitude_36, FG_INF);
            mask mask_123 = mask_113 | mask_122;
            real product_28 = R(4.0) * largest_12;
            mask mask_124 = total_counts_7 <= product_28;
            mask mask_125 = mask_124 | mask_107 | mask_19 | mask_20 | mask_108;
            mask mask_126 = mask_117 & mask_125;
            real magnitude_37 = fg_magnitude(log_5);
            mask mask_127 = fg_is_below(magnitude_37, ratio_2);
            mask mask_128 = mask_124 | mask_19 | mask_20 | mask_18;
            mask mask_129 = mask_127 & mask_128;
            real product_29 = product_5 * magnitude_36;
            real magnitude_38 = fg_magnitude(product_27);
            real magnitude_39 = fg_magnitude(chosen_6);
            real most_7 = fg_most(magnitude_38, magnitude_39);
            real most_8 = fg_most(most_7, magnitude_25);
            real most_9 = fg_most(most_8, magnitude_34);
            real most_10 = fg_most(most_9, magnitude_26);
            real most_11 = fg_most(most_10, magnitude_31);
            real most_12 = fg_most(most_11, magnitude_35);
            real most_13 = fg_most(most_12, magnitude_8);
            mask mask_130 = fg_is_below(product_29, most_13);
            mask mask_131 = mask_125 & mask_130;
            mask mask_132 = mask_126 | mask_88 | mask_129 | mask_70 | mask_131;
            real checked_2 = mask_132 ? FG_NAN : added_14;
            real cleared_ = mask_cotangent_ ? R(0.0) : checked_2;
            if (want_grad_counts_) suspect |= fg_store_one(cleared_, grad_counts_ + m_6 * n_k_ + k_9, want_grad_counts_);
            mask_133 |= mask_123;
        }
        mask mask_134 = mask_103 | mask_104 | mask_106 | mask_133;
        mask_135 |= mask_134;
    }
    mask mask_136 = mask_16 | mask_29 | mask_30 | mask_34 | mask_35 | mask_36 | mask_71 | mask_37 | mask_39 | mask_40 | mask_97 | mask_98 | mask_100 | mask_102 | mask_48 | mask_51 | mask_135;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_95;
    if (want_check_grad_counts_) *check_grad_counts_ |= mask_136;
    return suspect;
}
""",
    ),
)
