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
    """The information gain as a share of the entropy of the split itself. It is 0 if one branch has all.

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
            mask_ |= fg_isnan(counts_k_);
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
    real square_ = fg_square(SLACK);
    real ratio_ = R(1.1920928955078125e-07) / square_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : ratio_;
    real product_ = R(4.0) * chosen_;
    real product_2 = TINY * R(524288.0);
    real ratio_2 = R(0.125) / SLACK;
    real product_3 = TINY * R(2.0);
    real product_4 = TINY * R(1048576.0);
    real product_5 = R(4.0) * SLACK;
    real ratio_3 = R(0.0625) / SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real ratio_4 = R(0.000244140625) / SLACK;
    real product_6 = TINY * R(256.0);
    real product_7 = R(3.0) * SLACK;
    real ratio_5 = R(1.0) / product_7;
    mask mask_ = !mask_cotangent_;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_2 = magnitude_cotangent_ > R(256.0);
    real product_8 = TINY * R(65536.0);
    real product_9 = R(8.0) * SLACK;
    real total_4 = R(0.0);
    real total_5 = R(0.0);
    real total_6 = R(0.0);
    mask mask_42 = 0;
    mask mask_43 = 0;
    mask mask_44 = 0;
    mask mask_45 = 0;
    real largest_3 = -FG_INF;
    mask mask_46 = 0;
    mask mask_47 = 0;
    real total_7 = R(0.0);
    real total_8 = R(0.0);
    mask mask_48 = 0;
    mask mask_49 = 0;
    mask mask_50 = 0;
    mask mask_51 = 0;
    mask mask_52 = 0;
    mask mask_53 = 0;
    fg_tally total_4_tally_ = FG_EMPTY;
    fg_tally total_5_tally_ = FG_EMPTY;
    fg_tally total_6_tally_ = FG_EMPTY;
    fg_tally total_7_tally_ = FG_EMPTY;
    fg_tally total_8_tally_ = FG_EMPTY;
    for (long m = 0; m < n_m_; m++) {
        total_4 = R(0.0);
        total_5 = R(0.0);
        total_6 = R(0.0);
        total_7 = R(0.0);
        total_8 = R(0.0);
        real t_2_m_ = (real)(t_2[m]);
        mask mask_t_2 = t_2_m_ > R(0.0);
        real t_3_m_ = (real)(t_3[m]);
        mask mask_t_3 = t_3_m_ > R(0.0);
        real added_ = R(1.0) + (real)((scalar)m);
        real total_counts_ = R(0.0);
        real total_ = R(0.0);
        real largest_ = -FG_INF;
        real total_2 = R(0.0);
        real largest_2 = -FG_INF;
        fg_tally total_counts_tally_ = FG_EMPTY;
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_ = R(0.0);
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(k, start, min(start + BLOCK, n_k_)) {
                real counts_k_ = fg_load(counts_ + m * n_k_ + k, 1);
                real magnitude_counts_ = fg_magnitude(counts_k_);
                real added_2 = added_ + R(3.141592653589793) * fg_positions(k);
                total_counts_ += fg_valid(counts_k_, k_left, R(0.0));
                total_ += fg_valid(magnitude_counts_, k_left, R(0.0));
                largest_ = fg_most(largest_, magnitude_counts_);
                total_2 += fg_valid(added_2, k_left, R(0.0));
                largest_2 = fg_most(largest_2, fg_magnitude(added_2));
            }
            fg_add(&total_counts_tally_, total_counts_);
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_counts_ = fg_total(fg_settle(total_counts_tally_), team);
        total_ = fg_total(fg_settle(total_tally_), team);
        largest_ = fg_largest(largest_, team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        largest_2 = fg_largest(largest_2, team);
        mask mask_3 = total_counts_ > R(0.0);
        real indicator_ = mask_3 ? R(1.0) : R(0.0);
        real plus_zero_ = fg_plus(total_counts_, R(0.0));
        mask mask_4 = fg_isnan(total_counts_);
        real magnitude_ = fg_magnitude(total_counts_);
        real ratio_6 = magnitude_ / product_;
        mask mask_5 = total_ <= ratio_6;
        mask mask_6 = !mask_5;
        mask mask_7 = mask_4 | mask_6;
        real product_10 = R(4.0) * largest_;
        mask mask_8 = magnitude_ <= product_10;
        mask mask_9 = !mask_3;
        mask mask_10 = total_counts_ == R(0.0);
        real product_11 = R(0.3183098861837907) * total_2;
        mask mask_11 = product_11 == R(0.0);
        mask mask_12 = mask_10 & mask_11;
        real chosen_2 = mask_12 ? R(0.0) : R(1.0);
        mask mask_13 = indicator_ == chosen_2;
        mask mask_14 = !mask_13;
        mask mask_15 = mask_10 & mask_14;
        real difference_ = indicator_ - chosen_2;
        real chosen_3 = mask_15 ? difference_ : R(0.0);
        real added_3 = chosen_2 + chosen_3;
        mask mask_16 = mask_10 & mask_11 & mask_6;
        mask mask_17 = mask_10 & mask_6 & mask_14;
        mask mask_18 = mask_4 | mask_6 | mask_16;
        mask mask_19 = mask_10 & mask_14 & mask_18;
        mask mask_20 = mask_16 | mask_17 | mask_19;
        real magnitude_2 = fg_magnitude(total_2);
        real product_12 = R(4.0) * largest_2;
        mask mask_21 = magnitude_2 <= product_12;
        mask mask_22 = mask_8 | mask_21;
        real total_3 = R(0.0);
        mask mask_24 = 0;
        mask mask_25 = 0;
        fg_tally total_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_3 = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real counts_k_2 = fg_load(counts_ + m * n_k_ + k_2, 1);
                real ratio_7 = counts_k_2 / plus_zero_;
                real log_ = fg_log(ratio_7);
                real weighted_ = fg_weighted(counts_k_2, log_);
                mask mask_counts_ = counts_k_2 == R(0.0);
                mask mask_23 = log_ == R(0.0);
                total_3 += fg_valid(weighted_, k_2_left, R(0.0));
                mask_24 |= !(mask_counts_ | mask_23);
                mask_25 |= product_4 < fg_magnitude(weighted_);
            }
            fg_add(&total_3_tally_, total_3);
        }
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        mask_24 = fg_anywhere(mask_24, team);
        mask_25 = fg_anywhere(mask_25, team);
        real product_13 = R(1.4426950408889634) * total_3;
        real negated_ = -product_13;
        real chosen_4 = mask_3 ? negated_ : R(0.0);
        real magnitude_3 = fg_magnitude(chosen_4);
        mask mask_26 = product_4 < magnitude_3;
        mask mask_27 = !mask_24;
        mask mask_28 = total_3 == R(0.0);
        mask mask_29 = mask_28 & mask_25;
        mask mask_30 = mask_27 | mask_29;
        mask mask_31 = mask_3 & mask_30;
        mask mask_32 = mask_9 | mask_31;
        mask mask_33 = !mask_32;
        real chosen_5 = mask_12 ? R(0.0) : negated_;
        mask mask_34 = chosen_4 == chosen_5;
        mask mask_35 = !mask_34;
        mask mask_36 = mask_10 & mask_35;
        real difference_2 = chosen_4 - chosen_5;
        real chosen_6 = mask_36 ? difference_2 : R(0.0);
        real added_4 = chosen_5 + chosen_6;
        real magnitude_4 = fg_magnitude(added_4);
        mask mask_37 = product_4 < magnitude_4;
        real magnitude_5 = fg_magnitude(chosen_5);
        mask mask_38 = product_4 < magnitude_5;
        mask mask_39 = added_4 == R(0.0);
        mask mask_40 = mask_38 & mask_39;
        mask mask_41 = !mask_40;
        total_4 += indicator_;
        total_5 += total_counts_;
        total_6 += chosen_4;
        mask_42 |= mask_t_2;
        mask_43 |= mask_t_3;
        mask_44 |= mask_7;
        mask_45 |= mask_8;
        largest_3 = fg_most(largest_3, magnitude_);
        mask_46 |= mask_26;
        mask_47 |= mask_33;
        total_7 += added_3;
        total_8 += added_4;
        mask_48 |= mask_15;
        mask_49 |= mask_20;
        mask_50 |= mask_36;
        mask_51 |= mask_22;
        mask_52 |= mask_37;
        mask_53 |= mask_41;
        fg_add(&total_4_tally_, total_4);
        fg_add(&total_5_tally_, total_5);
        fg_add(&total_6_tally_, total_6);
        fg_add(&total_7_tally_, total_7);
        fg_add(&total_8_tally_, total_8);
    }
    total_4 = fg_settle(total_4_tally_);
    total_5 = fg_settle(total_5_tally_);
    total_6 = fg_settle(total_6_tally_);
    total_7 = fg_settle(total_7_tally_);
    total_8 = fg_settle(total_8_tally_);
    real total_9 = R(0.0);
    mask mask_55 = 0;
    real largest_5 = -FG_INF;
    fg_tally total_9_tally_ = FG_EMPTY;
    for (long k_3 = 0; k_3 < n_k_; k_3++) {
        total_9 = R(0.0);
        real total_counts_2 = R(0.0);
        real largest_4 = -FG_INF;
        fg_tally total_counts_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_counts_2 = R(0.0);
            EACH(m_2, start, min(start + BLOCK, n_m_)) {
                real counts_k_3 = fg_load(counts_ + m_2 * n_k_ + k_3, n_k_);
                real magnitude_counts_2 = fg_magnitude(counts_k_3);
                total_counts_2 += fg_valid(counts_k_3, m_2_left, R(0.0));
                largest_4 = fg_most(largest_4, magnitude_counts_2);
            }
            fg_add(&total_counts_2_tally_, total_counts_2);
        }
        total_counts_2 = fg_total(fg_settle(total_counts_2_tally_), team);
        largest_4 = fg_largest(largest_4, team);
        real magnitude_6 = fg_magnitude(total_counts_2);
        real product_14 = R(4.0) * largest_4;
        mask mask_54 = magnitude_6 <= product_14;
        total_9 += total_counts_2;
        mask_55 |= mask_54;
        largest_5 = fg_most(largest_5, magnitude_6);
        fg_add(&total_9_tally_, total_9);
    }
    total_9 = fg_settle(total_9_tally_);
    mask mask_56 = total_4 == R(1.0);
    real plus_zero_2 = fg_plus(total_9, R(0.0));
    real plus_zero_3 = fg_plus(total_5, R(0.0));
    real ratio_8 = total_6 / plus_zero_3;
    mask mask_57 = !mask_56;
    real magnitude_7 = fg_magnitude(plus_zero_2);
    mask mask_58 = magnitude_7 < FG_INF;
    mask mask_59 = !mask_58;
    real magnitude_8 = fg_magnitude(plus_zero_3);
    mask mask_60 = magnitude_8 < FG_INF;
    mask mask_61 = !mask_60;
    real magnitude_9 = fg_magnitude(total_5);
    real product_15 = R(4.0) * largest_3;
    mask mask_62 = magnitude_9 <= product_15;
    real magnitude_10 = fg_magnitude(total_9);
    real product_16 = R(4.0) * largest_5;
    mask mask_63 = magnitude_10 <= product_16;
    mask mask_64 = mask_55 | mask_45 | mask_62 | mask_63;
    mask mask_65 = magnitude_7 < R(0.00390625);
    mask mask_66 = magnitude_8 < R(0.00390625);
    real magnitude_11 = fg_magnitude(total_6);
    mask mask_67 = magnitude_11 < product_3;
    mask mask_68 = total_6 == R(0.0);
    mask mask_69 = mask_68 & mask_46;
    mask mask_70 = !mask_47;
    mask mask_71 = mask_69 | mask_70;
    mask mask_72 = !mask_71;
    mask mask_73 = mask_66 & mask_67 & mask_72;
    mask mask_74 = total_5 == R(0.0);
    mask mask_75 = total_7 == R(1.0);
    real product_17 = cotangent_ * total_5;
    real square_2 = fg_square(total_9);
    real product_18 = cotangent_ * total_8;
    real weighted_2 = fg_weighted(product_18, R(0.6931471805599453));
    real ratio_9 = total_8 / plus_zero_3;
    mask mask_76 = !mask_75;
    mask mask_77 = mask_cotangent_ | mask_74;
    mask mask_78 = !mask_77;
    real magnitude_12 = fg_magnitude(product_17);
    mask mask_79 = magnitude_12 < TINY;
    mask mask_80 = total_9 == R(0.0);
    mask mask_81 = !mask_80;
    real magnitude_13 = fg_magnitude(square_2);
    mask mask_82 = magnitude_13 < TINY;
    mask mask_83 = magnitude_12 > R(256.0);
    mask mask_84 = plus_zero_3 == R(0.0);
    mask mask_85 = magnitude_7 > R(256.0);
    mask mask_86 = plus_zero_2 == R(0.0);
    mask mask_87 = magnitude_8 > R(256.0);
    mask mask_88 = magnitude_13 > R(256.0);
    real magnitude_14 = fg_magnitude(weighted_2);
    mask mask_89 = magnitude_14 < product_6;
    mask mask_90 = total_8 == R(0.0);
    mask mask_91 = mask_90 & mask_52;
    mask mask_92 = !mask_53;
    mask mask_93 = mask_cotangent_ | mask_91 | mask_92;
    mask mask_94 = !mask_93;
    real magnitude_15 = fg_magnitude(total_8);
    mask mask_95 = magnitude_15 < product_3;
    mask mask_96 = mask_91 | mask_92;
    mask mask_97 = !mask_96;
    mask mask_98 = mask_2 & mask_95 & mask_97;
    mask mask_99 = mask_66 & mask_95 & mask_97;
    real total_10 = R(0.0);
    mask mask_124 = 0;
    mask mask_125 = 0;
    mask mask_126 = 0;
    mask mask_127 = 0;
    mask mask_128 = 0;
    mask mask_129 = 0;
    fg_tally total_10_tally_ = FG_EMPTY;
    for (long k_4 = 0; k_4 < n_k_; k_4++) {
        total_10 = R(0.0);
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
        real ratio_10 = total_counts_3 / plus_zero_2;
        real log_2 = fg_log(ratio_10);
        real weighted_3 = fg_weighted(total_counts_3, log_2);
        mask mask_100 = total_counts_3 == R(0.0);
        mask mask_101 = !mask_100;
        real magnitude_16 = fg_magnitude(ratio_10);
        mask mask_102 = magnitude_16 < product_2;
        mask mask_103 = mask_101 & mask_102;
        real magnitude_17 = fg_magnitude(log_2);
        mask mask_104 = magnitude_17 < ratio_2;
        mask mask_105 = mask_64 & mask_104;
        mask mask_106 = mask_103 | mask_105;
        mask mask_107 = log_2 == R(0.0);
        mask mask_108 = mask_100 | mask_107;
        mask mask_109 = !mask_108;
        real magnitude_18 = fg_magnitude(weighted_3);
        mask mask_110 = product_4 < magnitude_18;
        mask mask_111 = ratio_10 > R(0.0);
        mask mask_112 = !mask_111;
        mask mask_113 = mask_100 & mask_112;
        mask mask_114 = !mask_113;
        mask mask_115 = magnitude_16 < FG_INF;
        mask mask_116 = !mask_115;
        mask mask_117 = mask_59 | mask_103 | mask_116;
        mask mask_118 = mask_100 & mask_117;
        mask mask_119 = magnitude_17 < ratio_4;
        real magnitude_19 = fg_magnitude(total_counts_3);
        real product_19 = R(4.0) * largest_6;
        mask mask_120 = magnitude_19 <= product_19;
        mask mask_121 = mask_120 | mask_62 | mask_63 | mask_51;
        mask mask_122 = mask_119 & mask_121;
        mask mask_123 = mask_103 | mask_122;
        total_10 += weighted_3;
        mask_124 |= mask_106;
        mask_125 |= mask_109;
        mask_126 |= mask_110;
        mask_127 |= mask_114;
        mask_128 |= mask_118;
        mask_129 |= mask_123;
        fg_add(&total_10_tally_, total_10);
    }
    total_10 = fg_settle(total_10_tally_);
    real total_14 = R(0.0);
    mask mask_190 = 0;
    mask mask_191 = 0;
    mask mask_192 = 0;
    mask mask_193 = 0;
    mask mask_194 = 0;
    mask mask_195 = 0;
    mask mask_196 = 0;
    mask mask_197 = 0;
    fg_tally total_14_tally_ = FG_EMPTY;
    for (long m_4 = 0; m_4 < n_m_; m_4++) {
        total_14 = R(0.0);
        real added_5 = R(1.0) + (real)((scalar)m_4);
        real total_counts_4 = R(0.0);
        real total_11 = R(0.0);
        real largest_7 = -FG_INF;
        real total_12 = R(0.0);
        real largest_8 = -FG_INF;
        fg_tally total_counts_4_tally_ = FG_EMPTY;
        fg_tally total_11_tally_ = FG_EMPTY;
        fg_tally total_12_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_4 = R(0.0);
            total_11 = R(0.0);
            total_12 = R(0.0);
            EACH(k_5, start, min(start + BLOCK, n_k_)) {
                real counts_k_5 = fg_load(counts_ + m_4 * n_k_ + k_5, 1);
                real magnitude_counts_4 = fg_magnitude(counts_k_5);
                real added_6 = added_5 + R(3.141592653589793) * fg_positions(k_5);
                total_counts_4 += fg_valid(counts_k_5, k_5_left, R(0.0));
                total_11 += fg_valid(magnitude_counts_4, k_5_left, R(0.0));
                largest_7 = fg_most(largest_7, magnitude_counts_4);
                total_12 += fg_valid(added_6, k_5_left, R(0.0));
                largest_8 = fg_most(largest_8, fg_magnitude(added_6));
            }
            fg_add(&total_counts_4_tally_, total_counts_4);
            fg_add(&total_11_tally_, total_11);
            fg_add(&total_12_tally_, total_12);
        }
        total_counts_4 = fg_total(fg_settle(total_counts_4_tally_), team);
        total_11 = fg_total(fg_settle(total_11_tally_), team);
        largest_7 = fg_largest(largest_7, team);
        total_12 = fg_total(fg_settle(total_12_tally_), team);
        largest_8 = fg_largest(largest_8, team);
        real ratio_11 = total_counts_4 / plus_zero_3;
        real log_3 = fg_log(ratio_11);
        real weighted_4 = fg_weighted(total_counts_4, log_3);
        mask mask_130 = total_counts_4 == R(0.0);
        mask mask_131 = !mask_130;
        real magnitude_20 = fg_magnitude(ratio_11);
        mask mask_132 = magnitude_20 < product_2;
        mask mask_133 = mask_131 & mask_132;
        real magnitude_21 = fg_magnitude(log_3);
        mask mask_134 = magnitude_21 < ratio_2;
        mask mask_135 = mask_64 & mask_134;
        mask mask_136 = mask_133 | mask_135;
        real magnitude_22 = fg_magnitude(weighted_4);
        mask mask_137 = product_4 < magnitude_22;
        mask mask_138 = log_3 == R(0.0);
        mask mask_139 = mask_130 | mask_138;
        mask mask_140 = !mask_139;
        mask mask_141 = fg_isnan(total_counts_4);
        real magnitude_23 = fg_magnitude(total_counts_4);
        real ratio_12 = magnitude_23 / product_;
        mask mask_142 = total_11 <= ratio_12;
        mask mask_143 = !mask_142;
        mask mask_144 = total_counts_4 > R(0.0);
        real plus_zero_4 = fg_plus(total_counts_4, R(0.0));
        real magnitude_24 = fg_magnitude(plus_zero_4);
        mask mask_145 = magnitude_24 < FG_INF;
        mask mask_146 = !mask_145;
        mask mask_147 = ratio_11 > R(0.0);
        mask mask_148 = !mask_147;
        mask mask_149 = mask_130 & mask_148;
        mask mask_150 = !mask_149;
        mask mask_151 = magnitude_20 < FG_INF;
        mask mask_152 = !mask_151;
        mask mask_153 = mask_61 | mask_133 | mask_152;
        mask mask_154 = mask_130 & mask_153;
        real product_20 = R(4.0) * largest_7;
        mask mask_155 = magnitude_23 <= product_20;
        real magnitude_25 = fg_magnitude(total_12);
        real product_21 = R(4.0) * largest_8;
        mask mask_156 = magnitude_25 <= product_21;
        mask mask_157 = mask_155 | mask_55 | mask_62 | mask_63 | mask_156;
        mask mask_158 = magnitude_21 < ratio_3;
        mask mask_159 = mask_157 & mask_158;
        mask mask_160 = mask_133 | mask_159;
        real product_22 = R(0.3183098861837907) * total_12;
        mask mask_161 = product_22 == R(0.0);
        mask mask_162 = mask_130 & mask_161 & mask_143;
        mask mask_163 = mask_130 & mask_161;
        mask mask_164 = !mask_163;
        mask mask_176 = 0;
        mask mask_177 = 0;
        real total_13 = R(0.0);
        fg_tally total_13_tally_ = FG_EMPTY;
        for (long k_6 = 0; k_6 < n_k_; k_6++) {
            total_13 = R(0.0);
            real counts_k_6 = (real)(counts_[m_4 * n_k_ + k_6]);
            mask mask_counts_2 = counts_k_6 == R(0.0);
            mask mask_165 = !mask_counts_2;
            real ratio_13 = counts_k_6 / plus_zero_4;
            real magnitude_26 = fg_magnitude(ratio_13);
            mask mask_166 = magnitude_26 < product_2;
            mask mask_167 = mask_165 & mask_166;
            real log_4 = fg_log(ratio_13);
            real magnitude_27 = fg_magnitude(log_4);
            mask mask_168 = magnitude_27 < ratio_2;
            mask mask_169 = mask_168 & mask_64;
            mask mask_170 = mask_167 | mask_169;
            mask mask_171 = magnitude_27 < ratio_5;
            real weighted_5 = fg_weighted(counts_k_6, log_4);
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
            real magnitude_28 = fg_magnitude(total_counts_5);
            real product_23 = R(4.0) * largest_9;
            mask mask_172 = magnitude_28 <= product_23;
            mask mask_173 = mask_172 | mask_155 | mask_62 | mask_63 | mask_156;
            mask mask_174 = mask_171 & mask_173;
            mask mask_175 = mask_167 | mask_174;
            mask_176 |= mask_170;
            mask_177 |= mask_175;
            total_13 += weighted_5;
            fg_add(&total_13_tally_, total_13);
        }
        total_13 = fg_settle(total_13_tally_);
        mask mask_178 = mask_146 | mask_176;
        mask mask_179 = mask_144 & mask_178;
        mask mask_180 = mask_141 | mask_143 | mask_179;
        mask mask_181 = mask_146 | mask_177;
        mask mask_182 = mask_164 & mask_181;
        real product_24 = R(1.4426950408889634) * total_13;
        real negated_2 = -product_24;
        real chosen_7 = mask_144 ? negated_2 : R(0.0);
        real chosen_8 = mask_163 ? R(0.0) : negated_2;
        mask mask_183 = chosen_7 == chosen_8;
        mask mask_184 = !mask_183;
        mask mask_185 = mask_130 & mask_143 & mask_184;
        mask mask_186 = mask_144 & mask_181;
        mask mask_187 = mask_141 | mask_143 | mask_162 | mask_186 | mask_182;
        mask mask_188 = mask_130 & mask_184 & mask_187;
        mask mask_189 = mask_162 | mask_182 | mask_185 | mask_188;
        total_14 += weighted_4;
        mask_190 |= mask_136;
        mask_191 |= mask_137;
        mask_192 |= mask_140;
        mask_193 |= mask_180;
        mask_194 |= mask_150;
        mask_195 |= mask_154;
        mask_196 |= mask_160;
        mask_197 |= mask_189;
        fg_add(&total_14_tally_, total_14);
    }
    total_14 = fg_settle(total_14_tally_);
    real product_25 = R(1.4426950408889634) * total_10;
    real ratio_14 = product_25 / plus_zero_2;
    real added_7 = ratio_14 + ratio_8;
    real negated_3 = -added_7;
    real product_26 = total_5 * negated_3;
    real weighted_6 = fg_weighted(product_26, R(0.6931471805599453));
    real ratio_15 = weighted_6 / total_14;
    real negated_4 = -ratio_15;
    real chosen_9 = mask_56 ? R(0.0) : negated_4;
    real magnitude_29 = fg_magnitude(chosen_9);
    mask mask_198 = magnitude_29 < FG_INF;
    mask mask_199 = !mask_198;
    mask mask_200 = total_14 == R(0.0);
    real magnitude_30 = fg_magnitude(total_14);
    mask mask_201 = magnitude_30 < FG_INF;
    mask mask_202 = !mask_201;
    real magnitude_31 = fg_magnitude(product_25);
    mask mask_203 = magnitude_31 < product_3;
    mask mask_204 = !mask_125;
    mask mask_205 = total_10 == R(0.0);
    mask mask_206 = mask_205 & mask_126;
    mask mask_207 = mask_204 | mask_206;
    mask mask_208 = !mask_207;
    mask mask_209 = mask_65 & mask_203 & mask_208;
    mask mask_210 = magnitude_30 < TINY;
    mask mask_211 = mask_200 & mask_191;
    mask mask_212 = !mask_192;
    mask mask_213 = mask_211 | mask_212;
    mask mask_214 = !mask_213;
    mask mask_215 = mask_210 & mask_214;
    real magnitude_32 = fg_magnitude(negated_3);
    real product_27 = product_5 * magnitude_32;
    real magnitude_33 = fg_magnitude(ratio_14);
    mask mask_216 = product_27 < magnitude_33;
    mask mask_217 = magnitude_32 < product_2;
    mask mask_218 = product_4 < magnitude_33;
    mask mask_219 = added_7 == R(0.0);
    mask mask_220 = mask_218 & mask_219;
    mask mask_221 = mask_207 & mask_71;
    mask mask_222 = mask_220 | mask_221;
    mask mask_223 = !mask_222;
    mask mask_224 = mask_217 & mask_223;
    mask mask_225 = magnitude_30 < R(0.00390625);
    real magnitude_34 = fg_magnitude(weighted_6);
    mask mask_226 = magnitude_34 < TINY;
    mask mask_227 = mask_74 | mask_220 | mask_221;
    mask mask_228 = !mask_227;
    mask mask_229 = mask_225 & mask_226 & mask_228;
    mask mask_230 = mask_59 | mask_61 | mask_200 | mask_124 | mask_190 | mask_202 | mask_209 | mask_215 | mask_193 | mask_216 | mask_73 | mask_224 | mask_229;
    mask mask_231 = mask_57 & mask_230;
    mask mask_232 = mask_42 | mask_43 | mask_44 | mask_199 | mask_231;
    real checked_ = mask_232 ? FG_NAN : chosen_9;
    real product_28 = product_17 * total_10;
    real product_29 = square_2 * total_14;
    real ratio_16 = product_28 / product_29;
    real negated_5 = -ratio_16;
    real ratio_17 = product_17 / product_29;
    real product_30 = plus_zero_3 * total_14;
    real ratio_18 = weighted_2 / product_30;
    real negated_6 = -ratio_18;
    real added_8 = ratio_14 + ratio_9;
    real negated_7 = -added_8;
    real product_31 = cotangent_ * negated_7;
    real weighted_7 = fg_weighted(product_31, R(0.6931471805599453));
    real ratio_19 = weighted_7 / total_14;
    real negated_8 = -ratio_19;
    real product_32 = total_5 * negated_7;
    real weighted_8 = fg_weighted(product_32, R(0.6931471805599453));
    real product_33 = cotangent_ * weighted_8;
    real square_3 = fg_square(total_14);
    real product_34 = plus_zero_3 * square_3;
    real ratio_20 = product_33 / product_34;
    real product_35 = plus_zero_2 * total_14;
    real ratio_21 = product_17 / product_35;
    real ratio_22 = cotangent_ / total_14;
    real ratio_23 = product_33 / square_3;
    real negated_9 = -ratio_22;
    real magnitude_35 = fg_magnitude(total_10);
    mask mask_233 = magnitude_35 > R(256.0);
    mask mask_234 = mask_78 & mask_79 & mask_233;
    mask mask_235 = magnitude_30 > R(256.0);
    mask mask_236 = mask_81 & mask_82 & mask_235;
    real magnitude_36 = fg_magnitude(product_35);
    mask mask_237 = magnitude_36 < FG_INF;
    mask mask_238 = !mask_237;
    real magnitude_37 = fg_magnitude(square_3);
    mask mask_239 = magnitude_37 < FG_INF;
    mask mask_240 = !mask_239;
    real magnitude_38 = fg_magnitude(product_29);
    mask mask_241 = magnitude_38 < FG_INF;
    mask mask_242 = !mask_241;
    mask mask_243 = magnitude_36 < R(0.00390625);
    real magnitude_39 = fg_magnitude(product_30);
    mask mask_244 = magnitude_39 < FG_INF;
    mask mask_245 = !mask_244;
    mask mask_246 = magnitude_35 < TINY;
    mask mask_247 = mask_83 & mask_246 & mask_208;
    mask mask_248 = magnitude_37 < TINY;
    mask mask_249 = mask_248 & mask_214;
    mask mask_250 = magnitude_39 < product_6;
    mask mask_251 = mask_84 | mask_211 | mask_212;
    mask mask_252 = !mask_251;
    mask mask_253 = mask_250 & mask_252;
    real magnitude_40 = fg_magnitude(product_28);
    mask mask_254 = magnitude_40 < product_6;
    mask mask_255 = magnitude_38 < R(0.00390625);
    mask mask_256 = mask_cotangent_ | mask_74 | mask_204 | mask_206;
    mask mask_257 = !mask_256;
    mask mask_258 = mask_254 & mask_255 & mask_257;
    mask mask_259 = mask_85 & mask_210 & mask_214;
    mask mask_260 = magnitude_38 < product_6;
    mask mask_261 = mask_80 | mask_211 | mask_212;
    mask mask_262 = !mask_261;
    mask mask_263 = mask_260 & mask_262;
    mask mask_264 = magnitude_36 < product_6;
    mask mask_265 = mask_86 | mask_211 | mask_212;
    mask mask_266 = !mask_265;
    mask mask_267 = mask_264 & mask_266;
    mask mask_268 = mask_87 & mask_210 & mask_214;
    mask mask_269 = mask_88 & mask_210 & mask_214;
    mask mask_270 = mask_78 & mask_79 & mask_243;
    mask mask_271 = mask_61 | mask_200 | mask_196 | mask_238 | mask_270 | mask_259 | mask_267;
    mask mask_272 = mask_61 | mask_200 | mask_196 | mask_202 | mask_215;
    mask mask_273 = mask_78 & mask_79 & mask_255;
    real magnitude_41 = fg_magnitude(ratio_17);
    mask mask_274 = magnitude_41 < product_2;
    mask mask_275 = mask_78 & mask_274;
    mask mask_276 = mask_61 | mask_200 | mask_196 | mask_236 | mask_242 | mask_273 | mask_275 | mask_263 | mask_269;
    real magnitude_42 = fg_magnitude(ratio_22);
    mask mask_277 = magnitude_42 < product_2;
    mask mask_278 = mask_ & mask_277;
    real magnitude_43 = fg_magnitude(negated_7);
    real product_36 = product_7 * magnitude_43;
    mask mask_279 = product_36 < magnitude_33;
    mask mask_280 = magnitude_39 < R(0.00390625);
    mask mask_281 = mask_280 & mask_89 & mask_94;
    mask mask_282 = added_8 == R(0.0);
    mask mask_283 = mask_218 & mask_282;
    mask mask_284 = mask_207 & mask_96;
    mask mask_285 = mask_cotangent_ | mask_74 | mask_283 | mask_284;
    mask mask_286 = !mask_285;
    real magnitude_44 = fg_magnitude(product_33);
    mask mask_287 = magnitude_44 < product_6;
    real magnitude_45 = fg_magnitude(weighted_8);
    mask mask_288 = magnitude_45 < TINY;
    mask mask_289 = mask_74 | mask_283 | mask_284;
    mask mask_290 = !mask_289;
    mask mask_291 = mask_2 & mask_288 & mask_290;
    mask mask_292 = magnitude_43 < product_2;
    mask mask_293 = mask_283 | mask_284;
    mask mask_294 = !mask_293;
    mask mask_295 = mask_292 & mask_294;
    real magnitude_46 = fg_magnitude(weighted_7);
    mask mask_296 = magnitude_46 < TINY;
    mask mask_297 = mask_cotangent_ | mask_283 | mask_284;
    mask mask_298 = !mask_297;
    mask mask_299 = mask_225 & mask_296 & mask_298;
    mask mask_300 = magnitude_37 < R(0.00390625);
    mask mask_301 = mask_300 & mask_286 & mask_287;
    mask mask_302 = mask_59 | mask_61 | mask_196 | mask_240 | mask_129 | mask_209 | mask_249 | mask_197 | mask_279 | mask_99 | mask_291 | mask_301 | mask_295;
    real magnitude_47 = fg_magnitude(product_34);
    mask mask_303 = magnitude_47 < FG_INF;
    mask mask_304 = !mask_303;
    mask mask_305 = mask_87 & mask_248 & mask_214;
    mask mask_306 = magnitude_47 < product_6;
    mask mask_307 = mask_306 & mask_252;
    mask mask_308 = magnitude_47 < R(0.00390625);
    mask mask_309 = mask_308 & mask_286 & mask_287;
    real magnitude_48 = fg_magnitude(ratio_20);
    mask mask_310 = magnitude_48 < product_2;
    mask mask_311 = mask_286 & mask_310;
    mask mask_312 = mask_59 | mask_61 | mask_196 | mask_304 | mask_129 | mask_209 | mask_305 | mask_307 | mask_197 | mask_279 | mask_99 | mask_309 | mask_291 | mask_295 | mask_311;
    real magnitude_49 = fg_magnitude(ratio_16);
    real magnitude_50 = fg_magnitude(ratio_18);
    real magnitude_51 = fg_magnitude(ratio_19);
    real total_15 = R(0.0);
    mask mask_327 = 0;
    fg_tally total_15_tally_ = FG_EMPTY;
    for (long k_7 = 0; k_7 < n_k_; k_7++) {
        total_15 = R(0.0);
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
        mask mask_313 = total_counts_6 == R(0.0);
        real ratio_24 = total_counts_6 / plus_zero_2;
        mask mask_314 = ratio_24 > R(0.0);
        mask mask_315 = !mask_314;
        mask mask_316 = mask_313 & mask_315;
        real product_37 = ratio_17 * total_counts_6;
        real negated_10 = -product_37;
        real chosen_10 = mask_316 ? R(0.0) : negated_10;
        mask mask_317 = !mask_313;
        real magnitude_52 = fg_magnitude(ratio_24);
        mask mask_318 = magnitude_52 < product_2;
        mask mask_319 = mask_317 & mask_318;
        mask mask_320 = magnitude_52 < FG_INF;
        mask mask_321 = !mask_320;
        mask mask_322 = mask_59 | mask_319 | mask_321;
        mask mask_323 = mask_313 & mask_322;
        mask mask_324 = !mask_316;
        mask mask_325 = mask_324 & mask_276;
        mask mask_326 = mask_323 | mask_325;
        total_15 += chosen_10;
        mask_327 |= mask_326;
        fg_add(&total_15_tally_, total_15);
    }
    total_15 = fg_settle(total_15_tally_);
    real total_16 = R(0.0);
    mask mask_342 = 0;
    fg_tally total_16_tally_ = FG_EMPTY;
    for (long m_7 = 0; m_7 < n_m_; m_7++) {
        total_16 = R(0.0);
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
        mask mask_328 = total_counts_7 == R(0.0);
        real ratio_25 = total_counts_7 / plus_zero_3;
        mask mask_329 = ratio_25 > R(0.0);
        mask mask_330 = !mask_329;
        mask mask_331 = mask_328 & mask_330;
        real product_38 = ratio_20 * total_counts_7;
        real negated_11 = -product_38;
        real chosen_11 = mask_331 ? R(0.0) : negated_11;
        mask mask_332 = !mask_328;
        real magnitude_53 = fg_magnitude(ratio_25);
        mask mask_333 = magnitude_53 < product_2;
        mask mask_334 = mask_332 & mask_333;
        mask mask_335 = magnitude_53 < FG_INF;
        mask mask_336 = !mask_335;
        mask mask_337 = mask_61 | mask_334 | mask_336;
        mask mask_338 = mask_328 & mask_337;
        mask mask_339 = !mask_331;
        mask mask_340 = mask_339 & mask_312;
        mask mask_341 = mask_338 | mask_340;
        total_16 += chosen_11;
        mask_342 |= mask_341;
        fg_add(&total_16_tally_, total_16);
    }
    total_16 = fg_settle(total_16_tally_);
    real chosen_12 = mask_127 ? total_15 : R(0.0);
    real added_9 = negated_5 + chosen_12;
    real added_10 = added_9 + negated_6;
    real added_11 = added_10 + negated_8;
    real chosen_13 = mask_194 ? total_16 : R(0.0);
    real added_12 = added_11 + chosen_13;
    mask mask_343 = mask_127 & mask_327;
    mask mask_344 = mask_194 & mask_342;
    real magnitude_54 = fg_magnitude(chosen_12);
    real maximum_ = fg_maximum(magnitude_54, magnitude_50);
    real maximum_2 = fg_maximum(maximum_, magnitude_51);
    real magnitude_55 = fg_magnitude(chosen_13);
    for (long m_8 = 0; m_8 < n_m_; m_8++) {
        real added_13 = R(1.0) + (real)((scalar)m_8);
        real total_counts_8 = R(0.0);
        real total_17 = R(0.0);
        real largest_10 = -FG_INF;
        real largest_11 = -FG_INF;
        real total_18 = R(0.0);
        fg_tally total_counts_8_tally_ = FG_EMPTY;
        fg_tally total_17_tally_ = FG_EMPTY;
        fg_tally total_18_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_8 = R(0.0);
            total_17 = R(0.0);
            total_18 = R(0.0);
            EACH(k_9, start, min(start + BLOCK, n_k_)) {
                real counts_k_10 = fg_load(counts_ + m_8 * n_k_ + k_9, 1);
                real added_14 = added_13 + R(3.141592653589793) * fg_positions(k_9);
                real magnitude_counts_6 = fg_magnitude(counts_k_10);
                total_counts_8 += fg_valid(counts_k_10, k_9_left, R(0.0));
                total_17 += fg_valid(added_14, k_9_left, R(0.0));
                largest_10 = fg_most(largest_10, magnitude_counts_6);
                largest_11 = fg_most(largest_11, fg_magnitude(added_14));
                total_18 += fg_valid(magnitude_counts_6, k_9_left, R(0.0));
            }
            fg_add(&total_counts_8_tally_, total_counts_8);
            fg_add(&total_17_tally_, total_17);
            fg_add(&total_18_tally_, total_18);
        }
        total_counts_8 = fg_total(fg_settle(total_counts_8_tally_), team);
        total_17 = fg_total(fg_settle(total_17_tally_), team);
        largest_10 = fg_largest(largest_10, team);
        largest_11 = fg_largest(largest_11, team);
        total_18 = fg_total(fg_settle(total_18_tally_), team);
        mask mask_345 = total_counts_8 == R(0.0);
        real product_39 = R(0.3183098861837907) * total_17;
        mask mask_346 = product_39 == R(0.0);
        mask mask_347 = mask_345 & mask_346;
        mask mask_348 = !mask_347;
        real plus_zero_5 = fg_plus(total_counts_8, R(0.0));
        real ratio_26 = ratio_22 / plus_zero_5;
        real ratio_27 = total_counts_8 / plus_zero_3;
        mask mask_349 = ratio_27 > R(0.0);
        mask mask_350 = !mask_349;
        mask mask_351 = mask_345 & mask_350;
        real chosen_14 = mask_351 ? R(0.0) : ratio_23;
        real log_5 = fg_log(ratio_27);
        real weighted_9 = fg_weighted(product_33, log_5);
        real ratio_28 = weighted_9 / square_3;
        mask mask_352 = !mask_345;
        real magnitude_56 = fg_magnitude(ratio_27);
        mask mask_353 = magnitude_56 < product_2;
        mask mask_354 = mask_352 & mask_353;
        real magnitude_57 = fg_magnitude(total_counts_8);
        real product_40 = R(4.0) * largest_10;
        mask mask_355 = magnitude_57 <= product_40;
        real magnitude_58 = fg_magnitude(total_17);
        real product_41 = R(4.0) * largest_11;
        mask mask_356 = magnitude_58 <= product_41;
        mask mask_357 = mask_355 | mask_55 | mask_62 | mask_63 | mask_356;
        real magnitude_59 = fg_magnitude(log_5);
        mask mask_358 = magnitude_59 < ratio_3;
        mask mask_359 = mask_357 & mask_358;
        mask mask_360 = magnitude_56 < FG_INF;
        mask mask_361 = !mask_360;
        mask mask_362 = mask_61 | mask_354 | mask_361;
        mask mask_363 = mask_345 & mask_362;
        real ratio_29 = magnitude_57 / product_;
        mask mask_364 = total_18 <= ratio_29;
        mask mask_365 = !mask_364;
        mask mask_366 = mask_345 & mask_346 & mask_365;
        real magnitude_60 = fg_magnitude(plus_zero_5);
        mask mask_367 = magnitude_60 < FG_INF;
        mask mask_368 = !mask_367;
        mask mask_369 = mask_348 | mask_366;
        real magnitude_61 = fg_magnitude(ratio_26);
        mask mask_370 = magnitude_61 < product_2;
        mask mask_371 = mask_ & mask_370;
        mask mask_372 = mask_368 | mask_61 | mask_200 | mask_196 | mask_202 | mask_278 | mask_371 | mask_215;
        mask mask_373 = magnitude_59 > R(256.0);
        mask mask_374 = mask_373 & mask_286 & mask_287;
        mask mask_375 = log_5 == R(0.0);
        mask mask_376 = mask_cotangent_ | mask_74 | mask_375 | mask_283 | mask_284;
        mask mask_377 = !mask_376;
        real magnitude_62 = fg_magnitude(weighted_9);
        mask mask_378 = magnitude_62 < product_8;
        mask mask_379 = mask_377 & mask_378;
        mask mask_380 = !mask_351;
        mask mask_381 = mask_380 & mask_302;
        real magnitude_63 = fg_magnitude(chosen_14);
        real maximum_3 = fg_maximum(maximum_2, magnitude_63);
        real magnitude_64 = fg_magnitude(ratio_28);
        real maximum_4 = fg_maximum(maximum_3, magnitude_64);
        real maximum_5 = fg_maximum(maximum_4, magnitude_55);
        mask mask_386 = 0;
        real total_19 = R(0.0);
        mask mask_387 = 0;
        mask mask_388 = 0;
        if (want_grad_counts_) {
            fg_tally total_19_tally_ = FG_EMPTY;
            BLOCKS(start, n_k_) {
                total_19 = R(0.0);
                EACH(k_10, start, min(start + BLOCK, n_k_)) {
                    real counts_k_11 = fg_load(counts_ + m_8 * n_k_ + k_10, 1);
                    mask mask_counts_3 = counts_k_11 == R(0.0);
                    real ratio_30 = counts_k_11 / plus_zero_5;
                    mask mask_382 = mask_counts_3 & !(ratio_30 > R(0.0));
                    mask mask_383 = !mask_382;
                    mask mask_384 = !mask_counts_3 & (fg_magnitude(ratio_30) < product_2);
                    mask mask_385 = mask_counts_3 & (mask_368 | mask_384);
                    mask_386 |= mask_383;
                    total_19 += fg_valid(mask_382 ? R(0.0) : (ratio_26 * counts_k_11), k_10_left, R(0.0));
                    mask_387 |= mask_385;
                    mask_388 |= mask_385 | (mask_383 & mask_372);
                }
                fg_add(&total_19_tally_, total_19);
            }
            mask_386 = fg_anywhere(mask_386, team);
            total_19 = fg_total(fg_settle(total_19_tally_), team);
            mask_387 = fg_anywhere(mask_387, team);
            mask_388 = fg_anywhere(mask_388, team);
        }
        mask mask_389 = mask_348 & mask_386;
        real chosen_15 = mask_389 ? total_19 : R(0.0);
        mask mask_390 = mask_387 | mask_366;
        mask mask_391 = mask_386 | mask_387;
        mask mask_392 = mask_390 & mask_391 & mask_369;
        mask mask_393 = mask_348 & mask_386 & mask_388;
        real magnitude_65 = fg_magnitude(chosen_15);
        for (long k_11 = 0; k_11 < n_k_; k_11++) {
            real counts_k_12 = (real)(counts_[m_8 * n_k_ + k_11]);
            real ratio_31 = counts_k_12 / plus_zero_5;
            real log_6 = fg_log(ratio_31);
            real weighted_10 = fg_weighted(cotangent_, log_6);
            real ratio_32 = weighted_10 / total_14;
            real negated_12 = -ratio_32;
            real chosen_16 = mask_347 ? R(0.0) : negated_12;
            mask mask_counts_4 = counts_k_12 == R(0.0);
            mask mask_394 = ratio_31 > R(0.0);
            mask mask_395 = !mask_394;
            mask mask_396 = mask_counts_4 & mask_395;
            mask mask_397 = !mask_396;
            mask mask_398 = mask_348 & mask_397;
            real chosen_17 = mask_398 ? negated_9 : R(0.0);
            mask mask_counts_5 = fg_isnan(counts_k_12);
            mask mask_399 = !mask_counts_4;
            real magnitude_66 = fg_magnitude(ratio_31);
            mask mask_400 = magnitude_66 < product_2;
            mask mask_401 = mask_399 & mask_400;
            mask mask_402 = mask_368 | mask_401;
            mask mask_403 = mask_counts_4 & mask_402;
            mask mask_404 = mask_397 | mask_403;
            mask mask_405 = mask_403 | mask_366;
            mask mask_406 = mask_404 & mask_405 & mask_369;
            real magnitude_67 = fg_magnitude(log_6);
            mask mask_407 = magnitude_67 < ratio_5;
            mask mask_408 = log_6 == R(0.0);
            mask mask_409 = mask_cotangent_ | mask_408;
            mask mask_410 = !mask_409;
            real magnitude_68 = fg_magnitude(weighted_10);
            mask mask_411 = magnitude_68 < TINY;
            mask mask_412 = mask_410 & mask_411 & mask_225;
            mask mask_413 = mask_348 & mask_397 & mask_272;
            real magnitude_69 = fg_magnitude(chosen_16);
            real magnitude_70 = fg_magnitude(chosen_17);
            real total_counts_9 = R(0.0);
            real largest_12 = -FG_INF;
            fg_tally total_counts_9_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_counts_9 = R(0.0);
                EACH(m_9, start, min(start + BLOCK, n_m_)) {
                    real counts_k_13 = fg_load(counts_ + m_9 * n_k_ + k_11, n_k_);
                    real magnitude_counts_7 = fg_magnitude(counts_k_13);
                    total_counts_9 += fg_valid(counts_k_13, m_9_left, R(0.0));
                    largest_12 = fg_most(largest_12, magnitude_counts_7);
                }
                fg_add(&total_counts_9_tally_, total_counts_9);
            }
            total_counts_9 = fg_total(fg_settle(total_counts_9_tally_), team);
            largest_12 = fg_largest(largest_12, team);
            real ratio_33 = total_counts_9 / plus_zero_2;
            real log_7 = fg_log(ratio_33);
            real weighted_11 = fg_weighted(product_17, log_7);
            real ratio_34 = weighted_11 / product_35;
            real added_15 = added_12 + ratio_34;
            mask mask_414 = total_counts_9 == R(0.0);
            mask mask_415 = ratio_33 > R(0.0);
            mask mask_416 = !mask_415;
            mask mask_417 = mask_414 & mask_416;
            real chosen_18 = mask_417 ? R(0.0) : ratio_21;
            real added_16 = chosen_18 + chosen_15;
            real added_17 = added_16 + chosen_14;
            real added_18 = added_17 + ratio_28;
            real added_19 = added_18 + chosen_16;
            real added_20 = added_19 + chosen_17;
            real added_21 = added_15 + added_20;
            real chosen_19 = mask_75 ? R(0.0) : added_21;
            real magnitude_71 = fg_magnitude(chosen_19);
            mask mask_418 = magnitude_71 < FG_INF;
            mask mask_419 = !mask_418;
            mask mask_420 = !mask_414;
            real magnitude_72 = fg_magnitude(ratio_33);
            mask mask_421 = magnitude_72 < product_2;
            mask mask_422 = mask_420 & mask_421;
            real magnitude_73 = fg_magnitude(log_7);
            mask mask_423 = magnitude_73 > R(256.0);
            mask mask_424 = mask_78 & mask_79 & mask_423;
            mask mask_425 = magnitude_72 < FG_INF;
            mask mask_426 = !mask_425;
            mask mask_427 = mask_59 | mask_422 | mask_426;
            mask mask_428 = mask_414 & mask_427;
            mask mask_429 = magnitude_73 < ratio_4;
            real magnitude_74 = fg_magnitude(total_counts_9);
            real product_42 = R(4.0) * largest_12;
            mask mask_430 = magnitude_74 <= product_42;
            mask mask_431 = mask_430 | mask_62 | mask_63 | mask_51;
            mask mask_432 = mask_429 & mask_431;
            real magnitude_75 = fg_magnitude(weighted_11);
            mask mask_433 = magnitude_75 < product_6;
            mask mask_434 = log_7 == R(0.0);
            mask mask_435 = mask_cotangent_ | mask_74 | mask_434;
            mask mask_436 = !mask_435;
            mask mask_437 = mask_433 & mask_436 & mask_243;
            mask mask_438 = mask_430 | mask_355 | mask_62 | mask_63 | mask_356;
            mask mask_439 = mask_407 & mask_438;
            mask mask_440 = mask_368 | mask_401 | mask_61 | mask_439 | mask_200 | mask_412 | mask_196 | mask_202 | mask_215;
            mask mask_441 = mask_348 & mask_440;
            mask mask_442 = !mask_417;
            mask mask_443 = mask_442 & mask_271;
            real magnitude_76 = fg_magnitude(added_21);
            real product_43 = product_9 * magnitude_76;
            real magnitude_77 = fg_magnitude(ratio_34);
            real maximum_6 = fg_maximum(magnitude_49, magnitude_77);
            real magnitude_78 = fg_magnitude(chosen_18);
            real maximum_7 = fg_maximum(maximum_6, magnitude_78);
            real maximum_8 = fg_maximum(maximum_7, magnitude_69);
            real maximum_9 = fg_maximum(maximum_8, magnitude_70);
            real maximum_10 = fg_maximum(maximum_9, magnitude_65);
            real maximum_11 = fg_maximum(maximum_10, maximum_5);
            mask mask_444 = product_43 < maximum_11;
            mask mask_445 = mask_438 & mask_444;
            mask mask_446 = mask_59 | mask_61 | mask_354 | mask_422 | mask_359 | mask_424 | mask_200 | mask_363 | mask_428 | mask_366 | mask_432 | mask_195 | mask_196 | mask_234 | mask_202 | mask_128 | mask_236 | mask_238 | mask_240 | mask_242 | mask_437 | mask_245 | mask_392 | mask_406 | mask_129 | mask_209 | mask_247 | mask_215 | mask_249 | mask_253 | mask_258 | mask_259 | mask_263 | mask_267 | mask_268 | mask_269 | mask_441 | mask_443 | mask_413 | mask_197 | mask_343 | mask_393 | mask_279 | mask_281 | mask_98 | mask_99 | mask_374 | mask_291 | mask_295 | mask_299 | mask_379 | mask_381 | mask_344 | mask_445;
            mask mask_447 = mask_76 & mask_446;
            mask mask_448 = mask_counts_5 | mask_42 | mask_48 | mask_49 | mask_50 | mask_419 | mask_447;
            real checked_2 = mask_448 ? FG_NAN : chosen_19;
            real cleared_ = mask_cotangent_ ? R(0.0) : checked_2;
            if (want_grad_counts_) suspect |= fg_store_one(cleared_, grad_counts_ + m_8 * n_k_ + k_11, want_grad_counts_);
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
            mask_ |= fg_exceeds(fg_magnitude(counts_k_), FG_INF);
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
    real square_ = fg_square(SLACK);
    real ratio_ = R(1.1920928955078125e-07) / square_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : ratio_;
    real product_ = R(4.0) * chosen_;
    real ratio_2 = R(0.125) / SLACK;
    real product_2 = R(4.0) * SLACK;
    real product_3 = TINY * R(524288.0);
    real product_4 = TINY * R(2.0);
    real ratio_3 = R(0.0625) / SLACK;
    real product_5 = R(3.0) * SLACK;
    real ratio_4 = R(1.0) / product_5;
    real ratio_5 = R(0.000244140625) / SLACK;
    real product_6 = R(8.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_ = !mask_cotangent_;
    real product_7 = TINY * R(256.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_2 = fg_is_below(R(256.0), magnitude_cotangent_);
    real product_8 = TINY * R(1048576.0);
    mask mask_3 = R(0.0) == R(0.0);
    real product_9 = TINY * R(65536.0);
    real total_4 = R(0.0);
    real total_5 = R(0.0);
    real total_6 = R(0.0);
    mask mask_31 = 0;
    real largest_3 = -FG_INF;
    mask mask_32 = 0;
    mask mask_33 = 0;
    mask mask_34 = 0;
    real total_7 = R(0.0);
    real total_8 = R(0.0);
    mask mask_35 = 0;
    mask mask_36 = 0;
    mask mask_37 = 0;
    fg_tally total_4_tally_ = FG_EMPTY;
    fg_tally total_5_tally_ = FG_EMPTY;
    fg_tally total_6_tally_ = FG_EMPTY;
    fg_tally total_7_tally_ = FG_EMPTY;
    fg_tally total_8_tally_ = FG_EMPTY;
    for (long m = 0; m < n_m_; m++) {
        total_4 = R(0.0);
        total_5 = R(0.0);
        total_6 = R(0.0);
        total_7 = R(0.0);
        total_8 = R(0.0);
        real t_2_m_ = (real)(t_2[m]);
        mask mask_t_2 = t_2_m_ > R(0.0);
        real t_3_m_ = (real)(t_3[m]);
        mask mask_t_3 = t_3_m_ > R(0.0);
        real added_ = R(1.0) + (real)((scalar)m);
        real total_counts_ = R(0.0);
        real total_ = R(0.0);
        real largest_ = -FG_INF;
        real total_2 = R(0.0);
        real largest_2 = -FG_INF;
        fg_tally total_counts_tally_ = FG_EMPTY;
        fg_tally total_tally_ = FG_EMPTY;
        fg_tally total_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_ = R(0.0);
            total_ = R(0.0);
            total_2 = R(0.0);
            EACH(k, start, min(start + BLOCK, n_k_)) {
                real counts_k_ = fg_load(counts_ + m * n_k_ + k, 1);
                real magnitude_counts_ = fg_magnitude(counts_k_);
                real added_2 = added_ + R(3.141592653589793) * fg_positions(k);
                total_counts_ += fg_valid(counts_k_, k_left, R(0.0));
                total_ += fg_valid(magnitude_counts_, k_left, R(0.0));
                largest_ = fg_most(largest_, magnitude_counts_);
                total_2 += fg_valid(added_2, k_left, R(0.0));
                largest_2 = fg_most(largest_2, fg_magnitude(added_2));
            }
            fg_add(&total_counts_tally_, total_counts_);
            fg_add(&total_tally_, total_);
            fg_add(&total_2_tally_, total_2);
        }
        total_counts_ = fg_total(fg_settle(total_counts_tally_), team);
        total_ = fg_total(fg_settle(total_tally_), team);
        largest_ = fg_largest(largest_, team);
        total_2 = fg_total(fg_settle(total_2_tally_), team);
        largest_2 = fg_largest(largest_2, team);
        mask mask_4 = total_counts_ > R(0.0);
        real indicator_ = mask_4 ? R(1.0) : R(0.0);
        real plus_zero_ = fg_plus(total_counts_, R(0.0));
        real magnitude_ = fg_magnitude(total_counts_);
        mask mask_5 = fg_exceeds(magnitude_, FG_INF);
        real ratio_6 = magnitude_ / product_;
        mask mask_6 = total_ <= ratio_6;
        mask mask_7 = !mask_6;
        mask mask_8 = mask_5 | mask_7;
        real product_10 = R(4.0) * largest_;
        mask mask_9 = total_counts_ <= product_10;
        mask mask_10 = total_counts_ == R(0.0);
        real product_11 = R(0.3183098861837907) * total_2;
        mask mask_11 = product_11 == R(0.0);
        mask mask_12 = mask_10 & mask_11;
        real chosen_2 = mask_12 ? R(0.0) : R(1.0);
        mask mask_13 = indicator_ == chosen_2;
        mask mask_14 = !mask_13;
        mask mask_15 = mask_10 & mask_14;
        real difference_ = indicator_ - chosen_2;
        real chosen_3 = mask_15 ? difference_ : R(0.0);
        real added_3 = chosen_2 + chosen_3;
        real product_12 = R(4.0) * largest_2;
        mask mask_16 = total_2 <= product_12;
        mask mask_17 = mask_9 | mask_16;
        real total_3 = R(0.0);
        mask mask_18 = 0;
        mask mask_19 = 0;
        fg_tally total_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_3 = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real counts_k_2 = fg_load(counts_ + m * n_k_ + k_2, 1);
                real ratio_7 = counts_k_2 / plus_zero_;
                real log_ = fg_log(ratio_7);
                real weighted_ = fg_weighted(counts_k_2, log_);
                mask mask_counts_ = counts_k_2 == R(0.0);
                total_3 += fg_valid(weighted_, k_2_left, R(0.0));
                mask_18 |= !(mask_counts_ | (log_ == R(0.0)));
                mask_19 |= product_8 < fg_magnitude(weighted_);
            }
            fg_add(&total_3_tally_, total_3);
        }
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        mask_18 = fg_anywhere(mask_18, team);
        mask_19 = fg_anywhere(mask_19, team);
        real product_13 = -R(1.4426950408889634) * total_3;
        real chosen_4 = mask_4 ? product_13 : R(0.0);
        real added_4 = product_13 + R(0.0);
        real magnitude_2 = fg_magnitude(added_4);
        mask mask_20 = product_8 < magnitude_2;
        mask mask_21 = added_4 == R(0.0);
        real magnitude_3 = fg_magnitude(product_13);
        mask mask_22 = product_8 < magnitude_3;
        mask mask_23 = mask_21 & mask_22;
        mask mask_24 = !mask_18;
        mask mask_25 = total_3 == R(0.0);
        mask mask_26 = mask_25 & mask_19;
        mask mask_27 = mask_24 | mask_26;
        mask mask_28 = mask_3 & mask_27;
        mask mask_29 = mask_23 | mask_28;
        mask mask_30 = !mask_29;
        total_4 += indicator_;
        total_5 += total_counts_;
        total_6 += chosen_4;
        mask_31 |= mask_8;
        largest_3 = fg_most(largest_3, magnitude_);
        mask_32 |= mask_9;
        mask_33 |= mask_t_2;
        mask_34 |= mask_t_3;
        total_7 += added_3;
        total_8 += added_4;
        mask_35 |= mask_17;
        mask_36 |= mask_20;
        mask_37 |= mask_30;
        fg_add(&total_4_tally_, total_4);
        fg_add(&total_5_tally_, total_5);
        fg_add(&total_6_tally_, total_6);
        fg_add(&total_7_tally_, total_7);
        fg_add(&total_8_tally_, total_8);
    }
    total_4 = fg_settle(total_4_tally_);
    total_5 = fg_settle(total_5_tally_);
    total_6 = fg_settle(total_6_tally_);
    total_7 = fg_settle(total_7_tally_);
    total_8 = fg_settle(total_8_tally_);
    real total_9 = R(0.0);
    real largest_5 = -FG_INF;
    mask mask_39 = 0;
    fg_tally total_9_tally_ = FG_EMPTY;
    for (long k_3 = 0; k_3 < n_k_; k_3++) {
        total_9 = R(0.0);
        real total_counts_2 = R(0.0);
        real largest_4 = -FG_INF;
        fg_tally total_counts_2_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_counts_2 = R(0.0);
            EACH(m_2, start, min(start + BLOCK, n_m_)) {
                real counts_k_3 = fg_load(counts_ + m_2 * n_k_ + k_3, n_k_);
                real magnitude_counts_2 = fg_magnitude(counts_k_3);
                total_counts_2 += fg_valid(counts_k_3, m_2_left, R(0.0));
                largest_4 = fg_most(largest_4, magnitude_counts_2);
            }
            fg_add(&total_counts_2_tally_, total_counts_2);
        }
        total_counts_2 = fg_total(fg_settle(total_counts_2_tally_), team);
        largest_4 = fg_largest(largest_4, team);
        real magnitude_4 = fg_magnitude(total_counts_2);
        real product_14 = R(4.0) * largest_4;
        mask mask_38 = total_counts_2 <= product_14;
        total_9 += total_counts_2;
        largest_5 = fg_most(largest_5, magnitude_4);
        mask_39 |= mask_38;
        fg_add(&total_9_tally_, total_9);
    }
    total_9 = fg_settle(total_9_tally_);
    mask mask_40 = total_4 == R(1.0);
    real plus_zero_2 = fg_plus(total_9, R(0.0));
    real plus_zero_3 = fg_plus(total_5, R(0.0));
    real ratio_8 = total_6 / plus_zero_3;
    mask mask_41 = !mask_40;
    real product_15 = R(4.0) * largest_5;
    mask mask_42 = total_9 <= product_15;
    real product_16 = R(4.0) * largest_3;
    mask mask_43 = total_5 <= product_16;
    mask mask_44 = mask_42 | mask_43 | mask_32 | mask_39;
    real magnitude_5 = fg_magnitude(plus_zero_2);
    mask mask_45 = fg_is_below(magnitude_5, R(0.00390625));
    real magnitude_6 = fg_magnitude(plus_zero_3);
    mask mask_46 = fg_is_below(magnitude_6, R(0.00390625));
    real magnitude_7 = fg_magnitude(total_6);
    mask mask_47 = fg_is_below(magnitude_7, product_4);
    mask mask_48 = mask_46 & mask_47;
    mask mask_49 = total_7 == R(1.0);
    real product_17 = cotangent_ * total_5;
    real square_2 = fg_square(total_9);
    real product_18 = cotangent_ * total_8;
    real product_19 = product_18 * R(0.6931471805599453);
    real ratio_9 = total_8 / plus_zero_3;
    mask mask_50 = !mask_49;
    real magnitude_8 = fg_magnitude(product_17);
    mask mask_51 = fg_is_below(magnitude_8, TINY);
    mask mask_52 = total_5 == R(0.0);
    mask mask_53 = mask_cotangent_ | mask_52;
    mask mask_54 = !mask_53;
    mask mask_55 = mask_51 & mask_54;
    mask mask_56 = fg_is_below(R(256.0), magnitude_5);
    mask mask_57 = fg_is_below(R(256.0), magnitude_6);
    real magnitude_9 = fg_magnitude(square_2);
    mask mask_58 = fg_is_below(R(256.0), magnitude_9);
    mask mask_59 = total_9 == R(0.0);
    mask mask_60 = !mask_59;
    mask mask_61 = fg_is_below(magnitude_9, TINY);
    mask mask_62 = fg_is_below(R(256.0), magnitude_8);
    real magnitude_10 = fg_magnitude(total_8);
    mask mask_63 = fg_is_below(magnitude_10, product_4);
    mask mask_64 = mask_2 & mask_63;
    mask mask_65 = mask_46 & mask_63;
    real magnitude_11 = fg_magnitude(product_19);
    mask mask_66 = fg_is_below(magnitude_11, product_7);
    mask mask_67 = total_8 == R(0.0);
    mask mask_68 = mask_67 & mask_36;
    mask mask_69 = !mask_37;
    mask mask_70 = mask_68 | mask_69;
    real total_10 = R(0.0);
    mask mask_90 = 0;
    mask mask_91 = 0;
    mask mask_92 = 0;
    mask mask_93 = 0;
    mask mask_94 = 0;
    mask mask_95 = 0;
    mask mask_96 = 0;
    fg_tally total_10_tally_ = FG_EMPTY;
    for (long k_4 = 0; k_4 < n_k_; k_4++) {
        total_10 = R(0.0);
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
        real ratio_10 = total_counts_3 / plus_zero_2;
        real log_2 = fg_log(ratio_10);
        real weighted_2 = fg_weighted(total_counts_3, log_2);
        real magnitude_12 = fg_magnitude(log_2);
        mask mask_71 = fg_is_below(magnitude_12, ratio_2);
        mask mask_72 = total_counts_3 == R(0.0);
        mask mask_73 = !mask_72;
        real magnitude_13 = fg_magnitude(ratio_10);
        mask mask_74 = fg_is_below(magnitude_13, product_3);
        mask mask_75 = mask_73 & mask_74;
        mask mask_76 = ratio_10 > R(0.0);
        mask mask_77 = !mask_76;
        mask mask_78 = mask_72 & mask_77;
        mask mask_79 = !mask_78;
        mask mask_80 = fg_is_below(magnitude_12, ratio_5);
        real product_20 = R(4.0) * largest_6;
        mask mask_81 = total_counts_3 <= product_20;
        mask mask_82 = mask_81 | mask_42 | mask_43 | mask_35;
        mask mask_83 = mask_80 & mask_82;
        mask mask_84 = fg_is_below(ratio_10, product_3);
        mask mask_85 = mask_72 | mask_84;
        mask mask_86 = log_2 == R(0.0);
        mask mask_87 = mask_72 | mask_86;
        mask mask_88 = !mask_87;
        real magnitude_14 = fg_magnitude(weighted_2);
        mask mask_89 = product_8 < magnitude_14;
        total_10 += weighted_2;
        mask_90 |= mask_71;
        mask_91 |= mask_75;
        mask_92 |= mask_79;
        mask_93 |= mask_83;
        mask_94 |= mask_85;
        mask_95 |= mask_88;
        mask_96 |= mask_89;
        fg_add(&total_10_tally_, total_10);
    }
    total_10 = fg_settle(total_10_tally_);
    real total_13 = R(0.0);
    mask mask_130 = 0;
    mask mask_131 = 0;
    mask mask_132 = 0;
    mask mask_133 = 0;
    mask mask_134 = 0;
    mask mask_135 = 0;
    fg_tally total_13_tally_ = FG_EMPTY;
    for (long m_4 = 0; m_4 < n_m_; m_4++) {
        total_13 = R(0.0);
        real added_5 = R(1.0) + (real)((scalar)m_4);
        real total_counts_4 = R(0.0);
        real total_11 = R(0.0);
        real largest_7 = -FG_INF;
        real total_12 = R(0.0);
        real largest_8 = -FG_INF;
        fg_tally total_counts_4_tally_ = FG_EMPTY;
        fg_tally total_11_tally_ = FG_EMPTY;
        fg_tally total_12_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_4 = R(0.0);
            total_11 = R(0.0);
            total_12 = R(0.0);
            EACH(k_5, start, min(start + BLOCK, n_k_)) {
                real counts_k_5 = fg_load(counts_ + m_4 * n_k_ + k_5, 1);
                real magnitude_counts_4 = fg_magnitude(counts_k_5);
                real added_6 = added_5 + R(3.141592653589793) * fg_positions(k_5);
                total_counts_4 += fg_valid(counts_k_5, k_5_left, R(0.0));
                total_11 += fg_valid(magnitude_counts_4, k_5_left, R(0.0));
                largest_7 = fg_most(largest_7, magnitude_counts_4);
                total_12 += fg_valid(added_6, k_5_left, R(0.0));
                largest_8 = fg_most(largest_8, fg_magnitude(added_6));
            }
            fg_add(&total_counts_4_tally_, total_counts_4);
            fg_add(&total_11_tally_, total_11);
            fg_add(&total_12_tally_, total_12);
        }
        total_counts_4 = fg_total(fg_settle(total_counts_4_tally_), team);
        total_11 = fg_total(fg_settle(total_11_tally_), team);
        largest_7 = fg_largest(largest_7, team);
        total_12 = fg_total(fg_settle(total_12_tally_), team);
        largest_8 = fg_largest(largest_8, team);
        real ratio_11 = total_counts_4 / plus_zero_3;
        real log_3 = fg_log(ratio_11);
        real weighted_3 = fg_weighted(total_counts_4, log_3);
        real magnitude_15 = fg_magnitude(log_3);
        mask mask_97 = fg_is_below(magnitude_15, ratio_2);
        real magnitude_16 = fg_magnitude(total_counts_4);
        mask mask_98 = fg_exceeds(magnitude_16, FG_INF);
        real ratio_12 = magnitude_16 / product_;
        mask mask_99 = total_11 <= ratio_12;
        mask mask_100 = !mask_99;
        mask mask_101 = fg_is_below(R(0.0), total_counts_4);
        real plus_zero_4 = fg_plus(total_counts_4, R(0.0));
        real magnitude_17 = fg_magnitude(plus_zero_4);
        mask mask_102 = fg_reaches(magnitude_17, FG_INF);
        mask mask_103 = total_counts_4 == R(0.0);
        mask mask_104 = !mask_103;
        real magnitude_18 = fg_magnitude(ratio_11);
        mask mask_105 = fg_is_below(magnitude_18, product_3);
        mask mask_106 = mask_104 & mask_105;
        mask mask_107 = ratio_11 > R(0.0);
        mask mask_108 = !mask_107;
        mask mask_109 = mask_103 & mask_108;
        mask mask_110 = !mask_109;
        real product_21 = R(4.0) * largest_7;
        mask mask_111 = total_counts_4 <= product_21;
        real product_22 = R(4.0) * largest_8;
        mask mask_112 = total_12 <= product_22;
        mask mask_113 = mask_111 | mask_42 | mask_43 | mask_39 | mask_112;
        mask mask_114 = fg_is_below(magnitude_15, ratio_3);
        mask mask_115 = mask_113 & mask_114;
        mask mask_124 = 0;
        mask mask_125 = 0;
        mask mask_126 = 0;
        for (long k_6 = 0; k_6 < n_k_; k_6++) {
            real counts_k_6 = (real)(counts_[m_4 * n_k_ + k_6]);
            real ratio_13 = counts_k_6 / plus_zero_4;
            real log_4 = fg_log(ratio_13);
            real magnitude_19 = fg_magnitude(log_4);
            mask mask_116 = fg_is_below(magnitude_19, ratio_2);
            mask mask_counts_2 = counts_k_6 == R(0.0);
            mask mask_117 = !mask_counts_2;
            real magnitude_20 = fg_magnitude(ratio_13);
            mask mask_118 = fg_is_below(magnitude_20, product_3);
            mask mask_119 = mask_117 & mask_118;
            mask mask_120 = fg_is_below(magnitude_19, ratio_4);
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
            real product_23 = R(4.0) * largest_9;
            mask mask_121 = total_counts_5 <= product_23;
            mask mask_122 = mask_121 | mask_111 | mask_42 | mask_43 | mask_112;
            mask mask_123 = mask_120 & mask_122;
            mask_124 |= mask_116;
            mask_125 |= mask_119;
            mask_126 |= mask_123;
        }
        mask mask_127 = mask_101 & mask_44 & mask_124;
        mask mask_128 = mask_98 | mask_100 | mask_127;
        mask mask_129 = mask_102 | mask_106 | mask_125;
        total_13 += weighted_3;
        mask_130 |= mask_97;
        mask_131 |= mask_128;
        mask_132 |= mask_129;
        mask_133 |= mask_110;
        mask_134 |= mask_115;
        mask_135 |= mask_126;
        fg_add(&total_13_tally_, total_13);
    }
    total_13 = fg_settle(total_13_tally_);
    real product_24 = R(1.4426950408889634) * total_10;
    real ratio_14 = product_24 / plus_zero_2;
    real added_7 = ratio_14 + ratio_8;
    real negated_ = -added_7;
    real product_25 = total_5 * negated_;
    real product_26 = product_25 * R(0.6931471805599453);
    real ratio_15 = product_26 / total_13;
    real negated_2 = -ratio_15;
    real chosen_5 = mask_40 ? R(0.0) : negated_2;
    mask mask_136 = total_13 == R(0.0);
    mask mask_137 = mask_44 & mask_130;
    mask mask_138 = mask_44 & mask_90;
    real magnitude_21 = fg_magnitude(added_7);
    real product_27 = product_2 * magnitude_21;
    real magnitude_22 = fg_magnitude(ratio_14);
    mask mask_139 = fg_is_below(product_27, magnitude_22);
    mask mask_140 = mask_136 | mask_137 | mask_138 | mask_131 | mask_139;
    mask mask_141 = mask_41 & mask_140;
    mask mask_142 = mask_31 | mask_141;
    real checked_ = mask_142 ? FG_NAN : chosen_5;
    real magnitude_23 = fg_magnitude(product_24);
    mask mask_143 = fg_is_below(magnitude_23, product_4);
    mask mask_144 = mask_45 & mask_143;
    real magnitude_24 = fg_magnitude(negated_);
    real magnitude_25 = fg_magnitude(total_13);
    real least_ = fg_least(magnitude_24, magnitude_25);
    mask mask_145 = fg_is_below(least_, product_3);
    mask mask_146 = fg_is_below(magnitude_25, R(0.00390625));
    real magnitude_26 = fg_magnitude(product_26);
    mask mask_147 = fg_is_below(magnitude_26, TINY);
    mask mask_148 = mask_146 & mask_147;
    real most_ = fg_most(magnitude_25, magnitude_6);
    real most_2 = fg_most(most_, magnitude_5);
    real magnitude_27 = fg_magnitude(chosen_5);
    real most_3 = fg_most(most_2, magnitude_27);
    mask mask_149 = fg_reaches(most_3, FG_INF);
    mask mask_150 = mask_33 | mask_34 | mask_91 | mask_132 | mask_144 | mask_48 | mask_145 | mask_148 | mask_149;
    real product_28 = square_2 * total_13;
    real ratio_16 = product_17 / product_28;
    real product_29 = product_17 * total_10;
    real ratio_17 = product_29 / product_28;
    real product_30 = plus_zero_3 * total_13;
    real ratio_18 = product_19 / product_30;
    real added_8 = ratio_14 + ratio_9;
    real negated_3 = -added_8;
    real product_31 = cotangent_ * negated_3;
    real product_32 = product_31 * R(0.6931471805599453);
    real ratio_19 = product_32 / total_13;
    real product_33 = total_5 * negated_3;
    real product_34 = product_33 * R(0.6931471805599453);
    real product_35 = cotangent_ * product_34;
    real square_3 = fg_square(total_13);
    real product_36 = plus_zero_3 * square_3;
    real ratio_20 = product_35 / product_36;
    real product_37 = plus_zero_2 * total_13;
    real ratio_21 = product_17 / product_37;
    real ratio_22 = cotangent_ / total_13;
    real ratio_23 = product_35 / square_3;
    real negated_4 = -ratio_22;
    mask mask_151 = mask_136 | mask_134;
    mask mask_152 = mask_92 & mask_151;
    real magnitude_28 = fg_magnitude(added_8);
    real product_38 = product_5 * magnitude_28;
    mask mask_153 = fg_is_below(product_38, magnitude_22);
    mask mask_154 = mask_134 | mask_135 | mask_93 | mask_153;
    mask mask_155 = mask_133 & mask_154;
    real magnitude_29 = fg_magnitude(ratio_17);
    real magnitude_30 = fg_magnitude(ratio_18);
    real magnitude_31 = fg_magnitude(ratio_19);
    mask mask_156 = fg_is_below(magnitude_25, TINY);
    mask mask_157 = mask_56 & mask_156;
    mask mask_158 = mask_57 & mask_156;
    real magnitude_32 = fg_magnitude(total_10);
    mask mask_159 = fg_is_below(R(256.0), magnitude_32);
    mask mask_160 = mask_51 & mask_54 & mask_159;
    real magnitude_33 = fg_magnitude(product_37);
    mask mask_161 = fg_is_below(magnitude_33, R(0.00390625));
    mask mask_162 = mask_58 & mask_156;
    mask mask_163 = fg_is_below(R(256.0), magnitude_25);
    mask mask_164 = mask_60 & mask_61 & mask_163;
    mask mask_165 = fg_is_below(magnitude_32, TINY);
    mask mask_166 = mask_62 & mask_165;
    real magnitude_34 = fg_magnitude(product_28);
    mask mask_167 = fg_is_below(magnitude_34, R(0.00390625));
    mask mask_168 = mask_51 & mask_54 & mask_167;
    real magnitude_35 = fg_magnitude(square_3);
    mask mask_169 = fg_is_below(magnitude_35, TINY);
    mask mask_170 = mask_57 & mask_169;
    mask mask_171 = mask_51 & mask_54 & mask_161;
    real magnitude_36 = fg_magnitude(ratio_22);
    mask mask_172 = fg_is_below(magnitude_36, product_3);
    mask mask_173 = mask_ & mask_172;
    real magnitude_37 = fg_magnitude(product_29);
    mask mask_174 = fg_is_below(magnitude_37, product_7);
    mask mask_175 = mask_174 & mask_167;
    real magnitude_38 = fg_magnitude(ratio_16);
    mask mask_176 = fg_is_below(magnitude_38, product_3);
    mask mask_177 = mask_54 & mask_176;
    real magnitude_39 = fg_magnitude(product_30);
    mask mask_178 = fg_is_below(magnitude_39, R(0.00390625));
    mask mask_179 = mask_178 & mask_66;
    real magnitude_40 = fg_magnitude(product_34);
    mask mask_180 = fg_is_below(magnitude_40, TINY);
    mask mask_181 = mask_2 & mask_180;
    real most_4 = fg_most(magnitude_35, magnitude_6);
    real most_5 = fg_most(most_4, magnitude_5);
    real magnitude_41 = fg_magnitude(product_36);
    real most_6 = fg_most(most_5, magnitude_41);
    real most_7 = fg_most(most_6, magnitude_33);
    real most_8 = fg_most(most_7, magnitude_34);
    real most_9 = fg_most(most_8, magnitude_25);
    real most_10 = fg_most(most_9, magnitude_39);
    mask mask_182 = fg_reaches(most_10, FG_INF);
    real magnitude_42 = fg_magnitude(product_32);
    mask mask_183 = fg_is_below(magnitude_42, TINY);
    mask mask_184 = mask_146 & mask_183;
    mask mask_185 = fg_is_below(magnitude_41, R(0.00390625));
    real magnitude_43 = fg_magnitude(product_35);
    mask mask_186 = fg_is_below(magnitude_43, product_7);
    mask mask_187 = mask_185 & mask_186;
    mask mask_188 = fg_is_below(magnitude_35, R(0.00390625));
    mask mask_189 = mask_188 & mask_186;
    real magnitude_44 = fg_magnitude(ratio_20);
    mask mask_190 = fg_is_below(magnitude_44, product_3);
    mask mask_191 = product_8 < magnitude_22;
    mask mask_192 = added_8 == R(0.0);
    mask mask_193 = mask_191 & mask_192;
    mask mask_194 = !mask_95;
    mask mask_195 = total_10 == R(0.0);
    mask mask_196 = mask_195 & mask_96;
    mask mask_197 = mask_194 | mask_196;
    mask mask_198 = mask_197 & mask_70;
    mask mask_199 = mask_cotangent_ | mask_52 | mask_193 | mask_198;
    mask mask_200 = !mask_199;
    mask mask_201 = mask_190 & mask_200;
    real magnitude_45 = fg_magnitude(negated_3);
    real least_2 = fg_least(magnitude_45, square_3);
    real least_3 = fg_least(least_2, product_36);
    real least_4 = fg_least(least_3, magnitude_33);
    real least_5 = fg_least(least_4, magnitude_34);
    real least_6 = fg_least(least_5, magnitude_25);
    real least_7 = fg_least(least_6, magnitude_39);
    mask mask_202 = fg_is_below(least_7, product_3);
    real total_14 = R(0.0);
    fg_tally total_14_tally_ = FG_EMPTY;
    for (long k_7 = 0; k_7 < n_k_; k_7++) {
        total_14 = R(0.0);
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
        real product_39 = ratio_16 * total_counts_6;
        real negated_5 = -product_39;
        total_14 += negated_5;
        fg_add(&total_14_tally_, total_14);
    }
    total_14 = fg_settle(total_14_tally_);
    real total_15 = R(0.0);
    fg_tally total_15_tally_ = FG_EMPTY;
    for (long m_7 = 0; m_7 < n_m_; m_7++) {
        total_15 = R(0.0);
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
        real product_40 = ratio_20 * total_counts_7;
        real negated_6 = -product_40;
        total_15 += negated_6;
        fg_add(&total_15_tally_, total_15);
    }
    total_15 = fg_settle(total_15_tally_);
    real chosen_6 = mask_92 ? total_14 : R(0.0);
    real difference_2 = chosen_6 - ratio_17;
    real difference_3 = difference_2 - ratio_18;
    real difference_4 = difference_3 - ratio_19;
    real chosen_7 = mask_133 ? total_15 : R(0.0);
    real added_9 = difference_4 + chosen_7;
    real magnitude_46 = fg_magnitude(chosen_6);
    real most_11 = fg_most(magnitude_46, magnitude_30);
    real most_12 = fg_most(most_11, magnitude_31);
    real magnitude_47 = fg_magnitude(chosen_7);
    mask mask_258 = 0;
    for (long m_8 = 0; m_8 < n_m_; m_8++) {
        real added_10 = R(1.0) + (real)((scalar)m_8);
        real total_counts_8 = R(0.0);
        real largest_10 = -FG_INF;
        real total_16 = R(0.0);
        real largest_11 = -FG_INF;
        fg_tally total_counts_8_tally_ = FG_EMPTY;
        fg_tally total_16_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_8 = R(0.0);
            total_16 = R(0.0);
            EACH(k_9, start, min(start + BLOCK, n_k_)) {
                real counts_k_10 = fg_load(counts_ + m_8 * n_k_ + k_9, 1);
                real magnitude_counts_6 = fg_magnitude(counts_k_10);
                real added_11 = added_10 + R(3.141592653589793) * fg_positions(k_9);
                total_counts_8 += fg_valid(counts_k_10, k_9_left, R(0.0));
                largest_10 = fg_most(largest_10, magnitude_counts_6);
                total_16 += fg_valid(added_11, k_9_left, R(0.0));
                largest_11 = fg_most(largest_11, fg_magnitude(added_11));
            }
            fg_add(&total_counts_8_tally_, total_counts_8);
            fg_add(&total_16_tally_, total_16);
        }
        total_counts_8 = fg_total(fg_settle(total_counts_8_tally_), team);
        largest_10 = fg_largest(largest_10, team);
        total_16 = fg_total(fg_settle(total_16_tally_), team);
        largest_11 = fg_largest(largest_11, team);
        mask mask_203 = total_counts_8 == R(0.0);
        real plus_zero_5 = fg_plus(total_counts_8, R(0.0));
        real magnitude_48 = fg_magnitude(plus_zero_5);
        mask mask_204 = fg_reaches(magnitude_48, FG_INF);
        real ratio_24 = total_counts_8 / plus_zero_3;
        mask mask_205 = fg_is_below(ratio_24, product_3);
        real log_5 = fg_log(ratio_24);
        real magnitude_49 = fg_magnitude(log_5);
        mask mask_206 = fg_reaches(magnitude_49, R(256.0));
        real ratio_25 = ratio_22 / plus_zero_5;
        real magnitude_50 = fg_magnitude(ratio_25);
        mask mask_207 = fg_is_below(magnitude_50, product_3);
        mask mask_208 = mask_ & mask_207;
        real product_41 = product_35 * log_5;
        real magnitude_51 = fg_magnitude(product_41);
        mask mask_209 = fg_is_below(magnitude_51, product_9);
        mask mask_210 = log_5 == R(0.0);
        mask mask_211 = mask_cotangent_ | mask_52 | mask_210 | mask_193 | mask_198;
        mask mask_212 = !mask_211;
        mask mask_213 = mask_209 & mask_212;
        mask mask_214 = ratio_24 > R(0.0);
        mask mask_215 = !mask_214;
        mask mask_216 = mask_203 & mask_215;
        real chosen_8 = mask_216 ? R(0.0) : ratio_23;
        real ratio_26 = product_41 / square_3;
        real product_42 = R(4.0) * largest_10;
        mask mask_217 = total_counts_8 <= product_42;
        real product_43 = R(4.0) * largest_11;
        mask mask_218 = total_16 <= product_43;
        mask mask_219 = mask_217 | mask_42 | mask_43 | mask_39 | mask_218;
        mask mask_220 = fg_is_below(magnitude_49, ratio_3);
        mask mask_221 = mask_219 & mask_220;
        mask mask_222 = !mask_216;
        mask mask_223 = mask_222 & mask_154;
        real magnitude_52 = fg_magnitude(chosen_8);
        real most_13 = fg_most(most_12, magnitude_52);
        real magnitude_53 = fg_magnitude(ratio_26);
        real most_14 = fg_most(most_13, magnitude_53);
        real most_15 = fg_most(most_14, magnitude_47);
        mask mask_226 = 0;
        real total_17 = R(0.0);
        if (want_grad_counts_ || want_check_grad_counts_) {
            fg_tally total_17_tally_ = FG_EMPTY;
            BLOCKS(start, n_k_) {
                total_17 = R(0.0);
                EACH(k_10, start, min(start + BLOCK, n_k_)) {
                    real counts_k_11 = fg_load(counts_ + m_8 * n_k_ + k_10, 1);
                    mask mask_counts_3 = counts_k_11 == R(0.0);
                    real ratio_27 = counts_k_11 / plus_zero_5;
                    mask mask_224 = mask_counts_3 & !(ratio_27 > R(0.0));
                    mask mask_225 = !mask_224;
                    mask_226 |= mask_225;
                    total_17 += fg_valid(ratio_25 * counts_k_11, k_10_left, R(0.0));
                }
                fg_add(&total_17_tally_, total_17);
            }
            mask_226 = fg_anywhere(mask_226, team);
            total_17 = fg_total(fg_settle(total_17_tally_), team);
        }
        real chosen_9 = mask_226 ? total_17 : R(0.0);
        mask mask_227 = mask_226 & mask_151;
        real magnitude_54 = fg_magnitude(chosen_9);
        mask mask_256 = 0;
        for (long k_11 = 0; k_11 < n_k_; k_11++) {
            real counts_k_12 = (real)(counts_[m_8 * n_k_ + k_11]);
            real magnitude_counts_7 = fg_magnitude(counts_k_12);
            mask mask_228 = fg_exceeds(magnitude_counts_7, FG_INF);
            mask mask_counts_4 = counts_k_12 == R(0.0);
            mask mask_229 = !mask_counts_4;
            real ratio_28 = counts_k_12 / plus_zero_5;
            real magnitude_55 = fg_magnitude(ratio_28);
            mask mask_230 = fg_is_below(magnitude_55, product_3);
            mask mask_231 = mask_229 & mask_230;
            real log_6 = fg_log(ratio_28);
            real weighted_4 = fg_weighted(cotangent_, log_6);
            real ratio_29 = weighted_4 / total_13;
            mask mask_232 = ratio_28 > R(0.0);
            mask mask_233 = !mask_232;
            mask mask_234 = mask_counts_4 & mask_233;
            real chosen_10 = mask_234 ? R(0.0) : negated_4;
            real magnitude_56 = fg_magnitude(log_6);
            mask mask_235 = fg_is_below(magnitude_56, ratio_4);
            mask mask_236 = !mask_234;
            mask mask_237 = mask_236 & mask_151;
            real magnitude_57 = fg_magnitude(ratio_29);
            real magnitude_58 = fg_magnitude(chosen_10);
            real total_counts_9 = R(0.0);
            real largest_12 = -FG_INF;
            fg_tally total_counts_9_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_counts_9 = R(0.0);
                EACH(m_9, start, min(start + BLOCK, n_m_)) {
                    real counts_k_13 = fg_load(counts_ + m_9 * n_k_ + k_11, n_k_);
                    real magnitude_counts_8 = fg_magnitude(counts_k_13);
                    total_counts_9 += fg_valid(counts_k_13, m_9_left, R(0.0));
                    largest_12 = fg_most(largest_12, magnitude_counts_8);
                }
                fg_add(&total_counts_9_tally_, total_counts_9);
            }
            total_counts_9 = fg_total(fg_settle(total_counts_9_tally_), team);
            largest_12 = fg_largest(largest_12, team);
            real ratio_30 = total_counts_9 / plus_zero_2;
            real log_7 = fg_log(ratio_30);
            real product_44 = product_17 * log_7;
            real ratio_31 = product_44 / product_37;
            real added_12 = added_9 + ratio_31;
            mask mask_238 = total_counts_9 == R(0.0);
            mask mask_239 = ratio_30 > R(0.0);
            mask mask_240 = !mask_239;
            mask mask_241 = mask_238 & mask_240;
            real chosen_11 = mask_241 ? R(0.0) : ratio_21;
            real added_13 = chosen_11 + chosen_9;
            real added_14 = added_13 + chosen_8;
            real added_15 = added_14 + ratio_26;
            real difference_5 = added_15 - ratio_29;
            real added_16 = difference_5 + chosen_10;
            real added_17 = added_12 + added_16;
            real chosen_12 = mask_49 ? R(0.0) : added_17;
            real magnitude_59 = fg_magnitude(chosen_12);
            mask mask_242 = fg_reaches(magnitude_59, FG_INF);
            mask mask_243 = mask_228 | mask_231 | mask_242;
            real product_45 = R(4.0) * largest_12;
            mask mask_244 = total_counts_9 <= product_45;
            mask mask_245 = mask_244 | mask_217 | mask_42 | mask_43 | mask_218;
            mask mask_246 = mask_235 & mask_245;
            real magnitude_60 = fg_magnitude(log_7);
            mask mask_247 = fg_is_below(magnitude_60, ratio_5);
            mask mask_248 = mask_244 | mask_42 | mask_43 | mask_35;
            mask mask_249 = mask_247 & mask_248;
            mask mask_250 = !mask_241;
            mask mask_251 = mask_250 & mask_151;
            real magnitude_61 = fg_magnitude(added_17);
            real product_46 = product_6 * magnitude_61;
            real magnitude_62 = fg_magnitude(ratio_31);
            real most_16 = fg_most(magnitude_29, magnitude_62);
            real magnitude_63 = fg_magnitude(chosen_11);
            real most_17 = fg_most(most_16, magnitude_63);
            real most_18 = fg_most(most_17, magnitude_57);
            real most_19 = fg_most(most_18, magnitude_58);
            real most_20 = fg_most(most_19, magnitude_54);
            real most_21 = fg_most(most_20, most_15);
            mask mask_252 = fg_is_below(product_46, most_21);
            mask mask_253 = mask_245 & mask_252;
            mask mask_254 = mask_221 | mask_246 | mask_136 | mask_134 | mask_249 | mask_135 | mask_237 | mask_152 | mask_251 | mask_227 | mask_93 | mask_153 | mask_223 | mask_155 | mask_253;
            mask mask_255 = mask_50 & mask_254;
            real checked_2 = mask_255 ? FG_NAN : chosen_12;
            real cleared_ = mask_cotangent_ ? R(0.0) : checked_2;
            if (want_grad_counts_) suspect |= fg_store_one(cleared_, grad_counts_ + m_8 * n_k_ + k_11, want_grad_counts_);
            mask_256 |= mask_243;
        }
        mask mask_257 = mask_203 | mask_204 | mask_205 | mask_206 | mask_208 | mask_213 | mask_256;
        mask_258 |= mask_257;
    }
    mask mask_259 = mask_33 | mask_55 | mask_94 | mask_146 | mask_157 | mask_158 | mask_160 | mask_161 | mask_162 | mask_164 | mask_166 | mask_168 | mask_170 | mask_171 | mask_173 | mask_144 | mask_175 | mask_177 | mask_64 | mask_65 | mask_179 | mask_181 | mask_182 | mask_184 | mask_187 | mask_189 | mask_201 | mask_202 | mask_258;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_150;
    if (want_check_grad_counts_) *check_grad_counts_ |= mask_259;
    return suspect;
}
""",
    ),
)
