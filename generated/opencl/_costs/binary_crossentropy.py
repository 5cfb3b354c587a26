# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

binary_crossentropy = opencl.OpenCLKernel(
    rt.Signature(
        "binary_crossentropy",
        (
            rt.Argument("output", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
    ),
    rt.Built("opencl", "costs", "binary_crossentropy"),
    """The cross-entropy between a binary target and the probability predicted for it.

    Arguments:
        output: shape (...), in [0, 1]
        target: shape (...), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_binary_crossentropy",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output", "grad target"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void guarded_binary_crossentropy(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_,
    real *memo, long fixed
) {
    real log_output_ = ONCE(0, 0x1, fg_log(output_));
    real difference_target_ = R(1.0) - target_;
    real log1p_ = ONCE(1, 0x1, fg_log1p(-output_));
    real added_ = fg_weighted(target_, log_output_) + fg_weighted(difference_target_, log1p_);
    mask mask_target_ = target_ > R(1.0);
    mask mask_output_ = output_ > R(1.0);
    mask mask_output_2 = output_ < R(0.0);
    mask mask_target_2 = target_ < R(0.0);
    mask mask_ = mask_target_ | mask_output_ | mask_output_2 | mask_target_2;
    mask mask_2 = difference_target_ == R(0.0);
    real chosen_ = (target_ == R(0.0)) ? R(0.0) : (-(target_ / output_));
    real difference_output_ = R(1.0) - output_;
    real chosen_2 = mask_2 ? R(0.0) : (-(-difference_target_ / difference_output_));
    real added_2 = chosen_ + chosen_2;
    real negated_ = -difference_output_;
    real product_ = output_ * negated_;
    real chosen_3 = mask_2 ? added_2 : (-((output_ - target_) / product_));
    mask mask_3 = !mask_2 & !((output_ == R(0.0)) | (negated_ == R(0.0))) & (fg_magnitude(product_) < TINY);
    mask mask_4 = R(16777216.0) * SLACK * fg_magnitude(added_2) < fg_magnitude(chosen_);
    mask mask_5 = mask_target_ | mask_output_ | fg_isnan(output_) | mask_output_2 | mask_target_2 | mask_3 | (FULL_PRECISION & mask_2 & mask_4) | !(fg_magnitude(chosen_3) < FG_INF);
    real ratio_ = (R(1.0) - R(2.0) * output_) / output_;
    real log1p_2 = ONCE(2, 0x1, fg_log1p(ratio_));
    mask mask_6 = FULL_PRECISION & (ratio_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_7 = mask_target_ | mask_output_ | fg_isnan(target_) | mask_output_2 | mask_target_2 | mask_6 | !(fg_magnitude(log1p_2) < FG_INF);
    *value_ = mask_ ? FG_NAN : (-added_);
    *grad_output_ = mask_5 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *grad_target_ = mask_7 ? FG_NAN : fg_weighted(cotangent_, log1p_2);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_binary_crossentropy",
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
                3,
            ),
        ),
        source="""
static inline void attempt_binary_crossentropy(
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
    real log_output_ = ONCE(0, 0x1, fg_log(output_));
    real difference_target_ = R(1.0) - target_;
    real log1p_ = ONCE(1, 0x1, fg_log1p(-output_));
    real added_ = fg_weighted(target_, log_output_) + difference_target_ * log1p_;
    mask mask_target_ = fg_is_below(R(1.0), target_);
    mask mask_output_ = fg_is_below(R(1.0), output_);
    mask mask_target_2 = fg_is_negative(target_);
    mask mask_output_2 = fg_is_negative(output_);
    mask mask_ = mask_target_ | mask_output_ | mask_target_2 | mask_output_2;
    mask mask_2 = difference_target_ == R(0.0);
    real ratio_ = target_ / output_;
    real difference_output_ = R(1.0) - output_;
    real difference_ = -ratio_ - -difference_target_ / difference_output_;
    real product_ = output_ * -difference_output_;
    real chosen_ = mask_2 ? difference_ : (-((output_ - target_) / product_));
    mask mask_3 = fg_is_below(R(16777216.0) * SLACK * fg_magnitude(difference_), ratio_);
    real checked_ = (FULL_PRECISION & mask_2 & mask_3) ? FG_NAN : fg_weighted(cotangent_, chosen_);
    mask mask_4 = mask_target_ | mask_output_ | mask_target_2 | mask_output_2 | fg_is_below(-product_, TINY * R(524288.0)) | fg_reaches(fg_magnitude(chosen_), FG_INF);
    real ratio_2 = (R(1.0) - R(2.0) * output_) / output_;
    real log1p_2 = ONCE(2, 0x1, fg_log1p(ratio_2));
    mask mask_5 = fg_is_below(ratio_2, R(2.9802322387695312e-08) / SLACK - R(1.0));
    real checked_2 = (FULL_PRECISION & mask_5) ? FG_NAN : fg_weighted(cotangent_, log1p_2);
    mask mask_6 = mask_target_ | mask_output_ | mask_target_2 | mask_output_2 | fg_exceeds(fg_magnitude(target_), FG_INF) | fg_reaches(fg_magnitude(log1p_2), FG_INF);
    *value_ = -added_;
    *check_value_ = mask_;
    *grad_output_ = checked_;
    *check_grad_output_ = mask_4;
    *grad_target_ = checked_2;
    *check_grad_target_ = mask_6;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_binary_crossentropy",
                ("in output", "in target", "in cotangent"),
                ("value", "grad output", "grad target"),
                True,
                (),
                4,
                6,
            ),
        ),
        source="""
static inline void careful_binary_crossentropy(
    real output_,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_output_,
    real *grad_target_,
    real *memo, long fixed
) {
    ball log_output_ = BALL_ONCE(0, 0x1, ball_log(ball_of(output_)));
    ball difference_target_ = ball_minus(BALL(1.0), ball_of(target_));
    ball log1p_ = BALL_ONCE(1, 0x1, ball_log1p(ball_negative(ball_of(output_))));
    ball added_ = ball_plus(ball_weighted(ball_of(target_), log_output_), ball_weighted(difference_target_, log1p_));
    verdict mask_target_ = ball_less(BALL(1.0), ball_of(target_));
    verdict mask_output_ = ball_less(BALL(1.0), ball_of(output_));
    verdict mask_output_2 = ball_less(ball_of(output_), BALL(0.0));
    verdict mask_target_2 = ball_less(ball_of(target_), BALL(0.0));
    verdict mask_ = ball_or(ball_or(ball_or(mask_target_, mask_output_), mask_output_2), mask_target_2);
    ball negated_ = ball_negative(ball_divide(ball_of(target_), ball_of(output_)));
    ball chosen_ = ball_where(ball_equal(ball_of(target_), BALL(0.0)), BALL(0.0), negated_);
    ball ratio_ = ball_divide(ball_negative(difference_target_), ball_minus(BALL(1.0), ball_of(output_)));
    ball chosen_2 = ball_where(ball_equal(difference_target_, BALL(0.0)), BALL(0.0), ball_negative(ratio_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_plus(chosen_, chosen_2));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(mask_target_, mask_output_), ball_isnan(ball_of(output_))), mask_output_2), mask_target_2);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_minus(log1p_, log_output_));
    verdict mask_3 = ball_or(ball_or(ball_or(ball_or(mask_target_, mask_output_), ball_isnan(ball_of(target_))), mask_output_2), mask_target_2);
    *value_ = ball_rounded(ball_void(ball_negative(added_), mask_));
    *grad_output_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_target_ = ball_rounded(ball_void(weighted_2, mask_3));
}
""",
    ),
)
