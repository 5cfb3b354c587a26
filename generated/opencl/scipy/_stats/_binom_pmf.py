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
    real plus_zero_p_ = fg_plus(p, R(0.0));
    real power_ = ONCE(1, 0xd, pow(plus_zero_p_, difference_));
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
    mask mask_9 = (mask_ | mask_7) & (mask_2 | mask_7) & (mask_7 | mask_8 | !(fg_magnitude(floor_) < FG_INF));
    real magnitude_n_ = fg_magnitude(n);
    mask mask_10 = chosen_3 < magnitude_n_;
    mask mask_11 = chosen_3 < magnitude_k_ + magnitude_n_ + magnitude_loc_;
    mask mask_12 = plus_zero_p_ == R(0.0);
    mask mask_13 = !mask_12;
    mask mask_14 = mask_13 & (fg_magnitude(power_) < TINY) & (fg_magnitude(gamma_) > R(256.0));
    mask mask_15 = mask_p_ & !(fg_magnitude(weighted_) < FG_INF);
    mask mask_16 = !(fg_magnitude(added_2) < FG_INF);
    mask mask_17 = !mask_p_;
    mask mask_18 = !(mask_17 & (difference_p_ == R(0.0)));
    real magnitude_ = fg_magnitude(product_);
    mask mask_19 = magnitude_ > R(256.0);
    real magnitude_2 = fg_magnitude(chosen_);
    mask mask_20 = magnitude_2 < TINY;
    mask mask_21 = magnitude_ < TINY * R(256.0);
    mask mask_22 = !(fg_magnitude(product_2) < FG_INF);
    mask mask_23 = !(fg_magnitude(added_) < FG_INF);
    real magnitude_3 = fg_magnitude(added_ * power_2);
    real magnitude_4 = fg_magnitude(power_2);
    mask mask_24 = FULL_PRECISION & !(magnitude_3 <= R(16777216.0) * SLACK * magnitude_4);
    mask mask_25 = mask_10 | mask_7 | mask_11 | mask_8 | mask_14 | mask_15 | mask_16 | (mask_18 & mask_19 & mask_20) | (mask_13 & mask_21 & (magnitude_2 > R(256.0))) | mask_22 | (mask_17 & (mask_23 | mask_24));
    mask mask_26 = mask_p_2 | mask_n_ | mask_n_2 | mask_k_ | mask_loc_ | mask_p_3 | mask_p_4 | mask_6 | mask_9 | !(fg_magnitude(chosen_2) < FG_INF) | (mask_ & mask_2 & mask_3 & mask_25);
    real ratio_ = difference_ / plus_zero_p_;
    real ratio_2 = added_ / difference_p_;
    real difference_2 = ratio_ - ratio_2;
    real product_3 = product_ * difference_2;
    real chosen_4 = mask_4 ? (product_3 * chosen_ / product_2) : R(0.0);
    real magnitude_5 = fg_magnitude(difference_2);
    real product_4 = R(262144.0) * SLACK;
    real magnitude_6 = fg_magnitude(product_3);
    mask mask_27 = (difference_ == R(0.0)) & (added_ == R(0.0));
    mask mask_28 = (TINY * R(1048576.0) < fg_magnitude(ratio_)) & (difference_2 == R(0.0));
    mask mask_29 = (magnitude_6 < TINY * R(65536.0)) & !(mask_12 | mask_27 | mask_28);
    mask mask_30 = mask_17 & (mask_23 | !(magnitude_3 <= product_4 * magnitude_4));
    mask mask_31 = mask_10 | mask_7 | mask_11 | mask_8 | mask_14 | mask_15 | (mask_13 & mask_21 & (magnitude_5 > R(256.0))) | mask_16 | (product_4 * magnitude_5 < fg_magnitude(ratio_2)) | (mask_18 & (magnitude_6 > R(256.0)) & mask_20) | mask_22 | (mask_19 & (magnitude_5 < TINY) & !(mask_27 | mask_28)) | mask_29 | mask_30;
    mask mask_32 = mask_p_2 | mask_n_ | mask_n_2 | mask_k_ | mask_loc_ | mask_p_3 | mask_p_4 | mask_6 | mask_9 | (mask_ & mask_2 & mask_3 & mask_31) | !(fg_magnitude(chosen_4) < FG_INF);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_32 ? FG_NAN : (cotangent_ * chosen_4));
    *value_ = mask_26 ? FG_NAN : chosen_2;
    *grad_p_ = cleared_;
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
    real plus_zero_p_ = fg_plus(p, R(0.0));
    real power_ = ONCE(1, 0xd, pow(plus_zero_p_, difference_));
    real product_ = gamma_ * power_;
    mask mask_p_ = p < R(0.5);
    real added_ = loc_ - k + n;
    real log1p_ = ONCE(2, 0x4, fg_log1p(-p));
    real product_2 = added_ * log1p_;
    real difference_p_ = R(1.0) - p;
    real power_2 = pow(difference_p_, added_);
    real chosen_ = mask_p_ ? fg_exp(product_2) : power_2;
    real gamma_2 = ONCE(3, 0x9, tgamma(R(1.0) + k - loc_));
    real added_2 = R(1.0) - k + loc_ + n;
    real gamma_3 = ONCE(4, 0xb, tgamma(added_2));
    real product_3 = gamma_2 * gamma_3;
    real chosen_2 = mask_4 ? (product_ * chosen_ / product_3) : R(0.0);
    mask mask_5 = !mask_p_;
    real magnitude_ = fg_magnitude(added_ * power_2);
    real magnitude_2 = fg_magnitude(power_2);
    mask mask_6 = FULL_PRECISION & mask_5 & mask_ & mask_2 & mask_3 & !(magnitude_ <= R(16777216.0) * SLACK * magnitude_2);
    mask mask_p_2 = fg_is_negative(p);
    mask mask_n_ = fg_is_negative(n);
    mask mask_p_3 = fg_is_below(R(1.0), p);
    mask mask_7 = fg_exceeds(fg_magnitude(p), FG_INF);
    real magnitude_n_ = fg_magnitude(n);
    mask mask_8 = fg_exceeds(magnitude_n_, FG_INF);
    mask mask_9 = fg_is_below(R(1048576.0), magnitude_n_);
    real magnitude_k_ = fg_magnitude(k);
    mask mask_10 = fg_exceeds(magnitude_k_, FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_11 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_12 = fg_is_below(R(1048576.0), magnitude_k_ + magnitude_loc_);
    mask mask_13 = !(n <= floor(n));
    mask mask_14 = fg_is_below(R(1048576.0), magnitude_k_ + magnitude_n_ + magnitude_loc_);
    mask mask_15 = fg_is_below(fg_magnitude(power_), TINY);
    mask mask_16 = fg_is_below(chosen_, TINY * R(524288.0));
    mask mask_17 = mask_ & mask_2 & mask_3 & fg_reaches(fg_magnitude(product_3), FG_INF);
    real magnitude_3 = fg_magnitude(added_2);
    real magnitude_4 = fg_magnitude(product_2);
    real magnitude_5 = fg_magnitude(added_);
    real magnitude_6 = fg_magnitude(difference_);
    real most_ = fg_most(fg_most(fg_most(magnitude_3, magnitude_4), magnitude_5), magnitude_6);
    real magnitude_7 = fg_magnitude(floor_);
    real most_2 = fg_most(fg_most(most_, fg_magnitude(chosen_2)), magnitude_7);
    mask mask_18 = mask_p_2 | mask_n_ | mask_p_3 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | (mask_15 & fg_is_below(R(256.0), fg_magnitude(gamma_))) | mask_16 | (mask_2 & fg_is_below(R(256.0), fg_magnitude(chosen_))) | mask_17 | fg_reaches(most_2, FG_INF);
    real ratio_ = difference_ / plus_zero_p_;
    real ratio_2 = added_ / difference_p_;
    real difference_2 = ratio_ - ratio_2;
    real product_4 = product_ * difference_2;
    real chosen_3 = mask_4 ? (product_4 * chosen_ / product_3) : R(0.0);
    real product_5 = R(262144.0) * SLACK;
    real magnitude_8 = fg_magnitude(difference_2);
    mask mask_19 = fg_is_below(product_5 * magnitude_8, fg_magnitude(ratio_2));
    mask mask_20 = mask_19 | (mask_5 & !(magnitude_ <= product_5 * magnitude_2));
    real checked_ = (mask_ & mask_2 & mask_3 & mask_20) ? FG_NAN : (cotangent_ * chosen_3);
    real magnitude_9 = fg_magnitude(product_);
    mask mask_21 = fg_is_below(R(256.0), magnitude_9) & fg_is_below(magnitude_8, TINY);
    mask mask_22 = (TINY * R(1048576.0) < fg_magnitude(ratio_)) & (difference_2 == R(0.0));
    mask mask_23 = (plus_zero_p_ == R(0.0)) | ((difference_ == R(0.0)) & (added_ == R(0.0))) | mask_22;
    mask mask_24 = fg_is_below(fg_magnitude(product_4), TINY * R(65536.0)) & !mask_23;
    real most_3 = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_3), magnitude_4);
    real most_4 = fg_most(fg_most(fg_most(most_3, magnitude_5), magnitude_6), magnitude_7);
    mask mask_25 = mask_p_2 | mask_n_ | mask_p_3 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | (mask_2 & mask_15) | (mask_2 & fg_is_below(magnitude_9, TINY * R(256.0))) | mask_16 | mask_21 | mask_17 | mask_24 | fg_reaches(most_4, FG_INF);
    *value_ = mask_6 ? FG_NAN : chosen_2;
    *check_value_ = mask_18;
    *grad_p_ = (cotangent_ == R(0.0)) ? R(0.0) : checked_;
    *check_grad_p_ = mask_25;
}
""",
    ),
)
