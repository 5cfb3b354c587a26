"""The whole compiler: a program in, the text of its kernels out. `compile` and `build` both call it."""

import hashlib
from dataclasses import asdict, dataclass

from . import cache
from .errors import FormulaError
from .language.program import Program
from .runtime.report import Accuracy, Report

TWIN = "<careful twin>"  # stands in a kernel's source for the expression that finds its careful path


@dataclass(frozen=True)
class Compiled:
    name: str  # the identifier that each source defines
    sources: dict[str, str]  # by backend, and "careful"
    report: Report

    def source(self, target: str, twin: str) -> str:
        return self.sources[target].replace(f"\n    {TWIN},\n", f"\n    {twin},\n", 1)

    def digest(self, backend: str) -> str:
        """Names the kernel that a backend emits, so that a measurement can be tied to it."""
        return hashlib.sha256((self.sources[backend] + self.sources["careful"]).encode()).hexdigest()[:16]

    def warnings(self) -> list[str]:
        found = [str(figure) for figure in self.report.accuracy if figure.unstable]
        return found + ["the search for stable forms ran out of its budget"] * self.report.out_of_budget


def cached(program: Program) -> Compiled | None:
    if (fields := cache.load(program.digest)) is None:
        return None
    report = fields.pop("report")
    report |= {name: tuple(Accuracy(**figure) for figure in report[name]) for name in ("accuracy", "as_written")}
    return Compiled(report=Report(**report | {"rewrites": tuple(report["rewrites"])}), **fields)


def run(program: Program) -> Compiled:
    """Compile, and remember the result. The stages load here, so that a cached formula never waits for them."""
    from .backends import numpy, python
    from .backends.opencl import emit as opencl
    from .runtime.exact import precision_lock
    from .stability.stabilise import stabilise

    try:
        with precision_lock:
            stabilised = stabilise(program)
    except FormulaError as error:
        raise FormulaError(f"{program.origin}: {error}") from None
    sources = {
        "numpy": numpy.kernel_source(stabilised, TWIN),
        "opencl": opencl.kernel_source(stabilised, TWIN),
        "careful": numpy.careful_source(stabilised),
    }
    compiled = Compiled(python.function_name(program), sources, stabilised.report)
    cache.store(program.digest, asdict(compiled))
    return compiled
