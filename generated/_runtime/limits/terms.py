"""Scalar expressions: a formula with its axes unrolled, and the coefficients of its series."""

from __future__ import annotations

import operator
from collections.abc import Callable, Container, Iterable, Mapping
from fractions import Fraction
from typing import Any

ARITHMETIC: dict[str, Callable] = {
    "plus": operator.add,
    "minus": operator.sub,
    "times": operator.mul,
    "divide": operator.truediv,
    "negative": operator.neg,
}


class Term:
    """An operation by its name in the careful path. An input's `attr` is its operand's position and its index."""

    __slots__ = ("args", "attr", "op")

    def __init__(self, op: str, *args: Any, attr: Any = None) -> None:
        self.op, self.args, self.attr = op, args, attr

    def __add__(self, other: Number) -> Number:
        return self if other == 0 else Term("plus", self, other)

    def __sub__(self, other: Number) -> Number:
        return 0 if other is self else self if other == 0 else Term("minus", self, other)

    def __rsub__(self, other: Number) -> Number:
        return -self + other

    def __neg__(self) -> Number:
        return self.args[0] if self.op == "negative" else Term("negative", self)

    def __mul__(self, other: Number) -> Number:
        return 0 if other == 0 else self if other == 1 else -self if other == -1 else Term("times", self, other)

    __radd__, __rmul__ = __add__, __mul__


Number = Term | Fraction | int
PI = Term("pi")


def ratio(a: Number, b: Number) -> Number:
    if not isinstance(b, Term):
        return a * (1 / Fraction(b))
    return 1 if a is b else 0 if a == 0 else Term("divide", a, b)


def walk(roots: Iterable[Any], known: Container[Term] = ()) -> list[Term]:
    """Every term under the roots that is not known, operands first."""
    order, stack = dict[Term, None](), [root for root in roots if type(root) is Term]
    while stack:
        if (term := stack[-1]) in order or term in known:
            stack.pop()
        elif missing := [x for x in term.args if type(x) is Term and x not in order and x not in known]:
            stack += missing
        else:
            order[stack.pop()] = None
    return list(order)


def substitute(root: Term, replacements: Mapping[Term, Number]) -> Number:
    done = dict(replacements)
    for term in walk([root], replacements):
        if any(x in done for x in term.args if type(x) is Term):
            done[term] = Term(term.op, *(done.get(x, x) for x in term.args), attr=term.attr)
    return done.get(root, root)


class Values:
    """Computes coefficients on demand, once, in one arithmetic."""

    def __init__(self, read: Callable[[Term], Any], constant: Callable[[int, int], Any], functions: Callable) -> None:
        self.read, self.constant, self.functions = read, constant, functions
        self.known: dict[Term, Any] = {}

    def __call__(self, x: Number) -> Any:
        if not isinstance(x, Term):
            return self.constant(x.numerator, x.denominator)
        for term in () if x in self.known else walk([x], self.known):
            if term.op == "input":
                self.known[term] = self.read(term)
            else:
                function = ARITHMETIC.get(term.op) or self.functions(term.op)
                self.known[term] = function(*map(self, term.args), *(() if term.attr is None else (term.attr,)))
        return self.known[x]
