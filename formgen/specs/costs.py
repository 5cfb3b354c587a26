"""Costs: how far a prediction is from its target."""

from sympy import Abs, Eq, Expr, KroneckerDelta, Max, Piecewise, Sum, cosh, exp, factorial, log, oo, pi, sqrt

from formgen import AxisMax, formula, where

from ._axes import k
from ._domains import LABEL, NONNEGATIVE, POSITIVE, SIGN, UNIT
from .maths import norm
from .nnet import sigmoid, softmax

_LOSS = "[0, inf]"


@formula(
    domain={"output": UNIT, "target": UNIT}, range=_LOSS, tags=["cost", "binary", "cross-entropy"], aliases=["log_loss"]
)
def binary_crossentropy(output: Expr, target: Expr) -> Expr:
    """The cross-entropy between a binary target and the probability predicted for it."""
    return -(target * log(output) + (1 - target) * log(1 - output))


@formula(
    domain={"target": UNIT},
    range=_LOSS,
    tags=["cost", "binary", "cross-entropy"],
    aliases=["binary_crossentropy_with_logits"],
)
def sigmoid_crossentropy(x: Expr, target: Expr) -> Expr:
    """Binary cross-entropy of a score, which is the log-odds of the prediction."""
    return binary_crossentropy(sigmoid(x), target)


@formula(
    axes={"z": k, "target": k},
    domain={"target": UNIT},
    range=_LOSS,
    tags=["cost", "multiclass", "cross-entropy"],
    aliases=["softmax_crossentropy"],
)
def categorical_crossentropy(z: Expr, target: Expr) -> Expr:
    """The cross-entropy between a target distribution and the softmax of some scores."""
    return -Sum(target * log(softmax(z)), k)


@formula(
    axes={"z": k},
    domain={"label": LABEL},
    range=_LOSS,
    tags=["cost", "multiclass", "cross-entropy"],
    aliases=["sparse_categorical_crossentropy"],
)
def sparse_crossentropy(z: Expr, label: Expr) -> Expr:
    """Categorical cross-entropy against the number of the right class, counted from 0."""
    return categorical_crossentropy(z, KroneckerDelta(k, label))


@formula(range=_LOSS, tags=["cost", "regression"], aliases=["l2_loss"])
def squared_error(output: Expr, target: Expr) -> Expr:
    """The square of the difference."""
    return (output - target) ** 2


@formula(range=_LOSS, tags=["cost", "regression", "robust"], aliases=["l1_loss"])
def absolute_error(output: Expr, target: Expr) -> Expr:
    """The magnitude of the difference."""
    return Abs(output - target)


@formula(domain={"delta": POSITIVE}, range=_LOSS, tags=["cost", "regression", "robust"], aliases=["huber_loss"])
def huber(output: Expr, target: Expr, delta: Expr = 1) -> Expr:
    """Half the squared error up to an error of delta, and a straight line beyond."""
    error = absolute_error(output, target)
    return Piecewise((error**2 / 2, error <= delta), (delta * (error - delta / 2), True))


@formula(range=_LOSS, tags=["cost", "regression", "robust"], aliases=["logcosh"])
def log_cosh(output: Expr, target: Expr) -> Expr:
    """A smooth cost that is quadratic for small errors and linear for large ones."""
    return log(cosh(output - target))


@formula(domain={"target": SIGN}, range=_LOSS, tags=["cost", "binary", "margin"], aliases=["hinge_loss"])
def hinge(output: Expr, target: Expr) -> Expr:
    """How far a score falls short of a margin of 1 on its target's side."""
    return Max(0, 1 - target * output)


@formula(
    axes={"z": k},
    domain={"label": LABEL},
    range=_LOSS,
    tags=["cost", "multiclass", "margin"],
    aliases=["crammer_singer"],
)
def multiclass_hinge(z: Expr, label: Expr) -> Expr:
    """How far the right class's score falls short of leading its best rival by 1."""
    rival = AxisMax(where(Eq(k, label), -oo, z), k)
    return Max(0, 1 + rival - Sum(KroneckerDelta(k, label) * z, k))


@formula(
    domain={"output": UNIT, "target": UNIT, "gamma": NONNEGATIVE},
    range=_LOSS,
    tags=["cost", "binary", "cross-entropy"],
    aliases=["focal_loss"],
)
def focal(output: Expr, target: Expr, gamma: Expr = 2) -> Expr:
    """Binary cross-entropy of a probability, with less weight on the examples that are already predicted well."""
    return -(target * (1 - output) ** gamma * log(output) + (1 - target) * output**gamma * log(1 - output))


@formula(
    domain={"target": UNIT, "gamma": NONNEGATIVE},
    range=_LOSS,
    tags=["cost", "binary", "cross-entropy"],
    aliases=["focal_with_logits"],
)
def sigmoid_focal(x: Expr, target: Expr, gamma: Expr = 2) -> Expr:
    """The focal cost of a score, which is the log-odds of the prediction."""
    return focal(sigmoid(x), target, gamma)


@formula(
    axes={"p": k, "q": k},
    domain={"p": UNIT, "q": UNIT},
    tags=["cost", "divergence", "information"],
    aliases=["kullback_leibler", "relative_entropy"],
)
def kl_divergence(p: Expr, q: Expr) -> Expr:
    """The Kullback-Leibler divergence of the distribution p from q, in nats."""
    return Sum(p * log(p / q), k)


@formula(
    axes={"p": k, "q": k},
    domain={"p": UNIT, "q": UNIT},
    range=_LOSS,
    tags=["cost", "divergence", "information"],
    aliases=["jensen_shannon"],
)
def js_divergence(p: Expr, q: Expr) -> Expr:
    """The Jensen-Shannon divergence, in nats: the mean divergence of two distributions from their mixture."""
    mixture = (p + q) / 2
    return (kl_divergence(p, mixture) + kl_divergence(q, mixture)) / 2


@formula(
    domain={"rate": NONNEGATIVE, "target": NONNEGATIVE},
    tags=["cost", "regression", "likelihood"],
    aliases=["poisson_loss"],
)
def poisson_nll(rate: Expr, target: Expr) -> Expr:
    """The negative log-likelihood of a count under a Poisson distribution."""
    return -log(rate**target * exp(-rate) / factorial(target))


@formula(
    domain={"variance": POSITIVE}, tags=["cost", "regression", "likelihood", "gaussian"], aliases=["gaussian_loss"]
)
def gaussian_nll(mean: Expr, target: Expr, variance: Expr = 1) -> Expr:
    """The negative log-likelihood of a target under a normal distribution."""
    return -log(exp(-squared_error(mean, target) / (2 * variance)) / sqrt(2 * pi * variance))


@formula(axes={"a": k, "b": k}, range="[0, 2]", tags=["cost", "distance"])
def cosine_distance(a: Expr, b: Expr) -> Expr:
    """1 less the cosine of the angle between two vectors."""
    return 1 - Sum(a * b, k) / (norm(a) * norm(b))


@formula(axes={"h": k}, range=_LOSS, tags=["penalty", "sparsity"], aliases=["l1_penalty"])
def l1_sparsity(h: Expr) -> Expr:
    """The penalty on activations that a Laplace prior gives."""
    return Sum(Abs(h), k)


@formula(axes={"h": k}, range=_LOSS, tags=["penalty", "sparsity", "robust"], aliases=["student_penalty"])
def student_sparsity(h: Expr) -> Expr:
    """The penalty on activations that a Student prior with one degree of freedom gives."""
    return Sum(log(1 + h**2), k)
