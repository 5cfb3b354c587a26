"""The disk cache. Losing it, or being unable to write it, costs only time."""

import hashlib
import os
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def folder() -> Path:
    return Path(os.environ.get("FORMGEN_CACHE") or platformdirs.user_cache_dir("formgen")).absolute()


def load(name: str) -> bytes | None:
    """What was stored under the name, unless it is gone or damaged."""
    with suppress(OSError):
        checksum, _, data = (folder() / name).read_bytes().partition(b"\n")
        if checksum == digest(data).encode():
            return data
    return None


def store(name: str, data: bytes) -> None:
    with suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=folder(), delete=False) as file:
            file.write(digest(data).encode() + b"\n" + data)
        os.replace(file.name, folder() / name)
