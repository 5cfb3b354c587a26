# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_nbinom_pmf = opencl.OpenCLKernel(
    rt.Signature(
        "nbinom.pmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("n", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("p", domain=rt.Domain(lo=0.0, hi=1.0, ends="(]")),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
        assumptions=("n > 0", "p > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_nbinom_pmf"),
    """The probability of the negative binomial distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        n: shape (...), in (0, inf)
        p: shape (...), in (0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Assumes: n > 0; p > 0

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_nbinom_pmf",
                ("in k", "in n", "in p", "in loc", "in cotangent"),
                ("value", "grad n", "grad p", "assumptions"),
                True,
                (),
                4,
                11,
            ),
        ),
        source="""
static inline void guarded_nbinom_pmf(
    real k,
    real n,
    real p,
    real loc_,
    real cotangent_,
    real *value_,
    real *grad_n_,
    real *grad_p_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = k - loc_;
    mask mask_ = difference_ >= R(0.0);
    real floor_ = floor(difference_);
    mask mask_2 = difference_ == floor_;
    mask mask_3 = mask_ & mask_2;
    real plus_zero_p_ = fg_plus(p, R(0.0));
    real power_ = ONCE(0, 0x6, pow(plus_zero_p_, n));
    real added_ = difference_ + n;
    real plus_zero_ = fg_plus(added_, R(0.0));
    real gamma_ = ONCE(1, 0xb, tgamma(plus_zero_));
    real product_ = power_ * gamma_;
    mask mask_p_ = p < R(0.5);
    real log1p_ = ONCE(2, 0x4, fg_log1p(-p));
    real weighted_ = fg_weighted(difference_, log1p_);
    real exp_ = ONCE(3, 0xd, fg_exp(weighted_));
    real difference_p_ = R(1.0) - p;
    real power_2 = ONCE(4, 0xd, pow(difference_p_, difference_));
    real chosen_ = mask_p_ ? exp_ : power_2;
    real plus_zero_n_ = fg_plus(n, R(0.0));
    real gamma_2 = ONCE(5, 0x2, tgamma(plus_zero_n_));
    real gamma_3 = ONCE(6, 0x9, tgamma(R(1.0) + k - loc_));
    real product_2 = gamma_2 * gamma_3;
    real chosen_2 = mask_3 ? (product_ * chosen_ / product_2) : R(0.0);
    mask mask_p_2 = p < R(0.0);
    mask mask_k_ = fg_isnan(k);
    mask mask_n_ = n < R(0.0);
    mask mask_n_2 = fg_isnan(n);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_p_3 = p > R(1.0);
    mask mask_p_4 = fg_isnan(p);
    mask mask_p_5 = p > R(0.0);
    mask mask_4 = !mask_p_5;
    mask mask_n_3 = n > R(0.0);
    mask mask_5 = !mask_n_3;
    real chosen_3 = FULL_PRECISION ? R(4503599627370496.0) : (R(8388608.0) * SLACK);
    real magnitude_k_ = fg_magnitude(k);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_6 = chosen_3 < magnitude_k_ + magnitude_loc_;
    mask mask_7 = !(fg_magnitude(difference_) < FG_INF);
    mask mask_8 = (mask_ | mask_6) & (mask_6 | mask_7 | !(fg_magnitude(floor_) < FG_INF));
    mask mask_9 = !(fg_magnitude(n) < FG_INF);
    real product_3 = R(16777216.0) * SLACK;
    mask mask_10 = fg_magnitude(added_) * product_3 < fg_maximum(fg_maximum(n, magnitude_k_), magnitude_loc_);
    mask mask_11 = FULL_PRECISION & mask_10;
    mask mask_12 = mask_p_ & !(fg_magnitude(weighted_) < FG_INF);
    mask mask_13 = !(fg_magnitude(plus_zero_) < FG_INF);
    mask mask_14 = plus_zero_p_ == R(0.0);
    mask mask_15 = !mask_14;
    mask mask_16 = fg_magnitude(power_) < TINY;
    real magnitude_ = fg_magnitude(gamma_);
    mask mask_17 = magnitude_ > R(256.0);
    mask mask_18 = !(fg_magnitude(product_2) < FG_INF);
    real magnitude_2 = fg_magnitude(chosen_);
    real magnitude_3 = fg_magnitude(product_);
    real product_4 = TINY * R(256.0);
    mask mask_19 = mask_15 & (magnitude_2 > R(256.0)) & (magnitude_3 < product_4);
    mask mask_20 = !mask_p_;
    mask mask_21 = !(mask_20 & (difference_p_ == R(0.0)));
    mask mask_22 = magnitude_2 < TINY;
    mask mask_23 = fg_magnitude(power_2 * difference_) <= product_3 * fg_magnitude(power_2);
    mask mask_24 = mask_20 & (mask_7 | (FULL_PRECISION & !mask_23));
    real polygamma_ = ONCE(7, 0xb, fg_polygamma(plus_zero_, 0));
    mask mask_25 = fg_magnitude(added_ * polygamma_ * gamma_) <= R(8.0) * SLACK * magnitude_;
    mask mask_26 = !mask_25;
    mask mask_27 = mask_9 | mask_6 | mask_11 | mask_12 | mask_13 | (mask_15 & mask_16 & mask_17) | mask_18 | mask_19 | (mask_21 & mask_22 & (magnitude_3 > R(256.0))) | mask_24 | mask_26;
    mask mask_28 = mask_p_2 | mask_k_ | mask_n_ | mask_n_2 | mask_loc_ | mask_p_3 | mask_p_4 | mask_4 | mask_5 | mask_8 | !(fg_magnitude(chosen_2) < FG_INF) | (mask_ & mask_2 & mask_27);
    real log_p_ = ONCE(8, 0x4, fg_log(p));
    real weighted_2 = fg_weighted(power_, log_p_);
    real polygamma_2 = ONCE(9, 0x2, fg_polygamma(plus_zero_n_, 0));
    real product_5 = polygamma_2 * power_;
    real difference_2 = weighted_2 - product_5;
    real product_6 = power_ * polygamma_;
    real added_2 = difference_2 + product_6;
    real product_7 = gamma_ * added_2;
    real chosen_4 = mask_3 ? (product_7 * chosen_ / product_2) : R(0.0);
    mask mask_29 = mask_15 & mask_16 & (fg_magnitude(polygamma_2) > R(256.0));
    real magnitude_4 = fg_magnitude(polygamma_);
    real polygamma_3 = ONCE(10, 0xb, fg_polygamma(plus_zero_, 1));
    mask mask_30 = fg_magnitude(added_ * polygamma_3) <= product_3 * magnitude_4;
    real magnitude_5 = fg_magnitude(added_2);
    real magnitude_6 = fg_magnitude(weighted_2);
    real maximum_ = fg_maximum(fg_maximum(fg_magnitude(product_5), magnitude_6), fg_magnitude(product_6));
    real magnitude_7 = fg_magnitude(product_7);
    real product_8 = TINY * R(1048576.0);
    mask mask_31 = (mask_14 & (mask_14 | (log_p_ == R(0.0)))) | ((difference_2 == R(0.0)) & (product_8 < magnitude_6));
    mask mask_32 = (product_8 < fg_magnitude(difference_2)) & (added_2 == R(0.0));
    mask mask_33 = !((mask_14 & mask_31) | mask_32);
    real product_9 = TINY * R(65536.0);
    mask mask_34 = mask_9 | mask_6 | mask_29 | ((fg_magnitude(log_p_) > R(256.0)) & mask_15 & mask_16) | mask_11 | mask_12 | mask_13 | mask_18 | (mask_15 & mask_16 & (magnitude_4 > R(256.0))) | mask_24 | (FULL_PRECISION & !mask_30) | (R(4.0) * SLACK * magnitude_5 < maximum_) | mask_26 | (mask_21 & mask_22 & (magnitude_7 > R(256.0))) | (mask_17 & (magnitude_5 < product_4) & mask_33) | ((magnitude_7 < product_9) & mask_33);
    mask mask_35 = mask_p_2 | mask_k_ | mask_n_ | mask_n_2 | mask_loc_ | mask_p_3 | mask_p_4 | mask_4 | mask_5 | mask_8 | (mask_ & mask_2 & mask_34) | !(fg_magnitude(chosen_4) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_35 ? FG_NAN : (cotangent_ * chosen_4));
    real ratio_ = n / plus_zero_p_;
    real difference_3 = ratio_ - difference_ / difference_p_;
    real product_10 = power_ * difference_3;
    real product_11 = product_10 * gamma_;
    real chosen_5 = mask_3 ? (product_11 * chosen_ / product_2) : R(0.0);
    real magnitude_8 = fg_magnitude(difference_3);
    mask mask_36 = (difference_3 == R(0.0)) & (product_8 < fg_magnitude(ratio_));
    mask mask_37 = mask_14 | ((n == R(0.0)) & (difference_ == R(0.0))) | mask_36;
    mask mask_38 = !mask_37;
    mask mask_39 = (fg_magnitude(product_10) < product_4) & mask_38 & mask_17;
    real magnitude_9 = fg_magnitude(product_11);
    mask mask_40 = mask_9 | mask_6 | (mask_15 & mask_16 & (magnitude_8 > R(256.0))) | (R(262144.0) * SLACK * magnitude_8 < ratio_) | mask_11 | mask_12 | mask_13 | mask_18 | mask_39 | (mask_21 & mask_22 & (magnitude_9 > R(256.0))) | mask_24 | (mask_38 & (magnitude_9 < product_9)) | mask_26;
    mask mask_41 = mask_p_2 | mask_k_ | mask_n_ | mask_n_2 | mask_loc_ | mask_p_3 | mask_p_4 | mask_4 | mask_5 | mask_8 | (mask_ & mask_2 & mask_40) | !(fg_magnitude(chosen_5) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_41 ? FG_NAN : (cotangent_ * chosen_5));
    *value_ = mask_28 ? FG_NAN : chosen_2;
    *grad_n_ = cleared_;
    *grad_p_ = cleared_2;
    *assumptions_ = mask_n_3 ? (mask_p_5 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_nbinom_pmf",
                ("in k", "in n", "in p", "in loc", "in cotangent"),
                ("value", "check value", "grad n", "check grad n", "grad p", "check grad p"),
                True,
                (),
                4,
                11,
            ),
        ),
        source="""
static inline void attempt_nbinom_pmf(
    real k,
    real n,
    real p,
    real loc_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_n_,
    mask *check_grad_n_,
    real *grad_p_,
    mask *check_grad_p_,
    real *memo, long fixed
) {
    real difference_ = k - loc_;
    mask mask_ = difference_ >= R(0.0);
    real floor_ = floor(difference_);
    mask mask_2 = difference_ == floor_;
    mask mask_3 = mask_ & mask_2;
    real plus_zero_p_ = fg_plus(p, R(0.0));
    real power_ = ONCE(0, 0x6, pow(plus_zero_p_, n));
    real added_ = difference_ + n;
    real plus_zero_ = fg_plus(added_, R(0.0));
    real gamma_ = ONCE(1, 0xb, tgamma(plus_zero_));
    real product_ = power_ * gamma_;
    mask mask_p_ = p < R(0.5);
    real log1p_ = ONCE(2, 0x4, fg_log1p(-p));
    real product_2 = difference_ * log1p_;
    real exp_ = ONCE(3, 0xd, fg_exp(product_2));
    real difference_p_ = R(1.0) - p;
    real power_2 = ONCE(4, 0xd, pow(difference_p_, difference_));
    real chosen_ = mask_p_ ? exp_ : power_2;
    real plus_zero_n_ = fg_plus(n, R(0.0));
    real gamma_2 = ONCE(5, 0x2, tgamma(plus_zero_n_));
    real gamma_3 = ONCE(6, 0x9, tgamma(R(1.0) + k - loc_));
    real product_3 = gamma_2 * gamma_3;
    real chosen_2 = mask_3 ? (product_ * chosen_ / product_3) : R(0.0);
    real product_4 = R(16777216.0) * SLACK;
    real magnitude_k_ = fg_magnitude(k);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_4 = fg_is_below(fg_magnitude(added_) * product_4, fg_most(fg_most(n, magnitude_k_), magnitude_loc_));
    mask mask_5 = FULL_PRECISION & mask_4;
    mask mask_6 = fg_magnitude(power_2 * difference_) <= product_4 * fg_magnitude(power_2);
    mask mask_7 = FULL_PRECISION & !mask_p_ & !mask_6;
    real polygamma_ = ONCE(7, 0xb, fg_polygamma(plus_zero_, 0));
    mask mask_8 = fg_magnitude(added_ * polygamma_ * gamma_) <= R(8.0) * SLACK * fg_magnitude(gamma_);
    mask mask_9 = !mask_8;
    real checked_ = (mask_ & mask_2 & (mask_5 | mask_7 | mask_9)) ? FG_NAN : chosen_2;
    mask mask_p_2 = fg_is_negative(p);
    mask mask_p_3 = fg_is_below(R(1.0), p);
    mask mask_n_ = fg_is_negative(n);
    mask mask_10 = !(p > R(0.0));
    mask mask_11 = fg_exceeds(fg_magnitude(p), FG_INF);
    real magnitude_n_ = fg_magnitude(n);
    mask mask_12 = fg_exceeds(magnitude_n_, FG_INF);
    mask mask_13 = !(n > R(0.0));
    mask mask_14 = fg_exceeds(magnitude_k_, FG_INF);
    mask mask_15 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_16 = fg_is_below(R(1048576.0), magnitude_k_ + magnitude_loc_);
    mask mask_17 = mask_ & fg_reaches(fg_magnitude(product_3), FG_INF);
    real product_5 = TINY * R(524288.0);
    mask mask_18 = fg_is_below(fg_least(fg_least(product_, chosen_), power_), product_5);
    real magnitude_ = fg_magnitude(plus_zero_);
    real magnitude_2 = fg_magnitude(product_2);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_), magnitude_2);
    real magnitude_3 = fg_magnitude(difference_);
    real magnitude_4 = fg_magnitude(floor_);
    real most_2 = fg_most(fg_most(fg_most(most_, magnitude_3), magnitude_n_), magnitude_4);
    mask mask_19 = mask_p_2 | mask_p_3 | mask_n_ | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | fg_reaches(most_2, FG_INF);
    real log_p_ = ONCE(8, 0x4, fg_log(p));
    real product_6 = power_ * log_p_;
    real polygamma_2 = ONCE(9, 0x2, fg_polygamma(plus_zero_n_, 0));
    real product_7 = polygamma_2 * power_;
    real product_8 = power_ * polygamma_;
    real added_2 = product_6 - product_7 + product_8;
    real product_9 = gamma_ * added_2;
    real chosen_3 = mask_3 ? (product_9 * chosen_ / product_3) : R(0.0);
    real polygamma_3 = ONCE(10, 0xb, fg_polygamma(plus_zero_, 1));
    mask mask_20 = added_ * polygamma_3 <= product_4 * fg_magnitude(polygamma_);
    real magnitude_5 = fg_magnitude(added_2);
    real most_3 = fg_most(fg_magnitude(product_7), fg_magnitude(product_6));
    mask mask_21 = fg_is_below(R(4.0) * SLACK * magnitude_5, fg_most(most_3, fg_magnitude(product_8)));
    mask mask_22 = mask_5 | mask_7 | (FULL_PRECISION & !mask_20) | mask_21 | mask_9;
    real checked_2 = (mask_ & mask_2 & mask_22) ? FG_NAN : (cotangent_ * chosen_3);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real least_ = fg_least(fg_least(fg_magnitude(product_9), magnitude_5), chosen_);
    real most_4 = fg_most(fg_most(fg_most(magnitude_, magnitude_2), magnitude_3), magnitude_n_);
    real most_5 = fg_most(fg_most(most_4, fg_magnitude(chosen_3)), magnitude_4);
    mask mask_23 = mask_p_2 | mask_p_3 | mask_n_ | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | fg_reaches(fg_magnitude(log_p_), R(256.0)) | mask_16 | mask_17 | fg_is_below(fg_least(least_, power_), product_5) | fg_reaches(most_5, FG_INF);
    real ratio_ = n / plus_zero_p_;
    real difference_2 = ratio_ - difference_ / difference_p_;
    real product_10 = power_ * difference_2;
    real product_11 = product_10 * gamma_;
    real chosen_4 = mask_3 ? (product_11 * chosen_ / product_3) : R(0.0);
    mask mask_24 = fg_is_below(R(262144.0) * SLACK * fg_magnitude(difference_2), ratio_);
    real checked_3 = (mask_ & mask_2 & (mask_5 | mask_24 | mask_7 | mask_9)) ? FG_NAN : (cotangent_ * chosen_4);
    real least_2 = fg_least(fg_least(fg_magnitude(product_11), chosen_), fg_magnitude(product_10));
    real most_6 = fg_most(fg_most(fg_magnitude(chosen_4), magnitude_), magnitude_2);
    real most_7 = fg_most(fg_most(fg_most(most_6, magnitude_3), magnitude_n_), magnitude_4);
    mask mask_25 = mask_p_2 | mask_p_3 | mask_n_ | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | fg_is_below(fg_least(least_2, power_), product_5) | fg_reaches(most_7, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_19;
    *grad_n_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_n_ = mask_23;
    *grad_p_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_p_ = mask_25;
}
""",
    ),
)
