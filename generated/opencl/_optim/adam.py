# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

adam = opencl.OpenCLKernel(
    rt.Signature(
        "adam",
        (
            rt.Argument("gradient"),
            rt.Argument("average"),
            rt.Argument("squares", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("t", domain=rt.Domain(lo=1.0, ends="[)", integers=True)),
            rt.Argument("learning_rate", domain=rt.Domain(lo=0.0, ends="[)"), default=0.001),
            rt.Argument("decay1", domain=rt.Domain(lo=0.0, hi=1.0, ends="[)"), default=0.9),
            rt.Argument("decay2", domain=rt.Domain(lo=0.0, hi=1.0, ends="[)"), default=0.999),
            rt.Argument("epsilon", domain=rt.Domain(lo=0.0, ends="()"), default=1e-08),
        ),
        outputs=((), (), ()),
        returns_tuple=True,
    ),
    rt.Built("opencl", "optim", "adam"),
    """Step number t, from unbiased running means of the gradient and its square, and those means.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        average: shape (...), in [-inf, inf]
        squares: shape (...), in [0, inf)
        t: shape (...), in integers [1, inf)
        learning_rate: shape (...), in [0, inf), default 0.001
        decay1: shape (...), in [0, 1), default 0.9
        decay2: shape (...), in [0, 1), default 0.999
        epsilon: shape (...), in (0, inf), default 1e-08

    Returns:
        shape (...)
        shape (...)
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_adam",
                (
                    "in gradient",
                    "in average",
                    "in squares",
                    "in t",
                    "in learning_rate",
                    "in decay1",
                    "in decay2",
                    "in epsilon",
                    "in cotangent_0",
                    "in cotangent_1",
                    "in cotangent_2",
                ),
                (
                    "value 0",
                    "value 1",
                    "value 2",
                    "grad gradient",
                    "grad average",
                    "grad squares",
                    "grad learning_rate",
                    "grad decay1",
                    "grad decay2",
                    "grad epsilon",
                ),
                True,
                (),
                4,
                6,
            ),
        ),
        source="""
static inline void guarded_adam(
    real gradient_,
    real average_,
    real squares_,
    real t,
    real learning_rate_,
    real decay1_,
    real decay2_,
    real epsilon_,
    real cotangent_0,
    real cotangent_1,
    real cotangent_2,
    real *value_0,
    real *value_1,
    real *value_2,
    real *grad_gradient_,
    real *grad_average_,
    real *grad_squares_,
    real *grad_learning_rate_,
    real *grad_decay1_,
    real *grad_decay2_,
    real *grad_epsilon_,
    real *memo, long fixed
) {
    real product_ = average_ * decay1_;
    real difference_decay1_ = R(1.0) - decay1_;
    real added_ = product_ + gradient_ * difference_decay1_;
    real product_2 = learning_rate_ * added_;
    real log_decay1_ = ONCE(0, 0x20, fg_log(decay1_));
    real expm1_ = ONCE(1, 0x28, fg_expm1(t * log_decay1_));
    real negated_ = -fg_plus(-expm1_, R(0.0));
    real product_3 = decay2_ * squares_;
    real square_gradient_ = fg_square(gradient_);
    real difference_decay2_ = R(1.0) - decay2_;
    real added_2 = product_3 + square_gradient_ * difference_decay2_;
    real log_decay2_ = ONCE(2, 0x40, fg_log(decay2_));
    real expm1_2 = ONCE(3, 0x48, fg_expm1(t * log_decay2_));
    real negated_2 = -fg_plus(-expm1_2, R(0.0));
    real negated_3 = -(added_2 / negated_2);
    real sqrt_ = sqrt(negated_3);
    real added_3 = epsilon_ + sqrt_;
    real plus_zero_ = fg_plus(added_3, R(0.0));
    real product_4 = negated_ * plus_zero_;
    real ratio_ = product_2 / product_4;
    mask mask_decay2_ = decay2_ < R(0.0);
    mask mask_t_ = t < R(1.0);
    mask mask_epsilon_ = epsilon_ < R(0.0);
    mask mask_squares_ = squares_ < R(0.0);
    mask mask_decay2_2 = decay2_ > R(1.0);
    mask mask_decay1_ = decay1_ < R(0.0);
    mask mask_decay1_2 = decay1_ > R(1.0);
    mask mask_learning_rate_ = learning_rate_ < R(0.0);
    real magnitude_ = fg_magnitude(added_);
    real magnitude_2 = fg_magnitude(product_);
    mask mask_ = FULL_PRECISION & (R(16777216.0) * SLACK * magnitude_ < magnitude_2);
    mask mask_2 = fg_magnitude(learning_rate_) > R(256.0);
    mask mask_3 = magnitude_ < TINY;
    mask mask_gradient_ = gradient_ == R(0.0);
    mask mask_4 = ((average_ == R(0.0)) | (decay1_ == R(0.0))) & (mask_gradient_ | (difference_decay1_ == R(0.0)));
    real product_5 = TINY * R(1048576.0);
    mask mask_5 = (product_5 < magnitude_2) & (added_ == R(0.0));
    mask mask_6 = !(mask_4 | mask_5);
    mask mask_7 = log_decay2_ == R(0.0);
    real magnitude_3 = fg_magnitude(negated_2);
    mask mask_8 = !mask_7 & (magnitude_3 < TINY);
    real magnitude_4 = fg_magnitude(added_2);
    mask mask_9 = magnitude_4 < TINY;
    mask mask_10 = difference_decay2_ == R(0.0);
    mask mask_11 = ((squares_ == R(0.0)) | (decay2_ == R(0.0))) & (mask_gradient_ | mask_10);
    mask mask_12 = (product_5 < fg_magnitude(product_3)) & (added_2 == R(0.0));
    mask mask_13 = !(mask_11 | mask_12);
    mask mask_14 = mask_9 & mask_13 & (magnitude_3 < R(0.00390625));
    real product_6 = TINY * R(256.0);
    mask mask_15 = mask_13 & (fg_magnitude(negated_3) < product_6);
    mask mask_16 = log_decay1_ == R(0.0);
    mask mask_17 = !mask_16;
    mask mask_18 = fg_magnitude(negated_) < TINY;
    mask mask_19 = fg_magnitude(plus_zero_) > R(256.0);
    mask mask_20 = mask_17 & mask_18 & mask_19;
    real magnitude_5 = fg_magnitude(product_4);
    mask mask_21 = plus_zero_ == R(0.0);
    mask mask_22 = (magnitude_5 < product_6) & !(mask_16 | mask_21);
    mask mask_23 = !(magnitude_5 < FG_INF);
    mask mask_learning_rate_2 = learning_rate_ == R(0.0);
    mask mask_24 = magnitude_5 < R(0.00390625);
    mask mask_25 = (fg_magnitude(product_2) < product_6) & !(mask_learning_rate_2 | mask_4 | mask_5) & mask_24;
    mask mask_26 = mask_decay2_ | mask_t_ | mask_epsilon_ | mask_squares_ | mask_decay2_2 | mask_decay1_ | mask_decay1_2 | mask_learning_rate_ | mask_ | (mask_2 & mask_3 & mask_6) | mask_8 | mask_14 | mask_15 | mask_20 | mask_22 | mask_23 | mask_25 | !(fg_magnitude(ratio_) < FG_INF);
    mask mask_27 = mask_decay2_ | mask_squares_ | mask_decay2_2 | !(magnitude_4 < FG_INF);
    real product_7 = cotangent_0 * learning_rate_;
    real ratio_2 = product_7 / product_4;
    real added_4 = cotangent_1 + ratio_2;
    real product_8 = difference_decay1_ * added_4;
    real product_gradient_ = R(2.0) * gradient_;
    real product_9 = product_gradient_ * difference_decay2_;
    real product_cotangent_0 = R(0.5) * cotangent_0;
    real product_10 = product_cotangent_0 * learning_rate_;
    real product_11 = product_10 * added_;
    real product_12 = negated_2 * negated_;
    real plus_zero_2 = fg_plus(sqrt_, R(0.0));
    real product_13 = product_12 * plus_zero_2;
    real square_ = fg_square(added_3);
    real product_14 = product_13 * square_;
    real ratio_3 = product_11 / product_14;
    real added_5 = cotangent_2 + ratio_3;
    real added_6 = product_8 + product_9 * added_5;
    mask mask_cotangent_0 = cotangent_0 == R(0.0);
    mask mask_28 = !mask_cotangent_0 & mask_2 & (fg_magnitude(product_cotangent_0) < TINY);
    mask mask_29 = mask_learning_rate_2 | mask_cotangent_0;
    mask mask_30 = !mask_29;
    real magnitude_6 = fg_magnitude(product_10);
    mask mask_31 = magnitude_6 < product_6;
    mask mask_32 = magnitude_ > R(256.0);
    mask mask_33 = mask_30 & mask_31 & mask_32;
    real product_15 = TINY * R(65536.0);
    mask mask_34 = mask_learning_rate_2 | mask_cotangent_0 | mask_4 | mask_5;
    mask mask_35 = !mask_34;
    mask mask_36 = (fg_magnitude(product_11) < product_15) & mask_35;
    mask mask_37 = (magnitude_6 > R(256.0)) & mask_3 & mask_6;
    mask mask_38 = fg_magnitude(plus_zero_2) > R(256.0);
    mask mask_39 = !(mask_7 | mask_16) & (fg_magnitude(product_12) < TINY) & mask_38;
    real magnitude_7 = fg_magnitude(product_13);
    real magnitude_8 = fg_magnitude(square_);
    mask mask_40 = magnitude_8 > R(256.0);
    mask mask_41 = plus_zero_2 == R(0.0);
    mask mask_42 = (magnitude_7 < product_6) & mask_40 & !(mask_7 | mask_16 | mask_41);
    mask mask_43 = added_3 == R(0.0);
    mask mask_44 = !mask_43;
    mask mask_45 = magnitude_8 < TINY;
    mask mask_46 = mask_44 & mask_45 & (magnitude_7 > R(256.0));
    real magnitude_9 = fg_magnitude(product_7);
    mask mask_47 = magnitude_9 < TINY;
    mask mask_48 = mask_30 & mask_47 & mask_24;
    real magnitude_10 = fg_magnitude(product_14);
    mask mask_49 = !(magnitude_10 < FG_INF);
    mask mask_50 = !(mask_7 | mask_16 | mask_43 | mask_41) & (magnitude_10 < product_15);
    real product_16 = R(262144.0) * SLACK;
    real magnitude_11 = fg_magnitude(added_4);
    mask mask_51 = product_16 * magnitude_11 < fg_magnitude(ratio_2);
    real magnitude_12 = fg_magnitude(added_5);
    mask mask_52 = magnitude_12 > R(256.0);
    mask mask_53 = (fg_magnitude(product_9) < TINY) & !(mask_10 | (product_gradient_ == R(0.0))) & mask_52;
    mask mask_54 = product_16 * magnitude_12 < fg_magnitude(ratio_3);
    real product_17 = R(8.0) * SLACK;
    real magnitude_13 = fg_magnitude(added_6);
    real product_18 = TINY * R(524288.0);
    mask mask_cotangent_2 = cotangent_2 == R(0.0);
    mask mask_55 = (product_5 < fg_magnitude(cotangent_2)) & (added_5 == R(0.0));
    mask mask_56 = (magnitude_12 < product_18) & !((mask_cotangent_2 & mask_34) | mask_55);
    mask mask_57 = mask_decay2_ | mask_t_ | mask_epsilon_ | mask_squares_ | mask_decay2_2 | mask_decay1_ | mask_decay1_2 | mask_learning_rate_ | mask_28 | mask_33 | mask_ | mask_36 | mask_37 | mask_8 | mask_14 | mask_15 | mask_39 | mask_42 | mask_46 | mask_20 | mask_48 | mask_49 | mask_22 | mask_23 | mask_50 | mask_51 | mask_53 | mask_54 | (product_17 * magnitude_13 < fg_magnitude(product_8)) | mask_56 | !(magnitude_13 < FG_INF);
    mask mask_cotangent_1 = cotangent_1 == R(0.0);
    mask mask_58 = mask_cotangent_2 & mask_cotangent_1 & mask_cotangent_0;
    real product_19 = decay1_ * added_4;
    mask mask_59 = mask_decay2_ | mask_t_ | mask_epsilon_ | fg_isnan(average_) | mask_squares_ | mask_decay2_2 | mask_decay1_ | mask_decay1_2 | mask_learning_rate_ | mask_8 | mask_14 | mask_15 | mask_20 | mask_48 | mask_22 | mask_23 | mask_51 | !(fg_magnitude(product_19) < FG_INF);
    real product_20 = decay2_ * added_5;
    mask mask_60 = mask_decay2_ | mask_t_ | mask_epsilon_ | mask_squares_ | mask_decay2_2 | mask_decay1_ | mask_decay1_2 | mask_learning_rate_ | mask_28 | mask_33 | mask_ | mask_36 | mask_37 | mask_8 | mask_14 | mask_15 | mask_39 | mask_42 | mask_46 | mask_49 | mask_50 | mask_54 | !(fg_magnitude(product_20) < FG_INF);
    real product_21 = cotangent_0 * added_;
    real ratio_4 = product_21 / product_4;
    mask mask_61 = (fg_magnitude(product_21) < product_6) & !(mask_cotangent_0 | mask_4 | mask_5) & mask_24;
    mask mask_62 = mask_decay2_ | mask_t_ | mask_epsilon_ | mask_squares_ | mask_decay2_2 | mask_decay1_ | fg_isnan(learning_rate_) | mask_decay1_2 | mask_learning_rate_ | mask_ | ((fg_magnitude(cotangent_0) > R(256.0)) & mask_3 & mask_6) | mask_8 | mask_14 | mask_15 | mask_20 | mask_61 | mask_22 | mask_23 | !(fg_magnitude(ratio_4) < FG_INF);
    real product_22 = average_ * added_4;
    real product_23 = product_7 * t;
    real plus_zero_decay1_ = fg_plus(decay1_, R(0.0));
    real power_ = ONCE(4, 0x28, pow(plus_zero_decay1_, t));
    real product_24 = product_23 * power_;
    real product_25 = product_24 * added_;
    real product_26 = plus_zero_decay1_ * fg_square(expm1_);
    real product_27 = product_26 * plus_zero_;
    real ratio_5 = product_25 / product_27;
    real product_28 = gradient_ * added_4;
    real difference_ = product_22 - ratio_5 - product_28;
    real magnitude_t_ = fg_magnitude(t);
    mask mask_63 = !(magnitude_t_ < FG_INF);
    mask mask_64 = magnitude_t_ > R(256.0);
    mask mask_65 = plus_zero_decay1_ == R(0.0);
    mask mask_66 = !mask_65 & (fg_magnitude(product_23) > R(256.0)) & (fg_magnitude(power_) < TINY);
    real magnitude_14 = fg_magnitude(product_24);
    mask mask_67 = !(mask_learning_rate_2 | mask_cotangent_0 | mask_65) & (magnitude_14 < product_6) & mask_32;
    mask mask_68 = mask_learning_rate_2 | mask_cotangent_0 | mask_65 | mask_4 | mask_5;
    mask mask_69 = !(mask_65 | mask_16) & (fg_magnitude(product_26) < TINY) & mask_19;
    real magnitude_15 = fg_magnitude(product_27);
    mask mask_70 = (magnitude_15 < product_6) & !(mask_65 | mask_16 | mask_21);
    mask mask_71 = (product_5 < fg_magnitude(cotangent_1)) & (added_4 == R(0.0));
    mask mask_72 = (magnitude_11 < product_18) & !((mask_cotangent_1 & mask_29) | mask_71);
    real magnitude_16 = fg_magnitude(difference_);
    real maximum_ = fg_maximum(fg_magnitude(ratio_5), fg_magnitude(product_28));
    mask mask_73 = product_17 * magnitude_16 < fg_maximum(maximum_, fg_magnitude(product_22));
    mask mask_74 = mask_decay2_ | mask_t_ | mask_epsilon_ | mask_squares_ | mask_decay2_2 | mask_decay1_ | mask_decay1_2 | mask_learning_rate_ | mask_63 | (mask_64 & mask_30 & mask_47) | mask_66 | mask_67 | mask_ | (mask_3 & (magnitude_14 > R(256.0)) & mask_6) | ((fg_magnitude(product_25) < product_15) & !mask_68) | mask_8 | mask_14 | mask_15 | mask_20 | mask_69 | mask_48 | mask_22 | mask_23 | !(magnitude_15 < FG_INF) | mask_70 | mask_51 | mask_72 | mask_73 | !(magnitude_16 < FG_INF);
    real product_29 = squares_ * added_5;
    real product_30 = product_10 * t;
    real plus_zero_decay2_ = fg_plus(decay2_, R(0.0));
    real power_2 = ONCE(5, 0x48, pow(plus_zero_decay2_, t));
    real product_31 = product_30 * power_2;
    real product_32 = product_31 * added_;
    real product_33 = product_32 * added_2;
    real product_34 = plus_zero_decay2_ * fg_square(expm1_2) * negated_;
    real product_35 = product_34 * plus_zero_2;
    real product_36 = product_35 * square_;
    real ratio_6 = product_33 / product_36;
    real product_37 = square_gradient_ * added_5;
    real difference_2 = product_29 - ratio_6 - product_37;
    mask mask_75 = plus_zero_decay2_ == R(0.0);
    mask mask_76 = !mask_75 & (fg_magnitude(power_2) < TINY) & (fg_magnitude(product_30) > R(256.0));
    real magnitude_17 = fg_magnitude(product_31);
    mask mask_77 = !(mask_learning_rate_2 | mask_cotangent_0 | mask_75) & (magnitude_17 < product_15);
    mask mask_78 = mask_learning_rate_2 | mask_cotangent_0 | mask_75 | mask_4 | mask_5;
    real magnitude_18 = fg_magnitude(product_32);
    mask mask_79 = (magnitude_4 > R(256.0)) & !mask_78 & (magnitude_18 < product_6);
    mask mask_80 = mask_learning_rate_2 | mask_cotangent_0 | mask_75 | mask_11 | mask_4 | mask_5 | mask_12;
    mask mask_81 = !(mask_7 | mask_75 | mask_16) & (fg_magnitude(product_34) < TINY) & mask_38;
    real magnitude_19 = fg_magnitude(product_35);
    mask mask_82 = mask_40 & !(mask_7 | mask_75 | mask_16 | mask_41) & (magnitude_19 < product_6);
    real magnitude_20 = fg_magnitude(product_36);
    mask mask_83 = !(mask_7 | mask_75 | mask_16 | mask_43 | mask_41) & (magnitude_20 < product_15);
    mask mask_84 = !mask_gradient_ & (fg_magnitude(square_gradient_) < TINY) & mask_52;
    real magnitude_21 = fg_magnitude(difference_2);
    real maximum_2 = fg_maximum(fg_magnitude(ratio_6), fg_magnitude(product_29));
    mask mask_85 = product_17 * magnitude_21 < fg_maximum(maximum_2, fg_magnitude(product_37));
    mask mask_86 = mask_decay2_ | mask_t_ | mask_epsilon_ | mask_squares_ | mask_decay2_2 | mask_decay1_ | mask_decay1_2 | mask_learning_rate_ | mask_63 | mask_28 | (mask_64 & mask_30 & mask_31) | mask_76 | mask_33 | mask_77 | mask_ | mask_79 | mask_36 | (mask_9 & mask_13 & (magnitude_18 > R(256.0))) | (mask_3 & (magnitude_17 > R(256.0)) & mask_6) | mask_37 | (!mask_80 & (fg_magnitude(product_33) < product_15)) | mask_8 | mask_14 | mask_15 | mask_81 | mask_39 | mask_82 | mask_42 | mask_46 | (mask_44 & mask_45 & (magnitude_19 > R(256.0))) | mask_49 | !(magnitude_20 < FG_INF) | mask_83 | mask_50 | mask_84 | mask_54 | mask_56 | !(magnitude_21 < FG_INF) | mask_85;
    real product_38 = product_7 * added_;
    real product_39 = negated_ * square_;
    real negated_4 = -(product_38 / product_39);
    real magnitude_22 = fg_magnitude(product_39);
    mask mask_87 = (fg_magnitude(product_38) < product_6) & mask_35 & (magnitude_22 < R(0.00390625));
    mask mask_88 = mask_decay2_ | mask_t_ | mask_epsilon_ | mask_squares_ | mask_decay2_2 | mask_decay1_ | mask_decay1_2 | mask_learning_rate_ | (mask_30 & mask_47 & mask_32) | mask_ | ((magnitude_9 > R(256.0)) & mask_3 & mask_6) | mask_8 | mask_14 | mask_15 | (mask_17 & mask_18 & mask_40) | !(magnitude_22 < FG_INF) | (!(mask_16 | mask_43) & (magnitude_22 < product_6)) | mask_87 | !(fg_magnitude(negated_4) < FG_INF);
    *value_0 = mask_26 ? FG_NAN : ratio_;
    *value_1 = (mask_decay1_ | mask_decay1_2 | mask_) ? FG_NAN : added_;
    *value_2 = mask_27 ? FG_NAN : added_2;
    *grad_gradient_ = mask_58 ? R(0.0) : (mask_57 ? FG_NAN : added_6);
    *grad_average_ = mask_58 ? R(0.0) : (mask_59 ? FG_NAN : product_19);
    *grad_squares_ = mask_58 ? R(0.0) : (mask_60 ? FG_NAN : product_20);
    *grad_learning_rate_ = mask_58 ? R(0.0) : (mask_62 ? FG_NAN : ratio_4);
    *grad_decay1_ = mask_58 ? R(0.0) : (mask_74 ? FG_NAN : difference_);
    *grad_decay2_ = mask_58 ? R(0.0) : (mask_86 ? FG_NAN : difference_2);
    *grad_epsilon_ = mask_58 ? R(0.0) : (mask_88 ? FG_NAN : negated_4);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_adam",
                (
                    "in gradient",
                    "in average",
                    "in squares",
                    "in t",
                    "in learning_rate",
                    "in decay1",
                    "in decay2",
                    "in epsilon",
                    "in cotangent_0",
                    "in cotangent_1",
                    "in cotangent_2",
                ),
                (
                    "value 0",
                    "check value 0",
                    "value 1",
                    "check value 1",
                    "value 2",
                    "check value 2",
                    "grad gradient",
                    "check grad gradient",
                    "grad average",
                    "check grad average",
                    "grad squares",
                    "check grad squares",
                    "grad learning_rate",
                    "check grad learning_rate",
                    "grad decay1",
                    "check grad decay1",
                    "grad decay2",
                    "check grad decay2",
                    "grad epsilon",
                    "check grad epsilon",
                ),
                True,
                (),
                4,
                6,
            ),
        ),
        source="""
static inline void attempt_adam(
    real gradient_,
    real average_,
    real squares_,
    real t,
    real learning_rate_,
    real decay1_,
    real decay2_,
    real epsilon_,
    real cotangent_0,
    real cotangent_1,
    real cotangent_2,
    real *value_0,
    mask *check_value_0,
    real *value_1,
    mask *check_value_1,
    real *value_2,
    mask *check_value_2,
    real *grad_gradient_,
    mask *check_grad_gradient_,
    real *grad_average_,
    mask *check_grad_average_,
    real *grad_squares_,
    mask *check_grad_squares_,
    real *grad_learning_rate_,
    mask *check_grad_learning_rate_,
    real *grad_decay1_,
    mask *check_grad_decay1_,
    real *grad_decay2_,
    mask *check_grad_decay2_,
    real *grad_epsilon_,
    mask *check_grad_epsilon_,
    real *memo, long fixed
) {
    real product_ = average_ * decay1_;
    real difference_decay1_ = R(1.0) - decay1_;
    real added_ = product_ + gradient_ * difference_decay1_;
    real log_decay1_ = ONCE(0, 0x20, fg_log(decay1_));
    real expm1_ = ONCE(1, 0x28, fg_expm1(t * log_decay1_));
    real plus_zero_ = fg_plus(-expm1_, R(0.0));
    real negated_ = -plus_zero_;
    real product_2 = decay2_ * squares_;
    real square_gradient_ = fg_square(gradient_);
    real difference_decay2_ = R(1.0) - decay2_;
    real added_2 = product_2 + square_gradient_ * difference_decay2_;
    real log_decay2_ = ONCE(2, 0x40, fg_log(decay2_));
    real expm1_2 = ONCE(3, 0x48, fg_expm1(t * log_decay2_));
    real plus_zero_2 = fg_plus(-expm1_2, R(0.0));
    real negated_2 = -plus_zero_2;
    real negated_3 = -(added_2 / negated_2);
    real sqrt_ = sqrt(negated_3);
    real added_3 = epsilon_ + sqrt_;
    real plus_zero_3 = fg_plus(added_3, R(0.0));
    real product_3 = negated_ * plus_zero_3;
    real ratio_ = learning_rate_ * added_ / product_3;
    real magnitude_ = fg_magnitude(added_);
    real magnitude_2 = fg_magnitude(product_);
    mask mask_ = fg_is_below(R(16777216.0) * SLACK * magnitude_, magnitude_2);
    mask mask_2 = FULL_PRECISION & mask_;
    mask mask_t_ = fg_is_below(t, R(1.0));
    mask mask_learning_rate_ = fg_is_negative(learning_rate_);
    mask mask_decay2_ = fg_is_negative(decay2_);
    mask mask_decay2_2 = fg_is_below(R(1.0), decay2_);
    mask mask_decay1_ = fg_is_below(R(1.0), decay1_);
    mask mask_decay1_2 = fg_is_negative(decay1_);
    mask mask_epsilon_ = fg_is_negative(epsilon_);
    mask mask_squares_ = fg_is_negative(squares_);
    real magnitude_learning_rate_ = fg_magnitude(learning_rate_);
    mask mask_3 = fg_is_below(fg_magnitude(negated_2), R(0.00390625));
    mask mask_gradient_ = gradient_ == R(0.0);
    mask mask_4 = difference_decay2_ == R(0.0);
    mask mask_5 = ((squares_ == R(0.0)) | (decay2_ == R(0.0))) & (mask_gradient_ | mask_4);
    real product_4 = TINY * R(1048576.0);
    mask mask_6 = (product_4 < fg_magnitude(product_2)) & (added_2 == R(0.0));
    real product_5 = TINY * R(256.0);
    mask mask_7 = !(mask_5 | mask_6) & fg_is_below(fg_magnitude(negated_3), product_5);
    real magnitude_3 = fg_magnitude(product_3);
    mask mask_8 = fg_is_below(magnitude_3, R(0.00390625));
    mask mask_9 = fg_reaches(fg_most(fg_magnitude(ratio_), magnitude_3), FG_INF);
    real negated_4 = -product_3;
    real product_6 = TINY * R(524288.0);
    mask mask_10 = fg_is_below(fg_least(fg_least(negated_4, plus_zero_), plus_zero_2), product_6);
    mask mask_11 = mask_t_ | mask_learning_rate_ | mask_decay2_ | mask_decay2_2 | mask_decay1_ | mask_decay1_2 | mask_epsilon_ | mask_squares_ | fg_reaches(magnitude_learning_rate_, R(256.0)) | mask_3 | mask_7 | mask_8 | mask_9 | mask_10;
    mask mask_12 = mask_decay2_ | mask_decay2_2 | mask_squares_ | fg_reaches(fg_magnitude(added_2), FG_INF);
    real product_7 = cotangent_0 * learning_rate_;
    real ratio_2 = product_7 / product_3;
    real added_4 = cotangent_1 + ratio_2;
    real product_8 = difference_decay1_ * added_4;
    real product_gradient_ = R(2.0) * gradient_;
    real product_9 = product_gradient_ * difference_decay2_;
    real product_10 = R(0.5) * cotangent_0 * learning_rate_;
    real product_11 = product_10 * added_;
    real product_12 = negated_2 * negated_;
    real plus_zero_4 = fg_plus(sqrt_, R(0.0));
    real product_13 = product_12 * plus_zero_4;
    real square_ = fg_square(added_3);
    real product_14 = product_13 * square_;
    real ratio_3 = product_11 / product_14;
    real added_5 = cotangent_2 + ratio_3;
    real added_6 = product_8 + product_9 * added_5;
    real product_15 = R(262144.0) * SLACK;
    real magnitude_4 = fg_magnitude(added_5);
    mask mask_13 = fg_is_below(product_15 * magnitude_4, fg_magnitude(ratio_3));
    real magnitude_5 = fg_magnitude(added_4);
    mask mask_14 = fg_is_below(product_15 * magnitude_5, fg_magnitude(ratio_2));
    real product_16 = R(8.0) * SLACK;
    real magnitude_6 = fg_magnitude(added_6);
    mask mask_15 = fg_is_below(product_16 * magnitude_6, fg_magnitude(product_8));
    real checked_ = (mask_2 | mask_13 | mask_14 | mask_15) ? FG_NAN : added_6;
    mask mask_cotangent_2 = cotangent_2 == R(0.0);
    mask mask_cotangent_1 = cotangent_1 == R(0.0);
    mask mask_cotangent_0 = cotangent_0 == R(0.0);
    mask mask_16 = mask_cotangent_2 & mask_cotangent_1 & mask_cotangent_0;
    mask mask_17 = fg_is_below(fg_magnitude(product_9), TINY) & !(mask_4 | (product_gradient_ == R(0.0)));
    real magnitude_7 = fg_magnitude(product_10);
    real most_ = fg_most(fg_most(magnitude_7, magnitude_), magnitude_learning_rate_);
    mask mask_18 = fg_reaches(most_, R(256.0));
    real product_17 = TINY * R(65536.0);
    mask mask_learning_rate_2 = learning_rate_ == R(0.0);
    mask mask_19 = ((average_ == R(0.0)) | (decay1_ == R(0.0))) & (mask_gradient_ | (difference_decay1_ == R(0.0)));
    mask mask_20 = (product_4 < magnitude_2) & (added_ == R(0.0));
    mask mask_21 = mask_learning_rate_2 | mask_cotangent_0 | mask_19 | mask_20;
    mask mask_22 = fg_is_below(fg_magnitude(product_11), product_17) & !mask_21;
    mask mask_23 = (product_4 < fg_magnitude(cotangent_2)) & (added_5 == R(0.0));
    mask mask_24 = fg_is_below(magnitude_4, product_6) & !((mask_cotangent_2 & mask_21) | mask_23);
    real magnitude_8 = fg_magnitude(product_14);
    mask mask_25 = fg_reaches(fg_most(fg_most(magnitude_6, magnitude_3), magnitude_8), FG_INF);
    real least_ = fg_least(fg_least(fg_least(product_14, negated_4), plus_zero_), square_);
    real least_2 = fg_least(fg_least(fg_least(least_, product_13), product_12), negated_3);
    mask mask_26 = fg_is_below(fg_least(fg_least(least_2, added_2), plus_zero_2), product_6);
    mask mask_27 = mask_t_ | mask_learning_rate_ | mask_decay2_ | mask_decay2_2 | mask_decay1_ | mask_decay1_2 | mask_epsilon_ | mask_squares_ | mask_17 | mask_18 | mask_22 | mask_8 | mask_24 | mask_25 | mask_26;
    real product_18 = decay1_ * added_4;
    mask mask_28 = fg_reaches(fg_most(fg_magnitude(product_18), magnitude_3), FG_INF);
    mask mask_29 = mask_t_ | mask_learning_rate_ | mask_decay2_ | mask_decay2_2 | mask_decay1_ | mask_decay1_2 | mask_epsilon_ | mask_squares_ | fg_exceeds(fg_magnitude(average_), FG_INF) | mask_3 | mask_7 | mask_8 | mask_10 | mask_28;
    real product_19 = decay2_ * added_5;
    real cleared_ = mask_16 ? R(0.0) : ((mask_2 | mask_13) ? FG_NAN : product_19);
    mask mask_30 = fg_reaches(fg_most(fg_magnitude(product_19), magnitude_8), FG_INF);
    real least_3 = fg_least(fg_least(fg_least(product_14, square_), product_13), product_12);
    real least_4 = fg_least(fg_least(fg_least(least_3, negated_3), added_2), plus_zero_2);
    mask mask_31 = mask_t_ | mask_learning_rate_ | mask_decay2_ | mask_decay2_2 | mask_decay1_ | mask_decay1_2 | mask_epsilon_ | mask_squares_ | mask_18 | mask_22 | mask_30 | fg_is_below(least_4, product_6);
    real ratio_4 = cotangent_0 * added_ / product_3;
    mask mask_32 = fg_reaches(fg_most(fg_magnitude(ratio_4), magnitude_3), FG_INF);
    mask mask_33 = mask_t_ | mask_learning_rate_ | mask_decay2_ | mask_decay2_2 | mask_decay1_ | mask_decay1_2 | mask_epsilon_ | mask_squares_ | fg_exceeds(magnitude_learning_rate_, FG_INF) | fg_reaches(fg_magnitude(cotangent_0), R(256.0)) | mask_3 | mask_7 | mask_8 | mask_32 | mask_10;
    real product_20 = average_ * added_4;
    real product_21 = product_7 * t;
    real plus_zero_decay1_ = fg_plus(decay1_, R(0.0));
    real power_ = ONCE(4, 0x28, pow(plus_zero_decay1_, t));
    real product_22 = product_21 * power_ * added_;
    real product_23 = plus_zero_decay1_ * fg_square(expm1_);
    real product_24 = product_23 * plus_zero_3;
    real ratio_5 = product_22 / product_24;
    real product_25 = gradient_ * added_4;
    real difference_ = product_20 - ratio_5 - product_25;
    real magnitude_9 = fg_magnitude(difference_);
    real most_2 = fg_most(fg_most(fg_magnitude(ratio_5), fg_magnitude(product_25)), fg_magnitude(product_20));
    mask mask_34 = mask_2 | mask_14 | fg_is_below(product_16 * magnitude_9, most_2);
    real magnitude_t_ = fg_magnitude(t);
    real most_3 = fg_most(fg_most(magnitude_, fg_magnitude(product_21)), magnitude_t_);
    mask mask_35 = mask_learning_rate_2 | mask_cotangent_0 | (plus_zero_decay1_ == R(0.0)) | mask_19 | mask_20;
    mask mask_36 = fg_is_below(fg_magnitude(product_22), product_17) & !mask_35;
    real least_5 = fg_least(fg_least(fg_least(product_24, negated_4), product_23), plus_zero_);
    mask mask_37 = mask_cotangent_1 & (mask_learning_rate_2 | mask_cotangent_0);
    mask mask_38 = (product_4 < fg_magnitude(cotangent_1)) & (added_4 == R(0.0));
    mask mask_39 = fg_is_below(magnitude_5, product_6) & !(mask_37 | mask_38);
    real most_4 = fg_most(fg_most(magnitude_9, fg_magnitude(product_24)), magnitude_3);
    mask mask_40 = mask_t_ | mask_learning_rate_ | mask_decay2_ | mask_decay2_2 | mask_decay1_ | mask_decay1_2 | mask_epsilon_ | mask_squares_ | fg_reaches(most_3, R(256.0)) | mask_3 | mask_36 | mask_7 | mask_8 | fg_is_below(fg_least(least_5, plus_zero_2), product_6) | mask_39 | fg_reaches(most_4, FG_INF);
    real product_26 = squares_ * added_5;
    real plus_zero_decay2_ = fg_plus(decay2_, R(0.0));
    real power_2 = ONCE(5, 0x48, pow(plus_zero_decay2_, t));
    real product_27 = product_10 * t * power_2;
    real product_28 = product_27 * added_;
    real product_29 = product_28 * added_2;
    real product_30 = plus_zero_decay2_ * fg_square(expm1_2) * negated_;
    real product_31 = product_30 * plus_zero_4;
    real product_32 = product_31 * square_;
    real ratio_6 = product_29 / product_32;
    real product_33 = square_gradient_ * added_5;
    real difference_2 = product_26 - ratio_6 - product_33;
    real magnitude_10 = fg_magnitude(difference_2);
    real most_5 = fg_most(fg_most(fg_magnitude(ratio_6), fg_magnitude(product_26)), fg_magnitude(product_33));
    mask mask_41 = mask_2 | mask_13 | fg_is_below(product_16 * magnitude_10, most_5);
    mask mask_42 = !mask_gradient_ & fg_is_below(fg_magnitude(square_gradient_), TINY);
    mask mask_43 = plus_zero_decay2_ == R(0.0);
    real magnitude_11 = fg_magnitude(product_27);
    mask mask_44 = !(mask_learning_rate_2 | mask_cotangent_0 | mask_43) & fg_is_below(magnitude_11, product_17);
    mask mask_45 = mask_learning_rate_2 | mask_cotangent_0 | mask_43 | mask_19 | mask_20;
    mask mask_46 = !mask_45 & fg_is_below(fg_magnitude(product_28), product_5);
    mask mask_47 = mask_learning_rate_2 | mask_cotangent_0 | mask_43 | mask_5 | mask_19 | mask_20 | mask_6;
    mask mask_48 = !mask_47 & fg_is_below(fg_magnitude(product_29), product_17);
    real most_6 = fg_most(fg_most(fg_most(magnitude_7, magnitude_11), magnitude_), magnitude_t_);
    mask mask_49 = fg_reaches(fg_most(most_6, magnitude_learning_rate_), R(256.0));
    real most_7 = fg_most(fg_most(magnitude_10, fg_magnitude(product_32)), magnitude_8);
    real least_6 = fg_least(fg_least(fg_least(product_14, -product_32), square_), product_13);
    real least_7 = fg_least(fg_least(fg_least(least_6, -product_31), product_12), -product_30);
    real least_8 = fg_least(fg_least(fg_least(least_7, negated_3), added_2), plus_zero_2);
    mask mask_50 = mask_t_ | mask_learning_rate_ | mask_decay2_ | mask_decay2_2 | mask_decay1_ | mask_decay1_2 | mask_epsilon_ | mask_squares_ | mask_42 | mask_44 | mask_46 | mask_22 | mask_48 | mask_49 | mask_24 | fg_reaches(most_7, FG_INF) | fg_is_below(fg_least(least_8, power_2), product_6);
    real product_34 = negated_ * square_;
    real negated_5 = -(product_7 * added_ / product_34);
    mask mask_51 = fg_reaches(fg_most(fg_magnitude(product_7), magnitude_), R(256.0));
    real magnitude_12 = fg_magnitude(product_34);
    mask mask_52 = fg_is_below(fg_least(fg_least(-product_34, plus_zero_), plus_zero_2), product_6);
    mask mask_53 = fg_reaches(fg_most(fg_magnitude(negated_5), magnitude_12), FG_INF);
    mask mask_54 = mask_t_ | mask_learning_rate_ | mask_decay2_ | mask_decay2_2 | mask_decay1_ | mask_decay1_2 | mask_epsilon_ | mask_squares_ | mask_51 | mask_3 | mask_7 | fg_is_below(magnitude_12, R(0.00390625)) | mask_52 | mask_53;
    *value_0 = mask_2 ? FG_NAN : ratio_;
    *check_value_0 = mask_11;
    *value_1 = mask_2 ? FG_NAN : added_;
    *check_value_1 = mask_decay1_ | mask_decay1_2;
    *value_2 = added_2;
    *check_value_2 = mask_12;
    *grad_gradient_ = mask_16 ? R(0.0) : checked_;
    *check_grad_gradient_ = mask_27;
    *grad_average_ = mask_16 ? R(0.0) : (mask_14 ? FG_NAN : product_18);
    *check_grad_average_ = mask_29;
    *grad_squares_ = cleared_;
    *check_grad_squares_ = mask_31;
    *grad_learning_rate_ = mask_16 ? R(0.0) : (mask_2 ? FG_NAN : ratio_4);
    *check_grad_learning_rate_ = mask_33;
    *grad_decay1_ = mask_16 ? R(0.0) : (mask_34 ? FG_NAN : difference_);
    *check_grad_decay1_ = mask_40;
    *grad_decay2_ = mask_16 ? R(0.0) : (mask_41 ? FG_NAN : difference_2);
    *check_grad_decay2_ = mask_50;
    *grad_epsilon_ = mask_16 ? R(0.0) : (mask_2 ? FG_NAN : negated_5);
    *check_grad_epsilon_ = mask_54;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_adam",
                (
                    "in gradient",
                    "in average",
                    "in squares",
                    "in t",
                    "in learning_rate",
                    "in decay1",
                    "in decay2",
                    "in epsilon",
                    "in cotangent_0",
                    "in cotangent_1",
                    "in cotangent_2",
                ),
                (
                    "value 0",
                    "value 1",
                    "value 2",
                    "grad gradient",
                    "grad average",
                    "grad squares",
                    "grad learning_rate",
                    "grad decay1",
                    "grad decay2",
                    "grad epsilon",
                ),
                True,
                (),
                4,
                6,
            ),
        ),
        source="""
static inline void careful_adam(
    real gradient_,
    real average_,
    real squares_,
    real t,
    real learning_rate_,
    real decay1_,
    real decay2_,
    real epsilon_,
    real cotangent_0,
    real cotangent_1,
    real cotangent_2,
    real *value_0,
    real *value_1,
    real *value_2,
    real *grad_gradient_,
    real *grad_average_,
    real *grad_squares_,
    real *grad_learning_rate_,
    real *grad_decay1_,
    real *grad_decay2_,
    real *grad_epsilon_,
    real *memo, long fixed
) {
    ball difference_decay1_ = ball_minus(BALL(1.0), ball_of(decay1_));
    ball added_ = ball_plus(ball_times(ball_of(average_), ball_of(decay1_)), ball_times(ball_of(gradient_), difference_decay1_));
    ball plus_zero_decay1_ = ball_plus_zero(ball_of(decay1_));
    ball power_ = BALL_ONCE(0, 0x28, ball_power(plus_zero_decay1_, ball_of(t)));
    ball difference_ = ball_minus(BALL(1.0), power_);
    ball square_gradient_ = ball_square(ball_of(gradient_));
    ball difference_decay2_ = ball_minus(BALL(1.0), ball_of(decay2_));
    ball added_2 = ball_plus(ball_times(ball_of(decay2_), ball_of(squares_)), ball_times(square_gradient_, difference_decay2_));
    ball plus_zero_decay2_ = ball_plus_zero(ball_of(decay2_));
    ball power_2 = BALL_ONCE(1, 0x48, ball_power(plus_zero_decay2_, ball_of(t)));
    ball difference_2 = ball_minus(BALL(1.0), power_2);
    ball sqrt_ = ball_sqrt(ball_divide(added_2, difference_2));
    ball added_3 = ball_plus(ball_of(epsilon_), sqrt_);
    ball product_ = ball_times(difference_, added_3);
    ball ratio_ = ball_divide(ball_times(ball_of(learning_rate_), added_), product_);
    verdict mask_decay2_ = ball_less(ball_of(decay2_), BALL(0.0));
    verdict mask_t_ = ball_less(ball_of(t), BALL(1.0));
    verdict mask_epsilon_ = ball_less(ball_of(epsilon_), BALL(0.0));
    verdict mask_squares_ = ball_less(ball_of(squares_), BALL(0.0));
    verdict mask_decay2_2 = ball_less(BALL(1.0), ball_of(decay2_));
    verdict mask_decay1_ = ball_less(ball_of(decay1_), BALL(0.0));
    verdict mask_t_2 = ball_isnan(ball_of(t));
    verdict mask_decay1_2 = ball_less(BALL(1.0), ball_of(decay1_));
    verdict mask_learning_rate_ = ball_less(ball_of(learning_rate_), BALL(0.0));
    verdict mask_ = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_decay2_, mask_t_), mask_epsilon_), mask_squares_), mask_decay2_2), mask_decay1_), mask_t_2), mask_decay1_2), mask_learning_rate_);
    verdict mask_2 = ball_or(ball_or(mask_decay2_, mask_squares_), mask_decay2_2);
    ball product_2 = ball_times(ball_times(BALL(2.0), ball_of(gradient_)), difference_decay2_);
    ball product_3 = ball_times(ball_times(BALL(0.5), ball_of(cotangent_0)), ball_of(learning_rate_));
    ball square_ = ball_square(added_3);
    ball product_4 = ball_times(ball_times(ball_times(difference_2, difference_), sqrt_), square_);
    ball added_4 = ball_plus(ball_of(cotangent_2), ball_divide(ball_times(product_3, added_), product_4));
    ball product_5 = ball_times(ball_of(cotangent_0), ball_of(learning_rate_));
    ball difference_3 = ball_minus(ball_of(cotangent_1), ball_divide(product_5, product_));
    ball added_5 = ball_plus(ball_times(product_2, added_4), ball_times(difference_decay1_, difference_3));
    verdict mask_3 = ball_and(ball_and(ball_equal(ball_of(cotangent_2), BALL(0.0)), ball_equal(ball_of(cotangent_1), BALL(0.0))), ball_equal(ball_of(cotangent_0), BALL(0.0)));
    verdict mask_4 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_decay2_, mask_t_), mask_epsilon_), ball_isnan(ball_of(average_))), mask_squares_), mask_decay2_2), mask_decay1_), mask_t_2), mask_decay1_2), mask_learning_rate_);
    ball checked_ = ball_void(ball_times(ball_of(decay1_), difference_3), mask_4);
    ball cleared_ = ball_cleared(ball_void(ball_times(ball_of(decay2_), added_4), mask_), mask_3);
    ball ratio_2 = ball_divide(ball_times(ball_of(cotangent_0), added_), product_);
    verdict mask_5 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_decay2_, mask_t_), mask_epsilon_), mask_squares_), mask_decay2_2), mask_decay1_), ball_isnan(ball_of(learning_rate_))), mask_t_2), mask_decay1_2), mask_learning_rate_);
    ball cleared_2 = ball_cleared(ball_void(ball_negative(ratio_2), mask_5), mask_3);
    ball product_6 = ball_times(ball_times(ball_times(product_5, ball_of(t)), power_), added_);
    ball product_7 = ball_times(ball_times(plus_zero_decay1_, ball_square(difference_)), added_3);
    ball difference_4 = ball_minus(ball_times(ball_of(average_), difference_3), ball_divide(product_6, product_7));
    ball difference_5 = ball_minus(difference_4, ball_times(ball_of(gradient_), difference_3));
    verdict mask_6 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_decay2_, mask_t_), mask_epsilon_), mask_squares_), mask_decay2_2), mask_decay1_), mask_decay1_2), mask_learning_rate_);
    ball product_8 = ball_times(ball_times(ball_times(product_3, ball_of(t)), power_2), added_);
    ball product_9 = ball_times(ball_times(plus_zero_decay2_, ball_square(difference_2)), difference_);
    ball ratio_3 = ball_divide(ball_times(product_8, added_2), ball_times(ball_times(product_9, sqrt_), square_));
    ball difference_6 = ball_minus(ratio_3, ball_times(square_gradient_, added_4));
    ball added_6 = ball_plus(difference_6, ball_times(ball_of(squares_), added_4));
    ball ratio_4 = ball_divide(ball_times(product_5, added_), ball_times(difference_, square_));
    *value_0 = ball_rounded(ball_void(ball_negative(ratio_), mask_));
    *value_1 = ball_rounded(ball_void(added_, ball_or(mask_decay1_, mask_decay1_2)));
    *value_2 = ball_rounded(ball_void(added_2, mask_2));
    *grad_gradient_ = ball_rounded(ball_cleared(ball_void(added_5, mask_), mask_3));
    *grad_average_ = ball_rounded(ball_cleared(checked_, mask_3));
    *grad_squares_ = ball_rounded(cleared_);
    *grad_learning_rate_ = ball_rounded(cleared_2);
    *grad_decay1_ = ball_rounded(ball_cleared(ball_void(difference_5, mask_6), mask_3));
    *grad_decay2_ = ball_rounded(ball_cleared(ball_void(added_6, mask_6), mask_3));
    *grad_epsilon_ = ball_rounded(ball_cleared(ball_void(ratio_4, mask_), mask_3));
}
""",
    ),
)
