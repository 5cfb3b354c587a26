"""Coordinates around a point: each set where a coefficient vanishes is solved for one input, its pivot.

A pivot is then a centre, made of other inputs, plus a small variable. All other inputs stay as they are, inside the
coefficients. So at x = y there is one small variable, x - y, and the series holds for every y.
"""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from .failures import NoLimit
from .point import Fact, Point
from .terms import Number, Term, ratio, substitute, walk

_MOST_TRIED = 8  # inputs, or inner terms, for one equation


class Pivot(NamedTuple):
    centre: Number
    side: int | None  # of the small variable, or None for both; 0 if there is none


class Chart:
    """For a derivative, `along` is its input. That must be the pivot of the first equation that it is part of."""

    def __init__(self, point: Point, along: Term | None) -> None:
        self.point, self.along = point, along
        self.pivots: dict[Term, Pivot] = {}

    def refine(self) -> bool:
        """Take in the coefficients that were found to vanish. Says whether that changed anything."""
        count, pending = len(self.pivots), list(self.point.vanishing)
        self.point.vanishing.clear()
        for equation in pending:
            try:
                self._solve(equation)
            except NoLimit:
                continue
        return len(self.pivots) > count

    def _solve(self, root: Term) -> None:
        point, pending, seen = self.point, [root], set()
        while pending:
            if (equation := pending.pop()) in seen:
                continue
            seen.add(equation)
            zeros = [x for x in equation.args if isinstance(x, Term) and point.here.is_zero(x)]
            zeros = [x for x in zeros if not point.around.is_zero(x)]
            if zeros and equation.op not in ("plus", "minus"):
                pending += zeros
                continue
            point.charge(len(parts := walk([equation])))
            inputs = [x for x in parts if x.op == "input"]
            is_long = len(inputs) > _MOST_TRIED
            if zeros and (is_long or any(map(point.inward, inputs)) or point.held.is_zero(equation)):
                pending += zeros
            elif not self.pivots.keys().isdisjoint(parts):
                continue  # it comes up again, in the new coordinates, if it still matters
            elif point.held.is_zero(equation):
                self._pin([x for x in inputs if not point.moves(x)])
            elif self._solve_for(equation, [x for x in inputs if point.moves(x)]):
                continue
            elif zeros:
                pending += zeros
            elif self.along in inputs:
                self._pin([self.along])
            elif not (self._detach(equation, parts) or is_long):
                self._pin(inputs)

    def _pin(self, inputs: list[Term]) -> None:
        for x in inputs:
            centre = Fraction(self.point.read(x))
            self.point.note(x - centre, Fact.ZERO)
            self.pivots[x] = Pivot(centre, (self.point.inward(x) or None) if self.point.moves(x) else 0)

    def _is_root(self, equation: Term, x: Term, centre: Number) -> bool:
        point, solved = self.point, substitute(equation, {x: centre})
        point.charge(len(walk([solved], point.here.known)))
        return point.here.is_zero(x - centre) and point.here.is_zero(solved) and point.around.is_zero(solved)

    def _solve_for(self, equation: Term, inputs: list[Term]) -> bool:
        """For an input: at its own value, at another's, or where the equation is linear in it."""
        point, tried = self.point, [self.along] if self.along in inputs else inputs[:_MOST_TRIED]
        for x in tried:
            if self._is_root(equation, x, Fraction(point.read(x))):
                self._pin([x])
                return True
        for x in tried:
            for twin in self._twins(x, inputs[:_MOST_TRIED]):
                if self._is_root(equation, x, twin):
                    point.note(x - twin, Fact.ZERO)
                    self.pivots[x] = Pivot(twin, None)
                    return True
        return any(self._by_secant(equation, x) for x in tried)

    def _twins(self, x: Term, others: list[Term]) -> Iterator[Number]:
        for y in others:
            if y is not x and math.fabs(self.point.read(y)) == math.fabs(self.point.read(x)):
                yield from (y, -y)

    def _by_secant(self, equation: Term, x: Term) -> bool:
        at_0, at_1 = (substitute(equation, {x: place}) for place in (0, 1))
        if not isinstance(slope := at_0 - at_1, Term) and not slope:
            return False
        if found := self._is_root(equation, x, centre := ratio(at_0, slope)):
            self.point.note(equation, Fact.ZERO)
            self.point.note(x - centre, Fact.CANCELLED)
            self.pivots[x] = Pivot(centre, None)
        return found

    def _detach(self, equation: Term, parts: list[Term]) -> bool:
        """Take an inner term for an input of its own, which admits more paths to the point than there are."""
        inner = [x for x in parts[-_MOST_TRIED:] if x.args and x is not equation]
        return any(self._by_secant(equation, x) for x in inner if not self.point.around.is_zero(x - self._here(x)))

    def _here(self, x: Term) -> Number:
        return substitute(x, {y: Fraction(self.point.read(y)) for y in walk([x]) if y.op == "input"})
