"""When a result must be NaN whatever the arithmetic gives: a NaN input, or one outside the domain."""

import math
from collections.abc import Sequence
from functools import lru_cache

from ..graph.build import anywhere, at_most, both, either, equal, floor, index, isnan, less, negate, size
from ..graph.lowering import CONDITIONS
from ..graph.node import FALSE, REDUCTIONS, ZERO, Dim, Node, walk
from ..language.program import Program, labels
from .guards import Doubts, Unguarded
from .matching import Rewriter
from .rules import tidying


def violated(condition: Node) -> Node:
    """True where a relation clearly fails. Its border counts as inside, as a domain's ends do."""
    match condition.op:
        case "less" | "at_most":
            return less(*condition.args[::-1])
        case "and":
            return either(*map(violated, condition.args))
        case "or":
            return both(*map(violated, condition.args))
        case "not" if condition.args[0].op in ("less", "at_most"):
            return less(*condition.args[0].args)
    return FALSE


def _outside(x: Node) -> Node:
    lo, hi = x.attr.domain
    return either(less(x, lo) if lo > -math.inf else FALSE, less(hi, x) if hi < math.inf else FALSE)


def _carried_nans(root: Node) -> frozenset[Node]:
    """The inputs whose NaN is sure to reach a lowered node by arithmetic alone."""
    carried: dict[Node, frozenset[Node]] = {}
    for node in walk([root]):
        each = [carried[arg] for arg in node.args]
        if node.op in CONDITIONS or node.op == "power":
            carried[node] = frozenset()
        elif node.op == "where":  # a comparison with NaN is false
            compared = node.args[0].args if node.args[0].op in ("less", "at_most", "equal") else ()
            carried[node] = each[2] & each[1].union(*(carried[side] for side in compared))
        else:
            carried[node] = frozenset([node] if node.op == "input" else []).union(*each)
    return carried[root]


@lru_cache(16)
def _stray_labels(outputs: tuple[Node, ...]) -> list[Node]:
    """The conditions that a label selects nothing, in a branch that is taken."""
    strays: dict[Node, Node] = {}
    for label, axis in labels(outputs):
        fits = both(at_most(ZERO, label), less(label, size(axis)), at_most(label, floor(label)))
        strays |= dict.fromkeys((equal(index(axis), label), equal(label, index(axis))), negate(fits))
    doubts, tidy = Doubts(strays, Unguarded()), Rewriter(tidying.RULES)
    return [doubts(tidy(output)) for output in outputs] if strays else []


def unmet(program: Program) -> list[Node]:
    """The conditions that an assumption fails, or that a label selects nothing."""
    broken = [negate(r) if r in program.requirements else violated(r) for r in program.assumptions]
    return [*broken, *_stray_labels(program.outputs)]


def invalid(program: Program, result: Node, axes: Sequence[Dim], sources: Sequence[Node]) -> Node:
    """The condition for a lowered result with these axes, which stands for a function of `sources`."""
    present, carried = set(walk([result])), _carried_nans(result)
    mixes = any(node.op in REDUCTIONS for node in present)
    relevant = [x for x in sources if x in present or x.axes <= set(axes)]
    conditions = [anywhere(_outside(x), x.axes if mixes else x.axes - set(axes)) for x in relevant]
    conditions += [isnan(x) for x in relevant if x not in carried]
    conditions += unmet(program)
    return either(*(anywhere(condition, condition.axes - set(axes)) for condition in conditions))
