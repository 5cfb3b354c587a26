"""A compiled category in, the text of its Python modules out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ..backends import python
from ..backends.printing import docstring, literal
from ..pipeline import Compiled
from ..runtime.home import Built, folder_of

_LONGEST = 24_000  # characters that Python compiles in about 10 ms; a longer module loads its kernels on demand


def _file_names(compiled: Sequence[Compiled]) -> Iterator[str]:
    """Distinct even where the file system ignores case."""
    seen: Counter[str] = Counter()
    for name in (formula.name.lower() for formula in compiled):
        seen[name] += 1
        yield name if seen[name] == 1 else f"_{seen[name]}_{name}"


def modules(
    target: str, category: str, doc: str, compiled: Sequence[Compiled], aliases: Mapping[str, str] = {}
) -> dict[str, str]:
    """The module of one backend, with a folder of one module for each formula beside it if it is long."""
    *folders, name = path = [folder_of(target), *category.split(".")]
    parent = "." * len(path)
    packages = ("/".join(folders[: depth + 1]) for depth in range(len(folders)))
    files = {f"{p}/__init__.py": docstring(f"Written by formgen: the {target} kernels.") + "\n" for p in packages}
    definitions = [formula.source(target, literal(Built(target, category, formula.name))) for formula in compiled]
    if (len(compiled) == 1 or sum(map(len, definitions)) <= _LONGEST) and all(map(python.can_assign, aliases)):
        return files | {"/".join(path) + ".py": python.module_source(doc, definitions, parent, aliases)}
    folder, homes = "/".join([*folders, f"_{name}"]), {}
    files[f"{folder}/__init__.py"] = docstring(f"Written by formgen: the parts of {name}.") + "\n"
    for formula, definition, file in zip(compiled, definitions, _file_names(compiled)):
        homes[formula.name] = f"._{name}.{file}"
        files[f"{folder}/{file}.py"] = python.module_source(f"A part of {name}.", [definition], parent + ".")
    return files | {"/".join(path) + ".py": python.index_source(doc, homes, parent, aliases)}
