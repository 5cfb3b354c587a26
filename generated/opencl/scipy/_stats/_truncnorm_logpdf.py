# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_truncnorm_logpdf = opencl.OpenCLKernel(
    rt.Signature(
        "truncnorm.logpdf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.Built("opencl", "scipy.stats", "_truncnorm_logpdf"),
    """The log-density of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_truncnorm_logpdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                8,
            ),
        ),
        source="""
static inline void guarded_truncnorm_logpdf(
    real x,
    real a,
    real b,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_a_,
    real *grad_b_,
    real *grad_loc_,
    real *grad_scale_,
    real *assumptions_,
    real *memo, long fixed
) {
    real difference_ = x - loc_;
    real plus_zero_scale_ = fg_plus(scale_, R(0.0));
    real ratio_ = difference_ / plus_zero_scale_;
    mask mask_ = a <= ratio_;
    mask mask_2 = ratio_ <= b;
    mask mask_3 = mask_ & mask_2;
    real product_b_ = R(0.7071067811865476) * b;
    real negated_ = -product_b_;
    real chosen_ = (negated_ < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_2 = -(product_b_ * chosen_);
    real product_a_ = R(0.7071067811865476) * a;
    real negated_3 = -(product_a_ * chosen_);
    mask mask_4 = fg_minimum(negated_2, negated_3) > R(0.5);
    real erfc_ = ONCE(0, 0x4, fg_erfc(negated_2));
    real erfc_2 = ONCE(1, 0x6, fg_erfc(negated_3));
    real difference_2 = erfc_ - erfc_2;
    real erf_ = ONCE(2, 0x2, fg_erf(-product_a_));
    real erf_2 = ONCE(3, 0x4, fg_erf(negated_));
    real difference_3 = erf_ - erf_2;
    real chosen_2 = mask_4 ? (chosen_ * difference_2) : difference_3;
    real product_ = plus_zero_scale_ * chosen_2;
    real ratio_2 = R(0.7978845608028654) / product_;
    real log_ = ONCE(4, 0x16, fg_log(ratio_2));
    real square_ = fg_square(difference_);
    real product_2 = R(0.5) * square_;
    real square_scale_ = fg_square(scale_);
    real ratio_3 = product_2 / square_scale_;
    real difference_4 = log_ - ratio_3;
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_a_ = fg_isnan(a);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_b_ = fg_isnan(b);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_5 = !mask_scale_3;
    mask mask_6 = a < b;
    mask mask_7 = !mask_6;
    mask mask_8 = fg_isnan(ratio_);
    mask mask_9 = !(difference_ == R(0.0));
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_10 = mask_9 & (magnitude_ < TINY);
    mask mask_11 = !(magnitude_ < FG_INF);
    real magnitude_2 = fg_magnitude(plus_zero_scale_);
    real added_ = fg_magnitude(difference_) / magnitude_2 + magnitude_ + TINY;
    real chosen_3 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    real product_3 = R(4.0) * chosen_3;
    mask mask_12 = !(added_ <= fg_magnitude(ratio_ - b) / product_3);
    mask mask_13 = !(added_ <= fg_magnitude(a - ratio_) / product_3);
    mask mask_14 = (mask_2 | mask_8 | mask_10 | mask_11 | mask_12) & (mask_8 | mask_10 | mask_11 | mask_13 | mask_12) & (mask_ | mask_8 | mask_10 | mask_11 | mask_13);
    real magnitude_3 = fg_magnitude(difference_4);
    real magnitude_4 = fg_magnitude(square_scale_);
    mask mask_15 = !(magnitude_4 < FG_INF);
    mask mask_16 = !(scale_ == R(0.0)) & (magnitude_4 < TINY);
    mask mask_17 = !(b == R(0.0)) & (fg_magnitude(negated_) < TINY);
    mask mask_18 = magnitude_4 < R(0.00390625);
    real product_4 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(difference_3);
    real magnitude_5 = fg_magnitude(erf_);
    mask mask_19 = !mask_4;
    mask mask_20 = (product_4 < magnitude_5) & mask_19;
    mask mask_21 = chosen_2 == R(0.0);
    real product_5 = R(16777216.0) * SLACK;
    mask mask_22 = product_5 * fg_magnitude(difference_2) < erfc_2;
    mask mask_23 = FULL_PRECISION & mask_4 & mask_22;
    real product_6 = TINY * R(524288.0);
    real magnitude_6 = fg_magnitude(chosen_2);
    mask mask_24 = magnitude_6 < TINY;
    real product_7 = TINY * R(1048576.0);
    mask mask_25 = (difference_3 == R(0.0)) & (product_7 < magnitude_5) & mask_19;
    real magnitude_7 = fg_magnitude(erfc_);
    mask mask_26 = (chosen_ == R(0.0)) | ((product_7 < magnitude_7) & (difference_2 == R(0.0)));
    mask mask_27 = mask_4 & mask_26;
    mask mask_28 = !(mask_25 | mask_27);
    mask mask_29 = (fg_magnitude(product_) < TINY * R(256.0)) & !((plus_zero_scale_ == R(0.0)) | mask_25 | mask_27);
    mask mask_30 = FULL_PRECISION & (fg_magnitude(log_) < R(5.960464477539063e-08) / SLACK) & (product_5 * magnitude_3 < R(2.0));
    mask mask_31 = mask_15 | mask_16 | mask_17 | (mask_18 & mask_9 & (fg_magnitude(product_2) < TINY)) | mask_20 | mask_21 | mask_23 | (fg_magnitude(ratio_2) < product_6) | ((magnitude_2 > R(256.0)) & mask_24 & mask_28) | mask_29 | (R(262144.0) * SLACK * magnitude_3 < ratio_3) | mask_30;
    mask mask_32 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_14 | (mask_ & mask_2 & !(magnitude_3 < FG_INF)) | (mask_ & mask_2 & mask_31);
    real ratio_4 = difference_ / square_scale_;
    real negated_4 = -ratio_4;
    real chosen_4 = mask_3 ? negated_4 : R(0.0);
    mask mask_33 = ratio_ == a;
    mask mask_34 = ratio_ == b;
    mask mask_35 = mask_33 & mask_34;
    mask mask_36 = mask_ & mask_2 & (mask_15 | mask_16);
    mask mask_37 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_35 | mask_36 | !(fg_magnitude(chosen_4) < FG_INF) | mask_14;
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_37 ? FG_NAN : (cotangent_ * chosen_4));
    real negated_5 = -(R(0.5) * fg_square(a));
    real exp_ = ONCE(5, 0x2, fg_exp_nonpositive(negated_5));
    real product_8 = R(0.7978845608028654) * exp_;
    real product_9 = R(16.0) * SLACK;
    real magnitude_8 = fg_magnitude(negated_5);
    mask mask_38 = magnitude_6 < R(0.00390625);
    mask mask_39 = mask_24 & mask_28;
    mask mask_40 = mask_17 | (product_9 < magnitude_8) | !(magnitude_8 < FG_INF) | mask_20 | mask_21 | mask_23 | ((fg_magnitude(product_8) < TINY) & mask_38) | mask_39;
    mask mask_41 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_14 | (mask_ & mask_2 & mask_40);
    real checked_ = mask_41 ? FG_NAN : (cotangent_ * (mask_3 ? (product_8 / chosen_2) : R(0.0)));
    real negated_6 = -(R(0.5) * fg_square(b));
    real exp_2 = ONCE(6, 0x4, fg_exp_nonpositive(negated_6));
    real product_10 = R(0.7978845608028654) * exp_2;
    real product_11 = cotangent_ * (mask_3 ? (-(product_10 / chosen_2)) : R(0.0));
    real magnitude_9 = fg_magnitude(negated_6);
    real exp_3 = ONCE(7, 0x4, fg_exp_nonpositive(-fg_square(negated_2)));
    real magnitude_10 = fg_magnitude(-(R(1.1283791670955126) * negated_2 * exp_3));
    mask mask_42 = (FULL_PRECISION & mask_22) | !(magnitude_10 <= product_9 * magnitude_7);
    mask mask_43 = mask_17 | (product_9 < magnitude_9) | !(magnitude_9 < FG_INF) | mask_20 | mask_21 | ((fg_magnitude(product_10) < TINY) & mask_38) | mask_39 | (mask_4 & mask_42);
    mask mask_44 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_14 | (mask_ & mask_2 & mask_43);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_44 ? FG_NAN : product_11);
    real chosen_5 = mask_3 ? ratio_4 : R(0.0);
    mask mask_45 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_35 | mask_36 | !(fg_magnitude(chosen_5) < FG_INF) | mask_14;
    real cleared_3 = mask_cotangent_ ? R(0.0) : (mask_45 ? FG_NAN : (cotangent_ * chosen_5));
    real ratio_5 = square_ / square_scale_;
    real difference_5 = ratio_5 - R(1.0);
    real chosen_6 = mask_3 ? (difference_5 / plus_zero_scale_) : R(0.0);
    mask mask_46 = negated_4 == R(0.0);
    real magnitude_11 = fg_magnitude(difference_5);
    mask mask_47 = (difference_5 == R(0.0)) & (product_7 < fg_magnitude(ratio_5));
    mask mask_48 = mask_15 | mask_16 | (mask_18 & mask_9 & (fg_magnitude(square_) < TINY)) | (FULL_PRECISION & (product_5 * magnitude_11 < ratio_5)) | ((magnitude_11 < product_6) & !mask_47);
    mask mask_49 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | (mask_33 & mask_46) | (mask_34 & mask_46) | (mask_33 & mask_34 & !mask_46) | !(fg_magnitude(chosen_6) < FG_INF) | mask_14 | (mask_ & mask_2 & mask_48);
    real cleared_4 = mask_cotangent_ ? R(0.0) : (mask_49 ? FG_NAN : (cotangent_ * chosen_6));
    *value_ = mask_32 ? FG_NAN : (mask_3 ? difference_4 : (-FG_INF));
    *grad_x_ = cleared_;
    *grad_a_ = mask_cotangent_ ? R(0.0) : checked_;
    *grad_b_ = cleared_2;
    *grad_loc_ = cleared_3;
    *grad_scale_ = cleared_4;
    *assumptions_ = mask_scale_3 ? (mask_6 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_truncnorm_logpdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad x",
                    "check grad x",
                    "grad a",
                    "check grad a",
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
                8,
            ),
        ),
        source="""
static inline void attempt_truncnorm_logpdf(
    real x,
    real a,
    real b,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_x_,
    mask *check_grad_x_,
    real *grad_a_,
    mask *check_grad_a_,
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
    mask mask_ = a <= ratio_;
    mask mask_2 = ratio_ <= b;
    mask mask_3 = mask_ & mask_2;
    real product_b_ = -R(0.7071067811865476) * b;
    real chosen_ = (product_b_ < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_ = -(R(0.7071067811865476) * b * chosen_);
    real negated_2 = -(R(0.7071067811865476) * a * chosen_);
    real minimum_ = fg_minimum(negated_, negated_2);
    mask mask_4 = minimum_ > R(0.5);
    real erfc_ = ONCE(0, 0x4, fg_erfc(negated_));
    real erfc_2 = ONCE(1, 0x6, fg_erfc(negated_2));
    real difference_2 = erfc_ - erfc_2;
    real erf_ = ONCE(2, 0x2, fg_erf(-R(0.7071067811865476) * a));
    real erf_2 = ONCE(3, 0x4, fg_erf(product_b_));
    real difference_3 = erf_ - erf_2;
    real chosen_2 = mask_4 ? (chosen_ * difference_2) : difference_3;
    real product_ = plus_zero_scale_ * chosen_2;
    real ratio_2 = R(0.7978845608028654) / product_;
    real log_ = ONCE(4, 0x16, fg_log(ratio_2));
    real square_ = fg_square(difference_);
    real product_2 = R(0.5) * square_;
    real square_scale_ = fg_square(scale_);
    real ratio_3 = product_2 / square_scale_;
    real difference_4 = log_ - ratio_3;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_5 = fg_exceeds(magnitude_, FG_INF);
    real ratio_4 = fg_magnitude(difference_) / fg_magnitude(plus_zero_scale_);
    real added_ = ratio_4 + magnitude_ + TINY;
    real chosen_3 = FULL_PRECISION ? R(2.220446049250313e-16) : (R(1.1920928955078125e-07) / fg_square(SLACK));
    real product_3 = R(4.0) * chosen_3;
    mask mask_6 = !(added_ <= fg_magnitude(a - ratio_) / product_3);
    mask mask_7 = !(added_ <= fg_magnitude(ratio_ - b) / product_3);
    mask mask_8 = (mask_ | mask_5 | mask_6) & (mask_5 | mask_6 | mask_7) & (mask_2 | mask_5 | mask_7);
    real product_4 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(difference_3);
    mask mask_9 = fg_is_below(product_4, fg_magnitude(erf_)) & !mask_4;
    mask mask_10 = chosen_2 == R(0.0);
    mask mask_11 = fg_is_below(R(0.5), minimum_);
    real product_5 = R(16777216.0) * SLACK;
    mask mask_12 = fg_is_below(product_5 * fg_magnitude(difference_2), erfc_2);
    mask mask_13 = FULL_PRECISION & mask_11 & mask_12;
    real magnitude_2 = fg_magnitude(difference_4);
    mask mask_14 = fg_is_below(fg_magnitude(log_), R(5.960464477539063e-08) / SLACK);
    mask mask_15 = FULL_PRECISION & mask_14 & fg_is_below(product_5 * magnitude_2, R(2.0));
    mask mask_16 = mask_9 | mask_10 | mask_13 | fg_is_below(R(262144.0) * SLACK * magnitude_2, ratio_3) | mask_15;
    real checked_ = (mask_8 | (mask_ & mask_2 & mask_16)) ? FG_NAN : (mask_3 ? difference_4 : (-FG_INF));
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_17 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_18 = fg_exceeds(fg_magnitude(a), FG_INF);
    mask mask_19 = !(scale_ > R(0.0));
    mask mask_20 = fg_exceeds(fg_magnitude(scale_), FG_INF);
    mask mask_21 = fg_exceeds(fg_magnitude(loc_), FG_INF);
    mask mask_22 = fg_exceeds(fg_magnitude(b), FG_INF);
    mask mask_23 = !(a < b);
    mask mask_24 = !(b == R(0.0)) & fg_is_below(fg_magnitude(product_b_), TINY);
    mask mask_25 = !(difference_ == R(0.0));
    mask mask_26 = mask_25 & fg_is_below(magnitude_, TINY);
    real magnitude_3 = fg_magnitude(chosen_2);
    real least_ = fg_least(fg_least(fg_magnitude(product_), magnitude_3), fg_magnitude(ratio_2));
    real product_6 = TINY * R(524288.0);
    real magnitude_4 = fg_magnitude(square_scale_);
    mask mask_27 = fg_reaches(fg_most(fg_most(magnitude_2, magnitude_4), magnitude_), FG_INF);
    mask mask_28 = mask_scale_ | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_24 | mask_26 | (mask_25 & fg_is_below(fg_magnitude(product_2), TINY)) | fg_is_below(fg_least(least_, square_scale_), product_6) | mask_27;
    real ratio_5 = difference_ / square_scale_;
    real chosen_4 = mask_3 ? (-ratio_5) : R(0.0);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_8 ? FG_NAN : (cotangent_ * chosen_4));
    mask mask_29 = fg_is_below(square_scale_, product_6);
    mask mask_30 = ratio_ == a;
    mask mask_31 = ratio_ == b;
    real most_ = fg_most(fg_most(fg_magnitude(chosen_4), magnitude_4), magnitude_);
    mask mask_32 = mask_scale_ | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_29 | mask_30 | mask_31 | mask_26 | fg_reaches(most_, FG_INF);
    real square_a_ = fg_square(a);
    real product_7 = -R(0.5) * square_a_;
    real exp_ = ONCE(5, 0x2, fg_exp_nonpositive(product_7));
    real product_8 = R(0.7978845608028654) * exp_;
    real product_9 = R(16.0) * SLACK;
    mask mask_33 = fg_is_below(product_9, R(0.5) * square_a_) | mask_9 | mask_10 | mask_13;
    real checked_2 = (mask_8 | (mask_ & mask_2 & mask_33)) ? FG_NAN : (cotangent_ * (mask_3 ? (product_8 / chosen_2) : R(0.0)));
    mask mask_34 = fg_reaches(fg_most(fg_magnitude(product_7), magnitude_), FG_INF);
    mask mask_35 = fg_is_below(magnitude_3, product_6);
    mask mask_36 = fg_is_below(magnitude_3, R(0.00390625));
    mask mask_37 = mask_ & mask_2 & fg_is_below(fg_magnitude(product_8), TINY) & mask_36;
    mask mask_38 = mask_scale_ | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_24 | mask_26 | mask_34 | mask_35 | mask_37;
    real square_b_ = fg_square(b);
    real product_10 = -R(0.5) * square_b_;
    real exp_2 = ONCE(6, 0x4, fg_exp_nonpositive(product_10));
    real product_11 = R(0.7978845608028654) * exp_2;
    real product_12 = cotangent_ * (mask_3 ? (-(product_11 / chosen_2)) : R(0.0));
    real exp_3 = ONCE(7, 0x4, fg_exp_nonpositive(-fg_square(negated_)));
    mask mask_39 = fg_magnitude(R(1.1283791670955126) * negated_ * exp_3) <= product_9 * fg_magnitude(erfc_);
    mask mask_40 = fg_is_below(product_9, R(0.5) * square_b_) | mask_9 | mask_10 | (mask_11 & ((FULL_PRECISION & mask_12) | !mask_39));
    real checked_3 = (mask_8 | (mask_ & mask_2 & mask_40)) ? FG_NAN : product_12;
    mask mask_41 = fg_reaches(fg_most(fg_magnitude(product_10), magnitude_), FG_INF);
    mask mask_42 = mask_scale_ | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_24 | mask_26 | mask_41 | mask_35 | (fg_is_below(fg_magnitude(product_11), TINY) & mask_36);
    real chosen_5 = mask_3 ? ratio_5 : R(0.0);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (mask_8 ? FG_NAN : (cotangent_ * chosen_5));
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_5), magnitude_4), magnitude_);
    mask mask_43 = mask_scale_ | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_29 | mask_30 | mask_31 | mask_26 | fg_reaches(most_2, FG_INF);
    real ratio_6 = square_ / square_scale_;
    real difference_5 = ratio_6 - R(1.0);
    real chosen_6 = mask_3 ? (difference_5 / plus_zero_scale_) : R(0.0);
    real magnitude_5 = fg_magnitude(difference_5);
    mask mask_44 = FULL_PRECISION & mask_ & mask_2 & fg_is_below(product_5 * magnitude_5, ratio_6);
    real cleared_3 = mask_cotangent_ ? R(0.0) : ((mask_44 | mask_8) ? FG_NAN : (cotangent_ * chosen_6));
    mask mask_45 = fg_is_below(magnitude_4, R(0.00390625)) & fg_is_below(fg_magnitude(square_), TINY);
    mask mask_46 = fg_is_below(fg_least(magnitude_5, square_scale_), product_6);
    real most_3 = fg_most(fg_most(magnitude_4, fg_magnitude(chosen_6)), magnitude_);
    mask mask_47 = mask_scale_ | mask_17 | mask_18 | mask_19 | mask_20 | mask_21 | mask_22 | mask_23 | mask_30 | mask_31 | mask_26 | mask_45 | mask_46 | fg_reaches(most_3, FG_INF);
    *value_ = checked_;
    *check_value_ = mask_28;
    *grad_x_ = cleared_;
    *check_grad_x_ = mask_32;
    *grad_a_ = mask_cotangent_ ? R(0.0) : checked_2;
    *check_grad_a_ = mask_38;
    *grad_b_ = mask_cotangent_ ? R(0.0) : checked_3;
    *check_grad_b_ = mask_42;
    *grad_loc_ = cleared_2;
    *check_grad_loc_ = mask_43;
    *grad_scale_ = cleared_3;
    *check_grad_scale_ = mask_47;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_truncnorm_logpdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale"),
                True,
                (),
                4,
                21,
            ),
        ),
        source="""
static inline void careful_truncnorm_logpdf(
    real x,
    real a,
    real b,
    real loc_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_a_,
    real *grad_b_,
    real *grad_loc_,
    real *grad_scale_,
    real *memo, long fixed
) {
    ball difference_ = ball_minus(ball_of(x), ball_of(loc_));
    ball plus_zero_scale_ = ball_plus_zero(ball_of(scale_));
    ball ratio_ = ball_divide(difference_, plus_zero_scale_);
    verdict mask_ = ball_at_most(ball_of(a), ratio_);
    verdict mask_2 = ball_at_most(ratio_, ball_of(b));
    verdict mask_3 = ball_and(mask_, mask_2);
    ball product_b_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), ball_of(b));
    ball negated_ = ball_negative(product_b_);
    ball chosen_ = ball_where(ball_less(negated_, BALL(0.0)), BALL(-1.0), BALL(1.0));
    ball negated_2 = ball_negative(ball_times(product_b_, chosen_));
    ball product_a_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), ball_of(a));
    ball negated_3 = ball_negative(ball_times(product_a_, chosen_));
    ball erfc_ = BALL_ONCE(0, 0x4, ball_erfc(negated_2));
    ball erfc_2 = BALL_ONCE(1, 0x6, ball_erfc(negated_3));
    ball erf_ = BALL_ONCE(2, 0x2, ball_erf(ball_negative(product_a_)));
    ball erf_2 = BALL_ONCE(3, 0x4, ball_erf(negated_));
    ball chosen_2 = ball_where(ball_less(BALL(0.5), ball_minimum(negated_2, negated_3)), ball_times(chosen_, ball_minus(erfc_, erfc_2)), ball_minus(erf_, erf_2));
    ball ratio_2 = ball_divide(ball_constant(0.7978845608028654, -4.98465440455546e-17), ball_times(plus_zero_scale_, chosen_2));
    ball log_ = BALL_ONCE(4, 0x16, ball_log(ratio_2));
    ball square_ = ball_square(difference_);
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_3 = ball_divide(ball_times(BALL(0.5), square_), square_scale_);
    ball chosen_3 = ball_where(mask_3, ball_minus(log_, ratio_3), ball_negative(ball_of(FG_INF)));
    verdict mask_scale_ = ball_less(ball_of(scale_), BALL(0.0));
    verdict mask_a_ = ball_isnan(ball_of(a));
    verdict mask_loc_ = ball_isnan(ball_of(loc_));
    verdict mask_b_ = ball_isnan(ball_of(b));
    verdict mask_scale_2 = ball_isnan(ball_of(scale_));
    verdict mask_x_ = ball_isnan(ball_of(x));
    verdict mask_4 = ball_not(ball_less(BALL(0.0), ball_of(scale_)));
    verdict mask_5 = ball_not(ball_less(ball_of(a), ball_of(b)));
    ball difference_2 = ball_minus(ratio_, ball_of(a));
    verdict mask_6 = ball_isnan(difference_2);
    verdict mask_7 = ball_is_unsure(difference_2);
    verdict mask_8 = ball_equal(ball_absolute(ball_of(x)), ball_of(FG_INF));
    verdict mask_9 = ball_equal(ball_absolute(ball_of(scale_)), ball_of(FG_INF));
    verdict mask_10 = ball_equal(ball_absolute(ball_of(loc_)), ball_of(FG_INF));
    verdict mask_11 = ball_equal(ball_absolute(ratio_), ball_of(FG_INF));
    verdict mask_12 = ball_or(ball_or(ball_or(ball_or(mask_8, ball_equal(ball_absolute(ball_of(a)), ball_of(FG_INF))), mask_9), mask_10), mask_11);
    verdict mask_13 = ball_and(ball_equal(difference_2, BALL(0.0)), mask_12);
    verdict mask_14 = ball_or(ball_or(ball_or(mask_, mask_6), mask_7), mask_13);
    ball difference_3 = ball_minus(ball_of(b), ratio_);
    verdict mask_15 = ball_isnan(difference_3);
    verdict mask_16 = ball_is_unsure(difference_3);
    verdict mask_17 = ball_or(ball_or(ball_or(ball_or(mask_8, mask_9), mask_10), ball_equal(ball_absolute(ball_of(b)), ball_of(FG_INF))), mask_11);
    verdict mask_18 = ball_and(ball_equal(difference_3, BALL(0.0)), mask_17);
    verdict mask_19 = ball_or(ball_or(ball_or(ball_or(ball_or(mask_6, mask_7), mask_15), mask_16), mask_13), mask_18);
    verdict mask_20 = ball_or(ball_or(ball_or(mask_2, mask_15), mask_16), mask_18);
    verdict mask_21 = ball_and(ball_and(mask_14, mask_19), mask_20);
    verdict mask_22 = ball_and(ball_and(mask_, mask_2), ball_equal(chosen_2, BALL(0.0)));
    verdict mask_23 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_loc_), mask_b_), mask_scale_2), mask_x_), mask_4), mask_5), mask_21), mask_22);
    ball ratio_4 = ball_divide(difference_, square_scale_);
    ball negated_4 = ball_negative(ratio_4);
    ball product_ = ball_times(ball_of(cotangent_), ball_where(mask_3, negated_4, BALL(0.0)));
    verdict mask_24 = ball_equal(ratio_, ball_of(a));
    verdict mask_25 = ball_equal(ratio_, ball_of(b));
    verdict mask_26 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_loc_), mask_b_), mask_scale_2), mask_x_), mask_4), mask_5), ball_and(mask_24, mask_25)), mask_21);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_void(product_, mask_26), mask_cotangent_);
    ball negated_5 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(a))));
    ball exp_ = BALL_ONCE(5, 0x2, ball_exp(negated_5));
    ball product_2 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), exp_);
    ball chosen_4 = ball_where(mask_3, ball_divide(product_2, chosen_2), BALL(0.0));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), chosen_4), mask_23);
    ball negated_6 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(b))));
    ball exp_2 = BALL_ONCE(6, 0x4, ball_exp(negated_6));
    ball product_3 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), exp_2);
    ball chosen_5 = ball_where(mask_3, ball_negative(ball_divide(product_3, chosen_2)), BALL(0.0));
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), chosen_5), mask_23);
    ball product_4 = ball_times(ball_of(cotangent_), ball_where(mask_3, ratio_4, BALL(0.0)));
    ball cleared_2 = ball_cleared(ball_void(product_4, mask_26), mask_cotangent_);
    ball difference_4 = ball_minus(ball_divide(square_, square_scale_), BALL(1.0));
    ball chosen_6 = ball_where(mask_3, ball_divide(difference_4, plus_zero_scale_), BALL(0.0));
    verdict mask_27 = ball_equal(negated_4, BALL(0.0));
    verdict mask_28 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_scale_, mask_a_), mask_loc_), mask_b_), mask_scale_2), mask_x_), mask_4), mask_5), ball_and(mask_24, mask_27)), ball_and(mask_25, mask_27)), ball_and(ball_and(mask_24, mask_25), ball_not(mask_27))), mask_21);
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), chosen_6), mask_28);
    *value_ = ball_rounded(ball_void(chosen_3, mask_23));
    *grad_x_ = ball_rounded(cleared_);
    *grad_a_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_b_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_loc_ = ball_rounded(cleared_2);
    *grad_scale_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
}
""",
    ),
)
