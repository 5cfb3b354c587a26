"""A program in, the graph of each of its results out: values and gradients, with the identities applied."""

from collections.abc import Callable, Sequence

from ..graph.gradient import gradient
from ..graph.node import ONE, Node
from ..language.program import Program
from .matching import Rewriter
from .rules import IDENTITIES, ZERO_FACTORS


def scales_last(program: Program) -> bool:
    """Whether the cotangent is a plain factor, which the search can leave out and the kernel apply last."""
    signature = program.signature
    return signature.outputs == ((),) and all(len(argument.axes) < 2 for argument in signature.arguments)


def gradients(program: Program, outputs: Sequence[Node], cotangents: Sequence[Node]) -> dict[str, Node]:
    seeds = [(y, g, program.dims(axes)) for y, g, axes in zip(outputs, cotangents, program.signature.outputs)]
    return {key: gradient(seeds, program.operands[i]) for key, i in program.signature.gradients.items()}


class Identities:
    """The rules that are always applied, in their two passes."""

    def __init__(self) -> None:
        self.plain, self.zeros = Rewriter(IDENTITIES), Rewriter(ZERO_FACTORS)

    def __call__(self, node: Node) -> Node:
        return self.zeros(self.plain(node))

    @property
    def used(self) -> list[str]:
        return [*self.plain.used, *self.zeros.used]


def results(program: Program, rewrite: Callable[[Node], Node] = lambda node: node) -> dict[str, Node]:
    """Values and gradients. `rewrite` is applied before and after differentiation."""
    signature = program.signature
    outputs = list(map(rewrite, program.outputs))
    cotangents = [ONE] if scales_last(program) else program.operands[len(signature.arguments) :]
    found = gradients(program, outputs, cotangents)
    return dict(zip(signature.values, outputs)) | {key: rewrite(node) for key, node in found.items()}


def with_cotangent(program: Program, key: str, lowered: Node) -> Node:
    if key in program.signature.gradients and scales_last(program):
        return Node("weighted", (program.operands[-1], lowered))
    return lowered
