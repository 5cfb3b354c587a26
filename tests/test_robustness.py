"""Mistakes in specs, odd names, huge arrays and formulas, forks, and builds that meet or die."""

import math
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import sympy as sp
from helpers import cli, close, k, python, x, y, z

import formgen
from formgen import FormulaError, formula
from formgen.backends.docs.maths.typeset import typeset
from formgen.cli import main
from formgen.language.parsing import parse_expression

HEAD = 'import math, numpy\nfrom sympy import *\nfrom formgen import Axis, formula\nk, y = Axis("k"), Symbol("y")\n'
BODY = "\ndef f(x):\n    return "
MISTAKES = [
    ("def f(x:", 5, "never closed; mend"),
    ('@formula(domain={"xx": "[0, 1]"})' + BODY + "x", 5, "did you mean 'x'"),
    ('@formula(domain="[0, 1]")' + BODY + "x", 5, "write domain={'x': '[0, 1]'}"),
    ('@formula(domains={"x": "[0, 1]"})' + BODY + "x", 5, "no `domains`; it takes domain"),
    ('@formula(domain={"x": "[1, 0]"})' + BODY + "x", 5, "put the lower end first"),
    ('@formula(domain={"x": Interval(1, 0)})' + BODY + "x", 5, "lower end first"),
    ('@formula(domain={"x": "integers (0, 1)"})' + BODY + "x", 5, "widen it"),
    ('@formula(domain={"x": "[0, 1]"})\ndef f(x=2):\n    return x', 5, "default of x is outside"),
    ("@formula" + BODY + "x * y", 5, "y is not among the arguments (x); add it"),
    ("@formula" + BODY + "x * u", 7, "make it an argument"),
    ("@formula" + BODY + "math.exp(x)", 7, "in place of math's"),
    ("@formula" + BODY + "numpy.exp(x)", 7, "in place of NumPy's"),
    ("@formula" + BODY + "x ^ 2", 7, "write a power with **"),
    ("@formula" + BODY + "x if x > 0 else 0", 7, "use Piecewise"),
    ("@formula" + BODY + "1 if x == 0 else sin(x) / x", 7, "use Eq(a, b)"),
    ("@formula" + BODY + "Piecewise((1, x + 1 != 0), (2, True))", 7, "use Ne(a, b)"),
    ("@formula" + BODY + "1 / x if x else 0", 7, "use Piecewise"),
    ("@formula\ndef f(x):\n    x + 1", 5, "`return` missing"),
    ("@formula" + BODY + "x\n@formula" + BODY + "-x", 9, "line 6 has that name too; rename"),
    ('@formula(aliases="g")' + BODY + "x\n@formula\ndef g(x):\n    return x", 8, "'g' is used twice"),
    ("@formula(aliases=[3])" + BODY + "x", 5, "text in quotes"),
    ('@formula(axes={"x": (k, k)})' + BODY + "x", 5, "distinct axes"),
    ('@formula(axes={"x": k})' + BODY + 'x * Axis("k", 3)', 5, "both named k; rename"),
    ('@formula(axes={"x": k})' + BODY + "sum(x)", 7, "Sum(z, k)"),
]


@pytest.mark.parametrize("case", range(len(MISTAKES)))
def test_a_mistake_gets_one_message_with_its_place_and_remedy(case, tmp_path, capsys, monkeypatch):
    (spec, line, remedy), file = MISTAKES[case], tmp_path / f"mistake_{case}.py"
    file.write_text(HEAD + spec + "\n")
    monkeypatch.setattr(sys, "path", sys.path.copy())
    assert main(["build", str(file), "--out", str(tmp_path / "out")]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert message.startswith(f"error: {file}:{line}: ") and remedy in message and not (tmp_path / "out").exists()


def test_python_may_still_compare_what_it_can_decide():
    @formula
    def clipped(x):
        ends = {x: 1, -sp.oo: 2}
        return sum(ends[end] * x for end in ends if end != -sp.oo and end == x) + sp.Mod(x, 3)

    assert formgen.compile(clipped)(7) == 8 and x != 0 and bool(x)


def test_a_formula_without_a_value_is_reported():
    with pytest.warns(formgen.StabilityWarning, match="none of the samples"):
        formgen.compile(sp.log(x), [x], domain={x: "[-2, -1]"})


def test_the_command_line_takes_keywords_for_names_and_no_time_over_huge_numbers():
    assert parse_expression("exp(-lambda*x)") == sp.exp(-sp.Symbol("lambda", real=True) * x)
    assert parse_expression("factorial(10**9)").args == (10**9,)
    for text in ("9**9**9", "(" * 500 + "x" + ")" * 500, "-" * 50_000 + "x", "__import__('os').getpid()"):
        with pytest.raises(FormulaError):
            parse_expression(text)


def test_reserved_words_name_formulas_in_every_backend(tmp_path, backend):
    (tmp_path / "words.py").write_text(
        'from formgen import formula\n@formula(aliases=["lambda", "rt", "größe"], tags=[\'"""*/{{\\\\\'])\n'
        "def np(half, kernel):\n    return half / kernel\n@formula\ndef call(arrays):\n    return 1 / arrays\n",
        encoding="utf-8",
    )
    assert cli("build", "words.py", "--out", "b", cwd=tmp_path).returncode == 0
    script = f"""
import b.{backend}.words as m
print(m.np(kernel=4, half=1), m.call(arrays=0.0), getattr(m, "lambda") is m.rt is m.größe is m.np, m.np.__name__)
"""
    assert python("-c", script, cwd=tmp_path).stdout == "0.25 inf True np\n"
    compile((tmp_path / f"b/{backend}/words.pyi").read_bytes(), "", "exec")


@pytest.mark.slow
@pytest.mark.sampled(0)
def test_a_batch_of_more_than_2_to_the_31_elements(backend):
    f, column, row = formgen.compile(x * y, [x, y], backend=backend), np.ones((2**16, 1), "f"), np.ones(2**15 + 8, "f")
    column[-1] = 2
    close(f.grad(column, row, wrt="y"), (2**16 + 1) * row, 0)


@pytest.mark.huge
@pytest.mark.exhaustive
def test_an_array_of_more_than_2_to_the_31_elements(backend):
    data = np.zeros(2**31 + 5, np.float32)
    data[-3:] = 3e30, 3, -1
    result = formgen.compile(sp.sqrt(x**2 + 16), [x], backend=backend)(data)
    close(result[[0, 2**31 - 1, 2**31, -3, -2]], np.float32([4, 4, 4, 3e30, 5]))
    assert result.min() == 4


def test_an_array_past_the_largest_buffer_of_the_device(device, monkeypatch):
    monkeypatch.setattr(device, "largest_buffer", 1000)
    f, data = formgen.compile(sp.sqrt(x**2 + y**2), [x, y], backend="opencl"), np.full(200, 3e200)
    for _ in range(2):
        value, slope = f.value_and_grad(data, 4e200, wrt="y")
        close(value, data / 0.6)
        close(slope, 160)


def test_threads_compile_and_take_the_careful_path_together():
    def work(n):
        return formgen.compile(formula(lambda x: (sp.exp(n % 4 * x + x) - 1) / x))([0, 1e-300, np.inf])

    with ThreadPoolExecutor(8) as pool:
        close(list(pool.map(work, range(8))), [[n % 4 + 1, n % 4 + 1, np.inf] for n in range(8)])


@pytest.mark.parametrize("package", ["numpy", pytest.param("opencl", marks=pytest.mark.opencl)])
def test_a_forked_child_works_or_says_why_not(package, request):
    if package == "opencl":
        request.getfixturevalue("device")
    script = f"""
import os, signal, threading, numpy, sympy, formgen
from formgen.generated.{package} import nnet
x, data = sympy.Symbol("x"), numpy.zeros(2**20)
nnet.sigmoid(data)
threading.Thread(target=formgen.compile, args=[formgen.formula(lambda x: sympy.tan(x) - x - os.getpid())]).start()
threading.Event().wait(0.2)
if not os.fork():
    signal.alarm(60)
    try:
        print(formgen.compile(formgen.formula(lambda x: sympy.sin(x) / x))(0), nnet.sigmoid(data).sum(), flush=True)
    except RuntimeError as error:
        print(error, flush=True)
    os._exit(0)
os.wait()
"""
    assert ("1.0 524288.0" if package == "numpy" else '"spawn"') in python("-c", script).stdout


SPEC = "from formgen import formula\nimport sympy\nf = formula(lambda x: sympy.sin({} * x) / x)"
BUILD = ["build", "s.py", "--out", "b", "--backend", "numpy"]


def evaluated(folder):
    result = python("-c", "from b.numpy.s import f; print(f(0))", cwd=folder)
    return result.stdout.strip() or result.stderr


def test_two_builds_at_once_and_one_that_is_killed(tmp_path):
    (tmp_path / "s.py").write_text(SPEC.format(2))
    builds = [subprocess.Popen([sys.executable, "-m", "formgen", *BUILD], cwd=tmp_path) for _ in "ab"]
    assert [build.wait() for build in builds] == [0, 0] and evaluated(tmp_path) == "2.0"

    (tmp_path / "s.py").write_text(SPEC.format(3))
    script = f"""
import os, signal
from formgen.cli import main
replace = os.replace
os.replace = lambda old, new: (replace(old, new), "_careful" in str(new) and signal.raise_signal(signal.SIGKILL))
main({BUILD})
"""
    assert python("-c", script, cwd=tmp_path).returncode == -9 and "run `formgen build` again" in evaluated(tmp_path)
    assert cli(*BUILD, cwd=tmp_path).returncode == 0 and evaluated(tmp_path) == "3.0"
    assert not list(tmp_path.glob("b/.formgen-staging*"))


def test_a_killed_build_leaves_no_worker_behind(tmp_path):
    (tmp_path / "s.py").write_text(SPEC.format(5) + "\nimport os\ng = formula(lambda x: os.kill(os.getpid(), 9))")
    result = subprocess.run([sys.executable, "-m", "formgen", *BUILD], cwd=tmp_path, capture_output=True, timeout=60)
    assert result.returncode == -9  # a worker would hold the pipes open


def test_a_damaged_cache_of_pyopencl_costs_only_time(device, tmp_path):
    script = "from formgen.generated.opencl import nnet; print(nnet.softplus(1000))"
    env = os.environ | {"XDG_CACHE_HOME": str(tmp_path), "POCL_CACHE_DIR": str(tmp_path / "pocl")}
    assert python("-c", script, env=env).stdout == "1000.0\n"
    for file in (file for file in tmp_path.glob("py*/**/*") if file.is_file()):
        file.write_bytes(b"damaged" * 50)
    assert python("-c", script, env=env).stdout == "1000.0\n"


def series(count):
    return sp.Add(*(x**n / sp.factorial(n) for n in range(count)))


def test_a_large_formula_still_finds_where_it_cancels_or_overflows(dtype):
    f, at = formgen.compile(series(600), [x]), dtype([-20, -1, 0, 3, 50])
    value, slope = f.value_and_grad(at, wrt="x")
    close(value, np.exp(at.astype(float)), 64)
    close(slope, np.exp(at.astype(float)), 64)


def test_a_large_formula_sees_a_square_of_what_has_cancelled_to_zero():
    close(formgen.compile((series(600) - 1 - y) ** 2, [x, y])(1e-20, 0.0), 1e-40)


def test_a_large_formula_with_axes_and_choices_stays_on_the_fast_path(monkeypatch):
    term = z
    for _ in range(40):
        term = formgen.where(term > 0, sp.sin(term), term / 2)
    f, rows = formgen.compile(formgen.AxisMax(term, k) * sp.Sum(z * y, k), [z, y]), np.array([[1.0, -2], [0.5, 3]])
    monkeypatch.setattr(f, "mend", lambda *_: pytest.fail("the careful path was taken"))
    want, slope = rows, np.ones_like(rows)
    for _ in range(40):
        want, slope = np.where(want > 0, np.sin(want), want / 2), slope * np.where(want > 0, np.cos(want), 0.5)
    value, (by_rows, by_y) = f.value_and_grad(rows, 2.0)
    top, total = want.max(1, keepdims=True), rows.sum(1, keepdims=True)
    close(value, 2 * (top * total)[:, 0], 64)
    close(by_rows, 2 * (top + (want == top) * slope * total), 64)
    close(by_y, (top * total).sum(), 64)
    assert f.report.stable and all(figure.samples for figure in f.report.accuracy)


def test_a_large_formula_doubts_a_maximum_that_rounding_or_overflow_has_spoilt():
    term = z * y
    for _ in range(70):
        term = sp.sin(term, evaluate=False)
    f = formgen.compile(formgen.AxisMax(term, k), [z, y])
    assert np.count_nonzero(f.grad([1.57, 1.57 + 1e-14, 0.1], 1.0, wrt="z")) == 1
    assert np.count_nonzero(f.grad(np.float32([1e30, 1e29, 3e28]), np.float32(1e20), wrt="z")) == 1


def test_a_large_formula_is_stable_where_it_cancels_mildly(dtype):
    """The sum is near 1 and hardly moves with x, so nothing explains the digits that its difference loses."""
    f = formgen.compile(sp.Add(*(sp.cos(x / n) for n in range(1, 301))) / 300 - sp.Rational(511, 512), [x])
    at = np.linspace(1e-3, 2e-2, 50).astype(dtype)
    close(f(at), 1 / 512 - np.mean([2 * np.sin(at.astype(float) / (2 * n)) ** 2 for n in range(1, 301)], 0), 16)


def test_a_large_formula_is_spared_what_its_conditioning_explains(monkeypatch):
    f = formgen.compile(sp.Add(*(sp.exp(-(x - y / n) * 20) for n in range(1, 201))), [x, y])
    monkeypatch.setattr(f, "mend", lambda *_: pytest.fail("the careful path was taken"))
    close(f(9.0, 1.0), np.exp(-(9 - 1 / np.arange(1, 201)) * 20).sum(), 400)


def test_the_range_of_a_large_formula_is_checked():
    bells = sp.Add(*(sp.exp(-((x - n) ** 2)) for n in range(150)))
    assert formgen.compile(bells, [x], range="[0, 2]").report.stable
    with pytest.raises(formgen.FormulaError, match="its range is not"):
        formgen.compile(bells, [x], range="[0, 1]")


@pytest.mark.parametrize(
    "shape",
    [
        lambda n: sp.Mul(*(1 + x * y / i**2 for i in range(1, n))),
        lambda n: sp.Add(*(sp.log(1 + sp.exp(i * x + y)) for i in range(1, n))),
        lambda n: sp.Piecewise(*((i * y, x < i) for i in range(n)), (x, True), evaluate=False),
    ],
    ids=["product", "sum", "choices"],
)
def test_the_code_of_a_large_formula_grows_linearly(shape):
    small, large = (len(formgen.compile(shape(n), [x, y]).home.compiled.source("numpy")) for n in (140, 280))
    assert 1.5 < large / small < 2.5


@pytest.mark.parametrize(
    "step",
    [
        lambda x, y, lib: lib.tanh(x) * y + x / 2,
        lambda x, y, lib: lib.log(1 + lib.exp(x)) * y + x / 2,
        lambda x, y, lib: (sp.Max if lib is sp else max)(x * y, 0) + x / 2 + 1,
    ],
    ids=["tanh", "softplus", "max"],
)
def test_a_spec_may_hold_a_long_recurrence(step):
    def repeated(x, y, lib):
        for _ in range(60):
            x = step(x, y, lib)
        return x

    inner = formula(lambda x, y: repeated(x, y, sp))
    outer = formula(lambda x: inner(x, 0.25) + 1)
    close(formgen.compile(outer)(0.5), repeated(0.5, 0.25, math) + 1, 64)
    assert outer._repr_latex_() is None and x + x == 2 * x
    typeset(outer, {})


def test_a_formula_past_the_limits_is_refused():
    i, n = sp.symbols("i n", integer=True)
    with pytest.raises(FormulaError, match="limit of 60,000 nodes; sum over an Axis"):
        formgen.compile(sp.Sum(sp.sin(i * x + n), (i, 1, 9000), (n, 1, 9000)), [x])
    with pytest.raises(FormulaError, match="1,001 gradients"):
        formgen.compile(sp.Add(*sp.symbols("a:1001")))
