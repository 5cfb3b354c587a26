"""What a formula is where arithmetic cannot tell: a limit, a one-sided derivative, or the side of an exact tie.

One row is expanded in series around its inputs, and a limit is given only if the series and their remainders show it
on every path. That derivation is a formula in the other inputs, so the rows that meet its facts share it.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import Any

import numpy as np
from flint import ctx

from .. import wide
from ..call import Call
from ..locks import shared_state
from .derivation import Derivation, Formula, Limit
from .expansion import Aim
from .failures import Exhausted, Imprecise, NoLimit
from .point import LEAST_BITS, Fact, Point
from .terms import Values, walk
from .tracing import trace

Results = dict[str, np.ndarray]
Place = tuple[str, tuple[int, ...]]  # a result, and an element of it
Found = dict[Place, tuple[Limit, float]]  # limits, each as a coefficient and rounded
MOST_ELEMENTS = 2**14  # in one row, over all of its axes
_WORK, _WORK_PER_TERM = 150_000, 12
_WORTH_SHARING = 4  # rows
_ACCURATE = 2.0**-54


class _Rows:
    def __init__(self, function: Callable, call: Call, rows: Sequence[np.ndarray]) -> None:
        self.signature, self.rows = call.signature, rows
        self.inputs, self.terms = trace(function, call)
        self.allowance = _WORK + _WORK_PER_TERM * len(walk(x for terms in self.terms.values() for x in terms.flat))

    def _formula(self, row: Sequence[np.ndarray]) -> Formula:
        cotangents = row[len(self.signature.arguments) :]
        values = (self.terms[key][g != 0] for key, g in zip(self.signature.values, cotangents))
        return Formula([x for each in values for x in each], self.terms.get("admitted", np.array(1)).item())

    def _derive(self, point: Point, places: Sequence[Place], found: Found) -> None:
        formula, gradients = self._formula(point.row), self.signature.gradients

        def attempt(aim: Aim, wanted: Sequence[Place], along: Any = None) -> None:
            wanted = [place for place in wanted if place not in found]
            with suppress(Exhausted):
                derivation = Derivation(point, formula, aim, along)
                for i, limit in derivation.limits([self.terms[key][index] for key, index in wanted]).items():
                    with suppress(NoLimit):
                        found[wanted[i]] = limit, limit if isinstance(limit, float) else point.rounded(limit)

        values, slopes = ([p for p in places if (p[0] in gradients) == is_slope] for is_slope in (False, True))
        if not any(np.isinf(x).any() for x in point.row):
            attempt(Aim.EXACT, values)
        attempt(Aim.LIMIT, values)
        attempt(Aim.SLOPE, slopes)
        for key, own in groupby(slopes, itemgetter(0)):
            point.allowance = max(point.allowance, _WORK)  # whatever the other arguments took
            for _, index in own:
                if math.isfinite(point.read(along := self.inputs[gradients[key]][index])):
                    attempt(Aim.ONE_SIDED, [(key, index)], along)

    def derived(self, number: int, places: Sequence[Place]) -> tuple[Point, Found]:
        bits = LEAST_BITS
        while True:
            point, found = Point(self.signature, [x[number, ...] for x in self.rows], self.allowance), Found()
            try:
                with shared_state, ctx.workprec(bits):
                    self._derive(point, places, found)
                return point, found
            except Imprecise as needed:
                bits = needed.bits

    def shared(self, point: Point, limits: Mapping[Place, Limit], others: np.ndarray) -> tuple[np.ndarray, dict]:
        """Which of the other rows meet a point's facts, and their limits."""

        def read(x: Any) -> wide.Wide:
            position, index = x.attr
            return wide.of(self.rows[position][(others, *index)])

        compute, alike = Values(read, wide.constant, partial(getattr, wide)), np.ones(len(others), bool)
        for term, fact in point.facts:
            alike &= _holds(fact, compute(term))
            if not alike.any():
                return alike, {}
        values = {}
        for place, limit in limits.items():
            ball = wide.of(limit) if isinstance(limit, float) else compute(limit)
            alike &= ball.relative_error() <= _ACCURATE
            values[place] = np.broadcast_to(ball.to_float(), alike.shape)
        return alike, values


def _holds(fact: Fact, x: wide.Wide) -> np.ndarray:
    if fact in (Fact.ZERO, Fact.CANCELLED):
        return x.zero | (x.unsigned & np.isfinite(x.radius) & (fact is Fact.CANCELLED))
    side = {Fact.POSITIVE: x.hi > 0, Fact.NEGATIVE: x.hi < 0, Fact.NONZERO: x.hi != 0}[fact]
    return side & np.isfinite(x.hi) & ~x.unsigned


def _groups(table: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The first of each set of equal rows, and for each row its set."""
    rows = np.ascontiguousarray(table).view(f"V{table.shape[1] * table.itemsize}")[:, 0]
    return np.unique(rows, return_index=True, return_inverse=True)[1:]


def _flat(arrays: Sequence[np.ndarray]) -> np.ndarray:
    return np.concatenate([x.reshape(len(x), -1) for x in arrays], axis=1)


def take(function: Callable, call: Call, rows: Sequence[np.ndarray], wanted: Mapping[str, np.ndarray]) -> Results:
    """The results where they are wanted and established, else NaN."""
    if math.prod(call.lengths.values()) > MOST_ELEMENTS:
        return {key: np.full(mask.shape, np.nan) for key, mask in wanted.items()}
    distinct, copies = _groups(_flat([*rows, *wanted.values()]))
    rows, wanted = [x[distinct] for x in rows], {key: mask[distinct] for key, mask in wanted.items()}
    results = {key: np.full(mask.shape, np.nan) for key, mask in wanted.items()}
    numbers, solver = _flat(rows), _Rows(function, call, rows)
    # Rows can share a derivation only if they have their zeros and infinities in the same places.
    special = [numbers == 0, numbers == np.inf, numbers == -np.inf, np.isnan(numbers)]
    _, kinds = _groups(_flat([*special, *wanted.values()]))
    order = np.argsort(kinds, kind="stable")
    for pending in np.split(order, np.flatnonzero(np.diff(kinds[order])) + 1):
        places = [(key, tuple(i)) for key, mask in wanted.items() for i in np.argwhere(mask[pending[0]]).tolist()]
        waiting, patience = 0, 1  # after sharing in vain, ever more rows go by themselves
        while len(pending):
            first, pending, waiting = pending[0], pending[1:], waiting - 1
            point, found = solver.derived(first, places)
            for (key, index), (_, value) in found.items():
                results[key][(first, *index)] = value
            if waiting <= 0 and len(pending) >= _WORTH_SHARING:
                alike, values = solver.shared(point, {place: x for place, (x, _) in found.items()}, pending)
                for (key, index), value in values.items():
                    results[key][(pending[alike], *index)] = value[alike]
                patience = 1 if alike.sum() >= _WORTH_SHARING + len(pending) // 4096 else 2 * patience
                pending, waiting = pending[~alike], patience
    return {key: x[copies] for key, x in results.items()}
