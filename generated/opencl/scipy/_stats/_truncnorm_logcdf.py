# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of stats."""

from __future__ import annotations

from .... import _runtime as rt
from ...._runtime import opencl

_truncnorm_logcdf = opencl.OpenCLKernel(
    rt.Signature(
        "truncnorm.logcdf",
        (
            rt.Argument("x"),
            rt.Argument("a"),
            rt.Argument("b"),
            rt.Argument("loc", default=0.0),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()"), default=1.0),
        ),
        assumptions=("scale > 0", "a < b"),
    ),
    rt.Built("opencl", "scipy.stats", "_truncnorm_logcdf"),
    """The log-distribution function of the normal distribution cut to the standardised interval from a to b.

    Arguments:
        x: shape (...), in [-inf, inf]
        a: shape (...), in [-inf, inf]
        b: shape (...), in [-inf, inf]
        loc: shape (...), in [-inf, inf], default 0
        scale: shape (...), in (0, inf), default 1

    Assumes: scale > 0; a < b

    Returns:
        shape (...), in [-inf, 0]
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_truncnorm_logcdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale", "assumptions"),
                True,
                (),
                4,
                14,
            ),
        ),
        source="""
static inline void guarded_truncnorm_logcdf(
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
    mask mask_ = a < ratio_;
    mask mask_2 = ratio_ < b;
    real product_a_ = R(0.7071067811865476) * a;
    real negated_ = -product_a_;
    real chosen_ = (negated_ < R(0.0)) ? (-R(1.0)) : R(1.0);
    real product_ = product_a_ * chosen_;
    real negated_2 = -product_;
    real product_2 = R(0.7071067811865476) * difference_;
    real product_3 = product_2 * chosen_;
    real negated_3 = -(product_3 / scale_);
    mask mask_3 = fg_minimum(negated_2, negated_3) > R(0.5);
    real chosen_2 = (negated_2 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real product_4 = product_3 * chosen_2;
    real negated_4 = -(product_4 / scale_);
    real negated_5 = -(product_ * chosen_2);
    mask mask_4 = fg_minimum(negated_4, negated_5) > R(0.5);
    real erfc_ = ONCE(0, 0x2, fg_erfc(negated_5));
    real erfc_2 = ONCE(1, 0x1b, fg_erfc(negated_4));
    real difference_2 = erfc_ - erfc_2;
    real erf_ = ONCE(2, 0x1b, fg_erf(negated_3));
    real erf_2 = ONCE(3, 0x2, fg_erf(negated_2));
    real difference_3 = erf_ - erf_2;
    real product_5 = chosen_ * (mask_4 ? (chosen_2 * difference_2) : difference_3);
    real negated_6 = -(product_2 / scale_);
    real erf_3 = ONCE(4, 0x19, fg_erf(negated_6));
    real erf_4 = ONCE(5, 0x2, fg_erf(negated_));
    real difference_4 = erf_3 - erf_4;
    real chosen_3 = mask_3 ? product_5 : difference_4;
    real product_b_ = R(0.7071067811865476) * b;
    real negated_7 = -product_b_;
    real chosen_4 = (negated_7 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_8 = -(product_b_ * chosen_4);
    real negated_9 = -(product_a_ * chosen_4);
    mask mask_5 = fg_minimum(negated_8, negated_9) > R(0.5);
    real erfc_3 = ONCE(6, 0x4, fg_erfc(negated_8));
    real erfc_4 = ONCE(7, 0x6, fg_erfc(negated_9));
    real difference_5 = erfc_3 - erfc_4;
    real erf_5 = ONCE(8, 0x4, fg_erf(negated_7));
    real difference_6 = erf_4 - erf_5;
    real chosen_5 = mask_5 ? (chosen_4 * difference_5) : difference_6;
    real negated_10 = -(chosen_3 / chosen_5);
    real log_ = fg_log(negated_10);
    real chosen_6 = mask_2 ? log_ : R(0.0);
    mask mask_scale_ = scale_ < R(0.0);
    mask mask_a_ = fg_isnan(a);
    mask mask_loc_ = fg_isnan(loc_);
    mask mask_b_ = fg_isnan(b);
    mask mask_scale_2 = fg_isnan(scale_);
    mask mask_x_ = fg_isnan(x);
    mask mask_scale_3 = scale_ > R(0.0);
    mask mask_6 = !mask_scale_3;
    mask mask_7 = a < b;
    mask mask_8 = !mask_7;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_9 = !(magnitude_ < FG_INF);
    mask mask_10 = difference_ == R(0.0);
    mask mask_11 = !mask_10;
    mask mask_12 = mask_11 & (magnitude_ < TINY);
    real chosen_7 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    mask mask_13 = chosen_7 * fg_magnitude(a - ratio_) < fg_magnitude(a);
    mask mask_14 = chosen_7 * fg_magnitude(ratio_ - b) < fg_magnitude(b);
    mask mask_15 = !(b == R(0.0)) & (fg_magnitude(negated_7) < TINY);
    mask mask_a_2 = a == R(0.0);
    mask mask_16 = !mask_a_2 & (fg_magnitude(negated_) < TINY);
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_17 = magnitude_scale_ < R(0.00390625);
    mask mask_18 = chosen_ == R(0.0);
    mask mask_19 = mask_17 & !(mask_10 | mask_18) & (fg_magnitude(product_3) < TINY);
    mask mask_20 = !(fg_magnitude(negated_3) < FG_INF);
    real product_6 = R(64.0) * SLACK;
    real product_7 = (FULL_PRECISION ? R(4096.0) : product_6) * fg_magnitude(difference_6);
    real magnitude_2 = fg_magnitude(erf_4);
    mask mask_21 = !mask_5;
    mask mask_22 = (product_7 < magnitude_2) & mask_21;
    mask mask_23 = !mask_3;
    real product_8 = R(16777216.0) * SLACK;
    mask mask_24 = FULL_PRECISION & (product_8 * fg_magnitude(difference_4) < magnitude_2);
    mask mask_25 = (mask_17 & mask_11 & (fg_magnitude(product_2) < TINY)) | !(fg_magnitude(negated_6) < FG_INF) | mask_24;
    mask mask_26 = mask_23 & mask_25;
    real magnitude_3 = fg_magnitude(difference_5);
    mask mask_27 = product_8 * magnitude_3 < erfc_4;
    real magnitude_4 = fg_magnitude(chosen_5);
    real product_9 = TINY * R(1048576.0);
    mask mask_28 = (difference_6 == R(0.0)) & (product_9 < magnitude_2) & mask_21;
    real magnitude_5 = fg_magnitude(erfc_3);
    mask mask_29 = (chosen_4 == R(0.0)) | ((product_9 < magnitude_5) & (difference_5 == R(0.0)));
    mask mask_30 = (magnitude_4 < TINY) & !(mask_28 | (mask_5 & mask_29));
    mask mask_31 = !(mask_a_2 | mask_18) & (fg_magnitude(negated_2) < TINY);
    mask mask_32 = chosen_2 == R(0.0);
    mask mask_33 = mask_17 & !(mask_10 | mask_18 | mask_32) & (fg_magnitude(product_4) < TINY);
    mask mask_34 = !(fg_magnitude(negated_4) < FG_INF);
    real magnitude_6 = fg_magnitude(erf_);
    mask mask_35 = FULL_PRECISION & (product_8 * fg_magnitude(difference_3) < magnitude_6);
    mask mask_36 = !mask_4;
    mask mask_37 = (mask_19 | mask_20 | mask_35) & mask_36;
    real magnitude_7 = fg_magnitude(difference_2);
    mask mask_38 = product_8 * magnitude_7 < erfc_2;
    mask mask_39 = mask_31 | mask_33 | mask_34 | mask_37 | (FULL_PRECISION & mask_4 & mask_38);
    mask mask_40 = magnitude_4 < R(0.00390625);
    mask mask_41 = fg_magnitude(chosen_3) < TINY * R(256.0);
    mask mask_42 = (product_9 < fg_magnitude(erf_3)) & (difference_4 == R(0.0)) & mask_23;
    mask mask_43 = (product_9 < magnitude_6) & (difference_3 == R(0.0)) & mask_36;
    mask mask_44 = (product_9 < fg_magnitude(erfc_)) & (difference_2 == R(0.0));
    mask mask_45 = mask_3 & (mask_18 | mask_43 | (mask_4 & (mask_32 | mask_44)));
    mask mask_46 = !(mask_42 | mask_45);
    real product_10 = TINY * R(65536.0);
    mask mask_47 = mask_15 | mask_16 | mask_19 | mask_20 | mask_22 | mask_26 | (FULL_PRECISION & mask_5 & mask_27) | mask_30 | (mask_3 & mask_39) | (mask_40 & mask_41 & mask_46) | (fg_magnitude(log_) < R(0.0625) / SLACK) | ((fg_magnitude(negated_10) < product_10) & mask_46);
    mask mask_48 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | mask_9 | mask_12 | mask_13 | (mask_ & !(fg_magnitude(chosen_6) < FG_INF)) | (mask_ & (mask_14 | (mask_2 & mask_47)));
    mask mask_49 = (ratio_ <= b) & !mask_2 & (log_ == R(0.0));
    mask mask_50 = mask_2 | mask_49;
    mask mask_51 = mask_ & mask_50;
    real product_11 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real negated_11 = -(product_11 / square_scale_);
    real exp_ = ONCE(9, 0x19, fg_exp_nonpositive(negated_11));
    real chosen_8 = mask_49 ? R(0.5) : R(1.0);
    real product_12 = R(0.7978845608028654) * exp_ * chosen_8;
    real product_13 = scale_ * chosen_3;
    real ratio_2 = product_12 / product_13;
    real magnitude_8 = fg_magnitude(square_scale_);
    mask mask_52 = !(magnitude_8 < FG_INF);
    mask mask_scale_4 = scale_ == R(0.0);
    mask mask_53 = !mask_scale_4 & (magnitude_8 < TINY);
    mask mask_54 = (magnitude_8 < R(0.00390625)) & mask_11 & (fg_magnitude(product_11) < TINY);
    mask mask_55 = !(fg_magnitude(negated_11) < FG_INF);
    mask mask_56 = !(mask_scale_4 | mask_42 | mask_45);
    real exp_2 = ONCE(10, 0x1b, fg_exp_nonpositive(-fg_square(negated_4)));
    real magnitude_9 = fg_magnitude(-(R(1.1283791670955126) * negated_4 * exp_2));
    real product_14 = R(16.0) * SLACK;
    mask mask_57 = (FULL_PRECISION & mask_38) | !(magnitude_9 <= product_14 * fg_magnitude(erfc_2));
    mask mask_58 = mask_31 | mask_33 | mask_34 | mask_37 | (mask_4 & mask_57);
    mask mask_59 = mask_3 & mask_58;
    real product_15 = TINY * R(524288.0);
    mask mask_60 = mask_52 | mask_53 | mask_16 | mask_54 | mask_55 | mask_19 | mask_20 | mask_26 | ((magnitude_scale_ > R(256.0)) & mask_41 & mask_46) | ((fg_magnitude(product_13) < product_10) & mask_56) | mask_59 | (fg_magnitude(product_12) < product_15);
    mask mask_61 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_ & mask_50 & mask_60);
    real checked_ = mask_61 ? FG_NAN : fg_weighted(cotangent_, mask_51 ? (-ratio_2) : R(0.0));
    real negated_12 = -(R(0.5) * fg_square(a));
    real exp_3 = ONCE(11, 0x2, fg_exp_nonpositive(negated_12));
    real product_16 = R(0.3989422804014327) * exp_3;
    real ratio_3 = R(2.0) / chosen_5;
    real negated_13 = -(ratio_3 + R(2.0) / chosen_3);
    real chosen_9 = (mask_2 & mask_) ? (-(product_16 * negated_13)) : R(0.0);
    real product_17 = R(262144.0) * SLACK;
    mask mask_62 = mask_31 | mask_33 | mask_34 | mask_37 | (mask_4 & (product_17 * magnitude_7 < erfc_2));
    real magnitude_10 = fg_magnitude(negated_13);
    mask mask_63 = (fg_magnitude(product_16) < TINY) & (magnitude_10 > R(256.0));
    mask mask_64 = mask_15 | mask_16 | !(fg_magnitude(negated_12) < FG_INF) | mask_19 | mask_20 | mask_22 | mask_26 | (mask_5 & (product_17 * magnitude_3 < erfc_4)) | mask_30 | (mask_3 & mask_62) | (mask_41 & mask_46) | (product_6 * magnitude_10 < fg_magnitude(ratio_3)) | mask_63;
    mask mask_65 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_2 & mask_ & mask_64) | !(fg_magnitude(chosen_9) < FG_INF);
    real negated_14 = -(R(0.5) * fg_square(b));
    real exp_4 = ONCE(12, 0x4, fg_exp_nonpositive(negated_14));
    real product_18 = R(0.7978845608028654) * exp_4 * chosen_8;
    real weighted_ = fg_weighted(cotangent_, mask_51 ? (-(product_18 / chosen_5)) : R(0.0));
    real magnitude_11 = fg_magnitude(negated_14);
    real exp_5 = ONCE(13, 0x4, fg_exp_nonpositive(-fg_square(negated_8)));
    real magnitude_12 = fg_magnitude(-(R(1.1283791670955126) * negated_8 * exp_5));
    mask mask_66 = (FULL_PRECISION & mask_27) | !(magnitude_12 <= product_6 * magnitude_5);
    mask mask_67 = mask_15 | (product_14 < magnitude_11) | !(magnitude_11 < FG_INF) | mask_22 | mask_30 | (mask_5 & mask_66) | (mask_40 & (fg_magnitude(product_18) < TINY));
    mask mask_68 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | (mask_ & mask_50 & mask_67);
    real checked_2 = mask_61 ? FG_NAN : fg_weighted(cotangent_, mask_51 ? ratio_2 : R(0.0));
    real product_19 = R(0.7978845608028654) * difference_ * exp_ * chosen_8;
    real product_20 = square_scale_ * chosen_3;
    real chosen_10 = mask_51 ? (product_19 / product_20) : R(0.0);
    real magnitude_13 = fg_magnitude(product_20);
    mask mask_69 = mask_11 & (magnitude_13 < R(0.00390625)) & (fg_magnitude(product_19) < TINY);
    mask mask_70 = mask_52 | mask_53 | mask_16 | mask_54 | mask_55 | mask_19 | (fg_magnitude(exp_) < product_15) | mask_20 | mask_26 | !(magnitude_13 < FG_INF) | ((magnitude_8 > R(256.0)) & mask_41 & mask_46) | ((magnitude_13 < product_10) & mask_56) | mask_59 | mask_69;
    mask mask_71 = mask_scale_ | mask_a_ | mask_loc_ | mask_b_ | mask_scale_2 | mask_x_ | mask_6 | mask_8 | mask_9 | mask_12 | mask_14 | mask_13 | !(fg_magnitude(chosen_10) < FG_INF) | (mask_ & mask_50 & mask_70);
    *value_ = mask_48 ? FG_NAN : (mask_ ? chosen_6 : (-FG_INF));
    *grad_x_ = checked_;
    *grad_a_ = mask_65 ? FG_NAN : fg_weighted(cotangent_, chosen_9);
    *grad_b_ = mask_68 ? FG_NAN : weighted_;
    *grad_loc_ = checked_2;
    *grad_scale_ = mask_71 ? FG_NAN : fg_weighted(cotangent_, chosen_10);
    *assumptions_ = mask_scale_3 ? (mask_7 ? R(0.0) : R(2.0)) : R(1.0);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_truncnorm_logcdf",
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
                14,
            ),
        ),
        source="""
static inline void attempt_truncnorm_logcdf(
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
    mask mask_ = a < ratio_;
    mask mask_2 = ratio_ < b;
    real product_a_ = R(0.7071067811865476) * a;
    real product_a_2 = -R(0.7071067811865476) * a;
    real chosen_ = (product_a_2 < R(0.0)) ? (-R(1.0)) : R(1.0);
    real product_ = product_a_ * chosen_;
    real negated_ = -product_;
    real product_2 = R(0.7071067811865476) * difference_;
    real product_3 = product_2 * chosen_;
    real negated_2 = -(product_3 / scale_);
    real minimum_ = fg_minimum(negated_, negated_2);
    mask mask_3 = minimum_ > R(0.5);
    real chosen_2 = (product_ > R(0.0)) ? (-R(1.0)) : R(1.0);
    real product_4 = product_3 * chosen_2;
    real negated_3 = -(product_4 / scale_);
    real negated_4 = -(product_ * chosen_2);
    real minimum_2 = fg_minimum(negated_3, negated_4);
    mask mask_4 = minimum_2 > R(0.5);
    real erfc_ = ONCE(0, 0x2, fg_erfc(negated_4));
    real erfc_2 = ONCE(1, 0x1b, fg_erfc(negated_3));
    real difference_2 = erfc_ - erfc_2;
    real erf_ = ONCE(2, 0x1b, fg_erf(negated_2));
    real erf_2 = ONCE(3, 0x2, fg_erf(negated_));
    real difference_3 = erf_ - erf_2;
    real product_5 = chosen_ * (mask_4 ? (chosen_2 * difference_2) : difference_3);
    real negated_5 = -(product_2 / scale_);
    real erf_3 = ONCE(4, 0x19, fg_erf(negated_5));
    real erf_4 = ONCE(5, 0x2, fg_erf(product_a_2));
    real difference_4 = erf_3 - erf_4;
    real chosen_3 = mask_3 ? product_5 : difference_4;
    real product_b_ = -R(0.7071067811865476) * b;
    real chosen_4 = (product_b_ < R(0.0)) ? (-R(1.0)) : R(1.0);
    real negated_6 = -(R(0.7071067811865476) * b * chosen_4);
    real negated_7 = -(product_a_ * chosen_4);
    real minimum_3 = fg_minimum(negated_6, negated_7);
    mask mask_5 = minimum_3 > R(0.5);
    real erfc_3 = ONCE(6, 0x4, fg_erfc(negated_6));
    real erfc_4 = ONCE(7, 0x6, fg_erfc(negated_7));
    real difference_5 = erfc_3 - erfc_4;
    real erf_5 = ONCE(8, 0x4, fg_erf(product_b_));
    real difference_6 = erf_4 - erf_5;
    real chosen_5 = mask_5 ? (chosen_4 * difference_5) : difference_6;
    real negated_8 = -(chosen_3 / chosen_5);
    real log_ = fg_log(negated_8);
    real chosen_6 = mask_2 ? log_ : R(0.0);
    real chosen_7 = FULL_PRECISION ? R(281474976710656.0) : (R(1048576.0) * SLACK);
    real magnitude_a_ = fg_magnitude(a);
    mask mask_6 = fg_is_below(chosen_7 * fg_magnitude(a - ratio_), magnitude_a_);
    mask mask_7 = fg_is_below(a, ratio_);
    real magnitude_b_ = fg_magnitude(b);
    mask mask_8 = fg_is_below(chosen_7 * fg_magnitude(ratio_ - b), magnitude_b_);
    mask mask_9 = fg_is_below(ratio_, b);
    real product_6 = R(64.0) * SLACK;
    real product_7 = (FULL_PRECISION ? R(4096.0) : product_6) * fg_magnitude(difference_6);
    real magnitude_ = fg_magnitude(erf_4);
    mask mask_10 = fg_is_below(product_7, magnitude_) & !mask_5;
    real product_8 = R(16777216.0) * SLACK;
    mask mask_11 = fg_is_below(product_8 * fg_magnitude(difference_4), magnitude_);
    mask mask_12 = FULL_PRECISION & mask_11 & !mask_3;
    mask mask_13 = fg_is_below(R(0.5), minimum_3);
    real magnitude_2 = fg_magnitude(difference_5);
    mask mask_14 = fg_is_below(product_8 * magnitude_2, erfc_4);
    mask mask_15 = fg_is_below(R(0.5), minimum_);
    mask mask_16 = fg_is_below(product_8 * fg_magnitude(difference_3), fg_magnitude(erf_));
    mask mask_17 = FULL_PRECISION & mask_16 & !mask_4;
    mask mask_18 = fg_is_below(R(0.5), minimum_2);
    real magnitude_3 = fg_magnitude(difference_2);
    mask mask_19 = fg_is_below(product_8 * magnitude_3, erfc_2);
    mask mask_20 = mask_15 & (mask_17 | (FULL_PRECISION & mask_18 & mask_19));
    mask mask_21 = mask_10 | mask_12 | (FULL_PRECISION & mask_13 & mask_14) | mask_20 | fg_is_below(fg_magnitude(log_), R(0.0625) / SLACK);
    real checked_ = (mask_6 | (mask_7 & (mask_8 | (mask_9 & mask_21)))) ? FG_NAN : (mask_ ? chosen_6 : (-FG_INF));
    mask mask_scale_ = fg_is_negative(scale_);
    mask mask_22 = fg_exceeds(fg_magnitude(x), FG_INF);
    mask mask_23 = fg_exceeds(magnitude_a_, FG_INF);
    mask mask_24 = !(scale_ > R(0.0));
    real magnitude_scale_ = fg_magnitude(scale_);
    mask mask_25 = fg_exceeds(magnitude_scale_, FG_INF);
    mask mask_26 = fg_exceeds(fg_magnitude(loc_), FG_INF);
    mask mask_27 = fg_exceeds(magnitude_b_, FG_INF);
    mask mask_28 = !(a < b);
    mask mask_29 = !(b == R(0.0)) & fg_is_below(fg_magnitude(product_b_), TINY);
    mask mask_a_ = a == R(0.0);
    mask mask_30 = !mask_a_ & fg_is_below(fg_magnitude(product_a_2), TINY);
    mask mask_31 = difference_ == R(0.0);
    mask mask_32 = !mask_31;
    real magnitude_4 = fg_magnitude(ratio_);
    mask mask_33 = mask_32 & fg_is_below(magnitude_4, TINY);
    mask mask_34 = fg_is_below(magnitude_scale_, R(0.00390625));
    mask mask_35 = mask_34 & fg_is_below(fg_magnitude(product_2), TINY);
    mask mask_36 = chosen_ == R(0.0);
    mask mask_37 = fg_is_below(fg_magnitude(product_), TINY) & !(mask_a_ | mask_36);
    mask mask_38 = fg_is_below(fg_magnitude(product_3), TINY) & !(mask_31 | mask_36);
    mask mask_39 = mask_34 & fg_is_below(fg_magnitude(product_4), TINY);
    real magnitude_5 = fg_magnitude(chosen_5);
    real product_9 = TINY * R(524288.0);
    mask mask_40 = fg_is_below(magnitude_5, product_9);
    real magnitude_6 = fg_magnitude(negated_2);
    real magnitude_7 = fg_magnitude(negated_3);
    real magnitude_8 = fg_magnitude(negated_5);
    real most_ = fg_most(fg_most(magnitude_6, magnitude_7), magnitude_8);
    mask mask_41 = fg_is_below(magnitude_5, R(0.00390625));
    mask mask_42 = fg_is_below(fg_magnitude(chosen_3), TINY * R(256.0));
    real product_10 = TINY * R(65536.0);
    mask mask_43 = mask_7 & fg_is_below(fg_magnitude(negated_8), product_10);
    mask mask_44 = mask_scale_ | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_28 | mask_29 | mask_30 | mask_33 | mask_35 | mask_37 | mask_38 | mask_39 | mask_40 | fg_reaches(fg_most(most_, magnitude_4), FG_INF) | (mask_41 & mask_42) | mask_43 | (mask_7 & fg_reaches(fg_magnitude(chosen_6), FG_INF));
    mask mask_45 = mask_2 & mask_;
    real product_11 = R(0.5) * fg_square(difference_);
    real square_scale_ = fg_square(scale_);
    real negated_9 = -(product_11 / square_scale_);
    real exp_ = ONCE(9, 0x19, fg_exp_nonpositive(negated_9));
    real product_12 = R(0.7978845608028654) * exp_;
    real product_13 = scale_ * chosen_3;
    real ratio_2 = product_12 / product_13;
    real exp_2 = ONCE(10, 0x1b, fg_exp_nonpositive(-fg_square(negated_3)));
    real product_14 = R(16.0) * SLACK;
    mask mask_46 = fg_magnitude(R(1.1283791670955126) * negated_3 * exp_2) <= product_14 * fg_magnitude(erfc_2);
    mask mask_47 = mask_17 | (mask_18 & ((FULL_PRECISION & mask_19) | !mask_46));
    mask mask_48 = mask_6 | mask_8 | (mask_9 & mask_7 & (mask_12 | (mask_15 & mask_47)));
    real checked_2 = mask_48 ? FG_NAN : fg_weighted(cotangent_, mask_45 ? (-ratio_2) : R(0.0));
    mask mask_49 = fg_is_below(square_scale_, product_9);
    mask mask_50 = ratio_ == b;
    mask mask_51 = mask_32 & fg_is_below(fg_magnitude(product_11), TINY);
    mask mask_52 = mask_9 & mask_7 & fg_is_below(fg_magnitude(product_12), product_9);
    real magnitude_9 = fg_magnitude(negated_9);
    mask mask_53 = fg_reaches(fg_most(fg_most(most_, magnitude_9), magnitude_4), FG_INF);
    mask mask_54 = mask_7 & fg_is_below(fg_magnitude(product_13), product_10);
    mask mask_55 = mask_scale_ | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_28 | mask_49 | fg_reaches(magnitude_scale_, R(256.0)) | mask_50 | mask_30 | mask_33 | mask_35 | mask_51 | mask_37 | mask_38 | mask_52 | mask_39 | mask_53 | mask_54;
    real product_15 = -R(0.5) * fg_square(a);
    real exp_3 = ONCE(11, 0x2, fg_exp_nonpositive(product_15));
    real product_16 = R(0.3989422804014327) * exp_3;
    real ratio_3 = R(2.0) / chosen_5;
    real added_ = ratio_3 + R(2.0) / chosen_3;
    real negated_10 = -added_;
    real chosen_8 = mask_45 ? (-(product_16 * negated_10)) : R(0.0);
    real product_17 = R(262144.0) * SLACK;
    mask mask_56 = mask_17 | (mask_18 & fg_is_below(product_17 * magnitude_3, erfc_2));
    mask mask_57 = fg_is_below(product_6 * fg_magnitude(added_), fg_magnitude(ratio_3));
    mask mask_58 = mask_10 | mask_12 | (mask_13 & fg_is_below(product_17 * magnitude_2, erfc_4)) | (mask_15 & mask_56) | mask_57;
    real checked_3 = (mask_6 | mask_8 | (mask_9 & mask_7 & mask_58)) ? FG_NAN : fg_weighted(cotangent_, chosen_8);
    mask mask_59 = mask_9 & mask_7 & fg_is_below(fg_magnitude(product_16), TINY) & fg_is_below(R(256.0), fg_magnitude(negated_10));
    real most_2 = fg_most(fg_most(fg_magnitude(chosen_8), magnitude_6), magnitude_7);
    real most_3 = fg_most(fg_most(most_2, magnitude_8), fg_magnitude(product_15));
    mask mask_60 = mask_scale_ | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_28 | mask_29 | mask_30 | mask_33 | mask_35 | mask_37 | mask_38 | mask_39 | mask_40 | (mask_7 & mask_42) | mask_59 | fg_reaches(fg_most(most_3, magnitude_4), FG_INF);
    real square_b_ = fg_square(b);
    real product_18 = -R(0.5) * square_b_;
    real exp_4 = ONCE(12, 0x4, fg_exp_nonpositive(product_18));
    real product_19 = R(0.7978845608028654) * exp_4;
    real weighted_ = fg_weighted(cotangent_, mask_45 ? (-(product_19 / chosen_5)) : R(0.0));
    real exp_5 = ONCE(13, 0x4, fg_exp_nonpositive(-fg_square(negated_6)));
    mask mask_61 = fg_magnitude(R(1.1283791670955126) * negated_6 * exp_5) <= product_6 * fg_magnitude(erfc_3);
    mask mask_62 = fg_is_below(product_14, R(0.5) * square_b_) | mask_10 | (mask_13 & ((FULL_PRECISION & mask_14) | !mask_61));
    real checked_4 = (mask_6 | mask_8 | (mask_9 & mask_7 & mask_62)) ? FG_NAN : weighted_;
    mask mask_63 = fg_reaches(fg_most(fg_magnitude(product_18), magnitude_4), FG_INF);
    mask mask_64 = mask_scale_ | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_28 | mask_50 | mask_29 | mask_33 | mask_63 | mask_40 | (fg_is_below(fg_magnitude(product_19), TINY) & mask_41);
    real checked_5 = mask_48 ? FG_NAN : fg_weighted(cotangent_, mask_45 ? ratio_2 : R(0.0));
    real product_20 = R(0.7978845608028654) * difference_ * exp_;
    real product_21 = square_scale_ * chosen_3;
    real chosen_9 = mask_45 ? (product_20 / product_21) : R(0.0);
    mask mask_65 = mask_9 & mask_7 & fg_is_below(fg_magnitude(exp_), product_9);
    real magnitude_10 = fg_magnitude(square_scale_);
    real magnitude_11 = fg_magnitude(product_21);
    mask mask_66 = mask_9 & mask_32 & mask_7 & fg_is_below(fg_magnitude(product_20), TINY) & fg_is_below(magnitude_11, R(0.00390625));
    real most_4 = fg_most(fg_most(fg_most(magnitude_11, magnitude_6), magnitude_7), magnitude_8);
    real most_5 = fg_most(fg_most(fg_most(most_4, magnitude_9), magnitude_10), fg_magnitude(chosen_9));
    mask mask_67 = mask_scale_ | mask_22 | mask_23 | mask_24 | mask_25 | mask_26 | mask_27 | mask_28 | mask_49 | mask_50 | mask_30 | mask_33 | mask_35 | mask_51 | mask_37 | mask_38 | mask_65 | mask_39 | (fg_is_below(R(256.0), magnitude_10) & mask_42) | mask_66 | (mask_7 & fg_is_below(magnitude_11, product_10)) | fg_reaches(fg_most(most_5, magnitude_4), FG_INF);
    *value_ = checked_;
    *check_value_ = mask_44;
    *grad_x_ = checked_2;
    *check_grad_x_ = mask_55;
    *grad_a_ = checked_3;
    *check_grad_a_ = mask_60;
    *grad_b_ = checked_4;
    *check_grad_b_ = mask_64;
    *grad_loc_ = checked_5;
    *check_grad_loc_ = mask_55;
    *grad_scale_ = mask_48 ? FG_NAN : fg_weighted(cotangent_, chosen_9);
    *check_grad_scale_ = mask_67;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_truncnorm_logcdf",
                ("in x", "in a", "in b", "in loc", "in scale", "in cotangent"),
                ("value", "grad x", "grad a", "grad b", "grad loc", "grad scale"),
                True,
                (),
                4,
                30,
            ),
        ),
        source="""
static inline void careful_truncnorm_logcdf(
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
    verdict mask_ = ball_less(ball_of(a), ratio_);
    verdict mask_2 = ball_less(ratio_, ball_of(b));
    ball product_a_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), ball_of(a));
    ball negated_ = ball_negative(product_a_);
    ball chosen_ = ball_where(ball_less(negated_, BALL(0.0)), BALL(-1.0), BALL(1.0));
    ball negated_2 = ball_negative(ball_times(product_a_, chosen_));
    ball product_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), difference_);
    ball ratio_2 = ball_divide(ball_times(product_, chosen_), ball_of(scale_));
    ball negated_3 = ball_negative(ratio_2);
    ball erfc_ = BALL_ONCE(0, 0x2, ball_erfc(negated_2));
    ball erfc_2 = BALL_ONCE(1, 0x1b, ball_erfc(negated_3));
    ball erf_ = BALL_ONCE(2, 0x19, ball_erf(ball_negative(ball_divide(product_, ball_of(scale_)))));
    ball erf_2 = BALL_ONCE(3, 0x2, ball_erf(negated_));
    ball chosen_2 = ball_where(ball_less(BALL(0.5), ball_minimum(negated_2, negated_3)), ball_times(chosen_, ball_minus(erfc_, erfc_2)), ball_minus(erf_, erf_2));
    ball product_b_ = ball_times(ball_constant(0.7071067811865476, -4.833646656726457e-17), ball_of(b));
    ball negated_4 = ball_negative(product_b_);
    ball chosen_3 = ball_where(ball_less(negated_4, BALL(0.0)), BALL(-1.0), BALL(1.0));
    ball negated_5 = ball_negative(ball_times(product_b_, chosen_3));
    ball negated_6 = ball_negative(ball_times(product_a_, chosen_3));
    ball erfc_3 = BALL_ONCE(4, 0x4, ball_erfc(negated_5));
    ball erfc_4 = BALL_ONCE(5, 0x6, ball_erfc(negated_6));
    ball erf_3 = BALL_ONCE(6, 0x4, ball_erf(negated_4));
    ball chosen_4 = ball_where(ball_less(BALL(0.5), ball_minimum(negated_5, negated_6)), ball_times(chosen_3, ball_minus(erfc_3, erfc_4)), ball_minus(erf_2, erf_3));
    ball log_ = ball_log(ball_negative(ball_divide(chosen_2, chosen_4)));
    ball chosen_5 = ball_where(mask_, ball_where(mask_2, log_, BALL(0.0)), ball_negative(ball_of(FG_INF)));
    verdict mask_3 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_less(ball_of(scale_), BALL(0.0)), ball_isnan(ball_of(a))), ball_isnan(ball_of(loc_))), ball_isnan(ball_of(b))), ball_isnan(ball_of(scale_))), ball_isnan(ball_of(x))), ball_not(ball_less(BALL(0.0), ball_of(scale_)))), ball_not(ball_less(ball_of(a), ball_of(b))));
    verdict mask_4 = ball_and(ball_and(ball_at_most(ratio_, ball_of(b)), ball_not(mask_2)), ball_equal(log_, BALL(0.0)));
    verdict mask_5 = ball_and(mask_, ball_or(mask_2, mask_4));
    ball square_scale_ = ball_square(ball_of(scale_));
    ball ratio_3 = ball_divide(ball_times(BALL(0.5), ball_square(difference_)), square_scale_);
    ball exp_ = BALL_ONCE(7, 0x19, ball_exp(ball_negative(ratio_3)));
    ball product_2 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), exp_);
    ball chosen_6 = ball_where(mask_4, BALL(0.5), BALL(1.0));
    ball ratio_4 = ball_divide(ball_times(product_2, chosen_6), ball_times(ball_of(scale_), chosen_2));
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_where(mask_5, ball_negative(ratio_4), BALL(0.0)));
    ball negated_7 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(a))));
    ball exp_2 = BALL_ONCE(8, 0x2, ball_exp(negated_7));
    ball product_3 = ball_times(ball_constant(0.3989422804014327, -2.49232720227773e-17), exp_2);
    ball added_ = ball_plus(ball_divide(BALL(2.0), chosen_2), ball_divide(BALL(2.0), chosen_4));
    ball negated_8 = ball_negative(ball_times(product_3, ball_negative(added_)));
    ball chosen_7 = ball_where(ball_and(mask_2, mask_), negated_8, BALL(0.0));
    ball checked_ = ball_void(ball_weighted(ball_of(cotangent_), chosen_7), mask_3);
    ball negated_9 = ball_negative(ball_times(BALL(0.5), ball_square(ball_of(b))));
    ball exp_3 = BALL_ONCE(9, 0x4, ball_exp(negated_9));
    ball product_4 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), exp_3);
    ball negated_10 = ball_negative(ball_divide(ball_times(product_4, chosen_6), chosen_4));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_where(mask_5, negated_10, BALL(0.0)));
    ball weighted_3 = ball_weighted(ball_of(cotangent_), ball_where(mask_5, ratio_4, BALL(0.0)));
    ball product_5 = ball_times(ball_constant(0.7978845608028654, -4.98465440455546e-17), difference_);
    ball ratio_5 = ball_divide(ball_times(ball_times(product_5, exp_), chosen_6), ball_times(square_scale_, chosen_2));
    ball weighted_4 = ball_weighted(ball_of(cotangent_), ball_where(mask_5, ratio_5, BALL(0.0)));
    *value_ = ball_rounded(ball_void(chosen_5, mask_3));
    *grad_x_ = ball_rounded(ball_void(weighted_, mask_3));
    *grad_a_ = ball_rounded(checked_);
    *grad_b_ = ball_rounded(ball_void(weighted_2, mask_3));
    *grad_loc_ = ball_rounded(ball_void(weighted_3, mask_3));
    *grad_scale_ = ball_rounded(ball_void(weighted_4, mask_3));
}
""",
    ),
)
