# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_poisson_pmf = opencl.OpenCLKernel(
    rt.Signature(
        "poisson.pmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("mu", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
    ),
    rt.Built("opencl", "scipy.stats", "_poisson_pmf"),
    """The probability of the Poisson distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        mu: shape (...), in [0, inf)
        loc: shape (...), in integers (-inf, inf), default 0

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_poisson_pmf",
                ("in k", "in mu", "in loc", "in cotangent"),
                ("value", "grad mu"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_poisson_pmf(
    real k,
    real mu_,
    real loc_,
    real cotangent_,
    real *value_,
    real *grad_mu_,
    real *memo, long fixed
) {
    real difference_ = k - loc_;
    mask mask_ = difference_ >= R(0.0);
    real floor_ = floor(difference_);
    mask mask_2 = difference_ == floor_;
    mask mask_3 = mask_ & mask_2;
    real plus_zero_mu_ = fg_plus(mu_, R(0.0));
    real power_ = pow(plus_zero_mu_, difference_);
    real exp_ = ONCE(0, 0x2, fg_exp_nonpositive(-mu_));
    real gamma_ = ONCE(1, 0x5, tgamma(R(1.0) + k - loc_));
    real chosen_ = mask_3 ? (power_ * exp_ / gamma_) : R(0.0);
    mask mask_k_ = fg_isnan(k);
    mask mask_mu_ = mu_ < R(0.0);
    mask mask_mu_2 = fg_isnan(mu_);
    mask mask_loc_ = fg_isnan(loc_);
    real chosen_2 = FULL_PRECISION ? R(4503599627370496.0) : (R(8388608.0) * SLACK);
    real magnitude_k_ = fg_magnitude(k);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_4 = chosen_2 < magnitude_k_ + magnitude_loc_;
    mask mask_5 = !(fg_magnitude(difference_) < FG_INF);
    mask mask_6 = (mask_ | mask_4) & (mask_4 | mask_5 | !(fg_magnitude(floor_) < FG_INF));
    mask mask_7 = !(fg_magnitude(plus_zero_mu_) < FG_INF);
    real magnitude_ = fg_magnitude(power_);
    mask mask_8 = fg_magnitude(exp_) < TINY;
    mask mask_9 = mask_4 | mask_7 | mask_5 | ((magnitude_ > R(256.0)) & mask_8) | !(fg_magnitude(gamma_) < FG_INF);
    mask mask_10 = mask_k_ | mask_mu_ | mask_mu_2 | mask_loc_ | mask_6 | (mask_ & mask_2 & mask_9) | !(fg_magnitude(chosen_) < FG_INF);
    real added_ = loc_ - k + mu_;
    real product_ = added_ * power_;
    real product_2 = product_ * exp_;
    real product_3 = plus_zero_mu_ * gamma_;
    real chosen_3 = mask_3 ? (-(product_2 / product_3)) : R(0.0);
    mask mask_11 = plus_zero_mu_ == R(0.0);
    mask mask_12 = !mask_11;
    real magnitude_2 = fg_magnitude(added_);
    real maximum_ = fg_maximum(fg_maximum(mu_, magnitude_k_), magnitude_loc_);
    mask mask_13 = FULL_PRECISION & (magnitude_2 * (R(16777216.0) * SLACK) < maximum_);
    real magnitude_3 = fg_magnitude(product_3);
    mask mask_14 = !(mask_11 | (added_ == R(0.0))) & (fg_magnitude(product_2) < TINY * R(256.0)) & (magnitude_3 < R(0.00390625));
    mask mask_15 = mask_4 | mask_7 | mask_5 | (mask_12 & (magnitude_2 > R(256.0)) & (magnitude_ < TINY)) | mask_13 | (mask_8 & (fg_magnitude(product_) > R(256.0))) | (mask_12 & (magnitude_3 < TINY)) | mask_14 | !(magnitude_3 < FG_INF);
    mask mask_16 = mask_k_ | mask_mu_ | mask_mu_2 | mask_loc_ | mask_6 | (mask_ & mask_2 & mask_15) | !(fg_magnitude(chosen_3) < FG_INF);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_16 ? FG_NAN : (cotangent_ * chosen_3));
    *value_ = mask_10 ? FG_NAN : chosen_;
    *grad_mu_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_poisson_pmf",
                ("in k", "in mu", "in loc", "in cotangent"),
                ("value", "check value", "grad mu", "check grad mu"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void attempt_poisson_pmf(
    real k,
    real mu_,
    real loc_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_mu_,
    mask *check_grad_mu_,
    real *memo, long fixed
) {
    real difference_ = k - loc_;
    mask mask_ = difference_ >= R(0.0);
    real floor_ = floor(difference_);
    mask mask_2 = difference_ == floor_;
    mask mask_3 = mask_ & mask_2;
    real plus_zero_mu_ = fg_plus(mu_, R(0.0));
    real power_ = pow(plus_zero_mu_, difference_);
    real exp_ = ONCE(0, 0x2, fg_exp_nonpositive(-mu_));
    real gamma_ = ONCE(1, 0x5, tgamma(R(1.0) + k - loc_));
    real chosen_ = mask_3 ? (power_ * exp_ / gamma_) : R(0.0);
    mask mask_mu_ = fg_is_negative(mu_);
    mask mask_4 = fg_exceeds(fg_magnitude(mu_), FG_INF);
    real magnitude_k_ = fg_magnitude(k);
    mask mask_5 = fg_exceeds(magnitude_k_, FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_6 = fg_exceeds(magnitude_loc_, FG_INF);
    real product_ = TINY * R(524288.0);
    mask mask_7 = fg_is_below(R(1048576.0), magnitude_k_ + magnitude_loc_);
    real magnitude_ = fg_magnitude(difference_);
    real magnitude_2 = fg_magnitude(plus_zero_mu_);
    real most_ = fg_most(fg_most(magnitude_, magnitude_2), fg_magnitude(chosen_));
    real magnitude_3 = fg_magnitude(floor_);
    mask mask_8 = mask_mu_ | mask_4 | mask_5 | mask_6 | fg_is_below(exp_, product_) | mask_7 | (mask_ & fg_reaches(fg_magnitude(gamma_), FG_INF)) | fg_reaches(fg_most(most_, magnitude_3), FG_INF);
    real added_ = loc_ - k + mu_;
    real product_2 = added_ * power_ * exp_;
    real product_3 = plus_zero_mu_ * gamma_;
    real chosen_2 = mask_3 ? (-(product_2 / product_3)) : R(0.0);
    real magnitude_4 = fg_magnitude(added_);
    mask mask_9 = fg_is_below(magnitude_4 * (R(16777216.0) * SLACK), fg_most(fg_most(mu_, magnitude_k_), magnitude_loc_));
    real checked_ = (FULL_PRECISION & mask_ & mask_2 & mask_9) ? FG_NAN : (cotangent_ * chosen_2);
    real least_ = fg_least(fg_least(fg_magnitude(product_2), product_3), exp_);
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_2), magnitude_), magnitude_2);
    mask mask_10 = mask_mu_ | mask_4 | mask_5 | mask_6 | mask_7 | fg_reaches(magnitude_4, R(256.0)) | (mask_ & fg_reaches(fg_magnitude(product_3), FG_INF)) | fg_is_below(least_, product_) | fg_reaches(fg_most(most_2, magnitude_3), FG_INF);
    *value_ = chosen_;
    *check_value_ = mask_8;
    *grad_mu_ = (cotangent_ == R(0.0)) ? R(0.0) : checked_;
    *check_grad_mu_ = mask_10;
}
""",
    ),
)
