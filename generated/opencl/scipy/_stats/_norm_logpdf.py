# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_norm_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "norm.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_norm_logpdf"),
    """The log-density of the normal distribution.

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
                "guarded_norm_logpdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                1,
            ),
        ),
        source="""
static inline void guarded_norm_logpdf(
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
    real square_ = fg_square(difference_);
    real product_ = R(0.5) * square_;
    real square_scale_ = fg_square(scale_);
    real ratio_ = product_ / square_scale_;
    real log_scale_ = ONCE(0, 0x4, fg_log(scale_));
    real product_2 = R(2.0) * log_scale_;
    real added_ = R(1.8378770664093456) + product_2;
    real negated_ = -(ratio_ + R(0.5) * added_);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_ = !mask_scale_2;
    real magnitude_ = fg_magnitude(square_scale_);
    mask mask_2 = !(magnitude_ < FG_INF);
    mask mask_3 = !(scale_ == R(0.0)) & (magnitude_ < TINY);
    mask mask_4 = magnitude_ < R(0.00390625);
    mask mask_5 = !(difference_ == R(0.0));
    real magnitude_2 = fg_magnitude(negated_);
    real product_3 = R(16777216.0) * SLACK;
    real maximum_ = fg_maximum(R(0.6931471805599453), R(1.1447298858494002));
    mask mask_6 = product_3 * fg_magnitude(added_) < fg_maximum(maximum_, fg_magnitude(product_2));
    mask mask_7 = product_3 * magnitude_2 < fg_maximum(maximum_, R(2.0) * fg_magnitude(log_scale_));
    mask mask_8 = mask_scale_ | mask_ | mask_2 | mask_3 | (mask_4 & mask_5 & (fg_magnitude(product_) < TINY)) | (R(262144.0) * SLACK * magnitude_2 < ratio_) | !(magnitude_2 < FG_INF) | (FULL_PRECISION & mask_6 & mask_7);
    real ratio_2 = difference_ / square_scale_;
    real negated_2 = -ratio_2;
    mask mask_9 = mask_scale_ | mask_ | mask_2 | mask_3 | !(fg_magnitude(negated_2) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_9 ? FG_NAN : (cotangent_ * negated_2));
    mask mask_10 = mask_scale_ | mask_ | mask_2 | mask_3 | !(fg_magnitude(ratio_2) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_10 ? FG_NAN : (cotangent_ * ratio_2));
    real ratio_3 = square_ / square_scale_;
    real difference_2 = ratio_3 - R(1.0);
    real ratio_4 = difference_2 / fg_plus(scale_, R(0.0));
    real magnitude_3 = fg_magnitude(difference_2);
    mask mask_11 = (difference_2 == R(0.0)) & (TINY * R(1048576.0) < fg_magnitude(ratio_3));
    mask mask_12 = mask_scale_ | mask_ | mask_2 | mask_3 | (mask_4 & mask_5 & (fg_magnitude(square_) < TINY)) | !(fg_magnitude(ratio_4) < FG_INF) | (FULL_PRECISION & (product_3 * magnitude_3 < ratio_3)) | ((magnitude_3 < TINY * R(524288.0)) & !mask_11);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_12 ? FG_NAN : (cotangent_ * ratio_4));
    *value_ = mask_8 ? FG_NAN : negated_;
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
                "attempt_norm_logpdf",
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
static inline void attempt_norm_logpdf(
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
    real square_ = fg_square(difference_);
    real product_ = R(0.5) * square_;
    real square_scale_ = fg_square(scale_);
    real ratio_ = product_ / square_scale_;
    real log_scale_ = ONCE(0, 0x4, fg_log(scale_));
    real product_2 = R(2.0) * log_scale_;
    real added_ = R(1.8378770664093456) + product_2;
    real added_2 = ratio_ + R(0.5) * added_;
    real negated_ = -added_2;
    real magnitude_ = fg_magnitude(added_2);
    real product_3 = R(16777216.0) * SLACK;
    mask mask_ = fg_is_below(product_3 * fg_magnitude(added_), fg_most(R(1.1447298858494002), fg_magnitude(product_2)));
    real most_ = fg_most(R(1.1447298858494002), R(2.0) * fg_magnitude(log_scale_));
    mask mask_2 = FULL_PRECISION & mask_ & fg_is_below(product_3 * magnitude_, most_);
    mask mask_3 = fg_is_below(R(262144.0) * SLACK * magnitude_, ratio_) | mask_2;
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_4 = !(scale_ > R(0.0));
    real product_4 = TINY * R(524288.0);
    mask mask_5 = fg_is_below(square_scale_, product_4);
    mask mask_6 = !(difference_ == R(0.0)) & fg_is_below(fg_magnitude(product_), TINY);
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_7 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_2), FG_INF);
    real ratio_2 = difference_ / square_scale_;
    real negated_2 = -ratio_2;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_8 = fg_reaches(fg_most(fg_magnitude(negated_2), magnitude_2), FG_INF);
    mask mask_9 = fg_reaches(fg_most(fg_magnitude(ratio_2), magnitude_2), FG_INF);
    real ratio_3 = square_ / square_scale_;
    real difference_2 = ratio_3 - R(1.0);
    real ratio_4 = difference_2 / fg_plus(scale_, R(0.0));
    real magnitude_3 = fg_magnitude(difference_2);
    mask mask_10 = FULL_PRECISION & fg_is_below(product_3 * magnitude_3, ratio_3);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_10 ? FG_NAN : (cotangent_ * ratio_4));
    mask mask_11 = fg_is_below(magnitude_2, R(0.00390625)) & fg_is_below(fg_magnitude(square_), TINY);
    mask mask_12 = fg_is_below(fg_least(magnitude_3, square_scale_), product_4);
    mask mask_13 = fg_reaches(fg_most(fg_magnitude(ratio_4), magnitude_2), FG_INF);
    *value_ = mask_3 ? FG_NAN : negated_;
    *check_value_ = mask_scale_ | mask_4 | mask_5 | mask_6 | mask_7;
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * negated_2);
    *check_grad_x_ = mask_scale_ | mask_4 | mask_5 | mask_8;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_2);
    *check_grad_loc_ = mask_scale_ | mask_4 | mask_5 | mask_9;
    *grad_scale_ = cleared_;
    *check_grad_scale_ = mask_scale_ | mask_4 | mask_11 | mask_12 | mask_13;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_norm_logpdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_norm_logpdf(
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
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(ball_constant(0.3989422804014327, -2.49232720227773e-17), plus_zero_scale_);
    ball log_ = BALL_ONCE(0, 0x4, ball_log(ratio_));
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball square_ = ball_square(difference_);
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_2 = ball_divide(ball_times(BALL(0.5), square_), square_scale_);
    verdict mask_ = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball ratio_3 = ball_divide(difference_, square_scale_);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_3)), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ratio_3), mask_);
    ball difference_2 = ball_minus(ball_divide(square_, square_scale_), BALL(1.0));
    ball product_ = ball_times(ball_of(cotangent_), ball_divide(difference_2, plus_zero_scale_));
    ball cleared_ = ball_cleared(ball_void(product_, mask_), mask_cotangent_);
    *value_ = ball_rounded(ball_void(ball_minus(log_, ratio_2), mask_));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_);
}
""",
    ),
)
