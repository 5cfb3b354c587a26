"""An emitted function and a pattern of arrays in, the reads, arithmetic and writes of one pass over them out.

An emitted function is its formula's graph, written as statements. Running it on values gives that graph back, with
only the wanted results and for one dtype.
"""

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from types import FunctionType
from typing import Any, NamedTuple

import numpy as np

from ..call import Call
from ..signature import Signature
from .extended import Careful, Extended
from .layout import Pattern, Step, Tier
from .loops import Effect
from .plain import Plain, settled_sum
from .values import ADDRESS, BOOL, DOUBLE, FALSE, INDEX, Type, Value, isnan, position, select


class Lowered(NamedTuple):
    stages: list[list[Effect]]
    lengths: Mapping[int, Value]
    buffers: list[Value]


def _parameter(name: str, dtype: Type) -> Value:
    return Value("named", dtype, attr=f"%{name}")


def _load(dtype: Type, base: Value, offset: Value) -> Value:
    return Value("load", dtype, (base, offset))


def _either(conditions: Sequence[Value]) -> Value:
    return reduce(operator.or_, (x.any(-1) for x in conditions), FALSE)


class _Arrays:
    """The addresses are those of each array and then of the list of rows. The numbers are the length of each axis, and
    then each array's step along each.
    """

    def __init__(self, pattern: Pattern, is_listed: bool) -> None:
        self.pattern, self.stored, axes = pattern, Type("float", 8 * pattern.itemsize), pattern.axes
        self.lengths = {axis: self._number(i) for i, axis in enumerate(axes)}
        self.rows, batch = self.address(len(pattern.steps)), range(pattern.depth)
        self.positions = {axis: position(axis) for axis in axes}
        self.row = reduce(
            lambda row, d: row * self.lengths[d] + position(d), batch[1:], position(0) if batch else INDEX(0)
        )
        self.loops, self.batch = self.lengths, tuple(batch)
        if is_listed:
            self.row = rest = _load(INDEX, self.rows, position(0))
            for d in reversed(batch):
                self.positions[d], rest = (rest % self.lengths[d], rest / self.lengths[d]) if d else (rest, rest)
            self.loops, self.batch = self.lengths | {0: _parameter("count", INDEX)}, (0,)

    def _number(self, i: int) -> Value:
        return _load(INDEX, _parameter("numbers", ADDRESS), INDEX(i))

    def address(self, i: int) -> Value:
        return _load(ADDRESS, _parameter("addresses", ADDRESS), INDEX(i))

    def offset(self, i: int, positions: Mapping[int, Value] | None = None) -> Value:
        """A step of 1 comes last, which is how a printer knows a contiguous vector."""
        axes, steps = self.pattern.axes, self.pattern.steps[i]
        order = sorted((d for d, step in enumerate(steps) if step != Step.NONE), key=lambda d: steps[d] == Step.ONE)
        terms = (
            (positions or self.positions)[axes[d]]
            * (1 if steps[d] == Step.ONE else self._number((i + 1) * len(axes) + d))
            for d in order
        )
        return reduce(operator.add, terms, INDEX(0))

    def read(self, i: int) -> Value:
        if i in self.pattern.ones:
            return self.stored(1)
        return _load(self.stored, self.address(i), self.offset(i))


class _TracedCall:
    """What an emitted function asks of its call."""

    def __init__(self, want: frozenset[str], real: Type, is_widened: bool, length: Value) -> None:
        self.want, self.real, self.length = want, real, length
        self.tiny = real(float(np.finfo(f"f{real.bits // 8}").tiny))
        self.slack, self.full_precision = (
            real(Call.WIDE_SLACK if is_widened else 1),
            BOOL(real == DOUBLE and not is_widened),
        )

    def size(self, name: str) -> Value:
        return self.length.astype(self.real)

    def index(self, axis: str) -> Value:
        return position(-1).astype(self.real)


def _run(function: Callable, library: object, *operands: Any, **keywords: Any) -> dict[str, Any]:
    return FunctionType(function.__code__, {"np": library})(*operands, **keywords)


def _is_masked(signature: Signature, operands: Sequence[Value]) -> Value:
    return _either([g == 0 for g in operands[len(signature.arguments) :]])


def _has_no_value(signature: Signature, operands: Sequence[Value]) -> Value:
    """Whether a row has an input that is NaN or outside its domain."""
    tests = []
    for x, domain in zip(operands, (operand.domain for operand in signature.operands)):
        ends = [*[x >= domain.lo] * (domain.lo > -np.inf), *[x <= domain.hi] * (domain.hi < np.inf)]
        tests.append(~reduce(operator.and_, ends) if ends else isnan(x))
    return _either(tests)


def _careful(
    function: Callable, signature: Signature, want: Sequence[str], operands: Sequence[Value], length: Value
) -> tuple[list[Extended], list[Value]]:
    """The results, and where each has no value. There is no slope where a value with a cotangent has none."""
    wide, call = Careful(length), _TracedCall(frozenset([*want, *signature.values]), DOUBLE, False, length)
    found = _run(function, wide, *map(wide.of, operands), call=call, wide=wide)
    is_barred = ~found["required"].holds & ~found["required"].is_open if "required" in found else FALSE
    cotangents = zip(signature.values, operands[len(signature.arguments) :])
    has_no_slope = _either([found[key].is_undefined & ~(g == 0) for key, g in cotangents])
    undefined = [found[key].is_undefined if key in signature.values else has_no_slope for key in want]
    is_barred &= ~_is_masked(signature, operands)
    return [found[key] for key in want], [x | is_barred for x in undefined]


def lower(function: Callable, signature: Signature, pattern: Pattern, tier: Tier) -> Lowered:
    """A row is reported if a result is NaN, unless that is all that it can be."""
    arrays, count = _Arrays(pattern, is_listed=tier != Tier.FAST), len(signature.operands)
    operands, length = list(map(arrays.read, range(count))), arrays.lengths.get(-1, INDEX(1))
    if tier == Tier.CAREFUL:
        balls, undefined = _careful(function, signature, pattern.want, operands, length)
        results, is_final = [ball.rounded(arrays.stored) for ball in balls], FALSE
    else:
        real = DOUBLE if tier == Tier.WIDENED else arrays.stored
        plain = Plain(real, length)
        call = _TracedCall(frozenset(pattern.want), real, pattern.is_widened or tier == Tier.WIDENED, length)
        found = _run(function, plain, *(x.astype(real) for x in operands), call=call, arrays=plain)
        results, undefined = [found[key].astype(arrays.stored) for key in pattern.want], [FALSE] * len(pattern.want)
        is_final = _has_no_value(signature, operands) & ~_is_masked(signature, operands) if tier == Tier.FAST else FALSE

    effects, afterwards, buffers, doubts = [], [], [], []
    for i, (key, x, has_no_value) in enumerate(zip(pattern.want, results, undefined), count):
        own = (-1,) * len(signature.results[key])
        x = x if tier == Tier.FAST else select(isnan(arrays.read(i)), x, arrays.read(i))
        doubts.append(isnan(x) & ~has_no_value)
        if pattern.is_summed(i):
            ends = {axis: n - 1 for axis, n in arrays.lengths.items()}
            buffers += (pair := [Value("buffer", ADDRESS, (arrays.offset(i, ends) + 1,), (i, part)) for part in (0, 1)])
            effects.append(Effect("accumulate", (*pair, arrays.offset(i), x), arrays.batch + own))
            total = settled_sum(*(_load(DOUBLE, buffer, arrays.offset(i)) for buffer in pair)).astype(arrays.stored)
            axes = tuple(axis for axis, step in zip(pattern.axes, pattern.steps[i]) if step != Step.NONE)
            afterwards.append(Effect("store", (arrays.address(i), arrays.offset(i), total), axes))
        else:
            effects.append(Effect("store", (arrays.address(i), arrays.offset(i), x), arrays.batch + own))
    effects.append(Effect("report", (arrays.rows, arrays.row, _either(doubts) & ~is_final), arrays.batch))
    return Lowered([effects, afterwards], arrays.loops, buffers)
