# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_pareto_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "pareto.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("b", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("b > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_pareto_logpdf"),
    """The log-density of the Pareto distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        b: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: b > 0; scale > 0

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_pareto_logpdf",
                ("in x", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void guarded_pareto_logpdf(
    real x,
    real b,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_b_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(1.0);
    real log_b_ = ONCE(0, 0x2, fg_log(b));
    real log_ = ONCE(1, 0x5, fg_log(difference_));
    real log_scale_ = ONCE(2, 0x8, fg_log(scale_));
    real weighted_ = fg_weighted(b, log_scale_);
    real weighted_2 = fg_weighted(b, log_);
    real difference_2 = log_b_ - log_ + weighted_ - weighted_2;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_b_ = fg_isnan(b);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_b_2 = b < R(0.0);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_b_3 = b > R(0.0);
    mask mask_2 = !mask_b_3;
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_3 = !mask_scale_3;
    mask mask_4 = !(fg_magnitude(ratio_) < FG_INF);
    real chosen_ = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_5 = chosen_ * fg_magnitude(R(1.0) - ratio_) < R(1.0);
    real magnitude_ = fg_magnitude(difference_2);
    real magnitude_2 = fg_magnitude(log_);
    mask mask_6 = FULL_PRECISION & (magnitude_2 < R(5.960464477539063e-08) / SLACK);
    real product_ = R(8.0) * SLACK;
    real magnitude_3 = fg_magnitude(weighted_);
    real maximum_ = fg_maximum(fg_maximum(fg_magnitude(log_b_), magnitude_2), magnitude_3);
    real magnitude_4 = fg_magnitude(weighted_2);
    mask mask_7 = product_ * magnitude_ < fg_maximum(maximum_, magnitude_4);
    mask mask_8 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | (mask_ & !(magnitude_ < FG_INF)) | (mask_ & (mask_6 | mask_7));
    real ratio_2 = -(R(1.0) + b) / difference_;
    mask mask_9 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | (mask_ & !(fg_magnitude(difference_) < FG_INF)) | mask_5;
    real checked_ = mask_9 ? FG_NAN : fg_weighted(cotangent_, mask_ ? ratio_2 : R(0.0));
    real added_ = R(1.0) + weighted_;
    real difference_3 = added_ - weighted_2;
    real chosen_2 = mask_ ? (difference_3 / b) : R(0.0);
    real magnitude_5 = fg_magnitude(difference_3);
    mask mask_10 = product_ * magnitude_5 < fg_maximum(fg_maximum(R(1.0), magnitude_3), magnitude_4);
    real product_2 = TINY * R(1048576.0);
    mask mask_11 = (product_2 < fg_magnitude(R(1.0))) & ((b == R(0.0)) | (log_ == R(0.0))) & (added_ == R(0.0));
    mask mask_12 = (product_2 < fg_magnitude(added_)) & (difference_3 == R(0.0));
    mask mask_13 = (fg_magnitude(b) < R(0.00390625)) & (magnitude_5 < TINY) & !(mask_11 | mask_12);
    mask mask_14 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | !(fg_magnitude(chosen_2) < FG_INF) | (mask_ & (mask_6 | mask_10 | mask_13));
    real checked_2 = mask_9 ? FG_NAN : fg_weighted(cotangent_, mask_ ? (-ratio_2) : R(0.0));
    mask mask_15 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5;
    real checked_3 = mask_15 ? FG_NAN : fg_weighted(cotangent_, mask_ ? (b / scale_) : R(0.0));
    *value_ = mask_8 ? FG_NAN : (mask_ ? difference_2 : (-FG_INF));
    *grad_x_ = checked_;
    *grad_b_ = mask_14 ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    *grad_loc_ = checked_2;
    *grad_scale_ = checked_3;
    *assumptions_ = mask_b_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_pareto_logpdf",
                ("in x", "in b", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad b",
                    "check grad b",
                    "grad loc",
                    "check grad loc",
                    "grad scale",
                    "check grad scale",
                ),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void attempt_pareto_logpdf(
    real x,
    real b,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_b_,
    mask *check_grad_b_,
    real *grad_loc_,
    mask *check_grad_loc_,
    real *grad_scale_,
    mask *check_grad_scale_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ >= R(1.0);
    real log_b_ = ONCE(0, 0x2, fg_log(b));
    real log_ = ONCE(1, 0x5, fg_log(difference_));
    real log_scale_ = ONCE(2, 0x8, fg_log(scale_));
    real product_ = b * log_scale_;
    real product_2 = b * log_;
    real difference_2 = log_b_ - log_ + product_ - product_2;
    real chosen_ = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_2 = fg_is_below(chosen_ * fg_magnitude(R(1.0) - ratio_), R(1.0));
    real magnitude_ = fg_magnitude(log_);
    mask mask_3 = fg_is_below(magnitude_, R(5.960464477539063e-08) / SLACK);
    mask mask_4 = FULL_PRECISION & mask_3;
    real product_3 = R(8.0) * SLACK;
    real magnitude_2 = fg_magnitude(difference_2);
    real magnitude_3 = fg_magnitude(product_);
    real most_ = fg_most(fg_most(fg_magnitude(log_b_), magnitude_), magnitude_3);
    real magnitude_4 = fg_magnitude(product_2);
    mask mask_5 = fg_is_below(product_3 * magnitude_2, fg_most(most_, magnitude_4));
    real checked_ = (mask_2 | (mask_ & (mask_4 | mask_5))) ? FG_NAN : (mask_ ? difference_2 : (-FG_INF));
    mask mask_b_ = fg_is_negative(b);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_6 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_7 = !(b > R(0.0));
    mask mask_8 = !(scale_ > R(0.0));
    mask mask_9 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_10 = fg_exceeds(fg_magnitude(loc_), FG_INF);
    mask mask_11 = fg_exceeds(fg_magnitude(b), FG_INF);
    real magnitude_5 = fg_magnitude(ratio_);
    mask mask_12 = fg_reaches(magnitude_5, FG_INF);
    mask mask_13 = mask_b_ | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | (mask_ & fg_reaches(magnitude_2, FG_INF));
    real ratio_2 = -(R(1.0) + b) / difference_;
    real checked_2 = mask_2 ? FG_NAN : fg_weighted(cotangent_, mask_ ? ratio_2 : R(0.0));
    mask mask_14 = fg_reaches(fg_most(fg_magnitude(difference_), magnitude_5), FG_INF);
    mask mask_15 = mask_b_ | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_14;
    real difference_3 = R(1.0) + product_ - product_2;
    real chosen_2 = mask_ ? (difference_3 / b) : R(0.0);
    real magnitude_6 = fg_magnitude(difference_3);
    mask mask_16 = fg_is_below(product_3 * magnitude_6, fg_most(fg_most(R(1.0), magnitude_3), magnitude_4));
    real checked_3 = (mask_2 | (mask_ & (mask_4 | mask_16))) ? FG_NAN : fg_weighted(cotangent_, chosen_2);
    mask mask_17 = fg_reaches(fg_most(fg_magnitude(chosen_2), magnitude_5), FG_INF);
    mask mask_18 = mask_b_ | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | fg_is_below(magnitude_6, TINY * R(524288.0)) | mask_17;
    real checked_4 = mask_2 ? FG_NAN : fg_weighted(cotangent_, mask_ ? (-ratio_2) : R(0.0));
    real checked_5 = mask_2 ? FG_NAN : fg_weighted(cotangent_, mask_ ? (b / scale_) : R(0.0));
    mask mask_19 = mask_b_ | mask_scale_ | mask_6 | mask_7 | mask_8 | mask_9 | mask_10 | mask_11 | mask_12;
    *value_ = checked_;
    *check_value_ = mask_13;
    *grad_x_ = checked_2;
    *check_grad_x_ = mask_15;
    *grad_b_ = checked_3;
    *check_grad_b_ = mask_18;
    *grad_loc_ = checked_4;
    *check_grad_loc_ = mask_15;
    *grad_scale_ = checked_5;
    *check_grad_scale_ = mask_19;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_pareto_logpdf",
                ("in x", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad b", "grad loc", "grad scale"),
                True,
                (),
                4,
                6,
            ),
        ),
        source="""
static inline void careful_pareto_logpdf(
    real x,
    real b,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_b_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    verdict mask_ = ball_at_most(BALL(1.0), ratio_);
    ball ratio_2 = ball_divide(ball_of(b), ball_of(scale_));
    ball log_ = BALL_ONCE(0, 0xa, ball_log(ratio_2));
    ball negated_ = ball_negative(ball_plus(BALL(1.0), ball_of(b)));
    ball log_2 = BALL_ONCE(1, 0xd, ball_log(ratio_));
    ball chosen_ = ball_where(mask_, ball_plus(log_, ball_times(negated_, log_2)), ball_negative(ball_of(FG_INF)));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(b))), ball_isnan(ball_of(loc_))), ball_less(ball_of(b), BALL(0.0))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(b)))), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball ratio_3 = ball_divide(negated_, difference_);
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_3, BALL(0.0)));
    ball chosen_2 = ball_where(mask_, ball_minus(ball_divide(BALL(1.0), ball_of(b)), log_2), BALL(0.0));
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), chosen_2), mask_2);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_3), BALL(0.0)));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_2, BALL(0.0)));
    *value_ = ball_rounded(ball_void(chosen_, mask_2));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_b_ = ball_rounded(checked_);
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_scale_ = ball_rounded(ball_void(weighted_3, mask_2));
}
""",
    ),
)
