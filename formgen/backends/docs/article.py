"""All that the reference says about one formula, as plain text and LaTeX."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from fractions import Fraction
from typing import Any

from ...language.formula import Formula
from ...runtime.locks import cached_property
from ...runtime.report import Report
from ...runtime.signature import Domain, Signature
from .maths.typeset import Maths, typeset
from .tags import by_kind, callees

Figures = Sequence[Mapping[str, Any]]  # each with the fields of an Accuracy


def number(value: float) -> str:
    """The shortest decimal that is this number, or else a simple multiple of pi."""
    if math.isinf(value):
        return "-∞" if value < 0 else "∞"
    turns = Fraction(value / math.pi).limit_denominator(12)
    if 0 < abs(turns) < 100 and math.isclose(turns * math.pi, value, rel_tol=1e-15):
        top = {1: "", -1: "-"}.get(turns.numerator, turns.numerator)
        return f"{top}π" + f"/{turns.denominator}" * (turns.denominator > 1)
    return repr(value).removesuffix(".0")


def span(domain: Domain) -> str:
    if domain.members:
        return "{" + ", ".join(map(number, domain.members)) + "}"
    return f"{'integers ' * domain.integers}{domain.ends[0]}{number(domain.lo)}, {number(domain.hi)}{domain.ends[1]}"


def _along(axes: Sequence[str]) -> str:
    return f", along {', '.join(axes)}" * bool(axes)


def _cell(figure: Mapping[str, Any] | None) -> list[str]:
    if figure is None:
        return ["not measured"]
    verdict = f"UNSTABLE: {figure['unstable']}/{figure['samples']}" if figure["unstable"] else "stable"
    return [verdict, f"mean {figure['mean_bits']:.2f} bits", f"worst {figure['worst_ulps']:.3g} ULP"]


@dataclass(frozen=True)
class Article:
    category: str
    name: str
    aliases: tuple[str, ...]
    formula: Formula
    names: Mapping[Formula, str]  # of every formula in the package
    report: Report
    audits: Mapping[str, Mapping[str, Any]]  # recorded for these very kernels, by device

    @property
    def path(self) -> str:
        return f"{self.category}.{self.name}"

    @property
    def signature(self) -> Signature:
        return self.formula.program.signature

    @cached_property
    def maths(self) -> Maths:
        return typeset(self.formula, self.names)

    @cached_property
    def tags(self) -> dict[str, list[str]]:
        return by_kind(self.category, self.formula, self.names)

    @property
    def callees(self) -> list[Formula]:
        return callees(self.formula)

    @property
    def domains(self) -> list[tuple[str, str]]:
        """Each argument, and what is said of it."""
        return [
            (
                a.name,
                f"in {span(a.domain)}{_along(a.axes)}"
                + ("" if a.default is None else f", default {number(a.default)}"),
            )
            for a in self.signature.arguments
        ]

    @property
    def ranges(self) -> list[str]:
        ranges = self.formula.program.ranges or [Domain()] * len(self.signature.outputs)
        return [span(domain) + _along(axes) for domain, axes in zip(ranges, self.signature.outputs)]

    @property
    def parts(self) -> list[str]:
        return ["value", "gradient"] if self.signature.gradients else ["value"]

    @property
    def measurements(self) -> dict[str, Figures]:
        """By what was measured. All but the first are of the compiled formula."""
        rows: dict[str, Figures] = {
            "As written, simulated": list(map(asdict, self.report.as_written)),
            "Compiled, simulated": list(map(asdict, self.report.accuracy)),
        }
        for device, audit in self.audits.items():
            rows[device if audit["backend"] != "opencl" else f"OpenCL on a {audit['kind']}: {device}"] = audit[
                "figures"
            ]
        return rows

    @property
    def stability(self) -> str:
        written, *compiled = self.measurements.values()

        def verdict(part: str) -> str:
            if any(f["unstable"] for figures in compiled for f in figures if f["part"] == part):
                return "UNSTABLE"
            return "stable" + " (unstable as written)" * any(f["unstable"] for f in written if f["part"] == part)

        return ", ".join(f"{part} {verdict(part)}" for part in self.parts)

    @property
    def errors(self) -> tuple[list[str], dict[str, list[list[str]]]]:
        """A table: its column heads, and for each row the lines of each cell."""
        columns = [(part, dtype) for part in self.parts for dtype in ("float64", "float32")]
        rows = {title: {(f["part"], f["dtype"]): f for f in figures} for title, figures in self.measurements.items()}
        heads = [f"{part.title()}, {dtype}" for part, dtype in columns]
        return heads, {title: [_cell(row.get(column)) for column in columns] for title, row in rows.items()}

    @property
    def gpu_status(self) -> str:
        """Only an audit on a real GPU can say that a kernel works there."""
        gpus, cpus = [], []
        for device, audit in self.audits.items():
            is_stable = not any(figure["unstable"] for figure in audit["figures"])
            if audit["kind"] == "GPU":
                gpus.append(f"{'works' if is_stable else 'does not work'} on {device}")
            elif audit["backend"] == "opencl":
                cpus.append(f"the OpenCL kernel is {'stable' if is_stable else 'unstable'} on a CPU, {device}")
        return "; ".join((gpus or ["unknown"]) + cpus)

    def usage(self, package: str) -> list[str]:
        """An import and a call."""
        parent, _, module = f"{package}.numpy.{self.category}".rpartition(".")
        arguments = self.signature.arguments
        required = max((i + 1 for i, a in enumerate(arguments) if a.default is None), default=0)
        given = [
            a.name if i < required else f"{a.name}={repr(a.default).removesuffix('.0')}"
            for i, a in enumerate(arguments)
        ]
        known = {self.signature.sizes[axis] for a in arguments for axis in a.axes}
        given += [
            f"{n}={n}" for n in dict.fromkeys(self.signature.sizes.values()) if isinstance(n, str) and n not in known
        ]
        return [f"from {parent} import {module}", f"{module}.{self.name}({', '.join(given)})"]

    @property
    def is_plotted(self) -> bool:
        """Whether it is a function of one number, once its defaults are in."""
        arguments = self.signature.arguments
        return bool(arguments) and not self.signature.sizes and all(a.default is not None for a in arguments[1:])
