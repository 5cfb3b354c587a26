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


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@cache
def compiler_digest() -> str:
    """Changes whenever the compiler does."""
    root = Path(__file__).parent
    folders = [path for path in root.iterdir() if path.name not in ("generated", "specs", "models")]
    files = sorted(p for path in folders for p in (path, *path.rglob("*")) if p.suffix in (".py", ".j2", ".cl"))
    return _digest(b"".join(path.read_bytes() for path in files))


def _path(key: str) -> Path:
    folder = os.environ.get("FORMGEN_CACHE") or platformdirs.user_cache_dir("formgen")
    return Path(folder, _digest((compiler_digest() + key).encode()))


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
