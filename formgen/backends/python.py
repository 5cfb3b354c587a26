"""The Python modules that hold the emitted kernels of any backend."""

import keyword
import re
from collections.abc import Mapping, Sequence

from ..language.program import Program
from ..runtime.kernel import OPTIONS
from .printing import Names, render

RESERVED = ("np", "arrays", "wide", "rt", "opencl", "call", "results")


def identifier(name: str) -> str:
    """What a module defines for a formula. A member of a family, or a name that the module needs, gets an alias."""
    if "." in name or name in RESERVED:
        return "_" + name.replace(".", "_") + "_" * ("." not in name)
    return name if name.isidentifier() else Names(RESERVED)(name)


def function_name(program: Program) -> str:
    return identifier(program.signature.name)


def can_assign(alias: str) -> bool:
    """Whether a module of kernels can hold this name as a plain variable."""
    return not any(word in RESERVED or keyword.iskeyword(word) for word in alias.split("."))


def describe(program: Program) -> str:
    """A kernel's docstring: the author's, then what it takes and gives."""

    def shape(axes: Sequence[str]) -> str:
        return f"({', '.join(['...', *axes])})" if axes else "(...)"

    signature = program.signature
    lines = [program.doc or "A compiled formula.", "", "Arguments:"]
    for argument in signature.arguments:
        default = "" if argument.default is None else f", default {argument.default:g}"
        lines.append(f"    {argument.name}: shape {shape(argument.axes)}, in {argument.domain}{default}")
    lines += ["", f"Assumes: {'; '.join(signature.assumptions)}"] * bool(signature.assumptions)
    ranges = [f", in {span}" for span in program.ranges] or [""] * len(signature.outputs)
    return "\n".join([*lines, "", "Returns:", *(f"    shape {shape(a)}{r}" for a, r in zip(signature.outputs, ranges))])


def render_kernel(template: str, program: Program, home: str, **values: object) -> str:
    name, doc = function_name(program), describe(program)
    return render(template, name=name, signature=program.signature, doc=doc, home=home, **values)


def _other_names(aliases: Mapping[str, str]) -> dict[str, Mapping]:
    families: dict[str, dict[str, str]] = {}
    for family, _, member in (alias.partition(".") for alias in aliases if "." in alias):
        families.setdefault(family, {})[member] = aliases[f"{family}.{member}"]
    return {"aliases": {alias: name for alias, name in aliases.items() if "." not in alias}, "families": families}


def module_source(doc: str, definitions: Sequence[str], parent: str, aliases: Mapping[str, str] = {}) -> str:
    """A module of definitions, with just the imports that they use. `parent` is the dots up to the built package."""
    code = re.sub(r'(?s)""".*?(?<!\\)"""|"[^"\n]*"', "", "\n".join(definitions))
    used = [name for name in RESERVED if re.search(rf"(?<![\w.]){name}\.", code)]
    return render(
        "templates/module.py.j2",
        doc=doc,
        libraries=["import numpy as np"] * ("np" in used),
        parent=parent,
        helpers=["opencl"] * ("opencl" in used),
        definitions=definitions,
        **_other_names(aliases),
    )


def index_source(doc: str, homes: Mapping[str, str], parent: str, aliases: Mapping[str, str]) -> str:
    """A module that imports each definition from its home when it is first used."""
    return render("templates/index.py.j2", doc=doc, homes=homes, parent=parent, **_other_names(aliases))


# For each backend: an import, and the types of an argument and of a result. NumPy's also take Dask's and others.
_TYPES = {
    "torch": ("from torch import Tensor as _Tensor", "_Tensor | float", "_Tensor"),
    "jax": ("from jax import Array as _Array\nfrom jax.typing import ArrayLike as _ArrayLike", "_ArrayLike", "_Array"),
    "numpy": ("from numpy.typing import ArrayLike as _ArrayLike", "_ArrayLike", "_t.Any"),
    "opencl": ("from numpy.typing import ArrayLike as _ArrayLike", "_ArrayLike | _t.Any", "_t.Any"),
}


def _stub(program: Program, argument: str, result: str) -> dict[str, object]:
    signature = program.signature
    parameters = [
        f"{name}: {argument}" + f" = {default!r}".replace("inf", "1e999").replace("nan", "...") * (default is not None)
        for name, default in zip(signature.names, signature.trailing_defaults)
    ]
    carried = {signature.sizes[axis] for a in signature.arguments if a.default is None for axis in a.axes}
    free = [axis for axis, size in signature.sizes.items() if isinstance(size, str) and size not in carried]
    is_open = free or {"wrt", *OPTIONS}.intersection(signature.names)
    return {
        "name": function_name(program),
        "doc": describe(program),
        "parameters": [
            *parameters,
            f"**{signature.unused('options')}: {'_t.Any' if is_open else '_t.Unpack[_rt.Options]'}",
        ],
        "result": f"tuple[{', '.join([result] * len(signature.outputs))}]" if signature.returns_tuple else result,
    }


def stub_source(doc: str, programs: Sequence[Program], parent: str, aliases: Mapping[str, str], backend: str) -> str:
    """What editors and type checkers read in place of a module."""
    imports, argument, result = _TYPES[backend]
    aliases = {alias: name for alias, name in aliases.items() if not any(map(keyword.iskeyword, alias.split(".")))}
    kernels = [_stub(program, argument, result) for program in programs]
    return render(
        "templates/stub.pyi.j2", doc=doc, imports=imports, parent=parent, kernels=kernels, **_other_names(aliases)
    )
