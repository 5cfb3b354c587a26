"""Restricted Boltzmann machines with binary hidden units h, and binary or Gaussian visible units v.

W has a row for each hidden unit. a is the bias of the visible units, and b that of the hidden ones. A Gaussian unit
has the standard deviation sigma. The random draws are arguments: u is uniform on [0, 1), epsilon standard normal.
"""

from sympy import Expr, Product, Sum, exp, log

from formgen import formula, where

from ._axes import j, k
from ._domains import BIT, POSITIVE, UNIT
from .nnet import dense, sigmoid
from .noise import gaussian

_MACHINE = {"W": (k, j), "a": j, "b": k, "v": j}
_GAUSSIAN = {**_MACHINE, "sigma": j}
_SPREAD = {"sigma": POSITIVE}


def _draw(probability: Expr, u: Expr) -> Expr:
    return where(u < probability, 1, 0)


@formula(axes={**_MACHINE, "h": k}, domain={"v": UNIT, "h": UNIT}, tags=["energy", "binary"])
def energy(W: Expr, a: Expr, b: Expr, v: Expr, h: Expr) -> Expr:
    """The energy of a joint state."""
    return -Sum(a * v, j) - Sum(h * dense(W, v, b), k)


@formula(axes=_MACHINE, domain={"v": UNIT}, tags=["energy", "binary"])
def free_energy(W: Expr, a: Expr, b: Expr, v: Expr) -> Expr:
    """The energy of a visible state, with the hidden units summed out."""
    return -Sum(a * v, j) - log(Product(1 + exp(dense(W, v, b)), k))


@formula(axes={"W": (k, j), "b": k, "v": j}, range=UNIT, tags=["probability", "latent", "binary"], aliases=["propup"])
def hidden_given_visible(W: Expr, b: Expr, v: Expr) -> Expr:
    """The probability that each hidden unit is on."""
    return sigmoid(dense(W, v, b))


@formula(axes={"W": (k, j), "a": j, "h": k}, range=UNIT, tags=["probability", "latent", "binary"], aliases=["propdown"])
def visible_given_hidden(W: Expr, a: Expr, h: Expr) -> Expr:
    """The probability that each visible unit is on."""
    return sigmoid(Sum(W * h, k) + a)


@formula(
    axes={**_MACHINE, "u_h": k, "u_v": j},
    domain={"v": UNIT, "u_h": UNIT, "u_v": UNIT},
    range=BIT,
    tags=["sampling", "binary"],
)
def gibbs_step(W: Expr, a: Expr, b: Expr, v: Expr, u_h: Expr, u_v: Expr) -> Expr:
    """The next visible state of a Gibbs chain: draw the hidden units, then the visible ones."""
    h = _draw(hidden_given_visible(W, b, v), u_h)
    return _draw(visible_given_hidden(W, a, h), u_v)


@formula(
    axes={**_MACHINE, "sample": j},
    domain={"v": UNIT, "sample": UNIT},
    tags=["cost", "energy", "binary"],
    aliases=["cd_cost"],
)
def contrastive_divergence(W: Expr, a: Expr, b: Expr, v: Expr, sample: Expr) -> Expr:
    """The cost whose gradient is the contrastive-divergence update. The sample ends a Gibbs chain that began at v."""
    return free_energy(W, a, b, v) - free_energy(W, a, b, sample)


@formula(axes={**_GAUSSIAN, "h": k}, domain={**_SPREAD, "h": UNIT}, tags=["energy", "gaussian"])
def gaussian_energy(W: Expr, a: Expr, b: Expr, v: Expr, h: Expr, sigma: Expr = 1) -> Expr:
    """The energy of a joint state with Gaussian visible units."""
    return Sum((v - a) ** 2 / (2 * sigma**2), j) - Sum(h * dense(W, v / sigma, b), k)


@formula(axes=_GAUSSIAN, domain=_SPREAD, tags=["energy", "gaussian"])
def gaussian_free_energy(W: Expr, a: Expr, b: Expr, v: Expr, sigma: Expr = 1) -> Expr:
    """The energy of a Gaussian visible state, with the hidden units summed out."""
    return Sum((v - a) ** 2 / (2 * sigma**2), j) - log(Product(1 + exp(dense(W, v / sigma, b)), k))


@formula(
    axes={"W": (k, j), "b": k, "v": j, "sigma": j},
    domain=_SPREAD,
    range=UNIT,
    tags=["probability", "latent", "gaussian"],
)
def gaussian_hidden_given_visible(W: Expr, b: Expr, v: Expr, sigma: Expr = 1) -> Expr:
    """The probability that each hidden unit is on, given Gaussian visible units."""
    return hidden_given_visible(W, b, v / sigma)


@formula(axes={"W": (k, j), "a": j, "h": k, "sigma": j}, domain=_SPREAD, tags=["latent", "gaussian"])
def gaussian_visible_given_hidden(W: Expr, a: Expr, h: Expr, sigma: Expr = 1) -> Expr:
    """The mean of each Gaussian visible unit."""
    return a + sigma * Sum(W * h, k)


@formula(axes={**_GAUSSIAN, "u_h": k, "epsilon": j}, domain={**_SPREAD, "u_h": UNIT}, tags=["sampling", "gaussian"])
def gaussian_gibbs_step(W: Expr, a: Expr, b: Expr, v: Expr, u_h: Expr, epsilon: Expr, sigma: Expr = 1) -> Expr:
    """The next state of a Gibbs chain with Gaussian visible units."""
    h = _draw(gaussian_hidden_given_visible(W, b, v, sigma), u_h)
    return gaussian(gaussian_visible_given_hidden(W, a, h, sigma), epsilon, sigma)


@formula(axes={**_GAUSSIAN, "sample": j}, domain=_SPREAD, tags=["cost", "energy", "gaussian"])
def gaussian_contrastive_divergence(W: Expr, a: Expr, b: Expr, v: Expr, sample: Expr, sigma: Expr = 1) -> Expr:
    """The contrastive-divergence cost with Gaussian visible units."""
    return gaussian_free_energy(W, a, b, v, sigma) - gaussian_free_energy(W, a, b, sample, sigma)
