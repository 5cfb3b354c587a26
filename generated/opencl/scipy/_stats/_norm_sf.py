# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_norm_sf = opencl.OpenCLKernel(
    rt.Signature(
        "norm.sf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_norm_sf"),
    """The survival function of the normal distribution.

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
                "guarded_norm_sf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_norm_sf(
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
    real product_ = R(0.7071067811865476) * difference_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = product_ / plus_zero_scale_;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_ = !mask_scale_2;
    mask mask_2 = !(difference_ == R(0.0));
    mask mask_3 = (fg_magnitude(plus_zero_scale_) < R(0.00390625)) & mask_2 & (fg_magnitude(product_) < TINY);
    mask mask_4 = mask_scale_ | mask_ | mask_3 | !(fg_magnitude(ratio_) < FG_INF);
    real product_2 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real negated_ = -(product_2 / square_scale_);
    real exp_ = fg_exp_nonpositive(negated_);
    real product_3 = R(0.3989422804014327) * exp_;
    real ratio_2 = product_3 / plus_zero_scale_;
    real magnitude_ = fg_magnitude(square_scale_);
    mask mask_5 = !(magnitude_ < FG_INF);
    mask mask_6 = !(scale_ == R(0.0)) & (magnitude_ < TINY);
    mask mask_7 = magnitude_ < R(0.00390625);
    mask mask_8 = mask_7 & mask_2 & (fg_magnitude(product_2) < TINY);
    mask mask_9 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_10 = mask_scale_ | mask_ | mask_5 | mask_6 | mask_8 | mask_9 | (fg_magnitude(product_3) < TINY * R(262144.0));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_10 ? FG_NAN : (cotangent_ * -ratio_2));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_10 ? FG_NAN : (cotangent_ * ratio_2));
    real product_4 = R(0.3989422804014327) * difference_ * exp_;
    real ratio_3 = product_4 / square_scale_;
    mask mask_11 = mask_scale_ | mask_ | mask_5 | mask_6 | mask_8 | mask_9 | (fg_magnitude(exp_) < TINY * R(524288.0)) | (mask_7 & mask_2 & (fg_magnitude(product_4) < TINY)) | !(fg_magnitude(ratio_3) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_11 ? FG_NAN : (cotangent_ * ratio_3));
    *value_ = mask_4 ? FG_NAN : (R(0.5) * fg_erfc(ratio_));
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
                "attempt_norm_sf",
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
static inline void attempt_norm_sf(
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
    real product_ = R(0.7071067811865476) * difference_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = product_ / plus_zero_scale_;
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_ = !(scale_ > R(0.0));
    mask mask_2 = !(difference_ == R(0.0)) & fg_is_below(fg_magnitude(product_), TINY);
    mask mask_3 = mask_scale_ | mask_ | fg_reaches(fg_magnitude(ratio_), FG_INF) | mask_2;
    real square_scale_ = fg_square(scale_);
    real negated_ = -(R(0.5) * fg_square(difference_) / square_scale_);
    real exp_ = fg_exp_nonpositive(negated_);
    real product_2 = R(0.3989422804014327) * exp_;
    real ratio_2 = product_2 / plus_zero_scale_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_ = fg_magnitude(square_scale_);
    mask mask_4 = fg_is_below(magnitude_, R(0.00390625));
    real magnitude_2 = fg_magnitude(negated_);
    real product_3 = TINY * R(524288.0);
    mask mask_5 = fg_is_below(fg_least(product_2, square_scale_), product_3);
    mask mask_6 = mask_scale_ | mask_ | mask_4 | fg_reaches(fg_most(magnitude_2, magnitude_), FG_INF) | mask_5;
    real ratio_3 = R(0.3989422804014327) * difference_ * exp_ / square_scale_;
    real most_ = fg_most(fg_most(fg_magnitude(ratio_3), magnitude_2), magnitude_);
    mask mask_7 = mask_scale_ | mask_ | mask_4 | fg_is_below(fg_least(exp_, square_scale_), product_3) | fg_reaches(most_, FG_INF);
    *value_ = R(0.5) * fg_erfc(ratio_);
    *check_value_ = mask_3;
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -ratio_2);
    *check_grad_x_ = mask_6;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_2);
    *check_grad_loc_ = mask_6;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_3);
    *check_grad_scale_ = mask_7;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_norm_sf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_norm_sf(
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
    ball product_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), difference_);
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball product_2 = ball_times(BALL(0.5), ball_erfc(ball_divide(product_, plus_zero_scale_)));
    verdict mask_ = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_ = ball_divide(ball_times(BALL(0.5), ball_square(difference_)), square_scale_);
    ball exp_ = ball_exp(ball_negative(ratio_));
    ball product_3 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), exp_);
    ball ratio_2 = ball_divide(product_3, plus_zero_scale_);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_2)), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ratio_2), mask_);
    ball product_4 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), difference_);
    ball product_5 = ball_times(ball_of(cotangent_), ball_divide(ball_times(product_4, exp_), square_scale_));
    ball cleared_ = ball_cleared(ball_void(product_5, mask_), mask_cotangent_);
    *value_ = ball_rounded(ball_void(product_2, mask_));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_);
}
""",
    ),
)
