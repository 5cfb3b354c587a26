"""The `Wide` type and its four operations.

An element is in one of these states:

- ordinary: (hi + lo +- radius) * 2**exponent, with 1 <= max(|hi|, radius) < 2;
- zero, infinite or NaN: held in `hi`, with radius 0, so always certain;
- unknown: an infinite radius around a finite best guess;
- vague: astronomically large or small, with a known sign but an exponent that is itself in doubt.
  A finite radius of 2 or more marks it, and is that doubt. At +-LIMIT the exponent is only a bound.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

import numpy as np

from ..locks import cached_property
from .pairs import Array, ordered_sum, two_product, two_sum

ROUNDING = 2.0**-53
EPSILON = 2.0**-103  # relative error of one elementary function
UNDERFLOW = 2.0**-1072  # covers what a field loses below the float range

# Sizes of exponent.
ASTRONOMICAL = 2.0**20  # from here a value may be vague
FAR = 2.0**50  # from here it must be
LIMIT = 2.0**1000
ZERO = -(2.0**1010)  # below every other, so that zero never sets the scale of a sum

Fields = tuple[Any, Any, Any, Any]


@dataclass(frozen=True, eq=False)
class Wide:
    """An array of balls (hi + lo +- radius) * 2**exponent. Fields are shared: never write to one."""

    hi: Array
    lo: Array
    radius: Array
    exponent: Array

    __array_ufunc__ = None

    @staticmethod
    def of(values: Any) -> Wide:
        """Floats, exactly. A scalar gets the shape (1,)."""
        return make(np.atleast_1d(np.asarray(values, dtype=np.float64)), 0.0, 0.0, 0.0)

    @property
    def shape(self) -> tuple[int, ...]:
        return self.hi.shape

    @property
    def fields(self) -> Fields:
        return self.hi, self.lo, self.radius, self.exponent

    def map(self, f: Callable[[Array], Array]) -> Wide:
        """Rearrange the elements by applying `f` to each field."""
        return Wide(*(np.atleast_1d(f(field)) for field in self.fields))

    def __getitem__(self, index: Any) -> Wide:
        return self.map(lambda field: field[index])

    @cached_property
    def plain(self) -> bool:
        """Whether every element is ordinary or zero, which lets operations skip their special cases."""
        return bool(np.maximum(np.abs(self.hi), self.radius).max(initial=0.0) < 2)

    @cached_property
    def vague(self) -> Array:
        return (self.radius >= 2) & (self.radius < np.inf)

    @cached_property
    def doubt(self) -> Array:
        """The uncertainty of the exponent."""
        return np.where(self.vague, self.radius, 0.0)

    @cached_property
    def spread(self) -> Array:
        """The uncertainty of hi + lo."""
        return self.radius if self.plain else self.radius - self.doubt

    @property
    def saturated(self) -> Array:
        return self.vague & (np.abs(self.exponent) >= LIMIT)

    @property
    def zero(self) -> Array:
        return (self.hi == 0) & (self.radius == 0)

    @property
    def unsigned(self) -> Array:
        """Where the ball is inexact and holds zero."""
        return (self.spread >= np.abs(self.hi)) & (self.spread > 0)

    def to_float(self) -> Array:
        """The midpoint, correctly rounded."""
        result = scale(self.hi, self.exponent)
        if (np.abs(result) <= 2.0**-1022).any():
            # Where hi lies halfway between two subnormals, lo breaks the tie.
            excess = self.hi - scale(result, -self.exponent)
            tie = scale(excess, self.exponent + 1075) * np.sign(self.lo) == 1
            result = np.where(tie, result + np.copysign(5e-324, excess), result)
        return result

    def relative_error(self) -> Array:
        """radius / |midpoint|. Astronomical values of known sign round to 0 or inf, so count as accurate."""
        error = np.where(self.radius == 0, 0.0, self.spread / np.abs(self.hi))
        settled = (np.abs(self.exponent) > ASTRONOMICAL) & (error <= 0.5) & (self.radius > 0)
        return np.where(np.isnan(self.hi), np.inf, np.where(settled, EPSILON, error))

    def log2_magnitude(self) -> Array:
        """log2 |midpoint|, to about 1e-7."""
        size = np.abs(self.hi)
        power = np.frexp(size * np.sqrt(0.5))[1]
        mantissa = np.ldexp(size, -power)
        s = (mantissa - 1) / (mantissa + 1)
        t = s * s
        result = self.exponent + power + s * (1 + t * (1 / 3 + t * (1 / 5 + t / 7))) * 2.8853900817779268
        return np.where(size == 0, -np.inf, np.where(size == np.inf, np.inf, result))

    def __neg__(self) -> Wide:
        return Wide(-self.hi, -self.lo, self.radius, self.exponent)

    def __add__(self, other: Operand) -> Wide:
        return _add(self, lift(other))

    def __sub__(self, other: Operand) -> Wide:
        return _add(self, -lift(other))

    def __rsub__(self, other: Operand) -> Wide:
        return _add(lift(other), -self)

    def __mul__(self, other: Operand) -> Wide:
        return _multiply(self, lift(other))

    def __truediv__(self, other: Operand) -> Wide:
        return _divide(self, lift(other))

    def __rtruediv__(self, other: Operand) -> Wide:
        return _divide(lift(other), self)

    __radd__ = __add__
    __rmul__ = __mul__

    def __pow__(self, n: int) -> Wide:
        if n < 0:
            return 1 / self**-n
        if n == 0:
            return Wide.of(np.ones(self.shape))
        result = self
        for bit in f"{n:b}"[1:]:
            result = result * result * self if bit == "1" else result * result
        return result

    def __lt__(self, other: Operand) -> Array:
        return order(self, lift(other)) < 0

    def __le__(self, other: Operand) -> Array:
        return order(self, lift(other)) <= 0

    def __gt__(self, other: Operand) -> Array:
        return order(self, lift(other)) > 0

    def __ge__(self, other: Operand) -> Array:
        return order(self, lift(other)) >= 0


Operand = Wide | int | float | Array


def lift(value: Operand) -> Wide:
    if isinstance(value, Wide):
        return value
    return constant(value) if isinstance(value, int) else Wide.of(value)


@lru_cache(maxsize=4096)
def constant(numerator: int, denominator: int = 1, exact: bool = True) -> Wide:
    """A rational of any size. Pass exact=False where it stands for an irrational, good to 106 bits."""
    exponent = numerator.bit_length() - denominator.bit_length()
    value = Fraction(numerator, denominator) / Fraction(2) ** exponent
    hi = float(value)
    lo = float(value - Fraction(hi))
    rest = value - Fraction(hi) - Fraction(lo)
    radius = (max(abs(float(rest)), UNDERFLOW) if rest else 0.0) + (0.0 if exact else 2.0**-106)
    result = make(np.array([hi]), lo, radius, float(exponent))
    for field in result.fields:
        field.flags.writeable = False
    return result


def where(mask: Any, a: Operand, b: Operand) -> Wide:
    return Wide(*(np.where(mask, x, y) for x, y in zip(lift(a).fields, lift(b).fields)))


def scale(x: Any, exponent: Any) -> Array:
    """x * 2**exponent for a float exponent of any size."""
    return np.ldexp(x, np.minimum(np.maximum(exponent, -2200.0), 2200.0).astype(np.int32))


def order(a: Wide, b: Wide) -> Array:
    """A float with the sign of the difference of the midpoints."""
    (x, i), (y, j) = np.frexp(a.hi), np.frexp(b.hi)
    x = scale(x, np.clip((a.exponent - b.exponent) + (i - j), -2, 2))
    return np.where(x == y, np.ldexp(a.lo, 1 - i) - np.ldexp(b.lo, 1 - j), x - y)


def _normalise(hi: Array, lo: Any, radius: Any, exponent: Any) -> tuple[Wide, Array]:
    """The fields rescaled, and where that leaves them ordinary or zero."""
    size = np.maximum(np.abs(hi), radius)
    shift = 1 - np.frexp(size)[1]
    zero, exponent = size == 0, exponent - shift
    w = Wide(np.ldexp(hi, shift), np.ldexp(lo, shift), np.ldexp(radius, shift), np.where(zero, ZERO, exponent))
    return w, zero | (size < np.inf) & (np.abs(exponent) <= FAR)


def make(hi: Array, lo: Any, radius: Any, exponent: Any, doubt: Array | None = None) -> Wide:
    """(hi + lo +- radius) * 2**(exponent +- doubt). `hi` has the full shape; a NaN radius means unknown."""
    w, settled = _normalise(hi, lo, radius, exponent)
    if doubt is not None:
        settled &= doubt == 0
    if not settled.all():
        odd = np.nonzero(~settled)
        parts = np.broadcast_arrays(hi, lo, radius, exponent, 0.0 if doubt is None else doubt)
        for field, values in zip(w.fields, _settle(*(x[odd] for x in parts)).fields):
            field[odd] = values
    return w


def _settle(hi: Array, lo: Array, radius: Array, exponent: Array, doubt: Array) -> Wide:
    """`make` for elements that are not ordinary."""
    finite, lost = np.isfinite(hi), ~(radius < np.inf)
    hi, lo, radius, exponent = _normalise(hi, lo, np.where(lost, 0.0, radius), exponent)[0].fields
    size, distance, zero = np.abs(hi), np.abs(exponent), exponent == ZERO
    doubt = np.where(zero, 0.0, doubt + np.where(distance > FAR, distance * ROUNDING, 0.0))
    blurred = finite & ~lost & (doubt != 0)
    vague = blurred & (2 * radius <= size) & (distance > ASTRONOMICAL) & (2 * doubt < distance)
    if (loose := blurred & ~vague).any():
        # Without a sign or a logarithm, only an upper bound remains.
        top = exponent + np.ceil(doubt)
        lost |= loose & ~((top < 0) | (doubt <= 64) & (top <= FAR))
        down = exponent - top
        bound = _normalise(scale(hi, down), scale(lo, down), size + radius, top)[0]
        hi, lo, radius, exponent = where(loose & ~lost, bound, Wide(hi, lo, radius, exponent)).fields
    doubt = np.where(distance >= LIMIT, LIMIT * ROUNDING, doubt + 2 * radius / size)
    radius = np.where(lost, np.inf, np.where(vague, np.maximum(doubt, 2.0), radius))
    exponent = np.where(zero, ZERO, np.clip(exponent, -LIMIT, LIMIT))
    return Wide(hi, *(np.where(finite, field, 0.0) for field in (lo, radius, exponent)))


def _align(w: Wide, exponent: Array) -> tuple[Array, Array, Array, Array]:
    """hi, lo and radius at a larger exponent, and where bits were lost."""
    shift = np.maximum(w.exponent - exponent, -2200.0).astype(np.int32)
    hi, lo, back = np.ldexp(w.hi, shift), np.ldexp(w.lo, shift), -shift
    return hi, lo, np.ldexp(w.radius, shift), (np.ldexp(hi, back) != w.hi) | (np.ldexp(lo, back) != w.lo)


def _sum(a: Wide, b: Wide) -> Wide:
    """The rounding errors are computed, not bounded, so an exact sum keeps radius 0."""
    exponent = np.maximum(a.exponent, b.exponent)
    a_hi, a_lo, a_radius, a_lost = _align(a, exponent)
    b_hi, b_lo, b_radius, b_lost = _align(b, exponent)
    head, carry = two_sum(a_hi, b_hi)
    tail, first_error = two_sum(a_lo, b_lo)
    tail, second_error = two_sum(carry, tail)
    hi, lo = two_sum(head, tail)
    underflow = np.minimum(a.radius + b.radius + (a_lost | b_lost), UNDERFLOW)
    error = first_error + second_error
    spare = error * (head == 0)  # where the hi words cancel, lo has room for it
    radius = a_radius + b_radius + np.abs(error - spare) + underflow
    np.copyto(hi, head, where=tail == 0)  # keeps the sign of zero
    return make(hi, lo + spare, radius, exponent)


def _bounded(w: Wide) -> Wide:
    """Vague elements replaced by balls around zero that hold them."""
    if not w.vague.any():
        return w
    zeros = np.zeros(w.shape)
    return where(w.vague, Wide(zeros, zeros, zeros + 1, w.exponent + w.doubt + 1), w)


def _add(a: Wide, b: Wide) -> Wide:
    if a.plain and b.plain:
        return _sum(a, b)
    result = _sum(_bounded(a), _bounded(b))
    if a.vague.any() or b.vague.any():
        # A vague term survives if it dwarfs the other or shares its sign.
        first = a.exponent >= b.exponent
        top, rest = where(first, a, b), where(first, b, a)
        overlap = rest.doubt - (top.exponent - rest.exponent)
        dwarfs, lost = top.doubt + overlap < -4, rest.radius == np.inf
        radius = np.where(lost, np.inf, np.where(dwarfs, top.radius, np.maximum(top.radius, overlap) + 1))
        survives = top.vague & (dwarfs | lost | (top.hi * rest.hi > 0) & ~rest.unsigned)
        result = where(survives, Wide(top.hi, top.lo, radius, top.exponent), result)
    ieee = a.hi + b.hi
    finite = np.isfinite(ieee)
    return Wide(np.where(finite, result.hi, ieee), *(np.where(finite, x, 0.0) for x in result.fields[1:]))


def _multiply(a: Wide, b: Wide) -> Wide:
    head, tail = two_product(a.hi, b.hi)
    left, right = a.hi * b.lo, a.lo * b.hi
    cross = np.abs(left) + np.abs(right)
    hi, lo = ordered_sum(head, tail + (left + right))
    error = 3 * ROUNDING * cross + np.minimum(cross, ROUNDING * np.abs(tail) + UNDERFLOW)
    radius = a.spread * (np.abs(b.hi) + b.spread) + b.spread * np.abs(a.hi) + error
    fields: Fields = np.copysign(hi, head), lo, radius, a.exponent + b.exponent
    return make(*fields) if a.plain and b.plain else _extreme(a, b, fields, head, a.zero | b.zero)


def _divide(a: Wide, b: Wide) -> Wide:
    head = a.hi / b.hi
    product, product_error = two_product(head, b.hi)
    rest, cross = (a.hi - product) - product_error, head * b.lo
    hi, lo = ordered_sum(head, (rest + (a.lo - cross)) / b.hi)
    tails = np.abs(rest) + np.abs(a.lo) + np.abs(cross)
    error = 3 * ROUNDING * tails + np.minimum(tails, UNDERFLOW)
    least = np.maximum(np.abs(b.hi) - b.spread, 0.0)
    radius = (a.spread + np.abs(head) * b.spread + error) / least
    fields: Fields = np.copysign(hi, head), lo, radius, a.exponent - b.exponent
    return make(*fields) if a.plain and b.plain and least.all() else _extreme(a, b, fields, head, np.isinf(b.hi))


def _extreme(a: Wide, b: Wide, fields: Fields, ieee: Array, vanishes: Array) -> Wide:
    """Finish a product or quotient. `ieee` is that of the hi words; `vanishes` marks x*0 and x/inf."""
    hi, lo, radius, exponent = fields
    vanishes = vanishes & (ieee == 0)
    special = vanishes | ~np.isfinite(hi)
    guessed = special & ~vanishes & (a.unsigned | b.unsigned) & ~np.isnan(a.hi) & ~np.isnan(b.hi)
    cancelled = (a.saturated | b.saturated) & (np.abs(exponent) < LIMIT) & ~special
    unbounded = guessed & ~np.isfinite(ieee)
    return make(
        np.where(unbounded, np.sign(np.where(np.isnan(ieee), 0.0, ieee)), np.where(special, ieee, hi)),
        np.where(special, 0.0, lo),
        np.where(guessed | cancelled, np.inf, np.where(special, 0.0, radius)),
        np.where(unbounded, LIMIT, exponent),
        a.doubt + b.doubt,
    )
