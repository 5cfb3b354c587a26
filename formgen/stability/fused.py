"""Stable forms in, the fast path for a framework's compiler out. It fuses the work, so each operation counts.

It has no attempt, since a second function would be a second pass. Without axes, the attempt's tests of size still
stand in for the range guards: a false alarm costs one element. Along axes it would cost every row that has a mask.
"""

from collections.abc import Mapping
from functools import reduce

from ..graph.build import absolute, either, erfcx, exp, less, void, where
from ..graph.lowering import Lowering
from ..graph.node import Node, walk
from ..language.program import Program
from .assembly import assemble
from .attempts.monitors import Monitors
from .guards import Doubts, Unguarded, alternatives, range_guards
from .poles import implied_signs
from .watch import Watch


class _SharingBells(Lowering):
    """erfc takes the exponential that its own derivative has."""

    def __init__(self, present: set[Node], signs: Mapping[Node, int]) -> None:
        super().__init__(signs=signs)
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
    if result.op == "cleared":
        return Node("cleared", (_one_by_one(result.args[0]), result.args[1]))
    return reduce(void, alternatives(result.args[1]), result.args[0]) if result.op == "void" else result


def fused(program: Program, watches: Mapping[str, Watch], monitors: Monitors) -> dict[str, Node]:
    forms = {key: watch.form for key, watch in watches.items()}
    lower = _SharingBells(set(walk(forms.values())), implied_signs(program))

    def doubts(watch: Watch) -> Doubts:
        guards = watch.guards(lower)
        return Doubts(guards, range_guards(program)()) if program.layout else _Monitored(guards, monitors)

    results = assemble(program, forms, lower, {key: doubts(watch) for key, watch in watches.items()})
    return {key: _one_by_one(results[key]) for key in forms}
