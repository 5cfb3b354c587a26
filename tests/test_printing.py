"""Whatever a program can hold has its docs, and comes back from SymPy as it went."""

import inspect
import re
import shutil
import subprocess
from dataclasses import replace
from fractions import Fraction
from functools import cache

import pytest
import sympy as sp
from helpers import cli, k
from test_reference import check_equations

import formgen
from formgen import formula, where
from formgen.backends.docs.article import Article
from formgen.backends.docs.maths.typeset import typeset
from formgen.backends.docs.pages import pages
from formgen.backends.docs.tags import functions
from formgen.graph import build as g
from formgen.graph.interval import NONNEGATIVE
from formgen.graph.lowering import CONDITIONS
from formgen.graph.node import INF, REDUCTIONS, Node, walk
from formgen.graph.operations import OPERATIONS
from formgen.inspection.explain import explain
from formgen.language.formula import Derived
from formgen.language.functions import FUNCTIONS, LOGIC, as_number
from formgen.language.latex import program_equation
from formgen.runtime.report import Report

pytestmark = pytest.mark.filterwarnings("ignore::formgen.StabilityWarning")

SOURCE = formula(lambda x, y, z: x * y * z, axes={"z": k})
x, y, z, _ = SOURCE.program.operands
(AXIS,) = z.axes
# These come only after a program, in lowering, the search and the guards.
LATER = {"irrational", "tiny", "slack", "full_precision", "plus", "minus", "times", "divide", "negative", "square"}
LATER |= {"indicator", "sqrt", "gather", "contract", "outer", "parts", "only", "never", "least", "most", "is_below"}
LATER |= {"is_negative", "reaches", "exceeds", "less_periods", "best", "polynomial", "blur"}
LATER |= {"cleared", "plus_zero", "is_unsure"}
# These come back as the plain product, root or value that they refine.
UNMARKED = {"weighted", "hypot", "within"}
# Those that take more than numbers.
EXAMPLES = {
    "input": x,
    "const": g.const(Fraction(1, 3)),
    "size": g.size(AXIS),
    "index": g.index(AXIS),
    "add": x - 2 * y,
    "mul": x**2 / y,
    "root": g.root(x, 3),
    "polygamma": g.polygamma(x, 2),
    "within": g.within(x, NONNEGATIVE),
    "where": g.where(g.less(x, y), x, y**2),
    "and": g.both(g.less(0, x), g.less(x, y)),
    "or": g.either(g.less(0, x), g.less(x, y)),
    "not": g.negate(g.less(x, y)),
    "any": g.reduce("any", g.less(x, z), AXIS),
    "kink": Node("kink", (g.both(g.at_most(x, y), g.less(g.absolute(y), INF)), g.equal(x, 0))),
    "void": Node("void", (g.frozen(x + y), g.negate(g.less(g.absolute(g.frozen(y)), INF)))),
    "log1mexp": Node("log1mexp", (-g.exp(x),)),
    "softmax": g.reduce("softmax", x * z, AXIS),
    "log_softmax": g.reduce("log_softmax", x * z, AXIS),
    "log_softmax_pullback": Node("log_softmax_pullback", (x * z, y * z), AXIS),
    "maximum": g.maximum(x, y, 1),
    "minimum": g.minimum(x, y),
    **{name: g.reduce(name, x * z, AXIS) for name in REDUCTIONS - LATER - {"any"}},
}


def example(name):
    """An operation on as many operands as its spelling or its derivative takes."""
    if name in EXAMPLES:
        return EXAMPLES[name]
    operation = OPERATIONS[name]
    count = len(set(re.findall(r"\{\d}", operation.numpy)))
    if operation.derivative and not count:
        count = len(inspect.signature(operation.derivative).parameters) - 1
    return Node(name, (x, y, x * y)[:count])


def holding(node, name="held"):
    """A formula with this graph."""
    signature = replace(SOURCE.program.signature, name=name, outputs=(("k",) * bool(node.axes),), counts=True)
    return Derived(replace(SOURCE.program, signature=signature, outputs=(node,)), SOURCE)


def of_operation(name):
    node = example(name)
    return holding(g.where(node, x**2, y) if node.op in CONDITIONS else node * g.sin(x), name)


def of_function(kind):
    def body(x, y):
        if kind in LOGIC:
            return where(kind(*[x > 0, y > x, y < 1][: 1 if kind is sp.Not else 3]), x**2, y)
        counts = getattr(kind, "nargs", None)
        count = 1 if kind is sp.UnevaluatedExpr else min(counts) if counts and counts.is_finite_set else 2
        term = kind(*[x, y, x * y][: 2 if kind in (sp.KroneckerDelta, sp.beta) else count])
        return term * y if isinstance(term, sp.Expr) else where(term, x**2, y)

    body.__name__ = kind.__name__
    return formula(body)


closed_over = formula(lambda x, y: formula(lambda t: sp.sin(t * y))(x))
UNUSUAL = {
    "erf_gap": formula(lambda x, y: sp.log(sp.erf(y) - sp.erf(x))),
    "polygamma": formula(lambda x: sp.polygamma(2, x)),
    "ranged_delta": formula(lambda x, y: x * sp.KroneckerDelta(y, 1, (0, 2))),
    "number_as_condition": formula(lambda x, y: where(x - y, x, 2)),
    "conditions_as_numbers": formula(lambda x: sp.Piecewise((x > 1, x > 0), (x < -2, True))),
    "no_last_branch": formula(lambda x: sp.Max(x, sp.Piecewise((x**2, x > 0)))),
    "power_of_zero": formula(lambda x: 0**x),
    "power_of_a_negative": formula(lambda x: (-2) ** x),
    "expanded_by_sympy": formula(lambda x: sp.rf(x, 3) + sp.legendre(2, x)),
    "sigmoid_of_an_index": formula(lambda x: x**3 / (1 + sp.exp(-k))),
    "substitution": formula(lambda x: sp.floor(2 * x).diff(x) + sp.Derivative(x**4, x)),
    "closure": closed_over,
    "constant": formula(lambda x: 3),
}
SPECS = {f"operation_{name}": of_operation(name) for name in OPERATIONS if name not in LATER}
SPECS |= {f"function_{kind.__name__}": of_function(kind) for kind in (*FUNCTIONS, *LOGIC)} | UNUSUAL


@cache
def with_derivatives(name):
    first = formgen.grad(SPECS[name], "x")
    return SPECS[name], first, formgen.grad(first, "x")


def article(name, spec):
    return Article("all", name, (), spec, {}, Report(), {})


@pytest.mark.parametrize("name", SPECS)
def test_it_and_its_derivatives_are_printed(name):
    for spec in with_derivatives(name):
        page = pages([article(name, spec)], {"all": ""}, "package")["all.rst"]
        assert ".. rubric:: Gradient" in page or len(walk(spec.program.outputs)) > 500
        assert all([spec._repr_latex_(), program_equation(spec.program)]) or spec is not SPECS[name]  # or too long
    for spec in with_derivatives(name)[:2]:
        assert "value as compiled" in explain(replace(spec.program, is_searched=False))


def test_the_sheet_of_them_all_compiles(tmp_path):
    if not shutil.which("pdflatex"):
        pytest.skip("there is no pdflatex")
    articles = [article(f"{name}_{i}", spec) for name in SPECS for i, spec in enumerate(with_derivatives(name))]
    (tmp_path / "sheet.tex").write_text(pages(articles, {"all": ""}, "package")["sheet.tex"])
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-draftmode", "sheet.tex"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert result.returncode == 0, result.stdout[-2000:]


@pytest.mark.parametrize("name", [name for name in OPERATIONS if name not in LATER | UNMARKED])
def test_an_operation_comes_back_from_sympy(name):
    spec = holding(as_number(example(name)))
    assert formula(lambda x, y, z: spec(x, y, z), axes={"z": k}).program.outputs == spec.program.outputs


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        (g.sin(g.frozen(x + y)), g.sin(x + y)),
        (g.sin(EXAMPLES["void"]), g.sin(x + y)),
        (g.where(EXAMPLES["kink"], x, y), g.where(g.equal(x, 0), x, y)),
        (g.where(EXAMPLES["kink"], x, g.where(g.equal(x, 0), 0, y)), g.where(g.equal(x, 0), x, y)),
    ],
    ids=["frozen", "void", "kink", "kink before its tie"],
)
def test_the_compilers_marks_do_not_show(marked, plain):
    marked, plain = holding(marked), holding(plain)
    assert typeset(marked, {}).value == typeset(plain, {}).value
    assert functions(marked) == functions(plain)
    assert not re.search("frozen|void|kink", f"{marked.expression} {marked._repr_latex_()}")


@pytest.mark.parametrize(
    ("body", "slope", "curvature"),
    [
        (lambda x: sp.Max(x, 0) + x**2, 0.5, 2),
        (lambda x: where(x > 0, sp.exp(x), 1 + 3 * x), 2, 0.5),
        (lambda x: sp.Piecewise((x**2 + x, x > 0), (-x, x < 0), (0, True)), 0, 1),
    ],
)
def test_a_gradient_keeps_its_kinks_inside_another_formula(body, slope, curvature):
    inner = formgen.grad(formula(body), "x")
    outer = formgen.compile(formula(lambda t: inner(2 * t - 1)))
    assert (outer(0.5), outer.grad(0.5, wrt="t")) == (slope, 2 * curvature)


COMPOSITES = [name for name, operation in OPERATIONS.items() if operation.meaning]


@pytest.mark.parametrize("name", [*(f"operation_{name}" for name in COMPOSITES), "function_Mod", "ranged_delta"])
def test_what_is_printed_agrees_with_the_kernel(name):
    spec = SPECS[name]
    kernel = formgen.compile(Derived(replace(spec.program, is_searched=False), spec))
    check_equations(spec, kernel)


SPEC = """
from sympy import erf, log

from formgen import formula, grad


@formula(assume="a < b")
def mass(a, b):
    return log(erf(b) - erf(a))


slope = grad(mass, "a")
"""


def test_a_gradient_with_a_primitive_builds(tmp_path):
    (tmp_path / "my_specs.py").write_text(SPEC)
    result = cli("build", "my_specs.py", "--out", "my_kernels", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    _, entry = (tmp_path / "my_kernels/docs/my_specs.rst").read_text(encoding="utf-8").split("slope", 1)
    assert r"\operatorname{erf}" in entry and ".. rubric:: Gradient" in entry
