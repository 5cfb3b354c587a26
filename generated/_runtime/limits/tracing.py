"""An emitted function in, a term for each element of each of its results out."""

from __future__ import annotations

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np

from ..call import Call
from .terms import PI, Term


def _each(op: str, *operands: Any, attr: Any = None) -> Terms:
    return Terms(np.frompyfunc(partial(Term, op, attr=attr), len(operands), 1)(*(_of(x).array for x in operands)))


def _exact(x: Any) -> Fraction | float:
    return Fraction(float(x)) if math.isfinite(x) else float(x)


def _of(values: Any) -> Terms:
    return values if isinstance(values, Terms) else Terms(np.frompyfunc(_exact, 1, 1)(np.atleast_1d(values)))


def _operator(op: str) -> Any:
    return lambda *operands: _each(op, *operands)


def _reflected(op: str) -> Any:
    return lambda a, b: _each(op, b, a)


def _fold(op: str, empty: float, x: Terms, axis: int) -> Terms:
    """By halves, which keeps the terms shallow."""
    rest = np.moveaxis(x.array, axis, 0)
    if not len(rest):
        rest = _of(np.full((1, *rest.shape[1:]), empty)).array
    while half := len(rest) // 2:
        rest = np.concatenate([_each(op, Terms(rest[:half]), Terms(rest[half : 2 * half])).array, rest[2 * half :]])
    return Terms(np.moveaxis(rest, 0, axis))


class Terms:
    """An array of terms and exact numbers. A condition is a number too, 1 or 0."""

    __array_ufunc__ = None
    __add__, __sub__, __mul__, __truediv__ = map(_operator, ("plus", "minus", "times", "divide"))
    __lt__, __le__, __and__, __or__, __invert__ = map(_operator, ("less", "at_most", "and", "or", "not"))
    __gt__, __ge__, __rand__, __ror__ = map(_reflected, ("less", "at_most", "and", "or"))

    def __init__(self, array: np.ndarray) -> None:
        self.array = array

    def map(self, change: Callable[[np.ndarray], np.ndarray]) -> Terms:
        return Terms(change(self.array))

    def any(self, axis: int, keepdims: bool) -> Terms:
        return _fold("or", 0, self, axis)

    def __neg__(self) -> Terms:
        return self.map(np.negative)

    def __pow__(self, two: int) -> Terms:
        return self * self


class _Tracer:
    """Stands in for the careful path's arithmetic."""

    def __init__(self) -> None:
        self.of, self.strict_power = _of, partial(_each, "power")
        self.total, self.product = partial(_fold, "plus", 0), partial(_fold, "times", 1)
        self.largest, self.smallest = partial(_fold, "maximum", -math.inf), partial(_fold, "minimum", math.inf)

    def __getattr__(self, op: str) -> Callable[..., Terms]:
        if op in ("root", "polygamma"):
            return lambda x, attr: _each(op, x, attr=attr)
        return partial(_each, op)

    def constant(self, numerator: int, denominator: int = 1) -> Terms:
        return Terms(np.array([Fraction(numerator, denominator)], object))

    def pi(self) -> Terms:
        return Terms(np.array([PI], object))

    def pick(self, x: Terms, label: Terms, axis: int) -> Terms:
        positions = np.arange(x.array.shape[axis]).reshape(-1, *[1] * (-1 - axis))
        return self.total(_each("where", _each("equal", positions, label), x, 0), axis)


def trace(function: Callable, call: Call) -> tuple[list[np.ndarray], dict[str, np.ndarray]]:
    """For one row: the terms of each operand, and of each result, along their own axes."""
    signature, operands, results = call.signature, [], {}
    for position, operand in enumerate(signature.operands):
        shape = call.core(operand.axes)
        inputs = [Term("input", attr=(position, index)) for index in np.ndindex(shape)]
        operands.append(np.array(inputs, object).reshape(shape))
    placed = (call.place(Terms(x[None]), a.axes) for x, a in zip(operands, signature.operands))
    for key, terms in function(*placed, call=call, wide=_Tracer()).items():
        axes = signature.results.get(key, ())
        spread = np.broadcast_to(_of(terms).array, (1, *call.spread(axes)))
        results[key] = call.unplace(spread, axes)[0, ...]
    return operands, results
