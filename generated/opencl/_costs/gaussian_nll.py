# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gaussian_nll = opencl.OpenCLKernel(
    rt.Signature(
        "gaussian_nll",
        (
            rt.Argument("mean"),
            rt.Argument("target"),
            rt.Argument("variance", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
    ),
    rt.Built("opencl", "costs", "gaussian_nll"),
    """The negative log-likelihood of a target under a normal distribution.

    Arguments:
        mean: shape (...), in [-inf, inf]
        target: shape (...), in [-inf, inf]
        variance: shape (...), in (0, inf), default 1

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_gaussian_nll",
                ("in mean", "in target", "in variance", "in cotangent"),
                ("value", "grad mean", "grad target", "grad variance"),
                True,
                (),
                4,
                1,
            ),
        ),
        source="""
static inline void guarded_gaussian_nll(
    real mean_,
    real target_,
    real variance_,
    real cotangent_,
    real *value_,
    real *grad_mean_,
    real *grad_target_,
    real *grad_variance_,
    real *memo, long fixed
) {
    real difference_ = mean_ - target_;
    real product_ = R(0.5) * fg_square(difference_);
    real plus_zero_variance_ = fg_plus(variance_, R(0.0));
    real ratio_ = product_ / plus_zero_variance_;
    real log_variance_ = ONCE(0, 0x4, fg_log(variance_));
    real added_ = R(1.8378770664093456) + log_variance_;
    real added_2 = ratio_ + R(0.5) * added_;
    mask mask_variance_ = variance_ < R(0.0);
    mask mask_ = fg_magnitude(plus_zero_variance_) < R(0.00390625);
    mask mask_2 = mask_ & !(difference_ == R(0.0)) & (fg_magnitude(product_) < TINY);
    real magnitude_ = fg_magnitude(added_2);
    real product_2 = R(16777216.0) * SLACK;
    real maximum_ = fg_maximum(fg_maximum(R(0.6931471805599453), R(1.1447298858494002)), fg_magnitude(log_variance_));
    mask mask_3 = FULL_PRECISION & (product_2 * fg_magnitude(added_) < maximum_) & (product_2 * magnitude_ < maximum_);
    mask mask_4 = mask_variance_ | mask_2 | !(magnitude_ < FG_INF) | (R(262144.0) * SLACK * magnitude_ < ratio_) | mask_3;
    real ratio_2 = difference_ / plus_zero_variance_;
    real checked_ = (mask_variance_ | !(fg_magnitude(ratio_2) < FG_INF)) ? FG_NAN : (cotangent_ * ratio_2);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real negated_ = -ratio_2;
    real checked_2 = (mask_variance_ | !(fg_magnitude(negated_) < FG_INF)) ? FG_NAN : (cotangent_ * negated_);
    real difference_2 = R(0.5) - ratio_;
    real ratio_3 = difference_2 / plus_zero_variance_;
    real magnitude_2 = fg_magnitude(difference_2);
    mask mask_5 = (TINY * R(1048576.0) < fg_magnitude(R(0.5))) & (difference_2 == R(0.0));
    mask mask_6 = mask_variance_ | mask_2 | !(fg_magnitude(ratio_3) < FG_INF) | (mask_ & (magnitude_2 < TINY * R(256.0)) & !mask_5) | (FULL_PRECISION & (product_2 * magnitude_2 < ratio_));
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_6 ? FG_NAN : (cotangent_ * ratio_3));
    *value_ = mask_4 ? FG_NAN : added_2;
    *grad_mean_ = mask_cotangent_ ? R(0.0) : checked_;
    *grad_target_ = mask_cotangent_ ? R(0.0) : checked_2;
    *grad_variance_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_gaussian_nll",
                ("in mean", "in target", "in variance", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad mean",
                    "check grad mean",
                    "grad target",
                    "check grad target",
                    "grad variance",
                    "check grad variance",
                ),
                True,
                (),
                4,
                1,
            ),
        ),
        source="""
static inline void attempt_gaussian_nll(
    real mean_,
    real target_,
    real variance_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_mean_,
    mask *check_grad_mean_,
    real *grad_target_,
    mask *check_grad_target_,
    real *grad_variance_,
    mask *check_grad_variance_,
    real *memo, long fixed
) {
    real difference_ = mean_ - target_;
    real product_ = R(0.5) * fg_square(difference_);
    real plus_zero_variance_ = fg_plus(variance_, R(0.0));
    real ratio_ = product_ / plus_zero_variance_;
    real log_variance_ = ONCE(0, 0x4, fg_log(variance_));
    real added_ = R(1.8378770664093456) + log_variance_;
    real added_2 = ratio_ + R(0.5) * added_;
    real magnitude_ = fg_magnitude(added_2);
    real product_2 = R(16777216.0) * SLACK;
    real most_ = fg_most(R(1.1447298858494002), fg_magnitude(log_variance_));
    mask mask_ = FULL_PRECISION & fg_is_below(product_2 * fg_magnitude(added_), most_) & fg_is_below(product_2 * magnitude_, most_);
    mask mask_2 = fg_is_below(R(262144.0) * SLACK * magnitude_, ratio_) | mask_;
    mask mask_variance_ = fg_is_negative(variance_);
    mask mask_3 = !(difference_ == R(0.0)) & fg_is_below(fg_magnitude(product_), TINY);
    real ratio_2 = difference_ / plus_zero_variance_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_4 = mask_variance_ | fg_reaches(fg_magnitude(ratio_2), FG_INF);
    real negated_ = -ratio_2;
    mask mask_5 = mask_variance_ | fg_reaches(fg_magnitude(negated_), FG_INF);
    real difference_2 = R(0.5) - ratio_;
    real ratio_3 = difference_2 / plus_zero_variance_;
    real magnitude_2 = fg_magnitude(difference_2);
    mask mask_6 = FULL_PRECISION & fg_is_below(product_2 * magnitude_2, ratio_);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_6 ? FG_NAN : (cotangent_ * ratio_3));
    mask mask_7 = mask_variance_ | mask_3 | fg_is_below(magnitude_2, TINY * R(524288.0)) | fg_reaches(fg_magnitude(ratio_3), FG_INF);
    *value_ = mask_2 ? FG_NAN : added_2;
    *check_value_ = mask_variance_ | mask_3 | fg_reaches(magnitude_, FG_INF);
    *grad_mean_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_2);
    *check_grad_mean_ = mask_4;
    *grad_target_ = mask_cotangent_ ? R(0.0) : (cotangent_ * negated_);
    *check_grad_target_ = mask_5;
    *grad_variance_ = cleared_;
    *check_grad_variance_ = mask_7;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_gaussian_nll",
                ("in mean", "in target", "in variance", "in cotangent"),
                ("value", "grad mean", "grad target", "grad variance"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_gaussian_nll(
    real mean_,
    real target_,
    real variance_,
    real cotangent_,
    real *value_,
    real *grad_mean_,
    real *grad_target_,
    real *grad_variance_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(mean_), ball_of(target_));
    ball plus_zero_variance_ = ball_plus_zero(ball_of(variance_));
    ball ratio_ = ball_divide(ball_times(BALL(0.5), ball_square(difference_)), plus_zero_variance_);
    ball ratio_2 = ball_divide(ball_constant(0.3989422804014327, -2.49232720227773e-17), ball_plus_zero(ball_sqrt(ball_of(variance_))));
    ball log_ = BALL_ONCE(0, 0x4, ball_log(ratio_2));
    verdict mask_variance_ = ball_less(ball_of(variance_), BALL(0.0));
    ball ratio_3 = ball_divide(difference_, plus_zero_variance_);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ratio_3), mask_variance_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_3)), mask_variance_);
    ball ratio_4 = ball_divide(ball_minus(BALL(0.5), ratio_), plus_zero_variance_);
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ratio_4), mask_variance_);
    *value_ = ball_rounded(ball_void(ball_minus(ratio_, log_), mask_variance_));
    *grad_mean_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_target_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_variance_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
}
""",
    ),
)
