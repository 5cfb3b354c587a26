"""Which specs a command works on, and where their package goes."""

import tomllib
from collections.abc import Sequence
from pathlib import Path

from ..errors import BuildError

LIBRARY = Path(__file__).resolve().parent.parent / "specs"


def configured() -> tuple[list[Path], Path | None]:
    """The specs and the output folder in [tool.formgen] of the nearest pyproject.toml."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        if (file := folder / "pyproject.toml").is_file():
            try:
                settings = tomllib.loads(file.read_text(encoding="utf-8-sig")).get("tool", {}).get("formgen", {})
            except ValueError as error:
                raise BuildError(f"{file}: {error}") from None
            if unknown := set(settings) - {"specs", "out"}:
                raise BuildError(f"{file}: [tool.formgen] has the keys specs and out, not {min(unknown)}")
            specs = settings.get("specs", [])
            out = folder / settings["out"] if "out" in settings else None
            return [folder / spec for spec in ([specs] if isinstance(specs, str) else specs)], out
    return [], None


def in_use(given: Sequence[Path] | None) -> tuple[Path, ...]:
    """The specs that were named, else the project's, else the library."""
    return tuple(path.resolve() for path in given or configured()[0] or [LIBRARY])


def to_build(given: Sequence[Path], out: Path | None) -> tuple[tuple[Path, ...], Path]:
    """The specs and the output folder: those that were named, else the project's."""
    specs, own_out = ([], None) if given and out else configured()
    if not (given or specs):
        raise BuildError("name the spec files, or list them as `specs` under [tool.formgen] in pyproject.toml")
    if given and specs and not out:  # other specs must not replace the configured package
        raise BuildError("say where these specs go with --out")
    return tuple(path.resolve() for path in given or specs), out or own_out or Path("generated")
