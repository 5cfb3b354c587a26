# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

log1mexp = opencl.OpenCLKernel(
    rt.Signature("log1mexp", (rt.Argument("x", domain=rt.Domain(hi=0.0, ends="(]")),)),
    rt.Built("opencl", "maths", "log1mexp"),
    """The log-probability of an event's complement, from that of the event.

    Arguments:
        x: shape (...), in (-inf, 0]

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_log1mexp", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void guarded_log1mexp(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    mask mask_x_ = x < -R(0.75);
    real exp_x_ = fg_exp_nonpositive(x);
    real negated_ = -exp_x_;
    real negated_2 = -fg_expm1(x);
    real log_ = fg_log(negated_2);
    mask mask_x_2 = x > R(0.0);
    mask mask_ = FULL_PRECISION & mask_x_ & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_2 = FULL_PRECISION & !mask_x_ & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    real checked_ = (mask_x_2 | mask_ | mask_2) ? FG_NAN : (mask_x_ ? fg_log1p(negated_) : log_);
    real negated_3 = -fg_plus(negated_2, R(0.0));
    mask mask_3 = (fg_magnitude(exp_x_) < TINY) & (fg_magnitude(negated_3) < R(0.00390625));
    real checked_2 = (mask_x_2 | mask_3) ? FG_NAN : (cotangent_ * (exp_x_ / negated_3));
    *value_ = checked_;
    *grad_x_ = (cotangent_ == R(0.0)) ? R(0.0) : checked_2;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_log1mexp",
                ("in x", "in cotangent"),
                ("value", "check value", "grad x", "check grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_log1mexp(
    real x,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *memo, long fixed
) {
    mask mask_x_ = x < -R(0.75);
    real exp_x_ = fg_exp_nonpositive(x);
    real negated_ = -exp_x_;
    real negated_2 = -fg_expm1(x);
    real log_ = fg_log(negated_2);
    mask mask_ = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_2 = FULL_PRECISION & !mask_x_ & fg_is_below(-log_, R(5.960464477539063e-08) / SLACK);
    mask mask_3 = (FULL_PRECISION & fg_is_below(x, -R(0.75)) & mask_) | mask_2;
    mask mask_x_2 = fg_is_below(R(0.0), x);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (cotangent_ * (exp_x_ / -fg_plus(negated_2, R(0.0))));
    *value_ = mask_3 ? FG_NAN : (mask_x_ ? fg_log1p(negated_) : log_);
    *check_value_ = mask_x_2;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_x_2 | fg_is_below(exp_x_, TINY * R(524288.0));
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_log1mexp", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void careful_log1mexp(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball exp_x_ = ball_exp(ball_of(x));
    ball negated_ = ball_negative(ball_expm1(ball_of(x)));
    ball chosen_ = ball_where(ball_less(ball_of(x), BALL(-0.75)), ball_log1p(ball_negative(exp_x_)), ball_log(negated_));
    verdict mask_x_ = ball_less(BALL(0.0), ball_of(x));
    ball ratio_ = ball_divide(exp_x_, ball_negative(ball_plus_zero(negated_)));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ratio_), mask_x_);
    ball cleared_ = ball_cleared(checked_, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ball_void(chosen_, mask_x_));
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
