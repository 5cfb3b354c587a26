"""The last step: rewritten results in, lowered results that are NaN wherever they cannot be trusted out."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import cache, partial

from ..graph.build import absolute, anywhere, at_most, both, either, equal, negate, void, where
from ..graph.lowering import Lowering, Rewiring
from ..graph.node import FALSE, ZERO, Dim, Node, inputs
from ..language.program import Program
from .derivatives import for_series, scales_last
from .guards import WHOLE_RESULT, Doubts
from .validity import invalid, unmet, violated


def sources(program: Program, key: str | None) -> list[Node]:
    """The arguments that a result answers for. One of several values answers only for its own."""
    signature = program.signature
    if signature.returns_tuple and key in signature.values:
        return inputs([program.outputs[signature.values.index(key)]])
    return list(dict.fromkeys([*inputs(program.outputs), *program.operands[: len(signature.arguments)]]))


def _first_failure(program: Program) -> Node:
    """The number of the first assumption that fails, or 0."""
    failure = ZERO
    for number, holds in reversed(list(enumerate(program.assumptions, 1))):
        if holds.op == "equal":  # floats rarely meet an equation exactly
            a, b = holds.args
            holds = at_most(absolute(a - b), 2.0**-16 * (absolute(a) + absolute(b)))
        failure = where(anywhere(negate(holds), holds.axes), number, failure)
    return failure


def lowered(program: Program, key: str, form: Node, lower: Lowering) -> Node:
    """A result of the fast path, which leaves the outer products of a matrix's gradient unformed."""
    is_matrix = key in program.signature.gradients and len(program.signature.results[key]) > 1
    return lower.gradient(form) if is_matrix else lower(form)


def _unweighted(program: Program) -> Node:
    """The condition that every cotangent of a row is 0."""
    cotangents = program.operands[len(program.signature.arguments) :]
    return both(*(negate(anywhere(negate(equal(g, 0)), g.axes)) for g in cotangents))


def checked(
    program: Program,
    key: str,
    x: Node,
    doubts: Doubts,
    wrong: Callable[[Node, Sequence[Dim]], Node] = lambda x, axes: FALSE,
) -> Node:
    """A lowered result, weighted by its cotangent: 0 if that is, and else NaN where it is doubted or `wrong`."""
    is_gradient = key in program.signature.gradients

    def voided(x: Node, axes: Sequence[Dim], doubt: Node) -> Node:
        weighted = Node("times", (program.operands[-1], x)) if is_gradient and scales_last(program) else x
        result = void(weighted, either(wrong(x, axes), anywhere(doubt, doubt.axes - set(axes))))
        return Node("cleared", (result, _unweighted(program))) if is_gradient else result

    def term(x: Node) -> Node:
        doubt = doubts(x)
        if x.op != "outer":
            return voided(x, list(x.axes), doubt)
        a, b = x.args
        own = either(doubts.carried[a], doubts.ranges.visit(x), doubts.extra.get(WHOLE_RESULT, FALSE))
        first = voided(a, list(a.axes), own)
        return Node("outer", (first, voided(b, list(b.axes), doubts.carried[b])))

    if x.op == "parts":
        return Node("parts", tuple(map(term, x.args)))
    return voided(x, program.dims(program.signature.results[key]), doubts(x))


def _without(marks: Container[str], results: Mapping[str, Node]) -> dict[str, Node]:
    rewire = Rewiring(lambda node, _: node.args[0] if node.op in marks else node)
    return {key: rewire(node) for key, node in results.items()}


def assemble(
    program: Program,
    results: Mapping[str, Node],
    lower: Lowering,
    guards: Mapping[str, Doubts],
    is_large: bool = False,
    is_careful: bool = False,
) -> dict[str, Node]:
    """A large formula's gradients share one test of the arguments. It and the careful path form outer products."""

    @cache
    def test(value: str | None, x: Node, *axes: Dim) -> Node:
        return lower(invalid(program, x, axes, sources(program, value)))

    def wrong(key: str, x: Node, axes: Sequence[Dim]) -> Node:
        return test(
            key if key in program.signature.values else None, ZERO if is_large and not program.layout else x, *axes
        )

    assembled = {}
    for key, node in results.items():
        x = lower(node) if is_large or is_careful else lowered(program, key, node, lower)
        assembled[key] = checked(program, key, x, guards[key], partial(wrong, key))
    if program.assumptions:
        assembled["assumptions"] = lower(_first_failure(program))
    if is_careful and (conditions := unmet(program)):
        assembled["required"] = lower(negate(either(*(anywhere(x, x.axes) for x in conditions))))
    return _without(["kink"], assembled)  # these paths test for one wherever its branch asks


def assemble_for_series(program: Program) -> dict[str, Node]:
    """With "admitted", the condition that no assumption is broken."""
    lower, results = Lowering(rounds=False), for_series(program)
    if broken := [anywhere(x, x.axes) for x in map(violated, program.assumptions) if x is not FALSE]:
        results["admitted"] = negate(either(*broken))
    return _without(["kink", "plus_zero"], {key: lower(node) for key, node in results.items()})
