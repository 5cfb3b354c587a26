# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

softsign = opencl.OpenCLKernel(
    rt.Signature("softsign", (rt.Argument("x"),)),
    rt.Built("opencl", "nnet", "softsign"),
    """A squashing function whose tails flatten as a power, not exponentially.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-1, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_softsign", ("in x", "in cotangent"), ("value", "grad x"), True, (), 1, 0),
        ),
        source="""
static inline void guarded_softsign(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real sign_x_ = fg_sign(x);
    real product_ = x * sign_x_;
    real added_ = R(1.0) + product_;
    real square_x_ = fg_square(x);
    real product_2 = R(3.0) * square_x_;
    real added_2 = R(1.0) + product_2;
    real product_3 = square_x_ * x * sign_x_;
    real added_3 = added_2 + product_3;
    real product_x_ = R(3.0) * x;
    real product_4 = product_x_ * sign_x_;
    real added_4 = added_3 + product_4;
    real product_5 = R(262144.0) * SLACK;
    real magnitude_ = fg_magnitude(added_);
    mask mask_ = added_4 == R(0.0);
    real magnitude_2 = fg_magnitude(added_4);
    real maximum_ = fg_maximum(fg_maximum(R(1.0), product_2), fg_magnitude(product_3));
    mask mask_2 = product_5 * magnitude_2 < fg_maximum(maximum_, fg_magnitude(product_4));
    real product_6 = TINY * R(1048576.0);
    mask mask_3 = !((product_6 < fg_magnitude(R(1.0))) & (added_ == R(0.0)));
    mask mask_4 = (magnitude_ < TINY) & mask_3 & (magnitude_2 < R(0.00390625));
    mask mask_5 = ((sign_x_ == R(0.0)) | (product_x_ == R(0.0))) & (added_3 == R(0.0)) & (product_6 < fg_magnitude(added_2));
    mask mask_6 = !(mask_5 | (mask_ & (product_6 < fg_magnitude(added_3))));
    mask mask_7 = (product_5 * magnitude_ < fg_magnitude(product_)) | mask_ | mask_2 | !(magnitude_2 < FG_INF) | mask_4 | ((magnitude_2 < TINY) & mask_6);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_7 ? FG_NAN : (cotangent_ * (added_ / added_4)));
    *value_ = x / (R(1.0) + fg_magnitude(x));
    *grad_x_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_softsign",
                ("in x", "in cotangent"),
                ("value", "grad x", "check grad x"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_softsign(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *memo, long fixed
) {
    real sign_x_ = fg_sign(x);
    real product_ = x * sign_x_;
    real added_ = R(1.0) + product_;
    real square_x_ = fg_square(x);
    real product_2 = R(3.0) * square_x_;
    real product_3 = square_x_ * x * sign_x_;
    real product_4 = R(3.0) * x * sign_x_;
    real added_2 = R(1.0) + product_2 + product_3 + product_4;
    real product_5 = R(262144.0) * SLACK;
    real magnitude_ = fg_magnitude(added_);
    mask mask_ = fg_is_below(product_5 * magnitude_, fg_magnitude(product_));
    real magnitude_2 = fg_magnitude(added_2);
    real most_ = fg_most(fg_most(R(1.0), product_2), fg_magnitude(product_3));
    mask mask_2 = fg_is_below(product_5 * magnitude_2, fg_most(most_, fg_magnitude(product_4)));
    real checked_ = (mask_ | (added_2 == R(0.0)) | mask_2) ? FG_NAN : (cotangent_ * (added_ / added_2));
    mask mask_3 = fg_is_below(fg_least(magnitude_2, magnitude_), TINY * R(524288.0));
    *value_ = x / (R(1.0) + fg_magnitude(x));
    *grad_x_ = (cotangent_ == R(0.0)) ? R(0.0) : checked_;
    *check_grad_x_ = fg_reaches(magnitude_2, FG_INF) | mask_3;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_softsign", ("in x", "in cotangent"), ("value", "grad x"), True, (), 1, 0),
        ),
        source="""
static inline void careful_softsign(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball added_ = ball_plus(BALL(1.0), ball_absolute(ball_of(x)));
    ball ratio_ = ball_divide(ball_times(ball_of(x), ball_sign(ball_of(x))), ball_square(added_));
    ball chosen_ = ball_where(ball_equal(ball_of(x), BALL(0.0)), BALL(0.0), ball_negative(ratio_));
    ball product_ = ball_times(ball_of(cotangent_), ball_plus(ball_divide(BALL(1.0), added_), chosen_));
    ball cleared_ = ball_cleared(product_, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ball_divide(ball_of(x), added_));
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
