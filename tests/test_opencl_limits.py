"""Kernels and devices that allow less than the drivers here do."""

import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array
import pytest
from helpers import close, k, x, y, z
from sympy import Add, Sum, sqrt, symbols

import formgen
from formgen.runtime.opencl import devices
from formgen.specs import nnet

INFO = cl.kernel_work_group_info


@pytest.fixture
def limit(device, monkeypatch):
    """Sets what each kernel reports, from the target that it was built for. Gives the groups that are launched."""
    monkeypatch.setenv("FORMGEN_OPENCL_SCHEDULE", "gpu")
    build, enqueue, targets, groups = device.kernel, cl.enqueue_nd_range_kernel, {}, []

    def recorded(source, name, numbers, target):
        targets[kernel := build(source, name, numbers, target)] = target
        return kernel

    def checked(queue, kernel, items, group):
        assert group[0] <= kernel.get_work_group_info(INFO.WORK_GROUP_SIZE, device.hardware)
        assert kernel.get_work_group_info(INFO.LOCAL_MEM_SIZE, device.hardware) <= device.hardware.local_mem_size
        groups.append(group[0])
        return enqueue(queue, kernel, items, group)

    def apply(group=lambda target: 256, local=lambda target: 0):
        answers = {INFO.WORK_GROUP_SIZE: group, INFO.LOCAL_MEM_SIZE: local}
        monkeypatch.setattr(cl.Kernel, "get_work_group_info", lambda kernel, name, _: answers[name](targets[kernel]))
        monkeypatch.setattr(device, "kernel", recorded)
        monkeypatch.setattr(cl, "enqueue_nd_range_kernel", checked)
        return groups

    return apply


def check_norms():
    """Rows and then elements, of which the last need the pass in float64."""
    given = np.random.default_rng(0).uniform(1, 2, (3, 2100)).astype("f")
    given[-1, -1] = 1e30
    by_rows = formgen.compile(sqrt(Sum(z**2, k) + y**4), [z, y], backend="opencl")
    by_elements = formgen.compile(sqrt(x**2 + y**4), [x, y], backend="opencl")
    for _ in range(2):
        close(by_rows(given, 2.0), np.sqrt((given.astype(float) ** 2).sum(1) + 16))
        close(by_elements(given, 2.0), np.hypot(given, 4))


@pytest.mark.parametrize(("single", "double", "used"), [(24, 24, {16}), (256, 1, {256, 1})], ids=["all", "float64"])
def test_a_team_shrinks_to_its_kernels_limit(limit, single, double, used):
    groups = limit(group=lambda target: double if target.dtype == np.float64 else single)
    check_norms()
    assert set(groups) == used


def test_a_team_shrinks_until_its_local_memory_fits(device, limit):
    groups = limit(local=lambda target: device.hardware.local_mem_size // 32 * target.team)
    check_norms()
    assert set(groups) == {32}


def test_copies_sums_and_products_keep_to_their_kernels_limit(limit):
    groups, draw = limit(group=lambda target: 5), np.random.default_rng(0).uniform
    W, X, b = draw(size=(6, 7)), draw(size=(9, 7)), draw(size=6)
    value, (by_W, _, by_b) = formgen.compile(nnet.dense, backend="opencl").value_and_grad(W, X, b)
    close(value, X @ W.T + b)
    close(by_W, np.tile(X.sum(0), (6, 1)))
    close(by_b, np.full(6, 9))
    assert set(groups) == {4}


def test_a_formula_with_more_arguments_than_the_device_takes(device, monkeypatch):
    built, sizes = devices._built, []

    def measured(context, text, name, numbers, *rest):
        sizes.append(sum(8 if dtype is None else np.dtype(dtype).itemsize for dtype in numbers))
        return built(context, text, name, numbers, *rest)

    monkeypatch.setattr(device, "argument_bytes", 256)
    monkeypatch.setattr(devices, "_built", measured)
    names, given = symbols("a:14", positive=True), np.random.default_rng(0).uniform(1, 2, (14, 5))
    f = formgen.compile(Add(*(n * a for n, a in enumerate(names, 1))), names, backend="opencl")
    close(f(*given), np.arange(1, 15) @ given)
    for _ in range(2):
        close(f.grad(*given), np.arange(1, 15)[:, None] * np.ones(5))
        value, slopes = f.value_and_grad(*(cl_array.to_device(device.queue, row) for row in given))
        close(value.get(), np.arange(1, 15) @ given)
        close(slopes[-1].get(), np.full(5, 14))
    assert sizes and max(sizes) <= 256
