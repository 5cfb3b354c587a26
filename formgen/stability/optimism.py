"""The fast path once more, for data that needs no range guard: finite, inside the domain, and tripping no flag.

The processor flags any overflow or underflow of plain arithmetic for free. Only library functions, whose flags are
not reliable, have their results looked at.
"""

from collections.abc import Mapping, Sequence

from ..graph.build import anywhere, either, negate, rebuild
from ..graph.lowering import Lowering
from ..graph.node import FALSE, ONE, REDUCTIONS, TRUE, ZERO, Node, walk
from ..graph.operations import OPERATIONS
from ..language.program import Program
from .assembly import void
from .derivatives import with_cotangent
from .guards import LARGEST, SMALLEST, Doubts, RangeGuards, alternatives
from .validity import unmet

_SLOW = ("expm1", "erf", "erfc", "erfcx", "erfinv", "erfcinv", "gamma", "lgamma")  # NumPy and SciPy go one by one


class _Flagged(RangeGuards):
    def visit(self, node: Node) -> Node:
        return FALSE

    def at_result(self, node: Node) -> Node:
        return FALSE


def _checks(results: Mapping[str, Node], guards: Mapping[str, Doubts]) -> dict[Node, str]:
    """What may leave the float range without a flag, and be missed: library functions and extreme constants."""
    found: dict[Node, str] = {}
    for key, root in results.items():
        guards[key](root)
        ranges = guards[key].ranges
        guarded = [node for node in walk([root]) if ranges.own[node] is not FALSE]
        for node in walk([*guarded, root] if ranges.at_result(root) is not FALSE else guarded):
            if OPERATIONS[node.op].cost > 5 and (ranges.underflows(node) or ranges.infinity[node]):
                found[node] = "normal" if ranges.underflows(node) else "finite"
        constants = (node for node in walk([root]) if node.op in ("const", "irrational") and node is not ZERO)
        found |= {node: "normal" for node in constants if not SMALLEST <= abs(node.attr) <= LARGEST}
    return found


def _branches(roots: Sequence[Node]) -> dict[Node, Node]:
    """The slow functions that are needed in one branch alone, each with the condition of that branch."""
    taken, order = dict.fromkeys(roots, TRUE), walk(roots)
    for node in reversed(order):
        for position, arg in enumerate(node.args):
            own = TRUE if node.op in REDUCTIONS else taken[node]
            if node.op == "where" and position and own is TRUE:
                own = node.args[0] if position == 1 else negate(node.args[0])
            taken[arg] = own if taken.get(arg, own) is own else TRUE
    slow = (node for node in order if node.op in _SLOW and taken[node] is not TRUE)
    return {node: taken[node] for node in slow if node not in walk([taken[node]])}


def _settled(roots: Sequence[Node], values: Mapping[str, Node]) -> list[Node]:
    """Lowered graphs with a known value for each of some operations."""
    done: dict[Node, Node] = {}
    for node in walk(roots):
        args = [done[arg] for arg in node.args]
        if node.op in ("where", "and", "or", "not", "any"):
            done[node] = rebuild(node, args)
        elif node.op in ("times", "divide") and args[1] is ONE:
            done[node] = args[0]
        elif node.op == "times" and args[0] is ONE:
            done[node] = args[1]
        else:
            done[node] = values.get(node.op) or Node(node.op, tuple(args), node.attr)
    return [done[root] for root in roots]


def _by_dtype(doubt: Node) -> Node:
    """With what only one dtype needs kept apart, so that the other does not compute it."""
    each = (_settled([doubt], {"slack": ONE, "full_precision": precision})[0] for precision in (TRUE, FALSE))
    double, single = (set(alternatives(condition)) - {FALSE} for condition in each)
    apart = Node("by_dtype", (either(*double - single), either(*single - double)))
    return either(*double & single, apart if double != single else FALSE)


def _checked(results: Mapping[str, Node], checks: Mapping[Node, str], cotangent: Node) -> dict[str, Node]:
    values = [x.args[0] if x.op == "void" else x for x in results.values()]
    done, branches = dict[Node, Node](), _branches(values)
    for node in walk([*branches.values(), *results.values()]):
        is_plain_product = node.op == "weighted" and node.args[0] is not cotangent  # 0 * inf is flagged
        done[node] = Node("times" if is_plain_product else node.op, tuple(done[arg] for arg in node.args), node.attr)
        if branches.get(node) in done:
            done[node] = Node("only", (done[branches[node]], *done[node].args), node.op)
        if node in checks:
            done[node] = Node(checks[node], (done[node],))
    return {key: done[node] for key, node in results.items()}


def optimistic(
    program: Program, forms: Mapping[str, Node], lower: Lowering, guards: Mapping[str, Doubts]
) -> dict[str, Node]:
    """Each result, lowered and NaN where it cancels. Nothing if matrix products outweigh any guard."""
    lowered = {key: lower(form) for key, form in forms.items()}
    if any(len(node.axes) > 1 for node in walk(lowered.values())):
        return {}
    results, checks = {}, _checks(lowered, guards)
    for key, x in lowered.items():
        axes, cancellation = program.dims(program.signature.results[key]), Doubts(guards[key].extra, _Flagged())
        doubt = either(cancellation(x), *map(lower, unmet(program)))
        doubt, x = anywhere(doubt, doubt.axes - set(axes)), with_cotangent(program, key, x)
        borders = [] if program.layout else [node.args[1] for node in walk([x]) if node.op == "kink"]
        if borders:  # an input that lies on one ends the attempt, so no other needs testing for a kink
            x, doubt = _settled([x, doubt], {"kink": FALSE})
            checks |= dict(zip(_settled(list(checks), {"kink": FALSE}), checks.values()))
            doubt = either(doubt, Node("never", (either(*borders),)))
        results[key] = void(x, _by_dtype(doubt))
    return _checked(results, checks, program.operands[-1])
