# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_laplace_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "laplace.pdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_laplace_pdf"),
    """The density of the Laplace distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_laplace_pdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_laplace_pdf(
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
    real magnitude_ = fg_magnitude(ratio_);
    real negated_ = -magnitude_;
    real exp_ = fg_exp_nonpositive(negated_);
    real product_ = R(0.5) * exp_;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_ = !mask_scale_2;
    mask mask_2 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_3 = fg_magnitude(plus_zero_scale_) < R(0.00390625);
    mask mask_4 = mask_scale_ | mask_ | mask_2 | (mask_3 & (fg_magnitude(product_) < TINY));
    real sign_ = fg_sign(ratio_);
    real product_2 = R(0.5) * sign_ * exp_;
    real square_scale_ = fg_square(scale_);
    real ratio_2 = product_2 / square_scale_;
    mask mask_scale_3 = scale_ == R(0.0);
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_5 = !mask_scale_3 & (magnitude_2 < TINY);
    mask mask_6 = difference_ == R(0.0);
    mask mask_7 = !mask_6 & (magnitude_ < TINY);
    mask mask_8 = !(magnitude_ < FG_INF);
    mask mask_9 = magnitude_2 < R(0.00390625);
    mask mask_10 = sign_ == R(0.0);
    mask mask_11 = mask_scale_ | mask_ | mask_5 | mask_7 | mask_8 | mask_2 | (mask_9 & !mask_10 & (fg_magnitude(product_2) < TINY));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_11 ? FG_NAN : (cotangent_ * -ratio_2));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_11 ? FG_NAN : (cotangent_ * ratio_2));
    real product_3 = R(0.5) * difference_ * sign_;
    real ratio_3 = product_3 / plus_zero_scale_;
    real difference_2 = ratio_3 - R(0.5);
    real magnitude_3 = fg_magnitude(difference_2);
    real product_4 = R(1.5) * magnitude_3;
    mask mask_12 = product_4 < R(0.5);
    real product_5 = loc_ * sign_;
    real added_ = scale_ + product_5;
    real product_6 = x * sign_;
    real difference_3 = added_ - product_6;
    real product_7 = R(0.5) * difference_3;
    real chosen_ = mask_12 ? (-(product_7 / plus_zero_scale_)) : difference_2;
    real product_8 = exp_ * chosen_;
    real ratio_4 = product_8 / square_scale_;
    mask mask_13 = mask_3 & (fg_magnitude(product_3) < TINY) & !(mask_6 | mask_10);
    real product_9 = R(16777216.0) * SLACK;
    real magnitude_4 = fg_magnitude(ratio_3);
    mask mask_14 = (fg_magnitude(exp_) < TINY) & (fg_magnitude(chosen_) > R(256.0));
    real product_10 = TINY * R(1048576.0);
    mask mask_15 = (difference_3 == R(0.0)) & (product_10 < fg_magnitude(added_));
    mask mask_16 = (mask_scale_3 & ((loc_ == R(0.0)) | mask_10)) | ((product_10 < fg_magnitude(scale_)) & (added_ == R(0.0)));
    mask mask_17 = mask_15 | (((x == R(0.0)) | mask_10) & mask_16);
    mask mask_18 = (difference_2 == R(0.0)) & (product_10 < magnitude_4) & !mask_12;
    mask mask_19 = mask_9 & !((mask_12 & mask_17) | mask_18) & (fg_magnitude(product_8) < TINY * R(256.0));
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(product_5)), fg_magnitude(product_6));
    mask mask_20 = FULL_PRECISION & (product_9 * fg_magnitude(difference_3) < maximum_);
    mask mask_21 = mask_20 | (mask_3 & (fg_magnitude(product_7) < TINY) & !mask_17);
    mask mask_22 = mask_scale_ | mask_ | !(magnitude_2 < FG_INF) | mask_5 | mask_7 | mask_8 | mask_2 | mask_13 | (FULL_PRECISION & (product_9 * magnitude_3 < magnitude_4)) | !(fg_magnitude(product_4) < FG_INF) | mask_14 | mask_19 | (mask_12 & mask_21) | !(fg_magnitude(ratio_4) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_22 ? FG_NAN : (cotangent_ * ratio_4));
    *value_ = mask_4 ? FG_NAN : (product_ / plus_zero_scale_);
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
                "attempt_laplace_pdf",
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
                0,
            ),
        ),
        source="""
static inline void attempt_laplace_pdf(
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
    real magnitude_ = fg_magnitude(ratio_);
    real negated_ = -magnitude_;
    real exp_ = fg_exp_nonpositive(negated_);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_ = !(scale_ > R(0.0));
    mask mask_2 = fg_is_below(fg_magnitude(plus_zero_scale_), R(0.00390625));
    real magnitude_2 = fg_magnitude(negated_);
    mask mask_3 = mask_scale_ | mask_ | mask_2 | fg_reaches(magnitude_2, FG_INF);
    real sign_ = fg_sign(ratio_);
    real square_scale_ = fg_square(scale_);
    real ratio_2 = R(0.5) * sign_ * exp_ / square_scale_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_ = TINY * R(524288.0);
    real magnitude_3 = fg_magnitude(square_scale_);
    mask mask_4 = !(difference_ == R(0.0)) & fg_is_below(magnitude_, TINY);
    mask mask_5 = mask_scale_ | mask_ | fg_is_below(square_scale_, product_) | fg_is_below(magnitude_3, R(0.00390625)) | mask_4 | fg_reaches(fg_most(magnitude_2, magnitude_), FG_INF);
    real ratio_3 = R(0.5) * difference_ * sign_ / plus_zero_scale_;
    real difference_2 = ratio_3 - R(0.5);
    real magnitude_4 = fg_magnitude(difference_2);
    real product_2 = R(1.5) * magnitude_4;
    real product_3 = loc_ * sign_;
    real product_4 = x * sign_;
    real difference_3 = scale_ + product_3 - product_4;
    real product_5 = R(0.5) * difference_3;
    real chosen_ = (product_2 < R(0.5)) ? (-(product_5 / plus_zero_scale_)) : difference_2;
    real product_6 = exp_ * chosen_;
    real ratio_4 = product_6 / square_scale_;
    real product_7 = R(16777216.0) * SLACK;
    real most_ = fg_most(fg_most(scale_, fg_magnitude(product_3)), fg_magnitude(product_4));
    mask mask_6 = fg_is_below(product_7 * fg_magnitude(difference_3), most_);
    mask mask_7 = fg_is_below(product_7 * magnitude_4, fg_magnitude(ratio_3));
    mask mask_8 = (FULL_PRECISION & fg_is_below(product_2, R(0.5)) & mask_6) | (FULL_PRECISION & mask_7);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_8 ? FG_NAN : (cotangent_ * ratio_4));
    real least_ = fg_least(fg_magnitude(product_6), fg_magnitude(product_5));
    real most_2 = fg_most(fg_most(fg_magnitude(ratio_4), fg_magnitude(product_2)), magnitude_2);
    mask mask_9 = fg_reaches(fg_most(fg_most(most_2, magnitude_), magnitude_3), FG_INF);
    mask mask_10 = mask_scale_ | mask_ | mask_2 | mask_4 | fg_reaches(fg_magnitude(chosen_), R(256.0)) | fg_is_below(fg_least(least_, square_scale_), product_) | mask_9;
    *value_ = R(0.5) * exp_ / plus_zero_scale_;
    *check_value_ = mask_3;
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -ratio_2);
    *check_grad_x_ = mask_5;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_2);
    *check_grad_loc_ = mask_5;
    *grad_scale_ = cleared_;
    *check_grad_scale_ = mask_10;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_laplace_pdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_laplace_pdf(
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
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    ball exp_ = ball_exp(ball_negative(ball_absolute(ratio_)));
    ball ratio_2 = ball_divide(ball_times(BALL(0.5), exp_), plus_zero_scale_);
    verdict mask_ = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball sign_ = ball_sign(ratio_);
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_3 = ball_divide(ball_times(ball_times(BALL(0.5), sign_), exp_), square_scale_);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_3)), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ratio_3), mask_);
    ball ratio_4 = ball_divide(ball_times(ball_times(BALL(0.5), difference_), sign_), plus_zero_scale_);
    ball ratio_5 = ball_divide(ball_times(ball_minus(ratio_4, BALL(0.5)), exp_), square_scale_);
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ratio_5), mask_);
    *value_ = ball_rounded(ball_void(ratio_2, mask_));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
}
""",
    ),
)
