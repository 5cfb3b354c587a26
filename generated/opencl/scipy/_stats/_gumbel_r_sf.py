# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_gumbel_r_sf = opencl.OpenCLKernel(
    rt.Signature(
        "gumbel_r.sf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_gumbel_r_sf"),
    """The survival function of the Gumbel distribution of maxima.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_gumbel_r_sf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_gumbel_r_sf(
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
    real negated_ = -(difference_ / plus_zero_scale_);
    real exp_ = fg_exp(negated_);
    real negated_2 = -exp_;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_ = !mask_scale_2;
    mask mask_2 = !(fg_magnitude(negated_) < FG_INF);
    real checked_ = (mask_scale_ | mask_ | mask_2) ? FG_NAN : (-fg_expm1(negated_2));
    real exp_2 = fg_exp_nonpositive(negated_2);
    real product_ = exp_ * exp_2;
    real ratio_ = product_ / plus_zero_scale_;
    real negated_3 = -ratio_;
    real magnitude_ = fg_magnitude(exp_);
    mask mask_3 = fg_magnitude(exp_2) < TINY;
    mask mask_4 = (magnitude_ > R(256.0)) & mask_3;
    real product_2 = TINY * R(256.0);
    mask mask_5 = (fg_magnitude(plus_zero_scale_) < R(0.00390625)) & (fg_magnitude(product_) < product_2);
    mask mask_6 = mask_scale_ | mask_ | mask_2 | mask_4 | mask_5 | !(fg_magnitude(negated_3) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_6 ? FG_NAN : (cotangent_ * negated_3));
    mask mask_7 = mask_scale_ | mask_ | mask_2 | mask_4 | mask_5 | !(fg_magnitude(ratio_) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_7 ? FG_NAN : (cotangent_ * ratio_));
    real product_3 = difference_ * exp_;
    real product_4 = product_3 * exp_2;
    real square_scale_ = fg_square(scale_);
    real ratio_2 = product_4 / square_scale_;
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_8 = (fg_magnitude(difference_) > R(256.0)) & (magnitude_ < TINY);
    mask mask_9 = (magnitude_2 < R(0.00390625)) & !(difference_ == R(0.0)) & (fg_magnitude(product_4) < product_2);
    mask mask_10 = mask_scale_ | mask_ | !(magnitude_2 < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_2 < TINY)) | mask_2 | mask_8 | ((fg_magnitude(product_3) > R(256.0)) & mask_3) | mask_9 | !(fg_magnitude(ratio_2) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_10 ? FG_NAN : (cotangent_ * ratio_2));
    *value_ = checked_;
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
                "attempt_gumbel_r_sf",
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
static inline void attempt_gumbel_r_sf(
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
    real negated_ = -(difference_ / plus_zero_scale_);
    real exp_ = fg_exp(negated_);
    real negated_2 = -exp_;
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_ = !(scale_ > R(0.0));
    real magnitude_ = fg_magnitude(negated_);
    real exp_2 = fg_exp_nonpositive(negated_2);
    real ratio_ = exp_ * exp_2 / plus_zero_scale_;
    real negated_3 = -ratio_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_2 = fg_is_below(fg_magnitude(plus_zero_scale_), R(0.00390625));
    mask mask_3 = fg_reaches(fg_magnitude(exp_), R(256.0));
    mask mask_4 = fg_reaches(fg_most(fg_magnitude(negated_3), magnitude_), FG_INF);
    mask mask_5 = fg_reaches(fg_most(fg_magnitude(ratio_), magnitude_), FG_INF);
    real product_ = difference_ * exp_;
    real square_scale_ = fg_square(scale_);
    real ratio_2 = product_ * exp_2 / square_scale_;
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_6 = fg_is_below(R(256.0), fg_magnitude(product_)) & fg_is_below(fg_magnitude(exp_2), TINY);
    real most_ = fg_most(fg_most(fg_magnitude(ratio_2), magnitude_), magnitude_2);
    mask mask_7 = mask_scale_ | mask_ | fg_is_below(square_scale_, TINY * R(524288.0)) | fg_is_below(magnitude_2, R(0.00390625)) | fg_reaches(fg_magnitude(difference_), R(256.0)) | mask_6 | fg_reaches(most_, FG_INF);
    *value_ = -fg_expm1(negated_2);
    *check_value_ = mask_scale_ | mask_ | fg_reaches(magnitude_, FG_INF);
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * negated_3);
    *check_grad_x_ = mask_scale_ | mask_ | mask_2 | mask_3 | mask_4;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_);
    *check_grad_loc_ = mask_scale_ | mask_ | mask_2 | mask_3 | mask_5;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_2);
    *check_grad_scale_ = mask_7;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_gumbel_r_sf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_gumbel_r_sf(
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
    ball negated_ = ball_negative(ball_divide(difference_, plus_zero_scale_));
    ball exp_ = ball_exp(negated_);
    ball negated_2 = ball_negative(exp_);
    verdict mask_ = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball exp_2 = ball_exp(negated_2);
    ball ratio_ = ball_divide(ball_times(exp_, exp_2), plus_zero_scale_);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_)), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ratio_), mask_);
    ball ratio_2 = ball_divide(ball_times(ball_times(difference_, exp_), exp_2), ball_square(ball_of(scale_)));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ratio_2), mask_);
    *value_ = ball_rounded(ball_void(ball_negative(ball_expm1(negated_2)), mask_));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
}
""",
    ),
)
