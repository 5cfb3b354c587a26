"""Spec files in, the text of every file in the built package out."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from .. import runtime
from ..backends import BACKENDS, FRAMEWORKS, python
from ..backends.docs.article import Article
from ..backends.docs.pages import pages
from ..derived import pullback
from ..language.program import Program
from ..pipeline import Compiled
from ..runtime.home import EQUATIONS, PULLBACKS, pullback_name
from . import records
from .compiling import compile_all
from .modules import modules
from .project import LIBRARY
from .specs import Category, load

Results = Mapping[tuple[int, ...], Compiled]  # by category and entry, and for a pullback by its argument too


def _programs(categories: Sequence[Category], with_pullbacks: bool) -> Iterator[tuple[tuple[int, ...], Program]]:
    """The file that was edited last goes first."""
    for c, category in sorted(enumerate(categories), key=lambda pair: -pair[1].edited):
        for e, program in enumerate(entry.program for entry in category.entries):
            yield (c, e), program
            for i in program.signature.gradients.values() if with_pullbacks else ():
                derived, name = pullback(program, i), pullback_name(python.function_name(program), i)
                yield (c, e, i), replace(derived, signature=replace(derived.signature, name=name))


def _kernel_files(c: int, category: Category, compiled: Results, backends: Sequence[str]) -> dict[str, str]:
    own = [compiled[c, e] for e in range(len(category.entries))]
    aliases = {
        w: x.name for entry, x in zip(category.entries, own) for w in (entry.name, *entry.aliases) if w != x.name
    }
    files = modules("careful", category.name, f"The careful paths of {category.name}.", own)
    doc, path = category.doc or f"The kernels of {category.name}.", category.name.replace(".", "/")
    for backend in backends:
        files |= modules(backend, category.name, doc, own, aliases)
        programs, parent = [entry.program for entry in category.entries], "." * (2 + category.name.count("."))
        files[f"{backend}/{path}.pyi"] = python.stub_source(doc, programs, parent, aliases, backend)
    if pullbacks := [compiled[key] for key in sorted(compiled) if key[0] == c and len(key) == 3]:
        for target in ("careful", "numpy", *(backend for backend in backends if backend in FRAMEWORKS)):
            files |= modules(target, f"{PULLBACKS}.{category.name}", "For second derivatives.", pullbacks)
    return files


def _articles(categories: Sequence[Category], compiled: Results, audits: records.Records) -> Iterator[Article]:
    names = {entry.formula: entry.name for category in categories for entry in category.entries}
    for c, category in enumerate(categories):
        for e, entry in enumerate(category.entries):
            digests = map(compiled[c, e].digest, BACKENDS)
            runs = {device: audit for digest in digests for device, audit in audits.get(digest, {}).items()}
            yield Article(category.name, entry.name, entry.aliases, entry.formula, names, compiled[c, e].report, runs)


def _equations(articles: Sequence[Article]) -> str:
    """What notebooks show for each kernel."""
    found = {
        f"{a.category}.{python.identifier(a.name)}": "$\\begin{aligned}"
        + r" \\ ".join(a.maths.value)
        + "\\end{aligned}$"
        for a in articles
        if a.maths.value
    }
    return json.dumps(found, indent=0) + "\n"


def _runtime_files() -> dict[str, str]:
    root = Path(runtime.__file__).parent
    files = sorted(file for file in root.rglob("*") if file.suffix in (".py", ".cl"))
    return {f"_runtime/{file.relative_to(root).as_posix()}": file.read_text(encoding="utf-8") for file in files}


def build(paths: Sequence[Path], out: Path, backends: Sequence[str], force: bool) -> tuple[dict[str, str], list[str]]:
    """The files by name, and what to tell the user: the warnings, then a summary."""
    categories = load(paths)
    compiled = compile_all(_programs(categories, any(backend in FRAMEWORKS for backend in backends)), backends, force)
    listed = ", ".join(f".{backend}" for backend in backends)
    files = {"__init__.py": f'"""Written by formgen: kernels under {listed}."""\n', "py.typed": ""}
    for c, category in enumerate(categories):
        files |= _kernel_files(c, category, compiled, backends)
    articles = list(_articles(categories, compiled, records.read(paths)))
    name = "formgen.generated" if paths == (LIBRARY,) else out.resolve().name
    docs = pages(articles, {category.name: category.doc for category in categories}, name)
    files |= _runtime_files() | {EQUATIONS: _equations(articles)} | {f"docs/{page}": x for page, x in docs.items()}
    warnings = [
        f"{categories[c].entries[e].formula.origin}{', its second derivative' * len(rest)}: {warning}"
        for (c, e, *rest), result in sorted(compiled.items())
        for warning in result.warnings()
    ]
    return files, [*warnings, f"{len(articles)} formulas"]
