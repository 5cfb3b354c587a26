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
    rt.careful_twin("..._careful.ae", "reparameterise", __package__),
    """A normal sample that is differentiable in its mean and log-variance. epsilon is a standard normal draw.

    Arguments:
        mu: shape (...), in [-inf, inf]
        logvar: shape (...), in [-inf, inf]
        epsilon: shape (...), in [-inf, inf]

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_reparameterise",
                ("in mu", "in logvar", "in epsilon", "in cotangent"),
                ("value", "grad mu", "grad logvar", "grad epsilon"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_reparameterise(
    real mu_,
    real logvar_,
    real epsilon_,
    real cotangent_,
    real *value_,
    real *grad_mu_,
    real *grad_logvar_,
    real *grad_epsilon_
) {
    real exp_ = fg_exp(R(0.5) * logvar_);
    real product_ = epsilon_ * exp_;
    real added_ = mu_ + product_;
    real magnitude_ = fg_magnitude(exp_);
    mask mask_ = magnitude_ < TINY;
    real magnitude_2 = fg_magnitude(added_);
    mask mask_2 = R(16777216.0) * SLACK * magnitude_2 < fg_magnitude(product_);
    mask mask_3 = ((fg_magnitude(epsilon_) > R(256.0)) & mask_) | !(magnitude_2 < FG_INF) | (FULL_PRECISION & mask_2);
    mask mask_epsilon_ = fg_isnan(epsilon_);
    mask mask_mu_ = fg_isnan(mu_);
    real checked_ = (mask_epsilon_ | mask_mu_ | fg_isnan(logvar_)) ? FG_NAN : fg_weighted(cotangent_, R(1.0));
    real product_epsilon_ = R(0.5) * epsilon_;
    real product_2 = product_epsilon_ * exp_;
    real magnitude_3 = fg_magnitude(product_epsilon_);
    mask mask_4 = !(epsilon_ == R(0.0)) & (magnitude_3 < TINY) & (magnitude_ > R(256.0));
    mask mask_5 = mask_mu_ | mask_4 | ((magnitude_3 > R(256.0)) & mask_) | !(fg_magnitude(product_2) < FG_INF);
    real checked_2 = (mask_epsilon_ | mask_mu_) ? FG_NAN : fg_weighted(cotangent_, exp_);
    *value_ = mask_3 ? FG_NAN : added_;
    *grad_mu_ = checked_;
    *grad_logvar_ = mask_5 ? FG_NAN : fg_weighted(cotangent_, product_2);
    *grad_epsilon_ = checked_2;
}
""",
    ),
)
