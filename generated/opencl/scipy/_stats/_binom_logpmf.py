# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_binom_logpmf = opencl.OpenCLKernel(
    rt.Signature(
        "binom.logpmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("n", domain=rt.Domain(lo=0.0, ends="[)", integers=True)),
            rt.Argument("p", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
        assumptions=("n <= floor(n)",),
    ),
    rt.Built("opencl", "scipy.stats", "_binom_logpmf"),
    """The log-probability of the binomial distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        n: shape (...), in integers [0, inf)
        p: shape (...), in [0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Assumes: n <= floor(n)

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_binom_logpmf",
                ("in k", "in n", "in p", "in loc", "in cotangent"),
                ("value", "grad p", "assumptions"),
                True,
                (),
                4,
                15,
            ),
        ),
        source="""
static inline void guarded_binom_logpmf(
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
    real log_p_ = ONCE(0, 0x4, fg_log(p));
    real weighted_ = fg_weighted(difference_, log_p_);
    real difference_2 = loc_ - k;
    real added_ = difference_2 + n;
    real negated_p_ = -p;
    real log1p_ = ONCE(1, 0x4, fg_log1p(negated_p_));
    real weighted_2 = fg_weighted(added_, log1p_);
    real lgamma_ = ONCE(2, 0x9, fg_lgamma(R(1.0) + k - loc_));
    real added_n_ = R(1.0) + n;
    mask mask_5 = fg_magnitude(difference_2) < added_n_ / R(12.0);
    real product_ = R(0.5) * difference_2;
    real added_2 = added_n_ + product_;
    real polygamma_ = ONCE(3, 0xb, fg_polygamma(added_2, 0));
    real product_2 = R(0.5688888888888889) * polygamma_;
    real product_3 = R(0.046910077030668004) * difference_2;
    real added_3 = added_n_ + product_3;
    real polygamma_2 = ONCE(4, 0xb, fg_polygamma(added_3, 0));
    real product_4 = R(0.23692688505618908) * polygamma_2;
    real product_5 = R(0.953089922969332) * difference_2;
    real added_4 = added_n_ + product_5;
    real polygamma_3 = ONCE(5, 0xb, fg_polygamma(added_4, 0));
    real product_6 = R(0.23692688505618908) * polygamma_3;
    real product_7 = R(0.23076534494715845) * difference_2;
    real added_5 = added_n_ + product_7;
    real polygamma_4 = ONCE(6, 0xb, fg_polygamma(added_5, 0));
    real product_8 = R(0.47862867049936647) * polygamma_4;
    real added_6 = product_2 + product_4 + product_6 + product_8;
    real product_9 = R(0.7692346550528415) * difference_2;
    real added_7 = added_n_ + product_9;
    real polygamma_5 = ONCE(7, 0xb, fg_polygamma(added_7, 0));
    real product_10 = R(0.47862867049936647) * polygamma_5;
    real added_8 = added_6 + product_10;
    real added_9 = R(1.0) - k + loc_ + n;
    real lgamma_2 = ONCE(8, 0xb, fg_lgamma(added_9));
    real lgamma_3 = ONCE(9, 0x2, fg_lgamma(added_n_));
    real difference_3 = lgamma_2 - lgamma_3;
    real chosen_ = mask_5 ? (product_ * added_8) : difference_3;
    real difference_4 = weighted_ + weighted_2 - lgamma_ - chosen_;
    mask mask_p_ = p < R(0.0);
    mask mask_n_ = n < R(0.0);
    mask mask_n_2 = fg_isnan(n);
    mask mask_k_ = fg_isnan(k);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_p_2 = p > R(1.0);
    mask mask_p_3 = fg_isnan(p);
    mask mask_6 = n <= floor(n);
    mask mask_7 = !mask_6;
    real chosen_2 = FULL_PRECISION ? R(4503599627370496.0) : (R(8388608.0) * SLACK);
    real magnitude_k_ = fg_magnitude(k);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_8 = chosen_2 < magnitude_k_ + magnitude_loc_;
    mask mask_9 = mask_8 | !(fg_magnitude(difference_) < FG_INF) | !(fg_magnitude(floor_) < FG_INF);
    mask mask_10 = (mask_ | mask_8) & (mask_2 | mask_8) & mask_9;
    real magnitude_ = fg_magnitude(difference_4);
    real magnitude_n_ = fg_magnitude(n);
    mask mask_11 = chosen_2 < magnitude_k_ + magnitude_n_ + magnitude_loc_;
    mask mask_12 = R(1.5) * SLACK * fg_magnitude(difference_3) < fg_magnitude(lgamma_3);
    mask mask_13 = !mask_5 & (mask_11 | !(fg_magnitude(added_9) < FG_INF) | mask_12);
    real maximum_ = fg_maximum(fg_magnitude(weighted_), fg_magnitude(weighted_2));
    real maximum_2 = fg_maximum(fg_maximum(maximum_, fg_magnitude(lgamma_)), fg_magnitude(chosen_));
    real product_11 = R(262144.0) * SLACK;
    real magnitude_2 = fg_magnitude(added_7);
    real maximum_n_ = fg_maximum(R(1.0), n);
    mask mask_14 = product_11 * magnitude_2 < fg_maximum(maximum_n_, fg_magnitude(product_9));
    real magnitude_3 = fg_magnitude(added_5);
    real magnitude_4 = fg_magnitude(added_3);
    real magnitude_5 = fg_magnitude(added_2);
    real magnitude_6 = fg_magnitude(added_4);
    real product_12 = TINY * R(1048576.0);
    mask mask_15 = product_12 < fg_magnitude(added_n_);
    real product_13 = R(16777216.0) * SLACK;
    mask mask_16 = product_13 * magnitude_4 < fg_maximum(maximum_n_, fg_magnitude(product_3));
    mask mask_17 = product_13 * magnitude_6 < fg_maximum(maximum_n_, fg_magnitude(product_5));
    real magnitude_7 = fg_magnitude(product_);
    mask mask_18 = product_13 * magnitude_5 < fg_maximum(maximum_n_, magnitude_7);
    mask mask_19 = product_13 * magnitude_3 < fg_maximum(maximum_n_, fg_magnitude(product_7));
    real polygamma_6 = ONCE(10, 0xb, fg_polygamma(added_3, 1));
    mask mask_20 = fg_magnitude(added_3 * polygamma_6) <= product_13 * fg_magnitude(polygamma_2);
    real polygamma_7 = ONCE(11, 0xb, fg_polygamma(added_7, 1));
    mask mask_21 = fg_magnitude(added_7 * polygamma_7) <= product_13 * fg_magnitude(polygamma_5);
    real polygamma_8 = ONCE(12, 0xb, fg_polygamma(added_5, 1));
    mask mask_22 = fg_magnitude(added_5 * polygamma_8) <= product_13 * fg_magnitude(polygamma_4);
    real polygamma_9 = ONCE(13, 0xb, fg_polygamma(added_4, 1));
    mask mask_23 = fg_magnitude(added_4 * polygamma_9) <= product_13 * fg_magnitude(polygamma_3);
    real polygamma_10 = ONCE(14, 0xb, fg_polygamma(added_2, 1));
    mask mask_24 = fg_magnitude(added_2 * polygamma_10) <= product_13 * fg_magnitude(polygamma_);
    real magnitude_8 = fg_magnitude(added_8);
    mask mask_25 = !(difference_2 == R(0.0)) & (magnitude_7 < TINY) & (magnitude_8 > R(256.0));
    real maximum_3 = fg_maximum(fg_magnitude(product_2), fg_magnitude(product_4));
    real maximum_4 = fg_maximum(fg_maximum(maximum_3, fg_magnitude(product_8)), fg_magnitude(product_6));
    mask mask_26 = product_13 * magnitude_8 < fg_maximum(maximum_4, fg_magnitude(product_10));
    mask mask_27 = (added_8 == R(0.0)) & (product_12 < fg_magnitude(added_6));
    mask mask_28 = (magnitude_7 > R(256.0)) & (magnitude_8 < TINY) & !mask_27;
    mask mask_29 = mask_14 | !(magnitude_3 < FG_INF) | !(magnitude_4 < FG_INF) | !(magnitude_5 < FG_INF) | !(magnitude_2 < FG_INF) | !(magnitude_6 < FG_INF) | ((magnitude_5 < TINY) & !(mask_15 & (added_2 == R(0.0)))) | ((magnitude_2 < TINY) & !(mask_15 & (added_7 == R(0.0)))) | (FULL_PRECISION & mask_16) | ((magnitude_3 < TINY) & !(mask_15 & (added_5 == R(0.0)))) | (FULL_PRECISION & mask_17) | ((magnitude_4 < TINY) & !(mask_15 & (added_3 == R(0.0)))) | ((magnitude_6 < TINY) & !(mask_15 & (added_4 == R(0.0)))) | (FULL_PRECISION & mask_18) | (FULL_PRECISION & mask_19) | (FULL_PRECISION & !mask_20) | (FULL_PRECISION & !mask_21) | (FULL_PRECISION & !mask_22) | (FULL_PRECISION & !mask_23) | (FULL_PRECISION & !mask_24) | mask_25 | (FULL_PRECISION & mask_26) | mask_28;
    mask mask_30 = (chosen_2 < magnitude_n_) | mask_8 | mask_11 | mask_13 | (R(2.0) * SLACK * magnitude_ < maximum_2) | (mask_5 & mask_29);
    mask mask_31 = mask_p_ | mask_n_ | mask_n_2 | mask_k_ | mask_loc_ | mask_p_2 | mask_p_3 | mask_7 | mask_10 | (mask_ & mask_2 & mask_3 & !(magnitude_ < FG_INF)) | (mask_ & mask_2 & mask_3 & mask_30);
    mask mask_32 = !(p > R(0.0));
    mask mask_33 = mask_32 & (difference_ == R(0.0));
    real chosen_3 = mask_33 ? R(0.0) : (difference_ / fg_plus(p, R(0.0)));
    mask mask_34 = !(negated_p_ > -R(1.0));
    mask mask_35 = mask_34 & (added_ == R(0.0));
    real added_10 = chosen_3 + (mask_35 ? R(0.0) : (-(added_ / (R(1.0) - p))));
    real chosen_4 = mask_4 ? added_10 : R(0.0);
    mask mask_36 = product_11 * fg_magnitude(added_10) < fg_magnitude(chosen_3);
    mask mask_37 = (mask_32 & mask_8) | (mask_8 & !mask_33) | (mask_11 & !mask_35) | (mask_34 & (mask_11 | !(fg_magnitude(added_) < FG_INF))) | mask_36;
    mask mask_38 = mask_p_ | mask_n_ | mask_n_2 | mask_k_ | mask_loc_ | mask_p_2 | mask_p_3 | mask_7 | mask_10 | !(fg_magnitude(chosen_4) < FG_INF) | (mask_ & mask_2 & mask_3 & mask_37);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_38 ? FG_NAN : (cotangent_ * chosen_4));
    *value_ = mask_31 ? FG_NAN : (mask_4 ? difference_4 : (-FG_INF));
    *grad_p_ = cleared_;
    *assumptions_ = mask_6 ? R(0.0) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_binom_logpmf",
                ("in k", "in n", "in p", "in loc", "in cotangent"),
                ("value", "check value", "grad p", "check grad p"),
                True,
                (),
                4,
                15,
            ),
        ),
        source="""
static inline void attempt_binom_logpmf(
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
    real log_p_ = ONCE(0, 0x4, fg_log(p));
    real weighted_ = fg_weighted(difference_, log_p_);
    real difference_2 = loc_ - k;
    real added_ = difference_2 + n;
    real log1p_ = ONCE(1, 0x4, fg_log1p(-p));
    real product_ = added_ * log1p_;
    real lgamma_ = ONCE(2, 0x9, fg_lgamma(R(1.0) + k - loc_));
    real magnitude_ = fg_magnitude(difference_2);
    real added_n_ = R(1.0) + n;
    real ratio_ = added_n_ / R(12.0);
    mask mask_5 = magnitude_ < ratio_;
    real product_2 = R(0.5) * difference_2;
    real added_2 = added_n_ + product_2;
    real polygamma_ = ONCE(3, 0xb, fg_polygamma(added_2, 0));
    real product_3 = R(0.5688888888888889) * polygamma_;
    real product_4 = R(0.046910077030668004) * difference_2;
    real added_3 = added_n_ + product_4;
    real polygamma_2 = ONCE(4, 0xb, fg_polygamma(added_3, 0));
    real product_5 = R(0.23692688505618908) * polygamma_2;
    real product_6 = R(0.953089922969332) * difference_2;
    real added_4 = added_n_ + product_6;
    real polygamma_3 = ONCE(5, 0xb, fg_polygamma(added_4, 0));
    real product_7 = R(0.23692688505618908) * polygamma_3;
    real product_8 = R(0.23076534494715845) * difference_2;
    real added_5 = added_n_ + product_8;
    real polygamma_4 = ONCE(6, 0xb, fg_polygamma(added_5, 0));
    real product_9 = R(0.47862867049936647) * polygamma_4;
    real product_10 = R(0.7692346550528415) * difference_2;
    real added_6 = added_n_ + product_10;
    real polygamma_5 = ONCE(7, 0xb, fg_polygamma(added_6, 0));
    real product_11 = R(0.47862867049936647) * polygamma_5;
    real added_7 = product_3 + product_5 + product_7 + product_9 + product_11;
    real added_8 = R(1.0) - k + loc_ + n;
    real lgamma_2 = ONCE(8, 0xb, fg_lgamma(added_8));
    real lgamma_3 = ONCE(9, 0x2, fg_lgamma(added_n_));
    real difference_3 = lgamma_2 - lgamma_3;
    real chosen_ = mask_5 ? (product_2 * added_7) : difference_3;
    real difference_4 = weighted_ + product_ - lgamma_ - chosen_;
    mask mask_6 = fg_is_below(R(1.5) * SLACK * fg_magnitude(difference_3), fg_magnitude(lgamma_3));
    real product_12 = R(262144.0) * SLACK;
    real magnitude_2 = fg_magnitude(added_6);
    real most_n_ = fg_most(R(1.0), n);
    mask mask_7 = fg_is_below(product_12 * magnitude_2, fg_most(most_n_, fg_magnitude(product_10)));
    real product_13 = R(16777216.0) * SLACK;
    real magnitude_3 = fg_magnitude(added_3);
    mask mask_8 = fg_is_below(product_13 * magnitude_3, fg_most(most_n_, fg_magnitude(product_4)));
    real magnitude_4 = fg_magnitude(added_5);
    mask mask_9 = fg_is_below(product_13 * magnitude_4, fg_most(most_n_, fg_magnitude(product_8)));
    real magnitude_5 = fg_magnitude(added_4);
    mask mask_10 = fg_is_below(product_13 * magnitude_5, fg_most(most_n_, fg_magnitude(product_6)));
    real magnitude_6 = fg_magnitude(added_2);
    real magnitude_7 = fg_magnitude(product_2);
    mask mask_11 = fg_is_below(product_13 * magnitude_6, fg_most(most_n_, magnitude_7));
    real polygamma_6 = ONCE(10, 0xb, fg_polygamma(added_3, 1));
    mask mask_12 = fg_magnitude(added_3 * polygamma_6) <= product_13 * fg_magnitude(polygamma_2);
    real polygamma_7 = ONCE(11, 0xb, fg_polygamma(added_6, 1));
    mask mask_13 = fg_magnitude(added_6 * polygamma_7) <= product_13 * fg_magnitude(polygamma_5);
    real polygamma_8 = ONCE(12, 0xb, fg_polygamma(added_5, 1));
    mask mask_14 = fg_magnitude(added_5 * polygamma_8) <= product_13 * fg_magnitude(polygamma_4);
    real polygamma_9 = ONCE(13, 0xb, fg_polygamma(added_4, 1));
    mask mask_15 = fg_magnitude(added_4 * polygamma_9) <= product_13 * fg_magnitude(polygamma_3);
    real polygamma_10 = ONCE(14, 0xb, fg_polygamma(added_2, 1));
    mask mask_16 = fg_magnitude(added_2 * polygamma_10) <= product_13 * fg_magnitude(polygamma_);
    real magnitude_8 = fg_magnitude(added_7);
    real most_ = fg_most(fg_magnitude(product_3), fg_magnitude(product_5));
    real most_2 = fg_most(fg_most(most_, fg_magnitude(product_9)), fg_magnitude(product_7));
    mask mask_17 = fg_is_below(product_13 * magnitude_8, fg_most(most_2, fg_magnitude(product_11)));
    mask mask_18 = mask_7 | (FULL_PRECISION & mask_8) | (FULL_PRECISION & mask_9) | (FULL_PRECISION & mask_10) | (FULL_PRECISION & mask_11) | (FULL_PRECISION & !mask_12) | (FULL_PRECISION & !mask_13) | (FULL_PRECISION & !mask_14) | (FULL_PRECISION & !mask_15) | (FULL_PRECISION & !mask_16) | (FULL_PRECISION & mask_17);
    real magnitude_9 = fg_magnitude(difference_4);
    real most_3 = fg_most(fg_most(fg_magnitude(weighted_), fg_magnitude(product_)), fg_magnitude(lgamma_));
    mask mask_19 = fg_is_below(R(2.0) * SLACK * magnitude_9, fg_most(most_3, fg_magnitude(chosen_)));
    mask mask_20 = (!mask_5 & mask_6) | (fg_is_below(magnitude_, ratio_) & mask_18) | mask_19;
    real checked_ = (mask_ & mask_2 & mask_3 & mask_20) ? FG_NAN : (mask_4 ? difference_4 : (-FG_INF));
    mask mask_p_ = fg_is_negative(p);
    mask mask_n_ = fg_is_negative(n);
    mask mask_p_2 = fg_is_below(R(1.0), p);
    mask mask_21 = fg_exceeds(fg_magnitude(p), FG_INF);
    real magnitude_n_ = fg_magnitude(n);
    mask mask_22 = fg_exceeds(magnitude_n_, FG_INF);
    real magnitude_k_ = fg_magnitude(k);
    mask mask_23 = fg_exceeds(magnitude_k_, FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_24 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_25 = fg_is_below(R(1048576.0), magnitude_k_ + magnitude_loc_);
    mask mask_26 = !(n <= floor(n));
    mask mask_27 = fg_is_below(R(1048576.0), magnitude_k_ + magnitude_n_ + magnitude_loc_);
    mask mask_28 = !(difference_2 == R(0.0)) & fg_is_below(magnitude_7, TINY);
    mask mask_29 = (TINY * R(1048576.0) < fg_magnitude(added_n_)) & (added_2 == R(0.0));
    real most_4 = fg_most(fg_most(fg_most(magnitude_5, magnitude_2), magnitude_6), magnitude_3);
    real most_5 = fg_most(fg_most(most_4, magnitude_4), fg_magnitude(added_8));
    real magnitude_10 = fg_magnitude(floor_);
    real magnitude_11 = fg_magnitude(difference_);
    mask mask_30 = fg_reaches(fg_most(fg_most(most_5, magnitude_10), magnitude_11), FG_INF);
    real least_ = fg_least(fg_least(magnitude_8, magnitude_5), magnitude_3);
    mask mask_31 = fg_is_below(fg_least(fg_least(least_, magnitude_4), magnitude_2), TINY * R(524288.0));
    mask mask_32 = mask_ & mask_2 & mask_3 & fg_reaches(magnitude_9, FG_INF);
    mask mask_33 = mask_p_ | mask_n_ | mask_p_2 | mask_21 | mask_22 | fg_is_below(R(1048576.0), magnitude_n_) | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_28 | (fg_is_below(magnitude_6, TINY) & !mask_29) | mask_30 | mask_31 | mask_32;
    real ratio_2 = difference_ / fg_plus(p, R(0.0));
    real difference_5 = ratio_2 - added_ / (R(1.0) - p);
    real chosen_2 = mask_4 ? difference_5 : R(0.0);
    mask mask_34 = fg_is_below(product_12 * fg_magnitude(difference_5), fg_magnitude(ratio_2));
    real checked_2 = (mask_ & mask_2 & mask_3 & mask_34) ? FG_NAN : (cotangent_ * chosen_2);
    real most_6 = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_10), magnitude_11);
    mask mask_35 = mask_p_ | mask_n_ | mask_p_2 | mask_21 | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | fg_reaches(most_6, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_33;
    *grad_p_ = (cotangent_ == R(0.0)) ? R(0.0) : checked_2;
    *check_grad_p_ = mask_35;
}
""",
    ),
)
