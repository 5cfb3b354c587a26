"""`formgen.compile`, `formgen.grad` and `formgen.vjp`."""

import __future__

import builtins
import linecache
import sys
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from typing import Any

from . import pipeline, runtime
from .backends import BACKENDS
from .errors import FormulaError, StabilityWarning
from .graph.node import ONE
from .language.formula import Derived, Formula
from .language.program import Program, make_program

# What emitted code refers to. A built module imports these; here they are handed to it.
_MODULES = {"np": "numpy", "rt": "formgen.runtime", "opencl": "formgen.runtime.opencl"}


def define(compiled: pipeline.Compiled, target: str) -> Any:
    """Run a compiled formula's source for a backend, or for its careful path, and give what it defines."""
    source = compiled.source(target, "_careful")
    filename = f"<formgen {target} {compiled.name} {hash(source):x}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    namespace: dict[str, Any] = {
        name: import_module(module) for name, module in _MODULES.items() if f"{name}." in source
    }
    namespace |= {"__name__": "formgen.compiled", "_careful": cache(partial(define, compiled, "careful"))}
    exec(builtins.compile(source, filename, "exec", __future__.annotations.compiler_flag), namespace)
    return namespace[compiled.name]


def load(program: Program, backend: str) -> runtime.Kernel:
    if backend not in BACKENDS:
        raise ValueError(f"the backend must be one of {', '.join(BACKENDS)}, not {backend!r}")
    compiled = pipeline.cached(program) or pipeline.run(program)
    if found := compiled.warnings():
        warnings.warn(f"{program.origin}: {'; '.join(found)}", StabilityWarning, stacklevel=3)
    kernel = define(compiled, backend)
    kernel.program = program  # for models, which inline it
    return kernel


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


def _derive(formula: Formula, wrt: str | Sequence[str] | None, weighted: bool) -> Formula:
    from .stability.derivatives import Identities, gradients

    if not isinstance(formula, Formula):
        raise TypeError(f"expected a function decorated with @formula, not {formula!r}")
    program, signature = formula.program, formula.program.signature
    keys = (
        list(signature.gradients)
        if wrt is None
        else [f"grad {name}" for name in ([wrt] if isinstance(wrt, str) else wrt)]
    )
    if unknown := [key for key in keys if key not in signature.gradients]:
        raise FormulaError(f"{formula.origin}: it has no gradient in {unknown[0].removeprefix('grad ')!r}")
    count, rewrite = len(signature.arguments), Identities()
    cotangents = program.operands[count:] if weighted else [ONE] * len(program.outputs)
    found = gradients(program, list(map(rewrite, program.outputs)), cotangents)
    added = tuple(replace(operand, default=None) for operand in signature.operands[count:]) * weighted
    derived = replace(
        signature,
        name=f"{signature.name}_{'vjp' if weighted else 'grad'}",
        arguments=added + signature.arguments,
        outputs=tuple(signature.results[key] for key in keys),
        returns_tuple=not isinstance(wrt, str),
    )
    doc = f"The {'vector-Jacobian product' if weighted else 'gradient'} of {signature.name}."
    return Derived(
        replace(program, signature=derived, outputs=tuple(rewrite(found[key]) for key in keys), ranges=(), doc=doc),
        formula,
    )


def grad(formula: Formula, wrt: str | Sequence[str] | None = None) -> Formula:
    """The gradient of the sum of a formula's outputs, as a formula of the same arguments."""
    return _derive(formula, wrt, weighted=False)


def vjp(formula: Formula, wrt: str | Sequence[str] | None = None) -> Formula:
    """As `grad`, with a cotangent for each output before the other arguments."""
    return _derive(formula, wrt, weighted=True)
