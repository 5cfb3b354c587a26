"""On a CPU, a vector comparison costs several subtractions. An alarm only needs a sign bit, and may sound in vain."""

from collections.abc import Mapping

from ...graph.build import absolute, rebuild
from ...graph.node import INF, ZERO, Node, walk

_KEEPING_SIGNS = ("and", "or", "any")


def _alarm(test: Node) -> Node:
    if test.op == "less":
        return Node("is_negative", test.args[:1]) if test.args[1] is ZERO else Node("is_below", test.args)
    if test.op == "isnan":
        return Node("exceeds", (absolute(test.args[0]), INF))
    if test.op == "not" and test.args[0].op == "less":
        size, limit = test.args[0].args
        if size.op in ("absolute", "most") and (limit is INF or (limit.op == "const" and limit.attr > 0)):
            return Node("reaches", (size, limit))
    return test


def _signed(condition: Node) -> Node:
    done: dict[Node, Node] = {}
    for node in walk([condition], leaf=lambda n: n.op not in _KEEPING_SIGNS):
        done[node] = rebuild(node, [done[arg] for arg in node.args]) if node.op in _KEEPING_SIGNS else _alarm(node)
    return done[condition]


def without_comparisons(results: Mapping[str, Node]) -> dict[str, Node]:
    """Only in checks and in the doubts of whole results, where nothing negates them."""

    def changed(x: Node) -> Node:
        if x.op == "cleared":
            return Node("cleared", (changed(x.args[0]), x.args[1]))
        return Node(x.op, (*x.args[:-1], _signed(x.args[-1]))) if x.op in ("never", "void") else x

    return {key: changed(x) for key, x in results.items()}
