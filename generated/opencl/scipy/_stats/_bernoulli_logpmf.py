# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_bernoulli_logpmf = opencl.OpenCLKernel(
    rt.Signature(
        "bernoulli.logpmf",
        (
            rt.Argument("k", domain=rt.Domain(ends="()", integers=True)),
            rt.Argument("p", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("loc", domain=rt.Domain(ends="()", integers=True), default=0.0),
        ),
    ),
    rt.Built("opencl", "scipy.stats", "_bernoulli_logpmf"),
    """The log-probability of the Bernoulli distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        p: shape (...), in [0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_bernoulli_logpmf",
                ("in k", "in p", "in loc", "in cotangent"),
                ("value", "grad p"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_bernoulli_logpmf(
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
    real log_p_ = ONCE(0, 0x2, fg_log(p));
    real weighted_ = fg_weighted(difference_, log_p_);
    real added_ = R(1.0) - k + loc_;
    real negated_p_ = -p;
    real log1p_ = ONCE(1, 0x2, fg_log1p(negated_p_));
    real added_2 = weighted_ + fg_weighted(added_, log1p_);
    mask mask_p_ = p < R(0.0);
    mask mask_k_ = fg_isnan(k);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_p_2 = p > R(1.0);
    mask mask_p_3 = fg_isnan(p);
    real chosen_ = FULL_PRECISION ? R(4503599627370496.0) : (R(8388608.0) * SLACK);
    mask mask_5 = chosen_ < fg_magnitude(k) + fg_magnitude(loc_);
    mask mask_6 = mask_5 | !(fg_magnitude(difference_) < FG_INF) | !(fg_magnitude(floor_) < FG_INF);
    mask mask_7 = (mask_ | mask_5) & (mask_2 | mask_5) & mask_6;
    real magnitude_ = fg_magnitude(added_2);
    mask mask_8 = R(16777216.0) * SLACK * magnitude_ < fg_magnitude(weighted_);
    mask mask_9 = mask_ & mask_2 & mask_3 & (mask_5 | (FULL_PRECISION & mask_8));
    mask mask_10 = mask_p_ | mask_k_ | mask_loc_ | mask_p_2 | mask_p_3 | mask_7 | (mask_ & mask_2 & mask_3 & !(magnitude_ < FG_INF)) | mask_9;
    mask mask_11 = !(p > R(0.0));
    mask mask_12 = mask_11 & (difference_ == R(0.0));
    real chosen_2 = mask_12 ? R(0.0) : (difference_ / fg_plus(p, R(0.0)));
    mask mask_13 = !(negated_p_ > -R(1.0));
    mask mask_14 = mask_13 & (added_ == R(0.0));
    real added_3 = chosen_2 + (mask_14 ? R(0.0) : (-(added_ / (R(1.0) - p))));
    real chosen_3 = mask_4 ? added_3 : R(0.0);
    mask mask_15 = R(262144.0) * SLACK * fg_magnitude(added_3) < fg_magnitude(chosen_2);
    mask mask_16 = (mask_11 & mask_5) | (mask_13 & mask_5) | (mask_5 & !mask_12) | (mask_5 & !mask_14) | mask_15;
    mask mask_17 = mask_p_ | mask_k_ | mask_loc_ | mask_p_2 | mask_p_3 | mask_7 | !(fg_magnitude(chosen_3) < FG_INF) | (mask_ & mask_2 & mask_3 & mask_16);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_17 ? FG_NAN : (cotangent_ * chosen_3));
    *value_ = mask_10 ? FG_NAN : (mask_4 ? added_2 : (-FG_INF));
    *grad_p_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_bernoulli_logpmf",
                ("in k", "in p", "in loc", "in cotangent"),
                ("value", "check value", "grad p", "check grad p"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void attempt_bernoulli_logpmf(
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
    real log_p_ = ONCE(0, 0x2, fg_log(p));
    real weighted_ = fg_weighted(difference_, log_p_);
    real added_ = R(1.0) - k + loc_;
    real log1p_ = ONCE(1, 0x2, fg_log1p(-p));
    real added_2 = weighted_ + added_ * log1p_;
    real magnitude_ = fg_magnitude(added_2);
    mask mask_5 = fg_is_below(R(16777216.0) * SLACK * magnitude_, fg_magnitude(weighted_));
    real checked_ = (FULL_PRECISION & mask_ & mask_2 & mask_3 & mask_5) ? FG_NAN : (mask_4 ? added_2 : (-FG_INF));
    mask mask_p_ = fg_is_negative(p);
    mask mask_p_2 = fg_is_below(R(1.0), p);
    mask mask_6 = fg_exceeds(fg_magnitude(p), FG_INF);
    real magnitude_k_ = fg_magnitude(k);
    mask mask_7 = fg_exceeds(magnitude_k_, FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_8 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_9 = fg_is_below(R(1048576.0), magnitude_k_ + magnitude_loc_);
    real magnitude_2 = fg_magnitude(floor_);
    real magnitude_3 = fg_magnitude(difference_);
    mask mask_10 = mask_p_ | mask_p_2 | mask_6 | mask_7 | mask_8 | mask_9 | fg_reaches(fg_most(magnitude_2, magnitude_3), FG_INF) | (mask_ & mask_2 & mask_3 & fg_reaches(magnitude_, FG_INF));
    real ratio_ = difference_ / fg_plus(p, R(0.0));
    real difference_2 = ratio_ - added_ / (R(1.0) - p);
    real chosen_ = mask_4 ? difference_2 : R(0.0);
    mask mask_11 = fg_is_below(R(262144.0) * SLACK * fg_magnitude(difference_2), fg_magnitude(ratio_));
    real checked_2 = (mask_ & mask_2 & mask_3 & mask_11) ? FG_NAN : (cotangent_ * chosen_);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_), magnitude_2), magnitude_3);
    mask mask_12 = mask_p_ | mask_p_2 | mask_6 | mask_7 | mask_8 | mask_9 | fg_reaches(most_, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_10;
    *grad_p_ = (cotangent_ == R(0.0)) ? R(0.0) : checked_2;
    *check_grad_p_ = mask_12;
}
""",
    ),
)
