"""A program in, the graph of each of its results out: values and gradients, with the identities applied."""

from collections.abc import Callable, Sequence

from ..graph.build import anywhere, erf, transform, void, without_voids
from ..graph.gradient import Seeds, gradient, gradient_off_ties
from ..graph.kinks import Kinks
from ..graph.node import FALSE, ONE, ZERO, Node, add, factors, mul, terms, walk
from ..graph.operations import expansion, meaning
from ..graph.ranges import bounds
from ..language.program import Program
from .branches import BranchRewriter
from .matching import Rewriter
from .rules import IDENTITIES, ZERO_FACTORS


def scales_last(program: Program) -> bool:
    """Whether the cotangent is a plain factor, which the search can leave out and the kernel apply last."""
    signature = program.signature
    return signature.outputs == ((),) and all(len(argument.axes) < 2 for argument in signature.arguments)


def _seeds(program: Program, outputs: Sequence[Node], cotangents: Sequence[Node]) -> Seeds:
    return [(y, g, program.dims(axes)) for y, g, axes in zip(outputs, cotangents, program.signature.outputs)]


def _doubt_at_ends(program: Program, argument: Node) -> Node:
    """The identities drop an `Abs` whose operand keeps its sign, but its kink at the domain's end may meet another."""
    if not any(node.op == "absolute" and bounds(node.args[0]).sign for node in walk(program.outputs)):
        return FALSE
    doubt = Kinks(without_voids(program.outputs)[0], argument.attr.name, every_order=False).doubt
    return anywhere(doubt, doubt.axes - argument.axes)


def gradients(
    program: Program, outputs: Sequence[Node], cotangents: Sequence[Node], every_order: bool = False
) -> dict[str, Node]:
    seeds = _seeds(program, outputs, cotangents)
    arguments = {key: program.operands[i] for key, i in program.signature.gradients.items()}
    return {key: void(gradient(seeds, x, every_order), _doubt_at_ends(program, x)) for key, x in arguments.items()}


class Identities:
    """The rules that are always applied, in their two passes."""

    def __init__(self) -> None:
        self.plain, self.zeros = BranchRewriter(IDENTITIES), Rewriter(ZERO_FACTORS)

    def __call__(self, node: Node) -> Node:
        return self.zeros(self.plain(node))

    @property
    def used(self) -> list[str]:
        return [*self.plain.used, *self.zeros.used]


def results(program: Program, rewrite: Callable[[Node], Node] = lambda node: node) -> dict[str, Node]:
    """Values and gradients. `rewrite` is applied before and after differentiation."""
    signature = program.signature
    outputs = list(map(rewrite, program.outputs))
    cotangents = [ONE] if scales_last(program) else program.operands[len(signature.arguments) :]
    found = gradients(program, outputs, cotangents)
    return dict(zip(signature.values, outputs)) | {key: rewrite(node) for key, node in found.items()}


def _factored(node: Node) -> Node:
    """A sum with the factors that all its terms share taken out, which leaves less to cancel and to compute."""
    if node.op != "add" or len(node.args) < 2 or len(node.axes) > 1:
        return node
    first, *others = (dict(factors(term)[1]) for term in node.args)
    powers = {base: [n, *(other.get(base, 0) for other in others)] for base, n in first.items()}
    shared = mul((base, min(ns, key=abs)) for base, ns in powers.items() if min(ns) > 0 or max(ns) < 0)
    return shared * add((scale, term / shared) for scale, term in terms(node))


def opened_for_search(node: Node) -> Node:
    """With the primitives expanded that can cancel inside, now that their derivatives are taken."""
    return transform([node], lambda n: n if n.op in ("sigmoid", "softplus") else _factored(expansion(n)))[0]


def _in_textbook_form(node: Node) -> Node:
    if node.op == "frozen" and node.args[0].op == "amax":
        return ZERO  # a shift that changes nothing
    if node.op == "erf_between":
        return erf(node.args[1]) - erf(node.args[0])
    if node.op == "weighted":
        return node.args[0] * node.args[1]
    whole = meaning(node)
    return node if whole is node else transform([whole], _in_textbook_form, leaf=node.args.__contains__)[0]


def zero_factors(nodes: Sequence[Node]) -> list[Node]:
    """With the convention that a zero factor wins over an infinite logarithm, and no other rewrite."""
    return list(map(Rewriter(ZERO_FACTORS), nodes))


def for_series(program: Program) -> dict[str, Node]:
    """The results with no decision in them but the formula's own, as a limit is derived from them."""
    signature = program.signature
    outputs = zero_factors(transform(without_voids(program.outputs)[0], _in_textbook_form))
    seeds = _seeds(program, outputs, program.operands[len(signature.arguments) :])
    slopes = zero_factors([gradient_off_ties(seeds, program.operands[i]) for i in signature.gradients.values()])
    return dict(zip([*signature.values, *signature.gradients], [*outputs, *slopes]))
