# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

sinc = opencl.OpenCLKernel(
    rt.Signature("sinc", (rt.Argument("x"),)),
    rt.Built("opencl", "maths", "sinc"),
    """The normalised sinc, as in NumPy: 1 at 0, and 0 at every other whole number.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [-0.22, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_sinc", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void guarded_sinc(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real sinpi_x_ = sinpi(x);
    real product_ = R(0.3183098861837907) * sinpi_x_;
    real ratio_ = product_ / x;
    real magnitude_x_ = fg_magnitude(x);
    mask mask_ = magnitude_x_ < R(0.00390625);
    mask mask_2 = sinpi_x_ == R(0.0);
    mask mask_3 = mask_ & !mask_2 & (fg_magnitude(product_) < TINY);
    mask mask_4 = magnitude_x_ < R(1.0);
    real square_x_ = fg_square(x);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(R(-8.443113887674966e-05), square_x_, R(0.0017633757698934827)), square_x_, R(-0.023448836899209232)), square_x_, R(0.2091786214437349)), square_x_, R(-1.144510254485408)), square_x_, R(3.246969658138214)), square_x_, R(-3.2898681332588335)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-6.672589926781738e-11), square_x_, R(3.416873533527001e-09)), square_x_, R(-1.3146324066264329e-07)), square_x_, R(4.049929956574377e-06)), square_x_, R(-9.766222171756937e-05)), square_x_, R(0.0017811455130990865)), square_x_, R(-0.023460810353857924)), square_x_, R(0.20918278254115097)), square_x_, R(-1.1445109447324997)), square_x_, R(3.2469697011334144)), square_x_, R(-3.289868133696453)));
    real cospi_x_ = cospi(x);
    real difference_ = cospi_x_ - ratio_;
    real chosen_ = mask_4 ? (x * polynomial_) : (difference_ / x);
    mask mask_5 = mask_4 & !(x == R(0.0)) & (fg_magnitude(square_x_) < TINY);
    real magnitude_ = fg_magnitude(difference_);
    real magnitude_2 = fg_magnitude(cospi_x_);
    mask mask_6 = FULL_PRECISION & (R(16777216.0) * SLACK * magnitude_ < magnitude_2);
    mask mask_7 = (TINY * R(1048576.0) < magnitude_2) & (difference_ == R(0.0));
    mask mask_8 = mask_ & (magnitude_ < TINY * R(256.0)) & !((mask_2 & (cospi_x_ == R(0.0))) | mask_7);
    mask mask_9 = mask_5 | !(fg_magnitude(chosen_) < FG_INF) | (!mask_4 & (mask_3 | mask_6 | mask_8));
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_9 ? FG_NAN : (cotangent_ * chosen_));
    *value_ = mask_3 ? FG_NAN : ratio_;
    *grad_x_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_sinc",
                ("in x", "in cotangent"),
                ("value", "check value", "grad x", "check grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_sinc(
    real x,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *memo, long fixed
) {
    real sinpi_x_ = sinpi(x);
    real product_ = R(0.3183098861837907) * sinpi_x_;
    real ratio_ = product_ / x;
    mask mask_ = !(sinpi_x_ == R(0.0)) & fg_is_below(fg_magnitude(product_), TINY);
    real magnitude_x_ = fg_magnitude(x);
    real square_x_ = fg_square(x);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(R(-8.443113887674966e-05), square_x_, R(0.0017633757698934827)), square_x_, R(-0.023448836899209232)), square_x_, R(0.2091786214437349)), square_x_, R(-1.144510254485408)), square_x_, R(3.246969658138214)), square_x_, R(-3.2898681332588335)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-6.672589926781738e-11), square_x_, R(3.416873533527001e-09)), square_x_, R(-1.3146324066264329e-07)), square_x_, R(4.049929956574377e-06)), square_x_, R(-9.766222171756937e-05)), square_x_, R(0.0017811455130990865)), square_x_, R(-0.023460810353857924)), square_x_, R(0.20918278254115097)), square_x_, R(-1.1445109447324997)), square_x_, R(3.2469697011334144)), square_x_, R(-3.289868133696453)));
    real cospi_x_ = cospi(x);
    real difference_ = cospi_x_ - ratio_;
    real chosen_ = (magnitude_x_ < R(1.0)) ? (x * polynomial_) : (difference_ / x);
    real magnitude_ = fg_magnitude(difference_);
    mask mask_2 = fg_is_below(R(16777216.0) * SLACK * magnitude_, fg_magnitude(cospi_x_));
    mask mask_3 = FULL_PRECISION & fg_reaches(magnitude_x_, R(1.0)) & mask_2;
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_3 ? FG_NAN : (cotangent_ * chosen_));
    mask mask_4 = !(x == R(0.0)) & fg_is_below(fg_magnitude(square_x_), TINY);
    mask mask_5 = mask_4 | mask_ | fg_is_below(magnitude_, TINY * R(524288.0)) | fg_reaches(fg_magnitude(chosen_), FG_INF);
    *value_ = ratio_;
    *check_value_ = mask_;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_5;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_sinc", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void careful_sinc(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball product_ = ball_times(ball_constant(0.3183098861837907, -1.9678676675182486e-17), ball_sinpi(ball_of(x)));
    ball ratio_ = ball_divide(product_, ball_of(x));
    ball ratio_2 = ball_divide(ball_minus(ball_cospi(ball_of(x)), ratio_), ball_of(x));
    ball cleared_ = ball_cleared(ball_times(ball_of(cotangent_), ratio_2), ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ratio_);
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
