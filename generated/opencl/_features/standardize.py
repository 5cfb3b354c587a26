# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of features."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

standardize = opencl.OpenCLKernel(
    rt.Signature(
        "standardize",
        (
            rt.Argument("x"),
            rt.Argument("mean"),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()")),
        ),
    ),
    rt.Built("opencl", "features", "standardize"),
    """x in units of a scale about a mean, such as those of the training rows.

    Arguments:
        x: shape (...), in [-inf, inf]
        mean: shape (...), in [-inf, inf]
        scale: shape (...), in (0, inf)

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_standardize",
                ("in x", "in mean", "in scale", "in cotangent"),
                ("value", "grad x", "grad mean", "grad scale"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_standardize(
    real x,
    real mean_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_mean_,
    real *grad_scale_,
    real *memo, long fixed
) {
    real difference_ = x - mean_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_scale_ = scale_ < R(0.0);
    real checked_ = (mask_scale_ | !(fg_magnitude(ratio_) < FG_INF)) ? FG_NAN : ratio_;
    real ratio_2 = R(1.0) / plus_zero_scale_;
    mask mask_ = mask_scale_ | fg_isnan(mean_) | fg_isnan(x);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_ ? FG_NAN : (cotangent_ * ratio_2));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_ ? FG_NAN : (cotangent_ * -ratio_2));
    real square_scale_ = fg_square(scale_);
    real negated_ = -(difference_ / square_scale_);
    real magnitude_ = fg_magnitude(square_scale_);
    mask mask_2 = mask_scale_ | !(magnitude_ < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_ < TINY)) | !(fg_magnitude(negated_) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_2 ? FG_NAN : (cotangent_ * negated_));
    *value_ = checked_;
    *grad_x_ = cleared_;
    *grad_mean_ = cleared_2;
    *grad_scale_ = cleared_3;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_standardize",
                ("in x", "in mean", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad mean",
                    "check grad mean",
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
static inline void attempt_standardize(
    real x,
    real mean_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_mean_,
    mask *check_grad_mean_,
    real *grad_scale_,
    mask *check_grad_scale_,
    real *memo, long fixed
) {
    real difference_ = x - mean_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_scale_ = fg_is_negative(scale_);
    real ratio_2 = R(1.0) / plus_zero_scale_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_ = mask_scale_ | fg_exceeds(fg_magnitude(x), FG_INF) | fg_exceeds(fg_magnitude(mean_), FG_INF);
    real square_scale_ = fg_square(scale_);
    real negated_ = -(difference_ / square_scale_);
    real most_ = fg_most(fg_magnitude(negated_), fg_magnitude(square_scale_));
    mask mask_2 = mask_scale_ | fg_is_below(square_scale_, TINY * R(524288.0)) | fg_reaches(most_, FG_INF);
    *value_ = ratio_;
    *check_value_ = mask_scale_ | fg_reaches(fg_magnitude(ratio_), FG_INF);
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_2);
    *check_grad_x_ = mask_;
    *grad_mean_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -ratio_2);
    *check_grad_mean_ = mask_;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : (cotangent_ * negated_);
    *check_grad_scale_ = mask_2;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_standardize",
                ("in x", "in mean", "in scale", "in cotangent"),
                ("value", "grad x", "grad mean", "grad scale"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_standardize(
    real x,
    real mean_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_mean_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(mean_));
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    ball checked_ = ball_void(ball_divide(difference_, plus_zero_scale_), mask_scale_);
    ball ratio_ = ball_divide(BALL(1.0), plus_zero_scale_);
    verdict mask_ = ball_or(ball_or(mask_scale_, ball_isnan(ball_of(mean_))), ball_isnan(ball_of(x)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ratio_), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_)), mask_);
    ball negated_ = ball_negative(ball_divide(difference_, ball_square(ball_of(scale_))));
    ball checked_4 = ball_void(ball_times(ball_of(cotangent_), negated_), mask_scale_);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_mean_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_4, mask_cotangent_));
}
""",
    ),
)
