"""The disk cache of compiled formulas. Losing it, or being unable to write it, costs only time."""

import hashlib
import json
import os
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import platformdirs

# What the text of a kernel depends on.
_COMPILER = ["pipeline.py", "language", "graph", "accuracy", "stability"]
_COMPILER += [
    f"runtime/{part}"
    for part in ("wide", "arrays.py", "call.py", "careful.py", "exact.py", "report.py", "signature.py")
]
_COMPILER += [
    f"backends/{part}" for part in ("numpy", "opencl", "frameworks", "printing.py", "python.py", "schedule.py")
]


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@cache
def source_digest(*parts: str) -> str:
    """Changes whenever the code in these parts of formgen does."""
    roots = [Path(__file__).parent / part for part in parts]
    files = (file for root in roots for file in sorted([root, *root.rglob("*")]))
    return _digest(b"".join(file.read_bytes() for file in files if file.suffix in (".py", ".j2", ".cl")))


def folder() -> Path:
    return Path(os.environ.get("FORMGEN_CACHE") or platformdirs.user_cache_dir("formgen")).absolute()


def _path(key: str) -> Path:
    return folder() / _digest((source_digest(*_COMPILER) + key).encode())


def load(key: str) -> Any:
    """What was stored under the key, or None."""
    with suppress(OSError):
        checksum, _, data = _path(key).read_bytes().partition(b"\n")
        if checksum == _digest(data).encode():
            return json.loads(data)
    return None


def store(key: str, value: Any) -> None:
    path, data = _path(key), json.dumps(value).encode()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            file.write(_digest(data).encode() + b"\n" + data)
        os.replace(file.name, path)
