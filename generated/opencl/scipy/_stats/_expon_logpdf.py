# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_expon_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "expon.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_expon_logpdf"),
    """The log-density of the exponential distribution.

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
                "guarded_expon_logpdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                1,
            ),
        ),
        source="""
static inline void guarded_expon_logpdf(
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
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    real log_scale_ = ONCE(0, 0x4, fg_log(scale_));
    real negated_ = -(log_scale_ + ratio_);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_3;
    mask mask_3 = fg_magnitude(scale_) == FG_INF;
    mask mask_4 = fg_isnan(ratio_);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_5 = !(difference_ == R(0.0)) & (magnitude_ < TINY);
    mask mask_6 = !(magnitude_ < FG_INF);
    real magnitude_2 = fg_magnitude(negated_);
    real product_ = R(16777216.0) * SLACK;
    mask mask_7 = FULL_PRECISION & mask_ & (product_ * magnitude_2 < fg_magnitude(log_scale_));
    mask mask_8 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | (mask_ & !(magnitude_2 < FG_INF)) | mask_7;
    real ratio_2 = R(1.0) / plus_zero_scale_;
    mask mask_9 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_6;
    real checked_ = mask_9 ? FG_NAN : (cotangent_ * (mask_ ? (-ratio_2) : R(0.0)));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real checked_2 = mask_9 ? FG_NAN : (cotangent_ * (mask_ ? ratio_2 : R(0.0)));
    real difference_2 = ratio_ - R(1.0);
    real magnitude_3 = fg_magnitude(difference_2);
    real product_2 = R(1.5) * magnitude_3;
    mask mask_10 = product_2 < R(1.0);
    real difference_3 = loc_ + scale_ - x;
    real chosen_ = mask_10 ? (-(difference_3 / plus_zero_scale_)) : difference_2;
    real chosen_2 = mask_ ? (chosen_ / plus_zero_scale_) : R(0.0);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_11 = FULL_PRECISION & (fg_magnitude(difference_3) * product_ < maximum_) & mask_10;
    mask mask_12 = (TINY * R(1048576.0) < magnitude_) & (difference_2 == R(0.0)) & !mask_10;
    mask mask_13 = (fg_magnitude(plus_zero_scale_) < R(0.00390625)) & (fg_magnitude(chosen_) < TINY) & !(((difference_3 == R(0.0)) & mask_10) | mask_12);
    mask mask_14 = mask_11 | (FULL_PRECISION & (product_ * magnitude_3 < magnitude_)) | !(fg_magnitude(product_2) < FG_INF) | mask_13;
    mask mask_15 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | !(fg_magnitude(chosen_2) < FG_INF) | (mask_ & mask_14);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_15 ? FG_NAN : (cotangent_ * chosen_2));
    *value_ = mask_8 ? FG_NAN : (mask_ ? negated_ : (-FG_INF));
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : checked_2;
    *grad_scale_ = cleared_;
    *assumptions_ = mask_scale_3 ? R(0.0) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_expon_logpdf",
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
                1,
            ),
        ),
        source="""
static inline void attempt_expon_logpdf(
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
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    real log_scale_ = ONCE(0, 0x4, fg_log(scale_));
    real added_ = log_scale_ + ratio_;
    real negated_ = -added_;
    mask mask_2 = scale_ == FG_INF;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = fg_exceeds(magnitude_, FG_INF);
    real product_ = R(16777216.0) * SLACK;
    mask mask_4 = fg_is_below(product_ * fg_magnitude(added_), fg_magnitude(log_scale_));
    real checked_ = (mask_2 | mask_3 | (FULL_PRECISION & mask_ & mask_4)) ? FG_NAN : (mask_ ? negated_ : (-FG_INF));
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_5 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_6 = !(scale_ > R(0.0));
    mask mask_7 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_8 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_9 = !(difference_ == R(0.0)) & fg_is_below(magnitude_, TINY);
    mask mask_10 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
    mask mask_11 = mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | mask_10;
    real ratio_2 = R(1.0) / plus_zero_scale_;
    mask mask_12 = mask_2 | mask_3;
    real checked_2 = mask_12 ? FG_NAN : (cotangent_ * (mask_ ? (-ratio_2) : R(0.0)));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_13 = mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | fg_reaches(magnitude_, FG_INF) | mask_9;
    real checked_3 = mask_12 ? FG_NAN : (cotangent_ * (mask_ ? ratio_2 : R(0.0)));
    real difference_2 = ratio_ - R(1.0);
    real magnitude_2 = fg_magnitude(difference_2);
    real product_2 = R(1.5) * magnitude_2;
    real difference_3 = loc_ + scale_ - x;
    real chosen_ = (product_2 < R(1.0)) ? (-(difference_3 / plus_zero_scale_)) : difference_2;
    real chosen_2 = mask_ ? (chosen_ / plus_zero_scale_) : R(0.0);
    mask mask_14 = FULL_PRECISION & fg_is_below(product_ * magnitude_2, magnitude_);
    mask mask_15 = fg_is_below(fg_magnitude(difference_3) * product_, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_16 = FULL_PRECISION & mask_15 & fg_is_below(product_2, R(1.0));
    real checked_4 = (mask_2 | mask_3 | (mask_ & (mask_14 | mask_16))) ? FG_NAN : (cotangent_ * chosen_2);
    real most_ = fg_most(fg_most(fg_magnitude(product_2), fg_magnitude(chosen_2)), magnitude_);
    mask mask_17 = mask_scale_ | mask_5 | mask_6 | mask_7 | mask_8 | mask_9 | fg_is_below(fg_magnitude(chosen_), TINY * R(524288.0)) | fg_reaches(most_, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_11;
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_x_ = mask_13;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_loc_ = mask_13;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_4;
    *check_grad_scale_ = mask_17;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_expon_logpdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_expon_logpdf(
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
    ball ratio_ = ball_divide(ball_minus(ball_of(x), ball_of(loc_)), plus_zero_scale_);
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    ball log_scale_ = BALL_ONCE(0, 0x4, ball_log(ball_of(scale_)));
    ball chosen_ = ball_where(mask_, ball_negative(ball_plus(log_scale_, ratio_)), ball_negative(ball_of(FG_INF)));
    verdict mask_2 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_3 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_4 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_2), mask_3), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_5 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(scale_)))), ball_is_unsure(ratio_)), ball_isnan(ratio_)), ball_and(ball_equal(ratio_, BALL(0.0)), mask_4));
    ball ratio_2 = ball_divide(BALL(1.0), plus_zero_scale_);
    ball product_ = ball_times(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_2), BALL(0.0)));
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_void(product_, mask_5), mask_cotangent_);
    ball product_2 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_2, BALL(0.0)));
    ball cleared_2 = ball_cleared(ball_void(product_2, mask_5), mask_cotangent_);
    ball ratio_3 = ball_divide(ball_minus(ratio_, BALL(1.0)), plus_zero_scale_);
    ball product_3 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_3, BALL(0.0)));
    ball cleared_3 = ball_cleared(ball_void(product_3, mask_5), mask_cotangent_);
    *value_ = ball_rounded(ball_void(chosen_, mask_5));
    *grad_x_ = ball_rounded(cleared_);
    *grad_loc_ = ball_rounded(cleared_2);
    *grad_scale_ = ball_rounded(cleared_3);
}
""",
    ),
)
