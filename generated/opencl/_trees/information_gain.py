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
            opencl.Fused("guarded_information_gain_2", ("in counts",), ("t 3",), False, ("k",), 1, 0),
            opencl.Fused(
                "guarded_information_gain_3",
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

static inline mask guarded_information_gain_3(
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
    real product_4 = R(8.0) * SLACK;
    real product_cotangent_ = R(1.4426950408889634) * cotangent_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_ = !mask_cotangent_;
    real magnitude_ = fg_magnitude(product_cotangent_);
    mask mask_2 = magnitude_ < TINY;
    real ratio_3 = R(3.0517578125e-05) / SLACK;
    real product_5 = TINY * R(256.0);
    mask mask_3 = magnitude_ > R(256.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_4 = magnitude_cotangent_ > R(256.0);
    real product_6 = TINY * R(512.0);
    real total_ = R(0.0);
    mask mask_8 = 0;
    real largest_2 = -FG_INF;
    mask mask_9 = 0;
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
        real product_7 = R(4.0) * largest_;
        mask mask_5 = magnitude_2 <= product_7;
        mask mask_6 = total_counts_ == R(0.0);
        mask mask_7 = !mask_6;
        total_ += total_counts_;
        mask_8 |= mask_5;
        largest_2 = fg_most(largest_2, magnitude_2);
        mask_9 |= mask_7;
        fg_add(&total_tally_, total_);
    }
    total_ = fg_settle(total_tally_);
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    mask mask_24 = 0;
    mask mask_25 = 0;
    real largest_4 = -FG_INF;
    mask mask_26 = 0;
    mask mask_27 = 0;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    for (long m_2 = 0; m_2 < n_m_; m_2++) {
        total_3 = R(0.0);
        total_4 = R(0.0);
        real t_2_m_ = (real)(t_2[m_2]);
        mask mask_t_2 = t_2_m_ > R(0.0);
        real total_counts_2 = R(0.0);
        real largest_3 = -FG_INF;
        fg_tally total_counts_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_2 = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real counts_k_2 = fg_load(counts_ + m_2 * n_k_ + k_2, 1);
                real magnitude_counts_2 = fg_magnitude(counts_k_2);
                total_counts_2 += fg_valid(counts_k_2, k_2_left, R(0.0));
                largest_3 = fg_most(largest_3, magnitude_counts_2);
            }
            fg_add(&total_counts_2_tally_, total_counts_2);
        }
        total_counts_2 = fg_total(fg_settle(total_counts_2_tally_), team);
        largest_3 = fg_largest(largest_3, team);
        mask mask_10 = total_counts_2 > R(0.0);
        real magnitude_3 = fg_magnitude(total_counts_2);
        real product_8 = R(4.0) * largest_3;
        mask mask_11 = magnitude_3 <= product_8;
        mask mask_12 = !mask_10;
        real total_2 = R(0.0);
        mask mask_14 = 0;
        mask mask_15 = 0;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_2 = R(0.0);
            EACH(k_3, start, min(start + BLOCK, n_k_)) {
                real counts_k_3 = fg_load(counts_ + m_2 * n_k_ + k_3, 1);
                real ratio_4 = counts_k_3 / total_counts_2;
                real log_ = fg_log(ratio_4);
                real weighted_ = fg_weighted(counts_k_3, log_);
                mask mask_counts_ = counts_k_3 == R(0.0);
                mask mask_13 = log_ == R(0.0);
                total_2 += fg_valid(weighted_, k_3_left, R(0.0));
                mask_14 |= !(mask_counts_ | mask_13);
                mask_15 |= product_3 < fg_magnitude(weighted_);
            }
            fg_add(&total_2_tally_, total_2);
        }
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        mask_14 = fg_anywhere(mask_14, team);
        mask_15 = fg_anywhere(mask_15, team);
        real product_9 = R(1.4426950408889634) * total_2;
        real negated_ = -product_9;
        real chosen_ = mask_10 ? negated_ : R(0.0);
        real magnitude_4 = fg_magnitude(chosen_);
        mask mask_16 = product_3 < magnitude_4;
        mask mask_17 = !mask_14;
        mask mask_18 = total_2 == R(0.0);
        mask mask_19 = mask_18 & mask_15;
        mask mask_20 = mask_17 | mask_19;
        mask mask_21 = mask_10 & mask_20;
        mask mask_22 = mask_12 | mask_21;
        mask mask_23 = !mask_22;
        total_3 += chosen_;
        total_4 += total_counts_2;
        mask_24 |= mask_t_2;
        mask_25 |= mask_11;
        largest_4 = fg_most(largest_4, magnitude_3);
        mask_26 |= mask_16;
        mask_27 |= mask_23;
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
    }
    total_3 = fg_settle(total_3_tally_);
    total_4 = fg_settle(total_4_tally_);
    real ratio_5 = total_3 / total_4;
    real magnitude_5 = fg_magnitude(total_4);
    mask mask_28 = magnitude_5 < FG_INF;
    mask mask_29 = !mask_28;
    real magnitude_6 = fg_magnitude(total_);
    mask mask_30 = magnitude_6 < FG_INF;
    mask mask_31 = !mask_30;
    real product_10 = R(4.0) * largest_4;
    mask mask_32 = magnitude_5 <= product_10;
    real product_11 = R(4.0) * largest_2;
    mask mask_33 = magnitude_6 <= product_11;
    mask mask_34 = mask_8 | mask_25 | mask_32 | mask_33;
    mask mask_35 = magnitude_6 < R(0.00390625);
    mask mask_36 = magnitude_5 < R(0.00390625);
    real magnitude_7 = fg_magnitude(total_3);
    mask mask_37 = magnitude_7 < product_2;
    mask mask_38 = total_3 == R(0.0);
    mask mask_39 = mask_38 & mask_26;
    mask mask_40 = !mask_27;
    mask mask_41 = mask_39 | mask_40;
    mask mask_42 = !mask_41;
    mask mask_43 = mask_36 & mask_37 & mask_42;
    real square_ = fg_square(total_);
    real ratio_6 = product_cotangent_ / square_;
    real product_12 = cotangent_ * total_3;
    real square_2 = fg_square(total_4);
    real ratio_7 = product_12 / square_2;
    real ratio_8 = product_cotangent_ / total_;
    real negated_2 = -ratio_8;
    real ratio_9 = R(1.4426950408889634) / total_;
    real ratio_10 = product_cotangent_ / total_4;
    real ratio_11 = R(1.4426950408889634) / total_4;
    real magnitude_8 = fg_magnitude(ratio_9);
    mask mask_44 = magnitude_8 < product_;
    real magnitude_9 = fg_magnitude(ratio_11);
    mask mask_45 = magnitude_9 < product_;
    real magnitude_10 = fg_magnitude(square_2);
    mask mask_46 = magnitude_10 < FG_INF;
    mask mask_47 = !mask_46;
    mask mask_48 = total_4 == R(0.0);
    mask mask_49 = !mask_48;
    mask mask_50 = magnitude_10 < TINY;
    mask mask_51 = mask_49 & mask_50;
    mask mask_52 = total_ == R(0.0);
    mask mask_53 = !mask_52;
    real magnitude_11 = fg_magnitude(square_);
    mask mask_54 = magnitude_11 < TINY;
    mask mask_55 = mask_53 & mask_54;
    mask mask_56 = magnitude_11 < FG_INF;
    mask mask_57 = !mask_56;
    mask mask_58 = mask_ & mask_2 & mask_35;
    mask mask_59 = mask_58 | mask_31;
    mask mask_60 = mask_ & mask_2 & mask_36;
    mask mask_61 = mask_60 | mask_29;
    mask mask_62 = magnitude_9 > R(256.0);
    mask mask_63 = magnitude_8 > R(256.0);
    real magnitude_12 = fg_magnitude(ratio_10);
    mask mask_64 = magnitude_12 < product_;
    mask mask_65 = mask_ & mask_64;
    mask mask_66 = magnitude_11 < R(0.00390625);
    mask mask_67 = mask_ & mask_2 & mask_66;
    real magnitude_13 = fg_magnitude(ratio_6);
    mask mask_68 = magnitude_13 < product_;
    mask mask_69 = mask_ & mask_68;
    mask mask_70 = mask_67 | mask_55 | mask_57 | mask_69;
    mask mask_71 = mask_9 & mask_70;
    mask mask_72 = mask_4 & mask_37 & mask_42;
    mask mask_73 = magnitude_10 < R(0.00390625);
    real magnitude_14 = fg_magnitude(product_12);
    mask mask_74 = magnitude_14 < product_6;
    mask mask_75 = mask_cotangent_ | mask_39 | mask_40;
    mask mask_76 = !mask_75;
    mask mask_77 = mask_73 & mask_74 & mask_76;
    real magnitude_15 = fg_magnitude(ratio_7);
    real total_5 = R(0.0);
    mask mask_94 = 0;
    mask mask_95 = 0;
    mask mask_96 = 0;
    real total_6 = R(0.0);
    mask mask_97 = 0;
    fg_tally total_5_tally_ = FG_EMPTY;
    fg_tally total_6_tally_ = FG_EMPTY;
    for (long k_4 = 0; k_4 < n_k_; k_4++) {
        total_5 = R(0.0);
        total_6 = R(0.0);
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
        real ratio_12 = total_counts_3 / total_;
        real log_2 = fg_log(ratio_12);
        real weighted_2 = fg_weighted(total_counts_3, log_2);
        mask mask_78 = total_counts_3 == R(0.0);
        mask mask_79 = !mask_78;
        real magnitude_16 = fg_magnitude(ratio_12);
        mask mask_80 = magnitude_16 < product_;
        mask mask_81 = mask_79 & mask_80;
        real magnitude_17 = fg_magnitude(log_2);
        mask mask_82 = magnitude_17 < ratio_;
        mask mask_83 = mask_34 & mask_82;
        mask mask_84 = mask_81 | mask_83;
        mask mask_85 = log_2 == R(0.0);
        mask mask_86 = mask_78 | mask_85;
        mask mask_87 = !mask_86;
        real magnitude_18 = fg_magnitude(weighted_2);
        mask mask_88 = product_3 < magnitude_18;
        real product_13 = ratio_6 * total_counts_3;
        real chosen_2 = mask_78 ? R(0.0) : product_13;
        mask mask_89 = magnitude_17 < ratio_3;
        real magnitude_19 = fg_magnitude(total_counts_3);
        real product_14 = R(4.0) * largest_5;
        mask mask_90 = magnitude_19 <= product_14;
        mask mask_91 = mask_90 | mask_25 | mask_32 | mask_33;
        mask mask_92 = mask_89 & mask_91;
        mask mask_93 = mask_81 | mask_92;
        total_5 += weighted_2;
        mask_94 |= mask_84;
        mask_95 |= mask_87;
        mask_96 |= mask_88;
        total_6 += chosen_2;
        mask_97 |= mask_93;
        fg_add(&total_5_tally_, total_5);
        fg_add(&total_6_tally_, total_6);
    }
    total_5 = fg_settle(total_5_tally_);
    total_6 = fg_settle(total_6_tally_);
    mask mask_119 = 0;
    mask mask_120 = 0;
    for (long m_4 = 0; m_4 < n_m_; m_4++) {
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
        mask mask_98 = total_counts_4 > R(0.0);
        real magnitude_20 = fg_magnitude(total_counts_4);
        mask mask_99 = magnitude_20 < FG_INF;
        mask mask_100 = !mask_99;
        real product_15 = R(4.0) * largest_6;
        mask mask_101 = magnitude_20 <= product_15;
        mask mask_113 = 0;
        mask mask_114 = 0;
        for (long k_6 = 0; k_6 < n_k_; k_6++) {
            real counts_k_6 = (real)(counts_[m_4 * n_k_ + k_6]);
            mask mask_counts_2 = counts_k_6 == R(0.0);
            mask mask_102 = !mask_counts_2;
            real ratio_13 = counts_k_6 / total_counts_4;
            real magnitude_21 = fg_magnitude(ratio_13);
            mask mask_103 = magnitude_21 < product_;
            mask mask_104 = mask_102 & mask_103;
            real log_3 = fg_log(ratio_13);
            real magnitude_22 = fg_magnitude(log_3);
            mask mask_105 = magnitude_22 < ratio_2;
            mask mask_106 = mask_105 & mask_34;
            mask mask_107 = mask_104 | mask_106;
            mask mask_108 = magnitude_22 < ratio_;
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
            real magnitude_23 = fg_magnitude(total_counts_5);
            real product_16 = R(4.0) * largest_7;
            mask mask_109 = magnitude_23 <= product_16;
            mask mask_110 = mask_109 | mask_101 | mask_32 | mask_33;
            mask mask_111 = mask_108 & mask_110;
            mask mask_112 = mask_104 | mask_111;
            mask_113 |= mask_107;
            mask_114 |= mask_112;
        }
        mask mask_115 = mask_100 | mask_113;
        mask mask_116 = mask_98 & mask_115;
        mask mask_117 = mask_100 | mask_114;
        mask mask_118 = mask_98 & mask_117;
        mask_119 |= mask_116;
        mask_120 |= mask_118;
    }
    real product_17 = R(1.4426950408889634) * total_5;
    real ratio_14 = product_17 / total_;
    real added_ = ratio_14 + ratio_5;
    real negated_3 = -added_;
    real magnitude_24 = fg_magnitude(product_17);
    mask mask_121 = magnitude_24 < product_2;
    mask mask_122 = !mask_95;
    mask mask_123 = total_5 == R(0.0);
    mask mask_124 = mask_123 & mask_96;
    mask mask_125 = mask_122 | mask_124;
    mask mask_126 = !mask_125;
    mask mask_127 = mask_35 & mask_121 & mask_126;
    real magnitude_25 = fg_magnitude(negated_3);
    real product_18 = product_4 * magnitude_25;
    real magnitude_26 = fg_magnitude(ratio_14);
    mask mask_128 = product_18 < magnitude_26;
    mask mask_129 = magnitude_25 < FG_INF;
    mask mask_130 = !mask_129;
    mask mask_131 = mask_24 | mask_29 | mask_31 | mask_94 | mask_119 | mask_127 | mask_128 | mask_130 | mask_43;
    real checked_ = mask_131 ? FG_NAN : negated_3;
    real chosen_3 = mask_9 ? total_6 : R(0.0);
    real product_19 = product_cotangent_ * total_5;
    real ratio_15 = product_19 / square_;
    real added_2 = chosen_3 + ratio_15;
    real added_3 = added_2 + ratio_7;
    real magnitude_27 = fg_magnitude(total_5);
    mask mask_132 = magnitude_27 > R(256.0);
    mask mask_133 = mask_ & mask_2 & mask_132;
    real magnitude_28 = fg_magnitude(product_19);
    mask mask_134 = magnitude_28 < product_5;
    mask mask_135 = mask_cotangent_ | mask_122 | mask_124;
    mask mask_136 = !mask_135;
    mask mask_137 = mask_66 & mask_134 & mask_136;
    mask mask_138 = magnitude_27 < TINY;
    mask mask_139 = mask_3 & mask_138 & mask_126;
    real magnitude_29 = fg_magnitude(chosen_3);
    real magnitude_30 = fg_magnitude(ratio_15);
    for (long m_6 = 0; m_6 < n_m_; m_6++) {
        real t_3_m_ = (real)(t_3[m_6]);
        mask mask_t_3 = t_3_m_ > R(0.0);
        real total_counts_6 = R(0.0);
        real largest_8 = -FG_INF;
        fg_tally total_counts_6_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_6 = R(0.0);
            EACH(k_7, start, min(start + BLOCK, n_k_)) {
                real counts_k_8 = fg_load(counts_ + m_6 * n_k_ + k_7, 1);
                real magnitude_counts_6 = fg_magnitude(counts_k_8);
                total_counts_6 += fg_valid(counts_k_8, k_7_left, R(0.0));
                largest_8 = fg_most(largest_8, magnitude_counts_6);
            }
            fg_add(&total_counts_6_tally_, total_counts_6);
        }
        total_counts_6 = fg_total(fg_settle(total_counts_6_tally_), team);
        largest_8 = fg_largest(largest_8, team);
        real ratio_16 = ratio_10 / total_counts_6;
        real magnitude_31 = fg_magnitude(total_counts_6);
        mask mask_140 = magnitude_31 < FG_INF;
        mask mask_141 = !mask_140;
        real product_20 = R(4.0) * largest_8;
        mask mask_142 = magnitude_31 <= product_20;
        real magnitude_32 = fg_magnitude(ratio_16);
        mask mask_143 = magnitude_32 < product_;
        mask mask_144 = mask_ & mask_143;
        mask mask_145 = mask_141 | mask_60 | mask_29 | mask_65 | mask_144;
        mask mask_146 = mask_t_3 & mask_145;
        real total_7 = R(0.0);
        if (want_grad_counts_) {
            fg_tally total_7_tally_ = FG_EMPTY;
            BLOCKS(start, n_k_) {
                total_7 = R(0.0);
                EACH(k_8, start, min(start + BLOCK, n_k_)) {
                    real counts_k_9 = fg_load(counts_ + m_6 * n_k_ + k_8, 1);
                    mask mask_counts_3 = counts_k_9 == R(0.0);
                    total_7 += fg_valid(mask_counts_3 ? R(0.0) : (-(ratio_16 * counts_k_9)), k_8_left, R(0.0));
                }
                fg_add(&total_7_tally_, total_7);
            }
            total_7 = fg_total(fg_settle(total_7_tally_), team);
        }
        real chosen_4 = mask_t_3 ? total_7 : R(0.0);
        real magnitude_33 = fg_magnitude(chosen_4);
        for (long k_9 = 0; k_9 < n_k_; k_9++) {
            real counts_k_10 = (real)(counts_[m_6 * n_k_ + k_9]);
            mask mask_counts_4 = counts_k_10 == R(0.0);
            real chosen_5 = mask_counts_4 ? R(0.0) : ratio_10;
            real ratio_17 = counts_k_10 / total_counts_6;
            real log_4 = fg_log(ratio_17);
            real weighted_3 = fg_weighted(cotangent_, log_4);
            real product_21 = ratio_11 * weighted_3;
            mask mask_147 = !mask_counts_4;
            real magnitude_34 = fg_magnitude(ratio_17);
            mask mask_148 = magnitude_34 < product_;
            mask mask_149 = mask_147 & mask_148;
            real magnitude_35 = fg_magnitude(log_4);
            mask mask_150 = magnitude_35 < ratio_;
            mask mask_151 = mask_147 & mask_61;
            mask mask_152 = log_4 == R(0.0);
            mask mask_153 = mask_cotangent_ | mask_152;
            mask mask_154 = !mask_153;
            real magnitude_36 = fg_magnitude(weighted_3);
            mask mask_155 = magnitude_36 < TINY;
            mask mask_156 = mask_62 & mask_154 & mask_155;
            real magnitude_37 = fg_magnitude(chosen_5);
            real magnitude_38 = fg_magnitude(product_21);
            real maximum_ = fg_maximum(magnitude_37, magnitude_38);
            real total_counts_7 = R(0.0);
            real largest_9 = -FG_INF;
            fg_tally total_counts_7_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_counts_7 = R(0.0);
                EACH(m_7, start, min(start + BLOCK, n_m_)) {
                    real counts_k_11 = fg_load(counts_ + m_7 * n_k_ + k_9, n_k_);
                    real magnitude_counts_7 = fg_magnitude(counts_k_11);
                    total_counts_7 += fg_valid(counts_k_11, m_7_left, R(0.0));
                    largest_9 = fg_most(largest_9, magnitude_counts_7);
                }
                fg_add(&total_counts_7_tally_, total_counts_7);
            }
            total_counts_7 = fg_total(fg_settle(total_counts_7_tally_), team);
            largest_9 = fg_largest(largest_9, team);
            mask mask_157 = total_counts_7 == R(0.0);
            real chosen_6 = mask_157 ? R(0.0) : negated_2;
            real added_4 = added_3 + chosen_6;
            real ratio_18 = total_counts_7 / total_;
            real log_5 = fg_log(ratio_18);
            real weighted_4 = fg_weighted(cotangent_, log_5);
            real product_22 = ratio_9 * weighted_4;
            real difference_ = added_4 - product_22;
            real added_5 = difference_ + chosen_4;
            real added_6 = added_5 + chosen_5;
            real added_7 = added_6 + product_21;
            mask mask_158 = !mask_157;
            real magnitude_39 = fg_magnitude(ratio_18);
            mask mask_159 = magnitude_39 < product_;
            mask mask_160 = mask_158 & mask_159;
            mask mask_161 = mask_158 & mask_59;
            real magnitude_40 = fg_magnitude(log_5);
            mask mask_162 = magnitude_40 < ratio_3;
            real magnitude_41 = fg_magnitude(total_counts_7);
            real product_23 = R(4.0) * largest_9;
            mask mask_163 = magnitude_41 <= product_23;
            mask mask_164 = mask_163 | mask_25 | mask_32 | mask_33;
            mask mask_165 = mask_162 & mask_164;
            mask mask_166 = mask_163 | mask_142 | mask_32 | mask_33;
            mask mask_167 = mask_150 & mask_166;
            real magnitude_42 = fg_magnitude(weighted_4);
            mask mask_168 = magnitude_42 < TINY;
            mask mask_169 = log_5 == R(0.0);
            mask mask_170 = mask_cotangent_ | mask_169;
            mask mask_171 = !mask_170;
            mask mask_172 = mask_63 & mask_168 & mask_171;
            real magnitude_43 = fg_magnitude(added_7);
            mask mask_173 = magnitude_43 < FG_INF;
            mask mask_174 = !mask_173;
            real product_24 = product_4 * magnitude_43;
            real magnitude_44 = fg_magnitude(chosen_6);
            real maximum_2 = fg_maximum(maximum_, magnitude_44);
            real magnitude_45 = fg_magnitude(product_22);
            real maximum_3 = fg_maximum(maximum_2, magnitude_45);
            real maximum_4 = fg_maximum(maximum_3, magnitude_29);
            real maximum_5 = fg_maximum(maximum_4, magnitude_33);
            real maximum_6 = fg_maximum(maximum_5, magnitude_30);
            real maximum_7 = fg_maximum(maximum_6, magnitude_15);
            mask mask_175 = product_24 < maximum_7;
            mask mask_176 = mask_166 & mask_175;
            mask mask_177 = mask_24 | mask_141 | mask_44 | mask_31 | mask_149 | mask_45 | mask_47 | mask_160 | mask_51 | mask_55 | mask_57 | mask_161 | mask_165 | mask_167 | mask_151 | mask_156 | mask_172 | mask_146 | mask_71 | mask_97 | mask_133 | mask_137 | mask_120 | mask_139 | mask_72 | mask_77 | mask_174 | mask_176;
            real checked_2 = mask_177 ? FG_NAN : added_7;
            if (want_grad_counts_) suspect |= fg_store_one(checked_2, grad_counts_ + m_6 * n_k_ + k_9, want_grad_counts_);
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
            opencl.Fused("attempt_information_gain_2", ("in counts",), ("t 3",), False, ("k",), 1, 0),
            opencl.Fused(
                "attempt_information_gain_3",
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

static inline mask attempt_information_gain_3(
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
    real product_ = R(8.0) * SLACK;
    real product_2 = TINY * R(524288.0);
    real product_3 = TINY * R(2.0);
    real product_cotangent_ = R(1.4426950408889634) * cotangent_;
    real ratio_3 = R(3.0517578125e-05) / SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_ = !mask_cotangent_;
    real magnitude_ = fg_magnitude(product_cotangent_);
    mask mask_2 = fg_is_below(magnitude_, TINY);
    mask mask_3 = fg_is_below(R(256.0), magnitude_);
    real product_4 = TINY * R(256.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_4 = fg_is_below(R(256.0), magnitude_cotangent_);
    real product_5 = TINY * R(512.0);
    real total_ = R(0.0);
    real largest_2 = -FG_INF;
    mask mask_8 = 0;
    mask mask_9 = 0;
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
        real product_6 = R(4.0) * largest_;
        mask mask_5 = total_counts_ <= product_6;
        mask mask_6 = total_counts_ == R(0.0);
        mask mask_7 = !mask_6;
        total_ += total_counts_;
        largest_2 = fg_most(largest_2, magnitude_2);
        mask_8 |= mask_5;
        mask_9 |= mask_7;
        fg_add(&total_tally_, total_);
    }
    total_ = fg_settle(total_tally_);
    real total_3 = R(0.0);
    real total_4 = R(0.0);
    real largest_4 = -FG_INF;
    mask mask_19 = 0;
    mask mask_20 = 0;
    mask mask_21 = 0;
    mask mask_22 = 0;
    fg_tally total_3_tally_ = FG_EMPTY;
    fg_tally total_4_tally_ = FG_EMPTY;
    for (long m_2 = 0; m_2 < n_m_; m_2++) {
        total_3 = R(0.0);
        total_4 = R(0.0);
        real t_2_m_ = (real)(t_2[m_2]);
        mask mask_t_2 = t_2_m_ > R(0.0);
        real total_counts_2 = R(0.0);
        real largest_3 = -FG_INF;
        fg_tally total_counts_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_2 = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real counts_k_2 = fg_load(counts_ + m_2 * n_k_ + k_2, 1);
                real magnitude_counts_2 = fg_magnitude(counts_k_2);
                total_counts_2 += fg_valid(counts_k_2, k_2_left, R(0.0));
                largest_3 = fg_most(largest_3, magnitude_counts_2);
            }
            fg_add(&total_counts_2_tally_, total_counts_2);
        }
        total_counts_2 = fg_total(fg_settle(total_counts_2_tally_), team);
        largest_3 = fg_largest(largest_3, team);
        mask mask_10 = total_counts_2 > R(0.0);
        real magnitude_3 = fg_magnitude(total_counts_2);
        real product_7 = R(4.0) * largest_3;
        mask mask_11 = total_counts_2 <= product_7;
        mask mask_12 = fg_is_below(R(0.0), total_counts_2);
        mask mask_13 = fg_reaches(magnitude_3, FG_INF);
        real total_2 = R(0.0);
        mask mask_15 = 0;
        mask mask_16 = 0;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_2 = R(0.0);
            EACH(k_3, start, min(start + BLOCK, n_k_)) {
                real counts_k_3 = fg_load(counts_ + m_2 * n_k_ + k_3, 1);
                real ratio_4 = counts_k_3 / total_counts_2;
                real log_ = fg_log(ratio_4);
                real magnitude_4 = fg_magnitude(log_);
                mask mask_counts_ = counts_k_3 == R(0.0);
                mask mask_14 = !mask_counts_ & fg_is_below(fg_magnitude(ratio_4), product_2);
                total_2 += fg_valid(fg_weighted(counts_k_3, log_), k_3_left, R(0.0));
                mask_15 |= fg_is_below(magnitude_4, ratio_2);
                mask_16 |= mask_14;
            }
            fg_add(&total_2_tally_, total_2);
        }
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        mask_15 = fg_anywhere(mask_15, team);
        mask_16 = fg_anywhere(mask_16, team);
        real product_8 = -R(1.4426950408889634) * total_2;
        real chosen_ = mask_10 ? product_8 : R(0.0);
        mask mask_17 = mask_12 & mask_15;
        mask mask_18 = mask_13 | mask_16;
        total_3 += chosen_;
        total_4 += total_counts_2;
        largest_4 = fg_most(largest_4, magnitude_3);
        mask_19 |= mask_11;
        mask_20 |= mask_17;
        mask_21 |= mask_t_2;
        mask_22 |= mask_18;
        fg_add(&total_3_tally_, total_3);
        fg_add(&total_4_tally_, total_4);
    }
    total_3 = fg_settle(total_3_tally_);
    total_4 = fg_settle(total_4_tally_);
    real ratio_5 = total_3 / total_4;
    real product_9 = R(4.0) * largest_2;
    mask mask_23 = total_ <= product_9;
    real product_10 = R(4.0) * largest_4;
    mask mask_24 = total_4 <= product_10;
    mask mask_25 = mask_23 | mask_24 | mask_19 | mask_8;
    mask mask_26 = mask_25 & mask_20;
    real magnitude_5 = fg_magnitude(total_);
    mask mask_27 = fg_is_below(magnitude_5, R(0.00390625));
    real magnitude_6 = fg_magnitude(total_4);
    mask mask_28 = fg_is_below(magnitude_6, R(0.00390625));
    real magnitude_7 = fg_magnitude(total_3);
    mask mask_29 = fg_is_below(magnitude_7, product_3);
    mask mask_30 = mask_28 & mask_29;
    real square_ = fg_square(total_);
    real ratio_6 = product_cotangent_ / square_;
    real product_11 = cotangent_ * total_3;
    real square_2 = fg_square(total_4);
    real ratio_7 = product_11 / square_2;
    real ratio_8 = product_cotangent_ / total_;
    real negated_ = -ratio_8;
    real ratio_9 = R(1.4426950408889634) / total_;
    real ratio_10 = product_cotangent_ / total_4;
    real ratio_11 = R(1.4426950408889634) / total_4;
    real magnitude_8 = fg_magnitude(ratio_7);
    mask mask_31 = mask_ & mask_2 & mask_28;
    real least_ = fg_least(ratio_11, ratio_9);
    mask mask_32 = fg_is_below(least_, product_2);
    mask mask_33 = mask_ & mask_2 & mask_27;
    real magnitude_9 = fg_magnitude(ratio_9);
    real magnitude_10 = fg_magnitude(ratio_11);
    real most_ = fg_most(magnitude_9, magnitude_10);
    mask mask_34 = fg_reaches(most_, R(256.0));
    real magnitude_11 = fg_magnitude(ratio_10);
    mask mask_35 = fg_is_below(magnitude_11, product_2);
    mask mask_36 = mask_ & mask_35;
    mask mask_37 = total_4 == R(0.0);
    mask mask_38 = !mask_37;
    real magnitude_12 = fg_magnitude(square_2);
    mask mask_39 = fg_is_below(magnitude_12, TINY);
    mask mask_40 = mask_38 & mask_39;
    mask mask_41 = total_ == R(0.0);
    mask mask_42 = !mask_41;
    real magnitude_13 = fg_magnitude(square_);
    mask mask_43 = fg_is_below(magnitude_13, TINY);
    mask mask_44 = mask_42 & mask_43;
    real most_2 = fg_most(magnitude_6, magnitude_5);
    real most_3 = fg_most(most_2, magnitude_13);
    real most_4 = fg_most(most_3, magnitude_12);
    mask mask_45 = fg_reaches(most_4, FG_INF);
    mask mask_46 = fg_reaches(magnitude_13, FG_INF);
    mask mask_47 = fg_is_below(magnitude_13, R(0.00390625));
    mask mask_48 = mask_ & mask_2 & mask_47;
    real magnitude_14 = fg_magnitude(ratio_6);
    mask mask_49 = fg_is_below(magnitude_14, product_2);
    mask mask_50 = mask_ & mask_49;
    mask mask_51 = mask_46 | mask_44 | mask_48 | mask_50;
    mask mask_52 = mask_9 & mask_51;
    mask mask_53 = mask_4 & mask_29;
    mask mask_54 = fg_is_below(magnitude_12, R(0.00390625));
    real magnitude_15 = fg_magnitude(product_11);
    mask mask_55 = fg_is_below(magnitude_15, product_5);
    mask mask_56 = mask_54 & mask_55;
    real total_5 = R(0.0);
    mask mask_67 = 0;
    mask mask_68 = 0;
    real total_6 = R(0.0);
    mask mask_69 = 0;
    mask mask_70 = 0;
    fg_tally total_5_tally_ = FG_EMPTY;
    fg_tally total_6_tally_ = FG_EMPTY;
    for (long k_4 = 0; k_4 < n_k_; k_4++) {
        total_5 = R(0.0);
        total_6 = R(0.0);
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
        real ratio_12 = total_counts_3 / total_;
        real log_2 = fg_log(ratio_12);
        real weighted_ = fg_weighted(total_counts_3, log_2);
        real magnitude_16 = fg_magnitude(log_2);
        mask mask_57 = fg_is_below(magnitude_16, ratio_);
        mask mask_58 = total_counts_3 == R(0.0);
        mask mask_59 = !mask_58;
        real magnitude_17 = fg_magnitude(ratio_12);
        mask mask_60 = fg_is_below(magnitude_17, product_2);
        mask mask_61 = mask_59 & mask_60;
        real product_12 = ratio_6 * total_counts_3;
        mask mask_62 = fg_is_below(magnitude_16, ratio_3);
        real product_13 = R(4.0) * largest_5;
        mask mask_63 = total_counts_3 <= product_13;
        mask mask_64 = mask_63 | mask_23 | mask_24 | mask_19;
        mask mask_65 = mask_62 & mask_64;
        mask mask_66 = fg_is_below(ratio_12, product_2);
        total_5 += weighted_;
        mask_67 |= mask_57;
        mask_68 |= mask_61;
        total_6 += product_12;
        mask_69 |= mask_65;
        mask_70 |= mask_66;
        fg_add(&total_5_tally_, total_5);
        fg_add(&total_6_tally_, total_6);
    }
    total_5 = fg_settle(total_5_tally_);
    total_6 = fg_settle(total_6_tally_);
    mask mask_79 = 0;
    for (long m_4 = 0; m_4 < n_m_; m_4++) {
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
        mask mask_71 = fg_is_below(R(0.0), total_counts_4);
        real product_14 = R(4.0) * largest_6;
        mask mask_72 = total_counts_4 <= product_14;
        mask mask_77 = 0;
        for (long k_6 = 0; k_6 < n_k_; k_6++) {
            real counts_k_6 = (real)(counts_[m_4 * n_k_ + k_6]);
            real ratio_13 = counts_k_6 / total_counts_4;
            real log_3 = fg_log(ratio_13);
            real magnitude_18 = fg_magnitude(log_3);
            mask mask_73 = fg_is_below(magnitude_18, ratio_);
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
            real product_15 = R(4.0) * largest_7;
            mask mask_74 = total_counts_5 <= product_15;
            mask mask_75 = mask_74 | mask_72 | mask_23 | mask_24;
            mask mask_76 = mask_73 & mask_75;
            mask_77 |= mask_76;
        }
        mask mask_78 = mask_71 & mask_77;
        mask_79 |= mask_78;
    }
    real product_16 = R(1.4426950408889634) * total_5;
    real ratio_14 = product_16 / total_;
    real added_ = ratio_14 + ratio_5;
    real negated_2 = -added_;
    mask mask_80 = mask_25 & mask_67;
    real magnitude_19 = fg_magnitude(added_);
    real product_17 = product_ * magnitude_19;
    real magnitude_20 = fg_magnitude(ratio_14);
    mask mask_81 = fg_is_below(product_17, magnitude_20);
    mask mask_82 = mask_80 | mask_26 | mask_81;
    real checked_ = mask_82 ? FG_NAN : negated_2;
    real magnitude_21 = fg_magnitude(product_16);
    mask mask_83 = fg_is_below(magnitude_21, product_3);
    mask mask_84 = mask_27 & mask_83;
    real magnitude_22 = fg_magnitude(negated_2);
    real most_5 = fg_most(magnitude_22, magnitude_5);
    real most_6 = fg_most(most_5, magnitude_6);
    mask mask_85 = fg_reaches(most_6, FG_INF);
    mask mask_86 = mask_21 | mask_68 | mask_22 | mask_84 | mask_30 | mask_85;
    real chosen_2 = mask_9 ? total_6 : R(0.0);
    real product_18 = product_cotangent_ * total_5;
    real ratio_15 = product_18 / square_;
    real added_2 = chosen_2 + ratio_15;
    real added_3 = added_2 + ratio_7;
    real magnitude_23 = fg_magnitude(chosen_2);
    real magnitude_24 = fg_magnitude(ratio_15);
    real magnitude_25 = fg_magnitude(total_5);
    mask mask_87 = fg_is_below(R(256.0), magnitude_25);
    mask mask_88 = mask_ & mask_2 & mask_87;
    mask mask_89 = fg_is_below(magnitude_25, TINY);
    mask mask_90 = mask_3 & mask_89;
    real magnitude_26 = fg_magnitude(product_18);
    mask mask_91 = fg_is_below(magnitude_26, product_4);
    mask mask_92 = mask_47 & mask_91;
    mask mask_115 = 0;
    for (long m_6 = 0; m_6 < n_m_; m_6++) {
        real t_3_m_ = (real)(t_3[m_6]);
        mask mask_t_3 = t_3_m_ > R(0.0);
        real total_counts_6 = R(0.0);
        real largest_8 = -FG_INF;
        fg_tally total_counts_6_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_6 = R(0.0);
            EACH(k_7, start, min(start + BLOCK, n_k_)) {
                real counts_k_8 = fg_load(counts_ + m_6 * n_k_ + k_7, 1);
                real magnitude_counts_6 = fg_magnitude(counts_k_8);
                total_counts_6 += fg_valid(counts_k_8, k_7_left, R(0.0));
                largest_8 = fg_most(largest_8, magnitude_counts_6);
            }
            fg_add(&total_counts_6_tally_, total_counts_6);
        }
        total_counts_6 = fg_total(fg_settle(total_counts_6_tally_), team);
        largest_8 = fg_largest(largest_8, team);
        real magnitude_27 = fg_magnitude(total_counts_6);
        mask mask_93 = fg_reaches(magnitude_27, FG_INF);
        real ratio_16 = ratio_10 / total_counts_6;
        real magnitude_28 = fg_magnitude(ratio_16);
        mask mask_94 = fg_is_below(magnitude_28, product_2);
        mask mask_95 = mask_ & mask_94;
        real product_19 = R(4.0) * largest_8;
        mask mask_96 = total_counts_6 <= product_19;
        real total_7 = R(0.0);
        if (want_grad_counts_ || want_check_grad_counts_) {
            fg_tally total_7_tally_ = FG_EMPTY;
            BLOCKS(start, n_k_) {
                total_7 = R(0.0);
                EACH(k_8, start, min(start + BLOCK, n_k_)) {
                    real counts_k_9 = fg_load(counts_ + m_6 * n_k_ + k_8, 1);
                    total_7 += fg_valid(-(ratio_16 * counts_k_9), k_8_left, R(0.0));
                }
                fg_add(&total_7_tally_, total_7);
            }
            total_7 = fg_total(fg_settle(total_7_tally_), team);
        }
        real chosen_3 = mask_t_3 ? total_7 : R(0.0);
        real magnitude_29 = fg_magnitude(chosen_3);
        mask mask_113 = 0;
        for (long k_9 = 0; k_9 < n_k_; k_9++) {
            real counts_k_10 = (real)(counts_[m_6 * n_k_ + k_9]);
            mask mask_counts_2 = counts_k_10 == R(0.0);
            mask mask_97 = !mask_counts_2;
            real ratio_17 = counts_k_10 / total_counts_6;
            real magnitude_30 = fg_magnitude(ratio_17);
            mask mask_98 = fg_is_below(magnitude_30, product_2);
            mask mask_99 = mask_97 & mask_98;
            real chosen_4 = mask_counts_2 ? R(0.0) : ratio_10;
            real log_4 = fg_log(ratio_17);
            real weighted_2 = fg_weighted(cotangent_, log_4);
            real product_20 = ratio_11 * weighted_2;
            real magnitude_31 = fg_magnitude(log_4);
            mask mask_100 = fg_is_below(magnitude_31, ratio_);
            real magnitude_32 = fg_magnitude(chosen_4);
            real magnitude_33 = fg_magnitude(product_20);
            real most_7 = fg_most(magnitude_32, magnitude_33);
            real total_counts_7 = R(0.0);
            real largest_9 = -FG_INF;
            fg_tally total_counts_7_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_counts_7 = R(0.0);
                EACH(m_7, start, min(start + BLOCK, n_m_)) {
                    real counts_k_11 = fg_load(counts_ + m_7 * n_k_ + k_9, n_k_);
                    real magnitude_counts_7 = fg_magnitude(counts_k_11);
                    total_counts_7 += fg_valid(counts_k_11, m_7_left, R(0.0));
                    largest_9 = fg_most(largest_9, magnitude_counts_7);
                }
                fg_add(&total_counts_7_tally_, total_counts_7);
            }
            total_counts_7 = fg_total(fg_settle(total_counts_7_tally_), team);
            largest_9 = fg_largest(largest_9, team);
            mask mask_101 = total_counts_7 == R(0.0);
            real chosen_5 = mask_101 ? R(0.0) : negated_;
            real added_4 = added_3 + chosen_5;
            real ratio_18 = total_counts_7 / total_;
            real log_5 = fg_log(ratio_18);
            real weighted_3 = fg_weighted(cotangent_, log_5);
            real product_21 = ratio_9 * weighted_3;
            real difference_ = added_4 - product_21;
            real added_5 = difference_ + chosen_3;
            real added_6 = added_5 + chosen_4;
            real added_7 = added_6 + product_20;
            real magnitude_34 = fg_magnitude(added_7);
            mask mask_102 = fg_reaches(magnitude_34, FG_INF);
            mask mask_103 = mask_99 | mask_102;
            real product_22 = R(4.0) * largest_9;
            mask mask_104 = total_counts_7 <= product_22;
            mask mask_105 = mask_104 | mask_96 | mask_23 | mask_24;
            mask mask_106 = mask_100 & mask_105;
            real magnitude_35 = fg_magnitude(log_5);
            mask mask_107 = fg_is_below(magnitude_35, ratio_3);
            mask mask_108 = mask_104 | mask_23 | mask_24 | mask_19;
            mask mask_109 = mask_107 & mask_108;
            real product_23 = product_ * magnitude_34;
            real magnitude_36 = fg_magnitude(chosen_5);
            real most_8 = fg_most(most_7, magnitude_36);
            real magnitude_37 = fg_magnitude(product_21);
            real most_9 = fg_most(most_8, magnitude_37);
            real most_10 = fg_most(most_9, magnitude_23);
            real most_11 = fg_most(most_10, magnitude_29);
            real most_12 = fg_most(most_11, magnitude_24);
            real most_13 = fg_most(most_12, magnitude_8);
            mask mask_110 = fg_is_below(product_23, most_13);
            mask mask_111 = mask_105 & mask_110;
            mask mask_112 = mask_106 | mask_109 | mask_69 | mask_79 | mask_111;
            real checked_2 = mask_112 ? FG_NAN : added_7;
            if (want_grad_counts_) suspect |= fg_store_one(checked_2, grad_counts_ + m_6 * n_k_ + k_9, want_grad_counts_);
            mask_113 |= mask_103;
        }
        mask mask_114 = mask_93 | mask_95 | mask_113;
        mask_115 |= mask_114;
    }
    mask mask_116 = mask_21 | mask_31 | mask_32 | mask_70 | mask_33 | mask_34 | mask_36 | mask_40 | mask_44 | mask_45 | mask_88 | mask_90 | mask_52 | mask_92 | mask_53 | mask_56 | mask_115;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_86;
    if (want_check_grad_counts_) *check_grad_counts_ |= mask_116;
    return suspect;
}
""",
    ),
)
