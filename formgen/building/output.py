"""Puts a set of files in a folder, touching only those that an earlier build wrote.

A manifest lists each written file with its checksums. Every new file is complete on disk before the first
one replaces its predecessor, so a build that fails leaves the folder as it was.
"""

import hashlib
import json
import os
import shutil
import signal
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from ..errors import BuildError

MANIFEST = ".formgen-manifest.json"
_STAGING, _ENTRY = ".formgen-staging-", "__init__.py"
_UNFINISHED = b'raise ImportError("the build of this package has not finished: run `formgen build` again")\n'
Manifest = dict[str, list[str]]


def _checksum(text: bytes) -> str:
    return hashlib.sha256(text.replace(b"\r\n", b"\n")).hexdigest()[:16]  # a checkout may change line ends


def _manifest_text(manifest: Manifest) -> bytes:
    lines = (f"{json.dumps(name)}: {json.dumps(manifest[name])}" for name in sorted(manifest))
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def _read_manifest(out: Path) -> Manifest:
    if not (out / MANIFEST).exists():
        return {}
    try:
        manifest = dict(json.loads((out / MANIFEST).read_bytes()))
    except (ValueError, TypeError):
        raise BuildError(f"{out / MANIFEST} is damaged: restore it, or build into an empty folder") from None
    inside = os.path.join(os.path.realpath(out), "")
    return {name: sums for name, sums in manifest.items() if os.path.realpath(inside + name).startswith(inside)}


def _on_disk(path: Path) -> str | None:
    return _checksum(path.read_bytes()) if path.is_file() else "not a file" if path.exists() else None


def state(out: Path) -> dict[str, str | None]:
    """The checksum of each file that a build wrote, as it is on disk now."""
    return {name: _on_disk(out / name) for name in [MANIFEST, *_read_manifest(out)]}


def state_after(files: Mapping[str, str]) -> dict[str, str | None]:
    """What `state` gives once these files are written, unless another build has come between."""
    sums = {name: _checksum(text.encode()) for name, text in files.items()}
    return {MANIFEST: _checksum(_manifest_text({name: [own] for name, own in sums.items()})), **sums}


def stale(out: Path, files: Mapping[str, str]) -> list[str]:
    """The files that a build would write or delete."""
    wanted = {name: _checksum(text.encode()) for name, text in files.items()}
    return sorted(name for name in {*files, *_read_manifest(out)} if _on_disk(out / name) != wanted.get(name))


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C and termination until the block is over."""
    caught: list[int] = []
    before = {
        number: signal.signal(number, lambda n, _: caught.append(n)) for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        for received in caught:
            signal.raise_signal(received)


def _refuse_losses(out: Path, changes: list[str], manifest: Manifest, force: bool) -> None:
    for name in changes:
        found = _on_disk(out / name)
        blocked = next((folder for folder in (out / name).parents if folder.is_file()), None)
        if blocked or (found and (name not in manifest or found == "not a file")):
            raise BuildError(
                f"{blocked or out / name} is in the way and was not written by formgen: move it, or change --out"
            )
        if found and found not in manifest[name] and not force:
            raise BuildError(
                f"{out / name} was edited after it was built: keep the change elsewhere, then build with --force"
            )


def _steps(
    files: Mapping[str, str], changes: list[str], old: Manifest, new: Manifest
) -> list[tuple[str, bytes | None]]:
    """Each file in the order of the swap, with None for one to delete.

    Meanwhile the manifest owns both versions, so that a killed build can be redone. The package refuses to load,
    so that it cannot pair a new kernel with an old careful path.
    """
    either = {name: sorted({*old.get(name, ()), *new.get(name, ())}) for name in {*old, *new}}
    steps = [(name, files[name].encode() if name in files else None) for name in changes if name != _ENTRY]
    if _ENTRY in files:
        either[_ENTRY].append(_checksum(_UNFINISHED))
        steps = [(_ENTRY, _UNFINISHED), *steps, (_ENTRY, files[_ENTRY].encode())]
    return [(MANIFEST, _manifest_text(either)), *steps, (MANIFEST, _manifest_text(new))]


def write(out: Path, files: Mapping[str, str], force: bool) -> list[str]:
    """Bring the folder up to date, and return the files that changed."""
    lock = Path(tempfile.gettempdir(), f"formgen-{_checksum(os.fsencode(out.resolve()))}.lock")
    with FileLock(lock, mode=0o666):
        old, changes = _read_manifest(out), stale(out, files)
        _refuse_losses(out, changes, old, force)
        new = {name: [_checksum(text.encode())] for name, text in files.items()}
        if not changes and new == old:
            return []
        out.mkdir(parents=True, exist_ok=True)
        for left in out.glob(f"{_STAGING}*"):  # by a build that was killed
            shutil.rmtree(left, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=_STAGING, dir=out) as staging:
            steps = _steps(files, changes, old, new)
            for i, (name, data) in enumerate(steps):
                if data is not None:
                    Path(staging, str(i)).write_bytes(data)
                    (out / name).parent.mkdir(parents=True, exist_ok=True)
            with _uninterrupted():
                for i, (name, data) in enumerate(steps):
                    _forget(out / name, delete=data is None)
                    if data is not None:
                        os.replace(Path(staging, str(i)), out / name)
    return changes


def _forget(file: Path, delete: bool) -> None:
    """Drop a changed module's bytecode, which Python would trust if size and second were the same."""
    for bytecode in (file.parent / "__pycache__").glob(f"{file.stem}.*.pyc") if file.suffix == ".py" else ():
        bytecode.unlink()
    if delete:
        file.unlink(missing_ok=True)
        with suppress(OSError):  # only folders that are now empty go
            (file.parent / "__pycache__").rmdir()
        with suppress(OSError):
            file.parent.rmdir()
