# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_bernoulli_pmf = opencl.OpenCLKernel(
    rt.Signature(
        "bernoulli.pmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("p", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
    ),
    rt.Built("opencl", "scipy.stats", "_bernoulli_pmf"),
    """The probability of the Bernoulli distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        p: shape (...), in [0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_bernoulli_pmf",
                ("in k", "in p", "in loc", "in cotangent"),
                ("value", "grad p"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_bernoulli_pmf(
    real k,
    real p,
    real loc_,
    real cotangent_,
    real *value_,
    real *grad_p_,
    real *memo, long fixed
) {
    real difference_ = k - loc_;
    mask mask_ = difference_ >= R(0.0);
    mask mask_2 = difference_ <= R(1.0);
    real floor_ = floor(difference_);
    mask mask_3 = difference_ == floor_;
    mask mask_4 = mask_ & mask_2 & mask_3;
    real difference_p_ = R(1.0) - p;
    real added_ = R(1.0) - k + loc_;
    real power_ = pow(difference_p_, added_);
    real plus_zero_p_ = fg_plus(p, R(0.0));
    real power_2 = pow(plus_zero_p_, difference_);
    real product_ = power_ * power_2;
    real chosen_ = mask_4 ? product_ : R(0.0);
    mask mask_p_ = p < R(0.0);
    mask mask_k_ = fg_isnan(k);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_p_2 = p > R(1.0);
    mask mask_p_3 = fg_isnan(p);
    real chosen_2 = FULL_PRECISION ? R(4503599627370496.0) : (R(8388608.0) * SLACK);
    mask mask_5 = chosen_2 < fg_magnitude(k) + fg_magnitude(loc_);
    mask mask_6 = !(fg_magnitude(difference_) < FG_INF);
    mask mask_7 = (mask_ | mask_5) & (mask_2 | mask_5) & (mask_5 | mask_6 | !(fg_magnitude(floor_) < FG_INF));
    mask mask_8 = !(fg_magnitude(added_) < FG_INF);
    mask mask_9 = plus_zero_p_ == R(0.0);
    real magnitude_ = fg_magnitude(power_2);
    real magnitude_2 = fg_magnitude(power_);
    mask mask_10 = !mask_9 & (magnitude_ < TINY) & (magnitude_2 > R(256.0));
    mask mask_11 = difference_p_ == R(0.0);
    mask mask_12 = !mask_11 & (magnitude_ > R(256.0)) & (magnitude_2 < TINY);
    mask mask_13 = fg_magnitude(power_ * added_) <= R(16777216.0) * SLACK * magnitude_2;
    mask mask_14 = FULL_PRECISION & !mask_13;
    mask mask_15 = mask_ & mask_2 & mask_3 & (mask_5 | mask_6 | mask_8 | mask_10 | mask_12 | mask_14);
    mask mask_16 = mask_p_ | mask_k_ | mask_loc_ | mask_p_2 | mask_p_3 | mask_7 | !(fg_magnitude(chosen_) < FG_INF) | mask_15;
    real ratio_ = difference_ / plus_zero_p_;
    real ratio_2 = added_ / difference_p_;
    real difference_2 = ratio_ - ratio_2;
    real chosen_3 = mask_4 ? (product_ * difference_2) : R(0.0);
    real magnitude_3 = fg_magnitude(difference_2);
    real magnitude_4 = fg_magnitude(product_);
    mask mask_17 = !(mask_9 | mask_11) & (magnitude_3 > R(256.0)) & (magnitude_4 < TINY * R(256.0));
    mask mask_18 = R(262144.0) * SLACK * magnitude_3 < fg_magnitude(ratio_2);
    mask mask_19 = (TINY * R(1048576.0) < fg_magnitude(ratio_)) & (difference_2 == R(0.0));
    mask mask_20 = !(((difference_ == R(0.0)) & (added_ == R(0.0))) | mask_19);
    mask mask_21 = (magnitude_4 > R(256.0)) & (magnitude_3 < TINY) & mask_20;
    mask mask_22 = mask_5 | mask_6 | mask_8 | mask_10 | mask_12 | mask_17 | mask_18 | mask_14 | mask_21;
    mask mask_23 = mask_p_ | mask_k_ | mask_loc_ | mask_p_2 | mask_p_3 | mask_7 | !(fg_magnitude(chosen_3) < FG_INF) | (mask_ & mask_2 & mask_3 & mask_22);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_23 ? FG_NAN : (cotangent_ * chosen_3));
    *value_ = mask_16 ? FG_NAN : chosen_;
    *grad_p_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_bernoulli_pmf",
                ("in k", "in p", "in loc", "in cotangent"),
                ("value", "check value", "grad p", "check grad p"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_bernoulli_pmf(
    real k,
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
    mask mask_2 = difference_ <= R(1.0);
    real floor_ = floor(difference_);
    mask mask_3 = difference_ == floor_;
    mask mask_4 = mask_ & mask_2 & mask_3;
    real difference_p_ = R(1.0) - p;
    real added_ = R(1.0) - k + loc_;
    real power_ = pow(difference_p_, added_);
    real plus_zero_p_ = fg_plus(p, R(0.0));
    real power_2 = pow(plus_zero_p_, difference_);
    real product_ = power_ * power_2;
    real chosen_ = mask_4 ? product_ : R(0.0);
    real magnitude_ = fg_magnitude(power_);
    mask mask_5 = fg_magnitude(power_ * added_) <= R(16777216.0) * SLACK * magnitude_;
    mask mask_6 = !mask_5;
    real checked_ = (FULL_PRECISION & mask_ & mask_2 & mask_3 & mask_6) ? FG_NAN : chosen_;
    mask mask_p_ = fg_is_negative(p);
    mask mask_p_2 = fg_is_below(R(1.0), p);
    mask mask_7 = fg_exceeds(fg_magnitude(p), FG_INF);
    real magnitude_k_ = fg_magnitude(k);
    mask mask_8 = fg_exceeds(magnitude_k_, FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_9 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_10 = fg_is_below(R(1048576.0), magnitude_k_ + magnitude_loc_);
    real product_2 = TINY * R(524288.0);
    mask mask_11 = fg_is_below(fg_magnitude(power_2), TINY);
    real most_ = fg_most(fg_magnitude(added_), fg_magnitude(difference_));
    real magnitude_2 = fg_magnitude(floor_);
    real most_2 = fg_most(fg_most(most_, fg_magnitude(chosen_)), magnitude_2);
    mask mask_12 = mask_p_ | mask_p_2 | mask_7 | mask_8 | mask_9 | mask_10 | fg_is_below(power_, product_2) | (mask_11 & fg_is_below(R(256.0), magnitude_)) | fg_reaches(most_2, FG_INF);
    real ratio_ = added_ / difference_p_;
    real difference_2 = difference_ / plus_zero_p_ - ratio_;
    real chosen_2 = mask_4 ? (product_ * difference_2) : R(0.0);
    real magnitude_3 = fg_magnitude(difference_2);
    mask mask_13 = fg_is_below(R(262144.0) * SLACK * magnitude_3, fg_magnitude(ratio_));
    mask mask_14 = mask_ & mask_2 & mask_3 & (mask_13 | (FULL_PRECISION & mask_6));
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_14 ? FG_NAN : (cotangent_ * chosen_2));
    mask mask_15 = mask_2 & fg_is_below(fg_magnitude(product_), TINY * R(256.0));
    real most_3 = fg_most(fg_most(most_, fg_magnitude(chosen_2)), magnitude_2);
    mask mask_16 = mask_p_ | mask_p_2 | mask_7 | mask_8 | mask_9 | mask_10 | (mask_2 & mask_11) | fg_is_below(fg_least(magnitude_3, power_), product_2) | mask_15 | fg_reaches(most_3, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_12;
    *grad_p_ = cleared_;
    *check_grad_p_ = mask_16;
}
""",
    ),
)
