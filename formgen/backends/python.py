"""The Python modules that hold the emitted kernels of any backend."""

import re
from collections.abc import Mapping, Sequence

from ..language.program import Program
from .printing import Names, render

RESERVED = ("np", "arrays", "wide", "rt", "opencl", "call", "results")


def identifier(name: str) -> str:
    """What a module calls a formula. A member of a family is reached through that family."""
    return "_" + name.replace(".", "_") if "." in name else name


def function_name(program: Program) -> str:
    """The formula's own name, unless the emitted module needs that for something else."""
    name = identifier(program.signature.name)
    return name if name.isidentifier() and name not in RESERVED else Names(RESERVED)(name)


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
