# Written by formgen. Change the spec and build again, rather than editing this file.
"""Corruption processes.

A formula has no state, so the random draws are arguments: u is uniform on [0, 1), and epsilon is standard normal.
"""

from __future__ import annotations

from .. import _runtime as rt
from .._runtime import opencl

gaussian = opencl.OpenCLKernel(
    rt.Signature(
        "gaussian",
        (
            rt.Argument("x"),
            rt.Argument("epsilon"),
            rt.Argument("sigma", domain=rt.Domain(lo=0.0, ends="[)"), default=1.0),
        ),
    ),
    rt.careful_twin(".._careful.noise", "gaussian", __package__),
    """x with normal noise of standard deviation sigma.

    Arguments:
        x: shape (...), in [-inf, inf]
        epsilon: shape (...), in [-inf, inf]
        sigma: shape (...), in [0, inf), default 1

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_gaussian",
                ("in x", "in epsilon", "in sigma", "in cotangent"),
                ("value", "grad x", "grad epsilon", "grad sigma"),
                True,
                False,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_gaussian(
    real x,
    real epsilon_,
    real sigma_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_epsilon_,
    real *grad_sigma_
) {
    real product_ = epsilon_ * sigma_;
    real added_ = x + product_;
    mask mask_sigma_ = sigma_ < R(0.0);
    real magnitude_ = fg_magnitude(added_);
    mask mask_ = R(16777216.0) * SLACK * magnitude_ < fg_magnitude(product_);
    mask mask_2 = mask_sigma_ | !(magnitude_ < FG_INF) | (FULL_PRECISION & mask_);
    mask mask_epsilon_ = fg_isnan(epsilon_);
    mask mask_sigma_2 = fg_isnan(sigma_);
    mask mask_x_ = fg_isnan(x);
    real checked_ = (mask_epsilon_ | mask_sigma_2 | mask_sigma_ | mask_x_) ? FG_NAN : fg_weighted(cotangent_, R(1.0));
    real checked_2 = (mask_epsilon_ | mask_sigma_ | mask_x_) ? FG_NAN : fg_weighted(cotangent_, sigma_);
    real checked_3 = (mask_sigma_2 | mask_sigma_ | mask_x_) ? FG_NAN : fg_weighted(cotangent_, epsilon_);
    *value_ = mask_2 ? FG_NAN : added_;
    *grad_x_ = checked_;
    *grad_epsilon_ = checked_2;
    *grad_sigma_ = checked_3;
}
""",
    ),
)


masking = opencl.OpenCLKernel(
    rt.Signature(
        "masking",
        (
            rt.Argument("x"),
            rt.Argument("u", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("rate", domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
    ),
    rt.careful_twin(".._careful.noise", "masking", __package__),
    """x, or 0 with probability rate.

    Arguments:
        x: shape (...), in [-inf, inf]
        u: shape (...), in [0, 1]
        rate: shape (...), in [0, 1]

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_masking",
                ("in x", "in u", "in rate", "in cotangent"),
                ("value", "grad x", "grad u", "grad rate"),
                True,
                False,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_masking(
    real x,
    real u,
    real rate_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_u_,
    real *grad_rate_
) {
    mask mask_ = u < rate_;
    mask mask_2 = (u < R(0.0)) | fg_isnan(rate_) | (rate_ < R(0.0)) | (rate_ > R(1.0)) | fg_isnan(u) | (u > R(1.0)) | fg_isnan(x);
    real checked_ = mask_2 ? FG_NAN : fg_weighted(cotangent_, mask_ ? R(0.0) : R(1.0));
    real checked_2 = mask_2 ? FG_NAN : fg_weighted(cotangent_, R(0.0));
    *value_ = mask_2 ? FG_NAN : (mask_ ? R(0.0) : x);
    *grad_x_ = checked_;
    *grad_u_ = checked_2;
    *grad_rate_ = checked_2;
}
""",
    ),
)


salt_and_pepper = opencl.OpenCLKernel(
    rt.Signature(
        "salt_and_pepper",
        (
            rt.Argument("x"),
            rt.Argument("u", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("rate", domain=rt.Domain(lo=0.0, hi=1.0)),
        ),
    ),
    rt.careful_twin(".._careful.noise", "salt_and_pepper", __package__),
    """x, or with probability rate a fair choice between 0 and 1.

    Arguments:
        x: shape (...), in [-inf, inf]
        u: shape (...), in [0, 1]
        rate: shape (...), in [0, 1]

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_salt_and_pepper",
                ("in x", "in u", "in rate", "in cotangent"),
                ("value", "grad x", "grad u", "grad rate"),
                True,
                False,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_salt_and_pepper(
    real x,
    real u,
    real rate_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_u_,
    real *grad_rate_
) {
    mask mask_ = R(2.0) * u < rate_;
    mask mask_2 = u < rate_;
    mask mask_3 = (u < R(0.0)) | fg_isnan(rate_) | (rate_ < R(0.0)) | (rate_ > R(1.0)) | fg_isnan(u) | (u > R(1.0)) | fg_isnan(x);
    real checked_ = mask_3 ? FG_NAN : (mask_ ? R(0.0) : (mask_2 ? R(1.0) : x));
    real weighted_ = fg_weighted(cotangent_, (!mask_2 & !mask_) ? R(1.0) : R(0.0));
    real checked_2 = mask_3 ? FG_NAN : fg_weighted(cotangent_, R(0.0));
    *value_ = checked_;
    *grad_x_ = mask_3 ? FG_NAN : weighted_;
    *grad_u_ = checked_2;
    *grad_rate_ = checked_2;
}
""",
    ),
)


dropout = opencl.OpenCLKernel(
    rt.Signature(
        "dropout",
        (
            rt.Argument("x"),
            rt.Argument("u", domain=rt.Domain(lo=0.0, hi=1.0)),
            rt.Argument("rate", domain=rt.Domain(lo=0.0, hi=1.0), default=0.5),
        ),
    ),
    rt.careful_twin(".._careful.noise", "dropout", __package__),
    """Masking noise, scaled so that the mean stays x.

    Arguments:
        x: shape (...), in [-inf, inf]
        u: shape (...), in [0, 1]
        rate: shape (...), in [0, 1], default 0.5

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_dropout",
                ("in x", "in u", "in rate", "in cotangent"),
                ("value", "grad x", "grad u", "grad rate"),
                True,
                False,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_dropout(
    real x,
    real u,
    real rate_,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_u_,
    real *grad_rate_
) {
    mask mask_ = u < rate_;
    real difference_rate_ = R(1.0) - rate_;
    real ratio_ = x / difference_rate_;
    mask mask_u_ = u < R(0.0);
    mask mask_rate_ = rate_ < R(0.0);
    mask mask_rate_2 = rate_ > R(1.0);
    mask mask_u_2 = fg_isnan(u);
    mask mask_u_3 = u > R(1.0);
    mask mask_x_ = fg_isnan(x);
    mask mask_2 = mask_u_ | mask_rate_ | mask_rate_2 | mask_u_2 | mask_u_3 | mask_x_;
    real weighted_ = fg_weighted(cotangent_, mask_ ? R(0.0) : (R(1.0) / difference_rate_));
    mask mask_3 = mask_u_ | fg_isnan(rate_) | mask_rate_ | mask_rate_2 | mask_u_2 | mask_u_3 | mask_x_;
    real magnitude_ = fg_magnitude(ratio_);
    mask mask_4 = fg_magnitude(-ratio_) <= R(3.814697265625e-06) * magnitude_;
    real chosen_ = ((u <= rate_) & ((magnitude_ < FG_INF) & mask_4)) ? R(0.5) : R(1.0);
    real product_ = x * chosen_;
    real square_ = fg_square(difference_rate_);
    real weighted_2 = fg_weighted(cotangent_, mask_ ? R(0.0) : (product_ / square_));
    real magnitude_2 = fg_magnitude(square_);
    mask mask_5 = !(x == R(0.0)) & (magnitude_2 < R(0.00390625)) & (fg_magnitude(product_) < TINY);
    mask mask_6 = (!(difference_rate_ == R(0.0)) & (magnitude_2 < TINY)) | mask_5;
    mask mask_7 = mask_u_ | mask_rate_ | mask_rate_2 | mask_u_2 | mask_u_3 | mask_x_ | (!mask_ & mask_6);
    *value_ = mask_2 ? FG_NAN : (mask_ ? R(0.0) : ratio_);
    *grad_x_ = mask_2 ? FG_NAN : weighted_;
    *grad_u_ = mask_3 ? FG_NAN : fg_weighted(cotangent_, R(0.0));
    *grad_rate_ = mask_7 ? FG_NAN : weighted_2;
}
""",
    ),
)


gumbel = opencl.OpenCLKernel(
    rt.Signature(
        "gumbel",
        (rt.Argument("x"), rt.Argument("u", domain=rt.Domain(lo=0.0, hi=1.0))),
    ),
    rt.careful_twin(".._careful.noise", "gumbel", __package__),
    """x with standard Gumbel noise. The largest of such scores is a draw from their softmax.

    Arguments:
        x: shape (...), in [-inf, inf]
        u: shape (...), in [0, 1]

    Returns:
        shape (...)
    """,
    opencl.Pipeline(
        stages=(
            opencl.Fused(
                "compute_gumbel",
                ("in x", "in u", "in cotangent"),
                ("value", "grad x", "grad u"),
                True,
                True,
            ),
        ),
        source="""
static inline __attribute__((always_inline)) void compute_gumbel(
    real x,
    real u,
    real cotangent_,
    real *value_,
    real *grad_x_,
    real *grad_u_
) {
    real log_u_ = fg_log(u);
    real log_ = fg_log(-log_u_);
    real difference_ = x - log_;
    mask mask_u_ = u < R(0.0);
    mask mask_u_2 = u > R(1.0);
    real product_ = R(16777216.0) * SLACK * fg_magnitude(difference_);
    real magnitude_ = fg_magnitude(log_);
    mask mask_ = FULL_PRECISION & (magnitude_ < R(5.960464477539063e-08) / SLACK) & (product_ < R(2.0));
    mask mask_2 = mask_u_ | mask_u_2 | (FULL_PRECISION & (product_ < magnitude_)) | mask_;
    mask mask_x_ = fg_isnan(x);
    real checked_ = (mask_u_ | fg_isnan(u) | mask_u_2 | mask_x_) ? FG_NAN : fg_weighted(cotangent_, R(1.0));
    real product_2 = u * log_u_;
    mask mask_3 = (fg_magnitude(product_2) < TINY) & !((u == R(0.0)) | (log_u_ == R(0.0)));
    real checked_2 = (mask_u_ | mask_u_2 | mask_x_ | mask_3) ? FG_NAN : fg_weighted(cotangent_, -(R(1.0) / product_2));
    *value_ = mask_2 ? FG_NAN : difference_;
    *grad_x_ = checked_;
    *grad_u_ = checked_2;
}
""",
    ),
)


gaussian_noise = gaussian
binomial = masking
masking_noise = masking
impulse_noise = salt_and_pepper
inverted_dropout = dropout
gumbel_noise = gumbel
