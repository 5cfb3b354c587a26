# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_cauchy_logcdf = opencl.OpenCLKernel(
    rt.Signature(
        "cauchy.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0",),
    ),
    rt.Built("opencl", "scipy.stats", "_cauchy_logcdf"),
    """The log-distribution function of the Cauchy distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_cauchy_logcdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void guarded_cauchy_logcdf(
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
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(R(-0.02510814369378488), ratio_2, R(0.06301569242641118)), ratio_2, R(-0.03160868371889419)), ratio_2, R(-0.05181712607493316)), ratio_2, R(0.031016265439991253)), ratio_2, R(0.09536327777074982)), ratio_2, R(-0.05066081561256205)), ratio_2, R(-0.31830988538921784)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(0.008200273997232563), ratio_2, R(-0.034302452177693926)), ratio_2, R(0.05561337111499454)), ratio_2, R(-0.03419973498719919)), ratio_2, R(-0.008709597565925991)), ratio_2, R(0.009979323190839875)), ratio_2, R(0.022151710123613673)), ratio_2, R(-0.014722292419014427)), ratio_2, R(-0.02733415400088546)), ratio_2, R(0.0177992082344766)), ratio_2, R(0.03648086895821368)), ratio_2, R(-0.022644547211724778)), ratio_2, R(-0.05356501901918421)), ratio_2, R(0.031207232332671614)), ratio_2, R(0.09535278391663304)), ratio_2, R(-0.05066059182116757)), ratio_2, R(-0.3183098861837907)));
    real product_ = scale_ * polynomial_;
    real product_2 = R(0.3183098861837907) * atan(ratio_);
    real added_ = R(0.5) + product_2;
    real log_ = fg_log(added_);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_scale_2 = scale_ > R(0.0);
    mask mask_2 = !mask_scale_2;
    mask mask_3 = !(fg_magnitude(ratio_) < FG_INF);
    mask mask_4 = difference_ == R(0.0);
    real magnitude_ = fg_magnitude(difference_);
    mask mask_5 = !(magnitude_ < FG_INF);
    mask mask_scale_3 = scale_ == R(0.0);
    mask mask_6 = !mask_scale_3;
    real product_3 = TINY * R(524288.0);
    mask mask_7 = mask_6 & (fg_magnitude(ratio_2) < product_3);
    mask mask_8 = magnitude_ < R(0.00390625);
    mask mask_9 = mask_4 | mask_5 | mask_7 | (mask_4 & (added_ <= R(0.0))) | (mask_6 & mask_8 & (fg_magnitude(product_) < TINY));
    real magnitude_2 = fg_magnitude(added_);
    real magnitude_3 = fg_magnitude(product_2);
    mask mask_10 = TINY * R(1048576.0) < fg_magnitude(R(0.5));
    mask mask_11 = added_ == R(0.0);
    mask mask_12 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_13 = (R(16.0) * SLACK * magnitude_2 < magnitude_3) | ((magnitude_2 < TINY) & !(mask_10 & mask_11)) | mask_12;
    mask mask_14 = mask_scale_ | mask_2 | mask_3 | (mask_ & mask_9) | (!mask_ & mask_13);
    real checked_ = mask_14 ? FG_NAN : (mask_ ? (product_ / difference_) : log_);
    real square_ = fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real added_2 = R(1.0) + square_ / square_scale_;
    real product_4 = plus_zero_scale_ * added_2;
    mask mask_15 = ratio_ < -R(2.0);
    real polynomial_2 = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(R(0.029085861907389394), ratio_2, R(0.054763293989900166)), ratio_2, R(0.0007448899272917895)), ratio_2, R(-0.06393381401344479)), ratio_2, R(-7.169042560050816e-05)), ratio_2, R(0.10609720206520391)), ratio_2, R(-1.730995028831924e-07)), ratio_2, R(-0.3183098869428732)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(0.006762615757970008), ratio_2, R(0.036003457546216665)), ratio_2, R(0.08023541041175221)), ratio_2, R(0.08956669181087275)), ratio_2, R(0.039994713755223475)), ratio_2, R(-0.00738187069146468)), ratio_2, R(0.005495256495203403)), ratio_2, R(0.030278958834345913)), ratio_2, R(0.0002492224135401891)), ratio_2, R(-0.035332789152738645)), ratio_2, R(3.653862196047438e-06)), ratio_2, R(0.04547311828342184)), ratio_2, R(1.4761373221444201e-08)), ratio_2, R(-0.06366197671527288)), ratio_2, R(1.1238750066459925e-11)), ratio_2, R(0.10610329539472493)), ratio_2, R(5.793205942376288e-16)), ratio_2, R(-0.3183098861837907)));
    real product_5 = scale_ * polynomial_2;
    real chosen_ = mask_15 ? (product_5 / difference_) : added_;
    real product_6 = product_4 * chosen_;
    real ratio_3 = R(0.3183098861837907) / product_6;
    real magnitude_4 = fg_magnitude(square_scale_);
    mask mask_16 = !(magnitude_4 < FG_INF);
    mask mask_17 = magnitude_4 < TINY;
    mask mask_18 = mask_6 & mask_17;
    mask mask_19 = !mask_4;
    mask mask_20 = (magnitude_4 < R(0.00390625)) & mask_19 & (fg_magnitude(square_) < TINY);
    mask mask_21 = chosen_ == R(0.0);
    mask mask_22 = mask_4 | mask_5 | mask_7 | (mask_6 & mask_8 & (fg_magnitude(product_5) < TINY));
    mask mask_23 = mask_15 & mask_22;
    mask mask_24 = !mask_15;
    real product_7 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * magnitude_2;
    mask mask_25 = mask_24 & (product_7 < magnitude_3);
    mask mask_26 = plus_zero_scale_ == R(0.0);
    real magnitude_5 = fg_magnitude(chosen_);
    mask mask_27 = magnitude_5 > R(256.0);
    mask mask_28 = mask_scale_3 & mask_15;
    mask mask_29 = mask_10 & mask_24 & mask_11;
    mask mask_30 = (magnitude_5 < product_3) & !(mask_28 | mask_29);
    real magnitude_6 = fg_magnitude(product_6);
    real product_8 = TINY * R(256.0);
    mask mask_31 = (magnitude_6 < product_8) & !(mask_26 | mask_28 | mask_29);
    mask mask_32 = mask_scale_ | mask_2 | mask_16 | mask_18 | mask_3 | mask_20 | mask_21 | mask_23 | mask_25 | (!mask_26 & (fg_magnitude(product_4) < TINY) & mask_27) | mask_30 | !(magnitude_6 < FG_INF) | mask_31;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_32 ? FG_NAN : (cotangent_ * ratio_3));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_32 ? FG_NAN : (cotangent_ * -ratio_3));
    real product_9 = R(0.3183098861837907) * difference_;
    real product_10 = square_scale_ * added_2;
    real product_11 = product_10 * chosen_;
    real negated_ = -(product_9 / product_11);
    mask mask_33 = mask_6 & (fg_magnitude(product_10) < product_8) & mask_27;
    real magnitude_7 = fg_magnitude(product_11);
    mask mask_34 = (magnitude_7 < TINY * R(65536.0)) & !(mask_scale_3 | mask_28 | mask_29);
    mask mask_35 = mask_19 & (fg_magnitude(product_9) < TINY) & (magnitude_7 < R(0.00390625));
    mask mask_36 = mask_scale_ | mask_2 | mask_16 | mask_18 | mask_3 | mask_20 | (mask_6 & mask_17 & (fg_magnitude(added_2) > R(256.0))) | mask_21 | mask_33 | mask_23 | mask_25 | !(magnitude_7 < FG_INF) | mask_34 | mask_30 | mask_35 | !(fg_magnitude(negated_) < FG_INF);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_36 ? FG_NAN : (cotangent_ * negated_));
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
                "attempt_cauchy_logcdf",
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
static inline void attempt_cauchy_logcdf(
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
    real polynomial_ = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(R(-0.02510814369378488), ratio_2, R(0.06301569242641118)), ratio_2, R(-0.03160868371889419)), ratio_2, R(-0.05181712607493316)), ratio_2, R(0.031016265439991253)), ratio_2, R(0.09536327777074982)), ratio_2, R(-0.05066081561256205)), ratio_2, R(-0.31830988538921784)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(0.008200273997232563), ratio_2, R(-0.034302452177693926)), ratio_2, R(0.05561337111499454)), ratio_2, R(-0.03419973498719919)), ratio_2, R(-0.008709597565925991)), ratio_2, R(0.009979323190839875)), ratio_2, R(0.022151710123613673)), ratio_2, R(-0.014722292419014427)), ratio_2, R(-0.02733415400088546)), ratio_2, R(0.0177992082344766)), ratio_2, R(0.03648086895821368)), ratio_2, R(-0.022644547211724778)), ratio_2, R(-0.05356501901918421)), ratio_2, R(0.031207232332671614)), ratio_2, R(0.09535278391663304)), ratio_2, R(-0.05066059182116757)), ratio_2, R(-0.3183098861837907)));
    real product_ = scale_ * polynomial_;
    real product_2 = R(0.3183098861837907) * atan(ratio_);
    real added_ = R(0.5) + product_2;
    real log_ = fg_log(added_);
    mask mask_2 = difference_ == R(0.0);
    mask mask_3 = fg_is_below(R(2.0), ratio_) & (mask_2 | (mask_2 & (added_ <= R(0.0))));
    real magnitude_ = fg_magnitude(added_);
    real magnitude_2 = fg_magnitude(product_2);
    mask mask_4 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_5 = fg_is_below(R(16.0) * SLACK * magnitude_, magnitude_2) | (FULL_PRECISION & mask_4);
    real checked_ = (mask_3 | (!mask_ & mask_5)) ? FG_NAN : (mask_ ? (product_ / difference_) : log_);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_6 = !(scale_ > R(0.0));
    real magnitude_3 = fg_magnitude(difference_);
    real magnitude_4 = fg_magnitude(ratio_);
    real magnitude_5 = fg_magnitude(ratio_2);
    real product_3 = TINY * R(524288.0);
    mask mask_7 = fg_is_below(fg_least(fg_least(magnitude_, -product_), magnitude_5), product_3);
    mask mask_8 = mask_scale_ | mask_6 | fg_reaches(fg_most(magnitude_3, magnitude_4), FG_INF) | mask_7;
    real square_ = fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real added_2 = R(1.0) + square_ / square_scale_;
    real product_4 = plus_zero_scale_ * added_2;
    mask mask_9 = ratio_ < -R(2.0);
    real polynomial_2 = BY_PRECISION(fma(fma(fma(fma(fma(fma(fma(R(0.029085861907389394), ratio_2, R(0.054763293989900166)), ratio_2, R(0.0007448899272917895)), ratio_2, R(-0.06393381401344479)), ratio_2, R(-7.169042560050816e-05)), ratio_2, R(0.10609720206520391)), ratio_2, R(-1.730995028831924e-07)), ratio_2, R(-0.3183098869428732)), fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(fma(R(0.006762615757970008), ratio_2, R(0.036003457546216665)), ratio_2, R(0.08023541041175221)), ratio_2, R(0.08956669181087275)), ratio_2, R(0.039994713755223475)), ratio_2, R(-0.00738187069146468)), ratio_2, R(0.005495256495203403)), ratio_2, R(0.030278958834345913)), ratio_2, R(0.0002492224135401891)), ratio_2, R(-0.035332789152738645)), ratio_2, R(3.653862196047438e-06)), ratio_2, R(0.04547311828342184)), ratio_2, R(1.4761373221444201e-08)), ratio_2, R(-0.06366197671527288)), ratio_2, R(1.1238750066459925e-11)), ratio_2, R(0.10610329539472493)), ratio_2, R(5.793205942376288e-16)), ratio_2, R(-0.3183098861837907)));
    real product_5 = scale_ * polynomial_2;
    real chosen_ = mask_9 ? (product_5 / difference_) : added_;
    real product_6 = product_4 * chosen_;
    real ratio_3 = R(0.3183098861837907) / product_6;
    real product_7 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * magnitude_;
    mask mask_10 = (mask_2 & fg_is_below(ratio_, -R(2.0))) | (chosen_ == R(0.0)) | (!mask_9 & fg_is_below(product_7, magnitude_2));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_10 ? FG_NAN : (cotangent_ * ratio_3));
    real magnitude_6 = fg_magnitude(square_scale_);
    mask mask_11 = fg_is_below(magnitude_6, R(0.00390625)) & fg_is_below(fg_magnitude(square_), TINY);
    real magnitude_7 = fg_magnitude(product_6);
    real most_ = fg_most(fg_most(fg_most(magnitude_7, magnitude_3), magnitude_4), magnitude_6);
    real magnitude_8 = fg_magnitude(chosen_);
    real negated_ = -product_5;
    real least_ = fg_least(fg_least(fg_least(magnitude_7, magnitude_8), product_4), negated_);
    mask mask_12 = fg_is_below(fg_least(fg_least(least_, magnitude_5), square_scale_), product_3);
    mask mask_13 = mask_scale_ | mask_6 | mask_11 | fg_reaches(most_, FG_INF) | mask_12;
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_10 ? FG_NAN : (cotangent_ * -ratio_3));
    real product_8 = R(0.3183098861837907) * difference_;
    real product_9 = square_scale_ * added_2;
    real product_10 = product_9 * chosen_;
    real negated_2 = -(product_8 / product_10);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_10 ? FG_NAN : (cotangent_ * negated_2));
    real magnitude_9 = fg_magnitude(product_10);
    real least_2 = fg_least(fg_least(fg_least(magnitude_8, magnitude_9), negated_), magnitude_5);
    mask mask_14 = fg_is_below(fg_least(fg_least(least_2, product_9), square_scale_), product_3);
    real most_2 = fg_most(fg_most(fg_magnitude(negated_2), magnitude_9), magnitude_3);
    mask mask_15 = fg_reaches(fg_most(fg_most(most_2, magnitude_4), magnitude_6), FG_INF);
    mask mask_16 = mask_scale_ | mask_6 | (!mask_2 & fg_is_below(fg_magnitude(product_8), TINY)) | mask_11 | mask_14 | mask_15;
    *value_ = checked_;
    *check_value_ = mask_8;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_13;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_13;
    *grad_scale_ = cleared_3;
    *check_grad_scale_ = mask_16;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_cauchy_logcdf",
                ("in x", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad loc", "grad scale"),
                True,
                (),
                4,
                0,
            ),
        ),
        source="""
static inline void careful_cauchy_logcdf(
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
    ball added_ = ball_plus(BALL(0.5), product_);
    verdict mask_ = ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_not(ball_less(BALL(0.0), ball_of(scale_))));
    ball square_scale_ = ball_square(ball_of(scale_));
    ball added_2 = ball_plus(BALL(1.0), ball_divide(ball_square(difference_), square_scale_));
    ball product_2 = ball_times(ball_times(plus_zero_scale_, added_2), added_);
    ball ratio_ = ball_divide(ball_constant(0.3183098861837907, -1.9678676675182486e-17), product_2);
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), ratio_), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_)), mask_);
    ball product_3 = ball_times(ball_constant(0.3183098861837907, -1.9678676675182486e-17), difference_);
    ball ratio_2 = ball_divide(product_3, ball_times(ball_times(square_scale_, added_2), added_));
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), ball_negative(ratio_2)), mask_);
    *value_ = ball_rounded(ball_void(ball_log(added_), mask_));
    *grad_x_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_loc_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_scale_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
}
""",
    ),
)
