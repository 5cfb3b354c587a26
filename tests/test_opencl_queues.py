"""A user's out-of-order queue, and arrays that commands are still writing."""

import threading

import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array
import pytest
from helpers import close, x, y
from scipy import special
from sympy import sqrt

import formgen
from formgen import models
from formgen.runtime.operands import on_host
from formgen.specs import nnet

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def queue(device):
    return cl.CommandQueue(device.context, properties=cl.command_queue_properties.OUT_OF_ORDER_EXEC_MODE_ENABLE)


@pytest.fixture
def put(queue):
    return lambda values: cl_array.to_device(queue, np.asarray(values))


@pytest.fixture
def gate(queue):
    """Makes events that hold a command back until a call is under way."""

    def closed():
        event = cl.UserEvent(queue.context)
        threading.Timer(0.05, event.set_status, [cl.command_execution_status.COMPLETE]).start()
        return event

    return closed


@pytest.mark.parametrize("schedule", ["cpu", "gpu"])
def test_the_stages_of_a_pipeline_run_in_order(put, schedule, monkeypatch):
    monkeypatch.setenv("FORMGEN_OPENCL_SCHEDULE", schedule)
    dense, draw = formgen.compile(nnet.dense, backend="opencl"), np.random.default_rng(0).uniform
    for _ in range(5):
        W, X, b = draw(size=(96, 128)), draw(size=(600, 128)), draw(size=96)
        value, (by_W, by_X, by_b) = dense.value_and_grad(put(W), put(X), put(b))
        close(value.get(), X @ W.T + b, 64)
        close(by_W.get(), np.tile(X.sum(0), (96, 1)), 64)
        close(by_X.get(), np.tile(W.sum(0), (600, 1)), 64)
        close(by_b.get(), np.full(96, 600))


def test_repeated_calls_wait_for_their_passes_and_for_the_careful_path(put, dtype):
    f, given = formgen.compile(sqrt(x**2 + y**2), [x, y], backend="opencl"), np.full(200_000, 3, dtype)
    for last in (3, np.finfo(dtype).max / 8, 3, np.inf, np.finfo(dtype).max / 8):
        given[-1] = last
        close(f(put(given), 4.0).get(), np.hypot(given, 4))


def test_views_are_gathered_before_a_kernel_and_filled_after_it(put):
    f, given = formgen.compile(nnet.softmax, backend="opencl"), np.random.default_rng(0).normal(size=(3000, 80))
    for _ in range(5):
        out = put(np.zeros((3000, 80)))[:, 1::2]
        f(put(given)[:, ::2], out=out)
        close(on_host(out), special.softmax(given[:, ::2], -1), 32)


@pytest.mark.parametrize("step", [1, 2])
def test_a_call_waits_for_the_events_of_its_arrays(queue, put, gate, step):
    f, other = formgen.compile(x * y, [x, y], backend="opencl"), cl.CommandQueue(queue.context)
    for fills_out in (False, False, False, True, True):
        given, out = put(np.zeros(8)), put(np.zeros(8))
        for array in [out] if fills_out else [given]:
            array.add_event(cl.enqueue_fill_buffer(other, array.data, np.float64(5), 0, 64, wait_for=[gate()]))
        result = f(given[::step], 2.0, out=out[::step] if fills_out else None)
        other.finish()
        close(on_host(result), np.full(8 // step, 0 if fills_out else 10))


def test_a_call_comes_after_earlier_commands_and_is_complete_when_it_returns(queue, put, gate):
    f, other = formgen.compile(x * y, [x, y], backend="opencl"), cl.CommandQueue(queue.context)
    for _ in range(3):
        given, found = put(np.zeros(8)), np.empty(8)
        cl.enqueue_fill_buffer(queue, given.data, np.float64(5), 0, 64, wait_for=[gate()])
        cl.enqueue_copy(other, found, f(given, 2.0).data)
        close(found, np.full(8, 10))


def test_a_trainer_takes_the_same_steps_as_on_the_host(queue, monkeypatch):
    draw = np.random.default_rng(0).normal
    start, given, ends = draw(size=(128, 96)) / 10, draw(size=(600, 128)), []
    for backend in ("numpy", "opencl"):
        weights, trainer = models.parameter(start), models.Momentum(backend=backend)
        monkeypatch.setattr(trainer.place, "queue", queue, raising=False)
        for _ in range(3):
            trainer.receive((models.tanh(given @ weights) ** 2).mean())
        ends.append(weights.value)
    close(*ends, floor=1)
