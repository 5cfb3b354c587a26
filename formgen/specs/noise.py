"""Corruption processes.

A formula has no state, so the random draws are arguments: u is uniform on [0, 1), and epsilon is standard normal.
"""

from sympy import Expr, Piecewise, log

from formgen import formula

from ._domains import NONNEGATIVE, UNIT

_DRAW = {"u": UNIT, "rate": UNIT}


@formula(domain={"sigma": NONNEGATIVE}, tags=["sampling", "gaussian"], aliases=["gaussian_noise"])
def gaussian(x: Expr, epsilon: Expr, sigma: Expr = 1) -> Expr:
    """x with normal noise of standard deviation sigma."""
    return x + sigma * epsilon


@formula(domain=_DRAW, tags=["sampling"], aliases=["binomial", "masking_noise"])
def masking(x: Expr, u: Expr, rate: Expr) -> Expr:
    """x, or 0 with probability rate."""
    return Piecewise((0, u < rate), (x, True))


@formula(domain=_DRAW, tags=["sampling"], aliases=["impulse_noise"])
def salt_and_pepper(x: Expr, u: Expr, rate: Expr) -> Expr:
    """x, or with probability rate a fair choice between 0 and 1."""
    return Piecewise((0, 2 * u < rate), (1, u < rate), (x, True))


@formula(domain=_DRAW, tags=["sampling", "layer"], aliases=["inverted_dropout"])
def dropout(x: Expr, u: Expr, rate: Expr = 0.5) -> Expr:
    """Masking noise, scaled so that the mean stays x."""
    return masking(x / (1 - rate), u, rate)


@formula(domain={"u": UNIT}, tags=["sampling", "multiclass"], aliases=["gumbel_noise"])
def gumbel(x: Expr, u: Expr) -> Expr:
    """x with standard Gumbel noise. The largest of such scores is a draw from their softmax."""
    return x - log(-log(u))
