"""Compiled formulas in, a Sphinx source folder out: a page per category and an index of tags."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import sympy

from ...language.formula import Formula
from ...runtime.report import Report
from ..printing import render
from .latex import latex, output_names


def text(words: object) -> str:
    """Any text as one line of reStructuredText that shows it unchanged."""
    line = re.sub(r"([\\*`_|<>@]|:(?=[:/]|$))", r"\\\1", " ".join(str(words).split()))
    return line if re.match(r"[^\W\d]\w*(?![\w.)])|[^\W\d]{5}", line) or not line else "\\ " + line


def paragraphs(doc: str) -> list[str]:
    return [text(paragraph) for paragraph in re.split(r"\n\s*\n", doc) if paragraph.strip()]


@dataclass(frozen=True)
class Page:
    """All that the reference says about one formula."""

    category: str
    category_doc: str
    name: str
    aliases: tuple[str, ...]
    formula: Formula
    report: Report
    gradients: list[str]
    audits: Mapping[str, Mapping[str, Any]]  # recorded for these very kernels, by device

    @property
    def path(self) -> str:
        return f"{self.category}.{self.name}"

    @property
    def label(self) -> str:
        """Sphinx ignores case in labels, and Python does not in names."""
        return re.sub(r"[^a-z0-9.]", lambda m: "-" if m[0] == "_" else f"-{ord(m[0]):x}-", self.path) + ".formula"

    @property
    def tags(self) -> list[str]:
        return tags(self.category, self.formula)

    @property
    def gpu_status(self) -> str:
        """Only an audit on a real GPU can say that a kernel works there."""
        runs = {
            device: all(not f["unstable"] for f in audit["figures"])
            for device, audit in self.audits.items()
            if audit["kind"] == "GPU"
        }
        return (
            "; ".join(f"{'works' if stable else 'does not work'} on {device}" for device, stable in runs.items())
            or "unknown"
        )

    @property
    def errors(self) -> list[tuple[str, list[str]]]:
        """Rows of a table: what was measured, and its cells for the value and the gradient in each dtype."""
        rows = {
            "As written, simulated": map(asdict, self.report.as_written),
            "Compiled, simulated": map(asdict, self.report.accuracy),
        }
        for device, audit in self.audits.items():
            rows[device if audit["backend"] == "numpy" else f"OpenCL, {audit['kind']}: {device}"] = audit["figures"]
        table = []
        for title, figures in rows.items():
            cells = {
                (f["part"], f["dtype"]): f"{'UNSTABLE' if f['unstable'] else 'stable'}, {f['mean_bits']:.2f}"
                for f in figures
            }
            table.append(
                (
                    title,
                    [
                        cells.get((part, dtype), "none")
                        for part in ("value", "gradient")
                        for dtype in ("float64", "float32")
                    ],
                )
            )
        return table

    @property
    def equations(self) -> list[str]:
        results = self.formula.expression
        results = results if isinstance(results, tuple | list) else [results]
        return [f"{name} = {latex(sympy.sympify(e))}" for name, e in zip(output_names(self.formula.program), results)]


def tags(category: str, formula: Formula) -> list[str]:
    """The category, the author's tags, and the formulas that it calls."""
    return list(dict.fromkeys([category, *formula.tags, *(callee.name for callee in formula.uses)]))


def pages(entries: Sequence[Page], package: str) -> dict[str, str]:
    categories: dict[str, list[Page]] = {}
    index: dict[str, list[Page]] = {}
    for entry in entries:
        categories.setdefault(entry.category, []).append(entry)
        for tag in entry.tags:
            index.setdefault(tag, []).append(entry)
    index = dict(sorted(index.items()))
    helpers = {"text": text, "paragraphs": paragraphs, "package": package}
    # A category may have the name of one of the fixed pages.
    names = {name: name + "-formulas" * (name in ("index", "tags", "search", "genindex")) for name in categories}
    files = {
        f"{names[name]}.rst": render("docs/templates/category.rst.j2", name=name, entries=own, **helpers)
        for name, own in categories.items()
    }
    return files | {
        "index.rst": render("docs/templates/index.rst.j2", pages=names.values(), **helpers),
        "tags.rst": render("docs/templates/tags.rst.j2", index=index, **helpers),
        "tags.json": json.dumps({tag: [entry.path for entry in own] for tag, own in index.items()}, indent=1) + "\n",
        "conf.py": render("docs/templates/conf.py.j2", **helpers),
    }
