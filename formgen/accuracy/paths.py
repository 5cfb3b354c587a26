"""Judges results at special points by the formula's exact values on paths that lead there.

Paths establish no limit, but one that leads elsewhere refutes it. Derivatives are difference quotients. So nothing here
shares code with how a kernel finds a limit or a kink.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np
from flint import arb, ctx

from ..graph.decisions import EXTREMES, RELATIONS, STEPS
from ..graph.lowering import Lowering
from ..graph.node import Node, inputs, walk
from ..runtime.exact import Ball, log2_size
from .arithmetic import Simulation
from .error import SLACK
from .oracle import Enclosures
from .samples import Samples
from .singular import critical

_DEPTHS = (24, 48, 96)  # a path is looked at 2**-depth from its end
_PRECISION, _PATHS = 4096, 8
_NEARER = 2.0**-400
_SLACK = 256  # epsilons
Track = Sequence[arb]  # a quantity at each depth


class Verdict(IntEnum):
    RIGHT, UNKNOWN, WRONG = range(3)  # unknown is a NaN where all paths agree


class Finding(NamedTuple):
    verdict: Verdict
    near: float = math.nan  # what a path showed


class _AtThePoint(Enclosures):
    """Round inputs leave no term tiny, so a difference that no digit shows is a tie."""

    def _enclose(self, node: Node) -> object:
        found: Any = super()._enclose(node)
        if node.op in RELATIONS:
            a, b = (self.values[arg] for arg in node.args)
            return np.where(_is_zero(a - b).astype(bool), arb(node.op != "less"), found)
        if node.op in ("add", "sum", "log", "sin", "cos", "tan"):
            return np.where(np.asarray(_is_zero(found), bool), arb(0), found)
        if node.op == "floor":
            whole = np.frompyfunc(lambda x: (x + 0.5).floor(), 1, 1)(x := self.values[node.args[0]])
            return np.where(np.asarray(_is_zero(x - whole), bool), whole, found)
        if node.op == "power":  # what has no value has no 0th power either
            return found + 0 * self.values[node.args[0]]
        if node.op == "weighted":
            return self.values[node.args[0]] * self.values[node.args[1]]
        return found


_is_zero = np.frompyfunc(lambda x: log2_size(x) < -_PRECISION // 2 and x.contains(0), 1, 1)
_lifted = np.frompyfunc(arb, 1, 1)


def _is_known(track: Track) -> bool:
    return all(x.is_finite() and (x.rel_accuracy_bits() > 40 or log2_size(x) < -200) for x in track)


def _leads_to(track: Track, value: float, epsilon: float) -> bool:
    if math.isinf(value):
        sizes = [x * math.copysign(1, value) for x in track]
        return bool(sizes[2] > 2.0**127 or sizes[2] - sizes[1] > (sizes[1] - sizes[0]) * 0.9 > 0)
    errors = [abs(x - value) for x in track]
    sensitivity = min(float(abs(track[0] - track[2]) * 2 ** _DEPTHS[0]), 1 + SLACK * abs(value))
    shrinks = errors[2] < 0.95 * errors[1] and (errors[1] < 0.95 * errors[0] or errors[2] < errors[1] * 2.0**-8)
    settles = not abs(track[2] - track[1]) < errors[2] / 64
    falls = errors[1] - errors[2] > errors[0] - errors[1] > 0  # slowly, but ever faster
    return bool(
        errors[2] <= _SLACK * epsilon * (abs(value) + sensitivity) + 2.0**-100
        or (shrinks and settles)
        or (value == 0 and falls)
    )


def _end(track: Track) -> float:
    """Where it plainly leads, or NaN."""
    if abs(track[2] - track[1]) <= 2.0**-20 * abs(track[2]):
        return float(track[2])
    if abs(track[2]) < abs(track[1]) * 2.0**-8:
        return 0.0
    is_growing = abs(track[2]) > 1.4 * abs(track[1]) > 2 * abs(track[0]) and track[2] * track[1] > 0
    return math.copysign(math.inf, float(track[2].sgn())) if is_growing else math.nan


def _tied(extreme: Node, simulate: Simulation) -> np.ndarray:
    """The values of a maximum or minimum where it has several winners."""
    top, *operands = np.broadcast_arrays(*(simulate(Lowering()(x)) for x in (extreme, *extreme.args)))
    axis = simulate.call.axis(extreme.attr.name) if extreme.attr else ()
    winners = np.sum(sum(x == top for x in operands), axis, keepdims=True)
    return top[np.broadcast_to(winners > 1, top.shape)]


def _only_selects(node: Node) -> bool:
    return all(x.op in ("input", "const", *EXTREMES) for x in walk(node.args))


def _is_lone(node: Node, simulate: Simulation) -> bool:
    """Whether it is sign(0), or 0**0 or inf**0 of separate inputs: values by convention, which no path need lead to."""
    if node.op != "power":
        return node.op == "sign" and bool(np.any(simulate(node.args[0]) == 0))
    own, other = ({x for x in walk([y], leaf=lambda n: n.op in STEPS) if x.op == "input"} for y in node.args)
    base, exponent = map(simulate, node.args)
    return own.isdisjoint(other) and bool(np.any(((base == 0) | np.isinf(base)) & (exponent == 0)))


class Judge:
    """For one row. `conventional` has the outputs with the conventions for zero factors."""

    def __init__(self, sample: Samples, conventional: Sequence[Node], nearness: float = 1) -> None:
        self.sample, self.program, self.random = sample, sample.program, np.random.default_rng(0)
        self.signature, self.epsilon = self.program.signature, float(np.finfo(sample.dtype).eps)
        self.order = walk(self.program.outputs)
        self.movable = [
            i
            for i, a in enumerate(self.signature.arguments)
            if a.domain.continuous or np.isinf(sample.operands[i]).any()
        ]
        self.is_finite = all(np.isfinite(x).all() for x in sample.operands)
        self.here = _AtThePoint(sample)
        self.floors = [node for node in self.order if node.op == "floor" and inputs([node])]
        self.reach = self._reach() * nearness
        choices = [node.args[0] for node in self.order if node.op == "where"]
        choices += [node for node in self.order if node.op in ("floor", "sign")]
        finite = (c for c in choices if all(np.isfinite(sample.read(x)).all() for x in inputs([c])))
        self.choices = [*finite, *filter(_only_selects, self.floors)]
        simulate, lowered = Simulation(sample), list(map(Lowering(), conventional))
        self.plain = list(map(simulate, lowered))
        divisions = (map(simulate, node.args) for node in walk(lowered) if node.op == "divide")
        ties = {x: _tied(x, simulate) for x in self.order if x.op in EXTREMES}
        self.has_tie = any(map(len, ties.values()))
        self.shares = any(len(tie) and len(x.args) != 2 for x, tie in ties.items())  # among many
        compared = (map(simulate, x.args) for x in walk(lowered) if x.op in RELATIONS and _only_selects(x))
        self.has_infinite_tie = any(np.isinf(tie).any() and _only_selects(x) for x, tie in ties.items())
        self.has_infinite_tie |= any((np.isinf(a) & (a == b)).any() for a, b in compared)
        self.lone = {node.op for node in walk(lowered) if _is_lone(node, simulate)}
        phases = (abs(simulate(x.args[0])) for x in walk(lowered) if x.op in ("exp", "sin", "cos", "tan"))
        self.epsilon *= max([1, *(float(x.max(where=x < 2**16, initial=1)) / 16 for x in phases)])  # their condition
        self.has_pole = any(((a != 0) & (b == 0)).any() for a, b in divisions)

    def is_out_of_reach(self) -> bool:
        """Whether an infinite input meets a number so huge or tiny that no path goes far enough to outweigh it."""
        fixed = (n for n in self.order if all(np.isfinite(self.sample.read(x)).all() for x in inputs([n])))
        numbers = (x for node in fixed for x in self.here(node).flat if x.is_finite() and not x.contains(0))
        return not self.is_finite and any(abs(log2_size(x)) > 256 for x in numbers)

    def _reach(self) -> arb:
        """How far the point is from the nearest singular set that it is not on, or 1."""
        sizes = (abs(x).mid() for node in critical(self.program) for x in self.here(node).flat if x.is_finite())
        return min([arb(1), *(x for x in sizes if x > 2.0**-256)])

    def _moved(self, steps: Mapping[int, np.ndarray], depths: Mapping[int, np.ndarray]) -> Samples:
        """One row for each row of `depths`. An infinity becomes as large as a step is small."""
        operands, count = list(self.sample.operands), len(next(iter(depths.values()), [0]))
        for i, x in enumerate(operands):
            operands[i] = np.repeat(_lifted(x), count, axis=0)
            if i in steps:
                small = np.frompyfunc(lambda step, depth: self.reach * step / arb(2) ** int(depth), 2, 1)(
                    steps[i], depths[i]
                )
                large = np.frompyfunc(lambda sign, step: sign / abs(step), 2, 1)(np.sign(x), small)
                is_whole = not self.signature.arguments[i].domain.continuous
                operands[i] = np.where(np.isinf(x), large, operands[i] if is_whole else operands[i] + small)
        return replace(self.sample, operands=tuple(operands), families=np.zeros(count))

    def _steps(self, keeps_signs: bool = False) -> dict[int, np.ndarray]:
        """A direction into the domain."""
        found, random = {}, self.random
        for i in self.movable:
            x, domain = self.sample.operands[i], self.signature.arguments[i].domain
            sides = np.copysign(1, x) if keeps_signs else random.choice([-1, 1], x.shape)
            sides = np.where(x <= domain.lo, 1, np.where(x >= domain.hi, -1, sides))
            found[i] = sides * random.choice([0.25, 0.5, 1, 2], x.shape) * (1 + random.integers(64, size=x.shape) / 64)
        return found

    @cached_property
    def paths(self) -> list[Enclosures]:
        return list(self._paths())

    def _paths(self) -> Iterator[Enclosures]:
        for n in range(_PATHS):
            steps = self._steps(keeps_signs=n == 0)
            rates = {
                i: self.random.integers(1, 4, x.shape) if n >= _PATHS // 2 else np.ones(x.shape, int)
                for i, x in steps.items()
            }
            for side in (1, -1):
                x = {
                    i: np.where(self.signature.arguments[i].domain.at_end(self.sample.operands[i]), s, side * s)
                    for i, s in steps.items()
                }
                path = Enclosures(
                    self._moved(x, {i: np.concatenate([r * d for d in _DEPTHS]) for i, r in rates.items()})
                )
                if all(
                    x != 0
                    for relation in self.program.assumptions
                    if relation.op != "equal"
                    for x in path(relation).flat
                ):
                    yield path

    def _stays_in_branch(self, path: Enclosures) -> bool:
        pairs = (np.broadcast(self.here(c), path(c)) for c in self.choices)
        return not any(a.is_exact() and b.is_exact() and a != b for each in pairs for a, b in each)

    def _keeps_signs(self, path: Enclosures) -> bool:
        """Of the zeros that lie inside their domains."""
        each = zip(self.signature.arguments, self.sample.operands, path.samples.operands)
        return all(np.all((x != 0) | a.domain.at_end(x) | (np.signbit(x) == (y[0] < 0))) for a, x, y in each)

    def _spread(self, key: str, x: np.ndarray, count: int) -> np.ndarray:
        return np.broadcast_to(x, (count, *self.sample.call.spread(self.signature.results[key])))

    def values(self, got: Mapping[str, np.ndarray]) -> Iterator[Finding]:
        """`got` has each result of the row along all axes. A finding for each element."""
        for key, output, plain in zip(self.signature.values, self.program.outputs, self.plain):
            is_regular = self.is_finite and self._is_regular(output) and not self._is_outside()
            for index, value in np.ndenumerate(got[key]):
                exact: Any = self._spread(key, self.here(output), 1)[(0, *index)] if is_regular else arb("nan")
                if math.isnan(want := Ball.rounded(exact)):
                    if self._follows_a_convention(key, output, index, value):
                        continue
                    each = [(list(self._spread(key, x(output), 3)[(slice(None), *index)]), x) for x in self.paths]
                    yield self._limit(value, each, self._spread(key, plain, 1)[(0, *index)])
                elif value != self.sample.dtype.type(want):
                    yield self._finding(value, [[exact + 2.0**-d for d in _DEPTHS]])

    @cached_property
    def _held(self) -> Enclosures:
        """The path on which only the infinite inputs move."""
        steps = {i: np.where(np.isinf(self.sample.operands[i]), x, 0) for i, x in self._steps().items()}
        depths = {i: np.multiply.outer(_DEPTHS, np.ones(x.shape[1:], int)) for i, x in steps.items()}
        return Enclosures(self._moved(steps, depths))

    def _follows_a_convention(self, key: str, output: Node, index: tuple, value: float) -> bool:
        """Whether the finite inputs make a tie or a 0th power all the way to infinity, and the value is that limit."""
        if self.is_finite:
            return False
        gaps = [self._held(x.args[1]) for x in self.order if x.op == "power"]
        gaps += [self._held(x.args[0]) - self._held(x.args[1]) for x in self.order if x.op in RELATIONS]
        track = list(self._spread(key, self._held(output), 3)[(slice(None), *index)])
        is_tied = any(x.is_zero() for gap in gaps for x in np.ravel(gap))
        return is_tied and _is_known(track) and _leads_to(track, value, self.epsilon)

    def _limit(self, value: float, each: Sequence[tuple[Track, Enclosures]], as_written: float) -> Finding:
        tracks = [track for track, _ in each if _is_known(track)]
        staying = [(track, path) for track, path in each if _is_known(track) and self._stays_in_branch(path)]
        signed = [track for track, path in staying if self._keeps_signs(path)]
        leads_there = partial(_leads_to, value=value, epsilon=self.epsilon)
        # The sign of an input's zero picks the side of a pole, and a zero factor picks its own paths.
        is_sided = self.has_pole and (all(map(leads_there, signed)) if signed else math.isinf(value))
        is_plain = np.isclose(as_written, value, 2.0**-12, 0) or (math.isinf(value) and math.isinf(as_written))
        is_picked = is_plain and (any(map(leads_there, tracks)) or bool(self.lone) or (self.has_pole and not signed))
        is_picked |= is_plain and not staying
        if is_sided or is_picked or not any(map(self._stays_in_branch, self.paths)):
            return Finding(Verdict.RIGHT)
        return self._finding(value, [track for track, _ in staying] or tracks)

    def _is_regular(self, output: Node) -> bool:
        """Without 0**0, which has a value by convention only."""
        pairs = (np.broadcast(*map(self.here, n.args)) for n in self.order if n.op == "power")
        return not any(a.is_zero() and b.is_zero() for each in pairs for a, b in each)

    def _finding(self, value: float, tracks: Sequence[Track]) -> Finding:
        if math.isnan(value):
            end = _end(tracks[0]) if tracks else math.nan
            agree = not math.isnan(end) and all(_leads_to(x, end, 2.0**-26) for x in tracks)
            return Finding(Verdict.UNKNOWN, end) if agree else Finding(Verdict.RIGHT)
        others = [track for track in tracks if not _leads_to(track, value, self.epsilon)]
        return Finding(Verdict.WRONG, float(others[0][2])) if others else Finding(Verdict.RIGHT)

    def weighted_sum(self, outputs: Sequence[np.ndarray], count: int = 1) -> list[arb]:
        cotangents, total = self.sample.operands[len(self.signature.arguments) :], [arb(0)] * count
        for key, output, g in zip(self.signature.values, outputs, cotangents):
            weights = self.sample.call.place(g, self.signature.results[key])[0]
            for row, x in enumerate(self._spread(key, output, count)):
                total[row] += sum(y * w for y, w in zip(np.ravel(x), np.ravel(weights).tolist()) if w)
        return total

    def _beside(self, position: int, index: tuple, side: int, others: Mapping[int, np.ndarray]) -> tuple[Track, Track]:
        """The weighted sum and its slope on one side. Other inputs take their steps far nearer to the point."""
        depths = np.repeat(_DEPTHS, 2)
        deep = {i: np.multiply.outer(8 * depths, np.ones(x.shape[1:], int)) for i, x in others.items()}
        moved = self._moved(others, deep or {-1: depths})
        x, own = self.sample.operands[position][(0, *index)], moved.operands[position]
        for row, depth in enumerate(depths.tolist()):
            step = self.reach * arb(2) ** -depth * 1.375 * (1 + (-1) ** row * arb(2) ** (-2 * depth))
            own[(row, *index)] = (side / step if math.isinf(x) else x + side * step).mid()
        sums = self.weighted_sum(list(map(enclose := Enclosures(moved), self.program.outputs)), len(depths))
        if any((x[::2] != x[1::2]).any() for x in map(enclose, self.floors) if len(x) > 1):  # a quotient spans a step
            sums = [arb("nan")] * len(sums)
        places = own[(slice(None), *index)]
        return sums[::2], [(sums[i] - sums[i + 1]) / (places[i] - places[i + 1]) for i in range(0, len(depths), 2)]

    def slope(self, position: int, index: tuple, value: float, total: float) -> Finding:
        """`total` is the weighted sum of the values that the kernel gave."""
        x, domain = self.sample.operands[position][(0, *index)], self.signature.arguments[position].domain
        sides = [int(np.sign(x))] if math.isinf(x) else [s for s, end in ((-1, domain.lo), (1, domain.hi)) if x != end]
        far = {i: x for i, x in self._steps().items() if np.isinf(self.sample.operands[i]).any()}
        held = {i: np.where(np.isinf(self.sample.operands[i]), x, 0) for i, x in far.items()}
        if math.isinf(total) and (self.has_pole or any(node.op == "where" for node in self.order)):
            return Finding(Verdict.RIGHT)  # an infinite value may be a jump from either side
        findings = []
        for others in (held, self._steps(), self._steps(), self._steps(keeps_signs=True)):
            found = [self._beside(position, index, side, others) for side in sides]
            if known := [(sums, slopes) for sums, slopes in found if _is_known(slopes)]:
                if math.isfinite(total) and not all(_leads_to(sums, total, self.epsilon) for sums, _ in known):
                    return Finding(Verdict.RIGHT)  # a jump has the derivative of one of its branches
                findings.append(self._judged_slope(value, known))
                if len(sides) == 1 and math.isfinite(x):  # a kink at an end of the domain may have its midpoint too
                    beyond = self._beside(position, index, -sides[0], others)
                    findings += [self._judged_slope(value, [*known, beyond])] if _is_known(beyond[1]) else []
                if others is held and not self._is_outside():
                    break
            elif others is held and ("power" in self.lone or math.isinf(value)):  # it is infinite beside the point
                break
        return min(findings, default=Finding(Verdict.RIGHT))

    def _is_outside(self) -> bool:
        """Whether an input is at an open end of its domain, where only a limit has a meaning."""
        domains = [(a.domain, x[np.isfinite(x)]) for a, x in zip(self.signature.arguments, self.sample.operands)]
        return any((d.ends[0] == "(" and d.lo in x) or (d.ends[1] == ")" and d.hi in x) for d, x in domains)

    def _judged_slope(self, value: float, sides: Sequence[tuple[Track, Track]]) -> Finding:
        (left, below), (right, above) = sides[0], sides[-1]
        if len(sides) == 2 and not _leads_to([a - b for a, b in zip(left, right)], 0, 0):
            return Finding(Verdict.RIGHT)  # a pole
        mean = [(a + b) / 2 for a, b in zip(below, above)]
        if len(sides) == 2 and math.isinf(_end(below)) and _end(above) == -_end(below):
            return Finding(Verdict.RIGHT)  # a cusp has no mean
        is_between = min(below[2], above[2]) <= value <= max(below[2], above[2])
        if (self.has_tie and len(sides) == 1) or (self.shares and is_between):  # ties share equally
            return Finding(Verdict.RIGHT)
        return self._finding(value, [mean])


class Judges:
    """For some rows. A row's results are judged once, whichever kernels give them."""

    def __init__(self, samples: Samples, conventional: Sequence[Node]) -> None:
        self.samples, self.conventional = samples, conventional
        self.findings: dict[tuple[int, bytes], tuple[Finding, Finding]] = {}

    def _row(self, row: int, got: Mapping[str, np.ndarray], nearness: float = 1) -> tuple[Finding, Finding]:
        """The worst findings for the values and for the gradients. Without a value there is no gradient."""
        signature, slopes = self.samples.program.signature, []
        judge = Judge(self.samples[row : row + 1], self.conventional, nearness)
        if judge.is_out_of_reach():
            return Finding(Verdict.RIGHT), Finding(Verdict.RIGHT)
        value = max(judge.values(got), default=Finding(Verdict.RIGHT))
        if not judge.has_infinite_tie and not any(np.isnan(got[key]).any() for key in signature.values):
            total = float(judge.weighted_sum([got[key][None] for key in signature.values])[0])
            for key, position in signature.gradients.items():
                elements = list(np.ndenumerate(self.samples.call.unplace(got[key], signature.results[key])))
                noise = SLACK * judge.epsilon * np.abs(got[key]).max(where=np.isfinite(got[key]), initial=0)
                found = ((slope, judge.slope(position, index, slope, total)) for index, slope in elements[:3])
                slopes += [x for slope, x in found if not abs(slope - x.near) <= noise]  # relative to the largest
        return value, max(slopes, default=Finding(Verdict.RIGHT))

    def __call__(self, got: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
        """The verdicts on each row's "value" and "gradient"."""
        verdicts = np.zeros((len(self.samples), 2), int)
        for row in range(len(self.samples)):
            own = {key: x[row, ...] for key, x in got.items()}
            if (key := (row, b"".join(x.tobytes() for x in own.values()))) not in self.findings:
                with ctx.workprec(_PRECISION):
                    found = self._row(row, own)
                    if max(found).verdict == Verdict.WRONG:  # some formulas turn to their limits only much nearer
                        value, slope = self._row(row, own, _NEARER)
                        found = min(found[0], value), min(found[1], slope)
                self.findings[key] = found
            verdicts[row] = [finding.verdict for finding in self.findings[key]]
        return dict(zip(("value", "gradient"), verdicts.T))
