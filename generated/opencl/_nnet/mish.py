# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

mish = opencl.OpenCLKernel(
    rt.Signature("mish", (rt.Argument("x"),)),
    rt.Built("opencl", "nnet", "mish"),
    """A smooth, self-gated activation.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.31, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_mish", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void guarded_mish(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real maximum_x_ = fg_maximum(R(0.0), x);
    real magnitude_x_ = fg_magnitude(x);
    real exp_ = fg_exp_nonpositive(-magnitude_x_);
    real added_ = maximum_x_ + fg_log1p_unit(exp_);
    real tanh_ = fg_tanh(added_);
    mask mask_ = (TINY * R(1048576.0) < fg_magnitude(maximum_x_)) & (added_ == R(0.0));
    mask mask_2 = !mask_;
    mask mask_3 = (magnitude_x_ > R(256.0)) & mask_2 & (fg_magnitude(tanh_) < TINY);
    real product_x_ = R(4.0) * x;
    real ratio_ = fg_maximum((x > R(0.0)) ? R(1.0) : R(0.0), exp_) / (R(1.0) + exp_);
    real product_ = product_x_ * ratio_;
    real product_2 = R(2.0) * added_;
    real negated_ = -product_2;
    real magnitude_ = fg_magnitude(product_2);
    real exp_2 = fg_exp_nonpositive(-magnitude_);
    real added_2 = R(1.0) + exp_2;
    real ratio_2 = fg_maximum((negated_ > R(0.0)) ? R(1.0) : R(0.0), exp_2) / added_2;
    real product_3 = product_ * ratio_2;
    real maximum_ = fg_maximum((product_2 > R(0.0)) ? R(1.0) : R(0.0), exp_2);
    real ratio_3 = maximum_ / added_2;
    real added_3 = tanh_ + product_3 * ratio_3;
    mask mask_4 = (fg_magnitude(product_x_) > R(256.0)) & (fg_magnitude(ratio_) < TINY);
    real product_4 = TINY * R(2.0);
    mask mask_5 = (fg_magnitude(product_) > R(256.0)) & (fg_magnitude(ratio_2) < product_4);
    mask mask_6 = (fg_magnitude(ratio_3) < product_4) & (fg_magnitude(product_3) > R(256.0));
    real magnitude_2 = fg_magnitude(added_3);
    mask mask_7 = FULL_PRECISION & (R(16777216.0) * SLACK * magnitude_2 < tanh_);
    mask mask_8 = mask_4 | (mask_2 & (magnitude_ < product_4)) | (mask_2 & (fg_magnitude(negated_) < product_4)) | mask_5 | mask_6 | !(magnitude_2 < FG_INF) | mask_7;
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_8 ? FG_NAN : (cotangent_ * added_3));
    *value_ = mask_3 ? FG_NAN : (x * tanh_);
    *grad_x_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_mish",
                ("in x", "in cotangent"),
                ("value", "check value", "grad x", "check grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_mish(
    real x,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *memo, long fixed
) {
    real exp_ = fg_exp_nonpositive(-fg_magnitude(x));
    real added_ = fg_maximum(R(0.0), x) + fg_log1p_unit(exp_);
    real tanh_ = fg_tanh(added_);
    real product_ = TINY * R(524288.0);
    real ratio_ = ((x > R(0.0)) ? R(1.0) : exp_) / (R(1.0) + exp_);
    real product_2 = R(4.0) * x * ratio_;
    real exp_2 = fg_exp_nonpositive(-R(2.0) * added_);
    real added_2 = R(1.0) + exp_2;
    real added_3 = tanh_ + product_2 * (exp_2 / added_2) * (R(1.0) / added_2);
    real magnitude_ = fg_magnitude(added_3);
    mask mask_ = FULL_PRECISION & fg_is_below(R(16777216.0) * SLACK * magnitude_, tanh_);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_ ? FG_NAN : (cotangent_ * added_3));
    mask mask_2 = fg_is_below(ratio_, product_) | fg_reaches(fg_magnitude(product_2), R(256.0)) | fg_reaches(magnitude_, FG_INF);
    *value_ = x * tanh_;
    *check_value_ = fg_is_below(tanh_, product_);
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_2;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_mish", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void careful_mish(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball exp_ = ball_exp(ball_negative(ball_absolute(ball_of(x))));
    ball added_ = ball_plus(ball_maximum(BALL(0.0), ball_of(x)), ball_log1p(exp_));
    ball tanh_ = ball_tanh(added_);
    ball maximum_ = ball_maximum(ball_indicator(ball_less(BALL(0.0), ball_of(x))), exp_);
    ball product_ = ball_times(ball_times(BALL(4.0), ball_of(x)), ball_divide(maximum_, ball_plus(BALL(1.0), exp_)));
    ball product_2 = ball_times(BALL(2.0), added_);
    ball indicator_ = ball_indicator(ball_less(BALL(0.0), ball_negative(product_2)));
    ball exp_2 = ball_exp(ball_negative(ball_absolute(product_2)));
    ball added_2 = ball_plus(BALL(1.0), exp_2);
    ball product_3 = ball_times(product_, ball_divide(ball_maximum(indicator_, exp_2), added_2));
    ball maximum_2 = ball_maximum(ball_indicator(ball_less(BALL(0.0), product_2)), exp_2);
    ball added_3 = ball_plus(tanh_, ball_times(product_3, ball_divide(maximum_2, added_2)));
    ball cleared_ = ball_cleared(ball_times(ball_of(cotangent_), added_3), ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ball_times(ball_of(x), tanh_));
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
