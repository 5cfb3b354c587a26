"""A term means what it means to SymPy: whose class or symbol it is, what binds it, and its value at special points."""

import itertools
import math

import numpy as np
import pytest
import sympy as sp
from helpers import close, j, k, t, x, y, z
from sympy import Derivative, KroneckerDelta, Piecewise, Product, Subs, Sum, binomial, exp, sin
from sympy.codegen import cfunctions

import formgen
from formgen import Axis, FormulaError, formula
from formgen.language.program import make_program

pytestmark = pytest.mark.filterwarnings("ignore::formgen.StabilityWarning")
i, n = sp.symbols("i n", integer=True)


def graph(expression, symbols=None, **declarations):
    return make_program(expression, symbols, name="f", origin="f", **declarations).outputs


@pytest.mark.parametrize("name", ["gamma", "Add", "Sum", "AxisMax", "where", "Derivative", "And", "log1p"])
@pytest.mark.parametrize("operand", [x, 3])
def test_a_users_function_is_not_the_one_with_its_name(name, operand):
    own = type(name, (sp.Function,), {"__module__": __name__})
    with pytest.raises(FormulaError, match=f"{name}, which is not SymPy's own, is not supported"):
        graph(x * own(operand), [x])


@pytest.mark.parametrize(
    ("parent", "operands"),
    [(sp.gamma, [x]), (sp.polygamma, [1, x]), (Piecewise, [(x, x > 0), (1, True)]), (Sum, [x * i, (i, 1, 2)])],
)
def test_a_subclass_is_not_its_parent(parent, operands):
    with pytest.raises(FormulaError, match="not SymPy's own"):
        graph(type(parent.__name__, (parent,), {"__module__": __name__})(*operands), [x])


def test_a_users_function_may_define_itself():
    class gamma(sp.Function):
        @classmethod
        def eval(cls, u):
            return None if u.is_number else 1 / sp.sqrt(1 - u**2)

        def _eval_evalf(self, bits):
            return sp.Float(7)

    assert graph(gamma(x) * gamma(2), [x]) == graph(7 / sp.sqrt(1 - x**2), [x])


@pytest.mark.parametrize(
    ("expression", "symbols"),
    [
        (x + sp.Symbol("x"), [x]),
        (x + sp.Symbol("x"), ["x"]),
        (x + sp.Symbol("x", positive=True), None),
        (x + sp.Dummy("x", real=True), [x]),
        (sp.Symbol("x") ** 2, [x]),
        (x * sp.IndexedBase("x")[k], None),
        (z - sp.IndexedBase("z", positive=True)[k], [z.base]),
        (z * sp.Symbol("n_k"), [z]),
        (z * sp.Symbol("k"), None),
    ],
)
def test_another_symbol_of_the_same_name_is_refused(expression, symbols):
    with pytest.raises(FormulaError, match="another symbol of that name"):
        graph(expression, symbols)


@pytest.mark.parametrize(
    "indices",
    [
        (i, sp.Symbol("i")),
        (sp.Dummy("i"), sp.Dummy("i")),
        (k, sp.Idx("k", k.size)),
        (k, Axis("j", sp.Symbol("n_k", integer=True))),
    ],
)
def test_two_indices_or_sizes_of_one_name_are_refused(indices):
    with pytest.raises(FormulaError, match="both named"):
        graph(sp.IndexedBase("a")[indices[0]] * sp.IndexedBase("b")[indices[1]])


@pytest.mark.parametrize("stray", [x, sp.Symbol("x")])
def test_a_global_symbol_is_not_the_argument_of_a_spec(stray):
    inner = formula(lambda y: y * stray)
    for spec in (formula(lambda x: x + stray), formula(lambda x: x + inner(2))):
        with pytest.raises(FormulaError, match="another symbol of that name"):
            formgen.compile(spec)
    assert formula(lambda x: (stray**2).subs(stray, x)).program.outputs == graph(x**2)


def test_a_global_array_is_not_the_argument_of_a_spec():
    stray = sp.IndexedBase("z", real=True)[k]
    with pytest.raises(FormulaError, match="another symbol of that name"):
        formgen.compile(formula(lambda z: z + stray, axes={"z": k}))


def test_a_formula_inside_a_spec_keeps_the_two_scopes_apart():
    @formula
    def outer(x):
        outside = x
        return formula(lambda x: x + outside)(2)

    assert outer.program.outputs == graph(x + 2)


def test_declarations_go_by_name():
    plain, array = sp.Symbol("x"), sp.IndexedBase("z")
    relations = [plain < sp.Symbol("y"), array[Axis("k")] > 0, "y < n_k"]
    spec = formula(lambda x, y, z: x * y * z, axes={array: Axis("k")}, domain={plain: "[0, 1]"}, requires=relations)
    close(formgen.compile(spec)([0.5, 1, 0.5], [1, 1, 2], [2, 4]), [[1, 2], [np.nan] * 2, [np.nan] * 2])
    assert graph(plain - y, ["x", "y"], assume=[x < y]) == graph(x - y)


def test_a_derived_formula_keeps_the_indices_of_its_source():
    index = sp.Idx("i", sp.Symbol("N", integer=True))
    mean = formula(lambda v: Sum(v**2, index) / (index.upper + 1), axes={"v": index})
    outer = formula(lambda v: v * formgen.grad(formgen.grad(mean, "v"), "v")(v), axes={"v": index})
    close(formgen.compile(outer)([1.0, 2, 3, 4]), [0.5, 1, 1.5, 2])


def test_an_inner_sum_shadows_an_index():
    mean = Sum(i * exp(i * x) / Sum(exp(i * x), (i, 1, 3)), (i, 1, 3))
    close(formgen.compile(mean, [x])(1.0), 2.5752103826044414)


@pytest.mark.parametrize(
    ("expression", "meant"),
    [
        (Sum(i * Product(x + i, (i, 1, 2)), (i, 1, 2)), (x + 1) * (x + 2) * 3),
        (Sum(x**i, (i, 1, i), (i, 1, 2)), 2 * x + x**2),
        (Sum(sin(Sum(x**i, (i, 1, i))), (i, 1, 2)), sin(x) + sin(x + x**2)),
        (Sum(sin(Sum(x**i * n, (i, 1, n), (n, i, i))), (i, 1, 2)), sin(x) + sin(2 * x + 2 * x**2)),
        (x * Sum(x, (x, 1, 3)), 6 * x),
        (Sum(k * k.label, (k.label, 1, 2)), 3 * k),
        *((Sum(x**i, (i, 4, end)), Sum(x**i, (i, 4, end)).doit()) for end in (4, 3, 2, 0)),
        *((Product(x + i, (i, 4, end)), Product(x + i, (i, 4, end)).doit()) for end in (3, 2)),
        (sp.log(x, y, evaluate=False), sp.log(x) / sp.log(y)),
        (sp.beta(x, evaluate=False), sp.gamma(x) ** 2 / sp.gamma(2 * x)),
        (Subs(x * y, (x, y), (y, t)), t**2),
        (Subs(Derivative(sin(x) * y, x), x, y), sp.cos(y) * y),
        (Derivative(x**3, (x, 2)), 6 * x),
        (Derivative(z * x**2, x), 2 * z * x),
    ],
    ids=str,
)
def test_limits_and_bound_variables(expression, meant):
    assert graph(expression) == graph(meant)


def test_a_derivative_is_of_each_element():
    f = formgen.compile(Derivative(exp(x * z) / Sum(exp(x * z), k), x), [x, z])
    scores = np.array([1.0, 2, 4])
    shares = np.exp(scores / 2) / np.exp(scores / 2).sum()
    close(f(0.5, scores), shares * (scores - shares @ scores), 32)


def test_a_call_captures_no_variable():
    powers = formula(lambda x: Sum(x**i, (i, 1, 2)))
    slope = formula(lambda x, y: Derivative(x**2 * y, x))
    step = formula(lambda x: sp.floor(2 * x).diff(x) + x)
    assert graph(Sum(powers(i * x), (i, 3, 3))) == graph(3 * x + 9 * x**2)
    assert formula(lambda x: (slope(x, x), slope(sin(x), x), step(x))).program.outputs == graph(
        (2 * x**2, 2 * sin(x) * x, x)
    )
    close(formgen.compile(Sum(slope(y, x), (y, 0, 2)), [x])(5.0), 30)


def test_a_point_that_would_be_captured_is_refused():
    with pytest.raises(FormulaError, match="carries an axis"):
        graph(Subs(Sum(x * z, k), x, z))
    assert graph(Subs(Sum(x * z, k), x, j)) == graph(Sum(j * z, k))


POINTS = [-3, -2.5, -2, -1, -0.5, -0.0, 0, 0.5, 1, 2, 3]
SPECIAL = [
    *(f(x) for f in (sp.acot, sp.asec, sp.acsc, sp.acoth, sp.sinc, sp.factorial, sp.frac, sp.ceiling, sp.arg)),
    *(sp.DiracDelta(x), sp.DiracDelta(x, 1), sp.Heaviside(x, y), x**y, sp.real_root(x, 3), cfunctions.log1p(x)),
    *(binomial(x, y), binomial(x, 2), binomial(x + 2, x), binomial(x, x), binomial(5, x)),
    *(KroneckerDelta(x, y, (0, 2)), KroneckerDelta(x, 1, (y, 2)), Piecewise((x > 1, x > 0), (x < -2, True))),
]


def exact(expression, point):
    """SymPy's value. NaN if that is not real, and None at a pole."""
    value = expression.xreplace(dict(zip((x, y), map(sp.Rational, point))))
    value = sp.Integer(bool(value)) if value in (sp.true, sp.false) else value.evalf(30)
    return None if value is sp.zoo else float(value) if value.is_Number else math.nan


@pytest.mark.parametrize("expression", SPECIAL, ids=str)
def test_special_points_have_sympys_values(expression):
    points = list(itertools.product(POINTS, POINTS if expression.has(y) else [0]))
    for point, got in zip(points, formgen.compile(expression, [x, y])(*np.array(points).T)):
        want = exact(expression, point)
        assert not math.isfinite(got) if want is None else got == pytest.approx(want, rel=1e-14, nan_ok=True), point


def test_what_is_not_real_has_no_imaginary_part_of_zero():
    close(formgen.compile((sp.im(sp.asin(x)), sp.arg(sp.asin(x))), [x])([0.5, 2]), [[0, np.nan]] * 2)


def test_the_slope_of_acot_at_its_jump():
    close(formgen.compile(sp.acot(x), [x]).grad([-1.0, 0, 1], wrt="x"), [-0.5, -1, -0.5])


def test_a_range_limits_a_label():
    close(formgen.compile(Sum(KroneckerDelta(k, y, (1, 2)) * z, k), [z, y])([5.0, 6, 7, 8], [0, 1, 2, 3]), [0, 6, 7, 0])


def test_the_slope_of_a_binomial_coefficient_at_a_negative_n():
    f, at = formgen.compile(binomial(x, y), [x, y]), np.array([-3, -2.5, -1, -0.5, 4])
    assert f(-3, 2) == 6
    close(f.grad(at, 2.0, wrt="x"), at - 0.5, 32)
    close(f.grad(-2.5, 2.0, wrt="y"), binomial(x, y).diff(y).evalf(subs={x: -2.5, y: 2}), 32)


def test_a_binomial_coefficient_tests_only_what_is_unknown():
    def quotient(n, k):
        return sp.gamma(n + 1) / (sp.gamma(k + 1) * sp.gamma(n - k + 1))

    def forms(choose):
        return graph((choose(x, y), formgen.where(y >= 0, choose(x + y - 1, y), 0)), domain={x: "[0, inf)"})

    assert forms(binomial) == forms(quotient)
