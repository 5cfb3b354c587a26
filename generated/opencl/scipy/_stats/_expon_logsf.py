# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_expon_logsf = opencl.OpenCLKernel(
    rt.Signature(
        "expon.logsf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_expon_logsf"),
    """The log-survival function of the exponential distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_expon_logsf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_expon_logsf(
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
    mask mask_ = ratio_ > R(0.0);
    real negated_ = -ratio_;
    real chosen_ = mask_ ? negated_ : R(0.0);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_3;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = !(magnitude_ < FG_INF);
    mask mask_4 = !(difference_ == R(0.0));
    mask mask_5 = mask_4 & (magnitude_ < TINY);
    mask mask_6 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_5 | !(fg_magnitude(chosen_) < FG_INF);
    mask mask_7 = (ratio_ >= R(0.0)) & !mask_ & (negated_ == R(0.0));
    mask mask_8 = mask_ | mask_7;
    real chosen_2 = mask_7 ? R(0.5) : R(1.0);
    real ratio_2 = chosen_2 / scale_;
    mask mask_9 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_5;
    real checked_ = mask_9 ? FG_NAN : fg_weighted(cotangent_, mask_8 ? (-ratio_2) : R(0.0));
    real checked_2 = mask_9 ? FG_NAN : fg_weighted(cotangent_, mask_8 ? ratio_2 : R(0.0));
    real product_ = difference_ * chosen_2;
    real square_scale_ = fg_square(scale_);
    real chosen_3 = mask_8 ? (product_ / square_scale_) : R(0.0);
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_10 = (magnitude_2 < R(0.00390625)) & mask_4 & (fg_magnitude(product_) < TINY);
    mask mask_11 = !(magnitude_2 < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_2 < TINY)) | mask_10;
    mask mask_12 = mask_scale_ | mask_loc_ | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_5 | !(fg_magnitude(chosen_3) < FG_INF) | (mask_8 & mask_11);
    *value_ = mask_6 ? FG_NAN : chosen_;
    *grad_x_ = checked_;
    *grad_loc_ = checked_2;
    *grad_scale_ = mask_12 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *assumptions_ = mask_scale_3 ? R(0.0) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_expon_logsf",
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
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_expon_logsf(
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
    mask mask_ = ratio_ > R(0.0);
    real chosen_ = mask_ ? (-ratio_) : R(0.0);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_2 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_3 = !(scale_ > R(0.0));
    mask mask_4 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_5 = fg_exceeds(fg_magnitude(loc_), FG_INF);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_6 = !(difference_ == R(0.0)) & fg_is_below(magnitude_, TINY);
    mask mask_7 = fg_reaches(fg_most(fg_magnitude(chosen_), magnitude_), FG_INF);
    mask mask_8 = mask_scale_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_6 | mask_7;
    real ratio_scale_ = R(1.0) / scale_;
    real weighted_ = fg_weighted(cotangent_, mask_ ? (-ratio_scale_) : R(0.0));
    mask mask_9 = ratio_ == R(0.0);
    mask mask_10 = mask_scale_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_9 | fg_reaches(magnitude_, FG_INF) | mask_6;
    real square_scale_ = fg_square(scale_);
    real chosen_2 = mask_ ? (difference_ / square_scale_) : R(0.0);
    real most_ = fg_most(fg_magnitude(chosen_2), fg_magnitude(square_scale_));
    mask mask_11 = mask_scale_ | mask_2 | mask_3 | mask_4 | mask_5 | fg_is_below(square_scale_, TINY * R(524288.0)) | mask_9 | mask_6 | fg_reaches(fg_most(most_, magnitude_), FG_INF);
    *value_ = chosen_;
    *check_value_ = mask_8;
    *grad_x_ = weighted_;
    *check_grad_x_ = mask_10;
    *grad_loc_ = fg_weighted(cotangent_, mask_ ? ratio_scale_ : R(0.0));
    *check_grad_loc_ = mask_10;
    *grad_scale_ = fg_weighted(cotangent_, chosen_2);
    *check_grad_scale_ = mask_11;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_expon_logsf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_expon_logsf(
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
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    verdict mask_ = ball_less(BALL(0.0), ratio_);
    ball negated_ = ball_negative(ratio_);
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball checked_ = ball_void(ball_where(mask_, negated_, BALL(0.0)), mask_2);
    verdict mask_3 = ball_and(ball_and(ball_at_most(BALL(0.0), ratio_), ball_not(mask_)), ball_equal(negated_, BALL(0.0)));
    verdict mask_4 = ball_or(mask_, mask_3);
    ball chosen_ = ball_where(mask_3, BALL(0.5), BALL(1.0));
    ball ratio_2 = ball_divide(chosen_, ball_of(scale_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_4, ball_negative(ratio_2), BALL(0.0)));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_4, ratio_2, BALL(0.0)));
    ball ratio_3 = ball_divide(ball_times(difference_, chosen_), ball_square(ball_of(scale_)));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_4, ratio_3, BALL(0.0)));
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_scale_ = ball_rounded(ball_void(weighted_3, mask_2));
}
""",
    ),
)
