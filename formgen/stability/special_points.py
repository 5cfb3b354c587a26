"""One result in, its guards at ties and poles out. They follow from its graph alone, since no sample lands there."""

from collections.abc import Callable, Mapping

from ..graph.build import both, either
from ..graph.decisions import EXTREMES, RELATIONS, STEPS, finds_the_top
from ..graph.lowering import Lowering
from ..graph.node import FALSE, Node, walk
from ..graph.operations import OPERATIONS
from ..language.program import Program
from . import steps
from .amplification import too_close
from .guards import WHOLE_RESULT, Doubts, Unguarded
from .poles import Poles, indeterminate
from .rounding import RunningError

_FLAGGED = 20  # the cost up to which an operation raises a floating-point flag for a NaN


class Written:
    """The formula's own decisions, in the form that `form_of` gives them. Others are between equal forms."""

    def __init__(self, program: Program, results: Mapping[str, Node], form_of: Callable[[Node], Node]) -> None:
        order = walk((results[key] for key in program.signature.values), leaf=lambda x: x.op in ("kink", "frozen"))
        users: dict[Node, list[Node]] = {node: [] for node in order if node.op in STEPS}
        for node in order:
            for step in users.keys() & node.args:
                users[step].append(node)
        self.steps = {form_of(step) for step in users if not finds_the_top(step)}
        self.continuous = {form_of(x) for x in users if x.op in RELATIONS and steps.is_continuous(x, users[x])}
        self.jumps = {form_of(node) for node in walk(results.values()) if node.op in ("less", "at_most")}
        extremes = [{node, *node.args} for node in order if node.op in EXTREMES]
        compared = (node for node in walk(results.values()) if node.op in RELATIONS)
        self.contests = {form_of(node) for node in compared if any(x.issuperset(node.args) for x in extremes)}
        self.poles = Poles(program)


class SpecialPoints:
    """`doubt` is the condition that the whole result is for the careful path."""

    def __init__(self, form: Node, doubt: Node, written: Written) -> None:
        order = walk([form], leaf=lambda node: node.op == "kink")
        self.written, self.doubt, self.poles = written, doubt, written.poles.guards(form)
        self.conventions = {node: indeterminate(node) for node in order}
        self.contests = [node for node in order if node in written.contests]
        self.steps = [node for node in order if node in written.steps and steps.is_rounded(node)]
        self.ties = {x: x.args[1] for x in order if x.op == "kink" and steps.is_rounded(x.args[1])}
        self.decisions = list(dict.fromkeys([*self.steps, *(node for node in order if node in written.jumps)]))
        self.seamless: set[Node] = set()  # the decisions that make no difference where they are close

    def guards(self, lower: Lowering, has_flags: bool = False) -> dict[Node, Node]:
        """Lowered, for the fast path. Where flags end an attempt, a division by 0 and a new NaN need no guard."""
        error, found = RunningError(lower), []
        for node in self.decisions:
            if node not in self.seamless:
                is_exacting = node in self.steps and node not in self.written.continuous
                found.append((node, steps.undecided(node, lower, error) if is_exacting else lower(too_close(node))))
        for node in self.steps:
            if not has_flags or any(OPERATIONS[part.op].cost > _FLAGGED for part in walk(node.args)):
                found.append((node, lower(steps.undefined(node))))
        found += [(node, lower(steps.unordered(node, has_flags))) for node in self.contests]
        found += [(x, both(lower(x), steps.undecided(tie, lower, error))) for x, tie in self.ties.items()]
        return self._collected(lower, found, {} if has_flags else self.poles)

    def careful_doubts(self, lower: Lowering, form_of: Callable[[Node], Node] = lambda node: node) -> Doubts:
        """`form_of` gives what the careful path computes for a node."""

        def own(node: Node) -> Node:
            return lower(form_of(node))

        found = [(node, own(steps.unsure(node))) for node in self.steps]
        found += [(node, own(steps.unordered(node))) for node in self.contests]
        close = (
            node for node in self.contests if node.op != "equal" and not finds_the_top(node) and steps.is_rounded(node)
        )
        found += [(node, own(steps.unsure(node))) for node in close]
        found += [(x, own(both(x, steps.unsure(tie)))) for x, tie in self.ties.items()]
        return Doubts(self._collected(own, found, self.poles), Unguarded())

    def _collected(
        self, lower: Callable[[Node], Node], found: list[tuple[Node, Node]], poles: dict[Node, Node]
    ) -> dict[Node, Node]:
        found += [(node, lower(x)) for node, x in [*poles.items(), *self.conventions.items()] if x is not FALSE]
        guards = {WHOLE_RESULT: lower(self.doubt)}
        for node, condition in found:
            guards[lower(node)] = either(condition, guards.get(lower(node), FALSE))
        return guards
