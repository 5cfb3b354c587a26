"""Recorded audits: figures from real kernels, keyed by the kernel's hash. `audit --record` writes, `build` reads."""

import json
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from ..errors import BuildError

# kernel hash -> device -> {"formula", "backend", "kind", "figures"}
Records = dict[str, dict[str, dict[str, Any]]]


def record_file(paths: Sequence[Path]) -> Path:
    """Inside the first folder of specs, or beside the first file."""
    return paths[0] / "audit.json" if paths[0].is_dir() else paths[0].with_suffix(".audit.json")


def read(paths: Sequence[Path]) -> Records:
    file = record_file(paths)
    try:
        return dict(json.loads(file.read_bytes()))
    except FileNotFoundError:
        return {}
    except (ValueError, TypeError) as error:
        raise BuildError(f"{file} is not a record of audits: {error}") from None


def update(paths: Sequence[Path], new: Records, current: Collection[str]) -> None:
    """Add records, and drop those of kernels that no longer exist."""
    old = read(paths)
    merged = {digest: old.get(digest, {}) | new.get(digest, {}) for digest in sorted({*old, *new} & set(current))}
    lines = (f"{json.dumps(digest)}: {json.dumps(devices, sort_keys=True)}" for digest, devices in merged.items())
    staged = record_file(paths).with_suffix(".tmp")
    staged.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    staged.replace(record_file(paths))
