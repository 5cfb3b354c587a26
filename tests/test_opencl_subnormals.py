"""A device that flushes float32's subnormal numbers to 0, imitated with a build option."""

import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array
import pytest
from helpers import close, x, y
from scipy import special
from sympy import erfc, exp, log

import formgen
from formgen.inspection.audit import audit
from formgen.runtime.opencl import devices
from formgen.specs import costs, nnet

pytestmark = pytest.mark.slow
FLUSH = "-cl-denorms-are-zero"


@pytest.fixture(params=[True, False], ids=["float64", "no-float64"])
def flushing(request, device, monkeypatch):
    """The default device, whose float32 programs flush."""
    built = devices._built

    def flushed(context, text, name, numbers, options=()):
        return built(context, text, name, numbers, options if "#define DOUBLE 1" in text else [*options, FLUSH])

    monkeypatch.setattr(devices, "_built", flushed)
    if devices._keeps_subnormals(device.context, device.hardware)[0]:
        pytest.skip(f"{device} ignores {FLUSH}")
    for name, value in {"flushes": True, "has_float64": request.param and device.has_float64, "_kernels": {}}.items():
        monkeypatch.setattr(device, name, value)
    return device


# A formula, ordinary operands, hard ones, and the formula in float64.
CASES = {
    "input": (costs.binary_crossentropy, (0.5, 1), (1e-40, 1), lambda p, t: -np.log(p)),
    "scaled input": (formgen.formula(lambda x, y: x * y + 1), (2, 3), (1e-39, 1e38), lambda a, b: a * b + 1),
    "difference": (formgen.formula(lambda x, y: log(x - y)), (3, 1), (3e-38, 2.5e-38), lambda a, b: np.log(a - b)),
    "magnified": (formgen.formula(lambda x, y: y * exp(x)), (1, 2), (-88, 200), lambda a, b: b * np.exp(a)),
    "term": (
        formgen.formula(lambda x, y: log(x * y + x**2 / 3 + y**2)),
        (1, 2),
        (1e-19, 2e-19),
        lambda a, b: np.log(a * b + a**2 / 3 + b**2),
    ),
    "erfcx": (
        formgen.formula(lambda x, y: y * exp(x**2) * erfc(x) + 1),
        (1, 2),
        (1e38, 1e38),
        lambda a, b: b * special.erfcx(a) + 1,
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_result_that_feels_a_subnormal_number_is_right(flushing, case):
    formula, ordinary, hard, exact = CASES[case]
    f = formgen.compile(formula, backend="opencl")
    for rows in ([ordinary, ordinary], [ordinary, hard]):  # the second repeats a call
        given = np.float32(rows).T.copy()
        want = exact(*given.astype(float))
        close(f(*given), want)
        close(f(*(cl_array.to_device(flushing.queue, a) for a in given)).get(), want)
        close(f(*given[:, -1]), want[-1])


@pytest.mark.parametrize("schedule", ["cpu", "gpu"])
def test_gradients_and_out_are_right_at_a_subnormal_input(flushing, schedule, monkeypatch):
    monkeypatch.setenv("FORMGEN_OPENCL_SCHEDULE", schedule)
    f, given = formgen.compile(costs.binary_crossentropy, backend="opencl"), np.float32([0.5, 5e-39])
    want, resident = -np.log(given.astype(float)), cl_array.to_device(flushing.queue, given)
    value, (slope, *_) = f.value_and_grad(resident, 1)
    close(value.get(), want)
    close(slope.get(), -1 / given.astype(float))
    close(f(resident, 1, out=cl_array.empty_like(resident)).get(), want)
    close(f(resident, 1, out=resident).get(), want)
    close(f(given, 1, out=given), want)


@pytest.mark.parametrize("formula", [costs.binary_crossentropy, nnet.softmax], ids=["elements", "rows"])
def test_the_audit_finds_nothing_unstable(flushing, formula):
    (figures,) = audit(formula.program, [formgen.compile(formula, backend="opencl")], np.dtype(np.float32), 200)
    assert [figure.unstable for figure in figures] == [0, 0]


def test_a_sum_of_flushed_products_is_right(flushing):
    dense = formgen.compile(nnet.dense, backend="opencl")
    W, X = np.full((2, 50), 1e-19, "f"), np.full((3, 50), 1e-19, "f")
    close(dense(W, X), X.astype(float) @ W.T.astype(float))
    close(dense.vjp(np.float32(1e-19), W, X, wrt="W"), np.full((2, 50), 3e-38))


def test_a_subnormal_float32_operand_survives_in_a_float64_call(flushing):
    given = np.float32([1e-40, 7, 2])
    found = formgen.compile(x * y, [x, y], backend="opencl")(cl_array.to_device(flushing.queue, given)[::2], np.ones(2))
    close(found.get(), given[::2])


def test_ordinary_calls_stay_on_the_device(flushing, monkeypatch):
    f = formgen.compile(costs.binary_crossentropy, backend="opencl")
    monkeypatch.setattr(f.home, "find", lambda target: pytest.fail(f"the {target} path was taken"))
    close(f(np.float32([0.25, 1e-20]), np.float32([0, 1])), -np.log([0.75, 1e-20]))


def test_only_a_device_without_subnormals_is_screened(device, monkeypatch):
    assert device.flushes == (not device.hardware.single_fp_config & cl.device_fp_config.DENORM)
    monkeypatch.setattr(cl.Device, "single_fp_config", cl.device_fp_config.INF_NAN)
    assert devices.trial(device.hardware).flushes


def test_flushing_by_a_build_option_is_noticed(device, monkeypatch, dtype):
    monkeypatch.setenv("PYOPENCL_BUILD_OPTIONS", FLUSH)
    given = np.array([np.finfo(dtype).tiny / 64])
    on_device = cl_array.to_device(cl.CommandQueue(device.context), given.astype(dtype))
    close(formgen.compile(costs.binary_crossentropy, backend="opencl")(on_device, 1).get(), -np.log(given))
