"""Stable forms in, the fast path for a framework's compiler out. It fuses the work, so each operation counts.

It has no attempt, since a second function would be a second pass. Without axes, the attempt's tests of size still
stand in for the range guards: a false alarm costs one element. Along axes it would cost every row that has a mask.
"""

from collections.abc import Mapping
from functools import reduce

from ..graph.build import absolute, either, erfcx, exp, less, where
from ..graph.lowering import Lowering, Rewiring
from ..graph.node import Node, walk
from ..graph.ranges import bounds
from ..language.program import Program
from .assembly import assemble, void
from .attempts.monitors import Monitors
from .guards import LARGEST, Doubts, Unguarded, alternatives, not_finite, range_guards
from .sureness import is_sure
from .watch import Watch


class _SharingBells(Lowering):
    """erfc takes the exponential that its own derivative has."""

    def __init__(self, present: set[Node]) -> None:
        super().__init__()
        self.present = present

    def _lower(self, node: Node) -> Node:
        if node.op == "erfc" and (bell := exp(-((x := node.args[0]) ** 2))) in self.present:
            tail = erfcx(absolute(x)) * bell
            return self(where(less(x, -(2.0**-60)), 2 - tail, tail))  # a test against 0 would be guarded
        return super()._lower(node)


class _Monitored(Doubts):
    def __init__(self, extra: Mapping[Node, Node], monitors: Monitors) -> None:
        super().__init__(extra, Unguarded())
        self.monitors = monitors

    def __call__(self, result: Node) -> Node:
        return either(super().__call__(result), self.monitors.check(result))


def _one_by_one(result: Node) -> Node:
    """With a choice for each doubt. A compiler stores what grows long, and is slow to store a mask."""
    return reduce(void, alternatives(result.args[1]), result.args[0]) if result.op == "void" else result


def fused(program: Program, watches: Mapping[str, Watch], monitors: Monitors) -> dict[str, Node]:
    forms = {key: watch.form for key, watch in watches.items()}
    lower = _SharingBells(set(walk(forms.values())))

    def doubts(watch: Watch) -> Doubts:
        guards = watch.guards(lower)
        return Doubts(guards, range_guards(program)()) if program.layout else _Monitored(guards, monitors)

    results = assemble(program, forms, lower, {key: doubts(watch) for key, watch in watches.items()})

    def unweighted(node: Node, _: Node) -> Node:
        """A cotangent of 0 needs no test unless it can meet an infinity, or the careful path sees to that."""
        if node.op != "weighted" or node.args[0] is not (cotangent := program.operands[-1]):
            return node
        slope = node.args[1]
        is_rare = not is_sure(slope, cotangent) and not monitors.happens(not_finite(slope))
        return Node("times", node.args) if bounds(slope).largest <= LARGEST or is_rare else node

    return {key: _one_by_one(Rewiring(unweighted)(results[key])) for key in forms}
