"""Specs, and the ways in which SymPy changes them."""

import math

import numpy as np
import pytest
import sympy as sp
from helpers import close, j, k, m, t, w, x, y, z
from scipy import special
from sympy import KroneckerDelta, Piecewise, Product, Sum, exp, log
from sympy.codegen import cfunctions as c

import formgen
from formgen import Axis, AxisMax, AxisMin, FormulaError, formula
from formgen.language.parsing import parse_domain, parse_expression
from formgen.runtime import Domain
from formgen.specs.nnet import softmax


@formula(axes={"W": (k, j), "x": j})
def dense(W, x):
    return Sum(W * x, j)


FUNCTIONS = [
    *(f(x) for f in (sp.sin, sp.cos, sp.tan, sp.cot, sp.sec, sp.csc, sp.asin, sp.acos, sp.atan, sp.acot, sp.sinc)),
    *(f(x) for f in (sp.sinh, sp.cosh, sp.tanh, sp.coth, sp.sech, sp.csch, sp.asinh, sp.atanh, sp.asech, sp.acsch)),
    *(f(x + 1) for f in (sp.acosh, sp.acoth, sp.asec, sp.acsc)),
    *(f(x) for f in (exp, log, sp.sqrt, sp.cbrt, sp.erf, sp.erfc, sp.erfinv, sp.gamma, sp.loggamma, sp.digamma)),
    *(f(x) for f in (c.expm1, c.log1p, c.exp2, c.log2, c.log10, c.Sqrt, c.Cbrt)),
    *(sp.polygamma(2, x), sp.atan2(x, -2), c.hypot(x, 2), c.fma(x, x, 2), x ** sp.Rational(3, 7), x**x, 2**x),
    *(sp.sin(sp.pi * x), sp.cos(sp.pi * x), x ** sp.Rational(-3, 4), sp.zeta(3) * x + sp.EulerGamma),
]


@pytest.mark.filterwarnings("ignore::formgen.StabilityWarning")
@pytest.mark.parametrize("group", range(5))
@pytest.mark.sampled(5)
def test_every_function_and_its_derivative(make, dtype, group):
    chosen, at = tuple(FUNCTIONS[group::5]), dtype(0.375)
    f = make(chosen, [x], domain={"x": "[0.25, 0.45]"})
    for i, (value, expression) in enumerate(zip(f(at), chosen)):
        plain = expression.rewrite(sp.Pow) if expression.has(c.Sqrt, c.Cbrt) else expression.expand(func=True)
        close(value, plain.evalf(30, subs={x: sp.Rational(3, 8)}), 16)
        close(
            f.vjp(tuple(np.eye(len(chosen), dtype=dtype)[i]), at, wrt="x"),
            plain.diff(x).evalf(30, subs={x: sp.Rational(3, 8)}),
            16,
        )


def test_steps_and_conditions(make):
    inside = Piecewise((1, (x > 0) & (x < 2) | sp.Not(x > -3)), (0, True))
    f = make((sp.sign(x), sp.floor(x), sp.ceiling(x), sp.Heaviside(x), sp.Heaviside(x, 1), sp.Max(x, 1), inside), [x])
    want = [[-1, 0, 1, np.nan], [-4, 0, 1, np.nan], [-3, 0, 2, np.nan], [0, 0.5, 1, np.nan], [0, 1, 1, np.nan]]
    close(f([-3.5, 0, 1.5, np.nan]), [*want, [1, 1, 1.5, np.nan], [1, 0, 1, np.nan]])


def test_reductions(make):
    f = make((Sum(z, k) / k.size, Product(z, k), AxisMax(z, k), AxisMin(z, k), Sum(k * z, k), Sum(2, k)), [z])
    close(f([2.0, -3.0, 4.0]), [1, -24, 4, -3, 5, 6])
    close(f(np.empty(0))[1:], [1, -np.inf, np.inf, 0, 0])


def test_a_label_is_a_gather(make):
    f = make(Sum(KroneckerDelta(k, y) * z, k), [z, y], domain={"y": "integers [0, inf)"})
    scores = np.array([[1, -np.inf, 3]] * 5, np.float32)
    close(f(scores, np.array([0, 2, 1, 3, -1])), np.float32([1, 3, -np.inf, np.nan, np.nan]))
    close(f.grad(scores[:2], [2, 7])[0], [[0, 0, 1], [np.nan] * 3])
    assert "pick(" in f.source or "PICK(" in f.source


def test_an_axis_in_no_argument_takes_its_size_from_a_keyword(make):
    f = make(KroneckerDelta(k, y), [y])
    close(f([2, 0], k=3), [[0, 0, 1], [1, 0, 0]])
    with pytest.raises(TypeError, match="k="):
        f([2, 0])


def test_a_formula_without_arguments(make):
    close(make(sp.sin(k) * log(k), [])(k=3), [0, 0, math.sin(2) * math.log(2)])


def test_along_renames_all_axes_at_once(make):
    @formula(axes={"W2": (m, k), "W1": (k, j), "x": j})
    def network(W2, W1, x):
        return dense.along({k: m, j: k})(W2, sp.tanh(dense(W1, x)))

    random = np.random.default_rng(0)
    W2, W1, X = (random.normal(size=shape) for shape in [(2, 5), (5, 3), (7, 3)])
    value, gradients = make(network).value_and_grad(W2, W1, X)
    hidden = np.tanh(X @ W1.T)
    back = W2.sum(0) * (1 - hidden**2)
    for got, want in zip((value, *gradients), (hidden @ W2.T, np.tile(hidden.sum(0), (2, 1)), back.T @ X, back @ W1)):
        close(got, want, 32, floor=1)


def test_a_captured_axis_is_an_error():
    @formula(axes={"W2": (m, k), "W1": (k, j), "x": j})
    def network(W2, W1, x):
        return dense(W1, dense(W1, x))

    with pytest.raises(
        FormulaError, match=r"test_language.py:\d+: formula network: the argument x of dense carries the axis k"
    ):
        formgen.compile(network)


def test_an_argument_read_along_a_second_axis(make):
    i = Axis("i", size=k.size)

    @formula(axes={"v": k}, out_axes=(i, k))
    def gaps(v):
        return v**2 - 3 * v.xreplace({k: i})

    @formula(axes={"A": (k, i)})
    def trace_of_square(A):
        return Sum(A.xreplace({i: k}) ** 2, k)

    v, g = np.array([1.0, 2, 4]), np.arange(9.0).reshape(3, 3)
    close(make(gaps)(v), v**2 - 3 * v[:, None])
    close(make(gaps).vjp(g, v, wrt="v"), 2 * v * g.sum(0) - 3 * g.sum(1))
    value, (gradient,) = make(trace_of_square).value_and_grad(g)
    close(value, 80)
    close(gradient, np.diag([0, 8, 16]))


def test_defaults_and_several_outputs(make):
    @formula
    def scaled(x, alpha=0.25):
        return alpha * x, x + 1

    f = make(scaled)
    assert f(2.0) == (0.5, 3) and f(2.0, alpha=3) == (6, 3)
    assert f.grad(2.0) == (1.25, 2) and f.vjp((4.0, 10.0), 2.0) == (11, 8)


def test_a_piecewise_keeps_its_mask_under_nested_sums(make):
    @formula(axes={"z": k, "y": k})
    def attended(z, y):
        weight = Piecewise((exp(z), y > 0), (0, True))
        return Sum(z * weight / Sum(weight, k), k)

    close(make(attended)([1.0, 2.0, 900.0], [1, 1, 0]), 1 + special.expit(1))
    weight = formgen.where(w > 0, exp(z), 0)
    close(make(Sum(z * weight / Sum(weight, k), k), [z, w])([1.0, 2.0, 900.0], [1, 1, 0]), 1 + special.expit(1))


def test_a_coefficient_is_not_distributed(make):
    f = make(formula(lambda x: 0.1 * (x - 3)))
    close(f(np.array([3, 3 + 2.0**-51])), [0, 0.1 * 2.0**-51], 1)


def test_abs_of_an_undistributed_product(make):
    close(make(formula(lambda x, y: sp.Abs(sp.sqrt(2) * (1 / y - x) / 2)))(3, 1), math.sqrt(2))


def test_a_constant_beyond_the_float_range(make, dtype):
    close(make(exp(x - 1000.0), [x])(dtype(1001)), math.e)


def test_what_sympy_emits_unasked(make):
    u = sp.Symbol("u")  # not known to be real
    nested = Piecewise((1, Piecewise((u, u > 0), (-u, True)) > 2), (0, True))
    assert nested.has(sp.ITE) and sp.Abs(exp(u)).has(sp.re)
    f = make((sp.Abs(exp(u)), sp.im(u) + sp.DiracDelta(u), nested, sp.Abs(u).diff(u), sp.floor(u).diff(u)), [u])
    close(f(-3.0), [math.exp(-3), 0, 1, -1, 0])


def test_a_bound_index_is_not_an_argument():
    assert formgen.compile(Sum(z * x, k)).signature.names == ("x", "z")


def test_sympy_assumptions_are_domains():
    p, n = sp.Symbol("p", positive=True), sp.Symbol("n", integer=True, nonnegative=True)
    assert [str(a.domain) for a in formgen.compile(p + n, [p, n]).signature.arguments] == [
        "(0, inf]",
        "integers [0, inf]",
    ]


@pytest.mark.parametrize(
    "names",
    [("lambda", r"\alpha", "x_{2}"), ("np", "half", "kernel"), ("call", "θ", "out"), ("cotangent", "value", 'a"""*/')],
)
def test_any_symbol_name(make, names):
    a, b, d = symbols = list(map(sp.Symbol, names))
    assert make(a - 2 * b * d, symbols).value_and_grad(**dict(zip(names, (1, 2, 3)))) == (-11, (1, -6, -4))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (lambda v: sp.besselj(0, v), r"besselj\(0, v\[k\]\)"),
        (lambda v: v.base[k + 1], r"v\[k \+ 1\]"),
        (lambda v: Sum(v, (k, 1, k.size - 1)), "whole"),
        (lambda v: v + t, "t is not among the arguments"),
        (lambda v: v * sp.I, "not real"),
        (lambda v: sp.Function("exp")(v), "not supported"),
        (lambda v: math.exp(v), "SymPy's functions"),
        (lambda v: v if v > 0 else 0, "Piecewise"),
        (lambda v: None, "None"),
    ],
)
def test_a_refusal_names_the_formula_its_line_and_the_term(body, message):
    line = body.__code__.co_firstlineno
    with pytest.raises(FormulaError, match=rf"test_language.py:{line}: formula <lambda>: .*{message}"):
        formgen.compile(formula(axes={"v": k})(body))


@pytest.mark.parametrize(
    ("text", "domain"),
    [
        ("(0, 1]", Domain(0, 1, "(]")),
        ("]0;1[", Domain(0, 1, "()")),
        (" [0, ∞) ", Domain(0, math.inf, "[)")),
        ("[-pi, pi/2]", Domain(-math.pi, math.pi / 2)),
        ("(-Inf, +oo)", Domain(ends="()")),
        ("{1, 0}", Domain(0, 1, members=(0, 1))),
        ("integers [0, inf)", Domain(0, math.inf, "[)", integers=True)),
        (sp.Interval.Lopen(0, sp.oo), Domain(0, math.inf, "()")),
    ],
)
def test_domains(text, domain):
    assert parse_domain(text) == domain


@pytest.mark.parametrize("text", ["[1, 0]", "(0, 0)", "0..1", "[a, 1]", "{}", (0, 1)])
def test_bad_domains(text):
    with pytest.raises(FormulaError):
        parse_domain(text)


def test_a_mistyped_argument_in_domain():
    with pytest.raises(FormulaError, match="'X', which is not among the arguments"):
        formgen.compile(x, [x], domain={"X": "[0, 1]"})


def test_text_is_parsed_and_never_run():
    assert parse_expression("0 < x^2 <= 1") == sp.And(sp.Lt(0, x**2), x**2 <= 1)
    for text in ("print(1)", "x.func", "[x for x in y]", "'a'"):
        with pytest.raises(FormulaError):
            parse_expression(text)


def test_a_formula_called_on_an_array_points_to_compile():
    with pytest.raises(FormulaError, match=r"formgen\.compile\(softmax\)"):
        softmax(np.ones(3))
