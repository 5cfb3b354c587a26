# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_lognorm_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "lognorm.pdf",
        (
            rt.Argument("x"),
            rt.Argument("s", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("s > 0", "scale > 0"),
    ),
    rt.Built("opencl", "scipy.stats", "_lognorm_pdf"),
    """The density of the log-normal distribution.

    Arguments:
        x: shape (...), in [-inf, inf]
        s: shape (...), in (0, inf)
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: s > 0; scale > 0

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_lognorm_pdf",
                ("in x", "in s", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad s", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void guarded_lognorm_pdf(
    real x,
    real s,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_s_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    mask mask_2 = magnitude_ < R(0.5);
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / plus_zero_scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real log_ = ONCE(1, 0xd, fg_log(ratio_));
    real chosen_ = mask_2 ? log1p_ : log_;
    real product_ = R(0.5) * fg_square(chosen_);
    real square_s_ = fg_square(s);
    real ratio_2 = product_ / square_s_;
    real negated_2 = -ratio_2;
    real exp_ = fg_exp_nonpositive(negated_2);
    real product_2 = R(0.3989422804014327) * exp_;
    real plus_zero_s_ = fg_plus(s, R(0.0));
    real product_3 = plus_zero_s_ * difference_;
    real ratio_3 = product_2 / product_3;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_s_ = fg_isnan(s);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_s_2 = s < R(0.0);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_3 = !mask_scale_3;
    mask mask_s_3 = s > R(0.0);
    mask mask_4 = !mask_s_3;
    mask mask_5 = fg_magnitude(scale_) == FG_INF;
    mask mask_6 = fg_isnan(ratio_);
    mask mask_7 = difference_ == R(0.0);
    mask mask_8 = !mask_7;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_9 = mask_8 & (magnitude_2 < TINY);
    mask mask_10 = !(magnitude_2 < FG_INF);
    real magnitude_3 = fg_magnitude(square_s_);
    mask mask_11 = !(magnitude_3 < FG_INF);
    mask mask_s_4 = s == R(0.0);
    mask mask_12 = !mask_s_4;
    mask mask_13 = magnitude_3 < TINY;
    mask mask_14 = mask_12 & mask_13;
    mask mask_15 = mask_7 & ((ratio_ <= R(0.0)) | (ratio_ == R(0.0)));
    real magnitude_4 = fg_magnitude(product_3);
    mask mask_16 = plus_zero_s_ == R(0.0);
    mask mask_17 = !(mask_16 | mask_7);
    mask mask_18 = !(fg_magnitude(magnitude_) < FG_INF);
    real product_4 = R(16777216.0) * SLACK;
    mask mask_19 = FULL_PRECISION & (product_4 * magnitude_ < magnitude_2);
    mask mask_20 = !mask_2;
    mask mask_21 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK);
    mask mask_22 = mask_20 & (mask_9 | mask_21);
    real maximum_ = fg_maximum(fg_maximum(scale_, fg_magnitude(loc_)), fg_magnitude(x));
    mask mask_23 = FULL_PRECISION & (fg_magnitude(difference_2) * product_4 < maximum_);
    mask mask_24 = FULL_PRECISION & (negated_ < R(2.9802322387695312e-08) / SLACK - R(1.0));
    mask mask_25 = mask_2 & (mask_23 | mask_24);
    mask mask_26 = magnitude_3 < R(0.00390625);
    mask mask_27 = ((difference_2 == R(0.0)) & mask_2) | ((log_ == R(0.0)) & mask_20);
    mask mask_28 = !mask_27;
    mask mask_29 = mask_26 & mask_28 & (fg_magnitude(product_) < TINY);
    mask mask_30 = !(fg_magnitude(negated_2) < FG_INF);
    mask mask_31 = mask_11 | mask_14 | mask_15 | !(magnitude_4 < FG_INF) | (mask_17 & (magnitude_4 < TINY)) | mask_18 | mask_19 | mask_22 | mask_25 | mask_29 | mask_30 | (fg_magnitude(product_2) < TINY * R(262144.0));
    mask mask_32 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | (mask_ & mask_31);
    mask mask_33 = x == loc_;
    real magnitude_5 = fg_magnitude(R(0.7978845608028654) * exp_ / product_3);
    mask mask_34 = R(0.5) * magnitude_5 < FG_INF;
    mask mask_35 = fg_magnitude(ratio_3) <= R(1.9073486328125e-06) * magnitude_5;
    mask mask_36 = mask_33 & mask_34 & mask_35;
    real product_5 = R(0.25) * exp_;
    real weighted_ = fg_weighted(exp_, chosen_);
    real product_6 = R(0.25) * weighted_;
    real added_ = product_5 + product_6 / square_s_;
    real negated_3 = -added_;
    real product_7 = R(0.7978845608028654) * negated_3;
    real square_ = fg_square(difference_);
    real product_8 = plus_zero_s_ * square_;
    real product_9 = R(0.5) * exp_;
    real product_10 = R(0.5) * weighted_;
    real added_2 = product_9 + product_10 / square_s_;
    real negated_4 = -added_2;
    real product_11 = R(0.7978845608028654) * negated_4;
    real chosen_2 = mask_36 ? (product_7 / product_8) : (mask_ ? (product_11 / product_8) : R(0.0));
    real exp_2 = fg_exp_nonpositive(-(R(0.5) * fg_square(log_) / square_s_));
    mask mask_37 = mask_33 & fg_isnan(R(0.3989422804014327) * exp_2 / product_3);
    mask mask_38 = (fg_magnitude(plus_zero_s_) > R(256.0)) & mask_8 & (fg_magnitude(square_) < TINY);
    real magnitude_6 = fg_magnitude(product_8);
    mask mask_39 = !(magnitude_6 < FG_INF);
    real product_12 = TINY * R(256.0);
    mask mask_40 = mask_17 & (magnitude_6 < product_12);
    real product_13 = TINY * R(524288.0);
    mask mask_41 = fg_magnitude(exp_) < product_13;
    mask mask_42 = mask_26 & mask_28 & (fg_magnitude(product_6) < TINY);
    real product_14 = R(262144.0) * SLACK;
    real product_15 = TINY * R(1048576.0);
    mask mask_43 = (product_15 < fg_magnitude(product_5)) & (added_ == R(0.0));
    mask mask_44 = !mask_43;
    mask mask_45 = mask_11 | mask_14 | mask_38 | mask_39 | mask_40 | mask_18 | mask_19 | mask_22 | mask_25 | mask_29 | mask_30 | mask_41 | mask_42 | (product_14 * fg_magnitude(negated_3) < product_5) | (mask_44 & (fg_magnitude(product_7) < product_13));
    mask mask_46 = !mask_36;
    mask mask_47 = mask_26 & mask_28 & (fg_magnitude(product_10) < TINY);
    mask mask_48 = (product_15 < fg_magnitude(product_9)) & (added_2 == R(0.0));
    mask mask_49 = !mask_48;
    mask mask_50 = mask_11 | mask_14 | mask_38 | mask_39 | mask_40 | mask_18 | mask_19 | mask_22 | mask_25 | mask_29 | mask_30 | mask_41 | mask_47 | (product_14 * fg_magnitude(negated_4) < product_9) | (mask_49 & (fg_magnitude(product_11) < product_13));
    mask mask_51 = mask_46 & (mask_5 | mask_6 | mask_9 | mask_10 | (mask_ & mask_50));
    mask mask_52 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_37 | (mask_33 & mask_34 & mask_35 & mask_45) | !(fg_magnitude(chosen_2) < FG_INF) | mask_51;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_52 ? FG_NAN : (cotangent_ * chosen_2));
    real difference_3 = ratio_2 - R(0.5);
    real product_16 = R(0.7978845608028654) * difference_3 * exp_;
    real product_17 = square_s_ * difference_;
    real chosen_3 = mask_ ? (product_16 / product_17) : R(0.0);
    mask mask_53 = fg_magnitude(difference_) > R(256.0);
    real magnitude_7 = fg_magnitude(product_17);
    mask mask_54 = (product_15 < fg_magnitude(ratio_2)) & (difference_3 == R(0.0));
    mask mask_55 = (mask_12 & mask_53 & mask_13) | mask_11 | mask_14 | !(magnitude_7 < FG_INF) | mask_15 | ((magnitude_7 < product_12) & !(mask_s_4 | mask_7)) | mask_18 | mask_19 | mask_22 | mask_25 | mask_29 | mask_30 | mask_41 | (product_14 * fg_magnitude(difference_3) < ratio_2) | (!mask_54 & (fg_magnitude(product_16) < product_13));
    mask mask_56 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | (mask_ & mask_55) | !(fg_magnitude(chosen_3) < FG_INF);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_56 ? FG_NAN : (cotangent_ * chosen_3));
    real product_18 = R(0.7978845608028654) * added_;
    real product_19 = R(0.7978845608028654) * added_2;
    real chosen_4 = mask_36 ? (product_18 / product_8) : (mask_ ? (product_19 / product_8) : R(0.0));
    mask mask_57 = mask_11 | mask_14 | mask_38 | mask_39 | mask_40 | mask_18 | mask_19 | mask_22 | mask_25 | mask_29 | mask_30 | mask_41 | mask_42 | (product_14 * fg_magnitude(added_) < product_5) | (mask_44 & (fg_magnitude(product_18) < product_13));
    mask mask_58 = mask_11 | mask_14 | mask_38 | mask_39 | mask_40 | mask_18 | mask_19 | mask_22 | mask_25 | mask_29 | mask_30 | mask_41 | mask_47 | (product_14 * fg_magnitude(added_2) < product_9) | ((fg_magnitude(product_19) < product_13) & mask_49);
    mask mask_59 = mask_46 & (mask_5 | mask_6 | mask_9 | mask_10 | (mask_ & mask_58));
    mask mask_60 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_37 | (mask_33 & mask_34 & mask_35 & mask_57) | !(fg_magnitude(chosen_4) < FG_INF) | mask_59;
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_60 ? FG_NAN : (cotangent_ * chosen_4));
    real product_20 = R(0.3989422804014327) * weighted_;
    real product_21 = fg_square(plus_zero_s_) * plus_zero_s_;
    real product_22 = product_21 * plus_zero_scale_;
    real product_23 = product_22 * difference_;
    real chosen_5 = mask_ ? (product_20 / product_23) : R(0.0);
    mask mask_61 = (fg_magnitude(plus_zero_scale_) > R(256.0)) & !mask_16 & (fg_magnitude(product_21) < TINY);
    mask mask_62 = plus_zero_scale_ == R(0.0);
    mask mask_63 = mask_53 & !(mask_16 | mask_62) & (fg_magnitude(product_22) < product_12);
    real magnitude_8 = fg_magnitude(product_23);
    mask mask_64 = !(mask_16 | mask_62 | mask_7) & (magnitude_8 < TINY * R(65536.0));
    mask mask_65 = (magnitude_8 < R(0.00390625)) & mask_28 & (fg_magnitude(product_20) < TINY);
    mask mask_66 = mask_11 | mask_14 | mask_15 | mask_61 | mask_63 | mask_18 | mask_19 | !(magnitude_8 < FG_INF) | mask_64 | mask_22 | mask_25 | mask_29 | mask_30 | mask_41 | mask_65;
    mask mask_67 = mask_scale_ | mask_s_ | mask_loc_ | mask_s_2 | mask_scale_2 | mask_x_ | mask_3 | mask_4 | mask_5 | mask_6 | mask_9 | mask_10 | mask_37 | !(fg_magnitude(chosen_5) < FG_INF) | (mask_ & mask_66);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_67 ? FG_NAN : (cotangent_ * chosen_5));
    *value_ = mask_32 ? FG_NAN : (mask_ ? ratio_3 : R(0.0));
    *grad_x_ = cleared_;
    *grad_s_ = cleared_2;
    *grad_loc_ = cleared_3;
    *grad_scale_ = cleared_4;
    *assumptions_ = mask_s_3 ? (mask_scale_3 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_lognorm_pdf",
                ("in x", "in s", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad s",
                    "check grad s",
                    "grad loc",
                    "check grad loc",
                    "grad scale",
                    "check grad scale",
                ),
                True,
                (),
                4,
                2,
            ),
        ),
        source="""
static inline void attempt_lognorm_pdf(
    real x,
    real s,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_s_,
    mask *check_grad_s_,
    real *grad_loc_,
    mask *check_grad_loc_,
    real *grad_scale_,
    mask *check_grad_scale_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = ratio_ >= R(0.0);
    real magnitude_ = fg_magnitude(ratio_ - R(1.0));
    real difference_2 = loc_ + scale_ - x;
    real negated_ = -(difference_2 / plus_zero_scale_);
    real log1p_ = ONCE(0, 0xd, fg_log1p(negated_));
    real log_ = ONCE(1, 0xd, fg_log(ratio_));
    real chosen_ = (magnitude_ < R(0.5)) ? log1p_ : log_;
    real product_ = R(0.5) * fg_square(chosen_);
    real square_s_ = fg_square(s);
    real ratio_2 = product_ / square_s_;
    real negated_2 = -ratio_2;
    real exp_ = fg_exp_nonpositive(negated_2);
    real product_2 = R(0.3989422804014327) * exp_;
    real plus_zero_s_ = fg_plus(s, R(0.0));
    real product_3 = plus_zero_s_ * difference_;
    mask mask_2 = scale_ == FG_INF;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_3 = fg_exceeds(magnitude_2, FG_INF);
    mask mask_4 = (difference_ == R(0.0)) & ((ratio_ <= R(0.0)) | (ratio_ == R(0.0)));
    mask mask_5 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_6 = FULL_PRECISION & mask_5 & fg_reaches(magnitude_, R(0.5));
    real product_4 = R(16777216.0) * SLACK;
    mask mask_7 = FULL_PRECISION & fg_is_below(product_4 * magnitude_, magnitude_2);
    mask mask_8 = fg_is_below(negated_, R(2.9802322387695312e-08) / SLACK - R(1.0));
    real magnitude_loc_ = fg_magnitude(loc_);
    real magnitude_x_ = fg_magnitude(x);
    mask mask_9 = fg_is_below(fg_magnitude(difference_2) * product_4, fg_most(fg_most(scale_, magnitude_loc_), magnitude_x_));
    mask mask_10 = fg_is_below(magnitude_, R(0.5)) & ((FULL_PRECISION & mask_8) | (FULL_PRECISION & mask_9));
    mask mask_11 = mask_2 | mask_3 | (mask_ & (mask_4 | mask_6 | mask_7 | mask_10));
    real checked_ = mask_11 ? FG_NAN : (mask_ ? (product_2 / product_3) : R(0.0));
    mask mask_s_ = fg_is_negative(s);
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_12 = fg_exceeds(magnitude_x_, FG_INF);
    mask mask_13 = !(scale_ > R(0.0));
    mask mask_14 = !(s > R(0.0));
    mask mask_15 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_16 = fg_exceeds(magnitude_loc_, FG_INF);
    mask mask_17 = fg_exceeds(fg_magnitude(s), FG_INF);
    real magnitude_3 = fg_magnitude(magnitude_);
    real magnitude_4 = fg_magnitude(product_3);
    real magnitude_5 = fg_magnitude(square_s_);
    real most_ = fg_most(fg_most(fg_most(magnitude_3, magnitude_4), magnitude_5), magnitude_2);
    mask mask_18 = mask_ & fg_reaches(fg_magnitude(negated_2), FG_INF);
    real least_ = fg_least(fg_least(fg_least(product_2, product_), magnitude_2), magnitude_4);
    real product_5 = TINY * R(524288.0);
    mask mask_19 = mask_s_ | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | fg_reaches(most_, FG_INF) | mask_18 | fg_is_below(fg_least(least_, square_s_), product_5);
    real product_6 = R(0.5) * exp_;
    real weighted_ = fg_weighted(exp_, chosen_);
    real product_7 = R(0.5) * weighted_;
    real added_ = product_6 + product_7 / square_s_;
    real product_8 = R(0.7978845608028654) * -added_;
    real product_9 = plus_zero_s_ * fg_square(difference_);
    real chosen_2 = mask_ ? (product_8 / product_9) : R(0.0);
    real product_10 = R(262144.0) * SLACK;
    mask mask_20 = fg_is_below(product_10 * fg_magnitude(added_), product_6);
    mask mask_21 = mask_2 | mask_3 | (mask_ & (mask_6 | mask_7 | mask_10 | mask_20));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_21 ? FG_NAN : (cotangent_ * chosen_2));
    mask mask_22 = x == loc_;
    mask mask_23 = fg_reaches(fg_magnitude(plus_zero_s_), R(256.0));
    real most_2 = fg_most(fg_most(magnitude_3, fg_magnitude(product_9)), magnitude_5);
    real most_3 = fg_most(fg_most(most_2, fg_magnitude(chosen_2)), magnitude_2);
    real magnitude_6 = fg_magnitude(product_7);
    real least_2 = fg_least(fg_least(fg_magnitude(product_8), magnitude_6), exp_);
    real least_3 = fg_least(fg_least(fg_least(least_2, product_), magnitude_2), product_9);
    mask mask_24 = mask_s_ | mask_22 | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_23 | mask_18 | fg_reaches(most_3, FG_INF) | fg_is_below(fg_least(least_3, square_s_), product_5);
    real difference_3 = ratio_2 - R(0.5);
    real product_11 = R(0.7978845608028654) * difference_3 * exp_;
    real product_12 = square_s_ * difference_;
    real chosen_3 = mask_ ? (product_11 / product_12) : R(0.0);
    mask mask_25 = fg_is_below(product_10 * fg_magnitude(difference_3), ratio_2);
    mask mask_26 = mask_2 | mask_3 | (mask_ & (mask_4 | mask_6 | mask_7 | mask_10 | mask_25));
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_26 ? FG_NAN : (cotangent_ * chosen_3));
    real least_4 = fg_least(fg_least(fg_magnitude(product_11), exp_), product_);
    real magnitude_7 = fg_magnitude(product_12);
    real least_5 = fg_least(fg_least(fg_least(least_4, magnitude_2), magnitude_7), square_s_);
    real most_4 = fg_most(fg_most(fg_magnitude(chosen_3), magnitude_3), magnitude_7);
    mask mask_27 = fg_reaches(fg_most(fg_most(most_4, magnitude_5), magnitude_2), FG_INF);
    mask mask_28 = mask_s_ | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | fg_is_below(least_5, product_5) | mask_27;
    real product_13 = R(0.7978845608028654) * added_;
    real chosen_4 = mask_ ? (product_13 / product_9) : R(0.0);
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_21 ? FG_NAN : (cotangent_ * chosen_4));
    real most_5 = fg_most(fg_most(most_2, fg_magnitude(chosen_4)), magnitude_2);
    real least_6 = fg_least(fg_least(fg_magnitude(product_13), magnitude_6), exp_);
    real least_7 = fg_least(fg_least(fg_least(least_6, product_), magnitude_2), product_9);
    mask mask_29 = mask_s_ | mask_22 | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_23 | mask_18 | fg_reaches(most_5, FG_INF) | fg_is_below(fg_least(least_7, square_s_), product_5);
    real product_14 = R(0.3989422804014327) * weighted_;
    real product_15 = fg_square(plus_zero_s_) * plus_zero_s_;
    real product_16 = product_15 * plus_zero_scale_;
    real product_17 = product_16 * difference_;
    real chosen_5 = mask_ ? (product_14 / product_17) : R(0.0);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_11 ? FG_NAN : (cotangent_ * chosen_5));
    real magnitude_8 = fg_magnitude(product_17);
    real most_6 = fg_most(fg_most(fg_most(magnitude_8, magnitude_3), magnitude_5), fg_magnitude(chosen_5));
    real least_8 = fg_least(fg_least(fg_magnitude(product_14), exp_), product_);
    real least_9 = fg_least(fg_least(fg_least(least_8, magnitude_8), product_16), magnitude_2);
    mask mask_30 = fg_is_below(fg_least(fg_least(least_9, product_15), square_s_), product_5);
    mask mask_31 = mask_s_ | mask_22 | mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | fg_reaches(fg_most(most_6, magnitude_2), FG_INF) | mask_30;
    *value_ = checked_;
    *check_value_ = mask_19;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_24;
    *grad_s_ = cleared_2;
    *check_grad_s_ = mask_28;
    *grad_loc_ = cleared_3;
    *check_grad_loc_ = mask_29;
    *grad_scale_ = cleared_4;
    *check_grad_scale_ = mask_31;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_lognorm_pdf",
                ("in x", "in s", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad s", "grad loc", "grad scale"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_lognorm_pdf(
    real x,
    real s,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_s_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_at_most(BALL(0.0), ratio_);
    ball log_ = BALL_ONCE(0, 0xd, ball_log(ratio_));
    ball square_s_ = ball_square(ball_of(s));
    ball ratio_2 = ball_divide(ball_times(BALL(0.5), ball_square(log_)), square_s_);
    ball exp_ = ball_exp(ball_negative(ratio_2));
    ball product_ = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), exp_);
    ball plus_zero_s_ = ball_plus_zero(ball_of(s));
    ball product_2 = ball_times(plus_zero_s_, difference_);
    ball ratio_3 = ball_divide(product_, product_2);
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_s_ = ball_isnan(ball_of(s));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_s_2 = ball_less(ball_of(s), BALL(0.0));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_2 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_3 = ball_not(ball_less(BALL(0.0), ball_of(s)));
    verdict mask_4 = ball_is_unsure(ratio_);
    verdict mask_5 = ball_isnan(ratio_);
    verdict mask_6 = ball_or(ball_at_most(ratio_, BALL(0.0)), ball_equal(ratio_, BALL(0.0)));
    verdict mask_7 = ball_and(ball_and(ball_equal(difference_, BALL(0.0)), mask_), mask_6);
    verdict mask_8 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_9 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_10 = ball_or(ball_or(ball_or(ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF)), mask_8), mask_9), ball_equal(ball_absolute(ratio_), ball_of(FG_INF)));
    verdict mask_11 = ball_and(ball_equal(ratio_, BALL(0.0)), mask_10);
    verdict mask_12 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_s_), mask_loc_), mask_s_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_7), mask_11);
    ball checked_ = ball_void(ball_where(mask_, ratio_3, BALL(0.0)), mask_12);
    verdict mask_13 = ball_equal(ball_of(x), ball_of(loc_));
    ball product_3 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), exp_);
    ball magnitude_ = ball_absolute(ball_divide(product_3, product_2));
    verdict mask_14 = ball_less(ball_times(BALL(0.5), magnitude_), ball_of(FG_INF));
    verdict mask_15 = ball_at_most(ball_absolute(ratio_3), ball_times(BALL(1.9073486328125e-06), magnitude_));
    verdict mask_16 = ball_and(ball_and(mask_13, mask_14), mask_15);
    ball weighted_ = ball_weighted(exp_, log_);
    ball ratio_4 = ball_divide(ball_times(BALL(0.25), weighted_), square_s_);
    ball added_ = ball_plus(ball_times(BALL(0.25), exp_), ratio_4);
    ball product_4 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), ball_negative(added_));
    ball product_5 = ball_times(plus_zero_s_, ball_square(difference_));
    ball added_2 = ball_plus(ball_times(BALL(0.5), exp_), ball_divide(ball_times(BALL(0.5), weighted_), square_s_));
    ball product_6 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), ball_negative(added_2));
    ball chosen_ = ball_where(mask_, ball_divide(product_6, product_5), BALL(0.0));
    ball chosen_2 = ball_where(mask_16, ball_divide(product_4, product_5), chosen_);
    verdict mask_17 = ball_and(mask_13, ball_isnan(ratio_3));
    verdict mask_18 = ball_and(ball_or(ball_or(mask_4, mask_5), mask_11), ball_not(mask_16));
    verdict mask_19 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_s_), mask_loc_), mask_s_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_17), mask_18);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_2), mask_19);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball product_7 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), ball_minus(ratio_2, BALL(0.5)));
    ball ratio_5 = ball_divide(ball_times(product_7, exp_), ball_times(square_s_, difference_));
    ball product_8 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_5, BALL(0.0)));
    ball cleared_ = ball_cleared(ball_void(product_8, mask_12), mask_cotangent_);
    ball product_9 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), added_);
    ball product_10 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), added_2);
    ball chosen_3 = ball_where(mask_, ball_divide(product_10, product_5), BALL(0.0));
    ball chosen_4 = ball_where(mask_16, ball_divide(product_9, product_5), chosen_3);
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_4), mask_19);
    ball product_11 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), weighted_);
    ball product_12 = ball_times(ball_times(ball_square(plus_zero_s_), plus_zero_s_), plus_zero_scale_);
    ball ratio_6 = ball_divide(product_11, ball_times(product_12, difference_));
    ball product_13 = ball_times(ball_of(cotangent_), ball_where(mask_, ratio_6, BALL(0.0)));
    verdict mask_20 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_s_), mask_loc_), mask_s_2), mask_scale_2), mask_x_), mask_2), mask_3), mask_4), mask_5), mask_7), mask_11), mask_17);
    ball cleared_2 = ball_cleared(ball_void(product_13, mask_20), mask_cotangent_);
    *value_ = ball_rounded(checked_);
    *grad_x_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_s_ = ball_rounded(cleared_);
    *grad_loc_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
    *grad_scale_ = ball_rounded(cleared_2);
}
""",
    ),
)
