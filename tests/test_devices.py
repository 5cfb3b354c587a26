"""Arrays that stay on the device, and how a device is chosen."""

import os
from importlib.metadata import distributions

import numpy as np
import pyopencl.array as cl_array
import pytest
from formgen.generated.opencl import costs, linear, nnet
from helpers import cli, close, python, x, y
from scipy import special
from sympy import sqrt

import formgen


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


def test_float32_stays_right_on_a_device_without_float64(device, monkeypatch):
    monkeypatch.setattr(device, "has_float64", False)
    f = formgen.compile(sqrt(x**2 + 2 * y**2), [x, y], backend="opencl")
    close(f(np.float32([1e30, 1e-30]), np.float32([2e30, 2e-30])), [3e30, 3e-30])
    with pytest.raises(RuntimeError, match="no float64"):
        f(1.0, 2.0)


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
