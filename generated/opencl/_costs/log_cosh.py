# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

log_cosh = opencl.OpenCLKernel(
    rt.Signature("log_cosh", (rt.Argument("output"), rt.Argument("target"))),
    rt.Built("opencl", "costs", "log_cosh"),
    """A smooth cost that is quadratic for small errors and linear for large ones.

    Arguments:
        output: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_log_cosh",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output", "grad target"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_log_cosh(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_,
    real *memo, long fixed
) {
    real difference_ = output_ - target_;
    real magnitude_ = fg_magnitude(difference_);
    mask mask_ = magnitude_ < R(2.0);
    real product_ = R(0.5) * difference_;
    real product_2 = R(2.0) * magnitude_;
    real log1p_ = fg_log1p_unit(fg_exp_nonpositive(-fg_magnitude(product_2)));
    real added_ = fg_maximum(R(0.0), -product_2) + log1p_;
    real added_2 = magnitude_ - R(0.6931471805599453) + added_;
    real chosen_ = mask_ ? fg_log1p(R(2.0) * fg_square(sinh(product_))) : added_2;
    real product_3 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(added_2);
    real maximum_ = fg_maximum(fg_maximum(R(0.6931471805599453), magnitude_), added_);
    mask mask_2 = (mask_ & !(fg_magnitude(product_) < FG_INF)) | !(fg_magnitude(chosen_) < FG_INF) | (!mask_ & (product_3 < maximum_));
    real cosh_ = cosh(difference_);
    real ratio_ = sinh(difference_) / cosh_;
    mask mask_3 = !(fg_magnitude(cosh_) < FG_INF);
    real checked_ = (mask_3 | !(fg_magnitude(ratio_) < FG_INF)) ? FG_NAN : (cotangent_ * ratio_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real negated_ = -ratio_;
    real checked_2 = (mask_3 | !(fg_magnitude(negated_) < FG_INF)) ? FG_NAN : (cotangent_ * negated_);
    *value_ = mask_2 ? FG_NAN : chosen_;
    *grad_output_ = mask_cotangent_ ? R(0.0) : checked_;
    *grad_target_ = mask_cotangent_ ? R(0.0) : checked_2;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_log_cosh",
                ("in output", "in target", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad output",
                    "check grad output",
                    "grad target",
                    "check grad target",
                ),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_log_cosh(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_output_,
    mask *check_grad_output_,
    real *grad_target_,
    mask *check_grad_target_,
    real *memo, long fixed
) {
    real difference_ = output_ - target_;
    real magnitude_ = fg_magnitude(difference_);
    real product_ = R(0.5) * difference_;
    real product_2 = -R(2.0) * magnitude_;
    real added_ = fg_maximum(R(0.0), product_2) + fg_log1p_unit(fg_exp_nonpositive(product_2));
    real added_2 = magnitude_ - R(0.6931471805599453) + added_;
    real chosen_ = (magnitude_ < R(2.0)) ? fg_log1p(R(2.0) * fg_square(sinh(product_))) : added_2;
    real product_3 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(added_2);
    real most_ = fg_most(fg_most(R(0.6931471805599453), magnitude_), added_);
    mask mask_ = fg_reaches(magnitude_, R(2.0)) & fg_is_below(product_3, most_);
    mask mask_2 = fg_reaches(fg_most(fg_magnitude(chosen_), fg_magnitude(product_)), FG_INF);
    real cosh_ = cosh(difference_);
    real ratio_ = sinh(difference_) / cosh_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_2 = fg_magnitude(cosh_);
    mask mask_3 = fg_reaches(fg_most(fg_magnitude(ratio_), magnitude_2), FG_INF);
    real negated_ = -ratio_;
    mask mask_4 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_2), FG_INF);
    *value_ = mask_ ? FG_NAN : chosen_;
    *check_value_ = mask_2;
    *grad_output_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_);
    *check_grad_output_ = mask_3;
    *grad_target_ = mask_cotangent_ ? R(0.0) : (cotangent_ * negated_);
    *check_grad_target_ = mask_4;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_log_cosh",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output", "grad target"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_log_cosh(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(output_), ball_of(target_));
    ball cosh_ = ball_cosh(difference_);
    ball ratio_ = ball_divide(ball_sinh(difference_), cosh_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_times(ball_of(cotangent_), ratio_), mask_cotangent_);
    ball cleared_2 = ball_cleared(ball_times(ball_of(cotangent_), ball_negative(ratio_)), mask_cotangent_);
    *value_ = ball_rounded(ball_log(cosh_));
    *grad_output_ = ball_rounded(cleared_);
    *grad_target_ = ball_rounded(cleared_2);
}
""",
    ),
)
