"""The last step: rewritten results in, lowered results that are NaN wherever they cannot be trusted out."""

from collections.abc import Mapping, Sequence

from ..graph.build import absolute, anywhere, at_most, both, either, negate, where
from ..graph.lowering import Lowering
from ..graph.node import FALSE, ZERO, Dim, Node, inputs, walk
from ..language.program import Program
from .derivatives import with_cotangent
from .guards import Doubts
from .validity import invalid


def void(x: Node, condition: Node) -> Node:
    return x if condition is FALSE else Node("void", (x, condition))


def _sources(program: Program, key: str) -> list[Node]:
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


def _without_borders(results: Mapping[str, Node]) -> dict[str, Node]:
    """These paths test for a kink wherever its branch asks, so they need not know where its border is."""
    done: dict[Node, Node] = {}
    for node in walk(results.values()):
        args = tuple(done[arg] for arg in node.args)
        done[node] = args[0] if node.op == "kink" else Node(node.op, args, node.attr)
    return {key: done[node] for key, node in results.items()}


def assemble(
    program: Program, results: Mapping[str, Node], lower: Lowering, guards: Mapping[str, Doubts] = {}
) -> dict[str, Node]:
    """For the fast path, or without `guards` for the careful one."""
    signature = program.signature

    def checked(key: str, x: Node, axes: Sequence[Dim], doubt: Node) -> Node:
        wrong = lower(invalid(program, x, axes, _sources(program, key)))
        return void(with_cotangent(program, key, x), either(wrong, anywhere(doubt, doubt.axes - set(axes))))

    def term(key: str, x: Node) -> Node:
        doubts = guards[key]
        if x.op != "outer":
            return checked(key, x, list(x.axes), doubts(x))
        doubts(x)
        (a, b), own = x.args, doubts.ranges.visit(x)
        return Node(
            "outer",
            (
                checked(key, a, list(a.axes), either(doubts.carried[a], own)),
                checked(key, b, list(b.axes), doubts.carried[b]),
            ),
        )

    assembled = {}
    for key, node in results.items():
        axes = program.dims(signature.results[key])
        x = lower.gradient(node) if guards and key in signature.gradients and len(axes) > 1 else lower(node)
        if x.op == "parts":
            assembled[key] = Node("parts", tuple(term(key, part) for part in x.args))
        else:
            assembled[key] = checked(key, x, axes, guards[key](x) if guards else FALSE)
    if program.assumptions:
        assembled["assumptions"] = lower(_first_failure(program))
    if program.requirements and not guards:
        assembled["required"] = lower(both(*(negate(anywhere(negate(r), r.axes)) for r in program.requirements)))
    return _without_borders(assembled)
