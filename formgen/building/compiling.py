"""Programs in, compiled formulas out: from the cache if unchanged, else on all cores."""

import os
import threading
from collections.abc import Collection, Hashable, Iterable
from concurrent.futures import ProcessPoolExecutor, as_completed
from multiprocessing import parent_process
from typing import Any, TypeVar

from tqdm import tqdm

from .. import pipeline
from ..language.program import Program
from ..pipeline import Compiled

Key = TypeVar("Key", bound=Hashable)


def _end_with_parent() -> None:
    """The workers of a build that was killed would wait for ever."""

    def watch(parent: Any) -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, args=[parent_process()], daemon=True).start()


def compile_all(
    programs: Iterable[tuple[Key, Program]], backends: Collection[str], force: bool = False
) -> dict[Key, Compiled]:
    """A program compiles while the later ones are still being traced."""
    done, jobs = {}, {}
    with ProcessPoolExecutor(min(os.cpu_count() or 1, 16), initializer=_end_with_parent) as pool:
        try:
            for key, program in programs:
                if not force and (found := pipeline.cached(program, backends)):
                    done[key] = found
                else:
                    jobs[pool.submit(pipeline.run, program, backends)] = key
            progress = tqdm(as_completed(jobs), "compiling", len(jobs), unit=" formulas", mininterval=1) if jobs else ()
            for job in progress:
                done[jobs[job]] = job.result()
        finally:
            pool.shutdown(cancel_futures=True)
    return done
