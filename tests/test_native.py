"""NumPy kernels as machine code."""

import gc
import os
import sys

import numpy as np
import pytest
import scipy.stats
import sympy as sp
from formgen.generated.numpy.scipy import stats
from helpers import close, k, python, t, w, x, y, z
from llvmlite import binding
from scipy import special

import formgen
from formgen.runtime.native import machine, passes

DECAYS = (sp.exp(-x * t) - sp.exp(-y * t)) / (y - x)
SOFTMAX = sp.exp(w * z) / sp.Sum(sp.exp(w * z), k)


def decays(a, b, time):
    a, b = np.asarray(a, float), np.asarray(b, float)
    return np.exp(-a * time) * special.exprel((a - b) * time) * time


def kept_off_the_host(kernel, monkeypatch):
    monkeypatch.setattr(kernel, "mend", lambda *_: pytest.fail("the careful path left machine code"))
    return kernel


def exercise(dtype):
    """Every tier, a sum over the batch, and lanes along each kind of axis. Gives the kernels."""
    random, f, g = np.random.default_rng(0), formgen.compile(DECAYS, [x, y, t]), formgen.compile(SOFTMAX, [z, w])
    a = random.uniform(1, 2, 203).astype(dtype)
    b = (a * (1 + 2 ** -random.uniform(0, 20, 203))).astype(dtype)
    close(f(a, b, 1.5), decays(a, b, 1.5))
    close(f(a[::2], b[::2], 1.5), decays(a, b, 1.5)[::2])
    close(formgen.compile(sp.loggamma(x + y) - sp.loggamma(x), [x, y])(a * 1000, 1), np.log((a * 1000).astype(float)))
    for shape in [(37, 3), (3, 37)]:
        scores, gain = random.normal(size=shape).astype(dtype), np.ones(shape[1], dtype)
        p, weights = special.softmax(scores.astype(float), axis=1), np.arange(shape[1], dtype=dtype)
        close(g(scores, gain), p)
        want = (scores * p * (weights - (p * weights).sum(1, keepdims=True))).sum(0)
        close(g.vjp(weights, scores, gain, wrt="w"), want, floor=10)
    return f, g


@pytest.mark.skipif(not machine.host().triple.startswith("x86_64"), reason="these are features of x86")
@pytest.mark.parametrize("removed", [("avx512", "evex", "avx10"), ("avx", "evex", "fma", "f16c", "vaes", "vpclmul")])
def test_kernels_are_right_on_a_processor_with_fewer_features(removed, dtype, monkeypatch):
    host = machine.host()
    kept = [f"-{x[1:]}" if x[1:].startswith(removed) else x for x in host.features.split(",")]
    monkeypatch.setattr(machine, "host", lambda: machine.Target(host.triple, "x86-64", ",".join(kept)))
    assert machine.host().register_bytes < 64
    assert all(kernel.passes for kernel in exercise(dtype))


def test_every_pass_compiles_for_aarch64():
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    target = machine.Target("aarch64-unknown-linux-gnu", "generic", "+neon")
    for kernel in (*exercise(np.float32), *exercise(np.float64)):
        for pattern, tier in kernel.passes:
            function = kernel.home.find("careful") if tier.name == "CAREFUL" else kernel.guarded
            code = target.object_code(passes.module_text(function, kernel.signature, pattern, tier, "kernel", target))
            assert code[:4] == b"\x7fELF" and code[18] == 183  # the number of that architecture


def test_the_emitted_source_runs_as_it_stands(dtype, monkeypatch):
    monkeypatch.setenv("FORMGEN_JIT", "0")
    assert not any(kernel.passes for kernel in exercise(dtype))


SCRIPT = "from formgen.generated.numpy.nnet import softplus as f; print(f(0.0), f(0.0), len(f.passes))"


def test_a_kernel_needs_no_llvmlite():
    result = python("-c", "import sys; sys.modules['llvmlite'] = None; " + SCRIPT)
    assert result.stdout.split() == [str(np.log(2))] * 2 + ["0"], result.stderr


def test_machine_code_is_cached_and_a_damaged_cache_costs_only_time(tmp_path):
    def run():
        script = SCRIPT + "; import sys; print(any(name.endswith('native.llvm') for name in sys.modules))"
        *values, _, has_compiled = python(
            "-c", script, env=os.environ | {"FORMGEN_CACHE": str(tmp_path)}
        ).stdout.split()
        close(np.array(values, float), [np.log(2)] * 2, 1)
        return has_compiled

    assert (run(), run()) == ("True", "False")
    for file in tmp_path.iterdir():
        file.write_bytes(file.read_bytes()[:-9])
    assert (run(), run()) == ("True", "False")


def test_a_repeated_small_call_takes_whatever_the_long_way_does():
    f, column = formgen.compile(x / y, [x, y]), np.arange(1.0, 7).reshape(3, 2)
    unaligned = np.frombuffer(b"." + np.ones(3).tobytes(), offset=1)
    numbers = [1.5, 3, True, 1e-50, 2**40, np.float64(2), np.float32(2)]
    arrays = [
        column,
        column.T,
        column[:, 0],
        column[::-1, 1],
        np.ones(3),
        unaligned,
        np.ones(3, ">f8"),
        np.ones(3, int),
    ]
    for a in [*numbers, *arrays, np.array(2.0), [1.0, 2.0]]:
        for b in (4.0, 4, 4.0):
            want = np.asarray(a, "f" if isinstance(a, np.float32) else float) / 4
            for got in (f(a, b), f(a, b), f(a, y=b)):
                assert type(got) is type(want) and got.dtype == want.dtype
                close(got, want, 0)
    with pytest.raises(ValueError, match="beyond"):
        f(2**70 + 1, 4.0)
    with pytest.raises(TypeError, match="missing"):
        f(1.0)


def test_a_repeated_float32_call_does_not_round_a_small_number():
    f, zeros = formgen.compile(sp.log(x + y), [x, y]), np.zeros(2, "f")
    close([f(zeros, number)[0] for number in (2.0, 2.0, 1e-50)], np.log([2, 2, 1e-50]))


def test_a_repeated_call_takes_defaults_and_keeps_no_references():
    given = np.array([0.5, 1.5])
    close([stats.norm.logpdf(given) for _ in range(3)], [scipy.stats.norm.logpdf(given)] * 3)
    f = formgen.compile((DECAYS, x), [x, y, t])
    for hard in (2.0, 1 + 1e-9, 1.0):  # which end in the first pass, a later one, and on the host
        other = given * hard
        f(given, other, 1.0), f(given, other, 1.0)
        gc.collect()
        before = sys.getrefcount(given), sys.getrefcount(other)
        for _ in range(5):
            first, second = f(given, other, 1.0)
        close(first, decays(given, other, 1.0))
        gc.collect()
        assert (sys.getrefcount(given), sys.getrefcount(other)) == before and sys.getrefcount(second) == 2


def test_dirty_elements_are_decided_in_machine_code(dtype, monkeypatch):
    f = kept_off_the_host(formgen.compile(sp.log(x) * y, [x, y]), monkeypatch)
    given = np.resize(dtype([2, -1, 0, np.nan, np.inf]), 50_001)
    value, (by_x, by_y) = f.value_and_grad(given, np.full_like(given, 3))
    logarithm = np.resize([np.log(2), np.nan, -np.inf, np.nan, np.inf], 50_001)
    close(value, 3 * logarithm)
    close(by_x[given != -1], 3 * np.exp(-logarithm[given != -1]))
    close(by_y, logarithm)


def test_a_long_row_with_one_infinite_score_stays_in_machine_code(dtype, monkeypatch):
    f = kept_off_the_host(formgen.compile(sp.exp(z) / sp.Sum(sp.exp(z), k), [z]), monkeypatch)
    close(f(np.where(np.arange(10**5) == 7, np.inf, 0.5).astype(dtype)), np.arange(10**5) == 7)


def test_ordinary_data_that_cancels_stays_in_machine_code(monkeypatch):
    random = np.random.default_rng(0)
    given, a, b = random.uniform(0.1, 0.9, 2000), *random.uniform(0.5, 3, (2, 2000))
    close(kept_off_the_host(stats.beta.logpdf, monkeypatch)(given, a, b), scipy.stats.beta.logpdf(given, a, b), floor=4)


@pytest.mark.parametrize("order", ["C", "F"])
@pytest.mark.parametrize("other", [(5, 1, 1), (1, 3000, 1), (1, 1, 20), (5, 1, 20), ()])
def test_sums_over_any_dimensions_with_hard_elements_in_some_blocks(order, other, dtype):
    random = np.random.default_rng(0)
    a, b = np.asarray(random.uniform(1, 2, (5, 3000, 20)), dtype, order), random.uniform(1, 2, other).astype(dtype)
    a[3, 1234, 5] = np.finfo(dtype).max / 4
    value, (by_a, by_b) = formgen.compile(sp.sqrt(x**2 + y**2), [x, y]).value_and_grad(a, b)
    size = np.hypot(a.astype(np.longdouble), b)
    close(value, size)
    close(by_a, a / size)
    close(by_b, (b / size).sum(tuple(d for d in range(3) if not other or other[d] == 1)).reshape(other))


def test_a_field_of_packed_records():
    records, f = np.zeros(5, [("x", "f8"), ("flag", "u1")]), formgen.compile(2 * x, [x])
    records["x"] = np.arange(5)
    close([f(records["x"]) for _ in range(3)], [2 * np.arange(5)] * 3)
