"""A compiled category in, the text of its Python modules out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ..backends import BACKENDS, python
from ..backends.printing import docstring, literal
from ..pipeline import Compiled
from .specs import Category

_LONGEST = 24_000  # characters that Python compiles in about 10 ms; a longer module loads its kernels on demand


def _file_names(compiled: Sequence[Compiled]) -> Iterator[str]:
    """Distinct even where the file system ignores case."""
    seen: Counter[str] = Counter()
    for name in (formula.name.lower() for formula in compiled):
        seen[name] += 1
        yield name if seen[name] == 1 else f"_{seen[name]}_{name}"


def _target_modules(
    path: Sequence[str], target: str, doc: str, compiled: Sequence[Compiled], aliases: Mapping[str, str]
) -> dict[str, str]:
    """The module at this path, with a folder of one module for each formula beside it if it is long."""
    *folders, name = path
    parent = "." * len(path)

    def definition(formula: Compiled, up: str) -> str:
        twin = literal(".".join([f"{up}_careful", *path[1:]]))
        return formula.source(target, f"rt.careful_twin({twin}, {literal(formula.name)}, __package__)")

    if len(compiled) == 1 or sum(len(formula.sources[target]) for formula in compiled) <= _LONGEST:
        return {
            "/".join(path) + ".py": python.module_source(
                doc, [definition(c, parent) for c in compiled], parent, aliases
            )
        }
    folder, homes = "/".join([*folders, f"_{name}"]), {}
    files = {f"{folder}/__init__.py": docstring(f"Written by formgen: the parts of {name}.") + "\n"}
    for formula, file in zip(compiled, _file_names(compiled)):
        homes[formula.name] = f"._{name}.{file}"
        part = [definition(formula, parent + ".")]
        files[f"{folder}/{file}.py"] = python.module_source(f"A part of {name}.", part, parent + ".")
    return files | {"/".join(path) + ".py": python.index_source(doc, homes, parent, aliases)}


def modules(category: Category, compiled: Sequence[Compiled]) -> dict[str, str]:
    parts, pairs = category.name.split("."), zip(category.entries, compiled)
    aliases = {word: c.name for entry, c in pairs for word in (entry.name, *entry.aliases) if word != c.name}
    files = _target_modules(["_careful", *parts], "careful", f"The careful paths of {category.name}.", compiled, {})
    for backend in BACKENDS:
        doc = category.doc or f"The kernels of {category.name}."
        files |= _target_modules([backend, *parts], backend, doc, compiled, aliases)
    for folder in ("_careful", *BACKENDS):
        for depth in range(len(parts)):
            doc = f"Written by formgen: the {folder.lstrip('_')} kernels."
            files["/".join([folder, *parts[:depth], "__init__.py"])] = docstring(doc) + "\n"
    return files
