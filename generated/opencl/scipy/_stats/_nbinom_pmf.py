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
    real power_ = ONCE(0, 0x6, pow(p, n));
    real added_ = difference_ + n;
    real gamma_ = ONCE(1, 0xb, tgamma(added_));
    real product_ = power_ * gamma_;
    mask mask_p_ = p < R(0.5);
    real log1p_ = ONCE(2, 0x4, fg_log1p(-p));
    real weighted_ = fg_weighted(difference_, log1p_);
    real exp_ = ONCE(3, 0xd, fg_exp(weighted_));
    real difference_p_ = R(1.0) - p;
    real power_2 = ONCE(4, 0xd, pow(difference_p_, difference_));
    real chosen_ = mask_p_ ? exp_ : power_2;
    real gamma_n_ = ONCE(5, 0x2, tgamma(n));
    real gamma_2 = ONCE(6, 0x9, tgamma(R(1.0) + k - loc_));
    real product_2 = gamma_n_ * gamma_2;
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
    real magnitude_ = fg_magnitude(difference_);
    mask mask_7 = !(magnitude_ < FG_INF);
    mask mask_8 = !(fg_magnitude(floor_) < FG_INF);
    real magnitude_n_ = fg_magnitude(n);
    mask mask_9 = !(magnitude_n_ < FG_INF);
    mask mask_10 = !(fg_magnitude(added_) < FG_INF);
    real product_3 = R(16777216.0) * SLACK;
    mask mask_11 = fg_magnitude(added_) * product_3 < fg_maximum(fg_maximum(n, magnitude_k_), magnitude_loc_);
    mask mask_12 = FULL_PRECISION & mask_11;
    mask mask_13 = mask_p_ & !(fg_magnitude(weighted_) < FG_INF);
    mask mask_p_6 = p == R(0.0);
    mask mask_14 = !mask_p_6;
    mask mask_15 = fg_magnitude(power_) < TINY;
    real magnitude_2 = fg_magnitude(gamma_);
    mask mask_16 = magnitude_2 > R(256.0);
    mask mask_17 = !mask_p_;
    mask mask_18 = difference_p_ == R(0.0);
    mask mask_19 = mask_17 & mask_18;
    mask mask_20 = !mask_19;
    real magnitude_3 = fg_magnitude(product_);
    real magnitude_4 = fg_magnitude(chosen_);
    mask mask_21 = magnitude_4 < TINY;
    real product_4 = TINY * R(256.0);
    mask mask_22 = mask_14 & (magnitude_3 < product_4) & (magnitude_4 > R(256.0));
    mask mask_23 = !(fg_magnitude(product_2) < FG_INF);
    real polygamma_ = ONCE(7, 0xb, fg_polygamma(added_, 0));
    mask mask_24 = fg_magnitude(added_ * polygamma_ * gamma_) <= R(8.0) * SLACK * magnitude_2;
    mask mask_25 = !mask_24;
    real chosen_4 = (difference_ == R(0.0)) ? R(0.0) : (power_2 * difference_ / difference_p_);
    mask mask_26 = fg_magnitude(difference_p_ * chosen_4) <= product_3 * fg_magnitude(power_2);
    mask mask_27 = mask_17 & (mask_7 | (FULL_PRECISION & !mask_26));
    mask mask_28 = mask_9 | mask_10 | mask_12 | mask_13 | (mask_14 & mask_15 & mask_16) | (mask_20 & (magnitude_3 > R(256.0)) & mask_21) | mask_22 | mask_23 | mask_25 | mask_27;
    mask mask_29 = mask_p_2 | mask_k_ | mask_n_ | mask_n_2 | mask_loc_ | mask_p_3 | mask_p_4 | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | !(fg_magnitude(chosen_2) < FG_INF) | (mask_ & mask_2 & mask_28);
    real log_p_ = ONCE(8, 0x4, fg_log(p));
    real weighted_2 = fg_weighted(power_, log_p_);
    real polygamma_n_ = ONCE(9, 0x2, fg_polygamma(n, 0));
    real product_5 = polygamma_n_ * power_;
    real difference_2 = weighted_2 - product_5;
    real product_6 = power_ * polygamma_;
    real added_2 = difference_2 + product_6;
    real product_7 = gamma_ * added_2;
    real chosen_5 = mask_3 ? (product_7 * chosen_ / product_2) : R(0.0);
    mask mask_30 = mask_14 & (fg_magnitude(polygamma_n_) > R(256.0)) & mask_15;
    real magnitude_5 = fg_magnitude(polygamma_);
    real magnitude_6 = fg_magnitude(added_2);
    real magnitude_7 = fg_magnitude(weighted_2);
    real maximum_ = fg_maximum(fg_maximum(fg_magnitude(product_5), magnitude_7), fg_magnitude(product_6));
    real polygamma_2 = ONCE(10, 0xb, fg_polygamma(added_, 1));
    mask mask_31 = fg_magnitude(added_ * polygamma_2) <= product_3 * magnitude_5;
    real magnitude_8 = fg_magnitude(product_7);
    real product_8 = TINY * R(1048576.0);
    mask mask_32 = (mask_p_6 & (mask_p_6 | (log_p_ == R(0.0)))) | ((product_8 < magnitude_7) & (difference_2 == R(0.0)));
    mask mask_33 = (product_8 < fg_magnitude(difference_2)) & (added_2 == R(0.0));
    mask mask_34 = !((mask_p_6 & mask_32) | mask_33);
    real product_9 = TINY * R(65536.0);
    mask mask_35 = mask_9 | mask_30 | (mask_14 & (fg_magnitude(log_p_) > R(256.0)) & mask_15) | mask_10 | mask_12 | (mask_14 & mask_15 & (magnitude_5 > R(256.0))) | mask_13 | mask_23 | (R(4.0) * SLACK * magnitude_6 < maximum_) | (FULL_PRECISION & !mask_31) | mask_25 | (mask_20 & mask_21 & (magnitude_8 > R(256.0))) | (mask_16 & (magnitude_6 < product_4) & mask_34) | ((magnitude_8 < product_9) & mask_34) | mask_27;
    mask mask_36 = mask_p_2 | mask_k_ | mask_n_ | mask_n_2 | mask_loc_ | mask_p_3 | mask_p_4 | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | !(fg_magnitude(chosen_5) < FG_INF) | (mask_ & mask_2 & mask_35);
    mask mask_n_4 = n == R(0.0);
    real product_10 = n * power_;
    real product_11 = product_10 * gamma_;
    real product_12 = product_11 * chosen_;
    real product_13 = p * gamma_n_;
    real product_14 = product_13 * gamma_2;
    real chosen_6 = mask_n_4 ? R(0.0) : (product_12 / product_14);
    mask mask_37 = difference_ == R(0.0);
    real product_15 = difference_ * power_;
    real product_16 = product_15 * gamma_;
    real product_17 = product_16 * chosen_;
    real product_18 = gamma_n_ * difference_p_;
    real product_19 = product_18 * gamma_2;
    real added_3 = chosen_6 + (mask_37 ? R(0.0) : (-(product_17 / product_19)));
    real chosen_7 = mask_3 ? added_3 : R(0.0);
    mask mask_38 = !(mask_p_6 | mask_n_4);
    mask mask_39 = mask_38 & (fg_magnitude(product_10) < product_4) & mask_16;
    mask mask_40 = fg_magnitude(gamma_2) > R(256.0);
    real magnitude_9 = fg_magnitude(product_14);
    real magnitude_10 = fg_magnitude(product_11);
    mask mask_41 = !(mask_p_6 | mask_n_4 | mask_19) & (magnitude_9 < R(0.00390625)) & (fg_magnitude(product_12) < product_4);
    mask mask_42 = mask_9 | mask_6 | (mask_14 & (magnitude_n_ > R(256.0)) & mask_15) | mask_10 | mask_12 | mask_13 | mask_39 | (mask_14 & (fg_magnitude(product_13) < TINY) & mask_40) | (mask_14 & (magnitude_9 < product_4)) | !(magnitude_9 < FG_INF) | (mask_20 & (magnitude_10 > R(256.0)) & mask_21) | (mask_38 & (magnitude_10 < product_9)) | mask_41 | mask_25 | mask_27;
    mask mask_43 = !(mask_p_6 | mask_37);
    mask mask_44 = (fg_magnitude(product_15) < product_4) & mask_43 & mask_16;
    mask mask_45 = !mask_18;
    real magnitude_11 = fg_magnitude(product_19);
    real magnitude_12 = fg_magnitude(product_16);
    mask mask_46 = !(mask_p_6 | mask_37 | mask_19) & (magnitude_11 < R(0.00390625)) & (fg_magnitude(product_17) < product_4);
    mask mask_47 = mask_9 | (mask_14 & (magnitude_ > R(256.0)) & mask_15) | mask_10 | mask_12 | mask_13 | mask_44 | (mask_45 & (fg_magnitude(product_18) < TINY) & mask_40) | (mask_45 & (magnitude_11 < product_4)) | !(magnitude_11 < FG_INF) | (mask_20 & (magnitude_12 > R(256.0)) & mask_21) | (mask_43 & (magnitude_12 < product_9)) | mask_25 | mask_46 | mask_27;
    mask mask_48 = (R(262144.0) * SLACK * fg_magnitude(added_3) < chosen_6) | (!mask_n_4 & mask_42) | (!mask_37 & mask_47);
    mask mask_49 = mask_p_2 | mask_k_ | mask_n_ | mask_n_2 | mask_loc_ | mask_p_3 | mask_p_4 | mask_4 | mask_5 | mask_6 | mask_7 | mask_8 | !(fg_magnitude(chosen_7) < FG_INF) | (mask_ & mask_2 & mask_48);
    *value_ = mask_29 ? FG_NAN : chosen_2;
    *grad_n_ = mask_36 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_p_ = mask_49 ? FG_NAN : fg_weighted(cotangent_, chosen_7);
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
    real power_ = ONCE(0, 0x6, pow(p, n));
    real added_ = difference_ + n;
    real gamma_ = ONCE(1, 0xb, tgamma(added_));
    real product_ = power_ * gamma_;
    mask mask_p_ = p < R(0.5);
    real log1p_ = ONCE(2, 0x4, fg_log1p(-p));
    real product_2 = difference_ * log1p_;
    real exp_ = ONCE(3, 0xd, fg_exp(product_2));
    real difference_p_ = R(1.0) - p;
    real power_2 = ONCE(4, 0xd, pow(difference_p_, difference_));
    real chosen_ = mask_p_ ? exp_ : power_2;
    real gamma_n_ = ONCE(5, 0x2, tgamma(n));
    real gamma_2 = ONCE(6, 0x9, tgamma(R(1.0) + k - loc_));
    real product_3 = gamma_n_ * gamma_2;
    real chosen_2 = mask_3 ? (product_ * chosen_ / product_3) : R(0.0);
    real product_4 = R(16777216.0) * SLACK;
    real magnitude_k_ = fg_magnitude(k);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_4 = fg_is_below(fg_magnitude(added_) * product_4, fg_most(fg_most(n, magnitude_k_), magnitude_loc_));
    mask mask_5 = FULL_PRECISION & mask_4;
    real polygamma_ = ONCE(7, 0xb, fg_polygamma(added_, 0));
    mask mask_6 = fg_magnitude(added_ * polygamma_ * gamma_) <= R(8.0) * SLACK * fg_magnitude(gamma_);
    mask mask_7 = !mask_6;
    real magnitude_ = fg_magnitude(difference_p_ * (power_2 * difference_ / difference_p_));
    mask mask_8 = FULL_PRECISION & !mask_p_ & !(magnitude_ <= product_4 * fg_magnitude(power_2));
    mask mask_9 = mask_5 | mask_7 | mask_8;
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
    mask mask_18 = fg_is_below(fg_least(fg_least(chosen_, product_), power_), product_5);
    real magnitude_2 = fg_magnitude(product_2);
    real magnitude_3 = fg_magnitude(added_);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_2), magnitude_3);
    real magnitude_4 = fg_magnitude(difference_);
    real magnitude_5 = fg_magnitude(floor_);
    real most_2 = fg_most(fg_most(fg_most(most_, magnitude_4), magnitude_n_), magnitude_5);
    mask mask_19 = mask_p_2 | mask_p_3 | mask_n_ | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | fg_reaches(most_2, FG_INF);
    real log_p_ = ONCE(8, 0x4, fg_log(p));
    real product_6 = power_ * log_p_;
    real polygamma_n_ = ONCE(9, 0x2, fg_polygamma(n, 0));
    real product_7 = polygamma_n_ * power_;
    real product_8 = power_ * polygamma_;
    real added_2 = product_6 - product_7 + product_8;
    real product_9 = gamma_ * added_2;
    real chosen_3 = mask_3 ? (product_9 * chosen_ / product_3) : R(0.0);
    real polygamma_2 = ONCE(10, 0xb, fg_polygamma(added_, 1));
    mask mask_20 = added_ * polygamma_2 <= product_4 * fg_magnitude(polygamma_);
    real magnitude_6 = fg_magnitude(added_2);
    real most_3 = fg_most(fg_magnitude(product_7), fg_magnitude(product_6));
    mask mask_21 = fg_is_below(R(4.0) * SLACK * magnitude_6, fg_most(most_3, fg_magnitude(product_8)));
    mask mask_22 = mask_5 | (FULL_PRECISION & !mask_20) | mask_21 | mask_7 | mask_8;
    real checked_ = (mask_ & mask_2 & mask_22) ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    real least_ = fg_least(fg_least(magnitude_6, fg_magnitude(product_9)), chosen_);
    real most_4 = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_2), magnitude_3);
    real most_5 = fg_most(fg_most(fg_most(most_4, magnitude_4), magnitude_n_), magnitude_5);
    mask mask_23 = mask_p_2 | mask_p_3 | mask_n_ | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | fg_reaches(fg_magnitude(log_p_), R(256.0)) | mask_16 | mask_17 | fg_is_below(fg_least(least_, power_), product_5) | fg_reaches(most_5, FG_INF);
    real product_10 = n * power_;
    real product_11 = product_10 * gamma_;
    real product_12 = product_11 * chosen_;
    real product_13 = p * gamma_n_;
    real product_14 = product_13 * gamma_2;
    real ratio_ = product_12 / product_14;
    real product_15 = difference_ * power_;
    real product_16 = product_15 * gamma_;
    real product_17 = gamma_n_ * difference_p_;
    real product_18 = product_17 * gamma_2;
    real difference_2 = ratio_ - product_16 * chosen_ / product_18;
    real chosen_4 = mask_3 ? difference_2 : R(0.0);
    mask mask_24 = fg_is_below(R(262144.0) * SLACK * fg_magnitude(difference_2), ratio_);
    mask mask_25 = difference_ == R(0.0);
    mask mask_26 = (!(n == R(0.0)) & mask_9) | mask_24 | (!mask_25 & mask_9);
    real checked_2 = (mask_ & mask_2 & mask_26) ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    mask mask_27 = !((p == R(0.0)) | mask_25);
    mask mask_28 = fg_is_below(fg_magnitude(product_15), TINY * R(256.0)) & mask_27;
    real magnitude_7 = fg_magnitude(product_18);
    mask mask_29 = mask_27 & fg_is_below(fg_magnitude(product_16), TINY * R(65536.0));
    mask mask_30 = fg_reaches(fg_most(fg_magnitude(chosen_4), magnitude_2), FG_INF);
    real least_2 = fg_least(fg_least(fg_least(product_12, chosen_), product_11), product_18);
    real least_3 = fg_least(fg_least(fg_least(least_2, product_14), product_13), product_10);
    mask mask_31 = mask_p_2 | mask_p_3 | mask_n_ | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | fg_reaches(fg_most(magnitude_4, magnitude_n_), R(256.0)) | mask_28 | fg_is_below(magnitude_7, R(0.00390625)) | mask_29 | (mask_ & fg_reaches(fg_magnitude(product_14), FG_INF)) | (mask_ & fg_reaches(magnitude_7, FG_INF)) | mask_30 | fg_is_below(fg_least(least_3, product_17), product_5);
    *value_ = (mask_ & mask_2 & mask_9) ? FG_NAN : chosen_2;
    *check_value_ = mask_19;
    *grad_n_ = checked_;
    *check_grad_n_ = mask_23;
    *grad_p_ = checked_2;
    *check_grad_p_ = mask_31;
}
""",
    ),
)
