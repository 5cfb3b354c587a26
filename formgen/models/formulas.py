"""Formulas and kernels applied to expressions. Shapes follow the rules of a kernel's call."""

from functools import cache
from typing import Any

from ..backends.python import identifier
from ..compiler import InMemory
from ..language.formula import Formula
from ..language.program import Program
from ..runtime.call import Call
from ..runtime.kernel import bind
from ..runtime.operands import FLOAT64
from .expressions import Expression, broadcast, lift, number


class Applied:
    """One output of a program. `links` tie its axes to the expression's dimensions, as an operand's do."""

    def __init__(self, program: Program, output: int, links: dict[str, int], literal: dict[str, int]) -> None:
        self.program, self.output, self.links, self.literal = program, output, links, literal
        self.key = (program.digest, output, *links.values(), *literal.items())

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Applied) and self.key == other.key


@cache
def _program(formula: Any) -> Program:
    """A built kernel holds no formula, but the library's can be found."""
    if isinstance(source := getattr(formula, "home", formula), Formula | InMemory):
        return source.program
    from ..building.project import LIBRARY
    from ..building.specs import load

    for category in load((LIBRARY,)):
        for entry in category.entries:
            if formula.home.key == f"formgen.generated.{category.name}.{identifier(entry.name)}":
                return entry.program
    raise TypeError(f"{formula.__name__} is a built kernel; apply its formula from the spec file to an expression")


def applied(formula: Any, args: tuple, keywords: dict[str, Any]) -> Any:
    signature = (program := _program(formula)).signature
    given, sizes = bind(signature, args, keywords)
    operands = tuple(number(x) if x is a.default else lift(x) for x, a in zip(given, signature.arguments))
    call = Call(signature, (), FLOAT64, [x.shape for x in operands] + [()] * len(signature.outputs), sizes)
    batch, batch_links = broadcast(signature.name, [x.dims[: len(b)] for x, b in zip(operands, call.batches)])
    carried = {signature.sizes[axis] for x, a in zip(operands, signature.arguments) if x.ndim for axis in a.axes}
    literal = {axis: n for axis, n in call.lengths.items() if signature.sizes[axis] not in carried}
    outputs = []
    for output, axes in enumerate(signature.outputs):
        order = [*axes, *(axis for axis in call.layout if axis not in axes)]
        places = {axis: len(batch) + order.index(axis) for axis in call.layout}
        links = tuple(
            (*own, *(places[axis] for axis in argument.axes if x.ndim))
            for x, own, argument in zip(operands, batch_links, signature.arguments)
        )
        outputs.append(
            Expression("formula", operands, batch + call.core(axes), links, Applied(program, output, places, literal))
        )
    return tuple(outputs) if signature.returns_tuple else outputs[0]
