"""An operand that the results' dtype would spoil is not rounded to it, on any backend or route."""

import math

import dask.array as da
import jax
import jax.numpy as jnp
import numpy as np
import pandas as pd
import pytest
import torch
import xarray as xr
from helpers import close, t, x, y
from sympy import log
from test_frameworks import fw, pytestmark  # noqa: F401

import formgen
from formgen.runtime.precision import working

STAMP, WEIGHTS = 1_700_000_000, np.float32([0.5, 3])
LATER, ZEROS = np.array([STAMP + 1] * 2), np.float32([0, 0])
ELAPSED, LOG = ((x - y) * t, [x, y, t]), (log(x + y), [x, y])
EXTREMES = [1e-50, 1e50, 1e-44]
STAMPS = [
    (LATER, LATER - 1),
    (LATER.astype(np.int32), STAMP),
    (LATER.astype(">u4"), np.int64(STAMP)),
    (1 - LATER, -LATER),
    (STAMP + 1, STAMP),
    (STAMP + 1.0, float(STAMP)),
    (2**24 + 1, 2**24),
    (np.array([2**24 + 1] * 2), 2**24),
]


def single(got, want):
    assert np.asarray(got).dtype == np.float32
    close(got, want)


@pytest.mark.parametrize(
    ("operand", "want"),
    [
        *((a, np.float32) for a in (0.1, 0.0, -1e9, 1e30, 1e-30, 2.0**-140, math.inf, math.nan, 7, -(2**24), 2**40)),
        *((np.array(a), np.float32) for a in ([-100, 3], [True], [2**24], [-(2**63)], np.empty(0, int))),
        *((a, np.float64) for a in (1e-40, -1e39, STAMP + 0.5, 2**60 + 2**10, 10**20, np.int32([2**31 - 1]))),
    ],
)
def test_only_what_float32_would_spoil_needs_float64(operand, want):
    assert working(formgen.compile(*LOG).signature, [ZEROS, operand], ZEROS.dtype) == want


def test_large_integers_also_after_a_harmless_call(make):
    f = make(*ELAPSED)
    for later, earlier in STAMPS:
        for _ in range(2):
            single(f(later * 0 + 2, earlier * 0 + 1, WEIGHTS), WEIGHTS)
        single(f(later, earlier, WEIGHTS), WEIGHTS)
        single(f.grad(later, earlier, WEIGHTS, wrt="t"), [1, 1])
    assert f([STAMP + 1], STAMP, np.float16([3])).tobytes() == np.float16([3]).tobytes()


@pytest.mark.parametrize("number", EXTREMES)
def test_numbers_past_float32_also_after_a_harmless_call(make, number):
    f, out = make(*LOG), np.empty(2, np.float32)
    for given in (0.1, 0.1, number, number):
        single(f(ZEROS, given), [math.log(given)] * 2)
        single(f(ZEROS, y=given, check=True), [math.log(given)] * 2)
        single(f(ZEROS, given, out=out), [math.log(given)] * 2)
        single(f.grad(ZEROS, given, wrt="x", out=out), [1 / given] * 2)
    for weight in (2.0, 2.0, 1e-50):
        single(f.vjp(weight, ZEROS, 1e-30, wrt="x"), [weight * 1e30] * 2)


def test_an_ordinary_call_keeps_its_shortcut(monkeypatch):
    f, calls = formgen.compile(x + y, [x, y]), [(ZEROS, 0.1), (ZEROS, 3), (ZEROS, 1e30), (np.zeros(2), 1e-50)]
    first = [f(*given) for given in calls]
    monkeypatch.setattr(f, "_in_full", None)
    close([f(*given) for given in calls], first)


@pytest.mark.parametrize("big", [2**53 + 1, 10**400, np.array([-(2**53) - 1]), np.uint64(2**64 - 1), [2**63 - 1]])
def test_an_integer_that_float64_would_round_is_refused(make, dtype, big):
    f, weights = make(*ELAPSED), dtype([3])
    for _ in range(2):
        close(f(2**60 + 2**10, 2**60, weights), 1024 * weights)
    close(f(np.array([2**60 + 2**10]), np.uint64(2**60), weights), 1024 * weights)
    with pytest.raises(ValueError, match=r"x holds an integer beyond 2\*\*53"):
        f(big, 2**60, weights)


@pytest.mark.parametrize("count", [4, 70_000])
def test_device_arrays(queue, count):
    from pyopencl.array import to_device

    f, g = formgen.compile(*ELAPSED, backend="opencl"), formgen.compile(*LOG, backend="opencl")
    zeros, threes = (to_device(queue, np.full(count, fill, np.float32)) for fill in (0, 3))
    stamps = np.arange(count) + STAMP
    small, later = to_device(queue, stamps - STAMP), to_device(queue, stamps)
    for given, earlier in [(small, 0), (later, STAMP)]:
        single(f(given, earlier, threes).get(), 3 * np.arange(count))
    single(f(0, to_device(queue, -np.arange(count, dtype=np.int32)), threes).get(), 3 * np.arange(count))
    single(f(later, to_device(queue, stamps.astype(np.uint32) - 1), threes).get(), [3] * count)
    single(f(later[::2], STAMP, threes[::2]).get(), 3 * np.arange(0, count, 2))
    single(
        f.grad(later, STAMP, threes, wrt="t", out=to_device(queue, np.empty(count, np.float32))).get(), np.arange(count)
    )
    for number in (0.1, 0.1, 1e-50):
        single(g(zeros, number).get(), [math.log(number)] * count)
    for step in (1, 2):
        with pytest.raises(ValueError, match="beyond"):
            f(to_device(queue, stamps + 2**60)[::step], 0, threes[::step])


@pytest.mark.parametrize("kind", [pd.Series, xr.DataArray, np.ma.array, lambda a: da.from_array(a, 1)])
def test_neighbours(kind):
    f, g = formgen.compile(*ELAPSED), formgen.compile(*LOG)
    for later in (kind(LATER), LATER, np.int64(STAMP + 1), STAMP + 1):
        value, slope = f.value_and_grad(later, STAMP, kind(WEIGHTS), wrt="t")
        single(value, WEIGHTS)
        single(slope, [1, 1])
    for number in EXTREMES:
        single(g(kind(ZEROS), number), [math.log(number)] * 2)
    for big in (kind(LATER + 2**60), 2**60 + 1):
        with pytest.raises(ValueError, match="beyond"):
            np.asarray(f(big, 0, kind(WEIGHTS)))


def test_integers_that_a_mask_hides_or_pandas_would_round():
    f, big = formgen.compile(*ELAPSED), 2**60 + 1
    assert f(np.ma.array([big, STAMP + 1], mask=[1, 0]), STAMP, WEIGHTS).tolist() == [None, 3]
    for mixed in (pd.Series([big, None], dtype="Int64"), pd.DataFrame({"a": [big], "b": [0.5]})):
        with pytest.raises(ValueError, match="beyond"):
            f(mixed, 0, 1)


def test_large_integers_in_a_framework(fw):  # noqa: F811
    f, weights = formgen.compile(*ELAPSED, backend=fw.name), fw.array(WEIGHTS)
    for given in STAMPS:
        single(f(*given, weights), WEIGHTS)
    compiled, slope = fw.jit(lambda *given: f(*given)), fw.grad(f, 2)
    for earlier in (5, STAMP):
        given = fw.array(np.array([earlier + 1] * 2)), fw.array(np.array([earlier] * 2)), weights
        single(compiled(*given), WEIGHTS)
        single(fw.jit(fw.vmap(slope))(*given), [1, 1])
        single(fw.forward(f, 2)(*given), np.eye(2))
        single(f.grad(*given, wrt="t"), [1, 1])
    for earlier in (5, 6, 7, STAMP):  # PyTorch comes to trace them as symbols
        single(compiled(earlier + 1, earlier, weights), WEIGHTS)


@pytest.mark.parametrize("number", EXTREMES)
def test_numbers_past_float32_in_a_framework(fw, number):  # noqa: F811
    f, zeros = formgen.compile(*LOG, backend=fw.name), fw.array(ZEROS)
    compiled = fw.jit(lambda a, b: f(a, b))
    for given in (0.1, 0.2, number):
        for function in (f, compiled):
            single(function(zeros, given), [math.log(given)] * 2)
    single(fw.jit(fw.grad(lambda a, b: (f(a, b) * 1e-20).sum()))(zeros, 1e-50), [1e30] * 2)


def test_second_derivatives_beside_large_integers(fw):  # noqa: F811
    f = formgen.compile((x - y) * t**2, [x, y, t], backend=fw.name)
    later, earlier = fw.array(LATER), fw.array(LATER - 1)
    for outer in (fw.forward, fw.reverse):
        single(outer(fw.grad(lambda w: f(later, earlier, w).sum()))(fw.array(WEIGHTS)), 2 * np.eye(2))


def test_a_framework_refuses_an_integer_that_float64_would_round(fw, dtype):  # noqa: F811
    f, weights = formgen.compile(*ELAPSED, backend=fw.name), fw.array(dtype([3]))
    close(f(fw.array(np.array([2**60 + 2**10])), fw.array(np.array([2**60])), weights), dtype([3072]))
    for big in (2**53 + 1, fw.array(np.array([2**53 + 1])), np.uint64([2**64 - 1])):
        with pytest.raises((ValueError, jax.errors.JaxRuntimeError), match=r"x holds an integer beyond 2\*\*53"):
            np.asarray(f(big, 0, weights))


def test_a_gradient_in_a_traced_number():
    with jax.enable_x64(True):
        f = formgen.compile(*LOG, backend="jax")
        assert jax.grad(f, 1)(ZEROS[0], 0.5) == jax.jacfwd(f, 1)(ZEROS[0], 0.5) == 2


def test_jax_without_x64_is_right_or_says_so():
    with jax.enable_x64(False):
        f, g = formgen.compile(*ELAPSED, backend="jax"), formgen.compile(*LOG, backend="jax")
        for function in (f, jax.jit(f)):
            single(function(LATER, jnp.asarray(LATER - 1), WEIGHTS), WEIGHTS)
        single(jax.jit(f)(STAMP + 1, STAMP, WEIGHTS), WEIGHTS)
        single(g(ZEROS, 1e12), [math.log(1e12)] * 2)
        for given in (1e-50, 1e50, STAMP + 1, np.array([2**32]), np.array([1e-50])):
            for function in (g, lambda a, b: jax.jit(lambda a: g(a, b))(a)):
                with pytest.raises(ValueError, match="y needs 64 bits"):
                    function(ZEROS, given)


def test_large_integers_under_inductor():
    f = torch.compile(formgen.compile(*ELAPSED, backend="torch"), fullgraph=True)
    single(f(*map(torch.tensor, (LATER, LATER - 1, WEIGHTS))), WEIGHTS)
