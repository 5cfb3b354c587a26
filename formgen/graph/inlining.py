"""One graph written into another, on other operands and along other axes."""

from collections.abc import Mapping, Sequence

from .build import rebuild, reduce, size
from .node import Dim, Node, walk


def inlined(roots: Sequence[Node], arguments: Mapping[Node, Node], axes: Mapping[Dim, Dim]) -> list[Node]:
    done, sizes = dict(arguments), {old.size: new for old, new in axes.items()}
    for node in walk(roots, known=arguments):
        operands = [done[arg] for arg in node.args]
        if node.op == "size":
            done[node] = size(sizes[node.attr])
        elif isinstance(node.attr, Dim) and len(operands) == 1:
            done[node] = reduce(node.op, operands[0], axes[node.attr])
        elif isinstance(node.attr, Dim):
            done[node] = Node(node.op, tuple(operands), axes[node.attr])
        else:
            done[node] = rebuild(node, operands)
    return [done[root] for root in roots]
