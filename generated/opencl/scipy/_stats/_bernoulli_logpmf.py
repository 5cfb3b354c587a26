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
    rt.careful_twin("...._careful.scipy.stats", "_bernoulli_logpmf", __package__),
    """The log-probability of the Bernoulli distribution.

    Arguments:
        k: shape (...), in integers (-inf, inf)
        p: shape (...), in [0, 1]
        loc: shape (...), in integers (-inf, inf), default 0

    Returns:
        shape (...), in [-inf, 0]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_bernoulli_logpmf",
                ("in k", "in p", "in loc", "in cotangent"),
                ("value", "grad p"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_bernoulli_logpmf(
    real k,
    real p,
    real loc_,
    real cotangent_,
    real *value_,
    real *grad_p_
) {
    real difference_ = k - loc_;
    mask mask_ = difference_ >= R(0.0);
    mask mask_2 = difference_ <= R(1.0);
    real floor_ = floor(difference_);
    mask mask_3 = difference_ == floor_;
    mask mask_4 = mask_ & mask_2 & mask_3;
    real weighted_ = fg_weighted(difference_, fg_log(p));
    real added_ = R(1.0) - k + loc_;
    real added_2 = weighted_ + fg_weighted(added_, fg_log1p(-p));
    mask mask_p_ = p < R(0.0);
    mask mask_k_ = fg_isnan(k);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_p_2 = p > R(1.0);
    mask mask_p_3 = fg_isnan(p);
    real chosen_ = FULL_PRECISION ? R(4503599627370496.0) : (R(8388608.0) * SLACK);
    mask mask_5 = chosen_ < fg_magnitude(k) + fg_magnitude(loc_);
    mask mask_6 = !(fg_magnitude(difference_) < FG_INF);
    mask mask_7 = !(fg_magnitude(floor_) < FG_INF);
    real magnitude_ = fg_magnitude(added_2);
    mask mask_8 = R(16777216.0) * SLACK * magnitude_ < fg_magnitude(weighted_);
    mask mask_9 = mask_p_ | mask_k_ | mask_loc_ | mask_p_2 | mask_p_3 | mask_5 | mask_6 | mask_7 | (FULL_PRECISION & mask_ & mask_2 & mask_3 & mask_8) | (mask_ & mask_2 & mask_3 & !(magnitude_ < FG_INF));
    real chosen_2 = (difference_ == R(0.0)) ? R(0.0) : (difference_ / p);
    real added_3 = chosen_2 + ((added_ == R(0.0)) ? R(0.0) : (-(added_ / (R(1.0) - p))));
    real chosen_3 = mask_4 ? added_3 : R(0.0);
    mask mask_10 = R(262144.0) * SLACK * fg_magnitude(added_3) < fg_magnitude(chosen_2);
    mask mask_11 = mask_p_ | mask_k_ | mask_loc_ | mask_p_2 | mask_p_3 | mask_5 | mask_6 | mask_7 | (mask_ & mask_2 & mask_3 & mask_10) | !(fg_magnitude(chosen_3) < FG_INF);
    *value_ = mask_9 ? FG_NAN : (mask_4 ? added_2 : (-FG_INF));
    *grad_p_ = mask_11 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
}
""",
    ),
)
