"""Textbook formulas at inputs that defeat plain evaluation. The right values come from mpmath."""

import json
import math
import os

import mpmath
import numpy as np
import pytest
import sympy as sp
from helpers import cli, close, j, k, python, w, x, y, z
from sympy import Sum, cos, exp, log, sin, sqrt

import formgen
from formgen import FormulaError, StabilityWarning
from formgen.inspection.audit import audit
from formgen.language.parsing import parse_expression
from formgen.language.program import make_program
from formgen.stability import careful, context, verdict

R, P = "(-inf, inf)", "(0, inf)"
# expression, domains, and inputs to try in float64; those within float32's range are tried in it too
HARD = {
    "conjugate": ("sqrt(x + 1) - sqrt(x)", [P], [0.3, 1e9, 1e300]),
    "quadratic root": ("(-x + sqrt(x**2 - 4*y))/2", [R, R], [(1e8, 1), (-1e8, 1), (1e200, -3), (3, 1e-200)]),
    "three fractions": ("1/(x + 1) - 2/x + 1/(x - 1)", ["(1, inf)"], [7, 1e6, 1e70]),
    "difference of cube roots": ("(x + 1)**(1/3) - x**(1/3)", [P], [2, 1e12, 1e200]),
    "difference of sines": ("sin(x + y) - sin(x)", ["[-100, 100]", "[-1, 1]"], [(1, 1e-9), (70, 1e-250)]),
    "difference of arctangents": ("atan(x + 1) - atan(x)", [P], [3, 1e8, 1e90]),
    "high-order zero": ("(x - sin(x))/(x - tan(x))", ["[-1, 1]"], [0.5, 1e-3, -1e-20, 1e-200]),
    "cotangent": ("1/x - 1/tan(x)", ["[-1, 1]"], [0.2, 1e-7, 1e-290]),
    "logit": ("log(x/(1 - x))", ["(0, 1)"], [0.499999997, 1e-30, 1 - 2**-20]),
    "log1mexp": ("log(1 - exp(x))", ["(-inf, 0)"], [-1e-12, -0.7, -50]),
    "normal tail": ("log((1 + erf(x/sqrt(2)))/2)", [R], [-30, -6, 0.5, 6]),
    "expected improvement": ("log(exp(-x**2/2)/sqrt(2*pi) + x*erfc(-x/sqrt(2))/2)", [R], [-40, -60, 2]),
    "log beta": ("loggamma(x) + loggamma(y) - loggamma(x + y)", [P, P], [(1e20, 3), (0.5, 1e250), (2.5, 4)]),
    "gamma ratio": ("gamma((x + 1)/2)/gamma(x/2)", [P], [3, 343, 1e15, 1e200]),
    "poisson": ("x*log(y) - y - loggamma(x + 1)", [P, P], [(5e15, 5e15), (3, 1e-5)]),
    "overflow inside": ("(exp(x*y) - 1)*exp(-x*y)", [P, P], [(100, 22), (1e-9, 1e-9)]),
    "underflow inside": ("sqrt(x**2 + y**2)", [R, R], [(3e-25, 4e-25), (3e-200, 4e-200), (3e200, 1)]),
    "saturated exponent": ("exp(x)/sqrt(exp(2*x) + 3)", [R], [3, 800, 1e200, 1e305]),
    "great circle": ("acos(sin(x)**2 + cos(x)**2*cos(y))", ["[-1.5, 1.5]", "(0, 3]"], [(1.05, 1.5e-9), (0.3, 1e-150)]),
    "box-cox": ("(x**y - 1)/y", [P, R], [(5, 1e-9), (5, 1e-200), (1 + 2**-20, 2)]),
}


def truth(expression, symbols, at):
    if max(at) > 1e100 and expression.has(exp):  # mpmath would take too long, and the limit has been reached
        return float(sp.limit(expression, x, sp.oo))
    with mpmath.workprec(4000):
        return float(sp.lambdify(symbols, expression, "mpmath")(*map(mpmath.mpf, at)))


@pytest.mark.parametrize("name", HARD)
@pytest.mark.sampled(5)
def test_a_value_and_its_gradient_keep_their_digits(make, name):
    text, domains, points = HARD[name]
    expression, symbols = parse_expression(text), [x, y][: len(domains)]
    f = make(expression, symbols, domain=dict(zip(symbols, domains)))
    assert f.report.stable and any(figure.worst_ulps > 64 for figure in f.report.as_written)
    for point in map(np.atleast_1d, points):
        for dtype in [np.float64, np.float32][: 1 + (np.abs(np.log10(np.abs(point))).max() < 30)]:
            at = point.astype(dtype)
            value, gradients = f.value_and_grad(*at)
            for got, exact in zip((value, *gradients), (expression, *map(expression.diff, symbols))):
                close(got, truth(exact, symbols, at.tolist()), 64)


@pytest.mark.parametrize(
    ("expression", "domain", "at", "value", "slope"),
    [
        (sin(x) / x, R, 0, 1, 0),
        (sin(x) / x, R, np.inf, 0, 0),
        ((1 - cos(x)) / x**2, R, 0, 0.5, 0),
        (x / (exp(x) - 1), R, 0, 1, -0.5),
        ((x - 1) / log(x), P, 1, 1, 0.5),
        ((exp(x) - exp(3)) / (x - 3), R, 3, math.exp(3), math.exp(3) / 2),
        (-x * log(x), "[0, 1]", 0, 0, np.inf),
        (x**x, "[0, 1]", 0, 1, -np.inf),
        ((1 + sqrt(3 * x)) * exp(-sqrt(3 * x)), "[0, inf)", 0, 1, -1.5),
        ((1 + 1 / x) ** x, P, np.inf, math.e, 0),
        (x / (1 + x), P, np.inf, 1, 0),
        (x * exp(-x), R, np.inf, 0, 0),
        (x / (1 + exp(-x)), R, -np.inf, 0, 0),
        (sqrt(x**2 + x) - x, P, np.inf, 0.5, 0),
        (sin(x), R, np.inf, np.nan, np.nan),
        (sqrt(x), R, -1, np.nan, np.nan),
    ],
    ids=str,
)
@pytest.mark.sampled(5)
def test_limits(make, dtype, expression, domain, at, value, slope):
    got, (gradient,) = make(expression, [x], domain={x: domain}).value_and_grad(dtype(at))
    close([got, gradient], [value, slope])


def test_degrees_are_reduced_exactly(make):
    angles = np.array([30.0, 180, 1e22, 1e300])
    close(
        make(sin(x * sp.pi / 180), [x])(angles),
        [0.5, 0, -math.sin(math.radians(80)), math.sin(math.radians(int(1e300) % 360))],
    )


def test_a_pole_at_the_end_of_the_domain_has_its_sign(make, dtype):
    close(make(y / (x - 1), [x, y], domain={"x": "[0, 1]"})(dtype([1, 1]), dtype([2, -2])), [-np.inf, np.inf])


def test_a_zero_entry_does_not_make_up_a_limit():
    renyi = formgen.compile(log(Sum(z**y, k)) / (1 - y), [z, y], domain={"z": "[0, 1]", "y": "(0, inf)"})
    close(renyi([0.5, 0.5, 0], [1, 1 + 2.0**-40]), [np.nan, np.log(2)])  # at 1, it depends on the way there


def test_limits_in_two_arguments(make):
    close(make((x - y) / (log(x) - log(y)), [x, y], domain={x: P, y: P}).value_and_grad(3, 3)[1], [0.5, 0.5])
    box_cox = make(sp.Piecewise((log(x), sp.Eq(y, 0)), ((x**y - 1) / y, True)), [x, y], domain={x: P})
    close(box_cox.grad(5, 0), [0.2, math.log(5) ** 2 / 2])
    assert np.isnan(make(x / y, [x, y])(0, 0)) and np.isnan(make(x - y, [x, y])(np.inf, np.inf))


def test_a_summed_gradient_takes_the_careful_path_too(make, dtype):
    large = np.finfo(dtype).max / 4
    slope = make(sqrt(x**2 + y**2), [x, y]).grad(dtype([0, 0, 3 * (large / 4)]), dtype(large), wrt="y")
    close(slope, 2.8)


def test_reductions(make):
    p, single = exp(z) / Sum(exp(z), k), np.float32
    close(make(-Sum(p * log(p), k), [z])(single([0, 0, -np.inf])), math.log(2))
    close(
        make(Sum(z * log(z / w), k), [z, w], domain={"z": "[0, 1]", "w": "[0, 1]"})([1, 0, 0], [0.5, 0.25, 0.25]),
        math.log(2),
    )
    close(make(log(Sum(exp(z), k)), [z])([0, -40]), 4.248354255291589e-18)
    close(make(Sum(z**2, k) / k.size - (Sum(z, k) / k.size) ** 2, [z])(single([1000.1, 1000.2, 1000.3])), 0.0066674807)
    value, (gradient,) = make(sqrt(Sum(z**2, k)), [z]).value_and_grad(single([1e20, 1, 1]))
    close(value, 1e20)
    close(gradient, [1, 1e-20, 1e-20])
    close(make(sp.Product(z, k), [z])([1e-200, 1e-200, 1e300, 1e300]), 1e200)


def test_infinite_scores(make):
    rows = [[np.inf, 0, 1], [-np.inf, 0, 0], [-np.inf] * 3]
    close(make(exp(z) / Sum(exp(z), k), [z])(rows), [[1, 0, 0], [0, 0.5, 0.5], [np.nan] * 3])
    close(make(log(Sum(exp(z), k)), [z])(rows), [np.inf, math.log(2), -np.inf])


def test_log_sum_exp_over_two_axes(make):
    table = sp.IndexedBase("W")[k, j]
    close(
        make(log(Sum(Sum(exp(table), j), k)), [table])([[[0, -900], [-40, -900]], [[900, 900], [0, 0]]]),
        [math.exp(-40), 900 + math.log(2)],
    )


def test_an_element_that_dominates_a_sum(make):
    close(make(z / sqrt(Sum(z**2, k)), [z]).vjp([1, 0, 0], [1e60, 3, 4], wrt="z"), [25e-180, -3e-120, -4e-120])


def test_an_accurate_formula_stays_as_written():
    assert formgen.compile(x * y / (1 + x**2), [x, y]).report.accuracy[0].worst_ulps <= 4
    assert formgen.compile(exp(x) * y, [x, y]).report.rewrites == ()


@pytest.mark.parametrize("name", ["conjugate", "quadratic root", "high-order zero", "logit", "normal tail", "box-cox"])
def test_ordinary_data_stays_on_the_fast_path(name, dtype, monkeypatch):
    text, domains, _ = HARD[name]
    symbols = [x, y][: len(domains)]
    f = formgen.compile(parse_expression(text), symbols, domain=dict(zip(symbols, domains)))
    monkeypatch.setattr(f, "mend", lambda *_: pytest.fail("the careful path was taken"))
    data = np.random.default_rng(0).uniform(0.05, 0.95, (2, 500)) * [[1], [-1]]
    assert np.isfinite(f.value_and_grad(*data[: len(symbols)].astype(dtype))[0]).all()


def test_a_wrong_range_is_an_error_with_a_counterexample():
    with pytest.raises(FormulaError, match=r"its range is not \[0, inf\]: it is -\S+ at x=-"):
        formgen.compile(x * exp(x), [x], range="[0, inf]")


def test_what_stays_unstable_is_reported_with_its_input(monkeypatch, tmp_path):
    monkeypatch.setattr(context, "BUDGET", 0)
    monkeypatch.setattr(careful, "FOR_ALTERNATIVES", 0)
    monkeypatch.setattr(verdict, "_last_resort", lambda trial, rows: {})
    monkeypatch.setenv("FORMGEN_CACHE", str(tmp_path))
    for _ in ("cold", "cached"):
        with pytest.warns(StabilityWarning, match=r"float64: UNSTABLE .* at x=.*ran out of its budget"):
            assert not formgen.compile((x - sin(x)) / x**3, [x]).report.stable


def test_the_audit_tells_a_naive_kernel_from_a_stable_one():
    program = make_program(log(1 + x), [x], name="f", origin="")
    stable, naive = (formgen.compile(log(1 + x), [x]) for _ in range(2))
    naive.guarded = naive.attempt = lambda x, cotangent, call, arrays: {"value": np.log(1 + x), "grad x": 1 / (1 + x)}
    good, bad = audit(program, [stable, naive], np.dtype(float), 100)
    assert [f.unstable for f in good] == [0, 0] and bad[0].unstable > 10 and abs(bad[0].worst_input["x"]) < 1e-15


def test_audit_records_figures_that_the_docs_show(tmp_path):
    (tmp_path / "own.py").write_text(
        "import formgen, sympy\n@formgen.formula\ndef f(x):\n    return sympy.exp(x) - 1\n"
    )
    result = cli("audit", "own.py", "--backend", "numpy", "--samples", 50, "--json", "--record", cwd=tmp_path)
    (finding,) = json.loads(result.stdout)
    assert result.returncode == 0 and [f["unstable"] for f in finding["figures"]] == [0] * 4
    assert cli("build", "own.py", "--out", "built", cwd=tmp_path).returncode == 0
    page = (tmp_path / "built/docs/own.rst").read_text()
    assert "* - NumPy" in page and ":GPU: unknown" in page


def test_explain(tmp_path):
    result = cli("explain", "sqrt(x + 1) - sqrt(x)", "--domain", "x=[0, inf)", "--plot", cwd=tmp_path)
    assert "value as compiled: 1/(sqrt(x) + sqrt(x + 1))" in result.stdout and "rewrites: conjugate" in result.stdout
    assert (tmp_path / "error.png").read_bytes().startswith(b"\x89PNG")
    assert "rewrites: log-sum-exp" in cli("explain", "lse", cwd=tmp_path).stdout


def test_the_search_gives_the_same_bytes_on_any_machine(tmp_path):
    script = """
from formgen import pipeline
from formgen.language.parsing import parse_expression
from formgen.language.program import make_program
for text in ("(a**b - 1)/b + erfc(a)*exp(a**2)", "(1 - cos(a))/a**2 + sqrt(b**2 + a) - b"):
    print(pipeline.run(make_program(parse_expression(text), None, name="f", origin="", domain={"a": "(0, inf)"})))
"""
    features = " ".join(np._core._multiarray_umath.__cpu_dispatch__)
    settings = [{"PYTHONHASHSEED": "1"}, {"PYTHONHASHSEED": "2", "NPY_DISABLE_CPU_FEATURES": features}]
    first, second = (python("-c", script, env=os.environ | own).stdout for own in settings)
    assert "polynomial" in first and first == second


def test_a_divergence_of_close_distributions_keeps_its_digits_in_float32(make):
    mean = (x + y) / 2
    divergence = x * log(x / mean) + y * log(y / mean)
    at = np.float32([0.33253, 0.33229])
    close(make(divergence, [x, y], domain={x: "[0, 1]", y: "[0, 1]"})(*at), truth(divergence, [x, y], at.tolist()))


def test_what_cancels_beyond_wide_arithmetic_is_left_to_arb(make):
    close(make(log(Sum(exp(z), k) / k.size), [z])([3e-80, 6e-200, 0]), 1e-80)


def test_a_constant_keeps_its_digits_in_the_last_resort():
    with mpmath.workprec(3000):
        want = float(mpmath.log(sum(mpmath.exp(v) + mpmath.pi for v in (3e-80, 0, 0)) / 3 / (1 + mpmath.pi)))
    close(formgen.compile(log(Sum(exp(z) + sp.pi, k) / k.size / (1 + sp.pi)), [z])([3e-80, 0, 0]), want)


def test_a_branch_knows_the_sign_that_its_condition_gives(make, dtype, monkeypatch):
    f = make(log(formgen.where(x - 1 > 0, (x - 1) ** y * exp(-x) / sp.gamma(x), 0)), [x, y])
    monkeypatch.setattr(f, "mend", lambda *_: pytest.fail("the careful path was taken"))
    value, slope = f.value_and_grad(dtype([-3, 1001]), dtype(5000), wrt="x")
    close(value, [-np.inf, 5000 * math.log(1000) - 1001 - math.lgamma(1001)])
    close(slope, [0, 4 - float(mpmath.digamma(1001))])


def test_a_condition_does_not_reach_inside_a_sum_over_its_own_axis():
    inner = Sum(formgen.where(z > 0, z, 10), k)
    close(formgen.compile(formgen.where(z > 0, inner, 0), [z])([1, -1]), [11, 0])


def test_a_comparison_is_not_left_to_rounding(make, dtype):
    close(make(formgen.where((x - y) / 3 < 1, 0, 1), [x, y])(dtype(3), dtype([1e-30, 0, -1e-30])), [0, 1, 1])


def test_whole_numbers_are_exact_until_they_are_huge(make):
    whole = dict.fromkeys((x, y), "integers")
    close(make(1 + x - y, [x, y], domain=whole)([5, 1e20], [5, 1e20]), [1, 1])


def test_a_difference_of_normal_tails(make):
    between = make(log(sp.erf(y) - sp.erf(x)), [x, y], assume=[x < y])
    close(between([30, -np.inf, 1e-200], [np.inf, -30, 3e-200]), [-903.9741171106439] * 2 + [-459.7030891806139])


def test_a_limit_that_depends_on_the_direction_is_nan():
    centred = z - Sum(z, k) / k.size
    assert np.isnan(formgen.compile(centred / sqrt(Sum(centred**2, k)), [z])([[2, 2, 2], [0, 0, 0]])).all()


def test_a_requirement_has_no_limit_at_its_border(make):
    def ratio(x, y):
        return exp(-x / y)

    domain = {"x": P, "y": P}
    assert make(formgen.formula(ratio, domain=domain))(1, 0) == 0
    strict = make(formgen.formula(ratio, domain=domain, requires="y > 0"))
    assert np.isnan([strict(1, 0), *strict.grad(1, 0)]).all() and strict(0, 1) == 1


def test_a_limit_on_the_border_of_a_branch_stays_in_that_branch():
    f = formgen.compile(formgen.where(x >= 0, 1 + x**y, 0), [x, y], domain={y: P})
    close(f.grad([0, 0, -1], [1, 2, 1], wrt="x"), [1, 0, 0])
