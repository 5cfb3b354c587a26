# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

haversine = opencl.OpenCLKernel(
    rt.Signature(
        "haversine",
        (
            rt.Argument("lat1", domain=rt.Domain(lo=-1.5707963267948966, hi=1.5707963267948966)),
            rt.Argument("lon1", domain=rt.Domain(lo=-6.283185307179586, hi=6.283185307179586)),
            rt.Argument("lat2", domain=rt.Domain(lo=-1.5707963267948966, hi=1.5707963267948966)),
            rt.Argument("lon2", domain=rt.Domain(lo=-6.283185307179586, hi=6.283185307179586)),
        ),
    ),
    rt.Built("opencl", "maths", "haversine"),
    """The distance between two points on the unit sphere, from their latitudes and longitudes in radians.

    Arguments:
        lat1: shape (...), in [-1.5707963267948966, 1.5707963267948966]
        lon1: shape (...), in [-6.283185307179586, 6.283185307179586]
        lat2: shape (...), in [-1.5707963267948966, 1.5707963267948966]
        lon2: shape (...), in [-6.283185307179586, 6.283185307179586]

    Returns:
        shape (...), in [0, 3.141592653589793]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_haversine",
                ("in lat1", "in lon1", "in lat2", "in lon2", "in cotangent"),
                ("value", "grad lat1", "grad lon1", "grad lat2", "grad lon2"),
                True,
                (),
                4,
                12,
            ),
        ),
        source="""
static inline void guarded_haversine(
    real lat1_,
    real lon1_,
    real lat2_,
    real lon2_,
    real cotangent_,
    real *value_,
    real *grad_lat1_,
    real *grad_lon1_,
    real *grad_lat2_,
    real *grad_lon2_,
    real *memo, long fixed
) {
    real cos_lat2_ = ONCE(0, 0x4, cos(lat2_));
    real cos_lat1_ = ONCE(1, 0x1, cos(lat1_));
    real product_ = cos_lat2_ * cos_lat1_;
    real difference_ = lon2_ - lon1_;
    real product_2 = R(0.5) * difference_;
    real sin_ = ONCE(2, 0xa, sin(product_2));
    real square_ = fg_square(sin_);
    real product_3 = product_ * square_;
    real difference_2 = lat2_ - lat1_;
    real product_4 = R(0.5) * difference_2;
    real sin_2 = ONCE(3, 0x5, sin(product_4));
    real square_2 = fg_square(sin_2);
    real added_ = product_3 + square_2;
    real sqrt_ = sqrt(added_);
    real asin_ = asin(sqrt_);
    mask mask_lat2_ = lat2_ > R(1.5707963705062866);
    mask mask_lat1_ = lat1_ < -R(1.5707963705062866);
    mask mask_lon1_ = lon1_ > R(6.2831854820251465);
    mask mask_lon1_2 = lon1_ < -R(6.2831854820251465);
    mask mask_lat1_2 = lat1_ > R(1.5707963705062866);
    mask mask_lon2_ = lon2_ < -R(6.2831854820251465);
    mask mask_lon2_2 = lon2_ > R(6.2831854820251465);
    mask mask_lat2_2 = lat2_ < -R(1.5707963705062866);
    mask mask_ = R(4194304.0) * SLACK < fg_magnitude(product_4);
    real cos_ = ONCE(4, 0x5, cos(product_4));
    real product_5 = R(262144.0) * SLACK;
    mask mask_2 = fg_magnitude(product_4 * cos_) <= product_5 * fg_magnitude(sin_2);
    mask mask_3 = !mask_2;
    real magnitude_ = fg_magnitude(added_);
    real magnitude_2 = fg_magnitude(product_3);
    mask mask_4 = product_5 * magnitude_ < magnitude_2;
    mask mask_5 = R(268435456.0) * SLACK < fg_magnitude(product_2);
    real cos_2 = ONCE(5, 0xa, cos(product_2));
    real product_6 = R(16777216.0) * SLACK;
    mask mask_6 = fg_magnitude(product_2 * cos_2) <= product_6 * fg_magnitude(sin_);
    mask mask_7 = FULL_PRECISION & (mask_5 | !mask_6);
    mask mask_8 = difference_2 == R(0.0);
    mask mask_9 = cos_lat1_ == R(0.0);
    mask mask_10 = cos_lat2_ == R(0.0);
    mask mask_11 = difference_ == R(0.0);
    mask mask_12 = mask_9 | mask_10 | mask_11;
    real product_7 = TINY * R(1048576.0);
    mask mask_13 = product_7 < magnitude_2;
    mask mask_14 = (magnitude_ < TINY) & !((mask_8 & mask_12) | (mask_13 & (added_ == R(0.0))));
    real difference_3 = R(1.0) - sqrt_;
    real product_8 = (R(1.0) + sqrt_) * difference_3;
    real product_9 = R(8.0) * SLACK;
    mask mask_15 = fg_magnitude(sqrt_ / sqrt(product_8)) <= product_9 * fg_magnitude(asin_);
    mask mask_16 = mask_lat2_ | mask_lat1_ | mask_lon1_ | mask_lon1_2 | mask_lat1_2 | mask_lon2_ | mask_lon2_2 | mask_lat2_2 | mask_ | mask_3 | mask_4 | mask_7 | mask_14 | !mask_15;
    mask mask_17 = added_ > R(0.0);
    real cos_3 = ONCE(6, 0x5, cos(product_4));
    real product_10 = sin_2 * cos_3;
    real sin_lat1_ = ONCE(7, 0x1, sin(lat1_));
    real added_2 = product_10 + sin_lat1_ * cos_lat2_ * square_;
    real negated_ = -added_2;
    real difference_4 = product_3 - R(1.0);
    real added_3 = difference_4 + square_2;
    mask mask_18 = fg_magnitude(added_3) < R(1.0);
    real square_3 = fg_square(added_3);
    real polynomial_ = BY_PRECISION(fma(R(-2.8076291382657557e-120), square_3, R(-1.0)), fma(R(-2.8076291382657557e-120), square_3, R(-1.0)));
    real chosen_ = mask_18 ? (added_3 * polynomial_) : product_8;
    real sqrt_2 = sqrt(chosen_);
    real product_11 = sqrt_ * sqrt_2;
    real weighted_ = fg_weighted(cotangent_, mask_17 ? (negated_ / product_11) : R(0.0));
    mask mask_lat2_3 = fg_isnan(lat2_);
    mask mask_lat1_3 = fg_isnan(lat1_);
    mask mask_lon1_3 = fg_isnan(lon1_);
    mask mask_lon2_3 = fg_isnan(lon2_);
    real sin_3 = ONCE(8, 0x5, sin(product_4));
    mask mask_19 = fg_magnitude(-(product_4 * sin_3)) <= product_5 * fg_magnitude(cos_3);
    mask mask_20 = !mask_19;
    mask mask_21 = product_9 * fg_magnitude(added_3) < fg_maximum(fg_maximum(R(1.0), square_2), magnitude_2);
    real magnitude_3 = fg_magnitude(negated_);
    real magnitude_4 = fg_magnitude(product_10);
    mask mask_22 = (product_7 < fg_magnitude(difference_4)) & (added_3 == R(0.0));
    mask mask_23 = (mask_8 & (difference_4 == R(0.0)) & mask_13) | mask_22;
    mask mask_24 = mask_18 & (fg_magnitude(square_3) < TINY) & !mask_23;
    mask mask_25 = !mask_18;
    real product_12 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(difference_3);
    mask mask_26 = mask_25 & (mask_4 | (product_12 < sqrt_) | mask_14);
    mask mask_27 = (mask_23 & mask_18) | ((difference_3 == R(0.0)) & mask_25);
    mask mask_28 = !mask_27 & (fg_magnitude(chosen_) < TINY * R(2.0));
    mask mask_29 = product_7 < magnitude_4;
    mask mask_30 = (mask_8 & ((sin_lat1_ == R(0.0)) | mask_10 | mask_11)) | (mask_29 & (added_2 == R(0.0)));
    real magnitude_5 = fg_magnitude(product_11);
    mask mask_31 = magnitude_5 < R(0.00390625);
    mask mask_32 = (magnitude_5 < TINY) & !((sqrt_ == R(0.0)) | (sqrt_2 == R(0.0)));
    mask mask_33 = mask_20 | mask_21 | (FULL_PRECISION & (product_6 * magnitude_3 < magnitude_4)) | mask_24 | mask_26 | mask_28 | ((magnitude_3 < TINY) & !mask_30 & mask_31) | mask_32;
    mask mask_34 = mask_lat2_ | mask_lat2_3 | mask_lat1_ | mask_lon1_ | mask_lat1_3 | mask_lon1_3 | mask_lon1_2 | mask_lat1_2 | mask_lon2_ | mask_lon2_2 | mask_lon2_3 | mask_lat2_2 | mask_ | mask_3 | mask_4 | mask_7 | mask_14 | (mask_17 & mask_33);
    real cos_4 = ONCE(9, 0xa, cos(product_2));
    real product_13 = product_ * cos_4 * sin_;
    real ratio_ = product_13 / product_11;
    real sin_4 = ONCE(10, 0xa, sin(product_2));
    mask mask_35 = fg_magnitude(-(product_2 * sin_4)) <= product_6 * fg_magnitude(cos_4);
    mask mask_36 = mask_21 | (FULL_PRECISION & (mask_5 | !mask_35)) | mask_24 | mask_26 | mask_28 | (!mask_12 & (fg_magnitude(product_13) < TINY) & mask_31) | mask_32;
    mask mask_37 = mask_lat2_ | mask_lat2_3 | mask_lat1_ | mask_lon1_ | mask_lat1_3 | mask_lon1_3 | mask_lon1_2 | mask_lat1_2 | mask_lon2_ | mask_lon2_2 | mask_lon2_3 | mask_lat2_2 | mask_ | mask_3 | mask_4 | mask_7 | mask_14 | (mask_17 & mask_36);
    real checked_ = mask_37 ? FG_NAN : fg_weighted(cotangent_, mask_17 ? (-ratio_) : R(0.0));
    real sin_lat2_ = ONCE(11, 0x4, sin(lat2_));
    real difference_5 = product_10 - sin_lat2_ * cos_lat1_ * square_;
    real weighted_2 = fg_weighted(cotangent_, mask_17 ? (difference_5 / product_11) : R(0.0));
    real magnitude_6 = fg_magnitude(difference_5);
    mask mask_38 = (mask_8 & (mask_9 | mask_11 | (sin_lat2_ == R(0.0)))) | (mask_29 & (difference_5 == R(0.0)));
    mask mask_39 = mask_20 | mask_21 | (FULL_PRECISION & (product_6 * magnitude_6 < magnitude_4)) | mask_24 | mask_26 | mask_28 | ((magnitude_6 < TINY) & !mask_38 & mask_31) | mask_32;
    mask mask_40 = mask_lat2_ | mask_lat2_3 | mask_lat1_ | mask_lon1_ | mask_lat1_3 | mask_lon1_3 | mask_lon1_2 | mask_lat1_2 | mask_lon2_ | mask_lon2_2 | mask_lon2_3 | mask_lat2_2 | mask_ | mask_3 | mask_4 | mask_7 | mask_14 | (mask_17 & mask_39);
    real checked_2 = mask_37 ? FG_NAN : fg_weighted(cotangent_, mask_17 ? ratio_ : R(0.0));
    *value_ = mask_16 ? FG_NAN : (R(2.0) * asin_);
    *grad_lat1_ = mask_34 ? FG_NAN : weighted_;
    *grad_lon1_ = checked_;
    *grad_lat2_ = mask_40 ? FG_NAN : weighted_2;
    *grad_lon2_ = checked_2;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_haversine",
                ("in lat1", "in lon1", "in lat2", "in lon2", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad lat1",
                    "check grad lat1",
                    "grad lon1",
                    "check grad lon1",
                    "grad lat2",
                    "check grad lat2",
                    "grad lon2",
                    "check grad lon2",
                ),
                True,
                (),
                4,
                12,
            ),
        ),
        source="""
static inline void attempt_haversine(
    real lat1_,
    real lon1_,
    real lat2_,
    real lon2_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_lat1_,
    mask *check_grad_lat1_,
    real *grad_lon1_,
    mask *check_grad_lon1_,
    real *grad_lat2_,
    mask *check_grad_lat2_,
    real *grad_lon2_,
    mask *check_grad_lon2_,
    real *memo, long fixed
) {
    real cos_lat2_ = ONCE(0, 0x4, cos(lat2_));
    real cos_lat1_ = ONCE(1, 0x1, cos(lat1_));
    real product_ = cos_lat2_ * cos_lat1_;
    real difference_ = lon2_ - lon1_;
    real product_2 = R(0.5) * difference_;
    real sin_ = ONCE(2, 0xa, sin(product_2));
    real square_ = fg_square(sin_);
    real product_3 = product_ * square_;
    real difference_2 = lat2_ - lat1_;
    real product_4 = R(0.5) * difference_2;
    real sin_2 = ONCE(3, 0x5, sin(product_4));
    real square_2 = fg_square(sin_2);
    real added_ = product_3 + square_2;
    real sqrt_ = sqrt(added_);
    real asin_ = asin(sqrt_);
    real cos_ = ONCE(4, 0x5, cos(product_4));
    real product_5 = R(262144.0) * SLACK;
    mask mask_ = fg_magnitude(product_4 * cos_) <= product_5 * fg_magnitude(sin_2);
    mask mask_2 = !mask_;
    real magnitude_ = fg_magnitude(added_);
    real magnitude_2 = fg_magnitude(product_3);
    mask mask_3 = fg_is_below(product_5 * magnitude_, magnitude_2);
    real cos_2 = ONCE(5, 0xa, cos(product_2));
    real product_6 = R(16777216.0) * SLACK;
    mask mask_4 = fg_magnitude(product_2 * cos_2) <= product_6 * fg_magnitude(sin_);
    mask mask_5 = FULL_PRECISION & !mask_4;
    real difference_3 = R(1.0) - sqrt_;
    real product_7 = (R(1.0) + sqrt_) * difference_3;
    real product_8 = R(8.0) * SLACK;
    mask mask_6 = sqrt_ / sqrt(product_7) <= product_8 * fg_magnitude(asin_);
    real checked_ = (mask_2 | mask_3 | mask_5 | !mask_6) ? FG_NAN : (R(2.0) * asin_);
    mask mask_lat2_ = fg_is_below(R(1.5707963705062866), lat2_);
    mask mask_lat1_ = fg_is_below(R(1.5707963705062866), lat1_);
    mask mask_lon2_ = fg_is_below(lon2_, -R(6.2831854820251465));
    mask mask_lon2_2 = fg_is_below(R(6.2831854820251465), lon2_);
    mask mask_lat2_2 = fg_is_below(lat2_, -R(1.5707963705062866));
    mask mask_lon1_ = fg_is_below(lon1_, -R(6.2831854820251465));
    mask mask_lat1_2 = fg_is_below(lat1_, -R(1.5707963705062866));
    mask mask_lon1_2 = fg_is_below(R(6.2831854820251465), lon1_);
    mask mask_7 = fg_is_below(R(1048576.0), fg_magnitude(product_2));
    mask mask_8 = fg_is_below(R(1048576.0), fg_magnitude(product_4));
    mask mask_9 = difference_2 == R(0.0);
    mask mask_10 = cos_lat1_ == R(0.0);
    mask mask_11 = cos_lat2_ == R(0.0);
    mask mask_12 = difference_ == R(0.0);
    mask mask_13 = mask_10 | mask_11 | mask_12;
    real product_9 = TINY * R(1048576.0);
    mask mask_14 = (mask_9 & mask_13) | ((product_9 < magnitude_2) & (added_ == R(0.0)));
    mask mask_15 = fg_is_below(magnitude_, TINY) & !mask_14;
    mask mask_16 = mask_lat2_ | mask_lat1_ | mask_lon2_ | mask_lon2_2 | mask_lat2_2 | mask_lon1_ | mask_lat1_2 | mask_lon1_2 | mask_7 | mask_8 | mask_15;
    mask mask_17 = added_ > R(0.0);
    real cos_3 = ONCE(6, 0x5, cos(product_4));
    real product_10 = sin_2 * cos_3;
    real sin_lat1_ = ONCE(7, 0x1, sin(lat1_));
    real added_2 = product_10 + sin_lat1_ * cos_lat2_ * square_;
    real negated_ = -added_2;
    real added_3 = product_3 - R(1.0) + square_2;
    real magnitude_3 = fg_magnitude(added_3);
    real square_3 = fg_square(added_3);
    real polynomial_ = BY_PRECISION(fma(R(-2.8076291382657557e-120), square_3, R(-1.0)), fma(R(-2.8076291382657557e-120), square_3, R(-1.0)));
    real chosen_ = (magnitude_3 < R(1.0)) ? (added_3 * polynomial_) : product_7;
    real sqrt_2 = sqrt(chosen_);
    real product_11 = sqrt_ * sqrt_2;
    real weighted_ = fg_weighted(cotangent_, mask_17 ? (negated_ / product_11) : R(0.0));
    mask mask_18 = fg_is_below(R(0.0), added_);
    real sin_3 = ONCE(8, 0x5, sin(product_4));
    mask mask_19 = fg_magnitude(product_4 * sin_3) <= product_5 * fg_magnitude(cos_3);
    mask mask_20 = !mask_19;
    real magnitude_4 = fg_magnitude(product_10);
    mask mask_21 = fg_is_below(product_6 * fg_magnitude(added_2), magnitude_4);
    mask mask_22 = fg_is_below(product_8 * fg_magnitude(added_3), fg_most(fg_most(R(1.0), square_2), magnitude_2));
    real product_12 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(difference_3);
    mask mask_23 = fg_reaches(magnitude_3, R(1.0)) & (mask_3 | fg_is_below(product_12, sqrt_));
    mask mask_24 = mask_18 & (mask_20 | (FULL_PRECISION & mask_21) | mask_22 | mask_23);
    real checked_2 = (mask_2 | mask_3 | mask_5 | mask_24) ? FG_NAN : weighted_;
    mask mask_25 = fg_exceeds(fg_magnitude(lat1_), FG_INF);
    mask mask_26 = fg_exceeds(fg_magnitude(lon2_), FG_INF);
    mask mask_27 = fg_exceeds(fg_magnitude(lon1_), FG_INF);
    mask mask_28 = fg_exceeds(fg_magnitude(lat2_), FG_INF);
    mask mask_29 = product_9 < magnitude_4;
    mask mask_30 = (mask_9 & ((sin_lat1_ == R(0.0)) | mask_11 | mask_12)) | (mask_29 & (added_2 == R(0.0)));
    mask mask_31 = fg_is_below(fg_least(fg_magnitude(chosen_), square_3), TINY * R(524288.0));
    mask mask_32 = fg_is_below(fg_magnitude(product_11), TINY) & !((sqrt_ == R(0.0)) | (sqrt_2 == R(0.0)));
    mask mask_33 = mask_lat2_ | mask_lat1_ | mask_lon2_ | mask_lon2_2 | mask_lat2_2 | mask_lon1_ | mask_lat1_2 | mask_lon1_2 | mask_25 | mask_26 | mask_27 | mask_28 | mask_7 | mask_8 | mask_15 | (fg_is_below(fg_magnitude(negated_), TINY) & !mask_30) | mask_31 | mask_32;
    real cos_4 = ONCE(9, 0xa, cos(product_2));
    real product_13 = product_ * cos_4 * sin_;
    real ratio_ = product_13 / product_11;
    real sin_4 = ONCE(10, 0xa, sin(product_2));
    mask mask_34 = fg_magnitude(product_2 * sin_4) <= product_6 * fg_magnitude(cos_4);
    mask mask_35 = mask_18 & ((FULL_PRECISION & !mask_34) | mask_22 | mask_23);
    mask mask_36 = mask_2 | mask_3 | mask_5 | mask_35;
    real checked_3 = mask_36 ? FG_NAN : fg_weighted(cotangent_, mask_17 ? (-ratio_) : R(0.0));
    mask mask_37 = mask_lat2_ | mask_lat1_ | mask_lon2_ | mask_lon2_2 | mask_lat2_2 | mask_lon1_ | mask_lat1_2 | mask_lon1_2 | mask_25 | mask_26 | mask_27 | mask_28 | mask_7 | mask_8 | (!mask_13 & fg_is_below(fg_magnitude(product_13), TINY)) | mask_15 | mask_31 | mask_32;
    real sin_lat2_ = ONCE(11, 0x4, sin(lat2_));
    real difference_4 = product_10 - sin_lat2_ * cos_lat1_ * square_;
    real weighted_2 = fg_weighted(cotangent_, mask_17 ? (difference_4 / product_11) : R(0.0));
    real magnitude_5 = fg_magnitude(difference_4);
    mask mask_38 = FULL_PRECISION & fg_is_below(product_6 * magnitude_5, magnitude_4);
    mask mask_39 = mask_2 | mask_3 | mask_5 | (mask_18 & (mask_20 | mask_38 | mask_22 | mask_23));
    mask mask_40 = (mask_9 & (mask_10 | mask_12 | (sin_lat2_ == R(0.0)))) | (mask_29 & (difference_4 == R(0.0)));
    mask mask_41 = mask_lat2_ | mask_lat1_ | mask_lon2_ | mask_lon2_2 | mask_lat2_2 | mask_lon1_ | mask_lat1_2 | mask_lon1_2 | mask_25 | mask_26 | mask_27 | mask_28 | mask_7 | mask_8 | mask_15 | (fg_is_below(magnitude_5, TINY) & !mask_40) | mask_31 | mask_32;
    real checked_4 = mask_36 ? FG_NAN : fg_weighted(cotangent_, mask_17 ? ratio_ : R(0.0));
    *value_ = checked_;
    *check_value_ = mask_16;
    *grad_lat1_ = checked_2;
    *check_grad_lat1_ = mask_33;
    *grad_lon1_ = checked_3;
    *check_grad_lon1_ = mask_37;
    *grad_lat2_ = mask_39 ? FG_NAN : weighted_2;
    *check_grad_lat2_ = mask_41;
    *grad_lon2_ = checked_4;
    *check_grad_lon2_ = mask_37;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_haversine",
                ("in lat1", "in lon1", "in lat2", "in lon2", "in cotangent"),
                ("value", "grad lat1", "grad lon1", "grad lat2", "grad lon2"),
                True,
                (),
                4,
                24,
            ),
        ),
        source="""
static inline void careful_haversine(
    real lat1_,
    real lon1_,
    real lat2_,
    real lon2_,
    real cotangent_,
    real *value_,
    real *grad_lat1_,
    real *grad_lon1_,
    real *grad_lat2_,
    real *grad_lon2_,
    real *memo, long fixed
) {
    ball cos_lat2_ = BALL_ONCE(0, 0x4, ball_cos(ball_of(lat2_)));
    ball cos_lat1_ = BALL_ONCE(1, 0x1, ball_cos(ball_of(lat1_)));
    ball product_ = ball_times(cos_lat2_, cos_lat1_);
    ball product_2 = ball_times(BALL(0.5), ball_minus(ball_of(lon2_), ball_of(lon1_)));
    ball sin_ = BALL_ONCE(2, 0xa, ball_sin(product_2));
    ball square_ = ball_square(sin_);
    ball product_3 = ball_times(BALL(0.5), ball_minus(ball_of(lat2_), ball_of(lat1_)));
    ball sin_2 = BALL_ONCE(3, 0x5, ball_sin(product_3));
    ball added_ = ball_plus(ball_times(product_, square_), ball_square(sin_2));
    ball sqrt_ = ball_sqrt(added_);
    verdict mask_lat2_ = ball_less(BALL(1.5707963705062866), ball_of(lat2_));
    verdict mask_lat1_ = ball_less(ball_of(lat1_), BALL(-1.5707963705062866));
    verdict mask_lon1_ = ball_less(BALL(6.2831854820251465), ball_of(lon1_));
    verdict mask_lon1_2 = ball_less(ball_of(lon1_), BALL(-6.2831854820251465));
    verdict mask_lat1_2 = ball_less(BALL(1.5707963705062866), ball_of(lat1_));
    verdict mask_lon2_ = ball_less(ball_of(lon2_), BALL(-6.2831854820251465));
    verdict mask_lon2_2 = ball_less(BALL(6.2831854820251465), ball_of(lon2_));
    verdict mask_lat2_2 = ball_less(ball_of(lat2_), BALL(-1.5707963705062866));
    verdict mask_ = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_lat2_, mask_lat1_), mask_lon1_), mask_lon1_2), mask_lat1_2), mask_lon2_), mask_lon2_2), mask_lat2_2);
    ball checked_ = ball_void(ball_times(BALL(2.0), ball_asin(sqrt_)), mask_);
    verdict mask_2 = ball_less(BALL(0.0), added_);
    ball cos_ = BALL_ONCE(4, 0x5, ball_cos(product_3));
    ball product_4 = ball_times(sin_2, cos_);
    ball sin_lat1_ = BALL_ONCE(5, 0x1, ball_sin(ball_of(lat1_)));
    ball added_2 = ball_plus(product_4, ball_times(ball_times(sin_lat1_, cos_lat2_), square_));
    ball product_5 = ball_times(ball_plus(BALL(1.0), sqrt_), ball_minus(BALL(1.0), sqrt_));
    ball product_6 = ball_times(sqrt_, ball_sqrt(product_5));
    ball chosen_ = ball_where(mask_2, ball_divide(ball_negative(added_2), product_6), BALL(0.0));
    verdict mask_3 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_lat2_, ball_isnan(ball_of(lat2_))), mask_lat1_), mask_lon1_), ball_isnan(ball_of(lat1_))), ball_isnan(ball_of(lon1_))), mask_lon1_2), mask_lat1_2), mask_lon2_), mask_lon2_2), ball_isnan(ball_of(lon2_))), mask_lat2_2);
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), chosen_), mask_3);
    ball cos_2 = BALL_ONCE(6, 0xa, ball_cos(product_2));
    ball ratio_ = ball_divide(ball_times(ball_times(product_, cos_2), sin_), product_6);
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_2, ball_negative(ratio_), BALL(0.0)));
    ball sin_lat2_ = BALL_ONCE(7, 0x4, ball_sin(ball_of(lat2_)));
    ball difference_ = ball_minus(product_4, ball_times(ball_times(sin_lat2_, cos_lat1_), square_));
    ball chosen_2 = ball_where(mask_2, ball_divide(difference_, product_6), BALL(0.0));
    ball checked_3 = ball_void(ball_weighted(ball_of(cotangent_), chosen_2), mask_3);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_2, ratio_, BALL(0.0)));
    *value_ = ball_rounded(checked_);
    *grad_lat1_ = ball_rounded(checked_2);
    *grad_lon1_ = ball_rounded(ball_void(weighted_, mask_3));
    *grad_lat2_ = ball_rounded(checked_3);
    *grad_lon2_ = ball_rounded(ball_void(weighted_2, mask_3));
}
""",
    ),
)
