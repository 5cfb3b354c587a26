"""A node that loses digits in, other ways to write it out. All are equal to it; the search measures them."""

from collections.abc import Iterator

from ..graph import build as g
from ..graph.node import FALSE, ZERO, Node, factors, mul, summed, terms, walk
from ..graph.ranges import nonnegative
from .derivatives import Identities, opened_for_search
from .differences import differences
from .dominance import without_the_largest
from .rational import normal
from .rules import CANDIDATES

Proposal = tuple[str, Node | None]
LOG_SPACE, LARGEST_ELEMENT = "log space", "largest element"
_LARGEST = 300  # nodes


def _inner_sums(root: Node, depth: int) -> set[Node]:
    """The sums that lie `depth` sums below the root."""
    level = {root}
    for _ in range(depth):
        level = {n for n in walk([a for n in level for a in n.args], leaf=lambda n: n.op != "mul") if n.op == "add"}
    return level


def _normal_forms(node: Node) -> Iterator[Proposal]:
    for depth in (1, 2):
        if kept := _inner_sums(node, depth):
            yield "common denominator", normal(node, kept=kept)
    yield "common denominator", normal(node)
    yield "laws of exp and log", normal(node, opened=True)


def _conjugates(node: Node) -> Iterator[Proposal]:
    """a + b * sqrt(u) as (a**2 - b**2 * u) / (a - b * sqrt(u))."""
    for whole in dict.fromkeys([node, normal(node) or node]):
        for base, n in [(whole, 1)] if len(terms(whole)) > 1 else factors(whole)[1]:
            roots = [b for _, term in terms(base) for b, _ in factors(term)[1] if b.op == "root" and b.attr == 2]
            for root in list(dict.fromkeys(roots))[:2] if n > 0 and len(terms(base)) > 1 else ():
                conjugate = base - 2 * summed(c * t for c, t in terms(base) if root in dict(factors(t)[1]))
                if product := normal(base * conjugate):
                    yield "conjugate", whole * (product / (base * conjugate)) ** n


def _near_one(node: Node, tidy: Identities) -> Iterator[Proposal]:
    """A logarithm near 0 wants its argument less 1; one far from 0 wants the argument itself."""
    whole = node.args[0] + (node.op == "log1p")
    for opened in (False, True):
        if node.op == "log" and (rest := normal(tidy(whole - 1), opened)):
            yield "log1p", g.where(g.less(g.absolute(whole - 1), 0.5), g.log1p(rest), node)
            yield "log1p", g.log1p(rest)
        elif node.op == "log1p" and (rest := normal(tidy(whole), opened)):
            yield "log1p", g.where(g.less(node.args[0], -0.5), g.log(rest), node)


def _factors_near_one(node: Node, tidy: Identities) -> Iterator[Proposal]:
    """In a long product, each such factor would lose its last digits to the 1."""
    x, axis = node.args[0], node.attr
    rest = g.where(x.args[0], x.args[1] - 1, x.args[2] - 1) if x.op == "where" else x - 1
    for small in dict.fromkeys([tidy(rest), normal(tidy(rest)) or rest]):
        is_near = g.less(g.absolute(small), 0.5)
        far = g.reduce("product", g.where(is_near, 1, x), axis)
        yield "log1p", far * g.exp(g.total(g.where(is_near, g.log1p(small), 0), axis))


def _scaled_tails(node: Node) -> Iterator[Proposal]:
    """erfc(a) = exp(-a**2) * erfcx(a), whose exponential may cancel another. It is for a > 1, so |a| will do."""
    for tail in [n for n in walk([node], leaf=lambda n: n.op not in ("add", "mul", "log")) if n.op == "erfc"][:2]:
        a = tail.args[0]
        inner = node.args[0] if node.op == "log" else node
        if scaled := normal(g.substitute(inner, {tail: g.exp(-(a**2)) * g.erfcx(g.absolute(a))}), opened=True):
            yield "erfcx", g.where(g.less(1, a), g.log(scaled) if node.op == "log" else scaled, node)


def _from_the_nearer_tail(node: Node) -> Iterator[Proposal]:
    """Two values of erf or erfc that are both near a limit differ by what they lack of it."""
    parts = [n for n in walk([node], leaf=lambda n: n.op not in ("add", "mul")) if n.op in ("erf", "erfc")]
    if node.op == "add" and len(parts) == 2:
        form = node
        for side in (1, -1):
            erfs = {n: side * (1 - g.erfc(side * n.args[0])) for n in parts}
            far = normal(g.substitute(node, {n: erf if n.op == "erf" else 1 - erf for n, erf in erfs.items()}))
            form = g.where(g.less(0.5, g.minimum(*(side * n.args[0] for n in parts))), far or node, form)
        yield "erfc", form


def _in_log_space(node: Node) -> Iterator[Proposal]:
    """Factors that may each be far out of range, as the exponential of one sum."""
    steep = [
        (base, n)
        for base, n in factors(node)[1]
        if base.op in ("exp", "power", "gamma", "sigmoid") and nonnegative(base)
    ]
    if len(steep) > 1:
        yield LOG_SPACE, node / mul(steep) * g.exp(summed(n * g.log(base) for base, n in steep))


def _is_redundant(mask: Node, term: Node) -> bool:
    """Whether a mask only switches off a term that has a zero factor there, as a guard against 0 * inf."""
    tests = [g.negate(part) for part in (mask.args if mask.op == "or" else [mask])]
    if not all(test.op == "equal" and test.args[1] is ZERO for test in tests):
        return False
    return g.substitute(term, {test.args[0]: ZERO for test in tests}) is ZERO


def _unmasked(node: Node) -> tuple[Node, Node]:
    """A sum with its masked terms switched on, and the condition for that. A mask would hide a term from algebra."""
    parts = walk([node], leaf=lambda n: n.op not in ("add", "mul"))
    masked = {n: n.args[1] + n.args[2] for n in parts if n.op == "where" and ZERO in n.args[1:]}
    masks = [(n.args[0] if n.args[2] is ZERO else g.negate(n.args[0]), term) for n, term in masked.items()]
    on = g.both(*(part for mask, term in masks for part in g.conjuncts(mask) if not _is_redundant(part, term)))
    return g.substitute(node, masked), on


def proposals(node: Node, tidy: Identities) -> list[tuple[str, Node]]:
    whole, on = _unmasked(node)
    if whole is not node and on is not FALSE and node.op == "add":
        return [(name, g.where(on, form, node)) for name, form in proposals(whole, tidy)]
    found: list[Proposal] = [(rule.name, rule(node)) for rule in CANDIDATES if node.op in rule.roots]
    if len(walk([node])) <= _LARGEST:
        if node.op in ("log", "log1p"):
            found += _near_one(node, tidy)
        if node.op == "product":
            found += _factors_near_one(node, tidy)
        found += _normal_forms(node)
        found += _conjugates(node)
        found += (("differences", change) for change in differences(node))
        found += _scaled_tails(node)
        found += _from_the_nearer_tail(node)
        found += _in_log_space(node)
        found += ((LARGEST_ELEMENT, form) for form in without_the_largest(node))
    tidied = {opened_for_search(tidy(form)): name for name, form in reversed(found) if form}
    return [(name, form) for form, name in reversed(tidied.items()) if form is not node]
