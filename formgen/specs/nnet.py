"""Activations and layers of neural networks."""

import sympy
from sympy import Expr, Sum, erf, exp, log, sqrt

from formgen import formula

from ._axes import k


@formula(range="[0, 1]", tags=["activation"], aliases=["logistic", "expit"])
def sigmoid(x: Expr) -> Expr:
    """The logistic function: a log-odds turned into a probability."""
    return 1 / (1 + exp(-x))


@formula(range="[0, inf]", tags=["activation"], aliases=["log1pexp"])
def softplus(x: Expr) -> Expr:
    """A smooth rectifier."""
    return log(1 + exp(x))


@formula(range="[-0.17, inf]", tags=["activation"])
def gelu(x: Expr) -> Expr:
    """The Gaussian error linear unit: x times the normal distribution function."""
    return x * (1 + erf(x / sqrt(2))) / 2


@formula(range="[-0.31, inf]", tags=["activation"])
def mish(x: Expr) -> Expr:
    """A smooth, self-gated activation."""
    return x * sympy.tanh(softplus(x))


@formula(axes={"z": k}, range="[0, 1]", tags=["activation", "multiclass"])
def softmax(z: Expr) -> Expr:
    """Scores turned into probabilities."""
    return exp(z) / Sum(exp(z), k)


@formula(axes={"z": k}, range="[-inf, 0]", tags=["activation", "multiclass", "log-space"])
def log_softmax(z: Expr) -> Expr:
    """Scores turned into log-probabilities."""
    return log(softmax(z))


@formula(axes={"x": k, "gain": k, "bias": k}, domain={"eps": "(0, inf)"}, tags=["layer", "normalisation"])
def layer_norm(x: Expr, gain: Expr = 1, bias: Expr = 0, eps: Expr = 1e-5) -> Expr:
    """A vector shifted to mean 0 and scaled to variance 1, then given a gain and a bias."""
    mean = Sum(x, k) / k.size
    variance = Sum((x - mean) ** 2, k) / k.size
    return gain * (x - mean) / sqrt(variance + eps) + bias
