# Written by formgen. Change the spec and build again, rather than editing this file.
"""A part of ae."""

from __future__ import annotations

from ... import _runtime as rt
from ..._runtime import opencl

reparameterise = opencl.OpenCLKernel(
    rt.Signature(
        "reparameterise",
        (rt.Argument("mu"), rt.Argument("logvar"), rt.Argument("epsilon")),
    ),
    rt.Built("opencl", "ae", "reparameterise"),
    """A normal sample that is differentiable in its mean and log-variance. epsilon is a standard normal draw.

    Arguments:
        mu: shape (...), in [-inf, inf]
        logvar: shape (...), in [-inf, inf]
        epsilon: shape (...), in [-inf, inf]

    Returns:
        shape (...)
    """,
    guarded=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "guarded_reparameterise",
                ("in mu", "in logvar", "in epsilon", "in cotangent"),
                ("value", "grad mu", "grad logvar", "grad epsilon"),
                True,
                (),
                4,
                1,
            ),
        ),
        source="""
static inline void guarded_reparameterise(
    real mu_,
    real logvar_,
    real epsilon_,
    real cotangent_,
    real *value_,
    real *grad_mu_,
    real *grad_logvar_,
    real *grad_epsilon_,
    real *memo, long fixed
) {
    real exp_ = ONCE(0, 0x2, fg_exp(R(0.5) * logvar_));
    real product_ = epsilon_ * exp_;
    real added_ = mu_ + product_;
    real magnitude_ = fg_magnitude(exp_);
    mask mask_ = magnitude_ < TINY;
    real magnitude_2 = fg_magnitude(added_);
    mask mask_2 = R(16777216.0) * SLACK * magnitude_2 < fg_magnitude(product_);
    mask mask_3 = ((fg_magnitude(epsilon_) > R(256.0)) & mask_) | !(magnitude_2 < FG_INF) | (FULL_PRECISION & mask_2);
    mask mask_epsilon_ = fg_isnan(epsilon_);
    mask mask_mu_ = fg_isnan(mu_);
    real checked_ = (mask_epsilon_ | mask_mu_ | fg_isnan(logvar_)) ? FG_NAN : (cotangent_ * R(1.0));
    mask mask_cotangent_ = cotangent_ == R(0.0);
    real product_epsilon_ = R(0.5) * epsilon_;
    real product_2 = product_epsilon_ * exp_;
    real magnitude_3 = fg_magnitude(product_epsilon_);
    mask mask_4 = !(epsilon_ == R(0.0)) & (magnitude_3 < TINY) & (magnitude_ > R(256.0));
    mask mask_5 = mask_mu_ | mask_4 | ((magnitude_3 > R(256.0)) & mask_) | !(fg_magnitude(product_2) < FG_INF);
    real cleared_ = mask_cotangent_ ? R(0.0) : (mask_5 ? FG_NAN : (cotangent_ * product_2));
    real checked_2 = (mask_epsilon_ | mask_mu_) ? FG_NAN : (cotangent_ * exp_);
    *value_ = mask_3 ? FG_NAN : added_;
    *grad_mu_ = mask_cotangent_ ? R(0.0) : checked_;
    *grad_logvar_ = cleared_;
    *grad_epsilon_ = mask_cotangent_ ? R(0.0) : checked_2;
}
""",
    ),
    attempt=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "attempt_reparameterise",
                ("in mu", "in logvar", "in epsilon", "in cotangent"),
                (
                    "value",
                    "check value",
                    "grad mu",
                    "check grad mu",
                    "grad logvar",
                    "check grad logvar",
                    "grad epsilon",
                    "check grad epsilon",
                ),
                True,
                (),
                4,
                1,
            ),
        ),
        source="""
static inline void attempt_reparameterise(
    real mu_,
    real logvar_,
    real epsilon_,
    real cotangent_,
    real *value_,
    mask *check_value_,
    real *grad_mu_,
    mask *check_grad_mu_,
    real *grad_logvar_,
    mask *check_grad_logvar_,
    real *grad_epsilon_,
    mask *check_grad_epsilon_,
    real *memo, long fixed
) {
    real exp_ = ONCE(0, 0x2, fg_exp(R(0.5) * logvar_));
    real product_ = epsilon_ * exp_;
    real added_ = mu_ + product_;
    real magnitude_ = fg_magnitude(added_);
    mask mask_ = fg_is_below(R(16777216.0) * SLACK * magnitude_, fg_magnitude(product_));
    mask mask_2 = fg_is_below(exp_, TINY * R(524288.0)) | fg_reaches(magnitude_, FG_INF);
    mask mask_cotangent_ = cotangent_ == R(0.0);
    mask mask_3 = fg_exceeds(fg_magnitude(mu_), FG_INF);
    mask mask_4 = fg_exceeds(fg_magnitude(epsilon_), FG_INF);
    mask mask_5 = fg_exceeds(fg_magnitude(logvar_), FG_INF) | mask_3 | mask_4;
    real product_epsilon_ = R(0.5) * epsilon_;
    real product_2 = product_epsilon_ * exp_;
    real magnitude_2 = fg_magnitude(product_epsilon_);
    mask mask_6 = mask_3 | fg_reaches(magnitude_2, R(256.0)) | (!(epsilon_ == R(0.0)) & fg_is_below(magnitude_2, TINY)) | fg_reaches(fg_magnitude(product_2), FG_INF);
    *value_ = (FULL_PRECISION & mask_) ? FG_NAN : added_;
    *check_value_ = mask_2;
    *grad_mu_ = mask_cotangent_ ? R(0.0) : cotangent_;
    *check_grad_mu_ = mask_5;
    *grad_logvar_ = mask_cotangent_ ? R(0.0) : (cotangent_ * product_2);
    *check_grad_logvar_ = mask_6;
    *grad_epsilon_ = mask_cotangent_ ? R(0.0) : (cotangent_ * exp_);
    *check_grad_epsilon_ = mask_3 | mask_4;
}
""",
    ),
    careful=opencl.Pipeline(
        stages=(
            opencl.Fused(
                "careful_reparameterise",
                ("in mu", "in logvar", "in epsilon", "in cotangent"),
                ("value", "grad mu", "grad logvar", "grad epsilon"),
                True,
                (),
                4,
                3,
            ),
        ),
        source="""
static inline void careful_reparameterise(
    real mu_,
    real logvar_,
    real epsilon_,
    real cotangent_,
    real *value_,
    real *grad_mu_,
    real *grad_logvar_,
    real *grad_epsilon_,
    real *memo, long fixed
) {
    ball exp_ = BALL_ONCE(0, 0x2, ball_exp(ball_times(BALL(0.5), ball_of(logvar_))));
    ball added_ = ball_plus(ball_of(mu_), ball_times(ball_of(epsilon_), exp_));
    verdict mask_epsilon_ = ball_isnan(ball_of(epsilon_));
    verdict mask_mu_ = ball_isnan(ball_of(mu_));
    verdict mask_ = ball_or(ball_or(mask_epsilon_, mask_mu_), ball_isnan(ball_of(logvar_)));
    ball checked_ = ball_void(ball_times(ball_of(cotangent_), BALL(1.0)), mask_);
    verdict mask_cotangent_ = ball_equal(ball_of(cotangent_), BALL(0.0));
    ball product_ = ball_times(ball_times(BALL(0.5), ball_of(epsilon_)), exp_);
    ball checked_2 = ball_void(ball_times(ball_of(cotangent_), product_), mask_mu_);
    ball checked_3 = ball_void(ball_times(ball_of(cotangent_), exp_), ball_or(mask_epsilon_, mask_mu_));
    *value_ = ball_rounded(added_);
    *grad_mu_ = ball_rounded(ball_cleared(checked_, mask_cotangent_));
    *grad_logvar_ = ball_rounded(ball_cleared(checked_2, mask_cotangent_));
    *grad_epsilon_ = ball_rounded(ball_cleared(checked_3, mask_cotangent_));
}
""",
    ),
)
