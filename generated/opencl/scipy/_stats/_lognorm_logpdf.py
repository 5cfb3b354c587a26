# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_lognorm_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "lognorm.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("s", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("s > 0", "scale > 0"),
    ),
    rt.careful_twin("...._careful.scipy.stats", "_lognorm_logpdf", __package__),
    """The log-density of the log-normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        s: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: s > 0; scale > 0

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_lognorm_logpdf",
                ("in x", "in s", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad s", "grad loc", "grad scale", "assumptions"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_lognorm_logpdf(
    real x,
    real s,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_s_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_
) {
    real difference_ = x - loc_;
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    real product_ = s * difference_;
    real ratio_2 = R(0.3989422804014327) / product_;
    real log_ = fg_log(ratio_2);
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_2 = magnitude_ < R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / scale_);
    real log_2 = fg_log(ratio_);
    real chosen_ = mask_2 ? fg_log1p(negated_) : log_2;
    real square_ = fg_square(chosen_);
    real product_2 = R(0.5) * square_;
    real square_s_ = fg_square(s);
    real difference_3 = log_ - product_2 / square_s_;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_s_ = fg_isnan(s);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_s_2 = s < R(0.0);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_3 = !mask_scale_3;
    mask mask_s_3 = s > R(0.0);
    mask mask_4 = !mask_s_3;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_5 = !(magnitude_2 < FG_INF);
    mask mask_6 = difference_ == R(0.0);
    mask mask_7 = !mask_6 & (magnitude_2 < TINY);
    real magnitude_3 = fg_magnitude(difference_3);
    real magnitude_4 = fg_magnitude(square_s_);
    mask mask_8 = !(magnitude_4 < FG_INF);
    mask mask_s_4 = s == R(0.0);
    mask mask_9 = !mask_s_4;
    mask mask_10 = magnitude_4 < TINY;
    mask mask_11 = mask_9 & mask_10;
    real magnitude_5 = fg_magnitude(product_);
    real product_3 = TINY * R(524288.0);
    real product_4 = R(16777216.0) * SLACK;
    mask mask_12 = FULL_PRECISION & (product_4 * magnitude_ < magnitude_2);
    mask mask_13 = !(fg_magnitude(magnitude_) < FG_INF);
    mask mask_14 = !mask_2;
    real ratio_3 = R(5.960464477539063e-08) / SLACK;
    mask mask_15 = mask_7 | (FULL_PRECISION & (fg_magnitude(log_2) < ratio_3));
    mask mask_16 = mask_14 & mask_15;
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_17 = FULL_PRECISION & (fg_magnitude(difference_2) * product_4 < maximum_);
    mask mask_18 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_19 = mask_2 & (mask_17 | mask_18);
    mask mask_20 = magnitude_4 < R(0.00390625);
    mask mask_21 = ((difference_2 == R(0.0)) & mask_2) | ((log_2 == R(0.0)) & mask_14);
    mask mask_22 = !mask_21;
    real product_5 = R(262144.0) * SLACK;
    real magnitude_6 = fg_magnitude(log_);
    mask mask_23 = FULL_PRECISION & (magnitude_6 < ratio_3) & (product_4 * magnitude_3 < R(2.0));
    mask mask_24 = mask_8 | mask_11 | (!(mask_s_4 | mask_6) & (magnitude_5 < TINY)) | (fg_magnitude(ratio_2) < product_3) | !(magnitude_5 < FG_INF) | mask_12 | mask_13 | mask_16 | mask_19 | (mask_20 & mask_22 & (fg_magnitude(product_2) < TINY)) | (product_5 * magnitude_3 < magnitude_6) | mask_23;
    mask mask_25 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | (mask_ & !(magnitude_3 < FG_INF)) | (mask_ & mask_24);
    real ratio_4 = chosen_ / square_s_;
    real added_ = R(1.0) + ratio_4;
    real negated_2 = -added_;
    real chosen_2 = mask_ ? (negated_2 / difference_) : R(0.0);
    mask mask_26 = !(fg_magnitude(difference_) < FG_INF);
    mask mask_27 = fg_magnitude(chosen_) < TINY;
    mask mask_28 = mask_20 & mask_27 & mask_22;
    real magnitude_7 = fg_magnitude(negated_2);
    real magnitude_8 = fg_magnitude(ratio_4);
    real product_6 = TINY * R(1048576.0);
    mask mask_29 = !((product_6 < fg_magnitude(R(1.0))) & (added_ == R(0.0)));
    mask mask_30 = mask_26 | mask_8 | mask_11 | mask_12 | mask_13 | mask_16 | mask_19 | mask_28 | (product_5 * magnitude_7 < magnitude_8) | ((magnitude_7 < product_3) & mask_29);
    mask mask_31 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | !(fg_magnitude(chosen_2) < FG_INF) | (mask_ & mask_30);
    real ratio_5 = square_ / square_s_;
    real difference_4 = ratio_5 - R(1.0);
    real chosen_3 = mask_ ? (difference_4 / s) : R(0.0);
    real magnitude_9 = fg_magnitude(difference_4);
    mask mask_32 = (product_6 < fg_magnitude(ratio_5)) & (difference_4 == R(0.0));
    mask mask_33 = mask_8 | mask_11 | mask_12 | mask_13 | mask_16 | mask_19 | (mask_20 & mask_22 & (fg_magnitude(square_) < TINY)) | (product_5 * magnitude_9 < ratio_5) | ((magnitude_9 < product_3) & !mask_32);
    mask mask_34 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | !(fg_magnitude(chosen_3) < FG_INF) | (mask_ & mask_33);
    real chosen_4 = mask_ ? (added_ / difference_) : R(0.0);
    real magnitude_10 = fg_magnitude(added_);
    mask mask_35 = mask_26 | mask_8 | mask_11 | mask_12 | mask_13 | mask_16 | mask_19 | mask_28 | (product_5 * magnitude_10 < magnitude_8) | ((magnitude_10 < product_3) & mask_29);
    mask mask_36 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | !(fg_magnitude(chosen_4) < FG_INF) | (mask_ & mask_35);
    real product_7 = square_s_ * scale_;
    real chosen_5 = mask_ ? (chosen_ / product_7) : R(0.0);
    real magnitude_11 = fg_magnitude(product_7);
    mask mask_37 = !(mask_s_4 | (scale_ == R(0.0))) & (magnitude_11 < TINY * R(256.0));
    mask mask_38 = ((fg_magnitude(scale_) > R(256.0)) & mask_9 & mask_10) | !(magnitude_11 < FG_INF) | mask_37 | mask_12 | mask_13 | mask_16 | mask_19 | ((magnitude_11 < R(0.00390625)) & mask_27 & mask_22);
    mask mask_39 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_7 | !(fg_magnitude(chosen_5) < FG_INF) | (mask_ & mask_38);
    *value_ = mask_25 ? FG_NAN : (mask_ ? difference_3 : (-FG_INF));
    *grad_x_ = mask_31 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *grad_s_ = mask_34 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *grad_loc_ = mask_36 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *grad_scale_ = mask_39 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *assumptions_ = mask_s_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
)
