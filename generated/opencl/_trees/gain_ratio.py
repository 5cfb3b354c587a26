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
    real product_5 = R(16777216.0) * SLACK;
    real chosen_2 = FULL_PRECISION ? R(4294967296.0) : product_5;
    real product_6 = R(4.0) * SLACK;
    mask mask_ = (real)((scalar)n_k_) > R(12.0);
    mask mask_2 = (real)((scalar)n_m_) > R(12.0);
    real ratio_3 = R(0.0625) / SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real ratio_4 = R(0.000244140625) / SLACK;
    real product_7 = TINY * R(256.0);
    real product_8 = R(3.0) * SLACK;
    real ratio_5 = R(1.0) / product_8;
    mask mask_3 = !mask_cotangent_;
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_4 = magnitude_cotangent_ > R(256.0);
    real product_9 = TINY * R(65536.0);
    real product_10 = R(8.0) * SLACK;
    real total_4 = R(0.0);
    real total_5 = R(0.0);
    real total_6 = R(0.0);
    mask mask_47 = 0;
    mask mask_48 = 0;
    mask mask_49 = 0;
    mask mask_50 = 0;
    real largest_3 = -FG_INF;
    mask mask_51 = 0;
    mask mask_52 = 0;
    real total_7 = R(0.0);
    real total_8 = R(0.0);
    mask mask_53 = 0;
    mask mask_54 = 0;
    mask mask_55 = 0;
    mask mask_56 = 0;
    mask mask_57 = 0;
    mask mask_58 = 0;
    mask mask_59 = 0;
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
        mask mask_5 = total_counts_ > R(0.0);
        real indicator_ = mask_5 ? R(1.0) : R(0.0);
        real plus_zero_ = fg_plus(total_counts_, R(0.0));
        mask mask_6 = fg_isnan(total_counts_);
        real magnitude_ = fg_magnitude(total_counts_);
        real ratio_6 = magnitude_ / product_;
        mask mask_7 = total_ <= ratio_6;
        mask mask_8 = !mask_7;
        mask mask_9 = mask_6 | mask_8;
        real product_11 = R(4.0) * largest_;
        mask mask_10 = magnitude_ <= product_11;
        mask mask_11 = !mask_5;
        mask mask_12 = total_counts_ == R(0.0);
        real product_12 = R(0.3183098861837907) * total_2;
        mask mask_13 = product_12 == R(0.0);
        mask mask_14 = mask_12 & mask_13;
        real chosen_3 = mask_14 ? R(0.0) : R(1.0);
        mask mask_15 = indicator_ == chosen_3;
        mask mask_16 = !mask_15;
        mask mask_17 = mask_12 & mask_16;
        real difference_ = indicator_ - chosen_3;
        real chosen_4 = mask_17 ? difference_ : R(0.0);
        real added_3 = chosen_3 + chosen_4;
        mask mask_18 = mask_12 & mask_13 & mask_8;
        mask mask_19 = mask_12 & mask_8 & mask_16;
        mask mask_20 = mask_6 | mask_8 | mask_18;
        mask mask_21 = mask_12 & mask_16 & mask_20;
        mask mask_22 = mask_18 | mask_19 | mask_21;
        real magnitude_2 = fg_magnitude(total_2);
        real product_13 = R(4.0) * largest_2;
        mask mask_23 = magnitude_2 <= product_13;
        mask mask_24 = mask_10 | mask_23;
        real total_3 = R(0.0);
        mask mask_26 = 0;
        mask mask_27 = 0;
        fg_tally total_3_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_3 = R(0.0);
            EACH(k_2, start, min(start + BLOCK, n_k_)) {
                real counts_k_2 = fg_load(counts_ + m * n_k_ + k_2, 1);
                real ratio_7 = counts_k_2 / plus_zero_;
                real log_ = fg_log(ratio_7);
                real weighted_ = fg_weighted(counts_k_2, log_);
                mask mask_counts_ = counts_k_2 == R(0.0);
                mask mask_25 = log_ == R(0.0);
                total_3 += fg_valid(weighted_, k_2_left, R(0.0));
                mask_26 |= !(mask_counts_ | mask_25);
                mask_27 |= product_4 < fg_magnitude(weighted_);
            }
            fg_add(&total_3_tally_, total_3);
        }
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        mask_26 = fg_anywhere(mask_26, team);
        mask_27 = fg_anywhere(mask_27, team);
        real product_14 = R(1.4426950408889634) * total_3;
        real negated_ = -product_14;
        real chosen_5 = mask_5 ? negated_ : R(0.0);
        real magnitude_3 = fg_magnitude(chosen_5);
        mask mask_28 = product_4 < magnitude_3;
        mask mask_29 = !mask_26;
        mask mask_30 = total_3 == R(0.0);
        mask mask_31 = mask_30 & mask_27;
        mask mask_32 = mask_29 | mask_31;
        mask mask_33 = mask_5 & mask_32;
        mask mask_34 = mask_11 | mask_33;
        mask mask_35 = !mask_34;
        real chosen_6 = mask_14 ? R(0.0) : negated_;
        mask mask_36 = chosen_5 == chosen_6;
        mask mask_37 = !mask_36;
        mask mask_38 = mask_12 & mask_37;
        real difference_2 = chosen_5 - chosen_6;
        real chosen_7 = mask_38 ? difference_2 : R(0.0);
        real added_4 = chosen_6 + chosen_7;
        real magnitude_4 = fg_magnitude(chosen_6);
        mask mask_39 = magnitude_4 < FG_INF;
        mask mask_40 = !mask_39;
        mask mask_41 = mask_12 & mask_37 & mask_40;
        real magnitude_5 = fg_magnitude(added_4);
        mask mask_42 = product_4 < magnitude_5;
        mask mask_43 = product_4 < magnitude_4;
        mask mask_44 = added_4 == R(0.0);
        mask mask_45 = mask_43 & mask_44;
        mask mask_46 = !mask_45;
        total_4 += indicator_;
        total_5 += total_counts_;
        total_6 += chosen_5;
        mask_47 |= mask_t_2;
        mask_48 |= mask_t_3;
        mask_49 |= mask_9;
        mask_50 |= mask_10;
        largest_3 = fg_most(largest_3, magnitude_);
        mask_51 |= mask_28;
        mask_52 |= mask_35;
        total_7 += added_3;
        total_8 += added_4;
        mask_53 |= mask_17;
        mask_54 |= mask_22;
        mask_55 |= mask_38;
        mask_56 |= mask_41;
        mask_57 |= mask_24;
        mask_58 |= mask_42;
        mask_59 |= mask_46;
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
    mask mask_61 = 0;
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
        real product_15 = R(4.0) * largest_4;
        mask mask_60 = magnitude_6 <= product_15;
        total_9 += total_counts_2;
        mask_61 |= mask_60;
        largest_5 = fg_most(largest_5, magnitude_6);
        fg_add(&total_9_tally_, total_9);
    }
    total_9 = fg_settle(total_9_tally_);
    mask mask_62 = total_4 == R(1.0);
    real plus_zero_2 = fg_plus(total_9, R(0.0));
    real plus_zero_3 = fg_plus(total_5, R(0.0));
    real ratio_8 = total_6 / plus_zero_3;
    mask mask_63 = !mask_62;
    real magnitude_7 = fg_magnitude(plus_zero_2);
    mask mask_64 = magnitude_7 < FG_INF;
    mask mask_65 = !mask_64;
    real magnitude_8 = fg_magnitude(plus_zero_3);
    mask mask_66 = magnitude_8 < FG_INF;
    mask mask_67 = !mask_66;
    real magnitude_9 = fg_magnitude(total_5);
    real product_16 = R(4.0) * largest_3;
    mask mask_68 = magnitude_9 <= product_16;
    real magnitude_10 = fg_magnitude(total_9);
    real product_17 = R(4.0) * largest_5;
    mask mask_69 = magnitude_10 <= product_17;
    mask mask_70 = mask_61 | mask_50 | mask_68 | mask_69;
    mask mask_71 = magnitude_7 < R(0.00390625);
    mask mask_72 = magnitude_8 < R(0.00390625);
    real magnitude_11 = fg_magnitude(total_6);
    mask mask_73 = magnitude_11 < product_3;
    mask mask_74 = total_6 == R(0.0);
    mask mask_75 = mask_74 & mask_51;
    mask mask_76 = !mask_52;
    mask mask_77 = mask_75 | mask_76;
    mask mask_78 = !mask_77;
    mask mask_79 = mask_72 & mask_73 & mask_78;
    mask mask_80 = total_5 == R(0.0);
    real square_2 = fg_square(total_9);
    real ratio_9 = R(1.4426950408889634) / square_2;
    real ratio_10 = R(1.4426950408889634) / plus_zero_2;
    real square_3 = fg_square(total_5);
    real ratio_11 = total_6 / square_3;
    real ratio_12 = R(1.4426950408889634) / plus_zero_3;
    mask mask_81 = total_7 == R(1.0);
    real product_18 = cotangent_ * total_5;
    real product_19 = cotangent_ * total_8;
    real weighted_2 = fg_weighted(product_19, R(0.6931471805599453));
    real ratio_13 = total_8 / plus_zero_3;
    mask mask_82 = !mask_81;
    mask mask_83 = mask_cotangent_ | mask_80;
    mask mask_84 = !mask_83;
    real magnitude_12 = fg_magnitude(product_18);
    mask mask_85 = magnitude_12 < TINY;
    mask mask_86 = total_9 == R(0.0);
    mask mask_87 = !mask_86;
    real magnitude_13 = fg_magnitude(square_2);
    mask mask_88 = magnitude_13 < TINY;
    mask mask_89 = magnitude_12 > R(256.0);
    mask mask_90 = plus_zero_3 == R(0.0);
    mask mask_91 = magnitude_7 > R(256.0);
    mask mask_92 = plus_zero_2 == R(0.0);
    mask mask_93 = magnitude_8 > R(256.0);
    mask mask_94 = magnitude_13 > R(256.0);
    real magnitude_14 = fg_magnitude(weighted_2);
    mask mask_95 = magnitude_14 < product_7;
    mask mask_96 = total_8 == R(0.0);
    mask mask_97 = mask_96 & mask_58;
    mask mask_98 = !mask_59;
    mask mask_99 = mask_cotangent_ | mask_97 | mask_98;
    mask mask_100 = !mask_99;
    real magnitude_15 = fg_magnitude(total_8);
    mask mask_101 = magnitude_15 < product_3;
    mask mask_102 = mask_97 | mask_98;
    mask mask_103 = !mask_102;
    mask mask_104 = mask_4 & mask_101 & mask_103;
    mask mask_105 = mask_72 & mask_101 & mask_103;
    real total_10 = R(0.0);
    mask mask_130 = 0;
    mask mask_131 = 0;
    mask mask_132 = 0;
    real total_11 = R(0.0);
    mask mask_133 = 0;
    mask mask_134 = 0;
    mask mask_135 = 0;
    fg_tally total_10_tally_ = FG_EMPTY;
    fg_tally total_11_tally_ = FG_EMPTY;
    for (long k_4 = 0; k_4 < n_k_; k_4++) {
        total_10 = R(0.0);
        total_11 = R(0.0);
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
        real ratio_14 = total_counts_3 / plus_zero_2;
        real log_2 = fg_log(ratio_14);
        real weighted_3 = fg_weighted(total_counts_3, log_2);
        mask mask_106 = total_counts_3 == R(0.0);
        mask mask_107 = !mask_106;
        real magnitude_16 = fg_magnitude(ratio_14);
        mask mask_108 = magnitude_16 < product_2;
        mask mask_109 = mask_107 & mask_108;
        real magnitude_17 = fg_magnitude(log_2);
        mask mask_110 = magnitude_17 < ratio_2;
        mask mask_111 = mask_70 & mask_110;
        mask mask_112 = mask_109 | mask_111;
        mask mask_113 = log_2 == R(0.0);
        mask mask_114 = mask_106 | mask_113;
        mask mask_115 = !mask_114;
        real magnitude_18 = fg_magnitude(weighted_3);
        mask mask_116 = product_4 < magnitude_18;
        real product_20 = ratio_9 * total_counts_3;
        mask mask_117 = ratio_14 > R(0.0);
        mask mask_118 = !mask_117;
        mask mask_119 = mask_106 & mask_118;
        mask mask_120 = !mask_119;
        mask mask_121 = magnitude_16 < FG_INF;
        mask mask_122 = !mask_121;
        mask mask_123 = mask_65 | mask_109 | mask_122;
        mask mask_124 = mask_106 & mask_123;
        mask mask_125 = magnitude_17 < ratio_4;
        real magnitude_19 = fg_magnitude(total_counts_3);
        real product_21 = R(4.0) * largest_6;
        mask mask_126 = magnitude_19 <= product_21;
        mask mask_127 = mask_126 | mask_68 | mask_69 | mask_57;
        mask mask_128 = mask_125 & mask_127;
        mask mask_129 = mask_109 | mask_128;
        total_10 += weighted_3;
        mask_130 |= mask_112;
        mask_131 |= mask_115;
        mask_132 |= mask_116;
        total_11 += product_20;
        mask_133 |= mask_120;
        mask_134 |= mask_124;
        mask_135 |= mask_129;
        fg_add(&total_10_tally_, total_10);
        fg_add(&total_11_tally_, total_11);
    }
    total_10 = fg_settle(total_10_tally_);
    total_11 = fg_settle(total_11_tally_);
    real total_15 = R(0.0);
    mask mask_196 = 0;
    mask mask_197 = 0;
    mask mask_198 = 0;
    mask mask_199 = 0;
    mask mask_200 = 0;
    mask mask_201 = 0;
    mask mask_202 = 0;
    mask mask_203 = 0;
    fg_tally total_15_tally_ = FG_EMPTY;
    for (long m_4 = 0; m_4 < n_m_; m_4++) {
        total_15 = R(0.0);
        real added_5 = R(1.0) + (real)((scalar)m_4);
        real total_counts_4 = R(0.0);
        real total_12 = R(0.0);
        real largest_7 = -FG_INF;
        real total_13 = R(0.0);
        real largest_8 = -FG_INF;
        fg_tally total_counts_4_tally_ = FG_EMPTY;
        fg_tally total_12_tally_ = FG_EMPTY;
        fg_tally total_13_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_4 = R(0.0);
            total_12 = R(0.0);
            total_13 = R(0.0);
            EACH(k_5, start, min(start + BLOCK, n_k_)) {
                real counts_k_5 = fg_load(counts_ + m_4 * n_k_ + k_5, 1);
                real magnitude_counts_4 = fg_magnitude(counts_k_5);
                real added_6 = added_5 + R(3.141592653589793) * fg_positions(k_5);
                total_counts_4 += fg_valid(counts_k_5, k_5_left, R(0.0));
                total_12 += fg_valid(magnitude_counts_4, k_5_left, R(0.0));
                largest_7 = fg_most(largest_7, magnitude_counts_4);
                total_13 += fg_valid(added_6, k_5_left, R(0.0));
                largest_8 = fg_most(largest_8, fg_magnitude(added_6));
            }
            fg_add(&total_counts_4_tally_, total_counts_4);
            fg_add(&total_12_tally_, total_12);
            fg_add(&total_13_tally_, total_13);
        }
        total_counts_4 = fg_total(fg_settle(total_counts_4_tally_), team);
        total_12 = fg_total(fg_settle(total_12_tally_), team);
        largest_7 = fg_largest(largest_7, team);
        total_13 = fg_total(fg_settle(total_13_tally_), team);
        largest_8 = fg_largest(largest_8, team);
        real ratio_15 = total_counts_4 / plus_zero_3;
        real log_3 = fg_log(ratio_15);
        real weighted_4 = fg_weighted(total_counts_4, log_3);
        mask mask_136 = total_counts_4 == R(0.0);
        mask mask_137 = !mask_136;
        real magnitude_20 = fg_magnitude(ratio_15);
        mask mask_138 = magnitude_20 < product_2;
        mask mask_139 = mask_137 & mask_138;
        real magnitude_21 = fg_magnitude(log_3);
        mask mask_140 = magnitude_21 < ratio_2;
        mask mask_141 = mask_70 & mask_140;
        mask mask_142 = mask_139 | mask_141;
        real magnitude_22 = fg_magnitude(weighted_4);
        mask mask_143 = product_4 < magnitude_22;
        mask mask_144 = log_3 == R(0.0);
        mask mask_145 = mask_136 | mask_144;
        mask mask_146 = !mask_145;
        mask mask_147 = fg_isnan(total_counts_4);
        real magnitude_23 = fg_magnitude(total_counts_4);
        real ratio_16 = magnitude_23 / product_;
        mask mask_148 = total_12 <= ratio_16;
        mask mask_149 = !mask_148;
        mask mask_150 = total_counts_4 > R(0.0);
        real plus_zero_4 = fg_plus(total_counts_4, R(0.0));
        real magnitude_24 = fg_magnitude(plus_zero_4);
        mask mask_151 = magnitude_24 < FG_INF;
        mask mask_152 = !mask_151;
        mask mask_153 = ratio_15 > R(0.0);
        mask mask_154 = !mask_153;
        mask mask_155 = mask_136 & mask_154;
        mask mask_156 = !mask_155;
        mask mask_157 = magnitude_20 < FG_INF;
        mask mask_158 = !mask_157;
        mask mask_159 = mask_67 | mask_139 | mask_158;
        mask mask_160 = mask_136 & mask_159;
        real product_22 = R(4.0) * largest_7;
        mask mask_161 = magnitude_23 <= product_22;
        real magnitude_25 = fg_magnitude(total_13);
        real product_23 = R(4.0) * largest_8;
        mask mask_162 = magnitude_25 <= product_23;
        mask mask_163 = mask_161 | mask_61 | mask_68 | mask_69 | mask_162;
        mask mask_164 = magnitude_21 < ratio_3;
        mask mask_165 = mask_163 & mask_164;
        mask mask_166 = mask_139 | mask_165;
        real product_24 = R(0.3183098861837907) * total_13;
        mask mask_167 = product_24 == R(0.0);
        mask mask_168 = mask_136 & mask_167 & mask_149;
        mask mask_169 = mask_136 & mask_167;
        mask mask_170 = !mask_169;
        mask mask_182 = 0;
        mask mask_183 = 0;
        real total_14 = R(0.0);
        fg_tally total_14_tally_ = FG_EMPTY;
        for (long k_6 = 0; k_6 < n_k_; k_6++) {
            total_14 = R(0.0);
            real counts_k_6 = (real)(counts_[m_4 * n_k_ + k_6]);
            mask mask_counts_2 = counts_k_6 == R(0.0);
            mask mask_171 = !mask_counts_2;
            real ratio_17 = counts_k_6 / plus_zero_4;
            real magnitude_26 = fg_magnitude(ratio_17);
            mask mask_172 = magnitude_26 < product_2;
            mask mask_173 = mask_171 & mask_172;
            real log_4 = fg_log(ratio_17);
            real magnitude_27 = fg_magnitude(log_4);
            mask mask_174 = magnitude_27 < ratio_2;
            mask mask_175 = mask_174 & mask_70;
            mask mask_176 = mask_173 | mask_175;
            mask mask_177 = magnitude_27 < ratio_5;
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
            real product_25 = R(4.0) * largest_9;
            mask mask_178 = magnitude_28 <= product_25;
            mask mask_179 = mask_178 | mask_161 | mask_68 | mask_69 | mask_162;
            mask mask_180 = mask_177 & mask_179;
            mask mask_181 = mask_173 | mask_180;
            mask_182 |= mask_176;
            mask_183 |= mask_181;
            total_14 += weighted_5;
            fg_add(&total_14_tally_, total_14);
        }
        total_14 = fg_settle(total_14_tally_);
        mask mask_184 = mask_152 | mask_182;
        mask mask_185 = mask_150 & mask_184;
        mask mask_186 = mask_147 | mask_149 | mask_185;
        mask mask_187 = mask_152 | mask_183;
        mask mask_188 = mask_170 & mask_187;
        real product_26 = R(1.4426950408889634) * total_14;
        real negated_2 = -product_26;
        real chosen_8 = mask_150 ? negated_2 : R(0.0);
        real chosen_9 = mask_169 ? R(0.0) : negated_2;
        mask mask_189 = chosen_8 == chosen_9;
        mask mask_190 = !mask_189;
        mask mask_191 = mask_136 & mask_149 & mask_190;
        mask mask_192 = mask_150 & mask_187;
        mask mask_193 = mask_147 | mask_149 | mask_168 | mask_192 | mask_188;
        mask mask_194 = mask_136 & mask_190 & mask_193;
        mask mask_195 = mask_168 | mask_188 | mask_191 | mask_194;
        total_15 += weighted_4;
        mask_196 |= mask_142;
        mask_197 |= mask_143;
        mask_198 |= mask_146;
        mask_199 |= mask_186;
        mask_200 |= mask_156;
        mask_201 |= mask_160;
        mask_202 |= mask_166;
        mask_203 |= mask_195;
        fg_add(&total_15_tally_, total_15);
    }
    total_15 = fg_settle(total_15_tally_);
    real product_27 = R(1.4426950408889634) * total_10;
    real ratio_18 = product_27 / plus_zero_2;
    real added_7 = ratio_18 + ratio_8;
    real negated_3 = -added_7;
    real product_28 = total_5 * negated_3;
    real weighted_6 = fg_weighted(product_28, R(0.6931471805599453));
    real ratio_19 = weighted_6 / total_15;
    real negated_4 = -ratio_19;
    real chosen_10 = mask_62 ? R(0.0) : negated_4;
    real magnitude_29 = fg_magnitude(chosen_10);
    mask mask_204 = magnitude_29 < FG_INF;
    mask mask_205 = !mask_204;
    mask mask_206 = total_15 == R(0.0);
    real magnitude_30 = fg_magnitude(total_15);
    mask mask_207 = magnitude_30 < FG_INF;
    mask mask_208 = !mask_207;
    real magnitude_31 = fg_magnitude(product_27);
    mask mask_209 = magnitude_31 < product_3;
    mask mask_210 = !mask_131;
    mask mask_211 = total_10 == R(0.0);
    mask mask_212 = mask_211 & mask_132;
    mask mask_213 = mask_210 | mask_212;
    mask mask_214 = !mask_213;
    mask mask_215 = mask_71 & mask_209 & mask_214;
    mask mask_216 = magnitude_30 < TINY;
    mask mask_217 = mask_206 & mask_197;
    mask mask_218 = !mask_198;
    mask mask_219 = mask_217 | mask_218;
    mask mask_220 = !mask_219;
    mask mask_221 = mask_216 & mask_220;
    real magnitude_32 = fg_magnitude(negated_3);
    real product_29 = chosen_2 * magnitude_32;
    real magnitude_33 = fg_magnitude(ratio_18);
    mask mask_222 = product_29 < magnitude_33;
    mask mask_223 = magnitude_32 < product_2;
    mask mask_224 = product_4 < magnitude_33;
    mask mask_225 = added_7 == R(0.0);
    mask mask_226 = mask_224 & mask_225;
    mask mask_227 = mask_213 & mask_77;
    mask mask_228 = mask_226 | mask_227;
    mask mask_229 = !mask_228;
    mask mask_230 = mask_223 & mask_229;
    mask mask_231 = magnitude_30 < R(0.00390625);
    real magnitude_34 = fg_magnitude(weighted_6);
    mask mask_232 = magnitude_34 < TINY;
    mask mask_233 = mask_80 | mask_226 | mask_227;
    mask mask_234 = !mask_233;
    mask mask_235 = mask_231 & mask_232 & mask_234;
    real difference_3 = total_11 - ratio_10;
    real ratio_20 = product_27 / square_2;
    real added_8 = difference_3 + ratio_20;
    real added_9 = added_8 + ratio_11;
    real product_30 = product_18 * total_10;
    real product_31 = square_2 * total_15;
    real ratio_21 = product_30 / product_31;
    real negated_5 = -ratio_21;
    real ratio_22 = product_18 / product_31;
    real product_32 = plus_zero_3 * total_15;
    real ratio_23 = weighted_2 / product_32;
    real negated_6 = -ratio_23;
    real added_10 = ratio_18 + ratio_13;
    real negated_7 = -added_10;
    real product_33 = cotangent_ * negated_7;
    real weighted_7 = fg_weighted(product_33, R(0.6931471805599453));
    real ratio_24 = weighted_7 / total_15;
    real negated_8 = -ratio_24;
    real product_34 = total_5 * negated_7;
    real weighted_8 = fg_weighted(product_34, R(0.6931471805599453));
    real product_35 = cotangent_ * weighted_8;
    real square_4 = fg_square(total_15);
    real product_36 = plus_zero_3 * square_4;
    real ratio_25 = product_35 / product_36;
    real product_37 = plus_zero_2 * total_15;
    real ratio_26 = product_18 / product_37;
    real ratio_27 = cotangent_ / total_15;
    real ratio_28 = product_35 / square_4;
    real negated_9 = -ratio_27;
    real magnitude_35 = fg_magnitude(total_10);
    mask mask_236 = magnitude_35 > R(256.0);
    mask mask_237 = mask_84 & mask_85 & mask_236;
    mask mask_238 = magnitude_30 > R(256.0);
    mask mask_239 = mask_87 & mask_88 & mask_238;
    real magnitude_36 = fg_magnitude(product_37);
    mask mask_240 = magnitude_36 < FG_INF;
    mask mask_241 = !mask_240;
    real magnitude_37 = fg_magnitude(square_4);
    mask mask_242 = magnitude_37 < FG_INF;
    mask mask_243 = !mask_242;
    real magnitude_38 = fg_magnitude(product_31);
    mask mask_244 = magnitude_38 < FG_INF;
    mask mask_245 = !mask_244;
    mask mask_246 = magnitude_36 < R(0.00390625);
    real magnitude_39 = fg_magnitude(product_32);
    mask mask_247 = magnitude_39 < FG_INF;
    mask mask_248 = !mask_247;
    mask mask_249 = magnitude_35 < TINY;
    mask mask_250 = mask_89 & mask_249 & mask_214;
    mask mask_251 = magnitude_37 < TINY;
    mask mask_252 = mask_251 & mask_220;
    mask mask_253 = magnitude_39 < product_7;
    mask mask_254 = mask_90 | mask_217 | mask_218;
    mask mask_255 = !mask_254;
    mask mask_256 = mask_253 & mask_255;
    real magnitude_40 = fg_magnitude(product_30);
    mask mask_257 = magnitude_40 < product_7;
    mask mask_258 = magnitude_38 < R(0.00390625);
    mask mask_259 = mask_cotangent_ | mask_80 | mask_210 | mask_212;
    mask mask_260 = !mask_259;
    mask mask_261 = mask_257 & mask_258 & mask_260;
    mask mask_262 = mask_91 & mask_216 & mask_220;
    mask mask_263 = magnitude_38 < product_7;
    mask mask_264 = mask_86 | mask_217 | mask_218;
    mask mask_265 = !mask_264;
    mask mask_266 = mask_263 & mask_265;
    mask mask_267 = magnitude_36 < product_7;
    mask mask_268 = mask_92 | mask_217 | mask_218;
    mask mask_269 = !mask_268;
    mask mask_270 = mask_267 & mask_269;
    mask mask_271 = mask_93 & mask_216 & mask_220;
    mask mask_272 = mask_94 & mask_216 & mask_220;
    mask mask_273 = mask_84 & mask_85 & mask_246;
    mask mask_274 = mask_67 | mask_206 | mask_202 | mask_241 | mask_273 | mask_262 | mask_270;
    mask mask_275 = mask_67 | mask_206 | mask_202 | mask_208 | mask_221;
    mask mask_276 = mask_84 & mask_85 & mask_258;
    real magnitude_41 = fg_magnitude(ratio_22);
    mask mask_277 = magnitude_41 < product_2;
    mask mask_278 = mask_84 & mask_277;
    mask mask_279 = mask_67 | mask_206 | mask_202 | mask_239 | mask_245 | mask_276 | mask_278 | mask_266 | mask_272;
    real magnitude_42 = fg_magnitude(ratio_27);
    mask mask_280 = magnitude_42 < product_2;
    mask mask_281 = mask_3 & mask_280;
    real magnitude_43 = fg_magnitude(negated_7);
    real product_38 = product_8 * magnitude_43;
    mask mask_282 = product_38 < magnitude_33;
    mask mask_283 = magnitude_39 < R(0.00390625);
    mask mask_284 = mask_283 & mask_95 & mask_100;
    mask mask_285 = added_10 == R(0.0);
    mask mask_286 = mask_224 & mask_285;
    mask mask_287 = mask_213 & mask_102;
    mask mask_288 = mask_cotangent_ | mask_80 | mask_286 | mask_287;
    mask mask_289 = !mask_288;
    real magnitude_44 = fg_magnitude(product_35);
    mask mask_290 = magnitude_44 < product_7;
    real magnitude_45 = fg_magnitude(weighted_8);
    mask mask_291 = magnitude_45 < TINY;
    mask mask_292 = mask_80 | mask_286 | mask_287;
    mask mask_293 = !mask_292;
    mask mask_294 = mask_4 & mask_291 & mask_293;
    mask mask_295 = magnitude_43 < product_2;
    mask mask_296 = mask_286 | mask_287;
    mask mask_297 = !mask_296;
    mask mask_298 = mask_295 & mask_297;
    real magnitude_46 = fg_magnitude(weighted_7);
    mask mask_299 = magnitude_46 < TINY;
    mask mask_300 = mask_cotangent_ | mask_286 | mask_287;
    mask mask_301 = !mask_300;
    mask mask_302 = mask_231 & mask_299 & mask_301;
    mask mask_303 = magnitude_37 < R(0.00390625);
    mask mask_304 = mask_303 & mask_289 & mask_290;
    mask mask_305 = mask_65 | mask_67 | mask_202 | mask_243 | mask_135 | mask_215 | mask_252 | mask_203 | mask_282 | mask_105 | mask_294 | mask_304 | mask_298;
    real magnitude_47 = fg_magnitude(product_36);
    mask mask_306 = magnitude_47 < FG_INF;
    mask mask_307 = !mask_306;
    mask mask_308 = mask_93 & mask_251 & mask_220;
    mask mask_309 = magnitude_47 < product_7;
    mask mask_310 = mask_309 & mask_255;
    mask mask_311 = magnitude_47 < R(0.00390625);
    mask mask_312 = mask_311 & mask_289 & mask_290;
    real magnitude_48 = fg_magnitude(ratio_25);
    mask mask_313 = magnitude_48 < product_2;
    mask mask_314 = mask_289 & mask_313;
    mask mask_315 = mask_65 | mask_67 | mask_202 | mask_307 | mask_135 | mask_215 | mask_308 | mask_310 | mask_203 | mask_282 | mask_105 | mask_312 | mask_294 | mask_298 | mask_314;
    real magnitude_49 = fg_magnitude(ratio_21);
    real magnitude_50 = fg_magnitude(ratio_23);
    real magnitude_51 = fg_magnitude(ratio_24);
    real total_18 = R(0.0);
    real total_19 = R(0.0);
    mask mask_331 = 0;
    fg_tally total_18_tally_ = FG_EMPTY;
    fg_tally total_19_tally_ = FG_EMPTY;
    for (long m_6 = 0; m_6 < n_m_; m_6++) {
        total_18 = R(0.0);
        total_19 = R(0.0);
        real total_counts_6 = R(0.0);
        fg_tally total_counts_6_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_6 = R(0.0);
            EACH(k_7, start, min(start + BLOCK, n_k_)) {
                real counts_k_8 = fg_load(counts_ + m_6 * n_k_ + k_7, 1);
                total_counts_6 += fg_valid(counts_k_8, k_7_left, R(0.0));
            }
            fg_add(&total_counts_6_tally_, total_counts_6);
        }
        total_counts_6 = fg_total(fg_settle(total_counts_6_tally_), team);
        mask mask_316 = total_counts_6 > R(0.0);
        real plus_zero_5 = fg_plus(total_counts_6, R(0.0));
        real ratio_29 = ratio_12 / plus_zero_5;
        mask mask_317 = total_counts_6 == R(0.0);
        real ratio_30 = total_counts_6 / plus_zero_3;
        mask mask_318 = ratio_30 > R(0.0);
        mask mask_319 = !mask_318;
        mask mask_320 = mask_317 & mask_319;
        real product_39 = ratio_25 * total_counts_6;
        real negated_10 = -product_39;
        real chosen_11 = mask_320 ? R(0.0) : negated_10;
        mask mask_321 = !mask_317;
        real magnitude_52 = fg_magnitude(ratio_30);
        mask mask_322 = magnitude_52 < product_2;
        mask mask_323 = mask_321 & mask_322;
        mask mask_324 = magnitude_52 < FG_INF;
        mask mask_325 = !mask_324;
        mask mask_326 = mask_67 | mask_323 | mask_325;
        mask mask_327 = mask_317 & mask_326;
        mask mask_328 = !mask_320;
        mask mask_329 = mask_328 & mask_315;
        mask mask_330 = mask_327 | mask_329;
        real total_16 = R(0.0);
        if (want_value_) {
            fg_tally total_16_tally_ = FG_EMPTY;
            BLOCKS(start, n_k_) {
                total_16 = R(0.0);
                EACH(k_8, start, min(start + BLOCK, n_k_)) {
                    real counts_k_9 = fg_load(counts_ + m_6 * n_k_ + k_8, 1);
                    total_16 += fg_valid(-(ratio_29 * counts_k_9), k_8_left, R(0.0));
                }
                fg_add(&total_16_tally_, total_16);
            }
            total_16 = fg_total(fg_settle(total_16_tally_), team);
        }
        real chosen_12 = mask_316 ? total_16 : R(0.0);
        real total_17 = R(0.0);
        fg_tally total_17_tally_ = FG_EMPTY;
        for (long k_9 = 0; k_9 < n_k_; k_9++) {
            total_17 = R(0.0);
            real counts_k_10 = (real)(counts_[m_6 * n_k_ + k_9]);
            real ratio_31 = counts_k_10 / plus_zero_5;
            real log_5 = fg_log(ratio_31);
            real product_40 = ratio_12 * log_5;
            real added_11 = ratio_12 + product_40;
            real chosen_13 = mask_316 ? added_11 : R(0.0);
            real total_counts_7 = R(0.0);
            fg_tally total_counts_7_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_counts_7 = R(0.0);
                EACH(m_7, start, min(start + BLOCK, n_m_)) {
                    real counts_k_11 = fg_load(counts_ + m_7 * n_k_ + k_9, n_k_);
                    total_counts_7 += fg_valid(counts_k_11, m_7_left, R(0.0));
                }
                fg_add(&total_counts_7_tally_, total_counts_7);
            }
            total_counts_7 = fg_total(fg_settle(total_counts_7_tally_), team);
            real ratio_32 = total_counts_7 / plus_zero_2;
            real log_6 = fg_log(ratio_32);
            real product_41 = ratio_10 * log_6;
            real difference_4 = added_9 - product_41;
            real added_12 = difference_4 + chosen_12;
            real added_13 = added_12 + chosen_13;
            real product_42 = counts_k_10 * added_13;
            real magnitude_53 = fg_magnitude(product_42);
            total_17 += magnitude_53;
            fg_add(&total_17_tally_, total_17);
        }
        total_17 = fg_settle(total_17_tally_);
        total_18 += total_17;
        total_19 += chosen_11;
        mask_331 |= mask_330;
        fg_add(&total_18_tally_, total_18);
        fg_add(&total_19_tally_, total_19);
    }
    total_18 = fg_settle(total_18_tally_);
    total_19 = fg_settle(total_19_tally_);
    real total_20 = R(0.0);
    mask mask_346 = 0;
    fg_tally total_20_tally_ = FG_EMPTY;
    for (long k_10 = 0; k_10 < n_k_; k_10++) {
        total_20 = R(0.0);
        real total_counts_8 = R(0.0);
        fg_tally total_counts_8_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_counts_8 = R(0.0);
            EACH(m_8, start, min(start + BLOCK, n_m_)) {
                real counts_k_12 = fg_load(counts_ + m_8 * n_k_ + k_10, n_k_);
                total_counts_8 += fg_valid(counts_k_12, m_8_left, R(0.0));
            }
            fg_add(&total_counts_8_tally_, total_counts_8);
        }
        total_counts_8 = fg_total(fg_settle(total_counts_8_tally_), team);
        mask mask_332 = total_counts_8 == R(0.0);
        real ratio_33 = total_counts_8 / plus_zero_2;
        mask mask_333 = ratio_33 > R(0.0);
        mask mask_334 = !mask_333;
        mask mask_335 = mask_332 & mask_334;
        real product_43 = ratio_22 * total_counts_8;
        real negated_11 = -product_43;
        real chosen_14 = mask_335 ? R(0.0) : negated_11;
        mask mask_336 = !mask_332;
        real magnitude_54 = fg_magnitude(ratio_33);
        mask mask_337 = magnitude_54 < product_2;
        mask mask_338 = mask_336 & mask_337;
        mask mask_339 = magnitude_54 < FG_INF;
        mask mask_340 = !mask_339;
        mask mask_341 = mask_65 | mask_338 | mask_340;
        mask mask_342 = mask_332 & mask_341;
        mask mask_343 = !mask_335;
        mask mask_344 = mask_343 & mask_279;
        mask mask_345 = mask_342 | mask_344;
        total_20 += chosen_14;
        mask_346 |= mask_345;
        fg_add(&total_20_tally_, total_20);
    }
    total_20 = fg_settle(total_20_tally_);
    mask mask_347 = total_18 < FG_INF;
    mask mask_348 = mask_ & mask_2 & mask_347;
    real chosen_15 = mask_348 ? total_18 : R(0.0);
    real added_14 = magnitude_32 + chosen_15;
    real product_44 = product_6 * added_14;
    mask mask_349 = product_44 < magnitude_33;
    mask mask_350 = mask_65 | mask_67 | mask_206 | mask_130 | mask_196 | mask_208 | mask_215 | mask_221 | mask_199 | mask_222 | mask_79 | mask_230 | mask_235 | mask_349;
    mask mask_351 = mask_63 & mask_350;
    mask mask_352 = mask_47 | mask_48 | mask_49 | mask_205 | mask_351;
    real checked_ = mask_352 ? FG_NAN : chosen_10;
    real chosen_16 = mask_133 ? total_20 : R(0.0);
    real added_15 = negated_5 + chosen_16;
    real added_16 = added_15 + negated_6;
    real added_17 = added_16 + negated_8;
    real chosen_17 = mask_200 ? total_19 : R(0.0);
    real added_18 = added_17 + chosen_17;
    mask mask_353 = mask_133 & mask_346;
    mask mask_354 = mask_200 & mask_331;
    real magnitude_55 = fg_magnitude(chosen_16);
    real maximum_ = fg_maximum(magnitude_55, magnitude_50);
    real maximum_2 = fg_maximum(maximum_, magnitude_51);
    real magnitude_56 = fg_magnitude(chosen_17);
    for (long m_9 = 0; m_9 < n_m_; m_9++) {
        real added_19 = R(1.0) + (real)((scalar)m_9);
        real total_counts_9 = R(0.0);
        real total_21 = R(0.0);
        real largest_10 = -FG_INF;
        real largest_11 = -FG_INF;
        real total_22 = R(0.0);
        fg_tally total_counts_9_tally_ = FG_EMPTY;
        fg_tally total_21_tally_ = FG_EMPTY;
        fg_tally total_22_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_9 = R(0.0);
            total_21 = R(0.0);
            total_22 = R(0.0);
            EACH(k_11, start, min(start + BLOCK, n_k_)) {
                real counts_k_13 = fg_load(counts_ + m_9 * n_k_ + k_11, 1);
                real added_20 = added_19 + R(3.141592653589793) * fg_positions(k_11);
                real magnitude_counts_6 = fg_magnitude(counts_k_13);
                total_counts_9 += fg_valid(counts_k_13, k_11_left, R(0.0));
                total_21 += fg_valid(added_20, k_11_left, R(0.0));
                largest_10 = fg_most(largest_10, magnitude_counts_6);
                largest_11 = fg_most(largest_11, fg_magnitude(added_20));
                total_22 += fg_valid(magnitude_counts_6, k_11_left, R(0.0));
            }
            fg_add(&total_counts_9_tally_, total_counts_9);
            fg_add(&total_21_tally_, total_21);
            fg_add(&total_22_tally_, total_22);
        }
        total_counts_9 = fg_total(fg_settle(total_counts_9_tally_), team);
        total_21 = fg_total(fg_settle(total_21_tally_), team);
        largest_10 = fg_largest(largest_10, team);
        largest_11 = fg_largest(largest_11, team);
        total_22 = fg_total(fg_settle(total_22_tally_), team);
        mask mask_355 = total_counts_9 == R(0.0);
        real product_45 = R(0.3183098861837907) * total_21;
        mask mask_356 = product_45 == R(0.0);
        mask mask_357 = mask_355 & mask_356;
        mask mask_358 = !mask_357;
        real plus_zero_6 = fg_plus(total_counts_9, R(0.0));
        real ratio_34 = ratio_27 / plus_zero_6;
        real ratio_35 = total_counts_9 / plus_zero_3;
        mask mask_359 = ratio_35 > R(0.0);
        mask mask_360 = !mask_359;
        mask mask_361 = mask_355 & mask_360;
        real chosen_18 = mask_361 ? R(0.0) : ratio_28;
        real log_7 = fg_log(ratio_35);
        real weighted_9 = fg_weighted(product_35, log_7);
        real ratio_36 = weighted_9 / square_4;
        mask mask_362 = !mask_355;
        real magnitude_57 = fg_magnitude(ratio_35);
        mask mask_363 = magnitude_57 < product_2;
        mask mask_364 = mask_362 & mask_363;
        real magnitude_58 = fg_magnitude(total_counts_9);
        real product_46 = R(4.0) * largest_10;
        mask mask_365 = magnitude_58 <= product_46;
        real magnitude_59 = fg_magnitude(total_21);
        real product_47 = R(4.0) * largest_11;
        mask mask_366 = magnitude_59 <= product_47;
        mask mask_367 = mask_365 | mask_61 | mask_68 | mask_69 | mask_366;
        real magnitude_60 = fg_magnitude(log_7);
        mask mask_368 = magnitude_60 < ratio_3;
        mask mask_369 = mask_367 & mask_368;
        mask mask_370 = magnitude_57 < FG_INF;
        mask mask_371 = !mask_370;
        mask mask_372 = mask_67 | mask_364 | mask_371;
        mask mask_373 = mask_355 & mask_372;
        real ratio_37 = magnitude_58 / product_;
        mask mask_374 = total_22 <= ratio_37;
        mask mask_375 = !mask_374;
        mask mask_376 = mask_355 & mask_356 & mask_375;
        real magnitude_61 = fg_magnitude(plus_zero_6);
        mask mask_377 = magnitude_61 < FG_INF;
        mask mask_378 = !mask_377;
        mask mask_379 = mask_358 | mask_376;
        real magnitude_62 = fg_magnitude(ratio_34);
        mask mask_380 = magnitude_62 < product_2;
        mask mask_381 = mask_3 & mask_380;
        mask mask_382 = mask_378 | mask_67 | mask_206 | mask_202 | mask_208 | mask_281 | mask_381 | mask_221;
        mask mask_383 = magnitude_60 > R(256.0);
        mask mask_384 = mask_383 & mask_289 & mask_290;
        mask mask_385 = log_7 == R(0.0);
        mask mask_386 = mask_cotangent_ | mask_80 | mask_385 | mask_286 | mask_287;
        mask mask_387 = !mask_386;
        real magnitude_63 = fg_magnitude(weighted_9);
        mask mask_388 = magnitude_63 < product_9;
        mask mask_389 = mask_387 & mask_388;
        mask mask_390 = !mask_361;
        mask mask_391 = mask_390 & mask_305;
        real magnitude_64 = fg_magnitude(chosen_18);
        real maximum_3 = fg_maximum(maximum_2, magnitude_64);
        real magnitude_65 = fg_magnitude(ratio_36);
        real maximum_4 = fg_maximum(maximum_3, magnitude_65);
        real maximum_5 = fg_maximum(maximum_4, magnitude_56);
        mask mask_396 = 0;
        real total_23 = R(0.0);
        mask mask_397 = 0;
        mask mask_398 = 0;
        if (want_grad_counts_) {
            fg_tally total_23_tally_ = FG_EMPTY;
            BLOCKS(start, n_k_) {
                total_23 = R(0.0);
                EACH(k_12, start, min(start + BLOCK, n_k_)) {
                    real counts_k_14 = fg_load(counts_ + m_9 * n_k_ + k_12, 1);
                    mask mask_counts_3 = counts_k_14 == R(0.0);
                    real ratio_38 = counts_k_14 / plus_zero_6;
                    mask mask_392 = mask_counts_3 & !(ratio_38 > R(0.0));
                    mask mask_393 = !mask_392;
                    mask mask_394 = !mask_counts_3 & (fg_magnitude(ratio_38) < product_2);
                    mask mask_395 = mask_counts_3 & (mask_378 | mask_394);
                    mask_396 |= mask_393;
                    total_23 += fg_valid(mask_392 ? R(0.0) : (ratio_34 * counts_k_14), k_12_left, R(0.0));
                    mask_397 |= mask_395;
                    mask_398 |= mask_395 | (mask_393 & mask_382);
                }
                fg_add(&total_23_tally_, total_23);
            }
            mask_396 = fg_anywhere(mask_396, team);
            total_23 = fg_total(fg_settle(total_23_tally_), team);
            mask_397 = fg_anywhere(mask_397, team);
            mask_398 = fg_anywhere(mask_398, team);
        }
        mask mask_399 = mask_358 & mask_396;
        real chosen_19 = mask_399 ? total_23 : R(0.0);
        mask mask_400 = mask_397 | mask_376;
        mask mask_401 = mask_396 | mask_397;
        mask mask_402 = mask_400 & mask_401 & mask_379;
        mask mask_403 = mask_358 & mask_396 & mask_398;
        real magnitude_66 = fg_magnitude(chosen_19);
        for (long k_13 = 0; k_13 < n_k_; k_13++) {
            real counts_k_15 = (real)(counts_[m_9 * n_k_ + k_13]);
            real ratio_39 = counts_k_15 / plus_zero_6;
            real log_8 = fg_log(ratio_39);
            real weighted_10 = fg_weighted(cotangent_, log_8);
            real ratio_40 = weighted_10 / total_15;
            real negated_12 = -ratio_40;
            real chosen_20 = mask_357 ? R(0.0) : negated_12;
            mask mask_counts_4 = counts_k_15 == R(0.0);
            mask mask_404 = ratio_39 > R(0.0);
            mask mask_405 = !mask_404;
            mask mask_406 = mask_counts_4 & mask_405;
            mask mask_407 = !mask_406;
            mask mask_408 = mask_358 & mask_407;
            real chosen_21 = mask_408 ? negated_9 : R(0.0);
            mask mask_counts_5 = fg_isnan(counts_k_15);
            mask mask_409 = !mask_counts_4;
            real magnitude_67 = fg_magnitude(ratio_39);
            mask mask_410 = magnitude_67 < product_2;
            mask mask_411 = mask_409 & mask_410;
            mask mask_412 = mask_378 | mask_411;
            mask mask_413 = mask_counts_4 & mask_412;
            mask mask_414 = mask_407 | mask_413;
            mask mask_415 = mask_413 | mask_376;
            mask mask_416 = mask_414 & mask_415 & mask_379;
            real magnitude_68 = fg_magnitude(log_8);
            mask mask_417 = magnitude_68 < ratio_5;
            mask mask_418 = log_8 == R(0.0);
            mask mask_419 = mask_cotangent_ | mask_418;
            mask mask_420 = !mask_419;
            real magnitude_69 = fg_magnitude(weighted_10);
            mask mask_421 = magnitude_69 < TINY;
            mask mask_422 = mask_420 & mask_421 & mask_231;
            mask mask_423 = mask_358 & mask_407 & mask_275;
            real magnitude_70 = fg_magnitude(chosen_20);
            real magnitude_71 = fg_magnitude(chosen_21);
            real total_counts_10 = R(0.0);
            real largest_12 = -FG_INF;
            fg_tally total_counts_10_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_counts_10 = R(0.0);
                EACH(m_10, start, min(start + BLOCK, n_m_)) {
                    real counts_k_16 = fg_load(counts_ + m_10 * n_k_ + k_13, n_k_);
                    real magnitude_counts_7 = fg_magnitude(counts_k_16);
                    total_counts_10 += fg_valid(counts_k_16, m_10_left, R(0.0));
                    largest_12 = fg_most(largest_12, magnitude_counts_7);
                }
                fg_add(&total_counts_10_tally_, total_counts_10);
            }
            total_counts_10 = fg_total(fg_settle(total_counts_10_tally_), team);
            largest_12 = fg_largest(largest_12, team);
            real ratio_41 = total_counts_10 / plus_zero_2;
            real log_9 = fg_log(ratio_41);
            real weighted_11 = fg_weighted(product_18, log_9);
            real ratio_42 = weighted_11 / product_37;
            real added_21 = added_18 + ratio_42;
            mask mask_424 = total_counts_10 == R(0.0);
            mask mask_425 = ratio_41 > R(0.0);
            mask mask_426 = !mask_425;
            mask mask_427 = mask_424 & mask_426;
            real chosen_22 = mask_427 ? R(0.0) : ratio_26;
            real added_22 = chosen_22 + chosen_19;
            real added_23 = added_22 + chosen_18;
            real added_24 = added_23 + ratio_36;
            real added_25 = added_24 + chosen_20;
            real added_26 = added_25 + chosen_21;
            real added_27 = added_21 + added_26;
            real chosen_23 = mask_81 ? R(0.0) : added_27;
            real magnitude_72 = fg_magnitude(chosen_23);
            mask mask_428 = magnitude_72 < FG_INF;
            mask mask_429 = !mask_428;
            mask mask_430 = !mask_424;
            real magnitude_73 = fg_magnitude(ratio_41);
            mask mask_431 = magnitude_73 < product_2;
            mask mask_432 = mask_430 & mask_431;
            real magnitude_74 = fg_magnitude(log_9);
            mask mask_433 = magnitude_74 > R(256.0);
            mask mask_434 = mask_84 & mask_85 & mask_433;
            mask mask_435 = magnitude_73 < FG_INF;
            mask mask_436 = !mask_435;
            mask mask_437 = mask_65 | mask_432 | mask_436;
            mask mask_438 = mask_424 & mask_437;
            mask mask_439 = magnitude_74 < ratio_4;
            real magnitude_75 = fg_magnitude(total_counts_10);
            real product_48 = R(4.0) * largest_12;
            mask mask_440 = magnitude_75 <= product_48;
            mask mask_441 = mask_440 | mask_68 | mask_69 | mask_57;
            mask mask_442 = mask_439 & mask_441;
            real magnitude_76 = fg_magnitude(weighted_11);
            mask mask_443 = magnitude_76 < product_7;
            mask mask_444 = log_9 == R(0.0);
            mask mask_445 = mask_cotangent_ | mask_80 | mask_444;
            mask mask_446 = !mask_445;
            mask mask_447 = mask_443 & mask_446 & mask_246;
            mask mask_448 = mask_440 | mask_365 | mask_68 | mask_69 | mask_366;
            mask mask_449 = mask_417 & mask_448;
            mask mask_450 = mask_378 | mask_411 | mask_67 | mask_449 | mask_206 | mask_422 | mask_202 | mask_208 | mask_221;
            mask mask_451 = mask_358 & mask_450;
            mask mask_452 = !mask_427;
            mask mask_453 = mask_452 & mask_274;
            real magnitude_77 = fg_magnitude(added_27);
            real product_49 = product_10 * magnitude_77;
            real magnitude_78 = fg_magnitude(ratio_42);
            real maximum_6 = fg_maximum(magnitude_49, magnitude_78);
            real magnitude_79 = fg_magnitude(chosen_22);
            real maximum_7 = fg_maximum(maximum_6, magnitude_79);
            real maximum_8 = fg_maximum(maximum_7, magnitude_70);
            real maximum_9 = fg_maximum(maximum_8, magnitude_71);
            real maximum_10 = fg_maximum(maximum_9, magnitude_66);
            real maximum_11 = fg_maximum(maximum_10, maximum_5);
            mask mask_454 = product_49 < maximum_11;
            mask mask_455 = mask_448 & mask_454;
            mask mask_456 = mask_65 | mask_67 | mask_364 | mask_432 | mask_369 | mask_434 | mask_206 | mask_373 | mask_438 | mask_376 | mask_442 | mask_201 | mask_202 | mask_237 | mask_208 | mask_134 | mask_239 | mask_241 | mask_243 | mask_245 | mask_447 | mask_248 | mask_402 | mask_416 | mask_135 | mask_215 | mask_250 | mask_221 | mask_252 | mask_256 | mask_261 | mask_262 | mask_266 | mask_270 | mask_271 | mask_272 | mask_451 | mask_453 | mask_423 | mask_203 | mask_353 | mask_403 | mask_282 | mask_284 | mask_104 | mask_105 | mask_384 | mask_294 | mask_298 | mask_302 | mask_389 | mask_391 | mask_354 | mask_455;
            mask mask_457 = mask_82 & mask_456;
            mask mask_458 = mask_counts_5 | mask_47 | mask_62 | mask_53 | mask_54 | mask_55 | mask_56 | mask_429 | mask_457;
            real checked_2 = mask_458 ? FG_NAN : chosen_23;
            real cleared_ = mask_cotangent_ ? R(0.0) : checked_2;
            if (want_grad_counts_) suspect |= fg_store_one(cleared_, grad_counts_ + m_9 * n_k_ + k_13, want_grad_counts_);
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
    real product_2 = R(16777216.0) * SLACK;
    real chosen_2 = FULL_PRECISION ? R(4294967296.0) : product_2;
    real product_3 = R(4.0) * SLACK;
    mask mask_ = (real)((scalar)n_k_) > R(12.0);
    mask mask_2 = (real)((scalar)n_m_) > R(12.0);
    real product_4 = TINY * R(524288.0);
    real product_5 = TINY * R(2.0);
    real ratio_3 = R(0.0625) / SLACK;
    real product_6 = R(3.0) * SLACK;
    real ratio_4 = R(1.0) / product_6;
    real ratio_5 = R(0.000244140625) / SLACK;
    real product_7 = R(8.0) * SLACK;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_3 = !mask_cotangent_;
    real product_8 = TINY * R(256.0);
    real magnitude_cotangent_ = fg_magnitude(cotangent_);
    mask mask_4 = fg_is_below(R(256.0), magnitude_cotangent_);
    real product_9 = TINY * R(1048576.0);
    mask mask_5 = R(0.0) == R(0.0);
    real product_10 = TINY * R(65536.0);
    real total_4 = R(0.0);
    real total_5 = R(0.0);
    real total_6 = R(0.0);
    mask mask_33 = 0;
    real largest_3 = -FG_INF;
    mask mask_34 = 0;
    mask mask_35 = 0;
    mask mask_36 = 0;
    real total_7 = R(0.0);
    real total_8 = R(0.0);
    mask mask_37 = 0;
    mask mask_38 = 0;
    mask mask_39 = 0;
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
        mask mask_6 = total_counts_ > R(0.0);
        real indicator_ = mask_6 ? R(1.0) : R(0.0);
        real plus_zero_ = fg_plus(total_counts_, R(0.0));
        real magnitude_ = fg_magnitude(total_counts_);
        mask mask_7 = fg_exceeds(magnitude_, FG_INF);
        real ratio_6 = magnitude_ / product_;
        mask mask_8 = total_ <= ratio_6;
        mask mask_9 = !mask_8;
        mask mask_10 = mask_7 | mask_9;
        real product_11 = R(4.0) * largest_;
        mask mask_11 = total_counts_ <= product_11;
        mask mask_12 = total_counts_ == R(0.0);
        real product_12 = R(0.3183098861837907) * total_2;
        mask mask_13 = product_12 == R(0.0);
        mask mask_14 = mask_12 & mask_13;
        real chosen_3 = mask_14 ? R(0.0) : R(1.0);
        mask mask_15 = indicator_ == chosen_3;
        mask mask_16 = !mask_15;
        mask mask_17 = mask_12 & mask_16;
        real difference_ = indicator_ - chosen_3;
        real chosen_4 = mask_17 ? difference_ : R(0.0);
        real added_3 = chosen_3 + chosen_4;
        real product_13 = R(4.0) * largest_2;
        mask mask_18 = total_2 <= product_13;
        mask mask_19 = mask_11 | mask_18;
        real total_3 = R(0.0);
        mask mask_20 = 0;
        mask mask_21 = 0;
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
                mask_20 |= !(mask_counts_ | (log_ == R(0.0)));
                mask_21 |= product_9 < fg_magnitude(weighted_);
            }
            fg_add(&total_3_tally_, total_3);
        }
        total_3 = fg_total(fg_settle(total_3_tally_), team);
        mask_20 = fg_anywhere(mask_20, team);
        mask_21 = fg_anywhere(mask_21, team);
        real product_14 = -R(1.4426950408889634) * total_3;
        real chosen_5 = mask_6 ? product_14 : R(0.0);
        real added_4 = product_14 + R(0.0);
        real magnitude_2 = fg_magnitude(added_4);
        mask mask_22 = product_9 < magnitude_2;
        mask mask_23 = added_4 == R(0.0);
        real magnitude_3 = fg_magnitude(product_14);
        mask mask_24 = product_9 < magnitude_3;
        mask mask_25 = mask_23 & mask_24;
        mask mask_26 = !mask_20;
        mask mask_27 = total_3 == R(0.0);
        mask mask_28 = mask_27 & mask_21;
        mask mask_29 = mask_26 | mask_28;
        mask mask_30 = mask_5 & mask_29;
        mask mask_31 = mask_25 | mask_30;
        mask mask_32 = !mask_31;
        total_4 += indicator_;
        total_5 += total_counts_;
        total_6 += chosen_5;
        mask_33 |= mask_10;
        largest_3 = fg_most(largest_3, magnitude_);
        mask_34 |= mask_11;
        mask_35 |= mask_t_2;
        mask_36 |= mask_t_3;
        total_7 += added_3;
        total_8 += added_4;
        mask_37 |= mask_19;
        mask_38 |= mask_22;
        mask_39 |= mask_32;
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
    mask mask_41 = 0;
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
        real product_15 = R(4.0) * largest_4;
        mask mask_40 = total_counts_2 <= product_15;
        total_9 += total_counts_2;
        largest_5 = fg_most(largest_5, magnitude_4);
        mask_41 |= mask_40;
        fg_add(&total_9_tally_, total_9);
    }
    total_9 = fg_settle(total_9_tally_);
    mask mask_42 = total_4 == R(1.0);
    real plus_zero_2 = fg_plus(total_9, R(0.0));
    real plus_zero_3 = fg_plus(total_5, R(0.0));
    real ratio_8 = total_6 / plus_zero_3;
    mask mask_43 = !mask_42;
    real product_16 = R(4.0) * largest_5;
    mask mask_44 = total_9 <= product_16;
    real product_17 = R(4.0) * largest_3;
    mask mask_45 = total_5 <= product_17;
    mask mask_46 = mask_44 | mask_45 | mask_34 | mask_41;
    real square_2 = fg_square(total_9);
    real ratio_9 = R(1.4426950408889634) / square_2;
    real ratio_10 = R(1.4426950408889634) / plus_zero_2;
    real square_3 = fg_square(total_5);
    real ratio_11 = total_6 / square_3;
    real ratio_12 = R(1.4426950408889634) / plus_zero_3;
    real magnitude_5 = fg_magnitude(plus_zero_2);
    mask mask_47 = fg_is_below(magnitude_5, R(0.00390625));
    real magnitude_6 = fg_magnitude(plus_zero_3);
    mask mask_48 = fg_is_below(magnitude_6, R(0.00390625));
    real magnitude_7 = fg_magnitude(total_6);
    mask mask_49 = fg_is_below(magnitude_7, product_5);
    mask mask_50 = mask_48 & mask_49;
    mask mask_51 = total_7 == R(1.0);
    real product_18 = cotangent_ * total_5;
    real product_19 = cotangent_ * total_8;
    real product_20 = product_19 * R(0.6931471805599453);
    real ratio_13 = total_8 / plus_zero_3;
    mask mask_52 = !mask_51;
    real magnitude_8 = fg_magnitude(product_18);
    mask mask_53 = fg_is_below(magnitude_8, TINY);
    mask mask_54 = total_5 == R(0.0);
    mask mask_55 = mask_cotangent_ | mask_54;
    mask mask_56 = !mask_55;
    mask mask_57 = mask_53 & mask_56;
    mask mask_58 = fg_is_below(R(256.0), magnitude_5);
    mask mask_59 = fg_is_below(R(256.0), magnitude_6);
    real magnitude_9 = fg_magnitude(square_2);
    mask mask_60 = fg_is_below(R(256.0), magnitude_9);
    mask mask_61 = total_9 == R(0.0);
    mask mask_62 = !mask_61;
    mask mask_63 = fg_is_below(magnitude_9, TINY);
    mask mask_64 = fg_is_below(R(256.0), magnitude_8);
    real magnitude_10 = fg_magnitude(total_8);
    mask mask_65 = fg_is_below(magnitude_10, product_5);
    mask mask_66 = mask_4 & mask_65;
    mask mask_67 = mask_48 & mask_65;
    real magnitude_11 = fg_magnitude(product_20);
    mask mask_68 = fg_is_below(magnitude_11, product_8);
    mask mask_69 = total_8 == R(0.0);
    mask mask_70 = mask_69 & mask_38;
    mask mask_71 = !mask_39;
    mask mask_72 = mask_70 | mask_71;
    real total_10 = R(0.0);
    mask mask_92 = 0;
    real total_11 = R(0.0);
    mask mask_93 = 0;
    mask mask_94 = 0;
    mask mask_95 = 0;
    mask mask_96 = 0;
    mask mask_97 = 0;
    mask mask_98 = 0;
    fg_tally total_10_tally_ = FG_EMPTY;
    fg_tally total_11_tally_ = FG_EMPTY;
    for (long k_4 = 0; k_4 < n_k_; k_4++) {
        total_10 = R(0.0);
        total_11 = R(0.0);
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
        real ratio_14 = total_counts_3 / plus_zero_2;
        real log_2 = fg_log(ratio_14);
        real weighted_2 = fg_weighted(total_counts_3, log_2);
        real magnitude_12 = fg_magnitude(log_2);
        mask mask_73 = fg_is_below(magnitude_12, ratio_2);
        real product_21 = ratio_9 * total_counts_3;
        mask mask_74 = total_counts_3 == R(0.0);
        mask mask_75 = !mask_74;
        real magnitude_13 = fg_magnitude(ratio_14);
        mask mask_76 = fg_is_below(magnitude_13, product_4);
        mask mask_77 = mask_75 & mask_76;
        mask mask_78 = ratio_14 > R(0.0);
        mask mask_79 = !mask_78;
        mask mask_80 = mask_74 & mask_79;
        mask mask_81 = !mask_80;
        mask mask_82 = fg_is_below(magnitude_12, ratio_5);
        real product_22 = R(4.0) * largest_6;
        mask mask_83 = total_counts_3 <= product_22;
        mask mask_84 = mask_83 | mask_44 | mask_45 | mask_37;
        mask mask_85 = mask_82 & mask_84;
        mask mask_86 = fg_is_below(ratio_14, product_4);
        mask mask_87 = mask_74 | mask_86;
        mask mask_88 = log_2 == R(0.0);
        mask mask_89 = mask_74 | mask_88;
        mask mask_90 = !mask_89;
        real magnitude_14 = fg_magnitude(weighted_2);
        mask mask_91 = product_9 < magnitude_14;
        total_10 += weighted_2;
        mask_92 |= mask_73;
        total_11 += product_21;
        mask_93 |= mask_77;
        mask_94 |= mask_81;
        mask_95 |= mask_85;
        mask_96 |= mask_87;
        mask_97 |= mask_90;
        mask_98 |= mask_91;
        fg_add(&total_10_tally_, total_10);
        fg_add(&total_11_tally_, total_11);
    }
    total_10 = fg_settle(total_10_tally_);
    total_11 = fg_settle(total_11_tally_);
    real total_14 = R(0.0);
    mask mask_132 = 0;
    mask mask_133 = 0;
    mask mask_134 = 0;
    mask mask_135 = 0;
    mask mask_136 = 0;
    mask mask_137 = 0;
    fg_tally total_14_tally_ = FG_EMPTY;
    for (long m_4 = 0; m_4 < n_m_; m_4++) {
        total_14 = R(0.0);
        real added_5 = R(1.0) + (real)((scalar)m_4);
        real total_counts_4 = R(0.0);
        real total_12 = R(0.0);
        real largest_7 = -FG_INF;
        real total_13 = R(0.0);
        real largest_8 = -FG_INF;
        fg_tally total_counts_4_tally_ = FG_EMPTY;
        fg_tally total_12_tally_ = FG_EMPTY;
        fg_tally total_13_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_4 = R(0.0);
            total_12 = R(0.0);
            total_13 = R(0.0);
            EACH(k_5, start, min(start + BLOCK, n_k_)) {
                real counts_k_5 = fg_load(counts_ + m_4 * n_k_ + k_5, 1);
                real magnitude_counts_4 = fg_magnitude(counts_k_5);
                real added_6 = added_5 + R(3.141592653589793) * fg_positions(k_5);
                total_counts_4 += fg_valid(counts_k_5, k_5_left, R(0.0));
                total_12 += fg_valid(magnitude_counts_4, k_5_left, R(0.0));
                largest_7 = fg_most(largest_7, magnitude_counts_4);
                total_13 += fg_valid(added_6, k_5_left, R(0.0));
                largest_8 = fg_most(largest_8, fg_magnitude(added_6));
            }
            fg_add(&total_counts_4_tally_, total_counts_4);
            fg_add(&total_12_tally_, total_12);
            fg_add(&total_13_tally_, total_13);
        }
        total_counts_4 = fg_total(fg_settle(total_counts_4_tally_), team);
        total_12 = fg_total(fg_settle(total_12_tally_), team);
        largest_7 = fg_largest(largest_7, team);
        total_13 = fg_total(fg_settle(total_13_tally_), team);
        largest_8 = fg_largest(largest_8, team);
        real ratio_15 = total_counts_4 / plus_zero_3;
        real log_3 = fg_log(ratio_15);
        real weighted_3 = fg_weighted(total_counts_4, log_3);
        real magnitude_15 = fg_magnitude(log_3);
        mask mask_99 = fg_is_below(magnitude_15, ratio_2);
        real magnitude_16 = fg_magnitude(total_counts_4);
        mask mask_100 = fg_exceeds(magnitude_16, FG_INF);
        real ratio_16 = magnitude_16 / product_;
        mask mask_101 = total_12 <= ratio_16;
        mask mask_102 = !mask_101;
        mask mask_103 = fg_is_below(R(0.0), total_counts_4);
        real plus_zero_4 = fg_plus(total_counts_4, R(0.0));
        real magnitude_17 = fg_magnitude(plus_zero_4);
        mask mask_104 = fg_reaches(magnitude_17, FG_INF);
        mask mask_105 = total_counts_4 == R(0.0);
        mask mask_106 = !mask_105;
        real magnitude_18 = fg_magnitude(ratio_15);
        mask mask_107 = fg_is_below(magnitude_18, product_4);
        mask mask_108 = mask_106 & mask_107;
        mask mask_109 = ratio_15 > R(0.0);
        mask mask_110 = !mask_109;
        mask mask_111 = mask_105 & mask_110;
        mask mask_112 = !mask_111;
        real product_23 = R(4.0) * largest_7;
        mask mask_113 = total_counts_4 <= product_23;
        real product_24 = R(4.0) * largest_8;
        mask mask_114 = total_13 <= product_24;
        mask mask_115 = mask_113 | mask_44 | mask_45 | mask_41 | mask_114;
        mask mask_116 = fg_is_below(magnitude_15, ratio_3);
        mask mask_117 = mask_115 & mask_116;
        mask mask_126 = 0;
        mask mask_127 = 0;
        mask mask_128 = 0;
        for (long k_6 = 0; k_6 < n_k_; k_6++) {
            real counts_k_6 = (real)(counts_[m_4 * n_k_ + k_6]);
            real ratio_17 = counts_k_6 / plus_zero_4;
            real log_4 = fg_log(ratio_17);
            real magnitude_19 = fg_magnitude(log_4);
            mask mask_118 = fg_is_below(magnitude_19, ratio_2);
            mask mask_counts_2 = counts_k_6 == R(0.0);
            mask mask_119 = !mask_counts_2;
            real magnitude_20 = fg_magnitude(ratio_17);
            mask mask_120 = fg_is_below(magnitude_20, product_4);
            mask mask_121 = mask_119 & mask_120;
            mask mask_122 = fg_is_below(magnitude_19, ratio_4);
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
            real product_25 = R(4.0) * largest_9;
            mask mask_123 = total_counts_5 <= product_25;
            mask mask_124 = mask_123 | mask_113 | mask_44 | mask_45 | mask_114;
            mask mask_125 = mask_122 & mask_124;
            mask_126 |= mask_118;
            mask_127 |= mask_121;
            mask_128 |= mask_125;
        }
        mask mask_129 = mask_103 & mask_46 & mask_126;
        mask mask_130 = mask_100 | mask_102 | mask_129;
        mask mask_131 = mask_104 | mask_108 | mask_127;
        total_14 += weighted_3;
        mask_132 |= mask_99;
        mask_133 |= mask_130;
        mask_134 |= mask_131;
        mask_135 |= mask_112;
        mask_136 |= mask_117;
        mask_137 |= mask_128;
        fg_add(&total_14_tally_, total_14);
    }
    total_14 = fg_settle(total_14_tally_);
    real product_26 = R(1.4426950408889634) * total_10;
    real ratio_18 = product_26 / plus_zero_2;
    real added_7 = ratio_18 + ratio_8;
    real negated_ = -added_7;
    real product_27 = total_5 * negated_;
    real product_28 = product_27 * R(0.6931471805599453);
    real ratio_19 = product_28 / total_14;
    real negated_2 = -ratio_19;
    real chosen_6 = mask_42 ? R(0.0) : negated_2;
    mask mask_138 = total_14 == R(0.0);
    mask mask_139 = mask_46 & mask_132;
    mask mask_140 = mask_46 & mask_92;
    real magnitude_21 = fg_magnitude(added_7);
    real product_29 = chosen_2 * magnitude_21;
    real magnitude_22 = fg_magnitude(ratio_18);
    mask mask_141 = fg_is_below(product_29, magnitude_22);
    real difference_2 = total_11 - ratio_10;
    real ratio_20 = product_26 / square_2;
    real added_8 = difference_2 + ratio_20;
    real added_9 = added_8 + ratio_11;
    real magnitude_23 = fg_magnitude(product_26);
    mask mask_142 = fg_is_below(magnitude_23, product_5);
    mask mask_143 = mask_47 & mask_142;
    real magnitude_24 = fg_magnitude(negated_);
    real magnitude_25 = fg_magnitude(total_14);
    real least_ = fg_least(magnitude_24, magnitude_25);
    mask mask_144 = fg_is_below(least_, product_4);
    mask mask_145 = fg_is_below(magnitude_25, R(0.00390625));
    real magnitude_26 = fg_magnitude(product_28);
    mask mask_146 = fg_is_below(magnitude_26, TINY);
    mask mask_147 = mask_145 & mask_146;
    real most_ = fg_most(magnitude_25, magnitude_6);
    real most_2 = fg_most(most_, magnitude_5);
    real magnitude_27 = fg_magnitude(chosen_6);
    real most_3 = fg_most(most_2, magnitude_27);
    mask mask_148 = fg_reaches(most_3, FG_INF);
    mask mask_149 = mask_35 | mask_36 | mask_93 | mask_134 | mask_143 | mask_50 | mask_144 | mask_147 | mask_148;
    real product_30 = square_2 * total_14;
    real ratio_21 = product_18 / product_30;
    real product_31 = product_18 * total_10;
    real ratio_22 = product_31 / product_30;
    real product_32 = plus_zero_3 * total_14;
    real ratio_23 = product_20 / product_32;
    real added_10 = ratio_18 + ratio_13;
    real negated_3 = -added_10;
    real product_33 = cotangent_ * negated_3;
    real product_34 = product_33 * R(0.6931471805599453);
    real ratio_24 = product_34 / total_14;
    real product_35 = total_5 * negated_3;
    real product_36 = product_35 * R(0.6931471805599453);
    real product_37 = cotangent_ * product_36;
    real square_4 = fg_square(total_14);
    real product_38 = plus_zero_3 * square_4;
    real ratio_25 = product_37 / product_38;
    real product_39 = plus_zero_2 * total_14;
    real ratio_26 = product_18 / product_39;
    real ratio_27 = cotangent_ / total_14;
    real ratio_28 = product_37 / square_4;
    real negated_4 = -ratio_27;
    mask mask_150 = mask_138 | mask_136;
    mask mask_151 = mask_94 & mask_150;
    real magnitude_28 = fg_magnitude(added_10);
    real product_40 = product_6 * magnitude_28;
    mask mask_152 = fg_is_below(product_40, magnitude_22);
    mask mask_153 = mask_136 | mask_137 | mask_95 | mask_152;
    mask mask_154 = mask_135 & mask_153;
    real magnitude_29 = fg_magnitude(ratio_22);
    real magnitude_30 = fg_magnitude(ratio_23);
    real magnitude_31 = fg_magnitude(ratio_24);
    mask mask_155 = fg_is_below(magnitude_25, TINY);
    mask mask_156 = mask_58 & mask_155;
    mask mask_157 = mask_59 & mask_155;
    real magnitude_32 = fg_magnitude(total_10);
    mask mask_158 = fg_is_below(R(256.0), magnitude_32);
    mask mask_159 = mask_53 & mask_56 & mask_158;
    real magnitude_33 = fg_magnitude(product_39);
    mask mask_160 = fg_is_below(magnitude_33, R(0.00390625));
    mask mask_161 = mask_60 & mask_155;
    mask mask_162 = fg_is_below(R(256.0), magnitude_25);
    mask mask_163 = mask_62 & mask_63 & mask_162;
    mask mask_164 = fg_is_below(magnitude_32, TINY);
    mask mask_165 = mask_64 & mask_164;
    real magnitude_34 = fg_magnitude(product_30);
    mask mask_166 = fg_is_below(magnitude_34, R(0.00390625));
    mask mask_167 = mask_53 & mask_56 & mask_166;
    real magnitude_35 = fg_magnitude(square_4);
    mask mask_168 = fg_is_below(magnitude_35, TINY);
    mask mask_169 = mask_59 & mask_168;
    mask mask_170 = mask_53 & mask_56 & mask_160;
    real magnitude_36 = fg_magnitude(ratio_27);
    mask mask_171 = fg_is_below(magnitude_36, product_4);
    mask mask_172 = mask_3 & mask_171;
    real magnitude_37 = fg_magnitude(product_31);
    mask mask_173 = fg_is_below(magnitude_37, product_8);
    mask mask_174 = mask_173 & mask_166;
    real magnitude_38 = fg_magnitude(ratio_21);
    mask mask_175 = fg_is_below(magnitude_38, product_4);
    mask mask_176 = mask_56 & mask_175;
    real magnitude_39 = fg_magnitude(product_32);
    mask mask_177 = fg_is_below(magnitude_39, R(0.00390625));
    mask mask_178 = mask_177 & mask_68;
    real magnitude_40 = fg_magnitude(product_36);
    mask mask_179 = fg_is_below(magnitude_40, TINY);
    mask mask_180 = mask_4 & mask_179;
    real most_4 = fg_most(magnitude_35, magnitude_6);
    real most_5 = fg_most(most_4, magnitude_5);
    real magnitude_41 = fg_magnitude(product_38);
    real most_6 = fg_most(most_5, magnitude_41);
    real most_7 = fg_most(most_6, magnitude_33);
    real most_8 = fg_most(most_7, magnitude_34);
    real most_9 = fg_most(most_8, magnitude_25);
    real most_10 = fg_most(most_9, magnitude_39);
    mask mask_181 = fg_reaches(most_10, FG_INF);
    real magnitude_42 = fg_magnitude(product_34);
    mask mask_182 = fg_is_below(magnitude_42, TINY);
    mask mask_183 = mask_145 & mask_182;
    mask mask_184 = fg_is_below(magnitude_41, R(0.00390625));
    real magnitude_43 = fg_magnitude(product_37);
    mask mask_185 = fg_is_below(magnitude_43, product_8);
    mask mask_186 = mask_184 & mask_185;
    mask mask_187 = fg_is_below(magnitude_35, R(0.00390625));
    mask mask_188 = mask_187 & mask_185;
    real magnitude_44 = fg_magnitude(ratio_25);
    mask mask_189 = fg_is_below(magnitude_44, product_4);
    mask mask_190 = product_9 < magnitude_22;
    mask mask_191 = added_10 == R(0.0);
    mask mask_192 = mask_190 & mask_191;
    mask mask_193 = !mask_97;
    mask mask_194 = total_10 == R(0.0);
    mask mask_195 = mask_194 & mask_98;
    mask mask_196 = mask_193 | mask_195;
    mask mask_197 = mask_196 & mask_72;
    mask mask_198 = mask_cotangent_ | mask_54 | mask_192 | mask_197;
    mask mask_199 = !mask_198;
    mask mask_200 = mask_189 & mask_199;
    real magnitude_45 = fg_magnitude(negated_3);
    real least_2 = fg_least(magnitude_45, square_4);
    real least_3 = fg_least(least_2, product_38);
    real least_4 = fg_least(least_3, magnitude_33);
    real least_5 = fg_least(least_4, magnitude_34);
    real least_6 = fg_least(least_5, magnitude_25);
    real least_7 = fg_least(least_6, magnitude_39);
    mask mask_201 = fg_is_below(least_7, product_4);
    real total_17 = R(0.0);
    real total_18 = R(0.0);
    fg_tally total_17_tally_ = FG_EMPTY;
    fg_tally total_18_tally_ = FG_EMPTY;
    for (long m_6 = 0; m_6 < n_m_; m_6++) {
        total_17 = R(0.0);
        total_18 = R(0.0);
        real total_counts_6 = R(0.0);
        fg_tally total_counts_6_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_6 = R(0.0);
            EACH(k_7, start, min(start + BLOCK, n_k_)) {
                real counts_k_8 = fg_load(counts_ + m_6 * n_k_ + k_7, 1);
                total_counts_6 += fg_valid(counts_k_8, k_7_left, R(0.0));
            }
            fg_add(&total_counts_6_tally_, total_counts_6);
        }
        total_counts_6 = fg_total(fg_settle(total_counts_6_tally_), team);
        mask mask_202 = total_counts_6 > R(0.0);
        real plus_zero_5 = fg_plus(total_counts_6, R(0.0));
        real ratio_29 = ratio_12 / plus_zero_5;
        real product_41 = ratio_25 * total_counts_6;
        real negated_5 = -product_41;
        real total_15 = R(0.0);
        if (want_value_) {
            fg_tally total_15_tally_ = FG_EMPTY;
            BLOCKS(start, n_k_) {
                total_15 = R(0.0);
                EACH(k_8, start, min(start + BLOCK, n_k_)) {
                    real counts_k_9 = fg_load(counts_ + m_6 * n_k_ + k_8, 1);
                    total_15 += fg_valid(-(ratio_29 * counts_k_9), k_8_left, R(0.0));
                }
                fg_add(&total_15_tally_, total_15);
            }
            total_15 = fg_total(fg_settle(total_15_tally_), team);
        }
        real chosen_7 = mask_202 ? total_15 : R(0.0);
        real total_16 = R(0.0);
        fg_tally total_16_tally_ = FG_EMPTY;
        for (long k_9 = 0; k_9 < n_k_; k_9++) {
            total_16 = R(0.0);
            real counts_k_10 = (real)(counts_[m_6 * n_k_ + k_9]);
            real ratio_30 = counts_k_10 / plus_zero_5;
            real log_5 = fg_log(ratio_30);
            real product_42 = ratio_12 * log_5;
            real added_11 = ratio_12 + product_42;
            real chosen_8 = mask_202 ? added_11 : R(0.0);
            real total_counts_7 = R(0.0);
            fg_tally total_counts_7_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_counts_7 = R(0.0);
                EACH(m_7, start, min(start + BLOCK, n_m_)) {
                    real counts_k_11 = fg_load(counts_ + m_7 * n_k_ + k_9, n_k_);
                    total_counts_7 += fg_valid(counts_k_11, m_7_left, R(0.0));
                }
                fg_add(&total_counts_7_tally_, total_counts_7);
            }
            total_counts_7 = fg_total(fg_settle(total_counts_7_tally_), team);
            real ratio_31 = total_counts_7 / plus_zero_2;
            real log_6 = fg_log(ratio_31);
            real product_43 = ratio_10 * log_6;
            real difference_3 = added_9 - product_43;
            real added_12 = difference_3 + chosen_7;
            real added_13 = added_12 + chosen_8;
            real product_44 = counts_k_10 * added_13;
            real magnitude_46 = fg_magnitude(product_44);
            total_16 += magnitude_46;
            fg_add(&total_16_tally_, total_16);
        }
        total_16 = fg_settle(total_16_tally_);
        total_17 += total_16;
        total_18 += negated_5;
        fg_add(&total_17_tally_, total_17);
        fg_add(&total_18_tally_, total_18);
    }
    total_17 = fg_settle(total_17_tally_);
    total_18 = fg_settle(total_18_tally_);
    real total_19 = R(0.0);
    fg_tally total_19_tally_ = FG_EMPTY;
    for (long k_10 = 0; k_10 < n_k_; k_10++) {
        total_19 = R(0.0);
        real total_counts_8 = R(0.0);
        fg_tally total_counts_8_tally_ = FG_EMPTY;
        BLOCKS(start, n_m_) {
            total_counts_8 = R(0.0);
            EACH(m_8, start, min(start + BLOCK, n_m_)) {
                real counts_k_12 = fg_load(counts_ + m_8 * n_k_ + k_10, n_k_);
                total_counts_8 += fg_valid(counts_k_12, m_8_left, R(0.0));
            }
            fg_add(&total_counts_8_tally_, total_counts_8);
        }
        total_counts_8 = fg_total(fg_settle(total_counts_8_tally_), team);
        real product_45 = ratio_21 * total_counts_8;
        real negated_6 = -product_45;
        total_19 += negated_6;
        fg_add(&total_19_tally_, total_19);
    }
    total_19 = fg_settle(total_19_tally_);
    mask mask_203 = total_17 < FG_INF;
    mask mask_204 = mask_ & mask_2 & mask_203;
    real chosen_9 = mask_204 ? total_17 : R(0.0);
    real added_14 = magnitude_21 + chosen_9;
    real product_46 = product_3 * added_14;
    mask mask_205 = fg_is_below(product_46, magnitude_22);
    mask mask_206 = mask_138 | mask_139 | mask_140 | mask_133 | mask_141 | mask_205;
    mask mask_207 = mask_43 & mask_206;
    mask mask_208 = mask_33 | mask_207;
    real checked_ = mask_208 ? FG_NAN : chosen_6;
    real chosen_10 = mask_94 ? total_19 : R(0.0);
    real difference_4 = chosen_10 - ratio_22;
    real difference_5 = difference_4 - ratio_23;
    real difference_6 = difference_5 - ratio_24;
    real chosen_11 = mask_135 ? total_18 : R(0.0);
    real added_15 = difference_6 + chosen_11;
    real magnitude_47 = fg_magnitude(chosen_10);
    real most_11 = fg_most(magnitude_47, magnitude_30);
    real most_12 = fg_most(most_11, magnitude_31);
    real magnitude_48 = fg_magnitude(chosen_11);
    mask mask_264 = 0;
    for (long m_9 = 0; m_9 < n_m_; m_9++) {
        real added_16 = R(1.0) + (real)((scalar)m_9);
        real total_counts_9 = R(0.0);
        real largest_10 = -FG_INF;
        real total_20 = R(0.0);
        real largest_11 = -FG_INF;
        fg_tally total_counts_9_tally_ = FG_EMPTY;
        fg_tally total_20_tally_ = FG_EMPTY;
        BLOCKS(start, n_k_) {
            total_counts_9 = R(0.0);
            total_20 = R(0.0);
            EACH(k_11, start, min(start + BLOCK, n_k_)) {
                real counts_k_13 = fg_load(counts_ + m_9 * n_k_ + k_11, 1);
                real magnitude_counts_6 = fg_magnitude(counts_k_13);
                real added_17 = added_16 + R(3.141592653589793) * fg_positions(k_11);
                total_counts_9 += fg_valid(counts_k_13, k_11_left, R(0.0));
                largest_10 = fg_most(largest_10, magnitude_counts_6);
                total_20 += fg_valid(added_17, k_11_left, R(0.0));
                largest_11 = fg_most(largest_11, fg_magnitude(added_17));
            }
            fg_add(&total_counts_9_tally_, total_counts_9);
            fg_add(&total_20_tally_, total_20);
        }
        total_counts_9 = fg_total(fg_settle(total_counts_9_tally_), team);
        largest_10 = fg_largest(largest_10, team);
        total_20 = fg_total(fg_settle(total_20_tally_), team);
        largest_11 = fg_largest(largest_11, team);
        mask mask_209 = total_counts_9 == R(0.0);
        real plus_zero_6 = fg_plus(total_counts_9, R(0.0));
        real magnitude_49 = fg_magnitude(plus_zero_6);
        mask mask_210 = fg_reaches(magnitude_49, FG_INF);
        real ratio_32 = total_counts_9 / plus_zero_3;
        mask mask_211 = fg_is_below(ratio_32, product_4);
        real log_7 = fg_log(ratio_32);
        real magnitude_50 = fg_magnitude(log_7);
        mask mask_212 = fg_reaches(magnitude_50, R(256.0));
        real ratio_33 = ratio_27 / plus_zero_6;
        real magnitude_51 = fg_magnitude(ratio_33);
        mask mask_213 = fg_is_below(magnitude_51, product_4);
        mask mask_214 = mask_3 & mask_213;
        real product_47 = product_37 * log_7;
        real magnitude_52 = fg_magnitude(product_47);
        mask mask_215 = fg_is_below(magnitude_52, product_10);
        mask mask_216 = log_7 == R(0.0);
        mask mask_217 = mask_cotangent_ | mask_54 | mask_216 | mask_192 | mask_197;
        mask mask_218 = !mask_217;
        mask mask_219 = mask_215 & mask_218;
        mask mask_220 = ratio_32 > R(0.0);
        mask mask_221 = !mask_220;
        mask mask_222 = mask_209 & mask_221;
        real chosen_12 = mask_222 ? R(0.0) : ratio_28;
        real ratio_34 = product_47 / square_4;
        real product_48 = R(4.0) * largest_10;
        mask mask_223 = total_counts_9 <= product_48;
        real product_49 = R(4.0) * largest_11;
        mask mask_224 = total_20 <= product_49;
        mask mask_225 = mask_223 | mask_44 | mask_45 | mask_41 | mask_224;
        mask mask_226 = fg_is_below(magnitude_50, ratio_3);
        mask mask_227 = mask_225 & mask_226;
        mask mask_228 = !mask_222;
        mask mask_229 = mask_228 & mask_153;
        real magnitude_53 = fg_magnitude(chosen_12);
        real most_13 = fg_most(most_12, magnitude_53);
        real magnitude_54 = fg_magnitude(ratio_34);
        real most_14 = fg_most(most_13, magnitude_54);
        real most_15 = fg_most(most_14, magnitude_48);
        mask mask_232 = 0;
        real total_21 = R(0.0);
        if (want_grad_counts_ || want_check_grad_counts_) {
            fg_tally total_21_tally_ = FG_EMPTY;
            BLOCKS(start, n_k_) {
                total_21 = R(0.0);
                EACH(k_12, start, min(start + BLOCK, n_k_)) {
                    real counts_k_14 = fg_load(counts_ + m_9 * n_k_ + k_12, 1);
                    mask mask_counts_3 = counts_k_14 == R(0.0);
                    real ratio_35 = counts_k_14 / plus_zero_6;
                    mask mask_230 = mask_counts_3 & !(ratio_35 > R(0.0));
                    mask mask_231 = !mask_230;
                    mask_232 |= mask_231;
                    total_21 += fg_valid(ratio_33 * counts_k_14, k_12_left, R(0.0));
                }
                fg_add(&total_21_tally_, total_21);
            }
            mask_232 = fg_anywhere(mask_232, team);
            total_21 = fg_total(fg_settle(total_21_tally_), team);
        }
        real chosen_13 = mask_232 ? total_21 : R(0.0);
        mask mask_233 = mask_232 & mask_150;
        real magnitude_55 = fg_magnitude(chosen_13);
        mask mask_262 = 0;
        for (long k_13 = 0; k_13 < n_k_; k_13++) {
            real counts_k_15 = (real)(counts_[m_9 * n_k_ + k_13]);
            real magnitude_counts_7 = fg_magnitude(counts_k_15);
            mask mask_234 = fg_exceeds(magnitude_counts_7, FG_INF);
            mask mask_counts_4 = counts_k_15 == R(0.0);
            mask mask_235 = !mask_counts_4;
            real ratio_36 = counts_k_15 / plus_zero_6;
            real magnitude_56 = fg_magnitude(ratio_36);
            mask mask_236 = fg_is_below(magnitude_56, product_4);
            mask mask_237 = mask_235 & mask_236;
            real log_8 = fg_log(ratio_36);
            real weighted_4 = fg_weighted(cotangent_, log_8);
            real ratio_37 = weighted_4 / total_14;
            mask mask_238 = ratio_36 > R(0.0);
            mask mask_239 = !mask_238;
            mask mask_240 = mask_counts_4 & mask_239;
            real chosen_14 = mask_240 ? R(0.0) : negated_4;
            real magnitude_57 = fg_magnitude(log_8);
            mask mask_241 = fg_is_below(magnitude_57, ratio_4);
            mask mask_242 = !mask_240;
            mask mask_243 = mask_242 & mask_150;
            real magnitude_58 = fg_magnitude(ratio_37);
            real magnitude_59 = fg_magnitude(chosen_14);
            real total_counts_10 = R(0.0);
            real largest_12 = -FG_INF;
            fg_tally total_counts_10_tally_ = FG_EMPTY;
            BLOCKS(start, n_m_) {
                total_counts_10 = R(0.0);
                EACH(m_10, start, min(start + BLOCK, n_m_)) {
                    real counts_k_16 = fg_load(counts_ + m_10 * n_k_ + k_13, n_k_);
                    real magnitude_counts_8 = fg_magnitude(counts_k_16);
                    total_counts_10 += fg_valid(counts_k_16, m_10_left, R(0.0));
                    largest_12 = fg_most(largest_12, magnitude_counts_8);
                }
                fg_add(&total_counts_10_tally_, total_counts_10);
            }
            total_counts_10 = fg_total(fg_settle(total_counts_10_tally_), team);
            largest_12 = fg_largest(largest_12, team);
            real ratio_38 = total_counts_10 / plus_zero_2;
            real log_9 = fg_log(ratio_38);
            real product_50 = product_18 * log_9;
            real ratio_39 = product_50 / product_39;
            real added_18 = added_15 + ratio_39;
            mask mask_244 = total_counts_10 == R(0.0);
            mask mask_245 = ratio_38 > R(0.0);
            mask mask_246 = !mask_245;
            mask mask_247 = mask_244 & mask_246;
            real chosen_15 = mask_247 ? R(0.0) : ratio_26;
            real added_19 = chosen_15 + chosen_13;
            real added_20 = added_19 + chosen_12;
            real added_21 = added_20 + ratio_34;
            real difference_7 = added_21 - ratio_37;
            real added_22 = difference_7 + chosen_14;
            real added_23 = added_18 + added_22;
            real chosen_16 = mask_51 ? R(0.0) : added_23;
            real magnitude_60 = fg_magnitude(chosen_16);
            mask mask_248 = fg_reaches(magnitude_60, FG_INF);
            mask mask_249 = mask_234 | mask_237 | mask_248;
            real product_51 = R(4.0) * largest_12;
            mask mask_250 = total_counts_10 <= product_51;
            mask mask_251 = mask_250 | mask_223 | mask_44 | mask_45 | mask_224;
            mask mask_252 = mask_241 & mask_251;
            real magnitude_61 = fg_magnitude(log_9);
            mask mask_253 = fg_is_below(magnitude_61, ratio_5);
            mask mask_254 = mask_250 | mask_44 | mask_45 | mask_37;
            mask mask_255 = mask_253 & mask_254;
            mask mask_256 = !mask_247;
            mask mask_257 = mask_256 & mask_150;
            real magnitude_62 = fg_magnitude(added_23);
            real product_52 = product_7 * magnitude_62;
            real magnitude_63 = fg_magnitude(ratio_39);
            real most_16 = fg_most(magnitude_29, magnitude_63);
            real magnitude_64 = fg_magnitude(chosen_15);
            real most_17 = fg_most(most_16, magnitude_64);
            real most_18 = fg_most(most_17, magnitude_58);
            real most_19 = fg_most(most_18, magnitude_59);
            real most_20 = fg_most(most_19, magnitude_55);
            real most_21 = fg_most(most_20, most_15);
            mask mask_258 = fg_is_below(product_52, most_21);
            mask mask_259 = mask_251 & mask_258;
            mask mask_260 = mask_227 | mask_252 | mask_138 | mask_136 | mask_255 | mask_137 | mask_243 | mask_151 | mask_257 | mask_233 | mask_95 | mask_152 | mask_229 | mask_154 | mask_259;
            mask mask_261 = mask_52 & mask_260;
            real checked_2 = mask_261 ? FG_NAN : chosen_16;
            real cleared_ = mask_cotangent_ ? R(0.0) : checked_2;
            if (want_grad_counts_) suspect |= fg_store_one(cleared_, grad_counts_ + m_9 * n_k_ + k_13, want_grad_counts_);
            mask_262 |= mask_249;
        }
        mask mask_263 = mask_209 | mask_210 | mask_211 | mask_212 | mask_214 | mask_219 | mask_262;
        mask_264 |= mask_263;
    }
    mask mask_265 = mask_35 | mask_42 | mask_57 | mask_96 | mask_145 | mask_156 | mask_157 | mask_159 | mask_160 | mask_161 | mask_163 | mask_165 | mask_167 | mask_169 | mask_170 | mask_172 | mask_143 | mask_174 | mask_176 | mask_66 | mask_67 | mask_178 | mask_180 | mask_181 | mask_183 | mask_186 | mask_188 | mask_200 | mask_201 | mask_264;
    if (want_value_) suspect |= fg_store_one(checked_, value_, want_value_);
    if (want_check_value_) *check_value_ |= mask_149;
    if (want_check_grad_counts_) *check_grad_counts_ |= mask_265;
    return suspect;
}
""",
    ),
)
