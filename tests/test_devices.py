"""Arrays that stay on the device, and how a device is chosen."""

import os
import re
from importlib.metadata import distributions
from types import SimpleNamespace

import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array
import pytest
from formgen.generated.opencl import costs, linear, nnet
from helpers import cli, close, python, x, y
from scipy import special
from sympy import sin, sqrt

import formgen
from formgen.runtime.opencl import devices
from formgen.runtime.operands import on_host
from formgen.specs import nnet as specs


@pytest.fixture(params=["opencl-cpu", "opencl-gpu"])
def put(request, queue, monkeypatch):
    monkeypatch.setenv("FORMGEN_OPENCL_SCHEDULE", request.param[-3:])
    return lambda values: cl_array.to_device(queue, np.asarray(values))


def test_device_arrays_in_give_device_arrays_out(put):
    scores, labels = np.linspace(-3, 3, 40, dtype=np.float32), np.arange(40) % 2
    value, (slope, _) = costs.sigmoid_crossentropy.value_and_grad(put(scores), put(labels))
    assert isinstance(value, cl_array.Array) and value.dtype == np.float32
    close(slope.get(), special.expit(scores.astype(float)) - labels)
    close(nnet.sigmoid(nnet.softplus(put(scores))).get(), special.expit(np.logaddexp(0, scores)))


def test_views_mixed_with_host_arrays(put):
    random = np.random.default_rng(0)
    W, X, b = random.normal(size=(3, 4)), random.normal(size=(9, 8)), random.normal(size=3)
    close(linear.softmax_regression(put(W), put(X)[1:, ::2], b).get(), special.softmax(X[1:, ::2] @ W.T + b, -1), 32)
    close(nnet.softmax(put(X), axis=0).get(), special.softmax(X, 0))
    assert nnet.sigmoid(put(np.empty((0, 2)))).shape == (0, 2)


def test_out_on_the_device(put):
    scores = np.linspace(-3, 3, 12)
    given, table = put(scores), put(np.zeros((12, 2)))
    nnet.sigmoid(given, out=table[:, 1])
    close(table.get()[:, 1], special.expit(scores))
    for out in (put(np.zeros(12)), given):
        assert nnet.sigmoid(given, out=out) is out
        close(out.get(), special.expit(scores))


def test_the_careful_path_mends_device_arrays(put, dtype):
    large = np.finfo(dtype).max / 8
    f = formgen.compile(sqrt(x**2 + y**2), [x, y], backend="opencl")
    for scale in (large, 1, large, 2, np.inf):  # all but the first repeat a call
        close(f(put(dtype([3 * scale, 3])), put(dtype([4 * scale, 4]))).get(), [5 * scale, 5])


def test_float16_on_the_device_is_computed_in_float32(put):
    f, scores = formgen.compile(specs.softmax, backend="opencl"), np.float16([[1, -2, 6e-8], [300, 296, -7]])
    want = special.softmax(scores.astype(float), -1)
    for found in (f(put(scores)), f(put(scores)), f(put(scores.T.copy()), axis=0, check=True).T):
        assert found.dtype == np.float16
        close(found.get(), want, 1)
    for out in (put(np.zeros_like(scores)), put(np.zeros((2, 6), np.float32))[:, ::2], np.zeros_like(scores)):
        close(on_host(f(put(scores), out=out)), want)
    close(f(scores.astype(float), out=put(np.zeros_like(scores))).get(), want, 1)


def test_float16_on_the_device_has_gradients_and_a_careful_path(put):
    f = formgen.compile(y * sin(x) / x, [x, y], backend="opencl")
    value, slope = f.value_and_grad(put(np.float16([0, 9, 1, 9]))[::2], np.float16(60000), wrt="y")
    assert value.dtype == slope.dtype == np.float16
    close(value.get(), [60000, 60000 * np.sin(1)], 1)
    close(slope.get(), 1 + np.sin(1), 1)
    assert f(put(np.float16([])), 1.0).shape == (0,)


@pytest.mark.parametrize("kind", ["?", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">f8"])
def test_other_dtypes_on_the_device_keep_their_values(put, kind):
    """A limit takes the careful path, where a large integer has more digits than float32."""
    f, whole = formgen.compile(x * sin(y) / y, [x, y], backend="opencl"), np.dtype(kind).kind in "iu"
    spare = 11 * (np.dtype(kind).itemsize == 8)  # the bits that float64 lacks
    ends = [np.iinfo(kind).max >> spare << spare, 0, np.iinfo(kind).min] if whole else [1, 1, 0]
    given = np.array(ends, kind)
    close(f(put(given)[::2], 0.0, check=True).get(), given[::2])
    close(f(put(given), 1.0).get(), given.astype(float) * np.sin(1))


@pytest.fixture
def lacks_float64(device, monkeypatch):
    built = devices._built

    def checked(context, text, *rest):
        assert not re.search("#define (DOUBLE 1|SOURCE double|TARGET double)", text)
        return built(context, text, *rest)

    monkeypatch.setattr(device, "has_float64", False)
    monkeypatch.setattr(device, "_kernels", {})
    monkeypatch.setattr(devices, "_built", checked)


def test_host_arrays_stay_right_on_a_device_without_float64(lacks_float64):
    f = formgen.compile(sqrt(x**2 + 2 * y**2), [x, y], backend="opencl")
    for _ in range(2):
        close(f(np.float32([1e30, 1e-30]), np.float32([2e30, 2e-30])), [3e30, 3e-30])
        close(f(np.array([1e300, 1]), np.array([2e300, 2])), [3e300, 3])
        close(f.grad(1, 2), [1 / 3, 4 / 3])


def test_device_arrays_stay_right_on_a_device_without_float64(lacks_float64, put):
    f = formgen.compile(sqrt(x**2 + 2 * y**2), [x, y], backend="opencl")
    close(f(put([1e300, 0, 1])[::2], put([2e300, 2])).get(), [3e300, 3])
    close(f(put([1, 7]), put([2, 4])).get(), [3, 9])
    for given, kept in ((np.float32, np.float64), (np.float64, np.float32)):
        close(f(put(given([1, 7])), given([2, 4]), out=put(kept([0, 0]))).get(), [3, 9], 2**30)


def test_a_result_past_the_largest_buffer_cannot_stay_on_the_device(device, put, monkeypatch):
    monkeypatch.setattr(device, "largest_buffer", 1000)
    with pytest.raises(devices.DeviceError, match="pass NumPy arrays"):
        formgen.compile(x * y, [x, y], backend="opencl")(put(np.ones((20, 1))), put(np.ones(20)))


def test_discrete_gpus_come_first(monkeypatch):
    def hardware(name, kind, shares_memory, extensions="cl_khr_fp64"):
        return SimpleNamespace(
            platform=SimpleNamespace(name=name), type=kind, host_unified_memory=shares_memory, extensions=extensions
        )

    best_first = [
        hardware("NVIDIA CUDA", cl.device_type.GPU, 0),
        hardware("Intel(R) OpenCL Graphics", cl.device_type.GPU, 0, ""),
        hardware("AMD Accelerated Parallel Processing", cl.device_type.GPU, 1),
        hardware("Intel(R) OpenCL Graphics", cl.device_type.GPU, 1, ""),
        hardware("Intel(R) OpenCL", cl.device_type.CPU, 1),
        hardware("Portable Computing Language", cl.device_type.CPU, 1),
    ]
    monkeypatch.setattr(cl, "get_platforms", lambda: [SimpleNamespace(get_devices=lambda: best_first[::-1])])
    assert devices.listed() == best_first


def test_devices_marks_the_one_in_use(device):
    assert f"* {device}: " in cli("devices").stdout


@pytest.mark.skipif(not any(distributions(name="intel-opencl-rt")), reason="needs the intel extra")
def test_the_driver_of_the_intel_extra_is_found():
    env = {name: value for name, value in os.environ.items() if not name.startswith(("PYOPENCL_CTX", "OCL_ICD"))}
    assert "(Intel(R) OpenCL): CPU" in cli("devices", env=env).stdout


def test_a_wrong_choice_of_device_is_named():
    assert "PYOPENCL_CTX=nonesuch" in cli("devices", env=os.environ | {"PYOPENCL_CTX": "nonesuch"}).stderr


def test_without_a_device_opencl_says_how_to_get_one_and_numpy_works():
    script = """
import pyopencl
pyopencl.get_platforms = list
from formgen.generated.numpy import nnet
print(nnet.sigmoid(0))
from formgen.generated.opencl import nnet
nnet.sigmoid(0)
"""
    result = python("-c", script, env={k: v for k, v in os.environ.items() if k != "PYOPENCL_CTX"})
    assert result.stdout == "0.5\n" and 'pip install ".[intel]"' in result.stderr


def test_an_unusual_element_leaves_its_neighbours_alone(make, dtype):
    random, odd = np.random.default_rng(0), [0, np.inf, np.nan, -1, 1e30, 1e-30]
    a, b = (
        dtype(np.where(random.random(999) < 0.2, random.choice(odd, 999), random.uniform(0.1, 1, 999))) for _ in "ab"
    )
    plain = (a > 0) & (a <= 1) & (b > 0) & (b <= 1)
    given = a[plain].astype(float), b[plain].astype(float)
    close(make(x**y, [x, y])(a, b)[plain], np.power(*given), 32)
    close(make(sin(x), [x])(a)[plain], np.sin(given[0]))
