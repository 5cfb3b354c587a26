# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

exprel = opencl.OpenCLKernel(
    rt.Signature("exprel", (rt.Argument("x"),)),
    rt.Built("opencl", "maths", "exprel"),
    """The relative exponential: the mean slope of exp between 0 and x.

    Arguments:
        x: shape (...), in [-inf, inf]

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_exprel", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void guarded_exprel(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    real ratio_ = fg_expm1(x) / x;
    real magnitude_x_ = fg_magnitude(x);
    mask mask_ = magnitude_x_ < R(1.0);
    real polynomial_x_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(2.5381890270424425e-06), x, R(2.261620025676117e-05)), x, R(0.00017356015339785612)), x, R(0.0011900467576797704)), x, R(0.006944462676049818)), x, R(0.03333345285324381)), x, R(0.12499999771861445)), x, R(0.3333333243588389)), x, R(0.5000000000456603)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(7.276176737874913e-13), x, R(1.087598036387876e-11)), x, R(1.4910227092761364e-10)), x, R(1.9268297003678455e-09)), x, R(2.2964447445466138e-08)), x, R(2.505212793161436e-07)), x, R(2.480158723235681e-06)), x, R(2.204585529916758e-05)), x, R(0.00017361111111287417)), x, R(0.0011904761904930033)), x, R(0.006944444444444224)), x, R(0.03333333333333178)), x, R(0.125)), x, R(0.33333333333333337)), x, R(0.5)));
    real exp_x_ = fg_exp(x);
    real difference_ = exp_x_ - ratio_;
    real chosen_ = mask_ ? polynomial_x_ : (difference_ / x);
    real magnitude_ = fg_magnitude(difference_);
    mask mask_2 = (TINY * R(1048576.0) < fg_magnitude(exp_x_)) & (difference_ == R(0.0));
    mask mask_3 = (magnitude_x_ < R(0.00390625)) & (magnitude_ < TINY) & !mask_2;
    mask mask_4 = FULL_PRECISION & (R(16777216.0) * SLACK * magnitude_ < exp_x_);
    mask mask_5 = !(fg_magnitude(chosen_) < FG_INF) | (!mask_ & (mask_3 | mask_4));
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_5 ? FG_NAN : (cotangent_ * chosen_));
    *value_ = (!(fg_magnitude(ratio_) < FG_INF)) ? FG_NAN : ratio_;
    *grad_x_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_exprel",
                ("in x", "in cotangent"),
                ("value", "check value", "grad x", "check grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_exprel(
    real x,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *memo, long fixed
) {
    real ratio_ = fg_expm1(x) / x;
    real magnitude_x_ = fg_magnitude(x);
    real polynomial_x_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(2.5381890270424425e-06), x, R(2.261620025676117e-05)), x, R(0.00017356015339785612)), x, R(0.0011900467576797704)), x, R(0.006944462676049818)), x, R(0.03333345285324381)), x, R(0.12499999771861445)), x, R(0.3333333243588389)), x, R(0.5000000000456603)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(7.276176737874913e-13), x, R(1.087598036387876e-11)), x, R(1.4910227092761364e-10)), x, R(1.9268297003678455e-09)), x, R(2.2964447445466138e-08)), x, R(2.505212793161436e-07)), x, R(2.480158723235681e-06)), x, R(2.204585529916758e-05)), x, R(0.00017361111111287417)), x, R(0.0011904761904930033)), x, R(0.006944444444444224)), x, R(0.03333333333333178)), x, R(0.125)), x, R(0.33333333333333337)), x, R(0.5)));
    real exp_x_ = fg_exp(x);
    real difference_ = exp_x_ - ratio_;
    real chosen_ = (magnitude_x_ < R(1.0)) ? polynomial_x_ : (difference_ / x);
    real magnitude_ = fg_magnitude(difference_);
    mask mask_ = FULL_PRECISION & fg_reaches(magnitude_x_, R(1.0)) & fg_is_below(R(16777216.0) * SLACK * magnitude_, exp_x_);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_ ? FG_NAN : (cotangent_ * chosen_));
    mask mask_2 = fg_is_below(magnitude_, TINY * R(524288.0)) | fg_reaches(fg_magnitude(chosen_), FG_INF);
    *value_ = ratio_;
    *check_value_ = fg_reaches(fg_magnitude(ratio_), FG_INF);
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_2;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_exprel", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void careful_exprel(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    ball ratio_ = ball_divide(ball_expm1(ball_of(x)), ball_of(x));
    ball ratio_2 = ball_divide(ball_minus(ball_exp(ball_of(x)), ratio_), ball_of(x));
    ball cleared_ = ball_cleared(ball_times(ball_of(cotangent_), ratio_2), ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(ratio_);
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
