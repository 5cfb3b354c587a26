"""Results as Markdown tables, with their ratios."""

import os
import platform
import re
from collections.abc import Container, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path
from statistics import geometric_mean

from cases import CASES, Setting
from contenders import CONTENDERS, COPIES, CORES, PEERS
from measuring import Result

FASTEST, COMPILERS = "fastest peer", "JAX or torch.compile"
_BEST_OF = {FASTEST: PEERS, COMPILERS: ("jax.jit", "torch.compile")}
LEGEND = """`opencl` and `numpy` are formgen's backends. A ratio is one time over another, so below 1 formgen is faster.
A dash is a version that does not exist. ✗ marks a wrong answer, which never counts as the fastest peer.
`copy` moves the same bytes into memory that it has used before, and `fresh-copy` into a new host array."""


@dataclass
class Table:
    title: str
    setting: Setting
    formulas: list[str]
    contenders: list[str]
    ratios: list[tuple[str, str]] = field(default_factory=list)
    memory: bool = False
    results: dict[str, dict[str, Result]] = field(default_factory=dict)

    @property
    def columns(self) -> list[str]:
        return [c for c in CONTENDERS if any(c in row for row in self.results.values())]

    def ratio(self, ours: str, theirs: str) -> dict[str, float]:
        """By formula, wherever both ran. Only the light formulas are held against a copy."""
        found = {}
        for name, row in self.results.items():
            other = fastest(row, _BEST_OF[theirs]) if theirs in _BEST_OF else theirs
            if ours in row and other in row and (CASES[name].light or theirs not in COPIES):
                found[name] = row[ours].amount / row[other].amount
        return found

    @property
    def comparisons(self) -> dict[str, dict[str, float]]:
        return {" / ".join(pair): found for pair in self.ratios if (found := self.ratio(*pair))}


def fastest(row: dict[str, Result], among: Container[str]) -> str | None:
    return min((c for c in row if c in among and row[c].right), key=lambda c: row[c].amount, default=None)


def power(size: int) -> str:
    return f"2^{size.bit_length() - 1}" if size > 1 and size.bit_count() == 1 else f"{size:,}"


def describe(setting: Setting) -> str:
    """The interface, dtype and size, and whatever else is not the default."""
    changed = [f"{k.replace('_', ' ')}: {v}" for k, v in setting._asdict().items() if v != Setting._field_defaults[k]]
    rest = [text for text in changed if not text.startswith(("interface", "dtype", "size"))]
    return ", ".join([setting.interface, setting.dtype, f"size {power(setting.size)}", *rest])


def markdown(header: list[str], rows: Iterable[list[str]]) -> str:
    return "\n".join("| " + " | ".join(row) + " |" for row in [header, ["---"] * len(header), *rows])


def cell(result: Result | None) -> str:
    return "-" if result is None else f"{result.amount:,.{int(result.amount < 100)}f}" + " ✗" * (not result.right)


def detail(table: Table) -> str:
    columns, comparisons = table.columns, table.comparisons
    rows = [
        [
            name,
            *(cell(row.get(c)) for c in columns),
            *(f"{r[name]:.2f}" if name in r else "-" for r in comparisons.values()),
        ]
        for name, row in table.results.items()
    ]
    if comparisons and len(rows) > 1:
        means = (f"**{geometric_mean(r.values()):.2f}**" for r in comparisons.values())
        rows.append(["**Geometric mean**", *[""] * len(columns), *means])
    header = ["MiB" if table.memory else "Microseconds per call", *columns, *comparisons]
    return f"## {table.title}: {describe(table.setting)}\n\n{markdown(header, rows)}\n"


def summary(tables: list[Table]) -> str:
    rows = []
    for table in tables:
        for label, ratios in table.comparisons.items():
            worst, mean = max(ratios, key=ratios.__getitem__), geometric_mean(ratios.values())
            where = f"{table.title}: {describe(table.setting)}"
            rows.append([where, label, str(len(ratios)), f"{mean:.2f}", f"{ratios[worst]:.2f} ({worst})"])
    return f"## Summary\n\n{markdown(['Table', 'Ratio', 'Formulas', 'Geometric mean', 'Worst'], rows)}\n"


def environment(devices: dict[str, set[str]]) -> str:
    processor, versions = platform.processor() or platform.machine(), [f"Python {platform.python_version()}"]
    with suppress(OSError, IndexError):
        processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[0]
    for package in ("formgen", "numpy", "scipy", "sympy", "pyopencl", "intel-opencl-rt", "jax", "torch", "numba"):
        with suppress(metadata.PackageNotFoundError):
            versions.append(f"{package} {metadata.version(package)}")
    lines = [f"{processor}, {CORES} of {os.cpu_count()} logical cores, {platform.system()}", ", ".join(versions)]
    lines += [
        f"`{c}` on {'; '.join(sorted(used))}" for c, used in devices.items() if {d.upper() for d in used} != {"CPU"}
    ]
    return "## Hardware and versions\n\n" + "\n".join(f"- {line}" for line in lines)
