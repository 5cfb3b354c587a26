# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_pareto_cdf = opencl.OpenCLKernel(
    rt.Signature(
        "pareto.cdf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_pareto_cdf", __package__),
    """The distribution function of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...), in [0, 1]
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_pareto_cdf",
                ("in x", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_pareto_cdf(
    real x,
    real b,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_b_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_
) {
    real difference_ = x - loc_;
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ > R(1.0);
    real log_ = fg_log(ratio_);
    real negated_ = -fg_weighted(b, log_);
    real negated_2 = -fg_expm1(negated_);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_b_ = fg_isnan(b);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_b_2 = b < R(0.0);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_b_3 = b > R(0.0);
    mask mask_2 = !mask_b_3;
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_3 = !mask_scale_3;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_4 = !(magnitude_ < FG_INF);
    real chosen_ = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_5 = chosen_ * fg_magnitude(R(1.0) - ratio_) < R(1.0);
    mask mask_6 = difference_ == R(0.0);
    mask mask_7 = !mask_6;
    mask mask_8 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_9 = (mask_7 & (magnitude_ < TINY)) | mask_8 | !(fg_magnitude(negated_) < FG_INF);
    mask mask_10 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | (mask_ & mask_9);
    real negated_b_ = -b;
    mask mask_11 = !(negated_b_ == R(0.0));
    mask mask_12 = (ratio_ >= R(1.0)) & !mask_ & (negated_2 == R(0.0));
    mask mask_13 = mask_ | mask_12;
    mask mask_14 = mask_11 & mask_13;
    real power_ = pow(ratio_, negated_b_);
    real product_ = b * power_ * (mask_12 ? R(0.5) : R(1.0));
    real ratio_2 = product_ / difference_;
    real chosen_2 = mask_14 ? ratio_2 : R(0.0);
    real magnitude_2 = fg_magnitude(difference_);
    mask mask_15 = !(fg_magnitude(negated_b_) < FG_INF);
    real magnitude_3 = fg_magnitude(ratio_);
    mask mask_16 = mask_7 & (magnitude_3 < TINY);
    mask mask_17 = !(magnitude_3 < FG_INF);
    real magnitude_4 = fg_magnitude(power_);
    mask mask_18 = magnitude_4 < TINY;
    mask mask_19 = (fg_magnitude(b) > R(256.0)) & mask_7 & mask_18;
    real chosen_3 = (negated_b_ == R(0.0)) ? R(0.0) : (scale_ * negated_b_ * power_ / difference_);
    real product_2 = R(16777216.0) * SLACK;
    mask mask_20 = fg_magnitude(ratio_ * chosen_3) <= product_2 * magnitude_4;
    mask mask_21 = FULL_PRECISION & !mask_20;
    mask mask_22 = !((b == R(0.0)) | mask_6);
    mask mask_23 = fg_magnitude(product_) < TINY * R(256.0);
    mask mask_24 = !(magnitude_2 < FG_INF) | mask_15 | mask_16 | mask_17 | mask_19 | mask_21 | ((magnitude_2 < R(0.00390625)) & mask_22 & mask_23);
    mask mask_25 = mask_11 & mask_13 & mask_24;
    mask mask_26 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | !(fg_magnitude(chosen_2) < FG_INF) | mask_25;
    real difference_2 = loc_ + scale_ - x;
    real negated_3 = -(difference_2 / scale_);
    real log1p_ = fg_log1p(negated_3);
    real chosen_4 = mask_ ? fg_weighted(power_, log1p_) : R(0.0);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_27 = FULL_PRECISION & (fg_magnitude(difference_2) * product_2 < maximum_);
    mask mask_28 = FULL_PRECISION & (negated_3 < R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_5 = fg_magnitude(log1p_);
    mask mask_29 = !(difference_2 == R(0.0)) & (magnitude_4 > R(256.0)) & (magnitude_5 < TINY);
    mask mask_30 = mask_15 | mask_16 | mask_17 | mask_27 | mask_28 | (mask_7 & mask_18 & (magnitude_5 > R(256.0))) | mask_29 | mask_21;
    mask mask_31 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | !(fg_magnitude(chosen_4) < FG_INF) | (mask_ & mask_30);
    real chosen_5 = mask_14 ? (-ratio_2) : R(0.0);
    mask mask_32 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_25 | !(fg_magnitude(chosen_5) < FG_INF);
    real chosen_6 = mask_14 ? (-(product_ / scale_)) : R(0.0);
    mask mask_33 = (fg_magnitude(scale_) < R(0.00390625)) & mask_22 & mask_23;
    mask mask_34 = mask_15 | mask_16 | mask_17 | mask_19 | mask_21 | mask_33;
    mask mask_35 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | (mask_11 & mask_13 & mask_34) | !(fg_magnitude(chosen_6) < FG_INF);
    *value_ = mask_10 ? FG_NAN : (mask_ ? negated_2 : R(0.0));
    *grad_x_ = mask_26 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *grad_b_ = mask_31 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *grad_loc_ = mask_32 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_scale_ = mask_35 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    *assumptions_ = mask_b_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
)
