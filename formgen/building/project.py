"""Which specs a command works on, and where their package goes."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..backends import BACKENDS, EAGER
from ..errors import BuildError

LIBRARY = Path(__file__).resolve().parent.parent / "specs"


class Settings(NamedTuple):
    specs: tuple[Path, ...] = ()
    out: Path | None = None
    backends: tuple[str, ...] = ()


def _words(file: Path, settings: dict[str, Any], key: str) -> list[str]:
    words = settings.get(key, [])
    words = [words] if isinstance(words, str) or key == "out" else words
    if key in settings and not (isinstance(words, list) and all(isinstance(word, str) for word in words)):
        raise BuildError(f"{file}: `{key}` in [tool.formgen] must be text in quotes, not {settings[key]!r}")
    return words if key in settings else []


def configured() -> Settings:
    """[tool.formgen] of the nearest pyproject.toml."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        if (file := folder / "pyproject.toml").is_file():
            try:
                settings = tomllib.loads(file.read_text(encoding="utf-8-sig")).get("tool", {}).get("formgen", {})
            except ValueError as error:
                raise BuildError(f"{file}: {error}") from None
            if unknown := set(settings) - set(Settings._fields):
                raise BuildError(f"{file}: [tool.formgen] has the keys specs, out and backends, not {min(unknown)}")
            specs, out, backends = (_words(file, settings, key) for key in Settings._fields)
            if unknown := set(backends) - set(BACKENDS):
                raise BuildError(f"{file}: the backends are {', '.join(BACKENDS)}, not {min(unknown)}")
            return Settings(tuple(folder / spec for spec in specs), folder / out[0] if out else None, tuple(backends))
    return Settings()


def in_use(given: Sequence[Path] | None) -> tuple[Path, ...]:
    """The specs that were named, else the project's, else the library."""
    return tuple(path.resolve() for path in given or configured().specs or [LIBRARY])


def to_build(
    given: Sequence[Path], out: Path | None, backends: Sequence[str]
) -> tuple[tuple[Path, ...], Path, tuple[str, ...]]:
    """The specs, the output folder and the backends: those that were named, else the project's."""
    own = Settings() if given and out else configured()
    if not (given or own.specs):
        raise BuildError("name the spec files, or list them as `specs` under [tool.formgen] in pyproject.toml")
    if given and own.specs and not out:  # other specs must not replace the configured package
        raise BuildError("say where these specs go with --out")
    wanted = {"numpy", *(backends or own.backends or EAGER)}  # the others' careful path uses NumPy's kernel
    paths = tuple(path.resolve() for path in given or own.specs)
    return paths, out or own.out or Path("generated"), tuple(backend for backend in BACKENDS if backend in wanted)
