# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_laplace_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "laplace.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_laplace_logpdf"),
    """The log-density of the Laplace distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_laplace_logpdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_laplace_logpdf(
    real x,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = R(0.5) / plus_zero_scale_;
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_ = magnitude_ < R(0.5);
    real difference_ = R(2.0) * scale_ - R(1.0);
    real product_ = R(0.5) * difference_;
    real negated_ = -(product_ / plus_zero_scale_);
    real log1p_ = ONCE(0, 0x4, fg_log1p(negated_));
    real log_ = ONCE(1, 0x4, fg_log(ratio_));
    real difference_2 = x - loc_;
    real ratio_2 = difference_2 / plus_zero_scale_;
    real magnitude_2 = fg_magnitude(ratio_2);
    real difference_3 = (mask_ ? log1p_ : log_) - magnitude_2;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_2;
    real product_2 = R(16777216.0) * SLACK;
    mask mask_3 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_4 = fg_magnitude(plus_zero_scale_) < R(0.00390625);
    mask mask_5 = mask_4 & !(difference_ == R(0.0)) & (fg_magnitude(product_) < TINY);
    mask mask_6 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_3 = fg_magnitude(difference_3);
    mask mask_7 = mask_scale_ | mask_2 | (FULL_PRECISION & (product_2 * magnitude_ < ratio_)) | (!mask_ & ((fg_magnitude(ratio_) < TINY) | mask_3)) | (mask_ & (mask_5 | mask_6)) | !(magnitude_3 < FG_INF) | (R(262144.0) * SLACK * magnitude_3 < magnitude_2);
    real sign_ = fg_sign(ratio_2);
    real ratio_3 = sign_ / plus_zero_scale_;
    mask mask_8 = difference_2 == R(0.0);
    mask mask_9 = !mask_8 & (magnitude_2 < TINY);
    mask mask_10 = !(magnitude_2 < FG_INF);
    mask mask_11 = mask_scale_ | mask_2 | mask_9 | mask_10;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_11 ? FG_NAN : (cotangent_ * -ratio_3));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_11 ? FG_NAN : (cotangent_ * ratio_3));
    real product_3 = difference_2 * sign_;
    real ratio_4 = product_3 / plus_zero_scale_;
    real difference_4 = ratio_4 - R(1.0);
    real magnitude_4 = fg_magnitude(difference_4);
    real product_4 = R(1.5) * magnitude_4;
    mask mask_12 = product_4 < R(1.0);
    real product_5 = loc_ * sign_;
    real added_ = scale_ + product_5;
    real product_6 = x * sign_;
    real difference_5 = added_ - product_6;
    real chosen_ = mask_12 ? (-(difference_5 / plus_zero_scale_)) : difference_4;
    real ratio_5 = chosen_ / plus_zero_scale_;
    mask mask_13 = sign_ == R(0.0);
    mask mask_14 = mask_4 & !(mask_8 | mask_13) & (fg_magnitude(product_3) < TINY);
    real magnitude_5 = fg_magnitude(ratio_4);
    real product_7 = TINY * R(1048576.0);
    mask mask_15 = (difference_5 == R(0.0)) & (product_7 < fg_magnitude(added_));
    mask mask_16 = ((scale_ == R(0.0)) & ((loc_ == R(0.0)) | mask_13)) | ((product_7 < fg_magnitude(scale_)) & (added_ == R(0.0)));
    mask mask_17 = mask_15 | (((x == R(0.0)) | mask_13) & mask_16);
    mask mask_18 = (difference_4 == R(0.0)) & (product_7 < magnitude_5) & !mask_12;
    mask mask_19 = mask_4 & (fg_magnitude(chosen_) < TINY * R(256.0)) & !((mask_12 & mask_17) | mask_18);
    real magnitude_6 = fg_magnitude(difference_5);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(product_5)), fg_magnitude(product_6));
    mask mask_20 = (FULL_PRECISION & (product_2 * magnitude_6 < maximum_)) | (mask_4 & (magnitude_6 < TINY) & !mask_17);
    mask mask_21 = mask_scale_ | mask_2 | mask_9 | mask_10 | mask_14 | (FULL_PRECISION & (product_2 * magnitude_4 < magnitude_5)) | !(fg_magnitude(product_4) < FG_INF) | !(fg_magnitude(ratio_5) < FG_INF) | mask_19 | (mask_12 & mask_20);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_21 ? FG_NAN : (cotangent_ * ratio_5));
    *value_ = mask_7 ? FG_NAN : difference_3;
    *grad_x_ = cleared_;
    *grad_loc_ = cleared_2;
    *grad_scale_ = cleared_3;
    *assumptions_ = mask_scale_2 ? R(0.0) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_laplace_logpdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad loc",
                    "check grad loc",
                    "grad scale",
                    "check grad scale",
                ),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void attempt_laplace_logpdf(
    real x,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_loc_,
    mask *check_grad_loc_,
    real *grad_scale_,
    mask *check_grad_scale_,
    real *memo, long fixed
) {
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = R(0.5) / plus_zero_scale_;
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    real product_ = R(0.5) * (R(2.0) * scale_ - R(1.0));
    real negated_ = -(product_ / plus_zero_scale_);
    real log1p_ = ONCE(0, 0x4, fg_log1p(negated_));
    real log_ = ONCE(1, 0x4, fg_log(ratio_));
    real difference_ = x - loc_;
    real ratio_2 = difference_ / plus_zero_scale_;
    real magnitude_2 = fg_magnitude(ratio_2);
    real difference_2 = ((magnitude_ < R(0.5)) ? log1p_ : log_) - magnitude_2;
    mask mask_ = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_2 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_3 = FULL_PRECISION & fg_is_below(magnitude_, R(0.5)) & mask_2;
    real product_2 = R(16777216.0) * SLACK;
    mask mask_4 = FULL_PRECISION & fg_is_below(product_2 * magnitude_, ratio_);
    real magnitude_3 = fg_magnitude(difference_2);
    mask mask_5 = fg_is_below(R(262144.0) * SLACK * magnitude_3, magnitude_2);
    mask mask_6 = (FULL_PRECISION & fg_reaches(magnitude_, R(0.5)) & mask_) | mask_3 | mask_4 | mask_5;
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_7 = !(scale_ > R(0.0));
    real product_3 = TINY * R(524288.0);
    mask mask_8 = fg_is_below(fg_least(ratio_, fg_magnitude(product_)), product_3);
    mask mask_9 = mask_scale_ | mask_7 | mask_8 | fg_reaches(magnitude_3, FG_INF);
    real sign_ = fg_sign(ratio_2);
    real ratio_3 = sign_ / plus_zero_scale_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_10 = !(difference_ == R(0.0)) & fg_is_below(magnitude_2, TINY);
    mask mask_11 = mask_scale_ | mask_7 | fg_reaches(magnitude_2, FG_INF) | mask_10;
    real product_4 = difference_ * sign_;
    real ratio_4 = product_4 / plus_zero_scale_;
    real difference_3 = ratio_4 - R(1.0);
    real magnitude_4 = fg_magnitude(difference_3);
    real product_5 = R(1.5) * magnitude_4;
    real product_6 = loc_ * sign_;
    real product_7 = x * sign_;
    real difference_4 = scale_ + product_6 - product_7;
    real chosen_ = (product_5 < R(1.0)) ? (-(difference_4 / plus_zero_scale_)) : difference_3;
    real ratio_5 = chosen_ / plus_zero_scale_;
    real magnitude_5 = fg_magnitude(difference_4);
    real most_ = fg_most(fg_most(scale_, fg_magnitude(product_6)), fg_magnitude(product_7));
    mask mask_12 = FULL_PRECISION & fg_is_below(product_5, R(1.0)) & fg_is_below(product_2 * magnitude_5, most_);
    mask mask_13 = fg_is_below(product_2 * magnitude_4, fg_magnitude(ratio_4));
    real checked_ = (mask_12 | (FULL_PRECISION & mask_13)) ? FG_NAN : (cotangent_ * ratio_5);
    mask mask_14 = fg_is_below(fg_magnitude(plus_zero_scale_), R(0.00390625));
    mask mask_15 = fg_is_below(fg_least(fg_magnitude(chosen_), magnitude_5), product_3);
    real most_2 = fg_most(fg_most(fg_magnitude(ratio_5), fg_magnitude(product_5)), magnitude_2);
    mask mask_16 = mask_scale_ | mask_7 | mask_10 | (mask_14 & fg_is_below(fg_magnitude(product_4), TINY)) | mask_15 | fg_reaches(most_2, FG_INF);
    *value_ = mask_6 ? FG_NAN : difference_2;
    *check_value_ = mask_9;
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -ratio_3);
    *check_grad_x_ = mask_11;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_3);
    *check_grad_loc_ = mask_11;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_scale_ = mask_16;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_laplace_logpdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_laplace_logpdf(
    real x,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball log_ = BALL_ONCE(0, 0x4, ball_log(ball_divide(BALL(0.5), plus_zero_scale_)));
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball checked_ = ball_void(ball_minus(log_, ball_absolute(ratio_)), mask_);
    ball sign_ = ball_sign(ratio_);
    ball ratio_2 = ball_divide(sign_, plus_zero_scale_);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_2)), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ratio_2), mask_);
    ball ratio_3 = ball_divide(ball_times(difference_, sign_), plus_zero_scale_);
    ball ratio_4 = ball_divide(ball_minus(ratio_3, BALL(1.0)), plus_zero_scale_);
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), ratio_4), mask_);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
}
""",
    ),
)
