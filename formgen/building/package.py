"""Spec files in, the text of every file in the built package out."""

import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

from tqdm import tqdm

from .. import pipeline, runtime
from ..backends import BACKENDS
from ..backends.docs.article import Article
from ..backends.docs.pages import pages
from ..pipeline import Compiled
from . import records
from .modules import modules
from .project import LIBRARY
from .records import Records
from .specs import Category, Place, load, select


def _compile(paths: Sequence[Path], place: Place) -> Compiled:
    return pipeline.run(load(paths)[place[0]].entries[place[1]].program)


def compile_all(
    paths: Sequence[Path], force: bool = False, places: Sequence[Place] | None = None
) -> dict[Place, Compiled]:
    """Every formula, or those at `places`: from the cache if unchanged, else compiled on all cores."""
    places, done, jobs = places or select(paths, []), {}, {}
    with ProcessPoolExecutor(min(len(places), os.cpu_count() or 1)) as pool:
        try:
            # A formula compiles while the later ones are traced, so the file that was edited last goes first.
            for c, e in sorted(places, key=lambda place: -load(paths)[place[0]].edited):
                program = load(paths)[c].entries[e].program
                if not force and (found := pipeline.cached(program)):
                    done[c, e] = found
                else:
                    jobs[pool.submit(_compile, paths, (c, e))] = c, e
            for job in (
                tqdm(as_completed(jobs), "compiling", len(jobs), unit=" formulas", mininterval=1) if jobs else ()
            ):
                done[jobs[job]] = job.result()
        finally:
            pool.shutdown(cancel_futures=True)
    return {place: done[place] for place in places}


def _runtime_files() -> dict[str, str]:
    root = Path(runtime.__file__).parent
    files = sorted(file for file in root.rglob("*") if file.suffix in (".py", ".cl"))
    return {f"_runtime/{file.relative_to(root).as_posix()}": file.read_text(encoding="utf-8") for file in files}


def _package_files(
    categories: Sequence[Category], compiled: Mapping[Place, Compiled], package: str, audits: Records
) -> dict[str, str]:
    files = {"__init__.py": '"""Written by formgen: kernels under .numpy and .opencl."""\n', "py.typed": ""}
    articles = []
    names = {entry.formula: entry.name for category in categories for entry in category.entries}
    for c, category in enumerate(categories):
        own = [compiled[c, e] for e in range(len(category.entries))]
        files |= modules(category, own)
        for entry, result in zip(category.entries, own):
            runs = {device: audit for b in BACKENDS for device, audit in audits.get(result.digest(b), {}).items()}
            articles.append(
                Article(category.name, entry.name, entry.aliases, entry.formula, names, result.report, runs)
            )
    docs = pages(articles, {category.name: category.doc for category in categories}, package)
    return files | _runtime_files() | {f"docs/{name}": text for name, text in docs.items()}


def build(paths: Sequence[Path], out: Path, force: bool) -> tuple[dict[str, str], list[str]]:
    """The files by name, and what to tell the user: the warnings, then a summary."""
    categories, compiled = load(paths), compile_all(paths, force)
    warnings = [
        f"{categories[c].entries[e].formula.origin}: {w}" for (c, e), x in compiled.items() for w in x.warnings()
    ]
    name = "formgen.generated" if paths == (LIBRARY,) else out.resolve().name
    return _package_files(categories, compiled, name, records.read(paths)), [*warnings, f"{len(compiled)} formulas"]
