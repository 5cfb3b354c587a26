# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of boosting."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

leaf_weight = opencl.OpenCLKernel(
    rt.Signature(
        "leaf_weight",
        (
            rt.Argument("G"),
            rt.Argument("H", domain=rt.Domain(lo=0.0, ends="()")),
            rt.Argument("lmbda", domain=rt.Domain(lo=0.0, ends="[)"), default=1.0),
        ),
    ),
    rt.Built("opencl", "boosting", "leaf_weight"),
    """The best value of a leaf whose samples' derivatives add up to G and H, under the l2 penalty lmbda.

    Arguments:
        G: shape (...), in [-inf, inf]
        H: shape (...), in (0, inf)
        lmbda: shape (...), in [0, inf), default 1

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_leaf_weight",
                ("in G", "in H", "in lmbda", "in cotangent"),
                ("value", "grad G", "grad H", "grad lmbda"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void guarded_leaf_weight(
    real G,
    real H,
    real lmbda_,
    real cotangent_,
    real *value_,
    real *grad_G_,
    real *grad_H_,
    real *grad_lmbda_,
    real *memo, long fixed
) {
    real added_ = H + lmbda_;
    real plus_zero_ = fg_plus(added_, R(0.0));
    mask mask_lmbda_ = lmbda_ < R(0.0);
    mask mask_H_ = H < R(0.0);
    mask mask_ = mask_lmbda_ | mask_H_ | !(fg_magnitude(plus_zero_) < FG_INF);
    real checked_ = (mask_lmbda_ | mask_H_ | fg_isnan(G)) ? FG_NAN : (cotangent_ * -(R(1.0) / plus_zero_));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real square_ = fg_square(added_);
    real magnitude_ = fg_magnitude(square_);
    mask mask_2 = mask_lmbda_ | mask_H_ | !(magnitude_ < FG_INF) | (!(added_ == R(0.0)) & (magnitude_ < TINY));
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_2 ? FG_NAN : (cotangent_ * (G / square_)));
    *value_ = mask_ ? FG_NAN : (-(G / plus_zero_));
    *grad_G_ = mask_cotangent_ ? R(0.0) : checked_;
    *grad_H_ = cleared_;
    *grad_lmbda_ = cleared_;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_leaf_weight",
                ("in G", "in H", "in lmbda", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad G",
                    "check grad G",
                    "grad H",
                    "check grad H",
                    "grad lmbda",
                    "check grad lmbda",
                ),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void attempt_leaf_weight(
    real G,
    real H,
    real lmbda_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_G_,
    mask *check_grad_G_,
    real *grad_H_,
    mask *check_grad_H_,
    real *grad_lmbda_,
    mask *check_grad_lmbda_,
    real *memo, long fixed
) {
    real added_ = H + lmbda_;
    real plus_zero_ = fg_plus(added_, R(0.0));
    mask mask_lmbda_ = fg_is_negative(lmbda_);
    mask mask_H_ = fg_is_negative(H);
    mask mask_ = mask_lmbda_ | mask_H_ | fg_reaches(fg_magnitude(plus_zero_), FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real cleared_ = mask_cotangent_ ? R(0.0) : (cotangent_ * -(R(1.0) / plus_zero_));
    mask mask_2 = mask_lmbda_ | mask_H_ | fg_exceeds(fg_magnitude(G), FG_INF);
    real square_ = fg_square(added_);
    real cleared_2 = mask_cotangent_ ? R(0.0) : (cotangent_ * (G / square_));
    mask mask_3 = mask_lmbda_ | mask_H_ | fg_is_below(square_, TINY * R(524288.0)) | fg_reaches(fg_magnitude(square_), FG_INF);
    *value_ = -(G / plus_zero_);
    *check_value_ = mask_;
    *grad_G_ = cleared_;
    *check_grad_G_ = mask_2;
    *grad_H_ = cleared_2;
    *check_grad_H_ = mask_3;
    *grad_lmbda_ = cleared_2;
    *check_grad_lmbda_ = mask_3;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_leaf_weight",
                ("in G", "in H", "in lmbda", "in cotangent"),
                ("value", "grad G", "grad H", "grad lmbda"),
                True,
                (),
                1,
                0,
            ),
        ),
        source="""
static inline void careful_leaf_weight(
    real G,
    real H,
    real lmbda_,
    real cotangent_,
    real *value_,
    real *grad_G_,
    real *grad_H_,
    real *grad_lmbda_,
    real *memo, long fixed
) {
    ball added_ = ball_plus(ball_of(H), ball_of(lmbda_));
    ball plus_zero_ = ball_plus_zero(added_);
    verdict mask_lmbda_ = ball_less(ball_of(lmbda_), BALL(0.0));
    verdict mask_H_ = ball_less(ball_of(H), BALL(0.0));
    verdict mask_ = ball_or(mask_lmbda_, mask_H_);
    ball checked_ = ball_void(ball_negative(ball_divide(ball_of(G), plus_zero_)), mask_);
    ball product_ = ball_times(ball_of(cotangent_), ball_negative(ball_divide(BALL(1.0), plus_zero_)));
    verdict mask_2 = ball_or(ball_or(mask_lmbda_, mask_H_), ball_isnan(ball_of(G)));
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball cleared_ = ball_cleared(ball_void(product_, mask_2), mask_cotangent_);
    ball product_2 = ball_times(ball_of(cotangent_), ball_divide(ball_of(G), ball_square(added_)));
    ball cleared_2 = ball_cleared(ball_void(product_2, mask_), mask_cotangent_);
    *value_ = ball_rounded(checked_);
    *grad_G_ = ball_rounded(cleared_);
    *grad_H_ = ball_rounded(cleared_2);
    *grad_lmbda_ = ball_rounded(cleared_2);
}
""",
    ),
)
