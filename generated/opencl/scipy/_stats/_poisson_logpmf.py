# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_poisson_logpmf = opencl.OpenCLKernel(
    rt.Signature(
        "poisson.logpmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("mu", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
    ),
    rt.Built("opencl", "scipy.stats", "_poisson_logpmf"),
    """The log-probability of the Poisson distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        mu: shape (...), in [0, inf)
        loc: shape (...), in integers (-inf, inf), default 0

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_poisson_logpmf",
                ("in k", "in mu", "in loc", "in cotangent"),
                ("value", "grad mu"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_poisson_logpmf(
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
    real log_mu_ = ONCE(0, 0x2, fg_log(mu_));
    real weighted_ = fg_weighted(difference_, log_mu_);
    real lgamma_ = ONCE(1, 0x5, fg_lgamma(R(1.0) + k - loc_));
    real difference_2 = weighted_ - mu_ - lgamma_;
    mask mask_k_ = fg_isnan(k);
    mask mask_mu_ = mu_ < R(0.0);
    mask mask_mu_2 = fg_isnan(mu_);
    mask mask_loc_ = fg_isnan(loc_);
    real chosen_ = FULL_PRECISION ? R(4503599627370496.0) : (R(8388608.0) * SLACK);
    real magnitude_k_ = fg_magnitude(k);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_4 = chosen_ < magnitude_k_ + magnitude_loc_;
    mask mask_5 = mask_4 | !(fg_magnitude(difference_) < FG_INF) | !(fg_magnitude(floor_) < FG_INF);
    mask mask_6 = (mask_ | mask_4) & mask_5;
    real magnitude_ = fg_magnitude(difference_2);
    real maximum_ = fg_maximum(fg_maximum(mu_, fg_magnitude(weighted_)), fg_magnitude(lgamma_));
    mask mask_7 = mask_ & mask_2 & (mask_4 | (R(3.0) * SLACK * magnitude_ < maximum_));
    mask mask_8 = mask_k_ | mask_mu_ | mask_mu_2 | mask_loc_ | mask_6 | (mask_ & mask_2 & !(magnitude_ < FG_INF)) | mask_7;
    mask mask_9 = !(mu_ > R(0.0));
    mask mask_10 = mask_9 & (difference_ == R(0.0));
    real added_ = loc_ - k + mu_;
    real chosen_2 = mask_3 ? (mask_10 ? (-R(1.0)) : (-(added_ / fg_plus(mu_, R(0.0))))) : R(0.0);
    real maximum_2 = fg_maximum(fg_maximum(mu_, magnitude_k_), magnitude_loc_);
    mask mask_11 = fg_magnitude(added_) * (R(16777216.0) * SLACK) < maximum_2;
    mask mask_12 = (mask_9 & mask_4) | (FULL_PRECISION & !mask_10 & mask_11);
    mask mask_13 = mask_k_ | mask_mu_ | mask_mu_2 | mask_loc_ | mask_6 | (mask_ & mask_2 & mask_12) | !(fg_magnitude(chosen_2) < FG_INF);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_13 ? FG_NAN : (cotangent_ * chosen_2));
    *value_ = mask_8 ? FG_NAN : (mask_3 ? difference_2 : (-FG_INF));
    *grad_mu_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_poisson_logpmf",
                ("in k", "in mu", "in loc", "in cotangent"),
                ("value", "check value", "grad mu", "check grad mu"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void attempt_poisson_logpmf(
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
    real log_mu_ = ONCE(0, 0x2, fg_log(mu_));
    real weighted_ = fg_weighted(difference_, log_mu_);
    real lgamma_ = ONCE(1, 0x5, fg_lgamma(R(1.0) + k - loc_));
    real difference_2 = weighted_ - mu_ - lgamma_;
    real magnitude_ = fg_magnitude(difference_2);
    real most_ = fg_most(fg_most(mu_, fg_magnitude(weighted_)), fg_magnitude(lgamma_));
    mask mask_4 = mask_ & mask_2 & fg_is_below(R(3.0) * SLACK * magnitude_, most_);
    mask mask_mu_ = fg_is_negative(mu_);
    mask mask_5 = fg_exceeds(fg_magnitude(mu_), FG_INF);
    real magnitude_k_ = fg_magnitude(k);
    mask mask_6 = fg_exceeds(magnitude_k_, FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_7 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_8 = fg_is_below(R(1048576.0), magnitude_k_ + magnitude_loc_);
    real magnitude_2 = fg_magnitude(floor_);
    real magnitude_3 = fg_magnitude(difference_);
    mask mask_9 = mask_mu_ | mask_5 | mask_6 | mask_7 | mask_8 | fg_reaches(fg_most(magnitude_2, magnitude_3), FG_INF) | (mask_ & fg_reaches(magnitude_, FG_INF));
    mask mask_10 = !(mu_ > R(0.0)) & (difference_ == R(0.0));
    real added_ = loc_ - k + mu_;
    real chosen_ = mask_3 ? (mask_10 ? (-R(1.0)) : (-(added_ / fg_plus(mu_, R(0.0))))) : R(0.0);
    mask mask_11 = fg_is_below(fg_magnitude(added_) * (R(16777216.0) * SLACK), fg_most(fg_most(mu_, magnitude_k_), magnitude_loc_));
    real checked_ = (FULL_PRECISION & mask_ & mask_2 & !mask_10 & mask_11) ? FG_NAN : (cotangent_ * chosen_);
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_), magnitude_2), magnitude_3);
    mask mask_12 = mask_mu_ | mask_5 | mask_6 | mask_7 | mask_8 | fg_reaches(most_2, FG_INF);
    *value_ = mask_4 ? FG_NAN : (mask_3 ? difference_2 : (-FG_INF));
    *check_value_ = mask_9;
    *grad_mu_ = (cotangent_ == R(0.0)) ? R(0.0) : checked_;
    *check_grad_mu_ = mask_12;
}
""",
    ),
)
