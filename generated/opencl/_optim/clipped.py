# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

clipped = opencl.OpenCLKernel(
    rt.Signature(
        "clipped",
        (
            rt.Argument("gradient"),
            rt.Argument("norm", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("limit", domain=rt.Domain(lo=0.0, ends="()")),
        ),
    ),
    rt.Built("opencl", "optim", "clipped"),
    """An element of a gradient, scaled so that the norm of the whole is at most the limit.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        norm: shape (...), in (0, inf)
        limit: shape (...), in (0, inf)

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_clipped",
                ("in gradient", "in norm", "in limit", "in cotangent"),
                ("value", "grad gradient", "grad norm", "grad limit"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_clipped(
    real gradient_,
    real norm_,
    real limit_,
    real cotangent_,
    real *value_,
    real *grad_gradient_,
    real *grad_norm_,
    real *grad_limit_,
    real *memo, long fixed
) {
    real plus_zero_norm_ = fg_plus(norm_, R(0.0));
    real ratio_ = limit_ / plus_zero_norm_;
    real minimum_ = fg_minimum(R(1.0), ratio_);
    mask mask_limit_ = limit_ < R(0.0);
    mask mask_norm_ = norm_ < R(0.0);
    mask mask_ = (fg_magnitude(gradient_) > R(256.0)) & (fg_magnitude(minimum_) < TINY);
    real checked_ = (mask_limit_ | mask_norm_ | mask_) ? FG_NAN : (gradient_ * minimum_);
    mask mask_gradient_ = fg_isnan(gradient_);
    real checked_2 = (mask_limit_ | mask_norm_ | mask_gradient_) ? FG_NAN : (cotangent_ * minimum_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_2 = ratio_ <= R(1.0);
    real chosen_ = (ratio_ == R(1.0)) ? R(0.5) : R(1.0);
    real product_ = gradient_ * limit_ * chosen_;
    real square_norm_ = fg_square(norm_);
    real chosen_2 = mask_2 ? (-(product_ / square_norm_)) : R(0.0);
    mask mask_limit_2 = fg_isnan(limit_);
    mask mask_norm_2 = fg_isnan(norm_);
    mask mask_3 = fg_isnan(ratio_);
    real chosen_3 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_4 = chosen_3 * fg_magnitude(ratio_ - R(1.0)) < R(1.0);
    real magnitude_ = fg_magnitude(square_norm_);
    mask mask_gradient_2 = gradient_ == R(0.0);
    mask mask_5 = (magnitude_ < R(0.00390625)) & !((limit_ == R(0.0)) | mask_gradient_2) & (fg_magnitude(product_) < TINY);
    mask mask_6 = (!(norm_ == R(0.0)) & (magnitude_ < TINY)) | !(magnitude_ < FG_INF) | mask_5;
    mask mask_7 = mask_limit_ | mask_limit_2 | mask_norm_ | mask_gradient_ | mask_norm_2 | mask_3 | mask_4 | (mask_2 & mask_6) | !(fg_magnitude(chosen_2) < FG_INF);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_7 ? FG_NAN : (cotangent_ * chosen_2));
    real product_2 = gradient_ * chosen_;
    real product_3 = cotangent_ * (mask_2 ? (product_2 / plus_zero_norm_) : R(0.0));
    mask mask_8 = !mask_gradient_2 & mask_2 & (fg_magnitude(plus_zero_norm_) < R(0.00390625)) & (fg_magnitude(product_2) < TINY);
    mask mask_9 = mask_limit_ | mask_limit_2 | mask_norm_ | mask_gradient_ | mask_norm_2 | mask_3 | mask_4 | mask_8;
    *value_ = checked_;
    *grad_gradient_ = mask_cotangent_ ? R(0.0) : checked_2;
    *grad_norm_ = cleared_;
    *grad_limit_ = mask_cotangent_ ? R(0.0) : (mask_9 ? FG_NAN : product_3);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_clipped",
                ("in gradient", "in norm", "in limit", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad gradient",
                    "check grad gradient",
                    "grad norm",
                    "check grad norm",
                    "grad limit",
                    "check grad limit",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_clipped(
    real gradient_,
    real norm_,
    real limit_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_gradient_,
    mask *check_grad_gradient_,
    real *grad_norm_,
    mask *check_grad_norm_,
    real *grad_limit_,
    mask *check_grad_limit_,
    real *memo, long fixed
) {
    real plus_zero_norm_ = fg_plus(norm_, R(0.0));
    real ratio_ = limit_ / plus_zero_norm_;
    real minimum_ = fg_minimum(R(1.0), ratio_);
    mask mask_norm_ = fg_is_negative(norm_);
    mask mask_limit_ = fg_is_negative(limit_);
    real product_ = TINY * R(524288.0);
    mask mask_ = mask_norm_ | mask_limit_ | fg_is_below(minimum_, product_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_2 = fg_exceeds(fg_magnitude(gradient_), FG_INF);
    mask mask_3 = ratio_ <= R(1.0);
    real chosen_ = (ratio_ == R(1.0)) ? R(0.5) : R(1.0);
    real product_2 = gradient_ * limit_ * chosen_;
    real square_norm_ = fg_square(norm_);
    real chosen_2 = mask_3 ? (-(product_2 / square_norm_)) : R(0.0);
    real chosen_3 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_4 = fg_is_below(chosen_3 * fg_magnitude(ratio_ - R(1.0)), R(1.0));
    mask mask_5 = fg_exceeds(fg_magnitude(ratio_), FG_INF) | mask_4;
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_5 ? FG_NAN : (cotangent_ * chosen_2));
    mask mask_6 = fg_exceeds(fg_magnitude(limit_), FG_INF);
    mask mask_7 = fg_exceeds(fg_magnitude(norm_), FG_INF);
    real magnitude_ = fg_magnitude(square_norm_);
    mask mask_8 = fg_is_below(magnitude_, R(0.00390625)) & fg_is_below(fg_magnitude(product_2), TINY);
    mask mask_9 = fg_reaches(fg_most(fg_magnitude(chosen_2), magnitude_), FG_INF);
    mask mask_10 = mask_norm_ | mask_limit_ | mask_6 | fg_is_below(square_norm_, product_) | mask_2 | mask_7 | mask_8 | mask_9;
    real product_3 = gradient_ * chosen_;
    real product_4 = cotangent_ * (mask_3 ? (product_3 / plus_zero_norm_) : R(0.0));
    mask mask_11 = !(gradient_ == R(0.0)) & fg_is_below(fg_magnitude(product_3), TINY);
    mask mask_12 = mask_norm_ | mask_limit_ | mask_6 | mask_2 | mask_7 | mask_11;
    *value_ = gradient_ * minimum_;
    *check_value_ = mask_;
    *grad_gradient_ = mask_cotangent_ ? R(0.0) : (cotangent_ * minimum_);
    *check_grad_gradient_ = mask_norm_ | mask_limit_ | mask_2;
    *grad_norm_ = cleared_;
    *check_grad_norm_ = mask_10;
    *grad_limit_ = mask_cotangent_ ? R(0.0) : (mask_5 ? FG_NAN : product_4);
    *check_grad_limit_ = mask_12;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_clipped",
                ("in gradient", "in norm", "in limit", "in cotangent"),
                ("value", "grad gradient", "grad norm", "grad limit"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_clipped(
    real gradient_,
    real norm_,
    real limit_,
    real cotangent_,
    real *value_,
    real *grad_gradient_,
    real *grad_norm_,
    real *grad_limit_,
    real *memo, long fixed
) {
    ball plus_zero_norm_ = ball_plus_zero(ball_of(norm_));
    ball ratio_ = ball_divide(ball_of(limit_), plus_zero_norm_);
    ball minimum_ = ball_minimum(BALL(1.0), ratio_);
    verdict mask_limit_ = ball_less(ball_of(limit_), BALL(0.0));
    verdict mask_norm_ = ball_less(ball_of(norm_), BALL(0.0));
    ball checked_ = ball_void(ball_times(ball_of(gradient_), minimum_), ball_or(mask_limit_, mask_norm_));
    verdict mask_gradient_ = ball_isnan(ball_of(gradient_));
    verdict mask_ = ball_or(ball_or(mask_limit_, mask_norm_), mask_gradient_);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), minimum_), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    verdict mask_2 = ball_at_most(ratio_, BALL(1.0));
    ball chosen_ = ball_where(ball_equal(ratio_, BALL(1.0)), BALL(0.5), BALL(1.0));
    ball product_ = ball_times(ball_times(ball_of(gradient_), ball_of(limit_)), chosen_);
    ball negated_ = ball_negative(ball_divide(product_, ball_square(ball_of(norm_))));
    ball product_2 = ball_times(ball_of(cotangent_), ball_where(mask_2, negated_, BALL(0.0)));
    ball difference_ = ball_minus(BALL(1.0), ratio_);
    verdict mask_3 = ball_equal(ball_absolute(ball_of(norm_)), ball_of(FG_INF));
    verdict mask_4 = ball_equal(ball_absolute(ball_of(limit_)), ball_of(FG_INF));
    verdict mask_5 = ball_or(ball_or(mask_3, mask_4), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_6 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_limit_, ball_isnan(ball_of(limit_))), mask_norm_), mask_gradient_), ball_isnan(ball_of(norm_))), ball_isnan(ratio_)), ball_isnan(difference_)), ball_is_unsure(difference_)), ball_and(ball_equal(difference_, BALL(0.0)), mask_5));
    ball cleared_ = ball_cleared(ball_void(product_2, mask_6), mask_cotangent_);
    ball ratio_2 = ball_divide(ball_times(ball_of(gradient_), chosen_), plus_zero_norm_);
    ball product_3 = ball_times(ball_of(cotangent_), ball_where(mask_2, ratio_2, BALL(0.0)));
    ball cleared_2 = ball_cleared(ball_void(product_3, mask_6), mask_cotangent_);
    *value_ = ball_rounded(checked_);
    *grad_gradient_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_norm_ = ball_rounded(cleared_);
    *grad_limit_ = ball_rounded(cleared_2);
}
""",
    ),
)
