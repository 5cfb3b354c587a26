"""A program in; its fast path, its careful path and a report out."""

from dataclasses import dataclass

from ..graph.lowering import Lowering
from ..graph.node import Node
from ..language.program import Program
from ..runtime.report import Report
from .assembly import assemble
from .derivatives import Identities, results
from .guards import Doubts


@dataclass(frozen=True)
class Stabilised:
    program: Program
    forms: dict[str, Node]  # each result as rewritten, for people to read
    fast: dict[str, dict[str, Node]]  # lowered, by dtype
    careful: dict[str, Node]
    report: Report

    @property
    def variants(self) -> dict[str, dict[str, Node]]:
        """`fast`, without float32 if it is the same as float64."""
        return {
            dtype: graphs for dtype, graphs in self.fast.items() if dtype == "float64" or graphs != self.fast["float64"]
        }


def stabilise(program: Program) -> Stabilised:
    identities, lower = Identities(), Lowering()
    forms = results(program, identities)
    fast = assemble(program, forms, lower, Doubts())
    report = Report(tuple(name for name in identities.used if name != "tidying"))
    return Stabilised(program, forms, {"float64": fast, "float32": fast}, assemble(program, forms, lower, None), report)
