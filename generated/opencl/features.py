# Written by formgen. Change the spec and build again, rather than editing this file.
"""Features: transforms of the inputs that have nothing to learn."""

from __future__ import annotations

from .. import _runtime as rt
from .._runtime import opencl

threshold_feature = opencl.OpenCLKernel(
    rt.Signature(
        "threshold_feature",
        (
            rt.Argument("x", axes=("k",)),
            rt.Argument("xi", axes=("k",)),
            rt.Argument("threshold"),
            rt.Argument(
                "sign",
                domain=rt.Domain(lo=-1.0, hi=1.0, members=(-1.0, 1.0)),
                default=1.0,
            ),
        ),
        sizes={"k": "n_k"},
        assumptions=("Sum(xi[k]**2, (k, 0, n_k - 1)) > 0",),
    ),
    rt.careful_twin(".._careful.features", "threshold_feature", __package__),
    """Whether x lies strictly beyond the threshold against the direction xi (1), along it (-1), or neither (0).

    The sign multiplies the result.

    Arguments:
        x: shape (..., k), in [-inf, inf]
        xi: shape (..., k), in [-inf, inf]
        threshold: shape (...), in [-inf, inf]
        sign: shape (...), in {-1, 1}, default 1

    Assumes: Sum(xi[k]**2, (k, 0, n_k - 1)) > 0

    Returns:
        shape (...), in {-1, 0, 1}
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_threshold_feature",
                ("in x", "in xi", "in threshold", "in sign", "in cotangent"),
                ("value", "grad x", "grad xi", "grad threshold", "assumptions"),
                False,
                False,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) mask compute_threshold_feature(
    input x,
    input xi_,
    real threshold_,
    real sign_,
    real cotangent_,
    output value_, bool want_value_,
    output grad_x_, bool want_grad_x_,
    output grad_xi_, bool want_grad_xi_,
    output grad_threshold_, bool want_grad_threshold_,
    output assumptions_, bool want_assumptions_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    mask mask_threshold_ = fg_isnan(threshold_);
    mask mask_sign_ = sign_ > R(1.0);
    mask mask_sign_2 = sign_ < -R(1.0);
    real product_ = TINY * R(1048576.0);
    real product_2 = TINY * R(524288.0);
    real product_3 = R(1048576.0) * SLACK;
    real chosen_ = FULL_PRECISION ? R(281474976710656.0) : product_3;
    real magnitude_threshold_ = fg_magnitude(threshold_);
    real weighted_cotangent_ = fg_weighted(cotangent_, R(0.0));
    mask mask_sign_3 = fg_isnan(sign_);
    real total_ = R(0.0);
    real total_2 = R(0.0);
    mask mask_ = 0;
    mask mask_2 = 0;
    mask mask_3 = 0;
    mask mask_4 = 0;
    mask mask_5 = 0;
    mask mask_6 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1, k_left);
            real xi_k_ = fg_load(xi_ + k, 1, k_left);
            real product_4 = x_k_ * xi_k_;
            real square_xi_ = fg_square(xi_k_);
            mask mask_xi_ = fg_isnan(xi_k_);
            mask mask_x_ = fg_isnan(x_k_);
            mask mask_xi_2 = xi_k_ == R(0.0);
            total_ += fg_valid(product_4, k_left, R(0.0));
            total_2 += fg_valid(square_xi_, k_left, R(0.0));
            mask_ |= mask_xi_;
            mask_2 |= mask_x_;
            mask_3 |= !mask_xi_2;
            mask_4 |= product_ < fg_magnitude(square_xi_);
            mask_5 |= product_ < fg_magnitude(product_4);
            mask_6 |= !((x_k_ == R(0.0)) | mask_xi_2);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_ = fg_anywhere(mask_, team);
    mask_2 = fg_anywhere(mask_2, team);
    mask_3 = fg_anywhere(mask_3, team);
    mask_4 = fg_anywhere(mask_4, team);
    mask_5 = fg_anywhere(mask_5, team);
    mask_6 = fg_anywhere(mask_6, team);
    real sqrt_ = sqrt(total_2);
    real ratio_ = total_ / sqrt_;
    real negated_ = -ratio_;
    mask mask_7 = threshold_ < negated_;
    real indicator_ = mask_7 ? R(1.0) : R(0.0);
    mask mask_8 = threshold_ < ratio_;
    real indicator_2 = mask_8 ? R(1.0) : R(0.0);
    real difference_ = indicator_ - indicator_2;
    real product_5 = sign_ * difference_;
    mask mask_9 = total_2 > R(0.0);
    mask mask_10 = !mask_9;
    real magnitude_ = fg_magnitude(sqrt_);
    mask mask_11 = magnitude_ < FG_INF;
    mask mask_12 = !mask_11;
    real magnitude_2 = fg_magnitude(ratio_);
    mask mask_13 = magnitude_2 < FG_INF;
    mask mask_14 = !mask_13;
    real magnitude_3 = fg_magnitude(total_2);
    mask mask_15 = magnitude_3 < TINY;
    mask mask_16 = !mask_3;
    mask mask_17 = total_2 == R(0.0);
    mask mask_18 = mask_17 & mask_4;
    mask mask_19 = mask_16 | mask_18;
    mask mask_20 = !mask_19;
    mask mask_21 = mask_15 & mask_20;
    real magnitude_4 = fg_magnitude(total_);
    mask mask_22 = magnitude_4 < TINY;
    mask mask_23 = magnitude_ < R(0.00390625);
    mask mask_24 = total_ == R(0.0);
    mask mask_25 = mask_24 & mask_5;
    mask mask_26 = !mask_6;
    mask mask_27 = mask_25 | mask_26;
    mask mask_28 = !mask_27;
    mask mask_29 = mask_22 & mask_23 & mask_28;
    real magnitude_5 = fg_magnitude(negated_);
    mask mask_30 = magnitude_5 < FG_INF;
    mask mask_31 = !mask_30;
    mask mask_32 = magnitude_5 < product_2;
    mask mask_33 = mask_32 & mask_28;
    mask mask_34 = magnitude_2 < product_2;
    mask mask_35 = mask_34 & mask_28;
    real difference_2 = threshold_ - ratio_;
    real magnitude_6 = fg_magnitude(difference_2);
    real product_6 = chosen_ * magnitude_6;
    mask mask_36 = product_6 < magnitude_threshold_;
    real difference_3 = threshold_ - negated_;
    real magnitude_7 = fg_magnitude(difference_3);
    real product_7 = chosen_ * magnitude_7;
    mask mask_37 = product_7 < magnitude_threshold_;
    mask mask_38 = mask_threshold_ | mask_sign_ | mask_sign_2 | mask_ | mask_2 | mask_10 | mask_12 | mask_14 | mask_21 | mask_29 | mask_31 | mask_33 | mask_35 | mask_36 | mask_37;
    real checked_ = mask_38 ? FG_NAN : product_5;
    mask mask_39 = mask_sign_3 | mask_threshold_ | mask_sign_ | mask_sign_2 | mask_10;
    real checked_2 = mask_39 ? FG_NAN : weighted_cotangent_;
    real chosen_2 = mask_9 ? R(0.0) : R(1.0);
    if (want_grad_x_ || want_grad_xi_) {
        EACH(k_2, 0, n_k_) {
            real x_k_2 = fg_load(x + k_2, 1, k_2_left);
            mask mask_x_2 = fg_isnan(x_k_2);
            real xi_k_2 = fg_load(xi_ + k_2, 1, k_2_left);
            mask mask_xi_3 = fg_isnan(xi_k_2);
            mask mask_40 = mask_sign_3 | mask_threshold_ | mask_sign_ | mask_x_2 | mask_xi_3 | mask_sign_2 | mask_10;
            real checked_3 = mask_40 ? FG_NAN : weighted_cotangent_;
            if (want_grad_x_) suspect |= fg_store(checked_3, grad_x_ + k_2, k_2_left);
            if (want_grad_xi_) suspect |= fg_store(checked_3, grad_xi_ + k_2, k_2_left);
        }
    }
    if (want_value_) suspect |= fg_store_one(checked_, value_);
    if (want_grad_threshold_) suspect |= fg_store_one(checked_2, grad_threshold_);
    if (want_assumptions_) suspect |= fg_store_one(chosen_2, assumptions_);
    return suspect;
}
""",
    ),
)


standardize = opencl.OpenCLKernel(
    rt.Signature(
        "standardize",
        (
            rt.Argument("x"),
            rt.Argument("mean"),
            rt.Argument("scale", domain=rt.Domain(lo=0.0, ends="()")),
        ),
    ),
    rt.careful_twin(".._careful.features", "standardize", __package__),
    """x in units of a scale about a mean, such as those of the training rows.

    Arguments:
        x: shape (...), in [-inf, inf]
        mean: shape (...), in [-inf, inf]
        scale: shape (...), in (0, inf)

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_standardize",
                ("in x", "in mean", "in scale", "in cotangent"),
                ("value", "grad x", "grad mean", "grad scale"),
                True,
                False,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_standardize(
    real x,
    real mean_,
    real scale_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_mean_,
    real *grad_scale_
) {
    real difference_ = x - mean_;
    real ratio_ = difference_ / scale_;
    mask mask_scale_ = scale_ < R(0.0);
    real checked_ = (mask_scale_ | !(fg_magnitude(ratio_) < FG_INF)) ? FG_NAN : ratio_;
    real ratio_scale_ = R(1.0) / scale_;
    mask mask_ = mask_scale_ | fg_isnan(mean_) | fg_isnan(x);
    real square_scale_ = fg_square(scale_);
    real negated_ = -(difference_ / square_scale_);
    real magnitude_ = fg_magnitude(square_scale_);
    mask mask_2 = mask_scale_ | !(magnitude_ < FG_INF) | (!(scale_ == R(0.0)) & (magnitude_ < TINY)) | !(fg_magnitude(negated_) < FG_INF);
    *value_ = checked_;
    *grad_x_ = mask_ ? FG_NAN : fg_weighted(cotangent_, ratio_scale_);
    *grad_mean_ = mask_ ? FG_NAN : fg_weighted(cotangent_, -ratio_scale_);
    *grad_scale_ = mask_2 ? FG_NAN : fg_weighted(cotangent_, negated_);
}
""",
    ),
)


zscore = opencl.OpenCLKernel(
    rt.Signature(
        "zscore",
        (rt.Argument("x", axes=("k",)),),
        outputs=(("k",),),
        sizes={"k": "n_k"},
    ),
    rt.careful_twin(".._careful.features", "zscore", __package__),
    """A vector standardized by its own mean and standard deviation.

    Arguments:
        x: shape (..., k), in [-inf, inf]

    Returns:
        shape (..., k)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused("compute_zscore", ("in x", "in cotangent"), ("value", "grad x"), False, False),
        ),
        source="""
static inline __attribute__((always_inline)) mask compute_zscore(
    input x,
    input cotangent_,
    output value_, bool want_value_,
    output grad_x_, bool want_grad_x_,
    long n_k_,
    scratch team
) {
    mask suspect = 0;
    real product_ = R(8.0) * SLACK;
    real product_2 = TINY * R(1048576.0);
    real product_3 = R(4096.0) * SLACK;
    real product_4 = R(16.0) * SLACK;
    real product_5 = TINY * R(256.0);
    real product_6 = TINY * R(524288.0);
    real total_x_ = R(0.0);
    fg_tally total_x_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_x_ = R(0.0);
        EACH(k, start, min(start + BLOCK, n_k_)) {
            real x_k_ = fg_load(x + k, 1, k_left);
            total_x_ += fg_valid(x_k_, k_left, R(0.0));
        }
        fg_add(&total_x_tally_, total_x_);
    }
    total_x_ = fg_total(fg_settle(total_x_tally_), team);
    real ratio_ = total_x_ / (real)((scalar)n_k_);
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_ = total_x_ == R(0.0);
    real total_ = R(0.0);
    mask mask_7 = 0;
    real largest_ = -FG_INF;
    mask mask_8 = 0;
    mask mask_9 = 0;
    real total_2 = R(0.0);
    mask mask_10 = 0;
    real total_3 = R(0.0);
    mask mask_11 = 0;
    mask mask_12 = 0;
    fg_tally total_tally_ = FG_EMPTY;
    fg_tally total_2_tally_ = FG_EMPTY;
    fg_tally total_3_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_ = R(0.0);
        total_2 = R(0.0);
        total_3 = R(0.0);
        EACH(k_2, start, min(start + BLOCK, n_k_)) {
            real x_k_2 = fg_load(x + k_2, 1, k_2_left);
            real difference_ = x_k_2 - ratio_;
            real square_ = fg_square(difference_);
            real magnitude_2 = fg_magnitude(difference_);
            mask mask_2 = product_ * magnitude_2 < magnitude_;
            real magnitude_3 = fg_magnitude(square_);
            mask mask_3 = (x_k_2 == R(0.0)) & mask_;
            mask mask_4 = (product_2 < fg_magnitude(x_k_2)) & (difference_ == R(0.0));
            mask mask_5 = !(mask_3 | mask_4);
            real cotangent_k_ = fg_load(cotangent_ + k_2, 1, k_2_left);
            real product_7 = cotangent_k_ * difference_;
            mask mask_6 = product_3 * magnitude_2 < magnitude_;
            real magnitude_4 = fg_magnitude(product_7);
            total_ += fg_valid(square_, k_2_left, R(0.0));
            mask_7 |= mask_2;
            largest_ = fg_maximum(largest_, magnitude_3);
            mask_8 |= product_2 < magnitude_3;
            mask_9 |= mask_5;
            total_2 += fg_valid(product_7, k_2_left, R(0.0));
            mask_10 |= mask_6;
            total_3 += fg_valid(magnitude_4, k_2_left, R(0.0));
            mask_11 |= product_2 < magnitude_4;
            mask_12 |= !((cotangent_k_ == R(0.0)) | mask_3 | mask_4);
        }
        fg_add(&total_tally_, total_);
        fg_add(&total_2_tally_, total_2);
        fg_add(&total_3_tally_, total_3);
    }
    total_ = fg_total(fg_settle(total_tally_), team);
    mask_7 = fg_anywhere(mask_7, team);
    largest_ = fg_largest(largest_, team);
    mask_8 = fg_anywhere(mask_8, team);
    mask_9 = fg_anywhere(mask_9, team);
    total_2 = fg_total(fg_settle(total_2_tally_), team);
    mask_10 = fg_anywhere(mask_10, team);
    total_3 = fg_total(fg_settle(total_3_tally_), team);
    mask_11 = fg_anywhere(mask_11, team);
    mask_12 = fg_anywhere(mask_12, team);
    real ratio_2 = total_ / (real)((scalar)n_k_);
    real sqrt_ = sqrt(ratio_2);
    real magnitude_5 = fg_magnitude(total_);
    real product_8 = R(4.0) * largest_;
    mask mask_13 = magnitude_5 <= product_8;
    mask mask_14 = mask_7 & mask_13;
    real magnitude_6 = fg_magnitude(sqrt_);
    mask mask_15 = magnitude_6 < R(0.00390625);
    mask mask_16 = magnitude_6 < FG_INF;
    mask mask_17 = !mask_16;
    real magnitude_7 = fg_magnitude(ratio_2);
    mask mask_18 = magnitude_7 < TINY;
    mask mask_19 = total_ == R(0.0);
    mask mask_20 = mask_19 & mask_8;
    mask mask_21 = !mask_9;
    mask mask_22 = mask_20 | mask_21;
    mask mask_23 = !mask_22;
    mask mask_24 = mask_18 & mask_23;
    mask mask_25 = ratio_2 > R(0.0);
    real product_9 = total_ * sqrt_;
    real ratio_3 = total_2 / product_9;
    mask mask_26 = mask_10 & mask_13;
    mask mask_27 = magnitude_7 < FG_INF;
    mask mask_28 = !mask_27;
    real magnitude_8 = fg_magnitude(total_2);
    real product_10 = product_4 * magnitude_8;
    mask mask_29 = product_10 < total_3;
    mask mask_30 = mask_13 & mask_29;
    real magnitude_9 = fg_magnitude(product_9);
    mask mask_31 = magnitude_9 < FG_INF;
    mask mask_32 = !mask_31;
    mask mask_33 = magnitude_9 < product_5;
    mask mask_34 = sqrt_ == R(0.0);
    mask mask_35 = mask_34 | mask_20 | mask_21;
    mask mask_36 = !mask_35;
    mask mask_37 = mask_33 & mask_36;
    mask mask_38 = magnitude_8 < product_5;
    mask mask_39 = magnitude_9 < R(0.00390625);
    mask mask_40 = total_2 == R(0.0);
    mask mask_41 = mask_40 & mask_11;
    mask mask_42 = !mask_12;
    mask mask_43 = mask_41 | mask_42;
    mask mask_44 = !mask_43;
    mask mask_45 = mask_38 & mask_39 & mask_44;
    real magnitude_10 = fg_magnitude(ratio_3);
    mask mask_46 = magnitude_10 < product_6;
    mask mask_47 = mask_46 & mask_44;
    mask mask_48 = magnitude_5 < TINY;
    mask mask_49 = magnitude_6 > R(256.0);
    mask mask_50 = mask_48 & mask_49 & mask_23;
    mask mask_51 = magnitude_10 > R(256.0);
    real total_4 = R(0.0);
    mask mask_62 = 0;
    mask mask_63 = 0;
    fg_tally total_4_tally_ = FG_EMPTY;
    BLOCKS(start, n_k_) {
        total_4 = R(0.0);
        EACH(k_3, start, min(start + BLOCK, n_k_)) {
            real cotangent_k_2 = fg_load(cotangent_ + k_3, 1, k_3_left);
            real ratio_4 = cotangent_k_2 / sqrt_;
            real x_k_3 = fg_load(x + k_3, 1, k_3_left);
            real difference_2 = x_k_3 - ratio_;
            real chosen_ = mask_25 ? (-(ratio_3 * difference_2)) : R(0.0);
            real magnitude_11 = fg_magnitude(difference_2);
            mask mask_52 = magnitude_11 < TINY;
            mask mask_53 = (x_k_3 == R(0.0)) & mask_;
            mask mask_54 = (product_2 < fg_magnitude(x_k_3)) & (difference_2 == R(0.0));
            mask mask_55 = !(mask_53 | mask_54);
            mask mask_56 = (fg_magnitude(cotangent_k_2) > R(256.0)) & mask_52 & mask_55;
            mask mask_57 = product_3 * magnitude_11 < magnitude_;
            mask mask_58 = mask_57 & mask_13;
            mask mask_59 = mask_52 & mask_55 & mask_51;
            real ratio_5 = difference_2 / sqrt_;
            mask mask_60 = product_ * magnitude_11 < magnitude_;
            mask mask_61 = mask_14 | (mask_60 & mask_13) | (mask_52 & mask_55 & mask_15) | mask_17 | !(fg_magnitude(ratio_5) < FG_INF) | mask_24;
            if (want_value_) suspect |= fg_store(mask_61 ? FG_NAN : ratio_5, value_ + k_3, k_3_left);
            total_4 += fg_valid(-(ratio_4 + chosen_), k_3_left, R(0.0));
            mask_62 |= mask_56 | mask_58;
            mask_63 |= mask_58 | mask_59;
        }
        fg_add(&total_4_tally_, total_4);
    }
    total_4 = fg_total(fg_settle(total_4_tally_), team);
    mask_62 = fg_anywhere(mask_62, team);
    mask_63 = fg_anywhere(mask_63, team);
    real ratio_6 = total_4 / (real)((scalar)n_k_);
    mask mask_64 = mask_30 | mask_32 | mask_62 | mask_37 | mask_45 | mask_47 | mask_50 | mask_63;
    mask mask_65 = mask_25 & mask_64;
    real magnitude_12 = fg_magnitude(ratio_6);
    if (want_grad_x_) {
        EACH(k_4, 0, n_k_) {
            real cotangent_k_3 = fg_load(cotangent_ + k_4, 1, k_4_left);
            real ratio_7 = cotangent_k_3 / sqrt_;
            real x_k_4 = fg_load(x + k_4, 1, k_4_left);
            real difference_3 = x_k_4 - ratio_;
            real chosen_2 = mask_25 ? (-(ratio_3 * difference_3)) : R(0.0);
            real added_ = ratio_6 + ratio_7 + chosen_2;
            real magnitude_13 = fg_magnitude(difference_3);
            mask mask_66 = product_3 * magnitude_13 < magnitude_;
            mask mask_67 = mask_66 & mask_13;
            mask mask_68 = magnitude_13 < TINY;
            mask mask_69 = (x_k_4 == R(0.0)) & mask_;
            mask mask_70 = (product_2 < fg_magnitude(x_k_4)) & (difference_3 == R(0.0));
            mask mask_71 = !(mask_69 | mask_70);
            mask mask_72 = mask_68 & mask_71 & mask_51;
            mask mask_73 = mask_67 | mask_30 | mask_32 | mask_62 | mask_37 | mask_45 | mask_47 | mask_50 | mask_72;
            real magnitude_14 = fg_magnitude(added_);
            real maximum_ = fg_maximum(fg_magnitude(ratio_7), fg_magnitude(chosen_2));
            mask mask_74 = product_ * magnitude_14 < fg_maximum(maximum_, magnitude_12);
            mask mask_75 = mask_26 | mask_28 | mask_17 | mask_24 | (mask_25 & mask_73) | mask_65 | !(magnitude_14 < FG_INF) | (mask_13 & mask_74);
            if (want_grad_x_) suspect |= fg_store(mask_75 ? FG_NAN : added_, grad_x_ + k_4, k_4_left);
        }
    }
    return suspect;
}
""",
    ),
)


standardise = standardize
standard_score = zscore
