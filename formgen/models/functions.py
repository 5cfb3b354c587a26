"""Functions of expressions. Arrays and numbers count as constants."""

from functools import partial
from typing import Any

from .expressions import Expression, lift, mapped

tanh, exp, log, sqrt = (partial(mapped, name) for name in ("tanh", "exp", "log", "sqrt"))


def maximum(a: Any, b: Any) -> Expression:
    return mapped("maximum", a, b)


def minimum(a: Any, b: Any) -> Expression:
    return mapped("minimum", a, b)


def where(condition: Any, then: Any, otherwise: Any) -> Expression:
    """The branch that is not taken has no effect, on the value or on a gradient."""
    return mapped("where", condition, then, otherwise)


def dot(a: Any, b: Any) -> Expression:
    """As NumPy's, where the second has at most two dimensions."""
    a, b = lift(a), lift(b)
    if a.ndim and b.ndim > 2:
        raise ValueError(f"dot takes a vector or a matrix second, not the shape {b.shape}; `@` takes stacks of them")
    return a @ b if a.ndim and b.ndim else a * b


def distance2(a: Any, b: Any) -> Expression:
    """The sum of all squared differences. The shapes may not both have to broadcast."""
    a, b = lift(a), lift(b)
    if (difference := a - b).shape not in (a.shape, b.shape):
        raise ValueError(f"distance2: the shapes {a.shape} and {b.shape} differ")
    return (difference**2).sum()


def transpose(x: Any, axes: Any = None) -> Expression:
    return lift(x).transpose(axes)


def asum(x: Any, axis: Any = None, keepdims: bool = False) -> Expression:
    return lift(x).sum(axis, keepdims)


def mean(x: Any, axis: Any = None, keepdims: bool = False) -> Expression:
    return lift(x).mean(axis, keepdims)


def amax(x: Any, axis: Any = None, keepdims: bool = False) -> Expression:
    return lift(x).max(axis, keepdims)


def amin(x: Any, axis: Any = None, keepdims: bool = False) -> Expression:
    return lift(x).min(axis, keepdims)
