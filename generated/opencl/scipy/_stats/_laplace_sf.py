# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_laplace_sf = opencl.OpenCLKernel(
    rt.Signature(
        "laplace.sf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_laplace_sf"),
    """The survival function of the Laplace distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [0, 1]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_laplace_sf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_laplace_sf(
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
    real difference_ = x - loc_;
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ < R(0.0);
    real product_ = R(0.5) * fg_exp(ratio_);
    real difference_2 = R(1.0) - product_;
    real negated_ = -ratio_;
    real exp_ = fg_exp(negated_);
    real product_2 = R(0.5) * exp_;
    real chosen_ = mask_ ? difference_2 : product_2;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_2;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_3 = !(magnitude_ < FG_INF);
    mask mask_4 = difference_ == R(0.0);
    mask mask_5 = !mask_4 & (magnitude_ < TINY);
    mask mask_6 = !mask_;
    mask mask_7 = mask_6 & !(fg_magnitude(negated_) < FG_INF);
    mask mask_8 = R(16777216.0) * SLACK * fg_magnitude(difference_2) < product_;
    mask mask_9 = mask_scale_ | mask_2 | mask_3 | mask_5 | mask_7 | (FULL_PRECISION & mask_ & mask_8) | !(fg_magnitude(chosen_) < FG_INF);
    mask mask_10 = mask_ | mask_6;
    mask mask_11 = ratio_ <= R(0.0);
    mask mask_12 = product_2 < FG_INF;
    mask mask_13 = fg_magnitude(difference_2 - product_2) <= R(1.9073486328125e-06) * exp_;
    mask mask_14 = mask_11 & mask_6 & mask_12 & mask_13;
    mask mask_15 = mask_ | mask_14;
    real chosen_2 = mask_15 ? (-(product_ * (mask_14 ? R(0.5) : R(1.0)))) : R(0.0);
    real product_3 = product_2 * ((mask_11 & mask_12 & mask_13) ? R(0.5) : R(1.0));
    real added_ = chosen_2 + (mask_ ? R(0.0) : (-product_3));
    real ratio_2 = added_ / scale_;
    real chosen_3 = mask_10 ? ratio_2 : R(0.0);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_scale_3 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_16 = fg_magnitude(added_) < TINY;
    mask mask_17 = mask_ & !mask_15;
    mask mask_18 = (added_ == R(0.0)) & (TINY * R(1048576.0) < fg_magnitude(chosen_2));
    mask mask_19 = !(mask_17 | mask_18);
    mask mask_20 = (fg_magnitude(scale_) < R(0.00390625)) & mask_16 & mask_19;
    mask mask_21 = mask_10 & (mask_7 | mask_20);
    mask mask_22 = mask_scale_ | mask_loc_ | mask_scale_3 | mask_x_ | mask_2 | mask_3 | mask_5 | !(fg_magnitude(chosen_3) < FG_INF) | mask_21;
    real chosen_4 = mask_10 ? (-ratio_2) : R(0.0);
    mask mask_23 = mask_scale_ | mask_loc_ | mask_scale_3 | mask_x_ | mask_2 | mask_3 | mask_5 | !(fg_magnitude(chosen_4) < FG_INF) | mask_21;
    real product_4 = difference_ * added_;
    real square_scale_ = fg_square(scale_);
    real chosen_5 = mask_10 ? (-(product_4 / square_scale_)) : R(0.0);
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_24 = (magnitude_2 < R(0.00390625)) & (fg_magnitude(product_4) < TINY * R(256.0)) & !(mask_4 | mask_17 | mask_18);
    mask mask_25 = (fg_magnitude(difference_) > R(256.0)) & mask_16 & mask_19;
    mask mask_26 = !(magnitude_2 < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_2 < TINY)) | mask_7 | mask_24 | mask_25;
    mask mask_27 = mask_scale_ | mask_loc_ | mask_scale_3 | mask_x_ | mask_2 | mask_3 | mask_5 | (mask_10 & mask_26) | !(fg_magnitude(chosen_5) < FG_INF);
    *value_ = mask_9 ? FG_NAN : chosen_;
    *grad_x_ = mask_22 ? FG_NAN : fg_weighted(cotangent_, chosen_3);
    *grad_loc_ = mask_23 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *grad_scale_ = mask_27 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *assumptions_ = mask_scale_2 ? R(0.0) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_laplace_sf",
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
                0,
            ),
        ),
        source="""
static inline void attempt_laplace_sf(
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
    real difference_ = x - loc_;
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ < R(0.0);
    real exp_ = fg_exp(ratio_);
    real product_ = R(0.5) * exp_;
    real difference_2 = R(1.0) - product_;
    real negated_ = -ratio_;
    real exp_2 = fg_exp(negated_);
    real chosen_ = mask_ ? difference_2 : (R(0.5) * exp_2);
    mask mask_2 = fg_is_below(R(16777216.0) * SLACK * fg_magnitude(difference_2), product_);
    real checked_ = (FULL_PRECISION & fg_is_negative(ratio_) & mask_2) ? FG_NAN : chosen_;
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_3 = !(scale_ > R(0.0));
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_4 = !(difference_ == R(0.0)) & fg_is_below(magnitude_, TINY);
    real magnitude_2 = fg_magnitude(negated_);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_), magnitude_2), magnitude_);
    mask mask_5 = mask_scale_ | mask_3 | mask_4 | fg_reaches(most_, FG_INF);
    real chosen_2 = mask_ ? (-R(0.5) * exp_) : (-R(0.5) * exp_2);
    real ratio_2 = chosen_2 / scale_;
    mask mask_6 = fg_is_below(fg_magnitude(scale_), R(0.00390625));
    mask mask_7 = ratio_ == R(0.0);
    real most_2 = fg_most(fg_most(fg_magnitude(ratio_2), magnitude_2), magnitude_);
    mask mask_8 = mask_scale_ | mask_3 | mask_6 | mask_7 | mask_4 | fg_reaches(most_2, FG_INF);
    real negated_2 = -ratio_2;
    real most_3 = fg_most(fg_most(fg_magnitude(negated_2), magnitude_2), magnitude_);
    mask mask_9 = mask_scale_ | mask_3 | mask_6 | mask_7 | mask_4 | fg_reaches(most_3, FG_INF);
    real square_scale_ = fg_square(scale_);
    real negated_3 = -(difference_ * chosen_2 / square_scale_);
    real magnitude_3 = fg_magnitude(square_scale_);
    real most_4 = fg_most(fg_most(fg_magnitude(negated_3), magnitude_2), magnitude_);
    mask mask_10 = mask_scale_ | mask_3 | fg_is_below(square_scale_, TINY * R(524288.0)) | fg_is_below(magnitude_3, R(0.00390625)) | fg_reaches(fg_magnitude(difference_), R(256.0)) | mask_7 | mask_4 | fg_reaches(fg_most(most_4, magnitude_3), FG_INF);
    *value_ = checked_;
    *check_value_ = mask_5;
    *grad_x_ = fg_weighted(cotangent_, ratio_2);
    *check_grad_x_ = mask_8;
    *grad_loc_ = fg_weighted(cotangent_, negated_2);
    *check_grad_loc_ = mask_9;
    *grad_scale_ = fg_weighted(cotangent_, negated_3);
    *check_grad_scale_ = mask_10;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_laplace_sf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_laplace_sf(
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
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    verdict mask_ = ball_less(ratio_, BALL(0.0));
    ball product_ = ball_times(BALL(0.5), ball_exp(ratio_));
    ball difference_2 = ball_minus(BALL(1.0), product_);
    ball exp_ = ball_exp(ball_negative(ratio_));
    ball product_2 = ball_times(BALL(0.5), exp_);
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    ball checked_ = ball_void(ball_where(mask_, difference_2, product_2), ball_or(mask_scale_, mask_2));
    verdict mask_3 = ball_not(mask_);
    verdict mask_4 = ball_or(mask_, mask_3);
    verdict mask_5 = ball_at_most(ratio_, BALL(0.0));
    verdict mask_6 = ball_less(product_2, ball_of(FG_INF));
    verdict mask_7 = ball_at_most(ball_absolute(ball_minus(difference_2, product_2)), ball_times(BALL(1.9073486328125e-06), exp_));
    verdict mask_8 = ball_and(ball_and(ball_and(mask_5, mask_3), mask_6), mask_7);
    ball product_3 = ball_times(product_, ball_where(mask_8, BALL(0.5), BALL(1.0)));
    ball chosen_ = ball_where(ball_or(mask_, mask_8), ball_negative(product_3), BALL(0.0));
    ball chosen_2 = ball_where(ball_and(ball_and(mask_5, mask_6), mask_7), BALL(0.5), BALL(1.0));
    ball chosen_3 = ball_where(mask_, BALL(0.0), ball_negative(ball_times(product_2, chosen_2)));
    ball added_ = ball_plus(chosen_, chosen_3);
    ball ratio_2 = ball_divide(added_, ball_of(scale_));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_4, ratio_2, BALL(0.0)));
    verdict mask_9 = ball_or(ball_or(ball_or(ball_or(mask_scale_, ball_isnan(ball_of(loc_))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), mask_2);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_4, ball_negative(ratio_2), BALL(0.0)));
    ball ratio_3 = ball_divide(ball_times(difference_, added_), ball_square(ball_of(scale_)));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_4, ball_negative(ratio_3), BALL(0.0)));
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_9));
    *grad_loc_ = ball_rounded(ball_void(weighted_2, mask_9));
    *grad_scale_ = ball_rounded(ball_void(weighted_3, mask_9));
}
""",
    ),
)
