"""One row of inputs, and what coefficients are there: their signs, and whether they are 0 all around it.

A coefficient is analytic near the point, so it is 0 throughout if it is 0 at a random neighbour. Each answer is
kept as a fact. A row that meets the same facts has the same series.
"""

import math
import random
from collections.abc import Callable, Sequence
from enum import Enum
from fractions import Fraction
from functools import partial

import numpy as np
from flint import arb, ctx

from ..exact import Ball, log2_size
from ..signature import Domain, Signature
from .failures import Exhausted, Imprecise, NoLimit, Vanishes
from .terms import Number, Term, Values, walk

LEAST_BITS, MOST_BITS = 512, 20_000
_NEIGHBOURHOOD = 2.0**-16
# The bits that a function's distance from its asymptote may take up, by its argument.
_SATURATION: dict[str, Callable[[float], float]] = {
    **dict.fromkeys(("tanh", "expm1"), lambda x: 3 * abs(x)),
    **dict.fromkeys(("erf", "erfc", "erfcx"), lambda x: 2 * x * x),
}


class Fact(Enum):
    POSITIVE, NEGATIVE, NONZERO, ZERO, CANCELLED = range(5)  # the last is 0 by algebra, where rounding hides that


class _Balls(Values):
    def __init__(self, read: Callable[[Term], arb]) -> None:
        super().__init__(read, lambda p, q: arb(p) / q, lambda op: getattr(Ball, op, None) or getattr(arb, op))
        self.spans: dict[Term, float] = {}

    def _span(self, root: Term) -> float:
        """The most binary orders of magnitude that anything beneath a term is away from 1."""
        for term in walk([root], self.spans):
            parts = [self.spans[x] if type(x) is Term else self._size(x) for x in term.args]
            hidden = _SATURATION[term.op](float(self(term.args[0]))) if term.op in _SATURATION else 0
            self.spans[term] = max(self._size(term), hidden, *parts)
        return self.spans[root]

    def _size(self, x: Number) -> float:
        if (ball := self(x)).contains(0):
            return math.inf if type(x) is Term and x.op in ("exp", "gamma", "power") else 0
        return abs(log2_size(ball))

    def is_zero(self, x: Number) -> bool:
        """A ball that holds 0 is 0 if it has the bits for any term that a sum may have absorbed, many times over."""
        if not isinstance(x, Term):
            return x == 0
        if not (ball := self(x)).is_finite() or not ball.contains(0):
            return False
        if not ball.is_exact():
            if 3 * (span := self._span(x)) > MOST_BITS:
                raise NoLimit
            if (bits := min(int(256 + 8 * span), MOST_BITS)) > ctx.prec:
                raise Imprecise(bits)
        return True


class Point:
    def __init__(self, signature: Signature, row: Sequence[np.ndarray], allowance: float) -> None:
        self.signature, self.row, self.allowance = signature, row, allowance
        self.facts: dict[tuple[Term, Fact], None] = {}
        self.vanishing: dict[Term, None] = {}  # the coefficients that wait for a small variable
        self.here, self.around = _Balls(lambda x: arb(self.read(x))), _Balls(self._neighbour)
        self.held = _Balls(lambda x: self.around(x) if self.moves(x) else self.here(x))
        self._random = partial(random.Random(0).uniform, 0.5, 1)

    def read(self, x: Term) -> float:
        position, index = x.attr
        return self.row[position][index].item()

    def domain(self, x: Term) -> Domain:
        return self.signature.operands[x.attr[0]].domain

    def moves(self, x: Term) -> bool:
        """Whether a limit may move an input: neither a whole number nor a cotangent does."""
        return x.attr[0] < len(self.signature.arguments) and self.domain(x).continuous

    def inward(self, x: Term) -> int:
        """The side that an input at an end of its domain is approached from, else 0."""
        return (self.read(x) <= self.domain(x).lo) - (self.read(x) >= self.domain(x).hi)

    def _neighbour(self, x: Term) -> arb:
        step = arb(abs(self.read(x)) or 1) * (_NEIGHBOURHOOD * self._random())
        return self.here(x) + (self.inward(x) or 1) * step

    def charge(self, work: int) -> None:
        self.allowance -= work
        if self.allowance < 0:
            raise Exhausted

    def note(self, x: Number, fact: Fact) -> None:
        if isinstance(x, Term):
            self.facts[x, fact] = None

    def cancels(self, x: Number) -> bool:
        """Whether it is 0 all around the point."""
        if is_zero := self.here.is_zero(x) and self.around.is_zero(x):
            self.note(x, Fact.CANCELLED)
        return is_zero

    def sign_here(self, x: Number, is_needed: bool = True) -> int:
        """Unless the sign `is_needed`, it only matters whether it is 0."""
        if not isinstance(x, Term):
            return (x > 0) - (x < 0)
        if not self.here(x).is_finite():
            raise NoLimit
        if self.here.is_zero(x):
            self.note(x, Fact.CANCELLED if self.around.is_zero(x) else Fact.ZERO)
            return 0
        sign = 1 if self.here(x) > 0 else -1
        self.note(x, Fact.NONZERO if not is_needed else Fact.POSITIVE if sign > 0 else Fact.NEGATIVE)
        return sign

    def sign(self, x: Number, is_needed: bool = True) -> int:
        """The sign all around the point."""
        if (sign := self.sign_here(x, is_needed)) or self.cancels(x):
            return sign
        assert isinstance(x, Term)
        self.vanishing[x] = None
        raise Vanishes

    def nearest_whole(self, x: Number) -> int:
        if not isinstance(x, Term):
            return round(x)
        if (whole := self.value(x, Fraction(1, 2)).floor().unique_fmpz()) is None:
            whole = self.value(x, Fraction(1, 4)).floor().unique_fmpz()
        if whole is None:
            raise NoLimit
        return int(whole)

    def value(self, x: Term, offset: Fraction) -> arb:
        """x + offset, to well within 1."""
        if not (size := log2_size(self.here(x))) < MOST_BITS - 256:
            raise NoLimit
        if size + 256 > ctx.prec:
            raise Imprecise(int(size) + 256)
        return self.here(x) + self.here(offset)

    def rounded(self, x: Number) -> float:
        if not math.isnan(found := Ball.rounded(self.here(x))):
            return found
        if self.here.is_zero(x):
            return 0.0
        if ctx.prec < MOST_BITS:
            raise Imprecise(min(4 * ctx.prec, MOST_BITS))
        raise NoLimit
