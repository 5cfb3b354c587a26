"""The careful path's arithmetic, against Arb."""

import math
import operator
from fractions import Fraction

import numpy as np
import pytest
from flint import arb, ctx

from formgen.runtime import wide
from formgen.runtime.wide import Wide, constant

of = Wide.of
INF, NAN = math.inf, math.nan
SPECIALS = np.array([0.0, -0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 0.5, -0.5, 33.0, -33.0, INF, -INF, NAN])


@pytest.fixture(autouse=True)
def environment():
    with np.errstate(all="ignore"), ctx.workprec(400):
        yield


def balls(w):
    """Each midpoint and radius, exactly."""
    with ctx.workprec(1300):
        return [
            ((arb(hi) + arb(lo)) * arb((1, int(e))), arb(radius) * arb((1, int(e))))
            for hi, lo, radius, e in zip(*(field.ravel().tolist() for field in w.fields))
        ]


def join(*parts):
    return Wide(*map(np.concatenate, zip(*(w.fields for w in parts))))


def between(low, high, count=40):
    """Plain doubles, then as many values that fill both words."""
    rng = np.random.default_rng(count)
    x = rng.uniform(low, high, 2 * count)
    return of(x) + x * rng.uniform(-1, 1, x.size) * 2.0**-54 * (np.arange(x.size) >= count)


def octaves(low, high, count=40):
    return wide.ldexp(between(1, 2, count), np.random.default_rng(1).integers(low, high, 2 * count) * 1.0)


def both(w):
    return join(w, -w)


def unknown(x=1.0):
    return wide.blur(of(x), of(INF))


def ball(x, radius):
    return wide.blur(of(x), of(radius))


def check(result, reference, operands, bits):
    """The radius covers the error and promises the bits."""
    for (mid, radius), *row in zip(balls(result), *map(balls, operands), strict=True):
        arguments = [x for x, _ in row]
        truth = reference(*arguments)
        if truth.rel_accuracy_bits() < 150:
            with ctx.workprec(6000):
                truth = reference(*arguments)
        assert abs(mid - truth).lower() <= 1.5 * radius + abs(truth) * 2.0**-300, arguments
        assert radius <= abs(truth).upper() * 2.0**-bits, arguments


def erfcx(x):
    if x > 1e30:
        return (1 - 1 / (2 * x * x)) / (x * arb.pi().sqrt())
    return (x * x).exp() * x.erfc()


def polygamma(x, n):
    if n == 0:
        return x.digamma()
    if x < 0:
        count = int(-x.floor().unique_fmpz())
        steps = sum((x + k) ** -(n + 1) for k in range(count))
        return polygamma(x + count, n) + (-1) ** (n + 1) * math.factorial(n) * steps
    return (-1) ** (n + 1) * math.factorial(n) * arb(n + 1).zeta(x)


with np.errstate(all="ignore"):
    SMALL = join(octaves(-5000, -900, 6), octaves(-130, -12, 20), octaves(-12, -1))
    LARGE = join(octaves(0, 8), octaves(8, 130, 20), octaves(900, 5000, 6))
    NEAR_ONE = 1 - of(np.ldexp(1.37, -np.arange(2, 1000, 23)))
    UNIT = join(SMALL, between(0, 1), NEAR_ONE)
    POSITIVE = join(UNIT, LARGE, 2 - NEAR_ONE)
    GROWING = both(join(SMALL, between(0, 3), between(3, 800), octaves(10, 48)))
    ANGLES = both(join(SMALL, between(0, 7), octaves(3, 31), of(np.pi / 2 * np.arange(1, 9))))
    FUNCTIONS = {
        "sqrt": (arb.sqrt, POSITIVE, 102),
        "exp": (arb.exp, GROWING, 101),
        "expm1": (arb.expm1, GROWING, 99),
        "log": (arb.log, POSITIVE, 101),
        "log1p": (arb.log1p, join(POSITIVE, -UNIT), 100),
        "sin": (arb.sin, ANGLES, 99),
        "cos": (arb.cos, ANGLES, 99),
        "tan": (arb.tan, ANGLES, 98),
        "sinpi": (arb.sin_pi, both(join(SMALL, between(0, 7), octaves(3, 200), NEAR_ONE[:-3])), 100),
        "cospi": (arb.cos_pi, both(join(SMALL, between(0, 7), octaves(3, 200))), 100),
        "asin": (arb.asin, both(UNIT), 99),
        "acos": (arb.acos, both(UNIT), 99),
        "atan": (arb.atan, both(POSITIVE), 100),
        "sinh": (arb.sinh, GROWING, 98),
        "cosh": (arb.cosh, GROWING, 99),
        "tanh": (arb.tanh, both(POSITIVE), 98),
        "asinh": (arb.asinh, both(POSITIVE), 99),
        "acosh": (arb.acosh, join(LARGE, 2 - NEAR_ONE), 99),
        "atanh": (arb.atanh, both(UNIT), 99),
        "erf": (arb.erf, both(join(POSITIVE, between(0, 6))), 97),
        "erfc": (arb.erfc, both(join(UNIT, between(0, 27), of([1e5, 1e7]))), 92),
        "erfcx": (erfcx, join(POSITIVE, between(0, 20), -SMALL, -between(0, 27)), 92),
        "erfinv": (arb.erfinv, both(join(SMALL, between(0, 1), NEAR_ONE[:6])), 95),
        "erfcinv": (arb.erfcinv, join(octaves(-200, -1, 10), between(0, 2), NEAR_ONE[:6]), 95),
        "gamma": (arb.gamma, both(join(SMALL, between(0, 20), between(20, 170), NEAR_ONE[:4])), 90),
        "lgamma": (arb.lgamma, join(POSITIVE, between(0, 20), 1 + NEAR_ONE), 96),
    }


@pytest.mark.parametrize("name", FUNCTIONS)
def test_accuracy(name):
    reference, w, bits = FUNCTIONS[name]
    check(getattr(wide, name)(w), reference, [w], bits)


@pytest.mark.parametrize("name", FUNCTIONS)
@pytest.mark.parametrize("width", [-70, -20, -3])
def test_radius_follows_the_argument(name, width):
    reference, w, _ = FUNCTIONS[name]
    w = w[(np.abs(w.exponent) < 12) & (w.lo == 0)][::5]
    w = wide.blur(w, wide.ldexp(w, width))
    result = getattr(wide, name)(w)
    assert not wide.isnan(result).any()
    known = result.radius < INF
    assert known.mean() > (0.9 if width < -3 else 0.1)
    for (x, spread), (mid, radius) in zip(balls(w[known]), balls(result[known])):
        moves = [abs(reference(end) - mid) for end in (x - spread, x + spread)]
        assert not any(move > 2 * radius for move in moves), x
        if width < -3 and all(move.is_finite() for move in moves):
            assert radius < 30 * sum(moves) + abs(mid) * (2.0**-90 + 30 * 2.0**width), x


@pytest.mark.parametrize("name", FUNCTIONS)
def test_special_values_shapes_and_unknowns(name):
    from scipy import special

    aliases = {
        "sinpi": lambda x: np.sin(np.pi * x),
        "cospi": lambda x: np.cos(np.pi * x),
        "lgamma": lambda x: np.where(x < 0, NAN, special.gammaln(x)),
        "gamma": lambda x: np.where((x < 0) & (x == np.floor(x)), NAN, special.gamma(x)),
        "erfcx": lambda x: np.where(x < -30, INF, special.erfcx(x)),
    }
    function = getattr(wide, name)
    expected = (aliases.get(name) or getattr(np, name, None) or getattr(special, name))(SPECIALS)
    result = function(of(SPECIALS))
    np.testing.assert_allclose(result.to_float(), expected, rtol=1e-13, atol=1e-13)
    assert (result.relative_error()[~np.isnan(expected)] < 2.0**-90).all()
    np.testing.assert_array_equal(function(of(SPECIALS.reshape(3, 5))).hi.ravel(), result.hi)
    for i in range(SPECIALS.size):
        np.testing.assert_array_equal(function(of(SPECIALS[i])).fields, result[i].fields)
    assert function(of(np.zeros((2, 0)))).shape == (2, 0)
    guess = function(unknown([0.0, 1e-300, 0.1, -0.7, 1.0, -1.0, 5.0, -30.0, 1e300]))
    bounded = function in (wide.sin, wide.cos, wide.sinpi, wide.cospi)
    assert (guess.relative_error() > 1 if bounded else guess.radius == INF).all() and np.isfinite(guess.hi).all()


@pytest.mark.parametrize("op", [operator.add, operator.sub, operator.mul, operator.truediv])
def test_arithmetic(op):
    a, b = both(POSITIVE), both(POSITIVE)[np.random.default_rng(2).permutation(2 * POSITIVE.shape[0])]
    check(op(a, b), op, [a, b], 102 if op in (operator.mul, operator.truediv) else 96)
    x, y = SPECIALS[:, None], SPECIALS
    result, expected = op(of(x), of(y)).to_float(), op(x, y)
    np.testing.assert_array_equal(result, expected)
    assert (np.signbit(result) == np.signbit(expected))[~np.isnan(expected)].all()
    assert op(3, of(2.0)).to_float() == op(of(3.0), 2.0).to_float() == op(3, 2)


def test_powers_roots_and_atan2():
    a, b = join(between(0, 9), octaves(-900, 900)), join(between(-9, 9), between(-2, 2))
    check(wide.power(a, b), operator.pow, [a, b], 92)
    check(wide.atan2(b, a - 4), arb.atan2, [b, a - 4], 99)
    for n in (-7, 0, 1, 5):
        check(a**n, lambda x, n=n: x**n, [a], 99)
    for n in (1, 2, 3, 7):
        check(wide.root(POSITIVE, n), lambda x, n=n: x.root(n), [POSITIVE], 100)
        np.testing.assert_array_equal(wide.root(of([0, 1, INF, -1]), n).to_float(), [0, 1, INF, NAN])
    x, y = SPECIALS[:, None], SPECIALS
    np.testing.assert_allclose(wide.power(of(x), of(y)).to_float(), np.power(x * np.ones(15), y))
    np.testing.assert_allclose(wide.atan2(of(x), of(y)).to_float(), np.arctan2(x, y))
    assert wide.power(of(-2.0), ball(3, 1e-20)).radius == INF
    assert wide.atan2(ball(0, 1e-20), of(-1.0)).radius == INF


@pytest.mark.parametrize("n", [0, 1, 2, 5, 30])
def test_polygamma(n):
    w = join(both(SMALL[::6]), LARGE[::4], between(0, 60, 10), -between(0, 30, 10))
    check(wide.polygamma(w, n), lambda x: polygamma(x, n), [w], 90)
    pole = INF if n % 2 else NAN
    expected = [(-1) ** (n + 1) * INF, pole, 0 if n else INF, NAN]
    np.testing.assert_array_equal(wide.polygamma(of([0, -2, INF, NAN]), n).to_float(), expected)


def test_far_arguments():
    w = both(octaves(32, 1023))
    check(wide.sin(w), arb.sin, [w], 90)
    check(wide.cos(w), arb.cos, [w], 90)
    assert wide.sin(wide.ldexp(of(1.0), 5000)).relative_error() > 1
    assert wide.sinpi(wide.ldexp(of(1.0), 5000)).zero
    w = join(octaves(-5000, -200, 10), octaves(-(10**9), -5000, 10))
    for (x, _), (y, radius) in zip(balls(w), balls(wide.erfcinv(w))):
        assert (y + radius).erfc() < x < (y - radius).erfc() and radius < y * 2.0**-98
    w = of(np.nextafter([1, 1, 2, 2], [0, 3, 0, 3]))
    check(wide.lgamma(w), arb.lgamma, [w], 96)
    w = join(of(1.4616321449683622), between(1.35, 1.55))
    check(wide.polygamma(w, 0), arb.digamma, [w], 92)


def test_exact_arithmetic_stays_exact():
    x = of([0.3, 1e-17, 1e-200, 1e-310, 5e-324])
    assert wide.equal((1 + x) - 1, x).all()
    for w in (wide.log(1 + x), wide.acos(1 - x), x * x - x.to_float() ** 2):
        assert (w.relative_error() < 2.0**-99).all()
    exact = join(wide.exp(of(0)), wide.log(of(1)), wide.cos(of(0)), wide.sqrt(of(4)), wide.lgamma(of([1, 2])))
    exact = join(exact, wide.cospi(of(0.5)), wide.gamma(of(5)), wide.power(of(-3), of(3)), of(6) / 3)
    assert exact.to_float().tolist() == [1, 0, 1, 2, 0, 0, 0, 24, -27, 2] and not exact.radius.any()


def test_what_underflows_is_not_exact():
    tiny, x = wide.ldexp(of(1.0), -5000), of(1e-300)
    lost = (1 + tiny + 1024) - 1025, wide.cos(tiny) - 1, wide.exp(tiny) - 1, wide.log(1 + x) - x
    assert (join(*lost, (1 + x) + 1e100 - 1e100 - 1).relative_error() > 1).all()


def test_inexact_operands_never_give_nan():
    blurry = ball(0, 1e-30)
    for w in (blurry / blurry, 1 / blurry, blurry / 0, 0 / blurry, blurry * INF, wide.log(blurry)):
        assert w.radius == INF and np.isfinite(w.hi)
    assert wide.atan2(of(1e-320), ball(1e-300, 1)).radius == INF
    assert (0 * unknown()).zero and (unknown() / INF).zero
    assert (unknown(3.0) * 2 + 1).to_float() == 7
    above, below = wide.blur(1 + of(1e-31), of(1e-30)), wide.blur(1 - of(1e-31), of(1e-30))
    for w in (wide.sqrt(1 - above), wide.acos(above), wide.acosh(below), wide.root(1 - above, 3)):
        assert w.to_float() == 0 and 1e-16 < balls(w)[0][1] < 1e-9
    assert wide.isnan(wide.sqrt(ball(-1, 0.5)))


@pytest.mark.parametrize("x", [1e10, 1e14, 1e15, 1e17, 1e25, 1e40, 1e200, 1e300, 1e308])
@pytest.mark.parametrize("error", [0, 1e-30, 1e-16, 1e-8])
def test_astronomical_values(x, error):
    u = ball(x, x * error)
    large, small = wide.exp(u), wide.exp(-u)
    results = join(large, small, 1 / large, large - 1, large + large, wide.sqrt(small), large * large, -3 * small)
    assert results.to_float().tolist() == [INF, 0, 0, INF, INF, 0, INF, 0]
    assert (results.relative_error() < 2.0**-100).all()
    for one in (1 + small, 1 + (small - small), wide.tanh(large), wide.cos(small), wide.erf(large)):
        assert one.to_float() == 1 and one.relative_error() < 2.0**-100
    assert wide.maximum(large, large).relative_error() < 2.0**-100
    back = wide.log(1 + large)
    if x < 1e301:
        assert abs(back.to_float() / x - 1) <= back.relative_error() < max(2.0**-48, 4 * error)
    else:
        assert back.radius == INF
    floor = min(1.0, x * error if x < 1e15 else 1.0)
    for one in (large * small, large / (1 + large)):
        assert one.relative_error() >= floor
    assert (large - large).relative_error() > 1 and (small - small).relative_error() > 1


def test_saturated_exponents():
    huge = wide.exp(wide.ldexp(of(1.0), 5000))
    assert huge.to_float() == INF and (1 / huge).relative_error() < 2.0**-100
    assert wide.exp(-huge).to_float() == 0 and wide.exp(-huge).relative_error() < 2.0**-100
    assert wide.log(wide.sqrt(huge)).radius == INF
    assert (huge / wide.exp(of(1e300))).radius == INF


def test_constants_and_rounding():
    assert constant(1, 3) is constant(1, 3)
    assert constant(3, 4).radius == 0 < constant(3, 4, exact=False).radius
    assert constant(2**5000 + 1).radius > 0 and constant(0).zero
    check(constant(-(10**900), 7), lambda: -(arb(10) ** 900) / 7, [], 105)
    for halves in (1, 3, 5, -3, 2**53 - 1):
        for nudge in (-1, 0, 1):
            value = Fraction(halves * 2**70 + nudge, 2 ** (1075 + 70))
            assert constant(*value.as_integer_ratio()).to_float() == float(value)
    assert constant(2**1024 - 2**970).to_float() == INF > constant(2**1024 - 2**970 - 2**930).to_float()
    np.testing.assert_allclose(of([0, 5e-324, 3, INF]).log2_magnitude(), [-INF, -1074, math.log2(3), INF])
    assert of([0, INF, NAN]).relative_error().tolist() == [0, 0, INF]


def test_order_and_selection():
    x, y = SPECIALS[:, None], SPECIALS
    for op in (operator.lt, operator.le, operator.gt, operator.ge):
        np.testing.assert_array_equal(op(of(x), of(y)), op(x, y))
    np.testing.assert_array_equal(wide.equal(of(x), of(y)), x == y)
    for name in ("maximum", "minimum"):
        np.testing.assert_array_equal(getattr(wide, name)(of(x), of(y)).to_float(), getattr(np, name)(x, y))
    for name in ("absolute", "sign", "floor"):
        np.testing.assert_array_equal(getattr(wide, name)(of(y)).to_float(), getattr(np, name)(y))
    assert 1 + of(1e-300) > 1 and ball(0, 1) < wide.exp(of(-1e200))
    floors = wide.floor(join(3 - of(1e-200), -wide.exp(of(-1e200)), ball(2.5, 0.1), ball(2, 1e-30)))
    assert floors.to_float().tolist() == [2, -1, 2, 2] and (floors.radius > 0).tolist() == [0, 0, 0, 1]
    assert wide.maximum(of(1.0), ball(0, 0.5)).radius == 0 < wide.maximum(of(1.0), ball(0.9, 0.5)).radius
    assert wide.maximum(of(2.0), unknown()).radius == wide.sign(ball(1, 2)).radius == INF


@pytest.mark.parametrize("axis", [0, 1, -1])
def test_reductions(axis):
    x = np.random.default_rng(3).integers(-9, 9, (3, 1, 7)) * 1.0
    folds = (wide.total, np.sum, 0), (wide.product, np.prod, 1)
    for ours, theirs, empty in (*folds, (wide.largest, np.max, -INF), (wide.smallest, np.min, INF)):
        for values in (x, x.take([], axis)):
            expected = theirs(values, axis, keepdims=True, initial=empty)
            np.testing.assert_array_equal(ours(of(values), axis).to_float(), expected, strict=True)


def test_best():
    rough, fine, small = ball(1, 1e-3), ball(1.002, 1e-9), wide.exp(of(-1e200))
    for a, b, winner in [
        (rough, fine, fine),
        (fine, rough, fine),
        (rough, of(2.0), rough),
        (rough, of(NAN), rough),
        (rough, of(INF), rough),
        (unknown(), of(INF), of(INF)),
        (unknown(), small, small),
        (unknown(), of(NAN), unknown()),
        (of(NAN), fine, of(NAN)),
        ((1 + small) - 1, small, small),
    ]:
        np.testing.assert_array_equal(wide.best(a, b).fields, winner.fields)
