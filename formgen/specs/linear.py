"""Linear models."""

from sympy import Expr, Sum

from formgen import formula

from ._axes import j, k
from .nnet import softmax


@formula(axes={"W": (k, j), "x": j, "b": k}, range="[0, 1]", tags=["model", "multiclass"])
def softmax_regression(W: Expr, x: Expr, b: Expr) -> Expr:
    """Class probabilities from scores that are linear in the features."""
    return softmax(Sum(W * x, j) + b)
