# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of noise."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gumbel = opencl.OpenCLKernel(
    rt.Signature(
        "gumbel",
        (rt.Argument("x"), rt.Argument("u", domain=rt.Domain(lo=0.0, hi=1.0))),
    ),
    rt.Built("opencl", "noise", "gumbel"),
    """x with standard Gumbel noise. The largest of such scores is a draw from their softmax.

    Arguments:
        x: shape (...), in [-inf, inf]
        u: shape (...), in [0, 1]

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_gumbel",
                ("in x", "in u", "in cotangent"),
                ("value", "grad x", "grad u"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_gumbel(
    real x,
    real u,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_u_,
    real *memo, long fixed
) {
    real log_u_ = ONCE(0, 0x2, fg_log(u));
    real negated_ = -log_u_;
    real log_ = ONCE(1, 0x2, fg_log(negated_));
    real difference_ = x - log_;
    mask mask_u_ = u < R(0.0);
    mask mask_u_2 = u > R(1.0);
    real product_ = R(16777216.0) * SLACK * fg_magnitude(difference_);
    real magnitude_ = fg_magnitude(log_);
    mask mask_ = FULL_PRECISION & (magnitude_ < R(5.960464477539063e-08) / SLACK) & (product_ < R(2.0));
    mask mask_2 = mask_u_ | mask_u_2 | (FULL_PRECISION & (product_ < magnitude_)) | mask_;
    mask mask_x_ = fg_isnan(x);
    real checked_ = (mask_u_ | fg_isnan(u) | mask_u_2 | mask_x_) ? FG_NAN : (cotangent_ * R(1.0));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real plus_zero_u_ = fg_plus(u, R(0.0));
    real negated_2 = -fg_plus(negated_, R(0.0));
    real product_2 = plus_zero_u_ * negated_2;
    mask mask_3 = (fg_magnitude(product_2) < TINY) & !((plus_zero_u_ == R(0.0)) | (negated_2 == R(0.0)));
    real checked_2 = (mask_u_ | mask_u_2 | mask_x_ | mask_3) ? FG_NAN : (cotangent_ * -(R(1.0) / product_2));
    *value_ = mask_2 ? FG_NAN : difference_;
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_;
    *grad_u_ = mask_cotangent_ ? R(0.0) : checked_2;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_gumbel",
                ("in x", "in u", "in cotangent"),
                ("value", "check value", "grad x", "check grad x", "grad u", "check grad u"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void attempt_gumbel(
    real x,
    real u,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_u_,
    mask *check_grad_u_,
    real *memo, long fixed
) {
    real log_u_ = ONCE(0, 0x2, fg_log(u));
    real negated_ = -log_u_;
    real log_ = ONCE(1, 0x2, fg_log(negated_));
    real difference_ = x - log_;
    real product_ = R(16777216.0) * SLACK * fg_magnitude(difference_);
    real magnitude_ = fg_magnitude(log_);
    mask mask_ = fg_is_below(magnitude_, R(5.960464477539063e-08) / SLACK);
    mask mask_2 = (FULL_PRECISION & fg_is_below(product_, magnitude_)) | (FULL_PRECISION & mask_ & fg_is_below(product_, R(2.0)));
    mask mask_u_ = fg_is_below(R(1.0), u);
    mask mask_u_2 = fg_is_negative(u);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_3 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_4 = mask_u_ | mask_u_2 | mask_3 | fg_exceeds(fg_magnitude(u), FG_INF);
    real product_2 = fg_plus(u, R(0.0)) * -fg_plus(negated_, R(0.0));
    real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -(R(1.0) / product_2));
    mask mask_5 = mask_u_ | mask_u_2 | mask_3 | fg_is_below(-product_2, TINY * R(524288.0));
    *value_ = mask_2 ? FG_NAN : difference_;
    *check_value_ = mask_u_ | mask_u_2;
    *grad_x_ = mask_cotangent_ ? R(0.0) : cotangent_;
    *check_grad_x_ = mask_4;
    *grad_u_ = cleared_;
    *check_grad_u_ = mask_5;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_gumbel",
                ("in x", "in u", "in cotangent"),
                ("value", "grad x", "grad u"),
                True,
                (),
                4,
                6,
            ),
        ),
        source="""
static inline void careful_gumbel(
    real x,
    real u,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_u_,
    real *memo, long fixed
) {
    ball log_u_ = BALL_ONCE(0, 0x2, ball_log(ball_of(u)));
    ball negated_ = ball_negative(log_u_);
    ball log_ = BALL_ONCE(1, 0x2, ball_log(negated_));
    verdict mask_u_ = ball_less(ball_of(u), BALL(0.0));
    verdict mask_u_2 = ball_less(BALL(1.0), ball_of(u));
    ball checked_ = ball_void(ball_minus(ball_of(x), log_), ball_or(mask_u_, mask_u_2));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_ = ball_or(ball_or(ball_or(mask_u_, ball_isnan(ball_of(u))), mask_u_2), mask_x_);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), BALL(1.0)), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball product_ = ball_times(ball_plus_zero(ball_of(u)), ball_negative(ball_plus_zero(negated_)));
    ball product_2 = ball_times(ball_of(cotangent_), ball_negative(ball_divide(BALL(1.0), product_)));
    ball checked_3 = ball_void(product_2, ball_or(ball_or(mask_u_, mask_u_2), mask_x_));
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_u_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
}
""",
    ),
)
