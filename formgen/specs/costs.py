"""Costs: how far a prediction is from its target."""

from sympy import Expr, Sum, log

from formgen import formula

from ._axes import k
from .nnet import sigmoid, softmax


@formula(
    domain={"output": "[0, 1]", "target": "[0, 1]"},
    range="[0, inf]",
    tags=["cost", "binary", "cross-entropy"],
    aliases=["log_loss"],
)
def binary_crossentropy(output: Expr, target: Expr) -> Expr:
    """The cross-entropy between a binary target and the probability predicted for it."""
    return -(target * log(output) + (1 - target) * log(1 - output))


@formula(
    domain={"target": "[0, 1]"},
    range="[0, inf]",
    tags=["cost", "binary", "cross-entropy"],
    aliases=["binary_crossentropy_with_logits"],
)
def sigmoid_crossentropy(x: Expr, target: Expr) -> Expr:
    """Binary cross-entropy of a score, which is the log-odds of the prediction."""
    return binary_crossentropy(sigmoid(x), target)


@formula(
    axes={"z": k, "target": k},
    domain={"target": "[0, 1]"},
    range="[0, inf]",
    tags=["cost", "multiclass", "cross-entropy"],
    aliases=["softmax_crossentropy"],
)
def categorical_crossentropy(z: Expr, target: Expr) -> Expr:
    """The cross-entropy between a target distribution and the softmax of some scores."""
    return -Sum(target * log(softmax(z)), k)


@formula(range="[0, inf]", tags=["cost", "regression"])
def squared_error(output: Expr, target: Expr) -> Expr:
    """The square of the difference."""
    return (output - target) ** 2
