"""What the compiler keeps on disk, under names that change whenever its code does."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from .runtime import cache as disk

# What the text of a kernel depends on.
_COMPILER = ["pipeline.py", "language", "graph", "accuracy", "stability"]
_COMPILER += [
    f"runtime/{part}"
    for part in ("wide", "arrays.py", "call.py", "careful.py", "exact.py", "report.py", "signature.py")
]
_COMPILER += [
    f"backends/{part}" for part in ("numpy", "opencl", "frameworks", "printing.py", "python.py", "schedule.py")
]


@cache
def source_digest(*parts: str) -> str:
    """Changes whenever the code in these parts of formgen does."""
    roots = [Path(__file__).parent / part for part in parts]
    files = (file for root in roots for file in sorted([root, *root.rglob("*")]))
    return disk.digest(b"".join(file.read_bytes() for file in files if file.suffix in (".py", ".j2", ".cl")))


def _name(key: str) -> str:
    return disk.digest((source_digest(*_COMPILER) + key).encode())


def load(key: str) -> Any:
    """What was stored under the key, or None."""
    return json.loads(disk.load(_name(key)) or "null")


def store(key: str, value: Any) -> None:
    disk.store(_name(key), json.dumps(value).encode())
