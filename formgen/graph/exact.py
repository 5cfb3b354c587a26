"""The exact value of an elementwise node, as an Arb ball at the precision in force."""

from collections.abc import Sequence

from flint import arb

from .interval import REALS
from .node import Input, Node, walk
from .operations import OPERATIONS, attributes, meaning


def applied(node: Node, args: Sequence[arb]) -> arb:
    """The node's operation on these operands."""
    if exact := OPERATIONS[node.op].exact:
        return exact(*args, *attributes(node))
    operands = tuple(Node("input", attr=Input(str(i), (), REALS)) for i in range(len(args)))
    return evaluate(meaning(Node(node.op, operands, node.attr)), dict(zip(operands, args)))


def evaluate(root: Node, values: dict[Node, arb]) -> arb:
    """`values` must hold every input, or nodes above them. It is filled in."""
    for node in walk([root], known=values):
        values[node] = applied(node, [values[arg] for arg in node.args])
    return values[root]
