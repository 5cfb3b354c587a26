# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_binom_pmf = opencl.OpenCLKernel(
    rt.Signature(
        "binom.pmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("n", domain=rt.Domain(lo=0.0, ends="[)", integers=True)),
            rt.Argument("p", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
        assumptions=("n <= floor(n)",),
    ),
    rt.Built("opencl", "scipy.stats", "_binom_pmf"),
    """The probability of the binomial distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        n: shape (...), in integers [0, inf)
        p: shape (...), in [0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Assumes: n <= floor(n)

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_binom_pmf",
                ("in k", "in n", "in p", "in loc", "in cotangent"),
                ("value", "grad p", "assumptions"),
                True,
                (),
                4,
                5,
            ),
        ),
        source="""
static inline void guarded_binom_pmf(
    real k,
    real n,
    real p,
    real loc_,
    real cotangent_,
    real *value_,
    real *grad_p_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = k - loc_;
    mask mask_ = difference_ >= R(0.0);
    mask mask_2 = difference_ <= n;
    real floor_ = floor(difference_);
    mask mask_3 = difference_ == floor_;
    mask mask_4 = mask_ & mask_2 & mask_3;
    real gamma_ = ONCE(0, 0x2, tgamma(R(1.0) + n));
    real power_ = ONCE(1, 0xd, pow(p, difference_));
    real product_ = gamma_ * power_;
    mask mask_p_ = p < R(0.5);
    real added_ = loc_ - k + n;
    real log1p_ = ONCE(2, 0x4, fg_log1p(-p));
    real weighted_ = fg_weighted(added_, log1p_);
    real difference_p_ = R(1.0) - p;
    real power_2 = pow(difference_p_, added_);
    real chosen_ = mask_p_ ? fg_exp(weighted_) : power_2;
    real gamma_2 = ONCE(3, 0x9, tgamma(R(1.0) + k - loc_));
    real added_2 = R(1.0) - k + loc_ + n;
    real gamma_3 = ONCE(4, 0xb, tgamma(added_2));
    real product_2 = gamma_2 * gamma_3;
    real chosen_2 = mask_4 ? (product_ * chosen_ / product_2) : R(0.0);
    mask mask_p_2 = p < R(0.0);
    mask mask_n_ = n < R(0.0);
    mask mask_n_2 = fg_isnan(n);
    mask mask_k_ = fg_isnan(k);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_p_3 = p > R(1.0);
    mask mask_p_4 = fg_isnan(p);
    mask mask_5 = n <= floor(n);
    mask mask_6 = !mask_5;
    real chosen_3 = FULL_PRECISION ? R(4503599627370496.0) : (R(8388608.0) * SLACK);
    real magnitude_k_ = fg_magnitude(k);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_7 = chosen_3 < magnitude_k_ + magnitude_loc_;
    mask mask_8 = !(fg_magnitude(difference_) < FG_INF);
    mask mask_9 = !(fg_magnitude(floor_) < FG_INF);
    real magnitude_n_ = fg_magnitude(n);
    mask mask_10 = chosen_3 < magnitude_n_;
    mask mask_11 = chosen_3 < magnitude_k_ + magnitude_n_ + magnitude_loc_;
    mask mask_p_5 = p == R(0.0);
    mask mask_12 = !mask_p_5;
    real magnitude_ = fg_magnitude(power_);
    mask mask_13 = magnitude_ < TINY;
    mask mask_14 = mask_p_ & !(fg_magnitude(weighted_) < FG_INF);
    mask mask_15 = !(fg_magnitude(added_2) < FG_INF);
    mask mask_16 = !mask_p_;
    mask mask_17 = difference_p_ == R(0.0);
    mask mask_18 = mask_16 & mask_17;
    mask mask_19 = !mask_18;
    real magnitude_2 = fg_magnitude(product_);
    real magnitude_3 = fg_magnitude(chosen_);
    mask mask_20 = magnitude_3 < TINY;
    real product_3 = TINY * R(256.0);
    mask mask_21 = magnitude_3 > R(256.0);
    mask mask_22 = !(fg_magnitude(added_) < FG_INF);
    real chosen_4 = (added_ == R(0.0)) ? R(0.0) : (added_ * power_2 / difference_p_);
    mask mask_23 = fg_magnitude(difference_p_ * chosen_4) <= R(16777216.0) * SLACK * fg_magnitude(power_2);
    mask mask_24 = mask_16 & (mask_22 | (FULL_PRECISION & !mask_23));
    mask mask_25 = mask_10 | mask_11 | (mask_12 & mask_13 & (fg_magnitude(gamma_) > R(256.0))) | mask_14 | mask_15 | (mask_19 & (magnitude_2 > R(256.0)) & mask_20) | (mask_12 & (magnitude_2 < product_3) & mask_21) | !(fg_magnitude(product_2) < FG_INF) | mask_24;
    mask mask_26 = mask_p_2 | mask_n_ | mask_n_2 | mask_k_ | mask_loc_ | mask_p_3 | mask_p_4 | mask_6 | mask_7 | mask_8 | mask_9 | !(fg_magnitude(chosen_2) < FG_INF) | (mask_ & mask_2 & mask_3 & mask_25);
    mask mask_27 = difference_ == R(0.0);
    real product_4 = difference_ * gamma_;
    real product_5 = product_4 * power_;
    real product_6 = product_5 * chosen_;
    real product_7 = p * gamma_2;
    real product_8 = product_7 * gamma_3;
    real chosen_5 = mask_27 ? R(0.0) : (product_6 / product_8);
    mask mask_28 = added_ == R(0.0);
    real product_9 = added_ * gamma_;
    real product_10 = product_9 * power_;
    real product_11 = product_10 * chosen_;
    real product_12 = difference_p_ * gamma_2;
    real product_13 = product_12 * gamma_3;
    real added_3 = chosen_5 + (mask_28 ? R(0.0) : (-(product_11 / product_13)));
    real chosen_6 = mask_4 ? added_3 : R(0.0);
    mask mask_29 = R(262144.0) * SLACK * fg_magnitude(added_3) < fg_magnitude(chosen_5);
    mask mask_30 = !mask_28;
    mask mask_31 = magnitude_ > R(256.0);
    real magnitude_4 = fg_magnitude(product_9);
    mask mask_32 = !mask_17;
    mask mask_33 = fg_magnitude(gamma_3) > R(256.0);
    real magnitude_5 = fg_magnitude(product_10);
    mask mask_34 = !(mask_p_5 | mask_28) & (magnitude_5 < product_3) & mask_21;
    real product_14 = TINY * R(65536.0);
    mask mask_35 = !(mask_p_5 | mask_18 | mask_28) & (fg_magnitude(product_11) < product_14);
    real magnitude_6 = fg_magnitude(product_13);
    mask mask_36 = mask_10 | mask_7 | mask_8 | (mask_31 & mask_30 & (magnitude_4 < TINY)) | (mask_12 & mask_13 & (magnitude_4 > R(256.0))) | mask_14 | mask_15 | (mask_32 & (fg_magnitude(product_12) < TINY) & mask_33) | (mask_19 & (magnitude_5 > R(256.0)) & mask_20) | mask_34 | mask_35 | !(magnitude_6 < FG_INF) | (mask_32 & (magnitude_6 < product_3)) | mask_24;
    mask mask_37 = !mask_27;
    real magnitude_7 = fg_magnitude(product_4);
    real magnitude_8 = fg_magnitude(product_5);
    mask mask_38 = !(mask_p_5 | mask_27) & (magnitude_8 < product_3) & mask_21;
    real magnitude_9 = fg_magnitude(product_8);
    mask mask_39 = !(mask_p_5 | mask_27 | mask_18) & (fg_magnitude(product_6) < product_14);
    mask mask_40 = mask_10 | mask_11 | mask_8 | (mask_12 & mask_13 & (magnitude_7 > R(256.0))) | (mask_37 & mask_31 & (magnitude_7 < TINY)) | mask_14 | mask_15 | (mask_19 & (magnitude_8 > R(256.0)) & mask_20) | (mask_12 & mask_33 & (fg_magnitude(product_7) < TINY)) | mask_38 | !(magnitude_9 < FG_INF) | mask_39 | (mask_12 & (magnitude_9 < product_3)) | mask_24;
    mask mask_41 = mask_11 | mask_22 | mask_29 | (mask_30 & mask_36) | (mask_37 & mask_40);
    mask mask_42 = mask_p_2 | mask_n_ | mask_n_2 | mask_k_ | mask_loc_ | mask_p_3 | mask_p_4 | mask_6 | mask_7 | mask_8 | mask_9 | !(fg_magnitude(chosen_6) < FG_INF) | (mask_ & mask_2 & mask_3 & mask_41);
    *value_ = mask_26 ? FG_NAN : chosen_2;
    *grad_p_ = mask_42 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    *assumptions_ = mask_5 ? R(0.0) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_binom_pmf",
                ("in k", "in n", "in p", "in loc", "in cotangent"),
                ("value", "check value", "grad p", "check grad p"),
                True,
                (),
                4,
                5,
            ),
        ),
        source="""
static inline void attempt_binom_pmf(
    real k,
    real n,
    real p,
    real loc_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_p_,
    mask *check_grad_p_,
    real *memo, long fixed
) {
    real difference_ = k - loc_;
    mask mask_ = difference_ >= R(0.0);
    mask mask_2 = difference_ <= n;
    real floor_ = floor(difference_);
    mask mask_3 = difference_ == floor_;
    mask mask_4 = mask_ & mask_2 & mask_3;
    real gamma_ = ONCE(0, 0x2, tgamma(R(1.0) + n));
    real power_ = ONCE(1, 0xd, pow(p, difference_));
    mask mask_p_ = p < R(0.5);
    real added_ = loc_ - k + n;
    real log1p_ = ONCE(2, 0x4, fg_log1p(-p));
    real product_ = added_ * log1p_;
    real difference_p_ = R(1.0) - p;
    real power_2 = pow(difference_p_, added_);
    real chosen_ = mask_p_ ? fg_exp(product_) : power_2;
    real gamma_2 = ONCE(3, 0x9, tgamma(R(1.0) + k - loc_));
    real added_2 = R(1.0) - k + loc_ + n;
    real gamma_3 = ONCE(4, 0xb, tgamma(added_2));
    real product_2 = gamma_2 * gamma_3;
    real chosen_2 = mask_4 ? (gamma_ * power_ * chosen_ / product_2) : R(0.0);
    mask mask_5 = !mask_p_;
    real magnitude_ = fg_magnitude(difference_p_ * (added_ * power_2 / difference_p_));
    mask mask_6 = magnitude_ <= R(16777216.0) * SLACK * fg_magnitude(power_2);
    mask mask_7 = !mask_6;
    mask mask_8 = FULL_PRECISION & mask_5 & mask_ & mask_2 & mask_3 & mask_7;
    mask mask_p_2 = fg_is_negative(p);
    mask mask_n_ = fg_is_negative(n);
    mask mask_p_3 = fg_is_below(R(1.0), p);
    mask mask_9 = fg_exceeds(fg_magnitude(p), FG_INF);
    real magnitude_n_ = fg_magnitude(n);
    mask mask_10 = fg_exceeds(magnitude_n_, FG_INF);
    mask mask_11 = fg_is_below(R(1048576.0), magnitude_n_);
    real magnitude_k_ = fg_magnitude(k);
    mask mask_12 = fg_exceeds(magnitude_k_, FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_13 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_14 = fg_is_below(R(1048576.0), magnitude_k_ + magnitude_loc_);
    mask mask_15 = !(n <= floor(n));
    mask mask_16 = fg_is_below(R(1048576.0), magnitude_k_ + magnitude_n_ + magnitude_loc_);
    real magnitude_2 = fg_magnitude(power_);
    mask mask_17 = fg_is_below(magnitude_2, TINY);
    real product_3 = TINY * R(524288.0);
    mask mask_18 = mask_2 & fg_is_below(R(256.0), fg_magnitude(chosen_));
    mask mask_19 = mask_ & mask_2 & mask_3 & fg_reaches(fg_magnitude(product_2), FG_INF);
    real magnitude_3 = fg_magnitude(added_2);
    real magnitude_4 = fg_magnitude(product_);
    real magnitude_5 = fg_magnitude(added_);
    real most_ = fg_most(fg_most(fg_most(magnitude_3, magnitude_4), magnitude_5), fg_magnitude(chosen_2));
    real magnitude_6 = fg_magnitude(floor_);
    real magnitude_7 = fg_magnitude(difference_);
    mask mask_20 = fg_reaches(fg_most(fg_most(most_, magnitude_6), magnitude_7), FG_INF);
    mask mask_21 = mask_p_2 | mask_n_ | mask_p_3 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | (mask_17 & fg_is_below(R(256.0), fg_magnitude(gamma_))) | fg_is_below(chosen_, product_3) | mask_18 | mask_19 | mask_20;
    real product_4 = difference_ * gamma_ * power_ * chosen_;
    real product_5 = p * gamma_2;
    real product_6 = product_5 * gamma_3;
    real ratio_ = product_4 / product_6;
    real product_7 = added_ * gamma_ * power_ * chosen_;
    real product_8 = difference_p_ * gamma_2;
    real product_9 = product_8 * gamma_3;
    real difference_2 = ratio_ - product_7 / product_9;
    real chosen_3 = mask_4 ? difference_2 : R(0.0);
    mask mask_22 = difference_ == R(0.0);
    mask mask_23 = added_ == R(0.0);
    mask mask_24 = fg_is_below(R(262144.0) * SLACK * fg_magnitude(difference_2), fg_magnitude(ratio_));
    mask mask_25 = (FULL_PRECISION & mask_5 & !mask_22 & mask_7) | (FULL_PRECISION & mask_5 & !mask_23 & mask_7) | mask_24;
    real checked_ = (mask_ & mask_2 & mask_3 & mask_25) ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    mask mask_p_4 = p == R(0.0);
    mask mask_26 = mask_5 & (difference_p_ == R(0.0));
    real product_10 = TINY * R(65536.0);
    mask mask_27 = !(mask_p_4 | mask_26 | mask_23) & fg_is_below(fg_magnitude(product_7), product_10);
    mask mask_28 = mask_ & mask_2 & mask_3 & fg_reaches(fg_magnitude(product_6), FG_INF);
    mask mask_29 = mask_ & mask_2 & mask_3 & fg_reaches(fg_magnitude(product_9), FG_INF);
    mask mask_30 = !(mask_p_4 | mask_22 | mask_26) & fg_is_below(fg_magnitude(product_4), product_10);
    real least_ = fg_least(fg_least(fg_least(product_6, product_9), chosen_), product_8);
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_3), magnitude_4);
    real most_3 = fg_most(fg_most(fg_most(most_2, magnitude_5), magnitude_6), magnitude_7);
    mask mask_31 = mask_p_2 | mask_n_ | mask_p_3 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | (mask_ & fg_is_below(R(256.0), magnitude_2)) | (mask_2 & mask_17) | (!mask_p_4 & fg_is_below(fg_magnitude(product_5), TINY)) | mask_18 | mask_27 | mask_28 | mask_29 | mask_30 | fg_is_below(least_, product_3) | fg_reaches(most_3, FG_INF);
    *value_ = mask_8 ? FG_NAN : chosen_2;
    *check_value_ = mask_21;
    *grad_p_ = checked_;
    *check_grad_p_ = mask_31;
}
""",
    ),
)
