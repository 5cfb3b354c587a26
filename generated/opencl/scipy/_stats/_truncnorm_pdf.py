# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_truncnorm_pdf = opencl.OpenCLKernel(
    rt.Signature(
        "truncnorm.pdf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.Built("opencl", "scipy.stats", "_truncnorm_pdf"),
    """The density of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [0, inf]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_truncnorm_pdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                7,
            ),
        ),
        source="""
static inline void guarded_truncnorm_pdf(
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ <= b;
    mask mask_2 = a <= ratio_;
    mask mask_3 = mask_ & mask_2;
    real square_ = fg_square(difference_);
    real product_ = R(0.5) * square_;
    real square_scale_ = fg_square(scale_);
    real negated_ = -(product_ / square_scale_);
    real exp_ = ONCE(0, 0x19, fg_exp_nonpositive(negated_));
    real product_2 = R(0.7978845608028654) * exp_;
    real product_b_ = R(0.7071067811865476) * b;
    real negated_2 = -product_b_;
    real chosen_ = (negated_2 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_3 = -(product_b_ * chosen_);
    real product_a_ = R(0.7071067811865476) * a;
    real negated_4 = -(product_a_ * chosen_);
    mask mask_4 = fg_minimum(negated_3, negated_4) > R(0.5);
    real erfc_ = ONCE(1, 0x4, fg_erfc(negated_3));
    real erfc_2 = ONCE(2, 0x6, fg_erfc(negated_4));
    real difference_2 = erfc_ - erfc_2;
    real erf_ = ONCE(3, 0x2, fg_erf(-product_a_));
    real erf_2 = ONCE(4, 0x4, fg_erf(negated_2));
    real difference_3 = erf_ - erf_2;
    real chosen_2 = mask_4 ? (chosen_ * difference_2) : difference_3;
    real product_3 = scale_ * chosen_2;
    real ratio_2 = product_2 / product_3;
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
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_8 = !(magnitude_ < FG_INF);
    mask mask_9 = !(difference_ == R(0.0));
    mask mask_10 = mask_9 & (magnitude_ < TINY);
    real chosen_3 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_11 = chosen_3 * fg_magnitude(ratio_ - b) < fg_magnitude(b);
    mask mask_12 = chosen_3 * fg_magnitude(a - ratio_) < fg_magnitude(a);
    real magnitude_2 = fg_magnitude(square_scale_);
    mask mask_13 = !(magnitude_2 < FG_INF);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_14 = !mask_scale_4 & (magnitude_2 < TINY);
    mask mask_15 = !(b == R(0.0)) & (fg_magnitude(negated_2) < TINY);
    mask mask_16 = magnitude_2 < R(0.00390625);
    mask mask_17 = mask_16 & mask_9 & (fg_magnitude(product_) < TINY);
    mask mask_18 = !(fg_magnitude(negated_) < FG_INF);
    real product_4 = TINY * R(524288.0);
    real product_5 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(difference_3);
    real magnitude_3 = fg_magnitude(erf_);
    mask mask_19 = !mask_4;
    mask mask_20 = (product_5 < magnitude_3) & mask_19;
    real product_6 = R(16777216.0) * SLACK;
    mask mask_21 = FULL_PRECISION & mask_4 & (product_6 * fg_magnitude(difference_2) < erfc_2);
    real product_7 = TINY * R(256.0);
    real product_8 = TINY * R(1048576.0);
    mask mask_22 = (difference_3 == R(0.0)) & (product_8 < magnitude_3) & mask_19;
    mask mask_23 = (product_8 < fg_magnitude(erfc_)) & (difference_2 == R(0.0));
    mask mask_24 = mask_4 & ((chosen_ == R(0.0)) | mask_23);
    mask mask_25 = !(mask_scale_4 | mask_22 | mask_24);
    mask mask_26 = fg_magnitude(scale_) > R(256.0);
    mask mask_27 = fg_magnitude(chosen_2) < TINY;
    mask mask_28 = !(mask_22 | mask_24);
    mask mask_29 = mask_13 | mask_14 | mask_15 | mask_17 | mask_18 | (fg_magnitude(product_2) < product_4) | mask_20 | mask_21 | ((fg_magnitude(product_3) < product_7) & mask_25) | (mask_26 & mask_27 & mask_28);
    mask mask_30 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | (mask_ & mask_2 & mask_29);
    mask mask_31 = ratio_ < b;
    mask mask_32 = a < ratio_;
    mask mask_33 = ratio_2 == R(0.0);
    real chosen_4 = (!(mask_31 & mask_32) & mask_33) ? R(0.5) : R(1.0);
    real product_9 = R(0.7978845608028654) * difference_ * exp_ * chosen_4;
    real product_10 = square_scale_ * scale_;
    real product_11 = product_10 * chosen_2;
    real ratio_3 = product_9 / product_11;
    real chosen_5 = mask_3 ? (-ratio_3) : R(0.0);
    mask mask_34 = fg_magnitude(exp_) < product_4;
    real magnitude_4 = fg_magnitude(product_11);
    mask mask_35 = (fg_magnitude(product_10) > R(256.0)) & mask_27 & mask_28;
    mask mask_36 = mask_9 & (magnitude_4 < R(0.00390625)) & (fg_magnitude(product_9) < TINY);
    mask mask_37 = mask_13 | mask_14 | mask_15 | mask_17 | mask_18 | mask_34 | mask_20 | mask_21 | !(magnitude_4 < FG_INF) | mask_35 | ((magnitude_4 < product_7) & mask_25) | mask_36;
    mask mask_38 = mask_ & mask_2 & mask_37;
    mask mask_39 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | mask_38 | !(fg_magnitude(chosen_5) < FG_INF);
    real negated_5 = -(R(0.5) * fg_square(a));
    real exp_2 = ONCE(5, 0x2, fg_exp_nonpositive(negated_5));
    real product_12 = R(0.6366197723675814) * exp_2 * exp_ * ((!mask_32 & mask_33) ? R(0.5) : R(1.0));
    real square_2 = fg_square(chosen_2);
    real product_13 = scale_ * square_2;
    real weighted_ = fg_weighted(cotangent_, mask_3 ? (product_12 / product_13) : R(0.0));
    mask mask_40 = mask_25 & (fg_magnitude(product_13) < product_7);
    mask mask_41 = mask_26 & (fg_magnitude(square_2) < TINY) & mask_28;
    mask mask_42 = mask_13 | mask_14 | mask_15 | !(fg_magnitude(negated_5) < FG_INF) | mask_17 | mask_18 | mask_20 | mask_21 | mask_40 | mask_41 | (fg_magnitude(product_12) < product_4);
    mask mask_43 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | (mask_ & mask_2 & mask_42);
    real negated_6 = -(R(0.5) * fg_square(b));
    real exp_3 = ONCE(6, 0x4, fg_exp_nonpositive(negated_6));
    real product_14 = R(0.6366197723675814) * exp_3 * exp_ * ((!mask_31 & mask_33) ? R(0.5) : R(1.0));
    real weighted_2 = fg_weighted(cotangent_, mask_3 ? (-(product_14 / product_13)) : R(0.0));
    mask mask_44 = mask_13 | mask_14 | mask_15 | !(fg_magnitude(negated_6) < FG_INF) | mask_17 | mask_18 | mask_20 | mask_21 | mask_40 | mask_41 | (fg_magnitude(product_14) < product_4);
    mask mask_45 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | (mask_ & mask_2 & mask_44);
    real chosen_6 = mask_3 ? ratio_3 : R(0.0);
    mask mask_46 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | !(fg_magnitude(chosen_6) < FG_INF) | mask_38;
    real ratio_4 = square_ / square_scale_;
    real difference_4 = ratio_4 - R(1.0);
    real product_15 = R(0.7978845608028654) * difference_4 * exp_ * chosen_4;
    real product_16 = square_scale_ * chosen_2;
    real chosen_7 = mask_3 ? (product_15 / product_16) : R(0.0);
    mask mask_47 = FULL_PRECISION & (product_6 * fg_magnitude(difference_4) < ratio_4);
    real magnitude_5 = fg_magnitude(product_16);
    mask mask_48 = (difference_4 == R(0.0)) & (product_8 < fg_magnitude(ratio_4));
    mask mask_49 = mask_13 | mask_14 | mask_15 | (mask_16 & mask_9 & (fg_magnitude(square_) < TINY)) | mask_17 | mask_18 | mask_34 | mask_47 | mask_20 | mask_21 | !(magnitude_5 < FG_INF) | ((magnitude_2 > R(256.0)) & mask_27 & mask_28) | ((magnitude_5 < product_7) & mask_25) | (!mask_48 & (fg_magnitude(product_15) < product_4));
    mask mask_50 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_5 | mask_7 | mask_8 | mask_10 | mask_11 | mask_12 | !(fg_magnitude(chosen_7) < FG_INF) | (mask_ & mask_2 & mask_49);
    *value_ = mask_30 ? FG_NAN : (mask_3 ? ratio_2 : R(0.0));
    *grad_x_ = mask_39 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *grad_a_ = mask_43 ? FG_NAN : weighted_;
    *grad_b_ = mask_45 ? FG_NAN : weighted_2;
    *grad_loc_ = mask_46 ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    *grad_scale_ = mask_50 ? FG_NAN : fg_weighted(cotangent_, chosen_7);
    *assumptions_ = mask_scale_3 ? (mask_6 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_truncnorm_pdf",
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
                7,
            ),
        ),
        source="""
static inline void attempt_truncnorm_pdf(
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
    real ratio_ = difference_ / scale_;
    mask mask_ = ratio_ <= b;
    mask mask_2 = a <= ratio_;
    mask mask_3 = mask_ & mask_2;
    real square_ = fg_square(difference_);
    real product_ = R(0.5) * square_;
    real square_scale_ = fg_square(scale_);
    real negated_ = -(product_ / square_scale_);
    real exp_ = ONCE(0, 0x19, fg_exp_nonpositive(negated_));
    real product_2 = R(0.7978845608028654) * exp_;
    real product_b_ = -R(0.7071067811865476) * b;
    real chosen_ = (product_b_ < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_2 = -(R(0.7071067811865476) * b * chosen_);
    real negated_3 = -(R(0.7071067811865476) * a * chosen_);
    real minimum_ = fg_minimum(negated_2, negated_3);
    mask mask_4 = minimum_ > R(0.5);
    real erfc_ = ONCE(1, 0x4, fg_erfc(negated_2));
    real erfc_2 = ONCE(2, 0x6, fg_erfc(negated_3));
    real difference_2 = erfc_ - erfc_2;
    real erf_ = ONCE(3, 0x2, fg_erf(-R(0.7071067811865476) * a));
    real erf_2 = ONCE(4, 0x4, fg_erf(product_b_));
    real difference_3 = erf_ - erf_2;
    real chosen_2 = mask_4 ? (chosen_ * difference_2) : difference_3;
    real product_3 = scale_ * chosen_2;
    real chosen_3 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    real magnitude_a_ = fg_magnitude(a);
    mask mask_5 = fg_is_below(chosen_3 * fg_magnitude(a - ratio_), magnitude_a_);
    real magnitude_b_ = fg_magnitude(b);
    mask mask_6 = fg_is_below(chosen_3 * fg_magnitude(ratio_ - b), magnitude_b_);
    real product_4 = (FULL_PRECISION ? R(4096.0) : (R(64.0) * SLACK)) * fg_magnitude(difference_3);
    real magnitude_ = fg_magnitude(erf_);
    mask mask_7 = !mask_4;
    mask mask_8 = fg_is_below(product_4, magnitude_) & mask_7;
    real product_5 = R(16777216.0) * SLACK;
    mask mask_9 = fg_is_below(product_5 * fg_magnitude(difference_2), erfc_2);
    mask mask_10 = FULL_PRECISION & fg_is_below(R(0.5), minimum_) & mask_9;
    mask mask_11 = mask_5 | mask_6 | (mask_ & mask_2 & (mask_8 | mask_10));
    real checked_ = mask_11 ? FG_NAN : (mask_3 ? (product_2 / product_3) : R(0.0));
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_12 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_13 = fg_exceeds(magnitude_a_, FG_INF);
    mask mask_14 = !(scale_ > R(0.0));
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_15 = fg_exceeds(magnitude_scale_, FG_INF);
    mask mask_16 = fg_exceeds(fg_magnitude(loc_), FG_INF);
    mask mask_17 = fg_exceeds(magnitude_b_, FG_INF);
    mask mask_18 = !(a < b);
    mask mask_19 = !(b == R(0.0)) & fg_is_below(fg_magnitude(product_b_), TINY);
    mask mask_20 = !(difference_ == R(0.0));
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_21 = mask_20 & fg_is_below(magnitude_2, TINY);
    mask mask_22 = mask_20 & fg_is_below(fg_magnitude(product_), TINY);
    real magnitude_3 = fg_magnitude(negated_);
    real magnitude_4 = fg_magnitude(square_scale_);
    mask mask_23 = fg_reaches(fg_most(fg_most(magnitude_3, magnitude_4), magnitude_2), FG_INF);
    real product_6 = TINY * R(524288.0);
    mask mask_24 = mask_ & mask_2 & fg_is_below(fg_magnitude(product_2), product_6);
    real magnitude_5 = fg_magnitude(chosen_2);
    real least_ = fg_least(fg_least(magnitude_5, fg_magnitude(product_3)), square_scale_);
    mask mask_25 = mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_19 | mask_21 | mask_22 | mask_23 | mask_24 | fg_is_below(least_, product_6);
    real product_7 = R(0.7978845608028654) * difference_ * exp_;
    real product_8 = square_scale_ * scale_ * chosen_2;
    real ratio_2 = product_7 / product_8;
    real chosen_4 = mask_3 ? (-ratio_2) : R(0.0);
    mask mask_26 = ratio_ == b;
    mask mask_27 = a == ratio_;
    mask mask_28 = mask_ & mask_2 & fg_is_below(fg_magnitude(exp_), product_6);
    real magnitude_6 = fg_magnitude(product_8);
    mask mask_29 = mask_ & mask_2 & mask_20 & fg_is_below(fg_magnitude(product_7), TINY) & fg_is_below(magnitude_6, R(0.00390625));
    real least_2 = fg_least(fg_least(magnitude_6, magnitude_5), square_scale_);
    mask mask_30 = fg_is_below(least_2, product_6);
    real most_ = fg_most(fg_most(fg_magnitude(chosen_4), magnitude_6), magnitude_3);
    mask mask_31 = fg_reaches(fg_most(fg_most(most_, magnitude_4), magnitude_2), FG_INF);
    mask mask_32 = mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_26 | mask_27 | mask_19 | mask_21 | mask_22 | mask_28 | mask_29 | mask_30 | mask_31;
    real product_9 = -R(0.5) * fg_square(a);
    real exp_2 = ONCE(5, 0x2, fg_exp_nonpositive(product_9));
    real product_10 = R(0.6366197723675814) * exp_2 * exp_;
    real product_11 = scale_ * fg_square(chosen_2);
    real weighted_ = fg_weighted(cotangent_, mask_3 ? (product_10 / product_11) : R(0.0));
    mask mask_33 = fg_is_below(square_scale_, product_6);
    mask mask_34 = fg_reaches(magnitude_scale_, R(256.0));
    real most_2 = fg_most(fg_most(magnitude_3, fg_magnitude(product_9)), magnitude_2);
    mask mask_35 = mask_ & mask_2 & fg_is_below(fg_magnitude(product_10), product_6);
    real product_12 = TINY * R(1048576.0);
    mask mask_36 = (product_12 < magnitude_) & (difference_3 == R(0.0)) & mask_7;
    mask mask_37 = (product_12 < fg_magnitude(erfc_)) & (difference_2 == R(0.0));
    mask mask_38 = (scale_ == R(0.0)) | mask_36 | (mask_4 & ((chosen_ == R(0.0)) | mask_37));
    mask mask_39 = mask_ & mask_2 & !mask_38 & fg_is_below(fg_magnitude(product_11), TINY * R(256.0));
    mask mask_40 = mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_33 | mask_34 | mask_27 | mask_19 | mask_21 | mask_22 | fg_reaches(most_2, FG_INF) | mask_35 | mask_39;
    real product_13 = -R(0.5) * fg_square(b);
    real exp_3 = ONCE(6, 0x4, fg_exp_nonpositive(product_13));
    real product_14 = R(0.6366197723675814) * exp_3 * exp_;
    real weighted_2 = fg_weighted(cotangent_, mask_3 ? (-(product_14 / product_11)) : R(0.0));
    real most_3 = fg_most(fg_most(magnitude_3, fg_magnitude(product_13)), magnitude_2);
    mask mask_41 = mask_ & mask_2 & fg_is_below(fg_magnitude(product_14), product_6);
    mask mask_42 = mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_33 | mask_34 | mask_26 | mask_19 | mask_21 | mask_22 | fg_reaches(most_3, FG_INF) | mask_41 | mask_39;
    real chosen_5 = mask_3 ? ratio_2 : R(0.0);
    real most_4 = fg_most(fg_most(fg_most(magnitude_6, magnitude_3), magnitude_4), fg_magnitude(chosen_5));
    mask mask_43 = mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_26 | mask_27 | mask_19 | mask_21 | mask_22 | mask_28 | mask_29 | mask_30 | fg_reaches(fg_most(most_4, magnitude_2), FG_INF);
    real ratio_3 = square_ / square_scale_;
    real difference_4 = ratio_3 - R(1.0);
    real product_15 = R(0.7978845608028654) * difference_4 * exp_;
    real product_16 = square_scale_ * chosen_2;
    real chosen_6 = mask_3 ? (product_15 / product_16) : R(0.0);
    mask mask_44 = fg_is_below(product_5 * fg_magnitude(difference_4), ratio_3);
    mask mask_45 = mask_ & mask_2 & ((FULL_PRECISION & mask_44) | mask_8 | mask_10);
    real checked_2 = (mask_5 | mask_6 | mask_45) ? FG_NAN : fg_weighted(cotangent_, chosen_6);
    mask mask_46 = fg_is_below(magnitude_4, R(0.00390625)) & fg_is_below(fg_magnitude(square_), TINY);
    mask mask_47 = (difference_4 == R(0.0)) & (product_12 < fg_magnitude(ratio_3));
    mask mask_48 = mask_ & mask_2 & !mask_47 & fg_is_below(fg_magnitude(product_15), product_6);
    real magnitude_7 = fg_magnitude(product_16);
    real least_3 = fg_least(fg_least(magnitude_7, magnitude_5), square_scale_);
    real most_5 = fg_most(fg_most(fg_most(magnitude_7, magnitude_3), magnitude_4), fg_magnitude(chosen_6));
    mask mask_49 = mask_scale_ | mask_12 | mask_13 | mask_14 | mask_15 | mask_16 | mask_17 | mask_18 | mask_26 | mask_27 | mask_19 | mask_21 | mask_46 | mask_22 | mask_28 | mask_48 | fg_is_below(least_3, product_6) | fg_reaches(fg_most(most_5, magnitude_2), FG_INF);
    *value_ = checked_;
    *check_value_ = mask_25;
    *grad_x_ = mask_11 ? FG_NAN : fg_weighted(cotangent_, chosen_4);
    *check_grad_x_ = mask_32;
    *grad_a_ = mask_11 ? FG_NAN : weighted_;
    *check_grad_a_ = mask_40;
    *grad_b_ = mask_11 ? FG_NAN : weighted_2;
    *check_grad_b_ = mask_42;
    *grad_loc_ = mask_11 ? FG_NAN : fg_weighted(cotangent_, chosen_5);
    *check_grad_loc_ = mask_43;
    *grad_scale_ = checked_2;
    *check_grad_scale_ = mask_49;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_truncnorm_pdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale"),
                True,
                (),
                4,
                21,
            ),
        ),
        source="""
static inline void careful_truncnorm_pdf(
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
    ball ratio_ = ball_divide(difference_, ball_of(scale_));
    verdict mask_ = ball_and(ball_at_most(ratio_, ball_of(b)), ball_at_most(ball_of(a), ratio_));
    ball square_ = ball_square(difference_);
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_2 = ball_divide(ball_times(BALL(0.5), square_), square_scale_);
    ball exp_ = BALL_ONCE(0, 0x19, ball_exp(ball_negative(ratio_2)));
    ball product_ = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), exp_);
    ball product_b_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), ball_of(b));
    ball negated_ = ball_negative(product_b_);
    ball chosen_ = ball_where(ball_less(negated_, BALL(0.0)), BALL(-1.0), BALL(1.0));
    ball negated_2 = ball_negative(ball_times(product_b_, chosen_));
    ball product_a_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), ball_of(a));
    ball negated_3 = ball_negative(ball_times(product_a_, chosen_));
    ball erfc_ = BALL_ONCE(1, 0x4, ball_erfc(negated_2));
    ball erfc_2 = BALL_ONCE(2, 0x6, ball_erfc(negated_3));
    ball erf_ = BALL_ONCE(3, 0x2, ball_erf(ball_negative(product_a_)));
    ball erf_2 = BALL_ONCE(4, 0x4, ball_erf(negated_));
    ball chosen_2 = ball_where(ball_less(BALL(0.5), ball_minimum(negated_2, negated_3)), ball_times(chosen_, ball_minus(erfc_, erfc_2)), ball_minus(erf_, erf_2));
    ball ratio_3 = ball_divide(product_, ball_times(ball_of(scale_), chosen_2));
    verdict mask_2 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(a))), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(b))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(scale_)))), ball_not(ball_less(ball_of(a), ball_of(b))));
    ball product_2 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), difference_);
    verdict mask_3 = ball_less(ratio_, ball_of(b));
    verdict mask_4 = ball_less(ball_of(a), ratio_);
    verdict mask_5 = ball_equal(ratio_3, BALL(0.0));
    ball chosen_3 = ball_where(ball_and(ball_not(ball_and(mask_3, mask_4)), mask_5), BALL(0.5), BALL(1.0));
    ball product_3 = ball_times(ball_times(square_scale_, ball_of(scale_)), chosen_2);
    ball ratio_4 = ball_divide(ball_times(ball_times(product_2, exp_), chosen_3), product_3);
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_4), BALL(0.0)));
    ball negated_4 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(a))));
    ball exp_2 = BALL_ONCE(5, 0x2, ball_exp(negated_4));
    ball product_4 = ball_times(ball_constant(0.6366197723675814, -3.935735335036497e-17), exp_2);
    ball chosen_4 = ball_where(ball_and(ball_not(mask_4), mask_5), BALL(0.5), BALL(1.0));
    ball product_5 = ball_times(ball_of(scale_), ball_square(chosen_2));
    ball ratio_5 = ball_divide(ball_times(ball_times(product_4, exp_), chosen_4), product_5);
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_5, BALL(0.0)));
    ball negated_5 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(b))));
    ball exp_3 = BALL_ONCE(6, 0x4, ball_exp(negated_5));
    ball product_6 = ball_times(ball_constant(0.6366197723675814, -3.935735335036497e-17), exp_3);
    ball chosen_5 = ball_where(ball_and(ball_not(mask_3), mask_5), BALL(0.5), BALL(1.0));
    ball ratio_6 = ball_divide(ball_times(ball_times(product_6, exp_), chosen_5), product_5);
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ball_negative(ratio_6), BALL(0.0)));
    ball weighted_4 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_4, BALL(0.0)));
    ball difference_2 = ball_minus(ball_divide(square_, square_scale_), BALL(1.0));
    ball product_7 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), difference_2);
    ball ratio_7 = ball_divide(ball_times(ball_times(product_7, exp_), chosen_3), ball_times(square_scale_, chosen_2));
    ball weighted_5 = ball_weighted(ball_of(cotangent_), ball_where(mask_, ratio_7, BALL(0.0)));
    *value_ = ball_rounded(ball_void(ball_where(mask_, ratio_3, BALL(0.0)), mask_2));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_a_ = ball_rounded(ball_void(weighted_2, mask_2));
    *grad_b_ = ball_rounded(ball_void(weighted_3, mask_2));
    *grad_loc_ = ball_rounded(ball_void(weighted_4, mask_2));
    *grad_scale_ = ball_rounded(ball_void(weighted_5, mask_2));
}
""",
    ),
)
