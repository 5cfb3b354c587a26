"""Runs each contender in a process of its own, checks its answers and measures it."""

import os
import re
import sys
import time
from collections import defaultdict
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np
from cases import CASES, Setting, checked_rows, inputs
from contenders import CONTENDERS, COPIES, Entry

PAUSE, BLAS_PAUSE = 0.04, 0.25  # lets the last contender's threads stop spinning
TOLERANCE = {"float32": 1e-3, "float64": 1e-8}
_held: list[Entry] = []  # in a contender's process: what it has prepared
_KEEPING_PAGES = {"MALLOC_MMAP_MAX_": "0", "MALLOC_TRIM_THRESHOLD_": "8000000000", "MALLOC_ARENA_MAX": "1"}


def keep_pages() -> None:
    """Starts the script again with an allocator that keeps its pages, so that no peer pays for fresh ones."""
    if not _KEEPING_PAGES.items() <= os.environ.items():
        os.execve(sys.executable, sys.orig_argv, os.environ | _KEEPING_PAGES)


class Result(NamedTuple):
    amount: float  # microseconds or MiB
    right: bool


def prepare(contender: str, name: str, setting: Setting) -> tuple[str, list[np.ndarray]] | None:
    """Compiles and makes a first call. Gives the device, and the answers on the checked rows."""
    np.seterr(all="ignore")
    arguments = inputs(CASES[name], setting)
    if (entry := CONTENDERS[contender](name, setting, arguments)) is None:
        return None
    _held[:] = [entry]
    data = arguments[CASES[name].wrt]
    return entry.device, [entry.to_host(x).reshape(len(data), -1)[checked_rows(data)].ravel() for x in entry.run()]


def release() -> None:
    _held.clear()


def microseconds(budget: float) -> float:
    run, times, end = _held[0].run, [], time.perf_counter() + budget
    while (start := time.perf_counter()) < end or not times:
        run()
        times.append(time.perf_counter() - start)
    return 1e6 * float(np.median(times))


def extra_mebibytes() -> float:
    """How far a call raises the peak of resident host memory, beyond its results. Needs Linux."""

    def peak() -> int:
        return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0])

    Path("/proc/self/clear_refs").write_text("5")  # resets the peak to what is resident now
    before, results = peak(), _held[0].run()
    return max(0, peak() - before - sum(x.nbytes for x in results)) / 2**20


def agrees(got: np.ndarray, want: np.ndarray, dtype: str) -> bool:
    """The error is relative, except in answers that are far smaller than their neighbours."""
    tolerance, floor = TOLERANCE[dtype], max(np.abs(want).mean(), 1e-2) / 100
    return got.shape == want.shape and np.allclose(got, want, rtol=tolerance, atol=tolerance * floor)


class Arena:
    """The contenders' processes. Each starts when it is first needed."""

    def __init__(self, rounds: int, budget: float) -> None:
        self.rounds, self.budget = rounds, budget
        self.devices: dict[str, set[str]] = defaultdict(set)
        self._processes = defaultdict(lambda: ProcessPoolExecutor(1, get_context("spawn")))

    def close(self) -> None:
        for process in self._processes.values():
            process.shutdown(cancel_futures=True)

    def measure(self, name: str, setting: Setting, contenders: list[str], memory: bool) -> dict[str, Result]:
        """A result for each contender that has a version. They prepare at once, and then take turns."""
        from textbook import right_answers

        pending = {c: self._processes[c].submit(prepare, c, name, setting) for c in contenders}
        wanted, right = right_answers(CASES[name], setting), {}
        for contender, future in pending.items():
            if prepared := self._outcome(future, f"{contender} on {name}, {setting}"):
                device, answers = prepared
                self.devices[contender].add(device)
                pairs = [] if contender in COPIES else zip(answers, wanted, strict=True)
                right[contender] = all(agrees(*pair, setting.dtype) for pair in pairs)

        def turn(contender: str) -> float:
            time.sleep(BLAS_PAUSE if CASES[name].outputs else min(PAUSE, self.budget))
            task = (extra_mebibytes,) if memory else (microseconds, self.budget)
            return self._processes[contender].submit(*task).result()

        amounts = np.median([[turn(c) for c in right] for _ in range(1 if memory else self.rounds)], axis=0)
        for contender in right:
            self._processes[contender].submit(release).result()
        return {c: Result(float(amount), right[c]) for c, amount in zip(right, amounts)}

    @staticmethod
    def _outcome(future: Future, task: str) -> tuple[str, list[np.ndarray]] | None:
        if error := future.exception():
            error.add_note(f"while preparing {task}")
        return future.result()
