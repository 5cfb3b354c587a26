"""What bodies are written in. Each primitive takes float32 values, float64 values or double-word balls."""

import math
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from typing import Any, NamedTuple

from ... import coefficients
from ...arrays import horner
from .. import balls
from ..balls import Ball
from ..values import DOUBLE, SINGLE, Routine, Value, bits_of, call, from_bits, primitive, select

Real = Any  # a Value or a Ball
PI, LN2, DIGAMMA_ROOT = map(Fraction, (coefficients.PI, coefficients.LN2, coefficients.DIGAMMA_ZERO))
_CHAINED = 3  # the terms that decide a polynomial's rounding
_SMALL = 2.0**-20  # the most error that a ball may bring to a polynomial


class Function(NamedTuple):
    """A body gives NaN for an input that it leaves to a more careful path."""

    body: Callable[..., Real]
    exact: Mapping[float, float]  # its limits, and the floats at which it has a float for its exact value
    domain: tuple[float, float]  # beyond it there is no real value


FUNCTIONS: dict[str, Function] = {}


def function(exact: Mapping[float, float], domain: tuple[float, float] = (-math.inf, math.inf)) -> Callable:
    def register(body: Callable[..., Real]) -> Callable[..., Real]:
        FUNCTIONS[body.__name__] = Function(body, exact, domain)
        return body

    return register


def lead(x: Real) -> Value:
    """The nearest float, for a choice between forms that agree where they meet."""
    return x.high if isinstance(x, Ball) else x


def pick(x: Real, single: Any, double: Any, double_word: Any = None) -> Any:
    """By the precision of x."""
    if isinstance(x, Ball):
        return double if double_word is None else double_word
    return single if x.dtype == SINGLE else double


def digits(x: Real) -> int:
    return pick(x, 24, 53, 106)


def _alike(*operands: Any) -> list[Real]:
    model = next((x for x in operands if isinstance(x, Ball)), None) or next(x for x in operands if type(x) is Value)
    return list(map(model.like, operands))


def where(condition: Value, a: Any, b: Any) -> Real:
    a, b = _alike(a, b)
    return balls.chosen(condition, a, b) if isinstance(a, Ball) else select(condition, a, b)


def fma(a: Any, b: Any, c: Any) -> Real:
    a, b, c = _alike(a, b, c)
    return a * b + c if isinstance(a, Ball) else primitive("fma", a, b, c)


def sqrt(x: Real) -> Real:
    return x.sqrt() if isinstance(x, Ball) else primitive("sqrt", x)


def floor(x: Real) -> Value:
    return primitive("floor", lead(x))


def two_sum(a: Real, b: Real) -> tuple[Real, Real]:
    """A sum, and what its precision lost."""
    return (a + b, a.like(0)) if isinstance(a, Ball) else balls.two_sum(a, b)


def two_product(a: Real, b: Real) -> tuple[Real, Real]:
    return a * b, a.like(0) if isinstance(a, Ball) else fma(a, b, -(a * b))


def truncated(x: Real, remainder: Real) -> Real:
    """A sum that leaves out no more than this."""
    return x.blurred(abs(remainder.high)) if isinstance(x, Ball) else x


def _clipped(is_beyond: Value, x: Real, bound: float) -> Real:
    found = where(is_beyond, bound, x)
    return Ball(found.high, found.low, x.error) if isinstance(x, Ball) else found


def at_least(x: Real, bound: float) -> Real:
    """A NaN stays."""
    return _clipped(lead(x) < bound, x, bound)


def at_most(x: Real, bound: float) -> Real:
    return _clipped(lead(x) > bound, x, bound)


def signed(size: Real, x: Real) -> Real:
    """A magnitude with the sign of x."""
    if not isinstance(x, Ball):
        return primitive("copysign", size, x)
    either_way = select(x.error < abs(x.high), balls.ZERO, abs(size.high) * 2)
    return where(x.high < 0, -size, size).blurred(either_way)


def _in_pairs(x: Value, terms: Sequence[float]) -> Value:
    """Lowest order first. The high terms go in pairs, which halves the chain that each step waits for."""
    first, rest = terms[:_CHAINED], terms[_CHAINED:]
    pairs = [fma(x, rest[i + 1], rest[i]) if rest[i + 1 :] else rest[i] for i in range(0, len(rest), 2)]
    tail = [horner(x * x, pairs, fma)] if pairs else []
    return x.like(horner(x, [*first, *tail], fma))


def polynomial(name: str, x: Real) -> Real:
    """One that `formgen.backends.fit` has fitted."""
    if not isinstance(x, Ball):
        return _in_pairs(x, pick(x, *getattr(coefficients, name.upper())))
    start, end, error, slope, highs, lows = coefficients.DOUBLE_WORD[name]
    is_inside = (x.high > start - _SMALL) & (x.high < end + _SMALL) & (x.error < _SMALL)
    return x.polynomial(highs, lows).blurred(balls.multiply_add(x.error, slope, DOUBLE(error))).unless(~is_inside)


def _traced(body: Callable[..., Real], settings: tuple, is_ball: bool, *values: Value) -> Sequence[Value]:
    if not is_ball:
        return [body(*values, *settings)]
    return list(body(*(Ball(*values[i : i + 3]) for i in range(0, len(values), 3)), *settings))


def only_if(condition: Value, body: Callable[..., Real], *operands: Real, settings: tuple = ()) -> Real:
    """The body's value where the condition holds, and anything elsewhere."""
    is_ball = isinstance(operands[0], Ball)
    routine = Routine(_traced, (body, settings, is_ball), is_shared=is_ball)
    if is_ball:
        return Ball(*call(routine, condition, [part for x in operands for part in x], [DOUBLE] * 3))
    return call(routine, condition, operands, [operands[0].dtype])[0]


# Exponents. Adding the rounder to a float rounds it to an integer, and leaves that integer in the low bits.


def rounder(x: Real) -> float:
    return 1.5 * 2 ** _fraction_bits(x)


def bias(x: Real) -> int:
    return pick(x, 127, 1023)


def _fraction_bits(x: Real) -> int:
    return pick(x, 23, 52)


def two_to(biased: Value) -> Value:
    """2**k, from rounder + bias + k."""
    return from_bits(bits_of(biased) << _fraction_bits(biased))


def scaled(x: Real, power_of_two: Value) -> Real:
    return x.scaled(power_of_two) if isinstance(x, Ball) else x * power_of_two


def widely_scaled(x: Real, twice_biased: Value) -> Real:
    """x 2**k, from rounder + 2 bias + k. Two factors reach both overflow and the subnormals."""
    half = bits_of(twice_biased) >> 1
    return reduce(scaled, (from_bits(n << _fraction_bits(x)) for n in (half, bits_of(twice_biased) - half)), x)


def exponent_of(x: Value) -> tuple[Value, Callable[[Any], Value]]:
    """k in x = 2**k m with 3/4 <= m < 3/2, for a positive normal x; and what divides a normal float by 2**k."""
    shift = _fraction_bits(x)
    biased = (bits_of(x) + (1 << shift - 1)) >> shift
    k = from_bits(biased | bits_of(x.like(rounder(x)))) - (rounder(x) + bias(x))
    return k, lambda y: from_bits(bits_of(x.like(y)) + (bias(x) << shift) - (biased << shift))


def split(x: Real) -> tuple[Real, Real]:
    """m and k in x = 2**k m with 3/4 <= m < 3/2, for a positive finite x."""
    if isinstance(x, Ball):
        k, divided = exponent_of(x.high)
        return x.scaled(divided(1.0)).unless(~((x.high > 2.0**-1000) & (x.high < 2.0**1000))), Ball(k)
    is_subnormal = x < 2.0 ** (1 - bias(x))
    x = select(is_subnormal, x * 2.0**64, x)
    k, divided = exponent_of(x)
    return divided(x), select(is_subnormal, k - 64, k)
