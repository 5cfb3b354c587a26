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
    real ratio_scale_ = R(0.5) / scale_;
    real magnitude_ = fg_magnitude(ratio_scale_ - R(1.0));
    mask mask_ = magnitude_ < R(0.5);
    real difference_ = R(2.0) * scale_ - R(1.0);
    real product_ = R(0.5) * difference_;
    real negated_ = -(product_ / scale_);
    real log1p_ = ONCE(0, 0x4, fg_log1p(negated_));
    real log_ = ONCE(1, 0x4, fg_log(ratio_scale_));
    real difference_2 = x - loc_;
    real ratio_ = difference_2 / scale_;
    real magnitude_2 = fg_magnitude(ratio_);
    real difference_3 = (mask_ ? log1p_ : log_) - magnitude_2;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_2;
    real product_2 = R(16777216.0) * SLACK;
    mask mask_3 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_4 = (fg_magnitude(scale_) < R(0.00390625)) & !(difference_ == R(0.0)) & (fg_magnitude(product_) < TINY);
    mask mask_5 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_3 = fg_magnitude(difference_3);
    mask mask_6 = mask_scale_ | mask_2 | (FULL_PRECISION & (product_2 * magnitude_ < ratio_scale_)) | (!mask_ & ((fg_magnitude(ratio_scale_) < TINY) | mask_3)) | (mask_ & (mask_4 | mask_5)) | (R(262144.0) * SLACK * magnitude_3 < magnitude_2) | !(magnitude_3 < FG_INF);
    mask mask_7 = ratio_ == R(0.0);
    real sign_ = fg_sign(ratio_);
    real ratio_2 = sign_ / scale_;
    mask mask_8 = !(magnitude_2 < FG_INF);
    mask mask_9 = difference_2 == R(0.0);
    mask mask_10 = !mask_9 & (magnitude_2 < TINY);
    mask mask_11 = mask_scale_ | mask_2 | mask_8 | mask_10;
    real checked_ = mask_11 ? FG_NAN : fg_weighted(cotangent_, mask_7 ? R(0.0) : (-ratio_2));
    real checked_2 = mask_11 ? FG_NAN : fg_weighted(cotangent_, mask_7 ? R(0.0) : ratio_2);
    real product_3 = difference_2 * sign_;
    real square_scale_ = fg_square(scale_);
    real ratio_scale_2 = R(1.0) / scale_;
    real difference_4 = (mask_7 ? R(0.0) : (product_3 / square_scale_)) - ratio_scale_2;
    real magnitude_4 = fg_magnitude(square_scale_);
    mask mask_12 = (magnitude_4 < R(0.00390625)) & (fg_magnitude(product_3) < TINY) & !(mask_9 | (sign_ == R(0.0)));
    mask mask_13 = !(magnitude_4 < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_4 < TINY)) | mask_12;
    real magnitude_5 = fg_magnitude(difference_4);
    mask mask_14 = FULL_PRECISION & (product_2 * magnitude_5 < ratio_scale_2);
    mask mask_15 = mask_scale_ | mask_2 | mask_8 | mask_10 | (!mask_7 & mask_13) | !(magnitude_5 < FG_INF) | mask_14;
    *value_ = mask_6 ? FG_NAN : difference_3;
    *grad_x_ = checked_;
    *grad_loc_ = checked_2;
    *grad_scale_ = mask_15 ? FG_NAN : fg_weighted(cotangent_, difference_4);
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
    real ratio_scale_ = R(0.5) / scale_;
    real magnitude_ = fg_magnitude(ratio_scale_ - R(1.0));
    real product_ = R(0.5) * (R(2.0) * scale_ - R(1.0));
    real negated_ = -(product_ / scale_);
    real log1p_ = ONCE(0, 0x4, fg_log1p(negated_));
    real log_ = ONCE(1, 0x4, fg_log(ratio_scale_));
    real difference_ = x - loc_;
    real ratio_ = difference_ / scale_;
    real magnitude_2 = fg_magnitude(ratio_);
    real difference_2 = ((magnitude_ < R(0.5)) ? log1p_ : log_) - magnitude_2;
    mask mask_ = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    real product_2 = R(16777216.0) * SLACK;
    mask mask_2 = FULL_PRECISION & fg_is_below(product_2 * magnitude_, ratio_scale_);
    mask mask_3 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_4 = FULL_PRECISION & fg_is_below(magnitude_, R(0.5)) & mask_3;
    real magnitude_3 = fg_magnitude(difference_2);
    mask mask_5 = fg_is_below(R(262144.0) * SLACK * magnitude_3, magnitude_2);
    mask mask_6 = (FULL_PRECISION & fg_reaches(magnitude_, R(0.5)) & mask_) | mask_2 | mask_4 | mask_5;
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_7 = !(scale_ > R(0.0));
    real product_3 = TINY * R(524288.0);
    mask mask_8 = fg_is_below(fg_least(ratio_scale_, fg_magnitude(product_)), product_3);
    mask mask_9 = mask_scale_ | mask_7 | mask_8 | fg_reaches(magnitude_3, FG_INF);
    real sign_ = fg_sign(ratio_);
    real ratio_2 = sign_ / scale_;
    mask mask_10 = !(difference_ == R(0.0)) & fg_is_below(magnitude_2, TINY);
    mask mask_11 = mask_scale_ | mask_7 | fg_reaches(magnitude_2, FG_INF) | mask_10;
    real product_4 = difference_ * sign_;
    real square_scale_ = fg_square(scale_);
    real ratio_scale_2 = R(1.0) / scale_;
    real difference_3 = product_4 / square_scale_ - ratio_scale_2;
    real magnitude_4 = fg_magnitude(difference_3);
    mask mask_12 = FULL_PRECISION & fg_is_below(product_2 * magnitude_4, ratio_scale_2);
    real magnitude_5 = fg_magnitude(square_scale_);
    mask mask_13 = fg_is_below(magnitude_5, R(0.00390625)) & fg_is_below(fg_magnitude(product_4), TINY);
    mask mask_14 = fg_reaches(fg_most(fg_most(magnitude_4, magnitude_2), magnitude_5), FG_INF);
    mask mask_15 = mask_scale_ | mask_7 | fg_is_below(square_scale_, product_3) | mask_10 | mask_13 | mask_14;
    *value_ = mask_6 ? FG_NAN : difference_2;
    *check_value_ = mask_9;
    *grad_x_ = fg_weighted(cotangent_, -ratio_2);
    *check_grad_x_ = mask_11;
    *grad_loc_ = fg_weighted(cotangent_, ratio_2);
    *check_grad_loc_ = mask_11;
    *grad_scale_ = mask_12 ? FG_NAN : fg_weighted(cotangent_, difference_3);
    *check_grad_scale_ = mask_15;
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
    ball log_ = BALL_ONCE(0, 0x4, ball_log(ball_divide(BALL(0.5), ball_of(scale_))));
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    verdict mask_ = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball checked_ = ball_void(ball_minus(log_, ball_absolute(ratio_)), mask_);
    verdict mask_2 = ball_equal(ratio_, BALL(0.0));
    ball sign_ = ball_sign(ratio_);
    ball ratio_2 = ball_divide(sign_, ball_of(scale_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_2, BALL(0.0), ball_negative(ratio_2)));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_2, BALL(0.0), ratio_2));
    ball ratio_3 = ball_divide(ball_times(difference_, sign_), ball_square(ball_of(scale_)));
    ball difference_2 = ball_minus(ball_where(mask_2, BALL(0.0), ratio_3), ball_divide(BALL(1.0), ball_of(scale_)));
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), difference_2), mask_);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_));
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_));
    *grad_scale_ = ball_rounded(checked_2);
}
""",
    ),
)
