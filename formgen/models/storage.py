"""Saved models: a NumPy .npz archive without pickle. docs/training.md describes its entries."""

import io
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from .model import Model, current
from .trainers import Memory, Trainer

VERSION = 1


def _entries(model: Model, trainer: Trainer | None) -> dict[str, Any]:
    entries: dict[str, Any] = {"formgen_model": VERSION, "count": len(model.parameters)}
    entries |= {f"parameter_{i}": x.value for i, x in enumerate(model.parameters)}
    if trainer is not None:
        memories = trainer.memories
        if memories.keys() - set(model.parameters):
            raise ValueError("the trainer has trained parameters of another model; pass that as `model`")
        entries |= {
            "trainer": trainer.rule,
            "steps": np.array([x in memories and memories[x].steps for x in model.parameters], np.int64),
        }
        for i, x in enumerate(model.parameters):
            entries |= {
                f"{name}_{i}": array for name, array in zip(trainer.state, memories[x].arrays if x in memories else ())
            }
    return entries


def save_model(file: Any, model: Model | None = None, trainer: Trainer | None = None) -> None:
    """Write the parameters, and a trainer's state if given, to a binary file or a path. A path is replaced whole."""
    entries = _entries(model or current(), trainer)
    if not isinstance(file, str | os.PathLike):
        return np.savez(file, **entries)
    path = Path(file).resolve()
    draft = path.with_name(f".formgen-{secrets.token_hex(8)}")
    try:
        with draft.open("xb") as opened:
            np.savez(opened, **entries)
            opened.flush()
            os.fsync(opened.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _read(file: Any) -> dict[str, np.ndarray]:
    content = io.BytesIO(Path(file).read_bytes() if isinstance(file, str | os.PathLike) else file.read())
    try:
        with np.lib.npyio.NpzFile(content) as archive:
            entries = {name: np.asarray(entry) for name, entry in archive.items()}
    except Exception as error:  # zipfile, zlib and NumPy each have their own for damaged bytes
        raise ValueError(f"the file is truncated, damaged or not a saved model: {error}") from None
    if "formgen_model" not in entries:
        raise ValueError("the file is an archive, but not a saved model")
    if entries["formgen_model"].tolist() != VERSION:
        raise ValueError(f"the file has format version {entries['formgen_model']}; this formgen reads up to {VERSION}")
    return entries


def load_model(file: Any, model: Model | None = None, trainer: Trainer | None = None) -> None:
    """Read what `save_model` wrote into parameters that were made in the same order. On an error nothing changes."""
    parameters, entries = (model or current()).parameters, _read(file)

    def entry(name: str, shape: tuple[int, ...]) -> np.ndarray:
        if name not in entries or entries[name].dtype.kind not in "if":
            raise ValueError(f"the file is damaged: it has no numbers for {name}")
        if entries[name].shape != shape:
            raise ValueError(f"{name} has the shape {entries[name].shape} in the file, but {shape} in the model")
        return entries[name]

    if (count := entry("count", ())) != len(parameters):
        raise ValueError(f"the file holds {count} parameters, but the model has {len(parameters)}")
    values = [entry(f"parameter_{i}", x.shape).astype(x.array.dtype) for i, x in enumerate(parameters)]
    if trainer is not None:
        if (rule := str(entries.get("trainer", "no trainer"))) != trainer.rule:
            raise ValueError(f"the file holds the state of {rule}, not of {trainer.rule}")
        own, memories = set(parameters), {}
        for i, (x, steps) in enumerate(zip(parameters, entry("steps", (len(parameters),)).tolist())):
            if steps:
                memories[x] = Memory(
                    steps, [entry(f"{name}_{i}", x.shape).astype(x.array.dtype) for name in trainer.state]
                )
        trainer.memories = {x: memory for x, memory in trainer.memories.items() if x not in own} | memories
    for x, value in zip(parameters, values):
        x.value = value
