# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of costs."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

sigmoid_crossentropy = opencl.OpenCLKernel(
    rt.Signature(
        "sigmoid_crossentropy",
        (rt.Argument("x"), rt.Argument("target", domain=rt.Domain(lo=0.0, hi=1.0))),
    ),
    rt.Built("opencl", "costs", "sigmoid_crossentropy"),
    """Binary cross-entropy of a score, which is the log-odds of the prediction.

    Arguments:
        x: shape (...), in [-inf, inf]
        target: shape (...), in [0, 1]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_sigmoid_crossentropy",
                ("in x", "in target", "in cotangent"),
                ("value", "grad x", "grad target"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_sigmoid_crossentropy(
    real x,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_target_,
    real *memo, long fixed
) {
    real difference_target_ = R(1.0) - target_;
    real exp_ = ONCE(0, 0x1, fg_exp_nonpositive(-fg_magnitude(x)));
    real log1p_ = ONCE(1, 0x1, fg_log1p_unit(exp_));
    real weighted_ = fg_weighted(difference_target_, fg_maximum(R(0.0), x) + log1p_);
    real negated_x_ = -x;
    real weighted_2 = fg_weighted(target_, fg_maximum(R(0.0), negated_x_) + log1p_);
    mask mask_target_ = target_ > R(1.0);
    mask mask_target_2 = target_ < R(0.0);
    real checked_ = (mask_target_ | mask_target_2) ? FG_NAN : (weighted_ + weighted_2);
    real added_ = R(1.0) + exp_;
    real ratio_ = fg_maximum((x > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_;
    real product_ = difference_target_ * ratio_;
    real maximum_ = fg_maximum(exp_, (negated_x_ > R(0.0)) ? R(1.0) : R(0.0));
    real difference_ = product_ - target_ * (maximum_ / added_);
    mask mask_ = R(16777216.0) * SLACK * fg_magnitude(difference_) < product_;
    real checked_2 = (mask_target_ | mask_target_2 | (FULL_PRECISION & mask_)) ? FG_NAN : (cotangent_ * difference_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real checked_3 = (mask_target_ | fg_isnan(target_) | mask_target_2) ? FG_NAN : (cotangent_ * negated_x_);
    *value_ = checked_;
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_2;
    *grad_target_ = mask_cotangent_ ? R(0.0) : checked_3;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_sigmoid_crossentropy",
                ("in x", "in target", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad target",
                    "check grad target",
                ),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void attempt_sigmoid_crossentropy(
    real x,
    real target_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_target_,
    mask *check_grad_target_,
    real *memo, long fixed
) {
    real difference_target_ = R(1.0) - target_;
    real exp_ = ONCE(0, 0x1, fg_exp_nonpositive(-fg_magnitude(x)));
    real log1p_ = ONCE(1, 0x1, fg_log1p_unit(exp_));
    real negated_x_ = -x;
    real added_ = difference_target_ * (fg_maximum(R(0.0), x) + log1p_) + target_ * (fg_maximum(R(0.0), negated_x_) + log1p_);
    mask mask_target_ = fg_is_below(R(1.0), target_);
    mask mask_target_2 = fg_is_negative(target_);
    mask mask_ = mask_target_ | mask_target_2;
    mask mask_x_ = x > R(0.0);
    real added_2 = R(1.0) + exp_;
    real product_ = difference_target_ * ((mask_x_ ? R(1.0) : exp_) / added_2);
    real difference_ = product_ - target_ * ((mask_x_ ? exp_ : R(1.0)) / added_2);
    mask mask_2 = fg_is_below(R(16777216.0) * SLACK * fg_magnitude(difference_), product_);
    real checked_ = (FULL_PRECISION & mask_2) ? FG_NAN : (cotangent_ * difference_);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_3 = mask_target_ | mask_target_2 | fg_exceeds(fg_magnitude(target_), FG_INF);
    *value_ = added_;
    *check_value_ = mask_;
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_x_ = mask_;
    *grad_target_ = mask_cotangent_ ? R(0.0) : (cotangent_ * negated_x_);
    *check_grad_target_ = mask_3;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_sigmoid_crossentropy",
                ("in x", "in target", "in cotangent"),
                ("value", "grad x", "grad target"),
                True,
                (),
                4,
                6,
            ),
        ),
        source="""
static inline void careful_sigmoid_crossentropy(
    real x,
    real target_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_target_,
    real *memo, long fixed
) {
    ball difference_target_ = ball_minus(BALL(1.0), ball_of(target_));
    ball exp_ = BALL_ONCE(0, 0x1, ball_exp(ball_negative(ball_absolute(ball_of(x)))));
    ball log1p_ = BALL_ONCE(1, 0x1, ball_log1p(exp_));
    ball weighted_ = ball_weighted(difference_target_, ball_plus(ball_maximum(BALL(0.0), ball_of(x)), log1p_));
    ball negated_x_ = ball_negative(ball_of(x));
    ball weighted_2 = ball_weighted(ball_of(target_), ball_plus(ball_maximum(BALL(0.0), negated_x_), log1p_));
    verdict mask_target_ = ball_less(BALL(1.0), ball_of(target_));
    verdict mask_target_2 = ball_less(ball_of(target_), BALL(0.0));
    verdict mask_ = ball_or(mask_target_, mask_target_2);
    ball maximum_ = ball_maximum(ball_indicator(ball_less(BALL(0.0), ball_of(x))), exp_);
    ball added_ = ball_plus(BALL(1.0), exp_);
    ball product_ = ball_times(difference_target_, ball_divide(maximum_, added_));
    ball maximum_2 = ball_maximum(exp_, ball_indicator(ball_less(BALL(0.0), negated_x_)));
    ball product_2 = ball_times(ball_of(target_), ball_divide(maximum_2, added_));
    ball product_3 = ball_times(ball_of(cotangent_), ball_minus(product_, product_2));
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_void(product_3, mask_), mask_cotangent_);
    verdict mask_2 = ball_or(ball_or(mask_target_, ball_isnan(ball_of(target_))), mask_target_2);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), negated_x_), mask_2);
    *value_ = ball_rounded(ball_void(ball_plus(weighted_, weighted_2), mask_));
    *grad_x_ = ball_rounded(cleared_);
    *grad_target_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
}
""",
    ),
)
