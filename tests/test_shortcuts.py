"""Repeated calls, large arrays and threads take quicker ways, which must give what the long way does."""

from importlib import import_module

import numpy as np
import pytest
from helpers import close, k, x, y, z
from sympy import Piecewise, Sum, erf, exp, log, sqrt

import formgen
from formgen.accuracy.arithmetic import admits
from formgen.accuracy.samples import Sampler
from formgen.building.project import LIBRARY
from formgen.building.specs import load
from formgen.runtime import arrays

ENTRIES = {f"{category.name}:{entry.name}": entry for category in load((LIBRARY,)) for entry in category.entries}


@pytest.mark.parametrize("path", ENTRIES)
def test_an_optimistic_function_agrees_with_the_guarded_one_or_gives_up(path, dtype):
    category, name = path.split(":")
    kernel = import_module(f"formgen.generated.numpy.{category}")
    for part in name.split("."):
        kernel = getattr(kernel, part)
    samples = Sampler(ENTRIES[path].program, dtype, seed=5).draw(64, admits)
    operands, signature = [a.astype(dtype) for a in samples.operands], kernel.signature
    keys = (*signature.values, *signature.gradients)
    want = kernel.run(kernel.prepare(keys, np.dtype(dtype), operands, {}), operands)
    rows = [[a[i : i + 1] for a in operands] for i in range(len(samples))]
    call = kernel.prepare(keys, np.dtype(dtype), rows[0], {})
    kernel.run(call, rows[0])
    shortcut = kernel.shortcut(call)
    assert shortcut or len(signature.sizes) > 1
    for i, row in enumerate(rows if shortcut else []):
        for key, got in zip(keys, shortcut(row) or ()):
            close(got[0], want[key][i], 256, floor=np.abs(want[key][i]).max() if signature.sizes else 0)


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


def test_the_vector_forms_match_numpy(dtype):
    random = np.random.default_rng(0)
    a = np.concatenate([random.uniform(-1, 3, 2000), np.exp(random.uniform(-80, 80, 2000))]).astype(dtype)
    close(arrays.log1p(a), np.log1p(a.astype(float)), 4)
    for mask in (a > 1, a > -2, a < -2):
        for then, otherwise in ((a, -a), (a, np.nan), (dtype(-0.0), 2.0), (a[::-1], a[:1])):
            assert arrays.where(mask, then, otherwise).tobytes() == np.where(mask, then, otherwise).tobytes()
