"""The careful path of a formula without axes in, an OpenCL C function in the arithmetic of `balls.cl` out."""

from collections.abc import Iterable
from fractions import Fraction

from ...graph.lowering import CONDITIONS, to_float
from ...graph.node import NUMBERS, Node, walk
from ..printing import Text
from ..schedule import Tensor
from .function import Function, Scope

_LEFT_TO_THE_HOST = ("erfinv", "erfcinv", "floor", "less_periods", "size", "true", "false")


def _is_writable(number: Fraction) -> bool:
    return not number or 2.0**-900 < abs(number) < 2.0**900


def can_compute(roots: Iterable[Node]) -> bool:
    return not any(
        node.axes or node.op in _LEFT_TO_THE_HOST or (node.op in NUMBERS and not _is_writable(node.attr))
        for node in walk(roots)
    )


class BallFunction(Function):
    ONCE, WORDS = "BALL_ONCE", 3

    def _type(self, node: Node) -> str:
        return "verdict" if node.op in CONDITIONS else "ball"

    def _spell(self, node: Node, scope: Scope) -> Text:
        if node.op in NUMBERS:
            rest = node.attr - Fraction(head := to_float(node.attr))
            return Text(f"ball_constant({head!r}, {to_float(rest)!r})" if rest else f"BALL({head!r})")
        if node.op in ("input", "inf", "nan"):
            return Text(f"ball_of({super()._spell(node, scope).code})")
        listed = ["{0}", "{1}", "{2}"][: min(len(node.args), 2 + (node.op == "where"))]
        spelling = f"ball_{node.op}({', '.join(listed + ['{attr}'] * (node.attr is not None))})"
        return self.fill(node, spelling, [scope.texts[arg] for arg in node.args], node.attr)

    def _store(self, tensor: Tensor, scope: Scope) -> str:
        return f"*{self.targets[tensor.name]} = ball_rounded({scope.texts[tensor.node].code});"
