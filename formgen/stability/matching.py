"""Rules as data, and how they match.

A pattern is a graph whose inputs are wildcards. A wildcard takes any node that interval analysis can place
inside its domain, which is the rule's guard. A pattern that is a sum or a product also matches part of a
longer one.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations
from typing import Any

from ..graph.build import rebuild, size
from ..graph.interval import REALS, Interval
from ..graph.node import ZERO, Dim, Input, Node, add, factors, flatten_limit, inputs, mul, terms, walk
from ..graph.ranges import bounds
from ..runtime.locks import cached_property

Bindings = dict[Any, Any]  # wildcard -> node, and AXIS -> axis
AXIS = Dim("k", "n")


def wildcard(name: str, domain: Interval = REALS, along: bool = False) -> Node:
    return Node("input", attr=Input(name, (AXIS,) * along, domain))


def _match(pattern: Node, node: Node, bound: Bindings) -> Iterator[Bindings]:
    if pattern.op == "input":
        if bound.get(pattern, node) is node and (
            pattern.attr.domain == REALS or bounds(node).within(pattern.attr.domain)
        ):
            yield {**bound, pattern: node}
    elif pattern.op == "add":
        yield from _match_parts(
            [(t, c) for c, t in terms(pattern)], [(t, c) for c, t in terms(node)], _rest_of_sum, bound
        )
    elif pattern.op == "mul":
        scale, parts = factors(node)
        parts += [(add([(scale, mul([]))]), 1)] * (scale != 1)
        yield from _match_parts(factors(pattern)[1], parts, _rest_of_product, bound)
    elif pattern.op == node.op and len(pattern.args) == len(node.args):
        if pattern.attr == AXIS and bound.get(AXIS, node.attr) == node.attr:
            yield from _match_all(list(zip(pattern.args, node.args)), {**bound, AXIS: node.attr})
        elif pattern.attr == node.attr:
            yield from _match_all(list(zip(pattern.args, node.args)), bound)


def _match_all(pairs: Sequence[tuple[Node, Node]], bound: Bindings) -> Iterator[Bindings]:
    if not pairs:
        yield bound
        return
    for extended in _match(*pairs[0], bound):
        yield from _match_all(pairs[1:], extended)


def _rest_of_sum(parts: list, scale: Fraction) -> Node | None:
    return add((c / scale, term) for term, c in parts)


def _rest_of_product(parts: list, exponent: int) -> Node | None:
    return None if any(n % exponent for _, n in parts) else mul((base, n // exponent) for base, n in parts)


def _match_parts(wanted: list, parts: list, join: Callable, bound: Bindings) -> Iterator[Bindings]:
    """Pair the parts of a sum or product one to one. The last wildcard takes those that are left."""
    taker = next((part for part in reversed(wanted) if part[0].op == "input"), None)
    exact = [part for part in wanted if part is not taker]
    if len(parts) < len(wanted) or (taker is None and len(parts) > len(wanted)):
        return
    for chosen in permutations(parts, len(exact)):
        if all(want[1] == part[1] for want, part in zip(exact, chosen)):
            pairs = [(want[0], part[0]) for want, part in zip(exact, chosen)]
            for extended in _match_all(pairs, bound):
                if taker is None:
                    yield extended
                elif rest := join([part for part in parts if part not in chosen], taker[1]):
                    yield from _match(taker[0], rest, extended)


def _instantiate(pattern: Node, bound: Bindings) -> Node:
    done = dict(bound)
    for part in walk([pattern], known=bound):
        if part.op == "size":
            done[part] = size(bound[AXIS])
        else:
            moved = Node(part.op, part.args, bound[AXIS]) if part.attr == AXIS else part
            done[part] = rebuild(moved, [done[arg] for arg in part.args])
    return done[pattern]


@dataclass(frozen=True)
class Rule:
    """pattern -> replacement. If the replacement is a function of the node, the pattern is only an example."""

    name: str
    pattern: Node
    replacement: Node | Callable[[Node], Node | None]
    ops: tuple[str, ...] = ()  # where a function applies, if not just at the pattern's own operation

    @property
    def roots(self) -> tuple[str, ...]:
        return self.ops or (self.pattern.op,)

    def __call__(self, node: Node) -> Node | None:
        if not isinstance(self.replacement, Node):
            return self.replacement(node)
        if len(node.args) > flatten_limit.get():  # its parts would not cancel against the pattern's
            return None
        if self.pattern.op == "add":
            return self._in_sum(node, self.replacement)
        if self.pattern.op == "mul":
            return self._in_product(node, self.replacement)
        return next((_instantiate(self.replacement, bound) for bound in _match(self.pattern, node, {})), None)

    @cached_property
    def _anchor(self) -> tuple[Fraction, Node, int]:
        """The term of a sum that is one power of one function of all the wildcards."""
        whole = inputs([self.pattern])
        return next(
            (c, *parts[0])
            for c, term in reversed(terms(self.pattern))
            if len(parts := factors(term)[1]) == 1 and inputs([term]) == whole
        )

    def _in_sum(self, node: Node, replacement: Node) -> Node | None:
        """Find the anchor in some term; the pattern's other terms must be there with the same cofactor."""
        scale, anchor, exponent = self._anchor
        for c, term in terms(node):
            for base, n in factors(term)[1]:
                for bound in _match(anchor, base, {}) if n >= exponent and base.op == anchor.op else ():
                    cofactor = term / base**exponent * (c / scale)
                    found = [t * cofactor * k for k, t in terms(_instantiate(self.pattern, bound))]
                    rest = add([(1, node), *((-1, term) for term in found)])
                    if len(terms(rest)) == len(terms(node)) - sum(len(terms(term)) for term in found):
                        return rest + cofactor * _instantiate(replacement, bound)
        return None

    def _in_product(self, node: Node, replacement: Node) -> Node | None:
        """Take out the highest power of the pattern that the product holds."""
        wanted = factors(self.pattern)[1]
        kinds = {base.op for base, _ in wanted}
        for chosen in permutations([part for part in factors(node)[1] if part[0].op in kinds], len(wanted)):
            counts = [int(n / k) for (_, k), (_, n) in zip(wanted, chosen)]
            if min(counts) > 0 or (max(counts) < 0 and len(wanted) > 1):
                for bound in _match_all([(want[0], part[0]) for want, part in zip(wanted, chosen)], {}):
                    found = mul((base, k) for (_, k), (base, _) in zip(wanted, chosen))
                    return node * (_instantiate(replacement, bound) / found) ** min(counts, key=abs)
        return None


class Rewriter:
    """Applies rules from the inputs up until none matches, and remembers which it used for each node."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules: dict[str, list[Rule]] = {}
        for rule in rules:
            for op in rule.roots:
                self.rules.setdefault(op, []).append(rule)
        self.done: dict[Node, Node] = {ZERO: ZERO}
        self.used: dict[str, None] = {}

    def __call__(self, node: Node) -> Node:
        for part in walk([node], known=self.done):
            if part not in self.done:
                rebuilt = rebuild(part, [self.done[arg] for arg in part.args])
                self.done[part] = self._rewrite(part) if rebuilt is part else self(rebuilt)
        return self.done[node]

    def _rewrite(self, node: Node) -> Node:
        self.done[node] = node  # a rule that leads back here stops here
        for rule in self.rules.get(node.op, ()):
            if (result := rule(node)) and result is not node:
                self.used[rule.name] = None
                return self(result)
        return node
