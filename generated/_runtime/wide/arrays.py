"""Selection, rounding, reduction, and combining what is known about a value."""

from collections.abc import Callable

import numpy as np

from .ball import Operand, Wide, lift, make, order, where
from .pairs import Array, two_sum
from .tools import cases, negate, unknown, unpack


def isnan(w: Wide) -> Array:
    return np.isnan(w.hi)


def equal(a: Operand, b: Operand) -> Array:
    """Whether the midpoints are equal."""
    return order(lift(a), lift(b)) == 0


def broadcast(*operands: Operand) -> list[Wide]:
    balls = [lift(w) for w in operands]
    shape = np.broadcast_shapes(*(w.shape for w in balls))
    return [w if w.shape == shape else w.map(lambda x: np.broadcast_to(x, shape)) for w in balls]


def ldexp(w: Wide, n: Array | float) -> Wide:
    """w * 2**n, for whole numbers n."""
    exponent = w.exponent + n
    hi = w.hi if exponent.shape == w.shape else np.broadcast_to(w.hi, exponent.shape)
    return make(hi, w.lo, w.spread, exponent, None if w.plain else w.doubt)


def absolute(w: Wide) -> Wide:
    return negate(w, np.signbit(w.hi))


def sign(w: Wide) -> Wide:
    return unknown(Wide.of(np.sign(w.hi)), w.unsigned)


def _floor(w: Wide) -> Wide:
    (hi, lo), radius = unpack(w, lowest=-60.0)
    head = np.floor(hi)
    tail = np.where(head == hi, np.floor(lo), 0.0)
    below = (hi - head) + (lo - tail)
    above = np.where(head == hi, (tail + 1) - lo, ((head + 1) - hi) - lo)
    crosses = (radius > below) | (radius >= above)
    return make(*two_sum(head, tail), np.where(crosses, radius + 1, 0.0), 0.0)


def floor(w: Wide) -> Wide:
    return cases([((w.exponent > 1023) | ~np.isfinite(w.hi) | w.zero, lambda w: w), (True, _floor)], w)


def blur(w: Wide, bound: Wide) -> Wide:
    """w with |bound|, its radius included, added to its radius."""
    size = np.abs(bound.hi) + bound.spread
    noise = make(np.zeros(bound.shape), 0.0, size, bound.exponent, None if bound.plain else bound.doubt)
    return unknown(w + noise, noise.radius == np.inf)


def _radius(w: Wide) -> Wide:
    """The absolute radius as a number."""
    return make(np.where(w.vague, 2.0, w.radius), 0.0, 0.0, w.exponent + w.doubt)


def best(a: Wide, b: Wide) -> Wide:
    """Of two balls for one value, b where it is tighter and agrees with a, else a."""
    gap = a - b
    agrees = (np.abs(gap.hi) <= 4 * gap.spread) | (a.radius == np.inf)
    tighter = np.where(a.vague & b.vague, b.radius < a.radius, _radius(b) < _radius(a))
    return where(tighter & agrees & ~isnan(b), b, a)


def _contested(top: Wide, rest: Wide) -> Wide:
    """The larger of two overlapping balls."""
    alike = top.vague & rest.vague & (top.hi * rest.hi > 0)
    vaguest = Wide(top.hi, top.lo, np.maximum(top.radius, rest.radius), top.exponent)
    return where(alike, vaguest, where(_radius(rest) > _radius(top), blur(top, _radius(rest)), top))


def maximum(a: Operand, b: Operand) -> Wide:
    a, b = lift(a), lift(b)
    first = (a >= b) | isnan(a)
    top, rest = where(first, a, b), where(first, b, a)
    if not rest.radius.any():
        return top
    return cases([((top - rest).unsigned, _contested), (True, lambda top, _: top)], top, rest)


def minimum(a: Operand, b: Operand) -> Wide:
    return -maximum(-lift(a), -lift(b))


def _fold(w: Wide, axis: int, combine: Callable[[Wide, Wide], Wide], empty: float) -> Wide:
    """Reduce an axis pairwise to length 1."""
    w = w.map(lambda x: np.moveaxis(x, axis, 0))
    if w.shape[0] == 0:
        w = Wide.of(np.full((1, *w.shape[1:]), empty))
    while half := w.shape[0] // 2:
        folded, spare = combine(w[:half], w[half : 2 * half]), w[2 * half :]
        w = Wide(*map(np.concatenate, zip(folded.fields, spare.fields))) if spare.shape[0] else folded
    return w.map(lambda x: np.moveaxis(x, 0, axis))


def total(w: Wide, axis: int) -> Wide:
    return _fold(w, axis, Wide.__add__, 0.0)


def product(w: Wide, axis: int) -> Wide:
    return _fold(w, axis, Wide.__mul__, 1.0)


def largest(w: Wide, axis: int) -> Wide:
    return _fold(w, axis, maximum, -np.inf)


def smallest(w: Wide, axis: int) -> Wide:
    return _fold(w, axis, minimum, np.inf)
