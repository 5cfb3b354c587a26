# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_gamma_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "gamma.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("a", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("a > 0", "scale > 0"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_gamma_logpdf", __package__),
    """The log-density of the gamma distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: a > 0; scale > 0

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_gamma_logpdf",
                ("in x", "in a", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad loc", "grad scale", "assumptions"),
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_gamma_logpdf(
    real x,
    real a,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_a_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_
) {
    real difference_ = x - loc_;
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    real difference_a_ = a - R(1.0);
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_2 = magnitude_ < R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log_ = fg_log(ratio_);
    real chosen_ = mask_2 ? fg_log1p(negated_) : log_;
    real weighted_ = fg_weighted(difference_a_, chosen_);
    real lgamma_a_ = fg_lgamma(a);
    real log_scale_ = fg_log(scale_);
    real difference_3 = weighted_ - lgamma_a_ - log_scale_ - ratio_;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_a_ = fg_isnan(a);
    mask mask_a_2 = a < R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_3 = !mask_scale_3;
    mask mask_a_3 = a > R(0.0);
    mask mask_4 = !mask_a_3;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_5 = !(magnitude_2 < FG_INF);
    mask mask_6 = !(difference_ == R(0.0));
    mask mask_7 = mask_6 & (magnitude_2 < TINY);
    real magnitude_3 = fg_magnitude(difference_3);
    real product_ = R(16777216.0) * SLACK;
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    real maximum_ = fg_maximum(fg_maximum(scale_, magnitude_loc_), magnitude_x_);
    mask mask_8 = FULL_PRECISION & (fg_magnitude(difference_2) * product_ < maximum_);
    mask mask_9 = (negated_ < R(1.9073486328125e-06) / SLACK - R(1.0)) | mask_8;
    mask mask_10 = !mask_2;
    real ratio_2 = R(5.960464477539063e-08) / SLACK;
    mask mask_11 = (mask_6 & (fg_magnitude(ratio_) < TINY)) | (FULL_PRECISION & (fg_magnitude(log_) < ratio_2));
    mask mask_12 = ((difference_2 == R(0.0)) & mask_2) | ((log_ == R(0.0)) & mask_10);
    mask mask_13 = (fg_magnitude(difference_a_) > R(256.0)) & (fg_magnitude(chosen_) < TINY) & !mask_12;
    real magnitude_4 = fg_magnitude(log_scale_);
    real maximum_2 = fg_maximum(fg_maximum(fg_magnitude(lgamma_a_), magnitude_4), magnitude_2);
    mask mask_14 = R(4.0) * SLACK * magnitude_3 < fg_maximum(maximum_2, fg_magnitude(weighted_));
    mask mask_15 = (FULL_PRECISION & (product_ * magnitude_ < ratio_)) | (mask_2 & mask_9) | !(fg_magnitude(magnitude_) < FG_INF) | (mask_10 & mask_11) | mask_13 | mask_14;
    mask mask_16 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | (mask_ & !(magnitude_3 < FG_INF)) | (mask_ & mask_15);
    real difference_4 = loc_ - x;
    real product_2 = scale_ * difference_a_;
    real added_ = difference_4 + product_2;
    real product_3 = scale_ * difference_4;
    real ratio_3 = added_ / product_3;
    real chosen_2 = mask_ ? (-ratio_3) : R(0.0);
    real magnitude_5 = fg_magnitude(product_3);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_17 = difference_4 == R(0.0);
    real magnitude_6 = fg_magnitude(added_);
    real maximum_3 = fg_maximum(fg_maximum(magnitude_loc_, magnitude_x_), fg_magnitude(product_2));
    mask mask_18 = TINY * R(1048576.0) < fg_magnitude(difference_4);
    mask mask_19 = (mask_17 & (mask_scale_4 | (difference_a_ == R(0.0)))) | (mask_18 & (added_ == R(0.0)));
    mask mask_20 = (magnitude_5 < R(0.00390625)) & (magnitude_6 < TINY) & !mask_19;
    mask mask_21 = !(magnitude_5 < FG_INF) | (!(mask_scale_4 | mask_17) & (magnitude_5 < TINY)) | (FULL_PRECISION & (product_ * magnitude_6 < maximum_3)) | mask_20;
    mask mask_22 = mask_ & mask_21;
    mask mask_23 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | !(fg_magnitude(chosen_2) < FG_INF) | mask_22;
    real log_2 = fg_log(difference_);
    real polygamma_a_ = fg_polygamma(a, 0);
    real difference_5 = log_2 - polygamma_a_ - log_scale_;
    real chosen_3 = mask_ ? difference_5 : R(0.0);
    real magnitude_7 = fg_magnitude(difference_5);
    real magnitude_8 = fg_magnitude(log_2);
    real maximum_4 = fg_maximum(fg_maximum(magnitude_4, fg_magnitude(polygamma_a_)), magnitude_8);
    mask mask_24 = FULL_PRECISION & (magnitude_8 < ratio_2) & (product_ * magnitude_7 < R(2.0));
    mask mask_25 = mask_ & ((R(3.0) * SLACK * magnitude_7 < maximum_4) | mask_24);
    mask mask_26 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | !(fg_magnitude(chosen_3) < FG_INF) | mask_25;
    real chosen_4 = mask_ ? ratio_3 : R(0.0);
    mask mask_27 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | !(fg_magnitude(chosen_4) < FG_INF) | mask_22;
    real product_4 = a * scale_;
    real added_2 = difference_4 + product_4;
    real square_scale_ = fg_square(scale_);
    real chosen_5 = mask_ ? (-(added_2 / square_scale_)) : R(0.0);
    real magnitude_9 = fg_magnitude(square_scale_);
    real magnitude_10 = fg_magnitude(added_2);
    real maximum_5 = fg_maximum(fg_maximum(product_4, magnitude_loc_), magnitude_x_);
    mask mask_28 = (mask_17 & (mask_scale_4 | (a == R(0.0)))) | (mask_18 & (added_2 == R(0.0)));
    mask mask_29 = (magnitude_9 < R(0.00390625)) & (magnitude_10 < TINY) & !mask_28;
    mask mask_30 = !(magnitude_9 < FG_INF) | (!mask_scale_4 & (magnitude_9 < TINY)) | (FULL_PRECISION & (product_ * magnitude_10 < maximum_5)) | mask_29;
    mask mask_31 = mask_scale_ | mask_a_ | mask_a_2 | mask_loc_ | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | !(fg_magnitude(chosen_5) < FG_INF) | (mask_ & mask_30);
    *value_ = mask_16 ? FG_NAN : (mask_ ? difference_3 : (-FG_INF));
    *grad_x_ = mask_23 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *grad_a_ = mask_26 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *grad_loc_ = mask_27 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *grad_scale_ = mask_31 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *assumptions_ = mask_a_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
)
