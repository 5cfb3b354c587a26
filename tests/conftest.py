import os
from collections import Counter

import numpy as np
import pytest

import formgen
from formgen.runtime.opencl import devices


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Tests neither read nor fill the user's cache. Parallel workers share one."""
    root = tmp_path_factory.getbasetemp()
    os.environ["FORMGEN_CACHE"] = str((root.parent if "PYTEST_XDIST_WORKER" in os.environ else root) / "cache")


@pytest.fixture(scope="session")
def device():
    try:
        return devices.device_for()
    except devices.DeviceError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))


@pytest.fixture
def queue(device):
    return device.queue


@pytest.fixture(params=["numpy", "opencl-cpu", "opencl-gpu"])
def backend(request, monkeypatch):
    """Each backend, OpenCL under both of its schedules."""
    name, _, schedule = request.param.partition("-")
    if schedule:
        request.getfixturevalue("device")
        monkeypatch.setenv("FORMGEN_OPENCL_SCHEDULE", schedule)
    return name


@pytest.fixture
def make(backend):
    return lambda *args, **options: formgen.compile(*args, backend=backend, **options)


@pytest.fixture(params=[np.float32, np.float64])
def dtype(request):
    return request.param


def pytest_collection_modifyitems(items):
    seen = Counter()
    for item in items:
        if "device" in item.fixturenames or "opencl-" in item.name:
            item.add_marker(pytest.mark.opencl)
        if item.get_closest_marker("opencl") and (sampled := item.get_closest_marker("sampled")):
            seen[item.function] += 1
            if not sampled.args[0] or seen[item.function] % sampled.args[0]:
                item.add_marker(pytest.mark.exhaustive)
