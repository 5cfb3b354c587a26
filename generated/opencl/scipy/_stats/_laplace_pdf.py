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
    real ratio_ = difference_ / scale_;
    real magnitude_ = fg_magnitude(ratio_);
    real negated_ = -magnitude_;
    real exp_ = fg_exp_nonpositive(negated_);
    real product_ = R(0.5) * exp_;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_ = !mask_scale_2;
    mask mask_2 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_3 = fg_magnitude(product_) < TINY;
    mask mask_4 = mask_scale_ | mask_ | mask_2 | ((fg_magnitude(scale_) < R(0.00390625)) & mask_3);
    mask mask_5 = ratio_ == R(0.0);
    real sign_ = fg_sign(ratio_);
    real product_2 = R(0.5) * sign_ * exp_;
    real square_scale_ = fg_square(scale_);
    real ratio_2 = product_2 / square_scale_;
    mask mask_6 = !(magnitude_ < FG_INF);
    mask mask_7 = difference_ == R(0.0);
    mask mask_8 = !mask_7 & (magnitude_ < TINY);
    mask mask_9 = !mask_5;
    mask mask_10 = !(scale_ == R(0.0));
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_11 = mask_10 & (magnitude_2 < TINY);
    mask mask_12 = magnitude_2 < R(0.00390625);
    mask mask_13 = sign_ == R(0.0);
    mask mask_14 = mask_11 | mask_2 | (mask_12 & !mask_13 & (fg_magnitude(product_2) < TINY));
    mask mask_15 = mask_scale_ | mask_ | mask_6 | mask_8 | (mask_9 & mask_14);
    real checked_ = mask_15 ? FG_NAN : fg_weighted(cotangent_, mask_5 ? R(0.0) : (-ratio_2));
    real checked_2 = mask_15 ? FG_NAN : fg_weighted(cotangent_, mask_5 ? R(0.0) : ratio_2);
    real product_3 = R(0.5) * difference_ * sign_;
    real product_4 = product_3 * exp_;
    real product_5 = square_scale_ * scale_;
    real ratio_3 = product_ / square_scale_;
    real difference_2 = (mask_5 ? R(0.0) : (product_4 / product_5)) - ratio_3;
    real magnitude_3 = fg_magnitude(product_5);
    mask mask_16 = (fg_magnitude(product_3) > R(256.0)) & (fg_magnitude(exp_) < TINY);
    mask mask_17 = (magnitude_3 < R(0.00390625)) & !(mask_7 | mask_13) & (fg_magnitude(product_4) < TINY * R(256.0));
    mask mask_18 = !(magnitude_3 < FG_INF) | (mask_10 & (magnitude_3 < TINY)) | mask_2 | mask_16 | mask_17;
    real magnitude_4 = fg_magnitude(difference_2);
    mask mask_19 = FULL_PRECISION & (R(16777216.0) * SLACK * magnitude_4 < ratio_3);
    mask mask_20 = mask_scale_ | mask_ | mask_11 | mask_6 | mask_8 | mask_2 | (mask_12 & mask_3) | (mask_9 & mask_18) | !(magnitude_4 < FG_INF) | mask_19;
    *value_ = mask_4 ? FG_NAN : (product_ / scale_);
    *grad_x_ = checked_;
    *grad_loc_ = checked_2;
    *grad_scale_ = mask_20 ? FG_NAN : fg_weighted(cotangent_, difference_2);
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
    real ratio_ = difference_ / scale_;
    real magnitude_ = fg_magnitude(ratio_);
    real negated_ = -magnitude_;
    real exp_ = fg_exp_nonpositive(negated_);
    real product_ = R(0.5) * exp_;
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_ = !(scale_ > R(0.0));
    real magnitude_2 = fg_magnitude(negated_);
    mask mask_2 = mask_scale_ | mask_ | fg_is_below(fg_magnitude(scale_), R(0.00390625)) | fg_reaches(magnitude_2, FG_INF);
    real sign_ = fg_sign(ratio_);
    real square_scale_ = fg_square(scale_);
    real ratio_2 = R(0.5) * sign_ * exp_ / square_scale_;
    real product_2 = TINY * R(524288.0);
    mask mask_3 = difference_ == R(0.0);
    mask mask_4 = !mask_3 & fg_is_below(magnitude_, TINY);
    mask mask_5 = mask_scale_ | mask_ | fg_is_below(square_scale_, product_2) | fg_is_below(fg_magnitude(square_scale_), R(0.00390625)) | mask_4 | fg_reaches(fg_most(magnitude_2, magnitude_), FG_INF);
    real product_3 = R(0.5) * difference_ * sign_;
    real product_4 = product_3 * exp_;
    real product_5 = square_scale_ * scale_;
    real ratio_3 = product_ / square_scale_;
    real difference_2 = product_4 / product_5 - ratio_3;
    real magnitude_3 = fg_magnitude(difference_2);
    mask mask_6 = fg_is_below(R(16777216.0) * SLACK * magnitude_3, ratio_3);
    real checked_ = (FULL_PRECISION & mask_6) ? FG_NAN : fg_weighted(cotangent_, difference_2);
    mask mask_7 = !(mask_3 | (sign_ == R(0.0))) & fg_is_below(fg_magnitude(product_4), TINY * R(256.0));
    mask mask_8 = fg_is_below(fg_least(fg_least(product_, product_5), square_scale_), product_2);
    real most_ = fg_most(fg_most(fg_most(magnitude_3, magnitude_2), magnitude_), fg_magnitude(product_5));
    mask mask_9 = mask_scale_ | mask_ | mask_4 | fg_reaches(fg_magnitude(product_3), R(256.0)) | mask_7 | mask_8 | fg_reaches(most_, FG_INF);
    *value_ = product_ / scale_;
    *check_value_ = mask_2;
    *grad_x_ = fg_weighted(cotangent_, -ratio_2);
    *check_grad_x_ = mask_5;
    *grad_loc_ = fg_weighted(cotangent_, ratio_2);
    *check_grad_loc_ = mask_5;
    *grad_scale_ = checked_;
    *check_grad_scale_ = mask_9;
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
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    ball exp_ = ball_exp(ball_negative(ball_absolute(ratio_)));
    ball product_ = ball_times(BALL(0.5), exp_);
    verdict mask_ = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    verdict mask_2 = ball_equal(ratio_, BALL(0.0));
    ball sign_ = ball_sign(ratio_);
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_2 = ball_divide(ball_times(ball_times(BALL(0.5), sign_), exp_), square_scale_);
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_2, BALL(0.0), ball_negative(ratio_2)));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_2, BALL(0.0), ratio_2));
    ball product_2 = ball_times(ball_times(ball_times(BALL(0.5), difference_), sign_), exp_);
    ball ratio_3 = ball_divide(product_2, ball_times(square_scale_, ball_of(scale_)));
    ball difference_2 = ball_minus(ball_where(mask_2, BALL(0.0), ratio_3), ball_divide(product_, square_scale_));
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), difference_2), mask_);
    *value_ = ball_rounded(ball_void(ball_divide(product_, ball_of(scale_)), mask_));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_));
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_));
    *grad_scale_ = ball_rounded(checked_);
}
""",
    ),
)
