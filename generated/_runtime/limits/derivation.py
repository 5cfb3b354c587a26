"""Terms and a point in, what each tends to there out: on every side of every small variable."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from .chart import Chart
from .expansion import Aim, Expansion, Mark
from .failures import Failure, NoLimit, TooShort, Undefined, Unsigned, Vanishes
from .functions import HALF
from .point import Fact, Point
from .series import Length
from .terms import Number

Limit = Number | float  # a float is an infinity
_LENGTHS = (Length(1, 2), Length(3, 16), Length(6, 48), Length(12, 96))
_MOST_CASES = 64


class Formula(NamedTuple):
    values: Sequence[Any]  # those that count in this row
    admitted: Any  # the condition that the assumptions hold, their border included


class Case(NamedTuple):
    expansion: Expansion
    limit: Limit
    has_crossed: bool


class Derivation:
    """One chart, refined until it serves all the terms that it can."""

    def __init__(self, point: Point, formula: Formula, aim: Aim, along: Any = None) -> None:
        self.point, self.formula, self.aim, self.chart = point, formula, aim, Chart(point, along)
        self._expansions: dict[frozenset, Expansion] = {}

    def limits(self, terms: Sequence[Any]) -> dict[int, Limit]:
        """Those that are established, by their place among the terms."""
        found, pending, lengths, repeated = {}, list(range(len(terms))), list(_LENGTHS), None
        while pending and lengths:
            self.length, failures = lengths[0], dict[int, Failure]()
            self.point.vanishing.clear()
            for i in pending:
                try:
                    found[i] = self._limit(terms[i])
                except Failure as failure:
                    failures[i] = failure
            named = sum(len(expansion.named) for expansion in self._expansions.values())
            if any(isinstance(f, Vanishes) for f in failures.values()) and self.aim is not Aim.EXACT:
                if self.chart.refine():
                    pending, self._expansions = list(failures), {}
                    continue
            elif named and repeated is not self._expansions:
                for expansion in self._expansions.values():  # a name serves best from the start
                    expansion.known.clear()
                pending, repeated = list(failures), self._expansions
                continue
            pending, self._expansions = [i for i, f in failures.items() if isinstance(f, TooShort)], {}
            lengths.pop(0)
        return found

    def _expansion(self, sides: dict[Hashable, int]) -> Expansion:
        if (key := frozenset(sides.items())) not in self._expansions:
            self._expansions[key] = Expansion(self.chart, self.aim, self.length, sides)
        return self._expansions[key]

    def _cases(self, term: Any) -> Iterator[Case]:
        pending, count = [dict[Hashable, int]()], 0
        while pending:
            if (count := count + 1) > _MOST_CASES:
                raise NoLimit
            expansion = self._expansion(sides := pending.pop())
            try:
                if sides and self._is_outside(expansion):
                    continue
                series = expansion(term)
                expansion.place = (term, "limit")
                yield Case(expansion, expansion.limit(series), Mark.CROSSED in expansion.marks.get(term, Mark.NONE))
            except Unsigned as open_sign:
                pending += [sides | {open_sign.key: side} for side in (-1, 1)]
            except Undefined:
                continue
            except (NoLimit, TooShort):
                if self.aim is not Aim.LIMIT or Mark.CROSSED not in expansion.marks.get(term, Mark.NONE):
                    raise
                yield Case(expansion, math.nan, True)

    def _is_outside(self, expansion: Expansion) -> bool:
        """Whether these sides break an assumption, or leave a derivative without its function."""
        with suppress(Failure):
            admitted = self.formula.admitted
            if not expansion(admitted) or Mark.CROSSED in expansion.marks.get(admitted, Mark.NONE):
                return True
        for value in self.formula.values if self.aim is not Aim.LIMIT else ():
            try:
                expansion(value)
            except Undefined:
                return True
            except Failure:
                continue
        return False

    def _agree(self, limits: Sequence[Limit]) -> bool:
        first = limits[0]
        if any(isinstance(x, float) for x in limits):
            return all(isinstance(x, float) and x == first for x in limits)
        gaps: list[Any] = [x - first for x in limits[1:]]  # type: ignore[operator]
        for gap in gaps:
            self.point.note(gap, Fact.CANCELLED if self.point.here.is_zero(gap) else Fact.NONZERO)
        return all(map(self.point.here.is_zero, gaps))

    def _common(self, cases: Sequence[Case], of: Callable[[Case], Limit] = lambda case: case.limit) -> Limit:
        if not cases or not self._agree(limits := list(map(of, cases))):
            raise NoLimit
        return limits[0]

    def _limit(self, term: Any) -> Limit:
        cases = list(self._cases(term))
        if self.aim is Aim.LIMIT:  # on the border of a branch, the other side has no say
            cases = [case for case in cases if not case.has_crossed] or cases
        if self.aim is not Aim.ONE_SIDED:
            return self._common(cases)
        sides = [[case for case in cases if case.expansion.sides.get(self.chart.along, s) == s] for s in (-1, 1)]
        slopes = [self._common(side) for side in sides if side]
        if len(slopes) < 2 or self._agree(slopes):
            return self._common(cases)
        stays = [slope for slope, side in zip(slopes, sides) if not self._has_crossed(side[0].expansion)]
        if len(stays) == 1 and self._jumps(sides[0][0].expansion, sides[1][0].expansion):
            return stays[0]
        infinite = [slope for slope in slopes if isinstance(slope, float)]
        if infinite and self._jumps(sides[0][0].expansion, sides[1][0].expansion):
            raise NoLimit
        if infinite:
            return infinite[0] if len(infinite) == 1 else 0
        return (slopes[0] + slopes[1]) * HALF  # type: ignore[operator]

    def _has_crossed(self, expansion: Expansion) -> bool:
        return any(Mark.CROSSED in expansion.marks.get(value, Mark.NONE) for value in self.formula.values)

    def _jumps(self, left: Expansion, right: Expansion) -> bool:
        return not all(
            self._agree([side.limit(side(value)) for side in (left, right)]) for value in self.formula.values
        )
