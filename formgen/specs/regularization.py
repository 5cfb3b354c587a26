"""Penalties on parameters and activations."""

from sympy import Expr, Max, Sum, log, sqrt

from formgen import formula

from ._axes import k, m
from ._domains import NONNEGATIVE, UNIT
from .costs import absolute_error, squared_error
from .maths import norm

_PENALTY = "[0, inf]"


@formula(axes={"w": k, "target": k}, range=_PENALTY, tags=["penalty", "sparsity"], aliases=["lasso"])
def l1(w: Expr, target: Expr = 0) -> Expr:
    """The sum of the weights' distances from a target."""
    return Sum(absolute_error(w, target), k)


@formula(axes={"w": k, "target": k}, range=_PENALTY, tags=["penalty"], aliases=["ridge", "weight_decay"])
def l2(w: Expr, target: Expr = 0) -> Expr:
    """The sum of the weights' squared distances from a target."""
    return Sum(squared_error(w, target), k)


@formula(axes={"w": k}, domain={"ratio": UNIT}, range=_PENALTY, tags=["penalty", "sparsity"])
def elastic_net(w: Expr, ratio: Expr = 0.5) -> Expr:
    """A blend of l1, whose share is the ratio, and half of l2."""
    return ratio * l1(w) + (1 - ratio) * l2(w) / 2


@formula(axes={"W": (m, k)}, range=_PENALTY, tags=["penalty", "sparsity"])
def group_lasso(W: Expr) -> Expr:
    """The sum of the lengths of the rows, each weighted by the root of its size. It drives whole rows to 0."""
    return Sum(sqrt(k.size) * norm(W), m)


@formula(
    axes={"activation": k},
    domain={"activation": UNIT, "rho": UNIT},
    range=_PENALTY,
    tags=["penalty", "sparsity", "divergence"],
)
def kl_sparsity(activation: Expr, rho: Expr = 0.05) -> Expr:
    """The divergence of the wanted firing rate rho from each unit's mean activation, summed over the units."""
    return Sum(rho * log(rho / activation) + (1 - rho) * log((1 - rho) / (1 - activation)), k)


@formula(domain={"threshold": NONNEGATIVE}, tags=["sparsity", "update"], aliases=["shrinkage", "softshrink"])
def soft_threshold(x: Expr, threshold: Expr) -> Expr:
    """x moved towards 0 by the threshold, and no further: the proximal step of l1."""
    return Max(x - threshold, 0) - Max(-x - threshold, 0)
