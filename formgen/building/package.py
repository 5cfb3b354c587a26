"""Spec files in, the text of every file in the built package out."""

import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

from tqdm import tqdm

from .. import pipeline, runtime
from ..backends import BACKENDS, python
from ..backends.docs.article import Article
from ..backends.docs.pages import pages
from ..backends.printing import docstring, literal
from ..pipeline import Compiled
from .records import Records
from .specs import Category, Place, load, select


def _compile(paths: Sequence[Path], place: Place) -> Compiled:
    return pipeline.run(load(paths)[place[0]].entries[place[1]].program)


def compile_all(
    paths: Sequence[Path], force: bool = False, places: Sequence[Place] | None = None
) -> dict[Place, Compiled]:
    """Every formula, or those at `places`: from the cache if unchanged, else compiled on all cores."""
    programs = {(c, e): load(paths)[c].entries[e].program for c, e in places or select(paths, [])}
    done = {place: found for place, p in programs.items() if not force and (found := pipeline.cached(p))}
    if missing := [place for place in programs if place not in done]:
        with ProcessPoolExecutor(min(len(missing), os.cpu_count() or 1)) as pool:
            jobs = {pool.submit(_compile, paths, place): place for place in missing}
            try:
                for job in tqdm(as_completed(jobs), "compiling", len(jobs), unit=" formulas", mininterval=1):
                    done[jobs[job]] = job.result()
            finally:
                pool.shutdown(cancel_futures=True)
    return {place: done[place] for place in programs}


def _runtime_files() -> dict[str, str]:
    root = Path(runtime.__file__).parent
    files = sorted(file for file in root.rglob("*") if file.suffix in (".py", ".cl"))
    return {f"_runtime/{file.relative_to(root).as_posix()}": file.read_text(encoding="utf-8") for file in files}


def _modules(category: Category, compiled: Sequence[Compiled]) -> dict[str, str]:
    parts = category.name.split(".")
    parent = "." * (len(parts) + 1)
    pairs = list(zip(category.entries, compiled))
    aliases = {word: c.name for entry, c in pairs for word in (entry.name, *entry.aliases) if word != c.name}
    twins = [
        f"rt.careful_twin({literal(f'{parent}_careful.{category.name}')}, {literal(c.name)}, __package__)"
        for c in compiled
    ]
    files = {}
    for target, folder in {**{name: name for name in BACKENDS}, "careful": "_careful"}.items():
        definitions = [c.source(target, twin) for c, twin in zip(compiled, twins)]
        doc = (
            f"The careful paths of {category.name}."
            if target == "careful"
            else category.doc or f"The kernels of {category.name}."
        )
        files["/".join([folder, *parts]) + ".py"] = python.module_source(
            doc, definitions, parent, {} if target == "careful" else aliases
        )
        for depth in range(len(parts)):
            files["/".join([folder, *parts[:depth], "__init__.py"])] = (
                docstring(f"Written by formgen: the {target} kernels.") + "\n"
            )
    return files


def package_files(
    categories: Sequence[Category], compiled: Mapping[Place, Compiled], package: str, records: Records
) -> dict[str, str]:
    files = {"__init__.py": '"""Written by formgen: kernels under .numpy and .opencl."""\n', "py.typed": ""}
    articles = []
    names = {entry.formula: entry.name for category in categories for entry in category.entries}
    for c, category in enumerate(categories):
        own = [compiled[c, e] for e in range(len(category.entries))]
        files |= _modules(category, own)
        for entry, result in zip(category.entries, own):
            audits = {device: audit for b in BACKENDS for device, audit in records.get(result.digest(b), {}).items()}
            articles.append(
                Article(category.name, entry.name, entry.aliases, entry.formula, names, result.report, audits)
            )
    docs = pages(articles, {category.name: category.doc for category in categories}, package)
    return files | _runtime_files() | {f"docs/{name}": text for name, text in docs.items()}
