# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of maths."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

logit = opencl.OpenCLKernel(
    rt.Signature("logit", (rt.Argument("p", domain=rt.Domain(lo=0.0, hi=1.0)),)),
    rt.Built("opencl", "maths", "logit"),
    """A probability turned into a log-odds.

    Arguments:
        p: shape (...), in [0, 1]

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused("guarded_logit", ("in p", "in cotangent"), ("value", "grad p"), True, (), 4, 0),
        ),
        source="""
static inline void guarded_logit(
    real p,
    real cotangent_,
    real *value_,
    real *grad_p_,
    real *memo, long fixed
) {
    real difference_p_ = p - R(0.5);
    mask mask_ = fg_magnitude(difference_p_) < R(0.25);
    real square_ = fg_square(difference_p_);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(R(2922.4666449681913), square_, R(204.7438437244729)), square_, R(121.51560931816482)), square_, R(36.393705708643786)), square_, R(12.80191349130962)), square_, R(5.333325677451227)), square_, R(4.000000004972316)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(60592499.48510172), square_, R(-10369200.59655039)), square_, R(2452095.7581496546)), square_, R(58797.609717023624)), square_, R(62895.67092155845)), square_, R(15129.076191179804)), square_, R(4376.73674511934)), square_, R(1260.1678592871856)), square_, R(372.36535810913875)), square_, R(113.77776409463388)), square_, R(36.57142863638347)), square_, R(12.799999999839454)), square_, R(5.333333333333489)), square_, R(4.0)));
    real log_p_ = fg_log(p);
    real difference_ = log_p_ - fg_log1p(-p);
    mask mask_p_ = p < R(0.0);
    mask mask_p_2 = p > R(1.0);
    mask mask_2 = mask_ & !(difference_p_ == R(0.0)) & (fg_magnitude(square_) < TINY);
    mask mask_3 = R(16777216.0) * SLACK * fg_magnitude(difference_) < fg_magnitude(log_p_);
    mask mask_4 = mask_p_ | mask_p_2 | mask_2 | (FULL_PRECISION & !mask_ & mask_3);
    real checked_ = mask_4 ? FG_NAN : (mask_ ? (difference_p_ * polynomial_) : difference_);
    real product_ = cotangent_ * (R(1.0) / fg_plus(p, R(0.0)) + R(1.0) / (R(1.0) - p));
    real cleared_ = (cotangent_ == R(0.0)) ? R(0.0) : ((mask_p_ | mask_p_2) ? FG_NAN : product_);
    *value_ = checked_;
    *grad_p_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_logit",
                ("in p", "in cotangent"),
                ("value", "check value", "grad p", "check grad p"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void attempt_logit(
    real p,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_p_,
    mask *check_grad_p_,
    real *memo, long fixed
) {
    real difference_p_ = p - R(0.5);
    real magnitude_ = fg_magnitude(difference_p_);
    real square_ = fg_square(difference_p_);
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(R(2922.4666449681913), square_, R(204.7438437244729)), square_, R(121.51560931816482)), square_, R(36.393705708643786)), square_, R(12.80191349130962)), square_, R(5.333325677451227)), square_, R(4.000000004972316)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(60592499.48510172), square_, R(-10369200.59655039)), square_, R(2452095.7581496546)), square_, R(58797.609717023624)), square_, R(62895.67092155845)), square_, R(15129.076191179804)), square_, R(4376.73674511934)), square_, R(1260.1678592871856)), square_, R(372.36535810913875)), square_, R(113.77776409463388)), square_, R(36.57142863638347)), square_, R(12.799999999839454)), square_, R(5.333333333333489)), square_, R(4.0)));
    real log_p_ = fg_log(p);
    real difference_ = log_p_ - fg_log1p(-p);
    real chosen_ = (magnitude_ < R(0.25)) ? (difference_p_ * polynomial_) : difference_;
    mask mask_ = fg_is_below(R(16777216.0) * SLACK * fg_magnitude(difference_), -log_p_);
    real checked_ = (FULL_PRECISION & fg_reaches(magnitude_, R(0.25)) & mask_) ? FG_NAN : chosen_;
    mask mask_p_ = fg_is_negative(p);
    mask mask_p_2 = fg_is_below(R(1.0), p);
    mask mask_2 = mask_p_ | mask_p_2 | fg_is_below(square_, TINY * R(524288.0));
    real product_ = cotangent_ * (R(1.0) / fg_plus(p, R(0.0)) + R(1.0) / (R(1.0) - p));
    *value_ = checked_;
    *check_value_ = mask_2;
    *grad_p_ = (cotangent_ == R(0.0)) ? R(0.0) : product_;
    *check_grad_p_ = mask_p_ | mask_p_2;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused("careful_logit", ("in p", "in cotangent"), ("value", "grad p"), True, (), 4, 0),
        ),
        source="""
static inline void careful_logit(
    real p,
    real cotangent_,
    real *value_,
    real *grad_p_,
    real *memo, long fixed
) {
    ball difference_p_ = ball_minus(BALL(1.0), ball_of(p));
    verdict mask_ = ball_or(ball_less(ball_of(p), BALL(0.0)), ball_less(BALL(1.0), ball_of(p)));
    ball checked_ = ball_void(ball_log(ball_divide(ball_of(p), difference_p_)), mask_);
    ball added_ = ball_plus(ball_divide(BALL(1.0), ball_plus_zero(ball_of(p))), ball_divide(BALL(1.0), difference_p_));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), added_), mask_);
    ball cleared_ = ball_cleared(checked_2, ball_equal(ball_of(cotangent_), BALL(0.0)));
    *value_ = ball_rounded(checked_);
    *grad_p_ = ball_rounded(cleared_);
}
""",
    ),
)
