"""Activations and layers of neural networks."""

import sympy
from sympy import Abs, Expr, KroneckerDelta, Max, Piecewise, Rational, Sum, exp, log, pi, sqrt

from formgen import Axis, formula, where

from ._axes import i, j, k, m
from ._domains import BIT, POSITIVE, UNIT
from .maths import mean, ndtr

_l = Axis("l", size=k.size)  # the state that a cell is given, where k is the state that it returns


@formula(range=UNIT, tags=["activation", "probability"], aliases=["logistic", "expit"])
def sigmoid(x: Expr) -> Expr:
    """The logistic function: a log-odds turned into a probability."""
    return 1 / (1 + exp(-x))


@formula(range="[-inf, 0]", tags=["activation", "log-space"], aliases=["log_expit"])
def log_sigmoid(x: Expr) -> Expr:
    """A log-odds turned into a log-probability."""
    return log(sigmoid(x))


@formula(range="[-1, 1]", tags=["activation"], aliases=["hyperbolic_tangent"])
def tanh(x: Expr) -> Expr:
    """The hyperbolic tangent."""
    return sympy.tanh(x)


@formula(range="[-1.7159, 1.7159]", tags=["activation"], aliases=["lecun_tanh"])
def scaled_tanh(x: Expr) -> Expr:
    """LeCun's hyperbolic tangent, scaled to take 1 to about 1."""
    return Rational("1.7159") * tanh(2 * x / 3)


@formula(range=UNIT, tags=["activation"], aliases=["absolute_tanh"])
def abs_tanh(x: Expr) -> Expr:
    """The magnitude of the hyperbolic tangent."""
    return Abs(tanh(x))


@formula(range="[0, inf]", tags=["activation"], aliases=["log1pexp"])
def softplus(x: Expr) -> Expr:
    """A smooth rectifier."""
    return log(1 + exp(x))


@formula(range="[-1, 1]", tags=["activation"])
def softsign(x: Expr) -> Expr:
    """A squashing function whose tails flatten as a power, not exponentially."""
    return x / (1 + Abs(x))


@formula(range="[0, inf]", tags=["activation"], aliases=["rectifier"])
def relu(x: Expr) -> Expr:
    """The rectified linear unit."""
    return Max(x, 0)


@formula(tags=["activation"], aliases=["prelu"])
def leaky_relu(x: Expr, alpha: Expr = 0.01) -> Expr:
    """A rectifier with the slope alpha below 0."""
    return Piecewise((x, x > 0), (alpha * x, True))


@formula(tags=["activation"])
def elu(x: Expr, alpha: Expr = 1) -> Expr:
    """The exponential linear unit, which levels off at -alpha."""
    return Piecewise((x, x > 0), (alpha * (exp(x) - 1), True))


@formula(range="[-1.76, inf]", tags=["activation", "normalisation"])
def selu(x: Expr) -> Expr:
    """The exponential linear unit, scaled so that a standard normal input leaves with mean 0 and variance 1."""
    return 1.0507009873554805 * elu(x, 1.6732632423543772)


@formula(range="[-0.17, inf]", tags=["activation", "gaussian"])
def gelu(x: Expr) -> Expr:
    """The Gaussian error linear unit: x times the normal distribution function."""
    return x * ndtr(x)


@formula(range="[-0.171, inf]", tags=["activation"], aliases=["approximate_gelu"])
def gelu_tanh(x: Expr) -> Expr:
    """The approximation of gelu by a hyperbolic tangent."""
    return x * (1 + tanh(sqrt(2 / pi) * (x + Rational("0.044715") * x**3))) / 2


@formula(range="[-0.28, inf]", tags=["activation"], aliases=["swish"])
def silu(x: Expr) -> Expr:
    """The sigmoid-weighted linear unit."""
    return x * sigmoid(x)


@formula(range="[-0.31, inf]", tags=["activation"])
def mish(x: Expr) -> Expr:
    """A smooth, self-gated activation."""
    return x * tanh(softplus(x))


@formula(axes={"z": k}, range=UNIT, tags=["activation", "multiclass", "probability"], aliases=["softargmax"])
def softmax(z: Expr) -> Expr:
    """Scores turned into probabilities."""
    return exp(z) / Sum(exp(z), k)


@formula(axes={"z": k}, range="[-inf, 0]", tags=["activation", "multiclass", "log-space"])
def log_softmax(z: Expr) -> Expr:
    """Scores turned into log-probabilities."""
    return log(softmax(z))


@formula(axes={"z": k, "mask": k}, domain={"mask": BIT}, range=UNIT, tags=["activation", "multiclass", "probability"])
def masked_softmax(z: Expr, mask: Expr) -> Expr:
    """The softmax of the scores whose mask is 1. The others get 0, as does a row with no score left."""
    weight = where(mask > 0, exp(z), 0)
    return where(mask > 0, weight / Sum(weight, k), 0)


@formula(axes={"x": k, "gain": k, "bias": k}, domain={"eps": POSITIVE}, tags=["layer", "normalisation"])
def layer_norm(x: Expr, gain: Expr = 1, bias: Expr = 0, eps: Expr = 1e-5) -> Expr:
    """A vector shifted to mean 0 and scaled to variance 1, then given a gain and a bias."""
    centred = x - mean(x)
    return gain * centred / sqrt(mean(centred**2) + eps) + bias


@formula(axes={"x": k, "gain": k}, domain={"eps": POSITIVE}, tags=["layer", "normalisation"])
def rms_norm(x: Expr, gain: Expr = 1, eps: Expr = 1e-6) -> Expr:
    """A vector scaled to a mean square of 1, then given a gain."""
    return gain * x / sqrt(mean(x**2) + eps)


@formula(axes={"W": (k, j), "x": j, "b": k}, tags=["layer"], aliases=["affine", "fully_connected"])
def dense(W: Expr, x: Expr, b: Expr = 0) -> Expr:
    """A matrix product and a bias. W has a row for each output."""
    return Sum(W * x, j) + b


def _by_gate(scores: Expr, gate: Axis) -> list[Expr]:
    return [Sum(KroneckerDelta(gate, n) * scores, gate) for n in range(gate.size)]


_lstm_gate, _gru_gate = Axis("g", size=4), Axis("g", size=3)


@formula(
    axes={"W": (_lstm_gate, k, j), "U": (_lstm_gate, k, _l), "b": (_lstm_gate, k), "x": j, "h": _l, "c": k},
    range=("[-1, 1]", "[-inf, inf]"),
    tags=["layer", "recurrent"],
    aliases=["lstm"],
)
def lstm_cell(W: Expr, U: Expr, b: Expr, x: Expr, h: Expr, c: Expr) -> tuple[Expr, Expr]:
    """One step of a long short-term memory: the new hidden state and the new cell.

    The weights are stacked along g in PyTorch's order: input gate, forget gate, candidate, output gate.
    """
    write, keep, candidate, read = _by_gate(Sum(W * x, j) + Sum(U * h, _l) + b, _lstm_gate)
    cell = sigmoid(keep) * c + sigmoid(write) * tanh(candidate)
    return sigmoid(read) * tanh(cell), cell


@formula(
    axes={"W": (_gru_gate, k, j), "U": (_gru_gate, k, _l), "b": (_gru_gate, k), "x": j, "h": _l, "d": (_gru_gate, k)},
    tags=["layer", "recurrent"],
    aliases=["gru"],
)
def gru_cell(W: Expr, U: Expr, b: Expr, x: Expr, h: Expr, d: Expr = 0) -> Expr:
    """One step of a gated recurrent unit: the new hidden state. b is the bias of the input, and d of the state.

    The weights are stacked along g in PyTorch's order: reset gate, update gate, candidate.
    """
    given, held = _by_gate(Sum(W * x, j) + b, _gru_gate), _by_gate(Sum(U * h, _l) + d, _gru_gate)
    reset, update = sigmoid(given[0] + held[0]), sigmoid(given[1] + held[1])
    return (1 - update) * tanh(given[2] + reset * held[2]) + update * h.xreplace({_l: k})


@formula(
    axes={"query": (i, j), "key": (m, j), "value": (m, k)},
    tags=["layer"],
    aliases=["dot_product_attention", "scaled_dot_product_attention"],
)
def attention(query: Expr, key: Expr, value: Expr) -> Expr:
    """For each query, the mean of the values, weighted by the softmax of its scaled dot products with their keys."""
    return Sum(softmax.along({k: m})(Sum(query * key, j) / sqrt(j.size)) * value, m)
