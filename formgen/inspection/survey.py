"""Audits many formulas on all cores."""

import multiprocessing
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from ..building.specs import load
from ..compiler import InMemory
from ..pipeline import Compiled
from ..runtime import Accuracy
from .audit import audit, second_derivatives

_PER_WORKER = 12  # formulas


@dataclass(frozen=True)
class Settings:
    paths: tuple[Path, ...]
    backends: tuple[str, ...]
    dtypes: tuple[str, ...]
    samples: int
    seed: int
    length: int | None
    order: int  # of the highest derivative


@dataclass(frozen=True)
class Finding:
    formula: str
    backend: str
    device: str
    kind: str  # "CPU" or "GPU"
    kernel: str  # its hash
    figures: list[Accuracy]

    def record(self) -> dict[str, Any]:
        """Without the worst inputs, which only explain a failure."""
        figures = [{k: v for k, v in asdict(f).items() if k != "worst_input" or f.unstable} for f in self.figures]
        return {"formula": self.formula, "backend": self.backend, "kind": self.kind, "figures": figures}


def _device(backend: str) -> tuple[str, str, bool]:
    """Its name, its kind, and whether it has float64. A framework is set to use a GPU if it has one."""
    if backend == "jax":
        (jax := import_module("jax")).config.update("jax_enable_x64", True)
        if jax.default_backend() == "gpu":
            return f"JAX on {jax.devices()[0].device_kind}", "GPU", True
    if backend == "torch" and (torch := import_module("torch")).cuda.is_available():
        torch.set_default_device("cuda")
        return f"PyTorch on {torch.cuda.get_device_name()}", "GPU", True
    if backend != "opencl":
        return {"numpy": "NumPy", "torch": "PyTorch", "jax": "JAX"}[backend], "CPU", True
    from ..runtime.opencl.devices import device_for

    device = device_for()
    return str(device), "CPU" if device.is_cpu else "GPU", device.has_float64


def _audit_one(settings: Settings, job: tuple[tuple[int, int], Compiled]) -> list[Finding]:
    (c, e), compiled = job
    category = load(settings.paths)[c]
    entry = category.entries[e]
    kernels = {b: InMemory(entry.program, compiled, b).find(b) for b in settings.backends}
    figures: dict[str, list[Accuracy]] = {backend: [] for backend in kernels}
    for dtype in settings.dtypes:
        able = {backend: kernel for backend, kernel in kernels.items() if _device(backend)[2] or dtype == "float32"}
        task = (entry.program, list(able.values()), np.dtype(dtype))
        for backend, found in zip(able, audit(*task, settings.samples, settings.seed, settings.length) if able else ()):
            figures[backend] += found
        if able and settings.order > 1:
            for backend, faults in zip(able, second_derivatives(*task, settings.samples // 4, settings.seed)):
                figures[backend] += faults
    return [
        Finding(f"{category.name}.{entry.name}", b, *_device(b)[:2], compiled.digest(b), own)
        for b, own in figures.items()
    ]


def survey(settings: Settings, jobs: Sequence[tuple[tuple[int, int], Compiled]]) -> Iterator[Finding]:
    """Workers are spawned, as OpenCL does not survive a fork, and often replaced, as its programs fill the memory."""
    step = _PER_WORKER * (os.cpu_count() or 1)
    for start in range(0, len(jobs), step):
        with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
            for findings in pool.map(partial(_audit_one, settings), jobs[start : start + step]):
                yield from findings
