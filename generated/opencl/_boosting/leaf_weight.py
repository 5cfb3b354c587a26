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
    mask mask_lmbda_ = lmbda_ < R(0.0);
    mask mask_H_ = H < R(0.0);
    real checked_ = (mask_lmbda_ | mask_H_ | !(fg_magnitude(added_) < FG_INF)) ? FG_NAN : (-(G / added_));
    real checked_2 = (mask_lmbda_ | mask_H_ | fg_isnan(G)) ? FG_NAN : fg_weighted(cotangent_, -(R(1.0) / added_));
    real square_ = fg_square(added_);
    real magnitude_ = fg_magnitude(square_);
    mask mask_ = mask_lmbda_ | mask_H_ | !(magnitude_ < FG_INF) | (!(added_ == R(0.0)) & (magnitude_ < TINY));
    real checked_3 = mask_ ? FG_NAN : fg_weighted(cotangent_, G / square_);
    *value_ = checked_;
    *grad_G_ = checked_2;
    *grad_H_ = checked_3;
    *grad_lmbda_ = checked_3;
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
    mask mask_lmbda_ = fg_is_negative(lmbda_);
    mask mask_H_ = fg_is_negative(H);
    mask mask_ = mask_lmbda_ | mask_H_ | fg_reaches(fg_magnitude(added_), FG_INF);
    mask mask_2 = mask_lmbda_ | mask_H_ | fg_exceeds(fg_magnitude(G), FG_INF);
    real square_ = fg_square(added_);
    real weighted_ = fg_weighted(cotangent_, G / square_);
    mask mask_3 = mask_lmbda_ | mask_H_ | fg_is_below(square_, TINY * R(524288.0)) | fg_reaches(fg_magnitude(square_), FG_INF);
    *value_ = -(G / added_);
    *check_value_ = mask_;
    *grad_G_ = fg_weighted(cotangent_, -(R(1.0) / added_));
    *check_grad_G_ = mask_2;
    *grad_H_ = weighted_;
    *check_grad_H_ = mask_3;
    *grad_lmbda_ = weighted_;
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
    verdict mask_lmbda_ = ball_less(ball_of(lmbda_), BALL(0.0));
    verdict mask_H_ = ball_less(ball_of(H), BALL(0.0));
    verdict mask_ = ball_or(mask_lmbda_, mask_H_);
    ball checked_ = ball_void(ball_negative(ball_divide(ball_of(G), added_)), mask_);
    ball weighted_ = ball_weighted(ball_of(cotangent_), ball_negative(ball_divide(BALL(1.0), added_)));
    verdict mask_2 = ball_or(ball_or(mask_lmbda_, mask_H_), ball_isnan(ball_of(G)));
    ball weighted_2 = ball_weighted(ball_of(cotangent_), ball_divide(ball_of(G), ball_square(added_)));
    ball checked_2 = ball_void(weighted_2, mask_);
    *value_ = ball_rounded(checked_);
    *grad_G_ = ball_rounded(ball_void(weighted_, mask_2));
    *grad_H_ = ball_rounded(checked_2);
    *grad_lmbda_ = ball_rounded(checked_2);
}
""",
    ),
)
