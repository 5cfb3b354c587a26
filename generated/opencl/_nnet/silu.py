# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

silu = opencl.OpenCLKernel(
    rt.Signature("silu", (rt.Argument("x"),)),
    rt.Built("opencl", "nnet", "silu"),
    """The sigmoid-weighted linear unit.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.28, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_silu", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void guarded_silu(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real magnitude_x_ = fg_magnitude(x);
    real exp_ = fg_exp_nonpositive(-magnitude_x_);
    real added_ = R(1.0) + exp_;
    real ratio_ = fg_maximum((x > R(0.0)) ? R(1.0) : R(0.0), exp_) / added_;
    mask mask_ = magnitude_x_ > R(256.0);
    mask mask_2 = fg_magnitude(ratio_) < TINY;
    real ratio_2 = fg_maximum(exp_, (-x > R(0.0)) ? R(1.0) : R(0.0)) / added_;
    real product_ = x * ratio_2;
    real added_2 = R(1.0) + product_;
    real magnitude_ = fg_magnitude(added_2);
    mask mask_3 = R(16777216.0) * SLACK * magnitude_ < fg_magnitude(product_);
    mask mask_4 = (mask_ & (fg_magnitude(ratio_2) < TINY)) | (mask_2 & (magnitude_ > R(256.0))) | (FULL_PRECISION & mask_3);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_4 ? FG_NAN : (cotangent_ * (ratio_ * added_2)));
    *value_ = (mask_ & mask_2) ? FG_NAN : (x * ratio_);
    *grad_x_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_silu",
                ("in x", "in cotangent"),
                ("value", "check value", "grad x", "check grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_silu(
    real x,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *memo, long fixed
) {
    mask mask_x_ = x > R(0.0);
    real magnitude_x_ = fg_magnitude(x);
    real exp_ = fg_exp_nonpositive(-magnitude_x_);
    real added_ = R(1.0) + exp_;
    real ratio_ = (mask_x_ ? R(1.0) : exp_) / added_;
    real product_ = x * ((mask_x_ ? exp_ : R(1.0)) / added_);
    real added_2 = R(1.0) + product_;
    real magnitude_ = fg_magnitude(added_2);
    mask mask_ = fg_is_below(R(16777216.0) * SLACK * magnitude_, fg_magnitude(product_));
    real checked_ = (FULL_PRECISION & mask_) ? FG_NAN : (cotangent_ * (ratio_ * added_2));
    *value_ = x * ratio_;
    *check_value_ = fg_is_below(ratio_, TINY * R(524288.0));
    *grad_x_ = (cotangent_ == R(0.0)) ? R(0.0) : checked_;
    *check_grad_x_ = fg_reaches(fg_most(magnitude_, magnitude_x_), R(256.0));
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_silu", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void careful_silu(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball exp_ = ball_exp(ball_negative(ball_absolute(ball_of(x))));
    ball maximum_ = ball_maximum(ball_indicator(ball_less(BALL(0.0), ball_of(x))), exp_);
    ball added_ = ball_plus(BALL(1.0), exp_);
    ball ratio_ = ball_divide(maximum_, added_);
    ball indicator_ = ball_indicator(ball_less(BALL(0.0), ball_negative(ball_of(x))));
    ball product_ = ball_times(ball_of(x), ball_divide(ball_maximum(exp_, indicator_), added_));
    ball product_2 = ball_times(ball_of(cotangent_), ball_times(ratio_, ball_plus(BALL(1.0), product_)));
    ball cleared_ = ball_cleared(product_2, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ball_times(ball_of(x), ratio_));
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
