"""Stable forms in, the attempts that kernels try first out: the same arithmetic, for data that is nothing special.

An attempt has no range guards, kinks or domain tests. In their place it has a few cheap checks. If one fails,
the runtime discards the attempt and runs the guarded function. Cancellation gives NaN in both.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ...graph.build import anywhere, either
from ...graph.lowering import Lowering
from ...graph.node import FALSE, Node, walk
from ...language.program import Program
from ...runtime.signature import check_of
from ..assembly import checked, lowered, sources
from ..guards import Doubts, Unguarded
from ..poles import implied_signs
from ..validity import invalid
from ..watch import Watch
from . import flags
from .alarms import without_comparisons
from .monitors import Monitors
from .peepholes import Simplifier


class Attempt(NamedTuple):
    results: dict[str, Node]  # with the check of each that has one
    minds_underflow: bool = False  # whether that floating-point flag ends it, as the others do


def _terms(x: Node) -> Sequence[Node]:
    return x.args if x.op == "parts" else [x]


def _invalid(program: Program, key: str, x: Node) -> Node:
    if x.op != "parts":
        return invalid(program, x, program.dims(program.signature.results[key]), sources(program, key))
    factors = (factor for term in x.args for factor in (term.args if term.op == "outer" else [term]))
    return either(*(invalid(program, factor, list(factor.axes), sources(program, key)) for factor in factors))


def _attempt(
    program: Program,
    watches: Mapping[str, Watch],
    lower: Lowering,
    out_of_range: Callable[[Node], Node],
    happens: Callable[[Node], bool] | None = None,
) -> tuple[dict[str, Node], list[Node]]:
    """The results with their checks, and the terms that they are computed from."""
    written = {key: lowered(program, key, watch.form, lower) for key, watch in watches.items()}
    simplify, results = Simplifier(list(written.values()), happens), {}
    for key, x in written.items():
        guards = watches[key].guards(lower, has_flags=not happens)
        guards = {node: guard for node, guard in guards.items() if not simplify.merges(node)}
        results[key] = simplify(doubted := checked(program, key, x, Doubts(guards, Unguarded())))
        borders = [simplify(node.args[1]) for node in walk([doubted]) if node.op == "kink"]
        borders += [simplify.assumed[node] for node in walk([doubted]) if node in simplify.assumed]
        check = either(*borders, lower(_invalid(program, key, simplify(x))), *map(out_of_range, _terms(simplify(x))))
        if check is not FALSE:
            results[check_of(key)] = Node("never", (anywhere(check, check.axes),))
    return results, [term for x in written.values() for term in _terms(simplify(x))]


def flagged(program: Program, watches: Mapping[str, Watch]) -> Attempt:
    """For a target that sees the processor's floating-point flags, and pays for every operation with a pass."""
    lower = Lowering(expand=flags.expansions([watch.form for watch in watches.values()]))
    results, terms = _attempt(program, watches, lower, partial(flags.unflagged, program))
    return Attempt(flags.branching(results, terms), any(flags.minds_underflow(program, x) for x in terms))


def monitored(program: Program, watches: Mapping[str, Watch], monitors: Monitors) -> Attempt:
    """For a target that has to look at sizes itself."""
    lower = Lowering(expand=monitors.expansion, signs=implied_signs(program))
    results, _ = _attempt(program, watches, lower, monitors.check, monitors.happens)
    return Attempt(without_comparisons(results))
