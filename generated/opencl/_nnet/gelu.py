# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of nnet."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

gelu = opencl.OpenCLKernel(
    rt.Signature("gelu", (rt.Argument("x"),)),
    rt.Built("opencl", "nnet", "gelu"),
    """The Gaussian error linear unit: x times the normal distribution function.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.17, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_gelu", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void guarded_gelu(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real negated_ = -(R(0.7071067811865476) * x);
    mask mask_ = negated_ > R(1.0);
    real product_x_ = R(0.5) * x;
    real negated_2 = -(R(0.5) * fg_square(x));
    real exp_ = fg_exp_nonpositive(negated_2);
    real product_ = product_x_ * exp_;
    real erfcx_ = fg_erfcx_nonnegative(fg_magnitude(negated_));
    real erfc_ = fg_erfc(negated_);
    mask mask_2 = fg_magnitude(product_x_) > R(256.0);
    mask mask_3 = !(fg_magnitude(negated_2) < FG_INF);
    mask mask_4 = fg_magnitude(exp_) < TINY;
    mask mask_5 = (fg_magnitude(erfcx_) < TINY) & (fg_magnitude(product_) > R(256.0));
    mask mask_6 = (mask_2 & !mask_ & (fg_magnitude(erfc_) < TINY)) | (mask_ & (mask_3 | (mask_2 & mask_4) | mask_5));
    real checked_ = mask_6 ? FG_NAN : (mask_ ? (product_ * erfcx_) : (product_x_ * erfc_));
    real product_2 = R(0.5) * erfc_;
    real product_x_2 = R(0.3989422804014327) * x;
    real added_ = product_2 + product_x_2 * exp_;
    mask mask_7 = FULL_PRECISION & (R(16777216.0) * SLACK * fg_magnitude(added_) < product_2);
    mask mask_8 = mask_3 | ((fg_magnitude(product_x_2) > R(256.0)) & mask_4) | mask_7;
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_8 ? FG_NAN : (cotangent_ * added_));
    *value_ = checked_;
    *grad_x_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_gelu",
                ("in x", "in cotangent"),
                ("value", "check value", "grad x", "check grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_gelu(
    real x,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *memo, long fixed
) {
    real product_x_ = -R(0.7071067811865476) * x;
    real product_x_2 = R(0.5) * x;
    real exp_ = fg_exp_nonpositive(-R(0.5) * fg_square(x));
    real product_ = product_x_2 * exp_ * fg_erfcx_nonnegative(fg_magnitude(product_x_));
    real erfc_ = fg_erfc(product_x_);
    real product_2 = R(0.5) * erfc_;
    real product_x_3 = R(0.3989422804014327) * x;
    real added_ = product_2 + product_x_3 * exp_;
    mask mask_ = fg_is_below(R(16777216.0) * SLACK * fg_magnitude(added_), product_2);
    real checked_ = (FULL_PRECISION & mask_) ? FG_NAN : (cotangent_ * added_);
    *value_ = (product_x_ > R(1.0)) ? product_ : (product_x_2 * erfc_);
    *check_value_ = fg_reaches(fg_magnitude(product_x_2), R(256.0));
    *grad_x_ = (cotangent_ == R(0.0)) ? R(0.0) : checked_;
    *check_grad_x_ = fg_reaches(fg_magnitude(product_x_3), R(256.0));
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_gelu", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void careful_gelu(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball product_x_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), ball_of(x));
    ball erfc_ = ball_erfc(ball_negative(product_x_));
    ball product_x_2 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), ball_of(x));
    ball negated_ = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(x))));
    ball added_ = ball_plus(ball_times(BALL(0.5), erfc_), ball_times(product_x_2, ball_exp(negated_)));
    ball cleared_ = ball_cleared(ball_times(ball_of(cotangent_), added_), ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ball_times(ball_times(BALL(0.5), ball_of(x)), erfc_));
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
