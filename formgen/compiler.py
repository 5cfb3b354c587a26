"""`formgen.compile`: a formula in, a kernel in this process out."""

import __future__

import builtins
import linecache
import sys
import warnings
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from . import pipeline
from .backends import check_backend
from .errors import FormulaError, StabilityWarning
from .language.formula import Formula
from .language.latex import program_equation
from .language.program import Program, make_program

# What emitted code refers to. A built module imports these; here they are handed to it.
_MODULES = {"np": "numpy", "rt": "formgen.runtime", "opencl": "formgen.runtime.opencl"}


class InMemory:
    """The home of a kernel that was not built. It pickles with its source, so no other process compiles it again."""

    def __init__(self, program: Program, compiled: pipeline.Compiled, backend: str) -> None:
        self.program, self.compiled, self.backend, self.key = program, compiled, backend, program.digest
        self._found: dict[str | int, Any] = {}

    def __reduce__(self) -> tuple:
        return _restored, (self.program, self.compiled, self.backend)

    def find(self, target: str) -> Any:
        if target not in self._found:
            self._found[target] = self._defined(target)
        return self._found[target]

    def _defined(self, target: str) -> Any:
        source, name = self.compiled.source(target, "_home"), self.compiled.name
        filename = f"<formgen {target} {name} {hash(source):x}>"
        linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
        namespace = {alias: import_module(module) for alias, module in _MODULES.items() if f"{alias}." in source}
        scope: dict[str, Any] = {**namespace, "__name__": "formgen.compiled", "_home": self}
        exec(builtins.compile(source, filename, "exec", __future__.annotations.compiler_flag), scope)
        return scope[name]

    def pullback(self, position: int) -> Any:
        from .derived import pullback

        if position not in self._found:
            self._found[position] = load(pullback(self.program, position), self.backend)
        return self._found[position]

    def latex(self) -> str | None:
        return program_equation(self.program)


_unpickled: dict[tuple[str, str], InMemory] = {}


def _restored(program: Program, compiled: pipeline.Compiled, backend: str) -> InMemory:
    """A worker gets the same kernel with each task, and keeps what the first one prepared."""
    return _unpickled.setdefault((program.digest, backend), InMemory(program, compiled, backend))


def load(program: Program, backend: str) -> Any:
    check_backend(backend)
    compiled = pipeline.cached(program, [backend]) or pipeline.run(program, [backend])
    if found := compiled.warnings():
        warnings.warn(f"{program.origin}: {'; '.join(found)}", StabilityWarning, stacklevel=3)
    return InMemory(program, compiled, backend).find(backend)


def compile(
    expression: Any,
    arguments: Any = None,
    *,
    domain: Mapping | None = None,
    assume: Any = None,
    range: Any = None,
    out_axes: Any = None,
    backend: str = "numpy",
) -> Any:
    """A kernel for a formula, or for a SymPy expression (or a tuple of them) in the given symbols."""
    declared = {"domain": domain, "assume": assume, "range": range, "out_axes": out_axes}
    if isinstance(expression, Formula):
        if arguments is not None or any(value is not None for value in declared.values()):
            raise TypeError("a formula declares its own arguments and domains; pass only `backend`")
        return load(expression.program, backend)
    caller = sys._getframe(1)
    origin = f"{caller.f_code.co_filename}:{caller.f_lineno}: expression"
    try:
        program = make_program(expression, arguments, name="expression", origin=origin, **declared)
    except FormulaError as error:
        raise FormulaError(f"{origin}: {error}") from None
    return load(program, backend)
