"""Rewriting inside a branch, with what its condition says: where z > 0, log(z**a) is a * log(z)."""

from ..graph import build as g
from ..graph.interval import NONNEGATIVE, NONPOSITIVE
from ..graph.node import FALSE, ONE, TRUE, Dim, Node, add, terms
from ..graph.ranges import bounds
from .matching import Rewriter

_SIGN_MATTERS = ("power", "gamma")  # these keep the mark, so that the search can take their logarithm too
_DEEPEST = 40  # a long chain of choices would take quadratic time


def _nonnegatives(condition: Node) -> list[Node]:
    """What is at least 0 wherever the condition holds."""
    if condition.op == "and":
        return [fact for part in condition.args if part.op != "and" for fact in _nonnegatives(part)]
    relation, side = (condition.args[0], -1) if condition.op == "not" else (condition, 1)
    return [side * (relation.args[1] - relation.args[0])] if relation.op in ("less", "at_most") else []


def _signed(x: Node, facts: list[Node]) -> Node:
    """x, marked with its sign if it is a multiple of a fact plus something of the same sign."""
    held = {term: scale for scale, term in terms(x) if term is not ONE}
    for fact in [] if bounds(x).sign else facts:
        for ratio in [held[term] / scale for scale, term in terms(fact) if term in held][:1]:
            rest = bounds(add([*terms(x), *((-ratio * scale, term) for scale, term in terms(fact))]))
            if rest.within(side := NONNEGATIVE if ratio > 0 else NONPOSITIVE):
                return g.within(x, side)
    return x


class BranchRewriter(Rewriter):
    def _rewrite(self, node: Node) -> Node:
        if (result := super()._rewrite(node)) is not node or node.op != "where":
            return result
        condition, then, otherwise = node.args
        result = g.where(condition, self._given(condition, then), self._given(g.negate(condition), otherwise))
        return node if result is node else self(result)

    def _given(self, condition: Node, branch: Node) -> Node:
        """The branch, rewritten. A reduction looks at other elements too, where the condition need not hold."""
        facts, settled, marks = _nonnegatives(condition), g.conjuncts(condition), set()

        def beyond(node: Node) -> bool:
            return isinstance(node.attr, Dim) and node.attr in condition.axes

        def marked(node: Node) -> Node:
            if node in settled or g.negate(node) in settled:
                return TRUE if node in settled else FALSE
            if node.op not in _SIGN_MATTERS or (x := _signed(node.args[0], facts)) is node.args[0]:
                return node
            marks.add(x)
            return g.rebuild(node, [x, *node.args[1:]])

        def unmarked(node: Node) -> Node:
            operands = [x.args[0] if x in marks else x for x in node.args]
            return node if node.op in _SIGN_MATTERS else g.rebuild(node, operands)

        if branch.order[0] > _DEEPEST:
            return branch
        (branch,) = g.transform([branch], marked, beyond)
        return g.transform([self(branch)], unmarked)[0] if marks else branch
