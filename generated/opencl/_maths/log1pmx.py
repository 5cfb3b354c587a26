# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

log1pmx = opencl.OpenCLKernel(
    rt.Signature("log1pmx", (rt.Argument("x", domain=rt.Domain(lo=-1.0, ends="[)")),)),
    rt.Built("opencl", "maths", "log1pmx"),
    """How far log(1 + x) lies below its tangent at 0.

    Arguments:
        x: shape (...), in [-1, inf)

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_log1pmx", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void guarded_log1pmx(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    mask mask_ = fg_magnitude(x) < R(0.25);
    real polynomial_x_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.11426501938793378), x, R(0.12500594746979127)), x, R(-0.12419631453810911)), x, R(0.1421878338513898)), x, R(-0.1666848752094252)), x, R(0.20001177948585472)), x, R(-0.24999985646471154)), x, R(0.33333327766181947)), x, R(-0.5000000001804984)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.06688652858296823), x, R(0.06929858803109451)), x, R(-0.05318622931239745)), x, R(0.05662805187062101)), x, R(-0.06267904985061223)), x, R(0.06682072258908973)), x, R(-0.07142048339136382)), x, R(0.07691671913222851)), x, R(-0.083333558222621)), x, R(0.09090924866909983)), x, R(-0.09999999620519132)), x, R(0.11111110881846645)), x, R(-0.12500000003670664)), x, R(0.14285714287515633)), x, R(-0.1666666666664866)), x, R(0.19999999999993576)), x, R(-0.25000000000000033)), x, R(0.3333333333333334)), x, R(-0.5)));
    real log1p_x_ = fg_log1p(x);
    real difference_ = log1p_x_ - x;
    real chosen_ = mask_ ? (fg_square(x) * polynomial_x_) : difference_;
    mask mask_x_ = x < -R(1.0);
    real product_ = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(difference_);
    mask mask_2 = mask_x_ | (!mask_ & (product_ < fg_magnitude(log1p_x_))) | !(fg_magnitude(chosen_) < FG_INF);
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (mask_x_ ? FG_NAN : (cotangent_ * -(x / (R(1.0) + x))));
    *value_ = mask_2 ? FG_NAN : chosen_;
    *grad_x_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_log1pmx",
                ("in x", "in cotangent"),
                ("value", "check value", "grad x", "check grad x"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_log1pmx(
    real x,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *memo, long fixed
) {
    real magnitude_x_ = fg_magnitude(x);
    real polynomial_x_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.11426501938793378), x, R(0.12500594746979127)), x, R(-0.12419631453810911)), x, R(0.1421878338513898)), x, R(-0.1666848752094252)), x, R(0.20001177948585472)), x, R(-0.24999985646471154)), x, R(0.33333327766181947)), x, R(-0.5000000001804984)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(-0.06688652858296823), x, R(0.06929858803109451)), x, R(-0.05318622931239745)), x, R(0.05662805187062101)), x, R(-0.06267904985061223)), x, R(0.06682072258908973)), x, R(-0.07142048339136382)), x, R(0.07691671913222851)), x, R(-0.083333558222621)), x, R(0.09090924866909983)), x, R(-0.09999999620519132)), x, R(0.11111110881846645)), x, R(-0.12500000003670664)), x, R(0.14285714287515633)), x, R(-0.1666666666664866)), x, R(0.19999999999993576)), x, R(-0.25000000000000033)), x, R(0.3333333333333334)), x, R(-0.5)));
    real log1p_x_ = fg_log1p(x);
    real difference_ = log1p_x_ - x;
    real chosen_ = (magnitude_x_ < R(0.25)) ? (fg_square(x) * polynomial_x_) : difference_;
    real product_ = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(difference_);
    mask mask_ = fg_reaches(magnitude_x_, R(0.25)) & fg_is_below(product_, fg_magnitude(log1p_x_));
    mask mask_x_ = fg_is_below(x, -R(1.0));
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : (cotangent_ * -(x / (R(1.0) + x)));
    *value_ = mask_ ? FG_NAN : chosen_;
    *check_value_ = mask_x_ | fg_reaches(fg_magnitude(chosen_), FG_INF);
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_x_;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_log1pmx", ("in x", "in cotangent"), ("value", "grad x"), True, (), 4, 0),
        ),
        source="""
static inline void careful_log1pmx(
    real x,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *memo, long fixed
) {
    verdict mask_x_ = ball_less(ball_of(x), BALL(-1.0));
    ball checked_ = ball_void(ball_minus(ball_log1p(ball_of(x)), ball_of(x)), mask_x_);
    ball ratio_ = ball_divide(ball_of(x), ball_plus(BALL(1.0), ball_of(x)));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_)), mask_x_);
    ball cleared_ = ball_cleared(checked_2, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(cleared_);
}
""",
    ),
)
