# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_gumbel_r_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "gumbel_r.pdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_gumbel_r_pdf"),
    """The density of the Gumbel distribution of maxima.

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
                "guarded_gumbel_r_pdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_gumbel_r_pdf(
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
    real negated_ = -ratio_;
    real negated_2 = -(ratio_ + fg_exp(negated_));
    real exp_ = fg_exp(negated_2);
    real ratio_2 = exp_ / plus_zero_scale_;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_ = !mask_scale_2;
    mask mask_2 = !(fg_magnitude(negated_) < FG_INF);
    real magnitude_ = fg_magnitude(negated_2);
    mask mask_3 = !(magnitude_ < FG_INF);
    mask mask_4 = R(262144.0) * SLACK * magnitude_ < fg_magnitude(ratio_);
    mask mask_5 = fg_magnitude(plus_zero_scale_) < R(0.00390625);
    real magnitude_2 = fg_magnitude(exp_);
    mask mask_6 = magnitude_2 < TINY;
    mask mask_7 = mask_scale_ | mask_ | mask_2 | mask_3 | mask_4 | (mask_5 & mask_6) | !(fg_magnitude(ratio_2) < FG_INF);
    real expm1_ = fg_expm1(negated_);
    real product_ = expm1_ * exp_;
    real square_scale_ = fg_square(scale_);
    real ratio_3 = product_ / square_scale_;
    real magnitude_3 = fg_magnitude(square_scale_);
    mask mask_8 = !(magnitude_3 < FG_INF);
    mask mask_9 = !(scale_ == R(0.0)) & (magnitude_3 < TINY);
    mask mask_10 = !(difference_ == R(0.0));
    real magnitude_4 = fg_magnitude(expm1_);
    mask mask_11 = magnitude_4 < TINY;
    mask mask_12 = mask_10 & mask_11 & (magnitude_2 > R(256.0));
    mask mask_13 = (magnitude_4 > R(256.0)) & mask_6;
    mask mask_14 = magnitude_3 < R(0.00390625);
    real product_2 = TINY * R(256.0);
    mask mask_15 = mask_14 & mask_10 & (fg_magnitude(product_) < product_2);
    mask mask_16 = mask_scale_ | mask_ | mask_8 | mask_9 | mask_2 | mask_3 | mask_4 | mask_12 | mask_13 | mask_15 | !(fg_magnitude(ratio_3) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_16 ? FG_NAN : (cotangent_ * ratio_3));
    real negated_3 = -ratio_3;
    mask mask_17 = mask_scale_ | mask_ | mask_8 | mask_9 | mask_2 | mask_3 | mask_4 | mask_12 | mask_13 | mask_15 | !(fg_magnitude(negated_3) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_17 ? FG_NAN : (cotangent_ * negated_3));
    real product_3 = difference_ * expm1_;
    real ratio_4 = product_3 / plus_zero_scale_;
    real added_ = R(1.0) + ratio_4;
    real negated_4 = -added_;
    real product_4 = negated_4 * exp_;
    real ratio_5 = product_4 / square_scale_;
    mask mask_18 = (fg_magnitude(difference_) > R(256.0)) & mask_10 & mask_11;
    real magnitude_5 = fg_magnitude(negated_4);
    mask mask_19 = (TINY * R(1048576.0) < fg_magnitude(R(1.0))) & (added_ == R(0.0));
    mask mask_20 = !mask_19;
    mask mask_21 = R(16777216.0) * SLACK * magnitude_5 < fg_magnitude(ratio_4);
    mask mask_22 = mask_14 & mask_20 & (fg_magnitude(product_4) < product_2);
    mask mask_23 = mask_scale_ | mask_ | mask_8 | mask_9 | mask_2 | mask_18 | (mask_5 & mask_10 & (fg_magnitude(product_3) < product_2)) | mask_3 | mask_4 | ((magnitude_5 < TINY * R(65536.0)) & mask_20) | (mask_6 & (magnitude_5 > R(256.0))) | (FULL_PRECISION & mask_21) | mask_22 | !(fg_magnitude(ratio_5) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_23 ? FG_NAN : (cotangent_ * ratio_5));
    *value_ = mask_7 ? FG_NAN : ratio_2;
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
                "attempt_gumbel_r_pdf",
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
static inline void attempt_gumbel_r_pdf(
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
    real negated_ = -ratio_;
    real added_ = ratio_ + fg_exp(negated_);
    real negated_2 = -added_;
    real exp_ = fg_exp(negated_2);
    real ratio_2 = exp_ / plus_zero_scale_;
    mask mask_ = fg_is_below(R(262144.0) * SLACK * fg_magnitude(added_), fg_magnitude(ratio_));
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_2 = !(scale_ > R(0.0));
    mask mask_3 = fg_is_below(fg_magnitude(plus_zero_scale_), R(0.00390625));
    real magnitude_ = fg_magnitude(negated_2);
    real magnitude_2 = fg_magnitude(negated_);
    real most_ = fg_most(fg_most(fg_magnitude(ratio_2), magnitude_), magnitude_2);
    mask mask_4 = mask_scale_ | mask_2 | mask_3 | fg_reaches(most_, FG_INF);
    real expm1_ = fg_expm1(negated_);
    real square_scale_ = fg_square(scale_);
    real ratio_3 = expm1_ * exp_ / square_scale_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_ ? FG_NAN : (cotangent_ * ratio_3));
    real product_ = TINY * R(524288.0);
    mask mask_5 = fg_is_below(square_scale_, product_);
    real magnitude_3 = fg_magnitude(square_scale_);
    mask mask_6 = fg_is_below(magnitude_3, R(0.00390625));
    mask mask_7 = fg_reaches(fg_most(fg_magnitude(expm1_), fg_magnitude(exp_)), R(256.0));
    real most_2 = fg_most(fg_most(fg_magnitude(ratio_3), magnitude_), magnitude_2);
    mask mask_8 = mask_scale_ | mask_2 | mask_5 | mask_6 | mask_7 | fg_reaches(fg_most(most_2, magnitude_3), FG_INF);
    real negated_3 = -ratio_3;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_ ? FG_NAN : (cotangent_ * negated_3));
    real most_3 = fg_most(fg_most(fg_magnitude(negated_3), magnitude_), magnitude_2);
    mask mask_9 = mask_scale_ | mask_2 | mask_5 | mask_6 | mask_7 | fg_reaches(fg_most(most_3, magnitude_3), FG_INF);
    real ratio_4 = difference_ * expm1_ / plus_zero_scale_;
    real added_2 = R(1.0) + ratio_4;
    real negated_4 = -added_2;
    real product_2 = negated_4 * exp_;
    real ratio_5 = product_2 / square_scale_;
    mask mask_10 = fg_is_below(R(16777216.0) * SLACK * fg_magnitude(added_2), fg_magnitude(ratio_4));
    real checked_ = (mask_ | (FULL_PRECISION & mask_10)) ? FG_NAN : (cotangent_ * ratio_5);
    real least_ = fg_least(fg_least(fg_magnitude(product_2), exp_), fg_magnitude(negated_4));
    real most_4 = fg_most(fg_most(fg_magnitude(ratio_5), magnitude_), magnitude_2);
    mask mask_11 = mask_scale_ | mask_2 | fg_reaches(fg_magnitude(difference_), R(256.0)) | mask_3 | fg_is_below(fg_least(least_, square_scale_), product_) | fg_reaches(fg_most(most_4, magnitude_3), FG_INF);
    *value_ = mask_ ? FG_NAN : ratio_2;
    *check_value_ = mask_4;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_8;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_9;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_scale_ = mask_11;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_gumbel_r_pdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_gumbel_r_pdf(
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
    ball negated_ = ball_negative(ratio_);
    ball exp_ = ball_exp(ball_negative(ball_plus(ratio_, ball_exp(negated_))));
    verdict mask_ = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball expm1_ = ball_expm1(negated_);
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_2 = ball_divide(ball_times(expm1_, exp_), square_scale_);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ratio_2), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_2)), mask_);
    ball ratio_3 = ball_divide(ball_times(difference_, expm1_), plus_zero_scale_);
    ball product_ = ball_times(ball_negative(ball_plus(BALL(1.0), ratio_3)), exp_);
    ball product_2 = ball_times(ball_of(cotangent_), ball_divide(product_, square_scale_));
    ball cleared_ = ball_cleared(ball_void(product_2, mask_), mask_cotangent_);
    *value_ = ball_rounded(ball_void(ball_divide(exp_, plus_zero_scale_), mask_));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_);
}
""",
    ),
)
