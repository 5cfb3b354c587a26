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
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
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
    mask mask_4 = fg_isnan(ratio_);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_5 = !(magnitude_ < FG_INF);
    real magnitude_2 = fg_magnitude(difference_);
    real added_ = magnitude_2 / fg_magnitude(plus_zero_scale_) + magnitude_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    mask mask_6 = added_ + TINY <= fg_magnitude(R(1.0) - ratio_) / (R(4.0) * chosen_);
    mask mask_7 = !mask_6;
    real magnitude_3 = fg_magnitude(difference_2);
    real magnitude_4 = fg_magnitude(log_);
    mask mask_8 = FULL_PRECISION & (magnitude_4 < R(5.960464477539063e-08) / SLACK);
    real product_ = R(8.0) * SLACK;
    real magnitude_5 = fg_magnitude(weighted_);
    real maximum_ = fg_maximum(fg_maximum(fg_magnitude(log_b_), magnitude_4), magnitude_5);
    real magnitude_6 = fg_magnitude(weighted_2);
    mask mask_9 = product_ * magnitude_3 < fg_maximum(maximum_, magnitude_6);
    mask mask_10 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_7 | (mask_ & !(magnitude_3 < FG_INF)) | (mask_ & (mask_8 | mask_9));
    real negated_ = -(R(1.0) + b);
    real ratio_2 = negated_ / difference_;
    real chosen_2 = mask_ ? (b * pow(ratio_, negated_) / plus_zero_scale_) : R(0.0);
    mask mask_11 = (ratio_ <= R(0.0)) | (ratio_ - R(1.0) == R(0.0)) | (chosen_2 <= R(0.0));
    mask mask_12 = !(magnitude_2 < FG_INF) | ((difference_ == R(0.0)) & mask_11);
    mask mask_13 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_7 | (mask_ & mask_12);
    real checked_ = mask_13 ? FG_NAN : (cotangent_ * (mask_ ? ratio_2 : R(0.0)));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real added_2 = R(1.0) + weighted_;
    real difference_3 = added_2 - weighted_2;
    real plus_zero_b_ = fg_plus(b, R(0.0));
    real chosen_3 = mask_ ? (difference_3 / plus_zero_b_) : R(0.0);
    real magnitude_7 = fg_magnitude(difference_3);
    mask mask_14 = product_ * magnitude_7 < fg_maximum(fg_maximum(R(1.0), magnitude_5), magnitude_6);
    real product_2 = TINY * R(1048576.0);
    mask mask_15 = (product_2 < fg_magnitude(R(1.0))) & ((b == R(0.0)) | (log_ == R(0.0))) & (added_2 == R(0.0));
    mask mask_16 = (product_2 < fg_magnitude(added_2)) & (difference_3 == R(0.0));
    mask mask_17 = (fg_magnitude(plus_zero_b_) < R(0.00390625)) & (magnitude_7 < TINY) & !(mask_15 | mask_16);
    mask mask_18 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_5 | mask_7 | !(fg_magnitude(chosen_3) < FG_INF) | (mask_ & (mask_8 | mask_14 | mask_17));
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_18 ? FG_NAN : (cotangent_ * chosen_3));
    real checked_2 = mask_13 ? FG_NAN : (cotangent_ * (mask_ ? (-ratio_2) : R(0.0)));
    mask mask_19 = (ratio_ == R(1.0)) & (-(difference_ / fg_square(scale_)) == R(0.0));
    mask mask_20 = mask_scale_ | mask_b_ | mask_loc_ | mask_b_2 | mask_scale_2 | mask_x_ | mask_2 | mask_3 | mask_4 | mask_19 | mask_5 | mask_7;
    real checked_3 = mask_20 ? FG_NAN : (cotangent_ * (mask_ ? (b / plus_zero_scale_) : R(0.0)));
    *value_ = mask_10 ? FG_NAN : (mask_ ? difference_2 : (-FG_INF));
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_;
    *grad_b_ = cleared_;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : checked_2;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_3;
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
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(1.0);
    real log_b_ = ONCE(0, 0x2, fg_log(b));
    real log_ = ONCE(1, 0x5, fg_log(difference_));
    real log_scale_ = ONCE(2, 0x8, fg_log(scale_));
    real product_ = b * log_scale_;
    real product_2 = b * log_;
    real difference_2 = log_b_ - log_ + product_ - product_2;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_2 = fg_exceeds(magnitude_, FG_INF);
    real magnitude_2 = fg_magnitude(difference_);
    real added_ = magnitude_2 / fg_magnitude(plus_zero_scale_) + magnitude_;
    real chosen_ = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    mask mask_3 = added_ + TINY <= fg_magnitude(R(1.0) - ratio_) / (R(4.0) * chosen_);
    mask mask_4 = !mask_3;
    real magnitude_3 = fg_magnitude(log_);
    mask mask_5 = fg_is_below(magnitude_3, R(5.960464477539063e-08) / SLACK);
    mask mask_6 = FULL_PRECISION & mask_5;
    real product_3 = R(8.0) * SLACK;
    real magnitude_4 = fg_magnitude(difference_2);
    real magnitude_5 = fg_magnitude(product_);
    real most_ = fg_most(fg_most(fg_magnitude(log_b_), magnitude_3), magnitude_5);
    real magnitude_6 = fg_magnitude(product_2);
    mask mask_7 = fg_is_below(product_3 * magnitude_4, fg_most(most_, magnitude_6));
    real checked_ = (mask_2 | mask_4 | (mask_ & (mask_6 | mask_7))) ? FG_NAN : (mask_ ? difference_2 : (-FG_INF));
    mask mask_b_ = fg_is_negative(b);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_8 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_9 = !(b > R(0.0));
    mask mask_10 = !(scale_ > R(0.0));
    mask mask_11 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_12 = fg_exceeds(fg_magnitude(loc_), FG_INF);
    mask mask_13 = fg_exceeds(fg_magnitude(b), FG_INF);
    mask mask_14 = fg_reaches(magnitude_, FG_INF);
    mask mask_15 = mask_b_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | mask_14 | (mask_ & fg_reaches(magnitude_4, FG_INF));
    real negated_ = -(R(1.0) + b);
    real ratio_2 = negated_ / difference_;
    real chosen_2 = mask_ ? (b * pow(ratio_, negated_) / plus_zero_scale_) : R(0.0);
    mask mask_16 = (ratio_ <= R(0.0)) | (ratio_ - R(1.0) == R(0.0)) | (chosen_2 <= R(0.0));
    mask mask_17 = mask_2 | mask_4 | ((difference_ == R(0.0)) & mask_ & mask_16);
    real checked_2 = mask_17 ? FG_NAN : (cotangent_ * (mask_ ? ratio_2 : R(0.0)));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_18 = mask_b_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | fg_reaches(fg_most(magnitude_, magnitude_2), FG_INF);
    real difference_3 = R(1.0) + product_ - product_2;
    real chosen_3 = mask_ ? (difference_3 / fg_plus(b, R(0.0))) : R(0.0);
    real magnitude_7 = fg_magnitude(difference_3);
    mask mask_19 = fg_is_below(product_3 * magnitude_7, fg_most(fg_most(R(1.0), magnitude_5), magnitude_6));
    real checked_3 = (mask_2 | mask_4 | (mask_ & (mask_6 | mask_19))) ? FG_NAN : (cotangent_ * chosen_3);
    mask mask_20 = fg_reaches(fg_most(fg_magnitude(chosen_3), magnitude_), FG_INF);
    mask mask_21 = mask_b_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | fg_is_below(magnitude_7, TINY * R(524288.0)) | mask_20;
    real checked_4 = mask_17 ? FG_NAN : (cotangent_ * (mask_ ? (-ratio_2) : R(0.0)));
    real checked_5 = (mask_2 | mask_4) ? FG_NAN : (cotangent_ * (mask_ ? (b / plus_zero_scale_) : R(0.0)));
    mask mask_22 = mask_b_ | mask_scale_ | mask_8 | mask_9 | mask_10 | mask_11 | mask_12 | mask_13 | (ratio_ == R(1.0)) | mask_14;
    *value_ = checked_;
    *check_value_ = mask_15;
    *grad_x_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_x_ = mask_18;
    *grad_b_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_b_ = mask_21;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : checked_4;
    *check_grad_loc_ = mask_18;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : checked_5;
    *check_grad_scale_ = mask_22;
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
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_at_most(BALL(1.0), ratio_);
    ball ratio_2 = ball_divide(ball_of(b), plus_zero_scale_);
    ball log_ = BALL_ONCE(0, 0xa, ball_log(ratio_2));
    ball negated_ = ball_negative(ball_plus(BALL(1.0), ball_of(b)));
    ball log_2 = BALL_ONCE(1, 0xd, ball_log(ratio_));
    ball chosen_ = ball_where(mask_, ball_plus(log_, ball_times(negated_, log_2)), ball_negative(ball_of(FG_INF)));
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_b_ = ball_isnan(ball_of(b));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_b_2 = ball_less(ball_of(b), BALL(0.0));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(b)));
    verdict mask_3 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    ball difference_2 = ball_minus(ratio_, BALL(1.0));
    verdict mask_4 = ball_is_unsure(difference_2);
    verdict mask_5 = ball_isnan(difference_2);
    verdict mask_6 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_7 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_8 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_6), mask_7), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_9 = ball_and(mask_8, ball_equal(difference_2, BALL(0.0)));
    verdict mask_10 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_b_), mask_loc_), mask_b_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9);
    ball ratio_3 = ball_divide(negated_, difference_);
    ball product_ = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_3, BALL(0.0)));
    ball ratio_4 = ball_divide(ball_times(ball_of(b), ball_power(ratio_, negated_)), plus_zero_scale_);
    verdict mask_11 = ball_at_most(ball_where(mask_, ratio_4, BALL(0.0)), BALL(0.0));
    verdict mask_12 = ball_or(ball_or(ball_at_most(ratio_, BALL(0.0)), ball_equal(ball_minus(ratio_, BALL(1.0)), BALL(0.0))), mask_11);
    verdict mask_13 = ball_and(ball_and(ball_equal(difference_, BALL(0.0)), mask_), mask_12);
    verdict mask_14 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_b_), mask_loc_), mask_b_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_9), mask_13);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_void(product_, mask_14), mask_cotangent_);
    ball difference_3 = ball_minus(ball_divide(BALL(1.0), ball_plus_zero(ball_of(b))), log_2);
    ball product_2 = ball_times(ball_of(cotangent_), ball_where(mask_, difference_3, BALL(0.0)));
    ball cleared_2 = ball_cleared(ball_void(product_2, mask_10), mask_cotangent_);
    ball product_3 = ball_times(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_3), BALL(0.0)));
    ball cleared_3 = ball_cleared(ball_void(product_3, mask_14), mask_cotangent_);
    ball product_4 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_2, BALL(0.0)));
    ball negated_2 = ball_negative(ball_divide(difference_, ball_square(ball_of(scale_))));
    verdict mask_15 = ball_and(ball_equal(ratio_, BALL(1.0)), ball_equal(negated_2, BALL(0.0)));
    verdict mask_16 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_b_), mask_loc_), mask_b_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_15), mask_4), mask_5), mask_9);
    ball cleared_4 = ball_cleared(ball_void(product_4, mask_16), mask_cotangent_);
    *value_ = ball_rounded(ball_void(chosen_, mask_10));
    *grad_x_ = ball_rounded(cleared_);
    *grad_b_ = ball_rounded(cleared_2);
    *grad_loc_ = ball_rounded(cleared_3);
    *grad_scale_ = ball_rounded(cleared_4);
}
""",
    ),
)
