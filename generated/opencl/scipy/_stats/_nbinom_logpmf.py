# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_nbinom_logpmf = opencl.OpenCLKernel(
    rt.Signature(
        "nbinom.logpmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("n", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("p", domain=rt.Domain(lo=0.0, hi=1.0, ends="(]")),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
        assumptions=("n > 0", "p > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_nbinom_logpmf"),
    """The log-probability of the negative binomial distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        n: shape (...), in (0, inf)
        p: shape (...), in (0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Assumes: n > 0; p > 0

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_nbinom_logpmf",
                ("in k", "in n", "in p", "in loc", "in cotangent"),
                ("value", "grad n", "grad p", "assumptions"),
                True,
                (),
                4,
                8,
            ),
        ),
        source="""
static inline void guarded_nbinom_logpmf(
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
    real log_p_ = ONCE(0, 0x4, fg_log(p));
    real weighted_ = fg_weighted(n, log_p_);
    real lgamma_n_ = ONCE(1, 0x2, fg_lgamma(n));
    real negated_p_ = -p;
    real log1p_ = ONCE(2, 0x4, fg_log1p(negated_p_));
    real weighted_2 = fg_weighted(difference_, log1p_);
    real lgamma_ = ONCE(3, 0x9, fg_lgamma(R(1.0) + k - loc_));
    real added_ = k - R(1.0) - loc_ + n;
    real magnitude_ = fg_magnitude(added_);
    mask mask_4 = magnitude_ < R(0.25);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.12688486902750065), added_, R(0.14078876884436775)), added_, R(-0.1431741185330215)), added_, R(0.16882150058685721)), added_, R(-0.20740538913445342)), added_, R(0.2705937532114754)), added_, R(-0.4006854780236203)), added_, R(0.8224669722530077)), added_, R(-0.5772156650981471)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.07030996155716233), added_, R(0.07304339429060276)), added_, R(-0.056344081644620625)), added_, R(0.06019788585429478)), added_, R(-0.06685609216883563)), added_, R(0.07159453437190678)), added_, R(-0.07692405232803841)), added_, R(0.08334717234325495)), added_, R(-0.09095425248131124)), added_, R(0.10009962296800373)), added_, R(-0.11133426189860494)), added_, R(0.12550966712034345)), added_, R(-0.14404989680725577)), added_, R(0.16955717701629927)), added_, R(-0.20738555102848558)), added_, R(0.27058080842771715)), added_, R(-0.40068563438653176)), added_, R(0.8224670334241133)), added_, R(-0.5772156649015329)));
    real added_2 = k - R(2.0) - loc_ + n;
    real magnitude_2 = fg_magnitude(added_2);
    mask mask_5 = magnitude_2 < R(0.5);
    real polynomial_2 = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.0002538618465087723), added_2, R(0.0005703469213916325)), added_2, R(-0.0011858376980732241)), added_2, R(0.002878826909956992)), added_2, R(-0.007386177637204783)), added_2, R(0.020581630642947785)), added_2, R(-0.06735228129865486)), added_2, R(0.32246701788359344)), added_2, R(0.4227843349991114)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-1.341570273460026e-07), added_2, R(2.7880013392491846e-07)), added_2, R(-4.303234692956732e-07)), added_2, R(9.199898075671394e-07)), added_2, R(-2.044935323180052e-06)), added_2, R(4.3847319318293745e-06)), added_2, R(-9.438454884054723e-06)), added_2, R(2.0505584372896933e-05)), added_2, R(-4.492635166770342e-05)), added_2, R(9.945767440096764e-05)), added_2, R(-0.00022315475069647703)), added_2, R(0.0005096695153484373)), added_2, R(-0.0011927539120033873)), added_2, R(0.002890510331036772)), added_2, R(-0.007385551028668096)), added_2, R(0.020580808427780335)), added_2, R(-0.06735230105319814)), added_2, R(0.32246703342411326)), added_2, R(0.42278433509846713)));
    real added_3 = difference_ + n;
    real lgamma_2 = ONCE(4, 0xb, fg_lgamma(added_3));
    real chosen_ = mask_4 ? (added_ * polynomial_) : (mask_5 ? (added_2 * polynomial_2) : lgamma_2);
    real added_4 = weighted_ - lgamma_n_ + weighted_2 - lgamma_ + chosen_;
    mask mask_p_ = p < R(0.0);
    mask mask_k_ = fg_isnan(k);
    mask mask_n_ = n < R(0.0);
    mask mask_n_2 = fg_isnan(n);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_p_2 = p > R(1.0);
    mask mask_p_3 = fg_isnan(p);
    mask mask_p_4 = p > R(0.0);
    mask mask_6 = !mask_p_4;
    mask mask_n_3 = n > R(0.0);
    mask mask_7 = !mask_n_3;
    real chosen_2 = FULL_PRECISION ? R(4503599627370496.0) : (R(8388608.0) * SLACK);
    real magnitude_k_ = fg_magnitude(k);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_8 = chosen_2 < magnitude_k_ + magnitude_loc_;
    mask mask_9 = mask_8 | !(fg_magnitude(difference_) < FG_INF) | !(fg_magnitude(floor_) < FG_INF);
    mask mask_10 = (mask_ | mask_8) & mask_9;
    real magnitude_3 = fg_magnitude(added_4);
    real product_ = R(16777216.0) * SLACK;
    real maximum_ = fg_maximum(fg_maximum(fg_maximum(R(1.0), n), magnitude_k_), magnitude_loc_);
    mask mask_11 = FULL_PRECISION & (fg_magnitude(added_) * product_ < maximum_);
    real maximum_2 = fg_maximum(fg_magnitude(lgamma_n_), fg_magnitude(weighted_));
    real maximum_3 = fg_maximum(fg_maximum(maximum_2, fg_magnitude(weighted_2)), fg_magnitude(lgamma_));
    mask mask_12 = R(1.5) * SLACK * magnitude_3 < fg_maximum(maximum_3, fg_magnitude(chosen_));
    real maximum_4 = fg_maximum(fg_maximum(fg_maximum(R(2.0), n), magnitude_k_), magnitude_loc_);
    mask mask_13 = FULL_PRECISION & (fg_magnitude(added_2) * product_ < maximum_4);
    mask mask_14 = fg_magnitude(added_3) * product_ < fg_maximum(fg_maximum(n, magnitude_k_), magnitude_loc_);
    mask mask_15 = FULL_PRECISION & mask_14;
    real plus_zero_ = fg_plus(added_3, R(0.0));
    real polygamma_ = ONCE(5, 0xb, fg_polygamma(plus_zero_, 0));
    mask mask_16 = fg_magnitude(added_3 * polygamma_) <= product_ * fg_magnitude(lgamma_2);
    mask mask_17 = mask_8 | !(fg_magnitude(added_3) < FG_INF) | mask_15 | (FULL_PRECISION & !mask_16);
    mask mask_18 = mask_13 | !(fg_magnitude(magnitude_2) < FG_INF) | (!mask_5 & mask_17);
    mask mask_19 = mask_8 | mask_11 | !(fg_magnitude(magnitude_) < FG_INF) | mask_12 | (!mask_4 & mask_18);
    mask mask_20 = mask_p_ | mask_k_ | mask_n_ | mask_n_2 | mask_loc_ | mask_p_2 | mask_p_3 | mask_6 | mask_7 | mask_10 | (mask_ & mask_2 & !(magnitude_3 < FG_INF)) | (mask_ & mask_2 & mask_19);
    real polygamma_2 = ONCE(6, 0x2, fg_polygamma(fg_plus(n, R(0.0)), 0));
    real added_5 = log_p_ - polygamma_2 + polygamma_;
    real chosen_3 = mask_3 ? added_5 : R(0.0);
    real maximum_5 = fg_maximum(fg_magnitude(log_p_), fg_magnitude(polygamma_2));
    real magnitude_4 = fg_magnitude(polygamma_);
    mask mask_21 = R(2.0) * SLACK * fg_magnitude(added_5) < fg_maximum(maximum_5, magnitude_4);
    real polygamma_3 = ONCE(7, 0xb, fg_polygamma(plus_zero_, 1));
    mask mask_22 = fg_magnitude(added_3 * polygamma_3) <= product_ * magnitude_4;
    mask mask_23 = mask_8 | mask_15 | !(fg_magnitude(plus_zero_) < FG_INF) | mask_21 | (FULL_PRECISION & !mask_22);
    mask mask_24 = mask_p_ | mask_k_ | mask_n_ | mask_n_2 | mask_loc_ | mask_p_2 | mask_p_3 | mask_6 | mask_7 | mask_10 | !(fg_magnitude(chosen_3) < FG_INF) | (mask_ & mask_2 & mask_23);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_24 ? FG_NAN : (cotangent_ * chosen_3));
    real chosen_4 = ((n == R(0.0)) & mask_6) ? R(0.0) : (n / fg_plus(p, R(0.0)));
    mask mask_25 = !(negated_p_ > -R(1.0));
    mask mask_26 = (difference_ == R(0.0)) & mask_25;
    real added_6 = chosen_4 + (mask_26 ? R(0.0) : (-(difference_ / (R(1.0) - p))));
    real chosen_5 = mask_3 ? added_6 : R(0.0);
    mask mask_27 = (mask_25 & mask_8) | (mask_8 & !mask_26) | (R(262144.0) * SLACK * fg_magnitude(added_6) < chosen_4);
    mask mask_28 = mask_p_ | mask_k_ | mask_n_ | mask_n_2 | mask_loc_ | mask_p_2 | mask_p_3 | mask_6 | mask_7 | mask_10 | !(fg_magnitude(chosen_5) < FG_INF) | (mask_ & mask_2 & mask_27);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_28 ? FG_NAN : (cotangent_ * chosen_5));
    *value_ = mask_20 ? FG_NAN : (mask_3 ? added_4 : (-FG_INF));
    *grad_n_ = cleared_;
    *grad_p_ = cleared_2;
    *assumptions_ = mask_n_3 ? (mask_p_4 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_nbinom_logpmf",
                ("in k", "in n", "in p", "in loc", "in cotangent"),
                ("value", "check value", "grad n", "check grad n", "grad p", "check grad p"),
                True,
                (),
                4,
                8,
            ),
        ),
        source="""
static inline void attempt_nbinom_logpmf(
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
    real log_p_ = ONCE(0, 0x4, fg_log(p));
    real product_ = n * log_p_;
    real lgamma_n_ = ONCE(1, 0x2, fg_lgamma(n));
    real log1p_ = ONCE(2, 0x4, fg_log1p(-p));
    real product_2 = difference_ * log1p_;
    real lgamma_ = ONCE(3, 0x9, fg_lgamma(R(1.0) + k - loc_));
    real added_ = k - R(1.0) - loc_ + n;
    real magnitude_ = fg_magnitude(added_);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.12688486902750065), added_, R(0.14078876884436775)), added_, R(-0.1431741185330215)), added_, R(0.16882150058685721)), added_, R(-0.20740538913445342)), added_, R(0.2705937532114754)), added_, R(-0.4006854780236203)), added_, R(0.8224669722530077)), added_, R(-0.5772156650981471)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.07030996155716233), added_, R(0.07304339429060276)), added_, R(-0.056344081644620625)), added_, R(0.06019788585429478)), added_, R(-0.06685609216883563)), added_, R(0.07159453437190678)), added_, R(-0.07692405232803841)), added_, R(0.08334717234325495)), added_, R(-0.09095425248131124)), added_, R(0.10009962296800373)), added_, R(-0.11133426189860494)), added_, R(0.12550966712034345)), added_, R(-0.14404989680725577)), added_, R(0.16955717701629927)), added_, R(-0.20738555102848558)), added_, R(0.27058080842771715)), added_, R(-0.40068563438653176)), added_, R(0.8224670334241133)), added_, R(-0.5772156649015329)));
    real added_2 = k - R(2.0) - loc_ + n;
    real magnitude_2 = fg_magnitude(added_2);
    real polynomial_2 = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.0002538618465087723), added_2, R(0.0005703469213916325)), added_2, R(-0.0011858376980732241)), added_2, R(0.002878826909956992)), added_2, R(-0.007386177637204783)), added_2, R(0.020581630642947785)), added_2, R(-0.06735228129865486)), added_2, R(0.32246701788359344)), added_2, R(0.4227843349991114)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-1.341570273460026e-07), added_2, R(2.7880013392491846e-07)), added_2, R(-4.303234692956732e-07)), added_2, R(9.199898075671394e-07)), added_2, R(-2.044935323180052e-06)), added_2, R(4.3847319318293745e-06)), added_2, R(-9.438454884054723e-06)), added_2, R(2.0505584372896933e-05)), added_2, R(-4.492635166770342e-05)), added_2, R(9.945767440096764e-05)), added_2, R(-0.00022315475069647703)), added_2, R(0.0005096695153484373)), added_2, R(-0.0011927539120033873)), added_2, R(0.002890510331036772)), added_2, R(-0.007385551028668096)), added_2, R(0.020580808427780335)), added_2, R(-0.06735230105319814)), added_2, R(0.32246703342411326)), added_2, R(0.42278433509846713)));
    real added_3 = difference_ + n;
    real lgamma_2 = ONCE(4, 0xb, fg_lgamma(added_3));
    real chosen_ = (magnitude_2 < R(0.5)) ? (added_2 * polynomial_2) : lgamma_2;
    real chosen_2 = (magnitude_ < R(0.25)) ? (added_ * polynomial_) : chosen_;
    real added_4 = product_ - lgamma_n_ + product_2 - lgamma_ + chosen_2;
    real product_3 = R(16777216.0) * SLACK;
    real magnitude_k_ = fg_magnitude(k);
    real magnitude_loc_ = fg_magnitude(loc_);
    real most_ = fg_most(fg_most(fg_most(R(1.0), n), magnitude_k_), magnitude_loc_);
    mask mask_4 = FULL_PRECISION & fg_is_below(fg_magnitude(added_) * product_3, most_);
    real magnitude_3 = fg_magnitude(added_4);
    real most_2 = fg_most(fg_most(fg_magnitude(lgamma_n_), fg_magnitude(product_)), fg_magnitude(product_2));
    real most_3 = fg_most(fg_most(most_2, fg_magnitude(lgamma_)), fg_magnitude(chosen_2));
    real most_4 = fg_most(fg_most(fg_most(R(2.0), n), magnitude_k_), magnitude_loc_);
    mask mask_5 = FULL_PRECISION & fg_is_below(fg_magnitude(added_2) * product_3, most_4);
    mask mask_6 = fg_is_below(fg_magnitude(added_3) * product_3, fg_most(fg_most(n, magnitude_k_), magnitude_loc_));
    mask mask_7 = FULL_PRECISION & mask_6;
    real plus_zero_ = fg_plus(added_3, R(0.0));
    real polygamma_ = ONCE(5, 0xb, fg_polygamma(plus_zero_, 0));
    mask mask_8 = fg_magnitude(added_3 * polygamma_) <= product_3 * fg_magnitude(lgamma_2);
    mask mask_9 = fg_reaches(magnitude_2, R(0.5)) & (mask_7 | (FULL_PRECISION & !mask_8));
    mask mask_10 = mask_4 | fg_is_below(R(1.5) * SLACK * magnitude_3, most_3) | (fg_reaches(magnitude_, R(0.25)) & (mask_5 | mask_9));
    real checked_ = (mask_ & mask_2 & mask_10) ? FG_NAN : (mask_3 ? added_4 : (-FG_INF));
    mask mask_p_ = fg_is_negative(p);
    mask mask_p_2 = fg_is_below(R(1.0), p);
    mask mask_n_ = fg_is_negative(n);
    mask mask_11 = !(p > R(0.0));
    mask mask_12 = fg_exceeds(fg_magnitude(p), FG_INF);
    mask mask_13 = fg_exceeds(fg_magnitude(n), FG_INF);
    mask mask_14 = !(n > R(0.0));
    mask mask_15 = fg_exceeds(magnitude_k_, FG_INF);
    mask mask_16 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_17 = fg_is_below(R(1048576.0), magnitude_k_ + magnitude_loc_);
    real most_5 = fg_most(fg_magnitude(magnitude_2), fg_magnitude(added_3));
    real magnitude_4 = fg_magnitude(floor_);
    real most_6 = fg_most(fg_most(most_5, fg_magnitude(magnitude_)), magnitude_4);
    real magnitude_5 = fg_magnitude(difference_);
    mask mask_18 = mask_p_ | mask_p_2 | mask_n_ | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | fg_reaches(fg_most(most_6, magnitude_5), FG_INF) | (mask_ & fg_reaches(magnitude_3, FG_INF));
    real polygamma_2 = ONCE(6, 0x2, fg_polygamma(fg_plus(n, R(0.0)), 0));
    real added_5 = log_p_ - polygamma_2 + polygamma_;
    real chosen_3 = mask_3 ? added_5 : R(0.0);
    real magnitude_6 = fg_magnitude(polygamma_);
    real most_7 = fg_most(fg_most(fg_magnitude(log_p_), fg_magnitude(polygamma_2)), magnitude_6);
    mask mask_19 = fg_is_below(R(2.0) * SLACK * fg_magnitude(added_5), most_7);
    real polygamma_3 = ONCE(7, 0xb, fg_polygamma(plus_zero_, 1));
    mask mask_20 = FULL_PRECISION & !(added_3 * polygamma_3 <= product_3 * magnitude_6);
    real checked_2 = (mask_ & mask_2 & (mask_7 | mask_19 | mask_20)) ? FG_NAN : (cotangent_ * chosen_3);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real most_8 = fg_most(fg_magnitude(chosen_3), fg_magnitude(plus_zero_));
    mask mask_21 = fg_reaches(fg_most(fg_most(most_8, magnitude_4), magnitude_5), FG_INF);
    mask mask_22 = mask_p_ | mask_p_2 | mask_n_ | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_21;
    real ratio_ = n / fg_plus(p, R(0.0));
    real difference_2 = ratio_ - difference_ / (R(1.0) - p);
    real chosen_4 = mask_3 ? difference_2 : R(0.0);
    mask mask_23 = fg_is_below(R(262144.0) * SLACK * fg_magnitude(difference_2), ratio_);
    real checked_3 = (mask_ & mask_2 & mask_23) ? FG_NAN : (cotangent_ * chosen_4);
    real most_9 = fg_most(fg_most(fg_magnitude(chosen_4), magnitude_4), magnitude_5);
    mask mask_24 = mask_p_ | mask_p_2 | mask_n_ | mask_11 | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | fg_reaches(most_9, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_18;
    *grad_n_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_n_ = mask_22;
    *grad_p_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_p_ = mask_24;
}
""",
    ),
)
