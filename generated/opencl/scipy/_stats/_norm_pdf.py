# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_norm_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "norm.pdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_norm_pdf"),
    """The density of the normal distribution.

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
                "guarded_norm_pdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_norm_pdf(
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
    real product_ = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real ratio_ = product_ / square_scale_;
    real negated_ = -ratio_;
    real exp_ = fg_exp_nonpositive(negated_);
    real product_2 = R(0.3989422804014327) * exp_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_ = !mask_scale_2;
    real magnitude_ = fg_magnitude(square_scale_);
    mask mask_2 = !(magnitude_ < FG_INF);
    mask mask_3 = !(scale_ == R(0.0)) & (magnitude_ < TINY);
    mask mask_4 = !(difference_ == R(0.0));
    mask mask_5 = (magnitude_ < R(0.00390625)) & mask_4 & (fg_magnitude(product_) < TINY);
    mask mask_6 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_7 = mask_scale_ | mask_ | mask_2 | mask_3 | mask_5 | mask_6 | (fg_magnitude(product_2) < TINY * R(262144.0));
    real product_3 = R(0.3989422804014327) * difference_ * exp_;
    real product_4 = fg_square(plus_zero_scale_) * plus_zero_scale_;
    real ratio_2 = product_3 / product_4;
    real negated_2 = -ratio_2;
    real magnitude_2 = fg_magnitude(product_4);
    mask mask_8 = !(magnitude_2 < FG_INF);
    mask mask_9 = !(plus_zero_scale_ == R(0.0)) & (magnitude_2 < TINY);
    real product_5 = TINY * R(524288.0);
    mask mask_10 = fg_magnitude(exp_) < product_5;
    mask mask_11 = mask_4 & (magnitude_2 < R(0.00390625)) & (fg_magnitude(product_3) < TINY);
    mask mask_12 = mask_scale_ | mask_ | mask_2 | mask_3 | mask_8 | mask_9 | mask_5 | mask_6 | mask_10 | mask_11 | !(fg_magnitude(negated_2) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_12 ? FG_NAN : (cotangent_ * negated_2));
    mask mask_13 = mask_scale_ | mask_ | mask_2 | mask_3 | mask_8 | mask_9 | mask_5 | mask_6 | mask_10 | mask_11 | !(fg_magnitude(ratio_2) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_13 ? FG_NAN : (cotangent_ * ratio_2));
    real difference_2 = ratio_ - R(0.5);
    real product_6 = R(0.7978845608028654) * difference_2 * exp_;
    real ratio_3 = product_6 / square_scale_;
    mask mask_14 = R(16777216.0) * SLACK * fg_magnitude(difference_2) < ratio_;
    mask mask_15 = (TINY * R(1048576.0) < fg_magnitude(ratio_)) & (difference_2 == R(0.0));
    mask mask_16 = mask_scale_ | mask_ | mask_2 | mask_3 | mask_5 | mask_6 | mask_10 | (FULL_PRECISION & mask_14) | (!mask_15 & (fg_magnitude(product_6) < product_5)) | !(fg_magnitude(ratio_3) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_16 ? FG_NAN : (cotangent_ * ratio_3));
    *value_ = mask_7 ? FG_NAN : (product_2 / plus_zero_scale_);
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
                "attempt_norm_pdf",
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
static inline void attempt_norm_pdf(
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
    real square_scale_ = fg_square(scale_);
    real ratio_ = R(0.5) * fg_square(difference_) / square_scale_;
    real negated_ = -ratio_;
    real exp_ = fg_exp_nonpositive(negated_);
    real product_ = R(0.3989422804014327) * exp_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_ = !(scale_ > R(0.0));
    real magnitude_ = fg_magnitude(square_scale_);
    mask mask_2 = fg_is_below(magnitude_, R(0.00390625));
    real magnitude_2 = fg_magnitude(negated_);
    real product_2 = TINY * R(524288.0);
    mask mask_3 = fg_is_below(fg_least(product_, square_scale_), product_2);
    mask mask_4 = mask_scale_ | mask_ | mask_2 | fg_reaches(fg_most(magnitude_2, magnitude_), FG_INF) | mask_3;
    real product_3 = R(0.3989422804014327) * difference_ * exp_;
    real product_4 = fg_square(plus_zero_scale_) * plus_zero_scale_;
    real ratio_2 = product_3 / product_4;
    real negated_2 = -ratio_2;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_5 = fg_is_below(fg_least(fg_least(exp_, product_4), square_scale_), product_2);
    mask mask_6 = !(difference_ == R(0.0)) & fg_is_below(fg_magnitude(product_3), TINY);
    real magnitude_3 = fg_magnitude(product_4);
    real most_ = fg_most(fg_most(fg_magnitude(negated_2), magnitude_2), magnitude_3);
    mask mask_7 = mask_scale_ | mask_ | mask_2 | mask_5 | mask_6 | fg_reaches(fg_most(most_, magnitude_), FG_INF);
    real most_2 = fg_most(fg_most(fg_magnitude(ratio_2), magnitude_2), magnitude_3);
    mask mask_8 = mask_scale_ | mask_ | mask_2 | mask_5 | mask_6 | fg_reaches(fg_most(most_2, magnitude_), FG_INF);
    real difference_2 = ratio_ - R(0.5);
    real product_5 = R(0.7978845608028654) * difference_2 * exp_;
    real ratio_3 = product_5 / square_scale_;
    mask mask_9 = fg_is_below(R(16777216.0) * SLACK * fg_magnitude(difference_2), ratio_);
    real checked_ = (FULL_PRECISION & mask_9) ? FG_NAN : (cotangent_ * ratio_3);
    real least_ = fg_least(fg_least(fg_magnitude(product_5), exp_), square_scale_);
    real most_3 = fg_most(fg_most(fg_magnitude(ratio_3), magnitude_2), magnitude_);
    mask mask_10 = mask_scale_ | mask_ | mask_2 | fg_is_below(least_, product_2) | fg_reaches(most_3, FG_INF);
    *value_ = product_ / plus_zero_scale_;
    *check_value_ = mask_4;
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * negated_2);
    *check_grad_x_ = mask_7;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_2);
    *check_grad_loc_ = mask_8;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_scale_ = mask_10;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_norm_pdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_norm_pdf(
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
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_ = ball_divide(ball_times(BALL(0.5), ball_square(difference_)), square_scale_);
    ball exp_ = ball_exp(ball_negative(ratio_));
    ball product_ = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), exp_);
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    verdict mask_ = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball checked_ = ball_void(ball_divide(product_, plus_zero_scale_), mask_);
    ball product_2 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), difference_);
    ball product_3 = ball_times(ball_square(plus_zero_scale_), plus_zero_scale_);
    ball ratio_2 = ball_divide(ball_times(product_2, exp_), product_3);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_2)), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ratio_2), mask_);
    ball product_4 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), ball_minus(ratio_, BALL(0.5)));
    ball product_5 = ball_times(ball_of(cotangent_), ball_divide(ball_times(product_4, exp_), square_scale_));
    ball cleared_ = ball_cleared(ball_void(product_5, mask_), mask_cotangent_);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_);
}
""",
    ),
)
