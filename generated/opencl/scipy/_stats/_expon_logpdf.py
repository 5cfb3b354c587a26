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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    real log_scale_ = ONCE(0, 0x4, fg_log(scale_));
    real negated_ = -(log_scale_ + ratio_);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_3;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = !(magnitude_ < FG_INF);
    mask mask_4 = !(difference_ == R(0.0)) & (magnitude_ < TINY);
    real product_ = R(16777216.0) * SLACK;
    real magnitude_2 = fg_magnitude(negated_);
    mask mask_5 = FULL_PRECISION & mask_ & (product_ * magnitude_2 < fg_magnitude(log_scale_));
    mask mask_6 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | (mask_ & !(magnitude_2 < FG_INF));
    real ratio_scale_ = R(1.0) / scale_;
    real weighted_ = fg_weighted(cotangent_, mask_ ? (-ratio_scale_) : R(0.0));
    mask mask_7 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4;
    real checked_ = mask_7 ? FG_NAN : fg_weighted(cotangent_, mask_ ? ratio_scale_ : R(0.0));
    real difference_2 = ratio_ - R(1.0);
    real magnitude_3 = fg_magnitude(difference_2);
    real product_2 = R(1.5) * magnitude_3;
    mask mask_8 = product_2 < R(1.0);
    real difference_3 = loc_ + scale_ - x;
    real chosen_ = mask_8 ? (-(difference_3 / scale_)) : difference_2;
    real chosen_2 = mask_ ? (chosen_ / scale_) : R(0.0);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_9 = FULL_PRECISION & (fg_magnitude(difference_3) * product_ < maximum_) & mask_8;
    mask mask_10 = (difference_2 == R(0.0)) & (TINY * R(1048576.0) < magnitude_) & !mask_8;
    mask mask_11 = (fg_magnitude(scale_) < R(0.00390625)) & (fg_magnitude(chosen_) < TINY) & !(((difference_3 == R(0.0)) & mask_8) | mask_10);
    mask mask_12 = mask_9 | (FULL_PRECISION & (product_ * magnitude_3 < magnitude_)) | !(fg_magnitude(product_2) < FG_INF) | mask_11;
    mask mask_13 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | !(fg_magnitude(chosen_2) < FG_INF) | (mask_ & mask_12);
    *value_ = mask_6 ? FG_NAN : (mask_ ? negated_ : (-FG_INF));
    *grad_x_ = mask_7 ? FG_NAN : weighted_;
    *grad_loc_ = checked_;
    *grad_scale_ = mask_13 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(0.0);
    real log_scale_ = ONCE(0, 0x4, fg_log(scale_));
    real added_ = log_scale_ + ratio_;
    real negated_ = -added_;
    real product_ = R(16777216.0) * SLACK;
    mask mask_2 = fg_is_below(product_ * fg_magnitude(added_), fg_magnitude(log_scale_));
    real checked_ = (FULL_PRECISION & mask_ & mask_2) ? FG_NAN : (mask_ ? negated_ : (-FG_INF));
    mask mask_scale_ = fg_is_negative(scale_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_3 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_4 = !(scale_ > R(0.0));
    mask mask_5 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    real magnitude_loc_ = fg_magnitude(loc_);
    mask mask_6 = fg_exceeds(magnitude_loc_, FG_INF);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_7 = !(difference_ == R(0.0)) & fg_is_below(magnitude_, TINY);
    mask mask_8 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
    mask mask_9 = mask_scale_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_7 | mask_8;
    real ratio_scale_ = R(1.0) / scale_;
    real weighted_ = fg_weighted(cotangent_, mask_ ? (-ratio_scale_) : R(0.0));
    mask mask_10 = mask_scale_ | mask_3 | mask_4 | mask_5 | mask_6 | fg_reaches(magnitude_, FG_INF) | mask_7;
    real difference_2 = ratio_ - R(1.0);
    real magnitude_2 = fg_magnitude(difference_2);
    real product_2 = R(1.5) * magnitude_2;
    real difference_3 = loc_ + scale_ - x;
    real chosen_ = (product_2 < R(1.0)) ? (-(difference_3 / scale_)) : difference_2;
    real chosen_2 = mask_ ? (chosen_ / scale_) : R(0.0);
    mask mask_11 = FULL_PRECISION & fg_is_below(product_ * magnitude_2, magnitude_);
    mask mask_12 = fg_is_below(fg_magnitude(difference_3) * product_, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_13 = FULL_PRECISION & mask_12 & fg_is_below(product_2, R(1.0));
    real checked_2 = (mask_ & (mask_11 | mask_13)) ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    real most_ = fg_most(fg_most(fg_magnitude(product_2), fg_magnitude(chosen_2)), magnitude_);
    mask mask_14 = mask_scale_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_7 | fg_is_below(fg_magnitude(chosen_), TINY * R(524288.0)) | fg_reaches(most_, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_9;
    *grad_x_ = weighted_;
    *check_grad_x_ = mask_10;
    *grad_loc_ = fg_weighted(cotangent_, mask_ ? ratio_scale_ : R(0.0));
    *check_grad_loc_ = mask_10;
    *grad_scale_ = checked_2;
    *check_grad_scale_ = mask_14;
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
    ball ratio_ = ball_divide(ball_minus(ball_of(x), ball_of(loc_)), ball_of(scale_));
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    ball log_scale_ = BALL_ONCE(0, 0x4, ball_log(ball_of(scale_)));
    ball chosen_ = ball_where(mask_, ball_negative(ball_plus(log_scale_, ratio_)), ball_negative(ball_of(FG_INF)));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball ratio_scale_ = ball_divide(BALL(1.0), ball_of(scale_));
    ball chosen_2 = ball_where(mask_, ball_negative(ratio_scale_), BALL(0.0));
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), chosen_2), mask_2);
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_scale_, BALL(0.0)));
    ball ratio_2 = ball_divide(ball_minus(ratio_, BALL(1.0)), ball_of(scale_));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_2, BALL(0.0)));
    *value_ = ball_rounded(ball_void(chosen_, mask_2));
    *grad_x_ = ball_rounded(checked_);
    *grad_loc_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_scale_ = ball_rounded(ball_void(weighted_2, mask_2));
}
""",
    ),
)
