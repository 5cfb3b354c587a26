# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of optim."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

adadelta = opencl.OpenCLKernel(
    rt.Signature(
        "adadelta",
        (
            rt.Argument("gradient"),
            rt.Argument("squares", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("step_squares", domain=rt.Domain(lo=0.0, ends="[)")),
            rt.Argument("learning_rate", domain=rt.Domain(lo=0.0, ends="[)"), default=1.0),
            rt.Argument("decay", domain=rt.Domain(lo=0.0, hi=1.0, ends="[)"), default=0.9),
            rt.Argument("epsilon", domain=rt.Domain(lo=0.0, ends="()"), default=1e-06),
        ),
        outputs=((), (), ()),
        returns_tuple=True,
    ),
    rt.Built("opencl", "optim", "adadelta"),
    """A step in the units of the earlier ones, and the running means of squared gradients and of squared steps.

    Arguments:
        gradient: shape (...), in [-inf, inf]
        squares: shape (...), in [0, inf)
        step_squares: shape (...), in [0, inf)
        learning_rate: shape (...), in [0, inf), default 1
        decay: shape (...), in [0, 1), default 0.9
        epsilon: shape (...), in (0, inf), default 1e-06

    Returns:
        shape (...)
        shape (...)
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_adadelta",
                (
                    "in gradient",
                    "in squares",
                    "in step_squares",
                    "in learning_rate",
                    "in decay",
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
                    "grad squares",
                    "grad step_squares",
                    "grad learning_rate",
                    "grad decay",
                    "grad epsilon",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_adadelta(
    real gradient_,
    real squares_,
    real step_squares_,
    real learning_rate_,
    real decay_,
    real epsilon_,
    real cotangent_0,
    real cotangent_1,
    real cotangent_2,
    real *value_0,
    real *value_1,
    real *value_2,
    real *grad_gradient_,
    real *grad_squares_,
    real *grad_step_squares_,
    real *grad_learning_rate_,
    real *grad_decay_,
    real *grad_epsilon_,
    real *memo, long fixed
) {
    real product_ = gradient_ * learning_rate_;
    real added_ = epsilon_ + step_squares_;
    real sqrt_ = sqrt(added_);
    real product_2 = product_ * sqrt_;
    real product_3 = decay_ * squares_;
    real added_2 = epsilon_ + product_3;
    real square_gradient_ = fg_square(gradient_);
    real difference_decay_ = R(1.0) - decay_;
    real product_4 = square_gradient_ * difference_decay_;
    real added_3 = added_2 + product_4;
    real sqrt_2 = sqrt(added_3);
    real negated_ = -(product_2 / sqrt_2);
    mask mask_decay_ = decay_ < R(0.0);
    mask mask_step_squares_ = step_squares_ < R(0.0);
    mask mask_epsilon_ = epsilon_ < R(0.0);
    mask mask_squares_ = squares_ < R(0.0);
    mask mask_decay_2 = decay_ > R(1.0);
    mask mask_learning_rate_ = learning_rate_ < R(0.0);
    mask mask_learning_rate_2 = learning_rate_ == R(0.0);
    mask mask_gradient_ = gradient_ == R(0.0);
    mask mask_ = fg_magnitude(sqrt_) > R(256.0);
    mask mask_2 = (fg_magnitude(product_) < TINY) & !(mask_learning_rate_2 | mask_gradient_) & mask_;
    real magnitude_ = fg_magnitude(sqrt_2);
    mask mask_3 = !(magnitude_ < FG_INF);
    mask mask_4 = sqrt_ == R(0.0);
    real product_5 = TINY * R(256.0);
    mask mask_5 = magnitude_ < R(0.00390625);
    mask mask_6 = !(mask_learning_rate_2 | mask_gradient_ | mask_4) & (fg_magnitude(product_2) < product_5) & mask_5;
    real magnitude_2 = fg_magnitude(added_3);
    mask mask_7 = magnitude_2 < TINY;
    real product_6 = TINY * R(1048576.0);
    mask mask_8 = (added_3 == R(0.0)) & (product_6 < fg_magnitude(added_2));
    mask mask_9 = difference_decay_ == R(0.0);
    mask mask_10 = mask_gradient_ | mask_9;
    mask mask_11 = (decay_ == R(0.0)) | (squares_ == R(0.0));
    mask mask_12 = (product_6 < fg_magnitude(epsilon_)) & (added_2 == R(0.0));
    mask mask_13 = mask_10 & (((epsilon_ == R(0.0)) & mask_11) | mask_12);
    mask mask_14 = !(mask_8 | mask_13);
    mask mask_15 = mask_7 & mask_14;
    mask mask_16 = mask_decay_ | mask_step_squares_ | mask_epsilon_ | mask_squares_ | mask_decay_2 | mask_learning_rate_ | mask_2 | mask_3 | mask_6 | mask_15 | !(fg_magnitude(negated_) < FG_INF);
    real added_4 = product_3 + product_4;
    mask mask_17 = mask_decay_ | mask_squares_ | mask_decay_2 | !(fg_magnitude(added_4) < FG_INF);
    real product_7 = product_4 * added_;
    real added_5 = decay_ * step_squares_ + product_7 / added_3;
    mask mask_18 = fg_magnitude(added_) > R(256.0);
    mask mask_19 = !(magnitude_2 < FG_INF);
    mask mask_20 = added_ == R(0.0);
    mask mask_21 = magnitude_2 < R(0.00390625);
    mask mask_22 = !(mask_gradient_ | mask_9 | mask_20) & (fg_magnitude(product_7) < product_5) & mask_21;
    mask mask_23 = mask_decay_ | mask_step_squares_ | mask_epsilon_ | mask_squares_ | mask_decay_2 | (mask_18 & !mask_10 & (fg_magnitude(product_4) < TINY)) | mask_19 | mask_22 | !(fg_magnitude(added_5) < FG_INF) | mask_15;
    real product_cotangent_2 = R(2.0) * cotangent_2;
    real product_8 = product_cotangent_2 * gradient_ * difference_decay_;
    real product_9 = product_8 * added_;
    real ratio_ = product_9 / added_3;
    real product_10 = cotangent_0 * learning_rate_;
    real product_11 = product_10 * sqrt_;
    real ratio_2 = product_11 / sqrt_2;
    real product_gradient_ = R(2.0) * gradient_;
    real product_12 = product_gradient_ * difference_decay_;
    real product_13 = cotangent_2 * square_gradient_;
    real product_14 = product_13 * difference_decay_;
    real product_15 = product_14 * added_;
    real square_ = fg_square(added_3);
    real ratio_3 = product_15 / square_;
    real difference_ = cotangent_1 - ratio_3;
    real product_cotangent_0 = R(0.5) * cotangent_0;
    real product_16 = product_cotangent_0 * gradient_;
    real product_17 = product_16 * learning_rate_;
    real product_18 = product_17 * sqrt_;
    real product_19 = added_3 * sqrt_2;
    real ratio_4 = product_18 / product_19;
    real added_6 = difference_ + ratio_4;
    real product_20 = product_12 * added_6;
    real added_7 = ratio_ - ratio_2 + product_20;
    mask mask_cotangent_0 = cotangent_0 == R(0.0);
    mask mask_24 = !mask_cotangent_0;
    mask mask_25 = fg_magnitude(product_cotangent_0) < TINY;
    mask mask_26 = (fg_magnitude(gradient_) > R(256.0)) & mask_24 & mask_25;
    mask mask_27 = !mask_gradient_;
    mask mask_28 = fg_magnitude(square_gradient_) < TINY;
    mask mask_29 = (fg_magnitude(cotangent_2) > R(256.0)) & mask_27 & mask_28;
    mask mask_30 = mask_learning_rate_2 | mask_cotangent_0;
    mask mask_31 = !mask_30;
    real magnitude_3 = fg_magnitude(product_10);
    mask mask_32 = magnitude_3 < TINY;
    mask mask_33 = fg_magnitude(learning_rate_) > R(256.0);
    mask mask_34 = !(mask_gradient_ | mask_cotangent_0);
    mask mask_35 = mask_33 & mask_34 & (fg_magnitude(product_16) < product_5);
    mask mask_cotangent_2 = cotangent_2 == R(0.0);
    mask mask_36 = mask_cotangent_2 | mask_gradient_ | mask_9;
    mask mask_37 = !mask_36;
    mask mask_38 = fg_magnitude(product_14) < product_5;
    mask mask_39 = mask_18 & mask_37 & mask_38;
    mask mask_40 = product_cotangent_2 == R(0.0);
    mask mask_41 = !(mask_gradient_ | mask_9 | mask_40);
    mask mask_42 = fg_magnitude(product_8) < TINY;
    mask mask_43 = !(mask_learning_rate_2 | mask_gradient_ | mask_cotangent_0);
    real product_21 = TINY * R(65536.0);
    mask mask_44 = mask_43 & (fg_magnitude(product_17) < product_21);
    mask mask_45 = mask_cotangent_2 | mask_gradient_ | mask_9 | mask_20;
    mask mask_46 = !mask_45;
    mask mask_47 = mask_46 & (fg_magnitude(product_15) < product_21);
    mask mask_48 = mask_learning_rate_2 | mask_cotangent_0 | mask_4;
    mask mask_49 = !mask_48;
    mask mask_50 = (fg_magnitude(product_11) < product_5) & mask_49 & mask_5;
    mask mask_51 = !(mask_gradient_ | mask_9 | mask_40 | mask_20) & mask_21 & (fg_magnitude(product_9) < product_5);
    real magnitude_4 = fg_magnitude(square_);
    mask mask_52 = !(magnitude_4 < FG_INF);
    real magnitude_5 = fg_magnitude(product_19);
    mask mask_53 = !(magnitude_5 < FG_INF);
    mask mask_54 = mask_learning_rate_2 | mask_gradient_ | mask_cotangent_0 | mask_4;
    mask mask_55 = !mask_54 & (fg_magnitude(product_18) < TINY) & (magnitude_5 < R(0.00390625));
    mask mask_56 = sqrt_2 == R(0.0);
    mask mask_57 = (magnitude_5 < product_5) & !(mask_8 | mask_56 | mask_13);
    mask mask_58 = magnitude_4 < TINY;
    mask mask_59 = mask_58 & mask_14;
    mask mask_60 = magnitude_ > R(256.0);
    mask mask_61 = mask_7 & mask_60 & mask_14;
    real product_22 = R(262144.0) * SLACK;
    real magnitude_6 = fg_magnitude(added_6);
    real magnitude_cotangent_1 = fg_magnitude(cotangent_1);
    real maximum_ = fg_maximum(fg_maximum(magnitude_cotangent_1, fg_magnitude(ratio_3)), fg_magnitude(ratio_4));
    mask mask_62 = product_22 * magnitude_6 < maximum_;
    mask mask_63 = magnitude_6 > R(256.0);
    mask mask_64 = !(mask_9 | (product_gradient_ == R(0.0))) & (fg_magnitude(product_12) < TINY) & mask_63;
    real magnitude_7 = fg_magnitude(added_7);
    real product_23 = R(16.0) * SLACK;
    real maximum_2 = fg_maximum(fg_maximum(fg_magnitude(ratio_2), fg_magnitude(ratio_)), fg_magnitude(product_20));
    real product_24 = TINY * R(524288.0);
    mask mask_65 = (product_6 < fg_magnitude(difference_)) & (added_6 == R(0.0));
    mask mask_cotangent_1 = cotangent_1 == R(0.0);
    mask mask_66 = (product_6 < magnitude_cotangent_1) & (difference_ == R(0.0));
    mask mask_67 = mask_65 | (mask_54 & ((mask_cotangent_1 & mask_45) | mask_66));
    mask mask_68 = (magnitude_6 < product_24) & !mask_67;
    mask mask_69 = mask_decay_ | mask_step_squares_ | mask_epsilon_ | mask_squares_ | mask_decay_2 | mask_learning_rate_ | mask_26 | mask_29 | (mask_31 & mask_32 & mask_) | mask_35 | mask_39 | mask_19 | (mask_18 & mask_41 & mask_42) | mask_44 | mask_47 | mask_50 | mask_51 | mask_52 | mask_3 | mask_53 | mask_55 | mask_57 | mask_59 | mask_15 | mask_61 | mask_62 | mask_64 | !(magnitude_7 < FG_INF) | (product_23 * magnitude_7 < maximum_2) | mask_68;
    mask mask_70 = mask_cotangent_2 & mask_cotangent_1 & mask_cotangent_0;
    real product_25 = decay_ * added_6;
    mask mask_71 = mask_decay_ | mask_step_squares_ | mask_epsilon_ | mask_squares_ | mask_decay_2 | mask_learning_rate_ | mask_26 | mask_29 | mask_35 | mask_39 | mask_44 | mask_47 | mask_52 | mask_53 | mask_55 | mask_57 | mask_59 | mask_15 | mask_61 | mask_62 | !(fg_magnitude(product_25) < FG_INF);
    real product_26 = cotangent_2 * decay_;
    real ratio_5 = product_14 / added_3;
    real plus_zero_ = fg_plus(sqrt_, R(0.0));
    real product_27 = plus_zero_ * sqrt_2;
    real ratio_6 = product_17 / product_27;
    real difference_2 = product_26 + ratio_5 - ratio_6;
    real magnitude_8 = fg_magnitude(product_27);
    mask mask_72 = plus_zero_ == R(0.0);
    mask mask_73 = (magnitude_8 < TINY) & !(mask_72 | mask_56);
    mask mask_74 = !(magnitude_8 < FG_INF);
    real magnitude_9 = fg_magnitude(difference_2);
    real maximum_3 = fg_maximum(fg_magnitude(product_26), fg_magnitude(ratio_5));
    mask mask_75 = product_22 * magnitude_9 < fg_maximum(maximum_3, fg_magnitude(ratio_6));
    mask mask_76 = mask_decay_ | mask_step_squares_ | mask_epsilon_ | mask_squares_ | mask_decay_2 | mask_learning_rate_ | mask_26 | mask_29 | mask_35 | mask_19 | mask_44 | (mask_37 & mask_38 & mask_21) | mask_73 | mask_74 | mask_15 | !(magnitude_9 < FG_INF) | mask_75;
    real product_28 = cotangent_0 * gradient_;
    real product_29 = product_28 * sqrt_;
    real negated_2 = -(product_29 / sqrt_2);
    mask mask_77 = (fg_magnitude(product_29) < product_5) & !(mask_gradient_ | mask_cotangent_0 | mask_4) & mask_5;
    mask mask_78 = mask_decay_ | mask_step_squares_ | mask_epsilon_ | mask_squares_ | mask_decay_2 | fg_isnan(learning_rate_) | mask_learning_rate_ | (mask_34 & (fg_magnitude(product_28) < TINY) & mask_) | mask_77 | mask_3 | mask_15 | !(fg_magnitude(negated_2) < FG_INF);
    real product_30 = cotangent_2 * step_squares_;
    real product_31 = product_13 * added_;
    real ratio_7 = product_31 / added_3;
    real product_32 = square_gradient_ * added_6;
    real product_33 = squares_ * added_6;
    real added_8 = product_30 - ratio_7 - product_32 + product_33;
    mask mask_79 = !(mask_cotangent_2 | mask_gradient_) & mask_18 & (fg_magnitude(product_13) < product_5);
    mask mask_80 = !(mask_cotangent_2 | mask_gradient_ | mask_20) & (fg_magnitude(product_31) < product_21);
    real magnitude_10 = fg_magnitude(added_8);
    real maximum_4 = fg_maximum(fg_magnitude(product_30), fg_magnitude(ratio_7));
    real maximum_5 = fg_maximum(fg_maximum(maximum_4, fg_magnitude(product_33)), fg_magnitude(product_32));
    mask mask_81 = mask_decay_ | mask_step_squares_ | mask_epsilon_ | mask_squares_ | mask_decay_2 | mask_learning_rate_ | mask_26 | mask_29 | mask_35 | mask_79 | mask_39 | mask_19 | mask_44 | mask_80 | mask_47 | mask_52 | mask_53 | mask_55 | mask_57 | mask_59 | mask_15 | mask_61 | mask_62 | (mask_27 & mask_28 & mask_63) | !(magnitude_10 < FG_INF) | mask_68 | (product_23 * magnitude_10 < maximum_5);
    real product_34 = cotangent_2 * gradient_ * difference_decay_;
    real ratio_8 = product_34 / added_3;
    real product_35 = product_34 * added_;
    real ratio_9 = product_35 / square_;
    real difference_3 = ratio_8 - ratio_9;
    real product_36 = product_cotangent_0 * learning_rate_;
    real product_37 = product_36 * sqrt_;
    real ratio_10 = product_37 / product_19;
    real added_9 = difference_3 + ratio_10;
    real ratio_11 = product_36 / product_27;
    real difference_4 = added_9 - ratio_11;
    real magnitude_11 = fg_magnitude(difference_4);
    real product_38 = R(1.5) * magnitude_11;
    real magnitude_12 = fg_magnitude(ratio_9);
    real magnitude_13 = fg_magnitude(ratio_8);
    real magnitude_14 = fg_magnitude(ratio_10);
    real maximum_6 = fg_maximum(fg_maximum(magnitude_12, magnitude_13), magnitude_14);
    real magnitude_15 = fg_magnitude(ratio_11);
    real maximum_7 = fg_maximum(maximum_6, magnitude_15);
    mask mask_82 = product_38 < maximum_7;
    real difference_5 = product_3 - step_squares_;
    real added_10 = difference_5 + product_4;
    real product_39 = R(0.5) * added_10;
    real product_40 = product_8 * sqrt_;
    real product_41 = product_40 * sqrt_2;
    real product_42 = product_10 * added_3;
    real difference_6 = product_41 - product_42;
    real product_43 = product_39 * difference_6;
    real product_44 = plus_zero_ * square_;
    real product_45 = product_44 * sqrt_2;
    real chosen_ = mask_82 ? (product_43 / product_45) : difference_4;
    real product_46 = gradient_ * chosen_;
    mask mask_83 = fg_magnitude(product_34) < TINY;
    mask mask_84 = fg_magnitude(product_36) < product_5;
    mask mask_85 = mask_46 & (fg_magnitude(product_35) < product_5) & (magnitude_4 < R(0.00390625));
    real product_47 = R(16777216.0) * SLACK;
    real maximum_8 = fg_maximum(fg_maximum(step_squares_, product_3), product_4);
    mask mask_86 = FULL_PRECISION & (product_47 * fg_magnitude(added_10) < maximum_8);
    mask mask_87 = !(mask_gradient_ | mask_9 | mask_40 | mask_4) & (fg_magnitude(product_40) < product_5) & mask_60;
    mask mask_88 = (fg_magnitude(plus_zero_) > R(256.0)) & mask_58 & mask_14;
    real magnitude_16 = fg_magnitude(difference_6);
    real magnitude_17 = fg_magnitude(product_45);
    mask mask_89 = !(mask_72 | mask_8 | mask_56 | mask_13) & (magnitude_17 < product_21);
    mask mask_90 = mask_60 & (fg_magnitude(product_44) < product_5) & !(mask_72 | mask_8 | mask_13);
    mask mask_91 = (added_10 == R(0.0)) & (product_6 < fg_magnitude(difference_5));
    mask mask_92 = (difference_5 == R(0.0)) & (product_6 < fg_magnitude(product_3));
    mask mask_93 = mask_10 & (((step_squares_ == R(0.0)) & mask_11) | mask_92);
    mask mask_94 = (fg_magnitude(product_39) < TINY) & !(mask_91 | mask_93) & (magnitude_16 > R(256.0));
    mask mask_95 = (product_6 < fg_magnitude(product_41)) & (difference_6 == R(0.0));
    mask mask_96 = mask_learning_rate_2 | mask_cotangent_0 | mask_8 | mask_13;
    mask mask_97 = (mask_gradient_ | mask_9 | mask_40 | mask_4 | mask_56) & mask_96;
    mask mask_98 = mask_91 | mask_93 | mask_95 | mask_97;
    mask mask_99 = (magnitude_17 < R(0.00390625)) & (fg_magnitude(product_43) < product_5) & !mask_98;
    mask mask_100 = (mask_41 & mask_ & mask_42) | (mask_31 & mask_32 & (magnitude_2 > R(256.0))) | mask_86 | mask_87 | mask_88 | (product_22 * magnitude_16 < fg_magnitude(product_42)) | !(magnitude_17 < FG_INF) | ((magnitude_3 > R(256.0)) & mask_7 & mask_14) | mask_89 | mask_90 | mask_94 | ((magnitude_16 < product_21) & !(mask_95 | mask_97)) | mask_99;
    real magnitude_18 = fg_magnitude(product_38);
    mask mask_101 = (difference_4 == R(0.0)) & (product_6 < fg_magnitude(added_9));
    mask mask_102 = (product_6 < fg_magnitude(difference_3)) & (added_9 == R(0.0));
    mask mask_103 = (mask_45 & mask_36) | ((product_6 < magnitude_13) & (difference_3 == R(0.0)));
    mask mask_104 = mask_101 | (mask_30 & (mask_102 | (mask_48 & mask_103)));
    mask mask_105 = !mask_104;
    mask mask_106 = (fg_magnitude(chosen_) < product_24) & !((mask_98 & mask_82) | (!mask_82 & mask_104));
    mask mask_107 = mask_decay_ | mask_step_squares_ | mask_epsilon_ | mask_squares_ | mask_decay_2 | mask_learning_rate_ | (mask_24 & mask_33 & mask_25) | (mask_18 & mask_37 & mask_83) | (mask_31 & mask_84 & mask_) | (mask_49 & (fg_magnitude(product_37) < product_21)) | mask_19 | (mask_37 & mask_83 & mask_21) | mask_85 | mask_52 | (mask_31 & mask_84 & (magnitude_8 < R(0.00390625))) | mask_73 | mask_53 | !(fg_magnitude(magnitude_13) < FG_INF) | mask_74 | mask_57 | !(fg_magnitude(magnitude_12) < FG_INF) | mask_59 | mask_15 | mask_61 | !(fg_magnitude(magnitude_15) < FG_INF) | !(fg_magnitude(magnitude_14) < FG_INF) | !(fg_magnitude(maximum_7) < FG_INF) | (FULL_PRECISION & (product_47 * magnitude_11 < maximum_7)) | (mask_82 & mask_100) | !(magnitude_18 < FG_INF) | ((magnitude_18 < TINY) & mask_105) | ((fg_magnitude(magnitude_11) < product_24) & mask_105) | !(fg_magnitude(product_46) < FG_INF) | mask_106;
    *value_0 = mask_16 ? FG_NAN : negated_;
    *value_1 = mask_17 ? FG_NAN : added_4;
    *value_2 = mask_23 ? FG_NAN : added_5;
    *grad_gradient_ = mask_70 ? R(0.0) : (mask_69 ? FG_NAN : added_7);
    *grad_squares_ = mask_70 ? R(0.0) : (mask_71 ? FG_NAN : product_25);
    *grad_step_squares_ = mask_70 ? R(0.0) : (mask_76 ? FG_NAN : difference_2);
    *grad_learning_rate_ = mask_70 ? R(0.0) : (mask_78 ? FG_NAN : negated_2);
    *grad_decay_ = mask_70 ? R(0.0) : (mask_81 ? FG_NAN : added_8);
    *grad_epsilon_ = mask_70 ? R(0.0) : (mask_107 ? FG_NAN : product_46);
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_adadelta",
                (
                    "in gradient",
                    "in squares",
                    "in step_squares",
                    "in learning_rate",
                    "in decay",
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
                    "grad squares",
                    "check grad squares",
                    "grad step_squares",
                    "check grad step_squares",
                    "grad learning_rate",
                    "check grad learning_rate",
                    "grad decay",
                    "check grad decay",
                    "grad epsilon",
                    "check grad epsilon",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_adadelta(
    real gradient_,
    real squares_,
    real step_squares_,
    real learning_rate_,
    real decay_,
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
    real *grad_squares_,
    mask *check_grad_squares_,
    real *grad_step_squares_,
    mask *check_grad_step_squares_,
    real *grad_learning_rate_,
    mask *check_grad_learning_rate_,
    real *grad_decay_,
    mask *check_grad_decay_,
    real *grad_epsilon_,
    mask *check_grad_epsilon_,
    real *memo, long fixed
) {
    real added_ = epsilon_ + step_squares_;
    real sqrt_ = sqrt(added_);
    real product_ = decay_ * squares_;
    real added_2 = epsilon_ + product_;
    real square_gradient_ = fg_square(gradient_);
    real difference_decay_ = R(1.0) - decay_;
    real product_2 = square_gradient_ * difference_decay_;
    real added_3 = added_2 + product_2;
    real sqrt_2 = sqrt(added_3);
    real negated_ = -(gradient_ * learning_rate_ * sqrt_ / sqrt_2);
    mask mask_step_squares_ = fg_is_negative(step_squares_);
    mask mask_learning_rate_ = fg_is_negative(learning_rate_);
    mask mask_decay_ = fg_is_negative(decay_);
    mask mask_decay_2 = fg_is_below(R(1.0), decay_);
    mask mask_epsilon_ = fg_is_negative(epsilon_);
    mask mask_squares_ = fg_is_negative(squares_);
    mask mask_ = fg_reaches(fg_magnitude(sqrt_), R(256.0));
    real product_3 = TINY * R(524288.0);
    mask mask_2 = fg_is_below(added_3, product_3);
    real magnitude_ = fg_magnitude(sqrt_2);
    mask mask_3 = fg_is_below(magnitude_, R(0.00390625));
    mask mask_4 = fg_reaches(fg_most(fg_magnitude(negated_), magnitude_), FG_INF);
    mask mask_5 = mask_step_squares_ | mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_epsilon_ | mask_squares_ | mask_ | mask_2 | mask_3 | mask_4;
    real added_4 = product_ + product_2;
    mask mask_6 = mask_decay_ | mask_decay_2 | mask_squares_ | fg_reaches(fg_magnitude(added_4), FG_INF);
    real added_5 = decay_ * step_squares_ + product_2 * added_ / added_3;
    real magnitude_2 = fg_magnitude(added_);
    real magnitude_3 = fg_magnitude(added_3);
    mask mask_7 = fg_is_below(magnitude_3, R(0.00390625));
    mask mask_8 = fg_reaches(fg_most(fg_magnitude(added_5), magnitude_3), FG_INF);
    mask mask_9 = mask_step_squares_ | mask_decay_ | mask_decay_2 | mask_epsilon_ | mask_squares_ | fg_reaches(magnitude_2, R(256.0)) | mask_2 | mask_7 | mask_8;
    real product_cotangent_2 = R(2.0) * cotangent_2;
    real product_4 = product_cotangent_2 * gradient_ * difference_decay_;
    real ratio_ = product_4 * added_ / added_3;
    real product_5 = cotangent_0 * learning_rate_;
    real ratio_2 = product_5 * sqrt_ / sqrt_2;
    real product_6 = cotangent_2 * square_gradient_;
    real product_7 = product_6 * difference_decay_;
    real product_8 = product_7 * added_;
    real square_ = fg_square(added_3);
    real ratio_3 = product_8 / square_;
    real difference_ = cotangent_1 - ratio_3;
    real product_cotangent_0 = R(0.5) * cotangent_0;
    real product_9 = product_cotangent_0 * gradient_ * learning_rate_;
    real product_10 = added_3 * sqrt_2;
    real ratio_4 = product_9 * sqrt_ / product_10;
    real added_6 = difference_ + ratio_4;
    real product_11 = R(2.0) * gradient_ * difference_decay_ * added_6;
    real added_7 = ratio_ - ratio_2 + product_11;
    real product_12 = R(262144.0) * SLACK;
    real magnitude_4 = fg_magnitude(added_6);
    real magnitude_cotangent_1 = fg_magnitude(cotangent_1);
    real most_ = fg_most(fg_most(magnitude_cotangent_1, fg_magnitude(ratio_3)), fg_magnitude(ratio_4));
    mask mask_10 = fg_is_below(product_12 * magnitude_4, most_);
    real product_13 = R(16.0) * SLACK;
    real magnitude_5 = fg_magnitude(added_7);
    real most_2 = fg_most(fg_most(fg_magnitude(ratio_2), fg_magnitude(ratio_)), fg_magnitude(product_11));
    real checked_ = (mask_10 | fg_is_below(product_13 * magnitude_5, most_2)) ? FG_NAN : added_7;
    mask mask_cotangent_2 = cotangent_2 == R(0.0);
    mask mask_cotangent_1 = cotangent_1 == R(0.0);
    mask mask_cotangent_0 = cotangent_0 == R(0.0);
    mask mask_11 = mask_cotangent_2 & mask_cotangent_1 & mask_cotangent_0;
    mask mask_learning_rate_2 = learning_rate_ == R(0.0);
    mask mask_gradient_ = gradient_ == R(0.0);
    mask mask_12 = !(mask_learning_rate_2 | mask_gradient_ | mask_cotangent_0);
    real product_14 = TINY * R(65536.0);
    mask mask_13 = mask_12 & fg_is_below(fg_magnitude(product_9), product_14);
    real magnitude_6 = fg_magnitude(product_10);
    mask mask_14 = fg_is_below(magnitude_6, R(0.00390625));
    mask mask_15 = difference_decay_ == R(0.0);
    mask mask_16 = added_ == R(0.0);
    mask mask_17 = mask_cotangent_2 | mask_gradient_ | mask_15 | mask_16;
    mask mask_18 = !mask_17 & fg_is_below(fg_magnitude(product_8), product_14);
    mask mask_19 = fg_is_below(fg_least(fg_least(added_3, square_), product_10), product_3);
    real product_15 = TINY * R(1048576.0);
    mask mask_20 = (product_15 < fg_magnitude(difference_)) & (added_6 == R(0.0));
    mask mask_21 = sqrt_ == R(0.0);
    mask mask_22 = mask_learning_rate_2 | mask_gradient_ | mask_cotangent_0 | mask_21;
    mask mask_23 = (product_15 < magnitude_cotangent_1) & (difference_ == R(0.0));
    mask mask_24 = mask_20 | (mask_22 & ((mask_cotangent_1 & mask_17) | mask_23));
    mask mask_25 = fg_is_below(magnitude_4, product_3) & !mask_24;
    real magnitude_learning_rate_ = fg_magnitude(learning_rate_);
    real most_3 = fg_most(fg_most(magnitude_4, magnitude_2), magnitude_learning_rate_);
    real magnitude_cotangent_2 = fg_magnitude(cotangent_2);
    real magnitude_gradient_ = fg_magnitude(gradient_);
    real most_4 = fg_most(fg_most(most_3, magnitude_cotangent_2), magnitude_gradient_);
    mask mask_26 = fg_reaches(most_4, R(256.0));
    real magnitude_7 = fg_magnitude(square_);
    real most_5 = fg_most(fg_most(fg_most(magnitude_5, magnitude_6), magnitude_), magnitude_7);
    mask mask_27 = mask_step_squares_ | mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_epsilon_ | mask_squares_ | mask_7 | mask_3 | mask_13 | mask_14 | mask_18 | mask_19 | mask_25 | mask_26 | fg_reaches(fg_most(most_5, magnitude_3), FG_INF);
    real product_16 = decay_ * added_6;
    real most_6 = fg_most(fg_most(magnitude_2, magnitude_learning_rate_), magnitude_cotangent_2);
    mask mask_28 = fg_reaches(fg_most(most_6, magnitude_gradient_), R(256.0));
    real most_7 = fg_most(fg_most(fg_magnitude(product_16), magnitude_6), magnitude_7);
    mask mask_29 = mask_step_squares_ | mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_epsilon_ | mask_squares_ | mask_28 | mask_13 | mask_14 | mask_18 | mask_19 | fg_reaches(most_7, FG_INF);
    real product_17 = cotangent_2 * decay_;
    real ratio_5 = product_7 / added_3;
    real plus_zero_ = fg_plus(sqrt_, R(0.0));
    real product_18 = plus_zero_ * sqrt_2;
    real ratio_6 = product_9 / product_18;
    real difference_2 = product_17 + ratio_5 - ratio_6;
    real magnitude_8 = fg_magnitude(difference_2);
    real most_8 = fg_most(fg_most(fg_magnitude(product_17), fg_magnitude(ratio_5)), fg_magnitude(ratio_6));
    real checked_2 = fg_is_below(product_12 * magnitude_8, most_8) ? FG_NAN : difference_2;
    real most_9 = fg_most(fg_most(magnitude_learning_rate_, magnitude_cotangent_2), magnitude_gradient_);
    real magnitude_9 = fg_magnitude(product_18);
    mask mask_30 = fg_reaches(fg_most(fg_most(magnitude_8, magnitude_9), magnitude_3), FG_INF);
    mask mask_31 = mask_step_squares_ | mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_epsilon_ | mask_squares_ | fg_reaches(most_9, R(256.0)) | mask_7 | mask_13 | fg_is_below(fg_least(added_3, product_18), product_3) | mask_30;
    real negated_2 = -(cotangent_0 * gradient_ * sqrt_ / sqrt_2);
    mask mask_32 = fg_reaches(fg_most(fg_magnitude(negated_2), magnitude_), FG_INF);
    mask mask_33 = mask_step_squares_ | mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_epsilon_ | mask_squares_ | fg_exceeds(magnitude_learning_rate_, FG_INF) | mask_ | mask_2 | mask_3 | mask_32;
    real product_19 = cotangent_2 * step_squares_;
    real product_20 = product_6 * added_;
    real ratio_7 = product_20 / added_3;
    real product_21 = square_gradient_ * added_6;
    real product_22 = squares_ * added_6;
    real added_8 = product_19 - ratio_7 - product_21 + product_22;
    real magnitude_10 = fg_magnitude(added_8);
    real most_10 = fg_most(fg_most(fg_magnitude(product_19), fg_magnitude(ratio_7)), fg_magnitude(product_22));
    mask mask_34 = fg_is_below(product_13 * magnitude_10, fg_most(most_10, fg_magnitude(product_21)));
    real cleared_ = mask_11 ? R(0.0) : ((mask_10 | mask_34) ? FG_NAN : added_8);
    mask mask_35 = !(mask_cotangent_2 | mask_gradient_ | mask_16) & fg_is_below(fg_magnitude(product_20), product_14);
    real most_11 = fg_most(fg_most(fg_most(magnitude_10, magnitude_6), magnitude_7), magnitude_3);
    mask mask_36 = mask_step_squares_ | mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_epsilon_ | mask_squares_ | mask_35 | mask_13 | mask_14 | mask_18 | mask_19 | mask_25 | mask_26 | fg_reaches(most_11, FG_INF);
    real product_23 = cotangent_2 * gradient_ * difference_decay_;
    real ratio_8 = product_23 / added_3;
    real ratio_9 = product_23 * added_ / square_;
    real difference_3 = ratio_8 - ratio_9;
    real product_24 = product_cotangent_0 * learning_rate_;
    real product_25 = product_24 * sqrt_;
    real ratio_10 = product_25 / product_10;
    real added_9 = difference_3 + ratio_10;
    real ratio_11 = product_24 / product_18;
    real difference_4 = added_9 - ratio_11;
    real magnitude_11 = fg_magnitude(difference_4);
    real product_26 = R(1.5) * magnitude_11;
    real magnitude_12 = fg_magnitude(ratio_9);
    real magnitude_13 = fg_magnitude(ratio_8);
    real magnitude_14 = fg_magnitude(ratio_10);
    real maximum_ = fg_maximum(fg_maximum(magnitude_12, magnitude_13), magnitude_14);
    real magnitude_15 = fg_magnitude(ratio_11);
    real maximum_2 = fg_maximum(maximum_, magnitude_15);
    mask mask_37 = product_26 < maximum_2;
    real difference_5 = product_ - step_squares_;
    real added_10 = difference_5 + product_2;
    real product_27 = R(0.5) * added_10;
    real product_28 = product_4 * sqrt_ * sqrt_2;
    real product_29 = product_5 * added_3;
    real difference_6 = product_28 - product_29;
    real product_30 = product_27 * difference_6;
    real product_31 = plus_zero_ * square_;
    real product_32 = product_31 * sqrt_2;
    real chosen_ = mask_37 ? (product_30 / product_32) : difference_4;
    real product_33 = gradient_ * chosen_;
    real product_34 = R(16777216.0) * SLACK;
    mask mask_38 = FULL_PRECISION & fg_is_below(product_34 * magnitude_11, maximum_2);
    mask mask_39 = fg_is_below(product_34 * fg_magnitude(added_10), fg_most(fg_most(step_squares_, product_), product_2));
    real magnitude_16 = fg_magnitude(difference_6);
    mask mask_40 = fg_is_below(product_12 * magnitude_16, fg_magnitude(product_29));
    mask mask_41 = ((FULL_PRECISION & mask_39) | mask_40) & fg_is_below(product_26, maximum_2);
    real cleared_2 = mask_11 ? R(0.0) : ((mask_38 | mask_41) ? FG_NAN : product_33);
    mask mask_42 = mask_learning_rate_2 | mask_cotangent_0;
    mask mask_43 = mask_learning_rate_2 | mask_cotangent_0 | mask_21;
    mask mask_44 = fg_is_below(fg_magnitude(product_25), product_14) & !mask_43;
    real most_12 = fg_most(fg_most(magnitude_, magnitude_2), magnitude_learning_rate_);
    mask mask_45 = fg_is_below(fg_magnitude(product_27), TINY) & fg_is_below(R(256.0), magnitude_16);
    mask mask_46 = (added_10 == R(0.0)) & (product_15 < fg_magnitude(difference_5));
    mask mask_47 = mask_gradient_ | mask_15;
    mask mask_48 = (decay_ == R(0.0)) | (squares_ == R(0.0));
    mask mask_49 = (difference_5 == R(0.0)) & (product_15 < fg_magnitude(product_));
    mask mask_50 = mask_47 & (((step_squares_ == R(0.0)) & mask_48) | mask_49);
    mask mask_51 = (product_15 < fg_magnitude(product_28)) & (difference_6 == R(0.0));
    mask mask_52 = mask_gradient_ | mask_15 | (product_cotangent_2 == R(0.0)) | mask_21 | (sqrt_2 == R(0.0));
    mask mask_53 = (added_3 == R(0.0)) & (product_15 < fg_magnitude(added_2));
    mask mask_54 = (product_15 < fg_magnitude(epsilon_)) & (added_2 == R(0.0));
    mask mask_55 = mask_learning_rate_2 | mask_cotangent_0 | mask_53 | (mask_47 & (((epsilon_ == R(0.0)) & mask_48) | mask_54));
    mask mask_56 = mask_52 & mask_55;
    mask mask_57 = mask_46 | mask_50 | mask_51 | mask_56;
    mask mask_58 = fg_is_below(fg_magnitude(product_30), TINY * R(256.0)) & !mask_57;
    mask mask_59 = fg_is_below(magnitude_16, product_14) & !(mask_51 | mask_56);
    real least_ = fg_least(fg_least(fg_least(product_31, product_32), added_3), square_);
    mask mask_60 = fg_is_below(fg_least(fg_least(least_, product_10), product_18), product_3);
    mask mask_61 = (difference_4 == R(0.0)) & (product_15 < fg_magnitude(added_9));
    mask mask_62 = (product_15 < fg_magnitude(difference_3)) & (added_9 == R(0.0));
    mask mask_63 = (mask_17 & (mask_cotangent_2 | mask_gradient_ | mask_15)) | ((product_15 < magnitude_13) & (difference_3 == R(0.0)));
    mask mask_64 = mask_61 | (mask_42 & (mask_62 | (mask_43 & mask_63)));
    mask mask_65 = !mask_64;
    mask mask_66 = fg_is_below(fg_magnitude(magnitude_11), product_3) & mask_65;
    real magnitude_17 = fg_magnitude(product_26);
    mask mask_67 = fg_is_below(fg_magnitude(chosen_), product_3) & !((mask_57 & mask_37) | (!mask_37 & mask_64));
    real most_13 = fg_most(fg_magnitude(product_33), fg_magnitude(product_32));
    real most_14 = fg_most(fg_most(most_13, magnitude_17), fg_magnitude(maximum_2));
    real most_15 = fg_most(fg_most(most_14, fg_magnitude(magnitude_14)), fg_magnitude(magnitude_15));
    real most_16 = fg_most(fg_most(most_15, fg_magnitude(magnitude_12)), fg_magnitude(magnitude_13));
    real most_17 = fg_most(fg_most(fg_most(most_16, magnitude_6), magnitude_7), magnitude_3);
    mask mask_68 = mask_step_squares_ | mask_learning_rate_ | mask_decay_ | mask_decay_2 | mask_epsilon_ | mask_squares_ | (!mask_42 & fg_is_below(fg_magnitude(product_5), TINY)) | mask_7 | fg_is_below(magnitude_7, R(0.00390625)) | mask_44 | fg_is_below(magnitude_9, R(0.00390625)) | fg_reaches(most_12, R(256.0)) | mask_45 | mask_58 | mask_59 | mask_60 | mask_66 | (fg_is_below(magnitude_17, TINY) & mask_65) | mask_67 | fg_reaches(most_17, FG_INF);
    *value_0 = negated_;
    *check_value_0 = mask_5;
    *value_1 = added_4;
    *check_value_1 = mask_6;
    *value_2 = added_5;
    *check_value_2 = mask_9;
    *grad_gradient_ = mask_11 ? R(0.0) : checked_;
    *check_grad_gradient_ = mask_27;
    *grad_squares_ = mask_11 ? R(0.0) : (mask_10 ? FG_NAN : product_16);
    *check_grad_squares_ = mask_29;
    *grad_step_squares_ = mask_11 ? R(0.0) : checked_2;
    *check_grad_step_squares_ = mask_31;
    *grad_learning_rate_ = mask_11 ? R(0.0) : negated_2;
    *check_grad_learning_rate_ = mask_33;
    *grad_decay_ = cleared_;
    *check_grad_decay_ = mask_36;
    *grad_epsilon_ = cleared_2;
    *check_grad_epsilon_ = mask_68;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_adadelta",
                (
                    "in gradient",
                    "in squares",
                    "in step_squares",
                    "in learning_rate",
                    "in decay",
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
                    "grad squares",
                    "grad step_squares",
                    "grad learning_rate",
                    "grad decay",
                    "grad epsilon",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_adadelta(
    real gradient_,
    real squares_,
    real step_squares_,
    real learning_rate_,
    real decay_,
    real epsilon_,
    real cotangent_0,
    real cotangent_1,
    real cotangent_2,
    real *value_0,
    real *value_1,
    real *value_2,
    real *grad_gradient_,
    real *grad_squares_,
    real *grad_step_squares_,
    real *grad_learning_rate_,
    real *grad_decay_,
    real *grad_epsilon_,
    real *memo, long fixed
) {
    ball added_ = ball_plus(ball_of(epsilon_), ball_of(step_squares_));
    ball sqrt_ = ball_sqrt(added_);
    ball product_ = ball_times(ball_times(ball_of(gradient_), ball_of(learning_rate_)), sqrt_);
    ball product_2 = ball_times(ball_of(decay_), ball_of(squares_));
    ball square_gradient_ = ball_square(ball_of(gradient_));
    ball difference_decay_ = ball_minus(BALL(1.0), ball_of(decay_));
    ball product_3 = ball_times(square_gradient_, difference_decay_);
    ball added_2 = ball_plus(ball_plus(ball_of(epsilon_), product_2), product_3);
    ball sqrt_2 = ball_sqrt(added_2);
    verdict mask_decay_ = ball_less(ball_of(decay_), BALL(0.0));
    verdict mask_step_squares_ = ball_less(ball_of(step_squares_), BALL(0.0));
    verdict mask_epsilon_ = ball_less(ball_of(epsilon_), BALL(0.0));
    verdict mask_squares_ = ball_less(ball_of(squares_), BALL(0.0));
    verdict mask_decay_2 = ball_less(BALL(1.0), ball_of(decay_));
    verdict mask_learning_rate_ = ball_less(ball_of(learning_rate_), BALL(0.0));
    verdict mask_ = ball_or(ball_or(ball_or(ball_or(ball_or(mask_decay_, mask_step_squares_), mask_epsilon_), mask_squares_), mask_decay_2), mask_learning_rate_);
    ball checked_ = ball_void(ball_negative(ball_divide(product_, sqrt_2)), mask_);
    verdict mask_2 = ball_or(ball_or(mask_decay_, mask_squares_), mask_decay_2);
    ball added_3 = ball_plus(ball_times(ball_of(decay_), ball_of(step_squares_)), ball_divide(ball_times(product_3, added_), added_2));
    verdict mask_3 = ball_or(ball_or(ball_or(ball_or(mask_decay_, mask_step_squares_), mask_epsilon_), mask_squares_), mask_decay_2);
    ball product_4 = ball_times(ball_times(BALL(2.0), ball_of(cotangent_2)), ball_of(gradient_));
    ball product_5 = ball_times(ball_times(product_4, difference_decay_), added_);
    ball product_6 = ball_times(ball_of(cotangent_0), ball_of(learning_rate_));
    ball difference_ = ball_minus(ball_divide(product_5, added_2), ball_divide(ball_times(product_6, sqrt_), sqrt_2));
    ball product_7 = ball_times(ball_times(BALL(2.0), ball_of(gradient_)), difference_decay_);
    ball product_8 = ball_times(ball_of(cotangent_2), square_gradient_);
    ball product_9 = ball_times(product_8, difference_decay_);
    ball square_ = ball_square(added_2);
    ball difference_2 = ball_minus(ball_of(cotangent_1), ball_divide(ball_times(product_9, added_), square_));
    ball product_cotangent_0 = ball_times(BALL(0.5), ball_of(cotangent_0));
    ball product_10 = ball_times(ball_times(product_cotangent_0, ball_of(gradient_)), ball_of(learning_rate_));
    ball product_11 = ball_times(added_2, sqrt_2);
    ball added_4 = ball_plus(difference_2, ball_divide(ball_times(product_10, sqrt_), product_11));
    ball checked_2 = ball_void(ball_plus(difference_, ball_times(product_7, added_4)), mask_);
    verdict mask_4 = ball_and(ball_and(ball_equal(ball_of(cotangent_2), BALL(0.0)), ball_equal(ball_of(cotangent_1), BALL(0.0))), ball_equal(ball_of(cotangent_0), BALL(0.0)));
    ball cleared_ = ball_cleared(ball_void(ball_times(ball_of(decay_), added_4), mask_), mask_4);
    ball added_5 = ball_plus(ball_times(ball_of(cotangent_2), ball_of(decay_)), ball_divide(product_9, added_2));
    ball product_12 = ball_times(ball_plus_zero(sqrt_), sqrt_2);
    ball checked_3 = ball_void(ball_minus(added_5, ball_divide(product_10, product_12)), mask_);
    ball product_13 = ball_times(ball_times(ball_of(cotangent_0), ball_of(gradient_)), sqrt_);
    verdict mask_5 = ball_or(ball_or(ball_or(ball_or(ball_or(ball_or(mask_decay_, mask_step_squares_), mask_epsilon_), mask_squares_), mask_decay_2), ball_isnan(ball_of(learning_rate_))), mask_learning_rate_);
    ball checked_4 = ball_void(ball_negative(ball_divide(product_13, sqrt_2)), mask_5);
    ball difference_3 = ball_minus(ball_times(ball_of(cotangent_2), ball_of(step_squares_)), ball_divide(ball_times(product_8, added_), added_2));
    ball difference_4 = ball_minus(difference_3, ball_times(square_gradient_, added_4));
    ball added_6 = ball_plus(difference_4, ball_times(ball_of(squares_), added_4));
    ball product_14 = ball_times(ball_times(ball_of(cotangent_2), ball_of(gradient_)), difference_decay_);
    ball difference_5 = ball_minus(ball_divide(product_14, added_2), ball_divide(ball_times(product_14, added_), square_));
    ball product_15 = ball_times(product_cotangent_0, ball_of(learning_rate_));
    ball added_7 = ball_plus(difference_5, ball_divide(ball_times(product_15, sqrt_), product_11));
    ball product_16 = ball_times(ball_of(gradient_), ball_minus(added_7, ball_divide(product_15, product_12)));
    *value_0 = ball_rounded(checked_);
    *value_1 = ball_rounded(ball_void(ball_plus(product_2, product_3), mask_2));
    *value_2 = ball_rounded(ball_void(added_3, mask_3));
    *grad_gradient_ = ball_rounded(ball_cleared(checked_2, mask_4));
    *grad_squares_ = ball_rounded(cleared_);
    *grad_step_squares_ = ball_rounded(ball_cleared(checked_3, mask_4));
    *grad_learning_rate_ = ball_rounded(ball_cleared(checked_4, mask_4));
    *grad_decay_ = ball_rounded(ball_cleared(ball_void(added_6, mask_), mask_4));
    *grad_epsilon_ = ball_rounded(ball_cleared(ball_void(product_16, mask_), mask_4));
}
""",
    ),
)
