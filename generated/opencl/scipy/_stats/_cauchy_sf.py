# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_cauchy_sf = opencl.OpenCLKernel(
    rt.Signature(
        "cauchy.sf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_cauchy_sf"),
    """The survival function of the Cauchy distribution.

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
                "guarded_cauchy_sf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_cauchy_sf(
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
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ > R(2.0);
    real ratio_2 = scale_ / difference_;
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(R(0.029085861907389394), ratio_2, R(-0.054763293989900166)), ratio_2, R(0.0007448899272917895)), ratio_2, R(0.06393381401344479)), ratio_2, R(-7.169042560050816e-05)), ratio_2, R(-0.10609720206520391)), ratio_2, R(-1.730995028831924e-07)), ratio_2, R(0.3183098869428732)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(0.006762615757970008), ratio_2, R(-0.036003457546216665)), ratio_2, R(0.08023541041175221)), ratio_2, R(-0.08956669181087275)), ratio_2, R(0.039994713755223475)), ratio_2, R(0.00738187069146468)), ratio_2, R(0.005495256495203403)), ratio_2, R(-0.030278958834345913)), ratio_2, R(0.0002492224135401891)), ratio_2, R(0.035332789152738645)), ratio_2, R(3.653862196047438e-06)), ratio_2, R(-0.04547311828342184)), ratio_2, R(1.4761373221444201e-08)), ratio_2, R(0.06366197671527288)), ratio_2, R(1.1238750066459925e-11)), ratio_2, R(-0.10610329539472493)), ratio_2, R(5.793205942376288e-16)), ratio_2, R(0.3183098861837907)));
    real product_ = scale_ * polynomial_;
    real product_2 = R(0.3183098861837907) * atan(ratio_);
    real difference_2 = R(0.5) - product_2;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_2;
    mask mask_3 = difference_ == R(0.0);
    real magnitude_ = fg_magnitude(difference_);
    mask mask_4 = !(scale_ == R(0.0));
    mask mask_5 = mask_4 & (magnitude_ < R(0.00390625)) & (fg_magnitude(product_) < TINY);
    mask mask_6 = mask_3 | !(magnitude_ < FG_INF) | (mask_4 & (fg_magnitude(ratio_2) < TINY * R(524288.0))) | mask_5;
    real product_3 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(difference_2);
    mask mask_7 = mask_scale_ | mask_2 | !(fg_magnitude(ratio_) < FG_INF) | (mask_ & mask_6) | (!mask_ & (product_3 < fg_magnitude(product_2)));
    real checked_ = mask_7 ? FG_NAN : (mask_ ? (product_ / difference_) : difference_2);
    real square_ = fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real added_ = R(1.0) + square_ / square_scale_;
    real product_4 = plus_zero_scale_ * added_;
    real ratio_3 = R(0.3183098861837907) / product_4;
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_8 = !(magnitude_2 < FG_INF);
    mask mask_9 = magnitude_2 < TINY;
    mask mask_10 = mask_4 & mask_9;
    mask mask_11 = !mask_3;
    mask mask_12 = (magnitude_2 < R(0.00390625)) & mask_11 & (fg_magnitude(square_) < TINY);
    real magnitude_3 = fg_magnitude(product_4);
    mask mask_13 = mask_scale_ | mask_2 | mask_8 | mask_10 | mask_12 | (!(plus_zero_scale_ == R(0.0)) & (magnitude_3 < TINY)) | !(magnitude_3 < FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_13 ? FG_NAN : (cotangent_ * -ratio_3));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_13 ? FG_NAN : (cotangent_ * ratio_3));
    real product_5 = R(0.3183098861837907) * difference_;
    real product_6 = square_scale_ * added_;
    real ratio_4 = product_5 / product_6;
    real magnitude_4 = fg_magnitude(product_6);
    mask mask_14 = mask_11 & (fg_magnitude(product_5) < TINY) & (magnitude_4 < R(0.00390625));
    mask mask_15 = mask_scale_ | mask_2 | mask_8 | mask_10 | mask_12 | (mask_4 & mask_9 & (fg_magnitude(added_) > R(256.0))) | (mask_4 & (magnitude_4 < TINY * R(256.0))) | !(magnitude_4 < FG_INF) | mask_14 | !(fg_magnitude(ratio_4) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_15 ? FG_NAN : (cotangent_ * ratio_4));
    *value_ = checked_;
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
                "attempt_cauchy_sf",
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
static inline void attempt_cauchy_sf(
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
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ > R(2.0);
    real ratio_2 = scale_ / difference_;
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(R(0.029085861907389394), ratio_2, R(-0.054763293989900166)), ratio_2, R(0.0007448899272917895)), ratio_2, R(0.06393381401344479)), ratio_2, R(-7.169042560050816e-05)), ratio_2, R(-0.10609720206520391)), ratio_2, R(-1.730995028831924e-07)), ratio_2, R(0.3183098869428732)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(0.006762615757970008), ratio_2, R(-0.036003457546216665)), ratio_2, R(0.08023541041175221)), ratio_2, R(-0.08956669181087275)), ratio_2, R(0.039994713755223475)), ratio_2, R(0.00738187069146468)), ratio_2, R(0.005495256495203403)), ratio_2, R(-0.030278958834345913)), ratio_2, R(0.0002492224135401891)), ratio_2, R(0.035332789152738645)), ratio_2, R(3.653862196047438e-06)), ratio_2, R(-0.04547311828342184)), ratio_2, R(1.4761373221444201e-08)), ratio_2, R(0.06366197671527288)), ratio_2, R(1.1238750066459925e-11)), ratio_2, R(-0.10610329539472493)), ratio_2, R(5.793205942376288e-16)), ratio_2, R(0.3183098861837907)));
    real product_ = scale_ * polynomial_;
    real product_2 = R(0.3183098861837907) * atan(ratio_);
    real difference_2 = R(0.5) - product_2;
    real product_3 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(difference_2);
    mask mask_2 = ((difference_ == R(0.0)) & fg_is_below(R(2.0), ratio_)) | (!mask_ & fg_is_below(product_3, fg_magnitude(product_2)));
    real checked_ = mask_2 ? FG_NAN : (mask_ ? (product_ / difference_) : difference_2);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_3 = !(scale_ > R(0.0));
    mask mask_4 = fg_reaches(fg_most(fg_magnitude(difference_), fg_magnitude(ratio_)), FG_INF);
    real product_4 = TINY * R(524288.0);
    mask mask_5 = fg_is_below(fg_least(product_, fg_magnitude(ratio_2)), product_4);
    real square_ = fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real added_ = R(1.0) + square_ / square_scale_;
    real product_5 = plus_zero_scale_ * added_;
    real ratio_3 = R(0.3183098861837907) / product_5;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real magnitude_ = fg_magnitude(square_scale_);
    mask mask_6 = fg_is_below(magnitude_, R(0.00390625)) & fg_is_below(fg_magnitude(square_), TINY);
    mask mask_7 = fg_is_below(fg_least(product_5, square_scale_), product_4);
    mask mask_8 = fg_reaches(fg_most(fg_magnitude(product_5), magnitude_), FG_INF);
    mask mask_9 = mask_scale_ | mask_3 | mask_6 | mask_7 | mask_8;
    real product_6 = square_scale_ * added_;
    real ratio_4 = R(0.3183098861837907) * difference_ / product_6;
    real magnitude_2 = fg_magnitude(product_6);
    mask mask_10 = fg_is_below(fg_least(product_6, square_scale_), product_4);
    real most_ = fg_most(fg_most(fg_magnitude(ratio_4), magnitude_2), magnitude_);
    mask mask_11 = mask_scale_ | mask_3 | mask_6 | fg_is_below(magnitude_2, R(0.00390625)) | mask_10 | fg_reaches(most_, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_scale_ | mask_3 | mask_4 | mask_5;
    *grad_x_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -ratio_3);
    *check_grad_x_ = mask_9;
    *grad_loc_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_3);
    *check_grad_loc_ = mask_9;
    *grad_scale_ = mask_cotangent_ ? R(0.0) : (cotangent_ * ratio_4);
    *check_grad_scale_ = mask_11;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_cauchy_sf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_cauchy_sf(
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
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball product_ = ball_times(ball_constant(0.3183098861837907, -1.9678676675182486e-17), ball_atan(ball_divide(difference_, plus_zero_scale_)));
    verdict mask_ = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball square_scale_ = ball_square(ball_of(scale_));
    ball added_ = ball_plus(BALL(1.0), ball_divide(ball_square(difference_), square_scale_));
    ball ratio_ = ball_divide(ball_constant(0.3183098861837907, -1.9678676675182486e-17), ball_times(plus_zero_scale_, added_));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_)), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ratio_), mask_);
    ball product_2 = ball_times(ball_constant(0.3183098861837907, -1.9678676675182486e-17), difference_);
    ball ratio_2 = ball_divide(product_2, ball_times(square_scale_, added_));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ratio_2), mask_);
    *value_ = ball_rounded(ball_void(ball_minus(BALL(0.5), product_), mask_));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
}
""",
    ),
)
