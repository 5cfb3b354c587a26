"""A stabilised formula in, the Python source of its guarded function on a framework's arrays out."""

from ...graph.node import Node
from ...graph.operations import OPERATIONS
from ...graph.ranges import narrower
from ...stability.stabilise import Stabilised
from ...stability.sureness import is_sure
from ..numpy.emit import NumpyPrinter
from ..python import render_kernel


class FrameworkPrinter(NumpyPrinter):
    def spelling(self, node: Node) -> str:
        if name := narrower(node):
            return f"arrays.{name}({{0}})"
        return OPERATIONS[node.op].framework or super().spelling(node).replace("np.", "arrays.")


def kernel_source(stabilised: Stabilised, home: str) -> str:
    program, results = stabilised.program, stabilised.fused
    printer = FrameworkPrinter(program, results)
    return render_kernel(
        "frameworks/templates/kernel.py.j2",
        program,
        home,
        sure=tuple(key for key, node in results.items() if is_sure(node, program.operands[-1])),
        parameters=printer.parameters.values(),
        sections=printer.sections(),
    )
