# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of regularization."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

soft_threshold = opencl.OpenCLKernel(
    rt.Signature(
        "soft_threshold",
        (rt.Argument("x"), rt.Argument("threshold", domain=rt.Domain(lo=0.0, ends="[)"))),
    ),
    rt.Built("opencl", "regularization", "soft_threshold"),
    """x moved towards 0 by the threshold, and no further: the proximal step of l1.

    Arguments:
        x: shape (...), in [-inf, inf]
        threshold: shape (...), in [0, inf)

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_soft_threshold",
                ("in x", "in threshold", "in cotangent"),
                ("value", "grad x", "grad threshold"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_soft_threshold(
    real x,
    real threshold_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_threshold_,
    real *memo, long fixed
) {
    real difference_ = x - threshold_;
    real negated_ = -(threshold_ + x);
    real maximum_ = fg_maximum(R(0.0), negated_);
    real difference_2 = fg_maximum(R(0.0), difference_) - maximum_;
    mask mask_threshold_ = threshold_ < R(0.0);
    real magnitude_ = fg_magnitude(difference_2);
    mask mask_ = mask_threshold_ | (R(262144.0) * SLACK * magnitude_ < maximum_) | !(magnitude_ < FG_INF);
    real chosen_ = (negated_ >= R(0.0)) ? ((negated_ == R(0.0)) ? R(0.5) : R(1.0)) : R(0.0);
    mask mask_2 = difference_ >= R(0.0);
    real chosen_2 = (difference_ == R(0.0)) ? R(0.5) : R(1.0);
    mask mask_3 = mask_threshold_ | fg_isnan(threshold_) | fg_isnan(x) | fg_isnan(difference_) | fg_isnan(negated_);
    real checked_ = mask_3 ? FG_NAN : (cotangent_ * (chosen_ + (mask_2 ? chosen_2 : R(0.0))));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real checked_2 = mask_3 ? FG_NAN : (cotangent_ * (chosen_ + (mask_2 ? (-chosen_2) : R(0.0))));
    *value_ = mask_ ? FG_NAN : difference_2;
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_;
    *grad_threshold_ = mask_cotangent_ ? R(0.0) : checked_2;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_soft_threshold",
                ("in x", "in threshold", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad threshold",
                    "check grad threshold",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_soft_threshold(
    real x,
    real threshold_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_threshold_,
    mask *check_grad_threshold_,
    real *memo, long fixed
) {
    real difference_ = x - threshold_;
    real added_ = threshold_ + x;
    real negated_ = -added_;
    real maximum_ = fg_maximum(R(0.0), negated_);
    real difference_2 = fg_maximum(R(0.0), difference_) - maximum_;
    real magnitude_ = fg_magnitude(difference_2);
    real checked_ = fg_is_below(R(262144.0) * SLACK * magnitude_, maximum_) ? FG_NAN : difference_2;
    mask mask_threshold_ = fg_is_negative(threshold_);
    real chosen_ = (added_ <= R(0.0)) ? ((added_ == R(0.0)) ? R(0.5) : R(1.0)) : R(0.0);
    mask mask_ = difference_ >= R(0.0);
    real chosen_2 = (difference_ == R(0.0)) ? R(0.5) : R(1.0);
    mask mask_2 = fg_exceeds(fg_magnitude(difference_), FG_INF) | fg_exceeds(fg_magnitude(negated_), FG_INF);
    real checked_2 = mask_2 ? FG_NAN : (cotangent_ * (chosen_ + (mask_ ? chosen_2 : R(0.0))));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_3 = mask_threshold_ | fg_exceeds(fg_magnitude(x), FG_INF) | fg_exceeds(fg_magnitude(threshold_), FG_INF);
    real checked_3 = mask_2 ? FG_NAN : (cotangent_ * (chosen_ + (mask_ ? (-chosen_2) : R(0.0))));
    *value_ = checked_;
    *check_value_ = mask_threshold_ | fg_reaches(magnitude_, FG_INF);
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_x_ = mask_3;
    *grad_threshold_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_threshold_ = mask_3;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_soft_threshold",
                ("in x", "in threshold", "in cotangent"),
                ("value", "grad x", "grad threshold"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_soft_threshold(
    real x,
    real threshold_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_threshold_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(threshold_));
    ball negated_ = ball_negative(ball_plus(ball_of(threshold_), ball_of(x)));
    ball difference_2 = ball_minus(ball_maximum(BALL(0.0), difference_), ball_maximum(BALL(0.0), negated_));
    verdict mask_threshold_ = ball_less(ball_of(threshold_), BALL(0.0));
    ball chosen_ = ball_where(ball_equal(negated_, BALL(0.0)), BALL(0.5), BALL(1.0));
    ball chosen_2 = ball_where(ball_at_most(BALL(0.0), negated_), chosen_, BALL(0.0));
    verdict mask_ = ball_at_most(BALL(0.0), difference_);
    ball chosen_3 = ball_where(ball_equal(difference_, BALL(0.0)), BALL(0.5), BALL(1.0));
    ball added_ = ball_plus(chosen_2, ball_where(mask_, chosen_3, BALL(0.0)));
    verdict mask_2 = ball_equal(ball_absolute(ball_of(threshold_)), ball_of(FG_INF));
    verdict mask_3 = ball_or(mask_2, ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)));
    verdict mask_4 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_threshold_, ball_isnan(ball_of(threshold_))), ball_isnan(ball_of(x))), ball_isnan(difference_)), ball_isnan(difference_)), ball_isnan(negated_)), ball_is_unsure(difference_)), ball_and(mask_3, ball_equal(difference_, BALL(0.0)))), ball_isnan(negated_)), ball_is_unsure(negated_)), ball_and(mask_3, ball_equal(negated_, BALL(0.0))));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), added_), mask_4);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball added_2 = ball_plus(chosen_2, ball_where(mask_, ball_negative(chosen_3), BALL(0.0)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), added_2), mask_4);
    *value_ = ball_rounded(ball_void(difference_2, mask_threshold_));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_threshold_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
}
""",
    ),
)
