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
    real difference_p_ = R(1.0) - p;
    real ratio_ = p / difference_p_;
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_ = magnitude_ < R(0.5);
    real negated_ = -((R(2.0) * p - R(1.0)) / -difference_p_);
    real log_ = fg_log(ratio_);
    real chosen_ = mask_ ? fg_log1p(negated_) : log_;
    mask mask_p_ = p < R(0.0);
    mask mask_p_2 = p > R(1.0);
    mask mask_2 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0)) & mask_;
    mask mask_3 = FULL_PRECISION & (R(16777216.0) * SLACK * magnitude_ < ratio_);
    mask mask_4 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_5 = (!(p == R(0.0)) & (fg_magnitude(ratio_) < TINY)) | mask_4;
    mask mask_6 = mask_p_ | mask_p_2 | mask_2 | mask_3 | (!mask_ & mask_5) | !(fg_magnitude(chosen_) < FG_INF);
    real weighted_ = fg_weighted(cotangent_, R(1.0) / p + R(1.0) / difference_p_);
    *value_ = mask_6 ? FG_NAN : chosen_;
    *grad_p_ = (mask_p_ | mask_p_2) ? FG_NAN : weighted_;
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
    real difference_p_ = R(1.0) - p;
    real ratio_ = p / difference_p_;
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    real negated_ = -((R(2.0) * p - R(1.0)) / -difference_p_);
    real log_ = fg_log(ratio_);
    real chosen_ = (magnitude_ < R(0.5)) ? fg_log1p(negated_) : log_;
    mask mask_ = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_2 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_3 = FULL_PRECISION & fg_is_below(magnitude_, R(0.5)) & mask_2;
    mask mask_4 = FULL_PRECISION & fg_is_below(R(16777216.0) * SLACK * magnitude_, ratio_);
    mask mask_5 = (FULL_PRECISION & fg_reaches(magnitude_, R(0.5)) & mask_) | mask_3 | mask_4;
    mask mask_p_ = fg_is_negative(p);
    mask mask_p_2 = fg_is_below(R(1.0), p);
    mask mask_6 = mask_p_ | mask_p_2 | fg_is_below(ratio_, TINY * R(524288.0)) | fg_reaches(fg_magnitude(chosen_), FG_INF);
    real weighted_ = fg_weighted(cotangent_, R(1.0) / p + R(1.0) / difference_p_);
    *value_ = mask_5 ? FG_NAN : chosen_;
    *check_value_ = mask_6;
    *grad_p_ = weighted_;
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
    ball added_ = ball_plus(ball_divide(BALL(1.0), ball_of(p)), ball_divide(BALL(1.0), difference_p_));
    ball checked_2 = ball_void(ball_weighted(ball_of(cotangent_), added_), mask_);
    *value_ = ball_rounded(checked_);
    *grad_p_ = ball_rounded(checked_2);
}
""",
    ),
)
