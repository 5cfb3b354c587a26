"""Remembers what a build read and wrote, so that the next one can stop at once if none of it has changed."""

import hashlib
import os
import re
import sys
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from .. import cache
from ..runtime.cache import folder
from . import output


def _stamp(file: str) -> list[int] | None:
    if not os.path.isfile(file):
        return None
    status = os.stat(file)
    return [status.st_ctime_ns, status.st_mtime_ns, status.st_size]


def _variable(name: str) -> str:
    """As a checksum, since the value may be a secret."""
    return hashlib.sha256(ascii(os.environ.get(name)).encode()).hexdigest()


@contextmanager
def files_read() -> Iterator[set[str]]:
    """Every file that the block opens, and every module. A spec may take its numbers from a file."""
    found: set[str] = set()
    listening = True

    def listen(event: str, details: tuple) -> None:
        if listening and event == "open" and not isinstance(details[0], int):
            found.add(os.path.abspath(os.fsdecode(details[0])))

    sys.addaudithook(listen)
    try:
        yield found
    finally:
        listening = False
    found.update(
        file for module in list(sys.modules.values()) if (file := getattr(module, "__dict__", {}).get("__file__"))
    )


class Memo:
    """The messages of the last build of some specs into a folder."""

    def __init__(self, paths: Sequence[Path], out: Path, backends: Sequence[str]) -> None:
        self.out, self.began = out, time.time_ns()
        specs = [file for path in paths for file in [path, *sorted(path.rglob("*.py"))]]
        self.key = repr(("build", sys.executable, list(map(os.path.abspath, sys.path)), out.resolve(), specs, backends))

    def recall(self) -> list[str] | None:
        """Its messages, if building again would give the same files."""
        last = cache.load(self.key)
        is_current = (
            last
            and all(_stamp(file) == stamp for file, stamp in last["files"].items())
            and all(_variable(name) == value for name, value in last["variables"].items())
            and output.state(self.out) == last["output"]
        )
        return last["messages"] if is_current else None

    def keep(self, files: Iterable[str], written: Mapping[str, str], messages: list[str]) -> None:
        inputs = (f for f in files if not f.endswith(".pyc") and not Path(f).is_relative_to(folder()))
        stamps = {file: _stamp(file) for file in inputs if not file.startswith("/proc/")}
        if any(stamp and stamp[0] >= self.began for stamp in stamps.values()):
            return  # edited while the build ran
        # A module may read the environment variables whose names it holds.
        own = (f for f in stamps if f.endswith(".py") and stamps[f] and not f.startswith((sys.prefix, sys.base_prefix)))
        texts = (Path(file).read_bytes() for file in own)
        names = {name.decode() for text in texts if b"env" in text for name in re.findall(rb"""["'](\w+)["']""", text)}
        variables = {name: _variable(name) for name in names}
        state = output.state_after(written)
        cache.store(self.key, {"files": stamps, "variables": variables, "output": state, "messages": messages})
