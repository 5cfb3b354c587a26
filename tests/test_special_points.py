"""Limits, kinks, steps, signed zeros and infinities, where no random sample lands."""

import mpmath as mp
import numpy as np
import pytest
import sympy as sp
from formgen.generated.numpy.scipy import stats
from helpers import close, t, x, y
from sympy import Abs, Max, Min, atan2, cos, erf, exp, floor, log, sign, sin, sqrt

import formgen
from formgen import formula, grad, where

inf, nan = np.inf, np.nan
a, b, p, r, s = sp.symbols("a b p r s", real=True)
POSITIVE, NONNEGATIVE = "(0, inf)", "[0, inf)"


def normal(z):
    return (1 + erf(z / sqrt(2))) / 2


MONEYNESS = (log(p / a) + (r + s**2 / 2) * t) / (s * sqrt(t))
CALL = p * normal(MONEYNESS) - a * exp(-r * t) * normal(MONEYNESS - s * sqrt(t))
MARKET = {"p": POSITIVE, "a": POSITIVE, "t": NONNEGATIVE, "s": NONNEGATIVE}
LOG_LOG = np.log(-np.log(0.75))

# An expression, its domains, a point, the value there, and some slopes.
POINTS = {
    "Box-Cox": ((x**y - 1) / y, {"x": POSITIVE}, {x: 2, y: 0}, np.log(2), {"x": 0.5, "y": np.log(2) ** 2 / 2}),
    "CES": (
        (x**y / 4 + 3 * t**y / 4) ** (1 / y),
        {"x": POSITIVE, "t": POSITIVE},
        {x: 2, y: 0, t: 3},
        54**0.25,
        {"x": 54**0.25 / 8},
    ),
    "GEV": (
        ((-log(x)) ** -y - 1) / y,
        {"x": "(0, 1)"},
        {x: 0.75, y: 0},
        -LOG_LOG,
        {"x": -1 / (0.75 * np.log(0.75)), "y": LOG_LOG**2 / 2},
    ),
    "GPD": (-(1 + 1 / y) * log(1 + y * x), {"x": NONNEGATIVE}, {x: 3, y: 0}, -3, {"x": -1, "y": 1.5}),
    "Clayton": (
        (x**-y + t**-y - 1) ** (-1 / y),
        {"x": "(0, 1]", "t": "(0, 1]", "y": NONNEGATIVE},
        {x: 0.25, y: 0, t: 0.5},
        0.125,
        {"x": 0.5, "t": 0.25},
    ),
    "Black-Scholes": (CALL, MARKET, {p: 100, a: 100, t: 1, r: 0, s: 0}, 0, {"s": 100 / np.sqrt(2 * np.pi)}),
    "logarithmic mean": ((x - y) / (log(x) - log(y)), {}, {x: 3, y: 3}, 3, {"x": 0.5}),
    "a step at the end of a root": ((t + floor(x)) * (exp(sqrt(x)) - 1), {}, {x: 0, t: 0}, 0, {"x": 0}),
    "a kink at the end of a power": (Abs(x) + x**1.5, {}, {x: 0}, 0, {"x": 1}),
    "a kink at the end of x**x": (log(Min(Abs(x), x**x)), {}, {x: 0}, -inf, {"x": inf}),
    "a tie at infinity behind another": (
        where(sp.Eq(1 / (1 + exp(-where(sp.Eq(x, 0), 1, y))), 0), 1, x**2),
        {},
        {x: 0.25, y: -inf},
        0.0625,
        {"x": 0.5},
    ),
    "a quotient that only tends to 0": (where(sp.Eq(atan2(x, y) / x, 0), 1, y), {}, {x: inf, y: 2}, 2, {}),
    "two logarithms": (log(x) - log(y), {}, {x: 0, y: 0}, nan, {}),
    "a ratio beside a root": (sqrt(x) + y / x, {}, {x: 0, y: 0}, nan, {}),
    "0 on lines but not on a parabola": (x**2 * y / (x**4 + y**2), {}, {x: 0, y: 0}, nan, {}),
    "0 times a pole": (x * x ** -sp.atan(2), {"x": POSITIVE}, {x: 0}, inf, {}),
    "0 over a power of 0": (sp.atan(t / y**x), {}, {x: 1, y: 0, t: 0}, nan, {}),
    "the angle of the origin": (atan2(y, x), {}, {x: 0, y: 0}, nan, {}),
    "signed logarithm": (sign(x) * log(1 + Abs(x)), {}, {x: 0}, 0, {"x": 1}),
    "the identity in two halves": (Max(x, 0) - Max(-x, 0), {}, {x: 0}, 0, {"x": 1}),
    "a kink between two inputs": (where(x > t, t * x, x), {}, {x: 1, t: 1}, 1, {"x": 1, "t": 0.5}),
    "a branch that is never taken": (where(x > Min(x, y), x**2, Abs(x)), {}, {x: -1, y: 1}, 1, {"x": -1}),
    "a kink from an angle's cut": (y * atan2(y, x), {}, {x: -1, y: 0}, 0, {"y": 0}),
    "a root that leaves a tie": (Min(sqrt(x), y), {}, {x: 0, y: 0}, 0, {"x": 0}),
    "a tie that rounding hides": (Min(sqrt(2), sqrt(x * y)), {}, {x: 2, y: 1}, 2**0.5, {"y": 2**0.5 / 4}),
    "two kinks at an end": (Min(Abs(x), y), {"x": NONNEGATIVE}, {x: 0, y: 0}, 0, {"x": 0}),
    "a maximum of a limit": (Max(sin(x) / x, y), {}, {x: 0, y: 2}, 2, {"y": 1}),
    "a minimum of infinities": (Min(x, exp(x)), {}, {x: inf}, inf, {"x": 1}),
    "whole bits": (floor(log(x) / log(2)), {"x": POSITIVE}, {x: 8}, 3, {}),
    "a whole share": (floor(7 * x / 10), {}, {x: 90}, 63, {}),
    "-0 at a declared end": (exp(-1 / x), {"x": NONNEGATIVE}, {x: -0.0}, 0, {}),
    "-0 at a pole of gamma": (sp.gamma(x), {"x": POSITIVE}, {x: -0.0}, inf, {}),
    "-0 at an implied end": (sp.tanh(y / sqrt(x)), {}, {x: -0.0, y: 1}, 1, {}),
    "-0 on the side without a value": (sqrt(Min(2 / t, y)), {}, {y: 1, t: -0.0}, 1, {"y": 0.5}),
    "an angle at infinity": (atan2(x, x**2), {}, {x: inf}, 0, {}),
    "a condition at infinity": (where(x < x**2, 1, 0), {}, {x: inf}, 1, {}),
    "a condition without a value": (where(log(x) > 0, 1, 2), {}, {x: -1}, nan, {}),
    "a quantile near 1": (
        sqrt(2) * sp.erfinv(2 * exp(y) - 1),
        {"y": "(-inf, 0)"},
        {y: -(2.0**-66)},
        mp.findroot(lambda z: mp.log(mp.ncdf(-z)) + 66 * mp.log(2), 9),
        {},
    ),
}


def check(name, make, dtype, array=np.asarray):
    expression, domain, point, value, slopes = POINTS[name]
    f, given = make(expression, list(point), domain=domain), [array(np.full(5, at, dtype)) for at in point.values()]
    close(f(*given), np.full(5, float(value)))
    for wrt, slope in slopes.items():
        close(f.grad(*given, wrt=wrt), np.full(5, slope))


@pytest.mark.sampled(3)
@pytest.mark.parametrize("name", POINTS)
def test_a_special_point(name, make, dtype):
    check(name, make, dtype)


@pytest.mark.parametrize("framework", ["torch", "jax"])
@pytest.mark.parametrize(
    "name", ["Box-Cox", "two logarithms", "signed logarithm", "whole bits", "-0 at a declared end"]
)
def test_a_special_point_in_a_framework(name, framework):
    array = pytest.importorskip({"jax": "jax.numpy"}.get(framework, framework)).asarray
    check(name, lambda *args, **options: formgen.compile(*args, backend=framework, **options), np.float32, array)


def test_a_rotation_by_no_angle_changes_nothing(dtype):
    w, u = sp.Matrix(sp.symbols("w:3", real=True)), sp.Matrix(sp.symbols("u:3", real=True))
    angle = sqrt(w.dot(w))
    turned = u + (1 - cos(angle)) / angle**2 * w.cross(u) + (angle - sin(angle)) / angle**3 * w.cross(w.cross(u))
    f, given = formgen.compile(tuple(turned), [*w, *u]), dtype([0, 0, 0, 1, 2, 4])
    close(f(*given), [1, 2, 4])
    close(f.grad(*given), [-1, 1.5, -0.5, 1, 1, 1])


def test_a_domain_without_any_float32():
    f = formgen.compile((x - a) / (b - a), [x, a, b], domain={"a": "(-inf, -1e308)", "b": "(1e308, inf)"})
    assert f(0, -1.5e308, 1.5e308) == 0.5


@formula
def matern_3(x):
    return (1 + Abs(x)) * exp(-Abs(x))


@formula
def matern_5(x, y):
    d = sqrt(5) * Abs(x - y)
    return (1 + d + d**2 / 3) * exp(-d)


@formula
def signed_log(x):
    return sign(x) * log(1 + Abs(x))


def test_second_derivatives_at_kinks(make, dtype):
    close(make(grad(grad(matern_3, "x"), "x"))(dtype([0, 1])), [-1, 0], floor=1)
    close(make(grad(grad(matern_5, "x"), "y"))(dtype([2]), dtype([2])), [5 / 3])


def test_a_third_derivative_at_a_kink():
    close(formgen.compile(grad(grad(signed_log, "x"), "x")).grad([0, 1], wrt="x"), [2, 0.25])


def test_exact_zeros_at_a_kink_stay_on_the_fast_path(dtype, monkeypatch):
    f = formgen.compile(signed_log)
    monkeypatch.setattr(f, "mend", lambda *_: pytest.fail("the careful path was taken"))
    close(f.grad(dtype([0, 1, -0.0, -3]), wrt="x"), [1, 0.5, 1, 0.25])


def test_a_slope_whose_parts_overflow_even_wide_numbers():
    close(stats.truncnorm.logcdf.grad(-1e93, -1e223, -1e-75, 0, 1e-75, wrt="x"), 1e243)


def test_a_slope_alone_is_as_careful_as_with_its_value():
    frank = -log(1 + (exp(-t * x) - 1) * (exp(-t * y) - 1) / (exp(-t) - 1)) / t
    f = formgen.compile(frank, [t, x, y], domain={"x": "(0, 1)", "y": "(0, 1)"})
    close(f.grad(9600, 0.25, 0.5), [0, 1, 0])
