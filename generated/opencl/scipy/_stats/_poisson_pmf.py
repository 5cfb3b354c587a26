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
    real power_ = pow(mu_, difference_);
    real exp_ = ONCE(0, 0x2, fg_exp_nonpositive(-mu_));
    real gamma_ = ONCE(1, 0x5, tgamma(R(1.0) + k - loc_));
    real ratio_ = power_ * exp_ / gamma_;
    real chosen_ = mask_3 ? ratio_ : R(0.0);
    mask mask_k_ = fg_isnan(k);
    mask mask_mu_ = mu_ < R(0.0);
    mask mask_mu_2 = fg_isnan(mu_);
    mask mask_loc_ = fg_isnan(loc_);
    real chosen_2 = FULL_PRECISION ? R(4503599627370496.0) : (R(8388608.0) * SLACK);
    mask mask_4 = chosen_2 < fg_magnitude(k) + fg_magnitude(loc_);
    real magnitude_ = fg_magnitude(difference_);
    mask mask_5 = !(magnitude_ < FG_INF);
    mask mask_6 = !(fg_magnitude(floor_) < FG_INF);
    mask mask_7 = !(fg_magnitude(mu_) < FG_INF);
    real magnitude_2 = fg_magnitude(power_);
    mask mask_8 = fg_magnitude(exp_) < TINY;
    mask mask_9 = (magnitude_2 > R(256.0)) & mask_8;
    mask mask_10 = !(fg_magnitude(gamma_) < FG_INF);
    mask mask_11 = mask_k_ | mask_mu_ | mask_mu_2 | mask_loc_ | mask_4 | mask_5 | mask_6 | !(fg_magnitude(chosen_) < FG_INF) | (mask_ & mask_2 & (mask_7 | mask_9 | mask_10));
    mask mask_12 = difference_ == R(0.0);
    real product_ = difference_ * power_;
    real product_2 = product_ * exp_;
    real product_3 = mu_ * gamma_;
    real difference_2 = (mask_12 ? R(0.0) : (product_2 / product_3)) - ratio_;
    real chosen_3 = mask_3 ? difference_2 : R(0.0);
    mask mask_mu_3 = mu_ == R(0.0);
    mask mask_13 = !mask_mu_3;
    real magnitude_3 = fg_magnitude(product_3);
    mask mask_14 = !(mask_mu_3 | mask_12) & (fg_magnitude(product_2) < TINY * R(256.0)) & (magnitude_3 < R(0.00390625));
    mask mask_15 = mask_7 | mask_5 | (mask_13 & (magnitude_ > R(256.0)) & (magnitude_2 < TINY)) | (mask_8 & (fg_magnitude(product_) > R(256.0))) | !(magnitude_3 < FG_INF) | mask_14 | (mask_13 & (magnitude_3 < TINY));
    mask mask_16 = R(262144.0) * SLACK * fg_magnitude(difference_2) < ratio_;
    mask mask_17 = mask_7 | mask_9 | mask_10 | (!mask_12 & mask_15) | mask_16;
    mask mask_18 = mask_k_ | mask_mu_ | mask_mu_2 | mask_loc_ | mask_4 | mask_5 | mask_6 | !(fg_magnitude(chosen_3) < FG_INF) | (mask_ & mask_2 & mask_17);
    *value_ = mask_11 ? FG_NAN : chosen_;
    *grad_mu_ = mask_18 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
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
    real power_ = pow(mu_, difference_);
    real exp_ = ONCE(0, 0x2, fg_exp_nonpositive(-mu_));
    real gamma_ = ONCE(1, 0x5, tgamma(R(1.0) + k - loc_));
    real ratio_ = power_ * exp_ / gamma_;
    real chosen_ = mask_3 ? ratio_ : R(0.0);
    mask mask_mu_ = fg_is_negative(mu_);
    real magnitude_mu_ = fg_magnitude(mu_);
    mask mask_4 = fg_exceeds(magnitude_mu_, FG_INF);
    real magnitude_k_ = fg_magnitude(k);
    mask mask_5 = fg_exceeds(magnitude_k_, FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_6 = fg_exceeds(magnitude_loc_, FG_INF);
    real product_ = TINY * R(524288.0);
    mask mask_7 = fg_is_below(R(1048576.0), magnitude_k_ + magnitude_loc_);
    mask mask_8 = mask_ & fg_reaches(fg_magnitude(gamma_), FG_INF);
    real most_ = fg_most(fg_most(magnitude_mu_, fg_magnitude(chosen_)), fg_magnitude(floor_));
    real magnitude_ = fg_magnitude(difference_);
    mask mask_9 = mask_mu_ | mask_4 | mask_5 | mask_6 | fg_is_below(exp_, product_) | mask_7 | mask_8 | fg_reaches(fg_most(most_, magnitude_), FG_INF);
    real product_2 = mu_ * gamma_;
    real difference_2 = difference_ * power_ * exp_ / product_2 - ratio_;
    real chosen_2 = mask_3 ? difference_2 : R(0.0);
    mask mask_10 = fg_is_below(R(262144.0) * SLACK * fg_magnitude(difference_2), ratio_);
    real checked_ = (mask_ & mask_2 & mask_10) ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    real magnitude_2 = fg_magnitude(product_2);
    mask mask_11 = fg_reaches(fg_most(fg_magnitude(chosen_2), magnitude_mu_), FG_INF);
    mask mask_12 = mask_mu_ | mask_4 | mask_5 | mask_6 | fg_reaches(magnitude_, R(256.0)) | mask_7 | fg_is_below(magnitude_2, R(0.00390625)) | fg_is_below(fg_least(product_2, exp_), product_) | mask_8 | (mask_ & fg_reaches(magnitude_2, FG_INF)) | mask_11;
    *value_ = chosen_;
    *check_value_ = mask_9;
    *grad_mu_ = checked_;
    *check_grad_mu_ = mask_12;
}
""",
    ),
)
