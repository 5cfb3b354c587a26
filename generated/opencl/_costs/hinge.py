# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

hinge = opencl.OpenCLKernel(
    rt.Signature(
        "hinge",
        (
            rt.Argument("output"),
            rt.Argument("target", domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0))),
        ),
    ),
    rt.Built("opencl", "costs", "hinge"),
    """How far a score falls short of a margin of 1 on its target's side.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in {-1, 1}

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_hinge",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_hinge(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *memo, long fixed
) {
    real product_ = output_ * target_;
    real difference_ = R(1.0) - product_;
    mask mask_target_ = target_ > R(1.0);
    mask mask_target_2 = target_ < -R(1.0);
    mask mask_ = R(16777216.0) * SLACK * fg_magnitude(difference_) < fg_magnitude(product_);
    mask mask_2 = FULL_PRECISION & mask_;
    real checked_ = (mask_target_ | mask_target_2 | mask_2) ? FG_NAN : fg_maximum(R(0.0), difference_);
    real chosen_ = (difference_ >= R(0.0)) ? (-(target_ * ((difference_ == R(0.0)) ? R(0.5) : R(1.0)))) : R(0.0);
    mask mask_3 = fg_isnan(output_) | mask_target_ | mask_target_2 | fg_isnan(target_) | fg_isnan(difference_) | mask_2;
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_3 ? FG_NAN : (cotangent_ * chosen_));
    *value_ = checked_;
    *grad_output_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_hinge",
                ("in output", "in target", "in cotangent"),
                ("value", "check value", "grad output", "check grad output"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_hinge(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_output_,
    mask *check_grad_output_,
    real *memo, long fixed
) {
    real product_ = output_ * target_;
    real difference_ = R(1.0) - product_;
    real magnitude_ = fg_magnitude(difference_);
    mask mask_ = fg_is_below(R(16777216.0) * SLACK * magnitude_, fg_magnitude(product_));
    mask mask_2 = FULL_PRECISION & mask_;
    mask mask_target_ = fg_is_below(R(1.0), target_);
    mask mask_target_2 = fg_is_below(target_, -R(1.0));
    real chosen_ = (difference_ >= R(0.0)) ? (-(target_ * ((difference_ == R(0.0)) ? R(0.5) : R(1.0)))) : R(0.0);
    real checked_ = (fg_exceeds(magnitude_, FG_INF) | mask_2) ? FG_NAN : (cotangent_ * chosen_);
    mask mask_3 = mask_target_ | mask_target_2 | fg_exceeds(fg_magnitude(output_), FG_INF) | fg_exceeds(fg_magnitude(target_), FG_INF);
    *value_ = mask_2 ? FG_NAN : fg_maximum(R(0.0), difference_);
    *check_value_ = mask_target_ | mask_target_2;
    *grad_output_ = (cotangent_ == R(0.0)) ? R(0.0) : checked_;
    *check_grad_output_ = mask_3;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_hinge",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_hinge(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *memo, long fixed
) {
    ball product_ = ball_times(ball_of(output_), ball_of(target_));
    ball difference_ = ball_minus(BALL(1.0), product_);
    verdict mask_target_ = ball_less(BALL(1.0), ball_of(target_));
    verdict mask_target_2 = ball_less(ball_of(target_), BALL(-1.0));
    ball checked_ = ball_void(ball_maximum(BALL(0.0), difference_), ball_or(mask_target_, mask_target_2));
    ball chosen_ = ball_where(ball_equal(difference_, BALL(0.0)), BALL(0.5), BALL(1.0));
    ball chosen_2 = ball_where(ball_at_most(BALL(0.0), difference_), ball_negative(ball_times(ball_of(target_), chosen_)), BALL(0.0));
    verdict mask_ = ball_equal(ball_absolute(ball_of(output_)), ball_of(FG_INF));
    verdict mask_2 = ball_or(mask_, ball_equal(ball_absolute(product_), ball_of(FG_INF)));
    verdict mask_3 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_isnan(ball_of(output_)), mask_target_), mask_target_2), ball_isnan(ball_of(target_))), ball_isnan(difference_)), ball_is_unsure(difference_)), ball_isnan(difference_)), ball_and(ball_equal(difference_, BALL(0.0)), mask_2));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_3);
    ball cleared_ = ball_cleared(checked_2, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(checked_);
    *grad_output_ = ball_rounded(cleared_);
}
""",
    ),
)
