# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gelu_tanh = opencl.OpenCLKernel(
    rt.Signature("gelu_tanh", (rt.Argument("x"),)),
    rt.Built("opencl", "nnet", "gelu_tanh"),
    """The approximation of gelu by a hyperbolic tangent.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.171, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_gelu_tanh", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void guarded_gelu_tanh(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real product_x_ = R(1.5957691216057308) * x;
    real square_x_ = fg_square(x);
    real added_ = R(1.0) + R(0.044715) * square_x_;
    real product_ = product_x_ * added_;
    real magnitude_ = fg_magnitude(product_);
    real negated_ = -magnitude_;
    real exp_ = fg_exp_nonpositive(negated_);
    real added_2 = R(1.0) + exp_;
    real ratio_ = fg_maximum((product_ > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
    mask mask_ = !(x == R(0.0));
    real magnitude_2 = fg_magnitude(product_x_);
    mask mask_2 = mask_ & (magnitude_2 < TINY) & (fg_magnitude(added_) > R(256.0));
    mask mask_3 = !(magnitude_ < FG_INF);
    real product_2 = TINY * R(256.0);
    mask mask_4 = mask_ & (magnitude_ < product_2);
    mask mask_5 = !(fg_magnitude(negated_) < FG_INF);
    mask mask_6 = fg_magnitude(ratio_) < product_2;
    mask mask_7 = mask_2 | mask_3 | mask_4 | mask_5 | ((fg_magnitude(x) > R(256.0)) & mask_6);
    real product_3 = R(0.21406444881780073) * (square_x_ * x);
    real negated_2 = -product_;
    real ratio_2 = fg_maximum((negated_2 > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_2;
    real product_4 = product_3 * ratio_2;
    real product_5 = product_x_ * ratio_2;
    real added_3 = R(1.0) + product_4 + product_5;
    real product_6 = ratio_ * added_3;
    real magnitude_3 = fg_magnitude(negated_2);
    mask mask_8 = fg_magnitude(ratio_2) < product_2;
    real magnitude_4 = fg_magnitude(added_3);
    real maximum_ = fg_maximum(fg_maximum(R(1.0), fg_magnitude(product_4)), fg_magnitude(product_5));
    mask mask_9 = FULL_PRECISION & (R(16777216.0) * SLACK * magnitude_4 < maximum_);
    mask mask_10 = mask_2 | mask_3 | mask_4 | !(magnitude_3 < FG_INF) | (mask_ & (magnitude_3 < product_2)) | mask_5 | ((fg_magnitude(product_3) > R(256.0)) & mask_8) | ((magnitude_2 > R(256.0)) & mask_8) | (mask_6 & (magnitude_4 > R(256.0))) | mask_9 | !(fg_magnitude(product_6) < FG_INF);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_10 ? FG_NAN : (cotangent_ * product_6));
    *value_ = mask_7 ? FG_NAN : (x * ratio_);
    *grad_x_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_gelu_tanh",
                ("in x", "in cotangent"),
                ("value", "check value", "grad x", "check grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_gelu_tanh(
    real x,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *memo, long fixed
) {
    real product_x_ = R(1.5957691216057308) * x;
    real square_x_ = fg_square(x);
    real added_ = R(1.0) + R(0.044715) * square_x_;
    real product_ = product_x_ * added_;
    mask mask_ = product_ > R(0.0);
    real magnitude_ = fg_magnitude(product_);
    real exp_ = fg_exp_nonpositive(-magnitude_);
    real added_2 = R(1.0) + exp_;
    real ratio_ = (mask_ ? R(1.0) : exp_) / added_2;
    real magnitude_2 = fg_magnitude(added_);
    mask mask_2 = fg_reaches(fg_most(fg_magnitude(x), magnitude_2), R(256.0));
    mask mask_3 = !(x == R(0.0)) & fg_is_below(magnitude_, TINY * R(256.0));
    real product_2 = R(0.21406444881780073) * (square_x_ * x);
    real ratio_2 = (mask_ ? exp_ : R(1.0)) / added_2;
    real product_3 = product_2 * ratio_2;
    real product_4 = product_x_ * ratio_2;
    real added_3 = R(1.0) + product_3 + product_4;
    real magnitude_3 = fg_magnitude(added_3);
    real most_ = fg_most(fg_most(R(1.0), fg_magnitude(product_3)), fg_magnitude(product_4));
    mask mask_4 = FULL_PRECISION & fg_is_below(R(16777216.0) * SLACK * magnitude_3, most_);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_4 ? FG_NAN : (cotangent_ * (ratio_ * added_3)));
    real most_2 = fg_most(fg_most(magnitude_3, fg_magnitude(product_x_)), fg_magnitude(product_2));
    mask mask_5 = mask_3 | fg_reaches(fg_most(most_2, magnitude_2), R(256.0));
    *value_ = x * ratio_;
    *check_value_ = mask_2 | mask_3;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_5;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_gelu_tanh", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void careful_gelu_tanh(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball product_x_ = ball_times(ball_constant(1.5957691216057308, -9.96930880911092e-17), ball_of(x));
    ball square_x_ = ball_square(ball_of(x));
    ball product_ = ball_times(ball_constant(0.044715, 2.1960211427085595e-18), square_x_);
    ball product_2 = ball_times(product_x_, ball_plus(BALL(1.0), product_));
    ball exp_ = ball_exp(ball_negative(ball_absolute(product_2)));
    ball maximum_ = ball_maximum(ball_indicator(ball_less(BALL(0.0), product_2)), exp_);
    ball added_ = ball_plus(BALL(1.0), exp_);
    ball ratio_ = ball_divide(maximum_, added_);
    ball product_3 = ball_times(ball_constant(0.21406444881780073, 1.2025242832367862e-17), ball_times(square_x_, ball_of(x)));
    ball indicator_ = ball_indicator(ball_less(BALL(0.0), ball_negative(product_2)));
    ball ratio_2 = ball_divide(ball_maximum(indicator_, exp_), added_);
    ball added_2 = ball_plus(ball_plus(BALL(1.0), ball_times(product_3, ratio_2)), ball_times(product_x_, ratio_2));
    ball product_4 = ball_times(ball_of(cotangent_), ball_times(ratio_, added_2));
    ball cleared_ = ball_cleared(product_4, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ball_times(ball_of(x), ratio_));
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
