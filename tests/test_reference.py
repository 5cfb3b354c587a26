"""The formula reference: its equations, pages, sheet and tags."""

import json
import math
import operator
import os
import re
import shutil
import subprocess
from functools import reduce
from html import unescape
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest
import sympy
from helpers import cli, j, k, python
from scipy import special
from sympy import Product, Sum, exp, log

import formgen
from formgen import Axis, AxisMin, formula, where
from formgen.backends.docs.article import Article
from formgen.backends.docs.maths import typeset as typesetting
from formgen.backends.docs.maths.equations import equations
from formgen.backends.docs.maths.terms import BINDERS
from formgen.backends.docs.maths.typeset import typeset
from formgen.backends.docs.tags import VOCABULARY, tags
from formgen.building import project, specs
from formgen.cli import main
from formgen.runtime.report import Report
from formgen.specs import boosting, costs, nnet
from formgen.specs.scipy import stats

REPOSITORY = Path(__file__).parent.parent
LIBRARY = {f"{c.name}.{e.name}": (c.name, e) for c in specs.load((project.LIBRARY,)) for e in c.entries}
NAMES = {entry.formula: entry.name for _, entry in LIBRARY.values()}
FUNCTIONS = {"sigmoid": special.expit, "ndtr": special.ndtr, "polygamma": special.polygamma, "binomial": special.binom}
FUNCTIONS |= {"beta": special.beta, "factorial": lambda n: math.gamma(n + 1), "Max": max, "Min": min, "Abs": abs}
FUNCTIONS |= {"sign": np.sign, "log": np.log, "Mod": operator.mod}
OPERATORS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "==": operator.eq}
OPERATORS |= {"!=": operator.ne, "delta": operator.eq, "pow": np.float_power}
FOLDS = {"add": sum, "sum": sum, "mul": math.prod, "product": math.prod, "largest": max, "smallest": min}
FOLDS |= {"and": all, "or": any, "array": list}


class Reader:
    """Works out printed equations one element at a time, as a reader with a calculator would."""

    def __init__(self, found, arrays, sizes):
        every = [*found.values, *found.value_steps, *found.gradients, *found.gradient_steps]
        self.defined = {self.symbol(left): (self.indices(left), right) for left, right in every}
        self.arrays, self.sizes, self.known = arrays, sizes, {}

    def symbol(self, term):
        return tuple(map(self.symbol, term.args)) if term.op == "partial" else (term.op, term.attr)

    def indices(self, term):
        return [i for side in term.args for i in side.args] if term.op == "partial" else term.args

    def element(self, symbol, place):
        if (symbol, place) not in self.known:
            indices, right = self.defined[symbol]
            self.known[symbol, place] = self(right, dict(zip(indices, place, strict=True)))
        return self.known[symbol, place]

    def __call__(self, term, at):
        match term.op:
            case "number" | "constant":
                return math.pi if term.attr == "pi" else float(term.attr)
            case "index" | "size":
                return at[term] if term.op == "index" else self.sizes[term.attr]
            case "variable" | "result" | "partial":
                place = tuple(int(self(index, at)) for index in self.indices(term))
                is_given = term.attr in self.arrays
                return self.arrays[term.attr][place] if is_given else self.element(self.symbol(term), place)
            case "where":
                return self(term.args[1 if self(term.args[0], at) else 2], at)
            case op if op in BINDERS:
                size = self.sizes.get(term.args[0].attr[1], term.args[0].attr[1])
                return FOLDS[op](self(term.args[1], at | {term.args[0]: i}) for i in range(size))
        args = [self(arg, at) for arg in term.args]
        if term.op == "softmax":
            return special.softmax(args[0])[int(args[1])]
        if term.op == "function":
            return (FUNCTIONS.get(term.attr) or getattr(math, term.attr))(*args)
        return FOLDS[term.op](args) if term.op in FOLDS else float(OPERATORS[term.op](*args))


def draw(kernel, random, sizes):
    """Ordinary arguments that meet the assumptions."""

    def values(domain, shape):
        if not domain.continuous:
            return random.choice(domain.members or np.arange(2) + max(domain.lo, 0), shape)
        lo, hi = max(domain.lo, -1.5), min(domain.hi, 2)
        return lo + (hi - lo) * random.uniform(0.2, 0.9, shape)

    signature = kernel.signature
    while True:
        arrays = {a.name: values(a.domain, [sizes[signature.sizes[n]] for n in a.axes]) for a in signature.arguments}
        try:
            kernel(**arrays, check=True)
            return arrays
        except ValueError:
            continue


def check_equations(spec, kernel):
    found, signature, random = equations(spec), kernel.signature, np.random.default_rng(0)
    sizes = {n: 2 + i % 2 if isinstance(n, str) else n for i, n in enumerate(dict.fromkeys(signature.sizes.values()))}
    moving = [signature.arguments[i].name for i in signature.gradients.values()]
    for _ in range(2 if signature.sizes else 8):
        arrays = draw(kernel, random, sizes)
        read, values = Reader(found, arrays, sizes), kernel(**arrays)
        values = values if signature.returns_tuple else (values,)
        weights = tuple(random.normal(size=np.shape(value)) for value in values)
        places = [
            (read.symbol(left), place, value[place], weight[place])
            for (left, _), value, weight in zip(found.values, values, weights, strict=True)
            for place in np.ndindex(np.shape(value))
        ]
        for result, place, value, _ in places:
            assert read.element(result, place) == pytest.approx(value, rel=1e-7, abs=1e-9)
        gradients = kernel.vjp(weights if signature.returns_tuple else weights[0], **arrays) if moving else ()
        for name, gradient in zip(moving, gradients, strict=True):
            for at in np.ndindex(gradient.shape):
                printed = sum(w * read.element((f, ("variable", name)), place + at) for f, place, _, w in places)
                assert printed == pytest.approx(gradient[at], rel=1e-6, abs=1e-8), name


@pytest.mark.parametrize("path", LIBRARY)
def test_the_printed_equations_agree_with_the_kernel(path):
    category, entry = LIBRARY[path]
    module = import_module(f"formgen.generated.numpy.{category}")
    check_equations(entry.formula, reduce(getattr, entry.name.split("."), module))


twin = Axis("i", size=k.size)


@formula(axes={"A": (k, twin)})
def transposed(A):
    return A * A.xreplace({k: twin, twin: k}) + Sum(A.xreplace({twin: k}), k)


@formula(axes={"z": k})
def along_an_axis(z):
    return AxisMin(z, k) + Product(z + k, k) + Sum(where(sympy.Eq(z, AxisMin(z, k)), 0, z), k)


@formula
def left_to_the_compiler(x):
    n = sympy.Symbol("n", integer=True)
    return Sum(x**n, (n, 1, 3)) + sympy.Derivative(sympy.atan(x), x)


@pytest.mark.parametrize("spec", [transposed, along_an_axis, left_to_the_compiler], ids=lambda spec: spec.name)
@pytest.mark.filterwarnings("ignore::formgen.StabilityWarning")
def test_the_equations_of_unusual_formulas_agree_too(spec):
    check_equations(spec, formgen.compile(spec))


def printed(spec, part="value"):
    rows = " ; ".join(getattr(typeset(spec, NAMES), part))
    return re.sub(r"\{\\left|\\right(?=.\})|&|\\mathit", "", rows).replace(r"\,", " ").replace(r"\;", " ")


@pytest.mark.parametrize(
    ("spec", "part", "latex"),
    [
        (costs.binary_crossentropy, "value", r"-({target} \log({output}) + (1 - {target}) \log(1 - {output}))"),
        (costs.sigmoid_crossentropy, "value", r"f = \mathrm{binary\_crossentropy}(\sigma(x), {target})"),
        (costs.sigmoid_crossentropy, "gradient", r"\frac{\partial f}{\partial x} = \sigma(x) - {target}"),
        (nnet.softmax, "value", r"\frac{e^{z_{k}}}{\sum_{k'} e^{z_{k'}}}"),
        (nnet.softmax, "gradient", r"= \operatorname{softmax}(z)_{k} (\delta_{k,k'} - \operatorname{softmax}(z)_{k'})"),
        (nnet.scaled_tanh, "value", r"f = 1.7159 \tanh(\frac{2 x}{3})"),
        (boosting.leaf_weight, "value", r"-\frac{G}{H + \lambda}"),
        (stats.norm.logpdf, "value", r"\text{where}\quad z = \frac{x - {loc}}{{scale}}"),
        (stats.truncnorm.cdf, "value", r"0 \text{if } z \le a"),
        (stats.truncnorm.cdf, "assumptions", "{scale} > 0 ; a < b"),
    ],
)
def test_equations_read_like_a_textbook(spec, part, latex):
    assert latex in printed(spec, part).replace("  ", " ")


def test_no_symbol_stands_for_two_things():
    clashing = formula(lambda f, e, pi, x1, x_1: f * exp(e) * pi * x1 * x_1)
    assert printed(clashing) == r"g = f \exp(e) {pi} {x1} {x\_1}"
    assert printed(formula(lambda x, sigma: nnet.sigmoid(x) * sigma)) == r"f = \operatorname{sigmoid}(x) \sigma"


def test_the_cache_tells_orders_of_terms_apart(monkeypatch):
    assert printed(formula(lambda a, b: log(b) + exp(a))) == r"f = \log(b) + e^{a}"
    assert printed(formula(lambda a, b: exp(a) + log(b))) == r"f = e^{a} + \log(b)"
    monkeypatch.setattr(typesetting, "equations", lambda _: pytest.fail("it was typeset again"))
    assert printed(formula(lambda a, b: exp(a) + log(b))) == r"f = e^{a} + \log(b)"


def test_a_long_recurrence_is_printed_in_steps():
    @formula
    def newton(a):
        x = a
        for _ in range(30):
            x = (x + a / x) / 2
        return x

    maths = typeset(newton, {})
    assert 30 <= len(maths.value) < 60 and max(map(len, maths.value + maths.gradient)) < 500


def article(name="norm.logpdf", spec=stats.norm.logpdf, audits=None):
    return Article("scipy.stats", name, (), spec, NAMES, Report(), audits or {})


@pytest.mark.parametrize(
    ("backend", "kind", "unstable", "status"),
    [
        ("numpy", "CPU", 0, "unknown"),
        ("opencl", "CPU", 0, "unknown; the OpenCL kernel is stable on a CPU, D"),
        ("opencl", "GPU", 0, "works on D"),
        ("opencl", "GPU", 3, "does not work on D"),
    ],
)
def test_only_an_audit_on_a_gpu_decides_the_gpu_status(backend, kind, unstable, status):
    audited = article(
        audits={"D": {"backend": backend, "kind": kind, "figures": [{"part": "value", "unstable": unstable}]}}
    )
    assert audited.gpu_status == status
    assert ("value UNSTABLE" in audited.stability) == bool(unstable)


def test_usage_lines():
    lines = ["from p.numpy.scipy import stats", "stats.norm.logpdf(x, loc=0, scale=1)"]
    assert article().usage("p") == lines
    ramp = formula(lambda x, slope=1.0507009873554805: x + slope * j)
    assert article("ramp", ramp).usage("p")[1] == "stats.ramp(x, slope=1.0507009873554805, n_j=n_j)"


def test_the_library_keeps_to_the_vocabulary():
    assert {tag for _, entry in LIBRARY.values() for tag in entry.formula.tags} == set(VOCABULARY)


def test_derived_tags_reach_through_calls():
    assert set(tags("scipy.stats", stats.norm.logsf, NAMES)) >= {"norm.sf", "norm.cdf", "ndtr", "erf", "log"}


@pytest.mark.parametrize(
    ("arguments", "first"),
    [
        (["--tag", "cost", "log_loss"], "costs.binary_crossentropy"),
        (["Log Loss"], "costs.binary_crossentropy"),
        (["--tag", "Cross_Entropy", "--tag", "SOFTMAX", "sparse"], "costs.sparse_crossentropy"),
        (["--tag", "asin"], "maths.haversine"),
        (["self gated"], "nnet.mish"),
    ],
)
def test_list_searches_the_library(arguments, first, capsys):
    assert main(["list", "--specs", str(project.LIBRARY), *arguments]) == 0
    assert capsys.readouterr().out.split()[0] == first


def test_list_fails_when_nothing_matches(capsys):
    assert main(["list", "--specs", str(project.LIBRARY), "--tag", "cos t", "nonesuch"]) == 1
    assert "no formula matches" in capsys.readouterr().err


TEXT = r"<script>alert(1)</script> \input{x} 100% $a_b^c$ #&~ {{ x }} *star |bar| `tick`_ \(x\) ünï λΩ 日本語::"
SPEC = f'''
"""My *own* formulas."""
from sympy import Sum, exp, log
from formgen import Axis, formula
from formgen.specs.nnet import sigmoid

k = Axis("k}}$%")

@formula(axes={{"z": k}}, range="[0, 1]", tags=[{TEXT!r}, "activation"], aliases=["normalised"])
def softmax(z):
    {TEXT!r}
    return exp(z) / Sum(exp(z), k)

@formula(aliases=["größe"], assume="数 < λ_1")
def 核(数, λ_1=9):
    return log(sigmoid(数)) * λ_1
'''


@pytest.fixture(scope="module")
def docs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "my_specs.py").write_text(SPEC, encoding="utf-8")
    result = cli("build", "my_specs.py", "--out", "my_kernels", cwd=folder)
    assert result.returncode == 0, result.stderr
    return folder / "my_kernels/docs"


@pytest.fixture(scope="module")
def site(docs, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("site")
    result = python("-m", "sphinx", "-W", "-q", docs, ".", cwd=elsewhere)
    assert result.returncode == 0, result.stderr
    return elsewhere


def test_text_stays_text_on_the_site(docs, site):
    for name in ("my_specs", "tags"):
        page = (site / f"{name}.html").read_text(encoding="utf-8")
        assert "<script>alert" not in page and TEXT in unescape(re.sub(r"<[^>]*>", "", page))
    assert '"ignoreHtmlClass": ".*"' in (site / "my_specs.html").read_text(encoding="utf-8")
    assert json.loads((docs / "tags.json").read_bytes())[TEXT] == ["my_specs.softmax"]


def test_the_site_fetches_nothing_from_outside(site):
    page = (site / "my_specs.html").read_text(encoding="utf-8")
    fetched = re.findall(r'<(?:script|link|img)\b[^>]*(?:src|href)="([^"?#]*)', page)
    plots = [address for address in fetched if address.startswith("data:image/svg")]
    assert len(plots) == 1 and "_static/tex-svg.js" in fetched
    assert all((site / address).is_file() for address in fetched if address not in plots)


def test_an_alias_is_in_the_search_and_the_general_index(site):
    index = json.loads((site / "searchindex.js").read_text(encoding="utf-8").removeprefix("Search.setIndex(")[:-1])
    assert {"normalised", "größe"} <= {found[-1] for found in index["objects"]["my_specs"]}
    assert "my_specs.html#my_specs.normalised" in (site / "genindex.html").read_text(encoding="utf-8")
    assert 'id="my_specs.normalised"' in (site / "my_specs.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("whose", ["library", "user"])
def test_the_sheet_compiles_and_fits_the_page(whose, request, tmp_path):
    if not shutil.which("pdflatex") and not os.environ.get("CI"):
        pytest.skip("there is no pdflatex")
    folder = request.getfixturevalue("docs") if whose == "user" else REPOSITORY / "generated/docs"
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", folder / "sheet.tex"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert result.returncode == 0, result.stdout[-2000:]
    assert not re.findall(r"(?:Overfull \\hbox|Missing character).*", (tmp_path / "sheet.log").read_text("latin-1"))
