"""The series of each function, at ordinary points, at its singularities and at infinity."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import cache

from flint import fmpq

from .failures import NoLimit, TooShort, Undefined
from .scale import EXP, FALL, LOG, ONE, POWER, SWING, Generator, Monomial, over, times, unsigned
from .series import Series
from .terms import PI, Number, Term, ratio

HALF = Fraction(1, 2)
_ROOT_PI = Term("sqrt", PI)
_FARTHEST_POLE = 64


def _at(op: str, centre: Number, *known: tuple[Number, Number], attr: int | None = None) -> Number:
    """A function of a coefficient. Its rational values keep the algebra exact."""
    return next((y for x, y in known if centre == x), Term(op, centre, attr=attr))


def _raised(x: Number, n: int) -> Number:
    return x * _raised(x, n - 1) if n else 1


def _apart(x: Series) -> tuple[Number | float, Series]:
    """Its limit, and what it has beyond a finite one."""
    limit = x.algebra.limit(x)
    return limit, x if isinstance(limit, float) else x - limit


def _bounded(function: Callable[[Series], Series]) -> Callable[[Series], Series]:
    """For one with a bounded slope too. Without a limit, its values at arguments that come together still do."""

    def expand(x: Series) -> Series:
        algebra, scale = x.algebra, x.algebra.scale
        try:
            return function(x)
        except (NoLimit, TooShort):
            if not all(map(scale.is_small, x.rest)):
                return algebra.at_most([ONE])
            wild = Series(algebra, {m: c for m, c in x.terms.items() if not scale.is_small(m)})
            same = next((y for y in algebra.wild if not algebra.cleaned(y - wild)), wild)
            algebra.wild += [wild] * (same is wild)
            swing = scale.generator(SWING, (function, same))
            return Series(algebra, {swing: 1}) + algebra.at_most(filter(scale.is_small, x.monomials))

    return expand


def _positive(x: Series) -> tuple[Monomial, Number, Series] | None:
    """As `factored`, or None for 0."""
    if (sign := x.algebra.known_sign(x)) < 0:
        raise Undefined
    return x.algebra.factored(x) if sign else None


def exp(x: Series) -> Series:
    try:
        found = _exp_by_terms(x)
    except (NoLimit, TooShort):
        if fall := _fall(x):
            return fall
        raise
    return found if found.terms else _fall(x) or found


def _fall(x: Series) -> Series | None:
    """exp(x) if a negative term leads x: the exponential of half of that term, times a small variable of its own."""
    algebra = x.algebra
    try:
        m, c, _ = algebra.factored(x)
    except (NoLimit, TooShort):
        return None
    if not algebra.scale.is_large(m) or algebra.known_sign(x) > 0:
        return None
    m, half = unsigned(m), c * algebra.point.sign(c) * HALF
    rest = Generator(FALL, x + Series(algebra, {m: half}), beneath=[g for g, _ in m])
    return Series(algebra, {times(algebra.scale.power(_decay(x, over(ONE, m)), half), ((rest, 1),)): 1})


def _exp_by_terms(x: Series) -> Series:
    algebra, scale = x.algebra, x.algebra.scale
    size, small, is_vague = ONE, {}, not all(map(scale.is_small, x.rest))
    if not all(map(scale.is_bounded, x.rest)):
        raise TooShort
    for m, c in (x := algebra.cleaned(x)).terms.items():
        if scale.is_small(m):
            small[m] = c
        elif m:
            algebra.point.sign(c, is_needed=False)
            algebra.settle_signs(m)
            if scale.is_large(m):
                size = times(size, scale.power(_decay(x, over(ONE, m)), -c))
            elif not (is_vague := scale.is_bounded(m) or algebra.point.sign(c) < 0):
                raise NoLimit
    if is_vague:
        return algebra.at_most([size])
    series = algebra.taylor(lambda n: Fraction(1, math.factorial(n)), Series(algebra, small, x.rest))
    return series.scaled(_at("exp", x.terms.get(ONE, 0), (0, 1)), size)


def _decay(x: Series, m: Monomial) -> Generator:
    """exp(-1 / m)"""
    if len(m) == 1 and m[0][0].kind == LOG and m[0][1] == 1:
        return m[0][0].of
    return x.algebra.scale.generator(EXP, m, beneath=[g for g, _ in m])[0][0]


def log(x: Series) -> Series:
    algebra = x.algebra
    if (found := _positive(x)) is None:
        return -algebra.infinity()
    m, c, small = found
    result = algebra.taylor(lambda n: Fraction(-((-1) ** n), n) if n else _at("log", c, (1, 0)), small)
    for g, n in m:
        power = n * (g.of[1] if g.kind == POWER else 1)
        if g.base.kind == FALL:
            result += g.base.of * power
        else:
            inverse = g.base.of if g.base.kind == EXP else algebra.scale.log(g.base)
            result += Series(algebra, {over(ONE, inverse): -power})
    return result


def root(x: Series, degree: int) -> Series:
    if (found := _positive(x)) is None:
        return x.algebra.lift(0)
    (m, c, small), exponent = found, Fraction(1, degree)
    first = _at("sqrt", c, (1, 1), (4, 2)) if degree == 2 else _at("root", c, (1, 1), attr=degree)
    binomial = x.algebra.taylor(lambda n: math.prod((exponent - k) / (k + 1) for k in range(n)), small)
    return binomial.scaled(first, times(ONE, m, exponent))


def sqrt(x: Series) -> Series:
    return root(x, 2)


def _wave(quarters: int, in_half_turns: bool = False) -> Callable[[Series], Series]:
    """The sine, some quarter turns ahead."""

    def expand(x: Series) -> Series:
        centre, small = _apart(x)
        if isinstance(centre, float):
            raise NoLimit
        sine, cosine = (_at(op + "pi" * in_half_turns, centre, (0, y)) for op, y in (("sin", 0), ("cos", 1)))
        slopes = (sine, cosine, -sine, -cosine)
        small = small * PI if in_half_turns else small
        return x.algebra.taylor(lambda n: slopes[(n + quarters) % 4] * Fraction(1, math.factorial(n)), small)

    return _bounded(expand)


sin, cos, sinpi, cospi = _wave(0), _wave(1), _wave(0, True), _wave(1, True)


@_bounded
def atan(x: Series) -> Series:
    centre, small = _apart(x)
    if isinstance(centre, float):
        return -atan(1 / x) + PI * (HALF if centre > 0 else -HALF)
    turned = small / (x * centre + 1)
    return x.algebra.taylor(lambda n: Fraction((-1) ** (n // 2), n) if n % 2 else 0, turned) + _at(
        "atan", centre, (0, 0)
    )


def _side(x: Series) -> int:
    return -1 if x.algebra.limit(x) == -math.inf else 1


@_bounded
def tanh(x: Series) -> Series:
    return (2 / (1 + exp(x * (-2 * (side := _side(x))))) - 1) * side


def asinh(x: Series) -> Series:
    return log(x * (side := _side(x)) + sqrt(1 + x * x)) * side


def asin(x: Series) -> Series:
    return 2 * atan(x / (1 + sqrt((1 - x) * (1 + x))))


def _tail(x: Series) -> Series:
    """erfcx at infinity (DLMF 7.12.1)."""
    series = x.algebra.taylor(lambda n: Fraction(math.prod(range(1, 2 * n, 2)), (-2) ** n), x**-2)
    return series / (x * _ROOT_PI)


@_bounded
def erfc(x: Series) -> Series:
    centre, small = _apart(x)
    if isinstance(centre, float):
        return _tail(x) * exp(-x * x) if centre > 0 else 2 - erfc(-x)
    hermite: list[Number] = [0, ratio(2 * _at("exp", -centre * centre, (0, 1)), _ROOT_PI)]  # times the bell
    for n in range(x.algebra.length.order):
        hermite.append(2 * centre * hermite[-1] - 2 * n * hermite[-2])
    value = _at("erfc", centre, (0, 1))
    return x.algebra.taylor(lambda n: hermite[n] * Fraction((-1) ** n, math.factorial(n)) if n else value, small)


def erfcx(x: Series) -> Series:
    return _tail(x) if x.algebra.limit(x) == math.inf else erfc(x).blurred() * exp(x * x)


@cache
def _inverse_slopes(n: int) -> tuple[int, ...]:
    """The nth derivative of y = erfinv is this polynomial in y times the nth power of the first."""
    if n == 1:
        return (1,)
    last = (0, *_inverse_slopes(n - 1), 0, 0)
    return tuple((k + 1) * last[k + 2] + 2 * (n - 1) * last[k] for k in range(n))


def erfcinv(x: Series) -> Series:
    algebra = x.algebra
    if (found := _positive(x)) is None:
        return algebra.infinity()
    if (other := _positive(2 - x)) is None or other[0]:
        return -erfcinv(2 - x)
    if found[0]:
        depth = -log(x)
        return sqrt(depth - log(depth * PI) * HALF + algebra.at_most(algebra.bound(log(depth) / depth)))
    y = _at("erfcinv", found[1], (1, 0))
    slope = _ROOT_PI * _at("exp", y * y, (0, 1)) * -HALF

    def coefficient(n: int) -> Number:
        polynomial = sum(c * _raised(y, k) for k, c in enumerate(_inverse_slopes(n)) if c)
        return polynomial * _raised(slope, n) * Fraction(1, math.factorial(n))

    return algebra.taylor(lambda n: coefficient(n) if n else y, x - found[1])


def _bernoulli(n: int) -> Fraction:
    value = fmpq.bernoulli(n)
    return Fraction(int(value.p), int(value.q))


def polygamma(x: Series, order: int) -> Series:
    """The order -1 is lgamma."""
    algebra, (centre, small) = x.algebra, _apart(x)
    if centre == -math.inf:
        raise NoLimit
    if isinstance(centre, float):  # Stirling's series and its derivatives (DLMF 5.11.1, 5.11.2 and 5.15.8)

        def stirling(k: int) -> Fraction:
            if (n := k + order) < 1:
                return Fraction(0)
            return (-1) ** (n + 1) * _bernoulli(k) * Fraction(math.factorial(n - 1), math.factorial(k))

        tail = algebra.taylor(lambda k: stirling(k + max(1 - order, 0)), 1 / x) * x ** -max(order, 1)
        if order < 0:
            return tail + (x - HALF) * log(x) - x + Term("log", 2 * PI) * HALF
        return tail + log(x) if order == 0 else tail
    if algebra.point.sign_here(centre) <= 0 and not algebra.point.sign_here(Term("sinpi", centre), False):
        if algebra.point.nearest_whole(centre) < -_FARTHEST_POLE:
            raise NoLimit
        pole = log(x) if order < 0 else (-1) ** order * math.factorial(order) / x ** (order + 1)
        return polygamma(x + 1, order) - pole

    def coefficient(n: int) -> Number:
        if n + order < 0:
            return _at("lgamma", centre, (1, 0), (2, 0))
        return Term("polygamma", centre, attr=n + order) * Fraction(1, math.factorial(n))

    return algebra.taylor(coefficient, small)


def lgamma(x: Series) -> Series:
    return polygamma(x, -1) if _positive(x) else x.algebra.infinity()


def gamma(x: Series) -> Series:
    centre = x.algebra.limit(x)
    if centre > 0 if isinstance(centre, float) else x.algebra.point.sign_here(centre) > 0:
        return exp(polygamma(x, -1))
    return exp(-polygamma(1 - x, -1)) * PI / sinpi(x).blurred()


def absolute(x: Series) -> Series:
    try:
        return x * x.algebra.sign(x)
    except TooShort:
        return x.algebra.at_most(x.monomials)


FUNCTIONS: dict[str, Callable[..., Series]] = {
    **{f.__name__: f for f in (exp, log, root, sqrt, asin, asinh, erfcx, erfcinv, polygamma, lgamma, gamma, absolute)},
    **{"sin": sin, "cos": cos, "sinpi": sinpi, "cospi": cospi, "atan": atan, "tanh": tanh, "erfc": erfc},
    "expm1": lambda x: exp(x) - 1,
    "log1p": lambda x: log(1 + x),
    "tan": lambda x: sin(x) / cos(x).blurred(),
    "acos": lambda x: -asin(x) + PI * HALF,
    "sinh": lambda x: (exp(x) - exp(-x)) * HALF,
    "cosh": lambda x: (exp(x) + exp(-x)) * HALF,
    "acosh": lambda x: log(x + sqrt(x - 1) * sqrt(x + 1)),
    "atanh": lambda x: (log(1 + x) - log(1 - x)) * HALF,
    "erf": lambda x: 1 - erfc(x),
    "erfinv": lambda x: erfcinv(1 - x),
}
