"""Features: transforms of the inputs that have nothing to learn."""

from sympy import Expr, Sum, sqrt

from formgen import formula, where

from ._axes import k
from ._domains import POSITIVE, SIGN
from .maths import mean, norm, variance


@formula(
    axes={"x": k, "xi": k},
    domain={"sign": SIGN},
    requires=lambda xi: Sum(xi**2, k) > 0,
    range="{-1, 0, 1}",
    tags=["feature"],
)
def threshold_feature(x: Expr, xi: Expr, threshold: Expr, sign: Expr = 1) -> Expr:
    """Whether x lies strictly beyond the threshold against the direction xi (1), along it (-1), or neither (0).

    The sign multiplies the result.
    """
    projection = Sum(xi * x, k) / norm(xi)
    return sign * (where(-projection > threshold, 1, 0) - where(projection > threshold, 1, 0))


@formula(domain={"scale": POSITIVE}, tags=["feature", "normalisation"], aliases=["standardise"])
def standardize(x: Expr, mean: Expr, scale: Expr) -> Expr:
    """x in units of a scale about a mean, such as those of the training rows."""
    return (x - mean) / scale


@formula(axes={"x": k}, tags=["feature", "normalisation"], aliases=["standard_score"])
def zscore(x: Expr) -> Expr:
    """A vector standardized by its own mean and standard deviation."""
    return standardize(x, mean(x), sqrt(variance(x)))
