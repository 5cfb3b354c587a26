"""The whole compiler: a program in, the text of its kernels out. `compile` and `build` both call it."""

import gc
import hashlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass

from . import cache
from .backends import BACKENDS, FRAMEWORKS
from .errors import FormulaError
from .language.program import Program
from .runtime.locks import shared_state
from .runtime.report import Accuracy, Report

HOME = "<home>"  # stands in a kernel's source for the expression that gives its home


@dataclass(frozen=True)
class Compiled:
    name: str  # the identifier that each source defines
    sources: dict[str, str]  # "numpy", "opencl", "framework" and "careful"
    report: Report

    def source(self, target: str, home: str = HOME) -> str:
        return self.sources.get(_text_of(target), "").replace(f"\n    {HOME},\n", f"\n    {home},\n", 1)

    def digest(self, backend: str) -> str:
        """Names the kernel that a backend emits, so that a measurement can be tied to it."""
        return hashlib.sha256((self.source(backend) + self.source("careful")).encode()).hexdigest()[:16]

    def warnings(self) -> list[str]:
        found = [str(figure) for figure in self.report.accuracy if figure.unstable]
        if {figure.samples for figure in self.report.accuracy if figure.part == "value"} == {0}:
            found.append("it has a real value at none of the samples; look at its domains and assumptions")
        return found + ["the search for stable forms ran out of its budget"] * bool(found and self.report.out_of_budget)


def _text_of(backend: str) -> str:
    return "framework" if backend in FRAMEWORKS else backend


def cached(program: Program, backends: Collection[str] = ()) -> Compiled | None:
    if (fields := cache.load(program.digest)) is None or not all(_text_of(b) in fields["sources"] for b in backends):
        return None
    report = fields.pop("report")
    report |= {name: tuple(Accuracy(**figure) for figure in report[name]) for name in ("accuracy", "as_written")}
    return Compiled(report=Report(**report | {"rewrites": tuple(report["rewrites"])}), **fields)


@contextmanager
def _without_collections() -> Iterator[None]:
    """Graphs have many objects and no cycles, so Python's collector would only walk them again and again."""
    before = gc.get_threshold()
    gc.set_threshold(1_000_000)
    try:
        yield
    finally:
        gc.set_threshold(*before)


def run(program: Program, backends: Collection[str] = ()) -> Compiled:
    """Compile, and remember the result. The stages load here, so that a cached formula never waits for them.

    One search serves every backend, so all are written. A large formula has none, and gets only those named.
    """
    with shared_state, _without_collections():  # a child that is forked during an import would wait for it for ever
        from .backends import numpy, python
        from .backends.frameworks import emit as frameworks
        from .backends.opencl import emit as opencl
        from .stability.stabilise import stabilise

        try:
            stabilised = stabilise(program)
        except FormulaError as error:
            raise FormulaError(f"{program.origin}: {error}") from None
        wanted = set(map(_text_of, BACKENDS if stabilised.flagged else ["numpy", *backends]))
        emitters = {"numpy": numpy, "opencl": opencl, "framework": frameworks}
        sources = {name: emit.kernel_source(stabilised, HOME) for name, emit in emitters.items() if name in wanted}
        sources["careful"] = numpy.careful_source(stabilised)
    compiled = Compiled(python.function_name(program), sources, stabilised.report)
    cache.store(program.digest, asdict(compiled))
    return compiled
