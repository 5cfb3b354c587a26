"""Formulas from outside the library, which the speed benchmark passes to `formgen.compile`."""

from sympy import Expr, exp, log, pi, sqrt

from formgen import formula


@formula(domain={"x": "(0, inf)"})
def planck(x: Expr) -> Expr:
    """The spectrum of a black body."""
    return x**3 / (exp(x) - 1)


@formula(domain={"v": "[0, 1)"})
def kinetic_energy(v: Expr) -> Expr:
    """The relativistic kinetic energy of a unit mass."""
    return 1 / sqrt(1 - v**2) - 1


@formula(domain={"r": "[0, inf)", "a": "(0, inf)"})
def morse(r: Expr, a: Expr) -> Expr:
    """The potential of a bond of length 1."""
    return (1 - exp(-a * (r - 1))) ** 2


@formula
def normal_mixture(x: Expr, mu: Expr) -> Expr:
    """The log-density of an even mixture of unit normals at 0 and mu."""
    return log((exp(-(x**2) / 2) + exp(-((x - mu) ** 2) / 2)) / (2 * sqrt(2 * pi)))
