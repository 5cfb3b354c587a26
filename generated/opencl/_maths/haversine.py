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
    real difference_ = lon2_ - lon1_;
    real product_ = R(0.5) * difference_;
    real sin_ = ONCE(2, 0xa, sin(product_));
    real square_ = fg_square(sin_);
    real product_2 = cos_lat2_ * cos_lat1_ * square_;
    real difference_2 = lat2_ - lat1_;
    real product_3 = R(0.5) * difference_2;
    real sin_2 = ONCE(3, 0x5, sin(product_3));
    real added_ = product_2 + fg_square(sin_2);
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
    real magnitude_ = fg_magnitude(product_3);
    mask mask_ = R(4194304.0) * SLACK < magnitude_;
    real cos_ = ONCE(4, 0x5, cos(product_3));
    real product_4 = R(262144.0) * SLACK;
    mask mask_2 = fg_magnitude(product_3 * cos_) <= product_4 * fg_magnitude(sin_2);
    mask mask_3 = !mask_2;
    real magnitude_2 = fg_magnitude(added_);
    real magnitude_3 = fg_magnitude(product_2);
    mask mask_4 = product_4 * magnitude_2 < magnitude_3;
    mask mask_5 = R(268435456.0) * SLACK < fg_magnitude(product_);
    real cos_2 = ONCE(5, 0xa, cos(product_));
    real product_5 = R(16777216.0) * SLACK;
    mask mask_6 = fg_magnitude(product_ * cos_2) <= product_5 * fg_magnitude(sin_);
    mask mask_7 = FULL_PRECISION & (mask_5 | !mask_6);
    mask mask_8 = difference_2 == R(0.0);
    mask mask_9 = cos_lat1_ == R(0.0);
    mask mask_10 = cos_lat2_ == R(0.0);
    mask mask_11 = difference_ == R(0.0);
    real product_6 = TINY * R(1048576.0);
    mask mask_12 = (mask_8 & (mask_9 | mask_10 | mask_11)) | ((product_6 < magnitude_3) & (added_ == R(0.0)));
    mask mask_13 = (magnitude_2 < TINY) & !mask_12;
    real difference_3 = R(1.0) - sqrt_;
    real product_7 = (R(1.0) + sqrt_) * difference_3;
    real plus_zero_ = fg_plus(sqrt(product_7), R(0.0));
    real product_8 = R(8.0) * SLACK;
    mask mask_14 = fg_magnitude(sqrt_ / plus_zero_) <= product_8 * fg_magnitude(asin_);
    mask mask_15 = mask_lat2_ | mask_lat1_ | mask_lon1_ | mask_lon1_2 | mask_lat1_2 | mask_lon2_ | mask_lon2_2 | mask_lat2_2 | mask_ | mask_3 | mask_4 | mask_7 | mask_13 | !mask_14;
    real cos_3 = ONCE(6, 0x5, cos(product_3));
    real product_9 = R(2.0) * sin_2 * cos_3;
    real sin_lat1_ = ONCE(7, 0x1, sin(lat1_));
    real product_10 = R(2.0) * sin_lat1_;
    real added_2 = product_9 + product_10 * cos_lat2_ * square_;
    real negated_ = -added_2;
    real chosen_ = (added_ > R(0.0)) ? (R(0.5) / sqrt_) : R(0.0);
    real product_11 = negated_ * chosen_;
    real ratio_ = product_11 / plus_zero_;
    mask mask_16 = R(64.0) * SLACK < magnitude_;
    real sin_3 = ONCE(8, 0x5, sin(product_3));
    mask mask_17 = fg_magnitude(-(product_3 * sin_3)) <= R(4.0) * SLACK * fg_magnitude(cos_3);
    mask mask_18 = !mask_17;
    real magnitude_4 = fg_magnitude(negated_);
    real magnitude_5 = fg_magnitude(product_9);
    real magnitude_6 = fg_magnitude(difference_3);
    mask mask_19 = product_8 * magnitude_6 < sqrt_;
    real product_12 = TINY * R(2.0);
    mask mask_20 = mask_8 & (mask_10 | mask_11 | (product_10 == R(0.0)));
    mask mask_21 = product_6 < magnitude_5;
    mask mask_22 = mask_21 & (added_2 == R(0.0));
    mask mask_23 = fg_magnitude(chosen_) > R(256.0);
    mask mask_24 = (magnitude_4 < product_12) & !(mask_20 | mask_22) & mask_23;
    mask mask_25 = !(difference_3 == R(0.0)) & (fg_magnitude(product_7) < TINY);
    real product_13 = TINY * R(512.0);
    mask mask_26 = chosen_ == R(0.0);
    mask mask_27 = fg_magnitude(plus_zero_) < R(0.00390625);
    mask mask_28 = (fg_magnitude(product_11) < product_13) & !(mask_20 | mask_22 | mask_26) & mask_27;
    mask mask_29 = mask_lat2_ | mask_lat1_ | mask_lon1_ | mask_lon1_2 | mask_lat1_2 | mask_lon2_ | mask_lon2_2 | mask_lat2_2 | mask_ | mask_16 | mask_3 | mask_18 | mask_4 | mask_7 | (FULL_PRECISION & (product_5 * magnitude_4 < magnitude_5)) | mask_19 | mask_13 | mask_24 | mask_25 | mask_28 | !(fg_magnitude(ratio_) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_29 ? FG_NAN : (cotangent_ * ratio_));
    real product_14 = R(2.0) * cos_lat2_;
    real cos_4 = ONCE(9, 0xa, cos(product_));
    real product_15 = product_14 * cos_lat1_ * cos_4 * sin_;
    real product_16 = product_15 * chosen_;
    real ratio_2 = product_16 / plus_zero_;
    real negated_2 = -ratio_2;
    real sin_4 = ONCE(10, 0xa, sin(product_));
    mask mask_30 = fg_magnitude(-(product_ * sin_4)) <= product_5 * fg_magnitude(cos_4);
    mask mask_31 = FULL_PRECISION & (mask_5 | !mask_30);
    mask mask_32 = product_14 == R(0.0);
    mask mask_33 = !(mask_9 | mask_11 | mask_32) & (fg_magnitude(product_15) < product_12) & mask_23;
    mask mask_34 = !(mask_9 | mask_11 | mask_32 | mask_26) & (fg_magnitude(product_16) < product_13) & mask_27;
    mask mask_35 = mask_lat2_ | mask_lat1_ | mask_lon1_ | mask_lon1_2 | mask_lat1_2 | mask_lon2_ | mask_lon2_2 | mask_lat2_2 | mask_ | mask_3 | mask_4 | mask_7 | mask_19 | mask_13 | mask_31 | mask_33 | mask_25 | mask_34 | !(fg_magnitude(negated_2) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_35 ? FG_NAN : (cotangent_ * negated_2));
    real sin_lat2_ = ONCE(11, 0x4, sin(lat2_));
    real product_17 = R(2.0) * sin_lat2_;
    real difference_4 = product_9 - product_17 * cos_lat1_ * square_;
    real product_18 = difference_4 * chosen_;
    real ratio_3 = product_18 / plus_zero_;
    real magnitude_7 = fg_magnitude(difference_4);
    mask mask_36 = mask_8 & (mask_9 | mask_11 | (product_17 == R(0.0)));
    mask mask_37 = (difference_4 == R(0.0)) & mask_21;
    mask mask_38 = (magnitude_7 < product_12) & !(mask_36 | mask_37) & mask_23;
    mask mask_39 = !(mask_36 | mask_37 | mask_26) & (fg_magnitude(product_18) < product_13) & mask_27;
    mask mask_40 = mask_lat2_ | mask_lat1_ | mask_lon1_ | mask_lon1_2 | mask_lat1_2 | mask_lon2_ | mask_lon2_2 | mask_lat2_2 | mask_ | mask_16 | mask_3 | mask_18 | mask_4 | mask_7 | (FULL_PRECISION & (product_5 * magnitude_7 < magnitude_5)) | (R(16.0) * SLACK * magnitude_6 < sqrt_) | mask_13 | mask_38 | mask_25 | mask_39 | !(fg_magnitude(ratio_3) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_40 ? FG_NAN : (cotangent_ * ratio_3));
    mask mask_41 = mask_lat2_ | mask_lat1_ | mask_lon1_ | mask_lon1_2 | mask_lat1_2 | mask_lon2_ | mask_lon2_2 | mask_lat2_2 | mask_ | mask_3 | mask_4 | mask_7 | mask_19 | mask_13 | mask_31 | mask_33 | mask_25 | mask_34 | !(fg_magnitude(ratio_2) < FG_INF);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_41 ? FG_NAN : (cotangent_ * ratio_2));
    *value_ = mask_15 ? FG_NAN : (R(2.0) * asin_);
    *grad_lat1_ = cleared_;
    *grad_lon1_ = cleared_2;
    *grad_lat2_ = cleared_3;
    *grad_lon2_ = cleared_4;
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
    real difference_ = lon2_ - lon1_;
    real product_ = R(0.5) * difference_;
    real sin_ = ONCE(2, 0xa, sin(product_));
    real square_ = fg_square(sin_);
    real product_2 = cos_lat2_ * cos_lat1_ * square_;
    real difference_2 = lat2_ - lat1_;
    real product_3 = R(0.5) * difference_2;
    real sin_2 = ONCE(3, 0x5, sin(product_3));
    real added_ = product_2 + fg_square(sin_2);
    real sqrt_ = sqrt(added_);
    real asin_ = asin(sqrt_);
    real cos_ = ONCE(4, 0x5, cos(product_3));
    real product_4 = R(262144.0) * SLACK;
    mask mask_ = fg_magnitude(product_3 * cos_) <= product_4 * fg_magnitude(sin_2);
    mask mask_2 = !mask_;
    real magnitude_ = fg_magnitude(added_);
    real magnitude_2 = fg_magnitude(product_2);
    mask mask_3 = fg_is_below(product_4 * magnitude_, magnitude_2);
    real cos_2 = ONCE(5, 0xa, cos(product_));
    real product_5 = R(16777216.0) * SLACK;
    mask mask_4 = fg_magnitude(product_ * cos_2) <= product_5 * fg_magnitude(sin_);
    mask mask_5 = FULL_PRECISION & !mask_4;
    real difference_3 = R(1.0) - sqrt_;
    real product_6 = (R(1.0) + sqrt_) * difference_3;
    real plus_zero_ = fg_plus(sqrt(product_6), R(0.0));
    real product_7 = R(8.0) * SLACK;
    mask mask_6 = mask_2 | mask_3 | mask_5 | !(sqrt_ / plus_zero_ <= product_7 * fg_magnitude(asin_));
    mask mask_lat2_ = fg_is_below(R(1.5707963705062866), lat2_);
    mask mask_lat1_ = fg_is_below(R(1.5707963705062866), lat1_);
    mask mask_lon2_ = fg_is_below(lon2_, -R(6.2831854820251465));
    mask mask_lon2_2 = fg_is_below(R(6.2831854820251465), lon2_);
    mask mask_lat2_2 = fg_is_below(lat2_, -R(1.5707963705062866));
    mask mask_lon1_ = fg_is_below(lon1_, -R(6.2831854820251465));
    mask mask_lat1_2 = fg_is_below(lat1_, -R(1.5707963705062866));
    mask mask_lon1_2 = fg_is_below(R(6.2831854820251465), lon1_);
    mask mask_7 = fg_is_below(R(1048576.0), fg_magnitude(product_));
    mask mask_8 = fg_is_below(R(1048576.0), fg_magnitude(product_3));
    mask mask_9 = (cos_lat1_ == R(0.0)) | (cos_lat2_ == R(0.0)) | (difference_ == R(0.0));
    mask mask_10 = ((difference_2 == R(0.0)) & mask_9) | ((TINY * R(1048576.0) < magnitude_2) & (added_ == R(0.0)));
    mask mask_11 = fg_is_below(magnitude_, TINY) & !mask_10;
    mask mask_12 = mask_lat2_ | mask_lat1_ | mask_lon2_ | mask_lon2_2 | mask_lat2_2 | mask_lon1_ | mask_lat1_2 | mask_lon1_2 | mask_7 | mask_8 | mask_11;
    real cos_3 = ONCE(6, 0x5, cos(product_3));
    real product_8 = R(2.0) * sin_2 * cos_3;
    real sin_lat1_ = ONCE(7, 0x1, sin(lat1_));
    real added_2 = product_8 + R(2.0) * sin_lat1_ * cos_lat2_ * square_;
    real chosen_ = (added_ > R(0.0)) ? (R(0.5) / sqrt_) : R(0.0);
    real ratio_ = -added_2 * chosen_ / plus_zero_;
    real sin_3 = ONCE(8, 0x5, sin(product_3));
    mask mask_13 = fg_magnitude(product_3 * sin_3) <= R(4.0) * SLACK * fg_magnitude(cos_3);
    mask mask_14 = !mask_13;
    real magnitude_3 = fg_magnitude(product_8);
    mask mask_15 = fg_is_below(product_5 * fg_magnitude(added_2), magnitude_3);
    real magnitude_4 = fg_magnitude(difference_3);
    mask mask_16 = fg_is_below(product_7 * magnitude_4, sqrt_);
    mask mask_17 = mask_14 | mask_2 | mask_3 | mask_5 | (FULL_PRECISION & mask_15) | mask_16;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_17 ? FG_NAN : (cotangent_ * ratio_));
    mask mask_18 = fg_is_below(fg_magnitude(product_6), TINY * R(524288.0));
    mask mask_19 = fg_reaches(fg_magnitude(chosen_), R(256.0));
    mask mask_20 = fg_is_below(fg_magnitude(plus_zero_), R(0.00390625));
    mask mask_21 = mask_lat2_ | mask_lat1_ | mask_lon2_ | mask_lon2_2 | mask_lat2_2 | mask_lon1_ | mask_lat1_2 | mask_lon1_2 | mask_7 | mask_8 | mask_11 | mask_18 | mask_19 | mask_20 | fg_reaches(fg_magnitude(ratio_), FG_INF);
    real cos_4 = ONCE(9, 0xa, cos(product_));
    real ratio_2 = R(2.0) * cos_lat2_ * cos_lat1_ * cos_4 * sin_ * chosen_ / plus_zero_;
    real negated_ = -ratio_2;
    real sin_4 = ONCE(10, 0xa, sin(product_));
    mask mask_22 = fg_magnitude(product_ * sin_4) <= product_5 * fg_magnitude(cos_4);
    mask mask_23 = mask_2 | (FULL_PRECISION & !mask_22) | mask_3 | mask_5 | mask_16;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_23 ? FG_NAN : (cotangent_ * negated_));
    mask mask_24 = mask_lat2_ | mask_lat1_ | mask_lon2_ | mask_lon2_2 | mask_lat2_2 | mask_lon1_ | mask_lat1_2 | mask_lon1_2 | mask_7 | mask_8 | mask_11 | mask_18 | mask_19 | mask_20 | fg_reaches(fg_magnitude(negated_), FG_INF);
    real sin_lat2_ = ONCE(11, 0x4, sin(lat2_));
    real difference_4 = product_8 - R(2.0) * sin_lat2_ * cos_lat1_ * square_;
    real ratio_3 = difference_4 * chosen_ / plus_zero_;
    mask mask_25 = fg_is_below(product_5 * fg_magnitude(difference_4), magnitude_3);
    mask mask_26 = mask_14 | mask_2 | mask_3 | mask_5 | (FULL_PRECISION & mask_25) | fg_is_below(R(16.0) * SLACK * magnitude_4, sqrt_);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_26 ? FG_NAN : (cotangent_ * ratio_3));
    mask mask_27 = mask_lat2_ | mask_lat1_ | mask_lon2_ | mask_lon2_2 | mask_lat2_2 | mask_lon1_ | mask_lat1_2 | mask_lon1_2 | mask_7 | mask_8 | mask_11 | mask_18 | mask_19 | mask_20 | fg_reaches(fg_magnitude(ratio_3), FG_INF);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_23 ? FG_NAN : (cotangent_ * ratio_2));
    mask mask_28 = mask_lat2_ | mask_lat1_ | mask_lon2_ | mask_lon2_2 | mask_lat2_2 | mask_lon1_ | mask_lat1_2 | mask_lon1_2 | mask_7 | mask_8 | mask_11 | mask_18 | mask_19 | mask_20 | fg_reaches(fg_magnitude(ratio_2), FG_INF);
    *value_ = mask_6 ? FG_NAN : (R(2.0) * asin_);
    *check_value_ = mask_12;
    *grad_lat1_ = cleared_;
    *check_grad_lat1_ = mask_21;
    *grad_lon1_ = cleared_2;
    *check_grad_lon1_ = mask_24;
    *grad_lat2_ = cleared_3;
    *check_grad_lat2_ = mask_27;
    *grad_lon2_ = cleared_4;
    *check_grad_lon2_ = mask_28;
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
    ball product_ = ball_times(BALL(0.5), ball_minus(ball_of(lon2_), ball_of(lon1_)));
    ball sin_ = BALL_ONCE(2, 0xa, ball_sin(product_));
    ball square_ = ball_square(sin_);
    ball product_2 = ball_times(BALL(0.5), ball_minus(ball_of(lat2_), ball_of(lat1_)));
    ball sin_2 = BALL_ONCE(3, 0x5, ball_sin(product_2));
    ball added_ = ball_plus(ball_times(ball_times(cos_lat2_, cos_lat1_), square_), ball_square(sin_2));
    ball sqrt_ = ball_sqrt(added_);
    verdict mask_ = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(BALL(1.5707963705062866), ball_of(lat2_)), ball_less(ball_of(lat1_), BALL(-1.5707963705062866))), ball_less(BALL(6.2831854820251465), ball_of(lon1_))), ball_less(ball_of(lon1_), BALL(-6.2831854820251465))), ball_less(BALL(1.5707963705062866), ball_of(lat1_))), ball_less(ball_of(lon2_), BALL(-6.2831854820251465))), ball_less(BALL(6.2831854820251465), ball_of(lon2_))), ball_less(ball_of(lat2_), BALL(-1.5707963705062866)));
    ball checked_ = ball_void(ball_times(BALL(2.0), ball_asin(sqrt_)), mask_);
    ball cos_ = BALL_ONCE(4, 0x5, ball_cos(product_2));
    ball product_3 = ball_times(ball_times(BALL(2.0), sin_2), cos_);
    ball sin_lat1_ = BALL_ONCE(5, 0x1, ball_sin(ball_of(lat1_)));
    ball product_4 = ball_times(ball_times(ball_times(BALL(2.0), sin_lat1_), cos_lat2_), square_);
    ball chosen_ = ball_where(ball_less(BALL(0.0), added_), ball_divide(BALL(0.5), sqrt_), BALL(0.0));
    ball product_5 = ball_times(ball_negative(ball_plus(product_3, product_4)), chosen_);
    ball product_6 = ball_times(ball_plus(BALL(1.0), sqrt_), ball_minus(BALL(1.0), sqrt_));
    ball plus_zero_ = ball_plus_zero(ball_sqrt(product_6));
    ball product_7 = ball_times(ball_of(cotangent_), ball_divide(product_5, plus_zero_));
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_void(product_7, mask_), mask_cotangent_);
    ball cos_2 = BALL_ONCE(6, 0xa, ball_cos(product_));
    ball product_8 = ball_times(ball_times(ball_times(BALL(2.0), cos_lat2_), cos_lat1_), cos_2);
    ball ratio_ = ball_divide(ball_times(ball_times(product_8, sin_), chosen_), plus_zero_);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_)), mask_);
    ball sin_lat2_ = BALL_ONCE(7, 0x4, ball_sin(ball_of(lat2_)));
    ball product_9 = ball_times(ball_times(ball_times(BALL(2.0), sin_lat2_), cos_lat1_), square_);
    ball ratio_2 = ball_divide(ball_times(ball_minus(product_3, product_9), chosen_), plus_zero_);
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ratio_2), mask_);
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), ratio_), mask_);
    *value_ = ball_rounded(checked_);
    *grad_lat1_ = ball_rounded(cleared_);
    *grad_lon1_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_lat2_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_lon2_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
}
""",
    ),
)
