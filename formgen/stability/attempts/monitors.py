"""The attempt for OpenCL, which has no floating-point flags: a few tests of size in place of all the range guards.

A guard needs several things at once, so any one of them is a safe test for it. Samples only pick the tests that
ordinary data passes; they have no say in what is right.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, reduce
from itertools import combinations

import numpy as np

from ...accuracy.arithmetic import Simulation, admits
from ...accuracy.error import by_row
from ...accuracy.samples import EVERYDAY, ORDINARY, Sampler, Samples
from ...graph.build import absolute, both, either, less, negate, where, within
from ...graph.composites import decay, either_sign
from ...graph.interval import UNIT, Interval
from ...graph.lowering import CONDITIONS
from ...graph.node import INF, NUMBERS, Dim, Node, const, walk
from ...graph.operations import OPERATIONS, attributes
from ...graph.ranges import bounds
from ...language.program import Program
from ..guards import LARGE, LARGEST, ROOM_BITS, TINY, Doubts, alternatives, range_guards
from .peepholes import one_sided, unsigned

_SMALL = Node("times", (TINY, const(2**ROOM_BITS)))  # no guard against underflow has a higher limit
_SAMPLES, _PATIENCE = 128, 2000
_TOLERATED = 0.125  # the share of false alarms among data of any scale


def _samples(program: Program) -> Samples:
    """Sizes near 1, some larger, and exact zeros, as masks and defaults bring them. Then sizes of any scale."""
    sampler, parts = Sampler(program, np.dtype(np.float32), 0, 4 if program.layout[1:] else 16), []
    for scale, zeros in ((1, 0), (4, 0), (1, 0.3)):
        drawn, moved = sampler.rows(ORDINARY, _SAMPLES), []
        for x, operand in zip(drawn.operands, program.signature.operands):
            y = np.where(sampler.random.random(x.shape) < zeros, 0, scale * x)
            moved.append(np.where(operand.domain.holds(y) & operand.domain.continuous, y, x))
        parts.append(replace(drawn, operands=tuple(moved)))
    samples = Samples.joined([*parts, sampler.rows(EVERYDAY, _SAMPLES)])
    return samples[admits(samples)]


def _size_test(test: Node) -> tuple[Node, Node] | None:
    """A test of a magnitude against one of the guards' limits, as that limit and what it measures."""
    if (comparison := test.args[0] if test.op == "not" else test).op != "less":
        return None
    a, b = comparison.args
    if test.op == "not":
        return (INF, a.args[0]) if b is INF and a.op == "absolute" else None
    if a.op == "absolute" and TINY in (b, *b.args):
        return _SMALL, a.args[0]
    return (LARGE, b.args[0]) if a is LARGE and b.op == "absolute" else None


class Monitors:
    def __init__(self, program: Program) -> None:
        self.simulate, self.has_rows = Simulation(_samples(program)), bool(program.layout)
        self.ranges = range_guards(program)
        self.ordinary, self.rows = self.simulate.samples.families == ORDINARY, cache(self._rows)

    @staticmethod
    def expansion(node: Node) -> Node:
        """A sigmoid and its mirror image share one comparison."""
        if node.op != "sigmoid" or bounds(x := node.args[0]).sign:
            return one_sided(node)
        sides = (1, decay(x)) if x is either_sign(x) else (decay(x), 1)
        return within(where(less(0, either_sign(x)), *sides), UNIT) / (1 + decay(x))

    def _rows(self, condition: Node) -> np.ndarray:
        samples = self.simulate.samples
        shape = (len(samples), *samples.call.spread([axis.name for axis in condition.axes]))
        return by_row(np.broadcast_to(self.simulate(condition), shape)).astype(bool)

    def happens(self, condition: Node) -> bool:
        return bool(self.rows(condition)[self.ordinary].any())

    def check(self, root: Node) -> Node:
        """A condition that holds wherever a range guard of the root does."""
        doubt, known = Doubts({}, ranges := self.ranges())(root), set(walk([root]))
        pending, seen, tests = [doubt], set(), dict[Node, None]()
        while pending:
            if (node := pending.pop()) in seen:
                continue
            seen.add(node)
            if node.op in ("or", "any"):
                pending += node.args
            elif node.op == "and" and (gain := ranges.alarm(root)) in node.args:
                tests[gain] = None  # real weights are smaller than the samples
            elif node.op == "and" and len(seen) < _PATIENCE and (weaker := self._weaker(node, doubt, known)):
                pending += weaker
            else:
                tests[node] = None
        return either(*_merged(list(tests), root))

    def _weaker(self, guard: Node, doubt: Node, known: set[Node]) -> list[Node]:
        """Cheaper conditions, of which one holds whenever a conjunction does. `known` nodes are computed anyway."""

        def false_alarms(test: Node) -> float:
            """None may come from ordinary data. A row has so many elements that others say little."""
            rows = self.rows(test) & ~self.rows(doubt)
            return math.inf if rows[self.ordinary].any() else rows.sum() / _SAMPLES / (16 if self.has_rows else 1)

        def work(test: Node) -> int:
            return sum(len(n.axes) for n in [test, *walk([test], known=known)])

        def best(tests: Iterable[Node]) -> list[Node]:
            usable = [test for test in tests if false_alarms(test) < _TOLERATED]
            return sorted(usable, key=lambda test: (work(test), false_alarms(test), test.order))[:1]

        free = [part for part in guard.args if self.has_rows and not work(part)]  # the same all along a row
        if len(free) == len(guard.args):
            return []
        if found := best([both(*free)]) or best(guard.args):
            return found
        if len(choices := [part for part in guard.args if part.op == "or"]) == 1:
            return [both(choice, *set(guard.args) - set(choices)) for choice in alternatives(choices[0])]
        return best(both(*pair) for pair in combinations(guard.args, 2)) if len(guard.args) > 2 else []


def _implied(limits: dict[Node, Node], root: Node) -> dict[Node, Interval]:
    """The nodes that stay below their limits as long as the others do, each with its interval then."""
    ceilings = {node: float(LARGE.attr) for node, limit in limits.items() if limit is LARGE}
    # A multiple of an argument holds that argument down too, so its own test has to stay.
    multiples = [n for n in ceilings if n.op == "times" and n.args[0].op in NUMBERS and n.args[1].op == "input"]
    held = {n.args[1]: 2 * ceilings[n] / bounds(n.args[0]).least for n in multiples if bounds(n.args[0]).least}
    spans: dict[Node, Interval] = {}
    bounded, implied = set(), {}  # nothing on the way to a bounded node overflows
    for node in walk([root, *limits]):
        extra = () if isinstance(node.attr, Dim) else attributes(node)
        interval = OPERATIONS[node.op].interval
        spans[node] = UNIT if node.op in CONDITIONS else interval(*(spans[arg] for arg in node.args), *extra)
        limit = ceilings.get(node, LARGEST)
        if node in held:
            spans[node] = spans[node].clip(Interval(-held[node], held[node]))
        is_safe = all(arg in bounded or not arg.args for arg in node.args) and node not in (*multiples, *held)
        if spans[node].largest <= limit and is_safe:
            bounded.add(node)
            implied[node] = spans[node]
        elif node in ceilings:
            bounded.add(node)
            spans[node] = spans[node].clip(Interval(-limit, limit))
    return implied


def _merged(tests: list[Node], root: Node) -> Iterator[Node]:
    """One comparison for all the tests against the same limit, since comparisons cost more than arithmetic."""
    sizes = [found for test in tests if (found := _size_test(test))]
    ceilings = {x: limit for wanted in (INF, LARGE) for limit, x in sizes if limit is wanted}
    implied, groups = _implied(ceilings, root), dict[tuple, list[Node]]()
    for limit, x in dict.fromkeys(sizes):
        if limit is _SMALL:
            if implied.get(x, UNIT).least > 2.0**-20:
                continue
            groups.setdefault((limit, x.axes), []).append(unsigned(absolute(x)))
        elif limit is ceilings[x] and x not in implied:
            groups.setdefault((limit, x.axes), []).append(absolute(x))
    for (limit, _), magnitudes in groups.items():
        extreme = reduce(lambda *pair: Node("least" if limit is _SMALL else "most", pair), dict.fromkeys(magnitudes))
        yield less(extreme, limit) if limit is _SMALL else negate(less(extreme, limit))
    yield from (test for test in tests if not _size_test(test))
