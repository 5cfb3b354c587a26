"""The mathematical functions of machine code, in each precision, against Arb."""

import math

import numpy as np
import pytest
from flint import arb, ctx

from formgen.accuracy.error import ulps
from formgen.graph.operations import OPERATIONS
from formgen.runtime import Argument, Signature
from formgen.runtime.native import passes
from formgen.runtime.native.bodies import FUNCTIONS
from formgen.runtime.native.layout import Pattern, Step, Tier

SIGNATURE = Signature("f", (Argument("x"), Argument("y")))
WHOLE = (-1e300, 1e300)
# Each function's operands, the range where it must give a number, and its worst error in ULPs.
CASES = {
    **dict.fromkeys(["exp(x)", "expm1(x)", "log(x)", "log1p(x)", "root(x, 3)", "root(x, 4)"], (WHOLE, 1)),
    **dict.fromkeys(["sinh(x)", "cosh(x)", "tanh(x)", "asinh(x)", "acosh(x)", "atanh(x)"], (WHOLE, 2)),
    **dict.fromkeys(["sin(x)", "cos(x)"], ((-6e4, 6e4), 2)),
    "tan(x)": ((-6e4, 6e4), 3),
    **dict.fromkeys(["sinpi(x)", "cospi(x)", "atan(x)", "asin(x)", "acos(x)", "atan2(x, y)"], (WHOLE, 2)),
    **dict.fromkeys(["erf(x)", "erfc(x)", "erfcx(x)", "erfinv(x)", "erfcinv(x)", "lgamma(x)"], (WHOLE, 3)),
    "power(x, y)": (WHOLE, 2),
    "gamma(x)": ((-30, 1e300), 5),
    **{f"polygamma(x, {n})": ((0, 1e9), 3 + n) for n in range(4)},
}


def run(statement, tier, x, y):
    """One pass of an emitted function, and for the careful tier over all rows."""
    scope = {}
    exec(f"def f(x, y, cotangent, *, call, {statement.partition('.')[0]}): return {{'value': {statement}}}", scope)
    steps = ((Step.ONE,), (Step.ONE,), (Step.NONE,), (Step.ONE,))
    pattern = Pattern(("value",), x.itemsize, False, 1, False, 0, steps, (2,))
    result, rows = np.full_like(x, np.nan), np.arange(len(x))
    addresses, numbers = np.array([a.ctypes.data for a in (x, y, x, result, rows)]), np.array([len(x), 1, 1, 0, 1])
    passes.compiled(scope["f"], SIGNATURE, pattern, tier).run(addresses.ctypes.data, numbers.ctypes.data, len(x))
    return result


def inputs(dtype, seed, count=300):
    random, info = np.random.default_rng(seed), np.finfo(dtype)
    exponents = [(-3, 2), (-30, 10), (0, 7), (info.minexp - info.nmant, info.maxexp - 1)]
    sizes = [np.ldexp(random.uniform(1, 2, count), random.integers(*ends, count)) for ends in exponents]
    near = random.choice([1, 2, 3, math.pi, 1.4616321449683622], count) * (
        1 + 2 ** -random.uniform(1, 50, count) * random.choice([-1, 1], count)
    )
    found = np.concatenate([*sizes, near, random.integers(1, 20, count // 4) / 2])
    return (found * random.choice([-1, 1, 1], len(found))).astype(dtype)


@ctx.workprec(2400)
def exact(case, x, y):
    name, _, operands = case[:-1].partition("(")
    function = OPERATIONS[name].exact
    found = [eval(f"f({operands})", {"f": function, "x": arb(a), "y": arb(b)}) for a, b in zip(x.tolist(), y.tolist())]
    return [z if z.is_finite() and (z.rel_accuracy_bits() > 120 or z.is_exact()) else arb("nan") for z in found]


def test_every_function_has_a_case():
    assert set(FUNCTIONS) <= {case.partition("(")[0] for case in CASES}


@pytest.mark.parametrize("case", CASES)
def test_a_body_in_plain_floats(case, dtype):
    x, y = inputs(dtype, 0), inputs(dtype, 1)
    (start, end), worst = CASES[case]
    got, want = run(f"arrays.{case}", Tier.FAST, x, y), np.array(list(map(float, exact(case, x, y))))
    must = (x > np.float64(start)) & (x < np.float64(end))
    checked = must | (~np.isnan(got) & ("polygamma" not in case))
    assert np.count_nonzero(~np.isnan(want) & must) > 100
    assert ulps(got, want, np.dtype(dtype))[checked].max() <= worst
    if name := FUNCTIONS.get(case.partition("(")[0]):
        assert np.isnan(got[(x < name.domain[0]) | (x > name.domain[1])]).all()


@pytest.mark.parametrize("name", [name for name, function in FUNCTIONS.items() if function.exact and name != "root"])
def test_the_exact_values_of_a_body(name, dtype):
    x, want = (np.array(list(side), dtype) for side in zip(*FUNCTIONS[name].exact.items()))
    x, want = np.append(x, dtype("nan")), np.append(want, dtype("nan"))
    np.testing.assert_array_equal(run(f"arrays.{name}(x)", Tier.FAST, x, x), want)
    np.testing.assert_array_equal(run(f"wide.{name}(x)", Tier.CAREFUL, x, x), want)


@pytest.mark.parametrize("case", [case for case in CASES if "y" not in case.partition("(")[2]])
def test_a_body_in_balls_is_right_or_unknown_when_its_first_digits_cancel(case):
    x = inputs(np.float64, 2)
    truth = exact(case, x, x)
    y = np.nan_to_num(np.array(list(map(float, truth))) * (1 + 2.0**-22), posinf=0, neginf=0)
    with ctx.workprec(400):
        want = np.array([float(z - b) for z, b in zip(truth, y.tolist())])
    got = run(f"wide.{case} - y", Tier.CAREFUL, x, y)
    assert ulps(got, want, np.dtype(np.float64))[~np.isnan(got)].max() <= 1
    is_ordinary = (np.arange(len(x)) < 300) & (x > 0) & (abs(y) > 0.01) & ~np.isnan(want)
    assert is_ordinary.any() and not np.isnan(got[is_ordinary]).any()


@pytest.mark.parametrize(
    ("case", "at", "asymptote"),
    [("erf(x)", 12, 1), ("tanh(x)", 60, 1), ("expm1(x)", -200, -1), ("expm1(x)", 1e-40, 1e-40), ("erfc(x)", -12, 2)],
)
def test_a_ball_claims_no_digits_of_what_its_body_leaves_out(case, at, asymptote):
    x, y = np.array([at], float), np.array([asymptote], float)
    with ctx.workprec(2400):
        want = float(exact(case, x, x)[0] - asymptote)
    (got,) = run(f"wide.{case} - y", Tier.CAREFUL, x, y)
    assert np.isnan(got) or got == pytest.approx(want, rel=1e-15, abs=0)
