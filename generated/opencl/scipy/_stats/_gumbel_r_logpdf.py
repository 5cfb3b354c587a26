# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_gumbel_r_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "gumbel_r.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_gumbel_r_logpdf"),
    """The log-density of the Gumbel distribution of maxima.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_gumbel_r_logpdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                1,
            ),
        ),
        source="""
static inline void guarded_gumbel_r_logpdf(
    real x,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real log_scale_ = ONCE(0, 0x4, fg_log(scale_));
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    real negated_ = -ratio_;
    real exp_ = fg_exp(negated_);
    real negated_2 = -(log_scale_ + ratio_ + exp_);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_ = !mask_scale_2;
    mask mask_2 = !(fg_magnitude(negated_) < FG_INF);
    real magnitude_ = fg_magnitude(negated_2);
    real product_ = R(16777216.0) * SLACK;
    real maximum_ = fg_maximum(fg_magnitude(log_scale_), fg_magnitude(ratio_));
    mask mask_3 = FULL_PRECISION & (product_ * magnitude_ < fg_maximum(maximum_, exp_));
    mask mask_4 = mask_scale_ | mask_ | mask_2 | !(magnitude_ < FG_INF) | mask_3;
    real expm1_ = fg_expm1(negated_);
    real ratio_2 = expm1_ / plus_zero_scale_;
    mask mask_5 = fg_magnitude(plus_zero_scale_) < R(0.00390625);
    mask mask_6 = !(difference_ == R(0.0));
    mask mask_7 = fg_magnitude(expm1_) < TINY;
    mask mask_8 = mask_5 & mask_6 & mask_7;
    mask mask_9 = mask_scale_ | mask_ | mask_2 | mask_8 | !(fg_magnitude(ratio_2) < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_9 ? FG_NAN : (cotangent_ * ratio_2));
    real negated_3 = -ratio_2;
    mask mask_10 = mask_scale_ | mask_ | mask_2 | mask_8 | !(fg_magnitude(negated_3) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_10 ? FG_NAN : (cotangent_ * negated_3));
    real product_2 = difference_ * expm1_;
    real ratio_3 = product_2 / plus_zero_scale_;
    real added_ = R(1.0) + ratio_3;
    real negated_4 = -added_;
    real ratio_4 = negated_4 / plus_zero_scale_;
    mask mask_11 = mask_5 & mask_6 & (fg_magnitude(product_2) < TINY * R(256.0));
    real magnitude_2 = fg_magnitude(negated_4);
    mask mask_12 = (TINY * R(1048576.0) < fg_magnitude(R(1.0))) & (added_ == R(0.0));
    mask mask_13 = FULL_PRECISION & (product_ * magnitude_2 < fg_magnitude(ratio_3));
    mask mask_14 = mask_scale_ | mask_ | mask_2 | ((fg_magnitude(difference_) > R(256.0)) & mask_6 & mask_7) | mask_11 | ((magnitude_2 < TINY * R(65536.0)) & !mask_12) | mask_13 | !(fg_magnitude(ratio_4) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_14 ? FG_NAN : (cotangent_ * ratio_4));
    *value_ = mask_4 ? FG_NAN : negated_2;
    *grad_x_ = cleared_;
    *grad_loc_ = cleared_2;
    *grad_scale_ = cleared_3;
    *assumptions_ = mask_scale_2 ? R(0.0) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_gumbel_r_logpdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad loc",
                    "check grad loc",
                    "grad scale",
                    "check grad scale",
                ),
                True,
                (),
                4,
                1,
            ),
        ),
        source="""
static inline void attempt_gumbel_r_logpdf(
    real x,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_loc_,
    mask *check_grad_loc_,
    real *grad_scale_,
    mask *check_grad_scale_,
    real *memo, long fixed
) {
    real log_scale_ = ONCE(0, 0x4, fg_log(scale_));
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    real negated_ = -ratio_;
    real exp_ = fg_exp(negated_);
    real added_ = log_scale_ + ratio_ + exp_;
    real negated_2 = -added_;
    real product_ = R(16777216.0) * SLACK;
    real most_ = fg_most(fg_most(fg_magnitude(log_scale_), fg_magnitude(ratio_)), exp_);
    mask mask_ = FULL_PRECISION & fg_is_below(product_ * fg_magnitude(added_), most_);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_2 = !(scale_ > R(0.0));
    real magnitude_ = fg_magnitude(negated_);
    mask mask_3 = fg_reaches(fg_most(fg_magnitude(negated_2), magnitude_), FG_INF);
    real expm1_ = fg_expm1(negated_);
    real ratio_2 = expm1_ / plus_zero_scale_;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_4 = !(difference_ == R(0.0)) & fg_is_below(fg_magnitude(expm1_), TINY);
    mask mask_5 = fg_reaches(fg_most(fg_magnitude(ratio_2), magnitude_), FG_INF);
    real negated_3 = -ratio_2;
    mask mask_6 = fg_reaches(fg_most(fg_magnitude(negated_3), magnitude_), FG_INF);
    real product_2 = difference_ * expm1_;
    real ratio_3 = product_2 / plus_zero_scale_;
    real added_2 = R(1.0) + ratio_3;
    real negated_4 = -added_2;
    real ratio_4 = negated_4 / plus_zero_scale_;
    mask mask_7 = fg_is_below(product_ * fg_magnitude(added_2), fg_magnitude(ratio_3));
    real checked_ = (FULL_PRECISION & mask_7) ? FG_NAN : (cotangent_ * ratio_4);
    mask mask_8 = fg_is_below(fg_magnitude(plus_zero_scale_), R(0.00390625));
    mask mask_9 = mask_8 & fg_is_below(fg_magnitude(product_2), TINY * R(256.0));
    mask mask_10 = fg_reaches(fg_most(fg_magnitude(ratio_4), magnitude_), FG_INF);
    mask mask_11 = mask_scale_ | mask_2 | fg_reaches(fg_magnitude(difference_), R(256.0)) | mask_9 | fg_is_below(fg_magnitude(negated_4), TINY * R(524288.0)) | mask_10;
    *value_ = mask_ ? FG_NAN : negated_2;
    *check_value_ = mask_scale_ | mask_2 | mask_3;
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_2);
    *check_grad_x_ = mask_scale_ | mask_2 | mask_4 | mask_5;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : (cotangent_ * negated_3);
    *check_grad_loc_ = mask_scale_ | mask_2 | mask_4 | mask_6;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_;
    *check_grad_scale_ = mask_11;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_gumbel_r_logpdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_gumbel_r_logpdf(
    real x,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball log_scale_ = BALL_ONCE(0, 0x4, ball_log(ball_of(scale_)));
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    ball negated_ = ball_negative(ratio_);
    ball added_ = ball_plus(ball_plus(log_scale_, ratio_), ball_exp(negated_));
    verdict mask_ = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball expm1_ = ball_expm1(negated_);
    ball ratio_2 = ball_divide(expm1_, plus_zero_scale_);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ratio_2), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_2)), mask_);
    ball ratio_3 = ball_divide(ball_times(difference_, expm1_), plus_zero_scale_);
    ball ratio_4 = ball_divide(ball_negative(ball_plus(BALL(1.0), ratio_3)), plus_zero_scale_);
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ratio_4), mask_);
    *value_ = ball_rounded(ball_void(ball_negative(added_), mask_));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
}
""",
    ),
)
