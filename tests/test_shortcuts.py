"""Repeated calls, large arrays and threads take quicker ways, which must give what the long way does."""

from importlib import import_module
from operator import attrgetter

import numpy as np
import pytest
from helpers import close, k, t, w, x, y, z
from scipy import special
from sympy import KroneckerDelta, Piecewise, Sum, erf, erfc, exp, log, sign, sqrt

import formgen
from formgen.accuracy.arithmetic import admits
from formgen.accuracy.error import judges, measure
from formgen.accuracy.samples import Sampler
from formgen.building.project import LIBRARY
from formgen.building.specs import load
from formgen.inspection.audit import oracle_for, row_by_row, run

ENTRIES = {f"{category.name}:{entry.name}": entry for category in load((LIBRARY,)) for entry in category.entries}


@pytest.mark.parametrize("package", ["numpy", pytest.param("opencl", marks=[pytest.mark.opencl, pytest.mark.slow])])
@pytest.mark.parametrize("path", ENTRIES)
@pytest.mark.sampled(11)
def test_an_attempt_agrees_with_the_guarded_function_or_gives_up(path, package, request, monkeypatch):
    monkeypatch.setenv("FORMGEN_JIT", "0")
    if package == "opencl":
        request.getfixturevalue("device")
    (category, name), program = path.split(":"), ENTRIES[path].program
    kernel, reference = (
        attrgetter(name)(import_module(f"formgen.generated.{p}.{category}")) for p in (package, "numpy")
    )
    for dtype in [np.float32, np.float64][: 1 + (package == "numpy")]:
        samples = Sampler(program, dtype, seed=5).draw(64, admits)
        want = run(reference, samples)  # the hard rows among these end the attempt
        got = {key: np.where(np.isnan(x), want[key], x) for key, x in row_by_row(kernel, samples).items()}
        errors = measure(samples, got, want, judges(samples, want, oracle_for(program)))
        assert not any(figure.unstable for figure in errors.figures())


def test_a_repeated_call_still_mends_what_it_must(make, dtype):
    f, big = make(sqrt(x**2 + y**2), [x, y], domain={y: "[0, inf)"}), np.finfo(dtype).max / 8
    for first, second, want in [
        (3, 4, 5),
        (3, 4, 5),
        (3 * big, 4 * big, 5 * big),
        (3, -4, np.nan),
        (np.inf, 1, np.inf),
    ]:
        close(f(dtype([first]), dtype([second])), [want])
        close(f(dtype([first]), float(second)), [want])
    assert type(f(3.0, 4)) is type(f(3.0, 4)) is np.float64


def test_a_constant_below_float32_survives_a_repeated_call(make):
    f = make(1e-50 * x, [x])
    close([f(np.float32([1e30]))[0] for _ in range(2)], [1e-20] * 2)


def test_a_repeated_call_returns_arrays_of_its_own(make):
    f, given = make(x + 0 * y, [x, y]), np.ones(4)
    first, second = f(given, 2.0), f(given, 2.0)
    assert second.flags.writeable and not np.shares_memory(second, given) and not np.shares_memory(first, second)


def test_a_repeated_call_finds_a_kink_and_weights_by_its_cotangent(make):
    f = make(Piecewise((x, x > 0), (x / 4, True)), [x])
    for at, weight, slope in [(1, 1.0, 1), (-1, 1.0, 0.25), (0, 1.0, 0.625), (1, 3.0, 3)]:
        close(f.vjp(weight, np.array([at], float), wrt="x"), [slope])


@pytest.mark.parametrize("threads", ["1", "3"])
def test_one_hard_element_among_many_blocks(threads, dtype, monkeypatch):
    monkeypatch.setenv("FORMGEN_THREADS", threads)
    given = np.random.default_rng(0).uniform(1, 2, 300_001).astype(dtype)
    given[200_000] = np.finfo(dtype).max / 4
    value, (_, slope) = formgen.compile(sqrt(x**2 + y**2), [x, y]).value_and_grad(given, dtype(1))
    close(value, np.hypot(given, 1))
    close(slope, (1 / np.hypot(given.astype(float), 1)).sum(), 32)


def test_large_arrays_agree_with_small_ones(make, dtype):
    given = np.random.default_rng(0).normal(0, 3, (1200, 100)).astype(dtype)
    for f in (make(x * (1 + erf(x)) + Piecewise((exp(x) - 1, x < 0), (0, True)), [x]), make(log(Sum(exp(z), k)), [z])):
        value, (slope,) = f.value_and_grad(given)
        close(value[-2:], f(given[-2:]))
        close(slope[-2:], f.grad(given[-2:])[0], floor=1)


def test_a_bad_thread_count_is_named(monkeypatch):
    monkeypatch.setenv("FORMGEN_THREADS", "none")
    with pytest.raises(ValueError, match="FORMGEN_THREADS"):
        formgen.compile(x**2, [x])(np.ones(10**6))


@pytest.mark.parametrize("has_log1p", [True, False])
def test_the_vector_forms_match_scipy(has_log1p, monkeypatch):
    dtype = np.float32
    monkeypatch.setenv("FORMGEN_JIT", "0")
    monkeypatch.setattr("formgen.runtime.numpy.recorder._is_vectorised", lambda name: has_log1p)
    random = np.random.default_rng(0)
    given = np.concatenate([random.uniform(-0.99, 9, 3000), np.exp(random.uniform(-40, 2, 2000)), [0]]).astype(dtype)
    for expression, reference, points in [
        (log(1 + x), np.log1p, given),
        (erf(x), special.erf, np.concatenate([given, -given, [np.inf]], dtype=dtype)),
        (erfc(x), special.erfc, np.concatenate([given, -given, [-np.inf]], dtype=dtype)),
        (exp(abs(x) ** 2) * erfc(abs(x)), lambda a: special.erfcx(abs(a)), given),
        (sign(x), np.sign, given),
    ]:
        close(formgen.compile(expression, [x])(points), reference(points.astype(float)), 4)


@pytest.mark.slow
@pytest.mark.parametrize("shape", [(1, 5), (70, 1), (203, 3), (131, 31), (67, 32), (100, 37), (65, 301), (3, 40_001)])
def test_every_way_to_divide_rows(make, shape):
    """With a shared row and a number as parameters, a label, and one row that only float64 can do."""
    random, count = np.random.default_rng(0), shape[1]
    scores, gain = random.normal(size=shape).astype("f"), random.uniform(1, 2, count).astype("f")
    labels = random.integers(0, count, shape[0])
    norm = make(
        x * sqrt(Sum((w * z) ** 2, k)) + Sum(KroneckerDelta(k, y) * z, k), [z, w, x, y], domain={y: "integers [0, inf)"}
    )
    for scale in (1, 1, 1e25):
        scores[-1] *= scale
        a, g, picked = scores.astype(float), gain.astype(float), np.arange(count) == labels[:, None]
        size = np.linalg.norm(a * g, axis=1, keepdims=True)
        value, (by_scores, by_gain, by_number) = norm.value_and_grad(scores, gain, 9.0, labels.astype("f"))
        close(value, 9 * size[:, 0] + a[picked])
        close(by_scores, 9 * g**2 * a / size + picked, floor=1)
        close(by_gain, (9 * g * a**2 / size).sum(0), 16)
        close(by_number, size.sum())


@pytest.mark.slow
@pytest.mark.parametrize("shape", [(7,), (17,), (40_001,), (203, 3), (9, 5), (100, 37), (65, 301), (3, 40_001)])
def test_every_way_to_divide_elements(make, shape):
    random = np.random.default_rng(0)
    given = random.uniform(1, 2, shape).astype("f")
    f = make(sqrt(x**2 + y**2 + t**2), [x, y, t])
    for other in (random.uniform(1, 2, shape[-1]).astype("f"), random.uniform(1, 2, (*shape[:-1], 1)).astype("f")):
        for hard in (1.5, 1.5, 1e25):
            given.flat[-1] = hard
            size = np.sqrt(given.astype(float) ** 2 + other.astype(float) ** 2 + 4)
            value, (by_given, by_other, by_number) = f.value_and_grad(given, other, 2.0)
            close(value, size)
            close(by_given, given / size)
            shares = other / size
            close(
                by_other,
                shares.sum(-1, keepdims=True) if other.shape[-1] == 1 else shares.reshape(-1, shape[-1]).sum(0),
                16,
            )
            close(by_number, (2 / size).sum())


def test_a_result_keeps_its_memory_for_as_long_as_a_view_lives(make):
    f, given = make(x + y, [x, y]), np.zeros(50_000)
    views = [f(given, float(i))[::2] for i in range(40)]
    assert [view[0] for view in views] == list(range(40))


def test_constants_that_print_alike_stay_apart(make):
    near, given = 1 + 2.0**-40, np.array([1.0, 2.0])
    with np.printoptions(precision=2):
        first, second = make((x * near, x * (near + 2.0**-40)), [x])(given)
    close(second - first, given * 2.0**-40)


def test_a_repeated_call_fills_out(make):
    f, given = make(sqrt(x**2 + y**2), [x, y]), np.array([3.0, 3e300])
    for out in (np.zeros(2), np.zeros(2), np.zeros(4)[::2], np.zeros(2, ">f8"), given):
        assert f(given, np.array([4, 4e300]), out=out) is out
        close(out.astype(float), [5, 5e300])
