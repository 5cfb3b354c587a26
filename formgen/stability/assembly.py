"""The last step: rewritten results in, lowered results that are NaN wherever they cannot be trusted out."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

from ..graph.build import absolute, anywhere, at_most, both, either, negate, where
from ..graph.lowering import Lowering, Rewiring
from ..graph.node import FALSE, ZERO, Dim, Node, inputs
from ..language.program import Program
from .derivatives import with_cotangent
from .guards import Doubts, Unguarded
from .validity import invalid


def void(x: Node, condition: Node) -> Node:
    return x if condition is FALSE else Node("void", (x, condition))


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


def checked(
    program: Program,
    key: str,
    x: Node,
    doubts: Doubts,
    wrong: Callable[[Node, Sequence[Dim]], Node] = lambda x, axes: FALSE,
) -> Node:
    """A lowered result, weighted by its cotangent, and NaN where it is doubted or `wrong`."""

    def voided(x: Node, axes: Sequence[Dim], doubt: Node) -> Node:
        return void(with_cotangent(program, key, x), either(wrong(x, axes), anywhere(doubt, doubt.axes - set(axes))))

    def term(x: Node) -> Node:
        doubt = doubts(x)
        if x.op != "outer":
            return voided(x, list(x.axes), doubt)
        a, b = x.args
        first = voided(a, list(a.axes), either(doubts.carried[a], doubts.ranges.visit(x)))
        return Node("outer", (first, voided(b, list(b.axes), doubts.carried[b])))

    if x.op == "parts":
        return Node("parts", tuple(map(term, x.args)))
    return voided(x, program.dims(program.signature.results[key]), doubts(x))


def assemble(
    program: Program,
    results: Mapping[str, Node],
    lower: Lowering,
    guards: Mapping[str, Doubts] = {},
    is_large: bool = False,
) -> dict[str, Node]:
    """For the fast path, or without `guards` for the careful one.

    A large formula forms its outer products, and its gradients share one test of the arguments.
    """

    @cache
    def test(value: str | None, x: Node, *axes: Dim) -> Node:
        return lower(invalid(program, x, axes, sources(program, value)))

    def wrong(key: str, x: Node, axes: Sequence[Dim]) -> Node:
        return test(
            key if key in program.signature.values else None, ZERO if is_large and not program.layout else x, *axes
        )

    assembled, no_doubts = {}, Doubts({}, Unguarded())
    for key, node in results.items():
        x = lowered(program, key, node, lower) if guards and not is_large else lower(node)
        assembled[key] = checked(program, key, x, guards.get(key, no_doubts), partial(wrong, key))
    if program.assumptions:
        assembled["assumptions"] = lower(_first_failure(program))
    if program.requirements and not guards:
        assembled["required"] = lower(both(*(negate(anywhere(negate(r), r.axes)) for r in program.requirements)))
    # These paths test for a kink wherever its branch asks, so they need not know where its border is.
    without_borders = Rewiring(lambda node, _: node.args[0] if node.op == "kink" else node)
    return {key: without_borders(node) for key, node in assembled.items()}
