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
    real power_2 = pow(p, difference_);
    real chosen_ = mask_4 ? (power_ * power_2) : R(0.0);
    mask mask_p_ = p < R(0.0);
    mask mask_k_ = fg_isnan(k);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_p_2 = p > R(1.0);
    mask mask_p_3 = fg_isnan(p);
    real chosen_2 = FULL_PRECISION ? R(4503599627370496.0) : (R(8388608.0) * SLACK);
    mask mask_5 = chosen_2 < fg_magnitude(k) + fg_magnitude(loc_);
    real magnitude_ = fg_magnitude(difference_);
    mask mask_6 = !(magnitude_ < FG_INF);
    mask mask_7 = !(fg_magnitude(floor_) < FG_INF);
    real magnitude_2 = fg_magnitude(added_);
    mask mask_8 = !(magnitude_2 < FG_INF);
    mask mask_p_4 = p == R(0.0);
    mask mask_9 = !mask_p_4;
    real magnitude_3 = fg_magnitude(power_2);
    mask mask_10 = magnitude_3 < TINY;
    real magnitude_4 = fg_magnitude(power_);
    mask mask_11 = difference_p_ == R(0.0);
    mask mask_12 = !mask_11;
    mask mask_13 = magnitude_3 > R(256.0);
    mask mask_14 = magnitude_4 < TINY;
    real chosen_3 = (added_ == R(0.0)) ? R(0.0) : (power_ * added_ / difference_p_);
    mask mask_15 = fg_magnitude(difference_p_ * chosen_3) <= R(16777216.0) * SLACK * magnitude_4;
    mask mask_16 = FULL_PRECISION & !mask_15;
    mask mask_17 = mask_8 | (mask_9 & mask_10 & (magnitude_4 > R(256.0))) | (mask_12 & mask_13 & mask_14) | mask_16;
    mask mask_18 = mask_p_ | mask_k_ | mask_loc_ | mask_p_2 | mask_p_3 | mask_5 | mask_6 | mask_7 | !(fg_magnitude(chosen_) < FG_INF) | (mask_ & mask_2 & mask_3 & mask_17);
    mask mask_19 = difference_ == R(0.0);
    real product_ = difference_ * power_;
    real product_2 = product_ * power_2;
    real chosen_4 = mask_19 ? R(0.0) : (product_2 / p);
    mask mask_20 = added_ == R(0.0);
    real product_3 = added_ * power_;
    real product_4 = product_3 * power_2;
    real added_2 = chosen_4 + (mask_20 ? R(0.0) : (-(product_4 / difference_p_)));
    real chosen_5 = mask_4 ? added_2 : R(0.0);
    mask mask_21 = R(262144.0) * SLACK * fg_magnitude(added_2) < fg_magnitude(chosen_4);
    real magnitude_5 = fg_magnitude(product_);
    real product_5 = TINY * R(256.0);
    mask mask_22 = mask_13 & !(mask_19 | mask_11) & (magnitude_5 < product_5);
    real product_6 = TINY * R(65536.0);
    mask mask_23 = !(mask_p_4 | mask_19 | mask_11) & (fg_magnitude(product_2) < product_6);
    mask mask_24 = mask_6 | mask_8 | ((magnitude_ > R(256.0)) & mask_12 & mask_14) | (mask_9 & mask_10 & (magnitude_5 > R(256.0))) | mask_22 | mask_23 | mask_16;
    real magnitude_6 = fg_magnitude(product_3);
    mask mask_25 = mask_13 & !(mask_11 | mask_20) & (magnitude_6 < product_5);
    mask mask_26 = !(mask_p_4 | mask_11 | mask_20) & (fg_magnitude(product_4) < product_6);
    mask mask_27 = mask_6 | mask_8 | (mask_12 & (magnitude_2 > R(256.0)) & mask_14) | mask_25 | (mask_9 & mask_10 & (magnitude_6 > R(256.0))) | mask_26 | mask_16;
    mask mask_28 = mask_ & mask_2 & mask_3 & (mask_21 | (!mask_19 & mask_24) | (!mask_20 & mask_27));
    mask mask_29 = mask_p_ | mask_k_ | mask_loc_ | mask_p_2 | mask_p_3 | mask_5 | mask_6 | mask_7 | !(fg_magnitude(chosen_5) < FG_INF) | mask_28;
    *value_ = mask_18 ? FG_NAN : chosen_;
    *grad_p_ = mask_29 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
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
    real power_2 = pow(p, difference_);
    real chosen_ = mask_4 ? (power_ * power_2) : R(0.0);
    real magnitude_ = fg_magnitude(difference_p_ * (power_ * added_ / difference_p_));
    real magnitude_2 = fg_magnitude(power_);
    mask mask_5 = !(magnitude_ <= R(16777216.0) * SLACK * magnitude_2);
    real checked_ = (FULL_PRECISION & mask_ & mask_2 & mask_3 & mask_5) ? FG_NAN : chosen_;
    mask mask_p_ = fg_is_negative(p);
    mask mask_p_2 = fg_is_below(R(1.0), p);
    mask mask_6 = fg_exceeds(fg_magnitude(p), FG_INF);
    real magnitude_k_ = fg_magnitude(k);
    mask mask_7 = fg_exceeds(magnitude_k_, FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_8 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_9 = fg_is_below(R(1048576.0), magnitude_k_ + magnitude_loc_);
    real magnitude_3 = fg_magnitude(power_2);
    mask mask_10 = fg_is_below(magnitude_3, TINY);
    real magnitude_4 = fg_magnitude(added_);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_), magnitude_4), fg_magnitude(floor_));
    real magnitude_5 = fg_magnitude(difference_);
    mask mask_11 = mask_p_ | mask_p_2 | mask_6 | mask_7 | mask_8 | mask_9 | fg_is_below(power_, TINY * R(524288.0)) | (mask_10 & fg_is_below(R(256.0), magnitude_2)) | fg_reaches(fg_most(most_, magnitude_5), FG_INF);
    real product_ = difference_ * power_ * power_2;
    real ratio_ = product_ / p;
    real product_2 = added_ * power_ * power_2;
    real difference_2 = ratio_ - product_2 / difference_p_;
    real chosen_2 = mask_4 ? difference_2 : R(0.0);
    mask mask_12 = fg_is_below(R(262144.0) * SLACK * fg_magnitude(difference_2), fg_magnitude(ratio_));
    mask mask_13 = difference_ == R(0.0);
    mask mask_14 = added_ == R(0.0);
    mask mask_15 = mask_12 | (FULL_PRECISION & !mask_13 & mask_5) | (FULL_PRECISION & !mask_14 & mask_5);
    real checked_2 = (mask_ & mask_2 & mask_3 & mask_15) ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    mask mask_p_3 = p == R(0.0);
    mask mask_16 = difference_p_ == R(0.0);
    real product_3 = TINY * R(65536.0);
    mask mask_17 = mask_ & mask_2 & mask_3 & !(mask_p_3 | mask_13 | mask_16) & fg_is_below(fg_magnitude(product_), product_3);
    mask mask_18 = mask_ & mask_2 & mask_3 & !(mask_p_3 | mask_16 | mask_14) & fg_is_below(fg_magnitude(product_2), product_3);
    mask mask_19 = mask_p_ | mask_p_2 | mask_6 | mask_7 | mask_8 | mask_9 | (mask_ & fg_is_below(R(256.0), magnitude_3)) | (mask_2 & mask_10) | fg_reaches(fg_most(magnitude_4, magnitude_5), R(256.0)) | mask_17 | mask_18 | fg_reaches(fg_magnitude(chosen_2), FG_INF);
    *value_ = checked_;
    *check_value_ = mask_11;
    *grad_p_ = checked_2;
    *check_grad_p_ = mask_19;
}
""",
    ),
)
