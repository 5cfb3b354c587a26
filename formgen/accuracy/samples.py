"""A program in, inputs that try it hard out. Only exact operations make them, so every machine draws the same."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce

import numpy as np

from ..graph.node import Node, terms, walk
from ..language.program import Program, labels
from ..runtime.call import Call
from ..runtime.locks import cached_property
from ..runtime.signature import Domain
from .error import from_ordinal, to_ordinal

ORDINARY, EVERYDAY, BITS, MIXED = range(4)  # sizes near 1; from 1e-8 to 1e3; any float; and special places
_SHARES = {ORDINARY: 2, EVERYDAY: 4, BITS: 4, MIXED: 6}


# How often each of three elements stands in a row of 1, 2, 12, 1,000 or 10^6. One that is left out repeats the first.
REPEATS = ((1, 0, 0), (1, 1, 0), (1, 5, 6), (1, 1, 10), (1, 499, 500), (1, 1, 998), (1, 499_999, 500_000))
_SHORT = 12
_REPEATED = 0.4  # the share of such rows


@dataclass(frozen=True)
class Samples:
    """One row per sample for each operand, held in float64 whatever the dtype that it stands for.

    A long axis is held as a few elements and their `repeats`, by size and row, so it costs no more than a short one.
    """

    program: Program
    dtype: np.dtype
    operands: tuple[np.ndarray, ...]
    families: np.ndarray
    repeats: Mapping[str, np.ndarray] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.families)

    def __getitem__(self, rows: np.ndarray | slice) -> "Samples":
        operands, repeats = tuple(x[rows] for x in self.operands), {n: x[rows] for n, x in self.repeats.items()}
        return Samples(self.program, self.dtype, operands, self.families[rows], repeats)

    @staticmethod
    def joined(parts: Sequence["Samples"]) -> "Samples":
        operands = tuple(map(np.concatenate, zip(*(part.operands for part in parts))))
        repeats = {
            size: np.concatenate([part.repeats.get(size, np.ones((len(part), 3), int)) for part in parts])
            for size in dict.fromkeys(size for part in parts for size in part.repeats)
        }
        families = np.concatenate([part.families for part in parts])
        return Samples(parts[0].program, parts[0].dtype, operands, families, repeats)

    @property
    def is_repeated(self) -> np.ndarray:
        return np.any([np.zeros(len(self), bool), *((x != 1).any(axis=1) for x in self.repeats.values())], axis=0)

    def weights(self, axis: str) -> np.ndarray | None:
        """How often each element stands along an axis, as (rows, *all axes). None if each stands once."""
        found = self.repeats.get(str(self.program.signature.sizes[axis]))
        return None if found is None else self.call.place(found, [axis])

    def size(self, name: str) -> np.ndarray:
        lengths = self.repeats[name].sum(axis=1) if name in self.repeats else np.array([self.call.sizes[name]])
        return lengths.reshape(-1, *[1] * len(self.call.layout))

    def index(self, axis: str) -> np.ndarray:
        """Each element's place along an axis. One that is left out has the first's."""
        weights = self.weights(axis)
        return self.call.index(axis).astype(float) * (True if weights is None else weights > 0)

    def single(self, key: str) -> np.ndarray | bool:
        """The elements of a result that stand for themselves alone. The conditioning of the others is not known."""
        each = (self.weights(axis) for axis in self.program.signature.results[key])
        return reduce(np.logical_and, (x == 1 for x in each if x is not None), True)

    def written_out(self) -> Iterator[tuple[np.ndarray, "Samples"]]:
        """The numbers of the rows that have the same repeats, and those rows at their full lengths."""
        table = np.concatenate([np.zeros((len(self), 1), int), *self.repeats.values()], axis=1)
        kinds = np.unique(table, axis=0, return_inverse=True)[1].ravel()
        for rows in (np.flatnonzero(kinds == kind) for kind in range(kinds.max(initial=-1) + 1)):
            yield rows, self[rows]._in_full()

    def _in_full(self) -> "Samples":
        return replace(self.along(lambda size, x, d: x.take(positions(self.repeats[size][0]), d)), repeats={})

    def along(self, change: Callable[[str, np.ndarray, int], np.ndarray]) -> "Samples":
        """With `change` applied to each operand, for each of its dimensions that has repeats."""
        signature, operands = self.program.signature, list(self.operands)
        for i, operand in enumerate(signature.operands):
            for d, size in enumerate((str(signature.sizes[axis]) for axis in operand.axes), 1):
                operands[i] = change(size, operands[i], d) if size in self.repeats else operands[i]
        return replace(self, operands=tuple(operands))

    def tidied(self) -> "Samples":
        """With each element that is left out a copy of the first, so that a maximum need not know of it."""

        def copied(size: str, x: np.ndarray, d: int) -> np.ndarray:
            is_left_out = (self.repeats[size] == 0).reshape(len(x), *[1] * (d - 1), 3, *[1] * (x.ndim - d - 1))
            return np.where(is_left_out, x.take([0], d), x)

        return self.along(copied)

    @cached_property
    def call(self) -> Call:
        signature = self.program.signature
        held = {
            signature.sizes[axis]: n
            for a, x in zip(signature.operands, self.operands)
            for axis, n in zip(a.axes, x.shape[1:])
        }
        sizes = axis_sizes(self.program) | held
        return Call(signature, (), self.dtype, [x.shape for x in self.operands], sizes)

    def read(self, node: Node) -> np.ndarray:
        """An input node's values, as (rows, *all axes)."""
        position = [operand.name for operand in self.program.signature.operands].index(node.attr.name)
        return self.call.place(self.operands[position], [axis.name for axis in node.attr.axes])

    def describe(self, row: int) -> dict[str, object]:
        def shortest(x: np.ndarray) -> object:
            return [shortest(part) for part in x] if x.ndim else float(str(self.dtype.type(x)))

        signature = self.program.signature
        shown = signature.arguments if signature.outputs == ((),) else signature.operands
        found = {operand.name: shortest(x[row]) for operand, x in zip(shown, self.operands)}
        return found | {f"repeats along {n}": x[row].tolist() for n, x in self.repeats.items() if (x[row] != 1).any()}


def positions(repeats: np.ndarray) -> np.ndarray:
    """Which element stands at each place of a row that is written out. Each comes once before any comes again."""
    return np.concatenate([np.flatnonzero(repeats), np.repeat(np.arange(len(repeats)), np.maximum(repeats - 1, 0))])


def axis_sizes(program: Program, length: int = 3) -> dict[str, int]:
    names = dict.fromkeys(size for size in program.signature.sizes.values() if isinstance(size, str))
    return dict.fromkeys(names, length)


def finite_ends(domain: Domain, dtype: np.dtype) -> np.ndarray:
    """The first and the last finite float in a domain."""
    top = float(np.finfo(dtype).max)
    ends = np.clip([domain.lo, domain.hi], -top, top).astype(dtype)
    exact = ends.astype(np.float64)
    outside = [exact[0] < domain.lo or (exact[0] == domain.lo and domain.ends[0] == "(")]
    outside.append(exact[1] > domain.hi or (exact[1] == domain.hi and domain.ends[1] == ")"))
    return from_ordinal(to_ordinal(ends) + np.array([1, -1]) * outside, dtype).astype(np.float64)


def fits(program: Program, dtype: np.dtype) -> bool:
    """Whether each domain has a float of this dtype in it."""
    return all(lo <= hi for lo, hi in (finite_ends(a.domain, dtype) for a in program.signature.arguments))


def landmarks(program: Program) -> list[float]:
    """Where formulas tend to cancel or to change branch: a few small numbers, and the constants in this one."""
    found = {0.0, 0.5, 1.0, 2.0}
    for node in walk([*program.outputs, *program.assumptions]):
        numbers = [node.attr] if node.op == "const" else []
        if node.op == "add" and len(node.args) == 2 and node.args[0].op == "const":
            numbers = [terms(node)[0][0] / terms(node)[1][0]]
        found.update(abs(float(number)) for number in numbers if 1e-30 < abs(number) < 1e30)
        found.update([np.pi, np.pi / 2] * (node.op in ("sin", "cos", "tan")))
    return sorted({*found, *(-x for x in found)})


def _counted(program: Program) -> set[str | int]:
    """The sizes along which the place of an element matters, other than to a label or an argument's own diagonal."""
    order = walk([*program.outputs, *program.assumptions])
    users = (node for node in order if node.op != "equal" or not any(x.op == "input" for x in node.args))
    counted = {x.attr.size for node in users for x in node.args if x.op == "index"}
    views = (node.attr.axes for node in order if node.op == "input")
    counted |= {axis.size for axes in views for axis in axes if axes.count(axis) > 1}
    return counted | {node.attr.size for node in program.outputs if node.op == "index"}


class Sampler:
    def __init__(self, program: Program, dtype: np.dtype, seed: int, length: int = 3, longest: int = 0) -> None:
        """Axes have `length` elements. If that is three, some rows repeat them up to the `longest`."""
        self.program, self.dtype, self.random = program, np.dtype(dtype), np.random.default_rng(seed)
        self.digits, self.landmarks = np.finfo(dtype).nmant + 1, landmarks(program)
        sizes = axis_sizes(program, length)
        self.lengths = {
            axis: sizes[size] if isinstance(size, str) else size for axis, size in program.signature.sizes.items()
        }
        self.labels = {label.attr.name: self.lengths[axis.name] for label, axis in labels(program.outputs)}
        self.repeats = [x for x in REPEATS if length == 3 and sum(x) <= longest]
        self.stretchable = [size for size in sizes if size not in _counted(program)] if self.repeats else []

    def _sized(self, low: int, high: int, shape: tuple) -> np.ndarray:
        """Either sign, with magnitudes from 2**low to 2**high."""
        mantissas = (1 + self.random.random(shape)) * self.random.choice([-1, 1], shape)
        return np.ldexp(mantissas, self.random.integers(low, high, shape))

    def _near(self, centres: np.ndarray) -> np.ndarray:
        """Some exactly there, some a few floats away, and the rest at any distance between."""
        kind = self.random.integers(0, 8, centres.shape)
        offsets = np.where(
            kind < 3,
            self._sized(-self.digits, 3 - self.digits, centres.shape),
            self._sized(-self.digits, -2, centres.shape),
        )
        small = self._sized(-4 * self.digits, -8, centres.shape)
        return np.where(kind == 0, centres, np.where(centres == 0, small, centres * (1 + offsets)))

    def _values(self, domain: Domain, family: int, shape: tuple, others: Sequence[np.ndarray]) -> np.ndarray:
        lo, hi = finite_ends(domain, self.dtype)
        random = self.random
        if family == BITS:
            first, last = to_ordinal(np.array([lo, hi], self.dtype))
            return from_ordinal(random.integers(first, last, shape, endpoint=True), self.dtype).astype(np.float64)
        if family == MIXED:
            marks = [
                x for x in [*self.landmarks, domain.lo, domain.hi] if domain.lo <= x <= domain.hi and abs(x) < 1e30
            ]
            choices = [self._values(domain, kind, shape, ()) for kind in (ORDINARY, ORDINARY, EVERYDAY, BITS)]
            choices += [self._sized(-80, 80, shape), self._near(random.choice(marks or [lo], shape))]
            x = np.choose(random.integers(0, len(choices), shape), choices)
            # Close to another argument, or to the row's first element.
            twins = [other for other in others if other.shape == shape] + [
                x.reshape(len(x), -1)[:, :1].reshape(-1, *[1] * (x.ndim - 1))
            ] * (x.ndim > 1)
            for twin in twins:
                close = self._near(np.broadcast_to(twin, shape) * random.choice([1, 1, 1, -1], shape))
                chosen = random.random(len(x)).reshape(-1, *[1] * (x.ndim - 1)) < 0.25 / len(twins)
                x = np.where(chosen, close, x)
        else:
            x = (
                self._sized(-3, 2, shape)
                if family == ORDINARY
                else np.where(random.random(shape) < 0.5, self._sized(-27, 10, shape), self._sized(-3, 7, shape))
            )
        x = np.where((x < lo) | (x > hi), -x, x)
        if hi / 2 - lo / 2 < 500:
            fallback = lo + (hi - lo) * random.random(shape)
            x = fallback if family == ORDINARY else x
        else:  # out from the end that is nearer to 0
            end, inward = (lo, 1) if abs(lo) < abs(hi) else (hi, -1)
            fallback = end + inward * np.abs(x) * max(abs(end), 1)
        return np.clip(np.where((x < lo) | (x > hi), fallback, x), lo, hi)

    @np.errstate(all="ignore")
    def rows(self, family: int, count: int) -> Samples:
        signature = self.program.signature
        operands: list[np.ndarray] = []
        for argument in signature.arguments:
            shape, domain = (count, *(self.lengths[axis] for axis in argument.axes)), argument.domain
            if argument.name in self.labels:
                x = self.random.integers(0, self.labels[argument.name], shape)
            elif domain.members:
                x = self.random.choice(domain.members, shape)
            else:
                x = self._values(domain, family, shape, operands)
                lo, hi = finite_ends(domain, self.dtype)
                x = np.clip(np.rint(x), np.ceil(lo), np.floor(hi)) if domain.integers else x
            operands.append(x.astype(self.dtype).astype(np.float64) + 0.0)
        return self._stretched(
            Samples(self.program, self.dtype, (*operands, *self._cotangents(count)), np.full(count, family))
        )

    def bell_shaped(self, count: int) -> Samples:
        """Ordinary rows, with each argument that may be any real number close to a standard normal along its axes."""
        rows = self.rows(ORDINARY, count)
        operands = list(rows.operands)
        for i, argument in enumerate(self.program.signature.arguments):
            if argument.axes and argument.domain.continuous and argument.domain.lo == -argument.domain.hi == -np.inf:
                bell = sum(self.random.random((12, *operands[i].shape))) - 6
                operands[i] = np.asarray(bell, self.dtype).astype(np.float64)
        return replace(rows, operands=tuple(operands))

    def _stretched(self, samples: Samples) -> Samples:
        """With one axis of another length in some of the rows. Their labels pick the first element."""
        if not self.stretchable:
            return samples
        count, random = len(samples), self.random
        chosen = np.where(random.random(count) < _REPEATED, random.integers(len(self.stretchable), size=count), -1)
        is_plain = np.isin(samples.families, (ORDINARY, EVERYDAY)).all()  # a long row of extremes takes Arb seconds
        drawn = random.choice([x for x in self.repeats if is_plain or sum(x) <= _SHORT], count)
        repeats = {size: np.where((chosen == i)[:, None], drawn, 1) for i, size in enumerate(self.stretchable)}
        operands = (
            (x.T * (chosen < 0)).T if operand.name in self.labels else x
            for operand, x in zip(self.program.signature.operands, samples.operands)
        )
        return replace(samples, operands=tuple(operands), repeats=repeats).tidied()

    def _cotangents(self, count: int) -> list[np.ndarray]:
        """Half of the rows pick one entry of one output, and half weight them all at random."""
        shapes = [(count, *(self.lengths[axis] for axis in axes)) for axes in self.program.signature.outputs]
        sizes = [int(np.prod(shape[1:])) for shape in shapes]
        one_hot = np.arange(sum(sizes)) == self.random.integers(0, sum(sizes), (count, 1))
        weights = np.where(self.random.random((count, 1)) < 0.5, one_hot, self._sized(-2, 1, one_hot.shape))
        weights = weights.astype(self.dtype).astype(np.float64) if shapes != [(count,)] else np.ones((count, 1))
        return [part.reshape(shape) for part, shape in zip(np.split(weights, np.cumsum(sizes)[:-1], axis=1), shapes)]

    @np.errstate(all="ignore")
    def draw(self, count: int, admits: Callable[[Samples], np.ndarray]) -> Samples:
        """About `count` samples that `admits` lets through, or as many as a few rounds find."""
        quotas = {family: -(-count * share // sum(_SHARES.values())) for family, share in _SHARES.items()}
        found: list[Samples] = []
        for excess in (1, 4, 32):
            if wanted := {family: quota for family, quota in quotas.items() if quota > count // 64}:
                drawn = Samples.joined([self.rows(family, quota * excess) for family, quota in wanted.items()])
                drawn = drawn[admits(drawn)]
                for family, quota in wanted.items():
                    found.append(drawn[np.flatnonzero(drawn.families == family)[:quota]])
                    quotas[family] -= len(found[-1])
        return Samples.joined(found)

    @np.errstate(all="ignore")
    def around(self, centres: Samples, each: int) -> Samples:
        """Neighbours of some samples: from a few floats away to many binades, and some pulled towards size 1."""
        rows = centres[np.repeat(np.arange(len(centres)), each)]
        moved = list(rows.operands)
        for i, argument in enumerate(self.program.signature.arguments):
            x = moved[i]
            mantissa, exponent = np.frexp(x)
            pulled = np.ldexp(mantissa, (exponent * np.square(self.random.random(x.shape))).astype(int))
            choices = [
                x,
                x,
                self._near(x),
                x * np.abs(self._sized(-1, 1, x.shape)),
                x * np.abs(self._sized(-6, 6, x.shape)),
                pulled,
            ]
            x = np.clip(
                np.choose(self.random.integers(0, len(choices), x.shape), choices),
                *finite_ends(argument.domain, self.dtype),
            )
            if argument.domain.continuous and argument.name not in self.labels:
                moved[i] = x.astype(self.dtype).astype(np.float64) + 0.0
        return replace(rows, operands=tuple(moved), families=np.full(len(rows), MIXED)).tidied()
